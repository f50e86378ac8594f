// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Serverless::GraphQLApi` and its property types.

use crate::accepts;
use formwork::{Enum, Json, Map, Prop, Property, Resource, Token};

pub use super::connector::Permission;

/// `AWS::Serverless::GraphQLApi`.
///
/// Reference:
/// <https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-graphqlapi.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Serverless::GraphQLApi")]
#[formwork(tags = "Tags")]
#[non_exhaustive]
pub struct GraphqlApi {
    /// `ApiKeys`: a map; each `ApiKey`.
    #[formwork(name = "ApiKeys")]
    pub api_keys: Prop<Map<ApiKey>>,
    /// `Auth`, required: `Auth`.
    #[formwork(name = "Auth", required)]
    pub auth: Prop<Auth>,
    /// `Cache`: `Cache`.
    #[formwork(name = "Cache")]
    pub cache: Prop<Cache>,
    /// `DataSources`: `DataSources`.
    #[formwork(name = "DataSources")]
    pub data_sources: Prop<DataSources>,
    /// `DomainName`: `DomainName`.
    #[formwork(name = "DomainName")]
    pub domain_name: Prop<DomainName>,
    /// `Functions`: a map; each `Function`.
    #[formwork(name = "Functions")]
    pub functions: Prop<Map<Function>>,
    /// `IntrospectionConfig`: JSON.
    #[formwork(name = "IntrospectionConfig")]
    pub introspection_config: Prop<Json>,
    /// `Logging`: `GraphqlApiLogging`.
    #[formwork(name = "Logging")]
    pub logging: Prop<GraphqlApiLogging>,
    /// `Name`: text.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `OwnerContact`: JSON.
    #[formwork(name = "OwnerContact")]
    pub owner_contact: Prop<Json>,
    /// `QueryDepthLimit`: JSON.
    #[formwork(name = "QueryDepthLimit")]
    pub query_depth_limit: Prop<Json>,
    /// `ResolverCountLimit`: JSON.
    #[formwork(name = "ResolverCountLimit")]
    pub resolver_count_limit: Prop<Json>,
    /// `Resolvers`: a map; each a map; each `Resolver`.
    #[formwork(name = "Resolvers")]
    pub resolvers: Prop<Map<Map<Resolver>>>,
    /// `SchemaInline`: text.
    #[formwork(name = "SchemaInline")]
    pub schema_inline: Prop<String>,
    /// `SchemaUri`: text.
    #[formwork(name = "SchemaUri")]
    pub schema_uri: Prop<String>,
    /// `Tags`: a map; each text.
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `Visibility`: JSON.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Json>,
    /// `XrayEnabled`: a boolean.
    #[formwork(name = "XrayEnabled")]
    pub xray_enabled: Prop<bool>,
}

/// An object within `AWS::Serverless::GraphQLApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApiKey {
    /// `ApiKeyId`: text.
    #[formwork(name = "ApiKeyId")]
    pub api_key_id: Prop<String>,
    /// `Description`: text.
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `ExpiresOn`: a number.
    #[formwork(name = "ExpiresOn")]
    pub expires_on: Prop<f64>,
}

/// An object within `AWS::Serverless::GraphQLApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct Auth {
    /// `Additional`: a list; each `Authorizer`.
    #[formwork(name = "Additional")]
    pub additional: Prop<Vec<Authorizer>>,
    /// `LambdaAuthorizer`: `LambdaAuthorizerConfig`.
    #[formwork(name = "LambdaAuthorizer")]
    pub lambda_authorizer: Prop<LambdaAuthorizerConfig>,
    /// `OpenIDConnect`: `OpenIdConnectConfig`.
    #[formwork(name = "OpenIDConnect")]
    pub open_id_connect: Prop<OpenIdConnectConfig>,
    /// `Type`, required: `AuthType`. Variants: `AwsIam`, `ApiKey`, `AwsLambda`, `OpenidConnect`, `AmazonCognitoUserPools`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<AuthType>,
    /// `UserPool`: `UserPoolConfig`.
    #[formwork(name = "UserPool")]
    pub user_pool: Prop<UserPoolConfig>,
}

