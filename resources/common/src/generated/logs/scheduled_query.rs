// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Logs::ScheduledQuery` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::delivery::Tag;
pub use super::delivery::TagBuilder;

/// `AWS::Logs::ScheduledQuery`.
///
/// `Ref` gives its `ScheduledQueryArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-scheduledquery.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Logs::ScheduledQuery", reference = kinds::OtherArn)]
#[formwork(attributes(
    creation_time: f64 = "CreationTime",
    last_execution_status: String = "LastExecutionStatus",
    last_triggered_time: f64 = "LastTriggeredTime",
    last_updated_time: f64 = "LastUpdatedTime",
    scheduled_query_arn: kinds::OtherArn = "ScheduledQueryArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ScheduledQueryArn"), physical_name("Name"), create_only("Name"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "cn-north-1",
        "cn-northwest-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("logs:GetScheduledQuery", "logs:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ScheduledQuery {
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-scheduledquery.html#cfn-logs-scheduledquery-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `DestinationConfiguration`: `DestinationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-scheduledquery.html#cfn-logs-scheduledquery-destinationconfiguration)
    #[formwork(name = "DestinationConfiguration")]
    pub destination_configuration: Prop<DestinationConfiguration>,
    /// `ExecutionRoleArn`, required: `RoleArn`, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-scheduledquery.html#cfn-logs-scheduledquery-executionrolearn)
    #[formwork(name = "ExecutionRoleArn", required, min_length = 1)]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `LogGroupIdentifiers`: a list, 1 to 50 items; each text, 1 to 2048 characters, matching `^[\w#+=/:,.@-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-scheduledquery.html#cfn-logs-scheduledquery-loggroupidentifiers)
    #[formwork(
        name = "LogGroupIdentifiers", min_items = 1, max_items = 50,
        items(min_length = 1, max_length = 2048, pattern = r"^[\w#+=/:,.@-]*$"),
    )]
    pub log_group_identifiers: Prop<Vec<String>>,
    /// `Name`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9_\-/.#]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-scheduledquery.html#cfn-logs-scheduledquery-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 255,
        pattern = r"^[a-zA-Z0-9_\-/.#]+$",
    )]
    pub name: Prop<String>,
    /// `QueryLanguage`, required: `QueryLanguage`. Variants: `Cwli`, `Ppl`, `Sql`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-scheduledquery.html#cfn-logs-scheduledquery-querylanguage)
    #[formwork(name = "QueryLanguage", required)]
    pub query_language: Prop<QueryLanguage>,
    /// `QueryString`, required: text, at most 10000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-scheduledquery.html#cfn-logs-scheduledquery-querystring)
    #[formwork(name = "QueryString", required, max_length = 10000)]
    pub query_string: Prop<String>,
    /// `ScheduleEndTime`: a number, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-scheduledquery.html#cfn-logs-scheduledquery-scheduleendtime)
    #[formwork(name = "ScheduleEndTime", min = 0)]
    pub schedule_end_time: Prop<f64>,
    /// `ScheduleExpression`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-scheduledquery.html#cfn-logs-scheduledquery-scheduleexpression)
    #[formwork(name = "ScheduleExpression", required, max_length = 256)]
    pub schedule_expression: Prop<String>,
    /// `ScheduleStartTime`: a number, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-scheduledquery.html#cfn-logs-scheduledquery-schedulestarttime)
    #[formwork(name = "ScheduleStartTime", min = 0)]
    pub schedule_start_time: Prop<f64>,
    /// `StartTimeOffset`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-scheduledquery.html#cfn-logs-scheduledquery-starttimeoffset)
    #[formwork(name = "StartTimeOffset")]
    pub start_time_offset: Prop<i64>,
    /// `State`: `ScheduledQueryState`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-scheduledquery.html#cfn-logs-scheduledquery-state)
    #[formwork(name = "State")]
    pub state: Prop<ScheduledQueryState>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-scheduledquery.html#cfn-logs-scheduledquery-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `Timezone`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-scheduledquery.html#cfn-logs-scheduledquery-timezone)
    #[formwork(name = "Timezone", min_length = 1)]
    pub timezone: Prop<String>,
}

/// An object within `AWS::Logs::ScheduledQuery`.
#[derive(Property)]
#[non_exhaustive]
pub struct DestinationConfiguration {
    /// `S3Configuration`: `S3Configuration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-scheduledquery-destinationconfiguration.html#cfn-logs-scheduledquery-destinationconfiguration-s3configuration)
    #[formwork(name = "S3Configuration")]
    pub s3_configuration: Prop<S3Configuration>,
}

/// The listed values of some text within `AWS::Logs::ScheduledQuery`.
#[derive(Enum)]
#[non_exhaustive]
pub enum QueryLanguage {
    /// `CWLI`
    #[formwork(name = "CWLI")]
    Cwli,
    /// `PPL`
    #[formwork(name = "PPL")]
    Ppl,
    /// `SQL`
    #[formwork(name = "SQL")]
    Sql,
}

/// An object within `AWS::Logs::ScheduledQuery`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Configuration {
    /// `DestinationIdentifier`, required: text, at most 1024 characters, matching `^s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-scheduledquery-s3configuration.html#cfn-logs-scheduledquery-s3configuration-destinationidentifier)
    #[formwork(
        name = "DestinationIdentifier", required, max_length = 1024,
        pattern = r"^s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?",
    )]
    pub destination_identifier: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-scheduledquery-s3configuration.html#cfn-logs-scheduledquery-s3configuration-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 1)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// The listed values of some text within `AWS::Logs::ScheduledQuery`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScheduledQueryState {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}
