// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::IPAMAllocation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::EC2::IPAMAllocation`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamallocation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::IPAMAllocation")]
#[formwork(attributes(
    ipam_pool_allocation_id: String = "IpamPoolAllocationId",
))]
#[formwork(
    stateful, identifier("IpamPoolId", "IpamPoolAllocationId", "Cidr"),
    create_only("Cidr", "Description", "IpamPoolId", "NetmaskLength"), write_only("NetmaskLength"),
    read_permissions("ec2:GetIpamPoolAllocations"),
)]
#[non_exhaustive]
pub struct IpamAllocation {
    /// `Cidr`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamallocation.html#cfn-ec2-ipamallocation-cidr)
    #[formwork(name = "Cidr")]
    pub cidr: Prop<String>,
    /// `Description`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamallocation.html#cfn-ec2-ipamallocation-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `IpamPoolId`, required: `Ec2IpamPoolId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamallocation.html#cfn-ec2-ipamallocation-ipampoolid)
    #[formwork(name = "IpamPoolId", required)]
    pub ipam_pool_id: Prop<accepts::Ec2IpamPoolId>,
    /// `NetmaskLength`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamallocation.html#cfn-ec2-ipamallocation-netmasklength)
    #[formwork(name = "NetmaskLength")]
    pub netmask_length: Prop<i64>,
}
