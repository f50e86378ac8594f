// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CustomerProfiles::CalculatedAttributeDefinition` and its property types.

use crate::accepts;
use formwork::{Enum, Json, Map, Prop, Property, Resource};

/// `AWS::CustomerProfiles::CalculatedAttributeDefinition`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-calculatedattributedefinition.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CustomerProfiles::CalculatedAttributeDefinition")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    last_updated_at: String = "LastUpdatedAt",
    readiness: Json = "Readiness",
    status: String = "Status",
))]
#[formwork(
    tags = "Tags", identifier("DomainName", "CalculatedAttributeName"),
    physical_name("DomainName", "CalculatedAttributeName"),
    create_only(
        "AttributeDetails", "CalculatedAttributeName", "Conditions/Range/TimestampFormat",
        "Conditions/Range/TimestampSource", "DomainName", "Filter", "Statistic", "UseHistoricalData",
    ),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("profile:GetCalculatedAttributeDefinition", "profile:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct CalculatedAttributeDefinition {
    /// `AttributeDetails`, required: `AttributeDetails`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-calculatedattributedefinition.html#cfn-customerprofiles-calculatedattributedefinition-attributedetails)
    #[formwork(name = "AttributeDetails", required)]
    pub attribute_details: Prop<AttributeDetails>,
    /// `CalculatedAttributeName`, required: text, 1 to 255 characters, matching `^[a-zA-Z_][a-zA-Z_0-9-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-calculatedattributedefinition.html#cfn-customerprofiles-calculatedattributedefinition-calculatedattributename)
    #[formwork(
        name = "CalculatedAttributeName", required, min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z_][a-zA-Z_0-9-]*$",
    )]
    pub calculated_attribute_name: Prop<String>,
    /// `Conditions`: `Conditions`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-calculatedattributedefinition.html#cfn-customerprofiles-calculatedattributedefinition-conditions)
    #[formwork(name = "Conditions")]
    pub conditions: Prop<Conditions>,
    /// `Description`: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-calculatedattributedefinition.html#cfn-customerprofiles-calculatedattributedefinition-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1000)]
    pub description: Prop<String>,
    /// `DisplayName`: text, 1 to 255 characters, matching `^[a-zA-Z_][a-zA-Z_0-9-\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-calculatedattributedefinition.html#cfn-customerprofiles-calculatedattributedefinition-displayname)
    #[formwork(
        name = "DisplayName", min_length = 1, max_length = 255,
        pattern = r"^[a-zA-Z_][a-zA-Z_0-9-\s]*$",
    )]
    pub display_name: Prop<String>,
    /// `DomainName`, required: `CustomerProfilesDomainName`, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-calculatedattributedefinition.html#cfn-customerprofiles-calculatedattributedefinition-domainname)
    #[formwork(
        name = "DomainName", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub domain_name: Prop<accepts::CustomerProfilesDomainName>,
    /// `Filter`: `Filter`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-calculatedattributedefinition.html#cfn-customerprofiles-calculatedattributedefinition-filter)
    #[formwork(name = "Filter")]
    pub filter: Prop<Filter>,
    /// `Statistic`, required: `Statistic`. Variants: `FirstOccurrence`, `LastOccurrence`, `Count`, `Sum`, `Minimum`, `Maximum`, `Average`, `MaxOccurrence`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-calculatedattributedefinition.html#cfn-customerprofiles-calculatedattributedefinition-statistic)
    #[formwork(name = "Statistic", required)]
    pub statistic: Prop<Statistic>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-calculatedattributedefinition.html#cfn-customerprofiles-calculatedattributedefinition-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `UseHistoricalData`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-calculatedattributedefinition.html#cfn-customerprofiles-calculatedattributedefinition-usehistoricaldata)
    #[formwork(name = "UseHistoricalData")]
    pub use_historical_data: Prop<bool>,
}

/// An object within `AWS::CustomerProfiles::CalculatedAttributeDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct AttributeDetails {
    /// `Attributes`, required: a list without repeats, 1 to 50 items; each `AttributeItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-calculatedattributedefinition-attributedetails.html#cfn-customerprofiles-calculatedattributedefinition-attributedetails-attributes)
    #[formwork(name = "Attributes", required, min_items = 1, max_items = 50, unique_items)]
    pub attributes: Prop<Vec<AttributeItem>>,
    /// `Expression`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-calculatedattributedefinition-attributedetails.html#cfn-customerprofiles-calculatedattributedefinition-attributedetails-expression)
    #[formwork(name = "Expression", required, min_length = 1, max_length = 255)]
    pub expression: Prop<String>,
}

