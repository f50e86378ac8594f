// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkFirewall::RuleGroup` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::firewall_policy::ActionDefinition;
pub use super::firewall_policy::Address;
pub use super::firewall_policy::AddressBuilder;
pub use super::firewall_policy::CustomAction;
pub use super::firewall_policy::CustomActionBuilder;
pub use super::firewall_policy::Dimension;
pub use super::firewall_policy::DimensionBuilder;
pub use super::firewall_policy::IpSet;
pub use super::firewall_policy::PublishMetricAction;
pub use super::firewall_policy::PublishMetricActionBuilder;
pub use super::firewall_policy::RuleOrder;
pub use super::firewall_policy::Tag;
pub use super::firewall_policy::TagBuilder;

/// `AWS::NetworkFirewall::RuleGroup`.
///
/// `Ref` gives its `RuleGroupArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-rulegroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkFirewall::RuleGroup", reference = kinds::OtherArn)]
#[formwork(attributes(
    rule_group_arn: kinds::OtherArn = "RuleGroupArn",
    rule_group_id: kinds::OtherId = "RuleGroupId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("RuleGroupArn"), physical_name("RuleGroupName"),
    create_only("Capacity", "RuleGroupName", "Type"),
    read_permissions(
        "network-firewall:DescribeRuleGroup", "network-firewall:ListTagsForResources",
    ),
)]
#[non_exhaustive]
pub struct RuleGroup {
    /// `Capacity`, required: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-rulegroup.html#cfn-networkfirewall-rulegroup-capacity)
    #[formwork(name = "Capacity", required)]
    pub capacity: Prop<i64>,
    /// `Description`: text, 1 to 512 characters, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-rulegroup.html#cfn-networkfirewall-rulegroup-description)
    #[formwork(name = "Description", min_length = 1, max_length = 512, pattern = "^.*$")]
    pub description: Prop<String>,
    /// `RuleGroup`: `RuleGroupProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-rulegroup.html#cfn-networkfirewall-rulegroup-rulegroup)
    #[formwork(name = "RuleGroup")]
    pub rule_group: Prop<RuleGroupProperty>,
    /// `RuleGroupName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-rulegroup.html#cfn-networkfirewall-rulegroup-rulegroupname)
    #[formwork(
        name = "RuleGroupName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9-]+$",
    )]
    pub rule_group_name: Prop<String>,
    /// `SummaryConfiguration`: `SummaryConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-rulegroup.html#cfn-networkfirewall-rulegroup-summaryconfiguration)
    #[formwork(name = "SummaryConfiguration")]
    pub summary_configuration: Prop<SummaryConfiguration>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-rulegroup.html#cfn-networkfirewall-rulegroup-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: `RuleGroupType`. Variants: `Stateless`, `Stateful`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-rulegroup.html#cfn-networkfirewall-rulegroup-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<RuleGroupType>,
}

/// The listed values of some text within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Action {
    /// `PASS`
    #[formwork(name = "PASS")]
    Pass,
    /// `DROP`
    #[formwork(name = "DROP")]
    Drop,
    /// `ALERT`
    #[formwork(name = "ALERT")]
    Alert,
    /// `REJECT`
    #[formwork(name = "REJECT")]
    Reject,
}

/// An object within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContextSet {
    /// `Definition`, required: a list, 1 to 1000 items; each text, 1 to 64 characters, matching `^.*$`.
    #[formwork(
        name = "Definition", required, min_items = 1, max_items = 1000,
        items(min_length = 1, max_length = 64, pattern = "^.*$"),
    )]
    pub definition: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Direction {
    /// `FORWARD`
    #[formwork(name = "FORWARD")]
    Forward,
    /// `ANY`
    #[formwork(name = "ANY")]
    Any,
}

/// The listed values of some text within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GeneratedRulesType {
    /// `ALLOWLIST`
    #[formwork(name = "ALLOWLIST")]
    Allowlist,
    /// `DENYLIST`
    #[formwork(name = "DENYLIST")]
    Denylist,
    /// `ALERTLIST`
    #[formwork(name = "ALERTLIST")]
    Alertlist,
    /// `REJECTLIST`
    #[formwork(name = "REJECTLIST")]
    Rejectlist,
}

