// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53Resolver::FirewallRuleGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::firewall_domain_list::Tag;
pub use super::firewall_domain_list::TagBuilder;

/// `AWS::Route53Resolver::FirewallRuleGroup`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-firewallrulegroup.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::Route53Resolver::FirewallRuleGroup",
    reference = kinds::Route53ResolverFirewallRuleGroupId,
)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
    creator_request_id: String = "CreatorRequestId",
    id: kinds::Route53ResolverFirewallRuleGroupId = "Id",
    modification_time: String = "ModificationTime",
    owner_id: String = "OwnerId",
    rule_count: i64 = "RuleCount",
    share_status: String = "ShareStatus",
    status: String = "Status",
    status_message: String = "StatusMessage",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::Route53ResolverFirewallRuleGroupId = Ref,
    accepts::Route53ResolverFirewallRuleGroupId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("Name"),
    read_permissions(
        "route53resolver:GetFirewallRuleGroup", "route53resolver:ListFirewallRules",
        "route53resolver:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct FirewallRuleGroup {
    /// `FirewallRules`: a list without repeats; each `FirewallRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-firewallrulegroup.html#cfn-route53resolver-firewallrulegroup-firewallrules)
    #[formwork(name = "FirewallRules", unique_items)]
    pub firewall_rules: Prop<Vec<FirewallRule>>,
    /// `Name`: text, 1 to 64 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-firewallrulegroup.html#cfn-route53resolver-firewallrulegroup-name)
    #[formwork(
        name = "Name", min_length = 1, max_length = 64,
        pattern = r"(?!^[0-9]+$)([a-zA-Z0-9\-_' ']+)",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-firewallrulegroup.html#cfn-route53resolver-firewallrulegroup-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Route53Resolver::FirewallRuleGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Action {
    /// `ALLOW`
    #[formwork(name = "ALLOW")]
    Allow,
    /// `BLOCK`
    #[formwork(name = "BLOCK")]
    Block,
    /// `ALERT`
    #[formwork(name = "ALERT")]
    Alert,
}

/// An object within `AWS::Route53Resolver::FirewallRuleGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoAllowlistConfig {
    /// `ImportFromFirewallDomainListId`: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53resolver-firewallrulegroup-autoallowlistconfig.html#cfn-route53resolver-firewallrulegroup-autoallowlistconfig-importfromfirewalldomainlistid)
    #[formwork(name = "ImportFromFirewallDomainListId", min_length = 1, max_length = 64)]
    pub import_from_firewall_domain_list_id: Prop<String>,
    /// `InitialDataTimeframeHours`, required: an integer, 1 to 168, in hours. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53resolver-firewallrulegroup-autoallowlistconfig.html#cfn-route53resolver-firewallrulegroup-autoallowlistconfig-initialdatatimeframehours)
    #[formwork(name = "InitialDataTimeframeHours", required, min = 1, max = 168)]
    pub initial_data_timeframe_hours: Prop<i64>,
}

/// The listed values of some text within `AWS::Route53Resolver::FirewallRuleGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BlockOverrideDnsType {
    /// `CNAME`
    #[formwork(name = "CNAME")]
    Cname,
}

/// The listed values of some text within `AWS::Route53Resolver::FirewallRuleGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BlockResponse {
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

/// The listed values of some text within `AWS::Route53Resolver::FirewallRuleGroup`.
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

/// The listed values of some text within `AWS::Route53Resolver::FirewallRuleGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DnsThreatProtection {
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

/// An object within `AWS::Route53Resolver::FirewallRuleGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct FirewallAdvancedContentCategoryConfig {
    /// `Category`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53resolver-firewallrulegroup-firewalladvancedcontentcategoryconfig.html#cfn-route53resolver-firewallrulegroup-firewalladvancedcontentcategoryconfig-category)
    #[formwork(name = "Category", required, min_length = 1, max_length = 128)]
    pub category: Prop<String>,
}

