// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::VPCEndpoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::VPCEndpoint`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::VPCEndpoint", reference = kinds::VpcEndpointId)]
#[formwork(attributes(
    creation_timestamp: String = "CreationTimestamp",
    dns_entries: Vec<String> = "DnsEntries",
    id: kinds::VpcEndpointId = "Id",
    network_interface_ids: Vec<kinds::NetworkInterfaceId> = "NetworkInterfaceIds",
))]
#[formwork(stands_for(
    kinds::VpcEndpointId = Ref,
    accepts::VpcEndpointId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    create_only(
        "DnsOptions/PrivateDnsPreference", "DnsOptions/PrivateDnsSpecifiedDomains",
        "ResourceConfigurationArn", "ServiceName", "ServiceNetworkArn", "ServiceRegion", "VpcEndpointType",
        "VpcId",
    ),
    read_permissions(
        "ec2:DescribeVpcEndpoints", "ec2:DescribeSubnets", "ec2:DescribeSecurityGroups",
        "vpc-lattice:DescribeServiceNetworkVpcEndpointAssociation", "ec2:DescribeVpcs",
    ),
)]
#[non_exhaustive]
pub struct VpcEndpoint {
    /// `DnsOptions`: `DnsOptionsSpecification`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpoint.html#cfn-ec2-vpcendpoint-dnsoptions)
    #[formwork(name = "DnsOptions")]
    pub dns_options: Prop<DnsOptionsSpecification>,
    /// `IpAddressType`: `IpAddressType`. Variants: `Ipv4`, `Ipv6`, `Dualstack`, `NotSpecified`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpoint.html#cfn-ec2-vpcendpoint-ipaddresstype)
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<IpAddressType>,
    /// `PolicyDocument`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpoint.html#cfn-ec2-vpcendpoint-policydocument)
    #[formwork(name = "PolicyDocument")]
    pub policy_document: Prop<Json>,
    /// `PrivateDnsEnabled`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpoint.html#cfn-ec2-vpcendpoint-privatednsenabled)
    #[formwork(name = "PrivateDnsEnabled")]
    pub private_dns_enabled: Prop<bool>,
    /// `ResourceConfigurationArn`: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpoint.html#cfn-ec2-vpcendpoint-resourceconfigurationarn)
    #[formwork(name = "ResourceConfigurationArn")]
    pub resource_configuration_arn: Prop<AnyArn>,
    /// `RouteTableIds`: a list without repeats; each `RouteTableId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpoint.html#cfn-ec2-vpcendpoint-routetableids)
    #[formwork(name = "RouteTableIds", unique_items)]
    pub route_table_ids: Prop<Vec<accepts::RouteTableId>>,
    /// `SecurityGroupIds`: a list without repeats; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpoint.html#cfn-ec2-vpcendpoint-securitygroupids)
    #[formwork(name = "SecurityGroupIds", unique_items)]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `ServiceName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpoint.html#cfn-ec2-vpcendpoint-servicename)
    #[formwork(name = "ServiceName")]
    pub service_name: Prop<String>,
    /// `ServiceNetworkArn`: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpoint.html#cfn-ec2-vpcendpoint-servicenetworkarn)
    #[formwork(name = "ServiceNetworkArn")]
    pub service_network_arn: Prop<AnyArn>,
    /// `ServiceRegion`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpoint.html#cfn-ec2-vpcendpoint-serviceregion)
    #[formwork(name = "ServiceRegion")]
    pub service_region: Prop<String>,
    /// `SubnetIds`: a list without repeats; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpoint.html#cfn-ec2-vpcendpoint-subnetids)
    #[formwork(name = "SubnetIds", unique_items)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpoint.html#cfn-ec2-vpcendpoint-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcEndpointType`: `VpcEndpointType`. Variants: `Interface`, `Gateway`, `GatewayLoadBalancer`, `ServiceNetwork`, `Resource`, `Tunnel`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpoint.html#cfn-ec2-vpcendpoint-vpcendpointtype)
    #[formwork(name = "VpcEndpointType")]
    pub vpc_endpoint_type: Prop<VpcEndpointType>,
    /// `VpcId`, required: `VpcId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpoint.html#cfn-ec2-vpcendpoint-vpcid)
    #[formwork(name = "VpcId", required)]
    pub vpc_id: Prop<accepts::VpcId>,
}

