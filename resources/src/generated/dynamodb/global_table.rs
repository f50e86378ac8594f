// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DynamoDB::GlobalTable` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::DynamoDB::GlobalTable`.
///
/// `Ref` gives its `TableName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dynamodb-globaltable.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DynamoDB::GlobalTable", reference = kinds::TableName)]
#[formwork(attributes(
    arn: kinds::TableArn = "Arn",
    stream_arn: kinds::TableStreamArn = "StreamArn",
    table_id: kinds::OtherId = "TableId",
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
    stateful, identifier("TableName"), physical_name("TableName"), create_only("TableName"),
    maybe_create_only("GlobalTableSourceArn", "KeySchema", "LocalSecondaryIndexes"),
    write_only(
        "GlobalSecondaryIndexes/*/WriteProvisionedThroughputSettings/WriteCapacityAutoScalingSettings/SeedCapacity",
        "GlobalTableSourceArn",
        "Replicas/*/GlobalSecondaryIndexes/*/ReadProvisionedThroughputSettings/ReadCapacityAutoScalingSettings/SeedCapacity",
        "Replicas/*/ReadProvisionedThroughputSettings/ReadCapacityAutoScalingSettings/SeedCapacity",
        "WriteProvisionedThroughputSettings/WriteCapacityAutoScalingSettings/SeedCapacity",
    ),
    read_permissions(
        "dynamodb:Describe*", "dynamodb:GetResourcePolicy", "application-autoscaling:Describe*",
        "cloudwatch:PutMetricData", "dynamodb:ListTagsOfResource", "kms:DescribeKey",
    ),
)]
#[non_exhaustive]
pub struct GlobalTable {
    /// `AttributeDefinitions`: a list without repeats, at least 1 item; each `AttributeDefinition`.
    #[formwork(name = "AttributeDefinitions", min_items = 1, unique_items, unique_keys("AttributeName"))]
    pub attribute_definitions: Prop<Vec<AttributeDefinition>>,
    /// `BillingMode`: `BillingMode`.
    #[formwork(name = "BillingMode")]
    pub billing_mode: Prop<BillingMode>,
    /// `GlobalSecondaryIndexes`: a list without repeats; each `GlobalSecondaryIndex`.
    #[formwork(name = "GlobalSecondaryIndexes", unique_items)]
    pub global_secondary_indexes: Prop<Vec<GlobalSecondaryIndex>>,
    /// `GlobalTableSourceArn`: an ARN, 1 to 1024 characters. A change may replace the resource.
    #[formwork(name = "GlobalTableSourceArn", min_length = 1, max_length = 1024)]
    pub global_table_source_arn: Prop<AnyArn>,
    /// `GlobalTableWitnesses`: a list without repeats, exactly 1 item; each `GlobalTableWitness`.
    #[formwork(name = "GlobalTableWitnesses", min_items = 1, max_items = 1, unique_items)]
    pub global_table_witnesses: Prop<Vec<GlobalTableWitness>>,
    /// `KeySchema`: a list without repeats, 1 to 2 items; each `KeySchema`. A change may replace the
    /// resource.
    #[formwork(
        name = "KeySchema", min_items = 1, max_items = 2, unique_items,
        unique_keys("AttributeName"),
    )]
    pub key_schema: Prop<Vec<KeySchema>>,
    /// `LocalSecondaryIndexes`: a list without repeats; each `LocalSecondaryIndex`. A change may replace
    /// the resource.
    #[formwork(name = "LocalSecondaryIndexes", unique_items)]
    pub local_secondary_indexes: Prop<Vec<LocalSecondaryIndex>>,
    /// `MultiRegionConsistency`: `MultiRegionConsistency`.
    #[formwork(name = "MultiRegionConsistency")]
    pub multi_region_consistency: Prop<MultiRegionConsistency>,
    /// `ReadOnDemandThroughputSettings`: `ReadOnDemandThroughputSettings`.
    #[formwork(name = "ReadOnDemandThroughputSettings")]
    pub read_on_demand_throughput_settings: Prop<ReadOnDemandThroughputSettings>,
    /// `ReadProvisionedThroughputSettings`: `GlobalReadProvisionedThroughputSettings`.
    #[formwork(name = "ReadProvisionedThroughputSettings")]
    pub read_provisioned_throughput_settings: Prop<GlobalReadProvisionedThroughputSettings>,
    /// `Replicas`, required: a list without repeats, at least 1 item; each `ReplicaSpecification`.
    #[formwork(name = "Replicas", required, min_items = 1, unique_items)]
    pub replicas: Prop<Vec<ReplicaSpecification>>,
    /// `SSESpecification`: `SseSpecification`.
    #[formwork(name = "SSESpecification")]
    pub sse_specification: Prop<SseSpecification>,
    /// `StreamSpecification`: `StreamSpecification`.
    #[formwork(name = "StreamSpecification")]
    pub stream_specification: Prop<StreamSpecification>,
    /// `TableName`: text, 1 to 1024 characters. A change replaces the resource.
    #[formwork(name = "TableName", min_length = 1, max_length = 1024)]
    pub table_name: Prop<String>,
    /// `TableType`: `TableType`.
    #[formwork(name = "TableType")]
    pub table_type: Prop<TableType>,
    /// `TimeToLiveSpecification`: `TimeToLiveSpecification`.
    #[formwork(name = "TimeToLiveSpecification")]
    pub time_to_live_specification: Prop<TimeToLiveSpecification>,
    /// `VectorIndexes`: a list without repeats, at least 1 item; each `VectorIndex`.
    #[formwork(name = "VectorIndexes", min_items = 1, unique_items)]
    pub vector_indexes: Prop<Vec<VectorIndex>>,
    /// `WarmThroughput`: `WarmThroughput`.
    #[formwork(name = "WarmThroughput")]
    pub warm_throughput: Prop<WarmThroughput>,
    /// `WriteOnDemandThroughputSettings`: `WriteOnDemandThroughputSettings`.
    #[formwork(name = "WriteOnDemandThroughputSettings")]
    pub write_on_demand_throughput_settings: Prop<WriteOnDemandThroughputSettings>,
    /// `WriteProvisionedThroughputSettings`: `WriteProvisionedThroughputSettings`.
    #[formwork(name = "WriteProvisionedThroughputSettings")]
    pub write_provisioned_throughput_settings: Prop<WriteProvisionedThroughputSettings>,
}

