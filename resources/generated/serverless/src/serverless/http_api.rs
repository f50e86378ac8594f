// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Serverless::HttpApi` and its property types.

use crate::accepts;
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource, Scalar, Token};

pub use super::api::DefinitionUri;
pub use super::api::DefinitionUriBuilder;
pub use super::api::MutualTlsAuthentication;

/// `AWS::Serverless::HttpApi`.
///
/// `Ref` gives its `ApiId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Serverless::HttpApi")]
#[formwork(attributes(
    api_endpoint: String = "ApiEndpoint",
    api_id: String = "ApiId",
    execute_api_arn: String = "ExecuteApiArn",
))]
#[formwork(tags = "Tags", identifier("ApiId"))]
#[non_exhaustive]
pub struct HttpApi {
    /// `AccessLogSettings`: `AccessLogSettings`.
    #[formwork(name = "AccessLogSettings")]
    pub access_log_settings: Prop<AccessLogSettings>,
    /// `Auth`: `Auth`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "Auth")]
    pub auth: Prop<Auth>,
    /// `CorsConfiguration`: JSON. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "CorsConfiguration")]
    pub cors_configuration: Prop<Json>,
    /// `DefaultRouteSettings`: JSON. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "DefaultRouteSettings")]
    pub default_route_settings: Prop<Json>,
    /// `DefinitionBody`: JSON. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "DefinitionBody")]
    pub definition_body: Prop<Json>,
    /// `DefinitionUri`: `HttpApiDefinitionUri`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "DefinitionUri")]
    pub definition_uri: Prop<HttpApiDefinitionUri>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `DisableExecuteApiEndpoint`: JSON. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "DisableExecuteApiEndpoint")]
    pub disable_execute_api_endpoint: Prop<Json>,
    /// `Domain`: `Domain`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "Domain")]
    pub domain: Prop<Domain>,
    /// `FailOnWarnings`: a boolean. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "FailOnWarnings")]
    pub fail_on_warnings: Prop<bool>,
    /// `Name`: JSON.
    #[formwork(name = "Name")]
    pub name: Prop<Json>,
    /// `PropagateTags`: a boolean.
    #[formwork(name = "PropagateTags")]
    pub propagate_tags: Prop<bool>,
    /// `RouteSettings`: JSON. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "RouteSettings")]
    pub route_settings: Prop<Json>,
    /// `StageName`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "StageName")]
    pub stage_name: Prop<String>,
    /// `StageVariables`: JSON. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "StageVariables")]
    pub stage_variables: Prop<Json>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::Serverless::HttpApi` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessLogSettings {
    /// `DestinationArn`: an ARN.
    #[formwork(name = "DestinationArn")]
    pub destination_arn: Prop<AnyArn>,
    /// `Format`: text.
    #[formwork(name = "Format")]
    pub format: Prop<String>,
}

/// An object within `AWS::Serverless::HttpApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct Auth {
    /// `Authorizers`: a map; each `Authorizer`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "Authorizers")]
    pub authorizers: Prop<Map<Authorizer>>,
    /// `DefaultAuthorizer`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "DefaultAuthorizer")]
    pub default_authorizer: Prop<String>,
    /// `EnableIamAuthorizer`: a boolean.
    #[formwork(name = "EnableIamAuthorizer")]
    pub enable_iam_authorizer: Prop<bool>,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum Authorizer {
    /// `Oauth2Authorizer`: `Oauth2Authorizer`.
    Oauth2Authorizer(Token<Oauth2Authorizer>),
    /// `LambdaAuthorizer`: `LambdaAuthorizer`.
    LambdaAuthorizer(Token<LambdaAuthorizer>),
}

/// An object within `AWS::Serverless::HttpApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct Domain {
    /// `BasePath`: a list; each text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "BasePath")]
    pub base_path: Prop<Vec<String>>,
    /// `CertificateArn`, required: JSON. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "CertificateArn", required)]
    pub certificate_arn: Prop<Json>,
    /// `DomainName`, required: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "DomainName", required)]
    pub domain_name: Prop<String>,
    /// `EndpointConfiguration`: `EndpointConfiguration`. Variants: `Regional`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "EndpointConfiguration")]
    pub endpoint_configuration: Prop<EndpointConfiguration>,
    /// `MutualTlsAuthentication`: `MutualTlsAuthentication`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "MutualTlsAuthentication")]
    pub mutual_tls_authentication: Prop<MutualTlsAuthentication>,
    /// `OwnershipVerificationCertificateArn`: an ARN.
    #[formwork(name = "OwnershipVerificationCertificateArn")]
    pub ownership_verification_certificate_arn: Prop<AnyArn>,
    /// `Route53`: `Route53`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "Route53")]
    pub route53: Prop<Route53>,
    /// `SecurityPolicy`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "SecurityPolicy")]
    pub security_policy: Prop<String>,
}

