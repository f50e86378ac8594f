// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::Subnet` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::Subnet`.
///
/// Set at least one of `CidrBlock`, `Ipv4IpamPoolId`, `Ipv6IpamPoolId`, `Ipv6CidrBlock`. `Ipv4IpamPoolId`
/// needs `Ipv4NetmaskLength`. `Ipv4NetmaskLength` needs `Ipv4IpamPoolId`. `Ipv6IpamPoolId` needs
/// `Ipv6NetmaskLength`. `Ipv6NetmaskLength` needs `Ipv6IpamPoolId`. `AvailabilityZone` rules out
/// `AvailabilityZoneId`. `AvailabilityZoneId` rules out `AvailabilityZone`. `CidrBlock` rules out
/// `Ipv4NetmaskLength`. `Ipv4NetmaskLength` rules out `CidrBlock`. `Ipv6CidrBlock` rules out
/// `Ipv6NetmaskLength`. `Ipv6NetmaskLength` rules out `Ipv6CidrBlock`.
///
/// `Ref` gives its `SubnetId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnet.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::Subnet", reference = kinds::SubnetId)]
#[formwork(attributes(
    availability_zone: kinds::AvailabilityZoneName = "AvailabilityZone",
    availability_zone_id: String = "AvailabilityZoneId",
    block_public_access_states: Json = "BlockPublicAccessStates",
    cidr_block: String = "CidrBlock",
    ipv6_cidr_blocks: Vec<String> = "Ipv6CidrBlocks",
    network_acl_association_id: String = "NetworkAclAssociationId",
    outpost_arn: String = "OutpostArn",
    subnet_id: kinds::SubnetId = "SubnetId",
    vpc_id: kinds::VpcId = "VpcId",
))]
#[formwork(stands_for(
    kinds::SubnetId = Ref,
    accepts::SubnetId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("SubnetId"),
    create_only(
        "AvailabilityZone", "AvailabilityZoneId", "CidrBlock", "Ipv4IpamPoolId", "Ipv4NetmaskLength",
        "Ipv6IpamPoolId", "Ipv6Native", "Ipv6NetmaskLength", "OutpostArn", "VpcId",
    ),
    maybe_create_only("Ipv6CidrBlock"),
    write_only(
        "EnableLniAtDeviceIndex", "Ipv4IpamPoolId", "Ipv4NetmaskLength", "Ipv6IpamPoolId",
        "Ipv6NetmaskLength",
    ),
    read_permissions("ec2:DescribeSubnets", "ec2:DescribeNetworkAcls"),
)]
#[formwork(
    at_least_one_of("CidrBlock", "Ipv4IpamPoolId", "Ipv6IpamPoolId", "Ipv6CidrBlock"),
    requires("Ipv4IpamPoolId", "Ipv4NetmaskLength"),
    requires("Ipv4NetmaskLength", "Ipv4IpamPoolId"),
    requires("Ipv6IpamPoolId", "Ipv6NetmaskLength"),
    requires("Ipv6NetmaskLength", "Ipv6IpamPoolId"),
    excludes("AvailabilityZone", "AvailabilityZoneId"),
    excludes("AvailabilityZoneId", "AvailabilityZone"), excludes("CidrBlock", "Ipv4NetmaskLength"),
    excludes("Ipv4NetmaskLength", "CidrBlock"), excludes("Ipv6CidrBlock", "Ipv6NetmaskLength"),
    excludes("Ipv6NetmaskLength", "Ipv6CidrBlock"),
)]
#[non_exhaustive]
pub struct Subnet {
    /// `AssignIpv6AddressOnCreation`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnet.html#cfn-ec2-subnet-assignipv6addressoncreation)
    #[formwork(name = "AssignIpv6AddressOnCreation")]
    pub assign_ipv6_address_on_creation: Prop<bool>,
    /// `AvailabilityZone`: `AvailabilityZoneName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnet.html#cfn-ec2-subnet-availabilityzone)
    #[formwork(name = "AvailabilityZone")]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `AvailabilityZoneId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnet.html#cfn-ec2-subnet-availabilityzoneid)
    #[formwork(name = "AvailabilityZoneId")]
    pub availability_zone_id: Prop<String>,
    /// `CidrBlock`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnet.html#cfn-ec2-subnet-cidrblock)
    #[formwork(name = "CidrBlock")]
    pub cidr_block: Prop<String>,
    /// `EnableDns64`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnet.html#cfn-ec2-subnet-enabledns64)
    #[formwork(name = "EnableDns64")]
    pub enable_dns64: Prop<bool>,
    /// `EnableLniAtDeviceIndex`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnet.html#cfn-ec2-subnet-enablelniatdeviceindex)
    #[formwork(name = "EnableLniAtDeviceIndex")]
    pub enable_lni_at_device_index: Prop<i64>,
    /// `Ipv4IpamPoolId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnet.html#cfn-ec2-subnet-ipv4ipampoolid)
    #[formwork(name = "Ipv4IpamPoolId")]
    pub ipv4_ipam_pool_id: Prop<String>,
    /// `Ipv4NetmaskLength`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnet.html#cfn-ec2-subnet-ipv4netmasklength)
    #[formwork(name = "Ipv4NetmaskLength")]
    pub ipv4_netmask_length: Prop<i64>,
    /// `Ipv6CidrBlock`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnet.html#cfn-ec2-subnet-ipv6cidrblock)
    #[formwork(name = "Ipv6CidrBlock")]
    pub ipv6_cidr_block: Prop<String>,
    /// `Ipv6IpamPoolId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnet.html#cfn-ec2-subnet-ipv6ipampoolid)
    #[formwork(name = "Ipv6IpamPoolId")]
    pub ipv6_ipam_pool_id: Prop<String>,
    /// `Ipv6Native`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnet.html#cfn-ec2-subnet-ipv6native)
    #[formwork(name = "Ipv6Native")]
    pub ipv6_native: Prop<bool>,
    /// `Ipv6NetmaskLength`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnet.html#cfn-ec2-subnet-ipv6netmasklength)
    #[formwork(name = "Ipv6NetmaskLength")]
    pub ipv6_netmask_length: Prop<i64>,
    /// `MapPublicIpOnLaunch`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnet.html#cfn-ec2-subnet-mappubliciponlaunch)
    #[formwork(name = "MapPublicIpOnLaunch")]
    pub map_public_ip_on_launch: Prop<bool>,
    /// `OutpostArn`: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnet.html#cfn-ec2-subnet-outpostarn)
    #[formwork(name = "OutpostArn")]
    pub outpost_arn: Prop<AnyArn>,
    /// `PrivateDnsNameOptionsOnLaunch`: `PrivateDnsNameOptionsOnLaunch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnet.html#cfn-ec2-subnet-privatednsnameoptionsonlaunch)
    #[formwork(name = "PrivateDnsNameOptionsOnLaunch")]
    pub private_dns_name_options_on_launch: Prop<PrivateDnsNameOptionsOnLaunch>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnet.html#cfn-ec2-subnet-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcId`, required: `VpcId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnet.html#cfn-ec2-subnet-vpcid)
    #[formwork(name = "VpcId", required)]
    pub vpc_id: Prop<accepts::VpcId>,
}

/// An object within `AWS::EC2::Subnet`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrivateDnsNameOptionsOnLaunch {
    /// `EnableResourceNameDnsAAAARecord`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-subnet-privatednsnameoptionsonlaunch.html#cfn-ec2-subnet-privatednsnameoptionsonlaunch-enableresourcenamednsaaaarecord)
    #[formwork(name = "EnableResourceNameDnsAAAARecord")]
    pub enable_resource_name_dns_aaaa_record: Prop<bool>,
    /// `EnableResourceNameDnsARecord`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-subnet-privatednsnameoptionsonlaunch.html#cfn-ec2-subnet-privatednsnameoptionsonlaunch-enableresourcenamednsarecord)
    #[formwork(name = "EnableResourceNameDnsARecord")]
    pub enable_resource_name_dns_a_record: Prop<bool>,
    /// `HostnameType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-subnet-privatednsnameoptionsonlaunch.html#cfn-ec2-subnet-privatednsnameoptionsonlaunch-hostnametype)
    #[formwork(name = "HostnameType")]
    pub hostname_type: Prop<String>,
}
