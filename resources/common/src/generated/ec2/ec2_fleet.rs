// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::EC2Fleet` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::EC2Fleet`.
///
/// `Ref` gives its `FleetId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ec2fleet.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::EC2Fleet", reference = kinds::OtherId)]
#[formwork(attributes(
    fleet_id: kinds::OtherId = "FleetId",
))]
#[formwork(
    stateful, identifier("FleetId"),
    create_only(
        "LaunchTemplateConfigs", "OnDemandOptions", "ReplaceUnhealthyInstances", "ReservedCapacityOptions",
        "SpotOptions", "TagSpecifications", "TargetCapacitySpecification/DefaultTargetCapacityType",
        "TargetCapacitySpecification/TargetCapacityUnitType", "TerminateInstancesWithExpiration", "Type",
        "ValidFrom", "ValidUntil",
    ),
    write_only(
        "LaunchTemplateConfigs/*/Overrides/*/Placement/Affinity",
        "LaunchTemplateConfigs/*/Overrides/*/Placement/AvailabilityZone",
        "LaunchTemplateConfigs/*/Overrides/*/Placement/HostId",
        "LaunchTemplateConfigs/*/Overrides/*/Placement/HostResourceGroupArn",
        "LaunchTemplateConfigs/*/Overrides/*/Placement/PartitionNumber",
        "LaunchTemplateConfigs/*/Overrides/*/Placement/SpreadDomain",
        "LaunchTemplateConfigs/*/Overrides/*/Placement/Tenancy",
    ),
    read_permissions("ec2:DescribeFleets"),
)]
#[non_exhaustive]
pub struct Ec2Fleet {
    /// `Context`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ec2fleet.html#cfn-ec2-ec2fleet-context)
    #[formwork(name = "Context")]
    pub context: Prop<String>,
    /// `ExcessCapacityTerminationPolicy`: `ExcessCapacityTerminationPolicy`. Variants: `Termination`, `NoTermination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ec2fleet.html#cfn-ec2-ec2fleet-excesscapacityterminationpolicy)
    #[formwork(name = "ExcessCapacityTerminationPolicy")]
    pub excess_capacity_termination_policy: Prop<ExcessCapacityTerminationPolicy>,
    /// `LaunchTemplateConfigs`, required: a list, at most 50 items; each `FleetLaunchTemplateConfigRequest`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ec2fleet.html#cfn-ec2-ec2fleet-launchtemplateconfigs)
    #[formwork(name = "LaunchTemplateConfigs", required, max_items = 50)]
    pub launch_template_configs: Prop<Vec<FleetLaunchTemplateConfigRequest>>,
    /// `OnDemandOptions`: `OnDemandOptionsRequest`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ec2fleet.html#cfn-ec2-ec2fleet-ondemandoptions)
    #[formwork(name = "OnDemandOptions")]
    pub on_demand_options: Prop<OnDemandOptionsRequest>,
    /// `ReplaceUnhealthyInstances`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ec2fleet.html#cfn-ec2-ec2fleet-replaceunhealthyinstances)
    #[formwork(name = "ReplaceUnhealthyInstances")]
    pub replace_unhealthy_instances: Prop<bool>,
    /// `ReservedCapacityOptions`: `ReservedCapacityOptionsRequest`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ec2fleet.html#cfn-ec2-ec2fleet-reservedcapacityoptions)
    #[formwork(name = "ReservedCapacityOptions")]
    pub reserved_capacity_options: Prop<ReservedCapacityOptionsRequest>,
    /// `SpotOptions`: `SpotOptionsRequest`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ec2fleet.html#cfn-ec2-ec2fleet-spotoptions)
    #[formwork(name = "SpotOptions")]
    pub spot_options: Prop<SpotOptionsRequest>,
    /// `TagSpecifications`: a list; each `TagSpecification`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ec2fleet.html#cfn-ec2-ec2fleet-tagspecifications)
    #[formwork(name = "TagSpecifications")]
    pub tag_specifications: Prop<Vec<TagSpecification>>,
    /// `TargetCapacitySpecification`, required: `TargetCapacitySpecificationRequest`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ec2fleet.html#cfn-ec2-ec2fleet-targetcapacityspecification)
    #[formwork(name = "TargetCapacitySpecification", required)]
    pub target_capacity_specification: Prop<TargetCapacitySpecificationRequest>,
    /// `TerminateInstancesWithExpiration`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ec2fleet.html#cfn-ec2-ec2fleet-terminateinstanceswithexpiration)
    #[formwork(name = "TerminateInstancesWithExpiration")]
    pub terminate_instances_with_expiration: Prop<bool>,
    /// `Type`: `Ec2FleetType`. Variants: `Maintain`, `Request`, `Instant`. Default: `maintain`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ec2fleet.html#cfn-ec2-ec2fleet-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<Ec2FleetType>,
    /// `ValidFrom`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ec2fleet.html#cfn-ec2-ec2fleet-validfrom)
    #[formwork(name = "ValidFrom")]
    pub valid_from: Prop<String>,
    /// `ValidUntil`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ec2fleet.html#cfn-ec2-ec2fleet-validuntil)
    #[formwork(name = "ValidUntil")]
    pub valid_until: Prop<String>,
}

/// An object within `AWS::EC2::EC2Fleet` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AcceleratorCountRequest {
    /// `Max`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-acceleratorcountrequest.html#cfn-ec2-ec2fleet-acceleratorcountrequest-max)
    #[formwork(name = "Max")]
    pub max: Prop<i64>,
    /// `Min`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-acceleratorcountrequest.html#cfn-ec2-ec2fleet-acceleratorcountrequest-min)
    #[formwork(name = "Min")]
    pub min: Prop<i64>,
}

/// The listed values of some text within `AWS::EC2::EC2Fleet` and others.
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

/// The listed values of some text within `AWS::EC2::EC2Fleet` and others.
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

/// An object within `AWS::EC2::EC2Fleet` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AcceleratorTotalMemoryMibRequest {
    /// `Max`: an integer, in MiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-acceleratortotalmemorymibrequest.html#cfn-ec2-ec2fleet-acceleratortotalmemorymibrequest-max)
    #[formwork(name = "Max")]
    pub max: Prop<i64>,
    /// `Min`: an integer, in MiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-acceleratortotalmemorymibrequest.html#cfn-ec2-ec2fleet-acceleratortotalmemorymibrequest-min)
    #[formwork(name = "Min")]
    pub min: Prop<i64>,
}

/// The listed values of some text within `AWS::EC2::EC2Fleet` and others.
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
    /// `media`
    #[formwork(name = "media")]
    Media,
}

/// The listed values of some text within `AWS::EC2::EC2Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AllocationStrategy {
    /// `lowest-price`
    #[formwork(name = "lowest-price")]
    LowestPrice,
    /// `prioritized`
    #[formwork(name = "prioritized")]
    Prioritized,
}

/// The listed values of some text within `AWS::EC2::EC2Fleet` and others.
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

/// An object within `AWS::EC2::EC2Fleet` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BaselineEbsBandwidthMbpsRequest {
    /// `Max`: an integer, in Mbps. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-baselineebsbandwidthmbpsrequest.html#cfn-ec2-ec2fleet-baselineebsbandwidthmbpsrequest-max)
    #[formwork(name = "Max")]
    pub max: Prop<i64>,
    /// `Min`: an integer, in Mbps. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-baselineebsbandwidthmbpsrequest.html#cfn-ec2-ec2fleet-baselineebsbandwidthmbpsrequest-min)
    #[formwork(name = "Min")]
    pub min: Prop<i64>,
}

