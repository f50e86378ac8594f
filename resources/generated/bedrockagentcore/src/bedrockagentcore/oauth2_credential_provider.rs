// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BedrockAgentCore::OAuth2CredentialProvider` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource};

pub use super::gateway::EndpointIpAddressType;
pub use super::gateway_target::ManagedVpcResource;
pub use super::gateway_target::ManagedVpcResourceBuilder;
pub use super::gateway::S3CertificateConfiguration;
pub use super::gateway::S3CertificateConfigurationBuilder;
pub use super::api_key_credential_provider::SecretReference;
pub use super::api_key_credential_provider::SecretReferenceBuilder;
pub use super::gateway::SecretsManagerCertificateConfiguration;
pub use super::gateway::SecretsManagerCertificateConfigurationBuilder;
pub use super::harness::SelfManagedLatticeResource;
pub use super::harness::SelfManagedLatticeResourceBuilder;
pub use super::api_key_credential_provider::Tag;
pub use super::api_key_credential_provider::TagBuilder;

/// `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
///
/// `Ref` gives its `CredentialProviderArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-oauth2credentialprovider.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::BedrockAgentCore::OAuth2CredentialProvider",
    reference = kinds::BedrockAgentCoreOauth2CredentialProviderArn,
)]
#[formwork(attributes(
    callback_url: String = "CallbackUrl",
    client_secret_arn: Json = "ClientSecretArn",
    client_secret_json_key: String = "ClientSecretJsonKey",
    client_secret_source: String = "ClientSecretSource",
    created_time: String = "CreatedTime",
    credential_provider_arn: kinds::BedrockAgentCoreOauth2CredentialProviderArn = "CredentialProviderArn",
    last_updated_time: String = "LastUpdatedTime",
    oauth2_provider_config_output: Json = "Oauth2ProviderConfigOutput",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::BedrockAgentCoreOauth2CredentialProviderArn = Ref,
    accepts::BedrockAgentCoreApiKeyCredentialProviderArnOrSimilar = Ref,
    accepts::BedrockAgentCoreApiKeyCredentialProviderArnOrSimilar2 = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("CredentialProviderArn"), physical_name("Name"),
    create_only("CredentialProviderVendor", "Name"), write_only("Oauth2ProviderConfigInput"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "eu-central-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1",
    ),
    read_permissions(
        "bedrock-agentcore:GetOauth2CredentialProvider", "bedrock-agentcore:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Oauth2CredentialProvider {
    /// `CredentialProviderVendor`, required: `CredentialProviderVendor`. Variants: `GoogleOauth2`, `GithubOauth2`, `SlackOauth2`, `SalesforceOauth2`, `MicrosoftOauth2`, `CustomOauth2`, `AtlassianOauth2`, `LinkedinOauth2`, `XOauth2`, `OktaOauth2`, `OneLoginOauth2`, `PingOneOauth2` and 13 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-oauth2credentialprovider.html#cfn-bedrockagentcore-oauth2credentialprovider-credentialprovidervendor)
    #[formwork(name = "CredentialProviderVendor", required)]
    pub credential_provider_vendor: Prop<CredentialProviderVendor>,
    /// `Name`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9\-_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-oauth2credentialprovider.html#cfn-bedrockagentcore-oauth2credentialprovider-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128, pattern = r"^[a-zA-Z0-9\-_]+$")]
    pub name: Prop<String>,
    /// `Oauth2ProviderConfigInput`: `Oauth2ProviderConfigInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-oauth2credentialprovider.html#cfn-bedrockagentcore-oauth2credentialprovider-oauth2providerconfiginput)
    #[formwork(name = "Oauth2ProviderConfigInput")]
    pub oauth2_provider_config_input: Prop<Oauth2ProviderConfigInput>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-oauth2credentialprovider.html#cfn-bedrockagentcore-oauth2credentialprovider-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ActorTokenContent {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `M2M`
    #[formwork(name = "M2M")]
    M2M,
    /// `AWS_IAM_ID_TOKEN_JWT`
    #[formwork(name = "AWS_IAM_ID_TOKEN_JWT")]
    AwsIamIdTokenJwt,
}

