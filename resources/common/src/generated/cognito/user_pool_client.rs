// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cognito::UserPoolClient` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Cognito::UserPoolClient`.
///
/// `Ref` gives its `ClientId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclient.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cognito::UserPoolClient", reference = kinds::CognitoUserPoolClientId)]
#[formwork(attributes(
    client_id: kinds::CognitoUserPoolClientId = "ClientId",
    client_secret: String = "ClientSecret",
    client_secret_arn: kinds::SecretArn = "ClientSecretArn",
    name: kinds::OtherId = "Name",
))]
#[formwork(stands_for(
    kinds::CognitoUserPoolClientId = Ref,
    accepts::CognitoUserPoolClientId = Ref,
))]
#[formwork(
    stateful, identifier("UserPoolId", "ClientId"), create_only("GenerateSecret", "UserPoolId"),
    absent_from("cn-north-1", "cn-northwest-1"), ref_properties("ClientId"),
    read_permissions(
        "cognito-idp:DescribeUserPoolClient", "cognito-idp:ListUserPoolClientSecrets",
    ),
)]
#[non_exhaustive]
pub struct UserPoolClient {
    /// `AccessTokenValidity`: an integer, 1 to 86400. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclient.html#cfn-cognito-userpoolclient-accesstokenvalidity)
    #[formwork(name = "AccessTokenValidity", min = 1, max = 86400)]
    pub access_token_validity: Prop<i64>,
    /// `AllowedOAuthFlows`: a list, at most 3 items; each `AllowedOauthFlow`. Variants: `ClientCredentials`, `Code`, `Implicit`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclient.html#cfn-cognito-userpoolclient-allowedoauthflows)
    #[formwork(name = "AllowedOAuthFlows", max_items = 3)]
    pub allowed_oauth_flows: Prop<Vec<AllowedOauthFlow>>,
    /// `AllowedOAuthFlowsUserPoolClient`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclient.html#cfn-cognito-userpoolclient-allowedoauthflowsuserpoolclient)
    #[formwork(name = "AllowedOAuthFlowsUserPoolClient")]
    pub allowed_oauth_flows_user_pool_client: Prop<bool>,
    /// `AllowedOAuthScopes`: a list, at most 50 items; each text, 1 to 256 characters, matching `^[\x21\x23-\x5B\x5D-\x7E]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclient.html#cfn-cognito-userpoolclient-allowedoauthscopes)
    #[formwork(
        name = "AllowedOAuthScopes", max_items = 50,
        items(min_length = 1, max_length = 256, pattern = r"^[\x21\x23-\x5B\x5D-\x7E]+$"),
    )]
    pub allowed_oauth_scopes: Prop<Vec<String>>,
    /// `AnalyticsConfiguration`: `AnalyticsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclient.html#cfn-cognito-userpoolclient-analyticsconfiguration)
    #[formwork(name = "AnalyticsConfiguration")]
    pub analytics_configuration: Prop<AnalyticsConfiguration>,
    /// `AuthSessionValidity`: an integer, 3 to 15. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclient.html#cfn-cognito-userpoolclient-authsessionvalidity)
    #[formwork(name = "AuthSessionValidity", min = 3, max = 15)]
    pub auth_session_validity: Prop<i64>,
    /// `CallbackURLs`: a list, at most 100 items; each text, 1 to 1024 characters, matching `^[\p{L}\p{M}\p{S}\p{N}\p{P}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclient.html#cfn-cognito-userpoolclient-callbackurls)
    #[formwork(
        name = "CallbackURLs", max_items = 100,
        items(min_length = 1, max_length = 1024, pattern = r"^[\p{L}\p{M}\p{S}\p{N}\p{P}]+$"),
    )]
    pub callback_urls: Prop<Vec<String>>,
    /// `ClientName`: text, 1 to 128 characters, matching `^[\w\s+=,.@-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclient.html#cfn-cognito-userpoolclient-clientname)
    #[formwork(name = "ClientName", min_length = 1, max_length = 128, pattern = r"^[\w\s+=,.@-]+$")]
    pub client_name: Prop<String>,
    /// `DefaultRedirectURI`: text, 1 to 1024 characters, matching `^[\p{L}\p{M}\p{S}\p{N}\p{P}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclient.html#cfn-cognito-userpoolclient-defaultredirecturi)
    #[formwork(
        name = "DefaultRedirectURI", min_length = 1, max_length = 1024,
        pattern = r"^[\p{L}\p{M}\p{S}\p{N}\p{P}]+$",
    )]
    pub default_redirect_uri: Prop<String>,
    /// `EnablePropagateAdditionalUserContextData`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclient.html#cfn-cognito-userpoolclient-enablepropagateadditionalusercontextdata)
    #[formwork(name = "EnablePropagateAdditionalUserContextData")]
    pub enable_propagate_additional_user_context_data: Prop<bool>,
    /// `EnableTokenRevocation`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclient.html#cfn-cognito-userpoolclient-enabletokenrevocation)
    #[formwork(name = "EnableTokenRevocation")]
    pub enable_token_revocation: Prop<bool>,
    /// `ExplicitAuthFlows`: a list; each `ExplicitAuthFlow`. Variants: `AdminNoSrpAuth`, `AllowAdminUserPasswordAuth`, `AllowClientTokenAuth`, `AllowCustomAuth`, `AllowRefreshTokenAuth`, `AllowTokenExchangeDelegation`, `AllowTokenExchangeImpersonation`, `AllowUserAuth`, `AllowUserPasswordAuth`, `AllowUserSrpAuth`, `CustomAuthFlowOnly`, `UserPasswordAuth`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclient.html#cfn-cognito-userpoolclient-explicitauthflows)
    #[formwork(name = "ExplicitAuthFlows")]
    pub explicit_auth_flows: Prop<Vec<ExplicitAuthFlow>>,
    /// `GenerateSecret`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclient.html#cfn-cognito-userpoolclient-generatesecret)
    #[formwork(name = "GenerateSecret")]
    pub generate_secret: Prop<bool>,
    /// `IdTokenValidity`: an integer, 1 to 86400. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclient.html#cfn-cognito-userpoolclient-idtokenvalidity)
    #[formwork(name = "IdTokenValidity", min = 1, max = 86400)]
    pub id_token_validity: Prop<i64>,
    /// `LogoutURLs`: a list, at most 100 items; each text, 1 to 1024 characters, matching `^[\p{L}\p{M}\p{S}\p{N}\p{P}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclient.html#cfn-cognito-userpoolclient-logouturls)
    #[formwork(
        name = "LogoutURLs", max_items = 100,
        items(min_length = 1, max_length = 1024, pattern = r"^[\p{L}\p{M}\p{S}\p{N}\p{P}]+$"),
    )]
    pub logout_urls: Prop<Vec<String>>,
    /// `PreventUserExistenceErrors`: `PreventUserExistenceErrors`. Variants: `Enabled`, `Legacy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclient.html#cfn-cognito-userpoolclient-preventuserexistenceerrors)
    #[formwork(name = "PreventUserExistenceErrors")]
    pub prevent_user_existence_errors: Prop<PreventUserExistenceErrors>,
    /// `PublishSecretsInAWSSecretsManager`: a boolean.
    #[formwork(name = "PublishSecretsInAWSSecretsManager")]
    pub publish_secrets_in_aws_secrets_manager: Prop<bool>,
    /// `ReadAttributes`: a list; each text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclient.html#cfn-cognito-userpoolclient-readattributes)
    #[formwork(name = "ReadAttributes", items(min_length = 1, max_length = 2048))]
    pub read_attributes: Prop<Vec<String>>,
    /// `RefreshTokenRotation`: `RefreshTokenRotation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclient.html#cfn-cognito-userpoolclient-refreshtokenrotation)
    #[formwork(name = "RefreshTokenRotation")]
    pub refresh_token_rotation: Prop<RefreshTokenRotation>,
    /// `RefreshTokenValidity`: an integer, 1 to 315360000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclient.html#cfn-cognito-userpoolclient-refreshtokenvalidity)
    #[formwork(name = "RefreshTokenValidity", min = 1, max = 315360000)]
    pub refresh_token_validity: Prop<i64>,
    /// `SupportedIdentityProviders`: a list; each text, 1 to 32 characters, matching `^[\p{L}\p{M}\p{S}\p{N}\p{P}\p{Z}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclient.html#cfn-cognito-userpoolclient-supportedidentityproviders)
    #[formwork(
        name = "SupportedIdentityProviders",
        items(min_length = 1, max_length = 32, pattern = r"^[\p{L}\p{M}\p{S}\p{N}\p{P}\p{Z}]+$"),
    )]
    pub supported_identity_providers: Prop<Vec<String>>,
    /// `TokenValidityUnits`: `TokenValidityUnits`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclient.html#cfn-cognito-userpoolclient-tokenvalidityunits)
    #[formwork(name = "TokenValidityUnits")]
    pub token_validity_units: Prop<TokenValidityUnits>,
    /// `UserPoolId`, required: `UserPoolId`, 1 to 55 characters, matching `^[\w-]+_[0-9a-zA-Z]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclient.html#cfn-cognito-userpoolclient-userpoolid)
    #[formwork(
        name = "UserPoolId", required, min_length = 1, max_length = 55,
        pattern = r"^[\w-]+_[0-9a-zA-Z]+$",
    )]
    pub user_pool_id: Prop<accepts::UserPoolId>,
    /// `WriteAttributes`: a list; each text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolclient.html#cfn-cognito-userpoolclient-writeattributes)
    #[formwork(name = "WriteAttributes", items(min_length = 1, max_length = 2048))]
    pub write_attributes: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::Cognito::UserPoolClient`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AccessToken {
    /// `days`
    #[formwork(name = "days")]
    Days,
    /// `hours`
    #[formwork(name = "hours")]
    Hours,
    /// `minutes`
    #[formwork(name = "minutes")]
    Minutes,
    /// `seconds`
    #[formwork(name = "seconds")]
    Seconds,
}

/// The listed values of some text within `AWS::Cognito::UserPoolClient`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AllowedOauthFlow {
    /// `client_credentials`
    #[formwork(name = "client_credentials")]
    ClientCredentials,
    /// `code`
    #[formwork(name = "code")]
    Code,
    /// `implicit`
    #[formwork(name = "implicit")]
    Implicit,
}

/// An object within `AWS::Cognito::UserPoolClient`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnalyticsConfiguration {
    /// `ApplicationArn`: an ARN, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolclient-analyticsconfiguration.html#cfn-cognito-userpoolclient-analyticsconfiguration-applicationarn)
    #[formwork(
        name = "ApplicationArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=/,.@-]+:[\w+=/,.@-]+:([\w+=/,.@-]*)?:[0-9]+:[\w+=/,.@-]+(:[\w+=/,.@-]+)?(:[\w+=/,.@-]+)?$",
    )]
    pub application_arn: Prop<AnyArn>,
    /// `ApplicationId`: text, matching `^[0-9a-fA-F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolclient-analyticsconfiguration.html#cfn-cognito-userpoolclient-analyticsconfiguration-applicationid)
    #[formwork(name = "ApplicationId", pattern = "^[0-9a-fA-F]+$")]
    pub application_id: Prop<String>,
    /// `ExternalId`: text, at most 131072 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolclient-analyticsconfiguration.html#cfn-cognito-userpoolclient-analyticsconfiguration-externalid)
    #[formwork(name = "ExternalId", max_length = 131072)]
    pub external_id: Prop<String>,
    /// `RoleArn`: `RoleArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolclient-analyticsconfiguration.html#cfn-cognito-userpoolclient-analyticsconfiguration-rolearn)
    #[formwork(
        name = "RoleArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=/,.@-]+:[\w+=/,.@-]+:([\w+=/,.@-]*)?:[0-9]+:[\w+=/,.@-]+(:[\w+=/,.@-]+)?(:[\w+=/,.@-]+)?$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `UserDataShared`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolclient-analyticsconfiguration.html#cfn-cognito-userpoolclient-analyticsconfiguration-userdatashared)
    #[formwork(name = "UserDataShared")]
    pub user_data_shared: Prop<bool>,
}

