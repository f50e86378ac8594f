// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApplicationSignals::ServiceLevelObjective` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::ApplicationSignals::ServiceLevelObjective`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationsignals-servicelevelobjective.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ApplicationSignals::ServiceLevelObjective", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_time: i64 = "CreatedTime",
    evaluation_type: String = "EvaluationType",
    last_updated_time: i64 = "LastUpdatedTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("Name"), create_only("Name"),
    read_permissions(
        "application-signals:GetServiceLevelObjective", "application-signals:ListTagsForResource",
        "application-signals:ListServiceLevelObjectiveExclusionWindows",
    ),
)]
#[non_exhaustive]
pub struct ServiceLevelObjective {
    /// `BurnRateConfigurations`: a list without repeats, at most 10 items; each `BurnRateConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationsignals-servicelevelobjective.html#cfn-applicationsignals-servicelevelobjective-burnrateconfigurations)
    #[formwork(name = "BurnRateConfigurations", max_items = 10, unique_items)]
    pub burn_rate_configurations: Prop<Vec<BurnRateConfiguration>>,
    /// `Description`: text, 1 to 1024 characters. Default: "No description". [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationsignals-servicelevelobjective.html#cfn-applicationsignals-servicelevelobjective-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `ExclusionWindows`: a list without repeats, at most 10 items; each `ExclusionWindow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationsignals-servicelevelobjective.html#cfn-applicationsignals-servicelevelobjective-exclusionwindows)
    #[formwork(name = "ExclusionWindows", max_items = 10, unique_items)]
    pub exclusion_windows: Prop<Vec<ExclusionWindow>>,
    /// `Goal`: `Goal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationsignals-servicelevelobjective.html#cfn-applicationsignals-servicelevelobjective-goal)
    #[formwork(name = "Goal")]
    pub goal: Prop<Goal>,
    /// `Name`, required: text, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationsignals-servicelevelobjective.html#cfn-applicationsignals-servicelevelobjective-name)
    #[formwork(name = "Name", required, pattern = "^[0-9A-Za-z][-._0-9A-Za-z ]{0,126}[0-9A-Za-z]$")]
    pub name: Prop<String>,
    /// `RequestBasedSli`: `RequestBasedSli`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationsignals-servicelevelobjective.html#cfn-applicationsignals-servicelevelobjective-requestbasedsli)
    #[formwork(name = "RequestBasedSli")]
    pub request_based_sli: Prop<RequestBasedSli>,
    /// `Sli`: `Sli`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationsignals-servicelevelobjective.html#cfn-applicationsignals-servicelevelobjective-sli)
    #[formwork(name = "Sli")]
    pub sli: Prop<Sli>,
    /// `Tags`: a list without repeats, 1 to 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationsignals-servicelevelobjective.html#cfn-applicationsignals-servicelevelobjective-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Property)]
#[non_exhaustive]
pub struct BurnRateConfiguration {
    /// `LookBackWindowMinutes`, required: an integer, 1 to 10080, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-burnrateconfiguration.html#cfn-applicationsignals-servicelevelobjective-burnrateconfiguration-lookbackwindowminutes)
    #[formwork(name = "LookBackWindowMinutes", required, min = 1, max = 10080)]
    pub look_back_window_minutes: Prop<i64>,
}

/// An object within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Property)]
#[non_exhaustive]
pub struct CalendarInterval {
    /// `Duration`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-calendarinterval.html#cfn-applicationsignals-servicelevelobjective-calendarinterval-duration)
    #[formwork(name = "Duration", required, min = 1)]
    pub duration: Prop<i64>,
    /// `DurationUnit`, required: `DurationUnit`. Variants: `Minute`, `Hour`, `Day`, `Month`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-calendarinterval.html#cfn-applicationsignals-servicelevelobjective-calendarinterval-durationunit)
    #[formwork(name = "DurationUnit", required)]
    pub duration_unit: Prop<DurationUnit>,
    /// `StartTime`, required: an integer, at least 946684800, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-calendarinterval.html#cfn-applicationsignals-servicelevelobjective-calendarinterval-starttime)
    #[formwork(name = "StartTime", required, min = 946684800)]
    pub start_time: Prop<i64>,
}

/// The listed values of some text within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ComparisonOperator {
    /// `GreaterThanOrEqualTo`
    #[formwork(name = "GreaterThanOrEqualTo")]
    GreaterThanOrEqualTo,
    /// `LessThanOrEqualTo`
    #[formwork(name = "LessThanOrEqualTo")]
    LessThanOrEqualTo,
    /// `LessThan`
    #[formwork(name = "LessThan")]
    LessThan,
    /// `GreaterThan`
    #[formwork(name = "GreaterThan")]
    GreaterThan,
}

