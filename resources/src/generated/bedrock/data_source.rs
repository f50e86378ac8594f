// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Bedrock::DataSource` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::Bedrock::DataSource`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-datasource.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Bedrock::DataSource")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    data_source_configuration_web_configuration_crawler_configuration_user_agent_header: String = "DataSourceConfiguration.WebConfiguration.CrawlerConfiguration.UserAgentHeader",
    data_source_id: kinds::OtherId = "DataSourceId",
    data_source_status: String = "DataSourceStatus",
    failure_reasons: Vec<String> = "FailureReasons",
    updated_at: String = "UpdatedAt",
))]
#[formwork(
    stateful, identifier("KnowledgeBaseId", "DataSourceId"),
    create_only(
        "DataSourceConfiguration/Type", "KnowledgeBaseId",
        "VectorIngestionConfiguration/ChunkingConfiguration",
        "VectorIngestionConfiguration/ParsingConfiguration",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "il-central-1",
        "me-central-1", "mx-central-1", "us-west-1",
    ),
    read_permissions("bedrock:GetDataSource"),
)]
#[non_exhaustive]
pub struct DataSource {
    /// `DataDeletionPolicy`: `DataDeletionPolicy`.
    #[formwork(name = "DataDeletionPolicy")]
    pub data_deletion_policy: Prop<DataDeletionPolicy>,
    /// `DataSourceConfiguration`, required: `DataSourceConfiguration`. Some changes replace the resource.
    #[formwork(name = "DataSourceConfiguration", required)]
    pub data_source_configuration: Prop<DataSourceConfiguration>,
    /// `Description`: text, 1 to 200 characters.
    #[formwork(name = "Description", min_length = 1, max_length = 200)]
    pub description: Prop<String>,
    /// `KnowledgeBaseId`, required: `BedrockKnowledgeBaseId`, matching `^[0-9a-zA-Z]{10}$`. A change
    /// replaces the resource.
    #[formwork(name = "KnowledgeBaseId", required, pattern = "^[0-9a-zA-Z]{10}$")]
    pub knowledge_base_id: Prop<accepts::BedrockKnowledgeBaseId>,
    /// `Name`, required: text, matching `^([0-9a-zA-Z][_-]?){1,100}$`.
    #[formwork(name = "Name", required, pattern = "^([0-9a-zA-Z][_-]?){1,100}$")]
    pub name: Prop<String>,
    /// `ServerSideEncryptionConfiguration`: `ServerSideEncryptionConfiguration`.
    #[formwork(name = "ServerSideEncryptionConfiguration")]
    pub server_side_encryption_configuration: Prop<ServerSideEncryptionConfiguration>,
    /// `VectorIngestionConfiguration`: `VectorIngestionConfiguration`. Some changes replace the resource.
    #[formwork(name = "VectorIngestionConfiguration")]
    pub vector_ingestion_configuration: Prop<VectorIngestionConfiguration>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioExtractionConfiguration {
    /// `AudioExtractionStatus`, required: `EnabledOrDisabledState`.
    #[formwork(name = "AudioExtractionStatus", required)]
    pub audio_extraction_status: Prop<EnabledOrDisabledState>,
}

/// The listed values of some text within `AWS::Bedrock::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthType {
    /// `BASIC`
    #[formwork(name = "BASIC")]
    Basic,
    /// `OAUTH2_CLIENT_CREDENTIALS`
    #[formwork(name = "OAUTH2_CLIENT_CREDENTIALS")]
    Oauth2ClientCredentials,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct BedrockDataAutomationConfiguration {
    /// `ParsingModality`: `ParsingModality`.
    #[formwork(name = "ParsingModality")]
    pub parsing_modality: Prop<ParsingModality>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct BedrockFoundationModelConfiguration {
    /// `ModelArn`, required: an ARN, 1 to 2048 characters, matching a pattern.
    #[formwork(
        name = "ModelArn", required, min_length = 1, max_length = 2048,
        pattern = "^(arn:aws(-cn|-us-gov|-eusc|-iso(-[b-f])?)?:(bedrock):[a-z0-9-]{1,20}:([0-9]{12})?:([a-z-]+/)?)?([a-zA-Z0-9.-]{1,63}){0,2}(([:][a-z0-9-]{1,63}){0,2})?(/[a-z0-9]{1,12})?$",
    )]
    pub model_arn: Prop<AnyArn>,
    /// `ParsingModality`: `ParsingModality`.
    #[formwork(name = "ParsingModality")]
    pub parsing_modality: Prop<ParsingModality>,
    /// `ParsingPrompt`: `ParsingPrompt`.
    #[formwork(name = "ParsingPrompt")]
    pub parsing_prompt: Prop<ParsingPrompt>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct BedrockFoundationModelContextEnrichmentConfiguration {
    /// `EnrichmentStrategyConfiguration`, required: `EnrichmentStrategyConfiguration`.
    #[formwork(name = "EnrichmentStrategyConfiguration", required)]
    pub enrichment_strategy_configuration: Prop<EnrichmentStrategyConfiguration>,
    /// `ModelArn`, required: an ARN, 1 to 2048 characters, matching a pattern.
    #[formwork(
        name = "ModelArn", required, min_length = 1, max_length = 2048,
        pattern = "^(arn:aws(-cn|-us-gov|-eusc|-iso(-[b-f])?)?:(bedrock):[a-z0-9-]{1,20}:([0-9]{12})?:([a-z-]+/)?)?([a-zA-Z0-9.-]{1,63}){0,2}(([:][a-z0-9-]{1,63}){0,2})?(/[a-z0-9]{1,12})?$",
    )]
    pub model_arn: Prop<AnyArn>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ChunkingConfiguration {
    /// `ChunkingStrategy`, required: `ChunkingStrategy`.
    #[formwork(name = "ChunkingStrategy", required)]
    pub chunking_strategy: Prop<ChunkingStrategy>,
    /// `FixedSizeChunkingConfiguration`: `FixedSizeChunkingConfiguration`.
    #[formwork(name = "FixedSizeChunkingConfiguration")]
    pub fixed_size_chunking_configuration: Prop<FixedSizeChunkingConfiguration>,
    /// `HierarchicalChunkingConfiguration`: `HierarchicalChunkingConfiguration`.
    #[formwork(name = "HierarchicalChunkingConfiguration")]
    pub hierarchical_chunking_configuration: Prop<HierarchicalChunkingConfiguration>,
    /// `SemanticChunkingConfiguration`: `SemanticChunkingConfiguration`.
    #[formwork(name = "SemanticChunkingConfiguration")]
    pub semantic_chunking_configuration: Prop<SemanticChunkingConfiguration>,
}

