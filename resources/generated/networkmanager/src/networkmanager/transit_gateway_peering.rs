// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkManager::TransitGatewayPeering` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::sse_connect::Tag;
pub use super::sse_connect::TagBuilder;

/// `AWS::NetworkManager::TransitGatewayPeering`.
///
/// `Ref` gives its `PeeringId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-transitgatewaypeering.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::NetworkManager::TransitGatewayPeering",
    reference = kinds::NetworkManagerTransitGatewayPeeringId,
)]
#[formwork(attributes(
    core_network_arn: String = "CoreNetworkArn",
    created_at: String = "CreatedAt",
    edge_location: String = "EdgeLocation",
    last_modification_errors: Vec<String> = "LastModificationErrors",
    owner_account_id: kinds::AccountId = "OwnerAccountId",
    peering_id: kinds::NetworkManagerTransitGatewayPeeringId = "PeeringId",
    peering_type: String = "PeeringType",
    resource_arn: String = "ResourceArn",
    state: String = "State",
    transit_gateway_peering_attachment_id: String = "TransitGatewayPeeringAttachmentId",
))]
#[formwork(stands_for(
    kinds::NetworkManagerTransitGatewayPeeringId = Ref,
    accepts::NetworkManagerTransitGatewayPeeringId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("PeeringId"), create_only("CoreNetworkId", "TransitGatewayArn"),
    absent_from("ap-east-1", "cn-north-1", "cn-northwest-1", "mx-central-1", "sa-east-1"),
    read_permissions("networkmanager:GetTransitGatewayPeering"),
)]
#[non_exhaustive]
pub struct TransitGatewayPeering {
    /// `CoreNetworkId`, required: `NetworkManagerCoreNetworkId`, at most 50 characters, matching `^core-network-([0-9a-f]{8,17})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-transitgatewaypeering.html#cfn-networkmanager-transitgatewaypeering-corenetworkid)
    #[formwork(
        name = "CoreNetworkId", required, max_length = 50,
        pattern = "^core-network-([0-9a-f]{8,17})$",
    )]
    pub core_network_id: Prop<accepts::NetworkManagerCoreNetworkId>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-transitgatewaypeering.html#cfn-networkmanager-transitgatewaypeering-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TransitGatewayArn`, required: an ARN, at most 500 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-transitgatewaypeering.html#cfn-networkmanager-transitgatewaypeering-transitgatewayarn)
    #[formwork(name = "TransitGatewayArn", required, max_length = 500)]
    pub transit_gateway_arn: Prop<AnyArn>,
}