/// An object within `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct AtlassianOauth2ProviderConfigInput {
    /// `ClientId`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-atlassianoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-atlassianoauth2providerconfiginput-clientid)
    #[formwork(name = "ClientId", required, min_length = 1, max_length = 256)]
    pub client_id: Prop<String>,
    /// `ClientSecret`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-atlassianoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-atlassianoauth2providerconfiginput-clientsecret)
    #[formwork(name = "ClientSecret", min_length = 1, max_length = 2048)]
    pub client_secret: Prop<String>,
    /// `ClientSecretConfig`: `SecretReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-atlassianoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-atlassianoauth2providerconfiginput-clientsecretconfig)
    #[formwork(name = "ClientSecretConfig")]
    pub client_secret_config: Prop<SecretReference>,
    /// `ClientSecretSource`: `ClientSecretSource`. Variants: `Managed`, `External`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-atlassianoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-atlassianoauth2providerconfiginput-clientsecretsource)
    #[formwork(name = "ClientSecretSource")]
    pub client_secret_source: Prop<ClientSecretSource>,
}

/// An object within `AWS::BedrockAgentCore::OAuth2CredentialProvider` and others.
///
/// Set exactly one of `S3`, `SecretsManager`.
#[derive(Property)]
#[formwork(exactly_one_of("S3", "SecretsManager"))]
#[non_exhaustive]
pub struct CertificateConfiguration {
    /// `S3`: `S3CertificateConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-certificateconfiguration.html#cfn-bedrockagentcore-oauth2credentialprovider-certificateconfiguration-s3)
    #[formwork(name = "S3")]
    pub s3: Prop<S3CertificateConfiguration>,
    /// `SecretsManager`: `SecretsManagerCertificateConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-certificateconfiguration.html#cfn-bedrockagentcore-oauth2credentialprovider-certificateconfiguration-secretsmanager)
    #[formwork(name = "SecretsManager")]
    pub secrets_manager: Prop<SecretsManagerCertificateConfiguration>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ClientAuthenticationMethod {
    /// `CLIENT_SECRET_BASIC`
    #[formwork(name = "CLIENT_SECRET_BASIC")]
    ClientSecretBasic,
    /// `CLIENT_SECRET_POST`
    #[formwork(name = "CLIENT_SECRET_POST")]
    ClientSecretPost,
    /// `AWS_IAM_ID_TOKEN_JWT`
    #[formwork(name = "AWS_IAM_ID_TOKEN_JWT")]
    AwsIamIdTokenJwt,
    /// `PRIVATE_KEY_JWT`
    #[formwork(name = "PRIVATE_KEY_JWT")]
    PrivateKeyJwt,
}

/// The listed values of some text within `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ClientSecretSource {
    /// `MANAGED`
    #[formwork(name = "MANAGED")]
    Managed,
    /// `EXTERNAL`
    #[formwork(name = "EXTERNAL")]
    External,
}

