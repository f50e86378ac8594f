// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BedrockAgentCore::GatewayTarget` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource, Token};

pub use super::gateway::CertificateConfiguration;
pub use super::gateway::EndpointIpAddressType;
pub use super::gateway::S3CertificateConfiguration;
pub use super::gateway::S3CertificateConfigurationBuilder;
pub use super::gateway::SecretsManagerCertificateConfiguration;
pub use super::gateway::SecretsManagerCertificateConfigurationBuilder;
pub use super::gateway::SelfManagedLatticeResource;

/// `AWS::BedrockAgentCore::GatewayTarget`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-gatewaytarget.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BedrockAgentCore::GatewayTarget")]
#[formwork(attributes(
    authorization_data: Json = "AuthorizationData",
    created_at: String = "CreatedAt",
    gateway_arn: String = "GatewayArn",
    last_synchronized_at: String = "LastSynchronizedAt",
    private_endpoint_managed_resources: Json = "PrivateEndpointManagedResources",
    protocol_type: String = "ProtocolType",
    status: String = "Status",
    status_reasons: Vec<String> = "StatusReasons",
    target_id: kinds::OtherId = "TargetId",
    updated_at: String = "UpdatedAt",
))]
#[formwork(
    identifier("GatewayIdentifier", "TargetId"), create_only("GatewayIdentifier"),
    write_only("PrivateEndpoint/ManagedVpcResource/Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "eu-central-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1",
    ),
    read_permissions("bedrock-agentcore:GetGatewayTarget"),
)]
#[non_exhaustive]
pub struct GatewayTarget {
    /// `CertificateConfigurations`: a list, exactly 1 item; each `CertificateConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-gatewaytarget.html#cfn-bedrockagentcore-gatewaytarget-certificateconfigurations)
    #[formwork(name = "CertificateConfigurations", min_items = 1, max_items = 1)]
    pub certificate_configurations: Prop<Vec<CertificateConfiguration>>,
    /// `CredentialProviderConfigurations`: a list, exactly 1 item; each `CredentialProviderConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-gatewaytarget.html#cfn-bedrockagentcore-gatewaytarget-credentialproviderconfigurations)
    #[formwork(name = "CredentialProviderConfigurations", min_items = 1, max_items = 1)]
    pub credential_provider_configurations: Prop<Vec<CredentialProviderConfiguration>>,
    /// `Description`: text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-gatewaytarget.html#cfn-bedrockagentcore-gatewaytarget-description)
    #[formwork(name = "Description", min_length = 1, max_length = 200)]
    pub description: Prop<String>,
    /// `GatewayIdentifier`: `BedrockAgentCoreGatewayId` or `BedrockAgentCoreGatewayArn`, matching `^(([0-9a-z][-]?){1,100}-[0-9a-z]{10}|[0-9]{12}-default-v1)$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-gatewaytarget.html#cfn-bedrockagentcore-gatewaytarget-gatewayidentifier)
    #[formwork(
        name = "GatewayIdentifier",
        pattern = "^(([0-9a-z][-]?){1,100}-[0-9a-z]{10}|[0-9]{12}-default-v1)$",
    )]
    pub gateway_identifier: Prop<accepts::BedrockAgentCoreGatewayIdOrArn>,
    /// `MetadataConfiguration`: `MetadataConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-gatewaytarget.html#cfn-bedrockagentcore-gatewaytarget-metadataconfiguration)
    #[formwork(name = "MetadataConfiguration")]
    pub metadata_configuration: Prop<MetadataConfiguration>,
    /// `Name`: text, matching `^([0-9a-zA-Z][-]?){1,100}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-gatewaytarget.html#cfn-bedrockagentcore-gatewaytarget-name)
    #[formwork(name = "Name", pattern = "^([0-9a-zA-Z][-]?){1,100}$")]
    pub name: Prop<String>,
    /// `PrivateEndpoint`: `PrivateEndpoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-gatewaytarget.html#cfn-bedrockagentcore-gatewaytarget-privateendpoint)
    #[formwork(name = "PrivateEndpoint")]
    pub private_endpoint: Prop<PrivateEndpoint>,
    /// `TargetConfiguration`, required: `TargetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-gatewaytarget.html#cfn-bedrockagentcore-gatewaytarget-targetconfiguration)
    #[formwork(name = "TargetConfiguration", required)]
    pub target_configuration: Prop<TargetConfiguration>,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApiGatewayTargetConfiguration {
    /// `ApiGatewayToolConfiguration`, required: `ApiGatewayToolConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-apigatewaytargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-apigatewaytargetconfiguration-apigatewaytoolconfiguration)
    #[formwork(name = "ApiGatewayToolConfiguration", required)]
    pub api_gateway_tool_configuration: Prop<ApiGatewayToolConfiguration>,
    /// `RestApiId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-apigatewaytargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-apigatewaytargetconfiguration-restapiid)
    #[formwork(name = "RestApiId", required)]
    pub rest_api_id: Prop<String>,
    /// `Stage`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-apigatewaytargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-apigatewaytargetconfiguration-stage)
    #[formwork(name = "Stage", required)]
    pub stage: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApiGatewayToolConfiguration {
    /// `ToolFilters`, required: a list; each `ApiGatewayToolFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-apigatewaytoolconfiguration.html#cfn-bedrockagentcore-gatewaytarget-apigatewaytoolconfiguration-toolfilters)
    #[formwork(name = "ToolFilters", required)]
    pub tool_filters: Prop<Vec<ApiGatewayToolFilter>>,
    /// `ToolOverrides`: a list; each `ApiGatewayToolOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-apigatewaytoolconfiguration.html#cfn-bedrockagentcore-gatewaytarget-apigatewaytoolconfiguration-tooloverrides)
    #[formwork(name = "ToolOverrides")]
    pub tool_overrides: Prop<Vec<ApiGatewayToolOverride>>,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApiGatewayToolFilter {
    /// `FilterPath`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-apigatewaytoolfilter.html#cfn-bedrockagentcore-gatewaytarget-apigatewaytoolfilter-filterpath)
    #[formwork(name = "FilterPath", required)]
    pub filter_path: Prop<String>,
    /// `Methods`, required: a list; each `RestApiMethod`. Variants: `Get`, `Delete`, `Head`, `Options`, `Patch`, `Put`, `Post`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-apigatewaytoolfilter.html#cfn-bedrockagentcore-gatewaytarget-apigatewaytoolfilter-methods)
    #[formwork(name = "Methods", required)]
    pub methods: Prop<Vec<RestApiMethod>>,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApiGatewayToolOverride {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-apigatewaytooloverride.html#cfn-bedrockagentcore-gatewaytarget-apigatewaytooloverride-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Method`, required: `RestApiMethod`. Variants: `Get`, `Delete`, `Head`, `Options`, `Patch`, `Put`, `Post`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-apigatewaytooloverride.html#cfn-bedrockagentcore-gatewaytarget-apigatewaytooloverride-method)
    #[formwork(name = "Method", required)]
    pub method: Prop<RestApiMethod>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-apigatewaytooloverride.html#cfn-bedrockagentcore-gatewaytarget-apigatewaytooloverride-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Path`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-apigatewaytooloverride.html#cfn-bedrockagentcore-gatewaytarget-apigatewaytooloverride-path)
    #[formwork(name = "Path", required)]
    pub path: Prop<String>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApiKeyCredentialLocation {
    /// `HEADER`
    #[formwork(name = "HEADER")]
    Header,
    /// `QUERY_PARAMETER`
    #[formwork(name = "QUERY_PARAMETER")]
    QueryParameter,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApiKeyCredentialProvider {
    /// `CredentialLocation`: `ApiKeyCredentialLocation`. Variants: `Header`, `QueryParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-apikeycredentialprovider.html#cfn-bedrockagentcore-gatewaytarget-apikeycredentialprovider-credentiallocation)
    #[formwork(name = "CredentialLocation")]
    pub credential_location: Prop<ApiKeyCredentialLocation>,
    /// `CredentialParameterName`: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-apikeycredentialprovider.html#cfn-bedrockagentcore-gatewaytarget-apikeycredentialprovider-credentialparametername)
    #[formwork(name = "CredentialParameterName", min_length = 1, max_length = 64)]
    pub credential_parameter_name: Prop<String>,
    /// `CredentialPrefix`: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-apikeycredentialprovider.html#cfn-bedrockagentcore-gatewaytarget-apikeycredentialprovider-credentialprefix)
    #[formwork(name = "CredentialPrefix", min_length = 1, max_length = 64)]
    pub credential_prefix: Prop<String>,
    /// `ProviderArn`, required: an ARN, matching `^arn:([^:]*):([^:]*):([^:]*):([0-9]{12})?:(.+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-apikeycredentialprovider.html#cfn-bedrockagentcore-gatewaytarget-apikeycredentialprovider-providerarn)
    #[formwork(name = "ProviderArn", required, pattern = "^arn:([^:]*):([^:]*):([^:]*):([0-9]{12})?:(.+)$")]
    pub provider_arn: Prop<AnyArn>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ApiSchemaConfiguration {
    /// `S3`: `S3Configuration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-apischemaconfiguration.html#cfn-bedrockagentcore-gatewaytarget-apischemaconfiguration-s3)
    #[formwork(name = "S3")]
    S3(Token<S3Configuration>),
    /// `InlinePayload`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-apischemaconfiguration.html#cfn-bedrockagentcore-gatewaytarget-apischemaconfiguration-inlinepayload)
    #[formwork(name = "InlinePayload")]
    InlinePayload(Token<String>),
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectorConfiguration {
    /// `Description`: text, at most 2000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-connectorconfiguration.html#cfn-bedrockagentcore-gatewaytarget-connectorconfiguration-description)
    #[formwork(name = "Description", max_length = 2000)]
    pub description: Prop<String>,
    /// `Name`, required: text, at most 64 characters, matching `^[a-zA-Z][a-zA-Z0-9_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-connectorconfiguration.html#cfn-bedrockagentcore-gatewaytarget-connectorconfiguration-name)
    #[formwork(name = "Name", required, max_length = 64, pattern = "^[a-zA-Z][a-zA-Z0-9_-]*$")]
    pub name: Prop<String>,
    /// `ParameterOverrides`: a list; each `ConnectorParameterOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-connectorconfiguration.html#cfn-bedrockagentcore-gatewaytarget-connectorconfiguration-parameteroverrides)
    #[formwork(name = "ParameterOverrides")]
    pub parameter_overrides: Prop<Vec<ConnectorParameterOverride>>,
    /// `ParameterValues`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-connectorconfiguration.html#cfn-bedrockagentcore-gatewaytarget-connectorconfiguration-parametervalues)
    #[formwork(name = "ParameterValues")]
    pub parameter_values: Prop<Json>,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectorParameterOverride {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-connectorparameteroverride.html#cfn-bedrockagentcore-gatewaytarget-connectorparameteroverride-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Path`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-connectorparameteroverride.html#cfn-bedrockagentcore-gatewaytarget-connectorparameteroverride-path)
    #[formwork(name = "Path", required)]
    pub path: Prop<String>,
    /// `Visible`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-connectorparameteroverride.html#cfn-bedrockagentcore-gatewaytarget-connectorparameteroverride-visible)
    #[formwork(name = "Visible")]
    pub visible: Prop<bool>,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectorSource {
    /// `ConnectorId`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-connectorsource.html#cfn-bedrockagentcore-gatewaytarget-connectorsource-connectorid)
    #[formwork(name = "ConnectorId", required, min_length = 1, max_length = 256)]
    pub connector_id: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectorTargetConfiguration {
    /// `Configurations`: a list; each `ConnectorConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-connectortargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-connectortargetconfiguration-configurations)
    #[formwork(name = "Configurations")]
    pub configurations: Prop<Vec<ConnectorConfiguration>>,
    /// `Enabled`: a list, 1 to 50 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-connectortargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-connectortargetconfiguration-enabled)
    #[formwork(name = "Enabled", min_items = 1, max_items = 50)]
    pub enabled: Prop<Vec<String>>,
    /// `Source`, required: `ConnectorSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-connectortargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-connectortargetconfiguration-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<ConnectorSource>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum CredentialProvider {
    /// `OauthCredentialProvider`: `OauthCredentialProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-credentialprovider.html#cfn-bedrockagentcore-gatewaytarget-credentialprovider-oauthcredentialprovider)
    #[formwork(name = "OauthCredentialProvider")]
    OauthCredentialProvider(Token<OauthCredentialProvider>),
    /// `ApiKeyCredentialProvider`: `ApiKeyCredentialProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-credentialprovider.html#cfn-bedrockagentcore-gatewaytarget-credentialprovider-apikeycredentialprovider)
    #[formwork(name = "ApiKeyCredentialProvider")]
    ApiKeyCredentialProvider(Token<ApiKeyCredentialProvider>),
    /// `IamCredentialProvider`: `IamCredentialProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-credentialprovider.html#cfn-bedrockagentcore-gatewaytarget-credentialprovider-iamcredentialprovider)
    #[formwork(name = "IamCredentialProvider")]
    IamCredentialProvider(Token<IamCredentialProvider>),
    /// `SvidCredentialProvider`: `SvidCredentialProvider`.
    #[formwork(name = "SvidCredentialProvider")]
    SvidCredentialProvider(Token<SvidCredentialProvider>),
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct CredentialProviderConfiguration {
    /// `CredentialProvider`: `CredentialProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-credentialproviderconfiguration.html#cfn-bedrockagentcore-gatewaytarget-credentialproviderconfiguration-credentialprovider)
    #[formwork(name = "CredentialProvider")]
    pub credential_provider: Prop<CredentialProvider>,
    /// `CredentialProviderType`, required: `CredentialProviderType`. Variants: `GatewayIamRole`, `Oauth`, `ApiKey`, `CallerIamCredentials`, `JwtPassthrough`, `JwtSvid`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-credentialproviderconfiguration.html#cfn-bedrockagentcore-gatewaytarget-credentialproviderconfiguration-credentialprovidertype)
    #[formwork(name = "CredentialProviderType", required)]
    pub credential_provider_type: Prop<CredentialProviderType>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CredentialProviderType {
    /// `GATEWAY_IAM_ROLE`
    #[formwork(name = "GATEWAY_IAM_ROLE")]
    GatewayIamRole,
    /// `OAUTH`
    #[formwork(name = "OAUTH")]
    Oauth,
    /// `API_KEY`
    #[formwork(name = "API_KEY")]
    ApiKey,
    /// `CALLER_IAM_CREDENTIALS`
    #[formwork(name = "CALLER_IAM_CREDENTIALS")]
    CallerIamCredentials,
    /// `JWT_PASSTHROUGH`
    #[formwork(name = "JWT_PASSTHROUGH")]
    JwtPassthrough,
    /// `JWT_SVID`
    #[formwork(name = "JWT_SVID")]
    JwtSvid,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpApiSchemaConfiguration {
    /// `Source`, required: `ApiSchemaConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-httpapischemaconfiguration.html#cfn-bedrockagentcore-gatewaytarget-httpapischemaconfiguration-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<ApiSchemaConfiguration>,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpConnectorSource {
    /// `ConnectorId`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-httpconnectorsource.html#cfn-bedrockagentcore-gatewaytarget-httpconnectorsource-connectorid)
    #[formwork(name = "ConnectorId", required, min_length = 1, max_length = 256)]
    pub connector_id: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpConnectorTargetConfiguration {
    /// `Parameters`: a map, at most 10 items, keys matching `^[a-zA-Z][a-zA-Z0-9_-]*$`; each text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-httpconnectortargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-httpconnectortargetconfiguration-parameters)
    #[formwork(
        name = "Parameters", max_items = 10, key_pattern = "^[a-zA-Z][a-zA-Z0-9_-]*$",
        items(min_length = 1, max_length = 1024),
    )]
    pub parameters: Prop<Map<String>>,
    /// `Source`, required: `HttpConnectorSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-httpconnectortargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-httpconnectortargetconfiguration-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<HttpConnectorSource>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum HttpTargetConfiguration {
    /// `AgentcoreRuntime`: `RuntimeTargetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-httptargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-httptargetconfiguration-agentcoreruntime)
    #[formwork(name = "AgentcoreRuntime")]
    AgentcoreRuntime(Token<RuntimeTargetConfiguration>),
    /// `Passthrough`: `PassthroughTargetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-httptargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-httptargetconfiguration-passthrough)
    #[formwork(name = "Passthrough")]
    Passthrough(Token<PassthroughTargetConfiguration>),
    /// `Connector`: `HttpConnectorTargetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-httptargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-httptargetconfiguration-connector)
    #[formwork(name = "Connector")]
    Connector(Token<HttpConnectorTargetConfiguration>),
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct IamCredentialProvider {
    /// `Region`: text, 1 to 32 characters, matching `^[a-zA-Z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-iamcredentialprovider.html#cfn-bedrockagentcore-gatewaytarget-iamcredentialprovider-region)
    #[formwork(name = "Region", min_length = 1, max_length = 32, pattern = "^[a-zA-Z0-9-]+$")]
    pub region: Prop<String>,
    /// `Service`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9._-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-iamcredentialprovider.html#cfn-bedrockagentcore-gatewaytarget-iamcredentialprovider-service)
    #[formwork(name = "Service", required, min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9._-]+$")]
    pub service: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceConnectorSource {
    /// `ConnectorId`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-inferenceconnectorsource.html#cfn-bedrockagentcore-gatewaytarget-inferenceconnectorsource-connectorid)
    #[formwork(name = "ConnectorId", required, min_length = 1, max_length = 256)]
    pub connector_id: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceConnectorTargetConfiguration {
    /// `Source`, required: `InferenceConnectorSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-inferenceconnectortargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-inferenceconnectortargetconfiguration-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<InferenceConnectorSource>,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceOperationConfiguration {
    /// `Models`: a list, 1 to 100 items; each `ModelEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-inferenceoperationconfiguration.html#cfn-bedrockagentcore-gatewaytarget-inferenceoperationconfiguration-models)
    #[formwork(name = "Models", min_items = 1, max_items = 100)]
    pub models: Prop<Vec<ModelEntry>>,
    /// `Path`, required: text, 1 to 256 characters, matching `^/[a-zA-Z0-9\-\._/{}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-inferenceoperationconfiguration.html#cfn-bedrockagentcore-gatewaytarget-inferenceoperationconfiguration-path)
    #[formwork(
        name = "Path", required, min_length = 1, max_length = 256,
        pattern = r"^/[a-zA-Z0-9\-\._/{}]+$",
    )]
    pub path: Prop<String>,
    /// `ProviderPath`: text, 1 to 256 characters, matching `^/[a-zA-Z0-9\-\._/{}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-inferenceoperationconfiguration.html#cfn-bedrockagentcore-gatewaytarget-inferenceoperationconfiguration-providerpath)
    #[formwork(
        name = "ProviderPath", min_length = 1, max_length = 256,
        pattern = r"^/[a-zA-Z0-9\-\._/{}]+$",
    )]
    pub provider_path: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceProviderTargetConfiguration {
    /// `Endpoint`, required: text, 1 to 2048 characters, matching `^https://[a-zA-Z0-9\-\.]+(:[0-9]{1,5})?(/.*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-inferenceprovidertargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-inferenceprovidertargetconfiguration-endpoint)
    #[formwork(
        name = "Endpoint", required, min_length = 1, max_length = 2048,
        pattern = r"^https://[a-zA-Z0-9\-\.]+(:[0-9]{1,5})?(/.*)?$",
    )]
    pub endpoint: Prop<String>,
    /// `ModelMapping`: `ModelMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-inferenceprovidertargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-inferenceprovidertargetconfiguration-modelmapping)
    #[formwork(name = "ModelMapping")]
    pub model_mapping: Prop<ModelMapping>,
    /// `Operations`: a list, 1 to 10 items; each `InferenceOperationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-inferenceprovidertargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-inferenceprovidertargetconfiguration-operations)
    #[formwork(name = "Operations", min_items = 1, max_items = 10)]
    pub operations: Prop<Vec<InferenceOperationConfiguration>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum InferenceTargetConfiguration {
    /// `Connector`: `InferenceConnectorTargetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-inferencetargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-inferencetargetconfiguration-connector)
    #[formwork(name = "Connector")]
    Connector(Token<InferenceConnectorTargetConfiguration>),
    /// `Provider`: `InferenceProviderTargetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-inferencetargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-inferencetargetconfiguration-provider)
    #[formwork(name = "Provider")]
    Provider(Token<InferenceProviderTargetConfiguration>),
}

/// The listed values of some text within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ListingMode {
    /// `DEFAULT`
    #[formwork(name = "DEFAULT")]
    Default,
    /// `DYNAMIC`
    #[formwork(name = "DYNAMIC")]
    Dynamic,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedVpcResource {
    /// `EndpointIpAddressType`, required: `EndpointIpAddressType`. Variants: `Ipv4`, `Ipv6`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-managedvpcresource.html#cfn-bedrockagentcore-gatewaytarget-managedvpcresource-endpointipaddresstype)
    #[formwork(name = "EndpointIpAddressType", required)]
    pub endpoint_ip_address_type: Prop<EndpointIpAddressType>,
    /// `RoutingDomain`: text, 3 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-managedvpcresource.html#cfn-bedrockagentcore-gatewaytarget-managedvpcresource-routingdomain)
    #[formwork(name = "RoutingDomain", min_length = 3, max_length = 255)]
    pub routing_domain: Prop<String>,
    /// `SecurityGroupIds`: a list, at most 5 items; each `SecurityGroupId`, matching `^sg-(([0-9a-z]{8})|([0-9a-z]{17}))$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-managedvpcresource.html#cfn-bedrockagentcore-gatewaytarget-managedvpcresource-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", max_items = 5,
        items(pattern = "^sg-(([0-9a-z]{8})|([0-9a-z]{17}))$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list; each `SubnetId`, matching `^subnet-[0-9a-zA-Z]{8,17}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-managedvpcresource.html#cfn-bedrockagentcore-gatewaytarget-managedvpcresource-subnetids)
    #[formwork(name = "SubnetIds", required, items(pattern = "^subnet-[0-9a-zA-Z]{8,17}$"))]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a map, at most 50 items, keys matching `^[a-zA-Z0-9\s._:/=+@-]{1,128}$`; each text, at most 256 characters, matching `^[a-zA-Z0-9\s._:/=+@-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-managedvpcresource.html#cfn-bedrockagentcore-gatewaytarget-managedvpcresource-tags)
    #[formwork(
        name = "Tags", max_items = 50, key_pattern = r"^[a-zA-Z0-9\s._:/=+@-]{1,128}$",
        items(max_length = 256, pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$"),
    )]
    pub tags: Prop<Map<String>>,
    /// `VpcIdentifier`, required: text, matching `^vpc-(([0-9a-z]{8})|([0-9a-z]{17}))$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-managedvpcresource.html#cfn-bedrockagentcore-gatewaytarget-managedvpcresource-vpcidentifier)
    #[formwork(name = "VpcIdentifier", required, pattern = "^vpc-(([0-9a-z]{8})|([0-9a-z]{17}))$")]
    pub vpc_identifier: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct McpLambdaTargetConfiguration {
    /// `LambdaArn`, required: `FunctionArn`, 1 to 170 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-mcplambdatargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-mcplambdatargetconfiguration-lambdaarn)
    #[formwork(
        name = "LambdaArn", required, min_length = 1, max_length = 170,
        pattern = r"^arn:(aws[a-zA-Z-]*)?:lambda:([a-z0-9-]+):(\d{12}):function:([a-zA-Z0-9-_.]+)(:(\$LATEST|[a-zA-Z0-9-_]+))?$",
    )]
    pub lambda_arn: Prop<accepts::FunctionArn>,
    /// `ToolSchema`, required: `ToolSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-mcplambdatargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-mcplambdatargetconfiguration-toolschema)
    #[formwork(name = "ToolSchema", required)]
    pub tool_schema: Prop<ToolSchema>,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct McpServerTargetConfiguration {
    /// `Endpoint`, required: text, matching `^https://.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-mcpservertargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-mcpservertargetconfiguration-endpoint)
    #[formwork(name = "Endpoint", required, pattern = "^https://.*")]
    pub endpoint: Prop<String>,
    /// `ListingMode`: `ListingMode`. Variants: `Default`, `Dynamic`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-mcpservertargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-mcpservertargetconfiguration-listingmode)
    #[formwork(name = "ListingMode")]
    pub listing_mode: Prop<ListingMode>,
    /// `McpToolSchema`: `McpToolSchemaConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-mcpservertargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-mcpservertargetconfiguration-mcptoolschema)
    #[formwork(name = "McpToolSchema")]
    pub mcp_tool_schema: Prop<McpToolSchemaConfiguration>,
    /// `ResourcePriority`: a number, 0 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-mcpservertargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-mcpservertargetconfiguration-resourcepriority)
    #[formwork(name = "ResourcePriority", min = 0, max = 1000)]
    pub resource_priority: Prop<f64>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum McpTargetConfiguration {
    /// `OpenApiSchema`: `ApiSchemaConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-mcptargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-mcptargetconfiguration-openapischema)
    #[formwork(name = "OpenApiSchema")]
    OpenApiSchema(Token<ApiSchemaConfiguration>),
    /// `SmithyModel`: `ApiSchemaConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-mcptargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-mcptargetconfiguration-smithymodel)
    #[formwork(name = "SmithyModel")]
    SmithyModel(Token<ApiSchemaConfiguration>),
    /// `Lambda`: `McpLambdaTargetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-mcptargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-mcptargetconfiguration-lambda)
    #[formwork(name = "Lambda")]
    Lambda(Token<McpLambdaTargetConfiguration>),
    /// `McpServer`: `McpServerTargetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-mcptargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-mcptargetconfiguration-mcpserver)
    #[formwork(name = "McpServer")]
    McpServer(Token<McpServerTargetConfiguration>),
    /// `ApiGateway`: `ApiGatewayTargetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-mcptargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-mcptargetconfiguration-apigateway)
    #[formwork(name = "ApiGateway")]
    ApiGateway(Token<ApiGatewayTargetConfiguration>),
    /// `Connector`: `ConnectorTargetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-mcptargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-mcptargetconfiguration-connector)
    #[formwork(name = "Connector")]
    Connector(Token<ConnectorTargetConfiguration>),
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum McpToolSchemaConfiguration {
    /// `S3`: `S3Configuration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-mcptoolschemaconfiguration.html#cfn-bedrockagentcore-gatewaytarget-mcptoolschemaconfiguration-s3)
    #[formwork(name = "S3")]
    S3(Token<S3Configuration>),
    /// `InlinePayload`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-mcptoolschemaconfiguration.html#cfn-bedrockagentcore-gatewaytarget-mcptoolschemaconfiguration-inlinepayload)
    #[formwork(name = "InlinePayload")]
    InlinePayload(Token<String>),
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetadataConfiguration {
    /// `AllowedQueryParameters`: a list without repeats, 1 to 10 items; each text, 1 to 40 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-metadataconfiguration.html#cfn-bedrockagentcore-gatewaytarget-metadataconfiguration-allowedqueryparameters)
    #[formwork(
        name = "AllowedQueryParameters", min_items = 1, max_items = 10, unique_items,
        items(min_length = 1, max_length = 40),
    )]
    pub allowed_query_parameters: Prop<Vec<String>>,
    /// `AllowedRequestHeaders`: a list without repeats, 1 to 10 items; each text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-metadataconfiguration.html#cfn-bedrockagentcore-gatewaytarget-metadataconfiguration-allowedrequestheaders)
    #[formwork(
        name = "AllowedRequestHeaders", min_items = 1, max_items = 10, unique_items,
        items(min_length = 1, max_length = 100),
    )]
    pub allowed_request_headers: Prop<Vec<String>>,
    /// `AllowedResponseHeaders`: a list without repeats, 1 to 10 items; each text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-metadataconfiguration.html#cfn-bedrockagentcore-gatewaytarget-metadataconfiguration-allowedresponseheaders)
    #[formwork(
        name = "AllowedResponseHeaders", min_items = 1, max_items = 10, unique_items,
        items(min_length = 1, max_length = 100),
    )]
    pub allowed_response_headers: Prop<Vec<String>>,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelEntry {
    /// `Model`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9\-\._\*\?@:]+(/[a-zA-Z0-9\-\._\*\?@:]+)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-modelentry.html#cfn-bedrockagentcore-gatewaytarget-modelentry-model)
    #[formwork(
        name = "Model", required, min_length = 1, max_length = 2048,
        pattern = r"^[a-zA-Z0-9\-\._\*\?@:]+(/[a-zA-Z0-9\-\._\*\?@:]+)*$",
    )]
    pub model: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelMapping {
    /// `ProviderPrefix`: `ProviderPrefix`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-modelmapping.html#cfn-bedrockagentcore-gatewaytarget-modelmapping-providerprefix)
    #[formwork(name = "ProviderPrefix")]
    pub provider_prefix: Prop<ProviderPrefix>,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct OauthCredentialProvider {
    /// `CustomParameters`: a map, 1 to 10 items, keys matching `.+`; each text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-oauthcredentialprovider.html#cfn-bedrockagentcore-gatewaytarget-oauthcredentialprovider-customparameters)
    #[formwork(
        name = "CustomParameters", min_items = 1, max_items = 10, key_pattern = ".+",
        items(min_length = 1, max_length = 2048),
    )]
    pub custom_parameters: Prop<Map<String>>,
    /// `DefaultReturnUrl`: text, 1 to 2048 characters, matching `^\w+:(\/?\/?)[^\s]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-oauthcredentialprovider.html#cfn-bedrockagentcore-gatewaytarget-oauthcredentialprovider-defaultreturnurl)
    #[formwork(
        name = "DefaultReturnUrl", min_length = 1, max_length = 2048,
        pattern = r"^\w+:(\/?\/?)[^\s]+$",
    )]
    pub default_return_url: Prop<String>,
    /// `GrantType`: `OauthGrantType`. Variants: `ClientCredentials`, `AuthorizationCode`, `TokenExchange`. Default: `CLIENT_CREDENTIALS`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-oauthcredentialprovider.html#cfn-bedrockagentcore-gatewaytarget-oauthcredentialprovider-granttype)
    #[formwork(name = "GrantType")]
    pub grant_type: Prop<OauthGrantType>,
    /// `ProviderArn`, required: an ARN, matching `^arn:([^:]*):([^:]*):([^:]*):([0-9]{12})?:(.+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-oauthcredentialprovider.html#cfn-bedrockagentcore-gatewaytarget-oauthcredentialprovider-providerarn)
    #[formwork(name = "ProviderArn", required, pattern = "^arn:([^:]*):([^:]*):([^:]*):([0-9]{12})?:(.+)$")]
    pub provider_arn: Prop<AnyArn>,
    /// `Scopes`, required: a list, at most 100 items; each text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-oauthcredentialprovider.html#cfn-bedrockagentcore-gatewaytarget-oauthcredentialprovider-scopes)
    #[formwork(name = "Scopes", required, max_items = 100, items(min_length = 1, max_length = 128))]
    pub scopes: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OauthGrantType {
    /// `CLIENT_CREDENTIALS`
    #[formwork(name = "CLIENT_CREDENTIALS")]
    ClientCredentials,
    /// `AUTHORIZATION_CODE`
    #[formwork(name = "AUTHORIZATION_CODE")]
    AuthorizationCode,
    /// `TOKEN_EXCHANGE`
    #[formwork(name = "TOKEN_EXCHANGE")]
    TokenExchange,
}

/// The listed values of some text within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PassthroughProtocolType {
    /// `MCP`
    #[formwork(name = "MCP")]
    Mcp,
    /// `A2A`
    #[formwork(name = "A2A")]
    A2A,
    /// `INFERENCE`
    #[formwork(name = "INFERENCE")]
    Inference,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct PassthroughTargetConfiguration {
    /// `Endpoint`, required: text, 1 to 2048 characters, matching `^https://[a-zA-Z0-9\-\.]+(:[0-9]{1,5})?(/.*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-passthroughtargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-passthroughtargetconfiguration-endpoint)
    #[formwork(
        name = "Endpoint", required, min_length = 1, max_length = 2048,
        pattern = r"^https://[a-zA-Z0-9\-\.]+(:[0-9]{1,5})?(/.*)?$",
    )]
    pub endpoint: Prop<String>,
    /// `ProtocolType`, required: `PassthroughProtocolType`. Variants: `Mcp`, `A2A`, `Inference`, `Custom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-passthroughtargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-passthroughtargetconfiguration-protocoltype)
    #[formwork(name = "ProtocolType", required)]
    pub protocol_type: Prop<PassthroughProtocolType>,
    /// `Schema`: `HttpApiSchemaConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-passthroughtargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-passthroughtargetconfiguration-schema)
    #[formwork(name = "Schema")]
    pub schema: Prop<HttpApiSchemaConfiguration>,
    /// `StickinessConfiguration`: `StickinessConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-passthroughtargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-passthroughtargetconfiguration-stickinessconfiguration)
    #[formwork(name = "StickinessConfiguration")]
    pub stickiness_configuration: Prop<StickinessConfiguration>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum PrivateEndpoint {
    /// `SelfManagedLatticeResource`: `SelfManagedLatticeResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-privateendpoint.html#cfn-bedrockagentcore-gatewaytarget-privateendpoint-selfmanagedlatticeresource)
    #[formwork(name = "SelfManagedLatticeResource")]
    SelfManagedLatticeResource(Token<SelfManagedLatticeResource>),
    /// `ManagedVpcResource`: `ManagedVpcResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-privateendpoint.html#cfn-bedrockagentcore-gatewaytarget-privateendpoint-managedvpcresource)
    #[formwork(name = "ManagedVpcResource")]
    ManagedVpcResource(Token<ManagedVpcResource>),
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProviderPrefix {
    /// `Separator`: text, exactly 1 character. Default: `.`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-providerprefix.html#cfn-bedrockagentcore-gatewaytarget-providerprefix-separator)
    #[formwork(name = "Separator", min_length = 1, max_length = 1)]
    pub separator: Prop<String>,
    /// `Strip`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-providerprefix.html#cfn-bedrockagentcore-gatewaytarget-providerprefix-strip)
    #[formwork(name = "Strip")]
    pub strip: Prop<bool>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RestApiMethod {
    /// `GET`
    #[formwork(name = "GET")]
    Get,
    /// `DELETE`
    #[formwork(name = "DELETE")]
    Delete,
    /// `HEAD`
    #[formwork(name = "HEAD")]
    Head,
    /// `OPTIONS`
    #[formwork(name = "OPTIONS")]
    Options,
    /// `PATCH`
    #[formwork(name = "PATCH")]
    Patch,
    /// `PUT`
    #[formwork(name = "PUT")]
    Put,
    /// `POST`
    #[formwork(name = "POST")]
    Post,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuntimeTargetConfiguration {
    /// `Arn`, required: an ARN, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-runtimetargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-runtimetargetconfiguration-arn)
    #[formwork(
        name = "Arn", required,
        pattern = "^arn:aws(-[^:]+)?:bedrock-agentcore:[a-z0-9-]+:[0-9]{12}:runtime/[a-zA-Z][a-zA-Z0-9_]{0,47}-[a-zA-Z0-9]{10}$",
    )]
    pub arn: Prop<AnyArn>,
    /// `Qualifier`: text, matching `([1-9][0-9]{0,4})|([a-zA-Z][a-zA-Z0-9_]{0,47})`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-runtimetargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-runtimetargetconfiguration-qualifier)
    #[formwork(name = "Qualifier", pattern = "([1-9][0-9]{0,4})|([a-zA-Z][a-zA-Z0-9_]{0,47})")]
    pub qualifier: Prop<String>,
    /// `Schema`: `HttpApiSchemaConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-runtimetargetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-runtimetargetconfiguration-schema)
    #[formwork(name = "Schema")]
    pub schema: Prop<HttpApiSchemaConfiguration>,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Configuration {
    /// `BucketOwnerAccountId`: `AccountId`, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-s3configuration.html#cfn-bedrockagentcore-gatewaytarget-s3configuration-bucketowneraccountid)
    #[formwork(name = "BucketOwnerAccountId", pattern = "^[0-9]{12}$")]
    pub bucket_owner_account_id: Prop<accepts::AccountId>,
    /// `Uri`: text, matching `^s3://.{1,2043}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-s3configuration.html#cfn-bedrockagentcore-gatewaytarget-s3configuration-uri)
    #[formwork(name = "Uri", pattern = "^s3://.{1,2043}$")]
    pub uri: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct SchemaDefinition {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-schemadefinition.html#cfn-bedrockagentcore-gatewaytarget-schemadefinition-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Items`: `SchemaDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-schemadefinition.html#cfn-bedrockagentcore-gatewaytarget-schemadefinition-items)
    #[formwork(name = "Items")]
    pub items: Prop<SchemaDefinition>,
    /// `Properties`: a map, keys matching `.+`; each `SchemaDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-schemadefinition.html#cfn-bedrockagentcore-gatewaytarget-schemadefinition-properties)
    #[formwork(name = "Properties", key_pattern = ".+")]
    pub properties: Prop<Map<SchemaDefinition>>,
    /// `Required`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-schemadefinition.html#cfn-bedrockagentcore-gatewaytarget-schemadefinition-required)
    #[formwork(name = "Required")]
    pub required: Prop<Vec<String>>,
    /// `Type`, required: `SchemaType`. Variants: `String`, `Number`, `Object`, `Array`, `Boolean`, `Integer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-schemadefinition.html#cfn-bedrockagentcore-gatewaytarget-schemadefinition-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<SchemaType>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SchemaType {
    /// `string`
    #[formwork(name = "string")]
    String,
    /// `number`
    #[formwork(name = "number")]
    Number,
    /// `object`
    #[formwork(name = "object")]
    Object,
    /// `array`
    #[formwork(name = "array")]
    Array,
    /// `boolean`
    #[formwork(name = "boolean")]
    Boolean,
    /// `integer`
    #[formwork(name = "integer")]
    Integer,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct StickinessConfiguration {
    /// `Identifier`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-stickinessconfiguration.html#cfn-bedrockagentcore-gatewaytarget-stickinessconfiguration-identifier)
    #[formwork(name = "Identifier", required, min_length = 1, max_length = 256)]
    pub identifier: Prop<String>,
    /// `Timeout`: a number, 1 to 86400. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-stickinessconfiguration.html#cfn-bedrockagentcore-gatewaytarget-stickinessconfiguration-timeout)
    #[formwork(name = "Timeout", min = 1, max = 86400)]
    pub timeout: Prop<f64>,
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct SvidCredentialProvider {
    /// `Audiences`: a list, exactly 1 item; each text, 1 to 1000 characters.
    #[formwork(name = "Audiences", min_items = 1, max_items = 1, items(min_length = 1, max_length = 1000))]
    pub audiences: Prop<Vec<String>>,
    /// `SigningAlgorithm`: `SvidSigningAlgorithm`. Variants: `Rs256`, `Es384`.
    #[formwork(name = "SigningAlgorithm")]
    pub signing_algorithm: Prop<SvidSigningAlgorithm>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SvidSigningAlgorithm {
    /// `RS256`
    #[formwork(name = "RS256")]
    Rs256,
    /// `ES384`
    #[formwork(name = "ES384")]
    Es384,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum TargetConfiguration {
    /// `Mcp`: `McpTargetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-targetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-targetconfiguration-mcp)
    #[formwork(name = "Mcp")]
    Mcp(Token<McpTargetConfiguration>),
    /// `Http`: `HttpTargetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-targetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-targetconfiguration-http)
    #[formwork(name = "Http")]
    Http(Token<HttpTargetConfiguration>),
    /// `Inference`: `InferenceTargetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-targetconfiguration.html#cfn-bedrockagentcore-gatewaytarget-targetconfiguration-inference)
    #[formwork(name = "Inference")]
    Inference(Token<InferenceTargetConfiguration>),
}

/// An object within `AWS::BedrockAgentCore::GatewayTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct ToolDefinition {
    /// `Description`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-tooldefinition.html#cfn-bedrockagentcore-gatewaytarget-tooldefinition-description)
    #[formwork(name = "Description", required)]
    pub description: Prop<String>,
    /// `InputSchema`, required: `SchemaDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-tooldefinition.html#cfn-bedrockagentcore-gatewaytarget-tooldefinition-inputschema)
    #[formwork(name = "InputSchema", required)]
    pub input_schema: Prop<SchemaDefinition>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-tooldefinition.html#cfn-bedrockagentcore-gatewaytarget-tooldefinition-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `OutputSchema`: `SchemaDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-tooldefinition.html#cfn-bedrockagentcore-gatewaytarget-tooldefinition-outputschema)
    #[formwork(name = "OutputSchema")]
    pub output_schema: Prop<SchemaDefinition>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ToolSchema {
    /// `S3`: `S3Configuration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-toolschema.html#cfn-bedrockagentcore-gatewaytarget-toolschema-s3)
    #[formwork(name = "S3")]
    S3(Token<S3Configuration>),
    /// `InlinePayload`: a list; each `ToolDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewaytarget-toolschema.html#cfn-bedrockagentcore-gatewaytarget-toolschema-inlinepayload)
    #[formwork(name = "InlinePayload")]
    InlinePayload(Token<Vec<ToolDefinition>>),
}
