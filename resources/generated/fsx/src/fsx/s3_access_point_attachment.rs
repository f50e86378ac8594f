// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::FSx::S3AccessPointAttachment` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Json, Prop, Property, Resource};

/// `AWS::FSx::S3AccessPointAttachment`.
///
/// Set exactly one of `OntapConfiguration`, `OpenZFSConfiguration`.
///
/// `Ref` gives its `Name`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-s3accesspointattachment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::FSx::S3AccessPointAttachment", reference = kinds::OtherId)]
#[formwork(attributes(
    lifecycle: String = "Lifecycle",
    name: kinds::OtherId = Ref,
    s3_access_point_alias: String = "S3AccessPoint.Alias",
    s3_access_point_resource_arn: String = "S3AccessPoint.ResourceARN",
))]
#[formwork(
    delete_then_create, identifier("Name"), physical_name("Name"),
    create_only("Name", "OntapConfiguration", "OpenZFSConfiguration", "S3AccessPoint", "Type"),
    write_only("S3AccessPoint/Policy"),
    absent_from("ap-southeast-7", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("fsx:DescribeS3AccessPointAttachments", "s3:GetAccessPoint"),
)]
#[formwork(exactly_one_of("OntapConfiguration", "OpenZFSConfiguration"))]
#[non_exhaustive]
pub struct S3AccessPointAttachment {
    /// `Name`, required: text, 3 to 50 characters, matching `^(?=[a-z0-9])[a-z0-9-]{1,48}[a-z0-9]$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-s3accesspointattachment.html#cfn-fsx-s3accesspointattachment-name)
    #[formwork(
        name = "Name", required, min_length = 3, max_length = 50,
        pattern = "^(?=[a-z0-9])[a-z0-9-]{1,48}[a-z0-9]$",
    )]
    pub name: Prop<String>,
    /// `OntapConfiguration`: `S3AccessPointOntapConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-s3accesspointattachment.html#cfn-fsx-s3accesspointattachment-ontapconfiguration)
    #[formwork(name = "OntapConfiguration")]
    pub ontap_configuration: Prop<S3AccessPointOntapConfiguration>,
    /// `OpenZFSConfiguration`: `S3AccessPointOpenZfsConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-s3accesspointattachment.html#cfn-fsx-s3accesspointattachment-openzfsconfiguration)
    #[formwork(name = "OpenZFSConfiguration")]
    pub open_zfs_configuration: Prop<S3AccessPointOpenZfsConfiguration>,
    /// `S3AccessPoint`: `S3AccessPoint`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-s3accesspointattachment.html#cfn-fsx-s3accesspointattachment-s3accesspoint)
    #[formwork(name = "S3AccessPoint")]
    pub s3_access_point: Prop<S3AccessPoint>,
    /// `Type`, required: `S3AccessPointAttachmentType`. Variants: `Openzfs`, `Ontap`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-s3accesspointattachment.html#cfn-fsx-s3accesspointattachment-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<S3AccessPointAttachmentType>,
}

/// An object within `AWS::FSx::S3AccessPointAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct FileSystemGid {
    /// `Gid`, required: a number, 0 to 4294967295. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-s3accesspointattachment-filesystemgid.html#cfn-fsx-s3accesspointattachment-filesystemgid-gid)
    #[formwork(name = "Gid", required, min = 0, max = 4294967295)]
    pub gid: Prop<f64>,
}

