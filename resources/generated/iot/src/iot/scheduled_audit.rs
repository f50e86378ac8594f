// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::ScheduledAudit` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::billing_group::Tag;
pub use super::billing_group::TagBuilder;

/// `AWS::IoT::ScheduledAudit`.
///
/// `Ref` gives its `ScheduledAuditName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-scheduledaudit.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::ScheduledAudit", reference = kinds::OtherId)]
#[formwork(attributes(
    scheduled_audit_arn: kinds::OtherArn = "ScheduledAuditArn",
    scheduled_audit_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "ScheduledAuditArn",
))]
#[formwork(
    tags = "Tags", identifier("ScheduledAuditName"), physical_name("ScheduledAuditName"),
    create_only("ScheduledAuditName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-1", "il-central-1",
        "mx-central-1", "sa-east-1",
    ),
    read_permissions("iot:DescribeScheduledAudit", "iot:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ScheduledAudit {
    /// `DayOfMonth`: text, matching `^([1-9]|[12][0-9]|3[01])$|^LAST$|^UNSET_VALUE$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-scheduledaudit.html#cfn-iot-scheduledaudit-dayofmonth)
    #[formwork(name = "DayOfMonth", pattern = "^([1-9]|[12][0-9]|3[01])$|^LAST$|^UNSET_VALUE$")]
    pub day_of_month: Prop<String>,
    /// `DayOfWeek`: `DayOfWeek`. Variants: `Sun`, `Mon`, `Tue`, `Wed`, `Thu`, `Fri`, `Sat`, `UnsetValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-scheduledaudit.html#cfn-iot-scheduledaudit-dayofweek)
    #[formwork(name = "DayOfWeek")]
    pub day_of_week: Prop<DayOfWeek>,
    /// `Frequency`, required: `Frequency`. Variants: `Daily`, `Weekly`, `Biweekly`, `Monthly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-scheduledaudit.html#cfn-iot-scheduledaudit-frequency)
    #[formwork(name = "Frequency", required)]
    pub frequency: Prop<Frequency>,
    /// `ScheduledAuditName`: text, 1 to 128 characters, matching `[a-zA-Z0-9:_-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-scheduledaudit.html#cfn-iot-scheduledaudit-scheduledauditname)
    #[formwork(name = "ScheduledAuditName", min_length = 1, max_length = 128, pattern = "[a-zA-Z0-9:_-]+")]
    pub scheduled_audit_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-scheduledaudit.html#cfn-iot-scheduledaudit-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetCheckNames`, required: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-scheduledaudit.html#cfn-iot-scheduledaudit-targetchecknames)
    #[formwork(name = "TargetCheckNames", required, unique_items)]
    pub target_check_names: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::IoT::ScheduledAudit`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DayOfWeek {
    /// `SUN`
    #[formwork(name = "SUN")]
    Sun,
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
    /// `UNSET_VALUE`
    #[formwork(name = "UNSET_VALUE")]
    UnsetValue,
}

/// The listed values of some text within `AWS::IoT::ScheduledAudit`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Frequency {
    /// `DAILY`
    #[formwork(name = "DAILY")]
    Daily,
    /// `WEEKLY`
    #[formwork(name = "WEEKLY")]
    Weekly,
    /// `BIWEEKLY`
    #[formwork(name = "BIWEEKLY")]
    Biweekly,
    /// `MONTHLY`
    #[formwork(name = "MONTHLY")]
    Monthly,
}
