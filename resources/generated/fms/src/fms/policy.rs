// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::FMS::Policy` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::FMS::Policy`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-policy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::FMS::Policy", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"), write_only("DeleteAllPolicyResources"),
    read_permissions("fms:GetPolicy", "fms:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Policy {
    /// `DeleteAllPolicyResources`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-policy.html#cfn-fms-policy-deleteallpolicyresources)
    #[formwork(name = "DeleteAllPolicyResources")]
    pub delete_all_policy_resources: Prop<bool>,
    /// `ExcludeMap`: `IeMap`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-policy.html#cfn-fms-policy-excludemap)
    #[formwork(name = "ExcludeMap")]
    pub exclude_map: Prop<IeMap>,
    /// `ExcludeResourceTags`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-policy.html#cfn-fms-policy-excluderesourcetags)
    #[formwork(name = "ExcludeResourceTags", required)]
    pub exclude_resource_tags: Prop<bool>,
    /// `IncludeMap`: `IeMap`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-policy.html#cfn-fms-policy-includemap)
    #[formwork(name = "IncludeMap")]
    pub include_map: Prop<IeMap>,
    /// `PolicyDescription`: text, at most 256 characters, matching `^([a-zA-Z0-9_.:/=+\-@\s]+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-policy.html#cfn-fms-policy-policydescription)
    #[formwork(name = "PolicyDescription", max_length = 256, pattern = r"^([a-zA-Z0-9_.:/=+\-@\s]+)$")]
    pub policy_description: Prop<String>,
    /// `PolicyName`, required: text, 1 to 1024 characters, matching `^([a-zA-Z0-9_.:/=+\-@\s]+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-policy.html#cfn-fms-policy-policyname)
    #[formwork(
        name = "PolicyName", required, min_length = 1, max_length = 1024,
        pattern = r"^([a-zA-Z0-9_.:/=+\-@\s]+)$",
    )]
    pub policy_name: Prop<String>,
    /// `RemediationEnabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-policy.html#cfn-fms-policy-remediationenabled)
    #[formwork(name = "RemediationEnabled", required)]
    pub remediation_enabled: Prop<bool>,
    /// `ResourceSetIds`: a list without repeats; each `FmsResourceSetId`, exactly 22 characters, matching `^[a-z0-9A-Z]{22}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-policy.html#cfn-fms-policy-resourcesetids)
    #[formwork(
        name = "ResourceSetIds", unique_items,
        items(min_length = 22, max_length = 22, pattern = "^[a-z0-9A-Z]{22}$"),
    )]
    pub resource_set_ids: Prop<Vec<accepts::FmsResourceSetId>>,
    /// `ResourceTagLogicalOperator`: `ResourceTagLogicalOperator`. Variants: `And`, `Or`. Default: `AND`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-policy.html#cfn-fms-policy-resourcetaglogicaloperator)
    #[formwork(name = "ResourceTagLogicalOperator")]
    pub resource_tag_logical_operator: Prop<ResourceTagLogicalOperator>,
    /// `ResourceTags`: a list, at most 50 items; each `ResourceTag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-policy.html#cfn-fms-policy-resourcetags)
    #[formwork(name = "ResourceTags", max_items = 50)]
    pub resource_tags: Prop<Vec<ResourceTag>>,
    /// `ResourceType`: text, 1 to 128 characters, matching `^([^\s]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-policy.html#cfn-fms-policy-resourcetype)
    #[formwork(name = "ResourceType", min_length = 1, max_length = 128, pattern = r"^([^\s]*)$")]
    pub resource_type: Prop<String>,
    /// `ResourceTypeList`: a list; each text, 1 to 128 characters, matching `^([^\s]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-policy.html#cfn-fms-policy-resourcetypelist)
    #[formwork(name = "ResourceTypeList", items(min_length = 1, max_length = 128, pattern = r"^([^\s]*)$"))]
    pub resource_type_list: Prop<Vec<String>>,
    /// `ResourcesCleanUp`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-policy.html#cfn-fms-policy-resourcescleanup)
    #[formwork(name = "ResourcesCleanUp")]
    pub resources_clean_up: Prop<bool>,
    /// `SecurityServicePolicyData`, required: `SecurityServicePolicyData`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-policy.html#cfn-fms-policy-securityservicepolicydata)
    #[formwork(name = "SecurityServicePolicyData", required)]
    pub security_service_policy_data: Prop<SecurityServicePolicyData>,
    /// `Tags`: a list; each `PolicyTag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-policy.html#cfn-fms-policy-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<PolicyTag>>,
}

