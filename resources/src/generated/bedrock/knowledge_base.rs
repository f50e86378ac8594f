// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Bedrock::KnowledgeBase` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource};

pub use super::data_source::S3Location;
pub use super::data_source::S3LocationBuilder;

/// `AWS::Bedrock::KnowledgeBase`.
///
/// `Ref` gives its `KnowledgeBaseId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-knowledgebase.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Bedrock::KnowledgeBase", reference = kinds::BedrockKnowledgeBaseId)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    failure_reasons: Vec<String> = "FailureReasons",
    knowledge_base_arn: kinds::BedrockKnowledgeBaseArn = "KnowledgeBaseArn",
    knowledge_base_id: kinds::BedrockKnowledgeBaseId = "KnowledgeBaseId",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "KnowledgeBaseArn",
    kinds::BedrockKnowledgeBaseArn = "KnowledgeBaseArn",
    kinds::BedrockKnowledgeBaseId = Ref,
    accepts::BedrockKnowledgeBaseArn = "KnowledgeBaseArn",
    accepts::BedrockKnowledgeBaseId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("KnowledgeBaseId"),
    create_only(
        "KnowledgeBaseConfiguration/KendraKnowledgeBaseConfiguration",
        "KnowledgeBaseConfiguration/ManagedKnowledgeBaseConfiguration",
        "KnowledgeBaseConfiguration/SqlKnowledgeBaseConfiguration/RedshiftConfiguration/QueryEngineConfiguration",
        "KnowledgeBaseConfiguration/SqlKnowledgeBaseConfiguration/RedshiftConfiguration/StorageConfigurations",
        "KnowledgeBaseConfiguration/SqlKnowledgeBaseConfiguration/Type", "KnowledgeBaseConfiguration/Type",
        "KnowledgeBaseConfiguration/VectorKnowledgeBaseConfiguration", "StorageConfiguration",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "il-central-1",
        "me-central-1", "mx-central-1", "us-west-1",
    ),
    read_permissions("bedrock:GetKnowledgeBase", "bedrock:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct KnowledgeBase {
    /// `Description`: text, 1 to 200 characters.
    #[formwork(name = "Description", min_length = 1, max_length = 200)]
    pub description: Prop<String>,
    /// `KnowledgeBaseConfiguration`, required: `KnowledgeBaseConfiguration`. Some changes replace the
    /// resource.
    #[formwork(name = "KnowledgeBaseConfiguration", required)]
    pub knowledge_base_configuration: Prop<KnowledgeBaseConfiguration>,
    /// `Name`, required: text, matching `^([0-9a-zA-Z][_-]?){1,100}$`.
    #[formwork(name = "Name", required, pattern = "^([0-9a-zA-Z][_-]?){1,100}$")]
    pub name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, at most 2048 characters, matching
    /// `^arn:aws(-[^:]+)?:iam::([0-9]{12})?:role/.+$`.
    #[formwork(
        name = "RoleArn", required, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:iam::([0-9]{12})?:role/.+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `StorageConfiguration`: `StorageConfiguration`. A change replaces the resource.
    #[formwork(name = "StorageConfiguration")]
    pub storage_configuration: Prop<StorageConfiguration>,
    /// `Tags`: a map, keys matching `^[a-zA-Z0-9\s._:/=+@-]*$`; each text, at most 256 characters, matching
    /// `^[a-zA-Z0-9\s._:/=+@-]*$`.
    #[formwork(
        name = "Tags", key_pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$",
        items(max_length = 256, pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$"),
    )]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioConfiguration {
    /// `SegmentationConfiguration`, required: `AudioSegmentationConfiguration`.
    #[formwork(name = "SegmentationConfiguration", required)]
    pub segmentation_configuration: Prop<AudioSegmentationConfiguration>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioSegmentationConfiguration {
    /// `FixedLengthDuration`, required: an integer, 1 to 30.
    #[formwork(name = "FixedLengthDuration", required, min = 1, max = 30)]
    pub fixed_length_duration: Prop<i64>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct BedrockEmbeddingModelConfiguration {
    /// `Audio`: a list, exactly 1 item; each `AudioConfiguration`.
    #[formwork(name = "Audio", min_items = 1, max_items = 1)]
    pub audio: Prop<Vec<AudioConfiguration>>,
    /// `Dimensions`: an integer, 0 to 4096.
    #[formwork(name = "Dimensions", min = 0, max = 4096)]
    pub dimensions: Prop<i64>,
    /// `EmbeddingDataType`: `EmbeddingDataType`.
    #[formwork(name = "EmbeddingDataType")]
    pub embedding_data_type: Prop<EmbeddingDataType>,
    /// `ModelConfiguration`: JSON.
    #[formwork(name = "ModelConfiguration")]
    pub model_configuration: Prop<Json>,
    /// `Video`: a list, exactly 1 item; each `VideoConfiguration`.
    #[formwork(name = "Video", min_items = 1, max_items = 1)]
    pub video: Prop<Vec<VideoConfiguration>>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct CuratedQuery {
    /// `NaturalLanguage`, required: text, 1 to 1000 characters.
    #[formwork(name = "NaturalLanguage", required, min_length = 1, max_length = 1000)]
    pub natural_language: Prop<String>,
    /// `Sql`, required: text, 1 to 1000 characters.
    #[formwork(name = "Sql", required, min_length = 1, max_length = 1000)]
    pub sql: Prop<String>,
}

/// The listed values of some text within `AWS::Bedrock::KnowledgeBase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EmbeddingDataType {
    /// `FLOAT32`
    #[formwork(name = "FLOAT32")]
    Float32,
    /// `BINARY`
    #[formwork(name = "BINARY")]
    Binary,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct EmbeddingModelConfiguration {
    /// `BedrockEmbeddingModelConfiguration`: `BedrockEmbeddingModelConfiguration`.
    #[formwork(name = "BedrockEmbeddingModelConfiguration")]
    pub bedrock_embedding_model_configuration: Prop<BedrockEmbeddingModelConfiguration>,
}

/// The listed values of some text within `AWS::Bedrock::KnowledgeBase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EmbeddingModelType {
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
    /// `MANAGED`
    #[formwork(name = "MANAGED")]
    Managed,
}

/// The listed values of some text within `AWS::Bedrock::KnowledgeBase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InclusionType {
    /// `INCLUDE`
    #[formwork(name = "INCLUDE")]
    Include,
    /// `EXCLUDE`
    #[formwork(name = "EXCLUDE")]
    Exclude,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct KendraKnowledgeBaseConfiguration {
    /// `KendraIndexArn`, required: `KendraIndexArn`, matching a pattern.
    #[formwork(
        name = "KendraIndexArn", required,
        pattern = r"^arn:(?:aws(|-cn|-us-gov)|aws[a-z\-]*):kendra:[a-z0-9-]{1,20}:([0-9]{12}|):index/([a-zA-Z0-9][a-zA-Z0-9-]{35}|[a-zA-Z0-9][a-zA-Z0-9-]{35}-[a-zA-Z0-9][a-zA-Z0-9-]{35})$",
    )]
    pub kendra_index_arn: Prop<accepts::KendraIndexArn>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct KnowledgeBaseConfiguration {
    /// `KendraKnowledgeBaseConfiguration`: `KendraKnowledgeBaseConfiguration`. A change may replace the
    /// resource.
    #[formwork(name = "KendraKnowledgeBaseConfiguration")]
    pub kendra_knowledge_base_configuration: Prop<KendraKnowledgeBaseConfiguration>,
    /// `ManagedKnowledgeBaseConfiguration`: `ManagedKnowledgeBaseConfiguration`. A change may replace the
    /// resource.
    #[formwork(name = "ManagedKnowledgeBaseConfiguration")]
    pub managed_knowledge_base_configuration: Prop<ManagedKnowledgeBaseConfiguration>,
    /// `SqlKnowledgeBaseConfiguration`: `SqlKnowledgeBaseConfiguration`.
    #[formwork(name = "SqlKnowledgeBaseConfiguration")]
    pub sql_knowledge_base_configuration: Prop<SqlKnowledgeBaseConfiguration>,
    /// `Type`, required: `KnowledgeBaseType`. A change may replace the resource.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<KnowledgeBaseType>,
    /// `VectorKnowledgeBaseConfiguration`: `VectorKnowledgeBaseConfiguration`. A change may replace the
    /// resource.
    #[formwork(name = "VectorKnowledgeBaseConfiguration")]
    pub vector_knowledge_base_configuration: Prop<VectorKnowledgeBaseConfiguration>,
}

/// The listed values of some text within `AWS::Bedrock::KnowledgeBase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KnowledgeBaseStorageType {
    /// `OPENSEARCH_SERVERLESS`
    #[formwork(name = "OPENSEARCH_SERVERLESS")]
    OpensearchServerless,
    /// `PINECONE`
    #[formwork(name = "PINECONE")]
    Pinecone,
    /// `RDS`
    #[formwork(name = "RDS")]
    Rds,
    /// `MONGO_DB_ATLAS`
    #[formwork(name = "MONGO_DB_ATLAS")]
    MongoDbAtlas,
    /// `NEPTUNE_ANALYTICS`
    #[formwork(name = "NEPTUNE_ANALYTICS")]
    NeptuneAnalytics,
    /// `S3_VECTORS`
    #[formwork(name = "S3_VECTORS")]
    S3Vectors,
    /// `OPENSEARCH_MANAGED_CLUSTER`
    #[formwork(name = "OPENSEARCH_MANAGED_CLUSTER")]
    OpensearchManagedCluster,
}

