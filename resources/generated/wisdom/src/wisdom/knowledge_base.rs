// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Wisdom::KnowledgeBase` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::assistant::ServerSideEncryptionConfiguration;
pub use super::assistant::Tag;
pub use super::assistant::TagBuilder;

/// `AWS::Wisdom::KnowledgeBase`.
///
/// `Ref` gives its `KnowledgeBaseId`. Deleting it loses data or an identity. A replacement deletes the old
/// resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-knowledgebase.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Wisdom::KnowledgeBase", reference = kinds::WisdomKnowledgeBaseId)]
#[formwork(attributes(
    knowledge_base_arn: kinds::WisdomKnowledgeBaseArn = "KnowledgeBaseArn",
    knowledge_base_id: kinds::WisdomKnowledgeBaseId = "KnowledgeBaseId",
))]
#[formwork(stands_for(
    AnyArn = "KnowledgeBaseArn",
    kinds::WisdomKnowledgeBaseArn = "KnowledgeBaseArn",
    kinds::WisdomKnowledgeBaseId = Ref,
    accepts::WisdomKnowledgeBaseArn = "KnowledgeBaseArn",
    accepts::WisdomKnowledgeBaseId = Ref,
))]
#[formwork(
    stateful, delete_then_create, tags = "Tags", identifier("KnowledgeBaseId"),
    create_only(
        "Description", "KnowledgeBaseType", "Name", "ServerSideEncryptionConfiguration",
        "SourceConfiguration",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("wisdom:GetKnowledgeBase"),
)]
#[non_exhaustive]
pub struct KnowledgeBase {
    /// `Description`: text, 1 to 255 characters, matching `^[a-zA-Z0-9\s_.,-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-knowledgebase.html#cfn-wisdom-knowledgebase-description)
    #[formwork(name = "Description", min_length = 1, max_length = 255, pattern = r"^[a-zA-Z0-9\s_.,-]+")]
    pub description: Prop<String>,
    /// `KnowledgeBaseType`, required: `KnowledgeBaseType`. Variants: `External`, `Custom`, `MessageTemplates`, `Managed`, `QuickResponses`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-knowledgebase.html#cfn-wisdom-knowledgebase-knowledgebasetype)
    #[formwork(name = "KnowledgeBaseType", required)]
    pub knowledge_base_type: Prop<KnowledgeBaseType>,
    /// `Name`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9\s_.,-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-knowledgebase.html#cfn-wisdom-knowledgebase-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255, pattern = r"^[a-zA-Z0-9\s_.,-]+")]
    pub name: Prop<String>,
    /// `RenderingConfiguration`: `RenderingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-knowledgebase.html#cfn-wisdom-knowledgebase-renderingconfiguration)
    #[formwork(name = "RenderingConfiguration")]
    pub rendering_configuration: Prop<RenderingConfiguration>,
    /// `ServerSideEncryptionConfiguration`: `ServerSideEncryptionConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-knowledgebase.html#cfn-wisdom-knowledgebase-serversideencryptionconfiguration)
    #[formwork(name = "ServerSideEncryptionConfiguration")]
    pub server_side_encryption_configuration: Prop<ServerSideEncryptionConfiguration>,
    /// `SourceConfiguration`: `SourceConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-knowledgebase.html#cfn-wisdom-knowledgebase-sourceconfiguration)
    #[formwork(name = "SourceConfiguration")]
    pub source_configuration: Prop<SourceConfiguration>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-knowledgebase.html#cfn-wisdom-knowledgebase-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VectorIngestionConfiguration`: `VectorIngestionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-knowledgebase.html#cfn-wisdom-knowledgebase-vectoringestionconfiguration)
    #[formwork(name = "VectorIngestionConfiguration")]
    pub vector_ingestion_configuration: Prop<VectorIngestionConfiguration>,
}

/// An object within `AWS::Wisdom::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct AppIntegrationsConfiguration {
    /// `AppIntegrationArn`, required: an ARN, 1 to 2048 characters, matching `^arn:[a-z-]+?:[a-z-]+?:[a-z0-9-]*?:([0-9]{12})?:[a-zA-Z0-9-:/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-appintegrationsconfiguration.html#cfn-wisdom-knowledgebase-appintegrationsconfiguration-appintegrationarn)
    #[formwork(
        name = "AppIntegrationArn", required, min_length = 1, max_length = 2048,
        pattern = "^arn:[a-z-]+?:[a-z-]+?:[a-z0-9-]*?:([0-9]{12})?:[a-zA-Z0-9-:/]+$",
    )]
    pub app_integration_arn: Prop<AnyArn>,
    /// `ObjectFields`: a list, 1 to 100 items; each text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-appintegrationsconfiguration.html#cfn-wisdom-knowledgebase-appintegrationsconfiguration-objectfields)
    #[formwork(
        name = "ObjectFields", min_items = 1, max_items = 100,
        items(min_length = 1, max_length = 4096),
    )]
    pub object_fields: Prop<Vec<String>>,
}

