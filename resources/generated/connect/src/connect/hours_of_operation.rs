// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::HoursOfOperation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::agent_status::Tag;
pub use super::agent_status::TagBuilder;

/// `AWS::Connect::HoursOfOperation`.
///
/// `Ref` gives its `HoursOfOperationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-hoursofoperation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::HoursOfOperation", reference = kinds::ConnectHoursOfOperationArn)]
#[formwork(attributes(
    hours_of_operation_arn: kinds::ConnectHoursOfOperationArn = "HoursOfOperationArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ConnectHoursOfOperationArn = Ref,
    accepts::ConnectHoursOfOperationArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("HoursOfOperationArn"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions(
        "connect:DescribeHoursOfOperation", "connect:ListHoursOfOperationOverrides",
        "connect:ListChildHoursOfOperations",
    ),
)]
#[non_exhaustive]
pub struct HoursOfOperation {
    /// `ChildHoursOfOperations`: a list; each `HoursOfOperationsIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-hoursofoperation.html#cfn-connect-hoursofoperation-childhoursofoperations)
    #[formwork(name = "ChildHoursOfOperations")]
    pub child_hours_of_operations: Prop<Vec<HoursOfOperationsIdentifier>>,
    /// `Config`, required: a list without repeats, at most 100 items; each `HoursOfOperationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-hoursofoperation.html#cfn-connect-hoursofoperation-config)
    #[formwork(name = "Config", required, max_items = 100, unique_items)]
    pub config: Prop<Vec<HoursOfOperationConfig>>,
    /// `Description`: text, 1 to 250 characters, matching `^[\P{C}\r\n\t]{1,250}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-hoursofoperation.html#cfn-connect-hoursofoperation-description)
    #[formwork(name = "Description", min_length = 1, max_length = 250, pattern = r"^[\P{C}\r\n\t]{1,250}$")]
    pub description: Prop<String>,
    /// `HoursOfOperationOverrides`: a list, at most 50 items; each `HoursOfOperationOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-hoursofoperation.html#cfn-connect-hoursofoperation-hoursofoperationoverrides)
    #[formwork(name = "HoursOfOperationOverrides", max_items = 50)]
    pub hours_of_operation_overrides: Prop<Vec<HoursOfOperationOverride>>,
    /// `InstanceArn`, required: `ConnectInstanceArn`, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-hoursofoperation.html#cfn-connect-hoursofoperation-instancearn)
    #[formwork(
        name = "InstanceArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `Name`, required: text, 1 to 127 characters, matching `^[\P{C}\r\n\t]{1,127}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-hoursofoperation.html#cfn-connect-hoursofoperation-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 127,
        pattern = r"^[\P{C}\r\n\t]{1,127}$",
    )]
    pub name: Prop<String>,
    /// `ParentHoursOfOperations`: a list; each `HoursOfOperationsIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-hoursofoperation.html#cfn-connect-hoursofoperation-parenthoursofoperations)
    #[formwork(name = "ParentHoursOfOperations")]
    pub parent_hours_of_operations: Prop<Vec<HoursOfOperationsIdentifier>>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-hoursofoperation.html#cfn-connect-hoursofoperation-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TimeZone`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-hoursofoperation.html#cfn-connect-hoursofoperation-timezone)
    #[formwork(name = "TimeZone", required)]
    pub time_zone: Prop<String>,
}

/// The listed values of some text within `AWS::Connect::HoursOfOperation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Day {
    /// `SUNDAY`
    #[formwork(name = "SUNDAY")]
    Sunday,
    /// `MONDAY`
    #[formwork(name = "MONDAY")]
    Monday,
    /// `TUESDAY`
    #[formwork(name = "TUESDAY")]
    Tuesday,
    /// `WEDNESDAY`
    #[formwork(name = "WEDNESDAY")]
    Wednesday,
    /// `THURSDAY`
    #[formwork(name = "THURSDAY")]
    Thursday,
    /// `FRIDAY`
    #[formwork(name = "FRIDAY")]
    Friday,
    /// `SATURDAY`
    #[formwork(name = "SATURDAY")]
    Saturday,
}

/// An object within `AWS::Connect::HoursOfOperation`.
#[derive(Property)]
#[non_exhaustive]
pub struct HoursOfOperationConfig {
    /// `Day`, required: `Day`. Variants: `Sunday`, `Monday`, `Tuesday`, `Wednesday`, `Thursday`, `Friday`, `Saturday`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-hoursofoperationconfig.html#cfn-connect-hoursofoperation-hoursofoperationconfig-day)
    #[formwork(name = "Day", required)]
    pub day: Prop<Day>,
    /// `EndTime`, required: `HoursOfOperationTimeSlice`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-hoursofoperationconfig.html#cfn-connect-hoursofoperation-hoursofoperationconfig-endtime)
    #[formwork(name = "EndTime", required)]
    pub end_time: Prop<HoursOfOperationTimeSlice>,
    /// `StartTime`, required: `HoursOfOperationTimeSlice`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-hoursofoperationconfig.html#cfn-connect-hoursofoperation-hoursofoperationconfig-starttime)
    #[formwork(name = "StartTime", required)]
    pub start_time: Prop<HoursOfOperationTimeSlice>,
}

