// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataSync::LocationS3` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::agent::Tag;
pub use super::agent::TagBuilder;

/// `AWS::DataSync::LocationS3`.
///
/// `Ref` gives its `LocationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locations3.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataSync::LocationS3", reference = kinds::DataSyncLocationS3Arn)]
#[formwork(attributes(
    location_arn: kinds::DataSyncLocationS3Arn = "LocationArn",
    location_uri: String = "LocationUri",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DataSyncLocationS3Arn = Ref,
    accepts::DataSyncLocationEfsArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("LocationArn"), create_only("S3BucketArn"),
    write_only("S3BucketArn", "Subdirectory"),
    read_permissions("datasync:DescribeLocationS3", "datasync:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct LocationS3 {
    /// `S3BucketArn`: `BucketArn`, at most 156 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locations3.html#cfn-datasync-locations3-s3bucketarn)
    #[formwork(
        name = "S3BucketArn", max_length = 156,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):s3:[a-z\-0-9]*:[0-9]*:.*$",
    )]
    pub s3_bucket_arn: Prop<accepts::BucketArn>,
    /// `S3Config`, required: `S3Config`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locations3.html#cfn-datasync-locations3-s3config)
    #[formwork(name = "S3Config", required)]
    pub s3_config: Prop<S3Config>,
    /// `S3StorageClass`: `S3StorageClass`. Variants: `Standard`, `StandardIa`, `OnezoneIa`, `IntelligentTiering`, `Glacier`, `GlacierInstantRetrieval`, `DeepArchive`. Default: `STANDARD`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locations3.html#cfn-datasync-locations3-s3storageclass)
    #[formwork(name = "S3StorageClass")]
    pub s3_storage_class: Prop<S3StorageClass>,
    /// `Subdirectory`: text, at most 1024 characters, matching `^[\p{L}\p{M}\p{Z}\p{S}\p{N}\p{P}\p{C}]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locations3.html#cfn-datasync-locations3-subdirectory)
    #[formwork(
        name = "Subdirectory", max_length = 1024,
        pattern = r"^[\p{L}\p{M}\p{Z}\p{S}\p{N}\p{P}\p{C}]*$",
    )]
    pub subdirectory: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locations3.html#cfn-datasync-locations3-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::DataSync::LocationS3`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Config {
    /// `BucketAccessRoleArn`, required: `RoleArn`, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locations3-s3config.html#cfn-datasync-locations3-s3config-bucketaccessrolearn)
    #[formwork(
        name = "BucketAccessRoleArn", required, max_length = 2048,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):iam::[0-9]{12}:role/.*$",
    )]
    pub bucket_access_role_arn: Prop<accepts::RoleArn>,
}

/// The listed values of some text within `AWS::DataSync::LocationS3`.
#[derive(Enum)]
#[non_exhaustive]
pub enum S3StorageClass {
    /// `STANDARD`
    #[formwork(name = "STANDARD")]
    Standard,
    /// `STANDARD_IA`
    #[formwork(name = "STANDARD_IA")]
    StandardIa,
    /// `ONEZONE_IA`
    #[formwork(name = "ONEZONE_IA")]
    OnezoneIa,
    /// `INTELLIGENT_TIERING`
    #[formwork(name = "INTELLIGENT_TIERING")]
    IntelligentTiering,
    /// `GLACIER`
    #[formwork(name = "GLACIER")]
    Glacier,
    /// `GLACIER_INSTANT_RETRIEVAL`
    #[formwork(name = "GLACIER_INSTANT_RETRIEVAL")]
    GlacierInstantRetrieval,
    /// `DEEP_ARCHIVE`
    #[formwork(name = "DEEP_ARCHIVE")]
    DeepArchive,
}
