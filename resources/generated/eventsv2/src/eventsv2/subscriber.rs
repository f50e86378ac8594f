// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EventsV2::Subscriber` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::event_source::DeduplicationType;
pub use super::event_source::IncludePayload;
pub use super::event_source::Level;
pub use super::event_source::LogConfiguration;
pub use super::event_bus::Tag;
pub use super::event_bus::TagBuilder;

/// `AWS::EventsV2::Subscriber`.
///
/// `Ref` gives its `SubscriberArn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-subscriber.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EventsV2::Subscriber", reference = kinds::OtherArn)]
#[formwork(attributes(
    bus_name: String = "BusName",
    creation_time: String = "CreationTime",
    last_modified_time: String = "LastModifiedTime",
    subscriber_arn: kinds::OtherArn = "SubscriberArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("SubscriberArn"),
    create_only(
        "EventBusArn", "InvokeConfiguration/TargetArn", "Name", "PointInTimeConfiguration",
        "StartingPosition", "Type",
    ),
    write_only("ResumePosition"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ca-central-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("events:DescribeSubscriber", "events:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Subscriber {
    /// `BatchConfiguration`: `BatchConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-subscriber.html#cfn-eventsv2-subscriber-batchconfiguration)
    #[formwork(name = "BatchConfiguration")]
    pub batch_configuration: Prop<BatchConfiguration>,
    /// `Description`: text, at most 512 characters, matching `^[^\u0000-\u001F\u007F-\u009F\u2028\u2029]*(?![\s\S])`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-subscriber.html#cfn-eventsv2-subscriber-description)
    #[formwork(
        name = "Description", max_length = 512,
        pattern = r"^[^\u0000-\u001F\u007F-\u009F\u2028\u2029]*(?![\s\S])",
    )]
    pub description: Prop<String>,
    /// `EventBusArn`, required: `EventBusArn` or `EventsV2EventBusArn`, 1 to 1011 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-subscriber.html#cfn-eventsv2-subscriber-eventbusarn)
    #[formwork(
        name = "EventBusArn", required, min_length = 1, max_length = 1011,
        pattern = r"^arn:aws(-[a-z0-9]+)*:events:[a-z][a-z0-9]*(-[a-z0-9]+)*:([0-9]{12}):event-busv2\/[A-Za-z0-9][\.\-_A-Za-z0-9]{0,255}\/[a-z0-9]{25}$",
    )]
    pub event_bus_arn: Prop<accepts::EventBusArnOrEventsV2EventBusArn>,
    /// `FilterConfiguration`: `FilterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-subscriber.html#cfn-eventsv2-subscriber-filterconfiguration)
    #[formwork(name = "FilterConfiguration")]
    pub filter_configuration: Prop<FilterConfiguration>,
    /// `InvokeConfiguration`, required: `InvokeConfiguration`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-subscriber.html#cfn-eventsv2-subscriber-invokeconfiguration)
    #[formwork(name = "InvokeConfiguration", required)]
    pub invoke_configuration: Prop<InvokeConfiguration>,
    /// `LogConfiguration`: `LogConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-subscriber.html#cfn-eventsv2-subscriber-logconfiguration)
    #[formwork(name = "LogConfiguration")]
    pub log_configuration: Prop<LogConfiguration>,
    /// `Name`, required: text, 1 to 256 characters, matching `^[A-Za-z0-9][\.\-_A-Za-z0-9]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-subscriber.html#cfn-eventsv2-subscriber-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 256,
        pattern = r"^[A-Za-z0-9][\.\-_A-Za-z0-9]*$",
    )]
    pub name: Prop<String>,
    /// `OnFailureConfiguration`: `OnFailureConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-subscriber.html#cfn-eventsv2-subscriber-onfailureconfiguration)
    #[formwork(name = "OnFailureConfiguration")]
    pub on_failure_configuration: Prop<OnFailureConfiguration>,
    /// `PointInTimeConfiguration`: `PointInTimeConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-subscriber.html#cfn-eventsv2-subscriber-pointintimeconfiguration)
    #[formwork(name = "PointInTimeConfiguration")]
    pub point_in_time_configuration: Prop<PointInTimeConfiguration>,
    /// `ResumePosition`: `ResumePosition`. Variants: `LastProcessed`, `Latest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-subscriber.html#cfn-eventsv2-subscriber-resumeposition)
    #[formwork(name = "ResumePosition")]
    pub resume_position: Prop<ResumePosition>,
    /// `RetryPolicy`: `RetryPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-subscriber.html#cfn-eventsv2-subscriber-retrypolicy)
    #[formwork(name = "RetryPolicy")]
    pub retry_policy: Prop<RetryPolicy>,
    /// `StartingPosition`: `StartingPosition`. Variants: `Latest`, `PointInTime`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-subscriber.html#cfn-eventsv2-subscriber-startingposition)
    #[formwork(name = "StartingPosition")]
    pub starting_position: Prop<StartingPosition>,
    /// `State`: `SubscriberState`. Variants: `Running`, `Stopped`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-subscriber.html#cfn-eventsv2-subscriber-state)
    #[formwork(name = "State")]
    pub state: Prop<SubscriberState>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-subscriber.html#cfn-eventsv2-subscriber-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Transformer`: `Transformer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-subscriber.html#cfn-eventsv2-subscriber-transformer)
    #[formwork(name = "Transformer")]
    pub transformer: Prop<Transformer>,
    /// `Type`: `SubscriberType`. Variants: `Fifo`, `Unordered`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-subscriber.html#cfn-eventsv2-subscriber-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<SubscriberType>,
}

