// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudWatch::AlarmMuteRule` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::access_grant::Tag;
pub use super::access_grant::TagBuilder;

/// `AWS::CloudWatch::AlarmMuteRule`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-alarmmuterule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudWatch::AlarmMuteRule", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    last_updated_timestamp: String = "LastUpdatedTimestamp",
    mute_type: String = "MuteType",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("Name"), create_only("Name"),
    read_permissions("cloudwatch:GetAlarmMuteRule", "cloudwatch:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AlarmMuteRule {
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-alarmmuterule.html#cfn-cloudwatch-alarmmuterule-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `ExpireDate`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-alarmmuterule.html#cfn-cloudwatch-alarmmuterule-expiredate)
    #[formwork(name = "ExpireDate")]
    pub expire_date: Prop<String>,
    /// `MuteTargets`: `MuteTargets`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-alarmmuterule.html#cfn-cloudwatch-alarmmuterule-mutetargets)
    #[formwork(name = "MuteTargets")]
    pub mute_targets: Prop<MuteTargets>,
    /// `Name`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-alarmmuterule.html#cfn-cloudwatch-alarmmuterule-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `Rule`, required: `Rule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-alarmmuterule.html#cfn-cloudwatch-alarmmuterule-rule)
    #[formwork(name = "Rule", required)]
    pub rule: Prop<Rule>,
    /// `StartDate`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-alarmmuterule.html#cfn-cloudwatch-alarmmuterule-startdate)
    #[formwork(name = "StartDate")]
    pub start_date: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-alarmmuterule.html#cfn-cloudwatch-alarmmuterule-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CloudWatch::AlarmMuteRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct MuteTargets {
    /// `AlarmNames`, required: a list without repeats, at most 500 items; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alarmmuterule-mutetargets.html#cfn-cloudwatch-alarmmuterule-mutetargets-alarmnames)
    #[formwork(
        name = "AlarmNames", required, max_items = 500, unique_items,
        items(min_length = 1, max_length = 255),
    )]
    pub alarm_names: Prop<Vec<String>>,
}

/// An object within `AWS::CloudWatch::AlarmMuteRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct Rule {
    /// `Schedule`, required: `Schedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alarmmuterule-rule.html#cfn-cloudwatch-alarmmuterule-rule-schedule)
    #[formwork(name = "Schedule", required)]
    pub schedule: Prop<Schedule>,
}

/// An object within `AWS::CloudWatch::AlarmMuteRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct Schedule {
    /// `Duration`, required: text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alarmmuterule-schedule.html#cfn-cloudwatch-alarmmuterule-schedule-duration)
    #[formwork(name = "Duration", required, min_length = 1, max_length = 50)]
    pub duration: Prop<String>,
    /// `Expression`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alarmmuterule-schedule.html#cfn-cloudwatch-alarmmuterule-schedule-expression)
    #[formwork(name = "Expression", required, min_length = 1, max_length = 256)]
    pub expression: Prop<String>,
    /// `Timezone`: text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alarmmuterule-schedule.html#cfn-cloudwatch-alarmmuterule-schedule-timezone)
    #[formwork(name = "Timezone", min_length = 1, max_length = 50)]
    pub timezone: Prop<String>,
}
