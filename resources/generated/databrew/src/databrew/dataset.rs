// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataBrew::Dataset` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::DataBrew::Dataset`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-dataset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataBrew::Dataset", reference = kinds::OtherId)]
#[formwork(attributes(
    name: kinds::OtherId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    absent_from(
        "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-2", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1",
    ),
    read_permissions("databrew:DescribeDataset", "iam:ListRoles"),
)]
#[non_exhaustive]
pub struct Dataset {
    /// `Format`: `Format`. Variants: `Csv`, `Json`, `Parquet`, `Excel`, `Orc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-dataset.html#cfn-databrew-dataset-format)
    #[formwork(name = "Format")]
    pub format: Prop<Format>,
    /// `FormatOptions`: `FormatOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-dataset.html#cfn-databrew-dataset-formatoptions)
    #[formwork(name = "FormatOptions")]
    pub format_options: Prop<FormatOptions>,
    /// `Input`, required: `Input`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-dataset.html#cfn-databrew-dataset-input)
    #[formwork(name = "Input", required)]
    pub input: Prop<Input>,
    /// `Name`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-dataset.html#cfn-databrew-dataset-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `PathOptions`: `PathOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-dataset.html#cfn-databrew-dataset-pathoptions)
    #[formwork(name = "PathOptions")]
    pub path_options: Prop<PathOptions>,
    /// `Source`: `Source`. Variants: `S3`, `DataCatalog`, `Database`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-dataset.html#cfn-databrew-dataset-source)
    #[formwork(name = "Source")]
    pub source: Prop<Source>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-dataset.html#cfn-databrew-dataset-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::DataBrew::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct CsvOptions {
    /// `Delimiter`: text, exactly 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-csvoptions.html#cfn-databrew-dataset-csvoptions-delimiter)
    #[formwork(name = "Delimiter", min_length = 1, max_length = 1)]
    pub delimiter: Prop<String>,
    /// `HeaderRow`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-csvoptions.html#cfn-databrew-dataset-csvoptions-headerrow)
    #[formwork(name = "HeaderRow")]
    pub header_row: Prop<bool>,
}

/// An object within `AWS::DataBrew::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataCatalogInputDefinition {
    /// `CatalogId`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-datacataloginputdefinition.html#cfn-databrew-dataset-datacataloginputdefinition-catalogid)
    #[formwork(name = "CatalogId", min_length = 1, max_length = 255)]
    pub catalog_id: Prop<String>,
    /// `DatabaseName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-datacataloginputdefinition.html#cfn-databrew-dataset-datacataloginputdefinition-databasename)
    #[formwork(name = "DatabaseName", min_length = 1, max_length = 255)]
    pub database_name: Prop<String>,
    /// `TableName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-datacataloginputdefinition.html#cfn-databrew-dataset-datacataloginputdefinition-tablename)
    #[formwork(name = "TableName", min_length = 1, max_length = 255)]
    pub table_name: Prop<String>,
    /// `TempDirectory`: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-datacataloginputdefinition.html#cfn-databrew-dataset-datacataloginputdefinition-tempdirectory)
    #[formwork(name = "TempDirectory")]
    pub temp_directory: Prop<S3Location>,
}

/// An object within `AWS::DataBrew::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatabaseInputDefinition {
    /// `DatabaseTableName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-databaseinputdefinition.html#cfn-databrew-dataset-databaseinputdefinition-databasetablename)
    #[formwork(name = "DatabaseTableName", min_length = 1, max_length = 255)]
    pub database_table_name: Prop<String>,
    /// `GlueConnectionName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-databaseinputdefinition.html#cfn-databrew-dataset-databaseinputdefinition-glueconnectionname)
    #[formwork(name = "GlueConnectionName", required, min_length = 1, max_length = 255)]
    pub glue_connection_name: Prop<String>,
    /// `QueryString`: text, 1 to 10000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-databaseinputdefinition.html#cfn-databrew-dataset-databaseinputdefinition-querystring)
    #[formwork(name = "QueryString", min_length = 1, max_length = 10000)]
    pub query_string: Prop<String>,
    /// `TempDirectory`: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-databaseinputdefinition.html#cfn-databrew-dataset-databaseinputdefinition-tempdirectory)
    #[formwork(name = "TempDirectory")]
    pub temp_directory: Prop<S3Location>,
}

