// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MSK::Channel` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource};

/// `AWS::MSK::Channel`.
///
/// `Ref` gives its `ChannelArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-channel.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MSK::Channel", reference = kinds::OtherArn)]
#[formwork(attributes(
    channel_arn: kinds::OtherArn = "ChannelArn",
    state_info: Json = "StateInfo",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ChannelArn"),
    create_only(
        "ChannelName", "ClusterArn", "EncryptionConfiguration",
        "IcebergDestinationConfiguration/AppendOnly", "IcebergDestinationConfiguration/Catalog",
        "IcebergDestinationConfiguration/Catalog/CatalogArn",
        "IcebergDestinationConfiguration/Catalog/WarehouseLocation",
        "IcebergDestinationConfiguration/CompressionType",
        "IcebergDestinationConfiguration/DeadLetterQueueS3",
        "IcebergDestinationConfiguration/DeadLetterQueueS3/BucketArn",
        "IcebergDestinationConfiguration/DeadLetterQueueS3/ErrorOutputPrefix",
        "IcebergDestinationConfiguration/DeadLetterQueueS3/ExpectedBucketOwner",
        "IcebergDestinationConfiguration/DestinationTableList",
        "IcebergDestinationConfiguration/DestinationTableList/*/DestinationDatabaseName",
        "IcebergDestinationConfiguration/DestinationTableList/*/DestinationTableName",
        "IcebergDestinationConfiguration/DestinationTableList/*/PartitionSpec",
        "IcebergDestinationConfiguration/DestinationTableList/*/PartitionSpec/PartitionStrategy",
        "IcebergDestinationConfiguration/DestinationTableList/*/PartitionSpec/SourceList",
        "IcebergDestinationConfiguration/DestinationTableList/*/PartitionSpec/SourceList/*/SourceName",
        "IcebergDestinationConfiguration/SchemaEvolution",
        "IcebergDestinationConfiguration/SchemaEvolution/EnableSchemaEvolution",
        "IcebergDestinationConfiguration/ServiceExecutionRoleArn",
        "IcebergDestinationConfiguration/TableCreation",
        "IcebergDestinationConfiguration/TableCreation/EnableTableCreation", "LoggingInfo",
        "S3DestinationConfiguration/DeadLetterQueueS3",
        "S3DestinationConfiguration/DeadLetterQueueS3/BucketArn",
        "S3DestinationConfiguration/DeadLetterQueueS3/ErrorOutputPrefix",
        "S3DestinationConfiguration/DeadLetterQueueS3/ExpectedBucketOwner",
        "S3DestinationConfiguration/ServiceExecutionRoleArn", "S3DestinationConfiguration/Storage",
        "S3DestinationConfiguration/Storage/BucketArn",
        "S3DestinationConfiguration/Storage/CompressionType",
        "S3DestinationConfiguration/Storage/ExpectedBucketOwner",
        "S3DestinationConfiguration/Storage/OutputKeyTemplate",
        "S3DestinationConfiguration/Storage/OutputPrefix",
        "S3DestinationConfiguration/Storage/StorageClass", "TopicConfigurationList",
    ),
    write_only("ClusterArn"),
    absent_from("ap-southeast-6", "ca-west-1", "eu-south-1", "me-central-1", "us-west-1"),
    read_permissions("kafka:DescribeChannel", "kafka:ListTagsForResource", "kms:DescribeKey"),
)]
#[non_exhaustive]
pub struct Channel {
    /// `ChannelName`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9._-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-channel.html#cfn-msk-channel-channelname)
    #[formwork(
        name = "ChannelName", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9._-]+$",
    )]
    pub channel_name: Prop<String>,
    /// `ClusterArn`: `MskClusterArn` or `MskServerlessClusterArn`, matching `^arn:[\w-]+:kafka:[\w-]+:\d+:cluster.*\Z`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-channel.html#cfn-msk-channel-clusterarn)
    #[formwork(name = "ClusterArn", pattern = r"^arn:[\w-]+:kafka:[\w-]+:\d+:cluster.*\Z")]
    pub cluster_arn: Prop<accepts::MskClusterArnOrMskServerlessClusterArn>,
    /// `EncryptionConfiguration`: `EncryptionConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-channel.html#cfn-msk-channel-encryptionconfiguration)
    #[formwork(name = "EncryptionConfiguration")]
    pub encryption_configuration: Prop<EncryptionConfiguration>,
    /// `IcebergDestinationConfiguration`: `IcebergDestinationConfiguration`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-channel.html#cfn-msk-channel-icebergdestinationconfiguration)
    #[formwork(name = "IcebergDestinationConfiguration")]
    pub iceberg_destination_configuration: Prop<IcebergDestinationConfiguration>,
    /// `LoggingInfo`: `ChannelLoggingInfo`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-channel.html#cfn-msk-channel-logginginfo)
    #[formwork(name = "LoggingInfo")]
    pub logging_info: Prop<ChannelLoggingInfo>,
    /// `S3DestinationConfiguration`: `S3DestinationConfiguration`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-channel.html#cfn-msk-channel-s3destinationconfiguration)
    #[formwork(name = "S3DestinationConfiguration")]
    pub s3_destination_configuration: Prop<S3DestinationConfiguration>,
    /// `Tags`: a map, keys matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-channel.html#cfn-msk-channel-tags)
    #[formwork(name = "Tags", key_pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub tags: Prop<Map<String>>,
    /// `TopicConfigurationList`, required: a list, exactly 1 item; each `TopicConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-channel.html#cfn-msk-channel-topicconfigurationlist)
    #[formwork(name = "TopicConfigurationList", required, min_items = 1, max_items = 1)]
    pub topic_configuration_list: Prop<Vec<TopicConfiguration>>,
}

