// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::APS::ResourcePolicy` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::APS::ResourcePolicy`.
///
/// `Ref` gives its `WorkspaceArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-resourcepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::APS::ResourcePolicy")]
#[formwork(attributes(
    workspace_arn: String = Ref,
))]
#[formwork(
    identifier("WorkspaceArn"), physical_name("WorkspaceArn"), create_only("WorkspaceArn"),
    absent_from("cn-north-1", "cn-northwest-1"), read_permissions("aps:DescribeResourcePolicy"),
)]
#[non_exhaustive]
pub struct ResourcePolicy {
    /// `PolicyDocument`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-resourcepolicy.html#cfn-aps-resourcepolicy-policydocument)
    #[formwork(name = "PolicyDocument", required)]
    pub policy_document: Prop<String>,
    /// `WorkspaceArn`, required: `ApsWorkspaceArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-resourcepolicy.html#cfn-aps-resourcepolicy-workspacearn)
    #[formwork(
        name = "WorkspaceArn", required,
        pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):aps:[a-z0-9-]+:[0-9]+:workspace/[a-zA-Z0-9-]+$",
    )]
    pub workspace_arn: Prop<accepts::ApsWorkspaceArn>,
}
