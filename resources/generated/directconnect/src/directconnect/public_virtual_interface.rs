// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DirectConnect::PublicVirtualInterface` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::private_virtual_interface::BgpPeer;
pub use super::private_virtual_interface::BgpPeerBuilder;
pub use super::private_virtual_interface::Tag;
pub use super::private_virtual_interface::TagBuilder;

/// `AWS::DirectConnect::PublicVirtualInterface`.
///
/// `Ref` gives its `VirtualInterfaceArn`. Deleting it loses data or an identity. A replacement deletes the
/// old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-publicvirtualinterface.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DirectConnect::PublicVirtualInterface", reference = kinds::OtherArn)]
#[formwork(attributes(
    virtual_interface_arn: kinds::OtherArn = "VirtualInterfaceArn",
    virtual_interface_id: kinds::OtherId = "VirtualInterfaceId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, delete_then_create, tags = "Tags", identifier("VirtualInterfaceArn"),
    create_only("AllocatePublicVirtualInterfaceRoleArn", "RouteFilterPrefixes", "Vlan"),
    write_only("AllocatePublicVirtualInterfaceRoleArn"),
    absent_from("me-central-1", "us-gov-east-1"),
    read_permissions("directconnect:DescribeVirtualInterfaces"),
)]
#[non_exhaustive]
pub struct PublicVirtualInterface {
    /// `AllocatePublicVirtualInterfaceRoleArn`: `RoleArn`, matching `^arn:aws[a-z-]*:iam::[0-9]{12}:role/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-publicvirtualinterface.html#cfn-directconnect-publicvirtualinterface-allocatepublicvirtualinterfacerolearn)
    #[formwork(
        name = "AllocatePublicVirtualInterfaceRoleArn",
        pattern = "^arn:aws[a-z-]*:iam::[0-9]{12}:role/.+$",
    )]
    pub allocate_public_virtual_interface_role_arn: Prop<accepts::RoleArn>,
    /// `BgpPeers`, required: a list without repeats, 1 to 2 items; each `BgpPeer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-publicvirtualinterface.html#cfn-directconnect-publicvirtualinterface-bgppeers)
    #[formwork(name = "BgpPeers", required, min_items = 1, max_items = 2, unique_items)]
    pub bgp_peers: Prop<Vec<BgpPeer>>,
    /// `ConnectionId`, required: `DirectConnectConnectionId` or `DirectConnectConnectionArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-publicvirtualinterface.html#cfn-directconnect-publicvirtualinterface-connectionid)
    #[formwork(
        name = "ConnectionId", required,
        pattern = "^((arn:aws[a-z-]*:directconnect:[a-z0-9-]+:[0-9]{12}:(dxcon/dxcon|dxlag/dxlag))|dx(con|lag))-[a-z0-9A-Z]{8,21}$",
    )]
    pub connection_id: Prop<accepts::DirectConnectConnectionIdOrArn>,
    /// `RateLimit`: text, matching `^[0-9]+\.?[0-9]*(Mbps|Gbps|Tbps)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-publicvirtualinterface.html#cfn-directconnect-publicvirtualinterface-ratelimit)
    #[formwork(name = "RateLimit", pattern = r"^[0-9]+\.?[0-9]*(Mbps|Gbps|Tbps)$")]
    pub rate_limit: Prop<String>,
    /// `RouteFilterPrefixes`: a list without repeats, at least 1 item; each text, matching `^[0-9a-fA-F:.]+/[0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-publicvirtualinterface.html#cfn-directconnect-publicvirtualinterface-routefilterprefixes)
    #[formwork(
        name = "RouteFilterPrefixes", min_items = 1, unique_items,
        items(pattern = "^[0-9a-fA-F:.]+/[0-9]+$"),
    )]
    pub route_filter_prefixes: Prop<Vec<String>>,
    /// `Tags`: a list without repeats, at least 1 item; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-publicvirtualinterface.html#cfn-directconnect-publicvirtualinterface-tags)
    #[formwork(name = "Tags", min_items = 1, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VirtualInterfaceName`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-publicvirtualinterface.html#cfn-directconnect-publicvirtualinterface-virtualinterfacename)
    #[formwork(name = "VirtualInterfaceName", required, pattern = r"^[\w \-_,\/]{1,100}$")]
    pub virtual_interface_name: Prop<String>,
    /// `Vlan`, required: an integer, 0 to 4095. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-publicvirtualinterface.html#cfn-directconnect-publicvirtualinterface-vlan)
    #[formwork(name = "Vlan", required, min = 0, max = 4095)]
    pub vlan: Prop<i64>,
}
