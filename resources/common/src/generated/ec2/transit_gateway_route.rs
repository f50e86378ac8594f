// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::TransitGatewayRoute` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::EC2::TransitGatewayRoute`.
///
/// A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayroute.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::TransitGatewayRoute")]
#[formwork(
    delete_then_create, identifier("TransitGatewayRouteTableId", "DestinationCidrBlock"),
    physical_name("TransitGatewayRouteTableId", "DestinationCidrBlock"),
    create_only(
        "Blackhole", "DestinationCidrBlock", "TransitGatewayAttachmentId", "TransitGatewayRouteTableId",
    ),
    ref_properties(), read_permissions("ec2:SearchTransitGatewayRoutes"),
)]
#[non_exhaustive]
pub struct TransitGatewayRoute {
    /// `Blackhole`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayroute.html#cfn-ec2-transitgatewayroute-blackhole)
    #[formwork(name = "Blackhole")]
    pub blackhole: Prop<bool>,
    /// `DestinationCidrBlock`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayroute.html#cfn-ec2-transitgatewayroute-destinationcidrblock)
    #[formwork(name = "DestinationCidrBlock", required)]
    pub destination_cidr_block: Prop<String>,
    /// `TransitGatewayAttachmentId`: `Ec2TransitGatewayAttachmentId` or `Ec2TransitGatewayVpcAttachmentId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayroute.html#cfn-ec2-transitgatewayroute-transitgatewayattachmentid)
    #[formwork(name = "TransitGatewayAttachmentId")]
    pub transit_gateway_attachment_id: Prop<accepts::Ec2TransitGatewayAttachmentIdOrSimilar>,
    /// `TransitGatewayRouteTableId`, required: `Ec2TransitGatewayRouteTableId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayroute.html#cfn-ec2-transitgatewayroute-transitgatewayroutetableid)
    #[formwork(name = "TransitGatewayRouteTableId", required)]
    pub transit_gateway_route_table_id: Prop<accepts::Ec2TransitGatewayRouteTableId>,
}
