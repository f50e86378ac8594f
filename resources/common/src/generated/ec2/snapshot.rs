// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::Snapshot` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::Snapshot`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-snapshot.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::Snapshot", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    encrypted: bool = "Encrypted",
    kms_key_id: String = "KmsKeyId",
    owner_id: String = "OwnerId",
    progress: String = "Progress",
    snapshot_id: kinds::Ec2SnapshotId = "SnapshotId",
    start_time: String = "StartTime",
    state: String = "State",
    storage_tier: String = "StorageTier",
    volume_size: i64 = "VolumeSize",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::Ec2SnapshotId = "SnapshotId",
    accepts::Ec2SnapshotId = "SnapshotId",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), create_only("Description", "VolumeId"),
    absent_from("ap-east-2", "ca-west-1", "me-central-1", "mx-central-1"),
    read_permissions("ec2:DescribeSnapshots"),
)]
#[non_exhaustive]
pub struct Snapshot {
    /// `Description`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-snapshot.html#cfn-ec2-snapshot-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-snapshot.html#cfn-ec2-snapshot-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VolumeId`, required: `VolumeId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-snapshot.html#cfn-ec2-snapshot-volumeid)
    #[formwork(name = "VolumeId", required)]
    pub volume_id: Prop<accepts::VolumeId>,
}
