// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::InferenceComponent` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource};

/// `AWS::SageMaker::InferenceComponent`.
///
/// Set exactly one of `Specification`, `Specifications`.
///
/// `Ref` gives its `InferenceComponentArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferencecomponent.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::InferenceComponent", reference = kinds::OtherArn)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    failure_reason: String = "FailureReason",
    inference_component_arn: kinds::OtherArn = "InferenceComponentArn",
    inference_component_status: String = "InferenceComponentStatus",
    last_modified_time: String = "LastModifiedTime",
    runtime_config_current_copy_count: i64 = "RuntimeConfig.CurrentCopyCount",
    runtime_config_desired_copy_count: i64 = "RuntimeConfig.DesiredCopyCount",
    runtime_config_placement_status: Json = "RuntimeConfig.PlacementStatus",
    specification_container_deployed_image: Json = "Specification.Container.DeployedImage",
    specification_current_data_cache_config: Json = "Specification.CurrentDataCacheConfig",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("InferenceComponentArn"),
    write_only(
        "DeploymentConfig", "RuntimeConfig/CopyCount", "Specification/Container/Image",
        "Specification/DataCacheConfig", "Specifications/*/Container/Image",
        "Specifications/*/DataCacheConfig",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("sagemaker:DescribeInferenceComponent", "sagemaker:ListTags"),
)]
#[formwork(exactly_one_of("Specification", "Specifications"))]
#[non_exhaustive]
pub struct InferenceComponent {
    /// `DeploymentConfig`: `InferenceComponentDeploymentConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferencecomponent.html#cfn-sagemaker-inferencecomponent-deploymentconfig)
    #[formwork(name = "DeploymentConfig")]
    pub deployment_config: Prop<InferenceComponentDeploymentConfig>,
    /// `EndpointArn`: an ARN, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferencecomponent.html#cfn-sagemaker-inferencecomponent-endpointarn)
    #[formwork(name = "EndpointArn", min_length = 1, max_length = 256)]
    pub endpoint_arn: Prop<AnyArn>,
    /// `EndpointName`, required: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferencecomponent.html#cfn-sagemaker-inferencecomponent-endpointname)
    #[formwork(name = "EndpointName", required, max_length = 63, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$")]
    pub endpoint_name: Prop<String>,
    /// `InferenceComponentName`: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferencecomponent.html#cfn-sagemaker-inferencecomponent-inferencecomponentname)
    #[formwork(name = "InferenceComponentName", max_length = 63, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$")]
    pub inference_component_name: Prop<String>,
    /// `RuntimeConfig`: `InferenceComponentRuntimeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferencecomponent.html#cfn-sagemaker-inferencecomponent-runtimeconfig)
    #[formwork(name = "RuntimeConfig")]
    pub runtime_config: Prop<InferenceComponentRuntimeConfig>,
    /// `Specification`: `InferenceComponentSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferencecomponent.html#cfn-sagemaker-inferencecomponent-specification)
    #[formwork(name = "Specification")]
    pub specification: Prop<InferenceComponentSpecification>,
    /// `Specifications`: a list, 2 to 5 items; each `InferenceComponentSpecificationForInstanceType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferencecomponent.html#cfn-sagemaker-inferencecomponent-specifications)
    #[formwork(name = "Specifications", min_items = 2, max_items = 5)]
    pub specifications: Prop<Vec<InferenceComponentSpecificationForInstanceType>>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferencecomponent.html#cfn-sagemaker-inferencecomponent-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `VariantName`: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferencecomponent.html#cfn-sagemaker-inferencecomponent-variantname)
    #[formwork(name = "VariantName", max_length = 63, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$")]
    pub variant_name: Prop<String>,
}

