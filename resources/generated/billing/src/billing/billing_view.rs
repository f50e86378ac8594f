// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Billing::BillingView` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Billing::BillingView`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billing-billingview.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Billing::BillingView", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    billing_view_type: String = "BillingViewType",
    created_at: f64 = "CreatedAt",
    owner_account_id: kinds::AccountId = "OwnerAccountId",
    updated_at: f64 = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("Description", "Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "billing:GetBillingView", "billing:ListTagsForResource", "billing:ListSourceViewsForBillingView",
    ),
)]
#[non_exhaustive]
pub struct BillingView {
    /// `DataFilterExpression`: `DataFilterExpression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billing-billingview.html#cfn-billing-billingview-datafilterexpression)
    #[formwork(name = "DataFilterExpression")]
    pub data_filter_expression: Prop<DataFilterExpression>,
    /// `Description`: text, at most 1024 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billing-billingview.html#cfn-billing-billingview-description)
    #[formwork(name = "Description", max_length = 1024, pattern = r"^([ a-zA-Z0-9_\+=\.\-@]+)?$")]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters, matching `[a-zA-Z0-9_\+=\.\-@]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billing-billingview.html#cfn-billing-billingview-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 128,
        pattern = r"[a-zA-Z0-9_\+=\.\-@]+",
    )]
    pub name: Prop<String>,
    /// `SourceViews`, required: a list without repeats, 1 to 10 items; each an ARN, matching `arn:aws[a-z-]*:(billing)::[0-9]{12}:billingview/[a-zA-Z0-9_+=.@-]{1,75}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billing-billingview.html#cfn-billing-billingview-sourceviews)
    #[formwork(
        name = "SourceViews", required, min_items = 1, max_items = 10, unique_items,
        items(pattern = "arn:aws[a-z-]*:(billing)::[0-9]{12}:billingview/[a-zA-Z0-9_+=.@-]{1,75}"),
    )]
    pub source_views: Prop<Vec<AnyArn>>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-billing-billingview.html#cfn-billing-billingview-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Billing::BillingView`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataFilterExpression {
    /// `Dimensions`: `Dimensions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billing-billingview-datafilterexpression.html#cfn-billing-billingview-datafilterexpression-dimensions)
    #[formwork(name = "Dimensions")]
    pub dimensions: Prop<Dimensions>,
    /// `Tags`: `Tags`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billing-billingview-datafilterexpression.html#cfn-billing-billingview-datafilterexpression-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Tags>,
    /// `TimeRange`: `TimeRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billing-billingview-datafilterexpression.html#cfn-billing-billingview-datafilterexpression-timerange)
    #[formwork(name = "TimeRange")]
    pub time_range: Prop<TimeRange>,
}

/// The listed values of some text within `AWS::Billing::BillingView`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DimensionKey {
    /// `LINKED_ACCOUNT`
    #[formwork(name = "LINKED_ACCOUNT")]
    LinkedAccount,
}

/// An object within `AWS::Billing::BillingView`.
#[derive(Property)]
#[non_exhaustive]
pub struct Dimensions {
    /// `Key`: `DimensionKey`. Variants: `LinkedAccount`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billing-billingview-dimensions.html#cfn-billing-billingview-dimensions-key)
    #[formwork(name = "Key")]
    pub key: Prop<DimensionKey>,
    /// `Values`: a list, 1 to 200 items; each text, at most 1024 characters, matching `[\S\s]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billing-billingview-dimensions.html#cfn-billing-billingview-dimensions-values)
    #[formwork(
        name = "Values", min_items = 1, max_items = 200,
        items(max_length = 1024, pattern = r"[\S\s]*"),
    )]
    pub values: Prop<Vec<String>>,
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

/// An object within `AWS::Billing::BillingView`.
#[derive(Property)]
#[non_exhaustive]
pub struct Tags {
    /// `Key`: text, at most 1024 characters, matching `[\S\s]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billing-billingview-tags.html#cfn-billing-billingview-tags-key)
    #[formwork(name = "Key", max_length = 1024, pattern = r"[\S\s]*")]
    pub key: Prop<String>,
    /// `Values`: a list, 1 to 200 items; each text, at most 1024 characters, matching `[\S\s]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billing-billingview-tags.html#cfn-billing-billingview-tags-values)
    #[formwork(
        name = "Values", min_items = 1, max_items = 200,
        items(max_length = 1024, pattern = r"[\S\s]*"),
    )]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::Billing::BillingView`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeRange {
    /// `BeginDateInclusive`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billing-billingview-timerange.html#cfn-billing-billingview-timerange-begindateinclusive)
    #[formwork(name = "BeginDateInclusive")]
    pub begin_date_inclusive: Prop<String>,
    /// `EndDateInclusive`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-billing-billingview-timerange.html#cfn-billing-billingview-timerange-enddateinclusive)
    #[formwork(name = "EndDateInclusive")]
    pub end_date_inclusive: Prop<String>,
}
