// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::SecurityGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::SecurityGroup`.
///
/// `SecurityGroupEgress` needs `VpcId`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::SecurityGroup", reference = kinds::SecurityGroupId)]
#[formwork(attributes(
    group_id: kinds::SecurityGroupId = "GroupId",
    id: kinds::SecurityGroupId = "Id",
    vpc_id: kinds::VpcId = "VpcId",
))]
#[formwork(stands_for(
    kinds::SecurityGroupId = Ref,
    accepts::Ec2PlacementGroupIdOrSecurityGroupId = Ref,
    accepts::SecurityGroupId = Ref,
    accepts::SecurityGroupIdOrName = Ref,
    accepts::SecurityGroupIdOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), physical_name("VpcId", "GroupName"),
    create_only("GroupDescription", "GroupName", "VpcId"),
    write_only("SecurityGroupIngress/*/SourceSecurityGroupName"),
    read_permissions("ec2:DescribeSecurityGroups"),
)]
#[formwork(requires("SecurityGroupEgress", "VpcId"))]
#[non_exhaustive]
pub struct SecurityGroup {
    /// `GroupDescription`, required: text, at most 255 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroup.html#cfn-ec2-securitygroup-groupdescription)
    #[formwork(
        name = "GroupDescription", required, max_length = 255,
        pattern = r"^([a-z,A-Z,0-9,. _\-:/()#,@[\]+=&;\{\}!$*])*$",
    )]
    pub group_description: Prop<String>,
    /// `GroupName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroup.html#cfn-ec2-securitygroup-groupname)
    #[formwork(name = "GroupName")]
    pub group_name: Prop<String>,
    /// `SecurityGroupEgress`: a list; each `Egress`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroup.html#cfn-ec2-securitygroup-securitygroupegress)
    #[formwork(name = "SecurityGroupEgress")]
    pub security_group_egress: Prop<Vec<Egress>>,
    /// `SecurityGroupIngress`: a list; each `Ingress`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroup.html#cfn-ec2-securitygroup-securitygroupingress)
    #[formwork(name = "SecurityGroupIngress")]
    pub security_group_ingress: Prop<Vec<Ingress>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroup.html#cfn-ec2-securitygroup-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcId`: `VpcId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-securitygroup.html#cfn-ec2-securitygroup-vpcid)
    #[formwork(name = "VpcId")]
    pub vpc_id: Prop<accepts::VpcId>,
}

/// An object within `AWS::EC2::SecurityGroup`.
///
/// Set exactly one of `CidrIp`, `CidrIpv6`, `DestinationSecurityGroupId`, `DestinationPrefixListId`.
#[derive(Property)]
#[formwork(exactly_one_of("CidrIp", "CidrIpv6", "DestinationSecurityGroupId", "DestinationPrefixListId"))]
#[non_exhaustive]
pub struct Egress {
    /// `CidrIp`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-securitygroup-egress.html#cfn-ec2-securitygroup-egress-cidrip)
    #[formwork(name = "CidrIp")]
    pub cidr_ip: Prop<String>,
    /// `CidrIpv6`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-securitygroup-egress.html#cfn-ec2-securitygroup-egress-cidripv6)
    #[formwork(name = "CidrIpv6")]
    pub cidr_ipv6: Prop<String>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-securitygroup-egress.html#cfn-ec2-securitygroup-egress-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `DestinationPrefixListId`: `PrefixListId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-securitygroup-egress.html#cfn-ec2-securitygroup-egress-destinationprefixlistid)
    #[formwork(name = "DestinationPrefixListId")]
    pub destination_prefix_list_id: Prop<accepts::PrefixListId>,
    /// `DestinationSecurityGroupId`: `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-securitygroup-egress.html#cfn-ec2-securitygroup-egress-destinationsecuritygroupid)
    #[formwork(name = "DestinationSecurityGroupId")]
    pub destination_security_group_id: Prop<accepts::SecurityGroupId>,
    /// `FromPort`: an integer, at least -1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-securitygroup-egress.html#cfn-ec2-securitygroup-egress-fromport)
    #[formwork(name = "FromPort", min = -1)]
    pub from_port: Prop<i64>,
    /// `IpProtocol`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-securitygroup-egress.html#cfn-ec2-securitygroup-egress-ipprotocol)
    #[formwork(name = "IpProtocol", required)]
    pub ip_protocol: Prop<String>,
    /// `ToPort`: an integer, at least -1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-securitygroup-egress.html#cfn-ec2-securitygroup-egress-toport)
    #[formwork(name = "ToPort", min = -1)]
    pub to_port: Prop<i64>,
}

/// An object within `AWS::EC2::SecurityGroup`.
///
/// Set exactly one of `CidrIp`, `CidrIpv6`, `SourcePrefixListId`, `SourceSecurityGroupId`,
/// `SourceSecurityGroupName`.
#[derive(Property)]
#[formwork(exactly_one_of(
        "CidrIp", "CidrIpv6", "SourcePrefixListId", "SourceSecurityGroupId", "SourceSecurityGroupName",
    ))]
#[non_exhaustive]
pub struct Ingress {
    /// `CidrIp`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-securitygroup-ingress.html#cfn-ec2-securitygroup-ingress-cidrip)
    #[formwork(name = "CidrIp")]
    pub cidr_ip: Prop<String>,
    /// `CidrIpv6`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-securitygroup-ingress.html#cfn-ec2-securitygroup-ingress-cidripv6)
    #[formwork(name = "CidrIpv6")]
    pub cidr_ipv6: Prop<String>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-securitygroup-ingress.html#cfn-ec2-securitygroup-ingress-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `FromPort`: an integer, at least -1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-securitygroup-ingress.html#cfn-ec2-securitygroup-ingress-fromport)
    #[formwork(name = "FromPort", min = -1)]
    pub from_port: Prop<i64>,
    /// `IpProtocol`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-securitygroup-ingress.html#cfn-ec2-securitygroup-ingress-ipprotocol)
    #[formwork(name = "IpProtocol", required)]
    pub ip_protocol: Prop<String>,
    /// `SourcePrefixListId`: `PrefixListId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-securitygroup-ingress.html#cfn-ec2-securitygroup-ingress-sourceprefixlistid)
    #[formwork(name = "SourcePrefixListId")]
    pub source_prefix_list_id: Prop<accepts::PrefixListId>,
    /// `SourceSecurityGroupId`: `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-securitygroup-ingress.html#cfn-ec2-securitygroup-ingress-sourcesecuritygroupid)
    #[formwork(name = "SourceSecurityGroupId")]
    pub source_security_group_id: Prop<accepts::SecurityGroupId>,
    /// `SourceSecurityGroupName`: `SecurityGroupId` or `SecurityGroupName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-securitygroup-ingress.html#cfn-ec2-securitygroup-ingress-sourcesecuritygroupname)
    #[formwork(name = "SourceSecurityGroupName")]
    pub source_security_group_name: Prop<accepts::SecurityGroupIdOrName>,
    /// `SourceSecurityGroupOwnerId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-securitygroup-ingress.html#cfn-ec2-securitygroup-ingress-sourcesecuritygroupownerid)
    #[formwork(name = "SourceSecurityGroupOwnerId")]
    pub source_security_group_owner_id: Prop<String>,
    /// `ToPort`: an integer, at least -1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-securitygroup-ingress.html#cfn-ec2-securitygroup-ingress-toport)
    #[formwork(name = "ToPort", min = -1)]
    pub to_port: Prop<i64>,
}