/// The listed values of some text within `AWS::EventsV2::Subscriber`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Acks {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `LEADER`
    #[formwork(name = "LEADER")]
    Leader,
}

/// An object within `AWS::EventsV2::Subscriber`.
#[derive(Property)]
#[non_exhaustive]
pub struct BatchConfiguration {
    /// `MaxBatchSize`: an integer, 1 to 500. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-batchconfiguration.html#cfn-eventsv2-subscriber-batchconfiguration-maxbatchsize)
    #[formwork(name = "MaxBatchSize", min = 1, max = 500)]
    pub max_batch_size: Prop<i64>,
    /// `MaxBatchWindowInSeconds`: an integer, 0 to 300, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-batchconfiguration.html#cfn-eventsv2-subscriber-batchconfiguration-maxbatchwindowinseconds)
    #[formwork(name = "MaxBatchWindowInSeconds", min = 0, max = 300)]
    pub max_batch_window_in_seconds: Prop<i64>,
}

/// The listed values of some text within `AWS::EventsV2::Subscriber`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Compression {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `GZIP`
    #[formwork(name = "GZIP")]
    Gzip,
    /// `SNAPPY`
    #[formwork(name = "SNAPPY")]
    Snappy,
    /// `LZ4`
    #[formwork(name = "LZ4")]
    Lz4,
    /// `ZSTD`
    #[formwork(name = "ZSTD")]
    Zstd,
}

/// The listed values of some text within `AWS::EventsV2::Subscriber`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Connectivity {
    /// `PUBLIC`
    #[formwork(name = "PUBLIC")]
    Public,
    /// `PRIVATE`
    #[formwork(name = "PRIVATE")]
    Private,
}

/// An object within `AWS::EventsV2::Subscriber`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeduplicationConfiguration {
    /// `DeduplicationType`, required: `DeduplicationType`. Variants: `ContentBased`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-deduplicationconfiguration.html#cfn-eventsv2-subscriber-deduplicationconfiguration-deduplicationtype)
    #[formwork(name = "DeduplicationType", required)]
    pub deduplication_type: Prop<DeduplicationType>,
}