/// An object within `AWS::MSK::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct Catalog {
    /// `CatalogArn`: an ARN, matching `^arn:[\w-]+:glue:[\w-]+:\d+:catalog.*\Z`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-catalog.html#cfn-msk-channel-catalog-catalogarn)
    #[formwork(name = "CatalogArn", pattern = r"^arn:[\w-]+:glue:[\w-]+:\d+:catalog.*\Z")]
    pub catalog_arn: Prop<AnyArn>,
    /// `WarehouseLocation`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-catalog.html#cfn-msk-channel-catalog-warehouselocation)
    #[formwork(name = "WarehouseLocation")]
    pub warehouse_location: Prop<String>,
}

/// An object within `AWS::MSK::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct ChannelLoggingInfo {
    /// `CloudWatchLogs`: `CloudWatchLogsLogDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-channellogginginfo.html#cfn-msk-channel-channellogginginfo-cloudwatchlogs)
    #[formwork(name = "CloudWatchLogs")]
    pub cloud_watch_logs: Prop<CloudWatchLogsLogDestination>,
    /// `Firehose`: `FirehoseLogDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-channellogginginfo.html#cfn-msk-channel-channellogginginfo-firehose)
    #[formwork(name = "Firehose")]
    pub firehose: Prop<FirehoseLogDestination>,
    /// `S3`: `S3LogDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-channellogginginfo.html#cfn-msk-channel-channellogginginfo-s3)
    #[formwork(name = "S3")]
    pub s3: Prop<S3LogDestination>,
}

/// An object within `AWS::MSK::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchLogsLogDestination {
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-cloudwatchlogslogdestination.html#cfn-msk-channel-cloudwatchlogslogdestination-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `LogGroup`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-cloudwatchlogslogdestination.html#cfn-msk-channel-cloudwatchlogslogdestination-loggroup)
    #[formwork(name = "LogGroup")]
    pub log_group: Prop<String>,
}

/// An object within `AWS::MSK::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeadLetterQueueS3 {
    /// `BucketArn`, required: `BucketArn`, matching `^arn:[\w-]+:s3:::.*\Z`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-deadletterqueues3.html#cfn-msk-channel-deadletterqueues3-bucketarn)
    #[formwork(name = "BucketArn", required, pattern = r"^arn:[\w-]+:s3:::.*\Z")]
    pub bucket_arn: Prop<accepts::BucketArn>,
    /// `ErrorOutputPrefix`, required: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-deadletterqueues3.html#cfn-msk-channel-deadletterqueues3-erroroutputprefix)
    #[formwork(name = "ErrorOutputPrefix", required)]
    pub error_output_prefix: Prop<String>,
    /// `ExpectedBucketOwner`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-deadletterqueues3.html#cfn-msk-channel-deadletterqueues3-expectedbucketowner)
    #[formwork(name = "ExpectedBucketOwner")]
    pub expected_bucket_owner: Prop<String>,
}

