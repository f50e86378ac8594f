// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DynamoDB::Table` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::global_table::ApproximateCreationDateTimePrecision;
pub use super::global_table::AttributeDefinition;
pub use super::global_table::AttributeDefinitionBuilder;
pub use super::global_table::AttributeType;
pub use super::global_table::BillingMode;
pub use super::global_table::ContributorInsightsSpecification;
pub use super::global_table::ContributorInsightsSpecificationBuilder;
pub use super::global_table::ContributorInsightsSpecificationMode;
pub use super::global_table::DistanceFunction;
pub use super::global_table::KeyType;
pub use super::global_table::PointInTimeRecoverySpecification;
pub use super::global_table::ProjectionType;
pub use super::global_table::ResourcePolicy;
pub use super::global_table::ResourcePolicyBuilder;
pub use super::global_table::SearchSchemaElement;
pub use super::global_table::SearchSchemaElementBuilder;
pub use super::global_table::SearchSchemaElementType;
pub use super::global_table::SseType;
pub use super::global_table::StreamViewType;
pub use super::global_table::TimeToLiveSpecification;
pub use super::global_table::TimeToLiveSpecificationBuilder;
pub use super::global_table::VectorAttribute;
pub use super::global_table::VectorAttributeBuilder;
pub use super::global_table::WarmThroughput;

