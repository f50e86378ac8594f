// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RolesAnywhere::CRL` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

/// `AWS::RolesAnywhere::CRL`.
///
/// `Ref` gives its `CrlId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rolesanywhere-crl.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RolesAnywhere::CRL", reference = kinds::OtherId)]
#[formwork(attributes(
    alias_arn: String = "AliasArn",
    crl_id: kinds::OtherId = "CrlId",
))]
#[formwork(
    tags = "Tags", identifier("CrlId"),
    read_permissions("rolesanywhere:GetCrl", "rolesanywhere:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Crl {
    /// `AliasName`: text, 1 to 256 characters, matching `^(?!.*//)([A-Za-z]([A-Za-z0-9_/-]*[A-Za-z0-9_-])?)?$`.
    #[formwork(
        name = "AliasName", min_length = 1, max_length = 256,
        pattern = "^(?!.*//)([A-Za-z]([A-Za-z0-9_/-]*[A-Za-z0-9_-])?)?$",
    )]
    pub alias_name: Prop<String>,
    /// `CrlData`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rolesanywhere-crl.html#cfn-rolesanywhere-crl-crldata)
    #[formwork(name = "CrlData", required)]
    pub crl_data: Prop<String>,
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rolesanywhere-crl.html#cfn-rolesanywhere-crl-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rolesanywhere-crl.html#cfn-rolesanywhere-crl-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rolesanywhere-crl.html#cfn-rolesanywhere-crl-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `TrustAnchorArn`: `RolesAnywhereTrustAnchorArn`, matching `^arn:aws(-[^:]+)?:rolesanywhere(:.*){2}(:trust-anchor.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rolesanywhere-crl.html#cfn-rolesanywhere-crl-trustanchorarn)
    #[formwork(
        name = "TrustAnchorArn",
        pattern = "^arn:aws(-[^:]+)?:rolesanywhere(:.*){2}(:trust-anchor.*)$",
    )]
    pub trust_anchor_arn: Prop<accepts::RolesAnywhereTrustAnchorArn>,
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
