// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::VPCBlockPublicAccessOptions` and its property types.

use crate::kinds;
use formwork::{Enum, Prop, Resource};

/// `AWS::EC2::VPCBlockPublicAccessOptions`.
///
/// `Ref` gives its `AccountId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcblockpublicaccessoptions.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::VPCBlockPublicAccessOptions", reference = kinds::AccountId)]
#[formwork(attributes(
    account_id: kinds::AccountId = "AccountId",
    exclusions_allowed: String = "ExclusionsAllowed",
))]
#[formwork(identifier("AccountId"), read_permissions("ec2:DescribeVpcBlockPublicAccessOptions"))]
#[non_exhaustive]
pub struct VpcBlockPublicAccessOptions {
    /// `InternetGatewayBlockMode`, required: `InternetGatewayBlockMode`. Variants: `BlockBidirectional`, `BlockIngress`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcblockpublicaccessoptions.html#cfn-ec2-vpcblockpublicaccessoptions-internetgatewayblockmode)
    #[formwork(name = "InternetGatewayBlockMode", required)]
    pub internet_gateway_block_mode: Prop<InternetGatewayBlockMode>,
}

/// The listed values of some text within `AWS::EC2::VPCBlockPublicAccessOptions`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InternetGatewayBlockMode {
    /// `block-bidirectional`
    #[formwork(name = "block-bidirectional")]
    BlockBidirectional,
    /// `block-ingress`
    #[formwork(name = "block-ingress")]
    BlockIngress,
}
