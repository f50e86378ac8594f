// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaLive::Cluster` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::channel_placement_group::Tags;

/// `AWS::MediaLive::Cluster`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-cluster.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaLive::Cluster", reference = kinds::MediaLiveClusterId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    channel_ids: Vec<String> = "ChannelIds",
    id: kinds::MediaLiveClusterId = "Id",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::MediaLiveClusterId = Ref,
    accepts::MediaLiveClusterId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("ClusterType", "InstanceRoleArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("medialive:DescribeCluster", "medialive:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Cluster {
    /// `ClusterType`: `ClusterType`. Variants: `OnPremises`, `OutpostsRack`, `OutpostsServer`, `Ec2`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-cluster.html#cfn-medialive-cluster-clustertype)
    #[formwork(name = "ClusterType")]
    pub cluster_type: Prop<ClusterType>,
    /// `InstanceRoleArn`: `RoleArn`, matching `^arn:.+:iam:.+:role/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-cluster.html#cfn-medialive-cluster-instancerolearn)
    #[formwork(name = "InstanceRoleArn", pattern = "^arn:.+:iam:.+:role/.+$")]
    pub instance_role_arn: Prop<accepts::RoleArn>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-cluster.html#cfn-medialive-cluster-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `NetworkSettings`: `ClusterNetworkSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-cluster.html#cfn-medialive-cluster-networksettings)
    #[formwork(name = "NetworkSettings")]
    pub network_settings: Prop<ClusterNetworkSettings>,
    /// `Tags`: a list; each `Tags`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-cluster.html#cfn-medialive-cluster-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tags>>,
}

/// An object within `AWS::MediaLive::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterNetworkSettings {
    /// `DefaultRoute`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-cluster-clusternetworksettings.html#cfn-medialive-cluster-clusternetworksettings-defaultroute)
    #[formwork(name = "DefaultRoute")]
    pub default_route: Prop<String>,
    /// `InterfaceMappings`: a list; each `InterfaceMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-cluster-clusternetworksettings.html#cfn-medialive-cluster-clusternetworksettings-interfacemappings)
    #[formwork(name = "InterfaceMappings")]
    pub interface_mappings: Prop<Vec<InterfaceMapping>>,
}

/// The listed values of some text within `AWS::MediaLive::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ClusterType {
    /// `ON_PREMISES`
    #[formwork(name = "ON_PREMISES")]
    OnPremises,
    /// `OUTPOSTS_RACK`
    #[formwork(name = "OUTPOSTS_RACK")]
    OutpostsRack,
    /// `OUTPOSTS_SERVER`
    #[formwork(name = "OUTPOSTS_SERVER")]
    OutpostsServer,
    /// `EC2`
    #[formwork(name = "EC2")]
    Ec2,
}

/// An object within `AWS::MediaLive::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct InterfaceMapping {
    /// `LogicalInterfaceName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-cluster-interfacemapping.html#cfn-medialive-cluster-interfacemapping-logicalinterfacename)
    #[formwork(name = "LogicalInterfaceName")]
    pub logical_interface_name: Prop<String>,
    /// `NetworkId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-cluster-interfacemapping.html#cfn-medialive-cluster-interfacemapping-networkid)
    #[formwork(name = "NetworkId")]
    pub network_id: Prop<String>,
}