/// `AWS::DynamoDB::Table`.
///
/// `Ref` gives its `TableName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dynamodb-table.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DynamoDB::Table", reference = kinds::TableName)]
#[formwork(attributes(
    arn: kinds::TableArn = "Arn",
    stream_arn: kinds::TableStreamArn = "StreamArn",
    table_name: kinds::TableName = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::TableArn = "Arn",
    kinds::TableName = Ref,
    kinds::TableStreamArn = "StreamArn",
    accepts::EventSourceArn = "StreamArn",
    accepts::TableName = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("TableName"), physical_name("TableName"),
    create_only("ImportSourceSpecification", "TableName"), maybe_create_only("KeySchema"),
    write_only("ImportSourceSpecification"),
    read_permissions(
        "dynamodb:DescribeTable", "dynamodb:DescribeContinuousBackups",
        "dynamodb:DescribeContributorInsights", "dynamodb:DescribeKinesisStreamingDestination",
        "dynamodb:ListTagsOfResource", "dynamodb:GetResourcePolicy", "dynamodb:DescribeTimeToLive",
    ),
)]
#[non_exhaustive]
pub struct Table {
    /// `AttributeDefinitions`: a list without repeats; each `AttributeDefinition`.
    #[formwork(name = "AttributeDefinitions", unique_items, unique_keys("AttributeName"))]
    pub attribute_definitions: Prop<Vec<AttributeDefinition>>,
    /// `BillingMode`: `BillingMode`.
    #[formwork(name = "BillingMode")]
    pub billing_mode: Prop<BillingMode>,
    /// `ContributorInsightsSpecification`: `ContributorInsightsSpecification`.
    #[formwork(name = "ContributorInsightsSpecification")]
    pub contributor_insights_specification: Prop<ContributorInsightsSpecification>,
    /// `DeletionProtectionEnabled`: a boolean.
    #[formwork(name = "DeletionProtectionEnabled")]
    pub deletion_protection_enabled: Prop<bool>,
    /// `GlobalSecondaryIndexes`: a list; each `GlobalSecondaryIndex`.
    #[formwork(name = "GlobalSecondaryIndexes")]
    pub global_secondary_indexes: Prop<Vec<GlobalSecondaryIndex>>,
    /// `ImportSourceSpecification`: `ImportSourceSpecification`. A change replaces the resource.
    #[formwork(name = "ImportSourceSpecification")]
    pub import_source_specification: Prop<ImportSourceSpecification>,
    /// `KeySchema`, required: a list without repeats, 1 to 2 items; each `KeySchema`. A change may replace
    /// the resource.
    #[formwork(
        name = "KeySchema", required, min_items = 1, max_items = 2, unique_items,
        unique_keys("AttributeName"),
    )]
    pub key_schema: Prop<Vec<KeySchema>>,
    /// `KinesisStreamSpecification`: `KinesisStreamSpecification`.
    #[formwork(name = "KinesisStreamSpecification")]
    pub kinesis_stream_specification: Prop<KinesisStreamSpecification>,
    /// `LocalSecondaryIndexes`: a list; each `LocalSecondaryIndex`.
    #[formwork(name = "LocalSecondaryIndexes")]
    pub local_secondary_indexes: Prop<Vec<LocalSecondaryIndex>>,
    /// `OnDemandThroughput`: `OnDemandThroughput`.
    #[formwork(name = "OnDemandThroughput")]
    pub on_demand_throughput: Prop<OnDemandThroughput>,
    /// `PointInTimeRecoverySpecification`: `PointInTimeRecoverySpecification`.
    #[formwork(name = "PointInTimeRecoverySpecification")]
    pub point_in_time_recovery_specification: Prop<PointInTimeRecoverySpecification>,
    /// `ProvisionedThroughput`: `ProvisionedThroughput`.
    #[formwork(name = "ProvisionedThroughput")]
    pub provisioned_throughput: Prop<ProvisionedThroughput>,
    /// `ResourcePolicy`: `ResourcePolicy`.
    #[formwork(name = "ResourcePolicy")]
    pub resource_policy: Prop<ResourcePolicy>,
    /// `SSESpecification`: `SseSpecification`.
    #[formwork(name = "SSESpecification")]
    pub sse_specification: Prop<SseSpecification>,
    /// `StreamSpecification`: `StreamSpecification`.
    #[formwork(name = "StreamSpecification")]
    pub stream_specification: Prop<StreamSpecification>,
    /// `TableClass`: `TableClass`.
    #[formwork(name = "TableClass")]
    pub table_class: Prop<TableClass>,
    /// `TableName`: text, 1 to 1024 characters. A change replaces the resource.
    #[formwork(name = "TableName", min_length = 1, max_length = 1024)]
    pub table_name: Prop<String>,
    /// `Tags`: a list; each `Tag`.
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TimeToLiveSpecification`: `TimeToLiveSpecification`.
    #[formwork(name = "TimeToLiveSpecification")]
    pub time_to_live_specification: Prop<TimeToLiveSpecification>,
    /// `VectorIndexes`: a list without repeats, at least 1 item; each `VectorIndex`.
    #[formwork(name = "VectorIndexes", min_items = 1, unique_items)]
    pub vector_indexes: Prop<Vec<VectorIndex>>,
    /// `WarmThroughput`: `WarmThroughput`.
    #[formwork(name = "WarmThroughput")]
    pub warm_throughput: Prop<WarmThroughput>,
}

/// An object within `AWS::DynamoDB::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct Csv {
    /// `Delimiter`: text.
    #[formwork(name = "Delimiter")]
    pub delimiter: Prop<String>,
    /// `HeaderList`: a list without repeats; each text.
    #[formwork(name = "HeaderList", unique_items)]
    pub header_list: Prop<Vec<String>>,
}

/// An object within `AWS::DynamoDB::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct GlobalSecondaryIndex {
    /// `ContributorInsightsSpecification`: `ContributorInsightsSpecification`.
    #[formwork(name = "ContributorInsightsSpecification")]
    pub contributor_insights_specification: Prop<ContributorInsightsSpecification>,
    /// `IndexName`, required: text, 3 to 255 characters, matching `^[a-zA-Z0-9_.-]+$`.
    #[formwork(
        name = "IndexName", required, min_length = 3, max_length = 255,
        pattern = "^[a-zA-Z0-9_.-]+$",
    )]
    pub index_name: Prop<String>,
    /// `KeySchema`, required: a list without repeats, at least 1 item; each
    /// `GlobalSecondaryIndexKeySchema`.
    #[formwork(name = "KeySchema", required, min_items = 1, unique_items, unique_keys("AttributeName"))]
    pub key_schema: Prop<Vec<GlobalSecondaryIndexKeySchema>>,
    /// `OnDemandThroughput`: `OnDemandThroughput`.
    #[formwork(name = "OnDemandThroughput")]
    pub on_demand_throughput: Prop<OnDemandThroughput>,
    /// `Projection`, required: `Projection`.
    #[formwork(name = "Projection", required)]
    pub projection: Prop<Projection>,
    /// `ProvisionedThroughput`: `ProvisionedThroughput`.
    #[formwork(name = "ProvisionedThroughput")]
    pub provisioned_throughput: Prop<ProvisionedThroughput>,
    /// `WarmThroughput`: `WarmThroughput`.
    #[formwork(name = "WarmThroughput")]
    pub warm_throughput: Prop<WarmThroughput>,
}