/// An object within `AWS::Route53Resolver::FirewallRuleGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct FirewallAdvancedThreatCategoryConfig {
    /// `Category`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53resolver-firewallrulegroup-firewalladvancedthreatcategoryconfig.html#cfn-route53resolver-firewallrulegroup-firewalladvancedthreatcategoryconfig-category)
    #[formwork(name = "Category", required, min_length = 1, max_length = 128)]
    pub category: Prop<String>,
}

/// The listed values of some text within `AWS::Route53Resolver::FirewallRuleGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FirewallDomainRedirectionAction {
    /// `INSPECT_REDIRECTION_DOMAIN`
    #[formwork(name = "INSPECT_REDIRECTION_DOMAIN")]
    InspectRedirectionDomain,
    /// `TRUST_REDIRECTION_DOMAIN`
    #[formwork(name = "TRUST_REDIRECTION_DOMAIN")]
    TrustRedirectionDomain,
}

/// An object within `AWS::Route53Resolver::FirewallRuleGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct FirewallRule {
    /// `Action`, required: `Action`. Variants: `Allow`, `Block`, `Alert`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53resolver-firewallrulegroup-firewallrule.html#cfn-route53resolver-firewallrulegroup-firewallrule-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<Action>,
    /// `BlockOverrideDnsType`: `BlockOverrideDnsType`. Variants: `Cname`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53resolver-firewallrulegroup-firewallrule.html#cfn-route53resolver-firewallrulegroup-firewallrule-blockoverridednstype)
    #[formwork(name = "BlockOverrideDnsType")]
    pub block_override_dns_type: Prop<BlockOverrideDnsType>,
    /// `BlockOverrideDomain`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53resolver-firewallrulegroup-firewallrule.html#cfn-route53resolver-firewallrulegroup-firewallrule-blockoverridedomain)
    #[formwork(name = "BlockOverrideDomain", min_length = 1, max_length = 255)]
    pub block_override_domain: Prop<String>,
    /// `BlockOverrideTtl`: an integer, 0 to 604800, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53resolver-firewallrulegroup-firewallrule.html#cfn-route53resolver-firewallrulegroup-firewallrule-blockoverridettl)
    #[formwork(name = "BlockOverrideTtl", min = 0, max = 604800)]
    pub block_override_ttl: Prop<i64>,
    /// `BlockResponse`: `BlockResponse`. Variants: `Nodata`, `Nxdomain`, `Override`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53resolver-firewallrulegroup-firewallrule.html#cfn-route53resolver-firewallrulegroup-firewallrule-blockresponse)
    #[formwork(name = "BlockResponse")]
    pub block_response: Prop<BlockResponse>,
    /// `ConfidenceThreshold`: `ConfidenceThreshold`. Variants: `Low`, `Medium`, `High`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53resolver-firewallrulegroup-firewallrule.html#cfn-route53resolver-firewallrulegroup-firewallrule-confidencethreshold)
    #[formwork(name = "ConfidenceThreshold")]
    pub confidence_threshold: Prop<ConfidenceThreshold>,
    /// `DnsThreatProtection`: `DnsThreatProtection`. Variants: `Dga`, `DnsTunneling`, `DictionaryDga`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53resolver-firewallrulegroup-firewallrule.html#cfn-route53resolver-firewallrulegroup-firewallrule-dnsthreatprotection)
    #[formwork(name = "DnsThreatProtection")]
    pub dns_threat_protection: Prop<DnsThreatProtection>,
    /// `FirewallDomainListId`: `Route53ResolverFirewallDomainListId`, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53resolver-firewallrulegroup-firewallrule.html#cfn-route53resolver-firewallrulegroup-firewallrule-firewalldomainlistid)
    #[formwork(name = "FirewallDomainListId", min_length = 1, max_length = 64)]
    pub firewall_domain_list_id: Prop<accepts::Route53ResolverFirewallDomainListId>,
    /// `FirewallDomainRedirectionAction`: `FirewallDomainRedirectionAction`. Variants: `InspectRedirectionDomain`, `TrustRedirectionDomain`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53resolver-firewallrulegroup-firewallrule.html#cfn-route53resolver-firewallrulegroup-firewallrule-firewalldomainredirectionaction)
    #[formwork(name = "FirewallDomainRedirectionAction")]
    pub firewall_domain_redirection_action: Prop<FirewallDomainRedirectionAction>,
    /// `FirewallRuleType`: `FirewallRuleType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53resolver-firewallrulegroup-firewallrule.html#cfn-route53resolver-firewallrulegroup-firewallrule-firewallruletype)
    #[formwork(name = "FirewallRuleType")]
    pub firewall_rule_type: Prop<FirewallRuleType>,
    /// `Priority`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53resolver-firewallrulegroup-firewallrule.html#cfn-route53resolver-firewallrulegroup-firewallrule-priority)
    #[formwork(name = "Priority", required)]
    pub priority: Prop<i64>,
    /// `Qtype`: text, 1 to 16 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53resolver-firewallrulegroup-firewallrule.html#cfn-route53resolver-firewallrulegroup-firewallrule-qtype)
    #[formwork(name = "Qtype", min_length = 1, max_length = 16)]
    pub qtype: Prop<String>,
}