/// An object within `AWS::EC2::EC2Fleet` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BaselinePerformanceFactorsRequest {
    /// `Cpu`: `CpuPerformanceFactorRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-baselineperformancefactorsrequest.html#cfn-ec2-ec2fleet-baselineperformancefactorsrequest-cpu)
    #[formwork(name = "Cpu")]
    pub cpu: Prop<CpuPerformanceFactorRequest>,
}

/// An object within `AWS::EC2::EC2Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct BlockDeviceMapping {
    /// `DeviceName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-blockdevicemapping.html#cfn-ec2-ec2fleet-blockdevicemapping-devicename)
    #[formwork(name = "DeviceName")]
    pub device_name: Prop<String>,
    /// `Ebs`: `EbsBlockDevice`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-blockdevicemapping.html#cfn-ec2-ec2fleet-blockdevicemapping-ebs)
    #[formwork(name = "Ebs")]
    pub ebs: Prop<EbsBlockDevice>,
    /// `NoDevice`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-blockdevicemapping.html#cfn-ec2-ec2fleet-blockdevicemapping-nodevice)
    #[formwork(name = "NoDevice")]
    pub no_device: Prop<String>,
    /// `VirtualName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-blockdevicemapping.html#cfn-ec2-ec2fleet-blockdevicemapping-virtualname)
    #[formwork(name = "VirtualName")]
    pub virtual_name: Prop<String>,
}

/// The listed values of some text within `AWS::EC2::EC2Fleet` and others.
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

/// An object within `AWS::EC2::EC2Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapacityRebalance {
    /// `ReplacementStrategy`: `ReplacementStrategy`. Variants: `Launch`, `LaunchBeforeTerminate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-capacityrebalance.html#cfn-ec2-ec2fleet-capacityrebalance-replacementstrategy)
    #[formwork(name = "ReplacementStrategy")]
    pub replacement_strategy: Prop<ReplacementStrategy>,
    /// `TerminationDelay`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-capacityrebalance.html#cfn-ec2-ec2fleet-capacityrebalance-terminationdelay)
    #[formwork(name = "TerminationDelay")]
    pub termination_delay: Prop<i64>,
}

/// An object within `AWS::EC2::EC2Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapacityReservationOptionsRequest {
    /// `UsageStrategy`: `UsageStrategy`. Variants: `UseCapacityReservationsFirst`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-capacityreservationoptionsrequest.html#cfn-ec2-ec2fleet-capacityreservationoptionsrequest-usagestrategy)
    #[formwork(name = "UsageStrategy")]
    pub usage_strategy: Prop<UsageStrategy>,
}

/// An object within `AWS::EC2::EC2Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapacityReservationTargetRequest {
    /// `CapacityReservationIds`: a list without repeats; each `Ec2CapacityReservationId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-capacityreservationtargetrequest.html#cfn-ec2-ec2fleet-capacityreservationtargetrequest-capacityreservationids)
    #[formwork(name = "CapacityReservationIds", unique_items)]
    pub capacity_reservation_ids: Prop<Vec<accepts::Ec2CapacityReservationId>>,
    /// `CapacityReservationResourceGroupArns`: a list without repeats; each an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-capacityreservationtargetrequest.html#cfn-ec2-ec2fleet-capacityreservationtargetrequest-capacityreservationresourcegrouparns)
    #[formwork(name = "CapacityReservationResourceGroupArns", unique_items)]
    pub capacity_reservation_resource_group_arns: Prop<Vec<AnyArn>>,
}

/// The listed values of some text within `AWS::EC2::EC2Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConfigurationType {
    /// `multi-az-1`
    #[formwork(name = "multi-az-1")]
    MultiAz1,
}

/// The listed values of some text within `AWS::EC2::EC2Fleet` and others.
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
    /// `apple`
    #[formwork(name = "apple")]
    Apple,
}

/// An object within `AWS::EC2::EC2Fleet` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CpuPerformanceFactorRequest {
    /// `References`: a list; each `PerformanceFactorReferenceRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-cpuperformancefactorrequest.html#cfn-ec2-ec2fleet-cpuperformancefactorrequest-references)
    #[formwork(name = "References")]
    pub references: Prop<Vec<PerformanceFactorReferenceRequest>>,
}

/// The listed values of some text within `AWS::EC2::EC2Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DefaultTargetCapacityType {
    /// `on-demand`
    #[formwork(name = "on-demand")]
    OnDemand,
    /// `spot`
    #[formwork(name = "spot")]
    Spot,
    /// `capacity-block`
    #[formwork(name = "capacity-block")]
    CapacityBlock,
    /// `reserved-capacity`
    #[formwork(name = "reserved-capacity")]
    ReservedCapacity,
}

/// An object within `AWS::EC2::EC2Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct EbsBlockDevice {
    /// `DeleteOnTermination`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-ebsblockdevice.html#cfn-ec2-ec2fleet-ebsblockdevice-deleteontermination)
    #[formwork(name = "DeleteOnTermination")]
    pub delete_on_termination: Prop<bool>,
    /// `Encrypted`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-ebsblockdevice.html#cfn-ec2-ec2fleet-ebsblockdevice-encrypted)
    #[formwork(name = "Encrypted")]
    pub encrypted: Prop<bool>,
    /// `Iops`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-ebsblockdevice.html#cfn-ec2-ec2fleet-ebsblockdevice-iops)
    #[formwork(name = "Iops")]
    pub iops: Prop<i64>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-ebsblockdevice.html#cfn-ec2-ec2fleet-ebsblockdevice-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `MultiAvailabilityZoneConfiguration`: `MultiAvailabilityZoneConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-ebsblockdevice.html#cfn-ec2-ec2fleet-ebsblockdevice-multiavailabilityzoneconfiguration)
    #[formwork(name = "MultiAvailabilityZoneConfiguration")]
    pub multi_availability_zone_configuration: Prop<MultiAvailabilityZoneConfiguration>,
    /// `SnapshotId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-ebsblockdevice.html#cfn-ec2-ec2fleet-ebsblockdevice-snapshotid)
    #[formwork(name = "SnapshotId")]
    pub snapshot_id: Prop<String>,
    /// `VolumeSize`: an integer, in GiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-ebsblockdevice.html#cfn-ec2-ec2fleet-ebsblockdevice-volumesize)
    #[formwork(name = "VolumeSize")]
    pub volume_size: Prop<i64>,
    /// `VolumeType`: `VolumeType`. Variants: `Gp2`, `Gp3`, `Gp3a`, `Io1`, `Io2`, `Io2a`, `Sc1`, `St1`, `Standard`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-ebsblockdevice.html#cfn-ec2-ec2fleet-ebsblockdevice-volumetype)
    #[formwork(name = "VolumeType")]
    pub volume_type: Prop<VolumeType>,
}

/// The listed values of some text within `AWS::EC2::EC2Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Ec2FleetType {
    /// `maintain`
    #[formwork(name = "maintain")]
    Maintain,
    /// `request`
    #[formwork(name = "request")]
    Request,
    /// `instant`
    #[formwork(name = "instant")]
    Instant,
}

/// The listed values of some text within `AWS::EC2::EC2Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ExcessCapacityTerminationPolicy {
    /// `termination`
    #[formwork(name = "termination")]
    Termination,
    /// `no-termination`
    #[formwork(name = "no-termination")]
    NoTermination,
}

