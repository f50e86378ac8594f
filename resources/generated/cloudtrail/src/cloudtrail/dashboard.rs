// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudTrail::Dashboard` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::CloudTrail::Dashboard`.
///
/// `Ref` gives its `DashboardArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-dashboard.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudTrail::Dashboard", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_timestamp: String = "CreatedTimestamp",
    dashboard_arn: kinds::OtherArn = "DashboardArn",
    r#type: String = "Type",
    status: String = "Status",
    updated_timestamp: String = "UpdatedTimestamp",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("DashboardArn"),
    absent_from("ap-southeast-6", "cn-north-1", "cn-northwest-1"),
    read_permissions(
        "CloudTrail:GetDashboard", "CloudTrail:ListDashboards", "CloudTrail:ListTags",
    ),
)]
#[non_exhaustive]
pub struct Dashboard {
    /// `Name`: text, 3 to 128 characters, matching `^[a-zA-Z0-9_\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-dashboard.html#cfn-cloudtrail-dashboard-name)
    #[formwork(name = "Name", min_length = 3, max_length = 128, pattern = r"^[a-zA-Z0-9_\-]+$")]
    pub name: Prop<String>,
    /// `RefreshSchedule`: `RefreshSchedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-dashboard.html#cfn-cloudtrail-dashboard-refreshschedule)
    #[formwork(name = "RefreshSchedule")]
    pub refresh_schedule: Prop<RefreshSchedule>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-dashboard.html#cfn-cloudtrail-dashboard-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TerminationProtectionEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-dashboard.html#cfn-cloudtrail-dashboard-terminationprotectionenabled)
    #[formwork(name = "TerminationProtectionEnabled")]
    pub termination_protection_enabled: Prop<bool>,
    /// `Widgets`: a list without repeats; each `Widget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-dashboard.html#cfn-cloudtrail-dashboard-widgets)
    #[formwork(name = "Widgets", unique_items)]
    pub widgets: Prop<Vec<Widget>>,
}

/// An object within `AWS::CloudTrail::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct Frequency {
    /// `Unit`, required: `Unit`. Variants: `Hours`, `Days`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-dashboard-frequency.html#cfn-cloudtrail-dashboard-frequency-unit)
    #[formwork(name = "Unit", required)]
    pub unit: Prop<Unit>,
    /// `Value`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-dashboard-frequency.html#cfn-cloudtrail-dashboard-frequency-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<i64>,
}

/// An object within `AWS::CloudTrail::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct RefreshSchedule {
    /// `Frequency`: `Frequency`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-dashboard-refreshschedule.html#cfn-cloudtrail-dashboard-refreshschedule-frequency)
    #[formwork(name = "Frequency")]
    pub frequency: Prop<Frequency>,
    /// `Status`: `RefreshScheduleStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-dashboard-refreshschedule.html#cfn-cloudtrail-dashboard-refreshschedule-status)
    #[formwork(name = "Status")]
    pub status: Prop<RefreshScheduleStatus>,
    /// `TimeOfDay`: text, matching `^[0-9]{2}:[0-9]{2}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-dashboard-refreshschedule.html#cfn-cloudtrail-dashboard-refreshschedule-timeofday)
    #[formwork(name = "TimeOfDay", pattern = "^[0-9]{2}:[0-9]{2}")]
    pub time_of_day: Prop<String>,
}

/// The listed values of some text within `AWS::CloudTrail::Dashboard`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RefreshScheduleStatus {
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
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::CloudTrail::Dashboard`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Unit {
    /// `HOURS`
    #[formwork(name = "HOURS")]
    Hours,
    /// `DAYS`
    #[formwork(name = "DAYS")]
    Days,
}

/// An object within `AWS::CloudTrail::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct Widget {
    /// `QueryParameters`: a list, 1 to 10 items; each text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-dashboard-widget.html#cfn-cloudtrail-dashboard-widget-queryparameters)
    #[formwork(
        name = "QueryParameters", min_items = 1, max_items = 10,
        items(min_length = 1, max_length = 1024),
    )]
    pub query_parameters: Prop<Vec<String>>,
    /// `QueryStatement`, required: text, 1 to 10000 characters, matching `(?s).*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-dashboard-widget.html#cfn-cloudtrail-dashboard-widget-querystatement)
    #[formwork(name = "QueryStatement", required, min_length = 1, max_length = 10000, pattern = "(?s).*")]
    pub query_statement: Prop<String>,
    /// `ViewProperties`: a map, keys matching `^[a-zA-Z0-9._-]{3,128}$`; each text, 1 to 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-dashboard-widget.html#cfn-cloudtrail-dashboard-widget-viewproperties)
    #[formwork(
        name = "ViewProperties", key_pattern = "^[a-zA-Z0-9._-]{3,128}$",
        items(min_length = 1, max_length = 128, pattern = r"^[a-zA-Z0-9._\- ]+$"),
    )]
    pub view_properties: Prop<Map<String>>,
}
