// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::XRay::SamplingRule` and its property types.

use crate::kinds;
use formwork::{AnyArn, Map, Prop, Property, Resource};

pub use super::group::Tag;
pub use super::group::TagBuilder;

/// `AWS::XRay::SamplingRule`.
///
/// `Ref` gives its `RuleARN`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-xray-samplingrule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::XRay::SamplingRule", reference = kinds::OtherArn)]
#[formwork(attributes(
    rule_arn: kinds::OtherArn = "RuleARN",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("RuleARN"), create_only("SamplingRule/Version"),
    read_permissions("xray:GetSamplingRules", "xray:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct SamplingRule {
    /// `RuleName`: text, 1 to 32 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-xray-samplingrule.html#cfn-xray-samplingrule-rulename)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "RuleName", min_length = 1, max_length = 32)]
    pub rule_name: Prop<String>,
    /// `SamplingRule`: `SamplingRuleProperty`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-xray-samplingrule.html#cfn-xray-samplingrule-samplingrule)
    #[formwork(name = "SamplingRule")]
    pub sampling_rule: Prop<SamplingRuleProperty>,
    /// `SamplingRuleRecord`: `SamplingRuleRecord`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-xray-samplingrule.html#cfn-xray-samplingrule-samplingrulerecord)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "SamplingRuleRecord")]
    pub sampling_rule_record: Prop<SamplingRuleRecord>,
    /// `SamplingRuleUpdate`: `SamplingRuleUpdate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-xray-samplingrule.html#cfn-xray-samplingrule-samplingruleupdate)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "SamplingRuleUpdate")]
    pub sampling_rule_update: Prop<SamplingRuleUpdate>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-xray-samplingrule.html#cfn-xray-samplingrule-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::XRay::SamplingRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct SamplingRateBoost {
    /// `CooldownWindowMinutes`, required: an integer, at least 1, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingrateboost.html#cfn-xray-samplingrule-samplingrateboost-cooldownwindowminutes)
    #[formwork(name = "CooldownWindowMinutes", required, min = 1)]
    pub cooldown_window_minutes: Prop<i64>,
    /// `MaxRate`, required: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingrateboost.html#cfn-xray-samplingrule-samplingrateboost-maxrate)
    #[formwork(name = "MaxRate", required, min = 0, max = 1)]
    pub max_rate: Prop<f64>,
}

/// An object within `AWS::XRay::SamplingRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct SamplingRuleProperty {
    /// `Attributes`: a map, keys matching `.{1,}`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingrule.html#cfn-xray-samplingrule-samplingrule-attributes)
    #[formwork(name = "Attributes", key_pattern = ".{1,}")]
    pub attributes: Prop<Map<String>>,
    /// `FixedRate`, required: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingrule.html#cfn-xray-samplingrule-samplingrule-fixedrate)
    #[formwork(name = "FixedRate", required, min = 0, max = 1)]
    pub fixed_rate: Prop<f64>,
    /// `HTTPMethod`, required: text, at most 10 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingrule.html#cfn-xray-samplingrule-samplingrule-httpmethod)
    #[formwork(name = "HTTPMethod", required, max_length = 10)]
    pub http_method: Prop<String>,
    /// `Host`, required: text, at most 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingrule.html#cfn-xray-samplingrule-samplingrule-host)
    #[formwork(name = "Host", required, max_length = 64)]
    pub host: Prop<String>,
    /// `Priority`, required: an integer, 1 to 9999. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingrule.html#cfn-xray-samplingrule-samplingrule-priority)
    #[formwork(name = "Priority", required, min = 1, max = 9999)]
    pub priority: Prop<i64>,
    /// `ReservoirSize`, required: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingrule.html#cfn-xray-samplingrule-samplingrule-reservoirsize)
    #[formwork(name = "ReservoirSize", required, min = 0)]
    pub reservoir_size: Prop<i64>,
    /// `ResourceARN`, required: an ARN, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingrule.html#cfn-xray-samplingrule-samplingrule-resourcearn)
    #[formwork(name = "ResourceARN", required, max_length = 500)]
    pub resource_arn: Prop<AnyArn>,
    /// `RuleARN`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingrule.html#cfn-xray-samplingrule-samplingrule-rulearn)
    #[formwork(name = "RuleARN")]
    pub rule_arn: Prop<String>,
    /// `RuleName`: text, 1 to 32 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingrule.html#cfn-xray-samplingrule-samplingrule-rulename)
    #[formwork(name = "RuleName", min_length = 1, max_length = 32)]
    pub rule_name: Prop<String>,
    /// `SamplingRateBoost`: `SamplingRateBoost`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingrule.html#cfn-xray-samplingrule-samplingrule-samplingrateboost)
    #[formwork(name = "SamplingRateBoost")]
    pub sampling_rate_boost: Prop<SamplingRateBoost>,
    /// `ServiceName`, required: text, at most 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingrule.html#cfn-xray-samplingrule-samplingrule-servicename)
    #[formwork(name = "ServiceName", required, max_length = 64)]
    pub service_name: Prop<String>,
    /// `ServiceType`, required: text, at most 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingrule.html#cfn-xray-samplingrule-samplingrule-servicetype)
    #[formwork(name = "ServiceType", required, max_length = 64)]
    pub service_type: Prop<String>,
    /// `URLPath`, required: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingrule.html#cfn-xray-samplingrule-samplingrule-urlpath)
    #[formwork(name = "URLPath", required, max_length = 128)]
    pub url_path: Prop<String>,
    /// `Version`: an integer, at least 1. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingrule.html#cfn-xray-samplingrule-samplingrule-version)
    #[formwork(name = "Version", min = 1)]
    pub version: Prop<i64>,
}

