// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Deadline::Fleet` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource, Token};

pub use super::farm::Tag;
pub use super::farm::TagBuilder;

/// `AWS::Deadline::Fleet`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-fleet.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Deadline::Fleet", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    capabilities: Json = "Capabilities",
    fleet_id: kinds::DeadlineFleetId = "FleetId",
    status: String = "Status",
    status_message: String = "StatusMessage",
    worker_count: i64 = "WorkerCount",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DeadlineFleetId = "FleetId",
    accepts::DeadlineFleetId = "FleetId",
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("FarmId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "deadline:GetFleet", "identitystore:ListGroupMembershipsForMember", "deadline:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Fleet {
    /// `Configuration`, required: `FleetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-fleet.html#cfn-deadline-fleet-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<FleetConfiguration>,
    /// `Description`: text, at most 100 characters. Default: the empty string. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-fleet.html#cfn-deadline-fleet-description)
    #[formwork(name = "Description", max_length = 100)]
    pub description: Prop<String>,
    /// `DisplayName`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-fleet.html#cfn-deadline-fleet-displayname)
    #[formwork(name = "DisplayName", required, min_length = 1, max_length = 100)]
    pub display_name: Prop<String>,
    /// `FarmId`, required: `DeadlineFarmId`, matching `^farm-[0-9a-f]{32}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-fleet.html#cfn-deadline-fleet-farmid)
    #[formwork(name = "FarmId", required, pattern = "^farm-[0-9a-f]{32}$")]
    pub farm_id: Prop<accepts::DeadlineFarmId>,
    /// `HostConfiguration`: `HostConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-fleet.html#cfn-deadline-fleet-hostconfiguration)
    #[formwork(name = "HostConfiguration")]
    pub host_configuration: Prop<HostConfiguration>,
    /// `MaxWorkerCount`, required: an integer, 0 to 2147483647. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-fleet.html#cfn-deadline-fleet-maxworkercount)
    #[formwork(name = "MaxWorkerCount", required, min = 0, max = 2147483647)]
    pub max_worker_count: Prop<i64>,
    /// `MinWorkerCount`: an integer, 0 to 2147483647. Default: `0`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-fleet.html#cfn-deadline-fleet-minworkercount)
    #[formwork(name = "MinWorkerCount", min = 0, max = 2147483647)]
    pub min_worker_count: Prop<i64>,
    /// `RoleArn`, required: `RoleArn`, matching `^arn:(aws[a-zA-Z-]*):iam::\d{12}:role(/[!-.0-~]+)*/[\w+=,.@-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-fleet.html#cfn-deadline-fleet-rolearn)
    #[formwork(
        name = "RoleArn", required,
        pattern = r"^arn:(aws[a-zA-Z-]*):iam::\d{12}:role(/[!-.0-~]+)*/[\w+=,.@-]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-fleet.html#cfn-deadline-fleet-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Deadline::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct AcceleratorCapabilities {
    /// `Count`: `AcceleratorCountRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-acceleratorcapabilities.html#cfn-deadline-fleet-acceleratorcapabilities-count)
    #[formwork(name = "Count")]
    pub count: Prop<AcceleratorCountRange>,
    /// `Selections`, required: a list, at least 1 item; each `AcceleratorSelection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-acceleratorcapabilities.html#cfn-deadline-fleet-acceleratorcapabilities-selections)
    #[formwork(name = "Selections", required, min_items = 1)]
    pub selections: Prop<Vec<AcceleratorSelection>>,
}

/// An object within `AWS::Deadline::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct AcceleratorCountRange {
    /// `Max`: an integer, 0 to 2147483647. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-acceleratorcountrange.html#cfn-deadline-fleet-acceleratorcountrange-max)
    #[formwork(name = "Max", min = 0, max = 2147483647)]
    pub max: Prop<i64>,
    /// `Min`, required: an integer, 0 to 2147483647. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-acceleratorcountrange.html#cfn-deadline-fleet-acceleratorcountrange-min)
    #[formwork(name = "Min", required, min = 0, max = 2147483647)]
    pub min: Prop<i64>,
}

