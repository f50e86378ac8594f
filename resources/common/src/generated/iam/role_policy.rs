// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IAM::RolePolicy` and its property types.

use crate::accepts;
use formwork::{Json, Prop, Resource};

/// `AWS::IAM::RolePolicy`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-rolepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IAM::RolePolicy")]
#[formwork(
    identifier("PolicyName", "RoleName"), physical_name("PolicyName", "RoleName"),
    create_only("PolicyName", "RoleName"), ref_properties(), read_permissions("iam:GetRolePolicy"),
)]
#[non_exhaustive]
pub struct RolePolicy {
    /// `PolicyDocument`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-rolepolicy.html#cfn-iam-rolepolicy-policydocument)
    #[formwork(name = "PolicyDocument")]
    pub policy_document: Prop<Json>,
    /// `PolicyName`, required: text, 1 to 128 characters, matching `^[\w+=,.@-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-rolepolicy.html#cfn-iam-rolepolicy-policyname)
    #[formwork(name = "PolicyName", required, min_length = 1, max_length = 128, pattern = r"^[\w+=,.@-]+$")]
    pub policy_name: Prop<String>,
    /// `RoleName`, required: `RoleName`, 1 to 64 characters, matching `^[\w+=,.@-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-rolepolicy.html#cfn-iam-rolepolicy-rolename)
    #[formwork(name = "RoleName", required, min_length = 1, max_length = 64, pattern = r"^[\w+=,.@-]+$")]
    pub role_name: Prop<accepts::RoleName>,
}
