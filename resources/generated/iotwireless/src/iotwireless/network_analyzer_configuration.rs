// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTWireless::NetworkAnalyzerConfiguration` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::IoTWireless::NetworkAnalyzerConfiguration`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-networkanalyzerconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTWireless::NetworkAnalyzerConfiguration", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "iotwireless:GetNetworkAnalyzerConfiguration", "iotwireless:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct NetworkAnalyzerConfiguration {
    /// `Description`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-networkanalyzerconfiguration.html#cfn-iotwireless-networkanalyzerconfiguration-description)
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 1024 characters, matching `^[a-zA-Z0-9-_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-networkanalyzerconfiguration.html#cfn-iotwireless-networkanalyzerconfiguration-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 1024, pattern = "^[a-zA-Z0-9-_]+$")]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-networkanalyzerconfiguration.html#cfn-iotwireless-networkanalyzerconfiguration-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TraceContent`: `TraceContent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-networkanalyzerconfiguration.html#cfn-iotwireless-networkanalyzerconfiguration-tracecontent)
    #[formwork(name = "TraceContent")]
    pub trace_content: Prop<TraceContent>,
    /// `WirelessDevices`: a list, at most 250 items; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-networkanalyzerconfiguration.html#cfn-iotwireless-networkanalyzerconfiguration-wirelessdevices)
    #[formwork(name = "WirelessDevices", max_items = 250, items(max_length = 256))]
    pub wireless_devices: Prop<Vec<String>>,
    /// `WirelessGateways`: a list, at most 250 items; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-networkanalyzerconfiguration.html#cfn-iotwireless-networkanalyzerconfiguration-wirelessgateways)
    #[formwork(name = "WirelessGateways", max_items = 250, items(max_length = 256))]
    pub wireless_gateways: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::IoTWireless::NetworkAnalyzerConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LogLevel {
    /// `INFO`
    #[formwork(name = "INFO")]
    Info,
    /// `ERROR`
    #[formwork(name = "ERROR")]
    Error,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::IoTWireless::NetworkAnalyzerConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct TraceContent {
    /// `LogLevel`: `LogLevel`. Variants: `Info`, `Error`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-networkanalyzerconfiguration-tracecontent.html#cfn-iotwireless-networkanalyzerconfiguration-tracecontent-loglevel)
    #[formwork(name = "LogLevel")]
    pub log_level: Prop<LogLevel>,
    /// `WirelessDeviceFrameInfo`: `WirelessDeviceFrameInfo`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-networkanalyzerconfiguration-tracecontent.html#cfn-iotwireless-networkanalyzerconfiguration-tracecontent-wirelessdeviceframeinfo)
    #[formwork(name = "WirelessDeviceFrameInfo")]
    pub wireless_device_frame_info: Prop<WirelessDeviceFrameInfo>,
}

/// The listed values of some text within `AWS::IoTWireless::NetworkAnalyzerConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum WirelessDeviceFrameInfo {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}