/// The listed values of some text within `AWS::DynamoDB::GlobalTable` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApproximateCreationDateTimePrecision {
    /// `MICROSECOND`
    #[formwork(name = "MICROSECOND")]
    Microsecond,
    /// `MILLISECOND`
    #[formwork(name = "MILLISECOND")]
    Millisecond,
}

/// An object within `AWS::DynamoDB::GlobalTable` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AttributeDefinition {
    /// `AttributeName`, required: text, 1 to 255 characters.
    #[formwork(name = "AttributeName", required, min_length = 1, max_length = 255)]
    pub attribute_name: Prop<String>,
    /// `AttributeType`, required: `AttributeType`.
    #[formwork(name = "AttributeType", required)]
    pub attribute_type: Prop<AttributeType>,
}

/// The listed values of some text within `AWS::DynamoDB::GlobalTable` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum AttributeType {
    /// `B`
    #[formwork(name = "B")]
    B,
    /// `N`
    #[formwork(name = "N")]
    N,
    /// `S`
    #[formwork(name = "S")]
    S,
}

/// The listed values of some text within `AWS::DynamoDB::GlobalTable` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum BillingMode {
    /// `PAY_PER_REQUEST`
    #[formwork(name = "PAY_PER_REQUEST")]
    PayPerRequest,
    /// `PROVISIONED`
    #[formwork(name = "PROVISIONED")]
    Provisioned,
}