/// An object within `AWS::EC2::EC2Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct FleetLaunchTemplateConfigRequest {
    /// `LaunchTemplateSpecification`: `FleetLaunchTemplateSpecificationRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-fleetlaunchtemplateconfigrequest.html#cfn-ec2-ec2fleet-fleetlaunchtemplateconfigrequest-launchtemplatespecification)
    #[formwork(name = "LaunchTemplateSpecification")]
    pub launch_template_specification: Prop<FleetLaunchTemplateSpecificationRequest>,
    /// `Overrides`: a list; each `FleetLaunchTemplateOverridesRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-fleetlaunchtemplateconfigrequest.html#cfn-ec2-ec2fleet-fleetlaunchtemplateconfigrequest-overrides)
    #[formwork(name = "Overrides")]
    pub overrides: Prop<Vec<FleetLaunchTemplateOverridesRequest>>,
}

/// An object within `AWS::EC2::EC2Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct FleetLaunchTemplateOverridesRequest {
    /// `AvailabilityZone`: `AvailabilityZoneName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest.html#cfn-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest-availabilityzone)
    #[formwork(name = "AvailabilityZone")]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `AvailabilityZoneId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest.html#cfn-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest-availabilityzoneid)
    #[formwork(name = "AvailabilityZoneId")]
    pub availability_zone_id: Prop<String>,
    /// `BlockDeviceMappings`: a list without repeats; each `BlockDeviceMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest.html#cfn-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest-blockdevicemappings)
    #[formwork(name = "BlockDeviceMappings", unique_items)]
    pub block_device_mappings: Prop<Vec<BlockDeviceMapping>>,
    /// `IamInstanceProfile`: `IamInstanceProfileSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest.html#cfn-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest-iaminstanceprofile)
    #[formwork(name = "IamInstanceProfile")]
    pub iam_instance_profile: Prop<IamInstanceProfileSpecification>,
    /// `InstanceRequirements`: `InstanceRequirementsRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest.html#cfn-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest-instancerequirements)
    #[formwork(name = "InstanceRequirements")]
    pub instance_requirements: Prop<InstanceRequirementsRequest>,
    /// `InstanceType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest.html#cfn-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest-instancetype)
    #[formwork(name = "InstanceType")]
    pub instance_type: Prop<String>,
    /// `KeyName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest.html#cfn-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest-keyname)
    #[formwork(name = "KeyName")]
    pub key_name: Prop<String>,
    /// `MaxPrice`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest.html#cfn-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest-maxprice)
    #[formwork(name = "MaxPrice")]
    pub max_price: Prop<String>,
    /// `MetadataOptions`: `InstanceMetadataOptionsRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest.html#cfn-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest-metadataoptions)
    #[formwork(name = "MetadataOptions")]
    pub metadata_options: Prop<InstanceMetadataOptionsRequest>,
    /// `NetworkInterfaces`: a list; each `NetworkInterfaceSpecificationRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest.html#cfn-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest-networkinterfaces)
    #[formwork(name = "NetworkInterfaces")]
    pub network_interfaces: Prop<Vec<NetworkInterfaceSpecificationRequest>>,
    /// `Placement`: `Placement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest.html#cfn-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest-placement)
    #[formwork(name = "Placement")]
    pub placement: Prop<Placement>,
    /// `Priority`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest.html#cfn-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest-priority)
    #[formwork(name = "Priority")]
    pub priority: Prop<f64>,
    /// `SubnetId`: `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest.html#cfn-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest-subnetid)
    #[formwork(name = "SubnetId")]
    pub subnet_id: Prop<accepts::SubnetId>,
    /// `WeightedCapacity`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest.html#cfn-ec2-ec2fleet-fleetlaunchtemplateoverridesrequest-weightedcapacity)
    #[formwork(name = "WeightedCapacity")]
    pub weighted_capacity: Prop<f64>,
}

/// An object within `AWS::EC2::EC2Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct FleetLaunchTemplateSpecificationRequest {
    /// `LaunchTemplateId`: `LaunchTemplateId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-fleetlaunchtemplatespecificationrequest.html#cfn-ec2-ec2fleet-fleetlaunchtemplatespecificationrequest-launchtemplateid)
    #[formwork(name = "LaunchTemplateId")]
    pub launch_template_id: Prop<accepts::LaunchTemplateId>,
    /// `LaunchTemplateName`: text, 3 to 128 characters, matching `[a-zA-Z0-9\(\)\.\-/_]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-fleetlaunchtemplatespecificationrequest.html#cfn-ec2-ec2fleet-fleetlaunchtemplatespecificationrequest-launchtemplatename)
    #[formwork(
        name = "LaunchTemplateName", min_length = 3, max_length = 128,
        pattern = r"[a-zA-Z0-9\(\)\.\-/_]+",
    )]
    pub launch_template_name: Prop<String>,
    /// `LaunchTemplateSpecificationUserData`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-fleetlaunchtemplatespecificationrequest.html#cfn-ec2-ec2fleet-fleetlaunchtemplatespecificationrequest-launchtemplatespecificationuserdata)
    #[formwork(name = "LaunchTemplateSpecificationUserData")]
    pub launch_template_specification_user_data: Prop<String>,
    /// `Version`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-fleetlaunchtemplatespecificationrequest.html#cfn-ec2-ec2fleet-fleetlaunchtemplatespecificationrequest-version)
    #[formwork(name = "Version", required)]
    pub version: Prop<String>,
}

/// The listed values of some text within `AWS::EC2::EC2Fleet` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum HttpEndpoint {
    /// `disabled`
    #[formwork(name = "disabled")]
    Disabled,
    /// `enabled`
    #[formwork(name = "enabled")]
    Enabled,
}

/// The listed values of some text within `AWS::EC2::EC2Fleet` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum HttpTokens {
    /// `optional`
    #[formwork(name = "optional")]
    Optional,
    /// `required`
    #[formwork(name = "required")]
    Required,
}

/// An object within `AWS::EC2::EC2Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct IamInstanceProfileSpecification {
    /// `Arn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-iaminstanceprofilespecification.html#cfn-ec2-ec2fleet-iaminstanceprofilespecification-arn)
    #[formwork(name = "Arn")]
    pub arn: Prop<AnyArn>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-iaminstanceprofilespecification.html#cfn-ec2-ec2fleet-iaminstanceprofilespecification-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
}

/// The listed values of some text within `AWS::EC2::EC2Fleet` and others.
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

/// The listed values of some text within `AWS::EC2::EC2Fleet` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum InstanceInterruptionBehavior {
    /// `hibernate`
    #[formwork(name = "hibernate")]
    Hibernate,
    /// `stop`
    #[formwork(name = "stop")]
    Stop,
    /// `terminate`
    #[formwork(name = "terminate")]
    Terminate,
}

/// An object within `AWS::EC2::EC2Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceMetadataOptionsRequest {
    /// `HttpEndpoint`: `HttpEndpoint`. Variants: `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancemetadataoptionsrequest.html#cfn-ec2-ec2fleet-instancemetadataoptionsrequest-httpendpoint)
    #[formwork(name = "HttpEndpoint")]
    pub http_endpoint: Prop<HttpEndpoint>,
    /// `HttpPutResponseHopLimit`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancemetadataoptionsrequest.html#cfn-ec2-ec2fleet-instancemetadataoptionsrequest-httpputresponsehoplimit)
    #[formwork(name = "HttpPutResponseHopLimit")]
    pub http_put_response_hop_limit: Prop<i64>,
    /// `HttpTokens`: `HttpTokens`. Variants: `Optional`, `Required`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancemetadataoptionsrequest.html#cfn-ec2-ec2fleet-instancemetadataoptionsrequest-httptokens)
    #[formwork(name = "HttpTokens")]
    pub http_tokens: Prop<HttpTokens>,
}

