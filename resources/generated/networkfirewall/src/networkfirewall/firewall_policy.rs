// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkFirewall::FirewallPolicy` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::NetworkFirewall::FirewallPolicy`.
///
/// `Ref` gives its `FirewallPolicyArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-firewallpolicy.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::NetworkFirewall::FirewallPolicy",
    reference = kinds::NetworkFirewallFirewallPolicyArn,
)]
#[formwork(attributes(
    firewall_policy_arn: kinds::NetworkFirewallFirewallPolicyArn = "FirewallPolicyArn",
    firewall_policy_id: kinds::OtherId = "FirewallPolicyId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::NetworkFirewallFirewallPolicyArn = Ref,
    accepts::NetworkFirewallFirewallPolicyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("FirewallPolicyArn"), physical_name("FirewallPolicyName"),
    create_only("FirewallPolicyName"),
    read_permissions(
        "network-firewall:DescribeFirewallPolicy", "network-firewall:ListTagsForResources",
    ),
)]
#[non_exhaustive]
pub struct FirewallPolicy {
    /// `Description`: text, 1 to 512 characters, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-firewallpolicy.html#cfn-networkfirewall-firewallpolicy-description)
    #[formwork(name = "Description", min_length = 1, max_length = 512, pattern = "^.*$")]
    pub description: Prop<String>,
    /// `FirewallPolicy`, required: `FirewallPolicyProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-firewallpolicy.html#cfn-networkfirewall-firewallpolicy-firewallpolicy)
    #[formwork(name = "FirewallPolicy", required)]
    pub firewall_policy: Prop<FirewallPolicyProperty>,
    /// `FirewallPolicyName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-firewallpolicy.html#cfn-networkfirewall-firewallpolicy-firewallpolicyname)
    #[formwork(
        name = "FirewallPolicyName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9-]+$",
    )]
    pub firewall_policy_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-firewallpolicy.html#cfn-networkfirewall-firewallpolicy-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::NetworkFirewall::FirewallPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Action {
    /// `REJECT`
    #[formwork(name = "REJECT")]
    Reject,
    /// `DROP`
    #[formwork(name = "DROP")]
    Drop,
    /// `ALERT`
    #[formwork(name = "ALERT")]
    Alert,
}

/// An object within `AWS::NetworkFirewall::FirewallPolicy` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ActionDefinition {
    /// `PublishMetricAction`: `PublishMetricAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-actiondefinition.html#cfn-networkfirewall-firewallpolicy-actiondefinition-publishmetricaction)
    #[formwork(name = "PublishMetricAction")]
    pub publish_metric_action: Prop<PublishMetricAction>,
}

/// An object within `AWS::NetworkFirewall::FirewallPolicy` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Address {
    /// `AddressDefinition`, required: text, 1 to 255 characters, matching `^([a-fA-F\d:\.]+/\d{1,3})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-address.html#cfn-networkfirewall-firewallpolicy-address-addressdefinition)
    #[formwork(
        name = "AddressDefinition", required, min_length = 1, max_length = 255,
        pattern = r"^([a-fA-F\d:\.]+/\d{1,3})$",
    )]
    pub address_definition: Prop<String>,
}

/// An object within `AWS::NetworkFirewall::FirewallPolicy` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomAction {
    /// `ActionDefinition`, required: `ActionDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-customaction.html#cfn-networkfirewall-firewallpolicy-customaction-actiondefinition)
    #[formwork(name = "ActionDefinition", required)]
    pub action_definition: Prop<ActionDefinition>,
    /// `ActionName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-customaction.html#cfn-networkfirewall-firewallpolicy-customaction-actionname)
    #[formwork(name = "ActionName", required, min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9]+$")]
    pub action_name: Prop<String>,
}

/// An object within `AWS::NetworkFirewall::FirewallPolicy` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Dimension {
    /// `Value`, required: text, 1 to 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-dimension.html#cfn-networkfirewall-firewallpolicy-dimension-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9-_ ]+$")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::NetworkFirewall::FirewallPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DnsExpiryExceptionPolicy {
    /// `REJECT`
    #[formwork(name = "REJECT")]
    Reject,
    /// `DROP`
    #[formwork(name = "DROP")]
    Drop,
    /// `CONTINUE`
    #[formwork(name = "CONTINUE")]
    Continue,
}

