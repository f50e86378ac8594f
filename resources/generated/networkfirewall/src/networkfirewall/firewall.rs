// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkFirewall::Firewall` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::NetworkFirewall::Firewall`.
///
/// `Ref` gives its `FirewallArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-firewall.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkFirewall::Firewall", reference = kinds::NetworkFirewallFirewallArn)]
#[formwork(attributes(
    endpoint_ids: Vec<String> = "EndpointIds",
    firewall_arn: kinds::NetworkFirewallFirewallArn = "FirewallArn",
    firewall_id: kinds::OtherId = "FirewallId",
    number_of_associations: i64 = "NumberOfAssociations",
    transit_gateway_attachment_id: String = "TransitGatewayAttachmentId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::NetworkFirewallFirewallArn = Ref,
    accepts::NetworkFirewallFirewallArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("FirewallArn"), physical_name("FirewallName"),
    create_only("FirewallName", "NoSourcePreservation", "TransparentFilteringNatScope", "VpcId"),
    write_only("DeleteAssociatedNatGateways", "NatGatewayCreateMappings"),
    read_permissions("network-firewall:DescribeFirewall", "network-firewall:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Firewall {
    /// `AvailabilityZoneChangeProtection`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-firewall.html#cfn-networkfirewall-firewall-availabilityzonechangeprotection)
    #[formwork(name = "AvailabilityZoneChangeProtection")]
    pub availability_zone_change_protection: Prop<bool>,
    /// `AvailabilityZoneMappings`: a list without repeats; each `AvailabilityZoneMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-firewall.html#cfn-networkfirewall-firewall-availabilityzonemappings)
    #[formwork(name = "AvailabilityZoneMappings", unique_items)]
    pub availability_zone_mappings: Prop<Vec<AvailabilityZoneMapping>>,
    /// `DeleteAssociatedNatGateways`: a boolean. Default: `true`.
    #[formwork(name = "DeleteAssociatedNatGateways")]
    pub delete_associated_nat_gateways: Prop<bool>,
    /// `DeleteProtection`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-firewall.html#cfn-networkfirewall-firewall-deleteprotection)
    #[formwork(name = "DeleteProtection")]
    pub delete_protection: Prop<bool>,
    /// `Description`: text, at most 512 characters, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-firewall.html#cfn-networkfirewall-firewall-description)
    #[formwork(name = "Description", max_length = 512, pattern = "^.*$")]
    pub description: Prop<String>,
    /// `EnabledAnalysisTypes`: a list; each `EnabledAnalysisType`. Variants: `TlsSni`, `HttpHost`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-firewall.html#cfn-networkfirewall-firewall-enabledanalysistypes)
    #[formwork(name = "EnabledAnalysisTypes")]
    pub enabled_analysis_types: Prop<Vec<EnabledAnalysisType>>,
    /// `FirewallName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-firewall.html#cfn-networkfirewall-firewall-firewallname)
    #[formwork(
        name = "FirewallName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9-]+$",
    )]
    pub firewall_name: Prop<String>,
    /// `FirewallPolicyArn`, required: `NetworkFirewallFirewallPolicyArn`, 1 to 256 characters, matching `^arn:aws.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-firewall.html#cfn-networkfirewall-firewall-firewallpolicyarn)
    #[formwork(
        name = "FirewallPolicyArn", required, min_length = 1, max_length = 256,
        pattern = "^arn:aws.*$",
    )]
    pub firewall_policy_arn: Prop<accepts::NetworkFirewallFirewallPolicyArn>,
    /// `FirewallPolicyChangeProtection`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-firewall.html#cfn-networkfirewall-firewall-firewallpolicychangeprotection)
    #[formwork(name = "FirewallPolicyChangeProtection")]
    pub firewall_policy_change_protection: Prop<bool>,
    /// `NatGatewayCreateMappings`: a list without repeats, 1 to 20 items; each `NatGatewayCreateMapping`.
    #[formwork(name = "NatGatewayCreateMappings", min_items = 1, max_items = 20, unique_items)]
    pub nat_gateway_create_mappings: Prop<Vec<NatGatewayCreateMapping>>,
    /// `NatGatewayMappings`: a list without repeats; each `NatGatewayMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-firewall.html#cfn-networkfirewall-firewall-natgatewaymappings)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "NatGatewayMappings", unique_items)]
    pub nat_gateway_mappings: Prop<Vec<NatGatewayMapping>>,
    /// `NoSourcePreservation`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-firewall.html#cfn-networkfirewall-firewall-nosourcepreservation)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "NoSourcePreservation")]
    pub no_source_preservation: Prop<bool>,
    /// `ProxySettings`: `ProxySettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-firewall.html#cfn-networkfirewall-firewall-proxysettings)
    #[formwork(name = "ProxySettings")]
    pub proxy_settings: Prop<ProxySettings>,
    /// `SubnetChangeProtection`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-firewall.html#cfn-networkfirewall-firewall-subnetchangeprotection)
    #[formwork(name = "SubnetChangeProtection")]
    pub subnet_change_protection: Prop<bool>,
    /// `SubnetMappings`: a list without repeats; each `SubnetMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-firewall.html#cfn-networkfirewall-firewall-subnetmappings)
    #[formwork(name = "SubnetMappings", unique_items)]
    pub subnet_mappings: Prop<Vec<SubnetMapping>>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-firewall.html#cfn-networkfirewall-firewall-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TransitGatewayId`: text, 1 to 128 characters, matching `^tgw-[0-9a-z]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-firewall.html#cfn-networkfirewall-firewall-transitgatewayid)
    #[formwork(name = "TransitGatewayId", min_length = 1, max_length = 128, pattern = "^tgw-[0-9a-z]+$")]
    pub transit_gateway_id: Prop<String>,
    /// `TransparentFilteringNatScope`: `TransparentFilteringNatScope`. Variants: `NatAll`, `NatNone`. A change replaces the resource.
    #[formwork(name = "TransparentFilteringNatScope")]
    pub transparent_filtering_nat_scope: Prop<TransparentFilteringNatScope>,
    /// `VpcEndpoint`: `VpcEndpoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-firewall.html#cfn-networkfirewall-firewall-vpcendpoint)
    #[formwork(name = "VpcEndpoint")]
    pub vpc_endpoint: Prop<VpcEndpoint>,
    /// `VpcId`: `VpcId`, 1 to 128 characters, matching `^vpc-[0-9a-f]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-firewall.html#cfn-networkfirewall-firewall-vpcid)
    #[formwork(name = "VpcId", min_length = 1, max_length = 128, pattern = "^vpc-[0-9a-f]+$")]
    pub vpc_id: Prop<accepts::VpcId>,
}

