// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EKS::PodIdentityAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::access_entry::Tag;
pub use super::access_entry::TagBuilder;

/// `AWS::EKS::PodIdentityAssociation`.
///
/// `Ref` gives its `AssociationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-podidentityassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EKS::PodIdentityAssociation", reference = kinds::OtherArn)]
#[formwork(attributes(
    association_arn: kinds::OtherArn = "AssociationArn",
    association_id: kinds::OtherId = "AssociationId",
    external_id: String = "ExternalId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("AssociationArn"),
    create_only("ClusterName", "Namespace", "ServiceAccount"),
    read_permissions("eks:DescribePodIdentityAssociation"),
)]
#[non_exhaustive]
pub struct PodIdentityAssociation {
    /// `ClusterName`, required: `EksClusterName`, at least 1 character. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-podidentityassociation.html#cfn-eks-podidentityassociation-clustername)
    #[formwork(name = "ClusterName", required, min_length = 1)]
    pub cluster_name: Prop<accepts::EksClusterName>,
    /// `DisableSessionTags`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-podidentityassociation.html#cfn-eks-podidentityassociation-disablesessiontags)
    #[formwork(name = "DisableSessionTags")]
    pub disable_session_tags: Prop<bool>,
    /// `Namespace`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-podidentityassociation.html#cfn-eks-podidentityassociation-namespace)
    #[formwork(name = "Namespace", required)]
    pub namespace: Prop<String>,
    /// `Policy`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-podidentityassociation.html#cfn-eks-podidentityassociation-policy)
    #[formwork(name = "Policy", min_length = 1)]
    pub policy: Prop<String>,
    /// `RoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-podidentityassociation.html#cfn-eks-podidentityassociation-rolearn)
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `ServiceAccount`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-podidentityassociation.html#cfn-eks-podidentityassociation-serviceaccount)
    #[formwork(name = "ServiceAccount", required)]
    pub service_account: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-podidentityassociation.html#cfn-eks-podidentityassociation-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetRoleArn`: `RoleArn`, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-podidentityassociation.html#cfn-eks-podidentityassociation-targetrolearn)
    #[formwork(name = "TargetRoleArn", min_length = 1)]
    pub target_role_arn: Prop<accepts::RoleArn>,
    /// `WorkloadIdentityConfig`: `WorkloadIdentityConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-podidentityassociation.html#cfn-eks-podidentityassociation-workloadidentityconfig)
    #[formwork(name = "WorkloadIdentityConfig")]
    pub workload_identity_config: Prop<WorkloadIdentityConfig>,
}

/// An object within `AWS::EKS::PodIdentityAssociation`.
///
/// `ProviderArn` needs `TemplateArn`. `TemplateArn` needs `ProviderArn`.
#[derive(Property)]
#[formwork(requires("ProviderArn", "TemplateArn"), requires("TemplateArn", "ProviderArn"))]
#[non_exhaustive]
pub struct WorkloadIdentityConfig {
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-podidentityassociation-workloadidentityconfig.html#cfn-eks-podidentityassociation-workloadidentityconfig-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `ProviderArn`: `IamWorkloadIdentityProviderArn`, at least 1 character, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-podidentityassociation-workloadidentityconfig.html#cfn-eks-podidentityassociation-workloadidentityconfig-providerarn)
    #[formwork(
        name = "ProviderArn", min_length = 1,
        pattern = "^arn:aws[a-zA-Z-]*:iam::([0-9]{12}|o-[a-z0-9]{10,32}):workload-identity-provider/[^/]+$",
    )]
    pub provider_arn: Prop<accepts::IamWorkloadIdentityProviderArn>,
    /// `TemplateArn`: `IamWorkloadIdentityTemplateArn`, at least 1 character, matching `^arn:aws[a-zA-Z-]*:iam::[0-9]{12}:workload-identity-template/[^/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-podidentityassociation-workloadidentityconfig.html#cfn-eks-podidentityassociation-workloadidentityconfig-templatearn)
    #[formwork(
        name = "TemplateArn", min_length = 1,
        pattern = "^arn:aws[a-zA-Z-]*:iam::[0-9]{12}:workload-identity-template/[^/]+$",
    )]
    pub template_arn: Prop<accepts::IamWorkloadIdentityTemplateArn>,
}
