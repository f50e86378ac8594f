// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3Tables::Table` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource, Token};

pub use super::storage_lens::Tag;
pub use super::storage_lens::TagBuilder;

/// `AWS::S3Tables::Table`.
///
/// `Ref` gives its `TableARN`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-table.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3Tables::Table", reference = kinds::S3TablesTableArn)]
#[formwork(attributes(
    table_arn: kinds::S3TablesTableArn = "TableARN",
    version_token: String = "VersionToken",
    warehouse_location: String = "WarehouseLocation",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::S3TablesTableArn = Ref,
    accepts::S3TablesTableArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("TableARN"),
    create_only(
        "IcebergMetadata", "OpenTableFormat", "StorageClassConfiguration", "TableBucketARN",
        "WithoutMetadata",
    ),
    write_only("IcebergMetadata", "WithoutMetadata"),
    read_permissions(
        "s3tables:GetTable", "s3tables:GetTableMaintenanceConfiguration", "s3tables:GetTableStorageClass",
        "s3tables:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Table {
    /// `Compaction`: `Compaction`.
    #[formwork(name = "Compaction")]
    pub compaction: Prop<Compaction>,
    /// `IcebergMetadata`: `IcebergMetadata`. A change replaces the resource.
    #[formwork(name = "IcebergMetadata")]
    pub iceberg_metadata: Prop<IcebergMetadata>,
    /// `Namespace`, required: text, 1 to 255 characters, matching `^[0-9a-z_]*$`.
    #[formwork(name = "Namespace", required, min_length = 1, max_length = 255, pattern = "^[0-9a-z_]*$")]
    pub namespace: Prop<String>,
    /// `OpenTableFormat`, required: `OpenTableFormat`. A change replaces the resource.
    #[formwork(name = "OpenTableFormat", required)]
    pub open_table_format: Prop<OpenTableFormat>,
    /// `SnapshotManagement`: `SnapshotManagement`.
    #[formwork(name = "SnapshotManagement")]
    pub snapshot_management: Prop<SnapshotManagement>,
    /// `StorageClassConfiguration`: `StorageClassConfiguration`. A change replaces the resource.
    #[formwork(name = "StorageClassConfiguration")]
    pub storage_class_configuration: Prop<StorageClassConfiguration>,
    /// `TableBucketARN`, required: `BucketArn` or `S3TablesTableBucketArn`, matching
    /// `^(arn:aws[-a-z0-9]*:[a-z0-9]+:[-a-z0-9]*:[0-9]{12}:bucket/[a-z0-9_-]{3,63})$`. A change replaces
    /// the resource.
    #[formwork(
        name = "TableBucketARN", required,
        pattern = "^(arn:aws[-a-z0-9]*:[a-z0-9]+:[-a-z0-9]*:[0-9]{12}:bucket/[a-z0-9_-]{3,63})$",
    )]
    pub table_bucket_arn: Prop<accepts::BucketArnOrS3TablesTableBucketArn>,
    /// `TableName`, required: text.
    #[formwork(name = "TableName", required)]
    pub table_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`.
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `WithoutMetadata`: `WithoutMetadata`. A change replaces the resource.
    #[formwork(name = "WithoutMetadata")]
    pub without_metadata: Prop<WithoutMetadata>,
}

/// An object within `AWS::S3Tables::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct Compaction {
    /// `Status`: `CompactionStatus`.
    #[formwork(name = "Status")]
    pub status: Prop<CompactionStatus>,
    /// `TargetFileSizeMB`: an integer, at least 64.
    #[formwork(name = "TargetFileSizeMB", min = 64)]
    pub target_file_size_mb: Prop<i64>,
}

/// The listed values of some text within `AWS::S3Tables::Table`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CompactionStatus {
    /// `enabled`
    #[formwork(name = "enabled")]
    Enabled,
    /// `disabled`
    #[formwork(name = "disabled")]
    Disabled,
}

/// The listed values of some text within `AWS::S3Tables::Table`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Direction {
    /// `asc`
    #[formwork(name = "asc")]
    Asc,
    /// `desc`
    #[formwork(name = "desc")]
    Desc,
}

/// An object within `AWS::S3Tables::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcebergMetadata {
    /// `IcebergPartitionSpec`: `IcebergPartitionSpec`.
    #[formwork(name = "IcebergPartitionSpec")]
    pub iceberg_partition_spec: Prop<IcebergPartitionSpec>,
    /// `IcebergSchema`: `IcebergSchema`.
    #[formwork(name = "IcebergSchema")]
    pub iceberg_schema: Prop<IcebergSchema>,
    /// `IcebergSchemaV2`: `IcebergSchemaV2`.
    #[formwork(name = "IcebergSchemaV2")]
    pub iceberg_schema_v2: Prop<IcebergSchemaV2>,
    /// `IcebergSortOrder`: `IcebergSortOrder`.
    #[formwork(name = "IcebergSortOrder")]
    pub iceberg_sort_order: Prop<IcebergSortOrder>,
    /// `TableProperties`: a map, keys matching `^.+$`; each text.
    #[formwork(name = "TableProperties", key_pattern = "^.+$")]
    pub table_properties: Prop<Map<String>>,
}

/// An object within `AWS::S3Tables::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcebergPartitionField {
    /// `FieldId`: an integer.
    #[formwork(name = "FieldId")]
    pub field_id: Prop<i64>,
    /// `Name`, required: text.
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `SourceId`, required: an integer.
    #[formwork(name = "SourceId", required)]
    pub source_id: Prop<i64>,
    /// `Transform`, required: text.
    #[formwork(name = "Transform", required)]
    pub transform: Prop<String>,
}

