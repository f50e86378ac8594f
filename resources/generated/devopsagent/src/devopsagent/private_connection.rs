// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DevOpsAgent::PrivateConnection` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::agent_space::Tag;
pub use super::agent_space::TagBuilder;

/// `AWS::DevOpsAgent::PrivateConnection`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-privateconnection.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::DevOpsAgent::PrivateConnection",
    reference = kinds::DevOpsAgentPrivateConnectionName,
)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    certificate_expiry_time: String = "CertificateExpiryTime",
    name: kinds::DevOpsAgentPrivateConnectionName = Ref,
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::DevOpsAgentPrivateConnectionName = Ref,
    accepts::DevOpsAgentPrivateConnectionName = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"),
    create_only("ConnectionConfiguration", "Name"),
    write_only(
        "Certificate", "ConnectionConfiguration/ServiceManaged/IpAddressType",
        "ConnectionConfiguration/ServiceManaged/Ipv4AddressesPerEni",
        "ConnectionConfiguration/ServiceManaged/PortRanges",
        "ConnectionConfiguration/ServiceManaged/SecurityGroupIds",
        "ConnectionConfiguration/ServiceManaged/SubnetIds",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("aidevops:DescribePrivateConnection", "aidevops:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct PrivateConnection {
    /// `Certificate`: text, 1 to 32768 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-privateconnection.html#cfn-devopsagent-privateconnection-certificate)
    #[formwork(name = "Certificate", min_length = 1, max_length = 32768)]
    pub certificate: Prop<String>,
    /// `ConnectionConfiguration`, required: `ConnectionConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-privateconnection.html#cfn-devopsagent-privateconnection-connectionconfiguration)
    #[formwork(name = "ConnectionConfiguration", required)]
    pub connection_configuration: Prop<ConnectionConfiguration>,
    /// `Name`, required: text, 3 to 30 characters, matching `^[a-z0-9]([a-z0-9-]*[a-z0-9])?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-privateconnection.html#cfn-devopsagent-privateconnection-name)
    #[formwork(
        name = "Name", required, min_length = 3, max_length = 30,
        pattern = "^[a-z0-9]([a-z0-9-]*[a-z0-9])?$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-privateconnection.html#cfn-devopsagent-privateconnection-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ConnectionConfiguration {
    /// `SelfManaged`: `SelfManagedMode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-privateconnection-connectionconfiguration.html#cfn-devopsagent-privateconnection-connectionconfiguration-selfmanaged)
    #[formwork(name = "SelfManaged")]
    SelfManaged(Token<SelfManagedMode>),
    /// `ServiceManaged`: `ServiceManagedMode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-privateconnection-connectionconfiguration.html#cfn-devopsagent-privateconnection-connectionconfiguration-servicemanaged)
    #[formwork(name = "ServiceManaged")]
    ServiceManaged(Token<ServiceManagedMode>),
}

/// The listed values of some text within `AWS::DevOpsAgent::PrivateConnection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DnsResolution {
    /// `PUBLIC`
    #[formwork(name = "PUBLIC")]
    Public,
    /// `IN_VPC`
    #[formwork(name = "IN_VPC")]
    InVpc,
}

/// The listed values of some text within `AWS::DevOpsAgent::PrivateConnection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IpAddressType {
    /// `IPV4`
    #[formwork(name = "IPV4")]
    Ipv4,
    /// `IPV6`
    #[formwork(name = "IPV6")]
    Ipv6,
    /// `DUAL_STACK`
    #[formwork(name = "DUAL_STACK")]
    DualStack,
}

/// An object within `AWS::DevOpsAgent::PrivateConnection`.
#[derive(Property)]
#[non_exhaustive]
pub struct SelfManagedMode {
    /// `ResourceConfigurationId`, required: `VpcLatticeResourceConfigurationArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-privateconnection-selfmanagedmode.html#cfn-devopsagent-privateconnection-selfmanagedmode-resourceconfigurationid)
    #[formwork(
        name = "ResourceConfigurationId", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:[a-z0-9\-]+:vpc-lattice:[a-zA-Z0-9\-]+:\d{12}:resourceconfiguration/rcfg-[0-9a-z]{17}$",
    )]
    pub resource_configuration_id: Prop<accepts::VpcLatticeResourceConfigurationArn>,
}