/// The listed values of some text within `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CredentialProviderVendor {
    /// `GoogleOauth2`
    #[formwork(name = "GoogleOauth2")]
    GoogleOauth2,
    /// `GithubOauth2`
    #[formwork(name = "GithubOauth2")]
    GithubOauth2,
    /// `SlackOauth2`
    #[formwork(name = "SlackOauth2")]
    SlackOauth2,
    /// `SalesforceOauth2`
    #[formwork(name = "SalesforceOauth2")]
    SalesforceOauth2,
    /// `MicrosoftOauth2`
    #[formwork(name = "MicrosoftOauth2")]
    MicrosoftOauth2,
    /// `CustomOauth2`
    #[formwork(name = "CustomOauth2")]
    CustomOauth2,
    /// `AtlassianOauth2`
    #[formwork(name = "AtlassianOauth2")]
    AtlassianOauth2,
    /// `LinkedinOauth2`
    #[formwork(name = "LinkedinOauth2")]
    LinkedinOauth2,
    /// `XOauth2`
    #[formwork(name = "XOauth2")]
    XOauth2,
    /// `OktaOauth2`
    #[formwork(name = "OktaOauth2")]
    OktaOauth2,
    /// `OneLoginOauth2`
    #[formwork(name = "OneLoginOauth2")]
    OneLoginOauth2,
    /// `PingOneOauth2`
    #[formwork(name = "PingOneOauth2")]
    PingOneOauth2,
    /// `FacebookOauth2`
    #[formwork(name = "FacebookOauth2")]
    FacebookOauth2,
    /// `YandexOauth2`
    #[formwork(name = "YandexOauth2")]
    YandexOauth2,
    /// `RedditOauth2`
    #[formwork(name = "RedditOauth2")]
    RedditOauth2,
    /// `ZoomOauth2`
    #[formwork(name = "ZoomOauth2")]
    ZoomOauth2,
    /// `TwitchOauth2`
    #[formwork(name = "TwitchOauth2")]
    TwitchOauth2,
    /// `SpotifyOauth2`
    #[formwork(name = "SpotifyOauth2")]
    SpotifyOauth2,
    /// `DropboxOauth2`
    #[formwork(name = "DropboxOauth2")]
    DropboxOauth2,
    /// `NotionOauth2`
    #[formwork(name = "NotionOauth2")]
    NotionOauth2,
    /// `HubspotOauth2`
    #[formwork(name = "HubspotOauth2")]
    HubspotOauth2,
    /// `CyberArkOauth2`
    #[formwork(name = "CyberArkOauth2")]
    CyberArkOauth2,
    /// `FusionAuthOauth2`
    #[formwork(name = "FusionAuthOauth2")]
    FusionAuthOauth2,
    /// `Auth0Oauth2`
    #[formwork(name = "Auth0Oauth2")]
    Auth0Oauth2,
    /// `CognitoOauth2`
    #[formwork(name = "CognitoOauth2")]
    CognitoOauth2,
}

/// An object within `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomOauth2ProviderConfigInput {
    /// `CertificateConfigurations`: a list, exactly 1 item; each `CertificateConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-customoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-customoauth2providerconfiginput-certificateconfigurations)
    #[formwork(name = "CertificateConfigurations", min_items = 1, max_items = 1)]
    pub certificate_configurations: Prop<Vec<CertificateConfiguration>>,
    /// `ClientAuthenticationMethod`: `ClientAuthenticationMethod`. Variants: `ClientSecretBasic`, `ClientSecretPost`, `AwsIamIdTokenJwt`, `PrivateKeyJwt`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-customoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-customoauth2providerconfiginput-clientauthenticationmethod)
    #[formwork(name = "ClientAuthenticationMethod")]
    pub client_authentication_method: Prop<ClientAuthenticationMethod>,
    /// `ClientId`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-customoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-customoauth2providerconfiginput-clientid)
    #[formwork(name = "ClientId", min_length = 1, max_length = 256)]
    pub client_id: Prop<String>,
    /// `ClientSecret`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-customoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-customoauth2providerconfiginput-clientsecret)
    #[formwork(name = "ClientSecret", min_length = 1, max_length = 2048)]
    pub client_secret: Prop<String>,
    /// `ClientSecretConfig`: `SecretReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-customoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-customoauth2providerconfiginput-clientsecretconfig)
    #[formwork(name = "ClientSecretConfig")]
    pub client_secret_config: Prop<SecretReference>,
    /// `ClientSecretSource`: `ClientSecretSource`. Variants: `Managed`, `External`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-customoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-customoauth2providerconfiginput-clientsecretsource)
    #[formwork(name = "ClientSecretSource")]
    pub client_secret_source: Prop<ClientSecretSource>,
    /// `OauthDiscovery`, required: `Oauth2Discovery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-customoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-customoauth2providerconfiginput-oauthdiscovery)
    #[formwork(name = "OauthDiscovery", required)]
    pub oauth_discovery: Prop<Oauth2Discovery>,
    /// `OnBehalfOfTokenExchangeConfig`: `OnBehalfOfTokenExchangeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-customoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-customoauth2providerconfiginput-onbehalfoftokenexchangeconfig)
    #[formwork(name = "OnBehalfOfTokenExchangeConfig")]
    pub on_behalf_of_token_exchange_config: Prop<OnBehalfOfTokenExchangeConfig>,
    /// `PrivateEndpoint`: `PrivateEndpoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-customoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-customoauth2providerconfiginput-privateendpoint)
    #[formwork(name = "PrivateEndpoint")]
    pub private_endpoint: Prop<PrivateEndpoint>,
    /// `PrivateEndpointOverrides`: a list, at most 5 items; each `PrivateEndpointOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-customoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-customoauth2providerconfiginput-privateendpointoverrides)
    #[formwork(name = "PrivateEndpointOverrides", max_items = 5)]
    pub private_endpoint_overrides: Prop<Vec<PrivateEndpointOverride>>,
    /// `PrivateKeyJwtConfig`: `PrivateKeyJwtConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-customoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-customoauth2providerconfiginput-privatekeyjwtconfig)
    #[formwork(name = "PrivateKeyJwtConfig")]
    pub private_key_jwt_config: Prop<PrivateKeyJwtConfig>,
}

