// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IAM::Group` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

/// `AWS::IAM::Group`.
///
/// `Ref` gives its `GroupName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-group.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IAM::Group", reference = kinds::GroupName)]
#[formwork(attributes(
    arn: kinds::GroupArn = "Arn",
    group_name: kinds::GroupName = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::GroupArn = "Arn",
    kinds::GroupName = Ref,
    accepts::GroupName = Ref,
))]
#[formwork(
    identifier("GroupName"), physical_name("GroupName"), create_only("GroupName"),
    read_permissions(
        "iam:GetGroup", "iam:ListGroupPolicies", "iam:GetGroupPolicy", "iam:ListAttachedGroupPolicies",
    ),
)]
#[non_exhaustive]
pub struct Group {
    /// `GroupName`: text, 1 to 128 characters, matching `^[\w+=,.@-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-group.html#cfn-iam-group-groupname)
    #[formwork(name = "GroupName", min_length = 1, max_length = 128, pattern = r"^[\w+=,.@-]+$")]
    pub group_name: Prop<String>,
    /// `ManagedPolicyArns`: a list without repeats, at most 20 items; each `ManagedPolicyArn`, matching `arn:(aws[a-zA-Z-]*)?:iam::(\d{12}|[Aa][Ww][Ss]):policy/[a-zA-Z_0-9+=,.@\-_/]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-group.html#cfn-iam-group-managedpolicyarns)
    #[formwork(
        name = "ManagedPolicyArns", max_items = 20, unique_items,
        items(pattern = r"arn:(aws[a-zA-Z-]*)?:iam::(\d{12}|[Aa][Ww][Ss]):policy/[a-zA-Z_0-9+=,.@\-_/]+"),
    )]
    pub managed_policy_arns: Prop<Vec<accepts::ManagedPolicyArn>>,
    /// `Path`: text, 1 to 512 characters, matching `^(\u002F)|(\u002F[\u0021-\u007E]+\u002F)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-group.html#cfn-iam-group-path)
    #[formwork(
        name = "Path", min_length = 1, max_length = 512,
        pattern = r"^(\u002F)|(\u002F[\u0021-\u007E]+\u002F)$",
    )]
    pub path: Prop<String>,
    /// `Policies`: a list; each `Policy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-group.html#cfn-iam-group-policies)
    #[formwork(name = "Policies")]
    pub policies: Prop<Vec<Policy>>,
}

/// An object within `AWS::IAM::Group` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Policy {
    /// `PolicyDocument`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iam-group-policy.html#cfn-iam-group-policy-policydocument)
    #[formwork(name = "PolicyDocument", required)]
    pub policy_document: Prop<Json>,
    /// `PolicyName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iam-group-policy.html#cfn-iam-group-policy-policyname)
    #[formwork(name = "PolicyName", required)]
    pub policy_name: Prop<String>,
}
