// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ElasticLoadBalancingProxy::Proxy` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::ElasticLoadBalancingProxy::Proxy`.
///
/// `Ref` gives its `Arn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingproxy-proxy.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::ElasticLoadBalancingProxy::Proxy",
    reference = kinds::ElasticLoadBalancingProxyProxyArn,
)]
#[formwork(attributes(
    arn: kinds::ElasticLoadBalancingProxyProxyArn = "Arn",
    availability_zones: Json = "AvailabilityZones",
    configuration_metadata_config_archive_hash: String = "ConfigurationMetadata.ConfigArchiveHash",
    configuration_metadata_config_archive_last_updated_at: String = "ConfigurationMetadata.ConfigArchiveLastUpdatedAt",
    configuration_metadata_config_file_hash: String = "ConfigurationMetadata.ConfigFileHash",
    configuration_metadata_config_file_last_updated_at: String = "ConfigurationMetadata.ConfigFileLastUpdatedAt",
    created_at: String = "CreatedAt",
    dns_name: String = "DnsName",
    status: String = "Status",
    vpc_id: kinds::VpcId = "VpcId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ElasticLoadBalancingProxyProxyArn = Ref,
    accepts::ElasticLoadBalancingProxyProxyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("Arn"),
    create_only("IpAddressingConfiguration", "Name", "ProxyVersion", "RoleArn", "Type"),
    write_only("ConfigurationArchive", "ConfigurationFile"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-6", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "elasticloadbalancing:GetProxy", "elasticloadbalancing:GetProxyAttributes",
        "elasticloadbalancing:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Proxy {
    /// `Attributes`: a list; each `Attribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingproxy-proxy.html#cfn-elasticloadbalancingproxy-proxy-attributes)
    #[formwork(name = "Attributes")]
    pub attributes: Prop<Vec<Attribute>>,
    /// `ConfigurationArchive`: `ConfigurationArchive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingproxy-proxy.html#cfn-elasticloadbalancingproxy-proxy-configurationarchive)
    #[formwork(name = "ConfigurationArchive")]
    pub configuration_archive: Prop<ConfigurationArchive>,
    /// `ConfigurationFile`: `ConfigurationFile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingproxy-proxy.html#cfn-elasticloadbalancingproxy-proxy-configurationfile)
    #[formwork(name = "ConfigurationFile")]
    pub configuration_file: Prop<ConfigurationFile>,
    /// `CustomerKmsKeyArn`: `KeyArn`, 1 to 2048 characters, matching `^arn:[a-z-]+:kms:[a-z0-9-]+:[0-9]{12}:key/(mrk-)?[a-f0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingproxy-proxy.html#cfn-elasticloadbalancingproxy-proxy-customerkmskeyarn)
    #[formwork(
        name = "CustomerKmsKeyArn", min_length = 1, max_length = 2048,
        pattern = "^arn:[a-z-]+:kms:[a-z0-9-]+:[0-9]{12}:key/(mrk-)?[a-f0-9-]+$",
    )]
    pub customer_kms_key_arn: Prop<accepts::KeyArn>,
    /// `IpAddressingConfiguration`, required: `IpAddressingConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingproxy-proxy.html#cfn-elasticloadbalancingproxy-proxy-ipaddressingconfiguration)
    #[formwork(name = "IpAddressingConfiguration", required)]
    pub ip_addressing_configuration: Prop<IpAddressingConfiguration>,
    /// `Name`, required: text, 1 to 32 characters, matching `(^[a-zA-Z0-9]+$|^[a-zA-Z0-9][a-zA-Z0-9-]*[a-zA-Z0-9]$)`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingproxy-proxy.html#cfn-elasticloadbalancingproxy-proxy-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 32,
        pattern = "(^[a-zA-Z0-9]+$|^[a-zA-Z0-9][a-zA-Z0-9-]*[a-zA-Z0-9]$)",
    )]
    pub name: Prop<String>,
    /// `ProxyVersion`, required: text, 1 to 64 characters, matching `^\d+\.\d+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingproxy-proxy.html#cfn-elasticloadbalancingproxy-proxy-proxyversion)
    #[formwork(name = "ProxyVersion", required, min_length = 1, max_length = 64, pattern = r"^\d+\.\d+$")]
    pub proxy_version: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:[a-z-]+:iam::[0-9]{12}:role/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingproxy-proxy.html#cfn-elasticloadbalancingproxy-proxy-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = "^arn:[a-z-]+:iam::[0-9]{12}:role/.+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SecurityGroups`, required: a list, at least 1 item; each `SecurityGroupId`, 1 to 1024 characters, matching `^sg-.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingproxy-proxy.html#cfn-elasticloadbalancingproxy-proxy-securitygroups)
    #[formwork(
        name = "SecurityGroups", required, min_items = 1,
        items(min_length = 1, max_length = 1024, pattern = "^sg-.+$"),
    )]
    pub security_groups: Prop<Vec<accepts::SecurityGroupId>>,
    /// `Subnets`, required: a list, at least 1 item; each `SubnetId`, 1 to 1024 characters, matching `^subnet-.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingproxy-proxy.html#cfn-elasticloadbalancingproxy-proxy-subnets)
    #[formwork(
        name = "Subnets", required, min_items = 1,
        items(min_length = 1, max_length = 1024, pattern = "^subnet-.+$"),
    )]
    pub subnets: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingproxy-proxy.html#cfn-elasticloadbalancingproxy-proxy-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: `ProxyType`. Variants: `Envoy`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingproxy-proxy.html#cfn-elasticloadbalancingproxy-proxy-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ProxyType>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Attribute {
    /// `Key`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingproxy-proxy-attribute.html#cfn-elasticloadbalancingproxy-proxy-attribute-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 1024)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingproxy-proxy-attribute.html#cfn-elasticloadbalancingproxy-proxy-attribute-value)
    #[formwork(name = "Value", required, max_length = 2048)]
    pub value: Prop<String>,
}

