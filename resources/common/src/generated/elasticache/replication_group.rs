// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ElastiCache::ReplicationGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::cache_cluster::CloudWatchLogsDestinationDetails;
pub use super::cache_cluster::CloudWatchLogsDestinationDetailsBuilder;
pub use super::cache_cluster::DestinationDetails;
pub use super::cache_cluster::DestinationType;
pub use super::cache_cluster::IpDiscovery;
pub use super::cache_cluster::KinesisFirehoseDestinationDetails;
pub use super::cache_cluster::KinesisFirehoseDestinationDetailsBuilder;
pub use super::cache_cluster::LogDeliveryConfigurationRequest;
pub use super::cache_cluster::LogDeliveryConfigurationRequestBuilder;
pub use super::cache_cluster::LogFormat;
pub use super::cache_cluster::LogType;
pub use super::cache_cluster::NetworkType;
pub use super::cache_cluster::Tag;
pub use super::cache_cluster::TagBuilder;

/// `AWS::ElastiCache::ReplicationGroup`.
///
/// `Ref` gives its `ReplicationGroupId`. Deleting it loses data or an identity. It takes the `Snapshot`
/// policy. Its update policy is [`UpdatePolicy`].
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::ElastiCache::ReplicationGroup",
    reference = kinds::ElastiCacheReplicationGroupId,
)]
#[formwork(attributes(
    configuration_end_point_address: String = "ConfigurationEndPoint.Address",
    configuration_end_point_port: String = "ConfigurationEndPoint.Port",
    effective_durability: String = "EffectiveDurability",
    primary_end_point_address: String = "PrimaryEndPoint.Address",
    primary_end_point_port: String = "PrimaryEndPoint.Port",
    read_end_point_addresses: String = "ReadEndPoint.Addresses",
    read_end_point_addresses_list: Vec<String> = "ReadEndPoint.AddressesList",
    read_end_point_ports: String = "ReadEndPoint.Ports",
    read_end_point_ports_list: Vec<String> = "ReadEndPoint.PortsList",
    reader_end_point_address: String = "ReaderEndPoint.Address",
    reader_end_point_port: String = "ReaderEndPoint.Port",
    replication_group_id: kinds::ElastiCacheReplicationGroupId = Ref,
))]
#[formwork(stands_for(
    kinds::ElastiCacheReplicationGroupId = Ref,
    accepts::ElastiCacheReplicationGroupIdOrSimilar = Ref,
))]
#[formwork(
    stateful, snapshot, update_policy = UpdatePolicy, tags = "Tags",
    identifier("ReplicationGroupId"), physical_name("ReplicationGroupId"),
    create_only(
        "AtRestEncryptionEnabled", "CacheSubnetGroupName", "DataTieringEnabled",
        "GlobalReplicationGroupId", "KmsKeyId", "NetworkType", "Port", "PreferredCacheClusterAZs",
        "ReplicationGroupId", "SnapshotArns", "SnapshotName",
    ),
    maybe_create_only("AuthToken", "NodeGroupConfiguration"),
    write_only(
        "AuthToken", "CacheParameterGroupName", "CacheSecurityGroupNames", "CacheSubnetGroupName",
        "EngineVersion", "KmsKeyId", "NodeGroupConfiguration", "NotificationTopicArn", "NumNodeGroups",
        "PreferredCacheClusterAZs", "PreferredMaintenanceWindow", "PrimaryClusterId", "SecurityGroupIds",
        "SnapshotArns", "SnapshotName",
    ),
    read_permissions("elasticache:DescribeReplicationGroups", "elasticache:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ReplicationGroup {
    /// `AtRestEncryptionEnabled`: a boolean. Default: `false`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-atrestencryptionenabled)
    #[formwork(name = "AtRestEncryptionEnabled")]
    pub at_rest_encryption_enabled: Prop<bool>,
    /// `AuthToken`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-authtoken)
    #[formwork(name = "AuthToken")]
    pub auth_token: Prop<String>,
    /// `AutoMinorVersionUpgrade`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-autominorversionupgrade)
    #[formwork(name = "AutoMinorVersionUpgrade")]
    pub auto_minor_version_upgrade: Prop<bool>,
    /// `AutomaticFailoverEnabled`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-automaticfailoverenabled)
    #[formwork(name = "AutomaticFailoverEnabled")]
    pub automatic_failover_enabled: Prop<bool>,
    /// `CacheNodeType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-cachenodetype)
    #[formwork(name = "CacheNodeType")]
    pub cache_node_type: Prop<String>,
    /// `CacheParameterGroupName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-cacheparametergroupname)
    #[formwork(name = "CacheParameterGroupName")]
    pub cache_parameter_group_name: Prop<String>,
    /// `CacheSecurityGroupNames`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-cachesecuritygroupnames)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "CacheSecurityGroupNames", unique_items)]
    pub cache_security_group_names: Prop<Vec<String>>,
    /// `CacheSubnetGroupName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-cachesubnetgroupname)
    #[formwork(name = "CacheSubnetGroupName")]
    pub cache_subnet_group_name: Prop<String>,
    /// `ClusterMode`: `ClusterMode`. Variants: `Compatible`, `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-clustermode)
    #[formwork(name = "ClusterMode")]
    pub cluster_mode: Prop<ClusterMode>,
    /// `DataTieringEnabled`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-datatieringenabled)
    #[formwork(name = "DataTieringEnabled")]
    pub data_tiering_enabled: Prop<bool>,
    /// `Durability`: `Durability`. Variants: `Async`, `Default`, `Disabled`, `Sync`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-durability)
    #[formwork(name = "Durability")]
    pub durability: Prop<Durability>,
    /// `Engine`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-engine)
    #[formwork(name = "Engine")]
    pub engine: Prop<String>,
    /// `EngineVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-engineversion)
    #[formwork(name = "EngineVersion")]
    pub engine_version: Prop<String>,
    /// `GlobalReplicationGroupId`: `ElastiCacheGlobalReplicationGroupId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-globalreplicationgroupid)
    #[formwork(name = "GlobalReplicationGroupId")]
    pub global_replication_group_id: Prop<accepts::ElastiCacheGlobalReplicationGroupId>,
    /// `IpDiscovery`: `IpDiscovery`. Variants: `Ipv4`, `Ipv6`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-ipdiscovery)
    #[formwork(name = "IpDiscovery")]
    pub ip_discovery: Prop<IpDiscovery>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `LogDeliveryConfigurations`: a list; each `LogDeliveryConfigurationRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-logdeliveryconfigurations)
    #[formwork(name = "LogDeliveryConfigurations")]
    pub log_delivery_configurations: Prop<Vec<LogDeliveryConfigurationRequest>>,
    /// `MultiAZEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-multiazenabled)
    #[formwork(name = "MultiAZEnabled")]
    pub multi_az_enabled: Prop<bool>,
    /// `NetworkType`: `NetworkType`. Variants: `DualStack`, `Ipv4`, `Ipv6`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-networktype)
    #[formwork(name = "NetworkType")]
    pub network_type: Prop<NetworkType>,
    /// `NodeGroupConfiguration`: a list; each `NodeGroupConfiguration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-nodegroupconfiguration)
    #[formwork(name = "NodeGroupConfiguration")]
    pub node_group_configuration: Prop<Vec<NodeGroupConfiguration>>,
    /// `NotificationTopicArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-notificationtopicarn)
    #[formwork(name = "NotificationTopicArn")]
    pub notification_topic_arn: Prop<AnyArn>,
    /// `NumCacheClusters`: an integer, 1 to 6. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-numcacheclusters)
    #[formwork(name = "NumCacheClusters", min = 1, max = 6)]
    pub num_cache_clusters: Prop<i64>,
    /// `NumNodeGroups`: an integer. Default: `1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-numnodegroups)
    #[formwork(name = "NumNodeGroups")]
    pub num_node_groups: Prop<i64>,
    /// `Port`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-port)
    #[formwork(name = "Port")]
    pub port: Prop<i64>,
    /// `PreferredCacheClusterAZs`: a list; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-preferredcacheclusterazs)
    #[formwork(name = "PreferredCacheClusterAZs")]
    pub preferred_cache_cluster_azs: Prop<Vec<String>>,
    /// `PreferredMaintenanceWindow`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-preferredmaintenancewindow)
    #[formwork(name = "PreferredMaintenanceWindow")]
    pub preferred_maintenance_window: Prop<String>,
    /// `PrimaryClusterId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-primaryclusterid)
    #[formwork(name = "PrimaryClusterId")]
    pub primary_cluster_id: Prop<String>,
    /// `ReplicasPerNodeGroup`: an integer, 0 to 5. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-replicaspernodegroup)
    #[formwork(name = "ReplicasPerNodeGroup", min = 0, max = 5)]
    pub replicas_per_node_group: Prop<i64>,
    /// `ReplicationGroupDescription`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-replicationgroupdescription)
    #[formwork(name = "ReplicationGroupDescription", required)]
    pub replication_group_description: Prop<String>,
    /// `ReplicationGroupId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-replicationgroupid)
    #[formwork(name = "ReplicationGroupId")]
    pub replication_group_id: Prop<String>,
    /// `SecurityGroupIds`: a list without repeats; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-securitygroupids)
    #[formwork(name = "SecurityGroupIds", unique_items)]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SnapshotArns`: a list without repeats; each an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-snapshotarns)
    #[formwork(name = "SnapshotArns", unique_items)]
    pub snapshot_arns: Prop<Vec<AnyArn>>,
    /// `SnapshotName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-snapshotname)
    #[formwork(name = "SnapshotName")]
    pub snapshot_name: Prop<String>,
    /// `SnapshotRetentionLimit`: an integer, in days. Default: `0`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-snapshotretentionlimit)
    #[formwork(name = "SnapshotRetentionLimit")]
    pub snapshot_retention_limit: Prop<i64>,
    /// `SnapshotWindow`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-snapshotwindow)
    #[formwork(name = "SnapshotWindow")]
    pub snapshot_window: Prop<String>,
    /// `SnapshottingClusterId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-snapshottingclusterid)
    #[formwork(name = "SnapshottingClusterId")]
    pub snapshotting_cluster_id: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TransitEncryptionEnabled`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-transitencryptionenabled)
    #[formwork(name = "TransitEncryptionEnabled")]
    pub transit_encryption_enabled: Prop<bool>,
    /// `TransitEncryptionMode`: `TransitEncryptionMode`. Variants: `Preferred`, `Required`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-transitencryptionmode)
    #[formwork(name = "TransitEncryptionMode")]
    pub transit_encryption_mode: Prop<TransitEncryptionMode>,
    /// `UserGroupIds`: a list without repeats; each `ElastiCacheUserGroupId`, at least 1 character, matching `^[a-zA-Z][a-zA-Z0-9\-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-replicationgroup.html#cfn-elasticache-replicationgroup-usergroupids)
    #[formwork(
        name = "UserGroupIds", unique_items,
        items(min_length = 1, pattern = r"^[a-zA-Z][a-zA-Z0-9\-]*$"),
    )]
    pub user_group_ids: Prop<Vec<accepts::ElastiCacheUserGroupId>>,
}

