// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTAnalytics::Dataset` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

pub use super::channel::RetentionPeriod;
pub use super::channel::Tag;
pub use super::channel::TagBuilder;

/// `AWS::IoTAnalytics::Dataset`.
///
/// `Ref` gives its `DatasetName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotanalytics-dataset.html>
#[deprecated = "AWS has shut this service down (2025-12-15)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTAnalytics::Dataset", reference = kinds::OtherId)]
#[formwork(attributes(
    dataset_name: kinds::OtherId = Ref,
    id: String = "Id",
))]
#[formwork(
    stateful, tags = "Tags", identifier("DatasetName"), physical_name("DatasetName"),
    create_only("DatasetName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("iotanalytics:DescribeDataset", "iotanalytics:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Dataset {
    /// `Actions`, required: a list, exactly 1 item; each `Action`.
    #[formwork(name = "Actions", required, min_items = 1, max_items = 1)]
    pub actions: Prop<Vec<Action>>,
    /// `ContentDeliveryRules`: a list, at most 20 items; each `DatasetContentDeliveryRule`.
    #[formwork(name = "ContentDeliveryRules", max_items = 20)]
    pub content_delivery_rules: Prop<Vec<DatasetContentDeliveryRule>>,
    /// `DatasetName`: text, 1 to 128 characters, matching `(^(?!_{2}))(^[a-zA-Z0-9_]+$)`. A change replaces
    /// the resource.
    #[formwork(
        name = "DatasetName", min_length = 1, max_length = 128,
        pattern = "(^(?!_{2}))(^[a-zA-Z0-9_]+$)",
    )]
    pub dataset_name: Prop<String>,
    /// `LateDataRules`: a list, exactly 1 item; each `LateDataRule`.
    #[formwork(name = "LateDataRules", min_items = 1, max_items = 1)]
    pub late_data_rules: Prop<Vec<LateDataRule>>,
    /// `RetentionPeriod`: `RetentionPeriod`.
    #[formwork(name = "RetentionPeriod")]
    pub retention_period: Prop<RetentionPeriod>,
    /// `Tags`: a list, 1 to 50 items; each `Tag`.
    #[formwork(name = "Tags", min_items = 1, max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `Triggers`: a list, at most 5 items; each `Trigger`.
    #[formwork(name = "Triggers", max_items = 5)]
    pub triggers: Prop<Vec<Trigger>>,
    /// `VersioningConfiguration`: `VersioningConfiguration`.
    #[formwork(name = "VersioningConfiguration")]
    pub versioning_configuration: Prop<VersioningConfiguration>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct Action {
    /// `ActionName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9_]+$`.
    #[formwork(
        name = "ActionName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9_]+$",
    )]
    pub action_name: Prop<String>,
    /// `ContainerAction`: `ContainerAction`.
    #[formwork(name = "ContainerAction")]
    pub container_action: Prop<ContainerAction>,
    /// `QueryAction`: `QueryAction`.
    #[formwork(name = "QueryAction")]
    pub query_action: Prop<QueryAction>,
}

