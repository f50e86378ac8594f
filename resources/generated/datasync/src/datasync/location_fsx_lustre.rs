// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataSync::LocationFSxLustre` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::agent::Tag;
pub use super::agent::TagBuilder;

/// `AWS::DataSync::LocationFSxLustre`.
///
/// `Ref` gives its `LocationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxlustre.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataSync::LocationFSxLustre", reference = kinds::DataSyncLocationFsxLustreArn)]
#[formwork(attributes(
    location_arn: kinds::DataSyncLocationFsxLustreArn = "LocationArn",
    location_uri: String = "LocationUri",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DataSyncLocationFsxLustreArn = Ref,
    accepts::DataSyncLocationEfsArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("LocationArn"), create_only("FsxFilesystemArn", "SecurityGroupArns"),
    write_only("FsxFilesystemArn", "Subdirectory"),
    read_permissions("datasync:DescribeLocationFsxLustre", "datasync:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct LocationFsxLustre {
    /// `FsxFilesystemArn`: an ARN, at most 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxlustre.html#cfn-datasync-locationfsxlustre-fsxfilesystemarn)
    #[formwork(
        name = "FsxFilesystemArn", max_length = 128,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):fsx:[a-z\-0-9]+:[0-9]{12}:file-system/fs-[0-9a-f]+$",
    )]
    pub fsx_filesystem_arn: Prop<AnyArn>,
    /// `SecurityGroupArns`, required: a list, 1 to 5 items; each an ARN, at most 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxlustre.html#cfn-datasync-locationfsxlustre-securitygrouparns)
    #[formwork(
        name = "SecurityGroupArns", required, min_items = 1, max_items = 5,
        items(max_length = 128, pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):ec2:[a-z\-0-9]*:[0-9]{12}:security-group/sg-[a-f0-9]+$"),
    )]
    pub security_group_arns: Prop<Vec<AnyArn>>,
    /// `Subdirectory`: text, at most 4096 characters, matching `^[a-zA-Z0-9_\-\+\./\(\)\$\p{Zs}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxlustre.html#cfn-datasync-locationfsxlustre-subdirectory)
    #[formwork(name = "Subdirectory", max_length = 4096, pattern = r"^[a-zA-Z0-9_\-\+\./\(\)\$\p{Zs}]+$")]
    pub subdirectory: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxlustre.html#cfn-datasync-locationfsxlustre-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
