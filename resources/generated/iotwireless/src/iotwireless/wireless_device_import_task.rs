// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTWireless::WirelessDeviceImportTask` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::network_analyzer_configuration::Tag;
pub use super::network_analyzer_configuration::TagBuilder;

/// `AWS::IoTWireless::WirelessDeviceImportTask`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-wirelessdeviceimporttask.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTWireless::WirelessDeviceImportTask", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_date: String = "CreationDate",
    failed_imported_devices_count: i64 = "FailedImportedDevicesCount",
    id: kinds::OtherId = "Id",
    initialized_imported_devices_count: i64 = "InitializedImportedDevicesCount",
    onboarded_imported_devices_count: i64 = "OnboardedImportedDevicesCount",
    pending_imported_devices_count: i64 = "PendingImportedDevicesCount",
    sidewalk_device_creation_file_list: Vec<String> = "Sidewalk.DeviceCreationFileList",
    status: String = "Status",
    status_reason: String = "StatusReason",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    write_only("Sidewalk/DeviceCreationFile", "Sidewalk/SidewalkManufacturingSn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions(
        "iotwireless:GetWirelessDeviceImportTask", "iotwireless:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct WirelessDeviceImportTask {
    /// `DestinationName`, required: text, at most 128 characters, matching `[a-zA-Z0-9-_]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-wirelessdeviceimporttask.html#cfn-iotwireless-wirelessdeviceimporttask-destinationname)
    #[formwork(name = "DestinationName", required, max_length = 128, pattern = "[a-zA-Z0-9-_]+")]
    pub destination_name: Prop<String>,
    /// `Sidewalk`, required: `Sidewalk`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-wirelessdeviceimporttask.html#cfn-iotwireless-wirelessdeviceimporttask-sidewalk)
    #[formwork(name = "Sidewalk", required)]
    pub sidewalk: Prop<Sidewalk>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-wirelessdeviceimporttask.html#cfn-iotwireless-wirelessdeviceimporttask-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IoTWireless::WirelessDeviceImportTask`.
#[derive(Property)]
#[non_exhaustive]
pub struct Sidewalk {
    /// `DeviceCreationFile`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdeviceimporttask-sidewalk.html#cfn-iotwireless-wirelessdeviceimporttask-sidewalk-devicecreationfile)
    #[formwork(name = "DeviceCreationFile", max_length = 1024)]
    pub device_creation_file: Prop<String>,
    /// `Role`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdeviceimporttask-sidewalk.html#cfn-iotwireless-wirelessdeviceimporttask-sidewalk-role)
    #[formwork(name = "Role", max_length = 2048)]
    pub role: Prop<String>,
    /// `SidewalkManufacturingSn`: text, at most 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdeviceimporttask-sidewalk.html#cfn-iotwireless-wirelessdeviceimporttask-sidewalk-sidewalkmanufacturingsn)
    #[formwork(name = "SidewalkManufacturingSn", max_length = 64)]
    pub sidewalk_manufacturing_sn: Prop<String>,
}
