// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudWatch::LogAlarm` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::alarm::ActionConfiguration;
pub use super::alarm::AlarmTagsPropagation;
pub use super::alarm::AlarmTagsPropagationBuilder;
pub use super::alarm::ComparisonOperator;
pub use super::access_grant::Tag;
pub use super::access_grant::TagBuilder;
pub use super::alarm::WarmUpConfiguration;

/// `AWS::CloudWatch::LogAlarm`.
///
/// `Ref` gives its `AlarmName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-logalarm.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudWatch::LogAlarm", reference = kinds::CloudWatchLogAlarmName)]
#[formwork(attributes(
    alarm_name: kinds::CloudWatchLogAlarmName = Ref,
    arn: kinds::CloudWatchLogAlarmArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::CloudWatchLogAlarmArn = "Arn",
    kinds::CloudWatchLogAlarmName = Ref,
    accepts::CloudWatchAlarmArnOrSimilar = "Arn",
    accepts::CloudWatchAlarmNameOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("AlarmName"), physical_name("AlarmName"), create_only("AlarmName"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions(
        "cloudwatch:DescribeAlarms", "cloudwatch:ListTagsForResource", "logs:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct LogAlarm {
    /// `ActionConfiguration`: `ActionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-logalarm.html#cfn-cloudwatch-logalarm-actionconfiguration)
    #[formwork(name = "ActionConfiguration")]
    pub action_configuration: Prop<ActionConfiguration>,
    /// `ActionLogLineCount`: an integer, 0 to 50. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-logalarm.html#cfn-cloudwatch-logalarm-actionloglinecount)
    #[formwork(name = "ActionLogLineCount", min = 0, max = 50)]
    pub action_log_line_count: Prop<i64>,
    /// `ActionLogLineRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-logalarm.html#cfn-cloudwatch-logalarm-actionloglinerolearn)
    #[formwork(name = "ActionLogLineRoleArn")]
    pub action_log_line_role_arn: Prop<accepts::RoleArn>,
    /// `ActionsEnabled`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-logalarm.html#cfn-cloudwatch-logalarm-actionsenabled)
    #[formwork(name = "ActionsEnabled")]
    pub actions_enabled: Prop<bool>,
    /// `AlarmActions`: a list; each text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-logalarm.html#cfn-cloudwatch-logalarm-alarmactions)
    #[formwork(name = "AlarmActions", items(min_length = 1, max_length = 1024))]
    pub alarm_actions: Prop<Vec<String>>,
    /// `AlarmDescription`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-logalarm.html#cfn-cloudwatch-logalarm-alarmdescription)
    #[formwork(name = "AlarmDescription", max_length = 1024)]
    pub alarm_description: Prop<String>,
    /// `AlarmName`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-logalarm.html#cfn-cloudwatch-logalarm-alarmname)
    #[formwork(name = "AlarmName", min_length = 1, max_length = 255)]
    pub alarm_name: Prop<String>,
    /// `ComparisonOperator`, required: `ComparisonOperator`. Variants: `GreaterThanOrEqualToThreshold`, `GreaterThanThreshold`, `GreaterThanUpperThreshold`, `LessThanLowerOrGreaterThanUpperThreshold`, `LessThanLowerThreshold`, `LessThanOrEqualToThreshold`, `LessThanThreshold`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-logalarm.html#cfn-cloudwatch-logalarm-comparisonoperator)
    #[formwork(name = "ComparisonOperator", required)]
    pub comparison_operator: Prop<ComparisonOperator>,
    /// `InsufficientDataActions`: a list; each text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-logalarm.html#cfn-cloudwatch-logalarm-insufficientdataactions)
    #[formwork(name = "InsufficientDataActions", items(min_length = 1, max_length = 1024))]
    pub insufficient_data_actions: Prop<Vec<String>>,
    /// `OKActions`: a list; each text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-logalarm.html#cfn-cloudwatch-logalarm-okactions)
    #[formwork(name = "OKActions", items(min_length = 1, max_length = 1024))]
    pub ok_actions: Prop<Vec<String>>,
    /// `QueryResultsToAlarm`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-logalarm.html#cfn-cloudwatch-logalarm-queryresultstoalarm)
    #[formwork(name = "QueryResultsToAlarm", required, min = 1)]
    pub query_results_to_alarm: Prop<i64>,
    /// `QueryResultsToEvaluate`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-logalarm.html#cfn-cloudwatch-logalarm-queryresultstoevaluate)
    #[formwork(name = "QueryResultsToEvaluate", required, min = 1)]
    pub query_results_to_evaluate: Prop<i64>,
    /// `ScheduledQueryConfiguration`, required: `ScheduledQueryConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-logalarm.html#cfn-cloudwatch-logalarm-scheduledqueryconfiguration)
    #[formwork(name = "ScheduledQueryConfiguration", required)]
    pub scheduled_query_configuration: Prop<ScheduledQueryConfiguration>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-logalarm.html#cfn-cloudwatch-logalarm-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Threshold`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-logalarm.html#cfn-cloudwatch-logalarm-threshold)
    #[formwork(name = "Threshold", required)]
    pub threshold: Prop<f64>,
    /// `TreatMissingData`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-logalarm.html#cfn-cloudwatch-logalarm-treatmissingdata)
    #[formwork(name = "TreatMissingData", min_length = 1, max_length = 255)]
    pub treat_missing_data: Prop<String>,
    /// `WarmUpConfiguration`: `WarmUpConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-logalarm.html#cfn-cloudwatch-logalarm-warmupconfiguration)
    #[formwork(name = "WarmUpConfiguration")]
    pub warm_up_configuration: Prop<WarmUpConfiguration>,
}

/// An object within `AWS::CloudWatch::LogAlarm`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScheduleConfiguration {
    /// `EndTimeOffset`: an integer, 0 to 2592000, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-logalarm-scheduleconfiguration.html#cfn-cloudwatch-logalarm-scheduleconfiguration-endtimeoffset)
    #[formwork(name = "EndTimeOffset", min = 0, max = 2592000)]
    pub end_time_offset: Prop<i64>,
    /// `ScheduleExpression`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-logalarm-scheduleconfiguration.html#cfn-cloudwatch-logalarm-scheduleconfiguration-scheduleexpression)
    #[formwork(name = "ScheduleExpression", required, min_length = 1, max_length = 256)]
    pub schedule_expression: Prop<String>,
    /// `StartTimeOffset`, required: an integer, 1 to 2592000, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-logalarm-scheduleconfiguration.html#cfn-cloudwatch-logalarm-scheduleconfiguration-starttimeoffset)
    #[formwork(name = "StartTimeOffset", required, min = 1, max = 2592000)]
    pub start_time_offset: Prop<i64>,
}

