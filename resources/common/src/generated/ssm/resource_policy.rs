// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSM::ResourcePolicy` and its property types.

use crate::kinds;
use formwork::{AnyArn, Json, Prop, Resource};

/// `AWS::SSM::ResourcePolicy`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-resourcepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSM::ResourcePolicy")]
#[formwork(attributes(
    policy_hash: String = "PolicyHash",
    policy_id: kinds::OtherId = "PolicyId",
))]
#[formwork(
    identifier("PolicyId", "ResourceArn"), create_only("ResourceArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
    ),
    read_permissions("ssm:GetResourcePolicies"),
)]
#[non_exhaustive]
pub struct ResourcePolicy {
    /// `Policy`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-resourcepolicy.html#cfn-ssm-resourcepolicy-policy)
    #[formwork(name = "Policy", required)]
    pub policy: Prop<Json>,
    /// `ResourceArn`, required: an ARN, 20 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-resourcepolicy.html#cfn-ssm-resourcepolicy-resourcearn)
    #[formwork(name = "ResourceArn", required, min_length = 20, max_length = 2048)]
    pub resource_arn: Prop<AnyArn>,
}
