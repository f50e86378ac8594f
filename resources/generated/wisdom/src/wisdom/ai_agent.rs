// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Wisdom::AIAgent` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource, Token};

/// `AWS::Wisdom::AIAgent`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiagent.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Wisdom::AIAgent")]
#[formwork(attributes(
    ai_agent_arn: kinds::OtherArn = "AIAgentArn",
    ai_agent_id: kinds::WisdomAiAgentId = "AIAgentId",
    assistant_arn: String = "AssistantArn",
    modified_time_seconds: f64 = "ModifiedTimeSeconds",
))]
#[formwork(stands_for(
    AnyArn = "AIAgentArn",
    kinds::WisdomAiAgentId = "AIAgentId",
    accepts::WisdomAiAgentIdOrWisdomAiAgentVersionId = "AIAgentId",
))]
#[formwork(
    tags = "Tags", identifier("AIAgentId", "AssistantId"),
    create_only("AssistantId", "Name", "Tags", "Type"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("wisdom:GetAIAgent"),
)]
#[non_exhaustive]
pub struct AiAgent {
    /// `AssistantId`, required: `WisdomAssistantId` or `WisdomAssistantArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiagent.html#cfn-wisdom-aiagent-assistantid)
    #[formwork(
        name = "AssistantId", required,
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$|^arn:[a-z-]*?:wisdom:[a-z0-9-]*?:[0-9]{12}:[a-z-]*?/[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(?:/[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}){0,2}$",
    )]
    pub assistant_id: Prop<accepts::WisdomAssistantIdOrArn>,
    /// `Configuration`, required: `AiAgentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiagent.html#cfn-wisdom-aiagent-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<AiAgentConfiguration>,
    /// `Description`: text, 1 to 255 characters, matching `^[a-zA-Z0-9\s_.,-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiagent.html#cfn-wisdom-aiagent-description)
    #[formwork(name = "Description", min_length = 1, max_length = 255, pattern = r"^[a-zA-Z0-9\s_.,-]+")]
    pub description: Prop<String>,
    /// `Name`: text, 1 to 255 characters, matching `^[a-zA-Z0-9\s_.,-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiagent.html#cfn-wisdom-aiagent-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255, pattern = r"^[a-zA-Z0-9\s_.,-]+")]
    pub name: Prop<String>,
    /// `Tags`: a map, keys matching `^(?!aws:)[a-zA-Z+-=._:/]+$`; each text, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiagent.html#cfn-wisdom-aiagent-tags)
    #[formwork(
        name = "Tags", key_pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$",
        items(min_length = 1, max_length = 256),
    )]
    pub tags: Prop<Map<String>>,
    /// `Type`, required: `AiAgentType`. Variants: `ManualSearch`, `AnswerRecommendation`, `SelfService`, `EmailResponse`, `EmailOverview`, `EmailGenerativeAnswer`, `Orchestration`, `NoteTaking`, `CaseSummarization`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiagent.html#cfn-wisdom-aiagent-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<AiAgentType>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum AgentTarget {
    /// `AIAgentId`: `WisdomAiAgentId` or `WisdomAiAgentVersionId`, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-agenttarget.html#cfn-wisdom-aiagent-agenttarget-aiagentid)
    #[formwork(name = "AIAgentId", min_length = 1)]
    AiAgentId(Token<accepts::WisdomAiAgentIdOrWisdomAiAgentVersionId>),
    /// `ApplicationId`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-agenttarget.html#cfn-wisdom-aiagent-agenttarget-applicationid)
    #[formwork(name = "ApplicationId", min_length = 1)]
    ApplicationId(Token<String>),
}

