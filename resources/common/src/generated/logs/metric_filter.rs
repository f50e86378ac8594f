// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Logs::MetricFilter` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::Logs::MetricFilter`.
///
/// A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-metricfilter.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Logs::MetricFilter")]
#[formwork(
    delete_then_create, identifier("LogGroupName", "FilterName"),
    physical_name("LogGroupName", "FilterName"), create_only("FilterName", "LogGroupName"),
    ref_properties(), read_permissions("logs:DescribeMetricFilters"),
)]
#[non_exhaustive]
pub struct MetricFilter {
    /// `ApplyOnTransformedLogs`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-metricfilter.html#cfn-logs-metricfilter-applyontransformedlogs)
    #[formwork(name = "ApplyOnTransformedLogs")]
    pub apply_on_transformed_logs: Prop<bool>,
    /// `EmitSystemFieldDimensions`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-metricfilter.html#cfn-logs-metricfilter-emitsystemfielddimensions)
    #[formwork(name = "EmitSystemFieldDimensions")]
    pub emit_system_field_dimensions: Prop<Vec<String>>,
    /// `FieldSelectionCriteria`: text, at most 2000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-metricfilter.html#cfn-logs-metricfilter-fieldselectioncriteria)
    #[formwork(name = "FieldSelectionCriteria", max_length = 2000)]
    pub field_selection_criteria: Prop<String>,
    /// `FilterName`: text, 1 to 512 characters, matching `^[^:*]{1,512}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-metricfilter.html#cfn-logs-metricfilter-filtername)
    #[formwork(name = "FilterName", min_length = 1, max_length = 512, pattern = "^[^:*]{1,512}")]
    pub filter_name: Prop<String>,
    /// `FilterPattern`, required: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-metricfilter.html#cfn-logs-metricfilter-filterpattern)
    #[formwork(name = "FilterPattern", required, max_length = 1024)]
    pub filter_pattern: Prop<String>,
    /// `LogGroupName`, required: `LogGroupName`, 1 to 512 characters, matching `^[.\-_/#A-Za-z0-9]{1,512}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-metricfilter.html#cfn-logs-metricfilter-loggroupname)
    #[formwork(
        name = "LogGroupName", required, min_length = 1, max_length = 512,
        pattern = r"^[.\-_/#A-Za-z0-9]{1,512}",
    )]
    pub log_group_name: Prop<accepts::LogGroupName>,
    /// `MetricTransformations`, required: a list, exactly 1 item; each `MetricTransformation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-metricfilter.html#cfn-logs-metricfilter-metrictransformations)
    #[formwork(name = "MetricTransformations", required, min_items = 1, max_items = 1)]
    pub metric_transformations: Prop<Vec<MetricTransformation>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Dimension {
    /// `Key`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-metricfilter-dimension.html#cfn-logs-metricfilter-dimension-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 255)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-metricfilter-dimension.html#cfn-logs-metricfilter-dimension-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 255)]
    pub value: Prop<String>,
}

