// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::FSx::StorageVirtualMachine` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

pub use super::backup::Tag;
pub use super::backup::TagBuilder;

/// `AWS::FSx::StorageVirtualMachine`.
///
/// `Ref` gives its `StorageVirtualMachineId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-storagevirtualmachine.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::FSx::StorageVirtualMachine", reference = kinds::FsxStorageVirtualMachineId)]
#[formwork(attributes(
    resource_arn: String = "ResourceARN",
    storage_virtual_machine_id: kinds::FsxStorageVirtualMachineId = "StorageVirtualMachineId",
    uuid: String = "UUID",
))]
#[formwork(stands_for(
    kinds::FsxStorageVirtualMachineId = Ref,
    accepts::FsxStorageVirtualMachineId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("StorageVirtualMachineId"),
    create_only("FileSystemId", "Name", "RootVolumeSecurityStyle"),
    write_only(
        "ActiveDirectoryConfiguration/SelfManagedActiveDirectoryConfiguration/FileSystemAdministratorsGroup",
        "ActiveDirectoryConfiguration/SelfManagedActiveDirectoryConfiguration/Password",
        "RootVolumeSecurityStyle", "SvmAdminPassword",
    ),
    read_permissions("fsx:DescribeStorageVirtualMachines", "fsx:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct StorageVirtualMachine {
    /// `ActiveDirectoryConfiguration`: `ActiveDirectoryConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-storagevirtualmachine.html#cfn-fsx-storagevirtualmachine-activedirectoryconfiguration)
    #[formwork(name = "ActiveDirectoryConfiguration")]
    pub active_directory_configuration: Prop<ActiveDirectoryConfiguration>,
    /// `FileSystemId`, required: text, 11 to 21 characters, matching `^(fs-[0-9a-f]{8,})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-storagevirtualmachine.html#cfn-fsx-storagevirtualmachine-filesystemid)
    #[formwork(
        name = "FileSystemId", required, min_length = 11, max_length = 21,
        pattern = "^(fs-[0-9a-f]{8,})$",
    )]
    pub file_system_id: Prop<String>,
    /// `Name`, required: text, 1 to 47 characters, matching `^[^\u0000\u0085\u2028\u2029\r\n]{1,47}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-storagevirtualmachine.html#cfn-fsx-storagevirtualmachine-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 47,
        pattern = r"^[^\u0000\u0085\u2028\u2029\r\n]{1,47}$",
    )]
    pub name: Prop<String>,
    /// `RootVolumeSecurityStyle`: `RootVolumeSecurityStyle`. Variants: `Mixed`, `Ntfs`, `Unix`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-storagevirtualmachine.html#cfn-fsx-storagevirtualmachine-rootvolumesecuritystyle)
    #[formwork(name = "RootVolumeSecurityStyle")]
    pub root_volume_security_style: Prop<RootVolumeSecurityStyle>,
    /// `SvmAdminPassword`: text, 8 to 50 characters, matching `^[^\u0000\u0085\u2028\u2029\r\n]{8,50}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-storagevirtualmachine.html#cfn-fsx-storagevirtualmachine-svmadminpassword)
    #[formwork(
        name = "SvmAdminPassword", min_length = 8, max_length = 50,
        pattern = r"^[^\u0000\u0085\u2028\u2029\r\n]{8,50}$",
    )]
    pub svm_admin_password: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-storagevirtualmachine.html#cfn-fsx-storagevirtualmachine-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::FSx::StorageVirtualMachine`.
#[derive(Property)]
#[non_exhaustive]
pub struct ActiveDirectoryConfiguration {
    /// `NetBiosName`: text, 1 to 15 characters, matching `^[^\u0000\u0085\u2028\u2029\r\n]{1,255}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-storagevirtualmachine-activedirectoryconfiguration.html#cfn-fsx-storagevirtualmachine-activedirectoryconfiguration-netbiosname)
    #[formwork(
        name = "NetBiosName", min_length = 1, max_length = 15,
        pattern = r"^[^\u0000\u0085\u2028\u2029\r\n]{1,255}$",
    )]
    pub net_bios_name: Prop<String>,
    /// `SelfManagedActiveDirectoryConfiguration`: `SelfManagedActiveDirectoryConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-storagevirtualmachine-activedirectoryconfiguration.html#cfn-fsx-storagevirtualmachine-activedirectoryconfiguration-selfmanagedactivedirectoryconfiguration)
    #[formwork(name = "SelfManagedActiveDirectoryConfiguration")]
    pub self_managed_active_directory_configuration: Prop<SelfManagedActiveDirectoryConfiguration>,
}

/// The listed values of some text within `AWS::FSx::StorageVirtualMachine`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RootVolumeSecurityStyle {
    /// `MIXED`
    #[formwork(name = "MIXED")]
    Mixed,
    /// `NTFS`
    #[formwork(name = "NTFS")]
    Ntfs,
    /// `UNIX`
    #[formwork(name = "UNIX")]
    Unix,
}

