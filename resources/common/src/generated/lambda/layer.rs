// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lambda::Layer` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Lambda::Layer`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-layer.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lambda::Layer", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("LayerName"), create_only("LayerName"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("lambda:GetLayer", "lambda:ListTags"),
)]
#[non_exhaustive]
pub struct Layer {
    /// `Description`: text, at most 256 characters.
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `LayerName`: text, 1 to 2048 characters, matching a pattern. A change replaces the resource.
    #[formwork(
        name = "LayerName", min_length = 1, max_length = 2048,
        pattern = r"^(arn:(aws[a-zA-Z-]*)?:lambda:(eusc-)?[a-z]{2}((-gov)|(-iso([a-z]?)))?-[a-z]+-\d{1}:\d{12}:layer:[a-zA-Z0-9-_]{1,140}|[a-zA-Z0-9-_]{1,140})$",
    )]
    pub layer_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`.
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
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
