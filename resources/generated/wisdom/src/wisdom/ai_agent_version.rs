// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Wisdom::AIAgentVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::Wisdom::AIAgentVersion`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiagentversion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Wisdom::AIAgentVersion")]
#[formwork(attributes(
    ai_agent_arn: String = "AIAgentArn",
    ai_agent_version_id: kinds::WisdomAiAgentVersionId = "AIAgentVersionId",
    assistant_arn: String = "AssistantArn",
    version_number: f64 = "VersionNumber",
))]
#[formwork(stands_for(
    kinds::WisdomAiAgentVersionId = "AIAgentVersionId",
    accepts::WisdomAiAgentIdOrWisdomAiAgentVersionId = "AIAgentVersionId",
))]
#[formwork(
    identifier("AssistantId", "AIAgentId", "VersionNumber"),
    create_only("AIAgentId", "AssistantId", "ModifiedTimeSeconds"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("wisdom:GetAIAgent", "wisdom:GetAIAgentVersion"),
)]
#[non_exhaustive]
pub struct AiAgentVersion {
    /// `AIAgentId`, required: `WisdomAiAgentId` or `WisdomAiAgentVersionId`, matching `^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiagentversion.html#cfn-wisdom-aiagentversion-aiagentid)
    #[formwork(
        name = "AIAgentId", required,
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub ai_agent_id: Prop<accepts::WisdomAiAgentIdOrWisdomAiAgentVersionId>,
    /// `AssistantId`, required: `WisdomAssistantId`, matching `^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiagentversion.html#cfn-wisdom-aiagentversion-assistantid)
    #[formwork(
        name = "AssistantId", required,
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub assistant_id: Prop<accepts::WisdomAssistantId>,
    /// `ModifiedTimeSeconds`: a number, in seconds. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiagentversion.html#cfn-wisdom-aiagentversion-modifiedtimeseconds)
    #[formwork(name = "ModifiedTimeSeconds")]
    pub modified_time_seconds: Prop<f64>,
}
