// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSMContacts::Rotation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::contact::Tag;
pub use super::contact::TagBuilder;

/// `AWS::SSMContacts::Rotation`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmcontacts-rotation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSMContacts::Rotation", reference = kinds::SsmContactsRotationArn)]
#[formwork(attributes(
    arn: kinds::SsmContactsRotationArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::SsmContactsRotationArn = Ref,
    accepts::SsmContactsRotationArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("ssm-contacts:GetRotation", "ssm-contacts:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Rotation {
    /// `ContactIds`, required: a list, 1 to 30 items; each `SsmContactsContactArn`, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmcontacts-rotation.html#cfn-ssmcontacts-rotation-contactids)
    #[formwork(
        name = "ContactIds", required, min_items = 1, max_items = 30,
        items(min_length = 1, max_length = 2048, pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):ssm-contacts:[-\w+=\/,.@]*:[0-9]+:([\w+=\/,.@:-]+)*$"),
    )]
    pub contact_ids: Prop<Vec<accepts::SsmContactsContactArn>>,
    /// `Name`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmcontacts-rotation.html#cfn-ssmcontacts-rotation-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255, pattern = "^[a-zA-Z0-9_]*$")]
    pub name: Prop<String>,
    /// `Recurrence`, required: `RecurrenceSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmcontacts-rotation.html#cfn-ssmcontacts-rotation-recurrence)
    #[formwork(name = "Recurrence", required)]
    pub recurrence: Prop<RecurrenceSettings>,
    /// `StartTime`, required: text, matching `^(\d{4}-\d{2}-\d{2}T\d{2}:\d{2}:\d{2})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmcontacts-rotation.html#cfn-ssmcontacts-rotation-starttime)
    #[formwork(name = "StartTime", required, pattern = r"^(\d{4}-\d{2}-\d{2}T\d{2}:\d{2}:\d{2})$")]
    pub start_time: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmcontacts-rotation.html#cfn-ssmcontacts-rotation-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `TimeZoneId`, required: text, 1 to 255 characters, matching `^[:a-zA-Z0-9_\-\s\.\\/]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmcontacts-rotation.html#cfn-ssmcontacts-rotation-timezoneid)
    #[formwork(
        name = "TimeZoneId", required, min_length = 1, max_length = 255,
        pattern = r"^[:a-zA-Z0-9_\-\s\.\\/]*$",
    )]
    pub time_zone_id: Prop<String>,
}

/// An object within `AWS::SSMContacts::Rotation`.
#[derive(Property)]
#[non_exhaustive]
pub struct CoverageTime {
    /// `EndTime`, required: text, matching `^([0-9]|0[0-9]|1[0-9]|2[0-3]):[0-5][0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmcontacts-rotation-coveragetime.html#cfn-ssmcontacts-rotation-coveragetime-endtime)
    #[formwork(name = "EndTime", required, pattern = "^([0-9]|0[0-9]|1[0-9]|2[0-3]):[0-5][0-9]$")]
    pub end_time: Prop<String>,
    /// `StartTime`, required: text, matching `^([0-9]|0[0-9]|1[0-9]|2[0-3]):[0-5][0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmcontacts-rotation-coveragetime.html#cfn-ssmcontacts-rotation-coveragetime-starttime)
    #[formwork(name = "StartTime", required, pattern = "^([0-9]|0[0-9]|1[0-9]|2[0-3]):[0-5][0-9]$")]
    pub start_time: Prop<String>,
}

/// The listed values of some text within `AWS::SSMContacts::Rotation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DayOfWeek {
    /// `MON`
    #[formwork(name = "MON")]
    Mon,
    /// `TUE`
    #[formwork(name = "TUE")]
    Tue,
    /// `WED`
    #[formwork(name = "WED")]
    Wed,
    /// `THU`
    #[formwork(name = "THU")]
    Thu,
    /// `FRI`
    #[formwork(name = "FRI")]
    Fri,
    /// `SAT`
    #[formwork(name = "SAT")]
    Sat,
    /// `SUN`
    #[formwork(name = "SUN")]
    Sun,
}

/// An object within `AWS::SSMContacts::Rotation`.
#[derive(Property)]
#[non_exhaustive]
pub struct MonthlySetting {
    /// `DayOfMonth`, required: an integer, 1 to 31. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmcontacts-rotation-monthlysetting.html#cfn-ssmcontacts-rotation-monthlysetting-dayofmonth)
    #[formwork(name = "DayOfMonth", required, min = 1, max = 31)]
    pub day_of_month: Prop<i64>,
    /// `HandOffTime`, required: text, matching `^([0-9]|0[0-9]|1[0-9]|2[0-3]):[0-5][0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmcontacts-rotation-monthlysetting.html#cfn-ssmcontacts-rotation-monthlysetting-handofftime)
    #[formwork(name = "HandOffTime", required, pattern = "^([0-9]|0[0-9]|1[0-9]|2[0-3]):[0-5][0-9]$")]
    pub hand_off_time: Prop<String>,
}