/// The listed values of some text within `AWS::Bedrock::KnowledgeBase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KnowledgeBaseType {
    /// `VECTOR`
    #[formwork(name = "VECTOR")]
    Vector,
    /// `KENDRA`
    #[formwork(name = "KENDRA")]
    Kendra,
    /// `SQL`
    #[formwork(name = "SQL")]
    Sql,
    /// `MANAGED`
    #[formwork(name = "MANAGED")]
    Managed,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedKnowledgeBaseConfiguration {
    /// `EmbeddingModelArn`: an ARN, 20 to 2048 characters, matching
    /// `^(arn:aws(-[^:]+)?:[a-z0-9-]+:[a-z0-9-]{1,20}:[0-9]{0,12}:[a-zA-Z0-9-:/._+]+)$`.
    #[formwork(
        name = "EmbeddingModelArn", min_length = 20, max_length = 2048,
        pattern = "^(arn:aws(-[^:]+)?:[a-z0-9-]+:[a-z0-9-]{1,20}:[0-9]{0,12}:[a-zA-Z0-9-:/._+]+)$",
    )]
    pub embedding_model_arn: Prop<AnyArn>,
    /// `EmbeddingModelConfiguration`: `EmbeddingModelConfiguration`.
    #[formwork(name = "EmbeddingModelConfiguration")]
    pub embedding_model_configuration: Prop<EmbeddingModelConfiguration>,
    /// `EmbeddingModelType`: `EmbeddingModelType`.
    #[formwork(name = "EmbeddingModelType")]
    pub embedding_model_type: Prop<EmbeddingModelType>,
    /// `ServerSideEncryptionConfiguration`: `ManagedKnowledgeBaseServerSideEncryptionConfiguration`.
    #[formwork(name = "ServerSideEncryptionConfiguration")]
    pub server_side_encryption_configuration: Prop<ManagedKnowledgeBaseServerSideEncryptionConfiguration>,
    /// `SupplementalDataStorageConfiguration`: `SupplementalDataStorageConfiguration`.
    #[formwork(name = "SupplementalDataStorageConfiguration")]
    pub supplemental_data_storage_configuration: Prop<SupplementalDataStorageConfiguration>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedKnowledgeBaseServerSideEncryptionConfiguration {
    /// `KmsKeyArn`: `KeyArn`, 1 to 2048 characters, matching a pattern.
    #[formwork(
        name = "KmsKeyArn", min_length = 1, max_length = 2048,
        pattern = "^arn:aws(-cn|-us-gov|-eusc|-iso(-[b-f])?)?:kms:[a-zA-Z0-9-]*:[0-9]{12}:key/[a-zA-Z0-9-]{36}$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct MongoDbAtlasConfiguration {
    /// `CollectionName`, required: text, at most 63 characters, matching `^.*$`.
    #[formwork(name = "CollectionName", required, max_length = 63, pattern = "^.*$")]
    pub collection_name: Prop<String>,
    /// `CredentialsSecretArn`, required: `SecretArn`, matching a pattern.
    #[formwork(
        name = "CredentialsSecretArn", required,
        pattern = r"^arn:(?:aws(|-cn|-us-gov)|aws[a-z\-]*):secretsmanager:[a-z0-9-]{1,20}:([0-9]{12}|):secret:[a-zA-Z0-9!/_+=.@-]{1,512}$",
    )]
    pub credentials_secret_arn: Prop<accepts::SecretArn>,
    /// `DatabaseName`, required: text, at most 63 characters, matching `^.*$`.
    #[formwork(name = "DatabaseName", required, max_length = 63, pattern = "^.*$")]
    pub database_name: Prop<String>,
    /// `Endpoint`, required: text, at most 2048 characters, matching
    /// `^[a-zA-Z0-9_-]+\.[a-zA-Z0-9_-]+\.mongodb\.net$`.
    #[formwork(
        name = "Endpoint", required, max_length = 2048,
        pattern = r"^[a-zA-Z0-9_-]+\.[a-zA-Z0-9_-]+\.mongodb\.net$",
    )]
    pub endpoint: Prop<String>,
    /// `EndpointServiceName`: text, at most 255 characters, matching a pattern.
    #[formwork(
        name = "EndpointServiceName", max_length = 255,
        pattern = r"^(?:arn:(?:aws(?:-us-gov|-cn|-iso|-iso-[a-z])*|aws[a-z\-]*):.+:.*:\d+:.+/.+$|[a-zA-Z0-9*]+[a-zA-Z0-9._-]*)$",
    )]
    pub endpoint_service_name: Prop<String>,
    /// `FieldMapping`, required: `MongoDbAtlasFieldMapping`.
    #[formwork(name = "FieldMapping", required)]
    pub field_mapping: Prop<MongoDbAtlasFieldMapping>,
    /// `TextIndexName`: text, at most 2048 characters, matching `^.*$`.
    #[formwork(name = "TextIndexName", max_length = 2048, pattern = "^.*$")]
    pub text_index_name: Prop<String>,
    /// `VectorIndexName`, required: text, at most 2048 characters, matching `^.*$`.
    #[formwork(name = "VectorIndexName", required, max_length = 2048, pattern = "^.*$")]
    pub vector_index_name: Prop<String>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct MongoDbAtlasFieldMapping {
    /// `MetadataField`, required: text, at most 2048 characters, matching `^.*$`.
    #[formwork(name = "MetadataField", required, max_length = 2048, pattern = "^.*$")]
    pub metadata_field: Prop<String>,
    /// `TextField`, required: text, at most 2048 characters, matching `^.*$`.
    #[formwork(name = "TextField", required, max_length = 2048, pattern = "^.*$")]
    pub text_field: Prop<String>,
    /// `VectorField`, required: text, at most 2048 characters, matching `^.*$`.
    #[formwork(name = "VectorField", required, max_length = 2048, pattern = "^.*$")]
    pub vector_field: Prop<String>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct NeptuneAnalyticsConfiguration {
    /// `FieldMapping`, required: `NeptuneAnalyticsFieldMapping`.
    #[formwork(name = "FieldMapping", required)]
    pub field_mapping: Prop<NeptuneAnalyticsFieldMapping>,
    /// `GraphArn`, required: `NeptuneGraphGraphArn`, 1 to 255 characters, matching a pattern.
    #[formwork(
        name = "GraphArn", required, min_length = 1, max_length = 255,
        pattern = r"^arn:(?:aws(|-cn|-us-gov)|aws[a-z\-]*):neptune-graph:[a-zA-Z0-9-]*:[0-9]{12}:graph\/g-[a-zA-Z0-9]{10}$",
    )]
    pub graph_arn: Prop<accepts::NeptuneGraphGraphArn>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct NeptuneAnalyticsFieldMapping {
    /// `MetadataField`, required: text, at most 2048 characters, matching `^.*$`.
    #[formwork(name = "MetadataField", required, max_length = 2048, pattern = "^.*$")]
    pub metadata_field: Prop<String>,
    /// `TextField`, required: text, at most 2048 characters, matching `^.*$`.
    #[formwork(name = "TextField", required, max_length = 2048, pattern = "^.*$")]
    pub text_field: Prop<String>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct OpenSearchManagedClusterConfiguration {
    /// `DomainArn`, required: `ElasticsearchDomainArn` or `OpenSearchServiceDomainArn`, at most 2048
    /// characters, matching a pattern.
    #[formwork(
        name = "DomainArn", required, max_length = 2048,
        pattern = r"^arn:aws(-cn|-us-gov|-eusc|-iso(-[b-f])?)?:es:([a-z]{2,}-){2,}\d:\d{12}:domain/[a-z][a-z0-9-]{3,28}$",
    )]
    pub domain_arn: Prop<accepts::ElasticsearchDomainArnOrSimilar>,
    /// `DomainEndpoint`, required: text, at most 2048 characters, matching `^https://.*$`.
    #[formwork(name = "DomainEndpoint", required, max_length = 2048, pattern = "^https://.*$")]
    pub domain_endpoint: Prop<String>,
    /// `FieldMapping`, required: `OpenSearchManagedClusterFieldMapping`.
    #[formwork(name = "FieldMapping", required)]
    pub field_mapping: Prop<OpenSearchManagedClusterFieldMapping>,
    /// `VectorIndexName`, required: text, 1 to 2048 characters, matching
    /// `^(?![\-_+.])[a-z0-9][a-z0-9\-_\.]*$`.
    #[formwork(
        name = "VectorIndexName", required, min_length = 1, max_length = 2048,
        pattern = r"^(?![\-_+.])[a-z0-9][a-z0-9\-_\.]*$",
    )]
    pub vector_index_name: Prop<String>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct OpenSearchManagedClusterFieldMapping {
    /// `MetadataField`, required: text, at most 2048 characters, matching `^.*$`.
    #[formwork(name = "MetadataField", required, max_length = 2048, pattern = "^.*$")]
    pub metadata_field: Prop<String>,
    /// `TextField`, required: text, at most 2048 characters, matching `^.*$`.
    #[formwork(name = "TextField", required, max_length = 2048, pattern = "^.*$")]
    pub text_field: Prop<String>,
    /// `VectorField`, required: text, at most 2048 characters, matching `^.*$`.
    #[formwork(name = "VectorField", required, max_length = 2048, pattern = "^.*$")]
    pub vector_field: Prop<String>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct OpenSearchServerlessConfiguration {
    /// `CollectionArn`, required: `OpenSearchServerlessCollectionArn`, at most 2048 characters, matching a
    /// pattern.
    #[formwork(
        name = "CollectionArn", required, max_length = 2048,
        pattern = r"^arn:(?:aws(|-cn|-us-gov|-iso)|aws[a-z\-]*):aoss:[a-z]{2}(-gov)?-[a-z]+-\d{1}:\d{12}:collection/[a-z0-9-]{3,32}$",
    )]
    pub collection_arn: Prop<accepts::OpenSearchServerlessCollectionArn>,
    /// `FieldMapping`, required: `OpenSearchServerlessFieldMapping`.
    #[formwork(name = "FieldMapping", required)]
    pub field_mapping: Prop<OpenSearchServerlessFieldMapping>,
    /// `VectorIndexName`, required: text, at most 2048 characters, matching `^.*$`.
    #[formwork(name = "VectorIndexName", required, max_length = 2048, pattern = "^.*$")]
    pub vector_index_name: Prop<String>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct OpenSearchServerlessFieldMapping {
    /// `MetadataField`, required: text, at most 2048 characters, matching `^.*$`.
    #[formwork(name = "MetadataField", required, max_length = 2048, pattern = "^.*$")]
    pub metadata_field: Prop<String>,
    /// `TextField`, required: text, at most 2048 characters, matching `^.*$`.
    #[formwork(name = "TextField", required, max_length = 2048, pattern = "^.*$")]
    pub text_field: Prop<String>,
    /// `VectorField`, required: text, at most 2048 characters, matching `^.*$`.
    #[formwork(name = "VectorField", required, max_length = 2048, pattern = "^.*$")]
    pub vector_field: Prop<String>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct PineconeConfiguration {
    /// `ConnectionString`, required: text, at most 2048 characters, matching `^.*$`.
    #[formwork(name = "ConnectionString", required, max_length = 2048, pattern = "^.*$")]
    pub connection_string: Prop<String>,
    /// `CredentialsSecretArn`, required: `SecretArn`, matching a pattern.
    #[formwork(
        name = "CredentialsSecretArn", required,
        pattern = r"^arn:(?:aws(|-cn|-us-gov)|aws[a-z\-]*):secretsmanager:[a-z0-9-]{1,20}:([0-9]{12}|):secret:[a-zA-Z0-9!/_+=.@-]{1,512}$",
    )]
    pub credentials_secret_arn: Prop<accepts::SecretArn>,
    /// `FieldMapping`, required: `PineconeFieldMapping`.
    #[formwork(name = "FieldMapping", required)]
    pub field_mapping: Prop<PineconeFieldMapping>,
    /// `Namespace`: text, at most 2048 characters, matching `^.*$`.
    #[formwork(name = "Namespace", max_length = 2048, pattern = "^.*$")]
    pub namespace: Prop<String>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct PineconeFieldMapping {
    /// `MetadataField`, required: text, at most 2048 characters, matching `^.*$`.
    #[formwork(name = "MetadataField", required, max_length = 2048, pattern = "^.*$")]
    pub metadata_field: Prop<String>,
    /// `TextField`, required: text, at most 2048 characters, matching `^.*$`.
    #[formwork(name = "TextField", required, max_length = 2048, pattern = "^.*$")]
    pub text_field: Prop<String>,
}

