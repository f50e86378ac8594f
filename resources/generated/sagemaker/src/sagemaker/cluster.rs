// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::Cluster` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource, Token};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::Cluster`.
///
/// `Ref` gives its `ClusterArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-cluster.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::Cluster", reference = kinds::SageMakerClusterArn)]
#[formwork(attributes(
    cluster_arn: kinds::SageMakerClusterArn = "ClusterArn",
    cluster_status: String = "ClusterStatus",
    creation_time: String = "CreationTime",
    failure_message: String = "FailureMessage",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::SageMakerClusterArn = Ref,
    accepts::SageMakerClusterArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ClusterArn"), physical_name("ClusterName"),
    create_only("ClusterName", "Orchestrator/Eks", "VpcConfig"),
    write_only("InstanceGroups/*/DeploymentConfig"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("sagemaker:DescribeCluster", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct Cluster {
    /// `AutoScaling`: `ClusterAutoScalingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-cluster.html#cfn-sagemaker-cluster-autoscaling)
    #[formwork(name = "AutoScaling")]
    pub auto_scaling: Prop<ClusterAutoScalingConfig>,
    /// `ClusterName`: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-cluster.html#cfn-sagemaker-cluster-clustername)
    #[formwork(
        name = "ClusterName", min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$",
    )]
    pub cluster_name: Prop<String>,
    /// `ClusterRole`: an ARN, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-cluster.html#cfn-sagemaker-cluster-clusterrole)
    #[formwork(
        name = "ClusterRole", min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub cluster_role: Prop<AnyArn>,
    /// `InstanceGroups`: a list, 1 to 100 items; each `ClusterInstanceGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-cluster.html#cfn-sagemaker-cluster-instancegroups)
    #[formwork(name = "InstanceGroups", min_items = 1, max_items = 100)]
    pub instance_groups: Prop<Vec<ClusterInstanceGroup>>,
    /// `NodeProvisioningMode`: `NodeProvisioningMode`. Variants: `Continuous`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-cluster.html#cfn-sagemaker-cluster-nodeprovisioningmode)
    #[formwork(name = "NodeProvisioningMode")]
    pub node_provisioning_mode: Prop<NodeProvisioningMode>,
    /// `NodeRecovery`: `NodeRecovery`. Variants: `Automatic`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-cluster.html#cfn-sagemaker-cluster-noderecovery)
    #[formwork(name = "NodeRecovery")]
    pub node_recovery: Prop<NodeRecovery>,
    /// `Orchestrator`: `Orchestrator`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-cluster.html#cfn-sagemaker-cluster-orchestrator)
    #[formwork(name = "Orchestrator")]
    pub orchestrator: Prop<Orchestrator>,
    /// `RestrictedInstanceGroups`: a list, 1 to 100 items; each `ClusterRestrictedInstanceGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-cluster.html#cfn-sagemaker-cluster-restrictedinstancegroups)
    #[formwork(name = "RestrictedInstanceGroups", min_items = 1, max_items = 100)]
    pub restricted_instance_groups: Prop<Vec<ClusterRestrictedInstanceGroup>>,
    /// `RestrictedInstanceGroupsConfig`: `RestrictedInstanceGroupsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-cluster.html#cfn-sagemaker-cluster-restrictedinstancegroupsconfig)
    #[formwork(name = "RestrictedInstanceGroupsConfig")]
    pub restricted_instance_groups_config: Prop<RestrictedInstanceGroupsConfig>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-cluster.html#cfn-sagemaker-cluster-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TieredStorageConfig`: `TieredStorageConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-cluster.html#cfn-sagemaker-cluster-tieredstorageconfig)
    #[formwork(name = "TieredStorageConfig")]
    pub tiered_storage_config: Prop<TieredStorageConfig>,
    /// `VpcConfig`: `VpcConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-cluster.html#cfn-sagemaker-cluster-vpcconfig)
    #[formwork(name = "VpcConfig")]
    pub vpc_config: Prop<VpcConfig>,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct AlarmDetails {
    /// `AlarmName`, required: text, 1 to 256 characters, matching `(?!\s*$).+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-alarmdetails.html#cfn-sagemaker-cluster-alarmdetails-alarmname)
    #[formwork(name = "AlarmName", required, min_length = 1, max_length = 256, pattern = r"(?!\s*$).+")]
    pub alarm_name: Prop<String>,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoPatchConfig {
    /// `DeploymentConfig`: `DeploymentConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-autopatchconfig.html#cfn-sagemaker-cluster-autopatchconfig-deploymentconfig)
    #[formwork(name = "DeploymentConfig")]
    pub deployment_config: Prop<DeploymentConfig>,
    /// `DrainPolicy`: `DrainPolicy`.
    #[formwork(name = "DrainPolicy")]
    pub drain_policy: Prop<DrainPolicy>,
    /// `IdleWaitWindowInSeconds`: an integer, 3600 to 2160000, in seconds.
    #[formwork(name = "IdleWaitWindowInSeconds", min = 3600, max = 2160000)]
    pub idle_wait_window_in_seconds: Prop<i64>,
    /// `PatchingStrategy`, required: `PatchingStrategy`. Variants: `WhenIdle`, `WhenAllIdle`, `DrainFirst`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-autopatchconfig.html#cfn-sagemaker-cluster-autopatchconfig-patchingstrategy)
    #[formwork(name = "PatchingStrategy", required)]
    pub patching_strategy: Prop<PatchingStrategy>,
}

/// The listed values of some text within `AWS::SageMaker::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AutoScalerType {
    /// `Karpenter`
    #[formwork(name = "Karpenter")]
    Karpenter,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapacitySizeConfig {
    /// `Type`, required: text, matching `INSTANCE_COUNT|CAPACITY_PERCENTAGE`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-capacitysizeconfig.html#cfn-sagemaker-cluster-capacitysizeconfig-type)
    #[formwork(name = "Type", required, pattern = "INSTANCE_COUNT|CAPACITY_PERCENTAGE")]
    pub r#type: Prop<String>,
    /// `Value`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-capacitysizeconfig.html#cfn-sagemaker-cluster-capacitysizeconfig-value)
    #[formwork(name = "Value", required, min = 1)]
    pub value: Prop<i64>,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterAccountingDatabase {
    /// `Endpoint`, required: text, 1 to 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusteraccountingdatabase.html#cfn-sagemaker-cluster-clusteraccountingdatabase-endpoint)
    #[formwork(
        name = "Endpoint", required, min_length = 1, max_length = 255,
        pattern = r"^(?=.{1,255}$)([a-zA-Z0-9]([a-zA-Z0-9\-]{0,61}[a-zA-Z0-9])?)(\.[a-zA-Z0-9]([a-zA-Z0-9\-]{0,61}[a-zA-Z0-9])?)*$",
    )]
    pub endpoint: Prop<String>,
    /// `Name`: text, 1 to 64 characters, matching `^[a-zA-Z0-9$_]+$`. Default: `slurm_acct_db`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusteraccountingdatabase.html#cfn-sagemaker-cluster-clusteraccountingdatabase-name)
    #[formwork(name = "Name", min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9$_]+$")]
    pub name: Prop<String>,
    /// `Port`: an integer, 1 to 65535. Default: `3306`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusteraccountingdatabase.html#cfn-sagemaker-cluster-clusteraccountingdatabase-port)
    #[formwork(name = "Port", min = 1, max = 65535)]
    pub port: Prop<i64>,
    /// `SecretArn`, required: `SecretArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusteraccountingdatabase.html#cfn-sagemaker-cluster-clusteraccountingdatabase-secretarn)
    #[formwork(name = "SecretArn", required, min_length = 20, max_length = 2048)]
    pub secret_arn: Prop<accepts::SecretArn>,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterAutoScalingConfig {
    /// `AutoScalerType`: `AutoScalerType`. Variants: `Karpenter`. Default: `Karpenter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterautoscalingconfig.html#cfn-sagemaker-cluster-clusterautoscalingconfig-autoscalertype)
    #[formwork(name = "AutoScalerType")]
    pub auto_scaler_type: Prop<AutoScalerType>,
    /// `Mode`, required: `ClusterAutoScalingConfigMode`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterautoscalingconfig.html#cfn-sagemaker-cluster-clusterautoscalingconfig-mode)
    #[formwork(name = "Mode", required)]
    pub mode: Prop<ClusterAutoScalingConfigMode>,
}

/// The listed values of some text within `AWS::SageMaker::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ClusterAutoScalingConfigMode {
    /// `Enable`
    #[formwork(name = "Enable")]
    Enable,
    /// `Disable`
    #[formwork(name = "Disable")]
    Disable,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterCapacityRequirements {
    /// `OnDemand`: `ClusterOnDemandOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clustercapacityrequirements.html#cfn-sagemaker-cluster-clustercapacityrequirements-ondemand)
    #[formwork(name = "OnDemand")]
    pub on_demand: Prop<ClusterOnDemandOptions>,
    /// `Spot`: `ClusterSpotOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clustercapacityrequirements.html#cfn-sagemaker-cluster-clustercapacityrequirements-spot)
    #[formwork(name = "Spot")]
    pub spot: Prop<ClusterSpotOptions>,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterEbsVolumeConfig {
    /// `RootVolume`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterebsvolumeconfig.html#cfn-sagemaker-cluster-clusterebsvolumeconfig-rootvolume)
    #[formwork(name = "RootVolume")]
    pub root_volume: Prop<bool>,
    /// `VolumeKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters, matching `^[a-zA-Z0-9:/_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterebsvolumeconfig.html#cfn-sagemaker-cluster-clusterebsvolumeconfig-volumekmskeyid)
    #[formwork(name = "VolumeKmsKeyId", max_length = 2048, pattern = "^[a-zA-Z0-9:/_-]*$")]
    pub volume_kms_key_id: Prop<accepts::KmsKey>,
    /// `VolumeSizeInGB`: an integer, 1 to 16384, in GB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterebsvolumeconfig.html#cfn-sagemaker-cluster-clusterebsvolumeconfig-volumesizeingb)
    #[formwork(name = "VolumeSizeInGB", min = 1, max = 16384)]
    pub volume_size_in_gb: Prop<i64>,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterFsxLustreConfig {
    /// `DnsName`, required: text, 16 to 275 characters, matching `^((fs|fc)i?-[0-9a-f]{8,}\..{4,253})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterfsxlustreconfig.html#cfn-sagemaker-cluster-clusterfsxlustreconfig-dnsname)
    #[formwork(
        name = "DnsName", required, min_length = 16, max_length = 275,
        pattern = r"^((fs|fc)i?-[0-9a-f]{8,}\..{4,253})$",
    )]
    pub dns_name: Prop<String>,
    /// `MountName`, required: text, 1 to 8 characters, matching `^([A-Za-z0-9_-]{1,8})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterfsxlustreconfig.html#cfn-sagemaker-cluster-clusterfsxlustreconfig-mountname)
    #[formwork(
        name = "MountName", required, min_length = 1, max_length = 8,
        pattern = "^([A-Za-z0-9_-]{1,8})$",
    )]
    pub mount_name: Prop<String>,
    /// `MountPath`: text, 1 to 1024 characters, matching `^/(?!/)(?!.*/$)[a-zA-Z0-9._-]+(/[a-zA-Z0-9._-]+)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterfsxlustreconfig.html#cfn-sagemaker-cluster-clusterfsxlustreconfig-mountpath)
    #[formwork(
        name = "MountPath", min_length = 1, max_length = 1024,
        pattern = "^/(?!/)(?!.*/$)[a-zA-Z0-9._-]+(/[a-zA-Z0-9._-]+)*$",
    )]
    pub mount_path: Prop<String>,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterFsxOpenZfsConfig {
    /// `DnsName`, required: text, 16 to 275 characters, matching `^((fs|fc)i?-[0-9a-f]{8,}\..{4,253})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterfsxopenzfsconfig.html#cfn-sagemaker-cluster-clusterfsxopenzfsconfig-dnsname)
    #[formwork(
        name = "DnsName", required, min_length = 16, max_length = 275,
        pattern = r"^((fs|fc)i?-[0-9a-f]{8,}\..{4,253})$",
    )]
    pub dns_name: Prop<String>,
    /// `MountPath`: text, 1 to 1024 characters, matching `^/(?!/)(?!.*/$)[a-zA-Z0-9._-]+(/[a-zA-Z0-9._-]+)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterfsxopenzfsconfig.html#cfn-sagemaker-cluster-clusterfsxopenzfsconfig-mountpath)
    #[formwork(
        name = "MountPath", min_length = 1, max_length = 1024,
        pattern = "^/(?!/)(?!.*/$)[a-zA-Z0-9._-]+(/[a-zA-Z0-9._-]+)*$",
    )]
    pub mount_path: Prop<String>,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterInstanceGroup {
    /// `AutoPatchConfig`: `AutoPatchConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterinstancegroup.html#cfn-sagemaker-cluster-clusterinstancegroup-autopatchconfig)
    #[formwork(name = "AutoPatchConfig")]
    pub auto_patch_config: Prop<AutoPatchConfig>,
    /// `CapacityRequirements`: `ClusterCapacityRequirements`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterinstancegroup.html#cfn-sagemaker-cluster-clusterinstancegroup-capacityrequirements)
    #[formwork(name = "CapacityRequirements")]
    pub capacity_requirements: Prop<ClusterCapacityRequirements>,
    /// `DeploymentConfig`: `DeploymentConfig`.
    #[formwork(name = "DeploymentConfig")]
    pub deployment_config: Prop<DeploymentConfig>,
    /// `ExecutionRole`, required: an ARN, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterinstancegroup.html#cfn-sagemaker-cluster-clusterinstancegroup-executionrole)
    #[formwork(
        name = "ExecutionRole", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub execution_role: Prop<AnyArn>,
    /// `ImageId`: `ImageId`, 7 to 21 characters, matching `^ami-[0-9a-fA-F]{8,17}|default$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterinstancegroup.html#cfn-sagemaker-cluster-clusterinstancegroup-imageid)
    #[formwork(
        name = "ImageId", min_length = 7, max_length = 21,
        pattern = "^ami-[0-9a-fA-F]{8,17}|default$",
    )]
    pub image_id: Prop<accepts::ImageId>,
    /// `ImageReleaseVersion`: text, 5 to 64 characters, matching `^[0-9]+\.[0-9]+\.[0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterinstancegroup.html#cfn-sagemaker-cluster-clusterinstancegroup-imagereleaseversion)
    #[formwork(
        name = "ImageReleaseVersion", min_length = 5, max_length = 64,
        pattern = r"^[0-9]+\.[0-9]+\.[0-9]+$",
    )]
    pub image_release_version: Prop<String>,
    /// `InstanceCount`, required: an integer, 0 to 6758. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterinstancegroup.html#cfn-sagemaker-cluster-clusterinstancegroup-instancecount)
    #[formwork(name = "InstanceCount", required, min = 0, max = 6758)]
    pub instance_count: Prop<i64>,
    /// `InstanceGroupName`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterinstancegroup.html#cfn-sagemaker-cluster-clusterinstancegroup-instancegroupname)
    #[formwork(
        name = "InstanceGroupName", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub instance_group_name: Prop<String>,
    /// `InstanceRequirements`: `InstanceRequirements`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterinstancegroup.html#cfn-sagemaker-cluster-clusterinstancegroup-instancerequirements)
    #[formwork(name = "InstanceRequirements")]
    pub instance_requirements: Prop<InstanceRequirements>,
    /// `InstanceStorageConfigs`: a list, at most 4 items; each `ClusterInstanceStorageConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterinstancegroup.html#cfn-sagemaker-cluster-clusterinstancegroup-instancestorageconfigs)
    #[formwork(name = "InstanceStorageConfigs", max_items = 4)]
    pub instance_storage_configs: Prop<Vec<ClusterInstanceStorageConfig>>,
    /// `InstanceType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterinstancegroup.html#cfn-sagemaker-cluster-clusterinstancegroup-instancetype)
    #[formwork(name = "InstanceType")]
    pub instance_type: Prop<String>,
    /// `KubernetesConfig`: `ClusterKubernetesConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterinstancegroup.html#cfn-sagemaker-cluster-clusterinstancegroup-kubernetesconfig)
    #[formwork(name = "KubernetesConfig")]
    pub kubernetes_config: Prop<ClusterKubernetesConfig>,
    /// `LifeCycleConfig`: `ClusterLifeCycleConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterinstancegroup.html#cfn-sagemaker-cluster-clusterinstancegroup-lifecycleconfig)
    #[formwork(name = "LifeCycleConfig")]
    pub life_cycle_config: Prop<ClusterLifeCycleConfig>,
    /// `MinInstanceCount`: an integer, 0 to 6758. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterinstancegroup.html#cfn-sagemaker-cluster-clusterinstancegroup-mininstancecount)
    #[formwork(name = "MinInstanceCount", min = 0, max = 6758)]
    pub min_instance_count: Prop<i64>,
    /// `NetworkInterface`: `ClusterNetworkInterface`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterinstancegroup.html#cfn-sagemaker-cluster-clusterinstancegroup-networkinterface)
    #[formwork(name = "NetworkInterface")]
    pub network_interface: Prop<ClusterNetworkInterface>,
    /// `OnStartDeepHealthChecks`: a list, 1 to 3 items; each `DeepHealthCheckType`. Variants: `InstanceStress`, `InstanceConnectivity`, `MultiNodeTrainingValidation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterinstancegroup.html#cfn-sagemaker-cluster-clusterinstancegroup-onstartdeephealthchecks)
    #[formwork(name = "OnStartDeepHealthChecks", min_items = 1, max_items = 3)]
    pub on_start_deep_health_checks: Prop<Vec<DeepHealthCheckType>>,
    /// `OverrideVpcConfig`: `VpcConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterinstancegroup.html#cfn-sagemaker-cluster-clusterinstancegroup-overridevpcconfig)
    #[formwork(name = "OverrideVpcConfig")]
    pub override_vpc_config: Prop<VpcConfig>,
    /// `ScheduledUpdateConfig`: `ScheduledUpdateConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterinstancegroup.html#cfn-sagemaker-cluster-clusterinstancegroup-scheduledupdateconfig)
    #[formwork(name = "ScheduledUpdateConfig")]
    pub scheduled_update_config: Prop<ScheduledUpdateConfig>,
    /// `SlurmConfig`: `ClusterSlurmConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterinstancegroup.html#cfn-sagemaker-cluster-clusterinstancegroup-slurmconfig)
    #[formwork(name = "SlurmConfig")]
    pub slurm_config: Prop<ClusterSlurmConfig>,
    /// `ThreadsPerCore`: an integer, 1 to 2. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterinstancegroup.html#cfn-sagemaker-cluster-clusterinstancegroup-threadspercore)
    #[formwork(name = "ThreadsPerCore", min = 1, max = 2)]
    pub threads_per_core: Prop<i64>,
    /// `TrainingPlanArn`: an ARN, 50 to 2048 characters, matching `^arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:training-plan/.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterinstancegroup.html#cfn-sagemaker-cluster-clusterinstancegroup-trainingplanarn)
    #[formwork(
        name = "TrainingPlanArn", min_length = 50, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:training-plan/.*$",
    )]
    pub training_plan_arn: Prop<AnyArn>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ClusterInstanceStorageConfig {
    /// `EbsVolumeConfig`: `ClusterEbsVolumeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterinstancestorageconfig.html#cfn-sagemaker-cluster-clusterinstancestorageconfig-ebsvolumeconfig)
    #[formwork(name = "EbsVolumeConfig")]
    EbsVolumeConfig(Token<ClusterEbsVolumeConfig>),
    /// `FsxLustreConfig`: `ClusterFsxLustreConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterinstancestorageconfig.html#cfn-sagemaker-cluster-clusterinstancestorageconfig-fsxlustreconfig)
    #[formwork(name = "FsxLustreConfig")]
    FsxLustreConfig(Token<ClusterFsxLustreConfig>),
    /// `FsxOpenZfsConfig`: `ClusterFsxOpenZfsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterinstancestorageconfig.html#cfn-sagemaker-cluster-clusterinstancestorageconfig-fsxopenzfsconfig)
    #[formwork(name = "FsxOpenZfsConfig")]
    FsxOpenZfsConfig(Token<ClusterFsxOpenZfsConfig>),
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterKubernetesConfig {
    /// `Labels`: a map, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterkubernetesconfig.html#cfn-sagemaker-cluster-clusterkubernetesconfig-labels)
    #[formwork(name = "Labels", key_pattern = "^.+$")]
    pub labels: Prop<Map<String>>,
    /// `Taints`: a list, at most 50 items; each `ClusterKubernetesTaint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterkubernetesconfig.html#cfn-sagemaker-cluster-clusterkubernetesconfig-taints)
    #[formwork(name = "Taints", max_items = 50)]
    pub taints: Prop<Vec<ClusterKubernetesTaint>>,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterKubernetesTaint {
    /// `Effect`, required: `Effect`. Variants: `NoSchedule`, `PreferNoSchedule`, `NoExecute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterkubernetestaint.html#cfn-sagemaker-cluster-clusterkubernetestaint-effect)
    #[formwork(name = "Effect", required)]
    pub effect: Prop<Effect>,
    /// `Key`, required: text, 1 to 317 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterkubernetestaint.html#cfn-sagemaker-cluster-clusterkubernetestaint-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 317,
        pattern = r"^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?$",
    )]
    pub key: Prop<String>,
    /// `Value`: text, 1 to 63 characters, matching `^(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterkubernetestaint.html#cfn-sagemaker-cluster-clusterkubernetestaint-value)
    #[formwork(
        name = "Value", min_length = 1, max_length = 63,
        pattern = "^(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?$",
    )]
    pub value: Prop<String>,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterLifeCycleConfig {
    /// `OnCreate`: text, 1 to 128 characters, matching `^[\S\s]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterlifecycleconfig.html#cfn-sagemaker-cluster-clusterlifecycleconfig-oncreate)
    #[formwork(name = "OnCreate", min_length = 1, max_length = 128, pattern = r"^[\S\s]+$")]
    pub on_create: Prop<String>,
    /// `OnInitComplete`: text, 1 to 128 characters, matching `^[\S\s]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterlifecycleconfig.html#cfn-sagemaker-cluster-clusterlifecycleconfig-oninitcomplete)
    #[formwork(name = "OnInitComplete", min_length = 1, max_length = 128, pattern = r"^[\S\s]+$")]
    pub on_init_complete: Prop<String>,
    /// `SourceS3Uri`: text, at most 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterlifecycleconfig.html#cfn-sagemaker-cluster-clusterlifecycleconfig-sources3uri)
    #[formwork(name = "SourceS3Uri", max_length = 1024, pattern = "^(https|s3)://([^/]+)/?(.*)$")]
    pub source_s3_uri: Prop<String>,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterNetworkInterface {
    /// `InterfaceType`, required: `InterfaceType`. Variants: `Efa`, `EfaOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusternetworkinterface.html#cfn-sagemaker-cluster-clusternetworkinterface-interfacetype)
    #[formwork(name = "InterfaceType", required)]
    pub interface_type: Prop<InterfaceType>,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterOnDemandOptions {}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterOrchestratorEksConfig {
    /// `ClusterArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterorchestratoreksconfig.html#cfn-sagemaker-cluster-clusterorchestratoreksconfig-clusterarn)
    #[formwork(name = "ClusterArn", required)]
    pub cluster_arn: Prop<AnyArn>,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterOrchestratorSlurmConfig {
    /// `AccountingDatabase`: `ClusterAccountingDatabase`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterorchestratorslurmconfig.html#cfn-sagemaker-cluster-clusterorchestratorslurmconfig-accountingdatabase)
    #[formwork(name = "AccountingDatabase")]
    pub accounting_database: Prop<ClusterAccountingDatabase>,
    /// `SlurmConfigStrategy`: `SlurmConfigStrategy`. Variants: `Overwrite`, `Managed`, `Merge`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterorchestratorslurmconfig.html#cfn-sagemaker-cluster-clusterorchestratorslurmconfig-slurmconfigstrategy)
    #[formwork(name = "SlurmConfigStrategy")]
    pub slurm_config_strategy: Prop<SlurmConfigStrategy>,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterRestrictedInstanceGroup {
    /// `EnvironmentConfig`: `EnvironmentConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterrestrictedinstancegroup.html#cfn-sagemaker-cluster-clusterrestrictedinstancegroup-environmentconfig)
    #[formwork(name = "EnvironmentConfig")]
    pub environment_config: Prop<EnvironmentConfig>,
    /// `ExecutionRole`, required: an ARN, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterrestrictedinstancegroup.html#cfn-sagemaker-cluster-clusterrestrictedinstancegroup-executionrole)
    #[formwork(
        name = "ExecutionRole", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub execution_role: Prop<AnyArn>,
    /// `InstanceCount`, required: an integer, 0 to 6758. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterrestrictedinstancegroup.html#cfn-sagemaker-cluster-clusterrestrictedinstancegroup-instancecount)
    #[formwork(name = "InstanceCount", required, min = 0, max = 6758)]
    pub instance_count: Prop<i64>,
    /// `InstanceGroupName`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterrestrictedinstancegroup.html#cfn-sagemaker-cluster-clusterrestrictedinstancegroup-instancegroupname)
    #[formwork(
        name = "InstanceGroupName", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub instance_group_name: Prop<String>,
    /// `InstanceStorageConfigs`: a list, at most 4 items; each `ClusterInstanceStorageConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterrestrictedinstancegroup.html#cfn-sagemaker-cluster-clusterrestrictedinstancegroup-instancestorageconfigs)
    #[formwork(name = "InstanceStorageConfigs", max_items = 4)]
    pub instance_storage_configs: Prop<Vec<ClusterInstanceStorageConfig>>,
    /// `InstanceType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterrestrictedinstancegroup.html#cfn-sagemaker-cluster-clusterrestrictedinstancegroup-instancetype)
    #[formwork(name = "InstanceType", required)]
    pub instance_type: Prop<String>,
    /// `OnStartDeepHealthChecks`: a list, 1 to 3 items; each `DeepHealthCheckType`. Variants: `InstanceStress`, `InstanceConnectivity`, `MultiNodeTrainingValidation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterrestrictedinstancegroup.html#cfn-sagemaker-cluster-clusterrestrictedinstancegroup-onstartdeephealthchecks)
    #[formwork(name = "OnStartDeepHealthChecks", min_items = 1, max_items = 3)]
    pub on_start_deep_health_checks: Prop<Vec<DeepHealthCheckType>>,
    /// `OverrideVpcConfig`: `VpcConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterrestrictedinstancegroup.html#cfn-sagemaker-cluster-clusterrestrictedinstancegroup-overridevpcconfig)
    #[formwork(name = "OverrideVpcConfig")]
    pub override_vpc_config: Prop<VpcConfig>,
    /// `ThreadsPerCore`: an integer, 1 to 2. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterrestrictedinstancegroup.html#cfn-sagemaker-cluster-clusterrestrictedinstancegroup-threadspercore)
    #[formwork(name = "ThreadsPerCore", min = 1, max = 2)]
    pub threads_per_core: Prop<i64>,
    /// `TrainingPlanArn`: an ARN, 50 to 2048 characters, matching `^arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:training-plan/.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterrestrictedinstancegroup.html#cfn-sagemaker-cluster-clusterrestrictedinstancegroup-trainingplanarn)
    #[formwork(
        name = "TrainingPlanArn", min_length = 50, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:training-plan/.*$",
    )]
    pub training_plan_arn: Prop<AnyArn>,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterSlurmConfig {
    /// `NodeType`, required: `NodeType`. Variants: `Controller`, `Login`, `Compute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterslurmconfig.html#cfn-sagemaker-cluster-clusterslurmconfig-nodetype)
    #[formwork(name = "NodeType", required)]
    pub node_type: Prop<NodeType>,
    /// `PartitionNames`: a list, at most 1 item; each text, at most 1024 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-clusterslurmconfig.html#cfn-sagemaker-cluster-clusterslurmconfig-partitionnames)
    #[formwork(
        name = "PartitionNames", max_items = 1,
        items(max_length = 1024, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$"),
    )]
    pub partition_names: Prop<Vec<String>>,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterSpotOptions {}

/// The listed values of some text within `AWS::SageMaker::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeepHealthCheckType {
    /// `InstanceStress`
    #[formwork(name = "InstanceStress")]
    InstanceStress,
    /// `InstanceConnectivity`
    #[formwork(name = "InstanceConnectivity")]
    InstanceConnectivity,
    /// `MultiNodeTrainingValidation`
    #[formwork(name = "MultiNodeTrainingValidation")]
    MultiNodeTrainingValidation,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeploymentConfig {
    /// `AutoRollbackConfiguration`: a list, 1 to 10 items; each `AlarmDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-deploymentconfig.html#cfn-sagemaker-cluster-deploymentconfig-autorollbackconfiguration)
    #[formwork(name = "AutoRollbackConfiguration", min_items = 1, max_items = 10)]
    pub auto_rollback_configuration: Prop<Vec<AlarmDetails>>,
    /// `RollingUpdatePolicy`: `RollingUpdatePolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-deploymentconfig.html#cfn-sagemaker-cluster-deploymentconfig-rollingupdatepolicy)
    #[formwork(name = "RollingUpdatePolicy")]
    pub rolling_update_policy: Prop<RollingUpdatePolicy>,
    /// `WaitIntervalInSeconds`: an integer, 0 to 3600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-deploymentconfig.html#cfn-sagemaker-cluster-deploymentconfig-waitintervalinseconds)
    #[formwork(name = "WaitIntervalInSeconds", min = 0, max = 3600)]
    pub wait_interval_in_seconds: Prop<i64>,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct DrainPolicy {
    /// `DrainTimeoutInSeconds`: an integer, 0 to 5400, in seconds.
    #[formwork(name = "DrainTimeoutInSeconds", min = 0, max = 5400)]
    pub drain_timeout_in_seconds: Prop<i64>,
    /// `OnDrainTimeout`: `OnDrainTimeout`. Variants: `Skip`, `Force`.
    #[formwork(name = "OnDrainTimeout")]
    pub on_drain_timeout: Prop<OnDrainTimeout>,
}

/// The listed values of some text within `AWS::SageMaker::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Effect {
    /// `NoSchedule`
    #[formwork(name = "NoSchedule")]
    NoSchedule,
    /// `PreferNoSchedule`
    #[formwork(name = "PreferNoSchedule")]
    PreferNoSchedule,
    /// `NoExecute`
    #[formwork(name = "NoExecute")]
    NoExecute,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct EnvironmentConfig {
    /// `FSxLustreConfig`: `FsxLustreConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-environmentconfig.html#cfn-sagemaker-cluster-environmentconfig-fsxlustreconfig)
    #[formwork(name = "FSxLustreConfig")]
    pub fsx_lustre_config: Prop<FsxLustreConfig>,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct FsxLustreConfig {
    /// `PerUnitStorageThroughput`, required: an integer, 125 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-fsxlustreconfig.html#cfn-sagemaker-cluster-fsxlustreconfig-perunitstoragethroughput)
    #[formwork(name = "PerUnitStorageThroughput", required, min = 125, max = 1000)]
    pub per_unit_storage_throughput: Prop<i64>,
    /// `SizeInGiB`, required: an integer, 1200 to 100800, in GiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-fsxlustreconfig.html#cfn-sagemaker-cluster-fsxlustreconfig-sizeingib)
    #[formwork(name = "SizeInGiB", required, min = 1200, max = 100800)]
    pub size_in_gib: Prop<i64>,
}

/// The listed values of some text within `AWS::SageMaker::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FsxLustreDeletionPolicy {
    /// `Keep`
    #[formwork(name = "Keep")]
    Keep,
    /// `DeleteIfNotUsed`
    #[formwork(name = "DeleteIfNotUsed")]
    DeleteIfNotUsed,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceRequirements {
    /// `InstanceTypes`, required: a list, 1 to 20 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-instancerequirements.html#cfn-sagemaker-cluster-instancerequirements-instancetypes)
    #[formwork(name = "InstanceTypes", required, min_items = 1, max_items = 20)]
    pub instance_types: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::SageMaker::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InterfaceType {
    /// `efa`
    #[formwork(name = "efa")]
    Efa,
    /// `efa-only`
    #[formwork(name = "efa-only")]
    EfaOnly,
}

/// The listed values of some text within `AWS::SageMaker::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NodeProvisioningMode {
    /// `Continuous`
    #[formwork(name = "Continuous")]
    Continuous,
}

/// The listed values of some text within `AWS::SageMaker::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NodeRecovery {
    /// `Automatic`
    #[formwork(name = "Automatic")]
    Automatic,
    /// `None`
    #[formwork(name = "None")]
    None,
}

/// The listed values of some text within `AWS::SageMaker::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NodeType {
    /// `Controller`
    #[formwork(name = "Controller")]
    Controller,
    /// `Login`
    #[formwork(name = "Login")]
    Login,
    /// `Compute`
    #[formwork(name = "Compute")]
    Compute,
}

/// The listed values of some text within `AWS::SageMaker::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OnDrainTimeout {
    /// `Skip`
    #[formwork(name = "Skip")]
    Skip,
    /// `Force`
    #[formwork(name = "Force")]
    Force,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum Orchestrator {
    /// `Eks`: `ClusterOrchestratorEksConfig`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-orchestrator.html#cfn-sagemaker-cluster-orchestrator-eks)
    #[formwork(name = "Eks")]
    Eks(Token<ClusterOrchestratorEksConfig>),
    /// `Slurm`: `ClusterOrchestratorSlurmConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-orchestrator.html#cfn-sagemaker-cluster-orchestrator-slurm)
    #[formwork(name = "Slurm")]
    Slurm(Token<ClusterOrchestratorSlurmConfig>),
}

/// The listed values of some text within `AWS::SageMaker::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PatchingStrategy {
    /// `WhenIdle`
    #[formwork(name = "WhenIdle")]
    WhenIdle,
    /// `WhenAllIdle`
    #[formwork(name = "WhenAllIdle")]
    WhenAllIdle,
    /// `DrainFirst`
    #[formwork(name = "DrainFirst")]
    DrainFirst,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct RestrictedInstanceGroupsConfig {
    /// `SharedEnvironmentConfig`, required: `SharedEnvironmentConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-restrictedinstancegroupsconfig.html#cfn-sagemaker-cluster-restrictedinstancegroupsconfig-sharedenvironmentconfig)
    #[formwork(name = "SharedEnvironmentConfig", required)]
    pub shared_environment_config: Prop<SharedEnvironmentConfig>,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct RollingUpdatePolicy {
    /// `MaximumBatchSize`, required: `CapacitySizeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-rollingupdatepolicy.html#cfn-sagemaker-cluster-rollingupdatepolicy-maximumbatchsize)
    #[formwork(name = "MaximumBatchSize", required)]
    pub maximum_batch_size: Prop<CapacitySizeConfig>,
    /// `RollbackMaximumBatchSize`: `CapacitySizeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-rollingupdatepolicy.html#cfn-sagemaker-cluster-rollingupdatepolicy-rollbackmaximumbatchsize)
    #[formwork(name = "RollbackMaximumBatchSize")]
    pub rollback_maximum_batch_size: Prop<CapacitySizeConfig>,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScheduledUpdateConfig {
    /// `DeploymentConfig`: `DeploymentConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-scheduledupdateconfig.html#cfn-sagemaker-cluster-scheduledupdateconfig-deploymentconfig)
    #[formwork(name = "DeploymentConfig")]
    pub deployment_config: Prop<DeploymentConfig>,
    /// `ScheduleExpression`, required: text, 1 to 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-scheduledupdateconfig.html#cfn-sagemaker-cluster-scheduledupdateconfig-scheduleexpression)
    #[formwork(
        name = "ScheduleExpression", required, min_length = 1, max_length = 256,
        pattern = r"cron\((?:[0-5][0-9]|[0-9]|) (?:[01][0-9]|2[0-3]|[0-9]) (?:[1-9]|0[1-9]|[12][0-9]|3[01]|\?) (?:[1-9]|0[1-9]|1[0-2]|\*|\*/(?:[1-9]|1[0-2])|) (?:MON|TUE|WED|THU|FRI|SAT|SUN|[1-7]|\?|L|(?:[1-7]#[1-5])|(?:[1-7]L)) (?:20[2-9][0-9]|\*|)\)",
    )]
    pub schedule_expression: Prop<String>,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct SharedEnvironmentConfig {
    /// `FSxLustreConfig`: `FsxLustreConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-sharedenvironmentconfig.html#cfn-sagemaker-cluster-sharedenvironmentconfig-fsxlustreconfig)
    #[formwork(name = "FSxLustreConfig")]
    pub fsx_lustre_config: Prop<FsxLustreConfig>,
    /// `FSxLustreDeletionPolicy`, required: `FsxLustreDeletionPolicy`. Variants: `Keep`, `DeleteIfNotUsed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-sharedenvironmentconfig.html#cfn-sagemaker-cluster-sharedenvironmentconfig-fsxlustredeletionpolicy)
    #[formwork(name = "FSxLustreDeletionPolicy", required)]
    pub fsx_lustre_deletion_policy: Prop<FsxLustreDeletionPolicy>,
}

/// The listed values of some text within `AWS::SageMaker::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SlurmConfigStrategy {
    /// `Overwrite`
    #[formwork(name = "Overwrite")]
    Overwrite,
    /// `Managed`
    #[formwork(name = "Managed")]
    Managed,
    /// `Merge`
    #[formwork(name = "Merge")]
    Merge,
}

/// An object within `AWS::SageMaker::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct TieredStorageConfig {
    /// `InstanceMemoryAllocationPercentage`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-tieredstorageconfig.html#cfn-sagemaker-cluster-tieredstorageconfig-instancememoryallocationpercentage)
    #[formwork(name = "InstanceMemoryAllocationPercentage", min = 0, max = 100)]
    pub instance_memory_allocation_percentage: Prop<i64>,
    /// `Mode`, required: `TieredStorageConfigMode`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-tieredstorageconfig.html#cfn-sagemaker-cluster-tieredstorageconfig-mode)
    #[formwork(name = "Mode", required)]
    pub mode: Prop<TieredStorageConfigMode>,
}

/// The listed values of some text within `AWS::SageMaker::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TieredStorageConfigMode {
    /// `Enable`
    #[formwork(name = "Enable")]
    Enable,
    /// `Disable`
    #[formwork(name = "Disable")]
    Disable,
}

/// An object within `AWS::SageMaker::Cluster` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfig {
    /// `SecurityGroupIds`, required: a list, 1 to 5 items; each `SecurityGroupId`, at most 32 characters, matching `[-0-9a-zA-Z]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-vpcconfig.html#cfn-sagemaker-cluster-vpcconfig-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", required, min_items = 1, max_items = 5,
        items(max_length = 32, pattern = "[-0-9a-zA-Z]+"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `Subnets`, required: a list, 1 to 16 items; each `SubnetId`, at most 32 characters, matching `[-0-9a-zA-Z]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-cluster-vpcconfig.html#cfn-sagemaker-cluster-vpcconfig-subnets)
    #[formwork(
        name = "Subnets", required, min_items = 1, max_items = 16,
        items(max_length = 32, pattern = "[-0-9a-zA-Z]+"),
    )]
    pub subnets: Prop<Vec<accepts::SubnetId>>,
}
