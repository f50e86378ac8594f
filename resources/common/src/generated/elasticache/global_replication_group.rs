// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ElastiCache::GlobalReplicationGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::ElastiCache::GlobalReplicationGroup`.
///
/// `Ref` gives its `GlobalReplicationGroupId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-globalreplicationgroup.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::ElastiCache::GlobalReplicationGroup",
    reference = kinds::ElastiCacheGlobalReplicationGroupId,
)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    global_replication_group_id: kinds::ElastiCacheGlobalReplicationGroupId = "GlobalReplicationGroupId",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::ElastiCacheGlobalReplicationGroupId = Ref,
    accepts::ElastiCacheGlobalReplicationGroupId = Ref,
    accepts::ElastiCacheReplicationGroupIdOrSimilar = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("GlobalReplicationGroupId"),
    write_only(
        "AutomaticFailoverEnabled", "CacheNodeType", "CacheParameterGroupName", "EngineVersion",
        "GlobalNodeGroupCount", "GlobalReplicationGroupIdSuffix", "RegionalConfigurations",
    ),
    absent_from("ap-southeast-6"),
    read_permissions(
        "elasticache:DescribeGlobalReplicationGroups", "elasticache:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct GlobalReplicationGroup {
    /// `AutomaticFailoverEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-globalreplicationgroup.html#cfn-elasticache-globalreplicationgroup-automaticfailoverenabled)
    #[formwork(name = "AutomaticFailoverEnabled")]
    pub automatic_failover_enabled: Prop<bool>,
    /// `CacheNodeType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-globalreplicationgroup.html#cfn-elasticache-globalreplicationgroup-cachenodetype)
    #[formwork(name = "CacheNodeType")]
    pub cache_node_type: Prop<String>,
    /// `CacheParameterGroupName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-globalreplicationgroup.html#cfn-elasticache-globalreplicationgroup-cacheparametergroupname)
    #[formwork(name = "CacheParameterGroupName")]
    pub cache_parameter_group_name: Prop<String>,
    /// `Engine`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-globalreplicationgroup.html#cfn-elasticache-globalreplicationgroup-engine)
    #[formwork(name = "Engine")]
    pub engine: Prop<String>,
    /// `EngineVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-globalreplicationgroup.html#cfn-elasticache-globalreplicationgroup-engineversion)
    #[formwork(name = "EngineVersion")]
    pub engine_version: Prop<String>,
    /// `GlobalNodeGroupCount`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-globalreplicationgroup.html#cfn-elasticache-globalreplicationgroup-globalnodegroupcount)
    #[formwork(name = "GlobalNodeGroupCount")]
    pub global_node_group_count: Prop<i64>,
    /// `GlobalReplicationGroupDescription`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-globalreplicationgroup.html#cfn-elasticache-globalreplicationgroup-globalreplicationgroupdescription)
    #[formwork(name = "GlobalReplicationGroupDescription")]
    pub global_replication_group_description: Prop<String>,
    /// `GlobalReplicationGroupIdSuffix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-globalreplicationgroup.html#cfn-elasticache-globalreplicationgroup-globalreplicationgroupidsuffix)
    #[formwork(name = "GlobalReplicationGroupIdSuffix")]
    pub global_replication_group_id_suffix: Prop<String>,
    /// `Members`, required: a list without repeats, at least 1 item; each `GlobalReplicationGroupMember`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-globalreplicationgroup.html#cfn-elasticache-globalreplicationgroup-members)
    #[formwork(name = "Members", required, min_items = 1, unique_items)]
    pub members: Prop<Vec<GlobalReplicationGroupMember>>,
    /// `RegionalConfigurations`: a list without repeats; each `RegionalConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-globalreplicationgroup.html#cfn-elasticache-globalreplicationgroup-regionalconfigurations)
    #[formwork(name = "RegionalConfigurations", unique_items)]
    pub regional_configurations: Prop<Vec<RegionalConfiguration>>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-globalreplicationgroup.html#cfn-elasticache-globalreplicationgroup-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::ElastiCache::GlobalReplicationGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct GlobalReplicationGroupMember {
    /// `ReplicationGroupId`: `ElastiCacheReplicationGroupId` or `ElastiCacheGlobalReplicationGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-globalreplicationgroup-globalreplicationgroupmember.html#cfn-elasticache-globalreplicationgroup-globalreplicationgroupmember-replicationgroupid)
    #[formwork(name = "ReplicationGroupId")]
    pub replication_group_id: Prop<accepts::ElastiCacheReplicationGroupIdOrSimilar>,
    /// `ReplicationGroupRegion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-globalreplicationgroup-globalreplicationgroupmember.html#cfn-elasticache-globalreplicationgroup-globalreplicationgroupmember-replicationgroupregion)
    #[formwork(name = "ReplicationGroupRegion")]
    pub replication_group_region: Prop<String>,
    /// `Role`: `Role`. Variants: `Primary`, `Secondary`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-globalreplicationgroup-globalreplicationgroupmember.html#cfn-elasticache-globalreplicationgroup-globalreplicationgroupmember-role)
    #[formwork(name = "Role")]
    pub role: Prop<Role>,
}

