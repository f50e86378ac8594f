// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaConnect::Bridge` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::MediaConnect::Bridge`.
///
/// `Ref` gives its `BridgeArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-bridge.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaConnect::Bridge", reference = kinds::MediaConnectBridgeArn)]
#[formwork(attributes(
    bridge_arn: kinds::MediaConnectBridgeArn = "BridgeArn",
    bridge_state: String = "BridgeState",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::MediaConnectBridgeArn = Ref,
    accepts::MediaConnectBridgeArn = Ref,
))]
#[formwork(
    identifier("BridgeArn"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("mediaconnect:DescribeBridge"),
)]
#[non_exhaustive]
pub struct Bridge {
    /// `EgressGatewayBridge`: `EgressGatewayBridge`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-bridge.html#cfn-mediaconnect-bridge-egressgatewaybridge)
    #[formwork(name = "EgressGatewayBridge")]
    pub egress_gateway_bridge: Prop<EgressGatewayBridge>,
    /// `IngressGatewayBridge`: `IngressGatewayBridge`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-bridge.html#cfn-mediaconnect-bridge-ingressgatewaybridge)
    #[formwork(name = "IngressGatewayBridge")]
    pub ingress_gateway_bridge: Prop<IngressGatewayBridge>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-bridge.html#cfn-mediaconnect-bridge-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Outputs`: a list, at most 2 items; each `BridgeOutput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-bridge.html#cfn-mediaconnect-bridge-outputs)
    #[formwork(name = "Outputs", max_items = 2)]
    pub outputs: Prop<Vec<BridgeOutput>>,
    /// `PlacementArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-bridge.html#cfn-mediaconnect-bridge-placementarn)
    #[formwork(name = "PlacementArn", required)]
    pub placement_arn: Prop<AnyArn>,
    /// `SourceFailoverConfig`: `FailoverConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-bridge.html#cfn-mediaconnect-bridge-sourcefailoverconfig)
    #[formwork(name = "SourceFailoverConfig")]
    pub source_failover_config: Prop<FailoverConfig>,
    /// `Sources`, required: a list, at most 2 items; each `BridgeSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-bridge.html#cfn-mediaconnect-bridge-sources)
    #[formwork(name = "Sources", required, max_items = 2)]
    pub sources: Prop<Vec<BridgeSource>>,
}

/// An object within `AWS::MediaConnect::Bridge`.
#[derive(Property)]
#[non_exhaustive]
pub struct BridgeFlowSource {
    /// `FlowArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-bridgeflowsource.html#cfn-mediaconnect-bridge-bridgeflowsource-flowarn)
    #[formwork(name = "FlowArn", required)]
    pub flow_arn: Prop<AnyArn>,
    /// `FlowVpcInterfaceAttachment`: `VpcInterfaceAttachment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-bridgeflowsource.html#cfn-mediaconnect-bridge-bridgeflowsource-flowvpcinterfaceattachment)
    #[formwork(name = "FlowVpcInterfaceAttachment")]
    pub flow_vpc_interface_attachment: Prop<VpcInterfaceAttachment>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-bridgeflowsource.html#cfn-mediaconnect-bridge-bridgeflowsource-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
}

/// An object within `AWS::MediaConnect::Bridge`.
#[derive(Property)]
#[non_exhaustive]
pub struct BridgeNetworkOutput {
    /// `IpAddress`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-bridgenetworkoutput.html#cfn-mediaconnect-bridge-bridgenetworkoutput-ipaddress)
    #[formwork(name = "IpAddress", required)]
    pub ip_address: Prop<String>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-bridgenetworkoutput.html#cfn-mediaconnect-bridge-bridgenetworkoutput-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `NetworkName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-bridgenetworkoutput.html#cfn-mediaconnect-bridge-bridgenetworkoutput-networkname)
    #[formwork(name = "NetworkName", required)]
    pub network_name: Prop<String>,
    /// `Port`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-bridgenetworkoutput.html#cfn-mediaconnect-bridge-bridgenetworkoutput-port)
    #[formwork(name = "Port", required)]
    pub port: Prop<i64>,
    /// `Protocol`, required: `ProtocolEnum`. Variants: `RtpFec`, `Rtp`, `Udp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-bridgenetworkoutput.html#cfn-mediaconnect-bridge-bridgenetworkoutput-protocol)
    #[formwork(name = "Protocol", required)]
    pub protocol: Prop<ProtocolEnum>,
    /// `Ttl`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-bridgenetworkoutput.html#cfn-mediaconnect-bridge-bridgenetworkoutput-ttl)
    #[formwork(name = "Ttl", required)]
    pub ttl: Prop<i64>,
}

