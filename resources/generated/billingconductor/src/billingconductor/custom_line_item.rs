// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BillingConductor::CustomLineItem` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::billing_group::Tag;
pub use super::billing_group::TagBuilder;

/// `AWS::BillingConductor::CustomLineItem`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-customlineitem.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BillingConductor::CustomLineItem", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    association_size: i64 = "AssociationSize",
    creation_time: i64 = "CreationTime",
    currency_code: String = "CurrencyCode",
    last_modified_time: i64 = "LastModifiedTime",
    product_code: String = "ProductCode",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only(
        "AccountId", "BillingGroupArn", "BillingPeriodRange/ExclusiveEndBillingPeriod",
        "BillingPeriodRange/InclusiveStartBillingPeriod", "ComputationRule",
        "CustomLineItemChargeDetails/Type", "PresentationDetails",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions(
        "billingconductor:ListCustomLineItems", "billingconductor:ListCustomLineItemVersions",
        "billingconductor:ListResourcesAssociatedToCustomLineItem", "billingconductor:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct CustomLineItem {
    /// `AccountId`: `AccountId`, matching `[0-9]{12}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-customlineitem.html#cfn-billingconductor-customlineitem-accountid)
    #[formwork(name = "AccountId", pattern = "[0-9]{12}")]
    pub account_id: Prop<accepts::AccountId>,
    /// `BillingGroupArn`, required: `BillingConductorBillingGroupArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-customlineitem.html#cfn-billingconductor-customlineitem-billinggrouparn)
    #[formwork(
        name = "BillingGroupArn", required,
        pattern = r"arn:(?:aws(-cn)?|aws[a-z\-]*):billingconductor::[0-9]{12}:billinggroup/?[a-zA-Z0-9]{10,12}",
    )]
    pub billing_group_arn: Prop<accepts::BillingConductorBillingGroupArn>,
    /// `BillingPeriodRange`: `BillingPeriodRange`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-customlineitem.html#cfn-billingconductor-customlineitem-billingperiodrange)
    #[formwork(name = "BillingPeriodRange")]
    pub billing_period_range: Prop<BillingPeriodRange>,
    /// `ComputationRule`: `ComputationRule`. Variants: `Consolidated`, `Itemized`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-customlineitem.html#cfn-billingconductor-customlineitem-computationrule)
    #[formwork(name = "ComputationRule")]
    pub computation_rule: Prop<ComputationRule>,
    /// `CustomLineItemChargeDetails`: `CustomLineItemChargeDetails`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-customlineitem.html#cfn-billingconductor-customlineitem-customlineitemchargedetails)
    #[formwork(name = "CustomLineItemChargeDetails")]
    pub custom_line_item_charge_details: Prop<CustomLineItemChargeDetails>,
    /// `Description`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-customlineitem.html#cfn-billingconductor-customlineitem-description)
    #[formwork(name = "Description", min_length = 1, max_length = 255)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters, matching `[a-zA-Z0-9_\+=\.\-@]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-customlineitem.html#cfn-billingconductor-customlineitem-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 128,
        pattern = r"[a-zA-Z0-9_\+=\.\-@]+",
    )]
    pub name: Prop<String>,
    /// `PresentationDetails`: `PresentationDetails`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-customlineitem.html#cfn-billingconductor-customlineitem-presentationdetails)
    #[formwork(name = "PresentationDetails")]
    pub presentation_details: Prop<PresentationDetails>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billingconductor-customlineitem.html#cfn-billingconductor-customlineitem-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::BillingConductor::CustomLineItem`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Attribute {
    /// `LINE_ITEM_TYPE`
    #[formwork(name = "LINE_ITEM_TYPE")]
    LineItemType,
    /// `SERVICE`
    #[formwork(name = "SERVICE")]
    Service,
}

/// An object within `AWS::BillingConductor::CustomLineItem`.
#[derive(Property)]
#[non_exhaustive]
pub struct BillingPeriodRange {
    /// `ExclusiveEndBillingPeriod`: text, matching `\d{4}-(0?[1-9]|1[012])`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billingconductor-customlineitem-billingperiodrange.html#cfn-billingconductor-customlineitem-billingperiodrange-exclusiveendbillingperiod)
    #[formwork(name = "ExclusiveEndBillingPeriod", pattern = r"\d{4}-(0?[1-9]|1[012])")]
    pub exclusive_end_billing_period: Prop<String>,
    /// `InclusiveStartBillingPeriod`: text, matching `\d{4}-(0?[1-9]|1[012])`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billingconductor-customlineitem-billingperiodrange.html#cfn-billingconductor-customlineitem-billingperiodrange-inclusivestartbillingperiod)
    #[formwork(name = "InclusiveStartBillingPeriod", pattern = r"\d{4}-(0?[1-9]|1[012])")]
    pub inclusive_start_billing_period: Prop<String>,
}

/// The listed values of some text within `AWS::BillingConductor::CustomLineItem`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ComputationRule {
    /// `CONSOLIDATED`
    #[formwork(name = "CONSOLIDATED")]
    Consolidated,
    /// `ITEMIZED`
    #[formwork(name = "ITEMIZED")]
    Itemized,
}