/// The listed values of some text within `AWS::FMS::Policy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FirewallDeploymentModel {
    /// `DISTRIBUTED`
    #[formwork(name = "DISTRIBUTED")]
    Distributed,
    /// `CENTRALIZED`
    #[formwork(name = "CENTRALIZED")]
    Centralized,
}

/// An object within `AWS::FMS::Policy`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcmpTypeCode {
    /// `Code`, required: an integer, 0 to 255. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-icmptypecode.html#cfn-fms-policy-icmptypecode-code)
    #[formwork(name = "Code", required, min = 0, max = 255)]
    pub code: Prop<i64>,
    /// `Type`, required: an integer, 0 to 255. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-icmptypecode.html#cfn-fms-policy-icmptypecode-type)
    #[formwork(name = "Type", required, min = 0, max = 255)]
    pub r#type: Prop<i64>,
}

/// An object within `AWS::FMS::Policy`.
#[derive(Property)]
#[non_exhaustive]
pub struct IeMap {
    /// `ACCOUNT`: a list; each text, exactly 12 characters, matching `^([0-9]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-iemap.html#cfn-fms-policy-iemap-account)
    #[formwork(name = "ACCOUNT", items(min_length = 12, max_length = 12, pattern = "^([0-9]*)$"))]
    pub account: Prop<Vec<String>>,
    /// `ORGUNIT`: a list; each text, 16 to 68 characters, matching `^(ou-[0-9a-z]{4,32}-[a-z0-9]{8,32})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-iemap.html#cfn-fms-policy-iemap-orgunit)
    #[formwork(
        name = "ORGUNIT",
        items(min_length = 16, max_length = 68, pattern = "^(ou-[0-9a-z]{4,32}-[a-z0-9]{8,32})$"),
    )]
    pub orgunit: Prop<Vec<String>>,
}

/// An object within `AWS::FMS::Policy`.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkAclCommonPolicy {
    /// `NetworkAclEntrySet`, required: `NetworkAclEntrySet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-networkaclcommonpolicy.html#cfn-fms-policy-networkaclcommonpolicy-networkaclentryset)
    #[formwork(name = "NetworkAclEntrySet", required)]
    pub network_acl_entry_set: Prop<NetworkAclEntrySet>,
}

/// An object within `AWS::FMS::Policy`.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkAclEntry {
    /// `CidrBlock`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-networkaclentry.html#cfn-fms-policy-networkaclentry-cidrblock)
    #[formwork(
        name = "CidrBlock",
        pattern = r"^(([0-9]|[1-9][0-9]|1[0-9][0-9]|2[0-4][0-9]|25[0-5])\.){3}([0-9]|[1-9][0-9]|1[0-9][0-9]|2[0-4][0-9]|25[0-5])(\/([0-9]|[1-2][0-9]|3[0-2]))$",
    )]
    pub cidr_block: Prop<String>,
    /// `Egress`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-networkaclentry.html#cfn-fms-policy-networkaclentry-egress)
    #[formwork(name = "Egress", required)]
    pub egress: Prop<bool>,
    /// `IcmpTypeCode`: `IcmpTypeCode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-networkaclentry.html#cfn-fms-policy-networkaclentry-icmptypecode)
    #[formwork(name = "IcmpTypeCode")]
    pub icmp_type_code: Prop<IcmpTypeCode>,
    /// `Ipv6CidrBlock`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-networkaclentry.html#cfn-fms-policy-networkaclentry-ipv6cidrblock)
    #[formwork(
        name = "Ipv6CidrBlock",
        pattern = r"^(([0-9a-fA-F]{1,4}:){7,7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:)|fe80:(:[0-9a-fA-F]{0,4}){0,4}%[0-9a-zA-Z]{1,}|::(ffff(:0{1,4}){0,1}:){0,1}((25[0-5]|(2[0-4]|1{0,1}[0-9]){0,1}[0-9])\.){3,3}(25[0-5]|(2[0-4]|1{0,1}[0-9]){0,1}[0-9])|([0-9a-fA-F]{1,4}:){1,4}:((25[0-5]|(2[0-4]|1{0,1}[0-9]){0,1}[0-9])\.){3,3}(25[0-5]|(2[0-4]|1{0,1}[0-9]){0,1}[0-9]))(/(1[0-2]|[0-9]))?$",
    )]
    pub ipv6_cidr_block: Prop<String>,
    /// `PortRange`: `PortRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-networkaclentry.html#cfn-fms-policy-networkaclentry-portrange)
    #[formwork(name = "PortRange")]
    pub port_range: Prop<PortRange>,
    /// `Protocol`, required: text, matching `^(tcp|udp|icmp|-1|([0-9]|[1-9][0-9]|1[0-9][0-9]|2[0-4][0-9]|25[0-5]))$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-networkaclentry.html#cfn-fms-policy-networkaclentry-protocol)
    #[formwork(
        name = "Protocol", required,
        pattern = "^(tcp|udp|icmp|-1|([0-9]|[1-9][0-9]|1[0-9][0-9]|2[0-4][0-9]|25[0-5]))$",
    )]
    pub protocol: Prop<String>,
    /// `RuleAction`, required: `RuleAction`. Variants: `Allow`, `Deny`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-networkaclentry.html#cfn-fms-policy-networkaclentry-ruleaction)
    #[formwork(name = "RuleAction", required)]
    pub rule_action: Prop<RuleAction>,
}

