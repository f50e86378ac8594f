// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3Vectors::VectorBucketPolicy` and its property types.

use crate::accepts;
use formwork::{Json, Prop, Resource};

/// `AWS::S3Vectors::VectorBucketPolicy`.
///
/// Set at least one of `VectorBucketArn`, `VectorBucketName`.
///
/// `Ref` gives its `VectorBucketArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3vectors-vectorbucketpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3Vectors::VectorBucketPolicy")]
#[formwork(attributes(
    vector_bucket_arn: String = Ref,
))]
#[formwork(
    identifier("VectorBucketArn"), physical_name("VectorBucketArn"),
    create_only("VectorBucketArn", "VectorBucketName"), write_only("VectorBucketName"),
    absent_from("il-central-1", "me-central-1"),
    read_permissions("s3vectors:GetVectorBucketPolicy"),
)]
#[formwork(at_least_one_of("VectorBucketArn", "VectorBucketName"))]
#[non_exhaustive]
pub struct VectorBucketPolicy {
    /// `Policy`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3vectors-vectorbucketpolicy.html#cfn-s3vectors-vectorbucketpolicy-policy)
    #[formwork(name = "Policy", required)]
    pub policy: Prop<Json>,
    /// `VectorBucketArn`: `S3VectorsVectorBucketArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3vectors-vectorbucketpolicy.html#cfn-s3vectors-vectorbucketpolicy-vectorbucketarn)
    #[formwork(
        name = "VectorBucketArn",
        pattern = "^arn:aws[-a-z0-9]*:s3vectors:[a-z0-9-]+:[0-9]{12}:bucket/[a-z0-9][a-z0-9-.]{1,61}[a-z0-9]$",
    )]
    pub vector_bucket_arn: Prop<accepts::S3VectorsVectorBucketArn>,
    /// `VectorBucketName`: text, 3 to 63 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3vectors-vectorbucketpolicy.html#cfn-s3vectors-vectorbucketpolicy-vectorbucketname)
    #[formwork(name = "VectorBucketName", min_length = 3, max_length = 63)]
    pub vector_bucket_name: Prop<String>,
}
