// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IAM::User` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::group::Policy;
pub use super::group::PolicyBuilder;
pub use super::role::Tag;
pub use super::role::TagBuilder;

/// `AWS::IAM::User`.
///
/// `Ref` gives its `UserName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-user.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IAM::User", reference = kinds::UserName)]
#[formwork(attributes(
    arn: kinds::UserArn = "Arn",
    user_name: kinds::UserName = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::UserArn = "Arn",
    kinds::UserName = Ref,
    accepts::UserName = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("UserName"), physical_name("UserName"),
    create_only("UserName"), write_only("LoginProfile/Password"),
    read_permissions(
        "iam:GetUserPolicy", "iam:ListGroupsForUser", "iam:ListAttachedUserPolicies",
        "iam:ListUserPolicies", "iam:GetUser", "iam:GetLoginProfile",
    ),
)]
#[non_exhaustive]
pub struct User {
    /// `Groups`: a list, at most 10 items; each `GroupName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-user.html#cfn-iam-user-groups)
    #[formwork(name = "Groups", max_items = 10)]
    pub groups: Prop<Vec<accepts::GroupName>>,
    /// `LoginProfile`: `LoginProfile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-user.html#cfn-iam-user-loginprofile)
    #[formwork(name = "LoginProfile")]
    pub login_profile: Prop<LoginProfile>,
    /// `ManagedPolicyArns`: a list without repeats, at most 20 items; each `ManagedPolicyArn`, matching `arn:(aws[a-zA-Z-]*)?:iam::(\d{12}|[Aa][Ww][Ss]):policy/[a-zA-Z_0-9+=,.@\-_/]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-user.html#cfn-iam-user-managedpolicyarns)
    #[formwork(
        name = "ManagedPolicyArns", max_items = 20, unique_items,
        items(pattern = r"arn:(aws[a-zA-Z-]*)?:iam::(\d{12}|[Aa][Ww][Ss]):policy/[a-zA-Z_0-9+=,.@\-_/]+"),
    )]
    pub managed_policy_arns: Prop<Vec<accepts::ManagedPolicyArn>>,
    /// `Path`: text, 1 to 512 characters, matching `^(\u002F)|(\u002F[\u0021-\u007E]+\u002F)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-user.html#cfn-iam-user-path)
    #[formwork(
        name = "Path", min_length = 1, max_length = 512,
        pattern = r"^(\u002F)|(\u002F[\u0021-\u007E]+\u002F)$",
    )]
    pub path: Prop<String>,
    /// `PermissionsBoundary`: `ManagedPolicyArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-user.html#cfn-iam-user-permissionsboundary)
    #[formwork(name = "PermissionsBoundary", min_length = 20, max_length = 2048)]
    pub permissions_boundary: Prop<accepts::ManagedPolicyArn>,
    /// `Policies`: a list; each `Policy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-user.html#cfn-iam-user-policies)
    #[formwork(name = "Policies")]
    pub policies: Prop<Vec<Policy>>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-user.html#cfn-iam-user-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `UserName`: text, 1 to 64 characters, matching `^[\w+=,.@-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-user.html#cfn-iam-user-username)
    #[formwork(name = "UserName", min_length = 1, max_length = 64, pattern = r"^[\w+=,.@-]+$")]
    pub user_name: Prop<String>,
}

/// An object within `AWS::IAM::User`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoginProfile {
    /// `MaxSigninSessionDuration`: an integer, 3600 to 7776000.
    #[formwork(name = "MaxSigninSessionDuration", min = 3600, max = 7776000)]
    pub max_signin_session_duration: Prop<i64>,
    /// `Password`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iam-user-loginprofile.html#cfn-iam-user-loginprofile-password)
    #[formwork(name = "Password", required)]
    pub password: Prop<String>,
    /// `PasswordResetRequired`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iam-user-loginprofile.html#cfn-iam-user-loginprofile-passwordresetrequired)
    #[formwork(name = "PasswordResetRequired")]
    pub password_reset_required: Prop<bool>,
}
