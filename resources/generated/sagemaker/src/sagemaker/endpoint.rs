// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::Endpoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::Endpoint`.
///
/// `Ref` gives its `EndpointArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-endpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::Endpoint", reference = kinds::SageMakerEndpointArn)]
#[formwork(attributes(
    endpoint_arn: kinds::SageMakerEndpointArn = "EndpointArn",
    endpoint_name: kinds::SageMakerEndpointName = "EndpointName",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::SageMakerEndpointArn = Ref,
    kinds::SageMakerEndpointName = "EndpointName",
    accepts::SageMakerEndpointArn = Ref,
    accepts::SageMakerEndpointName = "EndpointName",
))]
#[formwork(
    tags = "Tags", identifier("EndpointArn"), physical_name("EndpointName"),
    create_only("EndpointName"),
    write_only(
        "ExcludeRetainedVariantProperties", "RetainAllVariantProperties", "RetainDeploymentConfig",
    ),
    absent_from("me-central-1", "us-gov-east-1"),
    read_permissions("sagemaker:DescribeEndpoint", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct Endpoint {
    /// `DeploymentConfig`: `DeploymentConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-endpoint.html#cfn-sagemaker-endpoint-deploymentconfig)
    #[formwork(name = "DeploymentConfig")]
    pub deployment_config: Prop<DeploymentConfig>,
    /// `EndpointConfigName`, required: `SageMakerEndpointConfigName`, 1 to 64 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-endpoint.html#cfn-sagemaker-endpoint-endpointconfigname)
    #[formwork(
        name = "EndpointConfigName", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$",
    )]
    pub endpoint_config_name: Prop<accepts::SageMakerEndpointConfigName>,
    /// `EndpointName`: text, 1 to 64 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-endpoint.html#cfn-sagemaker-endpoint-endpointname)
    #[formwork(
        name = "EndpointName", min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$",
    )]
    pub endpoint_name: Prop<String>,
    /// `ExcludeRetainedVariantProperties`: a list; each `VariantProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-endpoint.html#cfn-sagemaker-endpoint-excluderetainedvariantproperties)
    #[formwork(name = "ExcludeRetainedVariantProperties")]
    pub exclude_retained_variant_properties: Prop<Vec<VariantProperty>>,
    /// `RetainAllVariantProperties`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-endpoint.html#cfn-sagemaker-endpoint-retainallvariantproperties)
    #[formwork(name = "RetainAllVariantProperties")]
    pub retain_all_variant_properties: Prop<bool>,
    /// `RetainDeploymentConfig`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-endpoint.html#cfn-sagemaker-endpoint-retaindeploymentconfig)
    #[formwork(name = "RetainDeploymentConfig")]
    pub retain_deployment_config: Prop<bool>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-endpoint.html#cfn-sagemaker-endpoint-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SageMaker::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct Alarm {
    /// `AlarmName`, required: text, 1 to 255 characters, matching `^(?!\s*$).+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-endpoint-alarm.html#cfn-sagemaker-endpoint-alarm-alarmname)
    #[formwork(name = "AlarmName", required, min_length = 1, max_length = 255, pattern = r"^(?!\s*$).+$")]
    pub alarm_name: Prop<String>,
}

/// An object within `AWS::SageMaker::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoRollbackConfig {
    /// `Alarms`, required: a list, at most 10 items; each `Alarm`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-endpoint-autorollbackconfig.html#cfn-sagemaker-endpoint-autorollbackconfig-alarms)
    #[formwork(name = "Alarms", required, max_items = 10)]
    pub alarms: Prop<Vec<Alarm>>,
}

/// An object within `AWS::SageMaker::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct BlueGreenUpdatePolicy {
    /// `MaximumExecutionTimeoutInSeconds`: an integer, 600 to 28800, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-endpoint-bluegreenupdatepolicy.html#cfn-sagemaker-endpoint-bluegreenupdatepolicy-maximumexecutiontimeoutinseconds)
    #[formwork(name = "MaximumExecutionTimeoutInSeconds", min = 600, max = 28800)]
    pub maximum_execution_timeout_in_seconds: Prop<i64>,
    /// `TerminationWaitInSeconds`: an integer, 0 to 3600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-endpoint-bluegreenupdatepolicy.html#cfn-sagemaker-endpoint-bluegreenupdatepolicy-terminationwaitinseconds)
    #[formwork(name = "TerminationWaitInSeconds", min = 0, max = 3600)]
    pub termination_wait_in_seconds: Prop<i64>,
    /// `TrafficRoutingConfiguration`, required: `TrafficRoutingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-endpoint-bluegreenupdatepolicy.html#cfn-sagemaker-endpoint-bluegreenupdatepolicy-trafficroutingconfiguration)
    #[formwork(name = "TrafficRoutingConfiguration", required)]
    pub traffic_routing_configuration: Prop<TrafficRoutingConfig>,
}

/// An object within `AWS::SageMaker::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapacitySize {
    /// `Type`, required: `CapacitySizeType`. Variants: `CapacityPercent`, `InstanceCount`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-endpoint-capacitysize.html#cfn-sagemaker-endpoint-capacitysize-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<CapacitySizeType>,
    /// `Value`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-endpoint-capacitysize.html#cfn-sagemaker-endpoint-capacitysize-value)
    #[formwork(name = "Value", required, min = 1)]
    pub value: Prop<i64>,
}

