// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cognito::UserPoolGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::Cognito::UserPoolGroup`.
///
/// `Ref` gives its `GroupName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cognito::UserPoolGroup", reference = kinds::CognitoUserPoolGroupName)]
#[formwork(attributes(
    group_name: kinds::CognitoUserPoolGroupName = Ref,
))]
#[formwork(stands_for(
    kinds::CognitoUserPoolGroupName = Ref,
    accepts::CognitoUserPoolGroupName = Ref,
))]
#[formwork(
    stateful, identifier("UserPoolId", "GroupName"), physical_name("UserPoolId", "GroupName"),
    create_only("GroupName", "UserPoolId"), absent_from("cn-north-1", "cn-northwest-1"),
    ref_properties("GroupName"), read_permissions("cognito-idp:GetGroup"),
)]
#[non_exhaustive]
pub struct UserPoolGroup {
    /// `Description`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolgroup.html#cfn-cognito-userpoolgroup-description)
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `GroupName`: text, 1 to 128 characters, matching `^[\p{L}\p{M}\p{S}\p{N}\p{P}]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolgroup.html#cfn-cognito-userpoolgroup-groupname)
    #[formwork(
        name = "GroupName", min_length = 1, max_length = 128,
        pattern = r"^[\p{L}\p{M}\p{S}\p{N}\p{P}]+$",
    )]
    pub group_name: Prop<String>,
    /// `Precedence`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolgroup.html#cfn-cognito-userpoolgroup-precedence)
    #[formwork(name = "Precedence", min = 0)]
    pub precedence: Prop<i64>,
    /// `RoleArn`: `RoleArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolgroup.html#cfn-cognito-userpoolgroup-rolearn)
    #[formwork(
        name = "RoleArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=/,.@-]+:[\w+=/,.@-]+:([\w+=/,.@-]*)?:[0-9]+:[\w+=/,.@-]+(:[\w+=/,.@-]+)?(:[\w+=/,.@-]+)?$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `UserPoolId`, required: `UserPoolId`, 1 to 55 characters, matching `^[\w-]+_[0-9a-zA-Z]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolgroup.html#cfn-cognito-userpoolgroup-userpoolid)
    #[formwork(
        name = "UserPoolId", required, min_length = 1, max_length = 55,
        pattern = r"^[\w-]+_[0-9a-zA-Z]+$",
    )]
    pub user_pool_id: Prop<accepts::UserPoolId>,
}
