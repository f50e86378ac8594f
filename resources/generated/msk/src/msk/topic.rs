// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MSK::Topic` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::MSK::Topic`.
///
/// `Ref` gives its `TopicArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-topic.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MSK::Topic", reference = kinds::MskTopicArn)]
#[formwork(attributes(
    topic_arn: kinds::MskTopicArn = "TopicArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::MskTopicArn = Ref,
    accepts::MskTopicArn = Ref,
))]
#[formwork(
    stateful, identifier("TopicArn"), physical_name("ClusterArn", "TopicName"),
    create_only("ClusterArn", "ReplicationFactor", "TopicName"), write_only("Configs"),
    read_permissions(
        "kafka-cluster:Connect", "kafka-cluster:DescribeTopic",
        "kafka-cluster:DescribeTopicDynamicConfiguration",
    ),
)]
#[non_exhaustive]
pub struct Topic {
    /// `ClusterArn`, required: `MskClusterArn` or `MskServerlessClusterArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-topic.html#cfn-msk-topic-clusterarn)
    #[formwork(name = "ClusterArn", required)]
    pub cluster_arn: Prop<accepts::MskClusterArnOrMskServerlessClusterArn>,
    /// `Configs`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-topic.html#cfn-msk-topic-configs)
    #[formwork(name = "Configs")]
    pub configs: Prop<String>,
    /// `PartitionCount`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-topic.html#cfn-msk-topic-partitioncount)
    #[formwork(name = "PartitionCount", required, min = 1)]
    pub partition_count: Prop<i64>,
    /// `ReplicationFactor`, required: an integer, at least 1. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-topic.html#cfn-msk-topic-replicationfactor)
    #[formwork(name = "ReplicationFactor", required, min = 1)]
    pub replication_factor: Prop<i64>,
    /// `TopicName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-topic.html#cfn-msk-topic-topicname)
    #[formwork(name = "TopicName", required)]
    pub topic_name: Prop<String>,
}