/// An object within `AWS::EventsV2::Subscriber`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventBusV2Parameters {
    /// `DeduplicationConfiguration`: `DeduplicationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-eventbusv2parameters.html#cfn-eventsv2-subscriber-eventbusv2parameters-deduplicationconfiguration)
    #[formwork(name = "DeduplicationConfiguration")]
    pub deduplication_configuration: Prop<DeduplicationConfiguration>,
    /// `Metadata`: a map, at most 100 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-eventbusv2parameters.html#cfn-eventsv2-subscriber-eventbusv2parameters-metadata)
    #[formwork(name = "Metadata", max_items = 100)]
    pub metadata: Prop<Map<String>>,
    /// `SystemMetadata`: `EventBusV2SystemMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-eventbusv2parameters.html#cfn-eventsv2-subscriber-eventbusv2parameters-systemmetadata)
    #[formwork(name = "SystemMetadata")]
    pub system_metadata: Prop<EventBusV2SystemMetadata>,
}

/// An object within `AWS::EventsV2::Subscriber`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventBusV2SystemMetadata {
    /// `DeduplicationId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-eventbusv2systemmetadata.html#cfn-eventsv2-subscriber-eventbusv2systemmetadata-deduplicationid)
    #[formwork(name = "DeduplicationId")]
    pub deduplication_id: Prop<String>,
    /// `EventGroupId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-eventbusv2systemmetadata.html#cfn-eventsv2-subscriber-eventbusv2systemmetadata-eventgroupid)
    #[formwork(name = "EventGroupId")]
    pub event_group_id: Prop<String>,
}

/// An object within `AWS::EventsV2::Subscriber`.
#[derive(Property)]
#[non_exhaustive]
pub struct Filter {
    /// `Pattern`, required: text, at most 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-filter.html#cfn-eventsv2-subscriber-filter-pattern)
    #[formwork(name = "Pattern", required, max_length = 4096)]
    pub pattern: Prop<String>,
    /// `Scope`, required: `Scope`. Variants: `Data`, `Metadata`, `SystemMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-filter.html#cfn-eventsv2-subscriber-filter-scope)
    #[formwork(name = "Scope", required)]
    pub scope: Prop<Scope>,
}

/// An object within `AWS::EventsV2::Subscriber`.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterConfiguration {
    /// `Filters`, required: a list, 1 to 50 items; each `Filter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-filterconfiguration.html#cfn-eventsv2-subscriber-filterconfiguration-filters)
    #[formwork(name = "Filters", required, min_items = 1, max_items = 50)]
    pub filters: Prop<Vec<Filter>>,
    /// `Language`: `Language`. Variants: `EventBridgePattern`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-filterconfiguration.html#cfn-eventsv2-subscriber-filterconfiguration-language)
    #[formwork(name = "Language")]
    pub language: Prop<Language>,
}

/// An object within `AWS::EventsV2::Subscriber`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpParameters {
    /// `HeaderParameters`: a map, at most 50 items, keys matching a pattern; each text, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-httpparameters.html#cfn-eventsv2-subscriber-httpparameters-headerparameters)
    #[formwork(
        name = "HeaderParameters", max_items = 50,
        key_pattern = r"^(?=[\s\S]{1,512}$)([!#$%&'*+\-.^_`|~0-9a-zA-Z]+|\{%[\s\S]+?%\})$",
        items(max_length = 2048, pattern = r"^([ \t]*[\x20-\x7E]+([ \t]+[\x20-\x7E]+)*[ \t]*|\{%[\s\S]+?%\})$"),
    )]
    pub header_parameters: Prop<Map<String>>,
    /// `InvocationTimeoutSeconds`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-httpparameters.html#cfn-eventsv2-subscriber-httpparameters-invocationtimeoutseconds)
    #[formwork(name = "InvocationTimeoutSeconds")]
    pub invocation_timeout_seconds: Prop<String>,
    /// `PathParameterValues`: a list, at most 50 items; each text, matching `^(?!\s*$).+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-httpparameters.html#cfn-eventsv2-subscriber-httpparameters-pathparametervalues)
    #[formwork(name = "PathParameterValues", max_items = 50, items(pattern = r"^(?!\s*$).+$"))]
    pub path_parameter_values: Prop<Vec<String>>,
    /// `QueryStringParameters`: a map, at most 50 items, keys matching `^[^\u0000-\u001F\u007F]{1,512}$`; each text, at most 512 characters, matching `^[^\u0000-\u0009\u000B\u000C\u000E-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-httpparameters.html#cfn-eventsv2-subscriber-httpparameters-querystringparameters)
    #[formwork(
        name = "QueryStringParameters", max_items = 50,
        key_pattern = r"^[^\u0000-\u001F\u007F]{1,512}$",
        items(max_length = 512, pattern = r"^[^\u0000-\u0009\u000B\u000C\u000E-\u001F\u007F]+$"),
    )]
    pub query_string_parameters: Prop<Map<String>>,
}

