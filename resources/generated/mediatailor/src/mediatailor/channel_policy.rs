// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaTailor::ChannelPolicy` and its property types.

use crate::accepts;
use formwork::{Json, Prop, Resource};

/// `AWS::MediaTailor::ChannelPolicy`.
///
/// `Ref` gives its `ChannelName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-channelpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaTailor::ChannelPolicy")]
#[formwork(attributes(
    channel_name: String = Ref,
))]
#[formwork(
    identifier("ChannelName"), physical_name("ChannelName"), create_only("ChannelName"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("mediatailor:GetChannelPolicy"),
)]
#[non_exhaustive]
pub struct ChannelPolicy {
    /// `ChannelName`, required: `MediaTailorChannelName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-channelpolicy.html#cfn-mediatailor-channelpolicy-channelname)
    #[formwork(name = "ChannelName", required)]
    pub channel_name: Prop<accepts::MediaTailorChannelName>,
    /// `Policy`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-channelpolicy.html#cfn-mediatailor-channelpolicy-policy)
    #[formwork(name = "Policy", required)]
    pub policy: Prop<Json>,
}