/// An object within `AWS::DynamoDB::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct GlobalSecondaryIndexKeySchema {
    /// `AttributeName`, required: text.
    #[formwork(name = "AttributeName", required)]
    pub attribute_name: Prop<String>,
    /// `KeyType`, required: text.
    #[formwork(name = "KeyType", required)]
    pub key_type: Prop<String>,
}

/// An object within `AWS::DynamoDB::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImportSourceSpecification {
    /// `InputCompressionType`: text.
    #[formwork(name = "InputCompressionType")]
    pub input_compression_type: Prop<String>,
    /// `InputFormat`, required: text.
    #[formwork(name = "InputFormat", required)]
    pub input_format: Prop<String>,
    /// `InputFormatOptions`: `InputFormatOptions`.
    #[formwork(name = "InputFormatOptions")]
    pub input_format_options: Prop<InputFormatOptions>,
    /// `S3BucketSource`, required: `S3BucketSource`.
    #[formwork(name = "S3BucketSource", required)]
    pub s3_bucket_source: Prop<S3BucketSource>,
}

/// An object within `AWS::DynamoDB::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputFormatOptions {
    /// `Csv`: `Csv`.
    #[formwork(name = "Csv")]
    pub csv: Prop<Csv>,
}

/// An object within `AWS::DynamoDB::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct KeySchema {
    /// `AttributeName`, required: text.
    #[formwork(name = "AttributeName", required)]
    pub attribute_name: Prop<String>,
    /// `KeyType`, required: `KeyType`.
    #[formwork(name = "KeyType", required)]
    pub key_type: Prop<KeyType>,
}

/// An object within `AWS::DynamoDB::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisStreamSpecification {
    /// `ApproximateCreationDateTimePrecision`: `ApproximateCreationDateTimePrecision`.
    #[formwork(name = "ApproximateCreationDateTimePrecision")]
    pub approximate_creation_date_time_precision: Prop<ApproximateCreationDateTimePrecision>,
    /// `StreamArn`, required: `KinesisStreamArn`.
    #[formwork(name = "StreamArn", required)]
    pub stream_arn: Prop<accepts::KinesisStreamArn>,
}

/// An object within `AWS::DynamoDB::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct LocalSecondaryIndex {
    /// `IndexName`, required: text, 3 to 255 characters, matching `^[a-zA-Z0-9_.-]+$`.
    #[formwork(
        name = "IndexName", required, min_length = 3, max_length = 255,
        pattern = "^[a-zA-Z0-9_.-]+$",
    )]
    pub index_name: Prop<String>,
    /// `KeySchema`, required: a list without repeats, exactly 2 items; each `KeySchema`.
    #[formwork(
        name = "KeySchema", required, min_items = 2, max_items = 2, unique_items,
        unique_keys("AttributeName"),
    )]
    pub key_schema: Prop<Vec<KeySchema>>,
    /// `Projection`, required: `Projection`.
    #[formwork(name = "Projection", required)]
    pub projection: Prop<Projection>,
}

/// An object within `AWS::DynamoDB::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct OnDemandThroughput {
    /// `MaxReadRequestUnits`: an integer, at least 1.
    #[formwork(name = "MaxReadRequestUnits", min = 1)]
    pub max_read_request_units: Prop<i64>,
    /// `MaxWriteRequestUnits`: an integer, at least 1.
    #[formwork(name = "MaxWriteRequestUnits", min = 1)]
    pub max_write_request_units: Prop<i64>,
}