/// An object within `AWS::Deadline::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct AcceleratorSelection {
    /// `Name`, required: `AcceleratorSelectionName`. Variants: `T4`, `A10g`, `L4`, `L40s`, `RtxProServer6000`, `RtxPro4500`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-acceleratorselection.html#cfn-deadline-fleet-acceleratorselection-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<AcceleratorSelectionName>,
    /// `Runtime`: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-acceleratorselection.html#cfn-deadline-fleet-acceleratorselection-runtime)
    #[formwork(name = "Runtime", min_length = 1, max_length = 100)]
    pub runtime: Prop<String>,
}

/// The listed values of some text within `AWS::Deadline::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AcceleratorSelectionName {
    /// `t4`
    #[formwork(name = "t4")]
    T4,
    /// `a10g`
    #[formwork(name = "a10g")]
    A10g,
    /// `l4`
    #[formwork(name = "l4")]
    L4,
    /// `l40s`
    #[formwork(name = "l40s")]
    L40s,
    /// `rtx-pro-server-6000`
    #[formwork(name = "rtx-pro-server-6000")]
    RtxProServer6000,
    /// `rtx-pro-4500`
    #[formwork(name = "rtx-pro-4500")]
    RtxPro4500,
}

/// An object within `AWS::Deadline::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct AcceleratorTotalMemoryMibRange {
    /// `Max`: an integer, 0 to 2147483647, in MiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-acceleratortotalmemorymibrange.html#cfn-deadline-fleet-acceleratortotalmemorymibrange-max)
    #[formwork(name = "Max", min = 0, max = 2147483647)]
    pub max: Prop<i64>,
    /// `Min`, required: an integer, 0 to 2147483647, in MiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-acceleratortotalmemorymibrange.html#cfn-deadline-fleet-acceleratortotalmemorymibrange-min)
    #[formwork(name = "Min", required, min = 0, max = 2147483647)]
    pub min: Prop<i64>,
}

/// The listed values of some text within `AWS::Deadline::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AcceleratorType {
    /// `gpu`
    #[formwork(name = "gpu")]
    Gpu,
}

/// The listed values of some text within `AWS::Deadline::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AutoScalingMode {
    /// `NO_SCALING`
    #[formwork(name = "NO_SCALING")]
    NoScaling,
    /// `EVENT_BASED_AUTO_SCALING`
    #[formwork(name = "EVENT_BASED_AUTO_SCALING")]
    EventBasedAutoScaling,
}

/// The listed values of some text within `AWS::Deadline::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CpuArchitectureType {
    /// `x86_64`
    #[formwork(name = "x86_64")]
    X86_64,
    /// `arm64`
    #[formwork(name = "arm64")]
    Arm64,
}

/// An object within `AWS::Deadline::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomerManagedAutoScalingConfiguration {
    /// `ScaleOutWorkersPerMinute`: an integer, 1 to 2147483647. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-customermanagedautoscalingconfiguration.html#cfn-deadline-fleet-customermanagedautoscalingconfiguration-scaleoutworkersperminute)
    #[formwork(name = "ScaleOutWorkersPerMinute", min = 1, max = 2147483647)]
    pub scale_out_workers_per_minute: Prop<i64>,
    /// `StandbyWorkerCount`: an integer, 0 to 2147483647. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-customermanagedautoscalingconfiguration.html#cfn-deadline-fleet-customermanagedautoscalingconfiguration-standbyworkercount)
    #[formwork(name = "StandbyWorkerCount", min = 0, max = 2147483647)]
    pub standby_worker_count: Prop<i64>,
    /// `WorkerIdleDurationSeconds`: an integer, 0 to 2147483647, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-customermanagedautoscalingconfiguration.html#cfn-deadline-fleet-customermanagedautoscalingconfiguration-workeridledurationseconds)
    #[formwork(name = "WorkerIdleDurationSeconds", min = 0, max = 2147483647)]
    pub worker_idle_duration_seconds: Prop<i64>,
}

