// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lambda::WebFunctionRevision` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Property, Resource};

pub use super::function::ApplicationLogLevel;
pub use super::capacity_provider::SystemLogLevel;

/// `AWS::Lambda::WebFunctionRevision`.
///
/// `Ref` gives its `RevisionArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-webfunctionrevision.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lambda::WebFunctionRevision", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    function_arn: kinds::FunctionArn = "FunctionArn",
    revision_arn: kinds::OtherArn = "RevisionArn",
    revision_id: kinds::OtherId = "RevisionId",
    state: String = "State",
    state_reason: String = "StateReason",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("RevisionArn"),
    create_only("BuildConfig", "Description", "FunctionName", "KmsKeyArn", "ServiceConfig"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("lambda:GetWebFunctionRevision", "kms:Decrypt"),
)]
#[non_exhaustive]
pub struct WebFunctionRevision {
    /// `BuildConfig`, required: `BuildConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-webfunctionrevision.html#cfn-lambda-webfunctionrevision-buildconfig)
    #[formwork(name = "BuildConfig", required)]
    pub build_config: Prop<BuildConfig>,
    /// `Description`: text, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-webfunctionrevision.html#cfn-lambda-webfunctionrevision-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `FunctionName`, required: `FunctionName` or `FunctionArn` or `LayerVersionArn` or `LambdaRuntimeVersionArn`, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-webfunctionrevision.html#cfn-lambda-webfunctionrevision-functionname)
    #[formwork(name = "FunctionName", required, min_length = 1, max_length = 256)]
    pub function_name: Prop<accepts::FunctionNameOrArnOrSimilar>,
    /// `KmsKeyArn`: `KeyArn`, 20 to 2048 characters, matching `^arn:(aws[a-z-]*){1}:kms:[a-z0-9-]+:[0-9]{12}:key/.*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-webfunctionrevision.html#cfn-lambda-webfunctionrevision-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", min_length = 20, max_length = 2048,
        pattern = "^arn:(aws[a-z-]*){1}:kms:[a-z0-9-]+:[0-9]{12}:key/.*$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `ServiceConfig`, required: `ServiceConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-webfunctionrevision.html#cfn-lambda-webfunctionrevision-serviceconfig)
    #[formwork(name = "ServiceConfig", required)]
    pub service_config: Prop<ServiceConfig>,
}

/// An object within `AWS::Lambda::WebFunctionRevision`.
#[derive(Property)]
#[non_exhaustive]
pub struct BuildConfig {
    /// `CodeConfig`, required: `CodeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-webfunctionrevision-buildconfig.html#cfn-lambda-webfunctionrevision-buildconfig-codeconfig)
    #[formwork(name = "CodeConfig", required)]
    pub code_config: Prop<CodeConfig>,
    /// `RuntimeConfig`, required: `RuntimeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-webfunctionrevision-buildconfig.html#cfn-lambda-webfunctionrevision-buildconfig-runtimeconfig)
    #[formwork(name = "RuntimeConfig", required)]
    pub runtime_config: Prop<RuntimeConfig>,
}

/// An object within `AWS::Lambda::WebFunctionRevision`.
#[derive(Property)]
#[non_exhaustive]
pub struct CodeConfig {
    /// `S3Object`, required: `S3Object`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-webfunctionrevision-codeconfig.html#cfn-lambda-webfunctionrevision-codeconfig-s3object)
    #[formwork(name = "S3Object", required)]
    pub s3_object: Prop<S3Object>,
}

/// An object within `AWS::Lambda::WebFunctionRevision`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoggingConfig {
    /// `ApplicationLogLevel`: `ApplicationLogLevel`. Variants: `Trace`, `Debug`, `Info`, `Warn`, `Error`, `Fatal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-webfunctionrevision-loggingconfig.html#cfn-lambda-webfunctionrevision-loggingconfig-applicationloglevel)
    #[formwork(name = "ApplicationLogLevel")]
    pub application_log_level: Prop<ApplicationLogLevel>,
    /// `LogGroup`: text, 1 to 500 characters, matching `^[a-zA-Z0-9\.\-_/#]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-webfunctionrevision-loggingconfig.html#cfn-lambda-webfunctionrevision-loggingconfig-loggroup)
    #[formwork(name = "LogGroup", min_length = 1, max_length = 500, pattern = r"^[a-zA-Z0-9\.\-_/#]+$")]
    pub log_group: Prop<String>,
    /// `SystemLogLevel`: `SystemLogLevel`. Variants: `Debug`, `Info`, `Warn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-webfunctionrevision-loggingconfig.html#cfn-lambda-webfunctionrevision-loggingconfig-systemloglevel)
    #[formwork(name = "SystemLogLevel")]
    pub system_log_level: Prop<SystemLogLevel>,
}