/// An object within `AWS::CloudWatch::LogAlarm`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScheduledQueryConfiguration {
    /// `AggregationExpression`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-logalarm-scheduledqueryconfiguration.html#cfn-cloudwatch-logalarm-scheduledqueryconfiguration-aggregationexpression)
    #[formwork(name = "AggregationExpression", required, min_length = 1, max_length = 2048)]
    pub aggregation_expression: Prop<String>,
    /// `LogGroupIdentifiers`: a list, 1 to 50 items; each text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-logalarm-scheduledqueryconfiguration.html#cfn-cloudwatch-logalarm-scheduledqueryconfiguration-loggroupidentifiers)
    #[formwork(
        name = "LogGroupIdentifiers", min_items = 1, max_items = 50,
        items(min_length = 1, max_length = 1024),
    )]
    pub log_group_identifiers: Prop<Vec<String>>,
    /// `QueryString`, required: text, at most 10000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-logalarm-scheduledqueryconfiguration.html#cfn-cloudwatch-logalarm-scheduledqueryconfiguration-querystring)
    #[formwork(name = "QueryString", required, max_length = 10000)]
    pub query_string: Prop<String>,
    /// `ScheduleConfiguration`, required: `ScheduleConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-logalarm-scheduledqueryconfiguration.html#cfn-cloudwatch-logalarm-scheduledqueryconfiguration-scheduleconfiguration)
    #[formwork(name = "ScheduleConfiguration", required)]
    pub schedule_configuration: Prop<ScheduleConfiguration>,
    /// `ScheduledQueryRoleARN`, required: `RoleArn`, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-logalarm-scheduledqueryconfiguration.html#cfn-cloudwatch-logalarm-scheduledqueryconfiguration-scheduledqueryrolearn)
    #[formwork(name = "ScheduledQueryRoleARN", required, min_length = 1, max_length = 1024)]
    pub scheduled_query_role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-logalarm-scheduledqueryconfiguration.html#cfn-cloudwatch-logalarm-scheduledqueryconfiguration-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