/// An object within `AWS::BillingConductor::CustomLineItem`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomLineItemChargeDetails {
    /// `Flat`: `CustomLineItemFlatChargeDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billingconductor-customlineitem-customlineitemchargedetails.html#cfn-billingconductor-customlineitem-customlineitemchargedetails-flat)
    #[formwork(name = "Flat")]
    pub flat: Prop<CustomLineItemFlatChargeDetails>,
    /// `LineItemFilters`: a list without repeats; each `LineItemFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billingconductor-customlineitem-customlineitemchargedetails.html#cfn-billingconductor-customlineitem-customlineitemchargedetails-lineitemfilters)
    #[formwork(name = "LineItemFilters", unique_items)]
    pub line_item_filters: Prop<Vec<LineItemFilter>>,
    /// `Percentage`: `CustomLineItemPercentageChargeDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billingconductor-customlineitem-customlineitemchargedetails.html#cfn-billingconductor-customlineitem-customlineitemchargedetails-percentage)
    #[formwork(name = "Percentage")]
    pub percentage: Prop<CustomLineItemPercentageChargeDetails>,
    /// `Type`, required: `Type`. Variants: `Fee`, `Credit`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billingconductor-customlineitem-customlineitemchargedetails.html#cfn-billingconductor-customlineitem-customlineitemchargedetails-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<Type>,
}

/// An object within `AWS::BillingConductor::CustomLineItem`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomLineItemFlatChargeDetails {
    /// `ChargeValue`, required: a number, 0 to 1000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billingconductor-customlineitem-customlineitemflatchargedetails.html#cfn-billingconductor-customlineitem-customlineitemflatchargedetails-chargevalue)
    #[formwork(name = "ChargeValue", required, min = 0, max = 1000000)]
    pub charge_value: Prop<f64>,
}

/// An object within `AWS::BillingConductor::CustomLineItem`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomLineItemPercentageChargeDetails {
    /// `ChildAssociatedResources`: a list without repeats; each text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billingconductor-customlineitem-customlineitempercentagechargedetails.html#cfn-billingconductor-customlineitem-customlineitempercentagechargedetails-childassociatedresources)
    #[formwork(
        name = "ChildAssociatedResources", unique_items,
        items(pattern = r"(arn:(?:aws(-cn)?|aws[a-z\-]*):billingconductor::[0-9]{12}:(customlineitem|billinggroup)/)?[a-zA-Z0-9]{10,12}"),
    )]
    pub child_associated_resources: Prop<Vec<String>>,
    /// `PercentageValue`, required: a number, 0 to 10000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billingconductor-customlineitem-customlineitempercentagechargedetails.html#cfn-billingconductor-customlineitem-customlineitempercentagechargedetails-percentagevalue)
    #[formwork(name = "PercentageValue", required, min = 0, max = 10000)]
    pub percentage_value: Prop<f64>,
}

/// An object within `AWS::BillingConductor::CustomLineItem`.
#[derive(Property)]
#[non_exhaustive]
pub struct LineItemFilter {
    /// `Attribute`, required: `Attribute`. Variants: `LineItemType`, `Service`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billingconductor-customlineitem-lineitemfilter.html#cfn-billingconductor-customlineitem-lineitemfilter-attribute)
    #[formwork(name = "Attribute", required)]
    pub attribute: Prop<Attribute>,
    /// `AttributeValues`: a list without repeats; each text, 1 to 256 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billingconductor-customlineitem-lineitemfilter.html#cfn-billingconductor-customlineitem-lineitemfilter-attributevalues)
    #[formwork(
        name = "AttributeValues", unique_items,
        items(min_length = 1, max_length = 256, pattern = "^[a-zA-Z0-9]+$"),
    )]
    pub attribute_values: Prop<Vec<String>>,
    /// `MatchOption`, required: `MatchOption`. Variants: `NotEqual`, `Equal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billingconductor-customlineitem-lineitemfilter.html#cfn-billingconductor-customlineitem-lineitemfilter-matchoption)
    #[formwork(name = "MatchOption", required)]
    pub match_option: Prop<MatchOption>,
    /// `Values`: a list without repeats; each `LineItemFilterValue`. Variants: `SavingsPlanNegation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billingconductor-customlineitem-lineitemfilter.html#cfn-billingconductor-customlineitem-lineitemfilter-values)
    #[formwork(name = "Values", unique_items)]
    pub values: Prop<Vec<LineItemFilterValue>>,
}

/// The listed values of some text within `AWS::BillingConductor::CustomLineItem`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LineItemFilterValue {
    /// `SAVINGS_PLAN_NEGATION`
    #[formwork(name = "SAVINGS_PLAN_NEGATION")]
    SavingsPlanNegation,
}

/// The listed values of some text within `AWS::BillingConductor::CustomLineItem`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MatchOption {
    /// `NOT_EQUAL`
    #[formwork(name = "NOT_EQUAL")]
    NotEqual,
    /// `EQUAL`
    #[formwork(name = "EQUAL")]
    Equal,
}

/// An object within `AWS::BillingConductor::CustomLineItem`.
#[derive(Property)]
#[non_exhaustive]
pub struct PresentationDetails {
    /// `Service`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billingconductor-customlineitem-presentationdetails.html#cfn-billingconductor-customlineitem-presentationdetails-service)
    #[formwork(name = "Service", required, min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9]+$")]
    pub service: Prop<String>,
}

/// The listed values of some text within `AWS::BillingConductor::CustomLineItem`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Type {
    /// `FEE`
    #[formwork(name = "FEE")]
    Fee,
    /// `CREDIT`
    #[formwork(name = "CREDIT")]
    Credit,
}
