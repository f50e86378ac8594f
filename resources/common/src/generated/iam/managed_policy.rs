// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IAM::ManagedPolicy` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Resource};

/// `AWS::IAM::ManagedPolicy`.
///
/// `Ref` gives its `PolicyArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-managedpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IAM::ManagedPolicy", reference = kinds::ManagedPolicyArn)]
#[formwork(attributes(
    attachment_count: i64 = "AttachmentCount",
    create_date: String = "CreateDate",
    default_version_id: String = "DefaultVersionId",
    is_attachable: bool = "IsAttachable",
    permissions_boundary_usage_count: i64 = "PermissionsBoundaryUsageCount",
    policy_arn: kinds::ManagedPolicyArn = "PolicyArn",
    policy_id: kinds::ManagedPolicyId = "PolicyId",
    update_date: String = "UpdateDate",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ManagedPolicyArn = Ref,
    kinds::ManagedPolicyId = "PolicyId",
    accepts::ManagedPolicyArn = Ref,
))]
#[formwork(
    identifier("PolicyArn"), physical_name("ManagedPolicyName"),
    create_only("Description", "ManagedPolicyName", "Path"),
    volatile("DefaultVersionId", "UpdateDate"),
    read_permissions("iam:GetPolicy", "iam:ListEntitiesForPolicy", "iam:GetPolicyVersion"),
)]
#[non_exhaustive]
pub struct ManagedPolicy {
    /// `Description`: text, at most 1000 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-managedpolicy.html#cfn-iam-managedpolicy-description)
    #[formwork(name = "Description", max_length = 1000)]
    pub description: Prop<String>,
    /// `Groups`: a list without repeats; each `GroupName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-managedpolicy.html#cfn-iam-managedpolicy-groups)
    #[formwork(name = "Groups", unique_items)]
    pub groups: Prop<Vec<accepts::GroupName>>,
    /// `ManagedPolicyName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-managedpolicy.html#cfn-iam-managedpolicy-managedpolicyname)
    #[formwork(name = "ManagedPolicyName")]
    pub managed_policy_name: Prop<String>,
    /// `Path`: text, 1 to 512 characters, matching `^((/[A-Za-z0-9\.,\+@=_-]+)*)/$`. Default: `/`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-managedpolicy.html#cfn-iam-managedpolicy-path)
    #[formwork(
        name = "Path", min_length = 1, max_length = 512,
        pattern = r"^((/[A-Za-z0-9\.,\+@=_-]+)*)/$",
    )]
    pub path: Prop<String>,
    /// `PolicyDocument`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-managedpolicy.html#cfn-iam-managedpolicy-policydocument)
    #[formwork(name = "PolicyDocument", required)]
    pub policy_document: Prop<Json>,
    /// `Roles`: a list without repeats; each `RoleName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-managedpolicy.html#cfn-iam-managedpolicy-roles)
    #[formwork(name = "Roles", unique_items)]
    pub roles: Prop<Vec<accepts::RoleName>>,
    /// `Users`: a list without repeats; each `UserName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-managedpolicy.html#cfn-iam-managedpolicy-users)
    #[formwork(name = "Users", unique_items)]
    pub users: Prop<Vec<accepts::UserName>>,
}
