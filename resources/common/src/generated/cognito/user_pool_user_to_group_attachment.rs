// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cognito::UserPoolUserToGroupAttachment` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::Cognito::UserPoolUserToGroupAttachment`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolusertogroupattachment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cognito::UserPoolUserToGroupAttachment")]
#[formwork(
    identifier("UserPoolId", "GroupName", "Username"),
    physical_name("UserPoolId", "GroupName", "Username"),
    create_only("GroupName", "UserPoolId", "Username"), absent_from("cn-north-1", "cn-northwest-1"),
    ref_properties(), read_permissions("cognito-idp:AdminListGroupsForUser"),
)]
#[non_exhaustive]
pub struct UserPoolUserToGroupAttachment {
    /// `GroupName`, required: `CognitoUserPoolGroupName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolusertogroupattachment.html#cfn-cognito-userpoolusertogroupattachment-groupname)
    #[formwork(name = "GroupName", required)]
    pub group_name: Prop<accepts::CognitoUserPoolGroupName>,
    /// `UserPoolId`, required: `UserPoolId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolusertogroupattachment.html#cfn-cognito-userpoolusertogroupattachment-userpoolid)
    #[formwork(name = "UserPoolId", required)]
    pub user_pool_id: Prop<accepts::UserPoolId>,
    /// `Username`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolusertogroupattachment.html#cfn-cognito-userpoolusertogroupattachment-username)
    #[formwork(name = "Username", required)]
    pub username: Prop<String>,
}
