// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::VpcLattice::ServiceNetworkServiceAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::access_log_subscription::Tag;
pub use super::access_log_subscription::TagBuilder;

/// `AWS::VpcLattice::ServiceNetworkServiceAssociation`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-servicenetworkserviceassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::VpcLattice::ServiceNetworkServiceAssociation", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    dns_entry_domain_name: String = "DnsEntry.DomainName",
    dns_entry_hosted_zone_id: kinds::HostedZoneId = "DnsEntry.HostedZoneId",
    id: kinds::OtherId = "Id",
    service_arn: String = "ServiceArn",
    service_id: String = "ServiceId",
    service_name: String = "ServiceName",
    service_network_arn: String = "ServiceNetworkArn",
    service_network_id: String = "ServiceNetworkId",
    service_network_name: String = "ServiceNetworkName",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    physical_name("ServiceNetworkIdentifier", "ServiceIdentifier"),
    create_only("ServiceIdentifier", "ServiceNetworkIdentifier"),
    write_only("ServiceIdentifier", "ServiceNetworkIdentifier"),
    absent_from(
        "ap-east-2", "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions(
        "vpc-lattice:GetServiceNetworkServiceAssociation", "vpc-lattice:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct ServiceNetworkServiceAssociation {
    /// `ServiceIdentifier`: `VpcLatticeServiceId` or `VpcLatticeServiceArn`, 20 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-servicenetworkserviceassociation.html#cfn-vpclattice-servicenetworkserviceassociation-serviceidentifier)
    #[formwork(
        name = "ServiceIdentifier", min_length = 20, max_length = 2048,
        pattern = r"^((svc-[0-9a-z]{17})|(arn:[a-z0-9\-]+:vpc-lattice:[a-zA-Z0-9\-]+:\d{12}:service/svc-[0-9a-z]{17}))$",
    )]
    pub service_identifier: Prop<accepts::VpcLatticeServiceIdOrArn>,
    /// `ServiceNetworkIdentifier`: `VpcLatticeServiceNetworkId` or `VpcLatticeServiceNetworkArn`, 20 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-servicenetworkserviceassociation.html#cfn-vpclattice-servicenetworkserviceassociation-servicenetworkidentifier)
    #[formwork(
        name = "ServiceNetworkIdentifier", min_length = 20, max_length = 2048,
        pattern = r"^((sn-[0-9a-z]{17})|(arn:[a-z0-9\-]+:vpc-lattice:[a-zA-Z0-9\-]+:\d{12}:servicenetwork/sn-[0-9a-z]{17}))$",
    )]
    pub service_network_identifier: Prop<accepts::VpcLatticeServiceNetworkIdOrArn>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-servicenetworkserviceassociation.html#cfn-vpclattice-servicenetworkserviceassociation-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