/// An object within `AWS::DynamoDB::GlobalTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapacityAutoScalingSettings {
    /// `MaxCapacity`, required: an integer, at least 1.
    #[formwork(name = "MaxCapacity", required, min = 1)]
    pub max_capacity: Prop<i64>,
    /// `MinCapacity`, required: an integer, at least 1.
    #[formwork(name = "MinCapacity", required, min = 1)]
    pub min_capacity: Prop<i64>,
    /// `SeedCapacity`: an integer, at least 1.
    #[formwork(name = "SeedCapacity", min = 1)]
    pub seed_capacity: Prop<i64>,
    /// `TargetTrackingScalingPolicyConfiguration`, required: `TargetTrackingScalingPolicyConfiguration`.
    #[formwork(name = "TargetTrackingScalingPolicyConfiguration", required)]
    pub target_tracking_scaling_policy_configuration: Prop<TargetTrackingScalingPolicyConfiguration>,
}

/// An object within `AWS::DynamoDB::GlobalTable` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ContributorInsightsSpecification {
    /// `Enabled`, required: a boolean.
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `Mode`: `ContributorInsightsSpecificationMode`.
    #[formwork(name = "Mode")]
    pub mode: Prop<ContributorInsightsSpecificationMode>,
}

/// The listed values of some text within `AWS::DynamoDB::GlobalTable` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContributorInsightsSpecificationMode {
    /// `ACCESSED_AND_THROTTLED_KEYS`
    #[formwork(name = "ACCESSED_AND_THROTTLED_KEYS")]
    AccessedAndThrottledKeys,
    /// `THROTTLED_KEYS`
    #[formwork(name = "THROTTLED_KEYS")]
    ThrottledKeys,
}

/// The listed values of some text within `AWS::DynamoDB::GlobalTable` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DistanceFunction {
    /// `COSINE`
    #[formwork(name = "COSINE")]
    Cosine,
    /// `DOT_PRODUCT`
    #[formwork(name = "DOT_PRODUCT")]
    DotProduct,
    /// `EUCLIDEAN`
    #[formwork(name = "EUCLIDEAN")]
    Euclidean,
}

/// An object within `AWS::DynamoDB::GlobalTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct GlobalReadProvisionedThroughputSettings {
    /// `ReadCapacityUnits`: an integer, at least 1.
    #[formwork(name = "ReadCapacityUnits", min = 1)]
    pub read_capacity_units: Prop<i64>,
}

/// An object within `AWS::DynamoDB::GlobalTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct GlobalSecondaryIndex {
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
    /// `Projection`, required: `Projection`.
    #[formwork(name = "Projection", required)]
    pub projection: Prop<Projection>,
    /// `ReadOnDemandThroughputSettings`: `ReadOnDemandThroughputSettings`.
    #[formwork(name = "ReadOnDemandThroughputSettings")]
    pub read_on_demand_throughput_settings: Prop<ReadOnDemandThroughputSettings>,
    /// `ReadProvisionedThroughputSettings`: `GlobalReadProvisionedThroughputSettings`.
    #[formwork(name = "ReadProvisionedThroughputSettings")]
    pub read_provisioned_throughput_settings: Prop<GlobalReadProvisionedThroughputSettings>,
    /// `WarmThroughput`: `WarmThroughput`.
    #[formwork(name = "WarmThroughput")]
    pub warm_throughput: Prop<WarmThroughput>,
    /// `WriteOnDemandThroughputSettings`: `WriteOnDemandThroughputSettings`.
    #[formwork(name = "WriteOnDemandThroughputSettings")]
    pub write_on_demand_throughput_settings: Prop<WriteOnDemandThroughputSettings>,
    /// `WriteProvisionedThroughputSettings`: `WriteProvisionedThroughputSettings`.
    #[formwork(name = "WriteProvisionedThroughputSettings")]
    pub write_provisioned_throughput_settings: Prop<WriteProvisionedThroughputSettings>,
}

