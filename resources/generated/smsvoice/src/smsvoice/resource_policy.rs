// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SMSVOICE::ResourcePolicy` and its property types.

use formwork::{AnyArn, Json, Prop, Resource};

/// `AWS::SMSVOICE::ResourcePolicy`.
///
/// `Ref` gives its `ResourceArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-resourcepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SMSVOICE::ResourcePolicy")]
#[formwork(attributes(
    resource_arn: String = Ref,
))]
#[formwork(
    identifier("ResourceArn"), physical_name("ResourceArn"), create_only("ResourceArn"),
    absent_from("ap-east-1", "ap-southeast-5", "ap-southeast-7", "cn-north-1", "cn-northwest-1"),
    read_permissions("sms-voice:GetResourcePolicy"),
)]
#[non_exhaustive]
pub struct ResourcePolicy {
    /// `PolicyDocument`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-resourcepolicy.html#cfn-smsvoice-resourcepolicy-policydocument)
    #[formwork(name = "PolicyDocument", required)]
    pub policy_document: Prop<Json>,
    /// `ResourceArn`, required: an ARN, matching `^arn:\S+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-resourcepolicy.html#cfn-smsvoice-resourcepolicy-resourcearn)
    #[formwork(name = "ResourceArn", required, pattern = r"^arn:\S+$")]
    pub resource_arn: Prop<AnyArn>,
}
