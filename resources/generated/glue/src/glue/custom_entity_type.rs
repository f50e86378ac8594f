// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::CustomEntityType` and its property types.

use crate::kinds;
use formwork::{Map, Prop, Resource};

/// `AWS::Glue::CustomEntityType`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-customentitytype.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::CustomEntityType", reference = kinds::OtherId)]
#[formwork(attributes(
    name: kinds::OtherId = Ref,
))]
#[formwork(
    identifier("Name"), physical_name("Name"), create_only("Name"), write_only("Tags"),
    read_permissions("glue:GetCustomEntityType"),
)]
#[non_exhaustive]
pub struct CustomEntityType {
    /// `ContextWords`: a list, 1 to 20 items; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-customentitytype.html#cfn-glue-customentitytype-contextwords)
    #[formwork(
        name = "ContextWords", min_items = 1, max_items = 20,
        items(min_length = 1, max_length = 255),
    )]
    pub context_words: Prop<Vec<String>>,
    /// `Name`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-customentitytype.html#cfn-glue-customentitytype-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `RegexString`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-customentitytype.html#cfn-glue-customentitytype-regexstring)
    #[formwork(name = "RegexString", min_length = 1, max_length = 255)]
    pub regex_string: Prop<String>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-customentitytype.html#cfn-glue-customentitytype-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
}
