// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::FSx::Snapshot` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::backup::Tag;
pub use super::backup::TagBuilder;

/// `AWS::FSx::Snapshot`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapshot.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::FSx::Snapshot", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
    resource_arn: String = "ResourceARN",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id"), create_only("VolumeId"),
    read_permissions("fsx:DescribeSnapshots", "fsx:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Snapshot {
    /// `Name`, required: text, 1 to 203 characters, matching `^[a-zA-Z0-9_:.-]{1,203}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapshot.html#cfn-fsx-snapshot-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 203,
        pattern = "^[a-zA-Z0-9_:.-]{1,203}$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapshot.html#cfn-fsx-snapshot-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `VolumeId`, required: `FsxVolumeId`, exactly 23 characters, matching `^(fsvol-[0-9a-f]{17,})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapshot.html#cfn-fsx-snapshot-volumeid)
    #[formwork(
        name = "VolumeId", required, min_length = 23, max_length = 23,
        pattern = "^(fsvol-[0-9a-f]{17,})$",
    )]
    pub volume_id: Prop<accepts::FsxVolumeId>,
}
