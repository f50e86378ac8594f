// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ECS::CapacityProvider` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::ECS::CapacityProvider`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-capacityprovider.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ECS::CapacityProvider", reference = kinds::EcsCapacityProviderName)]
#[formwork(attributes(
    name: kinds::EcsCapacityProviderName = Ref,
))]
#[formwork(stands_for(
    kinds::EcsCapacityProviderName = Ref,
    accepts::EcsCapacityProviderName = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"),
    create_only("AutoScalingGroupProvider/AutoScalingGroupArn", "ClusterName", "Name"),
    read_permissions("ecs:DescribeCapacityProviders"),
)]
#[non_exhaustive]
pub struct CapacityProvider {
    /// `AutoScalingGroupProvider`: `AutoScalingGroupProvider`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-capacityprovider.html#cfn-ecs-capacityprovider-autoscalinggroupprovider)
    #[formwork(name = "AutoScalingGroupProvider")]
    pub auto_scaling_group_provider: Prop<AutoScalingGroupProvider>,
    /// `ClusterName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-capacityprovider.html#cfn-ecs-capacityprovider-clustername)
    #[formwork(name = "ClusterName")]
    pub cluster_name: Prop<String>,
    /// `ManagedInstancesProvider`: `ManagedInstancesProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-capacityprovider.html#cfn-ecs-capacityprovider-managedinstancesprovider)
    #[formwork(name = "ManagedInstancesProvider")]
    pub managed_instances_provider: Prop<ManagedInstancesProvider>,
    /// `Name`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-capacityprovider.html#cfn-ecs-capacityprovider-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-capacityprovider.html#cfn-ecs-capacityprovider-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::ECS::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct AcceleratorCountRequest {
    /// `Max`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-acceleratorcountrequest.html#cfn-ecs-capacityprovider-acceleratorcountrequest-max)
    #[formwork(name = "Max")]
    pub max: Prop<i64>,
    /// `Min`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-acceleratorcountrequest.html#cfn-ecs-capacityprovider-acceleratorcountrequest-min)
    #[formwork(name = "Min")]
    pub min: Prop<i64>,
}

/// The listed values of some text within `AWS::ECS::CapacityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AcceleratorManufacturer {
    /// `amazon-web-services`
    #[formwork(name = "amazon-web-services")]
    AmazonWebServices,
    /// `amd`
    #[formwork(name = "amd")]
    Amd,
    /// `habana`
    #[formwork(name = "habana")]
    Habana,
    /// `nvidia`
    #[formwork(name = "nvidia")]
    Nvidia,
    /// `xilinx`
    #[formwork(name = "xilinx")]
    Xilinx,
}

/// The listed values of some text within `AWS::ECS::CapacityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AcceleratorName {
    /// `a10g`
    #[formwork(name = "a10g")]
    A10g,
    /// `a100`
    #[formwork(name = "a100")]
    A100,
    /// `h100`
    #[formwork(name = "h100")]
    H100,
    /// `inferentia`
    #[formwork(name = "inferentia")]
    Inferentia,
    /// `k520`
    #[formwork(name = "k520")]
    K520,
    /// `k80`
    #[formwork(name = "k80")]
    K80,
    /// `m60`
    #[formwork(name = "m60")]
    M60,
    /// `radeon-pro-v520`
    #[formwork(name = "radeon-pro-v520")]
    RadeonProV520,
    /// `t4`
    #[formwork(name = "t4")]
    T4,
    /// `t4g`
    #[formwork(name = "t4g")]
    T4g,
    /// `vu9p`
    #[formwork(name = "vu9p")]
    Vu9p,
    /// `v100`
    #[formwork(name = "v100")]
    V100,
    /// `l40s`
    #[formwork(name = "l40s")]
    L40s,
    /// `l4`
    #[formwork(name = "l4")]
    L4,
    /// `gaudi-hl-205`
    #[formwork(name = "gaudi-hl-205")]
    GaudiHl205,
    /// `inferentia2`
    #[formwork(name = "inferentia2")]
    Inferentia2,
    /// `trainium`
    #[formwork(name = "trainium")]
    Trainium,
    /// `trainium2`
    #[formwork(name = "trainium2")]
    Trainium2,
    /// `u30`
    #[formwork(name = "u30")]
    U30,
}

