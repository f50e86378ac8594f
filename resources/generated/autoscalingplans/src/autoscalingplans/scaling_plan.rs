// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AutoScalingPlans::ScalingPlan` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::AutoScalingPlans::ScalingPlan`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscalingplans-scalingplan.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AutoScalingPlans::ScalingPlan")]
#[formwork(attributes(
    scaling_plan_arn: kinds::OtherArn = "ScalingPlanArn",
    scaling_plan_name: kinds::OtherId = "ScalingPlanName",
    scaling_plan_version: String = "ScalingPlanVersion",
))]
#[formwork(stands_for(
    AnyArn = "ScalingPlanArn",
))]
#[formwork(
    identifier("ScalingPlanVersion", "ScalingPlanName"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    ref_properties(), read_permissions("autoscaling-plans:DescribeScalingPlans"),
)]
#[non_exhaustive]
pub struct ScalingPlan {
    /// `ApplicationSource`, required: `ApplicationSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscalingplans-scalingplan.html#cfn-autoscalingplans-scalingplan-applicationsource)
    #[formwork(name = "ApplicationSource", required)]
    pub application_source: Prop<ApplicationSource>,
    /// `ScalingInstructions`, required: a list; each `ScalingInstruction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscalingplans-scalingplan.html#cfn-autoscalingplans-scalingplan-scalinginstructions)
    #[formwork(name = "ScalingInstructions", required)]
    pub scaling_instructions: Prop<Vec<ScalingInstruction>>,
}

/// An object within `AWS::AutoScalingPlans::ScalingPlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApplicationSource {
    /// `CloudFormationStackARN`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-applicationsource.html#cfn-autoscalingplans-scalingplan-applicationsource-cloudformationstackarn)
    #[formwork(name = "CloudFormationStackARN")]
    pub cloud_formation_stack_arn: Prop<AnyArn>,
    /// `TagFilters`: a list, at most 50 items; each `TagFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-applicationsource.html#cfn-autoscalingplans-scalingplan-applicationsource-tagfilters)
    #[formwork(name = "TagFilters", max_items = 50)]
    pub tag_filters: Prop<Vec<TagFilter>>,
}

/// An object within `AWS::AutoScalingPlans::ScalingPlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomizedLoadMetricSpecification {
    /// `Dimensions`: a list; each `MetricDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-customizedloadmetricspecification.html#cfn-autoscalingplans-scalingplan-customizedloadmetricspecification-dimensions)
    #[formwork(name = "Dimensions")]
    pub dimensions: Prop<Vec<MetricDimension>>,
    /// `MetricName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-customizedloadmetricspecification.html#cfn-autoscalingplans-scalingplan-customizedloadmetricspecification-metricname)
    #[formwork(name = "MetricName", required)]
    pub metric_name: Prop<String>,
    /// `Namespace`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-customizedloadmetricspecification.html#cfn-autoscalingplans-scalingplan-customizedloadmetricspecification-namespace)
    #[formwork(name = "Namespace", required)]
    pub namespace: Prop<String>,
    /// `Statistic`, required: `Statistic`. Variants: `Average`, `Maximum`, `Minimum`, `SampleCount`, `Sum`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-customizedloadmetricspecification.html#cfn-autoscalingplans-scalingplan-customizedloadmetricspecification-statistic)
    #[formwork(name = "Statistic", required)]
    pub statistic: Prop<Statistic>,
    /// `Unit`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-customizedloadmetricspecification.html#cfn-autoscalingplans-scalingplan-customizedloadmetricspecification-unit)
    #[formwork(name = "Unit")]
    pub unit: Prop<String>,
}

