// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::OpsWorks::Instance` and its property types.

use crate::{accepts, kinds};
use formwork::{Map, Prop, Property, Resource};

/// `AWS::OpsWorks::Instance`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-instance.html>
#[deprecated = "AWS has shut this service down (2024-05-01)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::OpsWorks::Instance")]
#[formwork(attributes(
    availability_zone: kinds::AvailabilityZoneName = "AvailabilityZone",
    id: String = Ref,
    private_dns_name: String = "PrivateDnsName",
    private_ip: String = "PrivateIp",
    public_dns_name: String = "PublicDnsName",
    public_ip: String = "PublicIp",
))]
#[formwork(
    stateful, identifier("Id"),
    create_only(
        "AutoScalingType", "AvailabilityZone", "BlockDeviceMappings", "EbsOptimized", "RootDeviceType",
        "StackId", "SubnetId", "Tenancy", "TimeBasedAutoScaling", "VirtualizationType",
    ),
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
pub struct Instance {
    /// `AgentVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-instance.html#cfn-opsworks-instance-agentversion)
    #[formwork(name = "AgentVersion")]
    pub agent_version: Prop<String>,
    /// `AmiId`: `ImageId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-instance.html#cfn-opsworks-instance-amiid)
    #[formwork(name = "AmiId")]
    pub ami_id: Prop<accepts::ImageId>,
    /// `Architecture`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-instance.html#cfn-opsworks-instance-architecture)
    #[formwork(name = "Architecture")]
    pub architecture: Prop<String>,
    /// `AutoScalingType`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-instance.html#cfn-opsworks-instance-autoscalingtype)
    #[formwork(name = "AutoScalingType")]
    pub auto_scaling_type: Prop<String>,
    /// `AvailabilityZone`: `AvailabilityZoneName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-instance.html#cfn-opsworks-instance-availabilityzone)
    #[formwork(name = "AvailabilityZone")]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `BlockDeviceMappings`: a list without repeats; each `BlockDeviceMapping`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-instance.html#cfn-opsworks-instance-blockdevicemappings)
    #[formwork(name = "BlockDeviceMappings", unique_items)]
    pub block_device_mappings: Prop<Vec<BlockDeviceMapping>>,
    /// `EbsOptimized`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-instance.html#cfn-opsworks-instance-ebsoptimized)
    #[formwork(name = "EbsOptimized")]
    pub ebs_optimized: Prop<bool>,
    /// `ElasticIps`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-instance.html#cfn-opsworks-instance-elasticips)
    #[formwork(name = "ElasticIps", unique_items)]
    pub elastic_ips: Prop<Vec<String>>,
    /// `Hostname`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-instance.html#cfn-opsworks-instance-hostname)
    #[formwork(name = "Hostname")]
    pub hostname: Prop<String>,
    /// `InstallUpdatesOnBoot`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-instance.html#cfn-opsworks-instance-installupdatesonboot)
    #[formwork(name = "InstallUpdatesOnBoot")]
    pub install_updates_on_boot: Prop<bool>,
    /// `InstanceType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-instance.html#cfn-opsworks-instance-instancetype)
    #[formwork(name = "InstanceType", required)]
    pub instance_type: Prop<String>,
    /// `LayerIds`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-instance.html#cfn-opsworks-instance-layerids)
    #[formwork(name = "LayerIds", required)]
    pub layer_ids: Prop<Vec<String>>,
    /// `Os`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-instance.html#cfn-opsworks-instance-os)
    #[formwork(name = "Os")]
    pub os: Prop<String>,
    /// `RootDeviceType`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-instance.html#cfn-opsworks-instance-rootdevicetype)
    #[formwork(name = "RootDeviceType")]
    pub root_device_type: Prop<String>,
    /// `SshKeyName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-instance.html#cfn-opsworks-instance-sshkeyname)
    #[formwork(name = "SshKeyName")]
    pub ssh_key_name: Prop<String>,
    /// `StackId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-instance.html#cfn-opsworks-instance-stackid)
    #[formwork(name = "StackId", required)]
    pub stack_id: Prop<String>,
    /// `SubnetId`: `SubnetId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-instance.html#cfn-opsworks-instance-subnetid)
    #[formwork(name = "SubnetId")]
    pub subnet_id: Prop<accepts::SubnetId>,
    /// `Tenancy`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-instance.html#cfn-opsworks-instance-tenancy)
    #[formwork(name = "Tenancy")]
    pub tenancy: Prop<String>,
    /// `TimeBasedAutoScaling`: `TimeBasedAutoScaling`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-instance.html#cfn-opsworks-instance-timebasedautoscaling)
    #[formwork(name = "TimeBasedAutoScaling")]
    pub time_based_auto_scaling: Prop<TimeBasedAutoScaling>,
    /// `VirtualizationType`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-instance.html#cfn-opsworks-instance-virtualizationtype)
    #[formwork(name = "VirtualizationType")]
    pub virtualization_type: Prop<String>,
    /// `Volumes`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-instance.html#cfn-opsworks-instance-volumes)
    #[formwork(name = "Volumes", unique_items)]
    pub volumes: Prop<Vec<String>>,
}