/// An object within `AWS::CustomerProfiles::CalculatedAttributeDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct AttributeItem {
    /// `Name`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9_.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-calculatedattributedefinition-attributeitem.html#cfn-customerprofiles-calculatedattributedefinition-attributeitem-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9_.-]+$")]
    pub name: Prop<String>,
}

/// An object within `AWS::CustomerProfiles::CalculatedAttributeDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct Conditions {
    /// `ObjectCount`: an integer, 1 to 300. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-calculatedattributedefinition-conditions.html#cfn-customerprofiles-calculatedattributedefinition-conditions-objectcount)
    #[formwork(name = "ObjectCount", min = 1, max = 300)]
    pub object_count: Prop<i64>,
    /// `Range`: `Range`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-calculatedattributedefinition-conditions.html#cfn-customerprofiles-calculatedattributedefinition-conditions-range)
    #[formwork(name = "Range")]
    pub range: Prop<Range>,
    /// `Threshold`: `Threshold`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-calculatedattributedefinition-conditions.html#cfn-customerprofiles-calculatedattributedefinition-conditions-threshold)
    #[formwork(name = "Threshold")]
    pub threshold: Prop<Threshold>,
}

/// An object within `AWS::CustomerProfiles::CalculatedAttributeDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct Filter {
    /// `Groups`, required: a list without repeats, 1 to 2 items; each `FilterGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-calculatedattributedefinition-filter.html#cfn-customerprofiles-calculatedattributedefinition-filter-groups)
    #[formwork(name = "Groups", required, min_items = 1, max_items = 2, unique_items)]
    pub groups: Prop<Vec<FilterGroup>>,
    /// `Include`, required: `FilterInclude`. Variants: `All`, `Any`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-calculatedattributedefinition-filter.html#cfn-customerprofiles-calculatedattributedefinition-filter-include)
    #[formwork(name = "Include", required)]
    pub include: Prop<FilterInclude>,
}

/// An object within `AWS::CustomerProfiles::CalculatedAttributeDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterAttributeDimension {
    /// `DimensionType`, required: `FilterDimensionType`. Variants: `Inclusive`, `Exclusive`, `Contains`, `BeginsWith`, `EndsWith`, `Before`, `After`, `Between`, `NotBetween`, `On`, `GreaterThan`, `LessThan` and 3 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-calculatedattributedefinition-filterattributedimension.html#cfn-customerprofiles-calculatedattributedefinition-filterattributedimension-dimensiontype)
    #[formwork(name = "DimensionType", required)]
    pub dimension_type: Prop<FilterDimensionType>,
    /// `Values`, required: a list without repeats, 1 to 10 items; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-calculatedattributedefinition-filterattributedimension.html#cfn-customerprofiles-calculatedattributedefinition-filterattributedimension-values)
    #[formwork(
        name = "Values", required, min_items = 1, max_items = 10, unique_items,
        items(min_length = 1, max_length = 255),
    )]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::CustomerProfiles::CalculatedAttributeDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterDimension {
    /// `Attributes`, required: a map, at least 1 item, keys matching `^[a-zA-Z0-9_.-]+$`; each `FilterAttributeDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-calculatedattributedefinition-filterdimension.html#cfn-customerprofiles-calculatedattributedefinition-filterdimension-attributes)
    #[formwork(name = "Attributes", required, min_items = 1, key_pattern = "^[a-zA-Z0-9_.-]+$")]
    pub attributes: Prop<Map<FilterAttributeDimension>>,
}

/// The listed values of some text within `AWS::CustomerProfiles::CalculatedAttributeDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FilterDimensionType {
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
    /// `BEFORE`
    #[formwork(name = "BEFORE")]
    Before,
    /// `AFTER`
    #[formwork(name = "AFTER")]
    After,
    /// `BETWEEN`
    #[formwork(name = "BETWEEN")]
    Between,
    /// `NOT_BETWEEN`
    #[formwork(name = "NOT_BETWEEN")]
    NotBetween,
    /// `ON`
    #[formwork(name = "ON")]
    On,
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

/// An object within `AWS::CustomerProfiles::CalculatedAttributeDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterGroup {
    /// `Dimensions`, required: a list without repeats, 1 to 10 items; each `FilterDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-calculatedattributedefinition-filtergroup.html#cfn-customerprofiles-calculatedattributedefinition-filtergroup-dimensions)
    #[formwork(name = "Dimensions", required, min_items = 1, max_items = 10, unique_items)]
    pub dimensions: Prop<Vec<FilterDimension>>,
    /// `Type`, required: `FilterGroupType`. Variants: `All`, `Any`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-calculatedattributedefinition-filtergroup.html#cfn-customerprofiles-calculatedattributedefinition-filtergroup-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<FilterGroupType>,
}

