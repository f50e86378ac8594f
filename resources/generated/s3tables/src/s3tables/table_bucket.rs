// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3Tables::TableBucket` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::storage_lens::SseAlgorithm;
pub use super::table::StorageClass;
pub use super::table::StorageClassConfiguration;
pub use super::storage_lens::Tag;
pub use super::storage_lens::TagBuilder;

/// `AWS::S3Tables::TableBucket`.
///
/// `Ref` gives its `TableBucketARN`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-tablebucket.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3Tables::TableBucket", reference = kinds::S3TablesTableBucketArn)]
#[formwork(attributes(
    table_bucket_arn: kinds::S3TablesTableBucketArn = "TableBucketARN",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::S3TablesTableBucketArn = Ref,
    accepts::BucketArnOrS3TablesTableBucketArn = Ref,
    accepts::S3TablesTableBucketArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("TableBucketARN"), physical_name("TableBucketName"),
    create_only("TableBucketName"),
    read_permissions(
        "s3tables:GetTableBucket", "s3tables:GetTableBucketMaintenanceConfiguration",
        "s3tables:GetTableBucketMetricsConfiguration", "s3tables:GetTableBucketEncryption",
        "s3tables:GetTableBucketStorageClass", "s3tables:GetTableBucketLogging",
        "s3tables:GetTableBucketReplication", "s3tables:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct TableBucket {
    /// `EncryptionConfiguration`: `EncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-tablebucket.html#cfn-s3tables-tablebucket-encryptionconfiguration)
    #[formwork(name = "EncryptionConfiguration")]
    pub encryption_configuration: Prop<EncryptionConfiguration>,
    /// `LoggingConfiguration`: `LoggingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-tablebucket.html#cfn-s3tables-tablebucket-loggingconfiguration)
    #[formwork(name = "LoggingConfiguration")]
    pub logging_configuration: Prop<LoggingConfiguration>,
    /// `MetricsConfiguration`: `MetricsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-tablebucket.html#cfn-s3tables-tablebucket-metricsconfiguration)
    #[formwork(name = "MetricsConfiguration")]
    pub metrics_configuration: Prop<MetricsConfiguration>,
    /// `ReplicationConfiguration`: `ReplicationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-tablebucket.html#cfn-s3tables-tablebucket-replicationconfiguration)
    #[formwork(name = "ReplicationConfiguration")]
    pub replication_configuration: Prop<ReplicationConfiguration>,
    /// `StorageClassConfiguration`: `StorageClassConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-tablebucket.html#cfn-s3tables-tablebucket-storageclassconfiguration)
    #[formwork(name = "StorageClassConfiguration")]
    pub storage_class_configuration: Prop<StorageClassConfiguration>,
    /// `TableBucketName`, required: text, 3 to 63 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-tablebucket.html#cfn-s3tables-tablebucket-tablebucketname)
    #[formwork(name = "TableBucketName", required, min_length = 3, max_length = 63)]
    pub table_bucket_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-tablebucket.html#cfn-s3tables-tablebucket-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `UnreferencedFileRemoval`: `UnreferencedFileRemoval`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-tablebucket.html#cfn-s3tables-tablebucket-unreferencedfileremoval)
    #[formwork(name = "UnreferencedFileRemoval")]
    pub unreferenced_file_removal: Prop<UnreferencedFileRemoval>,
}

/// An object within `AWS::S3Tables::TableBucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfiguration {
    /// `KMSKeyArn`: `KeyArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-tablebucket-encryptionconfiguration.html#cfn-s3tables-tablebucket-encryptionconfiguration-kmskeyarn)
    #[formwork(name = "KMSKeyArn")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `SSEAlgorithm`: `SseAlgorithm`. Variants: `Aes256`, `AwsKms`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-tablebucket-encryptionconfiguration.html#cfn-s3tables-tablebucket-encryptionconfiguration-ssealgorithm)
    #[formwork(name = "SSEAlgorithm")]
    pub sse_algorithm: Prop<SseAlgorithm>,
}

/// An object within `AWS::S3Tables::TableBucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoggingConfiguration {
    /// `TargetBucket`, required: text, 3 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-tablebucket-loggingconfiguration.html#cfn-s3tables-tablebucket-loggingconfiguration-targetbucket)
    #[formwork(name = "TargetBucket", required, min_length = 3, max_length = 63)]
    pub target_bucket: Prop<String>,
    /// `TargetObjectKeyFormat`, required: `TargetObjectKeyFormat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-tablebucket-loggingconfiguration.html#cfn-s3tables-tablebucket-loggingconfiguration-targetobjectkeyformat)
    #[formwork(name = "TargetObjectKeyFormat", required)]
    pub target_object_key_format: Prop<TargetObjectKeyFormat>,
    /// `TargetPrefix`, required: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-tablebucket-loggingconfiguration.html#cfn-s3tables-tablebucket-loggingconfiguration-targetprefix)
    #[formwork(name = "TargetPrefix", required, max_length = 1024)]
    pub target_prefix: Prop<String>,
}

/// An object within `AWS::S3Tables::TableBucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricsConfiguration {
    /// `Status`: `MetricsConfigurationStatus`. Variants: `Enabled`, `Disabled`. Default: `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-tablebucket-metricsconfiguration.html#cfn-s3tables-tablebucket-metricsconfiguration-status)
    #[formwork(name = "Status")]
    pub status: Prop<MetricsConfigurationStatus>,
}

