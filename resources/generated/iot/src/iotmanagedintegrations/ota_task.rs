// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTManagedIntegrations::OtaTask` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::account_association::Tag;
pub use super::account_association::TagBuilder;

/// `AWS::IoTManagedIntegrations::OtaTask`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotmanagedintegrations-otatask.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTManagedIntegrations::OtaTask", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    last_updated_at: String = "LastUpdatedAt",
    status: String = "Status",
    task_id: kinds::OtherId = "TaskId",
    task_processing_details: Json = "TaskProcessingDetails",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only(
        "OtaMechanism", "OtaSchedulingConfig", "OtaTargetQueryString", "OtaTaskExecutionRetryConfig",
        "OtaType", "Protocol", "S3Url", "Target",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions(
        "iotmanagedintegrations:GetOtaTask", "iotmanagedintegrations:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct OtaTask {
    /// `Description`: text, 1 to 256 characters, matching a pattern.
    #[formwork(name = "Description", min_length = 1, max_length = 256, pattern = r"^[0-9A-Za-z_\- ]+$")]
    pub description: Prop<String>,
    /// `OtaMechanism`: `OtaMechanism`. Variants: `Push`. A change replaces the resource.
    #[formwork(name = "OtaMechanism")]
    pub ota_mechanism: Prop<OtaMechanism>,
    /// `OtaSchedulingConfig`: `OtaTaskSchedulingConfig`. A change replaces the resource.
    #[formwork(name = "OtaSchedulingConfig")]
    pub ota_scheduling_config: Prop<OtaTaskSchedulingConfig>,
    /// `OtaTargetQueryString`: text. A change replaces the resource.
    #[formwork(name = "OtaTargetQueryString")]
    pub ota_target_query_string: Prop<String>,
    /// `OtaTaskExecutionRetryConfig`: `OtaTaskExecutionRetryConfig`. A change replaces the resource.
    #[formwork(name = "OtaTaskExecutionRetryConfig")]
    pub ota_task_execution_retry_config: Prop<OtaTaskExecutionRetryConfig>,
    /// `OtaType`, required: `OtaType`. Variants: `OneTime`, `Continuous`. A change replaces the resource.
    #[formwork(name = "OtaType", required)]
    pub ota_type: Prop<OtaType>,
    /// `Protocol`: `Protocol`. Variants: `Http`. A change replaces the resource.
    #[formwork(name = "Protocol")]
    pub protocol: Prop<Protocol>,
    /// `S3Url`, required: text, 1 to 1000 characters. A change replaces the resource.
    #[formwork(name = "S3Url", required, min_length = 1, max_length = 1000)]
    pub s3_url: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`.
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Target`: a list; each text. A change replaces the resource.
    #[formwork(name = "Target")]
    pub target: Prop<Vec<String>>,
    /// `TaskConfigurationId`: text, 1 to 64 characters, matching `^[a-zA-Z0-9]*$`.
    #[formwork(name = "TaskConfigurationId", min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9]*$")]
    pub task_configuration_id: Prop<String>,
}

/// The listed values of some text within `AWS::IoTManagedIntegrations::OtaTask`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EndBehavior {
    /// `STOP_ROLLOUT`
    #[formwork(name = "STOP_ROLLOUT")]
    StopRollout,
    /// `CANCEL`
    #[formwork(name = "CANCEL")]
    Cancel,
    /// `FORCE_CANCEL`
    #[formwork(name = "FORCE_CANCEL")]
    ForceCancel,
}

/// The listed values of some text within `AWS::IoTManagedIntegrations::OtaTask`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FailureType {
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

/// The listed values of some text within `AWS::IoTManagedIntegrations::OtaTask`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OtaMechanism {
    /// `PUSH`
    #[formwork(name = "PUSH")]
    Push,
}

/// An object within `AWS::IoTManagedIntegrations::OtaTask`.
#[derive(Property)]
#[non_exhaustive]
pub struct OtaTaskExecutionRetryConfig {
    /// `RetryConfigCriteria`: a list; each `RetryConfigCriteria`.
    #[formwork(name = "RetryConfigCriteria")]
    pub retry_config_criteria: Prop<Vec<RetryConfigCriteria>>,
}

/// An object within `AWS::IoTManagedIntegrations::OtaTask`.
#[derive(Property)]
#[non_exhaustive]
pub struct OtaTaskSchedulingConfig {
    /// `EndBehavior`: `EndBehavior`. Variants: `StopRollout`, `Cancel`, `ForceCancel`.
    #[formwork(name = "EndBehavior")]
    pub end_behavior: Prop<EndBehavior>,
    /// `EndTime`: text.
    #[formwork(name = "EndTime")]
    pub end_time: Prop<String>,
    /// `MaintenanceWindows`: a list; each `ScheduleMaintenanceWindow`.
    #[formwork(name = "MaintenanceWindows")]
    pub maintenance_windows: Prop<Vec<ScheduleMaintenanceWindow>>,
    /// `StartTime`: text.
    #[formwork(name = "StartTime")]
    pub start_time: Prop<String>,
}

/// The listed values of some text within `AWS::IoTManagedIntegrations::OtaTask`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OtaType {
    /// `ONE_TIME`
    #[formwork(name = "ONE_TIME")]
    OneTime,
    /// `CONTINUOUS`
    #[formwork(name = "CONTINUOUS")]
    Continuous,
}

/// The listed values of some text within `AWS::IoTManagedIntegrations::OtaTask`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Protocol {
    /// `HTTP`
    #[formwork(name = "HTTP")]
    Http,
}

/// An object within `AWS::IoTManagedIntegrations::OtaTask`.
#[derive(Property)]
#[non_exhaustive]
pub struct RetryConfigCriteria {
    /// `FailureType`: `FailureType`. Variants: `Failed`, `TimedOut`, `All`.
    #[formwork(name = "FailureType")]
    pub failure_type: Prop<FailureType>,
    /// `MinNumberOfRetries`: an integer, 0 to 10.
    #[formwork(name = "MinNumberOfRetries", min = 0, max = 10)]
    pub min_number_of_retries: Prop<i64>,
}

/// An object within `AWS::IoTManagedIntegrations::OtaTask`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScheduleMaintenanceWindow {
    /// `DurationInMinutes`: an integer, 1 to 1430, in minutes.
    #[formwork(name = "DurationInMinutes", min = 1, max = 1430)]
    pub duration_in_minutes: Prop<i64>,
    /// `StartTime`: text.
    #[formwork(name = "StartTime")]
    pub start_time: Prop<String>,
}
