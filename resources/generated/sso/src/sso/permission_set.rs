// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSO::PermissionSet` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

pub use super::instance::Tag;
pub use super::instance::TagBuilder;

/// `AWS::SSO::PermissionSet`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-permissionset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSO::PermissionSet")]
#[formwork(attributes(
    permission_set_arn: kinds::SsoPermissionSetArn = "PermissionSetArn",
))]
#[formwork(stands_for(
    AnyArn = "PermissionSetArn",
    kinds::SsoPermissionSetArn = "PermissionSetArn",
    accepts::SsoPermissionSetArn = "PermissionSetArn",
))]
#[formwork(
    tags = "Tags", identifier("InstanceArn", "PermissionSetArn"),
    create_only("InstanceArn", "Name"), ref_properties(),
    read_permissions(
        "sso:DescribePermissionSet", "sso:ListTagsForResource", "sso:ListManagedPoliciesInPermissionSet",
        "sso:ListCustomerManagedPolicyReferencesInPermissionSet", "sso:GetInlinePolicyForPermissionSet",
        "sso:GetPermissionsBoundaryForPermissionSet",
    ),
)]
#[non_exhaustive]
pub struct PermissionSet {
    /// `CustomerManagedPolicyReferences`: a list, at most 25 items; each `CustomerManagedPolicyReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-permissionset.html#cfn-sso-permissionset-customermanagedpolicyreferences)
    #[formwork(name = "CustomerManagedPolicyReferences", max_items = 25)]
    pub customer_managed_policy_references: Prop<Vec<CustomerManagedPolicyReference>>,
    /// `Description`: text, 1 to 700 characters, matching `[\u0009\u000A\u000D\u0020-\u007E\u00A1-\u00FF]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-permissionset.html#cfn-sso-permissionset-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 700,
        pattern = r"[\u0009\u000A\u000D\u0020-\u007E\u00A1-\u00FF]*",
    )]
    pub description: Prop<String>,
    /// `InlinePolicy`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-permissionset.html#cfn-sso-permissionset-inlinepolicy)
    #[formwork(name = "InlinePolicy")]
    pub inline_policy: Prop<Json>,
    /// `InstanceArn`, required: `SsoInstanceArn`, 10 to 1224 characters, matching `arn:aws(-[a-z]{1,5}){0,3}:sso:::instance/(sso)?ins-[a-zA-Z0-9-.]{16}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-permissionset.html#cfn-sso-permissionset-instancearn)
    #[formwork(
        name = "InstanceArn", required, min_length = 10, max_length = 1224,
        pattern = "arn:aws(-[a-z]{1,5}){0,3}:sso:::instance/(sso)?ins-[a-zA-Z0-9-.]{16}",
    )]
    pub instance_arn: Prop<accepts::SsoInstanceArn>,
    /// `ManagedPolicies`: a list, at most 25 items; each text, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-permissionset.html#cfn-sso-permissionset-managedpolicies)
    #[formwork(name = "ManagedPolicies", max_items = 25, items(min_length = 20, max_length = 2048))]
    pub managed_policies: Prop<Vec<String>>,
    /// `Name`, required: text, 1 to 32 characters, matching `[\w+=,.@-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-permissionset.html#cfn-sso-permissionset-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 32, pattern = r"[\w+=,.@-]+")]
    pub name: Prop<String>,
    /// `PermissionsBoundary`: `PermissionsBoundary`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-permissionset.html#cfn-sso-permissionset-permissionsboundary)
    #[formwork(name = "PermissionsBoundary")]
    pub permissions_boundary: Prop<PermissionsBoundary>,
    /// `RelayStateType`: text, 1 to 240 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-permissionset.html#cfn-sso-permissionset-relaystatetype)
    #[formwork(
        name = "RelayStateType", min_length = 1, max_length = 240,
        pattern = r"[a-zA-Z0-9&amp;$@#\/%?=~\-_'&quot;|!:,.;*+\[\]\ \(\)\{\}]+",
    )]
    pub relay_state_type: Prop<String>,
    /// `SessionDuration`: text, 1 to 100 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-permissionset.html#cfn-sso-permissionset-sessionduration)
    #[formwork(
        name = "SessionDuration", min_length = 1, max_length = 100,
        pattern = r"^(-?)P(?=\d|T\d)(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)([DW]))?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)?$",
    )]
    pub session_duration: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-permissionset.html#cfn-sso-permissionset-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SSO::PermissionSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomerManagedPolicyReference {
    /// `Name`, required: text, 1 to 128 characters, matching `[\w+=,.@-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sso-permissionset-customermanagedpolicyreference.html#cfn-sso-permissionset-customermanagedpolicyreference-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128, pattern = r"[\w+=,.@-]+")]
    pub name: Prop<String>,
    /// `Path`: text, 1 to 512 characters, matching `((/[A-Za-z0-9\.,\+@=_-]+)*)/`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sso-permissionset-customermanagedpolicyreference.html#cfn-sso-permissionset-customermanagedpolicyreference-path)
    #[formwork(name = "Path", min_length = 1, max_length = 512, pattern = r"((/[A-Za-z0-9\.,\+@=_-]+)*)/")]
    pub path: Prop<String>,
}

/// An object within `AWS::SSO::PermissionSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct PermissionsBoundary {
    /// `CustomerManagedPolicyReference`: `CustomerManagedPolicyReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sso-permissionset-permissionsboundary.html#cfn-sso-permissionset-permissionsboundary-customermanagedpolicyreference)
    #[formwork(name = "CustomerManagedPolicyReference")]
    pub customer_managed_policy_reference: Prop<CustomerManagedPolicyReference>,
    /// `ManagedPolicyArn`: `ManagedPolicyArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sso-permissionset-permissionsboundary.html#cfn-sso-permissionset-permissionsboundary-managedpolicyarn)
    #[formwork(name = "ManagedPolicyArn", min_length = 20, max_length = 2048)]
    pub managed_policy_arn: Prop<accepts::ManagedPolicyArn>,
}
