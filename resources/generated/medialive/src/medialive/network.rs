// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaLive::Network` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::channel_placement_group::Tags;

/// `AWS::MediaLive::Network`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-network.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaLive::Network", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    associated_cluster_ids: Vec<String> = "AssociatedClusterIds",
    id: kinds::OtherId = "Id",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("medialive:DescribeNetwork", "medialive:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Network {
    /// `IpPools`, required: a list; each `IpPool`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-network.html#cfn-medialive-network-ippools)
    #[formwork(name = "IpPools", required)]
    pub ip_pools: Prop<Vec<IpPool>>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-network.html#cfn-medialive-network-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Routes`: a list; each `Route`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-network.html#cfn-medialive-network-routes)
    #[formwork(name = "Routes")]
    pub routes: Prop<Vec<Route>>,
    /// `Tags`: a list; each `Tags`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-network.html#cfn-medialive-network-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tags>>,
}

/// An object within `AWS::MediaLive::Network`.
#[derive(Property)]
#[non_exhaustive]
pub struct IpPool {
    /// `Cidr`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-network-ippool.html#cfn-medialive-network-ippool-cidr)
    #[formwork(name = "Cidr")]
    pub cidr: Prop<String>,
}

/// An object within `AWS::MediaLive::Network`.
#[derive(Property)]
#[non_exhaustive]
pub struct Route {
    /// `Cidr`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-network-route.html#cfn-medialive-network-route-cidr)
    #[formwork(name = "Cidr")]
    pub cidr: Prop<String>,
    /// `Gateway`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-network-route.html#cfn-medialive-network-route-gateway)
    #[formwork(name = "Gateway")]
    pub gateway: Prop<String>,
}
