// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Serverless::MicrovmImage` and its property types.

use crate::accepts;
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource};

/// `AWS::Serverless::MicrovmImage`.
///
/// Reference:
/// <https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-microvmimage.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Serverless::MicrovmImage")]
#[formwork(tags = "Tags")]
#[non_exhaustive]
pub struct MicrovmImage {
    /// `AdditionalOsCapabilities`: a list; each `AdditionalOsCapability`. Variants: `All`.
    #[formwork(name = "AdditionalOsCapabilities")]
    pub additional_os_capabilities: Prop<Vec<AdditionalOsCapability>>,
    /// `BaseImageArn`, required: an ARN.
    #[formwork(name = "BaseImageArn", required)]
    pub base_image_arn: Prop<AnyArn>,
    /// `BaseImageVersion`, required: text.
    #[formwork(name = "BaseImageVersion", required)]
    pub base_image_version: Prop<String>,
    /// `BuildRoleArn`: `RoleArn`.
    #[formwork(name = "BuildRoleArn")]
    pub build_role_arn: Prop<accepts::RoleArn>,
    /// `CodeUri`, required: text.
    #[formwork(name = "CodeUri", required)]
    pub code_uri: Prop<String>,
    /// `CpuConfigurations`: a list; each `CpuConfiguration`.
    #[formwork(name = "CpuConfigurations")]
    pub cpu_configurations: Prop<Vec<CpuConfiguration>>,
    /// `Description`: text.
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `EgressNetworkConnectors`: a list; each text.
    #[formwork(name = "EgressNetworkConnectors")]
    pub egress_network_connectors: Prop<Vec<String>>,
    /// `EnvironmentVariables`: JSON.
    #[formwork(name = "EnvironmentVariables")]
    pub environment_variables: Prop<Json>,
    /// `Hooks`: `Hooks`.
    #[formwork(name = "Hooks")]
    pub hooks: Prop<Hooks>,
    /// `Logging`: `Logging`.
    #[formwork(name = "Logging")]
    pub logging: Prop<Logging>,
    /// `Name`, required: text.
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `PropagateTags`: a boolean.
    #[formwork(name = "PropagateTags")]
    pub propagate_tags: Prop<bool>,
    /// `Resources`: a list; each `ResourceSpec`.
    #[formwork(name = "Resources")]
    pub resources: Prop<Vec<ResourceSpec>>,
    /// `Tags`: a map; each text.
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
}

/// The listed values of some text within `AWS::Serverless::MicrovmImage`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AdditionalOsCapability {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
}

/// The listed values of some text within `AWS::Serverless::MicrovmImage`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Architecture {
    /// `ARM_64`
    #[formwork(name = "ARM_64")]
    Arm64,
    /// `X86_64`
    #[formwork(name = "X86_64")]
    X86_64,
}

/// An object within `AWS::Serverless::MicrovmImage`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchLogging {
    /// `LogGroup`: text.
    #[formwork(name = "LogGroup")]
    pub log_group: Prop<String>,
    /// `LogStream`: text.
    #[formwork(name = "LogStream")]
    pub log_stream: Prop<String>,
}

/// An object within `AWS::Serverless::MicrovmImage`.
#[derive(Property)]
#[non_exhaustive]
pub struct CpuConfiguration {
    /// `Architecture`, required: `Architecture`. Variants: `Arm64`, `X86_64`.
    #[formwork(name = "Architecture", required)]
    pub architecture: Prop<Architecture>,
}

/// An object within `AWS::Serverless::MicrovmImage`.
#[derive(Property)]
#[non_exhaustive]
pub struct Hooks {
    /// `MicrovmHooks`: `MicrovmHooks`.
    #[formwork(name = "MicrovmHooks")]
    pub microvm_hooks: Prop<MicrovmHooks>,
    /// `MicrovmImageHooks`: `MicrovmImageHooks`.
    #[formwork(name = "MicrovmImageHooks")]
    pub microvm_image_hooks: Prop<MicrovmImageHooks>,
    /// `Port`: an integer.
    #[formwork(name = "Port")]
    pub port: Prop<i64>,
}