/// An object within `AWS::DynamoDB::GlobalTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct GlobalSecondaryIndexKeySchema {
    /// `AttributeName`, required: text, 1 to 255 characters.
    #[formwork(name = "AttributeName", required, min_length = 1, max_length = 255)]
    pub attribute_name: Prop<String>,
    /// `KeyType`, required: `KeyType`.
    #[formwork(name = "KeyType", required)]
    pub key_type: Prop<KeyType>,
}

/// The listed values of some text within `AWS::DynamoDB::GlobalTable`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GlobalTableSettingsReplicationMode {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::DynamoDB::GlobalTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct GlobalTableWitness {
    /// `Region`: text.
    #[formwork(name = "Region")]
    pub region: Prop<String>,
}

/// An object within `AWS::DynamoDB::GlobalTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct KeySchema {
    /// `AttributeName`, required: text, 1 to 255 characters.
    #[formwork(name = "AttributeName", required, min_length = 1, max_length = 255)]
    pub attribute_name: Prop<String>,
    /// `KeyType`, required: `KeyType`.
    #[formwork(name = "KeyType", required)]
    pub key_type: Prop<KeyType>,
}

/// The listed values of some text within `AWS::DynamoDB::GlobalTable` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum KeyType {
    /// `HASH`
    #[formwork(name = "HASH")]
    Hash,
    /// `RANGE`
    #[formwork(name = "RANGE")]
    Range,
}

/// An object within `AWS::DynamoDB::GlobalTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisStreamSpecification {
    /// `ApproximateCreationDateTimePrecision`: `ApproximateCreationDateTimePrecision`.
    #[formwork(name = "ApproximateCreationDateTimePrecision")]
    pub approximate_creation_date_time_precision: Prop<ApproximateCreationDateTimePrecision>,
    /// `StreamArn`, required: an ARN.
    #[formwork(name = "StreamArn", required)]
    pub stream_arn: Prop<AnyArn>,
}

/// An object within `AWS::DynamoDB::GlobalTable`.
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

/// The listed values of some text within `AWS::DynamoDB::GlobalTable`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MultiRegionConsistency {
    /// `EVENTUAL`
    #[formwork(name = "EVENTUAL")]
    Eventual,
    /// `STRONG`
    #[formwork(name = "STRONG")]
    Strong,
}

/// An object within `AWS::DynamoDB::GlobalTable` and others.
///
/// `RecoveryPeriodInDays` needs `PointInTimeRecoveryEnabled`.
#[derive(Property)]
#[formwork(requires("RecoveryPeriodInDays", "PointInTimeRecoveryEnabled"))]
#[non_exhaustive]
pub struct PointInTimeRecoverySpecification {
    /// `PointInTimeRecoveryEnabled`: a boolean.
    #[formwork(name = "PointInTimeRecoveryEnabled")]
    pub point_in_time_recovery_enabled: Prop<bool>,
    /// `RecoveryPeriodInDays`: an integer, 1 to 35.
    #[formwork(name = "RecoveryPeriodInDays", min = 1, max = 35)]
    pub recovery_period_in_days: Prop<i64>,
}

/// An object within `AWS::DynamoDB::GlobalTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct Projection {
    /// `NonKeyAttributes`: a list without repeats, at most 20 items; each text, 1 to 255 characters.
    #[formwork(
        name = "NonKeyAttributes", max_items = 20, unique_items,
        items(min_length = 1, max_length = 255),
    )]
    pub non_key_attributes: Prop<Vec<String>>,
    /// `ProjectionType`: `ProjectionType`.
    #[formwork(name = "ProjectionType")]
    pub projection_type: Prop<ProjectionType>,
}