/// The listed values of some text within `AWS::Cognito::UserPoolClient`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ExplicitAuthFlow {
    /// `ADMIN_NO_SRP_AUTH`
    #[formwork(name = "ADMIN_NO_SRP_AUTH")]
    AdminNoSrpAuth,
    /// `ALLOW_ADMIN_USER_PASSWORD_AUTH`
    #[formwork(name = "ALLOW_ADMIN_USER_PASSWORD_AUTH")]
    AllowAdminUserPasswordAuth,
    /// `ALLOW_CLIENT_TOKEN_AUTH`
    #[formwork(name = "ALLOW_CLIENT_TOKEN_AUTH")]
    AllowClientTokenAuth,
    /// `ALLOW_CUSTOM_AUTH`
    #[formwork(name = "ALLOW_CUSTOM_AUTH")]
    AllowCustomAuth,
    /// `ALLOW_REFRESH_TOKEN_AUTH`
    #[formwork(name = "ALLOW_REFRESH_TOKEN_AUTH")]
    AllowRefreshTokenAuth,
    /// `ALLOW_TOKEN_EXCHANGE_DELEGATION`
    #[formwork(name = "ALLOW_TOKEN_EXCHANGE_DELEGATION")]
    AllowTokenExchangeDelegation,
    /// `ALLOW_TOKEN_EXCHANGE_IMPERSONATION`
    #[formwork(name = "ALLOW_TOKEN_EXCHANGE_IMPERSONATION")]
    AllowTokenExchangeImpersonation,
    /// `ALLOW_USER_AUTH`
    #[formwork(name = "ALLOW_USER_AUTH")]
    AllowUserAuth,
    /// `ALLOW_USER_PASSWORD_AUTH`
    #[formwork(name = "ALLOW_USER_PASSWORD_AUTH")]
    AllowUserPasswordAuth,
    /// `ALLOW_USER_SRP_AUTH`
    #[formwork(name = "ALLOW_USER_SRP_AUTH")]
    AllowUserSrpAuth,
    /// `CUSTOM_AUTH_FLOW_ONLY`
    #[formwork(name = "CUSTOM_AUTH_FLOW_ONLY")]
    CustomAuthFlowOnly,
    /// `USER_PASSWORD_AUTH`
    #[formwork(name = "USER_PASSWORD_AUTH")]
    UserPasswordAuth,
}

