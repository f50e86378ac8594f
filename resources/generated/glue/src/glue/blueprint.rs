// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::Blueprint` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Glue::Blueprint`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-blueprint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::Blueprint", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_on: String = "CreatedOn",
    last_modified_on: String = "LastModifiedOn",
    parameter_spec: String = "ParameterSpec",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("Name"), create_only("Name"),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("glue:GetBlueprint", "glue:GetTags"),
)]
#[non_exhaustive]
pub struct Blueprint {
    /// `BlueprintLocation`, required: text, 1 to 8192 characters, matching `^s3://([^/]+)/([^/]+/)*([^/]+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-blueprint.html#cfn-glue-blueprint-blueprintlocation)
    #[formwork(
        name = "BlueprintLocation", required, min_length = 1, max_length = 8192,
        pattern = "^s3://([^/]+)/([^/]+/)*([^/]+)$",
    )]
    pub blueprint_location: Prop<String>,
    /// `Description`: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-blueprint.html#cfn-glue-blueprint-description)
    #[formwork(name = "Description", min_length = 1, max_length = 512)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters, matching `^[\.\-_A-Za-z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-blueprint.html#cfn-glue-blueprint-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128, pattern = r"^[\.\-_A-Za-z0-9]+$")]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-blueprint.html#cfn-glue-blueprint-tags)
    #[formwork(name = "Tags", max_items = 50)]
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