/// An object within `AWS::S3Tables::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcebergPartitionSpec {
    /// `Fields`, required: a list; each `IcebergPartitionField`.
    #[formwork(name = "Fields", required)]
    pub fields: Prop<Vec<IcebergPartitionField>>,
    /// `SpecId`: an integer.
    #[formwork(name = "SpecId")]
    pub spec_id: Prop<i64>,
}

/// An object within `AWS::S3Tables::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcebergSchema {
    /// `SchemaFieldList`, required: a list; each `SchemaField`.
    #[formwork(name = "SchemaFieldList", required)]
    pub schema_field_list: Prop<Vec<SchemaField>>,
}

/// An object within `AWS::S3Tables::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcebergSchemaV2 {
    /// `IdentifierFieldIds`: a list; each an integer.
    #[formwork(name = "IdentifierFieldIds")]
    pub identifier_field_ids: Prop<Vec<i64>>,
    /// `SchemaId`: an integer.
    #[formwork(name = "SchemaId")]
    pub schema_id: Prop<i64>,
    /// `SchemaV2FieldList`, required: a list; each `SchemaV2Field`.
    #[formwork(name = "SchemaV2FieldList", required)]
    pub schema_v2_field_list: Prop<Vec<SchemaV2Field>>,
    /// `SchemaV2FieldType`, required: `SchemaV2FieldType`.
    #[formwork(name = "SchemaV2FieldType", required)]
    pub schema_v2_field_type: Prop<SchemaV2FieldType>,
}

/// An object within `AWS::S3Tables::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcebergSortField {
    /// `Direction`, required: `Direction`.
    #[formwork(name = "Direction", required)]
    pub direction: Prop<Direction>,
    /// `NullOrder`, required: `NullOrder`.
    #[formwork(name = "NullOrder", required)]
    pub null_order: Prop<NullOrder>,
    /// `SourceId`, required: an integer.
    #[formwork(name = "SourceId", required)]
    pub source_id: Prop<i64>,
    /// `Transform`, required: text.
    #[formwork(name = "Transform", required)]
    pub transform: Prop<String>,
}

/// An object within `AWS::S3Tables::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcebergSortOrder {
    /// `Fields`, required: a list; each `IcebergSortField`.
    #[formwork(name = "Fields", required)]
    pub fields: Prop<Vec<IcebergSortField>>,
    /// `OrderId`: an integer.
    #[formwork(name = "OrderId")]
    pub order_id: Prop<i64>,
}

/// The listed values of some text within `AWS::S3Tables::Table`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NullOrder {
    /// `nulls-first`
    #[formwork(name = "nulls-first")]
    NullsFirst,
    /// `nulls-last`
    #[formwork(name = "nulls-last")]
    NullsLast,
}

/// The listed values of some text within `AWS::S3Tables::Table`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OpenTableFormat {
    /// `ICEBERG`
    #[formwork(name = "ICEBERG")]
    Iceberg,
}

/// An object within `AWS::S3Tables::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct SchemaField {
    /// `Id`: an integer.
    #[formwork(name = "Id")]
    pub id: Prop<i64>,
    /// `Name`, required: text.
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Required`: a boolean.
    #[formwork(name = "Required")]
    pub required: Prop<bool>,
    /// `Type`, required: text.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
}

/// An object within `AWS::S3Tables::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct SchemaV2Field {
    /// `Doc`: text.
    #[formwork(name = "Doc")]
    pub doc: Prop<String>,
    /// `Id`, required: an integer.
    #[formwork(name = "Id", required)]
    pub id: Prop<i64>,
    /// `Name`, required: text.
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Required`, required: a boolean.
    #[formwork(name = "Required", required)]
    pub required: Prop<bool>,
    /// `Type`, required: `SchemaV2FieldTypeProperty`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<SchemaV2FieldTypeProperty>,
}

/// The listed values of some text within `AWS::S3Tables::Table`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SchemaV2FieldType {
    /// `struct`
    #[formwork(name = "struct")]
    Struct,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum SchemaV2FieldTypeProperty {
    /// `Text`: text.
    Text(Token<String>),
    /// `Json`: JSON.
    Json(Token<Json>),
}

/// An object within `AWS::S3Tables::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnapshotManagement {
    /// `MaxSnapshotAgeHours`: an integer, at least 1.
    #[formwork(name = "MaxSnapshotAgeHours", min = 1)]
    pub max_snapshot_age_hours: Prop<i64>,
    /// `MinSnapshotsToKeep`: an integer, at least 1.
    #[formwork(name = "MinSnapshotsToKeep", min = 1)]
    pub min_snapshots_to_keep: Prop<i64>,
    /// `Status`: `SnapshotManagementStatus`.
    #[formwork(name = "Status")]
    pub status: Prop<SnapshotManagementStatus>,
}

/// The listed values of some text within `AWS::S3Tables::Table`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SnapshotManagementStatus {
    /// `enabled`
    #[formwork(name = "enabled")]
    Enabled,
    /// `disabled`
    #[formwork(name = "disabled")]
    Disabled,
}

/// The listed values of some text within `AWS::S3Tables::Table` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum StorageClass {
    /// `STANDARD`
    #[formwork(name = "STANDARD")]
    Standard,
    /// `INTELLIGENT_TIERING`
    #[formwork(name = "INTELLIGENT_TIERING")]
    IntelligentTiering,
}

/// An object within `AWS::S3Tables::Table` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct StorageClassConfiguration {
    /// `StorageClass`: `StorageClass`.
    #[formwork(name = "StorageClass")]
    pub storage_class: Prop<StorageClass>,
}

/// The listed values of some text within `AWS::S3Tables::Table`.
#[derive(Enum)]
#[non_exhaustive]
pub enum WithoutMetadata {
    /// `Yes`
    #[formwork(name = "Yes")]
    Yes,
}
