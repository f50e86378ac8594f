// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::PCS::ComputeNodeGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource};

pub use super::cluster::SlurmCustomSetting;
pub use super::cluster::SlurmCustomSettingBuilder;

/// `AWS::PCS::ComputeNodeGroup`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-computenodegroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::PCS::ComputeNodeGroup", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    error_info: Json = "ErrorInfo",
    id: kinds::PcsComputeNodeGroupId = "Id",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::PcsComputeNodeGroupId = "Id",
    accepts::PcsComputeNodeGroupId = "Id",
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("ClusterId", "InstanceConfigs", "Name"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "il-central-1", "me-central-1", "mx-central-1",
    ),
    read_permissions("pcs:GetComputeNodeGroup", "pcs:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ComputeNodeGroup {
    /// `AmiId`: `ImageId`, matching `^ami-[a-z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-computenodegroup.html#cfn-pcs-computenodegroup-amiid)
    #[formwork(name = "AmiId", pattern = "^ami-[a-z0-9]+$")]
    pub ami_id: Prop<accepts::ImageId>,
    /// `ClusterId`, required: `PcsClusterId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-computenodegroup.html#cfn-pcs-computenodegroup-clusterid)
    #[formwork(name = "ClusterId", required)]
    pub cluster_id: Prop<accepts::PcsClusterId>,
    /// `CustomLaunchTemplate`: `CustomLaunchTemplate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-computenodegroup.html#cfn-pcs-computenodegroup-customlaunchtemplate)
    #[formwork(name = "CustomLaunchTemplate")]
    pub custom_launch_template: Prop<CustomLaunchTemplate>,
    /// `IamInstanceProfileArn`, required: `InstanceProfileArn`, matching `^arn:aws([a-zA-Z-]{0,10})?:iam::[0-9]{12}:instance-profile/.{1,128}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-computenodegroup.html#cfn-pcs-computenodegroup-iaminstanceprofilearn)
    #[formwork(
        name = "IamInstanceProfileArn", required,
        pattern = "^arn:aws([a-zA-Z-]{0,10})?:iam::[0-9]{12}:instance-profile/.{1,128}$",
    )]
    pub iam_instance_profile_arn: Prop<accepts::InstanceProfileArn>,
    /// `InstanceConfigs`, required: a list; each `InstanceConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-computenodegroup.html#cfn-pcs-computenodegroup-instanceconfigs)
    #[formwork(name = "InstanceConfigs", required)]
    pub instance_configs: Prop<Vec<InstanceConfig>>,
    /// `InstanceHealthChecks`: `InstanceHealthChecks`.
    #[formwork(name = "InstanceHealthChecks")]
    pub instance_health_checks: Prop<InstanceHealthChecks>,
    /// `LaunchTemplateMode`: `LaunchTemplateMode`. Variants: `Custom`, `Managed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-computenodegroup.html#cfn-pcs-computenodegroup-launchtemplatemode)
    #[formwork(name = "LaunchTemplateMode")]
    pub launch_template_mode: Prop<LaunchTemplateMode>,
    /// `Name`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-computenodegroup.html#cfn-pcs-computenodegroup-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `NodeLifecycleActions`: `NodeLifecycleActions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-computenodegroup.html#cfn-pcs-computenodegroup-nodelifecycleactions)
    #[formwork(name = "NodeLifecycleActions")]
    pub node_lifecycle_actions: Prop<NodeLifecycleActions>,
    /// `PurchaseOption`: `PurchaseOption`. Variants: `Ondemand`, `Spot`, `CapacityBlock`, `InterruptibleCapacityReservation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-computenodegroup.html#cfn-pcs-computenodegroup-purchaseoption)
    #[formwork(name = "PurchaseOption")]
    pub purchase_option: Prop<PurchaseOption>,
    /// `ScalingConfiguration`, required: `ScalingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-computenodegroup.html#cfn-pcs-computenodegroup-scalingconfiguration)
    #[formwork(name = "ScalingConfiguration", required)]
    pub scaling_configuration: Prop<ScalingConfiguration>,
    /// `SecurityGroupIds`: a list; each `SecurityGroupId`, matching `^sg-\w{8,17}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-computenodegroup.html#cfn-pcs-computenodegroup-securitygroupids)
    #[formwork(name = "SecurityGroupIds", items(pattern = r"^sg-\w{8,17}$"))]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SlurmConfiguration`: `SlurmConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-computenodegroup.html#cfn-pcs-computenodegroup-slurmconfiguration)
    #[formwork(name = "SlurmConfiguration")]
    pub slurm_configuration: Prop<SlurmConfiguration>,
    /// `SpotOptions`: `SpotOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-computenodegroup.html#cfn-pcs-computenodegroup-spotoptions)
    #[formwork(name = "SpotOptions")]
    pub spot_options: Prop<SpotOptions>,
    /// `SshKeyName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-computenodegroup.html#cfn-pcs-computenodegroup-sshkeyname)
    #[formwork(name = "SshKeyName", min_length = 1, max_length = 255)]
    pub ssh_key_name: Prop<String>,
    /// `SubnetIds`, required: a list; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-computenodegroup.html#cfn-pcs-computenodegroup-subnetids)
    #[formwork(name = "SubnetIds", required)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a map, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-computenodegroup.html#cfn-pcs-computenodegroup-tags)
    #[formwork(name = "Tags", key_pattern = "^.+$")]
    pub tags: Prop<Map<String>>,
}

