// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lex::ResourcePolicy` and its property types.

use crate::kinds;
use formwork::{AnyArn, Json, Prop, Resource};

/// `AWS::Lex::ResourcePolicy`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-resourcepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lex::ResourcePolicy", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
    revision_id: String = "RevisionId",
))]
#[formwork(
    identifier("Id"), physical_name("ResourceArn"), create_only("ResourceArn"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-west-1",
    ),
    read_permissions("lex:DescribeResourcePolicy"),
)]
#[non_exhaustive]
pub struct ResourcePolicy {
    /// `Policy`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-resourcepolicy.html#cfn-lex-resourcepolicy-policy)
    #[formwork(name = "Policy", required)]
    pub policy: Prop<Json>,
    /// `ResourceArn`, required: an ARN, 1 to 1011 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-resourcepolicy.html#cfn-lex-resourcepolicy-resourcearn)
    #[formwork(name = "ResourceArn", required, min_length = 1, max_length = 1011)]
    pub resource_arn: Prop<AnyArn>,
}