/// An object within `AWS::DynamoDB::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct Projection {
    /// `NonKeyAttributes`: a list; each text, 1 to 255 characters.
    #[formwork(name = "NonKeyAttributes", items(min_length = 1, max_length = 255))]
    pub non_key_attributes: Prop<Vec<String>>,
    /// `ProjectionType`: `ProjectionType`.
    #[formwork(name = "ProjectionType")]
    pub projection_type: Prop<ProjectionType>,
}

/// An object within `AWS::DynamoDB::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProvisionedThroughput {
    /// `ReadCapacityUnits`, required: an integer, at least 0.
    #[formwork(name = "ReadCapacityUnits", required, min = 0)]
    pub read_capacity_units: Prop<i64>,
    /// `WriteCapacityUnits`, required: an integer, at least 0.
    #[formwork(name = "WriteCapacityUnits", required, min = 0)]
    pub write_capacity_units: Prop<i64>,
}

/// An object within `AWS::DynamoDB::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3BucketSource {
    /// `S3Bucket`, required: `BucketName`.
    #[formwork(name = "S3Bucket", required)]
    pub s3_bucket: Prop<accepts::BucketName>,
    /// `S3BucketOwner`: text.
    #[formwork(name = "S3BucketOwner")]
    pub s3_bucket_owner: Prop<String>,
    /// `S3KeyPrefix`: text.
    #[formwork(name = "S3KeyPrefix")]
    pub s3_key_prefix: Prop<String>,
}

/// An object within `AWS::DynamoDB::Table`.
///
/// `KMSMasterKeyId` needs `SSEType`.
#[derive(Property)]
#[formwork(requires("KMSMasterKeyId", "SSEType"))]
#[non_exhaustive]
pub struct SseSpecification {
    /// `KMSMasterKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`.
    #[formwork(name = "KMSMasterKeyId")]
    pub kms_master_key_id: Prop<accepts::KmsKey>,
    /// `SSEEnabled`, required: a boolean.
    #[formwork(name = "SSEEnabled", required)]
    pub sse_enabled: Prop<bool>,
    /// `SSEType`: `SseType`.
    #[formwork(name = "SSEType")]
    pub sse_type: Prop<SseType>,
}

/// An object within `AWS::DynamoDB::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct StreamSpecification {
    /// `ResourcePolicy`: `ResourcePolicy`.
    #[formwork(name = "ResourcePolicy")]
    pub resource_policy: Prop<ResourcePolicy>,
    /// `StreamViewType`, required: `StreamViewType`.
    #[formwork(name = "StreamViewType", required)]
    pub stream_view_type: Prop<StreamViewType>,
    /// `Tags`: a list without repeats; each `Tag`.
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::DynamoDB::Table`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TableClass {
    /// `STANDARD`
    #[formwork(name = "STANDARD")]
    Standard,
    /// `STANDARD_INFREQUENT_ACCESS`
    #[formwork(name = "STANDARD_INFREQUENT_ACCESS")]
    StandardInfrequentAccess,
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

/// An object within `AWS::DynamoDB::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct VectorIndex {
    /// `Dimensions`, required: an integer, 1 to 4096.
    #[formwork(name = "Dimensions", required, min = 1, max = 4096)]
    pub dimensions: Prop<i64>,
    /// `DistanceFunction`, required: `DistanceFunction`.
    #[formwork(name = "DistanceFunction", required)]
    pub distance_function: Prop<DistanceFunction>,
    /// `IndexName`, required: text, 3 to 255 characters, matching `^[a-zA-Z0-9_.-]+$`.
    #[formwork(
        name = "IndexName", required, min_length = 3, max_length = 255,
        pattern = "^[a-zA-Z0-9_.-]+$",
    )]
    pub index_name: Prop<String>,
    /// `Projection`, required: `Projection`.
    #[formwork(name = "Projection", required)]
    pub projection: Prop<Projection>,
    /// `SearchSchema`: a list without repeats, at least 1 item; each `SearchSchemaElement`.
    #[formwork(name = "SearchSchema", min_items = 1, unique_items)]
    pub search_schema: Prop<Vec<SearchSchemaElement>>,
    /// `VectorAttribute`, required: `VectorAttribute`.
    #[formwork(name = "VectorAttribute", required)]
    pub vector_attribute: Prop<VectorAttribute>,
}
