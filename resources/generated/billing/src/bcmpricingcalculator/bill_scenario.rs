// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BcmPricingCalculator::BillScenario` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Resource};

pub use super::bill_estimate::Tag;
pub use super::bill_estimate::TagBuilder;

/// `AWS::BcmPricingCalculator::BillScenario`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcmpricingcalculator-billscenario.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BcmPricingCalculator::BillScenario", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    bill_interval: Json = "BillInterval",
    created_at: String = "CreatedAt",
    failure_message: String = "FailureMessage",
    id: kinds::BcmPricingCalculatorBillScenarioId = "Id",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::BcmPricingCalculatorBillScenarioId = "Id",
    accepts::BcmPricingCalculatorBillScenarioId = "Id",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions(
        "bcm-pricing-calculator:GetBillScenario", "bcm-pricing-calculator:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct BillScenario {
    /// `CostCategoryGroupSharingPreferenceArn`: `CeCostCategoryArn`, 20 to 2048 characters, matching `^arn:aws[a-z-]*:ce::[0-9]{12}:costcategory/[a-f0-9-]{36}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcmpricingcalculator-billscenario.html#cfn-bcmpricingcalculator-billscenario-costcategorygroupsharingpreferencearn)
    #[formwork(
        name = "CostCategoryGroupSharingPreferenceArn", min_length = 20, max_length = 2048,
        pattern = "^arn:aws[a-z-]*:ce::[0-9]{12}:costcategory/[a-f0-9-]{36}$",
    )]
    pub cost_category_group_sharing_preference_arn: Prop<accepts::CeCostCategoryArn>,
    /// `ExpiresAt`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcmpricingcalculator-billscenario.html#cfn-bcmpricingcalculator-billscenario-expiresat)
    #[formwork(name = "ExpiresAt")]
    pub expires_at: Prop<String>,
    /// `GroupSharingPreference`: `GroupSharingPreference`. Variants: `Open`, `Prioritized`, `Restricted`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcmpricingcalculator-billscenario.html#cfn-bcmpricingcalculator-billscenario-groupsharingpreference)
    #[formwork(name = "GroupSharingPreference")]
    pub group_sharing_preference: Prop<GroupSharingPreference>,
    /// `Name`: text, 1 to 64 characters, matching `^[a-zA-Z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcmpricingcalculator-billscenario.html#cfn-bcmpricingcalculator-billscenario-name)
    #[formwork(name = "Name", min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9-]+$")]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcmpricingcalculator-billscenario.html#cfn-bcmpricingcalculator-billscenario-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::BcmPricingCalculator::BillScenario`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GroupSharingPreference {
    /// `OPEN`
    #[formwork(name = "OPEN")]
    Open,
    /// `PRIORITIZED`
    #[formwork(name = "PRIORITIZED")]
    Prioritized,
    /// `RESTRICTED`
    #[formwork(name = "RESTRICTED")]
    Restricted,
}