/// The listed values of some text within `AWS::Wisdom::AIAgent`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AiAgentAssociationConfigurationType {
    /// `KNOWLEDGE_BASE`
    #[formwork(name = "KNOWLEDGE_BASE")]
    KnowledgeBase,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum AiAgentConfiguration {
    /// `ManualSearchAIAgentConfiguration`: `ManualSearchAiAgentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-aiagentconfiguration.html#cfn-wisdom-aiagent-aiagentconfiguration-manualsearchaiagentconfiguration)
    #[formwork(name = "ManualSearchAIAgentConfiguration")]
    ManualSearchAiAgentConfiguration(Token<ManualSearchAiAgentConfiguration>),
    /// `AnswerRecommendationAIAgentConfiguration`: `AnswerRecommendationAiAgentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-aiagentconfiguration.html#cfn-wisdom-aiagent-aiagentconfiguration-answerrecommendationaiagentconfiguration)
    #[formwork(name = "AnswerRecommendationAIAgentConfiguration")]
    AnswerRecommendationAiAgentConfiguration(Token<AnswerRecommendationAiAgentConfiguration>),
    /// `SelfServiceAIAgentConfiguration`: `SelfServiceAiAgentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-aiagentconfiguration.html#cfn-wisdom-aiagent-aiagentconfiguration-selfserviceaiagentconfiguration)
    #[formwork(name = "SelfServiceAIAgentConfiguration")]
    SelfServiceAiAgentConfiguration(Token<SelfServiceAiAgentConfiguration>),
    /// `EmailResponseAIAgentConfiguration`: `EmailResponseAiAgentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-aiagentconfiguration.html#cfn-wisdom-aiagent-aiagentconfiguration-emailresponseaiagentconfiguration)
    #[formwork(name = "EmailResponseAIAgentConfiguration")]
    EmailResponseAiAgentConfiguration(Token<EmailResponseAiAgentConfiguration>),
    /// `EmailOverviewAIAgentConfiguration`: `EmailOverviewAiAgentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-aiagentconfiguration.html#cfn-wisdom-aiagent-aiagentconfiguration-emailoverviewaiagentconfiguration)
    #[formwork(name = "EmailOverviewAIAgentConfiguration")]
    EmailOverviewAiAgentConfiguration(Token<EmailOverviewAiAgentConfiguration>),
    /// `EmailGenerativeAnswerAIAgentConfiguration`: `EmailGenerativeAnswerAiAgentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-aiagentconfiguration.html#cfn-wisdom-aiagent-aiagentconfiguration-emailgenerativeansweraiagentconfiguration)
    #[formwork(name = "EmailGenerativeAnswerAIAgentConfiguration")]
    EmailGenerativeAnswerAiAgentConfiguration(Token<EmailGenerativeAnswerAiAgentConfiguration>),
    /// `OrchestrationAIAgentConfiguration`: `OrchestrationAiAgentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-aiagentconfiguration.html#cfn-wisdom-aiagent-aiagentconfiguration-orchestrationaiagentconfiguration)
    #[formwork(name = "OrchestrationAIAgentConfiguration")]
    OrchestrationAiAgentConfiguration(Token<OrchestrationAiAgentConfiguration>),
    /// `NoteTakingAIAgentConfiguration`: `NoteTakingAiAgentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-aiagentconfiguration.html#cfn-wisdom-aiagent-aiagentconfiguration-notetakingaiagentconfiguration)
    #[formwork(name = "NoteTakingAIAgentConfiguration")]
    NoteTakingAiAgentConfiguration(Token<NoteTakingAiAgentConfiguration>),
    /// `CaseSummarizationAIAgentConfiguration`: `CaseSummarizationAiAgentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-aiagentconfiguration.html#cfn-wisdom-aiagent-aiagentconfiguration-casesummarizationaiagentconfiguration)
    #[formwork(name = "CaseSummarizationAIAgentConfiguration")]
    CaseSummarizationAiAgentConfiguration(Token<CaseSummarizationAiAgentConfiguration>),
}

/// The listed values of some text within `AWS::Wisdom::AIAgent`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AiAgentType {
    /// `MANUAL_SEARCH`
    #[formwork(name = "MANUAL_SEARCH")]
    ManualSearch,
    /// `ANSWER_RECOMMENDATION`
    #[formwork(name = "ANSWER_RECOMMENDATION")]
    AnswerRecommendation,
    /// `SELF_SERVICE`
    #[formwork(name = "SELF_SERVICE")]
    SelfService,
    /// `EMAIL_RESPONSE`
    #[formwork(name = "EMAIL_RESPONSE")]
    EmailResponse,
    /// `EMAIL_OVERVIEW`
    #[formwork(name = "EMAIL_OVERVIEW")]
    EmailOverview,
    /// `EMAIL_GENERATIVE_ANSWER`
    #[formwork(name = "EMAIL_GENERATIVE_ANSWER")]
    EmailGenerativeAnswer,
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

/// An object within `AWS::Wisdom::AIAgent`.
#[derive(Property)]
#[non_exhaustive]
pub struct Annotation {}

/// An object within `AWS::Wisdom::AIAgent`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnswerRecommendationAiAgentConfiguration {
    /// `AnswerGenerationAIGuardrailId`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-answerrecommendationaiagentconfiguration.html#cfn-wisdom-aiagent-answerrecommendationaiagentconfiguration-answergenerationaiguardrailid)
    #[formwork(
        name = "AnswerGenerationAIGuardrailId",
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(:[A-Z0-9_$]+){0,1}$",
    )]
    pub answer_generation_ai_guardrail_id: Prop<String>,
    /// `AnswerGenerationAIPromptId`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-answerrecommendationaiagentconfiguration.html#cfn-wisdom-aiagent-answerrecommendationaiagentconfiguration-answergenerationaipromptid)
    #[formwork(
        name = "AnswerGenerationAIPromptId",
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(:[A-Z0-9_$]+){0,1}$",
    )]
    pub answer_generation_ai_prompt_id: Prop<String>,
    /// `AssociationConfigurations`: a list; each `AssociationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-answerrecommendationaiagentconfiguration.html#cfn-wisdom-aiagent-answerrecommendationaiagentconfiguration-associationconfigurations)
    #[formwork(name = "AssociationConfigurations")]
    pub association_configurations: Prop<Vec<AssociationConfiguration>>,
    /// `IntentLabelingGenerationAIPromptId`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-answerrecommendationaiagentconfiguration.html#cfn-wisdom-aiagent-answerrecommendationaiagentconfiguration-intentlabelinggenerationaipromptid)
    #[formwork(
        name = "IntentLabelingGenerationAIPromptId",
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(:[A-Z0-9_$]+){0,1}$",
    )]
    pub intent_labeling_generation_ai_prompt_id: Prop<String>,
    /// `Locale`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-answerrecommendationaiagentconfiguration.html#cfn-wisdom-aiagent-answerrecommendationaiagentconfiguration-locale)
    #[formwork(name = "Locale", min_length = 1)]
    pub locale: Prop<String>,
    /// `QueryReformulationAIPromptId`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-answerrecommendationaiagentconfiguration.html#cfn-wisdom-aiagent-answerrecommendationaiagentconfiguration-queryreformulationaipromptid)
    #[formwork(
        name = "QueryReformulationAIPromptId",
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(:[A-Z0-9_$]+){0,1}$",
    )]
    pub query_reformulation_ai_prompt_id: Prop<String>,
}