/// An object within `AWS::ElastiCache::GlobalReplicationGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct RegionalConfiguration {
    /// `ReplicationGroupId`: `ElastiCacheReplicationGroupId` or `ElastiCacheGlobalReplicationGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-globalreplicationgroup-regionalconfiguration.html#cfn-elasticache-globalreplicationgroup-regionalconfiguration-replicationgroupid)
    #[formwork(name = "ReplicationGroupId")]
    pub replication_group_id: Prop<accepts::ElastiCacheReplicationGroupIdOrSimilar>,
    /// `ReplicationGroupRegion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-globalreplicationgroup-regionalconfiguration.html#cfn-elasticache-globalreplicationgroup-regionalconfiguration-replicationgroupregion)
    #[formwork(name = "ReplicationGroupRegion")]
    pub replication_group_region: Prop<String>,
    /// `ReshardingConfigurations`: a list without repeats; each `ReshardingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-globalreplicationgroup-regionalconfiguration.html#cfn-elasticache-globalreplicationgroup-regionalconfiguration-reshardingconfigurations)
    #[formwork(name = "ReshardingConfigurations", unique_items)]
    pub resharding_configurations: Prop<Vec<ReshardingConfiguration>>,
}

/// An object within `AWS::ElastiCache::GlobalReplicationGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReshardingConfiguration {
    /// `NodeGroupId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-globalreplicationgroup-reshardingconfiguration.html#cfn-elasticache-globalreplicationgroup-reshardingconfiguration-nodegroupid)
    #[formwork(name = "NodeGroupId")]
    pub node_group_id: Prop<String>,
    /// `PreferredAvailabilityZones`: a list; each `AvailabilityZoneName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-globalreplicationgroup-reshardingconfiguration.html#cfn-elasticache-globalreplicationgroup-reshardingconfiguration-preferredavailabilityzones)
    #[formwork(name = "PreferredAvailabilityZones")]
    pub preferred_availability_zones: Prop<Vec<accepts::AvailabilityZoneName>>,
}

/// The listed values of some text within `AWS::ElastiCache::GlobalReplicationGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Role {
    /// `PRIMARY`
    #[formwork(name = "PRIMARY")]
    Primary,
    /// `SECONDARY`
    #[formwork(name = "SECONDARY")]
    Secondary,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching a pattern.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^(?!aws:)[a-zA-Z0-9 _\.\/=+:\-@]*$",
    )]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters, matching a pattern.
    #[formwork(name = "Value", max_length = 256, pattern = r"^[a-zA-Z0-9 _\.\/=+:\-@]*$")]
    pub value: Prop<String>,
}
