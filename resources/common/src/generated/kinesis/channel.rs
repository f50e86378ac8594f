// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Kinesis::Channel` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Kinesis::Channel`.
///
/// Set exactly one of `S3DestinationConfiguration`, `S3TablesDestinationConfiguration`.
///
/// `Ref` gives its `ChannelARN`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesis-channel.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Kinesis::Channel", reference = kinds::OtherArn)]
#[formwork(attributes(
    channel_arn: kinds::OtherArn = "ChannelARN",
    channel_creation_timestamp: String = "ChannelCreationTimestamp",
    channel_id: kinds::OtherId = "ChannelId",
    channel_status: String = "ChannelStatus",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ChannelARN"),
    create_only(
        "ChannelName", "EncryptionConfiguration",
        "S3DestinationConfiguration/DeadLetterQueueS3Configuration",
        "S3DestinationConfiguration/StorageConfiguration",
        "S3TablesDestinationConfiguration/DeadLetterQueueS3Configuration",
        "S3TablesDestinationConfiguration/S3TablesConfigurationList", "ServiceExecutionRoleARN",
        "StreamConfigurationList",
    ),
    absent_from("ap-south-2", "me-central-1", "mx-central-1"),
    read_permissions("kinesis:DescribeChannel", "kinesis:ListTagsForResource"),
)]
#[formwork(exactly_one_of("S3DestinationConfiguration", "S3TablesDestinationConfiguration"))]
#[non_exhaustive]
pub struct Channel {
    /// `ChannelName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9_.-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesis-channel.html#cfn-kinesis-channel-channelname)
    #[formwork(
        name = "ChannelName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9_.-]+$",
    )]
    pub channel_name: Prop<String>,
    /// `EncryptionConfiguration`: `EncryptionConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesis-channel.html#cfn-kinesis-channel-encryptionconfiguration)
    #[formwork(name = "EncryptionConfiguration")]
    pub encryption_configuration: Prop<EncryptionConfiguration>,
    /// `LoggingConfiguration`: `LoggingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesis-channel.html#cfn-kinesis-channel-loggingconfiguration)
    #[formwork(name = "LoggingConfiguration")]
    pub logging_configuration: Prop<LoggingConfiguration>,
    /// `S3DestinationConfiguration`: `S3DestinationConfiguration`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesis-channel.html#cfn-kinesis-channel-s3destinationconfiguration)
    #[formwork(name = "S3DestinationConfiguration")]
    pub s3_destination_configuration: Prop<S3DestinationConfiguration>,
    /// `S3TablesDestinationConfiguration`: `S3TablesDestinationConfiguration`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesis-channel.html#cfn-kinesis-channel-s3tablesdestinationconfiguration)
    #[formwork(name = "S3TablesDestinationConfiguration")]
    pub s3_tables_destination_configuration: Prop<S3TablesDestinationConfiguration>,
    /// `ServiceExecutionRoleARN`, required: `RoleArn`, 1 to 512 characters, matching `^arn:aws[-a-z0-9]*:iam::\d{12}:role/[a-zA-Z_0-9+=,.@\-_/]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesis-channel.html#cfn-kinesis-channel-serviceexecutionrolearn)
    #[formwork(
        name = "ServiceExecutionRoleARN", required, min_length = 1, max_length = 512,
        pattern = r"^arn:aws[-a-z0-9]*:iam::\d{12}:role/[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub service_execution_role_arn: Prop<accepts::RoleArn>,
    /// `StreamConfigurationList`, required: a list, 1 to 10000 items; each `StreamConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesis-channel.html#cfn-kinesis-channel-streamconfigurationlist)
    #[formwork(name = "StreamConfigurationList", required, min_items = 1, max_items = 10000)]
    pub stream_configuration_list: Prop<Vec<StreamConfiguration>>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesis-channel.html#cfn-kinesis-channel-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Kinesis::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchLogsConfiguration {
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-cloudwatchlogsconfiguration.html#cfn-kinesis-channel-cloudwatchlogsconfiguration-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `LogGroupName`: `LogGroupName`, 1 to 512 characters, matching `^[\.\-_/#A-Za-z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-cloudwatchlogsconfiguration.html#cfn-kinesis-channel-cloudwatchlogsconfiguration-loggroupname)
    #[formwork(name = "LogGroupName", min_length = 1, max_length = 512, pattern = r"^[\.\-_/#A-Za-z0-9]+$")]
    pub log_group_name: Prop<accepts::LogGroupName>,
    /// `LogStreamName`: text, 1 to 512 characters, matching `^[^:*]+$`. Default: `DestinationDelivery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-cloudwatchlogsconfiguration.html#cfn-kinesis-channel-cloudwatchlogsconfiguration-logstreamname)
    #[formwork(name = "LogStreamName", min_length = 1, max_length = 512, pattern = "^[^:*]+$")]
    pub log_stream_name: Prop<String>,
}

