// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::LocalGatewayVirtualInterface` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::carrier_gateway::Tag;

/// `AWS::EC2::LocalGatewayVirtualInterface`.
///
/// `Ref` gives its `LocalGatewayVirtualInterfaceId`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayvirtualinterface.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::LocalGatewayVirtualInterface", reference = kinds::OtherId)]
#[formwork(attributes(
    configuration_state: String = "ConfigurationState",
    local_bgp_asn: i64 = "LocalBgpAsn",
    local_gateway_id: String = "LocalGatewayId",
    local_gateway_virtual_interface_id: kinds::OtherId = "LocalGatewayVirtualInterfaceId",
    owner_id: String = "OwnerId",
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("LocalGatewayVirtualInterfaceId"),
    create_only(
        "LocalAddress", "LocalGatewayVirtualInterfaceGroupId", "OutpostLagId", "PeerAddress", "PeerBgpAsn",
        "PeerBgpAsnExtended", "Vlan",
    ),
    absent_from(
        "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2",
    ),
    read_permissions("ec2:DescribeLocalGatewayVirtualInterfaces", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct LocalGatewayVirtualInterface {
    /// `LocalAddress`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayvirtualinterface.html#cfn-ec2-localgatewayvirtualinterface-localaddress)
    #[formwork(name = "LocalAddress", required)]
    pub local_address: Prop<String>,
    /// `LocalGatewayVirtualInterfaceGroupId`, required: `Ec2LocalGatewayVirtualInterfaceGroupId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayvirtualinterface.html#cfn-ec2-localgatewayvirtualinterface-localgatewayvirtualinterfacegroupid)
    #[formwork(name = "LocalGatewayVirtualInterfaceGroupId", required)]
    pub local_gateway_virtual_interface_group_id: Prop<accepts::Ec2LocalGatewayVirtualInterfaceGroupId>,
    /// `OutpostLagId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayvirtualinterface.html#cfn-ec2-localgatewayvirtualinterface-outpostlagid)
    #[formwork(name = "OutpostLagId", required)]
    pub outpost_lag_id: Prop<String>,
    /// `PeerAddress`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayvirtualinterface.html#cfn-ec2-localgatewayvirtualinterface-peeraddress)
    #[formwork(name = "PeerAddress", required)]
    pub peer_address: Prop<String>,
    /// `PeerBgpAsn`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayvirtualinterface.html#cfn-ec2-localgatewayvirtualinterface-peerbgpasn)
    #[formwork(name = "PeerBgpAsn")]
    pub peer_bgp_asn: Prop<i64>,
    /// `PeerBgpAsnExtended`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayvirtualinterface.html#cfn-ec2-localgatewayvirtualinterface-peerbgpasnextended)
    #[formwork(name = "PeerBgpAsnExtended")]
    pub peer_bgp_asn_extended: Prop<i64>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayvirtualinterface.html#cfn-ec2-localgatewayvirtualinterface-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Vlan`, required: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayvirtualinterface.html#cfn-ec2-localgatewayvirtualinterface-vlan)
    #[formwork(name = "Vlan", required)]
    pub vlan: Prop<i64>,
}
