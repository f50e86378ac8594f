// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::NetworkAclEntry` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::EC2::NetworkAclEntry`.
///
/// Set exactly one of `Ipv6CidrBlock`, `CidrBlock`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkaclentry.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::NetworkAclEntry")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(identifier("Id"), create_only("Egress", "NetworkAclId", "RuleNumber"))]
#[formwork(exactly_one_of("Ipv6CidrBlock", "CidrBlock"))]
#[non_exhaustive]
pub struct NetworkAclEntry {
    /// `CidrBlock`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkaclentry.html#cfn-ec2-networkaclentry-cidrblock)
    #[formwork(name = "CidrBlock")]
    pub cidr_block: Prop<String>,
    /// `Egress`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkaclentry.html#cfn-ec2-networkaclentry-egress)
    #[formwork(name = "Egress")]
    pub egress: Prop<bool>,
    /// `Icmp`: `Icmp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkaclentry.html#cfn-ec2-networkaclentry-icmp)
    #[formwork(name = "Icmp")]
    pub icmp: Prop<Icmp>,
    /// `Ipv6CidrBlock`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkaclentry.html#cfn-ec2-networkaclentry-ipv6cidrblock)
    #[formwork(name = "Ipv6CidrBlock")]
    pub ipv6_cidr_block: Prop<String>,
    /// `NetworkAclId`, required: `NetworkAclId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkaclentry.html#cfn-ec2-networkaclentry-networkaclid)
    #[formwork(name = "NetworkAclId", required)]
    pub network_acl_id: Prop<accepts::NetworkAclId>,
    /// `PortRange`: `PortRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkaclentry.html#cfn-ec2-networkaclentry-portrange)
    #[formwork(name = "PortRange")]
    pub port_range: Prop<PortRange>,
    /// `Protocol`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkaclentry.html#cfn-ec2-networkaclentry-protocol)
    #[formwork(name = "Protocol", required)]
    pub protocol: Prop<i64>,
    /// `RuleAction`, required: `RuleAction`. Variants: `Allow`, `Deny`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkaclentry.html#cfn-ec2-networkaclentry-ruleaction)
    #[formwork(name = "RuleAction", required)]
    pub rule_action: Prop<RuleAction>,
    /// `RuleNumber`, required: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkaclentry.html#cfn-ec2-networkaclentry-rulenumber)
    #[formwork(name = "RuleNumber", required)]
    pub rule_number: Prop<i64>,
}

/// An object within `AWS::EC2::NetworkAclEntry`.
#[derive(Property)]
#[non_exhaustive]
pub struct Icmp {
    /// `Code`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkaclentry-icmp.html#cfn-ec2-networkaclentry-icmp-code)
    #[formwork(name = "Code")]
    pub code: Prop<i64>,
    /// `Type`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkaclentry-icmp.html#cfn-ec2-networkaclentry-icmp-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<i64>,
}

/// An object within `AWS::EC2::NetworkAclEntry`.
#[derive(Property)]
#[non_exhaustive]
pub struct PortRange {
    /// `From`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkaclentry-portrange.html#cfn-ec2-networkaclentry-portrange-from)
    #[formwork(name = "From")]
    pub from: Prop<i64>,
    /// `To`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkaclentry-portrange.html#cfn-ec2-networkaclentry-portrange-to)
    #[formwork(name = "To")]
    pub to: Prop<i64>,
}

/// The listed values of some text within `AWS::EC2::NetworkAclEntry`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum RuleAction {
    /// `allow`
    #[formwork(name = "allow")]
    Allow,
    /// `deny`
    #[formwork(name = "deny")]
    Deny,
}