/// The listed values of some text within `AWS::Serverless::GraphQLApi`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthType {
    /// `AWS_IAM`
    #[formwork(name = "AWS_IAM")]
    AwsIam,
    /// `API_KEY`
    #[formwork(name = "API_KEY")]
    ApiKey,
    /// `AWS_LAMBDA`
    #[formwork(name = "AWS_LAMBDA")]
    AwsLambda,
    /// `OPENID_CONNECT`
    #[formwork(name = "OPENID_CONNECT")]
    OpenidConnect,
    /// `AMAZON_COGNITO_USER_POOLS`
    #[formwork(name = "AMAZON_COGNITO_USER_POOLS")]
    AmazonCognitoUserPools,
}

/// An object within `AWS::Serverless::GraphQLApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct Authorizer {
    /// `LambdaAuthorizer`: `LambdaAuthorizerConfig`.
    #[formwork(name = "LambdaAuthorizer")]
    pub lambda_authorizer: Prop<LambdaAuthorizerConfig>,
    /// `OpenIDConnect`: `OpenIdConnectConfig`.
    #[formwork(name = "OpenIDConnect")]
    pub open_id_connect: Prop<OpenIdConnectConfig>,
    /// `Type`, required: `AuthorizerType`. Variants: `AwsIam`, `ApiKey`, `AwsLambda`, `OpenidConnect`, `AmazonCognitoUserPools`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<AuthorizerType>,
    /// `UserPool`: `UserPoolConfig`.
    #[formwork(name = "UserPool")]
    pub user_pool: Prop<UserPoolConfig>,
}

/// The listed values of some text within `AWS::Serverless::GraphQLApi`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthorizerType {
    /// `AWS_IAM`
    #[formwork(name = "AWS_IAM")]
    AwsIam,
    /// `API_KEY`
    #[formwork(name = "API_KEY")]
    ApiKey,
    /// `AWS_LAMBDA`
    #[formwork(name = "AWS_LAMBDA")]
    AwsLambda,
    /// `OPENID_CONNECT`
    #[formwork(name = "OPENID_CONNECT")]
    OpenidConnect,
    /// `AMAZON_COGNITO_USER_POOLS`
    #[formwork(name = "AMAZON_COGNITO_USER_POOLS")]
    AmazonCognitoUserPools,
}

/// An object within `AWS::Serverless::GraphQLApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct Cache {
    /// `ApiCachingBehavior`, required: JSON.
    #[formwork(name = "ApiCachingBehavior", required)]
    pub api_caching_behavior: Prop<Json>,
    /// `AtRestEncryptionEnabled`: JSON.
    #[formwork(name = "AtRestEncryptionEnabled")]
    pub at_rest_encryption_enabled: Prop<Json>,
    /// `TransitEncryptionEnabled`: JSON.
    #[formwork(name = "TransitEncryptionEnabled")]
    pub transit_encryption_enabled: Prop<Json>,
    /// `Ttl`, required: JSON.
    #[formwork(name = "Ttl", required)]
    pub ttl: Prop<Json>,
    /// `Type`, required: JSON.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<Json>,
}

/// An object within `AWS::Serverless::GraphQLApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct Caching {
    /// `CachingKeys`: a list; each JSON.
    #[formwork(name = "CachingKeys")]
    pub caching_keys: Prop<Vec<Json>>,
    /// `Ttl`, required: JSON.
    #[formwork(name = "Ttl", required)]
    pub ttl: Prop<Json>,
}

/// An object within `AWS::Serverless::GraphQLApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSources {
    /// `DynamoDb`: a map; each `DynamoDbDataSource`.
    #[formwork(name = "DynamoDb")]
    pub dynamo_db: Prop<Map<DynamoDbDataSource>>,
    /// `Lambda`: a map; each `LambdaDataSource`.
    #[formwork(name = "Lambda")]
    pub lambda: Prop<Map<LambdaDataSource>>,
}

/// An object within `AWS::Serverless::GraphQLApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeltaSync {
    /// `BaseTableTTL`, required: JSON.
    #[formwork(name = "BaseTableTTL", required)]
    pub base_table_ttl: Prop<Json>,
    /// `DeltaSyncTableName`, required: JSON.
    #[formwork(name = "DeltaSyncTableName", required)]
    pub delta_sync_table_name: Prop<Json>,
    /// `DeltaSyncTableTTL`, required: JSON.
    #[formwork(name = "DeltaSyncTableTTL", required)]
    pub delta_sync_table_ttl: Prop<Json>,
}