/// An object within `AWS::SSMContacts::Rotation`.
#[derive(Property)]
#[non_exhaustive]
pub struct RecurrenceSettings {
    /// `DailySettings`: a list; each text, matching `^([0-9]|0[0-9]|1[0-9]|2[0-3]):[0-5][0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmcontacts-rotation-recurrencesettings.html#cfn-ssmcontacts-rotation-recurrencesettings-dailysettings)
    #[formwork(name = "DailySettings", items(pattern = "^([0-9]|0[0-9]|1[0-9]|2[0-3]):[0-5][0-9]$"))]
    pub daily_settings: Prop<Vec<String>>,
    /// `MonthlySettings`: a list; each `MonthlySetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmcontacts-rotation-recurrencesettings.html#cfn-ssmcontacts-rotation-recurrencesettings-monthlysettings)
    #[formwork(name = "MonthlySettings")]
    pub monthly_settings: Prop<Vec<MonthlySetting>>,
    /// `NumberOfOnCalls`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmcontacts-rotation-recurrencesettings.html#cfn-ssmcontacts-rotation-recurrencesettings-numberofoncalls)
    #[formwork(name = "NumberOfOnCalls", required, min = 1)]
    pub number_of_on_calls: Prop<i64>,
    /// `RecurrenceMultiplier`: an integer, 1 to 100, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmcontacts-rotation-recurrencesettings.html#cfn-ssmcontacts-rotation-recurrencesettings-recurrencemultiplier)
    #[formwork(name = "RecurrenceMultiplier", min = 1, max = 100)]
    pub recurrence_multiplier: Prop<i64>,
    /// `ShiftCoverages`: a list; each `ShiftCoverage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmcontacts-rotation-recurrencesettings.html#cfn-ssmcontacts-rotation-recurrencesettings-shiftcoverages)
    #[formwork(name = "ShiftCoverages")]
    pub shift_coverages: Prop<Vec<ShiftCoverage>>,
    /// `WeeklySettings`: a list; each `WeeklySetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmcontacts-rotation-recurrencesettings.html#cfn-ssmcontacts-rotation-recurrencesettings-weeklysettings)
    #[formwork(name = "WeeklySettings")]
    pub weekly_settings: Prop<Vec<WeeklySetting>>,
}

/// An object within `AWS::SSMContacts::Rotation`.
#[derive(Property)]
#[non_exhaustive]
pub struct ShiftCoverage {
    /// `CoverageTimes`, required: a list; each `CoverageTime`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmcontacts-rotation-shiftcoverage.html#cfn-ssmcontacts-rotation-shiftcoverage-coveragetimes)
    #[formwork(name = "CoverageTimes", required)]
    pub coverage_times: Prop<Vec<CoverageTime>>,
    /// `DayOfWeek`, required: `DayOfWeek`. Variants: `Mon`, `Tue`, `Wed`, `Thu`, `Fri`, `Sat`, `Sun`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmcontacts-rotation-shiftcoverage.html#cfn-ssmcontacts-rotation-shiftcoverage-dayofweek)
    #[formwork(name = "DayOfWeek", required)]
    pub day_of_week: Prop<DayOfWeek>,
}

/// An object within `AWS::SSMContacts::Rotation`.
#[derive(Property)]
#[non_exhaustive]
pub struct WeeklySetting {
    /// `DayOfWeek`, required: `DayOfWeek`. Variants: `Mon`, `Tue`, `Wed`, `Thu`, `Fri`, `Sat`, `Sun`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmcontacts-rotation-weeklysetting.html#cfn-ssmcontacts-rotation-weeklysetting-dayofweek)
    #[formwork(name = "DayOfWeek", required)]
    pub day_of_week: Prop<DayOfWeek>,
    /// `HandOffTime`, required: text, matching `^([0-9]|0[0-9]|1[0-9]|2[0-3]):[0-5][0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmcontacts-rotation-weeklysetting.html#cfn-ssmcontacts-rotation-weeklysetting-handofftime)
    #[formwork(name = "HandOffTime", required, pattern = "^([0-9]|0[0-9]|1[0-9]|2[0-3]):[0-5][0-9]$")]
    pub hand_off_time: Prop<String>,
}
