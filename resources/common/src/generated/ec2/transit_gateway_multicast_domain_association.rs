// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::TransitGatewayMulticastDomainAssociation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::EC2::TransitGatewayMulticastDomainAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymulticastdomainassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::TransitGatewayMulticastDomainAssociation")]
#[formwork(attributes(
    resource_id: String = "ResourceId",
    resource_type: String = "ResourceType",
    state: String = "State",
))]
#[formwork(
    identifier("TransitGatewayMulticastDomainId", "TransitGatewayAttachmentId", "SubnetId"),
    physical_name("TransitGatewayMulticastDomainId", "TransitGatewayAttachmentId", "SubnetId"),
    create_only("SubnetId", "TransitGatewayAttachmentId", "TransitGatewayMulticastDomainId"),
    ref_properties(), read_permissions("ec2:GetTransitGatewayMulticastDomainAssociations"),
)]
#[non_exhaustive]
pub struct TransitGatewayMulticastDomainAssociation {
    /// `SubnetId`, required: `SubnetId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymulticastdomainassociation.html#cfn-ec2-transitgatewaymulticastdomainassociation-subnetid)
    #[formwork(name = "SubnetId", required)]
    pub subnet_id: Prop<accepts::SubnetId>,
    /// `TransitGatewayAttachmentId`, required: `Ec2TransitGatewayAttachmentId` or `Ec2TransitGatewayVpcAttachmentId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymulticastdomainassociation.html#cfn-ec2-transitgatewaymulticastdomainassociation-transitgatewayattachmentid)
    #[formwork(name = "TransitGatewayAttachmentId", required)]
    pub transit_gateway_attachment_id: Prop<accepts::Ec2TransitGatewayAttachmentIdOrSimilar>,
    /// `TransitGatewayMulticastDomainId`, required: `Ec2TransitGatewayMulticastDomainId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymulticastdomainassociation.html#cfn-ec2-transitgatewaymulticastdomainassociation-transitgatewaymulticastdomainid)
    #[formwork(name = "TransitGatewayMulticastDomainId", required)]
    pub transit_gateway_multicast_domain_id: Prop<accepts::Ec2TransitGatewayMulticastDomainId>,
}
