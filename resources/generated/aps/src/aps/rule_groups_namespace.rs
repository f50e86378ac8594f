// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::APS::RuleGroupsNamespace` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::anomaly_detector::Tag;
pub use super::anomaly_detector::TagBuilder;

/// `AWS::APS::RuleGroupsNamespace`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-rulegroupsnamespace.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::APS::RuleGroupsNamespace", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("Name", "Workspace"),
    absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions("aps:DescribeRuleGroupsNamespace", "aps:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct RuleGroupsNamespace {
    /// `Data`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-rulegroupsnamespace.html#cfn-aps-rulegroupsnamespace-data)
    #[formwork(name = "Data", required)]
    pub data: Prop<String>,
    /// `Name`, required: text, 1 to 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-rulegroupsnamespace.html#cfn-aps-rulegroupsnamespace-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64)]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-rulegroupsnamespace.html#cfn-aps-rulegroupsnamespace-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Workspace`, required: `ApsWorkspaceArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-rulegroupsnamespace.html#cfn-aps-rulegroupsnamespace-workspace)
    #[formwork(
        name = "Workspace", required,
        pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):aps:[a-z0-9-]+:[0-9]+:workspace/[a-zA-Z0-9-]+$",
    )]
    pub workspace: Prop<accepts::ApsWorkspaceArn>,
}
