// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EFS::AccessPoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::EFS::AccessPoint`.
///
/// `Ref` gives its `AccessPointId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-efs-accesspoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EFS::AccessPoint", reference = kinds::EfsAccessPointId)]
#[formwork(attributes(
    access_point_id: kinds::EfsAccessPointId = "AccessPointId",
    arn: kinds::EfsAccessPointArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::EfsAccessPointArn = "Arn",
    kinds::EfsAccessPointId = Ref,
    accepts::EfsAccessPointArn = "Arn",
    accepts::EfsAccessPointId = Ref,
))]
#[formwork(
    tags = "AccessPointTags", identifier("AccessPointId"),
    create_only(
        "ClientToken", "FileSystemId", "PosixUser", "PosixUser/Gid", "PosixUser/SecondaryGids",
        "PosixUser/Uid", "RootDirectory", "RootDirectory/CreationInfo",
        "RootDirectory/CreationInfo/OwnerGid", "RootDirectory/CreationInfo/OwnerUid",
        "RootDirectory/CreationInfo/Permissions", "RootDirectory/Path",
    ),
    read_permissions("elasticfilesystem:DescribeAccessPoints"),
)]
#[non_exhaustive]
pub struct AccessPoint {
    /// `AccessPointTags`: a list without repeats; each `AccessPointTag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-efs-accesspoint.html#cfn-efs-accesspoint-accesspointtags)
    #[formwork(name = "AccessPointTags", unique_items)]
    pub access_point_tags: Prop<Vec<AccessPointTag>>,
    /// `ClientToken`: text, 1 to 64 characters, matching `^.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-efs-accesspoint.html#cfn-efs-accesspoint-clienttoken)
    #[formwork(name = "ClientToken", min_length = 1, max_length = 64, pattern = "^.+$")]
    pub client_token: Prop<String>,
    /// `FileSystemId`, required: `EfsFileSystemId` or `EfsFileSystemArn`, at most 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-efs-accesspoint.html#cfn-efs-accesspoint-filesystemid)
    #[formwork(
        name = "FileSystemId", required, max_length = 128,
        pattern = "^(arn:aws[-a-z]*:elasticfilesystem:[0-9a-z-:]+:file-system/fs-[0-9a-f]{8,40}|fs-[0-9a-f]{8,40})$",
    )]
    pub file_system_id: Prop<accepts::EfsFileSystemIdOrArn>,
    /// `PosixUser`: `PosixUser`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-efs-accesspoint.html#cfn-efs-accesspoint-posixuser)
    #[formwork(name = "PosixUser")]
    pub posix_user: Prop<PosixUser>,
    /// `RootDirectory`: `RootDirectory`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-efs-accesspoint.html#cfn-efs-accesspoint-rootdirectory)
    #[formwork(name = "RootDirectory")]
    pub root_directory: Prop<RootDirectory>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct AccessPointTag {
    /// `Key`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-efs-accesspoint-accesspointtag.html#cfn-efs-accesspoint-accesspointtag-key)
    #[formwork(name = "Key", min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-efs-accesspoint-accesspointtag.html#cfn-efs-accesspoint-accesspointtag-value)
    #[formwork(name = "Value", min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::EFS::AccessPoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct CreationInfo {
    /// `OwnerGid`, required: text, matching `^[0-9]+$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-efs-accesspoint-creationinfo.html#cfn-efs-accesspoint-creationinfo-ownergid)
    #[formwork(name = "OwnerGid", required, pattern = "^[0-9]+$")]
    pub owner_gid: Prop<String>,
    /// `OwnerUid`, required: text, matching `^[0-9]+$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-efs-accesspoint-creationinfo.html#cfn-efs-accesspoint-creationinfo-owneruid)
    #[formwork(name = "OwnerUid", required, pattern = "^[0-9]+$")]
    pub owner_uid: Prop<String>,
    /// `Permissions`, required: text, matching `^[0-7]{3,4}$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-efs-accesspoint-creationinfo.html#cfn-efs-accesspoint-creationinfo-permissions)
    #[formwork(name = "Permissions", required, pattern = "^[0-7]{3,4}$")]
    pub permissions: Prop<String>,
}

/// An object within `AWS::EFS::AccessPoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct PosixUser {
    /// `Gid`, required: text, matching `^[0-9]+$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-efs-accesspoint-posixuser.html#cfn-efs-accesspoint-posixuser-gid)
    #[formwork(name = "Gid", required, pattern = "^[0-9]+$")]
    pub gid: Prop<String>,
    /// `SecondaryGids`: a list, at most 16 items; each text, matching `^[0-9]+$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-efs-accesspoint-posixuser.html#cfn-efs-accesspoint-posixuser-secondarygids)
    #[formwork(name = "SecondaryGids", max_items = 16, items(pattern = "^[0-9]+$"))]
    pub secondary_gids: Prop<Vec<String>>,
    /// `Uid`, required: text, matching `^[0-9]+$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-efs-accesspoint-posixuser.html#cfn-efs-accesspoint-posixuser-uid)
    #[formwork(name = "Uid", required, pattern = "^[0-9]+$")]
    pub uid: Prop<String>,
}

/// An object within `AWS::EFS::AccessPoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct RootDirectory {
    /// `CreationInfo`: `CreationInfo`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-efs-accesspoint-rootdirectory.html#cfn-efs-accesspoint-rootdirectory-creationinfo)
    #[formwork(name = "CreationInfo")]
    pub creation_info: Prop<CreationInfo>,
    /// `Path`: text, 1 to 100 characters, matching a pattern. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-efs-accesspoint-rootdirectory.html#cfn-efs-accesspoint-rootdirectory-path)
    #[formwork(
        name = "Path", min_length = 1, max_length = 100,
        pattern = r"^(\/|(\/(?!\.)+[^$#<>;`|&?{}^*/\n]+){1,4})$",
    )]
    pub path: Prop<String>,
}
