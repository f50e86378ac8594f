// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3Vectors::Index` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::S3Vectors::Index`.
///
/// `Ref` gives its `IndexArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3vectors-index.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3Vectors::Index", reference = kinds::OtherArn)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    index_arn: kinds::OtherArn = "IndexArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("IndexArn"), physical_name("IndexName", "VectorBucketName"),
    create_only(
        "DataType", "Dimension", "DistanceMetric", "EncryptionConfiguration", "IndexName",
        "MetadataConfiguration/NonFilterableMetadataKeys", "VectorBucketArn", "VectorBucketName",
    ),
    absent_from("il-central-1", "me-central-1"),
    read_permissions("s3vectors:GetIndex", "s3vectors:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Index {
    /// `DataType`, required: `DataType`. Variants: `Float32`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3vectors-index.html#cfn-s3vectors-index-datatype)
    #[formwork(name = "DataType", required)]
    pub data_type: Prop<DataType>,
    /// `Dimension`, required: an integer, 1 to 4096. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3vectors-index.html#cfn-s3vectors-index-dimension)
    #[formwork(name = "Dimension", required, min = 1, max = 4096)]
    pub dimension: Prop<i64>,
    /// `DistanceMetric`, required: `DistanceMetric`. Variants: `Cosine`, `Euclidean`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3vectors-index.html#cfn-s3vectors-index-distancemetric)
    #[formwork(name = "DistanceMetric", required)]
    pub distance_metric: Prop<DistanceMetric>,
    /// `EncryptionConfiguration`: `EncryptionConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3vectors-index.html#cfn-s3vectors-index-encryptionconfiguration)
    #[formwork(name = "EncryptionConfiguration")]
    pub encryption_configuration: Prop<EncryptionConfiguration>,
    /// `IndexName`: text, 3 to 63 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3vectors-index.html#cfn-s3vectors-index-indexname)
    #[formwork(name = "IndexName", min_length = 3, max_length = 63)]
    pub index_name: Prop<String>,
    /// `MetadataConfiguration`: `MetadataConfiguration`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3vectors-index.html#cfn-s3vectors-index-metadataconfiguration)
    #[formwork(name = "MetadataConfiguration")]
    pub metadata_configuration: Prop<MetadataConfiguration>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3vectors-index.html#cfn-s3vectors-index-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VectorBucketArn`: `S3VectorsVectorBucketArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3vectors-index.html#cfn-s3vectors-index-vectorbucketarn)
    #[formwork(
        name = "VectorBucketArn",
        pattern = "^arn:aws[-a-z0-9]*:s3vectors:[a-z0-9-]+:[0-9]{12}:bucket/[a-z0-9][a-z0-9-.]{1,61}[a-z0-9]$",
    )]
    pub vector_bucket_arn: Prop<accepts::S3VectorsVectorBucketArn>,
    /// `VectorBucketName`: text, 3 to 63 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3vectors-index.html#cfn-s3vectors-index-vectorbucketname)
    #[formwork(name = "VectorBucketName", min_length = 3, max_length = 63)]
    pub vector_bucket_name: Prop<String>,
}

/// The listed values of some text within `AWS::S3Vectors::Index`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataType {
    /// `float32`
    #[formwork(name = "float32")]
    Float32,
}

/// The listed values of some text within `AWS::S3Vectors::Index`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DistanceMetric {
    /// `cosine`
    #[formwork(name = "cosine")]
    Cosine,
    /// `euclidean`
    #[formwork(name = "euclidean")]
    Euclidean,
}

/// An object within `AWS::S3Vectors::Index` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfiguration {
    /// `KmsKeyArn`: `KeyArn`, 1 to 2048 characters, matching `^(arn:aws[-a-z0-9]*:kms:[-a-z0-9]*:[0-9]{12}:key/.+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3vectors-index-encryptionconfiguration.html#cfn-s3vectors-index-encryptionconfiguration-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", min_length = 1, max_length = 2048,
        pattern = "^(arn:aws[-a-z0-9]*:kms:[-a-z0-9]*:[0-9]{12}:key/.+)$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `SseType`: `SseType`. Variants: `Aes256`, `AwsKms`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3vectors-index-encryptionconfiguration.html#cfn-s3vectors-index-encryptionconfiguration-ssetype)
    #[formwork(name = "SseType")]
    pub sse_type: Prop<SseType>,
}

/// The listed values of some text within `AWS::S3Vectors::Index`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[formwork(name = "en")]
    En,
    /// `fr`
    #[formwork(name = "fr")]
    Fr,
    /// `es`
    #[formwork(name = "es")]
    Es,
    /// `pt`
    #[formwork(name = "pt")]
    Pt,
    /// `it`
    #[formwork(name = "it")]
    It,
    /// `de`
    #[formwork(name = "de")]
    De,
    /// `nl`
    #[formwork(name = "nl")]
    Nl,
    /// `zh`
    #[formwork(name = "zh")]
    Zh,
    /// `ja`
    #[formwork(name = "ja")]
    Ja,
    /// `ko`
    #[formwork(name = "ko")]
    Ko,
}

/// An object within `AWS::S3Vectors::Index`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetadataConfiguration {
    /// `NonFilterableMetadataKeys`: a list without repeats, 1 to 10 items; each text, 1 to 63 characters. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3vectors-index-metadataconfiguration.html#cfn-s3vectors-index-metadataconfiguration-nonfilterablemetadatakeys)
    #[formwork(
        name = "NonFilterableMetadataKeys", min_items = 1, max_items = 10, unique_items,
        items(min_length = 1, max_length = 63),
    )]
    pub non_filterable_metadata_keys: Prop<Vec<String>>,
    /// `TextSearchConfigurations`: a list without repeats, 1 to 10 items; each `TextSearchConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3vectors-index-metadataconfiguration.html#cfn-s3vectors-index-metadataconfiguration-textsearchconfigurations)
    #[formwork(name = "TextSearchConfigurations", min_items = 1, max_items = 10, unique_items)]
    pub text_search_configurations: Prop<Vec<TextSearchConfiguration>>,
}

/// The listed values of some text within `AWS::S3Vectors::Index` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SseType {
    /// `AES256`
    #[formwork(name = "AES256")]
    Aes256,
    /// `aws:kms`
    #[formwork(name = "aws:kms")]
    AwsKms,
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

/// An object within `AWS::S3Vectors::Index`.
#[derive(Property)]
#[non_exhaustive]
pub struct TextSearchConfiguration {
    /// `Language`: `Language`. Variants: `En`, `Fr`, `Es`, `Pt`, `It`, `De`, `Nl`, `Zh`, `Ja`, `Ko`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3vectors-index-textsearchconfiguration.html#cfn-s3vectors-index-textsearchconfiguration-language)
    #[formwork(name = "Language")]
    pub language: Prop<Language>,
    /// `MetadataKey`, required: text, 1 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3vectors-index-textsearchconfiguration.html#cfn-s3vectors-index-textsearchconfiguration-metadatakey)
    #[formwork(name = "MetadataKey", required, min_length = 1, max_length = 63)]
    pub metadata_key: Prop<String>,
}
