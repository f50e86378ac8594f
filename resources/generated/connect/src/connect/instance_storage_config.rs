// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::InstanceStorageConfig` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::Connect::InstanceStorageConfig`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-instancestorageconfig.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::InstanceStorageConfig")]
#[formwork(attributes(
    association_id: String = "AssociationId",
))]
#[formwork(
    identifier("InstanceArn", "AssociationId", "ResourceType"),
    create_only("InstanceArn", "ResourceType"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions(
        "connect:DescribeInstanceStorageConfig", "connect:ListInstanceStorageConfigs",
        "connect:DescribeInstance", "ds:DescribeDirectories", "s3:GetBucketAcl", "s3:GetBucketLocation",
    ),
)]
#[non_exhaustive]
pub struct InstanceStorageConfig {
    /// `InstanceArn`, required: `ConnectInstanceArn`, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-instancestorageconfig.html#cfn-connect-instancestorageconfig-instancearn)
    #[formwork(
        name = "InstanceArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `KinesisFirehoseConfig`: `KinesisFirehoseConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-instancestorageconfig.html#cfn-connect-instancestorageconfig-kinesisfirehoseconfig)
    #[formwork(name = "KinesisFirehoseConfig")]
    pub kinesis_firehose_config: Prop<KinesisFirehoseConfig>,
    /// `KinesisStreamConfig`: `KinesisStreamConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-instancestorageconfig.html#cfn-connect-instancestorageconfig-kinesisstreamconfig)
    #[formwork(name = "KinesisStreamConfig")]
    pub kinesis_stream_config: Prop<KinesisStreamConfig>,
    /// `KinesisVideoStreamConfig`: `KinesisVideoStreamConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-instancestorageconfig.html#cfn-connect-instancestorageconfig-kinesisvideostreamconfig)
    #[formwork(name = "KinesisVideoStreamConfig")]
    pub kinesis_video_stream_config: Prop<KinesisVideoStreamConfig>,
    /// `ResourceType`, required: `InstanceStorageResourceType`. Variants: `ChatTranscripts`, `CallRecordings`, `ScheduledReports`, `MediaStreams`, `ContactTraceRecords`, `AgentEvents`, `RealTimeContactAnalysisSegments`, `Attachments`, `ContactEvaluations`, `ScreenRecordings`, `RealTimeContactAnalysisChatSegments`, `RealTimeContactAnalysisVoiceSegments` and 1 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-instancestorageconfig.html#cfn-connect-instancestorageconfig-resourcetype)
    #[formwork(name = "ResourceType", required)]
    pub resource_type: Prop<InstanceStorageResourceType>,
    /// `S3Config`: `S3Config`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-instancestorageconfig.html#cfn-connect-instancestorageconfig-s3config)
    #[formwork(name = "S3Config")]
    pub s3_config: Prop<S3Config>,
    /// `StorageType`, required: `StorageType`. Variants: `S3`, `KinesisVideoStream`, `KinesisStream`, `KinesisFirehose`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-instancestorageconfig.html#cfn-connect-instancestorageconfig-storagetype)
    #[formwork(name = "StorageType", required)]
    pub storage_type: Prop<StorageType>,
}

/// An object within `AWS::Connect::InstanceStorageConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfig {
    /// `EncryptionType`, required: `EncryptionType`. Variants: `Kms`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-instancestorageconfig-encryptionconfig.html#cfn-connect-instancestorageconfig-encryptionconfig-encryptiontype)
    #[formwork(name = "EncryptionType", required)]
    pub encryption_type: Prop<EncryptionType>,
    /// `KeyId`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-instancestorageconfig-encryptionconfig.html#cfn-connect-instancestorageconfig-encryptionconfig-keyid)
    #[formwork(name = "KeyId", required, min_length = 1, max_length = 128)]
    pub key_id: Prop<String>,
}

/// The listed values of some text within `AWS::Connect::InstanceStorageConfig`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionType {
    /// `KMS`
    #[formwork(name = "KMS")]
    Kms,
}

