// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTWireless::WirelessGateway` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::fuota_task::Tag;

/// `AWS::IoTWireless::WirelessGateway`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-wirelessgateway.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTWireless::WirelessGateway", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("iotwireless:GetWirelessGateway", "iotwireless:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct WirelessGateway {
    /// `Description`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-wirelessgateway.html#cfn-iotwireless-wirelessgateway-description)
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `LastUplinkReceivedAt`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-wirelessgateway.html#cfn-iotwireless-wirelessgateway-lastuplinkreceivedat)
    #[formwork(name = "LastUplinkReceivedAt")]
    pub last_uplink_received_at: Prop<String>,
    /// `LoRaWAN`, required: `LorawanGateway`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-wirelessgateway.html#cfn-iotwireless-wirelessgateway-lorawan)
    #[formwork(name = "LoRaWAN", required)]
    pub lorawan: Prop<LorawanGateway>,
    /// `Name`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-wirelessgateway.html#cfn-iotwireless-wirelessgateway-name)
    #[formwork(name = "Name", max_length = 256)]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-wirelessgateway.html#cfn-iotwireless-wirelessgateway-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `ThingArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-wirelessgateway.html#cfn-iotwireless-wirelessgateway-thingarn)
    #[formwork(name = "ThingArn")]
    pub thing_arn: Prop<AnyArn>,
    /// `ThingName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-wirelessgateway.html#cfn-iotwireless-wirelessgateway-thingname)
    #[formwork(name = "ThingName")]
    pub thing_name: Prop<String>,
}

/// An object within `AWS::IoTWireless::WirelessGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct LorawanGateway {
    /// `GatewayEui`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessgateway-lorawangateway.html#cfn-iotwireless-wirelessgateway-lorawangateway-gatewayeui)
    #[formwork(
        name = "GatewayEui", required,
        pattern = r"^(([0-9A-Fa-f]{2}-){7}|([0-9A-Fa-f]{2}:){7}|([0-9A-Fa-f]{2}\s){7}|([0-9A-Fa-f]{2}){7})([0-9A-Fa-f]{2})$",
    )]
    pub gateway_eui: Prop<String>,
    /// `RfRegion`, required: text, at most 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessgateway-lorawangateway.html#cfn-iotwireless-wirelessgateway-lorawangateway-rfregion)
    #[formwork(name = "RfRegion", required, max_length = 64)]
    pub rf_region: Prop<String>,
}
