// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::InspectorV2::CisScanConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource};

/// `AWS::InspectorV2::CisScanConfiguration`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-cisscanconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::InspectorV2::CisScanConfiguration", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), absent_from("ap-southeast-6", "cn-north-1", "cn-northwest-1"),
    read_permissions("inspector2:ListCisScanConfigurations", "inspector2:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct CisScanConfiguration {
    /// `ScanName`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-cisscanconfiguration.html#cfn-inspectorv2-cisscanconfiguration-scanname)
    #[formwork(name = "ScanName", required, min_length = 1)]
    pub scan_name: Prop<String>,
    /// `Schedule`, required: `Schedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-cisscanconfiguration.html#cfn-inspectorv2-cisscanconfiguration-schedule)
    #[formwork(name = "Schedule", required)]
    pub schedule: Prop<Schedule>,
    /// `SecurityLevel`, required: `CisSecurityLevel`. Variants: `Level1`, `Level2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-cisscanconfiguration.html#cfn-inspectorv2-cisscanconfiguration-securitylevel)
    #[formwork(name = "SecurityLevel", required)]
    pub security_level: Prop<CisSecurityLevel>,
    /// `Tags`: a map, keys matching `^.{2,127}$`; each text, matching `^.{1,255}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-cisscanconfiguration.html#cfn-inspectorv2-cisscanconfiguration-tags)
    #[formwork(name = "Tags", key_pattern = "^.{2,127}$", items(pattern = "^.{1,255}$"))]
    pub tags: Prop<Map<String>>,
    /// `Targets`, required: `CisTargets`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-cisscanconfiguration.html#cfn-inspectorv2-cisscanconfiguration-targets)
    #[formwork(name = "Targets", required)]
    pub targets: Prop<CisTargets>,
}

/// The listed values of some text within `AWS::InspectorV2::CisScanConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CisSecurityLevel {
    /// `LEVEL_1`
    #[formwork(name = "LEVEL_1")]
    Level1,
    /// `LEVEL_2`
    #[formwork(name = "LEVEL_2")]
    Level2,
}

/// An object within `AWS::InspectorV2::CisScanConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct CisTargets {
    /// `AccountIds`, required: a list without repeats, 1 to 10000 items; each `AccountId`, matching `^\d{12}|ALL_ACCOUNTS|SELF$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-cisscanconfiguration-cistargets.html#cfn-inspectorv2-cisscanconfiguration-cistargets-accountids)
    #[formwork(
        name = "AccountIds", required, min_items = 1, max_items = 10000, unique_items,
        items(pattern = r"^\d{12}|ALL_ACCOUNTS|SELF$"),
    )]
    pub account_ids: Prop<Vec<accepts::AccountId>>,
    /// `TargetResourceTags`, required: a map, at most 5 items, keys matching `^.+$`; each a list without repeats, 1 to 5 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-cisscanconfiguration-cistargets.html#cfn-inspectorv2-cisscanconfiguration-cistargets-targetresourcetags)
    #[formwork(
        name = "TargetResourceTags", required, max_items = 5, key_pattern = "^.+$",
        items(min_items = 1, max_items = 5, unique_items),
    )]
    pub target_resource_tags: Prop<Map<Vec<String>>>,
}

/// An object within `AWS::InspectorV2::CisScanConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct DailySchedule {
    /// `StartTime`, required: `Time`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-cisscanconfiguration-dailyschedule.html#cfn-inspectorv2-cisscanconfiguration-dailyschedule-starttime)
    #[formwork(name = "StartTime", required)]
    pub start_time: Prop<Time>,
}

/// The listed values of some text within `AWS::InspectorV2::CisScanConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Day {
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

/// An object within `AWS::InspectorV2::CisScanConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct MonthlySchedule {
    /// `Day`, required: `Day`. Variants: `Mon`, `Tue`, `Wed`, `Thu`, `Fri`, `Sat`, `Sun`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-cisscanconfiguration-monthlyschedule.html#cfn-inspectorv2-cisscanconfiguration-monthlyschedule-day)
    #[formwork(name = "Day", required)]
    pub day: Prop<Day>,
    /// `StartTime`, required: `Time`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-cisscanconfiguration-monthlyschedule.html#cfn-inspectorv2-cisscanconfiguration-monthlyschedule-starttime)
    #[formwork(name = "StartTime", required)]
    pub start_time: Prop<Time>,
}

/// An object within `AWS::InspectorV2::CisScanConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct Schedule {
    /// `Daily`: `DailySchedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-cisscanconfiguration-schedule.html#cfn-inspectorv2-cisscanconfiguration-schedule-daily)
    #[formwork(name = "Daily")]
    pub daily: Prop<DailySchedule>,
    /// `Monthly`: `MonthlySchedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-cisscanconfiguration-schedule.html#cfn-inspectorv2-cisscanconfiguration-schedule-monthly)
    #[formwork(name = "Monthly")]
    pub monthly: Prop<MonthlySchedule>,
    /// `OneTime`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-cisscanconfiguration-schedule.html#cfn-inspectorv2-cisscanconfiguration-schedule-onetime)
    #[formwork(name = "OneTime")]
    pub one_time: Prop<Json>,
    /// `Weekly`: `WeeklySchedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-cisscanconfiguration-schedule.html#cfn-inspectorv2-cisscanconfiguration-schedule-weekly)
    #[formwork(name = "Weekly")]
    pub weekly: Prop<WeeklySchedule>,
}

/// An object within `AWS::InspectorV2::CisScanConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct Time {
    /// `TimeOfDay`, required: text, matching `^([0-1]?[0-9]|2[0-3]):[0-5][0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-cisscanconfiguration-time.html#cfn-inspectorv2-cisscanconfiguration-time-timeofday)
    #[formwork(name = "TimeOfDay", required, pattern = "^([0-1]?[0-9]|2[0-3]):[0-5][0-9]$")]
    pub time_of_day: Prop<String>,
    /// `TimeZone`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-cisscanconfiguration-time.html#cfn-inspectorv2-cisscanconfiguration-time-timezone)
    #[formwork(name = "TimeZone", required)]
    pub time_zone: Prop<String>,
}

/// An object within `AWS::InspectorV2::CisScanConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct WeeklySchedule {
    /// `Days`, required: a list without repeats, 1 to 7 items; each `Day`. Variants: `Mon`, `Tue`, `Wed`, `Thu`, `Fri`, `Sat`, `Sun`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-cisscanconfiguration-weeklyschedule.html#cfn-inspectorv2-cisscanconfiguration-weeklyschedule-days)
    #[formwork(name = "Days", required, min_items = 1, max_items = 7, unique_items)]
    pub days: Prop<Vec<Day>>,
    /// `StartTime`, required: `Time`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-cisscanconfiguration-weeklyschedule.html#cfn-inspectorv2-cisscanconfiguration-weeklyschedule-starttime)
    #[formwork(name = "StartTime", required)]
    pub start_time: Prop<Time>,
}