/// An object within `AWS::Wisdom::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct BedrockFoundationModelConfiguration {
    /// `ModelArn`, required: an ARN, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-bedrockfoundationmodelconfiguration.html#cfn-wisdom-knowledgebase-bedrockfoundationmodelconfiguration-modelarn)
    #[formwork(
        name = "ModelArn", required, min_length = 1, max_length = 2048,
        pattern = r"^arn:aws(-[^:]+)?:bedrock:[a-z0-9-]{1,20}::foundation-model\/anthropic.claude-3-haiku-20240307-v1:0$",
    )]
    pub model_arn: Prop<AnyArn>,
    /// `ParsingPrompt`: `ParsingPrompt`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-bedrockfoundationmodelconfiguration.html#cfn-wisdom-knowledgebase-bedrockfoundationmodelconfiguration-parsingprompt)
    #[formwork(name = "ParsingPrompt")]
    pub parsing_prompt: Prop<ParsingPrompt>,
}

/// An object within `AWS::Wisdom::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct ChunkingConfiguration {
    /// `ChunkingStrategy`, required: `ChunkingStrategy`. Variants: `FixedSize`, `None`, `Hierarchical`, `Semantic`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-chunkingconfiguration.html#cfn-wisdom-knowledgebase-chunkingconfiguration-chunkingstrategy)
    #[formwork(name = "ChunkingStrategy", required)]
    pub chunking_strategy: Prop<ChunkingStrategy>,
    /// `FixedSizeChunkingConfiguration`: `FixedSizeChunkingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-chunkingconfiguration.html#cfn-wisdom-knowledgebase-chunkingconfiguration-fixedsizechunkingconfiguration)
    #[formwork(name = "FixedSizeChunkingConfiguration")]
    pub fixed_size_chunking_configuration: Prop<FixedSizeChunkingConfiguration>,
    /// `HierarchicalChunkingConfiguration`: `HierarchicalChunkingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-chunkingconfiguration.html#cfn-wisdom-knowledgebase-chunkingconfiguration-hierarchicalchunkingconfiguration)
    #[formwork(name = "HierarchicalChunkingConfiguration")]
    pub hierarchical_chunking_configuration: Prop<HierarchicalChunkingConfiguration>,
    /// `SemanticChunkingConfiguration`: `SemanticChunkingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-chunkingconfiguration.html#cfn-wisdom-knowledgebase-chunkingconfiguration-semanticchunkingconfiguration)
    #[formwork(name = "SemanticChunkingConfiguration")]
    pub semantic_chunking_configuration: Prop<SemanticChunkingConfiguration>,
}

/// The listed values of some text within `AWS::Wisdom::KnowledgeBase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ChunkingStrategy {
    /// `FIXED_SIZE`
    #[formwork(name = "FIXED_SIZE")]
    FixedSize,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `HIERARCHICAL`
    #[formwork(name = "HIERARCHICAL")]
    Hierarchical,
    /// `SEMANTIC`
    #[formwork(name = "SEMANTIC")]
    Semantic,
}

/// An object within `AWS::Wisdom::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct CrawlerLimits {
    /// `RateLimit`: a number, 1 to 3000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-crawlerlimits.html#cfn-wisdom-knowledgebase-crawlerlimits-ratelimit)
    #[formwork(name = "RateLimit", min = 1, max = 3000)]
    pub rate_limit: Prop<f64>,
}

/// An object within `AWS::Wisdom::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct FixedSizeChunkingConfiguration {
    /// `MaxTokens`, required: a number, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-fixedsizechunkingconfiguration.html#cfn-wisdom-knowledgebase-fixedsizechunkingconfiguration-maxtokens)
    #[formwork(name = "MaxTokens", required, min = 1)]
    pub max_tokens: Prop<f64>,
    /// `OverlapPercentage`, required: a number, 1 to 99. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-fixedsizechunkingconfiguration.html#cfn-wisdom-knowledgebase-fixedsizechunkingconfiguration-overlappercentage)
    #[formwork(name = "OverlapPercentage", required, min = 1, max = 99)]
    pub overlap_percentage: Prop<f64>,
}

