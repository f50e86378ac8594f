// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BedrockAgentCore::Memory` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource, Token};

/// `AWS::BedrockAgentCore::Memory`.
///
/// `Ref` gives its `MemoryArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-memory.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BedrockAgentCore::Memory", reference = kinds::BedrockAgentCoreMemoryArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    failure_reason: String = "FailureReason",
    memory_arn: kinds::BedrockAgentCoreMemoryArn = "MemoryArn",
    memory_id: kinds::OtherId = "MemoryId",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::BedrockAgentCoreMemoryArn = Ref,
    accepts::BedrockAgentCoreMemoryArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("MemoryArn"), create_only("EncryptionKeyArn", "Name"),
    write_only(
        "MemoryStrategies/*/CustomMemoryStrategy/RecordExpirySpecification",
        "MemoryStrategies/*/EpisodicMemoryStrategy/RecordExpirySpecification",
        "MemoryStrategies/*/SemanticMemoryStrategy/RecordExpirySpecification",
        "MemoryStrategies/*/SummaryMemoryStrategy/RecordExpirySpecification",
        "MemoryStrategies/*/UserPreferenceMemoryStrategy/RecordExpirySpecification",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1",
        "us-west-1",
    ),
    read_permissions(
        "bedrock-agentcore:GetMemory", "bedrock-agentcore:ListTagsForResource", "kms:Decrypt",
        "kms:DescribeKey", "kms:GenerateDataKey",
    ),
)]
#[non_exhaustive]
pub struct Memory {
    /// `Description`: text.
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `EncryptionKeyArn`: `KeyArn`, matching a pattern. A change replaces the resource.
    #[formwork(
        name = "EncryptionKeyArn",
        pattern = r"^arn:(aws(?:-cn|-us-gov|-iso(?:-[bef])?)?|aws[a-z\-]*):[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$",
    )]
    pub encryption_key_arn: Prop<accepts::KeyArn>,
    /// `EventExpiryDuration`, required: an integer, 3 to 3650.
    #[formwork(name = "EventExpiryDuration", required, min = 3, max = 3650)]
    pub event_expiry_duration: Prop<i64>,
    /// `IndexedKeys`: a list, 1 to 10 items; each `IndexedKey`.
    #[formwork(name = "IndexedKeys", min_items = 1, max_items = 10)]
    pub indexed_keys: Prop<Vec<IndexedKey>>,
    /// `MemoryExecutionRoleArn`: `RoleArn`, matching a pattern.
    #[formwork(
        name = "MemoryExecutionRoleArn",
        pattern = r"^arn:(aws(?:-cn|-us-gov|-iso(?:-[bef])?)?|aws[a-z\-]*):[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$",
    )]
    pub memory_execution_role_arn: Prop<accepts::RoleArn>,
    /// `MemoryStrategies`: a list; each `MemoryStrategy`.
    #[formwork(name = "MemoryStrategies")]
    pub memory_strategies: Prop<Vec<MemoryStrategy>>,
    /// `Name`, required: text, matching `^[a-zA-Z][a-zA-Z0-9_]{0,47}$`. A change replaces the resource.
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,47}$")]
    pub name: Prop<String>,
    /// `NamespaceKeys`: a list, 1 to 5 items; each `NamespaceKeyEntry`.
    #[formwork(name = "NamespaceKeys", min_items = 1, max_items = 5)]
    pub namespace_keys: Prop<Vec<NamespaceKeyEntry>>,
    /// `StreamDeliveryResources`: `StreamDeliveryResources`.
    #[formwork(name = "StreamDeliveryResources")]
    pub stream_delivery_resources: Prop<StreamDeliveryResources>,
    /// `Tags`: a map, at most 50 items, keys matching `^[a-zA-Z0-9\s._:/=+@-]{1,128}$`; each text, at most
    /// 256 characters, matching `^[a-zA-Z0-9\s._:/=+@-]*$`.
    #[formwork(
        name = "Tags", max_items = 50, key_pattern = r"^[a-zA-Z0-9\s._:/=+@-]{1,128}$",
        items(max_length = 256, pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$"),
    )]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContentConfiguration {
    /// `Level`: `Level`.
    #[formwork(name = "Level")]
    pub level: Prop<Level>,
    /// `Type`, required: `ContentConfigurationType`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ContentConfigurationType>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::Memory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContentConfigurationType {
    /// `MEMORY_RECORDS`
    #[formwork(name = "MEMORY_RECORDS")]
    MemoryRecords,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomConfigurationInput {
    /// `EpisodicOverride`: `EpisodicOverride`.
    #[formwork(name = "EpisodicOverride")]
    pub episodic_override: Prop<EpisodicOverride>,
    /// `SelfManagedConfiguration`: `SelfManagedConfiguration`.
    #[formwork(name = "SelfManagedConfiguration")]
    pub self_managed_configuration: Prop<SelfManagedConfiguration>,
    /// `SemanticOverride`: `SemanticOverride`.
    #[formwork(name = "SemanticOverride")]
    pub semantic_override: Prop<SemanticOverride>,
    /// `SummaryOverride`: `SummaryOverride`.
    #[formwork(name = "SummaryOverride")]
    pub summary_override: Prop<SummaryOverride>,
    /// `UserPreferenceOverride`: `UserPreferenceOverride`.
    #[formwork(name = "UserPreferenceOverride")]
    pub user_preference_override: Prop<UserPreferenceOverride>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomMemoryStrategy {
    /// `Configuration`: `CustomConfigurationInput`.
    #[formwork(name = "Configuration")]
    pub configuration: Prop<CustomConfigurationInput>,
    /// `Description`: text.
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `MemoryRecordSchema`: `MemoryRecordSchema`.
    #[formwork(name = "MemoryRecordSchema")]
    pub memory_record_schema: Prop<MemoryRecordSchema>,
    /// `Name`, required: text, matching `^[a-zA-Z][a-zA-Z0-9_]{0,47}$`.
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,47}$")]
    pub name: Prop<String>,
    /// `NamespaceTemplates`: a list, at least 1 item; each text, matching
    /// `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`.
    #[formwork(
        name = "NamespaceTemplates", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespace_templates: Prop<Vec<String>>,
    /// `Namespaces`: a list, at least 1 item; each text, matching
    /// `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`.
    #[formwork(
        name = "Namespaces", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespaces: Prop<Vec<String>>,
    /// `RecordExpirySpecification`: `RecordExpirySpecification`.
    #[formwork(name = "RecordExpirySpecification")]
    pub record_expiry_specification: Prop<RecordExpirySpecification>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct EpisodicMemoryStrategy {
    /// `Description`: text.
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `MemoryRecordSchema`: `MemoryRecordSchema`.
    #[formwork(name = "MemoryRecordSchema")]
    pub memory_record_schema: Prop<MemoryRecordSchema>,
    /// `Name`, required: text, matching `^[a-zA-Z][a-zA-Z0-9_]{0,47}$`.
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,47}$")]
    pub name: Prop<String>,
    /// `NamespaceTemplates`: a list, at least 1 item; each text, matching
    /// `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`.
    #[formwork(
        name = "NamespaceTemplates", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespace_templates: Prop<Vec<String>>,
    /// `Namespaces`: a list, at least 1 item; each text, matching
    /// `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`.
    #[formwork(
        name = "Namespaces", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespaces: Prop<Vec<String>>,
    /// `RecordExpirySpecification`: `RecordExpirySpecification`.
    #[formwork(name = "RecordExpirySpecification")]
    pub record_expiry_specification: Prop<RecordExpirySpecification>,
    /// `ReflectionConfiguration`: `EpisodicReflectionConfigurationInput`.
    #[formwork(name = "ReflectionConfiguration")]
    pub reflection_configuration: Prop<EpisodicReflectionConfigurationInput>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct EpisodicOverride {
    /// `Consolidation`: `EpisodicOverrideConsolidationConfigurationInput`.
    #[formwork(name = "Consolidation")]
    pub consolidation: Prop<EpisodicOverrideConsolidationConfigurationInput>,
    /// `Extraction`: `EpisodicOverrideExtractionConfigurationInput`.
    #[formwork(name = "Extraction")]
    pub extraction: Prop<EpisodicOverrideExtractionConfigurationInput>,
    /// `Reflection`: `EpisodicOverrideReflectionConfigurationInput`.
    #[formwork(name = "Reflection")]
    pub reflection: Prop<EpisodicOverrideReflectionConfigurationInput>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct EpisodicOverrideConsolidationConfigurationInput {
    /// `AppendToPrompt`, required: text, 1 to 30000 characters.
    #[formwork(name = "AppendToPrompt", required, min_length = 1, max_length = 30000)]
    pub append_to_prompt: Prop<String>,
    /// `ModelId`, required: text.
    #[formwork(name = "ModelId", required)]
    pub model_id: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct EpisodicOverrideExtractionConfigurationInput {
    /// `AppendToPrompt`, required: text, 1 to 30000 characters.
    #[formwork(name = "AppendToPrompt", required, min_length = 1, max_length = 30000)]
    pub append_to_prompt: Prop<String>,
    /// `ModelId`, required: text.
    #[formwork(name = "ModelId", required)]
    pub model_id: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct EpisodicOverrideReflectionConfigurationInput {
    /// `AppendToPrompt`, required: text, 1 to 30000 characters.
    #[formwork(name = "AppendToPrompt", required, min_length = 1, max_length = 30000)]
    pub append_to_prompt: Prop<String>,
    /// `MemoryRecordSchema`: `MemoryRecordSchema`.
    #[formwork(name = "MemoryRecordSchema")]
    pub memory_record_schema: Prop<MemoryRecordSchema>,
    /// `ModelId`, required: text.
    #[formwork(name = "ModelId", required)]
    pub model_id: Prop<String>,
    /// `NamespaceTemplates`: a list, at least 1 item; each text, matching
    /// `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`.
    #[formwork(
        name = "NamespaceTemplates", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespace_templates: Prop<Vec<String>>,
    /// `Namespaces`: a list, at least 1 item; each text, matching
    /// `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`.
    #[formwork(
        name = "Namespaces", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespaces: Prop<Vec<String>>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct EpisodicReflectionConfigurationInput {
    /// `MemoryRecordSchema`: `MemoryRecordSchema`.
    #[formwork(name = "MemoryRecordSchema")]
    pub memory_record_schema: Prop<MemoryRecordSchema>,
    /// `NamespaceTemplates`: a list, at least 1 item; each text, matching
    /// `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`.
    #[formwork(
        name = "NamespaceTemplates", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespace_templates: Prop<Vec<String>>,
    /// `Namespaces`: a list, at least 1 item; each text, matching
    /// `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`.
    #[formwork(
        name = "Namespaces", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespaces: Prop<Vec<String>>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExtractionConfig {
    /// `LlmExtractionConfig`: `LlmExtractionConfig`.
    #[formwork(name = "LlmExtractionConfig")]
    pub llm_extraction_config: Prop<LlmExtractionConfig>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::Memory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ExtractionType {
    /// `LLM_INFERRED`
    #[formwork(name = "LLM_INFERRED")]
    LlmInferred,
    /// `STRICTLY_CONSISTENT`
    #[formwork(name = "STRICTLY_CONSISTENT")]
    StrictlyConsistent,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct IndexedKey {
    /// `Key`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9\s._:/=+@-]*$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$",
    )]
    pub key: Prop<String>,
    /// `Type`, required: `MetadataValueType`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<MetadataValueType>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct InvocationConfigurationInput {
    /// `PayloadDeliveryBucketName`: text, matching `^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$`.
    #[formwork(name = "PayloadDeliveryBucketName", pattern = "^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$")]
    pub payload_delivery_bucket_name: Prop<String>,
    /// `TopicArn`: `TopicArn`, matching a pattern.
    #[formwork(
        name = "TopicArn",
        pattern = r"^arn:(aws(?:-cn|-us-gov|-iso(?:-[bef])?)?|aws[a-z\-]*):[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$",
    )]
    pub topic_arn: Prop<accepts::TopicArn>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisResource {
    /// `ContentConfigurations`, required: a list, exactly 1 item; each `ContentConfiguration`.
    #[formwork(name = "ContentConfigurations", required, min_items = 1, max_items = 1)]
    pub content_configurations: Prop<Vec<ContentConfiguration>>,
    /// `DataStreamArn`, required: an ARN, matching a pattern.
    #[formwork(
        name = "DataStreamArn", required,
        pattern = r"^arn:(aws(?:-cn|-us-gov|-iso(?:-[bef])?)?|aws[a-z\-]*):[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$",
    )]
    pub data_stream_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::Memory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Level {
    /// `METADATA_ONLY`
    #[formwork(name = "METADATA_ONLY")]
    MetadataOnly,
    /// `FULL_CONTENT`
    #[formwork(name = "FULL_CONTENT")]
    FullContent,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct LlmExtractionConfig {
    /// `Definition`, required: text, 1 to 1000 characters.
    #[formwork(name = "Definition", required, min_length = 1, max_length = 1000)]
    pub definition: Prop<String>,
    /// `LlmExtractionInstruction`: text, 1 to 1000 characters.
    #[formwork(name = "LlmExtractionInstruction", min_length = 1, max_length = 1000)]
    pub llm_extraction_instruction: Prop<String>,
    /// `Validation`: `Validation`.
    #[formwork(name = "Validation")]
    pub validation: Prop<Validation>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct MemoryRecordSchema {
    /// `MetadataSchema`: a list, 1 to 20 items; each `MetadataSchemaEntry`.
    #[formwork(name = "MetadataSchema", min_items = 1, max_items = 20)]
    pub metadata_schema: Prop<Vec<MetadataSchemaEntry>>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct MemoryStrategy {
    /// `CustomMemoryStrategy`: `CustomMemoryStrategy`.
    #[formwork(name = "CustomMemoryStrategy")]
    pub custom_memory_strategy: Prop<CustomMemoryStrategy>,
    /// `EpisodicMemoryStrategy`: `EpisodicMemoryStrategy`.
    #[formwork(name = "EpisodicMemoryStrategy")]
    pub episodic_memory_strategy: Prop<EpisodicMemoryStrategy>,
    /// `SemanticMemoryStrategy`: `SemanticMemoryStrategy`.
    #[formwork(name = "SemanticMemoryStrategy")]
    pub semantic_memory_strategy: Prop<SemanticMemoryStrategy>,
    /// `SummaryMemoryStrategy`: `SummaryMemoryStrategy`.
    #[formwork(name = "SummaryMemoryStrategy")]
    pub summary_memory_strategy: Prop<SummaryMemoryStrategy>,
    /// `UserPreferenceMemoryStrategy`: `UserPreferenceMemoryStrategy`.
    #[formwork(name = "UserPreferenceMemoryStrategy")]
    pub user_preference_memory_strategy: Prop<UserPreferenceMemoryStrategy>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct MessageBasedTriggerInput {
    /// `MessageCount`: an integer, 1 to 50.
    #[formwork(name = "MessageCount", min = 1, max = 50)]
    pub message_count: Prop<i64>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetadataSchemaEntry {
    /// `ExtractionConfig`: `ExtractionConfig`.
    #[formwork(name = "ExtractionConfig")]
    pub extraction_config: Prop<ExtractionConfig>,
    /// `ExtractionType`: `ExtractionType`.
    #[formwork(name = "ExtractionType")]
    pub extraction_type: Prop<ExtractionType>,
    /// `Key`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9\s._:/=+@-]*$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$",
    )]
    pub key: Prop<String>,
    /// `Type`: `MetadataValueType`.
    #[formwork(name = "Type")]
    pub r#type: Prop<MetadataValueType>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::Memory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MetadataValueType {
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
    /// `STRINGLIST`
    #[formwork(name = "STRINGLIST")]
    Stringlist,
    /// `NUMBER`
    #[formwork(name = "NUMBER")]
    Number,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct NamespaceKeyEntry {
    /// `Key`, required: text, 1 to 32 characters, matching
    /// `^(?!memoryStrategyId$|actorId$|sessionId$)[a-z][a-z0-9]*$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 32,
        pattern = "^(?!memoryStrategyId$|actorId$|sessionId$)[a-z][a-z0-9]*$",
    )]
    pub key: Prop<String>,
    /// `Validation`: `NamespaceKeyValidation`.
    #[formwork(name = "Validation")]
    pub validation: Prop<NamespaceKeyValidation>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct NamespaceKeyValidation {
    /// `AllowedValues`: a list, 1 to 10 items; each text, 1 to 64 characters, matching
    /// `^[a-z0-9][a-z0-9-_]*$`.
    #[formwork(
        name = "AllowedValues", min_items = 1, max_items = 10,
        items(min_length = 1, max_length = 64, pattern = "^[a-z0-9][a-z0-9-_]*$"),
    )]
    pub allowed_values: Prop<Vec<String>>,
    /// `RegexPattern`: text, 1 to 64 characters.
    #[formwork(name = "RegexPattern", min_length = 1, max_length = 64)]
    pub regex_pattern: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct NumberValidation {
    /// `MaxValue`: a number.
    #[formwork(name = "MaxValue")]
    pub max_value: Prop<f64>,
    /// `MinValue`: a number.
    #[formwork(name = "MinValue")]
    pub min_value: Prop<f64>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum RecordExpirySpecification {
    /// `RecordExpiryDurationDays`: an integer, at least 31.
    #[formwork(name = "RecordExpiryDurationDays", min = 31)]
    RecordExpiryDurationDays(Token<i64>),
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct SelfManagedConfiguration {
    /// `HistoricalContextWindowSize`: an integer, 0 to 50.
    #[formwork(name = "HistoricalContextWindowSize", min = 0, max = 50)]
    pub historical_context_window_size: Prop<i64>,
    /// `InvocationConfiguration`: `InvocationConfigurationInput`.
    #[formwork(name = "InvocationConfiguration")]
    pub invocation_configuration: Prop<InvocationConfigurationInput>,
    /// `TriggerConditions`: a list, at least 1 item; each `TriggerConditionInput`.
    #[formwork(name = "TriggerConditions", min_items = 1)]
    pub trigger_conditions: Prop<Vec<TriggerConditionInput>>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct SemanticMemoryStrategy {
    /// `Description`: text.
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `MemoryRecordSchema`: `MemoryRecordSchema`.
    #[formwork(name = "MemoryRecordSchema")]
    pub memory_record_schema: Prop<MemoryRecordSchema>,
    /// `Name`, required: text, matching `^[a-zA-Z][a-zA-Z0-9_]{0,47}$`.
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,47}$")]
    pub name: Prop<String>,
    /// `NamespaceTemplates`: a list, at least 1 item; each text, matching
    /// `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`.
    #[formwork(
        name = "NamespaceTemplates", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespace_templates: Prop<Vec<String>>,
    /// `Namespaces`: a list, at least 1 item; each text, matching
    /// `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`.
    #[formwork(
        name = "Namespaces", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespaces: Prop<Vec<String>>,
    /// `RecordExpirySpecification`: `RecordExpirySpecification`.
    #[formwork(name = "RecordExpirySpecification")]
    pub record_expiry_specification: Prop<RecordExpirySpecification>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct SemanticOverride {
    /// `Consolidation`: `SemanticOverrideConsolidationConfigurationInput`.
    #[formwork(name = "Consolidation")]
    pub consolidation: Prop<SemanticOverrideConsolidationConfigurationInput>,
    /// `Extraction`: `SemanticOverrideExtractionConfigurationInput`.
    #[formwork(name = "Extraction")]
    pub extraction: Prop<SemanticOverrideExtractionConfigurationInput>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct SemanticOverrideConsolidationConfigurationInput {
    /// `AppendToPrompt`, required: text, 1 to 30000 characters.
    #[formwork(name = "AppendToPrompt", required, min_length = 1, max_length = 30000)]
    pub append_to_prompt: Prop<String>,
    /// `ModelId`, required: text.
    #[formwork(name = "ModelId", required)]
    pub model_id: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct SemanticOverrideExtractionConfigurationInput {
    /// `AppendToPrompt`, required: text, 1 to 30000 characters.
    #[formwork(name = "AppendToPrompt", required, min_length = 1, max_length = 30000)]
    pub append_to_prompt: Prop<String>,
    /// `ModelId`, required: text.
    #[formwork(name = "ModelId", required)]
    pub model_id: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct StreamDeliveryResource {
    /// `Kinesis`: `KinesisResource`.
    #[formwork(name = "Kinesis")]
    pub kinesis: Prop<KinesisResource>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct StreamDeliveryResources {
    /// `Resources`, required: a list, at most 1 item; each `StreamDeliveryResource`.
    #[formwork(name = "Resources", required, max_items = 1)]
    pub resources: Prop<Vec<StreamDeliveryResource>>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct StringListValidation {
    /// `AllowedValues`: a list, 1 to 10 items; each text.
    #[formwork(name = "AllowedValues", min_items = 1, max_items = 10)]
    pub allowed_values: Prop<Vec<String>>,
    /// `MaxItems`: an integer, 1 to 5.
    #[formwork(name = "MaxItems", min = 1, max = 5)]
    pub max_items: Prop<i64>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct StringValidation {
    /// `AllowedValues`, required: a list, 1 to 10 items; each text.
    #[formwork(name = "AllowedValues", required, min_items = 1, max_items = 10)]
    pub allowed_values: Prop<Vec<String>>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct SummaryMemoryStrategy {
    /// `Description`: text.
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `MemoryRecordSchema`: `MemoryRecordSchema`.
    #[formwork(name = "MemoryRecordSchema")]
    pub memory_record_schema: Prop<MemoryRecordSchema>,
    /// `Name`, required: text, matching `^[a-zA-Z][a-zA-Z0-9_]{0,47}$`.
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,47}$")]
    pub name: Prop<String>,
    /// `NamespaceTemplates`: a list, at least 1 item; each text, matching
    /// `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`.
    #[formwork(
        name = "NamespaceTemplates", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespace_templates: Prop<Vec<String>>,
    /// `Namespaces`: a list, at least 1 item; each text, matching
    /// `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`.
    #[formwork(
        name = "Namespaces", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespaces: Prop<Vec<String>>,
    /// `RecordExpirySpecification`: `RecordExpirySpecification`.
    #[formwork(name = "RecordExpirySpecification")]
    pub record_expiry_specification: Prop<RecordExpirySpecification>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct SummaryOverride {
    /// `Consolidation`: `SummaryOverrideConsolidationConfigurationInput`.
    #[formwork(name = "Consolidation")]
    pub consolidation: Prop<SummaryOverrideConsolidationConfigurationInput>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct SummaryOverrideConsolidationConfigurationInput {
    /// `AppendToPrompt`, required: text, 1 to 30000 characters.
    #[formwork(name = "AppendToPrompt", required, min_length = 1, max_length = 30000)]
    pub append_to_prompt: Prop<String>,
    /// `ModelId`, required: text.
    #[formwork(name = "ModelId", required)]
    pub model_id: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeBasedTriggerInput {
    /// `IdleSessionTimeout`: an integer, 10 to 3000.
    #[formwork(name = "IdleSessionTimeout", min = 10, max = 3000)]
    pub idle_session_timeout: Prop<i64>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct TokenBasedTriggerInput {
    /// `TokenCount`: an integer, 100 to 500000.
    #[formwork(name = "TokenCount", min = 100, max = 500000)]
    pub token_count: Prop<i64>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct TriggerConditionInput {
    /// `MessageBasedTrigger`: `MessageBasedTriggerInput`.
    #[formwork(name = "MessageBasedTrigger")]
    pub message_based_trigger: Prop<MessageBasedTriggerInput>,
    /// `TimeBasedTrigger`: `TimeBasedTriggerInput`.
    #[formwork(name = "TimeBasedTrigger")]
    pub time_based_trigger: Prop<TimeBasedTriggerInput>,
    /// `TokenBasedTrigger`: `TokenBasedTriggerInput`.
    #[formwork(name = "TokenBasedTrigger")]
    pub token_based_trigger: Prop<TokenBasedTriggerInput>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct UserPreferenceMemoryStrategy {
    /// `Description`: text.
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `MemoryRecordSchema`: `MemoryRecordSchema`.
    #[formwork(name = "MemoryRecordSchema")]
    pub memory_record_schema: Prop<MemoryRecordSchema>,
    /// `Name`, required: text, matching `^[a-zA-Z][a-zA-Z0-9_]{0,47}$`.
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,47}$")]
    pub name: Prop<String>,
    /// `NamespaceTemplates`: a list, at least 1 item; each text, matching
    /// `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`.
    #[formwork(
        name = "NamespaceTemplates", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespace_templates: Prop<Vec<String>>,
    /// `Namespaces`: a list, at least 1 item; each text, matching
    /// `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`.
    #[formwork(
        name = "Namespaces", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespaces: Prop<Vec<String>>,
    /// `RecordExpirySpecification`: `RecordExpirySpecification`.
    #[formwork(name = "RecordExpirySpecification")]
    pub record_expiry_specification: Prop<RecordExpirySpecification>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct UserPreferenceOverride {
    /// `Consolidation`: `UserPreferenceOverrideConsolidationConfigurationInput`.
    #[formwork(name = "Consolidation")]
    pub consolidation: Prop<UserPreferenceOverrideConsolidationConfigurationInput>,
    /// `Extraction`: `UserPreferenceOverrideExtractionConfigurationInput`.
    #[formwork(name = "Extraction")]
    pub extraction: Prop<UserPreferenceOverrideExtractionConfigurationInput>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct UserPreferenceOverrideConsolidationConfigurationInput {
    /// `AppendToPrompt`, required: text, 1 to 30000 characters.
    #[formwork(name = "AppendToPrompt", required, min_length = 1, max_length = 30000)]
    pub append_to_prompt: Prop<String>,
    /// `ModelId`, required: text.
    #[formwork(name = "ModelId", required)]
    pub model_id: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct UserPreferenceOverrideExtractionConfigurationInput {
    /// `AppendToPrompt`, required: text, 1 to 30000 characters.
    #[formwork(name = "AppendToPrompt", required, min_length = 1, max_length = 30000)]
    pub append_to_prompt: Prop<String>,
    /// `ModelId`, required: text.
    #[formwork(name = "ModelId", required)]
    pub model_id: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct Validation {
    /// `NumberValidation`: `NumberValidation`.
    #[formwork(name = "NumberValidation")]
    pub number_validation: Prop<NumberValidation>,
    /// `StringListValidation`: `StringListValidation`.
    #[formwork(name = "StringListValidation")]
    pub string_list_validation: Prop<StringListValidation>,
    /// `StringValidation`: `StringValidation`.
    #[formwork(name = "StringValidation")]
    pub string_validation: Prop<StringValidation>,
}