/// An object within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Property)]
#[non_exhaustive]
pub struct CompositeSliComponent {
    /// `OperationName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-compositeslicomponent.html#cfn-applicationsignals-servicelevelobjective-compositeslicomponent-operationname)
    #[formwork(name = "OperationName", required)]
    pub operation_name: Prop<String>,
}

/// An object within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Property)]
#[non_exhaustive]
pub struct CompositeSliConfig {
    /// `CompositeSliComponents`: a list, 2 to 20 items; each `CompositeSliComponent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-compositesliconfig.html#cfn-applicationsignals-servicelevelobjective-compositesliconfig-compositeslicomponents)
    #[formwork(name = "CompositeSliComponents", min_items = 2, max_items = 20)]
    pub composite_sli_components: Prop<Vec<CompositeSliComponent>>,
    /// `SelectionConfig`, required: `SelectionConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-compositesliconfig.html#cfn-applicationsignals-servicelevelobjective-compositesliconfig-selectionconfig)
    #[formwork(name = "SelectionConfig", required)]
    pub selection_config: Prop<SelectionConfig>,
}

/// An object within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Property)]
#[non_exhaustive]
pub struct DependencyConfig {
    /// `DependencyKeyAttributes`, required: a map, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-dependencyconfig.html#cfn-applicationsignals-servicelevelobjective-dependencyconfig-dependencykeyattributes)
    #[formwork(name = "DependencyKeyAttributes", required, key_pattern = "^.+$")]
    pub dependency_key_attributes: Prop<Map<String>>,
    /// `DependencyOperationName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-dependencyconfig.html#cfn-applicationsignals-servicelevelobjective-dependencyconfig-dependencyoperationname)
    #[formwork(name = "DependencyOperationName", required, min_length = 1, max_length = 255)]
    pub dependency_operation_name: Prop<String>,
}

/// An object within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Property)]
#[non_exhaustive]
pub struct Dimension {
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-dimension.html#cfn-applicationsignals-servicelevelobjective-dimension-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-dimension.html#cfn-applicationsignals-servicelevelobjective-dimension-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DurationUnit {
    /// `MINUTE`
    #[formwork(name = "MINUTE")]
    Minute,
    /// `HOUR`
    #[formwork(name = "HOUR")]
    Hour,
    /// `DAY`
    #[formwork(name = "DAY")]
    Day,
    /// `MONTH`
    #[formwork(name = "MONTH")]
    Month,
}

/// An object within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExclusionWindow {
    /// `Reason`: text, 1 to 1024 characters. Default: "No reason". [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-exclusionwindow.html#cfn-applicationsignals-servicelevelobjective-exclusionwindow-reason)
    #[formwork(name = "Reason", min_length = 1, max_length = 1024)]
    pub reason: Prop<String>,
    /// `RecurrenceRule`: `RecurrenceRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-exclusionwindow.html#cfn-applicationsignals-servicelevelobjective-exclusionwindow-recurrencerule)
    #[formwork(name = "RecurrenceRule")]
    pub recurrence_rule: Prop<RecurrenceRule>,
    /// `StartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-exclusionwindow.html#cfn-applicationsignals-servicelevelobjective-exclusionwindow-starttime)
    #[formwork(name = "StartTime")]
    pub start_time: Prop<String>,
    /// `Window`, required: `Window`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-exclusionwindow.html#cfn-applicationsignals-servicelevelobjective-exclusionwindow-window)
    #[formwork(name = "Window", required)]
    pub window: Prop<Window>,
}

