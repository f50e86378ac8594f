// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::TransitGatewayAttachment` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::TransitGatewayAttachment`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayattachment.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::EC2::TransitGatewayAttachment",
    reference = kinds::Ec2TransitGatewayAttachmentId,
)]
#[formwork(attributes(
    id: kinds::Ec2TransitGatewayAttachmentId = "Id",
))]
#[formwork(stands_for(
    kinds::Ec2TransitGatewayAttachmentId = Ref,
    accepts::Ec2TransitGatewayAttachmentIdOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("TransitGatewayId", "VpcId"),
    read_permissions("ec2:DescribeTransitGatewayVpcAttachments", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct TransitGatewayAttachment {
    /// `Options`: `Options`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayattachment.html#cfn-ec2-transitgatewayattachment-options)
    #[formwork(name = "Options")]
    pub options: Prop<Options>,
    /// `SubnetIds`, required: a list; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayattachment.html#cfn-ec2-transitgatewayattachment-subnetids)
    #[formwork(name = "SubnetIds", required)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayattachment.html#cfn-ec2-transitgatewayattachment-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TransitGatewayId`, required: `TransitGatewayId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayattachment.html#cfn-ec2-transitgatewayattachment-transitgatewayid)
    #[formwork(name = "TransitGatewayId", required)]
    pub transit_gateway_id: Prop<accepts::TransitGatewayId>,
    /// `VpcId`, required: `VpcId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayattachment.html#cfn-ec2-transitgatewayattachment-vpcid)
    #[formwork(name = "VpcId", required)]
    pub vpc_id: Prop<accepts::VpcId>,
}

/// The listed values of some text within `AWS::EC2::TransitGatewayAttachment` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApplianceModeSupport {
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
}

/// The listed values of some text within `AWS::EC2::TransitGatewayAttachment` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DnsSupport {
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
}

/// The listed values of some text within `AWS::EC2::TransitGatewayAttachment` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Ipv6Support {
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
}

/// An object within `AWS::EC2::TransitGatewayAttachment` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Options {
    /// `ApplianceModeSupport`: `ApplianceModeSupport`. Variants: `Disable`, `Enable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-transitgatewayattachment-options.html#cfn-ec2-transitgatewayattachment-options-appliancemodesupport)
    #[formwork(name = "ApplianceModeSupport")]
    pub appliance_mode_support: Prop<ApplianceModeSupport>,
    /// `DnsSupport`: `DnsSupport`. Variants: `Disable`, `Enable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-transitgatewayattachment-options.html#cfn-ec2-transitgatewayattachment-options-dnssupport)
    #[formwork(name = "DnsSupport")]
    pub dns_support: Prop<DnsSupport>,
    /// `Ipv6Support`: `Ipv6Support`. Variants: `Disable`, `Enable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-transitgatewayattachment-options.html#cfn-ec2-transitgatewayattachment-options-ipv6support)
    #[formwork(name = "Ipv6Support")]
    pub ipv6_support: Prop<Ipv6Support>,
    /// `SecurityGroupReferencingSupport`: `SecurityGroupReferencingSupport`. Variants: `Disable`, `Enable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-transitgatewayattachment-options.html#cfn-ec2-transitgatewayattachment-options-securitygroupreferencingsupport)
    #[formwork(name = "SecurityGroupReferencingSupport")]
    pub security_group_referencing_support: Prop<SecurityGroupReferencingSupport>,
}

/// The listed values of some text within `AWS::EC2::TransitGatewayAttachment` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SecurityGroupReferencingSupport {
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
}
