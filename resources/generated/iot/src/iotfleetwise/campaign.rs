// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTFleetWise::Campaign` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

/// `AWS::IoTFleetWise::Campaign`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-campaign.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTFleetWise::Campaign", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
    last_modification_time: String = "LastModificationTime",
    name: kinds::OtherId = Ref,
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"),
    create_only(
        "CollectionScheme", "Compression", "DataDestinationConfigs", "DataPartitions", "DiagnosticsMode",
        "ExpiryTime", "Name", "PostTriggerCollectionDuration", "Priority", "SignalCatalogArn",
        "SignalsToCollect", "SignalsToFetch", "SpoolingMode", "StartTime", "TargetArn",
    ),
    write_only("Action"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("iotfleetwise:GetCampaign", "iotfleetwise:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Campaign {
    /// `Action`: `UpdateCampaignAction`. Variants: `Approve`, `Suspend`, `Resume`, `Update`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-campaign.html#cfn-iotfleetwise-campaign-action)
    #[formwork(name = "Action")]
    pub action: Prop<UpdateCampaignAction>,
    /// `CollectionScheme`, required: `CollectionScheme`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-campaign.html#cfn-iotfleetwise-campaign-collectionscheme)
    #[formwork(name = "CollectionScheme", required)]
    pub collection_scheme: Prop<CollectionScheme>,
    /// `Compression`: `Compression`. Variants: `Off`, `Snappy`. Default: `OFF`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-campaign.html#cfn-iotfleetwise-campaign-compression)
    #[formwork(name = "Compression")]
    pub compression: Prop<Compression>,
    /// `DataDestinationConfigs`: a list, exactly 1 item; each `DataDestinationConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-campaign.html#cfn-iotfleetwise-campaign-datadestinationconfigs)
    #[formwork(name = "DataDestinationConfigs", min_items = 1, max_items = 1)]
    pub data_destination_configs: Prop<Vec<DataDestinationConfig>>,
    /// `DataExtraDimensions`: a list, at most 5 items; each text, 1 to 150 characters, matching `^[a-zA-Z0-9_.]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-campaign.html#cfn-iotfleetwise-campaign-dataextradimensions)
    #[formwork(
        name = "DataExtraDimensions", max_items = 5,
        items(min_length = 1, max_length = 150, pattern = "^[a-zA-Z0-9_.]+$"),
    )]
    pub data_extra_dimensions: Prop<Vec<String>>,
    /// `DataPartitions`: a list without repeats, at most 20 items; each `DataPartition`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-campaign.html#cfn-iotfleetwise-campaign-datapartitions)
    #[formwork(name = "DataPartitions", max_items = 20, unique_items)]
    pub data_partitions: Prop<Vec<DataPartition>>,
    /// `Description`: text, 1 to 2048 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-campaign.html#cfn-iotfleetwise-campaign-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 2048,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub description: Prop<String>,
    /// `DiagnosticsMode`: `DiagnosticsMode`. Variants: `Off`, `SendActiveDtcs`. Default: `OFF`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-campaign.html#cfn-iotfleetwise-campaign-diagnosticsmode)
    #[formwork(name = "DiagnosticsMode")]
    pub diagnostics_mode: Prop<DiagnosticsMode>,
    /// `ExpiryTime`: text. Default: `253402214400`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-campaign.html#cfn-iotfleetwise-campaign-expirytime)
    #[formwork(name = "ExpiryTime")]
    pub expiry_time: Prop<String>,
    /// `Name`, required: text, 1 to 100 characters, matching `^[a-zA-Z\d\-_:]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-campaign.html#cfn-iotfleetwise-campaign-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 100, pattern = r"^[a-zA-Z\d\-_:]+$")]
    pub name: Prop<String>,
    /// `PostTriggerCollectionDuration`: a number, 0 to 4294967295, in milliseconds. Default: `0`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-campaign.html#cfn-iotfleetwise-campaign-posttriggercollectionduration)
    #[formwork(name = "PostTriggerCollectionDuration", min = 0, max = 4294967295)]
    pub post_trigger_collection_duration: Prop<f64>,
    /// `Priority`: an integer, at least 0. Default: `0`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-campaign.html#cfn-iotfleetwise-campaign-priority)
    #[formwork(name = "Priority", min = 0)]
    pub priority: Prop<i64>,
    /// `SignalCatalogArn`, required: `IotFleetWiseSignalCatalogArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-campaign.html#cfn-iotfleetwise-campaign-signalcatalogarn)
    #[formwork(name = "SignalCatalogArn", required)]
    pub signal_catalog_arn: Prop<accepts::IotFleetWiseSignalCatalogArn>,
    /// `SignalsToCollect`: a list, at most 1000 items; each `SignalInformation`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-campaign.html#cfn-iotfleetwise-campaign-signalstocollect)
    #[formwork(name = "SignalsToCollect", max_items = 1000)]
    pub signals_to_collect: Prop<Vec<SignalInformation>>,
    /// `SignalsToFetch`: a list, at most 10 items; each `SignalFetchInformation`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-campaign.html#cfn-iotfleetwise-campaign-signalstofetch)
    #[formwork(name = "SignalsToFetch", max_items = 10)]
    pub signals_to_fetch: Prop<Vec<SignalFetchInformation>>,
    /// `SpoolingMode`: `SpoolingMode`. Variants: `Off`, `ToDisk`. Default: `OFF`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-campaign.html#cfn-iotfleetwise-campaign-spoolingmode)
    #[formwork(name = "SpoolingMode")]
    pub spooling_mode: Prop<SpoolingMode>,
    /// `StartTime`: text. Default: `0`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-campaign.html#cfn-iotfleetwise-campaign-starttime)
    #[formwork(name = "StartTime")]
    pub start_time: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-campaign.html#cfn-iotfleetwise-campaign-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetArn`, required: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-campaign.html#cfn-iotfleetwise-campaign-targetarn)
    #[formwork(name = "TargetArn", required)]
    pub target_arn: Prop<AnyArn>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum CollectionScheme {
    /// `TimeBasedCollectionScheme`: `TimeBasedCollectionScheme`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-collectionscheme.html#cfn-iotfleetwise-campaign-collectionscheme-timebasedcollectionscheme)
    #[formwork(name = "TimeBasedCollectionScheme")]
    TimeBasedCollectionScheme(Token<TimeBasedCollectionScheme>),
    /// `ConditionBasedCollectionScheme`: `ConditionBasedCollectionScheme`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-collectionscheme.html#cfn-iotfleetwise-campaign-collectionscheme-conditionbasedcollectionscheme)
    #[formwork(name = "ConditionBasedCollectionScheme")]
    ConditionBasedCollectionScheme(Token<ConditionBasedCollectionScheme>),
}