/// An object within `AWS::ECS::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct AcceleratorTotalMemoryMibRequest {
    /// `Max`: an integer, in MiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-acceleratortotalmemorymibrequest.html#cfn-ecs-capacityprovider-acceleratortotalmemorymibrequest-max)
    #[formwork(name = "Max")]
    pub max: Prop<i64>,
    /// `Min`: an integer, in MiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-acceleratortotalmemorymibrequest.html#cfn-ecs-capacityprovider-acceleratortotalmemorymibrequest-min)
    #[formwork(name = "Min")]
    pub min: Prop<i64>,
}

/// The listed values of some text within `AWS::ECS::CapacityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AcceleratorType {
    /// `gpu`
    #[formwork(name = "gpu")]
    Gpu,
    /// `fpga`
    #[formwork(name = "fpga")]
    Fpga,
    /// `inference`
    #[formwork(name = "inference")]
    Inference,
}

/// The listed values of some text within `AWS::ECS::CapacityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ActionsStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::ECS::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoRepairConfiguration {
    /// `ActionsStatus`: `ActionsStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-autorepairconfiguration.html#cfn-ecs-capacityprovider-autorepairconfiguration-actionsstatus)
    #[formwork(name = "ActionsStatus")]
    pub actions_status: Prop<ActionsStatus>,
}

/// An object within `AWS::ECS::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoScalingGroupProvider {
    /// `AutoScalingGroupArn`, required: `AutoScalingGroupArn` or `AutoScalingGroupName`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-autoscalinggroupprovider.html#cfn-ecs-capacityprovider-autoscalinggroupprovider-autoscalinggrouparn)
    #[formwork(name = "AutoScalingGroupArn", required)]
    pub auto_scaling_group_arn: Prop<accepts::AutoScalingGroupArnOrName>,
    /// `ManagedDraining`: `ManagedDraining`. Variants: `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-autoscalinggroupprovider.html#cfn-ecs-capacityprovider-autoscalinggroupprovider-manageddraining)
    #[formwork(name = "ManagedDraining")]
    pub managed_draining: Prop<ManagedDraining>,
    /// `ManagedScaling`: `ManagedScaling`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-autoscalinggroupprovider.html#cfn-ecs-capacityprovider-autoscalinggroupprovider-managedscaling)
    #[formwork(name = "ManagedScaling")]
    pub managed_scaling: Prop<ManagedScaling>,
    /// `ManagedTerminationProtection`: `ManagedTerminationProtection`. Variants: `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-autoscalinggroupprovider.html#cfn-ecs-capacityprovider-autoscalinggroupprovider-managedterminationprotection)
    #[formwork(name = "ManagedTerminationProtection")]
    pub managed_termination_protection: Prop<ManagedTerminationProtection>,
}

/// The listed values of some text within `AWS::ECS::CapacityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BareMetal {
    /// `included`
    #[formwork(name = "included")]
    Included,
    /// `required`
    #[formwork(name = "required")]
    Required,
    /// `excluded`
    #[formwork(name = "excluded")]
    Excluded,
}

/// An object within `AWS::ECS::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct BaselineEbsBandwidthMbpsRequest {
    /// `Max`: an integer, in Mbps. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-baselineebsbandwidthmbpsrequest.html#cfn-ecs-capacityprovider-baselineebsbandwidthmbpsrequest-max)
    #[formwork(name = "Max")]
    pub max: Prop<i64>,
    /// `Min`: an integer, in Mbps. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-baselineebsbandwidthmbpsrequest.html#cfn-ecs-capacityprovider-baselineebsbandwidthmbpsrequest-min)
    #[formwork(name = "Min")]
    pub min: Prop<i64>,
}

/// The listed values of some text within `AWS::ECS::CapacityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BurstablePerformance {
    /// `included`
    #[formwork(name = "included")]
    Included,
    /// `required`
    #[formwork(name = "required")]
    Required,
    /// `excluded`
    #[formwork(name = "excluded")]
    Excluded,
}

