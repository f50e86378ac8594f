// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkSecurityManager::Scope` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::deployment::Tag;
pub use super::deployment::TagBuilder;

/// `AWS::NetworkSecurityManager::Scope`.
///
/// `Ref` gives its `ScopeArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-scope.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkSecurityManager::Scope", reference = kinds::OtherArn)]
#[formwork(attributes(
    scope_arn: kinds::OtherArn = "ScopeArn",
    scope_id: kinds::OtherId = "ScopeId",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
    version: String = "Version",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ScopeArn"), create_only("ScopeName", "SpecializedScopeType"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions(
        "network-security-manager:GetScope", "network-security-manager:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Scope {
    /// `ScopeConfiguration`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-scope.html#cfn-networksecuritymanager-scope-scopeconfiguration)
    #[formwork(name = "ScopeConfiguration")]
    pub scope_configuration: Prop<String>,
    /// `ScopeDescription`: text, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-scope.html#cfn-networksecuritymanager-scope-scopedescription)
    #[formwork(name = "ScopeDescription", max_length = 256, pattern = r"^[a-zA-Z0-9 _.:/=+\-@]*$")]
    pub scope_description: Prop<String>,
    /// `ScopeName`, required: text, 1 to 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-scope.html#cfn-networksecuritymanager-scope-scopename)
    #[formwork(
        name = "ScopeName", required, min_length = 1, max_length = 128,
        pattern = r"^[a-zA-Z0-9][a-zA-Z0-9 _.:/=+\-@]*$",
    )]
    pub scope_name: Prop<String>,
    /// `SpecializedScopeType`: `SpecializedScopeType`. Variants: `IgwFirewallSubnetConnectivityOverride`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-scope.html#cfn-networksecuritymanager-scope-specializedscopetype)
    #[formwork(name = "SpecializedScopeType")]
    pub specialized_scope_type: Prop<SpecializedScopeType>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networksecuritymanager-scope.html#cfn-networksecuritymanager-scope-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::NetworkSecurityManager::Scope`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SpecializedScopeType {
    /// `IGW_FIREWALL_SUBNET_CONNECTIVITY_OVERRIDE`
    #[formwork(name = "IGW_FIREWALL_SUBNET_CONNECTIVITY_OVERRIDE")]
    IgwFirewallSubnetConnectivityOverride,
}
