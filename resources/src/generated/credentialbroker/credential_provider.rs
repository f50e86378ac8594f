// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CredentialBroker::CredentialProvider` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource, Token};

/// `AWS::CredentialBroker::CredentialProvider`.
///
/// `Ref` gives its `CredentialProviderArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-credentialbroker-credentialprovider.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::CredentialBroker::CredentialProvider",
    reference = kinds::CredentialBrokerCredentialProviderArn,
)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    credential_provider_arn: kinds::CredentialBrokerCredentialProviderArn = "CredentialProviderArn",
    credential_provider_identifier: kinds::OtherId = "CredentialProviderIdentifier",
    provider_configuration: Json = "ProviderConfiguration",
    provider_type: String = "ProviderType",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::CredentialBrokerCredentialProviderArn = Ref,
    accepts::CredentialBrokerCredentialProviderArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("CredentialProviderArn"),
    create_only("CredentialProviderPoolIdentifier"), write_only("ProviderConfigurationInput"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions(
        "credentialbroker:GetCredentialProvider", "credentialbroker:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct CredentialProvider {
    /// `CredentialProviderPoolIdentifier`, required: `CredentialBrokerCredentialProviderPoolId` or
    /// `CredentialBrokerCredentialProviderPoolArn`, 1 to 64 characters, matching `^[a-z0-9]{1,64}$`. A
    /// change replaces the resource.
    #[formwork(
        name = "CredentialProviderPoolIdentifier", required, min_length = 1, max_length = 64,
        pattern = "^[a-z0-9]{1,64}$",
    )]
    pub credential_provider_pool_identifier: Prop<accepts::CredentialBrokerCredentialProviderPoolIdOrArn>,
    /// `Name`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9_.-]{1,128}$`.
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9_.-]{1,128}$",
    )]
    pub name: Prop<String>,
    /// `ProviderConfigurationInput`, required: `CredentialProviderConfigurationInput`.
    #[formwork(name = "ProviderConfigurationInput", required)]
    pub provider_configuration_input: Prop<CredentialProviderConfigurationInput>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`.
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ActorTokenContent {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `M2M`
    #[formwork(name = "M2M")]
    M2M,
}

/// The listed values of some text within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AllowedGrantType {
    /// `CLIENT_CREDENTIALS`
    #[formwork(name = "CLIENT_CREDENTIALS")]
    ClientCredentials,
    /// `TOKEN_EXCHANGE`
    #[formwork(name = "TOKEN_EXCHANGE")]
    TokenExchange,
    /// `JWT_AUTHORIZATION_GRANT`
    #[formwork(name = "JWT_AUTHORIZATION_GRANT")]
    JwtAuthorizationGrant,
    /// `AUTHORIZATION_CODE`
    #[formwork(name = "AUTHORIZATION_CODE")]
    AuthorizationCode,
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApiKeyCredentialProviderConfigurationInput {
    /// `ApiKeySecretInput`: `ApiKeySecretInput`.
    #[formwork(name = "ApiKeySecretInput")]
    pub api_key_secret_input: Prop<ApiKeySecretInput>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ApiKeySecretInput {
    /// `ApiKey`: text, 1 to 65536 characters.
    #[formwork(name = "ApiKey", min_length = 1, max_length = 65536)]
    ApiKey(Token<String>),
    /// `ApiKeySecretReference`: `SecretReference`.
    #[formwork(name = "ApiKeySecretReference")]
    ApiKeySecretReference(Token<SecretReference>),
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct AtlassianOauthConfigurationInput {
    /// `ClientAuthenticationConfiguration`: `ClientAuthenticationConfigurationInput`.
    #[formwork(name = "ClientAuthenticationConfiguration")]
    pub client_authentication_configuration: Prop<ClientAuthenticationConfigurationInput>,
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthorizationServerMetadata {
    /// `AuthorizationEndpoint`: text, 1 to 2048 characters, matching `^https://[^\s]+$`.
    #[formwork(
        name = "AuthorizationEndpoint", min_length = 1, max_length = 2048,
        pattern = r"^https://[^\s]+$",
    )]
    pub authorization_endpoint: Prop<String>,
    /// `Issuer`, required: text, 1 to 2048 characters, matching `^https://[^\s]+$`.
    #[formwork(name = "Issuer", required, min_length = 1, max_length = 2048, pattern = r"^https://[^\s]+$")]
    pub issuer: Prop<String>,
    /// `TokenEndpoint`, required: text, 1 to 2048 characters, matching `^https://[^\s]+$`.
    #[formwork(
        name = "TokenEndpoint", required, min_length = 1, max_length = 2048,
        pattern = r"^https://[^\s]+$",
    )]
    pub token_endpoint: Prop<String>,
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClientAuthenticationConfigurationInput {
    /// `ClientAuthenticationMethod`: `ClientAuthenticationMethod`.
    #[formwork(name = "ClientAuthenticationMethod")]
    pub client_authentication_method: Prop<ClientAuthenticationMethod>,
    /// `ClientId`, required: text, 1 to 512 characters.
    #[formwork(name = "ClientId", required, min_length = 1, max_length = 512)]
    pub client_id: Prop<String>,
    /// `ClientSecret`: `ClientSecretInput`.
    #[formwork(name = "ClientSecret")]
    pub client_secret: Prop<ClientSecretInput>,
}

