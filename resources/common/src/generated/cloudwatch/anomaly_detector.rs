// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudWatch::AnomalyDetector` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

pub use super::alarm::Dimension;
pub use super::alarm::DimensionBuilder;

/// `AWS::CloudWatch::AnomalyDetector`.
///
/// `Ref` gives its `AnomalyDetectorId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-anomalydetector.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudWatch::AnomalyDetector", reference = kinds::OtherId)]
#[formwork(attributes(
    anomaly_detector_id: kinds::OtherId = Ref,
))]
#[formwork(
    identifier("AnomalyDetectorId"),
    create_only(
        "Dimensions", "MetricCharacteristics", "MetricMathAnomalyDetector", "MetricName", "Namespace",
        "SingleMetricAnomalyDetector", "Stat",
    ),
    write_only("MetricMathAnomalyDetector/MetricDataQueries/*/Label"),
    read_permissions("cloudwatch:DescribeAnomalyDetectors"),
)]
#[non_exhaustive]
pub struct AnomalyDetector {
    /// `Configuration`: `MetricConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-anomalydetector.html#cfn-cloudwatch-anomalydetector-configuration)
    #[formwork(name = "Configuration")]
    pub configuration: Prop<MetricConfiguration>,
    /// `Dimensions`: a list, at most 30 items; each `Dimension`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-anomalydetector.html#cfn-cloudwatch-anomalydetector-dimensions)
    #[formwork(name = "Dimensions", max_items = 30)]
    pub dimensions: Prop<Vec<Dimension>>,
    /// `MetricCharacteristics`: `MetricCharacteristics`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-anomalydetector.html#cfn-cloudwatch-anomalydetector-metriccharacteristics)
    #[formwork(name = "MetricCharacteristics")]
    pub metric_characteristics: Prop<MetricCharacteristics>,
    /// `MetricMathAnomalyDetector`: `MetricMathAnomalyDetector`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-anomalydetector.html#cfn-cloudwatch-anomalydetector-metricmathanomalydetector)
    #[formwork(name = "MetricMathAnomalyDetector")]
    pub metric_math_anomaly_detector: Prop<MetricMathAnomalyDetector>,
    /// `MetricName`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-anomalydetector.html#cfn-cloudwatch-anomalydetector-metricname)
    #[formwork(name = "MetricName", min_length = 1, max_length = 255)]
    pub metric_name: Prop<String>,
    /// `Namespace`: text, 1 to 255 characters, matching `[^:].*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-anomalydetector.html#cfn-cloudwatch-anomalydetector-namespace)
    #[formwork(name = "Namespace", min_length = 1, max_length = 255, pattern = "[^:].*")]
    pub namespace: Prop<String>,
    /// `SingleMetricAnomalyDetector`: `SingleMetricAnomalyDetector`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-anomalydetector.html#cfn-cloudwatch-anomalydetector-singlemetricanomalydetector)
    #[formwork(name = "SingleMetricAnomalyDetector")]
    pub single_metric_anomaly_detector: Prop<SingleMetricAnomalyDetector>,
    /// `Stat`: text, at most 50 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-anomalydetector.html#cfn-cloudwatch-anomalydetector-stat)
    #[formwork(
        name = "Stat", max_length = 50,
        pattern = r"^(Minimum|Maximum|Sum|Average|SampleCount|(p|tm)[0-9]{1,2}|(p|tm)[0-9]{1,2}\.[0-9]{1,2}|(p|tm)100)$",
    )]
    pub stat: Prop<String>,
}

/// The listed values of some text within `AWS::CloudWatch::AnomalyDetector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AdaptationSpeed {
    /// `FAST`
    #[formwork(name = "FAST")]
    Fast,
    /// `NORMAL`
    #[formwork(name = "NORMAL")]
    Normal,
    /// `SLOW`
    #[formwork(name = "SLOW")]
    Slow,
}

/// An object within `AWS::CloudWatch::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct Metric {
    /// `Dimensions`: a list, at most 30 items; each `Dimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-anomalydetector-metric.html#cfn-cloudwatch-anomalydetector-metric-dimensions)
    #[formwork(name = "Dimensions", max_items = 30)]
    pub dimensions: Prop<Vec<Dimension>>,
    /// `MetricName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-anomalydetector-metric.html#cfn-cloudwatch-anomalydetector-metric-metricname)
    #[formwork(name = "MetricName", required, min_length = 1, max_length = 255)]
    pub metric_name: Prop<String>,
    /// `Namespace`, required: text, 1 to 255 characters, matching `[^:].*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-anomalydetector-metric.html#cfn-cloudwatch-anomalydetector-metric-namespace)
    #[formwork(name = "Namespace", required, min_length = 1, max_length = 255, pattern = "[^:].*")]
    pub namespace: Prop<String>,
}

