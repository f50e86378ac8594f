// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppSync::Api` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::AppSync::Api`.
///
/// `Ref` gives its `ApiArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-api.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppSync::Api", reference = kinds::AppSyncApiArn)]
#[formwork(attributes(
    api_arn: kinds::AppSyncApiArn = "ApiArn",
    api_id: kinds::AppSyncApiId = "ApiId",
    dns_http: String = "Dns.Http",
    dns_realtime: String = "Dns.Realtime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::AppSyncApiArn = Ref,
    kinds::AppSyncApiId = "ApiId",
    accepts::AppSyncApiIdOrAppSyncGraphqlApiId = "ApiId",
    accepts::AppSyncApiIdOrArnOrAppSyncGraphqlApiIdOrArn = "ApiId",
))]
#[formwork(
    tags = "Tags", identifier("ApiArn"),
    absent_from("ap-east-2", "ap-southeast-6", "mx-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("appsync:GetApi", "appsync:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Api {
    /// `EventConfig`: `EventConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-api.html#cfn-appsync-api-eventconfig)
    #[formwork(name = "EventConfig")]
    pub event_config: Prop<EventConfig>,
    /// `Name`, required: text, 1 to 50 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-api.html#cfn-appsync-api-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 50, pattern = r"[A-Za-z0-9_\-\ ]+")]
    pub name: Prop<String>,
    /// `OwnerContact`: text, 1 to 250 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-api.html#cfn-appsync-api-ownercontact)
    #[formwork(name = "OwnerContact", min_length = 1, max_length = 250, pattern = r"[A-Za-z0-9_\-\ \.]+")]
    pub owner_contact: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-api.html#cfn-appsync-api-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::AppSync::Api` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthMode {
    /// `AuthType`: `AuthenticationType`. Variants: `AmazonCognitoUserPools`, `AwsIam`, `ApiKey`, `OpenidConnect`, `AwsLambda`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-api-authmode.html#cfn-appsync-api-authmode-authtype)
    #[formwork(name = "AuthType")]
    pub auth_type: Prop<AuthenticationType>,
}

/// An object within `AWS::AppSync::Api`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthProvider {
    /// `AuthType`, required: `AuthenticationType`. Variants: `AmazonCognitoUserPools`, `AwsIam`, `ApiKey`, `OpenidConnect`, `AwsLambda`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-api-authprovider.html#cfn-appsync-api-authprovider-authtype)
    #[formwork(name = "AuthType", required)]
    pub auth_type: Prop<AuthenticationType>,
    /// `CognitoConfig`: `CognitoConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-api-authprovider.html#cfn-appsync-api-authprovider-cognitoconfig)
    #[formwork(name = "CognitoConfig")]
    pub cognito_config: Prop<CognitoConfig>,
    /// `LambdaAuthorizerConfig`: `LambdaAuthorizerConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-api-authprovider.html#cfn-appsync-api-authprovider-lambdaauthorizerconfig)
    #[formwork(name = "LambdaAuthorizerConfig")]
    pub lambda_authorizer_config: Prop<LambdaAuthorizerConfig>,
    /// `OpenIDConnectConfig`: `OpenIdConnectConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-api-authprovider.html#cfn-appsync-api-authprovider-openidconnectconfig)
    #[formwork(name = "OpenIDConnectConfig")]
    pub open_id_connect_config: Prop<OpenIdConnectConfig>,
}

/// The listed values of some text within `AWS::AppSync::Api` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthenticationType {
    /// `AMAZON_COGNITO_USER_POOLS`
    #[formwork(name = "AMAZON_COGNITO_USER_POOLS")]
    AmazonCognitoUserPools,
    /// `AWS_IAM`
    #[formwork(name = "AWS_IAM")]
    AwsIam,
    /// `API_KEY`
    #[formwork(name = "API_KEY")]
    ApiKey,
    /// `OPENID_CONNECT`
    #[formwork(name = "OPENID_CONNECT")]
    OpenidConnect,
    /// `AWS_LAMBDA`
    #[formwork(name = "AWS_LAMBDA")]
    AwsLambda,
}

/// An object within `AWS::AppSync::Api`.
#[derive(Property)]
#[non_exhaustive]
pub struct CognitoConfig {
    /// `AppIdClientRegex`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-api-cognitoconfig.html#cfn-appsync-api-cognitoconfig-appidclientregex)
    #[formwork(name = "AppIdClientRegex")]
    pub app_id_client_regex: Prop<String>,
    /// `AwsRegion`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-api-cognitoconfig.html#cfn-appsync-api-cognitoconfig-awsregion)
    #[formwork(name = "AwsRegion", required)]
    pub aws_region: Prop<String>,
    /// `UserPoolId`, required: `UserPoolId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-api-cognitoconfig.html#cfn-appsync-api-cognitoconfig-userpoolid)
    #[formwork(name = "UserPoolId", required)]
    pub user_pool_id: Prop<accepts::UserPoolId>,
}