/// The listed values of some text within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ClientAuthenticationMethod {
    /// `CLIENT_SECRET_BASIC`
    #[formwork(name = "CLIENT_SECRET_BASIC")]
    ClientSecretBasic,
    /// `CLIENT_SECRET_POST`
    #[formwork(name = "CLIENT_SECRET_POST")]
    ClientSecretPost,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ClientSecretInput {
    /// `ClientSecret`: text, 1 to 2048 characters.
    #[formwork(name = "ClientSecret", min_length = 1, max_length = 2048)]
    ClientSecret(Token<String>),
    /// `ClientSecretReference`: `SecretReference`.
    #[formwork(name = "ClientSecretReference")]
    ClientSecretReference(Token<SecretReference>),
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct CognitoOauthConfigurationInput {
    /// `ClientAuthenticationConfiguration`: `ClientAuthenticationConfigurationInput`.
    #[formwork(name = "ClientAuthenticationConfiguration")]
    pub client_authentication_configuration: Prop<ClientAuthenticationConfigurationInput>,
    /// `CognitoRegion`: text, 1 to 64 characters.
    #[formwork(name = "CognitoRegion", min_length = 1, max_length = 64)]
    pub cognito_region: Prop<String>,
    /// `OnBehalfOfTokenExchangeConfiguration`: `OnBehalfOfTokenExchangeConfigurationInput`.
    #[formwork(name = "OnBehalfOfTokenExchangeConfiguration")]
    pub on_behalf_of_token_exchange_configuration: Prop<OnBehalfOfTokenExchangeConfigurationInput>,
    /// `UserPoolId`, required: `UserPoolId`, 1 to 55 characters.
    #[formwork(name = "UserPoolId", required, min_length = 1, max_length = 55)]
    pub user_pool_id: Prop<accepts::UserPoolId>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum CredentialProviderConfigurationInput {
    /// `OauthConfiguration`: `OauthCredentialProviderConfigurationInput`.
    #[formwork(name = "OauthConfiguration")]
    OauthConfiguration(Token<OauthCredentialProviderConfigurationInput>),
    /// `ApiKeyConfiguration`: `ApiKeyCredentialProviderConfigurationInput`.
    #[formwork(name = "ApiKeyConfiguration")]
    ApiKeyConfiguration(Token<ApiKeyCredentialProviderConfigurationInput>),
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct CredentialProviderSelf {}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomOauthConfigurationInput {
    /// `ClientAuthenticationConfiguration`: `ClientAuthenticationConfigurationInput`.
    #[formwork(name = "ClientAuthenticationConfiguration")]
    pub client_authentication_configuration: Prop<ClientAuthenticationConfigurationInput>,
    /// `OauthDiscovery`, required: `OauthDiscovery`.
    #[formwork(name = "OauthDiscovery", required)]
    pub oauth_discovery: Prop<OauthDiscovery>,
    /// `OnBehalfOfTokenExchangeConfiguration`: `OnBehalfOfTokenExchangeConfigurationInput`.
    #[formwork(name = "OnBehalfOfTokenExchangeConfiguration")]
    pub on_behalf_of_token_exchange_configuration: Prop<OnBehalfOfTokenExchangeConfigurationInput>,
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomerManagedEncryption {
    /// `KmsKeyIdentifier`, required: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters, matching
    /// a pattern.
    #[formwork(
        name = "KmsKeyIdentifier", required, min_length = 1, max_length = 2048,
        pattern = "^(arn:(aws|aws-us-gov|aws-cn|aws-iso|aws-iso-b|aws-iso-e|aws-iso-f|aws-eusc):kms:[a-zA-Z0-9-]+:[0-9]{12}:(key/[a-zA-Z0-9-]{36}|alias/[a-zA-Z0-9/_-]{1,250})|alias/[a-zA-Z0-9/_-]{1,250})$",
    )]
    pub kms_key_identifier: Prop<accepts::KmsKey>,
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct GithubOauthConfigurationInput {
    /// `ClientAuthenticationConfiguration`: `ClientAuthenticationConfigurationInput`.
    #[formwork(name = "ClientAuthenticationConfiguration")]
    pub client_authentication_configuration: Prop<ClientAuthenticationConfigurationInput>,
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct GoogleOauthConfigurationInput {
    /// `ClientAuthenticationConfiguration`: `ClientAuthenticationConfigurationInput`.
    #[formwork(name = "ClientAuthenticationConfiguration")]
    pub client_authentication_configuration: Prop<ClientAuthenticationConfigurationInput>,
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct IamIdentityCenter {}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct InheritFromPool {}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct LinkedinOauthConfigurationInput {
    /// `ClientAuthenticationConfiguration`: `ClientAuthenticationConfigurationInput`.
    #[formwork(name = "ClientAuthenticationConfiguration")]
    pub client_authentication_configuration: Prop<ClientAuthenticationConfigurationInput>,
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct MicrosoftOauthConfigurationInput {
    /// `ClientAuthenticationConfiguration`: `ClientAuthenticationConfigurationInput`.
    #[formwork(name = "ClientAuthenticationConfiguration")]
    pub client_authentication_configuration: Prop<ClientAuthenticationConfigurationInput>,
    /// `OnBehalfOfTokenExchangeConfiguration`: `OnBehalfOfTokenExchangeConfigurationInput`.
    #[formwork(name = "OnBehalfOfTokenExchangeConfiguration")]
    pub on_behalf_of_token_exchange_configuration: Prop<OnBehalfOfTokenExchangeConfigurationInput>,
    /// `TenantId`: text, 1 to 256 characters.
    #[formwork(name = "TenantId", min_length = 1, max_length = 256)]
    pub tenant_id: Prop<String>,
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct OauthCredentialProviderConfigurationInput {
    /// `AllowedGrantTypes`: a list without repeats, 1 to 4 items; each `AllowedGrantType`.
    #[formwork(name = "AllowedGrantTypes", min_items = 1, max_items = 4, unique_items)]
    pub allowed_grant_types: Prop<Vec<AllowedGrantType>>,
    /// `AllowedSessionBindingUrls`: a list without repeats, 1 to 10 items; each text, 1 to 2048 characters,
    /// matching `^https?://(\[[0-9A-Fa-f:]+\]|[^\s:/?#\[\]]+)(:[0-9]+)?(/[^\s]*)?$`.
    #[formwork(
        name = "AllowedSessionBindingUrls", min_items = 1, max_items = 10, unique_items,
        items(min_length = 1, max_length = 2048, pattern = r"^https?://(\[[0-9A-Fa-f:]+\]|[^\s:/?#\[\]]+)(:[0-9]+)?(/[^\s]*)?$"),
    )]
    pub allowed_session_binding_urls: Prop<Vec<String>>,
    /// `ProviderEncryptionConfiguration`: `ProviderEncryptionConfiguration`.
    #[formwork(name = "ProviderEncryptionConfiguration")]
    pub provider_encryption_configuration: Prop<ProviderEncryptionConfiguration>,
    /// `VendorConfigurationInput`: `OauthVendorConfigurationInput`.
    #[formwork(name = "VendorConfigurationInput")]
    pub vendor_configuration_input: Prop<OauthVendorConfigurationInput>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum OauthDiscovery {
    /// `DiscoveryUrl`: text, matching a pattern.
    #[formwork(
        name = "DiscoveryUrl",
        pattern = r"^https://[^\s?#]+/\.well-known/(openid-configuration|oauth-authorization-server)(/[^\s?#]+)?$",
    )]
    DiscoveryUrl(Token<String>),
    /// `AuthorizationServerMetadata`: `AuthorizationServerMetadata`.
    #[formwork(name = "AuthorizationServerMetadata")]
    AuthorizationServerMetadata(Token<AuthorizationServerMetadata>),
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum OauthVendorConfigurationInput {
    /// `GithubConfiguration`: `GithubOauthConfigurationInput`.
    #[formwork(name = "GithubConfiguration")]
    GithubConfiguration(Token<GithubOauthConfigurationInput>),
    /// `GoogleConfiguration`: `GoogleOauthConfigurationInput`.
    #[formwork(name = "GoogleConfiguration")]
    GoogleConfiguration(Token<GoogleOauthConfigurationInput>),
    /// `CognitoConfiguration`: `CognitoOauthConfigurationInput`.
    #[formwork(name = "CognitoConfiguration")]
    CognitoConfiguration(Token<CognitoOauthConfigurationInput>),
    /// `MicrosoftConfiguration`: `MicrosoftOauthConfigurationInput`.
    #[formwork(name = "MicrosoftConfiguration")]
    MicrosoftConfiguration(Token<MicrosoftOauthConfigurationInput>),
    /// `AtlassianConfiguration`: `AtlassianOauthConfigurationInput`.
    #[formwork(name = "AtlassianConfiguration")]
    AtlassianConfiguration(Token<AtlassianOauthConfigurationInput>),
    /// `OktaConfiguration`: `OktaOauthConfigurationInput`.
    #[formwork(name = "OktaConfiguration")]
    OktaConfiguration(Token<OktaOauthConfigurationInput>),
    /// `SlackConfiguration`: `SlackOauthConfigurationInput`.
    #[formwork(name = "SlackConfiguration")]
    SlackConfiguration(Token<SlackOauthConfigurationInput>),
    /// `SalesforceConfiguration`: `SalesforceOauthConfigurationInput`.
    #[formwork(name = "SalesforceConfiguration")]
    SalesforceConfiguration(Token<SalesforceOauthConfigurationInput>),
    /// `LinkedinConfiguration`: `LinkedinOauthConfigurationInput`.
    #[formwork(name = "LinkedinConfiguration")]
    LinkedinConfiguration(Token<LinkedinOauthConfigurationInput>),
    /// `CustomConfiguration`: `CustomOauthConfigurationInput`.
    #[formwork(name = "CustomConfiguration")]
    CustomConfiguration(Token<CustomOauthConfigurationInput>),
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct OktaOauthConfigurationInput {
    /// `ClientAuthenticationConfiguration`: `ClientAuthenticationConfigurationInput`.
    #[formwork(name = "ClientAuthenticationConfiguration")]
    pub client_authentication_configuration: Prop<ClientAuthenticationConfigurationInput>,
    /// `OktaDomain`, required: text, 1 to 253 characters.
    #[formwork(name = "OktaDomain", required, min_length = 1, max_length = 253)]
    pub okta_domain: Prop<String>,
    /// `OnBehalfOfTokenExchangeConfiguration`: `OnBehalfOfTokenExchangeConfigurationInput`.
    #[formwork(name = "OnBehalfOfTokenExchangeConfiguration")]
    pub on_behalf_of_token_exchange_configuration: Prop<OnBehalfOfTokenExchangeConfigurationInput>,
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct OnBehalfOfTokenExchangeConfigurationInput {
    /// `SubjectTokenSource`, required: `SubjectTokenSourceConfiguration`.
    #[formwork(name = "SubjectTokenSource", required)]
    pub subject_token_source: Prop<SubjectTokenSourceConfiguration>,
    /// `TokenExchangeActorConfiguration`: `TokenExchangeActorConfigurationInput`.
    #[formwork(name = "TokenExchangeActorConfiguration")]
    pub token_exchange_actor_configuration: Prop<TokenExchangeActorConfigurationInput>,
    /// `TokenExchangeRequesterConfiguration`: `TokenExchangeRequesterConfigurationInput`.
    #[formwork(name = "TokenExchangeRequesterConfiguration")]
    pub token_exchange_requester_configuration: Prop<TokenExchangeRequesterConfigurationInput>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ProviderEncryptionConfiguration {
    /// `CustomerManaged`: `CustomerManagedEncryption`.
    #[formwork(name = "CustomerManaged")]
    CustomerManaged(Token<CustomerManagedEncryption>),
    /// `InheritFromPool`: `InheritFromPool`.
    #[formwork(name = "InheritFromPool")]
    InheritFromPool(Token<InheritFromPool>),
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct SalesforceOauthConfigurationInput {
    /// `ClientAuthenticationConfiguration`: `ClientAuthenticationConfigurationInput`.
    #[formwork(name = "ClientAuthenticationConfiguration")]
    pub client_authentication_configuration: Prop<ClientAuthenticationConfigurationInput>,
    /// `InstanceUrl`, required: text, 1 to 2048 characters.
    #[formwork(name = "InstanceUrl", required, min_length = 1, max_length = 2048)]
    pub instance_url: Prop<String>,
    /// `OnBehalfOfTokenExchangeConfiguration`: `OnBehalfOfTokenExchangeConfigurationInput`.
    #[formwork(name = "OnBehalfOfTokenExchangeConfiguration")]
    pub on_behalf_of_token_exchange_configuration: Prop<OnBehalfOfTokenExchangeConfigurationInput>,
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct SecretReference {
    /// `JsonKey`, required: text, 1 to 128 characters.
    #[formwork(name = "JsonKey", required, min_length = 1, max_length = 128)]
    pub json_key: Prop<String>,
    /// `SecretId`, required: text, 1 to 2048 characters.
    #[formwork(name = "SecretId", required, min_length = 1, max_length = 2048)]
    pub secret_id: Prop<String>,
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlackOauthConfigurationInput {
    /// `ClientAuthenticationConfiguration`: `ClientAuthenticationConfigurationInput`.
    #[formwork(name = "ClientAuthenticationConfiguration")]
    pub client_authentication_configuration: Prop<ClientAuthenticationConfigurationInput>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum SubjectTokenSourceConfiguration {
    /// `IamIdentityCenter`: `IamIdentityCenter`.
    #[formwork(name = "IamIdentityCenter")]
    IamIdentityCenter(Token<IamIdentityCenter>),
    /// `CredentialProvider`: `CredentialBrokerCredentialProviderArn`, matching a pattern.
    #[formwork(
        name = "CredentialProvider",
        pattern = "^arn:(aws|aws-us-gov|aws-cn|aws-iso|aws-iso-b|aws-iso-e|aws-iso-f|aws-eusc):credentialbroker:[a-z0-9-]{1,64}:[0-9]{12}:credentialproviderpool/[a-z0-9]{1,64}/credentialprovider/[a-z0-9]{1,64}$",
    )]
    CredentialProvider(Token<accepts::CredentialBrokerCredentialProviderArn>),
    /// `CredentialProviderSelf`: `CredentialProviderSelf`.
    #[formwork(name = "CredentialProviderSelf")]
    CredentialProviderSelf(Token<CredentialProviderSelf>),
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

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct TokenExchangeActorConfigurationInput {
    /// `ActorTokenContent`, required: `ActorTokenContent`.
    #[formwork(name = "ActorTokenContent", required)]
    pub actor_token_content: Prop<ActorTokenContent>,
    /// `ActorTokenScopes`: a list without repeats, 1 to 50 items; each text, 1 to 128 characters.
    #[formwork(
        name = "ActorTokenScopes", min_items = 1, max_items = 50, unique_items,
        items(min_length = 1, max_length = 128),
    )]
    pub actor_token_scopes: Prop<Vec<String>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum TokenExchangeRequesterConfigurationInput {
    /// `RequesterClientAuthenticationConfiguration`: `ClientAuthenticationConfigurationInput`.
    #[formwork(name = "RequesterClientAuthenticationConfiguration")]
    RequesterClientAuthenticationConfiguration(Token<ClientAuthenticationConfigurationInput>),
    /// `NoClient`: `TokenExchangeRequesterConfigurationInputNoClient`.
    #[formwork(name = "NoClient")]
    NoClient(Token<TokenExchangeRequesterConfigurationInputNoClient>),
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct TokenExchangeRequesterConfigurationInputNoClient {}
