// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IVS::StorageConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::channel::Tag;
pub use super::channel::TagBuilder;

/// `AWS::IVS::StorageConfiguration`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-storageconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IVS::StorageConfiguration", reference = kinds::IvsStorageConfigurationArn)]
#[formwork(attributes(
    arn: kinds::IvsStorageConfigurationArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::IvsStorageConfigurationArn = Ref,
    accepts::IvsStorageConfigurationArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("Name", "S3", "S3/BucketName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-1",
        "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "ivs:GetStorageConfiguration", "ivs:ListTagsForResource", "s3:GetBucketLocation",
    ),
)]
#[non_exhaustive]
pub struct StorageConfiguration {
    /// `Name`: text, at most 128 characters, matching `^[a-zA-Z0-9-_]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-storageconfiguration.html#cfn-ivs-storageconfiguration-name)
    #[formwork(name = "Name", max_length = 128, pattern = "^[a-zA-Z0-9-_]*$")]
    pub name: Prop<String>,
    /// `S3`, required: `S3StorageConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-storageconfiguration.html#cfn-ivs-storageconfiguration-s3)
    #[formwork(name = "S3", required)]
    pub s3: Prop<S3StorageConfiguration>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-storageconfiguration.html#cfn-ivs-storageconfiguration-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IVS::StorageConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3StorageConfiguration {
    /// `BucketName`, required: `BucketName`, 3 to 63 characters, matching `^[a-z0-9-.]+$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-storageconfiguration-s3storageconfiguration.html#cfn-ivs-storageconfiguration-s3storageconfiguration-bucketname)
    #[formwork(name = "BucketName", required, min_length = 3, max_length = 63, pattern = "^[a-z0-9-.]+$")]
    pub bucket_name: Prop<accepts::BucketName>,
}
