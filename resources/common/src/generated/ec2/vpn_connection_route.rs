// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::VPNConnectionRoute` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::EC2::VPNConnectionRoute`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconnectionroute.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::VPNConnectionRoute")]
#[formwork(
    identifier("DestinationCidrBlock", "VpnConnectionId"),
    physical_name("DestinationCidrBlock", "VpnConnectionId"),
    create_only("DestinationCidrBlock", "VpnConnectionId"), ref_properties(),
    read_permissions("ec2:DescribeVpnConnections"),
)]
#[non_exhaustive]
pub struct VpnConnectionRoute {
    /// `DestinationCidrBlock`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconnectionroute.html#cfn-ec2-vpnconnectionroute-destinationcidrblock)
    #[formwork(name = "DestinationCidrBlock", required)]
    pub destination_cidr_block: Prop<String>,
    /// `VpnConnectionId`, required: `Ec2VpnConnectionId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconnectionroute.html#cfn-ec2-vpnconnectionroute-vpnconnectionid)
    #[formwork(name = "VpnConnectionId", required)]
    pub vpn_connection_id: Prop<accepts::Ec2VpnConnectionId>,
}
