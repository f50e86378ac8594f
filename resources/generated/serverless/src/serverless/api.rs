// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Serverless::Api` and its property types.

use crate::accepts;
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource, Scalar, Token};

/// `AWS::Serverless::Api`.
///
/// `Ref` gives its `RestApiId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Serverless::Api")]
#[formwork(attributes(
    rest_api_id: String = "RestApiId",
    root_resource_id: String = "RootResourceId",
))]
#[formwork(tags = "Tags", identifier("RestApiId"))]
#[non_exhaustive]
pub struct Api {
    /// `AccessLogSetting`: `AccessLogSetting`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "AccessLogSetting")]
    pub access_log_setting: Prop<AccessLogSetting>,
    /// `AlwaysDeploy`: a boolean. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "AlwaysDeploy")]
    pub always_deploy: Prop<bool>,
    /// `ApiKeySourceType`: text.
    #[formwork(name = "ApiKeySourceType")]
    pub api_key_source_type: Prop<String>,
    /// `Auth`: `Auth`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "Auth")]
    pub auth: Prop<Auth>,
    /// `BinaryMediaTypes`: JSON. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "BinaryMediaTypes")]
    pub binary_media_types: Prop<Json>,
    /// `CacheClusterEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "CacheClusterEnabled")]
    pub cache_cluster_enabled: Prop<bool>,
    /// `CacheClusterSize`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "CacheClusterSize")]
    pub cache_cluster_size: Prop<String>,
    /// `CanarySetting`: `CanarySetting`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "CanarySetting")]
    pub canary_setting: Prop<CanarySetting>,
    /// `Cors`: `ApiCors`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "Cors")]
    pub cors: Prop<ApiCors>,
    /// `DefinitionBody`: JSON. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "DefinitionBody")]
    pub definition_body: Prop<Json>,
    /// `DefinitionUri`: `ApiDefinitionUri`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "DefinitionUri")]
    pub definition_uri: Prop<ApiDefinitionUri>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `DisableExecuteApiEndpoint`: JSON. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "DisableExecuteApiEndpoint")]
    pub disable_execute_api_endpoint: Prop<Json>,
    /// `Domain`: `Domain`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "Domain")]
    pub domain: Prop<Domain>,
    /// `EndpointAccessMode`: text.
    #[formwork(name = "EndpointAccessMode")]
    pub endpoint_access_mode: Prop<String>,
    /// `EndpointConfiguration`: `ApiEndpointConfiguration`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "EndpointConfiguration")]
    pub endpoint_configuration: Prop<ApiEndpointConfiguration>,
    /// `FailOnWarnings`: a boolean.
    #[formwork(name = "FailOnWarnings")]
    pub fail_on_warnings: Prop<bool>,
    /// `GatewayResponses`: JSON. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "GatewayResponses")]
    pub gateway_responses: Prop<Json>,
    /// `MergeDefinitions`: a boolean.
    #[formwork(name = "MergeDefinitions")]
    pub merge_definitions: Prop<bool>,
    /// `MethodSettings`: a list; each `MethodSetting`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "MethodSettings")]
    pub method_settings: Prop<Vec<MethodSetting>>,
    /// `MinimumCompressionSize`: a number. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "MinimumCompressionSize")]
    pub minimum_compression_size: Prop<f64>,
    /// `Mode`: text.
    #[formwork(name = "Mode")]
    pub mode: Prop<String>,
    /// `Models`: JSON. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "Models")]
    pub models: Prop<Json>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `OpenApiVersion`: text, a number or a boolean. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "OpenApiVersion")]
    pub open_api_version: Prop<Scalar>,
    /// `Policy`: JSON.
    #[formwork(name = "Policy")]
    pub policy: Prop<Json>,
    /// `PropagateTags`: a boolean.
    #[formwork(name = "PropagateTags")]
    pub propagate_tags: Prop<bool>,
    /// `SecurityPolicy`: text.
    #[formwork(name = "SecurityPolicy")]
    pub security_policy: Prop<String>,
    /// `StageName`, required: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "StageName", required)]
    pub stage_name: Prop<String>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `TracingEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "TracingEnabled")]
    pub tracing_enabled: Prop<bool>,
    /// `Variables`: a map; each text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "Variables")]
    pub variables: Prop<Map<String>>,
}

/// An object within `AWS::Serverless::Api`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessAssociation {
    /// `VpcEndpointId`, required: `VpcEndpointId`.
    #[formwork(name = "VpcEndpointId", required)]
    pub vpc_endpoint_id: Prop<accepts::VpcEndpointId>,
}

/// An object within `AWS::Serverless::Api`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessLogSetting {
    /// `DestinationArn`: an ARN. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "DestinationArn")]
    pub destination_arn: Prop<AnyArn>,
    /// `Format`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "Format")]
    pub format: Prop<String>,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum ApiCors {
    /// `Text`: text.
    Text(Token<String>),
    /// `Cors`: `Cors`.
    Cors(Token<Cors>),
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum ApiDefinitionUri {
    /// `Text`: text.
    Text(Token<String>),
    /// `DefinitionUri`: `DefinitionUri`.
    DefinitionUri(Token<DefinitionUri>),
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum ApiEndpointConfiguration {
    /// `EndpointConfiguration`: `EndpointConfiguration`.
    EndpointConfiguration(Token<EndpointConfiguration>),
    /// `Text`: `ApiEndpointConfigurationText`. Variants: `Edge`, `Regional`, `Private`.
    Text(Token<ApiEndpointConfigurationText>),
}

/// The listed values of some text within `AWS::Serverless::Api`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApiEndpointConfigurationText {
    /// `EDGE`
    #[formwork(name = "EDGE")]
    Edge,
    /// `REGIONAL`
    #[formwork(name = "REGIONAL")]
    Regional,
    /// `PRIVATE`
    #[formwork(name = "PRIVATE")]
    Private,
}

/// An object within `AWS::Serverless::Api`.
#[derive(Property)]
#[non_exhaustive]
pub struct Auth {
    /// `AddApiKeyRequiredToCorsPreflight`: a boolean.
    #[formwork(name = "AddApiKeyRequiredToCorsPreflight")]
    pub add_api_key_required_to_cors_preflight: Prop<bool>,
    /// `AddDefaultAuthorizerToCorsPreflight`: a boolean. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "AddDefaultAuthorizerToCorsPreflight")]
    pub add_default_authorizer_to_cors_preflight: Prop<bool>,
    /// `ApiKeyRequired`: a boolean.
    #[formwork(name = "ApiKeyRequired")]
    pub api_key_required: Prop<bool>,
    /// `Authorizers`: a map; each `Authorizer`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "Authorizers")]
    pub authorizers: Prop<Map<Authorizer>>,
    /// `DefaultAuthorizer`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "DefaultAuthorizer")]
    pub default_authorizer: Prop<String>,
    /// `InvokeRole`: text.
    #[formwork(name = "InvokeRole")]
    pub invoke_role: Prop<String>,
    /// `ResourcePolicy`: `ResourcePolicy`.
    #[formwork(name = "ResourcePolicy")]
    pub resource_policy: Prop<ResourcePolicy>,
    /// `UsagePlan`: `UsagePlan`.
    #[formwork(name = "UsagePlan")]
    pub usage_plan: Prop<UsagePlan>,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum Authorizer {
    /// `CognitoAuthorizer`: `CognitoAuthorizer`.
    CognitoAuthorizer(Token<CognitoAuthorizer>),
    /// `LambdaTokenAuthorizer`: `LambdaTokenAuthorizer`.
    LambdaTokenAuthorizer(Token<LambdaTokenAuthorizer>),
    /// `LambdaRequestAuthorizer`: `LambdaRequestAuthorizer`.
    LambdaRequestAuthorizer(Token<LambdaRequestAuthorizer>),
}

/// An object within `AWS::Serverless::Api`.
#[derive(Property)]
#[non_exhaustive]
pub struct CanarySetting {
    /// `DeploymentId`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "DeploymentId")]
    pub deployment_id: Prop<String>,
    /// `PercentTraffic`: a number. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "PercentTraffic")]
    pub percent_traffic: Prop<f64>,
    /// `StageVariableOverrides`: a map; each text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "StageVariableOverrides")]
    pub stage_variable_overrides: Prop<Map<String>>,
    /// `UseStageCache`: a boolean. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "UseStageCache")]
    pub use_stage_cache: Prop<bool>,
}

/// An object within `AWS::Serverless::Api`.
#[derive(Property)]
#[non_exhaustive]
pub struct CognitoAuthorizer {
    /// `AuthorizationScopes`: a list; each text.
    #[formwork(name = "AuthorizationScopes")]
    pub authorization_scopes: Prop<Vec<String>>,
    /// `Identity`: `CognitoAuthorizerIdentity`.
    #[formwork(name = "Identity")]
    pub identity: Prop<CognitoAuthorizerIdentity>,
    /// `UserPoolArn`, required: `UserPoolArn`.
    #[formwork(name = "UserPoolArn", required)]
    pub user_pool_arn: Prop<UserPoolArn>,
}

/// An object within `AWS::Serverless::Api`.
#[derive(Property)]
#[non_exhaustive]
pub struct CognitoAuthorizerIdentity {
    /// `Header`: text.
    #[formwork(name = "Header")]
    pub header: Prop<String>,
    /// `ReauthorizeEvery`: an integer.
    #[formwork(name = "ReauthorizeEvery")]
    pub reauthorize_every: Prop<i64>,
    /// `ValidationExpression`: text.
    #[formwork(name = "ValidationExpression")]
    pub validation_expression: Prop<String>,
}

/// An object within `AWS::Serverless::Api`.
#[derive(Property)]
#[non_exhaustive]
pub struct Cors {
    /// `AllowCredentials`: a boolean.
    #[formwork(name = "AllowCredentials")]
    pub allow_credentials: Prop<bool>,
    /// `AllowHeaders`: text.
    #[formwork(name = "AllowHeaders")]
    pub allow_headers: Prop<String>,
    /// `AllowMethods`: text.
    #[formwork(name = "AllowMethods")]
    pub allow_methods: Prop<String>,
    /// `AllowOrigin`, required: text.
    #[formwork(name = "AllowOrigin", required)]
    pub allow_origin: Prop<String>,
    /// `MaxAge`: text.
    #[formwork(name = "MaxAge")]
    pub max_age: Prop<String>,
}

/// The listed values of some text within `AWS::Serverless::Api`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CreateUsagePlan {
    /// `PER_API`
    #[formwork(name = "PER_API")]
    PerApi,
    /// `SHARED`
    #[formwork(name = "SHARED")]
    Shared,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object within `AWS::Serverless::Api` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefinitionUri {
    /// `Bucket`, required: text.
    #[formwork(name = "Bucket", required)]
    pub bucket: Prop<String>,
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Version`: text.
    #[formwork(name = "Version")]
    pub version: Prop<String>,
}

