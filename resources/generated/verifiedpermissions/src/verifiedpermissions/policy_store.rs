// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::VerifiedPermissions::PolicyStore` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource, Token};

/// `AWS::VerifiedPermissions::PolicyStore`.
///
/// `Ref` gives its `PolicyStoreId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-verifiedpermissions-policystore.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::VerifiedPermissions::PolicyStore",
    reference = kinds::VerifiedPermissionsPolicyStoreId,
)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    encryption_state: Json = "EncryptionState",
    policy_store_id: kinds::VerifiedPermissionsPolicyStoreId = "PolicyStoreId",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::VerifiedPermissionsPolicyStoreId = Ref,
    accepts::VerifiedPermissionsPolicyStoreIdOrSimilar = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("PolicyStoreId"), write_only("EncryptionSettings"),
    read_permissions(
        "verifiedpermissions:GetPolicyStore", "verifiedpermissions:ListTagsForResource",
        "verifiedpermissions:GetSchema",
    ),
)]
#[non_exhaustive]
pub struct PolicyStore {
    /// `DeletionProtection`: `DeletionProtection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-verifiedpermissions-policystore.html#cfn-verifiedpermissions-policystore-deletionprotection)
    #[formwork(name = "DeletionProtection")]
    pub deletion_protection: Prop<DeletionProtection>,
    /// `Description`: text, at most 150 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-verifiedpermissions-policystore.html#cfn-verifiedpermissions-policystore-description)
    #[formwork(name = "Description", max_length = 150)]
    pub description: Prop<String>,
    /// `EncryptionSettings`: `EncryptionSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-verifiedpermissions-policystore.html#cfn-verifiedpermissions-policystore-encryptionsettings)
    #[formwork(name = "EncryptionSettings")]
    pub encryption_settings: Prop<EncryptionSettings>,
    /// `Schema`: `SchemaDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-verifiedpermissions-policystore.html#cfn-verifiedpermissions-policystore-schema)
    #[formwork(name = "Schema")]
    pub schema: Prop<SchemaDefinition>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-verifiedpermissions-policystore.html#cfn-verifiedpermissions-policystore-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `ValidationSettings`, required: `ValidationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-verifiedpermissions-policystore.html#cfn-verifiedpermissions-policystore-validationsettings)
    #[formwork(name = "ValidationSettings", required)]
    pub validation_settings: Prop<ValidationSettings>,
}

/// An object within `AWS::VerifiedPermissions::PolicyStore`.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultValue {}

/// The listed values of some text within `AWS::VerifiedPermissions::PolicyStore`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeletionMode {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::VerifiedPermissions::PolicyStore`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeletionProtection {
    /// `Mode`, required: `DeletionMode`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-policystore-deletionprotection.html#cfn-verifiedpermissions-policystore-deletionprotection-mode)
    #[formwork(name = "Mode", required)]
    pub mode: Prop<DeletionMode>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum EncryptionSettings {
    /// `KmsEncryptionSettings`: `KmsEncryptionSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-policystore-encryptionsettings.html#cfn-verifiedpermissions-policystore-encryptionsettings-kmsencryptionsettings)
    #[formwork(name = "KmsEncryptionSettings")]
    KmsEncryptionSettings(Token<KmsEncryptionSettings>),
    /// `Default`: `DefaultValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-policystore-encryptionsettings.html#cfn-verifiedpermissions-policystore-encryptionsettings-default)
    #[formwork(name = "Default")]
    Default(Token<DefaultValue>),
}

/// An object within `AWS::VerifiedPermissions::PolicyStore`.
#[derive(Property)]
#[non_exhaustive]
pub struct KmsEncryptionSettings {
    /// `EncryptionContext`: a map, keys matching `^.+$`; each text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-policystore-kmsencryptionsettings.html#cfn-verifiedpermissions-policystore-kmsencryptionsettings-encryptioncontext)
    #[formwork(name = "EncryptionContext", key_pattern = "^.+$", items(min_length = 1))]
    pub encryption_context: Prop<Map<String>>,
    /// `Key`, required: text, matching `^[a-zA-Z0-9:/_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-policystore-kmsencryptionsettings.html#cfn-verifiedpermissions-policystore-kmsencryptionsettings-key)
    #[formwork(name = "Key", required, pattern = "^[a-zA-Z0-9:/_-]+$")]
    pub key: Prop<String>,
}

/// An object within `AWS::VerifiedPermissions::PolicyStore`.
#[derive(Property)]
#[non_exhaustive]
pub struct SchemaDefinition {
    /// `CedarJson`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-policystore-schemadefinition.html#cfn-verifiedpermissions-policystore-schemadefinition-cedarjson)
    #[formwork(name = "CedarJson")]
    pub cedar_json: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::VerifiedPermissions::PolicyStore`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ValidationMode {
    /// `OFF`
    #[formwork(name = "OFF")]
    Off,
    /// `STRICT`
    #[formwork(name = "STRICT")]
    Strict,
}

/// An object within `AWS::VerifiedPermissions::PolicyStore`.
#[derive(Property)]
#[non_exhaustive]
pub struct ValidationSettings {
    /// `Mode`, required: `ValidationMode`. Variants: `Off`, `Strict`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-policystore-validationsettings.html#cfn-verifiedpermissions-policystore-validationsettings-mode)
    #[formwork(name = "Mode", required)]
    pub mode: Prop<ValidationMode>,
}
