// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudTrail::EventDataStore` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::dashboard::Tag;
pub use super::dashboard::TagBuilder;

/// `AWS::CloudTrail::EventDataStore`.
///
/// `Ref` gives its `EventDataStoreArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-eventdatastore.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudTrail::EventDataStore", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_timestamp: String = "CreatedTimestamp",
    event_data_store_arn: kinds::OtherArn = "EventDataStoreArn",
    status: String = "Status",
    updated_timestamp: String = "UpdatedTimestamp",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("EventDataStoreArn"),
    absent_from("ap-southeast-6", "cn-north-1", "cn-northwest-1"),
    read_permissions(
        "CloudTrail:GetEventDataStore", "CloudTrail:ListEventDataStores", "CloudTrail:GetInsightSelectors",
        "CloudTrail:GetEventConfiguration", "CloudTrail:ListTags",
    ),
)]
#[non_exhaustive]
pub struct EventDataStore {
    /// `AdvancedEventSelectors`: a list without repeats; each `AdvancedEventSelector`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-eventdatastore.html#cfn-cloudtrail-eventdatastore-advancedeventselectors)
    #[formwork(name = "AdvancedEventSelectors", unique_items)]
    pub advanced_event_selectors: Prop<Vec<AdvancedEventSelector>>,
    /// `BillingMode`: `BillingMode`. Variants: `ExtendableRetentionPricing`, `FixedRetentionPricing`. Default: `EXTENDABLE_RETENTION_PRICING`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-eventdatastore.html#cfn-cloudtrail-eventdatastore-billingmode)
    #[formwork(name = "BillingMode")]
    pub billing_mode: Prop<BillingMode>,
    /// `ContextKeySelectors`: a list without repeats, at most 2 items; each `ContextKeySelector`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-eventdatastore.html#cfn-cloudtrail-eventdatastore-contextkeyselectors)
    #[formwork(name = "ContextKeySelectors", max_items = 2, unique_items)]
    pub context_key_selectors: Prop<Vec<ContextKeySelector>>,
    /// `FederationEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-eventdatastore.html#cfn-cloudtrail-eventdatastore-federationenabled)
    #[formwork(name = "FederationEnabled")]
    pub federation_enabled: Prop<bool>,
    /// `FederationRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-eventdatastore.html#cfn-cloudtrail-eventdatastore-federationrolearn)
    #[formwork(name = "FederationRoleArn")]
    pub federation_role_arn: Prop<accepts::RoleArn>,
    /// `IngestionEnabled`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-eventdatastore.html#cfn-cloudtrail-eventdatastore-ingestionenabled)
    #[formwork(name = "IngestionEnabled")]
    pub ingestion_enabled: Prop<bool>,
    /// `InsightSelectors`: a list without repeats; each `InsightSelector`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-eventdatastore.html#cfn-cloudtrail-eventdatastore-insightselectors)
    #[formwork(name = "InsightSelectors", unique_items)]
    pub insight_selectors: Prop<Vec<InsightSelector>>,
    /// `InsightsDestination`: text, 3 to 256 characters, matching `^[a-zA-Z0-9._/\-:]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-eventdatastore.html#cfn-cloudtrail-eventdatastore-insightsdestination)
    #[formwork(
        name = "InsightsDestination", min_length = 3, max_length = 256,
        pattern = r"^[a-zA-Z0-9._/\-:]+$",
    )]
    pub insights_destination: Prop<String>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 350 characters, matching `^[a-zA-Z0-9._/\-:]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-eventdatastore.html#cfn-cloudtrail-eventdatastore-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 350, pattern = r"^[a-zA-Z0-9._/\-:]+$")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `MaxEventSize`: `MaxEventSize`. Variants: `Standard`, `Large`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-eventdatastore.html#cfn-cloudtrail-eventdatastore-maxeventsize)
    #[formwork(name = "MaxEventSize")]
    pub max_event_size: Prop<MaxEventSize>,
    /// `MultiRegionEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-eventdatastore.html#cfn-cloudtrail-eventdatastore-multiregionenabled)
    #[formwork(name = "MultiRegionEnabled")]
    pub multi_region_enabled: Prop<bool>,
    /// `Name`: text, 3 to 128 characters, matching `^[a-zA-Z0-9._\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-eventdatastore.html#cfn-cloudtrail-eventdatastore-name)
    #[formwork(name = "Name", min_length = 3, max_length = 128, pattern = r"^[a-zA-Z0-9._\-]+$")]
    pub name: Prop<String>,
    /// `OrganizationEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-eventdatastore.html#cfn-cloudtrail-eventdatastore-organizationenabled)
    #[formwork(name = "OrganizationEnabled")]
    pub organization_enabled: Prop<bool>,
    /// `RetentionPeriod`: an integer, 7 to 3653, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-eventdatastore.html#cfn-cloudtrail-eventdatastore-retentionperiod)
    #[formwork(name = "RetentionPeriod", min = 7, max = 3653)]
    pub retention_period: Prop<i64>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-eventdatastore.html#cfn-cloudtrail-eventdatastore-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TerminationProtectionEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-eventdatastore.html#cfn-cloudtrail-eventdatastore-terminationprotectionenabled)
    #[formwork(name = "TerminationProtectionEnabled")]
    pub termination_protection_enabled: Prop<bool>,
}