/// The listed values of some text within `AWS::Bedrock::DataSource`.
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

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfluenceCrawlerConfiguration {
    /// `FilterConfiguration`: `CrawlFilterConfiguration`.
    #[formwork(name = "FilterConfiguration")]
    pub filter_configuration: Prop<CrawlFilterConfiguration>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfluenceDataSourceConfiguration {
    /// `CrawlerConfiguration`: `ConfluenceCrawlerConfiguration`.
    #[formwork(name = "CrawlerConfiguration")]
    pub crawler_configuration: Prop<ConfluenceCrawlerConfiguration>,
    /// `SourceConfiguration`, required: `ConfluenceSourceConfiguration`.
    #[formwork(name = "SourceConfiguration", required)]
    pub source_configuration: Prop<ConfluenceSourceConfiguration>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfluenceSourceConfiguration {
    /// `AuthType`, required: `AuthType`.
    #[formwork(name = "AuthType", required)]
    pub auth_type: Prop<AuthType>,
    /// `CredentialsSecretArn`, required: `SecretArn`, matching a pattern.
    #[formwork(
        name = "CredentialsSecretArn", required,
        pattern = r"^arn:(?:aws(|-cn|-us-gov)|aws[a-z\-]*):secretsmanager:[a-z0-9-]{1,20}:([0-9]{12}|):secret:[a-zA-Z0-9!/_+=.@-]{1,512}$",
    )]
    pub credentials_secret_arn: Prop<accepts::SecretArn>,
    /// `HostType`, required: `HostType`.
    #[formwork(name = "HostType", required)]
    pub host_type: Prop<HostType>,
    /// `HostUrl`, required: text, 1 to 2048 characters, matching `^https://[A-Za-z0-9][^\s]*$`.
    #[formwork(
        name = "HostUrl", required, min_length = 1, max_length = 2048,
        pattern = r"^https://[A-Za-z0-9][^\s]*$",
    )]
    pub host_url: Prop<String>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContextEnrichmentConfiguration {
    /// `BedrockFoundationModelConfiguration`: `BedrockFoundationModelContextEnrichmentConfiguration`.
    #[formwork(name = "BedrockFoundationModelConfiguration")]
    pub bedrock_foundation_model_configuration: Prop<BedrockFoundationModelContextEnrichmentConfiguration>,
    /// `Type`, required: `ContextEnrichmentType`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ContextEnrichmentType>,
}