/// An object within `AWS::Wisdom::AIAgent`.
#[derive(Property)]
#[non_exhaustive]
pub struct AssociationConfiguration {
    /// `AssociationConfigurationData`: `AssociationConfigurationData`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-associationconfiguration.html#cfn-wisdom-aiagent-associationconfiguration-associationconfigurationdata)
    #[formwork(name = "AssociationConfigurationData")]
    pub association_configuration_data: Prop<AssociationConfigurationData>,
    /// `AssociationId`: text, matching `^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-associationconfiguration.html#cfn-wisdom-aiagent-associationconfiguration-associationid)
    #[formwork(
        name = "AssociationId",
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub association_id: Prop<String>,
    /// `AssociationType`: `AiAgentAssociationConfigurationType`. Variants: `KnowledgeBase`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-associationconfiguration.html#cfn-wisdom-aiagent-associationconfiguration-associationtype)
    #[formwork(name = "AssociationType")]
    pub association_type: Prop<AiAgentAssociationConfigurationType>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum AssociationConfigurationData {
    /// `KnowledgeBaseAssociationConfigurationData`: `KnowledgeBaseAssociationConfigurationData`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-associationconfigurationdata.html#cfn-wisdom-aiagent-associationconfigurationdata-knowledgebaseassociationconfigurationdata)
    #[formwork(name = "KnowledgeBaseAssociationConfigurationData")]
    KnowledgeBaseAssociationConfigurationData(Token<KnowledgeBaseAssociationConfigurationData>),
}

/// An object within `AWS::Wisdom::AIAgent`.
#[derive(Property)]
#[non_exhaustive]
pub struct CaseSummarizationAiAgentConfiguration {
    /// `CaseSummarizationAIGuardrailId`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-casesummarizationaiagentconfiguration.html#cfn-wisdom-aiagent-casesummarizationaiagentconfiguration-casesummarizationaiguardrailid)
    #[formwork(
        name = "CaseSummarizationAIGuardrailId",
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(:[A-Z0-9_$]+){0,1}$",
    )]
    pub case_summarization_ai_guardrail_id: Prop<String>,
    /// `CaseSummarizationAIPromptId`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-casesummarizationaiagentconfiguration.html#cfn-wisdom-aiagent-casesummarizationaiagentconfiguration-casesummarizationaipromptid)
    #[formwork(
        name = "CaseSummarizationAIPromptId",
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(:[A-Z0-9_$]+){0,1}$",
    )]
    pub case_summarization_ai_prompt_id: Prop<String>,
    /// `Locale`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-casesummarizationaiagentconfiguration.html#cfn-wisdom-aiagent-casesummarizationaiagentconfiguration-locale)
    #[formwork(name = "Locale", min_length = 1)]
    pub locale: Prop<String>,
}

/// An object within `AWS::Wisdom::AIAgent`.
#[derive(Property)]
#[non_exhaustive]
pub struct DelegateAgentConfiguration {
    /// `AgentTarget`, required: `AgentTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-delegateagentconfiguration.html#cfn-wisdom-aiagent-delegateagentconfiguration-agenttarget)
    #[formwork(name = "AgentTarget", required)]
    pub agent_target: Prop<AgentTarget>,
    /// `Instruction`: `MultiAgentInstruction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-delegateagentconfiguration.html#cfn-wisdom-aiagent-delegateagentconfiguration-instruction)
    #[formwork(name = "Instruction")]
    pub instruction: Prop<MultiAgentInstruction>,
}

