// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::OpsWorks::Layer` and its property types.

use crate::accepts;
use formwork::{Json, Map, Prop, Property, Resource};

/// `AWS::OpsWorks::Layer`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-layer.html>
#[deprecated = "AWS has shut this service down (2024-05-01)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::OpsWorks::Layer")]
#[formwork(attributes(
    id: String = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("StackId", "Type"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "mx-central-1", "sa-east-1", "us-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
)]
#[non_exhaustive]
pub struct Layer {
    /// `Attributes`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-layer.html#cfn-opsworks-layer-attributes)
    #[formwork(name = "Attributes")]
    pub attributes: Prop<Map<String>>,
    /// `AutoAssignElasticIps`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-layer.html#cfn-opsworks-layer-autoassignelasticips)
    #[formwork(name = "AutoAssignElasticIps", required)]
    pub auto_assign_elastic_ips: Prop<bool>,
    /// `AutoAssignPublicIps`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-layer.html#cfn-opsworks-layer-autoassignpublicips)
    #[formwork(name = "AutoAssignPublicIps", required)]
    pub auto_assign_public_ips: Prop<bool>,
    /// `CustomInstanceProfileArn`: `InstanceProfileArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-layer.html#cfn-opsworks-layer-custominstanceprofilearn)
    #[formwork(name = "CustomInstanceProfileArn")]
    pub custom_instance_profile_arn: Prop<accepts::InstanceProfileArn>,
    /// `CustomJson`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-layer.html#cfn-opsworks-layer-customjson)
    #[formwork(name = "CustomJson")]
    pub custom_json: Prop<Json>,
    /// `CustomRecipes`: `Recipes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-layer.html#cfn-opsworks-layer-customrecipes)
    #[formwork(name = "CustomRecipes")]
    pub custom_recipes: Prop<Recipes>,
    /// `CustomSecurityGroupIds`: a list; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-layer.html#cfn-opsworks-layer-customsecuritygroupids)
    #[formwork(name = "CustomSecurityGroupIds")]
    pub custom_security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `EnableAutoHealing`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-layer.html#cfn-opsworks-layer-enableautohealing)
    #[formwork(name = "EnableAutoHealing", required)]
    pub enable_auto_healing: Prop<bool>,
    /// `InstallUpdatesOnBoot`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-layer.html#cfn-opsworks-layer-installupdatesonboot)
    #[formwork(name = "InstallUpdatesOnBoot")]
    pub install_updates_on_boot: Prop<bool>,
    /// `LifecycleEventConfiguration`: `LifecycleEventConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-layer.html#cfn-opsworks-layer-lifecycleeventconfiguration)
    #[formwork(name = "LifecycleEventConfiguration")]
    pub lifecycle_event_configuration: Prop<LifecycleEventConfiguration>,
    /// `LoadBasedAutoScaling`: `LoadBasedAutoScaling`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-layer.html#cfn-opsworks-layer-loadbasedautoscaling)
    #[formwork(name = "LoadBasedAutoScaling")]
    pub load_based_auto_scaling: Prop<LoadBasedAutoScaling>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-layer.html#cfn-opsworks-layer-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Packages`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-layer.html#cfn-opsworks-layer-packages)
    #[formwork(name = "Packages")]
    pub packages: Prop<Vec<String>>,
    /// `Shortname`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-layer.html#cfn-opsworks-layer-shortname)
    #[formwork(name = "Shortname", required)]
    pub shortname: Prop<String>,
    /// `StackId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-layer.html#cfn-opsworks-layer-stackid)
    #[formwork(name = "StackId", required)]
    pub stack_id: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-layer.html#cfn-opsworks-layer-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-layer.html#cfn-opsworks-layer-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
    /// `UseEbsOptimizedInstances`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-layer.html#cfn-opsworks-layer-useebsoptimizedinstances)
    #[formwork(name = "UseEbsOptimizedInstances")]
    pub use_ebs_optimized_instances: Prop<bool>,
    /// `VolumeConfigurations`: a list; each `VolumeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-layer.html#cfn-opsworks-layer-volumeconfigurations)
    #[formwork(name = "VolumeConfigurations")]
    pub volume_configurations: Prop<Vec<VolumeConfiguration>>,
}

/// An object within `AWS::OpsWorks::Layer`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoScalingThresholds {
    /// `CpuThreshold`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-layer-autoscalingthresholds.html#cfn-opsworks-layer-autoscalingthresholds-cputhreshold)
    #[formwork(name = "CpuThreshold")]
    pub cpu_threshold: Prop<f64>,
    /// `IgnoreMetricsTime`: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-layer-autoscalingthresholds.html#cfn-opsworks-layer-autoscalingthresholds-ignoremetricstime)
    #[formwork(name = "IgnoreMetricsTime")]
    pub ignore_metrics_time: Prop<i64>,
    /// `InstanceCount`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-layer-autoscalingthresholds.html#cfn-opsworks-layer-autoscalingthresholds-instancecount)
    #[formwork(name = "InstanceCount")]
    pub instance_count: Prop<i64>,
    /// `LoadThreshold`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-layer-autoscalingthresholds.html#cfn-opsworks-layer-autoscalingthresholds-loadthreshold)
    #[formwork(name = "LoadThreshold")]
    pub load_threshold: Prop<f64>,
    /// `MemoryThreshold`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-layer-autoscalingthresholds.html#cfn-opsworks-layer-autoscalingthresholds-memorythreshold)
    #[formwork(name = "MemoryThreshold")]
    pub memory_threshold: Prop<f64>,
    /// `ThresholdsWaitTime`: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-layer-autoscalingthresholds.html#cfn-opsworks-layer-autoscalingthresholds-thresholdswaittime)
    #[formwork(name = "ThresholdsWaitTime")]
    pub thresholds_wait_time: Prop<i64>,
}

