// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::TrafficMirrorFilterRule` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::TrafficMirrorFilterRule`.
///
/// `Ref` gives its `TrafficMirrorFilterRuleId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorfilterrule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::TrafficMirrorFilterRule", reference = kinds::OtherId)]
#[formwork(attributes(
    traffic_mirror_filter_rule_id: kinds::OtherId = "TrafficMirrorFilterRuleId",
))]
#[formwork(
    tags = "Tags", identifier("TrafficMirrorFilterRuleId"), create_only("TrafficMirrorFilterId"),
    read_permissions("ec2:DescribeTrafficMirrorFilterRules"),
)]
#[non_exhaustive]
pub struct TrafficMirrorFilterRule {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorfilterrule.html#cfn-ec2-trafficmirrorfilterrule-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `DestinationCidrBlock`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorfilterrule.html#cfn-ec2-trafficmirrorfilterrule-destinationcidrblock)
    #[formwork(name = "DestinationCidrBlock", required)]
    pub destination_cidr_block: Prop<String>,
    /// `DestinationPortRange`: `TrafficMirrorPortRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorfilterrule.html#cfn-ec2-trafficmirrorfilterrule-destinationportrange)
    #[formwork(name = "DestinationPortRange")]
    pub destination_port_range: Prop<TrafficMirrorPortRange>,
    /// `Protocol`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorfilterrule.html#cfn-ec2-trafficmirrorfilterrule-protocol)
    #[formwork(name = "Protocol")]
    pub protocol: Prop<i64>,
    /// `RuleAction`, required: `TrafficMirrorRuleAction`. Variants: `Accept`, `Reject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorfilterrule.html#cfn-ec2-trafficmirrorfilterrule-ruleaction)
    #[formwork(name = "RuleAction", required)]
    pub rule_action: Prop<TrafficMirrorRuleAction>,
    /// `RuleNumber`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorfilterrule.html#cfn-ec2-trafficmirrorfilterrule-rulenumber)
    #[formwork(name = "RuleNumber", required)]
    pub rule_number: Prop<i64>,
    /// `SourceCidrBlock`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorfilterrule.html#cfn-ec2-trafficmirrorfilterrule-sourcecidrblock)
    #[formwork(name = "SourceCidrBlock", required)]
    pub source_cidr_block: Prop<String>,
    /// `SourcePortRange`: `TrafficMirrorPortRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorfilterrule.html#cfn-ec2-trafficmirrorfilterrule-sourceportrange)
    #[formwork(name = "SourcePortRange")]
    pub source_port_range: Prop<TrafficMirrorPortRange>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorfilterrule.html#cfn-ec2-trafficmirrorfilterrule-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TrafficDirection`, required: `TrafficDirection`. Variants: `Egress`, `Ingress`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorfilterrule.html#cfn-ec2-trafficmirrorfilterrule-trafficdirection)
    #[formwork(name = "TrafficDirection", required)]
    pub traffic_direction: Prop<TrafficDirection>,
    /// `TrafficMirrorFilterId`, required: `Ec2TrafficMirrorFilterId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorfilterrule.html#cfn-ec2-trafficmirrorfilterrule-trafficmirrorfilterid)
    #[formwork(name = "TrafficMirrorFilterId", required)]
    pub traffic_mirror_filter_id: Prop<accepts::Ec2TrafficMirrorFilterId>,
}

/// The listed values of some text within `AWS::EC2::TrafficMirrorFilterRule`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum TrafficDirection {
    /// `egress`
    #[formwork(name = "egress")]
    Egress,
    /// `ingress`
    #[formwork(name = "ingress")]
    Ingress,
}

/// An object within `AWS::EC2::TrafficMirrorFilterRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrafficMirrorPortRange {
    /// `FromPort`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-trafficmirrorfilterrule-trafficmirrorportrange.html#cfn-ec2-trafficmirrorfilterrule-trafficmirrorportrange-fromport)
    #[formwork(name = "FromPort", required)]
    pub from_port: Prop<i64>,
    /// `ToPort`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-trafficmirrorfilterrule-trafficmirrorportrange.html#cfn-ec2-trafficmirrorfilterrule-trafficmirrorportrange-toport)
    #[formwork(name = "ToPort", required)]
    pub to_port: Prop<i64>,
}

/// The listed values of some text within `AWS::EC2::TrafficMirrorFilterRule`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum TrafficMirrorRuleAction {
    /// `accept`
    #[formwork(name = "accept")]
    Accept,
    /// `reject`
    #[formwork(name = "reject")]
    Reject,
}