/// An object within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct Header {
    /// `Destination`, required: text, 1 to 1024 characters, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-header.html#cfn-networkfirewall-rulegroup-header-destination)
    #[formwork(name = "Destination", required, min_length = 1, max_length = 1024, pattern = "^.*$")]
    pub destination: Prop<String>,
    /// `DestinationPort`, required: text, 1 to 1024 characters, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-header.html#cfn-networkfirewall-rulegroup-header-destinationport)
    #[formwork(name = "DestinationPort", required, min_length = 1, max_length = 1024, pattern = "^.*$")]
    pub destination_port: Prop<String>,
    /// `Direction`, required: `Direction`. Variants: `Forward`, `Any`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-header.html#cfn-networkfirewall-rulegroup-header-direction)
    #[formwork(name = "Direction", required)]
    pub direction: Prop<Direction>,
    /// `Protocol`, required: `Protocol`. Variants: `Ip`, `Tcp`, `Udp`, `Icmp`, `Http`, `Ftp`, `Tls`, `Smb`, `Dns`, `Dcerpc`, `Ssh`, `Smtp` and 7 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-header.html#cfn-networkfirewall-rulegroup-header-protocol)
    #[formwork(name = "Protocol", required)]
    pub protocol: Prop<Protocol>,
    /// `Source`, required: text, 1 to 1024 characters, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-header.html#cfn-networkfirewall-rulegroup-header-source)
    #[formwork(name = "Source", required, min_length = 1, max_length = 1024, pattern = "^.*$")]
    pub source: Prop<String>,
    /// `SourcePort`, required: text, 1 to 1024 characters, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-header.html#cfn-networkfirewall-rulegroup-header-sourceport)
    #[formwork(name = "SourcePort", required, min_length = 1, max_length = 1024, pattern = "^.*$")]
    pub source_port: Prop<String>,
}

/// An object within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct IpSetReference {
    /// `ReferenceArn`: an ARN, 1 to 256 characters, matching `^(arn:aws.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-ipsetreference.html#cfn-networkfirewall-rulegroup-ipsetreference-referencearn)
    #[formwork(name = "ReferenceArn", min_length = 1, max_length = 256, pattern = "^(arn:aws.*)$")]
    pub reference_arn: Prop<AnyArn>,
}

/// An object within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct MatchAttributes {
    /// `DestinationPorts`: a list; each `PortRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-matchattributes.html#cfn-networkfirewall-rulegroup-matchattributes-destinationports)
    #[formwork(name = "DestinationPorts")]
    pub destination_ports: Prop<Vec<PortRange>>,
    /// `Destinations`: a list; each `Address`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-matchattributes.html#cfn-networkfirewall-rulegroup-matchattributes-destinations)
    #[formwork(name = "Destinations")]
    pub destinations: Prop<Vec<Address>>,
    /// `Protocols`: a list; each an integer, 0 to 255. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-matchattributes.html#cfn-networkfirewall-rulegroup-matchattributes-protocols)
    #[formwork(name = "Protocols", items(min = 0, max = 255))]
    pub protocols: Prop<Vec<i64>>,
    /// `SourcePorts`: a list; each `PortRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-matchattributes.html#cfn-networkfirewall-rulegroup-matchattributes-sourceports)
    #[formwork(name = "SourcePorts")]
    pub source_ports: Prop<Vec<PortRange>>,
    /// `Sources`: a list; each `Address`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-matchattributes.html#cfn-networkfirewall-rulegroup-matchattributes-sources)
    #[formwork(name = "Sources")]
    pub sources: Prop<Vec<Address>>,
    /// `TCPFlags`: a list; each `TcpFlagField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-matchattributes.html#cfn-networkfirewall-rulegroup-matchattributes-tcpflags)
    #[formwork(name = "TCPFlags")]
    pub tcp_flags: Prop<Vec<TcpFlagField>>,
}

/// An object within `AWS::NetworkFirewall::RuleGroup` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PortRange {
    /// `FromPort`, required: an integer, 0 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-portrange.html#cfn-networkfirewall-rulegroup-portrange-fromport)
    #[formwork(name = "FromPort", required, min = 0, max = 65535)]
    pub from_port: Prop<i64>,
    /// `ToPort`, required: an integer, 0 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-portrange.html#cfn-networkfirewall-rulegroup-portrange-toport)
    #[formwork(name = "ToPort", required, min = 0, max = 65535)]
    pub to_port: Prop<i64>,
}