/// The listed values of some text within `AWS::IoTFleetWise::Campaign`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Compression {
    /// `OFF`
    #[formwork(name = "OFF")]
    Off,
    /// `SNAPPY`
    #[formwork(name = "SNAPPY")]
    Snappy,
}

/// An object within `AWS::IoTFleetWise::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConditionBasedCollectionScheme {
    /// `ConditionLanguageVersion`: an integer, exactly 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-conditionbasedcollectionscheme.html#cfn-iotfleetwise-campaign-conditionbasedcollectionscheme-conditionlanguageversion)
    #[formwork(name = "ConditionLanguageVersion", min = 1, max = 1)]
    pub condition_language_version: Prop<i64>,
    /// `Expression`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-conditionbasedcollectionscheme.html#cfn-iotfleetwise-campaign-conditionbasedcollectionscheme-expression)
    #[formwork(name = "Expression", required, min_length = 1, max_length = 2048)]
    pub expression: Prop<String>,
    /// `MinimumTriggerIntervalMs`: a number, 0 to 4294967295, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-conditionbasedcollectionscheme.html#cfn-iotfleetwise-campaign-conditionbasedcollectionscheme-minimumtriggerintervalms)
    #[formwork(name = "MinimumTriggerIntervalMs", min = 0, max = 4294967295)]
    pub minimum_trigger_interval_ms: Prop<f64>,
    /// `TriggerMode`: `TriggerMode`. Variants: `Always`, `RisingEdge`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-conditionbasedcollectionscheme.html#cfn-iotfleetwise-campaign-conditionbasedcollectionscheme-triggermode)
    #[formwork(name = "TriggerMode")]
    pub trigger_mode: Prop<TriggerMode>,
}

