// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RAM::Permission` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::RAM::Permission`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-permission.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RAM::Permission", reference = kinds::RamPermissionArn)]
#[formwork(attributes(
    arn: kinds::RamPermissionArn = "Arn",
    is_resource_type_default: bool = "IsResourceTypeDefault",
    permission_type: String = "PermissionType",
    version: String = "Version",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::RamPermissionArn = Ref,
    accepts::RamPermissionArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only("Name", "PermissionTemplateParameters", "PolicyTemplate", "ResourceType"),
    write_only("PermissionTemplateParameters"), volatile("Version"),
    read_permissions("ram:GetPermission"),
)]
#[non_exhaustive]
pub struct Permission {
    /// `Name`, required: text, 1 to 36 characters, matching `^[\w.-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-permission.html#cfn-ram-permission-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 36, pattern = r"^[\w.-]*$")]
    pub name: Prop<String>,
    /// `PermissionTemplateParameters`: a list, at most 100 items; each `PermissionTemplateParameterDeclaration`. A change replaces the resource.
    #[formwork(name = "PermissionTemplateParameters", max_items = 100)]
    pub permission_template_parameters: Prop<Vec<PermissionTemplateParameterDeclaration>>,
    /// `PolicyTemplate`, required: JSON. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-permission.html#cfn-ram-permission-policytemplate)
    #[formwork(name = "PolicyTemplate", required)]
    pub policy_template: Prop<Json>,
    /// `ResourceType`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-permission.html#cfn-ram-permission-resourcetype)
    #[formwork(name = "ResourceType", required)]
    pub resource_type: Prop<String>,
    /// `Status`: text.
    #[formwork(name = "Status")]
    pub status: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-permission.html#cfn-ram-permission-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::RAM::Permission`.
#[derive(Property)]
#[non_exhaustive]
pub struct PermissionTemplateParameterDeclaration {
    /// `Description`, required: text.
    #[formwork(name = "Description", required)]
    pub description: Prop<String>,
    /// `Name`, required: text.
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Type`, required: `PermissionTemplateParameterDeclarationType`. Variants: `String`, `StringList`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<PermissionTemplateParameterDeclarationType>,
}

/// The listed values of some text within `AWS::RAM::Permission`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PermissionTemplateParameterDeclarationType {
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
    /// `STRING_LIST`
    #[formwork(name = "STRING_LIST")]
    StringList,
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
