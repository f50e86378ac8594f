// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::TransitGatewayVpcAttachment` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::transit_gateway_attachment::ApplianceModeSupport;
pub use super::transit_gateway_attachment::DnsSupport;
pub use super::transit_gateway_attachment::Ipv6Support;
pub use super::transit_gateway_attachment::Options;
pub use super::transit_gateway_attachment::SecurityGroupReferencingSupport;
pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::TransitGatewayVpcAttachment`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayvpcattachment.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::EC2::TransitGatewayVpcAttachment",
    reference = kinds::Ec2TransitGatewayVpcAttachmentId,
)]
#[formwork(attributes(
    id: kinds::Ec2TransitGatewayVpcAttachmentId = "Id",
))]
#[formwork(stands_for(
    kinds::Ec2TransitGatewayVpcAttachmentId = Ref,
    accepts::Ec2TransitGatewayAttachmentIdOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("SubnetIds", "TransitGatewayId", "VpcId"),
    write_only("AddSubnetIds", "RemoveSubnetIds"),
    read_permissions("ec2:DescribeTransitGatewayVpcAttachments", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct TransitGatewayVpcAttachment {
    /// `AddSubnetIds`: a list; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayvpcattachment.html#cfn-ec2-transitgatewayvpcattachment-addsubnetids)
    #[formwork(name = "AddSubnetIds")]
    pub add_subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Options`: `Options`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayvpcattachment.html#cfn-ec2-transitgatewayvpcattachment-options)
    #[formwork(name = "Options")]
    pub options: Prop<Options>,
    /// `RemoveSubnetIds`: a list; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayvpcattachment.html#cfn-ec2-transitgatewayvpcattachment-removesubnetids)
    #[formwork(name = "RemoveSubnetIds")]
    pub remove_subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `SubnetIds`, required: a list; each `SubnetId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayvpcattachment.html#cfn-ec2-transitgatewayvpcattachment-subnetids)
    #[formwork(name = "SubnetIds", required)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayvpcattachment.html#cfn-ec2-transitgatewayvpcattachment-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TransitGatewayId`, required: `TransitGatewayId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayvpcattachment.html#cfn-ec2-transitgatewayvpcattachment-transitgatewayid)
    #[formwork(name = "TransitGatewayId", required)]
    pub transit_gateway_id: Prop<accepts::TransitGatewayId>,
    /// `VpcId`, required: `VpcId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayvpcattachment.html#cfn-ec2-transitgatewayvpcattachment-vpcid)
    #[formwork(name = "VpcId", required)]
    pub vpc_id: Prop<accepts::VpcId>,
}
