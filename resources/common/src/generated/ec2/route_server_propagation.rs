// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::RouteServerPropagation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::EC2::RouteServerPropagation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-routeserverpropagation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::RouteServerPropagation")]
#[formwork(
    identifier("RouteServerId", "RouteTableId"), physical_name("RouteServerId", "RouteTableId"),
    create_only("RouteServerId", "RouteTableId"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("ec2:GetRouteServerPropagations"),
)]
#[non_exhaustive]
pub struct RouteServerPropagation {
    /// `RouteServerId`, required: `Ec2RouteServerId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-routeserverpropagation.html#cfn-ec2-routeserverpropagation-routeserverid)
    #[formwork(name = "RouteServerId", required)]
    pub route_server_id: Prop<accepts::Ec2RouteServerId>,
    /// `RouteTableId`, required: `RouteTableId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-routeserverpropagation.html#cfn-ec2-routeserverpropagation-routetableid)
    #[formwork(name = "RouteTableId", required)]
    pub route_table_id: Prop<accepts::RouteTableId>,
}
