// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::Assignment` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Resource};

/// `AWS::QuickSight::Assignment`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-assignment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::Assignment", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    assignment_id: kinds::OtherId = "AssignmentId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), physical_name("Namespace", "AssignmentName"),
    create_only("AssignmentName", "Namespace"), write_only("Identities"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("quicksight:DescribeIAMPolicyAssignment"),
)]
#[non_exhaustive]
pub struct Assignment {
    /// `AssignmentName`, required: text, at least 1 character, matching `(?=^.{2,256}$)(?!.*\s)[0-9a-zA-Z-_.:=+@]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-assignment.html#cfn-quicksight-assignment-assignmentname)
    #[formwork(
        name = "AssignmentName", required, min_length = 1,
        pattern = r"(?=^.{2,256}$)(?!.*\s)[0-9a-zA-Z-_.:=+@]*$",
    )]
    pub assignment_name: Prop<String>,
    /// `AssignmentStatus`, required: `AssignmentStatus`. Variants: `Enabled`, `Draft`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-assignment.html#cfn-quicksight-assignment-assignmentstatus)
    #[formwork(name = "AssignmentStatus", required)]
    pub assignment_status: Prop<AssignmentStatus>,
    /// `Identities`: a map, keys matching `[\u0020-\u00FF]+`; each a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-assignment.html#cfn-quicksight-assignment-identities)
    #[formwork(name = "Identities", key_pattern = r"[\u0020-\u00FF]+")]
    pub identities: Prop<Map<Vec<String>>>,
    /// `Namespace`, required: text, at most 64 characters, matching `^[a-zA-Z0-9._-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-assignment.html#cfn-quicksight-assignment-namespace)
    #[formwork(name = "Namespace", required, max_length = 64, pattern = "^[a-zA-Z0-9._-]*$")]
    pub namespace: Prop<String>,
    /// `PolicyArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-assignment.html#cfn-quicksight-assignment-policyarn)
    #[formwork(name = "PolicyArn")]
    pub policy_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::QuickSight::Assignment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AssignmentStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DRAFT`
    #[formwork(name = "DRAFT")]
    Draft,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}