/// An object within `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct GithubOauth2ProviderConfigInput {
    /// `ClientId`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-githuboauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-githuboauth2providerconfiginput-clientid)
    #[formwork(name = "ClientId", required, min_length = 1, max_length = 256)]
    pub client_id: Prop<String>,
    /// `ClientSecret`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-githuboauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-githuboauth2providerconfiginput-clientsecret)
    #[formwork(name = "ClientSecret", min_length = 1, max_length = 2048)]
    pub client_secret: Prop<String>,
    /// `ClientSecretConfig`: `SecretReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-githuboauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-githuboauth2providerconfiginput-clientsecretconfig)
    #[formwork(name = "ClientSecretConfig")]
    pub client_secret_config: Prop<SecretReference>,
    /// `ClientSecretSource`: `ClientSecretSource`. Variants: `Managed`, `External`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-githuboauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-githuboauth2providerconfiginput-clientsecretsource)
    #[formwork(name = "ClientSecretSource")]
    pub client_secret_source: Prop<ClientSecretSource>,
}

/// An object within `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct GoogleOauth2ProviderConfigInput {
    /// `ClientId`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-googleoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-googleoauth2providerconfiginput-clientid)
    #[formwork(name = "ClientId", required, min_length = 1, max_length = 256)]
    pub client_id: Prop<String>,
    /// `ClientSecret`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-googleoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-googleoauth2providerconfiginput-clientsecret)
    #[formwork(name = "ClientSecret", min_length = 1, max_length = 2048)]
    pub client_secret: Prop<String>,
    /// `ClientSecretConfig`: `SecretReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-googleoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-googleoauth2providerconfiginput-clientsecretconfig)
    #[formwork(name = "ClientSecretConfig")]
    pub client_secret_config: Prop<SecretReference>,
    /// `ClientSecretSource`: `ClientSecretSource`. Variants: `Managed`, `External`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-googleoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-googleoauth2providerconfiginput-clientsecretsource)
    #[formwork(name = "ClientSecretSource")]
    pub client_secret_source: Prop<ClientSecretSource>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GrantType {
    /// `TOKEN_EXCHANGE`
    #[formwork(name = "TOKEN_EXCHANGE")]
    TokenExchange,
    /// `JWT_AUTHORIZATION_GRANT`
    #[formwork(name = "JWT_AUTHORIZATION_GRANT")]
    JwtAuthorizationGrant,
}

