// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkManager::DirectConnectGatewayAttachment` and its property types.

use crate::{accepts, kinds};
use formwork::{Json, Prop, Resource};

pub use super::connect_attachment::NatGatewaySupport;
pub use super::connect_attachment::NatRule;
pub use super::connect_attachment::NatRuleBuilder;
pub use super::connect_attachment::Tag;
pub use super::connect_attachment::TagBuilder;

/// `AWS::NetworkManager::DirectConnectGatewayAttachment`.
///
/// `Ref` gives its `AttachmentId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-directconnectgatewayattachment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkManager::DirectConnectGatewayAttachment", reference = kinds::OtherId)]
#[formwork(attributes(
    attachment_id: kinds::OtherId = "AttachmentId",
    attachment_policy_rule_number: i64 = "AttachmentPolicyRuleNumber",
    attachment_type: String = "AttachmentType",
    core_network_arn: String = "CoreNetworkArn",
    created_at: String = "CreatedAt",
    last_modification_errors: Vec<String> = "LastModificationErrors",
    network_function_group_name: String = "NetworkFunctionGroupName",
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
    physical_name("CoreNetworkId", "DirectConnectGatewayArn"),
    create_only("CoreNetworkId", "DirectConnectGatewayArn"),
    write_only("NatGatewayRules", "RoutingPolicyLabel"),
    absent_from(
        "ap-east-1", "cn-north-1", "cn-northwest-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("networkmanager:GetDirectConnectGatewayAttachment"),
)]
#[non_exhaustive]
pub struct DirectConnectGatewayAttachment {
    /// `CoreNetworkId`, required: `NetworkManagerCoreNetworkId`, at most 50 characters, matching `^core-network-([0-9a-f]{8,17})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-directconnectgatewayattachment.html#cfn-networkmanager-directconnectgatewayattachment-corenetworkid)
    #[formwork(
        name = "CoreNetworkId", required, max_length = 50,
        pattern = "^core-network-([0-9a-f]{8,17})$",
    )]
    pub core_network_id: Prop<accepts::NetworkManagerCoreNetworkId>,
    /// `DirectConnectGatewayArn`, required: `DirectConnectDirectConnectGatewayArn`, at most 500 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-directconnectgatewayattachment.html#cfn-networkmanager-directconnectgatewayattachment-directconnectgatewayarn)
    #[formwork(
        name = "DirectConnectGatewayArn", required, max_length = 500,
        pattern = r"^arn:[^:]{1,63}:directconnect::[^:]{0,63}:dx-gateway\/[0-9a-f]{8}-([0-9a-f]{4}-){3}[0-9a-f]{12}$",
    )]
    pub direct_connect_gateway_arn: Prop<accepts::DirectConnectDirectConnectGatewayArn>,
    /// `EdgeLocations`, required: a list; each text, 1 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-directconnectgatewayattachment.html#cfn-networkmanager-directconnectgatewayattachment-edgelocations)
    #[formwork(name = "EdgeLocations", required, items(min_length = 1, max_length = 63))]
    pub edge_locations: Prop<Vec<String>>,
    /// `NatGatewayRules`: a list without repeats, at most 50 items; each `NatRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-directconnectgatewayattachment.html#cfn-networkmanager-directconnectgatewayattachment-natgatewayrules)
    #[formwork(name = "NatGatewayRules", max_items = 50, unique_items)]
    pub nat_gateway_rules: Prop<Vec<NatRule>>,
    /// `NatGatewaySupport`: `NatGatewaySupport`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-directconnectgatewayattachment.html#cfn-networkmanager-directconnectgatewayattachment-natgatewaysupport)
    #[formwork(name = "NatGatewaySupport")]
    pub nat_gateway_support: Prop<NatGatewaySupport>,
    /// `NatSystemRouteSupport`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-directconnectgatewayattachment.html#cfn-networkmanager-directconnectgatewayattachment-natsystemroutesupport)
    #[formwork(name = "NatSystemRouteSupport")]
    pub nat_system_route_support: Prop<bool>,
    /// `RoutingPolicyLabel`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-directconnectgatewayattachment.html#cfn-networkmanager-directconnectgatewayattachment-routingpolicylabel)
    #[formwork(name = "RoutingPolicyLabel", max_length = 256)]
    pub routing_policy_label: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-directconnectgatewayattachment.html#cfn-networkmanager-directconnectgatewayattachment-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
