// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkManager::CustomerGatewayAssociation` and its property types.

use crate::accepts;
use formwork::{AnyArn, Prop, Resource};

/// `AWS::NetworkManager::CustomerGatewayAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-customergatewayassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkManager::CustomerGatewayAssociation")]
#[formwork(
    identifier("GlobalNetworkId", "CustomerGatewayArn"),
    physical_name("GlobalNetworkId", "CustomerGatewayArn"),
    create_only("CustomerGatewayArn", "DeviceId", "GlobalNetworkId", "LinkId"),
    absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions("networkmanager:GetCustomerGatewayAssociations"),
)]
#[non_exhaustive]
pub struct CustomerGatewayAssociation {
    /// `CustomerGatewayArn`, required: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-customergatewayassociation.html#cfn-networkmanager-customergatewayassociation-customergatewayarn)
    #[formwork(name = "CustomerGatewayArn", required)]
    pub customer_gateway_arn: Prop<AnyArn>,
    /// `DeviceId`, required: `NetworkManagerDeviceId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-customergatewayassociation.html#cfn-networkmanager-customergatewayassociation-deviceid)
    #[formwork(name = "DeviceId", required)]
    pub device_id: Prop<accepts::NetworkManagerDeviceId>,
    /// `GlobalNetworkId`, required: `NetworkManagerGlobalNetworkId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-customergatewayassociation.html#cfn-networkmanager-customergatewayassociation-globalnetworkid)
    #[formwork(name = "GlobalNetworkId", required)]
    pub global_network_id: Prop<accepts::NetworkManagerGlobalNetworkId>,
    /// `LinkId`: `NetworkManagerLinkId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-customergatewayassociation.html#cfn-networkmanager-customergatewayassociation-linkid)
    #[formwork(name = "LinkId")]
    pub link_id: Prop<accepts::NetworkManagerLinkId>,
}
