// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DevOpsAgent::Service` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource, Token};

pub use super::agent_space::Tag;
pub use super::agent_space::TagBuilder;

/// `AWS::DevOpsAgent::Service`.
///
/// `Ref` gives its `ServiceId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-service.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DevOpsAgent::Service", reference = kinds::DevOpsAgentServiceId)]
#[formwork(attributes(
    accessible_resources: Json = "AccessibleResources",
    additional_service_details: Json = "AdditionalServiceDetails",
    arn: kinds::OtherArn = "Arn",
    service_id: kinds::DevOpsAgentServiceId = "ServiceId",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::DevOpsAgentServiceId = Ref,
    accepts::DevOpsAgentServiceId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ServiceId"),
    create_only(
        "ExchangeUrlPrivateConnectionName", "KmsKeyArn", "PrivateConnectionName",
        "ServiceDetails/AzureIdentity", "ServiceDetails/Dynatrace", "ServiceDetails/GitHub",
        "ServiceDetails/MCPServerSplunk", "ServiceDetails/PagerDuty", "ServiceDetails/ServiceNow",
        "ServiceType", "TargetUrlPrivateConnectionName",
    ),
    write_only(
        "ExchangeUrlPrivateConnectionName", "ServiceDetails", "TargetUrlPrivateConnectionName",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("aidevops:GetService", "aidevops:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Service {
    /// `ExchangeUrlPrivateConnectionName`: text, 3 to 30 characters, matching `^[a-z0-9]([a-z0-9-]*[a-z0-9])?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-service.html#cfn-devopsagent-service-exchangeurlprivateconnectionname)
    #[formwork(
        name = "ExchangeUrlPrivateConnectionName", min_length = 3, max_length = 30,
        pattern = "^[a-z0-9]([a-z0-9-]*[a-z0-9])?$",
    )]
    pub exchange_url_private_connection_name: Prop<String>,
    /// `KmsKeyArn`: `KeyArn`, 1 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-service.html#cfn-devopsagent-service-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", min_length = 1, max_length = 2048,
        pattern = "^arn:aws[a-zA-Z-]*:kms:[a-z0-9-]+:[0-9]{12}:key/[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `Name`: text, 1 to 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-service.html#cfn-devopsagent-service-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255, pattern = r"^[\p{L}\p{N} _-]+$")]
    pub name: Prop<String>,
    /// `PrivateConnectionName`: `DevOpsAgentPrivateConnectionName`, 3 to 30 characters, matching `^[a-z0-9]([a-z0-9-]*[a-z0-9])?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-service.html#cfn-devopsagent-service-privateconnectionname)
    #[formwork(
        name = "PrivateConnectionName", min_length = 3, max_length = 30,
        pattern = "^[a-z0-9]([a-z0-9-]*[a-z0-9])?$",
    )]
    pub private_connection_name: Prop<accepts::DevOpsAgentPrivateConnectionName>,
    /// `ServiceDetails`: `ServiceDetails`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-service.html#cfn-devopsagent-service-servicedetails)
    #[formwork(name = "ServiceDetails")]
    pub service_details: Prop<ServiceDetails>,
    /// `ServiceType`, required: `ServiceType`. Variants: `Dynatrace`, `Mcpserver`, `Mcpserversplunk`, `Mcpservernewrelic`, `Gitlab`, `Github`, `Servicenow`, `Pagerduty`, `Azureidentity`, `Mcpserversigv4`, `Mcpservergrafana`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-service.html#cfn-devopsagent-service-servicetype)
    #[formwork(name = "ServiceType", required)]
    pub service_type: Prop<ServiceType>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-service.html#cfn-devopsagent-service-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetUrlPrivateConnectionName`: text, 3 to 30 characters, matching `^[a-z0-9]([a-z0-9-]*[a-z0-9])?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-service.html#cfn-devopsagent-service-targeturlprivateconnectionname)
    #[formwork(
        name = "TargetUrlPrivateConnectionName", min_length = 3, max_length = 30,
        pattern = "^[a-z0-9]([a-z0-9-]*[a-z0-9])?$",
    )]
    pub target_url_private_connection_name: Prop<String>,
}