/// An object within `AWS::Wisdom::AIAgent`.
#[derive(Property)]
#[non_exhaustive]
pub struct EmailGenerativeAnswerAiAgentConfiguration {
    /// `AssociationConfigurations`: a list; each `AssociationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-emailgenerativeansweraiagentconfiguration.html#cfn-wisdom-aiagent-emailgenerativeansweraiagentconfiguration-associationconfigurations)
    #[formwork(name = "AssociationConfigurations")]
    pub association_configurations: Prop<Vec<AssociationConfiguration>>,
    /// `EmailGenerativeAnswerAIPromptId`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-emailgenerativeansweraiagentconfiguration.html#cfn-wisdom-aiagent-emailgenerativeansweraiagentconfiguration-emailgenerativeansweraipromptid)
    #[formwork(
        name = "EmailGenerativeAnswerAIPromptId",
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(:[A-Z0-9_$]+){0,1}$",
    )]
    pub email_generative_answer_ai_prompt_id: Prop<String>,
    /// `EmailQueryReformulationAIPromptId`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-emailgenerativeansweraiagentconfiguration.html#cfn-wisdom-aiagent-emailgenerativeansweraiagentconfiguration-emailqueryreformulationaipromptid)
    #[formwork(
        name = "EmailQueryReformulationAIPromptId",
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(:[A-Z0-9_$]+){0,1}$",
    )]
    pub email_query_reformulation_ai_prompt_id: Prop<String>,
    /// `Locale`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-emailgenerativeansweraiagentconfiguration.html#cfn-wisdom-aiagent-emailgenerativeansweraiagentconfiguration-locale)
    #[formwork(name = "Locale", min_length = 1)]
    pub locale: Prop<String>,
}

/// An object within `AWS::Wisdom::AIAgent`.
#[derive(Property)]
#[non_exhaustive]
pub struct EmailOverviewAiAgentConfiguration {
    /// `EmailOverviewAIPromptId`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-emailoverviewaiagentconfiguration.html#cfn-wisdom-aiagent-emailoverviewaiagentconfiguration-emailoverviewaipromptid)
    #[formwork(
        name = "EmailOverviewAIPromptId",
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(:[A-Z0-9_$]+){0,1}$",
    )]
    pub email_overview_ai_prompt_id: Prop<String>,
    /// `Locale`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-emailoverviewaiagentconfiguration.html#cfn-wisdom-aiagent-emailoverviewaiagentconfiguration-locale)
    #[formwork(name = "Locale", min_length = 1)]
    pub locale: Prop<String>,
}

/// An object within `AWS::Wisdom::AIAgent`.
#[derive(Property)]
#[non_exhaustive]
pub struct EmailResponseAiAgentConfiguration {
    /// `AssociationConfigurations`: a list; each `AssociationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-emailresponseaiagentconfiguration.html#cfn-wisdom-aiagent-emailresponseaiagentconfiguration-associationconfigurations)
    #[formwork(name = "AssociationConfigurations")]
    pub association_configurations: Prop<Vec<AssociationConfiguration>>,
    /// `EmailQueryReformulationAIPromptId`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-emailresponseaiagentconfiguration.html#cfn-wisdom-aiagent-emailresponseaiagentconfiguration-emailqueryreformulationaipromptid)
    #[formwork(
        name = "EmailQueryReformulationAIPromptId",
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(:[A-Z0-9_$]+){0,1}$",
    )]
    pub email_query_reformulation_ai_prompt_id: Prop<String>,
    /// `EmailResponseAIPromptId`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-emailresponseaiagentconfiguration.html#cfn-wisdom-aiagent-emailresponseaiagentconfiguration-emailresponseaipromptid)
    #[formwork(
        name = "EmailResponseAIPromptId",
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(:[A-Z0-9_$]+){0,1}$",
    )]
    pub email_response_ai_prompt_id: Prop<String>,
    /// `Locale`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-emailresponseaiagentconfiguration.html#cfn-wisdom-aiagent-emailresponseaiagentconfiguration-locale)
    #[formwork(name = "Locale", min_length = 1)]
    pub locale: Prop<String>,
}

/// An object within `AWS::Wisdom::AIAgent`.
#[derive(Property)]
#[non_exhaustive]
pub struct HandoffAgentConfiguration {
    /// `AgentTarget`, required: `AgentTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-handoffagentconfiguration.html#cfn-wisdom-aiagent-handoffagentconfiguration-agenttarget)
    #[formwork(name = "AgentTarget", required)]
    pub agent_target: Prop<AgentTarget>,
    /// `AudioStreamingEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-handoffagentconfiguration.html#cfn-wisdom-aiagent-handoffagentconfiguration-audiostreamingenabled)
    #[formwork(name = "AudioStreamingEnabled")]
    pub audio_streaming_enabled: Prop<bool>,
    /// `ImmediateHandoff`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-handoffagentconfiguration.html#cfn-wisdom-aiagent-handoffagentconfiguration-immediatehandoff)
    #[formwork(name = "ImmediateHandoff")]
    pub immediate_handoff: Prop<bool>,
    /// `Instruction`: `MultiAgentInstruction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-handoffagentconfiguration.html#cfn-wisdom-aiagent-handoffagentconfiguration-instruction)
    #[formwork(name = "Instruction")]
    pub instruction: Prop<MultiAgentInstruction>,
}