/// An object within `AWS::SageMaker::InferenceComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct Alarm {
    /// `AlarmName`, required: text, 1 to 255 characters, matching `^(?!\s*$).+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-alarm.html#cfn-sagemaker-inferencecomponent-alarm-alarmname)
    #[formwork(name = "AlarmName", required, min_length = 1, max_length = 255, pattern = r"^(?!\s*$).+")]
    pub alarm_name: Prop<String>,
}

/// An object within `AWS::SageMaker::InferenceComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoRollbackConfiguration {
    /// `Alarms`, required: a list, 1 to 10 items; each `Alarm`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-autorollbackconfiguration.html#cfn-sagemaker-inferencecomponent-autorollbackconfiguration-alarms)
    #[formwork(name = "Alarms", required, min_items = 1, max_items = 10)]
    pub alarms: Prop<Vec<Alarm>>,
}

/// The listed values of some text within `AWS::SageMaker::InferenceComponent`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AvailabilityZoneBalanceEnforcementMode {
    /// `PERMISSIVE`
    #[formwork(name = "PERMISSIVE")]
    Permissive,
}

/// An object within `AWS::SageMaker::InferenceComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContainerMetricsConfig {
    /// `MetricsEndpoints`, required: a list, exactly 1 item; each `MetricsEndpoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-containermetricsconfig.html#cfn-sagemaker-inferencecomponent-containermetricsconfig-metricsendpoints)
    #[formwork(name = "MetricsEndpoints", required, min_items = 1, max_items = 1)]
    pub metrics_endpoints: Prop<Vec<MetricsEndpoint>>,
}

/// An object within `AWS::SageMaker::InferenceComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceComponentAvailabilityZoneBalance {
    /// `EnforcementMode`, required: `AvailabilityZoneBalanceEnforcementMode`. Variants: `Permissive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentavailabilityzonebalance.html#cfn-sagemaker-inferencecomponent-inferencecomponentavailabilityzonebalance-enforcementmode)
    #[formwork(name = "EnforcementMode", required)]
    pub enforcement_mode: Prop<AvailabilityZoneBalanceEnforcementMode>,
    /// `MaxImbalance`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentavailabilityzonebalance.html#cfn-sagemaker-inferencecomponent-inferencecomponentavailabilityzonebalance-maximbalance)
    #[formwork(name = "MaxImbalance", min = 0, max = 100)]
    pub max_imbalance: Prop<i64>,
}

/// An object within `AWS::SageMaker::InferenceComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceComponentCapacitySize {
    /// `Type`, required: `InferenceComponentCapacitySizeType`. Variants: `CopyCount`, `CapacityPercent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentcapacitysize.html#cfn-sagemaker-inferencecomponent-inferencecomponentcapacitysize-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<InferenceComponentCapacitySizeType>,
    /// `Value`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentcapacitysize.html#cfn-sagemaker-inferencecomponent-inferencecomponentcapacitysize-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<i64>,
}

/// The listed values of some text within `AWS::SageMaker::InferenceComponent`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InferenceComponentCapacitySizeType {
    /// `COPY_COUNT`
    #[formwork(name = "COPY_COUNT")]
    CopyCount,
    /// `CAPACITY_PERCENT`
    #[formwork(name = "CAPACITY_PERCENT")]
    CapacityPercent,
}

