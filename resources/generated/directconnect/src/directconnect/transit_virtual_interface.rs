// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DirectConnect::TransitVirtualInterface` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::private_virtual_interface::BgpPeer;
pub use super::private_virtual_interface::BgpPeerBuilder;
pub use super::private_virtual_interface::Tag;
pub use super::private_virtual_interface::TagBuilder;

/// `AWS::DirectConnect::TransitVirtualInterface`.
///
/// `Ref` gives its `VirtualInterfaceArn`. Deleting it loses data or an identity. A replacement deletes the
/// old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-transitvirtualinterface.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DirectConnect::TransitVirtualInterface", reference = kinds::OtherArn)]
#[formwork(attributes(
    virtual_interface_arn: kinds::OtherArn = "VirtualInterfaceArn",
    virtual_interface_id: kinds::OtherId = "VirtualInterfaceId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, delete_then_create, tags = "Tags", identifier("VirtualInterfaceArn"),
    create_only("AllocateTransitVirtualInterfaceRoleArn", "DirectConnectGatewayId", "Vlan"),
    write_only("AllocateTransitVirtualInterfaceRoleArn"),
    absent_from("me-central-1", "us-gov-east-1"),
    read_permissions("directconnect:DescribeVirtualInterfaces"),
)]
#[non_exhaustive]
pub struct TransitVirtualInterface {
    /// `AllocateTransitVirtualInterfaceRoleArn`: `RoleArn`, matching `^arn:aws[a-z-]*:iam::[0-9]{12}:role/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-transitvirtualinterface.html#cfn-directconnect-transitvirtualinterface-allocatetransitvirtualinterfacerolearn)
    #[formwork(
        name = "AllocateTransitVirtualInterfaceRoleArn",
        pattern = "^arn:aws[a-z-]*:iam::[0-9]{12}:role/.+$",
    )]
    pub allocate_transit_virtual_interface_role_arn: Prop<accepts::RoleArn>,
    /// `BgpPeers`, required: a list without repeats, 1 to 2 items; each `BgpPeer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-transitvirtualinterface.html#cfn-directconnect-transitvirtualinterface-bgppeers)
    #[formwork(name = "BgpPeers", required, min_items = 1, max_items = 2, unique_items)]
    pub bgp_peers: Prop<Vec<BgpPeer>>,
    /// `ConnectionId`, required: `DirectConnectConnectionId` or `DirectConnectConnectionArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-transitvirtualinterface.html#cfn-directconnect-transitvirtualinterface-connectionid)
    #[formwork(
        name = "ConnectionId", required,
        pattern = "^((arn:aws[a-z-]*:directconnect:[a-z0-9-]+:[0-9]{12}:(dxcon/dxcon|dxlag/dxlag))|dx(con|lag))-[a-z0-9A-Z]{8,21}$",
    )]
    pub connection_id: Prop<accepts::DirectConnectConnectionIdOrArn>,
    /// `DirectConnectGatewayId`, required: `DirectConnectDirectConnectGatewayId` or `DirectConnectDirectConnectGatewayArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-transitvirtualinterface.html#cfn-directconnect-transitvirtualinterface-directconnectgatewayid)
    #[formwork(
        name = "DirectConnectGatewayId", required,
        pattern = "^(arn:aws[a-z-]*:directconnect::[0-9]{12}:dx-gateway/)?[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub direct_connect_gateway_id: Prop<accepts::DirectConnectDirectConnectGatewayIdOrArn>,
    /// `EnableSiteLink`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-transitvirtualinterface.html#cfn-directconnect-transitvirtualinterface-enablesitelink)
    #[formwork(name = "EnableSiteLink")]
    pub enable_site_link: Prop<bool>,
    /// `Mtu`: an integer, in bytes. Default: `1500`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-transitvirtualinterface.html#cfn-directconnect-transitvirtualinterface-mtu)
    #[formwork(name = "Mtu")]
    pub mtu: Prop<i64>,
    /// `RateLimit`: text, matching `^[0-9]+\.?[0-9]*(Mbps|Gbps|Tbps)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-transitvirtualinterface.html#cfn-directconnect-transitvirtualinterface-ratelimit)
    #[formwork(name = "RateLimit", pattern = r"^[0-9]+\.?[0-9]*(Mbps|Gbps|Tbps)$")]
    pub rate_limit: Prop<String>,
    /// `Tags`: a list without repeats, at least 1 item; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-transitvirtualinterface.html#cfn-directconnect-transitvirtualinterface-tags)
    #[formwork(name = "Tags", min_items = 1, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VirtualInterfaceName`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-transitvirtualinterface.html#cfn-directconnect-transitvirtualinterface-virtualinterfacename)
    #[formwork(name = "VirtualInterfaceName", required, pattern = r"^[\w \-_,\/]{1,100}$")]
    pub virtual_interface_name: Prop<String>,
    /// `Vlan`, required: an integer, 0 to 4095. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-transitvirtualinterface.html#cfn-directconnect-transitvirtualinterface-vlan)
    #[formwork(name = "Vlan", required, min = 0, max = 4095)]
    pub vlan: Prop<i64>,
}
