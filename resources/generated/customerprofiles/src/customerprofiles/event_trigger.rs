// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CustomerProfiles::EventTrigger` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Property, Resource};

pub use super::calculated_attribute_definition::Tag;
pub use super::calculated_attribute_definition::TagBuilder;

/// `AWS::CustomerProfiles::EventTrigger`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-eventtrigger.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CustomerProfiles::EventTrigger")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    last_updated_at: String = "LastUpdatedAt",
))]
#[formwork(
    tags = "Tags", identifier("DomainName", "EventTriggerName"),
    physical_name("DomainName", "EventTriggerName"), create_only("DomainName", "EventTriggerName"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("profile:GetEventTrigger", "profile:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct EventTrigger {
    /// `Description`: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-eventtrigger.html#cfn-customerprofiles-eventtrigger-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1000)]
    pub description: Prop<String>,
    /// `DomainName`, required: `CustomerProfilesDomainName`, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-eventtrigger.html#cfn-customerprofiles-eventtrigger-domainname)
    #[formwork(
        name = "DomainName", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub domain_name: Prop<accepts::CustomerProfilesDomainName>,
    /// `EventTriggerConditions`, required: a list, 1 to 5 items; each `EventTriggerCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-eventtrigger.html#cfn-customerprofiles-eventtrigger-eventtriggerconditions)
    #[formwork(name = "EventTriggerConditions", required, min_items = 1, max_items = 5)]
    pub event_trigger_conditions: Prop<Vec<EventTriggerCondition>>,
    /// `EventTriggerLimits`: `EventTriggerLimits`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-eventtrigger.html#cfn-customerprofiles-eventtrigger-eventtriggerlimits)
    #[formwork(name = "EventTriggerLimits")]
    pub event_trigger_limits: Prop<EventTriggerLimits>,
    /// `EventTriggerName`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-eventtrigger.html#cfn-customerprofiles-eventtrigger-eventtriggername)
    #[formwork(
        name = "EventTriggerName", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub event_trigger_name: Prop<String>,
    /// `IntentFilterDefinition`: `IntentFilterDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-eventtrigger.html#cfn-customerprofiles-eventtrigger-intentfilterdefinition)
    #[formwork(name = "IntentFilterDefinition")]
    pub intent_filter_definition: Prop<IntentFilterDefinition>,
    /// `ObjectTypeName`, required: text, 1 to 255 characters, matching `^[a-zA-Z_][a-zA-Z_0-9-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-eventtrigger.html#cfn-customerprofiles-eventtrigger-objecttypename)
    #[formwork(
        name = "ObjectTypeName", required, min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z_][a-zA-Z_0-9-]*$",
    )]
    pub object_type_name: Prop<String>,
    /// `SegmentFilter`: text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-eventtrigger.html#cfn-customerprofiles-eventtrigger-segmentfilter)
    #[formwork(name = "SegmentFilter", min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9_-]+$")]
    pub segment_filter: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-eventtrigger.html#cfn-customerprofiles-eventtrigger-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::CustomerProfiles::EventTrigger`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ComparisonOperator {
    /// `INCLUSIVE`
    #[formwork(name = "INCLUSIVE")]
    Inclusive,
    /// `EXCLUSIVE`
    #[formwork(name = "EXCLUSIVE")]
    Exclusive,
    /// `CONTAINS`
    #[formwork(name = "CONTAINS")]
    Contains,
    /// `BEGINS_WITH`
    #[formwork(name = "BEGINS_WITH")]
    BeginsWith,
    /// `ENDS_WITH`
    #[formwork(name = "ENDS_WITH")]
    EndsWith,
    /// `GREATER_THAN`
    #[formwork(name = "GREATER_THAN")]
    GreaterThan,
    /// `LESS_THAN`
    #[formwork(name = "LESS_THAN")]
    LessThan,
    /// `GREATER_THAN_OR_EQUAL`
    #[formwork(name = "GREATER_THAN_OR_EQUAL")]
    GreaterThanOrEqual,
    /// `LESS_THAN_OR_EQUAL`
    #[formwork(name = "LESS_THAN_OR_EQUAL")]
    LessThanOrEqual,
    /// `EQUAL`
    #[formwork(name = "EQUAL")]
    Equal,
    /// `BEFORE`
    #[formwork(name = "BEFORE")]
    Before,
    /// `AFTER`
    #[formwork(name = "AFTER")]
    After,
    /// `ON`
    #[formwork(name = "ON")]
    On,
    /// `BETWEEN`
    #[formwork(name = "BETWEEN")]
    Between,
    /// `NOT_BETWEEN`
    #[formwork(name = "NOT_BETWEEN")]
    NotBetween,
}