/// The listed values of some text within `AWS::ECS::CapacityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CapacityOptionType {
    /// `ON_DEMAND`
    #[formwork(name = "ON_DEMAND")]
    OnDemand,
    /// `SPOT`
    #[formwork(name = "SPOT")]
    Spot,
    /// `RESERVED`
    #[formwork(name = "RESERVED")]
    Reserved,
}

/// An object within `AWS::ECS::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapacityReservationRequest {
    /// `ReservationGroupArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-capacityreservationrequest.html#cfn-ecs-capacityprovider-capacityreservationrequest-reservationgrouparn)
    #[formwork(name = "ReservationGroupArn")]
    pub reservation_group_arn: Prop<AnyArn>,
    /// `ReservationPreference`: `ReservationPreference`. Variants: `ReservationsOnly`, `ReservationsFirst`, `ReservationsExcluded`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-capacityreservationrequest.html#cfn-ecs-capacityprovider-capacityreservationrequest-reservationpreference)
    #[formwork(name = "ReservationPreference")]
    pub reservation_preference: Prop<ReservationPreference>,
}

/// The listed values of some text within `AWS::ECS::CapacityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CpuManufacturer {
    /// `intel`
    #[formwork(name = "intel")]
    Intel,
    /// `amd`
    #[formwork(name = "amd")]
    Amd,
    /// `amazon-web-services`
    #[formwork(name = "amazon-web-services")]
    AmazonWebServices,
}

/// An object within `AWS::ECS::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct InfrastructureOptimization {
    /// `ScaleInAfter`: an integer, -1 to 3600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-infrastructureoptimization.html#cfn-ecs-capacityprovider-infrastructureoptimization-scaleinafter)
    #[formwork(name = "ScaleInAfter", min = -1, max = 3600)]
    pub scale_in_after: Prop<i64>,
}

/// The listed values of some text within `AWS::ECS::CapacityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InstanceGeneration {
    /// `current`
    #[formwork(name = "current")]
    Current,
    /// `previous`
    #[formwork(name = "previous")]
    Previous,
}

/// An object within `AWS::ECS::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceLaunchTemplate {
    /// `CapacityOptionType`: `CapacityOptionType`. Variants: `OnDemand`, `Spot`, `Reserved`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancelaunchtemplate.html#cfn-ecs-capacityprovider-instancelaunchtemplate-capacityoptiontype)
    #[formwork(name = "CapacityOptionType")]
    pub capacity_option_type: Prop<CapacityOptionType>,
    /// `CapacityReservations`: `CapacityReservationRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancelaunchtemplate.html#cfn-ecs-capacityprovider-instancelaunchtemplate-capacityreservations)
    #[formwork(name = "CapacityReservations")]
    pub capacity_reservations: Prop<CapacityReservationRequest>,
    /// `Ec2InstanceProfileArn`, required: `InstanceProfileArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancelaunchtemplate.html#cfn-ecs-capacityprovider-instancelaunchtemplate-ec2instanceprofilearn)
    #[formwork(name = "Ec2InstanceProfileArn", required)]
    pub ec2_instance_profile_arn: Prop<accepts::InstanceProfileArn>,
    /// `FipsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancelaunchtemplate.html#cfn-ecs-capacityprovider-instancelaunchtemplate-fipsenabled)
    #[formwork(name = "FipsEnabled")]
    pub fips_enabled: Prop<bool>,
    /// `InstanceMetadataTagsPropagation`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancelaunchtemplate.html#cfn-ecs-capacityprovider-instancelaunchtemplate-instancemetadatatagspropagation)
    #[formwork(name = "InstanceMetadataTagsPropagation")]
    pub instance_metadata_tags_propagation: Prop<bool>,
    /// `InstanceRequirements`: `InstanceRequirementsRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancelaunchtemplate.html#cfn-ecs-capacityprovider-instancelaunchtemplate-instancerequirements)
    #[formwork(name = "InstanceRequirements")]
    pub instance_requirements: Prop<InstanceRequirementsRequest>,
    /// `LocalStorageConfiguration`: `ManagedInstancesLocalStorageConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancelaunchtemplate.html#cfn-ecs-capacityprovider-instancelaunchtemplate-localstorageconfiguration)
    #[formwork(name = "LocalStorageConfiguration")]
    pub local_storage_configuration: Prop<ManagedInstancesLocalStorageConfiguration>,
    /// `Monitoring`: `ManagedInstancesMonitoringOptions`. Variants: `Basic`, `Detailed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancelaunchtemplate.html#cfn-ecs-capacityprovider-instancelaunchtemplate-monitoring)
    #[formwork(name = "Monitoring")]
    pub monitoring: Prop<ManagedInstancesMonitoringOptions>,
    /// `NetworkConfiguration`, required: `ManagedInstancesNetworkConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancelaunchtemplate.html#cfn-ecs-capacityprovider-instancelaunchtemplate-networkconfiguration)
    #[formwork(name = "NetworkConfiguration", required)]
    pub network_configuration: Prop<ManagedInstancesNetworkConfiguration>,
    /// `NitroEnclavesEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancelaunchtemplate.html#cfn-ecs-capacityprovider-instancelaunchtemplate-nitroenclavesenabled)
    #[formwork(name = "NitroEnclavesEnabled")]
    pub nitro_enclaves_enabled: Prop<bool>,
    /// `StorageConfiguration`: `ManagedInstancesStorageConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancelaunchtemplate.html#cfn-ecs-capacityprovider-instancelaunchtemplate-storageconfiguration)
    #[formwork(name = "StorageConfiguration")]
    pub storage_configuration: Prop<ManagedInstancesStorageConfiguration>,
}

