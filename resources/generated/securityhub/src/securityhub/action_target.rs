// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityHub::ActionTarget` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

/// `AWS::SecurityHub::ActionTarget`.
///
/// `Ref` gives its `ActionTargetArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-actiontarget.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityHub::ActionTarget", reference = kinds::OtherArn)]
#[formwork(attributes(
    action_target_arn: kinds::OtherArn = "ActionTargetArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("ActionTargetArn"), physical_name("Id"), create_only("Id"),
    absent_from("me-central-1"), read_permissions("securityhub:DescribeActionTargets"),
)]
#[non_exhaustive]
pub struct ActionTarget {
    /// `Description`, required: text, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-actiontarget.html#cfn-securityhub-actiontarget-description)
    #[formwork(name = "Description", required, pattern = r"\S")]
    pub description: Prop<String>,
    /// `Id`, required: text, matching `\S`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-actiontarget.html#cfn-securityhub-actiontarget-id)
    #[formwork(name = "Id", required, pattern = r"\S")]
    pub id: Prop<String>,
    /// `Name`, required: text, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-actiontarget.html#cfn-securityhub-actiontarget-name)
    #[formwork(name = "Name", required, pattern = r"\S")]
    pub name: Prop<String>,
}