/// An object within `AWS::AutoScalingPlans::ScalingPlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomizedScalingMetricSpecification {
    /// `Dimensions`: a list; each `MetricDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-customizedscalingmetricspecification.html#cfn-autoscalingplans-scalingplan-customizedscalingmetricspecification-dimensions)
    #[formwork(name = "Dimensions")]
    pub dimensions: Prop<Vec<MetricDimension>>,
    /// `MetricName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-customizedscalingmetricspecification.html#cfn-autoscalingplans-scalingplan-customizedscalingmetricspecification-metricname)
    #[formwork(name = "MetricName", required)]
    pub metric_name: Prop<String>,
    /// `Namespace`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-customizedscalingmetricspecification.html#cfn-autoscalingplans-scalingplan-customizedscalingmetricspecification-namespace)
    #[formwork(name = "Namespace", required)]
    pub namespace: Prop<String>,
    /// `Statistic`, required: `Statistic`. Variants: `Average`, `Maximum`, `Minimum`, `SampleCount`, `Sum`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-customizedscalingmetricspecification.html#cfn-autoscalingplans-scalingplan-customizedscalingmetricspecification-statistic)
    #[formwork(name = "Statistic", required)]
    pub statistic: Prop<Statistic>,
    /// `Unit`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-customizedscalingmetricspecification.html#cfn-autoscalingplans-scalingplan-customizedscalingmetricspecification-unit)
    #[formwork(name = "Unit")]
    pub unit: Prop<String>,
}

/// An object within `AWS::AutoScalingPlans::ScalingPlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricDimension {
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-metricdimension.html#cfn-autoscalingplans-scalingplan-metricdimension-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-metricdimension.html#cfn-autoscalingplans-scalingplan-metricdimension-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::AutoScalingPlans::ScalingPlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct PredefinedLoadMetricSpecification {
    /// `PredefinedLoadMetricType`, required: `PredefinedLoadMetricType`. Variants: `AlbTargetGroupRequestCount`, `AsgTotalCpuUtilization`, `AsgTotalNetworkIn`, `AsgTotalNetworkOut`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-predefinedloadmetricspecification.html#cfn-autoscalingplans-scalingplan-predefinedloadmetricspecification-predefinedloadmetrictype)
    #[formwork(name = "PredefinedLoadMetricType", required)]
    pub predefined_load_metric_type: Prop<PredefinedLoadMetricType>,
    /// `ResourceLabel`: text, 1 to 1023 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-predefinedloadmetricspecification.html#cfn-autoscalingplans-scalingplan-predefinedloadmetricspecification-resourcelabel)
    #[formwork(name = "ResourceLabel", min_length = 1, max_length = 1023)]
    pub resource_label: Prop<String>,
}

/// The listed values of some text within `AWS::AutoScalingPlans::ScalingPlan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PredefinedLoadMetricType {
    /// `ALBTargetGroupRequestCount`
    #[formwork(name = "ALBTargetGroupRequestCount")]
    AlbTargetGroupRequestCount,
    /// `ASGTotalCPUUtilization`
    #[formwork(name = "ASGTotalCPUUtilization")]
    AsgTotalCpuUtilization,
    /// `ASGTotalNetworkIn`
    #[formwork(name = "ASGTotalNetworkIn")]
    AsgTotalNetworkIn,
    /// `ASGTotalNetworkOut`
    #[formwork(name = "ASGTotalNetworkOut")]
    AsgTotalNetworkOut,
}

/// An object within `AWS::AutoScalingPlans::ScalingPlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct PredefinedScalingMetricSpecification {
    /// `PredefinedScalingMetricType`, required: `PredefinedScalingMetricType`. Variants: `AlbRequestCountPerTarget`, `AsgAverageCpuUtilization`, `AsgAverageNetworkIn`, `AsgAverageNetworkOut`, `DynamoDbReadCapacityUtilization`, `DynamoDbWriteCapacityUtilization`, `Ec2SpotFleetRequestAverageCpuUtilization`, `Ec2SpotFleetRequestAverageNetworkIn`, `Ec2SpotFleetRequestAverageNetworkOut`, `EcsServiceAverageCpuUtilization`, `EcsServiceAverageMemoryUtilization`, `RdsReaderAverageCpuUtilization` and 1 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-predefinedscalingmetricspecification.html#cfn-autoscalingplans-scalingplan-predefinedscalingmetricspecification-predefinedscalingmetrictype)
    #[formwork(name = "PredefinedScalingMetricType", required)]
    pub predefined_scaling_metric_type: Prop<PredefinedScalingMetricType>,
    /// `ResourceLabel`: text, 1 to 1023 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-predefinedscalingmetricspecification.html#cfn-autoscalingplans-scalingplan-predefinedscalingmetricspecification-resourcelabel)
    #[formwork(name = "ResourceLabel", min_length = 1, max_length = 1023)]
    pub resource_label: Prop<String>,
}

