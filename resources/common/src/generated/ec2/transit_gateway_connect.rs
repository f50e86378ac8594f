// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::TransitGatewayConnect` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::EC2::TransitGatewayConnect`.
///
/// `Ref` gives its `TransitGatewayAttachmentId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayconnect.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::TransitGatewayConnect")]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    state: String = "State",
    transit_gateway_attachment_id: String = "TransitGatewayAttachmentId",
    transit_gateway_id: String = "TransitGatewayId",
))]
#[formwork(
    tags = "Tags", identifier("TransitGatewayAttachmentId"),
    create_only("Options", "TransportTransitGatewayAttachmentId"),
    read_permissions("ec2:DescribeTransitGatewayConnects", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct TransitGatewayConnect {
    /// `Options`, required: `TransitGatewayConnectOptions`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayconnect.html#cfn-ec2-transitgatewayconnect-options)
    #[formwork(name = "Options", required)]
    pub options: Prop<TransitGatewayConnectOptions>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayconnect.html#cfn-ec2-transitgatewayconnect-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TransportTransitGatewayAttachmentId`, required: `Ec2TransitGatewayAttachmentId` or `Ec2TransitGatewayVpcAttachmentId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayconnect.html#cfn-ec2-transitgatewayconnect-transporttransitgatewayattachmentid)
    #[formwork(name = "TransportTransitGatewayAttachmentId", required)]
    pub transport_transit_gateway_attachment_id: Prop<accepts::Ec2TransitGatewayAttachmentIdOrSimilar>,
}

/// The listed values of some text within `AWS::EC2::TransitGatewayConnect`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Protocol {
    /// `gre`
    #[formwork(name = "gre")]
    Gre,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`: text.
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `Value`: text.
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// An object within `AWS::EC2::TransitGatewayConnect`.
#[derive(Property)]
#[non_exhaustive]
pub struct TransitGatewayConnectOptions {
    /// `Protocol`: `Protocol`. Variants: `Gre`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-transitgatewayconnect-transitgatewayconnectoptions.html#cfn-ec2-transitgatewayconnect-transitgatewayconnectoptions-protocol)
    #[formwork(name = "Protocol")]
    pub protocol: Prop<Protocol>,
}
