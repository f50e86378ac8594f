// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::TransitGatewayPolicyTableEntry` and its property types.

use crate::accepts;
use formwork::{Prop, Property, Resource};

/// `AWS::EC2::TransitGatewayPolicyTableEntry`.
///
/// A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaypolicytableentry.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::TransitGatewayPolicyTableEntry")]
#[formwork(attributes(
    state: String = "State",
))]
#[formwork(
    delete_then_create, identifier("TransitGatewayPolicyTableId", "PolicyRuleNumber"),
    physical_name("TransitGatewayPolicyTableId", "PolicyRuleNumber"),
    create_only("PolicyRuleNumber", "TransitGatewayPolicyTableId"), absent_from("me-central-1"),
    read_permissions("ec2:GetTransitGatewayPolicyTableEntries"),
)]
#[non_exhaustive]
pub struct TransitGatewayPolicyTableEntry {
    /// `PolicyRule`, required: `TransitGatewayPolicyRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaypolicytableentry.html#cfn-ec2-transitgatewaypolicytableentry-policyrule)
    #[formwork(name = "PolicyRule", required)]
    pub policy_rule: Prop<TransitGatewayPolicyRule>,
    /// `PolicyRuleNumber`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaypolicytableentry.html#cfn-ec2-transitgatewaypolicytableentry-policyrulenumber)
    #[formwork(name = "PolicyRuleNumber", required)]
    pub policy_rule_number: Prop<String>,
    /// `TargetRouteTableId`, required: `RouteTableId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaypolicytableentry.html#cfn-ec2-transitgatewaypolicytableentry-targetroutetableid)
    #[formwork(name = "TargetRouteTableId", required)]
    pub target_route_table_id: Prop<accepts::RouteTableId>,
    /// `TransitGatewayPolicyTableId`, required: `Ec2TransitGatewayPolicyTableId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaypolicytableentry.html#cfn-ec2-transitgatewaypolicytableentry-transitgatewaypolicytableid)
    #[formwork(name = "TransitGatewayPolicyTableId", required)]
    pub transit_gateway_policy_table_id: Prop<accepts::Ec2TransitGatewayPolicyTableId>,
}

/// An object within `AWS::EC2::TransitGatewayPolicyTableEntry`.
#[derive(Property)]
#[non_exhaustive]
pub struct TransitGatewayPolicyRule {
    /// `DestinationCidrBlock`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-transitgatewaypolicytableentry-transitgatewaypolicyrule.html#cfn-ec2-transitgatewaypolicytableentry-transitgatewaypolicyrule-destinationcidrblock)
    #[formwork(name = "DestinationCidrBlock")]
    pub destination_cidr_block: Prop<String>,
    /// `DestinationPortRange`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-transitgatewaypolicytableentry-transitgatewaypolicyrule.html#cfn-ec2-transitgatewaypolicytableentry-transitgatewaypolicyrule-destinationportrange)
    #[formwork(name = "DestinationPortRange")]
    pub destination_port_range: Prop<String>,
    /// `Protocol`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-transitgatewaypolicytableentry-transitgatewaypolicyrule.html#cfn-ec2-transitgatewaypolicytableentry-transitgatewaypolicyrule-protocol)
    #[formwork(name = "Protocol")]
    pub protocol: Prop<String>,
    /// `SourceCidrBlock`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-transitgatewaypolicytableentry-transitgatewaypolicyrule.html#cfn-ec2-transitgatewaypolicytableentry-transitgatewaypolicyrule-sourcecidrblock)
    #[formwork(name = "SourceCidrBlock")]
    pub source_cidr_block: Prop<String>,
    /// `SourcePortRange`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-transitgatewaypolicytableentry-transitgatewaypolicyrule.html#cfn-ec2-transitgatewaypolicytableentry-transitgatewaypolicyrule-sourceportrange)
    #[formwork(name = "SourcePortRange")]
    pub source_port_range: Prop<String>,
}
