// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTWireless::WirelessDevice` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::fuota_task::Tag;

/// `AWS::IoTWireless::WirelessDevice`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-wirelessdevice.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTWireless::WirelessDevice", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
    thing_name: String = "ThingName",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("iotwireless:GetWirelessDevice", "iotwireless:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct WirelessDevice {
    /// `Description`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-wirelessdevice.html#cfn-iotwireless-wirelessdevice-description)
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `DestinationName`, required: text, at most 128 characters, matching `^[a-zA-Z0-9-_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-wirelessdevice.html#cfn-iotwireless-wirelessdevice-destinationname)
    #[formwork(name = "DestinationName", required, max_length = 128, pattern = "^[a-zA-Z0-9-_]+$")]
    pub destination_name: Prop<String>,
    /// `LastUplinkReceivedAt`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-wirelessdevice.html#cfn-iotwireless-wirelessdevice-lastuplinkreceivedat)
    #[formwork(name = "LastUplinkReceivedAt")]
    pub last_uplink_received_at: Prop<String>,
    /// `LoRaWAN`: `LorawanDevice`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-wirelessdevice.html#cfn-iotwireless-wirelessdevice-lorawan)
    #[formwork(name = "LoRaWAN")]
    pub lorawan: Prop<LorawanDevice>,
    /// `Name`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-wirelessdevice.html#cfn-iotwireless-wirelessdevice-name)
    #[formwork(name = "Name", max_length = 256)]
    pub name: Prop<String>,
    /// `Positioning`: `Positioning`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-wirelessdevice.html#cfn-iotwireless-wirelessdevice-positioning)
    #[formwork(name = "Positioning")]
    pub positioning: Prop<Positioning>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-wirelessdevice.html#cfn-iotwireless-wirelessdevice-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `ThingArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-wirelessdevice.html#cfn-iotwireless-wirelessdevice-thingarn)
    #[formwork(name = "ThingArn")]
    pub thing_arn: Prop<AnyArn>,
    /// `Type`, required: `WirelessDeviceType`. Variants: `Sidewalk`, `Lorawan`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-wirelessdevice.html#cfn-iotwireless-wirelessdevice-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<WirelessDeviceType>,
}

/// An object within `AWS::IoTWireless::WirelessDevice`.
#[derive(Property)]
#[non_exhaustive]
pub struct AbpV10x {
    /// `DevAddr`, required: text, matching `[a-fA-F0-9]{8}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-abpv10x.html#cfn-iotwireless-wirelessdevice-abpv10x-devaddr)
    #[formwork(name = "DevAddr", required, pattern = "[a-fA-F0-9]{8}")]
    pub dev_addr: Prop<String>,
    /// `SessionKeys`, required: `SessionKeysAbpV10x`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-abpv10x.html#cfn-iotwireless-wirelessdevice-abpv10x-sessionkeys)
    #[formwork(name = "SessionKeys", required)]
    pub session_keys: Prop<SessionKeysAbpV10x>,
}

/// An object within `AWS::IoTWireless::WirelessDevice`.
#[derive(Property)]
#[non_exhaustive]
pub struct AbpV11 {
    /// `DevAddr`, required: text, matching `[a-fA-F0-9]{8}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-abpv11.html#cfn-iotwireless-wirelessdevice-abpv11-devaddr)
    #[formwork(name = "DevAddr", required, pattern = "[a-fA-F0-9]{8}")]
    pub dev_addr: Prop<String>,
    /// `SessionKeys`, required: `SessionKeysAbpV11`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-abpv11.html#cfn-iotwireless-wirelessdevice-abpv11-sessionkeys)
    #[formwork(name = "SessionKeys", required)]
    pub session_keys: Prop<SessionKeysAbpV11>,
}

/// An object within `AWS::IoTWireless::WirelessDevice`.
#[derive(Property)]
#[non_exhaustive]
pub struct Application {
    /// `DestinationName`: text, at most 128 characters, matching `[a-zA-Z0-9-_]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-application.html#cfn-iotwireless-wirelessdevice-application-destinationname)
    #[formwork(name = "DestinationName", max_length = 128, pattern = "[a-zA-Z0-9-_]+")]
    pub destination_name: Prop<String>,
    /// `FPort`: an integer, 1 to 223. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-application.html#cfn-iotwireless-wirelessdevice-application-fport)
    #[formwork(name = "FPort", min = 1, max = 223)]
    pub f_port: Prop<i64>,
    /// `Type`: `ApplicationType`. Variants: `SemtechGeolocation`, `SemtechGnss`, `SemtechGnssng`, `SemtechWiFi`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-application.html#cfn-iotwireless-wirelessdevice-application-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<ApplicationType>,
}