/// An object within `AWS::IoTFleetWise::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConditionBasedSignalFetchConfig {
    /// `ConditionExpression`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-conditionbasedsignalfetchconfig.html#cfn-iotfleetwise-campaign-conditionbasedsignalfetchconfig-conditionexpression)
    #[formwork(name = "ConditionExpression", required, min_length = 1, max_length = 2048)]
    pub condition_expression: Prop<String>,
    /// `TriggerMode`, required: `TriggerMode`. Variants: `Always`, `RisingEdge`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-conditionbasedsignalfetchconfig.html#cfn-iotfleetwise-campaign-conditionbasedsignalfetchconfig-triggermode)
    #[formwork(name = "TriggerMode", required)]
    pub trigger_mode: Prop<TriggerMode>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum DataDestinationConfig {
    /// `S3Config`: `S3Config`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-datadestinationconfig.html#cfn-iotfleetwise-campaign-datadestinationconfig-s3config)
    #[formwork(name = "S3Config")]
    S3Config(Token<S3Config>),
    /// `TimestreamConfig`: `TimestreamConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-datadestinationconfig.html#cfn-iotfleetwise-campaign-datadestinationconfig-timestreamconfig)
    #[formwork(name = "TimestreamConfig")]
    TimestreamConfig(Token<TimestreamConfig>),
    /// `MqttTopicConfig`: `MqttTopicConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-datadestinationconfig.html#cfn-iotfleetwise-campaign-datadestinationconfig-mqtttopicconfig)
    #[formwork(name = "MqttTopicConfig")]
    MqttTopicConfig(Token<MqttTopicConfig>),
}

/// The listed values of some text within `AWS::IoTFleetWise::Campaign`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataFormat {
    /// `JSON`
    #[formwork(name = "JSON")]
    Json,
    /// `PARQUET`
    #[formwork(name = "PARQUET")]
    Parquet,
}

/// An object within `AWS::IoTFleetWise::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataPartition {
    /// `Id`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-datapartition.html#cfn-iotfleetwise-campaign-datapartition-id)
    #[formwork(name = "Id", required, min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9]+$")]
    pub id: Prop<String>,
    /// `StorageOptions`, required: `DataPartitionStorageOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-datapartition.html#cfn-iotfleetwise-campaign-datapartition-storageoptions)
    #[formwork(name = "StorageOptions", required)]
    pub storage_options: Prop<DataPartitionStorageOptions>,
    /// `UploadOptions`: `DataPartitionUploadOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-datapartition.html#cfn-iotfleetwise-campaign-datapartition-uploadoptions)
    #[formwork(name = "UploadOptions")]
    pub upload_options: Prop<DataPartitionUploadOptions>,
}

/// An object within `AWS::IoTFleetWise::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataPartitionStorageOptions {
    /// `MaximumSize`, required: `StorageMaximumSize`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-datapartitionstorageoptions.html#cfn-iotfleetwise-campaign-datapartitionstorageoptions-maximumsize)
    #[formwork(name = "MaximumSize", required)]
    pub maximum_size: Prop<StorageMaximumSize>,
    /// `MinimumTimeToLive`, required: `StorageMinimumTimeToLive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-datapartitionstorageoptions.html#cfn-iotfleetwise-campaign-datapartitionstorageoptions-minimumtimetolive)
    #[formwork(name = "MinimumTimeToLive", required)]
    pub minimum_time_to_live: Prop<StorageMinimumTimeToLive>,
    /// `StorageLocation`, required: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-datapartitionstorageoptions.html#cfn-iotfleetwise-campaign-datapartitionstorageoptions-storagelocation)
    #[formwork(name = "StorageLocation", required, min_length = 1, max_length = 4096)]
    pub storage_location: Prop<String>,
}

