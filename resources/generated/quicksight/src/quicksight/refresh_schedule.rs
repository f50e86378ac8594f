// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::RefreshSchedule` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::QuickSight::RefreshSchedule`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-refreshschedule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::RefreshSchedule")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    identifier("AwsAccountId", "DataSetId", "Schedule/ScheduleId"),
    create_only("AwsAccountId", "DataSetId", "Schedule/ScheduleId"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-northwest-1", "mx-central-1", "us-west-1",
    ),
    read_permissions("quicksight:DescribeRefreshSchedule"),
)]
#[non_exhaustive]
pub struct RefreshSchedule {
    /// `AwsAccountId`: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-refreshschedule.html#cfn-quicksight-refreshschedule-awsaccountid)
    #[formwork(name = "AwsAccountId", min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub aws_account_id: Prop<accepts::AccountId>,
    /// `DataSetId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-refreshschedule.html#cfn-quicksight-refreshschedule-datasetid)
    #[formwork(name = "DataSetId")]
    pub data_set_id: Prop<String>,
    /// `Schedule`: `RefreshScheduleMap`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-refreshschedule.html#cfn-quicksight-refreshschedule-schedule)
    #[formwork(name = "Schedule")]
    pub schedule: Prop<RefreshScheduleMap>,
}

/// The listed values of some text within `AWS::QuickSight::RefreshSchedule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DayOfWeek {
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

/// The listed values of some text within `AWS::QuickSight::RefreshSchedule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Interval {
    /// `MINUTE15`
    #[formwork(name = "MINUTE15")]
    Minute15,
    /// `MINUTE30`
    #[formwork(name = "MINUTE30")]
    Minute30,
    /// `HOURLY`
    #[formwork(name = "HOURLY")]
    Hourly,
    /// `DAILY`
    #[formwork(name = "DAILY")]
    Daily,
    /// `WEEKLY`
    #[formwork(name = "WEEKLY")]
    Weekly,
    /// `MONTHLY`
    #[formwork(name = "MONTHLY")]
    Monthly,
}

/// An object within `AWS::QuickSight::RefreshSchedule`.
#[derive(Property)]
#[non_exhaustive]
pub struct RefreshOnDay {
    /// `DayOfMonth`: text, 1 to 128 characters, matching `^(?:LAST_DAY_OF_MONTH|1[0-9]|2[0-8]|[12]|[3-9])$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-refreshschedule-refreshonday.html#cfn-quicksight-refreshschedule-refreshonday-dayofmonth)
    #[formwork(
        name = "DayOfMonth", min_length = 1, max_length = 128,
        pattern = "^(?:LAST_DAY_OF_MONTH|1[0-9]|2[0-8]|[12]|[3-9])$",
    )]
    pub day_of_month: Prop<String>,
    /// `DayOfWeek`: `DayOfWeek`. Variants: `Sunday`, `Monday`, `Tuesday`, `Wednesday`, `Thursday`, `Friday`, `Saturday`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-refreshschedule-refreshonday.html#cfn-quicksight-refreshschedule-refreshonday-dayofweek)
    #[formwork(name = "DayOfWeek")]
    pub day_of_week: Prop<DayOfWeek>,
}

/// An object within `AWS::QuickSight::RefreshSchedule`.
#[derive(Property)]
#[non_exhaustive]
pub struct RefreshScheduleMap {
    /// `RefreshType`: `RefreshType`. Variants: `FullRefresh`, `IncrementalRefresh`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-refreshschedule-refreshschedulemap.html#cfn-quicksight-refreshschedule-refreshschedulemap-refreshtype)
    #[formwork(name = "RefreshType")]
    pub refresh_type: Prop<RefreshType>,
    /// `ScheduleFrequency`: `ScheduleFrequency`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-refreshschedule-refreshschedulemap.html#cfn-quicksight-refreshschedule-refreshschedulemap-schedulefrequency)
    #[formwork(name = "ScheduleFrequency")]
    pub schedule_frequency: Prop<ScheduleFrequency>,
    /// `ScheduleId`: text, 1 to 128 characters. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-refreshschedule-refreshschedulemap.html#cfn-quicksight-refreshschedule-refreshschedulemap-scheduleid)
    #[formwork(name = "ScheduleId", min_length = 1, max_length = 128)]
    pub schedule_id: Prop<String>,
    /// `StartAfterDateTime`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-refreshschedule-refreshschedulemap.html#cfn-quicksight-refreshschedule-refreshschedulemap-startafterdatetime)
    #[formwork(name = "StartAfterDateTime", min_length = 1, max_length = 128)]
    pub start_after_date_time: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::RefreshSchedule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RefreshType {
    /// `FULL_REFRESH`
    #[formwork(name = "FULL_REFRESH")]
    FullRefresh,
    /// `INCREMENTAL_REFRESH`
    #[formwork(name = "INCREMENTAL_REFRESH")]
    IncrementalRefresh,
}

/// An object within `AWS::QuickSight::RefreshSchedule`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScheduleFrequency {
    /// `Interval`: `Interval`. Variants: `Minute15`, `Minute30`, `Hourly`, `Daily`, `Weekly`, `Monthly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-refreshschedule-schedulefrequency.html#cfn-quicksight-refreshschedule-schedulefrequency-interval)
    #[formwork(name = "Interval")]
    pub interval: Prop<Interval>,
    /// `RefreshOnDay`: `RefreshOnDay`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-refreshschedule-schedulefrequency.html#cfn-quicksight-refreshschedule-schedulefrequency-refreshonday)
    #[formwork(name = "RefreshOnDay")]
    pub refresh_on_day: Prop<RefreshOnDay>,
    /// `TimeOfTheDay`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-refreshschedule-schedulefrequency.html#cfn-quicksight-refreshschedule-schedulefrequency-timeoftheday)
    #[formwork(name = "TimeOfTheDay", min_length = 1, max_length = 128)]
    pub time_of_the_day: Prop<String>,
    /// `TimeZone`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-refreshschedule-schedulefrequency.html#cfn-quicksight-refreshschedule-schedulefrequency-timezone)
    #[formwork(name = "TimeZone", min_length = 1, max_length = 128)]
    pub time_zone: Prop<String>,
}
