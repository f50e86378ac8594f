// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Kinesis::StreamConsumer` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::channel::Tag;
pub use super::channel::TagBuilder;

/// `AWS::Kinesis::StreamConsumer`.
///
/// `Ref` gives its `ConsumerARN`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesis-streamconsumer.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Kinesis::StreamConsumer", reference = kinds::KinesisStreamConsumerArn)]
#[formwork(attributes(
    consumer_arn: kinds::KinesisStreamConsumerArn = "ConsumerARN",
    consumer_creation_timestamp: String = "ConsumerCreationTimestamp",
    consumer_name: kinds::OtherId = "ConsumerName",
    consumer_status: String = "ConsumerStatus",
    stream_arn: String = "StreamARN",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::KinesisStreamConsumerArn = Ref,
    accepts::EventSourceArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ConsumerARN"), create_only("ConsumerName", "StreamARN", "Tags"),
    read_permissions("kinesis:DescribeStreamConsumer", "kinesis:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct StreamConsumer {
    /// `ConsumerName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9_.-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesis-streamconsumer.html#cfn-kinesis-streamconsumer-consumername)
    #[formwork(
        name = "ConsumerName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9_.-]+$",
    )]
    pub consumer_name: Prop<String>,
    /// `StreamARN`, required: `KinesisStreamArn`, 1 to 2048 characters, matching `^arn:aws.*:kinesis:.*:\d{12}:stream/\S+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesis-streamconsumer.html#cfn-kinesis-streamconsumer-streamarn)
    #[formwork(
        name = "StreamARN", required, min_length = 1, max_length = 2048,
        pattern = r"^arn:aws.*:kinesis:.*:\d{12}:stream/\S+",
    )]
    pub stream_arn: Prop<accepts::KinesisStreamArn>,
    /// `Tags`: a list, at most 50 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesis-streamconsumer.html#cfn-kinesis-streamconsumer-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}
