// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::VPC` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::VPC`.
///
/// Set exactly one of `CidrBlock`, `Ipv4IpamPoolId`. `Ipv4IpamPoolId` needs `Ipv4NetmaskLength`.
/// `Ipv4NetmaskLength` needs `Ipv4IpamPoolId`.
///
/// `Ref` gives its `VpcId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpc.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::VPC", reference = kinds::VpcId)]
#[formwork(attributes(
    cidr_block: String = "CidrBlock",
    cidr_block_associations: Vec<String> = "CidrBlockAssociations",
    default_network_acl: String = "DefaultNetworkAcl",
    default_security_group: kinds::SecurityGroupId = "DefaultSecurityGroup",
    ipv6_cidr_blocks: Vec<String> = "Ipv6CidrBlocks",
    vpc_encryption_control_resource_exclusions_egress_only_internet_gateway_state: String = "VpcEncryptionControl.ResourceExclusions.EgressOnlyInternetGateway.State",
    vpc_encryption_control_resource_exclusions_egress_only_internet_gateway_state_message: String = "VpcEncryptionControl.ResourceExclusions.EgressOnlyInternetGateway.StateMessage",
    vpc_encryption_control_resource_exclusions_elastic_file_system_state: String = "VpcEncryptionControl.ResourceExclusions.ElasticFileSystem.State",
    vpc_encryption_control_resource_exclusions_elastic_file_system_state_message: String = "VpcEncryptionControl.ResourceExclusions.ElasticFileSystem.StateMessage",
    vpc_encryption_control_resource_exclusions_internet_gateway_state: String = "VpcEncryptionControl.ResourceExclusions.InternetGateway.State",
    vpc_encryption_control_resource_exclusions_internet_gateway_state_message: String = "VpcEncryptionControl.ResourceExclusions.InternetGateway.StateMessage",
    vpc_encryption_control_resource_exclusions_lambda_state: String = "VpcEncryptionControl.ResourceExclusions.Lambda.State",
    vpc_encryption_control_resource_exclusions_lambda_state_message: String = "VpcEncryptionControl.ResourceExclusions.Lambda.StateMessage",
    vpc_encryption_control_resource_exclusions_nat_gateway_state: String = "VpcEncryptionControl.ResourceExclusions.NatGateway.State",
    vpc_encryption_control_resource_exclusions_nat_gateway_state_message: String = "VpcEncryptionControl.ResourceExclusions.NatGateway.StateMessage",
    vpc_encryption_control_resource_exclusions_virtual_private_gateway_state: String = "VpcEncryptionControl.ResourceExclusions.VirtualPrivateGateway.State",
    vpc_encryption_control_resource_exclusions_virtual_private_gateway_state_message: String = "VpcEncryptionControl.ResourceExclusions.VirtualPrivateGateway.StateMessage",
    vpc_encryption_control_resource_exclusions_vpc_lattice_state: String = "VpcEncryptionControl.ResourceExclusions.VpcLattice.State",
    vpc_encryption_control_resource_exclusions_vpc_lattice_state_message: String = "VpcEncryptionControl.ResourceExclusions.VpcLattice.StateMessage",
    vpc_encryption_control_resource_exclusions_vpc_peering_state: String = "VpcEncryptionControl.ResourceExclusions.VpcPeering.State",
    vpc_encryption_control_resource_exclusions_vpc_peering_state_message: String = "VpcEncryptionControl.ResourceExclusions.VpcPeering.StateMessage",
    vpc_encryption_control_state: String = "VpcEncryptionControl.State",
    vpc_encryption_control_state_message: String = "VpcEncryptionControl.StateMessage",
    vpc_encryption_control_vpc_encryption_control_id: String = "VpcEncryptionControl.VpcEncryptionControlId",
    vpc_encryption_control_vpc_id: kinds::VpcId = "VpcEncryptionControl.VpcId",
    vpc_id: kinds::VpcId = "VpcId",
))]
#[formwork(stands_for(
    kinds::VpcId = Ref,
    accepts::VpcId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("VpcId"),
    create_only("CidrBlock", "Ipv4IpamPoolId", "Ipv4NetmaskLength", "VpcEncryptionControl"),
    maybe_create_only("InstanceTenancy"),
    write_only(
        "Ipv4IpamPoolId", "Ipv4NetmaskLength", "VpcEncryptionControl/EgressOnlyInternetGatewayExclusion",
        "VpcEncryptionControl/ElasticFileSystemExclusion", "VpcEncryptionControl/InternetGatewayExclusion",
        "VpcEncryptionControl/LambdaExclusion", "VpcEncryptionControl/NatGatewayExclusion",
        "VpcEncryptionControl/VirtualPrivateGatewayExclusion", "VpcEncryptionControl/VpcLatticeExclusion",
        "VpcEncryptionControl/VpcPeeringExclusion",
    ),
    read_permissions(
        "ec2:DescribeNetworkAcls", "ec2:DescribeSecurityGroups", "ec2:DescribeVpcAttribute",
        "ec2:DescribeVpcEncryptionControls", "ec2:DescribeVpcs",
    ),
)]
#[formwork(
    exactly_one_of("CidrBlock", "Ipv4IpamPoolId"), requires("Ipv4IpamPoolId", "Ipv4NetmaskLength"),
    requires("Ipv4NetmaskLength", "Ipv4IpamPoolId"),
)]
#[non_exhaustive]
pub struct Vpc {
    /// `CidrBlock`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpc.html#cfn-ec2-vpc-cidrblock)
    #[formwork(name = "CidrBlock")]
    pub cidr_block: Prop<String>,
    /// `EnableDnsHostnames`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpc.html#cfn-ec2-vpc-enablednshostnames)
    #[formwork(name = "EnableDnsHostnames")]
    pub enable_dns_hostnames: Prop<bool>,
    /// `EnableDnsSupport`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpc.html#cfn-ec2-vpc-enablednssupport)
    #[formwork(name = "EnableDnsSupport")]
    pub enable_dns_support: Prop<bool>,
    /// `InstanceTenancy`: `InstanceTenancy`. Variants: `Dedicated`, `Default`, `Host`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpc.html#cfn-ec2-vpc-instancetenancy)
    #[formwork(name = "InstanceTenancy")]
    pub instance_tenancy: Prop<InstanceTenancy>,
    /// `Ipv4IpamPoolId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpc.html#cfn-ec2-vpc-ipv4ipampoolid)
    #[formwork(name = "Ipv4IpamPoolId")]
    pub ipv4_ipam_pool_id: Prop<String>,
    /// `Ipv4NetmaskLength`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpc.html#cfn-ec2-vpc-ipv4netmasklength)
    #[formwork(name = "Ipv4NetmaskLength")]
    pub ipv4_netmask_length: Prop<i64>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpc.html#cfn-ec2-vpc-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcEncryptionControl`: `VpcEncryptionControl`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpc.html#cfn-ec2-vpc-vpcencryptioncontrol)
    #[formwork(name = "VpcEncryptionControl")]
    pub vpc_encryption_control: Prop<VpcEncryptionControl>,
}

