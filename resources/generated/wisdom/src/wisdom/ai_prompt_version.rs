// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Wisdom::AIPromptVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::Wisdom::AIPromptVersion`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aipromptversion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Wisdom::AIPromptVersion")]
#[formwork(attributes(
    ai_prompt_arn: String = "AIPromptArn",
    ai_prompt_version_id: kinds::WisdomAiPromptVersionId = "AIPromptVersionId",
    assistant_arn: String = "AssistantArn",
    version_number: f64 = "VersionNumber",
))]
#[formwork(stands_for(
    kinds::WisdomAiPromptVersionId = "AIPromptVersionId",
    accepts::WisdomAiPromptIdOrWisdomAiPromptVersionId = "AIPromptVersionId",
))]
#[formwork(
    identifier("AssistantId", "AIPromptId", "VersionNumber"),
    create_only("AIPromptId", "AssistantId", "ModifiedTimeSeconds"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("wisdom:GetAIPrompt", "wisdom:GetAIPromptVersion"),
)]
#[non_exhaustive]
pub struct AiPromptVersion {
    /// `AIPromptId`, required: `WisdomAiPromptId` or `WisdomAiPromptVersionId`, matching `^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aipromptversion.html#cfn-wisdom-aipromptversion-aipromptid)
    #[formwork(
        name = "AIPromptId", required,
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub ai_prompt_id: Prop<accepts::WisdomAiPromptIdOrWisdomAiPromptVersionId>,
    /// `AssistantId`, required: `WisdomAssistantId` or `WisdomAssistantArn`, matching `^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aipromptversion.html#cfn-wisdom-aipromptversion-assistantid)
    #[formwork(
        name = "AssistantId", required,
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub assistant_id: Prop<accepts::WisdomAssistantIdOrArn>,
    /// `ModifiedTimeSeconds`: a number, in seconds. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aipromptversion.html#cfn-wisdom-aipromptversion-modifiedtimeseconds)
    #[formwork(name = "ModifiedTimeSeconds")]
    pub modified_time_seconds: Prop<f64>,
}
