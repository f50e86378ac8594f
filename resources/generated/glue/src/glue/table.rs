// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::Table` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Json, Map, Prop, Property, Resource};

pub use super::partition::Column;
pub use super::partition::ColumnBuilder;
pub use super::partition::SchemaId;
pub use super::partition::SchemaReference;
pub use super::partition::SerdeInfo;
pub use super::partition::SkewedInfo;

/// `AWS::Glue::Table`.
///
/// `Ref` gives its `Name`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-table.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::Table")]
#[formwork(attributes(
    name: kinds::GlueTableName = Ref,
))]
#[formwork(stands_for(
    kinds::GlueTableName = Ref,
    accepts::GlueTableName = Ref,
))]
#[formwork(
    stateful, identifier("CatalogId", "DatabaseName", "Name"),
    physical_name("CatalogId", "DatabaseName", "Name"),
    create_only("CatalogId", "DatabaseName", "Name", "TableInput/Name"),
    write_only(
        "OpenTableFormatInput", "TableInput/ViewDefinition/Representations/*/ValidationConnection",
        "TableInput/ViewDefinition/Representations/*/ViewExpandedText",
        "TableInput/ViewDefinition/Representations/*/ViewOriginalText",
        "TableInput/ViewDefinition/SubObjects",
    ),
    ref_properties("Name"),
    read_permissions(
        "glue:GetDatabase", "glue:GetTable", "glue:CreateTable", "lakeformation:GetDataAccess",
        "lakeformation:ListResources", "lakeformation:DescribeResource",
        "lakeformation:DescribeLakeFormationIdentityCenterConfiguration", "lakeformation:CreateTable",
    ),
)]
#[non_exhaustive]
pub struct Table {
    /// `CatalogId`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-table.html#cfn-glue-table-catalogid)
    #[formwork(name = "CatalogId", required, min_length = 1, max_length = 255)]
    pub catalog_id: Prop<String>,
    /// `DatabaseName`, required: `GlueDatabaseName`, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-table.html#cfn-glue-table-databasename)
    #[formwork(name = "DatabaseName", required, min_length = 1, max_length = 255)]
    pub database_name: Prop<accepts::GlueDatabaseName>,
    /// `Name`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-table.html#cfn-glue-table-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `OpenTableFormatInput`: `OpenTableFormatInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-table.html#cfn-glue-table-opentableformatinput)
    #[formwork(name = "OpenTableFormatInput")]
    pub open_table_format_input: Prop<OpenTableFormatInput>,
    /// `TableInput`: `TableInput`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-table.html#cfn-glue-table-tableinput)
    #[formwork(name = "TableInput")]
    pub table_input: Prop<TableInput>,
}

/// The listed values of some text within `AWS::Glue::Table`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Dialect {
    /// `ATHENA`
    #[formwork(name = "ATHENA")]
    Athena,
    /// `REDSHIFT`
    #[formwork(name = "REDSHIFT")]
    Redshift,
    /// `SPARK`
    #[formwork(name = "SPARK")]
    Spark,
}

/// An object within `AWS::Glue::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcebergInput {
    /// `IcebergTableInput`: `IcebergTableInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-iceberginput.html#cfn-glue-table-iceberginput-icebergtableinput)
    #[formwork(name = "IcebergTableInput")]
    pub iceberg_table_input: Prop<IcebergTableInput>,
    /// `MetadataOperation`: `MetadataOperation`. Variants: `Create`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-iceberginput.html#cfn-glue-table-iceberginput-metadataoperation)
    #[formwork(name = "MetadataOperation")]
    pub metadata_operation: Prop<MetadataOperation>,
    /// `Version`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-iceberginput.html#cfn-glue-table-iceberginput-version)
    #[formwork(name = "Version", min_length = 1, max_length = 255)]
    pub version: Prop<String>,
}

/// An object within `AWS::Glue::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcebergPartitionField {
    /// `FieldId`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergpartitionfield.html#cfn-glue-table-icebergpartitionfield-fieldid)
    #[formwork(name = "FieldId")]
    pub field_id: Prop<i64>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergpartitionfield.html#cfn-glue-table-icebergpartitionfield-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `SourceId`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergpartitionfield.html#cfn-glue-table-icebergpartitionfield-sourceid)
    #[formwork(name = "SourceId", required)]
    pub source_id: Prop<i64>,
    /// `Transform`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergpartitionfield.html#cfn-glue-table-icebergpartitionfield-transform)
    #[formwork(name = "Transform", required)]
    pub transform: Prop<String>,
}

