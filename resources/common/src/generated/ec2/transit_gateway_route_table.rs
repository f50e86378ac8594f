// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::TransitGatewayRouteTable` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::TransitGatewayRouteTable`.
///
/// `Ref` gives its `TransitGatewayRouteTableId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayroutetable.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::EC2::TransitGatewayRouteTable",
    reference = kinds::Ec2TransitGatewayRouteTableId,
)]
#[formwork(attributes(
    transit_gateway_route_table_id: kinds::Ec2TransitGatewayRouteTableId = "TransitGatewayRouteTableId",
))]
#[formwork(stands_for(
    kinds::Ec2TransitGatewayRouteTableId = Ref,
    accepts::Ec2TransitGatewayRouteTableId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("TransitGatewayRouteTableId"), create_only("TransitGatewayId"),
    read_permissions("ec2:DescribeTransitGatewayRouteTables"),
)]
#[non_exhaustive]
pub struct TransitGatewayRouteTable {
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayroutetable.html#cfn-ec2-transitgatewayroutetable-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TransitGatewayId`, required: `TransitGatewayId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayroutetable.html#cfn-ec2-transitgatewayroutetable-transitgatewayid)
    #[formwork(name = "TransitGatewayId", required)]
    pub transit_gateway_id: Prop<accepts::TransitGatewayId>,
}
