// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EKS::FargateProfile` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::addon::Tag;
pub use super::addon::TagBuilder;

/// `AWS::EKS::FargateProfile`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-fargateprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EKS::FargateProfile")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("ClusterName", "FargateProfileName"),
    physical_name("ClusterName", "FargateProfileName"),
    create_only(
        "ClusterName", "FargateProfileName", "PodExecutionRoleArn", "Selectors", "Subnets",
    ),
    absent_from("us-gov-east-1", "us-gov-west-1"), read_permissions("eks:DescribeFargateProfile"),
)]
#[non_exhaustive]
pub struct FargateProfile {
    /// `ClusterName`, required: `EksClusterName`, at least 1 character. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-fargateprofile.html#cfn-eks-fargateprofile-clustername)
    #[formwork(name = "ClusterName", required, min_length = 1)]
    pub cluster_name: Prop<accepts::EksClusterName>,
    /// `FargateProfileName`: text, at least 1 character. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-fargateprofile.html#cfn-eks-fargateprofile-fargateprofilename)
    #[formwork(name = "FargateProfileName", min_length = 1)]
    pub fargate_profile_name: Prop<String>,
    /// `PodExecutionRoleArn`, required: `RoleArn`, at least 1 character. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-fargateprofile.html#cfn-eks-fargateprofile-podexecutionrolearn)
    #[formwork(name = "PodExecutionRoleArn", required, min_length = 1)]
    pub pod_execution_role_arn: Prop<accepts::RoleArn>,
    /// `Selectors`, required: a list, at least 1 item; each `Selector`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-fargateprofile.html#cfn-eks-fargateprofile-selectors)
    #[formwork(name = "Selectors", required, min_items = 1)]
    pub selectors: Prop<Vec<Selector>>,
    /// `Subnets`: a list; each `SubnetId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-fargateprofile.html#cfn-eks-fargateprofile-subnets)
    #[formwork(name = "Subnets")]
    pub subnets: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-fargateprofile.html#cfn-eks-fargateprofile-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Label {
    /// `Key`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-fargateprofile-label.html#cfn-eks-fargateprofile-label-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 127)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-fargateprofile-label.html#cfn-eks-fargateprofile-label-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 255)]
    pub value: Prop<String>,
}

/// An object within `AWS::EKS::FargateProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct Selector {
    /// `Labels`: a list; each `Label`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-fargateprofile-selector.html#cfn-eks-fargateprofile-selector-labels)
    #[formwork(name = "Labels")]
    pub labels: Prop<Vec<Label>>,
    /// `Namespace`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-fargateprofile-selector.html#cfn-eks-fargateprofile-selector-namespace)
    #[formwork(name = "Namespace", required, min_length = 1)]
    pub namespace: Prop<String>,
}