/// An object within `AWS::Deadline::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomerManagedFleetConfiguration {
    /// `AutoScalingConfiguration`: `CustomerManagedAutoScalingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-customermanagedfleetconfiguration.html#cfn-deadline-fleet-customermanagedfleetconfiguration-autoscalingconfiguration)
    #[formwork(name = "AutoScalingConfiguration")]
    pub auto_scaling_configuration: Prop<CustomerManagedAutoScalingConfiguration>,
    /// `Mode`, required: `AutoScalingMode`. Variants: `NoScaling`, `EventBasedAutoScaling`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-customermanagedfleetconfiguration.html#cfn-deadline-fleet-customermanagedfleetconfiguration-mode)
    #[formwork(name = "Mode", required)]
    pub mode: Prop<AutoScalingMode>,
    /// `StorageProfileId`: `DeadlineStorageProfileId`, matching `^sp-[0-9a-f]{32}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-customermanagedfleetconfiguration.html#cfn-deadline-fleet-customermanagedfleetconfiguration-storageprofileid)
    #[formwork(name = "StorageProfileId", pattern = "^sp-[0-9a-f]{32}$")]
    pub storage_profile_id: Prop<accepts::DeadlineStorageProfileId>,
    /// `TagPropagationMode`: `TagPropagationMode`. Variants: `NoPropagation`, `PropagateTagsToWorkersAtLaunch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-customermanagedfleetconfiguration.html#cfn-deadline-fleet-customermanagedfleetconfiguration-tagpropagationmode)
    #[formwork(name = "TagPropagationMode")]
    pub tag_propagation_mode: Prop<TagPropagationMode>,
    /// `WorkerCapabilities`, required: `CustomerManagedWorkerCapabilities`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-customermanagedfleetconfiguration.html#cfn-deadline-fleet-customermanagedfleetconfiguration-workercapabilities)
    #[formwork(name = "WorkerCapabilities", required)]
    pub worker_capabilities: Prop<CustomerManagedWorkerCapabilities>,
}

/// The listed values of some text within `AWS::Deadline::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CustomerManagedFleetOperatingSystemFamily {
    /// `WINDOWS`
    #[formwork(name = "WINDOWS")]
    Windows,
    /// `LINUX`
    #[formwork(name = "LINUX")]
    Linux,
    /// `MACOS`
    #[formwork(name = "MACOS")]
    Macos,
}

/// An object within `AWS::Deadline::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomerManagedWorkerCapabilities {
    /// `AcceleratorCount`: `AcceleratorCountRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-customermanagedworkercapabilities.html#cfn-deadline-fleet-customermanagedworkercapabilities-acceleratorcount)
    #[formwork(name = "AcceleratorCount")]
    pub accelerator_count: Prop<AcceleratorCountRange>,
    /// `AcceleratorTotalMemoryMiB`: `AcceleratorTotalMemoryMibRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-customermanagedworkercapabilities.html#cfn-deadline-fleet-customermanagedworkercapabilities-acceleratortotalmemorymib)
    #[formwork(name = "AcceleratorTotalMemoryMiB")]
    pub accelerator_total_memory_mib: Prop<AcceleratorTotalMemoryMibRange>,
    /// `AcceleratorTypes`: a list; each `AcceleratorType`. Variants: `Gpu`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-customermanagedworkercapabilities.html#cfn-deadline-fleet-customermanagedworkercapabilities-acceleratortypes)
    #[formwork(name = "AcceleratorTypes")]
    pub accelerator_types: Prop<Vec<AcceleratorType>>,
    /// `CpuArchitectureType`, required: `CpuArchitectureType`. Variants: `X86_64`, `Arm64`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-customermanagedworkercapabilities.html#cfn-deadline-fleet-customermanagedworkercapabilities-cpuarchitecturetype)
    #[formwork(name = "CpuArchitectureType", required)]
    pub cpu_architecture_type: Prop<CpuArchitectureType>,
    /// `CustomAmounts`: a list, 1 to 15 items; each `FleetAmountCapability`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-customermanagedworkercapabilities.html#cfn-deadline-fleet-customermanagedworkercapabilities-customamounts)
    #[formwork(name = "CustomAmounts", min_items = 1, max_items = 15)]
    pub custom_amounts: Prop<Vec<FleetAmountCapability>>,
    /// `CustomAttributes`: a list, 1 to 15 items; each `FleetAttributeCapability`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-customermanagedworkercapabilities.html#cfn-deadline-fleet-customermanagedworkercapabilities-customattributes)
    #[formwork(name = "CustomAttributes", min_items = 1, max_items = 15)]
    pub custom_attributes: Prop<Vec<FleetAttributeCapability>>,
    /// `MemoryMiB`, required: `MemoryMibRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-customermanagedworkercapabilities.html#cfn-deadline-fleet-customermanagedworkercapabilities-memorymib)
    #[formwork(name = "MemoryMiB", required)]
    pub memory_mib: Prop<MemoryMibRange>,
    /// `OsFamily`, required: `CustomerManagedFleetOperatingSystemFamily`. Variants: `Windows`, `Linux`, `Macos`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-customermanagedworkercapabilities.html#cfn-deadline-fleet-customermanagedworkercapabilities-osfamily)
    #[formwork(name = "OsFamily", required)]
    pub os_family: Prop<CustomerManagedFleetOperatingSystemFamily>,
    /// `VCpuCount`, required: `VcpuCountRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-customermanagedworkercapabilities.html#cfn-deadline-fleet-customermanagedworkercapabilities-vcpucount)
    #[formwork(name = "VCpuCount", required)]
    pub vcpu_count: Prop<VcpuCountRange>,
}