/// An object within `AWS::Serverless::Api`.
#[derive(Property)]
#[non_exhaustive]
pub struct Domain {
    /// `AccessAssociation`: `AccessAssociation`.
    #[formwork(name = "AccessAssociation")]
    pub access_association: Prop<AccessAssociation>,
    /// `BasePath`: JSON. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "BasePath")]
    pub base_path: Prop<Json>,
    /// `CertificateArn`, required: JSON. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "CertificateArn", required)]
    pub certificate_arn: Prop<Json>,
    /// `DomainName`, required: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "DomainName", required)]
    pub domain_name: Prop<String>,
    /// `EndpointAccessMode`: text.
    #[formwork(name = "EndpointAccessMode")]
    pub endpoint_access_mode: Prop<String>,
    /// `EndpointConfiguration`: `DomainEndpointConfiguration`. Variants: `Regional`, `Edge`, `Private`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "EndpointConfiguration")]
    pub endpoint_configuration: Prop<DomainEndpointConfiguration>,
    /// `IpAddressType`: JSON.
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<Json>,
    /// `MutualTlsAuthentication`: `MutualTlsAuthentication`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "MutualTlsAuthentication")]
    pub mutual_tls_authentication: Prop<MutualTlsAuthentication>,
    /// `NormalizeBasePath`: a boolean.
    #[formwork(name = "NormalizeBasePath")]
    pub normalize_base_path: Prop<bool>,
    /// `OwnershipVerificationCertificateArn`: an ARN. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "OwnershipVerificationCertificateArn")]
    pub ownership_verification_certificate_arn: Prop<AnyArn>,
    /// `Policy`: JSON.
    #[formwork(name = "Policy")]
    pub policy: Prop<Json>,
    /// `Route53`: `Route53`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "Route53")]
    pub route53: Prop<Route53>,
    /// `SecurityPolicy`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "SecurityPolicy")]
    pub security_policy: Prop<String>,
}