/// The listed values of some text within `AWS::AutoScalingPlans::ScalingPlan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PredefinedScalingMetricType {
    /// `ALBRequestCountPerTarget`
    #[formwork(name = "ALBRequestCountPerTarget")]
    AlbRequestCountPerTarget,
    /// `ASGAverageCPUUtilization`
    #[formwork(name = "ASGAverageCPUUtilization")]
    AsgAverageCpuUtilization,
    /// `ASGAverageNetworkIn`
    #[formwork(name = "ASGAverageNetworkIn")]
    AsgAverageNetworkIn,
    /// `ASGAverageNetworkOut`
    #[formwork(name = "ASGAverageNetworkOut")]
    AsgAverageNetworkOut,
    /// `DynamoDBReadCapacityUtilization`
    #[formwork(name = "DynamoDBReadCapacityUtilization")]
    DynamoDbReadCapacityUtilization,
    /// `DynamoDBWriteCapacityUtilization`
    #[formwork(name = "DynamoDBWriteCapacityUtilization")]
    DynamoDbWriteCapacityUtilization,
    /// `EC2SpotFleetRequestAverageCPUUtilization`
    #[formwork(name = "EC2SpotFleetRequestAverageCPUUtilization")]
    Ec2SpotFleetRequestAverageCpuUtilization,
    /// `EC2SpotFleetRequestAverageNetworkIn`
    #[formwork(name = "EC2SpotFleetRequestAverageNetworkIn")]
    Ec2SpotFleetRequestAverageNetworkIn,
    /// `EC2SpotFleetRequestAverageNetworkOut`
    #[formwork(name = "EC2SpotFleetRequestAverageNetworkOut")]
    Ec2SpotFleetRequestAverageNetworkOut,
    /// `ECSServiceAverageCPUUtilization`
    #[formwork(name = "ECSServiceAverageCPUUtilization")]
    EcsServiceAverageCpuUtilization,
    /// `ECSServiceAverageMemoryUtilization`
    #[formwork(name = "ECSServiceAverageMemoryUtilization")]
    EcsServiceAverageMemoryUtilization,
    /// `RDSReaderAverageCPUUtilization`
    #[formwork(name = "RDSReaderAverageCPUUtilization")]
    RdsReaderAverageCpuUtilization,
    /// `RDSReaderAverageDatabaseConnections`
    #[formwork(name = "RDSReaderAverageDatabaseConnections")]
    RdsReaderAverageDatabaseConnections,
}

/// The listed values of some text within `AWS::AutoScalingPlans::ScalingPlan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PredictiveScalingMaxCapacityBehavior {
    /// `SetForecastCapacityToMaxCapacity`
    #[formwork(name = "SetForecastCapacityToMaxCapacity")]
    SetForecastCapacityToMaxCapacity,
    /// `SetMaxCapacityAboveForecastCapacity`
    #[formwork(name = "SetMaxCapacityAboveForecastCapacity")]
    SetMaxCapacityAboveForecastCapacity,
    /// `SetMaxCapacityToForecastCapacity`
    #[formwork(name = "SetMaxCapacityToForecastCapacity")]
    SetMaxCapacityToForecastCapacity,
}

