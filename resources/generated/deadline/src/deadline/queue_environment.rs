// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Deadline::QueueEnvironment` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Resource};

/// `AWS::Deadline::QueueEnvironment`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-queueenvironment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Deadline::QueueEnvironment")]
#[formwork(attributes(
    name: kinds::OtherId = "Name",
    queue_environment_id: kinds::OtherId = "QueueEnvironmentId",
))]
#[formwork(
    identifier("FarmId", "QueueId", "QueueEnvironmentId"), create_only("FarmId", "QueueId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "deadline:GetQueueEnvironment", "identitystore:ListGroupMembershipsForMember",
    ),
)]
#[non_exhaustive]
pub struct QueueEnvironment {
    /// `FarmId`, required: `DeadlineFarmId`, matching `^farm-[0-9a-f]{32}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-queueenvironment.html#cfn-deadline-queueenvironment-farmid)
    #[formwork(name = "FarmId", required, pattern = "^farm-[0-9a-f]{32}$")]
    pub farm_id: Prop<accepts::DeadlineFarmId>,
    /// `Priority`, required: an integer, 0 to 10000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-queueenvironment.html#cfn-deadline-queueenvironment-priority)
    #[formwork(name = "Priority", required, min = 0, max = 10000)]
    pub priority: Prop<i64>,
    /// `QueueId`, required: `DeadlineQueueId`, matching `^queue-[0-9a-f]{32}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-queueenvironment.html#cfn-deadline-queueenvironment-queueid)
    #[formwork(name = "QueueId", required, pattern = "^queue-[0-9a-f]{32}$")]
    pub queue_id: Prop<accepts::DeadlineQueueId>,
    /// `Template`, required: text, 1 to 15000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-queueenvironment.html#cfn-deadline-queueenvironment-template)
    #[formwork(name = "Template", required, min_length = 1, max_length = 15000)]
    pub template: Prop<String>,
    /// `TemplateType`, required: `EnvironmentTemplateType`. Variants: `Json`, `Yaml`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-queueenvironment.html#cfn-deadline-queueenvironment-templatetype)
    #[formwork(name = "TemplateType", required)]
    pub template_type: Prop<EnvironmentTemplateType>,
}

/// The listed values of some text within `AWS::Deadline::QueueEnvironment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EnvironmentTemplateType {
    /// `JSON`
    #[formwork(name = "JSON")]
    Json,
    /// `YAML`
    #[formwork(name = "YAML")]
    Yaml,
}