/// An object within `AWS::Connect::HoursOfOperation`.
#[derive(Property)]
#[non_exhaustive]
pub struct HoursOfOperationOverride {
    /// `EffectiveFrom`, required: text, matching `^\d{4}-\d{2}-\d{2}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-hoursofoperationoverride.html#cfn-connect-hoursofoperation-hoursofoperationoverride-effectivefrom)
    #[formwork(name = "EffectiveFrom", required, pattern = r"^\d{4}-\d{2}-\d{2}$")]
    pub effective_from: Prop<String>,
    /// `EffectiveTill`, required: text, matching `^\d{4}-\d{2}-\d{2}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-hoursofoperationoverride.html#cfn-connect-hoursofoperation-hoursofoperationoverride-effectivetill)
    #[formwork(name = "EffectiveTill", required, pattern = r"^\d{4}-\d{2}-\d{2}$")]
    pub effective_till: Prop<String>,
    /// `HoursOfOperationOverrideId`: text, matching `^[-a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-hoursofoperationoverride.html#cfn-connect-hoursofoperation-hoursofoperationoverride-hoursofoperationoverrideid)
    #[formwork(name = "HoursOfOperationOverrideId", pattern = "^[-a-zA-Z0-9]*$")]
    pub hours_of_operation_override_id: Prop<String>,
    /// `OverrideConfig`, required: a list without repeats, at most 100 items; each `HoursOfOperationOverrideConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-hoursofoperationoverride.html#cfn-connect-hoursofoperation-hoursofoperationoverride-overrideconfig)
    #[formwork(name = "OverrideConfig", required, max_items = 100, unique_items)]
    pub override_config: Prop<Vec<HoursOfOperationOverrideConfig>>,
    /// `OverrideDescription`: text, 1 to 250 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-hoursofoperationoverride.html#cfn-connect-hoursofoperation-hoursofoperationoverride-overridedescription)
    #[formwork(name = "OverrideDescription", min_length = 1, max_length = 250)]
    pub override_description: Prop<String>,
    /// `OverrideName`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-hoursofoperationoverride.html#cfn-connect-hoursofoperation-hoursofoperationoverride-overridename)
    #[formwork(name = "OverrideName", required, min_length = 1, max_length = 127)]
    pub override_name: Prop<String>,
    /// `OverrideType`: `OverrideType`. Variants: `Standard`, `Open`, `Closed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-hoursofoperationoverride.html#cfn-connect-hoursofoperation-hoursofoperationoverride-overridetype)
    #[formwork(name = "OverrideType")]
    pub override_type: Prop<OverrideType>,
    /// `RecurrenceConfig`: `RecurrenceConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-hoursofoperationoverride.html#cfn-connect-hoursofoperation-hoursofoperationoverride-recurrenceconfig)
    #[formwork(name = "RecurrenceConfig")]
    pub recurrence_config: Prop<RecurrenceConfig>,
}

/// An object within `AWS::Connect::HoursOfOperation`.
#[derive(Property)]
#[non_exhaustive]
pub struct HoursOfOperationOverrideConfig {
    /// `Day`, required: `Day`. Variants: `Sunday`, `Monday`, `Tuesday`, `Wednesday`, `Thursday`, `Friday`, `Saturday`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-hoursofoperationoverrideconfig.html#cfn-connect-hoursofoperation-hoursofoperationoverrideconfig-day)
    #[formwork(name = "Day", required)]
    pub day: Prop<Day>,
    /// `EndTime`, required: `OverrideTimeSlice`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-hoursofoperationoverrideconfig.html#cfn-connect-hoursofoperation-hoursofoperationoverrideconfig-endtime)
    #[formwork(name = "EndTime", required)]
    pub end_time: Prop<OverrideTimeSlice>,
    /// `StartTime`, required: `OverrideTimeSlice`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-hoursofoperationoverrideconfig.html#cfn-connect-hoursofoperation-hoursofoperationoverrideconfig-starttime)
    #[formwork(name = "StartTime", required)]
    pub start_time: Prop<OverrideTimeSlice>,
}