/// An object within `AWS::Wisdom::AIAgent`.
#[derive(Property)]
#[non_exhaustive]
pub struct KnowledgeBaseAssociationConfigurationData {
    /// `ContentTagFilter`: `TagFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-knowledgebaseassociationconfigurationdata.html#cfn-wisdom-aiagent-knowledgebaseassociationconfigurationdata-contenttagfilter)
    #[formwork(name = "ContentTagFilter")]
    pub content_tag_filter: Prop<TagFilter>,
    /// `MaxResults`: a number, 1 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-knowledgebaseassociationconfigurationdata.html#cfn-wisdom-aiagent-knowledgebaseassociationconfigurationdata-maxresults)
    #[formwork(name = "MaxResults", min = 1, max = 100)]
    pub max_results: Prop<f64>,
    /// `OverrideKnowledgeBaseSearchType`: `KnowledgeBaseSearchType`. Variants: `Hybrid`, `Semantic`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-knowledgebaseassociationconfigurationdata.html#cfn-wisdom-aiagent-knowledgebaseassociationconfigurationdata-overrideknowledgebasesearchtype)
    #[formwork(name = "OverrideKnowledgeBaseSearchType")]
    pub override_knowledge_base_search_type: Prop<KnowledgeBaseSearchType>,
}

/// The listed values of some text within `AWS::Wisdom::AIAgent`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KnowledgeBaseSearchType {
    /// `HYBRID`
    #[formwork(name = "HYBRID")]
    Hybrid,
    /// `SEMANTIC`
    #[formwork(name = "SEMANTIC")]
    Semantic,
}

/// An object within `AWS::Wisdom::AIAgent`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManualSearchAiAgentConfiguration {
    /// `AnswerGenerationAIGuardrailId`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-manualsearchaiagentconfiguration.html#cfn-wisdom-aiagent-manualsearchaiagentconfiguration-answergenerationaiguardrailid)
    #[formwork(
        name = "AnswerGenerationAIGuardrailId",
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(:[A-Z0-9_$]+){0,1}$",
    )]
    pub answer_generation_ai_guardrail_id: Prop<String>,
    /// `AnswerGenerationAIPromptId`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-manualsearchaiagentconfiguration.html#cfn-wisdom-aiagent-manualsearchaiagentconfiguration-answergenerationaipromptid)
    #[formwork(
        name = "AnswerGenerationAIPromptId",
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(:[A-Z0-9_$]+){0,1}$",
    )]
    pub answer_generation_ai_prompt_id: Prop<String>,
    /// `AssociationConfigurations`: a list; each `AssociationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-manualsearchaiagentconfiguration.html#cfn-wisdom-aiagent-manualsearchaiagentconfiguration-associationconfigurations)
    #[formwork(name = "AssociationConfigurations")]
    pub association_configurations: Prop<Vec<AssociationConfiguration>>,
    /// `Locale`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-manualsearchaiagentconfiguration.html#cfn-wisdom-aiagent-manualsearchaiagentconfiguration-locale)
    #[formwork(name = "Locale", min_length = 1)]
    pub locale: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum MultiAgentConfiguration {
    /// `DelegateAgentConfiguration`: `DelegateAgentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-multiagentconfiguration.html#cfn-wisdom-aiagent-multiagentconfiguration-delegateagentconfiguration)
    #[formwork(name = "DelegateAgentConfiguration")]
    DelegateAgentConfiguration(Token<DelegateAgentConfiguration>),
    /// `HandoffAgentConfiguration`: `HandoffAgentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-multiagentconfiguration.html#cfn-wisdom-aiagent-multiagentconfiguration-handoffagentconfiguration)
    #[formwork(name = "HandoffAgentConfiguration")]
    HandoffAgentConfiguration(Token<HandoffAgentConfiguration>),
}

/// An object within `AWS::Wisdom::AIAgent`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiAgentInstruction {
    /// `Examples`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-multiagentinstruction.html#cfn-wisdom-aiagent-multiagentinstruction-examples)
    #[formwork(name = "Examples")]
    pub examples: Prop<Vec<String>>,
    /// `Instruction`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-multiagentinstruction.html#cfn-wisdom-aiagent-multiagentinstruction-instruction)
    #[formwork(name = "Instruction")]
    pub instruction: Prop<String>,
}