/// An object within `AWS::DevOpsAgent::PrivateConnection`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceManagedMode {
    /// `DnsResolution`: `DnsResolution`. Variants: `Public`, `InVpc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-privateconnection-servicemanagedmode.html#cfn-devopsagent-privateconnection-servicemanagedmode-dnsresolution)
    #[formwork(name = "DnsResolution")]
    pub dns_resolution: Prop<DnsResolution>,
    /// `HostAddress`, required: text, 3 to 255 characters, matching `^[a-zA-Z0-9.:\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-privateconnection-servicemanagedmode.html#cfn-devopsagent-privateconnection-servicemanagedmode-hostaddress)
    #[formwork(
        name = "HostAddress", required, min_length = 3, max_length = 255,
        pattern = r"^[a-zA-Z0-9.:\-]+$",
    )]
    pub host_address: Prop<String>,
    /// `IpAddressType`: `IpAddressType`. Variants: `Ipv4`, `Ipv6`, `DualStack`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-privateconnection-servicemanagedmode.html#cfn-devopsagent-privateconnection-servicemanagedmode-ipaddresstype)
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<IpAddressType>,
    /// `Ipv4AddressesPerEni`: an integer, 1 to 62. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-privateconnection-servicemanagedmode.html#cfn-devopsagent-privateconnection-servicemanagedmode-ipv4addressespereni)
    #[formwork(name = "Ipv4AddressesPerEni", min = 1, max = 62)]
    pub ipv4_addresses_per_eni: Prop<i64>,
    /// `PortRanges`: a list, 1 to 11 items; each text, matching `^((\d{1,5}\-\d{1,5})|(\d+))$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-privateconnection-servicemanagedmode.html#cfn-devopsagent-privateconnection-servicemanagedmode-portranges)
    #[formwork(
        name = "PortRanges", min_items = 1, max_items = 11,
        items(pattern = r"^((\d{1,5}\-\d{1,5})|(\d+))$"),
    )]
    pub port_ranges: Prop<Vec<String>>,
    /// `SecurityGroupIds`: a list, 1 to 5 items; each `SecurityGroupId`, 11 to 20 characters, matching `^sg-(([0-9a-z]{8})|([0-9a-z]{17}))$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-privateconnection-servicemanagedmode.html#cfn-devopsagent-privateconnection-servicemanagedmode-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", min_items = 1, max_items = 5,
        items(min_length = 11, max_length = 20, pattern = "^sg-(([0-9a-z]{8})|([0-9a-z]{17}))$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`: a list, 1 to 20 items; each `SubnetId`, 15 to 24 characters, matching `^subnet-(([0-9a-z]{8})|([0-9a-z]{17}))$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-privateconnection-servicemanagedmode.html#cfn-devopsagent-privateconnection-servicemanagedmode-subnetids)
    #[formwork(
        name = "SubnetIds", min_items = 1, max_items = 20,
        items(min_length = 15, max_length = 24, pattern = "^subnet-(([0-9a-z]{8})|([0-9a-z]{17}))$"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `VpcId`, required: `VpcId`, 5 to 50 characters, matching `^vpc-(([0-9a-z]{8})|([0-9a-z]{17}))$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-privateconnection-servicemanagedmode.html#cfn-devopsagent-privateconnection-servicemanagedmode-vpcid)
    #[formwork(
        name = "VpcId", required, min_length = 5, max_length = 50,
        pattern = "^vpc-(([0-9a-z]{8})|([0-9a-z]{17}))$",
    )]
    pub vpc_id: Prop<accepts::VpcId>,
}