/// An object within `AWS::IoTFleetWise::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataPartitionUploadOptions {
    /// `ConditionLanguageVersion`: an integer, exactly 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-datapartitionuploadoptions.html#cfn-iotfleetwise-campaign-datapartitionuploadoptions-conditionlanguageversion)
    #[formwork(name = "ConditionLanguageVersion", min = 1, max = 1)]
    pub condition_language_version: Prop<i64>,
    /// `Expression`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-datapartitionuploadoptions.html#cfn-iotfleetwise-campaign-datapartitionuploadoptions-expression)
    #[formwork(name = "Expression", required, min_length = 1, max_length = 2048)]
    pub expression: Prop<String>,
}

/// The listed values of some text within `AWS::IoTFleetWise::Campaign`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DiagnosticsMode {
    /// `OFF`
    #[formwork(name = "OFF")]
    Off,
    /// `SEND_ACTIVE_DTCS`
    #[formwork(name = "SEND_ACTIVE_DTCS")]
    SendActiveDtcs,
}

/// An object within `AWS::IoTFleetWise::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct MqttTopicConfig {
    /// `ExecutionRoleArn`, required: `RoleArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-mqtttopicconfig.html#cfn-iotfleetwise-campaign-mqtttopicconfig-executionrolearn)
    #[formwork(
        name = "ExecutionRoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:(aws[a-zA-Z0-9-]*):iam::(\d{12})?:(role((\u002F)|(\u002F[\u0021-\u007F]+\u002F))[\w+=,.@-]+)$",
    )]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `MqttTopicArn`, required: an ARN, 20 to 2048 characters, matching `^arn:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-mqtttopicconfig.html#cfn-iotfleetwise-campaign-mqtttopicconfig-mqtttopicarn)
    #[formwork(name = "MqttTopicArn", required, min_length = 20, max_length = 2048, pattern = "^arn:.*")]
    pub mqtt_topic_arn: Prop<AnyArn>,
}

/// An object within `AWS::IoTFleetWise::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Config {
    /// `BucketArn`, required: `BucketArn`, 16 to 100 characters, matching `^arn:(aws[a-zA-Z0-9-]*):s3:::.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-s3config.html#cfn-iotfleetwise-campaign-s3config-bucketarn)
    #[formwork(
        name = "BucketArn", required, min_length = 16, max_length = 100,
        pattern = "^arn:(aws[a-zA-Z0-9-]*):s3:::.+$",
    )]
    pub bucket_arn: Prop<accepts::BucketArn>,
    /// `DataFormat`: `DataFormat`. Variants: `Json`, `Parquet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-s3config.html#cfn-iotfleetwise-campaign-s3config-dataformat)
    #[formwork(name = "DataFormat")]
    pub data_format: Prop<DataFormat>,
    /// `Prefix`: text, 1 to 512 characters, matching `^[a-zA-Z0-9-_:./!*'()]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-s3config.html#cfn-iotfleetwise-campaign-s3config-prefix)
    #[formwork(name = "Prefix", min_length = 1, max_length = 512, pattern = "^[a-zA-Z0-9-_:./!*'()]+$")]
    pub prefix: Prop<String>,
    /// `StorageCompressionFormat`: `StorageCompressionFormat`. Variants: `None`, `Gzip`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-s3config.html#cfn-iotfleetwise-campaign-s3config-storagecompressionformat)
    #[formwork(name = "StorageCompressionFormat")]
    pub storage_compression_format: Prop<StorageCompressionFormat>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum SignalFetchConfig {
    /// `TimeBased`: `TimeBasedSignalFetchConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-signalfetchconfig.html#cfn-iotfleetwise-campaign-signalfetchconfig-timebased)
    #[formwork(name = "TimeBased")]
    TimeBased(Token<TimeBasedSignalFetchConfig>),
    /// `ConditionBased`: `ConditionBasedSignalFetchConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-signalfetchconfig.html#cfn-iotfleetwise-campaign-signalfetchconfig-conditionbased)
    #[formwork(name = "ConditionBased")]
    ConditionBased(Token<ConditionBasedSignalFetchConfig>),
}