/// An object within `AWS::FSx::StorageVirtualMachine`.
#[derive(Property)]
#[non_exhaustive]
pub struct SelfManagedActiveDirectoryConfiguration {
    /// `DnsIps`: a list, 1 to 3 items; each text, 1 to 45 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-storagevirtualmachine-selfmanagedactivedirectoryconfiguration.html#cfn-fsx-storagevirtualmachine-selfmanagedactivedirectoryconfiguration-dnsips)
    #[formwork(
        name = "DnsIps", min_items = 1, max_items = 3,
        items(min_length = 1, max_length = 45, pattern = r"^(^((([0-9]|[1-9][0-9]|1[0-9]{2}|2[0-4][0-9]|25[0-5])\.){3}([0-9]|[1-9][0-9]|1[0-9]{2}|2[0-4][0-9]|25[0-5]))$|^(([0-9a-fA-F]{1,4}:){7,7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:)|fe80:(:[0-9a-fA-F]{0,4}){0,4}%[0-9a-zA-Z]{1,}|::(ffff(:0{1,4}){0,1}:){0,1}((25[0-5]|(2[0-4]|1{0,1}[0-9]){0,1}[0-9])\.){3,3}(25[0-5]|(2[0-4]|1{0,1}[0-9]){0,1}[0-9])|([0-9a-fA-F]{1,4}:){1,4}:((25[0-5]|(2[0-4]|1{0,1}[0-9]){0,1}[0-9])\.){3,3}(25[0-5]|(2[0-4]|1{0,1}[0-9]){0,1}[0-9]))$)$"),
    )]
    pub dns_ips: Prop<Vec<String>>,
    /// `DomainJoinServiceAccountSecret`: `SecretArn`, 64 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-storagevirtualmachine-selfmanagedactivedirectoryconfiguration.html#cfn-fsx-storagevirtualmachine-selfmanagedactivedirectoryconfiguration-domainjoinserviceaccountsecret)
    #[formwork(
        name = "DomainJoinServiceAccountSecret", min_length = 64, max_length = 1024,
        pattern = "^arn:[^:]{1,63}:secretsmanager:[a-z0-9-]+:[0-9]{12}:secret:[a-zA-Z0-9/_+=.@-]+-[a-zA-Z0-9]{6}$",
    )]
    pub domain_join_service_account_secret: Prop<accepts::SecretArn>,
    /// `DomainName`: text, 1 to 255 characters, matching `^[^\u0000\u0085\u2028\u2029\r\n]{1,255}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-storagevirtualmachine-selfmanagedactivedirectoryconfiguration.html#cfn-fsx-storagevirtualmachine-selfmanagedactivedirectoryconfiguration-domainname)
    #[formwork(
        name = "DomainName", min_length = 1, max_length = 255,
        pattern = r"^[^\u0000\u0085\u2028\u2029\r\n]{1,255}$",
    )]
    pub domain_name: Prop<String>,
    /// `FileSystemAdministratorsGroup`: text, 1 to 256 characters, matching `^[^\u0000\u0085\u2028\u2029\r\n]{1,256}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-storagevirtualmachine-selfmanagedactivedirectoryconfiguration.html#cfn-fsx-storagevirtualmachine-selfmanagedactivedirectoryconfiguration-filesystemadministratorsgroup)
    #[formwork(
        name = "FileSystemAdministratorsGroup", min_length = 1, max_length = 256,
        pattern = r"^[^\u0000\u0085\u2028\u2029\r\n]{1,256}$",
    )]
    pub file_system_administrators_group: Prop<String>,
    /// `OrganizationalUnitDistinguishedName`: text, 1 to 2000 characters, matching `^[^\u0000\u0085\u2028\u2029\r\n]{1,2000}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-storagevirtualmachine-selfmanagedactivedirectoryconfiguration.html#cfn-fsx-storagevirtualmachine-selfmanagedactivedirectoryconfiguration-organizationalunitdistinguishedname)
    #[formwork(
        name = "OrganizationalUnitDistinguishedName", min_length = 1, max_length = 2000,
        pattern = r"^[^\u0000\u0085\u2028\u2029\r\n]{1,2000}$",
    )]
    pub organizational_unit_distinguished_name: Prop<String>,
    /// `Password`: text, 1 to 256 characters, matching `^.{1,256}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-storagevirtualmachine-selfmanagedactivedirectoryconfiguration.html#cfn-fsx-storagevirtualmachine-selfmanagedactivedirectoryconfiguration-password)
    #[formwork(name = "Password", min_length = 1, max_length = 256, pattern = "^.{1,256}$")]
    pub password: Prop<String>,
    /// `UserName`: text, 1 to 256 characters, matching `^[^\u0000\u0085\u2028\u2029\r\n]{1,256}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-storagevirtualmachine-selfmanagedactivedirectoryconfiguration.html#cfn-fsx-storagevirtualmachine-selfmanagedactivedirectoryconfiguration-username)
    #[formwork(
        name = "UserName", min_length = 1, max_length = 256,
        pattern = r"^[^\u0000\u0085\u2028\u2029\r\n]{1,256}$",
    )]
    pub user_name: Prop<String>,
}
