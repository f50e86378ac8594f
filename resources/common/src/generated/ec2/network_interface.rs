// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::NetworkInterface` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Json, Prop, Property, Resource};

pub use super::launch_template::ConnectionTrackingSpecification;
pub use super::instance::InstanceIpv6Address;
pub use super::instance::InstanceIpv6AddressBuilder;
pub use super::instance::PrivateIpAddressSpecification;
pub use super::instance::PrivateIpAddressSpecificationBuilder;
pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::NetworkInterface`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinterface.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::NetworkInterface", reference = kinds::NetworkInterfaceId)]
#[formwork(attributes(
    id: kinds::NetworkInterfaceId = "Id",
    primary_ipv6_address: String = "PrimaryIpv6Address",
    primary_private_ip_address: String = "PrimaryPrivateIpAddress",
    public_ip_dns_name_options: Json = "PublicIpDnsNameOptions",
    secondary_private_ip_addresses: Vec<String> = "SecondaryPrivateIpAddresses",
    vpc_id: kinds::VpcId = "VpcId",
))]
#[formwork(stands_for(
    kinds::NetworkInterfaceId = Ref,
    accepts::NetworkInterfaceId = Ref,
    accepts::NetworkInterfaceIdOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("InterfaceType", "PrivateIpAddress", "SubnetId"),
    maybe_create_only(
        "ConnectionTrackingSpecification", "EnablePrimaryIpv6", "PrivateIpAddresses",
    ),
    write_only("PublicIpDnsHostnameTypeSpecification"),
    read_permissions("ec2:DescribeNetworkInterfaces"),
)]
#[non_exhaustive]
pub struct NetworkInterface {
    /// `ConnectionTrackingSpecification`: `ConnectionTrackingSpecification`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinterface.html#cfn-ec2-networkinterface-connectiontrackingspecification)
    #[formwork(name = "ConnectionTrackingSpecification")]
    pub connection_tracking_specification: Prop<ConnectionTrackingSpecification>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinterface.html#cfn-ec2-networkinterface-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `EnablePrimaryIpv6`: a boolean. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinterface.html#cfn-ec2-networkinterface-enableprimaryipv6)
    #[formwork(name = "EnablePrimaryIpv6")]
    pub enable_primary_ipv6: Prop<bool>,
    /// `GroupSet`: a list; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinterface.html#cfn-ec2-networkinterface-groupset)
    #[formwork(name = "GroupSet")]
    pub group_set: Prop<Vec<accepts::SecurityGroupId>>,
    /// `InterfaceType`: text. Known values: `branch`, `efa`, `efa-only`, `interface`, `trunk`. Default: `interface`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinterface.html#cfn-ec2-networkinterface-interfacetype)
    #[formwork(name = "InterfaceType")]
    pub interface_type: Prop<String>,
    /// `Ipv4PrefixCount`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinterface.html#cfn-ec2-networkinterface-ipv4prefixcount)
    #[formwork(name = "Ipv4PrefixCount")]
    pub ipv4_prefix_count: Prop<i64>,
    /// `Ipv4Prefixes`: a list; each `Ipv4PrefixSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinterface.html#cfn-ec2-networkinterface-ipv4prefixes)
    #[formwork(name = "Ipv4Prefixes")]
    pub ipv4_prefixes: Prop<Vec<Ipv4PrefixSpecification>>,
    /// `Ipv6AddressCount`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinterface.html#cfn-ec2-networkinterface-ipv6addresscount)
    #[formwork(name = "Ipv6AddressCount")]
    pub ipv6_address_count: Prop<i64>,
    /// `Ipv6Addresses`: a list without repeats; each `InstanceIpv6Address`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinterface.html#cfn-ec2-networkinterface-ipv6addresses)
    #[formwork(name = "Ipv6Addresses", unique_items)]
    pub ipv6_addresses: Prop<Vec<InstanceIpv6Address>>,
    /// `Ipv6PrefixCount`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinterface.html#cfn-ec2-networkinterface-ipv6prefixcount)
    #[formwork(name = "Ipv6PrefixCount")]
    pub ipv6_prefix_count: Prop<i64>,
    /// `Ipv6Prefixes`: a list; each `Ipv6PrefixSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinterface.html#cfn-ec2-networkinterface-ipv6prefixes)
    #[formwork(name = "Ipv6Prefixes")]
    pub ipv6_prefixes: Prop<Vec<Ipv6PrefixSpecification>>,
    /// `PrivateIpAddress`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinterface.html#cfn-ec2-networkinterface-privateipaddress)
    #[formwork(name = "PrivateIpAddress")]
    pub private_ip_address: Prop<String>,
    /// `PrivateIpAddresses`: a list; each `PrivateIpAddressSpecification`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinterface.html#cfn-ec2-networkinterface-privateipaddresses)
    #[formwork(name = "PrivateIpAddresses")]
    pub private_ip_addresses: Prop<Vec<PrivateIpAddressSpecification>>,
    /// `PublicIpDnsHostnameTypeSpecification`: `PublicIpDnsHostnameTypeSpecification`. Variants: `PublicDualStackDnsName`, `PublicIpv4DnsName`, `PublicIpv6DnsName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinterface.html#cfn-ec2-networkinterface-publicipdnshostnametypespecification)
    #[formwork(name = "PublicIpDnsHostnameTypeSpecification")]
    pub public_ip_dns_hostname_type_specification: Prop<PublicIpDnsHostnameTypeSpecification>,
    /// `SecondaryPrivateIpAddressCount`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinterface.html#cfn-ec2-networkinterface-secondaryprivateipaddresscount)
    #[formwork(name = "SecondaryPrivateIpAddressCount")]
    pub secondary_private_ip_address_count: Prop<i64>,
    /// `SourceDestCheck`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinterface.html#cfn-ec2-networkinterface-sourcedestcheck)
    #[formwork(name = "SourceDestCheck")]
    pub source_dest_check: Prop<bool>,
    /// `SubnetId`, required: `SubnetId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinterface.html#cfn-ec2-networkinterface-subnetid)
    #[formwork(name = "SubnetId", required)]
    pub subnet_id: Prop<accepts::SubnetId>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinterface.html#cfn-ec2-networkinterface-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::EC2::NetworkInterface`.
#[derive(Property)]
#[non_exhaustive]
pub struct Ipv4PrefixSpecification {
    /// `Ipv4Prefix`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkinterface-ipv4prefixspecification.html#cfn-ec2-networkinterface-ipv4prefixspecification-ipv4prefix)
    #[formwork(name = "Ipv4Prefix", required)]
    pub ipv4_prefix: Prop<String>,
}

/// An object within `AWS::EC2::NetworkInterface`.
#[derive(Property)]
#[non_exhaustive]
pub struct Ipv6PrefixSpecification {
    /// `Ipv6Prefix`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkinterface-ipv6prefixspecification.html#cfn-ec2-networkinterface-ipv6prefixspecification-ipv6prefix)
    #[formwork(name = "Ipv6Prefix", required)]
    pub ipv6_prefix: Prop<String>,
}

/// The listed values of some text within `AWS::EC2::NetworkInterface`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PublicIpDnsHostnameTypeSpecification {
    /// `public-dual-stack-dns-name`
    #[formwork(name = "public-dual-stack-dns-name")]
    PublicDualStackDnsName,
    /// `public-ipv4-dns-name`
    #[formwork(name = "public-ipv4-dns-name")]
    PublicIpv4DnsName,
    /// `public-ipv6-dns-name`
    #[formwork(name = "public-ipv6-dns-name")]
    PublicIpv6DnsName,
}
