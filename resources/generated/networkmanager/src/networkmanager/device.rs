// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkManager::Device` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::connect_attachment::Tag;
pub use super::connect_attachment::TagBuilder;

/// `AWS::NetworkManager::Device`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-device.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkManager::Device")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    device_arn: kinds::OtherArn = "DeviceArn",
    device_id: kinds::NetworkManagerDeviceId = "DeviceId",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = "DeviceArn",
    kinds::NetworkManagerDeviceId = "DeviceId",
    accepts::NetworkManagerDeviceId = "DeviceId",
))]
#[formwork(
    tags = "Tags", identifier("GlobalNetworkId", "DeviceId"), create_only("GlobalNetworkId"),
    absent_from("cn-north-1", "cn-northwest-1"), read_permissions("networkmanager:GetDevices"),
)]
#[non_exhaustive]
pub struct Device {
    /// `AWSLocation`: `AwsLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-device.html#cfn-networkmanager-device-awslocation)
    #[formwork(name = "AWSLocation")]
    pub aws_location: Prop<AwsLocation>,
    /// `Description`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-device.html#cfn-networkmanager-device-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `GlobalNetworkId`, required: `NetworkManagerGlobalNetworkId`, at most 50 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-device.html#cfn-networkmanager-device-globalnetworkid)
    #[formwork(name = "GlobalNetworkId", required, max_length = 50)]
    pub global_network_id: Prop<accepts::NetworkManagerGlobalNetworkId>,
    /// `Location`: `Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-device.html#cfn-networkmanager-device-location)
    #[formwork(name = "Location")]
    pub location: Prop<Location>,
    /// `Model`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-device.html#cfn-networkmanager-device-model)
    #[formwork(name = "Model", max_length = 256)]
    pub model: Prop<String>,
    /// `SerialNumber`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-device.html#cfn-networkmanager-device-serialnumber)
    #[formwork(name = "SerialNumber", max_length = 256)]
    pub serial_number: Prop<String>,
    /// `SiteId`: `NetworkManagerSiteId`, at most 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-device.html#cfn-networkmanager-device-siteid)
    #[formwork(name = "SiteId", max_length = 50)]
    pub site_id: Prop<accepts::NetworkManagerSiteId>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-device.html#cfn-networkmanager-device-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-device.html#cfn-networkmanager-device-type)
    #[formwork(name = "Type", max_length = 256)]
    pub r#type: Prop<String>,
    /// `Vendor`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-device.html#cfn-networkmanager-device-vendor)
    #[formwork(name = "Vendor", max_length = 256)]
    pub vendor: Prop<String>,
}

/// An object within `AWS::NetworkManager::Device`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsLocation {
    /// `SubnetArn`: an ARN, at most 500 characters, matching `^arn:[^:]{1,63}:ec2:[^:]{0,63}:[^:]{0,63}:subnet\/subnet-[0-9a-f]{8,17}$|^$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkmanager-device-awslocation.html#cfn-networkmanager-device-awslocation-subnetarn)
    #[formwork(
        name = "SubnetArn", max_length = 500,
        pattern = r"^arn:[^:]{1,63}:ec2:[^:]{0,63}:[^:]{0,63}:subnet\/subnet-[0-9a-f]{8,17}$|^$",
    )]
    pub subnet_arn: Prop<AnyArn>,
    /// `Zone`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkmanager-device-awslocation.html#cfn-networkmanager-device-awslocation-zone)
    #[formwork(name = "Zone", max_length = 256)]
    pub zone: Prop<String>,
}

/// An object within `AWS::NetworkManager::Device` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Location {
    /// `Address`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkmanager-device-location.html#cfn-networkmanager-device-location-address)
    #[formwork(name = "Address", max_length = 256)]
    pub address: Prop<String>,
    /// `Latitude`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkmanager-device-location.html#cfn-networkmanager-device-location-latitude)
    #[formwork(name = "Latitude", max_length = 256)]
    pub latitude: Prop<String>,
    /// `Longitude`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkmanager-device-location.html#cfn-networkmanager-device-location-longitude)
    #[formwork(name = "Longitude", max_length = 256)]
    pub longitude: Prop<String>,
}