/// An object within `AWS::NetworkFirewall::FirewallPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct FirewallPolicyProperty {
    /// `EnableTLSSessionHolding`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-firewallpolicy.html#cfn-networkfirewall-firewallpolicy-firewallpolicy-enabletlssessionholding)
    #[formwork(name = "EnableTLSSessionHolding")]
    pub enable_tls_session_holding: Prop<bool>,
    /// `PolicyVariables`: `PolicyVariables`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-firewallpolicy.html#cfn-networkfirewall-firewallpolicy-firewallpolicy-policyvariables)
    #[formwork(name = "PolicyVariables")]
    pub policy_variables: Prop<PolicyVariables>,
    /// `Route53ResolvedIPValidation`: `Route53ResolvedIpValidation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-firewallpolicy.html#cfn-networkfirewall-firewallpolicy-firewallpolicy-route53resolvedipvalidation)
    #[formwork(name = "Route53ResolvedIPValidation")]
    pub route53_resolved_ip_validation: Prop<Route53ResolvedIpValidation>,
    /// `StatefulDefaultActions`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-firewallpolicy.html#cfn-networkfirewall-firewallpolicy-firewallpolicy-statefuldefaultactions)
    #[formwork(name = "StatefulDefaultActions")]
    pub stateful_default_actions: Prop<Vec<String>>,
    /// `StatefulEngineOptions`: `StatefulEngineOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-firewallpolicy.html#cfn-networkfirewall-firewallpolicy-firewallpolicy-statefulengineoptions)
    #[formwork(name = "StatefulEngineOptions")]
    pub stateful_engine_options: Prop<StatefulEngineOptions>,
    /// `StatefulRuleGroupReferences`: a list; each `StatefulRuleGroupReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-firewallpolicy.html#cfn-networkfirewall-firewallpolicy-firewallpolicy-statefulrulegroupreferences)
    #[formwork(name = "StatefulRuleGroupReferences")]
    pub stateful_rule_group_references: Prop<Vec<StatefulRuleGroupReference>>,
    /// `StatelessCustomActions`: a list; each `CustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-firewallpolicy.html#cfn-networkfirewall-firewallpolicy-firewallpolicy-statelesscustomactions)
    #[formwork(name = "StatelessCustomActions")]
    pub stateless_custom_actions: Prop<Vec<CustomAction>>,
    /// `StatelessDefaultActions`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-firewallpolicy.html#cfn-networkfirewall-firewallpolicy-firewallpolicy-statelessdefaultactions)
    #[formwork(name = "StatelessDefaultActions", required)]
    pub stateless_default_actions: Prop<Vec<String>>,
    /// `StatelessFragmentDefaultActions`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-firewallpolicy.html#cfn-networkfirewall-firewallpolicy-firewallpolicy-statelessfragmentdefaultactions)
    #[formwork(name = "StatelessFragmentDefaultActions", required)]
    pub stateless_fragment_default_actions: Prop<Vec<String>>,
    /// `StatelessRuleGroupReferences`: a list; each `StatelessRuleGroupReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-firewallpolicy.html#cfn-networkfirewall-firewallpolicy-firewallpolicy-statelessrulegroupreferences)
    #[formwork(name = "StatelessRuleGroupReferences")]
    pub stateless_rule_group_references: Prop<Vec<StatelessRuleGroupReference>>,
    /// `TLSInspectionConfigurationArn`: `NetworkFirewallTlsInspectionConfigurationArn`, 1 to 256 characters, matching `^(arn:aws.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-firewallpolicy.html#cfn-networkfirewall-firewallpolicy-firewallpolicy-tlsinspectionconfigurationarn)
    #[formwork(
        name = "TLSInspectionConfigurationArn", min_length = 1, max_length = 256,
        pattern = "^(arn:aws.*)$",
    )]
    pub tls_inspection_configuration_arn: Prop<accepts::NetworkFirewallTlsInspectionConfigurationArn>,
}

