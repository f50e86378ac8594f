// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Bedrock::ResourcePolicy` and its property types.

use formwork::{AnyArn, Json, Prop, Resource};

/// `AWS::Bedrock::ResourcePolicy`.
///
/// `Ref` gives its `ResourceArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-resourcepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Bedrock::ResourcePolicy")]
#[formwork(attributes(
    resource_arn: String = Ref,
))]
#[formwork(
    identifier("ResourceArn"), physical_name("ResourceArn"), create_only("ResourceArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "me-central-1", "mx-central-1",
    ),
    read_permissions("bedrock:GetResourcePolicy"),
)]
#[non_exhaustive]
pub struct ResourcePolicy {
    /// `PolicyDocument`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-resourcepolicy.html#cfn-bedrock-resourcepolicy-policydocument)
    #[formwork(name = "PolicyDocument", required)]
    pub policy_document: Prop<Json>,
    /// `ResourceArn`, required: an ARN, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-resourcepolicy.html#cfn-bedrock-resourcepolicy-resourcearn)
    #[formwork(name = "ResourceArn", required, min_length = 1, max_length = 2048)]
    pub resource_arn: Prop<AnyArn>,
}
