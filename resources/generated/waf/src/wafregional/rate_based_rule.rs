// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WAFRegional::RateBasedRule` and its property types.

use formwork::{Prop, Property, Resource};

/// `AWS::WAFRegional::RateBasedRule`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-ratebasedrule.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::WAFRegional::RateBasedRule")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    identifier("Id"), create_only("MetricName", "Name", "RateKey"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
)]
#[non_exhaustive]
pub struct RateBasedRule {
    /// `MatchPredicates`: a list; each `Predicate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-ratebasedrule.html#cfn-wafregional-ratebasedrule-matchpredicates)
    #[formwork(name = "MatchPredicates")]
    pub match_predicates: Prop<Vec<Predicate>>,
    /// `MetricName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-ratebasedrule.html#cfn-wafregional-ratebasedrule-metricname)
    #[formwork(name = "MetricName", required)]
    pub metric_name: Prop<String>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-ratebasedrule.html#cfn-wafregional-ratebasedrule-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `RateKey`, required: text. Known values: `IP`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-ratebasedrule.html#cfn-wafregional-ratebasedrule-ratekey)
    #[formwork(name = "RateKey", required)]
    pub rate_key: Prop<String>,
    /// `RateLimit`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-ratebasedrule.html#cfn-wafregional-ratebasedrule-ratelimit)
    #[formwork(name = "RateLimit", required)]
    pub rate_limit: Prop<i64>,
}

/// An object within `AWS::WAFRegional::RateBasedRule` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Predicate {
    /// `DataId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wafregional-ratebasedrule-predicate.html#cfn-wafregional-ratebasedrule-predicate-dataid)
    #[formwork(name = "DataId", required)]
    pub data_id: Prop<String>,
    /// `Negated`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wafregional-ratebasedrule-predicate.html#cfn-wafregional-ratebasedrule-predicate-negated)
    #[formwork(name = "Negated", required)]
    pub negated: Prop<bool>,
    /// `Type`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wafregional-ratebasedrule-predicate.html#cfn-wafregional-ratebasedrule-predicate-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
}