/// An object within `AWS::DevOpsAgent::Service`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApiKeyDetails {
    /// `ApiKeyHeader`, required: text, matching `^[a-zA-Z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-apikeydetails.html#cfn-devopsagent-service-apikeydetails-apikeyheader)
    #[formwork(name = "ApiKeyHeader", required, pattern = "^[a-zA-Z0-9-]+$")]
    pub api_key_header: Prop<String>,
    /// `ApiKeyName`, required: text, matching `^[a-zA-Z0-9_\s-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-apikeydetails.html#cfn-devopsagent-service-apikeydetails-apikeyname)
    #[formwork(name = "ApiKeyName", required, pattern = r"^[a-zA-Z0-9_\s-]+$")]
    pub api_key_name: Prop<String>,
    /// `ApiKeyValue`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-apikeydetails.html#cfn-devopsagent-service-apikeydetails-apikeyvalue)
    #[formwork(name = "ApiKeyValue", required, pattern = r"^[!-~]([ \t]*[!-~])*$")]
    pub api_key_value: Prop<String>,
}

/// The listed values of some text within `AWS::DevOpsAgent::Service`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AppVariant {
    /// `READ_ONLY`
    #[formwork(name = "READ_ONLY")]
    ReadOnly,
    /// `READ_WRITE`
    #[formwork(name = "READ_WRITE")]
    ReadWrite,
    /// `CUSTOM_APP`
    #[formwork(name = "CUSTOM_APP")]
    CustomApp,
}

/// An object within `AWS::DevOpsAgent::Service`.
#[derive(Property)]
#[non_exhaustive]
pub struct AzureIdentityServiceDetails {
    /// `ClientId`, required: text, matching `^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-azureidentityservicedetails.html#cfn-devopsagent-service-azureidentityservicedetails-clientid)
    #[formwork(
        name = "ClientId", required,
        pattern = "^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$",
    )]
    pub client_id: Prop<String>,
    /// `TenantId`, required: text, matching `^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-azureidentityservicedetails.html#cfn-devopsagent-service-azureidentityservicedetails-tenantid)
    #[formwork(
        name = "TenantId", required,
        pattern = "^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$",
    )]
    pub tenant_id: Prop<String>,
    /// `WebIdentityRoleArn`, required: `RoleArn`, matching `^arn:aws[a-zA-Z-]*:iam::[0-9]{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-azureidentityservicedetails.html#cfn-devopsagent-service-azureidentityservicedetails-webidentityrolearn)
    #[formwork(
        name = "WebIdentityRoleArn", required,
        pattern = "^arn:aws[a-zA-Z-]*:iam::[0-9]{12}:role/.+$",
    )]
    pub web_identity_role_arn: Prop<accepts::RoleArn>,
    /// `WebIdentityTokenAudiences`, required: a list, at least 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-azureidentityservicedetails.html#cfn-devopsagent-service-azureidentityservicedetails-webidentitytokenaudiences)
    #[formwork(name = "WebIdentityTokenAudiences", required, min_items = 1)]
    pub web_identity_token_audiences: Prop<Vec<String>>,
}

/// An object within `AWS::DevOpsAgent::Service`.
#[derive(Property)]
#[non_exhaustive]
pub struct BearerTokenDetails {
    /// `AuthorizationHeader`: text, matching `^[a-zA-Z0-9-]+$`. Default: `Authorization`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-bearertokendetails.html#cfn-devopsagent-service-bearertokendetails-authorizationheader)
    #[formwork(name = "AuthorizationHeader", pattern = "^[a-zA-Z0-9-]+$")]
    pub authorization_header: Prop<String>,
    /// `TokenName`, required: text, matching `^[a-zA-Z0-9_\s-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-bearertokendetails.html#cfn-devopsagent-service-bearertokendetails-tokenname)
    #[formwork(name = "TokenName", required, pattern = r"^[a-zA-Z0-9_\s-]+$")]
    pub token_name: Prop<String>,
    /// `TokenValue`, required: text, matching `^[\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-bearertokendetails.html#cfn-devopsagent-service-bearertokendetails-tokenvalue)
    #[formwork(name = "TokenValue", required, pattern = r"^[\S]+$")]
    pub token_value: Prop<String>,
}

/// An object within `AWS::DevOpsAgent::Service`.
#[derive(Property)]
#[non_exhaustive]
pub struct DynatraceAuthorizationConfig {
    /// `OAuthClientCredentials`: `OauthClientDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-dynatraceauthorizationconfig.html#cfn-devopsagent-service-dynatraceauthorizationconfig-oauthclientcredentials)
    #[formwork(name = "OAuthClientCredentials")]
    pub oauth_client_credentials: Prop<OauthClientDetails>,
}

/// An object within `AWS::DevOpsAgent::Service`.
#[derive(Property)]
#[non_exhaustive]
pub struct DynatraceServiceDetails {
    /// `AccountUrn`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-dynatraceservicedetails.html#cfn-devopsagent-service-dynatraceservicedetails-accounturn)
    #[formwork(name = "AccountUrn", required)]
    pub account_urn: Prop<String>,
    /// `AuthorizationConfig`: `DynatraceAuthorizationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-dynatraceservicedetails.html#cfn-devopsagent-service-dynatraceservicedetails-authorizationconfig)
    #[formwork(name = "AuthorizationConfig")]
    pub authorization_config: Prop<DynatraceAuthorizationConfig>,
}

