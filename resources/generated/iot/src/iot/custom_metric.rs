// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::CustomMetric` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::billing_group::Tag;
pub use super::billing_group::TagBuilder;

/// `AWS::IoT::CustomMetric`.
///
/// `Ref` gives its `MetricName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-custommetric.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::CustomMetric", reference = kinds::OtherId)]
#[formwork(attributes(
    metric_arn: kinds::OtherArn = "MetricArn",
    metric_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "MetricArn",
))]
#[formwork(
    tags = "Tags", identifier("MetricName"), physical_name("MetricName"),
    create_only("MetricName", "MetricType"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-1", "il-central-1",
        "mx-central-1", "sa-east-1",
    ),
    read_permissions("iot:DescribeCustomMetric", "iot:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct CustomMetric {
    /// `DisplayName`: text, at most 128 characters, matching `^[\p{Graph}\x20]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-custommetric.html#cfn-iot-custommetric-displayname)
    #[formwork(name = "DisplayName", max_length = 128, pattern = r"^[\p{Graph}\x20]*$")]
    pub display_name: Prop<String>,
    /// `MetricName`: text, 1 to 128 characters, matching `[a-zA-Z0-9:_-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-custommetric.html#cfn-iot-custommetric-metricname)
    #[formwork(name = "MetricName", min_length = 1, max_length = 128, pattern = "[a-zA-Z0-9:_-]+")]
    pub metric_name: Prop<String>,
    /// `MetricType`, required: `MetricType`. Variants: `StringList`, `IpAddressList`, `NumberList`, `Number`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-custommetric.html#cfn-iot-custommetric-metrictype)
    #[formwork(name = "MetricType", required)]
    pub metric_type: Prop<MetricType>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-custommetric.html#cfn-iot-custommetric-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::IoT::CustomMetric`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MetricType {
    /// `string-list`
    #[formwork(name = "string-list")]
    StringList,
    /// `ip-address-list`
    #[formwork(name = "ip-address-list")]
    IpAddressList,
    /// `number-list`
    #[formwork(name = "number-list")]
    NumberList,
    /// `number`
    #[formwork(name = "number")]
    Number,
}