/// An object within `AWS::Deadline::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct Ec2EbsVolume {
    /// `Iops`: an integer, 3000 to 16000. Default: `3000`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-ec2ebsvolume.html#cfn-deadline-fleet-ec2ebsvolume-iops)
    #[formwork(name = "Iops", min = 3000, max = 16000)]
    pub iops: Prop<i64>,
    /// `SizeGiB`: an integer, in GiB. Default: `250`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-ec2ebsvolume.html#cfn-deadline-fleet-ec2ebsvolume-sizegib)
    #[formwork(name = "SizeGiB")]
    pub size_gib: Prop<i64>,
    /// `ThroughputMiB`: an integer, 125 to 1000, in MiB. Default: `125`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-ec2ebsvolume.html#cfn-deadline-fleet-ec2ebsvolume-throughputmib)
    #[formwork(name = "ThroughputMiB", min = 125, max = 1000)]
    pub throughput_mib: Prop<i64>,
}

/// The listed values of some text within `AWS::Deadline::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Ec2MarketType {
    /// `on-demand`
    #[formwork(name = "on-demand")]
    OnDemand,
    /// `spot`
    #[formwork(name = "spot")]
    Spot,
    /// `wait-and-save`
    #[formwork(name = "wait-and-save")]
    WaitAndSave,
}

/// An object within `AWS::Deadline::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct FleetAmountCapability {
    /// `Max`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-fleetamountcapability.html#cfn-deadline-fleet-fleetamountcapability-max)
    #[formwork(name = "Max")]
    pub max: Prop<f64>,
    /// `Min`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-fleetamountcapability.html#cfn-deadline-fleet-fleetamountcapability-min)
    #[formwork(name = "Min", required)]
    pub min: Prop<f64>,
    /// `Name`, required: text, 1 to 100 characters, matching `^([a-zA-Z][a-zA-Z0-9]{0,63}:)?amount(\.[a-zA-Z][a-zA-Z0-9]{0,63})+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-fleetamountcapability.html#cfn-deadline-fleet-fleetamountcapability-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 100,
        pattern = r"^([a-zA-Z][a-zA-Z0-9]{0,63}:)?amount(\.[a-zA-Z][a-zA-Z0-9]{0,63})+$",
    )]
    pub name: Prop<String>,
}

