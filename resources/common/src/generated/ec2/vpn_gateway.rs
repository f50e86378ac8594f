// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::VPNGateway` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::VPNGateway`.
///
/// `Ref` gives its `VPNGatewayId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpngateway.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::VPNGateway", reference = kinds::Ec2VpnGatewayId)]
#[formwork(attributes(
    vpn_gateway_id: kinds::Ec2VpnGatewayId = "VPNGatewayId",
))]
#[formwork(stands_for(
    kinds::Ec2VpnGatewayId = Ref,
    accepts::Ec2VpnGatewayId = Ref,
    accepts::Ec2VpnGatewayIdOrTransitGatewayIdOrArn = Ref,
    accepts::InternetGatewayIdOrEc2VpnGatewayId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("VPNGatewayId"), create_only("AmazonSideAsn", "Type"),
    read_permissions("ec2:DescribeVpnGateways"),
)]
#[non_exhaustive]
pub struct VpnGateway {
    /// `AmazonSideAsn`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpngateway.html#cfn-ec2-vpngateway-amazonsideasn)
    #[formwork(name = "AmazonSideAsn")]
    pub amazon_side_asn: Prop<i64>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpngateway.html#cfn-ec2-vpngateway-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: text. Known values: `ipsec.1`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpngateway.html#cfn-ec2-vpngateway-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
}
