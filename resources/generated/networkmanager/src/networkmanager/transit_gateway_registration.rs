// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkManager::TransitGatewayRegistration` and its property types.

use crate::accepts;
use formwork::{AnyArn, Prop, Resource};

/// `AWS::NetworkManager::TransitGatewayRegistration`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-transitgatewayregistration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkManager::TransitGatewayRegistration")]
#[formwork(
    identifier("GlobalNetworkId", "TransitGatewayArn"),
    physical_name("GlobalNetworkId", "TransitGatewayArn"),
    create_only("GlobalNetworkId", "TransitGatewayArn"),
    absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions("networkmanager:GetTransitGatewayRegistrations"),
)]
#[non_exhaustive]
pub struct TransitGatewayRegistration {
    /// `GlobalNetworkId`, required: `NetworkManagerGlobalNetworkId`, at most 50 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-transitgatewayregistration.html#cfn-networkmanager-transitgatewayregistration-globalnetworkid)
    #[formwork(name = "GlobalNetworkId", required, max_length = 50)]
    pub global_network_id: Prop<accepts::NetworkManagerGlobalNetworkId>,
    /// `TransitGatewayArn`, required: an ARN, at most 500 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-transitgatewayregistration.html#cfn-networkmanager-transitgatewayregistration-transitgatewayarn)
    #[formwork(name = "TransitGatewayArn", required, max_length = 500)]
    pub transit_gateway_arn: Prop<AnyArn>,
}