/// An object within `AWS::Deadline::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct FleetAttributeCapability {
    /// `Name`, required: text, 1 to 100 characters, matching `^([a-zA-Z][a-zA-Z0-9]{0,63}:)?attr(\.[a-zA-Z][a-zA-Z0-9]{0,63})+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-fleetattributecapability.html#cfn-deadline-fleet-fleetattributecapability-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 100,
        pattern = r"^([a-zA-Z][a-zA-Z0-9]{0,63}:)?attr(\.[a-zA-Z][a-zA-Z0-9]{0,63})+$",
    )]
    pub name: Prop<String>,
    /// `Values`, required: a list, 1 to 10 items; each text, 1 to 100 characters, matching `^[a-zA-Z_]([a-zA-Z0-9_\-]{0,99})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-fleetattributecapability.html#cfn-deadline-fleet-fleetattributecapability-values)
    #[formwork(
        name = "Values", required, min_items = 1, max_items = 10,
        items(min_length = 1, max_length = 100, pattern = r"^[a-zA-Z_]([a-zA-Z0-9_\-]{0,99})$"),
    )]
    pub values: Prop<Vec<String>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum FleetConfiguration {
    /// `CustomerManaged`: `CustomerManagedFleetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-fleetconfiguration.html#cfn-deadline-fleet-fleetconfiguration-customermanaged)
    #[formwork(name = "CustomerManaged")]
    CustomerManaged(Token<CustomerManagedFleetConfiguration>),
    /// `ServiceManagedEc2`: `ServiceManagedEc2FleetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-fleetconfiguration.html#cfn-deadline-fleet-fleetconfiguration-servicemanagedec2)
    #[formwork(name = "ServiceManagedEc2")]
    ServiceManagedEc2(Token<ServiceManagedEc2FleetConfiguration>),
}

/// An object within `AWS::Deadline::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct FleetSoftwareAddOn {
    /// `Name`, required: `FleetSoftwareAddOnName`. Variants: `Docker`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-fleetsoftwareaddon.html#cfn-deadline-fleet-fleetsoftwareaddon-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<FleetSoftwareAddOnName>,
}

/// The listed values of some text within `AWS::Deadline::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FleetSoftwareAddOnName {
    /// `docker`
    #[formwork(name = "docker")]
    Docker,
}

/// An object within `AWS::Deadline::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct HostConfiguration {
    /// `ScriptBody`, required: text, at most 15000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-hostconfiguration.html#cfn-deadline-fleet-hostconfiguration-scriptbody)
    #[formwork(name = "ScriptBody", required, max_length = 15000)]
    pub script_body: Prop<String>,
    /// `ScriptTimeoutSeconds`: an integer, 300 to 3600, in seconds. Default: `300`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-hostconfiguration.html#cfn-deadline-fleet-hostconfiguration-scripttimeoutseconds)
    #[formwork(name = "ScriptTimeoutSeconds", min = 300, max = 3600)]
    pub script_timeout_seconds: Prop<i64>,
}

/// An object within `AWS::Deadline::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct MemoryMibRange {
    /// `Max`: an integer, 512 to 2147483647, in MiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-memorymibrange.html#cfn-deadline-fleet-memorymibrange-max)
    #[formwork(name = "Max", min = 512, max = 2147483647)]
    pub max: Prop<i64>,
    /// `Min`, required: an integer, 512 to 2147483647, in MiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-memorymibrange.html#cfn-deadline-fleet-memorymibrange-min)
    #[formwork(name = "Min", required, min = 512, max = 2147483647)]
    pub min: Prop<i64>,
}

/// An object within `AWS::Deadline::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiRegionConfiguration {
    /// `RegionSelection`, required: `RegionSelectionConfiguration`.
    #[formwork(name = "RegionSelection", required)]
    pub region_selection: Prop<RegionSelectionConfiguration>,
}

