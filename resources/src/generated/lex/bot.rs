// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lex::Bot` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::Lex::Bot`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-bot.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lex::Bot", reference = kinds::LexBotId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::LexBotId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::LexBotId = Ref,
    accepts::LexBotIdOrLexBotAliasId = Ref,
))]
#[formwork(
    stateful, tags = "BotTags", identifier("Id"), create_only("BotType"),
    write_only(
        "AutoBuildBotLocales", "BotFileS3Location", "BotLocales", "BotMembers", "Replication",
        "TestBotAliasSettings", "TestBotAliasTags",
    ),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-west-1",
    ),
    read_permissions(
        "lex:DescribeBot", "lex:ListTagsForResource", "lex:DescribeBotReplica", "lex:ListBotAliases",
        "lex:ListBotLocales", "lex:ListIntents", "lex:ListSlots", "lex:ListSlotTypes",
        "lex:ListCustomVocabularies", "lex:DescribeBotAlias", "lex:GetBotAlias",
    ),
)]
#[non_exhaustive]
pub struct Bot {
    /// `AutoBuildBotLocales`: a boolean.
    #[formwork(name = "AutoBuildBotLocales")]
    pub auto_build_bot_locales: Prop<bool>,
    /// `BotFileS3Location`: `S3Location`.
    #[formwork(name = "BotFileS3Location")]
    pub bot_file_s3_location: Prop<S3Location>,
    /// `BotLocales`: a list without repeats; each `BotLocale`.
    #[formwork(name = "BotLocales", unique_items)]
    pub bot_locales: Prop<Vec<BotLocale>>,
    /// `BotMembers`: a list without repeats, at most 10 items; each `BotMember`.
    #[formwork(name = "BotMembers", max_items = 10, unique_items)]
    pub bot_members: Prop<Vec<BotMember>>,
    /// `BotTags`: a list without repeats, at most 200 items; each `Tag`.
    #[formwork(name = "BotTags", max_items = 200, unique_items)]
    pub bot_tags: Prop<Vec<Tag>>,
    /// `BotType`: `BotType`. A change replaces the resource.
    #[formwork(name = "BotType")]
    pub bot_type: Prop<BotType>,
    /// `DataPrivacy`, required: `BotDataPrivacy`.
    #[formwork(name = "DataPrivacy", required)]
    pub data_privacy: Prop<BotDataPrivacy>,
    /// `Description`: text, at most 2000 characters.
    #[formwork(name = "Description", max_length = 2000)]
    pub description: Prop<String>,
    /// `ErrorLogSettings`: `BotErrorLogSettings`.
    #[formwork(name = "ErrorLogSettings")]
    pub error_log_settings: Prop<BotErrorLogSettings>,
    /// `IdleSessionTTLInSeconds`, required: an integer, 60 to 86400.
    #[formwork(name = "IdleSessionTTLInSeconds", required, min = 60, max = 86400)]
    pub idle_session_ttl_in_seconds: Prop<i64>,
    /// `Name`, required: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`.
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 100,
        pattern = "^([0-9a-zA-Z][_-]?)+$",
    )]
    pub name: Prop<String>,
    /// `Replication`: `Replication`.
    #[formwork(name = "Replication")]
    pub replication: Prop<Replication>,
    /// `RoleArn`, required: `RoleArn`, 32 to 2048 characters, matching
    /// `^arn:aws[a-zA-Z-]*:iam::[0-9]{12}:role/.*$`.
    #[formwork(
        name = "RoleArn", required, min_length = 32, max_length = 2048,
        pattern = "^arn:aws[a-zA-Z-]*:iam::[0-9]{12}:role/.*$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `TestBotAliasSettings`: `TestBotAliasSettings`.
    #[formwork(name = "TestBotAliasSettings")]
    pub test_bot_alias_settings: Prop<TestBotAliasSettings>,
    /// `TestBotAliasTags`: a list without repeats, at most 200 items; each `Tag`.
    #[formwork(name = "TestBotAliasTags", max_items = 200, unique_items)]
    pub test_bot_alias_tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct AdvancedRecognitionSetting {
    /// `AudioRecognitionStrategy`: `AudioRecognitionStrategy`.
    #[formwork(name = "AudioRecognitionStrategy")]
    pub audio_recognition_strategy: Prop<AudioRecognitionStrategy>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct AllowedInputTypes {
    /// `AllowAudioInput`, required: a boolean.
    #[formwork(name = "AllowAudioInput", required)]
    pub allow_audio_input: Prop<bool>,
    /// `AllowDTMFInput`, required: a boolean.
    #[formwork(name = "AllowDTMFInput", required)]
    pub allow_dtmf_input: Prop<bool>,
}

/// The listed values of some text within `AWS::Lex::Bot`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AssistedNluMode {
    /// `Primary`
    #[formwork(name = "Primary")]
    Primary,
    /// `Fallback`
    #[formwork(name = "Fallback")]
    Fallback,
    /// `DialogManager`
    #[formwork(name = "DialogManager")]
    DialogManager,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioAndDtmfInputSpecification {
    /// `AudioSpecification`: `AudioSpecification`.
    #[formwork(name = "AudioSpecification")]
    pub audio_specification: Prop<AudioSpecification>,
    /// `DTMFSpecification`: `DtmfSpecification`.
    #[formwork(name = "DTMFSpecification")]
    pub dtmf_specification: Prop<DtmfSpecification>,
    /// `StartTimeoutMs`, required: an integer, at least 1.
    #[formwork(name = "StartTimeoutMs", required, min = 1)]
    pub start_timeout_ms: Prop<i64>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioFillerSettings {
    /// `AudioType`: `AudioType`.
    #[formwork(name = "AudioType")]
    pub audio_type: Prop<AudioType>,
    /// `Enabled`, required: a boolean.
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `MinimumPlayDurationInMilliseconds`: an integer, 1000 to 5000.
    #[formwork(name = "MinimumPlayDurationInMilliseconds", min = 1000, max = 5000)]
    pub minimum_play_duration_in_milliseconds: Prop<i64>,
    /// `ResponseDeliveryDelayInMilliseconds`: an integer, 200 to 1000.
    #[formwork(name = "ResponseDeliveryDelayInMilliseconds", min = 200, max = 1000)]
    pub response_delivery_delay_in_milliseconds: Prop<i64>,
    /// `StartDelayInMilliseconds`: an integer, 500 to 5000.
    #[formwork(name = "StartDelayInMilliseconds", min = 500, max = 5000)]
    pub start_delay_in_milliseconds: Prop<i64>,
}

/// An object within `AWS::Lex::Bot` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioLogDestination {
    /// `S3Bucket`, required: `S3BucketLogDestination`.
    #[formwork(name = "S3Bucket", required)]
    pub s3_bucket: Prop<S3BucketLogDestination>,
}

/// An object within `AWS::Lex::Bot` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioLogSetting {
    /// `Destination`, required: `AudioLogDestination`.
    #[formwork(name = "Destination", required)]
    pub destination: Prop<AudioLogDestination>,
    /// `Enabled`, required: a boolean.
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}

/// The listed values of some text within `AWS::Lex::Bot`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AudioRecognitionStrategy {
    /// `UseSlotValuesAsCustomVocabulary`
    #[formwork(name = "UseSlotValuesAsCustomVocabulary")]
    UseSlotValuesAsCustomVocabulary,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioSpecification {
    /// `EndTimeoutMs`, required: an integer, at least 1.
    #[formwork(name = "EndTimeoutMs", required, min = 1)]
    pub end_timeout_ms: Prop<i64>,
    /// `MaxLengthMs`, required: an integer, at least 1.
    #[formwork(name = "MaxLengthMs", required, min = 1)]
    pub max_length_ms: Prop<i64>,
}

