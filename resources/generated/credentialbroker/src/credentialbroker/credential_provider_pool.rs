// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CredentialBroker::CredentialProviderPool` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource, Token};

pub use super::credential_provider::Tag;
pub use super::credential_provider::TagBuilder;

/// `AWS::CredentialBroker::CredentialProviderPool`.
///
/// `Ref` gives its `CredentialProviderPoolArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-credentialbroker-credentialproviderpool.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::CredentialBroker::CredentialProviderPool",
    reference = kinds::CredentialBrokerCredentialProviderPoolArn,
)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    credential_provider_pool_arn: kinds::CredentialBrokerCredentialProviderPoolArn = "CredentialProviderPoolArn",
    credential_provider_pool_identifier: kinds::CredentialBrokerCredentialProviderPoolId = "CredentialProviderPoolIdentifier",
    identity_center_application_arn: String = "IdentityCenterApplicationArn",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::CredentialBrokerCredentialProviderPoolArn = Ref,
    kinds::CredentialBrokerCredentialProviderPoolId = "CredentialProviderPoolIdentifier",
    accepts::CredentialBrokerCredentialProviderPoolIdOrArn = "CredentialProviderPoolIdentifier",
))]
#[formwork(
    stateful, tags = "Tags", identifier("CredentialProviderPoolArn"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions(
        "credentialbroker:GetCredentialProviderPool", "credentialbroker:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct CredentialProviderPool {
    /// `EncryptionConfiguration`: `EncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-credentialbroker-credentialproviderpool.html#cfn-credentialbroker-credentialproviderpool-encryptionconfiguration)
    #[formwork(name = "EncryptionConfiguration")]
    pub encryption_configuration: Prop<EncryptionConfiguration>,
    /// `IdentityCenterConfiguration`: `IdentityCenterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-credentialbroker-credentialproviderpool.html#cfn-credentialbroker-credentialproviderpool-identitycenterconfiguration)
    #[formwork(name = "IdentityCenterConfiguration")]
    pub identity_center_configuration: Prop<IdentityCenterConfiguration>,
    /// `Name`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9_.-]{1,128}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-credentialbroker-credentialproviderpool.html#cfn-credentialbroker-credentialproviderpool-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9_.-]{1,128}$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-credentialbroker-credentialproviderpool.html#cfn-credentialbroker-credentialproviderpool-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CredentialBroker::CredentialProviderPool`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomerManagedEncryption {
    /// `KmsKeyIdentifier`, required: `KeyArn`, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialproviderpool-customermanagedencryption.html#cfn-credentialbroker-credentialproviderpool-customermanagedencryption-kmskeyidentifier)
    #[formwork(
        name = "KmsKeyIdentifier", required, min_length = 1, max_length = 2048,
        pattern = "^arn:(aws|aws-us-gov|aws-cn|aws-iso|aws-iso-b|aws-iso-e|aws-iso-f|aws-eusc):kms:[a-zA-Z0-9-]+:[0-9]{12}:key/[a-zA-Z0-9-]{36}$",
    )]
    pub kms_key_identifier: Prop<accepts::KeyArn>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum EncryptionConfiguration {
    /// `CustomerManaged`: `CustomerManagedEncryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialproviderpool-encryptionconfiguration.html#cfn-credentialbroker-credentialproviderpool-encryptionconfiguration-customermanaged)
    #[formwork(name = "CustomerManaged")]
    CustomerManaged(Token<CustomerManagedEncryption>),
    /// `ServiceManaged`: `ServiceManaged`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialproviderpool-encryptionconfiguration.html#cfn-credentialbroker-credentialproviderpool-encryptionconfiguration-servicemanaged)
    #[formwork(name = "ServiceManaged")]
    ServiceManaged(Token<ServiceManaged>),
}

/// An object within `AWS::CredentialBroker::CredentialProviderPool`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdentityCenterConfiguration {
    /// `IdcInstanceArn`, required: `SsoInstanceArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialproviderpool-identitycenterconfiguration.html#cfn-credentialbroker-credentialproviderpool-identitycenterconfiguration-idcinstancearn)
    #[formwork(
        name = "IdcInstanceArn", required,
        pattern = "^arn:(aws|aws-us-gov|aws-cn|aws-iso|aws-iso-b|aws-iso-e|aws-iso-f|aws-eusc):sso:::instance/ssoins-[0-9a-f]{16}$",
    )]
    pub idc_instance_arn: Prop<accepts::SsoInstanceArn>,
}

/// An object within `AWS::CredentialBroker::CredentialProviderPool`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceManaged {}
