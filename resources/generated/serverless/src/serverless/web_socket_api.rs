// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Serverless::WebSocketApi` and its property types.

use crate::accepts;
use formwork::{AnyArn, Json, Map, Prop, Property, Resource};

pub use super::http_api::AccessLogSettings;
pub use super::http_api::EndpointConfiguration;
pub use super::api::MutualTlsAuthentication;

/// `AWS::Serverless::WebSocketApi`.
///
/// Reference:
/// <https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-websocketapi.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Serverless::WebSocketApi")]
#[formwork(tags = "Tags")]
#[non_exhaustive]
pub struct WebSocketApi {
    /// `AccessLogSettings`: `AccessLogSettings`.
    #[formwork(name = "AccessLogSettings")]
    pub access_log_settings: Prop<AccessLogSettings>,
    /// `ApiKeySelectionExpression`: text.
    #[formwork(name = "ApiKeySelectionExpression")]
    pub api_key_selection_expression: Prop<String>,
    /// `Auth`: `AuthConfig`.
    #[formwork(name = "Auth")]
    pub auth: Prop<AuthConfig>,
    /// `DefaultRouteSettings`: `DefaultRouteSettings`.
    #[formwork(name = "DefaultRouteSettings")]
    pub default_route_settings: Prop<DefaultRouteSettings>,
    /// `Description`: text.
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `DisableExecuteApiEndpoint`: a boolean.
    #[formwork(name = "DisableExecuteApiEndpoint")]
    pub disable_execute_api_endpoint: Prop<bool>,
    /// `DisableSchemaValidation`: a boolean.
    #[formwork(name = "DisableSchemaValidation")]
    pub disable_schema_validation: Prop<bool>,
    /// `Domain`: `Domain`.
    #[formwork(name = "Domain")]
    pub domain: Prop<Domain>,
    /// `IpAddressType`: text.
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<String>,
    /// `Name`: text.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `PropagateTags`: a boolean.
    #[formwork(name = "PropagateTags")]
    pub propagate_tags: Prop<bool>,
    /// `RouteSelectionExpression`, required: text.
    #[formwork(name = "RouteSelectionExpression", required)]
    pub route_selection_expression: Prop<String>,
    /// `RouteSettings`: JSON.
    #[formwork(name = "RouteSettings")]
    pub route_settings: Prop<Json>,
    /// `Routes`, required: a map; each `WebSocketApiRoute`.
    #[formwork(name = "Routes", required)]
    pub routes: Prop<Map<WebSocketApiRoute>>,
    /// `StageName`: text.
    #[formwork(name = "StageName")]
    pub stage_name: Prop<String>,
    /// `StageVariables`: JSON.
    #[formwork(name = "StageVariables")]
    pub stage_variables: Prop<Json>,
    /// `Tags`: a map; each text.
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::Serverless::WebSocketApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthConfig {
    /// `AuthArn`: an ARN.
    #[formwork(name = "AuthArn")]
    pub auth_arn: Prop<AnyArn>,
    /// `AuthType`, required: JSON.
    #[formwork(name = "AuthType", required)]
    pub auth_type: Prop<Json>,
    /// `IdentitySource`: a list; each text.
    #[formwork(name = "IdentitySource")]
    pub identity_source: Prop<Vec<String>>,
    /// `InvokeRole`: text.
    #[formwork(name = "InvokeRole")]
    pub invoke_role: Prop<String>,
    /// `Name`: text.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
}

/// An object within `AWS::Serverless::WebSocketApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultRouteSettings {
    /// `DataTraceEnabled`: a boolean.
    #[formwork(name = "DataTraceEnabled")]
    pub data_trace_enabled: Prop<bool>,
    /// `DetailedMetricsEnabled`: a boolean.
    #[formwork(name = "DetailedMetricsEnabled")]
    pub detailed_metrics_enabled: Prop<bool>,
    /// `LoggingLevel`: text.
    #[formwork(name = "LoggingLevel")]
    pub logging_level: Prop<String>,
    /// `ThrottlingBurstLimit`: an integer.
    #[formwork(name = "ThrottlingBurstLimit")]
    pub throttling_burst_limit: Prop<i64>,
    /// `ThrottlingRateLimit`: a number.
    #[formwork(name = "ThrottlingRateLimit")]
    pub throttling_rate_limit: Prop<f64>,
}

