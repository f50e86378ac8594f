// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkManager::Connection` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::NetworkManager::Connection`.
///
/// `Ref` gives its `ConnectionArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connection.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkManager::Connection", reference = kinds::OtherArn)]
#[formwork(attributes(
    connection_arn: kinds::OtherArn = "ConnectionArn",
    connection_id: kinds::OtherId = "ConnectionId",
    created_at: String = "CreatedAt",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ConnectionArn"),
    create_only("ConnectedDeviceId", "DeviceId", "GlobalNetworkId"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("networkmanager:GetConnections", "networkmanager:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Connection {
    /// `ConnectedDeviceId`, required: text, 1 to 50 characters, matching `^device-[a-z0-9-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connection.html#cfn-networkmanager-connection-connecteddeviceid)
    #[formwork(
        name = "ConnectedDeviceId", required, min_length = 1, max_length = 50,
        pattern = "^device-[a-z0-9-]*$",
    )]
    pub connected_device_id: Prop<String>,
    /// `ConnectedLinkId`: text, 1 to 50 characters, matching `^link-[a-z0-9-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connection.html#cfn-networkmanager-connection-connectedlinkid)
    #[formwork(name = "ConnectedLinkId", min_length = 1, max_length = 50, pattern = "^link-[a-z0-9-]*$")]
    pub connected_link_id: Prop<String>,
    /// `Description`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connection.html#cfn-networkmanager-connection-description)
    #[formwork(name = "Description", min_length = 1, max_length = 256)]
    pub description: Prop<String>,
    /// `DeviceId`, required: `NetworkManagerDeviceId`, 1 to 50 characters, matching `^device-[a-z0-9-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connection.html#cfn-networkmanager-connection-deviceid)
    #[formwork(
        name = "DeviceId", required, min_length = 1, max_length = 50,
        pattern = "^device-[a-z0-9-]*$",
    )]
    pub device_id: Prop<accepts::NetworkManagerDeviceId>,
    /// `GlobalNetworkId`, required: `NetworkManagerGlobalNetworkId`, 1 to 50 characters, matching `^global-network-[a-z0-9-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connection.html#cfn-networkmanager-connection-globalnetworkid)
    #[formwork(
        name = "GlobalNetworkId", required, min_length = 1, max_length = 50,
        pattern = "^global-network-[a-z0-9-]*$",
    )]
    pub global_network_id: Prop<accepts::NetworkManagerGlobalNetworkId>,
    /// `LinkId`: `NetworkManagerLinkId`, 1 to 50 characters, matching `^link-[a-z0-9-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connection.html#cfn-networkmanager-connection-linkid)
    #[formwork(name = "LinkId", min_length = 1, max_length = 50, pattern = "^link-[a-z0-9-]*$")]
    pub link_id: Prop<accepts::NetworkManagerLinkId>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-connection.html#cfn-networkmanager-connection-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching a pattern.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = "^[!-~]([ -~]*[!-~])?$")]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters, matching a pattern.
    #[formwork(
        name = "Value", required, min_length = 1, max_length = 256,
        pattern = "^[!-~]([ -~]*[!-~])?$",
    )]
    pub value: Prop<String>,
}
