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
    /// `ApplicationSource`, required: `ApplicationSource`.
    #[formwork(name = "ApplicationSource", required)]
    pub application_source: Prop<ApplicationSource>,
    /// `ScalingInstructions`, required: a list; each `ScalingInstruction`.
    #[formwork(name = "ScalingInstructions", required)]
    pub scaling_instructions: Prop<Vec<ScalingInstruction>>,
}

/// An object within `AWS::AutoScalingPlans::ScalingPlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApplicationSource {
    /// `CloudFormationStackARN`: an ARN.
    #[formwork(name = "CloudFormationStackARN")]
    pub cloud_formation_stack_arn: Prop<AnyArn>,
    /// `TagFilters`: a list, at most 50 items; each `TagFilter`.
    #[formwork(name = "TagFilters", max_items = 50)]
    pub tag_filters: Prop<Vec<TagFilter>>,
}

/// An object within `AWS::AutoScalingPlans::ScalingPlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomizedLoadMetricSpecification {
    /// `Dimensions`: a list; each `MetricDimension`.
    #[formwork(name = "Dimensions")]
    pub dimensions: Prop<Vec<MetricDimension>>,
    /// `MetricName`, required: text.
    #[formwork(name = "MetricName", required)]
    pub metric_name: Prop<String>,
    /// `Namespace`, required: text.
    #[formwork(name = "Namespace", required)]
    pub namespace: Prop<String>,
    /// `Statistic`, required: `Statistic`.
    #[formwork(name = "Statistic", required)]
    pub statistic: Prop<Statistic>,
    /// `Unit`: text.
    #[formwork(name = "Unit")]
    pub unit: Prop<String>,
}

/// An object within `AWS::AutoScalingPlans::ScalingPlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomizedScalingMetricSpecification {
    /// `Dimensions`: a list; each `MetricDimension`.
    #[formwork(name = "Dimensions")]
    pub dimensions: Prop<Vec<MetricDimension>>,
    /// `MetricName`, required: text.
    #[formwork(name = "MetricName", required)]
    pub metric_name: Prop<String>,
    /// `Namespace`, required: text.
    #[formwork(name = "Namespace", required)]
    pub namespace: Prop<String>,
    /// `Statistic`, required: `Statistic`.
    #[formwork(name = "Statistic", required)]
    pub statistic: Prop<Statistic>,
    /// `Unit`: text.
    #[formwork(name = "Unit")]
    pub unit: Prop<String>,
}

