// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lambda::ResourcePolicy` and its property types.

use formwork::{AnyArn, Json, Prop, Resource};

/// `AWS::Lambda::ResourcePolicy`.
///
/// `Ref` gives its `ResourceArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-resourcepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lambda::ResourcePolicy")]
#[formwork(attributes(
    resource_arn: String = Ref,
))]
#[formwork(
    identifier("ResourceArn"), physical_name("ResourceArn"), create_only("ResourceArn"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("lambda:GetResourcePolicy", "lambda:GetPolicy"),
)]
#[non_exhaustive]
pub struct ResourcePolicy {
    /// `PolicyDocument`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-resourcepolicy.html#cfn-lambda-resourcepolicy-policydocument)
    #[formwork(name = "PolicyDocument", required)]
    pub policy_document: Prop<Json>,
    /// `ResourceArn`, required: an ARN, 12 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-resourcepolicy.html#cfn-lambda-resourcepolicy-resourcearn)
    #[formwork(name = "ResourceArn", required, min_length = 12, max_length = 1024)]
    pub resource_arn: Prop<AnyArn>,
}
