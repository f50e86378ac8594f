// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkManager::ConnectPeer` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

pub use super::connect_attachment::Tag;
pub use super::connect_attachment::TagBuilder;

/// `AWS::NetworkManager::ConnectPeer`.
///
/// `Ref` gives its `ConnectPeerId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connectpeer.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkManager::ConnectPeer", reference = kinds::OtherId)]
#[formwork(attributes(
    configuration_bgp_configurations: Json = "Configuration.BgpConfigurations",
    configuration_core_network_address: String = "Configuration.CoreNetworkAddress",
    configuration_inside_cidr_blocks: Vec<String> = "Configuration.InsideCidrBlocks",
    configuration_peer_address: String = "Configuration.PeerAddress",
    configuration_protocol: String = "Configuration.Protocol",
    connect_peer_id: kinds::OtherId = "ConnectPeerId",
    core_network_id: String = "CoreNetworkId",
    created_at: String = "CreatedAt",
    edge_location: String = "EdgeLocation",
    last_modification_errors: Vec<String> = "LastModificationErrors",
    state: String = "State",
))]
#[formwork(
    tags = "Tags", identifier("ConnectPeerId"),
    physical_name("ConnectAttachmentId", "CoreNetworkAddress"),
    create_only(
        "BgpOptions", "ConnectAttachmentId", "CoreNetworkAddress", "InsideCidrBlocks", "PeerAddress",
        "SubnetArn",
    ),
    write_only("BgpOptions", "CoreNetworkAddress", "SubnetArn"),
    absent_from("ap-east-1", "cn-north-1", "cn-northwest-1", "mx-central-1"),
    read_permissions("networkmanager:GetConnectPeer"),
)]
#[non_exhaustive]
pub struct ConnectPeer {
    /// `BgpOptions`: `BgpOptions`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connectpeer.html#cfn-networkmanager-connectpeer-bgpoptions)
    #[formwork(name = "BgpOptions")]
    pub bgp_options: Prop<BgpOptions>,
    /// `ConnectAttachmentId`, required: `NetworkManagerConnectAttachmentId` or `NetworkManagerVpcAttachmentId`, at most 50 characters, matching `^attachment-([0-9a-f]{8,17})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connectpeer.html#cfn-networkmanager-connectpeer-connectattachmentid)
    #[formwork(
        name = "ConnectAttachmentId", required, max_length = 50,
        pattern = "^attachment-([0-9a-f]{8,17})$",
    )]
    pub connect_attachment_id: Prop<accepts::NetworkManagerConnectAttachmentIdOrSimilar>,
    /// `CoreNetworkAddress`: text, 1 to 50 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connectpeer.html#cfn-networkmanager-connectpeer-corenetworkaddress)
    #[formwork(name = "CoreNetworkAddress", min_length = 1, max_length = 50)]
    pub core_network_address: Prop<String>,
    /// `InsideCidrBlocks`: a list; each text, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connectpeer.html#cfn-networkmanager-connectpeer-insidecidrblocks)
    #[formwork(name = "InsideCidrBlocks", items(max_length = 256))]
    pub inside_cidr_blocks: Prop<Vec<String>>,
    /// `PeerAddress`, required: text, 1 to 50 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connectpeer.html#cfn-networkmanager-connectpeer-peeraddress)
    #[formwork(name = "PeerAddress", required, min_length = 1, max_length = 50)]
    pub peer_address: Prop<String>,
    /// `SubnetArn`: an ARN, at most 500 characters, matching `^arn:[^:]{1,63}:ec2:[^:]{0,63}:[^:]{0,63}:subnet\/subnet-[0-9a-f]{8,17}$|^$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connectpeer.html#cfn-networkmanager-connectpeer-subnetarn)
    #[formwork(
        name = "SubnetArn", max_length = 500,
        pattern = r"^arn:[^:]{1,63}:ec2:[^:]{0,63}:[^:]{0,63}:subnet\/subnet-[0-9a-f]{8,17}$|^$",
    )]
    pub subnet_arn: Prop<AnyArn>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connectpeer.html#cfn-networkmanager-connectpeer-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::NetworkManager::ConnectPeer`.
#[derive(Property)]
#[non_exhaustive]
pub struct BgpOptions {
    /// `PeerAsn`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkmanager-connectpeer-bgpoptions.html#cfn-networkmanager-connectpeer-bgpoptions-peerasn)
    #[formwork(name = "PeerAsn")]
    pub peer_asn: Prop<f64>,
}
