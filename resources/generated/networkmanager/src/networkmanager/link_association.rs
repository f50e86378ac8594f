// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkManager::LinkAssociation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::NetworkManager::LinkAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-linkassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkManager::LinkAssociation")]
#[formwork(
    identifier("GlobalNetworkId", "DeviceId", "LinkId"),
    physical_name("GlobalNetworkId", "DeviceId", "LinkId"),
    create_only("DeviceId", "GlobalNetworkId", "LinkId"),
    absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions("networkmanager:GetLinkAssociations"),
)]
#[non_exhaustive]
pub struct LinkAssociation {
    /// `DeviceId`, required: `NetworkManagerDeviceId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-linkassociation.html#cfn-networkmanager-linkassociation-deviceid)
    #[formwork(name = "DeviceId", required)]
    pub device_id: Prop<accepts::NetworkManagerDeviceId>,
    /// `GlobalNetworkId`, required: `NetworkManagerGlobalNetworkId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-linkassociation.html#cfn-networkmanager-linkassociation-globalnetworkid)
    #[formwork(name = "GlobalNetworkId", required)]
    pub global_network_id: Prop<accepts::NetworkManagerGlobalNetworkId>,
    /// `LinkId`, required: `NetworkManagerLinkId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-linkassociation.html#cfn-networkmanager-linkassociation-linkid)
    #[formwork(name = "LinkId", required)]
    pub link_id: Prop<accepts::NetworkManagerLinkId>,
}
