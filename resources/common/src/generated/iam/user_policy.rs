// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IAM::UserPolicy` and its property types.

use crate::accepts;
use formwork::{Json, Prop, Resource};

/// `AWS::IAM::UserPolicy`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-userpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IAM::UserPolicy")]
#[formwork(
    identifier("PolicyName", "UserName"), physical_name("PolicyName", "UserName"),
    create_only("PolicyName", "UserName"), ref_properties(), read_permissions("iam:GetUserPolicy"),
)]
#[non_exhaustive]
pub struct UserPolicy {
    /// `PolicyDocument`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-userpolicy.html#cfn-iam-userpolicy-policydocument)
    #[formwork(name = "PolicyDocument")]
    pub policy_document: Prop<Json>,
    /// `PolicyName`, required: text, 1 to 128 characters, matching `^[\w+=,.@-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-userpolicy.html#cfn-iam-userpolicy-policyname)
    #[formwork(name = "PolicyName", required, min_length = 1, max_length = 128, pattern = r"^[\w+=,.@-]+$")]
    pub policy_name: Prop<String>,
    /// `UserName`, required: `UserName`, 1 to 128 characters, matching `^[\w+=,.@-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-userpolicy.html#cfn-iam-userpolicy-username)
    #[formwork(name = "UserName", required, min_length = 1, max_length = 128, pattern = r"^[\w+=,.@-]+$")]
    pub user_name: Prop<accepts::UserName>,
}
