// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BCM::ScheduledReport` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::dashboard::DateTimeType;

/// `AWS::BCM::ScheduledReport`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcm-scheduledreport.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BCM::ScheduledReport", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    health_status: Json = "HealthStatus",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    absent_from(
        "ap-east-2", "ca-west-1", "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("bcm-dashboards:GetScheduledReport", "bcm-dashboards:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ScheduledReport {
    /// `DashboardArn`, required: `BcmDashboardArn`, 20 to 2048 characters, matching `^arn:aws[-a-z0-9]*:bcm-dashboards::[0-9]{12}:dashboard/(\*|[-a-z0-9]+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcm-scheduledreport.html#cfn-bcm-scheduledreport-dashboardarn)
    #[formwork(
        name = "DashboardArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[-a-z0-9]*:bcm-dashboards::[0-9]{12}:dashboard/(\*|[-a-z0-9]+)$",
    )]
    pub dashboard_arn: Prop<accepts::BcmDashboardArn>,
    /// `Description`: text, 1 to 200 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcm-scheduledreport.html#cfn-bcm-scheduledreport-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 200,
        pattern = r"^(?!.* {2})[ a-zA-Z0-9.,!?;:@#$%&\-_/\\]*$",
    )]
    pub description: Prop<String>,
    /// `Name`, required: text, 2 to 50 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcm-scheduledreport.html#cfn-bcm-scheduledreport-name)
    #[formwork(
        name = "Name", required, min_length = 2, max_length = 50,
        pattern = "^(?!.* {2})[a-zA-Z][a-zA-Z0-9 _-]{0,48}[a-zA-Z0-9_-]$",
    )]
    pub name: Prop<String>,
    /// `ScheduleConfig`, required: `ScheduleConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcm-scheduledreport.html#cfn-bcm-scheduledreport-scheduleconfig)
    #[formwork(name = "ScheduleConfig", required)]
    pub schedule_config: Prop<ScheduleConfig>,
    /// `ScheduledReportExecutionRoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:aws[-a-z0-9]*:iam::[0-9]{12}:role/[a-zA-Z0-9+=,.@_/-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcm-scheduledreport.html#cfn-bcm-scheduledreport-scheduledreportexecutionrolearn)
    #[formwork(
        name = "ScheduledReportExecutionRoleArn", required, min_length = 20, max_length = 2048,
        pattern = "^arn:aws[-a-z0-9]*:iam::[0-9]{12}:role/[a-zA-Z0-9+=,.@_/-]+$",
    )]
    pub scheduled_report_execution_role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcm-scheduledreport.html#cfn-bcm-scheduledreport-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `WidgetDateRangeOverride`: `DateTimeRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcm-scheduledreport.html#cfn-bcm-scheduledreport-widgetdaterangeoverride)
    #[formwork(name = "WidgetDateRangeOverride")]
    pub widget_date_range_override: Prop<DateTimeRange>,
    /// `WidgetIds`: a list, at most 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcm-scheduledreport.html#cfn-bcm-scheduledreport-widgetids)
    #[formwork(name = "WidgetIds", max_items = 1)]
    pub widget_ids: Prop<Vec<String>>,
}

/// An object within `AWS::BCM::ScheduledReport`.
#[derive(Property)]
#[non_exhaustive]
pub struct DateTimeRange {
    /// `EndTime`, required: `DateTimeValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-scheduledreport-datetimerange.html#cfn-bcm-scheduledreport-datetimerange-endtime)
    #[formwork(name = "EndTime", required)]
    pub end_time: Prop<DateTimeValue>,
    /// `StartTime`, required: `DateTimeValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-scheduledreport-datetimerange.html#cfn-bcm-scheduledreport-datetimerange-starttime)
    #[formwork(name = "StartTime", required)]
    pub start_time: Prop<DateTimeValue>,
}

/// An object within `AWS::BCM::ScheduledReport`.
#[derive(Property)]
#[non_exhaustive]
pub struct DateTimeValue {
    /// `Type`, required: `DateTimeType`. Variants: `Absolute`, `Relative`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-scheduledreport-datetimevalue.html#cfn-bcm-scheduledreport-datetimevalue-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<DateTimeType>,
    /// `Value`, required: text, at most 1024 characters, matching `^[\S\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-scheduledreport-datetimevalue.html#cfn-bcm-scheduledreport-datetimevalue-value)
    #[formwork(name = "Value", required, max_length = 1024, pattern = r"^[\S\s]*$")]
    pub value: Prop<String>,
}

/// An object within `AWS::BCM::ScheduledReport`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScheduleConfig {
    /// `ScheduleExpression`: text, at most 1024 characters, matching `^[\S\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-scheduledreport-scheduleconfig.html#cfn-bcm-scheduledreport-scheduleconfig-scheduleexpression)
    #[formwork(name = "ScheduleExpression", max_length = 1024, pattern = r"^[\S\s]*$")]
    pub schedule_expression: Prop<String>,
    /// `ScheduleExpressionTimeZone`: text, at most 1024 characters, matching `^[\S\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-scheduledreport-scheduleconfig.html#cfn-bcm-scheduledreport-scheduleconfig-scheduleexpressiontimezone)
    #[formwork(name = "ScheduleExpressionTimeZone", max_length = 1024, pattern = r"^[\S\s]*$")]
    pub schedule_expression_time_zone: Prop<String>,
    /// `SchedulePeriod`: `SchedulePeriod`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-scheduledreport-scheduleconfig.html#cfn-bcm-scheduledreport-scheduleconfig-scheduleperiod)
    #[formwork(name = "SchedulePeriod")]
    pub schedule_period: Prop<SchedulePeriod>,
    /// `State`: `ScheduleState`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-scheduledreport-scheduleconfig.html#cfn-bcm-scheduledreport-scheduleconfig-state)
    #[formwork(name = "State")]
    pub state: Prop<ScheduleState>,
}

/// An object within `AWS::BCM::ScheduledReport`.
#[derive(Property)]
#[non_exhaustive]
pub struct SchedulePeriod {
    /// `EndTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-scheduledreport-scheduleperiod.html#cfn-bcm-scheduledreport-scheduleperiod-endtime)
    #[formwork(name = "EndTime")]
    pub end_time: Prop<String>,
    /// `StartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-scheduledreport-scheduleperiod.html#cfn-bcm-scheduledreport-scheduleperiod-starttime)
    #[formwork(name = "StartTime")]
    pub start_time: Prop<String>,
}

/// The listed values of some text within `AWS::BCM::ScheduledReport`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScheduleState {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^[\S\s]*$`.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = r"^[\S\s]*$")]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^[\S\s]*$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^[\S\s]*$")]
    pub value: Prop<String>,
}
