// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BillingConductor::PricingRule` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::billing_group::Tag;
pub use super::billing_group::TagBuilder;

/// `AWS::BillingConductor::PricingRule`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-pricingrule.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::BillingConductor::PricingRule",
    reference = kinds::BillingConductorPricingRuleArn,
)]
#[formwork(attributes(
    arn: kinds::BillingConductorPricingRuleArn = "Arn",
    associated_pricing_plan_count: i64 = "AssociatedPricingPlanCount",
    creation_time: i64 = "CreationTime",
    last_modified_time: i64 = "LastModifiedTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::BillingConductorPricingRuleArn = Ref,
    accepts::BillingConductorPricingRuleArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only("BillingEntity", "Operation", "Scope", "Service", "UsageType"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("billingconductor:ListPricingRules", "billingconductor:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct PricingRule {
    /// `BillingEntity`: `BillingEntity`. Variants: `Aws`, `AwsMarketplace`, `Aispl`, `ChinaBeijing`, `ChinaNingxia`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-pricingrule.html#cfn-billingconductor-pricingrule-billingentity)
    #[formwork(name = "BillingEntity")]
    pub billing_entity: Prop<BillingEntity>,
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-pricingrule.html#cfn-billingconductor-pricingrule-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `ModifierPercentage`: a number, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-pricingrule.html#cfn-billingconductor-pricingrule-modifierpercentage)
    #[formwork(name = "ModifierPercentage", min = 0)]
    pub modifier_percentage: Prop<f64>,
    /// `Name`, required: text, 1 to 128 characters, matching `[a-zA-Z0-9_\+=\.\-@]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-pricingrule.html#cfn-billingconductor-pricingrule-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 128,
        pattern = r"[a-zA-Z0-9_\+=\.\-@]+",
    )]
    pub name: Prop<String>,
    /// `Operation`: text, 1 to 256 characters, matching `^\S+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-pricingrule.html#cfn-billingconductor-pricingrule-operation)
    #[formwork(name = "Operation", min_length = 1, max_length = 256, pattern = r"^\S+$")]
    pub operation: Prop<String>,
    /// `Scope`, required: `Scope`. Variants: `Global`, `Service`, `BillingEntity`, `Sku`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-pricingrule.html#cfn-billingconductor-pricingrule-scope)
    #[formwork(name = "Scope", required)]
    pub scope: Prop<Scope>,
    /// `Service`: text, 1 to 128 characters, matching `[a-zA-Z0-9\.\-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-pricingrule.html#cfn-billingconductor-pricingrule-service)
    #[formwork(name = "Service", min_length = 1, max_length = 128, pattern = r"[a-zA-Z0-9\.\-]+")]
    pub service: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-pricingrule.html#cfn-billingconductor-pricingrule-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Tiering`: `Tiering`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-pricingrule.html#cfn-billingconductor-pricingrule-tiering)
    #[formwork(name = "Tiering")]
    pub tiering: Prop<Tiering>,
    /// `Type`, required: `PricingRuleType`. Variants: `Markup`, `Discount`, `Tiering`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-pricingrule.html#cfn-billingconductor-pricingrule-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<PricingRuleType>,
    /// `UsageType`: text, 1 to 256 characters, matching `^\S+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-pricingrule.html#cfn-billingconductor-pricingrule-usagetype)
    #[formwork(name = "UsageType", min_length = 1, max_length = 256, pattern = r"^\S+$")]
    pub usage_type: Prop<String>,
}

/// The listed values of some text within `AWS::BillingConductor::PricingRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BillingEntity {
    /// `AWS`
    #[formwork(name = "AWS")]
    Aws,
    /// "AWS Marketplace"
    #[formwork(name = "AWS Marketplace")]
    AwsMarketplace,
    /// `AISPL`
    #[formwork(name = "AISPL")]
    Aispl,
    /// "China (Beijing)"
    #[formwork(name = "China (Beijing)")]
    ChinaBeijing,
    /// "China (Ningxia)"
    #[formwork(name = "China (Ningxia)")]
    ChinaNingxia,
}

/// An object within `AWS::BillingConductor::PricingRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomTier {
    /// `BeginRangeInclusive`, required: a number, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billingconductor-pricingrule-customtier.html#cfn-billingconductor-pricingrule-customtier-beginrangeinclusive)
    #[formwork(name = "BeginRangeInclusive", required, min = 0)]
    pub begin_range_inclusive: Prop<f64>,
    /// `EndRangeExclusive`: a number, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billingconductor-pricingrule-customtier.html#cfn-billingconductor-pricingrule-customtier-endrangeexclusive)
    #[formwork(name = "EndRangeExclusive", min = 0)]
    pub end_range_exclusive: Prop<f64>,
    /// `RateValue`, required: a number, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billingconductor-pricingrule-customtier.html#cfn-billingconductor-pricingrule-customtier-ratevalue)
    #[formwork(name = "RateValue", required, min = 0)]
    pub rate_value: Prop<f64>,
}

/// An object within `AWS::BillingConductor::PricingRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct FreeTier {
    /// `Activated`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billingconductor-pricingrule-freetier.html#cfn-billingconductor-pricingrule-freetier-activated)
    #[formwork(name = "Activated", required)]
    pub activated: Prop<bool>,
}

/// The listed values of some text within `AWS::BillingConductor::PricingRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PricingRuleType {
    /// `MARKUP`
    #[formwork(name = "MARKUP")]
    Markup,
    /// `DISCOUNT`
    #[formwork(name = "DISCOUNT")]
    Discount,
    /// `TIERING`
    #[formwork(name = "TIERING")]
    Tiering,
}

/// The listed values of some text within `AWS::BillingConductor::PricingRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Scope {
    /// `GLOBAL`
    #[formwork(name = "GLOBAL")]
    Global,
    /// `SERVICE`
    #[formwork(name = "SERVICE")]
    Service,
    /// `BILLING_ENTITY`
    #[formwork(name = "BILLING_ENTITY")]
    BillingEntity,
    /// `SKU`
    #[formwork(name = "SKU")]
    Sku,
}

/// An object within `AWS::BillingConductor::PricingRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct Tiering {
    /// `CustomTiers`: a list, 1 to 10 items; each `CustomTier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billingconductor-pricingrule-tiering.html#cfn-billingconductor-pricingrule-tiering-customtiers)
    #[formwork(name = "CustomTiers", min_items = 1, max_items = 10)]
    pub custom_tiers: Prop<Vec<CustomTier>>,
    /// `FreeTier`: `FreeTier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billingconductor-pricingrule-tiering.html#cfn-billingconductor-pricingrule-tiering-freetier)
    #[formwork(name = "FreeTier")]
    pub free_tier: Prop<FreeTier>,
}
