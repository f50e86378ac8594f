// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::EvaluationForm` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::agent_status::Tag;
pub use super::agent_status::TagBuilder;

/// `AWS::Connect::EvaluationForm`.
///
/// `Ref` gives its `EvaluationFormArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-evaluationform.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::EvaluationForm", reference = kinds::ConnectEvaluationFormArn)]
#[formwork(attributes(
    evaluation_form_arn: kinds::ConnectEvaluationFormArn = "EvaluationFormArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ConnectEvaluationFormArn = Ref,
    accepts::ConnectEvaluationFormArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("EvaluationFormArn"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("connect:DescribeEvaluationForm", "connect:ListEvaluationFormVersions"),
)]
#[non_exhaustive]
pub struct EvaluationForm {
    /// `AIVersion`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-evaluationform.html#cfn-connect-evaluationform-aiversion)
    #[formwork(name = "AIVersion", min_length = 1, max_length = 256)]
    pub ai_version: Prop<String>,
    /// `AutoEvaluationConfiguration`: `AutoEvaluationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-evaluationform.html#cfn-connect-evaluationform-autoevaluationconfiguration)
    #[formwork(name = "AutoEvaluationConfiguration")]
    pub auto_evaluation_configuration: Prop<AutoEvaluationConfiguration>,
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-evaluationform.html#cfn-connect-evaluationform-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `InstanceArn`, required: `ConnectInstanceArn`, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-evaluationform.html#cfn-connect-evaluationform-instancearn)
    #[formwork(
        name = "InstanceArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `Items`, required: a list, 1 to 200 items; each `EvaluationFormBaseItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-evaluationform.html#cfn-connect-evaluationform-items)
    #[formwork(name = "Items", required, min_items = 1, max_items = 200)]
    pub items: Prop<Vec<EvaluationFormBaseItem>>,
    /// `LanguageConfiguration`: `EvaluationFormLanguageConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-evaluationform.html#cfn-connect-evaluationform-languageconfiguration)
    #[formwork(name = "LanguageConfiguration")]
    pub language_configuration: Prop<EvaluationFormLanguageConfiguration>,
    /// `ReviewConfiguration`: `EvaluationReviewConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-evaluationform.html#cfn-connect-evaluationform-reviewconfiguration)
    #[formwork(name = "ReviewConfiguration")]
    pub review_configuration: Prop<EvaluationReviewConfiguration>,
    /// `ScoringStrategy`: `ScoringStrategy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-evaluationform.html#cfn-connect-evaluationform-scoringstrategy)
    #[formwork(name = "ScoringStrategy")]
    pub scoring_strategy: Prop<ScoringStrategy>,
    /// `Status`, required: `EvaluationFormStatus`. Variants: `Draft`, `Active`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-evaluationform.html#cfn-connect-evaluationform-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<EvaluationFormStatus>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-evaluationform.html#cfn-connect-evaluationform-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetConfiguration`: `EvaluationFormTargetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-evaluationform.html#cfn-connect-evaluationform-targetconfiguration)
    #[formwork(name = "TargetConfiguration")]
    pub target_configuration: Prop<EvaluationFormTargetConfiguration>,
    /// `Title`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-evaluationform.html#cfn-connect-evaluationform-title)
    #[formwork(name = "Title", required, min_length = 1, max_length = 128)]
    pub title: Prop<String>,
}

/// The listed values of some text within `AWS::Connect::EvaluationForm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Action {
    /// `DISABLE`
    #[formwork(name = "DISABLE")]
    Disable,
    /// `ENABLE`
    #[formwork(name = "ENABLE")]
    Enable,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoEvaluationConfiguration {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-autoevaluationconfiguration.html#cfn-connect-evaluationform-autoevaluationconfiguration-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}

/// The listed values of some text within `AWS::Connect::EvaluationForm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AutomatedParticipantRole {
    /// `LEX_BOT`
    #[formwork(name = "LEX_BOT")]
    LexBot,
    /// `AI_AGENT`
    #[formwork(name = "AI_AGENT")]
    AiAgent,
    /// `SYSTEM`
    #[formwork(name = "SYSTEM")]
    System,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutomaticFailConfiguration {
    /// `TargetSection`: text, matching `^[a-zA-Z0-9._-]{1,40}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-automaticfailconfiguration.html#cfn-connect-evaluationform-automaticfailconfiguration-targetsection)
    #[formwork(name = "TargetSection", pattern = "^[a-zA-Z0-9._-]{1,40}$")]
    pub target_section: Prop<String>,
}

/// The listed values of some text within `AWS::Connect::EvaluationForm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Comparator {
    /// `IN`
    #[formwork(name = "IN")]
    In,
    /// `NOT_IN`
    #[formwork(name = "NOT_IN")]
    NotIn,
    /// `ALL_IN`
    #[formwork(name = "ALL_IN")]
    AllIn,
    /// `EXACT`
    #[formwork(name = "EXACT")]
    Exact,
    /// `GREATER_THAN`
    #[formwork(name = "GREATER_THAN")]
    GreaterThan,
    /// `LESS_THAN`
    #[formwork(name = "LESS_THAN")]
    LessThan,
    /// `GREATER_THAN_OR_EQUAL_TO`
    #[formwork(name = "GREATER_THAN_OR_EQUAL_TO")]
    GreaterThanOrEqualTo,
    /// `LESS_THAN_OR_EQUAL_TO`
    #[formwork(name = "LESS_THAN_OR_EQUAL_TO")]
    LessThanOrEqualTo,
    /// `EQUAL_TO`
    #[formwork(name = "EQUAL_TO")]
    EqualTo,
    /// `NOT_EQUAL_TO`
    #[formwork(name = "NOT_EQUAL_TO")]
    NotEqualTo,
}

/// The listed values of some text within `AWS::Connect::EvaluationForm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Condition {
    /// `PRESENT`
    #[formwork(name = "PRESENT")]
    Present,
    /// `NOT_PRESENT`
    #[formwork(name = "NOT_PRESENT")]
    NotPresent,
}

/// The listed values of some text within `AWS::Connect::EvaluationForm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContactInteractionType {
    /// `AGENT`
    #[formwork(name = "AGENT")]
    Agent,
    /// `AUTOMATED`
    #[formwork(name = "AUTOMATED")]
    Automated,
    /// `CUSTOMER`
    #[formwork(name = "CUSTOMER")]
    Customer,
}

/// The listed values of some text within `AWS::Connect::EvaluationForm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DefaultAction {
    /// `DISABLE`
    #[formwork(name = "DISABLE")]
    Disable,
    /// `ENABLE`
    #[formwork(name = "ENABLE")]
    Enable,
}

/// The listed values of some text within `AWS::Connect::EvaluationForm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DisplayAs {
    /// `DROPDOWN`
    #[formwork(name = "DROPDOWN")]
    Dropdown,
    /// `CHECKBOX`
    #[formwork(name = "CHECKBOX")]
    Checkbox,
}

/// The listed values of some text within `AWS::Connect::EvaluationForm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EvaluationFormAiMetricsField {
    /// `AI_SESSION_IS_HANDED_OFF`
    #[formwork(name = "AI_SESSION_IS_HANDED_OFF")]
    AiSessionIsHandedOff,
    /// `AI_SESSION_SELF_SERVICE_DURATION`
    #[formwork(name = "AI_SESSION_SELF_SERVICE_DURATION")]
    AiSessionSelfServiceDuration,
    /// `AI_SESSION_GOAL_SUCCESS_RATE`
    #[formwork(name = "AI_SESSION_GOAL_SUCCESS_RATE")]
    AiSessionGoalSuccessRate,
    /// `AI_SESSION_COMPLETENESS_SCORE`
    #[formwork(name = "AI_SESSION_COMPLETENESS_SCORE")]
    AiSessionCompletenessScore,
    /// `AI_SESSION_FAITHFULNESS_SCORE`
    #[formwork(name = "AI_SESSION_FAITHFULNESS_SCORE")]
    AiSessionFaithfulnessScore,
    /// `AI_AGENT_MAX_PROMPT_LATENCY`
    #[formwork(name = "AI_AGENT_MAX_PROMPT_LATENCY")]
    AiAgentMaxPromptLatency,
    /// `AI_AGENT_INVOCATION_SUCCESS`
    #[formwork(name = "AI_AGENT_INVOCATION_SUCCESS")]
    AiAgentInvocationSuccess,
    /// `AI_AGENT_GOAL_SUCCESS`
    #[formwork(name = "AI_AGENT_GOAL_SUCCESS")]
    AiAgentGoalSuccess,
    /// `AI_TOOL_MAX_LATENCY`
    #[formwork(name = "AI_TOOL_MAX_LATENCY")]
    AiToolMaxLatency,
    /// `AI_TOOL_SELECTION_ACCURACY`
    #[formwork(name = "AI_TOOL_SELECTION_ACCURACY")]
    AiToolSelectionAccuracy,
    /// `AI_TOOL_PARAMETER_ACCURACY`
    #[formwork(name = "AI_TOOL_PARAMETER_ACCURACY")]
    AiToolParameterAccuracy,
    /// `AI_TOOL_UTILIZATION_ACCURACY`
    #[formwork(name = "AI_TOOL_UTILIZATION_ACCURACY")]
    AiToolUtilizationAccuracy,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormBaseItem {
    /// `Section`, required: `EvaluationFormSection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformbaseitem.html#cfn-connect-evaluationform-evaluationformbaseitem-section)
    #[formwork(name = "Section", required)]
    pub section: Prop<EvaluationFormSection>,
}