/// An object within `AWS::Serverless::WebSocketApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct Domain {
    /// `BasePath`: a list; each text.
    #[formwork(name = "BasePath")]
    pub base_path: Prop<Vec<String>>,
    /// `CertificateArn`, required: JSON.
    #[formwork(name = "CertificateArn", required)]
    pub certificate_arn: Prop<Json>,
    /// `DomainName`, required: text.
    #[formwork(name = "DomainName", required)]
    pub domain_name: Prop<String>,
    /// `EndpointConfiguration`: `EndpointConfiguration`. Variants: `Regional`.
    #[formwork(name = "EndpointConfiguration")]
    pub endpoint_configuration: Prop<EndpointConfiguration>,
    /// `MutualTlsAuthentication`: `MutualTlsAuthentication`.
    #[formwork(name = "MutualTlsAuthentication")]
    pub mutual_tls_authentication: Prop<MutualTlsAuthentication>,
    /// `OwnershipVerificationCertificateArn`: an ARN.
    #[formwork(name = "OwnershipVerificationCertificateArn")]
    pub ownership_verification_certificate_arn: Prop<AnyArn>,
    /// `Route53`: `Route53`.
    #[formwork(name = "Route53")]
    pub route53: Prop<Route53>,
    /// `SecurityPolicy`: text.
    #[formwork(name = "SecurityPolicy")]
    pub security_policy: Prop<String>,
}

/// An object within `AWS::Serverless::WebSocketApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct Route53 {
    /// `EvaluateTargetHealth`: JSON.
    #[formwork(name = "EvaluateTargetHealth")]
    pub evaluate_target_health: Prop<Json>,
    /// `HostedZoneId`: JSON.
    #[formwork(name = "HostedZoneId")]
    pub hosted_zone_id: Prop<Json>,
    /// `HostedZoneName`: JSON.
    #[formwork(name = "HostedZoneName")]
    pub hosted_zone_name: Prop<Json>,
    /// `IpV6`: a boolean.
    #[formwork(name = "IpV6")]
    pub ip_v6: Prop<bool>,
    /// `Region`: JSON.
    #[formwork(name = "Region")]
    pub region: Prop<Json>,
    /// `SetIdentifier`: JSON.
    #[formwork(name = "SetIdentifier")]
    pub set_identifier: Prop<Json>,
}

/// An object within `AWS::Serverless::WebSocketApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct WebSocketApiRoute {
    /// `ApiKeyRequired`: a boolean.
    #[formwork(name = "ApiKeyRequired")]
    pub api_key_required: Prop<bool>,
    /// `FunctionArn`, required: `FunctionArn`.
    #[formwork(name = "FunctionArn", required)]
    pub function_arn: Prop<accepts::FunctionArn>,
    /// `IntegrationTimeout`: an integer.
    #[formwork(name = "IntegrationTimeout")]
    pub integration_timeout: Prop<i64>,
    /// `ModelSelectionExpression`: text.
    #[formwork(name = "ModelSelectionExpression")]
    pub model_selection_expression: Prop<String>,
    /// `OperationName`: text.
    #[formwork(name = "OperationName")]
    pub operation_name: Prop<String>,
    /// `RequestModels`: JSON.
    #[formwork(name = "RequestModels")]
    pub request_models: Prop<Json>,
    /// `RequestParameters`: JSON.
    #[formwork(name = "RequestParameters")]
    pub request_parameters: Prop<Json>,
    /// `RouteResponseSelectionExpression`: text.
    #[formwork(name = "RouteResponseSelectionExpression")]
    pub route_response_selection_expression: Prop<String>,
}
