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
    /// `Compaction`: `Compaction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-table.html#cfn-s3tables-table-compaction)
    #[formwork(name = "Compaction")]
    pub compaction: Prop<Compaction>,
    /// `IcebergMetadata`: `IcebergMetadata`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-table.html#cfn-s3tables-table-icebergmetadata)
    #[formwork(name = "IcebergMetadata")]
    pub iceberg_metadata: Prop<IcebergMetadata>,
    /// `Namespace`, required: text, 1 to 255 characters, matching `^[0-9a-z_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-table.html#cfn-s3tables-table-namespace)
    #[formwork(name = "Namespace", required, min_length = 1, max_length = 255, pattern = "^[0-9a-z_]*$")]
    pub namespace: Prop<String>,
    /// `OpenTableFormat`, required: `OpenTableFormat`. Variants: `Iceberg`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-table.html#cfn-s3tables-table-opentableformat)
    #[formwork(name = "OpenTableFormat", required)]
    pub open_table_format: Prop<OpenTableFormat>,
    /// `SnapshotManagement`: `SnapshotManagement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-table.html#cfn-s3tables-table-snapshotmanagement)
    #[formwork(name = "SnapshotManagement")]
    pub snapshot_management: Prop<SnapshotManagement>,
    /// `StorageClassConfiguration`: `StorageClassConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-table.html#cfn-s3tables-table-storageclassconfiguration)
    #[formwork(name = "StorageClassConfiguration")]
    pub storage_class_configuration: Prop<StorageClassConfiguration>,
    /// `TableBucketARN`, required: `BucketArn` or `S3TablesTableBucketArn`, matching `^(arn:aws[-a-z0-9]*:[a-z0-9]+:[-a-z0-9]*:[0-9]{12}:bucket/[a-z0-9_-]{3,63})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-table.html#cfn-s3tables-table-tablebucketarn)
    #[formwork(
        name = "TableBucketARN", required,
        pattern = "^(arn:aws[-a-z0-9]*:[a-z0-9]+:[-a-z0-9]*:[0-9]{12}:bucket/[a-z0-9_-]{3,63})$",
    )]
    pub table_bucket_arn: Prop<accepts::BucketArnOrS3TablesTableBucketArn>,
    /// `TableName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-table.html#cfn-s3tables-table-tablename)
    #[formwork(name = "TableName", required)]
    pub table_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-table.html#cfn-s3tables-table-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `WithoutMetadata`: `WithoutMetadata`. Variants: `Yes`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-table.html#cfn-s3tables-table-withoutmetadata)
    #[formwork(name = "WithoutMetadata")]
    pub without_metadata: Prop<WithoutMetadata>,
}

/// An object within `AWS::S3Tables::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct Compaction {
    /// `Status`: `CompactionStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-compaction.html#cfn-s3tables-table-compaction-status)
    #[formwork(name = "Status")]
    pub status: Prop<CompactionStatus>,
    /// `TargetFileSizeMB`: an integer, at least 64, in MB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-compaction.html#cfn-s3tables-table-compaction-targetfilesizemb)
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
    /// `IcebergPartitionSpec`: `IcebergPartitionSpec`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-icebergmetadata.html#cfn-s3tables-table-icebergmetadata-icebergpartitionspec)
    #[formwork(name = "IcebergPartitionSpec")]
    pub iceberg_partition_spec: Prop<IcebergPartitionSpec>,
    /// `IcebergSchema`: `IcebergSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-icebergmetadata.html#cfn-s3tables-table-icebergmetadata-icebergschema)
    #[formwork(name = "IcebergSchema")]
    pub iceberg_schema: Prop<IcebergSchema>,
    /// `IcebergSchemaV2`: `IcebergSchemaV2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-icebergmetadata.html#cfn-s3tables-table-icebergmetadata-icebergschemav2)
    #[formwork(name = "IcebergSchemaV2")]
    pub iceberg_schema_v2: Prop<IcebergSchemaV2>,
    /// `IcebergSortOrder`: `IcebergSortOrder`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-icebergmetadata.html#cfn-s3tables-table-icebergmetadata-icebergsortorder)
    #[formwork(name = "IcebergSortOrder")]
    pub iceberg_sort_order: Prop<IcebergSortOrder>,
    /// `TableProperties`: a map, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-icebergmetadata.html#cfn-s3tables-table-icebergmetadata-tableproperties)
    #[formwork(name = "TableProperties", key_pattern = "^.+$")]
    pub table_properties: Prop<Map<String>>,
}

/// An object within `AWS::S3Tables::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcebergPartitionField {
    /// `FieldId`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-icebergpartitionfield.html#cfn-s3tables-table-icebergpartitionfield-fieldid)
    #[formwork(name = "FieldId")]
    pub field_id: Prop<i64>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-icebergpartitionfield.html#cfn-s3tables-table-icebergpartitionfield-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `SourceId`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-icebergpartitionfield.html#cfn-s3tables-table-icebergpartitionfield-sourceid)
    #[formwork(name = "SourceId", required)]
    pub source_id: Prop<i64>,
    /// `Transform`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-icebergpartitionfield.html#cfn-s3tables-table-icebergpartitionfield-transform)
    #[formwork(name = "Transform", required)]
    pub transform: Prop<String>,
}