/// An object within `AWS::ECS::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceRequirementsRequest {
    /// `AcceleratorCount`: `AcceleratorCountRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancerequirementsrequest.html#cfn-ecs-capacityprovider-instancerequirementsrequest-acceleratorcount)
    #[formwork(name = "AcceleratorCount")]
    pub accelerator_count: Prop<AcceleratorCountRequest>,
    /// `AcceleratorManufacturers`: a list; each `AcceleratorManufacturer`. Variants: `AmazonWebServices`, `Amd`, `Habana`, `Nvidia`, `Xilinx`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancerequirementsrequest.html#cfn-ecs-capacityprovider-instancerequirementsrequest-acceleratormanufacturers)
    #[formwork(name = "AcceleratorManufacturers")]
    pub accelerator_manufacturers: Prop<Vec<AcceleratorManufacturer>>,
    /// `AcceleratorNames`: a list; each `AcceleratorName`. Variants: `A10g`, `A100`, `H100`, `Inferentia`, `K520`, `K80`, `M60`, `RadeonProV520`, `T4`, `T4g`, `Vu9p`, `V100` and 7 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancerequirementsrequest.html#cfn-ecs-capacityprovider-instancerequirementsrequest-acceleratornames)
    #[formwork(name = "AcceleratorNames")]
    pub accelerator_names: Prop<Vec<AcceleratorName>>,
    /// `AcceleratorTotalMemoryMiB`: `AcceleratorTotalMemoryMibRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancerequirementsrequest.html#cfn-ecs-capacityprovider-instancerequirementsrequest-acceleratortotalmemorymib)
    #[formwork(name = "AcceleratorTotalMemoryMiB")]
    pub accelerator_total_memory_mib: Prop<AcceleratorTotalMemoryMibRequest>,
    /// `AcceleratorTypes`: a list; each `AcceleratorType`. Variants: `Gpu`, `Fpga`, `Inference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancerequirementsrequest.html#cfn-ecs-capacityprovider-instancerequirementsrequest-acceleratortypes)
    #[formwork(name = "AcceleratorTypes")]
    pub accelerator_types: Prop<Vec<AcceleratorType>>,
    /// `AllowedInstanceTypes`: a list, at most 400 items; each text, 1 to 30 characters, matching `[a-zA-Z0-9\.\*]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancerequirementsrequest.html#cfn-ecs-capacityprovider-instancerequirementsrequest-allowedinstancetypes)
    #[formwork(
        name = "AllowedInstanceTypes", max_items = 400,
        items(min_length = 1, max_length = 30, pattern = r"[a-zA-Z0-9\.\*]+"),
    )]
    pub allowed_instance_types: Prop<Vec<String>>,
    /// `BareMetal`: `BareMetal`. Variants: `Included`, `Required`, `Excluded`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancerequirementsrequest.html#cfn-ecs-capacityprovider-instancerequirementsrequest-baremetal)
    #[formwork(name = "BareMetal")]
    pub bare_metal: Prop<BareMetal>,
    /// `BaselineEbsBandwidthMbps`: `BaselineEbsBandwidthMbpsRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancerequirementsrequest.html#cfn-ecs-capacityprovider-instancerequirementsrequest-baselineebsbandwidthmbps)
    #[formwork(name = "BaselineEbsBandwidthMbps")]
    pub baseline_ebs_bandwidth_mbps: Prop<BaselineEbsBandwidthMbpsRequest>,
    /// `BurstablePerformance`: `BurstablePerformance`. Variants: `Included`, `Required`, `Excluded`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancerequirementsrequest.html#cfn-ecs-capacityprovider-instancerequirementsrequest-burstableperformance)
    #[formwork(name = "BurstablePerformance")]
    pub burstable_performance: Prop<BurstablePerformance>,
    /// `CpuManufacturers`: a list; each `CpuManufacturer`. Variants: `Intel`, `Amd`, `AmazonWebServices`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancerequirementsrequest.html#cfn-ecs-capacityprovider-instancerequirementsrequest-cpumanufacturers)
    #[formwork(name = "CpuManufacturers")]
    pub cpu_manufacturers: Prop<Vec<CpuManufacturer>>,
    /// `ExcludedInstanceTypes`: a list, at most 400 items; each text, 1 to 30 characters, matching `[a-zA-Z0-9\.\*]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancerequirementsrequest.html#cfn-ecs-capacityprovider-instancerequirementsrequest-excludedinstancetypes)
    #[formwork(
        name = "ExcludedInstanceTypes", max_items = 400,
        items(min_length = 1, max_length = 30, pattern = r"[a-zA-Z0-9\.\*]+"),
    )]
    pub excluded_instance_types: Prop<Vec<String>>,
    /// `InstanceGenerations`: a list; each `InstanceGeneration`. Variants: `Current`, `Previous`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancerequirementsrequest.html#cfn-ecs-capacityprovider-instancerequirementsrequest-instancegenerations)
    #[formwork(name = "InstanceGenerations")]
    pub instance_generations: Prop<Vec<InstanceGeneration>>,
    /// `LocalStorage`: `LocalStorage`. Variants: `Included`, `Required`, `Excluded`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancerequirementsrequest.html#cfn-ecs-capacityprovider-instancerequirementsrequest-localstorage)
    #[formwork(name = "LocalStorage")]
    pub local_storage: Prop<LocalStorage>,
    /// `LocalStorageTypes`: a list; each `LocalStorageType`. Variants: `Hdd`, `Ssd`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancerequirementsrequest.html#cfn-ecs-capacityprovider-instancerequirementsrequest-localstoragetypes)
    #[formwork(name = "LocalStorageTypes")]
    pub local_storage_types: Prop<Vec<LocalStorageType>>,
    /// `MaxSpotPriceAsPercentageOfOptimalOnDemandPrice`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancerequirementsrequest.html#cfn-ecs-capacityprovider-instancerequirementsrequest-maxspotpriceaspercentageofoptimalondemandprice)
    #[formwork(name = "MaxSpotPriceAsPercentageOfOptimalOnDemandPrice")]
    pub max_spot_price_as_percentage_of_optimal_on_demand_price: Prop<i64>,
    /// `MemoryGiBPerVCpu`: `MemoryGibPerVcpuRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancerequirementsrequest.html#cfn-ecs-capacityprovider-instancerequirementsrequest-memorygibpervcpu)
    #[formwork(name = "MemoryGiBPerVCpu")]
    pub memory_gib_per_vcpu: Prop<MemoryGibPerVcpuRequest>,
    /// `MemoryMiB`, required: `MemoryMibRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancerequirementsrequest.html#cfn-ecs-capacityprovider-instancerequirementsrequest-memorymib)
    #[formwork(name = "MemoryMiB", required)]
    pub memory_mib: Prop<MemoryMibRequest>,
    /// `NetworkBandwidthGbps`: `NetworkBandwidthGbpsRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancerequirementsrequest.html#cfn-ecs-capacityprovider-instancerequirementsrequest-networkbandwidthgbps)
    #[formwork(name = "NetworkBandwidthGbps")]
    pub network_bandwidth_gbps: Prop<NetworkBandwidthGbpsRequest>,
    /// `NetworkInterfaceCount`: `NetworkInterfaceCountRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancerequirementsrequest.html#cfn-ecs-capacityprovider-instancerequirementsrequest-networkinterfacecount)
    #[formwork(name = "NetworkInterfaceCount")]
    pub network_interface_count: Prop<NetworkInterfaceCountRequest>,
    /// `OnDemandMaxPricePercentageOverLowestPrice`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancerequirementsrequest.html#cfn-ecs-capacityprovider-instancerequirementsrequest-ondemandmaxpricepercentageoverlowestprice)
    #[formwork(name = "OnDemandMaxPricePercentageOverLowestPrice")]
    pub on_demand_max_price_percentage_over_lowest_price: Prop<i64>,
    /// `RequireHibernateSupport`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancerequirementsrequest.html#cfn-ecs-capacityprovider-instancerequirementsrequest-requirehibernatesupport)
    #[formwork(name = "RequireHibernateSupport")]
    pub require_hibernate_support: Prop<bool>,
    /// `SpotMaxPricePercentageOverLowestPrice`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancerequirementsrequest.html#cfn-ecs-capacityprovider-instancerequirementsrequest-spotmaxpricepercentageoverlowestprice)
    #[formwork(name = "SpotMaxPricePercentageOverLowestPrice")]
    pub spot_max_price_percentage_over_lowest_price: Prop<i64>,
    /// `TotalLocalStorageGB`: `TotalLocalStorageGbRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancerequirementsrequest.html#cfn-ecs-capacityprovider-instancerequirementsrequest-totallocalstoragegb)
    #[formwork(name = "TotalLocalStorageGB")]
    pub total_local_storage_gb: Prop<TotalLocalStorageGbRequest>,
    /// `VCpuCount`, required: `VcpuCountRangeRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-instancerequirementsrequest.html#cfn-ecs-capacityprovider-instancerequirementsrequest-vcpucount)
    #[formwork(name = "VCpuCount", required)]
    pub vcpu_count: Prop<VcpuCountRangeRequest>,
}

