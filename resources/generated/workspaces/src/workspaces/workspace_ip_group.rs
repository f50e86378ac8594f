// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WorkSpaces::WorkspaceIpGroup` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::connection_alias::Tag;
pub use super::connection_alias::TagBuilder;

/// `AWS::WorkSpaces::WorkspaceIpGroup`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-workspaceipgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::WorkSpaces::WorkspaceIpGroup", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    group_id: kinds::OtherId = "GroupId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("GroupDesc", "GroupName"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "me-central-1", "mx-central-1", "us-west-1",
    ),
    read_permissions("workspaces:DescribeIpGroups", "workspaces:DescribeTags"),
)]
#[non_exhaustive]
pub struct WorkspaceIpGroup {
    /// `GroupDesc`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-workspaceipgroup.html#cfn-workspaces-workspaceipgroup-groupdesc)
    #[formwork(name = "GroupDesc")]
    pub group_desc: Prop<String>,
    /// `GroupName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-workspaceipgroup.html#cfn-workspaces-workspaceipgroup-groupname)
    #[formwork(name = "GroupName", required)]
    pub group_name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-workspaceipgroup.html#cfn-workspaces-workspaceipgroup-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `UserRules`: a list; each `IpRuleItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-workspaceipgroup.html#cfn-workspaces-workspaceipgroup-userrules)
    #[formwork(name = "UserRules")]
    pub user_rules: Prop<Vec<IpRuleItem>>,
}

/// An object within `AWS::WorkSpaces::WorkspaceIpGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct IpRuleItem {
    /// `IpRule`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-workspaceipgroup-ipruleitem.html#cfn-workspaces-workspaceipgroup-ipruleitem-iprule)
    #[formwork(name = "IpRule", required)]
    pub ip_rule: Prop<String>,
    /// `RuleDesc`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-workspaceipgroup-ipruleitem.html#cfn-workspaces-workspaceipgroup-ipruleitem-ruledesc)
    #[formwork(name = "RuleDesc")]
    pub rule_desc: Prop<String>,
}
