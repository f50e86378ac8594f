// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::IPAMPool` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::IPAMPool`.
///
/// `Ref` gives its `IpamPoolId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipampool.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::IPAMPool", reference = kinds::Ec2IpamPoolId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    ipam_arn: String = "IpamArn",
    ipam_pool_id: kinds::Ec2IpamPoolId = "IpamPoolId",
    ipam_scope_arn: String = "IpamScopeArn",
    ipam_scope_type: String = "IpamScopeType",
    pool_depth: i64 = "PoolDepth",
    state: String = "State",
    state_message: String = "StateMessage",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::Ec2IpamPoolId = Ref,
    accepts::Ec2IpamPoolId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("IpamPoolId"),
    create_only(
        "AddressFamily", "AwsService", "IpamScopeId", "Locale", "PublicIpSource", "PubliclyAdvertisable",
        "SourceIpamPoolId", "SourceResource",
    ),
    read_permissions("ec2:DescribeIpamPools", "ec2:GetIpamPoolCidrs"),
)]
#[non_exhaustive]
pub struct IpamPool {
    /// `AddressFamily`, required: `AddressFamily`. Variants: `Ipv4`, `Ipv6`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipampool.html#cfn-ec2-ipampool-addressfamily)
    #[formwork(name = "AddressFamily", required)]
    pub address_family: Prop<AddressFamily>,
    /// `AllocationDefaultNetmaskLength`: an integer, 0 to 128. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipampool.html#cfn-ec2-ipampool-allocationdefaultnetmasklength)
    #[formwork(name = "AllocationDefaultNetmaskLength", min = 0, max = 128)]
    pub allocation_default_netmask_length: Prop<i64>,
    /// `AllocationMaxNetmaskLength`: an integer, 0 to 128. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipampool.html#cfn-ec2-ipampool-allocationmaxnetmasklength)
    #[formwork(name = "AllocationMaxNetmaskLength", min = 0, max = 128)]
    pub allocation_max_netmask_length: Prop<i64>,
    /// `AllocationMinNetmaskLength`: an integer, 0 to 128. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipampool.html#cfn-ec2-ipampool-allocationminnetmasklength)
    #[formwork(name = "AllocationMinNetmaskLength", min = 0, max = 128)]
    pub allocation_min_netmask_length: Prop<i64>,
    /// `AllocationResourceTags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipampool.html#cfn-ec2-ipampool-allocationresourcetags)
    #[formwork(name = "AllocationResourceTags", unique_items)]
    pub allocation_resource_tags: Prop<Vec<Tag>>,
    /// `AutoImport`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipampool.html#cfn-ec2-ipampool-autoimport)
    #[formwork(name = "AutoImport")]
    pub auto_import: Prop<bool>,
    /// `AwsService`: `AwsService`. Variants: `Ec2`, `GlobalServices`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipampool.html#cfn-ec2-ipampool-awsservice)
    #[formwork(name = "AwsService")]
    pub aws_service: Prop<AwsService>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipampool.html#cfn-ec2-ipampool-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `IpamScopeId`, required: `Ec2IpamScopeId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipampool.html#cfn-ec2-ipampool-ipamscopeid)
    #[formwork(name = "IpamScopeId", required)]
    pub ipam_scope_id: Prop<accepts::Ec2IpamScopeId>,
    /// `Locale`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipampool.html#cfn-ec2-ipampool-locale)
    #[formwork(name = "Locale")]
    pub locale: Prop<String>,
    /// `ProvisionedCidrs`: a list without repeats; each `ProvisionedCidr`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipampool.html#cfn-ec2-ipampool-provisionedcidrs)
    #[formwork(name = "ProvisionedCidrs", unique_items)]
    pub provisioned_cidrs: Prop<Vec<ProvisionedCidr>>,
    /// `PublicIpSource`: `PublicIpSource`. Variants: `Amazon`, `Byoip`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipampool.html#cfn-ec2-ipampool-publicipsource)
    #[formwork(name = "PublicIpSource")]
    pub public_ip_source: Prop<PublicIpSource>,
    /// `PubliclyAdvertisable`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipampool.html#cfn-ec2-ipampool-publiclyadvertisable)
    #[formwork(name = "PubliclyAdvertisable")]
    pub publicly_advertisable: Prop<bool>,
    /// `SourceIpamPoolId`: `Ec2IpamPoolId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipampool.html#cfn-ec2-ipampool-sourceipampoolid)
    #[formwork(name = "SourceIpamPoolId")]
    pub source_ipam_pool_id: Prop<accepts::Ec2IpamPoolId>,
    /// `SourceResource`: `SourceResource`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipampool.html#cfn-ec2-ipampool-sourceresource)
    #[formwork(name = "SourceResource")]
    pub source_resource: Prop<SourceResource>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipampool.html#cfn-ec2-ipampool-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::EC2::IPAMPool`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum AddressFamily {
    /// `ipv4`
    #[formwork(name = "ipv4")]
    Ipv4,
    /// `ipv6`
    #[formwork(name = "ipv6")]
    Ipv6,
}

/// The listed values of some text within `AWS::EC2::IPAMPool`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum AwsService {
    /// `ec2`
    #[formwork(name = "ec2")]
    Ec2,
    /// `global-services`
    #[formwork(name = "global-services")]
    GlobalServices,
}

/// An object within `AWS::EC2::IPAMPool`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProvisionedCidr {
    /// `Cidr`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ipampool-provisionedcidr.html#cfn-ec2-ipampool-provisionedcidr-cidr)
    #[formwork(name = "Cidr", required)]
    pub cidr: Prop<String>,
}

/// The listed values of some text within `AWS::EC2::IPAMPool`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum PublicIpSource {
    /// `amazon`
    #[formwork(name = "amazon")]
    Amazon,
    /// `byoip`
    #[formwork(name = "byoip")]
    Byoip,
}

/// The listed values of some text within `AWS::EC2::IPAMPool`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum ResourceType {
    /// `vpc`
    #[formwork(name = "vpc")]
    Vpc,
}

/// An object within `AWS::EC2::IPAMPool`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceResource {
    /// `ResourceId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ipampool-sourceresource.html#cfn-ec2-ipampool-sourceresource-resourceid)
    #[formwork(name = "ResourceId", required)]
    pub resource_id: Prop<String>,
    /// `ResourceOwner`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ipampool-sourceresource.html#cfn-ec2-ipampool-sourceresource-resourceowner)
    #[formwork(name = "ResourceOwner", required)]
    pub resource_owner: Prop<String>,
    /// `ResourceRegion`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ipampool-sourceresource.html#cfn-ec2-ipampool-sourceresource-resourceregion)
    #[formwork(name = "ResourceRegion", required)]
    pub resource_region: Prop<String>,
    /// `ResourceType`, required: `ResourceType`. Variants: `Vpc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ipampool-sourceresource.html#cfn-ec2-ipampool-sourceresource-resourcetype)
    #[formwork(name = "ResourceType", required)]
    pub resource_type: Prop<ResourceType>,
}
