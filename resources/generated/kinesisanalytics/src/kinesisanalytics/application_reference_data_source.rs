// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::KinesisAnalytics::ApplicationReferenceDataSource` and its property types.

use crate::accepts;
use formwork::{Prop, Property, Resource};

pub use super::application::CsvMappingParameters;
pub use super::application::CsvMappingParametersBuilder;
pub use super::application::JsonMappingParameters;
pub use super::application::JsonMappingParametersBuilder;
pub use super::application::MappingParameters;
pub use super::application::RecordColumn;
pub use super::application::RecordColumnBuilder;
pub use super::application::RecordFormat;
pub use super::application::RecordFormatBuilder;

/// `AWS::KinesisAnalytics::ApplicationReferenceDataSource`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalytics-applicationreferencedatasource.html>
#[deprecated = "AWS has shut this service down (2026-01-27)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::KinesisAnalytics::ApplicationReferenceDataSource")]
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
    /// `ApplicationName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalytics-applicationreferencedatasource.html#cfn-kinesisanalytics-applicationreferencedatasource-applicationname)
    #[formwork(name = "ApplicationName", required)]
    pub application_name: Prop<String>,
    /// `ReferenceDataSource`, required: `ReferenceDataSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalytics-applicationreferencedatasource.html#cfn-kinesisanalytics-applicationreferencedatasource-referencedatasource)
    #[formwork(name = "ReferenceDataSource", required)]
    pub reference_data_source: Prop<ReferenceDataSource>,
}

/// An object within `AWS::KinesisAnalytics::ApplicationReferenceDataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReferenceDataSource {
    /// `ReferenceSchema`, required: `ReferenceSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-applicationreferencedatasource-referencedatasource.html#cfn-kinesisanalytics-applicationreferencedatasource-referencedatasource-referenceschema)
    #[formwork(name = "ReferenceSchema", required)]
    pub reference_schema: Prop<ReferenceSchema>,
    /// `S3ReferenceDataSource`: `S3ReferenceDataSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-applicationreferencedatasource-referencedatasource.html#cfn-kinesisanalytics-applicationreferencedatasource-referencedatasource-s3referencedatasource)
    #[formwork(name = "S3ReferenceDataSource")]
    pub s3_reference_data_source: Prop<S3ReferenceDataSource>,
    /// `TableName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-applicationreferencedatasource-referencedatasource.html#cfn-kinesisanalytics-applicationreferencedatasource-referencedatasource-tablename)
    #[formwork(name = "TableName")]
    pub table_name: Prop<String>,
}

/// An object within `AWS::KinesisAnalytics::ApplicationReferenceDataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReferenceSchema {
    /// `RecordColumns`, required: a list; each `RecordColumn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-applicationreferencedatasource-referenceschema.html#cfn-kinesisanalytics-applicationreferencedatasource-referenceschema-recordcolumns)
    #[formwork(name = "RecordColumns", required)]
    pub record_columns: Prop<Vec<RecordColumn>>,
    /// `RecordEncoding`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-applicationreferencedatasource-referenceschema.html#cfn-kinesisanalytics-applicationreferencedatasource-referenceschema-recordencoding)
    #[formwork(name = "RecordEncoding")]
    pub record_encoding: Prop<String>,
    /// `RecordFormat`, required: `RecordFormat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-applicationreferencedatasource-referenceschema.html#cfn-kinesisanalytics-applicationreferencedatasource-referenceschema-recordformat)
    #[formwork(name = "RecordFormat", required)]
    pub record_format: Prop<RecordFormat>,
}

/// An object within `AWS::KinesisAnalytics::ApplicationReferenceDataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3ReferenceDataSource {
    /// `BucketARN`, required: `BucketArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-applicationreferencedatasource-s3referencedatasource.html#cfn-kinesisanalytics-applicationreferencedatasource-s3referencedatasource-bucketarn)
    #[formwork(name = "BucketARN", required)]
    pub bucket_arn: Prop<accepts::BucketArn>,
    /// `FileKey`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-applicationreferencedatasource-s3referencedatasource.html#cfn-kinesisanalytics-applicationreferencedatasource-s3referencedatasource-filekey)
    #[formwork(name = "FileKey", required)]
    pub file_key: Prop<String>,
    /// `ReferenceRoleARN`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-applicationreferencedatasource-s3referencedatasource.html#cfn-kinesisanalytics-applicationreferencedatasource-s3referencedatasource-referencerolearn)
    #[formwork(name = "ReferenceRoleARN", required)]
    pub reference_role_arn: Prop<accepts::RoleArn>,
}