/// An object within `AWS::EventsV2::Subscriber`.
#[derive(Property)]
#[non_exhaustive]
pub struct InvokeConfiguration {
    /// `EventBusV2Parameters`: `EventBusV2Parameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-invokeconfiguration.html#cfn-eventsv2-subscriber-invokeconfiguration-eventbusv2parameters)
    #[formwork(name = "EventBusV2Parameters")]
    pub event_bus_v2_parameters: Prop<EventBusV2Parameters>,
    /// `HttpParameters`: `HttpParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-invokeconfiguration.html#cfn-eventsv2-subscriber-invokeconfiguration-httpparameters)
    #[formwork(name = "HttpParameters")]
    pub http_parameters: Prop<HttpParameters>,
    /// `KinesisParameters`: `KinesisParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-invokeconfiguration.html#cfn-eventsv2-subscriber-invokeconfiguration-kinesisparameters)
    #[formwork(name = "KinesisParameters")]
    pub kinesis_parameters: Prop<KinesisParameters>,
    /// `LambdaParameters`: `LambdaParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-invokeconfiguration.html#cfn-eventsv2-subscriber-invokeconfiguration-lambdaparameters)
    #[formwork(name = "LambdaParameters")]
    pub lambda_parameters: Prop<LambdaParameters>,
    /// `MskParameters`: `MskParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-invokeconfiguration.html#cfn-eventsv2-subscriber-invokeconfiguration-mskparameters)
    #[formwork(name = "MskParameters")]
    pub msk_parameters: Prop<MskParameters>,
    /// `RoleArn`, required: `RoleArn`, 1 to 1600 characters, matching `^arn:aws(-[a-z0-9]+)*:iam::\d{12}:role\/[\w+=,.@/-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-invokeconfiguration.html#cfn-eventsv2-subscriber-invokeconfiguration-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 1, max_length = 1600,
        pattern = r"^arn:aws(-[a-z0-9]+)*:iam::\d{12}:role\/[\w+=,.@/-]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SnsParameters`: `SnsParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-invokeconfiguration.html#cfn-eventsv2-subscriber-invokeconfiguration-snsparameters)
    #[formwork(name = "SnsParameters")]
    pub sns_parameters: Prop<SnsParameters>,
    /// `SqsParameters`: `SqsParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-invokeconfiguration.html#cfn-eventsv2-subscriber-invokeconfiguration-sqsparameters)
    #[formwork(name = "SqsParameters")]
    pub sqs_parameters: Prop<SqsParameters>,
    /// `StepFunctionsParameters`: `StepFunctionsParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-invokeconfiguration.html#cfn-eventsv2-subscriber-invokeconfiguration-stepfunctionsparameters)
    #[formwork(name = "StepFunctionsParameters")]
    pub step_functions_parameters: Prop<StepFunctionsParameters>,
    /// `TargetArn`, required: an ARN, 1 to 1600 characters, matching `^arn:`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-invokeconfiguration.html#cfn-eventsv2-subscriber-invokeconfiguration-targetarn)
    #[formwork(name = "TargetArn", required, min_length = 1, max_length = 1600, pattern = "^arn:")]
    pub target_arn: Prop<AnyArn>,
    /// `UniversalTargetParameters`: `UniversalTargetParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-invokeconfiguration.html#cfn-eventsv2-subscriber-invokeconfiguration-universaltargetparameters)
    #[formwork(name = "UniversalTargetParameters")]
    pub universal_target_parameters: Prop<UniversalTargetParameters>,
}