/// An object within `AWS::EC2::EC2Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceRequirementsRequest {
    /// `AcceleratorCount`: `AcceleratorCountRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-acceleratorcount)
    #[formwork(name = "AcceleratorCount")]
    pub accelerator_count: Prop<AcceleratorCountRequest>,
    /// `AcceleratorManufacturers`: a list; each `AcceleratorManufacturer`. Variants: `AmazonWebServices`, `Amd`, `Habana`, `Nvidia`, `Xilinx`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-acceleratormanufacturers)
    #[formwork(name = "AcceleratorManufacturers")]
    pub accelerator_manufacturers: Prop<Vec<AcceleratorManufacturer>>,
    /// `AcceleratorNames`: a list; each `AcceleratorName`. Variants: `A10g`, `A100`, `H100`, `Inferentia`, `K520`, `K80`, `M60`, `RadeonProV520`, `T4`, `T4g`, `Vu9p`, `V100` and 7 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-acceleratornames)
    #[formwork(name = "AcceleratorNames")]
    pub accelerator_names: Prop<Vec<AcceleratorName>>,
    /// `AcceleratorTotalMemoryMiB`: `AcceleratorTotalMemoryMibRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-acceleratortotalmemorymib)
    #[formwork(name = "AcceleratorTotalMemoryMiB")]
    pub accelerator_total_memory_mib: Prop<AcceleratorTotalMemoryMibRequest>,
    /// `AcceleratorTypes`: a list; each `AcceleratorType`. Variants: `Gpu`, `Fpga`, `Inference`, `Media`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-acceleratortypes)
    #[formwork(name = "AcceleratorTypes")]
    pub accelerator_types: Prop<Vec<AcceleratorType>>,
    /// `AllowedInstanceTypes`: a list, at most 400 items; each text, 1 to 30 characters, matching `[a-zA-Z0-9\.\*]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-allowedinstancetypes)
    #[formwork(
        name = "AllowedInstanceTypes", max_items = 400,
        items(min_length = 1, max_length = 30, pattern = r"[a-zA-Z0-9\.\*]+"),
    )]
    pub allowed_instance_types: Prop<Vec<String>>,
    /// `BareMetal`: `BareMetal`. Variants: `Included`, `Required`, `Excluded`. Default: `excluded`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-baremetal)
    #[formwork(name = "BareMetal")]
    pub bare_metal: Prop<BareMetal>,
    /// `BaselineEbsBandwidthMbps`: `BaselineEbsBandwidthMbpsRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-baselineebsbandwidthmbps)
    #[formwork(name = "BaselineEbsBandwidthMbps")]
    pub baseline_ebs_bandwidth_mbps: Prop<BaselineEbsBandwidthMbpsRequest>,
    /// `BaselinePerformanceFactors`: `BaselinePerformanceFactorsRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-baselineperformancefactors)
    #[formwork(name = "BaselinePerformanceFactors")]
    pub baseline_performance_factors: Prop<BaselinePerformanceFactorsRequest>,
    /// `BurstablePerformance`: `BurstablePerformance`. Variants: `Included`, `Required`, `Excluded`. Default: `excluded`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-burstableperformance)
    #[formwork(name = "BurstablePerformance")]
    pub burstable_performance: Prop<BurstablePerformance>,
    /// `CpuManufacturers`: a list; each `CpuManufacturer`. Variants: `Intel`, `Amd`, `AmazonWebServices`, `Apple`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-cpumanufacturers)
    #[formwork(name = "CpuManufacturers")]
    pub cpu_manufacturers: Prop<Vec<CpuManufacturer>>,
    /// `ExcludedInstanceTypes`: a list, at most 400 items; each text, 1 to 30 characters, matching `[a-zA-Z0-9\.\*]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-excludedinstancetypes)
    #[formwork(
        name = "ExcludedInstanceTypes", max_items = 400,
        items(min_length = 1, max_length = 30, pattern = r"[a-zA-Z0-9\.\*]+"),
    )]
    pub excluded_instance_types: Prop<Vec<String>>,
    /// `InstanceGenerations`: a list; each `InstanceGeneration`. Variants: `Current`, `Previous`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-instancegenerations)
    #[formwork(name = "InstanceGenerations")]
    pub instance_generations: Prop<Vec<InstanceGeneration>>,
    /// `LocalStorage`: `LocalStorage`. Variants: `Included`, `Required`, `Excluded`. Default: `included`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-localstorage)
    #[formwork(name = "LocalStorage")]
    pub local_storage: Prop<LocalStorage>,
    /// `LocalStorageTypes`: a list; each `LocalStorageType`. Variants: `Hdd`, `Ssd`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-localstoragetypes)
    #[formwork(name = "LocalStorageTypes")]
    pub local_storage_types: Prop<Vec<LocalStorageType>>,
    /// `MaxSpotPriceAsPercentageOfOptimalOnDemandPrice`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-maxspotpriceaspercentageofoptimalondemandprice)
    #[formwork(name = "MaxSpotPriceAsPercentageOfOptimalOnDemandPrice")]
    pub max_spot_price_as_percentage_of_optimal_on_demand_price: Prop<i64>,
    /// `MemoryGiBPerVCpu`: `MemoryGibPerVcpuRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-memorygibpervcpu)
    #[formwork(name = "MemoryGiBPerVCpu")]
    pub memory_gib_per_vcpu: Prop<MemoryGibPerVcpuRequest>,
    /// `MemoryMiB`: `MemoryMibRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-memorymib)
    #[formwork(name = "MemoryMiB")]
    pub memory_mib: Prop<MemoryMibRequest>,
    /// `NetworkBandwidthGbps`: `NetworkBandwidthGbpsRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-networkbandwidthgbps)
    #[formwork(name = "NetworkBandwidthGbps")]
    pub network_bandwidth_gbps: Prop<NetworkBandwidthGbpsRequest>,
    /// `NetworkInterfaceCount`: `NetworkInterfaceCountRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-networkinterfacecount)
    #[formwork(name = "NetworkInterfaceCount")]
    pub network_interface_count: Prop<NetworkInterfaceCountRequest>,
    /// `OnDemandMaxPricePercentageOverLowestPrice`: an integer. Default: `20`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-ondemandmaxpricepercentageoverlowestprice)
    #[formwork(name = "OnDemandMaxPricePercentageOverLowestPrice")]
    pub on_demand_max_price_percentage_over_lowest_price: Prop<i64>,
    /// `RequireEncryptionInTransit`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-requireencryptionintransit)
    #[formwork(name = "RequireEncryptionInTransit")]
    pub require_encryption_in_transit: Prop<bool>,
    /// `RequireHibernateSupport`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-requirehibernatesupport)
    #[formwork(name = "RequireHibernateSupport")]
    pub require_hibernate_support: Prop<bool>,
    /// `SpotMaxPricePercentageOverLowestPrice`: an integer. Default: `100`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-spotmaxpricepercentageoverlowestprice)
    #[formwork(name = "SpotMaxPricePercentageOverLowestPrice")]
    pub spot_max_price_percentage_over_lowest_price: Prop<i64>,
    /// `TotalLocalStorageGB`: `TotalLocalStorageGbRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-totallocalstoragegb)
    #[formwork(name = "TotalLocalStorageGB")]
    pub total_local_storage_gb: Prop<TotalLocalStorageGbRequest>,
    /// `VCpuCount`: `VcpuCountRangeRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-instancerequirementsrequest.html#cfn-ec2-ec2fleet-instancerequirementsrequest-vcpucount)
    #[formwork(name = "VCpuCount")]
    pub vcpu_count: Prop<VcpuCountRangeRequest>,
}