/// An object within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct PortSet {
    /// `Definition`: a list; each text, at least 1 character, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-portset.html#cfn-networkfirewall-rulegroup-portset-definition)
    #[formwork(name = "Definition", items(min_length = 1, pattern = "^.*$"))]
    pub definition: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Protocol {
    /// `IP`
    #[formwork(name = "IP")]
    Ip,
    /// `TCP`
    #[formwork(name = "TCP")]
    Tcp,
    /// `UDP`
    #[formwork(name = "UDP")]
    Udp,
    /// `ICMP`
    #[formwork(name = "ICMP")]
    Icmp,
    /// `HTTP`
    #[formwork(name = "HTTP")]
    Http,
    /// `FTP`
    #[formwork(name = "FTP")]
    Ftp,
    /// `TLS`
    #[formwork(name = "TLS")]
    Tls,
    /// `SMB`
    #[formwork(name = "SMB")]
    Smb,
    /// `DNS`
    #[formwork(name = "DNS")]
    Dns,
    /// `DCERPC`
    #[formwork(name = "DCERPC")]
    Dcerpc,
    /// `SSH`
    #[formwork(name = "SSH")]
    Ssh,
    /// `SMTP`
    #[formwork(name = "SMTP")]
    Smtp,
    /// `IMAP`
    #[formwork(name = "IMAP")]
    Imap,
    /// `MSN`
    #[formwork(name = "MSN")]
    Msn,
    /// `KRB5`
    #[formwork(name = "KRB5")]
    Krb5,
    /// `IKEV2`
    #[formwork(name = "IKEV2")]
    Ikev2,
    /// `TFTP`
    #[formwork(name = "TFTP")]
    Tftp,
    /// `NTP`
    #[formwork(name = "NTP")]
    Ntp,
    /// `DHCP`
    #[formwork(name = "DHCP")]
    Dhcp,
}

/// An object within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReferenceSets {
    /// `IPSetReferences`: a map, keys matching `^[A-Za-z0-9_]{1,32}$`; each `IpSetReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-referencesets.html#cfn-networkfirewall-rulegroup-referencesets-ipsetreferences)
    #[formwork(name = "IPSetReferences", key_pattern = "^[A-Za-z0-9_]{1,32}$")]
    pub ip_set_references: Prop<Map<IpSetReference>>,
}

/// An object within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuleDefinition {
    /// `Actions`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-ruledefinition.html#cfn-networkfirewall-rulegroup-ruledefinition-actions)
    #[formwork(name = "Actions", required)]
    pub actions: Prop<Vec<String>>,
    /// `MatchAttributes`, required: `MatchAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-ruledefinition.html#cfn-networkfirewall-rulegroup-ruledefinition-matchattributes)
    #[formwork(name = "MatchAttributes", required)]
    pub match_attributes: Prop<MatchAttributes>,
}

/// An object within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuleGroupProperty {
    /// `ReferenceSets`: `ReferenceSets`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-rulegroup.html#cfn-networkfirewall-rulegroup-rulegroup-referencesets)
    #[formwork(name = "ReferenceSets")]
    pub reference_sets: Prop<ReferenceSets>,
    /// `RuleVariables`: `RuleVariables`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-rulegroup.html#cfn-networkfirewall-rulegroup-rulegroup-rulevariables)
    #[formwork(name = "RuleVariables")]
    pub rule_variables: Prop<RuleVariables>,
    /// `RulesSource`, required: `RulesSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-rulegroup.html#cfn-networkfirewall-rulegroup-rulegroup-rulessource)
    #[formwork(name = "RulesSource", required)]
    pub rules_source: Prop<RulesSource>,
    /// `StatefulRuleOptions`: `StatefulRuleOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-rulegroup.html#cfn-networkfirewall-rulegroup-rulegroup-statefulruleoptions)
    #[formwork(name = "StatefulRuleOptions")]
    pub stateful_rule_options: Prop<StatefulRuleOptions>,
}

/// The listed values of some text within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleGroupType {
    /// `STATELESS`
    #[formwork(name = "STATELESS")]
    Stateless,
    /// `STATEFUL`
    #[formwork(name = "STATEFUL")]
    Stateful,
}

/// An object within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuleOption {
    /// `Keyword`, required: text, 1 to 128 characters, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-ruleoption.html#cfn-networkfirewall-rulegroup-ruleoption-keyword)
    #[formwork(name = "Keyword", required, min_length = 1, max_length = 128, pattern = "^.*$")]
    pub keyword: Prop<String>,
    /// `Settings`: a list; each text, 1 to 8192 characters, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-ruleoption.html#cfn-networkfirewall-rulegroup-ruleoption-settings)
    #[formwork(name = "Settings", items(min_length = 1, max_length = 8192, pattern = "^.*$"))]
    pub settings: Prop<Vec<String>>,
}

