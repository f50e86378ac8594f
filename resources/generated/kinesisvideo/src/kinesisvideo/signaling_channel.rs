// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::KinesisVideo::SignalingChannel` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::KinesisVideo::SignalingChannel`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisvideo-signalingchannel.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::KinesisVideo::SignalingChannel", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "me-central-1", "mx-central-1", "us-west-1",
    ),
    read_permissions("kinesisvideo:DescribeSignalingChannel", "kinesisvideo:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct SignalingChannel {
    /// `MessageTtlSeconds`: an integer, 5 to 120, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisvideo-signalingchannel.html#cfn-kinesisvideo-signalingchannel-messagettlseconds)
    #[formwork(name = "MessageTtlSeconds", min = 5, max = 120)]
    pub message_ttl_seconds: Prop<i64>,
    /// `Name`: text, 1 to 256 characters, matching `[a-zA-Z0-9_.-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisvideo-signalingchannel.html#cfn-kinesisvideo-signalingchannel-name)
    #[formwork(name = "Name", min_length = 1, max_length = 256, pattern = "[a-zA-Z0-9_.-]+")]
    pub name: Prop<String>,
    /// `Tags`: a list, 1 to 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisvideo-signalingchannel.html#cfn-kinesisvideo-signalingchannel-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`: `SignalingChannelType`. Variants: `SingleMaster`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisvideo-signalingchannel.html#cfn-kinesisvideo-signalingchannel-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<SignalingChannelType>,
}

/// The listed values of some text within `AWS::KinesisVideo::SignalingChannel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SignalingChannelType {
    /// `SINGLE_MASTER`
    #[formwork(name = "SINGLE_MASTER")]
    SingleMaster,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^[\p{L}\p{Z}\p{N}_.:/=+\-@]*$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^[\p{L}\p{Z}\p{N}_.:/=+\-@]*$")]
    pub value: Prop<String>,
}
