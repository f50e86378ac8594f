// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ARCZonalShift::ZonalAutoshiftConfiguration` and its property types.

use formwork::{Enum, Prop, Property, Resource};

/// `AWS::ARCZonalShift::ZonalAutoshiftConfiguration`.
///
/// Set at least one of `PracticeRunConfiguration`, `ZonalAutoshiftStatus`.
///
/// `Ref` gives its `ResourceIdentifier`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-arczonalshift-zonalautoshiftconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ARCZonalShift::ZonalAutoshiftConfiguration")]
#[formwork(attributes(
    resource_identifier: String = Ref,
))]
#[formwork(
    identifier("ResourceIdentifier"), physical_name("ResourceIdentifier"),
    create_only("ResourceIdentifier"), read_permissions("arc-zonal-shift:GetManagedResource"),
)]
#[formwork(at_least_one_of("PracticeRunConfiguration", "ZonalAutoshiftStatus"))]
#[non_exhaustive]
pub struct ZonalAutoshiftConfiguration {
    /// `PracticeRunConfiguration`: `PracticeRunConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-arczonalshift-zonalautoshiftconfiguration.html#cfn-arczonalshift-zonalautoshiftconfiguration-practicerunconfiguration)
    #[formwork(name = "PracticeRunConfiguration")]
    pub practice_run_configuration: Prop<PracticeRunConfiguration>,
    /// `ResourceIdentifier`, required: text, 8 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-arczonalshift-zonalautoshiftconfiguration.html#cfn-arczonalshift-zonalautoshiftconfiguration-resourceidentifier)
    #[formwork(name = "ResourceIdentifier", required, min_length = 8, max_length = 1024)]
    pub resource_identifier: Prop<String>,
    /// `ZonalAutoshiftStatus`: `ZonalAutoshiftStatus`. Variants: `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-arczonalshift-zonalautoshiftconfiguration.html#cfn-arczonalshift-zonalautoshiftconfiguration-zonalautoshiftstatus)
    #[formwork(name = "ZonalAutoshiftStatus")]
    pub zonal_autoshift_status: Prop<ZonalAutoshiftStatus>,
}

/// An object within `AWS::ARCZonalShift::ZonalAutoshiftConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ControlCondition {
    /// `AlarmIdentifier`, required: text, 8 to 1024 characters, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arczonalshift-zonalautoshiftconfiguration-controlcondition.html#cfn-arczonalshift-zonalautoshiftconfiguration-controlcondition-alarmidentifier)
    #[formwork(name = "AlarmIdentifier", required, min_length = 8, max_length = 1024, pattern = "^.*$")]
    pub alarm_identifier: Prop<String>,
    /// `Type`, required: text, 8 to 10 characters, matching `^[a-zA-Z]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arczonalshift-zonalautoshiftconfiguration-controlcondition.html#cfn-arczonalshift-zonalautoshiftconfiguration-controlcondition-type)
    #[formwork(name = "Type", required, min_length = 8, max_length = 10, pattern = "^[a-zA-Z]*$")]
    pub r#type: Prop<String>,
}

/// An object within `AWS::ARCZonalShift::ZonalAutoshiftConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct PracticeRunConfiguration {
    /// `BlockedDates`: a list, at most 15 items; each text, exactly 10 characters, matching `^[0-9]{4}-[0-9]{2}-[0-9]{2}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arczonalshift-zonalautoshiftconfiguration-practicerunconfiguration.html#cfn-arczonalshift-zonalautoshiftconfiguration-practicerunconfiguration-blockeddates)
    #[formwork(
        name = "BlockedDates", max_items = 15,
        items(min_length = 10, max_length = 10, pattern = "^[0-9]{4}-[0-9]{2}-[0-9]{2}$"),
    )]
    pub blocked_dates: Prop<Vec<String>>,
    /// `BlockedWindows`: a list, at most 15 items; each text, exactly 19 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arczonalshift-zonalautoshiftconfiguration-practicerunconfiguration.html#cfn-arczonalshift-zonalautoshiftconfiguration-practicerunconfiguration-blockedwindows)
    #[formwork(
        name = "BlockedWindows", max_items = 15,
        items(min_length = 19, max_length = 19, pattern = "^(Mon|Tue|Wed|Thu|Fri|Sat|Sun):[0-9]{2}:[0-9]{2}-(Mon|Tue|Wed|Thu|Fri|Sat|Sun):[0-9]{2}:[0-9]{2}$"),
    )]
    pub blocked_windows: Prop<Vec<String>>,
    /// `BlockingAlarms`: a list, exactly 1 item; each `ControlCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arczonalshift-zonalautoshiftconfiguration-practicerunconfiguration.html#cfn-arczonalshift-zonalautoshiftconfiguration-practicerunconfiguration-blockingalarms)
    #[formwork(name = "BlockingAlarms", min_items = 1, max_items = 1)]
    pub blocking_alarms: Prop<Vec<ControlCondition>>,
    /// `OutcomeAlarms`, required: a list, exactly 1 item; each `ControlCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arczonalshift-zonalautoshiftconfiguration-practicerunconfiguration.html#cfn-arczonalshift-zonalautoshiftconfiguration-practicerunconfiguration-outcomealarms)
    #[formwork(name = "OutcomeAlarms", required, min_items = 1, max_items = 1)]
    pub outcome_alarms: Prop<Vec<ControlCondition>>,
}

/// The listed values of some text within `AWS::ARCZonalShift::ZonalAutoshiftConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ZonalAutoshiftStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
}
