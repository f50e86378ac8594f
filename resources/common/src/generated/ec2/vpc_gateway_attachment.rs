// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::VPCGatewayAttachment` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::EC2::VPCGatewayAttachment`.
///
/// A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcgatewayattachment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::VPCGatewayAttachment")]
#[formwork(attributes(
    attachment_type: String = "AttachmentType",
))]
#[formwork(
    delete_then_create, identifier("AttachmentType", "VpcId"), create_only("VpcId"),
    ref_properties(), read_permissions("ec2:DescribeInternetGateways", "ec2:DescribeVpnGateways"),
)]
#[non_exhaustive]
pub struct VpcGatewayAttachment {
    /// `InternetGatewayId`: `InternetGatewayId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcgatewayattachment.html#cfn-ec2-vpcgatewayattachment-internetgatewayid)
    #[formwork(name = "InternetGatewayId")]
    pub internet_gateway_id: Prop<accepts::InternetGatewayId>,
    /// `VpcId`, required: `VpcId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcgatewayattachment.html#cfn-ec2-vpcgatewayattachment-vpcid)
    #[formwork(name = "VpcId", required)]
    pub vpc_id: Prop<accepts::VpcId>,
    /// `VpnGatewayId`: `Ec2VpnGatewayId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcgatewayattachment.html#cfn-ec2-vpcgatewayattachment-vpngatewayid)
    #[formwork(name = "VpnGatewayId")]
    pub vpn_gateway_id: Prop<accepts::Ec2VpnGatewayId>,
}