/// An object within `AWS::Deadline::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct PersistentVolumeConfiguration {
    /// `Iops`: an integer, 100 to 80000. Default: `3000`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-persistentvolumeconfiguration.html#cfn-deadline-fleet-persistentvolumeconfiguration-iops)
    #[formwork(name = "Iops", min = 100, max = 80000)]
    pub iops: Prop<i64>,
    /// `LastUsedTtlHours`: an integer, 1 to 8760, in hours. Default: `168`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-persistentvolumeconfiguration.html#cfn-deadline-fleet-persistentvolumeconfiguration-lastusedttlhours)
    #[formwork(name = "LastUsedTtlHours", min = 1, max = 8760)]
    pub last_used_ttl_hours: Prop<i64>,
    /// `MountPath`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-persistentvolumeconfiguration.html#cfn-deadline-fleet-persistentvolumeconfiguration-mountpath)
    #[formwork(name = "MountPath", required, min_length = 1, max_length = 255)]
    pub mount_path: Prop<String>,
    /// `SizeGiB`: an integer, 1 to 65536, in GiB. Default: `250`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-persistentvolumeconfiguration.html#cfn-deadline-fleet-persistentvolumeconfiguration-sizegib)
    #[formwork(name = "SizeGiB", min = 1, max = 65536)]
    pub size_gib: Prop<i64>,
    /// `ThroughputMiB`: an integer, 125 to 2000, in MiB. Default: `125`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-persistentvolumeconfiguration.html#cfn-deadline-fleet-persistentvolumeconfiguration-throughputmib)
    #[formwork(name = "ThroughputMiB", min = 125, max = 2000)]
    pub throughput_mib: Prop<i64>,
}

/// An object within `AWS::Deadline::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct RegionConfiguration {
    /// `Region`, required: text, 1 to 64 characters.
    #[formwork(name = "Region", required, min_length = 1, max_length = 64)]
    pub region: Prop<String>,
}

/// An object within `AWS::Deadline::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct RegionSelectionConfiguration {
    /// `Regions`, required: a list without repeats, 1 to 100 items; each `RegionConfiguration`.
    #[formwork(name = "Regions", required, min_items = 1, max_items = 100, unique_items)]
    pub regions: Prop<Vec<RegionConfiguration>>,
}

/// An object within `AWS::Deadline::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceManagedEc2AutoScalingConfiguration {
    /// `ScaleOutWorkersPerMinute`: an integer, 1 to 2147483647. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-servicemanagedec2autoscalingconfiguration.html#cfn-deadline-fleet-servicemanagedec2autoscalingconfiguration-scaleoutworkersperminute)
    #[formwork(name = "ScaleOutWorkersPerMinute", min = 1, max = 2147483647)]
    pub scale_out_workers_per_minute: Prop<i64>,
    /// `StandbyWorkerCount`: an integer, 0 to 2147483647. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-servicemanagedec2autoscalingconfiguration.html#cfn-deadline-fleet-servicemanagedec2autoscalingconfiguration-standbyworkercount)
    #[formwork(name = "StandbyWorkerCount", min = 0, max = 2147483647)]
    pub standby_worker_count: Prop<i64>,
    /// `WorkerIdleDurationSeconds`: an integer, 0 to 86400, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-servicemanagedec2autoscalingconfiguration.html#cfn-deadline-fleet-servicemanagedec2autoscalingconfiguration-workeridledurationseconds)
    #[formwork(name = "WorkerIdleDurationSeconds", min = 0, max = 86400)]
    pub worker_idle_duration_seconds: Prop<i64>,
}