/// An object within `AWS::EventsV2::Subscriber`.
#[derive(Property)]
#[non_exhaustive]
pub struct JsonataConfiguration {
    /// `Expression`, required: text, 1 to 8192 characters, matching `^\{%[\s\S]+?%\}(?![\s\S])`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-jsonataconfiguration.html#cfn-eventsv2-subscriber-jsonataconfiguration-expression)
    #[formwork(
        name = "Expression", required, min_length = 1, max_length = 8192,
        pattern = r"^\{%[\s\S]+?%\}(?![\s\S])",
    )]
    pub expression: Prop<String>,
}

/// An object within `AWS::EventsV2::Subscriber`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisParameters {
    /// `ExplicitHashKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-kinesisparameters.html#cfn-eventsv2-subscriber-kinesisparameters-explicithashkey)
    #[formwork(name = "ExplicitHashKey")]
    pub explicit_hash_key: Prop<String>,
    /// `PartitionKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-kinesisparameters.html#cfn-eventsv2-subscriber-kinesisparameters-partitionkey)
    #[formwork(name = "PartitionKey")]
    pub partition_key: Prop<String>,
}

/// An object within `AWS::EventsV2::Subscriber`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaParameters {
    /// `DurableExecutionName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-lambdaparameters.html#cfn-eventsv2-subscriber-lambdaparameters-durableexecutionname)
    #[formwork(name = "DurableExecutionName")]
    pub durable_execution_name: Prop<String>,
    /// `InvocationTimeoutSeconds`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-lambdaparameters.html#cfn-eventsv2-subscriber-lambdaparameters-invocationtimeoutseconds)
    #[formwork(name = "InvocationTimeoutSeconds")]
    pub invocation_timeout_seconds: Prop<String>,
    /// `InvocationType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-lambdaparameters.html#cfn-eventsv2-subscriber-lambdaparameters-invocationtype)
    #[formwork(name = "InvocationType")]
    pub invocation_type: Prop<String>,
    /// `Qualifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-lambdaparameters.html#cfn-eventsv2-subscriber-lambdaparameters-qualifier)
    #[formwork(name = "Qualifier")]
    pub qualifier: Prop<String>,
    /// `TenantId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-lambdaparameters.html#cfn-eventsv2-subscriber-lambdaparameters-tenantid)
    #[formwork(name = "TenantId")]
    pub tenant_id: Prop<String>,
}

/// The listed values of some text within `AWS::EventsV2::Subscriber`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Language {
    /// `EVENT_BRIDGE_PATTERN`
    #[formwork(name = "EVENT_BRIDGE_PATTERN")]
    EventBridgePattern,
}