/// The listed values of some text within `AWS::Kinesis::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CompressionType {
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

/// An object within `AWS::Kinesis::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeadLetterQueueS3Configuration {
    /// `BucketARN`, required: `BucketArn`, 1 to 2048 characters, matching `^arn:aws[-a-z0-9]*:s3:::[a-z0-9._-]{3,63}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-deadletterqueues3configuration.html#cfn-kinesis-channel-deadletterqueues3configuration-bucketarn)
    #[formwork(
        name = "BucketARN", required, min_length = 1, max_length = 2048,
        pattern = "^arn:aws[-a-z0-9]*:s3:::[a-z0-9._-]{3,63}$",
    )]
    pub bucket_arn: Prop<accepts::BucketArn>,
    /// `ErrorOutputPrefix`: text, 1 to 512 characters, matching `^[0-9A-Za-z!\-_'.*()\/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-deadletterqueues3configuration.html#cfn-kinesis-channel-deadletterqueues3configuration-erroroutputprefix)
    #[formwork(
        name = "ErrorOutputPrefix", min_length = 1, max_length = 512,
        pattern = r"^[0-9A-Za-z!\-_'.*()\/]+$",
    )]
    pub error_output_prefix: Prop<String>,
    /// `ExpectedBucketOwner`, required: text, exactly 12 characters, matching `^\d{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-deadletterqueues3configuration.html#cfn-kinesis-channel-deadletterqueues3configuration-expectedbucketowner)
    #[formwork(
        name = "ExpectedBucketOwner", required, min_length = 12, max_length = 12,
        pattern = r"^\d{12}$",
    )]
    pub expected_bucket_owner: Prop<String>,
}

/// An object within `AWS::Kinesis::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfiguration {
    /// `EncryptionType`, required: `EncryptionType`. Variants: `Kms`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-encryptionconfiguration.html#cfn-kinesis-channel-encryptionconfiguration-encryptiontype)
    #[formwork(name = "EncryptionType", required)]
    pub encryption_type: Prop<EncryptionType>,
    /// `KeyId`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-encryptionconfiguration.html#cfn-kinesis-channel-encryptionconfiguration-keyid)
    #[formwork(name = "KeyId", required, min_length = 1, max_length = 2048)]
    pub key_id: Prop<String>,
}

/// The listed values of some text within `AWS::Kinesis::Channel` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionType {
    /// `KMS`
    #[formwork(name = "KMS")]
    Kms,
}

/// An object within `AWS::Kinesis::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoggingConfiguration {
    /// `CloudWatchLogs`, required: `CloudWatchLogsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-loggingconfiguration.html#cfn-kinesis-channel-loggingconfiguration-cloudwatchlogs)
    #[formwork(name = "CloudWatchLogs", required)]
    pub cloud_watch_logs: Prop<CloudWatchLogsConfiguration>,
}

/// An object within `AWS::Kinesis::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct PartitionField {
    /// `SourceName`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9._]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-partitionfield.html#cfn-kinesis-channel-partitionfield-sourcename)
    #[formwork(
        name = "SourceName", required, min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z0-9._]+$",
    )]
    pub source_name: Prop<String>,
    /// `Transform`, required: `Transform`. Variants: `TimeHour`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-partitionfield.html#cfn-kinesis-channel-partitionfield-transform)
    #[formwork(name = "Transform", required)]
    pub transform: Prop<Transform>,
}

/// An object within `AWS::Kinesis::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct PartitionSpec {
    /// `PartitionFields`, required: a list, 1 to 10 items; each `PartitionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-partitionspec.html#cfn-kinesis-channel-partitionspec-partitionfields)
    #[formwork(name = "PartitionFields", required, min_items = 1, max_items = 10)]
    pub partition_fields: Prop<Vec<PartitionField>>,
}