/// The listed values of some text within `AWS::Cognito::UserPoolClient`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Feature {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::Cognito::UserPoolClient`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IdToken {
    /// `days`
    #[formwork(name = "days")]
    Days,
    /// `hours`
    #[formwork(name = "hours")]
    Hours,
    /// `minutes`
    #[formwork(name = "minutes")]
    Minutes,
    /// `seconds`
    #[formwork(name = "seconds")]
    Seconds,
}

/// The listed values of some text within `AWS::Cognito::UserPoolClient`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PreventUserExistenceErrors {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `LEGACY`
    #[formwork(name = "LEGACY")]
    Legacy,
}

/// The listed values of some text within `AWS::Cognito::UserPoolClient`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RefreshToken {
    /// `days`
    #[formwork(name = "days")]
    Days,
    /// `hours`
    #[formwork(name = "hours")]
    Hours,
    /// `minutes`
    #[formwork(name = "minutes")]
    Minutes,
    /// `seconds`
    #[formwork(name = "seconds")]
    Seconds,
}

/// An object within `AWS::Cognito::UserPoolClient`.
#[derive(Property)]
#[non_exhaustive]
pub struct RefreshTokenRotation {
    /// `Feature`: `Feature`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolclient-refreshtokenrotation.html#cfn-cognito-userpoolclient-refreshtokenrotation-feature)
    #[formwork(name = "Feature")]
    pub feature: Prop<Feature>,
    /// `RetryGracePeriodSeconds`: an integer, 0 to 60, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolclient-refreshtokenrotation.html#cfn-cognito-userpoolclient-refreshtokenrotation-retrygraceperiodseconds)
    #[formwork(name = "RetryGracePeriodSeconds", min = 0, max = 60)]
    pub retry_grace_period_seconds: Prop<i64>,
}

/// An object within `AWS::Cognito::UserPoolClient`.
#[derive(Property)]
#[non_exhaustive]
pub struct TokenValidityUnits {
    /// `AccessToken`: `AccessToken`. Variants: `Days`, `Hours`, `Minutes`, `Seconds`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolclient-tokenvalidityunits.html#cfn-cognito-userpoolclient-tokenvalidityunits-accesstoken)
    #[formwork(name = "AccessToken")]
    pub access_token: Prop<AccessToken>,
    /// `IdToken`: `IdToken`. Variants: `Days`, `Hours`, `Minutes`, `Seconds`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolclient-tokenvalidityunits.html#cfn-cognito-userpoolclient-tokenvalidityunits-idtoken)
    #[formwork(name = "IdToken")]
    pub id_token: Prop<IdToken>,
    /// `RefreshToken`: `RefreshToken`. Variants: `Days`, `Hours`, `Minutes`, `Seconds`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolclient-tokenvalidityunits.html#cfn-cognito-userpoolclient-tokenvalidityunits-refreshtoken)
    #[formwork(name = "RefreshToken")]
    pub refresh_token: Prop<RefreshToken>,
}
