// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EMR::InstanceGroupConfig` and its property types.

use crate::accepts;
use formwork::{Map, Prop, Property, Resource};

pub use super::cluster::EbsBlockDeviceConfig;
pub use super::cluster::EbsBlockDeviceConfigBuilder;
pub use super::cluster::EbsConfiguration;
pub use super::cluster::MetricDimension;
pub use super::cluster::MetricDimensionBuilder;
pub use super::cluster::ScalingConstraints;
pub use super::cluster::ScalingConstraintsBuilder;
pub use super::cluster::VolumeSpecification;
pub use super::cluster::VolumeSpecificationBuilder;

/// `AWS::EMR::InstanceGroupConfig`.
///
/// `Ref` gives its `InstanceGroupId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-instancegroupconfig.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EMR::InstanceGroupConfig")]
#[formwork(attributes(
    instance_group_id: String = "InstanceGroupId",
))]
#[formwork(
    identifier("InstanceGroupId", "JobFlowId"),
    create_only(
        "BidPrice", "Configurations", "CustomAmiId", "EbsConfiguration", "InstanceRole", "InstanceType",
        "JobFlowId", "Market", "Name",
    ),
    write_only("EbsConfiguration/EbsBlockDeviceConfigs/*/VolumesPerInstance"),
    ref_properties("InstanceGroupId"),
    read_permissions("elasticmapreduce:ListInstanceGroups", "elasticmapreduce:ListClusters"),
)]
#[non_exhaustive]
pub struct InstanceGroupConfig {
    /// `AutoScalingPolicy`: `AutoScalingPolicy`.
    #[formwork(name = "AutoScalingPolicy")]
    pub auto_scaling_policy: Prop<AutoScalingPolicy>,
    /// `BidPrice`: text. A change replaces the resource.
    #[formwork(name = "BidPrice")]
    pub bid_price: Prop<String>,
    /// `Configurations`: a list; each `AppConfiguration`. A change replaces the resource.
    #[formwork(name = "Configurations")]
    pub configurations: Prop<Vec<AppConfiguration>>,
    /// `CustomAmiId`: `ImageId`. A change replaces the resource.
    #[formwork(name = "CustomAmiId")]
    pub custom_ami_id: Prop<accepts::ImageId>,
    /// `EbsConfiguration`: `EbsConfiguration`. A change replaces the resource.
    #[formwork(name = "EbsConfiguration")]
    pub ebs_configuration: Prop<EbsConfiguration>,
    /// `InstanceCount`, required: an integer.
    #[formwork(name = "InstanceCount", required)]
    pub instance_count: Prop<i64>,
    /// `InstanceRole`, required: text. A change replaces the resource.
    #[formwork(name = "InstanceRole", required)]
    pub instance_role: Prop<String>,
    /// `InstanceType`, required: text. A change replaces the resource.
    #[formwork(name = "InstanceType", required)]
    pub instance_type: Prop<String>,
    /// `JobFlowId`, required: text, at most 256 characters. A change replaces the resource.
    #[formwork(name = "JobFlowId", required, max_length = 256)]
    pub job_flow_id: Prop<String>,
    /// `Market`: text. A change replaces the resource.
    #[formwork(name = "Market")]
    pub market: Prop<String>,
    /// `Name`: text. A change replaces the resource.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
}

/// An object within `AWS::EMR::InstanceGroupConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct AppConfiguration {
    /// `Classification`: text.
    #[formwork(name = "Classification")]
    pub classification: Prop<String>,
    /// `ConfigurationProperties`: a map, keys matching `^.*$`; each text.
    #[formwork(name = "ConfigurationProperties", key_pattern = "^.*$")]
    pub configuration_properties: Prop<Map<String>>,
    /// `Configurations`: a list; each `AppConfiguration`.
    #[formwork(name = "Configurations")]
    pub configurations: Prop<Vec<AppConfiguration>>,
}

/// An object within `AWS::EMR::InstanceGroupConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoScalingPolicy {
    /// `Constraints`, required: `ScalingConstraints`.
    #[formwork(name = "Constraints", required)]
    pub constraints: Prop<ScalingConstraints>,
    /// `Rules`, required: a list; each `ScalingRule`.
    #[formwork(name = "Rules", required)]
    pub rules: Prop<Vec<ScalingRule>>,
}

/// An object within `AWS::EMR::InstanceGroupConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchAlarmDefinition {
    /// `ComparisonOperator`, required: text.
    #[formwork(name = "ComparisonOperator", required)]
    pub comparison_operator: Prop<String>,
    /// `Dimensions`: a list; each `MetricDimension`.
    #[formwork(name = "Dimensions")]
    pub dimensions: Prop<Vec<MetricDimension>>,
    /// `EvaluationPeriods`: an integer.
    #[formwork(name = "EvaluationPeriods")]
    pub evaluation_periods: Prop<i64>,
    /// `MetricName`, required: text.
    #[formwork(name = "MetricName", required)]
    pub metric_name: Prop<String>,
    /// `Namespace`: text.
    #[formwork(name = "Namespace")]
    pub namespace: Prop<String>,
    /// `Period`, required: an integer.
    #[formwork(name = "Period", required)]
    pub period: Prop<i64>,
    /// `Statistic`: text.
    #[formwork(name = "Statistic")]
    pub statistic: Prop<String>,
    /// `Threshold`, required: a number.
    #[formwork(name = "Threshold", required)]
    pub threshold: Prop<f64>,
    /// `Unit`: text.
    #[formwork(name = "Unit")]
    pub unit: Prop<String>,
}

/// An object within `AWS::EMR::InstanceGroupConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScalingAction {
    /// `Market`: text.
    #[formwork(name = "Market")]
    pub market: Prop<String>,
    /// `SimpleScalingPolicyConfiguration`, required: `SimpleScalingPolicyConfiguration`.
    #[formwork(name = "SimpleScalingPolicyConfiguration", required)]
    pub simple_scaling_policy_configuration: Prop<SimpleScalingPolicyConfiguration>,
}

/// An object within `AWS::EMR::InstanceGroupConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScalingRule {
    /// `Action`, required: `ScalingAction`.
    #[formwork(name = "Action", required)]
    pub action: Prop<ScalingAction>,
    /// `Description`: text.
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Name`, required: text.
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Trigger`, required: `ScalingTrigger`.
    #[formwork(name = "Trigger", required)]
    pub trigger: Prop<ScalingTrigger>,
}

/// An object within `AWS::EMR::InstanceGroupConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScalingTrigger {
    /// `CloudWatchAlarmDefinition`, required: `CloudWatchAlarmDefinition`.
    #[formwork(name = "CloudWatchAlarmDefinition", required)]
    pub cloud_watch_alarm_definition: Prop<CloudWatchAlarmDefinition>,
}

/// An object within `AWS::EMR::InstanceGroupConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct SimpleScalingPolicyConfiguration {
    /// `AdjustmentType`: text.
    #[formwork(name = "AdjustmentType")]
    pub adjustment_type: Prop<String>,
    /// `CoolDown`: an integer.
    #[formwork(name = "CoolDown")]
    pub cool_down: Prop<i64>,
    /// `ScalingAdjustment`, required: an integer.
    #[formwork(name = "ScalingAdjustment", required)]
    pub scaling_adjustment: Prop<i64>,
}
