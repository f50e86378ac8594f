// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::IPAMPoolCidr` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::EC2::IPAMPoolCidr`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipampoolcidr.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::IPAMPoolCidr")]
#[formwork(attributes(
    ipam_pool_cidr_id: kinds::OtherId = "IpamPoolCidrId",
    state: String = "State",
))]
#[formwork(
    identifier("IpamPoolId", "IpamPoolCidrId"), create_only("Cidr", "IpamPoolId", "NetmaskLength"),
    read_permissions("ec2:GetIpamPoolCidrs"),
)]
#[non_exhaustive]
pub struct IpamPoolCidr {
    /// `Cidr`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipampoolcidr.html#cfn-ec2-ipampoolcidr-cidr)
    #[formwork(name = "Cidr")]
    pub cidr: Prop<String>,
    /// `IpamPoolId`, required: `Ec2IpamPoolId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipampoolcidr.html#cfn-ec2-ipampoolcidr-ipampoolid)
    #[formwork(name = "IpamPoolId", required)]
    pub ipam_pool_id: Prop<accepts::Ec2IpamPoolId>,
    /// `NetmaskLength`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipampoolcidr.html#cfn-ec2-ipampoolcidr-netmasklength)
    #[formwork(name = "NetmaskLength")]
    pub netmask_length: Prop<i64>,
}
