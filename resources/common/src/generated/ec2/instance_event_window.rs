// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::InstanceEventWindow` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::InstanceEventWindow`.
///
/// Set at least one of `CronExpression`, `TimeRanges`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-instanceeventwindow.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::InstanceEventWindow", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    instance_event_window_id: kinds::OtherId = "InstanceEventWindowId",
    state: String = "State",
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
    read_permissions("ec2:DescribeInstanceEventWindows"),
)]
#[formwork(at_least_one_of("CronExpression", "TimeRanges"))]
#[non_exhaustive]
pub struct InstanceEventWindow {
    /// `CronExpression`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-instanceeventwindow.html#cfn-ec2-instanceeventwindow-cronexpression)
    #[formwork(name = "CronExpression")]
    pub cron_expression: Prop<String>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-instanceeventwindow.html#cfn-ec2-instanceeventwindow-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-instanceeventwindow.html#cfn-ec2-instanceeventwindow-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TimeRanges`: a list; each `TimeRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-instanceeventwindow.html#cfn-ec2-instanceeventwindow-timeranges)
    #[formwork(name = "TimeRanges")]
    pub time_ranges: Prop<Vec<TimeRange>>,
}

/// The listed values of some text within `AWS::EC2::InstanceEventWindow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EndWeekDay {
    /// `sunday`
    #[formwork(name = "sunday")]
    Sunday,
    /// `monday`
    #[formwork(name = "monday")]
    Monday,
    /// `tuesday`
    #[formwork(name = "tuesday")]
    Tuesday,
    /// `wednesday`
    #[formwork(name = "wednesday")]
    Wednesday,
    /// `thursday`
    #[formwork(name = "thursday")]
    Thursday,
    /// `friday`
    #[formwork(name = "friday")]
    Friday,
    /// `saturday`
    #[formwork(name = "saturday")]
    Saturday,
}

/// The listed values of some text within `AWS::EC2::InstanceEventWindow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StartWeekDay {
    /// `sunday`
    #[formwork(name = "sunday")]
    Sunday,
    /// `monday`
    #[formwork(name = "monday")]
    Monday,
    /// `tuesday`
    #[formwork(name = "tuesday")]
    Tuesday,
    /// `wednesday`
    #[formwork(name = "wednesday")]
    Wednesday,
    /// `thursday`
    #[formwork(name = "thursday")]
    Thursday,
    /// `friday`
    #[formwork(name = "friday")]
    Friday,
    /// `saturday`
    #[formwork(name = "saturday")]
    Saturday,
}

/// An object within `AWS::EC2::InstanceEventWindow`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeRange {
    /// `EndHour`: an integer, 0 to 23. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-instanceeventwindow-timerange.html#cfn-ec2-instanceeventwindow-timerange-endhour)
    #[formwork(name = "EndHour", min = 0, max = 23)]
    pub end_hour: Prop<i64>,
    /// `EndWeekDay`: `EndWeekDay`. Variants: `Sunday`, `Monday`, `Tuesday`, `Wednesday`, `Thursday`, `Friday`, `Saturday`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-instanceeventwindow-timerange.html#cfn-ec2-instanceeventwindow-timerange-endweekday)
    #[formwork(name = "EndWeekDay")]
    pub end_week_day: Prop<EndWeekDay>,
    /// `StartHour`: an integer, 0 to 23. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-instanceeventwindow-timerange.html#cfn-ec2-instanceeventwindow-timerange-starthour)
    #[formwork(name = "StartHour", min = 0, max = 23)]
    pub start_hour: Prop<i64>,
    /// `StartWeekDay`: `StartWeekDay`. Variants: `Sunday`, `Monday`, `Tuesday`, `Wednesday`, `Thursday`, `Friday`, `Saturday`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-instanceeventwindow-timerange.html#cfn-ec2-instanceeventwindow-timerange-startweekday)
    #[formwork(name = "StartWeekDay")]
    pub start_week_day: Prop<StartWeekDay>,
}
