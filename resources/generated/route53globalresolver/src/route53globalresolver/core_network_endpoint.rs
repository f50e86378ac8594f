// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53GlobalResolver::CoreNetworkEndpoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::access_source::Tag;
pub use super::access_source::TagBuilder;

/// `AWS::Route53GlobalResolver::CoreNetworkEndpoint`.
///
/// `Ref` gives its `CoreNetworkEndpointId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-corenetworkendpoint.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::Route53GlobalResolver::CoreNetworkEndpoint",
    reference = kinds::Route53GlobalResolverCoreNetworkEndpointId,
)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    available_regions: Vec<String> = "AvailableRegions",
    core_network_endpoint_id: kinds::Route53GlobalResolverCoreNetworkEndpointId = "CoreNetworkEndpointId",
    created_at: String = "CreatedAt",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::Route53GlobalResolverCoreNetworkEndpointId = Ref,
    accepts::Route53GlobalResolverCoreNetworkEndpointId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("CoreNetworkEndpointId"),
    create_only("ClientToken", "CoreNetworkArn", "GlobalResolverId"), write_only("ClientToken"),
    absent_from(
        "ap-southeast-6", "cn-north-1", "cn-northwest-1", "il-central-1", "me-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions(
        "route53globalresolver:GetCoreNetworkEndpoint", "route53globalresolver:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct CoreNetworkEndpoint {
    /// `ClientToken`: text, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-corenetworkendpoint.html#cfn-route53globalresolver-corenetworkendpoint-clienttoken)
    #[formwork(name = "ClientToken", min_length = 1, max_length = 256)]
    pub client_token: Prop<String>,
    /// `CoreNetworkArn`, required: an ARN, 1 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-corenetworkendpoint.html#cfn-route53globalresolver-corenetworkendpoint-corenetworkarn)
    #[formwork(
        name = "CoreNetworkArn", required, min_length = 1, max_length = 2048,
        pattern = "^arn:[-.a-z0-9]{1,63}:[-.a-z0-9]{1,63}:[-.a-z0-9]{0,63}:[-.a-z0-9]{0,63}:[^/].{0,1023}$",
    )]
    pub core_network_arn: Prop<AnyArn>,
    /// `GlobalResolverId`, required: `Route53GlobalResolverGlobalResolverId`, 1 to 64 characters, matching `^[-.a-zA-Z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-corenetworkendpoint.html#cfn-route53globalresolver-corenetworkendpoint-globalresolverid)
    #[formwork(
        name = "GlobalResolverId", required, min_length = 1, max_length = 64,
        pattern = "^[-.a-zA-Z0-9]+$",
    )]
    pub global_resolver_id: Prop<accepts::Route53GlobalResolverGlobalResolverId>,
    /// `IpAddresses`, required: a list, 1 to 5 items; each `IpAddress`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-corenetworkendpoint.html#cfn-route53globalresolver-corenetworkendpoint-ipaddresses)
    #[formwork(name = "IpAddresses", required, min_items = 1, max_items = 5)]
    pub ip_addresses: Prop<Vec<IpAddress>>,
    /// `Name`: text, 1 to 64 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-corenetworkendpoint.html#cfn-route53globalresolver-corenetworkendpoint-name)
    #[formwork(
        name = "Name", min_length = 1, max_length = 64,
        pattern = "^(?!^[0-9]+$)([a-zA-Z0-9-_/' ']+)$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-corenetworkendpoint.html#cfn-route53globalresolver-corenetworkendpoint-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Route53GlobalResolver::CoreNetworkEndpoint`.
///
/// Set exactly one of `Ipv4Address`, `Ipv6Address`.
#[derive(Property)]
#[formwork(exactly_one_of("Ipv4Address", "Ipv6Address"))]
#[non_exhaustive]
pub struct IpAddress {
    /// `DnsLabel`, required: text, 1 to 32 characters, matching `^(?!-)[a-z0-9](?:[a-z0-9-]{0,30}[a-z0-9])?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53globalresolver-corenetworkendpoint-ipaddress.html#cfn-route53globalresolver-corenetworkendpoint-ipaddress-dnslabel)
    #[formwork(
        name = "DnsLabel", required, min_length = 1, max_length = 32,
        pattern = "^(?!-)[a-z0-9](?:[a-z0-9-]{0,30}[a-z0-9])?$",
    )]
    pub dns_label: Prop<String>,
    /// `Ipv4Address`: text, 1 to 15 characters, matching `^((25[0-5]|(2[0-4]|1\d|[1-9]|)\d)\.?\b){4}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53globalresolver-corenetworkendpoint-ipaddress.html#cfn-route53globalresolver-corenetworkendpoint-ipaddress-ipv4address)
    #[formwork(
        name = "Ipv4Address", min_length = 1, max_length = 15,
        pattern = r"^((25[0-5]|(2[0-4]|1\d|[1-9]|)\d)\.?\b){4}$",
    )]
    pub ipv4_address: Prop<String>,
    /// `Ipv6Address`: text, 1 to 39 characters, matching `^(?:[A-Fa-f0-9]{0,4}:){2,7}[A-Fa-f0-9]{1,4}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53globalresolver-corenetworkendpoint-ipaddress.html#cfn-route53globalresolver-corenetworkendpoint-ipaddress-ipv6address)
    #[formwork(
        name = "Ipv6Address", min_length = 1, max_length = 39,
        pattern = "^(?:[A-Fa-f0-9]{0,4}:){2,7}[A-Fa-f0-9]{1,4}$",
    )]
    pub ipv6_address: Prop<String>,
    /// `RegionScope`, required: `RegionScope`. Variants: `All`, `Regional`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53globalresolver-corenetworkendpoint-ipaddress.html#cfn-route53globalresolver-corenetworkendpoint-ipaddress-regionscope)
    #[formwork(name = "RegionScope", required)]
    pub region_scope: Prop<RegionScope>,
    /// `Regions`: a list without repeats; each text, 1 to 32 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53globalresolver-corenetworkendpoint-ipaddress.html#cfn-route53globalresolver-corenetworkendpoint-ipaddress-regions)
    #[formwork(name = "Regions", unique_items, items(min_length = 1, max_length = 32))]
    pub regions: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::Route53GlobalResolver::CoreNetworkEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RegionScope {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `REGIONAL`
    #[formwork(name = "REGIONAL")]
    Regional,
}