/// The listed values of some text within `AWS::ElastiCache::ReplicationGroup`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum ClusterMode {
    /// `compatible`
    #[formwork(name = "compatible")]
    Compatible,
    /// `disabled`
    #[formwork(name = "disabled")]
    Disabled,
    /// `enabled`
    #[formwork(name = "enabled")]
    Enabled,
}

/// The listed values of some text within `AWS::ElastiCache::ReplicationGroup`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum Durability {
    /// `async`
    #[formwork(name = "async")]
    Async,
    /// `default`
    #[formwork(name = "default")]
    Default,
    /// `disabled`
    #[formwork(name = "disabled")]
    Disabled,
    /// `sync`
    #[formwork(name = "sync")]
    Sync,
}

/// An object within `AWS::ElastiCache::ReplicationGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct NodeGroupConfiguration {
    /// `NodeGroupId`: text, 1 to 4 characters, matching `^\d+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-replicationgroup-nodegroupconfiguration.html#cfn-elasticache-replicationgroup-nodegroupconfiguration-nodegroupid)
    #[formwork(name = "NodeGroupId", min_length = 1, max_length = 4, pattern = r"^\d+$")]
    pub node_group_id: Prop<String>,
    /// `PrimaryAvailabilityZone`: `AvailabilityZoneName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-replicationgroup-nodegroupconfiguration.html#cfn-elasticache-replicationgroup-nodegroupconfiguration-primaryavailabilityzone)
    #[formwork(name = "PrimaryAvailabilityZone")]
    pub primary_availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `ReplicaAvailabilityZones`: a list; each `AvailabilityZoneName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-replicationgroup-nodegroupconfiguration.html#cfn-elasticache-replicationgroup-nodegroupconfiguration-replicaavailabilityzones)
    #[formwork(name = "ReplicaAvailabilityZones")]
    pub replica_availability_zones: Prop<Vec<accepts::AvailabilityZoneName>>,
    /// `ReplicaCount`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-replicationgroup-nodegroupconfiguration.html#cfn-elasticache-replicationgroup-nodegroupconfiguration-replicacount)
    #[formwork(name = "ReplicaCount")]
    pub replica_count: Prop<i64>,
    /// `Slots`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-replicationgroup-nodegroupconfiguration.html#cfn-elasticache-replicationgroup-nodegroupconfiguration-slots)
    #[formwork(name = "Slots")]
    pub slots: Prop<String>,
}

/// The listed values of some text within `AWS::ElastiCache::ReplicationGroup`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum TransitEncryptionMode {
    /// `preferred`
    #[formwork(name = "preferred")]
    Preferred,
    /// `required`
    #[formwork(name = "required")]
    Required,
}

/// An object within `AWS::ElastiCache::ReplicationGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct UpdatePolicy {
    /// `UseOnlineResharding`: a boolean.
    #[formwork(name = "UseOnlineResharding")]
    pub use_online_resharding: Prop<bool>,
}
