// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BillingConductor::BillingGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::BillingConductor::BillingGroup`.
///
/// Set at least one of `AccountGrouping`, `PrimaryAccountId`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-billinggroup.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::BillingConductor::BillingGroup",
    reference = kinds::BillingConductorBillingGroupArn,
)]
#[formwork(attributes(
    arn: kinds::BillingConductorBillingGroupArn = "Arn",
    creation_time: i64 = "CreationTime",
    last_modified_time: i64 = "LastModifiedTime",
    size: i64 = "Size",
    status: String = "Status",
    status_reason: String = "StatusReason",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::BillingConductorBillingGroupArn = Ref,
    accepts::BillingConductorBillingGroupArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("PrimaryAccountId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions(
        "billingconductor:ListBillingGroups", "billingconductor:ListAccountAssociations",
        "organizations:ListAccounts", "billingconductor:ListTagsForResource",
    ),
)]
#[formwork(at_least_one_of("AccountGrouping", "PrimaryAccountId"))]
#[non_exhaustive]
pub struct BillingGroup {
    /// `AccountGrouping`, required: `AccountGrouping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-billinggroup.html#cfn-billingconductor-billinggroup-accountgrouping)
    #[formwork(name = "AccountGrouping", required)]
    pub account_grouping: Prop<AccountGrouping>,
    /// `ComputationPreference`, required: `ComputationPreference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-billinggroup.html#cfn-billingconductor-billinggroup-computationpreference)
    #[formwork(name = "ComputationPreference", required)]
    pub computation_preference: Prop<ComputationPreference>,
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-billinggroup.html#cfn-billingconductor-billinggroup-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters, matching `[a-zA-Z0-9_\+=\.\-@]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-billinggroup.html#cfn-billingconductor-billinggroup-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 128,
        pattern = r"[a-zA-Z0-9_\+=\.\-@]+",
    )]
    pub name: Prop<String>,
    /// `PrimaryAccountId`: `AccountId`, matching `[0-9]{12}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-billinggroup.html#cfn-billingconductor-billinggroup-primaryaccountid)
    #[formwork(name = "PrimaryAccountId", pattern = "[0-9]{12}")]
    pub primary_account_id: Prop<accepts::AccountId>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-billinggroup.html#cfn-billingconductor-billinggroup-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::BillingConductor::BillingGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccountGrouping {
    /// `AutoAssociate`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billingconductor-billinggroup-accountgrouping.html#cfn-billingconductor-billinggroup-accountgrouping-autoassociate)
    #[formwork(name = "AutoAssociate")]
    pub auto_associate: Prop<bool>,
    /// `LinkedAccountIds`: a list without repeats, 1 to 30 items; each `AccountId`, matching `[0-9]{12}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billingconductor-billinggroup-accountgrouping.html#cfn-billingconductor-billinggroup-accountgrouping-linkedaccountids)
    #[formwork(
        name = "LinkedAccountIds", min_items = 1, max_items = 30, unique_items,
        items(pattern = "[0-9]{12}"),
    )]
    pub linked_account_ids: Prop<Vec<accepts::AccountId>>,
    /// `ResponsibilityTransferArn`: an ARN, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billingconductor-billinggroup-accountgrouping.html#cfn-billingconductor-billinggroup-accountgrouping-responsibilitytransferarn)
    #[formwork(
        name = "ResponsibilityTransferArn",
        pattern = "arn:[a-z0-9][a-z0-9-.]{0,62}:organizations::[0-9]{12}:transfer/o-[a-z0-9]{10,32}/(billing)/(inbound|outbound)/rt-[0-9a-z]{8,32}",
    )]
    pub responsibility_transfer_arn: Prop<AnyArn>,
}

/// An object within `AWS::BillingConductor::BillingGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComputationPreference {
    /// `PricingPlanArn`, required: `BillingConductorPricingPlanArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billingconductor-billinggroup-computationpreference.html#cfn-billingconductor-billinggroup-computationpreference-pricingplanarn)
    #[formwork(
        name = "PricingPlanArn", required,
        pattern = r"arn:(?:aws(-cn)?|aws[a-z\-]*):billingconductor::(aws|[0-9]{12}):pricingplan/(BasicPricingPlan|Passthrough|[a-zA-Z0-9]{10})",
    )]
    pub pricing_plan_arn: Prop<accepts::BillingConductorPricingPlanArn>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}
