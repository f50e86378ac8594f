// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EFS::MountTarget` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Resource};

/// `AWS::EFS::MountTarget`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-efs-mounttarget.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EFS::MountTarget")]
#[formwork(attributes(
    id: String = "Id",
    ip_address: String = "IpAddress",
))]
#[formwork(
    identifier("Id"),
    create_only("FileSystemId", "IpAddress", "IpAddressType", "Ipv6Address", "SubnetId"),
    write_only("IpAddressType"),
    read_permissions(
        "elasticfilesystem:DescribeMountTargets", "elasticfilesystem:DescribeMountTargetSecurityGroups",
    ),
)]
#[non_exhaustive]
pub struct MountTarget {
    /// `FileSystemId`, required: `EfsFileSystemId` or `EfsFileSystemArn`, at most 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-efs-mounttarget.html#cfn-efs-mounttarget-filesystemid)
    #[formwork(
        name = "FileSystemId", required, max_length = 128,
        pattern = "^(arn:aws[-a-z]*:elasticfilesystem:[0-9a-z-:]+:file-system/fs-[0-9a-f]{8,40}|fs-[0-9a-f]{8,40})$",
    )]
    pub file_system_id: Prop<accepts::EfsFileSystemIdOrArn>,
    /// `IpAddress`: text, 7 to 15 characters, matching `^[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-efs-mounttarget.html#cfn-efs-mounttarget-ipaddress)
    #[formwork(
        name = "IpAddress", min_length = 7, max_length = 15,
        pattern = r"^[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}$",
    )]
    pub ip_address: Prop<String>,
    /// `IpAddressType`: `IpAddressType`. Variants: `Ipv4Only`, `Ipv6Only`, `DualStack`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-efs-mounttarget.html#cfn-efs-mounttarget-ipaddresstype)
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<IpAddressType>,
    /// `Ipv6Address`: text, 3 to 39 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-efs-mounttarget.html#cfn-efs-mounttarget-ipv6address)
    #[formwork(name = "Ipv6Address", min_length = 3, max_length = 39)]
    pub ipv6_address: Prop<String>,
    /// `SecurityGroups`, required: a list without repeats, at most 100 items; each `SecurityGroupId`, 11 to 43 characters, matching `^sg-[0-9a-f]{8,40}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-efs-mounttarget.html#cfn-efs-mounttarget-securitygroups)
    #[formwork(
        name = "SecurityGroups", required, max_items = 100, unique_items,
        items(min_length = 11, max_length = 43, pattern = "^sg-[0-9a-f]{8,40}$"),
    )]
    pub security_groups: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetId`, required: `SubnetId`, 15 to 47 characters, matching `^subnet-[0-9a-f]{8,40}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-efs-mounttarget.html#cfn-efs-mounttarget-subnetid)
    #[formwork(
        name = "SubnetId", required, min_length = 15, max_length = 47,
        pattern = "^subnet-[0-9a-f]{8,40}$",
    )]
    pub subnet_id: Prop<accepts::SubnetId>,
}

/// The listed values of some text within `AWS::EFS::MountTarget`.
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
