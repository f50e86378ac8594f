// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkManager::TransitGatewayRouteTableAttachment` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Resource};

pub use super::connect_attachment::Tag;
pub use super::connect_attachment::TagBuilder;

/// `AWS::NetworkManager::TransitGatewayRouteTableAttachment`.
///
/// `Ref` gives its `AttachmentId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-transitgatewayroutetableattachment.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::NetworkManager::TransitGatewayRouteTableAttachment",
    reference = kinds::OtherId,
)]
#[formwork(attributes(
    attachment_id: kinds::OtherId = "AttachmentId",
    attachment_policy_rule_number: i64 = "AttachmentPolicyRuleNumber",
    attachment_type: String = "AttachmentType",
    core_network_arn: String = "CoreNetworkArn",
    core_network_id: String = "CoreNetworkId",
    created_at: String = "CreatedAt",
    edge_location: String = "EdgeLocation",
    last_modification_errors: Vec<String> = "LastModificationErrors",
    owner_account_id: kinds::AccountId = "OwnerAccountId",
    proposed_network_function_group_change: Json = "ProposedNetworkFunctionGroupChange",
    proposed_segment_change: Json = "ProposedSegmentChange",
    resource_arn: String = "ResourceArn",
    segment_name: String = "SegmentName",
    state: String = "State",
    updated_at: String = "UpdatedAt",
))]
#[formwork(
    tags = "Tags", identifier("AttachmentId"),
    create_only("PeeringId", "TransitGatewayRouteTableArn"), write_only("RoutingPolicyLabel"),
    absent_from("ap-east-1", "cn-north-1", "cn-northwest-1", "mx-central-1", "sa-east-1"),
    read_permissions("networkmanager:GetTransitGatewayRouteTableAttachment"),
)]
#[non_exhaustive]
pub struct TransitGatewayRouteTableAttachment {
    /// `NetworkFunctionGroupName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-transitgatewayroutetableattachment.html#cfn-networkmanager-transitgatewayroutetableattachment-networkfunctiongroupname)
    #[formwork(name = "NetworkFunctionGroupName")]
    pub network_function_group_name: Prop<String>,
    /// `PeeringId`, required: `NetworkManagerTransitGatewayPeeringId`, at most 50 characters, matching `^peering-([0-9a-f]{8,17})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-transitgatewayroutetableattachment.html#cfn-networkmanager-transitgatewayroutetableattachment-peeringid)
    #[formwork(name = "PeeringId", required, max_length = 50, pattern = "^peering-([0-9a-f]{8,17})$")]
    pub peering_id: Prop<accepts::NetworkManagerTransitGatewayPeeringId>,
    /// `RoutingPolicyLabel`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-transitgatewayroutetableattachment.html#cfn-networkmanager-transitgatewayroutetableattachment-routingpolicylabel)
    #[formwork(name = "RoutingPolicyLabel", max_length = 256)]
    pub routing_policy_label: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-transitgatewayroutetableattachment.html#cfn-networkmanager-transitgatewayroutetableattachment-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TransitGatewayRouteTableArn`, required: an ARN, at most 500 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-transitgatewayroutetableattachment.html#cfn-networkmanager-transitgatewayroutetableattachment-transitgatewayroutetablearn)
    #[formwork(name = "TransitGatewayRouteTableArn", required, max_length = 500)]
    pub transit_gateway_route_table_arn: Prop<AnyArn>,
}
