// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cognito::UserPoolUICustomizationAttachment` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::Cognito::UserPoolUICustomizationAttachment`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpooluicustomizationattachment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cognito::UserPoolUICustomizationAttachment")]
#[formwork(
    identifier("UserPoolId", "ClientId"), physical_name("UserPoolId", "ClientId"),
    create_only("ClientId", "UserPoolId"), absent_from("cn-north-1", "cn-northwest-1"),
    ref_properties(), read_permissions("cognito-idp:GetUICustomization"),
)]
#[non_exhaustive]
pub struct UserPoolUiCustomizationAttachment {
    /// `CSS`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpooluicustomizationattachment.html#cfn-cognito-userpooluicustomizationattachment-css)
    #[formwork(name = "CSS")]
    pub css: Prop<String>,
    /// `ClientId`, required: `CognitoUserPoolClientId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpooluicustomizationattachment.html#cfn-cognito-userpooluicustomizationattachment-clientid)
    #[formwork(name = "ClientId", required)]
    pub client_id: Prop<accepts::CognitoUserPoolClientId>,
    /// `UserPoolId`, required: `UserPoolId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpooluicustomizationattachment.html#cfn-cognito-userpooluicustomizationattachment-userpoolid)
    #[formwork(name = "UserPoolId", required)]
    pub user_pool_id: Prop<accepts::UserPoolId>,
}