/// An object within `AWS::Connect::HoursOfOperation`.
#[derive(Property)]
#[non_exhaustive]
pub struct HoursOfOperationTimeSlice {
    /// `Hours`, required: an integer, 0 to 23. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-hoursofoperationtimeslice.html#cfn-connect-hoursofoperation-hoursofoperationtimeslice-hours)
    #[formwork(name = "Hours", required, min = 0, max = 23)]
    pub hours: Prop<i64>,
    /// `Minutes`, required: an integer, 0 to 59. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-hoursofoperationtimeslice.html#cfn-connect-hoursofoperation-hoursofoperationtimeslice-minutes)
    #[formwork(name = "Minutes", required, min = 0, max = 59)]
    pub minutes: Prop<i64>,
}

/// An object within `AWS::Connect::HoursOfOperation`.
#[derive(Property)]
#[non_exhaustive]
pub struct HoursOfOperationsIdentifier {
    /// `Id`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-hoursofoperationsidentifier.html#cfn-connect-hoursofoperation-hoursofoperationsidentifier-id)
    #[formwork(name = "Id", required)]
    pub id: Prop<String>,
    /// `Name`: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-hoursofoperationsidentifier.html#cfn-connect-hoursofoperation-hoursofoperationsidentifier-name)
    #[formwork(name = "Name", min_length = 1, max_length = 127)]
    pub name: Prop<String>,
}

/// An object within `AWS::Connect::HoursOfOperation`.
#[derive(Property)]
#[non_exhaustive]
pub struct OverrideTimeSlice {
    /// `Hours`, required: an integer, 0 to 23. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-overridetimeslice.html#cfn-connect-hoursofoperation-overridetimeslice-hours)
    #[formwork(name = "Hours", required, min = 0, max = 23)]
    pub hours: Prop<i64>,
    /// `Minutes`, required: an integer, 0 to 59. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-overridetimeslice.html#cfn-connect-hoursofoperation-overridetimeslice-minutes)
    #[formwork(name = "Minutes", required, min = 0, max = 59)]
    pub minutes: Prop<i64>,
}

/// The listed values of some text within `AWS::Connect::HoursOfOperation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OverrideType {
    /// `STANDARD`
    #[formwork(name = "STANDARD")]
    Standard,
    /// `OPEN`
    #[formwork(name = "OPEN")]
    Open,
    /// `CLOSED`
    #[formwork(name = "CLOSED")]
    Closed,
}

/// An object within `AWS::Connect::HoursOfOperation`.
#[derive(Property)]
#[non_exhaustive]
pub struct RecurrenceConfig {
    /// `RecurrencePattern`, required: `RecurrencePattern`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-recurrenceconfig.html#cfn-connect-hoursofoperation-recurrenceconfig-recurrencepattern)
    #[formwork(name = "RecurrencePattern", required)]
    pub recurrence_pattern: Prop<RecurrencePattern>,
}

/// The listed values of some text within `AWS::Connect::HoursOfOperation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RecurrenceFrequency {
    /// `WEEKLY`
    #[formwork(name = "WEEKLY")]
    Weekly,
    /// `MONTHLY`
    #[formwork(name = "MONTHLY")]
    Monthly,
    /// `YEARLY`
    #[formwork(name = "YEARLY")]
    Yearly,
}

/// An object within `AWS::Connect::HoursOfOperation`.
#[derive(Property)]
#[non_exhaustive]
pub struct RecurrencePattern {
    /// `ByMonth`: a list; each an integer, 1 to 12. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-recurrencepattern.html#cfn-connect-hoursofoperation-recurrencepattern-bymonth)
    #[formwork(name = "ByMonth", items(min = 1, max = 12))]
    pub by_month: Prop<Vec<i64>>,
    /// `ByMonthDay`: a list; each an integer, -1 to 31. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-recurrencepattern.html#cfn-connect-hoursofoperation-recurrencepattern-bymonthday)
    #[formwork(name = "ByMonthDay", items(min = -1, max = 31))]
    pub by_month_day: Prop<Vec<i64>>,
    /// `ByWeekdayOccurrence`: a list, at most 1 item; each an integer, -1 to 4. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-recurrencepattern.html#cfn-connect-hoursofoperation-recurrencepattern-byweekdayoccurrence)
    #[formwork(name = "ByWeekdayOccurrence", max_items = 1, items(min = -1, max = 4))]
    pub by_weekday_occurrence: Prop<Vec<i64>>,
    /// `Frequency`: `RecurrenceFrequency`. Variants: `Weekly`, `Monthly`, `Yearly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-recurrencepattern.html#cfn-connect-hoursofoperation-recurrencepattern-frequency)
    #[formwork(name = "Frequency")]
    pub frequency: Prop<RecurrenceFrequency>,
    /// `Interval`: an integer, 1 to 6. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-hoursofoperation-recurrencepattern.html#cfn-connect-hoursofoperation-recurrencepattern-interval)
    #[formwork(name = "Interval", min = 1, max = 6)]
    pub interval: Prop<i64>,
}