/// The listed values of some text within `AWS::Connect::EvaluationForm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EvaluationFormContactField {
    /// `CATEGORIES`
    #[formwork(name = "CATEGORIES")]
    Categories,
    /// `AGENT_ARN`
    #[formwork(name = "AGENT_ARN")]
    AgentArn,
    /// `QUEUE_ARN`
    #[formwork(name = "QUEUE_ARN")]
    QueueArn,
    /// `ROUTING_PROFILE_ARN`
    #[formwork(name = "ROUTING_PROFILE_ARN")]
    RoutingProfileArn,
    /// `CHANNEL`
    #[formwork(name = "CHANNEL")]
    Channel,
    /// `INITIATION_METHOD`
    #[formwork(name = "INITIATION_METHOD")]
    InitiationMethod,
    /// `IS_QUEUED`
    #[formwork(name = "IS_QUEUED")]
    IsQueued,
    /// `OVERALL_CUSTOMER_SENTIMENT_SCORE`
    #[formwork(name = "OVERALL_CUSTOMER_SENTIMENT_SCORE")]
    OverallCustomerSentimentScore,
    /// `OVERALL_AGENT_SENTIMENT_SCORE`
    #[formwork(name = "OVERALL_AGENT_SENTIMENT_SCORE")]
    OverallAgentSentimentScore,
    /// `CUSTOMER_SENTIMENT_SCORE_WITHOUT_AGENT`
    #[formwork(name = "CUSTOMER_SENTIMENT_SCORE_WITHOUT_AGENT")]
    CustomerSentimentScoreWithoutAgent,
    /// `CUSTOMER_SENTIMENT_SCORE_WITH_AGENT`
    #[formwork(name = "CUSTOMER_SENTIMENT_SCORE_WITH_AGENT")]
    CustomerSentimentScoreWithAgent,
    /// `NON_TALK_TIME`
    #[formwork(name = "NON_TALK_TIME")]
    NonTalkTime,
    /// `NON_TALK_TIME_PERCENTAGE`
    #[formwork(name = "NON_TALK_TIME_PERCENTAGE")]
    NonTalkTimePercentage,
    /// `NUMBER_OF_INTERRUPTIONS`
    #[formwork(name = "NUMBER_OF_INTERRUPTIONS")]
    NumberOfInterruptions,
    /// `CONTACT_DURATION`
    #[formwork(name = "CONTACT_DURATION")]
    ContactDuration,
    /// `AGENT_INTERACTION_DURATION`
    #[formwork(name = "AGENT_INTERACTION_DURATION")]
    AgentInteractionDuration,
    /// `CUSTOMER_HOLD_TIME`
    #[formwork(name = "CUSTOMER_HOLD_TIME")]
    CustomerHoldTime,
    /// `LONGEST_HOLD_DURATION`
    #[formwork(name = "LONGEST_HOLD_DURATION")]
    LongestHoldDuration,
    /// `NUMBER_OF_HOLDS`
    #[formwork(name = "NUMBER_OF_HOLDS")]
    NumberOfHolds,
    /// `AGENT_INTERACTION_AND_HOLD_DURATION`
    #[formwork(name = "AGENT_INTERACTION_AND_HOLD_DURATION")]
    AgentInteractionAndHoldDuration,
    /// `RECORDING_MEDIA_STREAM_TYPES`
    #[formwork(name = "RECORDING_MEDIA_STREAM_TYPES")]
    RecordingMediaStreamTypes,
}

