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
    /// `AutoScalingPolicy`: `AutoScalingPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-instancegroupconfig.html#cfn-emr-instancegroupconfig-autoscalingpolicy)
    #[formwork(name = "AutoScalingPolicy")]
    pub auto_scaling_policy: Prop<AutoScalingPolicy>,
    /// `BidPrice`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-instancegroupconfig.html#cfn-emr-instancegroupconfig-bidprice)
    #[formwork(name = "BidPrice")]
    pub bid_price: Prop<String>,
    /// `Configurations`: a list; each `AppConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-instancegroupconfig.html#cfn-emr-instancegroupconfig-configurations)
    #[formwork(name = "Configurations")]
    pub configurations: Prop<Vec<AppConfiguration>>,
    /// `CustomAmiId`: `ImageId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-instancegroupconfig.html#cfn-emr-instancegroupconfig-customamiid)
    #[formwork(name = "CustomAmiId")]
    pub custom_ami_id: Prop<accepts::ImageId>,
    /// `EbsConfiguration`: `EbsConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-instancegroupconfig.html#cfn-emr-instancegroupconfig-ebsconfiguration)
    #[formwork(name = "EbsConfiguration")]
    pub ebs_configuration: Prop<EbsConfiguration>,
    /// `InstanceCount`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-instancegroupconfig.html#cfn-emr-instancegroupconfig-instancecount)
    #[formwork(name = "InstanceCount", required)]
    pub instance_count: Prop<i64>,
    /// `InstanceRole`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-instancegroupconfig.html#cfn-emr-instancegroupconfig-instancerole)
    #[formwork(name = "InstanceRole", required)]
    pub instance_role: Prop<String>,
    /// `InstanceType`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-instancegroupconfig.html#cfn-emr-instancegroupconfig-instancetype)
    #[formwork(name = "InstanceType", required)]
    pub instance_type: Prop<String>,
    /// `JobFlowId`, required: text, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-instancegroupconfig.html#cfn-emr-instancegroupconfig-jobflowid)
    #[formwork(name = "JobFlowId", required, max_length = 256)]
    pub job_flow_id: Prop<String>,
    /// `Market`: text. Known values: `ON_DEMAND`, `SPOT`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-instancegroupconfig.html#cfn-emr-instancegroupconfig-market)
    #[formwork(name = "Market")]
    pub market: Prop<String>,
    /// `Name`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-instancegroupconfig.html#cfn-emr-instancegroupconfig-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
}

/// An object within `AWS::EMR::InstanceGroupConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct AppConfiguration {
    /// `Classification`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancegroupconfig-appconfiguration.html#cfn-emr-instancegroupconfig-appconfiguration-classification)
    #[formwork(name = "Classification")]
    pub classification: Prop<String>,
    /// `ConfigurationProperties`: a map, keys matching `^.*$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancegroupconfig-appconfiguration.html#cfn-emr-instancegroupconfig-appconfiguration-configurationproperties)
    #[formwork(name = "ConfigurationProperties", key_pattern = "^.*$")]
    pub configuration_properties: Prop<Map<String>>,
    /// `Configurations`: a list; each `AppConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancegroupconfig-appconfiguration.html#cfn-emr-instancegroupconfig-appconfiguration-configurations)
    #[formwork(name = "Configurations")]
    pub configurations: Prop<Vec<AppConfiguration>>,
}

/// An object within `AWS::EMR::InstanceGroupConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoScalingPolicy {
    /// `Constraints`, required: `ScalingConstraints`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancegroupconfig-autoscalingpolicy.html#cfn-emr-instancegroupconfig-autoscalingpolicy-constraints)
    #[formwork(name = "Constraints", required)]
    pub constraints: Prop<ScalingConstraints>,
    /// `Rules`, required: a list; each `ScalingRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancegroupconfig-autoscalingpolicy.html#cfn-emr-instancegroupconfig-autoscalingpolicy-rules)
    #[formwork(name = "Rules", required)]
    pub rules: Prop<Vec<ScalingRule>>,
}

