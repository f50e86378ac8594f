// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::JobTemplate` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::job::AbortConfig;
pub use super::job::AbortConfigBuilder;
pub use super::job::AbortCriteria;
pub use super::job::AbortCriteriaBuilder;
pub use super::job::Action;
pub use super::job::FailureType;
pub use super::job::RateIncreaseCriteria;
pub use super::billing_group::Tag;
pub use super::billing_group::TagBuilder;

/// `AWS::IoT::JobTemplate`.
///
/// `Ref` gives its `JobTemplateId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-jobtemplate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::JobTemplate", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::IotJobTemplateArn = "Arn",
    job_template_id: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::IotJobTemplateArn = "Arn",
    accepts::IotJobTemplateArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("JobTemplateId"), physical_name("JobTemplateId"),
    create_only(
        "AbortConfig", "Description", "DestinationPackageVersions", "Document", "DocumentSource", "JobArn",
        "JobExecutionsRetryConfig", "JobExecutionsRolloutConfig", "JobTemplateId", "MaintenanceWindows",
        "PresignedUrlConfig", "Tags", "TimeoutConfig",
    ),
    write_only(
        "AbortConfig", "DestinationPackageVersions", "Document", "DocumentSource", "JobArn",
        "JobExecutionsRetryConfig", "JobExecutionsRolloutConfig", "MaintenanceWindows",
        "PresignedUrlConfig", "TimeoutConfig",
    ),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "mx-central-1",
    ),
    read_permissions("iot:DescribeJobTemplate", "iot:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct JobTemplate {
    /// `AbortConfig`: `AbortConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-jobtemplate.html#cfn-iot-jobtemplate-abortconfig)
    #[formwork(name = "AbortConfig")]
    pub abort_config: Prop<AbortConfig>,
    /// `Description`, required: text, at most 2028 characters, matching `[^\p{C}]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-jobtemplate.html#cfn-iot-jobtemplate-description)
    #[formwork(name = "Description", required, max_length = 2028, pattern = r"[^\p{C}]+")]
    pub description: Prop<String>,
    /// `DestinationPackageVersions`: a list; each `IotSoftwarePackageVersionArn`, 1 to 1600 characters, matching `^arn:[!-~]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-jobtemplate.html#cfn-iot-jobtemplate-destinationpackageversions)
    #[formwork(
        name = "DestinationPackageVersions",
        items(min_length = 1, max_length = 1600, pattern = "^arn:[!-~]+$"),
    )]
    pub destination_package_versions: Prop<Vec<accepts::IotSoftwarePackageVersionArn>>,
    /// `Document`: text, at most 32768 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-jobtemplate.html#cfn-iot-jobtemplate-document)
    #[formwork(name = "Document", max_length = 32768)]
    pub document: Prop<String>,
    /// `DocumentSource`: text, 1 to 1350 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-jobtemplate.html#cfn-iot-jobtemplate-documentsource)
    #[formwork(name = "DocumentSource", min_length = 1, max_length = 1350)]
    pub document_source: Prop<String>,
    /// `JobArn`: `IotJobArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-jobtemplate.html#cfn-iot-jobtemplate-jobarn)
    #[formwork(name = "JobArn")]
    pub job_arn: Prop<accepts::IotJobArn>,
    /// `JobExecutionsRetryConfig`: `JobExecutionsRetryConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-jobtemplate.html#cfn-iot-jobtemplate-jobexecutionsretryconfig)
    #[formwork(name = "JobExecutionsRetryConfig")]
    pub job_executions_retry_config: Prop<JobExecutionsRetryConfig>,
    /// `JobExecutionsRolloutConfig`: `JobExecutionsRolloutConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-jobtemplate.html#cfn-iot-jobtemplate-jobexecutionsrolloutconfig)
    #[formwork(name = "JobExecutionsRolloutConfig")]
    pub job_executions_rollout_config: Prop<JobExecutionsRolloutConfig>,
    /// `JobTemplateId`, required: text, 1 to 64 characters, matching `[a-zA-Z0-9_-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-jobtemplate.html#cfn-iot-jobtemplate-jobtemplateid)
    #[formwork(
        name = "JobTemplateId", required, min_length = 1, max_length = 64,
        pattern = "[a-zA-Z0-9_-]+",
    )]
    pub job_template_id: Prop<String>,
    /// `MaintenanceWindows`: a list; each `MaintenanceWindow`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-jobtemplate.html#cfn-iot-jobtemplate-maintenancewindows)
    #[formwork(name = "MaintenanceWindows")]
    pub maintenance_windows: Prop<Vec<MaintenanceWindow>>,
    /// `PresignedUrlConfig`: `PresignedUrlConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-jobtemplate.html#cfn-iot-jobtemplate-presignedurlconfig)
    #[formwork(name = "PresignedUrlConfig")]
    pub presigned_url_config: Prop<PresignedUrlConfig>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-jobtemplate.html#cfn-iot-jobtemplate-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TimeoutConfig`: `TimeoutConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-jobtemplate.html#cfn-iot-jobtemplate-timeoutconfig)
    #[formwork(name = "TimeoutConfig")]
    pub timeout_config: Prop<TimeoutConfig>,
}