/// An object within `AWS::FMS::Policy`.
///
/// Set at least one of `FirstEntries`, `LastEntries`.
#[derive(Property)]
#[formwork(at_least_one_of("FirstEntries", "LastEntries"))]
#[non_exhaustive]
pub struct NetworkAclEntrySet {
    /// `FirstEntries`: a list; each `NetworkAclEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-networkaclentryset.html#cfn-fms-policy-networkaclentryset-firstentries)
    #[formwork(name = "FirstEntries")]
    pub first_entries: Prop<Vec<NetworkAclEntry>>,
    /// `ForceRemediateForFirstEntries`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-networkaclentryset.html#cfn-fms-policy-networkaclentryset-forceremediateforfirstentries)
    #[formwork(name = "ForceRemediateForFirstEntries", required)]
    pub force_remediate_for_first_entries: Prop<bool>,
    /// `ForceRemediateForLastEntries`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-networkaclentryset.html#cfn-fms-policy-networkaclentryset-forceremediateforlastentries)
    #[formwork(name = "ForceRemediateForLastEntries", required)]
    pub force_remediate_for_last_entries: Prop<bool>,
    /// `LastEntries`: a list; each `NetworkAclEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-networkaclentryset.html#cfn-fms-policy-networkaclentryset-lastentries)
    #[formwork(name = "LastEntries")]
    pub last_entries: Prop<Vec<NetworkAclEntry>>,
}

/// An object within `AWS::FMS::Policy`.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkFirewallPolicy {
    /// `FirewallDeploymentModel`, required: `FirewallDeploymentModel`. Variants: `Distributed`, `Centralized`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-networkfirewallpolicy.html#cfn-fms-policy-networkfirewallpolicy-firewalldeploymentmodel)
    #[formwork(name = "FirewallDeploymentModel", required)]
    pub firewall_deployment_model: Prop<FirewallDeploymentModel>,
}

