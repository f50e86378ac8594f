// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::Device` and its property types.

use crate::accepts;
use formwork::{Prop, Property, Resource};

/// `AWS::SageMaker::Device`.
///
/// `Ref` gives its `DeviceFleetName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-device.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::Device")]
#[formwork(attributes(
    device_fleet_name: String = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Device/DeviceName"), create_only("Device/DeviceName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    ref_properties("DeviceFleetName"), read_permissions("sagemaker:DescribeDevice"),
)]
#[non_exhaustive]
pub struct Device {
    /// `Device`: `DeviceProperty`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-device.html#cfn-sagemaker-device-device)
    #[formwork(name = "Device")]
    pub device: Prop<DeviceProperty>,
    /// `DeviceFleetName`, required: `SageMakerDeviceFleetName`, 1 to 63 characters, matching `^[a-zA-Z0-9](-*_*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-device.html#cfn-sagemaker-device-devicefleetname)
    #[formwork(
        name = "DeviceFleetName", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*_*[a-zA-Z0-9])*$",
    )]
    pub device_fleet_name: Prop<accepts::SageMakerDeviceFleetName>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-device.html#cfn-sagemaker-device-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SageMaker::Device`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeviceProperty {
    /// `Description`: text, 1 to 40 characters, matching `[\S\s]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-device-device.html#cfn-sagemaker-device-device-description)
    #[formwork(name = "Description", min_length = 1, max_length = 40, pattern = r"[\S\s]+")]
    pub description: Prop<String>,
    /// `DeviceName`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-device-device.html#cfn-sagemaker-device-device-devicename)
    #[formwork(
        name = "DeviceName", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub device_name: Prop<String>,
    /// `IotThingName`: text, at most 128 characters, matching `[a-zA-Z0-9:_-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-device-device.html#cfn-sagemaker-device-device-iotthingname)
    #[formwork(name = "IotThingName", max_length = 128, pattern = "[a-zA-Z0-9:_-]+")]
    pub iot_thing_name: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^((?!aws:)[\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^((?!aws:)[\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}