/// An object within `AWS::EMR::InstanceGroupConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchAlarmDefinition {
    /// `ComparisonOperator`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancegroupconfig-cloudwatchalarmdefinition.html#cfn-emr-instancegroupconfig-cloudwatchalarmdefinition-comparisonoperator)
    #[formwork(name = "ComparisonOperator", required)]
    pub comparison_operator: Prop<String>,
    /// `Dimensions`: a list; each `MetricDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancegroupconfig-cloudwatchalarmdefinition.html#cfn-emr-instancegroupconfig-cloudwatchalarmdefinition-dimensions)
    #[formwork(name = "Dimensions")]
    pub dimensions: Prop<Vec<MetricDimension>>,
    /// `EvaluationPeriods`: an integer. Default: `1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancegroupconfig-cloudwatchalarmdefinition.html#cfn-emr-instancegroupconfig-cloudwatchalarmdefinition-evaluationperiods)
    #[formwork(name = "EvaluationPeriods")]
    pub evaluation_periods: Prop<i64>,
    /// `MetricName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancegroupconfig-cloudwatchalarmdefinition.html#cfn-emr-instancegroupconfig-cloudwatchalarmdefinition-metricname)
    #[formwork(name = "MetricName", required)]
    pub metric_name: Prop<String>,
    /// `Namespace`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancegroupconfig-cloudwatchalarmdefinition.html#cfn-emr-instancegroupconfig-cloudwatchalarmdefinition-namespace)
    #[formwork(name = "Namespace")]
    pub namespace: Prop<String>,
    /// `Period`, required: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancegroupconfig-cloudwatchalarmdefinition.html#cfn-emr-instancegroupconfig-cloudwatchalarmdefinition-period)
    #[formwork(name = "Period", required)]
    pub period: Prop<i64>,
    /// `Statistic`: text. Default: `AVERAGE`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancegroupconfig-cloudwatchalarmdefinition.html#cfn-emr-instancegroupconfig-cloudwatchalarmdefinition-statistic)
    #[formwork(name = "Statistic")]
    pub statistic: Prop<String>,
    /// `Threshold`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancegroupconfig-cloudwatchalarmdefinition.html#cfn-emr-instancegroupconfig-cloudwatchalarmdefinition-threshold)
    #[formwork(name = "Threshold", required)]
    pub threshold: Prop<f64>,
    /// `Unit`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancegroupconfig-cloudwatchalarmdefinition.html#cfn-emr-instancegroupconfig-cloudwatchalarmdefinition-unit)
    #[formwork(name = "Unit")]
    pub unit: Prop<String>,
}

/// An object within `AWS::EMR::InstanceGroupConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScalingAction {
    /// `Market`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancegroupconfig-scalingaction.html#cfn-emr-instancegroupconfig-scalingaction-market)
    #[formwork(name = "Market")]
    pub market: Prop<String>,
    /// `SimpleScalingPolicyConfiguration`, required: `SimpleScalingPolicyConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancegroupconfig-scalingaction.html#cfn-emr-instancegroupconfig-scalingaction-simplescalingpolicyconfiguration)
    #[formwork(name = "SimpleScalingPolicyConfiguration", required)]
    pub simple_scaling_policy_configuration: Prop<SimpleScalingPolicyConfiguration>,
}

/// An object within `AWS::EMR::InstanceGroupConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScalingRule {
    /// `Action`, required: `ScalingAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancegroupconfig-scalingrule.html#cfn-emr-instancegroupconfig-scalingrule-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<ScalingAction>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancegroupconfig-scalingrule.html#cfn-emr-instancegroupconfig-scalingrule-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancegroupconfig-scalingrule.html#cfn-emr-instancegroupconfig-scalingrule-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Trigger`, required: `ScalingTrigger`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancegroupconfig-scalingrule.html#cfn-emr-instancegroupconfig-scalingrule-trigger)
    #[formwork(name = "Trigger", required)]
    pub trigger: Prop<ScalingTrigger>,
}

/// An object within `AWS::EMR::InstanceGroupConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScalingTrigger {
    /// `CloudWatchAlarmDefinition`, required: `CloudWatchAlarmDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancegroupconfig-scalingtrigger.html#cfn-emr-instancegroupconfig-scalingtrigger-cloudwatchalarmdefinition)
    #[formwork(name = "CloudWatchAlarmDefinition", required)]
    pub cloud_watch_alarm_definition: Prop<CloudWatchAlarmDefinition>,
}

/// An object within `AWS::EMR::InstanceGroupConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct SimpleScalingPolicyConfiguration {
    /// `AdjustmentType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancegroupconfig-simplescalingpolicyconfiguration.html#cfn-emr-instancegroupconfig-simplescalingpolicyconfiguration-adjustmenttype)
    #[formwork(name = "AdjustmentType")]
    pub adjustment_type: Prop<String>,
    /// `CoolDown`: an integer, in seconds. Default: `0`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancegroupconfig-simplescalingpolicyconfiguration.html#cfn-emr-instancegroupconfig-simplescalingpolicyconfiguration-cooldown)
    #[formwork(name = "CoolDown")]
    pub cool_down: Prop<i64>,
    /// `ScalingAdjustment`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-instancegroupconfig-simplescalingpolicyconfiguration.html#cfn-emr-instancegroupconfig-simplescalingpolicyconfiguration-scalingadjustment)
    #[formwork(name = "ScalingAdjustment", required)]
    pub scaling_adjustment: Prop<i64>,
}
