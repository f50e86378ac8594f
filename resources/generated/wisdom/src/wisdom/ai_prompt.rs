// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Wisdom::AIPrompt` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource, Token};

/// `AWS::Wisdom::AIPrompt`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiprompt.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Wisdom::AIPrompt")]
#[formwork(attributes(
    ai_prompt_arn: kinds::OtherArn = "AIPromptArn",
    ai_prompt_id: kinds::WisdomAiPromptId = "AIPromptId",
    assistant_arn: String = "AssistantArn",
    modified_time_seconds: f64 = "ModifiedTimeSeconds",
))]
#[formwork(stands_for(
    AnyArn = "AIPromptArn",
    kinds::WisdomAiPromptId = "AIPromptId",
    accepts::WisdomAiPromptIdOrWisdomAiPromptVersionId = "AIPromptId",
))]
#[formwork(
    tags = "Tags", identifier("AIPromptId", "AssistantId"),
    create_only("ApiFormat", "AssistantId", "Name", "TemplateType", "Type"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("wisdom:GetAIPrompt"),
)]
#[non_exhaustive]
pub struct AiPrompt {
    /// `ApiFormat`, required: `AiPromptApiFormat`. Variants: `AnthropicClaudeMessages`, `AnthropicClaudeTextCompletions`, `Messages`, `TextCompletions`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiprompt.html#cfn-wisdom-aiprompt-apiformat)
    #[formwork(name = "ApiFormat", required)]
    pub api_format: Prop<AiPromptApiFormat>,
    /// `AssistantId`: `WisdomAssistantId` or `WisdomAssistantArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiprompt.html#cfn-wisdom-aiprompt-assistantid)
    #[formwork(
        name = "AssistantId",
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$|^arn:[a-z-]*?:wisdom:[a-z0-9-]*?:[0-9]{12}:[a-z-]*?/[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(?:/[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}){0,2}$",
    )]
    pub assistant_id: Prop<accepts::WisdomAssistantIdOrArn>,
    /// `Description`: text, 1 to 255 characters, matching `^[a-zA-Z0-9\s_.,-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiprompt.html#cfn-wisdom-aiprompt-description)
    #[formwork(name = "Description", min_length = 1, max_length = 255, pattern = r"^[a-zA-Z0-9\s_.,-]+")]
    pub description: Prop<String>,
    /// `InferenceConfiguration`: `AiPromptInferenceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiprompt.html#cfn-wisdom-aiprompt-inferenceconfiguration)
    #[formwork(name = "InferenceConfiguration")]
    pub inference_configuration: Prop<AiPromptInferenceConfiguration>,
    /// `ModelId`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiprompt.html#cfn-wisdom-aiprompt-modelid)
    #[formwork(name = "ModelId", required, min_length = 1, max_length = 2048)]
    pub model_id: Prop<String>,
    /// `Name`: text, 1 to 255 characters, matching `^[a-zA-Z0-9\s_.,-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiprompt.html#cfn-wisdom-aiprompt-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255, pattern = r"^[a-zA-Z0-9\s_.,-]+")]
    pub name: Prop<String>,
    /// `Tags`: a map, keys matching `^(?!aws:)[a-zA-Z+-=._:/]+$`; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiprompt.html#cfn-wisdom-aiprompt-tags)
    #[formwork(
        name = "Tags", key_pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$",
        items(min_length = 1, max_length = 256),
    )]
    pub tags: Prop<Map<String>>,
    /// `TemplateConfiguration`, required: `AiPromptTemplateConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiprompt.html#cfn-wisdom-aiprompt-templateconfiguration)
    #[formwork(name = "TemplateConfiguration", required)]
    pub template_configuration: Prop<AiPromptTemplateConfiguration>,
    /// `TemplateType`, required: `AiPromptTemplateType`. Variants: `Text`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiprompt.html#cfn-wisdom-aiprompt-templatetype)
    #[formwork(name = "TemplateType", required)]
    pub template_type: Prop<AiPromptTemplateType>,
    /// `Type`, required: `AiPromptType`. Variants: `AnswerGeneration`, `IntentLabelingGeneration`, `QueryReformulation`, `SelfServicePreProcessing`, `SelfServiceAnswerGeneration`, `EmailResponse`, `EmailOverview`, `EmailGenerativeAnswer`, `EmailQueryReformulation`, `Orchestration`, `NoteTaking`, `CaseSummarization`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiprompt.html#cfn-wisdom-aiprompt-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<AiPromptType>,
}