/// The listed values of some text within `AWS::PCS::ComputeNodeGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AllocationStrategy {
    /// `lowest-price`
    #[formwork(name = "lowest-price")]
    LowestPrice,
    /// `capacity-optimized`
    #[formwork(name = "capacity-optimized")]
    CapacityOptimized,
    /// `price-capacity-optimized`
    #[formwork(name = "price-capacity-optimized")]
    PriceCapacityOptimized,
}

/// An object within `AWS::PCS::ComputeNodeGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomLaunchTemplate {
    /// `TemplateId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-computenodegroup-customlaunchtemplate.html#cfn-pcs-computenodegroup-customlaunchtemplate-templateid)
    #[formwork(name = "TemplateId")]
    pub template_id: Prop<String>,
    /// `Version`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-computenodegroup-customlaunchtemplate.html#cfn-pcs-computenodegroup-customlaunchtemplate-version)
    #[formwork(name = "Version")]
    pub version: Prop<String>,
}

/// An object within `AWS::PCS::ComputeNodeGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeepHealthCheckOnStart {
    /// `Profile`, required: `Profile`. Variants: `None`, `Quick`, `Medium`, `Long`.
    #[formwork(name = "Profile", required)]
    pub profile: Prop<Profile>,
    /// `RepairAction`: `RepairAction`. Variants: `Auto`, `Replace`, `Isolate`, `None`.
    #[formwork(name = "RepairAction")]
    pub repair_action: Prop<RepairAction>,
}

/// An object within `AWS::PCS::ComputeNodeGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeepHealthChecks {
    /// `OnStart`, required: `DeepHealthCheckOnStart`.
    #[formwork(name = "OnStart", required)]
    pub on_start: Prop<DeepHealthCheckOnStart>,
}

/// The listed values of some text within `AWS::PCS::ComputeNodeGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ExecutionPolicy {
    /// `FIRST_BOOT_ONLY`
    #[formwork(name = "FIRST_BOOT_ONLY")]
    FirstBootOnly,
    /// `EVERY_BOOT`
    #[formwork(name = "EVERY_BOOT")]
    EveryBoot,
}

/// An object within `AWS::PCS::ComputeNodeGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct HealthMonitoring {
    /// `Mode`, required: `HealthMonitoringMode`. Variants: `None`, `Standard`.
    #[formwork(name = "Mode", required)]
    pub mode: Prop<HealthMonitoringMode>,
    /// `RepairAction`: `RepairAction`. Variants: `Auto`, `Replace`, `Isolate`, `None`.
    #[formwork(name = "RepairAction")]
    pub repair_action: Prop<RepairAction>,
}

/// The listed values of some text within `AWS::PCS::ComputeNodeGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HealthMonitoringMode {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `STANDARD`
    #[formwork(name = "STANDARD")]
    Standard,
}

/// An object within `AWS::PCS::ComputeNodeGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceConfig {
    /// `InstanceType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-computenodegroup-instanceconfig.html#cfn-pcs-computenodegroup-instanceconfig-instancetype)
    #[formwork(name = "InstanceType")]
    pub instance_type: Prop<String>,
}

/// An object within `AWS::PCS::ComputeNodeGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceHealthChecks {
    /// `DeepHealthChecks`: `DeepHealthChecks`.
    #[formwork(name = "DeepHealthChecks")]
    pub deep_health_checks: Prop<DeepHealthChecks>,
    /// `HealthMonitoring`: `HealthMonitoring`.
    #[formwork(name = "HealthMonitoring")]
    pub health_monitoring: Prop<HealthMonitoring>,
}

