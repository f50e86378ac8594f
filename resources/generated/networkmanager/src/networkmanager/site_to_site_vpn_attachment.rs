// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkManager::SiteToSiteVpnAttachment` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Resource};

pub use super::connect_attachment::NatGatewaySupport;
pub use super::connect_attachment::NatRule;
pub use super::connect_attachment::NatRuleBuilder;
pub use super::connect_attachment::Tag;
pub use super::connect_attachment::TagBuilder;

/// `AWS::NetworkManager::SiteToSiteVpnAttachment`.
///
/// `Ref` gives its `AttachmentId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-sitetositevpnattachment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkManager::SiteToSiteVpnAttachment", reference = kinds::OtherId)]
#[formwork(attributes(
    attachment_id: kinds::OtherId = "AttachmentId",
    attachment_policy_rule_number: i64 = "AttachmentPolicyRuleNumber",
    attachment_type: String = "AttachmentType",
    core_network_arn: String = "CoreNetworkArn",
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
    tags = "Tags", identifier("AttachmentId"), physical_name("CoreNetworkId", "VpnConnectionArn"),
    create_only("CoreNetworkId", "VpnConnectionArn"),
    write_only("NatGatewayRules", "RoutingPolicyLabel"),
    absent_from("ap-east-1", "cn-north-1", "cn-northwest-1", "mx-central-1"),
    read_permissions("networkmanager:GetSiteToSiteVpnAttachment"),
)]
#[non_exhaustive]
pub struct SiteToSiteVpnAttachment {
    /// `CoreNetworkId`, required: `NetworkManagerCoreNetworkId`, at most 50 characters, matching `^core-network-([0-9a-f]{8,17})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-sitetositevpnattachment.html#cfn-networkmanager-sitetositevpnattachment-corenetworkid)
    #[formwork(
        name = "CoreNetworkId", required, max_length = 50,
        pattern = "^core-network-([0-9a-f]{8,17})$",
    )]
    pub core_network_id: Prop<accepts::NetworkManagerCoreNetworkId>,
    /// `NatGatewayRules`: a list without repeats, at most 50 items; each `NatRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-sitetositevpnattachment.html#cfn-networkmanager-sitetositevpnattachment-natgatewayrules)
    #[formwork(name = "NatGatewayRules", max_items = 50, unique_items)]
    pub nat_gateway_rules: Prop<Vec<NatRule>>,
    /// `NatGatewaySupport`: `NatGatewaySupport`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-sitetositevpnattachment.html#cfn-networkmanager-sitetositevpnattachment-natgatewaysupport)
    #[formwork(name = "NatGatewaySupport")]
    pub nat_gateway_support: Prop<NatGatewaySupport>,
    /// `NatSystemRouteSupport`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-sitetositevpnattachment.html#cfn-networkmanager-sitetositevpnattachment-natsystemroutesupport)
    #[formwork(name = "NatSystemRouteSupport")]
    pub nat_system_route_support: Prop<bool>,
    /// `NetworkFunctionGroupName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-sitetositevpnattachment.html#cfn-networkmanager-sitetositevpnattachment-networkfunctiongroupname)
    #[formwork(name = "NetworkFunctionGroupName")]
    pub network_function_group_name: Prop<String>,
    /// `RoutingPolicyLabel`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-sitetositevpnattachment.html#cfn-networkmanager-sitetositevpnattachment-routingpolicylabel)
    #[formwork(name = "RoutingPolicyLabel", max_length = 256)]
    pub routing_policy_label: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-sitetositevpnattachment.html#cfn-networkmanager-sitetositevpnattachment-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VpnConnectionArn`, required: an ARN, at most 500 characters, matching `^arn:[^:]{1,63}:ec2:[^:]{0,63}:[^:]{0,63}:vpn-connection\/vpn-[0-9a-f]{8,17}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-sitetositevpnattachment.html#cfn-networkmanager-sitetositevpnattachment-vpnconnectionarn)
    #[formwork(
        name = "VpnConnectionArn", required, max_length = 500,
        pattern = r"^arn:[^:]{1,63}:ec2:[^:]{0,63}:[^:]{0,63}:vpn-connection\/vpn-[0-9a-f]{8,17}$",
    )]
    pub vpn_connection_arn: Prop<AnyArn>,
}
