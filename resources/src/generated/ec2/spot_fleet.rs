// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::SpotFleet` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::ec2_fleet::AcceleratorCountRequest;
pub use super::ec2_fleet::AcceleratorManufacturer;
pub use super::ec2_fleet::AcceleratorName;
pub use super::ec2_fleet::AcceleratorTotalMemoryMibRequest;
pub use super::ec2_fleet::AcceleratorType;
pub use super::ec2_fleet::BareMetal;
pub use super::ec2_fleet::BaselineEbsBandwidthMbpsRequest;
pub use super::ec2_fleet::BaselinePerformanceFactorsRequest;
pub use super::ec2_fleet::BurstablePerformance;
pub use super::ec2_fleet::CpuManufacturer;
pub use super::ec2_fleet::CpuPerformanceFactorRequest;
pub use super::ec2_fleet::InstanceGeneration;
pub use super::ec2_fleet::InstanceInterruptionBehavior;
pub use super::instance::InstanceIpv6Address;
pub use super::instance::InstanceIpv6AddressBuilder;
pub use super::ec2_fleet::LocalStorage;
pub use super::ec2_fleet::LocalStorageType;
pub use super::ec2_fleet::MemoryGibPerVcpuRequest;
pub use super::ec2_fleet::MemoryMibRequest;
pub use super::ec2_fleet::NetworkBandwidthGbpsRequest;
pub use super::ec2_fleet::NetworkInterfaceCountRequest;
pub use super::ec2_fleet::PerformanceFactorReferenceRequest;
pub use super::ec2_fleet::ReplacementStrategy;
pub use super::ec2_fleet::ResourceType;
pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;
pub use super::ec2_fleet::TargetCapacityUnitType;
pub use super::ec2_fleet::Tenancy;
pub use super::ec2_fleet::TotalLocalStorageGbRequest;
pub use super::ec2_fleet::VcpuCountRangeRequest;