/// An object within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Property)]
#[non_exhaustive]
pub struct Goal {
    /// `AttainmentGoal`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-goal.html#cfn-applicationsignals-servicelevelobjective-goal-attainmentgoal)
    #[formwork(name = "AttainmentGoal")]
    pub attainment_goal: Prop<f64>,
    /// `Interval`: `Interval`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-goal.html#cfn-applicationsignals-servicelevelobjective-goal-interval)
    #[formwork(name = "Interval")]
    pub interval: Prop<Interval>,
    /// `WarningThreshold`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-goal.html#cfn-applicationsignals-servicelevelobjective-goal-warningthreshold)
    #[formwork(name = "WarningThreshold")]
    pub warning_threshold: Prop<f64>,
}

/// An object within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Property)]
#[non_exhaustive]
pub struct Interval {
    /// `CalendarInterval`: `CalendarInterval`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-interval.html#cfn-applicationsignals-servicelevelobjective-interval-calendarinterval)
    #[formwork(name = "CalendarInterval")]
    pub calendar_interval: Prop<CalendarInterval>,
    /// `RollingInterval`: `RollingInterval`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-interval.html#cfn-applicationsignals-servicelevelobjective-interval-rollinginterval)
    #[formwork(name = "RollingInterval")]
    pub rolling_interval: Prop<RollingInterval>,
}

/// An object within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Property)]
#[non_exhaustive]
pub struct Metric {
    /// `Dimensions`: a list; each `Dimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-metric.html#cfn-applicationsignals-servicelevelobjective-metric-dimensions)
    #[formwork(name = "Dimensions")]
    pub dimensions: Prop<Vec<Dimension>>,
    /// `MetricName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-metric.html#cfn-applicationsignals-servicelevelobjective-metric-metricname)
    #[formwork(name = "MetricName")]
    pub metric_name: Prop<String>,
    /// `Namespace`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-metric.html#cfn-applicationsignals-servicelevelobjective-metric-namespace)
    #[formwork(name = "Namespace")]
    pub namespace: Prop<String>,
}

/// An object within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricDataQuery {
    /// `AccountId`: `AccountId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-metricdataquery.html#cfn-applicationsignals-servicelevelobjective-metricdataquery-accountid)
    #[formwork(name = "AccountId")]
    pub account_id: Prop<accepts::AccountId>,
    /// `Expression`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-metricdataquery.html#cfn-applicationsignals-servicelevelobjective-metricdataquery-expression)
    #[formwork(name = "Expression")]
    pub expression: Prop<String>,
    /// `Id`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-metricdataquery.html#cfn-applicationsignals-servicelevelobjective-metricdataquery-id)
    #[formwork(name = "Id", required)]
    pub id: Prop<String>,
    /// `MetricStat`: `MetricStat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-metricdataquery.html#cfn-applicationsignals-servicelevelobjective-metricdataquery-metricstat)
    #[formwork(name = "MetricStat")]
    pub metric_stat: Prop<MetricStat>,
    /// `ReturnData`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-metricdataquery.html#cfn-applicationsignals-servicelevelobjective-metricdataquery-returndata)
    #[formwork(name = "ReturnData")]
    pub return_data: Prop<bool>,
}

/// An object within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricSource {
    /// `MetricSourceAttributes`: a map, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-metricsource.html#cfn-applicationsignals-servicelevelobjective-metricsource-metricsourceattributes)
    #[formwork(name = "MetricSourceAttributes", key_pattern = "^.+$")]
    pub metric_source_attributes: Prop<Map<String>>,
    /// `MetricSourceKeyAttributes`, required: a map, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-metricsource.html#cfn-applicationsignals-servicelevelobjective-metricsource-metricsourcekeyattributes)
    #[formwork(name = "MetricSourceKeyAttributes", required, key_pattern = "^.+$")]
    pub metric_source_key_attributes: Prop<Map<String>>,
}