/// An object within `AWS::Serverless::GraphQLApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct DomainName {
    /// `CertificateArn`, required: JSON.
    #[formwork(name = "CertificateArn", required)]
    pub certificate_arn: Prop<Json>,
    /// `Description`: JSON.
    #[formwork(name = "Description")]
    pub description: Prop<Json>,
    /// `DomainName`, required: JSON.
    #[formwork(name = "DomainName", required)]
    pub domain_name: Prop<Json>,
}

/// An object within `AWS::Serverless::GraphQLApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct DynamoDbDataSource {
    /// `DeltaSync`: `DeltaSync`.
    #[formwork(name = "DeltaSync")]
    pub delta_sync: Prop<DeltaSync>,
    /// `Description`: text.
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Name`: text, 1 to 65536 characters, matching `^[_A-Za-z][_0-9A-Za-z]*$`.
    #[formwork(name = "Name", min_length = 1, max_length = 65536, pattern = "^[_A-Za-z][_0-9A-Za-z]*$")]
    pub name: Prop<String>,
    /// `Permissions`: a list; each `Permission`. Variants: `Read`, `Write`.
    #[formwork(name = "Permissions")]
    pub permissions: Prop<Vec<Permission>>,
    /// `Region`: JSON.
    #[formwork(name = "Region")]
    pub region: Prop<Json>,
    /// `ServiceRoleArn`: `RoleArn`.
    #[formwork(name = "ServiceRoleArn")]
    pub service_role_arn: Prop<accepts::RoleArn>,
    /// `TableArn`: JSON.
    #[formwork(name = "TableArn")]
    pub table_arn: Prop<Json>,
    /// `TableName`, required: JSON.
    #[formwork(name = "TableName", required)]
    pub table_name: Prop<Json>,
    /// `UseCallerCredentials`: JSON.
    #[formwork(name = "UseCallerCredentials")]
    pub use_caller_credentials: Prop<Json>,
    /// `Versioned`: JSON.
    #[formwork(name = "Versioned")]
    pub versioned: Prop<Json>,
}

/// An object within `AWS::Serverless::GraphQLApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct Function {
    /// `CodeUri`: text.
    #[formwork(name = "CodeUri")]
    pub code_uri: Prop<String>,
    /// `DataSource`: text.
    #[formwork(name = "DataSource")]
    pub data_source: Prop<String>,
    /// `Description`: text.
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Id`: JSON.
    #[formwork(name = "Id")]
    pub id: Prop<Json>,
    /// `InlineCode`: text, 1 to 32768 characters.
    #[formwork(name = "InlineCode", min_length = 1, max_length = 32768)]
    pub inline_code: Prop<String>,
    /// `MaxBatchSize`: JSON.
    #[formwork(name = "MaxBatchSize")]
    pub max_batch_size: Prop<Json>,
    /// `Name`: text.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Runtime`: `Runtime`.
    #[formwork(name = "Runtime")]
    pub runtime: Prop<Runtime>,
    /// `Sync`: `Sync`.
    #[formwork(name = "Sync")]
    pub sync: Prop<Sync>,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum GraphqlApiLogging {
    /// `Logging`: `Logging`.
    Logging(Token<Logging>),
    /// `Boolean`: a boolean.
    Boolean(Token<bool>),
}

/// An object within `AWS::Serverless::GraphQLApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaAuthorizerConfig {
    /// `AuthorizerResultTtlInSeconds`: JSON.
    #[formwork(name = "AuthorizerResultTtlInSeconds")]
    pub authorizer_result_ttl_in_seconds: Prop<Json>,
    /// `AuthorizerUri`, required: JSON.
    #[formwork(name = "AuthorizerUri", required)]
    pub authorizer_uri: Prop<Json>,
    /// `IdentityValidationExpression`: JSON.
    #[formwork(name = "IdentityValidationExpression")]
    pub identity_validation_expression: Prop<Json>,
}

/// An object within `AWS::Serverless::GraphQLApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaConflictHandlerConfig {
    /// `LambdaConflictHandlerArn`, required: JSON.
    #[formwork(name = "LambdaConflictHandlerArn", required)]
    pub lambda_conflict_handler_arn: Prop<Json>,
}