/// An object within `AWS::NetworkFirewall::Firewall`.
#[derive(Property)]
#[non_exhaustive]
pub struct AvailabilityZoneMapping {
    /// `AvailabilityZone`, required: `AvailabilityZoneName`, 1 to 128 characters, matching `^\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewall-availabilityzonemapping.html#cfn-networkfirewall-firewall-availabilityzonemapping-availabilityzone)
    #[formwork(name = "AvailabilityZone", required, min_length = 1, max_length = 128, pattern = r"^\S+$")]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
}

/// The listed values of some text within `AWS::NetworkFirewall::Firewall`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EnabledAnalysisType {
    /// `TLS_SNI`
    #[formwork(name = "TLS_SNI")]
    TlsSni,
    /// `HTTP_HOST`
    #[formwork(name = "HTTP_HOST")]
    HttpHost,
}

/// The listed values of some text within `AWS::NetworkFirewall::Firewall` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum IpAddressType {
    /// `DUALSTACK`
    #[formwork(name = "DUALSTACK")]
    Dualstack,
    /// `IPV4`
    #[formwork(name = "IPV4")]
    Ipv4,
    /// `IPV6`
    #[formwork(name = "IPV6")]
    Ipv6,
}

/// An object within `AWS::NetworkFirewall::Firewall`.
#[derive(Property)]
#[non_exhaustive]
pub struct ListenerProperty {
    /// `Port`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewall-listenerproperty.html#cfn-networkfirewall-firewall-listenerproperty-port)
    #[formwork(name = "Port")]
    pub port: Prop<i64>,
    /// `Type`: `ListenerPropertyType`. Variants: `Http`, `Https`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewall-listenerproperty.html#cfn-networkfirewall-firewall-listenerproperty-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<ListenerPropertyType>,
}