/// The listed values of some text within `AWS::Connect::EvaluationForm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EvaluationFormEvaluationMetadataField {
    /// `EVALUATION_TYPE`
    #[formwork(name = "EVALUATION_TYPE")]
    EvaluationType,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormItem {
    /// `Question`: `EvaluationFormQuestion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformitem.html#cfn-connect-evaluationform-evaluationformitem-question)
    #[formwork(name = "Question")]
    pub question: Prop<EvaluationFormQuestion>,
    /// `Section`: `EvaluationFormSection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformitem.html#cfn-connect-evaluationform-evaluationformitem-section)
    #[formwork(name = "Section")]
    pub section: Prop<EvaluationFormSection>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormItemEnablementCondition {
    /// `Operands`, required: a list, at least 1 item; each `EvaluationFormItemEnablementConditionOperand`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformitemenablementcondition.html#cfn-connect-evaluationform-evaluationformitemenablementcondition-operands)
    #[formwork(name = "Operands", required, min_items = 1)]
    pub operands: Prop<Vec<EvaluationFormItemEnablementConditionOperand>>,
    /// `Operator`: `Operator`. Variants: `Or`, `And`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformitemenablementcondition.html#cfn-connect-evaluationform-evaluationformitemenablementcondition-operator)
    #[formwork(name = "Operator")]
    pub operator: Prop<Operator>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormItemEnablementConditionOperand {
    /// `Condition`: `EvaluationFormItemEnablementCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformitemenablementconditionoperand.html#cfn-connect-evaluationform-evaluationformitemenablementconditionoperand-condition)
    #[formwork(name = "Condition")]
    pub condition: Prop<EvaluationFormItemEnablementCondition>,
    /// `Expression`: `EvaluationFormItemEnablementExpression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformitemenablementconditionoperand.html#cfn-connect-evaluationform-evaluationformitemenablementconditionoperand-expression)
    #[formwork(name = "Expression")]
    pub expression: Prop<EvaluationFormItemEnablementExpression>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormItemEnablementConfiguration {
    /// `Action`, required: `Action`. Variants: `Disable`, `Enable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformitemenablementconfiguration.html#cfn-connect-evaluationform-evaluationformitemenablementconfiguration-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<Action>,
    /// `Condition`, required: `EvaluationFormItemEnablementCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformitemenablementconfiguration.html#cfn-connect-evaluationform-evaluationformitemenablementconfiguration-condition)
    #[formwork(name = "Condition", required)]
    pub condition: Prop<EvaluationFormItemEnablementCondition>,
    /// `DefaultAction`: `DefaultAction`. Variants: `Disable`, `Enable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformitemenablementconfiguration.html#cfn-connect-evaluationform-evaluationformitemenablementconfiguration-defaultaction)
    #[formwork(name = "DefaultAction")]
    pub default_action: Prop<DefaultAction>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormItemEnablementExpression {
    /// `Comparator`, required: `Comparator`. Variants: `In`, `NotIn`, `AllIn`, `Exact`, `GreaterThan`, `LessThan`, `GreaterThanOrEqualTo`, `LessThanOrEqualTo`, `EqualTo`, `NotEqualTo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformitemenablementexpression.html#cfn-connect-evaluationform-evaluationformitemenablementexpression-comparator)
    #[formwork(name = "Comparator", required)]
    pub comparator: Prop<Comparator>,
    /// `Source`, required: `EvaluationFormItemEnablementSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformitemenablementexpression.html#cfn-connect-evaluationform-evaluationformitemenablementexpression-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<EvaluationFormItemEnablementSource>,
    /// `Values`, required: a list, at least 1 item; each `EvaluationFormItemEnablementSourceValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformitemenablementexpression.html#cfn-connect-evaluationform-evaluationformitemenablementexpression-values)
    #[formwork(name = "Values", required, min_items = 1)]
    pub values: Prop<Vec<EvaluationFormItemEnablementSourceValue>>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormItemEnablementSource {
    /// `AiMetricsField`: `EvaluationFormAiMetricsField`. Variants: `AiSessionIsHandedOff`, `AiSessionSelfServiceDuration`, `AiSessionGoalSuccessRate`, `AiSessionCompletenessScore`, `AiSessionFaithfulnessScore`, `AiAgentMaxPromptLatency`, `AiAgentInvocationSuccess`, `AiAgentGoalSuccess`, `AiToolMaxLatency`, `AiToolSelectionAccuracy`, `AiToolParameterAccuracy`, `AiToolUtilizationAccuracy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformitemenablementsource.html#cfn-connect-evaluationform-evaluationformitemenablementsource-aimetricsfield)
    #[formwork(name = "AiMetricsField")]
    pub ai_metrics_field: Prop<EvaluationFormAiMetricsField>,
    /// `ContactAttributeKey`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformitemenablementsource.html#cfn-connect-evaluationform-evaluationformitemenablementsource-contactattributekey)
    #[formwork(name = "ContactAttributeKey", min_length = 1, max_length = 32767)]
    pub contact_attribute_key: Prop<String>,
    /// `ContactField`: `EvaluationFormContactField`. Variants: `Categories`, `AgentArn`, `QueueArn`, `RoutingProfileArn`, `Channel`, `InitiationMethod`, `IsQueued`, `OverallCustomerSentimentScore`, `OverallAgentSentimentScore`, `CustomerSentimentScoreWithoutAgent`, `CustomerSentimentScoreWithAgent`, `NonTalkTime` and 9 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformitemenablementsource.html#cfn-connect-evaluationform-evaluationformitemenablementsource-contactfield)
    #[formwork(name = "ContactField")]
    pub contact_field: Prop<EvaluationFormContactField>,
    /// `EvaluationMetadataField`: `EvaluationFormEvaluationMetadataField`. Variants: `EvaluationType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformitemenablementsource.html#cfn-connect-evaluationform-evaluationformitemenablementsource-evaluationmetadatafield)
    #[formwork(name = "EvaluationMetadataField")]
    pub evaluation_metadata_field: Prop<EvaluationFormEvaluationMetadataField>,
    /// `RefId`: text, matching `^[a-zA-Z0-9._-]{1,40}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformitemenablementsource.html#cfn-connect-evaluationform-evaluationformitemenablementsource-refid)
    #[formwork(name = "RefId", pattern = "^[a-zA-Z0-9._-]{1,40}$")]
    pub ref_id: Prop<String>,
    /// `SegmentAttributeKey`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformitemenablementsource.html#cfn-connect-evaluationform-evaluationformitemenablementsource-segmentattributekey)
    #[formwork(name = "SegmentAttributeKey", min_length = 1, max_length = 128)]
    pub segment_attribute_key: Prop<String>,
    /// `Type`, required: `EvaluationFormItemEnablementSourceType`. Variants: `QuestionRefId`, `Contact`, `EvaluationMetadata`, `AiMetrics`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformitemenablementsource.html#cfn-connect-evaluationform-evaluationformitemenablementsource-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<EvaluationFormItemEnablementSourceType>,
}

/// The listed values of some text within `AWS::Connect::EvaluationForm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EvaluationFormItemEnablementSourceType {
    /// `QUESTION_REF_ID`
    #[formwork(name = "QUESTION_REF_ID")]
    QuestionRefId,
    /// `CONTACT`
    #[formwork(name = "CONTACT")]
    Contact,
    /// `EVALUATION_METADATA`
    #[formwork(name = "EVALUATION_METADATA")]
    EvaluationMetadata,
    /// `AI_METRICS`
    #[formwork(name = "AI_METRICS")]
    AiMetrics,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormItemEnablementSourceValue {
    /// `BooleanValue`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformitemenablementsourcevalue.html#cfn-connect-evaluationform-evaluationformitemenablementsourcevalue-booleanvalue)
    #[formwork(name = "BooleanValue")]
    pub boolean_value: Prop<bool>,
    /// `NumericValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformitemenablementsourcevalue.html#cfn-connect-evaluationform-evaluationformitemenablementsourcevalue-numericvalue)
    #[formwork(name = "NumericValue")]
    pub numeric_value: Prop<f64>,
    /// `RefId`: text, matching `^[a-zA-Z0-9._-]{1,40}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformitemenablementsourcevalue.html#cfn-connect-evaluationform-evaluationformitemenablementsourcevalue-refid)
    #[formwork(name = "RefId", pattern = "^[a-zA-Z0-9._-]{1,40}$")]
    pub ref_id: Prop<String>,
    /// `StringValue`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformitemenablementsourcevalue.html#cfn-connect-evaluationform-evaluationformitemenablementsourcevalue-stringvalue)
    #[formwork(name = "StringValue", max_length = 512)]
    pub string_value: Prop<String>,
    /// `Type`: `EvaluationFormItemEnablementSourceValueType`. Variants: `OptionRefId`, `StringValue`, `NumericValue`, `BooleanValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformitemenablementsourcevalue.html#cfn-connect-evaluationform-evaluationformitemenablementsourcevalue-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<EvaluationFormItemEnablementSourceValueType>,
}

/// The listed values of some text within `AWS::Connect::EvaluationForm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EvaluationFormItemEnablementSourceValueType {
    /// `OPTION_REF_ID`
    #[formwork(name = "OPTION_REF_ID")]
    OptionRefId,
    /// `STRING_VALUE`
    #[formwork(name = "STRING_VALUE")]
    StringValue,
    /// `NUMERIC_VALUE`
    #[formwork(name = "NUMERIC_VALUE")]
    NumericValue,
    /// `BOOLEAN_VALUE`
    #[formwork(name = "BOOLEAN_VALUE")]
    BooleanValue,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormLanguageConfiguration {
    /// `FormLanguage`: `FormLanguage`. Variants: `DeDe`, `EnUs`, `EsEs`, `FrFr`, `ItIt`, `PtBr`, `JaJp`, `KoKr`, `ZhCn`, `MsMy`, `AfZa`, `SqAl` and 94 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformlanguageconfiguration.html#cfn-connect-evaluationform-evaluationformlanguageconfiguration-formlanguage)
    #[formwork(name = "FormLanguage")]
    pub form_language: Prop<FormLanguage>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormMetricConfiguration {
    /// `MetricName`, required: text, 1 to 256 characters, matching `^[^\p{C}]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformmetricconfiguration.html#cfn-connect-evaluationform-evaluationformmetricconfiguration-metricname)
    #[formwork(name = "MetricName", required, min_length = 1, max_length = 256, pattern = r"^[^\p{C}]*$")]
    pub metric_name: Prop<String>,
    /// `MetricType`, required: `MetricType`. Variants: `BusinessOutcome`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformmetricconfiguration.html#cfn-connect-evaluationform-evaluationformmetricconfiguration-metrictype)
    #[formwork(name = "MetricType", required)]
    pub metric_type: Prop<MetricType>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormMultiSelectQuestionAutomation {
    /// `AnswerSource`: `EvaluationFormQuestionAutomationAnswerSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformmultiselectquestionautomation.html#cfn-connect-evaluationform-evaluationformmultiselectquestionautomation-answersource)
    #[formwork(name = "AnswerSource")]
    pub answer_source: Prop<EvaluationFormQuestionAutomationAnswerSource>,
    /// `DefaultOptionRefIds`: a list; each text, matching `^[a-zA-Z0-9._-]{1,40}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformmultiselectquestionautomation.html#cfn-connect-evaluationform-evaluationformmultiselectquestionautomation-defaultoptionrefids)
    #[formwork(name = "DefaultOptionRefIds", items(pattern = "^[a-zA-Z0-9._-]{1,40}$"))]
    pub default_option_ref_ids: Prop<Vec<String>>,
    /// `Options`: a list, 1 to 20 items; each `EvaluationFormMultiSelectQuestionAutomationOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformmultiselectquestionautomation.html#cfn-connect-evaluationform-evaluationformmultiselectquestionautomation-options)
    #[formwork(name = "Options", min_items = 1, max_items = 20)]
    pub options: Prop<Vec<EvaluationFormMultiSelectQuestionAutomationOption>>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormMultiSelectQuestionAutomationOption {
    /// `RuleCategory`, required: `MultiSelectQuestionRuleCategoryAutomation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformmultiselectquestionautomationoption.html#cfn-connect-evaluationform-evaluationformmultiselectquestionautomationoption-rulecategory)
    #[formwork(name = "RuleCategory", required)]
    pub rule_category: Prop<MultiSelectQuestionRuleCategoryAutomation>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormMultiSelectQuestionOption {
    /// `AutomaticFail`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformmultiselectquestionoption.html#cfn-connect-evaluationform-evaluationformmultiselectquestionoption-automaticfail)
    #[formwork(name = "AutomaticFail")]
    pub automatic_fail: Prop<bool>,
    /// `AutomaticFailConfiguration`: `AutomaticFailConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformmultiselectquestionoption.html#cfn-connect-evaluationform-evaluationformmultiselectquestionoption-automaticfailconfiguration)
    #[formwork(name = "AutomaticFailConfiguration")]
    pub automatic_fail_configuration: Prop<AutomaticFailConfiguration>,
    /// `PointsConfiguration`: `QuestionOptionPointsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformmultiselectquestionoption.html#cfn-connect-evaluationform-evaluationformmultiselectquestionoption-pointsconfiguration)
    #[formwork(name = "PointsConfiguration")]
    pub points_configuration: Prop<QuestionOptionPointsConfiguration>,
    /// `RefId`, required: text, matching `^[a-zA-Z0-9._-]{1,40}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformmultiselectquestionoption.html#cfn-connect-evaluationform-evaluationformmultiselectquestionoption-refid)
    #[formwork(name = "RefId", required, pattern = "^[a-zA-Z0-9._-]{1,40}$")]
    pub ref_id: Prop<String>,
    /// `Score`: an integer, 0 to 10. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformmultiselectquestionoption.html#cfn-connect-evaluationform-evaluationformmultiselectquestionoption-score)
    #[formwork(name = "Score", min = 0, max = 10)]
    pub score: Prop<i64>,
    /// `Text`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformmultiselectquestionoption.html#cfn-connect-evaluationform-evaluationformmultiselectquestionoption-text)
    #[formwork(name = "Text", required, min_length = 1, max_length = 128)]
    pub text: Prop<String>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormMultiSelectQuestionProperties {
    /// `Automation`: `EvaluationFormMultiSelectQuestionAutomation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformmultiselectquestionproperties.html#cfn-connect-evaluationform-evaluationformmultiselectquestionproperties-automation)
    #[formwork(name = "Automation")]
    pub automation: Prop<EvaluationFormMultiSelectQuestionAutomation>,
    /// `DisplayAs`: `DisplayAs`. Variants: `Dropdown`, `Checkbox`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformmultiselectquestionproperties.html#cfn-connect-evaluationform-evaluationformmultiselectquestionproperties-displayas)
    #[formwork(name = "DisplayAs")]
    pub display_as: Prop<DisplayAs>,
    /// `Options`, required: a list, 2 to 256 items; each `EvaluationFormMultiSelectQuestionOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformmultiselectquestionproperties.html#cfn-connect-evaluationform-evaluationformmultiselectquestionproperties-options)
    #[formwork(name = "Options", required, min_items = 2, max_items = 256)]
    pub options: Prop<Vec<EvaluationFormMultiSelectQuestionOption>>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormNumericQuestionAutomation {
    /// `AnswerSource`: `EvaluationFormQuestionAutomationAnswerSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformnumericquestionautomation.html#cfn-connect-evaluationform-evaluationformnumericquestionautomation-answersource)
    #[formwork(name = "AnswerSource")]
    pub answer_source: Prop<EvaluationFormQuestionAutomationAnswerSource>,
    /// `PropertyValue`: `NumericQuestionPropertyValueAutomation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformnumericquestionautomation.html#cfn-connect-evaluationform-evaluationformnumericquestionautomation-propertyvalue)
    #[formwork(name = "PropertyValue")]
    pub property_value: Prop<NumericQuestionPropertyValueAutomation>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormNumericQuestionOption {
    /// `AutomaticFail`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformnumericquestionoption.html#cfn-connect-evaluationform-evaluationformnumericquestionoption-automaticfail)
    #[formwork(name = "AutomaticFail")]
    pub automatic_fail: Prop<bool>,
    /// `AutomaticFailConfiguration`: `AutomaticFailConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformnumericquestionoption.html#cfn-connect-evaluationform-evaluationformnumericquestionoption-automaticfailconfiguration)
    #[formwork(name = "AutomaticFailConfiguration")]
    pub automatic_fail_configuration: Prop<AutomaticFailConfiguration>,
    /// `MaxValue`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformnumericquestionoption.html#cfn-connect-evaluationform-evaluationformnumericquestionoption-maxvalue)
    #[formwork(name = "MaxValue", required)]
    pub max_value: Prop<i64>,
    /// `MinValue`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformnumericquestionoption.html#cfn-connect-evaluationform-evaluationformnumericquestionoption-minvalue)
    #[formwork(name = "MinValue", required)]
    pub min_value: Prop<i64>,
    /// `PointsConfiguration`: `QuestionOptionPointsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformnumericquestionoption.html#cfn-connect-evaluationform-evaluationformnumericquestionoption-pointsconfiguration)
    #[formwork(name = "PointsConfiguration")]
    pub points_configuration: Prop<QuestionOptionPointsConfiguration>,
    /// `Score`: an integer, 0 to 10. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformnumericquestionoption.html#cfn-connect-evaluationform-evaluationformnumericquestionoption-score)
    #[formwork(name = "Score", min = 0, max = 10)]
    pub score: Prop<i64>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormNumericQuestionProperties {
    /// `Automation`: `EvaluationFormNumericQuestionAutomation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformnumericquestionproperties.html#cfn-connect-evaluationform-evaluationformnumericquestionproperties-automation)
    #[formwork(name = "Automation")]
    pub automation: Prop<EvaluationFormNumericQuestionAutomation>,
    /// `MaxValue`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformnumericquestionproperties.html#cfn-connect-evaluationform-evaluationformnumericquestionproperties-maxvalue)
    #[formwork(name = "MaxValue", required)]
    pub max_value: Prop<i64>,
    /// `MinValue`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformnumericquestionproperties.html#cfn-connect-evaluationform-evaluationformnumericquestionproperties-minvalue)
    #[formwork(name = "MinValue", required)]
    pub min_value: Prop<i64>,
    /// `Options`: a list, 1 to 10 items; each `EvaluationFormNumericQuestionOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformnumericquestionproperties.html#cfn-connect-evaluationform-evaluationformnumericquestionproperties-options)
    #[formwork(name = "Options", min_items = 1, max_items = 10)]
    pub options: Prop<Vec<EvaluationFormNumericQuestionOption>>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormQuestion {
    /// `Enablement`: `EvaluationFormItemEnablementConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformquestion.html#cfn-connect-evaluationform-evaluationformquestion-enablement)
    #[formwork(name = "Enablement")]
    pub enablement: Prop<EvaluationFormItemEnablementConfiguration>,
    /// `Instructions`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformquestion.html#cfn-connect-evaluationform-evaluationformquestion-instructions)
    #[formwork(name = "Instructions", max_length = 1024)]
    pub instructions: Prop<String>,
    /// `MetricConfiguration`: `EvaluationFormMetricConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformquestion.html#cfn-connect-evaluationform-evaluationformquestion-metricconfiguration)
    #[formwork(name = "MetricConfiguration")]
    pub metric_configuration: Prop<EvaluationFormMetricConfiguration>,
    /// `NotApplicableEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformquestion.html#cfn-connect-evaluationform-evaluationformquestion-notapplicableenabled)
    #[formwork(name = "NotApplicableEnabled")]
    pub not_applicable_enabled: Prop<bool>,
    /// `QuestionType`, required: `QuestionType`. Variants: `Numeric`, `Singleselect`, `Text`, `Multiselect`, `Datetime`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformquestion.html#cfn-connect-evaluationform-evaluationformquestion-questiontype)
    #[formwork(name = "QuestionType", required)]
    pub question_type: Prop<QuestionType>,
    /// `QuestionTypeProperties`: `EvaluationFormQuestionTypeProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformquestion.html#cfn-connect-evaluationform-evaluationformquestion-questiontypeproperties)
    #[formwork(name = "QuestionTypeProperties")]
    pub question_type_properties: Prop<EvaluationFormQuestionTypeProperties>,
    /// `RefId`, required: text, matching `^[a-zA-Z0-9._-]{1,40}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformquestion.html#cfn-connect-evaluationform-evaluationformquestion-refid)
    #[formwork(name = "RefId", required, pattern = "^[a-zA-Z0-9._-]{1,40}$")]
    pub ref_id: Prop<String>,
    /// `ScoringConfiguration`: `EvaluationFormQuestionScoringConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformquestion.html#cfn-connect-evaluationform-evaluationformquestion-scoringconfiguration)
    #[formwork(name = "ScoringConfiguration")]
    pub scoring_configuration: Prop<EvaluationFormQuestionScoringConfiguration>,
    /// `Title`, required: text, 1 to 350 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformquestion.html#cfn-connect-evaluationform-evaluationformquestion-title)
    #[formwork(name = "Title", required, min_length = 1, max_length = 350)]
    pub title: Prop<String>,
    /// `Weight`: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformquestion.html#cfn-connect-evaluationform-evaluationformquestion-weight)
    #[formwork(name = "Weight", min = 0, max = 100)]
    pub weight: Prop<f64>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormQuestionAutomationAnswerSource {
    /// `SourceType`, required: `SourceType`. Variants: `ContactLensData`, `GenAi`, `Condition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformquestionautomationanswersource.html#cfn-connect-evaluationform-evaluationformquestionautomationanswersource-sourcetype)
    #[formwork(name = "SourceType", required)]
    pub source_type: Prop<SourceType>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormQuestionScoringConfiguration {
    /// `IsExcludedFromScoring`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformquestionscoringconfiguration.html#cfn-connect-evaluationform-evaluationformquestionscoringconfiguration-isexcludedfromscoring)
    #[formwork(name = "IsExcludedFromScoring")]
    pub is_excluded_from_scoring: Prop<bool>,
    /// `PointsConfiguration`: `QuestionPointsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformquestionscoringconfiguration.html#cfn-connect-evaluationform-evaluationformquestionscoringconfiguration-pointsconfiguration)
    #[formwork(name = "PointsConfiguration")]
    pub points_configuration: Prop<QuestionPointsConfiguration>,
    /// `ScoreThresholds`: a list; each `EvaluationFormScoreThreshold`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformquestionscoringconfiguration.html#cfn-connect-evaluationform-evaluationformquestionscoringconfiguration-scorethresholds)
    #[formwork(name = "ScoreThresholds")]
    pub score_thresholds: Prop<Vec<EvaluationFormScoreThreshold>>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormQuestionTypeProperties {
    /// `MultiSelect`: `EvaluationFormMultiSelectQuestionProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformquestiontypeproperties.html#cfn-connect-evaluationform-evaluationformquestiontypeproperties-multiselect)
    #[formwork(name = "MultiSelect")]
    pub multi_select: Prop<EvaluationFormMultiSelectQuestionProperties>,
    /// `Numeric`: `EvaluationFormNumericQuestionProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformquestiontypeproperties.html#cfn-connect-evaluationform-evaluationformquestiontypeproperties-numeric)
    #[formwork(name = "Numeric")]
    pub numeric: Prop<EvaluationFormNumericQuestionProperties>,
    /// `SingleSelect`: `EvaluationFormSingleSelectQuestionProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformquestiontypeproperties.html#cfn-connect-evaluationform-evaluationformquestiontypeproperties-singleselect)
    #[formwork(name = "SingleSelect")]
    pub single_select: Prop<EvaluationFormSingleSelectQuestionProperties>,
    /// `Text`: `EvaluationFormTextQuestionProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformquestiontypeproperties.html#cfn-connect-evaluationform-evaluationformquestiontypeproperties-text)
    #[formwork(name = "Text")]
    pub text: Prop<EvaluationFormTextQuestionProperties>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormScoreThreshold {
    /// `MaxScorePercentage`: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformscorethreshold.html#cfn-connect-evaluationform-evaluationformscorethreshold-maxscorepercentage)
    #[formwork(name = "MaxScorePercentage", min = 0, max = 100)]
    pub max_score_percentage: Prop<f64>,
    /// `MinScorePercentage`: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformscorethreshold.html#cfn-connect-evaluationform-evaluationformscorethreshold-minscorepercentage)
    #[formwork(name = "MinScorePercentage", min = 0, max = 100)]
    pub min_score_percentage: Prop<f64>,
    /// `PerformanceCategory`, required: `PerformanceCategory`. Variants: `NeedsImprovement`, `ExceedsExpectations`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformscorethreshold.html#cfn-connect-evaluationform-evaluationformscorethreshold-performancecategory)
    #[formwork(name = "PerformanceCategory", required)]
    pub performance_category: Prop<PerformanceCategory>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormSection {
    /// `Instructions`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformsection.html#cfn-connect-evaluationform-evaluationformsection-instructions)
    #[formwork(name = "Instructions", max_length = 1024)]
    pub instructions: Prop<String>,
    /// `IsExcludedFromScoring`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformsection.html#cfn-connect-evaluationform-evaluationformsection-isexcludedfromscoring)
    #[formwork(name = "IsExcludedFromScoring")]
    pub is_excluded_from_scoring: Prop<bool>,
    /// `Items`: a list, 1 to 200 items; each `EvaluationFormItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformsection.html#cfn-connect-evaluationform-evaluationformsection-items)
    #[formwork(name = "Items", min_items = 1, max_items = 200)]
    pub items: Prop<Vec<EvaluationFormItem>>,
    /// `RefId`, required: text, matching `^[a-zA-Z0-9._-]{1,40}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformsection.html#cfn-connect-evaluationform-evaluationformsection-refid)
    #[formwork(name = "RefId", required, pattern = "^[a-zA-Z0-9._-]{1,40}$")]
    pub ref_id: Prop<String>,
    /// `ScoreThresholds`: a list; each `EvaluationFormScoreThreshold`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformsection.html#cfn-connect-evaluationform-evaluationformsection-scorethresholds)
    #[formwork(name = "ScoreThresholds")]
    pub score_thresholds: Prop<Vec<EvaluationFormScoreThreshold>>,
    /// `Title`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformsection.html#cfn-connect-evaluationform-evaluationformsection-title)
    #[formwork(name = "Title", required, min_length = 1, max_length = 128)]
    pub title: Prop<String>,
    /// `Weight`: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformsection.html#cfn-connect-evaluationform-evaluationformsection-weight)
    #[formwork(name = "Weight", min = 0, max = 100)]
    pub weight: Prop<f64>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormSingleSelectQuestionAutomation {
    /// `AnswerSource`: `EvaluationFormQuestionAutomationAnswerSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformsingleselectquestionautomation.html#cfn-connect-evaluationform-evaluationformsingleselectquestionautomation-answersource)
    #[formwork(name = "AnswerSource")]
    pub answer_source: Prop<EvaluationFormQuestionAutomationAnswerSource>,
    /// `DefaultOptionRefId`: text, matching `^[a-zA-Z0-9._-]{1,40}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformsingleselectquestionautomation.html#cfn-connect-evaluationform-evaluationformsingleselectquestionautomation-defaultoptionrefid)
    #[formwork(name = "DefaultOptionRefId", pattern = "^[a-zA-Z0-9._-]{1,40}$")]
    pub default_option_ref_id: Prop<String>,
    /// `Options`: a list, 1 to 20 items; each `EvaluationFormSingleSelectQuestionAutomationOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformsingleselectquestionautomation.html#cfn-connect-evaluationform-evaluationformsingleselectquestionautomation-options)
    #[formwork(name = "Options", min_items = 1, max_items = 20)]
    pub options: Prop<Vec<EvaluationFormSingleSelectQuestionAutomationOption>>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormSingleSelectQuestionAutomationOption {
    /// `RuleCategory`, required: `SingleSelectQuestionRuleCategoryAutomation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformsingleselectquestionautomationoption.html#cfn-connect-evaluationform-evaluationformsingleselectquestionautomationoption-rulecategory)
    #[formwork(name = "RuleCategory", required)]
    pub rule_category: Prop<SingleSelectQuestionRuleCategoryAutomation>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormSingleSelectQuestionOption {
    /// `AutomaticFail`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformsingleselectquestionoption.html#cfn-connect-evaluationform-evaluationformsingleselectquestionoption-automaticfail)
    #[formwork(name = "AutomaticFail")]
    pub automatic_fail: Prop<bool>,
    /// `AutomaticFailConfiguration`: `AutomaticFailConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformsingleselectquestionoption.html#cfn-connect-evaluationform-evaluationformsingleselectquestionoption-automaticfailconfiguration)
    #[formwork(name = "AutomaticFailConfiguration")]
    pub automatic_fail_configuration: Prop<AutomaticFailConfiguration>,
    /// `PointsConfiguration`: `QuestionOptionPointsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformsingleselectquestionoption.html#cfn-connect-evaluationform-evaluationformsingleselectquestionoption-pointsconfiguration)
    #[formwork(name = "PointsConfiguration")]
    pub points_configuration: Prop<QuestionOptionPointsConfiguration>,
    /// `RefId`, required: text, matching `^[a-zA-Z0-9._-]{1,40}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformsingleselectquestionoption.html#cfn-connect-evaluationform-evaluationformsingleselectquestionoption-refid)
    #[formwork(name = "RefId", required, pattern = "^[a-zA-Z0-9._-]{1,40}$")]
    pub ref_id: Prop<String>,
    /// `Score`: an integer, 0 to 10. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformsingleselectquestionoption.html#cfn-connect-evaluationform-evaluationformsingleselectquestionoption-score)
    #[formwork(name = "Score", min = 0, max = 10)]
    pub score: Prop<i64>,
    /// `Text`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformsingleselectquestionoption.html#cfn-connect-evaluationform-evaluationformsingleselectquestionoption-text)
    #[formwork(name = "Text", required, min_length = 1, max_length = 128)]
    pub text: Prop<String>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormSingleSelectQuestionProperties {
    /// `Automation`: `EvaluationFormSingleSelectQuestionAutomation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformsingleselectquestionproperties.html#cfn-connect-evaluationform-evaluationformsingleselectquestionproperties-automation)
    #[formwork(name = "Automation")]
    pub automation: Prop<EvaluationFormSingleSelectQuestionAutomation>,
    /// `DisplayAs`: `EvaluationFormSingleSelectQuestionPropertiesDisplayAs`. Variants: `Dropdown`, `Radio`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformsingleselectquestionproperties.html#cfn-connect-evaluationform-evaluationformsingleselectquestionproperties-displayas)
    #[formwork(name = "DisplayAs")]
    pub display_as: Prop<EvaluationFormSingleSelectQuestionPropertiesDisplayAs>,
    /// `Options`, required: a list, 2 to 256 items; each `EvaluationFormSingleSelectQuestionOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformsingleselectquestionproperties.html#cfn-connect-evaluationform-evaluationformsingleselectquestionproperties-options)
    #[formwork(name = "Options", required, min_items = 2, max_items = 256)]
    pub options: Prop<Vec<EvaluationFormSingleSelectQuestionOption>>,
}

/// The listed values of some text within `AWS::Connect::EvaluationForm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EvaluationFormSingleSelectQuestionPropertiesDisplayAs {
    /// `DROPDOWN`
    #[formwork(name = "DROPDOWN")]
    Dropdown,
    /// `RADIO`
    #[formwork(name = "RADIO")]
    Radio,
}

/// The listed values of some text within `AWS::Connect::EvaluationForm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EvaluationFormStatus {
    /// `DRAFT`
    #[formwork(name = "DRAFT")]
    Draft,
    /// `ACTIVE`
    #[formwork(name = "ACTIVE")]
    Active,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormTargetConfiguration {
    /// `AutomatedParticipantRole`: `AutomatedParticipantRole`. Variants: `LexBot`, `AiAgent`, `System`.
    #[formwork(name = "AutomatedParticipantRole")]
    pub automated_participant_role: Prop<AutomatedParticipantRole>,
    /// `ContactInteractionType`, required: `ContactInteractionType`. Variants: `Agent`, `Automated`, `Customer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformtargetconfiguration.html#cfn-connect-evaluationform-evaluationformtargetconfiguration-contactinteractiontype)
    #[formwork(name = "ContactInteractionType", required)]
    pub contact_interaction_type: Prop<ContactInteractionType>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormTextQuestionAutomation {
    /// `AnswerSource`: `EvaluationFormQuestionAutomationAnswerSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformtextquestionautomation.html#cfn-connect-evaluationform-evaluationformtextquestionautomation-answersource)
    #[formwork(name = "AnswerSource")]
    pub answer_source: Prop<EvaluationFormQuestionAutomationAnswerSource>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationFormTextQuestionProperties {
    /// `Automation`: `EvaluationFormTextQuestionAutomation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationformtextquestionproperties.html#cfn-connect-evaluationform-evaluationformtextquestionproperties-automation)
    #[formwork(name = "Automation")]
    pub automation: Prop<EvaluationFormTextQuestionAutomation>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationReviewConfiguration {
    /// `EligibilityDays`: an integer, 1 to 90, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationreviewconfiguration.html#cfn-connect-evaluationform-evaluationreviewconfiguration-eligibilitydays)
    #[formwork(name = "EligibilityDays", min = 1, max = 90)]
    pub eligibility_days: Prop<i64>,
    /// `ReviewNotificationRecipients`, required: a list, at least 1 item; each `EvaluationReviewNotificationRecipient`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationreviewconfiguration.html#cfn-connect-evaluationform-evaluationreviewconfiguration-reviewnotificationrecipients)
    #[formwork(name = "ReviewNotificationRecipients", required, min_items = 1)]
    pub review_notification_recipients: Prop<Vec<EvaluationReviewNotificationRecipient>>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationReviewNotificationRecipient {
    /// `Type`, required: `EvaluationReviewNotificationRecipientType`. Variants: `UserId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationreviewnotificationrecipient.html#cfn-connect-evaluationform-evaluationreviewnotificationrecipient-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<EvaluationReviewNotificationRecipientType>,
    /// `Value`, required: `EvaluationReviewNotificationRecipientValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationreviewnotificationrecipient.html#cfn-connect-evaluationform-evaluationreviewnotificationrecipient-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<EvaluationReviewNotificationRecipientValue>,
}

/// The listed values of some text within `AWS::Connect::EvaluationForm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EvaluationReviewNotificationRecipientType {
    /// `USER_ID`
    #[formwork(name = "USER_ID")]
    UserId,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationReviewNotificationRecipientValue {
    /// `UserId`: text, 1 to 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-evaluationreviewnotificationrecipientvalue.html#cfn-connect-evaluationform-evaluationreviewnotificationrecipientvalue-userid)
    #[formwork(name = "UserId", min_length = 1, max_length = 500)]
    pub user_id: Prop<String>,
}

/// The listed values of some text within `AWS::Connect::EvaluationForm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FormLanguage {
    /// `de-DE`
    #[formwork(name = "de-DE")]
    DeDe,
    /// `en-US`
    #[formwork(name = "en-US")]
    EnUs,
    /// `es-ES`
    #[formwork(name = "es-ES")]
    EsEs,
    /// `fr-FR`
    #[formwork(name = "fr-FR")]
    FrFr,
    /// `it-IT`
    #[formwork(name = "it-IT")]
    ItIt,
    /// `pt-BR`
    #[formwork(name = "pt-BR")]
    PtBr,
    /// `ja-JP`
    #[formwork(name = "ja-JP")]
    JaJp,
    /// `ko-KR`
    #[formwork(name = "ko-KR")]
    KoKr,
    /// `zh-CN`
    #[formwork(name = "zh-CN")]
    ZhCn,
    /// `ms-MY`
    #[formwork(name = "ms-MY")]
    MsMy,
    /// `af-ZA`
    #[formwork(name = "af-ZA")]
    AfZa,
    /// `sq-AL`
    #[formwork(name = "sq-AL")]
    SqAl,
    /// `am-ET`
    #[formwork(name = "am-ET")]
    AmEt,
    /// `ar-AE`
    #[formwork(name = "ar-AE")]
    ArAe,
    /// `ar-SA`
    #[formwork(name = "ar-SA")]
    ArSa,
    /// `hy-AM`
    #[formwork(name = "hy-AM")]
    HyAm,
    /// `eu-ES`
    #[formwork(name = "eu-ES")]
    EuEs,
    /// `be-BY`
    #[formwork(name = "be-BY")]
    BeBy,
    /// `bs-BA`
    #[formwork(name = "bs-BA")]
    BsBa,
    /// `bg-BG`
    #[formwork(name = "bg-BG")]
    BgBg,
    /// `ca-ES`
    #[formwork(name = "ca-ES")]
    CaEs,
    /// `ckb-IR`
    #[formwork(name = "ckb-IR")]
    CkbIr,
    /// `ckb-IQ`
    #[formwork(name = "ckb-IQ")]
    CkbIq,
    /// `zh-TW`
    #[formwork(name = "zh-TW")]
    ZhTw,
    /// `hr-HR`
    #[formwork(name = "hr-HR")]
    HrHr,
    /// `cs-CZ`
    #[formwork(name = "cs-CZ")]
    CsCz,
    /// `da-DK`
    #[formwork(name = "da-DK")]
    DaDk,
    /// `nl-BE`
    #[formwork(name = "nl-BE")]
    NlBe,
    /// `nl-NL`
    #[formwork(name = "nl-NL")]
    NlNl,
    /// `en-AU`
    #[formwork(name = "en-AU")]
    EnAu,
    /// `en-IN`
    #[formwork(name = "en-IN")]
    EnIn,
    /// `en-IE`
    #[formwork(name = "en-IE")]
    EnIe,
    /// `en-NZ`
    #[formwork(name = "en-NZ")]
    EnNz,
    /// `en-AB`
    #[formwork(name = "en-AB")]
    EnAb,
    /// `en-SG`
    #[formwork(name = "en-SG")]
    EnSg,
    /// `en-ZA`
    #[formwork(name = "en-ZA")]
    EnZa,
    /// `en-GB`
    #[formwork(name = "en-GB")]
    EnGb,
    /// `en-WL`
    #[formwork(name = "en-WL")]
    EnWl,
    /// `fa-IR`
    #[formwork(name = "fa-IR")]
    FaIr,
    /// `fa-AF`
    #[formwork(name = "fa-AF")]
    FaAf,
    /// `fi-FI`
    #[formwork(name = "fi-FI")]
    FiFi,
    /// `fr-BE`
    #[formwork(name = "fr-BE")]
    FrBe,
    /// `fr-CA`
    #[formwork(name = "fr-CA")]
    FrCa,
    /// `ga-IE`
    #[formwork(name = "ga-IE")]
    GaIe,
    /// `gl-ES`
    #[formwork(name = "gl-ES")]
    GlEs,
    /// `ka-GE`
    #[formwork(name = "ka-GE")]
    KaGe,
    /// `de-AT`
    #[formwork(name = "de-AT")]
    DeAt,
    /// `de-CH`
    #[formwork(name = "de-CH")]
    DeCh,
    /// `el-GR`
    #[formwork(name = "el-GR")]
    ElGr,
    /// `gu-IN`
    #[formwork(name = "gu-IN")]
    GuIn,
    /// `ht-HT`
    #[formwork(name = "ht-HT")]
    HtHt,
    /// `he-IL`
    #[formwork(name = "he-IL")]
    HeIl,
    /// `hi-IN`
    #[formwork(name = "hi-IN")]
    HiIn,
    /// `hu-HU`
    #[formwork(name = "hu-HU")]
    HuHu,
    /// `is-IS`
    #[formwork(name = "is-IS")]
    IsIs,
    /// `id-ID`
    #[formwork(name = "id-ID")]
    IdId,
    /// `jv-ID`
    #[formwork(name = "jv-ID")]
    JvId,
    /// `km-KH`
    #[formwork(name = "km-KH")]
    KmKh,
    /// `kn-IN`
    #[formwork(name = "kn-IN")]
    KnIn,
    /// `kk-KZ`
    #[formwork(name = "kk-KZ")]
    KkKz,
    /// `lo-LA`
    #[formwork(name = "lo-LA")]
    LoLa,
    /// `lv-LV`
    #[formwork(name = "lv-LV")]
    LvLv,
    /// `lt-LT`
    #[formwork(name = "lt-LT")]
    LtLt,
    /// `mk-MK`
    #[formwork(name = "mk-MK")]
    MkMk,
    /// `ml-IN`
    #[formwork(name = "ml-IN")]
    MlIn,
    /// `mr-IN`
    #[formwork(name = "mr-IN")]
    MrIn,
    /// `ne-NP`
    #[formwork(name = "ne-NP")]
    NeNp,
    /// `no-NO`
    #[formwork(name = "no-NO")]
    NoNo,
    /// `or-IN`
    #[formwork(name = "or-IN")]
    OrIn,
    /// `ps-AF`
    #[formwork(name = "ps-AF")]
    PsAf,
    /// `pl-PL`
    #[formwork(name = "pl-PL")]
    PlPl,
    /// `pt-PT`
    #[formwork(name = "pt-PT")]
    PtPt,
    /// `pa-IN`
    #[formwork(name = "pa-IN")]
    PaIn,
    /// `ro-RO`
    #[formwork(name = "ro-RO")]
    RoRo,
    /// `ru-RU`
    #[formwork(name = "ru-RU")]
    RuRu,
    /// `sr-RS`
    #[formwork(name = "sr-RS")]
    SrRs,
    /// `si-LK`
    #[formwork(name = "si-LK")]
    SiLk,
    /// `sk-SK`
    #[formwork(name = "sk-SK")]
    SkSk,
    /// `sl-SI`
    #[formwork(name = "sl-SI")]
    SlSi,
    /// `es-MX`
    #[formwork(name = "es-MX")]
    EsMx,
    /// `es-US`
    #[formwork(name = "es-US")]
    EsUs,
    /// `su-ID`
    #[formwork(name = "su-ID")]
    SuId,
    /// `sw-BI`
    #[formwork(name = "sw-BI")]
    SwBi,
    /// `sw-KE`
    #[formwork(name = "sw-KE")]
    SwKe,
    /// `sw-RW`
    #[formwork(name = "sw-RW")]
    SwRw,
    /// `sw-TZ`
    #[formwork(name = "sw-TZ")]
    SwTz,
    /// `sw-UG`
    #[formwork(name = "sw-UG")]
    SwUg,
    /// `sv-SE`
    #[formwork(name = "sv-SE")]
    SvSe,
    /// `tl-PH`
    #[formwork(name = "tl-PH")]
    TlPh,
    /// `ta-IN`
    #[formwork(name = "ta-IN")]
    TaIn,
    /// `te-IN`
    #[formwork(name = "te-IN")]
    TeIn,
    /// `th-TH`
    #[formwork(name = "th-TH")]
    ThTh,
    /// `tr-TR`
    #[formwork(name = "tr-TR")]
    TrTr,
    /// `uk-UA`
    #[formwork(name = "uk-UA")]
    UkUa,
    /// `uz-UZ`
    #[formwork(name = "uz-UZ")]
    UzUz,
    /// `vi-VN`
    #[formwork(name = "vi-VN")]
    ViVn,
    /// `zu-ZA`
    #[formwork(name = "zu-ZA")]
    ZuZa,
    /// `my-MM`
    #[formwork(name = "my-MM")]
    MyMm,
    /// `so-SO`
    #[formwork(name = "so-SO")]
    SoSo,
    /// `yue-HK`
    #[formwork(name = "yue-HK")]
    YueHk,
    /// `et-EE`
    #[formwork(name = "et-EE")]
    EtEe,
    /// `hmn`
    #[formwork(name = "hmn")]
    Hmn,
    /// `lg-UG`
    #[formwork(name = "lg-UG")]
    LgUg,
    /// `cy-GB`
    #[formwork(name = "cy-GB")]
    CyGb,
    /// `xh-ZA`
    #[formwork(name = "xh-ZA")]
    XhZa,
    /// `bn-BD`
    #[formwork(name = "bn-BD")]
    BnBd,
}

/// The listed values of some text within `AWS::Connect::EvaluationForm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Label {
    /// `OVERALL_CUSTOMER_SENTIMENT_SCORE`
    #[formwork(name = "OVERALL_CUSTOMER_SENTIMENT_SCORE")]
    OverallCustomerSentimentScore,
    /// `OVERALL_AGENT_SENTIMENT_SCORE`
    #[formwork(name = "OVERALL_AGENT_SENTIMENT_SCORE")]
    OverallAgentSentimentScore,
    /// `NON_TALK_TIME`
    #[formwork(name = "NON_TALK_TIME")]
    NonTalkTime,
    /// `NON_TALK_TIME_PERCENTAGE`
    #[formwork(name = "NON_TALK_TIME_PERCENTAGE")]
    NonTalkTimePercentage,
    /// `NUMBER_OF_INTERRUPTIONS`
    #[formwork(name = "NUMBER_OF_INTERRUPTIONS")]
    NumberOfInterruptions,
    /// `CONTACT_DURATION`
    #[formwork(name = "CONTACT_DURATION")]
    ContactDuration,
    /// `AGENT_INTERACTION_DURATION`
    #[formwork(name = "AGENT_INTERACTION_DURATION")]
    AgentInteractionDuration,
    /// `CUSTOMER_HOLD_TIME`
    #[formwork(name = "CUSTOMER_HOLD_TIME")]
    CustomerHoldTime,
    /// `LONGEST_HOLD_DURATION`
    #[formwork(name = "LONGEST_HOLD_DURATION")]
    LongestHoldDuration,
    /// `NUMBER_OF_HOLDS`
    #[formwork(name = "NUMBER_OF_HOLDS")]
    NumberOfHolds,
    /// `AGENT_INTERACTION_AND_HOLD_DURATION`
    #[formwork(name = "AGENT_INTERACTION_AND_HOLD_DURATION")]
    AgentInteractionAndHoldDuration,
    /// `CUSTOMER_SENTIMENT_SCORE_WITHOUT_AGENT`
    #[formwork(name = "CUSTOMER_SENTIMENT_SCORE_WITHOUT_AGENT")]
    CustomerSentimentScoreWithoutAgent,
    /// `CUSTOMER_SENTIMENT_SCORE_WITH_AGENT`
    #[formwork(name = "CUSTOMER_SENTIMENT_SCORE_WITH_AGENT")]
    CustomerSentimentScoreWithAgent,
    /// `AI_SESSION_SELF_SERVICE_DURATION`
    #[formwork(name = "AI_SESSION_SELF_SERVICE_DURATION")]
    AiSessionSelfServiceDuration,
    /// `AI_SESSION_GOAL_SUCCESS_RATE`
    #[formwork(name = "AI_SESSION_GOAL_SUCCESS_RATE")]
    AiSessionGoalSuccessRate,
    /// `AI_SESSION_COMPLETENESS_SCORE`
    #[formwork(name = "AI_SESSION_COMPLETENESS_SCORE")]
    AiSessionCompletenessScore,
    /// `AI_SESSION_FAITHFULNESS_SCORE`
    #[formwork(name = "AI_SESSION_FAITHFULNESS_SCORE")]
    AiSessionFaithfulnessScore,
    /// `AI_AGENT_MAX_PROMPT_LATENCY`
    #[formwork(name = "AI_AGENT_MAX_PROMPT_LATENCY")]
    AiAgentMaxPromptLatency,
    /// `AI_TOOL_MAX_LATENCY`
    #[formwork(name = "AI_TOOL_MAX_LATENCY")]
    AiToolMaxLatency,
    /// `AI_TOOL_SELECTION_ACCURACY`
    #[formwork(name = "AI_TOOL_SELECTION_ACCURACY")]
    AiToolSelectionAccuracy,
    /// `AI_TOOL_PARAMETER_ACCURACY`
    #[formwork(name = "AI_TOOL_PARAMETER_ACCURACY")]
    AiToolParameterAccuracy,
    /// `AI_TOOL_UTILIZATION_ACCURACY`
    #[formwork(name = "AI_TOOL_UTILIZATION_ACCURACY")]
    AiToolUtilizationAccuracy,
    /// `AI_AGENT_CONVERSATION_TURNS`
    #[formwork(name = "AI_AGENT_CONVERSATION_TURNS")]
    AiAgentConversationTurns,
    /// `AI_AGENT_CONTEXT_FIDELITY_SCORE`
    #[formwork(name = "AI_AGENT_CONTEXT_FIDELITY_SCORE")]
    AiAgentContextFidelityScore,
    /// `LEX_BOT_INTENTS_SUCCESS_RATE`
    #[formwork(name = "LEX_BOT_INTENTS_SUCCESS_RATE")]
    LexBotIntentsSuccessRate,
}

/// The listed values of some text within `AWS::Connect::EvaluationForm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MetricType {
    /// `BUSINESS_OUTCOME`
    #[formwork(name = "BUSINESS_OUTCOME")]
    BusinessOutcome,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiSelectQuestionRuleCategoryAutomation {
    /// `Category`, required: text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-multiselectquestionrulecategoryautomation.html#cfn-connect-evaluationform-multiselectquestionrulecategoryautomation-category)
    #[formwork(name = "Category", required, min_length = 1, max_length = 50)]
    pub category: Prop<String>,
    /// `Condition`, required: `Condition`. Variants: `Present`, `NotPresent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-multiselectquestionrulecategoryautomation.html#cfn-connect-evaluationform-multiselectquestionrulecategoryautomation-condition)
    #[formwork(name = "Condition", required)]
    pub condition: Prop<Condition>,
    /// `OptionRefIds`, required: a list; each text, matching `^[a-zA-Z0-9._-]{1,40}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-multiselectquestionrulecategoryautomation.html#cfn-connect-evaluationform-multiselectquestionrulecategoryautomation-optionrefids)
    #[formwork(name = "OptionRefIds", required, items(pattern = "^[a-zA-Z0-9._-]{1,40}$"))]
    pub option_ref_ids: Prop<Vec<String>>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct NumericQuestionPropertyValueAutomation {
    /// `Label`, required: `Label`. Variants: `OverallCustomerSentimentScore`, `OverallAgentSentimentScore`, `NonTalkTime`, `NonTalkTimePercentage`, `NumberOfInterruptions`, `ContactDuration`, `AgentInteractionDuration`, `CustomerHoldTime`, `LongestHoldDuration`, `NumberOfHolds`, `AgentInteractionAndHoldDuration`, `CustomerSentimentScoreWithoutAgent` and 13 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-numericquestionpropertyvalueautomation.html#cfn-connect-evaluationform-numericquestionpropertyvalueautomation-label)
    #[formwork(name = "Label", required)]
    pub label: Prop<Label>,
}

/// The listed values of some text within `AWS::Connect::EvaluationForm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Operator {
    /// `OR`
    #[formwork(name = "OR")]
    Or,
    /// `AND`
    #[formwork(name = "AND")]
    And,
}

/// The listed values of some text within `AWS::Connect::EvaluationForm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PerformanceCategory {
    /// `NEEDS_IMPROVEMENT`
    #[formwork(name = "NEEDS_IMPROVEMENT")]
    NeedsImprovement,
    /// `EXCEEDS_EXPECTATIONS`
    #[formwork(name = "EXCEEDS_EXPECTATIONS")]
    ExceedsExpectations,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct QuestionOptionPointsConfiguration {
    /// `IsBonus`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-questionoptionpointsconfiguration.html#cfn-connect-evaluationform-questionoptionpointsconfiguration-isbonus)
    #[formwork(name = "IsBonus")]
    pub is_bonus: Prop<bool>,
    /// `PointValue`, required: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-questionoptionpointsconfiguration.html#cfn-connect-evaluationform-questionoptionpointsconfiguration-pointvalue)
    #[formwork(name = "PointValue", required, min = 0, max = 100)]
    pub point_value: Prop<i64>,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct QuestionPointsConfiguration {
    /// `IsBonus`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-questionpointsconfiguration.html#cfn-connect-evaluationform-questionpointsconfiguration-isbonus)
    #[formwork(name = "IsBonus")]
    pub is_bonus: Prop<bool>,
    /// `MaxPointValue`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-questionpointsconfiguration.html#cfn-connect-evaluationform-questionpointsconfiguration-maxpointvalue)
    #[formwork(name = "MaxPointValue", min = 0, max = 100)]
    pub max_point_value: Prop<i64>,
    /// `MinPointValue`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-questionpointsconfiguration.html#cfn-connect-evaluationform-questionpointsconfiguration-minpointvalue)
    #[formwork(name = "MinPointValue", min = 0, max = 100)]
    pub min_point_value: Prop<i64>,
}

/// The listed values of some text within `AWS::Connect::EvaluationForm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum QuestionType {
    /// `NUMERIC`
    #[formwork(name = "NUMERIC")]
    Numeric,
    /// `SINGLESELECT`
    #[formwork(name = "SINGLESELECT")]
    Singleselect,
    /// `TEXT`
    #[formwork(name = "TEXT")]
    Text,
    /// `MULTISELECT`
    #[formwork(name = "MULTISELECT")]
    Multiselect,
    /// `DATETIME`
    #[formwork(name = "DATETIME")]
    Datetime,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScoringStrategy {
    /// `Mode`, required: `ScoringStrategyMode`. Variants: `QuestionOnly`, `SectionOnly`, `PointsBased`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-scoringstrategy.html#cfn-connect-evaluationform-scoringstrategy-mode)
    #[formwork(name = "Mode", required)]
    pub mode: Prop<ScoringStrategyMode>,
    /// `ScoreThresholds`: a list; each `EvaluationFormScoreThreshold`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-scoringstrategy.html#cfn-connect-evaluationform-scoringstrategy-scorethresholds)
    #[formwork(name = "ScoreThresholds")]
    pub score_thresholds: Prop<Vec<EvaluationFormScoreThreshold>>,
    /// `Status`, required: `ScoringStrategyStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-scoringstrategy.html#cfn-connect-evaluationform-scoringstrategy-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<ScoringStrategyStatus>,
}

/// The listed values of some text within `AWS::Connect::EvaluationForm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScoringStrategyMode {
    /// `QUESTION_ONLY`
    #[formwork(name = "QUESTION_ONLY")]
    QuestionOnly,
    /// `SECTION_ONLY`
    #[formwork(name = "SECTION_ONLY")]
    SectionOnly,
    /// `POINTS_BASED`
    #[formwork(name = "POINTS_BASED")]
    PointsBased,
}

/// The listed values of some text within `AWS::Connect::EvaluationForm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScoringStrategyStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::Connect::EvaluationForm`.
#[derive(Property)]
#[non_exhaustive]
pub struct SingleSelectQuestionRuleCategoryAutomation {
    /// `Category`, required: text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-singleselectquestionrulecategoryautomation.html#cfn-connect-evaluationform-singleselectquestionrulecategoryautomation-category)
    #[formwork(name = "Category", required, min_length = 1, max_length = 50)]
    pub category: Prop<String>,
    /// `Condition`, required: `Condition`. Variants: `Present`, `NotPresent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-singleselectquestionrulecategoryautomation.html#cfn-connect-evaluationform-singleselectquestionrulecategoryautomation-condition)
    #[formwork(name = "Condition", required)]
    pub condition: Prop<Condition>,
    /// `OptionRefId`, required: text, matching `^[a-zA-Z0-9._-]{1,40}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-evaluationform-singleselectquestionrulecategoryautomation.html#cfn-connect-evaluationform-singleselectquestionrulecategoryautomation-optionrefid)
    #[formwork(name = "OptionRefId", required, pattern = "^[a-zA-Z0-9._-]{1,40}$")]
    pub option_ref_id: Prop<String>,
}

/// The listed values of some text within `AWS::Connect::EvaluationForm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SourceType {
    /// `CONTACT_LENS_DATA`
    #[formwork(name = "CONTACT_LENS_DATA")]
    ContactLensData,
    /// `GEN_AI`
    #[formwork(name = "GEN_AI")]
    GenAi,
    /// `CONDITION`
    #[formwork(name = "CONDITION")]
    Condition,
}