/// An object within `AWS::DevOpsAgent::Service`.
#[derive(Property)]
#[non_exhaustive]
pub struct GitHubAppVerificationDetails {
    /// `AppVariant`, required: `AppVariant`. Variants: `ReadOnly`, `ReadWrite`, `CustomApp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-githubappverificationdetails.html#cfn-devopsagent-service-githubappverificationdetails-appvariant)
    #[formwork(name = "AppVariant", required)]
    pub app_variant: Prop<AppVariant>,
    /// `OrganizationName`: text, 1 to 39 characters, matching `^[a-zA-Z0-9](?:-?[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-githubappverificationdetails.html#cfn-devopsagent-service-githubappverificationdetails-organizationname)
    #[formwork(
        name = "OrganizationName", min_length = 1, max_length = 39,
        pattern = "^[a-zA-Z0-9](?:-?[a-zA-Z0-9])*$",
    )]
    pub organization_name: Prop<String>,
    /// `TargetUrl`: text, 1 to 2048 characters, matching `^https://[a-zA-Z0-9]([a-zA-Z0-9.-]*[a-zA-Z0-9])?(?::[0-9]{1,5})?/?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-githubappverificationdetails.html#cfn-devopsagent-service-githubappverificationdetails-targeturl)
    #[formwork(
        name = "TargetUrl", min_length = 1, max_length = 2048,
        pattern = "^https://[a-zA-Z0-9]([a-zA-Z0-9.-]*[a-zA-Z0-9])?(?::[0-9]{1,5})?/?$",
    )]
    pub target_url: Prop<String>,
    /// `TokenValue`, required: text, 1 to 512 characters, matching `^[A-Za-z0-9_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-githubappverificationdetails.html#cfn-devopsagent-service-githubappverificationdetails-tokenvalue)
    #[formwork(
        name = "TokenValue", required, min_length = 1, max_length = 512,
        pattern = "^[A-Za-z0-9_]+$",
    )]
    pub token_value: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum GitHubDetails {
    /// `AppVerification`: `GitHubAppVerificationDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-githubdetails.html#cfn-devopsagent-service-githubdetails-appverification)
    #[formwork(name = "AppVerification")]
    AppVerification(Token<GitHubAppVerificationDetails>),
    /// `DirectAccess`: `GitHubPatDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-githubdetails.html#cfn-devopsagent-service-githubdetails-directaccess)
    #[formwork(name = "DirectAccess")]
    DirectAccess(Token<GitHubPatDetails>),
}

/// An object within `AWS::DevOpsAgent::Service`.
#[derive(Property)]
#[non_exhaustive]
pub struct GitHubPatDetails {
    /// `OrganizationName`: text, 1 to 39 characters, matching `^[a-zA-Z0-9](?:-?[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-githubpatdetails.html#cfn-devopsagent-service-githubpatdetails-organizationname)
    #[formwork(
        name = "OrganizationName", min_length = 1, max_length = 39,
        pattern = "^[a-zA-Z0-9](?:-?[a-zA-Z0-9])*$",
    )]
    pub organization_name: Prop<String>,
    /// `TargetUrl`: text, 1 to 2048 characters, matching `^https://[a-zA-Z0-9]([a-zA-Z0-9.-]*[a-zA-Z0-9])?(?::[0-9]{1,5})?/?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-githubpatdetails.html#cfn-devopsagent-service-githubpatdetails-targeturl)
    #[formwork(
        name = "TargetUrl", min_length = 1, max_length = 2048,
        pattern = "^https://[a-zA-Z0-9]([a-zA-Z0-9.-]*[a-zA-Z0-9])?(?::[0-9]{1,5})?/?$",
    )]
    pub target_url: Prop<String>,
    /// `TokenValue`, required: text, 1 to 512 characters, matching `^[A-Za-z0-9_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-githubpatdetails.html#cfn-devopsagent-service-githubpatdetails-tokenvalue)
    #[formwork(
        name = "TokenValue", required, min_length = 1, max_length = 512,
        pattern = "^[A-Za-z0-9_]+$",
    )]
    pub token_value: Prop<String>,
}