/// The listed values of some text within `AWS::Bedrock::KnowledgeBase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum QueryEngineType {
    /// `REDSHIFT`
    #[formwork(name = "REDSHIFT")]
    Redshift,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct QueryGenerationColumn {
    /// `Description`: text, 1 to 200 characters.
    #[formwork(name = "Description", min_length = 1, max_length = 200)]
    pub description: Prop<String>,
    /// `Inclusion`: `InclusionType`.
    #[formwork(name = "Inclusion")]
    pub inclusion: Prop<InclusionType>,
    /// `Name`: text, 1 to 127 characters.
    #[formwork(name = "Name", min_length = 1, max_length = 127)]
    pub name: Prop<String>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct QueryGenerationConfiguration {
    /// `ExecutionTimeoutSeconds`: an integer, 1 to 200.
    #[formwork(name = "ExecutionTimeoutSeconds", min = 1, max = 200)]
    pub execution_timeout_seconds: Prop<i64>,
    /// `GenerationContext`: `QueryGenerationContext`.
    #[formwork(name = "GenerationContext")]
    pub generation_context: Prop<QueryGenerationContext>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct QueryGenerationContext {
    /// `CuratedQueries`: a list, at most 10 items; each `CuratedQuery`.
    #[formwork(name = "CuratedQueries", max_items = 10)]
    pub curated_queries: Prop<Vec<CuratedQuery>>,
    /// `Tables`: a list, at most 50 items; each `QueryGenerationTable`.
    #[formwork(name = "Tables", max_items = 50)]
    pub tables: Prop<Vec<QueryGenerationTable>>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct QueryGenerationTable {
    /// `Columns`: a list; each `QueryGenerationColumn`.
    #[formwork(name = "Columns")]
    pub columns: Prop<Vec<QueryGenerationColumn>>,
    /// `Description`: text, 1 to 200 characters.
    #[formwork(name = "Description", min_length = 1, max_length = 200)]
    pub description: Prop<String>,
    /// `Inclusion`: `InclusionType`.
    #[formwork(name = "Inclusion")]
    pub inclusion: Prop<InclusionType>,
    /// `Name`, required: text, matching `^.*\..*\..*$`.
    #[formwork(name = "Name", required, pattern = r"^.*\..*\..*$")]
    pub name: Prop<String>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct RdsConfiguration {
    /// `CredentialsSecretArn`, required: `SecretArn`, matching a pattern.
    #[formwork(
        name = "CredentialsSecretArn", required,
        pattern = r"^arn:(?:aws(|-cn|-us-gov)|aws[a-z\-]*):secretsmanager:[a-z0-9-]{1,20}:([0-9]{12}|):secret:[a-zA-Z0-9!/_+=.@-]{1,512}$",
    )]
    pub credentials_secret_arn: Prop<accepts::SecretArn>,
    /// `DatabaseName`, required: text, at most 63 characters, matching `^[a-zA-Z0-9_\-]+$`.
    #[formwork(name = "DatabaseName", required, max_length = 63, pattern = r"^[a-zA-Z0-9_\-]+$")]
    pub database_name: Prop<String>,
    /// `FieldMapping`, required: `RdsFieldMapping`.
    #[formwork(name = "FieldMapping", required)]
    pub field_mapping: Prop<RdsFieldMapping>,
    /// `ResourceArn`, required: `DbClusterArn`, matching a pattern.
    #[formwork(
        name = "ResourceArn", required,
        pattern = r"^arn:(?:aws(|-cn|-us-gov)|aws[a-z\-]*):rds:[a-zA-Z0-9-]*:[0-9]{12}:cluster:[a-zA-Z0-9-]{1,63}$",
    )]
    pub resource_arn: Prop<accepts::DbClusterArn>,
    /// `TableName`, required: text, at most 63 characters, matching `^[a-zA-Z0-9_\.\-]+$`.
    #[formwork(name = "TableName", required, max_length = 63, pattern = r"^[a-zA-Z0-9_\.\-]+$")]
    pub table_name: Prop<String>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct RdsFieldMapping {
    /// `CustomMetadataField`: text, at most 63 characters, matching `^[a-zA-Z0-9_\-]+$`.
    #[formwork(name = "CustomMetadataField", max_length = 63, pattern = r"^[a-zA-Z0-9_\-]+$")]
    pub custom_metadata_field: Prop<String>,
    /// `MetadataField`, required: text, at most 63 characters, matching `^[a-zA-Z0-9_\-]+$`.
    #[formwork(name = "MetadataField", required, max_length = 63, pattern = r"^[a-zA-Z0-9_\-]+$")]
    pub metadata_field: Prop<String>,
    /// `PrimaryKeyField`, required: text, at most 63 characters, matching `^[a-zA-Z0-9_\-]+$`.
    #[formwork(name = "PrimaryKeyField", required, max_length = 63, pattern = r"^[a-zA-Z0-9_\-]+$")]
    pub primary_key_field: Prop<String>,
    /// `TextField`, required: text, at most 63 characters, matching `^[a-zA-Z0-9_\-]+$`.
    #[formwork(name = "TextField", required, max_length = 63, pattern = r"^[a-zA-Z0-9_\-]+$")]
    pub text_field: Prop<String>,
    /// `VectorField`, required: text, at most 63 characters, matching `^[a-zA-Z0-9_\-]+$`.
    #[formwork(name = "VectorField", required, max_length = 63, pattern = r"^[a-zA-Z0-9_\-]+$")]
    pub vector_field: Prop<String>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftConfiguration {
    /// `QueryEngineConfiguration`, required: `RedshiftQueryEngineConfiguration`. A change may replace the
    /// resource.
    #[formwork(name = "QueryEngineConfiguration", required)]
    pub query_engine_configuration: Prop<RedshiftQueryEngineConfiguration>,
    /// `QueryGenerationConfiguration`: `QueryGenerationConfiguration`.
    #[formwork(name = "QueryGenerationConfiguration")]
    pub query_generation_configuration: Prop<QueryGenerationConfiguration>,
    /// `StorageConfigurations`, required: a list, exactly 1 item; each
    /// `RedshiftQueryEngineStorageConfiguration`. A change may replace the resource.
    #[formwork(name = "StorageConfigurations", required, min_items = 1, max_items = 1)]
    pub storage_configurations: Prop<Vec<RedshiftQueryEngineStorageConfiguration>>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftProvisionedAuthConfiguration {
    /// `DatabaseUser`: text.
    #[formwork(name = "DatabaseUser")]
    pub database_user: Prop<String>,
    /// `Type`, required: `RedshiftProvisionedAuthType`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<RedshiftProvisionedAuthType>,
    /// `UsernamePasswordSecretArn`: `SecretArn`, matching a pattern.
    #[formwork(
        name = "UsernamePasswordSecretArn",
        pattern = r"^arn:(?:aws(|-cn|-us-gov)|aws[a-z\-]*):secretsmanager:[a-z0-9-]{1,20}:([0-9]{12}|):secret:[a-zA-Z0-9!/_+=.@-]{1,512}$",
    )]
    pub username_password_secret_arn: Prop<accepts::SecretArn>,
}

/// The listed values of some text within `AWS::Bedrock::KnowledgeBase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RedshiftProvisionedAuthType {
    /// `IAM`
    #[formwork(name = "IAM")]
    Iam,
    /// `USERNAME_PASSWORD`
    #[formwork(name = "USERNAME_PASSWORD")]
    UsernamePassword,
    /// `USERNAME`
    #[formwork(name = "USERNAME")]
    Username,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftProvisionedConfiguration {
    /// `AuthConfiguration`, required: `RedshiftProvisionedAuthConfiguration`.
    #[formwork(name = "AuthConfiguration", required)]
    pub auth_configuration: Prop<RedshiftProvisionedAuthConfiguration>,
    /// `ClusterIdentifier`, required: text, 1 to 63 characters.
    #[formwork(name = "ClusterIdentifier", required, min_length = 1, max_length = 63)]
    pub cluster_identifier: Prop<String>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftQueryEngineAwsDataCatalogStorageConfiguration {
    /// `TableNames`, required: a list, 1 to 1000 items; each text, 1 to 200 characters, matching `^.*\.*$`.
    #[formwork(
        name = "TableNames", required, min_items = 1, max_items = 1000,
        items(min_length = 1, max_length = 200, pattern = r"^.*\.*$"),
    )]
    pub table_names: Prop<Vec<String>>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftQueryEngineConfiguration {
    /// `ProvisionedConfiguration`: `RedshiftProvisionedConfiguration`.
    #[formwork(name = "ProvisionedConfiguration")]
    pub provisioned_configuration: Prop<RedshiftProvisionedConfiguration>,
    /// `ServerlessConfiguration`: `RedshiftServerlessConfiguration`.
    #[formwork(name = "ServerlessConfiguration")]
    pub serverless_configuration: Prop<RedshiftServerlessConfiguration>,
    /// `Type`, required: `RedshiftQueryEngineType`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<RedshiftQueryEngineType>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftQueryEngineRedshiftStorageConfiguration {
    /// `DatabaseName`, required: text, 1 to 200 characters.
    #[formwork(name = "DatabaseName", required, min_length = 1, max_length = 200)]
    pub database_name: Prop<String>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftQueryEngineStorageConfiguration {
    /// `AwsDataCatalogConfiguration`: `RedshiftQueryEngineAwsDataCatalogStorageConfiguration`.
    #[formwork(name = "AwsDataCatalogConfiguration")]
    pub aws_data_catalog_configuration: Prop<RedshiftQueryEngineAwsDataCatalogStorageConfiguration>,
    /// `RedshiftConfiguration`: `RedshiftQueryEngineRedshiftStorageConfiguration`.
    #[formwork(name = "RedshiftConfiguration")]
    pub redshift_configuration: Prop<RedshiftQueryEngineRedshiftStorageConfiguration>,
    /// `Type`, required: `RedshiftQueryEngineStorageType`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<RedshiftQueryEngineStorageType>,
}

/// The listed values of some text within `AWS::Bedrock::KnowledgeBase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RedshiftQueryEngineStorageType {
    /// `REDSHIFT`
    #[formwork(name = "REDSHIFT")]
    Redshift,
    /// `AWS_DATA_CATALOG`
    #[formwork(name = "AWS_DATA_CATALOG")]
    AwsDataCatalog,
}

/// The listed values of some text within `AWS::Bedrock::KnowledgeBase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RedshiftQueryEngineType {
    /// `SERVERLESS`
    #[formwork(name = "SERVERLESS")]
    Serverless,
    /// `PROVISIONED`
    #[formwork(name = "PROVISIONED")]
    Provisioned,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftServerlessAuthConfiguration {
    /// `Type`, required: `RedshiftServerlessAuthType`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<RedshiftServerlessAuthType>,
    /// `UsernamePasswordSecretArn`: `SecretArn`, matching a pattern.
    #[formwork(
        name = "UsernamePasswordSecretArn",
        pattern = r"^arn:(?:aws(|-cn|-us-gov)|aws[a-z\-]*):secretsmanager:[a-z0-9-]{1,20}:([0-9]{12}|):secret:[a-zA-Z0-9!/_+=.@-]{1,512}$",
    )]
    pub username_password_secret_arn: Prop<accepts::SecretArn>,
}