/// An object within `AWS::SageMaker::InferenceComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceComponentComputeResourceRequirements {
    /// `MaxMemoryRequiredInMb`: an integer, at least 128, in MB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentcomputeresourcerequirements.html#cfn-sagemaker-inferencecomponent-inferencecomponentcomputeresourcerequirements-maxmemoryrequiredinmb)
    #[formwork(name = "MaxMemoryRequiredInMb", min = 128)]
    pub max_memory_required_in_mb: Prop<i64>,
    /// `MinMemoryRequiredInMb`: an integer, at least 128, in MB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentcomputeresourcerequirements.html#cfn-sagemaker-inferencecomponent-inferencecomponentcomputeresourcerequirements-minmemoryrequiredinmb)
    #[formwork(name = "MinMemoryRequiredInMb", min = 128)]
    pub min_memory_required_in_mb: Prop<i64>,
    /// `NumberOfAcceleratorDevicesRequired`: a number, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentcomputeresourcerequirements.html#cfn-sagemaker-inferencecomponent-inferencecomponentcomputeresourcerequirements-numberofacceleratordevicesrequired)
    #[formwork(name = "NumberOfAcceleratorDevicesRequired", min = 1)]
    pub number_of_accelerator_devices_required: Prop<f64>,
    /// `NumberOfCpuCoresRequired`: a number, at least 0.25. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentcomputeresourcerequirements.html#cfn-sagemaker-inferencecomponent-inferencecomponentcomputeresourcerequirements-numberofcpucoresrequired)
    #[formwork(name = "NumberOfCpuCoresRequired", min = 0.25)]
    pub number_of_cpu_cores_required: Prop<f64>,
}

/// An object within `AWS::SageMaker::InferenceComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceComponentContainerSpecification {
    /// `ArtifactUrl`: text, at most 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentcontainerspecification.html#cfn-sagemaker-inferencecomponent-inferencecomponentcontainerspecification-artifacturl)
    #[formwork(name = "ArtifactUrl", max_length = 1024, pattern = "^(https|s3)://([^/]+)/?(.*)$")]
    pub artifact_url: Prop<String>,
    /// `ContainerMetricsConfig`: `ContainerMetricsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentcontainerspecification.html#cfn-sagemaker-inferencecomponent-inferencecomponentcontainerspecification-containermetricsconfig)
    #[formwork(name = "ContainerMetricsConfig")]
    pub container_metrics_config: Prop<ContainerMetricsConfig>,
    /// `Environment`: a map, at most 16 items, keys matching `^[a-zA-Z_][a-zA-Z0-9_]{1,1024}$`; each text, at most 1024 characters, matching `^[\S\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentcontainerspecification.html#cfn-sagemaker-inferencecomponent-inferencecomponentcontainerspecification-environment)
    #[formwork(
        name = "Environment", max_items = 16, key_pattern = "^[a-zA-Z_][a-zA-Z0-9_]{1,1024}$",
        items(max_length = 1024, pattern = r"^[\S\s]*$"),
    )]
    pub environment: Prop<Map<String>>,
    /// `Image`: text, at most 255 characters, matching `[\S]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentcontainerspecification.html#cfn-sagemaker-inferencecomponent-inferencecomponentcontainerspecification-image)
    #[formwork(name = "Image", max_length = 255, pattern = r"[\S]+")]
    pub image: Prop<String>,
}

/// An object within `AWS::SageMaker::InferenceComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceComponentContainerSpecificationForInstanceType {
    /// `ArtifactUrl`: text, at most 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentcontainerspecificationforinstancetype.html#cfn-sagemaker-inferencecomponent-inferencecomponentcontainerspecificationforinstancetype-artifacturl)
    #[formwork(name = "ArtifactUrl", max_length = 1024, pattern = "^(https|s3)://([^/]+)/?(.*)$")]
    pub artifact_url: Prop<String>,
    /// `ContainerMetricsConfig`: `ContainerMetricsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentcontainerspecificationforinstancetype.html#cfn-sagemaker-inferencecomponent-inferencecomponentcontainerspecificationforinstancetype-containermetricsconfig)
    #[formwork(name = "ContainerMetricsConfig")]
    pub container_metrics_config: Prop<ContainerMetricsConfig>,
    /// `Environment`: a map, at most 16 items, keys matching `^[a-zA-Z_][a-zA-Z0-9_]{1,1024}$`; each text, at most 1024 characters, matching `^[\S\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentcontainerspecificationforinstancetype.html#cfn-sagemaker-inferencecomponent-inferencecomponentcontainerspecificationforinstancetype-environment)
    #[formwork(
        name = "Environment", max_items = 16, key_pattern = "^[a-zA-Z_][a-zA-Z0-9_]{1,1024}$",
        items(max_length = 1024, pattern = r"^[\S\s]*$"),
    )]
    pub environment: Prop<Map<String>>,
    /// `Image`: text, at most 255 characters, matching `[\S]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentcontainerspecificationforinstancetype.html#cfn-sagemaker-inferencecomponent-inferencecomponentcontainerspecificationforinstancetype-image)
    #[formwork(name = "Image", max_length = 255, pattern = r"[\S]+")]
    pub image: Prop<String>,
}