/// The listed values of some text within `AWS::Lex::Bot`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AudioType {
    /// `MELODY_CHIPPER_CHIME`
    #[formwork(name = "MELODY_CHIPPER_CHIME")]
    MelodyChipperChime,
    /// `MELODY_CURIOUS_CRAWL`
    #[formwork(name = "MELODY_CURIOUS_CRAWL")]
    MelodyCuriousCrawl,
    /// `MELODY_RISING_RIPPLE`
    #[formwork(name = "MELODY_RISING_RIPPLE")]
    MelodyRisingRipple,
    /// `MELODY_PATIENT_PING`
    #[formwork(name = "MELODY_PATIENT_PING")]
    MelodyPatientPing,
    /// `MELODY_PONDERING_PONG`
    #[formwork(name = "MELODY_PONDERING_PONG")]
    MelodyPonderingPong,
    /// `TYPING_KINETIC_KEYS`
    #[formwork(name = "TYPING_KINETIC_KEYS")]
    TypingKineticKeys,
    /// `TYPING_QUIET_QWERTY`
    #[formwork(name = "TYPING_QUIET_QWERTY")]
    TypingQuietQwerty,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct BedrockAgentConfiguration {
    /// `BedrockAgentAliasId`: text, 1 to 5000 characters.
    #[formwork(name = "BedrockAgentAliasId", min_length = 1, max_length = 5000)]
    pub bedrock_agent_alias_id: Prop<String>,
    /// `BedrockAgentId`: text, 1 to 5000 characters.
    #[formwork(name = "BedrockAgentId", min_length = 1, max_length = 5000)]
    pub bedrock_agent_id: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct BedrockAgentIntentConfiguration {
    /// `BedrockAgentConfiguration`: `BedrockAgentConfiguration`.
    #[formwork(name = "BedrockAgentConfiguration")]
    pub bedrock_agent_configuration: Prop<BedrockAgentConfiguration>,
    /// `BedrockAgentIntentKnowledgeBaseConfiguration`: `BedrockAgentIntentKnowledgeBaseConfiguration`.
    #[formwork(name = "BedrockAgentIntentKnowledgeBaseConfiguration")]
    pub bedrock_agent_intent_knowledge_base_configuration: Prop<BedrockAgentIntentKnowledgeBaseConfiguration>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct BedrockAgentIntentKnowledgeBaseConfiguration {
    /// `BedrockKnowledgeBaseArn`, required: an ARN, 1 to 5000 characters.
    #[formwork(name = "BedrockKnowledgeBaseArn", required, min_length = 1, max_length = 5000)]
    pub bedrock_knowledge_base_arn: Prop<AnyArn>,
    /// `BedrockModelConfiguration`, required: `BedrockModelSpecification`.
    #[formwork(name = "BedrockModelConfiguration", required)]
    pub bedrock_model_configuration: Prop<BedrockModelSpecification>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct BedrockGuardrailConfiguration {
    /// `BedrockGuardrailIdentifier`: text, 1 to 5000 characters.
    #[formwork(name = "BedrockGuardrailIdentifier", min_length = 1, max_length = 5000)]
    pub bedrock_guardrail_identifier: Prop<String>,
    /// `BedrockGuardrailVersion`: text, 1 to 5000 characters.
    #[formwork(name = "BedrockGuardrailVersion", min_length = 1, max_length = 5000)]
    pub bedrock_guardrail_version: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct BedrockKnowledgeStoreConfiguration {
    /// `BKBExactResponseFields`: `BkbExactResponseFields`.
    #[formwork(name = "BKBExactResponseFields")]
    pub bkb_exact_response_fields: Prop<BkbExactResponseFields>,
    /// `BedrockKnowledgeBaseArn`: an ARN, 1 to 5000 characters.
    #[formwork(name = "BedrockKnowledgeBaseArn", min_length = 1, max_length = 5000)]
    pub bedrock_knowledge_base_arn: Prop<AnyArn>,
    /// `ExactResponse`: a boolean.
    #[formwork(name = "ExactResponse")]
    pub exact_response: Prop<bool>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct BedrockModelSpecification {
    /// `BedrockGuardrailConfiguration`: `BedrockGuardrailConfiguration`.
    #[formwork(name = "BedrockGuardrailConfiguration")]
    pub bedrock_guardrail_configuration: Prop<BedrockGuardrailConfiguration>,
    /// `BedrockModelCustomPrompt`: text, 1 to 5000 characters.
    #[formwork(name = "BedrockModelCustomPrompt", min_length = 1, max_length = 5000)]
    pub bedrock_model_custom_prompt: Prop<String>,
    /// `BedrockTraceStatus`: `BedrockTraceStatus`.
    #[formwork(name = "BedrockTraceStatus")]
    pub bedrock_trace_status: Prop<BedrockTraceStatus>,
    /// `ModelArn`, required: an ARN, 1 to 5000 characters.
    #[formwork(name = "ModelArn", required, min_length = 1, max_length = 5000)]
    pub model_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::Lex::Bot`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BedrockTraceStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct BkbExactResponseFields {
    /// `AnswerField`: text, 1 to 5000 characters.
    #[formwork(name = "AnswerField", min_length = 1, max_length = 5000)]
    pub answer_field: Prop<String>,
}

/// An object within `AWS::Lex::Bot` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BotAliasLocaleSettings {
    /// `CodeHookSpecification`: `CodeHookSpecification`.
    #[formwork(name = "CodeHookSpecification")]
    pub code_hook_specification: Prop<CodeHookSpecification>,
    /// `Enabled`, required: a boolean.
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::Lex::Bot` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BotAliasLocaleSettingsItem {
    /// `BotAliasLocaleSetting`, required: `BotAliasLocaleSettings`.
    #[formwork(name = "BotAliasLocaleSetting", required)]
    pub bot_alias_locale_setting: Prop<BotAliasLocaleSettings>,
    /// `LocaleId`, required: text, 1 to 128 characters.
    #[formwork(name = "LocaleId", required, min_length = 1, max_length = 128)]
    pub locale_id: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct BotDataPrivacy {
    /// `ChildDirected`, required: a boolean.
    #[formwork(name = "ChildDirected", required)]
    pub child_directed: Prop<bool>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct BotErrorLogSettings {
    /// `Enabled`, required: a boolean.
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct BotLocale {
    /// `AudioFillerSettings`: `AudioFillerSettings`.
    #[formwork(name = "AudioFillerSettings")]
    pub audio_filler_settings: Prop<AudioFillerSettings>,
    /// `CustomVocabulary`: `CustomVocabulary`.
    #[formwork(name = "CustomVocabulary")]
    pub custom_vocabulary: Prop<CustomVocabulary>,
    /// `Description`: text, at most 2000 characters.
    #[formwork(name = "Description", max_length = 2000)]
    pub description: Prop<String>,
    /// `GenerativeAISettings`: `GenerativeAiSettings`.
    #[formwork(name = "GenerativeAISettings")]
    pub generative_ai_settings: Prop<GenerativeAiSettings>,
    /// `Intents`: a list without repeats, at most 1000 items; each `Intent`.
    #[formwork(name = "Intents", max_items = 1000, unique_items)]
    pub intents: Prop<Vec<Intent>>,
    /// `LocaleId`, required: text.
    #[formwork(name = "LocaleId", required)]
    pub locale_id: Prop<String>,
    /// `NluConfidenceThreshold`, required: a number, 0 to 1.
    #[formwork(name = "NluConfidenceThreshold", required, min = 0, max = 1)]
    pub nlu_confidence_threshold: Prop<f64>,
    /// `SlotTypes`: a list without repeats, at most 250 items; each `SlotType`.
    #[formwork(name = "SlotTypes", max_items = 250, unique_items)]
    pub slot_types: Prop<Vec<SlotType>>,
    /// `SpeechDetectionSensitivity`: `SpeechDetectionSensitivity`.
    #[formwork(name = "SpeechDetectionSensitivity")]
    pub speech_detection_sensitivity: Prop<SpeechDetectionSensitivity>,
    /// `SpeechRecognitionSettings`: `SpeechRecognitionSettings`.
    #[formwork(name = "SpeechRecognitionSettings")]
    pub speech_recognition_settings: Prop<SpeechRecognitionSettings>,
    /// `UnifiedSpeechSettings`: `UnifiedSpeechSettings`.
    #[formwork(name = "UnifiedSpeechSettings")]
    pub unified_speech_settings: Prop<UnifiedSpeechSettings>,
    /// `VoiceSettings`: `VoiceSettings`.
    #[formwork(name = "VoiceSettings")]
    pub voice_settings: Prop<VoiceSettings>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct BotMember {
    /// `BotMemberAliasId`, required: text, exactly 10 characters.
    #[formwork(name = "BotMemberAliasId", required, min_length = 10, max_length = 10)]
    pub bot_member_alias_id: Prop<String>,
    /// `BotMemberAliasName`, required: text, 1 to 100 characters.
    #[formwork(name = "BotMemberAliasName", required, min_length = 1, max_length = 100)]
    pub bot_member_alias_name: Prop<String>,
    /// `BotMemberId`, required: text, exactly 10 characters.
    #[formwork(name = "BotMemberId", required, min_length = 10, max_length = 10)]
    pub bot_member_id: Prop<String>,
    /// `BotMemberName`, required: text, 1 to 100 characters.
    #[formwork(name = "BotMemberName", required, min_length = 1, max_length = 100)]
    pub bot_member_name: Prop<String>,
    /// `BotMemberVersion`, required: text, 1 to 5 characters.
    #[formwork(name = "BotMemberVersion", required, min_length = 1, max_length = 5)]
    pub bot_member_version: Prop<String>,
}

/// The listed values of some text within `AWS::Lex::Bot`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BotType {
    /// `Bot`
    #[formwork(name = "Bot")]
    Bot,
    /// `BotNetwork`
    #[formwork(name = "BotNetwork")]
    BotNetwork,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct BuildtimeSettings {
    /// `DescriptiveBotBuilderSpecification`: `DescriptiveBotBuilderSpecification`.
    #[formwork(name = "DescriptiveBotBuilderSpecification")]
    pub descriptive_bot_builder_specification: Prop<DescriptiveBotBuilderSpecification>,
    /// `SampleUtteranceGenerationSpecification`: `SampleUtteranceGenerationSpecification`.
    #[formwork(name = "SampleUtteranceGenerationSpecification")]
    pub sample_utterance_generation_specification: Prop<SampleUtteranceGenerationSpecification>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct Button {
    /// `Text`, required: text, 1 to 50 characters.
    #[formwork(name = "Text", required, min_length = 1, max_length = 50)]
    pub text: Prop<String>,
    /// `Value`, required: text, 1 to 50 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 50)]
    pub value: Prop<String>,
}

/// An object within `AWS::Lex::Bot` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchLogGroupLogDestination {
    /// `CloudWatchLogGroupArn`, required: `LogGroupArn`, 1 to 2048 characters.
    #[formwork(name = "CloudWatchLogGroupArn", required, min_length = 1, max_length = 2048)]
    pub cloud_watch_log_group_arn: Prop<accepts::LogGroupArn>,
    /// `LogPrefix`, required: text, at most 1024 characters.
    #[formwork(name = "LogPrefix", required, max_length = 1024)]
    pub log_prefix: Prop<String>,
}

/// An object within `AWS::Lex::Bot` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CodeHookSpecification {
    /// `LambdaCodeHook`, required: `LambdaCodeHook`.
    #[formwork(name = "LambdaCodeHook", required)]
    pub lambda_code_hook: Prop<LambdaCodeHook>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct CompositeSlotTypeSetting {
    /// `SubSlots`: a list without repeats, 1 to 6 items; each `SubSlotTypeComposition`.
    #[formwork(name = "SubSlots", min_items = 1, max_items = 6, unique_items)]
    pub sub_slots: Prop<Vec<SubSlotTypeComposition>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct Condition {
    /// `ExpressionString`, required: text, 1 to 1024 characters.
    #[formwork(name = "ExpressionString", required, min_length = 1, max_length = 1024)]
    pub expression_string: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConditionalBranch {
    /// `Condition`, required: `Condition`.
    #[formwork(name = "Condition", required)]
    pub condition: Prop<Condition>,
    /// `Name`, required: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`.
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 100,
        pattern = "^([0-9a-zA-Z][_-]?)+$",
    )]
    pub name: Prop<String>,
    /// `NextStep`, required: `DialogState`.
    #[formwork(name = "NextStep", required)]
    pub next_step: Prop<DialogState>,
    /// `Response`: `ResponseSpecification`.
    #[formwork(name = "Response")]
    pub response: Prop<ResponseSpecification>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConditionalSpecification {
    /// `ConditionalBranches`, required: a list, 1 to 4 items; each `ConditionalBranch`.
    #[formwork(name = "ConditionalBranches", required, min_items = 1, max_items = 4)]
    pub conditional_branches: Prop<Vec<ConditionalBranch>>,
    /// `DefaultBranch`, required: `DefaultConditionalBranch`.
    #[formwork(name = "DefaultBranch", required)]
    pub default_branch: Prop<DefaultConditionalBranch>,
    /// `IsActive`, required: a boolean.
    #[formwork(name = "IsActive", required)]
    pub is_active: Prop<bool>,
}

/// An object within `AWS::Lex::Bot` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ConversationLogSettings {
    /// `AudioLogSettings`: a list without repeats, at most 1 item; each `AudioLogSetting`.
    #[formwork(name = "AudioLogSettings", max_items = 1, unique_items)]
    pub audio_log_settings: Prop<Vec<AudioLogSetting>>,
    /// `TextLogSettings`: a list without repeats, at most 1 item; each `TextLogSetting`.
    #[formwork(name = "TextLogSettings", max_items = 1, unique_items)]
    pub text_log_settings: Prop<Vec<TextLogSetting>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomPayload {
    /// `Value`, required: text, 1 to 1000 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 1000)]
    pub value: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomVocabulary {
    /// `CustomVocabularyItems`, required: a list without repeats, at most 500 items; each
    /// `CustomVocabularyItem`.
    #[formwork(name = "CustomVocabularyItems", required, max_items = 500, unique_items)]
    pub custom_vocabulary_items: Prop<Vec<CustomVocabularyItem>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomVocabularyItem {
    /// `DisplayAs`: text, 1 to 100 characters.
    #[formwork(name = "DisplayAs", min_length = 1, max_length = 100)]
    pub display_as: Prop<String>,
    /// `Phrase`, required: text, 1 to 100 characters.
    #[formwork(name = "Phrase", required, min_length = 1, max_length = 100)]
    pub phrase: Prop<String>,
    /// `Weight`: an integer, 0 to 3.
    #[formwork(name = "Weight", min = 0, max = 3)]
    pub weight: Prop<i64>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSourceConfiguration {
    /// `BedrockKnowledgeStoreConfiguration`: `BedrockKnowledgeStoreConfiguration`.
    #[formwork(name = "BedrockKnowledgeStoreConfiguration")]
    pub bedrock_knowledge_store_configuration: Prop<BedrockKnowledgeStoreConfiguration>,
    /// `KendraConfiguration`: `QnAKendraConfiguration`.
    #[formwork(name = "KendraConfiguration")]
    pub kendra_configuration: Prop<QnAKendraConfiguration>,
    /// `OpensearchConfiguration`: `OpensearchConfiguration`.
    #[formwork(name = "OpensearchConfiguration")]
    pub opensearch_configuration: Prop<OpensearchConfiguration>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeepgramSpeechModelConfig {
    /// `ApiTokenSecretArn`, required: `SecretArn`, 20 to 2048 characters, matching a pattern.
    #[formwork(
        name = "ApiTokenSecretArn", required, min_length = 20, max_length = 2048,
        pattern = "^arn:aws[A-Za-z-]*:secretsmanager:[a-z0-9-]{1,20}:[0-9]{12}:secret:[A-Za-z0-9/_+=.@-]{1,512}-[A-Za-z0-9]{6}$",
    )]
    pub api_token_secret_arn: Prop<accepts::SecretArn>,
    /// `ModelId`: text, 4 to 32 characters, matching `[A-Za-z0-9-_]+`.
    #[formwork(name = "ModelId", min_length = 4, max_length = 32, pattern = "[A-Za-z0-9-_]+")]
    pub model_id: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultConditionalBranch {
    /// `NextStep`: `DialogState`.
    #[formwork(name = "NextStep")]
    pub next_step: Prop<DialogState>,
    /// `Response`: `ResponseSpecification`.
    #[formwork(name = "Response")]
    pub response: Prop<ResponseSpecification>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct DescriptiveBotBuilderSpecification {
    /// `BedrockModelSpecification`: `BedrockModelSpecification`.
    #[formwork(name = "BedrockModelSpecification")]
    pub bedrock_model_specification: Prop<BedrockModelSpecification>,
    /// `Enabled`, required: a boolean.
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct DialogAction {
    /// `SlotToElicit`: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`.
    #[formwork(name = "SlotToElicit", min_length = 1, max_length = 100, pattern = "^([0-9a-zA-Z][_-]?)+$")]
    pub slot_to_elicit: Prop<String>,
    /// `SuppressNextMessage`: a boolean.
    #[formwork(name = "SuppressNextMessage")]
    pub suppress_next_message: Prop<bool>,
    /// `Type`, required: `DialogActionType`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<DialogActionType>,
}

/// The listed values of some text within `AWS::Lex::Bot`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DialogActionType {
    /// `CloseIntent`
    #[formwork(name = "CloseIntent")]
    CloseIntent,
    /// `ConfirmIntent`
    #[formwork(name = "ConfirmIntent")]
    ConfirmIntent,
    /// `ElicitIntent`
    #[formwork(name = "ElicitIntent")]
    ElicitIntent,
    /// `ElicitSlot`
    #[formwork(name = "ElicitSlot")]
    ElicitSlot,
    /// `StartIntent`
    #[formwork(name = "StartIntent")]
    StartIntent,
    /// `FulfillIntent`
    #[formwork(name = "FulfillIntent")]
    FulfillIntent,
    /// `EndConversation`
    #[formwork(name = "EndConversation")]
    EndConversation,
    /// `EvaluateConditional`
    #[formwork(name = "EvaluateConditional")]
    EvaluateConditional,
    /// `InvokeDialogCodeHook`
    #[formwork(name = "InvokeDialogCodeHook")]
    InvokeDialogCodeHook,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct DialogCodeHookInvocationSetting {
    /// `EnableCodeHookInvocation`, required: a boolean.
    #[formwork(name = "EnableCodeHookInvocation", required)]
    pub enable_code_hook_invocation: Prop<bool>,
    /// `InvocationLabel`: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`.
    #[formwork(
        name = "InvocationLabel", min_length = 1, max_length = 100,
        pattern = "^([0-9a-zA-Z][_-]?)+$",
    )]
    pub invocation_label: Prop<String>,
    /// `IsActive`, required: a boolean.
    #[formwork(name = "IsActive", required)]
    pub is_active: Prop<bool>,
    /// `PostCodeHookSpecification`, required: `PostDialogCodeHookInvocationSpecification`.
    #[formwork(name = "PostCodeHookSpecification", required)]
    pub post_code_hook_specification: Prop<PostDialogCodeHookInvocationSpecification>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct DialogCodeHookSetting {
    /// `Enabled`, required: a boolean.
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct DialogState {
    /// `DialogAction`: `DialogAction`.
    #[formwork(name = "DialogAction")]
    pub dialog_action: Prop<DialogAction>,
    /// `Intent`: `IntentOverride`.
    #[formwork(name = "Intent")]
    pub intent: Prop<IntentOverride>,
    /// `SessionAttributes`: a list; each `SessionAttribute`.
    #[formwork(name = "SessionAttributes")]
    pub session_attributes: Prop<Vec<SessionAttribute>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct DtmfSpecification {
    /// `DeletionCharacter`, required: text, matching `^[A-D0-9#*]{1}$`.
    #[formwork(name = "DeletionCharacter", required, pattern = "^[A-D0-9#*]{1}$")]
    pub deletion_character: Prop<String>,
    /// `EndCharacter`, required: text, matching `^[A-D0-9#*]{1}$`.
    #[formwork(name = "EndCharacter", required, pattern = "^[A-D0-9#*]{1}$")]
    pub end_character: Prop<String>,
    /// `EndTimeoutMs`, required: an integer, at least 1.
    #[formwork(name = "EndTimeoutMs", required, min = 1)]
    pub end_timeout_ms: Prop<i64>,
    /// `MaxLength`, required: an integer, 1 to 1024.
    #[formwork(name = "MaxLength", required, min = 1, max = 1024)]
    pub max_length: Prop<i64>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct ElicitationCodeHookInvocationSetting {
    /// `EnableCodeHookInvocation`, required: a boolean.
    #[formwork(name = "EnableCodeHookInvocation", required)]
    pub enable_code_hook_invocation: Prop<bool>,
    /// `InvocationLabel`: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`.
    #[formwork(
        name = "InvocationLabel", min_length = 1, max_length = 100,
        pattern = "^([0-9a-zA-Z][_-]?)+$",
    )]
    pub invocation_label: Prop<String>,
}

/// The listed values of some text within `AWS::Lex::Bot`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Engine {
    /// `standard`
    #[formwork(name = "standard")]
    Standard,
    /// `neural`
    #[formwork(name = "neural")]
    Neural,
    /// `long-form`
    #[formwork(name = "long-form")]
    LongForm,
    /// `generative`
    #[formwork(name = "generative")]
    Generative,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExactResponseFields {
    /// `AnswerField`: text, 1 to 5000 characters.
    #[formwork(name = "AnswerField", min_length = 1, max_length = 5000)]
    pub answer_field: Prop<String>,
    /// `QuestionField`: text, 1 to 5000 characters.
    #[formwork(name = "QuestionField", min_length = 1, max_length = 5000)]
    pub question_field: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExternalSourceSetting {
    /// `GrammarSlotTypeSetting`: `GrammarSlotTypeSetting`.
    #[formwork(name = "GrammarSlotTypeSetting")]
    pub grammar_slot_type_setting: Prop<GrammarSlotTypeSetting>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct FulfillmentCodeHookSetting {
    /// `Enabled`, required: a boolean.
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `FulfillmentUpdatesSpecification`: `FulfillmentUpdatesSpecification`.
    #[formwork(name = "FulfillmentUpdatesSpecification")]
    pub fulfillment_updates_specification: Prop<FulfillmentUpdatesSpecification>,
    /// `IsActive`: a boolean.
    #[formwork(name = "IsActive")]
    pub is_active: Prop<bool>,
    /// `PostFulfillmentStatusSpecification`: `PostFulfillmentStatusSpecification`.
    #[formwork(name = "PostFulfillmentStatusSpecification")]
    pub post_fulfillment_status_specification: Prop<PostFulfillmentStatusSpecification>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct FulfillmentStartResponseSpecification {
    /// `AllowInterrupt`: a boolean.
    #[formwork(name = "AllowInterrupt")]
    pub allow_interrupt: Prop<bool>,
    /// `DelayInSeconds`, required: an integer, 1 to 900.
    #[formwork(name = "DelayInSeconds", required, min = 1, max = 900)]
    pub delay_in_seconds: Prop<i64>,
    /// `MessageGroups`, required: a list, 1 to 5 items; each `MessageGroup`.
    #[formwork(name = "MessageGroups", required, min_items = 1, max_items = 5)]
    pub message_groups: Prop<Vec<MessageGroup>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct FulfillmentUpdateResponseSpecification {
    /// `AllowInterrupt`: a boolean.
    #[formwork(name = "AllowInterrupt")]
    pub allow_interrupt: Prop<bool>,
    /// `FrequencyInSeconds`, required: an integer, 1 to 900.
    #[formwork(name = "FrequencyInSeconds", required, min = 1, max = 900)]
    pub frequency_in_seconds: Prop<i64>,
    /// `MessageGroups`, required: a list, 1 to 5 items; each `MessageGroup`.
    #[formwork(name = "MessageGroups", required, min_items = 1, max_items = 5)]
    pub message_groups: Prop<Vec<MessageGroup>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct FulfillmentUpdatesSpecification {
    /// `Active`, required: a boolean.
    #[formwork(name = "Active", required)]
    pub active: Prop<bool>,
    /// `StartResponse`: `FulfillmentStartResponseSpecification`.
    #[formwork(name = "StartResponse")]
    pub start_response: Prop<FulfillmentStartResponseSpecification>,
    /// `TimeoutInSeconds`: an integer, 1 to 900.
    #[formwork(name = "TimeoutInSeconds", min = 1, max = 900)]
    pub timeout_in_seconds: Prop<i64>,
    /// `UpdateResponse`: `FulfillmentUpdateResponseSpecification`.
    #[formwork(name = "UpdateResponse")]
    pub update_response: Prop<FulfillmentUpdateResponseSpecification>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct GenerativeAiSettings {
    /// `BuildtimeSettings`: `BuildtimeSettings`.
    #[formwork(name = "BuildtimeSettings")]
    pub buildtime_settings: Prop<BuildtimeSettings>,
    /// `RuntimeSettings`: `RuntimeSettings`.
    #[formwork(name = "RuntimeSettings")]
    pub runtime_settings: Prop<RuntimeSettings>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct GrammarSlotTypeSetting {
    /// `Source`: `GrammarSlotTypeSource`.
    #[formwork(name = "Source")]
    pub source: Prop<GrammarSlotTypeSource>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct GrammarSlotTypeSource {
    /// `KmsKeyArn`: `KeyArn`, 20 to 2048 characters, matching a pattern.
    #[formwork(
        name = "KmsKeyArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w\-]+:kms:[\w\-]+:[\d]{12}:(?:key\/[\w\-]+|alias\/[a-zA-Z0-9:\/_\-]{1,256})$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `S3BucketName`, required: `BucketName`, 3 to 63 characters, matching
    /// `^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$`.
    #[formwork(
        name = "S3BucketName", required, min_length = 3, max_length = 63,
        pattern = r"^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$",
    )]
    pub s3_bucket_name: Prop<accepts::BucketName>,
    /// `S3ObjectKey`, required: text, 1 to 1024 characters, matching
    /// `[\.\-\!\*\_\'\(\)a-zA-Z0-9][\.\-\!\*\_\'\(\)\/a-zA-Z0-9]*$`.
    #[formwork(
        name = "S3ObjectKey", required, min_length = 1, max_length = 1024,
        pattern = r"[\.\-\!\*\_\'\(\)a-zA-Z0-9][\.\-\!\*\_\'\(\)\/a-zA-Z0-9]*$",
    )]
    pub s3_object_key: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageResponseCard {
    /// `Buttons`: a list, at most 5 items; each `Button`.
    #[formwork(name = "Buttons", max_items = 5)]
    pub buttons: Prop<Vec<Button>>,
    /// `ImageUrl`: text, 1 to 250 characters.
    #[formwork(name = "ImageUrl", min_length = 1, max_length = 250)]
    pub image_url: Prop<String>,
    /// `Subtitle`: text, 1 to 250 characters.
    #[formwork(name = "Subtitle", min_length = 1, max_length = 250)]
    pub subtitle: Prop<String>,
    /// `Title`, required: text, 1 to 250 characters.
    #[formwork(name = "Title", required, min_length = 1, max_length = 250)]
    pub title: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct InitialResponseSetting {
    /// `CodeHook`: `DialogCodeHookInvocationSetting`.
    #[formwork(name = "CodeHook")]
    pub code_hook: Prop<DialogCodeHookInvocationSetting>,
    /// `Conditional`: `ConditionalSpecification`.
    #[formwork(name = "Conditional")]
    pub conditional: Prop<ConditionalSpecification>,
    /// `InitialResponse`: `ResponseSpecification`.
    #[formwork(name = "InitialResponse")]
    pub initial_response: Prop<ResponseSpecification>,
    /// `NextStep`: `DialogState`.
    #[formwork(name = "NextStep")]
    pub next_step: Prop<DialogState>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputContext {
    /// `Name`, required: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`.
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 100,
        pattern = "^([0-9a-zA-Z][_-]?)+$",
    )]
    pub name: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct Intent {
    /// `BedrockAgentIntentConfiguration`: `BedrockAgentIntentConfiguration`.
    #[formwork(name = "BedrockAgentIntentConfiguration")]
    pub bedrock_agent_intent_configuration: Prop<BedrockAgentIntentConfiguration>,
    /// `Description`: text, at most 2000 characters.
    #[formwork(name = "Description", max_length = 2000)]
    pub description: Prop<String>,
    /// `DialogCodeHook`: `DialogCodeHookSetting`.
    #[formwork(name = "DialogCodeHook")]
    pub dialog_code_hook: Prop<DialogCodeHookSetting>,
    /// `DisplayName`: text, 1 to 100 characters.
    #[formwork(name = "DisplayName", min_length = 1, max_length = 100)]
    pub display_name: Prop<String>,
    /// `FulfillmentCodeHook`: `FulfillmentCodeHookSetting`.
    #[formwork(name = "FulfillmentCodeHook")]
    pub fulfillment_code_hook: Prop<FulfillmentCodeHookSetting>,
    /// `InitialResponseSetting`: `InitialResponseSetting`.
    #[formwork(name = "InitialResponseSetting")]
    pub initial_response_setting: Prop<InitialResponseSetting>,
    /// `InputContexts`: a list, at most 5 items; each `InputContext`.
    #[formwork(name = "InputContexts", max_items = 5)]
    pub input_contexts: Prop<Vec<InputContext>>,
    /// `IntentClosingSetting`: `IntentClosingSetting`.
    #[formwork(name = "IntentClosingSetting")]
    pub intent_closing_setting: Prop<IntentClosingSetting>,
    /// `IntentConfirmationSetting`: `IntentConfirmationSetting`.
    #[formwork(name = "IntentConfirmationSetting")]
    pub intent_confirmation_setting: Prop<IntentConfirmationSetting>,
    /// `KendraConfiguration`: `KendraConfiguration`.
    #[formwork(name = "KendraConfiguration")]
    pub kendra_configuration: Prop<KendraConfiguration>,
    /// `Name`, required: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`.
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 100,
        pattern = "^([0-9a-zA-Z][_-]?)+$",
    )]
    pub name: Prop<String>,
    /// `OutputContexts`: a list, at most 10 items; each `OutputContext`.
    #[formwork(name = "OutputContexts", max_items = 10)]
    pub output_contexts: Prop<Vec<OutputContext>>,
    /// `ParentIntentSignature`: text.
    #[formwork(name = "ParentIntentSignature")]
    pub parent_intent_signature: Prop<String>,
    /// `QInConnectIntentConfiguration`: `QInConnectIntentConfiguration`.
    #[formwork(name = "QInConnectIntentConfiguration")]
    pub q_in_connect_intent_configuration: Prop<QInConnectIntentConfiguration>,
    /// `QnAIntentConfiguration`: `QnAIntentConfiguration`.
    #[formwork(name = "QnAIntentConfiguration")]
    pub qn_a_intent_configuration: Prop<QnAIntentConfiguration>,
    /// `SampleUtterances`: a list; each `SampleUtterance`.
    #[formwork(name = "SampleUtterances")]
    pub sample_utterances: Prop<Vec<SampleUtterance>>,
    /// `SlotPriorities`: a list; each `SlotPriority`.
    #[formwork(name = "SlotPriorities")]
    pub slot_priorities: Prop<Vec<SlotPriority>>,
    /// `Slots`: a list without repeats, at most 100 items; each `Slot`.
    #[formwork(name = "Slots", max_items = 100, unique_items)]
    pub slots: Prop<Vec<Slot>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntentClosingSetting {
    /// `ClosingResponse`: `ResponseSpecification`.
    #[formwork(name = "ClosingResponse")]
    pub closing_response: Prop<ResponseSpecification>,
    /// `Conditional`: `ConditionalSpecification`.
    #[formwork(name = "Conditional")]
    pub conditional: Prop<ConditionalSpecification>,
    /// `IsActive`: a boolean.
    #[formwork(name = "IsActive")]
    pub is_active: Prop<bool>,
    /// `NextStep`: `DialogState`.
    #[formwork(name = "NextStep")]
    pub next_step: Prop<DialogState>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntentConfirmationSetting {
    /// `CodeHook`: `DialogCodeHookInvocationSetting`.
    #[formwork(name = "CodeHook")]
    pub code_hook: Prop<DialogCodeHookInvocationSetting>,
    /// `ConfirmationConditional`: `ConditionalSpecification`.
    #[formwork(name = "ConfirmationConditional")]
    pub confirmation_conditional: Prop<ConditionalSpecification>,
    /// `ConfirmationNextStep`: `DialogState`.
    #[formwork(name = "ConfirmationNextStep")]
    pub confirmation_next_step: Prop<DialogState>,
    /// `ConfirmationResponse`: `ResponseSpecification`.
    #[formwork(name = "ConfirmationResponse")]
    pub confirmation_response: Prop<ResponseSpecification>,
    /// `DeclinationConditional`: `ConditionalSpecification`.
    #[formwork(name = "DeclinationConditional")]
    pub declination_conditional: Prop<ConditionalSpecification>,
    /// `DeclinationNextStep`: `DialogState`.
    #[formwork(name = "DeclinationNextStep")]
    pub declination_next_step: Prop<DialogState>,
    /// `DeclinationResponse`: `ResponseSpecification`.
    #[formwork(name = "DeclinationResponse")]
    pub declination_response: Prop<ResponseSpecification>,
    /// `ElicitationCodeHook`: `ElicitationCodeHookInvocationSetting`.
    #[formwork(name = "ElicitationCodeHook")]
    pub elicitation_code_hook: Prop<ElicitationCodeHookInvocationSetting>,
    /// `FailureConditional`: `ConditionalSpecification`.
    #[formwork(name = "FailureConditional")]
    pub failure_conditional: Prop<ConditionalSpecification>,
    /// `FailureNextStep`: `DialogState`.
    #[formwork(name = "FailureNextStep")]
    pub failure_next_step: Prop<DialogState>,
    /// `FailureResponse`: `ResponseSpecification`.
    #[formwork(name = "FailureResponse")]
    pub failure_response: Prop<ResponseSpecification>,
    /// `IsActive`: a boolean.
    #[formwork(name = "IsActive")]
    pub is_active: Prop<bool>,
    /// `PromptSpecification`: `PromptSpecification`.
    #[formwork(name = "PromptSpecification")]
    pub prompt_specification: Prop<PromptSpecification>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntentDisambiguationSettings {
    /// `CustomDisambiguationMessage`: text, 1 to 1000 characters.
    #[formwork(name = "CustomDisambiguationMessage", min_length = 1, max_length = 1000)]
    pub custom_disambiguation_message: Prop<String>,
    /// `Enabled`, required: a boolean.
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `MaxDisambiguationIntents`: an integer, 2 to 5.
    #[formwork(name = "MaxDisambiguationIntents", min = 2, max = 5)]
    pub max_disambiguation_intents: Prop<i64>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntentOverride {
    /// `Name`: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`.
    #[formwork(name = "Name", min_length = 1, max_length = 100, pattern = "^([0-9a-zA-Z][_-]?)+$")]
    pub name: Prop<String>,
    /// `Slots`: a list; each `SlotValueOverrideMap`.
    #[formwork(name = "Slots")]
    pub slots: Prop<Vec<SlotValueOverrideMap>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct KendraConfiguration {
    /// `KendraIndex`, required: `KendraIndexArn`, 32 to 2048 characters, matching a pattern.
    #[formwork(
        name = "KendraIndex", required, min_length = 32, max_length = 2048,
        pattern = "^arn:aws[a-zA-Z-]*:kendra:[a-z]+-(?:[a-z]+-)*[0-9]:[0-9]{12}:index/[a-zA-Z0-9][a-zA-Z0-9_-]*$",
    )]
    pub kendra_index: Prop<accepts::KendraIndexArn>,
    /// `QueryFilterString`: text, 1 to 5000 characters.
    #[formwork(name = "QueryFilterString", min_length = 1, max_length = 5000)]
    pub query_filter_string: Prop<String>,
    /// `QueryFilterStringEnabled`: a boolean.
    #[formwork(name = "QueryFilterStringEnabled")]
    pub query_filter_string_enabled: Prop<bool>,
}

/// An object within `AWS::Lex::Bot` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaCodeHook {
    /// `CodeHookInterfaceVersion`, required: text, 1 to 5 characters.
    #[formwork(name = "CodeHookInterfaceVersion", required, min_length = 1, max_length = 5)]
    pub code_hook_interface_version: Prop<String>,
    /// `LambdaArn`, required: `FunctionArn`, 20 to 2048 characters.
    #[formwork(name = "LambdaArn", required, min_length = 20, max_length = 2048)]
    pub lambda_arn: Prop<accepts::FunctionArn>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct Message {
    /// `CustomPayload`: `CustomPayload`.
    #[formwork(name = "CustomPayload")]
    pub custom_payload: Prop<CustomPayload>,
    /// `ImageResponseCard`: `ImageResponseCard`.
    #[formwork(name = "ImageResponseCard")]
    pub image_response_card: Prop<ImageResponseCard>,
    /// `PlainTextMessage`: `PlainTextMessage`.
    #[formwork(name = "PlainTextMessage")]
    pub plain_text_message: Prop<PlainTextMessage>,
    /// `SSMLMessage`: `SsmlMessage`.
    #[formwork(name = "SSMLMessage")]
    pub ssml_message: Prop<SsmlMessage>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct MessageGroup {
    /// `Message`, required: `Message`.
    #[formwork(name = "Message", required)]
    pub message: Prop<Message>,
    /// `Variations`: a list, at most 2 items; each `Message`.
    #[formwork(name = "Variations", max_items = 2)]
    pub variations: Prop<Vec<Message>>,
}

/// The listed values of some text within `AWS::Lex::Bot`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MessageSelectionStrategy {
    /// `Random`
    #[formwork(name = "Random")]
    Random,
    /// `Ordered`
    #[formwork(name = "Ordered")]
    Ordered,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultipleValuesSetting {
    /// `AllowMultipleValues`: a boolean.
    #[formwork(name = "AllowMultipleValues")]
    pub allow_multiple_values: Prop<bool>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct NluImprovementSpecification {
    /// `AssistedNluMode`: `AssistedNluMode`.
    #[formwork(name = "AssistedNluMode")]
    pub assisted_nlu_mode: Prop<AssistedNluMode>,
    /// `Enabled`, required: a boolean.
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `IntentDisambiguationSettings`: `IntentDisambiguationSettings`.
    #[formwork(name = "IntentDisambiguationSettings")]
    pub intent_disambiguation_settings: Prop<IntentDisambiguationSettings>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct ObfuscationSetting {
    /// `ObfuscationSettingType`, required: `ObfuscationSettingType`.
    #[formwork(name = "ObfuscationSettingType", required)]
    pub obfuscation_setting_type: Prop<ObfuscationSettingType>,
}

/// The listed values of some text within `AWS::Lex::Bot`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ObfuscationSettingType {
    /// `None`
    #[formwork(name = "None")]
    None,
    /// `DefaultObfuscation`
    #[formwork(name = "DefaultObfuscation")]
    DefaultObfuscation,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct OpensearchConfiguration {
    /// `DomainEndpoint`: text, 1 to 5000 characters.
    #[formwork(name = "DomainEndpoint", min_length = 1, max_length = 5000)]
    pub domain_endpoint: Prop<String>,
    /// `ExactResponse`: a boolean.
    #[formwork(name = "ExactResponse")]
    pub exact_response: Prop<bool>,
    /// `ExactResponseFields`: `ExactResponseFields`.
    #[formwork(name = "ExactResponseFields")]
    pub exact_response_fields: Prop<ExactResponseFields>,
    /// `IncludeFields`: a list; each text, 1 to 5000 characters.
    #[formwork(name = "IncludeFields", items(min_length = 1, max_length = 5000))]
    pub include_fields: Prop<Vec<String>>,
    /// `IndexName`: text, 1 to 5000 characters.
    #[formwork(name = "IndexName", min_length = 1, max_length = 5000)]
    pub index_name: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutputContext {
    /// `Name`, required: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`.
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 100,
        pattern = "^([0-9a-zA-Z][_-]?)+$",
    )]
    pub name: Prop<String>,
    /// `TimeToLiveInSeconds`, required: an integer, 5 to 86400.
    #[formwork(name = "TimeToLiveInSeconds", required, min = 5, max = 86400)]
    pub time_to_live_in_seconds: Prop<i64>,
    /// `TurnsToLive`, required: an integer, 1 to 20.
    #[formwork(name = "TurnsToLive", required, min = 1, max = 20)]
    pub turns_to_live: Prop<i64>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct PlainTextMessage {
    /// `Value`, required: text, 1 to 1000 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 1000)]
    pub value: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct PostDialogCodeHookInvocationSpecification {
    /// `FailureConditional`: `ConditionalSpecification`.
    #[formwork(name = "FailureConditional")]
    pub failure_conditional: Prop<ConditionalSpecification>,
    /// `FailureNextStep`: `DialogState`.
    #[formwork(name = "FailureNextStep")]
    pub failure_next_step: Prop<DialogState>,
    /// `FailureResponse`: `ResponseSpecification`.
    #[formwork(name = "FailureResponse")]
    pub failure_response: Prop<ResponseSpecification>,
    /// `SuccessConditional`: `ConditionalSpecification`.
    #[formwork(name = "SuccessConditional")]
    pub success_conditional: Prop<ConditionalSpecification>,
    /// `SuccessNextStep`: `DialogState`.
    #[formwork(name = "SuccessNextStep")]
    pub success_next_step: Prop<DialogState>,
    /// `SuccessResponse`: `ResponseSpecification`.
    #[formwork(name = "SuccessResponse")]
    pub success_response: Prop<ResponseSpecification>,
    /// `TimeoutConditional`: `ConditionalSpecification`.
    #[formwork(name = "TimeoutConditional")]
    pub timeout_conditional: Prop<ConditionalSpecification>,
    /// `TimeoutNextStep`: `DialogState`.
    #[formwork(name = "TimeoutNextStep")]
    pub timeout_next_step: Prop<DialogState>,
    /// `TimeoutResponse`: `ResponseSpecification`.
    #[formwork(name = "TimeoutResponse")]
    pub timeout_response: Prop<ResponseSpecification>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct PostFulfillmentStatusSpecification {
    /// `FailureConditional`: `ConditionalSpecification`.
    #[formwork(name = "FailureConditional")]
    pub failure_conditional: Prop<ConditionalSpecification>,
    /// `FailureNextStep`: `DialogState`.
    #[formwork(name = "FailureNextStep")]
    pub failure_next_step: Prop<DialogState>,
    /// `FailureResponse`: `ResponseSpecification`.
    #[formwork(name = "FailureResponse")]
    pub failure_response: Prop<ResponseSpecification>,
    /// `SuccessConditional`: `ConditionalSpecification`.
    #[formwork(name = "SuccessConditional")]
    pub success_conditional: Prop<ConditionalSpecification>,
    /// `SuccessNextStep`: `DialogState`.
    #[formwork(name = "SuccessNextStep")]
    pub success_next_step: Prop<DialogState>,
    /// `SuccessResponse`: `ResponseSpecification`.
    #[formwork(name = "SuccessResponse")]
    pub success_response: Prop<ResponseSpecification>,
    /// `TimeoutConditional`: `ConditionalSpecification`.
    #[formwork(name = "TimeoutConditional")]
    pub timeout_conditional: Prop<ConditionalSpecification>,
    /// `TimeoutNextStep`: `DialogState`.
    #[formwork(name = "TimeoutNextStep")]
    pub timeout_next_step: Prop<DialogState>,
    /// `TimeoutResponse`: `ResponseSpecification`.
    #[formwork(name = "TimeoutResponse")]
    pub timeout_response: Prop<ResponseSpecification>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct PromptAttemptSpecification {
    /// `AllowInterrupt`: a boolean.
    #[formwork(name = "AllowInterrupt")]
    pub allow_interrupt: Prop<bool>,
    /// `AllowedInputTypes`, required: `AllowedInputTypes`.
    #[formwork(name = "AllowedInputTypes", required)]
    pub allowed_input_types: Prop<AllowedInputTypes>,
    /// `AudioAndDTMFInputSpecification`: `AudioAndDtmfInputSpecification`.
    #[formwork(name = "AudioAndDTMFInputSpecification")]
    pub audio_and_dtmf_input_specification: Prop<AudioAndDtmfInputSpecification>,
    /// `TextInputSpecification`: `TextInputSpecification`.
    #[formwork(name = "TextInputSpecification")]
    pub text_input_specification: Prop<TextInputSpecification>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct PromptSpecification {
    /// `AllowInterrupt`: a boolean.
    #[formwork(name = "AllowInterrupt")]
    pub allow_interrupt: Prop<bool>,
    /// `MaxRetries`, required: an integer, 0 to 5.
    #[formwork(name = "MaxRetries", required, min = 0, max = 5)]
    pub max_retries: Prop<i64>,
    /// `MessageGroupsList`, required: a list, 1 to 5 items; each `MessageGroup`.
    #[formwork(name = "MessageGroupsList", required, min_items = 1, max_items = 5)]
    pub message_groups_list: Prop<Vec<MessageGroup>>,
    /// `MessageSelectionStrategy`: `MessageSelectionStrategy`.
    #[formwork(name = "MessageSelectionStrategy")]
    pub message_selection_strategy: Prop<MessageSelectionStrategy>,
    /// `PromptAttemptsSpecification`: a map, keys matching
    /// `^(Initial|Retry1|Retry2|Retry3|Retry4|Retry5)$`; each `PromptAttemptSpecification`.
    #[formwork(
        name = "PromptAttemptsSpecification",
        key_pattern = "^(Initial|Retry1|Retry2|Retry3|Retry4|Retry5)$",
    )]
    pub prompt_attempts_specification: Prop<Map<PromptAttemptSpecification>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct QInConnectAssistantConfiguration {
    /// `AssistantArn`, required: an ARN, 1 to 200 characters, matching a pattern.
    #[formwork(
        name = "AssistantArn", required, min_length = 1, max_length = 200,
        pattern = "^arn:[a-z-]*?:wisdom:[a-z0-9-]*?:[0-9]{12}:[a-z-]*?/[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(?:/[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}){0,2}$",
    )]
    pub assistant_arn: Prop<AnyArn>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct QInConnectIntentConfiguration {
    /// `QInConnectAssistantConfiguration`: `QInConnectAssistantConfiguration`.
    #[formwork(name = "QInConnectAssistantConfiguration")]
    pub q_in_connect_assistant_configuration: Prop<QInConnectAssistantConfiguration>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct QnAIntentConfiguration {
    /// `BedrockModelConfiguration`, required: `BedrockModelSpecification`.
    #[formwork(name = "BedrockModelConfiguration", required)]
    pub bedrock_model_configuration: Prop<BedrockModelSpecification>,
    /// `DataSourceConfiguration`, required: `DataSourceConfiguration`.
    #[formwork(name = "DataSourceConfiguration", required)]
    pub data_source_configuration: Prop<DataSourceConfiguration>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct QnAKendraConfiguration {
    /// `ExactResponse`, required: a boolean.
    #[formwork(name = "ExactResponse", required)]
    pub exact_response: Prop<bool>,
    /// `KendraIndex`, required: text, 1 to 5000 characters.
    #[formwork(name = "KendraIndex", required, min_length = 1, max_length = 5000)]
    pub kendra_index: Prop<String>,
    /// `QueryFilterString`: text, 1 to 5000 characters.
    #[formwork(name = "QueryFilterString", min_length = 1, max_length = 5000)]
    pub query_filter_string: Prop<String>,
    /// `QueryFilterStringEnabled`, required: a boolean.
    #[formwork(name = "QueryFilterStringEnabled", required)]
    pub query_filter_string_enabled: Prop<bool>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct Replication {
    /// `ReplicaRegions`, required: a list without repeats, exactly 1 item; each text, 2 to 25 characters.
    #[formwork(
        name = "ReplicaRegions", required, min_items = 1, max_items = 1, unique_items,
        items(min_length = 2, max_length = 25),
    )]
    pub replica_regions: Prop<Vec<String>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResponseSpecification {
    /// `AllowInterrupt`: a boolean.
    #[formwork(name = "AllowInterrupt")]
    pub allow_interrupt: Prop<bool>,
    /// `MessageGroupsList`, required: a list, 1 to 5 items; each `MessageGroup`.
    #[formwork(name = "MessageGroupsList", required, min_items = 1, max_items = 5)]
    pub message_groups_list: Prop<Vec<MessageGroup>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuntimeSettings {
    /// `NluImprovementSpecification`: `NluImprovementSpecification`.
    #[formwork(name = "NluImprovementSpecification")]
    pub nlu_improvement_specification: Prop<NluImprovementSpecification>,
    /// `SlotResolutionImprovementSpecification`: `SlotResolutionImprovementSpecification`.
    #[formwork(name = "SlotResolutionImprovementSpecification")]
    pub slot_resolution_improvement_specification: Prop<SlotResolutionImprovementSpecification>,
}

/// An object within `AWS::Lex::Bot` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct S3BucketLogDestination {
    /// `KmsKeyArn`: `KeyArn`, 20 to 2048 characters, matching a pattern.
    #[formwork(
        name = "KmsKeyArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w\-]+:kms:[\w\-]+:[\d]{12}:(?:key\/[\w\-]+|alias\/[a-zA-Z0-9:\/_\-]{1,256})$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `LogPrefix`, required: text, at most 1024 characters.
    #[formwork(name = "LogPrefix", required, max_length = 1024)]
    pub log_prefix: Prop<String>,
    /// `S3BucketArn`, required: `BucketArn`, 1 to 2048 characters, matching
    /// `^arn:[\w\-]+:s3:::[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$`.
    #[formwork(
        name = "S3BucketArn", required, min_length = 1, max_length = 2048,
        pattern = r"^arn:[\w\-]+:s3:::[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$",
    )]
    pub s3_bucket_arn: Prop<accepts::BucketArn>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Location {
    /// `S3Bucket`, required: `BucketName`, 3 to 63 characters, matching
    /// `^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$`.
    #[formwork(
        name = "S3Bucket", required, min_length = 3, max_length = 63,
        pattern = r"^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$",
    )]
    pub s3_bucket: Prop<accepts::BucketName>,
    /// `S3ObjectKey`, required: text, 1 to 1024 characters, matching
    /// `[\.\-\!\*\_\'\(\)a-zA-Z0-9][\.\-\!\*\_\'\(\)\/a-zA-Z0-9]*$`.
    #[formwork(
        name = "S3ObjectKey", required, min_length = 1, max_length = 1024,
        pattern = r"[\.\-\!\*\_\'\(\)a-zA-Z0-9][\.\-\!\*\_\'\(\)\/a-zA-Z0-9]*$",
    )]
    pub s3_object_key: Prop<String>,
    /// `S3ObjectVersion`: text, 1 to 1024 characters.
    #[formwork(name = "S3ObjectVersion", min_length = 1, max_length = 1024)]
    pub s3_object_version: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SampleUtterance {
    /// `Utterance`, required: text.
    #[formwork(name = "Utterance", required)]
    pub utterance: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SampleUtteranceGenerationSpecification {
    /// `BedrockModelSpecification`: `BedrockModelSpecification`.
    #[formwork(name = "BedrockModelSpecification")]
    pub bedrock_model_specification: Prop<BedrockModelSpecification>,
    /// `Enabled`, required: a boolean.
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SampleValue {
    /// `Value`, required: text, 1 to 140 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 140)]
    pub value: Prop<String>,
}

/// An object within `AWS::Lex::Bot` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SentimentAnalysisSettings {
    /// `DetectSentiment`, required: a boolean.
    #[formwork(name = "DetectSentiment", required)]
    pub detect_sentiment: Prop<bool>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct SessionAttribute {
    /// `Key`, required: text, 1 to 1024 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 1024)]
    pub key: Prop<String>,
    /// `Value`: text, at most 1024 characters.
    #[formwork(name = "Value", max_length = 1024)]
    pub value: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct Slot {
    /// `Description`: text, at most 2000 characters.
    #[formwork(name = "Description", max_length = 2000)]
    pub description: Prop<String>,
    /// `MultipleValuesSetting`: `MultipleValuesSetting`.
    #[formwork(name = "MultipleValuesSetting")]
    pub multiple_values_setting: Prop<MultipleValuesSetting>,
    /// `Name`, required: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`.
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 100,
        pattern = "^([0-9a-zA-Z][_-]?)+$",
    )]
    pub name: Prop<String>,
    /// `ObfuscationSetting`: `ObfuscationSetting`.
    #[formwork(name = "ObfuscationSetting")]
    pub obfuscation_setting: Prop<ObfuscationSetting>,
    /// `SlotTypeName`, required: text.
    #[formwork(name = "SlotTypeName", required)]
    pub slot_type_name: Prop<String>,
    /// `SubSlotSetting`: `SubSlotSetting`.
    #[formwork(name = "SubSlotSetting")]
    pub sub_slot_setting: Prop<SubSlotSetting>,
    /// `ValueElicitationSetting`, required: `SlotValueElicitationSetting`.
    #[formwork(name = "ValueElicitationSetting", required)]
    pub value_elicitation_setting: Prop<SlotValueElicitationSetting>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlotCaptureSetting {
    /// `CaptureConditional`: `ConditionalSpecification`.
    #[formwork(name = "CaptureConditional")]
    pub capture_conditional: Prop<ConditionalSpecification>,
    /// `CaptureNextStep`: `DialogState`.
    #[formwork(name = "CaptureNextStep")]
    pub capture_next_step: Prop<DialogState>,
    /// `CaptureResponse`: `ResponseSpecification`.
    #[formwork(name = "CaptureResponse")]
    pub capture_response: Prop<ResponseSpecification>,
    /// `CodeHook`: `DialogCodeHookInvocationSetting`.
    #[formwork(name = "CodeHook")]
    pub code_hook: Prop<DialogCodeHookInvocationSetting>,
    /// `ElicitationCodeHook`: `ElicitationCodeHookInvocationSetting`.
    #[formwork(name = "ElicitationCodeHook")]
    pub elicitation_code_hook: Prop<ElicitationCodeHookInvocationSetting>,
    /// `FailureConditional`: `ConditionalSpecification`.
    #[formwork(name = "FailureConditional")]
    pub failure_conditional: Prop<ConditionalSpecification>,
    /// `FailureNextStep`: `DialogState`.
    #[formwork(name = "FailureNextStep")]
    pub failure_next_step: Prop<DialogState>,
    /// `FailureResponse`: `ResponseSpecification`.
    #[formwork(name = "FailureResponse")]
    pub failure_response: Prop<ResponseSpecification>,
}

/// The listed values of some text within `AWS::Lex::Bot`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SlotConstraint {
    /// `Required`
    #[formwork(name = "Required")]
    Required,
    /// `Optional`
    #[formwork(name = "Optional")]
    Optional,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlotDefaultValue {
    /// `DefaultValue`, required: text, 1 to 202 characters.
    #[formwork(name = "DefaultValue", required, min_length = 1, max_length = 202)]
    pub default_value: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlotDefaultValueSpecification {
    /// `DefaultValueList`, required: a list, at most 10 items; each `SlotDefaultValue`.
    #[formwork(name = "DefaultValueList", required, max_items = 10)]
    pub default_value_list: Prop<Vec<SlotDefaultValue>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlotPriority {
    /// `Priority`, required: an integer, 0 to 100.
    #[formwork(name = "Priority", required, min = 0, max = 100)]
    pub priority: Prop<i64>,
    /// `SlotName`, required: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`.
    #[formwork(
        name = "SlotName", required, min_length = 1, max_length = 100,
        pattern = "^([0-9a-zA-Z][_-]?)+$",
    )]
    pub slot_name: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlotResolutionImprovementSpecification {
    /// `BedrockModelSpecification`: `BedrockModelSpecification`.
    #[formwork(name = "BedrockModelSpecification")]
    pub bedrock_model_specification: Prop<BedrockModelSpecification>,
    /// `Enabled`, required: a boolean.
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}

/// The listed values of some text within `AWS::Lex::Bot`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SlotShape {
    /// `Scalar`
    #[formwork(name = "Scalar")]
    Scalar,
    /// `List`
    #[formwork(name = "List")]
    List,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlotType {
    /// `CompositeSlotTypeSetting`: `CompositeSlotTypeSetting`.
    #[formwork(name = "CompositeSlotTypeSetting")]
    pub composite_slot_type_setting: Prop<CompositeSlotTypeSetting>,
    /// `Description`: text, at most 2000 characters.
    #[formwork(name = "Description", max_length = 2000)]
    pub description: Prop<String>,
    /// `ExternalSourceSetting`: `ExternalSourceSetting`.
    #[formwork(name = "ExternalSourceSetting")]
    pub external_source_setting: Prop<ExternalSourceSetting>,
    /// `Name`, required: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`.
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 100,
        pattern = "^([0-9a-zA-Z][_-]?)+$",
    )]
    pub name: Prop<String>,
    /// `ParentSlotTypeSignature`: text.
    #[formwork(name = "ParentSlotTypeSignature")]
    pub parent_slot_type_signature: Prop<String>,
    /// `SlotTypeValues`: a list, at most 10000 items; each `SlotTypeValue`.
    #[formwork(name = "SlotTypeValues", max_items = 10000)]
    pub slot_type_values: Prop<Vec<SlotTypeValue>>,
    /// `ValueSelectionSetting`: `SlotValueSelectionSetting`.
    #[formwork(name = "ValueSelectionSetting")]
    pub value_selection_setting: Prop<SlotValueSelectionSetting>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlotTypeValue {
    /// `SampleValue`, required: `SampleValue`.
    #[formwork(name = "SampleValue", required)]
    pub sample_value: Prop<SampleValue>,
    /// `Synonyms`: a list, at most 10000 items; each `SampleValue`.
    #[formwork(name = "Synonyms", max_items = 10000)]
    pub synonyms: Prop<Vec<SampleValue>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlotValue {
    /// `InterpretedValue`: text, 1 to 202 characters.
    #[formwork(name = "InterpretedValue", min_length = 1, max_length = 202)]
    pub interpreted_value: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlotValueElicitationSetting {
    /// `DefaultValueSpecification`: `SlotDefaultValueSpecification`.
    #[formwork(name = "DefaultValueSpecification")]
    pub default_value_specification: Prop<SlotDefaultValueSpecification>,
    /// `PromptSpecification`: `PromptSpecification`.
    #[formwork(name = "PromptSpecification")]
    pub prompt_specification: Prop<PromptSpecification>,
    /// `SampleUtterances`: a list; each `SampleUtterance`.
    #[formwork(name = "SampleUtterances")]
    pub sample_utterances: Prop<Vec<SampleUtterance>>,
    /// `SlotCaptureSetting`: `SlotCaptureSetting`.
    #[formwork(name = "SlotCaptureSetting")]
    pub slot_capture_setting: Prop<SlotCaptureSetting>,
    /// `SlotConstraint`, required: `SlotConstraint`.
    #[formwork(name = "SlotConstraint", required)]
    pub slot_constraint: Prop<SlotConstraint>,
    /// `WaitAndContinueSpecification`: `WaitAndContinueSpecification`.
    #[formwork(name = "WaitAndContinueSpecification")]
    pub wait_and_continue_specification: Prop<WaitAndContinueSpecification>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlotValueOverride {
    /// `Shape`: `SlotShape`.
    #[formwork(name = "Shape")]
    pub shape: Prop<SlotShape>,
    /// `Value`: `SlotValue`.
    #[formwork(name = "Value")]
    pub value: Prop<SlotValue>,
    /// `Values`: a list; each `SlotValueOverride`.
    #[formwork(name = "Values")]
    pub values: Prop<Vec<SlotValueOverride>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlotValueOverrideMap {
    /// `SlotName`: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`.
    #[formwork(name = "SlotName", min_length = 1, max_length = 100, pattern = "^([0-9a-zA-Z][_-]?)+$")]
    pub slot_name: Prop<String>,
    /// `SlotValueOverride`: `SlotValueOverride`.
    #[formwork(name = "SlotValueOverride")]
    pub slot_value_override: Prop<SlotValueOverride>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlotValueRegexFilter {
    /// `Pattern`, required: text, 1 to 300 characters.
    #[formwork(name = "Pattern", required, min_length = 1, max_length = 300)]
    pub pattern: Prop<String>,
}

/// The listed values of some text within `AWS::Lex::Bot`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SlotValueResolutionStrategy {
    /// `ORIGINAL_VALUE`
    #[formwork(name = "ORIGINAL_VALUE")]
    OriginalValue,
    /// `TOP_RESOLUTION`
    #[formwork(name = "TOP_RESOLUTION")]
    TopResolution,
    /// `CONCATENATION`
    #[formwork(name = "CONCATENATION")]
    Concatenation,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlotValueSelectionSetting {
    /// `AdvancedRecognitionSetting`: `AdvancedRecognitionSetting`.
    #[formwork(name = "AdvancedRecognitionSetting")]
    pub advanced_recognition_setting: Prop<AdvancedRecognitionSetting>,
    /// `RegexFilter`: `SlotValueRegexFilter`.
    #[formwork(name = "RegexFilter")]
    pub regex_filter: Prop<SlotValueRegexFilter>,
    /// `ResolutionStrategy`, required: `SlotValueResolutionStrategy`.
    #[formwork(name = "ResolutionStrategy", required)]
    pub resolution_strategy: Prop<SlotValueResolutionStrategy>,
}

/// An object within `AWS::Lex::Bot`.
///
/// Set exactly one of `SlotTypeId`, `SlotTypeName`.
#[derive(Property)]
#[formwork(exactly_one_of("SlotTypeId", "SlotTypeName"))]
#[non_exhaustive]
pub struct Specifications {
    /// `SlotTypeId`: text, 1 to 25 characters, matching `^((AMAZON\.)[a-zA-Z_]+?|[0-9a-zA-Z]+)$`.
    #[formwork(
        name = "SlotTypeId", min_length = 1, max_length = 25,
        pattern = r"^((AMAZON\.)[a-zA-Z_]+?|[0-9a-zA-Z]+)$",
    )]
    pub slot_type_id: Prop<String>,
    /// `SlotTypeName`: text.
    #[formwork(name = "SlotTypeName")]
    pub slot_type_name: Prop<String>,
    /// `ValueElicitationSetting`, required: `SubSlotValueElicitationSetting`.
    #[formwork(name = "ValueElicitationSetting", required)]
    pub value_elicitation_setting: Prop<SubSlotValueElicitationSetting>,
}

/// The listed values of some text within `AWS::Lex::Bot`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SpeechDetectionSensitivity {
    /// `Default`
    #[formwork(name = "Default")]
    Default,
    /// `HighNoiseTolerance`
    #[formwork(name = "HighNoiseTolerance")]
    HighNoiseTolerance,
    /// `MaximumNoiseTolerance`
    #[formwork(name = "MaximumNoiseTolerance")]
    MaximumNoiseTolerance,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpeechFoundationModel {
    /// `ModelArn`, required: an ARN.
    #[formwork(name = "ModelArn", required)]
    pub model_arn: Prop<AnyArn>,
    /// `VoiceId`: text.
    #[formwork(name = "VoiceId")]
    pub voice_id: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpeechModelConfig {
    /// `DeepgramConfig`: `DeepgramSpeechModelConfig`.
    #[formwork(name = "DeepgramConfig")]
    pub deepgram_config: Prop<DeepgramSpeechModelConfig>,
}

/// The listed values of some text within `AWS::Lex::Bot`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SpeechModelPreference {
    /// `Standard`
    #[formwork(name = "Standard")]
    Standard,
    /// `Neural`
    #[formwork(name = "Neural")]
    Neural,
    /// `Deepgram`
    #[formwork(name = "Deepgram")]
    Deepgram,
    /// `Advanced`
    #[formwork(name = "Advanced")]
    Advanced,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpeechRecognitionSettings {
    /// `SpeechModelConfig`: `SpeechModelConfig`.
    #[formwork(name = "SpeechModelConfig")]
    pub speech_model_config: Prop<SpeechModelConfig>,
    /// `SpeechModelPreference`: `SpeechModelPreference`.
    #[formwork(name = "SpeechModelPreference")]
    pub speech_model_preference: Prop<SpeechModelPreference>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SsmlMessage {
    /// `Value`, required: text, 1 to 1000 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 1000)]
    pub value: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct StillWaitingResponseSpecification {
    /// `AllowInterrupt`: a boolean.
    #[formwork(name = "AllowInterrupt")]
    pub allow_interrupt: Prop<bool>,
    /// `FrequencyInSeconds`, required: an integer, 1 to 300.
    #[formwork(name = "FrequencyInSeconds", required, min = 1, max = 300)]
    pub frequency_in_seconds: Prop<i64>,
    /// `MessageGroupsList`, required: a list, 1 to 5 items; each `MessageGroup`.
    #[formwork(name = "MessageGroupsList", required, min_items = 1, max_items = 5)]
    pub message_groups_list: Prop<Vec<MessageGroup>>,
    /// `TimeoutInSeconds`, required: an integer, 1 to 900.
    #[formwork(name = "TimeoutInSeconds", required, min = 1, max = 900)]
    pub timeout_in_seconds: Prop<i64>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SubSlotSetting {
    /// `Expression`: text, 1 to 1000 characters, matching `[0-9A-Za-z_\-\s\(\)]+`.
    #[formwork(name = "Expression", min_length = 1, max_length = 1000, pattern = r"[0-9A-Za-z_\-\s\(\)]+")]
    pub expression: Prop<String>,
    /// `SlotSpecifications`: a map, at most 6 items, keys matching `^([0-9a-zA-Z][_-]?){1,100}$`; each
    /// `Specifications`.
    #[formwork(name = "SlotSpecifications", max_items = 6, key_pattern = "^([0-9a-zA-Z][_-]?){1,100}$")]
    pub slot_specifications: Prop<Map<Specifications>>,
}

/// An object within `AWS::Lex::Bot`.
///
/// Set exactly one of `SlotTypeId`, `SlotTypeName`.
#[derive(Property)]
#[formwork(exactly_one_of("SlotTypeId", "SlotTypeName"))]
#[non_exhaustive]
pub struct SubSlotTypeComposition {
    /// `Name`, required: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?){1,100}$`.
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 100,
        pattern = "^([0-9a-zA-Z][_-]?){1,100}$",
    )]
    pub name: Prop<String>,
    /// `SlotTypeId`: text, 1 to 25 characters, matching `^((AMAZON\.)[a-zA-Z_]+?|[0-9a-zA-Z]+)$`.
    #[formwork(
        name = "SlotTypeId", min_length = 1, max_length = 25,
        pattern = r"^((AMAZON\.)[a-zA-Z_]+?|[0-9a-zA-Z]+)$",
    )]
    pub slot_type_id: Prop<String>,
    /// `SlotTypeName`: text.
    #[formwork(name = "SlotTypeName")]
    pub slot_type_name: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SubSlotValueElicitationSetting {
    /// `DefaultValueSpecification`: `SlotDefaultValueSpecification`.
    #[formwork(name = "DefaultValueSpecification")]
    pub default_value_specification: Prop<SlotDefaultValueSpecification>,
    /// `PromptSpecification`: `PromptSpecification`.
    #[formwork(name = "PromptSpecification")]
    pub prompt_specification: Prop<PromptSpecification>,
    /// `SampleUtterances`: a list; each `SampleUtterance`.
    #[formwork(name = "SampleUtterances")]
    pub sample_utterances: Prop<Vec<SampleUtterance>>,
    /// `WaitAndContinueSpecification`: `WaitAndContinueSpecification`.
    #[formwork(name = "WaitAndContinueSpecification")]
    pub wait_and_continue_specification: Prop<WaitAndContinueSpecification>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct TestBotAliasSettings {
    /// `BotAliasLocaleSettings`: a list without repeats, at most 50 items; each
    /// `BotAliasLocaleSettingsItem`.
    #[formwork(name = "BotAliasLocaleSettings", max_items = 50, unique_items)]
    pub bot_alias_locale_settings: Prop<Vec<BotAliasLocaleSettingsItem>>,
    /// `ConversationLogSettings`: `ConversationLogSettings`.
    #[formwork(name = "ConversationLogSettings")]
    pub conversation_log_settings: Prop<ConversationLogSettings>,
    /// `Description`: text, at most 2000 characters.
    #[formwork(name = "Description", max_length = 2000)]
    pub description: Prop<String>,
    /// `SentimentAnalysisSettings`: `SentimentAnalysisSettings`.
    #[formwork(name = "SentimentAnalysisSettings")]
    pub sentiment_analysis_settings: Prop<SentimentAnalysisSettings>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct TextInputSpecification {
    /// `StartTimeoutMs`, required: an integer, at least 1.
    #[formwork(name = "StartTimeoutMs", required, min = 1)]
    pub start_timeout_ms: Prop<i64>,
}

/// An object within `AWS::Lex::Bot` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TextLogDestination {
    /// `CloudWatch`, required: `CloudWatchLogGroupLogDestination`.
    #[formwork(name = "CloudWatch", required)]
    pub cloud_watch: Prop<CloudWatchLogGroupLogDestination>,
}

/// An object within `AWS::Lex::Bot` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TextLogSetting {
    /// `Destination`, required: `TextLogDestination`.
    #[formwork(name = "Destination", required)]
    pub destination: Prop<TextLogDestination>,
    /// `Enabled`, required: a boolean.
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct UnifiedSpeechSettings {
    /// `SpeechFoundationModel`, required: `SpeechFoundationModel`.
    #[formwork(name = "SpeechFoundationModel", required)]
    pub speech_foundation_model: Prop<SpeechFoundationModel>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct VoiceSettings {
    /// `Engine`: `Engine`.
    #[formwork(name = "Engine")]
    pub engine: Prop<Engine>,
    /// `VoiceId`, required: text.
    #[formwork(name = "VoiceId", required)]
    pub voice_id: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct WaitAndContinueSpecification {
    /// `ContinueResponse`: `ResponseSpecification`.
    #[formwork(name = "ContinueResponse")]
    pub continue_response: Prop<ResponseSpecification>,
    /// `IsActive`: a boolean.
    #[formwork(name = "IsActive")]
    pub is_active: Prop<bool>,
    /// `StillWaitingResponse`: `StillWaitingResponseSpecification`.
    #[formwork(name = "StillWaitingResponse")]
    pub still_waiting_response: Prop<StillWaitingResponseSpecification>,
    /// `WaitingResponse`: `ResponseSpecification`.
    #[formwork(name = "WaitingResponse")]
    pub waiting_response: Prop<ResponseSpecification>,
}