/// An object within `AWS::MSK::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct DestinationTable {
    /// `DestinationDatabaseName`, required: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-destinationtable.html#cfn-msk-channel-destinationtable-destinationdatabasename)
    #[formwork(name = "DestinationDatabaseName", required)]
    pub destination_database_name: Prop<String>,
    /// `DestinationTableName`, required: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-destinationtable.html#cfn-msk-channel-destinationtable-destinationtablename)
    #[formwork(name = "DestinationTableName", required)]
    pub destination_table_name: Prop<String>,
    /// `PartitionSpec`: `PartitionSpec`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-destinationtable.html#cfn-msk-channel-destinationtable-partitionspec)
    #[formwork(name = "PartitionSpec")]
    pub partition_spec: Prop<PartitionSpec>,
}

/// An object within `AWS::MSK::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfiguration {
    /// `KmsKeyArn`, required: `KeyArn`, matching `^arn:[\w-]+:kms:[\w-]+:\d+:key.*\Z`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-encryptionconfiguration.html#cfn-msk-channel-encryptionconfiguration-kmskeyarn)
    #[formwork(name = "KmsKeyArn", required, pattern = r"^arn:[\w-]+:kms:[\w-]+:\d+:key.*\Z")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
}

/// An object within `AWS::MSK::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct FirehoseLogDestination {
    /// `DeliveryStream`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-firehoselogdestination.html#cfn-msk-channel-firehoselogdestination-deliverystream)
    #[formwork(name = "DeliveryStream")]
    pub delivery_stream: Prop<String>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-firehoselogdestination.html#cfn-msk-channel-firehoselogdestination-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}

/// The listed values of some text within `AWS::MSK::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IcebergCompressionType {
    /// `ZSTD`
    #[formwork(name = "ZSTD")]
    Zstd,
    /// `SNAPPY`
    #[formwork(name = "SNAPPY")]
    Snappy,
}

/// An object within `AWS::MSK::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcebergDestinationConfiguration {
    /// `AppendOnly`, required: a boolean. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-icebergdestinationconfiguration.html#cfn-msk-channel-icebergdestinationconfiguration-appendonly)
    #[formwork(name = "AppendOnly", required)]
    pub append_only: Prop<bool>,
    /// `Catalog`: `Catalog`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-icebergdestinationconfiguration.html#cfn-msk-channel-icebergdestinationconfiguration-catalog)
    #[formwork(name = "Catalog")]
    pub catalog: Prop<Catalog>,
    /// `CompressionType`: `IcebergCompressionType`. Variants: `Zstd`, `Snappy`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-icebergdestinationconfiguration.html#cfn-msk-channel-icebergdestinationconfiguration-compressiontype)
    #[formwork(name = "CompressionType")]
    pub compression_type: Prop<IcebergCompressionType>,
    /// `DataFreshnessInSeconds`: an integer, 60 to 900, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-icebergdestinationconfiguration.html#cfn-msk-channel-icebergdestinationconfiguration-datafreshnessinseconds)
    #[formwork(name = "DataFreshnessInSeconds", min = 60, max = 900)]
    pub data_freshness_in_seconds: Prop<i64>,
    /// `DeadLetterQueueS3`, required: `DeadLetterQueueS3`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-icebergdestinationconfiguration.html#cfn-msk-channel-icebergdestinationconfiguration-deadletterqueues3)
    #[formwork(name = "DeadLetterQueueS3", required)]
    pub dead_letter_queue_s3: Prop<DeadLetterQueueS3>,
    /// `DestinationTableList`, required: a list, exactly 1 item; each `DestinationTable`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-icebergdestinationconfiguration.html#cfn-msk-channel-icebergdestinationconfiguration-destinationtablelist)
    #[formwork(name = "DestinationTableList", required, min_items = 1, max_items = 1)]
    pub destination_table_list: Prop<Vec<DestinationTable>>,
    /// `SchemaEvolution`, required: `SchemaEvolution`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-icebergdestinationconfiguration.html#cfn-msk-channel-icebergdestinationconfiguration-schemaevolution)
    #[formwork(name = "SchemaEvolution", required)]
    pub schema_evolution: Prop<SchemaEvolution>,
    /// `ServiceExecutionRoleArn`, required: `RoleArn`, matching `^arn:[\w-]+:iam::[\w-]+:role.*\Z`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-icebergdestinationconfiguration.html#cfn-msk-channel-icebergdestinationconfiguration-serviceexecutionrolearn)
    #[formwork(name = "ServiceExecutionRoleArn", required, pattern = r"^arn:[\w-]+:iam::[\w-]+:role.*\Z")]
    pub service_execution_role_arn: Prop<accepts::RoleArn>,
    /// `TableCreation`, required: `TableCreation`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-icebergdestinationconfiguration.html#cfn-msk-channel-icebergdestinationconfiguration-tablecreation)
    #[formwork(name = "TableCreation", required)]
    pub table_creation: Prop<TableCreation>,
}