/// An object within `AWS::SageMaker::InferenceComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceComponentDataCacheConfig {
    /// `EnableCaching`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentdatacacheconfig.html#cfn-sagemaker-inferencecomponent-inferencecomponentdatacacheconfig-enablecaching)
    #[formwork(name = "EnableCaching", required)]
    pub enable_caching: Prop<bool>,
}

/// An object within `AWS::SageMaker::InferenceComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceComponentDeploymentConfig {
    /// `AutoRollbackConfiguration`: `AutoRollbackConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentdeploymentconfig.html#cfn-sagemaker-inferencecomponent-inferencecomponentdeploymentconfig-autorollbackconfiguration)
    #[formwork(name = "AutoRollbackConfiguration")]
    pub auto_rollback_configuration: Prop<AutoRollbackConfiguration>,
    /// `RollingUpdatePolicy`: `InferenceComponentRollingUpdatePolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentdeploymentconfig.html#cfn-sagemaker-inferencecomponent-inferencecomponentdeploymentconfig-rollingupdatepolicy)
    #[formwork(name = "RollingUpdatePolicy")]
    pub rolling_update_policy: Prop<InferenceComponentRollingUpdatePolicy>,
}

/// The listed values of some text within `AWS::SageMaker::InferenceComponent`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InferenceComponentPlacementStrategy {
    /// `SPREAD`
    #[formwork(name = "SPREAD")]
    Spread,
    /// `BINPACK`
    #[formwork(name = "BINPACK")]
    Binpack,
}

/// An object within `AWS::SageMaker::InferenceComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceComponentRollingUpdatePolicy {
    /// `MaximumBatchSize`: `InferenceComponentCapacitySize`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentrollingupdatepolicy.html#cfn-sagemaker-inferencecomponent-inferencecomponentrollingupdatepolicy-maximumbatchsize)
    #[formwork(name = "MaximumBatchSize")]
    pub maximum_batch_size: Prop<InferenceComponentCapacitySize>,
    /// `MaximumExecutionTimeoutInSeconds`: an integer, 600 to 28800, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentrollingupdatepolicy.html#cfn-sagemaker-inferencecomponent-inferencecomponentrollingupdatepolicy-maximumexecutiontimeoutinseconds)
    #[formwork(name = "MaximumExecutionTimeoutInSeconds", min = 600, max = 28800)]
    pub maximum_execution_timeout_in_seconds: Prop<i64>,
    /// `RollbackMaximumBatchSize`: `InferenceComponentCapacitySize`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentrollingupdatepolicy.html#cfn-sagemaker-inferencecomponent-inferencecomponentrollingupdatepolicy-rollbackmaximumbatchsize)
    #[formwork(name = "RollbackMaximumBatchSize")]
    pub rollback_maximum_batch_size: Prop<InferenceComponentCapacitySize>,
    /// `WaitIntervalInSeconds`: an integer, 0 to 3600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentrollingupdatepolicy.html#cfn-sagemaker-inferencecomponent-inferencecomponentrollingupdatepolicy-waitintervalinseconds)
    #[formwork(name = "WaitIntervalInSeconds", min = 0, max = 3600)]
    pub wait_interval_in_seconds: Prop<i64>,
}

