// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53GlobalResolver::FirewallDomainList` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::access_source::Tag;
pub use super::access_source::TagBuilder;

/// `AWS::Route53GlobalResolver::FirewallDomainList`.
///
/// `Ref` gives its `FirewallDomainListId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-firewalldomainlist.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::Route53GlobalResolver::FirewallDomainList",
    reference = kinds::Route53GlobalResolverFirewallDomainListId,
)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    domain_count: i64 = "DomainCount",
    firewall_domain_list_id: kinds::Route53GlobalResolverFirewallDomainListId = "FirewallDomainListId",
    status: String = "Status",
    status_message: String = "StatusMessage",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::Route53GlobalResolverFirewallDomainListId = Ref,
    accepts::Route53GlobalResolverFirewallDomainListId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("FirewallDomainListId"),
    create_only("ClientToken", "Description", "GlobalResolverId", "Name"),
    write_only("ClientToken", "DomainFileUrl", "Domains"),
    absent_from(
        "ap-southeast-6", "cn-north-1", "cn-northwest-1", "il-central-1", "me-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions(
        "route53globalresolver:GetFirewallDomainList", "route53globalresolver:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct FirewallDomainList {
    /// `ClientToken`: text, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-firewalldomainlist.html#cfn-route53globalresolver-firewalldomainlist-clienttoken)
    #[formwork(name = "ClientToken", min_length = 1, max_length = 256)]
    pub client_token: Prop<String>,
    /// `Description`: text, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-firewalldomainlist.html#cfn-route53globalresolver-firewalldomainlist-description)
    #[formwork(name = "Description", min_length = 1, max_length = 256)]
    pub description: Prop<String>,
    /// `DomainFileUrl`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-firewalldomainlist.html#cfn-route53globalresolver-firewalldomainlist-domainfileurl)
    #[formwork(name = "DomainFileUrl", min_length = 1, max_length = 1024)]
    pub domain_file_url: Prop<String>,
    /// `Domains`: a list without repeats; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-firewalldomainlist.html#cfn-route53globalresolver-firewalldomainlist-domains)
    #[formwork(name = "Domains", unique_items, items(min_length = 1, max_length = 255))]
    pub domains: Prop<Vec<String>>,
    /// `GlobalResolverId`, required: `Route53GlobalResolverGlobalResolverId`, 1 to 64 characters, matching `^[-.a-zA-Z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-firewalldomainlist.html#cfn-route53globalresolver-firewalldomainlist-globalresolverid)
    #[formwork(
        name = "GlobalResolverId", required, min_length = 1, max_length = 64,
        pattern = "^[-.a-zA-Z0-9]+$",
    )]
    pub global_resolver_id: Prop<accepts::Route53GlobalResolverGlobalResolverId>,
    /// `Name`, required: text, 1 to 64 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-firewalldomainlist.html#cfn-route53globalresolver-firewalldomainlist-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 64,
        pattern = "(?!^[0-9]+$)([a-zA-Z0-9-_' ']+)",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-firewalldomainlist.html#cfn-route53globalresolver-firewalldomainlist-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}