/// An object within `AWS::EC2::EC2Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct Ipv6AddressRequest {
    /// `Ipv6Address`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-ipv6addressrequest.html#cfn-ec2-ec2fleet-ipv6addressrequest-ipv6address)
    #[formwork(name = "Ipv6Address")]
    pub ipv6_address: Prop<String>,
}

/// The listed values of some text within `AWS::EC2::EC2Fleet` and others.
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

/// The listed values of some text within `AWS::EC2::EC2Fleet` and others.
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

/// An object within `AWS::EC2::EC2Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct MaintenanceStrategies {
    /// `CapacityRebalance`: `CapacityRebalance`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-maintenancestrategies.html#cfn-ec2-ec2fleet-maintenancestrategies-capacityrebalance)
    #[formwork(name = "CapacityRebalance")]
    pub capacity_rebalance: Prop<CapacityRebalance>,
}

/// The listed values of some text within `AWS::EC2::EC2Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MarketType {
    /// `on-demand`
    #[formwork(name = "on-demand")]
    OnDemand,
}

/// An object within `AWS::EC2::EC2Fleet` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MemoryGibPerVcpuRequest {
    /// `Max`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-memorygibpervcpurequest.html#cfn-ec2-ec2fleet-memorygibpervcpurequest-max)
    #[formwork(name = "Max")]
    pub max: Prop<f64>,
    /// `Min`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-memorygibpervcpurequest.html#cfn-ec2-ec2fleet-memorygibpervcpurequest-min)
    #[formwork(name = "Min")]
    pub min: Prop<f64>,
}

/// An object within `AWS::EC2::EC2Fleet` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MemoryMibRequest {
    /// `Max`: an integer, in MiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-memorymibrequest.html#cfn-ec2-ec2fleet-memorymibrequest-max)
    #[formwork(name = "Max")]
    pub max: Prop<i64>,
    /// `Min`: an integer, in MiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-memorymibrequest.html#cfn-ec2-ec2fleet-memorymibrequest-min)
    #[formwork(name = "Min")]
    pub min: Prop<i64>,
}

/// An object within `AWS::EC2::EC2Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiAvailabilityZoneConfiguration {
    /// `ConfigurationType`: `ConfigurationType`. Variants: `MultiAz1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-multiavailabilityzoneconfiguration.html#cfn-ec2-ec2fleet-multiavailabilityzoneconfiguration-configurationtype)
    #[formwork(name = "ConfigurationType")]
    pub configuration_type: Prop<ConfigurationType>,
    /// `StandbyAvailabilityZones`: a list without repeats; each `StandbyAvailabilityZone`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-multiavailabilityzoneconfiguration.html#cfn-ec2-ec2fleet-multiavailabilityzoneconfiguration-standbyavailabilityzones)
    #[formwork(name = "StandbyAvailabilityZones", unique_items)]
    pub standby_availability_zones: Prop<Vec<StandbyAvailabilityZone>>,
}

/// An object within `AWS::EC2::EC2Fleet` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkBandwidthGbpsRequest {
    /// `Max`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-networkbandwidthgbpsrequest.html#cfn-ec2-ec2fleet-networkbandwidthgbpsrequest-max)
    #[formwork(name = "Max")]
    pub max: Prop<f64>,
    /// `Min`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-networkbandwidthgbpsrequest.html#cfn-ec2-ec2fleet-networkbandwidthgbpsrequest-min)
    #[formwork(name = "Min")]
    pub min: Prop<f64>,
}

/// An object within `AWS::EC2::EC2Fleet` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkInterfaceCountRequest {
    /// `Max`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-networkinterfacecountrequest.html#cfn-ec2-ec2fleet-networkinterfacecountrequest-max)
    #[formwork(name = "Max")]
    pub max: Prop<i64>,
    /// `Min`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-networkinterfacecountrequest.html#cfn-ec2-ec2fleet-networkinterfacecountrequest-min)
    #[formwork(name = "Min")]
    pub min: Prop<i64>,
}

/// An object within `AWS::EC2::EC2Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkInterfaceSpecificationRequest {
    /// `AssociatePublicIpAddress`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-networkinterfacespecificationrequest.html#cfn-ec2-ec2fleet-networkinterfacespecificationrequest-associatepublicipaddress)
    #[formwork(name = "AssociatePublicIpAddress")]
    pub associate_public_ip_address: Prop<bool>,
    /// `DeleteOnTermination`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-networkinterfacespecificationrequest.html#cfn-ec2-ec2fleet-networkinterfacespecificationrequest-deleteontermination)
    #[formwork(name = "DeleteOnTermination")]
    pub delete_on_termination: Prop<bool>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-networkinterfacespecificationrequest.html#cfn-ec2-ec2fleet-networkinterfacespecificationrequest-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `DeviceIndex`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-networkinterfacespecificationrequest.html#cfn-ec2-ec2fleet-networkinterfacespecificationrequest-deviceindex)
    #[formwork(name = "DeviceIndex")]
    pub device_index: Prop<i64>,
    /// `Groups`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-networkinterfacespecificationrequest.html#cfn-ec2-ec2fleet-networkinterfacespecificationrequest-groups)
    #[formwork(name = "Groups")]
    pub groups: Prop<Vec<String>>,
    /// `InterfaceType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-networkinterfacespecificationrequest.html#cfn-ec2-ec2fleet-networkinterfacespecificationrequest-interfacetype)
    #[formwork(name = "InterfaceType")]
    pub interface_type: Prop<String>,
    /// `Ipv6AddressCount`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-networkinterfacespecificationrequest.html#cfn-ec2-ec2fleet-networkinterfacespecificationrequest-ipv6addresscount)
    #[formwork(name = "Ipv6AddressCount")]
    pub ipv6_address_count: Prop<i64>,
    /// `Ipv6Addresses`: a list; each `Ipv6AddressRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-networkinterfacespecificationrequest.html#cfn-ec2-ec2fleet-networkinterfacespecificationrequest-ipv6addresses)
    #[formwork(name = "Ipv6Addresses")]
    pub ipv6_addresses: Prop<Vec<Ipv6AddressRequest>>,
    /// `NetworkCardIndex`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-networkinterfacespecificationrequest.html#cfn-ec2-ec2fleet-networkinterfacespecificationrequest-networkcardindex)
    #[formwork(name = "NetworkCardIndex")]
    pub network_card_index: Prop<i64>,
    /// `NetworkInterfaceId`: `NetworkInterfaceId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-networkinterfacespecificationrequest.html#cfn-ec2-ec2fleet-networkinterfacespecificationrequest-networkinterfaceid)
    #[formwork(name = "NetworkInterfaceId")]
    pub network_interface_id: Prop<accepts::NetworkInterfaceId>,
    /// `PrivateIpAddress`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-networkinterfacespecificationrequest.html#cfn-ec2-ec2fleet-networkinterfacespecificationrequest-privateipaddress)
    #[formwork(name = "PrivateIpAddress")]
    pub private_ip_address: Prop<String>,
    /// `PrivateIpAddresses`: a list; each `PrivateIpAddressSpecificationRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-networkinterfacespecificationrequest.html#cfn-ec2-ec2fleet-networkinterfacespecificationrequest-privateipaddresses)
    #[formwork(name = "PrivateIpAddresses")]
    pub private_ip_addresses: Prop<Vec<PrivateIpAddressSpecificationRequest>>,
    /// `SecondaryPrivateIpAddressCount`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-networkinterfacespecificationrequest.html#cfn-ec2-ec2fleet-networkinterfacespecificationrequest-secondaryprivateipaddresscount)
    #[formwork(name = "SecondaryPrivateIpAddressCount")]
    pub secondary_private_ip_address_count: Prop<i64>,
    /// `SubnetId`: `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-networkinterfacespecificationrequest.html#cfn-ec2-ec2fleet-networkinterfacespecificationrequest-subnetid)
    #[formwork(name = "SubnetId")]
    pub subnet_id: Prop<accepts::SubnetId>,
}

