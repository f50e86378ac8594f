// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::DHCPOptions` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::DHCPOptions`.
///
/// `Ref` gives its `DhcpOptionsId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-dhcpoptions.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::DHCPOptions", reference = kinds::Ec2DhcpOptionsId)]
#[formwork(attributes(
    dhcp_options_id: kinds::Ec2DhcpOptionsId = "DhcpOptionsId",
))]
#[formwork(stands_for(
    kinds::Ec2DhcpOptionsId = Ref,
    accepts::Ec2DhcpOptionsId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("DhcpOptionsId"),
    create_only(
        "DomainName", "DomainNameServers", "Ipv6AddressPreferredLeaseTime", "NetbiosNameServers",
        "NetbiosNodeType", "NtpServers",
    ),
    read_permissions("ec2:DescribeDhcpOptions", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct DhcpOptions {
    /// `DomainName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-dhcpoptions.html#cfn-ec2-dhcpoptions-domainname)
    #[formwork(name = "DomainName")]
    pub domain_name: Prop<String>,
    /// `DomainNameServers`: a list without repeats; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-dhcpoptions.html#cfn-ec2-dhcpoptions-domainnameservers)
    #[formwork(name = "DomainNameServers", unique_items)]
    pub domain_name_servers: Prop<Vec<String>>,
    /// `Ipv6AddressPreferredLeaseTime`: an integer, in seconds. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-dhcpoptions.html#cfn-ec2-dhcpoptions-ipv6addresspreferredleasetime)
    #[formwork(name = "Ipv6AddressPreferredLeaseTime")]
    pub ipv6_address_preferred_lease_time: Prop<i64>,
    /// `NetbiosNameServers`: a list without repeats; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-dhcpoptions.html#cfn-ec2-dhcpoptions-netbiosnameservers)
    #[formwork(name = "NetbiosNameServers", unique_items)]
    pub netbios_name_servers: Prop<Vec<String>>,
    /// `NetbiosNodeType`: an integer, one of 1, 2, 4, 8. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-dhcpoptions.html#cfn-ec2-dhcpoptions-netbiosnodetype)
    #[formwork(name = "NetbiosNodeType", one_of(1, 2, 4, 8))]
    pub netbios_node_type: Prop<i64>,
    /// `NtpServers`: a list; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-dhcpoptions.html#cfn-ec2-dhcpoptions-ntpservers)
    #[formwork(name = "NtpServers")]
    pub ntp_servers: Prop<Vec<String>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-dhcpoptions.html#cfn-ec2-dhcpoptions-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
