// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BillingConductor::PricingPlan` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::billing_group::Tag;
pub use super::billing_group::TagBuilder;

/// `AWS::BillingConductor::PricingPlan`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-pricingplan.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::BillingConductor::PricingPlan",
    reference = kinds::BillingConductorPricingPlanArn,
)]
#[formwork(attributes(
    arn: kinds::BillingConductorPricingPlanArn = "Arn",
    creation_time: i64 = "CreationTime",
    last_modified_time: i64 = "LastModifiedTime",
    size: i64 = "Size",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::BillingConductorPricingPlanArn = Ref,
    accepts::BillingConductorPricingPlanArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions(
        "billingconductor:ListPricingPlans", "billingconductor:ListPricingRulesAssociatedToPricingPlan",
        "billingconductor:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct PricingPlan {
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-pricingplan.html#cfn-billingconductor-pricingplan-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters, matching `[a-zA-Z0-9_\+=\.\-@]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-pricingplan.html#cfn-billingconductor-pricingplan-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 128,
        pattern = r"[a-zA-Z0-9_\+=\.\-@]+",
    )]
    pub name: Prop<String>,
    /// `PricingRuleArns`: a list, at most 30 items; each `BillingConductorPricingRuleArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-pricingplan.html#cfn-billingconductor-pricingplan-pricingrulearns)
    #[formwork(
        name = "PricingRuleArns", max_items = 30,
        items(pattern = r"arn:(?:aws(-cn)?|aws[a-z\-]*):billingconductor::[0-9]{12}:pricingrule/[a-zA-Z0-9]{10}"),
    )]
    pub pricing_rule_arns: Prop<Vec<accepts::BillingConductorPricingRuleArn>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-pricingplan.html#cfn-billingconductor-pricingplan-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
