// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::OpenSearchMemory::Space` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::OpenSearchMemory::Space`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchmemory-space.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::OpenSearchMemory::Space", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    space_id: kinds::OtherId = "SpaceId",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), create_only("EncryptionConfiguration", "Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("osm:GetSpace", "osm:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Space {
    /// `EncryptionConfiguration`: `EncryptionConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchmemory-space.html#cfn-opensearchmemory-space-encryptionconfiguration)
    #[formwork(name = "EncryptionConfiguration")]
    pub encryption_configuration: Prop<EncryptionConfiguration>,
    /// `EventExpiryDays`: an integer, 1 to 365, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchmemory-space.html#cfn-opensearchmemory-space-eventexpirydays)
    #[formwork(name = "EventExpiryDays", min = 1, max = 365)]
    pub event_expiry_days: Prop<i64>,
    /// `ExtractionModelId`: text, 1 to 128 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9._:-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchmemory-space.html#cfn-opensearchmemory-space-extractionmodelid)
    #[formwork(
        name = "ExtractionModelId", min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9._:-]*$",
    )]
    pub extraction_model_id: Prop<String>,
    /// `MemoryExpiryDays`: an integer, 0 to 3650, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchmemory-space.html#cfn-opensearchmemory-space-memoryexpirydays)
    #[formwork(name = "MemoryExpiryDays", min = 0, max = 3650)]
    pub memory_expiry_days: Prop<i64>,
    /// `MemoryStrategies`: a list, at most 10 items; each `MemoryStrategy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchmemory-space.html#cfn-opensearchmemory-space-memorystrategies)
    #[formwork(name = "MemoryStrategies", max_items = 10)]
    pub memory_strategies: Prop<Vec<MemoryStrategy>>,
    /// `Name`, required: text, 1 to 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchmemory-space.html#cfn-opensearchmemory-space-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z][a-zA-Z0-9 _-]*$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchmemory-space.html#cfn-opensearchmemory-space-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::OpenSearchMemory::Space`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfiguration {
    /// `KmsKeyArn`: `KeyArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchmemory-space-encryptionconfiguration.html#cfn-opensearchmemory-space-encryptionconfiguration-kmskeyarn)
    #[formwork(name = "KmsKeyArn")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
}

/// An object within `AWS::OpenSearchMemory::Space`.
#[derive(Property)]
#[non_exhaustive]
pub struct MemoryStrategy {
    /// `Configuration`: `MemoryStrategyConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchmemory-space-memorystrategy.html#cfn-opensearchmemory-space-memorystrategy-configuration)
    #[formwork(name = "Configuration")]
    pub configuration: Prop<MemoryStrategyConfiguration>,
    /// `Description`: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchmemory-space-memorystrategy.html#cfn-opensearchmemory-space-memorystrategy-description)
    #[formwork(name = "Description", min_length = 1, max_length = 4096)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 64 characters, matching `^[A-Za-z0-9][A-Za-z0-9_.-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchmemory-space-memorystrategy.html#cfn-opensearchmemory-space-memorystrategy-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 64,
        pattern = "^[A-Za-z0-9][A-Za-z0-9_.-]*$",
    )]
    pub name: Prop<String>,
    /// `Type`, required: `MemoryStrategyType`. Variants: `Semantic`, `Summary`, `Custom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchmemory-space-memorystrategy.html#cfn-opensearchmemory-space-memorystrategy-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<MemoryStrategyType>,
}

/// An object within `AWS::OpenSearchMemory::Space`.
#[derive(Property)]
#[non_exhaustive]
pub struct MemoryStrategyConfiguration {
    /// `ConsolidationEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchmemory-space-memorystrategyconfiguration.html#cfn-opensearchmemory-space-memorystrategyconfiguration-consolidationenabled)
    #[formwork(name = "ConsolidationEnabled")]
    pub consolidation_enabled: Prop<bool>,
    /// `ExtractEveryNMessages`: an integer, 1 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchmemory-space-memorystrategyconfiguration.html#cfn-opensearchmemory-space-memorystrategyconfiguration-extracteverynmessages)
    #[formwork(name = "ExtractEveryNMessages", min = 1, max = 1000)]
    pub extract_every_n_messages: Prop<i64>,
    /// `ExtractEveryNTokens`: an integer, 1 to 80000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchmemory-space-memorystrategyconfiguration.html#cfn-opensearchmemory-space-memorystrategyconfiguration-extracteveryntokens)
    #[formwork(name = "ExtractEveryNTokens", min = 1, max = 80000)]
    pub extract_every_n_tokens: Prop<i64>,
    /// `ExtractionPrompt`: text, 1 to 30720 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchmemory-space-memorystrategyconfiguration.html#cfn-opensearchmemory-space-memorystrategyconfiguration-extractionprompt)
    #[formwork(name = "ExtractionPrompt", min_length = 1, max_length = 30720)]
    pub extraction_prompt: Prop<String>,
    /// `ExtractionSeedRecentN`: an integer, 0 to 20. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchmemory-space-memorystrategyconfiguration.html#cfn-opensearchmemory-space-memorystrategyconfiguration-extractionseedrecentn)
    #[formwork(name = "ExtractionSeedRecentN", min = 0, max = 20)]
    pub extraction_seed_recent_n: Prop<i64>,
    /// `ExtractionSeedTopK`: an integer, 0 to 20. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchmemory-space-memorystrategyconfiguration.html#cfn-opensearchmemory-space-memorystrategyconfiguration-extractionseedtopk)
    #[formwork(name = "ExtractionSeedTopK", min = 0, max = 20)]
    pub extraction_seed_top_k: Prop<i64>,
    /// `IdleTimeoutSeconds`: an integer, 1 to 86400, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchmemory-space-memorystrategyconfiguration.html#cfn-opensearchmemory-space-memorystrategyconfiguration-idletimeoutseconds)
    #[formwork(name = "IdleTimeoutSeconds", min = 1, max = 86400)]
    pub idle_timeout_seconds: Prop<i64>,
}

/// The listed values of some text within `AWS::OpenSearchMemory::Space`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MemoryStrategyType {
    /// `SEMANTIC`
    #[formwork(name = "SEMANTIC")]
    Semantic,
    /// `SUMMARY`
    #[formwork(name = "SUMMARY")]
    Summary,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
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
