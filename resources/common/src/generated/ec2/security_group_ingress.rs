// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::SecurityGroupIngress` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::EC2::SecurityGroupIngress`.
///
/// Set exactly one of `CidrIp`, `CidrIpv6`, `SourcePrefixListId`, `SourceSecurityGroupId`,
/// `SourceSecurityGroupName`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupingress.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::SecurityGroupIngress", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
))]
#[formwork(
    identifier("Id"),
    create_only(
        "CidrIp", "CidrIpv6", "FromPort", "GroupId", "GroupName", "IpProtocol", "SourcePrefixListId",
        "SourceSecurityGroupId", "SourceSecurityGroupName", "SourceSecurityGroupOwnerId", "ToPort",
    ),
    read_permissions("ec2:DescribeSecurityGroups", "ec2:DescribeSecurityGroupRules"),
)]
#[formwork(exactly_one_of(
        "CidrIp", "CidrIpv6", "SourcePrefixListId", "SourceSecurityGroupId", "SourceSecurityGroupName",
    ))]
#[non_exhaustive]
pub struct SecurityGroupIngress {
    /// `CidrIp`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupingress.html#cfn-ec2-securitygroupingress-cidrip)
    #[formwork(name = "CidrIp")]
    pub cidr_ip: Prop<String>,
    /// `CidrIpv6`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupingress.html#cfn-ec2-securitygroupingress-cidripv6)
    #[formwork(name = "CidrIpv6")]
    pub cidr_ipv6: Prop<String>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupingress.html#cfn-ec2-securitygroupingress-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `FromPort`: an integer, at least -1. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupingress.html#cfn-ec2-securitygroupingress-fromport)
    #[formwork(name = "FromPort", min = -1)]
    pub from_port: Prop<i64>,
    /// `GroupId`: `SecurityGroupId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupingress.html#cfn-ec2-securitygroupingress-groupid)
    #[formwork(name = "GroupId")]
    pub group_id: Prop<accepts::SecurityGroupId>,
    /// `GroupName`: `SecurityGroupId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupingress.html#cfn-ec2-securitygroupingress-groupname)
    #[formwork(name = "GroupName")]
    pub group_name: Prop<accepts::SecurityGroupId>,
    /// `IpProtocol`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupingress.html#cfn-ec2-securitygroupingress-ipprotocol)
    #[formwork(name = "IpProtocol", required)]
    pub ip_protocol: Prop<String>,
    /// `SourcePrefixListId`: `PrefixListId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupingress.html#cfn-ec2-securitygroupingress-sourceprefixlistid)
    #[formwork(name = "SourcePrefixListId")]
    pub source_prefix_list_id: Prop<accepts::PrefixListId>,
    /// `SourceSecurityGroupId`: `SecurityGroupId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupingress.html#cfn-ec2-securitygroupingress-sourcesecuritygroupid)
    #[formwork(name = "SourceSecurityGroupId")]
    pub source_security_group_id: Prop<accepts::SecurityGroupId>,
    /// `SourceSecurityGroupName`: `SecurityGroupId` or `SecurityGroupName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupingress.html#cfn-ec2-securitygroupingress-sourcesecuritygroupname)
    #[formwork(name = "SourceSecurityGroupName")]
    pub source_security_group_name: Prop<accepts::SecurityGroupIdOrName>,
    /// `SourceSecurityGroupOwnerId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupingress.html#cfn-ec2-securitygroupingress-sourcesecuritygroupownerid)
    #[formwork(name = "SourceSecurityGroupOwnerId")]
    pub source_security_group_owner_id: Prop<String>,
    /// `ToPort`: an integer, at least -1. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroupingress.html#cfn-ec2-securitygroupingress-toport)
    #[formwork(name = "ToPort", min = -1)]
    pub to_port: Prop<i64>,
}
