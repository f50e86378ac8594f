// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cognito::Terms` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Map, Prop, Resource};

/// `AWS::Cognito::Terms`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-terms.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cognito::Terms")]
#[formwork(attributes(
    terms_id: kinds::OtherId = "TermsId",
))]
#[formwork(
    identifier("UserPoolId", "TermsId"), create_only("ClientId", "UserPoolId"),
    write_only("ClientId"), absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions("cognito-idp:DescribeTerms"),
)]
#[non_exhaustive]
pub struct Terms {
    /// `ClientId`: `CognitoUserPoolClientId`, 1 to 128 characters, matching `^[\w+]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-terms.html#cfn-cognito-terms-clientid)
    #[formwork(name = "ClientId", min_length = 1, max_length = 128, pattern = r"^[\w+]+$")]
    pub client_id: Prop<accepts::CognitoUserPoolClientId>,
    /// `Enforcement`, required: `TermsEnforcementType`. Variants: `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-terms.html#cfn-cognito-terms-enforcement)
    #[formwork(name = "Enforcement", required)]
    pub enforcement: Prop<TermsEnforcementType>,
    /// `Links`, required: a map, 1 to 13 items; each text, 1 to 1024 characters, matching `^[\p{L}\p{M}\p{S}\p{N}\p{P}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-terms.html#cfn-cognito-terms-links)
    #[formwork(
        name = "Links", required, min_items = 1, max_items = 13,
        items(min_length = 1, max_length = 1024, pattern = r"^[\p{L}\p{M}\p{S}\p{N}\p{P}]+$"),
    )]
    pub links: Prop<Map<String>>,
    /// `TermsName`, required: text, matching `^(terms-of-use|privacy-policy)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-terms.html#cfn-cognito-terms-termsname)
    #[formwork(name = "TermsName", required, pattern = "^(terms-of-use|privacy-policy)$")]
    pub terms_name: Prop<String>,
    /// `TermsSource`, required: `TermsSourceType`. Variants: `Link`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-terms.html#cfn-cognito-terms-termssource)
    #[formwork(name = "TermsSource", required)]
    pub terms_source: Prop<TermsSourceType>,
    /// `UserPoolId`, required: `UserPoolId`, 1 to 55 characters, matching `^[\w-]+_[0-9a-zA-Z]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-terms.html#cfn-cognito-terms-userpoolid)
    #[formwork(
        name = "UserPoolId", required, min_length = 1, max_length = 55,
        pattern = r"^[\w-]+_[0-9a-zA-Z]+$",
    )]
    pub user_pool_id: Prop<accepts::UserPoolId>,
}

/// The listed values of some text within `AWS::Cognito::Terms`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TermsEnforcementType {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// The listed values of some text within `AWS::Cognito::Terms`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TermsSourceType {
    /// `LINK`
    #[formwork(name = "LINK")]
    Link,
}