/// The listed values of some text within `AWS::Bedrock::KnowledgeBase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RedshiftServerlessAuthType {
    /// `IAM`
    #[formwork(name = "IAM")]
    Iam,
    /// `USERNAME_PASSWORD`
    #[formwork(name = "USERNAME_PASSWORD")]
    UsernamePassword,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftServerlessConfiguration {
    /// `AuthConfiguration`, required: `RedshiftServerlessAuthConfiguration`.
    #[formwork(name = "AuthConfiguration", required)]
    pub auth_configuration: Prop<RedshiftServerlessAuthConfiguration>,
    /// `WorkgroupArn`, required: an ARN, matching a pattern.
    #[formwork(
        name = "WorkgroupArn", required,
        pattern = r"^(arn:(aws(-[a-z]+)*):redshift-serverless:[a-z]{2}(-gov)?-[a-z]+-\d{1}:\d{12}:workgroup/[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12})$",
    )]
    pub workgroup_arn: Prop<AnyArn>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
///
/// Set at least one of `IndexArn`, `VectorBucketArn`.
#[derive(Property)]
#[formwork(at_least_one_of("IndexArn", "VectorBucketArn"))]
#[non_exhaustive]
pub struct S3VectorsConfiguration {
    /// `IndexArn`: an ARN.
    #[formwork(name = "IndexArn")]
    pub index_arn: Prop<AnyArn>,
    /// `IndexName`: text, 3 to 63 characters.
    #[formwork(name = "IndexName", min_length = 3, max_length = 63)]
    pub index_name: Prop<String>,
    /// `VectorBucketArn`: `BucketArn` or `S3VectorsVectorBucketArn`.
    #[formwork(name = "VectorBucketArn")]
    pub vector_bucket_arn: Prop<accepts::BucketArnOrS3VectorsVectorBucketArn>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct SqlKnowledgeBaseConfiguration {
    /// `RedshiftConfiguration`: `RedshiftConfiguration`.
    #[formwork(name = "RedshiftConfiguration")]
    pub redshift_configuration: Prop<RedshiftConfiguration>,
    /// `Type`, required: `QueryEngineType`. A change may replace the resource.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<QueryEngineType>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
///
/// Set exactly one of `MongoDbAtlasConfiguration`, `NeptuneAnalyticsConfiguration`,
/// `OpensearchManagedClusterConfiguration`, `OpensearchServerlessConfiguration`, `PineconeConfiguration`,
/// `RdsConfiguration`, `S3VectorsConfiguration`.
#[derive(Property)]
#[formwork(exactly_one_of(
        "MongoDbAtlasConfiguration", "NeptuneAnalyticsConfiguration",
        "OpensearchManagedClusterConfiguration", "OpensearchServerlessConfiguration",
        "PineconeConfiguration", "RdsConfiguration", "S3VectorsConfiguration",
    ))]