/// An object within `AWS::Lambda::WebFunctionRevision`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuntimeConfig {
    /// `Runtime`, required: text, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-webfunctionrevision-runtimeconfig.html#cfn-lambda-webfunctionrevision-runtimeconfig-runtime)
    #[formwork(
        name = "Runtime", required, min_length = 1, max_length = 2048,
        pattern = r"^([a-z][a-z0-9]*(\.[a-z0-9]+)*|arn:(aws[a-z-]*):lambda:[a-z0-9-]+:[0-9]{12}:.+)$",
    )]
    pub runtime: Prop<String>,
}

/// An object within `AWS::Lambda::WebFunctionRevision`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Object {
    /// `Bucket`, required: text, 3 to 63 characters, matching `^([a-z0-9][a-z0-9\.\-]{1,61}[a-z0-9])$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-webfunctionrevision-s3object.html#cfn-lambda-webfunctionrevision-s3object-bucket)
    #[formwork(
        name = "Bucket", required, min_length = 3, max_length = 63,
        pattern = r"^([a-z0-9][a-z0-9\.\-]{1,61}[a-z0-9])$",
    )]
    pub bucket: Prop<String>,
    /// `Key`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-webfunctionrevision-s3object.html#cfn-lambda-webfunctionrevision-s3object-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 1024)]
    pub key: Prop<String>,
    /// `VersionId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-webfunctionrevision-s3object.html#cfn-lambda-webfunctionrevision-s3object-versionid)
    #[formwork(name = "VersionId")]
    pub version_id: Prop<String>,
}

/// An object within `AWS::Lambda::WebFunctionRevision`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceConfig {
    /// `EgressNetworkConnectorArn`: `LambdaNetworkConnectorArn`, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-webfunctionrevision-serviceconfig.html#cfn-lambda-webfunctionrevision-serviceconfig-egressnetworkconnectorarn)
    #[formwork(
        name = "EgressNetworkConnectorArn", min_length = 1, max_length = 2048,
        pattern = "^arn:(aws[a-z-]*):lambda:[a-z0-9-]+:[0-9]{12}:network-connector:[a-zA-Z0-9_-]+:[0-9]+$",
    )]
    pub egress_network_connector_arn: Prop<accepts::LambdaNetworkConnectorArn>,
    /// `EnvironmentVariables`: a map, keys matching `^[a-zA-Z]([a-zA-Z0-9_])*$`; each text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-webfunctionrevision-serviceconfig.html#cfn-lambda-webfunctionrevision-serviceconfig-environmentvariables)
    #[formwork(
        name = "EnvironmentVariables", key_pattern = "^[a-zA-Z]([a-zA-Z0-9_])*$",
        items(min_length = 1, max_length = 4096),
    )]
    pub environment_variables: Prop<Map<String>>,
    /// `ExecutionRoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:(aws[a-z-]*){1}:iam::[0-9]{12}:role/.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-webfunctionrevision-serviceconfig.html#cfn-lambda-webfunctionrevision-serviceconfig-executionrolearn)
    #[formwork(
        name = "ExecutionRoleArn", required, min_length = 20, max_length = 2048,
        pattern = "^arn:(aws[a-z-]*){1}:iam::[0-9]{12}:role/.*$",
    )]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `MaxConcurrencyPerEnvironment`: an integer, 1 to 128. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-webfunctionrevision-serviceconfig.html#cfn-lambda-webfunctionrevision-serviceconfig-maxconcurrencyperenvironment)
    #[formwork(name = "MaxConcurrencyPerEnvironment", min = 1, max = 128)]
    pub max_concurrency_per_environment: Prop<i64>,
    /// `TelemetryConfig`: `TelemetryConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-webfunctionrevision-serviceconfig.html#cfn-lambda-webfunctionrevision-serviceconfig-telemetryconfig)
    #[formwork(name = "TelemetryConfig")]
    pub telemetry_config: Prop<TelemetryConfig>,
    /// `TimeoutSeconds`: an integer, 3 to 900, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-webfunctionrevision-serviceconfig.html#cfn-lambda-webfunctionrevision-serviceconfig-timeoutseconds)
    #[formwork(name = "TimeoutSeconds", min = 3, max = 900)]
    pub timeout_seconds: Prop<i64>,
}

/// An object within `AWS::Lambda::WebFunctionRevision`.
#[derive(Property)]
#[non_exhaustive]
pub struct TelemetryConfig {
    /// `LoggingConfig`: `LoggingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-webfunctionrevision-telemetryconfig.html#cfn-lambda-webfunctionrevision-telemetryconfig-loggingconfig)
    #[formwork(name = "LoggingConfig")]
    pub logging_config: Prop<LoggingConfig>,
}
