// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WAF::Rule` and its property types.

use formwork::{Prop, Property, Resource};

/// `AWS::WAF::Rule`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-waf-rule.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::WAF::Rule")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(identifier("Id"), create_only("MetricName", "Name"))]
#[non_exhaustive]
pub struct Rule {
    /// `MetricName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-waf-rule.html#cfn-waf-rule-metricname)
    #[formwork(name = "MetricName", required)]
    pub metric_name: Prop<String>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-waf-rule.html#cfn-waf-rule-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Predicates`: a list without repeats; each `Predicate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-waf-rule.html#cfn-waf-rule-predicates)
    #[formwork(name = "Predicates", unique_items)]
    pub predicates: Prop<Vec<Predicate>>,
}

/// An object within `AWS::WAF::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct Predicate {
    /// `DataId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-waf-rule-predicate.html#cfn-waf-rule-predicate-dataid)
    #[formwork(name = "DataId", required)]
    pub data_id: Prop<String>,
    /// `Negated`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-waf-rule-predicate.html#cfn-waf-rule-predicate-negated)
    #[formwork(name = "Negated", required)]
    pub negated: Prop<bool>,
    /// `Type`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-waf-rule-predicate.html#cfn-waf-rule-predicate-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
}
