// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lightsail::DiskSnapshot` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Resource};

pub use super::bucket::Tag;
pub use super::bucket::TagBuilder;

/// `AWS::Lightsail::DiskSnapshot`.
///
/// `Ref` gives its `DiskSnapshotName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-disksnapshot.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lightsail::DiskSnapshot", reference = kinds::OtherId)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    disk_snapshot_arn: kinds::OtherArn = "DiskSnapshotArn",
    disk_snapshot_name: kinds::OtherId = Ref,
    from_disk_name: String = "FromDiskName",
    is_from_auto_snapshot: bool = "IsFromAutoSnapshot",
    location: Json = "Location",
    progress: String = "Progress",
    resource_type: String = "ResourceType",
    size_in_gb: i64 = "SizeInGb",
    state: String = "State",
    support_code: String = "SupportCode",
))]
#[formwork(stands_for(
    AnyArn = "DiskSnapshotArn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("DiskSnapshotName"), physical_name("DiskSnapshotName"),
    create_only("DiskName", "DiskSnapshotName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("lightsail:GetDiskSnapshot"),
)]
#[non_exhaustive]
pub struct DiskSnapshot {
    /// `DiskName`, required: `LightsailDiskName`, 2 to 255 characters, matching `^\w[\w\-]*\w$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-disksnapshot.html#cfn-lightsail-disksnapshot-diskname)
    #[formwork(name = "DiskName", required, min_length = 2, max_length = 255, pattern = r"^\w[\w\-]*\w$")]
    pub disk_name: Prop<accepts::LightsailDiskName>,
    /// `DiskSnapshotName`, required: text, 2 to 255 characters, matching `^\w[\w\-]*\w$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-disksnapshot.html#cfn-lightsail-disksnapshot-disksnapshotname)
    #[formwork(
        name = "DiskSnapshotName", required, min_length = 2, max_length = 255,
        pattern = r"^\w[\w\-]*\w$",
    )]
    pub disk_snapshot_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-disksnapshot.html#cfn-lightsail-disksnapshot-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
