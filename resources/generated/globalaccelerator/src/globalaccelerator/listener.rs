// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GlobalAccelerator::Listener` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::GlobalAccelerator::Listener`.
///
/// `Ref` gives its `ListenerArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-listener.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GlobalAccelerator::Listener", reference = kinds::GlobalAcceleratorListenerArn)]
#[formwork(attributes(
    listener_arn: kinds::GlobalAcceleratorListenerArn = "ListenerArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::GlobalAcceleratorListenerArn = Ref,
    accepts::GlobalAcceleratorListenerArn = Ref,
))]
#[formwork(
    identifier("ListenerArn"), create_only("AcceleratorArn"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("globalaccelerator:DescribeListener"),
)]
#[non_exhaustive]
pub struct Listener {
    /// `AcceleratorArn`, required: `GlobalAcceleratorAcceleratorArn`, at most 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-listener.html#cfn-globalaccelerator-listener-acceleratorarn)
    #[formwork(name = "AcceleratorArn", required, max_length = 255)]
    pub accelerator_arn: Prop<accepts::GlobalAcceleratorAcceleratorArn>,
    /// `ClientAffinity`: `ClientAffinity`. Variants: `None`, `SourceIp`. Default: `NONE`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-listener.html#cfn-globalaccelerator-listener-clientaffinity)
    #[formwork(name = "ClientAffinity")]
    pub client_affinity: Prop<ClientAffinity>,
    /// `PortRanges`, required: a list, 1 to 10 items; each `PortRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-listener.html#cfn-globalaccelerator-listener-portranges)
    #[formwork(name = "PortRanges", required, min_items = 1, max_items = 10)]
    pub port_ranges: Prop<Vec<PortRange>>,
    /// `Protocol`, required: `Protocol`. Variants: `Tcp`, `Udp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-listener.html#cfn-globalaccelerator-listener-protocol)
    #[formwork(name = "Protocol", required)]
    pub protocol: Prop<Protocol>,
}

/// The listed values of some text within `AWS::GlobalAccelerator::Listener`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ClientAffinity {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `SOURCE_IP`
    #[formwork(name = "SOURCE_IP")]
    SourceIp,
}

/// An object within `AWS::GlobalAccelerator::Listener`.
#[derive(Property)]
#[non_exhaustive]
pub struct PortRange {
    /// `FromPort`, required: an integer, 0 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-globalaccelerator-listener-portrange.html#cfn-globalaccelerator-listener-portrange-fromport)
    #[formwork(name = "FromPort", required, min = 0, max = 65535)]
    pub from_port: Prop<i64>,
    /// `ToPort`, required: an integer, 0 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-globalaccelerator-listener-portrange.html#cfn-globalaccelerator-listener-portrange-toport)
    #[formwork(name = "ToPort", required, min = 0, max = 65535)]
    pub to_port: Prop<i64>,
}

/// The listed values of some text within `AWS::GlobalAccelerator::Listener`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Protocol {
    /// `TCP`
    #[formwork(name = "TCP")]
    Tcp,
    /// `UDP`
    #[formwork(name = "UDP")]
    Udp,
}
