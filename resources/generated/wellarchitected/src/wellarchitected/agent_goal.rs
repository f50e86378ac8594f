// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WellArchitected::AgentGoal` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::WellArchitected::AgentGoal`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentgoal.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::WellArchitected::AgentGoal", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    id: kinds::OtherId = "Id",
    last_modified_at: String = "LastModifiedAt",
    last_modified_by: String = "LastModifiedBy",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), create_only("ProfileArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("wellarchitected:GetAgentGoal"),
)]
#[non_exhaustive]
pub struct AgentGoal {
    /// `Description`: text, 1 to 4000 characters, matching `^(?:(?!\$\{[a-zA-Z]+:)[\P{C}])+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentgoal.html#cfn-wellarchitected-agentgoal-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 4000,
        pattern = r"^(?:(?!\$\{[a-zA-Z]+:)[\P{C}])+$",
    )]
    pub description: Prop<String>,
    /// `Pillars`, required: a list without repeats, 1 to 5 items; each `Pillar`. Variants: `CostOptimization`, `Security`, `Resilience`, `Performance`, `OperationalExcellence`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentgoal.html#cfn-wellarchitected-agentgoal-pillars)
    #[formwork(name = "Pillars", required, min_items = 1, max_items = 5, unique_items)]
    pub pillars: Prop<Vec<Pillar>>,
    /// `ProfileArn`, required: `WellArchitectedProfileArn` or `WellArchitectedAgentOrganizationalProfileArn` or `WellArchitectedAgentProfileArn`, 1 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentgoal.html#cfn-wellarchitected-agentgoal-profilearn)
    #[formwork(
        name = "ProfileArn", required, min_length = 1, max_length = 2048,
        pattern = "^arn:aws([a-z0-9-]+)?:wellarchitected:[a-z0-9-]{6,64}:[0-9]{12}:agent-profile/[a-zA-Z0-9_-]+$",
    )]
    pub profile_arn: Prop<accepts::WellArchitectedProfileArnOrSimilar>,
    /// `Title`, required: text, 1 to 1000 characters, matching `^(?:(?!\$\{[a-zA-Z]+:)[\P{C}])+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentgoal.html#cfn-wellarchitected-agentgoal-title)
    #[formwork(
        name = "Title", required, min_length = 1, max_length = 1000,
        pattern = r"^(?:(?!\$\{[a-zA-Z]+:)[\P{C}])+$",
    )]
    pub title: Prop<String>,
}

/// The listed values of some text within `AWS::WellArchitected::AgentGoal` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Pillar {
    /// `COST_OPTIMIZATION`
    #[formwork(name = "COST_OPTIMIZATION")]
    CostOptimization,
    /// `SECURITY`
    #[formwork(name = "SECURITY")]
    Security,
    /// `RESILIENCE`
    #[formwork(name = "RESILIENCE")]
    Resilience,
    /// `PERFORMANCE`
    #[formwork(name = "PERFORMANCE")]
    Performance,
    /// `OPERATIONAL_EXCELLENCE`
    #[formwork(name = "OPERATIONAL_EXCELLENCE")]
    OperationalExcellence,
}