/// The listed values of some text within `AWS::IoTWireless::WirelessDevice`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApplicationType {
    /// `SemtechGeolocation`
    #[formwork(name = "SemtechGeolocation")]
    SemtechGeolocation,
    /// `SemtechGNSS`
    #[formwork(name = "SemtechGNSS")]
    SemtechGnss,
    /// `SemtechGNSSNG`
    #[formwork(name = "SemtechGNSSNG")]
    SemtechGnssng,
    /// `SemtechWiFi`
    #[formwork(name = "SemtechWiFi")]
    SemtechWiFi,
}

/// An object within `AWS::IoTWireless::WirelessDevice`.
#[derive(Property)]
#[non_exhaustive]
pub struct FPorts {
    /// `Applications`: a list without repeats; each `Application`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-fports.html#cfn-iotwireless-wirelessdevice-fports-applications)
    #[formwork(name = "Applications", unique_items)]
    pub applications: Prop<Vec<Application>>,
}

/// An object within `AWS::IoTWireless::WirelessDevice`.
///
/// Set exactly one of `AbpV10x`, `AbpV11`, `OtaaV10x`, `OtaaV11`.
#[derive(Property)]
#[formwork(exactly_one_of("AbpV10x", "AbpV11", "OtaaV10x", "OtaaV11"))]
#[non_exhaustive]
pub struct LorawanDevice {
    /// `AbpV10x`: `AbpV10x`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-lorawandevice.html#cfn-iotwireless-wirelessdevice-lorawandevice-abpv10x)
    #[formwork(name = "AbpV10x")]
    pub abp_v10x: Prop<AbpV10x>,
    /// `AbpV11`: `AbpV11`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-lorawandevice.html#cfn-iotwireless-wirelessdevice-lorawandevice-abpv11)
    #[formwork(name = "AbpV11")]
    pub abp_v11: Prop<AbpV11>,
    /// `DevEui`: text, matching `[a-f0-9]{16}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-lorawandevice.html#cfn-iotwireless-wirelessdevice-lorawandevice-deveui)
    #[formwork(name = "DevEui", pattern = "[a-f0-9]{16}")]
    pub dev_eui: Prop<String>,
    /// `DeviceProfileId`: `IotWirelessDeviceProfileId`, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-lorawandevice.html#cfn-iotwireless-wirelessdevice-lorawandevice-deviceprofileid)
    #[formwork(name = "DeviceProfileId", max_length = 256)]
    pub device_profile_id: Prop<accepts::IotWirelessDeviceProfileId>,
    /// `FPorts`: `FPorts`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-lorawandevice.html#cfn-iotwireless-wirelessdevice-lorawandevice-fports)
    #[formwork(name = "FPorts")]
    pub f_ports: Prop<FPorts>,
    /// `OtaaV10x`: `OtaaV10x`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-lorawandevice.html#cfn-iotwireless-wirelessdevice-lorawandevice-otaav10x)
    #[formwork(name = "OtaaV10x")]
    pub otaa_v10x: Prop<OtaaV10x>,
    /// `OtaaV11`: `OtaaV11`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-lorawandevice.html#cfn-iotwireless-wirelessdevice-lorawandevice-otaav11)
    #[formwork(name = "OtaaV11")]
    pub otaa_v11: Prop<OtaaV11>,
    /// `ServiceProfileId`: `IotWirelessServiceProfileId`, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-lorawandevice.html#cfn-iotwireless-wirelessdevice-lorawandevice-serviceprofileid)
    #[formwork(name = "ServiceProfileId", max_length = 256)]
    pub service_profile_id: Prop<accepts::IotWirelessServiceProfileId>,
}

/// An object within `AWS::IoTWireless::WirelessDevice`.
#[derive(Property)]
#[non_exhaustive]
pub struct OtaaV10x {
    /// `AppEui`, required: text, matching `[a-fA-F0-9]{16}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-otaav10x.html#cfn-iotwireless-wirelessdevice-otaav10x-appeui)
    #[formwork(name = "AppEui", required, pattern = "[a-fA-F0-9]{16}")]
    pub app_eui: Prop<String>,
    /// `AppKey`, required: text, matching `[a-fA-F0-9]{32}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-otaav10x.html#cfn-iotwireless-wirelessdevice-otaav10x-appkey)
    #[formwork(name = "AppKey", required, pattern = "[a-fA-F0-9]{32}")]
    pub app_key: Prop<String>,
}

