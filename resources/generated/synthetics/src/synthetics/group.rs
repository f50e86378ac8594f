// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Synthetics::Group` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Synthetics::Group`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-group.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Synthetics::Group", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
    name: kinds::OtherId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
    ),
    read_permissions(
        "synthetics:GetGroup", "synthetics:ListTagsForResource", "synthetics:ListGroupResources",
    ),
)]
#[non_exhaustive]
pub struct Group {
    /// `Name`, required: text, matching `^[0-9a-z_\-]{1,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-group.html#cfn-synthetics-group-name)
    #[formwork(name = "Name", required, pattern = r"^[0-9a-z_\-]{1,64}$")]
    pub name: Prop<String>,
    /// `ResourceArns`: a list without repeats, at most 10 items; each an ARN, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-group.html#cfn-synthetics-group-resourcearns)
    #[formwork(
        name = "ResourceArns", max_items = 10, unique_items,
        items(pattern = r"arn:(aws[a-zA-Z-]*)?:synthetics:[a-z]{2}((-gov)|(-iso(b|e|f?)))?-[a-z]+-\d{1}:\d{12}:canary:[0-9a-z_\-]"),
    )]
    pub resource_arns: Prop<Vec<AnyArn>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-synthetics-group.html#cfn-synthetics-group-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:)([a-zA-Z\d\s_.:/=+\-@]+)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^(?!aws:)([a-zA-Z\d\s_.:/=+\-@]+)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^([a-zA-Z\d\s_.:/=+\-@]*)$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([a-zA-Z\d\s_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}
