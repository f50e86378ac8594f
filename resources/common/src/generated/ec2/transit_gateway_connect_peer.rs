// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::TransitGatewayConnectPeer` and its property types.

use crate::{accepts, kinds};
use formwork::{Json, Prop, Property, Resource};

pub use super::transit_gateway_connect::Tag;

/// `AWS::EC2::TransitGatewayConnectPeer`.
///
/// `Ref` gives its `TransitGatewayConnectPeerId`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayconnectpeer.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::TransitGatewayConnectPeer", reference = kinds::OtherId)]
#[formwork(attributes(
    connect_peer_configuration_bgp_configurations: Json = "ConnectPeerConfiguration.BgpConfigurations",
    connect_peer_configuration_protocol: String = "ConnectPeerConfiguration.Protocol",
    creation_time: String = "CreationTime",
    state: String = "State",
    transit_gateway_connect_peer_id: kinds::OtherId = "TransitGatewayConnectPeerId",
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("TransitGatewayConnectPeerId"),
    create_only(
        "ConnectPeerConfiguration", "ConnectPeerConfiguration/InsideCidrBlocks",
        "ConnectPeerConfiguration/PeerAddress", "ConnectPeerConfiguration/TransitGatewayAddress",
        "TransitGatewayAttachmentId",
    ),
    read_permissions("ec2:DescribeTransitGatewayConnectPeers", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct TransitGatewayConnectPeer {
    /// `ConnectPeerConfiguration`, required: `TransitGatewayConnectPeerConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayconnectpeer.html#cfn-ec2-transitgatewayconnectpeer-connectpeerconfiguration)
    #[formwork(name = "ConnectPeerConfiguration", required)]
    pub connect_peer_configuration: Prop<TransitGatewayConnectPeerConfiguration>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayconnectpeer.html#cfn-ec2-transitgatewayconnectpeer-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TransitGatewayAttachmentId`, required: `Ec2TransitGatewayAttachmentId` or `Ec2TransitGatewayVpcAttachmentId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayconnectpeer.html#cfn-ec2-transitgatewayconnectpeer-transitgatewayattachmentid)
    #[formwork(name = "TransitGatewayAttachmentId", required)]
    pub transit_gateway_attachment_id: Prop<accepts::Ec2TransitGatewayAttachmentIdOrSimilar>,
}

/// An object within `AWS::EC2::TransitGatewayConnectPeer`.
#[derive(Property)]
#[non_exhaustive]
pub struct TransitGatewayConnectPeerConfiguration {
    /// `InsideCidrBlocks`, required: a list; each text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-transitgatewayconnectpeer-transitgatewayconnectpeerconfiguration.html#cfn-ec2-transitgatewayconnectpeer-transitgatewayconnectpeerconfiguration-insidecidrblocks)
    #[formwork(name = "InsideCidrBlocks", required)]
    pub inside_cidr_blocks: Prop<Vec<String>>,
    /// `PeerAddress`, required: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-transitgatewayconnectpeer-transitgatewayconnectpeerconfiguration.html#cfn-ec2-transitgatewayconnectpeer-transitgatewayconnectpeerconfiguration-peeraddress)
    #[formwork(name = "PeerAddress", required)]
    pub peer_address: Prop<String>,
    /// `TransitGatewayAddress`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-transitgatewayconnectpeer-transitgatewayconnectpeerconfiguration.html#cfn-ec2-transitgatewayconnectpeer-transitgatewayconnectpeerconfiguration-transitgatewayaddress)
    #[formwork(name = "TransitGatewayAddress")]
    pub transit_gateway_address: Prop<String>,
}