/// An object within `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct IncludedOauth2ProviderConfigInput {
    /// `AuthorizationEndpoint`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-includedoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-includedoauth2providerconfiginput-authorizationendpoint)
    #[formwork(name = "AuthorizationEndpoint")]
    pub authorization_endpoint: Prop<String>,
    /// `ClientId`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-includedoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-includedoauth2providerconfiginput-clientid)
    #[formwork(name = "ClientId", required, min_length = 1, max_length = 256)]
    pub client_id: Prop<String>,
    /// `ClientSecret`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-includedoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-includedoauth2providerconfiginput-clientsecret)
    #[formwork(name = "ClientSecret", min_length = 1, max_length = 2048)]
    pub client_secret: Prop<String>,
    /// `ClientSecretConfig`: `SecretReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-includedoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-includedoauth2providerconfiginput-clientsecretconfig)
    #[formwork(name = "ClientSecretConfig")]
    pub client_secret_config: Prop<SecretReference>,
    /// `ClientSecretSource`: `ClientSecretSource`. Variants: `Managed`, `External`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-includedoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-includedoauth2providerconfiginput-clientsecretsource)
    #[formwork(name = "ClientSecretSource")]
    pub client_secret_source: Prop<ClientSecretSource>,
    /// `Issuer`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-includedoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-includedoauth2providerconfiginput-issuer)
    #[formwork(name = "Issuer")]
    pub issuer: Prop<String>,
    /// `TokenEndpoint`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-includedoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-includedoauth2providerconfiginput-tokenendpoint)
    #[formwork(name = "TokenEndpoint")]
    pub token_endpoint: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct KmsKeySourceType {
    /// `KmsKeyArn`, required: `KeyArn`, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-kmskeysourcetype.html#cfn-bedrockagentcore-oauth2credentialprovider-kmskeysourcetype-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", required, min_length = 1, max_length = 2048,
        pattern = r"^arn:(?:aws(|-cn|-us-gov)|aws[a-z\-]*):kms:[a-zA-Z0-9-]*:[0-9]{12}:key/[a-zA-Z0-9-]{36}$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
}

/// An object within `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct LinkedinOauth2ProviderConfigInput {
    /// `ClientId`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-linkedinoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-linkedinoauth2providerconfiginput-clientid)
    #[formwork(name = "ClientId", required, min_length = 1, max_length = 256)]
    pub client_id: Prop<String>,
    /// `ClientSecret`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-linkedinoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-linkedinoauth2providerconfiginput-clientsecret)
    #[formwork(name = "ClientSecret", min_length = 1, max_length = 2048)]
    pub client_secret: Prop<String>,
    /// `ClientSecretConfig`: `SecretReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-linkedinoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-linkedinoauth2providerconfiginput-clientsecretconfig)
    #[formwork(name = "ClientSecretConfig")]
    pub client_secret_config: Prop<SecretReference>,
    /// `ClientSecretSource`: `ClientSecretSource`. Variants: `Managed`, `External`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-linkedinoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-linkedinoauth2providerconfiginput-clientsecretsource)
    #[formwork(name = "ClientSecretSource")]
    pub client_secret_source: Prop<ClientSecretSource>,
}

