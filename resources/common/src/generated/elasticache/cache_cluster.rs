// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ElastiCache::CacheCluster` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::ElastiCache::CacheCluster`.
///
/// `Ref` gives its `ClusterName`. Deleting it loses data or an identity. It takes the `Snapshot` policy.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ElastiCache::CacheCluster", reference = kinds::OtherId)]
#[formwork(attributes(
    cluster_name: kinds::OtherId = Ref,
    configuration_endpoint_address: String = "ConfigurationEndpoint.Address",
    configuration_endpoint_port: String = "ConfigurationEndpoint.Port",
    redis_endpoint_address: String = "RedisEndpoint.Address",
    redis_endpoint_port: String = "RedisEndpoint.Port",
))]
#[formwork(
    stateful, snapshot, tags = "Tags", identifier("ClusterName"), physical_name("ClusterName"),
    create_only(
        "CacheSubnetGroupName", "ClusterName", "Engine", "NetworkType", "Port", "SnapshotArns",
        "SnapshotName",
    ),
    maybe_create_only("IpDiscovery", "PreferredAvailabilityZones"),
    write_only(
        "CacheSecurityGroupNames", "PreferredAvailabilityZone", "SnapshotArns", "SnapshotName",
    ),
    read_permissions(
        "elasticache:ListTagsForResource", "elasticache:DescribeCacheClusters", "logs:GetLogDelivery",
        "logs:DescribeLogGroups",
    ),
)]
#[non_exhaustive]
pub struct CacheCluster {
    /// `AZMode`: `AzMode`. Variants: `CrossAz`, `SingleAz`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html#cfn-elasticache-cachecluster-azmode)
    #[formwork(name = "AZMode")]
    pub az_mode: Prop<AzMode>,
    /// `AutoMinorVersionUpgrade`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html#cfn-elasticache-cachecluster-autominorversionupgrade)
    #[formwork(name = "AutoMinorVersionUpgrade")]
    pub auto_minor_version_upgrade: Prop<bool>,
    /// `CacheNodeType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html#cfn-elasticache-cachecluster-cachenodetype)
    #[formwork(name = "CacheNodeType", required)]
    pub cache_node_type: Prop<String>,
    /// `CacheParameterGroupName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html#cfn-elasticache-cachecluster-cacheparametergroupname)
    #[formwork(name = "CacheParameterGroupName")]
    pub cache_parameter_group_name: Prop<String>,
    /// `CacheSecurityGroupNames`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html#cfn-elasticache-cachecluster-cachesecuritygroupnames)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "CacheSecurityGroupNames", unique_items)]
    pub cache_security_group_names: Prop<Vec<String>>,
    /// `CacheSubnetGroupName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html#cfn-elasticache-cachecluster-cachesubnetgroupname)
    #[formwork(name = "CacheSubnetGroupName")]
    pub cache_subnet_group_name: Prop<String>,
    /// `ClusterName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html#cfn-elasticache-cachecluster-clustername)
    #[formwork(name = "ClusterName")]
    pub cluster_name: Prop<String>,
    /// `Engine`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html#cfn-elasticache-cachecluster-engine)
    #[formwork(name = "Engine", required)]
    pub engine: Prop<String>,
    /// `EngineVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html#cfn-elasticache-cachecluster-engineversion)
    #[formwork(name = "EngineVersion")]
    pub engine_version: Prop<String>,
    /// `IpDiscovery`: `IpDiscovery`. Variants: `Ipv4`, `Ipv6`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html#cfn-elasticache-cachecluster-ipdiscovery)
    #[formwork(name = "IpDiscovery")]
    pub ip_discovery: Prop<IpDiscovery>,
    /// `LogDeliveryConfigurations`: a list; each `LogDeliveryConfigurationRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html#cfn-elasticache-cachecluster-logdeliveryconfigurations)
    #[formwork(name = "LogDeliveryConfigurations")]
    pub log_delivery_configurations: Prop<Vec<LogDeliveryConfigurationRequest>>,
    /// `NetworkType`: `NetworkType`. Variants: `DualStack`, `Ipv4`, `Ipv6`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html#cfn-elasticache-cachecluster-networktype)
    #[formwork(name = "NetworkType")]
    pub network_type: Prop<NetworkType>,
    /// `NotificationTopicArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html#cfn-elasticache-cachecluster-notificationtopicarn)
    #[formwork(name = "NotificationTopicArn")]
    pub notification_topic_arn: Prop<AnyArn>,
    /// `NumCacheNodes`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html#cfn-elasticache-cachecluster-numcachenodes)
    #[formwork(name = "NumCacheNodes", required)]
    pub num_cache_nodes: Prop<i64>,
    /// `Port`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html#cfn-elasticache-cachecluster-port)
    #[formwork(name = "Port")]
    pub port: Prop<i64>,
    /// `PreferredAvailabilityZone`: `AvailabilityZoneName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html#cfn-elasticache-cachecluster-preferredavailabilityzone)
    #[formwork(name = "PreferredAvailabilityZone")]
    pub preferred_availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `PreferredAvailabilityZones`: a list; each `AvailabilityZoneName`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html#cfn-elasticache-cachecluster-preferredavailabilityzones)
    #[formwork(name = "PreferredAvailabilityZones")]
    pub preferred_availability_zones: Prop<Vec<accepts::AvailabilityZoneName>>,
    /// `PreferredMaintenanceWindow`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html#cfn-elasticache-cachecluster-preferredmaintenancewindow)
    #[formwork(name = "PreferredMaintenanceWindow")]
    pub preferred_maintenance_window: Prop<String>,
    /// `SnapshotArns`: a list without repeats; each an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html#cfn-elasticache-cachecluster-snapshotarns)
    #[formwork(name = "SnapshotArns", unique_items)]
    pub snapshot_arns: Prop<Vec<AnyArn>>,
    /// `SnapshotName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html#cfn-elasticache-cachecluster-snapshotname)
    #[formwork(name = "SnapshotName")]
    pub snapshot_name: Prop<String>,
    /// `SnapshotRetentionLimit`: an integer, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html#cfn-elasticache-cachecluster-snapshotretentionlimit)
    #[formwork(name = "SnapshotRetentionLimit")]
    pub snapshot_retention_limit: Prop<i64>,
    /// `SnapshotWindow`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html#cfn-elasticache-cachecluster-snapshotwindow)
    #[formwork(name = "SnapshotWindow")]
    pub snapshot_window: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html#cfn-elasticache-cachecluster-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TransitEncryptionEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html#cfn-elasticache-cachecluster-transitencryptionenabled)
    #[formwork(name = "TransitEncryptionEnabled")]
    pub transit_encryption_enabled: Prop<bool>,
    /// `VpcSecurityGroupIds`: a list; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-cachecluster.html#cfn-elasticache-cachecluster-vpcsecuritygroupids)
    #[formwork(name = "VpcSecurityGroupIds")]
    pub vpc_security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
}

