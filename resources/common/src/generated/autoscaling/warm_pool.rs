// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AutoScaling::WarmPool` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::AutoScaling::WarmPool`.
///
/// `Ref` gives its `AutoScalingGroupName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-warmpool.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AutoScaling::WarmPool")]
#[formwork(attributes(
    auto_scaling_group_name: String = Ref,
))]
#[formwork(
    identifier("AutoScalingGroupName"), physical_name("AutoScalingGroupName"),
    create_only("AutoScalingGroupName"), read_permissions("autoscaling:DescribeWarmPool"),
)]
#[non_exhaustive]
pub struct WarmPool {
    /// `AutoScalingGroupName`, required: `AutoScalingGroupName`, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-warmpool.html#cfn-autoscaling-warmpool-autoscalinggroupname)
    #[formwork(name = "AutoScalingGroupName", required, min_length = 1, max_length = 255)]
    pub auto_scaling_group_name: Prop<accepts::AutoScalingGroupName>,
    /// `InstanceReusePolicy`: `InstanceReusePolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-warmpool.html#cfn-autoscaling-warmpool-instancereusepolicy)
    #[formwork(name = "InstanceReusePolicy")]
    pub instance_reuse_policy: Prop<InstanceReusePolicy>,
    /// `MaxGroupPreparedCapacity`: an integer, at least -1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-warmpool.html#cfn-autoscaling-warmpool-maxgrouppreparedcapacity)
    #[formwork(name = "MaxGroupPreparedCapacity", min = -1)]
    pub max_group_prepared_capacity: Prop<i64>,
    /// `MinSize`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-warmpool.html#cfn-autoscaling-warmpool-minsize)
    #[formwork(name = "MinSize", min = 0)]
    pub min_size: Prop<i64>,
    /// `PoolState`: `PoolState`. Variants: `Hibernated`, `Running`, `Stopped`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-warmpool.html#cfn-autoscaling-warmpool-poolstate)
    #[formwork(name = "PoolState")]
    pub pool_state: Prop<PoolState>,
}

/// An object within `AWS::AutoScaling::WarmPool`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceReusePolicy {
    /// `ReuseOnScaleIn`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscaling-warmpool-instancereusepolicy.html#cfn-autoscaling-warmpool-instancereusepolicy-reuseonscalein)
    #[formwork(name = "ReuseOnScaleIn")]
    pub reuse_on_scale_in: Prop<bool>,
}

/// The listed values of some text within `AWS::AutoScaling::WarmPool`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PoolState {
    /// `Hibernated`
    #[formwork(name = "Hibernated")]
    Hibernated,
    /// `Running`
    #[formwork(name = "Running")]
    Running,
    /// `Stopped`
    #[formwork(name = "Stopped")]
    Stopped,
}