/// The listed values of some text within `AWS::Serverless::Api`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DomainEndpointConfiguration {
    /// `REGIONAL`
    #[formwork(name = "REGIONAL")]
    Regional,
    /// `EDGE`
    #[formwork(name = "EDGE")]
    Edge,
    /// `PRIVATE`
    #[formwork(name = "PRIVATE")]
    Private,
}

/// An object within `AWS::Serverless::Api`.
#[derive(Property)]
#[non_exhaustive]
pub struct EndpointConfiguration {
    /// `IpAddressType`: JSON.
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<Json>,
    /// `Type`: a list; each text.
    #[formwork(name = "Type")]
    pub r#type: Prop<Vec<String>>,
    /// `VPCEndpointIds`: a list; each `VpcEndpointId`.
    #[formwork(name = "VPCEndpointIds")]
    pub vpc_endpoint_ids: Prop<Vec<accepts::VpcEndpointId>>,
}

/// The listed values of some text within `AWS::Serverless::Api`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FunctionPayloadType {
    /// `TOKEN`
    #[formwork(name = "TOKEN")]
    Token,
}

/// An object within `AWS::Serverless::Api`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaRequestAuthorizer {
    /// `DisableFunctionDefaultPermissions`: a boolean.
    #[formwork(name = "DisableFunctionDefaultPermissions")]
    pub disable_function_default_permissions: Prop<bool>,
    /// `FunctionArn`, required: `FunctionArn`.
    #[formwork(name = "FunctionArn", required)]
    pub function_arn: Prop<accepts::FunctionArn>,
    /// `FunctionInvokeRole`: text.
    #[formwork(name = "FunctionInvokeRole")]
    pub function_invoke_role: Prop<String>,
    /// `FunctionPayloadType`: `LambdaRequestAuthorizerFunctionPayloadType`. Variants: `Request`.
    #[formwork(name = "FunctionPayloadType")]
    pub function_payload_type: Prop<LambdaRequestAuthorizerFunctionPayloadType>,
    /// `Identity`: `LambdaRequestAuthorizerIdentity`.
    #[formwork(name = "Identity")]
    pub identity: Prop<LambdaRequestAuthorizerIdentity>,
}