/// An object within `AWS::CustomerProfiles::EventTrigger`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventTriggerCondition {
    /// `EventTriggerDimensions`, required: a list, 1 to 10 items; each `EventTriggerDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-eventtrigger-eventtriggercondition.html#cfn-customerprofiles-eventtrigger-eventtriggercondition-eventtriggerdimensions)
    #[formwork(name = "EventTriggerDimensions", required, min_items = 1, max_items = 10)]
    pub event_trigger_dimensions: Prop<Vec<EventTriggerDimension>>,
    /// `LogicalOperator`, required: `EventTriggerLogicalOperator`. Variants: `Any`, `All`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-eventtrigger-eventtriggercondition.html#cfn-customerprofiles-eventtrigger-eventtriggercondition-logicaloperator)
    #[formwork(name = "LogicalOperator", required)]
    pub logical_operator: Prop<EventTriggerLogicalOperator>,
}

/// An object within `AWS::CustomerProfiles::EventTrigger`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventTriggerDimension {
    /// `ObjectAttributes`, required: a list, 1 to 10 items; each `ObjectAttribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-eventtrigger-eventtriggerdimension.html#cfn-customerprofiles-eventtrigger-eventtriggerdimension-objectattributes)
    #[formwork(name = "ObjectAttributes", required, min_items = 1, max_items = 10)]
    pub object_attributes: Prop<Vec<ObjectAttribute>>,
}

/// An object within `AWS::CustomerProfiles::EventTrigger`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventTriggerLimits {
    /// `EventExpiration`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-eventtrigger-eventtriggerlimits.html#cfn-customerprofiles-eventtrigger-eventtriggerlimits-eventexpiration)
    #[formwork(name = "EventExpiration")]
    pub event_expiration: Prop<i64>,
    /// `Periods`: a list, 1 to 4 items; each `Period`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-eventtrigger-eventtriggerlimits.html#cfn-customerprofiles-eventtrigger-eventtriggerlimits-periods)
    #[formwork(name = "Periods", min_items = 1, max_items = 4)]
    pub periods: Prop<Vec<Period>>,
}

/// The listed values of some text within `AWS::CustomerProfiles::EventTrigger`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EventTriggerLogicalOperator {
    /// `ANY`
    #[formwork(name = "ANY")]
    Any,
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object within `AWS::CustomerProfiles::EventTrigger`.
#[derive(Property)]
#[non_exhaustive]
pub struct Intent {
    /// `IntentDomain`, required: `IntentDomain`. Variants: `Default`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-eventtrigger-intent.html#cfn-customerprofiles-eventtrigger-intent-intentdomain)
    #[formwork(name = "IntentDomain", required)]
    pub intent_domain: Prop<IntentDomain>,
    /// `Type`, required: `IntentType`. Variants: `PriceSensitivity`, `UpgradeUpsellPropensity`, `LastSearchIntent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-eventtrigger-intent.html#cfn-customerprofiles-eventtrigger-intent-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<IntentType>,
}

/// The listed values of some text within `AWS::CustomerProfiles::EventTrigger` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum IntentDomain {
    /// `DEFAULT`
    #[formwork(name = "DEFAULT")]
    Default,
}

