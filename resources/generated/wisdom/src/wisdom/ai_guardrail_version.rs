// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Wisdom::AIGuardrailVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::Wisdom::AIGuardrailVersion`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiguardrailversion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Wisdom::AIGuardrailVersion")]
#[formwork(attributes(
    ai_guardrail_arn: String = "AIGuardrailArn",
    ai_guardrail_version_id: kinds::WisdomAiGuardrailVersionId = "AIGuardrailVersionId",
    assistant_arn: String = "AssistantArn",
    version_number: f64 = "VersionNumber",
))]
#[formwork(stands_for(
    kinds::WisdomAiGuardrailVersionId = "AIGuardrailVersionId",
    accepts::WisdomAiGuardrailIdOrSimilar = "AIGuardrailVersionId",
))]
#[formwork(
    identifier("AssistantId", "AIGuardrailId", "VersionNumber"),
    create_only("AIGuardrailId", "AssistantId", "ModifiedTimeSeconds"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("wisdom:GetAIGuardrail", "wisdom:GetAIGuardrailVersion"),
)]
#[non_exhaustive]
pub struct AiGuardrailVersion {
    /// `AIGuardrailId`, required: `WisdomAiGuardrailId` or `WisdomAiGuardrailVersionId`, matching `^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiguardrailversion.html#cfn-wisdom-aiguardrailversion-aiguardrailid)
    #[formwork(
        name = "AIGuardrailId", required,
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub ai_guardrail_id: Prop<accepts::WisdomAiGuardrailIdOrSimilar>,
    /// `AssistantId`, required: `WisdomAssistantId`, matching `^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiguardrailversion.html#cfn-wisdom-aiguardrailversion-assistantid)
    #[formwork(
        name = "AssistantId", required,
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub assistant_id: Prop<accepts::WisdomAssistantId>,
    /// `ModifiedTimeSeconds`: a number, in seconds. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiguardrailversion.html#cfn-wisdom-aiguardrailversion-modifiedtimeseconds)
    #[formwork(name = "ModifiedTimeSeconds")]
    pub modified_time_seconds: Prop<f64>,
}
