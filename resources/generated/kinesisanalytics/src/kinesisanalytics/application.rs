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
    /// `ApplicationCode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalytics-application.html#cfn-kinesisanalytics-application-applicationcode)
    #[formwork(name = "ApplicationCode")]
    pub application_code: Prop<String>,
    /// `ApplicationDescription`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalytics-application.html#cfn-kinesisanalytics-application-applicationdescription)
    #[formwork(name = "ApplicationDescription")]
    pub application_description: Prop<String>,
    /// `ApplicationName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalytics-application.html#cfn-kinesisanalytics-application-applicationname)
    #[formwork(name = "ApplicationName")]
    pub application_name: Prop<String>,
    /// `Inputs`, required: a list; each `Input`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalytics-application.html#cfn-kinesisanalytics-application-inputs)
    #[formwork(name = "Inputs", required)]
    pub inputs: Prop<Vec<Input>>,
}

/// An object within `AWS::KinesisAnalytics::Application` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CsvMappingParameters {
    /// `RecordColumnDelimiter`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-csvmappingparameters.html#cfn-kinesisanalytics-application-csvmappingparameters-recordcolumndelimiter)
    #[formwork(name = "RecordColumnDelimiter", required)]
    pub record_column_delimiter: Prop<String>,
    /// `RecordRowDelimiter`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-csvmappingparameters.html#cfn-kinesisanalytics-application-csvmappingparameters-recordrowdelimiter)
    #[formwork(name = "RecordRowDelimiter", required)]
    pub record_row_delimiter: Prop<String>,
}

/// An object within `AWS::KinesisAnalytics::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct Input {
    /// `InputParallelism`: `InputParallelism`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-input.html#cfn-kinesisanalytics-application-input-inputparallelism)
    #[formwork(name = "InputParallelism")]
    pub input_parallelism: Prop<InputParallelism>,
    /// `InputProcessingConfiguration`: `InputProcessingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-input.html#cfn-kinesisanalytics-application-input-inputprocessingconfiguration)
    #[formwork(name = "InputProcessingConfiguration")]
    pub input_processing_configuration: Prop<InputProcessingConfiguration>,
    /// `InputSchema`, required: `InputSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-input.html#cfn-kinesisanalytics-application-input-inputschema)
    #[formwork(name = "InputSchema", required)]
    pub input_schema: Prop<InputSchema>,
    /// `KinesisFirehoseInput`: `KinesisFirehoseInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-input.html#cfn-kinesisanalytics-application-input-kinesisfirehoseinput)
    #[formwork(name = "KinesisFirehoseInput")]
    pub kinesis_firehose_input: Prop<KinesisFirehoseInput>,
    /// `KinesisStreamsInput`: `KinesisStreamsInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-input.html#cfn-kinesisanalytics-application-input-kinesisstreamsinput)
    #[formwork(name = "KinesisStreamsInput")]
    pub kinesis_streams_input: Prop<KinesisStreamsInput>,
    /// `NamePrefix`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-input.html#cfn-kinesisanalytics-application-input-nameprefix)
    #[formwork(name = "NamePrefix", required)]
    pub name_prefix: Prop<String>,
}

/// An object within `AWS::KinesisAnalytics::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputLambdaProcessor {
    /// `ResourceARN`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-inputlambdaprocessor.html#cfn-kinesisanalytics-application-inputlambdaprocessor-resourcearn)
    #[formwork(name = "ResourceARN", required)]
    pub resource_arn: Prop<AnyArn>,
    /// `RoleARN`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-inputlambdaprocessor.html#cfn-kinesisanalytics-application-inputlambdaprocessor-rolearn)
    #[formwork(name = "RoleARN", required)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::KinesisAnalytics::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputParallelism {
    /// `Count`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-inputparallelism.html#cfn-kinesisanalytics-application-inputparallelism-count)
    #[formwork(name = "Count")]
    pub count: Prop<i64>,
}

/// An object within `AWS::KinesisAnalytics::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputProcessingConfiguration {
    /// `InputLambdaProcessor`: `InputLambdaProcessor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-inputprocessingconfiguration.html#cfn-kinesisanalytics-application-inputprocessingconfiguration-inputlambdaprocessor)
    #[formwork(name = "InputLambdaProcessor")]
    pub input_lambda_processor: Prop<InputLambdaProcessor>,
}