/// An object within `AWS::CustomerProfiles::EventTrigger`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntentFilterCondition {
    /// `ComparisonOperator`, required: `IntentFilterConditionComparisonOperator`. Variants: `Inclusive`, `Exclusive`, `Contains`, `GreaterThan`, `LessThan`, `GreaterThanOrEqual`, `LessThanOrEqual`, `Equal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-eventtrigger-intentfiltercondition.html#cfn-customerprofiles-eventtrigger-intentfiltercondition-comparisonoperator)
    #[formwork(name = "ComparisonOperator", required)]
    pub comparison_operator: Prop<IntentFilterConditionComparisonOperator>,
    /// `Intent`, required: `Intent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-eventtrigger-intentfiltercondition.html#cfn-customerprofiles-eventtrigger-intentfiltercondition-intent)
    #[formwork(name = "Intent", required)]
    pub intent: Prop<Intent>,
    /// `Values`, required: a list, 1 to 10 items; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-eventtrigger-intentfiltercondition.html#cfn-customerprofiles-eventtrigger-intentfiltercondition-values)
    #[formwork(
        name = "Values", required, min_items = 1, max_items = 10,
        items(min_length = 1, max_length = 255),
    )]
    pub values: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::CustomerProfiles::EventTrigger`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IntentFilterConditionComparisonOperator {
    /// `INCLUSIVE`
    #[formwork(name = "INCLUSIVE")]
    Inclusive,
    /// `EXCLUSIVE`
    #[formwork(name = "EXCLUSIVE")]
    Exclusive,
    /// `CONTAINS`
    #[formwork(name = "CONTAINS")]
    Contains,
    /// `GREATER_THAN`
    #[formwork(name = "GREATER_THAN")]
    GreaterThan,
    /// `LESS_THAN`
    #[formwork(name = "LESS_THAN")]
    LessThan,
    /// `GREATER_THAN_OR_EQUAL`
    #[formwork(name = "GREATER_THAN_OR_EQUAL")]
    GreaterThanOrEqual,
    /// `LESS_THAN_OR_EQUAL`
    #[formwork(name = "LESS_THAN_OR_EQUAL")]
    LessThanOrEqual,
    /// `EQUAL`
    #[formwork(name = "EQUAL")]
    Equal,
}

/// An object within `AWS::CustomerProfiles::EventTrigger`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntentFilterDefinition {
    /// `Groups`, required: a list, exactly 1 item; each `IntentFilterGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-eventtrigger-intentfilterdefinition.html#cfn-customerprofiles-eventtrigger-intentfilterdefinition-groups)
    #[formwork(name = "Groups", required, min_items = 1, max_items = 1)]
    pub groups: Prop<Vec<IntentFilterGroup>>,
    /// `LogicalOperator`, required: `EventTriggerLogicalOperator`. Variants: `Any`, `All`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-eventtrigger-intentfilterdefinition.html#cfn-customerprofiles-eventtrigger-intentfilterdefinition-logicaloperator)
    #[formwork(name = "LogicalOperator", required)]
    pub logical_operator: Prop<EventTriggerLogicalOperator>,
}

/// An object within `AWS::CustomerProfiles::EventTrigger`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntentFilterGroup {
    /// `Conditions`, required: a list, 1 to 5 items; each `IntentFilterCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-eventtrigger-intentfiltergroup.html#cfn-customerprofiles-eventtrigger-intentfiltergroup-conditions)
    #[formwork(name = "Conditions", required, min_items = 1, max_items = 5)]
    pub conditions: Prop<Vec<IntentFilterCondition>>,
    /// `LogicalOperator`, required: `EventTriggerLogicalOperator`. Variants: `Any`, `All`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-eventtrigger-intentfiltergroup.html#cfn-customerprofiles-eventtrigger-intentfiltergroup-logicaloperator)
    #[formwork(name = "LogicalOperator", required)]
    pub logical_operator: Prop<EventTriggerLogicalOperator>,
}

