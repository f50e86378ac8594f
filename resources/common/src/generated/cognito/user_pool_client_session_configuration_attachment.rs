// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cognito::UserPoolClientSessionConfigurationAttachment` and its property types.

use crate::accepts;
use formwork::{Prop, Property, Resource};

/// `AWS::Cognito::UserPoolClientSessionConfigurationAttachment`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclientsessionconfigurationattachment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cognito::UserPoolClientSessionConfigurationAttachment")]
#[formwork(
    identifier("UserPoolId", "ClientId"), physical_name("UserPoolId", "ClientId"),
    create_only("ClientId", "UserPoolId"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1"),
    read_permissions("cognito-idp:GetUserPoolClientSessionConfiguration"),
)]
#[non_exhaustive]
pub struct UserPoolClientSessionConfigurationAttachment {
    /// `ClientId`, required: `CognitoUserPoolClientId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclientsessionconfigurationattachment.html#cfn-cognito-userpoolclientsessionconfigurationattachment-clientid)
    #[formwork(name = "ClientId", required)]
    pub client_id: Prop<accepts::CognitoUserPoolClientId>,
    /// `SSOSession`, required: `SsoSession`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclientsessionconfigurationattachment.html#cfn-cognito-userpoolclientsessionconfigurationattachment-ssosession)
    #[formwork(name = "SSOSession", required)]
    pub sso_session: Prop<SsoSession>,
    /// `UserPoolId`, required: `UserPoolId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclientsessionconfigurationattachment.html#cfn-cognito-userpoolclientsessionconfigurationattachment-userpoolid)
    #[formwork(name = "UserPoolId", required)]
    pub user_pool_id: Prop<accepts::UserPoolId>,
}

/// An object within `AWS::Cognito::UserPoolClientSessionConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct SsoSession {
    /// `MaxValidityMinutes`, required: an integer, 0 to 129600, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolclientsessionconfigurationattachment-ssosession.html#cfn-cognito-userpoolclientsessionconfigurationattachment-ssosession-maxvalidityminutes)
    #[formwork(name = "MaxValidityMinutes", required, min = 0, max = 129600)]
    pub max_validity_minutes: Prop<i64>,
}