/// An object within `AWS::CloudWatch::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricCharacteristics {
    /// `PeriodicSpikes`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-anomalydetector-metriccharacteristics.html#cfn-cloudwatch-anomalydetector-metriccharacteristics-periodicspikes)
    #[formwork(name = "PeriodicSpikes")]
    pub periodic_spikes: Prop<bool>,
}

/// An object within `AWS::CloudWatch::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricConfiguration {
    /// `AdaptationSpeed`: `AdaptationSpeed`. Variants: `Fast`, `Normal`, `Slow`.
    #[formwork(name = "AdaptationSpeed")]
    pub adaptation_speed: Prop<AdaptationSpeed>,
    /// `ExcludedTimeRanges`: a list; each `Range`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-anomalydetector-configuration.html#cfn-cloudwatch-anomalydetector-configuration-excludedtimeranges)
    #[formwork(name = "ExcludedTimeRanges")]
    pub excluded_time_ranges: Prop<Vec<Range>>,
    /// `MetricTimeZone`: text, at most 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-anomalydetector-configuration.html#cfn-cloudwatch-anomalydetector-configuration-metrictimezone)
    #[formwork(name = "MetricTimeZone", max_length = 50)]
    pub metric_time_zone: Prop<String>,
    /// `OutlierFilteringStrength`: `OutlierFilteringStrength`. Variants: `Minimal`, `Moderate`, `Strict`.
    #[formwork(name = "OutlierFilteringStrength")]
    pub outlier_filtering_strength: Prop<OutlierFilteringStrength>,
}

/// An object within `AWS::CloudWatch::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricDataQuery {
    /// `AccountId`: `AccountId`, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-anomalydetector-metricdataquery.html#cfn-cloudwatch-anomalydetector-metricdataquery-accountid)
    #[formwork(name = "AccountId", min_length = 1, max_length = 255)]
    pub account_id: Prop<accepts::AccountId>,
    /// `Expression`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-anomalydetector-metricdataquery.html#cfn-cloudwatch-anomalydetector-metricdataquery-expression)
    #[formwork(name = "Expression", min_length = 1, max_length = 1024)]
    pub expression: Prop<String>,
    /// `Id`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-anomalydetector-metricdataquery.html#cfn-cloudwatch-anomalydetector-metricdataquery-id)
    #[formwork(name = "Id", required, min_length = 1, max_length = 255)]
    pub id: Prop<String>,
    /// `Label`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-anomalydetector-metricdataquery.html#cfn-cloudwatch-anomalydetector-metricdataquery-label)
    #[formwork(name = "Label")]
    pub label: Prop<String>,
    /// `MetricStat`: `MetricStat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-anomalydetector-metricdataquery.html#cfn-cloudwatch-anomalydetector-metricdataquery-metricstat)
    #[formwork(name = "MetricStat")]
    pub metric_stat: Prop<MetricStat>,
    /// `Period`: an integer, at least 1, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-anomalydetector-metricdataquery.html#cfn-cloudwatch-anomalydetector-metricdataquery-period)
    #[formwork(name = "Period", min = 1)]
    pub period: Prop<i64>,
    /// `ReturnData`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-anomalydetector-metricdataquery.html#cfn-cloudwatch-anomalydetector-metricdataquery-returndata)
    #[formwork(name = "ReturnData")]
    pub return_data: Prop<bool>,
}

/// An object within `AWS::CloudWatch::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricMathAnomalyDetector {
    /// `MetricDataQueries`: a list; each `MetricDataQuery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-anomalydetector-metricmathanomalydetector.html#cfn-cloudwatch-anomalydetector-metricmathanomalydetector-metricdataqueries)
    #[formwork(name = "MetricDataQueries")]
    pub metric_data_queries: Prop<Vec<MetricDataQuery>>,
}