/// An object within `AWS::SageMaker::InferenceComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceComponentRuntimeConfig {
    /// `CopyCount`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentruntimeconfig.html#cfn-sagemaker-inferencecomponent-inferencecomponentruntimeconfig-copycount)
    #[formwork(name = "CopyCount", min = 0)]
    pub copy_count: Prop<i64>,
}

/// An object within `AWS::SageMaker::InferenceComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceComponentSchedulingConfig {
    /// `AvailabilityZoneBalance`, required: `InferenceComponentAvailabilityZoneBalance`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentschedulingconfig.html#cfn-sagemaker-inferencecomponent-inferencecomponentschedulingconfig-availabilityzonebalance)
    #[formwork(name = "AvailabilityZoneBalance", required)]
    pub availability_zone_balance: Prop<InferenceComponentAvailabilityZoneBalance>,
    /// `PlacementStrategy`, required: `InferenceComponentPlacementStrategy`. Variants: `Spread`, `Binpack`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentschedulingconfig.html#cfn-sagemaker-inferencecomponent-inferencecomponentschedulingconfig-placementstrategy)
    #[formwork(name = "PlacementStrategy", required)]
    pub placement_strategy: Prop<InferenceComponentPlacementStrategy>,
}

/// An object within `AWS::SageMaker::InferenceComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceComponentSpecification {
    /// `BaseInferenceComponentName`: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentspecification.html#cfn-sagemaker-inferencecomponent-inferencecomponentspecification-baseinferencecomponentname)
    #[formwork(
        name = "BaseInferenceComponentName", max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub base_inference_component_name: Prop<String>,
    /// `ComputeResourceRequirements`: `InferenceComponentComputeResourceRequirements`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentspecification.html#cfn-sagemaker-inferencecomponent-inferencecomponentspecification-computeresourcerequirements)
    #[formwork(name = "ComputeResourceRequirements")]
    pub compute_resource_requirements: Prop<InferenceComponentComputeResourceRequirements>,
    /// `Container`: `InferenceComponentContainerSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentspecification.html#cfn-sagemaker-inferencecomponent-inferencecomponentspecification-container)
    #[formwork(name = "Container")]
    pub container: Prop<InferenceComponentContainerSpecification>,
    /// `DataCacheConfig`: `InferenceComponentDataCacheConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentspecification.html#cfn-sagemaker-inferencecomponent-inferencecomponentspecification-datacacheconfig)
    #[formwork(name = "DataCacheConfig")]
    pub data_cache_config: Prop<InferenceComponentDataCacheConfig>,
    /// `ModelName`: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentspecification.html#cfn-sagemaker-inferencecomponent-inferencecomponentspecification-modelname)
    #[formwork(name = "ModelName", max_length = 63, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$")]
    pub model_name: Prop<String>,
    /// `SchedulingConfig`: `InferenceComponentSchedulingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentspecification.html#cfn-sagemaker-inferencecomponent-inferencecomponentspecification-schedulingconfig)
    #[formwork(name = "SchedulingConfig")]
    pub scheduling_config: Prop<InferenceComponentSchedulingConfig>,
    /// `StartupParameters`: `InferenceComponentStartupParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentspecification.html#cfn-sagemaker-inferencecomponent-inferencecomponentspecification-startupparameters)
    #[formwork(name = "StartupParameters")]
    pub startup_parameters: Prop<InferenceComponentStartupParameters>,
}

