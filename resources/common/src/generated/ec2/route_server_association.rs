// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::RouteServerAssociation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::EC2::RouteServerAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-routeserverassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::RouteServerAssociation")]
#[formwork(
    identifier("RouteServerId", "VpcId"), physical_name("RouteServerId", "VpcId"),
    create_only("RouteServerId", "VpcId"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("ec2:GetRouteServerAssociations"),
)]
#[non_exhaustive]
pub struct RouteServerAssociation {
    /// `RouteServerId`, required: `Ec2RouteServerId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-routeserverassociation.html#cfn-ec2-routeserverassociation-routeserverid)
    #[formwork(name = "RouteServerId", required)]
    pub route_server_id: Prop<accepts::Ec2RouteServerId>,
    /// `VpcId`, required: `VpcId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-routeserverassociation.html#cfn-ec2-routeserverassociation-vpcid)
    #[formwork(name = "VpcId", required)]
    pub vpc_id: Prop<accepts::VpcId>,
}
