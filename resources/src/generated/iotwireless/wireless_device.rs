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
    /// `Description`: text, at most 2048 characters.
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `DestinationName`, required: text, at most 128 characters, matching `^[a-zA-Z0-9-_]+$`.
    #[formwork(name = "DestinationName", required, max_length = 128, pattern = "^[a-zA-Z0-9-_]+$")]
    pub destination_name: Prop<String>,
    /// `LastUplinkReceivedAt`: text.
    #[formwork(name = "LastUplinkReceivedAt")]
    pub last_uplink_received_at: Prop<String>,
    /// `LoRaWAN`: `LorawanDevice`.
    #[formwork(name = "LoRaWAN")]
    pub lorawan: Prop<LorawanDevice>,
    /// `Name`: text, at most 256 characters.
    #[formwork(name = "Name", max_length = 256)]
    pub name: Prop<String>,
    /// `Positioning`: `Positioning`.
    #[formwork(name = "Positioning")]
    pub positioning: Prop<Positioning>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`.
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `ThingArn`: an ARN.
    #[formwork(name = "ThingArn")]
    pub thing_arn: Prop<AnyArn>,
    /// `Type`, required: `WirelessDeviceType`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<WirelessDeviceType>,
}

/// An object within `AWS::IoTWireless::WirelessDevice`.
#[derive(Property)]
#[non_exhaustive]
pub struct AbpV10x {
    /// `DevAddr`, required: text, matching `[a-fA-F0-9]{8}`.
    #[formwork(name = "DevAddr", required, pattern = "[a-fA-F0-9]{8}")]
    pub dev_addr: Prop<String>,
    /// `SessionKeys`, required: `SessionKeysAbpV10x`.
    #[formwork(name = "SessionKeys", required)]
    pub session_keys: Prop<SessionKeysAbpV10x>,
}

/// An object within `AWS::IoTWireless::WirelessDevice`.
#[derive(Property)]
#[non_exhaustive]
pub struct AbpV11 {
    /// `DevAddr`, required: text, matching `[a-fA-F0-9]{8}`.
    #[formwork(name = "DevAddr", required, pattern = "[a-fA-F0-9]{8}")]
    pub dev_addr: Prop<String>,
    /// `SessionKeys`, required: `SessionKeysAbpV11`.
    #[formwork(name = "SessionKeys", required)]
    pub session_keys: Prop<SessionKeysAbpV11>,
}

/// An object within `AWS::IoTWireless::WirelessDevice`.
#[derive(Property)]
#[non_exhaustive]
pub struct Application {
    /// `DestinationName`: text, at most 128 characters, matching `[a-zA-Z0-9-_]+`.
    #[formwork(name = "DestinationName", max_length = 128, pattern = "[a-zA-Z0-9-_]+")]
    pub destination_name: Prop<String>,
    /// `FPort`: an integer, 1 to 223.
    #[formwork(name = "FPort", min = 1, max = 223)]
    pub f_port: Prop<i64>,
    /// `Type`: `ApplicationType`.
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
    /// `Applications`: a list without repeats; each `Application`.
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
    /// `AbpV10x`: `AbpV10x`.
    #[formwork(name = "AbpV10x")]
    pub abp_v10x: Prop<AbpV10x>,
    /// `AbpV11`: `AbpV11`.
    #[formwork(name = "AbpV11")]
    pub abp_v11: Prop<AbpV11>,
    /// `DevEui`: text, matching `[a-f0-9]{16}`.
    #[formwork(name = "DevEui", pattern = "[a-f0-9]{16}")]
    pub dev_eui: Prop<String>,
    /// `DeviceProfileId`: `IotWirelessDeviceProfileId`, at most 256 characters.
    #[formwork(name = "DeviceProfileId", max_length = 256)]
    pub device_profile_id: Prop<accepts::IotWirelessDeviceProfileId>,
    /// `FPorts`: `FPorts`.
    #[formwork(name = "FPorts")]
    pub f_ports: Prop<FPorts>,
    /// `OtaaV10x`: `OtaaV10x`.
    #[formwork(name = "OtaaV10x")]
    pub otaa_v10x: Prop<OtaaV10x>,
    /// `OtaaV11`: `OtaaV11`.
    #[formwork(name = "OtaaV11")]
    pub otaa_v11: Prop<OtaaV11>,
    /// `ServiceProfileId`: `IotWirelessServiceProfileId`, at most 256 characters.
    #[formwork(name = "ServiceProfileId", max_length = 256)]
    pub service_profile_id: Prop<accepts::IotWirelessServiceProfileId>,
}

/// An object within `AWS::IoTWireless::WirelessDevice`.
#[derive(Property)]
#[non_exhaustive]
pub struct OtaaV10x {
    /// `AppEui`, required: text, matching `[a-fA-F0-9]{16}`.
    #[formwork(name = "AppEui", required, pattern = "[a-fA-F0-9]{16}")]
    pub app_eui: Prop<String>,
    /// `AppKey`, required: text, matching `[a-fA-F0-9]{32}`.
    #[formwork(name = "AppKey", required, pattern = "[a-fA-F0-9]{32}")]
    pub app_key: Prop<String>,
}

/// An object within `AWS::IoTWireless::WirelessDevice`.
#[derive(Property)]
#[non_exhaustive]
pub struct OtaaV11 {
    /// `AppKey`, required: text, matching `[a-fA-F0-9]{32}`.
    #[formwork(name = "AppKey", required, pattern = "[a-fA-F0-9]{32}")]
    pub app_key: Prop<String>,
    /// `JoinEui`, required: text, matching `[a-fA-F0-9]{16}`.
    #[formwork(name = "JoinEui", required, pattern = "[a-fA-F0-9]{16}")]
    pub join_eui: Prop<String>,
    /// `NwkKey`, required: text, matching `[a-fA-F0-9]{32}`.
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
    /// `AppSKey`, required: text, matching `[a-fA-F0-9]{32}`.
    #[formwork(name = "AppSKey", required, pattern = "[a-fA-F0-9]{32}")]
    pub app_s_key: Prop<String>,
    /// `NwkSKey`, required: text, matching `[a-fA-F0-9]{32}`.
    #[formwork(name = "NwkSKey", required, pattern = "[a-fA-F0-9]{32}")]
    pub nwk_s_key: Prop<String>,
}

/// An object within `AWS::IoTWireless::WirelessDevice`.
#[derive(Property)]
#[non_exhaustive]
pub struct SessionKeysAbpV11 {
    /// `AppSKey`, required: text, matching `[a-fA-F0-9]{32}`.
    #[formwork(name = "AppSKey", required, pattern = "[a-fA-F0-9]{32}")]
    pub app_s_key: Prop<String>,
    /// `FNwkSIntKey`, required: text, matching `[a-fA-F0-9]{32}`.
    #[formwork(name = "FNwkSIntKey", required, pattern = "[a-fA-F0-9]{32}")]
    pub f_nwk_s_int_key: Prop<String>,
    /// `NwkSEncKey`, required: text, matching `[a-fA-F0-9]{32}`.
    #[formwork(name = "NwkSEncKey", required, pattern = "[a-fA-F0-9]{32}")]
    pub nwk_s_enc_key: Prop<String>,
    /// `SNwkSIntKey`, required: text, matching `[a-fA-F0-9]{32}`.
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
