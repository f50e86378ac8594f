// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lightsail::Instance` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::disk::AddOn;
pub use super::disk::AddOnBuilder;
pub use super::disk::AddOnStatus;
pub use super::disk::AddOnType;
pub use super::disk::AutoSnapshotAddOn;
pub use super::bucket::Tag;
pub use super::bucket::TagBuilder;

/// `AWS::Lightsail::Instance`.
///
/// `Ref` gives its `InstanceName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-instance.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lightsail::Instance", reference = kinds::LightsailInstanceName)]
#[formwork(attributes(
    hardware_cpu_count: i64 = "Hardware.CpuCount",
    hardware_ram_size_in_gb: i64 = "Hardware.RamSizeInGb",
    instance_arn: kinds::OtherArn = "InstanceArn",
    instance_name: kinds::LightsailInstanceName = Ref,
    ipv6_addresses: Vec<String> = "Ipv6Addresses",
    is_static_ip: bool = "IsStaticIp",
    location_availability_zone: kinds::AvailabilityZoneName = "Location.AvailabilityZone",
    location_region_name: String = "Location.RegionName",
    networking_monthly_transfer_gb_per_month_allocated: String = "Networking.MonthlyTransfer.GbPerMonthAllocated",
    private_ip_address: String = "PrivateIpAddress",
    public_ip_address: String = "PublicIpAddress",
    resource_type: String = "ResourceType",
    ssh_key_name: String = "SshKeyName",
    state_code: i64 = "State.Code",
    state_name: String = "State.Name",
    support_code: String = "SupportCode",
    user_name: String = "UserName",
))]
#[formwork(stands_for(
    AnyArn = "InstanceArn",
    kinds::LightsailInstanceName = Ref,
    accepts::LightsailInstanceName = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("InstanceName"), physical_name("InstanceName"),
    create_only("AvailabilityZone", "BlueprintId", "BundleId", "InstanceName"),
    write_only("UserData"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("lightsail:GetInstances", "lightsail:GetInstance"),
)]
#[non_exhaustive]
pub struct Instance {
    /// `AddOns`: a list; each `AddOn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-instance.html#cfn-lightsail-instance-addons)
    #[formwork(name = "AddOns")]
    pub add_ons: Prop<Vec<AddOn>>,
    /// `AvailabilityZone`: `AvailabilityZoneName`, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-instance.html#cfn-lightsail-instance-availabilityzone)
    #[formwork(name = "AvailabilityZone", min_length = 1, max_length = 255)]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `BlueprintId`, required: text, 1 to 255 characters, matching `\S`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-instance.html#cfn-lightsail-instance-blueprintid)
    #[formwork(name = "BlueprintId", required, min_length = 1, max_length = 255, pattern = r"\S")]
    pub blueprint_id: Prop<String>,
    /// `BundleId`, required: text, 1 to 255 characters, matching `\S`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-instance.html#cfn-lightsail-instance-bundleid)
    #[formwork(name = "BundleId", required, min_length = 1, max_length = 255, pattern = r"\S")]
    pub bundle_id: Prop<String>,
    /// `Hardware`: `Hardware`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-instance.html#cfn-lightsail-instance-hardware)
    #[formwork(name = "Hardware")]
    pub hardware: Prop<Hardware>,
    /// `InstanceName`, required: text, 1 to 254 characters, matching `^[a-zA-Z0-9][\w\-.]*[a-zA-Z0-9]$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-instance.html#cfn-lightsail-instance-instancename)
    #[formwork(
        name = "InstanceName", required, min_length = 1, max_length = 254,
        pattern = r"^[a-zA-Z0-9][\w\-.]*[a-zA-Z0-9]$",
    )]
    pub instance_name: Prop<String>,
    /// `KeyPairName`: `KeyPairName` or `LightsailKeyPairName`, matching `^\w[\w\-]*\w$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-instance.html#cfn-lightsail-instance-keypairname)
    #[formwork(name = "KeyPairName", pattern = r"^\w[\w\-]*\w$")]
    pub key_pair_name: Prop<accepts::KeyPairNameOrLightsailKeyPairName>,
    /// `Networking`: `Networking`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-instance.html#cfn-lightsail-instance-networking)
    #[formwork(name = "Networking")]
    pub networking: Prop<Networking>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-instance.html#cfn-lightsail-instance-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `UserData`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-instance.html#cfn-lightsail-instance-userdata)
    #[formwork(name = "UserData")]
    pub user_data: Prop<String>,
}