/// An object within `AWS::AutoScalingPlans::ScalingPlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricDimension {
    /// `Name`, required: text.
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::AutoScalingPlans::ScalingPlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct PredefinedLoadMetricSpecification {
    /// `PredefinedLoadMetricType`, required: `PredefinedLoadMetricType`.
    #[formwork(name = "PredefinedLoadMetricType", required)]
    pub predefined_load_metric_type: Prop<PredefinedLoadMetricType>,
    /// `ResourceLabel`: text, 1 to 1023 characters.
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
    /// `PredefinedScalingMetricType`, required: `PredefinedScalingMetricType`.
    #[formwork(name = "PredefinedScalingMetricType", required)]
    pub predefined_scaling_metric_type: Prop<PredefinedScalingMetricType>,
    /// `ResourceLabel`: text, 1 to 1023 characters.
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
    /// `CustomizedLoadMetricSpecification`: `CustomizedLoadMetricSpecification`.
    #[formwork(name = "CustomizedLoadMetricSpecification")]
    pub customized_load_metric_specification: Prop<CustomizedLoadMetricSpecification>,
    /// `DisableDynamicScaling`: a boolean.
    #[formwork(name = "DisableDynamicScaling")]
    pub disable_dynamic_scaling: Prop<bool>,
    /// `MaxCapacity`, required: an integer.
    #[formwork(name = "MaxCapacity", required)]
    pub max_capacity: Prop<i64>,
    /// `MinCapacity`, required: an integer.
    #[formwork(name = "MinCapacity", required)]
    pub min_capacity: Prop<i64>,
    /// `PredefinedLoadMetricSpecification`: `PredefinedLoadMetricSpecification`.
    #[formwork(name = "PredefinedLoadMetricSpecification")]
    pub predefined_load_metric_specification: Prop<PredefinedLoadMetricSpecification>,
    /// `PredictiveScalingMaxCapacityBehavior`: `PredictiveScalingMaxCapacityBehavior`.
    #[formwork(name = "PredictiveScalingMaxCapacityBehavior")]
    pub predictive_scaling_max_capacity_behavior: Prop<PredictiveScalingMaxCapacityBehavior>,
    /// `PredictiveScalingMaxCapacityBuffer`: an integer.
    #[formwork(name = "PredictiveScalingMaxCapacityBuffer")]
    pub predictive_scaling_max_capacity_buffer: Prop<i64>,
    /// `PredictiveScalingMode`: `PredictiveScalingMode`.
    #[formwork(name = "PredictiveScalingMode")]
    pub predictive_scaling_mode: Prop<PredictiveScalingMode>,
    /// `ResourceId`, required: text, 1 to 1600 characters.
    #[formwork(name = "ResourceId", required, min_length = 1, max_length = 1600)]
    pub resource_id: Prop<String>,
    /// `ScalableDimension`, required: `ScalableDimension`.
    #[formwork(name = "ScalableDimension", required)]
    pub scalable_dimension: Prop<ScalableDimension>,
    /// `ScalingPolicyUpdateBehavior`: `ScalingPolicyUpdateBehavior`.
    #[formwork(name = "ScalingPolicyUpdateBehavior")]
    pub scaling_policy_update_behavior: Prop<ScalingPolicyUpdateBehavior>,
    /// `ScheduledActionBufferTime`: an integer, at least 0.
    #[formwork(name = "ScheduledActionBufferTime", min = 0)]
    pub scheduled_action_buffer_time: Prop<i64>,
    /// `ServiceNamespace`, required: `ServiceNamespace`.
    #[formwork(name = "ServiceNamespace", required)]
    pub service_namespace: Prop<ServiceNamespace>,
    /// `TargetTrackingConfigurations`, required: a list, 1 to 10 items; each `TargetTrackingConfiguration`.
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
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Values`: a list, at most 20 items; each text, 1 to 256 characters.
    #[formwork(name = "Values", max_items = 20, items(min_length = 1, max_length = 256))]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::AutoScalingPlans::ScalingPlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetTrackingConfiguration {
    /// `CustomizedScalingMetricSpecification`: `CustomizedScalingMetricSpecification`.
    #[formwork(name = "CustomizedScalingMetricSpecification")]
    pub customized_scaling_metric_specification: Prop<CustomizedScalingMetricSpecification>,
    /// `DisableScaleIn`: a boolean.
    #[formwork(name = "DisableScaleIn")]
    pub disable_scale_in: Prop<bool>,
    /// `EstimatedInstanceWarmup`: an integer.
    #[formwork(name = "EstimatedInstanceWarmup")]
    pub estimated_instance_warmup: Prop<i64>,
    /// `PredefinedScalingMetricSpecification`: `PredefinedScalingMetricSpecification`.
    #[formwork(name = "PredefinedScalingMetricSpecification")]
    pub predefined_scaling_metric_specification: Prop<PredefinedScalingMetricSpecification>,
    /// `ScaleInCooldown`: an integer.
    #[formwork(name = "ScaleInCooldown")]
    pub scale_in_cooldown: Prop<i64>,
    /// `ScaleOutCooldown`: an integer.
    #[formwork(name = "ScaleOutCooldown")]
    pub scale_out_cooldown: Prop<i64>,
    /// `TargetValue`, required: a number.
    #[formwork(name = "TargetValue", required)]
    pub target_value: Prop<f64>,
}