/// An object within `AWS::KinesisAnalytics::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputSchema {
    /// `RecordColumns`, required: a list; each `RecordColumn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-inputschema.html#cfn-kinesisanalytics-application-inputschema-recordcolumns)
    #[formwork(name = "RecordColumns", required)]
    pub record_columns: Prop<Vec<RecordColumn>>,
    /// `RecordEncoding`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-inputschema.html#cfn-kinesisanalytics-application-inputschema-recordencoding)
    #[formwork(name = "RecordEncoding")]
    pub record_encoding: Prop<String>,
    /// `RecordFormat`, required: `RecordFormat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-inputschema.html#cfn-kinesisanalytics-application-inputschema-recordformat)
    #[formwork(name = "RecordFormat", required)]
    pub record_format: Prop<RecordFormat>,
}

/// An object within `AWS::KinesisAnalytics::Application` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct JsonMappingParameters {
    /// `RecordRowPath`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-jsonmappingparameters.html#cfn-kinesisanalytics-application-jsonmappingparameters-recordrowpath)
    #[formwork(name = "RecordRowPath", required)]
    pub record_row_path: Prop<String>,
}

/// An object within `AWS::KinesisAnalytics::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisFirehoseInput {
    /// `ResourceARN`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-kinesisfirehoseinput.html#cfn-kinesisanalytics-application-kinesisfirehoseinput-resourcearn)
    #[formwork(name = "ResourceARN", required)]
    pub resource_arn: Prop<AnyArn>,
    /// `RoleARN`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-kinesisfirehoseinput.html#cfn-kinesisanalytics-application-kinesisfirehoseinput-rolearn)
    #[formwork(name = "RoleARN", required)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::KinesisAnalytics::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisStreamsInput {
    /// `ResourceARN`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-kinesisstreamsinput.html#cfn-kinesisanalytics-application-kinesisstreamsinput-resourcearn)
    #[formwork(name = "ResourceARN", required)]
    pub resource_arn: Prop<AnyArn>,
    /// `RoleARN`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-kinesisstreamsinput.html#cfn-kinesisanalytics-application-kinesisstreamsinput-rolearn)
    #[formwork(name = "RoleARN", required)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::KinesisAnalytics::Application` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MappingParameters {
    /// `CSVMappingParameters`: `CsvMappingParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-mappingparameters.html#cfn-kinesisanalytics-application-mappingparameters-csvmappingparameters)
    #[formwork(name = "CSVMappingParameters")]
    pub csv_mapping_parameters: Prop<CsvMappingParameters>,
    /// `JSONMappingParameters`: `JsonMappingParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-mappingparameters.html#cfn-kinesisanalytics-application-mappingparameters-jsonmappingparameters)
    #[formwork(name = "JSONMappingParameters")]
    pub json_mapping_parameters: Prop<JsonMappingParameters>,
}

/// An object within `AWS::KinesisAnalytics::Application` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RecordColumn {
    /// `Mapping`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-recordcolumn.html#cfn-kinesisanalytics-application-recordcolumn-mapping)
    #[formwork(name = "Mapping")]
    pub mapping: Prop<String>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-recordcolumn.html#cfn-kinesisanalytics-application-recordcolumn-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `SqlType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-recordcolumn.html#cfn-kinesisanalytics-application-recordcolumn-sqltype)
    #[formwork(name = "SqlType", required)]
    pub sql_type: Prop<String>,
}

/// An object within `AWS::KinesisAnalytics::Application` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RecordFormat {
    /// `MappingParameters`: `MappingParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-recordformat.html#cfn-kinesisanalytics-application-recordformat-mappingparameters)
    #[formwork(name = "MappingParameters")]
    pub mapping_parameters: Prop<MappingParameters>,
    /// `RecordFormatType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-application-recordformat.html#cfn-kinesisanalytics-application-recordformat-recordformattype)
    #[formwork(name = "RecordFormatType", required)]
    pub record_format_type: Prop<String>,
}