/// An object within `AWS::S3Tables::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcebergPartitionSpec {
    /// `Fields`, required: a list; each `IcebergPartitionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-icebergpartitionspec.html#cfn-s3tables-table-icebergpartitionspec-fields)
    #[formwork(name = "Fields", required)]
    pub fields: Prop<Vec<IcebergPartitionField>>,
    /// `SpecId`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-icebergpartitionspec.html#cfn-s3tables-table-icebergpartitionspec-specid)
    #[formwork(name = "SpecId")]
    pub spec_id: Prop<i64>,
}

/// An object within `AWS::S3Tables::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcebergSchema {
    /// `SchemaFieldList`, required: a list; each `SchemaField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-icebergschema.html#cfn-s3tables-table-icebergschema-schemafieldlist)
    #[formwork(name = "SchemaFieldList", required)]
    pub schema_field_list: Prop<Vec<SchemaField>>,
}

/// An object within `AWS::S3Tables::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcebergSchemaV2 {
    /// `IdentifierFieldIds`: a list; each an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-icebergschemav2.html#cfn-s3tables-table-icebergschemav2-identifierfieldids)
    #[formwork(name = "IdentifierFieldIds")]
    pub identifier_field_ids: Prop<Vec<i64>>,
    /// `SchemaId`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-icebergschemav2.html#cfn-s3tables-table-icebergschemav2-schemaid)
    #[formwork(name = "SchemaId")]
    pub schema_id: Prop<i64>,
    /// `SchemaV2FieldList`, required: a list; each `SchemaV2Field`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-icebergschemav2.html#cfn-s3tables-table-icebergschemav2-schemav2fieldlist)
    #[formwork(name = "SchemaV2FieldList", required)]
    pub schema_v2_field_list: Prop<Vec<SchemaV2Field>>,
    /// `SchemaV2FieldType`, required: `SchemaV2FieldType`. Variants: `Struct`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-icebergschemav2.html#cfn-s3tables-table-icebergschemav2-schemav2fieldtype)
    #[formwork(name = "SchemaV2FieldType", required)]
    pub schema_v2_field_type: Prop<SchemaV2FieldType>,
}

/// An object within `AWS::S3Tables::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcebergSortField {
    /// `Direction`, required: `Direction`. Variants: `Asc`, `Desc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-icebergsortfield.html#cfn-s3tables-table-icebergsortfield-direction)
    #[formwork(name = "Direction", required)]
    pub direction: Prop<Direction>,
    /// `NullOrder`, required: `NullOrder`. Variants: `NullsFirst`, `NullsLast`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-icebergsortfield.html#cfn-s3tables-table-icebergsortfield-nullorder)
    #[formwork(name = "NullOrder", required)]
    pub null_order: Prop<NullOrder>,
    /// `SourceId`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-icebergsortfield.html#cfn-s3tables-table-icebergsortfield-sourceid)
    #[formwork(name = "SourceId", required)]
    pub source_id: Prop<i64>,
    /// `Transform`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-icebergsortfield.html#cfn-s3tables-table-icebergsortfield-transform)
    #[formwork(name = "Transform", required)]
    pub transform: Prop<String>,
}

/// An object within `AWS::S3Tables::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcebergSortOrder {
    /// `Fields`, required: a list; each `IcebergSortField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-icebergsortorder.html#cfn-s3tables-table-icebergsortorder-fields)
    #[formwork(name = "Fields", required)]
    pub fields: Prop<Vec<IcebergSortField>>,
    /// `OrderId`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-icebergsortorder.html#cfn-s3tables-table-icebergsortorder-orderid)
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
    /// `Id`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-schemafield.html#cfn-s3tables-table-schemafield-id)
    #[formwork(name = "Id")]
    pub id: Prop<i64>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-schemafield.html#cfn-s3tables-table-schemafield-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Required`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-schemafield.html#cfn-s3tables-table-schemafield-required)
    #[formwork(name = "Required")]
    pub required: Prop<bool>,
    /// `Type`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-schemafield.html#cfn-s3tables-table-schemafield-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
}

/// An object within `AWS::S3Tables::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct SchemaV2Field {
    /// `Doc`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-schemav2field.html#cfn-s3tables-table-schemav2field-doc)
    #[formwork(name = "Doc")]
    pub doc: Prop<String>,
    /// `Id`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-schemav2field.html#cfn-s3tables-table-schemav2field-id)
    #[formwork(name = "Id", required)]
    pub id: Prop<i64>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-schemav2field.html#cfn-s3tables-table-schemav2field-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Required`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-schemav2field.html#cfn-s3tables-table-schemav2field-required)
    #[formwork(name = "Required", required)]
    pub required: Prop<bool>,
    /// `Type`, required: `SchemaV2FieldTypeProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-schemav2field.html#cfn-s3tables-table-schemav2field-type)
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
    /// `MaxSnapshotAgeHours`: an integer, at least 1, in hours. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-snapshotmanagement.html#cfn-s3tables-table-snapshotmanagement-maxsnapshotagehours)
    #[formwork(name = "MaxSnapshotAgeHours", min = 1)]
    pub max_snapshot_age_hours: Prop<i64>,
    /// `MinSnapshotsToKeep`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-snapshotmanagement.html#cfn-s3tables-table-snapshotmanagement-minsnapshotstokeep)
    #[formwork(name = "MinSnapshotsToKeep", min = 1)]
    pub min_snapshots_to_keep: Prop<i64>,
    /// `Status`: `SnapshotManagementStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-snapshotmanagement.html#cfn-s3tables-table-snapshotmanagement-status)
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
    /// `StorageClass`: `StorageClass`. Variants: `Standard`, `IntelligentTiering`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-table-storageclassconfiguration.html#cfn-s3tables-table-storageclassconfiguration-storageclass)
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
