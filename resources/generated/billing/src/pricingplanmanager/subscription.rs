// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::PricingPlanManager::Subscription` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::PricingPlanManager::Subscription`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pricingplanmanager-subscription.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::PricingPlanManager::Subscription", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    current_plan_tier: String = "CurrentPlanTier",
    status: String = "Status",
    status_reason: String = "StatusReason",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), create_only("PlanFamily"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("pricingplanmanager:GetSubscription"),
)]
#[non_exhaustive]
pub struct Subscription {
    /// `PlanFamily`, required: `PlanFamily`. Variants: `CloudFront`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pricingplanmanager-subscription.html#cfn-pricingplanmanager-subscription-planfamily)
    #[formwork(name = "PlanFamily", required)]
    pub plan_family: Prop<PlanFamily>,
    /// `PlanTier`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pricingplanmanager-subscription.html#cfn-pricingplanmanager-subscription-plantier)
    #[formwork(name = "PlanTier", required)]
    pub plan_tier: Prop<String>,
    /// `ResourceArns`, required: a list, 1 to 10 items; each an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pricingplanmanager-subscription.html#cfn-pricingplanmanager-subscription-resourcearns)
    #[formwork(name = "ResourceArns", required, min_items = 1, max_items = 10)]
    pub resource_arns: Prop<Vec<AnyArn>>,
    /// `UsageLevel`: `UsageLevel`. Variants: `Default`, `CfPremiumL2`, `CfPremiumL3`, `CfPremiumL4`, `CfPremiumL5`, `CfPremiumL6`, `CfPremiumL7`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pricingplanmanager-subscription.html#cfn-pricingplanmanager-subscription-usagelevel)
    #[formwork(name = "UsageLevel")]
    pub usage_level: Prop<UsageLevel>,
}

/// The listed values of some text within `AWS::PricingPlanManager::Subscription`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PlanFamily {
    /// `CloudFront`
    #[formwork(name = "CloudFront")]
    CloudFront,
}

/// The listed values of some text within `AWS::PricingPlanManager::Subscription`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UsageLevel {
    /// `DEFAULT`
    #[formwork(name = "DEFAULT")]
    Default,
    /// `CF_PREMIUM_L2`
    #[formwork(name = "CF_PREMIUM_L2")]
    CfPremiumL2,
    /// `CF_PREMIUM_L3`
    #[formwork(name = "CF_PREMIUM_L3")]
    CfPremiumL3,
    /// `CF_PREMIUM_L4`
    #[formwork(name = "CF_PREMIUM_L4")]
    CfPremiumL4,
    /// `CF_PREMIUM_L5`
    #[formwork(name = "CF_PREMIUM_L5")]
    CfPremiumL5,
    /// `CF_PREMIUM_L6`
    #[formwork(name = "CF_PREMIUM_L6")]
    CfPremiumL6,
    /// `CF_PREMIUM_L7`
    #[formwork(name = "CF_PREMIUM_L7")]
    CfPremiumL7,
}
