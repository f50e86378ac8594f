// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IVS::StreamKey` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::channel::Tag;
pub use super::channel::TagBuilder;

/// `AWS::IVS::StreamKey`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity. A replacement deletes the old resource
/// first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-streamkey.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IVS::StreamKey", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    value: String = "Value",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, delete_then_create, tags = "Tags", identifier("Arn"), create_only("ChannelArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-1",
        "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("ivs:GetStreamKey", "ivs:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct StreamKey {
    /// `ChannelArn`, required: `IvsChannelArn`, 1 to 128 characters, matching `^arn:aws[a-z\-]*:ivs:[a-z0-9-]+:[0-9]+:channel/[a-zA-Z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-streamkey.html#cfn-ivs-streamkey-channelarn)
    #[formwork(
        name = "ChannelArn", required, min_length = 1, max_length = 128,
        pattern = r"^arn:aws[a-z\-]*:ivs:[a-z0-9-]+:[0-9]+:channel/[a-zA-Z0-9-]+$",
    )]
    pub channel_arn: Prop<accepts::IvsChannelArn>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-streamkey.html#cfn-ivs-streamkey-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
