// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EKS::Addon` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::EKS::Addon`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-addon.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EKS::Addon")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("ClusterName", "AddonName"),
    physical_name("ClusterName", "AddonName"),
    create_only("AddonName", "ClusterName", "NamespaceConfig"),
    write_only("PodIdentityAssociations", "PreserveOnDelete", "ResolveConflicts"),
    read_permissions("eks:DescribeAddon"),
)]
#[non_exhaustive]
pub struct Addon {
    /// `AddonName`, required: text, at least 1 character. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-addon.html#cfn-eks-addon-addonname)
    #[formwork(name = "AddonName", required, min_length = 1)]
    pub addon_name: Prop<String>,
    /// `AddonVersion`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-addon.html#cfn-eks-addon-addonversion)
    #[formwork(name = "AddonVersion", min_length = 1)]
    pub addon_version: Prop<String>,
    /// `ClusterName`, required: `EksClusterName`, at least 1 character. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-addon.html#cfn-eks-addon-clustername)
    #[formwork(name = "ClusterName", required, min_length = 1)]
    pub cluster_name: Prop<accepts::EksClusterName>,
    /// `ConfigurationValues`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-addon.html#cfn-eks-addon-configurationvalues)
    #[formwork(name = "ConfigurationValues", min_length = 1)]
    pub configuration_values: Prop<String>,
    /// `NamespaceConfig`: `NamespaceConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-addon.html#cfn-eks-addon-namespaceconfig)
    #[formwork(name = "NamespaceConfig")]
    pub namespace_config: Prop<NamespaceConfig>,
    /// `PodIdentityAssociations`: a list without repeats; each `PodIdentityAssociation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-addon.html#cfn-eks-addon-podidentityassociations)
    #[formwork(name = "PodIdentityAssociations", unique_items)]
    pub pod_identity_associations: Prop<Vec<PodIdentityAssociation>>,
    /// `PreserveOnDelete`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-addon.html#cfn-eks-addon-preserveondelete)
    #[formwork(name = "PreserveOnDelete")]
    pub preserve_on_delete: Prop<bool>,
    /// `ResolveConflicts`: `ResolveConflicts`. Variants: `None`, `Overwrite`, `Preserve`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-addon.html#cfn-eks-addon-resolveconflicts)
    #[formwork(name = "ResolveConflicts")]
    pub resolve_conflicts: Prop<ResolveConflicts>,
    /// `ServiceAccountRoleArn`: `RoleArn`, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-addon.html#cfn-eks-addon-serviceaccountrolearn)
    #[formwork(name = "ServiceAccountRoleArn", min_length = 1, max_length = 255)]
    pub service_account_role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-addon.html#cfn-eks-addon-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::EKS::Addon`.
#[derive(Property)]
#[non_exhaustive]
pub struct NamespaceConfig {
    /// `Namespace`, required: text, 1 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-addon-namespaceconfig.html#cfn-eks-addon-namespaceconfig-namespace)
    #[formwork(name = "Namespace", required, min_length = 1, max_length = 63)]
    pub namespace: Prop<String>,
}

/// An object within `AWS::EKS::Addon`.
#[derive(Property)]
#[non_exhaustive]
pub struct PodIdentityAssociation {
    /// `RoleArn`, required: `RoleArn`, matching `^arn:aws[a-zA-Z-]*:iam::\d{12}:(role)\/*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-addon-podidentityassociation.html#cfn-eks-addon-podidentityassociation-rolearn)
    #[formwork(name = "RoleArn", required, pattern = r"^arn:aws[a-zA-Z-]*:iam::\d{12}:(role)\/*")]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `ServiceAccount`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-addon-podidentityassociation.html#cfn-eks-addon-podidentityassociation-serviceaccount)
    #[formwork(name = "ServiceAccount", required)]
    pub service_account: Prop<String>,
}

/// The listed values of some text within `AWS::EKS::Addon`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResolveConflicts {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `OVERWRITE`
    #[formwork(name = "OVERWRITE")]
    Overwrite,
    /// `PRESERVE`
    #[formwork(name = "PRESERVE")]
    Preserve,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 127 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 127)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 255 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 255)]
    pub value: Prop<String>,
}