/// An object within `AWS::Wisdom::AIAgent`.
#[derive(Property)]
#[non_exhaustive]
pub struct NoteTakingAiAgentConfiguration {
    /// `Locale`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-notetakingaiagentconfiguration.html#cfn-wisdom-aiagent-notetakingaiagentconfiguration-locale)
    #[formwork(name = "Locale", min_length = 1)]
    pub locale: Prop<String>,
    /// `NoteTakingAIGuardrailId`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-notetakingaiagentconfiguration.html#cfn-wisdom-aiagent-notetakingaiagentconfiguration-notetakingaiguardrailid)
    #[formwork(
        name = "NoteTakingAIGuardrailId",
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(:[A-Z0-9_$]+){0,1}$",
    )]
    pub note_taking_ai_guardrail_id: Prop<String>,
    /// `NoteTakingAIPromptId`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-notetakingaiagentconfiguration.html#cfn-wisdom-aiagent-notetakingaiagentconfiguration-notetakingaipromptid)
    #[formwork(
        name = "NoteTakingAIPromptId",
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(:[A-Z0-9_$]+){0,1}$",
    )]
    pub note_taking_ai_prompt_id: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum OrCondition {
    /// `AndConditions`: a list; each `TagCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-orcondition.html#cfn-wisdom-aiagent-orcondition-andconditions)
    #[formwork(name = "AndConditions")]
    AndConditions(Token<Vec<TagCondition>>),
    /// `TagCondition`: `TagCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-orcondition.html#cfn-wisdom-aiagent-orcondition-tagcondition)
    #[formwork(name = "TagCondition")]
    TagCondition(Token<TagCondition>),
}

/// An object within `AWS::Wisdom::AIAgent`.
#[derive(Property)]
#[non_exhaustive]
pub struct OrchestrationAiAgentConfiguration {
    /// `ConnectInstanceArn`: an ARN, 1 to 2048 characters, matching `^arn:[a-z-]+?:[a-z-]+?:[a-z0-9-]*?:([0-9]{12})?:[a-zA-Z0-9-:/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-orchestrationaiagentconfiguration.html#cfn-wisdom-aiagent-orchestrationaiagentconfiguration-connectinstancearn)
    #[formwork(
        name = "ConnectInstanceArn", min_length = 1, max_length = 2048,
        pattern = "^arn:[a-z-]+?:[a-z-]+?:[a-z0-9-]*?:([0-9]{12})?:[a-zA-Z0-9-:/]+$",
    )]
    pub connect_instance_arn: Prop<AnyArn>,
    /// `InputSchemas`: a list, at most 1 item; each JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-orchestrationaiagentconfiguration.html#cfn-wisdom-aiagent-orchestrationaiagentconfiguration-inputschemas)
    #[formwork(name = "InputSchemas", max_items = 1)]
    pub input_schemas: Prop<Vec<Json>>,
    /// `Locale`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-orchestrationaiagentconfiguration.html#cfn-wisdom-aiagent-orchestrationaiagentconfiguration-locale)
    #[formwork(name = "Locale", min_length = 1)]
    pub locale: Prop<String>,
    /// `MultiAgentConfigurations`: a list; each `MultiAgentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-orchestrationaiagentconfiguration.html#cfn-wisdom-aiagent-orchestrationaiagentconfiguration-multiagentconfigurations)
    #[formwork(name = "MultiAgentConfigurations")]
    pub multi_agent_configurations: Prop<Vec<MultiAgentConfiguration>>,
    /// `OrchestrationAIGuardrailId`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-orchestrationaiagentconfiguration.html#cfn-wisdom-aiagent-orchestrationaiagentconfiguration-orchestrationaiguardrailid)
    #[formwork(
        name = "OrchestrationAIGuardrailId",
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(:[A-Z0-9_$]+){0,1}$",
    )]
    pub orchestration_ai_guardrail_id: Prop<String>,
    /// `OrchestrationAIPromptId`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-orchestrationaiagentconfiguration.html#cfn-wisdom-aiagent-orchestrationaiagentconfiguration-orchestrationaipromptid)
    #[formwork(
        name = "OrchestrationAIPromptId",
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(:[A-Z0-9_$]+){0,1}$",
    )]
    pub orchestration_ai_prompt_id: Prop<String>,
    /// `OutputSchemas`: a list, at most 1 item; each JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-orchestrationaiagentconfiguration.html#cfn-wisdom-aiagent-orchestrationaiagentconfiguration-outputschemas)
    #[formwork(name = "OutputSchemas", max_items = 1)]
    pub output_schemas: Prop<Vec<Json>>,
    /// `ToolConfigurations`: a list; each `ToolConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-orchestrationaiagentconfiguration.html#cfn-wisdom-aiagent-orchestrationaiagentconfiguration-toolconfigurations)
    #[formwork(name = "ToolConfigurations")]
    pub tool_configurations: Prop<Vec<ToolConfiguration>>,
}