/// The listed values of some text within `AWS::PCS::ComputeNodeGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LaunchTemplateMode {
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
    /// `MANAGED`
    #[formwork(name = "MANAGED")]
    Managed,
}

/// An object within `AWS::PCS::ComputeNodeGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct NodeLifecycleActions {
    /// `ScriptCachingPolicy`: `ScriptCachingPolicy`. Variants: `CacheOnce`, `RefreshOnReboot`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-computenodegroup-nodelifecycleactions.html#cfn-pcs-computenodegroup-nodelifecycleactions-scriptcachingpolicy)
    #[formwork(name = "ScriptCachingPolicy")]
    pub script_caching_policy: Prop<ScriptCachingPolicy>,
    /// `Stages`, required: `NodeLifecycleStages`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-computenodegroup-nodelifecycleactions.html#cfn-pcs-computenodegroup-nodelifecycleactions-stages)
    #[formwork(name = "Stages", required)]
    pub stages: Prop<NodeLifecycleStages>,
}

/// An object within `AWS::PCS::ComputeNodeGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct NodeLifecycleScript {
    /// `Arguments`: a list, at most 20 items; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-computenodegroup-nodelifecyclescript.html#cfn-pcs-computenodegroup-nodelifecyclescript-arguments)
    #[formwork(name = "Arguments", max_items = 20, items(max_length = 256))]
    pub arguments: Prop<Vec<String>>,
    /// `ExecutionPolicy`: `ExecutionPolicy`. Variants: `FirstBootOnly`, `EveryBoot`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-computenodegroup-nodelifecyclescript.html#cfn-pcs-computenodegroup-nodelifecyclescript-executionpolicy)
    #[formwork(name = "ExecutionPolicy")]
    pub execution_policy: Prop<ExecutionPolicy>,
    /// `Name`, required: text, 1 to 64 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-computenodegroup-nodelifecyclescript.html#cfn-pcs-computenodegroup-nodelifecyclescript-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 64,
        pattern = "^[A-Za-z0-9][A-Za-z0-9 _-]*$",
    )]
    pub name: Prop<String>,
    /// `OnError`: `OnError`. Variants: `Terminate`, `StopSequence`, `Continue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-computenodegroup-nodelifecyclescript.html#cfn-pcs-computenodegroup-nodelifecyclescript-onerror)
    #[formwork(name = "OnError")]
    pub on_error: Prop<OnError>,
    /// `ScriptSource`, required: `ScriptSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-computenodegroup-nodelifecyclescript.html#cfn-pcs-computenodegroup-nodelifecyclescript-scriptsource)
    #[formwork(name = "ScriptSource", required)]
    pub script_source: Prop<ScriptSource>,
}

/// An object within `AWS::PCS::ComputeNodeGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct NodeLifecycleStages {
    /// `NodeBootstrapped`: a list, 1 to 20 items; each `NodeLifecycleScript`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-computenodegroup-nodelifecyclestages.html#cfn-pcs-computenodegroup-nodelifecyclestages-nodebootstrapped)
    #[formwork(name = "NodeBootstrapped", min_items = 1, max_items = 20)]
    pub node_bootstrapped: Prop<Vec<NodeLifecycleScript>>,
    /// `NodeReady`: a list, 1 to 20 items; each `NodeLifecycleScript`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-computenodegroup-nodelifecyclestages.html#cfn-pcs-computenodegroup-nodelifecyclestages-nodeready)
    #[formwork(name = "NodeReady", min_items = 1, max_items = 20)]
    pub node_ready: Prop<Vec<NodeLifecycleScript>>,
}

/// The listed values of some text within `AWS::PCS::ComputeNodeGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OnError {
    /// `TERMINATE`
    #[formwork(name = "TERMINATE")]
    Terminate,
    /// `STOP_SEQUENCE`
    #[formwork(name = "STOP_SEQUENCE")]
    StopSequence,
    /// `CONTINUE`
    #[formwork(name = "CONTINUE")]
    Continue,
}

/// The listed values of some text within `AWS::PCS::ComputeNodeGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Profile {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `QUICK`
    #[formwork(name = "QUICK")]
    Quick,
    /// `MEDIUM`
    #[formwork(name = "MEDIUM")]
    Medium,
    /// `LONG`
    #[formwork(name = "LONG")]
    Long,
}