/// An object within `AWS::CloudTrail::EventDataStore` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AdvancedEventSelector {
    /// `FieldSelectors`, required: a list without repeats, at least 1 item; each `AdvancedFieldSelector`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-eventdatastore-advancedeventselector.html#cfn-cloudtrail-eventdatastore-advancedeventselector-fieldselectors)
    #[formwork(name = "FieldSelectors", required, min_items = 1, unique_items)]
    pub field_selectors: Prop<Vec<AdvancedFieldSelector>>,
    /// `Name`: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-eventdatastore-advancedeventselector.html#cfn-cloudtrail-eventdatastore-advancedeventselector-name)
    #[formwork(name = "Name", min_length = 1, max_length = 1000)]
    pub name: Prop<String>,
}

/// An object within `AWS::CloudTrail::EventDataStore` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AdvancedFieldSelector {
    /// `EndsWith`: a list without repeats, at least 1 item; each text, 1 to 2048 characters, matching `(.+)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-eventdatastore-advancedfieldselector.html#cfn-cloudtrail-eventdatastore-advancedfieldselector-endswith)
    #[formwork(
        name = "EndsWith", min_items = 1, unique_items,
        items(min_length = 1, max_length = 2048, pattern = "(.+)"),
    )]
    pub ends_with: Prop<Vec<String>>,
    /// `Equals`: a list without repeats, at least 1 item; each text, 1 to 2048 characters, matching `(.+)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-eventdatastore-advancedfieldselector.html#cfn-cloudtrail-eventdatastore-advancedfieldselector-equals)
    #[formwork(
        name = "Equals", min_items = 1, unique_items,
        items(min_length = 1, max_length = 2048, pattern = "(.+)"),
    )]
    pub equals: Prop<Vec<String>>,
    /// `Field`, required: text, 1 to 1000 characters, matching `([\w|\d|\.|_]+)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-eventdatastore-advancedfieldselector.html#cfn-cloudtrail-eventdatastore-advancedfieldselector-field)
    #[formwork(name = "Field", required, min_length = 1, max_length = 1000, pattern = r"([\w|\d|\.|_]+)")]
    pub field: Prop<String>,
    /// `NotEndsWith`: a list without repeats, at least 1 item; each text, 1 to 2048 characters, matching `(.+)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-eventdatastore-advancedfieldselector.html#cfn-cloudtrail-eventdatastore-advancedfieldselector-notendswith)
    #[formwork(
        name = "NotEndsWith", min_items = 1, unique_items,
        items(min_length = 1, max_length = 2048, pattern = "(.+)"),
    )]
    pub not_ends_with: Prop<Vec<String>>,
    /// `NotEquals`: a list without repeats, at least 1 item; each text, 1 to 2048 characters, matching `(.+)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-eventdatastore-advancedfieldselector.html#cfn-cloudtrail-eventdatastore-advancedfieldselector-notequals)
    #[formwork(
        name = "NotEquals", min_items = 1, unique_items,
        items(min_length = 1, max_length = 2048, pattern = "(.+)"),
    )]
    pub not_equals: Prop<Vec<String>>,
    /// `NotStartsWith`: a list without repeats, at least 1 item; each text, 1 to 2048 characters, matching `(.+)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-eventdatastore-advancedfieldselector.html#cfn-cloudtrail-eventdatastore-advancedfieldselector-notstartswith)
    #[formwork(
        name = "NotStartsWith", min_items = 1, unique_items,
        items(min_length = 1, max_length = 2048, pattern = "(.+)"),
    )]
    pub not_starts_with: Prop<Vec<String>>,
    /// `StartsWith`: a list without repeats, at least 1 item; each text, 1 to 2048 characters, matching `(.+)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-eventdatastore-advancedfieldselector.html#cfn-cloudtrail-eventdatastore-advancedfieldselector-startswith)
    #[formwork(
        name = "StartsWith", min_items = 1, unique_items,
        items(min_length = 1, max_length = 2048, pattern = "(.+)"),
    )]
    pub starts_with: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::CloudTrail::EventDataStore`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BillingMode {
    /// `EXTENDABLE_RETENTION_PRICING`
    #[formwork(name = "EXTENDABLE_RETENTION_PRICING")]
    ExtendableRetentionPricing,
    /// `FIXED_RETENTION_PRICING`
    #[formwork(name = "FIXED_RETENTION_PRICING")]
    FixedRetentionPricing,
}

/// An object within `AWS::CloudTrail::EventDataStore`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContextKeySelector {
    /// `Equals`, required: a list without repeats, 1 to 50 items; each text, 1 to 128 characters, matching `(.+)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-eventdatastore-contextkeyselector.html#cfn-cloudtrail-eventdatastore-contextkeyselector-equals)
    #[formwork(
        name = "Equals", required, min_items = 1, max_items = 50, unique_items,
        items(min_length = 1, max_length = 128, pattern = "(.+)"),
    )]
    pub equals: Prop<Vec<String>>,
    /// `Type`, required: `ContextKeySelectorType`. Variants: `RequestContext`, `TagContext`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-eventdatastore-contextkeyselector.html#cfn-cloudtrail-eventdatastore-contextkeyselector-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ContextKeySelectorType>,
}