/// The listed values of some text within `AWS::CustomerProfiles::CalculatedAttributeDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FilterGroupType {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `ANY`
    #[formwork(name = "ANY")]
    Any,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// The listed values of some text within `AWS::CustomerProfiles::CalculatedAttributeDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FilterInclude {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `ANY`
    #[formwork(name = "ANY")]
    Any,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object within `AWS::CustomerProfiles::CalculatedAttributeDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct Range {
    /// `TimestampFormat`: text, 1 to 255 characters. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-calculatedattributedefinition-range.html#cfn-customerprofiles-calculatedattributedefinition-range-timestampformat)
    #[formwork(name = "TimestampFormat", min_length = 1, max_length = 255)]
    pub timestamp_format: Prop<String>,
    /// `TimestampSource`: text, 1 to 255 characters. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-calculatedattributedefinition-range.html#cfn-customerprofiles-calculatedattributedefinition-range-timestampsource)
    #[formwork(name = "TimestampSource", min_length = 1, max_length = 255)]
    pub timestamp_source: Prop<String>,
    /// `Unit`: `RangeUnit`. Variants: `Days`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-calculatedattributedefinition-range.html#cfn-customerprofiles-calculatedattributedefinition-range-unit)
    #[formwork(name = "Unit")]
    pub unit: Prop<RangeUnit>,
    /// `Value`: an integer, 0 to 2147483647. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-calculatedattributedefinition-range.html#cfn-customerprofiles-calculatedattributedefinition-range-value)
    #[formwork(name = "Value", min = 0, max = 2147483647)]
    pub value: Prop<i64>,
    /// `ValueRange`: `ValueRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-calculatedattributedefinition-range.html#cfn-customerprofiles-calculatedattributedefinition-range-valuerange)
    #[formwork(name = "ValueRange")]
    pub value_range: Prop<ValueRange>,
}

/// The listed values of some text within `AWS::CustomerProfiles::CalculatedAttributeDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RangeUnit {
    /// `DAYS`
    #[formwork(name = "DAYS")]
    Days,
}

/// The listed values of some text within `AWS::CustomerProfiles::CalculatedAttributeDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Statistic {
    /// `FIRST_OCCURRENCE`
    #[formwork(name = "FIRST_OCCURRENCE")]
    FirstOccurrence,
    /// `LAST_OCCURRENCE`
    #[formwork(name = "LAST_OCCURRENCE")]
    LastOccurrence,
    /// `COUNT`
    #[formwork(name = "COUNT")]
    Count,
    /// `SUM`
    #[formwork(name = "SUM")]
    Sum,
    /// `MINIMUM`
    #[formwork(name = "MINIMUM")]
    Minimum,
    /// `MAXIMUM`
    #[formwork(name = "MAXIMUM")]
    Maximum,
    /// `AVERAGE`
    #[formwork(name = "AVERAGE")]
    Average,
    /// `MAX_OCCURRENCE`
    #[formwork(name = "MAX_OCCURRENCE")]
    MaxOccurrence,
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

/// An object within `AWS::CustomerProfiles::CalculatedAttributeDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct Threshold {
    /// `Operator`, required: `ThresholdOperator`. Variants: `EqualTo`, `GreaterThan`, `LessThan`, `NotEqualTo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-calculatedattributedefinition-threshold.html#cfn-customerprofiles-calculatedattributedefinition-threshold-operator)
    #[formwork(name = "Operator", required)]
    pub operator: Prop<ThresholdOperator>,
    /// `Value`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-calculatedattributedefinition-threshold.html#cfn-customerprofiles-calculatedattributedefinition-threshold-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 255)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::CustomerProfiles::CalculatedAttributeDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ThresholdOperator {
    /// `EQUAL_TO`
    #[formwork(name = "EQUAL_TO")]
    EqualTo,
    /// `GREATER_THAN`
    #[formwork(name = "GREATER_THAN")]
    GreaterThan,
    /// `LESS_THAN`
    #[formwork(name = "LESS_THAN")]
    LessThan,
    /// `NOT_EQUAL_TO`
    #[formwork(name = "NOT_EQUAL_TO")]
    NotEqualTo,
}

/// An object within `AWS::CustomerProfiles::CalculatedAttributeDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ValueRange {
    /// `End`, required: an integer, -2147483648 to 2147483647. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-calculatedattributedefinition-valuerange.html#cfn-customerprofiles-calculatedattributedefinition-valuerange-end)
    #[formwork(name = "End", required, min = -2147483648, max = 2147483647)]
    pub end: Prop<i64>,
    /// `Start`, required: an integer, -2147483648 to 2147483647. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-calculatedattributedefinition-valuerange.html#cfn-customerprofiles-calculatedattributedefinition-valuerange-start)
    #[formwork(name = "Start", required, min = -2147483648, max = 2147483647)]
    pub start: Prop<i64>,
}
