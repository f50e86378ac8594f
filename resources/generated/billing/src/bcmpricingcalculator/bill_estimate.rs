// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BcmPricingCalculator::BillEstimate` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

/// `AWS::BcmPricingCalculator::BillEstimate`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcmpricingcalculator-billestimate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BcmPricingCalculator::BillEstimate", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    bill_interval: Json = "BillInterval",
    cost_category_group_sharing_preference_arn: String = "CostCategoryGroupSharingPreferenceArn",
    cost_category_group_sharing_preference_effective_date: String = "CostCategoryGroupSharingPreferenceEffectiveDate",
    created_at: String = "CreatedAt",
    group_sharing_preference: String = "GroupSharingPreference",
    id: kinds::OtherId = "Id",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), create_only("BillScenarioId"),
    write_only("BillScenarioId"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions(
        "bcm-pricing-calculator:GetBillEstimate", "bcm-pricing-calculator:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct BillEstimate {
    /// `BillScenarioId`: `BcmPricingCalculatorBillScenarioId`, exactly 36 characters, matching `^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcmpricingcalculator-billestimate.html#cfn-bcmpricingcalculator-billestimate-billscenarioid)
    #[formwork(
        name = "BillScenarioId", min_length = 36, max_length = 36,
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub bill_scenario_id: Prop<accepts::BcmPricingCalculatorBillScenarioId>,
    /// `ExpiresAt`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcmpricingcalculator-billestimate.html#cfn-bcmpricingcalculator-billestimate-expiresat)
    #[formwork(name = "ExpiresAt")]
    pub expires_at: Prop<String>,
    /// `Name`, required: text, at most 64 characters, matching `^[a-zA-Z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcmpricingcalculator-billestimate.html#cfn-bcmpricingcalculator-billestimate-name)
    #[formwork(name = "Name", required, max_length = 64, pattern = "^[a-zA-Z0-9-]+$")]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcmpricingcalculator-billestimate.html#cfn-bcmpricingcalculator-billestimate-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
