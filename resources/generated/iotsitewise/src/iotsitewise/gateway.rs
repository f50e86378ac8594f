// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTSiteWise::Gateway` and its property types.

use crate::kinds;
use formwork::{Enum, Prop, Property, Resource};

pub use super::asset::Tag;
pub use super::asset::TagBuilder;

/// `AWS::IoTSiteWise::Gateway`.
///
/// `Ref` gives its `GatewayId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-gateway.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTSiteWise::Gateway", reference = kinds::OtherId)]
#[formwork(attributes(
    gateway_id: kinds::OtherId = "GatewayId",
))]
#[formwork(
    stateful, tags = "Tags", identifier("GatewayId"),
    create_only("GatewayPlatform", "GatewayVersion"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-west-1",
    ),
    read_permissions(
        "iotsitewise:DescribeGateway", "iotsitewise:DescribeGatewayCapabilityConfiguration",
        "iotsitewise:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Gateway {
    /// `GatewayCapabilitySummaries`: a list without repeats; each `GatewayCapabilitySummary`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-gateway.html#cfn-iotsitewise-gateway-gatewaycapabilitysummaries)
    #[formwork(name = "GatewayCapabilitySummaries", unique_items)]
    pub gateway_capability_summaries: Prop<Vec<GatewayCapabilitySummary>>,
    /// `GatewayName`, required: text, 1 to 256 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-gateway.html#cfn-iotsitewise-gateway-gatewayname)
    #[formwork(
        name = "GatewayName", required, min_length = 1, max_length = 256,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub gateway_name: Prop<String>,
    /// `GatewayPlatform`, required: `GatewayPlatform`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-gateway.html#cfn-iotsitewise-gateway-gatewayplatform)
    #[formwork(name = "GatewayPlatform", required)]
    pub gateway_platform: Prop<GatewayPlatform>,
    /// `GatewayVersion`: text, 1 to 1024 characters, matching `^[0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-gateway.html#cfn-iotsitewise-gateway-gatewayversion)
    #[formwork(name = "GatewayVersion", min_length = 1, max_length = 1024, pattern = "^[0-9]+$")]
    pub gateway_version: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-gateway.html#cfn-iotsitewise-gateway-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::IoTSiteWise::Gateway`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CoreDeviceOperatingSystem {
    /// `LINUX_AARCH64`
    #[formwork(name = "LINUX_AARCH64")]
    LinuxAarch64,
    /// `LINUX_AMD64`
    #[formwork(name = "LINUX_AMD64")]
    LinuxAmd64,
    /// `WINDOWS_AMD64`
    #[formwork(name = "WINDOWS_AMD64")]
    WindowsAmd64,
}

/// An object within `AWS::IoTSiteWise::Gateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct GatewayCapabilitySummary {
    /// `CapabilityConfiguration`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-gateway-gatewaycapabilitysummary.html#cfn-iotsitewise-gateway-gatewaycapabilitysummary-capabilityconfiguration)
    #[formwork(name = "CapabilityConfiguration")]
    pub capability_configuration: Prop<String>,
    /// `CapabilityNamespace`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-gateway-gatewaycapabilitysummary.html#cfn-iotsitewise-gateway-gatewaycapabilitysummary-capabilitynamespace)
    #[formwork(name = "CapabilityNamespace", required)]
    pub capability_namespace: Prop<String>,
}

/// An object within `AWS::IoTSiteWise::Gateway`.
///
/// Set exactly one of `GreengrassV2`, `SiemensIE`.
#[derive(Property)]
#[formwork(exactly_one_of("GreengrassV2", "SiemensIE"))]
#[non_exhaustive]
pub struct GatewayPlatform {
    /// `GreengrassV2`: `GreengrassV2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-gateway-gatewayplatform.html#cfn-iotsitewise-gateway-gatewayplatform-greengrassv2)
    #[formwork(name = "GreengrassV2")]
    pub greengrass_v2: Prop<GreengrassV2>,
    /// `SiemensIE`: `SiemensIe`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-gateway-gatewayplatform.html#cfn-iotsitewise-gateway-gatewayplatform-siemensie)
    #[formwork(name = "SiemensIE")]
    pub siemens_ie: Prop<SiemensIe>,
}

/// An object within `AWS::IoTSiteWise::Gateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct GreengrassV2 {
    /// `CoreDeviceOperatingSystem`: `CoreDeviceOperatingSystem`. Variants: `LinuxAarch64`, `LinuxAmd64`, `WindowsAmd64`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-gateway-greengrassv2.html#cfn-iotsitewise-gateway-greengrassv2-coredeviceoperatingsystem)
    #[formwork(name = "CoreDeviceOperatingSystem")]
    pub core_device_operating_system: Prop<CoreDeviceOperatingSystem>,
    /// `CoreDeviceThingName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9:_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-gateway-greengrassv2.html#cfn-iotsitewise-gateway-greengrassv2-coredevicethingname)
    #[formwork(
        name = "CoreDeviceThingName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9:_-]+$",
    )]
    pub core_device_thing_name: Prop<String>,
}

/// An object within `AWS::IoTSiteWise::Gateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct SiemensIe {
    /// `IotCoreThingName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9:_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-gateway-siemensie.html#cfn-iotsitewise-gateway-siemensie-iotcorethingname)
    #[formwork(
        name = "IotCoreThingName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9:_-]+$",
    )]
    pub iot_core_thing_name: Prop<String>,
}
