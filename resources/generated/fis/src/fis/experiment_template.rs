// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::FIS::ExperimentTemplate` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::FIS::ExperimentTemplate`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fis-experimenttemplate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::FIS::ExperimentTemplate", reference = kinds::FisExperimentTemplateId)]
#[formwork(attributes(
    id: kinds::FisExperimentTemplateId = "Id",
))]
#[formwork(stands_for(
    kinds::FisExperimentTemplateId = Ref,
    accepts::FisExperimentTemplateId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("ExperimentOptions/AccountTargeting"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "il-central-1", "mx-central-1",
    ),
    read_permissions("fis:GetExperimentTemplate", "fis:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ExperimentTemplate {
    /// `Actions`: a map, keys matching `[\S]{1,64}`; each `ExperimentTemplateAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fis-experimenttemplate.html#cfn-fis-experimenttemplate-actions)
    #[formwork(name = "Actions", key_pattern = r"[\S]{1,64}")]
    pub actions: Prop<Map<ExperimentTemplateAction>>,
    /// `Description`, required: text, at most 512 characters, matching `^[\s\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fis-experimenttemplate.html#cfn-fis-experimenttemplate-description)
    #[formwork(name = "Description", required, max_length = 512, pattern = r"^[\s\S]+$")]
    pub description: Prop<String>,
    /// `ExperimentOptions`: `ExperimentTemplateExperimentOptions`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fis-experimenttemplate.html#cfn-fis-experimenttemplate-experimentoptions)
    #[formwork(name = "ExperimentOptions")]
    pub experiment_options: Prop<ExperimentTemplateExperimentOptions>,
    /// `ExperimentReportConfiguration`: `ExperimentTemplateExperimentReportConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fis-experimenttemplate.html#cfn-fis-experimenttemplate-experimentreportconfiguration)
    #[formwork(name = "ExperimentReportConfiguration")]
    pub experiment_report_configuration: Prop<ExperimentTemplateExperimentReportConfiguration>,
    /// `LogConfiguration`: `ExperimentTemplateLogConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fis-experimenttemplate.html#cfn-fis-experimenttemplate-logconfiguration)
    #[formwork(name = "LogConfiguration")]
    pub log_configuration: Prop<ExperimentTemplateLogConfiguration>,
    /// `RoleArn`, required: `RoleArn`, 20 to 1224 characters, matching `^[\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fis-experimenttemplate.html#cfn-fis-experimenttemplate-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 20, max_length = 1224, pattern = r"^[\S]+$")]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `StopConditions`, required: a list; each `ExperimentTemplateStopCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fis-experimenttemplate.html#cfn-fis-experimenttemplate-stopconditions)
    #[formwork(name = "StopConditions", required)]
    pub stop_conditions: Prop<Vec<ExperimentTemplateStopCondition>>,
    /// `Tags`: a map, keys matching `.{1,128}`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fis-experimenttemplate.html#cfn-fis-experimenttemplate-tags)
    #[formwork(name = "Tags", key_pattern = ".{1,128}", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
    /// `Targets`, required: a map, keys matching `.{1,64}`; each `ExperimentTemplateTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fis-experimenttemplate.html#cfn-fis-experimenttemplate-targets)
    #[formwork(name = "Targets", required, key_pattern = ".{1,64}")]
    pub targets: Prop<Map<ExperimentTemplateTarget>>,
}

/// The listed values of some text within `AWS::FIS::ExperimentTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AccountTargeting {
    /// `multi-account`
    #[formwork(name = "multi-account")]
    MultiAccount,
    /// `single-account`
    #[formwork(name = "single-account")]
    SingleAccount,
}

/// An object within `AWS::FIS::ExperimentTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchDashboard {
    /// `DashboardIdentifier`, required: text, 1 to 512 characters, matching `^[\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-cloudwatchdashboard.html#cfn-fis-experimenttemplate-cloudwatchdashboard-dashboardidentifier)
    #[formwork(
        name = "DashboardIdentifier", required, min_length = 1, max_length = 512,
        pattern = r"^[\S]+$",
    )]
    pub dashboard_identifier: Prop<String>,
}

/// An object within `AWS::FIS::ExperimentTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchLogsConfiguration {
    /// `LogGroupArn`, required: `LogGroupArn`, 20 to 2048 characters, matching `^[\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-cloudwatchlogsconfiguration.html#cfn-fis-experimenttemplate-cloudwatchlogsconfiguration-loggrouparn)
    #[formwork(name = "LogGroupArn", required, min_length = 20, max_length = 2048, pattern = r"^[\S]+$")]
    pub log_group_arn: Prop<accepts::LogGroupArn>,
}

/// An object within `AWS::FIS::ExperimentTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSources {
    /// `CloudWatchDashboards`: a list; each `CloudWatchDashboard`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-datasources.html#cfn-fis-experimenttemplate-datasources-cloudwatchdashboards)
    #[formwork(name = "CloudWatchDashboards")]
    pub cloud_watch_dashboards: Prop<Vec<CloudWatchDashboard>>,
}

