// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3Files::AccessPoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::S3Files::AccessPoint`.
///
/// `Ref` gives its `AccessPointId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3files-accesspoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3Files::AccessPoint", reference = kinds::OtherId)]
#[formwork(attributes(
    access_point_arn: kinds::OtherArn = "AccessPointArn",
    access_point_id: kinds::OtherId = "AccessPointId",
    owner_id: String = "OwnerId",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "AccessPointArn",
))]
#[formwork(
    tags = "Tags", identifier("AccessPointId"),
    create_only(
        "ClientToken", "FileSystemId", "PosixUser", "PosixUser/Gid", "PosixUser/SecondaryGids",
        "PosixUser/Uid", "RootDirectory", "RootDirectory/CreationPermissions",
        "RootDirectory/CreationPermissions/OwnerGid", "RootDirectory/CreationPermissions/OwnerUid",
        "RootDirectory/CreationPermissions/Permissions", "RootDirectory/Path",
    ),
    absent_from("me-central-1"),
    read_permissions("s3files:GetAccessPoint", "s3files:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AccessPoint {
    /// `ClientToken`: text, 1 to 64 characters, matching `^(.+)$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3files-accesspoint.html#cfn-s3files-accesspoint-clienttoken)
    #[formwork(name = "ClientToken", min_length = 1, max_length = 64, pattern = "^(.+)$")]
    pub client_token: Prop<String>,
    /// `FileSystemId`, required: `S3FilesFileSystemId` or `S3FilesFileSystemArn`, at most 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3files-accesspoint.html#cfn-s3files-accesspoint-filesystemid)
    #[formwork(
        name = "FileSystemId", required, max_length = 128,
        pattern = "^(arn:aws[-a-z]*:s3files:[0-9a-z-:]+:file-system/fs-[0-9a-f]{17,40}|fs-[0-9a-f]{17,40})$",
    )]
    pub file_system_id: Prop<accepts::S3FilesFileSystemIdOrArn>,
    /// `PosixUser`: `PosixUser`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3files-accesspoint.html#cfn-s3files-accesspoint-posixuser)
    #[formwork(name = "PosixUser")]
    pub posix_user: Prop<PosixUser>,
    /// `RootDirectory`: `RootDirectory`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3files-accesspoint.html#cfn-s3files-accesspoint-rootdirectory)
    #[formwork(name = "RootDirectory")]
    pub root_directory: Prop<RootDirectory>,
    /// `Tags`: a list without repeats, at most 50 items; each `AccessPointTag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3files-accesspoint.html#cfn-s3files-accesspoint-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<AccessPointTag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct AccessPointTag {
    /// `Key`: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3files-accesspoint-accesspointtag.html#cfn-s3files-accesspoint-accesspointtag-key)
    #[formwork(
        name = "Key", min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]+)$",
    )]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3files-accesspoint-accesspointtag.html#cfn-s3files-accesspoint-accesspointtag-value)
    #[formwork(name = "Value", max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}

/// An object within `AWS::S3Files::AccessPoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct CreationPermissions {
    /// `OwnerGid`, required: text, matching `^[0-9]+$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3files-accesspoint-creationpermissions.html#cfn-s3files-accesspoint-creationpermissions-ownergid)
    #[formwork(name = "OwnerGid", required, pattern = "^[0-9]+$")]
    pub owner_gid: Prop<String>,
    /// `OwnerUid`, required: text, matching `^[0-9]+$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3files-accesspoint-creationpermissions.html#cfn-s3files-accesspoint-creationpermissions-owneruid)
    #[formwork(name = "OwnerUid", required, pattern = "^[0-9]+$")]
    pub owner_uid: Prop<String>,
    /// `Permissions`, required: text, matching `^[0-7]{3,4}$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3files-accesspoint-creationpermissions.html#cfn-s3files-accesspoint-creationpermissions-permissions)
    #[formwork(name = "Permissions", required, pattern = "^[0-7]{3,4}$")]
    pub permissions: Prop<String>,
}

/// An object within `AWS::S3Files::AccessPoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct PosixUser {
    /// `Gid`, required: text, matching `^[0-9]+$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3files-accesspoint-posixuser.html#cfn-s3files-accesspoint-posixuser-gid)
    #[formwork(name = "Gid", required, pattern = "^[0-9]+$")]
    pub gid: Prop<String>,
    /// `SecondaryGids`: a list, at most 16 items; each text, matching `^[0-9]+$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3files-accesspoint-posixuser.html#cfn-s3files-accesspoint-posixuser-secondarygids)
    #[formwork(name = "SecondaryGids", max_items = 16, items(pattern = "^[0-9]+$"))]
    pub secondary_gids: Prop<Vec<String>>,
    /// `Uid`, required: text, matching `^[0-9]+$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3files-accesspoint-posixuser.html#cfn-s3files-accesspoint-posixuser-uid)
    #[formwork(name = "Uid", required, pattern = "^[0-9]+$")]
    pub uid: Prop<String>,
}

/// An object within `AWS::S3Files::AccessPoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct RootDirectory {
    /// `CreationPermissions`: `CreationPermissions`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3files-accesspoint-rootdirectory.html#cfn-s3files-accesspoint-rootdirectory-creationpermissions)
    #[formwork(name = "CreationPermissions")]
    pub creation_permissions: Prop<CreationPermissions>,
    /// `Path`: text, 1 to 100 characters, matching a pattern. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3files-accesspoint-rootdirectory.html#cfn-s3files-accesspoint-rootdirectory-path)
    #[formwork(
        name = "Path", min_length = 1, max_length = 100,
        pattern = r"^(\/|(\/(?!\.)+[^$#<>;;`|&?{}^*/\n]+){1,4})$",
    )]
    pub path: Prop<String>,
}
