// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudWatch::InsightRule` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::access_grant::Tag;
pub use super::access_grant::TagBuilder;

/// `AWS::CloudWatch::InsightRule`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-insightrule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudWatch::InsightRule", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    rule_name: kinds::OtherId = "RuleName",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("RuleName"), create_only("RuleName"),
    read_permissions("cloudwatch:DescribeInsightRules", "cloudwatch:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct InsightRule {
    /// `ApplyOnTransformedLogs`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-insightrule.html#cfn-cloudwatch-insightrule-applyontransformedlogs)
    #[formwork(name = "ApplyOnTransformedLogs")]
    pub apply_on_transformed_logs: Prop<bool>,
    /// `RuleBody`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-insightrule.html#cfn-cloudwatch-insightrule-rulebody)
    #[formwork(name = "RuleBody", required)]
    pub rule_body: Prop<String>,
    /// `RuleName`, required: text, 1 to 128 characters, matching `^[\x20-\x7E]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-insightrule.html#cfn-cloudwatch-insightrule-rulename)
    #[formwork(name = "RuleName", required, min_length = 1, max_length = 128, pattern = r"^[\x20-\x7E]+$")]
    pub rule_name: Prop<String>,
    /// `RuleState`, required: `RuleState`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-insightrule.html#cfn-cloudwatch-insightrule-rulestate)
    #[formwork(name = "RuleState", required)]
    pub rule_state: Prop<RuleState>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-insightrule.html#cfn-cloudwatch-insightrule-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::CloudWatch::InsightRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleState {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}
