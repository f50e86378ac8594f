// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::GatewayRouteTableAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::EC2::GatewayRouteTableAssociation`.
///
/// `Ref` gives its `GatewayId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-gatewayroutetableassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::GatewayRouteTableAssociation")]
#[formwork(attributes(
    association_id: kinds::OtherId = "AssociationId",
    gateway_id: String = Ref,
))]
#[formwork(
    identifier("GatewayId"), physical_name("GatewayId"), create_only("GatewayId"),
    read_permissions("ec2:DescribeRouteTables"),
)]
#[non_exhaustive]
pub struct GatewayRouteTableAssociation {
    /// `GatewayId`, required: `InternetGatewayId` or `Ec2VpnGatewayId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-gatewayroutetableassociation.html#cfn-ec2-gatewayroutetableassociation-gatewayid)
    #[formwork(name = "GatewayId", required)]
    pub gateway_id: Prop<accepts::InternetGatewayIdOrEc2VpnGatewayId>,
    /// `RouteTableId`, required: `RouteTableId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-gatewayroutetableassociation.html#cfn-ec2-gatewayroutetableassociation-routetableid)
    #[formwork(name = "RouteTableId", required)]
    pub route_table_id: Prop<accepts::RouteTableId>,
}