/// The listed values of some text within `AWS::Bedrock::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContextEnrichmentType {
    /// `BEDROCK_FOUNDATION_MODEL`
    #[formwork(name = "BEDROCK_FOUNDATION_MODEL")]
    BedrockFoundationModel,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct CrawlFilterConfiguration {
    /// `PatternObjectFilter`: `PatternObjectFilterConfiguration`.
    #[formwork(name = "PatternObjectFilter")]
    pub pattern_object_filter: Prop<PatternObjectFilterConfiguration>,
    /// `Type`, required: `CrawlFilterConfigurationType`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<CrawlFilterConfigurationType>,
}

/// The listed values of some text within `AWS::Bedrock::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CrawlFilterConfigurationType {
    /// `PATTERN`
    #[formwork(name = "PATTERN")]
    Pattern,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomTransformationConfiguration {
    /// `IntermediateStorage`, required: `IntermediateStorage`.
    #[formwork(name = "IntermediateStorage", required)]
    pub intermediate_storage: Prop<IntermediateStorage>,
    /// `Transformations`, required: a list, exactly 1 item; each `Transformation`.
    #[formwork(name = "Transformations", required, min_items = 1, max_items = 1)]
    pub transformations: Prop<Vec<Transformation>>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct DailySchedule {}

/// The listed values of some text within `AWS::Bedrock::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataDeletionPolicy {
    /// `RETAIN`
    #[formwork(name = "RETAIN")]
    Retain,
    /// `DELETE`
    #[formwork(name = "DELETE")]
    Delete,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSourceConfiguration {
    /// `ConfluenceConfiguration`: `ConfluenceDataSourceConfiguration`.
    #[formwork(name = "ConfluenceConfiguration")]
    pub confluence_configuration: Prop<ConfluenceDataSourceConfiguration>,
    /// `ManagedKnowledgeBaseConnectorConfiguration`: `ManagedKnowledgeBaseConnectorConfiguration`.
    #[formwork(name = "ManagedKnowledgeBaseConnectorConfiguration")]
    pub managed_knowledge_base_connector_configuration: Prop<ManagedKnowledgeBaseConnectorConfiguration>,
    /// `S3Configuration`: `S3DataSourceConfiguration`.
    #[formwork(name = "S3Configuration")]
    pub s3_configuration: Prop<S3DataSourceConfiguration>,
    /// `SalesforceConfiguration`: `SalesforceDataSourceConfiguration`.
    #[formwork(name = "SalesforceConfiguration")]
    pub salesforce_configuration: Prop<SalesforceDataSourceConfiguration>,
    /// `SharePointConfiguration`: `SharePointDataSourceConfiguration`.
    #[formwork(name = "SharePointConfiguration")]
    pub share_point_configuration: Prop<SharePointDataSourceConfiguration>,
    /// `Type`, required: `DataSourceType`. A change may replace the resource.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<DataSourceType>,
    /// `WebConfiguration`: `WebDataSourceConfiguration`.
    #[formwork(name = "WebConfiguration")]
    pub web_configuration: Prop<WebDataSourceConfiguration>,
}

/// The listed values of some text within `AWS::Bedrock::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataSourceType {
    /// `S3`
    #[formwork(name = "S3")]
    S3,
    /// `CONFLUENCE`
    #[formwork(name = "CONFLUENCE")]
    Confluence,
    /// `SALESFORCE`
    #[formwork(name = "SALESFORCE")]
    Salesforce,
    /// `SHAREPOINT`
    #[formwork(name = "SHAREPOINT")]
    Sharepoint,
    /// `WEB`
    #[formwork(name = "WEB")]
    Web,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
    /// `REDSHIFT_METADATA`
    #[formwork(name = "REDSHIFT_METADATA")]
    RedshiftMetadata,
    /// `MANAGED_KNOWLEDGE_BASE_CONNECTOR`
    #[formwork(name = "MANAGED_KNOWLEDGE_BASE_CONNECTOR")]
    ManagedKnowledgeBaseConnector,
}

/// An object within `AWS::Bedrock::DataSource`.
///
/// Set exactly one of `DayNumber`, `LastDayOfMonth`.
#[derive(Property)]
#[formwork(exactly_one_of("DayNumber", "LastDayOfMonth"))]
#[non_exhaustive]
pub struct DayOfMonth {
    /// `DayNumber`: an integer, 1 to 28.
    #[formwork(name = "DayNumber", min = 1, max = 28)]
    pub day_number: Prop<i64>,
    /// `LastDayOfMonth`: `LastDayOfMonth`.
    #[formwork(name = "LastDayOfMonth")]
    pub last_day_of_month: Prop<LastDayOfMonth>,
}