/// An object within `AWS::Route53Resolver::FirewallRuleGroup`.
///
/// Set exactly one of `AutoAllowlist`, `FirewallAdvancedContentCategory`, `FirewallAdvancedThreatCategory`,
/// `PartnerThreatProtection`.
#[derive(Property)]
#[formwork(exactly_one_of(
        "AutoAllowlist", "FirewallAdvancedContentCategory", "FirewallAdvancedThreatCategory",
        "PartnerThreatProtection",
    ))]
#[non_exhaustive]
pub struct FirewallRuleType {
    /// `AutoAllowlist`: `AutoAllowlistConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53resolver-firewallrulegroup-firewallruletype.html#cfn-route53resolver-firewallrulegroup-firewallruletype-autoallowlist)
    #[formwork(name = "AutoAllowlist")]
    pub auto_allowlist: Prop<AutoAllowlistConfig>,
    /// `FirewallAdvancedContentCategory`: `FirewallAdvancedContentCategoryConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53resolver-firewallrulegroup-firewallruletype.html#cfn-route53resolver-firewallrulegroup-firewallruletype-firewalladvancedcontentcategory)
    #[formwork(name = "FirewallAdvancedContentCategory")]
    pub firewall_advanced_content_category: Prop<FirewallAdvancedContentCategoryConfig>,
    /// `FirewallAdvancedThreatCategory`: `FirewallAdvancedThreatCategoryConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53resolver-firewallrulegroup-firewallruletype.html#cfn-route53resolver-firewallrulegroup-firewallruletype-firewalladvancedthreatcategory)
    #[formwork(name = "FirewallAdvancedThreatCategory")]
    pub firewall_advanced_threat_category: Prop<FirewallAdvancedThreatCategoryConfig>,
    /// `PartnerThreatProtection`: `PartnerThreatProtectionConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53resolver-firewallrulegroup-firewallruletype.html#cfn-route53resolver-firewallrulegroup-firewallruletype-partnerthreatprotection)
    #[formwork(name = "PartnerThreatProtection")]
    pub partner_threat_protection: Prop<PartnerThreatProtectionConfig>,
}

/// An object within `AWS::Route53Resolver::FirewallRuleGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct PartnerThreatProtectionConfig {
    /// `Partner`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53resolver-firewallrulegroup-partnerthreatprotectionconfig.html#cfn-route53resolver-firewallrulegroup-partnerthreatprotectionconfig-partner)
    #[formwork(name = "Partner", required, min_length = 1, max_length = 128)]
    pub partner: Prop<String>,
}
