// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GuardDuty::CustomDetectionRuleAssociation` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::GuardDuty::CustomDetectionRuleAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-customdetectionruleassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GuardDuty::CustomDetectionRuleAssociation")]
#[formwork(attributes(
    account_id: kinds::AccountId = "AccountId",
    arn: kinds::OtherArn = "Arn",
    association_id: kinds::OtherId = "AssociationId",
    created_at: String = "CreatedAt",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("RuleId", "AssociationId"), create_only("RuleId"),
    absent_from("me-central-1"), read_permissions("guardduty:GetCustomDetectionRuleAssociation"),
)]
#[non_exhaustive]
pub struct CustomDetectionRuleAssociation {
    /// `Mode`, required: `CustomDetectionRuleAssociationMode`. Variants: `Live`, `DryRun`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-customdetectionruleassociation.html#cfn-guardduty-customdetectionruleassociation-mode)
    #[formwork(name = "Mode", required)]
    pub mode: Prop<CustomDetectionRuleAssociationMode>,
    /// `RuleId`, required: text, 1 to 100 characters, matching `^[a-z0-9]+(-[a-z0-9]+)*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-customdetectionruleassociation.html#cfn-guardduty-customdetectionruleassociation-ruleid)
    #[formwork(
        name = "RuleId", required, min_length = 1, max_length = 100,
        pattern = "^[a-z0-9]+(-[a-z0-9]+)*$",
    )]
    pub rule_id: Prop<String>,
    /// `Tags`: a list without repeats; each `TagItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-customdetectionruleassociation.html#cfn-guardduty-customdetectionruleassociation-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<TagItem>>,
}

/// The listed values of some text within `AWS::GuardDuty::CustomDetectionRuleAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CustomDetectionRuleAssociationMode {
    /// `LIVE`
    #[formwork(name = "LIVE")]
    Live,
    /// `DRY_RUN`
    #[formwork(name = "DRY_RUN")]
    DryRun,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct TagItem {
    /// `Key`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-customdetectionruleassociation-tagitem.html#cfn-guardduty-customdetectionruleassociation-tagitem-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-customdetectionruleassociation-tagitem.html#cfn-guardduty-customdetectionruleassociation-tagitem-value)
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
