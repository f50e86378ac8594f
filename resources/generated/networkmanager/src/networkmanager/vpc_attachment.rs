// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkManager::VpcAttachment` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

pub use super::connect_attachment::NatGatewaySupport;
pub use super::connect_attachment::NatRule;
pub use super::connect_attachment::NatRuleBuilder;
pub use super::connect_attachment::Tag;
pub use super::connect_attachment::TagBuilder;

/// `AWS::NetworkManager::VpcAttachment`.
///
/// `Ref` gives its `AttachmentId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-vpcattachment.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::NetworkManager::VpcAttachment",
    reference = kinds::NetworkManagerVpcAttachmentId,
)]
#[formwork(attributes(
    attachment_id: kinds::NetworkManagerVpcAttachmentId = "AttachmentId",
    attachment_policy_rule_number: i64 = "AttachmentPolicyRuleNumber",
    attachment_type: String = "AttachmentType",
    core_network_arn: String = "CoreNetworkArn",
    created_at: String = "CreatedAt",
    edge_location: String = "EdgeLocation",
    last_modification_errors: Vec<String> = "LastModificationErrors",
    nat_system_route_support: bool = "NatSystemRouteSupport",
    network_function_group_name: String = "NetworkFunctionGroupName",
    owner_account_id: kinds::AccountId = "OwnerAccountId",
    proposed_network_function_group_change: Json = "ProposedNetworkFunctionGroupChange",
    proposed_segment_change: Json = "ProposedSegmentChange",
    resource_arn: String = "ResourceArn",
    segment_name: String = "SegmentName",
    state: String = "State",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    kinds::NetworkManagerVpcAttachmentId = Ref,
    accepts::NetworkManagerConnectAttachmentIdOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("AttachmentId"), physical_name("CoreNetworkId", "VpcArn"),
    create_only("CoreNetworkId", "VpcArn"), write_only("NatGatewayRules", "RoutingPolicyLabel"),
    absent_from("ap-east-1", "cn-north-1", "cn-northwest-1", "mx-central-1"),
    read_permissions("networkmanager:GetVpcAttachment"),
)]
#[non_exhaustive]
pub struct VpcAttachment {
    /// `CoreNetworkId`, required: `NetworkManagerCoreNetworkId`, at most 50 characters, matching `^core-network-([0-9a-f]{8,17})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-vpcattachment.html#cfn-networkmanager-vpcattachment-corenetworkid)
    #[formwork(
        name = "CoreNetworkId", required, max_length = 50,
        pattern = "^core-network-([0-9a-f]{8,17})$",
    )]
    pub core_network_id: Prop<accepts::NetworkManagerCoreNetworkId>,
    /// `NatGatewayRules`: a list without repeats, at most 50 items; each `NatRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-vpcattachment.html#cfn-networkmanager-vpcattachment-natgatewayrules)
    #[formwork(name = "NatGatewayRules", max_items = 50, unique_items)]
    pub nat_gateway_rules: Prop<Vec<NatRule>>,
    /// `NatGatewaySupport`: `NatGatewaySupport`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-vpcattachment.html#cfn-networkmanager-vpcattachment-natgatewaysupport)
    #[formwork(name = "NatGatewaySupport")]
    pub nat_gateway_support: Prop<NatGatewaySupport>,
    /// `Options`: `VpcOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-vpcattachment.html#cfn-networkmanager-vpcattachment-options)
    #[formwork(name = "Options")]
    pub options: Prop<VpcOptions>,
    /// `RoutingPolicyLabel`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-vpcattachment.html#cfn-networkmanager-vpcattachment-routingpolicylabel)
    #[formwork(name = "RoutingPolicyLabel", max_length = 256)]
    pub routing_policy_label: Prop<String>,
    /// `SubnetArns`, required: a list; each an ARN, at most 500 characters, matching `^arn:[^:]{1,63}:ec2:[^:]{0,63}:[^:]{0,63}:subnet\/subnet-[0-9a-f]{8,17}$|^$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-vpcattachment.html#cfn-networkmanager-vpcattachment-subnetarns)
    #[formwork(
        name = "SubnetArns", required,
        items(max_length = 500, pattern = r"^arn:[^:]{1,63}:ec2:[^:]{0,63}:[^:]{0,63}:subnet\/subnet-[0-9a-f]{8,17}$|^$"),
    )]
    pub subnet_arns: Prop<Vec<AnyArn>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-vpcattachment.html#cfn-networkmanager-vpcattachment-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcArn`, required: an ARN, at most 500 characters, matching `^arn:[^:]{1,63}:ec2:[^:]{0,63}:[^:]{0,63}:vpc\/vpc-[0-9a-f]{8,17}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-vpcattachment.html#cfn-networkmanager-vpcattachment-vpcarn)
    #[formwork(
        name = "VpcArn", required, max_length = 500,
        pattern = r"^arn:[^:]{1,63}:ec2:[^:]{0,63}:[^:]{0,63}:vpc\/vpc-[0-9a-f]{8,17}$",
    )]
    pub vpc_arn: Prop<AnyArn>,
}

/// An object within `AWS::NetworkManager::VpcAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcOptions {
    /// `ApplianceModeSupport`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkmanager-vpcattachment-vpcoptions.html#cfn-networkmanager-vpcattachment-vpcoptions-appliancemodesupport)
    #[formwork(name = "ApplianceModeSupport")]
    pub appliance_mode_support: Prop<bool>,
    /// `DnsSupport`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkmanager-vpcattachment-vpcoptions.html#cfn-networkmanager-vpcattachment-vpcoptions-dnssupport)
    #[formwork(name = "DnsSupport")]
    pub dns_support: Prop<bool>,
    /// `Ipv6Support`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkmanager-vpcattachment-vpcoptions.html#cfn-networkmanager-vpcattachment-vpcoptions-ipv6support)
    #[formwork(name = "Ipv6Support")]
    pub ipv6_support: Prop<bool>,
    /// `SecurityGroupReferencingSupport`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkmanager-vpcattachment-vpcoptions.html#cfn-networkmanager-vpcattachment-vpcoptions-securitygroupreferencingsupport)
    #[formwork(name = "SecurityGroupReferencingSupport")]
    pub security_group_referencing_support: Prop<bool>,
}