/// An object within `AWS::EC2::VPCEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct DnsOptionsSpecification {
    /// `DnsRecordIpType`: `DnsRecordIpType`. Variants: `Ipv4`, `Ipv6`, `Dualstack`, `ServiceDefined`, `NotSpecified`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpcendpoint-dnsoptionsspecification.html#cfn-ec2-vpcendpoint-dnsoptionsspecification-dnsrecordiptype)
    #[formwork(name = "DnsRecordIpType")]
    pub dns_record_ip_type: Prop<DnsRecordIpType>,
    /// `PrivateDnsOnlyForInboundResolverEndpoint`: `PrivateDnsOnlyForInboundResolverEndpoint`. Variants: `OnlyInboundResolver`, `AllResolvers`, `NotSpecified`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpcendpoint-dnsoptionsspecification.html#cfn-ec2-vpcendpoint-dnsoptionsspecification-privatednsonlyforinboundresolverendpoint)
    #[formwork(name = "PrivateDnsOnlyForInboundResolverEndpoint")]
    pub private_dns_only_for_inbound_resolver_endpoint: Prop<PrivateDnsOnlyForInboundResolverEndpoint>,
    /// `PrivateDnsPreference`: `PrivateDnsPreference`. Variants: `VerifiedDomainsOnly`, `AllDomains`, `VerifiedDomainsAndSpecifiedDomains`, `SpecifiedDomainsOnly`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpcendpoint-dnsoptionsspecification.html#cfn-ec2-vpcendpoint-dnsoptionsspecification-privatednspreference)
    #[formwork(name = "PrivateDnsPreference")]
    pub private_dns_preference: Prop<PrivateDnsPreference>,
    /// `PrivateDnsSpecifiedDomains`: a list, 1 to 10 items; each text, 1 to 255 characters. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpcendpoint-dnsoptionsspecification.html#cfn-ec2-vpcendpoint-dnsoptionsspecification-privatednsspecifieddomains)
    #[formwork(
        name = "PrivateDnsSpecifiedDomains", min_items = 1, max_items = 10,
        items(min_length = 1, max_length = 255),
    )]
    pub private_dns_specified_domains: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::EC2::VPCEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DnsRecordIpType {
    /// `ipv4`
    #[formwork(name = "ipv4")]
    Ipv4,
    /// `ipv6`
    #[formwork(name = "ipv6")]
    Ipv6,
    /// `dualstack`
    #[formwork(name = "dualstack")]
    Dualstack,
    /// `service-defined`
    #[formwork(name = "service-defined")]
    ServiceDefined,
    /// `not-specified`
    #[formwork(name = "not-specified")]
    NotSpecified,
}

/// The listed values of some text within `AWS::EC2::VPCEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IpAddressType {
    /// `ipv4`
    #[formwork(name = "ipv4")]
    Ipv4,
    /// `ipv6`
    #[formwork(name = "ipv6")]
    Ipv6,
    /// `dualstack`
    #[formwork(name = "dualstack")]
    Dualstack,
    /// `not-specified`
    #[formwork(name = "not-specified")]
    NotSpecified,
}

/// The listed values of some text within `AWS::EC2::VPCEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PrivateDnsOnlyForInboundResolverEndpoint {
    /// `OnlyInboundResolver`
    #[formwork(name = "OnlyInboundResolver")]
    OnlyInboundResolver,
    /// `AllResolvers`
    #[formwork(name = "AllResolvers")]
    AllResolvers,
    /// `NotSpecified`
    #[formwork(name = "NotSpecified")]
    NotSpecified,
}

/// The listed values of some text within `AWS::EC2::VPCEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PrivateDnsPreference {
    /// `VERIFIED_DOMAINS_ONLY`
    #[formwork(name = "VERIFIED_DOMAINS_ONLY")]
    VerifiedDomainsOnly,
    /// `ALL_DOMAINS`
    #[formwork(name = "ALL_DOMAINS")]
    AllDomains,
    /// `VERIFIED_DOMAINS_AND_SPECIFIED_DOMAINS`
    #[formwork(name = "VERIFIED_DOMAINS_AND_SPECIFIED_DOMAINS")]
    VerifiedDomainsAndSpecifiedDomains,
    /// `SPECIFIED_DOMAINS_ONLY`
    #[formwork(name = "SPECIFIED_DOMAINS_ONLY")]
    SpecifiedDomainsOnly,
}

/// The listed values of some text within `AWS::EC2::VPCEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VpcEndpointType {
    /// `Interface`
    #[formwork(name = "Interface")]
    Interface,
    /// `Gateway`
    #[formwork(name = "Gateway")]
    Gateway,
    /// `GatewayLoadBalancer`
    #[formwork(name = "GatewayLoadBalancer")]
    GatewayLoadBalancer,
    /// `ServiceNetwork`
    #[formwork(name = "ServiceNetwork")]
    ServiceNetwork,
    /// `Resource`
    #[formwork(name = "Resource")]
    Resource,
    /// `Tunnel`
    #[formwork(name = "Tunnel")]
    Tunnel,
}