/// The listed values of some text within `AWS::Bedrock::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DayOfWeek {
    /// `SUNDAY`
    #[formwork(name = "SUNDAY")]
    Sunday,
    /// `MONDAY`
    #[formwork(name = "MONDAY")]
    Monday,
    /// `TUESDAY`
    #[formwork(name = "TUESDAY")]
    Tuesday,
    /// `WEDNESDAY`
    #[formwork(name = "WEDNESDAY")]
    Wednesday,
    /// `THURSDAY`
    #[formwork(name = "THURSDAY")]
    Thursday,
    /// `FRIDAY`
    #[formwork(name = "FRIDAY")]
    Friday,
    /// `SATURDAY`
    #[formwork(name = "SATURDAY")]
    Saturday,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeletionProtectionConfiguration {
    /// `DeletionProtectionStatus`, required: `EnabledOrDisabledState`.
    #[formwork(name = "DeletionProtectionStatus", required)]
    pub deletion_protection_status: Prop<EnabledOrDisabledState>,
    /// `DeletionProtectionThreshold`: an integer, 0 to 100.
    #[formwork(name = "DeletionProtectionThreshold", min = 0, max = 100)]
    pub deletion_protection_threshold: Prop<i64>,
}

/// The listed values of some text within `AWS::Bedrock::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EnabledOrDisabledState {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct EnrichmentStrategyConfiguration {
    /// `Method`, required: `EnrichmentStrategyMethod`.
    #[formwork(name = "Method", required)]
    pub method: Prop<EnrichmentStrategyMethod>,
}

