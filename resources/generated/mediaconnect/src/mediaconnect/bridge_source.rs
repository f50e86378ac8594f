// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaConnect::BridgeSource` and its property types.

use crate::accepts;
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::bridge::MulticastSourceSettings;
pub use super::bridge::ProtocolEnum;
pub use super::bridge::VpcInterfaceAttachment;

/// `AWS::MediaConnect::BridgeSource`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-bridgesource.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaConnect::BridgeSource")]
#[formwork(
    identifier("BridgeArn", "Name"), physical_name("BridgeArn", "Name"),
    create_only("BridgeArn", "Name"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("mediaconnect:DescribeBridge"),
)]
#[non_exhaustive]
pub struct BridgeSource {
    /// `BridgeArn`, required: `MediaConnectBridgeArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-bridgesource.html#cfn-mediaconnect-bridgesource-bridgearn)
    #[formwork(name = "BridgeArn", required)]
    pub bridge_arn: Prop<accepts::MediaConnectBridgeArn>,
    /// `FlowSource`: `BridgeFlowSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-bridgesource.html#cfn-mediaconnect-bridgesource-flowsource)
    #[formwork(name = "FlowSource")]
    pub flow_source: Prop<BridgeFlowSource>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-bridgesource.html#cfn-mediaconnect-bridgesource-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `NetworkSource`: `BridgeNetworkSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-bridgesource.html#cfn-mediaconnect-bridgesource-networksource)
    #[formwork(name = "NetworkSource")]
    pub network_source: Prop<BridgeNetworkSource>,
}

/// An object within `AWS::MediaConnect::BridgeSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct BridgeFlowSource {
    /// `FlowArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridgesource-bridgeflowsource.html#cfn-mediaconnect-bridgesource-bridgeflowsource-flowarn)
    #[formwork(name = "FlowArn", required)]
    pub flow_arn: Prop<AnyArn>,
    /// `FlowVpcInterfaceAttachment`: `VpcInterfaceAttachment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridgesource-bridgeflowsource.html#cfn-mediaconnect-bridgesource-bridgeflowsource-flowvpcinterfaceattachment)
    #[formwork(name = "FlowVpcInterfaceAttachment")]
    pub flow_vpc_interface_attachment: Prop<VpcInterfaceAttachment>,
}

/// An object within `AWS::MediaConnect::BridgeSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct BridgeNetworkSource {
    /// `MulticastIp`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridgesource-bridgenetworksource.html#cfn-mediaconnect-bridgesource-bridgenetworksource-multicastip)
    #[formwork(name = "MulticastIp", required)]
    pub multicast_ip: Prop<String>,
    /// `MulticastSourceSettings`: `MulticastSourceSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridgesource-bridgenetworksource.html#cfn-mediaconnect-bridgesource-bridgenetworksource-multicastsourcesettings)
    #[formwork(name = "MulticastSourceSettings")]
    pub multicast_source_settings: Prop<MulticastSourceSettings>,
    /// `NetworkName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridgesource-bridgenetworksource.html#cfn-mediaconnect-bridgesource-bridgenetworksource-networkname)
    #[formwork(name = "NetworkName", required)]
    pub network_name: Prop<String>,
    /// `Port`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridgesource-bridgenetworksource.html#cfn-mediaconnect-bridgesource-bridgenetworksource-port)
    #[formwork(name = "Port", required)]
    pub port: Prop<i64>,
    /// `Protocol`, required: `ProtocolEnum`. Variants: `RtpFec`, `Rtp`, `Udp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridgesource-bridgenetworksource.html#cfn-mediaconnect-bridgesource-bridgenetworksource-protocol)
    #[formwork(name = "Protocol", required)]
    pub protocol: Prop<ProtocolEnum>,
}
