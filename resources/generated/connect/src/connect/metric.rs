// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::Metric` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::agent_status::Tag;
pub use super::agent_status::TagBuilder;

/// `AWS::Connect::Metric`.
///
/// `Ref` gives its `MetricArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-metric.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::Metric", reference = kinds::OtherArn)]
#[formwork(attributes(
    category: String = "Category",
    created_time: f64 = "CreatedTime",
    created_user: Json = "CreatedUser",
    creation_method: String = "CreationMethod",
    effective_time: f64 = "EffectiveTime",
    filters: Json = "Filters",
    groupings: Vec<String> = "Groupings",
    last_modified_region: String = "LastModifiedRegion",
    last_modified_time: f64 = "LastModifiedTime",
    last_modified_user: Json = "LastModifiedUser",
    metric_arn: kinds::OtherArn = "MetricArn",
    primary_event_source: String = "PrimaryEventSource",
    primary_event_source_effective_timestamp_type: String = "PrimaryEventSourceEffectiveTimestampType",
    r#type: String = "Type",
    refresh_rate: i64 = "RefreshRate",
    supported_stats: Vec<String> = "SupportedStats",
    supports_custom_calculation: bool = "SupportsCustomCalculation",
    supports_preaggregate_calculation: bool = "SupportsPreaggregateCalculation",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("MetricArn"), create_only("InstanceArn", "Status"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("connect:DescribeMetric"),
)]
#[non_exhaustive]
pub struct Metric {
    /// `Description`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-metric.html#cfn-connect-metric-description)
    #[formwork(name = "Description", max_length = 500)]
    pub description: Prop<String>,
    /// `InstanceArn`, required: `ConnectInstanceArn`, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-metric.html#cfn-connect-metric-instancearn)
    #[formwork(
        name = "InstanceArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `MetricCalculation`, required: `MetricCalculation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-metric.html#cfn-connect-metric-metriccalculation)
    #[formwork(name = "MetricCalculation", required)]
    pub metric_calculation: Prop<MetricCalculation>,
    /// `Name`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-metric.html#cfn-connect-metric-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `PositiveTrendIndicator`: `PositiveTrendIndicator`. Variants: `Positive`, `Negative`, `Neutral`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-metric.html#cfn-connect-metric-positivetrendindicator)
    #[formwork(name = "PositiveTrendIndicator")]
    pub positive_trend_indicator: Prop<PositiveTrendIndicator>,
    /// `Status`, required: `MetricStatus`. Variants: `Saved`, `Published`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-metric.html#cfn-connect-metric-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<MetricStatus>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-metric.html#cfn-connect-metric-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Unit`, required: `Unit`. Variants: `Integer`, `Double`, `Percent`, `Seconds`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-metric.html#cfn-connect-metric-unit)
    #[formwork(name = "Unit", required)]
    pub unit: Prop<Unit>,
}

/// An object within `AWS::Connect::Metric`.
#[derive(Property)]
#[non_exhaustive]
pub struct CalculationComponent {
    /// `Alias`, required: text, 1 to 128 characters, matching `[a-zA-Z_][a-zA-Z0-9_]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-metric-calculationcomponent.html#cfn-connect-metric-calculationcomponent-alias)
    #[formwork(
        name = "Alias", required, min_length = 1, max_length = 128,
        pattern = "[a-zA-Z_][a-zA-Z0-9_]*",
    )]
    pub alias: Prop<String>,
    /// `MetricFilters`: a list, at most 5 items; each `MetricFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-metric-calculationcomponent.html#cfn-connect-metric-calculationcomponent-metricfilters)
    #[formwork(name = "MetricFilters", max_items = 5)]
    pub metric_filters: Prop<Vec<MetricFilter>>,
    /// `MetricId`: text, 1 to 150 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-metric-calculationcomponent.html#cfn-connect-metric-calculationcomponent-metricid)
    #[formwork(name = "MetricId", min_length = 1, max_length = 150)]
    pub metric_id: Prop<String>,
    /// `MetricName`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-metric-calculationcomponent.html#cfn-connect-metric-calculationcomponent-metricname)
    #[formwork(name = "MetricName", min_length = 1, max_length = 128)]
    pub metric_name: Prop<String>,
}

/// The listed values of some text within `AWS::Connect::Metric`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Comparison {
    /// `IS_TRUE`
    #[formwork(name = "IS_TRUE")]
    IsTrue,
    /// `IS_FALSE`
    #[formwork(name = "IS_FALSE")]
    IsFalse,
}

/// An object within `AWS::Connect::Metric`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricCalculation {
    /// `Calculation`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-metric-metriccalculation.html#cfn-connect-metric-metriccalculation-calculation)
    #[formwork(name = "Calculation", required, min_length = 1, max_length = 1024)]
    pub calculation: Prop<String>,
    /// `CalculationComponents`, required: a list, 1 to 5 items; each `CalculationComponent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-metric-metriccalculation.html#cfn-connect-metric-metriccalculation-calculationcomponents)
    #[formwork(name = "CalculationComponents", required, min_items = 1, max_items = 5)]
    pub calculation_components: Prop<Vec<CalculationComponent>>,
}