/// An object within `AWS::DevOpsAgent::Service`.
#[derive(Property)]
#[non_exhaustive]
pub struct GitLabDetails {
    /// `GroupId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-gitlabdetails.html#cfn-devopsagent-service-gitlabdetails-groupid)
    #[formwork(name = "GroupId")]
    pub group_id: Prop<String>,
    /// `TargetUrl`, required: text, matching `^https://[a-zA-Z0-9]([a-zA-Z0-9.-]*[a-zA-Z0-9])?(?::[0-9]{1,5})?/?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-gitlabdetails.html#cfn-devopsagent-service-gitlabdetails-targeturl)
    #[formwork(
        name = "TargetUrl", required,
        pattern = "^https://[a-zA-Z0-9]([a-zA-Z0-9.-]*[a-zA-Z0-9])?(?::[0-9]{1,5})?/?$",
    )]
    pub target_url: Prop<String>,
    /// `TokenType`, required: `TokenType`. Variants: `Personal`, `Group`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-gitlabdetails.html#cfn-devopsagent-service-gitlabdetails-tokentype)
    #[formwork(name = "TokenType", required)]
    pub token_type: Prop<TokenType>,
    /// `TokenValue`, required: text, matching `^[a-zA-Z0-9._-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-gitlabdetails.html#cfn-devopsagent-service-gitlabdetails-tokenvalue)
    #[formwork(name = "TokenValue", required, pattern = "^[a-zA-Z0-9._-]+$")]
    pub token_value: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum McpServerAuthorizationConfig {
    /// `OAuthClientCredentials`: `McpServerOauthClientCredentialsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserverauthorizationconfig.html#cfn-devopsagent-service-mcpserverauthorizationconfig-oauthclientcredentials)
    #[formwork(name = "OAuthClientCredentials")]
    OauthClientCredentials(Token<McpServerOauthClientCredentialsConfig>),
    /// `ApiKey`: `ApiKeyDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserverauthorizationconfig.html#cfn-devopsagent-service-mcpserverauthorizationconfig-apikey)
    #[formwork(name = "ApiKey")]
    ApiKey(Token<ApiKeyDetails>),
    /// `BearerToken`: `BearerTokenDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserverauthorizationconfig.html#cfn-devopsagent-service-mcpserverauthorizationconfig-bearertoken)
    #[formwork(name = "BearerToken")]
    BearerToken(Token<BearerTokenDetails>),
}

