// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTWireless::MulticastGroup` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::fuota_task::RfRegion;
pub use super::fuota_task::Tag;

/// `AWS::IoTWireless::MulticastGroup`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-multicastgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTWireless::MulticastGroup", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
    lorawan_number_of_devices_in_group: i64 = "LoRaWAN.NumberOfDevicesInGroup",
    lorawan_number_of_devices_requested: i64 = "LoRaWAN.NumberOfDevicesRequested",
    status: String = "Status",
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
    read_permissions("iotwireless:GetMulticastGroup", "iotwireless:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct MulticastGroup {
    /// `AssociateWirelessDevice`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-multicastgroup.html#cfn-iotwireless-multicastgroup-associatewirelessdevice)
    #[formwork(name = "AssociateWirelessDevice", max_length = 256)]
    pub associate_wireless_device: Prop<String>,
    /// `Description`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-multicastgroup.html#cfn-iotwireless-multicastgroup-description)
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `DisassociateWirelessDevice`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-multicastgroup.html#cfn-iotwireless-multicastgroup-disassociatewirelessdevice)
    #[formwork(name = "DisassociateWirelessDevice", max_length = 256)]
    pub disassociate_wireless_device: Prop<String>,
    /// `LoRaWAN`, required: `Lorawan`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-multicastgroup.html#cfn-iotwireless-multicastgroup-lorawan)
    #[formwork(name = "LoRaWAN", required)]
    pub lorawan: Prop<Lorawan>,
    /// `Name`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-multicastgroup.html#cfn-iotwireless-multicastgroup-name)
    #[formwork(name = "Name", max_length = 256)]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-multicastgroup.html#cfn-iotwireless-multicastgroup-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::IoTWireless::MulticastGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DlClass {
    /// `ClassB`
    #[formwork(name = "ClassB")]
    ClassB,
    /// `ClassC`
    #[formwork(name = "ClassC")]
    ClassC,
}

/// An object within `AWS::IoTWireless::MulticastGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct Lorawan {
    /// `DlClass`, required: `DlClass`. Variants: `ClassB`, `ClassC`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-multicastgroup-lorawan.html#cfn-iotwireless-multicastgroup-lorawan-dlclass)
    #[formwork(name = "DlClass", required)]
    pub dl_class: Prop<DlClass>,
    /// `RfRegion`, required: `RfRegion`. Variants: `As923_1`, `As923_2`, `As923_3`, `As923_4`, `Au915`, `Cn470`, `Cn779`, `Eu433`, `Eu868`, `In865`, `Kr920`, `Ru864` and 1 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-multicastgroup-lorawan.html#cfn-iotwireless-multicastgroup-lorawan-rfregion)
    #[formwork(name = "RfRegion", required)]
    pub rf_region: Prop<RfRegion>,
}
