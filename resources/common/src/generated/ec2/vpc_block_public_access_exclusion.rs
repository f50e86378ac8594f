// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::VPCBlockPublicAccessExclusion` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Resource};

pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::VPCBlockPublicAccessExclusion`.
///
/// Set exactly one of `SubnetId`, `VpcId`.
///
/// `Ref` gives its `ExclusionId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcblockpublicaccessexclusion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::VPCBlockPublicAccessExclusion", reference = kinds::OtherId)]
#[formwork(attributes(
    exclusion_id: kinds::OtherId = "ExclusionId",
))]
#[formwork(
    tags = "Tags", identifier("ExclusionId"), create_only("SubnetId", "VpcId"),
    read_permissions("ec2:DescribeVpcBlockPublicAccessExclusions"),
)]
#[formwork(exactly_one_of("SubnetId", "VpcId"))]
#[non_exhaustive]
pub struct VpcBlockPublicAccessExclusion {
    /// `InternetGatewayExclusionMode`, required: `InternetGatewayExclusionMode`. Variants: `AllowBidirectional`, `AllowEgress`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcblockpublicaccessexclusion.html#cfn-ec2-vpcblockpublicaccessexclusion-internetgatewayexclusionmode)
    #[formwork(name = "InternetGatewayExclusionMode", required)]
    pub internet_gateway_exclusion_mode: Prop<InternetGatewayExclusionMode>,
    /// `SubnetId`: `SubnetId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcblockpublicaccessexclusion.html#cfn-ec2-vpcblockpublicaccessexclusion-subnetid)
    #[formwork(name = "SubnetId")]
    pub subnet_id: Prop<accepts::SubnetId>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcblockpublicaccessexclusion.html#cfn-ec2-vpcblockpublicaccessexclusion-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcId`: `VpcId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcblockpublicaccessexclusion.html#cfn-ec2-vpcblockpublicaccessexclusion-vpcid)
    #[formwork(name = "VpcId")]
    pub vpc_id: Prop<accepts::VpcId>,
}

/// The listed values of some text within `AWS::EC2::VPCBlockPublicAccessExclusion`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InternetGatewayExclusionMode {
    /// `allow-bidirectional`
    #[formwork(name = "allow-bidirectional")]
    AllowBidirectional,
    /// `allow-egress`
    #[formwork(name = "allow-egress")]
    AllowEgress,
}
