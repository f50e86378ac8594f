// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Kinesis::Queue` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::channel::Tag;
pub use super::channel::TagBuilder;

/// `AWS::Kinesis::Queue`.
///
/// `Ref` gives its `QueueARN`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesis-queue.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Kinesis::Queue", reference = kinds::OtherArn)]
#[formwork(attributes(
    queue_arn: kinds::OtherArn = "QueueARN",
    queue_creation_timestamp: String = "QueueCreationTimestamp",
    queue_status: String = "QueueStatus",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("QueueARN"),
    create_only("QueueName", "StreamConfigurationList"),
    write_only("StreamConfigurationList/*/StartingPosition/Timestamp"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "cn-north-1",
        "cn-northwest-1", "me-central-1", "mx-central-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("kinesis:DescribeQueue", "kinesis:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Queue {
    /// `QueueAttributes`: `QueueAttributesProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesis-queue.html#cfn-kinesis-queue-queueattributes)
    #[formwork(name = "QueueAttributes")]
    pub queue_attributes: Prop<QueueAttributesProperty>,
    /// `QueueName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9_.-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesis-queue.html#cfn-kinesis-queue-queuename)
    #[formwork(
        name = "QueueName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9_.-]+$",
    )]
    pub queue_name: Prop<String>,
    /// `StreamConfigurationList`, required: a list, 1 to 10000 items; each `QueueStreamConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesis-queue.html#cfn-kinesis-queue-streamconfigurationlist)
    #[formwork(name = "StreamConfigurationList", required, min_items = 1, max_items = 10000)]
    pub stream_configuration_list: Prop<Vec<QueueStreamConfiguration>>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesis-queue.html#cfn-kinesis-queue-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Kinesis::Queue`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeadLetterConfiguration {
    /// `MaxReceiveCount`: an integer, 1 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-queue-deadletterconfiguration.html#cfn-kinesis-queue-deadletterconfiguration-maxreceivecount)
    #[formwork(name = "MaxReceiveCount", min = 1, max = 1000)]
    pub max_receive_count: Prop<i64>,
    /// `TargetType`, required: `TargetType`. Variants: `BuiltIn`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-queue-deadletterconfiguration.html#cfn-kinesis-queue-deadletterconfiguration-targettype)
    #[formwork(name = "TargetType", required)]
    pub target_type: Prop<TargetType>,
}

/// An object within `AWS::Kinesis::Queue`.
#[derive(Property)]
#[non_exhaustive]
pub struct QueueAttributesProperty {
    /// `DeadLetterConfiguration`: `DeadLetterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-queue-queueattributes.html#cfn-kinesis-queue-queueattributes-deadletterconfiguration)
    #[formwork(name = "DeadLetterConfiguration")]
    pub dead_letter_configuration: Prop<DeadLetterConfiguration>,
    /// `VisibilityTimeoutSeconds`: an integer, 0 to 43200, in seconds. Default: `30`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-queue-queueattributes.html#cfn-kinesis-queue-queueattributes-visibilitytimeoutseconds)
    #[formwork(name = "VisibilityTimeoutSeconds", min = 0, max = 43200)]
    pub visibility_timeout_seconds: Prop<i64>,
}

/// An object within `AWS::Kinesis::Queue`.
#[derive(Property)]
#[non_exhaustive]
pub struct QueueStartingPosition {
    /// `Timestamp`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-queue-queuestartingposition.html#cfn-kinesis-queue-queuestartingposition-timestamp)
    #[formwork(name = "Timestamp")]
    pub timestamp: Prop<String>,
    /// `Type`, required: `QueueStartingPositionType`. Variants: `TrimHorizon`, `Latest`, `AtTimestamp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-queue-queuestartingposition.html#cfn-kinesis-queue-queuestartingposition-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<QueueStartingPositionType>,
}

/// The listed values of some text within `AWS::Kinesis::Queue`.
#[derive(Enum)]
#[non_exhaustive]
pub enum QueueStartingPositionType {
    /// `TRIM_HORIZON`
    #[formwork(name = "TRIM_HORIZON")]
    TrimHorizon,
    /// `LATEST`
    #[formwork(name = "LATEST")]
    Latest,
    /// `AT_TIMESTAMP`
    #[formwork(name = "AT_TIMESTAMP")]
    AtTimestamp,
}

/// An object within `AWS::Kinesis::Queue`.
#[derive(Property)]
#[non_exhaustive]
pub struct QueueStreamConfiguration {
    /// `StartingPosition`: `QueueStartingPosition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-queue-queuestreamconfiguration.html#cfn-kinesis-queue-queuestreamconfiguration-startingposition)
    #[formwork(name = "StartingPosition")]
    pub starting_position: Prop<QueueStartingPosition>,
    /// `StreamARN`, required: `KinesisStreamArn`, 1 to 2048 characters, matching `^arn:aws.*:kinesis:.*:\d{12}:stream/\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesis-queue-queuestreamconfiguration.html#cfn-kinesis-queue-queuestreamconfiguration-streamarn)
    #[formwork(
        name = "StreamARN", required, min_length = 1, max_length = 2048,
        pattern = r"^arn:aws.*:kinesis:.*:\d{12}:stream/\S+",
    )]
    pub stream_arn: Prop<accepts::KinesisStreamArn>,
}

/// The listed values of some text within `AWS::Kinesis::Queue`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TargetType {
    /// `BUILT_IN`
    #[formwork(name = "BUILT_IN")]
    BuiltIn,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}
