// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MemoryDB::Snapshot` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

/// `AWS::MemoryDB::Snapshot`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-snapshot.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MemoryDB::Snapshot", reference = kinds::MemoryDbSnapshotArn)]
#[formwork(attributes(
    arn: kinds::MemoryDbSnapshotArn = "Arn",
    cluster_configuration: Json = "ClusterConfiguration",
    data_tiering: String = "DataTiering",
    source: String = "Source",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::MemoryDbSnapshotArn = Ref,
    accepts::MemoryDbSnapshotArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), physical_name("SnapshotName"),
    create_only("ClusterName", "KmsKeyId", "SnapshotName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("memorydb:DescribeSnapshots", "memorydb:ListTags"),
)]
#[non_exhaustive]
pub struct Snapshot {
    /// `ClusterName`, required: `MemoryDbClusterName` or `MemoryDbMultiRegionClusterName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-snapshot.html#cfn-memorydb-snapshot-clustername)
    #[formwork(name = "ClusterName", required)]
    pub cluster_name: Prop<accepts::MemoryDbClusterNameOrSimilar>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-snapshot.html#cfn-memorydb-snapshot-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `SnapshotName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-snapshot.html#cfn-memorydb-snapshot-snapshotname)
    #[formwork(name = "SnapshotName", required)]
    pub snapshot_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-snapshot.html#cfn-memorydb-snapshot-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:).+`.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = "^(?!aws:).+")]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