/// The listed values of some text within `AWS::ECS::CapacityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LocalStorage {
    /// `included`
    #[formwork(name = "included")]
    Included,
    /// `required`
    #[formwork(name = "required")]
    Required,
    /// `excluded`
    #[formwork(name = "excluded")]
    Excluded,
}

/// The listed values of some text within `AWS::ECS::CapacityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LocalStorageType {
    /// `hdd`
    #[formwork(name = "hdd")]
    Hdd,
    /// `ssd`
    #[formwork(name = "ssd")]
    Ssd,
}

/// The listed values of some text within `AWS::ECS::CapacityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ManagedDraining {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
}

/// An object within `AWS::ECS::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedInstancesLocalStorageConfiguration {
    /// `UseLocalStorage`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-managedinstanceslocalstorageconfiguration.html#cfn-ecs-capacityprovider-managedinstanceslocalstorageconfiguration-uselocalstorage)
    #[formwork(name = "UseLocalStorage")]
    pub use_local_storage: Prop<bool>,
}

/// The listed values of some text within `AWS::ECS::CapacityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ManagedInstancesMonitoringOptions {
    /// `BASIC`
    #[formwork(name = "BASIC")]
    Basic,
    /// `DETAILED`
    #[formwork(name = "DETAILED")]
    Detailed,
}

