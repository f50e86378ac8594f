// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::SecurityGroupVpcAssociation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::EC2::SecurityGroupVpcAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupvpcassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::SecurityGroupVpcAssociation")]
#[formwork(attributes(
    state: String = "State",
    state_reason: String = "StateReason",
    vpc_owner_id: String = "VpcOwnerId",
))]
#[formwork(
    identifier("GroupId", "VpcId"), physical_name("GroupId", "VpcId"),
    create_only("GroupId", "VpcId"), read_permissions("ec2:DescribeSecurityGroupVpcAssociations"),
)]
#[non_exhaustive]
pub struct SecurityGroupVpcAssociation {
    /// `GroupId`, required: `Ec2PlacementGroupId` or `SecurityGroupId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupvpcassociation.html#cfn-ec2-securitygroupvpcassociation-groupid)
    #[formwork(name = "GroupId", required)]
    pub group_id: Prop<accepts::Ec2PlacementGroupIdOrSecurityGroupId>,
    /// `VpcId`, required: `VpcId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupvpcassociation.html#cfn-ec2-securitygroupvpcassociation-vpcid)
    #[formwork(name = "VpcId", required)]
    pub vpc_id: Prop<accepts::VpcId>,
}