/// An object within `AWS::Glue::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcebergPartitionSpec {
    /// `Fields`, required: a list; each `IcebergPartitionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergpartitionspec.html#cfn-glue-table-icebergpartitionspec-fields)
    #[formwork(name = "Fields", required)]
    pub fields: Prop<Vec<IcebergPartitionField>>,
    /// `SpecId`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergpartitionspec.html#cfn-glue-table-icebergpartitionspec-specid)
    #[formwork(name = "SpecId")]
    pub spec_id: Prop<i64>,
}

/// An object within `AWS::Glue::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcebergSchema {
    /// `Fields`, required: a list; each `IcebergStructField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergschema.html#cfn-glue-table-icebergschema-fields)
    #[formwork(name = "Fields", required)]
    pub fields: Prop<Vec<IcebergStructField>>,
    /// `IdentifierFieldIds`: a list; each an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergschema.html#cfn-glue-table-icebergschema-identifierfieldids)
    #[formwork(name = "IdentifierFieldIds")]
    pub identifier_field_ids: Prop<Vec<i64>>,
    /// `SchemaId`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergschema.html#cfn-glue-table-icebergschema-schemaid)
    #[formwork(name = "SchemaId")]
    pub schema_id: Prop<i64>,
    /// `Type`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergschema.html#cfn-glue-table-icebergschema-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<String>,
}

/// An object within `AWS::Glue::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcebergSortField {
    /// `Direction`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergsortfield.html#cfn-glue-table-icebergsortfield-direction)
    #[formwork(name = "Direction", required)]
    pub direction: Prop<String>,
    /// `NullOrder`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergsortfield.html#cfn-glue-table-icebergsortfield-nullorder)
    #[formwork(name = "NullOrder", required)]
    pub null_order: Prop<String>,
    /// `SourceId`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergsortfield.html#cfn-glue-table-icebergsortfield-sourceid)
    #[formwork(name = "SourceId", required)]
    pub source_id: Prop<i64>,
    /// `Transform`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergsortfield.html#cfn-glue-table-icebergsortfield-transform)
    #[formwork(name = "Transform", required)]
    pub transform: Prop<String>,
}

/// An object within `AWS::Glue::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcebergSortOrder {
    /// `Fields`, required: a list; each `IcebergSortField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergsortorder.html#cfn-glue-table-icebergsortorder-fields)
    #[formwork(name = "Fields", required)]
    pub fields: Prop<Vec<IcebergSortField>>,
    /// `OrderId`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergsortorder.html#cfn-glue-table-icebergsortorder-orderid)
    #[formwork(name = "OrderId", required)]
    pub order_id: Prop<i64>,
}

/// An object within `AWS::Glue::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcebergStructField {
    /// `Doc`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergstructfield.html#cfn-glue-table-icebergstructfield-doc)
    #[formwork(name = "Doc")]
    pub doc: Prop<String>,
    /// `Id`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergstructfield.html#cfn-glue-table-icebergstructfield-id)
    #[formwork(name = "Id", required)]
    pub id: Prop<i64>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergstructfield.html#cfn-glue-table-icebergstructfield-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Required`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergstructfield.html#cfn-glue-table-icebergstructfield-required)
    #[formwork(name = "Required", required)]
    pub required: Prop<bool>,
    /// `Type`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergstructfield.html#cfn-glue-table-icebergstructfield-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
}

/// An object within `AWS::Glue::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcebergTableInput {
    /// `Location`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergtableinput.html#cfn-glue-table-icebergtableinput-location)
    #[formwork(name = "Location", required)]
    pub location: Prop<String>,
    /// `PartitionSpec`: `IcebergPartitionSpec`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergtableinput.html#cfn-glue-table-icebergtableinput-partitionspec)
    #[formwork(name = "PartitionSpec")]
    pub partition_spec: Prop<IcebergPartitionSpec>,
    /// `Properties`: a map, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergtableinput.html#cfn-glue-table-icebergtableinput-properties)
    #[formwork(name = "Properties", key_pattern = "^.+$")]
    pub properties: Prop<Map<String>>,
    /// `Schema`, required: `IcebergSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergtableinput.html#cfn-glue-table-icebergtableinput-schema)
    #[formwork(name = "Schema", required)]
    pub schema: Prop<IcebergSchema>,
    /// `WriteOrder`: `IcebergSortOrder`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-icebergtableinput.html#cfn-glue-table-icebergtableinput-writeorder)
    #[formwork(name = "WriteOrder")]
    pub write_order: Prop<IcebergSortOrder>,
}

/// The listed values of some text within `AWS::Glue::Table`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MetadataOperation {
    /// `CREATE`
    #[formwork(name = "CREATE")]
    Create,
}