#[non_exhaustive]
pub struct StorageConfiguration {
    /// `MongoDbAtlasConfiguration`: `MongoDbAtlasConfiguration`.
    #[formwork(name = "MongoDbAtlasConfiguration")]
    pub mongo_db_atlas_configuration: Prop<MongoDbAtlasConfiguration>,
    /// `NeptuneAnalyticsConfiguration`: `NeptuneAnalyticsConfiguration`.
    #[formwork(name = "NeptuneAnalyticsConfiguration")]
    pub neptune_analytics_configuration: Prop<NeptuneAnalyticsConfiguration>,
    /// `OpensearchManagedClusterConfiguration`: `OpenSearchManagedClusterConfiguration`.
    #[formwork(name = "OpensearchManagedClusterConfiguration")]
    pub opensearch_managed_cluster_configuration: Prop<OpenSearchManagedClusterConfiguration>,
    /// `OpensearchServerlessConfiguration`: `OpenSearchServerlessConfiguration`.
    #[formwork(name = "OpensearchServerlessConfiguration")]
    pub opensearch_serverless_configuration: Prop<OpenSearchServerlessConfiguration>,
    /// `PineconeConfiguration`: `PineconeConfiguration`.
    #[formwork(name = "PineconeConfiguration")]
    pub pinecone_configuration: Prop<PineconeConfiguration>,
    /// `RdsConfiguration`: `RdsConfiguration`.
    #[formwork(name = "RdsConfiguration")]
    pub rds_configuration: Prop<RdsConfiguration>,
    /// `S3VectorsConfiguration`: `S3VectorsConfiguration`.
    #[formwork(name = "S3VectorsConfiguration")]
    pub s3_vectors_configuration: Prop<S3VectorsConfiguration>,
    /// `Type`, required: `KnowledgeBaseStorageType`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<KnowledgeBaseStorageType>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct SupplementalDataStorageConfiguration {
    /// `SupplementalDataStorageLocations`, required: a list, exactly 1 item; each
    /// `SupplementalDataStorageLocation`.
    #[formwork(name = "SupplementalDataStorageLocations", required, min_items = 1, max_items = 1)]
    pub supplemental_data_storage_locations: Prop<Vec<SupplementalDataStorageLocation>>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct SupplementalDataStorageLocation {
    /// `S3Location`: `S3Location`.
    #[formwork(name = "S3Location")]
    pub s3_location: Prop<S3Location>,
    /// `SupplementalDataStorageLocationType`, required: `SupplementalDataStorageLocationType`.
    #[formwork(name = "SupplementalDataStorageLocationType", required)]
    pub supplemental_data_storage_location_type: Prop<SupplementalDataStorageLocationType>,
}

/// The listed values of some text within `AWS::Bedrock::KnowledgeBase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SupplementalDataStorageLocationType {
    /// `S3`
    #[formwork(name = "S3")]
    S3,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct VectorKnowledgeBaseConfiguration {
    /// `EmbeddingModelArn`, required: an ARN, 20 to 2048 characters, matching
    /// `^(arn:aws(-[^:]+)?:[a-z0-9-]+:[a-z0-9-]{1,20}:[0-9]{0,12}:[a-zA-Z0-9-:/._+]+)$`.
    #[formwork(
        name = "EmbeddingModelArn", required, min_length = 20, max_length = 2048,
        pattern = "^(arn:aws(-[^:]+)?:[a-z0-9-]+:[a-z0-9-]{1,20}:[0-9]{0,12}:[a-zA-Z0-9-:/._+]+)$",
    )]
    pub embedding_model_arn: Prop<AnyArn>,
    /// `EmbeddingModelConfiguration`: `EmbeddingModelConfiguration`.
    #[formwork(name = "EmbeddingModelConfiguration")]
    pub embedding_model_configuration: Prop<EmbeddingModelConfiguration>,
    /// `SupplementalDataStorageConfiguration`: `SupplementalDataStorageConfiguration`.
    #[formwork(name = "SupplementalDataStorageConfiguration")]
    pub supplemental_data_storage_configuration: Prop<SupplementalDataStorageConfiguration>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct VideoConfiguration {
    /// `SegmentationConfiguration`, required: `VideoSegmentationConfiguration`.
    #[formwork(name = "SegmentationConfiguration", required)]
    pub segmentation_configuration: Prop<VideoSegmentationConfiguration>,
}

/// An object within `AWS::Bedrock::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct VideoSegmentationConfiguration {
    /// `FixedLengthDuration`, required: an integer, 1 to 30.
    #[formwork(name = "FixedLengthDuration", required, min = 1, max = 30)]
    pub fixed_length_duration: Prop<i64>,
}