/// `AWS::EC2::SpotFleet`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-spotfleet.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::SpotFleet", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
))]
#[formwork(
    stateful, identifier("Id"),
    create_only(
        "SpotFleetRequestConfigData/AllocationStrategy", "SpotFleetRequestConfigData/IamFleetRole",
        "SpotFleetRequestConfigData/InstanceInterruptionBehavior",
        "SpotFleetRequestConfigData/InstancePoolsToUseCount",
        "SpotFleetRequestConfigData/LaunchSpecifications",
        "SpotFleetRequestConfigData/LoadBalancersConfig",
        "SpotFleetRequestConfigData/OnDemandAllocationStrategy",
        "SpotFleetRequestConfigData/OnDemandMaxTotalPrice",
        "SpotFleetRequestConfigData/ReplaceUnhealthyInstances",
        "SpotFleetRequestConfigData/SpotMaintenanceStrategies",
        "SpotFleetRequestConfigData/SpotMaxTotalPrice", "SpotFleetRequestConfigData/SpotPrice",
        "SpotFleetRequestConfigData/TagSpecifications",
        "SpotFleetRequestConfigData/TerminateInstancesWithExpiration", "SpotFleetRequestConfigData/Type",
        "SpotFleetRequestConfigData/ValidFrom", "SpotFleetRequestConfigData/ValidUntil",
    ),
    write_only(
        "SpotFleetRequestConfigData/LaunchSpecifications/*/NetworkInterfaces/*/Groups",
        "SpotFleetRequestConfigData/TagSpecifications",
    ),
    read_permissions("ec2:DescribeSpotFleetRequests"),
)]
#[non_exhaustive]
pub struct SpotFleet {
    /// `SpotFleetRequestConfigData`, required: `SpotFleetRequestConfigData`. Some changes replace the
    /// resource.
    #[formwork(name = "SpotFleetRequestConfigData", required)]
    pub spot_fleet_request_config_data: Prop<SpotFleetRequestConfigData>,
    /// `Tags`: a list; each `Tag`.
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::EC2::SpotFleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AllocationStrategy {
    /// `capacityOptimized`
    #[formwork(name = "capacityOptimized")]
    CapacityOptimized,
    /// `capacityOptimizedPrioritized`
    #[formwork(name = "capacityOptimizedPrioritized")]
    CapacityOptimizedPrioritized,
    /// `diversified`
    #[formwork(name = "diversified")]
    Diversified,
    /// `lowestPrice`
    #[formwork(name = "lowestPrice")]
    LowestPrice,
    /// `priceCapacityOptimized`
    #[formwork(name = "priceCapacityOptimized")]
    PriceCapacityOptimized,
}

/// An object within `AWS::EC2::SpotFleet`.
///
/// Set at least one of `VirtualName`, `Ebs`, `NoDevice`.
#[derive(Property)]
#[formwork(at_least_one_of("VirtualName", "Ebs", "NoDevice"))]
#[non_exhaustive]
pub struct BlockDeviceMapping {
    /// `DeviceName`, required: text.
    #[formwork(name = "DeviceName", required)]
    pub device_name: Prop<String>,
    /// `Ebs`: `EbsBlockDevice`.
    #[formwork(name = "Ebs")]
    pub ebs: Prop<EbsBlockDevice>,
    /// `NoDevice`: text.
    #[formwork(name = "NoDevice")]
    pub no_device: Prop<String>,
    /// `VirtualName`: text.
    #[formwork(name = "VirtualName")]
    pub virtual_name: Prop<String>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClassicLoadBalancer {
    /// `Name`, required: text.
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClassicLoadBalancersConfig {
    /// `ClassicLoadBalancers`, required: a list without repeats; each `ClassicLoadBalancer`.
    #[formwork(name = "ClassicLoadBalancers", required, unique_items)]
    pub classic_load_balancers: Prop<Vec<ClassicLoadBalancer>>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct EbsBlockDevice {
    /// `DeleteOnTermination`: a boolean.
    #[formwork(name = "DeleteOnTermination")]
    pub delete_on_termination: Prop<bool>,
    /// `Encrypted`: a boolean.
    #[formwork(name = "Encrypted")]
    pub encrypted: Prop<bool>,
    /// `Iops`: an integer.
    #[formwork(name = "Iops")]
    pub iops: Prop<i64>,
    /// `SnapshotId`: text.
    #[formwork(name = "SnapshotId")]
    pub snapshot_id: Prop<String>,
    /// `VolumeSize`: an integer.
    #[formwork(name = "VolumeSize")]
    pub volume_size: Prop<i64>,
    /// `VolumeType`: text.
    #[formwork(name = "VolumeType")]
    pub volume_type: Prop<String>,
}

/// The listed values of some text within `AWS::EC2::SpotFleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ExcessCapacityTerminationPolicy {
    /// `Default`
    #[formwork(name = "Default")]
    Default,
    /// `NoTermination`
    #[formwork(name = "NoTermination")]
    NoTermination,
    /// `default`
    #[formwork(name = "default")]
    Default2,
    /// `noTermination`
    #[formwork(name = "noTermination")]
    NoTermination2,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct FleetLaunchTemplateSpecification {
    /// `LaunchTemplateId`: `LaunchTemplateId`.
    #[formwork(name = "LaunchTemplateId")]
    pub launch_template_id: Prop<accepts::LaunchTemplateId>,
    /// `LaunchTemplateName`: text, 3 to 128 characters, matching `[a-zA-Z0-9\(\)\.\-/_]+`.
    #[formwork(
        name = "LaunchTemplateName", min_length = 3, max_length = 128,
        pattern = r"[a-zA-Z0-9\(\)\.\-/_]+",
    )]
    pub launch_template_name: Prop<String>,
    /// `Version`, required: text.
    #[formwork(name = "Version", required)]
    pub version: Prop<String>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct GroupIdentifier {
    /// `GroupId`, required: text.
    #[formwork(name = "GroupId", required)]
    pub group_id: Prop<String>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct IamInstanceProfileSpecification {
    /// `Arn`: an ARN.
    #[formwork(name = "Arn")]
    pub arn: Prop<AnyArn>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceNetworkInterfaceSpecification {
    /// `AssociatePublicIpAddress`: a boolean.
    #[formwork(name = "AssociatePublicIpAddress")]
    pub associate_public_ip_address: Prop<bool>,
    /// `DeleteOnTermination`: a boolean.
    #[formwork(name = "DeleteOnTermination")]
    pub delete_on_termination: Prop<bool>,
    /// `Description`: text.
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `DeviceIndex`: an integer.
    #[formwork(name = "DeviceIndex")]
    pub device_index: Prop<i64>,
    /// `Groups`: a list without repeats; each text.
    #[formwork(name = "Groups", unique_items)]
    pub groups: Prop<Vec<String>>,
    /// `Ipv6AddressCount`: an integer.
    #[formwork(name = "Ipv6AddressCount")]
    pub ipv6_address_count: Prop<i64>,
    /// `Ipv6Addresses`: a list without repeats; each `InstanceIpv6Address`.
    #[formwork(name = "Ipv6Addresses", unique_items)]
    pub ipv6_addresses: Prop<Vec<InstanceIpv6Address>>,
    /// `NetworkInterfaceId`: `NetworkInterfaceId`.
    #[formwork(name = "NetworkInterfaceId")]
    pub network_interface_id: Prop<accepts::NetworkInterfaceId>,
    /// `PrivateIpAddresses`: a list without repeats; each `PrivateIpAddressSpecification`.
    #[formwork(name = "PrivateIpAddresses", unique_items)]
    pub private_ip_addresses: Prop<Vec<PrivateIpAddressSpecification>>,
    /// `SecondaryPrivateIpAddressCount`: an integer.
    #[formwork(name = "SecondaryPrivateIpAddressCount")]
    pub secondary_private_ip_address_count: Prop<i64>,
    /// `SubnetId`: `SubnetId`.
    #[formwork(name = "SubnetId")]
    pub subnet_id: Prop<accepts::SubnetId>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceRequirementsRequest {
    /// `AcceleratorCount`: `AcceleratorCountRequest`.
    #[formwork(name = "AcceleratorCount")]
    pub accelerator_count: Prop<AcceleratorCountRequest>,
    /// `AcceleratorManufacturers`: a list; each `AcceleratorManufacturer`.
    #[formwork(name = "AcceleratorManufacturers")]
    pub accelerator_manufacturers: Prop<Vec<AcceleratorManufacturer>>,
    /// `AcceleratorNames`: a list; each `AcceleratorName`.
    #[formwork(name = "AcceleratorNames")]
    pub accelerator_names: Prop<Vec<AcceleratorName>>,
    /// `AcceleratorTotalMemoryMiB`: `AcceleratorTotalMemoryMibRequest`.
    #[formwork(name = "AcceleratorTotalMemoryMiB")]
    pub accelerator_total_memory_mib: Prop<AcceleratorTotalMemoryMibRequest>,
    /// `AcceleratorTypes`: a list; each `AcceleratorType`.
    #[formwork(name = "AcceleratorTypes")]
    pub accelerator_types: Prop<Vec<AcceleratorType>>,
    /// `AllowedInstanceTypes`: a list; each text, 1 to 30 characters, matching `[a-zA-Z0-9\.\*]+`.
    #[formwork(
        name = "AllowedInstanceTypes",
        items(min_length = 1, max_length = 30, pattern = r"[a-zA-Z0-9\.\*]+"),
    )]
    pub allowed_instance_types: Prop<Vec<String>>,
    /// `BareMetal`: `BareMetal`.
    #[formwork(name = "BareMetal")]
    pub bare_metal: Prop<BareMetal>,
    /// `BaselineEbsBandwidthMbps`: `BaselineEbsBandwidthMbpsRequest`.
    #[formwork(name = "BaselineEbsBandwidthMbps")]
    pub baseline_ebs_bandwidth_mbps: Prop<BaselineEbsBandwidthMbpsRequest>,
    /// `BaselinePerformanceFactors`: `BaselinePerformanceFactorsRequest`.
    #[formwork(name = "BaselinePerformanceFactors")]
    pub baseline_performance_factors: Prop<BaselinePerformanceFactorsRequest>,
    /// `BurstablePerformance`: `BurstablePerformance`.
    #[formwork(name = "BurstablePerformance")]
    pub burstable_performance: Prop<BurstablePerformance>,
    /// `CpuManufacturers`: a list; each `CpuManufacturer`.
    #[formwork(name = "CpuManufacturers")]
    pub cpu_manufacturers: Prop<Vec<CpuManufacturer>>,
    /// `ExcludedInstanceTypes`: a list; each text, 1 to 30 characters, matching `[a-zA-Z0-9\.\*]+`.
    #[formwork(
        name = "ExcludedInstanceTypes",
        items(min_length = 1, max_length = 30, pattern = r"[a-zA-Z0-9\.\*]+"),
    )]
    pub excluded_instance_types: Prop<Vec<String>>,
    /// `InstanceGenerations`: a list; each `InstanceGeneration`.
    #[formwork(name = "InstanceGenerations")]
    pub instance_generations: Prop<Vec<InstanceGeneration>>,
    /// `LocalStorage`: `LocalStorage`.
    #[formwork(name = "LocalStorage")]
    pub local_storage: Prop<LocalStorage>,
    /// `LocalStorageTypes`: a list; each `LocalStorageType`.
    #[formwork(name = "LocalStorageTypes")]
    pub local_storage_types: Prop<Vec<LocalStorageType>>,
    /// `MaxSpotPriceAsPercentageOfOptimalOnDemandPrice`: an integer.
    #[formwork(name = "MaxSpotPriceAsPercentageOfOptimalOnDemandPrice")]
    pub max_spot_price_as_percentage_of_optimal_on_demand_price: Prop<i64>,
    /// `MemoryGiBPerVCpu`: `MemoryGibPerVcpuRequest`.
    #[formwork(name = "MemoryGiBPerVCpu")]
    pub memory_gib_per_vcpu: Prop<MemoryGibPerVcpuRequest>,
    /// `MemoryMiB`: `MemoryMibRequest`.
    #[formwork(name = "MemoryMiB")]
    pub memory_mib: Prop<MemoryMibRequest>,
    /// `NetworkBandwidthGbps`: `NetworkBandwidthGbpsRequest`.
    #[formwork(name = "NetworkBandwidthGbps")]
    pub network_bandwidth_gbps: Prop<NetworkBandwidthGbpsRequest>,
    /// `NetworkInterfaceCount`: `NetworkInterfaceCountRequest`.
    #[formwork(name = "NetworkInterfaceCount")]
    pub network_interface_count: Prop<NetworkInterfaceCountRequest>,
    /// `OnDemandMaxPricePercentageOverLowestPrice`: an integer.
    #[formwork(name = "OnDemandMaxPricePercentageOverLowestPrice")]
    pub on_demand_max_price_percentage_over_lowest_price: Prop<i64>,
    /// `RequireEncryptionInTransit`: a boolean.
    #[formwork(name = "RequireEncryptionInTransit")]
    pub require_encryption_in_transit: Prop<bool>,
    /// `RequireHibernateSupport`: a boolean.
    #[formwork(name = "RequireHibernateSupport")]
    pub require_hibernate_support: Prop<bool>,
    /// `SpotMaxPricePercentageOverLowestPrice`: an integer.
    #[formwork(name = "SpotMaxPricePercentageOverLowestPrice")]
    pub spot_max_price_percentage_over_lowest_price: Prop<i64>,
    /// `TotalLocalStorageGB`: `TotalLocalStorageGbRequest`.
    #[formwork(name = "TotalLocalStorageGB")]
    pub total_local_storage_gb: Prop<TotalLocalStorageGbRequest>,
    /// `VCpuCount`: `VcpuCountRangeRequest`.
    #[formwork(name = "VCpuCount")]
    pub vcpu_count: Prop<VcpuCountRangeRequest>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct LaunchTemplateConfig {
    /// `LaunchTemplateSpecification`: `FleetLaunchTemplateSpecification`.
    #[formwork(name = "LaunchTemplateSpecification")]
    pub launch_template_specification: Prop<FleetLaunchTemplateSpecification>,
    /// `Overrides`: a list without repeats; each `LaunchTemplateOverrides`.
    #[formwork(name = "Overrides", unique_items)]
    pub overrides: Prop<Vec<LaunchTemplateOverrides>>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct LaunchTemplateOverrides {
    /// `AvailabilityZone`: `AvailabilityZoneName`.
    #[formwork(name = "AvailabilityZone")]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `AvailabilityZoneId`: text.
    #[formwork(name = "AvailabilityZoneId")]
    pub availability_zone_id: Prop<String>,
    /// `InstanceRequirements`: `InstanceRequirementsRequest`.
    #[formwork(name = "InstanceRequirements")]
    pub instance_requirements: Prop<InstanceRequirementsRequest>,
    /// `InstanceType`: text.
    #[formwork(name = "InstanceType")]
    pub instance_type: Prop<String>,
    /// `Priority`: a number.
    #[formwork(name = "Priority")]
    pub priority: Prop<f64>,
    /// `SpotPrice`: text.
    #[formwork(name = "SpotPrice")]
    pub spot_price: Prop<String>,
    /// `SubnetId`: `SubnetId`.
    #[formwork(name = "SubnetId")]
    pub subnet_id: Prop<accepts::SubnetId>,
    /// `WeightedCapacity`: a number.
    #[formwork(name = "WeightedCapacity")]
    pub weighted_capacity: Prop<f64>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoadBalancersConfig {
    /// `ClassicLoadBalancersConfig`: `ClassicLoadBalancersConfig`.
    #[formwork(name = "ClassicLoadBalancersConfig")]
    pub classic_load_balancers_config: Prop<ClassicLoadBalancersConfig>,
    /// `TargetGroupsConfig`: `TargetGroupsConfig`.
    #[formwork(name = "TargetGroupsConfig")]
    pub target_groups_config: Prop<TargetGroupsConfig>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrivateIpAddressSpecification {
    /// `Primary`: a boolean.
    #[formwork(name = "Primary")]
    pub primary: Prop<bool>,
    /// `PrivateIpAddress`, required: text.
    #[formwork(name = "PrivateIpAddress", required)]
    pub private_ip_address: Prop<String>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpotCapacityRebalance {
    /// `ReplacementStrategy`: `ReplacementStrategy`.
    #[formwork(name = "ReplacementStrategy")]
    pub replacement_strategy: Prop<ReplacementStrategy>,
    /// `TerminationDelay`: an integer.
    #[formwork(name = "TerminationDelay")]
    pub termination_delay: Prop<i64>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpotFleetLaunchSpecification {
    /// `BlockDeviceMappings`: a list without repeats; each `BlockDeviceMapping`.
    #[formwork(name = "BlockDeviceMappings", unique_items)]
    pub block_device_mappings: Prop<Vec<BlockDeviceMapping>>,
    /// `EbsOptimized`: a boolean.
    #[formwork(name = "EbsOptimized")]
    pub ebs_optimized: Prop<bool>,
    /// `IamInstanceProfile`: `IamInstanceProfileSpecification`.
    #[formwork(name = "IamInstanceProfile")]
    pub iam_instance_profile: Prop<IamInstanceProfileSpecification>,
    /// `ImageId`, required: `ImageId`.
    #[formwork(name = "ImageId", required)]
    pub image_id: Prop<accepts::ImageId>,
    /// `InstanceRequirements`: `InstanceRequirementsRequest`.
    #[formwork(name = "InstanceRequirements")]
    pub instance_requirements: Prop<InstanceRequirementsRequest>,
    /// `InstanceType`: text.
    #[formwork(name = "InstanceType")]
    pub instance_type: Prop<String>,
    /// `KernelId`: text.
    #[formwork(name = "KernelId")]
    pub kernel_id: Prop<String>,
    /// `KeyName`: text.
    #[formwork(name = "KeyName")]
    pub key_name: Prop<String>,
    /// `Monitoring`: `SpotFleetMonitoring`.
    #[formwork(name = "Monitoring")]
    pub monitoring: Prop<SpotFleetMonitoring>,
    /// `NetworkInterfaces`: a list without repeats; each `InstanceNetworkInterfaceSpecification`.
    #[formwork(name = "NetworkInterfaces", unique_items)]
    pub network_interfaces: Prop<Vec<InstanceNetworkInterfaceSpecification>>,
    /// `Placement`: `SpotPlacement`.
    #[formwork(name = "Placement")]
    pub placement: Prop<SpotPlacement>,
    /// `RamdiskId`: text.
    #[formwork(name = "RamdiskId")]
    pub ramdisk_id: Prop<String>,
    /// `SecurityGroups`: a list without repeats; each `GroupIdentifier`.
    #[formwork(name = "SecurityGroups", unique_items)]
    pub security_groups: Prop<Vec<GroupIdentifier>>,
    /// `SpotPrice`: text.
    #[formwork(name = "SpotPrice")]
    pub spot_price: Prop<String>,
    /// `SubnetId`: `SubnetId`.
    #[formwork(name = "SubnetId")]
    pub subnet_id: Prop<accepts::SubnetId>,
    /// `TagSpecifications`: a list without repeats; each `SpotFleetTagSpecification`.
    #[formwork(name = "TagSpecifications", unique_items)]
    pub tag_specifications: Prop<Vec<SpotFleetTagSpecification>>,
    /// `UserData`: text.
    #[formwork(name = "UserData")]
    pub user_data: Prop<String>,
    /// `WeightedCapacity`: a number.
    #[formwork(name = "WeightedCapacity")]
    pub weighted_capacity: Prop<f64>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpotFleetMonitoring {
    /// `Enabled`: a boolean.
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::EC2::SpotFleet`.
///
/// Set exactly one of `LaunchSpecifications`, `LaunchTemplateConfigs`.
#[derive(Property)]
#[formwork(exactly_one_of("LaunchSpecifications", "LaunchTemplateConfigs"))]
#[non_exhaustive]
pub struct SpotFleetRequestConfigData {
    /// `AllocationStrategy`: `AllocationStrategy`. A change may replace the resource.
    #[formwork(name = "AllocationStrategy")]
    pub allocation_strategy: Prop<AllocationStrategy>,
    /// `Context`: text.
    #[formwork(name = "Context")]
    pub context: Prop<String>,
    /// `ExcessCapacityTerminationPolicy`: `ExcessCapacityTerminationPolicy`.
    #[formwork(name = "ExcessCapacityTerminationPolicy")]
    pub excess_capacity_termination_policy: Prop<ExcessCapacityTerminationPolicy>,
    /// `IamFleetRole`, required: `RoleArn`. A change may replace the resource.
    #[formwork(name = "IamFleetRole", required)]
    pub iam_fleet_role: Prop<accepts::RoleArn>,
    /// `InstanceInterruptionBehavior`: `InstanceInterruptionBehavior`. A change may replace the resource.
    #[formwork(name = "InstanceInterruptionBehavior")]
    pub instance_interruption_behavior: Prop<InstanceInterruptionBehavior>,
    /// `InstancePoolsToUseCount`: an integer. A change may replace the resource.
    #[formwork(name = "InstancePoolsToUseCount")]
    pub instance_pools_to_use_count: Prop<i64>,
    /// `LaunchSpecifications`: a list without repeats; each `SpotFleetLaunchSpecification`. A change may
    /// replace the resource.
    #[formwork(name = "LaunchSpecifications", unique_items)]
    pub launch_specifications: Prop<Vec<SpotFleetLaunchSpecification>>,
    /// `LaunchTemplateConfigs`: a list without repeats; each `LaunchTemplateConfig`.
    #[formwork(name = "LaunchTemplateConfigs", unique_items)]
    pub launch_template_configs: Prop<Vec<LaunchTemplateConfig>>,
    /// `LoadBalancersConfig`: `LoadBalancersConfig`. A change may replace the resource.
    #[formwork(name = "LoadBalancersConfig")]
    pub load_balancers_config: Prop<LoadBalancersConfig>,
    /// `OnDemandAllocationStrategy`: text. A change may replace the resource.
    #[formwork(name = "OnDemandAllocationStrategy")]
    pub on_demand_allocation_strategy: Prop<String>,
    /// `OnDemandMaxTotalPrice`: text. A change may replace the resource.
    #[formwork(name = "OnDemandMaxTotalPrice")]
    pub on_demand_max_total_price: Prop<String>,
    /// `OnDemandTargetCapacity`: an integer.
    #[formwork(name = "OnDemandTargetCapacity")]
    pub on_demand_target_capacity: Prop<i64>,
    /// `ReplaceUnhealthyInstances`: a boolean. A change may replace the resource.
    #[formwork(name = "ReplaceUnhealthyInstances")]
    pub replace_unhealthy_instances: Prop<bool>,
    /// `SpotMaintenanceStrategies`: `SpotMaintenanceStrategies`. A change may replace the resource.
    #[formwork(name = "SpotMaintenanceStrategies")]
    pub spot_maintenance_strategies: Prop<SpotMaintenanceStrategies>,
    /// `SpotMaxTotalPrice`: text. A change may replace the resource.
    #[formwork(name = "SpotMaxTotalPrice")]
    pub spot_max_total_price: Prop<String>,
    /// `SpotPrice`: text. A change may replace the resource.
    #[formwork(name = "SpotPrice")]
    pub spot_price: Prop<String>,
    /// `TagSpecifications`: a list without repeats; each `SpotFleetTagSpecification`. A change may replace
    /// the resource.
    #[formwork(name = "TagSpecifications", unique_items)]
    pub tag_specifications: Prop<Vec<SpotFleetTagSpecification>>,
    /// `TargetCapacity`, required: an integer.
    #[formwork(name = "TargetCapacity", required)]
    pub target_capacity: Prop<i64>,
    /// `TargetCapacityUnitType`: `TargetCapacityUnitType`.
    #[formwork(name = "TargetCapacityUnitType")]
    pub target_capacity_unit_type: Prop<TargetCapacityUnitType>,
    /// `TerminateInstancesWithExpiration`: a boolean. A change may replace the resource.
    #[formwork(name = "TerminateInstancesWithExpiration")]
    pub terminate_instances_with_expiration: Prop<bool>,
    /// `Type`: `SpotFleetRequestConfigDataType`. A change may replace the resource.
    #[formwork(name = "Type")]
    pub r#type: Prop<SpotFleetRequestConfigDataType>,
    /// `ValidFrom`: text. A change may replace the resource.
    #[formwork(name = "ValidFrom")]
    pub valid_from: Prop<String>,
    /// `ValidUntil`: text. A change may replace the resource.
    #[formwork(name = "ValidUntil")]
    pub valid_until: Prop<String>,
}

/// The listed values of some text within `AWS::EC2::SpotFleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SpotFleetRequestConfigDataType {
    /// `maintain`
    #[formwork(name = "maintain")]
    Maintain,
    /// `request`
    #[formwork(name = "request")]
    Request,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpotFleetTagSpecification {
    /// `ResourceType`: `ResourceType`.
    #[formwork(name = "ResourceType")]
    pub resource_type: Prop<ResourceType>,
    /// `Tags`: a list; each `Tag`.
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpotMaintenanceStrategies {
    /// `CapacityRebalance`: `SpotCapacityRebalance`.
    #[formwork(name = "CapacityRebalance")]
    pub capacity_rebalance: Prop<SpotCapacityRebalance>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpotPlacement {
    /// `AvailabilityZone`: `AvailabilityZoneName`.
    #[formwork(name = "AvailabilityZone")]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `AvailabilityZoneId`: text.
    #[formwork(name = "AvailabilityZoneId")]
    pub availability_zone_id: Prop<String>,
    /// `GroupName`: text.
    #[formwork(name = "GroupName")]
    pub group_name: Prop<String>,
    /// `Tenancy`: `Tenancy`.
    #[formwork(name = "Tenancy")]
    pub tenancy: Prop<Tenancy>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetGroup {
    /// `Arn`, required: an ARN.
    #[formwork(name = "Arn", required)]
    pub arn: Prop<AnyArn>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetGroupsConfig {
    /// `TargetGroups`, required: a list without repeats; each `TargetGroup`.
    #[formwork(name = "TargetGroups", required, unique_items)]
    pub target_groups: Prop<Vec<TargetGroup>>,
}
