// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::KinesisAnalyticsV2::ApplicationCloudWatchLoggingOption` and its property types.

use crate::accepts;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::KinesisAnalyticsV2::ApplicationCloudWatchLoggingOption`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalyticsv2-applicationcloudwatchloggingoption.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::KinesisAnalyticsV2::ApplicationCloudWatchLoggingOption")]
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
pub struct ApplicationCloudWatchLoggingOption {
    /// `ApplicationName`, required: `KinesisAnalyticsV2ApplicationName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalyticsv2-applicationcloudwatchloggingoption.html#cfn-kinesisanalyticsv2-applicationcloudwatchloggingoption-applicationname)
    #[formwork(name = "ApplicationName", required)]
    pub application_name: Prop<accepts::KinesisAnalyticsV2ApplicationName>,
    /// `CloudWatchLoggingOption`, required: `CloudWatchLoggingOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalyticsv2-applicationcloudwatchloggingoption.html#cfn-kinesisanalyticsv2-applicationcloudwatchloggingoption-cloudwatchloggingoption)
    #[formwork(name = "CloudWatchLoggingOption", required)]
    pub cloud_watch_logging_option: Prop<CloudWatchLoggingOption>,
}

/// An object within `AWS::KinesisAnalyticsV2::ApplicationCloudWatchLoggingOption`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchLoggingOption {
    /// `LogStreamARN`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-applicationcloudwatchloggingoption-cloudwatchloggingoption.html#cfn-kinesisanalyticsv2-applicationcloudwatchloggingoption-cloudwatchloggingoption-logstreamarn)
    #[formwork(name = "LogStreamARN", required)]
    pub log_stream_arn: Prop<AnyArn>,
}