/// An object within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuleVariables {
    /// `ContextSets`: a map, at most 100 items, keys matching `^[A-Za-z0-9_]{1,32}$`; each `ContextSet`.
    #[formwork(name = "ContextSets", max_items = 100, key_pattern = "^[A-Za-z0-9_]{1,32}$")]
    pub context_sets: Prop<Map<ContextSet>>,
    /// `IPSets`: a map, keys matching `^[A-Za-z0-9_]{1,32}$`; each `IpSet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-rulevariables.html#cfn-networkfirewall-rulegroup-rulevariables-ipsets)
    #[formwork(name = "IPSets", key_pattern = "^[A-Za-z0-9_]{1,32}$")]
    pub ip_sets: Prop<Map<IpSet>>,
    /// `PortSets`: a map, keys matching `^[A-Za-z0-9_]{1,32}$`; each `PortSet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-rulevariables.html#cfn-networkfirewall-rulegroup-rulevariables-portsets)
    #[formwork(name = "PortSets", key_pattern = "^[A-Za-z0-9_]{1,32}$")]
    pub port_sets: Prop<Map<PortSet>>,
}

/// An object within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct RulesSource {
    /// `RulesSourceList`: `RulesSourceList`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-rulessource.html#cfn-networkfirewall-rulegroup-rulessource-rulessourcelist)
    #[formwork(name = "RulesSourceList")]
    pub rules_source_list: Prop<RulesSourceList>,
    /// `RulesString`: text, at most 1000000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-rulessource.html#cfn-networkfirewall-rulegroup-rulessource-rulesstring)
    #[formwork(name = "RulesString", max_length = 1000000)]
    pub rules_string: Prop<String>,
    /// `StatefulRules`: a list; each `StatefulRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-rulessource.html#cfn-networkfirewall-rulegroup-rulessource-statefulrules)
    #[formwork(name = "StatefulRules")]
    pub stateful_rules: Prop<Vec<StatefulRule>>,
    /// `StatelessRulesAndCustomActions`: `StatelessRulesAndCustomActions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-rulessource.html#cfn-networkfirewall-rulegroup-rulessource-statelessrulesandcustomactions)
    #[formwork(name = "StatelessRulesAndCustomActions")]
    pub stateless_rules_and_custom_actions: Prop<StatelessRulesAndCustomActions>,
}

/// An object within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct RulesSourceList {
    /// `GeneratedRulesType`, required: `GeneratedRulesType`. Variants: `Allowlist`, `Denylist`, `Alertlist`, `Rejectlist`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-rulessourcelist.html#cfn-networkfirewall-rulegroup-rulessourcelist-generatedrulestype)
    #[formwork(name = "GeneratedRulesType", required)]
    pub generated_rules_type: Prop<GeneratedRulesType>,
    /// `TargetTypes`, required: a list; each `TargetType`. Variants: `TlsSni`, `HttpHost`, `AwsRoute53ResolvedDomain`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-rulessourcelist.html#cfn-networkfirewall-rulegroup-rulessourcelist-targettypes)
    #[formwork(name = "TargetTypes", required)]
    pub target_types: Prop<Vec<TargetType>>,
    /// `Targets`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-rulessourcelist.html#cfn-networkfirewall-rulegroup-rulessourcelist-targets)
    #[formwork(name = "Targets", required)]
    pub targets: Prop<Vec<String>>,
}

/// An object within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct StatefulRule {
    /// `Action`, required: `Action`. Variants: `Pass`, `Drop`, `Alert`, `Reject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-statefulrule.html#cfn-networkfirewall-rulegroup-statefulrule-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<Action>,
    /// `Header`, required: `Header`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-statefulrule.html#cfn-networkfirewall-rulegroup-statefulrule-header)
    #[formwork(name = "Header", required)]
    pub header: Prop<Header>,
    /// `RuleOptions`, required: a list; each `RuleOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-statefulrule.html#cfn-networkfirewall-rulegroup-statefulrule-ruleoptions)
    #[formwork(name = "RuleOptions", required)]
    pub rule_options: Prop<Vec<RuleOption>>,
}