/// An object within `AWS::Serverless::MicrovmImage`.
#[derive(Property)]
#[non_exhaustive]
pub struct Logging {
    /// `CloudWatch`: `CloudWatchLogging`.
    #[formwork(name = "CloudWatch")]
    pub cloud_watch: Prop<CloudWatchLogging>,
    /// `Disabled`: a boolean.
    #[formwork(name = "Disabled")]
    pub disabled: Prop<bool>,
}

/// An object within `AWS::Serverless::MicrovmImage`.
#[derive(Property)]
#[non_exhaustive]
pub struct MicrovmHooks {
    /// `Resume`: `Resume`. Variants: `Enabled`, `Disabled`.
    #[formwork(name = "Resume")]
    pub resume: Prop<Resume>,
    /// `ResumeTimeoutInSeconds`: an integer, in seconds.
    #[formwork(name = "ResumeTimeoutInSeconds")]
    pub resume_timeout_in_seconds: Prop<i64>,
    /// `Run`: `Run`. Variants: `Enabled`, `Disabled`.
    #[formwork(name = "Run")]
    pub run: Prop<Run>,
    /// `RunTimeoutInSeconds`: an integer, in seconds.
    #[formwork(name = "RunTimeoutInSeconds")]
    pub run_timeout_in_seconds: Prop<i64>,
    /// `Suspend`: `Suspend`. Variants: `Enabled`, `Disabled`.
    #[formwork(name = "Suspend")]
    pub suspend: Prop<Suspend>,
    /// `SuspendTimeoutInSeconds`: an integer, in seconds.
    #[formwork(name = "SuspendTimeoutInSeconds")]
    pub suspend_timeout_in_seconds: Prop<i64>,
    /// `Terminate`: `Terminate`. Variants: `Enabled`, `Disabled`.
    #[formwork(name = "Terminate")]
    pub terminate: Prop<Terminate>,
    /// `TerminateTimeoutInSeconds`: an integer, in seconds.
    #[formwork(name = "TerminateTimeoutInSeconds")]
    pub terminate_timeout_in_seconds: Prop<i64>,
}

/// An object within `AWS::Serverless::MicrovmImage`.
#[derive(Property)]
#[non_exhaustive]
pub struct MicrovmImageHooks {
    /// `Ready`: `Ready`. Variants: `Enabled`, `Disabled`.
    #[formwork(name = "Ready")]
    pub ready: Prop<Ready>,
    /// `ReadyTimeoutInSeconds`: an integer, in seconds.
    #[formwork(name = "ReadyTimeoutInSeconds")]
    pub ready_timeout_in_seconds: Prop<i64>,
    /// `Validate`: `Validate`. Variants: `Enabled`, `Disabled`.
    #[formwork(name = "Validate")]
    pub validate: Prop<Validate>,
    /// `ValidateTimeoutInSeconds`: an integer, in seconds.
    #[formwork(name = "ValidateTimeoutInSeconds")]
    pub validate_timeout_in_seconds: Prop<i64>,
}

/// The listed values of some text within `AWS::Serverless::MicrovmImage`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Ready {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::Serverless::MicrovmImage`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceSpec {
    /// `MinimumMemoryInMiB`, required: an integer, in MiB.
    #[formwork(name = "MinimumMemoryInMiB", required)]
    pub minimum_memory_in_mib: Prop<i64>,
}

/// The listed values of some text within `AWS::Serverless::MicrovmImage`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Resume {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::Serverless::MicrovmImage`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Run {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::Serverless::MicrovmImage`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Suspend {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::Serverless::MicrovmImage`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Terminate {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::Serverless::MicrovmImage`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Validate {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}