/// An object within `AWS::Kinesis::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct RecordConfiguration {
    /// `GSRSchemaARN`: an ARN, 1 to 512 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-recordconfiguration.html#cfn-kinesis-channel-recordconfiguration-gsrschemaarn)
    #[formwork(
        name = "GSRSchemaARN", min_length = 1, max_length = 512,
        pattern = r"^arn:aws[-a-z0-9]*:glue:[-a-z0-9]+:\d{12}:schema/[-a-zA-Z0-9_$#.]+/[-a-zA-Z0-9_$#.]+$",
    )]
    pub gsr_schema_arn: Prop<AnyArn>,
    /// `RecordFormatType`, required: `RecordFormatType`. Variants: `GsrJson`, `Json`, `String`, `ByteArray`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-recordconfiguration.html#cfn-kinesis-channel-recordconfiguration-recordformattype)
    #[formwork(name = "RecordFormatType", required)]
    pub record_format_type: Prop<RecordFormatType>,
}

/// The listed values of some text within `AWS::Kinesis::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RecordFormatType {
    /// `GSR_JSON`
    #[formwork(name = "GSR_JSON")]
    GsrJson,
    /// `JSON`
    #[formwork(name = "JSON")]
    Json,
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
    /// `BYTE_ARRAY`
    #[formwork(name = "BYTE_ARRAY")]
    ByteArray,
}

/// An object within `AWS::Kinesis::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3DestinationConfiguration {
    /// `DataFreshnessInSeconds`: an integer, in seconds. Default: `300`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-s3destinationconfiguration.html#cfn-kinesis-channel-s3destinationconfiguration-datafreshnessinseconds)
    #[formwork(name = "DataFreshnessInSeconds")]
    pub data_freshness_in_seconds: Prop<i64>,
    /// `DeadLetterQueueS3Configuration`: `DeadLetterQueueS3Configuration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-s3destinationconfiguration.html#cfn-kinesis-channel-s3destinationconfiguration-deadletterqueues3configuration)
    #[formwork(name = "DeadLetterQueueS3Configuration")]
    pub dead_letter_queue_s3_configuration: Prop<DeadLetterQueueS3Configuration>,
    /// `StorageConfiguration`, required: `S3StorageConfiguration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-s3destinationconfiguration.html#cfn-kinesis-channel-s3destinationconfiguration-storageconfiguration)
    #[formwork(name = "StorageConfiguration", required)]
    pub storage_configuration: Prop<S3StorageConfiguration>,
}

/// An object within `AWS::Kinesis::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3StorageConfiguration {
    /// `BucketARN`, required: `BucketArn`, 1 to 2048 characters, matching `^arn:aws[-a-z0-9]*:s3:::[a-z0-9._-]{3,63}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-s3storageconfiguration.html#cfn-kinesis-channel-s3storageconfiguration-bucketarn)
    #[formwork(
        name = "BucketARN", required, min_length = 1, max_length = 2048,
        pattern = "^arn:aws[-a-z0-9]*:s3:::[a-z0-9._-]{3,63}$",
    )]
    pub bucket_arn: Prop<accepts::BucketArn>,
    /// `CompressionType`, required: `CompressionType`. Variants: `None`, `Gzip`, `Zstd`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-s3storageconfiguration.html#cfn-kinesis-channel-s3storageconfiguration-compressiontype)
    #[formwork(name = "CompressionType", required)]
    pub compression_type: Prop<CompressionType>,
    /// `ExpectedBucketOwner`, required: text, exactly 12 characters, matching `^\d{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-s3storageconfiguration.html#cfn-kinesis-channel-s3storageconfiguration-expectedbucketowner)
    #[formwork(
        name = "ExpectedBucketOwner", required, min_length = 12, max_length = 12,
        pattern = r"^\d{12}$",
    )]
    pub expected_bucket_owner: Prop<String>,
    /// `OutputKeyTemplate`: text, 1 to 1024 characters, matching `^[0-9A-Za-z!\-_'.*()\/=:{}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-s3storageconfiguration.html#cfn-kinesis-channel-s3storageconfiguration-outputkeytemplate)
    #[formwork(
        name = "OutputKeyTemplate", min_length = 1, max_length = 1024,
        pattern = r"^[0-9A-Za-z!\-_'.*()\/=:{}]+$",
    )]
    pub output_key_template: Prop<String>,
    /// `StorageClass`: `StorageClass`. Variants: `Standard`, `IntelligentTiering`, `GlacierIr`. Default: `STANDARD`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-s3storageconfiguration.html#cfn-kinesis-channel-s3storageconfiguration-storageclass)
    #[formwork(name = "StorageClass")]
    pub storage_class: Prop<StorageClass>,
}

