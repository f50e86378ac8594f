// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::Partition` and its property types.

use crate::accepts;
use formwork::{Json, Prop, Property, Resource};

/// `AWS::Glue::Partition`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-partition.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::Partition")]
#[formwork(attributes(
    identifier_partition_input_values: String = "IdentifierPartitionInputValues",
))]
#[formwork(
    identifier("CatalogId", "DatabaseName", "TableName", "IdentifierPartitionInputValues"),
    create_only("CatalogId", "DatabaseName", "PartitionInput/Values", "TableName"),
    ref_properties(), read_permissions("glue:GetPartitions", "glue:GetPartition"),
)]
#[non_exhaustive]
pub struct Partition {
    /// `CatalogId`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-partition.html#cfn-glue-partition-catalogid)
    #[formwork(name = "CatalogId", required, min_length = 1, max_length = 255)]
    pub catalog_id: Prop<String>,
    /// `DatabaseName`, required: `GlueDatabaseName`, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-partition.html#cfn-glue-partition-databasename)
    #[formwork(name = "DatabaseName", required, min_length = 1, max_length = 255)]
    pub database_name: Prop<accepts::GlueDatabaseName>,
    /// `PartitionInput`, required: `PartitionInput`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-partition.html#cfn-glue-partition-partitioninput)
    #[formwork(name = "PartitionInput", required)]
    pub partition_input: Prop<PartitionInput>,
    /// `TableName`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-partition.html#cfn-glue-partition-tablename)
    #[formwork(name = "TableName", required, min_length = 1, max_length = 255)]
    pub table_name: Prop<String>,
}

/// An object within `AWS::Glue::Partition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Column {
    /// `Comment`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-column.html#cfn-glue-partition-column-comment)
    #[formwork(name = "Comment", max_length = 255)]
    pub comment: Prop<String>,
    /// `Name`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-column.html#cfn-glue-partition-column-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `Type`: text, at most 131072 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-column.html#cfn-glue-partition-column-type)
    #[formwork(name = "Type", max_length = 131072)]
    pub r#type: Prop<String>,
}

/// An object within `AWS::Glue::Partition`.
#[derive(Property)]
#[non_exhaustive]
pub struct Order {
    /// `Column`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-order.html#cfn-glue-partition-order-column)
    #[formwork(name = "Column", required, min_length = 1, max_length = 255)]
    pub column: Prop<String>,
    /// `SortOrder`: an integer, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-order.html#cfn-glue-partition-order-sortorder)
    #[formwork(name = "SortOrder", min = 0, max = 1)]
    pub sort_order: Prop<i64>,
}

/// An object within `AWS::Glue::Partition`.
#[derive(Property)]
#[non_exhaustive]
pub struct PartitionInput {
    /// `Parameters`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-partitioninput.html#cfn-glue-partition-partitioninput-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Json>,
    /// `StorageDescriptor`: `StorageDescriptor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-partitioninput.html#cfn-glue-partition-partitioninput-storagedescriptor)
    #[formwork(name = "StorageDescriptor")]
    pub storage_descriptor: Prop<StorageDescriptor>,
    /// `Values`, required: a list; each text, 1 to 1024 characters. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-partitioninput.html#cfn-glue-partition-partitioninput-values)
    #[formwork(name = "Values", required, items(min_length = 1, max_length = 1024))]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::Glue::Partition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SchemaId {
    /// `RegistryName`: text, 1 to 255 characters, matching `^[a-zA-Z0-9-_$#.]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-schemaid.html#cfn-glue-partition-schemaid-registryname)
    #[formwork(name = "RegistryName", min_length = 1, max_length = 255, pattern = "^[a-zA-Z0-9-_$#.]+$")]
    pub registry_name: Prop<String>,
    /// `SchemaArn`: `GlueSchemaArn`, 1 to 10240 characters, matching `^arn:(?:aws(-(cn|us-gov|iso(-[bef])?))?|aws[a-z\-]*):glue:`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-schemaid.html#cfn-glue-partition-schemaid-schemaarn)
    #[formwork(
        name = "SchemaArn", min_length = 1, max_length = 10240,
        pattern = r"^arn:(?:aws(-(cn|us-gov|iso(-[bef])?))?|aws[a-z\-]*):glue:",
    )]
    pub schema_arn: Prop<accepts::GlueSchemaArn>,
    /// `SchemaName`: text, 1 to 255 characters, matching `^[a-zA-Z0-9-_$#.]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-schemaid.html#cfn-glue-partition-schemaid-schemaname)
    #[formwork(name = "SchemaName", min_length = 1, max_length = 255, pattern = "^[a-zA-Z0-9-_$#.]+$")]
    pub schema_name: Prop<String>,
}