/// The listed values of some text within `AWS::ElastiCache::CacheCluster`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum AzMode {
    /// `cross-az`
    #[formwork(name = "cross-az")]
    CrossAz,
    /// `single-az`
    #[formwork(name = "single-az")]
    SingleAz,
}

/// An object within `AWS::ElastiCache::CacheCluster` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchLogsDestinationDetails {
    /// `LogGroup`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-cachecluster-cloudwatchlogsdestinationdetails.html#cfn-elasticache-cachecluster-cloudwatchlogsdestinationdetails-loggroup)
    #[formwork(name = "LogGroup", required)]
    pub log_group: Prop<String>,
}

/// An object within `AWS::ElastiCache::CacheCluster` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DestinationDetails {
    /// `CloudWatchLogsDetails`: `CloudWatchLogsDestinationDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-cachecluster-destinationdetails.html#cfn-elasticache-cachecluster-destinationdetails-cloudwatchlogsdetails)
    #[formwork(name = "CloudWatchLogsDetails")]
    pub cloud_watch_logs_details: Prop<CloudWatchLogsDestinationDetails>,
    /// `KinesisFirehoseDetails`: `KinesisFirehoseDestinationDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-cachecluster-destinationdetails.html#cfn-elasticache-cachecluster-destinationdetails-kinesisfirehosedetails)
    #[formwork(name = "KinesisFirehoseDetails")]
    pub kinesis_firehose_details: Prop<KinesisFirehoseDestinationDetails>,
}

