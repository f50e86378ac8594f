// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IAM::Policy` and its property types.

use crate::accepts;
use formwork::{Json, Prop, Resource};

/// `AWS::IAM::Policy`.
///
/// Set at least one of `Groups`, `Roles`, `Users`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-policy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IAM::Policy")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(identifier("Id"))]
#[formwork(at_least_one_of("Groups", "Roles", "Users"))]
#[non_exhaustive]
pub struct Policy {
    /// `Groups`: a list; each `GroupName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-policy.html#cfn-iam-policy-groups)
    #[formwork(name = "Groups")]
    pub groups: Prop<Vec<accepts::GroupName>>,
    /// `PolicyDocument`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-policy.html#cfn-iam-policy-policydocument)
    #[formwork(name = "PolicyDocument", required)]
    pub policy_document: Prop<Json>,
    /// `PolicyName`, required: text, 1 to 128 characters, matching `^[\w+=,.@-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-policy.html#cfn-iam-policy-policyname)
    #[formwork(name = "PolicyName", required, min_length = 1, max_length = 128, pattern = r"^[\w+=,.@-]+$")]
    pub policy_name: Prop<String>,
    /// `Roles`: a list; each `RoleName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-policy.html#cfn-iam-policy-roles)
    #[formwork(name = "Roles")]
    pub roles: Prop<Vec<accepts::RoleName>>,
    /// `Users`: a list; each `UserName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-policy.html#cfn-iam-policy-users)
    #[formwork(name = "Users")]
    pub users: Prop<Vec<accepts::UserName>>,
}
