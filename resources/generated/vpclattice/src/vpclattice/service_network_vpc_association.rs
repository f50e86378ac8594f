// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::VpcLattice::ServiceNetworkVpcAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::access_log_subscription::Tag;
pub use super::access_log_subscription::TagBuilder;

/// `AWS::VpcLattice::ServiceNetworkVpcAssociation`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-servicenetworkvpcassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::VpcLattice::ServiceNetworkVpcAssociation", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    id: kinds::OtherId = "Id",
    service_network_arn: String = "ServiceNetworkArn",
    service_network_id: String = "ServiceNetworkId",
    service_network_name: String = "ServiceNetworkName",
    status: String = "Status",
    vpc_id: kinds::VpcId = "VpcId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("ServiceNetworkIdentifier", "VpcIdentifier"),
    create_only("ServiceNetworkIdentifier", "VpcIdentifier"),
    write_only("ServiceNetworkIdentifier", "VpcIdentifier"),
    absent_from(
        "ap-east-2", "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions(
        "vpc-lattice:GetServiceNetworkVpcAssociation", "vpc-lattice:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct ServiceNetworkVpcAssociation {
    /// `DnsOptions`: `DnsOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-servicenetworkvpcassociation.html#cfn-vpclattice-servicenetworkvpcassociation-dnsoptions)
    #[formwork(name = "DnsOptions")]
    pub dns_options: Prop<DnsOptions>,
    /// `PrivateDnsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-servicenetworkvpcassociation.html#cfn-vpclattice-servicenetworkvpcassociation-privatednsenabled)
    #[formwork(name = "PrivateDnsEnabled")]
    pub private_dns_enabled: Prop<bool>,
    /// `SecurityGroupIds`: a list without repeats; each `SecurityGroupId`, at most 200 characters, matching `^sg-(([0-9a-z]{8})|([0-9a-z]{17}))$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-servicenetworkvpcassociation.html#cfn-vpclattice-servicenetworkvpcassociation-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", unique_items,
        items(max_length = 200, pattern = "^sg-(([0-9a-z]{8})|([0-9a-z]{17}))$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `ServiceNetworkIdentifier`: `VpcLatticeServiceNetworkId` or `VpcLatticeServiceNetworkArn`, 20 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-servicenetworkvpcassociation.html#cfn-vpclattice-servicenetworkvpcassociation-servicenetworkidentifier)
    #[formwork(
        name = "ServiceNetworkIdentifier", min_length = 20, max_length = 2048,
        pattern = r"^((sn-[0-9a-z]{17})|(arn:[a-z0-9\-]+:vpc-lattice:[a-zA-Z0-9\-]+:\d{12}:servicenetwork/sn-[0-9a-z]{17}))$",
    )]
    pub service_network_identifier: Prop<accepts::VpcLatticeServiceNetworkIdOrArn>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-servicenetworkvpcassociation.html#cfn-vpclattice-servicenetworkvpcassociation-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcIdentifier`: text, 5 to 2048 characters, matching `^vpc-(([0-9a-z]{8})|([0-9a-z]{17}))$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-servicenetworkvpcassociation.html#cfn-vpclattice-servicenetworkvpcassociation-vpcidentifier)
    #[formwork(
        name = "VpcIdentifier", min_length = 5, max_length = 2048,
        pattern = "^vpc-(([0-9a-z]{8})|([0-9a-z]{17}))$",
    )]
    pub vpc_identifier: Prop<String>,
}

/// An object within `AWS::VpcLattice::ServiceNetworkVpcAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct DnsOptions {
    /// `PrivateDnsPreference`: `PrivateDnsPreference`. Variants: `VerifiedDomainsOnly`, `AllDomains`, `VerifiedDomainsAndSpecifiedDomains`, `SpecifiedDomainsOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-servicenetworkvpcassociation-dnsoptions.html#cfn-vpclattice-servicenetworkvpcassociation-dnsoptions-privatednspreference)
    #[formwork(name = "PrivateDnsPreference")]
    pub private_dns_preference: Prop<PrivateDnsPreference>,
    /// `PrivateDnsSpecifiedDomains`: a list without repeats, 1 to 10 items; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-servicenetworkvpcassociation-dnsoptions.html#cfn-vpclattice-servicenetworkvpcassociation-dnsoptions-privatednsspecifieddomains)
    #[formwork(
        name = "PrivateDnsSpecifiedDomains", min_items = 1, max_items = 10, unique_items,
        items(min_length = 1, max_length = 255),
    )]
    pub private_dns_specified_domains: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::VpcLattice::ServiceNetworkVpcAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PrivateDnsPreference {
    /// `VERIFIED_DOMAINS_ONLY`
    #[formwork(name = "VERIFIED_DOMAINS_ONLY")]
    VerifiedDomainsOnly,
    /// `ALL_DOMAINS`
    #[formwork(name = "ALL_DOMAINS")]
    AllDomains,
    /// `VERIFIED_DOMAINS_AND_SPECIFIED_DOMAINS`
    #[formwork(name = "VERIFIED_DOMAINS_AND_SPECIFIED_DOMAINS")]
    VerifiedDomainsAndSpecifiedDomains,
    /// `SPECIFIED_DOMAINS_ONLY`
    #[formwork(name = "SPECIFIED_DOMAINS_ONLY")]
    SpecifiedDomainsOnly,
}
