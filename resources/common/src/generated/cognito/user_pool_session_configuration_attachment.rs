// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cognito::UserPoolSessionConfigurationAttachment` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::Cognito::UserPoolSessionConfigurationAttachment`.
///
/// `Ref` gives its `UserPoolId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolsessionconfigurationattachment.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::Cognito::UserPoolSessionConfigurationAttachment",
    reference = kinds::UserPoolId,
)]
#[formwork(attributes(
    user_pool_id: kinds::UserPoolId = Ref,
))]
#[formwork(
    identifier("UserPoolId"), physical_name("UserPoolId"), create_only("UserPoolId"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1"),
    read_permissions("cognito-idp:GetUserPoolSessionConfiguration"),
)]
#[non_exhaustive]
pub struct UserPoolSessionConfigurationAttachment {
    /// `TokenSession`, required: `TokenSession`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolsessionconfigurationattachment.html#cfn-cognito-userpoolsessionconfigurationattachment-tokensession)
    #[formwork(name = "TokenSession", required)]
    pub token_session: Prop<TokenSession>,
    /// `UserPoolId`, required: `UserPoolId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolsessionconfigurationattachment.html#cfn-cognito-userpoolsessionconfigurationattachment-userpoolid)
    #[formwork(name = "UserPoolId", required)]
    pub user_pool_id: Prop<accepts::UserPoolId>,
    /// `UserSessionTracking`, required: `UserSessionTracking`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolsessionconfigurationattachment.html#cfn-cognito-userpoolsessionconfigurationattachment-usersessiontracking)
    #[formwork(name = "UserSessionTracking", required)]
    pub user_session_tracking: Prop<UserSessionTracking>,
}

/// An object within `AWS::Cognito::UserPoolSessionConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct TokenSession {
    /// `MaxPerUser`, required: an integer, 1 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolsessionconfigurationattachment-tokensession.html#cfn-cognito-userpoolsessionconfigurationattachment-tokensession-maxperuser)
    #[formwork(name = "MaxPerUser", required, min = 1, max = 100)]
    pub max_per_user: Prop<i64>,
}

/// The listed values of some text within `AWS::Cognito::UserPoolSessionConfigurationAttachment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UserSessionTracking {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}
