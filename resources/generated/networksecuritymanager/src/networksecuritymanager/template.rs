// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkSecurityManager::Template` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::deployment::Tag;
pub use super::deployment::TagBuilder;

/// `AWS::NetworkSecurityManager::Template`.
///
/// `Ref` gives its `TemplateArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-template.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkSecurityManager::Template", reference = kinds::OtherArn)]
#[formwork(attributes(
    status: String = "Status",
    template_arn: kinds::OtherArn = "TemplateArn",
    template_id: kinds::OtherId = "TemplateId",
    updated_at: String = "UpdatedAt",
    version: String = "Version",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("TemplateArn"), create_only("FirewallType", "TemplateName"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions(
        "network-security-manager:GetTemplate", "network-security-manager:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Template {
    /// `AssociatedRuleList`: a list, 1 to 50 items; each `AssociatedRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-template.html#cfn-networksecuritymanager-template-associatedrulelist)
    #[formwork(name = "AssociatedRuleList", min_items = 1, max_items = 50)]
    pub associated_rule_list: Prop<Vec<AssociatedRule>>,
    /// `FirewallType`: `FirewallType`. Variants: `Waf`, `NetworkFirewall`, `NetworkFirewallV2`, `IgwFirewall`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-template.html#cfn-networksecuritymanager-template-firewalltype)
    #[formwork(name = "FirewallType")]
    pub firewall_type: Prop<FirewallType>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-template.html#cfn-networksecuritymanager-template-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TemplateDescription`: text, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-template.html#cfn-networksecuritymanager-template-templatedescription)
    #[formwork(name = "TemplateDescription", max_length = 256, pattern = r"^[a-zA-Z0-9 _.:/=+\-@]*$")]
    pub template_description: Prop<String>,
    /// `TemplateName`, required: text, 1 to 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-template.html#cfn-networksecuritymanager-template-templatename)
    #[formwork(
        name = "TemplateName", required, min_length = 1, max_length = 128,
        pattern = r"^[a-zA-Z0-9][a-zA-Z0-9 _.:/=+\-@]*$",
    )]
    pub template_name: Prop<String>,
}

/// An object within `AWS::NetworkSecurityManager::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct AssociatedRule {
    /// `RuleArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networksecuritymanager-template-associatedrule.html#cfn-networksecuritymanager-template-associatedrule-rulearn)
    #[formwork(name = "RuleArn", required)]
    pub rule_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::NetworkSecurityManager::Template`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FirewallType {
    /// `WAF`
    #[formwork(name = "WAF")]
    Waf,
    /// `NETWORK_FIREWALL`
    #[formwork(name = "NETWORK_FIREWALL")]
    NetworkFirewall,
    /// `NETWORK_FIREWALL_V2`
    #[formwork(name = "NETWORK_FIREWALL_V2")]
    NetworkFirewallV2,
    /// `IGW_FIREWALL`
    #[formwork(name = "IGW_FIREWALL")]
    IgwFirewall,
}
