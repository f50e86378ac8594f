// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataSync::LocationFSxONTAP` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::location_azure_blob::CmkSecretConfig;
pub use super::location_azure_blob::CustomSecretConfig;
pub use super::location_azure_blob::CustomSecretConfigBuilder;
pub use super::agent::Tag;
pub use super::agent::TagBuilder;

/// `AWS::DataSync::LocationFSxONTAP`.
///
/// `Ref` gives its `LocationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxontap.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataSync::LocationFSxONTAP", reference = kinds::DataSyncLocationFsxOntapArn)]
#[formwork(attributes(
    fsx_filesystem_arn: String = "FsxFilesystemArn",
    location_arn: kinds::DataSyncLocationFsxOntapArn = "LocationArn",
    location_uri: String = "LocationUri",
    protocol_smb_cmk_secret_config_secret_arn: kinds::SecretArn = "Protocol.SMB.CmkSecretConfig.SecretArn",
    protocol_smb_managed_secret_config: Json = "Protocol.SMB.ManagedSecretConfig",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DataSyncLocationFsxOntapArn = Ref,
    accepts::DataSyncLocationEfsArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("LocationArn"),
    create_only("SecurityGroupArns", "StorageVirtualMachineArn"),
    write_only("Protocol/SMB/Password", "Subdirectory"),
    read_permissions("datasync:DescribeLocationFsxOntap", "datasync:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct LocationFsxOntap {
    /// `Protocol`: `Protocol`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxontap.html#cfn-datasync-locationfsxontap-protocol)
    #[formwork(name = "Protocol")]
    pub protocol: Prop<Protocol>,
    /// `SecurityGroupArns`, required: a list, 1 to 5 items; each an ARN, at most 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxontap.html#cfn-datasync-locationfsxontap-securitygrouparns)
    #[formwork(
        name = "SecurityGroupArns", required, min_items = 1, max_items = 5,
        items(max_length = 128, pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):ec2:[a-z\-0-9]*:[0-9]{12}:security-group/sg-[a-f0-9]+$"),
    )]
    pub security_group_arns: Prop<Vec<AnyArn>>,
    /// `StorageVirtualMachineArn`, required: an ARN, at most 162 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxontap.html#cfn-datasync-locationfsxontap-storagevirtualmachinearn)
    #[formwork(
        name = "StorageVirtualMachineArn", required, max_length = 162,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):fsx:[a-z\-0-9]+:[0-9]{12}:storage-virtual-machine/fs-[0-9a-f]+/svm-[0-9a-f]{17,}$",
    )]
    pub storage_virtual_machine_arn: Prop<AnyArn>,
    /// `Subdirectory`: text, at most 4096 characters, matching `^[a-zA-Z0-9_\-\+\./\(\)\$\p{Zs}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxontap.html#cfn-datasync-locationfsxontap-subdirectory)
    #[formwork(name = "Subdirectory", max_length = 4096, pattern = r"^[a-zA-Z0-9_\-\+\./\(\)\$\p{Zs}]+$")]
    pub subdirectory: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxontap.html#cfn-datasync-locationfsxontap-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::DataSync::LocationFSxONTAP`.
#[derive(Property)]
#[non_exhaustive]
pub struct Nfs {
    /// `MountOptions`, required: `NfsMountOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationfsxontap-nfs.html#cfn-datasync-locationfsxontap-nfs-mountoptions)
    #[formwork(name = "MountOptions", required)]
    pub mount_options: Prop<NfsMountOptions>,
}

/// An object within `AWS::DataSync::LocationFSxONTAP`.
#[derive(Property)]
#[non_exhaustive]
pub struct NfsMountOptions {
    /// `Version`: `Version`. Variants: `Automatic`, `Nfs3`, `Nfs4_0`, `Nfs4_1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationfsxontap-nfsmountoptions.html#cfn-datasync-locationfsxontap-nfsmountoptions-version)
    #[formwork(name = "Version")]
    pub version: Prop<Version>,
}

