// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::IPAMPrefixListResolver` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::IPAMPrefixListResolver`.
///
/// `Ref` gives its `IpamPrefixListResolverId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamprefixlistresolver.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::IPAMPrefixListResolver", reference = kinds::Ec2IpamPrefixListResolverId)]
#[formwork(attributes(
    ipam_arn: String = "IpamArn",
    ipam_prefix_list_resolver_arn: kinds::OtherArn = "IpamPrefixListResolverArn",
    ipam_prefix_list_resolver_id: kinds::Ec2IpamPrefixListResolverId = "IpamPrefixListResolverId",
))]
#[formwork(stands_for(
    AnyArn = "IpamPrefixListResolverArn",
    kinds::Ec2IpamPrefixListResolverId = Ref,
    accepts::Ec2IpamPrefixListResolverId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("IpamPrefixListResolverId"), create_only("AddressFamily", "IpamId"),
    write_only("IpamId"),
    read_permissions("ec2:DescribeIpamPrefixListResolvers", "ec2:GetIpamPrefixListResolverRules"),
)]
#[non_exhaustive]
pub struct IpamPrefixListResolver {
    /// `AddressFamily`, required: `AddressFamily`. Variants: `Ipv4`, `Ipv6`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamprefixlistresolver.html#cfn-ec2-ipamprefixlistresolver-addressfamily)
    #[formwork(name = "AddressFamily", required)]
    pub address_family: Prop<AddressFamily>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamprefixlistresolver.html#cfn-ec2-ipamprefixlistresolver-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `IpamId`: `Ec2IpamId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamprefixlistresolver.html#cfn-ec2-ipamprefixlistresolver-ipamid)
    #[formwork(name = "IpamId")]
    pub ipam_id: Prop<accepts::Ec2IpamId>,
    /// `Rules`: a list; each `IpamPrefixListResolverRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamprefixlistresolver.html#cfn-ec2-ipamprefixlistresolver-rules)
    #[formwork(name = "Rules")]
    pub rules: Prop<Vec<IpamPrefixListResolverRule>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamprefixlistresolver.html#cfn-ec2-ipamprefixlistresolver-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::EC2::IPAMPrefixListResolver`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AddressFamily {
    /// `ipv4`
    #[formwork(name = "ipv4")]
    Ipv4,
    /// `ipv6`
    #[formwork(name = "ipv6")]
    Ipv6,
}

/// An object within `AWS::EC2::IPAMPrefixListResolver`.
#[derive(Property)]
#[non_exhaustive]
pub struct IpamPrefixListResolverRule {
    /// `Conditions`: a list; each `IpamPrefixListResolverRuleCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ipamprefixlistresolver-ipamprefixlistresolverrule.html#cfn-ec2-ipamprefixlistresolver-ipamprefixlistresolverrule-conditions)
    #[formwork(name = "Conditions")]
    pub conditions: Prop<Vec<IpamPrefixListResolverRuleCondition>>,
    /// `IpamScopeId`: `Ec2IpamScopeId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ipamprefixlistresolver-ipamprefixlistresolverrule.html#cfn-ec2-ipamprefixlistresolver-ipamprefixlistresolverrule-ipamscopeid)
    #[formwork(name = "IpamScopeId")]
    pub ipam_scope_id: Prop<accepts::Ec2IpamScopeId>,
    /// `ResourceType`: `ResourceType`. Variants: `Vpc`, `Subnet`, `Eip`, `PublicIpv4Pool`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ipamprefixlistresolver-ipamprefixlistresolverrule.html#cfn-ec2-ipamprefixlistresolver-ipamprefixlistresolverrule-resourcetype)
    #[formwork(name = "ResourceType")]
    pub resource_type: Prop<ResourceType>,
    /// `RuleType`, required: `RuleType`. Variants: `StaticCidr`, `IpamResourceCidr`, `IpamPoolCidr`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ipamprefixlistresolver-ipamprefixlistresolverrule.html#cfn-ec2-ipamprefixlistresolver-ipamprefixlistresolverrule-ruletype)
    #[formwork(name = "RuleType", required)]
    pub rule_type: Prop<RuleType>,
    /// `StaticCidr`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ipamprefixlistresolver-ipamprefixlistresolverrule.html#cfn-ec2-ipamprefixlistresolver-ipamprefixlistresolverrule-staticcidr)
    #[formwork(name = "StaticCidr")]
    pub static_cidr: Prop<String>,
}