/// An object within `AWS::MSK::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct PartitionSource {
    /// `SourceName`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-partitionsource.html#cfn-msk-channel-partitionsource-sourcename)
    #[formwork(name = "SourceName")]
    pub source_name: Prop<String>,
}

/// An object within `AWS::MSK::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct PartitionSpec {
    /// `PartitionStrategy`, required: `PartitionStrategy`. Variants: `TimeHour`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-partitionspec.html#cfn-msk-channel-partitionspec-partitionstrategy)
    #[formwork(name = "PartitionStrategy", required)]
    pub partition_strategy: Prop<PartitionStrategy>,
    /// `SourceList`: a list; each `PartitionSource`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-partitionspec.html#cfn-msk-channel-partitionspec-sourcelist)
    #[formwork(name = "SourceList")]
    pub source_list: Prop<Vec<PartitionSource>>,
}

/// The listed values of some text within `AWS::MSK::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PartitionStrategy {
    /// `TIME_HOUR`
    #[formwork(name = "TIME_HOUR")]
    TimeHour,
}

/// An object within `AWS::MSK::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct RecordConverter {
    /// `ValueConverter`, required: `ValueConverter`. Variants: `ByteArray`, `Json`, `JsonSchemaGsr`, `String`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-recordconverter.html#cfn-msk-channel-recordconverter-valueconverter)
    #[formwork(name = "ValueConverter", required)]
    pub value_converter: Prop<ValueConverter>,
}

/// An object within `AWS::MSK::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct RecordSchema {
    /// `GsrArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-recordschema.html#cfn-msk-channel-recordschema-gsrarn)
    #[formwork(name = "GsrArn", required)]
    pub gsr_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::MSK::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum S3CompressionType {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `GZIP`
    #[formwork(name = "GZIP")]
    Gzip,
    /// `ZSTD`
    #[formwork(name = "ZSTD")]
    Zstd,
}

/// An object within `AWS::MSK::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3DestinationConfiguration {
    /// `DataFreshnessInSeconds`: an integer, 60 to 900, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-s3destinationconfiguration.html#cfn-msk-channel-s3destinationconfiguration-datafreshnessinseconds)
    #[formwork(name = "DataFreshnessInSeconds", min = 60, max = 900)]
    pub data_freshness_in_seconds: Prop<i64>,
    /// `DeadLetterQueueS3`, required: `DeadLetterQueueS3`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-s3destinationconfiguration.html#cfn-msk-channel-s3destinationconfiguration-deadletterqueues3)
    #[formwork(name = "DeadLetterQueueS3", required)]
    pub dead_letter_queue_s3: Prop<DeadLetterQueueS3>,
    /// `ServiceExecutionRoleArn`, required: `RoleArn`, matching `^arn:[\w-]+:iam::[\w-]+:role.*\Z`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-s3destinationconfiguration.html#cfn-msk-channel-s3destinationconfiguration-serviceexecutionrolearn)
    #[formwork(name = "ServiceExecutionRoleArn", required, pattern = r"^arn:[\w-]+:iam::[\w-]+:role.*\Z")]
    pub service_execution_role_arn: Prop<accepts::RoleArn>,
    /// `Storage`, required: `S3Storage`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-s3destinationconfiguration.html#cfn-msk-channel-s3destinationconfiguration-storage)
    #[formwork(name = "Storage", required)]
    pub storage: Prop<S3Storage>,
}

/// An object within `AWS::MSK::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3LogDestination {
    /// `Bucket`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-s3logdestination.html#cfn-msk-channel-s3logdestination-bucket)
    #[formwork(name = "Bucket")]
    pub bucket: Prop<String>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-s3logdestination.html#cfn-msk-channel-s3logdestination-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `Prefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-s3logdestination.html#cfn-msk-channel-s3logdestination-prefix)
    #[formwork(name = "Prefix")]
    pub prefix: Prop<String>,
}