/// The listed values of some text within `AWS::AutoScalingPlans::ScalingPlan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PredictiveScalingMode {
    /// `ForecastAndScale`
    #[formwork(name = "ForecastAndScale")]
    ForecastAndScale,
    /// `ForecastOnly`
    #[formwork(name = "ForecastOnly")]
    ForecastOnly,
}

/// The listed values of some text within `AWS::AutoScalingPlans::ScalingPlan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScalableDimension {
    /// `autoscaling:autoScalingGroup:DesiredCapacity`
    #[formwork(name = "autoscaling:autoScalingGroup:DesiredCapacity")]
    AutoscalingAutoScalingGroupDesiredCapacity,
    /// `dynamodb:index:ReadCapacityUnits`
    #[formwork(name = "dynamodb:index:ReadCapacityUnits")]
    DynamodbIndexReadCapacityUnits,
    /// `dynamodb:index:WriteCapacityUnits`
    #[formwork(name = "dynamodb:index:WriteCapacityUnits")]
    DynamodbIndexWriteCapacityUnits,
    /// `dynamodb:table:ReadCapacityUnits`
    #[formwork(name = "dynamodb:table:ReadCapacityUnits")]
    DynamodbTableReadCapacityUnits,
    /// `dynamodb:table:WriteCapacityUnits`
    #[formwork(name = "dynamodb:table:WriteCapacityUnits")]
    DynamodbTableWriteCapacityUnits,
    /// `ec2:spot-fleet-request:TargetCapacity`
    #[formwork(name = "ec2:spot-fleet-request:TargetCapacity")]
    Ec2SpotFleetRequestTargetCapacity,
    /// `ecs:service:DesiredCount`
    #[formwork(name = "ecs:service:DesiredCount")]
    EcsServiceDesiredCount,
    /// `rds:cluster:ReadReplicaCount`
    #[formwork(name = "rds:cluster:ReadReplicaCount")]
    RdsClusterReadReplicaCount,
}