/// The listed values of some text within `AWS::CloudTrail::EventDataStore`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContextKeySelectorType {
    /// `RequestContext`
    #[formwork(name = "RequestContext")]
    RequestContext,
    /// `TagContext`
    #[formwork(name = "TagContext")]
    TagContext,
}

/// An object within `AWS::CloudTrail::EventDataStore`.
#[derive(Property)]
#[non_exhaustive]
pub struct InsightSelector {
    /// `InsightType`: `InsightType`. Variants: `ApiCallRateInsight`, `ApiErrorRateInsight`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-eventdatastore-insightselector.html#cfn-cloudtrail-eventdatastore-insightselector-insighttype)
    #[formwork(name = "InsightType")]
    pub insight_type: Prop<InsightType>,
}

/// The listed values of some text within `AWS::CloudTrail::EventDataStore` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum InsightType {
    /// `ApiCallRateInsight`
    #[formwork(name = "ApiCallRateInsight")]
    ApiCallRateInsight,
    /// `ApiErrorRateInsight`
    #[formwork(name = "ApiErrorRateInsight")]
    ApiErrorRateInsight,
}

/// The listed values of some text within `AWS::CloudTrail::EventDataStore`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MaxEventSize {
    /// `Standard`
    #[formwork(name = "Standard")]
    Standard,
    /// `Large`
    #[formwork(name = "Large")]
    Large,
}