/// An object within `AWS::Connect::Metric`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricFilter {
    /// `BooleanCondition`: `MetricFilterBooleanCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-metric-metricfilter.html#cfn-connect-metric-metricfilter-booleancondition)
    #[formwork(name = "BooleanCondition")]
    pub boolean_condition: Prop<MetricFilterBooleanCondition>,
    /// `MetricFilterKey`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-metric-metricfilter.html#cfn-connect-metric-metricfilter-metricfilterkey)
    #[formwork(name = "MetricFilterKey", required, min_length = 1, max_length = 100)]
    pub metric_filter_key: Prop<String>,
    /// `Negate`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-metric-metricfilter.html#cfn-connect-metric-metricfilter-negate)
    #[formwork(name = "Negate")]
    pub negate: Prop<bool>,
    /// `NumberCondition`: `MetricFilterNumberCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-metric-metricfilter.html#cfn-connect-metric-metricfilter-numbercondition)
    #[formwork(name = "NumberCondition")]
    pub number_condition: Prop<MetricFilterNumberCondition>,
    /// `StringCondition`: `MetricFilterStringCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-metric-metricfilter.html#cfn-connect-metric-metricfilter-stringcondition)
    #[formwork(name = "StringCondition")]
    pub string_condition: Prop<MetricFilterStringCondition>,
}

/// An object within `AWS::Connect::Metric`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricFilterBooleanCondition {
    /// `Comparison`, required: `Comparison`. Variants: `IsTrue`, `IsFalse`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-metric-metricfilterbooleancondition.html#cfn-connect-metric-metricfilterbooleancondition-comparison)
    #[formwork(name = "Comparison", required)]
    pub comparison: Prop<Comparison>,
}

/// An object within `AWS::Connect::Metric`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricFilterNumberCondition {
    /// `Comparison`, required: `MetricFilterNumberConditionComparison`. Variants: `Lesser`, `LesserOrEqual`, `Greater`, `GreaterOrEqual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-metric-metricfilternumbercondition.html#cfn-connect-metric-metricfilternumbercondition-comparison)
    #[formwork(name = "Comparison", required)]
    pub comparison: Prop<MetricFilterNumberConditionComparison>,
    /// `Values`, required: a list, 1 to 10 items; each a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-metric-metricfilternumbercondition.html#cfn-connect-metric-metricfilternumbercondition-values)
    #[formwork(name = "Values", required, min_items = 1, max_items = 10)]
    pub values: Prop<Vec<f64>>,
}

/// The listed values of some text within `AWS::Connect::Metric`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MetricFilterNumberConditionComparison {
    /// `LESSER`
    #[formwork(name = "LESSER")]
    Lesser,
    /// `LESSER_OR_EQUAL`
    #[formwork(name = "LESSER_OR_EQUAL")]
    LesserOrEqual,
    /// `GREATER`
    #[formwork(name = "GREATER")]
    Greater,
    /// `GREATER_OR_EQUAL`
    #[formwork(name = "GREATER_OR_EQUAL")]
    GreaterOrEqual,
}

/// An object within `AWS::Connect::Metric`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricFilterStringCondition {
    /// `Comparison`, required: `MetricFilterStringConditionComparison`. Variants: `MatchesAny`, `MatchesNone`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-metric-metricfilterstringcondition.html#cfn-connect-metric-metricfilterstringcondition-comparison)
    #[formwork(name = "Comparison", required)]
    pub comparison: Prop<MetricFilterStringConditionComparison>,
    /// `Values`, required: a list, 1 to 15 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-metric-metricfilterstringcondition.html#cfn-connect-metric-metricfilterstringcondition-values)
    #[formwork(name = "Values", required, min_items = 1, max_items = 15)]
    pub values: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::Connect::Metric`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MetricFilterStringConditionComparison {
    /// `MATCHES_ANY`
    #[formwork(name = "MATCHES_ANY")]
    MatchesAny,
    /// `MATCHES_NONE`
    #[formwork(name = "MATCHES_NONE")]
    MatchesNone,
}

/// The listed values of some text within `AWS::Connect::Metric`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MetricStatus {
    /// `SAVED`
    #[formwork(name = "SAVED")]
    Saved,
    /// `PUBLISHED`
    #[formwork(name = "PUBLISHED")]
    Published,
}

/// The listed values of some text within `AWS::Connect::Metric`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PositiveTrendIndicator {
    /// `POSITIVE`
    #[formwork(name = "POSITIVE")]
    Positive,
    /// `NEGATIVE`
    #[formwork(name = "NEGATIVE")]
    Negative,
    /// `NEUTRAL`
    #[formwork(name = "NEUTRAL")]
    Neutral,
}

/// The listed values of some text within `AWS::Connect::Metric`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Unit {
    /// `INTEGER`
    #[formwork(name = "INTEGER")]
    Integer,
    /// `DOUBLE`
    #[formwork(name = "DOUBLE")]
    Double,
    /// `PERCENT`
    #[formwork(name = "PERCENT")]
    Percent,
    /// `SECONDS`
    #[formwork(name = "SECONDS")]
    Seconds,
}
