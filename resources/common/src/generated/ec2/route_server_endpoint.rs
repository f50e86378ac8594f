// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::RouteServerEndpoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::RouteServerEndpoint`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-routeserverendpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::RouteServerEndpoint", reference = kinds::Ec2RouteServerEndpointId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    eni_address: String = "EniAddress",
    eni_id: String = "EniId",
    id: kinds::Ec2RouteServerEndpointId = "Id",
    vpc_id: kinds::VpcId = "VpcId",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::Ec2RouteServerEndpointId = Ref,
    accepts::Ec2RouteServerEndpointId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("RouteServerId", "SubnetId"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("ec2:DescribeRouteServerEndpoints", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct RouteServerEndpoint {
    /// `RouteServerId`, required: `Ec2RouteServerId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-routeserverendpoint.html#cfn-ec2-routeserverendpoint-routeserverid)
    #[formwork(name = "RouteServerId", required)]
    pub route_server_id: Prop<accepts::Ec2RouteServerId>,
    /// `SubnetId`, required: `SubnetId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-routeserverendpoint.html#cfn-ec2-routeserverendpoint-subnetid)
    #[formwork(name = "SubnetId", required)]
    pub subnet_id: Prop<accepts::SubnetId>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-routeserverendpoint.html#cfn-ec2-routeserverendpoint-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