/// An object within `AWS::FSx::S3AccessPointAttachment`.
///
/// Set exactly one of `UnixUser`, `WindowsUser`.
#[derive(Property)]
#[formwork(exactly_one_of("UnixUser", "WindowsUser"))]
#[non_exhaustive]
pub struct OntapFileSystemIdentity {
    /// `Type`, required: `OntapFileSystemIdentityType`. Variants: `Unix`, `Windows`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-s3accesspointattachment-ontapfilesystemidentity.html#cfn-fsx-s3accesspointattachment-ontapfilesystemidentity-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<OntapFileSystemIdentityType>,
    /// `UnixUser`: `OntapUnixFileSystemUser`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-s3accesspointattachment-ontapfilesystemidentity.html#cfn-fsx-s3accesspointattachment-ontapfilesystemidentity-unixuser)
    #[formwork(name = "UnixUser")]
    pub unix_user: Prop<OntapUnixFileSystemUser>,
    /// `WindowsUser`: `OntapWindowsFileSystemUser`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-s3accesspointattachment-ontapfilesystemidentity.html#cfn-fsx-s3accesspointattachment-ontapfilesystemidentity-windowsuser)
    #[formwork(name = "WindowsUser")]
    pub windows_user: Prop<OntapWindowsFileSystemUser>,
}

/// The listed values of some text within `AWS::FSx::S3AccessPointAttachment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OntapFileSystemIdentityType {
    /// `UNIX`
    #[formwork(name = "UNIX")]
    Unix,
    /// `WINDOWS`
    #[formwork(name = "WINDOWS")]
    Windows,
}

/// An object within `AWS::FSx::S3AccessPointAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct OntapUnixFileSystemUser {
    /// `Name`, required: text, 1 to 256 characters, matching `^[^\u0000\u0085\u2028\u2029\r\n]{1,256}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-s3accesspointattachment-ontapunixfilesystemuser.html#cfn-fsx-s3accesspointattachment-ontapunixfilesystemuser-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 256,
        pattern = r"^[^\u0000\u0085\u2028\u2029\r\n]{1,256}$",
    )]
    pub name: Prop<String>,
}

/// An object within `AWS::FSx::S3AccessPointAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct OntapWindowsFileSystemUser {
    /// `Name`, required: text, 1 to 256 characters, matching `^[^\u0000\u0085\u2028\u2029\r\n]{1,256}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-s3accesspointattachment-ontapwindowsfilesystemuser.html#cfn-fsx-s3accesspointattachment-ontapwindowsfilesystemuser-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 256,
        pattern = r"^[^\u0000\u0085\u2028\u2029\r\n]{1,256}$",
    )]
    pub name: Prop<String>,
}

/// An object within `AWS::FSx::S3AccessPointAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct OpenZfsFileSystemIdentity {
    /// `PosixUser`, required: `OpenZfsPosixFileSystemUser`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-s3accesspointattachment-openzfsfilesystemidentity.html#cfn-fsx-s3accesspointattachment-openzfsfilesystemidentity-posixuser)
    #[formwork(name = "PosixUser", required)]
    pub posix_user: Prop<OpenZfsPosixFileSystemUser>,
    /// `Type`, required: `OpenZfsFileSystemIdentityType`. Variants: `Posix`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-s3accesspointattachment-openzfsfilesystemidentity.html#cfn-fsx-s3accesspointattachment-openzfsfilesystemidentity-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<OpenZfsFileSystemIdentityType>,
}

/// The listed values of some text within `AWS::FSx::S3AccessPointAttachment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OpenZfsFileSystemIdentityType {
    /// `POSIX`
    #[formwork(name = "POSIX")]
    Posix,
}

/// An object within `AWS::FSx::S3AccessPointAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct OpenZfsPosixFileSystemUser {
    /// `Gid`, required: a number, 0 to 4294967295. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-s3accesspointattachment-openzfsposixfilesystemuser.html#cfn-fsx-s3accesspointattachment-openzfsposixfilesystemuser-gid)
    #[formwork(name = "Gid", required, min = 0, max = 4294967295)]
    pub gid: Prop<f64>,
    /// `SecondaryGids`: a list, at most 15 items; each `FileSystemGid`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-s3accesspointattachment-openzfsposixfilesystemuser.html#cfn-fsx-s3accesspointattachment-openzfsposixfilesystemuser-secondarygids)
    #[formwork(name = "SecondaryGids", max_items = 15)]
    pub secondary_gids: Prop<Vec<FileSystemGid>>,
    /// `Uid`, required: a number, 0 to 4294967295. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-s3accesspointattachment-openzfsposixfilesystemuser.html#cfn-fsx-s3accesspointattachment-openzfsposixfilesystemuser-uid)
    #[formwork(name = "Uid", required, min = 0, max = 4294967295)]
    pub uid: Prop<f64>,
}

