// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3::BucketPolicy` and its property types.

use crate::accepts;
use formwork::{Json, Prop, Resource};

/// `AWS::S3::BucketPolicy`.
///
/// `Ref` gives its `Bucket`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-bucketpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3::BucketPolicy")]
#[formwork(attributes(
    bucket: String = Ref,
))]
#[formwork(
    identifier("Bucket"), physical_name("Bucket"), create_only("Bucket"),
    read_permissions("s3:GetBucketPolicy"),
)]
#[non_exhaustive]
pub struct BucketPolicy {
    /// `Bucket`, required: `BucketName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-bucketpolicy.html#cfn-s3-bucketpolicy-bucket)
    #[formwork(name = "Bucket", required)]
    pub bucket: Prop<accepts::BucketName>,
    /// `PolicyDocument`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-bucketpolicy.html#cfn-s3-bucketpolicy-policydocument)
    #[formwork(name = "PolicyDocument", required)]
    pub policy_document: Prop<Json>,
}