/// An object within `AWS::Wisdom::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct HierarchicalChunkingConfiguration {
    /// `LevelConfigurations`, required: a list, exactly 2 items; each `HierarchicalChunkingLevelConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-hierarchicalchunkingconfiguration.html#cfn-wisdom-knowledgebase-hierarchicalchunkingconfiguration-levelconfigurations)
    #[formwork(name = "LevelConfigurations", required, min_items = 2, max_items = 2)]
    pub level_configurations: Prop<Vec<HierarchicalChunkingLevelConfiguration>>,
    /// `OverlapTokens`, required: a number, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-hierarchicalchunkingconfiguration.html#cfn-wisdom-knowledgebase-hierarchicalchunkingconfiguration-overlaptokens)
    #[formwork(name = "OverlapTokens", required, min = 1)]
    pub overlap_tokens: Prop<f64>,
}

/// An object within `AWS::Wisdom::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct HierarchicalChunkingLevelConfiguration {
    /// `MaxTokens`, required: a number, 1 to 8192. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-hierarchicalchunkinglevelconfiguration.html#cfn-wisdom-knowledgebase-hierarchicalchunkinglevelconfiguration-maxtokens)
    #[formwork(name = "MaxTokens", required, min = 1, max = 8192)]
    pub max_tokens: Prop<f64>,
}

/// The listed values of some text within `AWS::Wisdom::KnowledgeBase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KnowledgeBaseType {
    /// `EXTERNAL`
    #[formwork(name = "EXTERNAL")]
    External,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
    /// `MESSAGE_TEMPLATES`
    #[formwork(name = "MESSAGE_TEMPLATES")]
    MessageTemplates,
    /// `MANAGED`
    #[formwork(name = "MANAGED")]
    Managed,
    /// `QUICK_RESPONSES`
    #[formwork(name = "QUICK_RESPONSES")]
    QuickResponses,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ManagedSourceConfiguration {
    /// `WebCrawlerConfiguration`: `WebCrawlerConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-managedsourceconfiguration.html#cfn-wisdom-knowledgebase-managedsourceconfiguration-webcrawlerconfiguration)
    #[formwork(name = "WebCrawlerConfiguration")]
    WebCrawlerConfiguration(Token<WebCrawlerConfiguration>),
}

/// An object within `AWS::Wisdom::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParsingConfiguration {
    /// `BedrockFoundationModelConfiguration`: `BedrockFoundationModelConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-parsingconfiguration.html#cfn-wisdom-knowledgebase-parsingconfiguration-bedrockfoundationmodelconfiguration)
    #[formwork(name = "BedrockFoundationModelConfiguration")]
    pub bedrock_foundation_model_configuration: Prop<BedrockFoundationModelConfiguration>,
    /// `ParsingStrategy`, required: `ParsingStrategy`. Variants: `BedrockFoundationModel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-parsingconfiguration.html#cfn-wisdom-knowledgebase-parsingconfiguration-parsingstrategy)
    #[formwork(name = "ParsingStrategy", required)]
    pub parsing_strategy: Prop<ParsingStrategy>,
}

/// An object within `AWS::Wisdom::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParsingPrompt {
    /// `ParsingPromptText`, required: text, 1 to 10000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-parsingprompt.html#cfn-wisdom-knowledgebase-parsingprompt-parsingprompttext)
    #[formwork(name = "ParsingPromptText", required, min_length = 1, max_length = 10000)]
    pub parsing_prompt_text: Prop<String>,
}

/// The listed values of some text within `AWS::Wisdom::KnowledgeBase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ParsingStrategy {
    /// `BEDROCK_FOUNDATION_MODEL`
    #[formwork(name = "BEDROCK_FOUNDATION_MODEL")]
    BedrockFoundationModel,
}

/// An object within `AWS::Wisdom::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct RenderingConfiguration {
    /// `TemplateUri`: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-renderingconfiguration.html#cfn-wisdom-knowledgebase-renderingconfiguration-templateuri)
    #[formwork(name = "TemplateUri", min_length = 1, max_length = 4096)]
    pub template_uri: Prop<String>,
}

/// The listed values of some text within `AWS::Wisdom::KnowledgeBase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Scope {
    /// `HOST_ONLY`
    #[formwork(name = "HOST_ONLY")]
    HostOnly,
    /// `SUBDOMAINS`
    #[formwork(name = "SUBDOMAINS")]
    Subdomains,
}

/// An object within `AWS::Wisdom::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct SeedUrl {
    /// `Url`: text, matching `^https?://[A-Za-z0-9][^\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-seedurl.html#cfn-wisdom-knowledgebase-seedurl-url)
    #[formwork(name = "Url", pattern = r"^https?://[A-Za-z0-9][^\s]*$")]
    pub url: Prop<String>,
}

