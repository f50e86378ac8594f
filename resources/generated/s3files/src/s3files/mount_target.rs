// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3Files::MountTarget` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Resource};

/// `AWS::S3Files::MountTarget`.
///
/// `Ref` gives its `MountTargetId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3files-mounttarget.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3Files::MountTarget", reference = kinds::OtherId)]
#[formwork(attributes(
    availability_zone_id: String = "AvailabilityZoneId",
    mount_target_id: kinds::OtherId = "MountTargetId",
    network_interface_id: kinds::NetworkInterfaceId = "NetworkInterfaceId",
    owner_id: String = "OwnerId",
    status: String = "Status",
    status_message: String = "StatusMessage",
    vpc_id: kinds::VpcId = "VpcId",
))]
#[formwork(
    identifier("MountTargetId"),
    create_only("FileSystemId", "IpAddressType", "Ipv4Address", "Ipv6Address", "SubnetId"),
    absent_from("me-central-1"), read_permissions("s3files:GetMountTarget"),
)]
#[non_exhaustive]
pub struct MountTarget {
    /// `FileSystemId`, required: `S3FilesFileSystemId` or `S3FilesFileSystemArn`, at most 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3files-mounttarget.html#cfn-s3files-mounttarget-filesystemid)
    #[formwork(
        name = "FileSystemId", required, max_length = 128,
        pattern = "^(arn:aws[-a-z]*:s3files:[0-9a-z-:]+:file-system/fs-[0-9a-f]{17,40}|fs-[0-9a-f]{17,40})$",
    )]
    pub file_system_id: Prop<accepts::S3FilesFileSystemIdOrArn>,
    /// `IpAddressType`: `IpAddressType`. Variants: `Ipv4Only`, `Ipv6Only`, `DualStack`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3files-mounttarget.html#cfn-s3files-mounttarget-ipaddresstype)
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<IpAddressType>,
    /// `Ipv4Address`: text, 7 to 15 characters, matching `^[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3files-mounttarget.html#cfn-s3files-mounttarget-ipv4address)
    #[formwork(
        name = "Ipv4Address", min_length = 7, max_length = 15,
        pattern = r"^[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}$",
    )]
    pub ipv4_address: Prop<String>,
    /// `Ipv6Address`: text, 3 to 39 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3files-mounttarget.html#cfn-s3files-mounttarget-ipv6address)
    #[formwork(name = "Ipv6Address", min_length = 3, max_length = 39)]
    pub ipv6_address: Prop<String>,
    /// `SecurityGroups`: a list without repeats, at most 100 items; each `SecurityGroupId`, 11 to 43 characters, matching `^(sg-[0-9a-f]{8,40})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3files-mounttarget.html#cfn-s3files-mounttarget-securitygroups)
    #[formwork(
        name = "SecurityGroups", max_items = 100, unique_items,
        items(min_length = 11, max_length = 43, pattern = "^(sg-[0-9a-f]{8,40})$"),
    )]
    pub security_groups: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetId`, required: `SubnetId`, 15 to 47 characters, matching `^subnet-[0-9a-f]{8,40}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3files-mounttarget.html#cfn-s3files-mounttarget-subnetid)
    #[formwork(
        name = "SubnetId", required, min_length = 15, max_length = 47,
        pattern = "^subnet-[0-9a-f]{8,40}$",
    )]
    pub subnet_id: Prop<accepts::SubnetId>,
}

/// The listed values of some text within `AWS::S3Files::MountTarget`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IpAddressType {
    /// `IPV4_ONLY`
    #[formwork(name = "IPV4_ONLY")]
    Ipv4Only,
    /// `IPV6_ONLY`
    #[formwork(name = "IPV6_ONLY")]
    Ipv6Only,
    /// `DUAL_STACK`
    #[formwork(name = "DUAL_STACK")]
    DualStack,
}