/// An object within `AWS::IoT::JobTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExponentialRolloutRate {
    /// `BaseRatePerMinute`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-jobtemplate-exponentialrolloutrate.html#cfn-iot-jobtemplate-exponentialrolloutrate-baserateperminute)
    #[formwork(name = "BaseRatePerMinute", required, min = 1)]
    pub base_rate_per_minute: Prop<i64>,
    /// `IncrementFactor`, required: a number, 1 to 5. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-jobtemplate-exponentialrolloutrate.html#cfn-iot-jobtemplate-exponentialrolloutrate-incrementfactor)
    #[formwork(name = "IncrementFactor", required, min = 1, max = 5)]
    pub increment_factor: Prop<f64>,
    /// `RateIncreaseCriteria`, required: `RateIncreaseCriteria`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-jobtemplate-exponentialrolloutrate.html#cfn-iot-jobtemplate-exponentialrolloutrate-rateincreasecriteria)
    #[formwork(name = "RateIncreaseCriteria", required)]
    pub rate_increase_criteria: Prop<RateIncreaseCriteria>,
}

/// An object within `AWS::IoT::JobTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct JobExecutionsRetryConfig {
    /// `RetryCriteriaList`: a list, 1 to 2 items; each `RetryCriteria`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-jobtemplate-jobexecutionsretryconfig.html#cfn-iot-jobtemplate-jobexecutionsretryconfig-retrycriterialist)
    #[formwork(name = "RetryCriteriaList", min_items = 1, max_items = 2)]
    pub retry_criteria_list: Prop<Vec<RetryCriteria>>,
}

/// An object within `AWS::IoT::JobTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct JobExecutionsRolloutConfig {
    /// `ExponentialRolloutRate`: `ExponentialRolloutRate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-jobtemplate-jobexecutionsrolloutconfig.html#cfn-iot-jobtemplate-jobexecutionsrolloutconfig-exponentialrolloutrate)
    #[formwork(name = "ExponentialRolloutRate")]
    pub exponential_rollout_rate: Prop<ExponentialRolloutRate>,
    /// `MaximumPerMinute`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-jobtemplate-jobexecutionsrolloutconfig.html#cfn-iot-jobtemplate-jobexecutionsrolloutconfig-maximumperminute)
    #[formwork(name = "MaximumPerMinute", min = 1)]
    pub maximum_per_minute: Prop<i64>,
}

/// The listed values of some text within `AWS::IoT::JobTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum JobRetryFailureType {
    /// `FAILED`
    #[formwork(name = "FAILED")]
    Failed,
    /// `TIMED_OUT`
    #[formwork(name = "TIMED_OUT")]
    TimedOut,
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
}

/// An object within `AWS::IoT::JobTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct MaintenanceWindow {
    /// `DurationInMinutes`: an integer, 1 to 1430, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-jobtemplate-maintenancewindow.html#cfn-iot-jobtemplate-maintenancewindow-durationinminutes)
    #[formwork(name = "DurationInMinutes", min = 1, max = 1430)]
    pub duration_in_minutes: Prop<i64>,
    /// `StartTime`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-jobtemplate-maintenancewindow.html#cfn-iot-jobtemplate-maintenancewindow-starttime)
    #[formwork(name = "StartTime", min_length = 1, max_length = 256)]
    pub start_time: Prop<String>,
}

/// An object within `AWS::IoT::JobTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct PresignedUrlConfig {
    /// `ExpiresInSec`: an integer, 60 to 3600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-jobtemplate-presignedurlconfig.html#cfn-iot-jobtemplate-presignedurlconfig-expiresinsec)
    #[formwork(name = "ExpiresInSec", min = 60, max = 3600)]
    pub expires_in_sec: Prop<i64>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-jobtemplate-presignedurlconfig.html#cfn-iot-jobtemplate-presignedurlconfig-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::IoT::JobTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct RetryCriteria {
    /// `FailureType`: `JobRetryFailureType`. Variants: `Failed`, `TimedOut`, `All`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-jobtemplate-retrycriteria.html#cfn-iot-jobtemplate-retrycriteria-failuretype)
    #[formwork(name = "FailureType")]
    pub failure_type: Prop<JobRetryFailureType>,
    /// `NumberOfRetries`: an integer, 0 to 10. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-jobtemplate-retrycriteria.html#cfn-iot-jobtemplate-retrycriteria-numberofretries)
    #[formwork(name = "NumberOfRetries", min = 0, max = 10)]
    pub number_of_retries: Prop<i64>,
}

/// An object within `AWS::IoT::JobTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeoutConfig {
    /// `InProgressTimeoutInMinutes`, required: an integer, 1 to 10080, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-jobtemplate-timeoutconfig.html#cfn-iot-jobtemplate-timeoutconfig-inprogresstimeoutinminutes)
    #[formwork(name = "InProgressTimeoutInMinutes", required, min = 1, max = 10080)]
    pub in_progress_timeout_in_minutes: Prop<i64>,
}
