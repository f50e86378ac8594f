// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::FSx::Backup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::FSx::Backup`.
///
/// `Ref` gives its `ResourceARN`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-backup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::FSx::Backup", reference = kinds::OtherArn)]
#[formwork(attributes(
    backup_id: kinds::FsxBackupId = "BackupId",
    creation_time: String = "CreationTime",
    lifecycle: String = "Lifecycle",
    r#type: String = "Type",
    resource_arn: kinds::OtherArn = "ResourceARN",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::FsxBackupId = "BackupId",
    accepts::FsxBackupId = "BackupId",
))]
#[formwork(
    stateful, tags = "Tags", identifier("ResourceARN"), create_only("FileSystemId"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("fsx:DescribeBackups", "fsx:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Backup {
    /// `FileSystemId`: text, 11 to 21 characters, matching `^(fs-[0-9a-f]{8,})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-backup.html#cfn-fsx-backup-filesystemid)
    #[formwork(name = "FileSystemId", min_length = 11, max_length = 21, pattern = "^(fs-[0-9a-f]{8,})$")]
    pub file_system_id: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-backup.html#cfn-fsx-backup-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}