/// An object within `AWS::Logs::MetricFilter`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricTransformation {
    /// `DefaultValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-metricfilter-metrictransformation.html#cfn-logs-metricfilter-metrictransformation-defaultvalue)
    #[formwork(name = "DefaultValue")]
    pub default_value: Prop<f64>,
    /// `Dimensions`: a list without repeats, 1 to 3 items; each `Dimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-metricfilter-metrictransformation.html#cfn-logs-metricfilter-metrictransformation-dimensions)
    #[formwork(name = "Dimensions", min_items = 1, max_items = 3, unique_items)]
    pub dimensions: Prop<Vec<Dimension>>,
    /// `MetricName`, required: text, 1 to 255 characters, matching `^((?![:*$])[\x00-\x7F]){1,255}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-metricfilter-metrictransformation.html#cfn-logs-metricfilter-metrictransformation-metricname)
    #[formwork(
        name = "MetricName", required, min_length = 1, max_length = 255,
        pattern = r"^((?![:*$])[\x00-\x7F]){1,255}",
    )]
    pub metric_name: Prop<String>,
    /// `MetricNamespace`, required: text, 1 to 256 characters, matching `^[0-9a-zA-Z\.\-_\/#]{1,256}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-metricfilter-metrictransformation.html#cfn-logs-metricfilter-metrictransformation-metricnamespace)
    #[formwork(
        name = "MetricNamespace", required, min_length = 1, max_length = 256,
        pattern = r"^[0-9a-zA-Z\.\-_\/#]{1,256}",
    )]
    pub metric_namespace: Prop<String>,
    /// `MetricValue`, required: text, 1 to 100 characters, matching `^([+-]?([0-9]*\.?[0-9]*)|(\$.*))$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-metricfilter-metrictransformation.html#cfn-logs-metricfilter-metrictransformation-metricvalue)
    #[formwork(
        name = "MetricValue", required, min_length = 1, max_length = 100,
        pattern = r"^([+-]?([0-9]*\.?[0-9]*)|(\$.*))$",
    )]
    pub metric_value: Prop<String>,
    /// `Unit`: `Unit`. Variants: `Seconds`, `Microseconds`, `Milliseconds`, `Bytes`, `Kilobytes`, `Megabytes`, `Gigabytes`, `Terabytes`, `Bits`, `Kilobits`, `Megabits`, `Gigabits` and 15 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-metricfilter-metrictransformation.html#cfn-logs-metricfilter-metrictransformation-unit)
    #[formwork(name = "Unit")]
    pub unit: Prop<Unit>,
}

/// The listed values of some text within `AWS::Logs::MetricFilter`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Unit {
    /// `Seconds`
    #[formwork(name = "Seconds")]
    Seconds,
    /// `Microseconds`
    #[formwork(name = "Microseconds")]
    Microseconds,
    /// `Milliseconds`
    #[formwork(name = "Milliseconds")]
    Milliseconds,
    /// `Bytes`
    #[formwork(name = "Bytes")]
    Bytes,
    /// `Kilobytes`
    #[formwork(name = "Kilobytes")]
    Kilobytes,
    /// `Megabytes`
    #[formwork(name = "Megabytes")]
    Megabytes,
    /// `Gigabytes`
    #[formwork(name = "Gigabytes")]
    Gigabytes,
    /// `Terabytes`
    #[formwork(name = "Terabytes")]
    Terabytes,
    /// `Bits`
    #[formwork(name = "Bits")]
    Bits,
    /// `Kilobits`
    #[formwork(name = "Kilobits")]
    Kilobits,
    /// `Megabits`
    #[formwork(name = "Megabits")]
    Megabits,
    /// `Gigabits`
    #[formwork(name = "Gigabits")]
    Gigabits,
    /// `Terabits`
    #[formwork(name = "Terabits")]
    Terabits,
    /// `Percent`
    #[formwork(name = "Percent")]
    Percent,
    /// `Count`
    #[formwork(name = "Count")]
    Count,
    /// `Bytes/Second`
    #[formwork(name = "Bytes/Second")]
    BytesSecond,
    /// `Kilobytes/Second`
    #[formwork(name = "Kilobytes/Second")]
    KilobytesSecond,
    /// `Megabytes/Second`
    #[formwork(name = "Megabytes/Second")]
    MegabytesSecond,
    /// `Gigabytes/Second`
    #[formwork(name = "Gigabytes/Second")]
    GigabytesSecond,
    /// `Terabytes/Second`
    #[formwork(name = "Terabytes/Second")]
    TerabytesSecond,
    /// `Bits/Second`
    #[formwork(name = "Bits/Second")]
    BitsSecond,
    /// `Kilobits/Second`
    #[formwork(name = "Kilobits/Second")]
    KilobitsSecond,
    /// `Megabits/Second`
    #[formwork(name = "Megabits/Second")]
    MegabitsSecond,
    /// `Gigabits/Second`
    #[formwork(name = "Gigabits/Second")]
    GigabitsSecond,
    /// `Terabits/Second`
    #[formwork(name = "Terabits/Second")]
    TerabitsSecond,
    /// `Count/Second`
    #[formwork(name = "Count/Second")]
    CountSecond,
    /// `None`
    #[formwork(name = "None")]
    None,
}
