// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IAM::GroupPolicy` and its property types.

use crate::accepts;
use formwork::{Json, Prop, Resource};

/// `AWS::IAM::GroupPolicy`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-grouppolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IAM::GroupPolicy")]
#[formwork(
    identifier("PolicyName", "GroupName"), physical_name("PolicyName", "GroupName"),
    create_only("GroupName", "PolicyName"), ref_properties(),
    read_permissions("iam:GetGroupPolicy"),
)]
#[non_exhaustive]
pub struct GroupPolicy {
    /// `GroupName`, required: `GroupName`, 1 to 128 characters, matching `^[\w+=,.@-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-grouppolicy.html#cfn-iam-grouppolicy-groupname)
    #[formwork(name = "GroupName", required, min_length = 1, max_length = 128, pattern = r"^[\w+=,.@-]+$")]
    pub group_name: Prop<accepts::GroupName>,
    /// `PolicyDocument`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-grouppolicy.html#cfn-iam-grouppolicy-policydocument)
    #[formwork(name = "PolicyDocument")]
    pub policy_document: Prop<Json>,
    /// `PolicyName`, required: text, 1 to 128 characters, matching `^[\w+=,.@-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-grouppolicy.html#cfn-iam-grouppolicy-policyname)
    #[formwork(name = "PolicyName", required, min_length = 1, max_length = 128, pattern = r"^[\w+=,.@-]+$")]
    pub policy_name: Prop<String>,
}
