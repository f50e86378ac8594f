// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityAgent::PrivateConnection` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::SecurityAgent::PrivateConnection`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-privateconnection.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityAgent::PrivateConnection", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    certificate_expiry_time: String = "CertificateExpiryTime",
    dns_resolution: String = "DnsResolution",
    host_address: String = "HostAddress",
    r#type: String = "Type",
    resource_configuration_id: String = "ResourceConfigurationId",
    resource_gateway_id: String = "ResourceGatewayId",
    status: String = "Status",
    vpc_id: kinds::VpcId = "VpcId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("PrivateConnectionName"),
    create_only("Mode", "PrivateConnectionName"), write_only("Certificate", "Mode"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "securityagent:DescribePrivateConnection", "securityagent:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct PrivateConnection {
    /// `Certificate`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-privateconnection.html#cfn-securityagent-privateconnection-certificate)
    #[formwork(name = "Certificate")]
    pub certificate: Prop<String>,
    /// `Mode`: `Mode`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-privateconnection.html#cfn-securityagent-privateconnection-mode)
    #[formwork(name = "Mode")]
    pub mode: Prop<Mode>,
    /// `PrivateConnectionName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-privateconnection.html#cfn-securityagent-privateconnection-privateconnectionname)
    #[formwork(name = "PrivateConnectionName", required)]
    pub private_connection_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-privateconnection.html#cfn-securityagent-privateconnection-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::SecurityAgent::PrivateConnection`.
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

/// The listed values of some text within `AWS::SecurityAgent::PrivateConnection`.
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

/// An object within `AWS::SecurityAgent::PrivateConnection`.
///
/// Set exactly one of `SelfManaged`, `ServiceManaged`.
#[derive(Property)]
#[formwork(exactly_one_of("SelfManaged", "ServiceManaged"))]
#[non_exhaustive]
pub struct Mode {
    /// `SelfManaged`: `SelfManaged`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-privateconnection-mode.html#cfn-securityagent-privateconnection-mode-selfmanaged)
    #[formwork(name = "SelfManaged")]
    pub self_managed: Prop<SelfManaged>,
    /// `ServiceManaged`: `ServiceManaged`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-privateconnection-mode.html#cfn-securityagent-privateconnection-mode-servicemanaged)
    #[formwork(name = "ServiceManaged")]
    pub service_managed: Prop<ServiceManaged>,
}

/// An object within `AWS::SecurityAgent::PrivateConnection`.
#[derive(Property)]
#[non_exhaustive]
pub struct SelfManaged {
    /// `ResourceConfigurationId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-privateconnection-selfmanaged.html#cfn-securityagent-privateconnection-selfmanaged-resourceconfigurationid)
    #[formwork(name = "ResourceConfigurationId", required)]
    pub resource_configuration_id: Prop<String>,
}

/// An object within `AWS::SecurityAgent::PrivateConnection`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceManaged {
    /// `DnsResolution`: `DnsResolution`. Variants: `Public`, `InVpc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-privateconnection-servicemanaged.html#cfn-securityagent-privateconnection-servicemanaged-dnsresolution)
    #[formwork(name = "DnsResolution")]
    pub dns_resolution: Prop<DnsResolution>,
    /// `HostAddress`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-privateconnection-servicemanaged.html#cfn-securityagent-privateconnection-servicemanaged-hostaddress)
    #[formwork(name = "HostAddress", required)]
    pub host_address: Prop<String>,
    /// `IpAddressType`: `IpAddressType`. Variants: `Ipv4`, `Ipv6`, `DualStack`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-privateconnection-servicemanaged.html#cfn-securityagent-privateconnection-servicemanaged-ipaddresstype)
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<IpAddressType>,
    /// `Ipv4AddressesPerEni`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-privateconnection-servicemanaged.html#cfn-securityagent-privateconnection-servicemanaged-ipv4addressespereni)
    #[formwork(name = "Ipv4AddressesPerEni")]
    pub ipv4_addresses_per_eni: Prop<i64>,
    /// `PortRanges`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-privateconnection-servicemanaged.html#cfn-securityagent-privateconnection-servicemanaged-portranges)
    #[formwork(name = "PortRanges")]
    pub port_ranges: Prop<Vec<String>>,
    /// `SecurityGroupIds`: a list; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-privateconnection-servicemanaged.html#cfn-securityagent-privateconnection-servicemanaged-securitygroupids)
    #[formwork(name = "SecurityGroupIds")]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-privateconnection-servicemanaged.html#cfn-securityagent-privateconnection-servicemanaged-subnetids)
    #[formwork(name = "SubnetIds", required)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `VpcId`, required: `VpcId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-privateconnection-servicemanaged.html#cfn-securityagent-privateconnection-servicemanaged-vpcid)
    #[formwork(name = "VpcId", required)]
    pub vpc_id: Prop<accepts::VpcId>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