/// An object within `AWS::AppSync::Api`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventConfig {
    /// `AuthProviders`, required: a list; each `AuthProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-api-eventconfig.html#cfn-appsync-api-eventconfig-authproviders)
    #[formwork(name = "AuthProviders", required)]
    pub auth_providers: Prop<Vec<AuthProvider>>,
    /// `ConnectionAuthModes`, required: a list; each `AuthMode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-api-eventconfig.html#cfn-appsync-api-eventconfig-connectionauthmodes)
    #[formwork(name = "ConnectionAuthModes", required)]
    pub connection_auth_modes: Prop<Vec<AuthMode>>,
    /// `DefaultPublishAuthModes`, required: a list; each `AuthMode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-api-eventconfig.html#cfn-appsync-api-eventconfig-defaultpublishauthmodes)
    #[formwork(name = "DefaultPublishAuthModes", required)]
    pub default_publish_auth_modes: Prop<Vec<AuthMode>>,
    /// `DefaultSubscribeAuthModes`, required: a list; each `AuthMode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-api-eventconfig.html#cfn-appsync-api-eventconfig-defaultsubscribeauthmodes)
    #[formwork(name = "DefaultSubscribeAuthModes", required)]
    pub default_subscribe_auth_modes: Prop<Vec<AuthMode>>,
    /// `LogConfig`: `EventLogConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-api-eventconfig.html#cfn-appsync-api-eventconfig-logconfig)
    #[formwork(name = "LogConfig")]
    pub log_config: Prop<EventLogConfig>,
}

/// An object within `AWS::AppSync::Api`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventLogConfig {
    /// `CloudWatchLogsRoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-api-eventlogconfig.html#cfn-appsync-api-eventlogconfig-cloudwatchlogsrolearn)
    #[formwork(name = "CloudWatchLogsRoleArn", required)]
    pub cloud_watch_logs_role_arn: Prop<accepts::RoleArn>,
    /// `LogLevel`, required: `EventLogLevel`. Variants: `None`, `Error`, `All`, `Info`, `Debug`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-api-eventlogconfig.html#cfn-appsync-api-eventlogconfig-loglevel)
    #[formwork(name = "LogLevel", required)]
    pub log_level: Prop<EventLogLevel>,
}

/// The listed values of some text within `AWS::AppSync::Api`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EventLogLevel {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `ERROR`
    #[formwork(name = "ERROR")]
    Error,
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `INFO`
    #[formwork(name = "INFO")]
    Info,
    /// `DEBUG`
    #[formwork(name = "DEBUG")]
    Debug,
}

/// An object within `AWS::AppSync::Api`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaAuthorizerConfig {
    /// `AuthorizerResultTtlInSeconds`: an integer, 0 to 3600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-api-lambdaauthorizerconfig.html#cfn-appsync-api-lambdaauthorizerconfig-authorizerresultttlinseconds)
    #[formwork(name = "AuthorizerResultTtlInSeconds", min = 0, max = 3600)]
    pub authorizer_result_ttl_in_seconds: Prop<i64>,
    /// `AuthorizerUri`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-api-lambdaauthorizerconfig.html#cfn-appsync-api-lambdaauthorizerconfig-authorizeruri)
    #[formwork(name = "AuthorizerUri", required)]
    pub authorizer_uri: Prop<String>,
    /// `IdentityValidationExpression`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-api-lambdaauthorizerconfig.html#cfn-appsync-api-lambdaauthorizerconfig-identityvalidationexpression)
    #[formwork(name = "IdentityValidationExpression")]
    pub identity_validation_expression: Prop<String>,
}

/// An object within `AWS::AppSync::Api`.
#[derive(Property)]
#[non_exhaustive]
pub struct OpenIdConnectConfig {
    /// `AuthTTL`: a number, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-api-openidconnectconfig.html#cfn-appsync-api-openidconnectconfig-authttl)
    #[formwork(name = "AuthTTL")]
    pub auth_ttl: Prop<f64>,
    /// `ClientId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-api-openidconnectconfig.html#cfn-appsync-api-openidconnectconfig-clientid)
    #[formwork(name = "ClientId")]
    pub client_id: Prop<String>,
    /// `IatTTL`: a number, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-api-openidconnectconfig.html#cfn-appsync-api-openidconnectconfig-iatttl)
    #[formwork(name = "IatTTL")]
    pub iat_ttl: Prop<f64>,
    /// `Issuer`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-api-openidconnectconfig.html#cfn-appsync-api-openidconnectconfig-issuer)
    #[formwork(name = "Issuer", required)]
    pub issuer: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching a pattern.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = "^(?!aws:)[ a-zA-Z+-=._:/]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^[\s\w+-=\.:/@]*$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^[\s\w+-=\.:/@]*$")]
    pub value: Prop<String>,
}
