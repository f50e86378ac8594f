// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AutoScaling::ScheduledAction` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::AutoScaling::ScheduledAction`.
///
/// `Ref` gives its `ScheduledActionName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-scheduledaction.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AutoScaling::ScheduledAction")]
#[formwork(attributes(
    scheduled_action_name: kinds::OtherId = "ScheduledActionName",
))]
#[formwork(
    identifier("ScheduledActionName", "AutoScalingGroupName"), create_only("AutoScalingGroupName"),
    ref_properties("ScheduledActionName"), read_permissions("autoscaling:DescribeScheduledActions"),
)]
#[non_exhaustive]
pub struct ScheduledAction {
    /// `AutoScalingGroupName`, required: `AutoScalingGroupName`, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-scheduledaction.html#cfn-autoscaling-scheduledaction-autoscalinggroupname)
    #[formwork(name = "AutoScalingGroupName", required, min_length = 1, max_length = 255)]
    pub auto_scaling_group_name: Prop<accepts::AutoScalingGroupName>,
    /// `DesiredCapacity`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-scheduledaction.html#cfn-autoscaling-scheduledaction-desiredcapacity)
    #[formwork(name = "DesiredCapacity")]
    pub desired_capacity: Prop<i64>,
    /// `EndTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-scheduledaction.html#cfn-autoscaling-scheduledaction-endtime)
    #[formwork(name = "EndTime")]
    pub end_time: Prop<String>,
    /// `MaxSize`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-scheduledaction.html#cfn-autoscaling-scheduledaction-maxsize)
    #[formwork(name = "MaxSize")]
    pub max_size: Prop<i64>,
    /// `MinSize`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-scheduledaction.html#cfn-autoscaling-scheduledaction-minsize)
    #[formwork(name = "MinSize")]
    pub min_size: Prop<i64>,
    /// `Recurrence`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-scheduledaction.html#cfn-autoscaling-scheduledaction-recurrence)
    #[formwork(name = "Recurrence", min_length = 1, max_length = 255)]
    pub recurrence: Prop<String>,
    /// `StartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-scheduledaction.html#cfn-autoscaling-scheduledaction-starttime)
    #[formwork(name = "StartTime")]
    pub start_time: Prop<String>,
    /// `TimeZone`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-scheduledaction.html#cfn-autoscaling-scheduledaction-timezone)
    #[formwork(name = "TimeZone", min_length = 1, max_length = 255)]
    pub time_zone: Prop<String>,
}
