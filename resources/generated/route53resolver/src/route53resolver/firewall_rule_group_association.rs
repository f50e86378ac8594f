// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53Resolver::FirewallRuleGroupAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::firewall_domain_list::Tag;
pub use super::firewall_domain_list::TagBuilder;

/// `AWS::Route53Resolver::FirewallRuleGroupAssociation`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-firewallrulegroupassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53Resolver::FirewallRuleGroupAssociation", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
    creator_request_id: String = "CreatorRequestId",
    id: kinds::OtherId = "Id",
    managed_owner_name: String = "ManagedOwnerName",
    modification_time: String = "ModificationTime",
    status: String = "Status",
    status_message: String = "StatusMessage",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("FirewallRuleGroupId", "VpcId"),
    read_permissions(
        "route53resolver:GetFirewallRuleGroupAssociation", "route53resolver:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct FirewallRuleGroupAssociation {
    /// `FirewallRuleGroupId`, required: `Route53ResolverFirewallRuleGroupId`, 1 to 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-firewallrulegroupassociation.html#cfn-route53resolver-firewallrulegroupassociation-firewallrulegroupid)
    #[formwork(name = "FirewallRuleGroupId", required, min_length = 1, max_length = 64)]
    pub firewall_rule_group_id: Prop<accepts::Route53ResolverFirewallRuleGroupId>,
    /// `MutationProtection`: `MutationProtection`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-firewallrulegroupassociation.html#cfn-route53resolver-firewallrulegroupassociation-mutationprotection)
    #[formwork(name = "MutationProtection")]
    pub mutation_protection: Prop<MutationProtection>,
    /// `Name`: text, at most 64 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-firewallrulegroupassociation.html#cfn-route53resolver-firewallrulegroupassociation-name)
    #[formwork(name = "Name", max_length = 64, pattern = r"(?!^[0-9]+$)([a-zA-Z0-9\-_' ']+)")]
    pub name: Prop<String>,
    /// `Priority`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-firewallrulegroupassociation.html#cfn-route53resolver-firewallrulegroupassociation-priority)
    #[formwork(name = "Priority", required)]
    pub priority: Prop<i64>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-firewallrulegroupassociation.html#cfn-route53resolver-firewallrulegroupassociation-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcId`, required: `VpcId`, 1 to 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-firewallrulegroupassociation.html#cfn-route53resolver-firewallrulegroupassociation-vpcid)
    #[formwork(name = "VpcId", required, min_length = 1, max_length = 64)]
    pub vpc_id: Prop<accepts::VpcId>,
}

/// The listed values of some text within `AWS::Route53Resolver::FirewallRuleGroupAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MutationProtection {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}
