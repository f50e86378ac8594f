// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaLive::ChannelPlacementGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::MediaLive::ChannelPlacementGroup`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-channelplacementgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaLive::ChannelPlacementGroup")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    channels: Vec<String> = "Channels",
    id: kinds::MediaLiveChannelPlacementGroupId = "Id",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::MediaLiveChannelPlacementGroupId = "Id",
    accepts::MediaLiveChannelPlacementGroupId = "Id",
))]
#[formwork(
    tags = "Tags", identifier("Id", "ClusterId"), create_only("ClusterId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("medialive:DescribeChannelPlacementGroup", "medialive:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ChannelPlacementGroup {
    /// `ClusterId`: `MediaLiveClusterId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-channelplacementgroup.html#cfn-medialive-channelplacementgroup-clusterid)
    #[formwork(name = "ClusterId")]
    pub cluster_id: Prop<accepts::MediaLiveClusterId>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-channelplacementgroup.html#cfn-medialive-channelplacementgroup-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Nodes`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-channelplacementgroup.html#cfn-medialive-channelplacementgroup-nodes)
    #[formwork(name = "Nodes")]
    pub nodes: Prop<Vec<String>>,
    /// `Tags`: a list; each `Tags`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-channelplacementgroup.html#cfn-medialive-channelplacementgroup-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tags>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tags {
    /// `Key`: text.
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `Value`: text.
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}