/// An object within `AWS::ECS::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedInstancesNetworkConfiguration {
    /// `SecurityGroups`, required: a list; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-managedinstancesnetworkconfiguration.html#cfn-ecs-capacityprovider-managedinstancesnetworkconfiguration-securitygroups)
    #[formwork(name = "SecurityGroups", required)]
    pub security_groups: Prop<Vec<accepts::SecurityGroupId>>,
    /// `Subnets`, required: a list; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-managedinstancesnetworkconfiguration.html#cfn-ecs-capacityprovider-managedinstancesnetworkconfiguration-subnets)
    #[formwork(name = "Subnets", required)]
    pub subnets: Prop<Vec<accepts::SubnetId>>,
}

/// An object within `AWS::ECS::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedInstancesProvider {
    /// `AutoRepairConfiguration`: `AutoRepairConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-managedinstancesprovider.html#cfn-ecs-capacityprovider-managedinstancesprovider-autorepairconfiguration)
    #[formwork(name = "AutoRepairConfiguration")]
    pub auto_repair_configuration: Prop<AutoRepairConfiguration>,
    /// `InfrastructureOptimization`: `InfrastructureOptimization`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-managedinstancesprovider.html#cfn-ecs-capacityprovider-managedinstancesprovider-infrastructureoptimization)
    #[formwork(name = "InfrastructureOptimization")]
    pub infrastructure_optimization: Prop<InfrastructureOptimization>,
    /// `InfrastructureRoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-managedinstancesprovider.html#cfn-ecs-capacityprovider-managedinstancesprovider-infrastructurerolearn)
    #[formwork(name = "InfrastructureRoleArn", required)]
    pub infrastructure_role_arn: Prop<accepts::RoleArn>,
    /// `InstanceLaunchTemplate`, required: `InstanceLaunchTemplate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-managedinstancesprovider.html#cfn-ecs-capacityprovider-managedinstancesprovider-instancelaunchtemplate)
    #[formwork(name = "InstanceLaunchTemplate", required)]
    pub instance_launch_template: Prop<InstanceLaunchTemplate>,
    /// `PropagateTags`: `PropagateTags`. Variants: `CapacityProvider`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-managedinstancesprovider.html#cfn-ecs-capacityprovider-managedinstancesprovider-propagatetags)
    #[formwork(name = "PropagateTags")]
    pub propagate_tags: Prop<PropagateTags>,
}

