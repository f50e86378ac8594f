// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaConnect::BridgeOutput` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::MediaConnect::BridgeOutput`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-bridgeoutput.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaConnect::BridgeOutput")]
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
pub struct BridgeOutput {
    /// `BridgeArn`, required: `MediaConnectBridgeArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-bridgeoutput.html#cfn-mediaconnect-bridgeoutput-bridgearn)
    #[formwork(name = "BridgeArn", required)]
    pub bridge_arn: Prop<accepts::MediaConnectBridgeArn>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-bridgeoutput.html#cfn-mediaconnect-bridgeoutput-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `NetworkOutput`, required: `BridgeNetworkOutput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-bridgeoutput.html#cfn-mediaconnect-bridgeoutput-networkoutput)
    #[formwork(name = "NetworkOutput", required)]
    pub network_output: Prop<BridgeNetworkOutput>,
}

/// An object within `AWS::MediaConnect::BridgeOutput`.
#[derive(Property)]
#[non_exhaustive]
pub struct BridgeNetworkOutput {
    /// `IpAddress`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridgeoutput-bridgenetworkoutput.html#cfn-mediaconnect-bridgeoutput-bridgenetworkoutput-ipaddress)
    #[formwork(name = "IpAddress", required)]
    pub ip_address: Prop<String>,
    /// `NetworkName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridgeoutput-bridgenetworkoutput.html#cfn-mediaconnect-bridgeoutput-bridgenetworkoutput-networkname)
    #[formwork(name = "NetworkName", required)]
    pub network_name: Prop<String>,
    /// `Port`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridgeoutput-bridgenetworkoutput.html#cfn-mediaconnect-bridgeoutput-bridgenetworkoutput-port)
    #[formwork(name = "Port", required)]
    pub port: Prop<i64>,
    /// `Protocol`, required: `Protocol`. Variants: `RtpFec`, `Rtp`, `Udp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridgeoutput-bridgenetworkoutput.html#cfn-mediaconnect-bridgeoutput-bridgenetworkoutput-protocol)
    #[formwork(name = "Protocol", required)]
    pub protocol: Prop<Protocol>,
    /// `Ttl`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridgeoutput-bridgenetworkoutput.html#cfn-mediaconnect-bridgeoutput-bridgenetworkoutput-ttl)
    #[formwork(name = "Ttl", required)]
    pub ttl: Prop<i64>,
}

/// The listed values of some text within `AWS::MediaConnect::BridgeOutput`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Protocol {
    /// `rtp-fec`
    #[formwork(name = "rtp-fec")]
    RtpFec,
    /// `rtp`
    #[formwork(name = "rtp")]
    Rtp,
    /// `udp`
    #[formwork(name = "udp")]
    Udp,
}