/// An object within `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct MicrosoftOauth2ProviderConfigInput {
    /// `ClientId`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-microsoftoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-microsoftoauth2providerconfiginput-clientid)
    #[formwork(name = "ClientId", required, min_length = 1, max_length = 256)]
    pub client_id: Prop<String>,
    /// `ClientSecret`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-microsoftoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-microsoftoauth2providerconfiginput-clientsecret)
    #[formwork(name = "ClientSecret", min_length = 1, max_length = 2048)]
    pub client_secret: Prop<String>,
    /// `ClientSecretConfig`: `SecretReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-microsoftoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-microsoftoauth2providerconfiginput-clientsecretconfig)
    #[formwork(name = "ClientSecretConfig")]
    pub client_secret_config: Prop<SecretReference>,
    /// `ClientSecretSource`: `ClientSecretSource`. Variants: `Managed`, `External`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-microsoftoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-microsoftoauth2providerconfiginput-clientsecretsource)
    #[formwork(name = "ClientSecretSource")]
    pub client_secret_source: Prop<ClientSecretSource>,
    /// `TenantId`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-microsoftoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-microsoftoauth2providerconfiginput-tenantid)
    #[formwork(name = "TenantId", min_length = 1, max_length = 2048)]
    pub tenant_id: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct Oauth2AuthorizationServerMetadata {
    /// `AuthorizationEndpoint`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-oauth2authorizationservermetadata.html#cfn-bedrockagentcore-oauth2credentialprovider-oauth2authorizationservermetadata-authorizationendpoint)
    #[formwork(name = "AuthorizationEndpoint", required)]
    pub authorization_endpoint: Prop<String>,
    /// `Issuer`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-oauth2authorizationservermetadata.html#cfn-bedrockagentcore-oauth2credentialprovider-oauth2authorizationservermetadata-issuer)
    #[formwork(name = "Issuer", required)]
    pub issuer: Prop<String>,
    /// `ResponseTypes`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-oauth2authorizationservermetadata.html#cfn-bedrockagentcore-oauth2credentialprovider-oauth2authorizationservermetadata-responsetypes)
    #[formwork(name = "ResponseTypes")]
    pub response_types: Prop<Vec<String>>,
    /// `TokenEndpoint`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-oauth2authorizationservermetadata.html#cfn-bedrockagentcore-oauth2credentialprovider-oauth2authorizationservermetadata-tokenendpoint)
    #[formwork(name = "TokenEndpoint", required)]
    pub token_endpoint: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct Oauth2Discovery {
    /// `AuthorizationServerMetadata`: `Oauth2AuthorizationServerMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-oauth2discovery.html#cfn-bedrockagentcore-oauth2credentialprovider-oauth2discovery-authorizationservermetadata)
    #[formwork(name = "AuthorizationServerMetadata")]
    pub authorization_server_metadata: Prop<Oauth2AuthorizationServerMetadata>,
    /// `DiscoveryUrl`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-oauth2discovery.html#cfn-bedrockagentcore-oauth2credentialprovider-oauth2discovery-discoveryurl)
    #[formwork(
        name = "DiscoveryUrl",
        pattern = r"^[^\s?#]+/\.well-known/(openid-configuration|oauth-authorization-server)(/[^\s?#]+)?$",
    )]
    pub discovery_url: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct Oauth2ProviderConfigInput {
    /// `AtlassianOauth2ProviderConfig`: `AtlassianOauth2ProviderConfigInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-oauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-oauth2providerconfiginput-atlassianoauth2providerconfig)
    #[formwork(name = "AtlassianOauth2ProviderConfig")]
    pub atlassian_oauth2_provider_config: Prop<AtlassianOauth2ProviderConfigInput>,
    /// `CustomOauth2ProviderConfig`: `CustomOauth2ProviderConfigInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-oauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-oauth2providerconfiginput-customoauth2providerconfig)
    #[formwork(name = "CustomOauth2ProviderConfig")]
    pub custom_oauth2_provider_config: Prop<CustomOauth2ProviderConfigInput>,
    /// `GithubOauth2ProviderConfig`: `GithubOauth2ProviderConfigInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-oauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-oauth2providerconfiginput-githuboauth2providerconfig)
    #[formwork(name = "GithubOauth2ProviderConfig")]
    pub github_oauth2_provider_config: Prop<GithubOauth2ProviderConfigInput>,
    /// `GoogleOauth2ProviderConfig`: `GoogleOauth2ProviderConfigInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-oauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-oauth2providerconfiginput-googleoauth2providerconfig)
    #[formwork(name = "GoogleOauth2ProviderConfig")]
    pub google_oauth2_provider_config: Prop<GoogleOauth2ProviderConfigInput>,
    /// `IncludedOauth2ProviderConfig`: `IncludedOauth2ProviderConfigInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-oauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-oauth2providerconfiginput-includedoauth2providerconfig)
    #[formwork(name = "IncludedOauth2ProviderConfig")]
    pub included_oauth2_provider_config: Prop<IncludedOauth2ProviderConfigInput>,
    /// `LinkedinOauth2ProviderConfig`: `LinkedinOauth2ProviderConfigInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-oauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-oauth2providerconfiginput-linkedinoauth2providerconfig)
    #[formwork(name = "LinkedinOauth2ProviderConfig")]
    pub linkedin_oauth2_provider_config: Prop<LinkedinOauth2ProviderConfigInput>,
    /// `MicrosoftOauth2ProviderConfig`: `MicrosoftOauth2ProviderConfigInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-oauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-oauth2providerconfiginput-microsoftoauth2providerconfig)
    #[formwork(name = "MicrosoftOauth2ProviderConfig")]
    pub microsoft_oauth2_provider_config: Prop<MicrosoftOauth2ProviderConfigInput>,
    /// `SalesforceOauth2ProviderConfig`: `SalesforceOauth2ProviderConfigInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-oauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-oauth2providerconfiginput-salesforceoauth2providerconfig)
    #[formwork(name = "SalesforceOauth2ProviderConfig")]
    pub salesforce_oauth2_provider_config: Prop<SalesforceOauth2ProviderConfigInput>,
    /// `SlackOauth2ProviderConfig`: `SlackOauth2ProviderConfigInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-oauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-oauth2providerconfiginput-slackoauth2providerconfig)
    #[formwork(name = "SlackOauth2ProviderConfig")]
    pub slack_oauth2_provider_config: Prop<SlackOauth2ProviderConfigInput>,
}