/// An object within `AWS::FMS::Policy`.
///
/// Set exactly one of `NetworkAclCommonPolicy`, `NetworkFirewallPolicy`, `ThirdPartyFirewallPolicy`.
#[derive(Property)]
#[formwork(exactly_one_of("NetworkAclCommonPolicy", "NetworkFirewallPolicy", "ThirdPartyFirewallPolicy"))]
#[non_exhaustive]
pub struct PolicyOption {
    /// `NetworkAclCommonPolicy`: `NetworkAclCommonPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-policyoption.html#cfn-fms-policy-policyoption-networkaclcommonpolicy)
    #[formwork(name = "NetworkAclCommonPolicy")]
    pub network_acl_common_policy: Prop<NetworkAclCommonPolicy>,
    /// `NetworkFirewallPolicy`: `NetworkFirewallPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-policyoption.html#cfn-fms-policy-policyoption-networkfirewallpolicy)
    #[formwork(name = "NetworkFirewallPolicy")]
    pub network_firewall_policy: Prop<NetworkFirewallPolicy>,
    /// `ThirdPartyFirewallPolicy`: `ThirdPartyFirewallPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-policyoption.html#cfn-fms-policy-policyoption-thirdpartyfirewallpolicy)
    #[formwork(name = "ThirdPartyFirewallPolicy")]
    pub third_party_firewall_policy: Prop<ThirdPartyFirewallPolicy>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct PolicyTag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([^\s]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-policytag.html#cfn-fms-policy-policytag-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = r"^([^\s]*)$")]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^([^\s]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-policytag.html#cfn-fms-policy-policytag-value)
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([^\s]*)$")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::FMS::Policy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PolicyType {
    /// `WAF`
    #[formwork(name = "WAF")]
    Waf,
    /// `WAFV2`
    #[formwork(name = "WAFV2")]
    Wafv2,
    /// `SHIELD_ADVANCED`
    #[formwork(name = "SHIELD_ADVANCED")]
    ShieldAdvanced,
    /// `SECURITY_GROUPS_COMMON`
    #[formwork(name = "SECURITY_GROUPS_COMMON")]
    SecurityGroupsCommon,
    /// `SECURITY_GROUPS_CONTENT_AUDIT`
    #[formwork(name = "SECURITY_GROUPS_CONTENT_AUDIT")]
    SecurityGroupsContentAudit,
    /// `SECURITY_GROUPS_USAGE_AUDIT`
    #[formwork(name = "SECURITY_GROUPS_USAGE_AUDIT")]
    SecurityGroupsUsageAudit,
    /// `NETWORK_FIREWALL`
    #[formwork(name = "NETWORK_FIREWALL")]
    NetworkFirewall,
    /// `THIRD_PARTY_FIREWALL`
    #[formwork(name = "THIRD_PARTY_FIREWALL")]
    ThirdPartyFirewall,
    /// `DNS_FIREWALL`
    #[formwork(name = "DNS_FIREWALL")]
    DnsFirewall,
    /// `IMPORT_NETWORK_FIREWALL`
    #[formwork(name = "IMPORT_NETWORK_FIREWALL")]
    ImportNetworkFirewall,
    /// `NETWORK_ACL_COMMON`
    #[formwork(name = "NETWORK_ACL_COMMON")]
    NetworkAclCommon,
}

/// An object within `AWS::FMS::Policy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PortRange {
    /// `From`, required: an integer, 0 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-portrange.html#cfn-fms-policy-portrange-from)
    #[formwork(name = "From", required, min = 0, max = 65535)]
    pub from: Prop<i64>,
    /// `To`, required: an integer, 0 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-portrange.html#cfn-fms-policy-portrange-to)
    #[formwork(name = "To", required, min = 0, max = 65535)]
    pub to: Prop<i64>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct ResourceTag {
    /// `Key`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-resourcetag.html#cfn-fms-policy-resourcetag-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-resourcetag.html#cfn-fms-policy-resourcetag-value)
    #[formwork(name = "Value", max_length = 256)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::FMS::Policy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceTagLogicalOperator {
    /// `AND`
    #[formwork(name = "AND")]
    And,
    /// `OR`
    #[formwork(name = "OR")]
    Or,
}

/// The listed values of some text within `AWS::FMS::Policy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleAction {
    /// `allow`
    #[formwork(name = "allow")]
    Allow,
    /// `deny`
    #[formwork(name = "deny")]
    Deny,
}

/// An object within `AWS::FMS::Policy`.
#[derive(Property)]
#[non_exhaustive]
pub struct SecurityServicePolicyData {
    /// `ManagedServiceData`: text, 1 to 30000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-securityservicepolicydata.html#cfn-fms-policy-securityservicepolicydata-managedservicedata)
    #[formwork(name = "ManagedServiceData", min_length = 1, max_length = 30000)]
    pub managed_service_data: Prop<String>,
    /// `PolicyOption`: `PolicyOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-securityservicepolicydata.html#cfn-fms-policy-securityservicepolicydata-policyoption)
    #[formwork(name = "PolicyOption")]
    pub policy_option: Prop<PolicyOption>,
    /// `Type`, required: `PolicyType`. Variants: `Waf`, `Wafv2`, `ShieldAdvanced`, `SecurityGroupsCommon`, `SecurityGroupsContentAudit`, `SecurityGroupsUsageAudit`, `NetworkFirewall`, `ThirdPartyFirewall`, `DnsFirewall`, `ImportNetworkFirewall`, `NetworkAclCommon`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-securityservicepolicydata.html#cfn-fms-policy-securityservicepolicydata-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<PolicyType>,
}

/// An object within `AWS::FMS::Policy`.
#[derive(Property)]
#[non_exhaustive]
pub struct ThirdPartyFirewallPolicy {
    /// `FirewallDeploymentModel`, required: `FirewallDeploymentModel`. Variants: `Distributed`, `Centralized`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fms-policy-thirdpartyfirewallpolicy.html#cfn-fms-policy-thirdpartyfirewallpolicy-firewalldeploymentmodel)
    #[formwork(name = "FirewallDeploymentModel", required)]
    pub firewall_deployment_model: Prop<FirewallDeploymentModel>,
}
