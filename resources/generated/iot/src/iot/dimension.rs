// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::Dimension` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::billing_group::Tag;
pub use super::billing_group::TagBuilder;

/// `AWS::IoT::Dimension`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-dimension.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::Dimension", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name", "Type"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-1", "il-central-1",
        "mx-central-1", "sa-east-1",
    ),
    read_permissions("iot:DescribeDimension", "iot:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Dimension {
    /// `Name`: text, 1 to 128 characters, matching `[a-zA-Z0-9:_-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-dimension.html#cfn-iot-dimension-name)
    #[formwork(name = "Name", min_length = 1, max_length = 128, pattern = "[a-zA-Z0-9:_-]+")]
    pub name: Prop<String>,
    /// `StringValues`, required: a list without repeats, 1 to 5 items; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-dimension.html#cfn-iot-dimension-stringvalues)
    #[formwork(
        name = "StringValues", required, min_items = 1, max_items = 5, unique_items,
        items(min_length = 1, max_length = 256),
    )]
    pub string_values: Prop<Vec<String>>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-dimension.html#cfn-iot-dimension-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: `DimensionType`. Variants: `TopicFilter`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-dimension.html#cfn-iot-dimension-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<DimensionType>,
}

/// The listed values of some text within `AWS::IoT::Dimension`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DimensionType {
    /// `TOPIC_FILTER`
    #[formwork(name = "TOPIC_FILTER")]
    TopicFilter,
}