/// The listed values of some text within `AWS::Bedrock::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EnrichmentStrategyMethod {
    /// `CHUNK_ENTITY_EXTRACTION`
    #[formwork(name = "CHUNK_ENTITY_EXTRACTION")]
    ChunkEntityExtraction,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct FixedSizeChunkingConfiguration {
    /// `MaxTokens`, required: an integer, at least 1.
    #[formwork(name = "MaxTokens", required, min = 1)]
    pub max_tokens: Prop<i64>,
    /// `OverlapPercentage`, required: an integer, 1 to 99.
    #[formwork(name = "OverlapPercentage", required, min = 1, max = 99)]
    pub overlap_percentage: Prop<i64>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct HierarchicalChunkingConfiguration {
    /// `LevelConfigurations`, required: a list, exactly 2 items; each
    /// `HierarchicalChunkingLevelConfiguration`.
    #[formwork(name = "LevelConfigurations", required, min_items = 2, max_items = 2)]
    pub level_configurations: Prop<Vec<HierarchicalChunkingLevelConfiguration>>,
    /// `OverlapTokens`, required: an integer, at least 1.
    #[formwork(name = "OverlapTokens", required, min = 1)]
    pub overlap_tokens: Prop<i64>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct HierarchicalChunkingLevelConfiguration {
    /// `MaxTokens`, required: an integer, 1 to 8192.
    #[formwork(name = "MaxTokens", required, min = 1, max = 8192)]
    pub max_tokens: Prop<i64>,
}

/// The listed values of some text within `AWS::Bedrock::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HostType {
    /// `SAAS`
    #[formwork(name = "SAAS")]
    Saas,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageExtractionConfiguration {
    /// `ImageExtractionStatus`, required: `EnabledOrDisabledState`.
    #[formwork(name = "ImageExtractionStatus", required)]
    pub image_extraction_status: Prop<EnabledOrDisabledState>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntermediateStorage {
    /// `S3Location`, required: `S3Location`.
    #[formwork(name = "S3Location", required)]
    pub s3_location: Prop<S3Location>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct LastDayOfMonth {}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedKnowledgeBaseConnectorConfiguration {
    /// `ConnectorParameters`: JSON.
    #[formwork(name = "ConnectorParameters")]
    pub connector_parameters: Prop<Json>,
    /// `DeletionProtectionConfiguration`: `DeletionProtectionConfiguration`.
    #[formwork(name = "DeletionProtectionConfiguration")]
    pub deletion_protection_configuration: Prop<DeletionProtectionConfiguration>,
    /// `MediaExtractionConfiguration`: `MediaExtractionConfiguration`.
    #[formwork(name = "MediaExtractionConfiguration")]
    pub media_extraction_configuration: Prop<MediaExtractionConfiguration>,
    /// `SyncSchedule`: `SyncSchedule`.
    #[formwork(name = "SyncSchedule")]
    pub sync_schedule: Prop<SyncSchedule>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct MediaExtractionConfiguration {
    /// `AudioExtractionConfiguration`: `AudioExtractionConfiguration`.
    #[formwork(name = "AudioExtractionConfiguration")]
    pub audio_extraction_configuration: Prop<AudioExtractionConfiguration>,
    /// `ImageExtractionConfiguration`: `ImageExtractionConfiguration`.
    #[formwork(name = "ImageExtractionConfiguration")]
    pub image_extraction_configuration: Prop<ImageExtractionConfiguration>,
    /// `VideoExtractionConfiguration`: `VideoExtractionConfiguration`.
    #[formwork(name = "VideoExtractionConfiguration")]
    pub video_extraction_configuration: Prop<VideoExtractionConfiguration>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct MonthlySchedule {
    /// `DayOfMonth`, required: `DayOfMonth`.
    #[formwork(name = "DayOfMonth", required)]
    pub day_of_month: Prop<DayOfMonth>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParsingConfiguration {
    /// `BedrockDataAutomationConfiguration`: `BedrockDataAutomationConfiguration`.
    #[formwork(name = "BedrockDataAutomationConfiguration")]
    pub bedrock_data_automation_configuration: Prop<BedrockDataAutomationConfiguration>,
    /// `BedrockFoundationModelConfiguration`: `BedrockFoundationModelConfiguration`.
    #[formwork(name = "BedrockFoundationModelConfiguration")]
    pub bedrock_foundation_model_configuration: Prop<BedrockFoundationModelConfiguration>,
    /// `ParsingStrategy`, required: `ParsingStrategy`.
    #[formwork(name = "ParsingStrategy", required)]
    pub parsing_strategy: Prop<ParsingStrategy>,
}

/// The listed values of some text within `AWS::Bedrock::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ParsingModality {
    /// `MULTIMODAL`
    #[formwork(name = "MULTIMODAL")]
    Multimodal,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParsingPrompt {
    /// `ParsingPromptText`, required: text, 1 to 10000 characters.
    #[formwork(name = "ParsingPromptText", required, min_length = 1, max_length = 10000)]
    pub parsing_prompt_text: Prop<String>,
}

/// The listed values of some text within `AWS::Bedrock::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ParsingStrategy {
    /// `BEDROCK_FOUNDATION_MODEL`
    #[formwork(name = "BEDROCK_FOUNDATION_MODEL")]
    BedrockFoundationModel,
    /// `BEDROCK_DATA_AUTOMATION`
    #[formwork(name = "BEDROCK_DATA_AUTOMATION")]
    BedrockDataAutomation,
    /// `SMART_PARSING`
    #[formwork(name = "SMART_PARSING")]
    SmartParsing,
    /// `MULTI_MODAL_EMBEDDINGS`
    #[formwork(name = "MULTI_MODAL_EMBEDDINGS")]
    MultiModalEmbeddings,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct PatternObjectFilter {
    /// `ExclusionFilters`: a list, 1 to 25 items; each text, at most 1000 characters.
    #[formwork(name = "ExclusionFilters", min_items = 1, max_items = 25, items(max_length = 1000))]
    pub exclusion_filters: Prop<Vec<String>>,
    /// `InclusionFilters`: a list, 1 to 25 items; each text, at most 1000 characters.
    #[formwork(name = "InclusionFilters", min_items = 1, max_items = 25, items(max_length = 1000))]
    pub inclusion_filters: Prop<Vec<String>>,
    /// `ObjectType`, required: text, 1 to 50 characters.
    #[formwork(name = "ObjectType", required, min_length = 1, max_length = 50)]
    pub object_type: Prop<String>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct PatternObjectFilterConfiguration {
    /// `Filters`, required: a list, 1 to 25 items; each `PatternObjectFilter`.
    #[formwork(name = "Filters", required, min_items = 1, max_items = 25)]
    pub filters: Prop<Vec<PatternObjectFilter>>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3DataSourceConfiguration {
    /// `BucketArn`, required: `BucketArn`, 1 to 2048 characters, matching a pattern.
    #[formwork(
        name = "BucketArn", required, min_length = 1, max_length = 2048,
        pattern = "^arn:aws(-cn|-us-gov|-eusc|-iso(-[b-f])?)?:s3:::[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$",
    )]
    pub bucket_arn: Prop<accepts::BucketArn>,
    /// `BucketOwnerAccountId`: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`.
    #[formwork(name = "BucketOwnerAccountId", min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub bucket_owner_account_id: Prop<accepts::AccountId>,
    /// `InclusionPrefixes`: a list, exactly 1 item; each text, 1 to 300 characters.
    #[formwork(
        name = "InclusionPrefixes", min_items = 1, max_items = 1,
        items(min_length = 1, max_length = 300),
    )]
    pub inclusion_prefixes: Prop<Vec<String>>,
}

/// An object within `AWS::Bedrock::DataSource` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Location {
    /// `URI`, required: text, 1 to 2048 characters, matching `^s3://.{1,128}$`.
    #[formwork(name = "URI", required, min_length = 1, max_length = 2048, pattern = "^s3://.{1,128}$")]
    pub uri: Prop<String>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SalesforceCrawlerConfiguration {
    /// `FilterConfiguration`: `CrawlFilterConfiguration`.
    #[formwork(name = "FilterConfiguration")]
    pub filter_configuration: Prop<CrawlFilterConfiguration>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SalesforceDataSourceConfiguration {
    /// `CrawlerConfiguration`: `SalesforceCrawlerConfiguration`.
    #[formwork(name = "CrawlerConfiguration")]
    pub crawler_configuration: Prop<SalesforceCrawlerConfiguration>,
    /// `SourceConfiguration`, required: `SalesforceSourceConfiguration`.
    #[formwork(name = "SourceConfiguration", required)]
    pub source_configuration: Prop<SalesforceSourceConfiguration>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SalesforceSourceConfiguration {
    /// `AuthType`, required: `SalesforceSourceConfigurationAuthType`.
    #[formwork(name = "AuthType", required)]
    pub auth_type: Prop<SalesforceSourceConfigurationAuthType>,
    /// `CredentialsSecretArn`, required: `SecretArn`, matching a pattern.
    #[formwork(
        name = "CredentialsSecretArn", required,
        pattern = r"^arn:(?:aws(|-cn|-us-gov)|aws[a-z\-]*):secretsmanager:[a-z0-9-]{1,20}:([0-9]{12}|):secret:[a-zA-Z0-9!/_+=.@-]{1,512}$",
    )]
    pub credentials_secret_arn: Prop<accepts::SecretArn>,
    /// `HostUrl`, required: text, 1 to 2048 characters, matching `^https://[A-Za-z0-9][^\s]*$`.
    #[formwork(
        name = "HostUrl", required, min_length = 1, max_length = 2048,
        pattern = r"^https://[A-Za-z0-9][^\s]*$",
    )]
    pub host_url: Prop<String>,
}

/// The listed values of some text within `AWS::Bedrock::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SalesforceSourceConfigurationAuthType {
    /// `OAUTH2_CLIENT_CREDENTIALS`
    #[formwork(name = "OAUTH2_CLIENT_CREDENTIALS")]
    Oauth2ClientCredentials,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SeedUrl {
    /// `Url`, required: text, matching `^https?://[A-Za-z0-9][^\s]*$`.
    #[formwork(name = "Url", required, pattern = r"^https?://[A-Za-z0-9][^\s]*$")]
    pub url: Prop<String>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SemanticChunkingConfiguration {
    /// `BreakpointPercentileThreshold`, required: an integer, 50 to 99.
    #[formwork(name = "BreakpointPercentileThreshold", required, min = 50, max = 99)]
    pub breakpoint_percentile_threshold: Prop<i64>,
    /// `BufferSize`, required: an integer, 0 to 1.
    #[formwork(name = "BufferSize", required, min = 0, max = 1)]
    pub buffer_size: Prop<i64>,
    /// `MaxTokens`, required: an integer, at least 1.
    #[formwork(name = "MaxTokens", required, min = 1)]
    pub max_tokens: Prop<i64>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServerSideEncryptionConfiguration {
    /// `KmsKeyArn`: `KeyArn`, 1 to 2048 characters, matching a pattern.
    #[formwork(
        name = "KmsKeyArn", min_length = 1, max_length = 2048,
        pattern = "^arn:aws(-cn|-us-gov|-eusc|-iso(-[b-f])?)?:kms:[a-zA-Z0-9-]*:[0-9]{12}:key/[a-zA-Z0-9-]{36}$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SharePointCrawlerConfiguration {
    /// `FilterConfiguration`: `CrawlFilterConfiguration`.
    #[formwork(name = "FilterConfiguration")]
    pub filter_configuration: Prop<CrawlFilterConfiguration>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SharePointDataSourceConfiguration {
    /// `CrawlerConfiguration`: `SharePointCrawlerConfiguration`.
    #[formwork(name = "CrawlerConfiguration")]
    pub crawler_configuration: Prop<SharePointCrawlerConfiguration>,
    /// `SourceConfiguration`, required: `SharePointSourceConfiguration`.
    #[formwork(name = "SourceConfiguration", required)]
    pub source_configuration: Prop<SharePointSourceConfiguration>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SharePointSourceConfiguration {
    /// `AuthType`, required: `SharePointSourceConfigurationAuthType`.
    #[formwork(name = "AuthType", required)]
    pub auth_type: Prop<SharePointSourceConfigurationAuthType>,
    /// `CredentialsSecretArn`, required: `SecretArn`, matching a pattern.
    #[formwork(
        name = "CredentialsSecretArn", required,
        pattern = r"^arn:(?:aws(|-cn|-us-gov)|aws[a-z\-]*):secretsmanager:[a-z0-9-]{1,20}:([0-9]{12}|):secret:[a-zA-Z0-9!/_+=.@-]{1,512}$",
    )]
    pub credentials_secret_arn: Prop<accepts::SecretArn>,
    /// `Domain`, required: text, 1 to 50 characters.
    #[formwork(name = "Domain", required, min_length = 1, max_length = 50)]
    pub domain: Prop<String>,
    /// `HostType`, required: `SharePointSourceConfigurationHostType`.
    #[formwork(name = "HostType", required)]
    pub host_type: Prop<SharePointSourceConfigurationHostType>,
    /// `SiteUrls`, required: a list, 1 to 100 items; each text, matching `^https://[A-Za-z0-9][^\s]*$`.
    #[formwork(
        name = "SiteUrls", required, min_items = 1, max_items = 100,
        items(pattern = r"^https://[A-Za-z0-9][^\s]*$"),
    )]
    pub site_urls: Prop<Vec<String>>,
    /// `TenantId`: text, matching `^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$`.
    #[formwork(
        name = "TenantId",
        pattern = "^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub tenant_id: Prop<String>,
}

/// The listed values of some text within `AWS::Bedrock::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SharePointSourceConfigurationAuthType {
    /// `OAUTH2_CLIENT_CREDENTIALS`
    #[formwork(name = "OAUTH2_CLIENT_CREDENTIALS")]
    Oauth2ClientCredentials,
    /// `OAUTH2_SHAREPOINT_APP_ONLY_CLIENT_CREDENTIALS`
    #[formwork(name = "OAUTH2_SHAREPOINT_APP_ONLY_CLIENT_CREDENTIALS")]
    Oauth2SharepointAppOnlyClientCredentials,
}

/// The listed values of some text within `AWS::Bedrock::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SharePointSourceConfigurationHostType {
    /// `ONLINE`
    #[formwork(name = "ONLINE")]
    Online,
}

/// The listed values of some text within `AWS::Bedrock::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StepToApply {
    /// `POST_CHUNKING`
    #[formwork(name = "POST_CHUNKING")]
    PostChunking,
}