/// The listed values of some text within `AWS::CustomerProfiles::EventTrigger`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IntentType {
    /// `PRICE_SENSITIVITY`
    #[formwork(name = "PRICE_SENSITIVITY")]
    PriceSensitivity,
    /// `UPGRADE_UPSELL_PROPENSITY`
    #[formwork(name = "UPGRADE_UPSELL_PROPENSITY")]
    UpgradeUpsellPropensity,
    /// `LAST_SEARCH_INTENT`
    #[formwork(name = "LAST_SEARCH_INTENT")]
    LastSearchIntent,
}

/// An object within `AWS::CustomerProfiles::EventTrigger`.
#[derive(Property)]
#[non_exhaustive]
pub struct ObjectAttribute {
    /// `ComparisonOperator`, required: `ComparisonOperator`. Variants: `Inclusive`, `Exclusive`, `Contains`, `BeginsWith`, `EndsWith`, `GreaterThan`, `LessThan`, `GreaterThanOrEqual`, `LessThanOrEqual`, `Equal`, `Before`, `After` and 3 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-eventtrigger-objectattribute.html#cfn-customerprofiles-eventtrigger-objectattribute-comparisonoperator)
    #[formwork(name = "ComparisonOperator", required)]
    pub comparison_operator: Prop<ComparisonOperator>,
    /// `FieldName`: text, 1 to 64 characters, matching `^[a-zA-Z0-9_.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-eventtrigger-objectattribute.html#cfn-customerprofiles-eventtrigger-objectattribute-fieldname)
    #[formwork(name = "FieldName", min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9_.-]+$")]
    pub field_name: Prop<String>,
    /// `Source`: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-eventtrigger-objectattribute.html#cfn-customerprofiles-eventtrigger-objectattribute-source)
    #[formwork(name = "Source", min_length = 1, max_length = 1000)]
    pub source: Prop<String>,
    /// `Values`, required: a list, 1 to 10 items; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-eventtrigger-objectattribute.html#cfn-customerprofiles-eventtrigger-objectattribute-values)
    #[formwork(
        name = "Values", required, min_items = 1, max_items = 10,
        items(min_length = 1, max_length = 255),
    )]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::CustomerProfiles::EventTrigger`.
#[derive(Property)]
#[non_exhaustive]
pub struct Period {
    /// `MaxInvocationsPerProfile`: an integer, 1 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-eventtrigger-period.html#cfn-customerprofiles-eventtrigger-period-maxinvocationsperprofile)
    #[formwork(name = "MaxInvocationsPerProfile", min = 1, max = 1000)]
    pub max_invocations_per_profile: Prop<i64>,
    /// `Unit`, required: `Unit`. Variants: `Minutes`, `Hours`, `Days`, `Weeks`, `Months`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-eventtrigger-period.html#cfn-customerprofiles-eventtrigger-period-unit)
    #[formwork(name = "Unit", required)]
    pub unit: Prop<Unit>,
    /// `Unlimited`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-eventtrigger-period.html#cfn-customerprofiles-eventtrigger-period-unlimited)
    #[formwork(name = "Unlimited")]
    pub unlimited: Prop<bool>,
    /// `Value`, required: an integer, 1 to 60. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-eventtrigger-period.html#cfn-customerprofiles-eventtrigger-period-value)
    #[formwork(name = "Value", required, min = 1, max = 60)]
    pub value: Prop<i64>,
}

/// The listed values of some text within `AWS::CustomerProfiles::EventTrigger`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Unit {
    /// `MINUTES`
    #[formwork(name = "MINUTES")]
    Minutes,
    /// `HOURS`
    #[formwork(name = "HOURS")]
    Hours,
    /// `DAYS`
    #[formwork(name = "DAYS")]
    Days,
    /// `WEEKS`
    #[formwork(name = "WEEKS")]
    Weeks,
    /// `MONTHS`
    #[formwork(name = "MONTHS")]
    Months,
}
