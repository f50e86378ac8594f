// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppConfig::ConfigurationProfile` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::AppConfig::ConfigurationProfile`.
///
/// `Ref` gives its `ConfigurationProfileId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-configurationprofile.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::AppConfig::ConfigurationProfile",
    reference = kinds::AppConfigConfigurationProfileId,
)]
#[formwork(attributes(
    configuration_profile_id: kinds::AppConfigConfigurationProfileId = "ConfigurationProfileId",
    kms_key_arn: kinds::KeyArn = "KmsKeyArn",
))]
#[formwork(stands_for(
    kinds::AppConfigConfigurationProfileId = Ref,
    accepts::AppConfigConfigurationProfileId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ApplicationId", "ConfigurationProfileId"),
    physical_name("ApplicationId", "Name"), create_only("ApplicationId", "LocationUri"),
    write_only("DeletionProtectionCheck"), ref_properties("ConfigurationProfileId"),
    read_permissions("appconfig:GetConfigurationProfile", "appconfig:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ConfigurationProfile {
    /// `ApplicationId`, required: `AppConfigApplicationId`, matching `[a-z0-9]{4,7}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-configurationprofile.html#cfn-appconfig-configurationprofile-applicationid)
    #[formwork(name = "ApplicationId", required, pattern = "[a-z0-9]{4,7}")]
    pub application_id: Prop<accepts::AppConfigApplicationId>,
    /// `DeletionProtectionCheck`: `DeletionProtectionCheck`. Variants: `AccountDefault`, `Apply`, `Bypass`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-configurationprofile.html#cfn-appconfig-configurationprofile-deletionprotectioncheck)
    #[formwork(name = "DeletionProtectionCheck")]
    pub deletion_protection_check: Prop<DeletionProtectionCheck>,
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-configurationprofile.html#cfn-appconfig-configurationprofile-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `KmsKeyIdentifier`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-configurationprofile.html#cfn-appconfig-configurationprofile-kmskeyidentifier)
    #[formwork(name = "KmsKeyIdentifier", min_length = 1, max_length = 2048)]
    pub kms_key_identifier: Prop<accepts::KmsKey>,
    /// `LocationUri`, required: text, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-configurationprofile.html#cfn-appconfig-configurationprofile-locationuri)
    #[formwork(name = "LocationUri", required, min_length = 1, max_length = 2048)]
    pub location_uri: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-configurationprofile.html#cfn-appconfig-configurationprofile-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `RetrievalRoleArn`: `RoleArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-configurationprofile.html#cfn-appconfig-configurationprofile-retrievalrolearn)
    #[formwork(
        name = "RetrievalRoleArn", min_length = 20, max_length = 2048,
        pattern = r"^((arn):(aws|aws-cn|aws-iso|aws-iso-[a-z]{1}|aws-us-gov|aws-eusc):(iam)::\d{12}:role[/].*)$",
    )]
    pub retrieval_role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list; each `Tags`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-configurationprofile.html#cfn-appconfig-configurationprofile-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tags>>,
    /// `Type`: text, matching `^[a-zA-Z\.]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-configurationprofile.html#cfn-appconfig-configurationprofile-type)
    #[formwork(name = "Type", pattern = r"^[a-zA-Z\.]+")]
    pub r#type: Prop<String>,
    /// `Validators`: a list, at most 2 items; each `Validators`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-configurationprofile.html#cfn-appconfig-configurationprofile-validators)
    #[formwork(name = "Validators", max_items = 2)]
    pub validators: Prop<Vec<Validators>>,
}

/// The listed values of some text within `AWS::AppConfig::ConfigurationProfile` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeletionProtectionCheck {
    /// `ACCOUNT_DEFAULT`
    #[formwork(name = "ACCOUNT_DEFAULT")]
    AccountDefault,
    /// `APPLY`
    #[formwork(name = "APPLY")]
    Apply,
    /// `BYPASS`
    #[formwork(name = "BYPASS")]
    Bypass,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tags {
    /// `Key`: text, 1 to 128 characters.
    #[formwork(name = "Key", min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters.
    #[formwork(name = "Value", max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::AppConfig::ConfigurationProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct Validators {
    /// `Content`: text, at most 32768 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appconfig-configurationprofile-validators.html#cfn-appconfig-configurationprofile-validators-content)
    #[formwork(name = "Content", max_length = 32768)]
    pub content: Prop<String>,
    /// `Type`: `ValidatorsType`. Variants: `JsonSchema`, `Lambda`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appconfig-configurationprofile-validators.html#cfn-appconfig-configurationprofile-validators-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<ValidatorsType>,
}

/// The listed values of some text within `AWS::AppConfig::ConfigurationProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ValidatorsType {
    /// `JSON_SCHEMA`
    #[formwork(name = "JSON_SCHEMA")]
    JsonSchema,
    /// `LAMBDA`
    #[formwork(name = "LAMBDA")]
    Lambda,
}