/// An object within `AWS::NetworkFirewall::FirewallPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct FlowTimeouts {
    /// `TcpIdleTimeoutSeconds`: an integer, 60 to 6000, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-flowtimeouts.html#cfn-networkfirewall-firewallpolicy-flowtimeouts-tcpidletimeoutseconds)
    #[formwork(name = "TcpIdleTimeoutSeconds", min = 60, max = 6000)]
    pub tcp_idle_timeout_seconds: Prop<i64>,
}

/// An object within `AWS::NetworkFirewall::FirewallPolicy` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct IpSet {
    /// `Definition`: a list; each text, at least 1 character, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-ipset.html#cfn-networkfirewall-firewallpolicy-ipset-definition)
    #[formwork(name = "Definition", items(min_length = 1, pattern = "^.*$"))]
    pub definition: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::NetworkFirewall::FirewallPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OverrideAction {
    /// `DROP_TO_ALERT`
    #[formwork(name = "DROP_TO_ALERT")]
    DropToAlert,
}

/// An object within `AWS::NetworkFirewall::FirewallPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PolicyVariables {
    /// `RuleVariables`: a map, keys matching `^[A-Za-z0-9_]{1,32}$`; each `IpSet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-policyvariables.html#cfn-networkfirewall-firewallpolicy-policyvariables-rulevariables)
    #[formwork(name = "RuleVariables", key_pattern = "^[A-Za-z0-9_]{1,32}$")]
    pub rule_variables: Prop<Map<IpSet>>,
}

/// An object within `AWS::NetworkFirewall::FirewallPolicy` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PublishMetricAction {
    /// `Dimensions`, required: a list, exactly 1 item; each `Dimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-publishmetricaction.html#cfn-networkfirewall-firewallpolicy-publishmetricaction-dimensions)
    #[formwork(name = "Dimensions", required, min_items = 1, max_items = 1)]
    pub dimensions: Prop<Vec<Dimension>>,
}

/// An object within `AWS::NetworkFirewall::FirewallPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct Route53ResolvedIpValidation {
    /// `Action`, required: `Action`. Variants: `Reject`, `Drop`, `Alert`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-route53resolvedipvalidation.html#cfn-networkfirewall-firewallpolicy-route53resolvedipvalidation-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<Action>,
    /// `BypassDestinationValidationIPRanges`: a list, at most 100 items; each `Address`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-route53resolvedipvalidation.html#cfn-networkfirewall-firewallpolicy-route53resolvedipvalidation-bypassdestinationvalidationipranges)
    #[formwork(name = "BypassDestinationValidationIPRanges", max_items = 100)]
    pub bypass_destination_validation_ip_ranges: Prop<Vec<Address>>,
    /// `DNSExpiryExceptionPolicy`, required: `DnsExpiryExceptionPolicy`. Variants: `Reject`, `Drop`, `Continue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-route53resolvedipvalidation.html#cfn-networkfirewall-firewallpolicy-route53resolvedipvalidation-dnsexpiryexceptionpolicy)
    #[formwork(name = "DNSExpiryExceptionPolicy", required)]
    pub dns_expiry_exception_policy: Prop<DnsExpiryExceptionPolicy>,
    /// `DNSFirewallRuleGroupId`, required: text, 1 to 256 characters, matching `^rslvr-frg-[0-9a-f]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-route53resolvedipvalidation.html#cfn-networkfirewall-firewallpolicy-route53resolvedipvalidation-dnsfirewallrulegroupid)
    #[formwork(
        name = "DNSFirewallRuleGroupId", required, min_length = 1, max_length = 256,
        pattern = "^rslvr-frg-[0-9a-f]+$",
    )]
    pub dns_firewall_rule_group_id: Prop<String>,
    /// `SourceIPRanges`: a list, at most 100 items; each `Address`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-route53resolvedipvalidation.html#cfn-networkfirewall-firewallpolicy-route53resolvedipvalidation-sourceipranges)
    #[formwork(name = "SourceIPRanges", max_items = 100)]
    pub source_ip_ranges: Prop<Vec<Address>>,
}

/// The listed values of some text within `AWS::NetworkFirewall::FirewallPolicy` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleOrder {
    /// `DEFAULT_ACTION_ORDER`
    #[formwork(name = "DEFAULT_ACTION_ORDER")]
    DefaultActionOrder,
    /// `STRICT_ORDER`
    #[formwork(name = "STRICT_ORDER")]
    StrictOrder,
}

