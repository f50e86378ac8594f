// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::IPAM` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::IPAM`.
///
/// `Ref` gives its `IpamId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipam.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::IPAM", reference = kinds::Ec2IpamId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    default_resource_discovery_association_id: String = "DefaultResourceDiscoveryAssociationId",
    default_resource_discovery_id: String = "DefaultResourceDiscoveryId",
    ipam_id: kinds::Ec2IpamId = "IpamId",
    private_default_scope_id: String = "PrivateDefaultScopeId",
    public_default_scope_id: String = "PublicDefaultScopeId",
    resource_discovery_association_count: i64 = "ResourceDiscoveryAssociationCount",
    scope_count: i64 = "ScopeCount",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::Ec2IpamId = Ref,
    accepts::Ec2IpamId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("IpamId"),
    read_permissions("ec2:DescribeIpams", "ec2:DescribeIpamResourceDiscoveries"),
)]
#[non_exhaustive]
pub struct Ipam {
    /// `DefaultResourceDiscoveryOrganizationalUnitExclusions`: a list without repeats; each `IpamOrganizationalUnitExclusion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipam.html#cfn-ec2-ipam-defaultresourcediscoveryorganizationalunitexclusions)
    #[formwork(name = "DefaultResourceDiscoveryOrganizationalUnitExclusions", unique_items)]
    pub default_resource_discovery_organizational_unit_exclusions: Prop<Vec<IpamOrganizationalUnitExclusion>>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipam.html#cfn-ec2-ipam-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `EnablePrivateGua`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipam.html#cfn-ec2-ipam-enableprivategua)
    #[formwork(name = "EnablePrivateGua")]
    pub enable_private_gua: Prop<bool>,
    /// `MeteredAccount`: `MeteredAccount`. Variants: `IpamOwner`, `ResourceOwner`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipam.html#cfn-ec2-ipam-meteredaccount)
    #[formwork(name = "MeteredAccount")]
    pub metered_account: Prop<MeteredAccount>,
    /// `OperatingRegions`: a list without repeats, at most 50 items; each `IpamOperatingRegion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipam.html#cfn-ec2-ipam-operatingregions)
    #[formwork(name = "OperatingRegions", max_items = 50, unique_items)]
    pub operating_regions: Prop<Vec<IpamOperatingRegion>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipam.html#cfn-ec2-ipam-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Tier`: `Tier`. Variants: `Free`, `Advanced`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipam.html#cfn-ec2-ipam-tier)
    #[formwork(name = "Tier")]
    pub tier: Prop<Tier>,
}

/// An object within `AWS::EC2::IPAM` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct IpamOperatingRegion {
    /// `RegionName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ipam-ipamoperatingregion.html#cfn-ec2-ipam-ipamoperatingregion-regionname)
    #[formwork(name = "RegionName", required)]
    pub region_name: Prop<String>,
}

/// An object within `AWS::EC2::IPAM`.
#[derive(Property)]
#[non_exhaustive]
pub struct IpamOrganizationalUnitExclusion {
    /// `OrganizationsEntityPath`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ipam-ipamorganizationalunitexclusion.html#cfn-ec2-ipam-ipamorganizationalunitexclusion-organizationsentitypath)
    #[formwork(name = "OrganizationsEntityPath", required, min_length = 1)]
    pub organizations_entity_path: Prop<String>,
}

/// The listed values of some text within `AWS::EC2::IPAM`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MeteredAccount {
    /// `ipam-owner`
    #[formwork(name = "ipam-owner")]
    IpamOwner,
    /// `resource-owner`
    #[formwork(name = "resource-owner")]
    ResourceOwner,
}

/// The listed values of some text within `AWS::EC2::IPAM`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Tier {
    /// `free`
    #[formwork(name = "free")]
    Free,
    /// `advanced`
    #[formwork(name = "advanced")]
    Advanced,
}