/// An object within `AWS::IoTWireless::WirelessDevice`.
#[derive(Property)]
#[non_exhaustive]
pub struct OtaaV11 {
    /// `AppKey`, required: text, matching `[a-fA-F0-9]{32}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-otaav11.html#cfn-iotwireless-wirelessdevice-otaav11-appkey)
    #[formwork(name = "AppKey", required, pattern = "[a-fA-F0-9]{32}")]
    pub app_key: Prop<String>,
    /// `JoinEui`, required: text, matching `[a-fA-F0-9]{16}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-otaav11.html#cfn-iotwireless-wirelessdevice-otaav11-joineui)
    #[formwork(name = "JoinEui", required, pattern = "[a-fA-F0-9]{16}")]
    pub join_eui: Prop<String>,
    /// `NwkKey`, required: text, matching `[a-fA-F0-9]{32}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-otaav11.html#cfn-iotwireless-wirelessdevice-otaav11-nwkkey)
    #[formwork(name = "NwkKey", required, pattern = "[a-fA-F0-9]{32}")]
    pub nwk_key: Prop<String>,
}

/// The listed values of some text within `AWS::IoTWireless::WirelessDevice`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Positioning {
    /// `Enabled`
    #[formwork(name = "Enabled")]
    Enabled,
    /// `Disabled`
    #[formwork(name = "Disabled")]
    Disabled,
}

/// An object within `AWS::IoTWireless::WirelessDevice`.
#[derive(Property)]
#[non_exhaustive]
pub struct SessionKeysAbpV10x {
    /// `AppSKey`, required: text, matching `[a-fA-F0-9]{32}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-sessionkeysabpv10x.html#cfn-iotwireless-wirelessdevice-sessionkeysabpv10x-appskey)
    #[formwork(name = "AppSKey", required, pattern = "[a-fA-F0-9]{32}")]
    pub app_s_key: Prop<String>,
    /// `NwkSKey`, required: text, matching `[a-fA-F0-9]{32}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-sessionkeysabpv10x.html#cfn-iotwireless-wirelessdevice-sessionkeysabpv10x-nwkskey)
    #[formwork(name = "NwkSKey", required, pattern = "[a-fA-F0-9]{32}")]
    pub nwk_s_key: Prop<String>,
}

/// An object within `AWS::IoTWireless::WirelessDevice`.
#[derive(Property)]
#[non_exhaustive]
pub struct SessionKeysAbpV11 {
    /// `AppSKey`, required: text, matching `[a-fA-F0-9]{32}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-sessionkeysabpv11.html#cfn-iotwireless-wirelessdevice-sessionkeysabpv11-appskey)
    #[formwork(name = "AppSKey", required, pattern = "[a-fA-F0-9]{32}")]
    pub app_s_key: Prop<String>,
    /// `FNwkSIntKey`, required: text, matching `[a-fA-F0-9]{32}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-sessionkeysabpv11.html#cfn-iotwireless-wirelessdevice-sessionkeysabpv11-fnwksintkey)
    #[formwork(name = "FNwkSIntKey", required, pattern = "[a-fA-F0-9]{32}")]
    pub f_nwk_s_int_key: Prop<String>,
    /// `NwkSEncKey`, required: text, matching `[a-fA-F0-9]{32}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-sessionkeysabpv11.html#cfn-iotwireless-wirelessdevice-sessionkeysabpv11-nwksenckey)
    #[formwork(name = "NwkSEncKey", required, pattern = "[a-fA-F0-9]{32}")]
    pub nwk_s_enc_key: Prop<String>,
    /// `SNwkSIntKey`, required: text, matching `[a-fA-F0-9]{32}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-wirelessdevice-sessionkeysabpv11.html#cfn-iotwireless-wirelessdevice-sessionkeysabpv11-snwksintkey)
    #[formwork(name = "SNwkSIntKey", required, pattern = "[a-fA-F0-9]{32}")]
    pub s_nwk_s_int_key: Prop<String>,
}

/// The listed values of some text within `AWS::IoTWireless::WirelessDevice`.
#[derive(Enum)]
#[non_exhaustive]
pub enum WirelessDeviceType {
    /// `Sidewalk`
    #[formwork(name = "Sidewalk")]
    Sidewalk,
    /// `LoRaWAN`
    #[formwork(name = "LoRaWAN")]
    Lorawan,
}
