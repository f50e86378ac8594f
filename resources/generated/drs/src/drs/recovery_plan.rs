// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DRS::RecoveryPlan` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::launch_configuration_template::Tag;
pub use super::launch_configuration_template::TagBuilder;

/// `AWS::DRS::RecoveryPlan`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-recoveryplan.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DRS::RecoveryPlan", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    recovery_plan_id: kinds::OtherId = "RecoveryPlanID",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    absent_from(
        "ap-east-2", "ca-west-1", "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("drs:GetRecoveryPlan", "drs:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct RecoveryPlan {
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-recoveryplan.html#cfn-drs-recoveryplan-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-recoveryplan.html#cfn-drs-recoveryplan-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9 _-]*$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-recoveryplan.html#cfn-drs-recoveryplan-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
