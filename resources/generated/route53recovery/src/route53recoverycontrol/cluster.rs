// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53RecoveryControl::Cluster` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::Route53RecoveryControl::Cluster`.
///
/// `Ref` gives its `ClusterArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoverycontrol-cluster.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::Route53RecoveryControl::Cluster",
    reference = kinds::Route53RecoveryControlClusterArn,
)]
#[formwork(attributes(
    cluster_arn: kinds::Route53RecoveryControlClusterArn = "ClusterArn",
    cluster_endpoints: Json = "ClusterEndpoints",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::Route53RecoveryControlClusterArn = Ref,
    accepts::Route53RecoveryControlClusterArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ClusterArn"), create_only("Name", "Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "route53-recovery-control-config:DescribeCluster",
        "route53-recovery-control-config:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Cluster {
    /// `Name`, required: text, 1 to 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoverycontrol-cluster.html#cfn-route53recoverycontrol-cluster-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64)]
    pub name: Prop<String>,
    /// `NetworkType`: `NetworkType`. Variants: `Ipv4`, `Dualstack`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoverycontrol-cluster.html#cfn-route53recoverycontrol-cluster-networktype)
    #[formwork(name = "NetworkType")]
    pub network_type: Prop<NetworkType>,
    /// `Tags`: a list; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoverycontrol-cluster.html#cfn-route53recoverycontrol-cluster-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Route53RecoveryControl::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NetworkType {
    /// `IPV4`
    #[formwork(name = "IPV4")]
    Ipv4,
    /// `DUALSTACK`
    #[formwork(name = "DUALSTACK")]
    Dualstack,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