/// An object within `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct OnBehalfOfTokenExchangeConfig {
    /// `GrantType`, required: `GrantType`. Variants: `TokenExchange`, `JwtAuthorizationGrant`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-onbehalfoftokenexchangeconfig.html#cfn-bedrockagentcore-oauth2credentialprovider-onbehalfoftokenexchangeconfig-granttype)
    #[formwork(name = "GrantType", required)]
    pub grant_type: Prop<GrantType>,
    /// `TokenExchangeGrantTypeConfig`: `TokenExchangeGrantTypeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-onbehalfoftokenexchangeconfig.html#cfn-bedrockagentcore-oauth2credentialprovider-onbehalfoftokenexchangeconfig-tokenexchangegranttypeconfig)
    #[formwork(name = "TokenExchangeGrantTypeConfig")]
    pub token_exchange_grant_type_config: Prop<TokenExchangeGrantTypeConfig>,
}

/// An object within `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrivateEndpoint {
    /// `ManagedVpcResource`: `ManagedVpcResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-privateendpoint.html#cfn-bedrockagentcore-oauth2credentialprovider-privateendpoint-managedvpcresource)
    #[formwork(name = "ManagedVpcResource")]
    pub managed_vpc_resource: Prop<ManagedVpcResource>,
    /// `SelfManagedLatticeResource`: `SelfManagedLatticeResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-privateendpoint.html#cfn-bedrockagentcore-oauth2credentialprovider-privateendpoint-selfmanagedlatticeresource)
    #[formwork(name = "SelfManagedLatticeResource")]
    pub self_managed_lattice_resource: Prop<SelfManagedLatticeResource>,
}

/// An object within `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrivateEndpointOverride {
    /// `Domain`, required: text, 1 to 253 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-privateendpointoverride.html#cfn-bedrockagentcore-oauth2credentialprovider-privateendpointoverride-domain)
    #[formwork(name = "Domain", required, min_length = 1, max_length = 253)]
    pub domain: Prop<String>,
    /// `PrivateEndpoint`, required: `PrivateEndpoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-privateendpointoverride.html#cfn-bedrockagentcore-oauth2credentialprovider-privateendpointoverride-privateendpoint)
    #[formwork(name = "PrivateEndpoint", required)]
    pub private_endpoint: Prop<PrivateEndpoint>,
}

/// An object within `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrivateKeyJwtConfig {
    /// `AdditionalHeaderClaims`: a map, at most 10 items, keys matching `^[A-Za-z0-9_.:#-]+$`; each text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-privatekeyjwtconfig.html#cfn-bedrockagentcore-oauth2credentialprovider-privatekeyjwtconfig-additionalheaderclaims)
    #[formwork(
        name = "AdditionalHeaderClaims", max_items = 10, key_pattern = "^[A-Za-z0-9_.:#-]+$",
        items(min_length = 1, max_length = 2048),
    )]
    pub additional_header_claims: Prop<Map<String>>,
    /// `AdditionalPayloadClaims`: a map, at most 10 items, keys matching `^[A-Za-z0-9_.:#-]+$`; each text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-privatekeyjwtconfig.html#cfn-bedrockagentcore-oauth2credentialprovider-privatekeyjwtconfig-additionalpayloadclaims)
    #[formwork(
        name = "AdditionalPayloadClaims", max_items = 10, key_pattern = "^[A-Za-z0-9_.:#-]+$",
        items(min_length = 1, max_length = 2048),
    )]
    pub additional_payload_claims: Prop<Map<String>>,
    /// `PrivateKeySource`: `PrivateKeySource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-privatekeyjwtconfig.html#cfn-bedrockagentcore-oauth2credentialprovider-privatekeyjwtconfig-privatekeysource)
    #[formwork(name = "PrivateKeySource")]
    pub private_key_source: Prop<PrivateKeySource>,
    /// `SigningAlgorithm`: `SigningAlgorithm`. Variants: `Rs256`, `Ps256`, `Es256`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-privatekeyjwtconfig.html#cfn-bedrockagentcore-oauth2credentialprovider-privatekeyjwtconfig-signingalgorithm)
    #[formwork(name = "SigningAlgorithm")]
    pub signing_algorithm: Prop<SigningAlgorithm>,
}