/// An object within `AWS::Lightsail::Instance`.
#[derive(Property)]
#[non_exhaustive]
pub struct Disk {
    /// `AttachedTo`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-instance-disk.html#cfn-lightsail-instance-disk-attachedto)
    #[formwork(name = "AttachedTo")]
    pub attached_to: Prop<String>,
    /// `AttachmentState`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-instance-disk.html#cfn-lightsail-instance-disk-attachmentstate)
    #[formwork(name = "AttachmentState")]
    pub attachment_state: Prop<String>,
    /// `DiskName`, required: text, 1 to 254 characters, matching `^[a-zA-Z0-9][\w\-.]*[a-zA-Z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-instance-disk.html#cfn-lightsail-instance-disk-diskname)
    #[formwork(
        name = "DiskName", required, min_length = 1, max_length = 254,
        pattern = r"^[a-zA-Z0-9][\w\-.]*[a-zA-Z0-9]$",
    )]
    pub disk_name: Prop<String>,
    /// `IOPS`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-instance-disk.html#cfn-lightsail-instance-disk-iops)
    #[formwork(name = "IOPS")]
    pub iops: Prop<i64>,
    /// `IsSystemDisk`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-instance-disk.html#cfn-lightsail-instance-disk-issystemdisk)
    #[formwork(name = "IsSystemDisk")]
    pub is_system_disk: Prop<bool>,
    /// `Path`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-instance-disk.html#cfn-lightsail-instance-disk-path)
    #[formwork(name = "Path", required)]
    pub path: Prop<String>,
    /// `SizeInGb`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-instance-disk.html#cfn-lightsail-instance-disk-sizeingb)
    #[formwork(name = "SizeInGb")]
    pub size_in_gb: Prop<String>,
}

/// An object within `AWS::Lightsail::Instance`.
#[derive(Property)]
#[non_exhaustive]
pub struct Hardware {
    /// `Disks`: a list without repeats; each `Disk`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-instance-hardware.html#cfn-lightsail-instance-hardware-disks)
    #[formwork(name = "Disks", unique_items)]
    pub disks: Prop<Vec<Disk>>,
}

/// An object within `AWS::Lightsail::Instance`.
#[derive(Property)]
#[non_exhaustive]
pub struct Networking {
    /// `Ports`, required: a list without repeats; each `Port`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-instance-networking.html#cfn-lightsail-instance-networking-ports)
    #[formwork(name = "Ports", required, unique_items)]
    pub ports: Prop<Vec<Port>>,
}

/// An object within `AWS::Lightsail::Instance`.
#[derive(Property)]
#[non_exhaustive]
pub struct Port {
    /// `AccessDirection`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-instance-port.html#cfn-lightsail-instance-port-accessdirection)
    #[formwork(name = "AccessDirection")]
    pub access_direction: Prop<String>,
    /// `AccessFrom`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-instance-port.html#cfn-lightsail-instance-port-accessfrom)
    #[formwork(name = "AccessFrom")]
    pub access_from: Prop<String>,
    /// `AccessType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-instance-port.html#cfn-lightsail-instance-port-accesstype)
    #[formwork(name = "AccessType")]
    pub access_type: Prop<String>,
    /// `CidrListAliases`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-instance-port.html#cfn-lightsail-instance-port-cidrlistaliases)
    #[formwork(name = "CidrListAliases")]
    pub cidr_list_aliases: Prop<Vec<String>>,
    /// `Cidrs`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-instance-port.html#cfn-lightsail-instance-port-cidrs)
    #[formwork(name = "Cidrs")]
    pub cidrs: Prop<Vec<String>>,
    /// `CommonName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-instance-port.html#cfn-lightsail-instance-port-commonname)
    #[formwork(name = "CommonName")]
    pub common_name: Prop<String>,
    /// `FromPort`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-instance-port.html#cfn-lightsail-instance-port-fromport)
    #[formwork(name = "FromPort")]
    pub from_port: Prop<i64>,
    /// `Ipv6Cidrs`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-instance-port.html#cfn-lightsail-instance-port-ipv6cidrs)
    #[formwork(name = "Ipv6Cidrs")]
    pub ipv6_cidrs: Prop<Vec<String>>,
    /// `Protocol`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-instance-port.html#cfn-lightsail-instance-port-protocol)
    #[formwork(name = "Protocol")]
    pub protocol: Prop<String>,
    /// `ToPort`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-instance-port.html#cfn-lightsail-instance-port-toport)
    #[formwork(name = "ToPort")]
    pub to_port: Prop<i64>,
}