/// An object within `AWS::Serverless::GraphQLApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaDataSource {
    /// `Description`: text.
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `FunctionArn`, required: JSON.
    #[formwork(name = "FunctionArn", required)]
    pub function_arn: Prop<Json>,
    /// `Name`: text, 1 to 65536 characters, matching `^[_A-Za-z][_0-9A-Za-z]*$`.
    #[formwork(name = "Name", min_length = 1, max_length = 65536, pattern = "^[_A-Za-z][_0-9A-Za-z]*$")]
    pub name: Prop<String>,
    /// `ServiceRoleArn`: `RoleArn`.
    #[formwork(name = "ServiceRoleArn")]
    pub service_role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::Serverless::GraphQLApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct Logging {
    /// `CloudWatchLogsRoleArn`: JSON.
    #[formwork(name = "CloudWatchLogsRoleArn")]
    pub cloud_watch_logs_role_arn: Prop<Json>,
    /// `ExcludeVerboseContent`: JSON.
    #[formwork(name = "ExcludeVerboseContent")]
    pub exclude_verbose_content: Prop<Json>,
    /// `FieldLogLevel`: JSON.
    #[formwork(name = "FieldLogLevel")]
    pub field_log_level: Prop<Json>,
}

/// An object within `AWS::Serverless::GraphQLApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct OpenIdConnectConfig {
    /// `AuthTTL`: JSON.
    #[formwork(name = "AuthTTL")]
    pub auth_ttl: Prop<Json>,
    /// `ClientId`: JSON.
    #[formwork(name = "ClientId")]
    pub client_id: Prop<Json>,
    /// `IatTTL`: JSON.
    #[formwork(name = "IatTTL")]
    pub iat_ttl: Prop<Json>,
    /// `Issuer`: JSON.
    #[formwork(name = "Issuer")]
    pub issuer: Prop<Json>,
}

/// An object within `AWS::Serverless::GraphQLApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct Resolver {
    /// `Caching`: `Caching`.
    #[formwork(name = "Caching")]
    pub caching: Prop<Caching>,
    /// `CodeUri`: text.
    #[formwork(name = "CodeUri")]
    pub code_uri: Prop<String>,
    /// `FieldName`: text.
    #[formwork(name = "FieldName")]
    pub field_name: Prop<String>,
    /// `InlineCode`: text, 1 to 32768 characters.
    #[formwork(name = "InlineCode", min_length = 1, max_length = 32768)]
    pub inline_code: Prop<String>,
    /// `MaxBatchSize`: an integer, 0 to 2000.
    #[formwork(name = "MaxBatchSize", min = 0, max = 2000)]
    pub max_batch_size: Prop<i64>,
    /// `Pipeline`: a list; each text.
    #[formwork(name = "Pipeline")]
    pub pipeline: Prop<Vec<String>>,
    /// `Runtime`: `Runtime`.
    #[formwork(name = "Runtime")]
    pub runtime: Prop<Runtime>,
    /// `Sync`: `Sync`.
    #[formwork(name = "Sync")]
    pub sync: Prop<Sync>,
}

/// An object within `AWS::Serverless::GraphQLApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct Runtime {
    /// `Name`, required: JSON.
    #[formwork(name = "Name", required)]
    pub name: Prop<Json>,
    /// `Version`, required: JSON.
    #[formwork(name = "Version", required)]
    pub version: Prop<Json>,
}

/// An object within `AWS::Serverless::GraphQLApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct Sync {
    /// `ConflictDetection`, required: JSON.
    #[formwork(name = "ConflictDetection", required)]
    pub conflict_detection: Prop<Json>,
    /// `ConflictHandler`: JSON.
    #[formwork(name = "ConflictHandler")]
    pub conflict_handler: Prop<Json>,
    /// `LambdaConflictHandlerConfig`: `LambdaConflictHandlerConfig`.
    #[formwork(name = "LambdaConflictHandlerConfig")]
    pub lambda_conflict_handler_config: Prop<LambdaConflictHandlerConfig>,
}

/// An object within `AWS::Serverless::GraphQLApi`.
#[derive(Property)]
#[non_exhaustive]
pub struct UserPoolConfig {
    /// `AppIdClientRegex`: JSON.
    #[formwork(name = "AppIdClientRegex")]
    pub app_id_client_regex: Prop<Json>,
    /// `AwsRegion`: JSON.
    #[formwork(name = "AwsRegion")]
    pub aws_region: Prop<Json>,
    /// `DefaultAction`: JSON.
    #[formwork(name = "DefaultAction")]
    pub default_action: Prop<Json>,
    /// `UserPoolId`, required: JSON.
    #[formwork(name = "UserPoolId", required)]
    pub user_pool_id: Prop<Json>,
}