/// The listed values of some text within `AWS::Serverless::Api`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LambdaRequestAuthorizerFunctionPayloadType {
    /// `REQUEST`
    #[formwork(name = "REQUEST")]
    Request,
}

/// An object within `AWS::Serverless::Api`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaRequestAuthorizerIdentity {
    /// `Context`: a list; each text.
    #[formwork(name = "Context")]
    pub context: Prop<Vec<String>>,
    /// `Headers`: a list; each text.
    #[formwork(name = "Headers")]
    pub headers: Prop<Vec<String>>,
    /// `QueryStrings`: a list; each text.
    #[formwork(name = "QueryStrings")]
    pub query_strings: Prop<Vec<String>>,
    /// `ReauthorizeEvery`: an integer.
    #[formwork(name = "ReauthorizeEvery")]
    pub reauthorize_every: Prop<i64>,
    /// `StageVariables`: a list; each text.
    #[formwork(name = "StageVariables")]
    pub stage_variables: Prop<Vec<String>>,
}

/// An object within `AWS::Serverless::Api`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaTokenAuthorizer {
    /// `DisableFunctionDefaultPermissions`: a boolean.
    #[formwork(name = "DisableFunctionDefaultPermissions")]
    pub disable_function_default_permissions: Prop<bool>,
    /// `FunctionArn`, required: `FunctionArn`.
    #[formwork(name = "FunctionArn", required)]
    pub function_arn: Prop<accepts::FunctionArn>,
    /// `FunctionInvokeRole`: text.
    #[formwork(name = "FunctionInvokeRole")]
    pub function_invoke_role: Prop<String>,
    /// `FunctionPayloadType`: `FunctionPayloadType`. Variants: `Token`.
    #[formwork(name = "FunctionPayloadType")]
    pub function_payload_type: Prop<FunctionPayloadType>,
    /// `Identity`: `LambdaTokenAuthorizerIdentity`.
    #[formwork(name = "Identity")]
    pub identity: Prop<LambdaTokenAuthorizerIdentity>,
}

