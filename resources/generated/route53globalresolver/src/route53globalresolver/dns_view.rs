// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53GlobalResolver::DnsView` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::access_source::Tag;
pub use super::access_source::TagBuilder;

/// `AWS::Route53GlobalResolver::DnsView`.
///
/// `Ref` gives its `DnsViewId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-dnsview.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::Route53GlobalResolver::DnsView",
    reference = kinds::Route53GlobalResolverDnsViewId,
)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    dns_view_id: kinds::Route53GlobalResolverDnsViewId = "DnsViewId",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::Route53GlobalResolverDnsViewId = Ref,
    accepts::Route53GlobalResolverDnsViewId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("DnsViewId"), create_only("ClientToken", "GlobalResolverId"),
    write_only("ClientToken"),
    absent_from(
        "ap-southeast-6", "cn-north-1", "cn-northwest-1", "il-central-1", "me-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions(
        "route53globalresolver:GetDNSView", "route53globalresolver:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct DnsView {
    /// `ClientToken`: text, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-dnsview.html#cfn-route53globalresolver-dnsview-clienttoken)
    #[formwork(name = "ClientToken", min_length = 1, max_length = 256)]
    pub client_token: Prop<String>,
    /// `Description`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-dnsview.html#cfn-route53globalresolver-dnsview-description)
    #[formwork(name = "Description", min_length = 1, max_length = 256)]
    pub description: Prop<String>,
    /// `DnssecValidation`: `DnsSecValidationType`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-dnsview.html#cfn-route53globalresolver-dnsview-dnssecvalidation)
    #[formwork(name = "DnssecValidation")]
    pub dnssec_validation: Prop<DnsSecValidationType>,
    /// `EdnsClientSubnet`: `EdnsClientSubnetType`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-dnsview.html#cfn-route53globalresolver-dnsview-ednsclientsubnet)
    #[formwork(name = "EdnsClientSubnet")]
    pub edns_client_subnet: Prop<EdnsClientSubnetType>,
    /// `FirewallRulesFailOpen`: `FirewallRulesFailOpenType`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-dnsview.html#cfn-route53globalresolver-dnsview-firewallrulesfailopen)
    #[formwork(name = "FirewallRulesFailOpen")]
    pub firewall_rules_fail_open: Prop<FirewallRulesFailOpenType>,
    /// `GlobalResolverId`, required: `Route53GlobalResolverGlobalResolverId`, 1 to 64 characters, matching `^[-.a-zA-Z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-dnsview.html#cfn-route53globalresolver-dnsview-globalresolverid)
    #[formwork(
        name = "GlobalResolverId", required, min_length = 1, max_length = 64,
        pattern = "^[-.a-zA-Z0-9]+$",
    )]
    pub global_resolver_id: Prop<accepts::Route53GlobalResolverGlobalResolverId>,
    /// `Name`, required: text, 1 to 64 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-dnsview.html#cfn-route53globalresolver-dnsview-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 64,
        pattern = "(?!^[0-9]+$)([a-zA-Z0-9-_' ']+)",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-dnsview.html#cfn-route53globalresolver-dnsview-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Route53GlobalResolver::DnsView`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DnsSecValidationType {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::Route53GlobalResolver::DnsView`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EdnsClientSubnetType {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::Route53GlobalResolver::DnsView`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FirewallRulesFailOpenType {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}