/// The listed values of some text within `AWS::EC2::VPC`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EgressOnlyInternetGatewayExclusion {
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
}

/// The listed values of some text within `AWS::EC2::VPC`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ElasticFileSystemExclusion {
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
}

/// The listed values of some text within `AWS::EC2::VPC`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InstanceTenancy {
    /// `dedicated`
    #[formwork(name = "dedicated")]
    Dedicated,
    /// `default`
    #[formwork(name = "default")]
    Default,
    /// `host`
    #[formwork(name = "host")]
    Host,
}

/// The listed values of some text within `AWS::EC2::VPC`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InternetGatewayExclusion {
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
}

/// The listed values of some text within `AWS::EC2::VPC`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LambdaExclusion {
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
}

/// The listed values of some text within `AWS::EC2::VPC`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NatGatewayExclusion {
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
}

/// The listed values of some text within `AWS::EC2::VPC`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VirtualPrivateGatewayExclusion {
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
}

/// An object within `AWS::EC2::VPC`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcEncryptionControl {
    /// `EgressOnlyInternetGatewayExclusion`: `EgressOnlyInternetGatewayExclusion`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpc-vpcencryptioncontrol.html#cfn-ec2-vpc-vpcencryptioncontrol-egressonlyinternetgatewayexclusion)
    #[formwork(name = "EgressOnlyInternetGatewayExclusion")]
    pub egress_only_internet_gateway_exclusion: Prop<EgressOnlyInternetGatewayExclusion>,
    /// `ElasticFileSystemExclusion`: `ElasticFileSystemExclusion`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpc-vpcencryptioncontrol.html#cfn-ec2-vpc-vpcencryptioncontrol-elasticfilesystemexclusion)
    #[formwork(name = "ElasticFileSystemExclusion")]
    pub elastic_file_system_exclusion: Prop<ElasticFileSystemExclusion>,
    /// `InternetGatewayExclusion`: `InternetGatewayExclusion`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpc-vpcencryptioncontrol.html#cfn-ec2-vpc-vpcencryptioncontrol-internetgatewayexclusion)
    #[formwork(name = "InternetGatewayExclusion")]
    pub internet_gateway_exclusion: Prop<InternetGatewayExclusion>,
    /// `LambdaExclusion`: `LambdaExclusion`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpc-vpcencryptioncontrol.html#cfn-ec2-vpc-vpcencryptioncontrol-lambdaexclusion)
    #[formwork(name = "LambdaExclusion")]
    pub lambda_exclusion: Prop<LambdaExclusion>,
    /// `Mode`: `VpcEncryptionControlMode`. Variants: `Monitor`, `Enforce`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpc-vpcencryptioncontrol.html#cfn-ec2-vpc-vpcencryptioncontrol-mode)
    #[formwork(name = "Mode")]
    pub mode: Prop<VpcEncryptionControlMode>,
    /// `NatGatewayExclusion`: `NatGatewayExclusion`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpc-vpcencryptioncontrol.html#cfn-ec2-vpc-vpcencryptioncontrol-natgatewayexclusion)
    #[formwork(name = "NatGatewayExclusion")]
    pub nat_gateway_exclusion: Prop<NatGatewayExclusion>,
    /// `VirtualPrivateGatewayExclusion`: `VirtualPrivateGatewayExclusion`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpc-vpcencryptioncontrol.html#cfn-ec2-vpc-vpcencryptioncontrol-virtualprivategatewayexclusion)
    #[formwork(name = "VirtualPrivateGatewayExclusion")]
    pub virtual_private_gateway_exclusion: Prop<VirtualPrivateGatewayExclusion>,
    /// `VpcLatticeExclusion`: `VpcLatticeExclusion`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpc-vpcencryptioncontrol.html#cfn-ec2-vpc-vpcencryptioncontrol-vpclatticeexclusion)
    #[formwork(name = "VpcLatticeExclusion")]
    pub vpc_lattice_exclusion: Prop<VpcLatticeExclusion>,
    /// `VpcPeeringExclusion`: `VpcPeeringExclusion`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpc-vpcencryptioncontrol.html#cfn-ec2-vpc-vpcencryptioncontrol-vpcpeeringexclusion)
    #[formwork(name = "VpcPeeringExclusion")]
    pub vpc_peering_exclusion: Prop<VpcPeeringExclusion>,
}

/// The listed values of some text within `AWS::EC2::VPC` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum VpcEncryptionControlMode {
    /// `monitor`
    #[formwork(name = "monitor")]
    Monitor,
    /// `enforce`
    #[formwork(name = "enforce")]
    Enforce,
}

/// The listed values of some text within `AWS::EC2::VPC`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VpcLatticeExclusion {
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
}

/// The listed values of some text within `AWS::EC2::VPC`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VpcPeeringExclusion {
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
}