/// An object within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricStat {
    /// `Metric`, required: `Metric`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-metricstat.html#cfn-applicationsignals-servicelevelobjective-metricstat-metric)
    #[formwork(name = "Metric", required)]
    pub metric: Prop<Metric>,
    /// `Period`, required: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-metricstat.html#cfn-applicationsignals-servicelevelobjective-metricstat-period)
    #[formwork(name = "Period", required)]
    pub period: Prop<i64>,
    /// `Stat`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-metricstat.html#cfn-applicationsignals-servicelevelobjective-metricstat-stat)
    #[formwork(name = "Stat", required)]
    pub stat: Prop<String>,
    /// `Unit`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-metricstat.html#cfn-applicationsignals-servicelevelobjective-metricstat-unit)
    #[formwork(name = "Unit")]
    pub unit: Prop<String>,
}

/// The listed values of some text within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MetricType {
    /// `LATENCY`
    #[formwork(name = "LATENCY")]
    Latency,
    /// `AVAILABILITY`
    #[formwork(name = "AVAILABILITY")]
    Availability,
}

/// An object within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Property)]
#[non_exhaustive]
pub struct MonitoredRequestCountMetric {
    /// `BadCountMetric`: a list; each `MetricDataQuery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-monitoredrequestcountmetric.html#cfn-applicationsignals-servicelevelobjective-monitoredrequestcountmetric-badcountmetric)
    #[formwork(name = "BadCountMetric")]
    pub bad_count_metric: Prop<Vec<MetricDataQuery>>,
    /// `GoodCountMetric`: a list; each `MetricDataQuery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-monitoredrequestcountmetric.html#cfn-applicationsignals-servicelevelobjective-monitoredrequestcountmetric-goodcountmetric)
    #[formwork(name = "GoodCountMetric")]
    pub good_count_metric: Prop<Vec<MetricDataQuery>>,
}

/// An object within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Property)]
#[non_exhaustive]
pub struct RecurrenceRule {
    /// `Expression`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-recurrencerule.html#cfn-applicationsignals-servicelevelobjective-recurrencerule-expression)
    #[formwork(name = "Expression", required, min_length = 1, max_length = 1024)]
    pub expression: Prop<String>,
}

/// An object within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Property)]
#[non_exhaustive]
pub struct RequestBasedSli {
    /// `ComparisonOperator`: `ComparisonOperator`. Variants: `GreaterThanOrEqualTo`, `LessThanOrEqualTo`, `LessThan`, `GreaterThan`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-requestbasedsli.html#cfn-applicationsignals-servicelevelobjective-requestbasedsli-comparisonoperator)
    #[formwork(name = "ComparisonOperator")]
    pub comparison_operator: Prop<ComparisonOperator>,
    /// `MetricThreshold`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-requestbasedsli.html#cfn-applicationsignals-servicelevelobjective-requestbasedsli-metricthreshold)
    #[formwork(name = "MetricThreshold")]
    pub metric_threshold: Prop<f64>,
    /// `RequestBasedSliMetric`, required: `RequestBasedSliMetric`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-requestbasedsli.html#cfn-applicationsignals-servicelevelobjective-requestbasedsli-requestbasedslimetric)
    #[formwork(name = "RequestBasedSliMetric", required)]
    pub request_based_sli_metric: Prop<RequestBasedSliMetric>,
}