/// An object within `AWS::AutoScalingPlans::ScalingPlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScalingInstruction {
    /// `CustomizedLoadMetricSpecification`: `CustomizedLoadMetricSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-scalinginstruction.html#cfn-autoscalingplans-scalingplan-scalinginstruction-customizedloadmetricspecification)
    #[formwork(name = "CustomizedLoadMetricSpecification")]
    pub customized_load_metric_specification: Prop<CustomizedLoadMetricSpecification>,
    /// `DisableDynamicScaling`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-scalinginstruction.html#cfn-autoscalingplans-scalingplan-scalinginstruction-disabledynamicscaling)
    #[formwork(name = "DisableDynamicScaling")]
    pub disable_dynamic_scaling: Prop<bool>,
    /// `MaxCapacity`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-scalinginstruction.html#cfn-autoscalingplans-scalingplan-scalinginstruction-maxcapacity)
    #[formwork(name = "MaxCapacity", required)]
    pub max_capacity: Prop<i64>,
    /// `MinCapacity`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-scalinginstruction.html#cfn-autoscalingplans-scalingplan-scalinginstruction-mincapacity)
    #[formwork(name = "MinCapacity", required)]
    pub min_capacity: Prop<i64>,
    /// `PredefinedLoadMetricSpecification`: `PredefinedLoadMetricSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-scalinginstruction.html#cfn-autoscalingplans-scalingplan-scalinginstruction-predefinedloadmetricspecification)
    #[formwork(name = "PredefinedLoadMetricSpecification")]
    pub predefined_load_metric_specification: Prop<PredefinedLoadMetricSpecification>,
    /// `PredictiveScalingMaxCapacityBehavior`: `PredictiveScalingMaxCapacityBehavior`. Variants: `SetForecastCapacityToMaxCapacity`, `SetMaxCapacityAboveForecastCapacity`, `SetMaxCapacityToForecastCapacity`. Default: `SetForecastCapacityToMaxCapacity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-scalinginstruction.html#cfn-autoscalingplans-scalingplan-scalinginstruction-predictivescalingmaxcapacitybehavior)
    #[formwork(name = "PredictiveScalingMaxCapacityBehavior")]
    pub predictive_scaling_max_capacity_behavior: Prop<PredictiveScalingMaxCapacityBehavior>,
    /// `PredictiveScalingMaxCapacityBuffer`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-scalinginstruction.html#cfn-autoscalingplans-scalingplan-scalinginstruction-predictivescalingmaxcapacitybuffer)
    #[formwork(name = "PredictiveScalingMaxCapacityBuffer")]
    pub predictive_scaling_max_capacity_buffer: Prop<i64>,
    /// `PredictiveScalingMode`: `PredictiveScalingMode`. Variants: `ForecastAndScale`, `ForecastOnly`. Default: `ForecastAndScale`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-scalinginstruction.html#cfn-autoscalingplans-scalingplan-scalinginstruction-predictivescalingmode)
    #[formwork(name = "PredictiveScalingMode")]
    pub predictive_scaling_mode: Prop<PredictiveScalingMode>,
    /// `ResourceId`, required: text, 1 to 1600 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-scalinginstruction.html#cfn-autoscalingplans-scalingplan-scalinginstruction-resourceid)
    #[formwork(name = "ResourceId", required, min_length = 1, max_length = 1600)]
    pub resource_id: Prop<String>,
    /// `ScalableDimension`, required: `ScalableDimension`. Variants: `AutoscalingAutoScalingGroupDesiredCapacity`, `DynamodbIndexReadCapacityUnits`, `DynamodbIndexWriteCapacityUnits`, `DynamodbTableReadCapacityUnits`, `DynamodbTableWriteCapacityUnits`, `Ec2SpotFleetRequestTargetCapacity`, `EcsServiceDesiredCount`, `RdsClusterReadReplicaCount`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-scalinginstruction.html#cfn-autoscalingplans-scalingplan-scalinginstruction-scalabledimension)
    #[formwork(name = "ScalableDimension", required)]
    pub scalable_dimension: Prop<ScalableDimension>,
    /// `ScalingPolicyUpdateBehavior`: `ScalingPolicyUpdateBehavior`. Variants: `KeepExternalPolicies`, `ReplaceExternalPolicies`. Default: `KeepExternalPolicies`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-scalinginstruction.html#cfn-autoscalingplans-scalingplan-scalinginstruction-scalingpolicyupdatebehavior)
    #[formwork(name = "ScalingPolicyUpdateBehavior")]
    pub scaling_policy_update_behavior: Prop<ScalingPolicyUpdateBehavior>,
    /// `ScheduledActionBufferTime`: an integer, at least 0, in seconds. Default: `300`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-scalinginstruction.html#cfn-autoscalingplans-scalingplan-scalinginstruction-scheduledactionbuffertime)
    #[formwork(name = "ScheduledActionBufferTime", min = 0)]
    pub scheduled_action_buffer_time: Prop<i64>,
    /// `ServiceNamespace`, required: `ServiceNamespace`. Variants: `Autoscaling`, `Dynamodb`, `Ec2`, `Ecs`, `Rds`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-scalinginstruction.html#cfn-autoscalingplans-scalingplan-scalinginstruction-servicenamespace)
    #[formwork(name = "ServiceNamespace", required)]
    pub service_namespace: Prop<ServiceNamespace>,
    /// `TargetTrackingConfigurations`, required: a list, 1 to 10 items; each `TargetTrackingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-scalinginstruction.html#cfn-autoscalingplans-scalingplan-scalinginstruction-targettrackingconfigurations)
    #[formwork(name = "TargetTrackingConfigurations", required, min_items = 1, max_items = 10)]
    pub target_tracking_configurations: Prop<Vec<TargetTrackingConfiguration>>,
}

/// The listed values of some text within `AWS::AutoScalingPlans::ScalingPlan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScalingPolicyUpdateBehavior {
    /// `KeepExternalPolicies`
    #[formwork(name = "KeepExternalPolicies")]
    KeepExternalPolicies,
    /// `ReplaceExternalPolicies`
    #[formwork(name = "ReplaceExternalPolicies")]
    ReplaceExternalPolicies,
}

