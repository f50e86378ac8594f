// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cognito::UserPoolIdentityProvider` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Map, Prop, Property, Resource};

/// `AWS::Cognito::UserPoolIdentityProvider`.
///
/// `Ref` gives its `ProviderName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolidentityprovider.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cognito::UserPoolIdentityProvider", reference = kinds::OtherId)]
#[formwork(attributes(
    provider_name: kinds::OtherId = Ref,
))]
#[formwork(
    identifier("UserPoolId", "ProviderName"), physical_name("UserPoolId", "ProviderName"),
    create_only("ProviderName", "ProviderType", "UserPoolId"),
    absent_from("cn-north-1", "cn-northwest-1"), ref_properties("ProviderName"),
    read_permissions("cognito-idp:DescribeIdentityProvider"),
)]
#[non_exhaustive]
pub struct UserPoolIdentityProvider {
    /// `AcrMapping`: `AcrMapping`.
    #[formwork(name = "AcrMapping")]
    pub acr_mapping: Prop<AcrMapping>,
    /// `AttributeMapping`: a map, keys matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolidentityprovider.html#cfn-cognito-userpoolidentityprovider-attributemapping)
    #[formwork(name = "AttributeMapping", key_pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub attribute_mapping: Prop<Map<String>>,
    /// `IdpIdentifiers`: a list, at most 50 items; each text, 1 to 40 characters, matching `^[\w\s+=.@-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolidentityprovider.html#cfn-cognito-userpoolidentityprovider-idpidentifiers)
    #[formwork(
        name = "IdpIdentifiers", max_items = 50,
        items(min_length = 1, max_length = 40, pattern = r"^[\w\s+=.@-]+$"),
    )]
    pub idp_identifiers: Prop<Vec<String>>,
    /// `ProviderDetails`, required: a map, keys matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolidentityprovider.html#cfn-cognito-userpoolidentityprovider-providerdetails)
    #[formwork(name = "ProviderDetails", required, key_pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub provider_details: Prop<Map<String>>,
    /// `ProviderName`, required: text, 1 to 32 characters, matching `^[^_\p{Z}][\p{L}\p{M}\p{S}\p{N}\p{P}][^_\p{Z}]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolidentityprovider.html#cfn-cognito-userpoolidentityprovider-providername)
    #[formwork(
        name = "ProviderName", required, min_length = 1, max_length = 32,
        pattern = r"^[^_\p{Z}][\p{L}\p{M}\p{S}\p{N}\p{P}][^_\p{Z}]+$",
    )]
    pub provider_name: Prop<String>,
    /// `ProviderType`, required: `ProviderType`. Variants: `Facebook`, `Google`, `LoginWithAmazon`, `Oidc`, `Saml`, `SignInWithApple`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolidentityprovider.html#cfn-cognito-userpoolidentityprovider-providertype)
    #[formwork(name = "ProviderType", required)]
    pub provider_type: Prop<ProviderType>,
    /// `UserPoolId`, required: `UserPoolId`, 1 to 55 characters, matching `^[\w-]+_[0-9a-zA-Z]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolidentityprovider.html#cfn-cognito-userpoolidentityprovider-userpoolid)
    #[formwork(
        name = "UserPoolId", required, min_length = 1, max_length = 55,
        pattern = r"^[\w-]+_[0-9a-zA-Z]+$",
    )]
    pub user_pool_id: Prop<accepts::UserPoolId>,
}

/// An object within `AWS::Cognito::UserPoolIdentityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct AcrMapping {
    /// `Level1`: text, 1 to 64 characters, matching `[\x21\x23-\x5B\x5D-\x7E]+`.
    #[formwork(name = "Level1", min_length = 1, max_length = 64, pattern = r"[\x21\x23-\x5B\x5D-\x7E]+")]
    pub level1: Prop<String>,
    /// `Level2`: text, 1 to 64 characters, matching `[\x21\x23-\x5B\x5D-\x7E]+`.
    #[formwork(name = "Level2", min_length = 1, max_length = 64, pattern = r"[\x21\x23-\x5B\x5D-\x7E]+")]
    pub level2: Prop<String>,
    /// `Level3`: text, 1 to 64 characters, matching `[\x21\x23-\x5B\x5D-\x7E]+`.
    #[formwork(name = "Level3", min_length = 1, max_length = 64, pattern = r"[\x21\x23-\x5B\x5D-\x7E]+")]
    pub level3: Prop<String>,
    /// `Level4`: text, 1 to 64 characters, matching `[\x21\x23-\x5B\x5D-\x7E]+`.
    #[formwork(name = "Level4", min_length = 1, max_length = 64, pattern = r"[\x21\x23-\x5B\x5D-\x7E]+")]
    pub level4: Prop<String>,
}

/// The listed values of some text within `AWS::Cognito::UserPoolIdentityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProviderType {
    /// `Facebook`
    #[formwork(name = "Facebook")]
    Facebook,
    /// `Google`
    #[formwork(name = "Google")]
    Google,
    /// `LoginWithAmazon`
    #[formwork(name = "LoginWithAmazon")]
    LoginWithAmazon,
    /// `OIDC`
    #[formwork(name = "OIDC")]
    Oidc,
    /// `SAML`
    #[formwork(name = "SAML")]
    Saml,
    /// `SignInWithApple`
    #[formwork(name = "SignInWithApple")]
    SignInWithApple,
}