/// An object within `AWS::EventsV2::Subscriber`.
#[derive(Property)]
#[non_exhaustive]
pub struct MessageAttributeValue {
    /// `BinaryValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-messageattributevalue.html#cfn-eventsv2-subscriber-messageattributevalue-binaryvalue)
    #[formwork(name = "BinaryValue")]
    pub binary_value: Prop<String>,
    /// `DataType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-messageattributevalue.html#cfn-eventsv2-subscriber-messageattributevalue-datatype)
    #[formwork(name = "DataType", required)]
    pub data_type: Prop<String>,
    /// `StringValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-messageattributevalue.html#cfn-eventsv2-subscriber-messageattributevalue-stringvalue)
    #[formwork(name = "StringValue")]
    pub string_value: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct MskHeader {
    /// `Key`, required: text, at most 8192 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-mskheader.html#cfn-eventsv2-subscriber-mskheader-key)
    #[formwork(name = "Key", required, max_length = 8192)]
    pub key: Prop<String>,
    /// `Value`: text, at most 8192 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-mskheader.html#cfn-eventsv2-subscriber-mskheader-value)
    #[formwork(name = "Value", max_length = 8192)]
    pub value: Prop<String>,
}

/// An object within `AWS::EventsV2::Subscriber`.
#[derive(Property)]
#[non_exhaustive]
pub struct MskParameters {
    /// `Acks`: `Acks`. Variants: `All`, `Leader`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-mskparameters.html#cfn-eventsv2-subscriber-mskparameters-acks)
    #[formwork(name = "Acks")]
    pub acks: Prop<Acks>,
    /// `ClientId`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-mskparameters.html#cfn-eventsv2-subscriber-mskparameters-clientid)
    #[formwork(name = "ClientId", min_length = 1, max_length = 255)]
    pub client_id: Prop<String>,
    /// `Compression`: `Compression`. Variants: `None`, `Gzip`, `Snappy`, `Lz4`, `Zstd`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-mskparameters.html#cfn-eventsv2-subscriber-mskparameters-compression)
    #[formwork(name = "Compression")]
    pub compression: Prop<Compression>,
    /// `Connectivity`, required: `Connectivity`. Variants: `Public`, `Private`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-mskparameters.html#cfn-eventsv2-subscriber-mskparameters-connectivity)
    #[formwork(name = "Connectivity", required)]
    pub connectivity: Prop<Connectivity>,
    /// `Headers`: a list, at most 100 items; each `MskHeader`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-mskparameters.html#cfn-eventsv2-subscriber-mskparameters-headers)
    #[formwork(name = "Headers", max_items = 100)]
    pub headers: Prop<Vec<MskHeader>>,
    /// `PartitionKey`: text, at most 8192 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-mskparameters.html#cfn-eventsv2-subscriber-mskparameters-partitionkey)
    #[formwork(name = "PartitionKey", max_length = 8192)]
    pub partition_key: Prop<String>,
    /// `TopicName`, required: text, 1 to 8192 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-mskparameters.html#cfn-eventsv2-subscriber-mskparameters-topicname)
    #[formwork(name = "TopicName", required, min_length = 1, max_length = 8192)]
    pub topic_name: Prop<String>,
}

/// An object within `AWS::EventsV2::Subscriber`.
#[derive(Property)]
#[non_exhaustive]
pub struct OnFailureConfiguration {
    /// `Arn`: an ARN, 1 to 1600 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-onfailureconfiguration.html#cfn-eventsv2-subscriber-onfailureconfiguration-arn)
    #[formwork(
        name = "Arn", min_length = 1, max_length = 1600,
        pattern = r"^arn:aws(-[a-z0-9]+)*:sqs:[a-z][a-z0-9]*(-[a-z0-9]+)*:[0-9]{12}:([A-Za-z0-9_-]{1,80}|[A-Za-z0-9_-]{1,75}\.fifo)$",
    )]
    pub arn: Prop<AnyArn>,
}

/// An object within `AWS::EventsV2::Subscriber`.
#[derive(Property)]
#[non_exhaustive]
pub struct PointInTimeConfiguration {
    /// `EndPoint`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-pointintimeconfiguration.html#cfn-eventsv2-subscriber-pointintimeconfiguration-endpoint)
    #[formwork(name = "EndPoint")]
    pub end_point: Prop<i64>,
    /// `PointType`, required: `PointType`. Variants: `Horizon`, `Timestamp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-pointintimeconfiguration.html#cfn-eventsv2-subscriber-pointintimeconfiguration-pointtype)
    #[formwork(name = "PointType", required)]
    pub point_type: Prop<PointType>,
    /// `StartingPoint`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-pointintimeconfiguration.html#cfn-eventsv2-subscriber-pointintimeconfiguration-startingpoint)
    #[formwork(name = "StartingPoint")]
    pub starting_point: Prop<i64>,
}

/// The listed values of some text within `AWS::EventsV2::Subscriber`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PointType {
    /// `HORIZON`
    #[formwork(name = "HORIZON")]
    Horizon,
    /// `TIMESTAMP`
    #[formwork(name = "TIMESTAMP")]
    Timestamp,
}

/// The listed values of some text within `AWS::EventsV2::Subscriber`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResumePosition {
    /// `LAST_PROCESSED`
    #[formwork(name = "LAST_PROCESSED")]
    LastProcessed,
    /// `LATEST`
    #[formwork(name = "LATEST")]
    Latest,
}

