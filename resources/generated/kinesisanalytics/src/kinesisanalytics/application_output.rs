// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::KinesisAnalytics::ApplicationOutput` and its property types.

use crate::accepts;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::KinesisAnalytics::ApplicationOutput`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalytics-applicationoutput.html>
#[deprecated = "AWS has shut this service down (2026-01-27)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::KinesisAnalytics::ApplicationOutput")]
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
pub struct ApplicationOutput {
    /// `ApplicationName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalytics-applicationoutput.html#cfn-kinesisanalytics-applicationoutput-applicationname)
    #[formwork(name = "ApplicationName", required)]
    pub application_name: Prop<String>,
    /// `Output`, required: `Output`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalytics-applicationoutput.html#cfn-kinesisanalytics-applicationoutput-output)
    #[formwork(name = "Output", required)]
    pub output: Prop<Output>,
}

/// An object within `AWS::KinesisAnalytics::ApplicationOutput`.
#[derive(Property)]
#[non_exhaustive]
pub struct DestinationSchema {
    /// `RecordFormatType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-applicationoutput-destinationschema.html#cfn-kinesisanalytics-applicationoutput-destinationschema-recordformattype)
    #[formwork(name = "RecordFormatType")]
    pub record_format_type: Prop<String>,
}

/// An object within `AWS::KinesisAnalytics::ApplicationOutput`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisFirehoseOutput {
    /// `ResourceARN`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-applicationoutput-kinesisfirehoseoutput.html#cfn-kinesisanalytics-applicationoutput-kinesisfirehoseoutput-resourcearn)
    #[formwork(name = "ResourceARN", required)]
    pub resource_arn: Prop<AnyArn>,
    /// `RoleARN`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-applicationoutput-kinesisfirehoseoutput.html#cfn-kinesisanalytics-applicationoutput-kinesisfirehoseoutput-rolearn)
    #[formwork(name = "RoleARN", required)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::KinesisAnalytics::ApplicationOutput`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisStreamsOutput {
    /// `ResourceARN`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-applicationoutput-kinesisstreamsoutput.html#cfn-kinesisanalytics-applicationoutput-kinesisstreamsoutput-resourcearn)
    #[formwork(name = "ResourceARN", required)]
    pub resource_arn: Prop<AnyArn>,
    /// `RoleARN`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-applicationoutput-kinesisstreamsoutput.html#cfn-kinesisanalytics-applicationoutput-kinesisstreamsoutput-rolearn)
    #[formwork(name = "RoleARN", required)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::KinesisAnalytics::ApplicationOutput`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaOutput {
    /// `ResourceARN`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-applicationoutput-lambdaoutput.html#cfn-kinesisanalytics-applicationoutput-lambdaoutput-resourcearn)
    #[formwork(name = "ResourceARN", required)]
    pub resource_arn: Prop<AnyArn>,
    /// `RoleARN`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-applicationoutput-lambdaoutput.html#cfn-kinesisanalytics-applicationoutput-lambdaoutput-rolearn)
    #[formwork(name = "RoleARN", required)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::KinesisAnalytics::ApplicationOutput`.
#[derive(Property)]
#[non_exhaustive]
pub struct Output {
    /// `DestinationSchema`, required: `DestinationSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-applicationoutput-output.html#cfn-kinesisanalytics-applicationoutput-output-destinationschema)
    #[formwork(name = "DestinationSchema", required)]
    pub destination_schema: Prop<DestinationSchema>,
    /// `KinesisFirehoseOutput`: `KinesisFirehoseOutput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-applicationoutput-output.html#cfn-kinesisanalytics-applicationoutput-output-kinesisfirehoseoutput)
    #[formwork(name = "KinesisFirehoseOutput")]
    pub kinesis_firehose_output: Prop<KinesisFirehoseOutput>,
    /// `KinesisStreamsOutput`: `KinesisStreamsOutput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-applicationoutput-output.html#cfn-kinesisanalytics-applicationoutput-output-kinesisstreamsoutput)
    #[formwork(name = "KinesisStreamsOutput")]
    pub kinesis_streams_output: Prop<KinesisStreamsOutput>,
    /// `LambdaOutput`: `LambdaOutput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-applicationoutput-output.html#cfn-kinesisanalytics-applicationoutput-output-lambdaoutput)
    #[formwork(name = "LambdaOutput")]
    pub lambda_output: Prop<LambdaOutput>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalytics-applicationoutput-output.html#cfn-kinesisanalytics-applicationoutput-output-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
}
