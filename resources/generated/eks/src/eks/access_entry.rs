// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EKS::AccessEntry` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::EKS::AccessEntry`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-accessentry.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EKS::AccessEntry")]
#[formwork(attributes(
    access_entry_arn: kinds::OtherArn = "AccessEntryArn",
))]
#[formwork(stands_for(
    AnyArn = "AccessEntryArn",
))]
#[formwork(
    tags = "Tags", identifier("PrincipalArn", "ClusterName"),
    physical_name("PrincipalArn", "ClusterName"),
    create_only("ClusterName", "PrincipalArn", "Type"),
    read_permissions("eks:DescribeAccessEntry", "eks:ListAssociatedAccessPolicies"),
)]
#[non_exhaustive]
pub struct AccessEntry {
    /// `AccessPolicies`: a list without repeats, at most 20 items; each `AccessPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-accessentry.html#cfn-eks-accessentry-accesspolicies)
    #[formwork(name = "AccessPolicies", max_items = 20, unique_items)]
    pub access_policies: Prop<Vec<AccessPolicy>>,
    /// `ClusterName`, required: `EksClusterName`, at least 1 character. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-accessentry.html#cfn-eks-accessentry-clustername)
    #[formwork(name = "ClusterName", required, min_length = 1)]
    pub cluster_name: Prop<accepts::EksClusterName>,
    /// `KubernetesGroups`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-accessentry.html#cfn-eks-accessentry-kubernetesgroups)
    #[formwork(name = "KubernetesGroups", unique_items)]
    pub kubernetes_groups: Prop<Vec<String>>,
    /// `PrincipalArn`, required: an ARN, at least 1 character. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-accessentry.html#cfn-eks-accessentry-principalarn)
    #[formwork(name = "PrincipalArn", required, min_length = 1)]
    pub principal_arn: Prop<AnyArn>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-accessentry.html#cfn-eks-accessentry-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-accessentry.html#cfn-eks-accessentry-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<String>,
    /// `Username`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-accessentry.html#cfn-eks-accessentry-username)
    #[formwork(name = "Username")]
    pub username: Prop<String>,
}

/// An object within `AWS::EKS::AccessEntry`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessPolicy {
    /// `AccessScope`, required: `AccessScope`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-accessentry-accesspolicy.html#cfn-eks-accessentry-accesspolicy-accessscope)
    #[formwork(name = "AccessScope", required)]
    pub access_scope: Prop<AccessScope>,
    /// `PolicyArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-accessentry-accesspolicy.html#cfn-eks-accessentry-accesspolicy-policyarn)
    #[formwork(name = "PolicyArn", required)]
    pub policy_arn: Prop<AnyArn>,
}

/// An object within `AWS::EKS::AccessEntry`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessScope {
    /// `Namespaces`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-accessentry-accessscope.html#cfn-eks-accessentry-accessscope-namespaces)
    #[formwork(name = "Namespaces", unique_items)]
    pub namespaces: Prop<Vec<String>>,
    /// `Type`, required: `AccessScopeType`. Variants: `Namespace`, `Cluster`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-accessentry-accessscope.html#cfn-eks-accessentry-accessscope-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<AccessScopeType>,
}

/// The listed values of some text within `AWS::EKS::AccessEntry`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AccessScopeType {
    /// `namespace`
    #[formwork(name = "namespace")]
    Namespace,
    /// `cluster`
    #[formwork(name = "cluster")]
    Cluster,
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
