// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::SecurityGroupEgress` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::EC2::SecurityGroupEgress`.
///
/// Set exactly one of `CidrIp`, `CidrIpv6`, `DestinationPrefixListId`, `DestinationSecurityGroupId`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupegress.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::SecurityGroupEgress", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
))]
#[formwork(
    identifier("Id"),
    create_only(
        "CidrIp", "CidrIpv6", "DestinationPrefixListId", "DestinationSecurityGroupId", "FromPort",
        "GroupId", "IpProtocol", "ToPort",
    ),
    read_permissions("ec2:DescribeSecurityGroupRules"),
)]
#[formwork(exactly_one_of("CidrIp", "CidrIpv6", "DestinationPrefixListId", "DestinationSecurityGroupId"))]
#[non_exhaustive]
pub struct SecurityGroupEgress {
    /// `CidrIp`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupegress.html#cfn-ec2-securitygroupegress-cidrip)
    #[formwork(name = "CidrIp")]
    pub cidr_ip: Prop<String>,
    /// `CidrIpv6`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupegress.html#cfn-ec2-securitygroupegress-cidripv6)
    #[formwork(name = "CidrIpv6")]
    pub cidr_ipv6: Prop<String>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupegress.html#cfn-ec2-securitygroupegress-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `DestinationPrefixListId`: `PrefixListId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupegress.html#cfn-ec2-securitygroupegress-destinationprefixlistid)
    #[formwork(name = "DestinationPrefixListId")]
    pub destination_prefix_list_id: Prop<accepts::PrefixListId>,
    /// `DestinationSecurityGroupId`: `SecurityGroupId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupegress.html#cfn-ec2-securitygroupegress-destinationsecuritygroupid)
    #[formwork(name = "DestinationSecurityGroupId")]
    pub destination_security_group_id: Prop<accepts::SecurityGroupId>,
    /// `FromPort`: an integer, at least -1. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupegress.html#cfn-ec2-securitygroupegress-fromport)
    #[formwork(name = "FromPort", min = -1)]
    pub from_port: Prop<i64>,
    /// `GroupId`, required: `SecurityGroupId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupegress.html#cfn-ec2-securitygroupegress-groupid)
    #[formwork(name = "GroupId", required)]
    pub group_id: Prop<accepts::SecurityGroupId>,
    /// `IpProtocol`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupegress.html#cfn-ec2-securitygroupegress-ipprotocol)
    #[formwork(name = "IpProtocol", required)]
    pub ip_protocol: Prop<String>,
    /// `ToPort`: an integer, at least -1. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupegress.html#cfn-ec2-securitygroupegress-toport)
    #[formwork(name = "ToPort", min = -1)]
    pub to_port: Prop<i64>,
}
