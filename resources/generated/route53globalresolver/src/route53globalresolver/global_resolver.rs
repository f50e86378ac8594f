// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53GlobalResolver::GlobalResolver` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::access_source::Tag;
pub use super::access_source::TagBuilder;

/// `AWS::Route53GlobalResolver::GlobalResolver`.
///
/// `Ref` gives its `GlobalResolverId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-globalresolver.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::Route53GlobalResolver::GlobalResolver",
    reference = kinds::Route53GlobalResolverGlobalResolverId,
)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    dns_name: String = "DnsName",
    global_resolver_id: kinds::Route53GlobalResolverGlobalResolverId = "GlobalResolverId",
    ipv4_addresses: Vec<String> = "IPv4Addresses",
    ipv6_addresses: Vec<String> = "IPv6Addresses",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::Route53GlobalResolverGlobalResolverId = Ref,
    accepts::Route53GlobalResolverGlobalResolverId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("GlobalResolverId"), create_only("ClientToken"),
    write_only("ClientToken"),
    absent_from(
        "ap-southeast-6", "cn-north-1", "cn-northwest-1", "il-central-1", "me-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions(
        "route53globalresolver:GetGlobalResolver", "route53globalresolver:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct GlobalResolver {
    /// `ClientToken`: text, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-globalresolver.html#cfn-route53globalresolver-globalresolver-clienttoken)
    #[formwork(name = "ClientToken", min_length = 1, max_length = 256)]
    pub client_token: Prop<String>,
    /// `Description`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-globalresolver.html#cfn-route53globalresolver-globalresolver-description)
    #[formwork(name = "Description", min_length = 1, max_length = 256)]
    pub description: Prop<String>,
    /// `IpAddressType`: `GlobalResolverIpAddressType`. Variants: `Ipv4`, `DualStack`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-globalresolver.html#cfn-route53globalresolver-globalresolver-ipaddresstype)
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<GlobalResolverIpAddressType>,
    /// `Name`, required: text, 1 to 64 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-globalresolver.html#cfn-route53globalresolver-globalresolver-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 64,
        pattern = "(?!^[0-9]+$)([a-zA-Z0-9-_' ']+)",
    )]
    pub name: Prop<String>,
    /// `ObservabilityRegion`: text, 1 to 32 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-globalresolver.html#cfn-route53globalresolver-globalresolver-observabilityregion)
    #[formwork(name = "ObservabilityRegion", min_length = 1, max_length = 32)]
    pub observability_region: Prop<String>,
    /// `PublicIpStatus`: `PublicIpStatus`. Variants: `EnabledReserved`, `DisabledReserved`, `DisabledReleased`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-globalresolver.html#cfn-route53globalresolver-globalresolver-publicipstatus)
    #[formwork(name = "PublicIpStatus")]
    pub public_ip_status: Prop<PublicIpStatus>,
    /// `Regions`, required: a list; each text, 1 to 32 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-globalresolver.html#cfn-route53globalresolver-globalresolver-regions)
    #[formwork(name = "Regions", required, items(min_length = 1, max_length = 32))]
    pub regions: Prop<Vec<String>>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-globalresolver.html#cfn-route53globalresolver-globalresolver-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Route53GlobalResolver::GlobalResolver`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GlobalResolverIpAddressType {
    /// `IPV4`
    #[formwork(name = "IPV4")]
    Ipv4,
    /// `DUAL_STACK`
    #[formwork(name = "DUAL_STACK")]
    DualStack,
}

/// The listed values of some text within `AWS::Route53GlobalResolver::GlobalResolver`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PublicIpStatus {
    /// `ENABLED_RESERVED`
    #[formwork(name = "ENABLED_RESERVED")]
    EnabledReserved,
    /// `DISABLED_RESERVED`
    #[formwork(name = "DISABLED_RESERVED")]
    DisabledReserved,
    /// `DISABLED_RELEASED`
    #[formwork(name = "DISABLED_RELEASED")]
    DisabledReleased,
}
