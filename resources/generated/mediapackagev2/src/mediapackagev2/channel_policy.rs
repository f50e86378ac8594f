// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaPackageV2::ChannelPolicy` and its property types.

use formwork::{Json, Prop, Resource};

/// `AWS::MediaPackageV2::ChannelPolicy`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-channelpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaPackageV2::ChannelPolicy")]
#[formwork(
    identifier("ChannelGroupName", "ChannelName"), physical_name("ChannelGroupName", "ChannelName"),
    create_only("ChannelGroupName", "ChannelName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2",
        "il-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("mediapackagev2:GetChannelPolicy"),
)]
#[non_exhaustive]
pub struct ChannelPolicy {
    /// `ChannelGroupName`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-channelpolicy.html#cfn-mediapackagev2-channelpolicy-channelgroupname)
    #[formwork(
        name = "ChannelGroupName", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub channel_group_name: Prop<String>,
    /// `ChannelName`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-channelpolicy.html#cfn-mediapackagev2-channelpolicy-channelname)
    #[formwork(
        name = "ChannelName", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub channel_name: Prop<String>,
    /// `Policy`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-channelpolicy.html#cfn-mediapackagev2-channelpolicy-policy)
    #[formwork(name = "Policy", required)]
    pub policy: Prop<Json>,
}