/// An object within `AWS::Deadline::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceManagedEc2FleetConfiguration {
    /// `AutoScalingConfiguration`: `ServiceManagedEc2AutoScalingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-servicemanagedec2fleetconfiguration.html#cfn-deadline-fleet-servicemanagedec2fleetconfiguration-autoscalingconfiguration)
    #[formwork(name = "AutoScalingConfiguration")]
    pub auto_scaling_configuration: Prop<ServiceManagedEc2AutoScalingConfiguration>,
    /// `InstanceCapabilities`, required: `ServiceManagedEc2InstanceCapabilities`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-servicemanagedec2fleetconfiguration.html#cfn-deadline-fleet-servicemanagedec2fleetconfiguration-instancecapabilities)
    #[formwork(name = "InstanceCapabilities", required)]
    pub instance_capabilities: Prop<ServiceManagedEc2InstanceCapabilities>,
    /// `InstanceMarketOptions`, required: `ServiceManagedEc2InstanceMarketOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-servicemanagedec2fleetconfiguration.html#cfn-deadline-fleet-servicemanagedec2fleetconfiguration-instancemarketoptions)
    #[formwork(name = "InstanceMarketOptions", required)]
    pub instance_market_options: Prop<ServiceManagedEc2InstanceMarketOptions>,
    /// `MultiRegionConfiguration`: `MultiRegionConfiguration`.
    #[formwork(name = "MultiRegionConfiguration")]
    pub multi_region_configuration: Prop<MultiRegionConfiguration>,
    /// `PersistentVolumeConfiguration`: `PersistentVolumeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-servicemanagedec2fleetconfiguration.html#cfn-deadline-fleet-servicemanagedec2fleetconfiguration-persistentvolumeconfiguration)
    #[formwork(name = "PersistentVolumeConfiguration")]
    pub persistent_volume_configuration: Prop<PersistentVolumeConfiguration>,
    /// `StorageProfileId`: `DeadlineStorageProfileId`, matching `^sp-[0-9a-f]{32}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-servicemanagedec2fleetconfiguration.html#cfn-deadline-fleet-servicemanagedec2fleetconfiguration-storageprofileid)
    #[formwork(name = "StorageProfileId", pattern = "^sp-[0-9a-f]{32}$")]
    pub storage_profile_id: Prop<accepts::DeadlineStorageProfileId>,
    /// `VpcConfiguration`: `VpcConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-servicemanagedec2fleetconfiguration.html#cfn-deadline-fleet-servicemanagedec2fleetconfiguration-vpcconfiguration)
    #[formwork(name = "VpcConfiguration")]
    pub vpc_configuration: Prop<VpcConfiguration>,
}

/// An object within `AWS::Deadline::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceManagedEc2InstanceCapabilities {
    /// `AcceleratorCapabilities`: `AcceleratorCapabilities`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-servicemanagedec2instancecapabilities.html#cfn-deadline-fleet-servicemanagedec2instancecapabilities-acceleratorcapabilities)
    #[formwork(name = "AcceleratorCapabilities")]
    pub accelerator_capabilities: Prop<AcceleratorCapabilities>,
    /// `AllowedInstanceTypes`: a list, 1 to 100 items; each text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-servicemanagedec2instancecapabilities.html#cfn-deadline-fleet-servicemanagedec2instancecapabilities-allowedinstancetypes)
    #[formwork(
        name = "AllowedInstanceTypes", min_items = 1, max_items = 100,
        items(min_length = 1, max_length = 100),
    )]
    pub allowed_instance_types: Prop<Vec<String>>,
    /// `CpuArchitectureType`, required: `CpuArchitectureType`. Variants: `X86_64`, `Arm64`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-servicemanagedec2instancecapabilities.html#cfn-deadline-fleet-servicemanagedec2instancecapabilities-cpuarchitecturetype)
    #[formwork(name = "CpuArchitectureType", required)]
    pub cpu_architecture_type: Prop<CpuArchitectureType>,
    /// `CustomAmounts`: a list, 1 to 15 items; each `FleetAmountCapability`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-servicemanagedec2instancecapabilities.html#cfn-deadline-fleet-servicemanagedec2instancecapabilities-customamounts)
    #[formwork(name = "CustomAmounts", min_items = 1, max_items = 15)]
    pub custom_amounts: Prop<Vec<FleetAmountCapability>>,
    /// `CustomAttributes`: a list, 1 to 15 items; each `FleetAttributeCapability`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-servicemanagedec2instancecapabilities.html#cfn-deadline-fleet-servicemanagedec2instancecapabilities-customattributes)
    #[formwork(name = "CustomAttributes", min_items = 1, max_items = 15)]
    pub custom_attributes: Prop<Vec<FleetAttributeCapability>>,
    /// `ExcludedInstanceTypes`: a list, 1 to 100 items; each text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-servicemanagedec2instancecapabilities.html#cfn-deadline-fleet-servicemanagedec2instancecapabilities-excludedinstancetypes)
    #[formwork(
        name = "ExcludedInstanceTypes", min_items = 1, max_items = 100,
        items(min_length = 1, max_length = 100),
    )]
    pub excluded_instance_types: Prop<Vec<String>>,
    /// `MemoryMiB`, required: `MemoryMibRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-servicemanagedec2instancecapabilities.html#cfn-deadline-fleet-servicemanagedec2instancecapabilities-memorymib)
    #[formwork(name = "MemoryMiB", required)]
    pub memory_mib: Prop<MemoryMibRange>,
    /// `OsFamily`, required: `ServiceManagedFleetOperatingSystemFamily`. Variants: `Linux`, `Windows`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-servicemanagedec2instancecapabilities.html#cfn-deadline-fleet-servicemanagedec2instancecapabilities-osfamily)
    #[formwork(name = "OsFamily", required)]
    pub os_family: Prop<ServiceManagedFleetOperatingSystemFamily>,
    /// `RootEbsVolume`: `Ec2EbsVolume`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-servicemanagedec2instancecapabilities.html#cfn-deadline-fleet-servicemanagedec2instancecapabilities-rootebsvolume)
    #[formwork(name = "RootEbsVolume")]
    pub root_ebs_volume: Prop<Ec2EbsVolume>,
    /// `SoftwareAddOns`: a list without repeats, at most 10 items; each `FleetSoftwareAddOn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-servicemanagedec2instancecapabilities.html#cfn-deadline-fleet-servicemanagedec2instancecapabilities-softwareaddons)
    #[formwork(name = "SoftwareAddOns", max_items = 10, unique_items)]
    pub software_add_ons: Prop<Vec<FleetSoftwareAddOn>>,
    /// `VCpuCount`, required: `VcpuCountRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-servicemanagedec2instancecapabilities.html#cfn-deadline-fleet-servicemanagedec2instancecapabilities-vcpucount)
    #[formwork(name = "VCpuCount", required)]
    pub vcpu_count: Prop<VcpuCountRange>,
}

