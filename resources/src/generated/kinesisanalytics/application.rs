// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::KinesisAnalytics::Application` and its property types.

use crate::accepts;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::KinesisAnalytics::Application`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalytics-application.html>
#[deprecated = "AWS has shut this service down (2026-01-27)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::KinesisAnalytics::Application")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    stateful, identifier("Id"), physical_name("ApplicationName"), create_only("ApplicationName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1",
    ),
)]
#[non_exhaustive]
pub struct Application {
    /// `ApplicationCode`: text.
    #[formwork(name = "ApplicationCode")]
    pub application_code: Prop<String>,
    /// `ApplicationDescription`: text.
    #[formwork(name = "ApplicationDescription")]
    pub application_description: Prop<String>,
    /// `ApplicationName`: text. A change replaces the resource.
    #[formwork(name = "ApplicationName")]
    pub application_name: Prop<String>,
    /// `Inputs`, required: a list; each `Input`.
    #[formwork(name = "Inputs", required)]
    pub inputs: Prop<Vec<Input>>,
}

/// An object within `AWS::KinesisAnalytics::Application` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CsvMappingParameters {
    /// `RecordColumnDelimiter`, required: text.
    #[formwork(name = "RecordColumnDelimiter", required)]
    pub record_column_delimiter: Prop<String>,
    /// `RecordRowDelimiter`, required: text.
    #[formwork(name = "RecordRowDelimiter", required)]
    pub record_row_delimiter: Prop<String>,
}

/// An object within `AWS::KinesisAnalytics::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct Input {
    /// `InputParallelism`: `InputParallelism`.
    #[formwork(name = "InputParallelism")]
    pub input_parallelism: Prop<InputParallelism>,
    /// `InputProcessingConfiguration`: `InputProcessingConfiguration`.
    #[formwork(name = "InputProcessingConfiguration")]
    pub input_processing_configuration: Prop<InputProcessingConfiguration>,
    /// `InputSchema`, required: `InputSchema`.
    #[formwork(name = "InputSchema", required)]
    pub input_schema: Prop<InputSchema>,
    /// `KinesisFirehoseInput`: `KinesisFirehoseInput`.
    #[formwork(name = "KinesisFirehoseInput")]
    pub kinesis_firehose_input: Prop<KinesisFirehoseInput>,
    /// `KinesisStreamsInput`: `KinesisStreamsInput`.
    #[formwork(name = "KinesisStreamsInput")]
    pub kinesis_streams_input: Prop<KinesisStreamsInput>,
    /// `NamePrefix`, required: text.
    #[formwork(name = "NamePrefix", required)]
    pub name_prefix: Prop<String>,
}

/// An object within `AWS::KinesisAnalytics::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputLambdaProcessor {
    /// `ResourceARN`, required: an ARN.
    #[formwork(name = "ResourceARN", required)]
    pub resource_arn: Prop<AnyArn>,
    /// `RoleARN`, required: `RoleArn`.
    #[formwork(name = "RoleARN", required)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::KinesisAnalytics::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputParallelism {
    /// `Count`: an integer.
    #[formwork(name = "Count")]
    pub count: Prop<i64>,
}

/// An object within `AWS::KinesisAnalytics::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputProcessingConfiguration {
    /// `InputLambdaProcessor`: `InputLambdaProcessor`.
    #[formwork(name = "InputLambdaProcessor")]
    pub input_lambda_processor: Prop<InputLambdaProcessor>,
}

/// An object within `AWS::KinesisAnalytics::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputSchema {
    /// `RecordColumns`, required: a list; each `RecordColumn`.
    #[formwork(name = "RecordColumns", required)]
    pub record_columns: Prop<Vec<RecordColumn>>,
    /// `RecordEncoding`: text.
    #[formwork(name = "RecordEncoding")]
    pub record_encoding: Prop<String>,
    /// `RecordFormat`, required: `RecordFormat`.
    #[formwork(name = "RecordFormat", required)]
    pub record_format: Prop<RecordFormat>,
}

/// An object within `AWS::KinesisAnalytics::Application` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct JsonMappingParameters {
    /// `RecordRowPath`, required: text.
    #[formwork(name = "RecordRowPath", required)]
    pub record_row_path: Prop<String>,
}

/// An object within `AWS::KinesisAnalytics::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisFirehoseInput {
    /// `ResourceARN`, required: an ARN.
    #[formwork(name = "ResourceARN", required)]
    pub resource_arn: Prop<AnyArn>,
    /// `RoleARN`, required: `RoleArn`.
    #[formwork(name = "RoleARN", required)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::KinesisAnalytics::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisStreamsInput {
    /// `ResourceARN`, required: an ARN.
    #[formwork(name = "ResourceARN", required)]
    pub resource_arn: Prop<AnyArn>,
    /// `RoleARN`, required: `RoleArn`.
    #[formwork(name = "RoleARN", required)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::KinesisAnalytics::Application` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MappingParameters {
    /// `CSVMappingParameters`: `CsvMappingParameters`.
    #[formwork(name = "CSVMappingParameters")]
    pub csv_mapping_parameters: Prop<CsvMappingParameters>,
    /// `JSONMappingParameters`: `JsonMappingParameters`.
    #[formwork(name = "JSONMappingParameters")]
    pub json_mapping_parameters: Prop<JsonMappingParameters>,
}

/// An object within `AWS::KinesisAnalytics::Application` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RecordColumn {
    /// `Mapping`: text.
    #[formwork(name = "Mapping")]
    pub mapping: Prop<String>,
    /// `Name`, required: text.
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `SqlType`, required: text.
    #[formwork(name = "SqlType", required)]
    pub sql_type: Prop<String>,
}

/// An object within `AWS::KinesisAnalytics::Application` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RecordFormat {
    /// `MappingParameters`: `MappingParameters`.
    #[formwork(name = "MappingParameters")]
    pub mapping_parameters: Prop<MappingParameters>,
    /// `RecordFormatType`, required: text.
    #[formwork(name = "RecordFormatType", required)]
    pub record_format_type: Prop<String>,
}
