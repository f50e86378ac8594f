// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IAM::Role` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

pub use super::group::Policy;
pub use super::group::PolicyBuilder;

/// `AWS::IAM::Role`.
///
/// `Ref` gives its `RoleName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-role.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IAM::Role", reference = kinds::RoleName)]
#[formwork(attributes(
    arn: kinds::RoleArn = "Arn",
    role_id: kinds::RoleId = "RoleId",
    role_name: kinds::RoleName = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::RoleArn = "Arn",
    kinds::RoleId = "RoleId",
    kinds::RoleName = Ref,
    accepts::RoleArn = "Arn",
    accepts::RoleArnOrName = "Arn",
    accepts::RoleName = Ref,
    accepts::RoleNameOrArn = Ref,
    accepts::RoleNameOrArnOrId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("RoleName"), physical_name("RoleName"),
    create_only("Path", "RoleName"),
    read_permissions(
        "iam:GetRole", "iam:ListAttachedRolePolicies", "iam:ListRolePolicies", "iam:GetRolePolicy",
    ),
)]
#[non_exhaustive]
pub struct Role {
    /// `AssumeRolePolicyDocument`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-role.html#cfn-iam-role-assumerolepolicydocument)
    #[formwork(name = "AssumeRolePolicyDocument", required)]
    pub assume_role_policy_document: Prop<Json>,
    /// `Description`: text, at most 1000 characters, matching `^[\u0009\u000A\u000D\u0020-\u007E\u00A1-\u00FF]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-role.html#cfn-iam-role-description)
    #[formwork(
        name = "Description", max_length = 1000,
        pattern = r"^[\u0009\u000A\u000D\u0020-\u007E\u00A1-\u00FF]*$",
    )]
    pub description: Prop<String>,
    /// `ManagedPolicyArns`: a list without repeats; each `ManagedPolicyArn`, matching `arn:(aws[a-zA-Z-]*)?:iam::(\d{12}|[Aa][Ww][Ss]):policy/[a-zA-Z_0-9+=,.@\-_/]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-role.html#cfn-iam-role-managedpolicyarns)
    #[formwork(
        name = "ManagedPolicyArns", unique_items,
        items(pattern = r"arn:(aws[a-zA-Z-]*)?:iam::(\d{12}|[Aa][Ww][Ss]):policy/[a-zA-Z_0-9+=,.@\-_/]+"),
    )]
    pub managed_policy_arns: Prop<Vec<accepts::ManagedPolicyArn>>,
    /// `MaxSessionDuration`: an integer, 3600 to 43200, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-role.html#cfn-iam-role-maxsessionduration)
    #[formwork(name = "MaxSessionDuration", min = 3600, max = 43200)]
    pub max_session_duration: Prop<i64>,
    /// `MaxSigninSessionDuration`: an integer, 3600 to 7776000.
    #[formwork(name = "MaxSigninSessionDuration", min = 3600, max = 7776000)]
    pub max_signin_session_duration: Prop<i64>,
    /// `Path`: text, 1 to 512 characters, matching `^(\u002F)|(\u002F[\u0021-\u007E]+\u002F)$`. Default: `/`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-role.html#cfn-iam-role-path)
    #[formwork(
        name = "Path", min_length = 1, max_length = 512,
        pattern = r"^(\u002F)|(\u002F[\u0021-\u007E]+\u002F)$",
    )]
    pub path: Prop<String>,
    /// `PermissionsBoundary`: `ManagedPolicyArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-role.html#cfn-iam-role-permissionsboundary)
    #[formwork(name = "PermissionsBoundary", min_length = 20, max_length = 2048)]
    pub permissions_boundary: Prop<accepts::ManagedPolicyArn>,
    /// `Policies`: a list; each `Policy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-role.html#cfn-iam-role-policies)
    #[formwork(name = "Policies")]
    pub policies: Prop<Vec<Policy>>,
    /// `RoleName`: text, 1 to 64 characters, matching `^[\w+=,.@-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-role.html#cfn-iam-role-rolename)
    #[formwork(name = "RoleName", min_length = 1, max_length = 64, pattern = r"^[\w+=,.@-]+$")]
    pub role_name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-role.html#cfn-iam-role-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^[\p{L}\p{Z}\p{N}_.:/=+\-@]+$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^[\p{L}\p{Z}\p{N}_.:/=+\-@]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^[\p{L}\p{Z}\p{N}_.:/=+\-@]*$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^[\p{L}\p{Z}\p{N}_.:/=+\-@]*$")]
    pub value: Prop<String>,
}
