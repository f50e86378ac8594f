// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataSync::LocationFSxOpenZFS` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::agent::Tag;
pub use super::agent::TagBuilder;

/// `AWS::DataSync::LocationFSxOpenZFS`.
///
/// `Ref` gives its `LocationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxopenzfs.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::DataSync::LocationFSxOpenZFS",
    reference = kinds::DataSyncLocationFsxOpenZfsArn,
)]
#[formwork(attributes(
    location_arn: kinds::DataSyncLocationFsxOpenZfsArn = "LocationArn",
    location_uri: String = "LocationUri",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DataSyncLocationFsxOpenZfsArn = Ref,
    accepts::DataSyncLocationEfsArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("LocationArn"), create_only("FsxFilesystemArn", "SecurityGroupArns"),
    write_only("FsxFilesystemArn", "Subdirectory"),
    read_permissions("datasync:DescribeLocationFsxOpenZfs", "datasync:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct LocationFsxOpenZfs {
    /// `FsxFilesystemArn`: an ARN, at most 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxopenzfs.html#cfn-datasync-locationfsxopenzfs-fsxfilesystemarn)
    #[formwork(
        name = "FsxFilesystemArn", max_length = 128,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):fsx:[a-z\-0-9]+:[0-9]{12}:file-system/fs-[0-9a-f]+$",
    )]
    pub fsx_filesystem_arn: Prop<AnyArn>,
    /// `Protocol`, required: `Protocol`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxopenzfs.html#cfn-datasync-locationfsxopenzfs-protocol)
    #[formwork(name = "Protocol", required)]
    pub protocol: Prop<Protocol>,
    /// `SecurityGroupArns`, required: a list, 1 to 5 items; each an ARN, at most 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxopenzfs.html#cfn-datasync-locationfsxopenzfs-securitygrouparns)
    #[formwork(
        name = "SecurityGroupArns", required, min_items = 1, max_items = 5,
        items(max_length = 128, pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):ec2:[a-z\-0-9]*:[0-9]{12}:security-group/sg-[a-f0-9]+$"),
    )]
    pub security_group_arns: Prop<Vec<AnyArn>>,
    /// `Subdirectory`: text, at most 4096 characters, matching `^[a-zA-Z0-9_\-\+\./\(\)\$\p{Zs}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxopenzfs.html#cfn-datasync-locationfsxopenzfs-subdirectory)
    #[formwork(name = "Subdirectory", max_length = 4096, pattern = r"^[a-zA-Z0-9_\-\+\./\(\)\$\p{Zs}]+$")]
    pub subdirectory: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxopenzfs.html#cfn-datasync-locationfsxopenzfs-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::DataSync::LocationFSxOpenZFS` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MountOptions {
    /// `Version`: `Version`. Variants: `Automatic`, `Nfs3`, `Nfs4_0`, `Nfs4_1`, `Nfs4_2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationfsxopenzfs-mountoptions.html#cfn-datasync-locationfsxopenzfs-mountoptions-version)
    #[formwork(name = "Version")]
    pub version: Prop<Version>,
}

/// An object within `AWS::DataSync::LocationFSxOpenZFS`.
#[derive(Property)]
#[non_exhaustive]
pub struct Nfs {
    /// `MountOptions`, required: `MountOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationfsxopenzfs-nfs.html#cfn-datasync-locationfsxopenzfs-nfs-mountoptions)
    #[formwork(name = "MountOptions", required)]
    pub mount_options: Prop<MountOptions>,
}

/// An object within `AWS::DataSync::LocationFSxOpenZFS`.
#[derive(Property)]
#[non_exhaustive]
pub struct Protocol {
    /// `NFS`: `Nfs`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationfsxopenzfs-protocol.html#cfn-datasync-locationfsxopenzfs-protocol-nfs)
    #[formwork(name = "NFS")]
    pub nfs: Prop<Nfs>,
}

/// The listed values of some text within `AWS::DataSync::LocationFSxOpenZFS` and others.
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
    /// `NFS4_2`
    #[formwork(name = "NFS4_2")]
    Nfs4_2,
}
