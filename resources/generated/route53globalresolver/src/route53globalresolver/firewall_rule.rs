// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53GlobalResolver::FirewallRule` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Resource};

/// `AWS::Route53GlobalResolver::FirewallRule`.
///
/// `Ref` gives its `FirewallRuleId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-firewallrule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53GlobalResolver::FirewallRule", reference = kinds::OtherId)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    firewall_rule_id: kinds::OtherId = "FirewallRuleId",
    query_type: String = "QueryType",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(
    identifier("FirewallRuleId"),
    create_only("ClientToken", "DnsViewId", "FirewallDomainListId", "QType"),
    write_only("ClientToken", "QType"),
    absent_from(
        "ap-southeast-6", "cn-north-1", "cn-northwest-1", "il-central-1", "me-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("route53globalresolver:GetFirewallRule"),
)]
#[non_exhaustive]
pub struct FirewallRule {
    /// `Action`, required: `FirewallRuleAction`. Variants: `Allow`, `Alert`, `Block`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-firewallrule.html#cfn-route53globalresolver-firewallrule-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<FirewallRuleAction>,
    /// `BlockOverrideDnsType`: `BlockOverrideDnsQueryType`. Variants: `Cname`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-firewallrule.html#cfn-route53globalresolver-firewallrule-blockoverridednstype)
    #[formwork(name = "BlockOverrideDnsType")]
    pub block_override_dns_type: Prop<BlockOverrideDnsQueryType>,
    /// `BlockOverrideDomain`: text, 1 to 256 characters, matching `\*?[-a-zA-Z0-9.]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-firewallrule.html#cfn-route53globalresolver-firewallrule-blockoverridedomain)
    #[formwork(
        name = "BlockOverrideDomain", min_length = 1, max_length = 256,
        pattern = r"\*?[-a-zA-Z0-9.]+",
    )]
    pub block_override_domain: Prop<String>,
    /// `BlockOverrideTtl`: an integer, 0 to 604800. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-firewallrule.html#cfn-route53globalresolver-firewallrule-blockoverridettl)
    #[formwork(name = "BlockOverrideTtl", min = 0, max = 604800)]
    pub block_override_ttl: Prop<i64>,
    /// `BlockResponse`: `FirewallBlockResponse`. Variants: `Nodata`, `Nxdomain`, `Override`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-firewallrule.html#cfn-route53globalresolver-firewallrule-blockresponse)
    #[formwork(name = "BlockResponse")]
    pub block_response: Prop<FirewallBlockResponse>,
    /// `ClientToken`: text, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-firewallrule.html#cfn-route53globalresolver-firewallrule-clienttoken)
    #[formwork(name = "ClientToken", min_length = 1, max_length = 256)]
    pub client_token: Prop<String>,
    /// `ConfidenceThreshold`: `ConfidenceThreshold`. Variants: `Low`, `Medium`, `High`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-firewallrule.html#cfn-route53globalresolver-firewallrule-confidencethreshold)
    #[formwork(name = "ConfidenceThreshold")]
    pub confidence_threshold: Prop<ConfidenceThreshold>,
    /// `Description`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-firewallrule.html#cfn-route53globalresolver-firewallrule-description)
    #[formwork(name = "Description", min_length = 1, max_length = 256)]
    pub description: Prop<String>,
    /// `DnsAdvancedProtection`: `DnsAdvancedProtection`. Variants: `Dga`, `DnsTunneling`, `DictionaryDga`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-firewallrule.html#cfn-route53globalresolver-firewallrule-dnsadvancedprotection)
    #[formwork(name = "DnsAdvancedProtection")]
    pub dns_advanced_protection: Prop<DnsAdvancedProtection>,
    /// `DnsViewId`, required: `Route53GlobalResolverDnsViewId`, 1 to 64 characters, matching `^[-.a-zA-Z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-firewallrule.html#cfn-route53globalresolver-firewallrule-dnsviewid)
    #[formwork(name = "DnsViewId", required, min_length = 1, max_length = 64, pattern = "^[-.a-zA-Z0-9]+$")]
    pub dns_view_id: Prop<accepts::Route53GlobalResolverDnsViewId>,
    /// `FirewallDomainListId`: `Route53GlobalResolverFirewallDomainListId`, 1 to 64 characters, matching `^[-.a-zA-Z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-firewallrule.html#cfn-route53globalresolver-firewallrule-firewalldomainlistid)
    #[formwork(
        name = "FirewallDomainListId", min_length = 1, max_length = 64,
        pattern = "^[-.a-zA-Z0-9]+$",
    )]
    pub firewall_domain_list_id: Prop<accepts::Route53GlobalResolverFirewallDomainListId>,
    /// `Name`, required: text, 1 to 64 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-firewallrule.html#cfn-route53globalresolver-firewallrule-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 64,
        pattern = "(?!^[0-9]+$)([a-zA-Z0-9-_' ']+)",
    )]
    pub name: Prop<String>,
    /// `Priority`: an integer, 1 to 10000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-firewallrule.html#cfn-route53globalresolver-firewallrule-priority)
    #[formwork(name = "Priority", min = 1, max = 10000)]
    pub priority: Prop<i64>,
    /// `QType`: text, at most 16 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-firewallrule.html#cfn-route53globalresolver-firewallrule-qtype)
    #[formwork(name = "QType", max_length = 16)]
    pub q_type: Prop<String>,
}

/// The listed values of some text within `AWS::Route53GlobalResolver::FirewallRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BlockOverrideDnsQueryType {
    /// `CNAME`
    #[formwork(name = "CNAME")]
    Cname,
}

/// The listed values of some text within `AWS::Route53GlobalResolver::FirewallRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConfidenceThreshold {
    /// `LOW`
    #[formwork(name = "LOW")]
    Low,
    /// `MEDIUM`
    #[formwork(name = "MEDIUM")]
    Medium,
    /// `HIGH`
    #[formwork(name = "HIGH")]
    High,
}

/// The listed values of some text within `AWS::Route53GlobalResolver::FirewallRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DnsAdvancedProtection {
    /// `DGA`
    #[formwork(name = "DGA")]
    Dga,
    /// `DNS_TUNNELING`
    #[formwork(name = "DNS_TUNNELING")]
    DnsTunneling,
    /// `DICTIONARY_DGA`
    #[formwork(name = "DICTIONARY_DGA")]
    DictionaryDga,
}

/// The listed values of some text within `AWS::Route53GlobalResolver::FirewallRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FirewallBlockResponse {
    /// `NODATA`
    #[formwork(name = "NODATA")]
    Nodata,
    /// `NXDOMAIN`
    #[formwork(name = "NXDOMAIN")]
    Nxdomain,
    /// `OVERRIDE`
    #[formwork(name = "OVERRIDE")]
    Override,
}

/// The listed values of some text within `AWS::Route53GlobalResolver::FirewallRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FirewallRuleAction {
    /// `ALLOW`
    #[formwork(name = "ALLOW")]
    Allow,
    /// `ALERT`
    #[formwork(name = "ALERT")]
    Alert,
    /// `BLOCK`
    #[formwork(name = "BLOCK")]
    Block,
}
