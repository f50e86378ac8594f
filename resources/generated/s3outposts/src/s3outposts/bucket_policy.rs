// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3Outposts::BucketPolicy` and its property types.

use crate::accepts;
use formwork::{Json, Prop, Resource};

/// `AWS::S3Outposts::BucketPolicy`.
///
/// `Ref` gives its `Bucket`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3outposts-bucketpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3Outposts::BucketPolicy")]
#[formwork(attributes(
    bucket: String = Ref,
))]
#[formwork(
    identifier("Bucket"), physical_name("Bucket"), create_only("Bucket"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-2", "me-central-1",
        "mx-central-1",
    ),
    read_permissions("s3-outposts:GetBucketPolicy"),
)]
#[non_exhaustive]
pub struct BucketPolicy {
    /// `Bucket`, required: `S3OutpostsBucketArn`, 20 to 2048 characters, matching `^arn:[^:]+:s3-outposts:[a-zA-Z0-9\-]+:\d{12}:outpost\/[^:]+\/bucket\/[^:]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3outposts-bucketpolicy.html#cfn-s3outposts-bucketpolicy-bucket)
    #[formwork(
        name = "Bucket", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:[^:]+:s3-outposts:[a-zA-Z0-9\-]+:\d{12}:outpost\/[^:]+\/bucket\/[^:]+$",
    )]
    pub bucket: Prop<accepts::S3OutpostsBucketArn>,
    /// `PolicyDocument`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3outposts-bucketpolicy.html#cfn-s3outposts-bucketpolicy-policydocument)
    #[formwork(name = "PolicyDocument", required)]
    pub policy_document: Prop<Json>,
}