/// The listed values of some text within `AWS::DynamoDB::GlobalTable` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProjectionType {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `INCLUDE`
    #[formwork(name = "INCLUDE")]
    Include,
    /// `KEYS_ONLY`
    #[formwork(name = "KEYS_ONLY")]
    KeysOnly,
}

/// An object within `AWS::DynamoDB::GlobalTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReadOnDemandThroughputSettings {
    /// `MaxReadRequestUnits`: an integer, at least 1.
    #[formwork(name = "MaxReadRequestUnits", min = 1)]
    pub max_read_request_units: Prop<i64>,
}

/// An object within `AWS::DynamoDB::GlobalTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReadProvisionedThroughputSettings {
    /// `ReadCapacityAutoScalingSettings`: `CapacityAutoScalingSettings`.
    #[formwork(name = "ReadCapacityAutoScalingSettings")]
    pub read_capacity_auto_scaling_settings: Prop<CapacityAutoScalingSettings>,
    /// `ReadCapacityUnits`: an integer, at least 1.
    #[formwork(name = "ReadCapacityUnits", min = 1)]
    pub read_capacity_units: Prop<i64>,
}

/// An object within `AWS::DynamoDB::GlobalTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReplicaGlobalSecondaryIndexSpecification {
    /// `ContributorInsightsSpecification`: `ContributorInsightsSpecification`.
    #[formwork(name = "ContributorInsightsSpecification")]
    pub contributor_insights_specification: Prop<ContributorInsightsSpecification>,
    /// `IndexName`, required: text, 3 to 255 characters.
    #[formwork(name = "IndexName", required, min_length = 3, max_length = 255)]
    pub index_name: Prop<String>,
    /// `ReadOnDemandThroughputSettings`: `ReadOnDemandThroughputSettings`.
    #[formwork(name = "ReadOnDemandThroughputSettings")]
    pub read_on_demand_throughput_settings: Prop<ReadOnDemandThroughputSettings>,
    /// `ReadProvisionedThroughputSettings`: `ReadProvisionedThroughputSettings`.
    #[formwork(name = "ReadProvisionedThroughputSettings")]
    pub read_provisioned_throughput_settings: Prop<ReadProvisionedThroughputSettings>,
}