/// The listed values of some text within `AWS::FIS::ExperimentTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EmptyTargetResolutionMode {
    /// `fail`
    #[formwork(name = "fail")]
    Fail,
    /// `skip`
    #[formwork(name = "skip")]
    Skip,
}

/// An object within `AWS::FIS::ExperimentTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExperimentReportS3Configuration {
    /// `BucketName`, required: `BucketName`, 3 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimentreports3configuration.html#cfn-fis-experimenttemplate-experimentreports3configuration-bucketname)
    #[formwork(name = "BucketName", required, min_length = 3, max_length = 63)]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `Prefix`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimentreports3configuration.html#cfn-fis-experimenttemplate-experimentreports3configuration-prefix)
    #[formwork(name = "Prefix", min_length = 1, max_length = 256)]
    pub prefix: Prop<String>,
}

/// An object within `AWS::FIS::ExperimentTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExperimentTemplateAction {
    /// `ActionId`, required: text, at most 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimenttemplateaction.html#cfn-fis-experimenttemplate-experimenttemplateaction-actionid)
    #[formwork(name = "ActionId", required, max_length = 64)]
    pub action_id: Prop<String>,
    /// `Description`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimenttemplateaction.html#cfn-fis-experimenttemplate-experimenttemplateaction-description)
    #[formwork(name = "Description", max_length = 512)]
    pub description: Prop<String>,
    /// `Parameters`: a map, keys matching `.{1,64}`; each text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimenttemplateaction.html#cfn-fis-experimenttemplate-experimenttemplateaction-parameters)
    #[formwork(name = "Parameters", key_pattern = ".{1,64}", items(max_length = 1024))]
    pub parameters: Prop<Map<String>>,
    /// `StartAfter`: a list; each text, at most 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimenttemplateaction.html#cfn-fis-experimenttemplate-experimenttemplateaction-startafter)
    #[formwork(name = "StartAfter", items(max_length = 64))]
    pub start_after: Prop<Vec<String>>,
    /// `Targets`: a map, keys matching `.{1,64}`; each text, at most 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimenttemplateaction.html#cfn-fis-experimenttemplate-experimenttemplateaction-targets)
    #[formwork(name = "Targets", key_pattern = ".{1,64}", items(max_length = 64))]
    pub targets: Prop<Map<String>>,
}

/// An object within `AWS::FIS::ExperimentTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExperimentTemplateExperimentOptions {
    /// `AccountTargeting`: `AccountTargeting`. Variants: `MultiAccount`, `SingleAccount`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimenttemplateexperimentoptions.html#cfn-fis-experimenttemplate-experimenttemplateexperimentoptions-accounttargeting)
    #[formwork(name = "AccountTargeting")]
    pub account_targeting: Prop<AccountTargeting>,
    /// `EmptyTargetResolutionMode`: `EmptyTargetResolutionMode`. Variants: `Fail`, `Skip`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimenttemplateexperimentoptions.html#cfn-fis-experimenttemplate-experimenttemplateexperimentoptions-emptytargetresolutionmode)
    #[formwork(name = "EmptyTargetResolutionMode")]
    pub empty_target_resolution_mode: Prop<EmptyTargetResolutionMode>,
}

/// An object within `AWS::FIS::ExperimentTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExperimentTemplateExperimentReportConfiguration {
    /// `DataSources`: `DataSources`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimenttemplateexperimentreportconfiguration.html#cfn-fis-experimenttemplate-experimenttemplateexperimentreportconfiguration-datasources)
    #[formwork(name = "DataSources")]
    pub data_sources: Prop<DataSources>,
    /// `Outputs`, required: `Outputs`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimenttemplateexperimentreportconfiguration.html#cfn-fis-experimenttemplate-experimenttemplateexperimentreportconfiguration-outputs)
    #[formwork(name = "Outputs", required)]
    pub outputs: Prop<Outputs>,
    /// `PostExperimentDuration`: text, at most 32 characters, matching `^[\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimenttemplateexperimentreportconfiguration.html#cfn-fis-experimenttemplate-experimenttemplateexperimentreportconfiguration-postexperimentduration)
    #[formwork(name = "PostExperimentDuration", max_length = 32, pattern = r"^[\S]+$")]
    pub post_experiment_duration: Prop<String>,
    /// `PreExperimentDuration`: text, at most 32 characters, matching `^[\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimenttemplateexperimentreportconfiguration.html#cfn-fis-experimenttemplate-experimenttemplateexperimentreportconfiguration-preexperimentduration)
    #[formwork(name = "PreExperimentDuration", max_length = 32, pattern = r"^[\S]+$")]
    pub pre_experiment_duration: Prop<String>,
}

