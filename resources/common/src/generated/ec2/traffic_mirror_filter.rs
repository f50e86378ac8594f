// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::TrafficMirrorFilter` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::TrafficMirrorFilter`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorfilter.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::TrafficMirrorFilter", reference = kinds::Ec2TrafficMirrorFilterId)]
#[formwork(attributes(
    id: kinds::Ec2TrafficMirrorFilterId = "Id",
))]
#[formwork(stands_for(
    kinds::Ec2TrafficMirrorFilterId = Ref,
    accepts::Ec2TrafficMirrorFilterId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("Description"),
    read_permissions("ec2:DescribeTrafficMirrorFilters", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct TrafficMirrorFilter {
    /// `Description`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorfilter.html#cfn-ec2-trafficmirrorfilter-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `NetworkServices`: a list without repeats; each `TrafficMirrorNetworkService`. Variants: `AmazonDns`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorfilter.html#cfn-ec2-trafficmirrorfilter-networkservices)
    #[formwork(name = "NetworkServices", unique_items)]
    pub network_services: Prop<Vec<TrafficMirrorNetworkService>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrorfilter.html#cfn-ec2-trafficmirrorfilter-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::EC2::TrafficMirrorFilter`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TrafficMirrorNetworkService {
    /// `amazon-dns`
    #[formwork(name = "amazon-dns")]
    AmazonDns,
}
