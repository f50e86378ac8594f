// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Redshift::Snapshot` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::cluster_parameter_group::Tag;
pub use super::cluster_parameter_group::TagBuilder;

/// `AWS::Redshift::Snapshot`.
///
/// `Ref` gives its `SnapshotArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-snapshot.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Redshift::Snapshot", reference = kinds::OtherArn)]
#[formwork(attributes(
    availability_zone: kinds::AvailabilityZoneName = "AvailabilityZone",
    cluster_create_time: String = "ClusterCreateTime",
    cluster_version: String = "ClusterVersion",
    db_name: String = "DBName",
    encrypted: bool = "Encrypted",
    encrypted_with_hsm: bool = "EncryptedWithHSM",
    engine_full_version: String = "EngineFullVersion",
    enhanced_vpc_routing: bool = "EnhancedVpcRouting",
    kms_key_id: String = "KmsKeyId",
    maintenance_track_name: String = "MaintenanceTrackName",
    master_username: String = "MasterUsername",
    node_type: String = "NodeType",
    number_of_nodes: i64 = "NumberOfNodes",
    owner_account: String = "OwnerAccount",
    port: i64 = "Port",
    snapshot_arn: kinds::OtherArn = "SnapshotArn",
    snapshot_create_time: String = "SnapshotCreateTime",
    snapshot_type: String = "SnapshotType",
    status: String = "Status",
    vpc_id: kinds::VpcId = "VpcId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("SnapshotArn"),
    physical_name("ClusterIdentifier", "SnapshotIdentifier"),
    create_only("ClusterIdentifier", "SnapshotIdentifier"),
    absent_from(
        "ap-east-2", "ca-west-1", "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("redshift:DescribeClusterSnapshots"),
)]
#[non_exhaustive]
pub struct Snapshot {
    /// `ClusterIdentifier`, required: `RedshiftClusterId`, 1 to 63 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-snapshot.html#cfn-redshift-snapshot-clusteridentifier)
    #[formwork(name = "ClusterIdentifier", required, min_length = 1, max_length = 63)]
    pub cluster_identifier: Prop<accepts::RedshiftClusterId>,
    /// `ManualSnapshotRetentionPeriod`: an integer, -1 to 3653, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-snapshot.html#cfn-redshift-snapshot-manualsnapshotretentionperiod)
    #[formwork(name = "ManualSnapshotRetentionPeriod", min = -1, max = 3653)]
    pub manual_snapshot_retention_period: Prop<i64>,
    /// `SnapshotIdentifier`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-snapshot.html#cfn-redshift-snapshot-snapshotidentifier)
    #[formwork(name = "SnapshotIdentifier", required, min_length = 1, max_length = 255)]
    pub snapshot_identifier: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-snapshot.html#cfn-redshift-snapshot-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
