// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::UserHierarchyGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::agent_status::Tag;
pub use super::agent_status::TagBuilder;

/// `AWS::Connect::UserHierarchyGroup`.
///
/// `Ref` gives its `UserHierarchyGroupArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-userhierarchygroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::UserHierarchyGroup", reference = kinds::ConnectUserHierarchyGroupArn)]
#[formwork(attributes(
    user_hierarchy_group_arn: kinds::ConnectUserHierarchyGroupArn = "UserHierarchyGroupArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ConnectUserHierarchyGroupArn = Ref,
    accepts::ConnectUserHierarchyGroupArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("UserHierarchyGroupArn"), create_only("ParentGroupArn"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("connect:DescribeUserHierarchyGroup"),
)]
#[non_exhaustive]
pub struct UserHierarchyGroup {
    /// `InstanceArn`, required: `ConnectInstanceArn`, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-userhierarchygroup.html#cfn-connect-userhierarchygroup-instancearn)
    #[formwork(
        name = "InstanceArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `Name`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-userhierarchygroup.html#cfn-connect-userhierarchygroup-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 100)]
    pub name: Prop<String>,
    /// `ParentGroupArn`: `ConnectUserHierarchyGroupArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-userhierarchygroup.html#cfn-connect-userhierarchygroup-parentgrouparn)
    #[formwork(
        name = "ParentGroupArn",
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*/agent-group/[-a-zA-Z0-9]*$",
    )]
    pub parent_group_arn: Prop<accepts::ConnectUserHierarchyGroupArn>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-userhierarchygroup.html#cfn-connect-userhierarchygroup-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
