// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ECR::RepositoryCreationTemplate` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Property, Resource};

pub use super::repository::EncryptionType;
pub use super::repository::ImageTagMutabilityExclusionFilter;
pub use super::repository::ImageTagMutabilityExclusionFilterBuilder;
pub use super::repository::ImageTagMutabilityExclusionFilterType;

/// `AWS::ECR::RepositoryCreationTemplate`.
///
/// `Ref` gives its `Prefix`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-repositorycreationtemplate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ECR::RepositoryCreationTemplate")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    prefix: String = Ref,
    updated_at: String = "UpdatedAt",
))]
#[formwork(
    identifier("Prefix"), physical_name("Prefix"), create_only("Prefix"),
    read_permissions("ecr:DescribeRepositoryCreationTemplates"),
)]
#[non_exhaustive]
pub struct RepositoryCreationTemplate {
    /// `AppliedFor`, required: a list without repeats; each `AppliedForItem`. Variants: `Replication`, `PullThroughCache`, `CreateOnPush`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-repositorycreationtemplate.html#cfn-ecr-repositorycreationtemplate-appliedfor)
    #[formwork(name = "AppliedFor", required, unique_items)]
    pub applied_for: Prop<Vec<AppliedForItem>>,
    /// `CustomRoleArn`: `RoleArn`, at most 2048 characters, matching `^arn:aws[-a-z0-9]*:iam::[0-9]{12}:role/[A-Za-z0-9+=,-.@_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-repositorycreationtemplate.html#cfn-ecr-repositorycreationtemplate-customrolearn)
    #[formwork(
        name = "CustomRoleArn", max_length = 2048,
        pattern = "^arn:aws[-a-z0-9]*:iam::[0-9]{12}:role/[A-Za-z0-9+=,-.@_]*$",
    )]
    pub custom_role_arn: Prop<accepts::RoleArn>,
    /// `Description`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-repositorycreationtemplate.html#cfn-ecr-repositorycreationtemplate-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `EncryptionConfiguration`: `EncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-repositorycreationtemplate.html#cfn-ecr-repositorycreationtemplate-encryptionconfiguration)
    #[formwork(name = "EncryptionConfiguration")]
    pub encryption_configuration: Prop<EncryptionConfiguration>,
    /// `ImageTagMutability`: `ImageTagMutability`. Variants: `Mutable`, `Immutable`, `ImmutableWithExclusion`, `MutableWithExclusion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-repositorycreationtemplate.html#cfn-ecr-repositorycreationtemplate-imagetagmutability)
    #[formwork(name = "ImageTagMutability")]
    pub image_tag_mutability: Prop<ImageTagMutability>,
    /// `ImageTagMutabilityExclusionFilters`: a list, 1 to 5 items; each `ImageTagMutabilityExclusionFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-repositorycreationtemplate.html#cfn-ecr-repositorycreationtemplate-imagetagmutabilityexclusionfilters)
    #[formwork(name = "ImageTagMutabilityExclusionFilters", min_items = 1, max_items = 5)]
    pub image_tag_mutability_exclusion_filters: Prop<Vec<ImageTagMutabilityExclusionFilter>>,
    /// `LifecyclePolicy`: text, 100 to 30720 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-repositorycreationtemplate.html#cfn-ecr-repositorycreationtemplate-lifecyclepolicy)
    #[formwork(name = "LifecyclePolicy", min_length = 100, max_length = 30720)]
    pub lifecycle_policy: Prop<String>,
    /// `Prefix`, required: text, 1 to 256 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-repositorycreationtemplate.html#cfn-ecr-repositorycreationtemplate-prefix)
    #[formwork(
        name = "Prefix", required, min_length = 1, max_length = 256,
        pattern = r"^([a-z0-9]+((\.|_|__|-+)[a-z0-9]+)*(\/[a-z0-9]+((\.|_|__|-+)[a-z0-9]+)*)*\/?|ROOT)$",
    )]
    pub prefix: Prop<String>,
    /// `RepositoryPolicy`: text, at most 10240 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-repositorycreationtemplate.html#cfn-ecr-repositorycreationtemplate-repositorypolicy)
    #[formwork(name = "RepositoryPolicy", max_length = 10240)]
    pub repository_policy: Prop<String>,
    /// `ResourceTags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-repositorycreationtemplate.html#cfn-ecr-repositorycreationtemplate-resourcetags)
    #[formwork(name = "ResourceTags", max_items = 50, unique_items)]
    pub resource_tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::ECR::RepositoryCreationTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AppliedForItem {
    /// `REPLICATION`
    #[formwork(name = "REPLICATION")]
    Replication,
    /// `PULL_THROUGH_CACHE`
    #[formwork(name = "PULL_THROUGH_CACHE")]
    PullThroughCache,
    /// `CREATE_ON_PUSH`
    #[formwork(name = "CREATE_ON_PUSH")]
    CreateOnPush,
}

/// An object within `AWS::ECR::RepositoryCreationTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfiguration {
    /// `EncryptionType`, required: `EncryptionType`. Variants: `Aes256`, `Kms`, `KmsDsse`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-repositorycreationtemplate-encryptionconfiguration.html#cfn-ecr-repositorycreationtemplate-encryptionconfiguration-encryptiontype)
    #[formwork(name = "EncryptionType", required)]
    pub encryption_type: Prop<EncryptionType>,
    /// `KmsKey`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-repositorycreationtemplate-encryptionconfiguration.html#cfn-ecr-repositorycreationtemplate-encryptionconfiguration-kmskey)
    #[formwork(name = "KmsKey", min_length = 1, max_length = 2048)]
    pub kms_key: Prop<String>,
}

/// The listed values of some text within `AWS::ECR::RepositoryCreationTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ImageTagMutability {
    /// `MUTABLE`
    #[formwork(name = "MUTABLE")]
    Mutable,
    /// `IMMUTABLE`
    #[formwork(name = "IMMUTABLE")]
    Immutable,
    /// `IMMUTABLE_WITH_EXCLUSION`
    #[formwork(name = "IMMUTABLE_WITH_EXCLUSION")]
    ImmutableWithExclusion,
    /// `MUTABLE_WITH_EXCLUSION`
    #[formwork(name = "MUTABLE_WITH_EXCLUSION")]
    MutableWithExclusion,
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