/// An object within `AWS::Serverless::Api`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaTokenAuthorizerIdentity {
    /// `Header`: text.
    #[formwork(name = "Header")]
    pub header: Prop<String>,
    /// `ReauthorizeEvery`: an integer.
    #[formwork(name = "ReauthorizeEvery")]
    pub reauthorize_every: Prop<i64>,
    /// `ValidationExpression`: text.
    #[formwork(name = "ValidationExpression")]
    pub validation_expression: Prop<String>,
}

/// An object within `AWS::Serverless::Api`.
#[derive(Property)]
#[non_exhaustive]
pub struct MethodSetting {
    /// `CacheDataEncrypted`: a boolean.
    #[formwork(name = "CacheDataEncrypted")]
    pub cache_data_encrypted: Prop<bool>,
    /// `CacheTtlInSeconds`: a number, in seconds.
    #[formwork(name = "CacheTtlInSeconds")]
    pub cache_ttl_in_seconds: Prop<f64>,
    /// `CachingEnabled`: a boolean.
    #[formwork(name = "CachingEnabled")]
    pub caching_enabled: Prop<bool>,
    /// `DataTraceEnabled`: a boolean.
    #[formwork(name = "DataTraceEnabled")]
    pub data_trace_enabled: Prop<bool>,
    /// `HttpMethod`: text.
    #[formwork(name = "HttpMethod")]
    pub http_method: Prop<String>,
    /// `LoggingLevel`: text.
    #[formwork(name = "LoggingLevel")]
    pub logging_level: Prop<String>,
    /// `MetricsEnabled`: a boolean.
    #[formwork(name = "MetricsEnabled")]
    pub metrics_enabled: Prop<bool>,
    /// `ResourcePath`: text.
    #[formwork(name = "ResourcePath")]
    pub resource_path: Prop<String>,
    /// `ThrottlingBurstLimit`: a number.
    #[formwork(name = "ThrottlingBurstLimit")]
    pub throttling_burst_limit: Prop<f64>,
    /// `ThrottlingRateLimit`: a number.
    #[formwork(name = "ThrottlingRateLimit")]
    pub throttling_rate_limit: Prop<f64>,
}

/// An object within `AWS::Serverless::Api` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MutualTlsAuthentication {
    /// `TruststoreUri`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "TruststoreUri")]
    pub truststore_uri: Prop<String>,
    /// `TruststoreVersion`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "TruststoreVersion")]
    pub truststore_version: Prop<String>,
}

/// An object within `AWS::Serverless::Api`.
#[derive(Property)]
#[non_exhaustive]
pub struct Quota {
    /// `Limit`: an integer, at least 0.
    #[formwork(name = "Limit", min = 0)]
    pub limit: Prop<i64>,
    /// `Offset`: an integer, at least 0.
    #[formwork(name = "Offset", min = 0)]
    pub offset: Prop<i64>,
    /// `Period`: text.
    #[formwork(name = "Period")]
    pub period: Prop<String>,
}

