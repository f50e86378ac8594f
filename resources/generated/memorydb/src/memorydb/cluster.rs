// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MemoryDB::Cluster` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::MemoryDB::Cluster`.
///
/// `Ref` gives its `ClusterName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MemoryDB::Cluster", reference = kinds::MemoryDbClusterName)]
#[formwork(attributes(
    arn: kinds::OtherArn = "ARN",
    cluster_endpoint_address: String = "ClusterEndpoint.Address",
    cluster_endpoint_port: i64 = "ClusterEndpoint.Port",
    cluster_name: kinds::MemoryDbClusterName = Ref,
    parameter_group_status: String = "ParameterGroupStatus",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "ARN",
    kinds::MemoryDbClusterName = Ref,
    accepts::MemoryDbClusterNameOrSimilar = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ClusterName"), physical_name("ClusterName"),
    create_only(
        "ClusterName", "DataTiering", "KmsKeyId", "MultiRegionClusterName", "NetworkType", "Port",
        "SnapshotArns", "SnapshotName", "SubnetGroupName", "TLSEnabled",
    ),
    write_only("FinalSnapshotName", "MultiRegionClusterName", "SnapshotArns", "SnapshotName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "il-central-1",
        "me-central-1", "mx-central-1",
    ),
    read_permissions("memorydb:DescribeClusters", "memorydb:ListTags"),
)]
#[non_exhaustive]
pub struct Cluster {
    /// `ACLName`, required: text, at least 1 character, matching `[a-zA-Z][a-zA-Z0-9\-]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-aclname)
    #[formwork(name = "ACLName", required, min_length = 1, pattern = r"[a-zA-Z][a-zA-Z0-9\-]*")]
    pub acl_name: Prop<String>,
    /// `AutoMinorVersionUpgrade`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-autominorversionupgrade)
    #[formwork(name = "AutoMinorVersionUpgrade")]
    pub auto_minor_version_upgrade: Prop<bool>,
    /// `ClusterName`, required: text, matching `[a-z][a-z0-9\-]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-clustername)
    #[formwork(name = "ClusterName", required, pattern = r"[a-z][a-z0-9\-]*")]
    pub cluster_name: Prop<String>,
    /// `DataTiering`: `DataTieringStatus`. Variants: `True`, `False`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-datatiering)
    #[formwork(name = "DataTiering")]
    pub data_tiering: Prop<DataTieringStatus>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Engine`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-engine)
    #[formwork(name = "Engine")]
    pub engine: Prop<String>,
    /// `EngineVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-engineversion)
    #[formwork(name = "EngineVersion")]
    pub engine_version: Prop<String>,
    /// `FinalSnapshotName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-finalsnapshotname)
    #[formwork(name = "FinalSnapshotName")]
    pub final_snapshot_name: Prop<String>,
    /// `IpDiscovery`: `SupportedIpDiscoveryTypes`. Variants: `Ipv4`, `Ipv6`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-ipdiscovery)
    #[formwork(name = "IpDiscovery")]
    pub ip_discovery: Prop<SupportedIpDiscoveryTypes>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `MaintenanceWindow`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-maintenancewindow)
    #[formwork(name = "MaintenanceWindow")]
    pub maintenance_window: Prop<String>,
    /// `MultiRegionClusterName`: `MemoryDbMultiRegionClusterName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-multiregionclustername)
    #[formwork(name = "MultiRegionClusterName")]
    pub multi_region_cluster_name: Prop<accepts::MemoryDbMultiRegionClusterName>,
    /// `NetworkType`: `SupportedNetworkTypes`. Variants: `Ipv4`, `Ipv6`, `DualStack`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-networktype)
    #[formwork(name = "NetworkType")]
    pub network_type: Prop<SupportedNetworkTypes>,
    /// `NodeType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-nodetype)
    #[formwork(name = "NodeType", required)]
    pub node_type: Prop<String>,
    /// `NumReplicasPerShard`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-numreplicaspershard)
    #[formwork(name = "NumReplicasPerShard")]
    pub num_replicas_per_shard: Prop<i64>,
    /// `NumShards`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-numshards)
    #[formwork(name = "NumShards")]
    pub num_shards: Prop<i64>,
    /// `ParameterGroupName`: `MemoryDbParameterGroupName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-parametergroupname)
    #[formwork(name = "ParameterGroupName")]
    pub parameter_group_name: Prop<accepts::MemoryDbParameterGroupName>,
    /// `Port`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-port)
    #[formwork(name = "Port")]
    pub port: Prop<i64>,
    /// `SecurityGroupIds`: a list; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-securitygroupids)
    #[formwork(name = "SecurityGroupIds")]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SnapshotArns`: a list; each `MemoryDbSnapshotArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-snapshotarns)
    #[formwork(name = "SnapshotArns")]
    pub snapshot_arns: Prop<Vec<accepts::MemoryDbSnapshotArn>>,
    /// `SnapshotName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-snapshotname)
    #[formwork(name = "SnapshotName")]
    pub snapshot_name: Prop<String>,
    /// `SnapshotRetentionLimit`: an integer, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-snapshotretentionlimit)
    #[formwork(name = "SnapshotRetentionLimit")]
    pub snapshot_retention_limit: Prop<i64>,
    /// `SnapshotWindow`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-snapshotwindow)
    #[formwork(name = "SnapshotWindow")]
    pub snapshot_window: Prop<String>,
    /// `SnsTopicArn`: `TopicArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-snstopicarn)
    #[formwork(name = "SnsTopicArn")]
    pub sns_topic_arn: Prop<accepts::TopicArn>,
    /// `SnsTopicStatus`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-snstopicstatus)
    #[formwork(name = "SnsTopicStatus")]
    pub sns_topic_status: Prop<String>,
    /// `SubnetGroupName`: `MemoryDbSubnetGroupName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-subnetgroupname)
    #[formwork(name = "SubnetGroupName")]
    pub subnet_group_name: Prop<accepts::MemoryDbSubnetGroupName>,
    /// `TLSEnabled`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-tlsenabled)
    #[formwork(name = "TLSEnabled")]
    pub tls_enabled: Prop<bool>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-cluster.html#cfn-memorydb-cluster-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::MemoryDB::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataTieringStatus {
    /// `true`
    #[formwork(name = "true")]
    True,
    /// `false`
    #[formwork(name = "false")]
    False,
}

/// The listed values of some text within `AWS::MemoryDB::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SupportedIpDiscoveryTypes {
    /// `ipv4`
    #[formwork(name = "ipv4")]
    Ipv4,
    /// `ipv6`
    #[formwork(name = "ipv6")]
    Ipv6,
}

/// The listed values of some text within `AWS::MemoryDB::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SupportedNetworkTypes {
    /// `ipv4`
    #[formwork(name = "ipv4")]
    Ipv4,
    /// `ipv6`
    #[formwork(name = "ipv6")]
    Ipv6,
    /// `dual_stack`
    #[formwork(name = "dual_stack")]
    DualStack,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching a pattern.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^(?!aws:)(?!memorydb:)[a-zA-Z0-9 _\.\/=+:\-@]{1,128}$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters, matching a pattern.
    #[formwork(
        name = "Value", required, min_length = 1, max_length = 256,
        pattern = r"^(?!aws:)(?!memorydb:)[a-zA-Z0-9 _\.\/=+:\-@]{1,256}$",
    )]
    pub value: Prop<String>,
}
