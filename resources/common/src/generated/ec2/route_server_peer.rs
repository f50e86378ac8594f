// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::RouteServerPeer` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::RouteServerPeer`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-routeserverpeer.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::RouteServerPeer", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    endpoint_eni_address: String = "EndpointEniAddress",
    endpoint_eni_id: String = "EndpointEniId",
    id: kinds::OtherId = "Id",
    route_server_id: String = "RouteServerId",
    subnet_id: kinds::SubnetId = "SubnetId",
    vpc_id: kinds::VpcId = "VpcId",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    create_only("BgpOptions", "PeerAddress", "RouteServerEndpointId"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("ec2:DescribeRouteServerPeers", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct RouteServerPeer {
    /// `BgpOptions`, required: `BgpOptions`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-routeserverpeer.html#cfn-ec2-routeserverpeer-bgpoptions)
    #[formwork(name = "BgpOptions", required)]
    pub bgp_options: Prop<BgpOptions>,
    /// `PeerAddress`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-routeserverpeer.html#cfn-ec2-routeserverpeer-peeraddress)
    #[formwork(name = "PeerAddress", required)]
    pub peer_address: Prop<String>,
    /// `RouteServerEndpointId`, required: `Ec2RouteServerEndpointId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-routeserverpeer.html#cfn-ec2-routeserverpeer-routeserverendpointid)
    #[formwork(name = "RouteServerEndpointId", required)]
    pub route_server_endpoint_id: Prop<accepts::Ec2RouteServerEndpointId>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-routeserverpeer.html#cfn-ec2-routeserverpeer-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::EC2::RouteServerPeer`.
#[derive(Property)]
#[non_exhaustive]
pub struct BgpOptions {
    /// `PeerAsn`: an integer, 1 to 4294967294. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-routeserverpeer-bgpoptions.html#cfn-ec2-routeserverpeer-bgpoptions-peerasn)
    #[formwork(name = "PeerAsn", min = 1, max = 4294967294)]
    pub peer_asn: Prop<i64>,
    /// `PeerLivenessDetection`: `PeerLivenessDetection`. Variants: `Bfd`, `BgpKeepalive`. Default: `bgp-keepalive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-routeserverpeer-bgpoptions.html#cfn-ec2-routeserverpeer-bgpoptions-peerlivenessdetection)
    #[formwork(name = "PeerLivenessDetection")]
    pub peer_liveness_detection: Prop<PeerLivenessDetection>,
}

/// The listed values of some text within `AWS::EC2::RouteServerPeer`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PeerLivenessDetection {
    /// `bfd`
    #[formwork(name = "bfd")]
    Bfd,
    /// `bgp-keepalive`
    #[formwork(name = "bgp-keepalive")]
    BgpKeepalive,
}
