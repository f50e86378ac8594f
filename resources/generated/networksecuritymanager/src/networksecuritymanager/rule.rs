// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkSecurityManager::Rule` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::deployment::Tag;
pub use super::deployment::TagBuilder;

/// `AWS::NetworkSecurityManager::Rule`.
///
/// `Ref` gives its `RuleArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-rule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkSecurityManager::Rule", reference = kinds::OtherArn)]
#[formwork(attributes(
    rule_arn: kinds::OtherArn = "RuleArn",
    rule_id: kinds::OtherId = "RuleId",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
    version: String = "Version",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("RuleArn"), create_only("FirewallType", "RuleName", "RuleType"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions(
        "network-security-manager:GetRule", "network-security-manager:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Rule {
    /// `Configuration`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-rule.html#cfn-networksecuritymanager-rule-configuration)
    #[formwork(name = "Configuration")]
    pub configuration: Prop<String>,
    /// `FirewallType`: `FirewallType`. Variants: `Waf`, `IgwFirewall`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-rule.html#cfn-networksecuritymanager-rule-firewalltype)
    #[formwork(name = "FirewallType")]
    pub firewall_type: Prop<FirewallType>,
    /// `RuleDescription`: text, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-rule.html#cfn-networksecuritymanager-rule-ruledescription)
    #[formwork(name = "RuleDescription", max_length = 256, pattern = r"^[a-zA-Z0-9 _.:/=+\-@]*$")]
    pub rule_description: Prop<String>,
    /// `RuleName`, required: text, 1 to 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-rule.html#cfn-networksecuritymanager-rule-rulename)
    #[formwork(
        name = "RuleName", required, min_length = 1, max_length = 128,
        pattern = r"^[a-zA-Z0-9][a-zA-Z0-9 _.:/=+\-@]*$",
    )]
    pub rule_name: Prop<String>,
    /// `RuleType`: `RuleType`. Variants: `Configuration`, `Inspection`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-rule.html#cfn-networksecuritymanager-rule-ruletype)
    #[formwork(name = "RuleType")]
    pub rule_type: Prop<RuleType>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-rule.html#cfn-networksecuritymanager-rule-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::NetworkSecurityManager::Rule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FirewallType {
    /// `WAF`
    #[formwork(name = "WAF")]
    Waf,
    /// `IGW_FIREWALL`
    #[formwork(name = "IGW_FIREWALL")]
    IgwFirewall,
}

/// The listed values of some text within `AWS::NetworkSecurityManager::Rule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleType {
    /// `CONFIGURATION`
    #[formwork(name = "CONFIGURATION")]
    Configuration,
    /// `INSPECTION`
    #[formwork(name = "INSPECTION")]
    Inspection,
}
