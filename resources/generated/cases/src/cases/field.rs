// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cases::Field` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::case_rule::Tag;
pub use super::case_rule::TagBuilder;

/// `AWS::Cases::Field`.
///
/// `Ref` gives its `FieldArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-field.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cases::Field", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_time: String = "CreatedTime",
    field_arn: kinds::OtherArn = "FieldArn",
    field_id: kinds::OtherId = "FieldId",
    last_modified_time: String = "LastModifiedTime",
    namespace: String = "Namespace",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("FieldArn"), physical_name("DomainId"),
    create_only("DomainId", "Type"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("cases:BatchGetField"),
)]
#[non_exhaustive]
pub struct Field {
    /// `Attributes`: `FieldAttributesProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-field.html#cfn-cases-field-attributes)
    #[formwork(name = "Attributes")]
    pub attributes: Prop<FieldAttributesProperty>,
    /// `Description`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-field.html#cfn-cases-field-description)
    #[formwork(name = "Description", max_length = 255)]
    pub description: Prop<String>,
    /// `DomainId`: text, 1 to 500 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-field.html#cfn-cases-field-domainid)
    #[formwork(name = "DomainId", min_length = 1, max_length = 500)]
    pub domain_id: Prop<String>,
    /// `Name`, required: text, 1 to 100 characters, matching `^.*[\S]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-field.html#cfn-cases-field-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 100, pattern = r"^.*[\S]$")]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-field.html#cfn-cases-field-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: `FieldType`. Variants: `Text`, `Number`, `Boolean`, `DateTime`, `SingleSelect`, `Url`, `User`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-field.html#cfn-cases-field-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<FieldType>,
}

/// An object within `AWS::Cases::Field`.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldAttributesProperty {
    /// `Text`: `TextAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-field-fieldattributes.html#cfn-cases-field-fieldattributes-text)
    #[formwork(name = "Text")]
    pub text: Prop<TextAttributes>,
}

/// The listed values of some text within `AWS::Cases::Field`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FieldType {
    /// `Text`
    #[formwork(name = "Text")]
    Text,
    /// `Number`
    #[formwork(name = "Number")]
    Number,
    /// `Boolean`
    #[formwork(name = "Boolean")]
    Boolean,
    /// `DateTime`
    #[formwork(name = "DateTime")]
    DateTime,
    /// `SingleSelect`
    #[formwork(name = "SingleSelect")]
    SingleSelect,
    /// `Url`
    #[formwork(name = "Url")]
    Url,
    /// `User`
    #[formwork(name = "User")]
    User,
}

/// An object within `AWS::Cases::Field`.
#[derive(Property)]
#[non_exhaustive]
pub struct TextAttributes {
    /// `IsMultiline`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-field-textattributes.html#cfn-cases-field-textattributes-ismultiline)
    #[formwork(name = "IsMultiline", required)]
    pub is_multiline: Prop<bool>,
}