/// An object within `AWS::DynamoDB::GlobalTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReplicaSpecification {
    /// `ContributorInsightsSpecification`: `ContributorInsightsSpecification`.
    #[formwork(name = "ContributorInsightsSpecification")]
    pub contributor_insights_specification: Prop<ContributorInsightsSpecification>,
    /// `DeletionProtectionEnabled`: a boolean.
    #[formwork(name = "DeletionProtectionEnabled")]
    pub deletion_protection_enabled: Prop<bool>,
    /// `DisassociationProtectionEnabled`: a boolean.
    #[formwork(name = "DisassociationProtectionEnabled")]
    pub disassociation_protection_enabled: Prop<bool>,
    /// `GlobalSecondaryIndexes`: a list without repeats; each `ReplicaGlobalSecondaryIndexSpecification`.
    #[formwork(name = "GlobalSecondaryIndexes", unique_items)]
    pub global_secondary_indexes: Prop<Vec<ReplicaGlobalSecondaryIndexSpecification>>,
    /// `GlobalTableSettingsReplicationMode`: `GlobalTableSettingsReplicationMode`.
    #[formwork(name = "GlobalTableSettingsReplicationMode")]
    pub global_table_settings_replication_mode: Prop<GlobalTableSettingsReplicationMode>,
    /// `KinesisStreamSpecification`: `KinesisStreamSpecification`.
    #[formwork(name = "KinesisStreamSpecification")]
    pub kinesis_stream_specification: Prop<KinesisStreamSpecification>,
    /// `PointInTimeRecoverySpecification`: `PointInTimeRecoverySpecification`.
    #[formwork(name = "PointInTimeRecoverySpecification")]
    pub point_in_time_recovery_specification: Prop<PointInTimeRecoverySpecification>,
    /// `ReadOnDemandThroughputSettings`: `ReadOnDemandThroughputSettings`.
    #[formwork(name = "ReadOnDemandThroughputSettings")]
    pub read_on_demand_throughput_settings: Prop<ReadOnDemandThroughputSettings>,
    /// `ReadProvisionedThroughputSettings`: `ReadProvisionedThroughputSettings`.
    #[formwork(name = "ReadProvisionedThroughputSettings")]
    pub read_provisioned_throughput_settings: Prop<ReadProvisionedThroughputSettings>,
    /// `Region`, required: text.
    #[formwork(name = "Region", required)]
    pub region: Prop<String>,
    /// `ReplicaStreamSpecification`: `ReplicaStreamSpecification`.
    #[formwork(name = "ReplicaStreamSpecification")]
    pub replica_stream_specification: Prop<ReplicaStreamSpecification>,
    /// `ResourcePolicy`: `ResourcePolicy`.
    #[formwork(name = "ResourcePolicy")]
    pub resource_policy: Prop<ResourcePolicy>,
    /// `SSESpecification`: `ReplicaSseSpecification`.
    #[formwork(name = "SSESpecification")]
    pub sse_specification: Prop<ReplicaSseSpecification>,
    /// `TableClass`: text.
    #[formwork(name = "TableClass")]
    pub table_class: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`.
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::DynamoDB::GlobalTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReplicaSseSpecification {
    /// `KMSMasterKeyId`, required: `KeyId` or `KeyArn` or `KeyAliasName`.
    #[formwork(name = "KMSMasterKeyId", required)]
    pub kms_master_key_id: Prop<accepts::KmsKey>,
}

/// An object within `AWS::DynamoDB::GlobalTable`.
///
/// Set at least one of `ResourcePolicy`, `Tags`.
#[derive(Property)]
#[formwork(at_least_one_of("ResourcePolicy", "Tags"))]
#[non_exhaustive]
pub struct ReplicaStreamSpecification {
    /// `ResourcePolicy`: `ResourcePolicy`.
    #[formwork(name = "ResourcePolicy")]
    pub resource_policy: Prop<ResourcePolicy>,
    /// `Tags`: a list without repeats; each `Tag`.
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::DynamoDB::GlobalTable` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourcePolicy {
    /// `PolicyDocument`, required: JSON.
    #[formwork(name = "PolicyDocument", required)]
    pub policy_document: Prop<Json>,
}

/// An object within `AWS::DynamoDB::GlobalTable` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SearchSchemaElement {
    /// `AttributeName`, required: text, at most 65535 characters.
    #[formwork(name = "AttributeName", required, max_length = 65535)]
    pub attribute_name: Prop<String>,
    /// `SearchSchemaElementType`, required: `SearchSchemaElementType`.
    #[formwork(name = "SearchSchemaElementType", required)]
    pub search_schema_element_type: Prop<SearchSchemaElementType>,
}

/// The listed values of some text within `AWS::DynamoDB::GlobalTable` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SearchSchemaElementType {
    /// `HASH`
    #[formwork(name = "HASH")]
    Hash,
    /// `INLINE_FILTER`
    #[formwork(name = "INLINE_FILTER")]
    InlineFilter,
}

/// An object within `AWS::DynamoDB::GlobalTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct SseSpecification {
    /// `SSEEnabled`, required: a boolean.
    #[formwork(name = "SSEEnabled", required)]
    pub sse_enabled: Prop<bool>,
    /// `SSEType`: `SseType`.
    #[formwork(name = "SSEType")]
    pub sse_type: Prop<SseType>,
}

/// The listed values of some text within `AWS::DynamoDB::GlobalTable` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SseType {
    /// `KMS`
    #[formwork(name = "KMS")]
    Kms,
}

