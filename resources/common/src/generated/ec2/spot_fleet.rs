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
    /// `SpotFleetRequestConfigData`, required: `SpotFleetRequestConfigData`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-spotfleet.html#cfn-ec2-spotfleet-spotfleetrequestconfigdata)
    #[formwork(name = "SpotFleetRequestConfigData", required)]
    pub spot_fleet_request_config_data: Prop<SpotFleetRequestConfigData>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-spotfleet.html#cfn-ec2-spotfleet-tags)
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
    /// `DeviceName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-blockdevicemapping.html#cfn-ec2-spotfleet-blockdevicemapping-devicename)
    #[formwork(name = "DeviceName", required)]
    pub device_name: Prop<String>,
    /// `Ebs`: `EbsBlockDevice`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-blockdevicemapping.html#cfn-ec2-spotfleet-blockdevicemapping-ebs)
    #[formwork(name = "Ebs")]
    pub ebs: Prop<EbsBlockDevice>,
    /// `NoDevice`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-blockdevicemapping.html#cfn-ec2-spotfleet-blockdevicemapping-nodevice)
    #[formwork(name = "NoDevice")]
    pub no_device: Prop<String>,
    /// `VirtualName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-blockdevicemapping.html#cfn-ec2-spotfleet-blockdevicemapping-virtualname)
    #[formwork(name = "VirtualName")]
    pub virtual_name: Prop<String>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClassicLoadBalancer {
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-classicloadbalancer.html#cfn-ec2-spotfleet-classicloadbalancer-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClassicLoadBalancersConfig {
    /// `ClassicLoadBalancers`, required: a list without repeats; each `ClassicLoadBalancer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-classicloadbalancersconfig.html#cfn-ec2-spotfleet-classicloadbalancersconfig-classicloadbalancers)
    #[formwork(name = "ClassicLoadBalancers", required, unique_items)]
    pub classic_load_balancers: Prop<Vec<ClassicLoadBalancer>>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct EbsBlockDevice {
    /// `DeleteOnTermination`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-ebsblockdevice.html#cfn-ec2-spotfleet-ebsblockdevice-deleteontermination)
    #[formwork(name = "DeleteOnTermination")]
    pub delete_on_termination: Prop<bool>,
    /// `Encrypted`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-ebsblockdevice.html#cfn-ec2-spotfleet-ebsblockdevice-encrypted)
    #[formwork(name = "Encrypted")]
    pub encrypted: Prop<bool>,
    /// `Iops`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-ebsblockdevice.html#cfn-ec2-spotfleet-ebsblockdevice-iops)
    #[formwork(name = "Iops")]
    pub iops: Prop<i64>,
    /// `SnapshotId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-ebsblockdevice.html#cfn-ec2-spotfleet-ebsblockdevice-snapshotid)
    #[formwork(name = "SnapshotId")]
    pub snapshot_id: Prop<String>,
    /// `VolumeSize`: an integer, in GiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-ebsblockdevice.html#cfn-ec2-spotfleet-ebsblockdevice-volumesize)
    #[formwork(name = "VolumeSize")]
    pub volume_size: Prop<i64>,
    /// `VolumeType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-ebsblockdevice.html#cfn-ec2-spotfleet-ebsblockdevice-volumetype)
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
    /// `LaunchTemplateId`: `LaunchTemplateId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-fleetlaunchtemplatespecification.html#cfn-ec2-spotfleet-fleetlaunchtemplatespecification-launchtemplateid)
    #[formwork(name = "LaunchTemplateId")]
    pub launch_template_id: Prop<accepts::LaunchTemplateId>,
    /// `LaunchTemplateName`: text, 3 to 128 characters, matching `[a-zA-Z0-9\(\)\.\-/_]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-fleetlaunchtemplatespecification.html#cfn-ec2-spotfleet-fleetlaunchtemplatespecification-launchtemplatename)
    #[formwork(
        name = "LaunchTemplateName", min_length = 3, max_length = 128,
        pattern = r"[a-zA-Z0-9\(\)\.\-/_]+",
    )]
    pub launch_template_name: Prop<String>,
    /// `Version`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-fleetlaunchtemplatespecification.html#cfn-ec2-spotfleet-fleetlaunchtemplatespecification-version)
    #[formwork(name = "Version", required)]
    pub version: Prop<String>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct GroupIdentifier {
    /// `GroupId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-groupidentifier.html#cfn-ec2-spotfleet-groupidentifier-groupid)
    #[formwork(name = "GroupId", required)]
    pub group_id: Prop<String>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct IamInstanceProfileSpecification {
    /// `Arn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-iaminstanceprofilespecification.html#cfn-ec2-spotfleet-iaminstanceprofilespecification-arn)
    #[formwork(name = "Arn")]
    pub arn: Prop<AnyArn>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceNetworkInterfaceSpecification {
    /// `AssociatePublicIpAddress`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancenetworkinterfacespecification.html#cfn-ec2-spotfleet-instancenetworkinterfacespecification-associatepublicipaddress)
    #[formwork(name = "AssociatePublicIpAddress")]
    pub associate_public_ip_address: Prop<bool>,
    /// `DeleteOnTermination`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancenetworkinterfacespecification.html#cfn-ec2-spotfleet-instancenetworkinterfacespecification-deleteontermination)
    #[formwork(name = "DeleteOnTermination")]
    pub delete_on_termination: Prop<bool>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancenetworkinterfacespecification.html#cfn-ec2-spotfleet-instancenetworkinterfacespecification-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `DeviceIndex`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancenetworkinterfacespecification.html#cfn-ec2-spotfleet-instancenetworkinterfacespecification-deviceindex)
    #[formwork(name = "DeviceIndex")]
    pub device_index: Prop<i64>,
    /// `Groups`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancenetworkinterfacespecification.html#cfn-ec2-spotfleet-instancenetworkinterfacespecification-groups)
    #[formwork(name = "Groups", unique_items)]
    pub groups: Prop<Vec<String>>,
    /// `Ipv6AddressCount`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancenetworkinterfacespecification.html#cfn-ec2-spotfleet-instancenetworkinterfacespecification-ipv6addresscount)
    #[formwork(name = "Ipv6AddressCount")]
    pub ipv6_address_count: Prop<i64>,
    /// `Ipv6Addresses`: a list without repeats; each `InstanceIpv6Address`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancenetworkinterfacespecification.html#cfn-ec2-spotfleet-instancenetworkinterfacespecification-ipv6addresses)
    #[formwork(name = "Ipv6Addresses", unique_items)]
    pub ipv6_addresses: Prop<Vec<InstanceIpv6Address>>,
    /// `NetworkInterfaceId`: `NetworkInterfaceId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancenetworkinterfacespecification.html#cfn-ec2-spotfleet-instancenetworkinterfacespecification-networkinterfaceid)
    #[formwork(name = "NetworkInterfaceId")]
    pub network_interface_id: Prop<accepts::NetworkInterfaceId>,
    /// `PrivateIpAddresses`: a list without repeats; each `PrivateIpAddressSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancenetworkinterfacespecification.html#cfn-ec2-spotfleet-instancenetworkinterfacespecification-privateipaddresses)
    #[formwork(name = "PrivateIpAddresses", unique_items)]
    pub private_ip_addresses: Prop<Vec<PrivateIpAddressSpecification>>,
    /// `SecondaryPrivateIpAddressCount`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancenetworkinterfacespecification.html#cfn-ec2-spotfleet-instancenetworkinterfacespecification-secondaryprivateipaddresscount)
    #[formwork(name = "SecondaryPrivateIpAddressCount")]
    pub secondary_private_ip_address_count: Prop<i64>,
    /// `SubnetId`: `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancenetworkinterfacespecification.html#cfn-ec2-spotfleet-instancenetworkinterfacespecification-subnetid)
    #[formwork(name = "SubnetId")]
    pub subnet_id: Prop<accepts::SubnetId>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceRequirementsRequest {
    /// `AcceleratorCount`: `AcceleratorCountRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-acceleratorcount)
    #[formwork(name = "AcceleratorCount")]
    pub accelerator_count: Prop<AcceleratorCountRequest>,
    /// `AcceleratorManufacturers`: a list; each `AcceleratorManufacturer`. Variants: `AmazonWebServices`, `Amd`, `Habana`, `Nvidia`, `Xilinx`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-acceleratormanufacturers)
    #[formwork(name = "AcceleratorManufacturers")]
    pub accelerator_manufacturers: Prop<Vec<AcceleratorManufacturer>>,
    /// `AcceleratorNames`: a list; each `AcceleratorName`. Variants: `A10g`, `A100`, `H100`, `Inferentia`, `K520`, `K80`, `M60`, `RadeonProV520`, `T4`, `T4g`, `Vu9p`, `V100` and 7 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-acceleratornames)
    #[formwork(name = "AcceleratorNames")]
    pub accelerator_names: Prop<Vec<AcceleratorName>>,
    /// `AcceleratorTotalMemoryMiB`: `AcceleratorTotalMemoryMibRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-acceleratortotalmemorymib)
    #[formwork(name = "AcceleratorTotalMemoryMiB")]
    pub accelerator_total_memory_mib: Prop<AcceleratorTotalMemoryMibRequest>,
    /// `AcceleratorTypes`: a list; each `AcceleratorType`. Variants: `Gpu`, `Fpga`, `Inference`, `Media`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-acceleratortypes)
    #[formwork(name = "AcceleratorTypes")]
    pub accelerator_types: Prop<Vec<AcceleratorType>>,
    /// `AllowedInstanceTypes`: a list; each text, 1 to 30 characters, matching `[a-zA-Z0-9\.\*]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-allowedinstancetypes)
    #[formwork(
        name = "AllowedInstanceTypes",
        items(min_length = 1, max_length = 30, pattern = r"[a-zA-Z0-9\.\*]+"),
    )]
    pub allowed_instance_types: Prop<Vec<String>>,
    /// `BareMetal`: `BareMetal`. Variants: `Included`, `Required`, `Excluded`. Default: `excluded`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-baremetal)
    #[formwork(name = "BareMetal")]
    pub bare_metal: Prop<BareMetal>,
    /// `BaselineEbsBandwidthMbps`: `BaselineEbsBandwidthMbpsRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-baselineebsbandwidthmbps)
    #[formwork(name = "BaselineEbsBandwidthMbps")]
    pub baseline_ebs_bandwidth_mbps: Prop<BaselineEbsBandwidthMbpsRequest>,
    /// `BaselinePerformanceFactors`: `BaselinePerformanceFactorsRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-baselineperformancefactors)
    #[formwork(name = "BaselinePerformanceFactors")]
    pub baseline_performance_factors: Prop<BaselinePerformanceFactorsRequest>,
    /// `BurstablePerformance`: `BurstablePerformance`. Variants: `Included`, `Required`, `Excluded`. Default: `excluded`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-burstableperformance)
    #[formwork(name = "BurstablePerformance")]
    pub burstable_performance: Prop<BurstablePerformance>,
    /// `CpuManufacturers`: a list; each `CpuManufacturer`. Variants: `Intel`, `Amd`, `AmazonWebServices`, `Apple`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-cpumanufacturers)
    #[formwork(name = "CpuManufacturers")]
    pub cpu_manufacturers: Prop<Vec<CpuManufacturer>>,
    /// `ExcludedInstanceTypes`: a list; each text, 1 to 30 characters, matching `[a-zA-Z0-9\.\*]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-excludedinstancetypes)
    #[formwork(
        name = "ExcludedInstanceTypes",
        items(min_length = 1, max_length = 30, pattern = r"[a-zA-Z0-9\.\*]+"),
    )]
    pub excluded_instance_types: Prop<Vec<String>>,
    /// `InstanceGenerations`: a list; each `InstanceGeneration`. Variants: `Current`, `Previous`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-instancegenerations)
    #[formwork(name = "InstanceGenerations")]
    pub instance_generations: Prop<Vec<InstanceGeneration>>,
    /// `LocalStorage`: `LocalStorage`. Variants: `Included`, `Required`, `Excluded`. Default: `included`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-localstorage)
    #[formwork(name = "LocalStorage")]
    pub local_storage: Prop<LocalStorage>,
    /// `LocalStorageTypes`: a list; each `LocalStorageType`. Variants: `Hdd`, `Ssd`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-localstoragetypes)
    #[formwork(name = "LocalStorageTypes")]
    pub local_storage_types: Prop<Vec<LocalStorageType>>,
    /// `MaxSpotPriceAsPercentageOfOptimalOnDemandPrice`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-maxspotpriceaspercentageofoptimalondemandprice)
    #[formwork(name = "MaxSpotPriceAsPercentageOfOptimalOnDemandPrice")]
    pub max_spot_price_as_percentage_of_optimal_on_demand_price: Prop<i64>,
    /// `MemoryGiBPerVCpu`: `MemoryGibPerVcpuRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-memorygibpervcpu)
    #[formwork(name = "MemoryGiBPerVCpu")]
    pub memory_gib_per_vcpu: Prop<MemoryGibPerVcpuRequest>,
    /// `MemoryMiB`: `MemoryMibRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-memorymib)
    #[formwork(name = "MemoryMiB")]
    pub memory_mib: Prop<MemoryMibRequest>,
    /// `NetworkBandwidthGbps`: `NetworkBandwidthGbpsRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-networkbandwidthgbps)
    #[formwork(name = "NetworkBandwidthGbps")]
    pub network_bandwidth_gbps: Prop<NetworkBandwidthGbpsRequest>,
    /// `NetworkInterfaceCount`: `NetworkInterfaceCountRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-networkinterfacecount)
    #[formwork(name = "NetworkInterfaceCount")]
    pub network_interface_count: Prop<NetworkInterfaceCountRequest>,
    /// `OnDemandMaxPricePercentageOverLowestPrice`: an integer. Default: `20`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-ondemandmaxpricepercentageoverlowestprice)
    #[formwork(name = "OnDemandMaxPricePercentageOverLowestPrice")]
    pub on_demand_max_price_percentage_over_lowest_price: Prop<i64>,
    /// `RequireEncryptionInTransit`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-requireencryptionintransit)
    #[formwork(name = "RequireEncryptionInTransit")]
    pub require_encryption_in_transit: Prop<bool>,
    /// `RequireHibernateSupport`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-requirehibernatesupport)
    #[formwork(name = "RequireHibernateSupport")]
    pub require_hibernate_support: Prop<bool>,
    /// `SpotMaxPricePercentageOverLowestPrice`: an integer. Default: `100`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-spotmaxpricepercentageoverlowestprice)
    #[formwork(name = "SpotMaxPricePercentageOverLowestPrice")]
    pub spot_max_price_percentage_over_lowest_price: Prop<i64>,
    /// `TotalLocalStorageGB`: `TotalLocalStorageGbRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-totallocalstoragegb)
    #[formwork(name = "TotalLocalStorageGB")]
    pub total_local_storage_gb: Prop<TotalLocalStorageGbRequest>,
    /// `VCpuCount`: `VcpuCountRangeRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-instancerequirementsrequest.html#cfn-ec2-spotfleet-instancerequirementsrequest-vcpucount)
    #[formwork(name = "VCpuCount")]
    pub vcpu_count: Prop<VcpuCountRangeRequest>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct LaunchTemplateConfig {
    /// `LaunchTemplateSpecification`: `FleetLaunchTemplateSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-launchtemplateconfig.html#cfn-ec2-spotfleet-launchtemplateconfig-launchtemplatespecification)
    #[formwork(name = "LaunchTemplateSpecification")]
    pub launch_template_specification: Prop<FleetLaunchTemplateSpecification>,
    /// `Overrides`: a list without repeats; each `LaunchTemplateOverrides`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-launchtemplateconfig.html#cfn-ec2-spotfleet-launchtemplateconfig-overrides)
    #[formwork(name = "Overrides", unique_items)]
    pub overrides: Prop<Vec<LaunchTemplateOverrides>>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct LaunchTemplateOverrides {
    /// `AvailabilityZone`: `AvailabilityZoneName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-launchtemplateoverrides.html#cfn-ec2-spotfleet-launchtemplateoverrides-availabilityzone)
    #[formwork(name = "AvailabilityZone")]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `AvailabilityZoneId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-launchtemplateoverrides.html#cfn-ec2-spotfleet-launchtemplateoverrides-availabilityzoneid)
    #[formwork(name = "AvailabilityZoneId")]
    pub availability_zone_id: Prop<String>,
    /// `InstanceRequirements`: `InstanceRequirementsRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-launchtemplateoverrides.html#cfn-ec2-spotfleet-launchtemplateoverrides-instancerequirements)
    #[formwork(name = "InstanceRequirements")]
    pub instance_requirements: Prop<InstanceRequirementsRequest>,
    /// `InstanceType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-launchtemplateoverrides.html#cfn-ec2-spotfleet-launchtemplateoverrides-instancetype)
    #[formwork(name = "InstanceType")]
    pub instance_type: Prop<String>,
    /// `Priority`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-launchtemplateoverrides.html#cfn-ec2-spotfleet-launchtemplateoverrides-priority)
    #[formwork(name = "Priority")]
    pub priority: Prop<f64>,
    /// `SpotPrice`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-launchtemplateoverrides.html#cfn-ec2-spotfleet-launchtemplateoverrides-spotprice)
    #[formwork(name = "SpotPrice")]
    pub spot_price: Prop<String>,
    /// `SubnetId`: `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-launchtemplateoverrides.html#cfn-ec2-spotfleet-launchtemplateoverrides-subnetid)
    #[formwork(name = "SubnetId")]
    pub subnet_id: Prop<accepts::SubnetId>,
    /// `WeightedCapacity`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-launchtemplateoverrides.html#cfn-ec2-spotfleet-launchtemplateoverrides-weightedcapacity)
    #[formwork(name = "WeightedCapacity")]
    pub weighted_capacity: Prop<f64>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoadBalancersConfig {
    /// `ClassicLoadBalancersConfig`: `ClassicLoadBalancersConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-loadbalancersconfig.html#cfn-ec2-spotfleet-loadbalancersconfig-classicloadbalancersconfig)
    #[formwork(name = "ClassicLoadBalancersConfig")]
    pub classic_load_balancers_config: Prop<ClassicLoadBalancersConfig>,
    /// `TargetGroupsConfig`: `TargetGroupsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-loadbalancersconfig.html#cfn-ec2-spotfleet-loadbalancersconfig-targetgroupsconfig)
    #[formwork(name = "TargetGroupsConfig")]
    pub target_groups_config: Prop<TargetGroupsConfig>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrivateIpAddressSpecification {
    /// `Primary`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-privateipaddressspecification.html#cfn-ec2-spotfleet-privateipaddressspecification-primary)
    #[formwork(name = "Primary")]
    pub primary: Prop<bool>,
    /// `PrivateIpAddress`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-privateipaddressspecification.html#cfn-ec2-spotfleet-privateipaddressspecification-privateipaddress)
    #[formwork(name = "PrivateIpAddress", required)]
    pub private_ip_address: Prop<String>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpotCapacityRebalance {
    /// `ReplacementStrategy`: `ReplacementStrategy`. Variants: `Launch`, `LaunchBeforeTerminate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotcapacityrebalance.html#cfn-ec2-spotfleet-spotcapacityrebalance-replacementstrategy)
    #[formwork(name = "ReplacementStrategy")]
    pub replacement_strategy: Prop<ReplacementStrategy>,
    /// `TerminationDelay`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotcapacityrebalance.html#cfn-ec2-spotfleet-spotcapacityrebalance-terminationdelay)
    #[formwork(name = "TerminationDelay")]
    pub termination_delay: Prop<i64>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpotFleetLaunchSpecification {
    /// `BlockDeviceMappings`: a list without repeats; each `BlockDeviceMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetlaunchspecification.html#cfn-ec2-spotfleet-spotfleetlaunchspecification-blockdevicemappings)
    #[formwork(name = "BlockDeviceMappings", unique_items)]
    pub block_device_mappings: Prop<Vec<BlockDeviceMapping>>,
    /// `EbsOptimized`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetlaunchspecification.html#cfn-ec2-spotfleet-spotfleetlaunchspecification-ebsoptimized)
    #[formwork(name = "EbsOptimized")]
    pub ebs_optimized: Prop<bool>,
    /// `IamInstanceProfile`: `IamInstanceProfileSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetlaunchspecification.html#cfn-ec2-spotfleet-spotfleetlaunchspecification-iaminstanceprofile)
    #[formwork(name = "IamInstanceProfile")]
    pub iam_instance_profile: Prop<IamInstanceProfileSpecification>,
    /// `ImageId`, required: `ImageId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetlaunchspecification.html#cfn-ec2-spotfleet-spotfleetlaunchspecification-imageid)
    #[formwork(name = "ImageId", required)]
    pub image_id: Prop<accepts::ImageId>,
    /// `InstanceRequirements`: `InstanceRequirementsRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetlaunchspecification.html#cfn-ec2-spotfleet-spotfleetlaunchspecification-instancerequirements)
    #[formwork(name = "InstanceRequirements")]
    pub instance_requirements: Prop<InstanceRequirementsRequest>,
    /// `InstanceType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetlaunchspecification.html#cfn-ec2-spotfleet-spotfleetlaunchspecification-instancetype)
    #[formwork(name = "InstanceType")]
    pub instance_type: Prop<String>,
    /// `KernelId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetlaunchspecification.html#cfn-ec2-spotfleet-spotfleetlaunchspecification-kernelid)
    #[formwork(name = "KernelId")]
    pub kernel_id: Prop<String>,
    /// `KeyName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetlaunchspecification.html#cfn-ec2-spotfleet-spotfleetlaunchspecification-keyname)
    #[formwork(name = "KeyName")]
    pub key_name: Prop<String>,
    /// `Monitoring`: `SpotFleetMonitoring`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetlaunchspecification.html#cfn-ec2-spotfleet-spotfleetlaunchspecification-monitoring)
    #[formwork(name = "Monitoring")]
    pub monitoring: Prop<SpotFleetMonitoring>,
    /// `NetworkInterfaces`: a list without repeats; each `InstanceNetworkInterfaceSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetlaunchspecification.html#cfn-ec2-spotfleet-spotfleetlaunchspecification-networkinterfaces)
    #[formwork(name = "NetworkInterfaces", unique_items)]
    pub network_interfaces: Prop<Vec<InstanceNetworkInterfaceSpecification>>,
    /// `Placement`: `SpotPlacement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetlaunchspecification.html#cfn-ec2-spotfleet-spotfleetlaunchspecification-placement)
    #[formwork(name = "Placement")]
    pub placement: Prop<SpotPlacement>,
    /// `RamdiskId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetlaunchspecification.html#cfn-ec2-spotfleet-spotfleetlaunchspecification-ramdiskid)
    #[formwork(name = "RamdiskId")]
    pub ramdisk_id: Prop<String>,
    /// `SecurityGroups`: a list without repeats; each `GroupIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetlaunchspecification.html#cfn-ec2-spotfleet-spotfleetlaunchspecification-securitygroups)
    #[formwork(name = "SecurityGroups", unique_items)]
    pub security_groups: Prop<Vec<GroupIdentifier>>,
    /// `SpotPrice`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetlaunchspecification.html#cfn-ec2-spotfleet-spotfleetlaunchspecification-spotprice)
    #[formwork(name = "SpotPrice")]
    pub spot_price: Prop<String>,
    /// `SubnetId`: `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetlaunchspecification.html#cfn-ec2-spotfleet-spotfleetlaunchspecification-subnetid)
    #[formwork(name = "SubnetId")]
    pub subnet_id: Prop<accepts::SubnetId>,
    /// `TagSpecifications`: a list without repeats; each `SpotFleetTagSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetlaunchspecification.html#cfn-ec2-spotfleet-spotfleetlaunchspecification-tagspecifications)
    #[formwork(name = "TagSpecifications", unique_items)]
    pub tag_specifications: Prop<Vec<SpotFleetTagSpecification>>,
    /// `UserData`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetlaunchspecification.html#cfn-ec2-spotfleet-spotfleetlaunchspecification-userdata)
    #[formwork(name = "UserData")]
    pub user_data: Prop<String>,
    /// `WeightedCapacity`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetlaunchspecification.html#cfn-ec2-spotfleet-spotfleetlaunchspecification-weightedcapacity)
    #[formwork(name = "WeightedCapacity")]
    pub weighted_capacity: Prop<f64>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpotFleetMonitoring {
    /// `Enabled`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetmonitoring.html#cfn-ec2-spotfleet-spotfleetmonitoring-enabled)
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
    /// `AllocationStrategy`: `AllocationStrategy`. Variants: `CapacityOptimized`, `CapacityOptimizedPrioritized`, `Diversified`, `LowestPrice`, `PriceCapacityOptimized`. Default: `lowestPrice`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetrequestconfigdata.html#cfn-ec2-spotfleet-spotfleetrequestconfigdata-allocationstrategy)
    #[formwork(name = "AllocationStrategy")]
    pub allocation_strategy: Prop<AllocationStrategy>,
    /// `Context`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetrequestconfigdata.html#cfn-ec2-spotfleet-spotfleetrequestconfigdata-context)
    #[formwork(name = "Context")]
    pub context: Prop<String>,
    /// `ExcessCapacityTerminationPolicy`: `ExcessCapacityTerminationPolicy`. Variants: `Default`, `NoTermination`, `Default2`, `NoTermination2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetrequestconfigdata.html#cfn-ec2-spotfleet-spotfleetrequestconfigdata-excesscapacityterminationpolicy)
    #[formwork(name = "ExcessCapacityTerminationPolicy")]
    pub excess_capacity_termination_policy: Prop<ExcessCapacityTerminationPolicy>,
    /// `IamFleetRole`, required: `RoleArn`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetrequestconfigdata.html#cfn-ec2-spotfleet-spotfleetrequestconfigdata-iamfleetrole)
    #[formwork(name = "IamFleetRole", required)]
    pub iam_fleet_role: Prop<accepts::RoleArn>,
    /// `InstanceInterruptionBehavior`: `InstanceInterruptionBehavior`. Variants: `Hibernate`, `Stop`, `Terminate`. Default: `terminate`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetrequestconfigdata.html#cfn-ec2-spotfleet-spotfleetrequestconfigdata-instanceinterruptionbehavior)
    #[formwork(name = "InstanceInterruptionBehavior")]
    pub instance_interruption_behavior: Prop<InstanceInterruptionBehavior>,
    /// `InstancePoolsToUseCount`: an integer. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetrequestconfigdata.html#cfn-ec2-spotfleet-spotfleetrequestconfigdata-instancepoolstousecount)
    #[formwork(name = "InstancePoolsToUseCount")]
    pub instance_pools_to_use_count: Prop<i64>,
    /// `LaunchSpecifications`: a list without repeats; each `SpotFleetLaunchSpecification`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetrequestconfigdata.html#cfn-ec2-spotfleet-spotfleetrequestconfigdata-launchspecifications)
    #[formwork(name = "LaunchSpecifications", unique_items)]
    pub launch_specifications: Prop<Vec<SpotFleetLaunchSpecification>>,
    /// `LaunchTemplateConfigs`: a list without repeats; each `LaunchTemplateConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetrequestconfigdata.html#cfn-ec2-spotfleet-spotfleetrequestconfigdata-launchtemplateconfigs)
    #[formwork(name = "LaunchTemplateConfigs", unique_items)]
    pub launch_template_configs: Prop<Vec<LaunchTemplateConfig>>,
    /// `LoadBalancersConfig`: `LoadBalancersConfig`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetrequestconfigdata.html#cfn-ec2-spotfleet-spotfleetrequestconfigdata-loadbalancersconfig)
    #[formwork(name = "LoadBalancersConfig")]
    pub load_balancers_config: Prop<LoadBalancersConfig>,
    /// `OnDemandAllocationStrategy`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetrequestconfigdata.html#cfn-ec2-spotfleet-spotfleetrequestconfigdata-ondemandallocationstrategy)
    #[formwork(name = "OnDemandAllocationStrategy")]
    pub on_demand_allocation_strategy: Prop<String>,
    /// `OnDemandMaxTotalPrice`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetrequestconfigdata.html#cfn-ec2-spotfleet-spotfleetrequestconfigdata-ondemandmaxtotalprice)
    #[formwork(name = "OnDemandMaxTotalPrice")]
    pub on_demand_max_total_price: Prop<String>,
    /// `OnDemandTargetCapacity`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetrequestconfigdata.html#cfn-ec2-spotfleet-spotfleetrequestconfigdata-ondemandtargetcapacity)
    #[formwork(name = "OnDemandTargetCapacity")]
    pub on_demand_target_capacity: Prop<i64>,
    /// `ReplaceUnhealthyInstances`: a boolean. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetrequestconfigdata.html#cfn-ec2-spotfleet-spotfleetrequestconfigdata-replaceunhealthyinstances)
    #[formwork(name = "ReplaceUnhealthyInstances")]
    pub replace_unhealthy_instances: Prop<bool>,
    /// `SpotMaintenanceStrategies`: `SpotMaintenanceStrategies`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetrequestconfigdata.html#cfn-ec2-spotfleet-spotfleetrequestconfigdata-spotmaintenancestrategies)
    #[formwork(name = "SpotMaintenanceStrategies")]
    pub spot_maintenance_strategies: Prop<SpotMaintenanceStrategies>,
    /// `SpotMaxTotalPrice`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetrequestconfigdata.html#cfn-ec2-spotfleet-spotfleetrequestconfigdata-spotmaxtotalprice)
    #[formwork(name = "SpotMaxTotalPrice")]
    pub spot_max_total_price: Prop<String>,
    /// `SpotPrice`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetrequestconfigdata.html#cfn-ec2-spotfleet-spotfleetrequestconfigdata-spotprice)
    #[formwork(name = "SpotPrice")]
    pub spot_price: Prop<String>,
    /// `TagSpecifications`: a list without repeats; each `SpotFleetTagSpecification`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetrequestconfigdata.html#cfn-ec2-spotfleet-spotfleetrequestconfigdata-tagspecifications)
    #[formwork(name = "TagSpecifications", unique_items)]
    pub tag_specifications: Prop<Vec<SpotFleetTagSpecification>>,
    /// `TargetCapacity`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetrequestconfigdata.html#cfn-ec2-spotfleet-spotfleetrequestconfigdata-targetcapacity)
    #[formwork(name = "TargetCapacity", required)]
    pub target_capacity: Prop<i64>,
    /// `TargetCapacityUnitType`: `TargetCapacityUnitType`. Variants: `Vcpu`, `MemoryMib`, `Units`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetrequestconfigdata.html#cfn-ec2-spotfleet-spotfleetrequestconfigdata-targetcapacityunittype)
    #[formwork(name = "TargetCapacityUnitType")]
    pub target_capacity_unit_type: Prop<TargetCapacityUnitType>,
    /// `TerminateInstancesWithExpiration`: a boolean. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetrequestconfigdata.html#cfn-ec2-spotfleet-spotfleetrequestconfigdata-terminateinstanceswithexpiration)
    #[formwork(name = "TerminateInstancesWithExpiration")]
    pub terminate_instances_with_expiration: Prop<bool>,
    /// `Type`: `SpotFleetRequestConfigDataType`. Variants: `Maintain`, `Request`. Default: `maintain`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetrequestconfigdata.html#cfn-ec2-spotfleet-spotfleetrequestconfigdata-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<SpotFleetRequestConfigDataType>,
    /// `ValidFrom`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetrequestconfigdata.html#cfn-ec2-spotfleet-spotfleetrequestconfigdata-validfrom)
    #[formwork(name = "ValidFrom")]
    pub valid_from: Prop<String>,
    /// `ValidUntil`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleetrequestconfigdata.html#cfn-ec2-spotfleet-spotfleetrequestconfigdata-validuntil)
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
    /// `ResourceType`: `ResourceType`. Variants: `ClientVpnEndpoint`, `CustomerGateway`, `DedicatedHost`, `DhcpOptions`, `EgressOnlyInternetGateway`, `ElasticGpu`, `ElasticIp`, `ExportImageTask`, `ExportInstanceTask`, `Fleet`, `FpgaImage`, `HostReservation` and 35 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleettagspecification.html#cfn-ec2-spotfleet-spotfleettagspecification-resourcetype)
    #[formwork(name = "ResourceType")]
    pub resource_type: Prop<ResourceType>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotfleettagspecification.html#cfn-ec2-spotfleet-spotfleettagspecification-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpotMaintenanceStrategies {
    /// `CapacityRebalance`: `SpotCapacityRebalance`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotmaintenancestrategies.html#cfn-ec2-spotfleet-spotmaintenancestrategies-capacityrebalance)
    #[formwork(name = "CapacityRebalance")]
    pub capacity_rebalance: Prop<SpotCapacityRebalance>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpotPlacement {
    /// `AvailabilityZone`: `AvailabilityZoneName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotplacement.html#cfn-ec2-spotfleet-spotplacement-availabilityzone)
    #[formwork(name = "AvailabilityZone")]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `AvailabilityZoneId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotplacement.html#cfn-ec2-spotfleet-spotplacement-availabilityzoneid)
    #[formwork(name = "AvailabilityZoneId")]
    pub availability_zone_id: Prop<String>,
    /// `GroupName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotplacement.html#cfn-ec2-spotfleet-spotplacement-groupname)
    #[formwork(name = "GroupName")]
    pub group_name: Prop<String>,
    /// `Tenancy`: `Tenancy`. Variants: `Dedicated`, `Default`, `Host`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-spotplacement.html#cfn-ec2-spotfleet-spotplacement-tenancy)
    #[formwork(name = "Tenancy")]
    pub tenancy: Prop<Tenancy>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetGroup {
    /// `Arn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-targetgroup.html#cfn-ec2-spotfleet-targetgroup-arn)
    #[formwork(name = "Arn", required)]
    pub arn: Prop<AnyArn>,
}

/// An object within `AWS::EC2::SpotFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetGroupsConfig {
    /// `TargetGroups`, required: a list without repeats; each `TargetGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-spotfleet-targetgroupsconfig.html#cfn-ec2-spotfleet-targetgroupsconfig-targetgroups)
    #[formwork(name = "TargetGroups", required, unique_items)]
    pub target_groups: Prop<Vec<TargetGroup>>,
}