/// An object within `AWS::MediaConnect::Bridge`.
#[derive(Property)]
#[non_exhaustive]
pub struct BridgeNetworkSource {
    /// `MulticastIp`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-bridgenetworksource.html#cfn-mediaconnect-bridge-bridgenetworksource-multicastip)
    #[formwork(name = "MulticastIp", required)]
    pub multicast_ip: Prop<String>,
    /// `MulticastSourceSettings`: `MulticastSourceSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-bridgenetworksource.html#cfn-mediaconnect-bridge-bridgenetworksource-multicastsourcesettings)
    #[formwork(name = "MulticastSourceSettings")]
    pub multicast_source_settings: Prop<MulticastSourceSettings>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-bridgenetworksource.html#cfn-mediaconnect-bridge-bridgenetworksource-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `NetworkName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-bridgenetworksource.html#cfn-mediaconnect-bridge-bridgenetworksource-networkname)
    #[formwork(name = "NetworkName", required)]
    pub network_name: Prop<String>,
    /// `Port`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-bridgenetworksource.html#cfn-mediaconnect-bridge-bridgenetworksource-port)
    #[formwork(name = "Port", required)]
    pub port: Prop<i64>,
    /// `Protocol`, required: `ProtocolEnum`. Variants: `RtpFec`, `Rtp`, `Udp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-bridgenetworksource.html#cfn-mediaconnect-bridge-bridgenetworksource-protocol)
    #[formwork(name = "Protocol", required)]
    pub protocol: Prop<ProtocolEnum>,
}

/// An object within `AWS::MediaConnect::Bridge`.
#[derive(Property)]
#[non_exhaustive]
pub struct BridgeOutput {
    /// `NetworkOutput`: `BridgeNetworkOutput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-bridgeoutput.html#cfn-mediaconnect-bridge-bridgeoutput-networkoutput)
    #[formwork(name = "NetworkOutput")]
    pub network_output: Prop<BridgeNetworkOutput>,
}

/// An object within `AWS::MediaConnect::Bridge`.
#[derive(Property)]
#[non_exhaustive]
pub struct BridgeSource {
    /// `FlowSource`: `BridgeFlowSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-bridgesource.html#cfn-mediaconnect-bridge-bridgesource-flowsource)
    #[formwork(name = "FlowSource")]
    pub flow_source: Prop<BridgeFlowSource>,
    /// `NetworkSource`: `BridgeNetworkSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-bridgesource.html#cfn-mediaconnect-bridge-bridgesource-networksource)
    #[formwork(name = "NetworkSource")]
    pub network_source: Prop<BridgeNetworkSource>,
}

/// An object within `AWS::MediaConnect::Bridge`.
#[derive(Property)]
#[non_exhaustive]
pub struct EgressGatewayBridge {
    /// `MaxBitrate`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-egressgatewaybridge.html#cfn-mediaconnect-bridge-egressgatewaybridge-maxbitrate)
    #[formwork(name = "MaxBitrate", required)]
    pub max_bitrate: Prop<i64>,
}

/// An object within `AWS::MediaConnect::Bridge`.
#[derive(Property)]
#[non_exhaustive]
pub struct FailoverConfig {
    /// `FailoverMode`, required: `FailoverModeEnum`. Variants: `Failover`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-failoverconfig.html#cfn-mediaconnect-bridge-failoverconfig-failovermode)
    #[formwork(name = "FailoverMode", required)]
    pub failover_mode: Prop<FailoverModeEnum>,
    /// `SourcePriority`: `SourcePriority`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-failoverconfig.html#cfn-mediaconnect-bridge-failoverconfig-sourcepriority)
    #[formwork(name = "SourcePriority")]
    pub source_priority: Prop<SourcePriority>,
    /// `State`: `FailoverConfigStateEnum`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-failoverconfig.html#cfn-mediaconnect-bridge-failoverconfig-state)
    #[formwork(name = "State")]
    pub state: Prop<FailoverConfigStateEnum>,
}

/// The listed values of some text within `AWS::MediaConnect::Bridge`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FailoverConfigStateEnum {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::MediaConnect::Bridge`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FailoverModeEnum {
    /// `FAILOVER`
    #[formwork(name = "FAILOVER")]
    Failover,
}

/// An object within `AWS::MediaConnect::Bridge`.
#[derive(Property)]
#[non_exhaustive]
pub struct IngressGatewayBridge {
    /// `MaxBitrate`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-ingressgatewaybridge.html#cfn-mediaconnect-bridge-ingressgatewaybridge-maxbitrate)
    #[formwork(name = "MaxBitrate", required)]
    pub max_bitrate: Prop<i64>,
    /// `MaxOutputs`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-ingressgatewaybridge.html#cfn-mediaconnect-bridge-ingressgatewaybridge-maxoutputs)
    #[formwork(name = "MaxOutputs", required)]
    pub max_outputs: Prop<i64>,
}

/// An object within `AWS::MediaConnect::Bridge` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MulticastSourceSettings {
    /// `MulticastSourceIp`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-multicastsourcesettings.html#cfn-mediaconnect-bridge-multicastsourcesettings-multicastsourceip)
    #[formwork(name = "MulticastSourceIp")]
    pub multicast_source_ip: Prop<String>,
}

/// The listed values of some text within `AWS::MediaConnect::Bridge` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProtocolEnum {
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

/// An object within `AWS::MediaConnect::Bridge`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourcePriority {
    /// `PrimarySource`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-sourcepriority.html#cfn-mediaconnect-bridge-sourcepriority-primarysource)
    #[formwork(name = "PrimarySource")]
    pub primary_source: Prop<String>,
}

/// An object within `AWS::MediaConnect::Bridge` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcInterfaceAttachment {
    /// `VpcInterfaceName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-bridge-vpcinterfaceattachment.html#cfn-mediaconnect-bridge-vpcinterfaceattachment-vpcinterfacename)
    #[formwork(name = "VpcInterfaceName")]
    pub vpc_interface_name: Prop<String>,
}
