// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cognito::IdentityPool` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

/// `AWS::Cognito::IdentityPool`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-identitypool.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cognito::IdentityPool", reference = kinds::CognitoIdentityPoolId)]
#[formwork(attributes(
    id: kinds::CognitoIdentityPoolId = "Id",
    name: kinds::OtherId = "Name",
))]
#[formwork(stands_for(
    kinds::CognitoIdentityPoolId = Ref,
    accepts::CognitoIdentityPoolId = Ref,
))]
#[formwork(
    stateful, tags = "IdentityPoolTags", identifier("Id"),
    write_only("CognitoEvents", "CognitoStreams", "PushSync"), absent_from("cn-northwest-1"),
    read_permissions(
        "cognito-identity:DescribeIdentityPool", "cognito-identity:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct IdentityPool {
    /// `AllowClassicFlow`: a boolean.
    #[formwork(name = "AllowClassicFlow")]
    pub allow_classic_flow: Prop<bool>,
    /// `AllowUnauthenticatedIdentities`, required: a boolean.
    #[formwork(name = "AllowUnauthenticatedIdentities", required)]
    pub allow_unauthenticated_identities: Prop<bool>,
    /// `CognitoEvents`: JSON.
    #[formwork(name = "CognitoEvents")]
    pub cognito_events: Prop<Json>,
    /// `CognitoIdentityProviders`: a list; each `CognitoIdentityProvider`.
    #[formwork(name = "CognitoIdentityProviders")]
    pub cognito_identity_providers: Prop<Vec<CognitoIdentityProvider>>,
    /// `CognitoStreams`: `CognitoStreams`.
    #[formwork(name = "CognitoStreams")]
    pub cognito_streams: Prop<CognitoStreams>,
    /// `DeveloperProviderName`: text, 1 to 128 characters, matching `^[\w._-]+$`.
    #[formwork(name = "DeveloperProviderName", min_length = 1, max_length = 128, pattern = r"^[\w._-]+$")]
    pub developer_provider_name: Prop<String>,
    /// `IdentityPoolName`: text, 1 to 128 characters, matching `^[\w\s+=,.@-]+$`.
    #[formwork(name = "IdentityPoolName", min_length = 1, max_length = 128, pattern = r"^[\w\s+=,.@-]+$")]
    pub identity_pool_name: Prop<String>,
    /// `IdentityPoolTags`: a list without repeats; each `Tag`.
    #[formwork(name = "IdentityPoolTags", unique_items)]
    pub identity_pool_tags: Prop<Vec<Tag>>,
    /// `OpenIdConnectProviderARNs`: a list; each `IamOidcProviderArn`, 20 to 2048 characters.
    #[formwork(name = "OpenIdConnectProviderARNs", items(min_length = 20, max_length = 2048))]
    pub open_id_connect_provider_arns: Prop<Vec<accepts::IamOidcProviderArn>>,
    /// `PushSync`: `PushSync`.
    #[formwork(name = "PushSync")]
    pub push_sync: Prop<PushSync>,
    /// `SamlProviderARNs`: a list; each an ARN, 20 to 2048 characters.
    #[formwork(name = "SamlProviderARNs", items(min_length = 20, max_length = 2048))]
    pub saml_provider_arns: Prop<Vec<AnyArn>>,
    /// `SupportedLoginProviders`: JSON.
    #[formwork(name = "SupportedLoginProviders")]
    pub supported_login_providers: Prop<Json>,
}

/// An object within `AWS::Cognito::IdentityPool`.
#[derive(Property)]
#[non_exhaustive]
pub struct CognitoIdentityProvider {
    /// `ClientId`, required: `CognitoUserPoolClientId`, 1 to 128 characters, matching `^[\w_]+$`.
    #[formwork(name = "ClientId", required, min_length = 1, max_length = 128, pattern = r"^[\w_]+$")]
    pub client_id: Prop<accepts::CognitoUserPoolClientId>,
    /// `ProviderName`, required: text, 1 to 128 characters, matching `^[\w._:/-]+$`.
    #[formwork(
        name = "ProviderName", required, min_length = 1, max_length = 128,
        pattern = r"^[\w._:/-]+$",
    )]
    pub provider_name: Prop<String>,
    /// `ServerSideTokenCheck`: a boolean.
    #[formwork(name = "ServerSideTokenCheck")]
    pub server_side_token_check: Prop<bool>,
}

/// An object within `AWS::Cognito::IdentityPool`.
#[derive(Property)]
#[non_exhaustive]
pub struct CognitoStreams {
    /// `RoleArn`: `RoleArn`.
    #[formwork(name = "RoleArn")]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `StreamName`: text.
    #[formwork(name = "StreamName")]
    pub stream_name: Prop<String>,
    /// `StreamingStatus`: text.
    #[formwork(name = "StreamingStatus")]
    pub streaming_status: Prop<String>,
}

/// An object within `AWS::Cognito::IdentityPool`.
#[derive(Property)]
#[non_exhaustive]
pub struct PushSync {
    /// `ApplicationArns`: a list; each an ARN.
    #[formwork(name = "ApplicationArns")]
    pub application_arns: Prop<Vec<AnyArn>>,
    /// `RoleArn`: `RoleArn`.
    #[formwork(name = "RoleArn")]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
