// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WAFRegional::WebACL` and its property types.

use formwork::{Prop, Property, Resource};

/// `AWS::WAFRegional::WebACL`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-webacl.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::WAFRegional::WebACL")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    identifier("Id"), create_only("MetricName", "Name"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
)]
#[non_exhaustive]
pub struct WebAcl {
    /// `DefaultAction`, required: `Action`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-webacl.html#cfn-wafregional-webacl-defaultaction)
    #[formwork(name = "DefaultAction", required)]
    pub default_action: Prop<Action>,
    /// `MetricName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-webacl.html#cfn-wafregional-webacl-metricname)
    #[formwork(name = "MetricName", required)]
    pub metric_name: Prop<String>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-webacl.html#cfn-wafregional-webacl-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Rules`: a list; each `Rule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-webacl.html#cfn-wafregional-webacl-rules)
    #[formwork(name = "Rules")]
    pub rules: Prop<Vec<Rule>>,
}

/// An object within `AWS::WAFRegional::WebACL`.
#[derive(Property)]
#[non_exhaustive]
pub struct Action {
    /// `Type`, required: text. Known values: `ALLOW`, `BLOCK`, `COUNT`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wafregional-webacl-action.html#cfn-wafregional-webacl-action-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
}

/// An object within `AWS::WAFRegional::WebACL`.
#[derive(Property)]
#[non_exhaustive]
pub struct Rule {
    /// `Action`, required: `Action`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wafregional-webacl-rule.html#cfn-wafregional-webacl-rule-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<Action>,
    /// `Priority`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wafregional-webacl-rule.html#cfn-wafregional-webacl-rule-priority)
    #[formwork(name = "Priority", required)]
    pub priority: Prop<i64>,
    /// `RuleId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wafregional-webacl-rule.html#cfn-wafregional-webacl-rule-ruleid)
    #[formwork(name = "RuleId", required)]
    pub rule_id: Prop<String>,
}
