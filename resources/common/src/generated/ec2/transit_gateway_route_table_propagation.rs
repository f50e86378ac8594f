// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::TransitGatewayRouteTablePropagation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::EC2::TransitGatewayRouteTablePropagation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayroutetablepropagation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::TransitGatewayRouteTablePropagation")]
#[formwork(
    identifier("TransitGatewayRouteTableId", "TransitGatewayAttachmentId"),
    physical_name("TransitGatewayRouteTableId", "TransitGatewayAttachmentId"),
    create_only("TransitGatewayAttachmentId", "TransitGatewayRouteTableId"), ref_properties(),
    read_permissions("ec2:GetTransitGatewayRouteTablePropagations"),
)]
#[non_exhaustive]
pub struct TransitGatewayRouteTablePropagation {
    /// `TransitGatewayAttachmentId`, required: `Ec2TransitGatewayAttachmentId` or `Ec2TransitGatewayVpcAttachmentId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayroutetablepropagation.html#cfn-ec2-transitgatewayroutetablepropagation-transitgatewayattachmentid)
    #[formwork(name = "TransitGatewayAttachmentId", required)]
    pub transit_gateway_attachment_id: Prop<accepts::Ec2TransitGatewayAttachmentIdOrSimilar>,
    /// `TransitGatewayRouteTableId`, required: `Ec2TransitGatewayRouteTableId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayroutetablepropagation.html#cfn-ec2-transitgatewayroutetablepropagation-transitgatewayroutetableid)
    #[formwork(name = "TransitGatewayRouteTableId", required)]
    pub transit_gateway_route_table_id: Prop<accepts::Ec2TransitGatewayRouteTableId>,
}