/// The listed values of some text within `AWS::ElastiCache::CacheCluster` and others.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum DestinationType {
    /// `cloudwatch-logs`
    #[formwork(name = "cloudwatch-logs")]
    CloudwatchLogs,
    /// `kinesis-firehose`
    #[formwork(name = "kinesis-firehose")]
    KinesisFirehose,
}

/// The listed values of some text within `AWS::ElastiCache::CacheCluster` and others.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum IpDiscovery {
    /// `ipv4`
    #[formwork(name = "ipv4")]
    Ipv4,
    /// `ipv6`
    #[formwork(name = "ipv6")]
    Ipv6,
}

/// An object within `AWS::ElastiCache::CacheCluster` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisFirehoseDestinationDetails {
    /// `DeliveryStream`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-cachecluster-kinesisfirehosedestinationdetails.html#cfn-elasticache-cachecluster-kinesisfirehosedestinationdetails-deliverystream)
    #[formwork(name = "DeliveryStream", required)]
    pub delivery_stream: Prop<String>,
}

/// An object within `AWS::ElastiCache::CacheCluster` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LogDeliveryConfigurationRequest {
    /// `DestinationDetails`, required: `DestinationDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-cachecluster-logdeliveryconfigurationrequest.html#cfn-elasticache-cachecluster-logdeliveryconfigurationrequest-destinationdetails)
    #[formwork(name = "DestinationDetails", required)]
    pub destination_details: Prop<DestinationDetails>,
    /// `DestinationType`, required: `DestinationType`. Variants: `CloudwatchLogs`, `KinesisFirehose`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-cachecluster-logdeliveryconfigurationrequest.html#cfn-elasticache-cachecluster-logdeliveryconfigurationrequest-destinationtype)
    #[formwork(name = "DestinationType", required)]
    pub destination_type: Prop<DestinationType>,
    /// `LogFormat`, required: `LogFormat`. Variants: `Json`, `Text`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-cachecluster-logdeliveryconfigurationrequest.html#cfn-elasticache-cachecluster-logdeliveryconfigurationrequest-logformat)
    #[formwork(name = "LogFormat", required)]
    pub log_format: Prop<LogFormat>,
    /// `LogType`, required: `LogType`. Variants: `EngineLog`, `SlowLog`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-cachecluster-logdeliveryconfigurationrequest.html#cfn-elasticache-cachecluster-logdeliveryconfigurationrequest-logtype)
    #[formwork(name = "LogType", required)]
    pub log_type: Prop<LogType>,
}

/// The listed values of some text within `AWS::ElastiCache::CacheCluster` and others.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum LogFormat {
    /// `json`
    #[formwork(name = "json")]
    Json,
    /// `text`
    #[formwork(name = "text")]
    Text,
}

/// The listed values of some text within `AWS::ElastiCache::CacheCluster` and others.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum LogType {
    /// `engine-log`
    #[formwork(name = "engine-log")]
    EngineLog,
    /// `slow-log`
    #[formwork(name = "slow-log")]
    SlowLog,
}

/// The listed values of some text within `AWS::ElastiCache::CacheCluster` and others.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum NetworkType {
    /// `dual_stack`
    #[formwork(name = "dual_stack")]
    DualStack,
    /// `ipv4`
    #[formwork(name = "ipv4")]
    Ipv4,
    /// `ipv6`
    #[formwork(name = "ipv6")]
    Ipv6,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
