// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53RecoveryControl::SafetyRule` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::cluster::Tag;
pub use super::cluster::TagBuilder;

/// `AWS::Route53RecoveryControl::SafetyRule`.
///
/// Set at least one of `AssertionRule`, `GatingRule`.
///
/// `Ref` gives its `SafetyRuleArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoverycontrol-safetyrule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53RecoveryControl::SafetyRule", reference = kinds::OtherArn)]
#[formwork(attributes(
    safety_rule_arn: kinds::OtherArn = "SafetyRuleArn",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("SafetyRuleArn"),
    maybe_create_only(
        "AssertionRule/AssertedControls", "ControlPanelArn", "GatingRule/GatingControls",
        "GatingRule/TargetControls", "RuleConfig", "Tags",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "route53-recovery-control-config:DescribeSafetyRule",
        "route53-recovery-control-config:ListTagsForResource",
    ),
)]
#[formwork(at_least_one_of("AssertionRule", "GatingRule"))]
#[non_exhaustive]
pub struct SafetyRule {
    /// `AssertionRule`: `AssertionRule`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoverycontrol-safetyrule.html#cfn-route53recoverycontrol-safetyrule-assertionrule)
    #[formwork(name = "AssertionRule")]
    pub assertion_rule: Prop<AssertionRule>,
    /// `ControlPanelArn`: `Route53RecoveryControlControlPanelArn`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoverycontrol-safetyrule.html#cfn-route53recoverycontrol-safetyrule-controlpanelarn)
    #[formwork(name = "ControlPanelArn")]
    pub control_panel_arn: Prop<accepts::Route53RecoveryControlControlPanelArn>,
    /// `GatingRule`: `GatingRule`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoverycontrol-safetyrule.html#cfn-route53recoverycontrol-safetyrule-gatingrule)
    #[formwork(name = "GatingRule")]
    pub gating_rule: Prop<GatingRule>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoverycontrol-safetyrule.html#cfn-route53recoverycontrol-safetyrule-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `RuleConfig`: `RuleConfig`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoverycontrol-safetyrule.html#cfn-route53recoverycontrol-safetyrule-ruleconfig)
    #[formwork(name = "RuleConfig")]
    pub rule_config: Prop<RuleConfig>,
    /// `Tags`: a list; each `Tag`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoverycontrol-safetyrule.html#cfn-route53recoverycontrol-safetyrule-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Route53RecoveryControl::SafetyRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct AssertionRule {
    /// `AssertedControls`, required: a list; each `Route53RecoveryControlRoutingControlArn`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53recoverycontrol-safetyrule-assertionrule.html#cfn-route53recoverycontrol-safetyrule-assertionrule-assertedcontrols)
    #[formwork(name = "AssertedControls", required)]
    pub asserted_controls: Prop<Vec<accepts::Route53RecoveryControlRoutingControlArn>>,
    /// `WaitPeriodMs`, required: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53recoverycontrol-safetyrule-assertionrule.html#cfn-route53recoverycontrol-safetyrule-assertionrule-waitperiodms)
    #[formwork(name = "WaitPeriodMs", required)]
    pub wait_period_ms: Prop<i64>,
}

/// An object within `AWS::Route53RecoveryControl::SafetyRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct GatingRule {
    /// `GatingControls`, required: a list; each text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53recoverycontrol-safetyrule-gatingrule.html#cfn-route53recoverycontrol-safetyrule-gatingrule-gatingcontrols)
    #[formwork(name = "GatingControls", required)]
    pub gating_controls: Prop<Vec<String>>,
    /// `TargetControls`, required: a list; each text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53recoverycontrol-safetyrule-gatingrule.html#cfn-route53recoverycontrol-safetyrule-gatingrule-targetcontrols)
    #[formwork(name = "TargetControls", required)]
    pub target_controls: Prop<Vec<String>>,
    /// `WaitPeriodMs`, required: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53recoverycontrol-safetyrule-gatingrule.html#cfn-route53recoverycontrol-safetyrule-gatingrule-waitperiodms)
    #[formwork(name = "WaitPeriodMs", required)]
    pub wait_period_ms: Prop<i64>,
}

/// An object within `AWS::Route53RecoveryControl::SafetyRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuleConfig {
    /// `Inverted`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53recoverycontrol-safetyrule-ruleconfig.html#cfn-route53recoverycontrol-safetyrule-ruleconfig-inverted)
    #[formwork(name = "Inverted", required)]
    pub inverted: Prop<bool>,
    /// `Threshold`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53recoverycontrol-safetyrule-ruleconfig.html#cfn-route53recoverycontrol-safetyrule-ruleconfig-threshold)
    #[formwork(name = "Threshold", required)]
    pub threshold: Prop<i64>,
    /// `Type`, required: `RuleType`. Variants: `And`, `Or`, `Atleast`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53recoverycontrol-safetyrule-ruleconfig.html#cfn-route53recoverycontrol-safetyrule-ruleconfig-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<RuleType>,
}

/// The listed values of some text within `AWS::Route53RecoveryControl::SafetyRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleType {
    /// `AND`
    #[formwork(name = "AND")]
    And,
    /// `OR`
    #[formwork(name = "OR")]
    Or,
    /// `ATLEAST`
    #[formwork(name = "ATLEAST")]
    Atleast,
}
