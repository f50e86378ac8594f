// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AutoScaling::LifecycleHook` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::AutoScaling::LifecycleHook`.
///
/// `Ref` gives its `LifecycleHookName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-lifecyclehook.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AutoScaling::LifecycleHook")]
#[formwork(attributes(
    lifecycle_hook_name: kinds::OtherId = Ref,
))]
#[formwork(
    identifier("AutoScalingGroupName", "LifecycleHookName"),
    physical_name("AutoScalingGroupName", "LifecycleHookName"),
    create_only("AutoScalingGroupName", "LifecycleHookName"), ref_properties("LifecycleHookName"),
    read_permissions("autoscaling:DescribeLifecycleHooks"),
)]
#[non_exhaustive]
pub struct LifecycleHook {
    /// `AutoScalingGroupName`, required: `AutoScalingGroupName`, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-lifecyclehook.html#cfn-autoscaling-lifecyclehook-autoscalinggroupname)
    #[formwork(name = "AutoScalingGroupName", required, min_length = 1, max_length = 255)]
    pub auto_scaling_group_name: Prop<accepts::AutoScalingGroupName>,
    /// `DefaultResult`: `DefaultResult`. Variants: `Abandon`, `Continue`. Default: `ABANDON`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-lifecyclehook.html#cfn-autoscaling-lifecyclehook-defaultresult)
    #[formwork(name = "DefaultResult")]
    pub default_result: Prop<DefaultResult>,
    /// `HeartbeatTimeout`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-lifecyclehook.html#cfn-autoscaling-lifecyclehook-heartbeattimeout)
    #[formwork(name = "HeartbeatTimeout")]
    pub heartbeat_timeout: Prop<i64>,
    /// `LifecycleHookName`: text, 1 to 255 characters, matching `^[A-Za-z0-9\-_\/]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-lifecyclehook.html#cfn-autoscaling-lifecyclehook-lifecyclehookname)
    #[formwork(
        name = "LifecycleHookName", min_length = 1, max_length = 255,
        pattern = r"^[A-Za-z0-9\-_\/]+$",
    )]
    pub lifecycle_hook_name: Prop<String>,
    /// `LifecycleTransition`, required: `LifecycleTransition`. Variants: `AutoscalingEc2InstanceLaunching`, `AutoscalingEc2InstanceTerminating`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-lifecyclehook.html#cfn-autoscaling-lifecyclehook-lifecycletransition)
    #[formwork(name = "LifecycleTransition", required)]
    pub lifecycle_transition: Prop<LifecycleTransition>,
    /// `NotificationMetadata`: text, 1 to 1023 characters, matching `^[\u0009\u000A\u000D\u0020-\u007e]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-lifecyclehook.html#cfn-autoscaling-lifecyclehook-notificationmetadata)
    #[formwork(
        name = "NotificationMetadata", min_length = 1, max_length = 1023,
        pattern = r"^[\u0009\u000A\u000D\u0020-\u007e]+$",
    )]
    pub notification_metadata: Prop<String>,
    /// `NotificationTargetARN`: an ARN, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-lifecyclehook.html#cfn-autoscaling-lifecyclehook-notificationtargetarn)
    #[formwork(name = "NotificationTargetARN", max_length = 255)]
    pub notification_target_arn: Prop<AnyArn>,
    /// `RoleARN`: `RoleArn`, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-lifecyclehook.html#cfn-autoscaling-lifecyclehook-rolearn)
    #[formwork(name = "RoleARN", min_length = 1, max_length = 255)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// The listed values of some text within `AWS::AutoScaling::LifecycleHook`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DefaultResult {
    /// `ABANDON`
    #[formwork(name = "ABANDON")]
    Abandon,
    /// `CONTINUE`
    #[formwork(name = "CONTINUE")]
    Continue,
}

/// The listed values of some text within `AWS::AutoScaling::LifecycleHook`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LifecycleTransition {
    /// `autoscaling:EC2_INSTANCE_LAUNCHING`
    #[formwork(name = "autoscaling:EC2_INSTANCE_LAUNCHING")]
    AutoscalingEc2InstanceLaunching,
    /// `autoscaling:EC2_INSTANCE_TERMINATING`
    #[formwork(name = "autoscaling:EC2_INSTANCE_TERMINATING")]
    AutoscalingEc2InstanceTerminating,
}
