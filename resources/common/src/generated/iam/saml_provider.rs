// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IAM::SAMLProvider` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::oidc_provider::ContextProvider;
pub use super::oidc_provider::ContextProviderBuilder;
pub use super::oidc_provider::ContextProviderKeyDefinition;
pub use super::oidc_provider::ContextProviderKeyDefinitionBuilder;
pub use super::oidc_provider::Tag;
pub use super::oidc_provider::TagBuilder;

/// `AWS::IAM::SAMLProvider`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-samlprovider.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IAM::SAMLProvider", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    identity_store_arn: String = "IdentityStoreArn",
    saml_provider_uuid: String = "SamlProviderUUID",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("Name"),
    create_only("AddPrivateKey", "Name", "RemovePrivateKey"),
    write_only("AddPrivateKey", "RemovePrivateKey"), read_permissions("iam:GetSAMLProvider"),
)]
#[non_exhaustive]
pub struct SamlProvider {
    /// `AddPrivateKey`: text, 1 to 16384 characters, matching `[\u0009\u000A\u000D\u0020-\u00FF]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-samlprovider.html#cfn-iam-samlprovider-addprivatekey)
    #[formwork(
        name = "AddPrivateKey", min_length = 1, max_length = 16384,
        pattern = r"[\u0009\u000A\u000D\u0020-\u00FF]+",
    )]
    pub add_private_key: Prop<String>,
    /// `AssertionEncryptionMode`: `AssertionEncryptionMode`. Variants: `Allowed`, `Required`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-samlprovider.html#cfn-iam-samlprovider-assertionencryptionmode)
    #[formwork(name = "AssertionEncryptionMode")]
    pub assertion_encryption_mode: Prop<AssertionEncryptionMode>,
    /// `ContextProvider`: `ContextProvider`.
    #[formwork(name = "ContextProvider")]
    pub context_provider: Prop<ContextProvider>,
    /// `IdentityCenterInstanceArn`: an ARN, 10 to 1224 characters.
    #[formwork(name = "IdentityCenterInstanceArn", min_length = 10, max_length = 1224)]
    pub identity_center_instance_arn: Prop<AnyArn>,
    /// `Name`: text, 1 to 128 characters, matching `[\w._-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-samlprovider.html#cfn-iam-samlprovider-name)
    #[formwork(name = "Name", min_length = 1, max_length = 128, pattern = r"[\w._-]+")]
    pub name: Prop<String>,
    /// `PrivateKeyList`: a list, at most 2 items; each `SamlPrivateKey`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-samlprovider.html#cfn-iam-samlprovider-privatekeylist)
    #[formwork(name = "PrivateKeyList", max_items = 2)]
    pub private_key_list: Prop<Vec<SamlPrivateKey>>,
    /// `RemovePrivateKey`: text, 22 to 64 characters, matching `[A-Z0-9]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-samlprovider.html#cfn-iam-samlprovider-removeprivatekey)
    #[formwork(name = "RemovePrivateKey", min_length = 22, max_length = 64, pattern = "[A-Z0-9]+")]
    pub remove_private_key: Prop<String>,
    /// `SamlMetadataDocument`: text, 1000 to 10000000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-samlprovider.html#cfn-iam-samlprovider-samlmetadatadocument)
    #[formwork(name = "SamlMetadataDocument", min_length = 1000, max_length = 10000000)]
    pub saml_metadata_document: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-samlprovider.html#cfn-iam-samlprovider-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::IAM::SAMLProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AssertionEncryptionMode {
    /// `Allowed`
    #[formwork(name = "Allowed")]
    Allowed,
    /// `Required`
    #[formwork(name = "Required")]
    Required,
}

/// An object within `AWS::IAM::SAMLProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct SamlPrivateKey {
    /// `KeyId`, required: text, 22 to 64 characters, matching `[A-Z0-9]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iam-samlprovider-samlprivatekey.html#cfn-iam-samlprovider-samlprivatekey-keyid)
    #[formwork(name = "KeyId", required, min_length = 22, max_length = 64, pattern = "[A-Z0-9]+")]
    pub key_id: Prop<String>,
    /// `Timestamp`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iam-samlprovider-samlprivatekey.html#cfn-iam-samlprovider-samlprivatekey-timestamp)
    #[formwork(name = "Timestamp", required)]
    pub timestamp: Prop<String>,
}
