// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Logs::ResourcePolicy` and its property types.

use crate::kinds;
use formwork::{Json, Prop, Resource};

/// `AWS::Logs::ResourcePolicy`.
///
/// `Ref` gives its `PolicyName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-resourcepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Logs::ResourcePolicy", reference = kinds::OtherId)]
#[formwork(attributes(
    policy_name: kinds::OtherId = Ref,
))]
#[formwork(
    identifier("PolicyName"), physical_name("PolicyName"), create_only("PolicyName"),
    read_permissions("logs:DescribeResourcePolicies"),
)]
#[non_exhaustive]
pub struct ResourcePolicy {
    /// `PolicyDocument`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-resourcepolicy.html#cfn-logs-resourcepolicy-policydocument)
    #[formwork(name = "PolicyDocument", required)]
    pub policy_document: Prop<Json>,
    /// `PolicyName`, required: text, 1 to 255 characters, matching `^([^:*\/]+\/?)*[^:*\/]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-resourcepolicy.html#cfn-logs-resourcepolicy-policyname)
    #[formwork(
        name = "PolicyName", required, min_length = 1, max_length = 255,
        pattern = r"^([^:*\/]+\/?)*[^:*\/]+$",
    )]
    pub policy_name: Prop<String>,
}
