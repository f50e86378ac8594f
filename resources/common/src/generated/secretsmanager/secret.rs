// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecretsManager::Secret` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::SecretsManager::Secret`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-secret.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecretsManager::Secret", reference = kinds::SecretArn)]
#[formwork(attributes(
    id: kinds::SecretArn = "Id",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::SecretArn = Ref,
    accepts::SecretArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id"), physical_name("Name"), create_only("Name"),
    write_only("GenerateSecretString", "SecretString"),
    read_permissions("secretsmanager:DescribeSecret", "secretsmanager:GetSecretValue"),
)]
#[non_exhaustive]
pub struct Secret {
    /// `Description`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-secret.html#cfn-secretsmanager-secret-description)
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `GenerateSecretString`: `GenerateSecretString`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-secret.html#cfn-secretsmanager-secret-generatesecretstring)
    #[formwork(name = "GenerateSecretString")]
    pub generate_secret_string: Prop<GenerateSecretString>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-secret.html#cfn-secretsmanager-secret-kmskeyid)
    #[formwork(name = "KmsKeyId", max_length = 2048)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `Name`: text, at most 512 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-secret.html#cfn-secretsmanager-secret-name)
    #[formwork(name = "Name", max_length = 512)]
    pub name: Prop<String>,
    /// `ReplicaRegions`: a list; each `ReplicaRegion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-secret.html#cfn-secretsmanager-secret-replicaregions)
    #[formwork(name = "ReplicaRegions")]
    pub replica_regions: Prop<Vec<ReplicaRegion>>,
    /// `SecretString`: text, 1 to 65536 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-secret.html#cfn-secretsmanager-secret-secretstring)
    #[formwork(name = "SecretString", min_length = 1, max_length = 65536)]
    pub secret_string: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-secret.html#cfn-secretsmanager-secret-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-secret.html#cfn-secretsmanager-secret-type)
    #[formwork(name = "Type", max_length = 256)]
    pub r#type: Prop<String>,
}

/// An object within `AWS::SecretsManager::Secret`.
#[derive(Property)]
#[non_exhaustive]
pub struct GenerateSecretString {
    /// `ExcludeCharacters`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-secret-generatesecretstring.html#cfn-secretsmanager-secret-generatesecretstring-excludecharacters)
    #[formwork(name = "ExcludeCharacters")]
    pub exclude_characters: Prop<String>,
    /// `ExcludeLowercase`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-secret-generatesecretstring.html#cfn-secretsmanager-secret-generatesecretstring-excludelowercase)
    #[formwork(name = "ExcludeLowercase")]
    pub exclude_lowercase: Prop<bool>,
    /// `ExcludeNumbers`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-secret-generatesecretstring.html#cfn-secretsmanager-secret-generatesecretstring-excludenumbers)
    #[formwork(name = "ExcludeNumbers")]
    pub exclude_numbers: Prop<bool>,
    /// `ExcludePunctuation`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-secret-generatesecretstring.html#cfn-secretsmanager-secret-generatesecretstring-excludepunctuation)
    #[formwork(name = "ExcludePunctuation")]
    pub exclude_punctuation: Prop<bool>,
    /// `ExcludeUppercase`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-secret-generatesecretstring.html#cfn-secretsmanager-secret-generatesecretstring-excludeuppercase)
    #[formwork(name = "ExcludeUppercase")]
    pub exclude_uppercase: Prop<bool>,
    /// `GenerateStringKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-secret-generatesecretstring.html#cfn-secretsmanager-secret-generatesecretstring-generatestringkey)
    #[formwork(name = "GenerateStringKey")]
    pub generate_string_key: Prop<String>,
    /// `IncludeSpace`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-secret-generatesecretstring.html#cfn-secretsmanager-secret-generatesecretstring-includespace)
    #[formwork(name = "IncludeSpace")]
    pub include_space: Prop<bool>,
    /// `PasswordLength`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-secret-generatesecretstring.html#cfn-secretsmanager-secret-generatesecretstring-passwordlength)
    #[formwork(name = "PasswordLength")]
    pub password_length: Prop<i64>,
    /// `RequireEachIncludedType`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-secret-generatesecretstring.html#cfn-secretsmanager-secret-generatesecretstring-requireeachincludedtype)
    #[formwork(name = "RequireEachIncludedType")]
    pub require_each_included_type: Prop<bool>,
    /// `SecretStringTemplate`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-secret-generatesecretstring.html#cfn-secretsmanager-secret-generatesecretstring-secretstringtemplate)
    #[formwork(name = "SecretStringTemplate")]
    pub secret_string_template: Prop<String>,
}

/// An object within `AWS::SecretsManager::Secret`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReplicaRegion {
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-secret-replicaregion.html#cfn-secretsmanager-secret-replicaregion-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `Region`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-secretsmanager-secret-replicaregion.html#cfn-secretsmanager-secret-replicaregion-region)
    #[formwork(name = "Region", required)]
    pub region: Prop<String>,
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
