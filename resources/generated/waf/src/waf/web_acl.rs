// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WAF::WebACL` and its property types.

use formwork::{Prop, Property, Resource};

/// `AWS::WAF::WebACL`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-waf-webacl.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::WAF::WebACL")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(identifier("Id"), create_only("MetricName", "Name"))]
#[non_exhaustive]
pub struct WebAcl {
    /// `DefaultAction`, required: `WafAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-waf-webacl.html#cfn-waf-webacl-defaultaction)
    #[formwork(name = "DefaultAction", required)]
    pub default_action: Prop<WafAction>,
    /// `MetricName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-waf-webacl.html#cfn-waf-webacl-metricname)
    #[formwork(name = "MetricName", required)]
    pub metric_name: Prop<String>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-waf-webacl.html#cfn-waf-webacl-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Rules`: a list without repeats; each `ActivatedRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-waf-webacl.html#cfn-waf-webacl-rules)
    #[formwork(name = "Rules", unique_items)]
    pub rules: Prop<Vec<ActivatedRule>>,
}

/// An object within `AWS::WAF::WebACL`.
#[derive(Property)]
#[non_exhaustive]
pub struct ActivatedRule {
    /// `Action`: `WafAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-waf-webacl-activatedrule.html#cfn-waf-webacl-activatedrule-action)
    #[formwork(name = "Action")]
    pub action: Prop<WafAction>,
    /// `Priority`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-waf-webacl-activatedrule.html#cfn-waf-webacl-activatedrule-priority)
    #[formwork(name = "Priority", required)]
    pub priority: Prop<i64>,
    /// `RuleId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-waf-webacl-activatedrule.html#cfn-waf-webacl-activatedrule-ruleid)
    #[formwork(name = "RuleId", required)]
    pub rule_id: Prop<String>,
}

/// An object within `AWS::WAF::WebACL`.
#[derive(Property)]
#[non_exhaustive]
pub struct WafAction {
    /// `Type`, required: text. Known values: `ALLOW`, `BLOCK`, `COUNT`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-waf-webacl-wafaction.html#cfn-waf-webacl-wafaction-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
}
