// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::VpcLattice::ServiceNetworkResourceAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::access_log_subscription::Tag;
pub use super::access_log_subscription::TagBuilder;

/// `AWS::VpcLattice::ServiceNetworkResourceAssociation`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-servicenetworkresourceassociation.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::VpcLattice::ServiceNetworkResourceAssociation",
    reference = kinds::VpcLatticeServiceNetworkResourceAssociationArn,
)]
#[formwork(attributes(
    arn: kinds::VpcLatticeServiceNetworkResourceAssociationArn = "Arn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::VpcLatticeServiceNetworkResourceAssociationArn = Ref,
    accepts::VpcLatticeServiceNetworkResourceAssociationArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only("PrivateDnsEnabled", "ResourceConfigurationId", "ServiceNetworkId"),
    absent_from(
        "ap-east-2", "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1", "il-central-1",
        "me-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "vpc-lattice:GetServiceNetworkResourceAssociation", "vpc-lattice:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct ServiceNetworkResourceAssociation {
    /// `PrivateDnsEnabled`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-servicenetworkresourceassociation.html#cfn-vpclattice-servicenetworkresourceassociation-privatednsenabled)
    #[formwork(name = "PrivateDnsEnabled")]
    pub private_dns_enabled: Prop<bool>,
    /// `ResourceConfigurationId`: `VpcLatticeResourceConfigurationId`, 17 to 2048 characters, matching `^rcfg-[0-9a-z]{17}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-servicenetworkresourceassociation.html#cfn-vpclattice-servicenetworkresourceassociation-resourceconfigurationid)
    #[formwork(
        name = "ResourceConfigurationId", min_length = 17, max_length = 2048,
        pattern = "^rcfg-[0-9a-z]{17}$",
    )]
    pub resource_configuration_id: Prop<accepts::VpcLatticeResourceConfigurationId>,
    /// `ServiceNetworkId`: `VpcLatticeServiceNetworkId` or `VpcLatticeServiceNetworkArn`, 3 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-servicenetworkresourceassociation.html#cfn-vpclattice-servicenetworkresourceassociation-servicenetworkid)
    #[formwork(
        name = "ServiceNetworkId", min_length = 3, max_length = 2048,
        pattern = r"^((sn-[0-9a-z]{17})|(arn:[a-z0-9\-]+:vpc-lattice:[a-zA-Z0-9\-]+:\d{12}:servicenetwork/sn-[0-9a-z]{17}))$",
    )]
    pub service_network_id: Prop<accepts::VpcLatticeServiceNetworkIdOrArn>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-servicenetworkresourceassociation.html#cfn-vpclattice-servicenetworkresourceassociation-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
