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
    /// `DataDeletionPolicy`: `DataDeletionPolicy`. Variants: `Retain`, `Delete`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-datasource.html#cfn-bedrock-datasource-datadeletionpolicy)
    #[formwork(name = "DataDeletionPolicy")]
    pub data_deletion_policy: Prop<DataDeletionPolicy>,
    /// `DataSourceConfiguration`, required: `DataSourceConfiguration`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-datasource.html#cfn-bedrock-datasource-datasourceconfiguration)
    #[formwork(name = "DataSourceConfiguration", required)]
    pub data_source_configuration: Prop<DataSourceConfiguration>,
    /// `Description`: text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-datasource.html#cfn-bedrock-datasource-description)
    #[formwork(name = "Description", min_length = 1, max_length = 200)]
    pub description: Prop<String>,
    /// `KnowledgeBaseId`, required: `BedrockKnowledgeBaseId`, matching `^[0-9a-zA-Z]{10}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-datasource.html#cfn-bedrock-datasource-knowledgebaseid)
    #[formwork(name = "KnowledgeBaseId", required, pattern = "^[0-9a-zA-Z]{10}$")]
    pub knowledge_base_id: Prop<accepts::BedrockKnowledgeBaseId>,
    /// `Name`, required: text, matching `^([0-9a-zA-Z][_-]?){1,100}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-datasource.html#cfn-bedrock-datasource-name)
    #[formwork(name = "Name", required, pattern = "^([0-9a-zA-Z][_-]?){1,100}$")]
    pub name: Prop<String>,
    /// `ServerSideEncryptionConfiguration`: `ServerSideEncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-datasource.html#cfn-bedrock-datasource-serversideencryptionconfiguration)
    #[formwork(name = "ServerSideEncryptionConfiguration")]
    pub server_side_encryption_configuration: Prop<ServerSideEncryptionConfiguration>,
    /// `VectorIngestionConfiguration`: `VectorIngestionConfiguration`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-datasource.html#cfn-bedrock-datasource-vectoringestionconfiguration)
    #[formwork(name = "VectorIngestionConfiguration")]
    pub vector_ingestion_configuration: Prop<VectorIngestionConfiguration>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioExtractionConfiguration {
    /// `AudioExtractionStatus`, required: `EnabledOrDisabledState`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-audioextractionconfiguration.html#cfn-bedrock-datasource-audioextractionconfiguration-audioextractionstatus)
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
    /// `ParsingModality`: `ParsingModality`. Variants: `Multimodal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-bedrockdataautomationconfiguration.html#cfn-bedrock-datasource-bedrockdataautomationconfiguration-parsingmodality)
    #[formwork(name = "ParsingModality")]
    pub parsing_modality: Prop<ParsingModality>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct BedrockFoundationModelConfiguration {
    /// `ModelArn`, required: an ARN, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-bedrockfoundationmodelconfiguration.html#cfn-bedrock-datasource-bedrockfoundationmodelconfiguration-modelarn)
    #[formwork(
        name = "ModelArn", required, min_length = 1, max_length = 2048,
        pattern = "^(arn:aws(-cn|-us-gov|-eusc|-iso(-[b-f])?)?:(bedrock):[a-z0-9-]{1,20}:([0-9]{12})?:([a-z-]+/)?)?([a-zA-Z0-9.-]{1,63}){0,2}(([:][a-z0-9-]{1,63}){0,2})?(/[a-z0-9]{1,12})?$",
    )]
    pub model_arn: Prop<AnyArn>,
    /// `ParsingModality`: `ParsingModality`. Variants: `Multimodal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-bedrockfoundationmodelconfiguration.html#cfn-bedrock-datasource-bedrockfoundationmodelconfiguration-parsingmodality)
    #[formwork(name = "ParsingModality")]
    pub parsing_modality: Prop<ParsingModality>,
    /// `ParsingPrompt`: `ParsingPrompt`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-bedrockfoundationmodelconfiguration.html#cfn-bedrock-datasource-bedrockfoundationmodelconfiguration-parsingprompt)
    #[formwork(name = "ParsingPrompt")]
    pub parsing_prompt: Prop<ParsingPrompt>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct BedrockFoundationModelContextEnrichmentConfiguration {
    /// `EnrichmentStrategyConfiguration`, required: `EnrichmentStrategyConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-bedrockfoundationmodelcontextenrichmentconfiguration.html#cfn-bedrock-datasource-bedrockfoundationmodelcontextenrichmentconfiguration-enrichmentstrategyconfiguration)
    #[formwork(name = "EnrichmentStrategyConfiguration", required)]
    pub enrichment_strategy_configuration: Prop<EnrichmentStrategyConfiguration>,
    /// `ModelArn`, required: an ARN, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-bedrockfoundationmodelcontextenrichmentconfiguration.html#cfn-bedrock-datasource-bedrockfoundationmodelcontextenrichmentconfiguration-modelarn)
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
    /// `ChunkingStrategy`, required: `ChunkingStrategy`. Variants: `FixedSize`, `None`, `Hierarchical`, `Semantic`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-chunkingconfiguration.html#cfn-bedrock-datasource-chunkingconfiguration-chunkingstrategy)
    #[formwork(name = "ChunkingStrategy", required)]
    pub chunking_strategy: Prop<ChunkingStrategy>,
    /// `FixedSizeChunkingConfiguration`: `FixedSizeChunkingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-chunkingconfiguration.html#cfn-bedrock-datasource-chunkingconfiguration-fixedsizechunkingconfiguration)
    #[formwork(name = "FixedSizeChunkingConfiguration")]
    pub fixed_size_chunking_configuration: Prop<FixedSizeChunkingConfiguration>,
    /// `HierarchicalChunkingConfiguration`: `HierarchicalChunkingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-chunkingconfiguration.html#cfn-bedrock-datasource-chunkingconfiguration-hierarchicalchunkingconfiguration)
    #[formwork(name = "HierarchicalChunkingConfiguration")]
    pub hierarchical_chunking_configuration: Prop<HierarchicalChunkingConfiguration>,
    /// `SemanticChunkingConfiguration`: `SemanticChunkingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-chunkingconfiguration.html#cfn-bedrock-datasource-chunkingconfiguration-semanticchunkingconfiguration)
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
    /// `FilterConfiguration`: `CrawlFilterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-confluencecrawlerconfiguration.html#cfn-bedrock-datasource-confluencecrawlerconfiguration-filterconfiguration)
    #[formwork(name = "FilterConfiguration")]
    pub filter_configuration: Prop<CrawlFilterConfiguration>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfluenceDataSourceConfiguration {
    /// `CrawlerConfiguration`: `ConfluenceCrawlerConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-confluencedatasourceconfiguration.html#cfn-bedrock-datasource-confluencedatasourceconfiguration-crawlerconfiguration)
    #[formwork(name = "CrawlerConfiguration")]
    pub crawler_configuration: Prop<ConfluenceCrawlerConfiguration>,
    /// `SourceConfiguration`, required: `ConfluenceSourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-confluencedatasourceconfiguration.html#cfn-bedrock-datasource-confluencedatasourceconfiguration-sourceconfiguration)
    #[formwork(name = "SourceConfiguration", required)]
    pub source_configuration: Prop<ConfluenceSourceConfiguration>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfluenceSourceConfiguration {
    /// `AuthType`, required: `AuthType`. Variants: `Basic`, `Oauth2ClientCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-confluencesourceconfiguration.html#cfn-bedrock-datasource-confluencesourceconfiguration-authtype)
    #[formwork(name = "AuthType", required)]
    pub auth_type: Prop<AuthType>,
    /// `CredentialsSecretArn`, required: `SecretArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-confluencesourceconfiguration.html#cfn-bedrock-datasource-confluencesourceconfiguration-credentialssecretarn)
    #[formwork(
        name = "CredentialsSecretArn", required,
        pattern = r"^arn:(?:aws(|-cn|-us-gov)|aws[a-z\-]*):secretsmanager:[a-z0-9-]{1,20}:([0-9]{12}|):secret:[a-zA-Z0-9!/_+=.@-]{1,512}$",
    )]
    pub credentials_secret_arn: Prop<accepts::SecretArn>,
    /// `HostType`, required: `HostType`. Variants: `Saas`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-confluencesourceconfiguration.html#cfn-bedrock-datasource-confluencesourceconfiguration-hosttype)
    #[formwork(name = "HostType", required)]
    pub host_type: Prop<HostType>,
    /// `HostUrl`, required: text, 1 to 2048 characters, matching `^https://[A-Za-z0-9][^\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-confluencesourceconfiguration.html#cfn-bedrock-datasource-confluencesourceconfiguration-hosturl)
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
    /// `BedrockFoundationModelConfiguration`: `BedrockFoundationModelContextEnrichmentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-contextenrichmentconfiguration.html#cfn-bedrock-datasource-contextenrichmentconfiguration-bedrockfoundationmodelconfiguration)
    #[formwork(name = "BedrockFoundationModelConfiguration")]
    pub bedrock_foundation_model_configuration: Prop<BedrockFoundationModelContextEnrichmentConfiguration>,
    /// `Type`, required: `ContextEnrichmentType`. Variants: `BedrockFoundationModel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-contextenrichmentconfiguration.html#cfn-bedrock-datasource-contextenrichmentconfiguration-type)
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
    /// `PatternObjectFilter`: `PatternObjectFilterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-crawlfilterconfiguration.html#cfn-bedrock-datasource-crawlfilterconfiguration-patternobjectfilter)
    #[formwork(name = "PatternObjectFilter")]
    pub pattern_object_filter: Prop<PatternObjectFilterConfiguration>,
    /// `Type`, required: `CrawlFilterConfigurationType`. Variants: `Pattern`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-crawlfilterconfiguration.html#cfn-bedrock-datasource-crawlfilterconfiguration-type)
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
    /// `IntermediateStorage`, required: `IntermediateStorage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-customtransformationconfiguration.html#cfn-bedrock-datasource-customtransformationconfiguration-intermediatestorage)
    #[formwork(name = "IntermediateStorage", required)]
    pub intermediate_storage: Prop<IntermediateStorage>,
    /// `Transformations`, required: a list, exactly 1 item; each `Transformation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-customtransformationconfiguration.html#cfn-bedrock-datasource-customtransformationconfiguration-transformations)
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
    /// `ConfluenceConfiguration`: `ConfluenceDataSourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-datasourceconfiguration.html#cfn-bedrock-datasource-datasourceconfiguration-confluenceconfiguration)
    #[formwork(name = "ConfluenceConfiguration")]
    pub confluence_configuration: Prop<ConfluenceDataSourceConfiguration>,
    /// `ManagedKnowledgeBaseConnectorConfiguration`: `ManagedKnowledgeBaseConnectorConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-datasourceconfiguration.html#cfn-bedrock-datasource-datasourceconfiguration-managedknowledgebaseconnectorconfiguration)
    #[formwork(name = "ManagedKnowledgeBaseConnectorConfiguration")]
    pub managed_knowledge_base_connector_configuration: Prop<ManagedKnowledgeBaseConnectorConfiguration>,
    /// `S3Configuration`: `S3DataSourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-datasourceconfiguration.html#cfn-bedrock-datasource-datasourceconfiguration-s3configuration)
    #[formwork(name = "S3Configuration")]
    pub s3_configuration: Prop<S3DataSourceConfiguration>,
    /// `SalesforceConfiguration`: `SalesforceDataSourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-datasourceconfiguration.html#cfn-bedrock-datasource-datasourceconfiguration-salesforceconfiguration)
    #[formwork(name = "SalesforceConfiguration")]
    pub salesforce_configuration: Prop<SalesforceDataSourceConfiguration>,
    /// `SharePointConfiguration`: `SharePointDataSourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-datasourceconfiguration.html#cfn-bedrock-datasource-datasourceconfiguration-sharepointconfiguration)
    #[formwork(name = "SharePointConfiguration")]
    pub share_point_configuration: Prop<SharePointDataSourceConfiguration>,
    /// `Type`, required: `DataSourceType`. Variants: `S3`, `Confluence`, `Salesforce`, `Sharepoint`, `Web`, `Custom`, `RedshiftMetadata`, `ManagedKnowledgeBaseConnector`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-datasourceconfiguration.html#cfn-bedrock-datasource-datasourceconfiguration-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<DataSourceType>,
    /// `WebConfiguration`: `WebDataSourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-datasourceconfiguration.html#cfn-bedrock-datasource-datasourceconfiguration-webconfiguration)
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
    /// `DayNumber`: an integer, 1 to 28. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-dayofmonth.html#cfn-bedrock-datasource-dayofmonth-daynumber)
    #[formwork(name = "DayNumber", min = 1, max = 28)]
    pub day_number: Prop<i64>,
    /// `LastDayOfMonth`: `LastDayOfMonth`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-dayofmonth.html#cfn-bedrock-datasource-dayofmonth-lastdayofmonth)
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
    /// `DeletionProtectionStatus`, required: `EnabledOrDisabledState`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-deletionprotectionconfiguration.html#cfn-bedrock-datasource-deletionprotectionconfiguration-deletionprotectionstatus)
    #[formwork(name = "DeletionProtectionStatus", required)]
    pub deletion_protection_status: Prop<EnabledOrDisabledState>,
    /// `DeletionProtectionThreshold`: an integer, 0 to 100. Default: `15`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-deletionprotectionconfiguration.html#cfn-bedrock-datasource-deletionprotectionconfiguration-deletionprotectionthreshold)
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
    /// `Method`, required: `EnrichmentStrategyMethod`. Variants: `ChunkEntityExtraction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-enrichmentstrategyconfiguration.html#cfn-bedrock-datasource-enrichmentstrategyconfiguration-method)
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
    /// `MaxTokens`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-fixedsizechunkingconfiguration.html#cfn-bedrock-datasource-fixedsizechunkingconfiguration-maxtokens)
    #[formwork(name = "MaxTokens", required, min = 1)]
    pub max_tokens: Prop<i64>,
    /// `OverlapPercentage`, required: an integer, 1 to 99. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-fixedsizechunkingconfiguration.html#cfn-bedrock-datasource-fixedsizechunkingconfiguration-overlappercentage)
    #[formwork(name = "OverlapPercentage", required, min = 1, max = 99)]
    pub overlap_percentage: Prop<i64>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct HierarchicalChunkingConfiguration {
    /// `LevelConfigurations`, required: a list, exactly 2 items; each `HierarchicalChunkingLevelConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-hierarchicalchunkingconfiguration.html#cfn-bedrock-datasource-hierarchicalchunkingconfiguration-levelconfigurations)
    #[formwork(name = "LevelConfigurations", required, min_items = 2, max_items = 2)]
    pub level_configurations: Prop<Vec<HierarchicalChunkingLevelConfiguration>>,
    /// `OverlapTokens`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-hierarchicalchunkingconfiguration.html#cfn-bedrock-datasource-hierarchicalchunkingconfiguration-overlaptokens)
    #[formwork(name = "OverlapTokens", required, min = 1)]
    pub overlap_tokens: Prop<i64>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct HierarchicalChunkingLevelConfiguration {
    /// `MaxTokens`, required: an integer, 1 to 8192. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-hierarchicalchunkinglevelconfiguration.html#cfn-bedrock-datasource-hierarchicalchunkinglevelconfiguration-maxtokens)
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
    /// `ImageExtractionStatus`, required: `EnabledOrDisabledState`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-imageextractionconfiguration.html#cfn-bedrock-datasource-imageextractionconfiguration-imageextractionstatus)
    #[formwork(name = "ImageExtractionStatus", required)]
    pub image_extraction_status: Prop<EnabledOrDisabledState>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntermediateStorage {
    /// `S3Location`, required: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-intermediatestorage.html#cfn-bedrock-datasource-intermediatestorage-s3location)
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
    /// `ConnectorParameters`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-managedknowledgebaseconnectorconfiguration.html#cfn-bedrock-datasource-managedknowledgebaseconnectorconfiguration-connectorparameters)
    #[formwork(name = "ConnectorParameters")]
    pub connector_parameters: Prop<Json>,
    /// `DeletionProtectionConfiguration`: `DeletionProtectionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-managedknowledgebaseconnectorconfiguration.html#cfn-bedrock-datasource-managedknowledgebaseconnectorconfiguration-deletionprotectionconfiguration)
    #[formwork(name = "DeletionProtectionConfiguration")]
    pub deletion_protection_configuration: Prop<DeletionProtectionConfiguration>,
    /// `MediaExtractionConfiguration`: `MediaExtractionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-managedknowledgebaseconnectorconfiguration.html#cfn-bedrock-datasource-managedknowledgebaseconnectorconfiguration-mediaextractionconfiguration)
    #[formwork(name = "MediaExtractionConfiguration")]
    pub media_extraction_configuration: Prop<MediaExtractionConfiguration>,
    /// `SyncSchedule`: `SyncSchedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-managedknowledgebaseconnectorconfiguration.html#cfn-bedrock-datasource-managedknowledgebaseconnectorconfiguration-syncschedule)
    #[formwork(name = "SyncSchedule")]
    pub sync_schedule: Prop<SyncSchedule>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct MediaExtractionConfiguration {
    /// `AudioExtractionConfiguration`: `AudioExtractionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-mediaextractionconfiguration.html#cfn-bedrock-datasource-mediaextractionconfiguration-audioextractionconfiguration)
    #[formwork(name = "AudioExtractionConfiguration")]
    pub audio_extraction_configuration: Prop<AudioExtractionConfiguration>,
    /// `ImageExtractionConfiguration`: `ImageExtractionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-mediaextractionconfiguration.html#cfn-bedrock-datasource-mediaextractionconfiguration-imageextractionconfiguration)
    #[formwork(name = "ImageExtractionConfiguration")]
    pub image_extraction_configuration: Prop<ImageExtractionConfiguration>,
    /// `VideoExtractionConfiguration`: `VideoExtractionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-mediaextractionconfiguration.html#cfn-bedrock-datasource-mediaextractionconfiguration-videoextractionconfiguration)
    #[formwork(name = "VideoExtractionConfiguration")]
    pub video_extraction_configuration: Prop<VideoExtractionConfiguration>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct MonthlySchedule {
    /// `DayOfMonth`, required: `DayOfMonth`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-monthlyschedule.html#cfn-bedrock-datasource-monthlyschedule-dayofmonth)
    #[formwork(name = "DayOfMonth", required)]
    pub day_of_month: Prop<DayOfMonth>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParsingConfiguration {
    /// `BedrockDataAutomationConfiguration`: `BedrockDataAutomationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-parsingconfiguration.html#cfn-bedrock-datasource-parsingconfiguration-bedrockdataautomationconfiguration)
    #[formwork(name = "BedrockDataAutomationConfiguration")]
    pub bedrock_data_automation_configuration: Prop<BedrockDataAutomationConfiguration>,
    /// `BedrockFoundationModelConfiguration`: `BedrockFoundationModelConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-parsingconfiguration.html#cfn-bedrock-datasource-parsingconfiguration-bedrockfoundationmodelconfiguration)
    #[formwork(name = "BedrockFoundationModelConfiguration")]
    pub bedrock_foundation_model_configuration: Prop<BedrockFoundationModelConfiguration>,
    /// `ParsingStrategy`, required: `ParsingStrategy`. Variants: `BedrockFoundationModel`, `BedrockDataAutomation`, `SmartParsing`, `MultiModalEmbeddings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-parsingconfiguration.html#cfn-bedrock-datasource-parsingconfiguration-parsingstrategy)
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
    /// `ParsingPromptText`, required: text, 1 to 10000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-parsingprompt.html#cfn-bedrock-datasource-parsingprompt-parsingprompttext)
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
    /// `ExclusionFilters`: a list, 1 to 25 items; each text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-patternobjectfilter.html#cfn-bedrock-datasource-patternobjectfilter-exclusionfilters)
    #[formwork(name = "ExclusionFilters", min_items = 1, max_items = 25, items(max_length = 1000))]
    pub exclusion_filters: Prop<Vec<String>>,
    /// `InclusionFilters`: a list, 1 to 25 items; each text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-patternobjectfilter.html#cfn-bedrock-datasource-patternobjectfilter-inclusionfilters)
    #[formwork(name = "InclusionFilters", min_items = 1, max_items = 25, items(max_length = 1000))]
    pub inclusion_filters: Prop<Vec<String>>,
    /// `ObjectType`, required: text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-patternobjectfilter.html#cfn-bedrock-datasource-patternobjectfilter-objecttype)
    #[formwork(name = "ObjectType", required, min_length = 1, max_length = 50)]
    pub object_type: Prop<String>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct PatternObjectFilterConfiguration {
    /// `Filters`, required: a list, 1 to 25 items; each `PatternObjectFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-patternobjectfilterconfiguration.html#cfn-bedrock-datasource-patternobjectfilterconfiguration-filters)
    #[formwork(name = "Filters", required, min_items = 1, max_items = 25)]
    pub filters: Prop<Vec<PatternObjectFilter>>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3DataSourceConfiguration {
    /// `BucketArn`, required: `BucketArn`, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-s3datasourceconfiguration.html#cfn-bedrock-datasource-s3datasourceconfiguration-bucketarn)
    #[formwork(
        name = "BucketArn", required, min_length = 1, max_length = 2048,
        pattern = "^arn:aws(-cn|-us-gov|-eusc|-iso(-[b-f])?)?:s3:::[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$",
    )]
    pub bucket_arn: Prop<accepts::BucketArn>,
    /// `BucketOwnerAccountId`: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-s3datasourceconfiguration.html#cfn-bedrock-datasource-s3datasourceconfiguration-bucketowneraccountid)
    #[formwork(name = "BucketOwnerAccountId", min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub bucket_owner_account_id: Prop<accepts::AccountId>,
    /// `InclusionPrefixes`: a list, exactly 1 item; each text, 1 to 300 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-s3datasourceconfiguration.html#cfn-bedrock-datasource-s3datasourceconfiguration-inclusionprefixes)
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
    /// `URI`, required: text, 1 to 2048 characters, matching `^s3://.{1,128}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-s3location.html#cfn-bedrock-datasource-s3location-uri)
    #[formwork(name = "URI", required, min_length = 1, max_length = 2048, pattern = "^s3://.{1,128}$")]
    pub uri: Prop<String>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SalesforceCrawlerConfiguration {
    /// `FilterConfiguration`: `CrawlFilterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-salesforcecrawlerconfiguration.html#cfn-bedrock-datasource-salesforcecrawlerconfiguration-filterconfiguration)
    #[formwork(name = "FilterConfiguration")]
    pub filter_configuration: Prop<CrawlFilterConfiguration>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SalesforceDataSourceConfiguration {
    /// `CrawlerConfiguration`: `SalesforceCrawlerConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-salesforcedatasourceconfiguration.html#cfn-bedrock-datasource-salesforcedatasourceconfiguration-crawlerconfiguration)
    #[formwork(name = "CrawlerConfiguration")]
    pub crawler_configuration: Prop<SalesforceCrawlerConfiguration>,
    /// `SourceConfiguration`, required: `SalesforceSourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-salesforcedatasourceconfiguration.html#cfn-bedrock-datasource-salesforcedatasourceconfiguration-sourceconfiguration)
    #[formwork(name = "SourceConfiguration", required)]
    pub source_configuration: Prop<SalesforceSourceConfiguration>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SalesforceSourceConfiguration {
    /// `AuthType`, required: `SalesforceSourceConfigurationAuthType`. Variants: `Oauth2ClientCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-salesforcesourceconfiguration.html#cfn-bedrock-datasource-salesforcesourceconfiguration-authtype)
    #[formwork(name = "AuthType", required)]
    pub auth_type: Prop<SalesforceSourceConfigurationAuthType>,
    /// `CredentialsSecretArn`, required: `SecretArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-salesforcesourceconfiguration.html#cfn-bedrock-datasource-salesforcesourceconfiguration-credentialssecretarn)
    #[formwork(
        name = "CredentialsSecretArn", required,
        pattern = r"^arn:(?:aws(|-cn|-us-gov)|aws[a-z\-]*):secretsmanager:[a-z0-9-]{1,20}:([0-9]{12}|):secret:[a-zA-Z0-9!/_+=.@-]{1,512}$",
    )]
    pub credentials_secret_arn: Prop<accepts::SecretArn>,
    /// `HostUrl`, required: text, 1 to 2048 characters, matching `^https://[A-Za-z0-9][^\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-salesforcesourceconfiguration.html#cfn-bedrock-datasource-salesforcesourceconfiguration-hosturl)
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
    /// `Url`, required: text, matching `^https?://[A-Za-z0-9][^\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-seedurl.html#cfn-bedrock-datasource-seedurl-url)
    #[formwork(name = "Url", required, pattern = r"^https?://[A-Za-z0-9][^\s]*$")]
    pub url: Prop<String>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SemanticChunkingConfiguration {
    /// `BreakpointPercentileThreshold`, required: an integer, 50 to 99. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-semanticchunkingconfiguration.html#cfn-bedrock-datasource-semanticchunkingconfiguration-breakpointpercentilethreshold)
    #[formwork(name = "BreakpointPercentileThreshold", required, min = 50, max = 99)]
    pub breakpoint_percentile_threshold: Prop<i64>,
    /// `BufferSize`, required: an integer, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-semanticchunkingconfiguration.html#cfn-bedrock-datasource-semanticchunkingconfiguration-buffersize)
    #[formwork(name = "BufferSize", required, min = 0, max = 1)]
    pub buffer_size: Prop<i64>,
    /// `MaxTokens`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-semanticchunkingconfiguration.html#cfn-bedrock-datasource-semanticchunkingconfiguration-maxtokens)
    #[formwork(name = "MaxTokens", required, min = 1)]
    pub max_tokens: Prop<i64>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServerSideEncryptionConfiguration {
    /// `KmsKeyArn`: `KeyArn`, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-serversideencryptionconfiguration.html#cfn-bedrock-datasource-serversideencryptionconfiguration-kmskeyarn)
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
    /// `FilterConfiguration`: `CrawlFilterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-sharepointcrawlerconfiguration.html#cfn-bedrock-datasource-sharepointcrawlerconfiguration-filterconfiguration)
    #[formwork(name = "FilterConfiguration")]
    pub filter_configuration: Prop<CrawlFilterConfiguration>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SharePointDataSourceConfiguration {
    /// `CrawlerConfiguration`: `SharePointCrawlerConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-sharepointdatasourceconfiguration.html#cfn-bedrock-datasource-sharepointdatasourceconfiguration-crawlerconfiguration)
    #[formwork(name = "CrawlerConfiguration")]
    pub crawler_configuration: Prop<SharePointCrawlerConfiguration>,
    /// `SourceConfiguration`, required: `SharePointSourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-sharepointdatasourceconfiguration.html#cfn-bedrock-datasource-sharepointdatasourceconfiguration-sourceconfiguration)
    #[formwork(name = "SourceConfiguration", required)]
    pub source_configuration: Prop<SharePointSourceConfiguration>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SharePointSourceConfiguration {
    /// `AuthType`, required: `SharePointSourceConfigurationAuthType`. Variants: `Oauth2ClientCredentials`, `Oauth2SharepointAppOnlyClientCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-sharepointsourceconfiguration.html#cfn-bedrock-datasource-sharepointsourceconfiguration-authtype)
    #[formwork(name = "AuthType", required)]
    pub auth_type: Prop<SharePointSourceConfigurationAuthType>,
    /// `CredentialsSecretArn`, required: `SecretArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-sharepointsourceconfiguration.html#cfn-bedrock-datasource-sharepointsourceconfiguration-credentialssecretarn)
    #[formwork(
        name = "CredentialsSecretArn", required,
        pattern = r"^arn:(?:aws(|-cn|-us-gov)|aws[a-z\-]*):secretsmanager:[a-z0-9-]{1,20}:([0-9]{12}|):secret:[a-zA-Z0-9!/_+=.@-]{1,512}$",
    )]
    pub credentials_secret_arn: Prop<accepts::SecretArn>,
    /// `Domain`, required: text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-sharepointsourceconfiguration.html#cfn-bedrock-datasource-sharepointsourceconfiguration-domain)
    #[formwork(name = "Domain", required, min_length = 1, max_length = 50)]
    pub domain: Prop<String>,
    /// `HostType`, required: `SharePointSourceConfigurationHostType`. Variants: `Online`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-sharepointsourceconfiguration.html#cfn-bedrock-datasource-sharepointsourceconfiguration-hosttype)
    #[formwork(name = "HostType", required)]
    pub host_type: Prop<SharePointSourceConfigurationHostType>,
    /// `SiteUrls`, required: a list, 1 to 100 items; each text, matching `^https://[A-Za-z0-9][^\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-sharepointsourceconfiguration.html#cfn-bedrock-datasource-sharepointsourceconfiguration-siteurls)
    #[formwork(
        name = "SiteUrls", required, min_items = 1, max_items = 100,
        items(pattern = r"^https://[A-Za-z0-9][^\s]*$"),
    )]
    pub site_urls: Prop<Vec<String>>,
    /// `TenantId`: text, matching `^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-sharepointsourceconfiguration.html#cfn-bedrock-datasource-sharepointsourceconfiguration-tenantid)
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
    /// `Daily`: `DailySchedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-syncschedule.html#cfn-bedrock-datasource-syncschedule-daily)
    #[formwork(name = "Daily")]
    pub daily: Prop<DailySchedule>,
    /// `Monthly`: `MonthlySchedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-syncschedule.html#cfn-bedrock-datasource-syncschedule-monthly)
    #[formwork(name = "Monthly")]
    pub monthly: Prop<MonthlySchedule>,
    /// `Weekly`: `WeeklySchedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-syncschedule.html#cfn-bedrock-datasource-syncschedule-weekly)
    #[formwork(name = "Weekly")]
    pub weekly: Prop<WeeklySchedule>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct Transformation {
    /// `StepToApply`, required: `StepToApply`. Variants: `PostChunking`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-transformation.html#cfn-bedrock-datasource-transformation-steptoapply)
    #[formwork(name = "StepToApply", required)]
    pub step_to_apply: Prop<StepToApply>,
    /// `TransformationFunction`, required: `TransformationFunction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-transformation.html#cfn-bedrock-datasource-transformation-transformationfunction)
    #[formwork(name = "TransformationFunction", required)]
    pub transformation_function: Prop<TransformationFunction>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct TransformationFunction {
    /// `TransformationLambdaConfiguration`, required: `TransformationLambdaConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-transformationfunction.html#cfn-bedrock-datasource-transformationfunction-transformationlambdaconfiguration)
    #[formwork(name = "TransformationLambdaConfiguration", required)]
    pub transformation_lambda_configuration: Prop<TransformationLambdaConfiguration>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct TransformationLambdaConfiguration {
    /// `LambdaArn`, required: `FunctionArn`, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-transformationlambdaconfiguration.html#cfn-bedrock-datasource-transformationlambdaconfiguration-lambdaarn)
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
    /// `SeedUrls`, required: a list, 1 to 100 items; each `SeedUrl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-urlconfiguration.html#cfn-bedrock-datasource-urlconfiguration-seedurls)
    #[formwork(name = "SeedUrls", required, min_items = 1, max_items = 100)]
    pub seed_urls: Prop<Vec<SeedUrl>>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct VectorIngestionConfiguration {
    /// `ChunkingConfiguration`: `ChunkingConfiguration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-vectoringestionconfiguration.html#cfn-bedrock-datasource-vectoringestionconfiguration-chunkingconfiguration)
    #[formwork(name = "ChunkingConfiguration")]
    pub chunking_configuration: Prop<ChunkingConfiguration>,
    /// `ContextEnrichmentConfiguration`: `ContextEnrichmentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-vectoringestionconfiguration.html#cfn-bedrock-datasource-vectoringestionconfiguration-contextenrichmentconfiguration)
    #[formwork(name = "ContextEnrichmentConfiguration")]
    pub context_enrichment_configuration: Prop<ContextEnrichmentConfiguration>,
    /// `CustomTransformationConfiguration`: `CustomTransformationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-vectoringestionconfiguration.html#cfn-bedrock-datasource-vectoringestionconfiguration-customtransformationconfiguration)
    #[formwork(name = "CustomTransformationConfiguration")]
    pub custom_transformation_configuration: Prop<CustomTransformationConfiguration>,
    /// `ParsingConfiguration`: `ParsingConfiguration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-vectoringestionconfiguration.html#cfn-bedrock-datasource-vectoringestionconfiguration-parsingconfiguration)
    #[formwork(name = "ParsingConfiguration")]
    pub parsing_configuration: Prop<ParsingConfiguration>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct VideoExtractionConfiguration {
    /// `VideoExtractionStatus`, required: `EnabledOrDisabledState`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-videoextractionconfiguration.html#cfn-bedrock-datasource-videoextractionconfiguration-videoextractionstatus)
    #[formwork(name = "VideoExtractionStatus", required)]
    pub video_extraction_status: Prop<EnabledOrDisabledState>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct WebCrawlerConfiguration {
    /// `CrawlerLimits`: `WebCrawlerLimits`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-webcrawlerconfiguration.html#cfn-bedrock-datasource-webcrawlerconfiguration-crawlerlimits)
    #[formwork(name = "CrawlerLimits")]
    pub crawler_limits: Prop<WebCrawlerLimits>,
    /// `ExclusionFilters`: a list, 1 to 25 items; each text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-webcrawlerconfiguration.html#cfn-bedrock-datasource-webcrawlerconfiguration-exclusionfilters)
    #[formwork(name = "ExclusionFilters", min_items = 1, max_items = 25, items(max_length = 1000))]
    pub exclusion_filters: Prop<Vec<String>>,
    /// `InclusionFilters`: a list, 1 to 25 items; each text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-webcrawlerconfiguration.html#cfn-bedrock-datasource-webcrawlerconfiguration-inclusionfilters)
    #[formwork(name = "InclusionFilters", min_items = 1, max_items = 25, items(max_length = 1000))]
    pub inclusion_filters: Prop<Vec<String>>,
    /// `Scope`: `WebScopeType`. Variants: `HostOnly`, `Subdomains`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-webcrawlerconfiguration.html#cfn-bedrock-datasource-webcrawlerconfiguration-scope)
    #[formwork(name = "Scope")]
    pub scope: Prop<WebScopeType>,
    /// `UserAgent`: text, 15 to 40 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-webcrawlerconfiguration.html#cfn-bedrock-datasource-webcrawlerconfiguration-useragent)
    #[formwork(name = "UserAgent", min_length = 15, max_length = 40)]
    pub user_agent: Prop<String>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct WebCrawlerLimits {
    /// `MaxPages`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-webcrawlerlimits.html#cfn-bedrock-datasource-webcrawlerlimits-maxpages)
    #[formwork(name = "MaxPages", min = 1)]
    pub max_pages: Prop<i64>,
    /// `RateLimit`: an integer, 1 to 300. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-webcrawlerlimits.html#cfn-bedrock-datasource-webcrawlerlimits-ratelimit)
    #[formwork(name = "RateLimit", min = 1, max = 300)]
    pub rate_limit: Prop<i64>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct WebDataSourceConfiguration {
    /// `CrawlerConfiguration`: `WebCrawlerConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-webdatasourceconfiguration.html#cfn-bedrock-datasource-webdatasourceconfiguration-crawlerconfiguration)
    #[formwork(name = "CrawlerConfiguration")]
    pub crawler_configuration: Prop<WebCrawlerConfiguration>,
    /// `SourceConfiguration`, required: `WebSourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-webdatasourceconfiguration.html#cfn-bedrock-datasource-webdatasourceconfiguration-sourceconfiguration)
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
    /// `UrlConfiguration`, required: `UrlConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-websourceconfiguration.html#cfn-bedrock-datasource-websourceconfiguration-urlconfiguration)
    #[formwork(name = "UrlConfiguration", required)]
    pub url_configuration: Prop<UrlConfiguration>,
}

/// An object within `AWS::Bedrock::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct WeeklySchedule {
    /// `DayOfWeek`, required: `DayOfWeek`. Variants: `Sunday`, `Monday`, `Tuesday`, `Wednesday`, `Thursday`, `Friday`, `Saturday`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-datasource-weeklyschedule.html#cfn-bedrock-datasource-weeklyschedule-dayofweek)
    #[formwork(name = "DayOfWeek", required)]
    pub day_of_week: Prop<DayOfWeek>,
}
