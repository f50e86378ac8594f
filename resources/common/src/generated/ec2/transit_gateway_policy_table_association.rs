// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::TransitGatewayPolicyTableAssociation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::EC2::TransitGatewayPolicyTableAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaypolicytableassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::TransitGatewayPolicyTableAssociation")]
#[formwork(attributes(
    state: String = "State",
))]
#[formwork(
    identifier("TransitGatewayPolicyTableId", "TransitGatewayAttachmentId"),
    physical_name("TransitGatewayPolicyTableId", "TransitGatewayAttachmentId"),
    create_only("TransitGatewayAttachmentId", "TransitGatewayPolicyTableId"),
    absent_from("me-central-1"), read_permissions("ec2:GetTransitGatewayPolicyTableAssociations"),
)]
#[non_exhaustive]
pub struct TransitGatewayPolicyTableAssociation {
    /// `TransitGatewayAttachmentId`, required: `Ec2TransitGatewayAttachmentId` or `Ec2TransitGatewayVpcAttachmentId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaypolicytableassociation.html#cfn-ec2-transitgatewaypolicytableassociation-transitgatewayattachmentid)
    #[formwork(name = "TransitGatewayAttachmentId", required)]
    pub transit_gateway_attachment_id: Prop<accepts::Ec2TransitGatewayAttachmentIdOrSimilar>,
    /// `TransitGatewayPolicyTableId`, required: `Ec2TransitGatewayPolicyTableId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaypolicytableassociation.html#cfn-ec2-transitgatewaypolicytableassociation-transitgatewaypolicytableid)
    #[formwork(name = "TransitGatewayPolicyTableId", required)]
    pub transit_gateway_policy_table_id: Prop<accepts::Ec2TransitGatewayPolicyTableId>,
}
