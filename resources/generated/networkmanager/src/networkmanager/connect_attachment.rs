// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkManager::ConnectAttachment` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Json, Prop, Property, Resource};

/// `AWS::NetworkManager::ConnectAttachment`.
///
/// `Ref` gives its `AttachmentId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connectattachment.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::NetworkManager::ConnectAttachment",
    reference = kinds::NetworkManagerConnectAttachmentId,
)]
#[formwork(attributes(
    attachment_id: kinds::NetworkManagerConnectAttachmentId = "AttachmentId",
    attachment_policy_rule_number: i64 = "AttachmentPolicyRuleNumber",
    attachment_type: String = "AttachmentType",
    core_network_arn: String = "CoreNetworkArn",
    created_at: String = "CreatedAt",
    last_modification_errors: Vec<String> = "LastModificationErrors",
    nat_system_route_support: bool = "NatSystemRouteSupport",
    owner_account_id: kinds::AccountId = "OwnerAccountId",
    proposed_network_function_group_change: Json = "ProposedNetworkFunctionGroupChange",
    proposed_segment_change: Json = "ProposedSegmentChange",
    resource_arn: String = "ResourceArn",
    segment_name: String = "SegmentName",
    state: String = "State",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    kinds::NetworkManagerConnectAttachmentId = Ref,
    accepts::NetworkManagerConnectAttachmentIdOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("AttachmentId"),
    create_only("CoreNetworkId", "EdgeLocation", "Options", "TransportAttachmentId"),
    write_only("NatGatewayRules", "RoutingPolicyLabel"),
    absent_from("ap-east-1", "cn-north-1", "cn-northwest-1", "mx-central-1"),
    read_permissions("networkmanager:GetConnectAttachment"),
)]
#[non_exhaustive]
pub struct ConnectAttachment {
    /// `CoreNetworkId`, required: `NetworkManagerCoreNetworkId`, at most 50 characters, matching `^core-network-([0-9a-f]{8,17})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connectattachment.html#cfn-networkmanager-connectattachment-corenetworkid)
    #[formwork(
        name = "CoreNetworkId", required, max_length = 50,
        pattern = "^core-network-([0-9a-f]{8,17})$",
    )]
    pub core_network_id: Prop<accepts::NetworkManagerCoreNetworkId>,
    /// `EdgeLocation`, required: text, 1 to 63 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connectattachment.html#cfn-networkmanager-connectattachment-edgelocation)
    #[formwork(name = "EdgeLocation", required, min_length = 1, max_length = 63)]
    pub edge_location: Prop<String>,
    /// `NatGatewayRules`: a list without repeats, at most 50 items; each `NatRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connectattachment.html#cfn-networkmanager-connectattachment-natgatewayrules)
    #[formwork(name = "NatGatewayRules", max_items = 50, unique_items)]
    pub nat_gateway_rules: Prop<Vec<NatRule>>,
    /// `NatGatewaySupport`: `NatGatewaySupport`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connectattachment.html#cfn-networkmanager-connectattachment-natgatewaysupport)
    #[formwork(name = "NatGatewaySupport")]
    pub nat_gateway_support: Prop<NatGatewaySupport>,
    /// `NetworkFunctionGroupName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connectattachment.html#cfn-networkmanager-connectattachment-networkfunctiongroupname)
    #[formwork(name = "NetworkFunctionGroupName")]
    pub network_function_group_name: Prop<String>,
    /// `Options`, required: `ConnectAttachmentOptions`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connectattachment.html#cfn-networkmanager-connectattachment-options)
    #[formwork(name = "Options", required)]
    pub options: Prop<ConnectAttachmentOptions>,
    /// `RoutingPolicyLabel`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connectattachment.html#cfn-networkmanager-connectattachment-routingpolicylabel)
    #[formwork(name = "RoutingPolicyLabel", max_length = 256)]
    pub routing_policy_label: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connectattachment.html#cfn-networkmanager-connectattachment-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TransportAttachmentId`, required: text, at most 50 characters, matching `^attachment-([0-9a-f]{8,17})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connectattachment.html#cfn-networkmanager-connectattachment-transportattachmentid)
    #[formwork(
        name = "TransportAttachmentId", required, max_length = 50,
        pattern = "^attachment-([0-9a-f]{8,17})$",
    )]
    pub transport_attachment_id: Prop<String>,
}

/// An object within `AWS::NetworkManager::ConnectAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectAttachmentOptions {
    /// `Protocol`: `Protocol`. Variants: `Gre`, `NoEncap`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkmanager-connectattachment-connectattachmentoptions.html#cfn-networkmanager-connectattachment-connectattachmentoptions-protocol)
    #[formwork(name = "Protocol")]
    pub protocol: Prop<Protocol>,
}

/// The listed values of some text within `AWS::NetworkManager::ConnectAttachment` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum NatGatewaySupport {
    /// `ENABLE`
    #[formwork(name = "ENABLE")]
    Enable,
    /// `DISABLE`
    #[formwork(name = "DISABLE")]
    Disable,
}

/// An object within `AWS::NetworkManager::ConnectAttachment` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NatRule {
    /// `MatchSourceCidr`, required: text, 9 to 18 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkmanager-connectattachment-natrule.html#cfn-networkmanager-connectattachment-natrule-matchsourcecidr)
    #[formwork(
        name = "MatchSourceCidr", required, min_length = 9, max_length = 18,
        pattern = r"^((25[0-5]|2[0-4][0-9]|[01]?[0-9][0-9]?)\.){3}(25[0-5]|2[0-4][0-9]|[01]?[0-9][0-9]?)/([0-9]|[1-2][0-9]|3[0-2])$",
    )]
    pub match_source_cidr: Prop<String>,
    /// `NatCidr`, required: text, 9 to 18 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkmanager-connectattachment-natrule.html#cfn-networkmanager-connectattachment-natrule-natcidr)
    #[formwork(
        name = "NatCidr", required, min_length = 9, max_length = 18,
        pattern = r"^((25[0-5]|2[0-4][0-9]|[01]?[0-9][0-9]?)\.){3}(25[0-5]|2[0-4][0-9]|[01]?[0-9][0-9]?)/([0-9]|[1-2][0-9]|3[0-2])$",
    )]
    pub nat_cidr: Prop<String>,
    /// `RuleNumber`, required: an integer, 1 to 32766. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkmanager-connectattachment-natrule.html#cfn-networkmanager-connectattachment-natrule-rulenumber)
    #[formwork(name = "RuleNumber", required, min = 1, max = 32766)]
    pub rule_number: Prop<i64>,
}

/// The listed values of some text within `AWS::NetworkManager::ConnectAttachment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Protocol {
    /// `GRE`
    #[formwork(name = "GRE")]
    Gre,
    /// `NO_ENCAP`
    #[formwork(name = "NO_ENCAP")]
    NoEncap,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, at most 10000000 characters.
    #[formwork(name = "Key", required, max_length = 10000000)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 10000000 characters.
    #[formwork(name = "Value", required, max_length = 10000000)]
    pub value: Prop<String>,
}