/// An object within `AWS::OpsWorks::Instance`.
///
/// Set exactly one of `VirtualName`, `Ebs`, `NoDevice`.
#[derive(Property)]
#[formwork(exactly_one_of("VirtualName", "Ebs", "NoDevice"))]
#[non_exhaustive]
pub struct BlockDeviceMapping {
    /// `DeviceName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-instance-blockdevicemapping.html#cfn-opsworks-instance-blockdevicemapping-devicename)
    #[formwork(name = "DeviceName")]
    pub device_name: Prop<String>,
    /// `Ebs`: `EbsBlockDevice`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-instance-blockdevicemapping.html#cfn-opsworks-instance-blockdevicemapping-ebs)
    #[formwork(name = "Ebs")]
    pub ebs: Prop<EbsBlockDevice>,
    /// `NoDevice`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-instance-blockdevicemapping.html#cfn-opsworks-instance-blockdevicemapping-nodevice)
    #[formwork(name = "NoDevice")]
    pub no_device: Prop<String>,
    /// `VirtualName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-instance-blockdevicemapping.html#cfn-opsworks-instance-blockdevicemapping-virtualname)
    #[formwork(name = "VirtualName")]
    pub virtual_name: Prop<String>,
}

/// An object within `AWS::OpsWorks::Instance`.
#[derive(Property)]
#[non_exhaustive]
pub struct EbsBlockDevice {
    /// `DeleteOnTermination`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-instance-ebsblockdevice.html#cfn-opsworks-instance-ebsblockdevice-deleteontermination)
    #[formwork(name = "DeleteOnTermination")]
    pub delete_on_termination: Prop<bool>,
    /// `Iops`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-instance-ebsblockdevice.html#cfn-opsworks-instance-ebsblockdevice-iops)
    #[formwork(name = "Iops")]
    pub iops: Prop<i64>,
    /// `SnapshotId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-instance-ebsblockdevice.html#cfn-opsworks-instance-ebsblockdevice-snapshotid)
    #[formwork(name = "SnapshotId")]
    pub snapshot_id: Prop<String>,
    /// `VolumeSize`: an integer, in GiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-instance-ebsblockdevice.html#cfn-opsworks-instance-ebsblockdevice-volumesize)
    #[formwork(name = "VolumeSize")]
    pub volume_size: Prop<i64>,
    /// `VolumeType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-instance-ebsblockdevice.html#cfn-opsworks-instance-ebsblockdevice-volumetype)
    #[formwork(name = "VolumeType")]
    pub volume_type: Prop<String>,
}

/// An object within `AWS::OpsWorks::Instance`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeBasedAutoScaling {
    /// `Friday`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-instance-timebasedautoscaling.html#cfn-opsworks-instance-timebasedautoscaling-friday)
    #[formwork(name = "Friday")]
    pub friday: Prop<Map<String>>,
    /// `Monday`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-instance-timebasedautoscaling.html#cfn-opsworks-instance-timebasedautoscaling-monday)
    #[formwork(name = "Monday")]
    pub monday: Prop<Map<String>>,
    /// `Saturday`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-instance-timebasedautoscaling.html#cfn-opsworks-instance-timebasedautoscaling-saturday)
    #[formwork(name = "Saturday")]
    pub saturday: Prop<Map<String>>,
    /// `Sunday`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-instance-timebasedautoscaling.html#cfn-opsworks-instance-timebasedautoscaling-sunday)
    #[formwork(name = "Sunday")]
    pub sunday: Prop<Map<String>>,
    /// `Thursday`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-instance-timebasedautoscaling.html#cfn-opsworks-instance-timebasedautoscaling-thursday)
    #[formwork(name = "Thursday")]
    pub thursday: Prop<Map<String>>,
    /// `Tuesday`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-instance-timebasedautoscaling.html#cfn-opsworks-instance-timebasedautoscaling-tuesday)
    #[formwork(name = "Tuesday")]
    pub tuesday: Prop<Map<String>>,
    /// `Wednesday`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-instance-timebasedautoscaling.html#cfn-opsworks-instance-timebasedautoscaling-wednesday)
    #[formwork(name = "Wednesday")]
    pub wednesday: Prop<Map<String>>,
}
