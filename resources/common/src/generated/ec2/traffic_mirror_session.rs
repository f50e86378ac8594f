// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::TrafficMirrorSession` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::TrafficMirrorSession`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorsession.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::TrafficMirrorSession", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    read_permissions("ec2:DescribeTrafficMirrorSessions", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct TrafficMirrorSession {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorsession.html#cfn-ec2-trafficmirrorsession-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `NetworkInterfaceId`, required: `NetworkInterfaceId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorsession.html#cfn-ec2-trafficmirrorsession-networkinterfaceid)
    #[formwork(name = "NetworkInterfaceId", required)]
    pub network_interface_id: Prop<accepts::NetworkInterfaceId>,
    /// `OwnerId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorsession.html#cfn-ec2-trafficmirrorsession-ownerid)
    #[formwork(name = "OwnerId")]
    pub owner_id: Prop<String>,
    /// `PacketLength`: an integer, in bytes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorsession.html#cfn-ec2-trafficmirrorsession-packetlength)
    #[formwork(name = "PacketLength")]
    pub packet_length: Prop<i64>,
    /// `SessionNumber`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorsession.html#cfn-ec2-trafficmirrorsession-sessionnumber)
    #[formwork(name = "SessionNumber", required)]
    pub session_number: Prop<i64>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorsession.html#cfn-ec2-trafficmirrorsession-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TrafficMirrorFilterId`, required: `Ec2TrafficMirrorFilterId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorsession.html#cfn-ec2-trafficmirrorsession-trafficmirrorfilterid)
    #[formwork(name = "TrafficMirrorFilterId", required)]
    pub traffic_mirror_filter_id: Prop<accepts::Ec2TrafficMirrorFilterId>,
    /// `TrafficMirrorTargetId`, required: `Ec2TrafficMirrorTargetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorsession.html#cfn-ec2-trafficmirrorsession-trafficmirrortargetid)
    #[formwork(name = "TrafficMirrorTargetId", required)]
    pub traffic_mirror_target_id: Prop<accepts::Ec2TrafficMirrorTargetId>,
    /// `VirtualNetworkId`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorsession.html#cfn-ec2-trafficmirrorsession-virtualnetworkid)
    #[formwork(name = "VirtualNetworkId")]
    pub virtual_network_id: Prop<i64>,
}