/// An object within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct StatefulRuleOptions {
    /// `RuleOrder`: `RuleOrder`. Variants: `DefaultActionOrder`, `StrictOrder`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-statefulruleoptions.html#cfn-networkfirewall-rulegroup-statefulruleoptions-ruleorder)
    #[formwork(name = "RuleOrder")]
    pub rule_order: Prop<RuleOrder>,
}

/// An object within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct StatelessRule {
    /// `Priority`, required: an integer, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-statelessrule.html#cfn-networkfirewall-rulegroup-statelessrule-priority)
    #[formwork(name = "Priority", required, min = 1, max = 65535)]
    pub priority: Prop<i64>,
    /// `RuleDefinition`, required: `RuleDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-statelessrule.html#cfn-networkfirewall-rulegroup-statelessrule-ruledefinition)
    #[formwork(name = "RuleDefinition", required)]
    pub rule_definition: Prop<RuleDefinition>,
}

/// An object within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct StatelessRulesAndCustomActions {
    /// `CustomActions`: a list; each `CustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-statelessrulesandcustomactions.html#cfn-networkfirewall-rulegroup-statelessrulesandcustomactions-customactions)
    #[formwork(name = "CustomActions")]
    pub custom_actions: Prop<Vec<CustomAction>>,
    /// `StatelessRules`, required: a list; each `StatelessRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-statelessrulesandcustomactions.html#cfn-networkfirewall-rulegroup-statelessrulesandcustomactions-statelessrules)
    #[formwork(name = "StatelessRules", required)]
    pub stateless_rules: Prop<Vec<StatelessRule>>,
}

/// An object within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct SummaryConfiguration {
    /// `RuleOptions`: a list; each `SummaryRuleOption`. Variants: `Sid`, `Msg`, `Metadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-summaryconfiguration.html#cfn-networkfirewall-rulegroup-summaryconfiguration-ruleoptions)
    #[formwork(name = "RuleOptions")]
    pub rule_options: Prop<Vec<SummaryRuleOption>>,
}

/// The listed values of some text within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SummaryRuleOption {
    /// `SID`
    #[formwork(name = "SID")]
    Sid,
    /// `MSG`
    #[formwork(name = "MSG")]
    Msg,
    /// `METADATA`
    #[formwork(name = "METADATA")]
    Metadata,
}

/// The listed values of some text within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TargetType {
    /// `TLS_SNI`
    #[formwork(name = "TLS_SNI")]
    TlsSni,
    /// `HTTP_HOST`
    #[formwork(name = "HTTP_HOST")]
    HttpHost,
    /// `AWS_ROUTE_53_RESOLVED_DOMAIN`
    #[formwork(name = "AWS_ROUTE_53_RESOLVED_DOMAIN")]
    AwsRoute53ResolvedDomain,
}

/// The listed values of some text within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TcpFlag {
    /// `FIN`
    #[formwork(name = "FIN")]
    Fin,
    /// `SYN`
    #[formwork(name = "SYN")]
    Syn,
    /// `RST`
    #[formwork(name = "RST")]
    Rst,
    /// `PSH`
    #[formwork(name = "PSH")]
    Psh,
    /// `ACK`
    #[formwork(name = "ACK")]
    Ack,
    /// `URG`
    #[formwork(name = "URG")]
    Urg,
    /// `ECE`
    #[formwork(name = "ECE")]
    Ece,
    /// `CWR`
    #[formwork(name = "CWR")]
    Cwr,
}

/// An object within `AWS::NetworkFirewall::RuleGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct TcpFlagField {
    /// `Flags`, required: a list; each `TcpFlag`. Variants: `Fin`, `Syn`, `Rst`, `Psh`, `Ack`, `Urg`, `Ece`, `Cwr`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-tcpflagfield.html#cfn-networkfirewall-rulegroup-tcpflagfield-flags)
    #[formwork(name = "Flags", required)]
    pub flags: Prop<Vec<TcpFlag>>,
    /// `Masks`: a list; each `TcpFlag`. Variants: `Fin`, `Syn`, `Rst`, `Psh`, `Ack`, `Urg`, `Ece`, `Cwr`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-rulegroup-tcpflagfield.html#cfn-networkfirewall-rulegroup-tcpflagfield-masks)
    #[formwork(name = "Masks")]
    pub masks: Prop<Vec<TcpFlag>>,
}
