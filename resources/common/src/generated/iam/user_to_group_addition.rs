// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IAM::UserToGroupAddition` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::IAM::UserToGroupAddition`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-usertogroupaddition.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IAM::UserToGroupAddition")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(identifier("Id"))]
#[non_exhaustive]
pub struct UserToGroupAddition {
    /// `GroupName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-usertogroupaddition.html#cfn-iam-usertogroupaddition-groupname)
    #[formwork(name = "GroupName", required)]
    pub group_name: Prop<String>,
    /// `Users`, required: a list; each `UserName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-usertogroupaddition.html#cfn-iam-usertogroupaddition-users)
    #[formwork(name = "Users", required)]
    pub users: Prop<Vec<accepts::UserName>>,
}
