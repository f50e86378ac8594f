// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkMonitor::Probe` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::monitor::Tag;
pub use super::monitor::TagBuilder;

/// `AWS::NetworkMonitor::Probe`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmonitor-probe.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkMonitor::Probe")]
#[formwork(attributes(
    address_family: String = "AddressFamily",
    created_at: String = "CreatedAt",
    modified_at: String = "ModifiedAt",
    probe_arn: kinds::OtherArn = "ProbeArn",
    probe_id: kinds::OtherId = "ProbeId",
    state: String = "State",
    vpc_id: kinds::VpcId = "VpcId",
))]
#[formwork(stands_for(
    AnyArn = "ProbeArn",
))]
#[formwork(
    tags = "Tags", identifier("MonitorName", "ProbeId"), create_only("MonitorName", "SourceArn"),
    absent_from(
        "ap-east-2", "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("networkmonitor:GetProbe"),
)]
#[non_exhaustive]
pub struct Probe {
    /// `Destination`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmonitor-probe.html#cfn-networkmonitor-probe-destination)
    #[formwork(name = "Destination", required, min_length = 1, max_length = 255)]
    pub destination: Prop<String>,
    /// `DestinationPort`: an integer, 0 to 65536. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmonitor-probe.html#cfn-networkmonitor-probe-destinationport)
    #[formwork(name = "DestinationPort", min = 0, max = 65536)]
    pub destination_port: Prop<i64>,
    /// `MonitorName`, required: text, 1 to 200 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmonitor-probe.html#cfn-networkmonitor-probe-monitorname)
    #[formwork(
        name = "MonitorName", required, min_length = 1, max_length = 200,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub monitor_name: Prop<String>,
    /// `PacketSize`: an integer, 56 to 8500, in bytes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmonitor-probe.html#cfn-networkmonitor-probe-packetsize)
    #[formwork(name = "PacketSize", min = 56, max = 8500)]
    pub packet_size: Prop<i64>,
    /// `Protocol`, required: `Protocol`. Variants: `Tcp`, `Icmp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmonitor-probe.html#cfn-networkmonitor-probe-protocol)
    #[formwork(name = "Protocol", required)]
    pub protocol: Prop<Protocol>,
    /// `SourceArn`, required: an ARN, 20 to 2048 characters, matching `^arn:.*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmonitor-probe.html#cfn-networkmonitor-probe-sourcearn)
    #[formwork(name = "SourceArn", required, min_length = 20, max_length = 2048, pattern = "^arn:.*$")]
    pub source_arn: Prop<AnyArn>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmonitor-probe.html#cfn-networkmonitor-probe-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::NetworkMonitor::Probe`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Protocol {
    /// `TCP`
    #[formwork(name = "TCP")]
    Tcp,
    /// `ICMP`
    #[formwork(name = "ICMP")]
    Icmp,
}