/// An object within `AWS::Kinesis::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3TableConfiguration {
    /// `CompressionType`, required: `S3TableConfigurationCompressionType`. Variants: `None`, `Zstd`, `Snappy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-s3tableconfiguration.html#cfn-kinesis-channel-s3tableconfiguration-compressiontype)
    #[formwork(name = "CompressionType", required)]
    pub compression_type: Prop<S3TableConfigurationCompressionType>,
    /// `Namespace`, required: text, 1 to 255 characters, matching `^[0-9a-z_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-s3tableconfiguration.html#cfn-kinesis-channel-s3tableconfiguration-namespace)
    #[formwork(name = "Namespace", required, min_length = 1, max_length = 255, pattern = "^[0-9a-z_]+$")]
    pub namespace: Prop<String>,
    /// `PartitionSpec`: `PartitionSpec`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-s3tableconfiguration.html#cfn-kinesis-channel-s3tableconfiguration-partitionspec)
    #[formwork(name = "PartitionSpec")]
    pub partition_spec: Prop<PartitionSpec>,
    /// `TableBucketARN`, required: `S3TablesTableBucketArn`, 1 to 2048 characters, matching `^arn:aws[-a-z0-9]*:s3tables:[-a-z0-9]+:[0-9]{12}:bucket/[a-z0-9_-]{3,63}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-s3tableconfiguration.html#cfn-kinesis-channel-s3tableconfiguration-tablebucketarn)
    #[formwork(
        name = "TableBucketARN", required, min_length = 1, max_length = 2048,
        pattern = "^arn:aws[-a-z0-9]*:s3tables:[-a-z0-9]+:[0-9]{12}:bucket/[a-z0-9_-]{3,63}$",
    )]
    pub table_bucket_arn: Prop<accepts::S3TablesTableBucketArn>,
    /// `TableName`, required: text, 1 to 255 characters, matching `^[0-9a-z_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-s3tableconfiguration.html#cfn-kinesis-channel-s3tableconfiguration-tablename)
    #[formwork(name = "TableName", required, min_length = 1, max_length = 255, pattern = "^[0-9a-z_]+$")]
    pub table_name: Prop<String>,
}

/// The listed values of some text within `AWS::Kinesis::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum S3TableConfigurationCompressionType {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `ZSTD`
    #[formwork(name = "ZSTD")]
    Zstd,
    /// `SNAPPY`
    #[formwork(name = "SNAPPY")]
    Snappy,
}

/// An object within `AWS::Kinesis::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3TablesDestinationConfiguration {
    /// `DataFreshnessInSeconds`: an integer, in seconds. Default: `300`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-s3tablesdestinationconfiguration.html#cfn-kinesis-channel-s3tablesdestinationconfiguration-datafreshnessinseconds)
    #[formwork(name = "DataFreshnessInSeconds")]
    pub data_freshness_in_seconds: Prop<i64>,
    /// `DeadLetterQueueS3Configuration`, required: `DeadLetterQueueS3Configuration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-s3tablesdestinationconfiguration.html#cfn-kinesis-channel-s3tablesdestinationconfiguration-deadletterqueues3configuration)
    #[formwork(name = "DeadLetterQueueS3Configuration", required)]
    pub dead_letter_queue_s3_configuration: Prop<DeadLetterQueueS3Configuration>,
    /// `S3TablesConfigurationList`, required: a list, 1 to 10000 items; each `S3TableConfiguration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-s3tablesdestinationconfiguration.html#cfn-kinesis-channel-s3tablesdestinationconfiguration-s3tablesconfigurationlist)
    #[formwork(name = "S3TablesConfigurationList", required, min_items = 1, max_items = 10000)]
    pub s3_tables_configuration_list: Prop<Vec<S3TableConfiguration>>,
}

/// The listed values of some text within `AWS::Kinesis::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StorageClass {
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

/// An object within `AWS::Kinesis::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct StreamConfiguration {
    /// `RecordConfiguration`, required: `RecordConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-streamconfiguration.html#cfn-kinesis-channel-streamconfiguration-recordconfiguration)
    #[formwork(name = "RecordConfiguration", required)]
    pub record_configuration: Prop<RecordConfiguration>,
    /// `StreamARN`, required: `KinesisStreamArn`, 1 to 2048 characters, matching `^arn:aws.*:kinesis:.*:\d{12}:stream/\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-channel-streamconfiguration.html#cfn-kinesis-channel-streamconfiguration-streamarn)
    #[formwork(
        name = "StreamARN", required, min_length = 1, max_length = 2048,
        pattern = r"^arn:aws.*:kinesis:.*:\d{12}:stream/\S+",
    )]
    pub stream_arn: Prop<accepts::KinesisStreamArn>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 255 characters.
    #[formwork(name = "Value", required, max_length = 255)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::Kinesis::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Transform {
    /// `TIME_HOUR`
    #[formwork(name = "TIME_HOUR")]
    TimeHour,
}