/// An object within `AWS::Glue::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct OpenTableFormatInput {
    /// `IcebergInput`: `IcebergInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-opentableformatinput.html#cfn-glue-table-opentableformatinput-iceberginput)
    #[formwork(name = "IcebergInput")]
    pub iceberg_input: Prop<IcebergInput>,
}

/// An object within `AWS::Glue::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct Order {
    /// `Column`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-order.html#cfn-glue-table-order-column)
    #[formwork(name = "Column", required, min_length = 1, max_length = 255)]
    pub column: Prop<String>,
    /// `SortOrder`, required: an integer, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-order.html#cfn-glue-table-order-sortorder)
    #[formwork(name = "SortOrder", required, min = 0, max = 1)]
    pub sort_order: Prop<i64>,
}

/// An object within `AWS::Glue::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct StorageDescriptor {
    /// `BucketColumns`: a list; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-storagedescriptor.html#cfn-glue-table-storagedescriptor-bucketcolumns)
    #[formwork(name = "BucketColumns", items(min_length = 1, max_length = 255))]
    pub bucket_columns: Prop<Vec<String>>,
    /// `Columns`: a list; each `Column`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-storagedescriptor.html#cfn-glue-table-storagedescriptor-columns)
    #[formwork(name = "Columns")]
    pub columns: Prop<Vec<Column>>,
    /// `Compressed`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-storagedescriptor.html#cfn-glue-table-storagedescriptor-compressed)
    #[formwork(name = "Compressed")]
    pub compressed: Prop<bool>,
    /// `InputFormat`: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-storagedescriptor.html#cfn-glue-table-storagedescriptor-inputformat)
    #[formwork(name = "InputFormat", max_length = 128)]
    pub input_format: Prop<String>,
    /// `Location`: text, at most 2056 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-storagedescriptor.html#cfn-glue-table-storagedescriptor-location)
    #[formwork(name = "Location", max_length = 2056)]
    pub location: Prop<String>,
    /// `NumberOfBuckets`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-storagedescriptor.html#cfn-glue-table-storagedescriptor-numberofbuckets)
    #[formwork(name = "NumberOfBuckets")]
    pub number_of_buckets: Prop<i64>,
    /// `OutputFormat`: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-storagedescriptor.html#cfn-glue-table-storagedescriptor-outputformat)
    #[formwork(name = "OutputFormat", max_length = 128)]
    pub output_format: Prop<String>,
    /// `Parameters`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-storagedescriptor.html#cfn-glue-table-storagedescriptor-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Json>,
    /// `SchemaReference`: `SchemaReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-storagedescriptor.html#cfn-glue-table-storagedescriptor-schemareference)
    #[formwork(name = "SchemaReference")]
    pub schema_reference: Prop<SchemaReference>,
    /// `SerdeInfo`: `SerdeInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-storagedescriptor.html#cfn-glue-table-storagedescriptor-serdeinfo)
    #[formwork(name = "SerdeInfo")]
    pub serde_info: Prop<SerdeInfo>,
    /// `SkewedInfo`: `SkewedInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-storagedescriptor.html#cfn-glue-table-storagedescriptor-skewedinfo)
    #[formwork(name = "SkewedInfo")]
    pub skewed_info: Prop<SkewedInfo>,
    /// `SortColumns`: a list; each `Order`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-storagedescriptor.html#cfn-glue-table-storagedescriptor-sortcolumns)
    #[formwork(name = "SortColumns")]
    pub sort_columns: Prop<Vec<Order>>,
    /// `StoredAsSubDirectories`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-storagedescriptor.html#cfn-glue-table-storagedescriptor-storedassubdirectories)
    #[formwork(name = "StoredAsSubDirectories")]
    pub stored_as_sub_directories: Prop<bool>,
}

/// An object within `AWS::Glue::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct TableIdentifier {
    /// `CatalogId`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-tableidentifier.html#cfn-glue-table-tableidentifier-catalogid)
    #[formwork(name = "CatalogId", min_length = 1, max_length = 255)]
    pub catalog_id: Prop<String>,
    /// `DatabaseName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-tableidentifier.html#cfn-glue-table-tableidentifier-databasename)
    #[formwork(name = "DatabaseName", min_length = 1, max_length = 255)]
    pub database_name: Prop<String>,
    /// `Name`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-tableidentifier.html#cfn-glue-table-tableidentifier-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `Region`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-tableidentifier.html#cfn-glue-table-tableidentifier-region)
    #[formwork(name = "Region", min_length = 1, max_length = 255)]
    pub region: Prop<String>,
}