/// An object within `AWS::EC2::EC2Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct OnDemandOptionsRequest {
    /// `AllocationStrategy`: `AllocationStrategy`. Variants: `LowestPrice`, `Prioritized`. Default: `lowest-price`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-ondemandoptionsrequest.html#cfn-ec2-ec2fleet-ondemandoptionsrequest-allocationstrategy)
    #[formwork(name = "AllocationStrategy")]
    pub allocation_strategy: Prop<AllocationStrategy>,
    /// `CapacityReservationOptions`: `CapacityReservationOptionsRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-ondemandoptionsrequest.html#cfn-ec2-ec2fleet-ondemandoptionsrequest-capacityreservationoptions)
    #[formwork(name = "CapacityReservationOptions")]
    pub capacity_reservation_options: Prop<CapacityReservationOptionsRequest>,
    /// `MaxTotalPrice`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-ondemandoptionsrequest.html#cfn-ec2-ec2fleet-ondemandoptionsrequest-maxtotalprice)
    #[formwork(name = "MaxTotalPrice")]
    pub max_total_price: Prop<String>,
    /// `MinTargetCapacity`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-ondemandoptionsrequest.html#cfn-ec2-ec2fleet-ondemandoptionsrequest-mintargetcapacity)
    #[formwork(name = "MinTargetCapacity")]
    pub min_target_capacity: Prop<i64>,
    /// `SingleAvailabilityZone`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-ondemandoptionsrequest.html#cfn-ec2-ec2fleet-ondemandoptionsrequest-singleavailabilityzone)
    #[formwork(name = "SingleAvailabilityZone")]
    pub single_availability_zone: Prop<bool>,
    /// `SingleInstanceType`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-ondemandoptionsrequest.html#cfn-ec2-ec2fleet-ondemandoptionsrequest-singleinstancetype)
    #[formwork(name = "SingleInstanceType")]
    pub single_instance_type: Prop<bool>,
}

/// An object within `AWS::EC2::EC2Fleet` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PerformanceFactorReferenceRequest {
    /// `InstanceFamily`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-performancefactorreferencerequest.html#cfn-ec2-ec2fleet-performancefactorreferencerequest-instancefamily)
    #[formwork(name = "InstanceFamily")]
    pub instance_family: Prop<String>,
}

/// An object within `AWS::EC2::EC2Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct Placement {
    /// `Affinity`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-placement.html#cfn-ec2-ec2fleet-placement-affinity)
    #[formwork(name = "Affinity")]
    pub affinity: Prop<String>,
    /// `AvailabilityZone`: `AvailabilityZoneName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-placement.html#cfn-ec2-ec2fleet-placement-availabilityzone)
    #[formwork(name = "AvailabilityZone")]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `GroupName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-placement.html#cfn-ec2-ec2fleet-placement-groupname)
    #[formwork(name = "GroupName")]
    pub group_name: Prop<String>,
    /// `HostId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-placement.html#cfn-ec2-ec2fleet-placement-hostid)
    #[formwork(name = "HostId")]
    pub host_id: Prop<String>,
    /// `HostResourceGroupArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-placement.html#cfn-ec2-ec2fleet-placement-hostresourcegrouparn)
    #[formwork(name = "HostResourceGroupArn")]
    pub host_resource_group_arn: Prop<AnyArn>,
    /// `PartitionNumber`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-placement.html#cfn-ec2-ec2fleet-placement-partitionnumber)
    #[formwork(name = "PartitionNumber")]
    pub partition_number: Prop<i64>,
    /// `SpreadDomain`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-placement.html#cfn-ec2-ec2fleet-placement-spreaddomain)
    #[formwork(name = "SpreadDomain")]
    pub spread_domain: Prop<String>,
    /// `Tenancy`: `Tenancy`. Variants: `Dedicated`, `Default`, `Host`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-placement.html#cfn-ec2-ec2fleet-placement-tenancy)
    #[formwork(name = "Tenancy")]
    pub tenancy: Prop<Tenancy>,
}

/// An object within `AWS::EC2::EC2Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrivateIpAddressSpecificationRequest {
    /// `Primary`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-privateipaddressspecificationrequest.html#cfn-ec2-ec2fleet-privateipaddressspecificationrequest-primary)
    #[formwork(name = "Primary")]
    pub primary: Prop<bool>,
    /// `PrivateIpAddress`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-privateipaddressspecificationrequest.html#cfn-ec2-ec2fleet-privateipaddressspecificationrequest-privateipaddress)
    #[formwork(name = "PrivateIpAddress")]
    pub private_ip_address: Prop<String>,
}

/// The listed values of some text within `AWS::EC2::EC2Fleet` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReplacementStrategy {
    /// `launch`
    #[formwork(name = "launch")]
    Launch,
    /// `launch-before-terminate`
    #[formwork(name = "launch-before-terminate")]
    LaunchBeforeTerminate,
}

/// The listed values of some text within `AWS::EC2::EC2Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReservationType {
    /// `on-demand-capacity-reservation`
    #[formwork(name = "on-demand-capacity-reservation")]
    OnDemandCapacityReservation,
    /// `capacity-block`
    #[formwork(name = "capacity-block")]
    CapacityBlock,
    /// `interruptible-capacity-reservation`
    #[formwork(name = "interruptible-capacity-reservation")]
    InterruptibleCapacityReservation,
}

/// An object within `AWS::EC2::EC2Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReservedCapacityFallbackOptionsRequest {
    /// `MarketTypes`: a list without repeats; each `MarketType`. Variants: `OnDemand`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-reservedcapacityfallbackoptionsrequest.html#cfn-ec2-ec2fleet-reservedcapacityfallbackoptionsrequest-markettypes)
    #[formwork(name = "MarketTypes", unique_items)]
    pub market_types: Prop<Vec<MarketType>>,
}

/// An object within `AWS::EC2::EC2Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReservedCapacityOptionsRequest {
    /// `AllocationStrategy`: `ReservedCapacityOptionsRequestAllocationStrategy`. Variants: `Prioritized`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-reservedcapacityoptionsrequest.html#cfn-ec2-ec2fleet-reservedcapacityoptionsrequest-allocationstrategy)
    #[formwork(name = "AllocationStrategy")]
    pub allocation_strategy: Prop<ReservedCapacityOptionsRequestAllocationStrategy>,
    /// `CapacityReservationTarget`: `CapacityReservationTargetRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-reservedcapacityoptionsrequest.html#cfn-ec2-ec2fleet-reservedcapacityoptionsrequest-capacityreservationtarget)
    #[formwork(name = "CapacityReservationTarget")]
    pub capacity_reservation_target: Prop<CapacityReservationTargetRequest>,
    /// `ReservationTypes`: a list without repeats; each `ReservationType`. Variants: `OnDemandCapacityReservation`, `CapacityBlock`, `InterruptibleCapacityReservation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-reservedcapacityoptionsrequest.html#cfn-ec2-ec2fleet-reservedcapacityoptionsrequest-reservationtypes)
    #[formwork(name = "ReservationTypes", unique_items)]
    pub reservation_types: Prop<Vec<ReservationType>>,
    /// `ReservedCapacityFallbackOptions`: `ReservedCapacityFallbackOptionsRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-reservedcapacityoptionsrequest.html#cfn-ec2-ec2fleet-reservedcapacityoptionsrequest-reservedcapacityfallbackoptions)
    #[formwork(name = "ReservedCapacityFallbackOptions")]
    pub reserved_capacity_fallback_options: Prop<ReservedCapacityFallbackOptionsRequest>,
}