/// An object within `AWS::ElasticLoadBalancingProxy::Proxy`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfigurationArchive {
    /// `ConfigurationBytes`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingproxy-proxy-configurationarchive.html#cfn-elasticloadbalancingproxy-proxy-configurationarchive-configurationbytes)
    #[formwork(
        name = "ConfigurationBytes", required,
        pattern = r"^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}(?:==)?|[A-Za-z0-9+/]{3}=?)?$(?![\s\S])",
    )]
    pub configuration_bytes: Prop<String>,
}

/// An object within `AWS::ElasticLoadBalancingProxy::Proxy`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfigurationFile {
    /// `ConfigurationBytes`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingproxy-proxy-configurationfile.html#cfn-elasticloadbalancingproxy-proxy-configurationfile-configurationbytes)
    #[formwork(
        name = "ConfigurationBytes", required,
        pattern = r"^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}(?:==)?|[A-Za-z0-9+/]{3}=?)?$(?![\s\S])",
    )]
    pub configuration_bytes: Prop<String>,
}

/// An object within `AWS::ElasticLoadBalancingProxy::Proxy`.
#[derive(Property)]
#[non_exhaustive]
pub struct IpAddressingConfiguration {
    /// `Ipv4Addressability`, required: `Ipv4Addressability`. Variants: `Off`, `InternetFacing`, `Internal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingproxy-proxy-ipaddressingconfiguration.html#cfn-elasticloadbalancingproxy-proxy-ipaddressingconfiguration-ipv4addressability)
    #[formwork(name = "Ipv4Addressability", required)]
    pub ipv4_addressability: Prop<Ipv4Addressability>,
    /// `Ipv6Addressability`, required: `Ipv6Addressability`. Variants: `Off`, `InternetFacing`, `Internal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingproxy-proxy-ipaddressingconfiguration.html#cfn-elasticloadbalancingproxy-proxy-ipaddressingconfiguration-ipv6addressability)
    #[formwork(name = "Ipv6Addressability", required)]
    pub ipv6_addressability: Prop<Ipv6Addressability>,
}

/// The listed values of some text within `AWS::ElasticLoadBalancingProxy::Proxy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Ipv4Addressability {
    /// `off`
    #[formwork(name = "off")]
    Off,
    /// `internet-facing`
    #[formwork(name = "internet-facing")]
    InternetFacing,
    /// `internal`
    #[formwork(name = "internal")]
    Internal,
}

/// The listed values of some text within `AWS::ElasticLoadBalancingProxy::Proxy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Ipv6Addressability {
    /// `off`
    #[formwork(name = "off")]
    Off,
    /// `internet-facing`
    #[formwork(name = "internet-facing")]
    InternetFacing,
    /// `internal`
    #[formwork(name = "internal")]
    Internal,
}

/// The listed values of some text within `AWS::ElasticLoadBalancingProxy::Proxy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProxyType {
    /// `envoy`
    #[formwork(name = "envoy")]
    Envoy,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