/// An object within `AWS::FSx::S3AccessPointAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3AccessPoint {
    /// `Policy`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-s3accesspointattachment-s3accesspoint.html#cfn-fsx-s3accesspointattachment-s3accesspoint-policy)
    #[formwork(name = "Policy")]
    pub policy: Prop<Json>,
    /// `VpcConfiguration`: `S3AccessPointVpcConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-s3accesspointattachment-s3accesspoint.html#cfn-fsx-s3accesspointattachment-s3accesspoint-vpcconfiguration)
    #[formwork(name = "VpcConfiguration")]
    pub vpc_configuration: Prop<S3AccessPointVpcConfiguration>,
}

/// The listed values of some text within `AWS::FSx::S3AccessPointAttachment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum S3AccessPointAttachmentType {
    /// `OPENZFS`
    #[formwork(name = "OPENZFS")]
    Openzfs,
    /// `ONTAP`
    #[formwork(name = "ONTAP")]
    Ontap,
}

/// An object within `AWS::FSx::S3AccessPointAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3AccessPointOntapConfiguration {
    /// `FileSystemIdentity`, required: `OntapFileSystemIdentity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-s3accesspointattachment-s3accesspointontapconfiguration.html#cfn-fsx-s3accesspointattachment-s3accesspointontapconfiguration-filesystemidentity)
    #[formwork(name = "FileSystemIdentity", required)]
    pub file_system_identity: Prop<OntapFileSystemIdentity>,
    /// `VolumeId`, required: text, exactly 23 characters, matching `^(fsvol-[0-9a-f]{17,})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-s3accesspointattachment-s3accesspointontapconfiguration.html#cfn-fsx-s3accesspointattachment-s3accesspointontapconfiguration-volumeid)
    #[formwork(
        name = "VolumeId", required, min_length = 23, max_length = 23,
        pattern = "^(fsvol-[0-9a-f]{17,})$",
    )]
    pub volume_id: Prop<String>,
}

/// An object within `AWS::FSx::S3AccessPointAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3AccessPointOpenZfsConfiguration {
    /// `FileSystemIdentity`, required: `OpenZfsFileSystemIdentity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-s3accesspointattachment-s3accesspointopenzfsconfiguration.html#cfn-fsx-s3accesspointattachment-s3accesspointopenzfsconfiguration-filesystemidentity)
    #[formwork(name = "FileSystemIdentity", required)]
    pub file_system_identity: Prop<OpenZfsFileSystemIdentity>,
    /// `VolumeId`, required: text, exactly 23 characters, matching `^(fsvol-[0-9a-f]{17,})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-s3accesspointattachment-s3accesspointopenzfsconfiguration.html#cfn-fsx-s3accesspointattachment-s3accesspointopenzfsconfiguration-volumeid)
    #[formwork(
        name = "VolumeId", required, min_length = 23, max_length = 23,
        pattern = "^(fsvol-[0-9a-f]{17,})$",
    )]
    pub volume_id: Prop<String>,
}

/// An object within `AWS::FSx::S3AccessPointAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3AccessPointVpcConfiguration {
    /// `VpcId`, required: `VpcId`, 12 to 21 characters, matching `^(vpc-[0-9a-f]{8,})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-s3accesspointattachment-s3accesspointvpcconfiguration.html#cfn-fsx-s3accesspointattachment-s3accesspointvpcconfiguration-vpcid)
    #[formwork(
        name = "VpcId", required, min_length = 12, max_length = 21,
        pattern = "^(vpc-[0-9a-f]{8,})$",
    )]
    pub vpc_id: Prop<accepts::VpcId>,
}
