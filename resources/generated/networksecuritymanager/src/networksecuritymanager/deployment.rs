// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkSecurityManager::Deployment` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::NetworkSecurityManager::Deployment`.
///
/// `Ref` gives its `DeploymentArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-deployment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkSecurityManager::Deployment", reference = kinds::OtherArn)]
#[formwork(attributes(
    deployment_arn: kinds::OtherArn = "DeploymentArn",
    deployment_id: kinds::OtherId = "DeploymentId",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
    version: String = "Version",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("DeploymentArn"), create_only("DeploymentName"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions(
        "network-security-manager:GetDeployment", "network-security-manager:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Deployment {
    /// `AssociatedPolicyList`: a list, 1 to 2 items; each `AssociatedPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-deployment.html#cfn-networksecuritymanager-deployment-associatedpolicylist)
    #[formwork(name = "AssociatedPolicyList", min_items = 1, max_items = 2)]
    pub associated_policy_list: Prop<Vec<AssociatedPolicy>>,
    /// `AssociatedScopeList`: a list, exactly 1 item; each `AssociatedScope`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-deployment.html#cfn-networksecuritymanager-deployment-associatedscopelist)
    #[formwork(name = "AssociatedScopeList", min_items = 1, max_items = 1)]
    pub associated_scope_list: Prop<Vec<AssociatedScope>>,
    /// `DeploymentConfiguration`: `DeploymentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-deployment.html#cfn-networksecuritymanager-deployment-deploymentconfiguration)
    #[formwork(name = "DeploymentConfiguration")]
    pub deployment_configuration: Prop<DeploymentConfiguration>,
    /// `DeploymentDescription`: text, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-deployment.html#cfn-networksecuritymanager-deployment-deploymentdescription)
    #[formwork(name = "DeploymentDescription", max_length = 256, pattern = r"^[a-zA-Z0-9 _.:/=+\-@]*$")]
    pub deployment_description: Prop<String>,
    /// `DeploymentName`, required: text, 1 to 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-deployment.html#cfn-networksecuritymanager-deployment-deploymentname)
    #[formwork(
        name = "DeploymentName", required, min_length = 1, max_length = 128,
        pattern = r"^[a-zA-Z0-9][a-zA-Z0-9 _.:/=+\-@]*$",
    )]
    pub deployment_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-deployment.html#cfn-networksecuritymanager-deployment-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::NetworkSecurityManager::Deployment`.
#[derive(Property)]
#[non_exhaustive]
pub struct AssociatedPolicy {
    /// `PolicyArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networksecuritymanager-deployment-associatedpolicy.html#cfn-networksecuritymanager-deployment-associatedpolicy-policyarn)
    #[formwork(name = "PolicyArn", required)]
    pub policy_arn: Prop<AnyArn>,
}

/// An object within `AWS::NetworkSecurityManager::Deployment`.
#[derive(Property)]
#[non_exhaustive]
pub struct AssociatedScope {
    /// `ScopeArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networksecuritymanager-deployment-associatedscope.html#cfn-networksecuritymanager-deployment-associatedscope-scopearn)
    #[formwork(name = "ScopeArn", required)]
    pub scope_arn: Prop<AnyArn>,
}

/// An object within `AWS::NetworkSecurityManager::Deployment`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeploymentConfiguration {
    /// `EnableCrossAccountVisibility`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networksecuritymanager-deployment-deploymentconfiguration.html#cfn-networksecuritymanager-deployment-deploymentconfiguration-enablecrossaccountvisibility)
    #[formwork(name = "EnableCrossAccountVisibility", required)]
    pub enable_cross_account_visibility: Prop<bool>,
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
