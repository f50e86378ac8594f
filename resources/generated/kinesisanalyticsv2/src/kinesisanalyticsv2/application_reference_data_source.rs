// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::KinesisAnalyticsV2::ApplicationReferenceDataSource` and its property types.

use crate::accepts;
use formwork::{Prop, Property, Resource};

/// `AWS::KinesisAnalyticsV2::ApplicationReferenceDataSource`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalyticsv2-applicationreferencedatasource.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::KinesisAnalyticsV2::ApplicationReferenceDataSource")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    identifier("Id"), create_only("ApplicationName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1",
    ),
)]
#[non_exhaustive]
pub struct ApplicationReferenceDataSource {
    /// `ApplicationName`, required: `KinesisAnalyticsV2ApplicationName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalyticsv2-applicationreferencedatasource.html#cfn-kinesisanalyticsv2-applicationreferencedatasource-applicationname)
    #[formwork(name = "ApplicationName", required)]
    pub application_name: Prop<accepts::KinesisAnalyticsV2ApplicationName>,
    /// `ReferenceDataSource`, required: `ReferenceDataSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalyticsv2-applicationreferencedatasource.html#cfn-kinesisanalyticsv2-applicationreferencedatasource-referencedatasource)
    #[formwork(name = "ReferenceDataSource", required)]
    pub reference_data_source: Prop<ReferenceDataSource>,
}

/// An object within `AWS::KinesisAnalyticsV2::ApplicationReferenceDataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct CsvMappingParameters {
    /// `RecordColumnDelimiter`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-applicationreferencedatasource-csvmappingparameters.html#cfn-kinesisanalyticsv2-applicationreferencedatasource-csvmappingparameters-recordcolumndelimiter)
    #[formwork(name = "RecordColumnDelimiter", required)]
    pub record_column_delimiter: Prop<String>,
    /// `RecordRowDelimiter`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-applicationreferencedatasource-csvmappingparameters.html#cfn-kinesisanalyticsv2-applicationreferencedatasource-csvmappingparameters-recordrowdelimiter)
    #[formwork(name = "RecordRowDelimiter", required)]
    pub record_row_delimiter: Prop<String>,
}

/// An object within `AWS::KinesisAnalyticsV2::ApplicationReferenceDataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct JsonMappingParameters {
    /// `RecordRowPath`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-applicationreferencedatasource-jsonmappingparameters.html#cfn-kinesisanalyticsv2-applicationreferencedatasource-jsonmappingparameters-recordrowpath)
    #[formwork(name = "RecordRowPath", required)]
    pub record_row_path: Prop<String>,
}

/// An object within `AWS::KinesisAnalyticsV2::ApplicationReferenceDataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct MappingParameters {
    /// `CSVMappingParameters`: `CsvMappingParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-applicationreferencedatasource-mappingparameters.html#cfn-kinesisanalyticsv2-applicationreferencedatasource-mappingparameters-csvmappingparameters)
    #[formwork(name = "CSVMappingParameters")]
    pub csv_mapping_parameters: Prop<CsvMappingParameters>,
    /// `JSONMappingParameters`: `JsonMappingParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-applicationreferencedatasource-mappingparameters.html#cfn-kinesisanalyticsv2-applicationreferencedatasource-mappingparameters-jsonmappingparameters)
    #[formwork(name = "JSONMappingParameters")]
    pub json_mapping_parameters: Prop<JsonMappingParameters>,
}

/// An object within `AWS::KinesisAnalyticsV2::ApplicationReferenceDataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct RecordColumn {
    /// `Mapping`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-applicationreferencedatasource-recordcolumn.html#cfn-kinesisanalyticsv2-applicationreferencedatasource-recordcolumn-mapping)
    #[formwork(name = "Mapping")]
    pub mapping: Prop<String>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-applicationreferencedatasource-recordcolumn.html#cfn-kinesisanalyticsv2-applicationreferencedatasource-recordcolumn-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `SqlType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-applicationreferencedatasource-recordcolumn.html#cfn-kinesisanalyticsv2-applicationreferencedatasource-recordcolumn-sqltype)
    #[formwork(name = "SqlType", required)]
    pub sql_type: Prop<String>,
}

/// An object within `AWS::KinesisAnalyticsV2::ApplicationReferenceDataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct RecordFormat {
    /// `MappingParameters`: `MappingParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-applicationreferencedatasource-recordformat.html#cfn-kinesisanalyticsv2-applicationreferencedatasource-recordformat-mappingparameters)
    #[formwork(name = "MappingParameters")]
    pub mapping_parameters: Prop<MappingParameters>,
    /// `RecordFormatType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-applicationreferencedatasource-recordformat.html#cfn-kinesisanalyticsv2-applicationreferencedatasource-recordformat-recordformattype)
    #[formwork(name = "RecordFormatType", required)]
    pub record_format_type: Prop<String>,
}

/// An object within `AWS::KinesisAnalyticsV2::ApplicationReferenceDataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReferenceDataSource {
    /// `ReferenceSchema`, required: `ReferenceSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-applicationreferencedatasource-referencedatasource.html#cfn-kinesisanalyticsv2-applicationreferencedatasource-referencedatasource-referenceschema)
    #[formwork(name = "ReferenceSchema", required)]
    pub reference_schema: Prop<ReferenceSchema>,
    /// `S3ReferenceDataSource`: `S3ReferenceDataSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-applicationreferencedatasource-referencedatasource.html#cfn-kinesisanalyticsv2-applicationreferencedatasource-referencedatasource-s3referencedatasource)
    #[formwork(name = "S3ReferenceDataSource")]
    pub s3_reference_data_source: Prop<S3ReferenceDataSource>,
    /// `TableName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-applicationreferencedatasource-referencedatasource.html#cfn-kinesisanalyticsv2-applicationreferencedatasource-referencedatasource-tablename)
    #[formwork(name = "TableName")]
    pub table_name: Prop<String>,
}

/// An object within `AWS::KinesisAnalyticsV2::ApplicationReferenceDataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReferenceSchema {
    /// `RecordColumns`, required: a list; each `RecordColumn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-applicationreferencedatasource-referenceschema.html#cfn-kinesisanalyticsv2-applicationreferencedatasource-referenceschema-recordcolumns)
    #[formwork(name = "RecordColumns", required)]
    pub record_columns: Prop<Vec<RecordColumn>>,
    /// `RecordEncoding`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-applicationreferencedatasource-referenceschema.html#cfn-kinesisanalyticsv2-applicationreferencedatasource-referenceschema-recordencoding)
    #[formwork(name = "RecordEncoding")]
    pub record_encoding: Prop<String>,
    /// `RecordFormat`, required: `RecordFormat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-applicationreferencedatasource-referenceschema.html#cfn-kinesisanalyticsv2-applicationreferencedatasource-referenceschema-recordformat)
    #[formwork(name = "RecordFormat", required)]
    pub record_format: Prop<RecordFormat>,
}

/// An object within `AWS::KinesisAnalyticsV2::ApplicationReferenceDataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3ReferenceDataSource {
    /// `BucketARN`, required: `BucketArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-applicationreferencedatasource-s3referencedatasource.html#cfn-kinesisanalyticsv2-applicationreferencedatasource-s3referencedatasource-bucketarn)
    #[formwork(name = "BucketARN", required)]
    pub bucket_arn: Prop<accepts::BucketArn>,
    /// `FileKey`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-applicationreferencedatasource-s3referencedatasource.html#cfn-kinesisanalyticsv2-applicationreferencedatasource-s3referencedatasource-filekey)
    #[formwork(name = "FileKey", required)]
    pub file_key: Prop<String>,
}
