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
    /// `AutoBuildBotLocales`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-bot.html#cfn-lex-bot-autobuildbotlocales)
    #[formwork(name = "AutoBuildBotLocales")]
    pub auto_build_bot_locales: Prop<bool>,
    /// `BotFileS3Location`: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-bot.html#cfn-lex-bot-botfiles3location)
    #[formwork(name = "BotFileS3Location")]
    pub bot_file_s3_location: Prop<S3Location>,
    /// `BotLocales`: a list without repeats; each `BotLocale`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-bot.html#cfn-lex-bot-botlocales)
    #[formwork(name = "BotLocales", unique_items)]
    pub bot_locales: Prop<Vec<BotLocale>>,
    /// `BotMembers`: a list without repeats, at most 10 items; each `BotMember`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-bot.html#cfn-lex-bot-botmembers)
    #[formwork(name = "BotMembers", max_items = 10, unique_items)]
    pub bot_members: Prop<Vec<BotMember>>,
    /// `BotTags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-bot.html#cfn-lex-bot-bottags)
    #[formwork(name = "BotTags", max_items = 200, unique_items)]
    pub bot_tags: Prop<Vec<Tag>>,
    /// `BotType`: `BotType`. Variants: `Bot`, `BotNetwork`. Default: `Bot`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-bot.html#cfn-lex-bot-bottype)
    #[formwork(name = "BotType")]
    pub bot_type: Prop<BotType>,
    /// `DataPrivacy`, required: `BotDataPrivacy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-bot.html#cfn-lex-bot-dataprivacy)
    #[formwork(name = "DataPrivacy", required)]
    pub data_privacy: Prop<BotDataPrivacy>,
    /// `Description`: text, at most 2000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-bot.html#cfn-lex-bot-description)
    #[formwork(name = "Description", max_length = 2000)]
    pub description: Prop<String>,
    /// `ErrorLogSettings`: `BotErrorLogSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-bot.html#cfn-lex-bot-errorlogsettings)
    #[formwork(name = "ErrorLogSettings")]
    pub error_log_settings: Prop<BotErrorLogSettings>,
    /// `IdleSessionTTLInSeconds`, required: an integer, 60 to 86400, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-bot.html#cfn-lex-bot-idlesessionttlinseconds)
    #[formwork(name = "IdleSessionTTLInSeconds", required, min = 60, max = 86400)]
    pub idle_session_ttl_in_seconds: Prop<i64>,
    /// `Name`, required: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-bot.html#cfn-lex-bot-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 100,
        pattern = "^([0-9a-zA-Z][_-]?)+$",
    )]
    pub name: Prop<String>,
    /// `Replication`: `Replication`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-bot.html#cfn-lex-bot-replication)
    #[formwork(name = "Replication")]
    pub replication: Prop<Replication>,
    /// `RoleArn`, required: `RoleArn`, 32 to 2048 characters, matching `^arn:aws[a-zA-Z-]*:iam::[0-9]{12}:role/.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-bot.html#cfn-lex-bot-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 32, max_length = 2048,
        pattern = "^arn:aws[a-zA-Z-]*:iam::[0-9]{12}:role/.*$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `TestBotAliasSettings`: `TestBotAliasSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-bot.html#cfn-lex-bot-testbotaliassettings)
    #[formwork(name = "TestBotAliasSettings")]
    pub test_bot_alias_settings: Prop<TestBotAliasSettings>,
    /// `TestBotAliasTags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-bot.html#cfn-lex-bot-testbotaliastags)
    #[formwork(name = "TestBotAliasTags", max_items = 200, unique_items)]
    pub test_bot_alias_tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct AdvancedRecognitionSetting {
    /// `AudioRecognitionStrategy`: `AudioRecognitionStrategy`. Variants: `UseSlotValuesAsCustomVocabulary`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-advancedrecognitionsetting.html#cfn-lex-bot-advancedrecognitionsetting-audiorecognitionstrategy)
    #[formwork(name = "AudioRecognitionStrategy")]
    pub audio_recognition_strategy: Prop<AudioRecognitionStrategy>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct AllowedInputTypes {
    /// `AllowAudioInput`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-allowedinputtypes.html#cfn-lex-bot-allowedinputtypes-allowaudioinput)
    #[formwork(name = "AllowAudioInput", required)]
    pub allow_audio_input: Prop<bool>,
    /// `AllowDTMFInput`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-allowedinputtypes.html#cfn-lex-bot-allowedinputtypes-allowdtmfinput)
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
    /// `AudioSpecification`: `AudioSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-audioanddtmfinputspecification.html#cfn-lex-bot-audioanddtmfinputspecification-audiospecification)
    #[formwork(name = "AudioSpecification")]
    pub audio_specification: Prop<AudioSpecification>,
    /// `DTMFSpecification`: `DtmfSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-audioanddtmfinputspecification.html#cfn-lex-bot-audioanddtmfinputspecification-dtmfspecification)
    #[formwork(name = "DTMFSpecification")]
    pub dtmf_specification: Prop<DtmfSpecification>,
    /// `StartTimeoutMs`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-audioanddtmfinputspecification.html#cfn-lex-bot-audioanddtmfinputspecification-starttimeoutms)
    #[formwork(name = "StartTimeoutMs", required, min = 1)]
    pub start_timeout_ms: Prop<i64>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioFillerSettings {
    /// `AudioType`: `AudioType`. Variants: `MelodyChipperChime`, `MelodyCuriousCrawl`, `MelodyRisingRipple`, `MelodyPatientPing`, `MelodyPonderingPong`, `TypingKineticKeys`, `TypingQuietQwerty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-audiofillersettings.html#cfn-lex-bot-audiofillersettings-audiotype)
    #[formwork(name = "AudioType")]
    pub audio_type: Prop<AudioType>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-audiofillersettings.html#cfn-lex-bot-audiofillersettings-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `MinimumPlayDurationInMilliseconds`: an integer, 1000 to 5000, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-audiofillersettings.html#cfn-lex-bot-audiofillersettings-minimumplaydurationinmilliseconds)
    #[formwork(name = "MinimumPlayDurationInMilliseconds", min = 1000, max = 5000)]
    pub minimum_play_duration_in_milliseconds: Prop<i64>,
    /// `ResponseDeliveryDelayInMilliseconds`: an integer, 200 to 1000, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-audiofillersettings.html#cfn-lex-bot-audiofillersettings-responsedeliverydelayinmilliseconds)
    #[formwork(name = "ResponseDeliveryDelayInMilliseconds", min = 200, max = 1000)]
    pub response_delivery_delay_in_milliseconds: Prop<i64>,
    /// `StartDelayInMilliseconds`: an integer, 500 to 5000, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-audiofillersettings.html#cfn-lex-bot-audiofillersettings-startdelayinmilliseconds)
    #[formwork(name = "StartDelayInMilliseconds", min = 500, max = 5000)]
    pub start_delay_in_milliseconds: Prop<i64>,
}

/// An object within `AWS::Lex::Bot` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioLogDestination {
    /// `S3Bucket`, required: `S3BucketLogDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-audiologdestination.html#cfn-lex-bot-audiologdestination-s3bucket)
    #[formwork(name = "S3Bucket", required)]
    pub s3_bucket: Prop<S3BucketLogDestination>,
}

/// An object within `AWS::Lex::Bot` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioLogSetting {
    /// `Destination`, required: `AudioLogDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-audiologsetting.html#cfn-lex-bot-audiologsetting-destination)
    #[formwork(name = "Destination", required)]
    pub destination: Prop<AudioLogDestination>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-audiologsetting.html#cfn-lex-bot-audiologsetting-enabled)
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
    /// `EndTimeoutMs`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-audiospecification.html#cfn-lex-bot-audiospecification-endtimeoutms)
    #[formwork(name = "EndTimeoutMs", required, min = 1)]
    pub end_timeout_ms: Prop<i64>,
    /// `MaxLengthMs`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-audiospecification.html#cfn-lex-bot-audiospecification-maxlengthms)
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
    /// `BedrockAgentAliasId`: text, 1 to 5000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-bedrockagentconfiguration.html#cfn-lex-bot-bedrockagentconfiguration-bedrockagentaliasid)
    #[formwork(name = "BedrockAgentAliasId", min_length = 1, max_length = 5000)]
    pub bedrock_agent_alias_id: Prop<String>,
    /// `BedrockAgentId`: text, 1 to 5000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-bedrockagentconfiguration.html#cfn-lex-bot-bedrockagentconfiguration-bedrockagentid)
    #[formwork(name = "BedrockAgentId", min_length = 1, max_length = 5000)]
    pub bedrock_agent_id: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct BedrockAgentIntentConfiguration {
    /// `BedrockAgentConfiguration`: `BedrockAgentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-bedrockagentintentconfiguration.html#cfn-lex-bot-bedrockagentintentconfiguration-bedrockagentconfiguration)
    #[formwork(name = "BedrockAgentConfiguration")]
    pub bedrock_agent_configuration: Prop<BedrockAgentConfiguration>,
    /// `BedrockAgentIntentKnowledgeBaseConfiguration`: `BedrockAgentIntentKnowledgeBaseConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-bedrockagentintentconfiguration.html#cfn-lex-bot-bedrockagentintentconfiguration-bedrockagentintentknowledgebaseconfiguration)
    #[formwork(name = "BedrockAgentIntentKnowledgeBaseConfiguration")]
    pub bedrock_agent_intent_knowledge_base_configuration: Prop<BedrockAgentIntentKnowledgeBaseConfiguration>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct BedrockAgentIntentKnowledgeBaseConfiguration {
    /// `BedrockKnowledgeBaseArn`, required: an ARN, 1 to 5000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-bedrockagentintentknowledgebaseconfiguration.html#cfn-lex-bot-bedrockagentintentknowledgebaseconfiguration-bedrockknowledgebasearn)
    #[formwork(name = "BedrockKnowledgeBaseArn", required, min_length = 1, max_length = 5000)]
    pub bedrock_knowledge_base_arn: Prop<AnyArn>,
    /// `BedrockModelConfiguration`, required: `BedrockModelSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-bedrockagentintentknowledgebaseconfiguration.html#cfn-lex-bot-bedrockagentintentknowledgebaseconfiguration-bedrockmodelconfiguration)
    #[formwork(name = "BedrockModelConfiguration", required)]
    pub bedrock_model_configuration: Prop<BedrockModelSpecification>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct BedrockGuardrailConfiguration {
    /// `BedrockGuardrailIdentifier`: text, 1 to 5000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-bedrockguardrailconfiguration.html#cfn-lex-bot-bedrockguardrailconfiguration-bedrockguardrailidentifier)
    #[formwork(name = "BedrockGuardrailIdentifier", min_length = 1, max_length = 5000)]
    pub bedrock_guardrail_identifier: Prop<String>,
    /// `BedrockGuardrailVersion`: text, 1 to 5000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-bedrockguardrailconfiguration.html#cfn-lex-bot-bedrockguardrailconfiguration-bedrockguardrailversion)
    #[formwork(name = "BedrockGuardrailVersion", min_length = 1, max_length = 5000)]
    pub bedrock_guardrail_version: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct BedrockKnowledgeStoreConfiguration {
    /// `BKBExactResponseFields`: `BkbExactResponseFields`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-bedrockknowledgestoreconfiguration.html#cfn-lex-bot-bedrockknowledgestoreconfiguration-bkbexactresponsefields)
    #[formwork(name = "BKBExactResponseFields")]
    pub bkb_exact_response_fields: Prop<BkbExactResponseFields>,
    /// `BedrockKnowledgeBaseArn`: an ARN, 1 to 5000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-bedrockknowledgestoreconfiguration.html#cfn-lex-bot-bedrockknowledgestoreconfiguration-bedrockknowledgebasearn)
    #[formwork(name = "BedrockKnowledgeBaseArn", min_length = 1, max_length = 5000)]
    pub bedrock_knowledge_base_arn: Prop<AnyArn>,
    /// `ExactResponse`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-bedrockknowledgestoreconfiguration.html#cfn-lex-bot-bedrockknowledgestoreconfiguration-exactresponse)
    #[formwork(name = "ExactResponse")]
    pub exact_response: Prop<bool>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct BedrockModelSpecification {
    /// `BedrockGuardrailConfiguration`: `BedrockGuardrailConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-bedrockmodelspecification.html#cfn-lex-bot-bedrockmodelspecification-bedrockguardrailconfiguration)
    #[formwork(name = "BedrockGuardrailConfiguration")]
    pub bedrock_guardrail_configuration: Prop<BedrockGuardrailConfiguration>,
    /// `BedrockModelCustomPrompt`: text, 1 to 5000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-bedrockmodelspecification.html#cfn-lex-bot-bedrockmodelspecification-bedrockmodelcustomprompt)
    #[formwork(name = "BedrockModelCustomPrompt", min_length = 1, max_length = 5000)]
    pub bedrock_model_custom_prompt: Prop<String>,
    /// `BedrockTraceStatus`: `BedrockTraceStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-bedrockmodelspecification.html#cfn-lex-bot-bedrockmodelspecification-bedrocktracestatus)
    #[formwork(name = "BedrockTraceStatus")]
    pub bedrock_trace_status: Prop<BedrockTraceStatus>,
    /// `ModelArn`, required: an ARN, 1 to 5000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-bedrockmodelspecification.html#cfn-lex-bot-bedrockmodelspecification-modelarn)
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
    /// `AnswerField`: text, 1 to 5000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-bkbexactresponsefields.html#cfn-lex-bot-bkbexactresponsefields-answerfield)
    #[formwork(name = "AnswerField", min_length = 1, max_length = 5000)]
    pub answer_field: Prop<String>,
}

/// An object within `AWS::Lex::Bot` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BotAliasLocaleSettings {
    /// `CodeHookSpecification`: `CodeHookSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-botaliaslocalesettings.html#cfn-lex-bot-botaliaslocalesettings-codehookspecification)
    #[formwork(name = "CodeHookSpecification")]
    pub code_hook_specification: Prop<CodeHookSpecification>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-botaliaslocalesettings.html#cfn-lex-bot-botaliaslocalesettings-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::Lex::Bot` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BotAliasLocaleSettingsItem {
    /// `BotAliasLocaleSetting`, required: `BotAliasLocaleSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-botaliaslocalesettingsitem.html#cfn-lex-bot-botaliaslocalesettingsitem-botaliaslocalesetting)
    #[formwork(name = "BotAliasLocaleSetting", required)]
    pub bot_alias_locale_setting: Prop<BotAliasLocaleSettings>,
    /// `LocaleId`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-botaliaslocalesettingsitem.html#cfn-lex-bot-botaliaslocalesettingsitem-localeid)
    #[formwork(name = "LocaleId", required, min_length = 1, max_length = 128)]
    pub locale_id: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct BotDataPrivacy {
    /// `ChildDirected`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-dataprivacy.html#cfn-lex-bot-dataprivacy-childdirected)
    #[formwork(name = "ChildDirected", required)]
    pub child_directed: Prop<bool>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct BotErrorLogSettings {
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-errorlogsettings.html#cfn-lex-bot-errorlogsettings-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct BotLocale {
    /// `AudioFillerSettings`: `AudioFillerSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-botlocale.html#cfn-lex-bot-botlocale-audiofillersettings)
    #[formwork(name = "AudioFillerSettings")]
    pub audio_filler_settings: Prop<AudioFillerSettings>,
    /// `CustomVocabulary`: `CustomVocabulary`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-botlocale.html#cfn-lex-bot-botlocale-customvocabulary)
    #[formwork(name = "CustomVocabulary")]
    pub custom_vocabulary: Prop<CustomVocabulary>,
    /// `Description`: text, at most 2000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-botlocale.html#cfn-lex-bot-botlocale-description)
    #[formwork(name = "Description", max_length = 2000)]
    pub description: Prop<String>,
    /// `GenerativeAISettings`: `GenerativeAiSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-botlocale.html#cfn-lex-bot-botlocale-generativeaisettings)
    #[formwork(name = "GenerativeAISettings")]
    pub generative_ai_settings: Prop<GenerativeAiSettings>,
    /// `Intents`: a list without repeats, at most 1000 items; each `Intent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-botlocale.html#cfn-lex-bot-botlocale-intents)
    #[formwork(name = "Intents", max_items = 1000, unique_items)]
    pub intents: Prop<Vec<Intent>>,
    /// `LocaleId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-botlocale.html#cfn-lex-bot-botlocale-localeid)
    #[formwork(name = "LocaleId", required)]
    pub locale_id: Prop<String>,
    /// `NluConfidenceThreshold`, required: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-botlocale.html#cfn-lex-bot-botlocale-nluconfidencethreshold)
    #[formwork(name = "NluConfidenceThreshold", required, min = 0, max = 1)]
    pub nlu_confidence_threshold: Prop<f64>,
    /// `SlotTypes`: a list without repeats, at most 250 items; each `SlotType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-botlocale.html#cfn-lex-bot-botlocale-slottypes)
    #[formwork(name = "SlotTypes", max_items = 250, unique_items)]
    pub slot_types: Prop<Vec<SlotType>>,
    /// `SpeechDetectionSensitivity`: `SpeechDetectionSensitivity`. Variants: `Default`, `HighNoiseTolerance`, `MaximumNoiseTolerance`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-botlocale.html#cfn-lex-bot-botlocale-speechdetectionsensitivity)
    #[formwork(name = "SpeechDetectionSensitivity")]
    pub speech_detection_sensitivity: Prop<SpeechDetectionSensitivity>,
    /// `SpeechRecognitionSettings`: `SpeechRecognitionSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-botlocale.html#cfn-lex-bot-botlocale-speechrecognitionsettings)
    #[formwork(name = "SpeechRecognitionSettings")]
    pub speech_recognition_settings: Prop<SpeechRecognitionSettings>,
    /// `UnifiedSpeechSettings`: `UnifiedSpeechSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-botlocale.html#cfn-lex-bot-botlocale-unifiedspeechsettings)
    #[formwork(name = "UnifiedSpeechSettings")]
    pub unified_speech_settings: Prop<UnifiedSpeechSettings>,
    /// `VoiceSettings`: `VoiceSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-botlocale.html#cfn-lex-bot-botlocale-voicesettings)
    #[formwork(name = "VoiceSettings")]
    pub voice_settings: Prop<VoiceSettings>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct BotMember {
    /// `BotMemberAliasId`, required: text, exactly 10 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-botmember.html#cfn-lex-bot-botmember-botmemberaliasid)
    #[formwork(name = "BotMemberAliasId", required, min_length = 10, max_length = 10)]
    pub bot_member_alias_id: Prop<String>,
    /// `BotMemberAliasName`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-botmember.html#cfn-lex-bot-botmember-botmemberaliasname)
    #[formwork(name = "BotMemberAliasName", required, min_length = 1, max_length = 100)]
    pub bot_member_alias_name: Prop<String>,
    /// `BotMemberId`, required: text, exactly 10 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-botmember.html#cfn-lex-bot-botmember-botmemberid)
    #[formwork(name = "BotMemberId", required, min_length = 10, max_length = 10)]
    pub bot_member_id: Prop<String>,
    /// `BotMemberName`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-botmember.html#cfn-lex-bot-botmember-botmembername)
    #[formwork(name = "BotMemberName", required, min_length = 1, max_length = 100)]
    pub bot_member_name: Prop<String>,
    /// `BotMemberVersion`, required: text, 1 to 5 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-botmember.html#cfn-lex-bot-botmember-botmemberversion)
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
    /// `DescriptiveBotBuilderSpecification`: `DescriptiveBotBuilderSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-buildtimesettings.html#cfn-lex-bot-buildtimesettings-descriptivebotbuilderspecification)
    #[formwork(name = "DescriptiveBotBuilderSpecification")]
    pub descriptive_bot_builder_specification: Prop<DescriptiveBotBuilderSpecification>,
    /// `SampleUtteranceGenerationSpecification`: `SampleUtteranceGenerationSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-buildtimesettings.html#cfn-lex-bot-buildtimesettings-sampleutterancegenerationspecification)
    #[formwork(name = "SampleUtteranceGenerationSpecification")]
    pub sample_utterance_generation_specification: Prop<SampleUtteranceGenerationSpecification>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct Button {
    /// `Text`, required: text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-button.html#cfn-lex-bot-button-text)
    #[formwork(name = "Text", required, min_length = 1, max_length = 50)]
    pub text: Prop<String>,
    /// `Value`, required: text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-button.html#cfn-lex-bot-button-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 50)]
    pub value: Prop<String>,
}

/// An object within `AWS::Lex::Bot` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchLogGroupLogDestination {
    /// `CloudWatchLogGroupArn`, required: `LogGroupArn`, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-cloudwatchloggrouplogdestination.html#cfn-lex-bot-cloudwatchloggrouplogdestination-cloudwatchloggrouparn)
    #[formwork(name = "CloudWatchLogGroupArn", required, min_length = 1, max_length = 2048)]
    pub cloud_watch_log_group_arn: Prop<accepts::LogGroupArn>,
    /// `LogPrefix`, required: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-cloudwatchloggrouplogdestination.html#cfn-lex-bot-cloudwatchloggrouplogdestination-logprefix)
    #[formwork(name = "LogPrefix", required, max_length = 1024)]
    pub log_prefix: Prop<String>,
}

/// An object within `AWS::Lex::Bot` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CodeHookSpecification {
    /// `LambdaCodeHook`, required: `LambdaCodeHook`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-codehookspecification.html#cfn-lex-bot-codehookspecification-lambdacodehook)
    #[formwork(name = "LambdaCodeHook", required)]
    pub lambda_code_hook: Prop<LambdaCodeHook>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct CompositeSlotTypeSetting {
    /// `SubSlots`: a list without repeats, 1 to 6 items; each `SubSlotTypeComposition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-compositeslottypesetting.html#cfn-lex-bot-compositeslottypesetting-subslots)
    #[formwork(name = "SubSlots", min_items = 1, max_items = 6, unique_items)]
    pub sub_slots: Prop<Vec<SubSlotTypeComposition>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct Condition {
    /// `ExpressionString`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-condition.html#cfn-lex-bot-condition-expressionstring)
    #[formwork(name = "ExpressionString", required, min_length = 1, max_length = 1024)]
    pub expression_string: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConditionalBranch {
    /// `Condition`, required: `Condition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-conditionalbranch.html#cfn-lex-bot-conditionalbranch-condition)
    #[formwork(name = "Condition", required)]
    pub condition: Prop<Condition>,
    /// `Name`, required: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-conditionalbranch.html#cfn-lex-bot-conditionalbranch-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 100,
        pattern = "^([0-9a-zA-Z][_-]?)+$",
    )]
    pub name: Prop<String>,
    /// `NextStep`, required: `DialogState`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-conditionalbranch.html#cfn-lex-bot-conditionalbranch-nextstep)
    #[formwork(name = "NextStep", required)]
    pub next_step: Prop<DialogState>,
    /// `Response`: `ResponseSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-conditionalbranch.html#cfn-lex-bot-conditionalbranch-response)
    #[formwork(name = "Response")]
    pub response: Prop<ResponseSpecification>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConditionalSpecification {
    /// `ConditionalBranches`, required: a list, 1 to 4 items; each `ConditionalBranch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-conditionalspecification.html#cfn-lex-bot-conditionalspecification-conditionalbranches)
    #[formwork(name = "ConditionalBranches", required, min_items = 1, max_items = 4)]
    pub conditional_branches: Prop<Vec<ConditionalBranch>>,
    /// `DefaultBranch`, required: `DefaultConditionalBranch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-conditionalspecification.html#cfn-lex-bot-conditionalspecification-defaultbranch)
    #[formwork(name = "DefaultBranch", required)]
    pub default_branch: Prop<DefaultConditionalBranch>,
    /// `IsActive`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-conditionalspecification.html#cfn-lex-bot-conditionalspecification-isactive)
    #[formwork(name = "IsActive", required)]
    pub is_active: Prop<bool>,
}

/// An object within `AWS::Lex::Bot` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ConversationLogSettings {
    /// `AudioLogSettings`: a list without repeats, at most 1 item; each `AudioLogSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-conversationlogsettings.html#cfn-lex-bot-conversationlogsettings-audiologsettings)
    #[formwork(name = "AudioLogSettings", max_items = 1, unique_items)]
    pub audio_log_settings: Prop<Vec<AudioLogSetting>>,
    /// `TextLogSettings`: a list without repeats, at most 1 item; each `TextLogSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-conversationlogsettings.html#cfn-lex-bot-conversationlogsettings-textlogsettings)
    #[formwork(name = "TextLogSettings", max_items = 1, unique_items)]
    pub text_log_settings: Prop<Vec<TextLogSetting>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomPayload {
    /// `Value`, required: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-custompayload.html#cfn-lex-bot-custompayload-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 1000)]
    pub value: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomVocabulary {
    /// `CustomVocabularyItems`, required: a list without repeats, at most 500 items; each `CustomVocabularyItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-customvocabulary.html#cfn-lex-bot-customvocabulary-customvocabularyitems)
    #[formwork(name = "CustomVocabularyItems", required, max_items = 500, unique_items)]
    pub custom_vocabulary_items: Prop<Vec<CustomVocabularyItem>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomVocabularyItem {
    /// `DisplayAs`: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-customvocabularyitem.html#cfn-lex-bot-customvocabularyitem-displayas)
    #[formwork(name = "DisplayAs", min_length = 1, max_length = 100)]
    pub display_as: Prop<String>,
    /// `Phrase`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-customvocabularyitem.html#cfn-lex-bot-customvocabularyitem-phrase)
    #[formwork(name = "Phrase", required, min_length = 1, max_length = 100)]
    pub phrase: Prop<String>,
    /// `Weight`: an integer, 0 to 3. Default: `1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-customvocabularyitem.html#cfn-lex-bot-customvocabularyitem-weight)
    #[formwork(name = "Weight", min = 0, max = 3)]
    pub weight: Prop<i64>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSourceConfiguration {
    /// `BedrockKnowledgeStoreConfiguration`: `BedrockKnowledgeStoreConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-datasourceconfiguration.html#cfn-lex-bot-datasourceconfiguration-bedrockknowledgestoreconfiguration)
    #[formwork(name = "BedrockKnowledgeStoreConfiguration")]
    pub bedrock_knowledge_store_configuration: Prop<BedrockKnowledgeStoreConfiguration>,
    /// `KendraConfiguration`: `QnAKendraConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-datasourceconfiguration.html#cfn-lex-bot-datasourceconfiguration-kendraconfiguration)
    #[formwork(name = "KendraConfiguration")]
    pub kendra_configuration: Prop<QnAKendraConfiguration>,
    /// `OpensearchConfiguration`: `OpensearchConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-datasourceconfiguration.html#cfn-lex-bot-datasourceconfiguration-opensearchconfiguration)
    #[formwork(name = "OpensearchConfiguration")]
    pub opensearch_configuration: Prop<OpensearchConfiguration>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeepgramSpeechModelConfig {
    /// `ApiTokenSecretArn`, required: `SecretArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-deepgramspeechmodelconfig.html#cfn-lex-bot-deepgramspeechmodelconfig-apitokensecretarn)
    #[formwork(
        name = "ApiTokenSecretArn", required, min_length = 20, max_length = 2048,
        pattern = "^arn:aws[A-Za-z-]*:secretsmanager:[a-z0-9-]{1,20}:[0-9]{12}:secret:[A-Za-z0-9/_+=.@-]{1,512}-[A-Za-z0-9]{6}$",
    )]
    pub api_token_secret_arn: Prop<accepts::SecretArn>,
    /// `ModelId`: text, 4 to 32 characters, matching `[A-Za-z0-9-_]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-deepgramspeechmodelconfig.html#cfn-lex-bot-deepgramspeechmodelconfig-modelid)
    #[formwork(name = "ModelId", min_length = 4, max_length = 32, pattern = "[A-Za-z0-9-_]+")]
    pub model_id: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultConditionalBranch {
    /// `NextStep`: `DialogState`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-defaultconditionalbranch.html#cfn-lex-bot-defaultconditionalbranch-nextstep)
    #[formwork(name = "NextStep")]
    pub next_step: Prop<DialogState>,
    /// `Response`: `ResponseSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-defaultconditionalbranch.html#cfn-lex-bot-defaultconditionalbranch-response)
    #[formwork(name = "Response")]
    pub response: Prop<ResponseSpecification>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct DescriptiveBotBuilderSpecification {
    /// `BedrockModelSpecification`: `BedrockModelSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-descriptivebotbuilderspecification.html#cfn-lex-bot-descriptivebotbuilderspecification-bedrockmodelspecification)
    #[formwork(name = "BedrockModelSpecification")]
    pub bedrock_model_specification: Prop<BedrockModelSpecification>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-descriptivebotbuilderspecification.html#cfn-lex-bot-descriptivebotbuilderspecification-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct DialogAction {
    /// `SlotToElicit`: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-dialogaction.html#cfn-lex-bot-dialogaction-slottoelicit)
    #[formwork(name = "SlotToElicit", min_length = 1, max_length = 100, pattern = "^([0-9a-zA-Z][_-]?)+$")]
    pub slot_to_elicit: Prop<String>,
    /// `SuppressNextMessage`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-dialogaction.html#cfn-lex-bot-dialogaction-suppressnextmessage)
    #[formwork(name = "SuppressNextMessage")]
    pub suppress_next_message: Prop<bool>,
    /// `Type`, required: `DialogActionType`. Variants: `CloseIntent`, `ConfirmIntent`, `ElicitIntent`, `ElicitSlot`, `StartIntent`, `FulfillIntent`, `EndConversation`, `EvaluateConditional`, `InvokeDialogCodeHook`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-dialogaction.html#cfn-lex-bot-dialogaction-type)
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
    /// `EnableCodeHookInvocation`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-dialogcodehookinvocationsetting.html#cfn-lex-bot-dialogcodehookinvocationsetting-enablecodehookinvocation)
    #[formwork(name = "EnableCodeHookInvocation", required)]
    pub enable_code_hook_invocation: Prop<bool>,
    /// `InvocationLabel`: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-dialogcodehookinvocationsetting.html#cfn-lex-bot-dialogcodehookinvocationsetting-invocationlabel)
    #[formwork(
        name = "InvocationLabel", min_length = 1, max_length = 100,
        pattern = "^([0-9a-zA-Z][_-]?)+$",
    )]
    pub invocation_label: Prop<String>,
    /// `IsActive`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-dialogcodehookinvocationsetting.html#cfn-lex-bot-dialogcodehookinvocationsetting-isactive)
    #[formwork(name = "IsActive", required)]
    pub is_active: Prop<bool>,
    /// `PostCodeHookSpecification`, required: `PostDialogCodeHookInvocationSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-dialogcodehookinvocationsetting.html#cfn-lex-bot-dialogcodehookinvocationsetting-postcodehookspecification)
    #[formwork(name = "PostCodeHookSpecification", required)]
    pub post_code_hook_specification: Prop<PostDialogCodeHookInvocationSpecification>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct DialogCodeHookSetting {
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-dialogcodehooksetting.html#cfn-lex-bot-dialogcodehooksetting-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct DialogState {
    /// `DialogAction`: `DialogAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-dialogstate.html#cfn-lex-bot-dialogstate-dialogaction)
    #[formwork(name = "DialogAction")]
    pub dialog_action: Prop<DialogAction>,
    /// `Intent`: `IntentOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-dialogstate.html#cfn-lex-bot-dialogstate-intent)
    #[formwork(name = "Intent")]
    pub intent: Prop<IntentOverride>,
    /// `SessionAttributes`: a list; each `SessionAttribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-dialogstate.html#cfn-lex-bot-dialogstate-sessionattributes)
    #[formwork(name = "SessionAttributes")]
    pub session_attributes: Prop<Vec<SessionAttribute>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct DtmfSpecification {
    /// `DeletionCharacter`, required: text, matching `^[A-D0-9#*]{1}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-dtmfspecification.html#cfn-lex-bot-dtmfspecification-deletioncharacter)
    #[formwork(name = "DeletionCharacter", required, pattern = "^[A-D0-9#*]{1}$")]
    pub deletion_character: Prop<String>,
    /// `EndCharacter`, required: text, matching `^[A-D0-9#*]{1}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-dtmfspecification.html#cfn-lex-bot-dtmfspecification-endcharacter)
    #[formwork(name = "EndCharacter", required, pattern = "^[A-D0-9#*]{1}$")]
    pub end_character: Prop<String>,
    /// `EndTimeoutMs`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-dtmfspecification.html#cfn-lex-bot-dtmfspecification-endtimeoutms)
    #[formwork(name = "EndTimeoutMs", required, min = 1)]
    pub end_timeout_ms: Prop<i64>,
    /// `MaxLength`, required: an integer, 1 to 1024. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-dtmfspecification.html#cfn-lex-bot-dtmfspecification-maxlength)
    #[formwork(name = "MaxLength", required, min = 1, max = 1024)]
    pub max_length: Prop<i64>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct ElicitationCodeHookInvocationSetting {
    /// `EnableCodeHookInvocation`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-elicitationcodehookinvocationsetting.html#cfn-lex-bot-elicitationcodehookinvocationsetting-enablecodehookinvocation)
    #[formwork(name = "EnableCodeHookInvocation", required)]
    pub enable_code_hook_invocation: Prop<bool>,
    /// `InvocationLabel`: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-elicitationcodehookinvocationsetting.html#cfn-lex-bot-elicitationcodehookinvocationsetting-invocationlabel)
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
    /// `AnswerField`: text, 1 to 5000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-exactresponsefields.html#cfn-lex-bot-exactresponsefields-answerfield)
    #[formwork(name = "AnswerField", min_length = 1, max_length = 5000)]
    pub answer_field: Prop<String>,
    /// `QuestionField`: text, 1 to 5000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-exactresponsefields.html#cfn-lex-bot-exactresponsefields-questionfield)
    #[formwork(name = "QuestionField", min_length = 1, max_length = 5000)]
    pub question_field: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExternalSourceSetting {
    /// `GrammarSlotTypeSetting`: `GrammarSlotTypeSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-externalsourcesetting.html#cfn-lex-bot-externalsourcesetting-grammarslottypesetting)
    #[formwork(name = "GrammarSlotTypeSetting")]
    pub grammar_slot_type_setting: Prop<GrammarSlotTypeSetting>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct FulfillmentCodeHookSetting {
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-fulfillmentcodehooksetting.html#cfn-lex-bot-fulfillmentcodehooksetting-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `FulfillmentUpdatesSpecification`: `FulfillmentUpdatesSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-fulfillmentcodehooksetting.html#cfn-lex-bot-fulfillmentcodehooksetting-fulfillmentupdatesspecification)
    #[formwork(name = "FulfillmentUpdatesSpecification")]
    pub fulfillment_updates_specification: Prop<FulfillmentUpdatesSpecification>,
    /// `IsActive`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-fulfillmentcodehooksetting.html#cfn-lex-bot-fulfillmentcodehooksetting-isactive)
    #[formwork(name = "IsActive")]
    pub is_active: Prop<bool>,
    /// `PostFulfillmentStatusSpecification`: `PostFulfillmentStatusSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-fulfillmentcodehooksetting.html#cfn-lex-bot-fulfillmentcodehooksetting-postfulfillmentstatusspecification)
    #[formwork(name = "PostFulfillmentStatusSpecification")]
    pub post_fulfillment_status_specification: Prop<PostFulfillmentStatusSpecification>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct FulfillmentStartResponseSpecification {
    /// `AllowInterrupt`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-fulfillmentstartresponsespecification.html#cfn-lex-bot-fulfillmentstartresponsespecification-allowinterrupt)
    #[formwork(name = "AllowInterrupt")]
    pub allow_interrupt: Prop<bool>,
    /// `DelayInSeconds`, required: an integer, 1 to 900, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-fulfillmentstartresponsespecification.html#cfn-lex-bot-fulfillmentstartresponsespecification-delayinseconds)
    #[formwork(name = "DelayInSeconds", required, min = 1, max = 900)]
    pub delay_in_seconds: Prop<i64>,
    /// `MessageGroups`, required: a list, 1 to 5 items; each `MessageGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-fulfillmentstartresponsespecification.html#cfn-lex-bot-fulfillmentstartresponsespecification-messagegroups)
    #[formwork(name = "MessageGroups", required, min_items = 1, max_items = 5)]
    pub message_groups: Prop<Vec<MessageGroup>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct FulfillmentUpdateResponseSpecification {
    /// `AllowInterrupt`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-fulfillmentupdateresponsespecification.html#cfn-lex-bot-fulfillmentupdateresponsespecification-allowinterrupt)
    #[formwork(name = "AllowInterrupt")]
    pub allow_interrupt: Prop<bool>,
    /// `FrequencyInSeconds`, required: an integer, 1 to 900, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-fulfillmentupdateresponsespecification.html#cfn-lex-bot-fulfillmentupdateresponsespecification-frequencyinseconds)
    #[formwork(name = "FrequencyInSeconds", required, min = 1, max = 900)]
    pub frequency_in_seconds: Prop<i64>,
    /// `MessageGroups`, required: a list, 1 to 5 items; each `MessageGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-fulfillmentupdateresponsespecification.html#cfn-lex-bot-fulfillmentupdateresponsespecification-messagegroups)
    #[formwork(name = "MessageGroups", required, min_items = 1, max_items = 5)]
    pub message_groups: Prop<Vec<MessageGroup>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct FulfillmentUpdatesSpecification {
    /// `Active`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-fulfillmentupdatesspecification.html#cfn-lex-bot-fulfillmentupdatesspecification-active)
    #[formwork(name = "Active", required)]
    pub active: Prop<bool>,
    /// `StartResponse`: `FulfillmentStartResponseSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-fulfillmentupdatesspecification.html#cfn-lex-bot-fulfillmentupdatesspecification-startresponse)
    #[formwork(name = "StartResponse")]
    pub start_response: Prop<FulfillmentStartResponseSpecification>,
    /// `TimeoutInSeconds`: an integer, 1 to 900, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-fulfillmentupdatesspecification.html#cfn-lex-bot-fulfillmentupdatesspecification-timeoutinseconds)
    #[formwork(name = "TimeoutInSeconds", min = 1, max = 900)]
    pub timeout_in_seconds: Prop<i64>,
    /// `UpdateResponse`: `FulfillmentUpdateResponseSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-fulfillmentupdatesspecification.html#cfn-lex-bot-fulfillmentupdatesspecification-updateresponse)
    #[formwork(name = "UpdateResponse")]
    pub update_response: Prop<FulfillmentUpdateResponseSpecification>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct GenerativeAiSettings {
    /// `BuildtimeSettings`: `BuildtimeSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-generativeaisettings.html#cfn-lex-bot-generativeaisettings-buildtimesettings)
    #[formwork(name = "BuildtimeSettings")]
    pub buildtime_settings: Prop<BuildtimeSettings>,
    /// `RuntimeSettings`: `RuntimeSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-generativeaisettings.html#cfn-lex-bot-generativeaisettings-runtimesettings)
    #[formwork(name = "RuntimeSettings")]
    pub runtime_settings: Prop<RuntimeSettings>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct GrammarSlotTypeSetting {
    /// `Source`: `GrammarSlotTypeSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-grammarslottypesetting.html#cfn-lex-bot-grammarslottypesetting-source)
    #[formwork(name = "Source")]
    pub source: Prop<GrammarSlotTypeSource>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct GrammarSlotTypeSource {
    /// `KmsKeyArn`: `KeyArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-grammarslottypesource.html#cfn-lex-bot-grammarslottypesource-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w\-]+:kms:[\w\-]+:[\d]{12}:(?:key\/[\w\-]+|alias\/[a-zA-Z0-9:\/_\-]{1,256})$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `S3BucketName`, required: `BucketName`, 3 to 63 characters, matching `^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-grammarslottypesource.html#cfn-lex-bot-grammarslottypesource-s3bucketname)
    #[formwork(
        name = "S3BucketName", required, min_length = 3, max_length = 63,
        pattern = r"^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$",
    )]
    pub s3_bucket_name: Prop<accepts::BucketName>,
    /// `S3ObjectKey`, required: text, 1 to 1024 characters, matching `[\.\-\!\*\_\'\(\)a-zA-Z0-9][\.\-\!\*\_\'\(\)\/a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-grammarslottypesource.html#cfn-lex-bot-grammarslottypesource-s3objectkey)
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
    /// `Buttons`: a list, at most 5 items; each `Button`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-imageresponsecard.html#cfn-lex-bot-imageresponsecard-buttons)
    #[formwork(name = "Buttons", max_items = 5)]
    pub buttons: Prop<Vec<Button>>,
    /// `ImageUrl`: text, 1 to 250 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-imageresponsecard.html#cfn-lex-bot-imageresponsecard-imageurl)
    #[formwork(name = "ImageUrl", min_length = 1, max_length = 250)]
    pub image_url: Prop<String>,
    /// `Subtitle`: text, 1 to 250 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-imageresponsecard.html#cfn-lex-bot-imageresponsecard-subtitle)
    #[formwork(name = "Subtitle", min_length = 1, max_length = 250)]
    pub subtitle: Prop<String>,
    /// `Title`, required: text, 1 to 250 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-imageresponsecard.html#cfn-lex-bot-imageresponsecard-title)
    #[formwork(name = "Title", required, min_length = 1, max_length = 250)]
    pub title: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct InitialResponseSetting {
    /// `CodeHook`: `DialogCodeHookInvocationSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-initialresponsesetting.html#cfn-lex-bot-initialresponsesetting-codehook)
    #[formwork(name = "CodeHook")]
    pub code_hook: Prop<DialogCodeHookInvocationSetting>,
    /// `Conditional`: `ConditionalSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-initialresponsesetting.html#cfn-lex-bot-initialresponsesetting-conditional)
    #[formwork(name = "Conditional")]
    pub conditional: Prop<ConditionalSpecification>,
    /// `InitialResponse`: `ResponseSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-initialresponsesetting.html#cfn-lex-bot-initialresponsesetting-initialresponse)
    #[formwork(name = "InitialResponse")]
    pub initial_response: Prop<ResponseSpecification>,
    /// `NextStep`: `DialogState`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-initialresponsesetting.html#cfn-lex-bot-initialresponsesetting-nextstep)
    #[formwork(name = "NextStep")]
    pub next_step: Prop<DialogState>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputContext {
    /// `Name`, required: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-inputcontext.html#cfn-lex-bot-inputcontext-name)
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
    /// `BedrockAgentIntentConfiguration`: `BedrockAgentIntentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intent.html#cfn-lex-bot-intent-bedrockagentintentconfiguration)
    #[formwork(name = "BedrockAgentIntentConfiguration")]
    pub bedrock_agent_intent_configuration: Prop<BedrockAgentIntentConfiguration>,
    /// `Description`: text, at most 2000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intent.html#cfn-lex-bot-intent-description)
    #[formwork(name = "Description", max_length = 2000)]
    pub description: Prop<String>,
    /// `DialogCodeHook`: `DialogCodeHookSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intent.html#cfn-lex-bot-intent-dialogcodehook)
    #[formwork(name = "DialogCodeHook")]
    pub dialog_code_hook: Prop<DialogCodeHookSetting>,
    /// `DisplayName`: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intent.html#cfn-lex-bot-intent-displayname)
    #[formwork(name = "DisplayName", min_length = 1, max_length = 100)]
    pub display_name: Prop<String>,
    /// `FulfillmentCodeHook`: `FulfillmentCodeHookSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intent.html#cfn-lex-bot-intent-fulfillmentcodehook)
    #[formwork(name = "FulfillmentCodeHook")]
    pub fulfillment_code_hook: Prop<FulfillmentCodeHookSetting>,
    /// `InitialResponseSetting`: `InitialResponseSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intent.html#cfn-lex-bot-intent-initialresponsesetting)
    #[formwork(name = "InitialResponseSetting")]
    pub initial_response_setting: Prop<InitialResponseSetting>,
    /// `InputContexts`: a list, at most 5 items; each `InputContext`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intent.html#cfn-lex-bot-intent-inputcontexts)
    #[formwork(name = "InputContexts", max_items = 5)]
    pub input_contexts: Prop<Vec<InputContext>>,
    /// `IntentClosingSetting`: `IntentClosingSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intent.html#cfn-lex-bot-intent-intentclosingsetting)
    #[formwork(name = "IntentClosingSetting")]
    pub intent_closing_setting: Prop<IntentClosingSetting>,
    /// `IntentConfirmationSetting`: `IntentConfirmationSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intent.html#cfn-lex-bot-intent-intentconfirmationsetting)
    #[formwork(name = "IntentConfirmationSetting")]
    pub intent_confirmation_setting: Prop<IntentConfirmationSetting>,
    /// `KendraConfiguration`: `KendraConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intent.html#cfn-lex-bot-intent-kendraconfiguration)
    #[formwork(name = "KendraConfiguration")]
    pub kendra_configuration: Prop<KendraConfiguration>,
    /// `Name`, required: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intent.html#cfn-lex-bot-intent-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 100,
        pattern = "^([0-9a-zA-Z][_-]?)+$",
    )]
    pub name: Prop<String>,
    /// `OutputContexts`: a list, at most 10 items; each `OutputContext`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intent.html#cfn-lex-bot-intent-outputcontexts)
    #[formwork(name = "OutputContexts", max_items = 10)]
    pub output_contexts: Prop<Vec<OutputContext>>,
    /// `ParentIntentSignature`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intent.html#cfn-lex-bot-intent-parentintentsignature)
    #[formwork(name = "ParentIntentSignature")]
    pub parent_intent_signature: Prop<String>,
    /// `QInConnectIntentConfiguration`: `QInConnectIntentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intent.html#cfn-lex-bot-intent-qinconnectintentconfiguration)
    #[formwork(name = "QInConnectIntentConfiguration")]
    pub q_in_connect_intent_configuration: Prop<QInConnectIntentConfiguration>,
    /// `QnAIntentConfiguration`: `QnAIntentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intent.html#cfn-lex-bot-intent-qnaintentconfiguration)
    #[formwork(name = "QnAIntentConfiguration")]
    pub qn_a_intent_configuration: Prop<QnAIntentConfiguration>,
    /// `SampleUtterances`: a list; each `SampleUtterance`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intent.html#cfn-lex-bot-intent-sampleutterances)
    #[formwork(name = "SampleUtterances")]
    pub sample_utterances: Prop<Vec<SampleUtterance>>,
    /// `SlotPriorities`: a list; each `SlotPriority`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intent.html#cfn-lex-bot-intent-slotpriorities)
    #[formwork(name = "SlotPriorities")]
    pub slot_priorities: Prop<Vec<SlotPriority>>,
    /// `Slots`: a list without repeats, at most 100 items; each `Slot`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intent.html#cfn-lex-bot-intent-slots)
    #[formwork(name = "Slots", max_items = 100, unique_items)]
    pub slots: Prop<Vec<Slot>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntentClosingSetting {
    /// `ClosingResponse`: `ResponseSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intentclosingsetting.html#cfn-lex-bot-intentclosingsetting-closingresponse)
    #[formwork(name = "ClosingResponse")]
    pub closing_response: Prop<ResponseSpecification>,
    /// `Conditional`: `ConditionalSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intentclosingsetting.html#cfn-lex-bot-intentclosingsetting-conditional)
    #[formwork(name = "Conditional")]
    pub conditional: Prop<ConditionalSpecification>,
    /// `IsActive`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intentclosingsetting.html#cfn-lex-bot-intentclosingsetting-isactive)
    #[formwork(name = "IsActive")]
    pub is_active: Prop<bool>,
    /// `NextStep`: `DialogState`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intentclosingsetting.html#cfn-lex-bot-intentclosingsetting-nextstep)
    #[formwork(name = "NextStep")]
    pub next_step: Prop<DialogState>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntentConfirmationSetting {
    /// `CodeHook`: `DialogCodeHookInvocationSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intentconfirmationsetting.html#cfn-lex-bot-intentconfirmationsetting-codehook)
    #[formwork(name = "CodeHook")]
    pub code_hook: Prop<DialogCodeHookInvocationSetting>,
    /// `ConfirmationConditional`: `ConditionalSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intentconfirmationsetting.html#cfn-lex-bot-intentconfirmationsetting-confirmationconditional)
    #[formwork(name = "ConfirmationConditional")]
    pub confirmation_conditional: Prop<ConditionalSpecification>,
    /// `ConfirmationNextStep`: `DialogState`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intentconfirmationsetting.html#cfn-lex-bot-intentconfirmationsetting-confirmationnextstep)
    #[formwork(name = "ConfirmationNextStep")]
    pub confirmation_next_step: Prop<DialogState>,
    /// `ConfirmationResponse`: `ResponseSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intentconfirmationsetting.html#cfn-lex-bot-intentconfirmationsetting-confirmationresponse)
    #[formwork(name = "ConfirmationResponse")]
    pub confirmation_response: Prop<ResponseSpecification>,
    /// `DeclinationConditional`: `ConditionalSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intentconfirmationsetting.html#cfn-lex-bot-intentconfirmationsetting-declinationconditional)
    #[formwork(name = "DeclinationConditional")]
    pub declination_conditional: Prop<ConditionalSpecification>,
    /// `DeclinationNextStep`: `DialogState`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intentconfirmationsetting.html#cfn-lex-bot-intentconfirmationsetting-declinationnextstep)
    #[formwork(name = "DeclinationNextStep")]
    pub declination_next_step: Prop<DialogState>,
    /// `DeclinationResponse`: `ResponseSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intentconfirmationsetting.html#cfn-lex-bot-intentconfirmationsetting-declinationresponse)
    #[formwork(name = "DeclinationResponse")]
    pub declination_response: Prop<ResponseSpecification>,
    /// `ElicitationCodeHook`: `ElicitationCodeHookInvocationSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intentconfirmationsetting.html#cfn-lex-bot-intentconfirmationsetting-elicitationcodehook)
    #[formwork(name = "ElicitationCodeHook")]
    pub elicitation_code_hook: Prop<ElicitationCodeHookInvocationSetting>,
    /// `FailureConditional`: `ConditionalSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intentconfirmationsetting.html#cfn-lex-bot-intentconfirmationsetting-failureconditional)
    #[formwork(name = "FailureConditional")]
    pub failure_conditional: Prop<ConditionalSpecification>,
    /// `FailureNextStep`: `DialogState`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intentconfirmationsetting.html#cfn-lex-bot-intentconfirmationsetting-failurenextstep)
    #[formwork(name = "FailureNextStep")]
    pub failure_next_step: Prop<DialogState>,
    /// `FailureResponse`: `ResponseSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intentconfirmationsetting.html#cfn-lex-bot-intentconfirmationsetting-failureresponse)
    #[formwork(name = "FailureResponse")]
    pub failure_response: Prop<ResponseSpecification>,
    /// `IsActive`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intentconfirmationsetting.html#cfn-lex-bot-intentconfirmationsetting-isactive)
    #[formwork(name = "IsActive")]
    pub is_active: Prop<bool>,
    /// `PromptSpecification`: `PromptSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intentconfirmationsetting.html#cfn-lex-bot-intentconfirmationsetting-promptspecification)
    #[formwork(name = "PromptSpecification")]
    pub prompt_specification: Prop<PromptSpecification>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntentDisambiguationSettings {
    /// `CustomDisambiguationMessage`: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intentdisambiguationsettings.html#cfn-lex-bot-intentdisambiguationsettings-customdisambiguationmessage)
    #[formwork(name = "CustomDisambiguationMessage", min_length = 1, max_length = 1000)]
    pub custom_disambiguation_message: Prop<String>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intentdisambiguationsettings.html#cfn-lex-bot-intentdisambiguationsettings-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `MaxDisambiguationIntents`: an integer, 2 to 5. Default: `3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intentdisambiguationsettings.html#cfn-lex-bot-intentdisambiguationsettings-maxdisambiguationintents)
    #[formwork(name = "MaxDisambiguationIntents", min = 2, max = 5)]
    pub max_disambiguation_intents: Prop<i64>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntentOverride {
    /// `Name`: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intentoverride.html#cfn-lex-bot-intentoverride-name)
    #[formwork(name = "Name", min_length = 1, max_length = 100, pattern = "^([0-9a-zA-Z][_-]?)+$")]
    pub name: Prop<String>,
    /// `Slots`: a list; each `SlotValueOverrideMap`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-intentoverride.html#cfn-lex-bot-intentoverride-slots)
    #[formwork(name = "Slots")]
    pub slots: Prop<Vec<SlotValueOverrideMap>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct KendraConfiguration {
    /// `KendraIndex`, required: `KendraIndexArn`, 32 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-kendraconfiguration.html#cfn-lex-bot-kendraconfiguration-kendraindex)
    #[formwork(
        name = "KendraIndex", required, min_length = 32, max_length = 2048,
        pattern = "^arn:aws[a-zA-Z-]*:kendra:[a-z]+-(?:[a-z]+-)*[0-9]:[0-9]{12}:index/[a-zA-Z0-9][a-zA-Z0-9_-]*$",
    )]
    pub kendra_index: Prop<accepts::KendraIndexArn>,
    /// `QueryFilterString`: text, 1 to 5000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-kendraconfiguration.html#cfn-lex-bot-kendraconfiguration-queryfilterstring)
    #[formwork(name = "QueryFilterString", min_length = 1, max_length = 5000)]
    pub query_filter_string: Prop<String>,
    /// `QueryFilterStringEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-kendraconfiguration.html#cfn-lex-bot-kendraconfiguration-queryfilterstringenabled)
    #[formwork(name = "QueryFilterStringEnabled")]
    pub query_filter_string_enabled: Prop<bool>,
}

/// An object within `AWS::Lex::Bot` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaCodeHook {
    /// `CodeHookInterfaceVersion`, required: text, 1 to 5 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-lambdacodehook.html#cfn-lex-bot-lambdacodehook-codehookinterfaceversion)
    #[formwork(name = "CodeHookInterfaceVersion", required, min_length = 1, max_length = 5)]
    pub code_hook_interface_version: Prop<String>,
    /// `LambdaArn`, required: `FunctionArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-lambdacodehook.html#cfn-lex-bot-lambdacodehook-lambdaarn)
    #[formwork(name = "LambdaArn", required, min_length = 20, max_length = 2048)]
    pub lambda_arn: Prop<accepts::FunctionArn>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct Message {
    /// `CustomPayload`: `CustomPayload`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-message.html#cfn-lex-bot-message-custompayload)
    #[formwork(name = "CustomPayload")]
    pub custom_payload: Prop<CustomPayload>,
    /// `ImageResponseCard`: `ImageResponseCard`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-message.html#cfn-lex-bot-message-imageresponsecard)
    #[formwork(name = "ImageResponseCard")]
    pub image_response_card: Prop<ImageResponseCard>,
    /// `PlainTextMessage`: `PlainTextMessage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-message.html#cfn-lex-bot-message-plaintextmessage)
    #[formwork(name = "PlainTextMessage")]
    pub plain_text_message: Prop<PlainTextMessage>,
    /// `SSMLMessage`: `SsmlMessage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-message.html#cfn-lex-bot-message-ssmlmessage)
    #[formwork(name = "SSMLMessage")]
    pub ssml_message: Prop<SsmlMessage>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct MessageGroup {
    /// `Message`, required: `Message`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-messagegroup.html#cfn-lex-bot-messagegroup-message)
    #[formwork(name = "Message", required)]
    pub message: Prop<Message>,
    /// `Variations`: a list, at most 2 items; each `Message`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-messagegroup.html#cfn-lex-bot-messagegroup-variations)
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
    /// `AllowMultipleValues`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-multiplevaluessetting.html#cfn-lex-bot-multiplevaluessetting-allowmultiplevalues)
    #[formwork(name = "AllowMultipleValues")]
    pub allow_multiple_values: Prop<bool>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct NluImprovementSpecification {
    /// `AssistedNluMode`: `AssistedNluMode`. Variants: `Primary`, `Fallback`, `DialogManager`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-nluimprovementspecification.html#cfn-lex-bot-nluimprovementspecification-assistednlumode)
    #[formwork(name = "AssistedNluMode")]
    pub assisted_nlu_mode: Prop<AssistedNluMode>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-nluimprovementspecification.html#cfn-lex-bot-nluimprovementspecification-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `IntentDisambiguationSettings`: `IntentDisambiguationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-nluimprovementspecification.html#cfn-lex-bot-nluimprovementspecification-intentdisambiguationsettings)
    #[formwork(name = "IntentDisambiguationSettings")]
    pub intent_disambiguation_settings: Prop<IntentDisambiguationSettings>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct ObfuscationSetting {
    /// `ObfuscationSettingType`, required: `ObfuscationSettingType`. Variants: `None`, `DefaultObfuscation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-obfuscationsetting.html#cfn-lex-bot-obfuscationsetting-obfuscationsettingtype)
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
    /// `DomainEndpoint`: text, 1 to 5000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-opensearchconfiguration.html#cfn-lex-bot-opensearchconfiguration-domainendpoint)
    #[formwork(name = "DomainEndpoint", min_length = 1, max_length = 5000)]
    pub domain_endpoint: Prop<String>,
    /// `ExactResponse`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-opensearchconfiguration.html#cfn-lex-bot-opensearchconfiguration-exactresponse)
    #[formwork(name = "ExactResponse")]
    pub exact_response: Prop<bool>,
    /// `ExactResponseFields`: `ExactResponseFields`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-opensearchconfiguration.html#cfn-lex-bot-opensearchconfiguration-exactresponsefields)
    #[formwork(name = "ExactResponseFields")]
    pub exact_response_fields: Prop<ExactResponseFields>,
    /// `IncludeFields`: a list; each text, 1 to 5000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-opensearchconfiguration.html#cfn-lex-bot-opensearchconfiguration-includefields)
    #[formwork(name = "IncludeFields", items(min_length = 1, max_length = 5000))]
    pub include_fields: Prop<Vec<String>>,
    /// `IndexName`: text, 1 to 5000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-opensearchconfiguration.html#cfn-lex-bot-opensearchconfiguration-indexname)
    #[formwork(name = "IndexName", min_length = 1, max_length = 5000)]
    pub index_name: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutputContext {
    /// `Name`, required: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-outputcontext.html#cfn-lex-bot-outputcontext-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 100,
        pattern = "^([0-9a-zA-Z][_-]?)+$",
    )]
    pub name: Prop<String>,
    /// `TimeToLiveInSeconds`, required: an integer, 5 to 86400, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-outputcontext.html#cfn-lex-bot-outputcontext-timetoliveinseconds)
    #[formwork(name = "TimeToLiveInSeconds", required, min = 5, max = 86400)]
    pub time_to_live_in_seconds: Prop<i64>,
    /// `TurnsToLive`, required: an integer, 1 to 20. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-outputcontext.html#cfn-lex-bot-outputcontext-turnstolive)
    #[formwork(name = "TurnsToLive", required, min = 1, max = 20)]
    pub turns_to_live: Prop<i64>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct PlainTextMessage {
    /// `Value`, required: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-plaintextmessage.html#cfn-lex-bot-plaintextmessage-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 1000)]
    pub value: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct PostDialogCodeHookInvocationSpecification {
    /// `FailureConditional`: `ConditionalSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-postdialogcodehookinvocationspecification.html#cfn-lex-bot-postdialogcodehookinvocationspecification-failureconditional)
    #[formwork(name = "FailureConditional")]
    pub failure_conditional: Prop<ConditionalSpecification>,
    /// `FailureNextStep`: `DialogState`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-postdialogcodehookinvocationspecification.html#cfn-lex-bot-postdialogcodehookinvocationspecification-failurenextstep)
    #[formwork(name = "FailureNextStep")]
    pub failure_next_step: Prop<DialogState>,
    /// `FailureResponse`: `ResponseSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-postdialogcodehookinvocationspecification.html#cfn-lex-bot-postdialogcodehookinvocationspecification-failureresponse)
    #[formwork(name = "FailureResponse")]
    pub failure_response: Prop<ResponseSpecification>,
    /// `SuccessConditional`: `ConditionalSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-postdialogcodehookinvocationspecification.html#cfn-lex-bot-postdialogcodehookinvocationspecification-successconditional)
    #[formwork(name = "SuccessConditional")]
    pub success_conditional: Prop<ConditionalSpecification>,
    /// `SuccessNextStep`: `DialogState`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-postdialogcodehookinvocationspecification.html#cfn-lex-bot-postdialogcodehookinvocationspecification-successnextstep)
    #[formwork(name = "SuccessNextStep")]
    pub success_next_step: Prop<DialogState>,
    /// `SuccessResponse`: `ResponseSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-postdialogcodehookinvocationspecification.html#cfn-lex-bot-postdialogcodehookinvocationspecification-successresponse)
    #[formwork(name = "SuccessResponse")]
    pub success_response: Prop<ResponseSpecification>,
    /// `TimeoutConditional`: `ConditionalSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-postdialogcodehookinvocationspecification.html#cfn-lex-bot-postdialogcodehookinvocationspecification-timeoutconditional)
    #[formwork(name = "TimeoutConditional")]
    pub timeout_conditional: Prop<ConditionalSpecification>,
    /// `TimeoutNextStep`: `DialogState`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-postdialogcodehookinvocationspecification.html#cfn-lex-bot-postdialogcodehookinvocationspecification-timeoutnextstep)
    #[formwork(name = "TimeoutNextStep")]
    pub timeout_next_step: Prop<DialogState>,
    /// `TimeoutResponse`: `ResponseSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-postdialogcodehookinvocationspecification.html#cfn-lex-bot-postdialogcodehookinvocationspecification-timeoutresponse)
    #[formwork(name = "TimeoutResponse")]
    pub timeout_response: Prop<ResponseSpecification>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct PostFulfillmentStatusSpecification {
    /// `FailureConditional`: `ConditionalSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-postfulfillmentstatusspecification.html#cfn-lex-bot-postfulfillmentstatusspecification-failureconditional)
    #[formwork(name = "FailureConditional")]
    pub failure_conditional: Prop<ConditionalSpecification>,
    /// `FailureNextStep`: `DialogState`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-postfulfillmentstatusspecification.html#cfn-lex-bot-postfulfillmentstatusspecification-failurenextstep)
    #[formwork(name = "FailureNextStep")]
    pub failure_next_step: Prop<DialogState>,
    /// `FailureResponse`: `ResponseSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-postfulfillmentstatusspecification.html#cfn-lex-bot-postfulfillmentstatusspecification-failureresponse)
    #[formwork(name = "FailureResponse")]
    pub failure_response: Prop<ResponseSpecification>,
    /// `SuccessConditional`: `ConditionalSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-postfulfillmentstatusspecification.html#cfn-lex-bot-postfulfillmentstatusspecification-successconditional)
    #[formwork(name = "SuccessConditional")]
    pub success_conditional: Prop<ConditionalSpecification>,
    /// `SuccessNextStep`: `DialogState`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-postfulfillmentstatusspecification.html#cfn-lex-bot-postfulfillmentstatusspecification-successnextstep)
    #[formwork(name = "SuccessNextStep")]
    pub success_next_step: Prop<DialogState>,
    /// `SuccessResponse`: `ResponseSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-postfulfillmentstatusspecification.html#cfn-lex-bot-postfulfillmentstatusspecification-successresponse)
    #[formwork(name = "SuccessResponse")]
    pub success_response: Prop<ResponseSpecification>,
    /// `TimeoutConditional`: `ConditionalSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-postfulfillmentstatusspecification.html#cfn-lex-bot-postfulfillmentstatusspecification-timeoutconditional)
    #[formwork(name = "TimeoutConditional")]
    pub timeout_conditional: Prop<ConditionalSpecification>,
    /// `TimeoutNextStep`: `DialogState`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-postfulfillmentstatusspecification.html#cfn-lex-bot-postfulfillmentstatusspecification-timeoutnextstep)
    #[formwork(name = "TimeoutNextStep")]
    pub timeout_next_step: Prop<DialogState>,
    /// `TimeoutResponse`: `ResponseSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-postfulfillmentstatusspecification.html#cfn-lex-bot-postfulfillmentstatusspecification-timeoutresponse)
    #[formwork(name = "TimeoutResponse")]
    pub timeout_response: Prop<ResponseSpecification>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct PromptAttemptSpecification {
    /// `AllowInterrupt`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-promptattemptspecification.html#cfn-lex-bot-promptattemptspecification-allowinterrupt)
    #[formwork(name = "AllowInterrupt")]
    pub allow_interrupt: Prop<bool>,
    /// `AllowedInputTypes`, required: `AllowedInputTypes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-promptattemptspecification.html#cfn-lex-bot-promptattemptspecification-allowedinputtypes)
    #[formwork(name = "AllowedInputTypes", required)]
    pub allowed_input_types: Prop<AllowedInputTypes>,
    /// `AudioAndDTMFInputSpecification`: `AudioAndDtmfInputSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-promptattemptspecification.html#cfn-lex-bot-promptattemptspecification-audioanddtmfinputspecification)
    #[formwork(name = "AudioAndDTMFInputSpecification")]
    pub audio_and_dtmf_input_specification: Prop<AudioAndDtmfInputSpecification>,
    /// `TextInputSpecification`: `TextInputSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-promptattemptspecification.html#cfn-lex-bot-promptattemptspecification-textinputspecification)
    #[formwork(name = "TextInputSpecification")]
    pub text_input_specification: Prop<TextInputSpecification>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct PromptSpecification {
    /// `AllowInterrupt`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-promptspecification.html#cfn-lex-bot-promptspecification-allowinterrupt)
    #[formwork(name = "AllowInterrupt")]
    pub allow_interrupt: Prop<bool>,
    /// `MaxRetries`, required: an integer, 0 to 5. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-promptspecification.html#cfn-lex-bot-promptspecification-maxretries)
    #[formwork(name = "MaxRetries", required, min = 0, max = 5)]
    pub max_retries: Prop<i64>,
    /// `MessageGroupsList`, required: a list, 1 to 5 items; each `MessageGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-promptspecification.html#cfn-lex-bot-promptspecification-messagegroupslist)
    #[formwork(name = "MessageGroupsList", required, min_items = 1, max_items = 5)]
    pub message_groups_list: Prop<Vec<MessageGroup>>,
    /// `MessageSelectionStrategy`: `MessageSelectionStrategy`. Variants: `Random`, `Ordered`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-promptspecification.html#cfn-lex-bot-promptspecification-messageselectionstrategy)
    #[formwork(name = "MessageSelectionStrategy")]
    pub message_selection_strategy: Prop<MessageSelectionStrategy>,
    /// `PromptAttemptsSpecification`: a map, keys matching `^(Initial|Retry1|Retry2|Retry3|Retry4|Retry5)$`; each `PromptAttemptSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-promptspecification.html#cfn-lex-bot-promptspecification-promptattemptsspecification)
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
    /// `AssistantArn`, required: an ARN, 1 to 200 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-qinconnectassistantconfiguration.html#cfn-lex-bot-qinconnectassistantconfiguration-assistantarn)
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
    /// `QInConnectAssistantConfiguration`: `QInConnectAssistantConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-qinconnectintentconfiguration.html#cfn-lex-bot-qinconnectintentconfiguration-qinconnectassistantconfiguration)
    #[formwork(name = "QInConnectAssistantConfiguration")]
    pub q_in_connect_assistant_configuration: Prop<QInConnectAssistantConfiguration>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct QnAIntentConfiguration {
    /// `BedrockModelConfiguration`, required: `BedrockModelSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-qnaintentconfiguration.html#cfn-lex-bot-qnaintentconfiguration-bedrockmodelconfiguration)
    #[formwork(name = "BedrockModelConfiguration", required)]
    pub bedrock_model_configuration: Prop<BedrockModelSpecification>,
    /// `DataSourceConfiguration`, required: `DataSourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-qnaintentconfiguration.html#cfn-lex-bot-qnaintentconfiguration-datasourceconfiguration)
    #[formwork(name = "DataSourceConfiguration", required)]
    pub data_source_configuration: Prop<DataSourceConfiguration>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct QnAKendraConfiguration {
    /// `ExactResponse`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-qnakendraconfiguration.html#cfn-lex-bot-qnakendraconfiguration-exactresponse)
    #[formwork(name = "ExactResponse", required)]
    pub exact_response: Prop<bool>,
    /// `KendraIndex`, required: text, 1 to 5000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-qnakendraconfiguration.html#cfn-lex-bot-qnakendraconfiguration-kendraindex)
    #[formwork(name = "KendraIndex", required, min_length = 1, max_length = 5000)]
    pub kendra_index: Prop<String>,
    /// `QueryFilterString`: text, 1 to 5000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-qnakendraconfiguration.html#cfn-lex-bot-qnakendraconfiguration-queryfilterstring)
    #[formwork(name = "QueryFilterString", min_length = 1, max_length = 5000)]
    pub query_filter_string: Prop<String>,
    /// `QueryFilterStringEnabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-qnakendraconfiguration.html#cfn-lex-bot-qnakendraconfiguration-queryfilterstringenabled)
    #[formwork(name = "QueryFilterStringEnabled", required)]
    pub query_filter_string_enabled: Prop<bool>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct Replication {
    /// `ReplicaRegions`, required: a list without repeats, exactly 1 item; each text, 2 to 25 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-replication.html#cfn-lex-bot-replication-replicaregions)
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
    /// `AllowInterrupt`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-responsespecification.html#cfn-lex-bot-responsespecification-allowinterrupt)
    #[formwork(name = "AllowInterrupt")]
    pub allow_interrupt: Prop<bool>,
    /// `MessageGroupsList`, required: a list, 1 to 5 items; each `MessageGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-responsespecification.html#cfn-lex-bot-responsespecification-messagegroupslist)
    #[formwork(name = "MessageGroupsList", required, min_items = 1, max_items = 5)]
    pub message_groups_list: Prop<Vec<MessageGroup>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuntimeSettings {
    /// `NluImprovementSpecification`: `NluImprovementSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-runtimesettings.html#cfn-lex-bot-runtimesettings-nluimprovementspecification)
    #[formwork(name = "NluImprovementSpecification")]
    pub nlu_improvement_specification: Prop<NluImprovementSpecification>,
    /// `SlotResolutionImprovementSpecification`: `SlotResolutionImprovementSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-runtimesettings.html#cfn-lex-bot-runtimesettings-slotresolutionimprovementspecification)
    #[formwork(name = "SlotResolutionImprovementSpecification")]
    pub slot_resolution_improvement_specification: Prop<SlotResolutionImprovementSpecification>,
}

/// An object within `AWS::Lex::Bot` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct S3BucketLogDestination {
    /// `KmsKeyArn`: `KeyArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-s3bucketlogdestination.html#cfn-lex-bot-s3bucketlogdestination-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w\-]+:kms:[\w\-]+:[\d]{12}:(?:key\/[\w\-]+|alias\/[a-zA-Z0-9:\/_\-]{1,256})$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `LogPrefix`, required: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-s3bucketlogdestination.html#cfn-lex-bot-s3bucketlogdestination-logprefix)
    #[formwork(name = "LogPrefix", required, max_length = 1024)]
    pub log_prefix: Prop<String>,
    /// `S3BucketArn`, required: `BucketArn`, 1 to 2048 characters, matching `^arn:[\w\-]+:s3:::[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-s3bucketlogdestination.html#cfn-lex-bot-s3bucketlogdestination-s3bucketarn)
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
    /// `S3Bucket`, required: `BucketName`, 3 to 63 characters, matching `^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-s3location.html#cfn-lex-bot-s3location-s3bucket)
    #[formwork(
        name = "S3Bucket", required, min_length = 3, max_length = 63,
        pattern = r"^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$",
    )]
    pub s3_bucket: Prop<accepts::BucketName>,
    /// `S3ObjectKey`, required: text, 1 to 1024 characters, matching `[\.\-\!\*\_\'\(\)a-zA-Z0-9][\.\-\!\*\_\'\(\)\/a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-s3location.html#cfn-lex-bot-s3location-s3objectkey)
    #[formwork(
        name = "S3ObjectKey", required, min_length = 1, max_length = 1024,
        pattern = r"[\.\-\!\*\_\'\(\)a-zA-Z0-9][\.\-\!\*\_\'\(\)\/a-zA-Z0-9]*$",
    )]
    pub s3_object_key: Prop<String>,
    /// `S3ObjectVersion`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-s3location.html#cfn-lex-bot-s3location-s3objectversion)
    #[formwork(name = "S3ObjectVersion", min_length = 1, max_length = 1024)]
    pub s3_object_version: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SampleUtterance {
    /// `Utterance`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-sampleutterance.html#cfn-lex-bot-sampleutterance-utterance)
    #[formwork(name = "Utterance", required)]
    pub utterance: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SampleUtteranceGenerationSpecification {
    /// `BedrockModelSpecification`: `BedrockModelSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-sampleutterancegenerationspecification.html#cfn-lex-bot-sampleutterancegenerationspecification-bedrockmodelspecification)
    #[formwork(name = "BedrockModelSpecification")]
    pub bedrock_model_specification: Prop<BedrockModelSpecification>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-sampleutterancegenerationspecification.html#cfn-lex-bot-sampleutterancegenerationspecification-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SampleValue {
    /// `Value`, required: text, 1 to 140 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-samplevalue.html#cfn-lex-bot-samplevalue-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 140)]
    pub value: Prop<String>,
}

/// An object within `AWS::Lex::Bot` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SentimentAnalysisSettings {
    /// `DetectSentiment`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-sentimentanalysissettings.html#cfn-lex-bot-sentimentanalysissettings-detectsentiment)
    #[formwork(name = "DetectSentiment", required)]
    pub detect_sentiment: Prop<bool>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct SessionAttribute {
    /// `Key`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-sessionattribute.html#cfn-lex-bot-sessionattribute-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 1024)]
    pub key: Prop<String>,
    /// `Value`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-sessionattribute.html#cfn-lex-bot-sessionattribute-value)
    #[formwork(name = "Value", max_length = 1024)]
    pub value: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct Slot {
    /// `Description`: text, at most 2000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slot.html#cfn-lex-bot-slot-description)
    #[formwork(name = "Description", max_length = 2000)]
    pub description: Prop<String>,
    /// `MultipleValuesSetting`: `MultipleValuesSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slot.html#cfn-lex-bot-slot-multiplevaluessetting)
    #[formwork(name = "MultipleValuesSetting")]
    pub multiple_values_setting: Prop<MultipleValuesSetting>,
    /// `Name`, required: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slot.html#cfn-lex-bot-slot-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 100,
        pattern = "^([0-9a-zA-Z][_-]?)+$",
    )]
    pub name: Prop<String>,
    /// `ObfuscationSetting`: `ObfuscationSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slot.html#cfn-lex-bot-slot-obfuscationsetting)
    #[formwork(name = "ObfuscationSetting")]
    pub obfuscation_setting: Prop<ObfuscationSetting>,
    /// `SlotTypeName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slot.html#cfn-lex-bot-slot-slottypename)
    #[formwork(name = "SlotTypeName", required)]
    pub slot_type_name: Prop<String>,
    /// `SubSlotSetting`: `SubSlotSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slot.html#cfn-lex-bot-slot-subslotsetting)
    #[formwork(name = "SubSlotSetting")]
    pub sub_slot_setting: Prop<SubSlotSetting>,
    /// `ValueElicitationSetting`, required: `SlotValueElicitationSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slot.html#cfn-lex-bot-slot-valueelicitationsetting)
    #[formwork(name = "ValueElicitationSetting", required)]
    pub value_elicitation_setting: Prop<SlotValueElicitationSetting>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlotCaptureSetting {
    /// `CaptureConditional`: `ConditionalSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotcapturesetting.html#cfn-lex-bot-slotcapturesetting-captureconditional)
    #[formwork(name = "CaptureConditional")]
    pub capture_conditional: Prop<ConditionalSpecification>,
    /// `CaptureNextStep`: `DialogState`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotcapturesetting.html#cfn-lex-bot-slotcapturesetting-capturenextstep)
    #[formwork(name = "CaptureNextStep")]
    pub capture_next_step: Prop<DialogState>,
    /// `CaptureResponse`: `ResponseSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotcapturesetting.html#cfn-lex-bot-slotcapturesetting-captureresponse)
    #[formwork(name = "CaptureResponse")]
    pub capture_response: Prop<ResponseSpecification>,
    /// `CodeHook`: `DialogCodeHookInvocationSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotcapturesetting.html#cfn-lex-bot-slotcapturesetting-codehook)
    #[formwork(name = "CodeHook")]
    pub code_hook: Prop<DialogCodeHookInvocationSetting>,
    /// `ElicitationCodeHook`: `ElicitationCodeHookInvocationSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotcapturesetting.html#cfn-lex-bot-slotcapturesetting-elicitationcodehook)
    #[formwork(name = "ElicitationCodeHook")]
    pub elicitation_code_hook: Prop<ElicitationCodeHookInvocationSetting>,
    /// `FailureConditional`: `ConditionalSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotcapturesetting.html#cfn-lex-bot-slotcapturesetting-failureconditional)
    #[formwork(name = "FailureConditional")]
    pub failure_conditional: Prop<ConditionalSpecification>,
    /// `FailureNextStep`: `DialogState`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotcapturesetting.html#cfn-lex-bot-slotcapturesetting-failurenextstep)
    #[formwork(name = "FailureNextStep")]
    pub failure_next_step: Prop<DialogState>,
    /// `FailureResponse`: `ResponseSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotcapturesetting.html#cfn-lex-bot-slotcapturesetting-failureresponse)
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
    /// `DefaultValue`, required: text, 1 to 202 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotdefaultvalue.html#cfn-lex-bot-slotdefaultvalue-defaultvalue)
    #[formwork(name = "DefaultValue", required, min_length = 1, max_length = 202)]
    pub default_value: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlotDefaultValueSpecification {
    /// `DefaultValueList`, required: a list, at most 10 items; each `SlotDefaultValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotdefaultvaluespecification.html#cfn-lex-bot-slotdefaultvaluespecification-defaultvaluelist)
    #[formwork(name = "DefaultValueList", required, max_items = 10)]
    pub default_value_list: Prop<Vec<SlotDefaultValue>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlotPriority {
    /// `Priority`, required: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotpriority.html#cfn-lex-bot-slotpriority-priority)
    #[formwork(name = "Priority", required, min = 0, max = 100)]
    pub priority: Prop<i64>,
    /// `SlotName`, required: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotpriority.html#cfn-lex-bot-slotpriority-slotname)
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
    /// `BedrockModelSpecification`: `BedrockModelSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotresolutionimprovementspecification.html#cfn-lex-bot-slotresolutionimprovementspecification-bedrockmodelspecification)
    #[formwork(name = "BedrockModelSpecification")]
    pub bedrock_model_specification: Prop<BedrockModelSpecification>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotresolutionimprovementspecification.html#cfn-lex-bot-slotresolutionimprovementspecification-enabled)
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
    /// `CompositeSlotTypeSetting`: `CompositeSlotTypeSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slottype.html#cfn-lex-bot-slottype-compositeslottypesetting)
    #[formwork(name = "CompositeSlotTypeSetting")]
    pub composite_slot_type_setting: Prop<CompositeSlotTypeSetting>,
    /// `Description`: text, at most 2000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slottype.html#cfn-lex-bot-slottype-description)
    #[formwork(name = "Description", max_length = 2000)]
    pub description: Prop<String>,
    /// `ExternalSourceSetting`: `ExternalSourceSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slottype.html#cfn-lex-bot-slottype-externalsourcesetting)
    #[formwork(name = "ExternalSourceSetting")]
    pub external_source_setting: Prop<ExternalSourceSetting>,
    /// `Name`, required: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slottype.html#cfn-lex-bot-slottype-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 100,
        pattern = "^([0-9a-zA-Z][_-]?)+$",
    )]
    pub name: Prop<String>,
    /// `ParentSlotTypeSignature`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slottype.html#cfn-lex-bot-slottype-parentslottypesignature)
    #[formwork(name = "ParentSlotTypeSignature")]
    pub parent_slot_type_signature: Prop<String>,
    /// `SlotTypeValues`: a list, at most 10000 items; each `SlotTypeValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slottype.html#cfn-lex-bot-slottype-slottypevalues)
    #[formwork(name = "SlotTypeValues", max_items = 10000)]
    pub slot_type_values: Prop<Vec<SlotTypeValue>>,
    /// `ValueSelectionSetting`: `SlotValueSelectionSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slottype.html#cfn-lex-bot-slottype-valueselectionsetting)
    #[formwork(name = "ValueSelectionSetting")]
    pub value_selection_setting: Prop<SlotValueSelectionSetting>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlotTypeValue {
    /// `SampleValue`, required: `SampleValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slottypevalue.html#cfn-lex-bot-slottypevalue-samplevalue)
    #[formwork(name = "SampleValue", required)]
    pub sample_value: Prop<SampleValue>,
    /// `Synonyms`: a list, at most 10000 items; each `SampleValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slottypevalue.html#cfn-lex-bot-slottypevalue-synonyms)
    #[formwork(name = "Synonyms", max_items = 10000)]
    pub synonyms: Prop<Vec<SampleValue>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlotValue {
    /// `InterpretedValue`: text, 1 to 202 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotvalue.html#cfn-lex-bot-slotvalue-interpretedvalue)
    #[formwork(name = "InterpretedValue", min_length = 1, max_length = 202)]
    pub interpreted_value: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlotValueElicitationSetting {
    /// `DefaultValueSpecification`: `SlotDefaultValueSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotvalueelicitationsetting.html#cfn-lex-bot-slotvalueelicitationsetting-defaultvaluespecification)
    #[formwork(name = "DefaultValueSpecification")]
    pub default_value_specification: Prop<SlotDefaultValueSpecification>,
    /// `PromptSpecification`: `PromptSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotvalueelicitationsetting.html#cfn-lex-bot-slotvalueelicitationsetting-promptspecification)
    #[formwork(name = "PromptSpecification")]
    pub prompt_specification: Prop<PromptSpecification>,
    /// `SampleUtterances`: a list; each `SampleUtterance`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotvalueelicitationsetting.html#cfn-lex-bot-slotvalueelicitationsetting-sampleutterances)
    #[formwork(name = "SampleUtterances")]
    pub sample_utterances: Prop<Vec<SampleUtterance>>,
    /// `SlotCaptureSetting`: `SlotCaptureSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotvalueelicitationsetting.html#cfn-lex-bot-slotvalueelicitationsetting-slotcapturesetting)
    #[formwork(name = "SlotCaptureSetting")]
    pub slot_capture_setting: Prop<SlotCaptureSetting>,
    /// `SlotConstraint`, required: `SlotConstraint`. Variants: `Required`, `Optional`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotvalueelicitationsetting.html#cfn-lex-bot-slotvalueelicitationsetting-slotconstraint)
    #[formwork(name = "SlotConstraint", required)]
    pub slot_constraint: Prop<SlotConstraint>,
    /// `WaitAndContinueSpecification`: `WaitAndContinueSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotvalueelicitationsetting.html#cfn-lex-bot-slotvalueelicitationsetting-waitandcontinuespecification)
    #[formwork(name = "WaitAndContinueSpecification")]
    pub wait_and_continue_specification: Prop<WaitAndContinueSpecification>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlotValueOverride {
    /// `Shape`: `SlotShape`. Variants: `Scalar`, `List`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotvalueoverride.html#cfn-lex-bot-slotvalueoverride-shape)
    #[formwork(name = "Shape")]
    pub shape: Prop<SlotShape>,
    /// `Value`: `SlotValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotvalueoverride.html#cfn-lex-bot-slotvalueoverride-value)
    #[formwork(name = "Value")]
    pub value: Prop<SlotValue>,
    /// `Values`: a list; each `SlotValueOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotvalueoverride.html#cfn-lex-bot-slotvalueoverride-values)
    #[formwork(name = "Values")]
    pub values: Prop<Vec<SlotValueOverride>>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlotValueOverrideMap {
    /// `SlotName`: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotvalueoverridemap.html#cfn-lex-bot-slotvalueoverridemap-slotname)
    #[formwork(name = "SlotName", min_length = 1, max_length = 100, pattern = "^([0-9a-zA-Z][_-]?)+$")]
    pub slot_name: Prop<String>,
    /// `SlotValueOverride`: `SlotValueOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotvalueoverridemap.html#cfn-lex-bot-slotvalueoverridemap-slotvalueoverride)
    #[formwork(name = "SlotValueOverride")]
    pub slot_value_override: Prop<SlotValueOverride>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlotValueRegexFilter {
    /// `Pattern`, required: text, 1 to 300 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotvalueregexfilter.html#cfn-lex-bot-slotvalueregexfilter-pattern)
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
    /// `AdvancedRecognitionSetting`: `AdvancedRecognitionSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotvalueselectionsetting.html#cfn-lex-bot-slotvalueselectionsetting-advancedrecognitionsetting)
    #[formwork(name = "AdvancedRecognitionSetting")]
    pub advanced_recognition_setting: Prop<AdvancedRecognitionSetting>,
    /// `RegexFilter`: `SlotValueRegexFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotvalueselectionsetting.html#cfn-lex-bot-slotvalueselectionsetting-regexfilter)
    #[formwork(name = "RegexFilter")]
    pub regex_filter: Prop<SlotValueRegexFilter>,
    /// `ResolutionStrategy`, required: `SlotValueResolutionStrategy`. Variants: `OriginalValue`, `TopResolution`, `Concatenation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-slotvalueselectionsetting.html#cfn-lex-bot-slotvalueselectionsetting-resolutionstrategy)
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
    /// `SlotTypeId`: text, 1 to 25 characters, matching `^((AMAZON\.)[a-zA-Z_]+?|[0-9a-zA-Z]+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-specifications.html#cfn-lex-bot-specifications-slottypeid)
    #[formwork(
        name = "SlotTypeId", min_length = 1, max_length = 25,
        pattern = r"^((AMAZON\.)[a-zA-Z_]+?|[0-9a-zA-Z]+)$",
    )]
    pub slot_type_id: Prop<String>,
    /// `SlotTypeName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-specifications.html#cfn-lex-bot-specifications-slottypename)
    #[formwork(name = "SlotTypeName")]
    pub slot_type_name: Prop<String>,
    /// `ValueElicitationSetting`, required: `SubSlotValueElicitationSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-specifications.html#cfn-lex-bot-specifications-valueelicitationsetting)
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
    /// `ModelArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-speechfoundationmodel.html#cfn-lex-bot-speechfoundationmodel-modelarn)
    #[formwork(name = "ModelArn", required)]
    pub model_arn: Prop<AnyArn>,
    /// `VoiceId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-speechfoundationmodel.html#cfn-lex-bot-speechfoundationmodel-voiceid)
    #[formwork(name = "VoiceId")]
    pub voice_id: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpeechModelConfig {
    /// `DeepgramConfig`: `DeepgramSpeechModelConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-speechmodelconfig.html#cfn-lex-bot-speechmodelconfig-deepgramconfig)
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
    /// `SpeechModelConfig`: `SpeechModelConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-speechrecognitionsettings.html#cfn-lex-bot-speechrecognitionsettings-speechmodelconfig)
    #[formwork(name = "SpeechModelConfig")]
    pub speech_model_config: Prop<SpeechModelConfig>,
    /// `SpeechModelPreference`: `SpeechModelPreference`. Variants: `Standard`, `Neural`, `Deepgram`, `Advanced`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-speechrecognitionsettings.html#cfn-lex-bot-speechrecognitionsettings-speechmodelpreference)
    #[formwork(name = "SpeechModelPreference")]
    pub speech_model_preference: Prop<SpeechModelPreference>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SsmlMessage {
    /// `Value`, required: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-ssmlmessage.html#cfn-lex-bot-ssmlmessage-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 1000)]
    pub value: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct StillWaitingResponseSpecification {
    /// `AllowInterrupt`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-stillwaitingresponsespecification.html#cfn-lex-bot-stillwaitingresponsespecification-allowinterrupt)
    #[formwork(name = "AllowInterrupt")]
    pub allow_interrupt: Prop<bool>,
    /// `FrequencyInSeconds`, required: an integer, 1 to 300, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-stillwaitingresponsespecification.html#cfn-lex-bot-stillwaitingresponsespecification-frequencyinseconds)
    #[formwork(name = "FrequencyInSeconds", required, min = 1, max = 300)]
    pub frequency_in_seconds: Prop<i64>,
    /// `MessageGroupsList`, required: a list, 1 to 5 items; each `MessageGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-stillwaitingresponsespecification.html#cfn-lex-bot-stillwaitingresponsespecification-messagegroupslist)
    #[formwork(name = "MessageGroupsList", required, min_items = 1, max_items = 5)]
    pub message_groups_list: Prop<Vec<MessageGroup>>,
    /// `TimeoutInSeconds`, required: an integer, 1 to 900, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-stillwaitingresponsespecification.html#cfn-lex-bot-stillwaitingresponsespecification-timeoutinseconds)
    #[formwork(name = "TimeoutInSeconds", required, min = 1, max = 900)]
    pub timeout_in_seconds: Prop<i64>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SubSlotSetting {
    /// `Expression`: text, 1 to 1000 characters, matching `[0-9A-Za-z_\-\s\(\)]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-subslotsetting.html#cfn-lex-bot-subslotsetting-expression)
    #[formwork(name = "Expression", min_length = 1, max_length = 1000, pattern = r"[0-9A-Za-z_\-\s\(\)]+")]
    pub expression: Prop<String>,
    /// `SlotSpecifications`: a map, at most 6 items, keys matching `^([0-9a-zA-Z][_-]?){1,100}$`; each `Specifications`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-subslotsetting.html#cfn-lex-bot-subslotsetting-slotspecifications)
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
    /// `Name`, required: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?){1,100}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-subslottypecomposition.html#cfn-lex-bot-subslottypecomposition-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 100,
        pattern = "^([0-9a-zA-Z][_-]?){1,100}$",
    )]
    pub name: Prop<String>,
    /// `SlotTypeId`: text, 1 to 25 characters, matching `^((AMAZON\.)[a-zA-Z_]+?|[0-9a-zA-Z]+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-subslottypecomposition.html#cfn-lex-bot-subslottypecomposition-slottypeid)
    #[formwork(
        name = "SlotTypeId", min_length = 1, max_length = 25,
        pattern = r"^((AMAZON\.)[a-zA-Z_]+?|[0-9a-zA-Z]+)$",
    )]
    pub slot_type_id: Prop<String>,
    /// `SlotTypeName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-subslottypecomposition.html#cfn-lex-bot-subslottypecomposition-slottypename)
    #[formwork(name = "SlotTypeName")]
    pub slot_type_name: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SubSlotValueElicitationSetting {
    /// `DefaultValueSpecification`: `SlotDefaultValueSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-subslotvalueelicitationsetting.html#cfn-lex-bot-subslotvalueelicitationsetting-defaultvaluespecification)
    #[formwork(name = "DefaultValueSpecification")]
    pub default_value_specification: Prop<SlotDefaultValueSpecification>,
    /// `PromptSpecification`: `PromptSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-subslotvalueelicitationsetting.html#cfn-lex-bot-subslotvalueelicitationsetting-promptspecification)
    #[formwork(name = "PromptSpecification")]
    pub prompt_specification: Prop<PromptSpecification>,
    /// `SampleUtterances`: a list; each `SampleUtterance`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-subslotvalueelicitationsetting.html#cfn-lex-bot-subslotvalueelicitationsetting-sampleutterances)
    #[formwork(name = "SampleUtterances")]
    pub sample_utterances: Prop<Vec<SampleUtterance>>,
    /// `WaitAndContinueSpecification`: `WaitAndContinueSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-subslotvalueelicitationsetting.html#cfn-lex-bot-subslotvalueelicitationsetting-waitandcontinuespecification)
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
    /// `BotAliasLocaleSettings`: a list without repeats, at most 50 items; each `BotAliasLocaleSettingsItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-testbotaliassettings.html#cfn-lex-bot-testbotaliassettings-botaliaslocalesettings)
    #[formwork(name = "BotAliasLocaleSettings", max_items = 50, unique_items)]
    pub bot_alias_locale_settings: Prop<Vec<BotAliasLocaleSettingsItem>>,
    /// `ConversationLogSettings`: `ConversationLogSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-testbotaliassettings.html#cfn-lex-bot-testbotaliassettings-conversationlogsettings)
    #[formwork(name = "ConversationLogSettings")]
    pub conversation_log_settings: Prop<ConversationLogSettings>,
    /// `Description`: text, at most 2000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-testbotaliassettings.html#cfn-lex-bot-testbotaliassettings-description)
    #[formwork(name = "Description", max_length = 2000)]
    pub description: Prop<String>,
    /// `SentimentAnalysisSettings`: `SentimentAnalysisSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-testbotaliassettings.html#cfn-lex-bot-testbotaliassettings-sentimentanalysissettings)
    #[formwork(name = "SentimentAnalysisSettings")]
    pub sentiment_analysis_settings: Prop<SentimentAnalysisSettings>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct TextInputSpecification {
    /// `StartTimeoutMs`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-textinputspecification.html#cfn-lex-bot-textinputspecification-starttimeoutms)
    #[formwork(name = "StartTimeoutMs", required, min = 1)]
    pub start_timeout_ms: Prop<i64>,
}

/// An object within `AWS::Lex::Bot` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TextLogDestination {
    /// `CloudWatch`, required: `CloudWatchLogGroupLogDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-textlogdestination.html#cfn-lex-bot-textlogdestination-cloudwatch)
    #[formwork(name = "CloudWatch", required)]
    pub cloud_watch: Prop<CloudWatchLogGroupLogDestination>,
}

/// An object within `AWS::Lex::Bot` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TextLogSetting {
    /// `Destination`, required: `TextLogDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-textlogsetting.html#cfn-lex-bot-textlogsetting-destination)
    #[formwork(name = "Destination", required)]
    pub destination: Prop<TextLogDestination>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-textlogsetting.html#cfn-lex-bot-textlogsetting-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct UnifiedSpeechSettings {
    /// `SpeechFoundationModel`, required: `SpeechFoundationModel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-unifiedspeechsettings.html#cfn-lex-bot-unifiedspeechsettings-speechfoundationmodel)
    #[formwork(name = "SpeechFoundationModel", required)]
    pub speech_foundation_model: Prop<SpeechFoundationModel>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct VoiceSettings {
    /// `Engine`: `Engine`. Variants: `Standard`, `Neural`, `LongForm`, `Generative`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-voicesettings.html#cfn-lex-bot-voicesettings-engine)
    #[formwork(name = "Engine")]
    pub engine: Prop<Engine>,
    /// `VoiceId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-voicesettings.html#cfn-lex-bot-voicesettings-voiceid)
    #[formwork(name = "VoiceId", required)]
    pub voice_id: Prop<String>,
}

/// An object within `AWS::Lex::Bot`.
#[derive(Property)]
#[non_exhaustive]
pub struct WaitAndContinueSpecification {
    /// `ContinueResponse`: `ResponseSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-waitandcontinuespecification.html#cfn-lex-bot-waitandcontinuespecification-continueresponse)
    #[formwork(name = "ContinueResponse")]
    pub continue_response: Prop<ResponseSpecification>,
    /// `IsActive`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-waitandcontinuespecification.html#cfn-lex-bot-waitandcontinuespecification-isactive)
    #[formwork(name = "IsActive")]
    pub is_active: Prop<bool>,
    /// `StillWaitingResponse`: `StillWaitingResponseSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-waitandcontinuespecification.html#cfn-lex-bot-waitandcontinuespecification-stillwaitingresponse)
    #[formwork(name = "StillWaitingResponse")]
    pub still_waiting_response: Prop<StillWaitingResponseSpecification>,
    /// `WaitingResponse`: `ResponseSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-bot-waitandcontinuespecification.html#cfn-lex-bot-waitandcontinuespecification-waitingresponse)
    #[formwork(name = "WaitingResponse")]
    pub waiting_response: Prop<ResponseSpecification>,
}