/// An object within `AWS::ECS::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedInstancesStorageConfiguration {
    /// `StorageSizeGiB`, required: an integer, at least 10, in GiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-managedinstancesstorageconfiguration.html#cfn-ecs-capacityprovider-managedinstancesstorageconfiguration-storagesizegib)
    #[formwork(name = "StorageSizeGiB", required, min = 10)]
    pub storage_size_gib: Prop<i64>,
}

/// An object within `AWS::ECS::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedScaling {
    /// `InstanceWarmupPeriod`: an integer, 0 to 10000, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-managedscaling.html#cfn-ecs-capacityprovider-managedscaling-instancewarmupperiod)
    #[formwork(name = "InstanceWarmupPeriod", min = 0, max = 10000)]
    pub instance_warmup_period: Prop<i64>,
    /// `MaximumScalingStepSize`: an integer, 1 to 10000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-managedscaling.html#cfn-ecs-capacityprovider-managedscaling-maximumscalingstepsize)
    #[formwork(name = "MaximumScalingStepSize", min = 1, max = 10000)]
    pub maximum_scaling_step_size: Prop<i64>,
    /// `MinimumScalingStepSize`: an integer, 1 to 10000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-managedscaling.html#cfn-ecs-capacityprovider-managedscaling-minimumscalingstepsize)
    #[formwork(name = "MinimumScalingStepSize", min = 1, max = 10000)]
    pub minimum_scaling_step_size: Prop<i64>,
    /// `Status`: `ManagedScalingStatus`. Variants: `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-managedscaling.html#cfn-ecs-capacityprovider-managedscaling-status)
    #[formwork(name = "Status")]
    pub status: Prop<ManagedScalingStatus>,
    /// `TargetCapacity`: an integer, 1 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-managedscaling.html#cfn-ecs-capacityprovider-managedscaling-targetcapacity)
    #[formwork(name = "TargetCapacity", min = 1, max = 100)]
    pub target_capacity: Prop<i64>,
}

