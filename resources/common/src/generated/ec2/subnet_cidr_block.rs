// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::SubnetCidrBlock` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::EC2::SubnetCidrBlock`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnetcidrblock.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::SubnetCidrBlock", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
    ip_source: String = "IpSource",
    ipv6_address_attribute: String = "Ipv6AddressAttribute",
))]
#[formwork(
    identifier("Id"),
    create_only("Ipv6CidrBlock", "Ipv6IpamPoolId", "Ipv6NetmaskLength", "SubnetId"),
    write_only("Ipv6IpamPoolId", "Ipv6NetmaskLength"), read_permissions("ec2:DescribeSubnets"),
)]
#[non_exhaustive]
pub struct SubnetCidrBlock {
    /// `Ipv6CidrBlock`: text, at most 42 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnetcidrblock.html#cfn-ec2-subnetcidrblock-ipv6cidrblock)
    #[formwork(name = "Ipv6CidrBlock", max_length = 42)]
    pub ipv6_cidr_block: Prop<String>,
    /// `Ipv6IpamPoolId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnetcidrblock.html#cfn-ec2-subnetcidrblock-ipv6ipampoolid)
    #[formwork(name = "Ipv6IpamPoolId")]
    pub ipv6_ipam_pool_id: Prop<String>,
    /// `Ipv6NetmaskLength`: an integer, 0 to 128. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnetcidrblock.html#cfn-ec2-subnetcidrblock-ipv6netmasklength)
    #[formwork(name = "Ipv6NetmaskLength", min = 0, max = 128)]
    pub ipv6_netmask_length: Prop<i64>,
    /// `SubnetId`, required: `SubnetId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnetcidrblock.html#cfn-ec2-subnetcidrblock-subnetid)
    #[formwork(name = "SubnetId", required)]
    pub subnet_id: Prop<accepts::SubnetId>,
}