/// The listed values of some text within `AWS::NetworkFirewall::Firewall`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ListenerPropertyType {
    /// `HTTP`
    #[formwork(name = "HTTP")]
    Http,
    /// `HTTPS`
    #[formwork(name = "HTTPS")]
    Https,
}

/// An object within `AWS::NetworkFirewall::Firewall`.
#[derive(Property)]
#[non_exhaustive]
pub struct NatGatewayCreateMapping {
    /// `AllocationIds`, required: a list without repeats, 1 to 32 items; each text.
    #[formwork(name = "AllocationIds", required, min_items = 1, max_items = 32, unique_items)]
    pub allocation_ids: Prop<Vec<String>>,
    /// `PrivateIps`: a list without repeats, 1 to 32 items; each text.
    #[formwork(name = "PrivateIps", min_items = 1, max_items = 32, unique_items)]
    pub private_ips: Prop<Vec<String>>,
    /// `SubnetId`, required: `SubnetId`.
    #[formwork(name = "SubnetId", required)]
    pub subnet_id: Prop<accepts::SubnetId>,
}

/// An object within `AWS::NetworkFirewall::Firewall`.
#[derive(Property)]
#[non_exhaustive]
pub struct NatGatewayMapping {
    /// `NatGatewayId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewall-natgatewaymapping.html#cfn-networkfirewall-firewall-natgatewaymapping-natgatewayid)
    #[formwork(name = "NatGatewayId", required)]
    pub nat_gateway_id: Prop<String>,
}

/// An object within `AWS::NetworkFirewall::Firewall`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProxySettings {
    /// `ListenerProperties`: a list; each `ListenerProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewall-proxysettings.html#cfn-networkfirewall-firewall-proxysettings-listenerproperties)
    #[formwork(name = "ListenerProperties")]
    pub listener_properties: Prop<Vec<ListenerProperty>>,
}

/// An object within `AWS::NetworkFirewall::Firewall` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SubnetMapping {
    /// `IPAddressType`: `IpAddressType`. Variants: `Dualstack`, `Ipv4`, `Ipv6`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewall-subnetmapping.html#cfn-networkfirewall-firewall-subnetmapping-ipaddresstype)
    #[formwork(name = "IPAddressType")]
    pub ip_address_type: Prop<IpAddressType>,
    /// `SubnetId`, required: `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewall-subnetmapping.html#cfn-networkfirewall-firewall-subnetmapping-subnetid)
    #[formwork(name = "SubnetId", required)]
    pub subnet_id: Prop<accepts::SubnetId>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 255 characters.
    #[formwork(name = "Value", required, max_length = 255)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::NetworkFirewall::Firewall`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TransparentFilteringNatScope {
    /// `NAT_ALL`
    #[formwork(name = "NAT_ALL")]
    NatAll,
    /// `NAT_NONE`
    #[formwork(name = "NAT_NONE")]
    NatNone,
}

/// An object within `AWS::NetworkFirewall::Firewall`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcEndpoint {
    /// `SubnetMappings`: a list without repeats; each `SubnetMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewall-vpcendpoint.html#cfn-networkfirewall-firewall-vpcendpoint-subnetmappings)
    #[formwork(name = "SubnetMappings", unique_items)]
    pub subnet_mappings: Prop<Vec<SubnetMapping>>,
    /// `VpcId`: `VpcId`, 1 to 128 characters, matching `^vpc-[0-9a-f]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-firewall-vpcendpoint.html#cfn-networkfirewall-firewall-vpcendpoint-vpcid)
    #[formwork(name = "VpcId", min_length = 1, max_length = 128, pattern = "^vpc-[0-9a-f]+$")]
    pub vpc_id: Prop<accepts::VpcId>,
}