/// An object within `AWS::Glue::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct TableInput {
    /// `Description`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-tableinput.html#cfn-glue-table-tableinput-description)
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `Name`: text, 1 to 255 characters. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-tableinput.html#cfn-glue-table-tableinput-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `Owner`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-tableinput.html#cfn-glue-table-tableinput-owner)
    #[formwork(name = "Owner", min_length = 1, max_length = 255)]
    pub owner: Prop<String>,
    /// `Parameters`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-tableinput.html#cfn-glue-table-tableinput-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Json>,
    /// `PartitionKeys`: a list; each `Column`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-tableinput.html#cfn-glue-table-tableinput-partitionkeys)
    #[formwork(name = "PartitionKeys")]
    pub partition_keys: Prop<Vec<Column>>,
    /// `Retention`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-tableinput.html#cfn-glue-table-tableinput-retention)
    #[formwork(name = "Retention", min = 0)]
    pub retention: Prop<i64>,
    /// `StorageDescriptor`: `StorageDescriptor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-tableinput.html#cfn-glue-table-tableinput-storagedescriptor)
    #[formwork(name = "StorageDescriptor")]
    pub storage_descriptor: Prop<StorageDescriptor>,
    /// `TableType`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-tableinput.html#cfn-glue-table-tableinput-tabletype)
    #[formwork(name = "TableType", max_length = 255)]
    pub table_type: Prop<String>,
    /// `TargetTable`: `TableIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-tableinput.html#cfn-glue-table-tableinput-targettable)
    #[formwork(name = "TargetTable")]
    pub target_table: Prop<TableIdentifier>,
    /// `ViewDefinition`: `ViewDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-tableinput.html#cfn-glue-table-tableinput-viewdefinition)
    #[formwork(name = "ViewDefinition")]
    pub view_definition: Prop<ViewDefinition>,
    /// `ViewExpandedText`: text, at most 409600 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-tableinput.html#cfn-glue-table-tableinput-viewexpandedtext)
    #[formwork(name = "ViewExpandedText", max_length = 409600)]
    pub view_expanded_text: Prop<String>,
    /// `ViewOriginalText`: text, at most 409600 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-tableinput.html#cfn-glue-table-tableinput-vieworiginaltext)
    #[formwork(name = "ViewOriginalText", max_length = 409600)]
    pub view_original_text: Prop<String>,
}

/// An object within `AWS::Glue::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct ViewDefinition {
    /// `Definer`: text, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-viewdefinition.html#cfn-glue-table-viewdefinition-definer)
    #[formwork(name = "Definer", min_length = 20, max_length = 2048)]
    pub definer: Prop<String>,
    /// `IsProtected`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-viewdefinition.html#cfn-glue-table-viewdefinition-isprotected)
    #[formwork(name = "IsProtected")]
    pub is_protected: Prop<bool>,
    /// `Representations`: a list, 1 to 10 items; each `ViewRepresentation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-viewdefinition.html#cfn-glue-table-viewdefinition-representations)
    #[formwork(name = "Representations", min_items = 1, max_items = 10)]
    pub representations: Prop<Vec<ViewRepresentation>>,
    /// `SubObjects`: a list, at most 10 items; each text, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-viewdefinition.html#cfn-glue-table-viewdefinition-subobjects)
    #[formwork(name = "SubObjects", max_items = 10, items(min_length = 20, max_length = 2048))]
    pub sub_objects: Prop<Vec<String>>,
}

/// An object within `AWS::Glue::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct ViewRepresentation {
    /// `Dialect`: `Dialect`. Variants: `Athena`, `Redshift`, `Spark`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-viewrepresentation.html#cfn-glue-table-viewrepresentation-dialect)
    #[formwork(name = "Dialect")]
    pub dialect: Prop<Dialect>,
    /// `DialectVersion`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-viewrepresentation.html#cfn-glue-table-viewrepresentation-dialectversion)
    #[formwork(name = "DialectVersion", min_length = 1, max_length = 255)]
    pub dialect_version: Prop<String>,
    /// `ValidationConnection`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-viewrepresentation.html#cfn-glue-table-viewrepresentation-validationconnection)
    #[formwork(name = "ValidationConnection", min_length = 1, max_length = 255)]
    pub validation_connection: Prop<String>,
    /// `ViewExpandedText`: text, at most 409600 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-viewrepresentation.html#cfn-glue-table-viewrepresentation-viewexpandedtext)
    #[formwork(name = "ViewExpandedText", max_length = 409600)]
    pub view_expanded_text: Prop<String>,
    /// `ViewOriginalText`: text, at most 409600 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-table-viewrepresentation.html#cfn-glue-table-viewrepresentation-vieworiginaltext)
    #[formwork(name = "ViewOriginalText", max_length = 409600)]
    pub view_original_text: Prop<String>,
}
