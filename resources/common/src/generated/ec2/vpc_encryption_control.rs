// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::VPCEncryptionControl` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Resource};

pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;
pub use super::vpc::VpcEncryptionControlMode;

/// `AWS::EC2::VPCEncryptionControl`.
///
/// `Ref` gives its `VpcEncryptionControlId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcencryptioncontrol.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::VPCEncryptionControl", reference = kinds::OtherId)]
#[formwork(attributes(
    resource_exclusions_api_gateway_v2_state: String = "ResourceExclusions.ApiGatewayV2.State",
    resource_exclusions_api_gateway_v2_state_message: String = "ResourceExclusions.ApiGatewayV2.StateMessage",
    resource_exclusions_egress_only_internet_gateway_state: String = "ResourceExclusions.EgressOnlyInternetGateway.State",
    resource_exclusions_egress_only_internet_gateway_state_message: String = "ResourceExclusions.EgressOnlyInternetGateway.StateMessage",
    resource_exclusions_elastic_file_system_state: String = "ResourceExclusions.ElasticFileSystem.State",
    resource_exclusions_elastic_file_system_state_message: String = "ResourceExclusions.ElasticFileSystem.StateMessage",
    resource_exclusions_global_accelerator_state: String = "ResourceExclusions.GlobalAccelerator.State",
    resource_exclusions_global_accelerator_state_message: String = "ResourceExclusions.GlobalAccelerator.StateMessage",
    resource_exclusions_internet_gateway_state: String = "ResourceExclusions.InternetGateway.State",
    resource_exclusions_internet_gateway_state_message: String = "ResourceExclusions.InternetGateway.StateMessage",
    resource_exclusions_lambda_state: String = "ResourceExclusions.Lambda.State",
    resource_exclusions_lambda_state_message: String = "ResourceExclusions.Lambda.StateMessage",
    resource_exclusions_nat_gateway_state: String = "ResourceExclusions.NatGateway.State",
    resource_exclusions_nat_gateway_state_message: String = "ResourceExclusions.NatGateway.StateMessage",
    resource_exclusions_virtual_private_gateway_state: String = "ResourceExclusions.VirtualPrivateGateway.State",
    resource_exclusions_virtual_private_gateway_state_message: String = "ResourceExclusions.VirtualPrivateGateway.StateMessage",
    resource_exclusions_vpc_lattice_state: String = "ResourceExclusions.VpcLattice.State",
    resource_exclusions_vpc_lattice_state_message: String = "ResourceExclusions.VpcLattice.StateMessage",
    resource_exclusions_vpc_peering_state: String = "ResourceExclusions.VpcPeering.State",
    resource_exclusions_vpc_peering_state_message: String = "ResourceExclusions.VpcPeering.StateMessage",
    state: String = "State",
    state_message: String = "StateMessage",
    vpc_encryption_control_id: kinds::OtherId = "VpcEncryptionControlId",
))]
#[formwork(
    tags = "Tags", identifier("VpcEncryptionControlId"), create_only("VpcId"),
    write_only(
        "ApiGatewayV2ExclusionInput", "EgressOnlyInternetGatewayExclusionInput",
        "ElasticFileSystemExclusionInput", "GlobalAcceleratorExclusionInput",
        "InternetGatewayExclusionInput", "LambdaExclusionInput", "NatGatewayExclusionInput",
        "VirtualPrivateGatewayExclusionInput", "VpcLatticeExclusionInput", "VpcPeeringExclusionInput",
    ),
    absent_from(
        "ap-east-2", "ap-northeast-2", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "cn-north-1",
        "cn-northwest-1", "eu-south-2", "il-central-1", "mx-central-1",
    ),
    read_permissions("ec2:DescribeVpcEncryptionControls", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct VpcEncryptionControl {
    /// `ApiGatewayV2ExclusionInput`: `ApiGatewayV2ExclusionInput`. Variants: `Enable`, `Disable`.
    #[formwork(name = "ApiGatewayV2ExclusionInput")]
    pub api_gateway_v2_exclusion_input: Prop<ApiGatewayV2ExclusionInput>,
    /// `EgressOnlyInternetGatewayExclusionInput`: `EgressOnlyInternetGatewayExclusionInput`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcencryptioncontrol.html#cfn-ec2-vpcencryptioncontrol-egressonlyinternetgatewayexclusioninput)
    #[formwork(name = "EgressOnlyInternetGatewayExclusionInput")]
    pub egress_only_internet_gateway_exclusion_input: Prop<EgressOnlyInternetGatewayExclusionInput>,
    /// `ElasticFileSystemExclusionInput`: `ElasticFileSystemExclusionInput`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcencryptioncontrol.html#cfn-ec2-vpcencryptioncontrol-elasticfilesystemexclusioninput)
    #[formwork(name = "ElasticFileSystemExclusionInput")]
    pub elastic_file_system_exclusion_input: Prop<ElasticFileSystemExclusionInput>,
    /// `GlobalAcceleratorExclusionInput`: `GlobalAcceleratorExclusionInput`. Variants: `Enable`, `Disable`.
    #[formwork(name = "GlobalAcceleratorExclusionInput")]
    pub global_accelerator_exclusion_input: Prop<GlobalAcceleratorExclusionInput>,
    /// `InternetGatewayExclusionInput`: `InternetGatewayExclusionInput`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcencryptioncontrol.html#cfn-ec2-vpcencryptioncontrol-internetgatewayexclusioninput)
    #[formwork(name = "InternetGatewayExclusionInput")]
    pub internet_gateway_exclusion_input: Prop<InternetGatewayExclusionInput>,
    /// `LambdaExclusionInput`: `LambdaExclusionInput`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcencryptioncontrol.html#cfn-ec2-vpcencryptioncontrol-lambdaexclusioninput)
    #[formwork(name = "LambdaExclusionInput")]
    pub lambda_exclusion_input: Prop<LambdaExclusionInput>,
    /// `Mode`: `VpcEncryptionControlMode`. Variants: `Monitor`, `Enforce`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcencryptioncontrol.html#cfn-ec2-vpcencryptioncontrol-mode)
    #[formwork(name = "Mode")]
    pub mode: Prop<VpcEncryptionControlMode>,
    /// `NatGatewayExclusionInput`: `NatGatewayExclusionInput`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcencryptioncontrol.html#cfn-ec2-vpcencryptioncontrol-natgatewayexclusioninput)
    #[formwork(name = "NatGatewayExclusionInput")]
    pub nat_gateway_exclusion_input: Prop<NatGatewayExclusionInput>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcencryptioncontrol.html#cfn-ec2-vpcencryptioncontrol-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VirtualPrivateGatewayExclusionInput`: `VirtualPrivateGatewayExclusionInput`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcencryptioncontrol.html#cfn-ec2-vpcencryptioncontrol-virtualprivategatewayexclusioninput)
    #[formwork(name = "VirtualPrivateGatewayExclusionInput")]
    pub virtual_private_gateway_exclusion_input: Prop<VirtualPrivateGatewayExclusionInput>,
    /// `VpcId`: `VpcId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcencryptioncontrol.html#cfn-ec2-vpcencryptioncontrol-vpcid)
    #[formwork(name = "VpcId")]
    pub vpc_id: Prop<accepts::VpcId>,
    /// `VpcLatticeExclusionInput`: `VpcLatticeExclusionInput`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcencryptioncontrol.html#cfn-ec2-vpcencryptioncontrol-vpclatticeexclusioninput)
    #[formwork(name = "VpcLatticeExclusionInput")]
    pub vpc_lattice_exclusion_input: Prop<VpcLatticeExclusionInput>,
    /// `VpcPeeringExclusionInput`: `VpcPeeringExclusionInput`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcencryptioncontrol.html#cfn-ec2-vpcencryptioncontrol-vpcpeeringexclusioninput)
    #[formwork(name = "VpcPeeringExclusionInput")]
    pub vpc_peering_exclusion_input: Prop<VpcPeeringExclusionInput>,
}

/// The listed values of some text within `AWS::EC2::VPCEncryptionControl`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApiGatewayV2ExclusionInput {
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
}

/// The listed values of some text within `AWS::EC2::VPCEncryptionControl`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EgressOnlyInternetGatewayExclusionInput {
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
}

/// The listed values of some text within `AWS::EC2::VPCEncryptionControl`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ElasticFileSystemExclusionInput {
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
}

/// The listed values of some text within `AWS::EC2::VPCEncryptionControl`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GlobalAcceleratorExclusionInput {
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
}

/// The listed values of some text within `AWS::EC2::VPCEncryptionControl`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InternetGatewayExclusionInput {
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
}

/// The listed values of some text within `AWS::EC2::VPCEncryptionControl`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LambdaExclusionInput {
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
}

/// The listed values of some text within `AWS::EC2::VPCEncryptionControl`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NatGatewayExclusionInput {
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
}

/// The listed values of some text within `AWS::EC2::VPCEncryptionControl`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VirtualPrivateGatewayExclusionInput {
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
}

/// The listed values of some text within `AWS::EC2::VPCEncryptionControl`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VpcLatticeExclusionInput {
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
}

/// The listed values of some text within `AWS::EC2::VPCEncryptionControl`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VpcPeeringExclusionInput {
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
}
