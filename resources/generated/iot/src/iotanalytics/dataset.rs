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
    /// `Actions`, required: a list, exactly 1 item; each `Action`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotanalytics-dataset.html#cfn-iotanalytics-dataset-actions)
    #[formwork(name = "Actions", required, min_items = 1, max_items = 1)]
    pub actions: Prop<Vec<Action>>,
    /// `ContentDeliveryRules`: a list, at most 20 items; each `DatasetContentDeliveryRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotanalytics-dataset.html#cfn-iotanalytics-dataset-contentdeliveryrules)
    #[formwork(name = "ContentDeliveryRules", max_items = 20)]
    pub content_delivery_rules: Prop<Vec<DatasetContentDeliveryRule>>,
    /// `DatasetName`: text, 1 to 128 characters, matching `(^(?!_{2}))(^[a-zA-Z0-9_]+$)`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotanalytics-dataset.html#cfn-iotanalytics-dataset-datasetname)
    #[formwork(
        name = "DatasetName", min_length = 1, max_length = 128,
        pattern = "(^(?!_{2}))(^[a-zA-Z0-9_]+$)",
    )]
    pub dataset_name: Prop<String>,
    /// `LateDataRules`: a list, exactly 1 item; each `LateDataRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotanalytics-dataset.html#cfn-iotanalytics-dataset-latedatarules)
    #[formwork(name = "LateDataRules", min_items = 1, max_items = 1)]
    pub late_data_rules: Prop<Vec<LateDataRule>>,
    /// `RetentionPeriod`: `RetentionPeriod`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotanalytics-dataset.html#cfn-iotanalytics-dataset-retentionperiod)
    #[formwork(name = "RetentionPeriod")]
    pub retention_period: Prop<RetentionPeriod>,
    /// `Tags`: a list, 1 to 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotanalytics-dataset.html#cfn-iotanalytics-dataset-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `Triggers`: a list, at most 5 items; each `Trigger`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotanalytics-dataset.html#cfn-iotanalytics-dataset-triggers)
    #[formwork(name = "Triggers", max_items = 5)]
    pub triggers: Prop<Vec<Trigger>>,
    /// `VersioningConfiguration`: `VersioningConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotanalytics-dataset.html#cfn-iotanalytics-dataset-versioningconfiguration)
    #[formwork(name = "VersioningConfiguration")]
    pub versioning_configuration: Prop<VersioningConfiguration>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct Action {
    /// `ActionName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-action.html#cfn-iotanalytics-dataset-action-actionname)
    #[formwork(
        name = "ActionName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9_]+$",
    )]
    pub action_name: Prop<String>,
    /// `ContainerAction`: `ContainerAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-action.html#cfn-iotanalytics-dataset-action-containeraction)
    #[formwork(name = "ContainerAction")]
    pub container_action: Prop<ContainerAction>,
    /// `QueryAction`: `QueryAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-action.html#cfn-iotanalytics-dataset-action-queryaction)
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
    /// `ExecutionRoleArn`, required: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-containeraction.html#cfn-iotanalytics-dataset-containeraction-executionrolearn)
    #[formwork(name = "ExecutionRoleArn", required, min_length = 20, max_length = 2048)]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `Image`, required: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-containeraction.html#cfn-iotanalytics-dataset-containeraction-image)
    #[formwork(name = "Image", required, max_length = 255)]
    pub image: Prop<String>,
    /// `ResourceConfiguration`, required: `ResourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-containeraction.html#cfn-iotanalytics-dataset-containeraction-resourceconfiguration)
    #[formwork(name = "ResourceConfiguration", required)]
    pub resource_configuration: Prop<ResourceConfiguration>,
    /// `Variables`: a list, at most 50 items; each `Variable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-containeraction.html#cfn-iotanalytics-dataset-containeraction-variables)
    #[formwork(name = "Variables", max_items = 50)]
    pub variables: Prop<Vec<Variable>>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatasetContentDeliveryRule {
    /// `Destination`, required: `DatasetContentDeliveryRuleDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-datasetcontentdeliveryrule.html#cfn-iotanalytics-dataset-datasetcontentdeliveryrule-destination)
    #[formwork(name = "Destination", required)]
    pub destination: Prop<DatasetContentDeliveryRuleDestination>,
    /// `EntryName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-datasetcontentdeliveryrule.html#cfn-iotanalytics-dataset-datasetcontentdeliveryrule-entryname)
    #[formwork(name = "EntryName")]
    pub entry_name: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatasetContentDeliveryRuleDestination {
    /// `IotEventsDestinationConfiguration`: `IotEventsDestinationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-datasetcontentdeliveryruledestination.html#cfn-iotanalytics-dataset-datasetcontentdeliveryruledestination-ioteventsdestinationconfiguration)
    #[formwork(name = "IotEventsDestinationConfiguration")]
    pub iot_events_destination_configuration: Prop<IotEventsDestinationConfiguration>,
    /// `S3DestinationConfiguration`: `S3DestinationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-datasetcontentdeliveryruledestination.html#cfn-iotanalytics-dataset-datasetcontentdeliveryruledestination-s3destinationconfiguration)
    #[formwork(name = "S3DestinationConfiguration")]
    pub s3_destination_configuration: Prop<S3DestinationConfiguration>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatasetContentVersionValue {
    /// `DatasetName`, required: text, 1 to 128 characters, matching `(^(?!_{2}))(^[a-zA-Z0-9_]+$)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-datasetcontentversionvalue.html#cfn-iotanalytics-dataset-datasetcontentversionvalue-datasetname)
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
    /// `OffsetSeconds`, required: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-deltatime.html#cfn-iotanalytics-dataset-deltatime-offsetseconds)
    #[formwork(name = "OffsetSeconds", required)]
    pub offset_seconds: Prop<i64>,
    /// `TimeExpression`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-deltatime.html#cfn-iotanalytics-dataset-deltatime-timeexpression)
    #[formwork(name = "TimeExpression", required)]
    pub time_expression: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeltaTimeSessionWindowConfiguration {
    /// `TimeoutInMinutes`, required: an integer, 1 to 60, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-deltatimesessionwindowconfiguration.html#cfn-iotanalytics-dataset-deltatimesessionwindowconfiguration-timeoutinminutes)
    #[formwork(name = "TimeoutInMinutes", required, min = 1, max = 60)]
    pub timeout_in_minutes: Prop<i64>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct Filter {
    /// `DeltaTime`: `DeltaTime`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-filter.html#cfn-iotanalytics-dataset-filter-deltatime)
    #[formwork(name = "DeltaTime")]
    pub delta_time: Prop<DeltaTime>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct GlueConfiguration {
    /// `DatabaseName`, required: text, 1 to 150 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-glueconfiguration.html#cfn-iotanalytics-dataset-glueconfiguration-databasename)
    #[formwork(name = "DatabaseName", required, min_length = 1, max_length = 150)]
    pub database_name: Prop<String>,
    /// `TableName`, required: text, 1 to 150 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-glueconfiguration.html#cfn-iotanalytics-dataset-glueconfiguration-tablename)
    #[formwork(name = "TableName", required, min_length = 1, max_length = 150)]
    pub table_name: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct IotEventsDestinationConfiguration {
    /// `InputName`, required: text, 1 to 128 characters, matching `^[a-zA-Z][a-zA-Z0-9_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-ioteventsdestinationconfiguration.html#cfn-iotanalytics-dataset-ioteventsdestinationconfiguration-inputname)
    #[formwork(
        name = "InputName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z][a-zA-Z0-9_]*$",
    )]
    pub input_name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-ioteventsdestinationconfiguration.html#cfn-iotanalytics-dataset-ioteventsdestinationconfiguration-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct LateDataRule {
    /// `RuleConfiguration`, required: `LateDataRuleConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-latedatarule.html#cfn-iotanalytics-dataset-latedatarule-ruleconfiguration)
    #[formwork(name = "RuleConfiguration", required)]
    pub rule_configuration: Prop<LateDataRuleConfiguration>,
    /// `RuleName`: text, 1 to 128 characters, matching `^[a-zA-Z0-9_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-latedatarule.html#cfn-iotanalytics-dataset-latedatarule-rulename)
    #[formwork(name = "RuleName", min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9_]+$")]
    pub rule_name: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct LateDataRuleConfiguration {
    /// `DeltaTimeSessionWindowConfiguration`: `DeltaTimeSessionWindowConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-latedataruleconfiguration.html#cfn-iotanalytics-dataset-latedataruleconfiguration-deltatimesessionwindowconfiguration)
    #[formwork(name = "DeltaTimeSessionWindowConfiguration")]
    pub delta_time_session_window_configuration: Prop<DeltaTimeSessionWindowConfiguration>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutputFileUriValue {
    /// `FileName`, required: text, matching `^[\w\.-]{1,255}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-outputfileurivalue.html#cfn-iotanalytics-dataset-outputfileurivalue-filename)
    #[formwork(name = "FileName", required, pattern = r"^[\w\.-]{1,255}$")]
    pub file_name: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct QueryAction {
    /// `Filters`: a list, at most 1 item; each `Filter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-queryaction.html#cfn-iotanalytics-dataset-queryaction-filters)
    #[formwork(name = "Filters", max_items = 1)]
    pub filters: Prop<Vec<Filter>>,
    /// `SqlQuery`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-queryaction.html#cfn-iotanalytics-dataset-queryaction-sqlquery)
    #[formwork(name = "SqlQuery", required)]
    pub sql_query: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceConfiguration {
    /// `ComputeType`, required: `ComputeType`. Variants: `Acu1`, `Acu2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-resourceconfiguration.html#cfn-iotanalytics-dataset-resourceconfiguration-computetype)
    #[formwork(name = "ComputeType", required)]
    pub compute_type: Prop<ComputeType>,
    /// `VolumeSizeInGB`, required: an integer, 1 to 50, in GB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-resourceconfiguration.html#cfn-iotanalytics-dataset-resourceconfiguration-volumesizeingb)
    #[formwork(name = "VolumeSizeInGB", required, min = 1, max = 50)]
    pub volume_size_in_gb: Prop<i64>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3DestinationConfiguration {
    /// `Bucket`, required: `BucketName`, 3 to 255 characters, matching `^[a-zA-Z0-9.\-_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-s3destinationconfiguration.html#cfn-iotanalytics-dataset-s3destinationconfiguration-bucket)
    #[formwork(
        name = "Bucket", required, min_length = 3, max_length = 255,
        pattern = r"^[a-zA-Z0-9.\-_]*$",
    )]
    pub bucket: Prop<accepts::BucketName>,
    /// `GlueConfiguration`: `GlueConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-s3destinationconfiguration.html#cfn-iotanalytics-dataset-s3destinationconfiguration-glueconfiguration)
    #[formwork(name = "GlueConfiguration")]
    pub glue_configuration: Prop<GlueConfiguration>,
    /// `Key`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9!_.*'()/{}:-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-s3destinationconfiguration.html#cfn-iotanalytics-dataset-s3destinationconfiguration-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z0-9!_.*'()/{}:-]*$",
    )]
    pub key: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-s3destinationconfiguration.html#cfn-iotanalytics-dataset-s3destinationconfiguration-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct Schedule {
    /// `ScheduleExpression`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-schedule.html#cfn-iotanalytics-dataset-schedule-scheduleexpression)
    #[formwork(name = "ScheduleExpression", required)]
    pub schedule_expression: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct Trigger {
    /// `Schedule`: `Schedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-trigger.html#cfn-iotanalytics-dataset-trigger-schedule)
    #[formwork(name = "Schedule")]
    pub schedule: Prop<Schedule>,
    /// `TriggeringDataset`: `TriggeringDataset`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-trigger.html#cfn-iotanalytics-dataset-trigger-triggeringdataset)
    #[formwork(name = "TriggeringDataset")]
    pub triggering_dataset: Prop<TriggeringDataset>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct TriggeringDataset {
    /// `DatasetName`, required: text, 1 to 128 characters, matching `(^(?!_{2}))(^[a-zA-Z0-9_]+$)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-triggeringdataset.html#cfn-iotanalytics-dataset-triggeringdataset-datasetname)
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
    /// `DatasetContentVersionValue`: `DatasetContentVersionValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-variable.html#cfn-iotanalytics-dataset-variable-datasetcontentversionvalue)
    #[formwork(name = "DatasetContentVersionValue")]
    pub dataset_content_version_value: Prop<DatasetContentVersionValue>,
    /// `DoubleValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-variable.html#cfn-iotanalytics-dataset-variable-doublevalue)
    #[formwork(name = "DoubleValue")]
    pub double_value: Prop<f64>,
    /// `OutputFileUriValue`: `OutputFileUriValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-variable.html#cfn-iotanalytics-dataset-variable-outputfileurivalue)
    #[formwork(name = "OutputFileUriValue")]
    pub output_file_uri_value: Prop<OutputFileUriValue>,
    /// `StringValue`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-variable.html#cfn-iotanalytics-dataset-variable-stringvalue)
    #[formwork(name = "StringValue", max_length = 1024)]
    pub string_value: Prop<String>,
    /// `VariableName`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-variable.html#cfn-iotanalytics-dataset-variable-variablename)
    #[formwork(name = "VariableName", required, min_length = 1, max_length = 256)]
    pub variable_name: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct VersioningConfiguration {
    /// `MaxVersions`: an integer, 1 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-versioningconfiguration.html#cfn-iotanalytics-dataset-versioningconfiguration-maxversions)
    #[formwork(name = "MaxVersions", min = 1, max = 1000)]
    pub max_versions: Prop<i64>,
    /// `Unlimited`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-dataset-versioningconfiguration.html#cfn-iotanalytics-dataset-versioningconfiguration-unlimited)
    #[formwork(name = "Unlimited")]
    pub unlimited: Prop<bool>,
}
