// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cognito::IdentityPoolPrincipalTag` and its property types.

use crate::accepts;
use formwork::{Map, Prop, Resource};

/// `AWS::Cognito::IdentityPoolPrincipalTag`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-identitypoolprincipaltag.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cognito::IdentityPoolPrincipalTag")]
#[formwork(
    identifier("IdentityPoolId", "IdentityProviderName"),
    physical_name("IdentityPoolId", "IdentityProviderName"),
    create_only("IdentityPoolId", "IdentityProviderName"), absent_from("cn-northwest-1"),
    read_permissions("cognito-identity:GetPrincipalTagAttributeMap"),
)]
#[non_exhaustive]
pub struct IdentityPoolPrincipalTag {
    /// `IdentityPoolId`, required: `CognitoIdentityPoolId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-identitypoolprincipaltag.html#cfn-cognito-identitypoolprincipaltag-identitypoolid)
    #[formwork(name = "IdentityPoolId", required)]
    pub identity_pool_id: Prop<accepts::CognitoIdentityPoolId>,
    /// `IdentityProviderName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-identitypoolprincipaltag.html#cfn-cognito-identitypoolprincipaltag-identityprovidername)
    #[formwork(name = "IdentityProviderName", required)]
    pub identity_provider_name: Prop<String>,
    /// `PrincipalTags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-identitypoolprincipaltag.html#cfn-cognito-identitypoolprincipaltag-principaltags)
    #[formwork(name = "PrincipalTags")]
    pub principal_tags: Prop<Map<String>>,
    /// `UseDefaults`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-identitypoolprincipaltag.html#cfn-cognito-identitypoolprincipaltag-usedefaults)
    #[formwork(name = "UseDefaults")]
    pub use_defaults: Prop<bool>,
}