/// An object within `AWS::MSK::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Storage {
    /// `BucketArn`, required: `BucketArn`, matching `^arn:[\w-]+:s3:::.*\Z`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-s3storage.html#cfn-msk-channel-s3storage-bucketarn)
    #[formwork(name = "BucketArn", required, pattern = r"^arn:[\w-]+:s3:::.*\Z")]
    pub bucket_arn: Prop<accepts::BucketArn>,
    /// `CompressionType`, required: `S3CompressionType`. Variants: `None`, `Gzip`, `Zstd`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-s3storage.html#cfn-msk-channel-s3storage-compressiontype)
    #[formwork(name = "CompressionType", required)]
    pub compression_type: Prop<S3CompressionType>,
    /// `ExpectedBucketOwner`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-s3storage.html#cfn-msk-channel-s3storage-expectedbucketowner)
    #[formwork(name = "ExpectedBucketOwner")]
    pub expected_bucket_owner: Prop<String>,
    /// `OutputKeyTemplate`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-s3storage.html#cfn-msk-channel-s3storage-outputkeytemplate)
    #[formwork(name = "OutputKeyTemplate")]
    pub output_key_template: Prop<String>,
    /// `OutputPrefix`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-s3storage.html#cfn-msk-channel-s3storage-outputprefix)
    #[formwork(name = "OutputPrefix")]
    pub output_prefix: Prop<String>,
    /// `StorageClass`, required: `S3StorageClass`. Variants: `Standard`, `IntelligentTiering`, `GlacierIr`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-s3storage.html#cfn-msk-channel-s3storage-storageclass)
    #[formwork(name = "StorageClass", required)]
    pub storage_class: Prop<S3StorageClass>,
}

/// The listed values of some text within `AWS::MSK::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum S3StorageClass {
    /// `STANDARD`
    #[formwork(name = "STANDARD")]
    Standard,
    /// `INTELLIGENT_TIERING`
    #[formwork(name = "INTELLIGENT_TIERING")]
    IntelligentTiering,
    /// `GLACIER_IR`
    #[formwork(name = "GLACIER_IR")]
    GlacierIr,
}

/// An object within `AWS::MSK::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct SchemaEvolution {
    /// `EnableSchemaEvolution`, required: a boolean. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-schemaevolution.html#cfn-msk-channel-schemaevolution-enableschemaevolution)
    #[formwork(name = "EnableSchemaEvolution", required)]
    pub enable_schema_evolution: Prop<bool>,
}

/// An object within `AWS::MSK::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct TableCreation {
    /// `EnableTableCreation`, required: a boolean. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-tablecreation.html#cfn-msk-channel-tablecreation-enabletablecreation)
    #[formwork(name = "EnableTableCreation", required)]
    pub enable_table_creation: Prop<bool>,
}

/// An object within `AWS::MSK::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct TopicConfiguration {
    /// `RecordConverter`, required: `RecordConverter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-topicconfiguration.html#cfn-msk-channel-topicconfiguration-recordconverter)
    #[formwork(name = "RecordConverter", required)]
    pub record_converter: Prop<RecordConverter>,
    /// `RecordSchema`: `RecordSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-topicconfiguration.html#cfn-msk-channel-topicconfiguration-recordschema)
    #[formwork(name = "RecordSchema")]
    pub record_schema: Prop<RecordSchema>,
    /// `TopicArn`, required: `MskTopicArn`, matching `^arn:[\w-]+:kafka:[\w-]+:\d+:topic.*\Z`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-msk-channel-topicconfiguration.html#cfn-msk-channel-topicconfiguration-topicarn)
    #[formwork(name = "TopicArn", required, pattern = r"^arn:[\w-]+:kafka:[\w-]+:\d+:topic.*\Z")]
    pub topic_arn: Prop<accepts::MskTopicArn>,
}

/// The listed values of some text within `AWS::MSK::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ValueConverter {
    /// `BYTE_ARRAY`
    #[formwork(name = "BYTE_ARRAY")]
    ByteArray,
    /// `JSON`
    #[formwork(name = "JSON")]
    Json,
    /// `JSON_SCHEMA_GSR`
    #[formwork(name = "JSON_SCHEMA_GSR")]
    JsonSchemaGsr,
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
}
