// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFront::RealtimeLogConfig` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::CloudFront::RealtimeLogConfig`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-realtimelogconfig.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::CloudFront::RealtimeLogConfig",
    reference = kinds::CloudFrontRealtimeLogConfigArn,
)]
#[formwork(attributes(
    arn: kinds::CloudFrontRealtimeLogConfigArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::CloudFrontRealtimeLogConfigArn = Ref,
    accepts::CloudFrontRealtimeLogConfigArn = Ref,
))]
#[formwork(
    identifier("Arn"), physical_name("Name"), create_only("Name"),
    absent_from("us-gov-east-1", "us-gov-west-1"),
    read_permissions("cloudfront:GetRealtimeLogConfig"),
)]
#[non_exhaustive]
pub struct RealtimeLogConfig {
    /// `EndPoints`, required: a list, at least 1 item; each `EndPoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-realtimelogconfig.html#cfn-cloudfront-realtimelogconfig-endpoints)
    #[formwork(name = "EndPoints", required, min_items = 1)]
    pub end_points: Prop<Vec<EndPoint>>,
    /// `Fields`, required: a list, at least 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-realtimelogconfig.html#cfn-cloudfront-realtimelogconfig-fields)
    #[formwork(name = "Fields", required, min_items = 1)]
    pub fields: Prop<Vec<String>>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-realtimelogconfig.html#cfn-cloudfront-realtimelogconfig-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `SamplingRate`, required: a number, 1 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-realtimelogconfig.html#cfn-cloudfront-realtimelogconfig-samplingrate)
    #[formwork(name = "SamplingRate", required, min = 1, max = 100)]
    pub sampling_rate: Prop<f64>,
}

/// An object within `AWS::CloudFront::RealtimeLogConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct EndPoint {
    /// `KinesisStreamConfig`, required: `KinesisStreamConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-realtimelogconfig-endpoint.html#cfn-cloudfront-realtimelogconfig-endpoint-kinesisstreamconfig)
    #[formwork(name = "KinesisStreamConfig", required)]
    pub kinesis_stream_config: Prop<KinesisStreamConfig>,
    /// `StreamType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-realtimelogconfig-endpoint.html#cfn-cloudfront-realtimelogconfig-endpoint-streamtype)
    #[formwork(name = "StreamType", required)]
    pub stream_type: Prop<String>,
}

/// An object within `AWS::CloudFront::RealtimeLogConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisStreamConfig {
    /// `RoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-realtimelogconfig-kinesisstreamconfig.html#cfn-cloudfront-realtimelogconfig-kinesisstreamconfig-rolearn)
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `StreamArn`, required: `KinesisStreamArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-realtimelogconfig-kinesisstreamconfig.html#cfn-cloudfront-realtimelogconfig-kinesisstreamconfig-streamarn)
    #[formwork(name = "StreamArn", required)]
    pub stream_arn: Prop<accepts::KinesisStreamArn>,
}
