// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ECR::Repository` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::public_premium_repository::Tag;
pub use super::public_premium_repository::TagBuilder;

/// `AWS::ECR::Repository`.
///
/// `Ref` gives its `RepositoryName`. Deleting it loses data or an identity.
///
/// Left behind by its deletion: the repository, if it holds images and EmptyOnDelete is not set: the
/// deletion then fails.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-repository.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ECR::Repository", reference = kinds::EcrRepositoryName)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    repository_name: kinds::EcrRepositoryName = Ref,
    repository_uri: String = "RepositoryUri",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::EcrRepositoryName = Ref,
    accepts::EcrRepositoryNameOrSimilar = Ref,
))]
#[formwork(
    stateful, tags = "Tags",
    leaves_behind = "the repository, if it holds images and EmptyOnDelete is not set: the deletion then fails",
    identifier("RepositoryName"), physical_name("RepositoryName"),
    create_only(
        "EncryptionConfiguration", "EncryptionConfiguration/EncryptionType",
        "EncryptionConfiguration/KmsKey", "RepositoryName",
    ),
    write_only("EmptyOnDelete"),
    read_permissions(
        "ecr:DescribeRepositories", "ecr:GetLifecyclePolicy", "ecr:GetRepositoryPolicy",
        "ecr:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Repository {
    /// `EmptyOnDelete`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-repository.html#cfn-ecr-repository-emptyondelete)
    #[formwork(name = "EmptyOnDelete")]
    pub empty_on_delete: Prop<bool>,
    /// `EncryptionConfiguration`: `EncryptionConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-repository.html#cfn-ecr-repository-encryptionconfiguration)
    #[formwork(name = "EncryptionConfiguration")]
    pub encryption_configuration: Prop<EncryptionConfiguration>,
    /// `ImageScanningConfiguration`: `ImageScanningConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-repository.html#cfn-ecr-repository-imagescanningconfiguration)
    #[formwork(name = "ImageScanningConfiguration")]
    pub image_scanning_configuration: Prop<ImageScanningConfiguration>,
    /// `ImageTagMutability`: `ImageTagMutability`. Variants: `Mutable`, `Immutable`, `MutableWithExclusion`, `ImmutableWithExclusion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-repository.html#cfn-ecr-repository-imagetagmutability)
    #[formwork(name = "ImageTagMutability")]
    pub image_tag_mutability: Prop<ImageTagMutability>,
    /// `ImageTagMutabilityExclusionFilters`: a list, 1 to 5 items; each `ImageTagMutabilityExclusionFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-repository.html#cfn-ecr-repository-imagetagmutabilityexclusionfilters)
    #[formwork(name = "ImageTagMutabilityExclusionFilters", min_items = 1, max_items = 5)]
    pub image_tag_mutability_exclusion_filters: Prop<Vec<ImageTagMutabilityExclusionFilter>>,
    /// `LifecyclePolicy`: `LifecyclePolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-repository.html#cfn-ecr-repository-lifecyclepolicy)
    #[formwork(name = "LifecyclePolicy")]
    pub lifecycle_policy: Prop<LifecyclePolicy>,
    /// `RepositoryName`: text, 2 to 256 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-repository.html#cfn-ecr-repository-repositoryname)
    #[formwork(
        name = "RepositoryName", min_length = 2, max_length = 256,
        pattern = r"^(?=.{2,256}$)([a-z0-9]+((\.|_|__|-+)[a-z0-9]+)*(\/[a-z0-9]+((\.|_|__|-+)[a-z0-9]+)*)*)$",
    )]
    pub repository_name: Prop<String>,
    /// `RepositoryPolicyText`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-repository.html#cfn-ecr-repository-repositorypolicytext)
    #[formwork(name = "RepositoryPolicyText")]
    pub repository_policy_text: Prop<Json>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-repository.html#cfn-ecr-repository-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::ECR::Repository`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfiguration {
    /// `EncryptionType`, required: `EncryptionType`. Variants: `Aes256`, `Kms`, `KmsDsse`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-repository-encryptionconfiguration.html#cfn-ecr-repository-encryptionconfiguration-encryptiontype)
    #[formwork(name = "EncryptionType", required)]
    pub encryption_type: Prop<EncryptionType>,
    /// `KmsKey`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-repository-encryptionconfiguration.html#cfn-ecr-repository-encryptionconfiguration-kmskey)
    #[formwork(name = "KmsKey", min_length = 1, max_length = 2048)]
    pub kms_key: Prop<accepts::KmsKey>,
}

