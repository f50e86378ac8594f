//! The resource types of `AWS::AutoScaling`, and a group of instances.

use std::ops::RangeInclusive;

use formwork::{Handle, IntoValue, Missing, Scope, Token, dynamic, intrinsic, text};

use self::auto_scaling_group::{
    AutoScalingGroupBuilder, AutoScalingRollingUpdate, LaunchTemplateSpecification, UpdatePolicy,
};
use self::scaling_policy::{
    PolicyType, PredefinedMetricSpecification, PredefinedMetricType, TargetTrackingConfiguration,
};
use crate::ec2::launch_template::{
    BlockDeviceMapping, Ebs, HttpTokens, IamInstanceProfile, LaunchTemplateData, MetadataOptions,
};
use crate::ec2::{LaunchTemplate, NetworkParts, SecurityGroup};
pub use crate::generated::autoscaling::*;
use crate::iam::{InstanceProfile, Role};
use crate::part::{bounds, changes, finished, prepend, set_default};
use crate::prelude::sealed::Sealed;

const AMAZON_LINUX: &str = "/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64";

/// Instances in the private subnets of a network, which a change to their launch template replaces one by one.
///
/// ```
/// use formwork::prelude::*;
/// use formwork_aws::{autoscaling::InstanceGroup, ec2, prelude::*};
///
/// let mut stack = Stack::new("Work");
/// let network = stack.network("Vpc", ec2::Network::new("10.0.0.0/16"));
/// stack.instance_group("Runners", &network, InstanceGroup::amazon_linux("t3.small", 1..=4).scale_on_cpu(70));
/// ```
#[derive(Clone)]
#[must_use]
pub struct InstanceGroup {
    instances: RangeInclusive<u32>,
    launch: LaunchTemplateData,
    group: AutoScalingGroupBuilder<Missing, Missing>,
    cpu_percent: Option<u32>,
    #[cfg(feature = "elasticloadbalancingv2")]
    balancer: Option<crate::elasticloadbalancingv2::BalancerParts>,
}

/// What [`InstanceGroups::instance_group`] added.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct InstanceGroupParts {
    /// The group.
    pub group: Handle<AutoScalingGroup>,
    /// Its launch template, for `connect`.
    pub launch_template: Handle<LaunchTemplate>,
    /// The role of the instances, for `allow`.
    pub role: Handle<Role>,
    /// What gives them the role.
    pub profile: Handle<InstanceProfile>,
    /// Their security group, which admits only the balancer.
    pub security_group: Handle<SecurityGroup>,
    /// The policy of [`InstanceGroup::scale_on_cpu`].
    pub scaling: Option<Handle<ScalingPolicy>>,
}

impl InstanceGroup {
    /// This many instances of the newest Amazon Linux 2023 for x86-64, with an encrypted disk and only IMDSv2.
    ///
    /// For another image, set `image_id` and `block_device_mappings` in [`with_launch`](Self::with_launch).
    pub fn amazon_linux(instance_type: impl IntoValue<String>, instances: RangeInclusive<u32>) -> Self {
        let launch = LaunchTemplateData::new()
            .image_id(dynamic::ssm(AMAZON_LINUX, None))
            .instance_type(instance_type)
            .metadata_options(MetadataOptions::new().http_tokens(HttpTokens::Required))
            .block_device_mappings([BlockDeviceMapping::new()
                .device_name("/dev/xvda")
                .ebs(Ebs::new().encrypted(true))]);
        Self {
            instances,
            launch,
            group: AutoScalingGroup::new(),
            cpu_percent: None,
            #[cfg(feature = "elasticloadbalancingv2")]
            balancer: None,
        }
    }

    /// Sets the script that each instance runs when it first starts.
    pub fn user_data(self, script: impl IntoValue<String>) -> Self {
        self.with_launch(|launch| launch.user_data(intrinsic::base64(script)))
    }

    /// Aims at this use of the instances' CPU, in percent.
    pub fn scale_on_cpu(self, percent: u32) -> Self {
        Self { cpu_percent: Some(percent), ..self }
    }

    /// Takes the requests of a load balancer that is [for instances](crate::elasticloadbalancingv2::Balancer::for_instances).
    #[cfg(feature = "elasticloadbalancingv2")]
    pub fn behind(self, balancer: &crate::elasticloadbalancingv2::BalancerParts) -> Self {
        Self { balancer: Some(balancer.clone()), ..self }
    }

    changes! {
        /// Sets any property of the group but its size and its launch template.
        with: group as AutoScalingGroupBuilder<Missing, Missing>;
        /// Sets any property of the instances but their profile.
        with_launch: launch as LaunchTemplateData;
    }
}

/// Adds an [`InstanceGroup`].
pub trait InstanceGroups: Sealed {
    /// Adds the group with its launch template, role and security group, in a scope of this id.
    #[track_caller]
    fn instance_group(
        &mut self,
        id: &str,
        network: &NetworkParts,
        group: InstanceGroup,
    ) -> InstanceGroupParts;
}

impl InstanceGroups for Scope {
    fn instance_group(
        &mut self,
        id: &str,
        network: &NetworkParts,
        part: InstanceGroup,
    ) -> InstanceGroupParts {
        let scope = self.scope(id);
        let role = scope.add("Role", Role::assumed_by("ec2.amazonaws.com"));
        let profile = scope.add("Profile", InstanceProfile::new().roles([&role]));
        let firewall = network.security_group(scope);
        let security_group = scope.add("SecurityGroup", firewall);
        let mut launch = part.launch.iam_instance_profile(IamInstanceProfile::new().arn(&profile));
        prepend(&mut launch.security_group_ids, vec![Token::new(&security_group)]);
        let launch_template = scope.add("LaunchTemplate", LaunchTemplate::new().launch_template_data(launch));

        let (fewest, most) = bounds(&part.instances);
        let newest = LaunchTemplateSpecification::new().version(launch_template.latest_version_number());
        let group = part.group.min_size(text!("{fewest}")).max_size(text!("{most}"));
        let mut group =
            finished!(AutoScalingGroup, group.launch_template(newest.launch_template_id(&launch_template)));
        set_default(&mut group.vpc_zone_identifier, &network.private_subnets);
        #[cfg(feature = "elasticloadbalancingv2")]
        if let Some(balancer) = &part.balancer {
            prepend(&mut group.target_group_arns, vec![Token::new(&balancer.targets)]);
            set_default(&mut group.health_check_type, "ELB");
            set_default(&mut group.health_check_grace_period, 300);
            balancer.admit_to(scope, &security_group);
        }
        let group = scope.add("Resource", group);
        // CloudFormation needs room for one instance that is being replaced.
        let in_service = (*part.instances.start()).min(part.instances.end().saturating_sub(1));
        let rolling = AutoScalingRollingUpdate::new().max_batch_size(1).min_instances_in_service(in_service);
        scope.entry(&group).update_policy(UpdatePolicy::new().auto_scaling_rolling_update(rolling));

        let mut scaling = None;
        if let Some(percent) = part.cpu_percent {
            let cpu = PredefinedMetricSpecification::new();
            let cpu = cpu.predefined_metric_type(PredefinedMetricType::AsgAverageCpuUtilization);
            let tracking =
                TargetTrackingConfiguration::new().predefined_metric_specification(cpu).target_value(percent);
            let policy = ScalingPolicy::new()
                .auto_scaling_group_name(&group)
                .policy_type(PolicyType::TargetTrackingScaling);
            scaling = Some(scope.add("Cpu", policy.target_tracking_configuration(tracking)));
        }
        InstanceGroupParts { group, launch_template, role, profile, security_group, scaling }
    }
}