/// An object within `AWS::DynamoDB::GlobalTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct StreamSpecification {
    /// `StreamViewType`, required: `StreamViewType`.
    #[formwork(name = "StreamViewType", required)]
    pub stream_view_type: Prop<StreamViewType>,
}

/// The listed values of some text within `AWS::DynamoDB::GlobalTable` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum StreamViewType {
    /// `KEYS_ONLY`
    #[formwork(name = "KEYS_ONLY")]
    KeysOnly,
    /// `NEW_AND_OLD_IMAGES`
    #[formwork(name = "NEW_AND_OLD_IMAGES")]
    NewAndOldImages,
    /// `NEW_IMAGE`
    #[formwork(name = "NEW_IMAGE")]
    NewImage,
    /// `OLD_IMAGE`
    #[formwork(name = "OLD_IMAGE")]
    OldImage,
}

/// The listed values of some text within `AWS::DynamoDB::GlobalTable`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TableType {
    /// `GlobalTableReplica`
    #[formwork(name = "GlobalTableReplica")]
    GlobalTableReplica,
    /// `Regional`
    #[formwork(name = "Regional")]
    Regional,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::DynamoDB::GlobalTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetTrackingScalingPolicyConfiguration {
    /// `DisableScaleIn`: a boolean.
    #[formwork(name = "DisableScaleIn")]
    pub disable_scale_in: Prop<bool>,
    /// `ScaleInCooldown`: an integer, at least 0.
    #[formwork(name = "ScaleInCooldown", min = 0)]
    pub scale_in_cooldown: Prop<i64>,
    /// `ScaleOutCooldown`: an integer, at least 0.
    #[formwork(name = "ScaleOutCooldown", min = 0)]
    pub scale_out_cooldown: Prop<i64>,
    /// `TargetValue`, required: a number.
    #[formwork(name = "TargetValue", required)]
    pub target_value: Prop<f64>,
}

/// An object within `AWS::DynamoDB::GlobalTable` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeToLiveSpecification {
    /// `AttributeName`: text.
    #[formwork(name = "AttributeName")]
    pub attribute_name: Prop<String>,
    /// `Enabled`, required: a boolean.
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::DynamoDB::GlobalTable` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VectorAttribute {
    /// `AttributeName`, required: text, 1 to 255 characters.
    #[formwork(name = "AttributeName", required, min_length = 1, max_length = 255)]
    pub attribute_name: Prop<String>,
}

/// An object within `AWS::DynamoDB::GlobalTable`.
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

/// An object within `AWS::DynamoDB::GlobalTable` and others.
///
/// Set at least one of `ReadUnitsPerSecond`, `WriteUnitsPerSecond`.
#[derive(Property)]
#[formwork(at_least_one_of("ReadUnitsPerSecond", "WriteUnitsPerSecond"))]
#[non_exhaustive]
pub struct WarmThroughput {
    /// `ReadUnitsPerSecond`: an integer, at least 1.
    #[formwork(name = "ReadUnitsPerSecond", min = 1)]
    pub read_units_per_second: Prop<i64>,
    /// `WriteUnitsPerSecond`: an integer, at least 1.
    #[formwork(name = "WriteUnitsPerSecond", min = 1)]
    pub write_units_per_second: Prop<i64>,
}

/// An object within `AWS::DynamoDB::GlobalTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct WriteOnDemandThroughputSettings {
    /// `MaxWriteRequestUnits`: an integer, at least 1.
    #[formwork(name = "MaxWriteRequestUnits", min = 1)]
    pub max_write_request_units: Prop<i64>,
}

/// An object within `AWS::DynamoDB::GlobalTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct WriteProvisionedThroughputSettings {
    /// `WriteCapacityAutoScalingSettings`: `CapacityAutoScalingSettings`.
    #[formwork(name = "WriteCapacityAutoScalingSettings")]
    pub write_capacity_auto_scaling_settings: Prop<CapacityAutoScalingSettings>,
}