/// The listed values of some text within `AWS::IoTAnalytics::Dataset`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ComputeType {
    /// `ACU_1`
    #[formwork(name = "ACU_1")]
    Acu1,
    /// `ACU_2`
    #[formwork(name = "ACU_2")]
    Acu2,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContainerAction {
    /// `ExecutionRoleArn`, required: `RoleArn`, 20 to 2048 characters.
    #[formwork(name = "ExecutionRoleArn", required, min_length = 20, max_length = 2048)]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `Image`, required: text, at most 255 characters.
    #[formwork(name = "Image", required, max_length = 255)]
    pub image: Prop<String>,
    /// `ResourceConfiguration`, required: `ResourceConfiguration`.
    #[formwork(name = "ResourceConfiguration", required)]
    pub resource_configuration: Prop<ResourceConfiguration>,
    /// `Variables`: a list, at most 50 items; each `Variable`.
    #[formwork(name = "Variables", max_items = 50)]
    pub variables: Prop<Vec<Variable>>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatasetContentDeliveryRule {
    /// `Destination`, required: `DatasetContentDeliveryRuleDestination`.
    #[formwork(name = "Destination", required)]
    pub destination: Prop<DatasetContentDeliveryRuleDestination>,
    /// `EntryName`: text.
    #[formwork(name = "EntryName")]
    pub entry_name: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatasetContentDeliveryRuleDestination {
    /// `IotEventsDestinationConfiguration`: `IotEventsDestinationConfiguration`.
    #[formwork(name = "IotEventsDestinationConfiguration")]
    pub iot_events_destination_configuration: Prop<IotEventsDestinationConfiguration>,
    /// `S3DestinationConfiguration`: `S3DestinationConfiguration`.
    #[formwork(name = "S3DestinationConfiguration")]
    pub s3_destination_configuration: Prop<S3DestinationConfiguration>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatasetContentVersionValue {
    /// `DatasetName`, required: text, 1 to 128 characters, matching `(^(?!_{2}))(^[a-zA-Z0-9_]+$)`.
    #[formwork(
        name = "DatasetName", required, min_length = 1, max_length = 128,
        pattern = "(^(?!_{2}))(^[a-zA-Z0-9_]+$)",
    )]
    pub dataset_name: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeltaTime {
    /// `OffsetSeconds`, required: an integer.
    #[formwork(name = "OffsetSeconds", required)]
    pub offset_seconds: Prop<i64>,
    /// `TimeExpression`, required: text.
    #[formwork(name = "TimeExpression", required)]
    pub time_expression: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeltaTimeSessionWindowConfiguration {
    /// `TimeoutInMinutes`, required: an integer, 1 to 60.
    #[formwork(name = "TimeoutInMinutes", required, min = 1, max = 60)]
    pub timeout_in_minutes: Prop<i64>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct Filter {
    /// `DeltaTime`: `DeltaTime`.
    #[formwork(name = "DeltaTime")]
    pub delta_time: Prop<DeltaTime>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct GlueConfiguration {
    /// `DatabaseName`, required: text, 1 to 150 characters.
    #[formwork(name = "DatabaseName", required, min_length = 1, max_length = 150)]
    pub database_name: Prop<String>,
    /// `TableName`, required: text, 1 to 150 characters.
    #[formwork(name = "TableName", required, min_length = 1, max_length = 150)]
    pub table_name: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct IotEventsDestinationConfiguration {
    /// `InputName`, required: text, 1 to 128 characters, matching `^[a-zA-Z][a-zA-Z0-9_]*$`.
    #[formwork(
        name = "InputName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z][a-zA-Z0-9_]*$",
    )]
    pub input_name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters.
    #[formwork(name = "RoleArn", required, min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct LateDataRule {
    /// `RuleConfiguration`, required: `LateDataRuleConfiguration`.
    #[formwork(name = "RuleConfiguration", required)]
    pub rule_configuration: Prop<LateDataRuleConfiguration>,
    /// `RuleName`: text, 1 to 128 characters, matching `^[a-zA-Z0-9_]+$`.
    #[formwork(name = "RuleName", min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9_]+$")]
    pub rule_name: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct LateDataRuleConfiguration {
    /// `DeltaTimeSessionWindowConfiguration`: `DeltaTimeSessionWindowConfiguration`.
    #[formwork(name = "DeltaTimeSessionWindowConfiguration")]
    pub delta_time_session_window_configuration: Prop<DeltaTimeSessionWindowConfiguration>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutputFileUriValue {
    /// `FileName`, required: text, matching `^[\w\.-]{1,255}$`.
    #[formwork(name = "FileName", required, pattern = r"^[\w\.-]{1,255}$")]
    pub file_name: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct QueryAction {
    /// `Filters`: a list, at most 1 item; each `Filter`.
    #[formwork(name = "Filters", max_items = 1)]
    pub filters: Prop<Vec<Filter>>,
    /// `SqlQuery`, required: text.
    #[formwork(name = "SqlQuery", required)]
    pub sql_query: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceConfiguration {
    /// `ComputeType`, required: `ComputeType`.
    #[formwork(name = "ComputeType", required)]
    pub compute_type: Prop<ComputeType>,
    /// `VolumeSizeInGB`, required: an integer, 1 to 50.
    #[formwork(name = "VolumeSizeInGB", required, min = 1, max = 50)]
    pub volume_size_in_gb: Prop<i64>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3DestinationConfiguration {
    /// `Bucket`, required: `BucketName`, 3 to 255 characters, matching `^[a-zA-Z0-9.\-_]*$`.
    #[formwork(
        name = "Bucket", required, min_length = 3, max_length = 255,
        pattern = r"^[a-zA-Z0-9.\-_]*$",
    )]
    pub bucket: Prop<accepts::BucketName>,
    /// `GlueConfiguration`: `GlueConfiguration`.
    #[formwork(name = "GlueConfiguration")]
    pub glue_configuration: Prop<GlueConfiguration>,
    /// `Key`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9!_.*'()/{}:-]*$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z0-9!_.*'()/{}:-]*$",
    )]
    pub key: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters.
    #[formwork(name = "RoleArn", required, min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct Schedule {
    /// `ScheduleExpression`, required: text.
    #[formwork(name = "ScheduleExpression", required)]
    pub schedule_expression: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct Trigger {
    /// `Schedule`: `Schedule`.
    #[formwork(name = "Schedule")]
    pub schedule: Prop<Schedule>,
    /// `TriggeringDataset`: `TriggeringDataset`.
    #[formwork(name = "TriggeringDataset")]
    pub triggering_dataset: Prop<TriggeringDataset>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct TriggeringDataset {
    /// `DatasetName`, required: text, 1 to 128 characters, matching `(^(?!_{2}))(^[a-zA-Z0-9_]+$)`.
    #[formwork(
        name = "DatasetName", required, min_length = 1, max_length = 128,
        pattern = "(^(?!_{2}))(^[a-zA-Z0-9_]+$)",
    )]
    pub dataset_name: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct Variable {
    /// `DatasetContentVersionValue`: `DatasetContentVersionValue`.
    #[formwork(name = "DatasetContentVersionValue")]
    pub dataset_content_version_value: Prop<DatasetContentVersionValue>,
    /// `DoubleValue`: a number.
    #[formwork(name = "DoubleValue")]
    pub double_value: Prop<f64>,
    /// `OutputFileUriValue`: `OutputFileUriValue`.
    #[formwork(name = "OutputFileUriValue")]
    pub output_file_uri_value: Prop<OutputFileUriValue>,
    /// `StringValue`: text, at most 1024 characters.
    #[formwork(name = "StringValue", max_length = 1024)]
    pub string_value: Prop<String>,
    /// `VariableName`, required: text, 1 to 256 characters.
    #[formwork(name = "VariableName", required, min_length = 1, max_length = 256)]
    pub variable_name: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct VersioningConfiguration {
    /// `MaxVersions`: an integer, 1 to 1000.
    #[formwork(name = "MaxVersions", min = 1, max = 1000)]
    pub max_versions: Prop<i64>,
    /// `Unlimited`: a boolean.
    #[formwork(name = "Unlimited")]
    pub unlimited: Prop<bool>,
}