/// An object within `AWS::DataBrew::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatasetParameter {
    /// `CreateColumn`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-datasetparameter.html#cfn-databrew-dataset-datasetparameter-createcolumn)
    #[formwork(name = "CreateColumn")]
    pub create_column: Prop<bool>,
    /// `DatetimeOptions`: `DatetimeOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-datasetparameter.html#cfn-databrew-dataset-datasetparameter-datetimeoptions)
    #[formwork(name = "DatetimeOptions")]
    pub datetime_options: Prop<DatetimeOptions>,
    /// `Filter`: `FilterExpression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-datasetparameter.html#cfn-databrew-dataset-datasetparameter-filter)
    #[formwork(name = "Filter")]
    pub filter: Prop<FilterExpression>,
    /// `Name`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-datasetparameter.html#cfn-databrew-dataset-datasetparameter-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `Type`, required: `DatasetParameterType`. Variants: `String`, `Number`, `Datetime`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-datasetparameter.html#cfn-databrew-dataset-datasetparameter-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<DatasetParameterType>,
}

/// The listed values of some text within `AWS::DataBrew::Dataset`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DatasetParameterType {
    /// `String`
    #[formwork(name = "String")]
    String,
    /// `Number`
    #[formwork(name = "Number")]
    Number,
    /// `Datetime`
    #[formwork(name = "Datetime")]
    Datetime,
}

/// An object within `AWS::DataBrew::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatetimeOptions {
    /// `Format`, required: text, 2 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-datetimeoptions.html#cfn-databrew-dataset-datetimeoptions-format)
    #[formwork(name = "Format", required, min_length = 2, max_length = 100)]
    pub format: Prop<String>,
    /// `LocaleCode`: text, 2 to 100 characters, matching `^[A-Za-z0-9_\.#@\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-datetimeoptions.html#cfn-databrew-dataset-datetimeoptions-localecode)
    #[formwork(name = "LocaleCode", min_length = 2, max_length = 100, pattern = r"^[A-Za-z0-9_\.#@\-]+$")]
    pub locale_code: Prop<String>,
    /// `TimezoneOffset`: text, 1 to 6 characters, matching `^(Z|[-+](\d|\d{2}|\d{2}:?\d{2}))$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-datetimeoptions.html#cfn-databrew-dataset-datetimeoptions-timezoneoffset)
    #[formwork(
        name = "TimezoneOffset", min_length = 1, max_length = 6,
        pattern = r"^(Z|[-+](\d|\d{2}|\d{2}:?\d{2}))$",
    )]
    pub timezone_offset: Prop<String>,
}

/// An object within `AWS::DataBrew::Dataset`.
///
/// Set exactly one of `SheetIndexes`, `SheetNames`.
#[derive(Property)]
#[formwork(exactly_one_of("SheetIndexes", "SheetNames"))]
#[non_exhaustive]
pub struct ExcelOptions {
    /// `HeaderRow`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-exceloptions.html#cfn-databrew-dataset-exceloptions-headerrow)
    #[formwork(name = "HeaderRow")]
    pub header_row: Prop<bool>,
    /// `SheetIndexes`: a list, exactly 1 item; each an integer, 0 to 200. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-exceloptions.html#cfn-databrew-dataset-exceloptions-sheetindexes)
    #[formwork(name = "SheetIndexes", min_items = 1, max_items = 1, items(min = 0, max = 200))]
    pub sheet_indexes: Prop<Vec<i64>>,
    /// `SheetNames`: a list, exactly 1 item; each text, 1 to 31 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-exceloptions.html#cfn-databrew-dataset-exceloptions-sheetnames)
    #[formwork(name = "SheetNames", min_items = 1, max_items = 1, items(min_length = 1, max_length = 31))]
    pub sheet_names: Prop<Vec<String>>,
}

