// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTWireless::FuotaTask` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::IoTWireless::FuotaTask`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-fuotatask.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTWireless::FuotaTask", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    fuota_task_status: String = "FuotaTaskStatus",
    id: kinds::OtherId = "Id",
    lorawan_start_time: String = "LoRaWAN.StartTime",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("iotwireless:GetFuotaTask", "iotwireless:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct FuotaTask {
    /// `AssociateMulticastGroup`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-fuotatask.html#cfn-iotwireless-fuotatask-associatemulticastgroup)
    #[formwork(name = "AssociateMulticastGroup", max_length = 256)]
    pub associate_multicast_group: Prop<String>,
    /// `AssociateWirelessDevice`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-fuotatask.html#cfn-iotwireless-fuotatask-associatewirelessdevice)
    #[formwork(name = "AssociateWirelessDevice", max_length = 256)]
    pub associate_wireless_device: Prop<String>,
    /// `Description`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-fuotatask.html#cfn-iotwireless-fuotatask-description)
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `DisassociateMulticastGroup`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-fuotatask.html#cfn-iotwireless-fuotatask-disassociatemulticastgroup)
    #[formwork(name = "DisassociateMulticastGroup", max_length = 256)]
    pub disassociate_multicast_group: Prop<String>,
    /// `DisassociateWirelessDevice`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-fuotatask.html#cfn-iotwireless-fuotatask-disassociatewirelessdevice)
    #[formwork(name = "DisassociateWirelessDevice", max_length = 256)]
    pub disassociate_wireless_device: Prop<String>,
    /// `FirmwareUpdateImage`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-fuotatask.html#cfn-iotwireless-fuotatask-firmwareupdateimage)
    #[formwork(name = "FirmwareUpdateImage", required, min_length = 1, max_length = 2048)]
    pub firmware_update_image: Prop<String>,
    /// `FirmwareUpdateRole`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-fuotatask.html#cfn-iotwireless-fuotatask-firmwareupdaterole)
    #[formwork(name = "FirmwareUpdateRole", required, min_length = 1, max_length = 256)]
    pub firmware_update_role: Prop<String>,
    /// `LoRaWAN`, required: `Lorawan`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-fuotatask.html#cfn-iotwireless-fuotatask-lorawan)
    #[formwork(name = "LoRaWAN", required)]
    pub lorawan: Prop<Lorawan>,
    /// `Name`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-fuotatask.html#cfn-iotwireless-fuotatask-name)
    #[formwork(name = "Name", max_length = 256)]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-fuotatask.html#cfn-iotwireless-fuotatask-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IoTWireless::FuotaTask`.
#[derive(Property)]
#[non_exhaustive]
pub struct Lorawan {
    /// `RfRegion`, required: `RfRegion`. Variants: `As923_1`, `As923_2`, `As923_3`, `As923_4`, `Au915`, `Cn470`, `Cn779`, `Eu433`, `Eu868`, `In865`, `Kr920`, `Ru864` and 1 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-fuotatask-lorawan.html#cfn-iotwireless-fuotatask-lorawan-rfregion)
    #[formwork(name = "RfRegion", required)]
    pub rf_region: Prop<RfRegion>,
}

/// The listed values of some text within `AWS::IoTWireless::FuotaTask` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum RfRegion {
    /// `AS923-1`
    #[formwork(name = "AS923-1")]
    As923_1,
    /// `AS923-2`
    #[formwork(name = "AS923-2")]
    As923_2,
    /// `AS923-3`
    #[formwork(name = "AS923-3")]
    As923_3,
    /// `AS923-4`
    #[formwork(name = "AS923-4")]
    As923_4,
    /// `AU915`
    #[formwork(name = "AU915")]
    Au915,
    /// `CN470`
    #[formwork(name = "CN470")]
    Cn470,
    /// `CN779`
    #[formwork(name = "CN779")]
    Cn779,
    /// `EU433`
    #[formwork(name = "EU433")]
    Eu433,
    /// `EU868`
    #[formwork(name = "EU868")]
    Eu868,
    /// `IN865`
    #[formwork(name = "IN865")]
    In865,
    /// `KR920`
    #[formwork(name = "KR920")]
    Kr920,
    /// `RU864`
    #[formwork(name = "RU864")]
    Ru864,
    /// `US915`
    #[formwork(name = "US915")]
    Us915,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`: text, 1 to 128 characters.
    #[formwork(name = "Key", min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters.
    #[formwork(name = "Value", max_length = 256)]
    pub value: Prop<String>,
}
