// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaPackageV2::ChannelGroup` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::channel::Tag;

/// `AWS::MediaPackageV2::ChannelGroup`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-channelgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaPackageV2::ChannelGroup", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    egress_domain: String = "EgressDomain",
    modified_at: String = "ModifiedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), physical_name("ChannelGroupName"),
    create_only("ChannelGroupName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2",
        "il-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("mediapackagev2:GetChannelGroup"),
)]
#[non_exhaustive]
pub struct ChannelGroup {
    /// `ChannelGroupName`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-channelgroup.html#cfn-mediapackagev2-channelgroup-channelgroupname)
    #[formwork(
        name = "ChannelGroupName", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub channel_group_name: Prop<String>,
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-channelgroup.html#cfn-mediapackagev2-channelgroup-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-channelgroup.html#cfn-mediapackagev2-channelgroup-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
