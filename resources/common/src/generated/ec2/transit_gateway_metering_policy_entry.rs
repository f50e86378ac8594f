// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::TransitGatewayMeteringPolicyEntry` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Resource};

/// `AWS::EC2::TransitGatewayMeteringPolicyEntry`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymeteringpolicyentry.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::TransitGatewayMeteringPolicyEntry")]
#[formwork(attributes(
    state: String = "State",
    update_effective_at: String = "UpdateEffectiveAt",
))]
#[formwork(
    identifier("TransitGatewayMeteringPolicyId", "PolicyRuleNumber"),
    physical_name("TransitGatewayMeteringPolicyId", "PolicyRuleNumber"),
    create_only(
        "DestinationCidrBlock", "DestinationPortRange", "DestinationTransitGatewayAttachmentId",
        "DestinationTransitGatewayAttachmentType", "MeteredAccount", "PolicyRuleNumber", "Protocol",
        "SourceCidrBlock", "SourcePortRange", "SourceTransitGatewayAttachmentId",
        "SourceTransitGatewayAttachmentType", "TransitGatewayMeteringPolicyId",
    ),
    read_permissions("ec2:GetTransitGatewayMeteringPolicyEntries"),
)]
#[non_exhaustive]
pub struct TransitGatewayMeteringPolicyEntry {
    /// `DestinationCidrBlock`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymeteringpolicyentry.html#cfn-ec2-transitgatewaymeteringpolicyentry-destinationcidrblock)
    #[formwork(name = "DestinationCidrBlock")]
    pub destination_cidr_block: Prop<String>,
    /// `DestinationPortRange`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymeteringpolicyentry.html#cfn-ec2-transitgatewaymeteringpolicyentry-destinationportrange)
    #[formwork(name = "DestinationPortRange")]
    pub destination_port_range: Prop<String>,
    /// `DestinationTransitGatewayAttachmentId`: `Ec2TransitGatewayAttachmentId` or `Ec2TransitGatewayVpcAttachmentId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymeteringpolicyentry.html#cfn-ec2-transitgatewaymeteringpolicyentry-destinationtransitgatewayattachmentid)
    #[formwork(name = "DestinationTransitGatewayAttachmentId")]
    pub destination_transit_gateway_attachment_id: Prop<accepts::Ec2TransitGatewayAttachmentIdOrSimilar>,
    /// `DestinationTransitGatewayAttachmentType`: `TransitGatewayAttachmentResourceType`. Variants: `Vpc`, `Vpn`, `DirectConnectGateway`, `Peering`, `NetworkFunction`, `VpnConcentrator`, `ClientVpn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymeteringpolicyentry.html#cfn-ec2-transitgatewaymeteringpolicyentry-destinationtransitgatewayattachmenttype)
    #[formwork(name = "DestinationTransitGatewayAttachmentType")]
    pub destination_transit_gateway_attachment_type: Prop<TransitGatewayAttachmentResourceType>,
    /// `MeteredAccount`, required: `TransitGatewayMeteringPayerType`. Variants: `SourceAttachmentOwner`, `DestinationAttachmentOwner`, `TransitGatewayOwner`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymeteringpolicyentry.html#cfn-ec2-transitgatewaymeteringpolicyentry-meteredaccount)
    #[formwork(name = "MeteredAccount", required)]
    pub metered_account: Prop<TransitGatewayMeteringPayerType>,
    /// `PolicyRuleNumber`, required: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymeteringpolicyentry.html#cfn-ec2-transitgatewaymeteringpolicyentry-policyrulenumber)
    #[formwork(name = "PolicyRuleNumber", required)]
    pub policy_rule_number: Prop<i64>,
    /// `Protocol`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymeteringpolicyentry.html#cfn-ec2-transitgatewaymeteringpolicyentry-protocol)
    #[formwork(name = "Protocol")]
    pub protocol: Prop<String>,
    /// `SourceCidrBlock`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymeteringpolicyentry.html#cfn-ec2-transitgatewaymeteringpolicyentry-sourcecidrblock)
    #[formwork(name = "SourceCidrBlock")]
    pub source_cidr_block: Prop<String>,
    /// `SourcePortRange`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymeteringpolicyentry.html#cfn-ec2-transitgatewaymeteringpolicyentry-sourceportrange)
    #[formwork(name = "SourcePortRange")]
    pub source_port_range: Prop<String>,
    /// `SourceTransitGatewayAttachmentId`: `Ec2TransitGatewayAttachmentId` or `Ec2TransitGatewayVpcAttachmentId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymeteringpolicyentry.html#cfn-ec2-transitgatewaymeteringpolicyentry-sourcetransitgatewayattachmentid)
    #[formwork(name = "SourceTransitGatewayAttachmentId")]
    pub source_transit_gateway_attachment_id: Prop<accepts::Ec2TransitGatewayAttachmentIdOrSimilar>,
    /// `SourceTransitGatewayAttachmentType`: `TransitGatewayAttachmentResourceType`. Variants: `Vpc`, `Vpn`, `DirectConnectGateway`, `Peering`, `NetworkFunction`, `VpnConcentrator`, `ClientVpn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymeteringpolicyentry.html#cfn-ec2-transitgatewaymeteringpolicyentry-sourcetransitgatewayattachmenttype)
    #[formwork(name = "SourceTransitGatewayAttachmentType")]
    pub source_transit_gateway_attachment_type: Prop<TransitGatewayAttachmentResourceType>,
    /// `TransitGatewayMeteringPolicyId`, required: `Ec2TransitGatewayMeteringPolicyId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymeteringpolicyentry.html#cfn-ec2-transitgatewaymeteringpolicyentry-transitgatewaymeteringpolicyid)
    #[formwork(name = "TransitGatewayMeteringPolicyId", required)]
    pub transit_gateway_metering_policy_id: Prop<accepts::Ec2TransitGatewayMeteringPolicyId>,
}

/// The listed values of some text within `AWS::EC2::TransitGatewayMeteringPolicyEntry`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TransitGatewayAttachmentResourceType {
    /// `vpc`
    #[formwork(name = "vpc")]
    Vpc,
    /// `vpn`
    #[formwork(name = "vpn")]
    Vpn,
    /// `direct-connect-gateway`
    #[formwork(name = "direct-connect-gateway")]
    DirectConnectGateway,
    /// `peering`
    #[formwork(name = "peering")]
    Peering,
    /// `network-function`
    #[formwork(name = "network-function")]
    NetworkFunction,
    /// `vpn-concentrator`
    #[formwork(name = "vpn-concentrator")]
    VpnConcentrator,
    /// `client-vpn`
    #[formwork(name = "client-vpn")]
    ClientVpn,
}

/// The listed values of some text within `AWS::EC2::TransitGatewayMeteringPolicyEntry`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TransitGatewayMeteringPayerType {
    /// `source-attachment-owner`
    #[formwork(name = "source-attachment-owner")]
    SourceAttachmentOwner,
    /// `destination-attachment-owner`
    #[formwork(name = "destination-attachment-owner")]
    DestinationAttachmentOwner,
    /// `transit-gateway-owner`
    #[formwork(name = "transit-gateway-owner")]
    TransitGatewayOwner,
}
