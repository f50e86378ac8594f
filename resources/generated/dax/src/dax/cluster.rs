// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DAX::Cluster` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::DAX::Cluster`.
///
/// `Ref` gives its `ClusterName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dax-cluster.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DAX::Cluster", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    cluster_discovery_endpoint: String = "ClusterDiscoveryEndpoint",
    cluster_discovery_endpoint_url: String = "ClusterDiscoveryEndpointURL",
    cluster_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("ClusterName"), physical_name("ClusterName"),
    create_only(
        "ClusterEndpointEncryptionType", "ClusterName", "IAMRoleARN", "NetworkType", "NodeType",
        "SSESpecification", "SubnetGroupName",
    ),
    absent_from("me-central-1"), read_permissions("dax:DescribeClusters", "dax:ListTags"),
)]
#[non_exhaustive]
pub struct Cluster {
    /// `AvailabilityZones`: a list; each `AvailabilityZoneName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dax-cluster.html#cfn-dax-cluster-availabilityzones)
    #[formwork(name = "AvailabilityZones")]
    pub availability_zones: Prop<Vec<accepts::AvailabilityZoneName>>,
    /// `ClusterEndpointEncryptionType`: `ClusterEndpointEncryptionType`. Variants: `None`, `Tls`. Default: `NONE`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dax-cluster.html#cfn-dax-cluster-clusterendpointencryptiontype)
    #[formwork(name = "ClusterEndpointEncryptionType")]
    pub cluster_endpoint_encryption_type: Prop<ClusterEndpointEncryptionType>,
    /// `ClusterName`: text, 1 to 20 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dax-cluster.html#cfn-dax-cluster-clustername)
    #[formwork(name = "ClusterName", min_length = 1, max_length = 20)]
    pub cluster_name: Prop<String>,
    /// `Description`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dax-cluster.html#cfn-dax-cluster-description)
    #[formwork(name = "Description", min_length = 1, max_length = 255)]
    pub description: Prop<String>,
    /// `IAMRoleARN`, required: `RoleArn`, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dax-cluster.html#cfn-dax-cluster-iamrolearn)
    #[formwork(name = "IAMRoleARN", required, min_length = 1, max_length = 255)]
    pub iam_role_arn: Prop<accepts::RoleArn>,
    /// `NetworkType`: `NetworkType`. Variants: `DualStack`, `Ipv4`, `Ipv6`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dax-cluster.html#cfn-dax-cluster-networktype)
    #[formwork(name = "NetworkType")]
    pub network_type: Prop<NetworkType>,
    /// `NodeType`, required: text, 1 to 50 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dax-cluster.html#cfn-dax-cluster-nodetype)
    #[formwork(name = "NodeType", required, min_length = 1, max_length = 50)]
    pub node_type: Prop<String>,
    /// `NotificationTopicARN`: an ARN, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dax-cluster.html#cfn-dax-cluster-notificationtopicarn)
    #[formwork(name = "NotificationTopicARN", min_length = 1, max_length = 255)]
    pub notification_topic_arn: Prop<AnyArn>,
    /// `ParameterGroupName`: `DaxParameterGroupName`, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dax-cluster.html#cfn-dax-cluster-parametergroupname)
    #[formwork(name = "ParameterGroupName", min_length = 1, max_length = 255)]
    pub parameter_group_name: Prop<accepts::DaxParameterGroupName>,
    /// `PreferredMaintenanceWindow`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dax-cluster.html#cfn-dax-cluster-preferredmaintenancewindow)
    #[formwork(name = "PreferredMaintenanceWindow", min_length = 1, max_length = 255)]
    pub preferred_maintenance_window: Prop<String>,
    /// `ReplicationFactor`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dax-cluster.html#cfn-dax-cluster-replicationfactor)
    #[formwork(name = "ReplicationFactor", required)]
    pub replication_factor: Prop<i64>,
    /// `SSESpecification`: `SseSpecification`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dax-cluster.html#cfn-dax-cluster-ssespecification)
    #[formwork(name = "SSESpecification")]
    pub sse_specification: Prop<SseSpecification>,
    /// `SecurityGroupIds`: a list; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dax-cluster.html#cfn-dax-cluster-securitygroupids)
    #[formwork(name = "SecurityGroupIds")]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetGroupName`: `DaxSubnetGroupName`, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dax-cluster.html#cfn-dax-cluster-subnetgroupname)
    #[formwork(name = "SubnetGroupName", min_length = 1, max_length = 255)]
    pub subnet_group_name: Prop<accepts::DaxSubnetGroupName>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dax-cluster.html#cfn-dax-cluster-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
}

/// The listed values of some text within `AWS::DAX::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ClusterEndpointEncryptionType {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `TLS`
    #[formwork(name = "TLS")]
    Tls,
}

/// The listed values of some text within `AWS::DAX::Cluster`.
#[derive(Enum)]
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

/// An object within `AWS::DAX::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct SseSpecification {
    /// `SSEEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dax-cluster-ssespecification.html#cfn-dax-cluster-ssespecification-sseenabled)
    #[formwork(name = "SSEEnabled")]
    pub sse_enabled: Prop<bool>,
}
