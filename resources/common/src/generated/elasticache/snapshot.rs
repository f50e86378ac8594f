// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ElastiCache::Snapshot` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Resource};

pub use super::serverless_cache_snapshot::Tag;
pub use super::serverless_cache_snapshot::TagBuilder;

/// `AWS::ElastiCache::Snapshot`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-snapshot.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ElastiCache::Snapshot", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    auto_minor_version_upgrade: bool = "AutoMinorVersionUpgrade",
    automatic_failover: String = "AutomaticFailover",
    cache_cluster_create_time: String = "CacheClusterCreateTime",
    cache_node_type: String = "CacheNodeType",
    cache_parameter_group_name: String = "CacheParameterGroupName",
    cache_subnet_group_name: String = "CacheSubnetGroupName",
    data_tiering: String = "DataTiering",
    engine: String = "Engine",
    engine_version: String = "EngineVersion",
    node_snapshots: Json = "NodeSnapshots",
    num_cache_nodes: i64 = "NumCacheNodes",
    num_node_groups: i64 = "NumNodeGroups",
    port: i64 = "Port",
    preferred_availability_zone: kinds::AvailabilityZoneName = "PreferredAvailabilityZone",
    preferred_maintenance_window: String = "PreferredMaintenanceWindow",
    replication_group_description: String = "ReplicationGroupDescription",
    snapshot_retention_limit: i64 = "SnapshotRetentionLimit",
    snapshot_source: String = "SnapshotSource",
    snapshot_status: String = "SnapshotStatus",
    snapshot_window: String = "SnapshotWindow",
    topic_arn: String = "TopicArn",
    vpc_id: kinds::VpcId = "VpcId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), physical_name("SnapshotName"),
    create_only("CacheClusterId", "KmsKeyId", "ReplicationGroupId", "SnapshotName"),
    absent_from("ap-east-2", "ca-west-1", "me-central-1", "mx-central-1"),
    read_permissions("elasticache:DescribeSnapshots", "elasticache:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Snapshot {
    /// `CacheClusterId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-snapshot.html#cfn-elasticache-snapshot-cacheclusterid)
    #[formwork(name = "CacheClusterId")]
    pub cache_cluster_id: Prop<String>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-snapshot.html#cfn-elasticache-snapshot-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `ReplicationGroupId`: `ElastiCacheReplicationGroupId` or `ElastiCacheGlobalReplicationGroupId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-snapshot.html#cfn-elasticache-snapshot-replicationgroupid)
    #[formwork(name = "ReplicationGroupId")]
    pub replication_group_id: Prop<accepts::ElastiCacheReplicationGroupIdOrSimilar>,
    /// `SnapshotName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-snapshot.html#cfn-elasticache-snapshot-snapshotname)
    #[formwork(name = "SnapshotName", required)]
    pub snapshot_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-snapshot.html#cfn-elasticache-snapshot-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