/// The listed values of some text within `AWS::ECS::CapacityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ManagedScalingStatus {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
}

/// The listed values of some text within `AWS::ECS::CapacityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ManagedTerminationProtection {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
}

/// An object within `AWS::ECS::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct MemoryGibPerVcpuRequest {
    /// `Max`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-memorygibpervcpurequest.html#cfn-ecs-capacityprovider-memorygibpervcpurequest-max)
    #[formwork(name = "Max")]
    pub max: Prop<f64>,
    /// `Min`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-memorygibpervcpurequest.html#cfn-ecs-capacityprovider-memorygibpervcpurequest-min)
    #[formwork(name = "Min")]
    pub min: Prop<f64>,
}

/// An object within `AWS::ECS::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct MemoryMibRequest {
    /// `Max`: an integer, in MiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-memorymibrequest.html#cfn-ecs-capacityprovider-memorymibrequest-max)
    #[formwork(name = "Max")]
    pub max: Prop<i64>,
    /// `Min`, required: an integer, in MiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-memorymibrequest.html#cfn-ecs-capacityprovider-memorymibrequest-min)
    #[formwork(name = "Min", required)]
    pub min: Prop<i64>,
}

/// An object within `AWS::ECS::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkBandwidthGbpsRequest {
    /// `Max`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-networkbandwidthgbpsrequest.html#cfn-ecs-capacityprovider-networkbandwidthgbpsrequest-max)
    #[formwork(name = "Max")]
    pub max: Prop<f64>,
    /// `Min`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-networkbandwidthgbpsrequest.html#cfn-ecs-capacityprovider-networkbandwidthgbpsrequest-min)
    #[formwork(name = "Min")]
    pub min: Prop<f64>,
}

/// An object within `AWS::ECS::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkInterfaceCountRequest {
    /// `Max`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-networkinterfacecountrequest.html#cfn-ecs-capacityprovider-networkinterfacecountrequest-max)
    #[formwork(name = "Max")]
    pub max: Prop<i64>,
    /// `Min`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-networkinterfacecountrequest.html#cfn-ecs-capacityprovider-networkinterfacecountrequest-min)
    #[formwork(name = "Min")]
    pub min: Prop<i64>,
}

/// The listed values of some text within `AWS::ECS::CapacityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PropagateTags {
    /// `CAPACITY_PROVIDER`
    #[formwork(name = "CAPACITY_PROVIDER")]
    CapacityProvider,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// The listed values of some text within `AWS::ECS::CapacityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReservationPreference {
    /// `RESERVATIONS_ONLY`
    #[formwork(name = "RESERVATIONS_ONLY")]
    ReservationsOnly,
    /// `RESERVATIONS_FIRST`
    #[formwork(name = "RESERVATIONS_FIRST")]
    ReservationsFirst,
    /// `RESERVATIONS_EXCLUDED`
    #[formwork(name = "RESERVATIONS_EXCLUDED")]
    ReservationsExcluded,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`: text, 1 to 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Value", min_length = 1, max_length = 256,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub value: Prop<String>,
}

/// An object within `AWS::ECS::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct TotalLocalStorageGbRequest {
    /// `Max`: a number, in GB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-totallocalstoragegbrequest.html#cfn-ecs-capacityprovider-totallocalstoragegbrequest-max)
    #[formwork(name = "Max")]
    pub max: Prop<f64>,
    /// `Min`: a number, in GB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-totallocalstoragegbrequest.html#cfn-ecs-capacityprovider-totallocalstoragegbrequest-min)
    #[formwork(name = "Min")]
    pub min: Prop<f64>,
}

/// An object within `AWS::ECS::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct VcpuCountRangeRequest {
    /// `Max`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-vcpucountrangerequest.html#cfn-ecs-capacityprovider-vcpucountrangerequest-max)
    #[formwork(name = "Max")]
    pub max: Prop<i64>,
    /// `Min`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-capacityprovider-vcpucountrangerequest.html#cfn-ecs-capacityprovider-vcpucountrangerequest-min)
    #[formwork(name = "Min", required)]
    pub min: Prop<i64>,
}
