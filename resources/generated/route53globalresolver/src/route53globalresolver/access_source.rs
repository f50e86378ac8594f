// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53GlobalResolver::AccessSource` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Route53GlobalResolver::AccessSource`.
///
/// `Ref` gives its `AccessSourceId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-accesssource.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53GlobalResolver::AccessSource", reference = kinds::OtherId)]
#[formwork(attributes(
    access_source_id: kinds::OtherId = "AccessSourceId",
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("AccessSourceId"),
    create_only("ClientToken", "CoreNetworkEndpointId", "DnsViewId", "Segment"),
    write_only("ClientToken"),
    absent_from(
        "ap-southeast-6", "cn-north-1", "cn-northwest-1", "il-central-1", "me-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions(
        "route53globalresolver:GetAccessSource", "route53globalresolver:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct AccessSource {
    /// `Cidr`: text, 1 to 42 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-accesssource.html#cfn-route53globalresolver-accesssource-cidr)
    #[formwork(name = "Cidr", min_length = 1, max_length = 42)]
    pub cidr: Prop<String>,
    /// `ClientToken`: text, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-accesssource.html#cfn-route53globalresolver-accesssource-clienttoken)
    #[formwork(name = "ClientToken", min_length = 1, max_length = 256)]
    pub client_token: Prop<String>,
    /// `CoreNetworkEndpointId`: `Route53GlobalResolverCoreNetworkEndpointId`, 1 to 64 characters, matching `^[-.a-zA-Z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-accesssource.html#cfn-route53globalresolver-accesssource-corenetworkendpointid)
    #[formwork(
        name = "CoreNetworkEndpointId", min_length = 1, max_length = 64,
        pattern = "^[-.a-zA-Z0-9]+$",
    )]
    pub core_network_endpoint_id: Prop<accepts::Route53GlobalResolverCoreNetworkEndpointId>,
    /// `DnsViewId`, required: `Route53GlobalResolverDnsViewId`, 1 to 64 characters, matching `^[-.a-zA-Z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-accesssource.html#cfn-route53globalresolver-accesssource-dnsviewid)
    #[formwork(name = "DnsViewId", required, min_length = 1, max_length = 64, pattern = "^[-.a-zA-Z0-9]+$")]
    pub dns_view_id: Prop<accepts::Route53GlobalResolverDnsViewId>,
    /// `IpAddressType`: `IpAddressType`. Variants: `Ipv4`, `Ipv6`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-accesssource.html#cfn-route53globalresolver-accesssource-ipaddresstype)
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<IpAddressType>,
    /// `Name`: text, 1 to 64 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-accesssource.html#cfn-route53globalresolver-accesssource-name)
    #[formwork(name = "Name", min_length = 1, max_length = 64, pattern = "(?!^[0-9]+$)([a-zA-Z0-9-_' ']+)")]
    pub name: Prop<String>,
    /// `Protocol`, required: `DnsProtocol`. Variants: `Do53`, `Doh`, `Dot`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-accesssource.html#cfn-route53globalresolver-accesssource-protocol)
    #[formwork(name = "Protocol", required)]
    pub protocol: Prop<DnsProtocol>,
    /// `Segment`: text, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-accesssource.html#cfn-route53globalresolver-accesssource-segment)
    #[formwork(name = "Segment", min_length = 1, max_length = 256)]
    pub segment: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-accesssource.html#cfn-route53globalresolver-accesssource-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Route53GlobalResolver::AccessSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DnsProtocol {
    /// `DO53`
    #[formwork(name = "DO53")]
    Do53,
    /// `DOH`
    #[formwork(name = "DOH")]
    Doh,
    /// `DOT`
    #[formwork(name = "DOT")]
    Dot,
}

/// The listed values of some text within `AWS::Route53GlobalResolver::AccessSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IpAddressType {
    /// `IPV4`
    #[formwork(name = "IPV4")]
    Ipv4,
    /// `IPV6`
    #[formwork(name = "IPV6")]
    Ipv6,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