/// An object within `AWS::Glue::Partition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SchemaReference {
    /// `SchemaId`: `SchemaId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-schemareference.html#cfn-glue-partition-schemareference-schemaid)
    #[formwork(name = "SchemaId")]
    pub schema_id: Prop<SchemaId>,
    /// `SchemaVersionId`: `GlueSchemaVersionId`, exactly 36 characters, matching `^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-schemareference.html#cfn-glue-partition-schemareference-schemaversionid)
    #[formwork(
        name = "SchemaVersionId", min_length = 36, max_length = 36,
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub schema_version_id: Prop<accepts::GlueSchemaVersionId>,
    /// `SchemaVersionNumber`: an integer, 1 to 100000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-schemareference.html#cfn-glue-partition-schemareference-schemaversionnumber)
    #[formwork(name = "SchemaVersionNumber", min = 1, max = 100000)]
    pub schema_version_number: Prop<i64>,
}

/// An object within `AWS::Glue::Partition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SerdeInfo {
    /// `Name`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-serdeinfo.html#cfn-glue-partition-serdeinfo-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `Parameters`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-serdeinfo.html#cfn-glue-partition-serdeinfo-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Json>,
    /// `SerializationLibrary`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-serdeinfo.html#cfn-glue-partition-serdeinfo-serializationlibrary)
    #[formwork(name = "SerializationLibrary", min_length = 1, max_length = 255)]
    pub serialization_library: Prop<String>,
}

/// An object within `AWS::Glue::Partition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SkewedInfo {
    /// `SkewedColumnNames`: a list; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-skewedinfo.html#cfn-glue-partition-skewedinfo-skewedcolumnnames)
    #[formwork(name = "SkewedColumnNames", items(min_length = 1, max_length = 255))]
    pub skewed_column_names: Prop<Vec<String>>,
    /// `SkewedColumnValueLocationMaps`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-skewedinfo.html#cfn-glue-partition-skewedinfo-skewedcolumnvaluelocationmaps)
    #[formwork(name = "SkewedColumnValueLocationMaps")]
    pub skewed_column_value_location_maps: Prop<Json>,
    /// `SkewedColumnValues`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-skewedinfo.html#cfn-glue-partition-skewedinfo-skewedcolumnvalues)
    #[formwork(name = "SkewedColumnValues")]
    pub skewed_column_values: Prop<Vec<String>>,
}

/// An object within `AWS::Glue::Partition`.
#[derive(Property)]
#[non_exhaustive]
pub struct StorageDescriptor {
    /// `BucketColumns`: a list; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-storagedescriptor.html#cfn-glue-partition-storagedescriptor-bucketcolumns)
    #[formwork(name = "BucketColumns", items(min_length = 1, max_length = 255))]
    pub bucket_columns: Prop<Vec<String>>,
    /// `Columns`: a list; each `Column`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-storagedescriptor.html#cfn-glue-partition-storagedescriptor-columns)
    #[formwork(name = "Columns")]
    pub columns: Prop<Vec<Column>>,
    /// `Compressed`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-storagedescriptor.html#cfn-glue-partition-storagedescriptor-compressed)
    #[formwork(name = "Compressed")]
    pub compressed: Prop<bool>,
    /// `InputFormat`: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-storagedescriptor.html#cfn-glue-partition-storagedescriptor-inputformat)
    #[formwork(name = "InputFormat", max_length = 128)]
    pub input_format: Prop<String>,
    /// `Location`: text, at most 2056 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-storagedescriptor.html#cfn-glue-partition-storagedescriptor-location)
    #[formwork(name = "Location", max_length = 2056)]
    pub location: Prop<String>,
    /// `NumberOfBuckets`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-storagedescriptor.html#cfn-glue-partition-storagedescriptor-numberofbuckets)
    #[formwork(name = "NumberOfBuckets")]
    pub number_of_buckets: Prop<i64>,
    /// `OutputFormat`: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-storagedescriptor.html#cfn-glue-partition-storagedescriptor-outputformat)
    #[formwork(name = "OutputFormat", max_length = 128)]
    pub output_format: Prop<String>,
    /// `Parameters`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-storagedescriptor.html#cfn-glue-partition-storagedescriptor-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Json>,
    /// `SchemaReference`: `SchemaReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-storagedescriptor.html#cfn-glue-partition-storagedescriptor-schemareference)
    #[formwork(name = "SchemaReference")]
    pub schema_reference: Prop<SchemaReference>,
    /// `SerdeInfo`: `SerdeInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-storagedescriptor.html#cfn-glue-partition-storagedescriptor-serdeinfo)
    #[formwork(name = "SerdeInfo")]
    pub serde_info: Prop<SerdeInfo>,
    /// `SkewedInfo`: `SkewedInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-storagedescriptor.html#cfn-glue-partition-storagedescriptor-skewedinfo)
    #[formwork(name = "SkewedInfo")]
    pub skewed_info: Prop<SkewedInfo>,
    /// `SortColumns`: a list; each `Order`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-storagedescriptor.html#cfn-glue-partition-storagedescriptor-sortcolumns)
    #[formwork(name = "SortColumns")]
    pub sort_columns: Prop<Vec<Order>>,
    /// `StoredAsSubDirectories`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-partition-storagedescriptor.html#cfn-glue-partition-storagedescriptor-storedassubdirectories)
    #[formwork(name = "StoredAsSubDirectories")]
    pub stored_as_sub_directories: Prop<bool>,
}
