// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSO::Assignment` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Resource};

pub use super::application_assignment::PrincipalType;

/// `AWS::SSO::Assignment`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-assignment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSO::Assignment")]
#[formwork(
    identifier(
        "InstanceArn", "TargetId", "TargetType", "PermissionSetArn", "PrincipalType", "PrincipalId",
    ),
    physical_name(
        "InstanceArn", "TargetId", "TargetType", "PermissionSetArn", "PrincipalType", "PrincipalId",
    ),
    create_only(
        "InstanceArn", "PermissionSetArn", "PrincipalId", "PrincipalType", "TargetId", "TargetType",
    ),
    read_permissions("sso:ListAccountAssignments", "iam:GetSAMLProvider", "iam:ListRolePolicies"),
)]
#[non_exhaustive]
pub struct Assignment {
    /// `InstanceArn`, required: `SsoInstanceArn`, 10 to 1224 characters, matching `arn:aws(-[a-z]{1,5}){0,3}:sso:::instance/(sso)?ins-[a-zA-Z0-9-.]{16}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-assignment.html#cfn-sso-assignment-instancearn)
    #[formwork(
        name = "InstanceArn", required, min_length = 10, max_length = 1224,
        pattern = "arn:aws(-[a-z]{1,5}){0,3}:sso:::instance/(sso)?ins-[a-zA-Z0-9-.]{16}",
    )]
    pub instance_arn: Prop<accepts::SsoInstanceArn>,
    /// `PermissionSetArn`, required: `SsoPermissionSetArn`, 10 to 1224 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-assignment.html#cfn-sso-assignment-permissionsetarn)
    #[formwork(
        name = "PermissionSetArn", required, min_length = 10, max_length = 1224,
        pattern = "arn:aws(-[a-z]{1,5}){0,3}:sso:::permissionSet/(sso)?ins-[a-zA-Z0-9-.]{16}/ps-[a-zA-Z0-9-./]{16}",
    )]
    pub permission_set_arn: Prop<accepts::SsoPermissionSetArn>,
    /// `PrincipalId`, required: text, 1 to 47 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-assignment.html#cfn-sso-assignment-principalid)
    #[formwork(
        name = "PrincipalId", required, min_length = 1, max_length = 47,
        pattern = "^([0-9a-f]{10}-|)[A-Fa-f0-9]{8}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{12}$",
    )]
    pub principal_id: Prop<String>,
    /// `PrincipalType`, required: `PrincipalType`. Variants: `User`, `Group`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-assignment.html#cfn-sso-assignment-principaltype)
    #[formwork(name = "PrincipalType", required)]
    pub principal_type: Prop<PrincipalType>,
    /// `TargetId`, required: text, matching `\d{12}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-assignment.html#cfn-sso-assignment-targetid)
    #[formwork(name = "TargetId", required, pattern = r"\d{12}")]
    pub target_id: Prop<String>,
    /// `TargetType`, required: `TargetType`. Variants: `AwsAccount`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-assignment.html#cfn-sso-assignment-targettype)
    #[formwork(name = "TargetType", required)]
    pub target_type: Prop<TargetType>,
}

/// The listed values of some text within `AWS::SSO::Assignment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TargetType {
    /// `AWS_ACCOUNT`
    #[formwork(name = "AWS_ACCOUNT")]
    AwsAccount,
}
