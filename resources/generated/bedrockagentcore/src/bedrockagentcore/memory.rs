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
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-memory.html#cfn-bedrockagentcore-memory-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `EncryptionKeyArn`: `KeyArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-memory.html#cfn-bedrockagentcore-memory-encryptionkeyarn)
    #[formwork(
        name = "EncryptionKeyArn",
        pattern = r"^arn:(aws(?:-cn|-us-gov|-iso(?:-[bef])?)?|aws[a-z\-]*):[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$",
    )]
    pub encryption_key_arn: Prop<accepts::KeyArn>,
    /// `EventExpiryDuration`, required: an integer, 3 to 3650, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-memory.html#cfn-bedrockagentcore-memory-eventexpiryduration)
    #[formwork(name = "EventExpiryDuration", required, min = 3, max = 3650)]
    pub event_expiry_duration: Prop<i64>,
    /// `IndexedKeys`: a list, 1 to 10 items; each `IndexedKey`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-memory.html#cfn-bedrockagentcore-memory-indexedkeys)
    #[formwork(name = "IndexedKeys", min_items = 1, max_items = 10)]
    pub indexed_keys: Prop<Vec<IndexedKey>>,
    /// `MemoryExecutionRoleArn`: `RoleArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-memory.html#cfn-bedrockagentcore-memory-memoryexecutionrolearn)
    #[formwork(
        name = "MemoryExecutionRoleArn",
        pattern = r"^arn:(aws(?:-cn|-us-gov|-iso(?:-[bef])?)?|aws[a-z\-]*):[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$",
    )]
    pub memory_execution_role_arn: Prop<accepts::RoleArn>,
    /// `MemoryStrategies`: a list; each `MemoryStrategy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-memory.html#cfn-bedrockagentcore-memory-memorystrategies)
    #[formwork(name = "MemoryStrategies")]
    pub memory_strategies: Prop<Vec<MemoryStrategy>>,
    /// `Name`, required: text, matching `^[a-zA-Z][a-zA-Z0-9_]{0,47}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-memory.html#cfn-bedrockagentcore-memory-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,47}$")]
    pub name: Prop<String>,
    /// `NamespaceKeys`: a list, 1 to 5 items; each `NamespaceKeyEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-memory.html#cfn-bedrockagentcore-memory-namespacekeys)
    #[formwork(name = "NamespaceKeys", min_items = 1, max_items = 5)]
    pub namespace_keys: Prop<Vec<NamespaceKeyEntry>>,
    /// `StreamDeliveryResources`: `StreamDeliveryResources`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-memory.html#cfn-bedrockagentcore-memory-streamdeliveryresources)
    #[formwork(name = "StreamDeliveryResources")]
    pub stream_delivery_resources: Prop<StreamDeliveryResources>,
    /// `Tags`: a map, at most 50 items, keys matching `^[a-zA-Z0-9\s._:/=+@-]{1,128}$`; each text, at most 256 characters, matching `^[a-zA-Z0-9\s._:/=+@-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-memory.html#cfn-bedrockagentcore-memory-tags)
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
    /// `Level`: `Level`. Variants: `MetadataOnly`, `FullContent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-contentconfiguration.html#cfn-bedrockagentcore-memory-contentconfiguration-level)
    #[formwork(name = "Level")]
    pub level: Prop<Level>,
    /// `Type`, required: `ContentConfigurationType`. Variants: `MemoryRecords`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-contentconfiguration.html#cfn-bedrockagentcore-memory-contentconfiguration-type)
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
    /// `EpisodicOverride`: `EpisodicOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-customconfigurationinput.html#cfn-bedrockagentcore-memory-customconfigurationinput-episodicoverride)
    #[formwork(name = "EpisodicOverride")]
    pub episodic_override: Prop<EpisodicOverride>,
    /// `SelfManagedConfiguration`: `SelfManagedConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-customconfigurationinput.html#cfn-bedrockagentcore-memory-customconfigurationinput-selfmanagedconfiguration)
    #[formwork(name = "SelfManagedConfiguration")]
    pub self_managed_configuration: Prop<SelfManagedConfiguration>,
    /// `SemanticOverride`: `SemanticOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-customconfigurationinput.html#cfn-bedrockagentcore-memory-customconfigurationinput-semanticoverride)
    #[formwork(name = "SemanticOverride")]
    pub semantic_override: Prop<SemanticOverride>,
    /// `SummaryOverride`: `SummaryOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-customconfigurationinput.html#cfn-bedrockagentcore-memory-customconfigurationinput-summaryoverride)
    #[formwork(name = "SummaryOverride")]
    pub summary_override: Prop<SummaryOverride>,
    /// `UserPreferenceOverride`: `UserPreferenceOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-customconfigurationinput.html#cfn-bedrockagentcore-memory-customconfigurationinput-userpreferenceoverride)
    #[formwork(name = "UserPreferenceOverride")]
    pub user_preference_override: Prop<UserPreferenceOverride>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomMemoryStrategy {
    /// `Configuration`: `CustomConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-custommemorystrategy.html#cfn-bedrockagentcore-memory-custommemorystrategy-configuration)
    #[formwork(name = "Configuration")]
    pub configuration: Prop<CustomConfigurationInput>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-custommemorystrategy.html#cfn-bedrockagentcore-memory-custommemorystrategy-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `MemoryRecordSchema`: `MemoryRecordSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-custommemorystrategy.html#cfn-bedrockagentcore-memory-custommemorystrategy-memoryrecordschema)
    #[formwork(name = "MemoryRecordSchema")]
    pub memory_record_schema: Prop<MemoryRecordSchema>,
    /// `Name`, required: text, matching `^[a-zA-Z][a-zA-Z0-9_]{0,47}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-custommemorystrategy.html#cfn-bedrockagentcore-memory-custommemorystrategy-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,47}$")]
    pub name: Prop<String>,
    /// `NamespaceTemplates`: a list, at least 1 item; each text, matching `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-custommemorystrategy.html#cfn-bedrockagentcore-memory-custommemorystrategy-namespacetemplates)
    #[formwork(
        name = "NamespaceTemplates", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespace_templates: Prop<Vec<String>>,
    /// `Namespaces`: a list, at least 1 item; each text, matching `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-custommemorystrategy.html#cfn-bedrockagentcore-memory-custommemorystrategy-namespaces)
    #[formwork(
        name = "Namespaces", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespaces: Prop<Vec<String>>,
    /// `RecordExpirySpecification`: `RecordExpirySpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-custommemorystrategy.html#cfn-bedrockagentcore-memory-custommemorystrategy-recordexpiryspecification)
    #[formwork(name = "RecordExpirySpecification")]
    pub record_expiry_specification: Prop<RecordExpirySpecification>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct EpisodicMemoryStrategy {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-episodicmemorystrategy.html#cfn-bedrockagentcore-memory-episodicmemorystrategy-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `MemoryRecordSchema`: `MemoryRecordSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-episodicmemorystrategy.html#cfn-bedrockagentcore-memory-episodicmemorystrategy-memoryrecordschema)
    #[formwork(name = "MemoryRecordSchema")]
    pub memory_record_schema: Prop<MemoryRecordSchema>,
    /// `Name`, required: text, matching `^[a-zA-Z][a-zA-Z0-9_]{0,47}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-episodicmemorystrategy.html#cfn-bedrockagentcore-memory-episodicmemorystrategy-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,47}$")]
    pub name: Prop<String>,
    /// `NamespaceTemplates`: a list, at least 1 item; each text, matching `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-episodicmemorystrategy.html#cfn-bedrockagentcore-memory-episodicmemorystrategy-namespacetemplates)
    #[formwork(
        name = "NamespaceTemplates", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespace_templates: Prop<Vec<String>>,
    /// `Namespaces`: a list, at least 1 item; each text, matching `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-episodicmemorystrategy.html#cfn-bedrockagentcore-memory-episodicmemorystrategy-namespaces)
    #[formwork(
        name = "Namespaces", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespaces: Prop<Vec<String>>,
    /// `RecordExpirySpecification`: `RecordExpirySpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-episodicmemorystrategy.html#cfn-bedrockagentcore-memory-episodicmemorystrategy-recordexpiryspecification)
    #[formwork(name = "RecordExpirySpecification")]
    pub record_expiry_specification: Prop<RecordExpirySpecification>,
    /// `ReflectionConfiguration`: `EpisodicReflectionConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-episodicmemorystrategy.html#cfn-bedrockagentcore-memory-episodicmemorystrategy-reflectionconfiguration)
    #[formwork(name = "ReflectionConfiguration")]
    pub reflection_configuration: Prop<EpisodicReflectionConfigurationInput>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct EpisodicOverride {
    /// `Consolidation`: `EpisodicOverrideConsolidationConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-episodicoverride.html#cfn-bedrockagentcore-memory-episodicoverride-consolidation)
    #[formwork(name = "Consolidation")]
    pub consolidation: Prop<EpisodicOverrideConsolidationConfigurationInput>,
    /// `Extraction`: `EpisodicOverrideExtractionConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-episodicoverride.html#cfn-bedrockagentcore-memory-episodicoverride-extraction)
    #[formwork(name = "Extraction")]
    pub extraction: Prop<EpisodicOverrideExtractionConfigurationInput>,
    /// `Reflection`: `EpisodicOverrideReflectionConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-episodicoverride.html#cfn-bedrockagentcore-memory-episodicoverride-reflection)
    #[formwork(name = "Reflection")]
    pub reflection: Prop<EpisodicOverrideReflectionConfigurationInput>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct EpisodicOverrideConsolidationConfigurationInput {
    /// `AppendToPrompt`, required: text, 1 to 30000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-episodicoverrideconsolidationconfigurationinput.html#cfn-bedrockagentcore-memory-episodicoverrideconsolidationconfigurationinput-appendtoprompt)
    #[formwork(name = "AppendToPrompt", required, min_length = 1, max_length = 30000)]
    pub append_to_prompt: Prop<String>,
    /// `ModelId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-episodicoverrideconsolidationconfigurationinput.html#cfn-bedrockagentcore-memory-episodicoverrideconsolidationconfigurationinput-modelid)
    #[formwork(name = "ModelId", required)]
    pub model_id: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct EpisodicOverrideExtractionConfigurationInput {
    /// `AppendToPrompt`, required: text, 1 to 30000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-episodicoverrideextractionconfigurationinput.html#cfn-bedrockagentcore-memory-episodicoverrideextractionconfigurationinput-appendtoprompt)
    #[formwork(name = "AppendToPrompt", required, min_length = 1, max_length = 30000)]
    pub append_to_prompt: Prop<String>,
    /// `ModelId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-episodicoverrideextractionconfigurationinput.html#cfn-bedrockagentcore-memory-episodicoverrideextractionconfigurationinput-modelid)
    #[formwork(name = "ModelId", required)]
    pub model_id: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct EpisodicOverrideReflectionConfigurationInput {
    /// `AppendToPrompt`, required: text, 1 to 30000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-episodicoverridereflectionconfigurationinput.html#cfn-bedrockagentcore-memory-episodicoverridereflectionconfigurationinput-appendtoprompt)
    #[formwork(name = "AppendToPrompt", required, min_length = 1, max_length = 30000)]
    pub append_to_prompt: Prop<String>,
    /// `MemoryRecordSchema`: `MemoryRecordSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-episodicoverridereflectionconfigurationinput.html#cfn-bedrockagentcore-memory-episodicoverridereflectionconfigurationinput-memoryrecordschema)
    #[formwork(name = "MemoryRecordSchema")]
    pub memory_record_schema: Prop<MemoryRecordSchema>,
    /// `ModelId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-episodicoverridereflectionconfigurationinput.html#cfn-bedrockagentcore-memory-episodicoverridereflectionconfigurationinput-modelid)
    #[formwork(name = "ModelId", required)]
    pub model_id: Prop<String>,
    /// `NamespaceTemplates`: a list, at least 1 item; each text, matching `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-episodicoverridereflectionconfigurationinput.html#cfn-bedrockagentcore-memory-episodicoverridereflectionconfigurationinput-namespacetemplates)
    #[formwork(
        name = "NamespaceTemplates", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespace_templates: Prop<Vec<String>>,
    /// `Namespaces`: a list, at least 1 item; each text, matching `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-episodicoverridereflectionconfigurationinput.html#cfn-bedrockagentcore-memory-episodicoverridereflectionconfigurationinput-namespaces)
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
    /// `MemoryRecordSchema`: `MemoryRecordSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-episodicreflectionconfigurationinput.html#cfn-bedrockagentcore-memory-episodicreflectionconfigurationinput-memoryrecordschema)
    #[formwork(name = "MemoryRecordSchema")]
    pub memory_record_schema: Prop<MemoryRecordSchema>,
    /// `NamespaceTemplates`: a list, at least 1 item; each text, matching `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-episodicreflectionconfigurationinput.html#cfn-bedrockagentcore-memory-episodicreflectionconfigurationinput-namespacetemplates)
    #[formwork(
        name = "NamespaceTemplates", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespace_templates: Prop<Vec<String>>,
    /// `Namespaces`: a list, at least 1 item; each text, matching `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-episodicreflectionconfigurationinput.html#cfn-bedrockagentcore-memory-episodicreflectionconfigurationinput-namespaces)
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
    /// `LlmExtractionConfig`: `LlmExtractionConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-extractionconfig.html#cfn-bedrockagentcore-memory-extractionconfig-llmextractionconfig)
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
    /// `Key`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9\s._:/=+@-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-indexedkey.html#cfn-bedrockagentcore-memory-indexedkey-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$",
    )]
    pub key: Prop<String>,
    /// `Type`, required: `MetadataValueType`. Variants: `String`, `Stringlist`, `Number`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-indexedkey.html#cfn-bedrockagentcore-memory-indexedkey-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<MetadataValueType>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct InvocationConfigurationInput {
    /// `PayloadDeliveryBucketName`: text, matching `^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-invocationconfigurationinput.html#cfn-bedrockagentcore-memory-invocationconfigurationinput-payloaddeliverybucketname)
    #[formwork(name = "PayloadDeliveryBucketName", pattern = "^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$")]
    pub payload_delivery_bucket_name: Prop<String>,
    /// `TopicArn`: `TopicArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-invocationconfigurationinput.html#cfn-bedrockagentcore-memory-invocationconfigurationinput-topicarn)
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
    /// `ContentConfigurations`, required: a list, exactly 1 item; each `ContentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-kinesisresource.html#cfn-bedrockagentcore-memory-kinesisresource-contentconfigurations)
    #[formwork(name = "ContentConfigurations", required, min_items = 1, max_items = 1)]
    pub content_configurations: Prop<Vec<ContentConfiguration>>,
    /// `DataStreamArn`, required: an ARN, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-kinesisresource.html#cfn-bedrockagentcore-memory-kinesisresource-datastreamarn)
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
    /// `Definition`, required: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-llmextractionconfig.html#cfn-bedrockagentcore-memory-llmextractionconfig-definition)
    #[formwork(name = "Definition", required, min_length = 1, max_length = 1000)]
    pub definition: Prop<String>,
    /// `LlmExtractionInstruction`: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-llmextractionconfig.html#cfn-bedrockagentcore-memory-llmextractionconfig-llmextractioninstruction)
    #[formwork(name = "LlmExtractionInstruction", min_length = 1, max_length = 1000)]
    pub llm_extraction_instruction: Prop<String>,
    /// `Validation`: `Validation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-llmextractionconfig.html#cfn-bedrockagentcore-memory-llmextractionconfig-validation)
    #[formwork(name = "Validation")]
    pub validation: Prop<Validation>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct MemoryRecordSchema {
    /// `MetadataSchema`: a list, 1 to 20 items; each `MetadataSchemaEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-memoryrecordschema.html#cfn-bedrockagentcore-memory-memoryrecordschema-metadataschema)
    #[formwork(name = "MetadataSchema", min_items = 1, max_items = 20)]
    pub metadata_schema: Prop<Vec<MetadataSchemaEntry>>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct MemoryStrategy {
    /// `CustomMemoryStrategy`: `CustomMemoryStrategy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-memorystrategy.html#cfn-bedrockagentcore-memory-memorystrategy-custommemorystrategy)
    #[formwork(name = "CustomMemoryStrategy")]
    pub custom_memory_strategy: Prop<CustomMemoryStrategy>,
    /// `EpisodicMemoryStrategy`: `EpisodicMemoryStrategy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-memorystrategy.html#cfn-bedrockagentcore-memory-memorystrategy-episodicmemorystrategy)
    #[formwork(name = "EpisodicMemoryStrategy")]
    pub episodic_memory_strategy: Prop<EpisodicMemoryStrategy>,
    /// `SemanticMemoryStrategy`: `SemanticMemoryStrategy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-memorystrategy.html#cfn-bedrockagentcore-memory-memorystrategy-semanticmemorystrategy)
    #[formwork(name = "SemanticMemoryStrategy")]
    pub semantic_memory_strategy: Prop<SemanticMemoryStrategy>,
    /// `SummaryMemoryStrategy`: `SummaryMemoryStrategy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-memorystrategy.html#cfn-bedrockagentcore-memory-memorystrategy-summarymemorystrategy)
    #[formwork(name = "SummaryMemoryStrategy")]
    pub summary_memory_strategy: Prop<SummaryMemoryStrategy>,
    /// `UserPreferenceMemoryStrategy`: `UserPreferenceMemoryStrategy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-memorystrategy.html#cfn-bedrockagentcore-memory-memorystrategy-userpreferencememorystrategy)
    #[formwork(name = "UserPreferenceMemoryStrategy")]
    pub user_preference_memory_strategy: Prop<UserPreferenceMemoryStrategy>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct MessageBasedTriggerInput {
    /// `MessageCount`: an integer, 1 to 50. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-messagebasedtriggerinput.html#cfn-bedrockagentcore-memory-messagebasedtriggerinput-messagecount)
    #[formwork(name = "MessageCount", min = 1, max = 50)]
    pub message_count: Prop<i64>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetadataSchemaEntry {
    /// `ExtractionConfig`: `ExtractionConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-metadataschemaentry.html#cfn-bedrockagentcore-memory-metadataschemaentry-extractionconfig)
    #[formwork(name = "ExtractionConfig")]
    pub extraction_config: Prop<ExtractionConfig>,
    /// `ExtractionType`: `ExtractionType`. Variants: `LlmInferred`, `StrictlyConsistent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-metadataschemaentry.html#cfn-bedrockagentcore-memory-metadataschemaentry-extractiontype)
    #[formwork(name = "ExtractionType")]
    pub extraction_type: Prop<ExtractionType>,
    /// `Key`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9\s._:/=+@-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-metadataschemaentry.html#cfn-bedrockagentcore-memory-metadataschemaentry-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$",
    )]
    pub key: Prop<String>,
    /// `Type`: `MetadataValueType`. Variants: `String`, `Stringlist`, `Number`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-metadataschemaentry.html#cfn-bedrockagentcore-memory-metadataschemaentry-type)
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
    /// `Key`, required: text, 1 to 32 characters, matching `^(?!memoryStrategyId$|actorId$|sessionId$)[a-z][a-z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-namespacekeyentry.html#cfn-bedrockagentcore-memory-namespacekeyentry-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 32,
        pattern = "^(?!memoryStrategyId$|actorId$|sessionId$)[a-z][a-z0-9]*$",
    )]
    pub key: Prop<String>,
    /// `Validation`: `NamespaceKeyValidation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-namespacekeyentry.html#cfn-bedrockagentcore-memory-namespacekeyentry-validation)
    #[formwork(name = "Validation")]
    pub validation: Prop<NamespaceKeyValidation>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct NamespaceKeyValidation {
    /// `AllowedValues`: a list, 1 to 10 items; each text, 1 to 64 characters, matching `^[a-z0-9][a-z0-9-_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-namespacekeyvalidation.html#cfn-bedrockagentcore-memory-namespacekeyvalidation-allowedvalues)
    #[formwork(
        name = "AllowedValues", min_items = 1, max_items = 10,
        items(min_length = 1, max_length = 64, pattern = "^[a-z0-9][a-z0-9-_]*$"),
    )]
    pub allowed_values: Prop<Vec<String>>,
    /// `RegexPattern`: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-namespacekeyvalidation.html#cfn-bedrockagentcore-memory-namespacekeyvalidation-regexpattern)
    #[formwork(name = "RegexPattern", min_length = 1, max_length = 64)]
    pub regex_pattern: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct NumberValidation {
    /// `MaxValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-numbervalidation.html#cfn-bedrockagentcore-memory-numbervalidation-maxvalue)
    #[formwork(name = "MaxValue")]
    pub max_value: Prop<f64>,
    /// `MinValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-numbervalidation.html#cfn-bedrockagentcore-memory-numbervalidation-minvalue)
    #[formwork(name = "MinValue")]
    pub min_value: Prop<f64>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum RecordExpirySpecification {
    /// `RecordExpiryDurationDays`: an integer, at least 31, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-recordexpiryspecification.html#cfn-bedrockagentcore-memory-recordexpiryspecification-recordexpirydurationdays)
    #[formwork(name = "RecordExpiryDurationDays", min = 31)]
    RecordExpiryDurationDays(Token<i64>),
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct SelfManagedConfiguration {
    /// `HistoricalContextWindowSize`: an integer, 0 to 50. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-selfmanagedconfiguration.html#cfn-bedrockagentcore-memory-selfmanagedconfiguration-historicalcontextwindowsize)
    #[formwork(name = "HistoricalContextWindowSize", min = 0, max = 50)]
    pub historical_context_window_size: Prop<i64>,
    /// `InvocationConfiguration`: `InvocationConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-selfmanagedconfiguration.html#cfn-bedrockagentcore-memory-selfmanagedconfiguration-invocationconfiguration)
    #[formwork(name = "InvocationConfiguration")]
    pub invocation_configuration: Prop<InvocationConfigurationInput>,
    /// `TriggerConditions`: a list, at least 1 item; each `TriggerConditionInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-selfmanagedconfiguration.html#cfn-bedrockagentcore-memory-selfmanagedconfiguration-triggerconditions)
    #[formwork(name = "TriggerConditions", min_items = 1)]
    pub trigger_conditions: Prop<Vec<TriggerConditionInput>>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct SemanticMemoryStrategy {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-semanticmemorystrategy.html#cfn-bedrockagentcore-memory-semanticmemorystrategy-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `MemoryRecordSchema`: `MemoryRecordSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-semanticmemorystrategy.html#cfn-bedrockagentcore-memory-semanticmemorystrategy-memoryrecordschema)
    #[formwork(name = "MemoryRecordSchema")]
    pub memory_record_schema: Prop<MemoryRecordSchema>,
    /// `Name`, required: text, matching `^[a-zA-Z][a-zA-Z0-9_]{0,47}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-semanticmemorystrategy.html#cfn-bedrockagentcore-memory-semanticmemorystrategy-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,47}$")]
    pub name: Prop<String>,
    /// `NamespaceTemplates`: a list, at least 1 item; each text, matching `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-semanticmemorystrategy.html#cfn-bedrockagentcore-memory-semanticmemorystrategy-namespacetemplates)
    #[formwork(
        name = "NamespaceTemplates", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespace_templates: Prop<Vec<String>>,
    /// `Namespaces`: a list, at least 1 item; each text, matching `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-semanticmemorystrategy.html#cfn-bedrockagentcore-memory-semanticmemorystrategy-namespaces)
    #[formwork(
        name = "Namespaces", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespaces: Prop<Vec<String>>,
    /// `RecordExpirySpecification`: `RecordExpirySpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-semanticmemorystrategy.html#cfn-bedrockagentcore-memory-semanticmemorystrategy-recordexpiryspecification)
    #[formwork(name = "RecordExpirySpecification")]
    pub record_expiry_specification: Prop<RecordExpirySpecification>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct SemanticOverride {
    /// `Consolidation`: `SemanticOverrideConsolidationConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-semanticoverride.html#cfn-bedrockagentcore-memory-semanticoverride-consolidation)
    #[formwork(name = "Consolidation")]
    pub consolidation: Prop<SemanticOverrideConsolidationConfigurationInput>,
    /// `Extraction`: `SemanticOverrideExtractionConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-semanticoverride.html#cfn-bedrockagentcore-memory-semanticoverride-extraction)
    #[formwork(name = "Extraction")]
    pub extraction: Prop<SemanticOverrideExtractionConfigurationInput>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct SemanticOverrideConsolidationConfigurationInput {
    /// `AppendToPrompt`, required: text, 1 to 30000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-semanticoverrideconsolidationconfigurationinput.html#cfn-bedrockagentcore-memory-semanticoverrideconsolidationconfigurationinput-appendtoprompt)
    #[formwork(name = "AppendToPrompt", required, min_length = 1, max_length = 30000)]
    pub append_to_prompt: Prop<String>,
    /// `ModelId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-semanticoverrideconsolidationconfigurationinput.html#cfn-bedrockagentcore-memory-semanticoverrideconsolidationconfigurationinput-modelid)
    #[formwork(name = "ModelId", required)]
    pub model_id: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct SemanticOverrideExtractionConfigurationInput {
    /// `AppendToPrompt`, required: text, 1 to 30000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-semanticoverrideextractionconfigurationinput.html#cfn-bedrockagentcore-memory-semanticoverrideextractionconfigurationinput-appendtoprompt)
    #[formwork(name = "AppendToPrompt", required, min_length = 1, max_length = 30000)]
    pub append_to_prompt: Prop<String>,
    /// `ModelId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-semanticoverrideextractionconfigurationinput.html#cfn-bedrockagentcore-memory-semanticoverrideextractionconfigurationinput-modelid)
    #[formwork(name = "ModelId", required)]
    pub model_id: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct StreamDeliveryResource {
    /// `Kinesis`: `KinesisResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-streamdeliveryresource.html#cfn-bedrockagentcore-memory-streamdeliveryresource-kinesis)
    #[formwork(name = "Kinesis")]
    pub kinesis: Prop<KinesisResource>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct StreamDeliveryResources {
    /// `Resources`, required: a list, at most 1 item; each `StreamDeliveryResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-streamdeliveryresources.html#cfn-bedrockagentcore-memory-streamdeliveryresources-resources)
    #[formwork(name = "Resources", required, max_items = 1)]
    pub resources: Prop<Vec<StreamDeliveryResource>>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct StringListValidation {
    /// `AllowedValues`: a list, 1 to 10 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-stringlistvalidation.html#cfn-bedrockagentcore-memory-stringlistvalidation-allowedvalues)
    #[formwork(name = "AllowedValues", min_items = 1, max_items = 10)]
    pub allowed_values: Prop<Vec<String>>,
    /// `MaxItems`: an integer, 1 to 5. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-stringlistvalidation.html#cfn-bedrockagentcore-memory-stringlistvalidation-maxitems)
    #[formwork(name = "MaxItems", min = 1, max = 5)]
    pub max_items: Prop<i64>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct StringValidation {
    /// `AllowedValues`, required: a list, 1 to 10 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-stringvalidation.html#cfn-bedrockagentcore-memory-stringvalidation-allowedvalues)
    #[formwork(name = "AllowedValues", required, min_items = 1, max_items = 10)]
    pub allowed_values: Prop<Vec<String>>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct SummaryMemoryStrategy {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-summarymemorystrategy.html#cfn-bedrockagentcore-memory-summarymemorystrategy-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `MemoryRecordSchema`: `MemoryRecordSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-summarymemorystrategy.html#cfn-bedrockagentcore-memory-summarymemorystrategy-memoryrecordschema)
    #[formwork(name = "MemoryRecordSchema")]
    pub memory_record_schema: Prop<MemoryRecordSchema>,
    /// `Name`, required: text, matching `^[a-zA-Z][a-zA-Z0-9_]{0,47}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-summarymemorystrategy.html#cfn-bedrockagentcore-memory-summarymemorystrategy-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,47}$")]
    pub name: Prop<String>,
    /// `NamespaceTemplates`: a list, at least 1 item; each text, matching `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-summarymemorystrategy.html#cfn-bedrockagentcore-memory-summarymemorystrategy-namespacetemplates)
    #[formwork(
        name = "NamespaceTemplates", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespace_templates: Prop<Vec<String>>,
    /// `Namespaces`: a list, at least 1 item; each text, matching `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-summarymemorystrategy.html#cfn-bedrockagentcore-memory-summarymemorystrategy-namespaces)
    #[formwork(
        name = "Namespaces", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespaces: Prop<Vec<String>>,
    /// `RecordExpirySpecification`: `RecordExpirySpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-summarymemorystrategy.html#cfn-bedrockagentcore-memory-summarymemorystrategy-recordexpiryspecification)
    #[formwork(name = "RecordExpirySpecification")]
    pub record_expiry_specification: Prop<RecordExpirySpecification>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct SummaryOverride {
    /// `Consolidation`: `SummaryOverrideConsolidationConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-summaryoverride.html#cfn-bedrockagentcore-memory-summaryoverride-consolidation)
    #[formwork(name = "Consolidation")]
    pub consolidation: Prop<SummaryOverrideConsolidationConfigurationInput>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct SummaryOverrideConsolidationConfigurationInput {
    /// `AppendToPrompt`, required: text, 1 to 30000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-summaryoverrideconsolidationconfigurationinput.html#cfn-bedrockagentcore-memory-summaryoverrideconsolidationconfigurationinput-appendtoprompt)
    #[formwork(name = "AppendToPrompt", required, min_length = 1, max_length = 30000)]
    pub append_to_prompt: Prop<String>,
    /// `ModelId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-summaryoverrideconsolidationconfigurationinput.html#cfn-bedrockagentcore-memory-summaryoverrideconsolidationconfigurationinput-modelid)
    #[formwork(name = "ModelId", required)]
    pub model_id: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeBasedTriggerInput {
    /// `IdleSessionTimeout`: an integer, 10 to 3000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-timebasedtriggerinput.html#cfn-bedrockagentcore-memory-timebasedtriggerinput-idlesessiontimeout)
    #[formwork(name = "IdleSessionTimeout", min = 10, max = 3000)]
    pub idle_session_timeout: Prop<i64>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct TokenBasedTriggerInput {
    /// `TokenCount`: an integer, 100 to 500000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-tokenbasedtriggerinput.html#cfn-bedrockagentcore-memory-tokenbasedtriggerinput-tokencount)
    #[formwork(name = "TokenCount", min = 100, max = 500000)]
    pub token_count: Prop<i64>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct TriggerConditionInput {
    /// `MessageBasedTrigger`: `MessageBasedTriggerInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-triggerconditioninput.html#cfn-bedrockagentcore-memory-triggerconditioninput-messagebasedtrigger)
    #[formwork(name = "MessageBasedTrigger")]
    pub message_based_trigger: Prop<MessageBasedTriggerInput>,
    /// `TimeBasedTrigger`: `TimeBasedTriggerInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-triggerconditioninput.html#cfn-bedrockagentcore-memory-triggerconditioninput-timebasedtrigger)
    #[formwork(name = "TimeBasedTrigger")]
    pub time_based_trigger: Prop<TimeBasedTriggerInput>,
    /// `TokenBasedTrigger`: `TokenBasedTriggerInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-triggerconditioninput.html#cfn-bedrockagentcore-memory-triggerconditioninput-tokenbasedtrigger)
    #[formwork(name = "TokenBasedTrigger")]
    pub token_based_trigger: Prop<TokenBasedTriggerInput>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct UserPreferenceMemoryStrategy {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-userpreferencememorystrategy.html#cfn-bedrockagentcore-memory-userpreferencememorystrategy-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `MemoryRecordSchema`: `MemoryRecordSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-userpreferencememorystrategy.html#cfn-bedrockagentcore-memory-userpreferencememorystrategy-memoryrecordschema)
    #[formwork(name = "MemoryRecordSchema")]
    pub memory_record_schema: Prop<MemoryRecordSchema>,
    /// `Name`, required: text, matching `^[a-zA-Z][a-zA-Z0-9_]{0,47}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-userpreferencememorystrategy.html#cfn-bedrockagentcore-memory-userpreferencememorystrategy-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,47}$")]
    pub name: Prop<String>,
    /// `NamespaceTemplates`: a list, at least 1 item; each text, matching `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-userpreferencememorystrategy.html#cfn-bedrockagentcore-memory-userpreferencememorystrategy-namespacetemplates)
    #[formwork(
        name = "NamespaceTemplates", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespace_templates: Prop<Vec<String>>,
    /// `Namespaces`: a list, at least 1 item; each text, matching `^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-userpreferencememorystrategy.html#cfn-bedrockagentcore-memory-userpreferencememorystrategy-namespaces)
    #[formwork(
        name = "Namespaces", min_items = 1,
        items(pattern = r"^[a-zA-Z0-9\-_/]*(\{[a-zA-Z][a-zA-Z0-9]*\}[a-zA-Z0-9\-_/]*)*$"),
    )]
    pub namespaces: Prop<Vec<String>>,
    /// `RecordExpirySpecification`: `RecordExpirySpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-userpreferencememorystrategy.html#cfn-bedrockagentcore-memory-userpreferencememorystrategy-recordexpiryspecification)
    #[formwork(name = "RecordExpirySpecification")]
    pub record_expiry_specification: Prop<RecordExpirySpecification>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct UserPreferenceOverride {
    /// `Consolidation`: `UserPreferenceOverrideConsolidationConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-userpreferenceoverride.html#cfn-bedrockagentcore-memory-userpreferenceoverride-consolidation)
    #[formwork(name = "Consolidation")]
    pub consolidation: Prop<UserPreferenceOverrideConsolidationConfigurationInput>,
    /// `Extraction`: `UserPreferenceOverrideExtractionConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-userpreferenceoverride.html#cfn-bedrockagentcore-memory-userpreferenceoverride-extraction)
    #[formwork(name = "Extraction")]
    pub extraction: Prop<UserPreferenceOverrideExtractionConfigurationInput>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct UserPreferenceOverrideConsolidationConfigurationInput {
    /// `AppendToPrompt`, required: text, 1 to 30000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-userpreferenceoverrideconsolidationconfigurationinput.html#cfn-bedrockagentcore-memory-userpreferenceoverrideconsolidationconfigurationinput-appendtoprompt)
    #[formwork(name = "AppendToPrompt", required, min_length = 1, max_length = 30000)]
    pub append_to_prompt: Prop<String>,
    /// `ModelId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-userpreferenceoverrideconsolidationconfigurationinput.html#cfn-bedrockagentcore-memory-userpreferenceoverrideconsolidationconfigurationinput-modelid)
    #[formwork(name = "ModelId", required)]
    pub model_id: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct UserPreferenceOverrideExtractionConfigurationInput {
    /// `AppendToPrompt`, required: text, 1 to 30000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-userpreferenceoverrideextractionconfigurationinput.html#cfn-bedrockagentcore-memory-userpreferenceoverrideextractionconfigurationinput-appendtoprompt)
    #[formwork(name = "AppendToPrompt", required, min_length = 1, max_length = 30000)]
    pub append_to_prompt: Prop<String>,
    /// `ModelId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-userpreferenceoverrideextractionconfigurationinput.html#cfn-bedrockagentcore-memory-userpreferenceoverrideextractionconfigurationinput-modelid)
    #[formwork(name = "ModelId", required)]
    pub model_id: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::Memory`.
#[derive(Property)]
#[non_exhaustive]
pub struct Validation {
    /// `NumberValidation`: `NumberValidation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-validation.html#cfn-bedrockagentcore-memory-validation-numbervalidation)
    #[formwork(name = "NumberValidation")]
    pub number_validation: Prop<NumberValidation>,
    /// `StringListValidation`: `StringListValidation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-validation.html#cfn-bedrockagentcore-memory-validation-stringlistvalidation)
    #[formwork(name = "StringListValidation")]
    pub string_list_validation: Prop<StringListValidation>,
    /// `StringValidation`: `StringValidation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-memory-validation.html#cfn-bedrockagentcore-memory-validation-stringvalidation)
    #[formwork(name = "StringValidation")]
    pub string_validation: Prop<StringValidation>,
}