/// The listed values of some text within `AWS::Connect::InstanceStorageConfig`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InstanceStorageResourceType {
    /// `CHAT_TRANSCRIPTS`
    #[formwork(name = "CHAT_TRANSCRIPTS")]
    ChatTranscripts,
    /// `CALL_RECORDINGS`
    #[formwork(name = "CALL_RECORDINGS")]
    CallRecordings,
    /// `SCHEDULED_REPORTS`
    #[formwork(name = "SCHEDULED_REPORTS")]
    ScheduledReports,
    /// `MEDIA_STREAMS`
    #[formwork(name = "MEDIA_STREAMS")]
    MediaStreams,
    /// `CONTACT_TRACE_RECORDS`
    #[formwork(name = "CONTACT_TRACE_RECORDS")]
    ContactTraceRecords,
    /// `AGENT_EVENTS`
    #[formwork(name = "AGENT_EVENTS")]
    AgentEvents,
    /// `REAL_TIME_CONTACT_ANALYSIS_SEGMENTS`
    #[formwork(name = "REAL_TIME_CONTACT_ANALYSIS_SEGMENTS")]
    RealTimeContactAnalysisSegments,
    /// `ATTACHMENTS`
    #[formwork(name = "ATTACHMENTS")]
    Attachments,
    /// `CONTACT_EVALUATIONS`
    #[formwork(name = "CONTACT_EVALUATIONS")]
    ContactEvaluations,
    /// `SCREEN_RECORDINGS`
    #[formwork(name = "SCREEN_RECORDINGS")]
    ScreenRecordings,
    /// `REAL_TIME_CONTACT_ANALYSIS_CHAT_SEGMENTS`
    #[formwork(name = "REAL_TIME_CONTACT_ANALYSIS_CHAT_SEGMENTS")]
    RealTimeContactAnalysisChatSegments,
    /// `REAL_TIME_CONTACT_ANALYSIS_VOICE_SEGMENTS`
    #[formwork(name = "REAL_TIME_CONTACT_ANALYSIS_VOICE_SEGMENTS")]
    RealTimeContactAnalysisVoiceSegments,
    /// `EMAIL_MESSAGES`
    #[formwork(name = "EMAIL_MESSAGES")]
    EmailMessages,
}

/// An object within `AWS::Connect::InstanceStorageConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisFirehoseConfig {
    /// `FirehoseArn`, required: `DeliveryStreamArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-instancestorageconfig-kinesisfirehoseconfig.html#cfn-connect-instancestorageconfig-kinesisfirehoseconfig-firehosearn)
    #[formwork(
        name = "FirehoseArn", required,
        pattern = "^arn:aws[-a-z0-9]*:firehose:[-a-z0-9]*:[0-9]{12}:deliverystream/[-a-zA-Z0-9_.]*$",
    )]
    pub firehose_arn: Prop<accepts::DeliveryStreamArn>,
}

/// An object within `AWS::Connect::InstanceStorageConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisStreamConfig {
    /// `StreamArn`, required: `KinesisStreamArn`, matching `^arn:aws[-a-z0-9]*:kinesis:[-a-z0-9]*:[0-9]{12}:stream/[-a-zA-Z0-9_.]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-instancestorageconfig-kinesisstreamconfig.html#cfn-connect-instancestorageconfig-kinesisstreamconfig-streamarn)
    #[formwork(
        name = "StreamArn", required,
        pattern = "^arn:aws[-a-z0-9]*:kinesis:[-a-z0-9]*:[0-9]{12}:stream/[-a-zA-Z0-9_.]*$",
    )]
    pub stream_arn: Prop<accepts::KinesisStreamArn>,
}

/// An object within `AWS::Connect::InstanceStorageConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisVideoStreamConfig {
    /// `EncryptionConfig`, required: `EncryptionConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-instancestorageconfig-kinesisvideostreamconfig.html#cfn-connect-instancestorageconfig-kinesisvideostreamconfig-encryptionconfig)
    #[formwork(name = "EncryptionConfig", required)]
    pub encryption_config: Prop<EncryptionConfig>,
    /// `Prefix`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-instancestorageconfig-kinesisvideostreamconfig.html#cfn-connect-instancestorageconfig-kinesisvideostreamconfig-prefix)
    #[formwork(name = "Prefix", required, min_length = 1, max_length = 128)]
    pub prefix: Prop<String>,
    /// `RetentionPeriodHours`, required: a number, in hours. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-instancestorageconfig-kinesisvideostreamconfig.html#cfn-connect-instancestorageconfig-kinesisvideostreamconfig-retentionperiodhours)
    #[formwork(name = "RetentionPeriodHours", required)]
    pub retention_period_hours: Prop<f64>,
}

/// An object within `AWS::Connect::InstanceStorageConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Config {
    /// `BucketName`, required: `BucketName`, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-instancestorageconfig-s3config.html#cfn-connect-instancestorageconfig-s3config-bucketname)
    #[formwork(name = "BucketName", required, min_length = 1, max_length = 128)]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `BucketPrefix`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-instancestorageconfig-s3config.html#cfn-connect-instancestorageconfig-s3config-bucketprefix)
    #[formwork(name = "BucketPrefix", required, min_length = 1, max_length = 128)]
    pub bucket_prefix: Prop<String>,
    /// `EncryptionConfig`: `EncryptionConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-instancestorageconfig-s3config.html#cfn-connect-instancestorageconfig-s3config-encryptionconfig)
    #[formwork(name = "EncryptionConfig")]
    pub encryption_config: Prop<EncryptionConfig>,
}

/// The listed values of some text within `AWS::Connect::InstanceStorageConfig`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StorageType {
    /// `S3`
    #[formwork(name = "S3")]
    S3,
    /// `KINESIS_VIDEO_STREAM`
    #[formwork(name = "KINESIS_VIDEO_STREAM")]
    KinesisVideoStream,
    /// `KINESIS_STREAM`
    #[formwork(name = "KINESIS_STREAM")]
    KinesisStream,
    /// `KINESIS_FIREHOSE`
    #[formwork(name = "KINESIS_FIREHOSE")]
    KinesisFirehose,
}
