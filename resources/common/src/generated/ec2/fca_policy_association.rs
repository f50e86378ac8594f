// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::FcaPolicyAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Resource};

/// `AWS::EC2::FcaPolicyAssociation`.
///
/// `Ref` gives its `FcaPolicyAssociationId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-fcapolicyassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::FcaPolicyAssociation", reference = kinds::OtherId)]
#[formwork(attributes(
    associated_at: String = "AssociatedAt",
    association_mode: String = "AssociationMode",
    expected_effective_at: String = "ExpectedEffectiveAt",
    fca_policy_association_id: kinds::OtherId = "FcaPolicyAssociationId",
    managed_by: String = "ManagedBy",
    owner_account: String = "OwnerAccount",
))]
#[formwork(
    identifier("FcaPolicyAssociationId"),
    create_only("FcaPolicyId", "NetworkResourceId", "NetworkResourceScopeType"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("ec2:DescribeNetworkingFlexCostAllocationPolicyAssociations"),
)]
#[non_exhaustive]
pub struct FcaPolicyAssociation {
    /// `FcaPolicyId`, required: `Ec2FcaPolicyId`, matching `^fcap-[a-f0-9]{17}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-fcapolicyassociation.html#cfn-ec2-fcapolicyassociation-fcapolicyid)
    #[formwork(name = "FcaPolicyId", required, pattern = "^fcap-[a-f0-9]{17}$")]
    pub fca_policy_id: Prop<accepts::Ec2FcaPolicyId>,
    /// `NetworkResourceId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-fcapolicyassociation.html#cfn-ec2-fcapolicyassociation-networkresourceid)
    #[formwork(name = "NetworkResourceId", required)]
    pub network_resource_id: Prop<String>,
    /// `NetworkResourceScopeType`: `NetworkResourceScopeType`. Variants: `Account`, `Vpc`, `Subnet`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-fcapolicyassociation.html#cfn-ec2-fcapolicyassociation-networkresourcescopetype)
    #[formwork(name = "NetworkResourceScopeType")]
    pub network_resource_scope_type: Prop<NetworkResourceScopeType>,
}

/// The listed values of some text within `AWS::EC2::FcaPolicyAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NetworkResourceScopeType {
    /// `account`
    #[formwork(name = "account")]
    Account,
    /// `vpc`
    #[formwork(name = "vpc")]
    Vpc,
    /// `subnet`
    #[formwork(name = "subnet")]
    Subnet,
}