/// An object within `AWS::IoTFleetWise::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct SignalFetchInformation {
    /// `Actions`, required: a list, 1 to 5 items; each text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-signalfetchinformation.html#cfn-iotfleetwise-campaign-signalfetchinformation-actions)
    #[formwork(
        name = "Actions", required, min_items = 1, max_items = 5,
        items(min_length = 1, max_length = 2048),
    )]
    pub actions: Prop<Vec<String>>,
    /// `ConditionLanguageVersion`: a number, exactly 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-signalfetchinformation.html#cfn-iotfleetwise-campaign-signalfetchinformation-conditionlanguageversion)
    #[formwork(name = "ConditionLanguageVersion", min = 1, max = 1)]
    pub condition_language_version: Prop<f64>,
    /// `FullyQualifiedName`, required: text, 1 to 150 characters, matching `^[a-zA-Z0-9_.]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-signalfetchinformation.html#cfn-iotfleetwise-campaign-signalfetchinformation-fullyqualifiedname)
    #[formwork(
        name = "FullyQualifiedName", required, min_length = 1, max_length = 150,
        pattern = "^[a-zA-Z0-9_.]+$",
    )]
    pub fully_qualified_name: Prop<String>,
    /// `SignalFetchConfig`, required: `SignalFetchConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-signalfetchinformation.html#cfn-iotfleetwise-campaign-signalfetchinformation-signalfetchconfig)
    #[formwork(name = "SignalFetchConfig", required)]
    pub signal_fetch_config: Prop<SignalFetchConfig>,
}

/// An object within `AWS::IoTFleetWise::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct SignalInformation {
    /// `DataPartitionId`: text, 1 to 128 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-signalinformation.html#cfn-iotfleetwise-campaign-signalinformation-datapartitionid)
    #[formwork(name = "DataPartitionId", min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9]+$")]
    pub data_partition_id: Prop<String>,
    /// `MaxSampleCount`: a number, 1 to 4294967295. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-signalinformation.html#cfn-iotfleetwise-campaign-signalinformation-maxsamplecount)
    #[formwork(name = "MaxSampleCount", min = 1, max = 4294967295)]
    pub max_sample_count: Prop<f64>,
    /// `MinimumSamplingIntervalMs`: a number, 0 to 4294967295, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-signalinformation.html#cfn-iotfleetwise-campaign-signalinformation-minimumsamplingintervalms)
    #[formwork(name = "MinimumSamplingIntervalMs", min = 0, max = 4294967295)]
    pub minimum_sampling_interval_ms: Prop<f64>,
    /// `Name`, required: text, 1 to 150 characters, matching `^[\w|*|-]+(\.[\w|*|-]+)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-signalinformation.html#cfn-iotfleetwise-campaign-signalinformation-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 150,
        pattern = r"^[\w|*|-]+(\.[\w|*|-]+)*$",
    )]
    pub name: Prop<String>,
}

/// The listed values of some text within `AWS::IoTFleetWise::Campaign`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SpoolingMode {
    /// `OFF`
    #[formwork(name = "OFF")]
    Off,
    /// `TO_DISK`
    #[formwork(name = "TO_DISK")]
    ToDisk,
}

/// The listed values of some text within `AWS::IoTFleetWise::Campaign`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StorageCompressionFormat {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `GZIP`
    #[formwork(name = "GZIP")]
    Gzip,
}

/// An object within `AWS::IoTFleetWise::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct StorageMaximumSize {
    /// `Unit`, required: `StorageMaximumSizeUnit`. Variants: `Mb`, `Gb`, `Tb`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-storagemaximumsize.html#cfn-iotfleetwise-campaign-storagemaximumsize-unit)
    #[formwork(name = "Unit", required)]
    pub unit: Prop<StorageMaximumSizeUnit>,
    /// `Value`, required: an integer, 1 to 1073741824. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-storagemaximumsize.html#cfn-iotfleetwise-campaign-storagemaximumsize-value)
    #[formwork(name = "Value", required, min = 1, max = 1073741824)]
    pub value: Prop<i64>,
}

