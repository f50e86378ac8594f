// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DirectConnect::PrivateVirtualInterface` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::DirectConnect::PrivateVirtualInterface`.
///
/// Set exactly one of `DirectConnectGatewayId`, `VirtualGatewayId`.
///
/// `Ref` gives its `VirtualInterfaceArn`. Deleting it loses data or an identity. A replacement deletes the
/// old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-privatevirtualinterface.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DirectConnect::PrivateVirtualInterface", reference = kinds::OtherArn)]
#[formwork(attributes(
    virtual_interface_arn: kinds::OtherArn = "VirtualInterfaceArn",
    virtual_interface_id: kinds::OtherId = "VirtualInterfaceId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, delete_then_create, tags = "Tags", identifier("VirtualInterfaceArn"),
    create_only(
        "AllocatePrivateVirtualInterfaceRoleArn", "DirectConnectGatewayId", "VirtualGatewayId", "Vlan",
    ),
    write_only("AllocatePrivateVirtualInterfaceRoleArn"),
    absent_from("me-central-1", "us-gov-east-1"),
    read_permissions("directconnect:DescribeVirtualInterfaces"),
)]
#[formwork(exactly_one_of("DirectConnectGatewayId", "VirtualGatewayId"))]
#[non_exhaustive]
pub struct PrivateVirtualInterface {
    /// `AllocatePrivateVirtualInterfaceRoleArn`: `RoleArn`, matching `^arn:aws[a-z-]*:iam::[0-9]{12}:role/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-privatevirtualinterface.html#cfn-directconnect-privatevirtualinterface-allocateprivatevirtualinterfacerolearn)
    #[formwork(
        name = "AllocatePrivateVirtualInterfaceRoleArn",
        pattern = "^arn:aws[a-z-]*:iam::[0-9]{12}:role/.+$",
    )]
    pub allocate_private_virtual_interface_role_arn: Prop<accepts::RoleArn>,
    /// `BgpPeers`, required: a list without repeats, 1 to 2 items; each `BgpPeer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-privatevirtualinterface.html#cfn-directconnect-privatevirtualinterface-bgppeers)
    #[formwork(name = "BgpPeers", required, min_items = 1, max_items = 2, unique_items)]
    pub bgp_peers: Prop<Vec<BgpPeer>>,
    /// `ConnectionId`, required: `DirectConnectConnectionId` or `DirectConnectConnectionArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-privatevirtualinterface.html#cfn-directconnect-privatevirtualinterface-connectionid)
    #[formwork(
        name = "ConnectionId", required,
        pattern = "^((arn:aws[a-z-]*:directconnect:[a-z0-9-]+:[0-9]{12}:(dxcon/dxcon|dxlag/dxlag))|dx(con|lag))-[a-z0-9A-Z]{8,21}$",
    )]
    pub connection_id: Prop<accepts::DirectConnectConnectionIdOrArn>,
    /// `DirectConnectGatewayId`: `DirectConnectDirectConnectGatewayId` or `DirectConnectDirectConnectGatewayArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-privatevirtualinterface.html#cfn-directconnect-privatevirtualinterface-directconnectgatewayid)
    #[formwork(
        name = "DirectConnectGatewayId",
        pattern = "^(arn:aws[a-z-]*:directconnect::[0-9]{12}:dx-gateway/)?[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub direct_connect_gateway_id: Prop<accepts::DirectConnectDirectConnectGatewayIdOrArn>,
    /// `EnableSiteLink`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-privatevirtualinterface.html#cfn-directconnect-privatevirtualinterface-enablesitelink)
    #[formwork(name = "EnableSiteLink")]
    pub enable_site_link: Prop<bool>,
    /// `Mtu`: an integer, in bytes. Default: `1500`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-privatevirtualinterface.html#cfn-directconnect-privatevirtualinterface-mtu)
    #[formwork(name = "Mtu")]
    pub mtu: Prop<i64>,
    /// `RateLimit`: text, matching `^[0-9]+\.?[0-9]*(Mbps|Gbps|Tbps)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-privatevirtualinterface.html#cfn-directconnect-privatevirtualinterface-ratelimit)
    #[formwork(name = "RateLimit", pattern = r"^[0-9]+\.?[0-9]*(Mbps|Gbps|Tbps)$")]
    pub rate_limit: Prop<String>,
    /// `Tags`: a list without repeats, at least 1 item; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-privatevirtualinterface.html#cfn-directconnect-privatevirtualinterface-tags)
    #[formwork(name = "Tags", min_items = 1, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VirtualGatewayId`: text, matching `^(arn:aws[a-z-]*:ec2:[a-z0-9-]+:[0-9]{12}:vpn-gateway/)?vgw-[a-zA-Z0-9]{8,32}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-privatevirtualinterface.html#cfn-directconnect-privatevirtualinterface-virtualgatewayid)
    #[formwork(
        name = "VirtualGatewayId",
        pattern = "^(arn:aws[a-z-]*:ec2:[a-z0-9-]+:[0-9]{12}:vpn-gateway/)?vgw-[a-zA-Z0-9]{8,32}$",
    )]
    pub virtual_gateway_id: Prop<String>,
    /// `VirtualInterfaceName`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-privatevirtualinterface.html#cfn-directconnect-privatevirtualinterface-virtualinterfacename)
    #[formwork(name = "VirtualInterfaceName", required, pattern = r"^[\w \-_,\/]{1,100}$")]
    pub virtual_interface_name: Prop<String>,
    /// `Vlan`, required: an integer, 0 to 4095. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-privatevirtualinterface.html#cfn-directconnect-privatevirtualinterface-vlan)
    #[formwork(name = "Vlan", required, min = 0, max = 4095)]
    pub vlan: Prop<i64>,
}

