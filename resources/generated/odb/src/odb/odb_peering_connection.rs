// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ODB::OdbPeeringConnection` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::autonomous_database::Tag;
pub use super::autonomous_database::TagBuilder;

/// `AWS::ODB::OdbPeeringConnection`.
///
/// `Ref` gives its `OdbPeeringConnectionArn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-odbpeeringconnection.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ODB::OdbPeeringConnection", reference = kinds::OtherArn)]
#[formwork(attributes(
    odb_network_arn: String = "OdbNetworkArn",
    odb_peering_connection_arn: kinds::OtherArn = "OdbPeeringConnectionArn",
    odb_peering_connection_id: kinds::OtherId = "OdbPeeringConnectionId",
    peer_network_arn: String = "PeerNetworkArn",
    peer_network_cidrs: Vec<String> = "PeerNetworkCidrs",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("OdbPeeringConnectionArn"),
    create_only("OdbNetworkId", "PeerNetworkId", "PeerNetworkRouteTableIds"),
    write_only(
        "AdditionalPeerNetworkCidrs", "OdbNetworkId", "PeerNetworkId", "PeerNetworkRouteTableIds",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("odb:GetOdbPeeringConnection", "odb:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct OdbPeeringConnection {
    /// `AdditionalPeerNetworkCidrs`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-odbpeeringconnection.html#cfn-odb-odbpeeringconnection-additionalpeernetworkcidrs)
    #[formwork(name = "AdditionalPeerNetworkCidrs")]
    pub additional_peer_network_cidrs: Prop<Vec<String>>,
    /// `DisplayName`: text, 1 to 255 characters, matching `^[a-zA-Z_](?!.*--)[a-zA-Z0-9_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-odbpeeringconnection.html#cfn-odb-odbpeeringconnection-displayname)
    #[formwork(
        name = "DisplayName", min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z_](?!.*--)[a-zA-Z0-9_-]*$",
    )]
    pub display_name: Prop<String>,
    /// `OdbNetworkId`: `OdbOdbNetworkId` or `OdbOdbNetworkArn`, 6 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-odbpeeringconnection.html#cfn-odb-odbpeeringconnection-odbnetworkid)
    #[formwork(
        name = "OdbNetworkId", min_length = 6, max_length = 2048,
        pattern = r"^(arn:(?:aws|aws-cn|aws-us-gov|aws-iso-{0,1}[a-z]{0,1}|aws[a-z\-]*):[a-z0-9-]+:[a-z0-9-]*:[0-9]+:[a-z0-9-]+/[a-zA-Z0-9_~.-]{6,64}|[a-zA-Z0-9_~.-]{6,64})$",
    )]
    pub odb_network_id: Prop<accepts::OdbOdbNetworkIdOrArn>,
    /// `PeerNetworkId`: text, 6 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-odbpeeringconnection.html#cfn-odb-odbpeeringconnection-peernetworkid)
    #[formwork(
        name = "PeerNetworkId", min_length = 6, max_length = 2048,
        pattern = r"^(arn:(?:aws|aws-cn|aws-us-gov|aws-iso-{0,1}[a-z]{0,1}|aws[a-z\-]*):[a-z0-9-]+:[a-z0-9-]*:[0-9]+:[a-z0-9-]+/[a-zA-Z0-9_~.-]{6,64}|[a-zA-Z0-9_~.-]{6,64})$",
    )]
    pub peer_network_id: Prop<String>,
    /// `PeerNetworkRouteTableIds`: a list, exactly 1 item; each text, matching `^rtb-[a-z0-9]{8,17}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-odbpeeringconnection.html#cfn-odb-odbpeeringconnection-peernetworkroutetableids)
    #[formwork(
        name = "PeerNetworkRouteTableIds", min_items = 1, max_items = 1,
        items(pattern = "^rtb-[a-z0-9]{8,17}$"),
    )]
    pub peer_network_route_table_ids: Prop<Vec<String>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-odbpeeringconnection.html#cfn-odb-odbpeeringconnection-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
