// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RolesAnywhere::Profile` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::RolesAnywhere::Profile`.
///
/// `Ref` gives its `ProfileId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rolesanywhere-profile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RolesAnywhere::Profile", reference = kinds::OtherId)]
#[formwork(attributes(
    alias_arn: String = "AliasArn",
    profile_arn: kinds::OtherArn = "ProfileArn",
    profile_id: kinds::OtherId = "ProfileId",
))]
#[formwork(stands_for(
    AnyArn = "ProfileArn",
))]
#[formwork(
    tags = "Tags", identifier("ProfileId"), create_only("RequireInstanceProperties"),
    write_only("RequireInstanceProperties"),
    read_permissions("rolesanywhere:GetProfile", "rolesanywhere:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Profile {
    /// `AcceptRoleSessionName`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rolesanywhere-profile.html#cfn-rolesanywhere-profile-acceptrolesessionname)
    #[formwork(name = "AcceptRoleSessionName")]
    pub accept_role_session_name: Prop<bool>,
    /// `AliasName`: text, 1 to 256 characters, matching `^(?!.*//)([A-Za-z]([A-Za-z0-9_/-]*[A-Za-z0-9_-])?)?$`.
    #[formwork(
        name = "AliasName", min_length = 1, max_length = 256,
        pattern = "^(?!.*//)([A-Za-z]([A-Za-z0-9_/-]*[A-Za-z0-9_-])?)?$",
    )]
    pub alias_name: Prop<String>,
    /// `AttributeMappings`: a list; each `AttributeMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rolesanywhere-profile.html#cfn-rolesanywhere-profile-attributemappings)
    #[formwork(name = "AttributeMappings")]
    pub attribute_mappings: Prop<Vec<AttributeMapping>>,
    /// `DurationSeconds`: a number, 900 to 43200, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rolesanywhere-profile.html#cfn-rolesanywhere-profile-durationseconds)
    #[formwork(name = "DurationSeconds", min = 900, max = 43200)]
    pub duration_seconds: Prop<f64>,
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rolesanywhere-profile.html#cfn-rolesanywhere-profile-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `ManagedPolicyArns`: a list, at most 50 items; each `ManagedPolicyArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rolesanywhere-profile.html#cfn-rolesanywhere-profile-managedpolicyarns)
    #[formwork(name = "ManagedPolicyArns", max_items = 50)]
    pub managed_policy_arns: Prop<Vec<accepts::ManagedPolicyArn>>,
    /// `Name`, required: text, 1 to 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rolesanywhere-profile.html#cfn-rolesanywhere-profile-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255, pattern = "^[ a-zA-Z0-9-_]*$")]
    pub name: Prop<String>,
    /// `RequireInstanceProperties`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rolesanywhere-profile.html#cfn-rolesanywhere-profile-requireinstanceproperties)
    #[formwork(name = "RequireInstanceProperties")]
    pub require_instance_properties: Prop<bool>,
    /// `RoleArns`, required: a list, at most 250 items; each `RoleArn`, 1 to 1011 characters, matching `^arn:aws(-[^:]+)?:iam(:.*){2}(:role.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rolesanywhere-profile.html#cfn-rolesanywhere-profile-rolearns)
    #[formwork(
        name = "RoleArns", required, max_items = 250,
        items(min_length = 1, max_length = 1011, pattern = "^arn:aws(-[^:]+)?:iam(:.*){2}(:role.*)$"),
    )]
    pub role_arns: Prop<Vec<accepts::RoleArn>>,
    /// `SessionPolicy`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rolesanywhere-profile.html#cfn-rolesanywhere-profile-sessionpolicy)
    #[formwork(name = "SessionPolicy")]
    pub session_policy: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rolesanywhere-profile.html#cfn-rolesanywhere-profile-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::RolesAnywhere::Profile`.
#[derive(Property)]
#[non_exhaustive]
pub struct AttributeMapping {
    /// `CertificateField`, required: `CertificateField`. Variants: `X509Subject`, `X509Issuer`, `X509San`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rolesanywhere-profile-attributemapping.html#cfn-rolesanywhere-profile-attributemapping-certificatefield)
    #[formwork(name = "CertificateField", required)]
    pub certificate_field: Prop<CertificateField>,
    /// `MappingRules`, required: a list; each `MappingRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rolesanywhere-profile-attributemapping.html#cfn-rolesanywhere-profile-attributemapping-mappingrules)
    #[formwork(name = "MappingRules", required)]
    pub mapping_rules: Prop<Vec<MappingRule>>,
}

/// The listed values of some text within `AWS::RolesAnywhere::Profile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CertificateField {
    /// `x509Subject`
    #[formwork(name = "x509Subject")]
    X509Subject,
    /// `x509Issuer`
    #[formwork(name = "x509Issuer")]
    X509Issuer,
    /// `x509SAN`
    #[formwork(name = "x509SAN")]
    X509San,
}

/// An object within `AWS::RolesAnywhere::Profile`.
#[derive(Property)]
#[non_exhaustive]
pub struct MappingRule {
    /// `Specifier`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rolesanywhere-profile-mappingrule.html#cfn-rolesanywhere-profile-mappingrule-specifier)
    #[formwork(name = "Specifier", required)]
    pub specifier: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching a pattern.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = "^[ a-zA-Z0-9_.:/=+@-]*$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching a pattern.
    #[formwork(name = "Value", required, max_length = 256, pattern = "^[ a-zA-Z0-9_.:/=+@-]*$")]
    pub value: Prop<String>,
}