/// The listed values of some text within `AWS::SageMaker::Endpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CapacitySizeType {
    /// `CAPACITY_PERCENT`
    #[formwork(name = "CAPACITY_PERCENT")]
    CapacityPercent,
    /// `INSTANCE_COUNT`
    #[formwork(name = "INSTANCE_COUNT")]
    InstanceCount,
}

/// An object within `AWS::SageMaker::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeploymentConfig {
    /// `AutoRollbackConfiguration`: `AutoRollbackConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-endpoint-deploymentconfig.html#cfn-sagemaker-endpoint-deploymentconfig-autorollbackconfiguration)
    #[formwork(name = "AutoRollbackConfiguration")]
    pub auto_rollback_configuration: Prop<AutoRollbackConfig>,
    /// `BlueGreenUpdatePolicy`: `BlueGreenUpdatePolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-endpoint-deploymentconfig.html#cfn-sagemaker-endpoint-deploymentconfig-bluegreenupdatepolicy)
    #[formwork(name = "BlueGreenUpdatePolicy")]
    pub blue_green_update_policy: Prop<BlueGreenUpdatePolicy>,
    /// `RollingUpdatePolicy`: `RollingUpdatePolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-endpoint-deploymentconfig.html#cfn-sagemaker-endpoint-deploymentconfig-rollingupdatepolicy)
    #[formwork(name = "RollingUpdatePolicy")]
    pub rolling_update_policy: Prop<RollingUpdatePolicy>,
}

/// An object within `AWS::SageMaker::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct RollingUpdatePolicy {
    /// `MaximumBatchSize`, required: `CapacitySize`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-endpoint-rollingupdatepolicy.html#cfn-sagemaker-endpoint-rollingupdatepolicy-maximumbatchsize)
    #[formwork(name = "MaximumBatchSize", required)]
    pub maximum_batch_size: Prop<CapacitySize>,
    /// `MaximumExecutionTimeoutInSeconds`: an integer, 600 to 28800, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-endpoint-rollingupdatepolicy.html#cfn-sagemaker-endpoint-rollingupdatepolicy-maximumexecutiontimeoutinseconds)
    #[formwork(name = "MaximumExecutionTimeoutInSeconds", min = 600, max = 28800)]
    pub maximum_execution_timeout_in_seconds: Prop<i64>,
    /// `RollbackMaximumBatchSize`: `CapacitySize`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-endpoint-rollingupdatepolicy.html#cfn-sagemaker-endpoint-rollingupdatepolicy-rollbackmaximumbatchsize)
    #[formwork(name = "RollbackMaximumBatchSize")]
    pub rollback_maximum_batch_size: Prop<CapacitySize>,
    /// `WaitIntervalInSeconds`, required: an integer, 0 to 3600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-endpoint-rollingupdatepolicy.html#cfn-sagemaker-endpoint-rollingupdatepolicy-waitintervalinseconds)
    #[formwork(name = "WaitIntervalInSeconds", required, min = 0, max = 3600)]
    pub wait_interval_in_seconds: Prop<i64>,
}

/// An object within `AWS::SageMaker::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrafficRoutingConfig {
    /// `CanarySize`: `CapacitySize`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-endpoint-trafficroutingconfig.html#cfn-sagemaker-endpoint-trafficroutingconfig-canarysize)
    #[formwork(name = "CanarySize")]
    pub canary_size: Prop<CapacitySize>,
    /// `LinearStepSize`: `CapacitySize`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-endpoint-trafficroutingconfig.html#cfn-sagemaker-endpoint-trafficroutingconfig-linearstepsize)
    #[formwork(name = "LinearStepSize")]
    pub linear_step_size: Prop<CapacitySize>,
    /// `Type`, required: `TrafficRoutingConfigType`. Variants: `AllAtOnce`, `Canary`, `Linear`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-endpoint-trafficroutingconfig.html#cfn-sagemaker-endpoint-trafficroutingconfig-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<TrafficRoutingConfigType>,
    /// `WaitIntervalInSeconds`: an integer, 0 to 3600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-endpoint-trafficroutingconfig.html#cfn-sagemaker-endpoint-trafficroutingconfig-waitintervalinseconds)
    #[formwork(name = "WaitIntervalInSeconds", min = 0, max = 3600)]
    pub wait_interval_in_seconds: Prop<i64>,
}

/// The listed values of some text within `AWS::SageMaker::Endpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TrafficRoutingConfigType {
    /// `ALL_AT_ONCE`
    #[formwork(name = "ALL_AT_ONCE")]
    AllAtOnce,
    /// `CANARY`
    #[formwork(name = "CANARY")]
    Canary,
    /// `LINEAR`
    #[formwork(name = "LINEAR")]
    Linear,
}

/// An object within `AWS::SageMaker::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct VariantProperty {
    /// `VariantPropertyType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-endpoint-variantproperty.html#cfn-sagemaker-endpoint-variantproperty-variantpropertytype)
    #[formwork(name = "VariantPropertyType")]
    pub variant_property_type: Prop<String>,
}
