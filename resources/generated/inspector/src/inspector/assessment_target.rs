// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Inspector::AssessmentTarget` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::Inspector::AssessmentTarget`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspector-assessmenttarget.html>
#[deprecated = "AWS has shut this service down (2026-05-20)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Inspector::AssessmentTarget", reference = kinds::InspectorAssessmentTargetArn)]
#[formwork(attributes(
    arn: kinds::InspectorAssessmentTargetArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::InspectorAssessmentTargetArn = Ref,
    accepts::InspectorAssessmentTargetArn = Ref,
))]
#[formwork(
    identifier("Arn"), create_only("AssessmentTargetName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-1",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
    ),
    read_permissions("inspector:DescribeAssessmentTargets"),
)]
#[non_exhaustive]
pub struct AssessmentTarget {
    /// `AssessmentTargetName`: text, 1 to 140 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspector-assessmenttarget.html#cfn-inspector-assessmenttarget-assessmenttargetname)
    #[formwork(name = "AssessmentTargetName", min_length = 1, max_length = 140)]
    pub assessment_target_name: Prop<String>,
    /// `ResourceGroupArn`: `InspectorResourceGroupArn`, 1 to 300 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspector-assessmenttarget.html#cfn-inspector-assessmenttarget-resourcegrouparn)
    #[formwork(name = "ResourceGroupArn", min_length = 1, max_length = 300)]
    pub resource_group_arn: Prop<accepts::InspectorResourceGroupArn>,
}