/// An object within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Property)]
#[non_exhaustive]
pub struct RequestBasedSliMetric {
    /// `CompositeSliConfig`: `CompositeSliConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-requestbasedslimetric.html#cfn-applicationsignals-servicelevelobjective-requestbasedslimetric-compositesliconfig)
    #[formwork(name = "CompositeSliConfig")]
    pub composite_sli_config: Prop<CompositeSliConfig>,
    /// `DependencyConfig`: `DependencyConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-requestbasedslimetric.html#cfn-applicationsignals-servicelevelobjective-requestbasedslimetric-dependencyconfig)
    #[formwork(name = "DependencyConfig")]
    pub dependency_config: Prop<DependencyConfig>,
    /// `KeyAttributes`: a map, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-requestbasedslimetric.html#cfn-applicationsignals-servicelevelobjective-requestbasedslimetric-keyattributes)
    #[formwork(name = "KeyAttributes", key_pattern = "^.+$")]
    pub key_attributes: Prop<Map<String>>,
    /// `MetricName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-requestbasedslimetric.html#cfn-applicationsignals-servicelevelobjective-requestbasedslimetric-metricname)
    #[formwork(name = "MetricName", min_length = 1, max_length = 255)]
    pub metric_name: Prop<String>,
    /// `MetricSource`: `MetricSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-requestbasedslimetric.html#cfn-applicationsignals-servicelevelobjective-requestbasedslimetric-metricsource)
    #[formwork(name = "MetricSource")]
    pub metric_source: Prop<MetricSource>,
    /// `MetricType`: `MetricType`. Variants: `Latency`, `Availability`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-requestbasedslimetric.html#cfn-applicationsignals-servicelevelobjective-requestbasedslimetric-metrictype)
    #[formwork(name = "MetricType")]
    pub metric_type: Prop<MetricType>,
    /// `MonitoredRequestCountMetric`: `MonitoredRequestCountMetric`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-requestbasedslimetric.html#cfn-applicationsignals-servicelevelobjective-requestbasedslimetric-monitoredrequestcountmetric)
    #[formwork(name = "MonitoredRequestCountMetric")]
    pub monitored_request_count_metric: Prop<MonitoredRequestCountMetric>,
    /// `OperationName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-requestbasedslimetric.html#cfn-applicationsignals-servicelevelobjective-requestbasedslimetric-operationname)
    #[formwork(name = "OperationName", min_length = 1, max_length = 255)]
    pub operation_name: Prop<String>,
    /// `TotalRequestCountMetric`: a list; each `MetricDataQuery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-requestbasedslimetric.html#cfn-applicationsignals-servicelevelobjective-requestbasedslimetric-totalrequestcountmetric)
    #[formwork(name = "TotalRequestCountMetric")]
    pub total_request_count_metric: Prop<Vec<MetricDataQuery>>,
}

/// An object within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Property)]
#[non_exhaustive]
pub struct RollingInterval {
    /// `Duration`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-rollinginterval.html#cfn-applicationsignals-servicelevelobjective-rollinginterval-duration)
    #[formwork(name = "Duration", required, min = 1)]
    pub duration: Prop<i64>,
    /// `DurationUnit`, required: `DurationUnit`. Variants: `Minute`, `Hour`, `Day`, `Month`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-rollinginterval.html#cfn-applicationsignals-servicelevelobjective-rollinginterval-durationunit)
    #[formwork(name = "DurationUnit", required)]
    pub duration_unit: Prop<DurationUnit>,
}

/// An object within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Property)]
#[non_exhaustive]
pub struct SelectionConfig {
    /// `Pattern`: text, matching `^.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-selectionconfig.html#cfn-applicationsignals-servicelevelobjective-selectionconfig-pattern)
    #[formwork(name = "Pattern", pattern = "^.+$")]
    pub pattern: Prop<String>,
    /// `Type`, required: `SelectionType`. Variants: `Explicit`, `Prefix`, `Regex`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-selectionconfig.html#cfn-applicationsignals-servicelevelobjective-selectionconfig-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<SelectionType>,
}

/// The listed values of some text within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SelectionType {
    /// `EXPLICIT`
    #[formwork(name = "EXPLICIT")]
    Explicit,
    /// `PREFIX`
    #[formwork(name = "PREFIX")]
    Prefix,
    /// `REGEX`
    #[formwork(name = "REGEX")]
    Regex,
}

