// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WAFRegional::Rule` and its property types.

use formwork::{Prop, Resource};

pub use super::rate_based_rule::Predicate;
pub use super::rate_based_rule::PredicateBuilder;

/// `AWS::WAFRegional::Rule`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-rule.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::WAFRegional::Rule")]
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
pub struct Rule {
    /// `MetricName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-rule.html#cfn-wafregional-rule-metricname)
    #[formwork(name = "MetricName", required)]
    pub metric_name: Prop<String>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-rule.html#cfn-wafregional-rule-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Predicates`: a list; each `Predicate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-rule.html#cfn-wafregional-rule-predicates)
    #[formwork(name = "Predicates")]
    pub predicates: Prop<Vec<Predicate>>,
}
