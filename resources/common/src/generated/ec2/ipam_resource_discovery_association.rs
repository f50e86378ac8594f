// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::IPAMResourceDiscoveryAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::IPAMResourceDiscoveryAssociation`.
///
/// `Ref` gives its `IpamResourceDiscoveryAssociationId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamresourcediscoveryassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::IPAMResourceDiscoveryAssociation", reference = kinds::OtherId)]
#[formwork(attributes(
    ipam_arn: String = "IpamArn",
    ipam_region: String = "IpamRegion",
    ipam_resource_discovery_association_arn: kinds::OtherArn = "IpamResourceDiscoveryAssociationArn",
    ipam_resource_discovery_association_id: kinds::OtherId = "IpamResourceDiscoveryAssociationId",
    is_default: bool = "IsDefault",
    owner_id: String = "OwnerId",
    resource_discovery_status: String = "ResourceDiscoveryStatus",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = "IpamResourceDiscoveryAssociationArn",
))]
#[formwork(
    tags = "Tags", identifier("IpamResourceDiscoveryAssociationId"),
    create_only("IpamId", "IpamResourceDiscoveryId"),
    read_permissions("ec2:DescribeIpamResourceDiscoveryAssociations"),
)]
#[non_exhaustive]
pub struct IpamResourceDiscoveryAssociation {
    /// `IpamId`, required: `Ec2IpamId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamresourcediscoveryassociation.html#cfn-ec2-ipamresourcediscoveryassociation-ipamid)
    #[formwork(name = "IpamId", required)]
    pub ipam_id: Prop<accepts::Ec2IpamId>,
    /// `IpamResourceDiscoveryId`, required: `Ec2IpamResourceDiscoveryId` or `Ec2IpamResourceDiscoveryArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamresourcediscoveryassociation.html#cfn-ec2-ipamresourcediscoveryassociation-ipamresourcediscoveryid)
    #[formwork(name = "IpamResourceDiscoveryId", required)]
    pub ipam_resource_discovery_id: Prop<accepts::Ec2IpamResourceDiscoveryIdOrArn>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamresourcediscoveryassociation.html#cfn-ec2-ipamresourcediscoveryassociation-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