/// An object within `AWS::Deadline::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceManagedEc2InstanceMarketOptions {
    /// `Type`, required: `Ec2MarketType`. Variants: `OnDemand`, `Spot`, `WaitAndSave`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-servicemanagedec2instancemarketoptions.html#cfn-deadline-fleet-servicemanagedec2instancemarketoptions-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<Ec2MarketType>,
}

/// The listed values of some text within `AWS::Deadline::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ServiceManagedFleetOperatingSystemFamily {
    /// `LINUX`
    #[formwork(name = "LINUX")]
    Linux,
    /// `WINDOWS`
    #[formwork(name = "WINDOWS")]
    Windows,
}

/// The listed values of some text within `AWS::Deadline::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TagPropagationMode {
    /// `NO_PROPAGATION`
    #[formwork(name = "NO_PROPAGATION")]
    NoPropagation,
    /// `PROPAGATE_TAGS_TO_WORKERS_AT_LAUNCH`
    #[formwork(name = "PROPAGATE_TAGS_TO_WORKERS_AT_LAUNCH")]
    PropagateTagsToWorkersAtLaunch,
}

/// An object within `AWS::Deadline::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct VcpuCountRange {
    /// `Max`: an integer, 1 to 10000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-vcpucountrange.html#cfn-deadline-fleet-vcpucountrange-max)
    #[formwork(name = "Max", min = 1, max = 10000)]
    pub max: Prop<i64>,
    /// `Min`, required: an integer, 1 to 10000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-vcpucountrange.html#cfn-deadline-fleet-vcpucountrange-min)
    #[formwork(name = "Min", required, min = 1, max = 10000)]
    pub min: Prop<i64>,
}

/// An object within `AWS::Deadline::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfiguration {
    /// `ResourceConfigurationArns`: a list; each an ARN, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-fleet-vpcconfiguration.html#cfn-deadline-fleet-vpcconfiguration-resourceconfigurationarns)
    #[formwork(name = "ResourceConfigurationArns", items(min_length = 1, max_length = 2048))]
    pub resource_configuration_arns: Prop<Vec<AnyArn>>,
}