/// The listed values of some text within `AWS::Wisdom::AIPrompt`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AiPromptApiFormat {
    /// `ANTHROPIC_CLAUDE_MESSAGES`
    #[formwork(name = "ANTHROPIC_CLAUDE_MESSAGES")]
    AnthropicClaudeMessages,
    /// `ANTHROPIC_CLAUDE_TEXT_COMPLETIONS`
    #[formwork(name = "ANTHROPIC_CLAUDE_TEXT_COMPLETIONS")]
    AnthropicClaudeTextCompletions,
    /// `MESSAGES`
    #[formwork(name = "MESSAGES")]
    Messages,
    /// `TEXT_COMPLETIONS`
    #[formwork(name = "TEXT_COMPLETIONS")]
    TextCompletions,
}

/// An object within `AWS::Wisdom::AIPrompt`.
#[derive(Property)]
#[non_exhaustive]
pub struct AiPromptInferenceConfiguration {
    /// `MaxTokensToSample`: an integer, 1 to 4096. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiprompt-aipromptinferenceconfiguration.html#cfn-wisdom-aiprompt-aipromptinferenceconfiguration-maxtokenstosample)
    #[formwork(name = "MaxTokensToSample", min = 1, max = 4096)]
    pub max_tokens_to_sample: Prop<i64>,
    /// `Temperature`: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiprompt-aipromptinferenceconfiguration.html#cfn-wisdom-aiprompt-aipromptinferenceconfiguration-temperature)
    #[formwork(name = "Temperature", min = 0, max = 1)]
    pub temperature: Prop<f64>,
    /// `TopK`: an integer, 0 to 200. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiprompt-aipromptinferenceconfiguration.html#cfn-wisdom-aiprompt-aipromptinferenceconfiguration-topk)
    #[formwork(name = "TopK", min = 0, max = 200)]
    pub top_k: Prop<i64>,
    /// `TopP`: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiprompt-aipromptinferenceconfiguration.html#cfn-wisdom-aiprompt-aipromptinferenceconfiguration-topp)
    #[formwork(name = "TopP", min = 0, max = 1)]
    pub top_p: Prop<f64>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum AiPromptTemplateConfiguration {
    /// `TextFullAIPromptEditTemplateConfiguration`: `TextFullAiPromptEditTemplateConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiprompt-aiprompttemplateconfiguration.html#cfn-wisdom-aiprompt-aiprompttemplateconfiguration-textfullaipromptedittemplateconfiguration)
    #[formwork(name = "TextFullAIPromptEditTemplateConfiguration")]
    TextFullAiPromptEditTemplateConfiguration(Token<TextFullAiPromptEditTemplateConfiguration>),
}

/// The listed values of some text within `AWS::Wisdom::AIPrompt`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AiPromptTemplateType {
    /// `TEXT`
    #[formwork(name = "TEXT")]
    Text,
}

/// The listed values of some text within `AWS::Wisdom::AIPrompt`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AiPromptType {
    /// `ANSWER_GENERATION`
    #[formwork(name = "ANSWER_GENERATION")]
    AnswerGeneration,
    /// `INTENT_LABELING_GENERATION`
    #[formwork(name = "INTENT_LABELING_GENERATION")]
    IntentLabelingGeneration,
    /// `QUERY_REFORMULATION`
    #[formwork(name = "QUERY_REFORMULATION")]
    QueryReformulation,
    /// `SELF_SERVICE_PRE_PROCESSING`
    #[formwork(name = "SELF_SERVICE_PRE_PROCESSING")]
    SelfServicePreProcessing,
    /// `SELF_SERVICE_ANSWER_GENERATION`
    #[formwork(name = "SELF_SERVICE_ANSWER_GENERATION")]
    SelfServiceAnswerGeneration,
    /// `EMAIL_RESPONSE`
    #[formwork(name = "EMAIL_RESPONSE")]
    EmailResponse,
    /// `EMAIL_OVERVIEW`
    #[formwork(name = "EMAIL_OVERVIEW")]
    EmailOverview,
    /// `EMAIL_GENERATIVE_ANSWER`
    #[formwork(name = "EMAIL_GENERATIVE_ANSWER")]
    EmailGenerativeAnswer,
    /// `EMAIL_QUERY_REFORMULATION`
    #[formwork(name = "EMAIL_QUERY_REFORMULATION")]
    EmailQueryReformulation,
    /// `ORCHESTRATION`
    #[formwork(name = "ORCHESTRATION")]
    Orchestration,
    /// `NOTE_TAKING`
    #[formwork(name = "NOTE_TAKING")]
    NoteTaking,
    /// `CASE_SUMMARIZATION`
    #[formwork(name = "CASE_SUMMARIZATION")]
    CaseSummarization,
}

/// An object within `AWS::Wisdom::AIPrompt`.
#[derive(Property)]
#[non_exhaustive]
pub struct TextFullAiPromptEditTemplateConfiguration {
    /// `Text`, required: text, 1 to 1000000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiprompt-textfullaipromptedittemplateconfiguration.html#cfn-wisdom-aiprompt-textfullaipromptedittemplateconfiguration-text)
    #[formwork(name = "Text", required, min_length = 1, max_length = 1000000)]
    pub text: Prop<String>,
}
