// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::SecurityConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::Glue::SecurityConfiguration`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-securityconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::SecurityConfiguration", reference = kinds::OtherId)]
#[formwork(attributes(
    name: kinds::OtherId = Ref,
))]
#[formwork(
    identifier("Name"), physical_name("Name"), create_only("EncryptionConfiguration", "Name"),
    read_permissions("glue:GetSecurityConfiguration"),
)]
#[non_exhaustive]
pub struct SecurityConfiguration {
    /// `EncryptionConfiguration`, required: `EncryptionConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-securityconfiguration.html#cfn-glue-securityconfiguration-encryptionconfiguration)
    #[formwork(name = "EncryptionConfiguration", required)]
    pub encryption_configuration: Prop<EncryptionConfiguration>,
    /// `Name`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-securityconfiguration.html#cfn-glue-securityconfiguration-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255)]
    pub name: Prop<String>,
}

/// An object within `AWS::Glue::SecurityConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchEncryption {
    /// `CloudWatchEncryptionMode`: `CloudWatchEncryptionMode`. Variants: `Disabled`, `SseKms`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-securityconfiguration-cloudwatchencryption.html#cfn-glue-securityconfiguration-cloudwatchencryption-cloudwatchencryptionmode)
    #[formwork(name = "CloudWatchEncryptionMode")]
    pub cloud_watch_encryption_mode: Prop<CloudWatchEncryptionMode>,
    /// `KmsKeyArn`: `KeyArn`, matching `^$|arn:aws[a-z0-9-]*:kms:`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-securityconfiguration-cloudwatchencryption.html#cfn-glue-securityconfiguration-cloudwatchencryption-kmskeyarn)
    #[formwork(name = "KmsKeyArn", pattern = "^$|arn:aws[a-z0-9-]*:kms:")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
}

/// The listed values of some text within `AWS::Glue::SecurityConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CloudWatchEncryptionMode {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `SSE-KMS`
    #[formwork(name = "SSE-KMS")]
    SseKms,
}

/// An object within `AWS::Glue::SecurityConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfiguration {
    /// `CloudWatchEncryption`: `CloudWatchEncryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-securityconfiguration-encryptionconfiguration.html#cfn-glue-securityconfiguration-encryptionconfiguration-cloudwatchencryption)
    #[formwork(name = "CloudWatchEncryption")]
    pub cloud_watch_encryption: Prop<CloudWatchEncryption>,
    /// `JobBookmarksEncryption`: `JobBookmarksEncryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-securityconfiguration-encryptionconfiguration.html#cfn-glue-securityconfiguration-encryptionconfiguration-jobbookmarksencryption)
    #[formwork(name = "JobBookmarksEncryption")]
    pub job_bookmarks_encryption: Prop<JobBookmarksEncryption>,
    /// `S3Encryptions`: a list; each `S3Encryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-securityconfiguration-encryptionconfiguration.html#cfn-glue-securityconfiguration-encryptionconfiguration-s3encryptions)
    #[formwork(name = "S3Encryptions")]
    pub s3_encryptions: Prop<Vec<S3Encryption>>,
}

/// An object within `AWS::Glue::SecurityConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct JobBookmarksEncryption {
    /// `JobBookmarksEncryptionMode`: `JobBookmarksEncryptionMode`. Variants: `CseKms`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-securityconfiguration-jobbookmarksencryption.html#cfn-glue-securityconfiguration-jobbookmarksencryption-jobbookmarksencryptionmode)
    #[formwork(name = "JobBookmarksEncryptionMode")]
    pub job_bookmarks_encryption_mode: Prop<JobBookmarksEncryptionMode>,
    /// `KmsKeyArn`: `KeyArn`, matching `^$|arn:aws[a-z0-9-]*:kms:`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-securityconfiguration-jobbookmarksencryption.html#cfn-glue-securityconfiguration-jobbookmarksencryption-kmskeyarn)
    #[formwork(name = "KmsKeyArn", pattern = "^$|arn:aws[a-z0-9-]*:kms:")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
}

/// The listed values of some text within `AWS::Glue::SecurityConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum JobBookmarksEncryptionMode {
    /// `CSE-KMS`
    #[formwork(name = "CSE-KMS")]
    CseKms,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::Glue::SecurityConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Encryption {
    /// `KmsKeyArn`: `KeyArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-securityconfiguration-s3encryption.html#cfn-glue-securityconfiguration-s3encryption-kmskeyarn)
    #[formwork(name = "KmsKeyArn")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `S3EncryptionMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-securityconfiguration-s3encryption.html#cfn-glue-securityconfiguration-s3encryption-s3encryptionmode)
    #[formwork(name = "S3EncryptionMode")]
    pub s3_encryption_mode: Prop<String>,
}
