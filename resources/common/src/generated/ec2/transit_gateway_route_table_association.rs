// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::TransitGatewayRouteTableAssociation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::EC2::TransitGatewayRouteTableAssociation`.
///
/// A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayroutetableassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::TransitGatewayRouteTableAssociation")]
#[formwork(
    delete_then_create, identifier("TransitGatewayRouteTableId", "TransitGatewayAttachmentId"),
    physical_name("TransitGatewayRouteTableId", "TransitGatewayAttachmentId"),
    create_only("TransitGatewayAttachmentId", "TransitGatewayRouteTableId"), ref_properties(),
    read_permissions("ec2:GetTransitGatewayRouteTableAssociations"),
)]
#[non_exhaustive]
pub struct TransitGatewayRouteTableAssociation {
    /// `TransitGatewayAttachmentId`, required: `Ec2TransitGatewayAttachmentId` or `Ec2TransitGatewayVpcAttachmentId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayroutetableassociation.html#cfn-ec2-transitgatewayroutetableassociation-transitgatewayattachmentid)
    #[formwork(name = "TransitGatewayAttachmentId", required)]
    pub transit_gateway_attachment_id: Prop<accepts::Ec2TransitGatewayAttachmentIdOrSimilar>,
    /// `TransitGatewayRouteTableId`, required: `Ec2TransitGatewayRouteTableId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayroutetableassociation.html#cfn-ec2-transitgatewayroutetableassociation-transitgatewayroutetableid)
    #[formwork(name = "TransitGatewayRouteTableId", required)]
    pub transit_gateway_route_table_id: Prop<accepts::Ec2TransitGatewayRouteTableId>,
}
