// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IVSChat::LoggingConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::IVSChat::LoggingConfiguration`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivschat-loggingconfiguration.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::IVSChat::LoggingConfiguration",
    reference = kinds::IvsChatLoggingConfigurationArn,
)]
#[formwork(attributes(
    arn: kinds::IvsChatLoggingConfigurationArn = "Arn",
    id: kinds::OtherId = "Id",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::IvsChatLoggingConfigurationArn = Ref,
    accepts::IvsChatLoggingConfigurationArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-1",
        "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("ivschat:GetLoggingConfiguration", "ivschat:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct LoggingConfiguration {
    /// `DestinationConfiguration`, required: `DestinationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivschat-loggingconfiguration.html#cfn-ivschat-loggingconfiguration-destinationconfiguration)
    #[formwork(name = "DestinationConfiguration", required)]
    pub destination_configuration: Prop<DestinationConfiguration>,
    /// `Name`: text, at most 128 characters, matching `^[a-zA-Z0-9-_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivschat-loggingconfiguration.html#cfn-ivschat-loggingconfiguration-name)
    #[formwork(name = "Name", max_length = 128, pattern = "^[a-zA-Z0-9-_]*$")]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivschat-loggingconfiguration.html#cfn-ivschat-loggingconfiguration-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IVSChat::LoggingConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchLogsDestinationConfiguration {
    /// `LogGroupName`, required: `LogGroupName`, 1 to 512 characters, matching `^[\.\-_/#A-Za-z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivschat-loggingconfiguration-cloudwatchlogsdestinationconfiguration.html#cfn-ivschat-loggingconfiguration-cloudwatchlogsdestinationconfiguration-loggroupname)
    #[formwork(
        name = "LogGroupName", required, min_length = 1, max_length = 512,
        pattern = r"^[\.\-_/#A-Za-z0-9]+$",
    )]
    pub log_group_name: Prop<accepts::LogGroupName>,
}

/// An object within `AWS::IVSChat::LoggingConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct DestinationConfiguration {
    /// `CloudWatchLogs`: `CloudWatchLogsDestinationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivschat-loggingconfiguration-destinationconfiguration.html#cfn-ivschat-loggingconfiguration-destinationconfiguration-cloudwatchlogs)
    #[formwork(name = "CloudWatchLogs")]
    pub cloud_watch_logs: Prop<CloudWatchLogsDestinationConfiguration>,
    /// `Firehose`: `FirehoseDestinationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivschat-loggingconfiguration-destinationconfiguration.html#cfn-ivschat-loggingconfiguration-destinationconfiguration-firehose)
    #[formwork(name = "Firehose")]
    pub firehose: Prop<FirehoseDestinationConfiguration>,
    /// `S3`: `S3DestinationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivschat-loggingconfiguration-destinationconfiguration.html#cfn-ivschat-loggingconfiguration-destinationconfiguration-s3)
    #[formwork(name = "S3")]
    pub s3: Prop<S3DestinationConfiguration>,
}

/// An object within `AWS::IVSChat::LoggingConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct FirehoseDestinationConfiguration {
    /// `DeliveryStreamName`, required: `DeliveryStreamName`, 1 to 64 characters, matching `^[a-zA-Z0-9_.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivschat-loggingconfiguration-firehosedestinationconfiguration.html#cfn-ivschat-loggingconfiguration-firehosedestinationconfiguration-deliverystreamname)
    #[formwork(
        name = "DeliveryStreamName", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9_.-]+$",
    )]
    pub delivery_stream_name: Prop<accepts::DeliveryStreamName>,
}

/// An object within `AWS::IVSChat::LoggingConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3DestinationConfiguration {
    /// `BucketName`, required: `BucketName`, 3 to 63 characters, matching `^[a-z0-9-.]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivschat-loggingconfiguration-s3destinationconfiguration.html#cfn-ivschat-loggingconfiguration-s3destinationconfiguration-bucketname)
    #[formwork(name = "BucketName", required, min_length = 3, max_length = 63, pattern = "^[a-z0-9-.]+$")]
    pub bucket_name: Prop<accepts::BucketName>,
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