/// The listed values of some text within `AWS::AutoScalingPlans::ScalingPlan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ServiceNamespace {
    /// `autoscaling`
    #[formwork(name = "autoscaling")]
    Autoscaling,
    /// `dynamodb`
    #[formwork(name = "dynamodb")]
    Dynamodb,
    /// `ec2`
    #[formwork(name = "ec2")]
    Ec2,
    /// `ecs`
    #[formwork(name = "ecs")]
    Ecs,
    /// `rds`
    #[formwork(name = "rds")]
    Rds,
}

/// The listed values of some text within `AWS::AutoScalingPlans::ScalingPlan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Statistic {
    /// `Average`
    #[formwork(name = "Average")]
    Average,
    /// `Maximum`
    #[formwork(name = "Maximum")]
    Maximum,
    /// `Minimum`
    #[formwork(name = "Minimum")]
    Minimum,
    /// `SampleCount`
    #[formwork(name = "SampleCount")]
    SampleCount,
    /// `Sum`
    #[formwork(name = "Sum")]
    Sum,
}

/// An object within `AWS::AutoScalingPlans::ScalingPlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct TagFilter {
    /// `Key`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-tagfilter.html#cfn-autoscalingplans-scalingplan-tagfilter-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Values`: a list, at most 20 items; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-tagfilter.html#cfn-autoscalingplans-scalingplan-tagfilter-values)
    #[formwork(name = "Values", max_items = 20, items(min_length = 1, max_length = 256))]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::AutoScalingPlans::ScalingPlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetTrackingConfiguration {
    /// `CustomizedScalingMetricSpecification`: `CustomizedScalingMetricSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-targettrackingconfiguration.html#cfn-autoscalingplans-scalingplan-targettrackingconfiguration-customizedscalingmetricspecification)
    #[formwork(name = "CustomizedScalingMetricSpecification")]
    pub customized_scaling_metric_specification: Prop<CustomizedScalingMetricSpecification>,
    /// `DisableScaleIn`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-targettrackingconfiguration.html#cfn-autoscalingplans-scalingplan-targettrackingconfiguration-disablescalein)
    #[formwork(name = "DisableScaleIn")]
    pub disable_scale_in: Prop<bool>,
    /// `EstimatedInstanceWarmup`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-targettrackingconfiguration.html#cfn-autoscalingplans-scalingplan-targettrackingconfiguration-estimatedinstancewarmup)
    #[formwork(name = "EstimatedInstanceWarmup")]
    pub estimated_instance_warmup: Prop<i64>,
    /// `PredefinedScalingMetricSpecification`: `PredefinedScalingMetricSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-targettrackingconfiguration.html#cfn-autoscalingplans-scalingplan-targettrackingconfiguration-predefinedscalingmetricspecification)
    #[formwork(name = "PredefinedScalingMetricSpecification")]
    pub predefined_scaling_metric_specification: Prop<PredefinedScalingMetricSpecification>,
    /// `ScaleInCooldown`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-targettrackingconfiguration.html#cfn-autoscalingplans-scalingplan-targettrackingconfiguration-scaleincooldown)
    #[formwork(name = "ScaleInCooldown")]
    pub scale_in_cooldown: Prop<i64>,
    /// `ScaleOutCooldown`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-targettrackingconfiguration.html#cfn-autoscalingplans-scalingplan-targettrackingconfiguration-scaleoutcooldown)
    #[formwork(name = "ScaleOutCooldown")]
    pub scale_out_cooldown: Prop<i64>,
    /// `TargetValue`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscalingplans-scalingplan-targettrackingconfiguration.html#cfn-autoscalingplans-scalingplan-targettrackingconfiguration-targetvalue)
    #[formwork(name = "TargetValue", required)]
    pub target_value: Prop<f64>,
}