/// An object within `AWS::DevOpsAgent::Service`.
#[derive(Property)]
#[non_exhaustive]
pub struct McpServerDetails {
    /// `AuthorizationConfig`, required: `McpServerAuthorizationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserverdetails.html#cfn-devopsagent-service-mcpserverdetails-authorizationconfig)
    #[formwork(name = "AuthorizationConfig", required)]
    pub authorization_config: Prop<McpServerAuthorizationConfig>,
    /// `Description`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserverdetails.html#cfn-devopsagent-service-mcpserverdetails-description)
    #[formwork(name = "Description", max_length = 500)]
    pub description: Prop<String>,
    /// `Endpoint`, required: text, matching `^https://[a-zA-Z0-9.-]+(?::[0-9]+)?(?:/.*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserverdetails.html#cfn-devopsagent-service-mcpserverdetails-endpoint)
    #[formwork(name = "Endpoint", required, pattern = "^https://[a-zA-Z0-9.-]+(?::[0-9]+)?(?:/.*)?$")]
    pub endpoint: Prop<String>,
    /// `Name`, required: text, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserverdetails.html#cfn-devopsagent-service-mcpserverdetails-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z0-9_-]+$")]
    pub name: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum McpServerGrafanaAuthorizationConfig {
    /// `BearerToken`: `BearerTokenDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpservergrafanaauthorizationconfig.html#cfn-devopsagent-service-mcpservergrafanaauthorizationconfig-bearertoken)
    #[formwork(name = "BearerToken")]
    BearerToken(Token<BearerTokenDetails>),
}

/// An object within `AWS::DevOpsAgent::Service`.
#[derive(Property)]
#[non_exhaustive]
pub struct McpServerGrafanaDetails {
    /// `AuthorizationConfig`, required: `McpServerGrafanaAuthorizationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpservergrafanadetails.html#cfn-devopsagent-service-mcpservergrafanadetails-authorizationconfig)
    #[formwork(name = "AuthorizationConfig", required)]
    pub authorization_config: Prop<McpServerGrafanaAuthorizationConfig>,
    /// `Description`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpservergrafanadetails.html#cfn-devopsagent-service-mcpservergrafanadetails-description)
    #[formwork(name = "Description", max_length = 500)]
    pub description: Prop<String>,
    /// `Endpoint`, required: text, matching `^https://[a-zA-Z0-9.-]+(?::[0-9]+)?(?:/.*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpservergrafanadetails.html#cfn-devopsagent-service-mcpservergrafanadetails-endpoint)
    #[formwork(name = "Endpoint", required, pattern = "^https://[a-zA-Z0-9.-]+(?::[0-9]+)?(?:/.*)?$")]
    pub endpoint: Prop<String>,
    /// `Name`, required: text, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpservergrafanadetails.html#cfn-devopsagent-service-mcpservergrafanadetails-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z0-9_-]+$")]
    pub name: Prop<String>,
}

/// An object within `AWS::DevOpsAgent::Service`.
#[derive(Property)]
#[non_exhaustive]
pub struct McpServerOauthClientCredentialsConfig {
    /// `ClientId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserveroauthclientcredentialsconfig.html#cfn-devopsagent-service-mcpserveroauthclientcredentialsconfig-clientid)
    #[formwork(name = "ClientId", required)]
    pub client_id: Prop<String>,
    /// `ClientName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserveroauthclientcredentialsconfig.html#cfn-devopsagent-service-mcpserveroauthclientcredentialsconfig-clientname)
    #[formwork(name = "ClientName")]
    pub client_name: Prop<String>,
    /// `ClientSecret`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserveroauthclientcredentialsconfig.html#cfn-devopsagent-service-mcpserveroauthclientcredentialsconfig-clientsecret)
    #[formwork(name = "ClientSecret", required)]
    pub client_secret: Prop<String>,
    /// `ExchangeParameters`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserveroauthclientcredentialsconfig.html#cfn-devopsagent-service-mcpserveroauthclientcredentialsconfig-exchangeparameters)
    #[formwork(name = "ExchangeParameters")]
    pub exchange_parameters: Prop<Json>,
    /// `ExchangeUrl`, required: text, matching `^https://[a-zA-Z0-9.-]+(?::[0-9]+)?(?:/.*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserveroauthclientcredentialsconfig.html#cfn-devopsagent-service-mcpserveroauthclientcredentialsconfig-exchangeurl)
    #[formwork(name = "ExchangeUrl", required, pattern = "^https://[a-zA-Z0-9.-]+(?::[0-9]+)?(?:/.*)?$")]
    pub exchange_url: Prop<String>,
    /// `Scopes`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserveroauthclientcredentialsconfig.html#cfn-devopsagent-service-mcpserveroauthclientcredentialsconfig-scopes)
    #[formwork(name = "Scopes")]
    pub scopes: Prop<Vec<String>>,
}

/// An object within `AWS::DevOpsAgent::Service`.
#[derive(Property)]
#[non_exhaustive]
pub struct McpServerSigV4AuthorizationConfig {
    /// `CustomHeaders`: a map, at most 10 items, keys matching `^[a-zA-Z0-9-_]+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserversigv4authorizationconfig.html#cfn-devopsagent-service-mcpserversigv4authorizationconfig-customheaders)
    #[formwork(name = "CustomHeaders", max_items = 10, key_pattern = "^[a-zA-Z0-9-_]+$")]
    pub custom_headers: Prop<Map<String>>,
    /// `McpRoleArn`: `RoleArn`, matching `^arn:aws[a-z\-]*:iam::\d{12}:role/[a-zA-Z0-9+=,.@_/-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserversigv4authorizationconfig.html#cfn-devopsagent-service-mcpserversigv4authorizationconfig-mcprolearn)
    #[formwork(name = "McpRoleArn", pattern = r"^arn:aws[a-z\-]*:iam::\d{12}:role/[a-zA-Z0-9+=,.@_/-]+$")]
    pub mcp_role_arn: Prop<accepts::RoleArn>,
    /// `Region`, required: text, matching `^(\*|[a-z]{2,4}(-[a-z]+)+-\d+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserversigv4authorizationconfig.html#cfn-devopsagent-service-mcpserversigv4authorizationconfig-region)
    #[formwork(name = "Region", required, pattern = r"^(\*|[a-z]{2,4}(-[a-z]+)+-\d+)$")]
    pub region: Prop<String>,
    /// `RoleArn`: `RoleArn`, matching `^$|^arn:aws[a-z\-]*:iam::\d{12}:role/[a-zA-Z0-9+=,.@_/-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserversigv4authorizationconfig.html#cfn-devopsagent-service-mcpserversigv4authorizationconfig-rolearn)
    #[formwork(name = "RoleArn", pattern = r"^$|^arn:aws[a-z\-]*:iam::\d{12}:role/[a-zA-Z0-9+=,.@_/-]+$")]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Service`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserversigv4authorizationconfig.html#cfn-devopsagent-service-mcpserversigv4authorizationconfig-service)
    #[formwork(name = "Service", required, min_length = 1, max_length = 100)]
    pub service: Prop<String>,
}

/// An object within `AWS::DevOpsAgent::Service`.
#[derive(Property)]
#[non_exhaustive]
pub struct McpServerSigV4Details {
    /// `AuthorizationConfig`, required: `McpServerSigV4AuthorizationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserversigv4details.html#cfn-devopsagent-service-mcpserversigv4details-authorizationconfig)
    #[formwork(name = "AuthorizationConfig", required)]
    pub authorization_config: Prop<McpServerSigV4AuthorizationConfig>,
    /// `Description`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserversigv4details.html#cfn-devopsagent-service-mcpserversigv4details-description)
    #[formwork(name = "Description", max_length = 500)]
    pub description: Prop<String>,
    /// `Endpoint`, required: text, matching `^https://[a-zA-Z0-9.-]+(?::[0-9]+)?(?:/.*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserversigv4details.html#cfn-devopsagent-service-mcpserversigv4details-endpoint)
    #[formwork(name = "Endpoint", required, pattern = "^https://[a-zA-Z0-9.-]+(?::[0-9]+)?(?:/.*)?$")]
    pub endpoint: Prop<String>,
    /// `Name`, required: text, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserversigv4details.html#cfn-devopsagent-service-mcpserversigv4details-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z0-9_-]+$")]
    pub name: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum McpServerSplunkAuthorizationConfig {
    /// `BearerToken`: `BearerTokenDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserversplunkauthorizationconfig.html#cfn-devopsagent-service-mcpserversplunkauthorizationconfig-bearertoken)
    #[formwork(name = "BearerToken")]
    BearerToken(Token<BearerTokenDetails>),
}

/// An object within `AWS::DevOpsAgent::Service`.
#[derive(Property)]
#[non_exhaustive]
pub struct McpServerSplunkDetails {
    /// `AuthorizationConfig`, required: `McpServerSplunkAuthorizationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserversplunkdetails.html#cfn-devopsagent-service-mcpserversplunkdetails-authorizationconfig)
    #[formwork(name = "AuthorizationConfig", required)]
    pub authorization_config: Prop<McpServerSplunkAuthorizationConfig>,
    /// `Description`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserversplunkdetails.html#cfn-devopsagent-service-mcpserversplunkdetails-description)
    #[formwork(name = "Description", max_length = 500)]
    pub description: Prop<String>,
    /// `Endpoint`, required: text, matching `^https://[a-zA-Z0-9.-]+(?::[0-9]+)?(?:/.*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserversplunkdetails.html#cfn-devopsagent-service-mcpserversplunkdetails-endpoint)
    #[formwork(name = "Endpoint", required, pattern = "^https://[a-zA-Z0-9.-]+(?::[0-9]+)?(?:/.*)?$")]
    pub endpoint: Prop<String>,
    /// `Name`, required: text, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-mcpserversplunkdetails.html#cfn-devopsagent-service-mcpserversplunkdetails-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z0-9_-]+$")]
    pub name: Prop<String>,
}

/// An object within `AWS::DevOpsAgent::Service`.
#[derive(Property)]
#[non_exhaustive]
pub struct NewRelicApiKeyConfig {
    /// `AccountId`, required: `AccountId`, matching `^[0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-newrelicapikeyconfig.html#cfn-devopsagent-service-newrelicapikeyconfig-accountid)
    #[formwork(name = "AccountId", required, pattern = "^[0-9]+$")]
    pub account_id: Prop<accepts::AccountId>,
    /// `AlertPolicyIds`: a list; each text, matching `^[0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-newrelicapikeyconfig.html#cfn-devopsagent-service-newrelicapikeyconfig-alertpolicyids)
    #[formwork(name = "AlertPolicyIds", items(pattern = "^[0-9]+$"))]
    pub alert_policy_ids: Prop<Vec<String>>,
    /// `ApiKey`, required: text, matching `^NRAK-[A-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-newrelicapikeyconfig.html#cfn-devopsagent-service-newrelicapikeyconfig-apikey)
    #[formwork(name = "ApiKey", required, pattern = "^NRAK-[A-Z0-9]+$")]
    pub api_key: Prop<String>,
    /// `ApplicationIds`: a list; each text, matching `^[0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-newrelicapikeyconfig.html#cfn-devopsagent-service-newrelicapikeyconfig-applicationids)
    #[formwork(name = "ApplicationIds", items(pattern = "^[0-9]+$"))]
    pub application_ids: Prop<Vec<String>>,
    /// `EntityGuids`: a list; each text, matching `^[a-zA-Z0-9_.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-newrelicapikeyconfig.html#cfn-devopsagent-service-newrelicapikeyconfig-entityguids)
    #[formwork(name = "EntityGuids", items(pattern = "^[a-zA-Z0-9_.-]+$"))]
    pub entity_guids: Prop<Vec<String>>,
    /// `Region`, required: `Region`. Variants: `Us`, `Eu`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-newrelicapikeyconfig.html#cfn-devopsagent-service-newrelicapikeyconfig-region)
    #[formwork(name = "Region", required)]
    pub region: Prop<Region>,
}

/// An object within `AWS::DevOpsAgent::Service`.
#[derive(Property)]
#[non_exhaustive]
pub struct NewRelicAuthorizationConfig {
    /// `ApiKey`, required: `NewRelicApiKeyConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-newrelicauthorizationconfig.html#cfn-devopsagent-service-newrelicauthorizationconfig-apikey)
    #[formwork(name = "ApiKey", required)]
    pub api_key: Prop<NewRelicApiKeyConfig>,
}

/// An object within `AWS::DevOpsAgent::Service`.
#[derive(Property)]
#[non_exhaustive]
pub struct NewRelicServiceDetails {
    /// `AuthorizationConfig`, required: `NewRelicAuthorizationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-newrelicservicedetails.html#cfn-devopsagent-service-newrelicservicedetails-authorizationconfig)
    #[formwork(name = "AuthorizationConfig", required)]
    pub authorization_config: Prop<NewRelicAuthorizationConfig>,
}

/// An object within `AWS::DevOpsAgent::Service`.
#[derive(Property)]
#[non_exhaustive]
pub struct OauthClientDetails {
    /// `ClientId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-oauthclientdetails.html#cfn-devopsagent-service-oauthclientdetails-clientid)
    #[formwork(name = "ClientId", required)]
    pub client_id: Prop<String>,
    /// `ClientName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-oauthclientdetails.html#cfn-devopsagent-service-oauthclientdetails-clientname)
    #[formwork(name = "ClientName")]
    pub client_name: Prop<String>,
    /// `ClientSecret`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-oauthclientdetails.html#cfn-devopsagent-service-oauthclientdetails-clientsecret)
    #[formwork(name = "ClientSecret", required)]
    pub client_secret: Prop<String>,
    /// `ExchangeParameters`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-oauthclientdetails.html#cfn-devopsagent-service-oauthclientdetails-exchangeparameters)
    #[formwork(name = "ExchangeParameters")]
    pub exchange_parameters: Prop<Json>,
}

/// An object within `AWS::DevOpsAgent::Service`.
#[derive(Property)]
#[non_exhaustive]
pub struct PagerDutyAuthorizationConfig {
    /// `OAuthClientCredentials`: `OauthClientDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-pagerdutyauthorizationconfig.html#cfn-devopsagent-service-pagerdutyauthorizationconfig-oauthclientcredentials)
    #[formwork(name = "OAuthClientCredentials")]
    pub oauth_client_credentials: Prop<OauthClientDetails>,
}

/// An object within `AWS::DevOpsAgent::Service`.
#[derive(Property)]
#[non_exhaustive]
pub struct PagerDutyDetails {
    /// `AuthorizationConfig`, required: `PagerDutyAuthorizationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-pagerdutydetails.html#cfn-devopsagent-service-pagerdutydetails-authorizationconfig)
    #[formwork(name = "AuthorizationConfig", required)]
    pub authorization_config: Prop<PagerDutyAuthorizationConfig>,
    /// `Scopes`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-pagerdutydetails.html#cfn-devopsagent-service-pagerdutydetails-scopes)
    #[formwork(name = "Scopes", required)]
    pub scopes: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::DevOpsAgent::Service`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Region {
    /// `US`
    #[formwork(name = "US")]
    Us,
    /// `EU`
    #[formwork(name = "EU")]
    Eu,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ServiceDetails {
    /// `Dynatrace`: `DynatraceServiceDetails`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-servicedetails.html#cfn-devopsagent-service-servicedetails-dynatrace)
    #[formwork(name = "Dynatrace")]
    Dynatrace(Token<DynatraceServiceDetails>),
    /// `MCPServer`: `McpServerDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-servicedetails.html#cfn-devopsagent-service-servicedetails-mcpserver)
    #[formwork(name = "MCPServer")]
    McpServer(Token<McpServerDetails>),
    /// `MCPServerSplunk`: `McpServerSplunkDetails`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-servicedetails.html#cfn-devopsagent-service-servicedetails-mcpserversplunk)
    #[formwork(name = "MCPServerSplunk")]
    McpServerSplunk(Token<McpServerSplunkDetails>),
    /// `MCPServerNewRelic`: `NewRelicServiceDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-servicedetails.html#cfn-devopsagent-service-servicedetails-mcpservernewrelic)
    #[formwork(name = "MCPServerNewRelic")]
    McpServerNewRelic(Token<NewRelicServiceDetails>),
    /// `GitLab`: `GitLabDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-servicedetails.html#cfn-devopsagent-service-servicedetails-gitlab)
    #[formwork(name = "GitLab")]
    GitLab(Token<GitLabDetails>),
    /// `GitHub`: `GitHubDetails`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-servicedetails.html#cfn-devopsagent-service-servicedetails-github)
    #[formwork(name = "GitHub")]
    GitHub(Token<GitHubDetails>),
    /// `ServiceNow`: `ServiceNowServiceDetails`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-servicedetails.html#cfn-devopsagent-service-servicedetails-servicenow)
    #[formwork(name = "ServiceNow")]
    ServiceNow(Token<ServiceNowServiceDetails>),
    /// `PagerDuty`: `PagerDutyDetails`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-servicedetails.html#cfn-devopsagent-service-servicedetails-pagerduty)
    #[formwork(name = "PagerDuty")]
    PagerDuty(Token<PagerDutyDetails>),
    /// `AzureIdentity`: `AzureIdentityServiceDetails`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-servicedetails.html#cfn-devopsagent-service-servicedetails-azureidentity)
    #[formwork(name = "AzureIdentity")]
    AzureIdentity(Token<AzureIdentityServiceDetails>),
    /// `MCPServerSigV4`: `McpServerSigV4Details`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-servicedetails.html#cfn-devopsagent-service-servicedetails-mcpserversigv4)
    #[formwork(name = "MCPServerSigV4")]
    McpServerSigV4(Token<McpServerSigV4Details>),
    /// `MCPServerGrafana`: `McpServerGrafanaDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-servicedetails.html#cfn-devopsagent-service-servicedetails-mcpservergrafana)
    #[formwork(name = "MCPServerGrafana")]
    McpServerGrafana(Token<McpServerGrafanaDetails>),
}

/// An object within `AWS::DevOpsAgent::Service`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceNowAuthorizationConfig {
    /// `OAuthClientCredentials`: `OauthClientDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-servicenowauthorizationconfig.html#cfn-devopsagent-service-servicenowauthorizationconfig-oauthclientcredentials)
    #[formwork(name = "OAuthClientCredentials")]
    pub oauth_client_credentials: Prop<OauthClientDetails>,
}

/// An object within `AWS::DevOpsAgent::Service`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceNowServiceDetails {
    /// `AuthorizationConfig`: `ServiceNowAuthorizationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-servicenowservicedetails.html#cfn-devopsagent-service-servicenowservicedetails-authorizationconfig)
    #[formwork(name = "AuthorizationConfig")]
    pub authorization_config: Prop<ServiceNowAuthorizationConfig>,
    /// `InstanceUrl`, required: text, matching `^https://[a-zA-Z0-9-]+\.service-now\.com/?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-service-servicenowservicedetails.html#cfn-devopsagent-service-servicenowservicedetails-instanceurl)
    #[formwork(name = "InstanceUrl", required, pattern = r"^https://[a-zA-Z0-9-]+\.service-now\.com/?$")]
    pub instance_url: Prop<String>,
}