/// The listed values of some text within `AWS::S3Tables::TableBucket`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MetricsConfigurationStatus {
    /// `Enabled`
    #[formwork(name = "Enabled")]
    Enabled,
    /// `Disabled`
    #[formwork(name = "Disabled")]
    Disabled,
}

/// The listed values of some text within `AWS::S3Tables::TableBucket`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PartitionDateSource {
    /// `EventTime`
    #[formwork(name = "EventTime")]
    EventTime,
    /// `DeliveryTime`
    #[formwork(name = "DeliveryTime")]
    DeliveryTime,
}

/// An object within `AWS::S3Tables::TableBucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct PartitionedPrefix {
    /// `PartitionDateSource`, required: `PartitionDateSource`. Variants: `EventTime`, `DeliveryTime`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-tablebucket-partitionedprefix.html#cfn-s3tables-tablebucket-partitionedprefix-partitiondatesource)
    #[formwork(name = "PartitionDateSource", required)]
    pub partition_date_source: Prop<PartitionDateSource>,
}

/// An object within `AWS::S3Tables::TableBucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReplicationConfiguration {
    /// `Role`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-tablebucket-replicationconfiguration.html#cfn-s3tables-tablebucket-replicationconfiguration-role)
    #[formwork(name = "Role", required)]
    pub role: Prop<String>,
    /// `Rules`, required: a list, exactly 1 item; each `ReplicationRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-tablebucket-replicationconfiguration.html#cfn-s3tables-tablebucket-replicationconfiguration-rules)
    #[formwork(name = "Rules", required, min_items = 1, max_items = 1)]
    pub rules: Prop<Vec<ReplicationRule>>,
}

/// An object within `AWS::S3Tables::TableBucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReplicationDestination {
    /// `DestinationTableBucketARN`, required: `BucketArn` or `S3TablesTableBucketArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-tablebucket-replicationdestination.html#cfn-s3tables-tablebucket-replicationdestination-destinationtablebucketarn)
    #[formwork(name = "DestinationTableBucketARN", required)]
    pub destination_table_bucket_arn: Prop<accepts::BucketArnOrS3TablesTableBucketArn>,
    /// `Metrics`: `ReplicationMetrics`.
    #[formwork(name = "Metrics")]
    pub metrics: Prop<ReplicationMetrics>,
}

/// An object within `AWS::S3Tables::TableBucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReplicationMetrics {
    /// `Status`, required: `ReplicationMetricsStatus`. Variants: `Enabled`, `Disabled`.
    #[formwork(name = "Status", required)]
    pub status: Prop<ReplicationMetricsStatus>,
}

/// The listed values of some text within `AWS::S3Tables::TableBucket`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReplicationMetricsStatus {
    /// `enabled`
    #[formwork(name = "enabled")]
    Enabled,
    /// `disabled`
    #[formwork(name = "disabled")]
    Disabled,
}

/// An object within `AWS::S3Tables::TableBucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReplicationRule {
    /// `Destinations`, required: a list, 1 to 5 items; each `ReplicationDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-tablebucket-replicationrule.html#cfn-s3tables-tablebucket-replicationrule-destinations)
    #[formwork(name = "Destinations", required, min_items = 1, max_items = 5)]
    pub destinations: Prop<Vec<ReplicationDestination>>,
}

/// An object within `AWS::S3Tables::TableBucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetObjectKeyFormat {
    /// `PartitionedPrefix`, required: `PartitionedPrefix`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-tablebucket-targetobjectkeyformat.html#cfn-s3tables-tablebucket-targetobjectkeyformat-partitionedprefix)
    #[formwork(name = "PartitionedPrefix", required)]
    pub partitioned_prefix: Prop<PartitionedPrefix>,
}

/// An object within `AWS::S3Tables::TableBucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct UnreferencedFileRemoval {
    /// `NoncurrentDays`: an integer, at least 1, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-tablebucket-unreferencedfileremoval.html#cfn-s3tables-tablebucket-unreferencedfileremoval-noncurrentdays)
    #[formwork(name = "NoncurrentDays", min = 1)]
    pub noncurrent_days: Prop<i64>,
    /// `Status`: `UnreferencedFileRemovalStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-tablebucket-unreferencedfileremoval.html#cfn-s3tables-tablebucket-unreferencedfileremoval-status)
    #[formwork(name = "Status")]
    pub status: Prop<UnreferencedFileRemovalStatus>,
    /// `UnreferencedDays`: an integer, at least 1, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-tablebucket-unreferencedfileremoval.html#cfn-s3tables-tablebucket-unreferencedfileremoval-unreferenceddays)
    #[formwork(name = "UnreferencedDays", min = 1)]
    pub unreferenced_days: Prop<i64>,
}

/// The listed values of some text within `AWS::S3Tables::TableBucket`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UnreferencedFileRemovalStatus {
    /// `Enabled`
    #[formwork(name = "Enabled")]
    Enabled,
    /// `Disabled`
    #[formwork(name = "Disabled")]
    Disabled,
}
