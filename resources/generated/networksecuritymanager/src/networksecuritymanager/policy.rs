// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkSecurityManager::Policy` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::deployment::Tag;
pub use super::deployment::TagBuilder;

/// `AWS::NetworkSecurityManager::Policy`.
///
/// `Ref` gives its `PolicyArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-policy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkSecurityManager::Policy", reference = kinds::OtherArn)]
#[formwork(attributes(
    policy_arn: kinds::OtherArn = "PolicyArn",
    policy_id: kinds::OtherId = "PolicyId",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
    version: String = "Version",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("PolicyArn"), create_only("FirewallType", "PolicyName"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions(
        "network-security-manager:GetPolicy", "network-security-manager:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Policy {
    /// `AssociatedTemplateAndRuleList`: a list, at most 100 items; each `AssociatedTemplateAndRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-policy.html#cfn-networksecuritymanager-policy-associatedtemplateandrulelist)
    #[formwork(name = "AssociatedTemplateAndRuleList", max_items = 100)]
    pub associated_template_and_rule_list: Prop<Vec<AssociatedTemplateAndRule>>,
    /// `FirewallType`, required: `FirewallType`. Variants: `Waf`, `ShieldAdvanced`, `IgwFirewall`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-policy.html#cfn-networksecuritymanager-policy-firewalltype)
    #[formwork(name = "FirewallType", required)]
    pub firewall_type: Prop<FirewallType>,
    /// `PolicyConfiguration`, required: `PolicyConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-policy.html#cfn-networksecuritymanager-policy-policyconfiguration)
    #[formwork(name = "PolicyConfiguration", required)]
    pub policy_configuration: Prop<PolicyConfiguration>,
    /// `PolicyDescription`: text, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-policy.html#cfn-networksecuritymanager-policy-policydescription)
    #[formwork(name = "PolicyDescription", max_length = 256, pattern = r"^[a-zA-Z0-9 _.:/=+\-@]*$")]
    pub policy_description: Prop<String>,
    /// `PolicyName`, required: text, 1 to 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-policy.html#cfn-networksecuritymanager-policy-policyname)
    #[formwork(
        name = "PolicyName", required, min_length = 1, max_length = 128,
        pattern = r"^[a-zA-Z0-9][a-zA-Z0-9 _.:/=+\-@]*$",
    )]
    pub policy_name: Prop<String>,
    /// `Priority`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-policy.html#cfn-networksecuritymanager-policy-priority)
    #[formwork(name = "Priority", required, min = 1)]
    pub priority: Prop<i64>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-policy.html#cfn-networksecuritymanager-policy-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::NetworkSecurityManager::Policy`.
#[derive(Property)]
#[non_exhaustive]
pub struct AssociatedTemplateAndRule {
    /// `RuleArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networksecuritymanager-policy-associatedtemplateandrule.html#cfn-networksecuritymanager-policy-associatedtemplateandrule-rulearn)
    #[formwork(name = "RuleArn")]
    pub rule_arn: Prop<AnyArn>,
    /// `TemplateArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networksecuritymanager-policy-associatedtemplateandrule.html#cfn-networksecuritymanager-policy-associatedtemplateandrule-templatearn)
    #[formwork(name = "TemplateArn")]
    pub template_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::NetworkSecurityManager::Policy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConflictResolution {
    /// `MERGE_WHERE_APPLICABLE`
    #[formwork(name = "MERGE_WHERE_APPLICABLE")]
    MergeWhereApplicable,
}

/// The listed values of some text within `AWS::NetworkSecurityManager::Policy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConnectivityType {
    /// `flexible`
    #[formwork(name = "flexible")]
    Flexible,
    /// `bidirectional`
    #[formwork(name = "bidirectional")]
    Bidirectional,
    /// `outbound-only`
    #[formwork(name = "outbound-only")]
    OutboundOnly,
    /// `exclude`
    #[formwork(name = "exclude")]
    Exclude,
}

/// The listed values of some text within `AWS::NetworkSecurityManager::Policy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DefaultSubnetConnectivity {
    /// `flexible`
    #[formwork(name = "flexible")]
    Flexible,
    /// `bidirectional`
    #[formwork(name = "bidirectional")]
    Bidirectional,
    /// `outbound-only`
    #[formwork(name = "outbound-only")]
    OutboundOnly,
}

/// The listed values of some text within `AWS::NetworkSecurityManager::Policy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ExistingCustomerWebAclResolution {
    /// `RETROFIT`
    #[formwork(name = "RETROFIT")]
    Retrofit,
    /// `OVERRIDE_ASSOCIATION`
    #[formwork(name = "OVERRIDE_ASSOCIATION")]
    OverrideAssociation,
    /// `NO_REMEDIATION`
    #[formwork(name = "NO_REMEDIATION")]
    NoRemediation,
}

