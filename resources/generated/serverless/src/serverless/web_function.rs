// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Serverless::WebFunction` and its property types.

use crate::accepts;
use formwork::{AnyArn, Json, Map, Prop, Resource};

/// `AWS::Serverless::WebFunction`.
///
/// Reference:
/// <https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-webfunction.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Serverless::WebFunction")]
#[formwork(tags = "Tags")]
#[non_exhaustive]
pub struct WebFunction {
    /// `AuthType`: text.
    #[formwork(name = "AuthType")]
    pub auth_type: Prop<String>,
    /// `AutoDeploymentMode`: text.
    #[formwork(name = "AutoDeploymentMode")]
    pub auto_deployment_mode: Prop<String>,
    /// `CodeUri`: JSON.
    #[formwork(name = "CodeUri")]
    pub code_uri: Prop<Json>,
    /// `EgressNetworkConnectorArn`: an ARN.
    #[formwork(name = "EgressNetworkConnectorArn")]
    pub egress_network_connector_arn: Prop<AnyArn>,
    /// `EndpointDescription`: text.
    #[formwork(name = "EndpointDescription")]
    pub endpoint_description: Prop<String>,
    /// `EndpointName`: text.
    #[formwork(name = "EndpointName")]
    pub endpoint_name: Prop<String>,
    /// `EndpointType`: text.
    #[formwork(name = "EndpointType")]
    pub endpoint_type: Prop<String>,
    /// `EntryPoint`: text.
    #[formwork(name = "EntryPoint")]
    pub entry_point: Prop<String>,
    /// `EnvironmentVariables`: JSON.
    #[formwork(name = "EnvironmentVariables")]
    pub environment_variables: Prop<Json>,
    /// `ExecutionRoleArn`: JSON.
    #[formwork(name = "ExecutionRoleArn")]
    pub execution_role_arn: Prop<Json>,
    /// `FunctionName`: text.
    #[formwork(name = "FunctionName")]
    pub function_name: Prop<String>,
    /// `InlineCode`: text.
    #[formwork(name = "InlineCode")]
    pub inline_code: Prop<String>,
    /// `KmsKeyArn`: `KeyArn`.
    #[formwork(name = "KmsKeyArn")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `LoggingConfig`: JSON.
    #[formwork(name = "LoggingConfig")]
    pub logging_config: Prop<Json>,
    /// `MaxConcurrencyPerEnvironment`: an integer.
    #[formwork(name = "MaxConcurrencyPerEnvironment")]
    pub max_concurrency_per_environment: Prop<i64>,
    /// `ReplicaRegions`: JSON.
    #[formwork(name = "ReplicaRegions")]
    pub replica_regions: Prop<Json>,
    /// `RevisionDescription`: text.
    #[formwork(name = "RevisionDescription")]
    pub revision_description: Prop<String>,
    /// `RevisionWeights`: JSON.
    #[formwork(name = "RevisionWeights")]
    pub revision_weights: Prop<Json>,
    /// `Runtime`: text.
    #[formwork(name = "Runtime")]
    pub runtime: Prop<String>,
    /// `ScalingConfig`: JSON.
    #[formwork(name = "ScalingConfig")]
    pub scaling_config: Prop<Json>,
    /// `Tags`: a map; each text.
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `ThrottleConfig`: JSON.
    #[formwork(name = "ThrottleConfig")]
    pub throttle_config: Prop<Json>,
    /// `Timeout`: an integer.
    #[formwork(name = "Timeout")]
    pub timeout: Prop<i64>,
}
