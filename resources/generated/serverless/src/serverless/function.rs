// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Serverless::Function` and its property types.

use crate::accepts;
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource, Scalar, Token};

pub use super::api::ResourcePolicy;

/// `AWS::Serverless::Function`.
///
/// `Ref` gives its `FunctionName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Serverless::Function")]
#[formwork(attributes(
    arn: String = "Arn",
    function_name: String = Ref,
    snap_start_response_apply_on: String = "SnapStartResponse.ApplyOn",
    snap_start_response_optimization_status: String = "SnapStartResponse.OptimizationStatus",
))]
#[formwork(tags = "Tags", identifier("FunctionName"), physical_name("FunctionName"))]
#[non_exhaustive]
pub struct Function {
    /// `AcceleratorConfig`: `FunctionAcceleratorConfig`.
    #[formwork(name = "AcceleratorConfig")]
    pub accelerator_config: Prop<FunctionAcceleratorConfig>,
    /// `Architectures`: a list; each text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "Architectures")]
    pub architectures: Prop<Vec<String>>,
    /// `AssumeRolePolicyDocument`: JSON. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "AssumeRolePolicyDocument")]
    pub assume_role_policy_document: Prop<Json>,
    /// `AutoPublishAlias`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "AutoPublishAlias")]
    pub auto_publish_alias: Prop<String>,
    /// `AutoPublishAliasAllProperties`: a boolean.
    #[formwork(name = "AutoPublishAliasAllProperties")]
    pub auto_publish_alias_all_properties: Prop<bool>,
    /// `AutoPublishCodeSha256`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "AutoPublishCodeSha256")]
    pub auto_publish_code_sha256: Prop<String>,
    /// `CapacityProviderConfig`: `CapacityProviderConfig`.
    #[formwork(name = "CapacityProviderConfig")]
    pub capacity_provider_config: Prop<CapacityProviderConfig>,
    /// `CodeSigningConfigArn`: an ARN. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "CodeSigningConfigArn")]
    pub code_signing_config_arn: Prop<AnyArn>,
    /// `CodeUri`: `FunctionCodeUri`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "CodeUri")]
    pub code_uri: Prop<FunctionCodeUri>,
    /// `DeadLetterQueue`: `FunctionDeadLetterQueue`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "DeadLetterQueue")]
    pub dead_letter_queue: Prop<FunctionDeadLetterQueue>,
    /// `DeploymentPreference`: `DeploymentPreference`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "DeploymentPreference")]
    pub deployment_preference: Prop<DeploymentPreference>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `DurableConfig`: `DurableConfig`.
    #[formwork(name = "DurableConfig")]
    pub durable_config: Prop<DurableConfig>,
    /// `Environment`: `Environment`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "Environment")]
    pub environment: Prop<Environment>,
    /// `EphemeralStorage`: `EphemeralStorage`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "EphemeralStorage")]
    pub ephemeral_storage: Prop<EphemeralStorage>,
    /// `EventInvokeConfig`: `EventInvokeConfig`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "EventInvokeConfig")]
    pub event_invoke_config: Prop<EventInvokeConfig>,
    /// `Events`: a map; each `Event`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "Events")]
    pub events: Prop<Map<Event>>,
    /// `FileSystemConfigs`: a list; each `FileSystemConfig`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "FileSystemConfigs")]
    pub file_system_configs: Prop<Vec<FileSystemConfig>>,
    /// `FunctionName`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "FunctionName")]
    pub function_name: Prop<String>,
    /// `FunctionScalingConfig`: `FunctionScalingConfig`.
    #[formwork(name = "FunctionScalingConfig")]
    pub function_scaling_config: Prop<FunctionScalingConfig>,
    /// `FunctionUrlConfig`: `FunctionUrlConfig`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "FunctionUrlConfig")]
    pub function_url_config: Prop<FunctionUrlConfig>,
    /// `Handler`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "Handler")]
    pub handler: Prop<String>,
    /// `ImageConfig`: `ImageConfig`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "ImageConfig")]
    pub image_config: Prop<ImageConfig>,
    /// `ImageUri`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "ImageUri")]
    pub image_uri: Prop<String>,
    /// `InlineCode`: JSON. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "InlineCode")]
    pub inline_code: Prop<Json>,
    /// `KmsKeyArn`: `KeyArn`, at most 10000 characters, matching `^(arn:(aws[a-zA-Z-]*)?:[a-z0-9-.]+:.*)|()$`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(
        name = "KmsKeyArn", max_length = 10000,
        pattern = "^(arn:(aws[a-zA-Z-]*)?:[a-z0-9-.]+:.*)|()$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `Layers`: a list without repeats, at most 5 items; each an ARN, at least 1 character, matching a pattern. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(
        name = "Layers", max_items = 5, unique_items,
        items(min_length = 1, pattern = r"^(arn:[a-zA-Z0-9-]+:lambda:[a-zA-Z0-9-]+:\d{12}:layer:[a-zA-Z0-9-_]+:[0-9]+|arn:[a-zA-Z0-9-]+:lambda:::awslayer:[a-zA-Z0-9-_]+)$"),
    )]
    pub layers: Prop<Vec<AnyArn>>,
    /// `LoggingConfig`: `LoggingConfig`.
    #[formwork(name = "LoggingConfig")]
    pub logging_config: Prop<LoggingConfig>,
    /// `MemorySize`: an integer, 128 to 32768. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "MemorySize", min = 128, max = 32768)]
    pub memory_size: Prop<i64>,
    /// `PackageType`: `PackageType`. Variants: `Image`, `Zip`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "PackageType")]
    pub package_type: Prop<PackageType>,
    /// `PermissionsBoundary`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "PermissionsBoundary")]
    pub permissions_boundary: Prop<String>,
    /// `Policies`: `Policies`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "Policies")]
    pub policies: Prop<Policies>,
    /// `PropagateTags`: a boolean.
    #[formwork(name = "PropagateTags")]
    pub propagate_tags: Prop<bool>,
    /// `ProvisionedConcurrencyConfig`: `ProvisionedConcurrencyConfiguration`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "ProvisionedConcurrencyConfig")]
    pub provisioned_concurrency_config: Prop<ProvisionedConcurrencyConfiguration>,
    /// `PublishToLatestPublished`: a boolean.
    #[formwork(name = "PublishToLatestPublished")]
    pub publish_to_latest_published: Prop<bool>,
    /// `RecursiveLoop`: text.
    #[formwork(name = "RecursiveLoop")]
    pub recursive_loop: Prop<String>,
    /// `ReservedConcurrentExecutions`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "ReservedConcurrentExecutions", min = 0)]
    pub reserved_concurrent_executions: Prop<i64>,
    /// `Role`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "Role")]
    pub role: Prop<String>,
    /// `RolePath`: text.
    #[formwork(name = "RolePath")]
    pub role_path: Prop<String>,
    /// `Runtime`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "Runtime")]
    pub runtime: Prop<String>,
    /// `RuntimeConfig`: JSON.
    #[formwork(name = "RuntimeConfig")]
    pub runtime_config: Prop<Json>,
    /// `RuntimeManagementConfig`: JSON.
    #[formwork(name = "RuntimeManagementConfig")]
    pub runtime_management_config: Prop<Json>,
    /// `SnapStart`: `SnapStart`.
    #[formwork(name = "SnapStart")]
    pub snap_start: Prop<SnapStart>,
    /// `SourceKMSKeyArn`: `KeyArn`.
    #[formwork(name = "SourceKMSKeyArn")]
    pub source_kms_key_arn: Prop<accepts::KeyArn>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `TenancyConfig`: `TenancyConfig`.
    #[formwork(name = "TenancyConfig")]
    pub tenancy_config: Prop<TenancyConfig>,
    /// `Timeout`: an integer, 1 to 5400, in seconds. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "Timeout", min = 1, max = 5400)]
    pub timeout: Prop<i64>,
    /// `Tracing`: `Tracing`. Variants: `Active`, `PassThrough`, `Disabled`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "Tracing")]
    pub tracing: Prop<Tracing>,
    /// `VersionDeletionPolicy`: text, a number or a boolean.
    #[formwork(name = "VersionDeletionPolicy")]
    pub version_deletion_policy: Prop<Scalar>,
    /// `VersionDescription`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "VersionDescription", max_length = 256)]
    pub version_description: Prop<String>,
    /// `VpcConfig`: `VpcConfig`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "VpcConfig")]
    pub vpc_config: Prop<VpcConfig>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct AcceleratorConfig {
    /// `AcceleratorMemorySize`, required: an integer.
    #[formwork(name = "AcceleratorMemorySize", required)]
    pub accelerator_memory_size: Prop<i64>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessConfig {
    /// `Type`: `AccessConfigType`. Variants: `BasicAuth`, `ClientCertificateTlsAuth`, `ServerRootCaCertificate`, `OauthbearerAuth`.
    #[formwork(name = "Type")]
    pub r#type: Prop<AccessConfigType>,
    /// `URI`: an ARN, 1 to 10000 characters, matching a pattern.
    #[formwork(
        name = "URI", min_length = 1, max_length = 10000,
        pattern = r"arn:(aws[a-zA-Z0-9-]*):([a-zA-Z0-9\-])+:((eusc-)?[a-z]{2}((-gov)|(-iso([a-z]?)))?-[a-z]+-\d{1})?:(\d{12})?:(.*)",
    )]
    pub uri: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AccessConfigType {
    /// `BASIC_AUTH`
    #[formwork(name = "BASIC_AUTH")]
    BasicAuth,
    /// `CLIENT_CERTIFICATE_TLS_AUTH`
    #[formwork(name = "CLIENT_CERTIFICATE_TLS_AUTH")]
    ClientCertificateTlsAuth,
    /// `SERVER_ROOT_CA_CERTIFICATE`
    #[formwork(name = "SERVER_ROOT_CA_CERTIFICATE")]
    ServerRootCaCertificate,
    /// `OAUTHBEARER_AUTH`
    #[formwork(name = "OAUTHBEARER_AUTH")]
    OauthbearerAuth,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum Alarms {
    /// `Json`: JSON.
    Json(Token<Json>),
    /// `List`: a list; each JSON.
    List(Token<Vec<Json>>),
    /// `List2`: a list; each text.
    List2(Token<Vec<String>>),
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct AlexaSkillEvent {
    /// `Properties`: `AlexaSkillEventProperties`.
    #[formwork(name = "Properties")]
    pub properties: Prop<AlexaSkillEventProperties>,
    /// `Type`, required: `AlexaSkillEventType`. Variants: `AlexaSkill`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<AlexaSkillEventType>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct AlexaSkillEventProperties {
    /// `SkillId`: text.
    #[formwork(name = "SkillId")]
    pub skill_id: Prop<String>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AlexaSkillEventType {
    /// `AlexaSkill`
    #[formwork(name = "AlexaSkill")]
    AlexaSkill,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AllowMethod {
    /// `GET`
    #[formwork(name = "GET")]
    Get,
    /// `PUT`
    #[formwork(name = "PUT")]
    Put,
    /// `HEAD`
    #[formwork(name = "HEAD")]
    Head,
    /// `POST`
    #[formwork(name = "POST")]
    Post,
    /// `PATCH`
    #[formwork(name = "PATCH")]
    Patch,
    /// `DELETE`
    #[formwork(name = "DELETE")]
    Delete,
    /// `*`
    #[formwork(name = "*")]
    Any,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApiAuth {
    /// `ApiKeyRequired`: a boolean.
    #[formwork(name = "ApiKeyRequired")]
    pub api_key_required: Prop<bool>,
    /// `AuthorizationScopes`: a list; each text.
    #[formwork(name = "AuthorizationScopes")]
    pub authorization_scopes: Prop<Vec<String>>,
    /// `Authorizer`: text.
    #[formwork(name = "Authorizer")]
    pub authorizer: Prop<String>,
    /// `InvokeRole`: text.
    #[formwork(name = "InvokeRole")]
    pub invoke_role: Prop<String>,
    /// `OverrideApiAuth`: a boolean.
    #[formwork(name = "OverrideApiAuth")]
    pub override_api_auth: Prop<bool>,
    /// `ResourcePolicy`: `ResourcePolicy`.
    #[formwork(name = "ResourcePolicy")]
    pub resource_policy: Prop<ResourcePolicy>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApiEvent {
    /// `Properties`, required: `ApiEventProperties`.
    #[formwork(name = "Properties", required)]
    pub properties: Prop<ApiEventProperties>,
    /// `Type`, required: `ApiEventType`. Variants: `Api`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ApiEventType>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApiEventProperties {
    /// `Auth`: `ApiAuth`.
    #[formwork(name = "Auth")]
    pub auth: Prop<ApiAuth>,
    /// `Method`, required: text.
    #[formwork(name = "Method", required)]
    pub method: Prop<String>,
    /// `Path`, required: text.
    #[formwork(name = "Path", required)]
    pub path: Prop<String>,
    /// `RequestModel`: `RequestModel`.
    #[formwork(name = "RequestModel")]
    pub request_model: Prop<RequestModel>,
    /// `RequestParameters`: a list; each `RequestParameter`.
    #[formwork(name = "RequestParameters")]
    pub request_parameters: Prop<Vec<RequestParameter>>,
    /// `ResponseTransferMode`: JSON.
    #[formwork(name = "ResponseTransferMode")]
    pub response_transfer_mode: Prop<Json>,
    /// `RestApiId`: `RestApiId`.
    #[formwork(name = "RestApiId")]
    pub rest_api_id: Prop<RestApiId>,
    /// `TimeoutInMillis`: a number, in milliseconds.
    #[formwork(name = "TimeoutInMillis")]
    pub timeout_in_millis: Prop<f64>,
}

/// The listed values of some text within `AWS::Serverless::Function` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApiEventType {
    /// `Api`
    #[formwork(name = "Api")]
    Api,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApplyOn {
    /// `PublishedVersions`
    #[formwork(name = "PublishedVersions")]
    PublishedVersions,
    /// `None`
    #[formwork(name = "None")]
    None,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Attribute {
    /// `KEY`
    #[formwork(name = "KEY")]
    Key,
    /// `VALUE`
    #[formwork(name = "VALUE")]
    Value,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapacityProviderConfig {
    /// `Arn`, required: an ARN.
    #[formwork(name = "Arn", required)]
    pub arn: Prop<AnyArn>,
    /// `ExecutionEnvironmentMemoryGiBPerVCpu`: a number.
    #[formwork(name = "ExecutionEnvironmentMemoryGiBPerVCpu")]
    pub execution_environment_memory_gib_per_vcpu: Prop<f64>,
    /// `PerExecutionEnvironmentMaxConcurrency`: an integer.
    #[formwork(name = "PerExecutionEnvironmentMaxConcurrency")]
    pub per_execution_environment_max_concurrency: Prop<i64>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchEvent {
    /// `Properties`, required: `CloudWatchEventProperties`.
    #[formwork(name = "Properties", required)]
    pub properties: Prop<CloudWatchEventProperties>,
    /// `Type`, required: `CloudWatchEventType`. Variants: `CloudWatchEvent`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<CloudWatchEventType>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchEventProperties {
    /// `Enabled`: a boolean.
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `EventBusName`: text, 1 to 1600 characters, matching a pattern.
    #[formwork(
        name = "EventBusName", min_length = 1, max_length = 1600,
        pattern = r"^(arn:aws[\w-]*:events:[a-z]{2}-[a-z]+-[\w-]+:[0-9]{12}:event-bus\/)?[/\.\-_A-Za-z0-9]+$",
    )]
    pub event_bus_name: Prop<String>,
    /// `Input`: JSON.
    #[formwork(name = "Input")]
    pub input: Prop<Json>,
    /// `InputPath`: JSON.
    #[formwork(name = "InputPath")]
    pub input_path: Prop<Json>,
    /// `Pattern`: JSON.
    #[formwork(name = "Pattern")]
    pub pattern: Prop<Json>,
    /// `State`: `CloudWatchEventPropertiesState`. Variants: `Disabled`, `Enabled`, `EnabledWithAllCloudtrailManagementEvents`.
    #[formwork(name = "State")]
    pub state: Prop<CloudWatchEventPropertiesState>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CloudWatchEventPropertiesState {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `ENABLED_WITH_ALL_CLOUDTRAIL_MANAGEMENT_EVENTS`
    #[formwork(name = "ENABLED_WITH_ALL_CLOUDTRAIL_MANAGEMENT_EVENTS")]
    EnabledWithAllCloudtrailManagementEvents,
}

/// The listed values of some text within `AWS::Serverless::Function` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum CloudWatchEventType {
    /// `CloudWatchEvent`
    #[formwork(name = "CloudWatchEvent")]
    CloudWatchEvent,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchLogsEvent {
    /// `Properties`, required: `CloudWatchLogsEventProperties`.
    #[formwork(name = "Properties", required)]
    pub properties: Prop<CloudWatchLogsEventProperties>,
    /// `Type`, required: `CloudWatchLogsEventType`. Variants: `CloudWatchLogs`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<CloudWatchLogsEventType>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchLogsEventProperties {
    /// `FilterPattern`, required: text, at most 1024 characters.
    #[formwork(name = "FilterPattern", required, max_length = 1024)]
    pub filter_pattern: Prop<String>,
    /// `LogGroupName`, required: `LogGroupName`, 1 to 512 characters, matching `^[\.\-_/#A-Za-z0-9]+$`.
    #[formwork(
        name = "LogGroupName", required, min_length = 1, max_length = 512,
        pattern = r"^[\.\-_/#A-Za-z0-9]+$",
    )]
    pub log_group_name: Prop<accepts::LogGroupName>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CloudWatchLogsEventType {
    /// `CloudWatchLogs`
    #[formwork(name = "CloudWatchLogs")]
    CloudWatchLogs,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct CodeUri {
    /// `Bucket`, required: text.
    #[formwork(name = "Bucket", required)]
    pub bucket: Prop<String>,
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `StorageMode`: text.
    #[formwork(name = "StorageMode")]
    pub storage_mode: Prop<String>,
    /// `Version`: text.
    #[formwork(name = "Version")]
    pub version: Prop<String>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct CognitoEvent {
    /// `Properties`, required: `CognitoEventProperties`.
    #[formwork(name = "Properties", required)]
    pub properties: Prop<CognitoEventProperties>,
    /// `Type`, required: `CognitoEventType`. Variants: `Cognito`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<CognitoEventType>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct CognitoEventProperties {
    /// `Trigger`, required: `Trigger`.
    #[formwork(name = "Trigger", required)]
    pub trigger: Prop<Trigger>,
    /// `UserPool`, required: text.
    #[formwork(name = "UserPool", required)]
    pub user_pool: Prop<String>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CognitoEventType {
    /// `Cognito`
    #[formwork(name = "Cognito")]
    Cognito,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConsumptionMode {
    /// `Stream`
    #[formwork(name = "Stream")]
    Stream,
    /// `Queue`
    #[formwork(name = "Queue")]
    Queue,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct Cors {
    /// `AllowCredentials`: a boolean.
    #[formwork(name = "AllowCredentials")]
    pub allow_credentials: Prop<bool>,
    /// `AllowHeaders`: a list, 1 to 100 items; each text, 1 to 1024 characters.
    #[formwork(
        name = "AllowHeaders", min_items = 1, max_items = 100,
        items(min_length = 1, max_length = 1024),
    )]
    pub allow_headers: Prop<Vec<String>>,
    /// `AllowMethods`: a list, 1 to 6 items; each `AllowMethod`. Variants: `Get`, `Put`, `Head`, `Post`, `Patch`, `Delete`, `Any`.
    #[formwork(name = "AllowMethods", min_items = 1, max_items = 6)]
    pub allow_methods: Prop<Vec<AllowMethod>>,
    /// `AllowOrigins`: a list, 1 to 100 items; each text, 1 to 253 characters.
    #[formwork(
        name = "AllowOrigins", min_items = 1, max_items = 100,
        items(min_length = 1, max_length = 253),
    )]
    pub allow_origins: Prop<Vec<String>>,
    /// `ExposeHeaders`: a list, 1 to 100 items; each text, 1 to 1024 characters.
    #[formwork(
        name = "ExposeHeaders", min_items = 1, max_items = 100,
        items(min_length = 1, max_length = 1024),
    )]
    pub expose_headers: Prop<Vec<String>>,
    /// `MaxAge`: an integer, 0 to 86400.
    #[formwork(name = "MaxAge", min = 0, max = 86400)]
    pub max_age: Prop<i64>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomEmailSender {
    /// `LambdaArn`: `FunctionArn`, 20 to 2048 characters, matching a pattern.
    #[formwork(
        name = "LambdaArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=/,.@-]+:[\w+=/,.@-]+:([\w+=/,.@-]*)?:[0-9]+:[\w+=/,.@-]+(:[\w+=/,.@-]+)?(:[\w+=/,.@-]+)?$",
    )]
    pub lambda_arn: Prop<accepts::FunctionArn>,
    /// `LambdaVersion`: `LambdaVersion`. Variants: `V1_0`.
    #[formwork(name = "LambdaVersion")]
    pub lambda_version: Prop<LambdaVersion>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomSmsSender {
    /// `LambdaArn`: `FunctionArn`, 20 to 2048 characters, matching a pattern.
    #[formwork(
        name = "LambdaArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=/,.@-]+:[\w+=/,.@-]+:([\w+=/,.@-]*)?:[0-9]+:[\w+=/,.@-]+(:[\w+=/,.@-]+)?(:[\w+=/,.@-]+)?$",
    )]
    pub lambda_arn: Prop<accepts::FunctionArn>,
    /// `LambdaVersion`: `LambdaVersion`. Variants: `V1_0`.
    #[formwork(name = "LambdaVersion")]
    pub lambda_version: Prop<LambdaVersion>,
}

/// An object within `AWS::Serverless::Function` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DeadLetterConfig {
    /// `Arn`: an ARN.
    #[formwork(name = "Arn")]
    pub arn: Prop<AnyArn>,
    /// `QueueLogicalId`: text.
    #[formwork(name = "QueueLogicalId")]
    pub queue_logical_id: Prop<String>,
    /// `Type`: `DeadLetterConfigType`. Variants: `Sqs`.
    #[formwork(name = "Type")]
    pub r#type: Prop<DeadLetterConfigType>,
}

/// The listed values of some text within `AWS::Serverless::Function` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeadLetterConfigType {
    /// `SQS`
    #[formwork(name = "SQS")]
    Sqs,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeadLetterQueue {
    /// `TargetArn`, required: an ARN.
    #[formwork(name = "TargetArn", required)]
    pub target_arn: Prop<AnyArn>,
    /// `Type`, required: `DeadLetterQueueType`. Variants: `Sns`, `Sqs`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<DeadLetterQueueType>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeadLetterQueueType {
    /// `SNS`
    #[formwork(name = "SNS")]
    Sns,
    /// `SQS`
    #[formwork(name = "SQS")]
    Sqs,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeploymentPreference {
    /// `Alarms`: `Alarms`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "Alarms")]
    pub alarms: Prop<Alarms>,
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `Hooks`: `Hooks`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "Hooks")]
    pub hooks: Prop<Hooks>,
    /// `PassthroughCondition`: a boolean.
    #[formwork(name = "PassthroughCondition")]
    pub passthrough_condition: Prop<bool>,
    /// `Role`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "Role")]
    pub role: Prop<String>,
    /// `TriggerConfigurations`: a list; each `TriggerConfig`.
    #[formwork(name = "TriggerConfigurations")]
    pub trigger_configurations: Prop<Vec<TriggerConfig>>,
    /// `Type`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "Type")]
    pub r#type: Prop<String>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct DestinationConfig {
    /// `OnFailure`: `OnFailure`.
    #[formwork(name = "OnFailure")]
    pub on_failure: Prop<OnFailure>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentDbEvent {
    /// `Properties`, required: `DocumentDbEventProperties`.
    #[formwork(name = "Properties", required)]
    pub properties: Prop<DocumentDbEventProperties>,
    /// `Type`, required: `DocumentDbEventType`. Variants: `DocumentDb`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<DocumentDbEventType>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentDbEventProperties {
    /// `BatchSize`: JSON.
    #[formwork(name = "BatchSize")]
    pub batch_size: Prop<Json>,
    /// `Cluster`, required: JSON.
    #[formwork(name = "Cluster", required)]
    pub cluster: Prop<Json>,
    /// `CollectionName`: JSON.
    #[formwork(name = "CollectionName")]
    pub collection_name: Prop<Json>,
    /// `DatabaseName`, required: JSON.
    #[formwork(name = "DatabaseName", required)]
    pub database_name: Prop<Json>,
    /// `Enabled`: JSON.
    #[formwork(name = "Enabled")]
    pub enabled: Prop<Json>,
    /// `FilterCriteria`: JSON.
    #[formwork(name = "FilterCriteria")]
    pub filter_criteria: Prop<Json>,
    /// `FullDocument`: JSON.
    #[formwork(name = "FullDocument")]
    pub full_document: Prop<Json>,
    /// `KmsKeyArn`: `KeyArn`.
    #[formwork(name = "KmsKeyArn")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `MaximumBatchingWindowInSeconds`: JSON.
    #[formwork(name = "MaximumBatchingWindowInSeconds")]
    pub maximum_batching_window_in_seconds: Prop<Json>,
    /// `SecretsManagerKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`.
    #[formwork(name = "SecretsManagerKmsKeyId")]
    pub secrets_manager_kms_key_id: Prop<accepts::KmsKey>,
    /// `SourceAccessConfigurations`, required: JSON.
    #[formwork(name = "SourceAccessConfigurations", required)]
    pub source_access_configurations: Prop<Json>,
    /// `StartingPosition`: JSON.
    #[formwork(name = "StartingPosition")]
    pub starting_position: Prop<Json>,
    /// `StartingPositionTimestamp`: JSON.
    #[formwork(name = "StartingPositionTimestamp")]
    pub starting_position_timestamp: Prop<Json>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DocumentDbEventType {
    /// `DocumentDB`
    #[formwork(name = "DocumentDB")]
    DocumentDb,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct DurableConfig {
    /// `ExecutionTimeout`, required: a number.
    #[formwork(name = "ExecutionTimeout", required)]
    pub execution_timeout: Prop<f64>,
    /// `KMSKeyArn`: `KeyArn`.
    #[formwork(name = "KMSKeyArn")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `RetentionPeriodInDays`: a number, in days.
    #[formwork(name = "RetentionPeriodInDays")]
    pub retention_period_in_days: Prop<f64>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct DynamoDbEvent {
    /// `Properties`, required: `DynamoDbEventProperties`.
    #[formwork(name = "Properties", required)]
    pub properties: Prop<DynamoDbEventProperties>,
    /// `Type`, required: `DynamoDbEventType`. Variants: `DynamoDb`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<DynamoDbEventType>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct DynamoDbEventProperties {
    /// `BatchSize`: an integer, 1 to 10000.
    #[formwork(name = "BatchSize", min = 1, max = 10000)]
    pub batch_size: Prop<i64>,
    /// `BisectBatchOnFunctionError`: a boolean. Default: `false`.
    #[formwork(name = "BisectBatchOnFunctionError")]
    pub bisect_batch_on_function_error: Prop<bool>,
    /// `DestinationConfig`: `DynamoDbEventPropertiesDestinationConfig`.
    #[formwork(name = "DestinationConfig")]
    pub destination_config: Prop<DynamoDbEventPropertiesDestinationConfig>,
    /// `Enabled`: a boolean.
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `FilterCriteria`: `DynamoDbEventPropertiesFilterCriteria`.
    #[formwork(name = "FilterCriteria")]
    pub filter_criteria: Prop<DynamoDbEventPropertiesFilterCriteria>,
    /// `FunctionResponseTypes`: a list without repeats, at most 1 item; each `FunctionResponseType`. Variants: `ReportBatchItemFailures`.
    #[formwork(name = "FunctionResponseTypes", max_items = 1, unique_items)]
    pub function_response_types: Prop<Vec<FunctionResponseType>>,
    /// `KmsKeyArn`: `KeyArn`.
    #[formwork(name = "KmsKeyArn")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `MaximumBatchingWindowInSeconds`: an integer, 0 to 300, in seconds.
    #[formwork(name = "MaximumBatchingWindowInSeconds", min = 0, max = 300)]
    pub maximum_batching_window_in_seconds: Prop<i64>,
    /// `MaximumRecordAgeInSeconds`: an integer, -1 to 604800, in seconds.
    #[formwork(name = "MaximumRecordAgeInSeconds", min = -1, max = 604800)]
    pub maximum_record_age_in_seconds: Prop<i64>,
    /// `MaximumRetryAttempts`: an integer, -1 to 10000.
    #[formwork(name = "MaximumRetryAttempts", min = -1, max = 10000)]
    pub maximum_retry_attempts: Prop<i64>,
    /// `MetricsConfig`: JSON.
    #[formwork(name = "MetricsConfig")]
    pub metrics_config: Prop<Json>,
    /// `ParallelizationFactor`: an integer, 1 to 10. Default: `1`.
    #[formwork(name = "ParallelizationFactor", min = 1, max = 10)]
    pub parallelization_factor: Prop<i64>,
    /// `StartingPosition`: text, 6 to 12 characters, matching `(LATEST|TRIM_HORIZON|AT_TIMESTAMP)+`.
    #[formwork(
        name = "StartingPosition", min_length = 6, max_length = 12,
        pattern = "(LATEST|TRIM_HORIZON|AT_TIMESTAMP)+",
    )]
    pub starting_position: Prop<String>,
    /// `StartingPositionTimestamp`: a number.
    #[formwork(name = "StartingPositionTimestamp")]
    pub starting_position_timestamp: Prop<f64>,
    /// `Stream`, required: an ARN, 12 to 1024 characters, matching a pattern.
    #[formwork(
        name = "Stream", required, min_length = 12, max_length = 1024,
        pattern = r"arn:(aws[a-zA-Z0-9-]*):([a-zA-Z0-9\-])+:((eusc-)?[a-z]{2}((-gov)|(-iso([a-z]?)))?-[a-z]+-\d{1})?:(\d{12})?:(.*)",
    )]
    pub stream: Prop<AnyArn>,
    /// `TumblingWindowInSeconds`: an integer, 0 to 900, in seconds.
    #[formwork(name = "TumblingWindowInSeconds", min = 0, max = 900)]
    pub tumbling_window_in_seconds: Prop<i64>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct DynamoDbEventPropertiesDestinationConfig {
    /// `OnFailure`: `DynamoDbEventPropertiesDestinationConfigOnFailure`.
    #[formwork(name = "OnFailure")]
    pub on_failure: Prop<DynamoDbEventPropertiesDestinationConfigOnFailure>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct DynamoDbEventPropertiesDestinationConfigOnFailure {
    /// `Destination`: text, 12 to 1024 characters, matching a pattern.
    #[formwork(
        name = "Destination", min_length = 12, max_length = 1024,
        pattern = r"^$|kafka://([^.]([a-zA-Z0-9\-_.]{0,248}))|arn:(aws[a-zA-Z0-9-]*):([a-zA-Z0-9\-])+:((eusc-)?[a-z]{2}((-gov)|(-iso([a-z]?)))?-[a-z]+-\d{1})?:(\d{12})?:(.*)",
    )]
    pub destination: Prop<String>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct DynamoDbEventPropertiesFilterCriteria {
    /// `Filters`: a list without repeats, 1 to 20 items; each `DynamoDbEventPropertiesFilterCriteriaFilter`.
    #[formwork(name = "Filters", min_items = 1, max_items = 20, unique_items)]
    pub filters: Prop<Vec<DynamoDbEventPropertiesFilterCriteriaFilter>>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct DynamoDbEventPropertiesFilterCriteriaFilter {
    /// `Pattern`: text, at most 4096 characters.
    #[formwork(name = "Pattern", max_length = 4096)]
    pub pattern: Prop<String>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DynamoDbEventType {
    /// `DynamoDB`
    #[formwork(name = "DynamoDB")]
    DynamoDb,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct Environment {
    /// `Variables`: a map; each text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "Variables")]
    pub variables: Prop<Map<String>>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct EphemeralStorage {
    /// `Size`, required: a number. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "Size", required)]
    pub size: Prop<f64>,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum Event {
    /// `S3Event`: `S3Event`.
    S3Event(Token<S3Event>),
    /// `SnsEvent`: `SnsEvent`.
    SnsEvent(Token<SnsEvent>),
    /// `KinesisEvent`: `KinesisEvent`.
    KinesisEvent(Token<KinesisEvent>),
    /// `DynamoDbEvent`: `DynamoDbEvent`.
    DynamoDbEvent(Token<DynamoDbEvent>),
    /// `DocumentDbEvent`: `DocumentDbEvent`.
    DocumentDbEvent(Token<DocumentDbEvent>),
    /// `SqsEvent`: `SqsEvent`.
    SqsEvent(Token<SqsEvent>),
    /// `ApiEvent`: `ApiEvent`.
    ApiEvent(Token<ApiEvent>),
    /// `ScheduleEvent`: `ScheduleEvent`.
    ScheduleEvent(Token<ScheduleEvent>),
    /// `ScheduleV2Event`: `ScheduleV2Event`.
    ScheduleV2Event(Token<ScheduleV2Event>),
    /// `CloudWatchEvent`: `CloudWatchEvent`.
    CloudWatchEvent(Token<CloudWatchEvent>),
    /// `EventBridgeRuleEvent`: `EventBridgeRuleEvent`.
    EventBridgeRuleEvent(Token<EventBridgeRuleEvent>),
    /// `CloudWatchLogsEvent`: `CloudWatchLogsEvent`.
    CloudWatchLogsEvent(Token<CloudWatchLogsEvent>),
    /// `IotRuleEvent`: `IotRuleEvent`.
    IotRuleEvent(Token<IotRuleEvent>),
    /// `AlexaSkillEvent`: `AlexaSkillEvent`.
    AlexaSkillEvent(Token<AlexaSkillEvent>),
    /// `CognitoEvent`: `CognitoEvent`.
    CognitoEvent(Token<CognitoEvent>),
    /// `HttpApiEvent`: `HttpApiEvent`.
    HttpApiEvent(Token<HttpApiEvent>),
    /// `MskEvent`: `MskEvent`.
    MskEvent(Token<MskEvent>),
    /// `MqEvent`: `MqEvent`.
    MqEvent(Token<MqEvent>),
    /// `SelfManagedKafkaEvent`: `SelfManagedKafkaEvent`.
    SelfManagedKafkaEvent(Token<SelfManagedKafkaEvent>),
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventBridgeRuleEvent {
    /// `Properties`, required: `EventBridgeRuleEventProperties`.
    #[formwork(name = "Properties", required)]
    pub properties: Prop<EventBridgeRuleEventProperties>,
    /// `Type`, required: `EventBridgeRuleEventType`. Variants: `EventBridgeRule`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<EventBridgeRuleEventType>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventBridgeRuleEventProperties {
    /// `DeadLetterConfig`: `DeadLetterConfig`.
    #[formwork(name = "DeadLetterConfig")]
    pub dead_letter_config: Prop<DeadLetterConfig>,
    /// `EventBusName`: text, 1 to 1600 characters, matching a pattern.
    #[formwork(
        name = "EventBusName", min_length = 1, max_length = 1600,
        pattern = r"^(arn:aws[\w-]*:events:[a-z]{2}-[a-z]+-[\w-]+:[0-9]{12}:event-bus\/)?[/\.\-_A-Za-z0-9]+$",
    )]
    pub event_bus_name: Prop<String>,
    /// `Input`: JSON.
    #[formwork(name = "Input")]
    pub input: Prop<Json>,
    /// `InputPath`: JSON.
    #[formwork(name = "InputPath")]
    pub input_path: Prop<Json>,
    /// `InputTransformer`: JSON.
    #[formwork(name = "InputTransformer")]
    pub input_transformer: Prop<Json>,
    /// `Pattern`, required: JSON.
    #[formwork(name = "Pattern", required)]
    pub pattern: Prop<Json>,
    /// `RetryPolicy`: JSON.
    #[formwork(name = "RetryPolicy")]
    pub retry_policy: Prop<Json>,
    /// `RuleName`: text, 1 to 64 characters, matching `^[\.\-_A-Za-z0-9]+$`.
    #[formwork(name = "RuleName", min_length = 1, max_length = 64, pattern = r"^[\.\-_A-Za-z0-9]+$")]
    pub rule_name: Prop<String>,
    /// `Target`: `EventBridgeRuleTarget`.
    #[formwork(name = "Target")]
    pub target: Prop<EventBridgeRuleTarget>,
}

/// The listed values of some text within `AWS::Serverless::Function` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum EventBridgeRuleEventType {
    /// `EventBridgeRule`
    #[formwork(name = "EventBridgeRule")]
    EventBridgeRule,
}

/// An object within `AWS::Serverless::Function` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct EventBridgeRuleTarget {
    /// `Id`, required: JSON.
    #[formwork(name = "Id", required)]
    pub id: Prop<Json>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventInvokeConfig {
    /// `DestinationConfig`: `EventInvokeDestinationConfig`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "DestinationConfig")]
    pub destination_config: Prop<EventInvokeDestinationConfig>,
    /// `MaximumEventAgeInSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "MaximumEventAgeInSeconds")]
    pub maximum_event_age_in_seconds: Prop<i64>,
    /// `MaximumRetryAttempts`: an integer. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "MaximumRetryAttempts")]
    pub maximum_retry_attempts: Prop<i64>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventInvokeDestinationConfig {
    /// `OnFailure`: `EventInvokeOnFailure`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "OnFailure")]
    pub on_failure: Prop<EventInvokeOnFailure>,
    /// `OnSuccess`: `EventInvokeOnSuccess`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "OnSuccess")]
    pub on_success: Prop<EventInvokeOnSuccess>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventInvokeOnFailure {
    /// `Destination`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "Destination")]
    pub destination: Prop<String>,
    /// `Type`: `EventInvokeOnFailureType`. Variants: `Sqs`, `Sns`, `Lambda`, `EventBridge`, `S3Bucket`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "Type")]
    pub r#type: Prop<EventInvokeOnFailureType>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EventInvokeOnFailureType {
    /// `SQS`
    #[formwork(name = "SQS")]
    Sqs,
    /// `SNS`
    #[formwork(name = "SNS")]
    Sns,
    /// `Lambda`
    #[formwork(name = "Lambda")]
    Lambda,
    /// `EventBridge`
    #[formwork(name = "EventBridge")]
    EventBridge,
    /// `S3Bucket`
    #[formwork(name = "S3Bucket")]
    S3Bucket,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventInvokeOnSuccess {
    /// `Destination`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "Destination")]
    pub destination: Prop<String>,
    /// `Type`: `EventInvokeOnSuccessType`. Variants: `Sqs`, `Sns`, `Lambda`, `EventBridge`, `S3Bucket`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "Type")]
    pub r#type: Prop<EventInvokeOnSuccessType>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EventInvokeOnSuccessType {
    /// `SQS`
    #[formwork(name = "SQS")]
    Sqs,
    /// `SNS`
    #[formwork(name = "SNS")]
    Sns,
    /// `Lambda`
    #[formwork(name = "Lambda")]
    Lambda,
    /// `EventBridge`
    #[formwork(name = "EventBridge")]
    EventBridge,
    /// `S3Bucket`
    #[formwork(name = "S3Bucket")]
    S3Bucket,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EventRecordFormat {
    /// `JSON`
    #[formwork(name = "JSON")]
    Json,
    /// `SOURCE`
    #[formwork(name = "SOURCE")]
    Source,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventsScheduleProperties {
    /// `DeadLetterConfig`: `DeadLetterConfig`.
    #[formwork(name = "DeadLetterConfig")]
    pub dead_letter_config: Prop<DeadLetterConfig>,
    /// `Description`: text, at most 512 characters.
    #[formwork(name = "Description", max_length = 512)]
    pub description: Prop<String>,
    /// `Enabled`: a boolean.
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `Input`: JSON.
    #[formwork(name = "Input")]
    pub input: Prop<Json>,
    /// `Name`: text, 1 to 64 characters, matching `^[\.\-_A-Za-z0-9]+$`.
    #[formwork(name = "Name", min_length = 1, max_length = 64, pattern = r"^[\.\-_A-Za-z0-9]+$")]
    pub name: Prop<String>,
    /// `RetryPolicy`: JSON.
    #[formwork(name = "RetryPolicy")]
    pub retry_policy: Prop<Json>,
    /// `Schedule`: text, at most 256 characters, matching `^(rate\(.+\)|cron\(.+\))?$`.
    #[formwork(name = "Schedule", max_length = 256, pattern = r"^(rate\(.+\)|cron\(.+\))?$")]
    pub schedule: Prop<String>,
    /// `State`: `EventsSchedulePropertiesState`. Variants: `Disabled`, `Enabled`, `EnabledWithAllCloudtrailManagementEvents`.
    #[formwork(name = "State")]
    pub state: Prop<EventsSchedulePropertiesState>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EventsSchedulePropertiesState {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `ENABLED_WITH_ALL_CLOUDTRAIL_MANAGEMENT_EVENTS`
    #[formwork(name = "ENABLED_WITH_ALL_CLOUDTRAIL_MANAGEMENT_EVENTS")]
    EnabledWithAllCloudtrailManagementEvents,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct FileSystemConfig {
    /// `Arn`, required: an ARN. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "Arn", required)]
    pub arn: Prop<AnyArn>,
    /// `LocalMountPath`, required: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "LocalMountPath", required)]
    pub local_mount_path: Prop<String>,
    /// `S3FilesConfig`: `S3FilesConfig`.
    #[formwork(name = "S3FilesConfig")]
    pub s3_files_config: Prop<S3FilesConfig>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct Filter {
    /// `Pattern`: text, at most 4096 characters.
    #[formwork(name = "Pattern", max_length = 4096)]
    pub pattern: Prop<String>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterCriteria {
    /// `Filters`: a list without repeats, 1 to 20 items; each `Filter`.
    #[formwork(name = "Filters", min_items = 1, max_items = 20, unique_items)]
    pub filters: Prop<Vec<Filter>>,
}

/// An object within `AWS::Serverless::Function` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FlexibleTimeWindow {
    /// `MaximumWindowInMinutes`: a number, 1 to 1440, in minutes.
    #[formwork(name = "MaximumWindowInMinutes", min = 1, max = 1440)]
    pub maximum_window_in_minutes: Prop<f64>,
    /// `Mode`, required: `FlexibleTimeWindowMode`. Variants: `Off`, `Flexible`.
    #[formwork(name = "Mode", required)]
    pub mode: Prop<FlexibleTimeWindowMode>,
}

/// The listed values of some text within `AWS::Serverless::Function` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum FlexibleTimeWindowMode {
    /// `OFF`
    #[formwork(name = "OFF")]
    Off,
    /// `FLEXIBLE`
    #[formwork(name = "FLEXIBLE")]
    Flexible,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum FunctionAcceleratorConfig {
    /// `Json`: JSON.
    Json(Token<Json>),
    /// `AcceleratorConfig`: `AcceleratorConfig`.
    AcceleratorConfig(Token<AcceleratorConfig>),
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum FunctionCodeUri {
    /// `Text`: text.
    Text(Token<String>),
    /// `CodeUri`: `CodeUri`.
    CodeUri(Token<CodeUri>),
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum FunctionDeadLetterQueue {
    /// `Json`: JSON.
    Json(Token<Json>),
    /// `DeadLetterQueue`: `DeadLetterQueue`.
    DeadLetterQueue(Token<DeadLetterQueue>),
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FunctionResponseType {
    /// `ReportBatchItemFailures`
    #[formwork(name = "ReportBatchItemFailures")]
    ReportBatchItemFailures,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct FunctionScalingConfig {
    /// `MaxExecutionEnvironments`: a number.
    #[formwork(name = "MaxExecutionEnvironments")]
    pub max_execution_environments: Prop<f64>,
    /// `MinExecutionEnvironments`: a number.
    #[formwork(name = "MinExecutionEnvironments")]
    pub min_execution_environments: Prop<f64>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct FunctionUrlConfig {
    /// `AuthType`, required: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "AuthType", required)]
    pub auth_type: Prop<String>,
    /// `Cors`: `Cors`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "Cors")]
    pub cors: Prop<Cors>,
    /// `InvokeMode`: JSON. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "InvokeMode")]
    pub invoke_mode: Prop<Json>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct Hooks {
    /// `PostTraffic`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "PostTraffic")]
    pub post_traffic: Prop<String>,
    /// `PreTraffic`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "PreTraffic")]
    pub pre_traffic: Prop<String>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpApiAuth {
    /// `AuthorizationScopes`: a list; each text.
    #[formwork(name = "AuthorizationScopes")]
    pub authorization_scopes: Prop<Vec<String>>,
    /// `Authorizer`: text.
    #[formwork(name = "Authorizer")]
    pub authorizer: Prop<String>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpApiEvent {
    /// `Properties`: `HttpApiEventProperties`.
    #[formwork(name = "Properties")]
    pub properties: Prop<HttpApiEventProperties>,
    /// `Type`, required: `HttpApiEventType`. Variants: `HttpApi`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<HttpApiEventType>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpApiEventProperties {
    /// `ApiId`: text.
    #[formwork(name = "ApiId")]
    pub api_id: Prop<String>,
    /// `Auth`: `HttpApiAuth`.
    #[formwork(name = "Auth")]
    pub auth: Prop<HttpApiAuth>,
    /// `Method`: text.
    #[formwork(name = "Method")]
    pub method: Prop<String>,
    /// `Path`: text.
    #[formwork(name = "Path")]
    pub path: Prop<String>,
    /// `PayloadFormatVersion`: text.
    #[formwork(name = "PayloadFormatVersion")]
    pub payload_format_version: Prop<String>,
    /// `RouteSettings`: JSON.
    #[formwork(name = "RouteSettings")]
    pub route_settings: Prop<Json>,
    /// `TimeoutInMillis`: an integer, in milliseconds.
    #[formwork(name = "TimeoutInMillis")]
    pub timeout_in_millis: Prop<i64>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HttpApiEventType {
    /// `HttpApi`
    #[formwork(name = "HttpApi")]
    HttpApi,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageConfig {
    /// `Command`: a list; each text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "Command")]
    pub command: Prop<Vec<String>>,
    /// `EntryPoint`: a list; each text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "EntryPoint")]
    pub entry_point: Prop<Vec<String>>,
    /// `WorkingDirectory`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "WorkingDirectory")]
    pub working_directory: Prop<String>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct InboundFederation {
    /// `LambdaArn`: `FunctionArn`, 20 to 2048 characters, matching a pattern.
    #[formwork(
        name = "LambdaArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=/,.@-]+:[\w+=/,.@-]+:([\w+=/,.@-]*)?:[0-9]+:[\w+=/,.@-]+(:[\w+=/,.@-]+)?(:[\w+=/,.@-]+)?$",
    )]
    pub lambda_arn: Prop<accepts::FunctionArn>,
    /// `LambdaVersion`: `LambdaVersion`. Variants: `V1_0`.
    #[formwork(name = "LambdaVersion")]
    pub lambda_version: Prop<LambdaVersion>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct IotRuleEvent {
    /// `Properties`, required: `IotRuleEventProperties`.
    #[formwork(name = "Properties", required)]
    pub properties: Prop<IotRuleEventProperties>,
    /// `Type`, required: `IotRuleEventType`. Variants: `IotRule`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<IotRuleEventType>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct IotRuleEventProperties {
    /// `AwsIotSqlVersion`: JSON.
    #[formwork(name = "AwsIotSqlVersion")]
    pub aws_iot_sql_version: Prop<Json>,
    /// `Sql`, required: JSON.
    #[formwork(name = "Sql", required)]
    pub sql: Prop<Json>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IotRuleEventType {
    /// `IoTRule`
    #[formwork(name = "IoTRule")]
    IotRule,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisEvent {
    /// `Properties`, required: `KinesisEventProperties`.
    #[formwork(name = "Properties", required)]
    pub properties: Prop<KinesisEventProperties>,
    /// `Type`, required: `KinesisEventType`. Variants: `Kinesis`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<KinesisEventType>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisEventProperties {
    /// `BatchSize`: an integer, 1 to 10000.
    #[formwork(name = "BatchSize", min = 1, max = 10000)]
    pub batch_size: Prop<i64>,
    /// `BisectBatchOnFunctionError`: a boolean. Default: `false`.
    #[formwork(name = "BisectBatchOnFunctionError")]
    pub bisect_batch_on_function_error: Prop<bool>,
    /// `DestinationConfig`: `KinesisEventPropertiesDestinationConfig`.
    #[formwork(name = "DestinationConfig")]
    pub destination_config: Prop<KinesisEventPropertiesDestinationConfig>,
    /// `Enabled`: a boolean.
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `FilterCriteria`: `FilterCriteria`.
    #[formwork(name = "FilterCriteria")]
    pub filter_criteria: Prop<FilterCriteria>,
    /// `FunctionResponseTypes`: a list without repeats, at most 1 item; each `FunctionResponseType`. Variants: `ReportBatchItemFailures`.
    #[formwork(name = "FunctionResponseTypes", max_items = 1, unique_items)]
    pub function_response_types: Prop<Vec<FunctionResponseType>>,
    /// `KmsKeyArn`: `KeyArn`.
    #[formwork(name = "KmsKeyArn")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `MaximumBatchingWindowInSeconds`: an integer, 0 to 300, in seconds.
    #[formwork(name = "MaximumBatchingWindowInSeconds", min = 0, max = 300)]
    pub maximum_batching_window_in_seconds: Prop<i64>,
    /// `MaximumRecordAgeInSeconds`: an integer, -1 to 604800, in seconds.
    #[formwork(name = "MaximumRecordAgeInSeconds", min = -1, max = 604800)]
    pub maximum_record_age_in_seconds: Prop<i64>,
    /// `MaximumRetryAttempts`: an integer, -1 to 10000.
    #[formwork(name = "MaximumRetryAttempts", min = -1, max = 10000)]
    pub maximum_retry_attempts: Prop<i64>,
    /// `MetricsConfig`: JSON.
    #[formwork(name = "MetricsConfig")]
    pub metrics_config: Prop<Json>,
    /// `ParallelizationFactor`: an integer, 1 to 10. Default: `1`.
    #[formwork(name = "ParallelizationFactor", min = 1, max = 10)]
    pub parallelization_factor: Prop<i64>,
    /// `StartingPosition`: text, 6 to 12 characters, matching `(LATEST|TRIM_HORIZON|AT_TIMESTAMP)+`.
    #[formwork(
        name = "StartingPosition", min_length = 6, max_length = 12,
        pattern = "(LATEST|TRIM_HORIZON|AT_TIMESTAMP)+",
    )]
    pub starting_position: Prop<String>,
    /// `StartingPositionTimestamp`: a number.
    #[formwork(name = "StartingPositionTimestamp")]
    pub starting_position_timestamp: Prop<f64>,
    /// `Stream`, required: an ARN, 12 to 1024 characters, matching a pattern.
    #[formwork(
        name = "Stream", required, min_length = 12, max_length = 1024,
        pattern = r"arn:(aws[a-zA-Z0-9-]*):([a-zA-Z0-9\-])+:((eusc-)?[a-z]{2}((-gov)|(-iso([a-z]?)))?-[a-z]+-\d{1})?:(\d{12})?:(.*)",
    )]
    pub stream: Prop<AnyArn>,
    /// `TumblingWindowInSeconds`: an integer, 0 to 900, in seconds.
    #[formwork(name = "TumblingWindowInSeconds", min = 0, max = 900)]
    pub tumbling_window_in_seconds: Prop<i64>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisEventPropertiesDestinationConfig {
    /// `OnFailure`: `KinesisEventPropertiesDestinationConfigOnFailure`.
    #[formwork(name = "OnFailure")]
    pub on_failure: Prop<KinesisEventPropertiesDestinationConfigOnFailure>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisEventPropertiesDestinationConfigOnFailure {
    /// `Destination`: text, 12 to 1024 characters, matching a pattern.
    #[formwork(
        name = "Destination", min_length = 12, max_length = 1024,
        pattern = r"^$|kafka://([^.]([a-zA-Z0-9\-_.]{0,248}))|arn:(aws[a-zA-Z0-9-]*):([a-zA-Z0-9\-])+:((eusc-)?[a-z]{2}((-gov)|(-iso([a-z]?)))?-[a-z]+-\d{1})?:(\d{12})?:(.*)",
    )]
    pub destination: Prop<String>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KinesisEventType {
    /// `Kinesis`
    #[formwork(name = "Kinesis")]
    Kinesis,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LambdaVersion {
    /// `V1_0`
    #[formwork(name = "V1_0")]
    V1_0,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoggingConfig {
    /// `ApplicationLogLevel`: text.
    #[formwork(name = "ApplicationLogLevel")]
    pub application_log_level: Prop<String>,
    /// `LogFormat`: text.
    #[formwork(name = "LogFormat")]
    pub log_format: Prop<String>,
    /// `LogGroup`: text.
    #[formwork(name = "LogGroup")]
    pub log_group: Prop<String>,
    /// `SystemLogLevel`: text.
    #[formwork(name = "SystemLogLevel")]
    pub system_log_level: Prop<String>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Metric {
    /// `EventCount`
    #[formwork(name = "EventCount")]
    EventCount,
    /// `ErrorCount`
    #[formwork(name = "ErrorCount")]
    ErrorCount,
    /// `KafkaMetrics`
    #[formwork(name = "KafkaMetrics")]
    KafkaMetrics,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricsConfig {
    /// `Metrics`: a list without repeats, at most 3 items; each `Metric`. Variants: `EventCount`, `ErrorCount`, `KafkaMetrics`.
    #[formwork(name = "Metrics", max_items = 3, unique_items)]
    pub metrics: Prop<Vec<Metric>>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct MqEvent {
    /// `Properties`, required: `MqEventProperties`.
    #[formwork(name = "Properties", required)]
    pub properties: Prop<MqEventProperties>,
    /// `Type`, required: `MqEventType`. Variants: `Mq`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<MqEventType>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct MqEventProperties {
    /// `BatchSize`: an integer, 1 to 10000.
    #[formwork(name = "BatchSize", min = 1, max = 10000)]
    pub batch_size: Prop<i64>,
    /// `Broker`, required: an ARN, 12 to 1024 characters, matching a pattern.
    #[formwork(
        name = "Broker", required, min_length = 12, max_length = 1024,
        pattern = r"arn:(aws[a-zA-Z0-9-]*):([a-zA-Z0-9\-])+:((eusc-)?[a-z]{2}((-gov)|(-iso([a-z]?)))?-[a-z]+-\d{1})?:(\d{12})?:(.*)",
    )]
    pub broker: Prop<AnyArn>,
    /// `DynamicPolicyName`: a boolean.
    #[formwork(name = "DynamicPolicyName")]
    pub dynamic_policy_name: Prop<bool>,
    /// `Enabled`: a boolean.
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `FilterCriteria`: `MqEventPropertiesFilterCriteria`.
    #[formwork(name = "FilterCriteria")]
    pub filter_criteria: Prop<MqEventPropertiesFilterCriteria>,
    /// `KmsKeyArn`: `KeyArn`.
    #[formwork(name = "KmsKeyArn")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `MaximumBatchingWindowInSeconds`: an integer, 0 to 300, in seconds.
    #[formwork(name = "MaximumBatchingWindowInSeconds", min = 0, max = 300)]
    pub maximum_batching_window_in_seconds: Prop<i64>,
    /// `Queues`, required: a list without repeats, exactly 1 item; each text, 1 to 1000 characters.
    #[formwork(
        name = "Queues", required, min_items = 1, max_items = 1, unique_items,
        items(min_length = 1, max_length = 1000),
    )]
    pub queues: Prop<Vec<String>>,
    /// `SecretsManagerKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`.
    #[formwork(name = "SecretsManagerKmsKeyId")]
    pub secrets_manager_kms_key_id: Prop<accepts::KmsKey>,
    /// `SourceAccessConfigurations`, required: a list without repeats, 1 to 29 items; each `SourceAccessConfiguration`.
    #[formwork(name = "SourceAccessConfigurations", required, min_items = 1, max_items = 29, unique_items)]
    pub source_access_configurations: Prop<Vec<SourceAccessConfiguration>>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct MqEventPropertiesFilterCriteria {
    /// `Filters`: a list without repeats, 1 to 20 items; each `MqEventPropertiesFilterCriteriaFilter`.
    #[formwork(name = "Filters", min_items = 1, max_items = 20, unique_items)]
    pub filters: Prop<Vec<MqEventPropertiesFilterCriteriaFilter>>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct MqEventPropertiesFilterCriteriaFilter {
    /// `Pattern`: text, at most 4096 characters.
    #[formwork(name = "Pattern", max_length = 4096)]
    pub pattern: Prop<String>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MqEventType {
    /// `MQ`
    #[formwork(name = "MQ")]
    Mq,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct MskEvent {
    /// `Properties`, required: `MskEventProperties`.
    #[formwork(name = "Properties", required)]
    pub properties: Prop<MskEventProperties>,
    /// `Type`, required: `MskEventType`. Variants: `Msk`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<MskEventType>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct MskEventProperties {
    /// `BatchSize`: a number.
    #[formwork(name = "BatchSize")]
    pub batch_size: Prop<f64>,
    /// `BisectBatchOnFunctionError`: a boolean. Default: `false`.
    #[formwork(name = "BisectBatchOnFunctionError")]
    pub bisect_batch_on_function_error: Prop<bool>,
    /// `ConsumerGroupId`: JSON.
    #[formwork(name = "ConsumerGroupId")]
    pub consumer_group_id: Prop<Json>,
    /// `DestinationConfig`: `DestinationConfig`.
    #[formwork(name = "DestinationConfig")]
    pub destination_config: Prop<DestinationConfig>,
    /// `Enabled`: a boolean.
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `FilterCriteria`: `MskEventPropertiesFilterCriteria`.
    #[formwork(name = "FilterCriteria")]
    pub filter_criteria: Prop<MskEventPropertiesFilterCriteria>,
    /// `FunctionResponseTypes`: a list without repeats, at most 1 item; each `FunctionResponseType`. Variants: `ReportBatchItemFailures`.
    #[formwork(name = "FunctionResponseTypes", max_items = 1, unique_items)]
    pub function_response_types: Prop<Vec<FunctionResponseType>>,
    /// `KmsKeyArn`: `KeyArn`, 12 to 2048 characters, matching `(arn:(aws[a-zA-Z-]*)?:[a-z0-9-.]+:.*)|()`.
    #[formwork(
        name = "KmsKeyArn", min_length = 12, max_length = 2048,
        pattern = "(arn:(aws[a-zA-Z-]*)?:[a-z0-9-.]+:.*)|()",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `LoggingConfig`: `MskEventPropertiesLoggingConfig`.
    #[formwork(name = "LoggingConfig")]
    pub logging_config: Prop<MskEventPropertiesLoggingConfig>,
    /// `MaximumBatchingWindowInSeconds`: an integer, 0 to 300, in seconds.
    #[formwork(name = "MaximumBatchingWindowInSeconds", min = 0, max = 300)]
    pub maximum_batching_window_in_seconds: Prop<i64>,
    /// `MaximumRecordAgeInSeconds`: an integer, -1 to 604800, in seconds.
    #[formwork(name = "MaximumRecordAgeInSeconds", min = -1, max = 604800)]
    pub maximum_record_age_in_seconds: Prop<i64>,
    /// `MaximumRetryAttempts`: an integer, -1 to 10000.
    #[formwork(name = "MaximumRetryAttempts", min = -1, max = 10000)]
    pub maximum_retry_attempts: Prop<i64>,
    /// `MetricsConfig`: `MetricsConfig`.
    #[formwork(name = "MetricsConfig")]
    pub metrics_config: Prop<MetricsConfig>,
    /// `ProvisionedPollerConfig`: `ProvisionedPollerConfig`.
    #[formwork(name = "ProvisionedPollerConfig")]
    pub provisioned_poller_config: Prop<ProvisionedPollerConfig>,
    /// `SchemaRegistryConfig`: `SchemaRegistryConfig`.
    #[formwork(name = "SchemaRegistryConfig")]
    pub schema_registry_config: Prop<SchemaRegistryConfig>,
    /// `SourceAccessConfigurations`: JSON.
    #[formwork(name = "SourceAccessConfigurations")]
    pub source_access_configurations: Prop<Json>,
    /// `StartingPosition`: text, 6 to 12 characters, matching `(LATEST|TRIM_HORIZON|AT_TIMESTAMP)+`.
    #[formwork(
        name = "StartingPosition", min_length = 6, max_length = 12,
        pattern = "(LATEST|TRIM_HORIZON|AT_TIMESTAMP)+",
    )]
    pub starting_position: Prop<String>,
    /// `StartingPositionTimestamp`: a number.
    #[formwork(name = "StartingPositionTimestamp")]
    pub starting_position_timestamp: Prop<f64>,
    /// `Stream`, required: an ARN, 12 to 1024 characters, matching a pattern.
    #[formwork(
        name = "Stream", required, min_length = 12, max_length = 1024,
        pattern = r"arn:(aws[a-zA-Z0-9-]*):([a-zA-Z0-9\-])+:((eusc-)?[a-z]{2}((-gov)|(-iso([a-z]?)))?-[a-z]+-\d{1})?:(\d{12})?:(.*)",
    )]
    pub stream: Prop<AnyArn>,
    /// `Topics`, required: a list without repeats, exactly 1 item; each text, 1 to 249 characters, matching `^[^.]([a-zA-Z0-9\-_.]+)`.
    #[formwork(
        name = "Topics", required, min_items = 1, max_items = 1, unique_items,
        items(min_length = 1, max_length = 249, pattern = r"^[^.]([a-zA-Z0-9\-_.]+)"),
    )]
    pub topics: Prop<Vec<String>>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct MskEventPropertiesFilterCriteria {
    /// `Filters`: a list without repeats, 1 to 20 items; each `MskEventPropertiesFilterCriteriaFilter`.
    #[formwork(name = "Filters", min_items = 1, max_items = 20, unique_items)]
    pub filters: Prop<Vec<MskEventPropertiesFilterCriteriaFilter>>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct MskEventPropertiesFilterCriteriaFilter {
    /// `Pattern`: text, at most 4096 characters.
    #[formwork(name = "Pattern", max_length = 4096)]
    pub pattern: Prop<String>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct MskEventPropertiesLoggingConfig {
    /// `SystemLogLevel`: `SystemLogLevel`. Variants: `Debug`, `Info`, `Warn`.
    #[formwork(name = "SystemLogLevel")]
    pub system_log_level: Prop<SystemLogLevel>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MskEventType {
    /// `MSK`
    #[formwork(name = "MSK")]
    Msk,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct OnFailure {
    /// `Destination`: text.
    #[formwork(name = "Destination")]
    pub destination: Prop<String>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PackageType {
    /// `Image`
    #[formwork(name = "Image")]
    Image,
    /// `Zip`
    #[formwork(name = "Zip")]
    Zip,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum Policies {
    /// `Text`: text.
    Text(Token<String>),
    /// `List`: a list; each text.
    List(Token<Vec<String>>),
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct PreTokenGenerationConfig {
    /// `LambdaArn`: `FunctionArn`, 20 to 2048 characters, matching a pattern.
    #[formwork(
        name = "LambdaArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=/,.@-]+:[\w+=/,.@-]+:([\w+=/,.@-]*)?:[0-9]+:[\w+=/,.@-]+(:[\w+=/,.@-]+)?(:[\w+=/,.@-]+)?$",
    )]
    pub lambda_arn: Prop<accepts::FunctionArn>,
    /// `LambdaVersion`: `PreTokenGenerationConfigLambdaVersion`. Variants: `V1_0`, `V2_0`, `V3_0`.
    #[formwork(name = "LambdaVersion")]
    pub lambda_version: Prop<PreTokenGenerationConfigLambdaVersion>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PreTokenGenerationConfigLambdaVersion {
    /// `V1_0`
    #[formwork(name = "V1_0")]
    V1_0,
    /// `V2_0`
    #[formwork(name = "V2_0")]
    V2_0,
    /// `V3_0`
    #[formwork(name = "V3_0")]
    V3_0,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProvisionedConcurrencyConfiguration {
    /// `ProvisionedConcurrentExecutions`, required: a number. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(name = "ProvisionedConcurrentExecutions", required)]
    pub provisioned_concurrent_executions: Prop<f64>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProvisionedPollerConfig {
    /// `MaximumPollers`: an integer, 1 to 10000.
    #[formwork(name = "MaximumPollers", min = 1, max = 10000)]
    pub maximum_pollers: Prop<i64>,
    /// `MinimumPollers`: an integer, 1 to 200.
    #[formwork(name = "MinimumPollers", min = 1, max = 200)]
    pub minimum_pollers: Prop<i64>,
    /// `PollerGroupName`: text, at most 128 characters, matching `^[a-zA-Z0-9-_]*$`.
    #[formwork(name = "PollerGroupName", max_length = 128, pattern = "^[a-zA-Z0-9-_]*$")]
    pub poller_group_name: Prop<String>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct Ref {
    /// `Ref`, required: text.
    #[formwork(name = "Ref", required)]
    pub r#ref: Prop<String>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct RequestModel {
    /// `Model`, required: text.
    #[formwork(name = "Model", required)]
    pub model: Prop<String>,
    /// `Required`: a boolean.
    #[formwork(name = "Required")]
    pub required: Prop<bool>,
    /// `ValidateBody`: a boolean.
    #[formwork(name = "ValidateBody")]
    pub validate_body: Prop<bool>,
    /// `ValidateParameters`: a boolean.
    #[formwork(name = "ValidateParameters")]
    pub validate_parameters: Prop<bool>,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum RequestParameter {
    /// `Text`: text.
    Text(Token<String>),
    /// `Json`: a map; each `RequestParameters`.
    Json(Token<Map<RequestParameters>>),
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct RequestParameters {
    /// `Caching`: a boolean.
    #[formwork(name = "Caching")]
    pub caching: Prop<bool>,
    /// `Required`: a boolean.
    #[formwork(name = "Required")]
    pub required: Prop<bool>,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum RestApiId {
    /// `Text`: text.
    Text(Token<String>),
    /// `Ref`: `Ref`.
    Ref(Token<Ref>),
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Event {
    /// `Properties`, required: `S3EventProperties`.
    #[formwork(name = "Properties", required)]
    pub properties: Prop<S3EventProperties>,
    /// `Type`, required: `S3EventType`. Variants: `S3`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<S3EventType>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3EventProperties {
    /// `Bucket`, required: text.
    #[formwork(name = "Bucket", required)]
    pub bucket: Prop<String>,
    /// `Events`, required: JSON.
    #[formwork(name = "Events", required)]
    pub events: Prop<Json>,
    /// `Filter`: JSON.
    #[formwork(name = "Filter")]
    pub filter: Prop<Json>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum S3EventType {
    /// `S3`
    #[formwork(name = "S3")]
    S3,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3FilesConfig {
    /// `DirectS3Read`: text.
    #[formwork(name = "DirectS3Read")]
    pub direct_s3_read: Prop<String>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScheduleEvent {
    /// `Properties`, required: `EventsScheduleProperties`.
    #[formwork(name = "Properties", required)]
    pub properties: Prop<EventsScheduleProperties>,
    /// `Type`, required: `ScheduleEventType`. Variants: `Schedule`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ScheduleEventType>,
}

/// The listed values of some text within `AWS::Serverless::Function` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScheduleEventType {
    /// `Schedule`
    #[formwork(name = "Schedule")]
    Schedule,
}

/// An object within `AWS::Serverless::Function` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ScheduleV2Event {
    /// `Properties`, required: `ScheduleV2EventProperties`.
    #[formwork(name = "Properties", required)]
    pub properties: Prop<ScheduleV2EventProperties>,
    /// `Type`, required: `ScheduleV2EventType`. Variants: `ScheduleV2`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ScheduleV2EventType>,
}

/// An object within `AWS::Serverless::Function` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ScheduleV2EventProperties {
    /// `DeadLetterConfig`: `DeadLetterConfig`.
    #[formwork(name = "DeadLetterConfig")]
    pub dead_letter_config: Prop<DeadLetterConfig>,
    /// `Description`: text, at most 512 characters.
    #[formwork(name = "Description", max_length = 512)]
    pub description: Prop<String>,
    /// `EndDate`: text.
    #[formwork(name = "EndDate")]
    pub end_date: Prop<String>,
    /// `FlexibleTimeWindow`: `FlexibleTimeWindow`.
    #[formwork(name = "FlexibleTimeWindow")]
    pub flexible_time_window: Prop<FlexibleTimeWindow>,
    /// `GroupName`: text, 1 to 64 characters, matching `^[0-9a-zA-Z-_.]+$`.
    #[formwork(name = "GroupName", min_length = 1, max_length = 64, pattern = "^[0-9a-zA-Z-_.]+$")]
    pub group_name: Prop<String>,
    /// `Input`: JSON.
    #[formwork(name = "Input")]
    pub input: Prop<Json>,
    /// `KmsKeyArn`: `KeyArn`, 1 to 2048 characters, matching `^arn:aws[a-z-]*:kms:[a-z0-9\-]+:\d{12}:(key|alias)\/[0-9a-zA-Z-_]*$`.
    #[formwork(
        name = "KmsKeyArn", min_length = 1, max_length = 2048,
        pattern = r"^arn:aws[a-z-]*:kms:[a-z0-9\-]+:\d{12}:(key|alias)\/[0-9a-zA-Z-_]*$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `Name`: text, 1 to 64 characters, matching `^[0-9a-zA-Z-_.]+$`.
    #[formwork(name = "Name", min_length = 1, max_length = 64, pattern = "^[0-9a-zA-Z-_.]+$")]
    pub name: Prop<String>,
    /// `OmitName`: a boolean.
    #[formwork(name = "OmitName")]
    pub omit_name: Prop<bool>,
    /// `PermissionsBoundary`: text, 20 to 2048 characters.
    #[formwork(name = "PermissionsBoundary", min_length = 20, max_length = 2048)]
    pub permissions_boundary: Prop<String>,
    /// `RetryPolicy`: JSON.
    #[formwork(name = "RetryPolicy")]
    pub retry_policy: Prop<Json>,
    /// `RoleArn`: JSON.
    #[formwork(name = "RoleArn")]
    pub role_arn: Prop<Json>,
    /// `ScheduleExpression`: text, 1 to 256 characters.
    #[formwork(name = "ScheduleExpression", min_length = 1, max_length = 256)]
    pub schedule_expression: Prop<String>,
    /// `ScheduleExpressionTimezone`: text, 1 to 50 characters.
    #[formwork(name = "ScheduleExpressionTimezone", min_length = 1, max_length = 50)]
    pub schedule_expression_timezone: Prop<String>,
    /// `StartDate`: text.
    #[formwork(name = "StartDate")]
    pub start_date: Prop<String>,
    /// `State`: `ScheduleV2EventPropertiesState`. Variants: `Enabled`, `Disabled`.
    #[formwork(name = "State")]
    pub state: Prop<ScheduleV2EventPropertiesState>,
}

/// The listed values of some text within `AWS::Serverless::Function` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScheduleV2EventPropertiesState {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::Serverless::Function` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScheduleV2EventType {
    /// `ScheduleV2`
    #[formwork(name = "ScheduleV2")]
    ScheduleV2,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct SchemaRegistryConfig {
    /// `ConsumerGroupId`: text, 1 to 200 characters, matching `[a-zA-Z0-9-\/*:_+=.@-]*`.
    #[formwork(
        name = "ConsumerGroupId", min_length = 1, max_length = 200,
        pattern = r"[a-zA-Z0-9-\/*:_+=.@-]*",
    )]
    pub consumer_group_id: Prop<String>,
    /// `SchemaRegistryConfig`: `SchemaRegistryConfigSchemaRegistryConfig`.
    #[formwork(name = "SchemaRegistryConfig")]
    pub schema_registry_config: Prop<SchemaRegistryConfigSchemaRegistryConfig>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct SchemaRegistryConfigSchemaRegistryConfig {
    /// `AccessConfigs`: a list without repeats, at most 2 items; each `AccessConfig`.
    #[formwork(name = "AccessConfigs", max_items = 2, unique_items)]
    pub access_configs: Prop<Vec<AccessConfig>>,
    /// `EventRecordFormat`: `EventRecordFormat`. Variants: `Json`, `Source`.
    #[formwork(name = "EventRecordFormat")]
    pub event_record_format: Prop<EventRecordFormat>,
    /// `SchemaRegistryURI`: text, 1 to 10000 characters, matching `[a-zA-Z0-9-/*:_+=.@-]*`.
    #[formwork(
        name = "SchemaRegistryURI", min_length = 1, max_length = 10000,
        pattern = "[a-zA-Z0-9-/*:_+=.@-]*",
    )]
    pub schema_registry_uri: Prop<String>,
    /// `SchemaValidationConfigs`: a list without repeats, 1 to 2 items; each `SchemaValidationConfig`.
    #[formwork(name = "SchemaValidationConfigs", min_items = 1, max_items = 2, unique_items)]
    pub schema_validation_configs: Prop<Vec<SchemaValidationConfig>>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct SchemaValidationConfig {
    /// `Attribute`: `Attribute`. Variants: `Key`, `Value`.
    #[formwork(name = "Attribute")]
    pub attribute: Prop<Attribute>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct SelfManagedKafkaEvent {
    /// `Properties`, required: `SelfManagedKafkaEventProperties`.
    #[formwork(name = "Properties", required)]
    pub properties: Prop<SelfManagedKafkaEventProperties>,
    /// `Type`, required: `SelfManagedKafkaEventType`. Variants: `SelfManagedKafka`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<SelfManagedKafkaEventType>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct SelfManagedKafkaEventProperties {
    /// `BatchSize`: an integer, 1 to 10000.
    #[formwork(name = "BatchSize", min = 1, max = 10000)]
    pub batch_size: Prop<i64>,
    /// `BisectBatchOnFunctionError`: a boolean. Default: `false`.
    #[formwork(name = "BisectBatchOnFunctionError")]
    pub bisect_batch_on_function_error: Prop<bool>,
    /// `ConsumerGroupId`: JSON.
    #[formwork(name = "ConsumerGroupId")]
    pub consumer_group_id: Prop<Json>,
    /// `ConsumptionMode`: JSON.
    #[formwork(name = "ConsumptionMode")]
    pub consumption_mode: Prop<Json>,
    /// `Enabled`: a boolean.
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `FilterCriteria`: `SelfManagedKafkaEventPropertiesFilterCriteria`.
    #[formwork(name = "FilterCriteria")]
    pub filter_criteria: Prop<SelfManagedKafkaEventPropertiesFilterCriteria>,
    /// `FunctionResponseTypes`: a list without repeats, at most 1 item; each `FunctionResponseType`. Variants: `ReportBatchItemFailures`.
    #[formwork(name = "FunctionResponseTypes", max_items = 1, unique_items)]
    pub function_response_types: Prop<Vec<FunctionResponseType>>,
    /// `KafkaBootstrapServers`: a list; each text.
    #[formwork(name = "KafkaBootstrapServers")]
    pub kafka_bootstrap_servers: Prop<Vec<String>>,
    /// `KmsKeyArn`: `KeyArn`.
    #[formwork(name = "KmsKeyArn")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `LoggingConfig`: `SelfManagedKafkaEventPropertiesLoggingConfig`.
    #[formwork(name = "LoggingConfig")]
    pub logging_config: Prop<SelfManagedKafkaEventPropertiesLoggingConfig>,
    /// `MaximumRecordAgeInSeconds`: an integer, -1 to 604800, in seconds.
    #[formwork(name = "MaximumRecordAgeInSeconds", min = -1, max = 604800)]
    pub maximum_record_age_in_seconds: Prop<i64>,
    /// `MaximumRetryAttempts`: an integer, -1 to 10000.
    #[formwork(name = "MaximumRetryAttempts", min = -1, max = 10000)]
    pub maximum_retry_attempts: Prop<i64>,
    /// `MetricsConfig`: `SelfManagedKafkaEventPropertiesMetricsConfig`.
    #[formwork(name = "MetricsConfig")]
    pub metrics_config: Prop<SelfManagedKafkaEventPropertiesMetricsConfig>,
    /// `ProvisionedPollerConfig`: `SelfManagedKafkaEventPropertiesProvisionedPollerConfig`.
    #[formwork(name = "ProvisionedPollerConfig")]
    pub provisioned_poller_config: Prop<SelfManagedKafkaEventPropertiesProvisionedPollerConfig>,
    /// `SchemaRegistryConfig`: `SelfManagedKafkaEventPropertiesSchemaRegistryConfig`.
    #[formwork(name = "SchemaRegistryConfig")]
    pub schema_registry_config: Prop<SelfManagedKafkaEventPropertiesSchemaRegistryConfig>,
    /// `SourceAccessConfigurations`, required: JSON.
    #[formwork(name = "SourceAccessConfigurations", required)]
    pub source_access_configurations: Prop<Json>,
    /// `StartingPosition`: text, 6 to 12 characters, matching `(LATEST|TRIM_HORIZON|AT_TIMESTAMP)+`.
    #[formwork(
        name = "StartingPosition", min_length = 6, max_length = 12,
        pattern = "(LATEST|TRIM_HORIZON|AT_TIMESTAMP)+",
    )]
    pub starting_position: Prop<String>,
    /// `StartingPositionTimestamp`: a number.
    #[formwork(name = "StartingPositionTimestamp")]
    pub starting_position_timestamp: Prop<f64>,
    /// `Topics`, required: a list without repeats, exactly 1 item; each text, 1 to 249 characters, matching `^[^.]([a-zA-Z0-9\-_.]+)`.
    #[formwork(
        name = "Topics", required, min_items = 1, max_items = 1, unique_items,
        items(min_length = 1, max_length = 249, pattern = r"^[^.]([a-zA-Z0-9\-_.]+)"),
    )]
    pub topics: Prop<Vec<String>>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct SelfManagedKafkaEventPropertiesFilterCriteria {
    /// `Filters`: a list without repeats, 1 to 20 items; each `SelfManagedKafkaEventPropertiesFilterCriteriaFilter`.
    #[formwork(name = "Filters", min_items = 1, max_items = 20, unique_items)]
    pub filters: Prop<Vec<SelfManagedKafkaEventPropertiesFilterCriteriaFilter>>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct SelfManagedKafkaEventPropertiesFilterCriteriaFilter {
    /// `Pattern`: text, at most 4096 characters.
    #[formwork(name = "Pattern", max_length = 4096)]
    pub pattern: Prop<String>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct SelfManagedKafkaEventPropertiesLoggingConfig {
    /// `SystemLogLevel`: `SystemLogLevel`. Variants: `Debug`, `Info`, `Warn`.
    #[formwork(name = "SystemLogLevel")]
    pub system_log_level: Prop<SystemLogLevel>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct SelfManagedKafkaEventPropertiesMetricsConfig {
    /// `Metrics`: a list without repeats, at most 3 items; each `Metric`. Variants: `EventCount`, `ErrorCount`, `KafkaMetrics`.
    #[formwork(name = "Metrics", max_items = 3, unique_items)]
    pub metrics: Prop<Vec<Metric>>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct SelfManagedKafkaEventPropertiesProvisionedPollerConfig {
    /// `MaximumPollers`: an integer, 1 to 10000.
    #[formwork(name = "MaximumPollers", min = 1, max = 10000)]
    pub maximum_pollers: Prop<i64>,
    /// `MinimumPollers`: an integer, 1 to 200.
    #[formwork(name = "MinimumPollers", min = 1, max = 200)]
    pub minimum_pollers: Prop<i64>,
    /// `PollerGroupName`: text, at most 128 characters, matching `^[a-zA-Z0-9-_]*$`.
    #[formwork(name = "PollerGroupName", max_length = 128, pattern = "^[a-zA-Z0-9-_]*$")]
    pub poller_group_name: Prop<String>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct SelfManagedKafkaEventPropertiesSchemaRegistryConfig {
    /// `ConsumerGroupId`: text, 1 to 200 characters, matching `[a-zA-Z0-9-\/*:_+=.@-]*`.
    #[formwork(
        name = "ConsumerGroupId", min_length = 1, max_length = 200,
        pattern = r"[a-zA-Z0-9-\/*:_+=.@-]*",
    )]
    pub consumer_group_id: Prop<String>,
    /// `ConsumptionMode`: `ConsumptionMode`. Variants: `Stream`, `Queue`.
    #[formwork(name = "ConsumptionMode")]
    pub consumption_mode: Prop<ConsumptionMode>,
    /// `SchemaRegistryConfig`: `SelfManagedKafkaEventPropertiesSchemaRegistryConfigSchemaRegistryConfig`.
    #[formwork(name = "SchemaRegistryConfig")]
    pub schema_registry_config: Prop<SelfManagedKafkaEventPropertiesSchemaRegistryConfigSchemaRegistryConfig>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct SelfManagedKafkaEventPropertiesSchemaRegistryConfigSchemaRegistryConfig {
    /// `AccessConfigs`: a list without repeats, at most 2 items; each `SelfManagedKafkaEventPropertiesSchemaRegistryConfigSchemaRegistryConfigAccessConfig`.
    #[formwork(name = "AccessConfigs", max_items = 2, unique_items)]
    pub access_configs: Prop<Vec<SelfManagedKafkaEventPropertiesSchemaRegistryConfigSchemaRegistryConfigAccessConfig>>,
    /// `EventRecordFormat`: `EventRecordFormat`. Variants: `Json`, `Source`.
    #[formwork(name = "EventRecordFormat")]
    pub event_record_format: Prop<EventRecordFormat>,
    /// `SchemaRegistryURI`: text, 1 to 10000 characters, matching `[a-zA-Z0-9-/*:_+=.@-]*`.
    #[formwork(
        name = "SchemaRegistryURI", min_length = 1, max_length = 10000,
        pattern = "[a-zA-Z0-9-/*:_+=.@-]*",
    )]
    pub schema_registry_uri: Prop<String>,
    /// `SchemaValidationConfigs`: a list without repeats, 1 to 2 items; each `SelfManagedKafkaEventPropertiesSchemaRegistryConfigSchemaRegistryConfigSchemaValidationConfig`.
    #[formwork(name = "SchemaValidationConfigs", min_items = 1, max_items = 2, unique_items)]
    pub schema_validation_configs: Prop<Vec<SelfManagedKafkaEventPropertiesSchemaRegistryConfigSchemaRegistryConfigSchemaValidationConfig>>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct SelfManagedKafkaEventPropertiesSchemaRegistryConfigSchemaRegistryConfigAccessConfig {
    /// `Type`: `SelfManagedKafkaEventPropertiesSchemaRegistryConfigSchemaRegistryConfigAccessConfigType`. Variants: `BasicAuth`, `ClientCertificateTlsAuth`, `ServerRootCaCertificate`, `OauthbearerAuth`.
    #[formwork(name = "Type")]
    pub r#type: Prop<SelfManagedKafkaEventPropertiesSchemaRegistryConfigSchemaRegistryConfigAccessConfigType>,
    /// `URI`: an ARN, 1 to 10000 characters, matching a pattern.
    #[formwork(
        name = "URI", min_length = 1, max_length = 10000,
        pattern = r"arn:(aws[a-zA-Z0-9-]*):([a-zA-Z0-9\-])+:((eusc-)?[a-z]{2}((-gov)|(-iso([a-z]?)))?-[a-z]+-\d{1})?:(\d{12})?:(.*)",
    )]
    pub uri: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SelfManagedKafkaEventPropertiesSchemaRegistryConfigSchemaRegistryConfigAccessConfigType {
    /// `BASIC_AUTH`
    #[formwork(name = "BASIC_AUTH")]
    BasicAuth,
    /// `CLIENT_CERTIFICATE_TLS_AUTH`
    #[formwork(name = "CLIENT_CERTIFICATE_TLS_AUTH")]
    ClientCertificateTlsAuth,
    /// `SERVER_ROOT_CA_CERTIFICATE`
    #[formwork(name = "SERVER_ROOT_CA_CERTIFICATE")]
    ServerRootCaCertificate,
    /// `OAUTHBEARER_AUTH`
    #[formwork(name = "OAUTHBEARER_AUTH")]
    OauthbearerAuth,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct SelfManagedKafkaEventPropertiesSchemaRegistryConfigSchemaRegistryConfigSchemaValidationConfig {
    /// `Attribute`: `Attribute`. Variants: `Key`, `Value`.
    #[formwork(name = "Attribute")]
    pub attribute: Prop<Attribute>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SelfManagedKafkaEventType {
    /// `SelfManagedKafka`
    #[formwork(name = "SelfManagedKafka")]
    SelfManagedKafka,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnapStart {
    /// `ApplyOn`, required: `ApplyOn`. Variants: `PublishedVersions`, `None`.
    #[formwork(name = "ApplyOn", required)]
    pub apply_on: Prop<ApplyOn>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnsEvent {
    /// `Properties`, required: `SnsEventProperties`.
    #[formwork(name = "Properties", required)]
    pub properties: Prop<SnsEventProperties>,
    /// `Type`, required: `SnsEventType`. Variants: `Sns`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<SnsEventType>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnsEventProperties {
    /// `FilterPolicy`: JSON.
    #[formwork(name = "FilterPolicy")]
    pub filter_policy: Prop<Json>,
    /// `FilterPolicyScope`: text.
    #[formwork(name = "FilterPolicyScope")]
    pub filter_policy_scope: Prop<String>,
    /// `Region`: text.
    #[formwork(name = "Region")]
    pub region: Prop<String>,
    /// `SqsSubscription`: `SnsEventPropertiesSqsSubscription`.
    #[formwork(name = "SqsSubscription")]
    pub sqs_subscription: Prop<SnsEventPropertiesSqsSubscription>,
    /// `Topic`, required: `TopicArn`.
    #[formwork(name = "Topic", required)]
    pub topic: Prop<accepts::TopicArn>,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum SnsEventPropertiesSqsSubscription {
    /// `Boolean`: a boolean.
    Boolean(Token<bool>),
    /// `SqsSubscription`: `SqsSubscription`.
    SqsSubscription(Token<SqsSubscription>),
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SnsEventType {
    /// `SNS`
    #[formwork(name = "SNS")]
    Sns,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceAccessConfiguration {
    /// `Type`: `SourceAccessConfigurationType`. Variants: `BasicAuth`, `VpcSubnet`, `VpcSecurityGroup`, `SaslScram512Auth`, `SaslScram256Auth`, `VirtualHost`, `ClientCertificateTlsAuth`, `ServerRootCaCertificate`, `OauthbearerAuth`, `OauthbearerScope`, `OauthbearerAudience`, `OauthbearerLogicalCluster` and 3 more.
    #[formwork(name = "Type")]
    pub r#type: Prop<SourceAccessConfigurationType>,
    /// `URI`: text, 1 to 200 characters, matching `[a-zA-Z0-9-\/*:_+=.@-]*`.
    #[formwork(name = "URI", min_length = 1, max_length = 200, pattern = r"[a-zA-Z0-9-\/*:_+=.@-]*")]
    pub uri: Prop<String>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SourceAccessConfigurationType {
    /// `BASIC_AUTH`
    #[formwork(name = "BASIC_AUTH")]
    BasicAuth,
    /// `VPC_SUBNET`
    #[formwork(name = "VPC_SUBNET")]
    VpcSubnet,
    /// `VPC_SECURITY_GROUP`
    #[formwork(name = "VPC_SECURITY_GROUP")]
    VpcSecurityGroup,
    /// `SASL_SCRAM_512_AUTH`
    #[formwork(name = "SASL_SCRAM_512_AUTH")]
    SaslScram512Auth,
    /// `SASL_SCRAM_256_AUTH`
    #[formwork(name = "SASL_SCRAM_256_AUTH")]
    SaslScram256Auth,
    /// `VIRTUAL_HOST`
    #[formwork(name = "VIRTUAL_HOST")]
    VirtualHost,
    /// `CLIENT_CERTIFICATE_TLS_AUTH`
    #[formwork(name = "CLIENT_CERTIFICATE_TLS_AUTH")]
    ClientCertificateTlsAuth,
    /// `SERVER_ROOT_CA_CERTIFICATE`
    #[formwork(name = "SERVER_ROOT_CA_CERTIFICATE")]
    ServerRootCaCertificate,
    /// `OAUTHBEARER_AUTH`
    #[formwork(name = "OAUTHBEARER_AUTH")]
    OauthbearerAuth,
    /// `OAUTHBEARER_SCOPE`
    #[formwork(name = "OAUTHBEARER_SCOPE")]
    OauthbearerScope,
    /// `OAUTHBEARER_AUDIENCE`
    #[formwork(name = "OAUTHBEARER_AUDIENCE")]
    OauthbearerAudience,
    /// `OAUTHBEARER_LOGICAL_CLUSTER`
    #[formwork(name = "OAUTHBEARER_LOGICAL_CLUSTER")]
    OauthbearerLogicalCluster,
    /// `OAUTHBEARER_IDENTITY_POOL`
    #[formwork(name = "OAUTHBEARER_IDENTITY_POOL")]
    OauthbearerIdentityPool,
    /// `IAM_AUTH`
    #[formwork(name = "IAM_AUTH")]
    IamAuth,
    /// `IAM_OAUTHBEARER_AUTH`
    #[formwork(name = "IAM_OAUTHBEARER_AUTH")]
    IamOauthbearerAuth,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct SqsEvent {
    /// `Properties`, required: `SqsEventProperties`.
    #[formwork(name = "Properties", required)]
    pub properties: Prop<SqsEventProperties>,
    /// `Type`, required: `SqsEventType`. Variants: `Sqs`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<SqsEventType>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct SqsEventProperties {
    /// `BatchSize`: an integer, 1 to 10000.
    #[formwork(name = "BatchSize", min = 1, max = 10000)]
    pub batch_size: Prop<i64>,
    /// `Enabled`: a boolean.
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `FilterCriteria`: `SqsEventPropertiesFilterCriteria`.
    #[formwork(name = "FilterCriteria")]
    pub filter_criteria: Prop<SqsEventPropertiesFilterCriteria>,
    /// `FunctionResponseTypes`: a list without repeats, at most 1 item; each `FunctionResponseType`. Variants: `ReportBatchItemFailures`.
    #[formwork(name = "FunctionResponseTypes", max_items = 1, unique_items)]
    pub function_response_types: Prop<Vec<FunctionResponseType>>,
    /// `KmsKeyArn`: `KeyArn`, 12 to 2048 characters, matching `(arn:(aws[a-zA-Z-]*)?:[a-z0-9-.]+:.*)|()`.
    #[formwork(
        name = "KmsKeyArn", min_length = 12, max_length = 2048,
        pattern = "(arn:(aws[a-zA-Z-]*)?:[a-z0-9-.]+:.*)|()",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `MaximumBatchingWindowInSeconds`: an integer, 0 to 300, in seconds.
    #[formwork(name = "MaximumBatchingWindowInSeconds", min = 0, max = 300)]
    pub maximum_batching_window_in_seconds: Prop<i64>,
    /// `MetricsConfig`: JSON.
    #[formwork(name = "MetricsConfig")]
    pub metrics_config: Prop<Json>,
    /// `Queue`, required: an ARN, 12 to 1024 characters, matching a pattern.
    #[formwork(
        name = "Queue", required, min_length = 12, max_length = 1024,
        pattern = r"arn:(aws[a-zA-Z0-9-]*):([a-zA-Z0-9\-])+:((eusc-)?[a-z]{2}((-gov)|(-iso([a-z]?)))?-[a-z]+-\d{1})?:(\d{12})?:(.*)",
    )]
    pub queue: Prop<AnyArn>,
    /// `ScalingConfig`: JSON.
    #[formwork(name = "ScalingConfig")]
    pub scaling_config: Prop<Json>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct SqsEventPropertiesFilterCriteria {
    /// `Filters`: a list without repeats, 1 to 20 items; each `SqsEventPropertiesFilterCriteriaFilter`.
    #[formwork(name = "Filters", min_items = 1, max_items = 20, unique_items)]
    pub filters: Prop<Vec<SqsEventPropertiesFilterCriteriaFilter>>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct SqsEventPropertiesFilterCriteriaFilter {
    /// `Pattern`: text, at most 4096 characters.
    #[formwork(name = "Pattern", max_length = 4096)]
    pub pattern: Prop<String>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SqsEventType {
    /// `SQS`
    #[formwork(name = "SQS")]
    Sqs,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct SqsSubscription {
    /// `BatchSize`: text.
    #[formwork(name = "BatchSize")]
    pub batch_size: Prop<String>,
    /// `Enabled`: a boolean.
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `QueueArn`, required: an ARN.
    #[formwork(name = "QueueArn", required)]
    pub queue_arn: Prop<AnyArn>,
    /// `QueuePolicyLogicalId`: text.
    #[formwork(name = "QueuePolicyLogicalId")]
    pub queue_policy_logical_id: Prop<String>,
    /// `QueueUrl`, required: text.
    #[formwork(name = "QueueUrl", required)]
    pub queue_url: Prop<String>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SystemLogLevel {
    /// `DEBUG`
    #[formwork(name = "DEBUG")]
    Debug,
    /// `INFO`
    #[formwork(name = "INFO")]
    Info,
    /// `WARN`
    #[formwork(name = "WARN")]
    Warn,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct TenancyConfig {
    /// `TenantIsolationMode`, required: text.
    #[formwork(name = "TenantIsolationMode", required)]
    pub tenant_isolation_mode: Prop<String>,
}

/// The listed values of some text within `AWS::Serverless::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Tracing {
    /// `Active`
    #[formwork(name = "Active")]
    Active,
    /// `PassThrough`
    #[formwork(name = "PassThrough")]
    PassThrough,
    /// `Disabled`
    #[formwork(name = "Disabled")]
    Disabled,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct Trigger {
    /// `CreateAuthChallenge`: an ARN, 20 to 2048 characters, matching a pattern.
    #[formwork(
        name = "CreateAuthChallenge", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=/,.@-]+:[\w+=/,.@-]+:([\w+=/,.@-]*)?:[0-9]+:[\w+=/,.@-]+(:[\w+=/,.@-]+)?(:[\w+=/,.@-]+)?$",
    )]
    pub create_auth_challenge: Prop<AnyArn>,
    /// `CustomEmailSender`: `CustomEmailSender`.
    #[formwork(name = "CustomEmailSender")]
    pub custom_email_sender: Prop<CustomEmailSender>,
    /// `CustomMessage`: an ARN, 20 to 2048 characters, matching a pattern.
    #[formwork(
        name = "CustomMessage", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=/,.@-]+:[\w+=/,.@-]+:([\w+=/,.@-]*)?:[0-9]+:[\w+=/,.@-]+(:[\w+=/,.@-]+)?(:[\w+=/,.@-]+)?$",
    )]
    pub custom_message: Prop<AnyArn>,
    /// `CustomSMSSender`: `CustomSmsSender`.
    #[formwork(name = "CustomSMSSender")]
    pub custom_sms_sender: Prop<CustomSmsSender>,
    /// `DefineAuthChallenge`: an ARN, 20 to 2048 characters, matching a pattern.
    #[formwork(
        name = "DefineAuthChallenge", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=/,.@-]+:[\w+=/,.@-]+:([\w+=/,.@-]*)?:[0-9]+:[\w+=/,.@-]+(:[\w+=/,.@-]+)?(:[\w+=/,.@-]+)?$",
    )]
    pub define_auth_challenge: Prop<AnyArn>,
    /// `InboundFederation`: `InboundFederation`.
    #[formwork(name = "InboundFederation")]
    pub inbound_federation: Prop<InboundFederation>,
    /// `KMSKeyID`: `KeyArn`, 20 to 2048 characters, matching a pattern.
    #[formwork(
        name = "KMSKeyID", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=/,.@-]+:[\w+=/,.@-]+:([\w+=/,.@-]*)?:[0-9]+:[\w+=/,.@-]+(:[\w+=/,.@-]+)?(:[\w+=/,.@-]+)?$",
    )]
    pub kms_key_id: Prop<accepts::KeyArn>,
    /// `PostAuthentication`: an ARN, 20 to 2048 characters, matching a pattern.
    #[formwork(
        name = "PostAuthentication", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=/,.@-]+:[\w+=/,.@-]+:([\w+=/,.@-]*)?:[0-9]+:[\w+=/,.@-]+(:[\w+=/,.@-]+)?(:[\w+=/,.@-]+)?$",
    )]
    pub post_authentication: Prop<AnyArn>,
    /// `PostConfirmation`: an ARN, 20 to 2048 characters, matching a pattern.
    #[formwork(
        name = "PostConfirmation", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=/,.@-]+:[\w+=/,.@-]+:([\w+=/,.@-]*)?:[0-9]+:[\w+=/,.@-]+(:[\w+=/,.@-]+)?(:[\w+=/,.@-]+)?$",
    )]
    pub post_confirmation: Prop<AnyArn>,
    /// `PreAuthentication`: an ARN, 20 to 2048 characters, matching a pattern.
    #[formwork(
        name = "PreAuthentication", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=/,.@-]+:[\w+=/,.@-]+:([\w+=/,.@-]*)?:[0-9]+:[\w+=/,.@-]+(:[\w+=/,.@-]+)?(:[\w+=/,.@-]+)?$",
    )]
    pub pre_authentication: Prop<AnyArn>,
    /// `PreSignUp`: an ARN, 20 to 2048 characters, matching a pattern.
    #[formwork(
        name = "PreSignUp", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=/,.@-]+:[\w+=/,.@-]+:([\w+=/,.@-]*)?:[0-9]+:[\w+=/,.@-]+(:[\w+=/,.@-]+)?(:[\w+=/,.@-]+)?$",
    )]
    pub pre_sign_up: Prop<AnyArn>,
    /// `PreTokenGeneration`: an ARN, 20 to 2048 characters, matching a pattern.
    #[formwork(
        name = "PreTokenGeneration", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=/,.@-]+:[\w+=/,.@-]+:([\w+=/,.@-]*)?:[0-9]+:[\w+=/,.@-]+(:[\w+=/,.@-]+)?(:[\w+=/,.@-]+)?$",
    )]
    pub pre_token_generation: Prop<AnyArn>,
    /// `PreTokenGenerationConfig`: `PreTokenGenerationConfig`.
    #[formwork(name = "PreTokenGenerationConfig")]
    pub pre_token_generation_config: Prop<PreTokenGenerationConfig>,
    /// `UserMigration`: an ARN, 20 to 2048 characters, matching a pattern.
    #[formwork(
        name = "UserMigration", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=/,.@-]+:[\w+=/,.@-]+:([\w+=/,.@-]*)?:[0-9]+:[\w+=/,.@-]+(:[\w+=/,.@-]+)?(:[\w+=/,.@-]+)?$",
    )]
    pub user_migration: Prop<AnyArn>,
    /// `VerifyAuthChallengeResponse`: an ARN, 20 to 2048 characters, matching a pattern.
    #[formwork(
        name = "VerifyAuthChallengeResponse", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=/,.@-]+:[\w+=/,.@-]+:([\w+=/,.@-]*)?:[0-9]+:[\w+=/,.@-]+(:[\w+=/,.@-]+)?(:[\w+=/,.@-]+)?$",
    )]
    pub verify_auth_challenge_response: Prop<AnyArn>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct TriggerConfig {
    /// `TriggerEvents`: a list; each text.
    #[formwork(name = "TriggerEvents")]
    pub trigger_events: Prop<Vec<String>>,
    /// `TriggerName`: text.
    #[formwork(name = "TriggerName")]
    pub trigger_name: Prop<String>,
    /// `TriggerTargetArn`: an ARN.
    #[formwork(name = "TriggerTargetArn")]
    pub trigger_target_arn: Prop<AnyArn>,
}

/// An object within `AWS::Serverless::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfig {
    /// `Ipv6AllowedForDualStack`: a boolean.
    #[formwork(name = "Ipv6AllowedForDualStack")]
    pub ipv6_allowed_for_dual_stack: Prop<bool>,
    /// `SecurityGroupIds`: a list, at most 5 items; each `SecurityGroupId`, at most 1024 characters, matching `^sg-[0-9a-zA-Z]*$`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(
        name = "SecurityGroupIds", max_items = 5,
        items(max_length = 1024, pattern = "^sg-[0-9a-zA-Z]*$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`: a list, at most 16 items; each `SubnetId`, at most 1024 characters, matching `^subnet-[0-9a-z]*$`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-function.html)
    #[formwork(
        name = "SubnetIds", max_items = 16,
        items(max_length = 1024, pattern = "^subnet-[0-9a-z]*$"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}
