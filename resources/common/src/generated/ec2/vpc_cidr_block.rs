// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::VPCCidrBlock` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::EC2::VPCCidrBlock`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpccidrblock.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::VPCCidrBlock")]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
    ip_source: String = "IpSource",
    ipv6_address_attribute: String = "Ipv6AddressAttribute",
))]
#[formwork(
    identifier("Id", "VpcId"),
    create_only(
        "AmazonProvidedIpv6CidrBlock", "CidrBlock", "Ipv4IpamPoolId", "Ipv4NetmaskLength", "Ipv6CidrBlock",
        "Ipv6CidrBlockNetworkBorderGroup", "Ipv6IpamPoolId", "Ipv6NetmaskLength", "Ipv6Pool", "VpcId",
    ),
    write_only("Ipv4IpamPoolId", "Ipv4NetmaskLength", "Ipv6IpamPoolId", "Ipv6NetmaskLength"),
    ref_properties("Id"), read_permissions("ec2:DescribeVpcs"),
)]
#[non_exhaustive]
pub struct VpcCidrBlock {
    /// `AmazonProvidedIpv6CidrBlock`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpccidrblock.html#cfn-ec2-vpccidrblock-amazonprovidedipv6cidrblock)
    #[formwork(name = "AmazonProvidedIpv6CidrBlock")]
    pub amazon_provided_ipv6_cidr_block: Prop<bool>,
    /// `CidrBlock`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpccidrblock.html#cfn-ec2-vpccidrblock-cidrblock)
    #[formwork(name = "CidrBlock")]
    pub cidr_block: Prop<String>,
    /// `Ipv4IpamPoolId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpccidrblock.html#cfn-ec2-vpccidrblock-ipv4ipampoolid)
    #[formwork(name = "Ipv4IpamPoolId")]
    pub ipv4_ipam_pool_id: Prop<String>,
    /// `Ipv4NetmaskLength`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpccidrblock.html#cfn-ec2-vpccidrblock-ipv4netmasklength)
    #[formwork(name = "Ipv4NetmaskLength")]
    pub ipv4_netmask_length: Prop<i64>,
    /// `Ipv6CidrBlock`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpccidrblock.html#cfn-ec2-vpccidrblock-ipv6cidrblock)
    #[formwork(name = "Ipv6CidrBlock")]
    pub ipv6_cidr_block: Prop<String>,
    /// `Ipv6CidrBlockNetworkBorderGroup`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpccidrblock.html#cfn-ec2-vpccidrblock-ipv6cidrblocknetworkbordergroup)
    #[formwork(name = "Ipv6CidrBlockNetworkBorderGroup")]
    pub ipv6_cidr_block_network_border_group: Prop<String>,
    /// `Ipv6IpamPoolId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpccidrblock.html#cfn-ec2-vpccidrblock-ipv6ipampoolid)
    #[formwork(name = "Ipv6IpamPoolId")]
    pub ipv6_ipam_pool_id: Prop<String>,
    /// `Ipv6NetmaskLength`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpccidrblock.html#cfn-ec2-vpccidrblock-ipv6netmasklength)
    #[formwork(name = "Ipv6NetmaskLength")]
    pub ipv6_netmask_length: Prop<i64>,
    /// `Ipv6Pool`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpccidrblock.html#cfn-ec2-vpccidrblock-ipv6pool)
    #[formwork(name = "Ipv6Pool")]
    pub ipv6_pool: Prop<String>,
    /// `VpcId`, required: `VpcId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpccidrblock.html#cfn-ec2-vpccidrblock-vpcid)
    #[formwork(name = "VpcId", required)]
    pub vpc_id: Prop<accepts::VpcId>,
}