/// An object within `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrivateKeySource {
    /// `KmsKeySource`: `KmsKeySourceType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-privatekeysource.html#cfn-bedrockagentcore-oauth2credentialprovider-privatekeysource-kmskeysource)
    #[formwork(name = "KmsKeySource")]
    pub kms_key_source: Prop<KmsKeySourceType>,
}

/// An object within `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct SalesforceOauth2ProviderConfigInput {
    /// `ClientId`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-salesforceoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-salesforceoauth2providerconfiginput-clientid)
    #[formwork(name = "ClientId", required, min_length = 1, max_length = 256)]
    pub client_id: Prop<String>,
    /// `ClientSecret`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-salesforceoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-salesforceoauth2providerconfiginput-clientsecret)
    #[formwork(name = "ClientSecret", min_length = 1, max_length = 2048)]
    pub client_secret: Prop<String>,
    /// `ClientSecretConfig`: `SecretReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-salesforceoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-salesforceoauth2providerconfiginput-clientsecretconfig)
    #[formwork(name = "ClientSecretConfig")]
    pub client_secret_config: Prop<SecretReference>,
    /// `ClientSecretSource`: `ClientSecretSource`. Variants: `Managed`, `External`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-salesforceoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-salesforceoauth2providerconfiginput-clientsecretsource)
    #[formwork(name = "ClientSecretSource")]
    pub client_secret_source: Prop<ClientSecretSource>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SigningAlgorithm {
    /// `RS256`
    #[formwork(name = "RS256")]
    Rs256,
    /// `PS256`
    #[formwork(name = "PS256")]
    Ps256,
    /// `ES256`
    #[formwork(name = "ES256")]
    Es256,
}

/// An object within `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlackOauth2ProviderConfigInput {
    /// `ClientId`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-slackoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-slackoauth2providerconfiginput-clientid)
    #[formwork(name = "ClientId", required, min_length = 1, max_length = 256)]
    pub client_id: Prop<String>,
    /// `ClientSecret`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-slackoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-slackoauth2providerconfiginput-clientsecret)
    #[formwork(name = "ClientSecret", min_length = 1, max_length = 2048)]
    pub client_secret: Prop<String>,
    /// `ClientSecretConfig`: `SecretReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-slackoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-slackoauth2providerconfiginput-clientsecretconfig)
    #[formwork(name = "ClientSecretConfig")]
    pub client_secret_config: Prop<SecretReference>,
    /// `ClientSecretSource`: `ClientSecretSource`. Variants: `Managed`, `External`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-slackoauth2providerconfiginput.html#cfn-bedrockagentcore-oauth2credentialprovider-slackoauth2providerconfiginput-clientsecretsource)
    #[formwork(name = "ClientSecretSource")]
    pub client_secret_source: Prop<ClientSecretSource>,
}

/// An object within `AWS::BedrockAgentCore::OAuth2CredentialProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct TokenExchangeGrantTypeConfig {
    /// `ActorTokenContent`, required: `ActorTokenContent`. Variants: `None`, `M2M`, `AwsIamIdTokenJwt`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-tokenexchangegranttypeconfig.html#cfn-bedrockagentcore-oauth2credentialprovider-tokenexchangegranttypeconfig-actortokencontent)
    #[formwork(name = "ActorTokenContent", required)]
    pub actor_token_content: Prop<ActorTokenContent>,
    /// `ActorTokenScopes`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-oauth2credentialprovider-tokenexchangegranttypeconfig.html#cfn-bedrockagentcore-oauth2credentialprovider-tokenexchangegranttypeconfig-actortokenscopes)
    #[formwork(name = "ActorTokenScopes")]
    pub actor_token_scopes: Prop<Vec<String>>,
}
