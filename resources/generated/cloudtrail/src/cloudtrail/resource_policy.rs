// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudTrail::ResourcePolicy` and its property types.

use formwork::{AnyArn, Json, Prop, Resource};

/// `AWS::CloudTrail::ResourcePolicy`.
///
/// `Ref` gives its `ResourceArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-resourcepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudTrail::ResourcePolicy")]
#[formwork(attributes(
    resource_arn: String = Ref,
))]
#[formwork(
    identifier("ResourceArn"), physical_name("ResourceArn"), create_only("ResourceArn"),
    absent_from("ap-southeast-6", "cn-north-1", "cn-northwest-1"),
    read_permissions("CloudTrail:GetResourcePolicy"),
)]
#[non_exhaustive]
pub struct ResourcePolicy {
    /// `ResourceArn`, required: an ARN, 3 to 256 characters, matching `^[a-zA-Z0-9._/\-:]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-resourcepolicy.html#cfn-cloudtrail-resourcepolicy-resourcearn)
    #[formwork(
        name = "ResourceArn", required, min_length = 3, max_length = 256,
        pattern = r"^[a-zA-Z0-9._/\-:]+$",
    )]
    pub resource_arn: Prop<AnyArn>,
    /// `ResourcePolicy`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-resourcepolicy.html#cfn-cloudtrail-resourcepolicy-resourcepolicy)
    #[formwork(name = "ResourcePolicy", required)]
    pub resource_policy: Prop<Json>,
}