/// An object within `AWS::DataBrew::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct FilesLimit {
    /// `MaxFiles`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-fileslimit.html#cfn-databrew-dataset-fileslimit-maxfiles)
    #[formwork(name = "MaxFiles", required, min = 1)]
    pub max_files: Prop<i64>,
    /// `Order`: `Order`. Variants: `Ascending`, `Descending`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-fileslimit.html#cfn-databrew-dataset-fileslimit-order)
    #[formwork(name = "Order")]
    pub order: Prop<Order>,
    /// `OrderedBy`: `OrderedBy`. Variants: `LastModifiedDate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-fileslimit.html#cfn-databrew-dataset-fileslimit-orderedby)
    #[formwork(name = "OrderedBy")]
    pub ordered_by: Prop<OrderedBy>,
}

/// An object within `AWS::DataBrew::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterExpression {
    /// `Expression`, required: text, 4 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-filterexpression.html#cfn-databrew-dataset-filterexpression-expression)
    #[formwork(
        name = "Expression", required, min_length = 4, max_length = 1024,
        pattern = "^[><0-9A-Za-z_.,:)(!= ]+$",
    )]
    pub expression: Prop<String>,
    /// `ValuesMap`, required: a list; each `FilterValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-filterexpression.html#cfn-databrew-dataset-filterexpression-valuesmap)
    #[formwork(name = "ValuesMap", required)]
    pub values_map: Prop<Vec<FilterValue>>,
}

/// An object within `AWS::DataBrew::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterValue {
    /// `Value`, required: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-filtervalue.html#cfn-databrew-dataset-filtervalue-value)
    #[formwork(name = "Value", required, max_length = 1024)]
    pub value: Prop<String>,
    /// `ValueReference`, required: text, 2 to 128 characters, matching `^:[A-Za-z0-9_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-filtervalue.html#cfn-databrew-dataset-filtervalue-valuereference)
    #[formwork(
        name = "ValueReference", required, min_length = 2, max_length = 128,
        pattern = "^:[A-Za-z0-9_]+$",
    )]
    pub value_reference: Prop<String>,
}

/// The listed values of some text within `AWS::DataBrew::Dataset`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Format {
    /// `CSV`
    #[formwork(name = "CSV")]
    Csv,
    /// `JSON`
    #[formwork(name = "JSON")]
    Json,
    /// `PARQUET`
    #[formwork(name = "PARQUET")]
    Parquet,
    /// `EXCEL`
    #[formwork(name = "EXCEL")]
    Excel,
    /// `ORC`
    #[formwork(name = "ORC")]
    Orc,
}

/// An object within `AWS::DataBrew::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct FormatOptions {
    /// `Csv`: `CsvOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-formatoptions.html#cfn-databrew-dataset-formatoptions-csv)
    #[formwork(name = "Csv")]
    pub csv: Prop<CsvOptions>,
    /// `Excel`: `ExcelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-formatoptions.html#cfn-databrew-dataset-formatoptions-excel)
    #[formwork(name = "Excel")]
    pub excel: Prop<ExcelOptions>,
    /// `Json`: `JsonOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-formatoptions.html#cfn-databrew-dataset-formatoptions-json)
    #[formwork(name = "Json")]
    pub json: Prop<JsonOptions>,
}

/// An object within `AWS::DataBrew::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct Input {
    /// `DataCatalogInputDefinition`: `DataCatalogInputDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-input.html#cfn-databrew-dataset-input-datacataloginputdefinition)
    #[formwork(name = "DataCatalogInputDefinition")]
    pub data_catalog_input_definition: Prop<DataCatalogInputDefinition>,
    /// `DatabaseInputDefinition`: `DatabaseInputDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-input.html#cfn-databrew-dataset-input-databaseinputdefinition)
    #[formwork(name = "DatabaseInputDefinition")]
    pub database_input_definition: Prop<DatabaseInputDefinition>,
    /// `Metadata`: `Metadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-input.html#cfn-databrew-dataset-input-metadata)
    #[formwork(name = "Metadata")]
    pub metadata: Prop<Metadata>,
    /// `S3InputDefinition`: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-input.html#cfn-databrew-dataset-input-s3inputdefinition)
    #[formwork(name = "S3InputDefinition")]
    pub s3_input_definition: Prop<S3Location>,
}

