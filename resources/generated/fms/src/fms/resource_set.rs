// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::FMS::ResourceSet` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

/// `AWS::FMS::ResourceSet`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-resourceset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::FMS::ResourceSet", reference = kinds::FmsResourceSetId)]
#[formwork(attributes(
    id: kinds::FmsResourceSetId = "Id",
))]
#[formwork(stands_for(
    kinds::FmsResourceSetId = Ref,
    accepts::FmsResourceSetId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    read_permissions(
        "fms:GetResourceSet", "fms:ListResourceSetResources", "fms:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct ResourceSet {
    /// `Description`: text, at most 256 characters, matching `^([a-zA-Z0-9_.:/=+\-@\s]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-resourceset.html#cfn-fms-resourceset-description)
    #[formwork(name = "Description", max_length = 256, pattern = r"^([a-zA-Z0-9_.:/=+\-@\s]*)$")]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters, matching `^([a-zA-Z0-9_.:/=+\-@\s]+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-resourceset.html#cfn-fms-resourceset-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 128,
        pattern = r"^([a-zA-Z0-9_.:/=+\-@\s]+)$",
    )]
    pub name: Prop<String>,
    /// `ResourceTypeList`, required: a list without repeats; each text, 1 to 128 characters, matching `^([^\s]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-resourceset.html#cfn-fms-resourceset-resourcetypelist)
    #[formwork(
        name = "ResourceTypeList", required, unique_items,
        items(min_length = 1, max_length = 128, pattern = r"^([^\s]*)$"),
    )]
    pub resource_type_list: Prop<Vec<String>>,
    /// `Resources`: a list without repeats; each text, 1 to 1024 characters, matching `^([^\s]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-resourceset.html#cfn-fms-resourceset-resources)
    #[formwork(
        name = "Resources", unique_items,
        items(min_length = 1, max_length = 1024, pattern = r"^([^\s]*)$"),
    )]
    pub resources: Prop<Vec<String>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-resourceset.html#cfn-fms-resourceset-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([^\s]*)$`.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = r"^([^\s]*)$")]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^([^\s]*)$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([^\s]*)$")]
    pub value: Prop<String>,
}
