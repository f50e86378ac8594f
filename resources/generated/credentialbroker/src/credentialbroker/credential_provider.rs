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
    /// `CredentialProviderPoolIdentifier`, required: `CredentialBrokerCredentialProviderPoolId` or `CredentialBrokerCredentialProviderPoolArn`, 1 to 64 characters, matching `^[a-z0-9]{1,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-credentialbroker-credentialprovider.html#cfn-credentialbroker-credentialprovider-credentialproviderpoolidentifier)
    #[formwork(
        name = "CredentialProviderPoolIdentifier", required, min_length = 1, max_length = 64,
        pattern = "^[a-z0-9]{1,64}$",
    )]
    pub credential_provider_pool_identifier: Prop<accepts::CredentialBrokerCredentialProviderPoolIdOrArn>,
    /// `Name`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9_.-]{1,128}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-credentialbroker-credentialprovider.html#cfn-credentialbroker-credentialprovider-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9_.-]{1,128}$",
    )]
    pub name: Prop<String>,
    /// `ProviderConfigurationInput`, required: `CredentialProviderConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-credentialbroker-credentialprovider.html#cfn-credentialbroker-credentialprovider-providerconfigurationinput)
    #[formwork(name = "ProviderConfigurationInput", required)]
    pub provider_configuration_input: Prop<CredentialProviderConfigurationInput>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-credentialbroker-credentialprovider.html#cfn-credentialbroker-credentialprovider-tags)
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
    /// `ApiKeySecretInput`: `ApiKeySecretInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-apikeycredentialproviderconfigurationinput.html#cfn-credentialbroker-credentialprovider-apikeycredentialproviderconfigurationinput-apikeysecretinput)
    #[formwork(name = "ApiKeySecretInput")]
    pub api_key_secret_input: Prop<ApiKeySecretInput>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ApiKeySecretInput {
    /// `ApiKey`: text, 1 to 65536 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-apikeysecretinput.html#cfn-credentialbroker-credentialprovider-apikeysecretinput-apikey)
    #[formwork(name = "ApiKey", min_length = 1, max_length = 65536)]
    ApiKey(Token<String>),
    /// `ApiKeySecretReference`: `SecretReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-apikeysecretinput.html#cfn-credentialbroker-credentialprovider-apikeysecretinput-apikeysecretreference)
    #[formwork(name = "ApiKeySecretReference")]
    ApiKeySecretReference(Token<SecretReference>),
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct AtlassianOauthConfigurationInput {
    /// `ClientAuthenticationConfiguration`: `ClientAuthenticationConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-atlassianoauthconfigurationinput.html#cfn-credentialbroker-credentialprovider-atlassianoauthconfigurationinput-clientauthenticationconfiguration)
    #[formwork(name = "ClientAuthenticationConfiguration")]
    pub client_authentication_configuration: Prop<ClientAuthenticationConfigurationInput>,
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthorizationServerMetadata {
    /// `AuthorizationEndpoint`: text, 1 to 2048 characters, matching `^https://[^\s]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-authorizationservermetadata.html#cfn-credentialbroker-credentialprovider-authorizationservermetadata-authorizationendpoint)
    #[formwork(
        name = "AuthorizationEndpoint", min_length = 1, max_length = 2048,
        pattern = r"^https://[^\s]+$",
    )]
    pub authorization_endpoint: Prop<String>,
    /// `Issuer`, required: text, 1 to 2048 characters, matching `^https://[^\s]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-authorizationservermetadata.html#cfn-credentialbroker-credentialprovider-authorizationservermetadata-issuer)
    #[formwork(name = "Issuer", required, min_length = 1, max_length = 2048, pattern = r"^https://[^\s]+$")]
    pub issuer: Prop<String>,
    /// `TokenEndpoint`, required: text, 1 to 2048 characters, matching `^https://[^\s]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-authorizationservermetadata.html#cfn-credentialbroker-credentialprovider-authorizationservermetadata-tokenendpoint)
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
    /// `ClientAuthenticationMethod`: `ClientAuthenticationMethod`. Variants: `ClientSecretBasic`, `ClientSecretPost`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-clientauthenticationconfigurationinput.html#cfn-credentialbroker-credentialprovider-clientauthenticationconfigurationinput-clientauthenticationmethod)
    #[formwork(name = "ClientAuthenticationMethod")]
    pub client_authentication_method: Prop<ClientAuthenticationMethod>,
    /// `ClientId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-clientauthenticationconfigurationinput.html#cfn-credentialbroker-credentialprovider-clientauthenticationconfigurationinput-clientid)
    #[formwork(name = "ClientId", required, min_length = 1, max_length = 512)]
    pub client_id: Prop<String>,
    /// `ClientSecret`: `ClientSecretInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-clientauthenticationconfigurationinput.html#cfn-credentialbroker-credentialprovider-clientauthenticationconfigurationinput-clientsecret)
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
    /// `ClientSecret`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-clientsecretinput.html#cfn-credentialbroker-credentialprovider-clientsecretinput-clientsecret)
    #[formwork(name = "ClientSecret", min_length = 1, max_length = 2048)]
    ClientSecret(Token<String>),
    /// `ClientSecretReference`: `SecretReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-clientsecretinput.html#cfn-credentialbroker-credentialprovider-clientsecretinput-clientsecretreference)
    #[formwork(name = "ClientSecretReference")]
    ClientSecretReference(Token<SecretReference>),
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct CognitoOauthConfigurationInput {
    /// `ClientAuthenticationConfiguration`: `ClientAuthenticationConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-cognitooauthconfigurationinput.html#cfn-credentialbroker-credentialprovider-cognitooauthconfigurationinput-clientauthenticationconfiguration)
    #[formwork(name = "ClientAuthenticationConfiguration")]
    pub client_authentication_configuration: Prop<ClientAuthenticationConfigurationInput>,
    /// `CognitoRegion`: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-cognitooauthconfigurationinput.html#cfn-credentialbroker-credentialprovider-cognitooauthconfigurationinput-cognitoregion)
    #[formwork(name = "CognitoRegion", min_length = 1, max_length = 64)]
    pub cognito_region: Prop<String>,
    /// `OnBehalfOfTokenExchangeConfiguration`: `OnBehalfOfTokenExchangeConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-cognitooauthconfigurationinput.html#cfn-credentialbroker-credentialprovider-cognitooauthconfigurationinput-onbehalfoftokenexchangeconfiguration)
    #[formwork(name = "OnBehalfOfTokenExchangeConfiguration")]
    pub on_behalf_of_token_exchange_configuration: Prop<OnBehalfOfTokenExchangeConfigurationInput>,
    /// `UserPoolId`, required: `UserPoolId`, 1 to 55 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-cognitooauthconfigurationinput.html#cfn-credentialbroker-credentialprovider-cognitooauthconfigurationinput-userpoolid)
    #[formwork(name = "UserPoolId", required, min_length = 1, max_length = 55)]
    pub user_pool_id: Prop<accepts::UserPoolId>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum CredentialProviderConfigurationInput {
    /// `OauthConfiguration`: `OauthCredentialProviderConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-credentialproviderconfigurationinput.html#cfn-credentialbroker-credentialprovider-credentialproviderconfigurationinput-oauthconfiguration)
    #[formwork(name = "OauthConfiguration")]
    OauthConfiguration(Token<OauthCredentialProviderConfigurationInput>),
    /// `ApiKeyConfiguration`: `ApiKeyCredentialProviderConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-credentialproviderconfigurationinput.html#cfn-credentialbroker-credentialprovider-credentialproviderconfigurationinput-apikeyconfiguration)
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
    /// `ClientAuthenticationConfiguration`: `ClientAuthenticationConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-customoauthconfigurationinput.html#cfn-credentialbroker-credentialprovider-customoauthconfigurationinput-clientauthenticationconfiguration)
    #[formwork(name = "ClientAuthenticationConfiguration")]
    pub client_authentication_configuration: Prop<ClientAuthenticationConfigurationInput>,
    /// `OauthDiscovery`, required: `OauthDiscovery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-customoauthconfigurationinput.html#cfn-credentialbroker-credentialprovider-customoauthconfigurationinput-oauthdiscovery)
    #[formwork(name = "OauthDiscovery", required)]
    pub oauth_discovery: Prop<OauthDiscovery>,
    /// `OnBehalfOfTokenExchangeConfiguration`: `OnBehalfOfTokenExchangeConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-customoauthconfigurationinput.html#cfn-credentialbroker-credentialprovider-customoauthconfigurationinput-onbehalfoftokenexchangeconfiguration)
    #[formwork(name = "OnBehalfOfTokenExchangeConfiguration")]
    pub on_behalf_of_token_exchange_configuration: Prop<OnBehalfOfTokenExchangeConfigurationInput>,
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomerManagedEncryption {
    /// `KmsKeyIdentifier`, required: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-customermanagedencryption.html#cfn-credentialbroker-credentialprovider-customermanagedencryption-kmskeyidentifier)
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
    /// `ClientAuthenticationConfiguration`: `ClientAuthenticationConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-githuboauthconfigurationinput.html#cfn-credentialbroker-credentialprovider-githuboauthconfigurationinput-clientauthenticationconfiguration)
    #[formwork(name = "ClientAuthenticationConfiguration")]
    pub client_authentication_configuration: Prop<ClientAuthenticationConfigurationInput>,
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct GoogleOauthConfigurationInput {
    /// `ClientAuthenticationConfiguration`: `ClientAuthenticationConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-googleoauthconfigurationinput.html#cfn-credentialbroker-credentialprovider-googleoauthconfigurationinput-clientauthenticationconfiguration)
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
    /// `ClientAuthenticationConfiguration`: `ClientAuthenticationConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-linkedinoauthconfigurationinput.html#cfn-credentialbroker-credentialprovider-linkedinoauthconfigurationinput-clientauthenticationconfiguration)
    #[formwork(name = "ClientAuthenticationConfiguration")]
    pub client_authentication_configuration: Prop<ClientAuthenticationConfigurationInput>,
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct MicrosoftOauthConfigurationInput {
    /// `ClientAuthenticationConfiguration`: `ClientAuthenticationConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-microsoftoauthconfigurationinput.html#cfn-credentialbroker-credentialprovider-microsoftoauthconfigurationinput-clientauthenticationconfiguration)
    #[formwork(name = "ClientAuthenticationConfiguration")]
    pub client_authentication_configuration: Prop<ClientAuthenticationConfigurationInput>,
    /// `OnBehalfOfTokenExchangeConfiguration`: `OnBehalfOfTokenExchangeConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-microsoftoauthconfigurationinput.html#cfn-credentialbroker-credentialprovider-microsoftoauthconfigurationinput-onbehalfoftokenexchangeconfiguration)
    #[formwork(name = "OnBehalfOfTokenExchangeConfiguration")]
    pub on_behalf_of_token_exchange_configuration: Prop<OnBehalfOfTokenExchangeConfigurationInput>,
    /// `TenantId`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-microsoftoauthconfigurationinput.html#cfn-credentialbroker-credentialprovider-microsoftoauthconfigurationinput-tenantid)
    #[formwork(name = "TenantId", min_length = 1, max_length = 256)]
    pub tenant_id: Prop<String>,
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct OauthCredentialProviderConfigurationInput {
    /// `AllowedGrantTypes`: a list without repeats, 1 to 4 items; each `AllowedGrantType`. Variants: `ClientCredentials`, `TokenExchange`, `JwtAuthorizationGrant`, `AuthorizationCode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-oauthcredentialproviderconfigurationinput.html#cfn-credentialbroker-credentialprovider-oauthcredentialproviderconfigurationinput-allowedgranttypes)
    #[formwork(name = "AllowedGrantTypes", min_items = 1, max_items = 4, unique_items)]
    pub allowed_grant_types: Prop<Vec<AllowedGrantType>>,
    /// `AllowedSessionBindingUrls`: a list without repeats, 1 to 10 items; each text, 1 to 2048 characters, matching `^https?://(\[[0-9A-Fa-f:]+\]|[^\s:/?#\[\]]+)(:[0-9]+)?(/[^\s]*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-oauthcredentialproviderconfigurationinput.html#cfn-credentialbroker-credentialprovider-oauthcredentialproviderconfigurationinput-allowedsessionbindingurls)
    #[formwork(
        name = "AllowedSessionBindingUrls", min_items = 1, max_items = 10, unique_items,
        items(min_length = 1, max_length = 2048, pattern = r"^https?://(\[[0-9A-Fa-f:]+\]|[^\s:/?#\[\]]+)(:[0-9]+)?(/[^\s]*)?$"),
    )]
    pub allowed_session_binding_urls: Prop<Vec<String>>,
    /// `ProviderEncryptionConfiguration`: `ProviderEncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-oauthcredentialproviderconfigurationinput.html#cfn-credentialbroker-credentialprovider-oauthcredentialproviderconfigurationinput-providerencryptionconfiguration)
    #[formwork(name = "ProviderEncryptionConfiguration")]
    pub provider_encryption_configuration: Prop<ProviderEncryptionConfiguration>,
    /// `VendorConfigurationInput`: `OauthVendorConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-oauthcredentialproviderconfigurationinput.html#cfn-credentialbroker-credentialprovider-oauthcredentialproviderconfigurationinput-vendorconfigurationinput)
    #[formwork(name = "VendorConfigurationInput")]
    pub vendor_configuration_input: Prop<OauthVendorConfigurationInput>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum OauthDiscovery {
    /// `DiscoveryUrl`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-oauthdiscovery.html#cfn-credentialbroker-credentialprovider-oauthdiscovery-discoveryurl)
    #[formwork(
        name = "DiscoveryUrl",
        pattern = r"^https://[^\s?#]+/\.well-known/(openid-configuration|oauth-authorization-server)(/[^\s?#]+)?$",
    )]
    DiscoveryUrl(Token<String>),
    /// `AuthorizationServerMetadata`: `AuthorizationServerMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-oauthdiscovery.html#cfn-credentialbroker-credentialprovider-oauthdiscovery-authorizationservermetadata)
    #[formwork(name = "AuthorizationServerMetadata")]
    AuthorizationServerMetadata(Token<AuthorizationServerMetadata>),
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum OauthVendorConfigurationInput {
    /// `GithubConfiguration`: `GithubOauthConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-oauthvendorconfigurationinput.html#cfn-credentialbroker-credentialprovider-oauthvendorconfigurationinput-githubconfiguration)
    #[formwork(name = "GithubConfiguration")]
    GithubConfiguration(Token<GithubOauthConfigurationInput>),
    /// `GoogleConfiguration`: `GoogleOauthConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-oauthvendorconfigurationinput.html#cfn-credentialbroker-credentialprovider-oauthvendorconfigurationinput-googleconfiguration)
    #[formwork(name = "GoogleConfiguration")]
    GoogleConfiguration(Token<GoogleOauthConfigurationInput>),
    /// `CognitoConfiguration`: `CognitoOauthConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-oauthvendorconfigurationinput.html#cfn-credentialbroker-credentialprovider-oauthvendorconfigurationinput-cognitoconfiguration)
    #[formwork(name = "CognitoConfiguration")]
    CognitoConfiguration(Token<CognitoOauthConfigurationInput>),
    /// `MicrosoftConfiguration`: `MicrosoftOauthConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-oauthvendorconfigurationinput.html#cfn-credentialbroker-credentialprovider-oauthvendorconfigurationinput-microsoftconfiguration)
    #[formwork(name = "MicrosoftConfiguration")]
    MicrosoftConfiguration(Token<MicrosoftOauthConfigurationInput>),
    /// `AtlassianConfiguration`: `AtlassianOauthConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-oauthvendorconfigurationinput.html#cfn-credentialbroker-credentialprovider-oauthvendorconfigurationinput-atlassianconfiguration)
    #[formwork(name = "AtlassianConfiguration")]
    AtlassianConfiguration(Token<AtlassianOauthConfigurationInput>),
    /// `OktaConfiguration`: `OktaOauthConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-oauthvendorconfigurationinput.html#cfn-credentialbroker-credentialprovider-oauthvendorconfigurationinput-oktaconfiguration)
    #[formwork(name = "OktaConfiguration")]
    OktaConfiguration(Token<OktaOauthConfigurationInput>),
    /// `SlackConfiguration`: `SlackOauthConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-oauthvendorconfigurationinput.html#cfn-credentialbroker-credentialprovider-oauthvendorconfigurationinput-slackconfiguration)
    #[formwork(name = "SlackConfiguration")]
    SlackConfiguration(Token<SlackOauthConfigurationInput>),
    /// `SalesforceConfiguration`: `SalesforceOauthConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-oauthvendorconfigurationinput.html#cfn-credentialbroker-credentialprovider-oauthvendorconfigurationinput-salesforceconfiguration)
    #[formwork(name = "SalesforceConfiguration")]
    SalesforceConfiguration(Token<SalesforceOauthConfigurationInput>),
    /// `LinkedinConfiguration`: `LinkedinOauthConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-oauthvendorconfigurationinput.html#cfn-credentialbroker-credentialprovider-oauthvendorconfigurationinput-linkedinconfiguration)
    #[formwork(name = "LinkedinConfiguration")]
    LinkedinConfiguration(Token<LinkedinOauthConfigurationInput>),
    /// `CustomConfiguration`: `CustomOauthConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-oauthvendorconfigurationinput.html#cfn-credentialbroker-credentialprovider-oauthvendorconfigurationinput-customconfiguration)
    #[formwork(name = "CustomConfiguration")]
    CustomConfiguration(Token<CustomOauthConfigurationInput>),
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct OktaOauthConfigurationInput {
    /// `ClientAuthenticationConfiguration`: `ClientAuthenticationConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-oktaoauthconfigurationinput.html#cfn-credentialbroker-credentialprovider-oktaoauthconfigurationinput-clientauthenticationconfiguration)
    #[formwork(name = "ClientAuthenticationConfiguration")]
    pub client_authentication_configuration: Prop<ClientAuthenticationConfigurationInput>,
    /// `OktaDomain`, required: text, 1 to 253 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-oktaoauthconfigurationinput.html#cfn-credentialbroker-credentialprovider-oktaoauthconfigurationinput-oktadomain)
    #[formwork(name = "OktaDomain", required, min_length = 1, max_length = 253)]
    pub okta_domain: Prop<String>,
    /// `OnBehalfOfTokenExchangeConfiguration`: `OnBehalfOfTokenExchangeConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-oktaoauthconfigurationinput.html#cfn-credentialbroker-credentialprovider-oktaoauthconfigurationinput-onbehalfoftokenexchangeconfiguration)
    #[formwork(name = "OnBehalfOfTokenExchangeConfiguration")]
    pub on_behalf_of_token_exchange_configuration: Prop<OnBehalfOfTokenExchangeConfigurationInput>,
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct OnBehalfOfTokenExchangeConfigurationInput {
    /// `SubjectTokenSource`, required: `SubjectTokenSourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-onbehalfoftokenexchangeconfigurationinput.html#cfn-credentialbroker-credentialprovider-onbehalfoftokenexchangeconfigurationinput-subjecttokensource)
    #[formwork(name = "SubjectTokenSource", required)]
    pub subject_token_source: Prop<SubjectTokenSourceConfiguration>,
    /// `TokenExchangeActorConfiguration`: `TokenExchangeActorConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-onbehalfoftokenexchangeconfigurationinput.html#cfn-credentialbroker-credentialprovider-onbehalfoftokenexchangeconfigurationinput-tokenexchangeactorconfiguration)
    #[formwork(name = "TokenExchangeActorConfiguration")]
    pub token_exchange_actor_configuration: Prop<TokenExchangeActorConfigurationInput>,
    /// `TokenExchangeRequesterConfiguration`: `TokenExchangeRequesterConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-onbehalfoftokenexchangeconfigurationinput.html#cfn-credentialbroker-credentialprovider-onbehalfoftokenexchangeconfigurationinput-tokenexchangerequesterconfiguration)
    #[formwork(name = "TokenExchangeRequesterConfiguration")]
    pub token_exchange_requester_configuration: Prop<TokenExchangeRequesterConfigurationInput>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ProviderEncryptionConfiguration {
    /// `CustomerManaged`: `CustomerManagedEncryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-providerencryptionconfiguration.html#cfn-credentialbroker-credentialprovider-providerencryptionconfiguration-customermanaged)
    #[formwork(name = "CustomerManaged")]
    CustomerManaged(Token<CustomerManagedEncryption>),
    /// `InheritFromPool`: `InheritFromPool`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-providerencryptionconfiguration.html#cfn-credentialbroker-credentialprovider-providerencryptionconfiguration-inheritfrompool)
    #[formwork(name = "InheritFromPool")]
    InheritFromPool(Token<InheritFromPool>),
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct SalesforceOauthConfigurationInput {
    /// `ClientAuthenticationConfiguration`: `ClientAuthenticationConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-salesforceoauthconfigurationinput.html#cfn-credentialbroker-credentialprovider-salesforceoauthconfigurationinput-clientauthenticationconfiguration)
    #[formwork(name = "ClientAuthenticationConfiguration")]
    pub client_authentication_configuration: Prop<ClientAuthenticationConfigurationInput>,
    /// `InstanceUrl`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-salesforceoauthconfigurationinput.html#cfn-credentialbroker-credentialprovider-salesforceoauthconfigurationinput-instanceurl)
    #[formwork(name = "InstanceUrl", required, min_length = 1, max_length = 2048)]
    pub instance_url: Prop<String>,
    /// `OnBehalfOfTokenExchangeConfiguration`: `OnBehalfOfTokenExchangeConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-salesforceoauthconfigurationinput.html#cfn-credentialbroker-credentialprovider-salesforceoauthconfigurationinput-onbehalfoftokenexchangeconfiguration)
    #[formwork(name = "OnBehalfOfTokenExchangeConfiguration")]
    pub on_behalf_of_token_exchange_configuration: Prop<OnBehalfOfTokenExchangeConfigurationInput>,
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct SecretReference {
    /// `JsonKey`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-secretreference.html#cfn-credentialbroker-credentialprovider-secretreference-jsonkey)
    #[formwork(name = "JsonKey", required, min_length = 1, max_length = 128)]
    pub json_key: Prop<String>,
    /// `SecretId`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-secretreference.html#cfn-credentialbroker-credentialprovider-secretreference-secretid)
    #[formwork(name = "SecretId", required, min_length = 1, max_length = 2048)]
    pub secret_id: Prop<String>,
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlackOauthConfigurationInput {
    /// `ClientAuthenticationConfiguration`: `ClientAuthenticationConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-slackoauthconfigurationinput.html#cfn-credentialbroker-credentialprovider-slackoauthconfigurationinput-clientauthenticationconfiguration)
    #[formwork(name = "ClientAuthenticationConfiguration")]
    pub client_authentication_configuration: Prop<ClientAuthenticationConfigurationInput>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum SubjectTokenSourceConfiguration {
    /// `IamIdentityCenter`: `IamIdentityCenter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-subjecttokensourceconfiguration.html#cfn-credentialbroker-credentialprovider-subjecttokensourceconfiguration-iamidentitycenter)
    #[formwork(name = "IamIdentityCenter")]
    IamIdentityCenter(Token<IamIdentityCenter>),
    /// `CredentialProvider`: `CredentialBrokerCredentialProviderArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-subjecttokensourceconfiguration.html#cfn-credentialbroker-credentialprovider-subjecttokensourceconfiguration-credentialprovider)
    #[formwork(
        name = "CredentialProvider",
        pattern = "^arn:(aws|aws-us-gov|aws-cn|aws-iso|aws-iso-b|aws-iso-e|aws-iso-f|aws-eusc):credentialbroker:[a-z0-9-]{1,64}:[0-9]{12}:credentialproviderpool/[a-z0-9]{1,64}/credentialprovider/[a-z0-9]{1,64}$",
    )]
    CredentialProvider(Token<accepts::CredentialBrokerCredentialProviderArn>),
    /// `CredentialProviderSelf`: `CredentialProviderSelf`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-subjecttokensourceconfiguration.html#cfn-credentialbroker-credentialprovider-subjecttokensourceconfiguration-credentialproviderself)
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
    /// `ActorTokenContent`, required: `ActorTokenContent`. Variants: `None`, `M2M`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-tokenexchangeactorconfigurationinput.html#cfn-credentialbroker-credentialprovider-tokenexchangeactorconfigurationinput-actortokencontent)
    #[formwork(name = "ActorTokenContent", required)]
    pub actor_token_content: Prop<ActorTokenContent>,
    /// `ActorTokenScopes`: a list without repeats, 1 to 50 items; each text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-tokenexchangeactorconfigurationinput.html#cfn-credentialbroker-credentialprovider-tokenexchangeactorconfigurationinput-actortokenscopes)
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
    /// `RequesterClientAuthenticationConfiguration`: `ClientAuthenticationConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-tokenexchangerequesterconfigurationinput.html#cfn-credentialbroker-credentialprovider-tokenexchangerequesterconfigurationinput-requesterclientauthenticationconfiguration)
    #[formwork(name = "RequesterClientAuthenticationConfiguration")]
    RequesterClientAuthenticationConfiguration(Token<ClientAuthenticationConfigurationInput>),
    /// `NoClient`: `TokenExchangeRequesterConfigurationInputNoClient`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-credentialbroker-credentialprovider-tokenexchangerequesterconfigurationinput.html#cfn-credentialbroker-credentialprovider-tokenexchangerequesterconfigurationinput-noclient)
    #[formwork(name = "NoClient")]
    NoClient(Token<TokenExchangeRequesterConfigurationInputNoClient>),
}

/// An object within `AWS::CredentialBroker::CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct TokenExchangeRequesterConfigurationInputNoClient {}
