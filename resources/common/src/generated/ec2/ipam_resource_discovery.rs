// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::IPAMResourceDiscovery` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::ipam::IpamOperatingRegion;
pub use super::ipam::IpamOperatingRegionBuilder;
pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::IPAMResourceDiscovery`.
///
/// `Ref` gives its `IpamResourceDiscoveryId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamresourcediscovery.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::IPAMResourceDiscovery", reference = kinds::Ec2IpamResourceDiscoveryId)]
#[formwork(attributes(
    ipam_resource_discovery_arn: kinds::Ec2IpamResourceDiscoveryArn = "IpamResourceDiscoveryArn",
    ipam_resource_discovery_id: kinds::Ec2IpamResourceDiscoveryId = "IpamResourceDiscoveryId",
    ipam_resource_discovery_region: String = "IpamResourceDiscoveryRegion",
    is_default: bool = "IsDefault",
    owner_id: String = "OwnerId",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = "IpamResourceDiscoveryArn",
    kinds::Ec2IpamResourceDiscoveryArn = "IpamResourceDiscoveryArn",
    kinds::Ec2IpamResourceDiscoveryId = Ref,
    accepts::Ec2IpamResourceDiscoveryIdOrArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("IpamResourceDiscoveryId"),
    read_permissions("ec2:DescribeIpamResourceDiscoveries"),
)]
#[non_exhaustive]
pub struct IpamResourceDiscovery {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamresourcediscovery.html#cfn-ec2-ipamresourcediscovery-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `OperatingRegions`: a list without repeats, at most 50 items; each `IpamOperatingRegion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamresourcediscovery.html#cfn-ec2-ipamresourcediscovery-operatingregions)
    #[formwork(name = "OperatingRegions", max_items = 50, unique_items)]
    pub operating_regions: Prop<Vec<IpamOperatingRegion>>,
    /// `OrganizationalUnitExclusions`: a list without repeats; each `IpamResourceDiscoveryOrganizationalUnitExclusion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamresourcediscovery.html#cfn-ec2-ipamresourcediscovery-organizationalunitexclusions)
    #[formwork(name = "OrganizationalUnitExclusions", unique_items)]
    pub organizational_unit_exclusions: Prop<Vec<IpamResourceDiscoveryOrganizationalUnitExclusion>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamresourcediscovery.html#cfn-ec2-ipamresourcediscovery-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::EC2::IPAMResourceDiscovery`.
#[derive(Property)]
#[non_exhaustive]
pub struct IpamResourceDiscoveryOrganizationalUnitExclusion {
    /// `OrganizationsEntityPath`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-ipamresourcediscovery-ipamresourcediscoveryorganizationalunitexclusion.html#cfn-ec2-ipamresourcediscovery-ipamresourcediscoveryorganizationalunitexclusion-organizationsentitypath)
    #[formwork(name = "OrganizationsEntityPath", required, min_length = 1)]
    pub organizations_entity_path: Prop<String>,
}
