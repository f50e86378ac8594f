// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BcmPricingCalculator::WorkloadEstimate` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::bill_estimate::Tag;
pub use super::bill_estimate::TagBuilder;

/// `AWS::BcmPricingCalculator::WorkloadEstimate`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcmpricingcalculator-workloadestimate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BcmPricingCalculator::WorkloadEstimate", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    cost_currency: String = "CostCurrency",
    created_at: String = "CreatedAt",
    failure_message: String = "FailureMessage",
    id: kinds::OtherId = "Id",
    rate_timestamp: String = "RateTimestamp",
    status: String = "Status",
    total_cost: f64 = "TotalCost",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), create_only("RateType"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions(
        "bcm-pricing-calculator:GetWorkloadEstimate", "bcm-pricing-calculator:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct WorkloadEstimate {
    /// `ExpiresAt`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcmpricingcalculator-workloadestimate.html#cfn-bcmpricingcalculator-workloadestimate-expiresat)
    #[formwork(name = "ExpiresAt")]
    pub expires_at: Prop<String>,
    /// `Name`, required: text, at most 64 characters, matching `^[a-zA-Z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcmpricingcalculator-workloadestimate.html#cfn-bcmpricingcalculator-workloadestimate-name)
    #[formwork(name = "Name", required, max_length = 64, pattern = "^[a-zA-Z0-9-]+$")]
    pub name: Prop<String>,
    /// `RateType`: `WorkloadEstimateRateType`. Variants: `BeforeDiscounts`, `AfterDiscounts`, `AfterDiscountsAndCommitments`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcmpricingcalculator-workloadestimate.html#cfn-bcmpricingcalculator-workloadestimate-ratetype)
    #[formwork(name = "RateType")]
    pub rate_type: Prop<WorkloadEstimateRateType>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcmpricingcalculator-workloadestimate.html#cfn-bcmpricingcalculator-workloadestimate-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::BcmPricingCalculator::WorkloadEstimate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum WorkloadEstimateRateType {
    /// `BEFORE_DISCOUNTS`
    #[formwork(name = "BEFORE_DISCOUNTS")]
    BeforeDiscounts,
    /// `AFTER_DISCOUNTS`
    #[formwork(name = "AFTER_DISCOUNTS")]
    AfterDiscounts,
    /// `AFTER_DISCOUNTS_AND_COMMITMENTS`
    #[formwork(name = "AFTER_DISCOUNTS_AND_COMMITMENTS")]
    AfterDiscountsAndCommitments,
}