/// The listed values of some text within `AWS::PCS::ComputeNodeGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PurchaseOption {
    /// `ONDEMAND`
    #[formwork(name = "ONDEMAND")]
    Ondemand,
    /// `SPOT`
    #[formwork(name = "SPOT")]
    Spot,
    /// `CAPACITY_BLOCK`
    #[formwork(name = "CAPACITY_BLOCK")]
    CapacityBlock,
    /// `INTERRUPTIBLE_CAPACITY_RESERVATION`
    #[formwork(name = "INTERRUPTIBLE_CAPACITY_RESERVATION")]
    InterruptibleCapacityReservation,
}

/// The listed values of some text within `AWS::PCS::ComputeNodeGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RepairAction {
    /// `AUTO`
    #[formwork(name = "AUTO")]
    Auto,
    /// `REPLACE`
    #[formwork(name = "REPLACE")]
    Replace,
    /// `ISOLATE`
    #[formwork(name = "ISOLATE")]
    Isolate,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object within `AWS::PCS::ComputeNodeGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScalingConfiguration {
    /// `MaxInstanceCount`, required: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-computenodegroup-scalingconfiguration.html#cfn-pcs-computenodegroup-scalingconfiguration-maxinstancecount)
    #[formwork(name = "MaxInstanceCount", required, min = 0)]
    pub max_instance_count: Prop<i64>,
    /// `MinInstanceCount`, required: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-computenodegroup-scalingconfiguration.html#cfn-pcs-computenodegroup-scalingconfiguration-mininstancecount)
    #[formwork(name = "MinInstanceCount", required, min = 0)]
    pub min_instance_count: Prop<i64>,
}

/// The listed values of some text within `AWS::PCS::ComputeNodeGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScriptCachingPolicy {
    /// `CACHE_ONCE`
    #[formwork(name = "CACHE_ONCE")]
    CacheOnce,
    /// `REFRESH_ON_REBOOT`
    #[formwork(name = "REFRESH_ON_REBOOT")]
    RefreshOnReboot,
}

/// An object within `AWS::PCS::ComputeNodeGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScriptSource {
    /// `Checksum`: text, exactly 64 characters, matching `^[a-fA-F0-9]{64}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-computenodegroup-scriptsource.html#cfn-pcs-computenodegroup-scriptsource-checksum)
    #[formwork(name = "Checksum", min_length = 64, max_length = 64, pattern = "^[a-fA-F0-9]{64}$")]
    pub checksum: Prop<String>,
    /// `S3VersionId`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-computenodegroup-scriptsource.html#cfn-pcs-computenodegroup-scriptsource-s3versionid)
    #[formwork(name = "S3VersionId", max_length = 1024)]
    pub s3_version_id: Prop<String>,
    /// `ScriptLocation`, required: text, 1 to 1024 characters, matching `^(s3://[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]/.+|https://.+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-computenodegroup-scriptsource.html#cfn-pcs-computenodegroup-scriptsource-scriptlocation)
    #[formwork(
        name = "ScriptLocation", required, min_length = 1, max_length = 1024,
        pattern = "^(s3://[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]/.+|https://.+)$",
    )]
    pub script_location: Prop<String>,
}

/// An object within `AWS::PCS::ComputeNodeGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlurmConfiguration {
    /// `GresCustomSettings`: a list; each a map, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-computenodegroup-slurmconfiguration.html#cfn-pcs-computenodegroup-slurmconfiguration-grescustomsettings)
    #[formwork(name = "GresCustomSettings", items(key_pattern = "^.+$"))]
    pub gres_custom_settings: Prop<Vec<Map<String>>>,
    /// `ScaleDownIdleTimeInSeconds`: an integer, 1 to 10000000, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-computenodegroup-slurmconfiguration.html#cfn-pcs-computenodegroup-slurmconfiguration-scaledownidletimeinseconds)
    #[formwork(name = "ScaleDownIdleTimeInSeconds", min = 1, max = 10000000)]
    pub scale_down_idle_time_in_seconds: Prop<i64>,
    /// `SlurmCustomSettings`: a list; each `SlurmCustomSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-computenodegroup-slurmconfiguration.html#cfn-pcs-computenodegroup-slurmconfiguration-slurmcustomsettings)
    #[formwork(name = "SlurmCustomSettings")]
    pub slurm_custom_settings: Prop<Vec<SlurmCustomSetting>>,
}

/// An object within `AWS::PCS::ComputeNodeGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpotOptions {
    /// `AllocationStrategy`: `AllocationStrategy`. Variants: `LowestPrice`, `CapacityOptimized`, `PriceCapacityOptimized`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-computenodegroup-spotoptions.html#cfn-pcs-computenodegroup-spotoptions-allocationstrategy)
    #[formwork(name = "AllocationStrategy")]
    pub allocation_strategy: Prop<AllocationStrategy>,
}