/// An object within `AWS::CloudWatch::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricStat {
    /// `Metric`, required: `Metric`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-anomalydetector-metricstat.html#cfn-cloudwatch-anomalydetector-metricstat-metric)
    #[formwork(name = "Metric", required)]
    pub metric: Prop<Metric>,
    /// `Period`, required: an integer, at least 1, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-anomalydetector-metricstat.html#cfn-cloudwatch-anomalydetector-metricstat-period)
    #[formwork(name = "Period", required, min = 1)]
    pub period: Prop<i64>,
    /// `Stat`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-anomalydetector-metricstat.html#cfn-cloudwatch-anomalydetector-metricstat-stat)
    #[formwork(
        name = "Stat", required,
        pattern = r"^(Minimum|Maximum|Sum|Average|SampleCount|(p|tm)[0-9]{1,2}|(p|tm)[0-9]{1,2}\.[0-9]{1,2}|(p|tm)100)$",
    )]
    pub stat: Prop<String>,
    /// `Unit`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-anomalydetector-metricstat.html#cfn-cloudwatch-anomalydetector-metricstat-unit)
    #[formwork(
        name = "Unit",
        pattern = "^(Seconds|Microseconds|Milliseconds|Bytes|Kilobytes|Megabytes|Gigabytes|Terabytes|Bits|Kilobits|Megabits|Gigabits|Terabits|Percent|Count|Bytes/Second|Kilobytes/Second|Megabytes/Second|Gigabytes/Second|Terabytes/Second|Bits/Second|Kilobits/Second|Megabits/Second|Gigabits/Second|Terabits/Second|Count/Second|None)$",
    )]
    pub unit: Prop<String>,
}

/// The listed values of some text within `AWS::CloudWatch::AnomalyDetector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OutlierFilteringStrength {
    /// `MINIMAL`
    #[formwork(name = "MINIMAL")]
    Minimal,
    /// `MODERATE`
    #[formwork(name = "MODERATE")]
    Moderate,
    /// `STRICT`
    #[formwork(name = "STRICT")]
    Strict,
}

/// An object within `AWS::CloudWatch::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct Range {
    /// `EndTime`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-anomalydetector-range.html#cfn-cloudwatch-anomalydetector-range-endtime)
    #[formwork(
        name = "EndTime", required,
        pattern = "^([0-9]{4})-([0-1][0-9])-([0-3][0-9])T([0-1][0-9]|[2][0-3]):([0-5][0-9]):([0-5][0-9])$",
    )]
    pub end_time: Prop<String>,
    /// `StartTime`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-anomalydetector-range.html#cfn-cloudwatch-anomalydetector-range-starttime)
    #[formwork(
        name = "StartTime", required,
        pattern = "^([0-9]{4})-([0-1][0-9])-([0-3][0-9])T([0-1][0-9]|[2][0-3]):([0-5][0-9]):([0-5][0-9])$",
    )]
    pub start_time: Prop<String>,
}

/// An object within `AWS::CloudWatch::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct SingleMetricAnomalyDetector {
    /// `AccountId`: `AccountId`, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-anomalydetector-singlemetricanomalydetector.html#cfn-cloudwatch-anomalydetector-singlemetricanomalydetector-accountid)
    #[formwork(name = "AccountId", min_length = 1, max_length = 255)]
    pub account_id: Prop<accepts::AccountId>,
    /// `Dimensions`: a list, at most 30 items; each `Dimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-anomalydetector-singlemetricanomalydetector.html#cfn-cloudwatch-anomalydetector-singlemetricanomalydetector-dimensions)
    #[formwork(name = "Dimensions", max_items = 30)]
    pub dimensions: Prop<Vec<Dimension>>,
    /// `MetricName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-anomalydetector-singlemetricanomalydetector.html#cfn-cloudwatch-anomalydetector-singlemetricanomalydetector-metricname)
    #[formwork(name = "MetricName", min_length = 1, max_length = 255)]
    pub metric_name: Prop<String>,
    /// `Namespace`: text, 1 to 255 characters, matching `[^:].*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-anomalydetector-singlemetricanomalydetector.html#cfn-cloudwatch-anomalydetector-singlemetricanomalydetector-namespace)
    #[formwork(name = "Namespace", min_length = 1, max_length = 255, pattern = "[^:].*")]
    pub namespace: Prop<String>,
    /// `Stat`: text, at most 50 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-anomalydetector-singlemetricanomalydetector.html#cfn-cloudwatch-anomalydetector-singlemetricanomalydetector-stat)
    #[formwork(
        name = "Stat", max_length = 50,
        pattern = r"^(Minimum|Maximum|Sum|Average|SampleCount|(p|tm)[0-9]{1,2}|(p|tm)[0-9]{1,2}\.[0-9]{1,2}|(p|tm)100)$",
    )]
    pub stat: Prop<String>,
}