/// An object within `AWS::SageMaker::InferenceComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceComponentSpecificationForInstanceType {
    /// `ComputeResourceRequirements`: `InferenceComponentComputeResourceRequirements`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentspecificationforinstancetype.html#cfn-sagemaker-inferencecomponent-inferencecomponentspecificationforinstancetype-computeresourcerequirements)
    #[formwork(name = "ComputeResourceRequirements")]
    pub compute_resource_requirements: Prop<InferenceComponentComputeResourceRequirements>,
    /// `Container`: `InferenceComponentContainerSpecificationForInstanceType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentspecificationforinstancetype.html#cfn-sagemaker-inferencecomponent-inferencecomponentspecificationforinstancetype-container)
    #[formwork(name = "Container")]
    pub container: Prop<InferenceComponentContainerSpecificationForInstanceType>,
    /// `DataCacheConfig`: `InferenceComponentDataCacheConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentspecificationforinstancetype.html#cfn-sagemaker-inferencecomponent-inferencecomponentspecificationforinstancetype-datacacheconfig)
    #[formwork(name = "DataCacheConfig")]
    pub data_cache_config: Prop<InferenceComponentDataCacheConfig>,
    /// `InstanceType`, required: text, at most 64 characters, matching `^ml\..*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentspecificationforinstancetype.html#cfn-sagemaker-inferencecomponent-inferencecomponentspecificationforinstancetype-instancetype)
    #[formwork(name = "InstanceType", required, max_length = 64, pattern = r"^ml\..*")]
    pub instance_type: Prop<String>,
    /// `ModelName`: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentspecificationforinstancetype.html#cfn-sagemaker-inferencecomponent-inferencecomponentspecificationforinstancetype-modelname)
    #[formwork(name = "ModelName", max_length = 63, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$")]
    pub model_name: Prop<String>,
    /// `SchedulingConfig`: `InferenceComponentSchedulingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentspecificationforinstancetype.html#cfn-sagemaker-inferencecomponent-inferencecomponentspecificationforinstancetype-schedulingconfig)
    #[formwork(name = "SchedulingConfig")]
    pub scheduling_config: Prop<InferenceComponentSchedulingConfig>,
    /// `StartupParameters`: `InferenceComponentStartupParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentspecificationforinstancetype.html#cfn-sagemaker-inferencecomponent-inferencecomponentspecificationforinstancetype-startupparameters)
    #[formwork(name = "StartupParameters")]
    pub startup_parameters: Prop<InferenceComponentStartupParameters>,
}

/// An object within `AWS::SageMaker::InferenceComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceComponentStartupParameters {
    /// `ContainerStartupHealthCheckTimeoutInSeconds`: an integer, 60 to 3600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentstartupparameters.html#cfn-sagemaker-inferencecomponent-inferencecomponentstartupparameters-containerstartuphealthchecktimeoutinseconds)
    #[formwork(name = "ContainerStartupHealthCheckTimeoutInSeconds", min = 60, max = 3600)]
    pub container_startup_health_check_timeout_in_seconds: Prop<i64>,
    /// `ModelDataDownloadTimeoutInSeconds`: an integer, 60 to 3600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-inferencecomponentstartupparameters.html#cfn-sagemaker-inferencecomponent-inferencecomponentstartupparameters-modeldatadownloadtimeoutinseconds)
    #[formwork(name = "ModelDataDownloadTimeoutInSeconds", min = 60, max = 3600)]
    pub model_data_download_timeout_in_seconds: Prop<i64>,
}

/// An object within `AWS::SageMaker::InferenceComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricsEndpoint {
    /// `MetricPublishFrequencyInSeconds`: an integer, 10 to 300, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-metricsendpoint.html#cfn-sagemaker-inferencecomponent-metricsendpoint-metricpublishfrequencyinseconds)
    #[formwork(name = "MetricPublishFrequencyInSeconds", min = 10, max = 300)]
    pub metric_publish_frequency_in_seconds: Prop<i64>,
    /// `MetricsEndpointPath`, required: text, at most 256 characters, matching `^/(?!.*\.\.)[a-zA-Z0-9/_.\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencecomponent-metricsendpoint.html#cfn-sagemaker-inferencecomponent-metricsendpoint-metricsendpointpath)
    #[formwork(
        name = "MetricsEndpointPath", required, max_length = 256,
        pattern = r"^/(?!.*\.\.)[a-zA-Z0-9/_.\-]+$",
    )]
    pub metrics_endpoint_path: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Value", required, min_length = 1, max_length = 256,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub value: Prop<String>,
}