/// The listed values of some text within `AWS::EC2::EC2Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReservedCapacityOptionsRequestAllocationStrategy {
    /// `prioritized`
    #[formwork(name = "prioritized")]
    Prioritized,
}

/// The listed values of some text within `AWS::EC2::EC2Fleet` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceType {
    /// `client-vpn-endpoint`
    #[formwork(name = "client-vpn-endpoint")]
    ClientVpnEndpoint,
    /// `customer-gateway`
    #[formwork(name = "customer-gateway")]
    CustomerGateway,
    /// `dedicated-host`
    #[formwork(name = "dedicated-host")]
    DedicatedHost,
    /// `dhcp-options`
    #[formwork(name = "dhcp-options")]
    DhcpOptions,
    /// `egress-only-internet-gateway`
    #[formwork(name = "egress-only-internet-gateway")]
    EgressOnlyInternetGateway,
    /// `elastic-gpu`
    #[formwork(name = "elastic-gpu")]
    ElasticGpu,
    /// `elastic-ip`
    #[formwork(name = "elastic-ip")]
    ElasticIp,
    /// `export-image-task`
    #[formwork(name = "export-image-task")]
    ExportImageTask,
    /// `export-instance-task`
    #[formwork(name = "export-instance-task")]
    ExportInstanceTask,
    /// `fleet`
    #[formwork(name = "fleet")]
    Fleet,
    /// `fpga-image`
    #[formwork(name = "fpga-image")]
    FpgaImage,
    /// `host-reservation`
    #[formwork(name = "host-reservation")]
    HostReservation,
    /// `image`
    #[formwork(name = "image")]
    Image,
    /// `import-image-task`
    #[formwork(name = "import-image-task")]
    ImportImageTask,
    /// `import-snapshot-task`
    #[formwork(name = "import-snapshot-task")]
    ImportSnapshotTask,
    /// `instance`
    #[formwork(name = "instance")]
    Instance,
    /// `internet-gateway`
    #[formwork(name = "internet-gateway")]
    InternetGateway,
    /// `key-pair`
    #[formwork(name = "key-pair")]
    KeyPair,
    /// `launch-template`
    #[formwork(name = "launch-template")]
    LaunchTemplate,
    /// `local-gateway-route-table-vpc-association`
    #[formwork(name = "local-gateway-route-table-vpc-association")]
    LocalGatewayRouteTableVpcAssociation,
    /// `natgateway`
    #[formwork(name = "natgateway")]
    Natgateway,
    /// `network-acl`
    #[formwork(name = "network-acl")]
    NetworkAcl,
    /// `network-insights-analysis`
    #[formwork(name = "network-insights-analysis")]
    NetworkInsightsAnalysis,
    /// `network-insights-path`
    #[formwork(name = "network-insights-path")]
    NetworkInsightsPath,
    /// `network-interface`
    #[formwork(name = "network-interface")]
    NetworkInterface,
    /// `placement-group`
    #[formwork(name = "placement-group")]
    PlacementGroup,
    /// `reserved-instances`
    #[formwork(name = "reserved-instances")]
    ReservedInstances,
    /// `route-table`
    #[formwork(name = "route-table")]
    RouteTable,
    /// `security-group`
    #[formwork(name = "security-group")]
    SecurityGroup,
    /// `snapshot`
    #[formwork(name = "snapshot")]
    Snapshot,
    /// `spot-fleet-request`
    #[formwork(name = "spot-fleet-request")]
    SpotFleetRequest,
    /// `spot-instances-request`
    #[formwork(name = "spot-instances-request")]
    SpotInstancesRequest,
    /// `subnet`
    #[formwork(name = "subnet")]
    Subnet,
    /// `traffic-mirror-filter`
    #[formwork(name = "traffic-mirror-filter")]
    TrafficMirrorFilter,
    /// `traffic-mirror-session`
    #[formwork(name = "traffic-mirror-session")]
    TrafficMirrorSession,
    /// `traffic-mirror-target`
    #[formwork(name = "traffic-mirror-target")]
    TrafficMirrorTarget,
    /// `transit-gateway`
    #[formwork(name = "transit-gateway")]
    TransitGateway,
    /// `transit-gateway-attachment`
    #[formwork(name = "transit-gateway-attachment")]
    TransitGatewayAttachment,
    /// `transit-gateway-connect-peer`
    #[formwork(name = "transit-gateway-connect-peer")]
    TransitGatewayConnectPeer,
    /// `transit-gateway-multicast-domain`
    #[formwork(name = "transit-gateway-multicast-domain")]
    TransitGatewayMulticastDomain,
    /// `transit-gateway-route-table`
    #[formwork(name = "transit-gateway-route-table")]
    TransitGatewayRouteTable,
    /// `volume`
    #[formwork(name = "volume")]
    Volume,
    /// `vpc`
    #[formwork(name = "vpc")]
    Vpc,
    /// `vpc-flow-log`
    #[formwork(name = "vpc-flow-log")]
    VpcFlowLog,
    /// `vpc-peering-connection`
    #[formwork(name = "vpc-peering-connection")]
    VpcPeeringConnection,
    /// `vpn-connection`
    #[formwork(name = "vpn-connection")]
    VpnConnection,
    /// `vpn-gateway`
    #[formwork(name = "vpn-gateway")]
    VpnGateway,
}

/// An object within `AWS::EC2::EC2Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpotOptionsRequest {
    /// `AllocationStrategy`: `SpotOptionsRequestAllocationStrategy`. Variants: `LowestPrice`, `LowestPrice2`, `Diversified`, `CapacityOptimized`, `CapacityOptimized2`, `CapacityOptimizedPrioritized`, `CapacityOptimizedPrioritized2`, `PriceCapacityOptimized`, `PriceCapacityOptimized2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-spotoptionsrequest.html#cfn-ec2-ec2fleet-spotoptionsrequest-allocationstrategy)
    #[formwork(name = "AllocationStrategy")]
    pub allocation_strategy: Prop<SpotOptionsRequestAllocationStrategy>,
    /// `InstanceInterruptionBehavior`: `InstanceInterruptionBehavior`. Variants: `Hibernate`, `Stop`, `Terminate`. Default: `terminate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-spotoptionsrequest.html#cfn-ec2-ec2fleet-spotoptionsrequest-instanceinterruptionbehavior)
    #[formwork(name = "InstanceInterruptionBehavior")]
    pub instance_interruption_behavior: Prop<InstanceInterruptionBehavior>,
    /// `InstancePoolsToUseCount`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-spotoptionsrequest.html#cfn-ec2-ec2fleet-spotoptionsrequest-instancepoolstousecount)
    #[formwork(name = "InstancePoolsToUseCount")]
    pub instance_pools_to_use_count: Prop<i64>,
    /// `MaintenanceStrategies`: `MaintenanceStrategies`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-spotoptionsrequest.html#cfn-ec2-ec2fleet-spotoptionsrequest-maintenancestrategies)
    #[formwork(name = "MaintenanceStrategies")]
    pub maintenance_strategies: Prop<MaintenanceStrategies>,
    /// `MaxTotalPrice`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-spotoptionsrequest.html#cfn-ec2-ec2fleet-spotoptionsrequest-maxtotalprice)
    #[formwork(name = "MaxTotalPrice")]
    pub max_total_price: Prop<String>,
    /// `MinTargetCapacity`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-spotoptionsrequest.html#cfn-ec2-ec2fleet-spotoptionsrequest-mintargetcapacity)
    #[formwork(name = "MinTargetCapacity")]
    pub min_target_capacity: Prop<i64>,
    /// `SingleAvailabilityZone`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-spotoptionsrequest.html#cfn-ec2-ec2fleet-spotoptionsrequest-singleavailabilityzone)
    #[formwork(name = "SingleAvailabilityZone")]
    pub single_availability_zone: Prop<bool>,
    /// `SingleInstanceType`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-spotoptionsrequest.html#cfn-ec2-ec2fleet-spotoptionsrequest-singleinstancetype)
    #[formwork(name = "SingleInstanceType")]
    pub single_instance_type: Prop<bool>,
}

