// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSM::MaintenanceWindow` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::association::Tag;
pub use super::association::TagBuilder;

/// `AWS::SSM::MaintenanceWindow`.
///
/// `Ref` gives its `WindowId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindow.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSM::MaintenanceWindow", reference = kinds::SsmMaintenanceWindowId)]
#[formwork(attributes(
    window_id: kinds::SsmMaintenanceWindowId = "WindowId",
))]
#[formwork(stands_for(
    kinds::SsmMaintenanceWindowId = Ref,
    accepts::SsmMaintenanceWindowId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("WindowId"),
    read_permissions("ssm:GetMaintenanceWindow", "ssm:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct MaintenanceWindow {
    /// `AllowUnassociatedTargets`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindow.html#cfn-ssm-maintenancewindow-allowunassociatedtargets)
    #[formwork(name = "AllowUnassociatedTargets", required)]
    pub allow_unassociated_targets: Prop<bool>,
    /// `Cutoff`, required: an integer, 0 to 23, in hours. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindow.html#cfn-ssm-maintenancewindow-cutoff)
    #[formwork(name = "Cutoff", required, min = 0, max = 23)]
    pub cutoff: Prop<i64>,
    /// `Description`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindow.html#cfn-ssm-maintenancewindow-description)
    #[formwork(name = "Description", min_length = 1, max_length = 128)]
    pub description: Prop<String>,
    /// `Duration`, required: an integer, 1 to 24, in hours. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindow.html#cfn-ssm-maintenancewindow-duration)
    #[formwork(name = "Duration", required, min = 1, max = 24)]
    pub duration: Prop<i64>,
    /// `EndDate`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindow.html#cfn-ssm-maintenancewindow-enddate)
    #[formwork(name = "EndDate")]
    pub end_date: Prop<String>,
    /// `Name`, required: text, 3 to 128 characters, matching `^[a-zA-Z0-9_\-.]{3,128}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindow.html#cfn-ssm-maintenancewindow-name)
    #[formwork(
        name = "Name", required, min_length = 3, max_length = 128,
        pattern = r"^[a-zA-Z0-9_\-.]{3,128}$",
    )]
    pub name: Prop<String>,
    /// `Schedule`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindow.html#cfn-ssm-maintenancewindow-schedule)
    #[formwork(name = "Schedule", required, min_length = 1, max_length = 256)]
    pub schedule: Prop<String>,
    /// `ScheduleOffset`: an integer, 1 to 6, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindow.html#cfn-ssm-maintenancewindow-scheduleoffset)
    #[formwork(name = "ScheduleOffset", min = 1, max = 6)]
    pub schedule_offset: Prop<i64>,
    /// `ScheduleTimezone`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindow.html#cfn-ssm-maintenancewindow-scheduletimezone)
    #[formwork(name = "ScheduleTimezone")]
    pub schedule_timezone: Prop<String>,
    /// `StartDate`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindow.html#cfn-ssm-maintenancewindow-startdate)
    #[formwork(name = "StartDate")]
    pub start_date: Prop<String>,
    /// `Tags`: a list, at most 1000 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindow.html#cfn-ssm-maintenancewindow-tags)
    #[formwork(name = "Tags", max_items = 1000)]
    pub tags: Prop<Vec<Tag>>,
}