/// An object within `AWS::DirectConnect::PrivateVirtualInterface` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BgpPeer {
    /// `AddressFamily`, required: text, matching `^(ipv4)|(ipv6)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-directconnect-privatevirtualinterface-bgppeer.html#cfn-directconnect-privatevirtualinterface-bgppeer-addressfamily)
    #[formwork(name = "AddressFamily", required, pattern = "^(ipv4)|(ipv6)$")]
    pub address_family: Prop<String>,
    /// `AmazonAddress`: text, matching `^[0-9a-fA-F:.]+/[0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-directconnect-privatevirtualinterface-bgppeer.html#cfn-directconnect-privatevirtualinterface-bgppeer-amazonaddress)
    #[formwork(name = "AmazonAddress", pattern = "^[0-9a-fA-F:.]+/[0-9]+$")]
    pub amazon_address: Prop<String>,
    /// `Asn`, required: text, matching `^[1-9][0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-directconnect-privatevirtualinterface-bgppeer.html#cfn-directconnect-privatevirtualinterface-bgppeer-asn)
    #[formwork(name = "Asn", required, pattern = "^[1-9][0-9]*$")]
    pub asn: Prop<String>,
    /// `AuthKey`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-directconnect-privatevirtualinterface-bgppeer.html#cfn-directconnect-privatevirtualinterface-bgppeer-authkey)
    #[formwork(
        name = "AuthKey",
        pattern = "^[A-Za-z0-9\\\\!\"#$%&'()*+,\\-./:;<=>?@\\[\\]\\^_`{|}~]{6,80}$",
    )]
    pub auth_key: Prop<String>,
    /// `CustomerAddress`: text, matching `^[0-9a-fA-F:.]+/[0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-directconnect-privatevirtualinterface-bgppeer.html#cfn-directconnect-privatevirtualinterface-bgppeer-customeraddress)
    #[formwork(name = "CustomerAddress", pattern = "^[0-9a-fA-F:.]+/[0-9]+$")]
    pub customer_address: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