/// The listed values of some text within `AWS::EC2::EC2Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SpotOptionsRequestAllocationStrategy {
    /// `lowest-price`
    #[formwork(name = "lowest-price")]
    LowestPrice,
    /// `lowestPrice`
    #[formwork(name = "lowestPrice")]
    LowestPrice2,
    /// `diversified`
    #[formwork(name = "diversified")]
    Diversified,
    /// `capacityOptimized`
    #[formwork(name = "capacityOptimized")]
    CapacityOptimized,
    /// `capacity-optimized`
    #[formwork(name = "capacity-optimized")]
    CapacityOptimized2,
    /// `capacityOptimizedPrioritized`
    #[formwork(name = "capacityOptimizedPrioritized")]
    CapacityOptimizedPrioritized,
    /// `capacity-optimized-prioritized`
    #[formwork(name = "capacity-optimized-prioritized")]
    CapacityOptimizedPrioritized2,
    /// `priceCapacityOptimized`
    #[formwork(name = "priceCapacityOptimized")]
    PriceCapacityOptimized,
    /// `price-capacity-optimized`
    #[formwork(name = "price-capacity-optimized")]
    PriceCapacityOptimized2,
}

/// An object within `AWS::EC2::EC2Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct StandbyAvailabilityZone {
    /// `AvailabilityZone`: `AvailabilityZoneName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-standbyavailabilityzone.html#cfn-ec2-ec2fleet-standbyavailabilityzone-availabilityzone)
    #[formwork(name = "AvailabilityZone")]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `AvailabilityZoneId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-standbyavailabilityzone.html#cfn-ec2-ec2fleet-standbyavailabilityzone-availabilityzoneid)
    #[formwork(name = "AvailabilityZoneId")]
    pub availability_zone_id: Prop<String>,
}

/// An object within `AWS::EC2::EC2Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct TagSpecification {
    /// `ResourceType`: `ResourceType`. Variants: `ClientVpnEndpoint`, `CustomerGateway`, `DedicatedHost`, `DhcpOptions`, `EgressOnlyInternetGateway`, `ElasticGpu`, `ElasticIp`, `ExportImageTask`, `ExportInstanceTask`, `Fleet`, `FpgaImage`, `HostReservation` and 35 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-tagspecification.html#cfn-ec2-ec2fleet-tagspecification-resourcetype)
    #[formwork(name = "ResourceType")]
    pub resource_type: Prop<ResourceType>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-tagspecification.html#cfn-ec2-ec2fleet-tagspecification-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::EC2::EC2Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetCapacitySpecificationRequest {
    /// `DefaultTargetCapacityType`: `DefaultTargetCapacityType`. Variants: `OnDemand`, `Spot`, `CapacityBlock`, `ReservedCapacity`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-targetcapacityspecificationrequest.html#cfn-ec2-ec2fleet-targetcapacityspecificationrequest-defaulttargetcapacitytype)
    #[formwork(name = "DefaultTargetCapacityType")]
    pub default_target_capacity_type: Prop<DefaultTargetCapacityType>,
    /// `OnDemandTargetCapacity`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-targetcapacityspecificationrequest.html#cfn-ec2-ec2fleet-targetcapacityspecificationrequest-ondemandtargetcapacity)
    #[formwork(name = "OnDemandTargetCapacity")]
    pub on_demand_target_capacity: Prop<i64>,
    /// `SpotTargetCapacity`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-targetcapacityspecificationrequest.html#cfn-ec2-ec2fleet-targetcapacityspecificationrequest-spottargetcapacity)
    #[formwork(name = "SpotTargetCapacity")]
    pub spot_target_capacity: Prop<i64>,
    /// `TargetCapacityUnitType`: `TargetCapacityUnitType`. Variants: `Vcpu`, `MemoryMib`, `Units`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-targetcapacityspecificationrequest.html#cfn-ec2-ec2fleet-targetcapacityspecificationrequest-targetcapacityunittype)
    #[formwork(name = "TargetCapacityUnitType")]
    pub target_capacity_unit_type: Prop<TargetCapacityUnitType>,
    /// `TotalTargetCapacity`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-targetcapacityspecificationrequest.html#cfn-ec2-ec2fleet-targetcapacityspecificationrequest-totaltargetcapacity)
    #[formwork(name = "TotalTargetCapacity", required)]
    pub total_target_capacity: Prop<i64>,
}

/// The listed values of some text within `AWS::EC2::EC2Fleet` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum TargetCapacityUnitType {
    /// `vcpu`
    #[formwork(name = "vcpu")]
    Vcpu,
    /// `memory-mib`
    #[formwork(name = "memory-mib")]
    MemoryMib,
    /// `units`
    #[formwork(name = "units")]
    Units,
}

/// The listed values of some text within `AWS::EC2::EC2Fleet` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Tenancy {
    /// `dedicated`
    #[formwork(name = "dedicated")]
    Dedicated,
    /// `default`
    #[formwork(name = "default")]
    Default,
    /// `host`
    #[formwork(name = "host")]
    Host,
}

/// An object within `AWS::EC2::EC2Fleet` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TotalLocalStorageGbRequest {
    /// `Max`: a number, in GB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-totallocalstoragegbrequest.html#cfn-ec2-ec2fleet-totallocalstoragegbrequest-max)
    #[formwork(name = "Max")]
    pub max: Prop<f64>,
    /// `Min`: a number, in GB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-totallocalstoragegbrequest.html#cfn-ec2-ec2fleet-totallocalstoragegbrequest-min)
    #[formwork(name = "Min")]
    pub min: Prop<f64>,
}

/// The listed values of some text within `AWS::EC2::EC2Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UsageStrategy {
    /// `use-capacity-reservations-first`
    #[formwork(name = "use-capacity-reservations-first")]
    UseCapacityReservationsFirst,
}

/// An object within `AWS::EC2::EC2Fleet` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VcpuCountRangeRequest {
    /// `Max`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-vcpucountrangerequest.html#cfn-ec2-ec2fleet-vcpucountrangerequest-max)
    #[formwork(name = "Max")]
    pub max: Prop<i64>,
    /// `Min`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ec2fleet-vcpucountrangerequest.html#cfn-ec2-ec2fleet-vcpucountrangerequest-min)
    #[formwork(name = "Min")]
    pub min: Prop<i64>,
}

/// The listed values of some text within `AWS::EC2::EC2Fleet` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum VolumeType {
    /// `gp2`
    #[formwork(name = "gp2")]
    Gp2,
    /// `gp3`
    #[formwork(name = "gp3")]
    Gp3,
    /// `gp3a`
    #[formwork(name = "gp3a")]
    Gp3a,
    /// `io1`
    #[formwork(name = "io1")]
    Io1,
    /// `io2`
    #[formwork(name = "io2")]
    Io2,
    /// `io2a`
    #[formwork(name = "io2a")]
    Io2a,
    /// `sc1`
    #[formwork(name = "sc1")]
    Sc1,
    /// `st1`
    #[formwork(name = "st1")]
    St1,
    /// `standard`
    #[formwork(name = "standard")]
    Standard,
}
