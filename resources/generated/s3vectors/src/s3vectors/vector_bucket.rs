// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3Vectors::VectorBucket` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::index::EncryptionConfiguration;
pub use super::index::SseType;
pub use super::index::Tag;
pub use super::index::TagBuilder;

/// `AWS::S3Vectors::VectorBucket`.
///
/// `Ref` gives its `VectorBucketArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3vectors-vectorbucket.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3Vectors::VectorBucket", reference = kinds::S3VectorsVectorBucketArn)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    vector_bucket_arn: kinds::S3VectorsVectorBucketArn = "VectorBucketArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::S3VectorsVectorBucketArn = Ref,
    accepts::BucketArnOrS3VectorsVectorBucketArn = Ref,
    accepts::S3VectorsVectorBucketArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("VectorBucketArn"), physical_name("VectorBucketName"),
    create_only("EncryptionConfiguration", "VectorBucketName"),
    absent_from("il-central-1", "me-central-1"),
    read_permissions(
        "s3vectors:GetVectorBucket", "s3vectors:GetVectorBucketLogging", "s3vectors:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct VectorBucket {
    /// `EncryptionConfiguration`: `EncryptionConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3vectors-vectorbucket.html#cfn-s3vectors-vectorbucket-encryptionconfiguration)
    #[formwork(name = "EncryptionConfiguration")]
    pub encryption_configuration: Prop<EncryptionConfiguration>,
    /// `LoggingConfiguration`: `LoggingConfiguration`.
    #[formwork(name = "LoggingConfiguration")]
    pub logging_configuration: Prop<LoggingConfiguration>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3vectors-vectorbucket.html#cfn-s3vectors-vectorbucket-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VectorBucketName`: text, 3 to 63 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3vectors-vectorbucket.html#cfn-s3vectors-vectorbucket-vectorbucketname)
    #[formwork(name = "VectorBucketName", min_length = 3, max_length = 63)]
    pub vector_bucket_name: Prop<String>,
}

/// An object within `AWS::S3Vectors::VectorBucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoggingConfiguration {
    /// `TargetBucket`, required: text, 3 to 63 characters.
    #[formwork(name = "TargetBucket", required, min_length = 3, max_length = 63)]
    pub target_bucket: Prop<String>,
    /// `TargetObjectKeyFormat`, required: `TargetObjectKeyFormat`.
    #[formwork(name = "TargetObjectKeyFormat", required)]
    pub target_object_key_format: Prop<TargetObjectKeyFormat>,
    /// `TargetPrefix`, required: text, at most 1024 characters.
    #[formwork(name = "TargetPrefix", required, max_length = 1024)]
    pub target_prefix: Prop<String>,
}

/// The listed values of some text within `AWS::S3Vectors::VectorBucket`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PartitionDateSource {
    /// `EventTime`
    #[formwork(name = "EventTime")]
    EventTime,
    /// `DeliveryTime`
    #[formwork(name = "DeliveryTime")]
    DeliveryTime,
}

/// An object within `AWS::S3Vectors::VectorBucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct PartitionedPrefix {
    /// `PartitionDateSource`, required: `PartitionDateSource`. Variants: `EventTime`, `DeliveryTime`.
    #[formwork(name = "PartitionDateSource", required)]
    pub partition_date_source: Prop<PartitionDateSource>,
}

/// An object within `AWS::S3Vectors::VectorBucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetObjectKeyFormat {
    /// `PartitionedPrefix`, required: `PartitionedPrefix`.
    #[formwork(name = "PartitionedPrefix", required)]
    pub partitioned_prefix: Prop<PartitionedPrefix>,
}