/// An object within `AWS::OpsWorks::Layer`.
#[derive(Property)]
#[non_exhaustive]
pub struct LifecycleEventConfiguration {
    /// `ShutdownEventConfiguration`: `ShutdownEventConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-layer-lifecycleeventconfiguration.html#cfn-opsworks-layer-lifecycleeventconfiguration-shutdowneventconfiguration)
    #[formwork(name = "ShutdownEventConfiguration")]
    pub shutdown_event_configuration: Prop<ShutdownEventConfiguration>,
}

/// An object within `AWS::OpsWorks::Layer`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoadBasedAutoScaling {
    /// `DownScaling`: `AutoScalingThresholds`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-layer-loadbasedautoscaling.html#cfn-opsworks-layer-loadbasedautoscaling-downscaling)
    #[formwork(name = "DownScaling")]
    pub down_scaling: Prop<AutoScalingThresholds>,
    /// `Enable`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-layer-loadbasedautoscaling.html#cfn-opsworks-layer-loadbasedautoscaling-enable)
    #[formwork(name = "Enable")]
    pub enable: Prop<bool>,
    /// `UpScaling`: `AutoScalingThresholds`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-layer-loadbasedautoscaling.html#cfn-opsworks-layer-loadbasedautoscaling-upscaling)
    #[formwork(name = "UpScaling")]
    pub up_scaling: Prop<AutoScalingThresholds>,
}

/// An object within `AWS::OpsWorks::Layer`.
#[derive(Property)]
#[non_exhaustive]
pub struct Recipes {
    /// `Configure`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-layer-recipes.html#cfn-opsworks-layer-recipes-configure)
    #[formwork(name = "Configure", unique_items)]
    pub configure: Prop<Vec<String>>,
    /// `Deploy`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-layer-recipes.html#cfn-opsworks-layer-recipes-deploy)
    #[formwork(name = "Deploy", unique_items)]
    pub deploy: Prop<Vec<String>>,
    /// `Setup`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-layer-recipes.html#cfn-opsworks-layer-recipes-setup)
    #[formwork(name = "Setup", unique_items)]
    pub setup: Prop<Vec<String>>,
    /// `Shutdown`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-layer-recipes.html#cfn-opsworks-layer-recipes-shutdown)
    #[formwork(name = "Shutdown", unique_items)]
    pub shutdown: Prop<Vec<String>>,
    /// `Undeploy`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-layer-recipes.html#cfn-opsworks-layer-recipes-undeploy)
    #[formwork(name = "Undeploy", unique_items)]
    pub undeploy: Prop<Vec<String>>,
}

/// An object within `AWS::OpsWorks::Layer`.
#[derive(Property)]
#[non_exhaustive]
pub struct ShutdownEventConfiguration {
    /// `DelayUntilElbConnectionsDrained`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-layer-shutdowneventconfiguration.html#cfn-opsworks-layer-shutdowneventconfiguration-delayuntilelbconnectionsdrained)
    #[formwork(name = "DelayUntilElbConnectionsDrained")]
    pub delay_until_elb_connections_drained: Prop<bool>,
    /// `ExecutionTimeout`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-layer-shutdowneventconfiguration.html#cfn-opsworks-layer-shutdowneventconfiguration-executiontimeout)
    #[formwork(name = "ExecutionTimeout")]
    pub execution_timeout: Prop<i64>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::OpsWorks::Layer`.
#[derive(Property)]
#[non_exhaustive]
pub struct VolumeConfiguration {
    /// `Encrypted`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-layer-volumeconfiguration.html#cfn-opsworks-layer-volumeconfiguration-encrypted)
    #[formwork(name = "Encrypted")]
    pub encrypted: Prop<bool>,
    /// `Iops`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-layer-volumeconfiguration.html#cfn-opsworks-layer-volumeconfiguration-iops)
    #[formwork(name = "Iops")]
    pub iops: Prop<i64>,
    /// `MountPoint`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-layer-volumeconfiguration.html#cfn-opsworks-layer-volumeconfiguration-mountpoint)
    #[formwork(name = "MountPoint")]
    pub mount_point: Prop<String>,
    /// `NumberOfDisks`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-layer-volumeconfiguration.html#cfn-opsworks-layer-volumeconfiguration-numberofdisks)
    #[formwork(name = "NumberOfDisks")]
    pub number_of_disks: Prop<i64>,
    /// `RaidLevel`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-layer-volumeconfiguration.html#cfn-opsworks-layer-volumeconfiguration-raidlevel)
    #[formwork(name = "RaidLevel")]
    pub raid_level: Prop<i64>,
    /// `Size`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-layer-volumeconfiguration.html#cfn-opsworks-layer-volumeconfiguration-size)
    #[formwork(name = "Size")]
    pub size: Prop<i64>,
    /// `VolumeType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-layer-volumeconfiguration.html#cfn-opsworks-layer-volumeconfiguration-volumetype)
    #[formwork(name = "VolumeType")]
    pub volume_type: Prop<String>,
}