/// An object within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Property)]
#[non_exhaustive]
pub struct Sli {
    /// `ComparisonOperator`, required: `ComparisonOperator`. Variants: `GreaterThanOrEqualTo`, `LessThanOrEqualTo`, `LessThan`, `GreaterThan`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-sli.html#cfn-applicationsignals-servicelevelobjective-sli-comparisonoperator)
    #[formwork(name = "ComparisonOperator", required)]
    pub comparison_operator: Prop<ComparisonOperator>,
    /// `MetricThreshold`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-sli.html#cfn-applicationsignals-servicelevelobjective-sli-metricthreshold)
    #[formwork(name = "MetricThreshold", required)]
    pub metric_threshold: Prop<f64>,
    /// `SliMetric`, required: `SliMetric`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-sli.html#cfn-applicationsignals-servicelevelobjective-sli-slimetric)
    #[formwork(name = "SliMetric", required)]
    pub sli_metric: Prop<SliMetric>,
}

/// An object within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Property)]
#[non_exhaustive]
pub struct SliMetric {
    /// `CompositeSliConfig`: `CompositeSliConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-slimetric.html#cfn-applicationsignals-servicelevelobjective-slimetric-compositesliconfig)
    #[formwork(name = "CompositeSliConfig")]
    pub composite_sli_config: Prop<CompositeSliConfig>,
    /// `DependencyConfig`: `DependencyConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-slimetric.html#cfn-applicationsignals-servicelevelobjective-slimetric-dependencyconfig)
    #[formwork(name = "DependencyConfig")]
    pub dependency_config: Prop<DependencyConfig>,
    /// `KeyAttributes`: a map, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-slimetric.html#cfn-applicationsignals-servicelevelobjective-slimetric-keyattributes)
    #[formwork(name = "KeyAttributes", key_pattern = "^.+$")]
    pub key_attributes: Prop<Map<String>>,
    /// `MetricDataQueries`: a list; each `MetricDataQuery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-slimetric.html#cfn-applicationsignals-servicelevelobjective-slimetric-metricdataqueries)
    #[formwork(name = "MetricDataQueries")]
    pub metric_data_queries: Prop<Vec<MetricDataQuery>>,
    /// `MetricName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-slimetric.html#cfn-applicationsignals-servicelevelobjective-slimetric-metricname)
    #[formwork(name = "MetricName", min_length = 1, max_length = 255)]
    pub metric_name: Prop<String>,
    /// `MetricSource`: `MetricSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-slimetric.html#cfn-applicationsignals-servicelevelobjective-slimetric-metricsource)
    #[formwork(name = "MetricSource")]
    pub metric_source: Prop<MetricSource>,
    /// `MetricType`: `MetricType`. Variants: `Latency`, `Availability`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-slimetric.html#cfn-applicationsignals-servicelevelobjective-slimetric-metrictype)
    #[formwork(name = "MetricType")]
    pub metric_type: Prop<MetricType>,
    /// `OperationName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-slimetric.html#cfn-applicationsignals-servicelevelobjective-slimetric-operationname)
    #[formwork(name = "OperationName", min_length = 1, max_length = 255)]
    pub operation_name: Prop<String>,
    /// `PeriodSeconds`: an integer, 60 to 900, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-slimetric.html#cfn-applicationsignals-servicelevelobjective-slimetric-periodseconds)
    #[formwork(name = "PeriodSeconds", min = 60, max = 900)]
    pub period_seconds: Prop<i64>,
    /// `Statistic`: text, 1 to 20 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-slimetric.html#cfn-applicationsignals-servicelevelobjective-slimetric-statistic)
    #[formwork(name = "Statistic", min_length = 1, max_length = 20)]
    pub statistic: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:)[a-zA-Z+-=._:/]+$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::ApplicationSignals::ServiceLevelObjective`.
#[derive(Property)]
#[non_exhaustive]
pub struct Window {
    /// `Duration`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-window.html#cfn-applicationsignals-servicelevelobjective-window-duration)
    #[formwork(name = "Duration", required, min = 1)]
    pub duration: Prop<i64>,
    /// `DurationUnit`, required: `DurationUnit`. Variants: `Minute`, `Hour`, `Day`, `Month`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-servicelevelobjective-window.html#cfn-applicationsignals-servicelevelobjective-window-durationunit)
    #[formwork(name = "DurationUnit", required)]
    pub duration_unit: Prop<DurationUnit>,
}