/// An object within `AWS::DataBrew::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct JsonOptions {
    /// `MultiLine`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-jsonoptions.html#cfn-databrew-dataset-jsonoptions-multiline)
    #[formwork(name = "MultiLine")]
    pub multi_line: Prop<bool>,
}

/// An object within `AWS::DataBrew::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct Metadata {
    /// `SourceArn`: an ARN, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-metadata.html#cfn-databrew-dataset-metadata-sourcearn)
    #[formwork(name = "SourceArn", min_length = 20, max_length = 2048)]
    pub source_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::DataBrew::Dataset`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Order {
    /// `ASCENDING`
    #[formwork(name = "ASCENDING")]
    Ascending,
    /// `DESCENDING`
    #[formwork(name = "DESCENDING")]
    Descending,
}

/// The listed values of some text within `AWS::DataBrew::Dataset`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OrderedBy {
    /// `LAST_MODIFIED_DATE`
    #[formwork(name = "LAST_MODIFIED_DATE")]
    LastModifiedDate,
}

/// An object within `AWS::DataBrew::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct PathOptions {
    /// `FilesLimit`: `FilesLimit`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-pathoptions.html#cfn-databrew-dataset-pathoptions-fileslimit)
    #[formwork(name = "FilesLimit")]
    pub files_limit: Prop<FilesLimit>,
    /// `LastModifiedDateCondition`: `FilterExpression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-pathoptions.html#cfn-databrew-dataset-pathoptions-lastmodifieddatecondition)
    #[formwork(name = "LastModifiedDateCondition")]
    pub last_modified_date_condition: Prop<FilterExpression>,
    /// `Parameters`: a list; each `PathParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-pathoptions.html#cfn-databrew-dataset-pathoptions-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Vec<PathParameter>>,
}

/// An object within `AWS::DataBrew::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct PathParameter {
    /// `DatasetParameter`, required: `DatasetParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-pathparameter.html#cfn-databrew-dataset-pathparameter-datasetparameter)
    #[formwork(name = "DatasetParameter", required)]
    pub dataset_parameter: Prop<DatasetParameter>,
    /// `PathParameterName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-pathparameter.html#cfn-databrew-dataset-pathparameter-pathparametername)
    #[formwork(name = "PathParameterName", required, min_length = 1, max_length = 255)]
    pub path_parameter_name: Prop<String>,
}

/// An object within `AWS::DataBrew::Dataset` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Location {
    /// `Bucket`, required: text, 3 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-s3location.html#cfn-databrew-dataset-s3location-bucket)
    #[formwork(name = "Bucket", required, min_length = 3, max_length = 63)]
    pub bucket: Prop<String>,
    /// `BucketOwner`: text, exactly 12 characters, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-s3location.html#cfn-databrew-dataset-s3location-bucketowner)
    #[formwork(name = "BucketOwner", min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub bucket_owner: Prop<String>,
    /// `Key`: text, 1 to 1280 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-dataset-s3location.html#cfn-databrew-dataset-s3location-key)
    #[formwork(name = "Key", min_length = 1, max_length = 1280)]
    pub key: Prop<String>,
}

/// The listed values of some text within `AWS::DataBrew::Dataset`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Source {
    /// `S3`
    #[formwork(name = "S3")]
    S3,
    /// `DATA-CATALOG`
    #[formwork(name = "DATA-CATALOG")]
    DataCatalog,
    /// `DATABASE`
    #[formwork(name = "DATABASE")]
    Database,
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
