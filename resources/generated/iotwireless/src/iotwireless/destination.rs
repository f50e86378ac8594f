// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTWireless::Destination` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::IoTWireless::Destination`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-destination.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTWireless::Destination", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("iotwireless:GetDestination", "iotwireless:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Destination {
    /// `Description`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-destination.html#cfn-iotwireless-destination-description)
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `Expression`, required: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-destination.html#cfn-iotwireless-destination-expression)
    #[formwork(name = "Expression", required, max_length = 2048)]
    pub expression: Prop<String>,
    /// `ExpressionType`, required: `ExpressionType`. Variants: `RuleName`, `MqttTopic`, `SnsTopic`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-destination.html#cfn-iotwireless-destination-expressiontype)
    #[formwork(name = "ExpressionType", required)]
    pub expression_type: Prop<ExpressionType>,
    /// `Name`, required: text, at most 128 characters, matching `[a-zA-Z0-9:_-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-destination.html#cfn-iotwireless-destination-name)
    #[formwork(name = "Name", required, max_length = 128, pattern = "[a-zA-Z0-9:_-]+")]
    pub name: Prop<String>,
    /// `RoleArn`: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-destination.html#cfn-iotwireless-destination-rolearn)
    #[formwork(name = "RoleArn", min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-destination.html#cfn-iotwireless-destination-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::IoTWireless::Destination`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ExpressionType {
    /// `RuleName`
    #[formwork(name = "RuleName")]
    RuleName,
    /// `MqttTopic`
    #[formwork(name = "MqttTopic")]
    MqttTopic,
    /// `SnsTopic`
    #[formwork(name = "SnsTopic")]
    SnsTopic,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`: text, 1 to 127 characters.
    #[formwork(name = "Key", min_length = 1, max_length = 127)]
    pub key: Prop<String>,
    /// `Value`: text, 1 to 255 characters.
    #[formwork(name = "Value", min_length = 1, max_length = 255)]
    pub value: Prop<String>,
}
