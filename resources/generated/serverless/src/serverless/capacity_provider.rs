// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Serverless::CapacityProvider` and its property types.

use crate::accepts;
use formwork::{Json, Map, Prop, Property, Resource, Token};

/// `AWS::Serverless::CapacityProvider`.
///
/// Reference:
/// <https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-capacityprovider.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Serverless::CapacityProvider")]
#[formwork(tags = "Tags")]
#[non_exhaustive]
pub struct CapacityProvider {
    /// `CapacityProviderName`: text.
    #[formwork(name = "CapacityProviderName")]
    pub capacity_provider_name: Prop<String>,
    /// `InstanceRequirements`: `InstanceRequirements`.
    #[formwork(name = "InstanceRequirements")]
    pub instance_requirements: Prop<InstanceRequirements>,
    /// `KmsKeyArn`: `KeyArn`.
    #[formwork(name = "KmsKeyArn")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `LoggingConfig`: `LoggingConfig`.
    #[formwork(name = "LoggingConfig")]
    pub logging_config: Prop<LoggingConfig>,
    /// `ManagedResourceTags`: `ManagedResourceTags`.
    #[formwork(name = "ManagedResourceTags")]
    pub managed_resource_tags: Prop<ManagedResourceTags>,
    /// `OperatorRole`: JSON.
    #[formwork(name = "OperatorRole")]
    pub operator_role: Prop<Json>,
    /// `PropagateTags`: a boolean.
    #[formwork(name = "PropagateTags")]
    pub propagate_tags: Prop<bool>,
    /// `ScalingConfig`: `ScalingConfig`.
    #[formwork(name = "ScalingConfig")]
    pub scaling_config: Prop<ScalingConfig>,
    /// `Tags`: a map; each text.
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `VpcConfig`, required: `VpcConfig`.
    #[formwork(name = "VpcConfig", required)]
    pub vpc_config: Prop<VpcConfig>,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum AllowedTypes {
    /// `Json`: JSON.
    Json(Token<Json>),
    /// `List`: a list; each text.
    List(Token<Vec<String>>),
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum Architectures {
    /// `Json`: JSON.
    Json(Token<Json>),
    /// `List`: a list; each text.
    List(Token<Vec<String>>),
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum ExcludedTypes {
    /// `Json`: JSON.
    Json(Token<Json>),
    /// `List`: a list; each text.
    List(Token<Vec<String>>),
}

/// An object within `AWS::Serverless::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceRequirements {
    /// `AllowedTypes`: `AllowedTypes`.
    #[formwork(name = "AllowedTypes")]
    pub allowed_types: Prop<AllowedTypes>,
    /// `Architectures`: `Architectures`.
    #[formwork(name = "Architectures")]
    pub architectures: Prop<Architectures>,
    /// `ExcludedTypes`: `ExcludedTypes`.
    #[formwork(name = "ExcludedTypes")]
    pub excluded_types: Prop<ExcludedTypes>,
}

/// An object within `AWS::Serverless::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoggingConfig {
    /// `LogGroup`: text.
    #[formwork(name = "LogGroup")]
    pub log_group: Prop<String>,
    /// `SystemLogLevel`: text.
    #[formwork(name = "SystemLogLevel")]
    pub system_log_level: Prop<String>,
}

/// An object within `AWS::Serverless::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedResourceTags {
    /// `Tags`: JSON.
    #[formwork(name = "Tags")]
    pub tags: Prop<Json>,
}

/// An object within `AWS::Serverless::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScalingConfig {
    /// `AverageCPUUtilization`: a number.
    #[formwork(name = "AverageCPUUtilization")]
    pub average_cpu_utilization: Prop<f64>,
    /// `AverageGPUUtilization`: a number.
    #[formwork(name = "AverageGPUUtilization")]
    pub average_gpu_utilization: Prop<f64>,
    /// `MaxVCpuCount`: an integer.
    #[formwork(name = "MaxVCpuCount")]
    pub max_vcpu_count: Prop<i64>,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum SecurityGroupIds {
    /// `Json`: JSON.
    Json(Token<Json>),
    /// `List`: a list; each text.
    List(Token<Vec<String>>),
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum SubnetIds {
    /// `Json`: JSON.
    Json(Token<Json>),
    /// `List`: a list; each text.
    List(Token<Vec<String>>),
}

/// An object within `AWS::Serverless::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfig {
    /// `SecurityGroupIds`: `SecurityGroupIds`.
    #[formwork(name = "SecurityGroupIds")]
    pub security_group_ids: Prop<SecurityGroupIds>,
    /// `SubnetIds`, required: `SubnetIds`.
    #[formwork(name = "SubnetIds", required)]
    pub subnet_ids: Prop<SubnetIds>,
}
