// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Kinesis::ResourcePolicy` and its property types.

use formwork::{AnyArn, Json, Prop, Resource};

/// `AWS::Kinesis::ResourcePolicy`.
///
/// `Ref` gives its `ResourceArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesis-resourcepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Kinesis::ResourcePolicy")]
#[formwork(attributes(
    resource_arn: String = Ref,
))]
#[formwork(
    identifier("ResourceArn"), physical_name("ResourceArn"), create_only("ResourceArn"),
    read_permissions("kinesis:GetResourcePolicy"),
)]
#[non_exhaustive]
pub struct ResourcePolicy {
    /// `ResourceArn`, required: an ARN, 1 to 2048 characters, matching `arn:aws.*:kinesis:.*:\d{12}:(stream|queue)/\S+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesis-resourcepolicy.html#cfn-kinesis-resourcepolicy-resourcearn)
    #[formwork(
        name = "ResourceArn", required, min_length = 1, max_length = 2048,
        pattern = r"arn:aws.*:kinesis:.*:\d{12}:(stream|queue)/\S+",
    )]
    pub resource_arn: Prop<AnyArn>,
    /// `ResourcePolicy`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesis-resourcepolicy.html#cfn-kinesis-resourcepolicy-resourcepolicy)
    #[formwork(name = "ResourcePolicy", required)]
    pub resource_policy: Prop<Json>,
}