/// An object within `AWS::FIS::ExperimentTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExperimentTemplateLogConfiguration {
    /// `CloudWatchLogsConfiguration`: `CloudWatchLogsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimenttemplatelogconfiguration.html#cfn-fis-experimenttemplate-experimenttemplatelogconfiguration-cloudwatchlogsconfiguration)
    #[formwork(name = "CloudWatchLogsConfiguration")]
    pub cloud_watch_logs_configuration: Prop<CloudWatchLogsConfiguration>,
    /// `LogSchemaVersion`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimenttemplatelogconfiguration.html#cfn-fis-experimenttemplate-experimenttemplatelogconfiguration-logschemaversion)
    #[formwork(name = "LogSchemaVersion", required, min = 1)]
    pub log_schema_version: Prop<i64>,
    /// `S3Configuration`: `S3Configuration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimenttemplatelogconfiguration.html#cfn-fis-experimenttemplate-experimenttemplatelogconfiguration-s3configuration)
    #[formwork(name = "S3Configuration")]
    pub s3_configuration: Prop<S3Configuration>,
}

/// An object within `AWS::FIS::ExperimentTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExperimentTemplateStopCondition {
    /// `Source`, required: text, at most 64 characters, matching `^[\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimenttemplatestopcondition.html#cfn-fis-experimenttemplate-experimenttemplatestopcondition-source)
    #[formwork(name = "Source", required, max_length = 64, pattern = r"^[\S]+$")]
    pub source: Prop<String>,
    /// `Value`: text, 20 to 2048 characters, matching `^[\s\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimenttemplatestopcondition.html#cfn-fis-experimenttemplate-experimenttemplatestopcondition-value)
    #[formwork(name = "Value", min_length = 20, max_length = 2048, pattern = r"^[\s\S]+$")]
    pub value: Prop<String>,
}

/// An object within `AWS::FIS::ExperimentTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExperimentTemplateTarget {
    /// `Filters`: a list; each `ExperimentTemplateTargetFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimenttemplatetarget.html#cfn-fis-experimenttemplate-experimenttemplatetarget-filters)
    #[formwork(name = "Filters")]
    pub filters: Prop<Vec<ExperimentTemplateTargetFilter>>,
    /// `Parameters`: a map, keys matching `.{1,64}`; each text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimenttemplatetarget.html#cfn-fis-experimenttemplate-experimenttemplatetarget-parameters)
    #[formwork(name = "Parameters", key_pattern = ".{1,64}", items(max_length = 1024))]
    pub parameters: Prop<Map<String>>,
    /// `ResourceArns`: a list; each an ARN, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimenttemplatetarget.html#cfn-fis-experimenttemplate-experimenttemplatetarget-resourcearns)
    #[formwork(name = "ResourceArns", items(min_length = 20, max_length = 2048))]
    pub resource_arns: Prop<Vec<AnyArn>>,
    /// `ResourceTags`: a map, keys matching `.{1,128}`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimenttemplatetarget.html#cfn-fis-experimenttemplate-experimenttemplatetarget-resourcetags)
    #[formwork(name = "ResourceTags", key_pattern = ".{1,128}", items(max_length = 256))]
    pub resource_tags: Prop<Map<String>>,
    /// `ResourceType`, required: text, at most 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimenttemplatetarget.html#cfn-fis-experimenttemplate-experimenttemplatetarget-resourcetype)
    #[formwork(name = "ResourceType", required, max_length = 64)]
    pub resource_type: Prop<String>,
    /// `SelectionMode`, required: text, at most 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimenttemplatetarget.html#cfn-fis-experimenttemplate-experimenttemplatetarget-selectionmode)
    #[formwork(name = "SelectionMode", required, max_length = 64)]
    pub selection_mode: Prop<String>,
}

/// An object within `AWS::FIS::ExperimentTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExperimentTemplateTargetFilter {
    /// `Path`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimenttemplatetargetfilter.html#cfn-fis-experimenttemplate-experimenttemplatetargetfilter-path)
    #[formwork(name = "Path", required, max_length = 256)]
    pub path: Prop<String>,
    /// `Values`, required: a list; each text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-experimenttemplatetargetfilter.html#cfn-fis-experimenttemplate-experimenttemplatetargetfilter-values)
    #[formwork(name = "Values", required, items(max_length = 128))]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::FIS::ExperimentTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct Outputs {
    /// `ExperimentReportS3Configuration`, required: `ExperimentReportS3Configuration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-outputs.html#cfn-fis-experimenttemplate-outputs-experimentreports3configuration)
    #[formwork(name = "ExperimentReportS3Configuration", required)]
    pub experiment_report_s3_configuration: Prop<ExperimentReportS3Configuration>,
}

/// An object within `AWS::FIS::ExperimentTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Configuration {
    /// `BucketName`, required: `BucketName`, 3 to 63 characters, matching `^[\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-s3configuration.html#cfn-fis-experimenttemplate-s3configuration-bucketname)
    #[formwork(name = "BucketName", required, min_length = 3, max_length = 63, pattern = r"^[\S]+$")]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `Prefix`: text, 1 to 700 characters, matching `^[\s\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fis-experimenttemplate-s3configuration.html#cfn-fis-experimenttemplate-s3configuration-prefix)
    #[formwork(name = "Prefix", min_length = 1, max_length = 700, pattern = r"^[\s\S]+$")]
    pub prefix: Prop<String>,
}