/// An object within `AWS::XRay::SamplingRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct SamplingRuleRecord {
    /// `CreatedAt`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingrulerecord.html#cfn-xray-samplingrule-samplingrulerecord-createdat)
    #[formwork(name = "CreatedAt")]
    pub created_at: Prop<String>,
    /// `ModifiedAt`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingrulerecord.html#cfn-xray-samplingrule-samplingrulerecord-modifiedat)
    #[formwork(name = "ModifiedAt")]
    pub modified_at: Prop<String>,
    /// `SamplingRule`: `SamplingRuleProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingrulerecord.html#cfn-xray-samplingrule-samplingrulerecord-samplingrule)
    #[formwork(name = "SamplingRule")]
    pub sampling_rule: Prop<SamplingRuleProperty>,
}

/// An object within `AWS::XRay::SamplingRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct SamplingRuleUpdate {
    /// `Attributes`: a map, keys matching `.{1,}`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingruleupdate.html#cfn-xray-samplingrule-samplingruleupdate-attributes)
    #[formwork(name = "Attributes", key_pattern = ".{1,}")]
    pub attributes: Prop<Map<String>>,
    /// `FixedRate`: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingruleupdate.html#cfn-xray-samplingrule-samplingruleupdate-fixedrate)
    #[formwork(name = "FixedRate", min = 0, max = 1)]
    pub fixed_rate: Prop<f64>,
    /// `HTTPMethod`: text, at most 10 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingruleupdate.html#cfn-xray-samplingrule-samplingruleupdate-httpmethod)
    #[formwork(name = "HTTPMethod", max_length = 10)]
    pub http_method: Prop<String>,
    /// `Host`: text, at most 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingruleupdate.html#cfn-xray-samplingrule-samplingruleupdate-host)
    #[formwork(name = "Host", max_length = 64)]
    pub host: Prop<String>,
    /// `Priority`: an integer, 1 to 9999. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingruleupdate.html#cfn-xray-samplingrule-samplingruleupdate-priority)
    #[formwork(name = "Priority", min = 1, max = 9999)]
    pub priority: Prop<i64>,
    /// `ReservoirSize`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingruleupdate.html#cfn-xray-samplingrule-samplingruleupdate-reservoirsize)
    #[formwork(name = "ReservoirSize", min = 0)]
    pub reservoir_size: Prop<i64>,
    /// `ResourceARN`: an ARN, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingruleupdate.html#cfn-xray-samplingrule-samplingruleupdate-resourcearn)
    #[formwork(name = "ResourceARN", max_length = 500)]
    pub resource_arn: Prop<AnyArn>,
    /// `RuleARN`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingruleupdate.html#cfn-xray-samplingrule-samplingruleupdate-rulearn)
    #[formwork(name = "RuleARN")]
    pub rule_arn: Prop<String>,
    /// `RuleName`: text, 1 to 32 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingruleupdate.html#cfn-xray-samplingrule-samplingruleupdate-rulename)
    #[formwork(name = "RuleName", min_length = 1, max_length = 32)]
    pub rule_name: Prop<String>,
    /// `SamplingRateBoost`: `SamplingRateBoost`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingruleupdate.html#cfn-xray-samplingrule-samplingruleupdate-samplingrateboost)
    #[formwork(name = "SamplingRateBoost")]
    pub sampling_rate_boost: Prop<SamplingRateBoost>,
    /// `ServiceName`: text, at most 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingruleupdate.html#cfn-xray-samplingrule-samplingruleupdate-servicename)
    #[formwork(name = "ServiceName", max_length = 64)]
    pub service_name: Prop<String>,
    /// `ServiceType`: text, at most 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingruleupdate.html#cfn-xray-samplingrule-samplingruleupdate-servicetype)
    #[formwork(name = "ServiceType", max_length = 64)]
    pub service_type: Prop<String>,
    /// `URLPath`: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-samplingrule-samplingruleupdate.html#cfn-xray-samplingrule-samplingruleupdate-urlpath)
    #[formwork(name = "URLPath", max_length = 128)]
    pub url_path: Prop<String>,
}
