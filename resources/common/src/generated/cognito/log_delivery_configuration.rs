// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cognito::LogDeliveryConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Cognito::LogDeliveryConfiguration`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-logdeliveryconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cognito::LogDeliveryConfiguration", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
))]
#[formwork(
    identifier("Id"), create_only("UserPoolId"), absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions("cognito-idp:GetLogDeliveryConfiguration"),
)]
#[non_exhaustive]
pub struct LogDeliveryConfiguration {
    /// `LogConfigurations`: a list; each `LogConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-logdeliveryconfiguration.html#cfn-cognito-logdeliveryconfiguration-logconfigurations)
    #[formwork(name = "LogConfigurations")]
    pub log_configurations: Prop<Vec<LogConfiguration>>,
    /// `UserPoolId`, required: `UserPoolId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-logdeliveryconfiguration.html#cfn-cognito-logdeliveryconfiguration-userpoolid)
    #[formwork(name = "UserPoolId", required)]
    pub user_pool_id: Prop<accepts::UserPoolId>,
}

/// An object within `AWS::Cognito::LogDeliveryConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchLogsConfiguration {
    /// `LogGroupArn`: `LogGroupArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-logdeliveryconfiguration-cloudwatchlogsconfiguration.html#cfn-cognito-logdeliveryconfiguration-cloudwatchlogsconfiguration-loggrouparn)
    #[formwork(name = "LogGroupArn")]
    pub log_group_arn: Prop<accepts::LogGroupArn>,
}

/// An object within `AWS::Cognito::LogDeliveryConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct FirehoseConfiguration {
    /// `StreamArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-logdeliveryconfiguration-firehoseconfiguration.html#cfn-cognito-logdeliveryconfiguration-firehoseconfiguration-streamarn)
    #[formwork(name = "StreamArn")]
    pub stream_arn: Prop<AnyArn>,
}

/// An object within `AWS::Cognito::LogDeliveryConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogConfiguration {
    /// `CloudWatchLogsConfiguration`: `CloudWatchLogsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-logdeliveryconfiguration-logconfiguration.html#cfn-cognito-logdeliveryconfiguration-logconfiguration-cloudwatchlogsconfiguration)
    #[formwork(name = "CloudWatchLogsConfiguration")]
    pub cloud_watch_logs_configuration: Prop<CloudWatchLogsConfiguration>,
    /// `EventSource`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-logdeliveryconfiguration-logconfiguration.html#cfn-cognito-logdeliveryconfiguration-logconfiguration-eventsource)
    #[formwork(name = "EventSource")]
    pub event_source: Prop<String>,
    /// `FirehoseConfiguration`: `FirehoseConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-logdeliveryconfiguration-logconfiguration.html#cfn-cognito-logdeliveryconfiguration-logconfiguration-firehoseconfiguration)
    #[formwork(name = "FirehoseConfiguration")]
    pub firehose_configuration: Prop<FirehoseConfiguration>,
    /// `LogLevel`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-logdeliveryconfiguration-logconfiguration.html#cfn-cognito-logdeliveryconfiguration-logconfiguration-loglevel)
    #[formwork(name = "LogLevel")]
    pub log_level: Prop<String>,
    /// `S3Configuration`: `S3Configuration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-logdeliveryconfiguration-logconfiguration.html#cfn-cognito-logdeliveryconfiguration-logconfiguration-s3configuration)
    #[formwork(name = "S3Configuration")]
    pub s3_configuration: Prop<S3Configuration>,
}

/// An object within `AWS::Cognito::LogDeliveryConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Configuration {
    /// `BucketArn`: `BucketArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-logdeliveryconfiguration-s3configuration.html#cfn-cognito-logdeliveryconfiguration-s3configuration-bucketarn)
    #[formwork(name = "BucketArn")]
    pub bucket_arn: Prop<accepts::BucketArn>,
}