/// An object within `AWS::Wisdom::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct SemanticChunkingConfiguration {
    /// `BreakpointPercentileThreshold`, required: a number, 50 to 99. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-semanticchunkingconfiguration.html#cfn-wisdom-knowledgebase-semanticchunkingconfiguration-breakpointpercentilethreshold)
    #[formwork(name = "BreakpointPercentileThreshold", required, min = 50, max = 99)]
    pub breakpoint_percentile_threshold: Prop<f64>,
    /// `BufferSize`, required: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-semanticchunkingconfiguration.html#cfn-wisdom-knowledgebase-semanticchunkingconfiguration-buffersize)
    #[formwork(name = "BufferSize", required, min = 0, max = 1)]
    pub buffer_size: Prop<f64>,
    /// `MaxTokens`, required: a number, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-semanticchunkingconfiguration.html#cfn-wisdom-knowledgebase-semanticchunkingconfiguration-maxtokens)
    #[formwork(name = "MaxTokens", required, min = 1)]
    pub max_tokens: Prop<f64>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum SourceConfiguration {
    /// `AppIntegrations`: `AppIntegrationsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-sourceconfiguration.html#cfn-wisdom-knowledgebase-sourceconfiguration-appintegrations)
    #[formwork(name = "AppIntegrations")]
    AppIntegrations(Token<AppIntegrationsConfiguration>),
    /// `ManagedSourceConfiguration`: `ManagedSourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-sourceconfiguration.html#cfn-wisdom-knowledgebase-sourceconfiguration-managedsourceconfiguration)
    #[formwork(name = "ManagedSourceConfiguration")]
    ManagedSourceConfiguration(Token<ManagedSourceConfiguration>),
}

/// An object within `AWS::Wisdom::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct UrlConfiguration {
    /// `SeedUrls`: a list, 1 to 100 items; each `SeedUrl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-urlconfiguration.html#cfn-wisdom-knowledgebase-urlconfiguration-seedurls)
    #[formwork(name = "SeedUrls", min_items = 1, max_items = 100)]
    pub seed_urls: Prop<Vec<SeedUrl>>,
}

/// An object within `AWS::Wisdom::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct VectorIngestionConfiguration {
    /// `ChunkingConfiguration`: `ChunkingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-vectoringestionconfiguration.html#cfn-wisdom-knowledgebase-vectoringestionconfiguration-chunkingconfiguration)
    #[formwork(name = "ChunkingConfiguration")]
    pub chunking_configuration: Prop<ChunkingConfiguration>,
    /// `ParsingConfiguration`: `ParsingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-vectoringestionconfiguration.html#cfn-wisdom-knowledgebase-vectoringestionconfiguration-parsingconfiguration)
    #[formwork(name = "ParsingConfiguration")]
    pub parsing_configuration: Prop<ParsingConfiguration>,
}

/// An object within `AWS::Wisdom::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct WebCrawlerConfiguration {
    /// `CrawlerLimits`: `CrawlerLimits`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-webcrawlerconfiguration.html#cfn-wisdom-knowledgebase-webcrawlerconfiguration-crawlerlimits)
    #[formwork(name = "CrawlerLimits")]
    pub crawler_limits: Prop<CrawlerLimits>,
    /// `ExclusionFilters`: a list, 1 to 25 items; each text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-webcrawlerconfiguration.html#cfn-wisdom-knowledgebase-webcrawlerconfiguration-exclusionfilters)
    #[formwork(
        name = "ExclusionFilters", min_items = 1, max_items = 25,
        items(min_length = 1, max_length = 1000),
    )]
    pub exclusion_filters: Prop<Vec<String>>,
    /// `InclusionFilters`: a list, 1 to 25 items; each text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-webcrawlerconfiguration.html#cfn-wisdom-knowledgebase-webcrawlerconfiguration-inclusionfilters)
    #[formwork(
        name = "InclusionFilters", min_items = 1, max_items = 25,
        items(min_length = 1, max_length = 1000),
    )]
    pub inclusion_filters: Prop<Vec<String>>,
    /// `Scope`: `Scope`. Variants: `HostOnly`, `Subdomains`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-webcrawlerconfiguration.html#cfn-wisdom-knowledgebase-webcrawlerconfiguration-scope)
    #[formwork(name = "Scope")]
    pub scope: Prop<Scope>,
    /// `UrlConfiguration`, required: `UrlConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-knowledgebase-webcrawlerconfiguration.html#cfn-wisdom-knowledgebase-webcrawlerconfiguration-urlconfiguration)
    #[formwork(name = "UrlConfiguration", required)]
    pub url_configuration: Prop<UrlConfiguration>,
}
