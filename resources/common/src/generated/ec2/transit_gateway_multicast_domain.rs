// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::TransitGatewayMulticastDomain` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::transit_gateway_connect::Tag;

/// `AWS::EC2::TransitGatewayMulticastDomain`.
///
/// `Ref` gives its `TransitGatewayMulticastDomainId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymulticastdomain.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::EC2::TransitGatewayMulticastDomain",
    reference = kinds::Ec2TransitGatewayMulticastDomainId,
)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    state: String = "State",
    transit_gateway_multicast_domain_arn: kinds::OtherArn = "TransitGatewayMulticastDomainArn",
    transit_gateway_multicast_domain_id: kinds::Ec2TransitGatewayMulticastDomainId = "TransitGatewayMulticastDomainId",
))]
#[formwork(stands_for(
    AnyArn = "TransitGatewayMulticastDomainArn",
    kinds::Ec2TransitGatewayMulticastDomainId = Ref,
    accepts::Ec2TransitGatewayMulticastDomainId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("TransitGatewayMulticastDomainId"), create_only("TransitGatewayId"),
    read_permissions("ec2:DescribeTransitGatewayMulticastDomains", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct TransitGatewayMulticastDomain {
    /// `Options`: `Options`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymulticastdomain.html#cfn-ec2-transitgatewaymulticastdomain-options)
    #[formwork(name = "Options")]
    pub options: Prop<Options>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymulticastdomain.html#cfn-ec2-transitgatewaymulticastdomain-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TransitGatewayId`, required: `TransitGatewayId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymulticastdomain.html#cfn-ec2-transitgatewaymulticastdomain-transitgatewayid)
    #[formwork(name = "TransitGatewayId", required)]
    pub transit_gateway_id: Prop<accepts::TransitGatewayId>,
}

/// The listed values of some text within `AWS::EC2::TransitGatewayMulticastDomain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AutoAcceptSharedAssociations {
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
}

/// The listed values of some text within `AWS::EC2::TransitGatewayMulticastDomain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Igmpv2Support {
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
}

/// An object within `AWS::EC2::TransitGatewayMulticastDomain`.
#[derive(Property)]
#[non_exhaustive]
pub struct Options {
    /// `AutoAcceptSharedAssociations`: `AutoAcceptSharedAssociations`. Variants: `Disable`, `Enable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-transitgatewaymulticastdomain-options.html#cfn-ec2-transitgatewaymulticastdomain-options-autoacceptsharedassociations)
    #[formwork(name = "AutoAcceptSharedAssociations")]
    pub auto_accept_shared_associations: Prop<AutoAcceptSharedAssociations>,
    /// `Igmpv2Support`: `Igmpv2Support`. Variants: `Disable`, `Enable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-transitgatewaymulticastdomain-options.html#cfn-ec2-transitgatewaymulticastdomain-options-igmpv2support)
    #[formwork(name = "Igmpv2Support")]
    pub igmpv2_support: Prop<Igmpv2Support>,
    /// `StaticSourcesSupport`: `StaticSourcesSupport`. Variants: `Disable`, `Enable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-transitgatewaymulticastdomain-options.html#cfn-ec2-transitgatewaymulticastdomain-options-staticsourcessupport)
    #[formwork(name = "StaticSourcesSupport")]
    pub static_sources_support: Prop<StaticSourcesSupport>,
}

/// The listed values of some text within `AWS::EC2::TransitGatewayMulticastDomain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StaticSourcesSupport {
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
}
