// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3Files::FileSystemPolicy` and its property types.

use crate::accepts;
use formwork::{Json, Prop, Resource};

/// `AWS::S3Files::FileSystemPolicy`.
///
/// `Ref` gives its `FileSystemId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3files-filesystempolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3Files::FileSystemPolicy")]
#[formwork(attributes(
    file_system_id: String = Ref,
))]
#[formwork(
    identifier("FileSystemId"), physical_name("FileSystemId"), create_only("FileSystemId"),
    absent_from("me-central-1"), read_permissions("s3files:GetFileSystemPolicy"),
)]
#[non_exhaustive]
pub struct FileSystemPolicy {
    /// `FileSystemId`, required: `S3FilesFileSystemId` or `S3FilesFileSystemArn`, at most 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3files-filesystempolicy.html#cfn-s3files-filesystempolicy-filesystemid)
    #[formwork(
        name = "FileSystemId", required, max_length = 128,
        pattern = "^(arn:aws[-a-z]*:s3files:[0-9a-z-:]+:file-system/fs-[0-9a-f]{17,40}|fs-[0-9a-f]{17,40})$",
    )]
    pub file_system_id: Prop<accepts::S3FilesFileSystemIdOrArn>,
    /// `Policy`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3files-filesystempolicy.html#cfn-s3files-filesystempolicy-policy)
    #[formwork(name = "Policy", required)]
    pub policy: Prop<Json>,
}
