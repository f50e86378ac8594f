// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::LakeFormation::Tag` and its property types.

use formwork::{Prop, Resource};

/// `AWS::LakeFormation::Tag`.
///
/// `Ref` gives its `TagKey`. Deleting it loses data or an identity. A replacement deletes the old resource
/// first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-tag.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::LakeFormation::Tag")]
#[formwork(attributes(
    tag_key: String = Ref,
))]
#[formwork(
    stateful, delete_then_create, identifier("TagKey"), physical_name("TagKey"),
    create_only("CatalogId", "TagKey"), read_permissions("lakeformation:GetLFTag"),
)]
#[non_exhaustive]
pub struct Tag {
    /// `CatalogId`: text, exactly 12 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-tag.html#cfn-lakeformation-tag-catalogid)
    #[formwork(name = "CatalogId", min_length = 12, max_length = 12)]
    pub catalog_id: Prop<String>,
    /// `TagKey`, required: text, 1 to 128 characters, matching `^([{a-zA-Z}{\s}{0-9}_.:\/=+\-@%]*)$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-tag.html#cfn-lakeformation-tag-tagkey)
    #[formwork(
        name = "TagKey", required, min_length = 1, max_length = 128,
        pattern = r"^([{a-zA-Z}{\s}{0-9}_.:\/=+\-@%]*)$",
    )]
    pub tag_key: Prop<String>,
    /// `TagValues`, required: a list, 1 to 1000 items; each text, at most 256 characters, matching `^([{a-zA-Z}{\s}{0-9}_.:\*\/=+\-@%]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-tag.html#cfn-lakeformation-tag-tagvalues)
    #[formwork(
        name = "TagValues", required, min_items = 1, max_items = 1000,
        items(max_length = 256, pattern = r"^([{a-zA-Z}{\s}{0-9}_.:\*\/=+\-@%]*)$"),
    )]
    pub tag_values: Prop<Vec<String>>,
}