/// The listed values of some text within `AWS::Serverless::HttpApi` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum EndpointConfiguration {
    /// `REGIONAL`
    #[formwork(name = "REGIONAL")]
    Regional,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum HttpApiDefinitionUri {
    /// `Text`: text.
    Text(Token<String>),
    /// `DefinitionUri`: `DefinitionUri`.
    DefinitionUri(Token<DefinitionUri>),
}

/// An object within `AWS::Serverless::HttpApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaAuthorizer {
    /// `AuthorizerPayloadFormatVersion`, required: text, a number or a boolean.
    #[formwork(name = "AuthorizerPayloadFormatVersion", required)]
    pub authorizer_payload_format_version: Prop<Scalar>,
    /// `EnableFunctionDefaultPermissions`: a boolean.
    #[formwork(name = "EnableFunctionDefaultPermissions")]
    pub enable_function_default_permissions: Prop<bool>,
    /// `EnableSimpleResponses`: a boolean.
    #[formwork(name = "EnableSimpleResponses")]
    pub enable_simple_responses: Prop<bool>,
    /// `FunctionArn`, required: `FunctionArn`.
    #[formwork(name = "FunctionArn", required)]
    pub function_arn: Prop<accepts::FunctionArn>,
    /// `FunctionInvokeRole`: text.
    #[formwork(name = "FunctionInvokeRole")]
    pub function_invoke_role: Prop<String>,
    /// `Identity`: `LambdaAuthorizerIdentity`.
    #[formwork(name = "Identity")]
    pub identity: Prop<LambdaAuthorizerIdentity>,
}

/// An object within `AWS::Serverless::HttpApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaAuthorizerIdentity {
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

/// An object within `AWS::Serverless::HttpApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct Oauth2Authorizer {
    /// `AuthorizationScopes`: a list; each text.
    #[formwork(name = "AuthorizationScopes")]
    pub authorization_scopes: Prop<Vec<String>>,
    /// `IdentitySource`: text.
    #[formwork(name = "IdentitySource")]
    pub identity_source: Prop<String>,
    /// `JwtConfiguration`: JSON.
    #[formwork(name = "JwtConfiguration")]
    pub jwt_configuration: Prop<Json>,
}

/// An object within `AWS::Serverless::HttpApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct Route53 {
    /// `DistributionDomainName`: JSON.
    #[formwork(name = "DistributionDomainName")]
    pub distribution_domain_name: Prop<Json>,
    /// `EvaluateTargetHealth`: JSON. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "EvaluateTargetHealth")]
    pub evaluate_target_health: Prop<Json>,
    /// `HostedZoneId`: JSON. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "HostedZoneId")]
    pub hosted_zone_id: Prop<Json>,
    /// `HostedZoneName`: JSON. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "HostedZoneName")]
    pub hosted_zone_name: Prop<Json>,
    /// `IpV6`: a boolean. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-httpapi.html)
    #[formwork(name = "IpV6")]
    pub ip_v6: Prop<bool>,
    /// `Region`: JSON.
    #[formwork(name = "Region")]
    pub region: Prop<Json>,
    /// `SetIdentifier`: JSON.
    #[formwork(name = "SetIdentifier")]
    pub set_identifier: Prop<Json>,
}