/// An object within `AWS::DataSync::LocationFSxONTAP`.
#[derive(Property)]
#[non_exhaustive]
pub struct Protocol {
    /// `NFS`: `Nfs`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationfsxontap-protocol.html#cfn-datasync-locationfsxontap-protocol-nfs)
    #[formwork(name = "NFS")]
    pub nfs: Prop<Nfs>,
    /// `SMB`: `Smb`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationfsxontap-protocol.html#cfn-datasync-locationfsxontap-protocol-smb)
    #[formwork(name = "SMB")]
    pub smb: Prop<Smb>,
}

/// An object within `AWS::DataSync::LocationFSxONTAP`.
#[derive(Property)]
#[non_exhaustive]
pub struct Smb {
    /// `CmkSecretConfig`: `CmkSecretConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationfsxontap-smb.html#cfn-datasync-locationfsxontap-smb-cmksecretconfig)
    #[formwork(name = "CmkSecretConfig")]
    pub cmk_secret_config: Prop<CmkSecretConfig>,
    /// `CustomSecretConfig`: `CustomSecretConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationfsxontap-smb.html#cfn-datasync-locationfsxontap-smb-customsecretconfig)
    #[formwork(name = "CustomSecretConfig")]
    pub custom_secret_config: Prop<CustomSecretConfig>,
    /// `Domain`: text, at most 253 characters, matching `^([A-Za-z0-9]+[A-Za-z0-9-.]*)*[A-Za-z0-9-]*[A-Za-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationfsxontap-smb.html#cfn-datasync-locationfsxontap-smb-domain)
    #[formwork(
        name = "Domain", max_length = 253,
        pattern = "^([A-Za-z0-9]+[A-Za-z0-9-.]*)*[A-Za-z0-9-]*[A-Za-z0-9]$",
    )]
    pub domain: Prop<String>,
    /// `MountOptions`, required: `SmbMountOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationfsxontap-smb.html#cfn-datasync-locationfsxontap-smb-mountoptions)
    #[formwork(name = "MountOptions", required)]
    pub mount_options: Prop<SmbMountOptions>,
    /// `Password`: text, at most 104 characters, matching `^.{0,104}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationfsxontap-smb.html#cfn-datasync-locationfsxontap-smb-password)
    #[formwork(name = "Password", max_length = 104, pattern = "^.{0,104}$")]
    pub password: Prop<String>,
    /// `User`, required: text, at most 104 characters, matching `^[^\x5B\x5D\\/:;|=,+*?]{1,104}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationfsxontap-smb.html#cfn-datasync-locationfsxontap-smb-user)
    #[formwork(name = "User", required, max_length = 104, pattern = r"^[^\x5B\x5D\\/:;|=,+*?]{1,104}$")]
    pub user: Prop<String>,
}

/// An object within `AWS::DataSync::LocationFSxONTAP`.
#[derive(Property)]
#[non_exhaustive]
pub struct SmbMountOptions {
    /// `Version`: `SmbMountOptionsVersion`. Variants: `Automatic`, `Smb2`, `Smb3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationfsxontap-smbmountoptions.html#cfn-datasync-locationfsxontap-smbmountoptions-version)
    #[formwork(name = "Version")]
    pub version: Prop<SmbMountOptionsVersion>,
}

/// The listed values of some text within `AWS::DataSync::LocationFSxONTAP`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SmbMountOptionsVersion {
    /// `AUTOMATIC`
    #[formwork(name = "AUTOMATIC")]
    Automatic,
    /// `SMB2`
    #[formwork(name = "SMB2")]
    Smb2,
    /// `SMB3`
    #[formwork(name = "SMB3")]
    Smb3,
}

/// The listed values of some text within `AWS::DataSync::LocationFSxONTAP`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Version {
    /// `AUTOMATIC`
    #[formwork(name = "AUTOMATIC")]
    Automatic,
    /// `NFS3`
    #[formwork(name = "NFS3")]
    Nfs3,
    /// `NFS4_0`
    #[formwork(name = "NFS4_0")]
    Nfs4_0,
    /// `NFS4_1`
    #[formwork(name = "NFS4_1")]
    Nfs4_1,
}