/// An object within `AWS::NetworkFirewall::FirewallPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct StatefulEngineOptions {
    /// `FlowTimeouts`: `FlowTimeouts`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-statefulengineoptions.html#cfn-networkfirewall-firewallpolicy-statefulengineoptions-flowtimeouts)
    #[formwork(name = "FlowTimeouts")]
    pub flow_timeouts: Prop<FlowTimeouts>,
    /// `RuleOrder`: `RuleOrder`. Variants: `DefaultActionOrder`, `StrictOrder`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-statefulengineoptions.html#cfn-networkfirewall-firewallpolicy-statefulengineoptions-ruleorder)
    #[formwork(name = "RuleOrder")]
    pub rule_order: Prop<RuleOrder>,
    /// `StreamExceptionPolicy`: `StreamExceptionPolicy`. Variants: `Drop`, `Continue`, `Reject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-statefulengineoptions.html#cfn-networkfirewall-firewallpolicy-statefulengineoptions-streamexceptionpolicy)
    #[formwork(name = "StreamExceptionPolicy")]
    pub stream_exception_policy: Prop<StreamExceptionPolicy>,
}

/// An object within `AWS::NetworkFirewall::FirewallPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct StatefulRuleGroupOverride {
    /// `Action`: `OverrideAction`. Variants: `DropToAlert`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-statefulrulegroupoverride.html#cfn-networkfirewall-firewallpolicy-statefulrulegroupoverride-action)
    #[formwork(name = "Action")]
    pub action: Prop<OverrideAction>,
}

/// An object within `AWS::NetworkFirewall::FirewallPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct StatefulRuleGroupReference {
    /// `DeepThreatInspection`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-statefulrulegroupreference.html#cfn-networkfirewall-firewallpolicy-statefulrulegroupreference-deepthreatinspection)
    #[formwork(name = "DeepThreatInspection")]
    pub deep_threat_inspection: Prop<bool>,
    /// `Override`: `StatefulRuleGroupOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-statefulrulegroupreference.html#cfn-networkfirewall-firewallpolicy-statefulrulegroupreference-override)
    #[formwork(name = "Override")]
    pub r#override: Prop<StatefulRuleGroupOverride>,
    /// `Priority`: an integer, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-statefulrulegroupreference.html#cfn-networkfirewall-firewallpolicy-statefulrulegroupreference-priority)
    #[formwork(name = "Priority", min = 1, max = 65535)]
    pub priority: Prop<i64>,
    /// `ResourceArn`, required: an ARN, 1 to 256 characters, matching `^(arn:aws.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-statefulrulegroupreference.html#cfn-networkfirewall-firewallpolicy-statefulrulegroupreference-resourcearn)
    #[formwork(name = "ResourceArn", required, min_length = 1, max_length = 256, pattern = "^(arn:aws.*)$")]
    pub resource_arn: Prop<AnyArn>,
}

/// An object within `AWS::NetworkFirewall::FirewallPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct StatelessRuleGroupReference {
    /// `Priority`, required: an integer, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-statelessrulegroupreference.html#cfn-networkfirewall-firewallpolicy-statelessrulegroupreference-priority)
    #[formwork(name = "Priority", required, min = 1, max = 65535)]
    pub priority: Prop<i64>,
    /// `ResourceArn`, required: an ARN, 1 to 256 characters, matching `^(arn:aws.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewallpolicy-statelessrulegroupreference.html#cfn-networkfirewall-firewallpolicy-statelessrulegroupreference-resourcearn)
    #[formwork(name = "ResourceArn", required, min_length = 1, max_length = 256, pattern = "^(arn:aws.*)$")]
    pub resource_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::NetworkFirewall::FirewallPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StreamExceptionPolicy {
    /// `DROP`
    #[formwork(name = "DROP")]
    Drop,
    /// `CONTINUE`
    #[formwork(name = "CONTINUE")]
    Continue,
    /// `REJECT`
    #[formwork(name = "REJECT")]
    Reject,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^.*$`.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = "^.*$")]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 255 characters, matching `^.*$`.
    #[formwork(name = "Value", required, max_length = 255, pattern = "^.*$")]
    pub value: Prop<String>,
}