/// An object within `AWS::Bedrock::DataSource`.
///
/// Set exactly one of `Daily`, `Monthly`, `Weekly`.
#[derive(Property)]
#[formwork(exactly_one_of("Daily", "Monthly", "Weekly"))]
#[non_exhaustive]
pub struct SyncSchedule {
    /// `Daily`: `DailySchedule`.
    #[formwork(name = "Daily")]
    pub daily: Prop<DailySchedule>,
    /// `Monthly`: `MonthlySchedule`.
    #[formwork(name = "Monthly")]
    pub monthly: Prop<MonthlySchedule>,
    /// `Weekly`: `WeeklySchedule`.
    #[formwork(name = "Weekly")]
    pub weekly: Prop<WeeklySchedule>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct Transformation {
    /// `StepToApply`, required: `StepToApply`.
    #[formwork(name = "StepToApply", required)]
    pub step_to_apply: Prop<StepToApply>,
    /// `TransformationFunction`, required: `TransformationFunction`.
    #[formwork(name = "TransformationFunction", required)]
    pub transformation_function: Prop<TransformationFunction>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct TransformationFunction {
    /// `TransformationLambdaConfiguration`, required: `TransformationLambdaConfiguration`.
    #[formwork(name = "TransformationLambdaConfiguration", required)]
    pub transformation_lambda_configuration: Prop<TransformationLambdaConfiguration>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct TransformationLambdaConfiguration {
    /// `LambdaArn`, required: `FunctionArn`, at most 2048 characters, matching a pattern.
    #[formwork(
        name = "LambdaArn", required, max_length = 2048,
        pattern = r"^arn:(aws[a-zA-Z-]*)?:lambda:[a-z]{2}(-gov)?-[a-z]+-\d{1}:\d{12}:function:[a-zA-Z0-9-_\.]+(:(\$LATEST|[a-zA-Z0-9-_]+))?$",
    )]
    pub lambda_arn: Prop<accepts::FunctionArn>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct UrlConfiguration {
    /// `SeedUrls`, required: a list, 1 to 100 items; each `SeedUrl`.
    #[formwork(name = "SeedUrls", required, min_items = 1, max_items = 100)]
    pub seed_urls: Prop<Vec<SeedUrl>>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct VectorIngestionConfiguration {
    /// `ChunkingConfiguration`: `ChunkingConfiguration`. A change may replace the resource.
    #[formwork(name = "ChunkingConfiguration")]
    pub chunking_configuration: Prop<ChunkingConfiguration>,
    /// `ContextEnrichmentConfiguration`: `ContextEnrichmentConfiguration`.
    #[formwork(name = "ContextEnrichmentConfiguration")]
    pub context_enrichment_configuration: Prop<ContextEnrichmentConfiguration>,
    /// `CustomTransformationConfiguration`: `CustomTransformationConfiguration`.
    #[formwork(name = "CustomTransformationConfiguration")]
    pub custom_transformation_configuration: Prop<CustomTransformationConfiguration>,
    /// `ParsingConfiguration`: `ParsingConfiguration`. A change may replace the resource.
    #[formwork(name = "ParsingConfiguration")]
    pub parsing_configuration: Prop<ParsingConfiguration>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct VideoExtractionConfiguration {
    /// `VideoExtractionStatus`, required: `EnabledOrDisabledState`.
    #[formwork(name = "VideoExtractionStatus", required)]
    pub video_extraction_status: Prop<EnabledOrDisabledState>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct WebCrawlerConfiguration {
    /// `CrawlerLimits`: `WebCrawlerLimits`.
    #[formwork(name = "CrawlerLimits")]
    pub crawler_limits: Prop<WebCrawlerLimits>,
    /// `ExclusionFilters`: a list, 1 to 25 items; each text, at most 1000 characters.
    #[formwork(name = "ExclusionFilters", min_items = 1, max_items = 25, items(max_length = 1000))]
    pub exclusion_filters: Prop<Vec<String>>,
    /// `InclusionFilters`: a list, 1 to 25 items; each text, at most 1000 characters.
    #[formwork(name = "InclusionFilters", min_items = 1, max_items = 25, items(max_length = 1000))]
    pub inclusion_filters: Prop<Vec<String>>,
    /// `Scope`: `WebScopeType`.
    #[formwork(name = "Scope")]
    pub scope: Prop<WebScopeType>,
    /// `UserAgent`: text, 15 to 40 characters.
    #[formwork(name = "UserAgent", min_length = 15, max_length = 40)]
    pub user_agent: Prop<String>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct WebCrawlerLimits {
    /// `MaxPages`: an integer, at least 1.
    #[formwork(name = "MaxPages", min = 1)]
    pub max_pages: Prop<i64>,
    /// `RateLimit`: an integer, 1 to 300.
    #[formwork(name = "RateLimit", min = 1, max = 300)]
    pub rate_limit: Prop<i64>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct WebDataSourceConfiguration {
    /// `CrawlerConfiguration`: `WebCrawlerConfiguration`.
    #[formwork(name = "CrawlerConfiguration")]
    pub crawler_configuration: Prop<WebCrawlerConfiguration>,
    /// `SourceConfiguration`, required: `WebSourceConfiguration`.
    #[formwork(name = "SourceConfiguration", required)]
    pub source_configuration: Prop<WebSourceConfiguration>,
}

/// The listed values of some text within `AWS::Bedrock::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum WebScopeType {
    /// `HOST_ONLY`
    #[formwork(name = "HOST_ONLY")]
    HostOnly,
    /// `SUBDOMAINS`
    #[formwork(name = "SUBDOMAINS")]
    Subdomains,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct WebSourceConfiguration {
    /// `UrlConfiguration`, required: `UrlConfiguration`.
    #[formwork(name = "UrlConfiguration", required)]
    pub url_configuration: Prop<UrlConfiguration>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct WeeklySchedule {
    /// `DayOfWeek`, required: `DayOfWeek`.
    #[formwork(name = "DayOfWeek", required)]
    pub day_of_week: Prop<DayOfWeek>,
}