/// An object within `AWS::EC2::IPAMPrefixListResolver`.
#[derive(Property)]
#[non_exhaustive]
pub struct IpamPrefixListResolverRuleCondition {
    /// `Cidr`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ipamprefixlistresolver-ipamprefixlistresolverrulecondition.html#cfn-ec2-ipamprefixlistresolver-ipamprefixlistresolverrulecondition-cidr)
    #[formwork(name = "Cidr")]
    pub cidr: Prop<String>,
    /// `IpamPoolId`: `Ec2IpamPoolId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ipamprefixlistresolver-ipamprefixlistresolverrulecondition.html#cfn-ec2-ipamprefixlistresolver-ipamprefixlistresolverrulecondition-ipampoolid)
    #[formwork(name = "IpamPoolId")]
    pub ipam_pool_id: Prop<accepts::Ec2IpamPoolId>,
    /// `Operation`, required: `Operation`. Variants: `Equals`, `NotEquals`, `SubnetOf`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ipamprefixlistresolver-ipamprefixlistresolverrulecondition.html#cfn-ec2-ipamprefixlistresolver-ipamprefixlistresolverrulecondition-operation)
    #[formwork(name = "Operation", required)]
    pub operation: Prop<Operation>,
    /// `ResourceId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ipamprefixlistresolver-ipamprefixlistresolverrulecondition.html#cfn-ec2-ipamprefixlistresolver-ipamprefixlistresolverrulecondition-resourceid)
    #[formwork(name = "ResourceId")]
    pub resource_id: Prop<String>,
    /// `ResourceOwner`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ipamprefixlistresolver-ipamprefixlistresolverrulecondition.html#cfn-ec2-ipamprefixlistresolver-ipamprefixlistresolverrulecondition-resourceowner)
    #[formwork(name = "ResourceOwner")]
    pub resource_owner: Prop<String>,
    /// `ResourceRegion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ipamprefixlistresolver-ipamprefixlistresolverrulecondition.html#cfn-ec2-ipamprefixlistresolver-ipamprefixlistresolverrulecondition-resourceregion)
    #[formwork(name = "ResourceRegion")]
    pub resource_region: Prop<String>,
    /// `ResourceTag`: `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ipamprefixlistresolver-ipamprefixlistresolverrulecondition.html#cfn-ec2-ipamprefixlistresolver-ipamprefixlistresolverrulecondition-resourcetag)
    #[formwork(name = "ResourceTag")]
    pub resource_tag: Prop<Tag>,
}

/// The listed values of some text within `AWS::EC2::IPAMPrefixListResolver`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Operation {
    /// `equals`
    #[formwork(name = "equals")]
    Equals,
    /// `not-equals`
    #[formwork(name = "not-equals")]
    NotEquals,
    /// `subnet-of`
    #[formwork(name = "subnet-of")]
    SubnetOf,
}

/// The listed values of some text within `AWS::EC2::IPAMPrefixListResolver`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceType {
    /// `vpc`
    #[formwork(name = "vpc")]
    Vpc,
    /// `subnet`
    #[formwork(name = "subnet")]
    Subnet,
    /// `eip`
    #[formwork(name = "eip")]
    Eip,
    /// `public-ipv4-pool`
    #[formwork(name = "public-ipv4-pool")]
    PublicIpv4Pool,
}

/// The listed values of some text within `AWS::EC2::IPAMPrefixListResolver`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleType {
    /// `static-cidr`
    #[formwork(name = "static-cidr")]
    StaticCidr,
    /// `ipam-resource-cidr`
    #[formwork(name = "ipam-resource-cidr")]
    IpamResourceCidr,
    /// `ipam-pool-cidr`
    #[formwork(name = "ipam-pool-cidr")]
    IpamPoolCidr,
}
