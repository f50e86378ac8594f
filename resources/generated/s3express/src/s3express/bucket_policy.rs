// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3Express::BucketPolicy` and its property types.

use formwork::{Json, Prop, Resource};

/// `AWS::S3Express::BucketPolicy`.
///
/// `Ref` gives its `Bucket`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3express-bucketpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3Express::BucketPolicy")]
#[formwork(attributes(
    bucket: String = Ref,
))]
#[formwork(
    identifier("Bucket"), physical_name("Bucket"), create_only("Bucket"),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "cn-northwest-1", "eu-central-2", "eu-south-2",
        "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("s3express:GetBucketPolicy"),
)]
#[non_exhaustive]
pub struct BucketPolicy {
    /// `Bucket`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3express-bucketpolicy.html#cfn-s3express-bucketpolicy-bucket)
    #[formwork(name = "Bucket", required)]
    pub bucket: Prop<String>,
    /// `PolicyDocument`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3express-bucketpolicy.html#cfn-s3express-bucketpolicy-policydocument)
    #[formwork(name = "PolicyDocument", required)]
    pub policy_document: Prop<Json>,
}
