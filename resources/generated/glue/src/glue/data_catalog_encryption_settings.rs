// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::DataCatalogEncryptionSettings` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::Glue::DataCatalogEncryptionSettings`.
///
/// `Ref` gives its `CatalogId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-datacatalogencryptionsettings.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::DataCatalogEncryptionSettings")]
#[formwork(attributes(
    catalog_id: String = Ref,
))]
#[formwork(
    identifier("CatalogId"), physical_name("CatalogId"), create_only("CatalogId"),
    read_permissions("glue:GetDataCatalogEncryptionSettings"),
)]
#[non_exhaustive]
pub struct DataCatalogEncryptionSettings {
    /// `CatalogId`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-datacatalogencryptionsettings.html#cfn-glue-datacatalogencryptionsettings-catalogid)
    #[formwork(name = "CatalogId", required, min_length = 1, max_length = 255)]
    pub catalog_id: Prop<String>,
    /// `DataCatalogEncryptionSettings`, required: `DataCatalogEncryptionSettingsProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-datacatalogencryptionsettings.html#cfn-glue-datacatalogencryptionsettings-datacatalogencryptionsettings)
    #[formwork(name = "DataCatalogEncryptionSettings", required)]
    pub data_catalog_encryption_settings: Prop<DataCatalogEncryptionSettingsProperty>,
}

/// The listed values of some text within `AWS::Glue::DataCatalogEncryptionSettings`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CatalogEncryptionMode {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `SSE-KMS`
    #[formwork(name = "SSE-KMS")]
    SseKms,
    /// `SSE-KMS-WITH-SERVICE-ROLE`
    #[formwork(name = "SSE-KMS-WITH-SERVICE-ROLE")]
    SseKmsWithServiceRole,
}

/// An object within `AWS::Glue::DataCatalogEncryptionSettings`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectionPasswordEncryption {
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-datacatalogencryptionsettings-connectionpasswordencryption.html#cfn-glue-datacatalogencryptionsettings-connectionpasswordencryption-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `ReturnConnectionPasswordEncrypted`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-datacatalogencryptionsettings-connectionpasswordencryption.html#cfn-glue-datacatalogencryptionsettings-connectionpasswordencryption-returnconnectionpasswordencrypted)
    #[formwork(name = "ReturnConnectionPasswordEncrypted")]
    pub return_connection_password_encrypted: Prop<bool>,
}

/// An object within `AWS::Glue::DataCatalogEncryptionSettings`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataCatalogEncryptionSettingsProperty {
    /// `ConnectionPasswordEncryption`: `ConnectionPasswordEncryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-datacatalogencryptionsettings-datacatalogencryptionsettings.html#cfn-glue-datacatalogencryptionsettings-datacatalogencryptionsettings-connectionpasswordencryption)
    #[formwork(name = "ConnectionPasswordEncryption")]
    pub connection_password_encryption: Prop<ConnectionPasswordEncryption>,
    /// `EncryptionAtRest`: `EncryptionAtRest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-datacatalogencryptionsettings-datacatalogencryptionsettings.html#cfn-glue-datacatalogencryptionsettings-datacatalogencryptionsettings-encryptionatrest)
    #[formwork(name = "EncryptionAtRest")]
    pub encryption_at_rest: Prop<EncryptionAtRest>,
}

/// An object within `AWS::Glue::DataCatalogEncryptionSettings`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionAtRest {
    /// `CatalogEncryptionMode`: `CatalogEncryptionMode`. Variants: `Disabled`, `SseKms`, `SseKmsWithServiceRole`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-datacatalogencryptionsettings-encryptionatrest.html#cfn-glue-datacatalogencryptionsettings-encryptionatrest-catalogencryptionmode)
    #[formwork(name = "CatalogEncryptionMode")]
    pub catalog_encryption_mode: Prop<CatalogEncryptionMode>,
    /// `CatalogEncryptionServiceRole`: `RoleArn`, matching `^arn:(?:aws(-(cn|us-gov|iso(-[bef])?))?|aws[a-z\-]*):iam::[0-9]{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-datacatalogencryptionsettings-encryptionatrest.html#cfn-glue-datacatalogencryptionsettings-encryptionatrest-catalogencryptionservicerole)
    #[formwork(
        name = "CatalogEncryptionServiceRole",
        pattern = r"^arn:(?:aws(-(cn|us-gov|iso(-[bef])?))?|aws[a-z\-]*):iam::[0-9]{12}:role/.+$",
    )]
    pub catalog_encryption_service_role: Prop<accepts::RoleArn>,
    /// `SseAwsKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-datacatalogencryptionsettings-encryptionatrest.html#cfn-glue-datacatalogencryptionsettings-encryptionatrest-sseawskmskeyid)
    #[formwork(name = "SseAwsKmsKeyId", min_length = 1, max_length = 255)]
    pub sse_aws_kms_key_id: Prop<accepts::KmsKey>,
}