/// The listed values of some text within `AWS::DevOpsAgent::Service`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ServiceType {
    /// `dynatrace`
    #[formwork(name = "dynatrace")]
    Dynatrace,
    /// `mcpserver`
    #[formwork(name = "mcpserver")]
    Mcpserver,
    /// `mcpserversplunk`
    #[formwork(name = "mcpserversplunk")]
    Mcpserversplunk,
    /// `mcpservernewrelic`
    #[formwork(name = "mcpservernewrelic")]
    Mcpservernewrelic,
    /// `gitlab`
    #[formwork(name = "gitlab")]
    Gitlab,
    /// `github`
    #[formwork(name = "github")]
    Github,
    /// `servicenow`
    #[formwork(name = "servicenow")]
    Servicenow,
    /// `pagerduty`
    #[formwork(name = "pagerduty")]
    Pagerduty,
    /// `azureidentity`
    #[formwork(name = "azureidentity")]
    Azureidentity,
    /// `mcpserversigv4`
    #[formwork(name = "mcpserversigv4")]
    Mcpserversigv4,
    /// `mcpservergrafana`
    #[formwork(name = "mcpservergrafana")]
    Mcpservergrafana,
}

/// The listed values of some text within `AWS::DevOpsAgent::Service`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TokenType {
    /// `personal`
    #[formwork(name = "personal")]
    Personal,
    /// `group`
    #[formwork(name = "group")]
    Group,
}