/// The listed values of some text within `AWS::IoTFleetWise::Campaign`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StorageMaximumSizeUnit {
    /// `MB`
    #[formwork(name = "MB")]
    Mb,
    /// `GB`
    #[formwork(name = "GB")]
    Gb,
    /// `TB`
    #[formwork(name = "TB")]
    Tb,
}

/// An object within `AWS::IoTFleetWise::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct StorageMinimumTimeToLive {
    /// `Unit`, required: `StorageMinimumTimeToLiveUnit`. Variants: `Hours`, `Days`, `Weeks`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-storageminimumtimetolive.html#cfn-iotfleetwise-campaign-storageminimumtimetolive-unit)
    #[formwork(name = "Unit", required)]
    pub unit: Prop<StorageMinimumTimeToLiveUnit>,
    /// `Value`, required: an integer, 1 to 10000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-storageminimumtimetolive.html#cfn-iotfleetwise-campaign-storageminimumtimetolive-value)
    #[formwork(name = "Value", required, min = 1, max = 10000)]
    pub value: Prop<i64>,
}

/// The listed values of some text within `AWS::IoTFleetWise::Campaign`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StorageMinimumTimeToLiveUnit {
    /// `HOURS`
    #[formwork(name = "HOURS")]
    Hours,
    /// `DAYS`
    #[formwork(name = "DAYS")]
    Days,
    /// `WEEKS`
    #[formwork(name = "WEEKS")]
    Weeks,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::IoTFleetWise::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeBasedCollectionScheme {
    /// `PeriodMs`, required: a number, 10000 to 86400000, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-timebasedcollectionscheme.html#cfn-iotfleetwise-campaign-timebasedcollectionscheme-periodms)
    #[formwork(name = "PeriodMs", required, min = 10000, max = 86400000)]
    pub period_ms: Prop<f64>,
}

/// An object within `AWS::IoTFleetWise::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeBasedSignalFetchConfig {
    /// `ExecutionFrequencyMs`, required: a number, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-timebasedsignalfetchconfig.html#cfn-iotfleetwise-campaign-timebasedsignalfetchconfig-executionfrequencyms)
    #[formwork(name = "ExecutionFrequencyMs", required, min = 1)]
    pub execution_frequency_ms: Prop<f64>,
}

/// An object within `AWS::IoTFleetWise::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimestreamConfig {
    /// `ExecutionRoleArn`, required: `RoleArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-timestreamconfig.html#cfn-iotfleetwise-campaign-timestreamconfig-executionrolearn)
    #[formwork(
        name = "ExecutionRoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:(aws[a-zA-Z0-9-]*):iam::(\d{12})?:(role((\u002F)|(\u002F[\u0021-\u007F]+\u002F))[\w+=,.@-]+)$",
    )]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `TimestreamTableArn`, required: an ARN, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-campaign-timestreamconfig.html#cfn-iotfleetwise-campaign-timestreamconfig-timestreamtablearn)
    #[formwork(
        name = "TimestreamTableArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:(aws[a-zA-Z0-9-]*):timestream:[a-zA-Z0-9-]+:[0-9]{12}:database\/[a-zA-Z0-9_.-]+\/table\/[a-zA-Z0-9_.-]+$",
    )]
    pub timestream_table_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::IoTFleetWise::Campaign`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TriggerMode {
    /// `ALWAYS`
    #[formwork(name = "ALWAYS")]
    Always,
    /// `RISING_EDGE`
    #[formwork(name = "RISING_EDGE")]
    RisingEdge,
}

/// The listed values of some text within `AWS::IoTFleetWise::Campaign`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UpdateCampaignAction {
    /// `APPROVE`
    #[formwork(name = "APPROVE")]
    Approve,
    /// `SUSPEND`
    #[formwork(name = "SUSPEND")]
    Suspend,
    /// `RESUME`
    #[formwork(name = "RESUME")]
    Resume,
    /// `UPDATE`
    #[formwork(name = "UPDATE")]
    Update,
}