/// An object within `AWS::EventsV2::Subscriber`.
#[derive(Property)]
#[non_exhaustive]
pub struct RetryPolicy {
    /// `MaxEventAgeInSeconds`: an integer, 60 to 86400, in seconds. Default: `300`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-retrypolicy.html#cfn-eventsv2-subscriber-retrypolicy-maxeventageinseconds)
    #[formwork(name = "MaxEventAgeInSeconds", min = 60, max = 86400)]
    pub max_event_age_in_seconds: Prop<i64>,
    /// `MaxRetryAttempts`: an integer, 0 to 185. Default: `5`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-retrypolicy.html#cfn-eventsv2-subscriber-retrypolicy-maxretryattempts)
    #[formwork(name = "MaxRetryAttempts", min = 0, max = 185)]
    pub max_retry_attempts: Prop<i64>,
    /// `RetryStrategy`: `RetryStrategy`. Variants: `All`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-retrypolicy.html#cfn-eventsv2-subscriber-retrypolicy-retrystrategy)
    #[formwork(name = "RetryStrategy")]
    pub retry_strategy: Prop<RetryStrategy>,
}

/// The listed values of some text within `AWS::EventsV2::Subscriber`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RetryStrategy {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
}

/// The listed values of some text within `AWS::EventsV2::Subscriber`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Scope {
    /// `DATA`
    #[formwork(name = "DATA")]
    Data,
    /// `METADATA`
    #[formwork(name = "METADATA")]
    Metadata,
    /// `SYSTEM_METADATA`
    #[formwork(name = "SYSTEM_METADATA")]
    SystemMetadata,
}

/// An object within `AWS::EventsV2::Subscriber`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnsParameters {
    /// `MessageAttributes`: a map, at most 50 items; each `MessageAttributeValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-snsparameters.html#cfn-eventsv2-subscriber-snsparameters-messageattributes)
    #[formwork(name = "MessageAttributes", max_items = 50)]
    pub message_attributes: Prop<Map<MessageAttributeValue>>,
    /// `MessageDeduplicationId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-snsparameters.html#cfn-eventsv2-subscriber-snsparameters-messagededuplicationid)
    #[formwork(name = "MessageDeduplicationId")]
    pub message_deduplication_id: Prop<String>,
    /// `MessageGroupId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-snsparameters.html#cfn-eventsv2-subscriber-snsparameters-messagegroupid)
    #[formwork(name = "MessageGroupId")]
    pub message_group_id: Prop<String>,
    /// `MessageStructure`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-snsparameters.html#cfn-eventsv2-subscriber-snsparameters-messagestructure)
    #[formwork(name = "MessageStructure")]
    pub message_structure: Prop<String>,
    /// `Subject`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-snsparameters.html#cfn-eventsv2-subscriber-snsparameters-subject)
    #[formwork(name = "Subject")]
    pub subject: Prop<String>,
}

/// An object within `AWS::EventsV2::Subscriber`.
#[derive(Property)]
#[non_exhaustive]
pub struct SqsParameters {
    /// `DelaySeconds`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-sqsparameters.html#cfn-eventsv2-subscriber-sqsparameters-delayseconds)
    #[formwork(name = "DelaySeconds")]
    pub delay_seconds: Prop<String>,
    /// `MessageAttributes`: a map, at most 50 items; each `MessageAttributeValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-sqsparameters.html#cfn-eventsv2-subscriber-sqsparameters-messageattributes)
    #[formwork(name = "MessageAttributes", max_items = 50)]
    pub message_attributes: Prop<Map<MessageAttributeValue>>,
    /// `MessageDeduplicationId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-sqsparameters.html#cfn-eventsv2-subscriber-sqsparameters-messagededuplicationid)
    #[formwork(name = "MessageDeduplicationId")]
    pub message_deduplication_id: Prop<String>,
    /// `MessageGroupId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-sqsparameters.html#cfn-eventsv2-subscriber-sqsparameters-messagegroupid)
    #[formwork(name = "MessageGroupId")]
    pub message_group_id: Prop<String>,
    /// `MessageSystemAttributes`: a map, at most 50 items; each `MessageAttributeValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-sqsparameters.html#cfn-eventsv2-subscriber-sqsparameters-messagesystemattributes)
    #[formwork(name = "MessageSystemAttributes", max_items = 50)]
    pub message_system_attributes: Prop<Map<MessageAttributeValue>>,
}

