// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaLive::Node` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::MediaLive::Node`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-node.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaLive::Node", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    channel_placement_groups: Vec<String> = "ChannelPlacementGroups",
    connection_state: String = "ConnectionState",
    id: String = "Id",
    instance_arn: String = "InstanceArn",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("ClusterId", "NodeInterfaceMappings"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("medialive:DescribeNode", "medialive:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Node {
    /// `ClusterId`, required: `MediaLiveClusterId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-node.html#cfn-medialive-node-clusterid)
    #[formwork(name = "ClusterId", required)]
    pub cluster_id: Prop<accepts::MediaLiveClusterId>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-node.html#cfn-medialive-node-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `NodeInterfaceMappings`: a list; each `NodeInterfaceMapping`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-node.html#cfn-medialive-node-nodeinterfacemappings)
    #[formwork(name = "NodeInterfaceMappings")]
    pub node_interface_mappings: Prop<Vec<NodeInterfaceMapping>>,
    /// `Role`: `NodeRole`. Variants: `Backup`, `Active`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-node.html#cfn-medialive-node-role)
    #[formwork(name = "Role")]
    pub role: Prop<NodeRole>,
    /// `SdiSourceMappings`: a list; each `SdiSourceMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-node.html#cfn-medialive-node-sdisourcemappings)
    #[formwork(name = "SdiSourceMappings")]
    pub sdi_source_mappings: Prop<Vec<SdiSourceMapping>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-node.html#cfn-medialive-node-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::MediaLive::Node`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NetworkInterfaceMode {
    /// `NAT`
    #[formwork(name = "NAT")]
    Nat,
    /// `BRIDGE`
    #[formwork(name = "BRIDGE")]
    Bridge,
}

/// An object within `AWS::MediaLive::Node`.
#[derive(Property)]
#[non_exhaustive]
pub struct NodeInterfaceMapping {
    /// `LogicalInterfaceName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-node-nodeinterfacemapping.html#cfn-medialive-node-nodeinterfacemapping-logicalinterfacename)
    #[formwork(name = "LogicalInterfaceName")]
    pub logical_interface_name: Prop<String>,
    /// `NetworkInterfaceMode`: `NetworkInterfaceMode`. Variants: `Nat`, `Bridge`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-node-nodeinterfacemapping.html#cfn-medialive-node-nodeinterfacemapping-networkinterfacemode)
    #[formwork(name = "NetworkInterfaceMode")]
    pub network_interface_mode: Prop<NetworkInterfaceMode>,
    /// `PhysicalInterfaceName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-node-nodeinterfacemapping.html#cfn-medialive-node-nodeinterfacemapping-physicalinterfacename)
    #[formwork(name = "PhysicalInterfaceName")]
    pub physical_interface_name: Prop<String>,
}

/// The listed values of some text within `AWS::MediaLive::Node`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NodeRole {
    /// `BACKUP`
    #[formwork(name = "BACKUP")]
    Backup,
    /// `ACTIVE`
    #[formwork(name = "ACTIVE")]
    Active,
}

/// An object within `AWS::MediaLive::Node`.
#[derive(Property)]
#[non_exhaustive]
pub struct SdiSourceMapping {
    /// `CardNumber`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-node-sdisourcemapping.html#cfn-medialive-node-sdisourcemapping-cardnumber)
    #[formwork(name = "CardNumber")]
    pub card_number: Prop<i64>,
    /// `ChannelNumber`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-node-sdisourcemapping.html#cfn-medialive-node-sdisourcemapping-channelnumber)
    #[formwork(name = "ChannelNumber")]
    pub channel_number: Prop<i64>,
    /// `SdiSource`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-node-sdisourcemapping.html#cfn-medialive-node-sdisourcemapping-sdisource)
    #[formwork(name = "SdiSource")]
    pub sdi_source: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
