// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3::MultiRegionAccessPointPolicy` and its property types.

use formwork::{Json, Prop, Resource};

/// `AWS::S3::MultiRegionAccessPointPolicy`.
///
/// `Ref` gives its `MrapName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-multiregionaccesspointpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3::MultiRegionAccessPointPolicy")]
#[formwork(attributes(
    mrap_name: String = Ref,
    policy_status_is_public: String = "PolicyStatus.IsPublic",
))]
#[formwork(
    identifier("MrapName"), physical_name("MrapName"), create_only("MrapName"),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "cn-north-1", "cn-northwest-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "s3:GetMultiRegionAccessPointPolicy", "s3:GetMultiRegionAccessPointPolicyStatus",
    ),
)]
#[non_exhaustive]
pub struct MultiRegionAccessPointPolicy {
    /// `MrapName`, required: text, 3 to 50 characters, matching `^[a-z0-9][-a-z0-9]{1,48}[a-z0-9]$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-multiregionaccesspointpolicy.html#cfn-s3-multiregionaccesspointpolicy-mrapname)
    #[formwork(
        name = "MrapName", required, min_length = 3, max_length = 50,
        pattern = "^[a-z0-9][-a-z0-9]{1,48}[a-z0-9]$",
    )]
    pub mrap_name: Prop<String>,
    /// `Policy`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-multiregionaccesspointpolicy.html#cfn-s3-multiregionaccesspointpolicy-policy)
    #[formwork(name = "Policy", required)]
    pub policy: Prop<Json>,
}