/// An object within `AWS::Wisdom::AIAgent`.
#[derive(Property)]
#[non_exhaustive]
pub struct SelfServiceAiAgentConfiguration {
    /// `AssociationConfigurations`: a list; each `AssociationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-selfserviceaiagentconfiguration.html#cfn-wisdom-aiagent-selfserviceaiagentconfiguration-associationconfigurations)
    #[formwork(name = "AssociationConfigurations")]
    pub association_configurations: Prop<Vec<AssociationConfiguration>>,
    /// `SelfServiceAIGuardrailId`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-selfserviceaiagentconfiguration.html#cfn-wisdom-aiagent-selfserviceaiagentconfiguration-selfserviceaiguardrailid)
    #[formwork(
        name = "SelfServiceAIGuardrailId",
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(:[A-Z0-9_$]+){0,1}$",
    )]
    pub self_service_ai_guardrail_id: Prop<String>,
    /// `SelfServiceAnswerGenerationAIPromptId`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-selfserviceaiagentconfiguration.html#cfn-wisdom-aiagent-selfserviceaiagentconfiguration-selfserviceanswergenerationaipromptid)
    #[formwork(
        name = "SelfServiceAnswerGenerationAIPromptId",
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(:[A-Z0-9_$]+){0,1}$",
    )]
    pub self_service_answer_generation_ai_prompt_id: Prop<String>,
    /// `SelfServicePreProcessingAIPromptId`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-selfserviceaiagentconfiguration.html#cfn-wisdom-aiagent-selfserviceaiagentconfiguration-selfservicepreprocessingaipromptid)
    #[formwork(
        name = "SelfServicePreProcessingAIPromptId",
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(:[A-Z0-9_$]+){0,1}$",
    )]
    pub self_service_pre_processing_ai_prompt_id: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct TagCondition {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:)[a-zA-Z+-=._:/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-tagcondition.html#cfn-wisdom-aiagent-tagcondition-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$",
    )]
    pub key: Prop<String>,
    /// `Value`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-tagcondition.html#cfn-wisdom-aiagent-tagcondition-value)
    #[formwork(name = "Value", min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum TagFilter {
    /// `TagCondition`: `TagCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-tagfilter.html#cfn-wisdom-aiagent-tagfilter-tagcondition)
    #[formwork(name = "TagCondition")]
    TagCondition(Token<TagCondition>),
    /// `AndConditions`: a list; each `TagCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-tagfilter.html#cfn-wisdom-aiagent-tagfilter-andconditions)
    #[formwork(name = "AndConditions")]
    AndConditions(Token<Vec<TagCondition>>),
    /// `OrConditions`: a list; each `OrCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-tagfilter.html#cfn-wisdom-aiagent-tagfilter-orconditions)
    #[formwork(name = "OrConditions")]
    OrConditions(Token<Vec<OrCondition>>),
}

/// An object within `AWS::Wisdom::AIAgent`.
#[derive(Property)]
#[non_exhaustive]
pub struct ToolConfiguration {
    /// `Annotations`: `Annotation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-toolconfiguration.html#cfn-wisdom-aiagent-toolconfiguration-annotations)
    #[formwork(name = "Annotations")]
    pub annotations: Prop<Annotation>,
    /// `Description`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-toolconfiguration.html#cfn-wisdom-aiagent-toolconfiguration-description)
    #[formwork(name = "Description", min_length = 1)]
    pub description: Prop<String>,
    /// `InputSchema`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-toolconfiguration.html#cfn-wisdom-aiagent-toolconfiguration-inputschema)
    #[formwork(name = "InputSchema")]
    pub input_schema: Prop<Json>,
    /// `Instruction`: `ToolInstruction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-toolconfiguration.html#cfn-wisdom-aiagent-toolconfiguration-instruction)
    #[formwork(name = "Instruction")]
    pub instruction: Prop<ToolInstruction>,
    /// `OutputFilters`: a list; each `ToolOutputFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-toolconfiguration.html#cfn-wisdom-aiagent-toolconfiguration-outputfilters)
    #[formwork(name = "OutputFilters")]
    pub output_filters: Prop<Vec<ToolOutputFilter>>,
    /// `OutputSchema`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-toolconfiguration.html#cfn-wisdom-aiagent-toolconfiguration-outputschema)
    #[formwork(name = "OutputSchema")]
    pub output_schema: Prop<Json>,
    /// `OverrideInputValues`: a list; each `ToolOverrideInputValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-toolconfiguration.html#cfn-wisdom-aiagent-toolconfiguration-overrideinputvalues)
    #[formwork(name = "OverrideInputValues")]
    pub override_input_values: Prop<Vec<ToolOverrideInputValue>>,
    /// `Title`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-toolconfiguration.html#cfn-wisdom-aiagent-toolconfiguration-title)
    #[formwork(name = "Title", min_length = 1)]
    pub title: Prop<String>,
    /// `ToolId`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-toolconfiguration.html#cfn-wisdom-aiagent-toolconfiguration-toolid)
    #[formwork(name = "ToolId", min_length = 1)]
    pub tool_id: Prop<String>,
    /// `ToolName`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-toolconfiguration.html#cfn-wisdom-aiagent-toolconfiguration-toolname)
    #[formwork(name = "ToolName", required, min_length = 1)]
    pub tool_name: Prop<String>,
    /// `ToolType`, required: `ToolType`. Variants: `ModelContextProtocol`, `ReturnToControl`, `Constant`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-toolconfiguration.html#cfn-wisdom-aiagent-toolconfiguration-tooltype)
    #[formwork(name = "ToolType", required)]
    pub tool_type: Prop<ToolType>,
    /// `UserInteractionConfiguration`: `UserInteractionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-toolconfiguration.html#cfn-wisdom-aiagent-toolconfiguration-userinteractionconfiguration)
    #[formwork(name = "UserInteractionConfiguration")]
    pub user_interaction_configuration: Prop<UserInteractionConfiguration>,
}

