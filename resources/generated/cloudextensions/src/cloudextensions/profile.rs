// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudExtensions::Profile` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::CloudExtensions::Profile`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudextensions-profile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudExtensions::Profile", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    entry_count: i64 = "EntryCount",
    extension_defaults_interface_defaults_http_authentication_extension_key_access_key_id: String = "ExtensionDefaults.InterfaceDefaults.Http.Authentication.ExtensionKey.AccessKeyId",
    id: kinds::CloudExtensionsProfileId = "Id",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::CloudExtensionsProfileId = "Id",
    accepts::CloudExtensionsProfileId = "Id",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    write_only(
        "ExtensionDefaults/InterfaceDefaults/Http/Authentication/ExtensionKey/SecretKey/Literal",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("cloudextensions:GetProfile", "cloudextensions:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Profile {
    /// `Description`: text, 1 to 256 characters, matching a pattern.
    #[formwork(name = "Description", min_length = 1, max_length = 256, pattern = r"^[^ \p{Cc}][^\p{Cc}]*$")]
    pub description: Prop<String>,
    /// `ExtensionDefaults`: `ExtensionDefaults`.
    #[formwork(name = "ExtensionDefaults")]
    pub extension_defaults: Prop<ExtensionDefaults>,
    /// `Name`, required: text, 2 to 32 characters, matching `^[a-z][a-z0-9]+([_-][a-z0-9]+)*$`.
    #[formwork(
        name = "Name", required, min_length = 2, max_length = 32,
        pattern = "^[a-z][a-z0-9]+([_-][a-z0-9]+)*$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`.
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CloudExtensions::Profile` and others.
///
/// Set exactly one of `ExtensionKey`, `None`, `RuntimeCredentials`.
#[derive(Property)]
#[formwork(exactly_one_of("ExtensionKey", "None", "RuntimeCredentials"))]
#[non_exhaustive]
pub struct Authentication {
    /// `ExtensionKey`: `ExtensionKey`.
    #[formwork(name = "ExtensionKey")]
    pub extension_key: Prop<ExtensionKey>,
    /// `None`: a boolean.
    #[formwork(name = "None")]
    pub none: Prop<bool>,
    /// `RuntimeCredentials`: `RuntimeCredentials`.
    #[formwork(name = "RuntimeCredentials")]
    pub runtime_credentials: Prop<RuntimeCredentials>,
}

/// An object within `AWS::CloudExtensions::Profile`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExtensionDefaults {
    /// `ExecutionRole`: `RoleArn`, 20 to 1011 characters, matching `^arn:[a-z0-9-]+:iam:[a-z0-9-]*:[0-9]{0,12}:role/[a-zA-Z0-9/_+=,.@-]+$`.
    #[formwork(
        name = "ExecutionRole", min_length = 20, max_length = 1011,
        pattern = "^arn:[a-z0-9-]+:iam:[a-z0-9-]*:[0-9]{0,12}:role/[a-zA-Z0-9/_+=,.@-]+$",
    )]
    pub execution_role: Prop<accepts::RoleArn>,
    /// `InterfaceDefaults`: `InterfaceDefaults`.
    #[formwork(name = "InterfaceDefaults")]
    pub interface_defaults: Prop<InterfaceDefaults>,
}

/// An object within `AWS::CloudExtensions::Profile` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ExtensionKey {
    /// `SecretKey`: `SecretKey`.
    #[formwork(name = "SecretKey")]
    pub secret_key: Prop<SecretKey>,
}

/// An object within `AWS::CloudExtensions::Profile` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Http {
    /// `Authentication`: `Authentication`.
    #[formwork(name = "Authentication")]
    pub authentication: Prop<Authentication>,
}

/// An object within `AWS::CloudExtensions::Profile`.
#[derive(Property)]
#[non_exhaustive]
pub struct InterfaceDefaults {
    /// `Http`: `Http`.
    #[formwork(name = "Http")]
    pub http: Prop<Http>,
}

/// An object within `AWS::CloudExtensions::Profile` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RuntimeCredentials {}

/// An object within `AWS::CloudExtensions::Profile` and others.
///
/// Set exactly one of `Literal`, `Reference`.
#[derive(Property)]
#[formwork(exactly_one_of("Literal", "Reference"))]
#[non_exhaustive]
pub struct SecretKey {
    /// `Literal`: text, matching `^[a-zA-Z0-9-]{16,36}$`.
    #[formwork(name = "Literal", pattern = "^[a-zA-Z0-9-]{16,36}$")]
    pub literal: Prop<String>,
    /// `Reference`: `SecretArn`, 54 to 566 characters, matching a pattern.
    #[formwork(
        name = "Reference", min_length = 54, max_length = 566,
        pattern = r"^arn:[a-z0-9-]+:secretsmanager:[a-z0-9-]*:[0-9]{0,12}:secret:[a-zA-Z0-9/_+=\.@-]+$",
    )]
    pub reference: Prop<accepts::SecretArn>,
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
