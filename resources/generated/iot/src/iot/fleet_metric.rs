// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::FleetMetric` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::billing_group::Tag;
pub use super::billing_group::TagBuilder;

/// `AWS::IoT::FleetMetric`.
///
/// `Ref` gives its `MetricName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-fleetmetric.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::FleetMetric", reference = kinds::OtherId)]
#[formwork(attributes(
    creation_date: String = "CreationDate",
    last_modified_date: String = "LastModifiedDate",
    metric_arn: kinds::OtherArn = "MetricArn",
    metric_name: kinds::OtherId = Ref,
    version: f64 = "Version",
))]
#[formwork(stands_for(
    AnyArn = "MetricArn",
))]
#[formwork(
    tags = "Tags", identifier("MetricName"), physical_name("MetricName"), create_only("MetricName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "mx-central-1",
    ),
    read_permissions("iot:DescribeFleetMetric", "iot:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct FleetMetric {
    /// `AggregationField`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-fleetmetric.html#cfn-iot-fleetmetric-aggregationfield)
    #[formwork(name = "AggregationField", min_length = 1)]
    pub aggregation_field: Prop<String>,
    /// `AggregationType`: `AggregationType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-fleetmetric.html#cfn-iot-fleetmetric-aggregationtype)
    #[formwork(name = "AggregationType")]
    pub aggregation_type: Prop<AggregationType>,
    /// `Description`: text, at most 1024 characters, matching `^[\p{Graph}\x20]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-fleetmetric.html#cfn-iot-fleetmetric-description)
    #[formwork(name = "Description", max_length = 1024, pattern = r"^[\p{Graph}\x20]*$")]
    pub description: Prop<String>,
    /// `IndexName`: text, 1 to 128 characters, matching `^[a-zA-Z0-9:_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-fleetmetric.html#cfn-iot-fleetmetric-indexname)
    #[formwork(name = "IndexName", min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9:_-]+$")]
    pub index_name: Prop<String>,
    /// `MetricName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9_\-\.]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-fleetmetric.html#cfn-iot-fleetmetric-metricname)
    #[formwork(
        name = "MetricName", required, min_length = 1, max_length = 128,
        pattern = r"^[a-zA-Z0-9_\-\.]+$",
    )]
    pub metric_name: Prop<String>,
    /// `Period`: an integer, 60 to 86400, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-fleetmetric.html#cfn-iot-fleetmetric-period)
    #[formwork(name = "Period", min = 60, max = 86400)]
    pub period: Prop<i64>,
    /// `QueryString`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-fleetmetric.html#cfn-iot-fleetmetric-querystring)
    #[formwork(name = "QueryString", min_length = 1)]
    pub query_string: Prop<String>,
    /// `QueryVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-fleetmetric.html#cfn-iot-fleetmetric-queryversion)
    #[formwork(name = "QueryVersion")]
    pub query_version: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-fleetmetric.html#cfn-iot-fleetmetric-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Unit`: `Unit`. Variants: `Bits`, `BitsSecond`, `Bytes`, `BytesSecond`, `Count`, `CountSecond`, `Gigabits`, `GigabitsSecond`, `Gigabytes`, `GigabytesSecond`, `Kilobits`, `KilobitsSecond` and 15 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-fleetmetric.html#cfn-iot-fleetmetric-unit)
    #[formwork(name = "Unit")]
    pub unit: Prop<Unit>,
}

/// An object within `AWS::IoT::FleetMetric`.
#[derive(Property)]
#[non_exhaustive]
pub struct AggregationType {
    /// `Name`, required: `AggregationTypeName`. Variants: `Cardinality`, `Percentiles`, `Statistics`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-fleetmetric-aggregationtype.html#cfn-iot-fleetmetric-aggregationtype-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<AggregationTypeName>,
    /// `Values`, required: a list; each text, 1 to 12 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-fleetmetric-aggregationtype.html#cfn-iot-fleetmetric-aggregationtype-values)
    #[formwork(
        name = "Values", required,
        items(min_length = 1, max_length = 12, pattern = "^[a-zA-Z0-9]+$"),
    )]
    pub values: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::IoT::FleetMetric`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AggregationTypeName {
    /// `Cardinality`
    #[formwork(name = "Cardinality")]
    Cardinality,
    /// `Percentiles`
    #[formwork(name = "Percentiles")]
    Percentiles,
    /// `Statistics`
    #[formwork(name = "Statistics")]
    Statistics,
}

/// The listed values of some text within `AWS::IoT::FleetMetric`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Unit {
    /// `Bits`
    #[formwork(name = "Bits")]
    Bits,
    /// `Bits/Second`
    #[formwork(name = "Bits/Second")]
    BitsSecond,
    /// `Bytes`
    #[formwork(name = "Bytes")]
    Bytes,
    /// `Bytes/Second`
    #[formwork(name = "Bytes/Second")]
    BytesSecond,
    /// `Count`
    #[formwork(name = "Count")]
    Count,
    /// `Count/Second`
    #[formwork(name = "Count/Second")]
    CountSecond,
    /// `Gigabits`
    #[formwork(name = "Gigabits")]
    Gigabits,
    /// `Gigabits/Second`
    #[formwork(name = "Gigabits/Second")]
    GigabitsSecond,
    /// `Gigabytes`
    #[formwork(name = "Gigabytes")]
    Gigabytes,
    /// `Gigabytes/Second`
    #[formwork(name = "Gigabytes/Second")]
    GigabytesSecond,
    /// `Kilobits`
    #[formwork(name = "Kilobits")]
    Kilobits,
    /// `Kilobits/Second`
    #[formwork(name = "Kilobits/Second")]
    KilobitsSecond,
    /// `Kilobytes`
    #[formwork(name = "Kilobytes")]
    Kilobytes,
    /// `Kilobytes/Second`
    #[formwork(name = "Kilobytes/Second")]
    KilobytesSecond,
    /// `Megabits`
    #[formwork(name = "Megabits")]
    Megabits,
    /// `Megabits/Second`
    #[formwork(name = "Megabits/Second")]
    MegabitsSecond,
    /// `Megabytes`
    #[formwork(name = "Megabytes")]
    Megabytes,
    /// `Megabytes/Second`
    #[formwork(name = "Megabytes/Second")]
    MegabytesSecond,
    /// `Microseconds`
    #[formwork(name = "Microseconds")]
    Microseconds,
    /// `Milliseconds`
    #[formwork(name = "Milliseconds")]
    Milliseconds,
    /// `None`
    #[formwork(name = "None")]
    None,
    /// `Percent`
    #[formwork(name = "Percent")]
    Percent,
    /// `Seconds`
    #[formwork(name = "Seconds")]
    Seconds,
    /// `Terabits`
    #[formwork(name = "Terabits")]
    Terabits,
    /// `Terabits/Second`
    #[formwork(name = "Terabits/Second")]
    TerabitsSecond,
    /// `Terabytes`
    #[formwork(name = "Terabytes")]
    Terabytes,
    /// `Terabytes/Second`
    #[formwork(name = "Terabytes/Second")]
    TerabytesSecond,
}