/// The listed values of some text within `AWS::NetworkSecurityManager::Policy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FirewallType {
    /// `WAF`
    #[formwork(name = "WAF")]
    Waf,
    /// `SHIELD_ADVANCED`
    #[formwork(name = "SHIELD_ADVANCED")]
    ShieldAdvanced,
    /// `IGW_FIREWALL`
    #[formwork(name = "IGW_FIREWALL")]
    IgwFirewall,
}

/// An object within `AWS::NetworkSecurityManager::Policy`.
#[derive(Property)]
#[non_exhaustive]
pub struct IgwFirewallConfig {
    /// `DefaultSubnetConnectivity`: `DefaultSubnetConnectivity`. Variants: `Flexible`, `Bidirectional`, `OutboundOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networksecuritymanager-policy-igwfirewallconfig.html#cfn-networksecuritymanager-policy-igwfirewallconfig-defaultsubnetconnectivity)
    #[formwork(name = "DefaultSubnetConnectivity")]
    pub default_subnet_connectivity: Prop<DefaultSubnetConnectivity>,
    /// `SubnetConnectivityOverrides`: a list, at most 4 items; each `SubnetConnectivityOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networksecuritymanager-policy-igwfirewallconfig.html#cfn-networksecuritymanager-policy-igwfirewallconfig-subnetconnectivityoverrides)
    #[formwork(name = "SubnetConnectivityOverrides", max_items = 4)]
    pub subnet_connectivity_overrides: Prop<Vec<SubnetConnectivityOverride>>,
}

/// An object within `AWS::NetworkSecurityManager::Policy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PolicyConfiguration {
    /// `IgwFirewallConfig`: `IgwFirewallConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networksecuritymanager-policy-policyconfiguration.html#cfn-networksecuritymanager-policy-policyconfiguration-igwfirewallconfig)
    #[formwork(name = "IgwFirewallConfig")]
    pub igw_firewall_config: Prop<IgwFirewallConfig>,
    /// `RemediationEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networksecuritymanager-policy-policyconfiguration.html#cfn-networksecuritymanager-policy-policyconfiguration-remediationenabled)
    #[formwork(name = "RemediationEnabled")]
    pub remediation_enabled: Prop<bool>,
    /// `ResourcesCleanUp`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networksecuritymanager-policy-policyconfiguration.html#cfn-networksecuritymanager-policy-policyconfiguration-resourcescleanup)
    #[formwork(name = "ResourcesCleanUp")]
    pub resources_clean_up: Prop<bool>,
    /// `WafConfig`: `WafConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networksecuritymanager-policy-policyconfiguration.html#cfn-networksecuritymanager-policy-policyconfiguration-wafconfig)
    #[formwork(name = "WafConfig")]
    pub waf_config: Prop<WafConfig>,
}

/// An object within `AWS::NetworkSecurityManager::Policy`.
#[derive(Property)]
#[non_exhaustive]
pub struct SubnetConnectivityOverride {
    /// `ConnectivityType`, required: `ConnectivityType`. Variants: `Flexible`, `Bidirectional`, `OutboundOnly`, `Exclude`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networksecuritymanager-policy-subnetconnectivityoverride.html#cfn-networksecuritymanager-policy-subnetconnectivityoverride-connectivitytype)
    #[formwork(name = "ConnectivityType", required)]
    pub connectivity_type: Prop<ConnectivityType>,
    /// `Scopes`, required: a list, at most 1 item; each text, 20 to 1010 characters, matching `^arn(:[a-z0-9]+([.-][a-z0-9]+)*){2}(:([a-z0-9]+([.-][a-z0-9]+)*)?){2}:(.+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networksecuritymanager-policy-subnetconnectivityoverride.html#cfn-networksecuritymanager-policy-subnetconnectivityoverride-scopes)
    #[formwork(
        name = "Scopes", required, max_items = 1,
        items(min_length = 20, max_length = 1010, pattern = "^arn(:[a-z0-9]+([.-][a-z0-9]+)*){2}(:([a-z0-9]+([.-][a-z0-9]+)*)?){2}:(.+)$"),
    )]
    pub scopes: Prop<Vec<String>>,
}

/// An object within `AWS::NetworkSecurityManager::Policy`.
#[derive(Property)]
#[non_exhaustive]
pub struct WafConfig {
    /// `ConflictResolution`, required: `ConflictResolution`. Variants: `MergeWhereApplicable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networksecuritymanager-policy-wafconfig.html#cfn-networksecuritymanager-policy-wafconfig-conflictresolution)
    #[formwork(name = "ConflictResolution", required)]
    pub conflict_resolution: Prop<ConflictResolution>,
    /// `ExistingCustomerWebACLResolution`, required: `ExistingCustomerWebAclResolution`. Variants: `Retrofit`, `OverrideAssociation`, `NoRemediation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networksecuritymanager-policy-wafconfig.html#cfn-networksecuritymanager-policy-wafconfig-existingcustomerwebaclresolution)
    #[formwork(name = "ExistingCustomerWebACLResolution", required)]
    pub existing_customer_web_acl_resolution: Prop<ExistingCustomerWebAclResolution>,
}