/// An object within `AWS::Wisdom::AIAgent`.
#[derive(Property)]
#[non_exhaustive]
pub struct ToolInstruction {
    /// `Examples`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-toolinstruction.html#cfn-wisdom-aiagent-toolinstruction-examples)
    #[formwork(name = "Examples")]
    pub examples: Prop<Vec<String>>,
    /// `Instruction`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-toolinstruction.html#cfn-wisdom-aiagent-toolinstruction-instruction)
    #[formwork(name = "Instruction")]
    pub instruction: Prop<String>,
}

/// An object within `AWS::Wisdom::AIAgent`.
#[derive(Property)]
#[non_exhaustive]
pub struct ToolOutputConfiguration {
    /// `OutputVariableNameOverride`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-tooloutputconfiguration.html#cfn-wisdom-aiagent-tooloutputconfiguration-outputvariablenameoverride)
    #[formwork(name = "OutputVariableNameOverride", min_length = 1)]
    pub output_variable_name_override: Prop<String>,
    /// `SessionDataNamespace`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-tooloutputconfiguration.html#cfn-wisdom-aiagent-tooloutputconfiguration-sessiondatanamespace)
    #[formwork(name = "SessionDataNamespace", min_length = 1)]
    pub session_data_namespace: Prop<String>,
}

/// An object within `AWS::Wisdom::AIAgent`.
#[derive(Property)]
#[non_exhaustive]
pub struct ToolOutputFilter {
    /// `JsonPath`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-tooloutputfilter.html#cfn-wisdom-aiagent-tooloutputfilter-jsonpath)
    #[formwork(name = "JsonPath", required, min_length = 1)]
    pub json_path: Prop<String>,
    /// `OutputConfiguration`: `ToolOutputConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-tooloutputfilter.html#cfn-wisdom-aiagent-tooloutputfilter-outputconfiguration)
    #[formwork(name = "OutputConfiguration")]
    pub output_configuration: Prop<ToolOutputConfiguration>,
}

/// An object within `AWS::Wisdom::AIAgent`.
#[derive(Property)]
#[non_exhaustive]
pub struct ToolOverrideConstantInputValue {
    /// `Type`, required: `ToolOverrideInputValueType`. Variants: `String`, `Number`, `JsonString`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-tooloverrideconstantinputvalue.html#cfn-wisdom-aiagent-tooloverrideconstantinputvalue-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ToolOverrideInputValueType>,
    /// `Value`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-tooloverrideconstantinputvalue.html#cfn-wisdom-aiagent-tooloverrideconstantinputvalue-value)
    #[formwork(name = "Value", required, min_length = 1)]
    pub value: Prop<String>,
}

/// An object within `AWS::Wisdom::AIAgent`.
#[derive(Property)]
#[non_exhaustive]
pub struct ToolOverrideInputValue {
    /// `JsonPath`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-tooloverrideinputvalue.html#cfn-wisdom-aiagent-tooloverrideinputvalue-jsonpath)
    #[formwork(name = "JsonPath", required, min_length = 1)]
    pub json_path: Prop<String>,
    /// `Value`, required: `ToolOverrideInputValueConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-tooloverrideinputvalue.html#cfn-wisdom-aiagent-tooloverrideinputvalue-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<ToolOverrideInputValueConfiguration>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ToolOverrideInputValueConfiguration {
    /// `Constant`: `ToolOverrideConstantInputValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-tooloverrideinputvalueconfiguration.html#cfn-wisdom-aiagent-tooloverrideinputvalueconfiguration-constant)
    #[formwork(name = "Constant")]
    Constant(Token<ToolOverrideConstantInputValue>),
}

/// The listed values of some text within `AWS::Wisdom::AIAgent`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ToolOverrideInputValueType {
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
    /// `NUMBER`
    #[formwork(name = "NUMBER")]
    Number,
    /// `JSON_STRING`
    #[formwork(name = "JSON_STRING")]
    JsonString,
}

/// The listed values of some text within `AWS::Wisdom::AIAgent`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ToolType {
    /// `MODEL_CONTEXT_PROTOCOL`
    #[formwork(name = "MODEL_CONTEXT_PROTOCOL")]
    ModelContextProtocol,
    /// `RETURN_TO_CONTROL`
    #[formwork(name = "RETURN_TO_CONTROL")]
    ReturnToControl,
    /// `CONSTANT`
    #[formwork(name = "CONSTANT")]
    Constant,
}

/// An object within `AWS::Wisdom::AIAgent`.
#[derive(Property)]
#[non_exhaustive]
pub struct UserInteractionConfiguration {
    /// `IsUserConfirmationRequired`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiagent-userinteractionconfiguration.html#cfn-wisdom-aiagent-userinteractionconfiguration-isuserconfirmationrequired)
    #[formwork(name = "IsUserConfirmationRequired")]
    pub is_user_confirmation_required: Prop<bool>,
}
