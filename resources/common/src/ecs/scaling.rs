use std::ops::RangeInclusive;

use formwork::{Handle, Scope, Token, text};

use super::FargateServiceParts;
use crate::applicationautoscaling::scalable_target::{ScalableDimension, ServiceNamespace};
use crate::applicationautoscaling::scaling_policy::{
    PolicyType, PredefinedMetricSpecification, PredefinedMetricType, TargetTrackingScalingPolicyConfiguration,
};
use crate::applicationautoscaling::{ScalableTarget, ScalingPolicy};
use crate::iam::unique_name;
use crate::part::bounds;
use crate::prelude::sealed::Sealed;

/// How many tasks a service runs. With several aims, it runs as many as the most demanding needs.
#[derive(Clone)]
#[must_use]
pub struct TaskScaling {
    tasks: RangeInclusive<u32>,
    aims: Vec<Aim>,
}

#[derive(Clone)]
struct Aim {
    id: &'static str,
    metric: PredefinedMetricType,
    label: Option<Token<String>>,
    value: u32,
}

/// What [`TaskScalings::scale_tasks`] added.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TaskScalingParts {
    /// The service, as Application Auto Scaling knows it, for policies of your own.
    pub target: Handle<ScalableTarget>,
    /// One for each aim.
    pub policies: Vec<Handle<ScalingPolicy>>,
}

impl TaskScaling {
    /// Keeps the number of tasks in this range.
    pub fn new(tasks: RangeInclusive<u32>) -> Self {
        Self { tasks, aims: Vec::new() }
    }

    /// Aims at this use of the tasks' CPU, in percent.
    pub fn cpu(self, percent: u32) -> Self {
        self.aim("Cpu", PredefinedMetricType::EcsServiceAverageCpuUtilization, None, percent)
    }

    /// Aims at this use of the tasks' memory, in percent.
    pub fn memory(self, percent: u32) -> Self {
        self.aim("Memory", PredefinedMetricType::EcsServiceAverageMemoryUtilization, None, percent)
    }

    /// Aims at this many requests in a minute for each task.
    #[cfg(feature = "elasticloadbalancingv2")]
    pub fn requests(self, balancer: &crate::elasticloadbalancingv2::BalancerParts, per_task: u32) -> Self {
        let (balancer, targets) = (&balancer.balancer, &balancer.targets);
        let label = text!("{}/{}", balancer.load_balancer_full_name(), targets.target_group_full_name());
        self.aim("Requests", PredefinedMetricType::AlbRequestCountPerTarget, Some(label), per_task)
    }

    fn aim(
        mut self,
        id: &'static str,
        metric: PredefinedMetricType,
        label: Option<Token<String>>,
        value: u32,
    ) -> Self {
        self.aims.retain(|earlier| earlier.id != id);
        self.aims.push(Aim { id, metric, label, value });
        self
    }
}

/// Adds a [`TaskScaling`].
pub trait TaskScalings: Sealed {
    /// Adds the scalable target and its policies, in a scope of this id.
    #[track_caller]
    fn scale_tasks(
        &mut self,
        id: &str,
        service: &FargateServiceParts,
        scaling: TaskScaling,
    ) -> TaskScalingParts;
}

impl TaskScalings for Scope {
    fn scale_tasks(
        &mut self,
        id: &str,
        service: &FargateServiceParts,
        scaling: TaskScaling,
    ) -> TaskScalingParts {
        let (scope, (fewest, most)) = (self.scope(id), bounds(&scaling.tasks));
        let target = ScalableTarget::new()
            .service_namespace(ServiceNamespace::Ecs)
            .scalable_dimension(ScalableDimension::EcsServiceDesiredCount)
            .resource_id(text!("service/{}/{}", service.cluster.cluster_name(), service.service.name()));
        let target = scope.add("Resource", target.min_capacity(fewest).max_capacity(most));
        let mut policies = Vec::new();
        for Aim { id, metric, label, value } in scaling.aims {
            let metric =
                PredefinedMetricSpecification::new().predefined_metric_type(metric).resource_label(label);
            let tracking =
                TargetTrackingScalingPolicyConfiguration::new().predefined_metric_specification(metric);
            let policy = ScalingPolicy::new()
                .policy_name(unique_name(&scope.path(), id, id.len()))
                .policy_type(PolicyType::TargetTrackingScaling)
                .scaling_target_id(&target)
                .target_tracking_scaling_policy_configuration(tracking.target_value(value));
            policies.push(scope.add(id, policy));
        }
        TaskScalingParts { target, policies }
    }
}