/// The listed values of some text within `AWS::ECR::Repository` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionType {
    /// `AES256`
    #[formwork(name = "AES256")]
    Aes256,
    /// `KMS`
    #[formwork(name = "KMS")]
    Kms,
    /// `KMS_DSSE`
    #[formwork(name = "KMS_DSSE")]
    KmsDsse,
}

/// An object within `AWS::ECR::Repository`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageScanningConfiguration {
    /// `ScanOnPush`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-repository-imagescanningconfiguration.html#cfn-ecr-repository-imagescanningconfiguration-scanonpush)
    #[formwork(name = "ScanOnPush")]
    pub scan_on_push: Prop<bool>,
}

/// The listed values of some text within `AWS::ECR::Repository`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ImageTagMutability {
    /// `MUTABLE`
    #[formwork(name = "MUTABLE")]
    Mutable,
    /// `IMMUTABLE`
    #[formwork(name = "IMMUTABLE")]
    Immutable,
    /// `MUTABLE_WITH_EXCLUSION`
    #[formwork(name = "MUTABLE_WITH_EXCLUSION")]
    MutableWithExclusion,
    /// `IMMUTABLE_WITH_EXCLUSION`
    #[formwork(name = "IMMUTABLE_WITH_EXCLUSION")]
    ImmutableWithExclusion,
}

/// An object within `AWS::ECR::Repository` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageTagMutabilityExclusionFilter {
    /// `ImageTagMutabilityExclusionFilterType`, required: `ImageTagMutabilityExclusionFilterType`. Variants: `Wildcard`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-repository-imagetagmutabilityexclusionfilter.html#cfn-ecr-repository-imagetagmutabilityexclusionfilter-imagetagmutabilityexclusionfiltertype)
    #[formwork(name = "ImageTagMutabilityExclusionFilterType", required)]
    pub image_tag_mutability_exclusion_filter_type: Prop<ImageTagMutabilityExclusionFilterType>,
    /// `ImageTagMutabilityExclusionFilterValue`, required: text, 1 to 128 characters, matching `^[0-9a-zA-Z._*-]{1,128}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-repository-imagetagmutabilityexclusionfilter.html#cfn-ecr-repository-imagetagmutabilityexclusionfilter-imagetagmutabilityexclusionfiltervalue)
    #[formwork(
        name = "ImageTagMutabilityExclusionFilterValue", required, min_length = 1, max_length = 128,
        pattern = "^[0-9a-zA-Z._*-]{1,128}",
    )]
    pub image_tag_mutability_exclusion_filter_value: Prop<String>,
}

/// The listed values of some text within `AWS::ECR::Repository` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ImageTagMutabilityExclusionFilterType {
    /// `WILDCARD`
    #[formwork(name = "WILDCARD")]
    Wildcard,
}

/// An object within `AWS::ECR::Repository`.
#[derive(Property)]
#[non_exhaustive]
pub struct LifecyclePolicy {
    /// `LifecyclePolicyText`: text, 100 to 30720 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-repository-lifecyclepolicy.html#cfn-ecr-repository-lifecyclepolicy-lifecyclepolicytext)
    #[formwork(name = "LifecyclePolicyText", min_length = 100, max_length = 30720)]
    pub lifecycle_policy_text: Prop<String>,
    /// `RegistryId`: text, exactly 12 characters, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-repository-lifecyclepolicy.html#cfn-ecr-repository-lifecyclepolicy-registryid)
    #[formwork(name = "RegistryId", min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub registry_id: Prop<String>,
}