/// An object within `AWS::Serverless::Api` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourcePolicy {
    /// `AwsAccountBlacklist`: a list; each text.
    #[formwork(name = "AwsAccountBlacklist")]
    pub aws_account_blacklist: Prop<Vec<String>>,
    /// `AwsAccountWhitelist`: a list; each text.
    #[formwork(name = "AwsAccountWhitelist")]
    pub aws_account_whitelist: Prop<Vec<String>>,
    /// `CustomStatements`: a list; each text.
    #[formwork(name = "CustomStatements")]
    pub custom_statements: Prop<Vec<String>>,
    /// `IntrinsicVpcBlacklist`: a list; each text.
    #[formwork(name = "IntrinsicVpcBlacklist")]
    pub intrinsic_vpc_blacklist: Prop<Vec<String>>,
    /// `IntrinsicVpcWhitelist`: a list; each text.
    #[formwork(name = "IntrinsicVpcWhitelist")]
    pub intrinsic_vpc_whitelist: Prop<Vec<String>>,
    /// `IntrinsicVpceBlacklist`: a list; each text.
    #[formwork(name = "IntrinsicVpceBlacklist")]
    pub intrinsic_vpce_blacklist: Prop<Vec<String>>,
    /// `IntrinsicVpceWhitelist`: a list; each text.
    #[formwork(name = "IntrinsicVpceWhitelist")]
    pub intrinsic_vpce_whitelist: Prop<Vec<String>>,
    /// `IpRangeBlacklist`: a list; each text.
    #[formwork(name = "IpRangeBlacklist")]
    pub ip_range_blacklist: Prop<Vec<String>>,
    /// `IpRangeWhitelist`: a list; each text.
    #[formwork(name = "IpRangeWhitelist")]
    pub ip_range_whitelist: Prop<Vec<String>>,
    /// `SourceVpcBlacklist`: a list; each text.
    #[formwork(name = "SourceVpcBlacklist")]
    pub source_vpc_blacklist: Prop<Vec<String>>,
    /// `SourceVpcWhitelist`: a list; each text.
    #[formwork(name = "SourceVpcWhitelist")]
    pub source_vpc_whitelist: Prop<Vec<String>>,
}

/// An object within `AWS::Serverless::Api`.
#[derive(Property)]
#[non_exhaustive]
pub struct Route53 {
    /// `DistributionDomainName`: text.
    #[formwork(name = "DistributionDomainName")]
    pub distribution_domain_name: Prop<String>,
    /// `EvaluateTargetHealth`: a boolean. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "EvaluateTargetHealth")]
    pub evaluate_target_health: Prop<bool>,
    /// `HostedZoneId`: `HostedZoneId`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "HostedZoneId")]
    pub hosted_zone_id: Prop<accepts::HostedZoneId>,
    /// `HostedZoneName`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "HostedZoneName")]
    pub hosted_zone_name: Prop<String>,
    /// `IpV6`: a boolean. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-api.html)
    #[formwork(name = "IpV6")]
    pub ip_v6: Prop<bool>,
    /// `Region`: text.
    #[formwork(name = "Region")]
    pub region: Prop<String>,
    /// `SeparateRecordSetGroup`: a boolean.
    #[formwork(name = "SeparateRecordSetGroup")]
    pub separate_record_set_group: Prop<bool>,
    /// `SetIdentifier`: text.
    #[formwork(name = "SetIdentifier")]
    pub set_identifier: Prop<String>,
    /// `VpcEndpointDomainName`: text.
    #[formwork(name = "VpcEndpointDomainName")]
    pub vpc_endpoint_domain_name: Prop<String>,
    /// `VpcEndpointHostedZoneId`: `HostedZoneId`.
    #[formwork(name = "VpcEndpointHostedZoneId")]
    pub vpc_endpoint_hosted_zone_id: Prop<accepts::HostedZoneId>,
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

/// An object within `AWS::Serverless::Api`.
#[derive(Property)]
#[non_exhaustive]
pub struct Throttle {
    /// `BurstLimit`: an integer, at least 0.
    #[formwork(name = "BurstLimit", min = 0)]
    pub burst_limit: Prop<i64>,
    /// `RateLimit`: a number, at least 0.
    #[formwork(name = "RateLimit", min = 0)]
    pub rate_limit: Prop<f64>,
}

/// An object within `AWS::Serverless::Api`.
#[derive(Property)]
#[non_exhaustive]
pub struct UsagePlan {
    /// `CreateUsagePlan`, required: `CreateUsagePlan`. Variants: `PerApi`, `Shared`, `None`.
    #[formwork(name = "CreateUsagePlan", required)]
    pub create_usage_plan: Prop<CreateUsagePlan>,
    /// `Description`: text.
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Quota`: `Quota`.
    #[formwork(name = "Quota")]
    pub quota: Prop<Quota>,
    /// `Tags`: a list; each `Tag`.
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `Throttle`: `Throttle`.
    #[formwork(name = "Throttle")]
    pub throttle: Prop<Throttle>,
    /// `UsagePlanName`: text.
    #[formwork(name = "UsagePlanName")]
    pub usage_plan_name: Prop<String>,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum UserPoolArn {
    /// `Text`: text.
    Text(Token<String>),
    /// `List`: a list; each text.
    List(Token<Vec<String>>),
}
