// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::VPNGatewayRoutePropagation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::EC2::VPNGatewayRoutePropagation`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpngatewayroutepropagation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::VPNGatewayRoutePropagation")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(identifier("Id"))]
#[non_exhaustive]
pub struct VpnGatewayRoutePropagation {
    /// `RouteTableIds`, required: a list; each `RouteTableId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpngatewayroutepropagation.html#cfn-ec2-vpngatewayroutepropagation-routetableids)
    #[formwork(name = "RouteTableIds", required)]
    pub route_table_ids: Prop<Vec<accepts::RouteTableId>>,
    /// `VpnGatewayId`, required: `Ec2VpnGatewayId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpngatewayroutepropagation.html#cfn-ec2-vpngatewayroutepropagation-vpngatewayid)
    #[formwork(name = "VpnGatewayId", required)]
    pub vpn_gateway_id: Prop<accepts::Ec2VpnGatewayId>,
}
