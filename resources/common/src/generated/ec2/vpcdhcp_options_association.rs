// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::VPCDHCPOptionsAssociation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::EC2::VPCDHCPOptionsAssociation`.
///
/// A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcdhcpoptionsassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::VPCDHCPOptionsAssociation")]
#[formwork(
    delete_then_create, identifier("DhcpOptionsId", "VpcId"),
    physical_name("DhcpOptionsId", "VpcId"), create_only("DhcpOptionsId", "VpcId"),
    ref_properties(), read_permissions("ec2:DescribeVpcs"),
)]
#[non_exhaustive]
pub struct VpcdhcpOptionsAssociation {
    /// `DhcpOptionsId`, required: `Ec2DhcpOptionsId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcdhcpoptionsassociation.html#cfn-ec2-vpcdhcpoptionsassociation-dhcpoptionsid)
    #[formwork(name = "DhcpOptionsId", required)]
    pub dhcp_options_id: Prop<accepts::Ec2DhcpOptionsId>,
    /// `VpcId`, required: `VpcId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcdhcpoptionsassociation.html#cfn-ec2-vpcdhcpoptionsassociation-vpcid)
    #[formwork(name = "VpcId", required)]
    pub vpc_id: Prop<accepts::VpcId>,
}
