// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::TransitGatewayMulticastGroupMember` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::EC2::TransitGatewayMulticastGroupMember`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymulticastgroupmember.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::TransitGatewayMulticastGroupMember")]
#[formwork(attributes(
    group_member: bool = "GroupMember",
    group_source: bool = "GroupSource",
    member_type: String = "MemberType",
    resource_id: String = "ResourceId",
    resource_type: String = "ResourceType",
    subnet_id: kinds::SubnetId = "SubnetId",
    transit_gateway_attachment_id: String = "TransitGatewayAttachmentId",
))]
#[formwork(
    identifier("TransitGatewayMulticastDomainId", "GroupIpAddress", "NetworkInterfaceId"),
    physical_name("TransitGatewayMulticastDomainId", "GroupIpAddress", "NetworkInterfaceId"),
    create_only("GroupIpAddress", "NetworkInterfaceId", "TransitGatewayMulticastDomainId"),
    ref_properties(), read_permissions("ec2:SearchTransitGatewayMulticastGroups"),
)]
#[non_exhaustive]
pub struct TransitGatewayMulticastGroupMember {
    /// `GroupIpAddress`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymulticastgroupmember.html#cfn-ec2-transitgatewaymulticastgroupmember-groupipaddress)
    #[formwork(name = "GroupIpAddress", required)]
    pub group_ip_address: Prop<String>,
    /// `NetworkInterfaceId`, required: `NetworkInterfaceId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymulticastgroupmember.html#cfn-ec2-transitgatewaymulticastgroupmember-networkinterfaceid)
    #[formwork(name = "NetworkInterfaceId", required)]
    pub network_interface_id: Prop<accepts::NetworkInterfaceId>,
    /// `TransitGatewayMulticastDomainId`, required: `Ec2TransitGatewayMulticastDomainId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymulticastgroupmember.html#cfn-ec2-transitgatewaymulticastgroupmember-transitgatewaymulticastdomainid)
    #[formwork(name = "TransitGatewayMulticastDomainId", required)]
    pub transit_gateway_multicast_domain_id: Prop<accepts::Ec2TransitGatewayMulticastDomainId>,
}