/// The listed values of some text within `AWS::EventsV2::Subscriber`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StartingPosition {
    /// `LATEST`
    #[formwork(name = "LATEST")]
    Latest,
    /// `POINT_IN_TIME`
    #[formwork(name = "POINT_IN_TIME")]
    PointInTime,
}

/// An object within `AWS::EventsV2::Subscriber`.
#[derive(Property)]
#[non_exhaustive]
pub struct StepFunctionsParameters {
    /// `InvocationTimeoutSeconds`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-stepfunctionsparameters.html#cfn-eventsv2-subscriber-stepfunctionsparameters-invocationtimeoutseconds)
    #[formwork(name = "InvocationTimeoutSeconds")]
    pub invocation_timeout_seconds: Prop<String>,
    /// `InvocationType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-stepfunctionsparameters.html#cfn-eventsv2-subscriber-stepfunctionsparameters-invocationtype)
    #[formwork(name = "InvocationType")]
    pub invocation_type: Prop<String>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-stepfunctionsparameters.html#cfn-eventsv2-subscriber-stepfunctionsparameters-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `TraceHeader`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-stepfunctionsparameters.html#cfn-eventsv2-subscriber-stepfunctionsparameters-traceheader)
    #[formwork(name = "TraceHeader")]
    pub trace_header: Prop<String>,
}

/// The listed values of some text within `AWS::EventsV2::Subscriber`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SubscriberState {
    /// `RUNNING`
    #[formwork(name = "RUNNING")]
    Running,
    /// `STOPPED`
    #[formwork(name = "STOPPED")]
    Stopped,
}

/// The listed values of some text within `AWS::EventsV2::Subscriber`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SubscriberType {
    /// `FIFO`
    #[formwork(name = "FIFO")]
    Fifo,
    /// `UNORDERED`
    #[formwork(name = "UNORDERED")]
    Unordered,
}

/// An object within `AWS::EventsV2::Subscriber`.
#[derive(Property)]
#[non_exhaustive]
pub struct Transformer {
    /// `JsonataConfiguration`: `JsonataConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-transformer.html#cfn-eventsv2-subscriber-transformer-jsonataconfiguration)
    #[formwork(name = "JsonataConfiguration")]
    pub jsonata_configuration: Prop<JsonataConfiguration>,
    /// `Type`: `TransformerType`. Variants: `Raw`, `WithMetadata`, `Jsonata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-transformer.html#cfn-eventsv2-subscriber-transformer-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<TransformerType>,
}

/// The listed values of some text within `AWS::EventsV2::Subscriber`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TransformerType {
    /// `RAW`
    #[formwork(name = "RAW")]
    Raw,
    /// `WITH_METADATA`
    #[formwork(name = "WITH_METADATA")]
    WithMetadata,
    /// `JSONATA`
    #[formwork(name = "JSONATA")]
    Jsonata,
}

/// An object within `AWS::EventsV2::Subscriber`.
#[derive(Property)]
#[non_exhaustive]
pub struct UniversalTargetParameters {
    /// `Input`, required: text, 1 to 262144 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-universaltargetparameters.html#cfn-eventsv2-subscriber-universaltargetparameters-input)
    #[formwork(name = "Input", required, min_length = 1, max_length = 262144)]
    pub input: Prop<String>,
    /// `InvocationTimeoutSeconds`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-subscriber-universaltargetparameters.html#cfn-eventsv2-subscriber-universaltargetparameters-invocationtimeoutseconds)
    #[formwork(name = "InvocationTimeoutSeconds")]
    pub invocation_timeout_seconds: Prop<String>,
}
