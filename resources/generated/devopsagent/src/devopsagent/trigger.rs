// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DevOpsAgent::Trigger` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::DevOpsAgent::Trigger`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-trigger.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DevOpsAgent::Trigger")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    trigger_id: kinds::OtherId = "TriggerId",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    identifier("AgentSpaceId", "TriggerId"),
    create_only("Action", "AgentSpaceId", "Condition", "Type"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("aidevops:GetTrigger"),
)]
#[non_exhaustive]
pub struct Trigger {
    /// `Action`, required: JSON. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-trigger.html#cfn-devopsagent-trigger-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<Json>,
    /// `AgentSpaceId`, required: `DevOpsAgentAgentSpaceId`, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-trigger.html#cfn-devopsagent-trigger-agentspaceid)
    #[formwork(name = "AgentSpaceId", required, min_length = 1, max_length = 255)]
    pub agent_space_id: Prop<accepts::DevOpsAgentAgentSpaceId>,
    /// `Condition`, required: `Condition`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-trigger.html#cfn-devopsagent-trigger-condition)
    #[formwork(name = "Condition", required)]
    pub condition: Prop<Condition>,
    /// `Status`: `TriggerStatus`. Variants: `Active`, `Inactive`. Default: `Active`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-trigger.html#cfn-devopsagent-trigger-status)
    #[formwork(name = "Status")]
    pub status: Prop<TriggerStatus>,
    /// `Type`, required: `TriggerType`. Variants: `TimeBased`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-trigger.html#cfn-devopsagent-trigger-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<TriggerType>,
}

/// An object within `AWS::DevOpsAgent::Trigger`.
#[derive(Property)]
#[non_exhaustive]
pub struct Condition {
    /// `Schedule`, required: `Schedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-trigger-condition.html#cfn-devopsagent-trigger-condition-schedule)
    #[formwork(name = "Schedule", required)]
    pub schedule: Prop<Schedule>,
}

/// An object within `AWS::DevOpsAgent::Trigger`.
#[derive(Property)]
#[non_exhaustive]
pub struct Schedule {
    /// `Expression`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-trigger-schedule.html#cfn-devopsagent-trigger-schedule-expression)
    #[formwork(name = "Expression", required, min_length = 1, max_length = 256)]
    pub expression: Prop<String>,
}

/// The listed values of some text within `AWS::DevOpsAgent::Trigger`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TriggerStatus {
    /// `Active`
    #[formwork(name = "Active")]
    Active,
    /// `Inactive`
    #[formwork(name = "Inactive")]
    Inactive,
}

/// The listed values of some text within `AWS::DevOpsAgent::Trigger`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TriggerType {
    /// `TIME_BASED`
    #[formwork(name = "TIME_BASED")]
    TimeBased,
}
