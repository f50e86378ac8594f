// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ObservabilityAdmin::S3TableIntegration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::connector::Tag;
pub use super::connector::TagBuilder;

/// `AWS::ObservabilityAdmin::S3TableIntegration`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-observabilityadmin-s3tableintegration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ObservabilityAdmin::S3TableIntegration", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), create_only("Encryption", "RoleArn"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-west-1"),
    read_permissions(
        "observabilityadmin:GetS3TableIntegration", "observabilityadmin:ListTagsForResource",
        "logs:ListSourcesForS3TableIntegration",
    ),
)]
#[non_exhaustive]
pub struct S3TableIntegration {
    /// `Encryption`, required: `EncryptionConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-observabilityadmin-s3tableintegration.html#cfn-observabilityadmin-s3tableintegration-encryption)
    #[formwork(name = "Encryption", required)]
    pub encryption: Prop<EncryptionConfig>,
    /// `LogSources`: a list without repeats; each `LogSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-observabilityadmin-s3tableintegration.html#cfn-observabilityadmin-s3tableintegration-logsources)
    #[formwork(name = "LogSources", unique_items)]
    pub log_sources: Prop<Vec<LogSource>>,
    /// `RoleArn`, required: `RoleArn`, 1 to 1011 characters, matching `^arn:aws([a-z0-9\-]+)?:([a-zA-Z0-9\-]+):([a-z0-9\-]+)?:([0-9]{12})?:(.+)$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-observabilityadmin-s3tableintegration.html#cfn-observabilityadmin-s3tableintegration-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 1, max_length = 1011,
        pattern = r"^arn:aws([a-z0-9\-]+)?:([a-zA-Z0-9\-]+):([a-z0-9\-]+)?:([0-9]{12})?:(.+)$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-observabilityadmin-s3tableintegration.html#cfn-observabilityadmin-s3tableintegration-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::ObservabilityAdmin::S3TableIntegration`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfig {
    /// `KmsKeyArn`: `KeyArn`, 1 to 1011 characters, matching `^arn:aws([a-z0-9\-]+)?:([a-zA-Z0-9\-]+):([a-z0-9\-]+)?:([0-9]{12})?:(.+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-s3tableintegration-encryptionconfig.html#cfn-observabilityadmin-s3tableintegration-encryptionconfig-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", min_length = 1, max_length = 1011,
        pattern = r"^arn:aws([a-z0-9\-]+)?:([a-zA-Z0-9\-]+):([a-z0-9\-]+)?:([0-9]{12})?:(.+)$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `SseAlgorithm`, required: `SseAlgorithm`. Variants: `Aes256`, `AwsKms`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-s3tableintegration-encryptionconfig.html#cfn-observabilityadmin-s3tableintegration-encryptionconfig-ssealgorithm)
    #[formwork(name = "SseAlgorithm", required)]
    pub sse_algorithm: Prop<SseAlgorithm>,
}

/// An object within `AWS::ObservabilityAdmin::S3TableIntegration`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogSource {
    /// `Name`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-s3tableintegration-logsource.html#cfn-observabilityadmin-s3tableintegration-logsource-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256)]
    pub name: Prop<String>,
    /// `Type`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-s3tableintegration-logsource.html#cfn-observabilityadmin-s3tableintegration-logsource-type)
    #[formwork(name = "Type", required, min_length = 1, max_length = 256)]
    pub r#type: Prop<String>,
}

/// The listed values of some text within `AWS::ObservabilityAdmin::S3TableIntegration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SseAlgorithm {
    /// `AES256`
    #[formwork(name = "AES256")]
    Aes256,
    /// `aws:kms`
    #[formwork(name = "aws:kms")]
    AwsKms,
}
