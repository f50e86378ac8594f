// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApplicationAutoScaling::ScalingPolicy` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::scalable_target::ServiceNamespace;

/// `AWS::ApplicationAutoScaling::ScalingPolicy`.
///
/// Set exactly one of `ScalingTargetId`, `ResourceId`. `ResourceId` needs `ScalableDimension`,
/// `ServiceNamespace`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationautoscaling-scalingpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ApplicationAutoScaling::ScalingPolicy", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn", "ScalableDimension"),
    create_only(
        "PolicyName", "ResourceId", "ScalableDimension", "ScalingTargetId", "ServiceNamespace",
    ),
    write_only(
        "ScalingTargetId",
        "TargetTrackingScalingPolicyConfiguration/PredefinedMetricSpecification/ResourceLabel",
    ),
    ref_properties("Arn"), read_permissions("application-autoscaling:DescribeScalingPolicies"),
)]
#[formwork(
    exactly_one_of("ScalingTargetId", "ResourceId"),
    requires("ResourceId", "ScalableDimension", "ServiceNamespace"),
)]
#[non_exhaustive]
pub struct ScalingPolicy {
    /// `PolicyName`, required: text, 1 to 256 characters, matching `^\p{Print}+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationautoscaling-scalingpolicy.html#cfn-applicationautoscaling-scalingpolicy-policyname)
    #[formwork(name = "PolicyName", required, min_length = 1, max_length = 256, pattern = r"^\p{Print}+$")]
    pub policy_name: Prop<String>,
    /// `PolicyType`, required: `PolicyType`. Variants: `PredictiveScaling`, `StepScaling`, `TargetTrackingScaling`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationautoscaling-scalingpolicy.html#cfn-applicationautoscaling-scalingpolicy-policytype)
    #[formwork(name = "PolicyType", required)]
    pub policy_type: Prop<PolicyType>,
    /// `PredictiveScalingPolicyConfiguration`: `PredictiveScalingPolicyConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationautoscaling-scalingpolicy.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingpolicyconfiguration)
    #[formwork(name = "PredictiveScalingPolicyConfiguration")]
    pub predictive_scaling_policy_configuration: Prop<PredictiveScalingPolicyConfiguration>,
    /// `ResourceId`: text, 1 to 1600 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationautoscaling-scalingpolicy.html#cfn-applicationautoscaling-scalingpolicy-resourceid)
    #[formwork(name = "ResourceId", min_length = 1, max_length = 1600)]
    pub resource_id: Prop<String>,
    /// `ScalableDimension`: `ScalableDimension`. Variants: `AppstreamFleetDesiredCapacity`, `CassandraTableReadCapacityUnits`, `CassandraTableWriteCapacityUnits`, `ComprehendDocumentClassifierEndpointDesiredInferenceUnits`, `ComprehendEntityRecognizerEndpointDesiredInferenceUnits`, `CustomResourceResourceTypeProperty`, `DynamodbIndexReadCapacityUnits`, `DynamodbIndexWriteCapacityUnits`, `DynamodbTableReadCapacityUnits`, `DynamodbTableWriteCapacityUnits`, `Ec2SpotFleetRequestTargetCapacity`, `EcsServiceDesiredCount` and 12 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationautoscaling-scalingpolicy.html#cfn-applicationautoscaling-scalingpolicy-scalabledimension)
    #[formwork(name = "ScalableDimension")]
    pub scalable_dimension: Prop<ScalableDimension>,
    /// `ScalingTargetId`: `ApplicationAutoScalingScalableTargetId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationautoscaling-scalingpolicy.html#cfn-applicationautoscaling-scalingpolicy-scalingtargetid)
    #[formwork(name = "ScalingTargetId")]
    pub scaling_target_id: Prop<accepts::ApplicationAutoScalingScalableTargetId>,
    /// `ServiceNamespace`: `ServiceNamespace`. Variants: `Appstream`, `Cassandra`, `Comprehend`, `CustomResource`, `Dynamodb`, `Ec2`, `Ecs`, `Elasticache`, `Elasticmapreduce`, `Kafka`, `Lambda`, `Neptune` and 3 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationautoscaling-scalingpolicy.html#cfn-applicationautoscaling-scalingpolicy-servicenamespace)
    #[formwork(name = "ServiceNamespace")]
    pub service_namespace: Prop<ServiceNamespace>,
    /// `StepScalingPolicyConfiguration`: `StepScalingPolicyConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationautoscaling-scalingpolicy.html#cfn-applicationautoscaling-scalingpolicy-stepscalingpolicyconfiguration)
    #[formwork(name = "StepScalingPolicyConfiguration")]
    pub step_scaling_policy_configuration: Prop<StepScalingPolicyConfiguration>,
    /// `TargetTrackingScalingPolicyConfiguration`: `TargetTrackingScalingPolicyConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationautoscaling-scalingpolicy.html#cfn-applicationautoscaling-scalingpolicy-targettrackingscalingpolicyconfiguration)
    #[formwork(name = "TargetTrackingScalingPolicyConfiguration")]
    pub target_tracking_scaling_policy_configuration: Prop<TargetTrackingScalingPolicyConfiguration>,
}

/// The listed values of some text within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AdjustmentType {
    /// `ChangeInCapacity`
    #[formwork(name = "ChangeInCapacity")]
    ChangeInCapacity,
    /// `ExactCapacity`
    #[formwork(name = "ExactCapacity")]
    ExactCapacity,
    /// `PercentChangeInCapacity`
    #[formwork(name = "PercentChangeInCapacity")]
    PercentChangeInCapacity,
}

/// An object within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomizedMetricSpecification {
    /// `Dimensions`: a list; each `MetricDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-customizedmetricspecification.html#cfn-applicationautoscaling-scalingpolicy-customizedmetricspecification-dimensions)
    #[formwork(name = "Dimensions")]
    pub dimensions: Prop<Vec<MetricDimension>>,
    /// `MetricName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-customizedmetricspecification.html#cfn-applicationautoscaling-scalingpolicy-customizedmetricspecification-metricname)
    #[formwork(name = "MetricName")]
    pub metric_name: Prop<String>,
    /// `Metrics`: a list; each `TargetTrackingMetricDataQuery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-customizedmetricspecification.html#cfn-applicationautoscaling-scalingpolicy-customizedmetricspecification-metrics)
    #[formwork(name = "Metrics")]
    pub metrics: Prop<Vec<TargetTrackingMetricDataQuery>>,
    /// `Namespace`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-customizedmetricspecification.html#cfn-applicationautoscaling-scalingpolicy-customizedmetricspecification-namespace)
    #[formwork(name = "Namespace")]
    pub namespace: Prop<String>,
    /// `Statistic`: `Statistic`. Variants: `Average`, `Maximum`, `Minimum`, `SampleCount`, `Sum`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-customizedmetricspecification.html#cfn-applicationautoscaling-scalingpolicy-customizedmetricspecification-statistic)
    #[formwork(name = "Statistic")]
    pub statistic: Prop<Statistic>,
    /// `Unit`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-customizedmetricspecification.html#cfn-applicationautoscaling-scalingpolicy-customizedmetricspecification-unit)
    #[formwork(name = "Unit")]
    pub unit: Prop<String>,
}

/// The listed values of some text within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MaxCapacityBreachBehavior {
    /// `HonorMaxCapacity`
    #[formwork(name = "HonorMaxCapacity")]
    HonorMaxCapacity,
    /// `IncreaseMaxCapacity`
    #[formwork(name = "IncreaseMaxCapacity")]
    IncreaseMaxCapacity,
}

/// The listed values of some text within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MetricAggregationType {
    /// `Average`
    #[formwork(name = "Average")]
    Average,
    /// `Maximum`
    #[formwork(name = "Maximum")]
    Maximum,
    /// `Minimum`
    #[formwork(name = "Minimum")]
    Minimum,
}

/// An object within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricDimension {
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-metricdimension.html#cfn-applicationautoscaling-scalingpolicy-metricdimension-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-metricdimension.html#cfn-applicationautoscaling-scalingpolicy-metricdimension-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PolicyType {
    /// `PredictiveScaling`
    #[formwork(name = "PredictiveScaling")]
    PredictiveScaling,
    /// `StepScaling`
    #[formwork(name = "StepScaling")]
    StepScaling,
    /// `TargetTrackingScaling`
    #[formwork(name = "TargetTrackingScaling")]
    TargetTrackingScaling,
}

/// An object within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PredefinedMetricSpecification {
    /// `PredefinedMetricType`, required: `PredefinedMetricType`. Variants: `AlbRequestCountPerTarget`, `AppStreamAverageCapacityUtilization`, `CassandraReadCapacityUtilization`, `CassandraWriteCapacityUtilization`, `ComprehendInferenceUtilization`, `DynamoDbReadCapacityUtilization`, `DynamoDbWriteCapacityUtilization`, `Ec2SpotFleetRequestAverageCpuUtilization`, `Ec2SpotFleetRequestAverageNetworkIn`, `Ec2SpotFleetRequestAverageNetworkOut`, `EcsServiceAverageCpuUtilization`, `EcsServiceAverageCpuUtilizationHighResolution` and 19 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predefinedmetricspecification.html#cfn-applicationautoscaling-scalingpolicy-predefinedmetricspecification-predefinedmetrictype)
    #[formwork(name = "PredefinedMetricType", required)]
    pub predefined_metric_type: Prop<PredefinedMetricType>,
    /// `ResourceLabel`: text, 1 to 1023 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predefinedmetricspecification.html#cfn-applicationautoscaling-scalingpolicy-predefinedmetricspecification-resourcelabel)
    #[formwork(name = "ResourceLabel", min_length = 1, max_length = 1023)]
    pub resource_label: Prop<String>,
}

/// The listed values of some text within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PredefinedMetricType {
    /// `ALBRequestCountPerTarget`
    #[formwork(name = "ALBRequestCountPerTarget")]
    AlbRequestCountPerTarget,
    /// `AppStreamAverageCapacityUtilization`
    #[formwork(name = "AppStreamAverageCapacityUtilization")]
    AppStreamAverageCapacityUtilization,
    /// `CassandraReadCapacityUtilization`
    #[formwork(name = "CassandraReadCapacityUtilization")]
    CassandraReadCapacityUtilization,
    /// `CassandraWriteCapacityUtilization`
    #[formwork(name = "CassandraWriteCapacityUtilization")]
    CassandraWriteCapacityUtilization,
    /// `ComprehendInferenceUtilization`
    #[formwork(name = "ComprehendInferenceUtilization")]
    ComprehendInferenceUtilization,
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
    /// `ECSServiceAverageCPUUtilizationHighResolution`
    #[formwork(name = "ECSServiceAverageCPUUtilizationHighResolution")]
    EcsServiceAverageCpuUtilizationHighResolution,
    /// `ECSServiceAverageMemoryUtilization`
    #[formwork(name = "ECSServiceAverageMemoryUtilization")]
    EcsServiceAverageMemoryUtilization,
    /// `ECSServiceAverageMemoryUtilizationHighResolution`
    #[formwork(name = "ECSServiceAverageMemoryUtilizationHighResolution")]
    EcsServiceAverageMemoryUtilizationHighResolution,
    /// `ElastiCacheDatabaseCapacityUsageCountedForEvictPercentage`
    #[formwork(name = "ElastiCacheDatabaseCapacityUsageCountedForEvictPercentage")]
    ElastiCacheDatabaseCapacityUsageCountedForEvictPercentage,
    /// `ElastiCacheDatabaseMemoryUsageCountedForEvictPercentage`
    #[formwork(name = "ElastiCacheDatabaseMemoryUsageCountedForEvictPercentage")]
    ElastiCacheDatabaseMemoryUsageCountedForEvictPercentage,
    /// `ElastiCacheDatabaseMemoryUsagePercentage`
    #[formwork(name = "ElastiCacheDatabaseMemoryUsagePercentage")]
    ElastiCacheDatabaseMemoryUsagePercentage,
    /// `ElastiCacheEngineCPUUtilization`
    #[formwork(name = "ElastiCacheEngineCPUUtilization")]
    ElastiCacheEngineCpuUtilization,
    /// `ElastiCachePrimaryEngineCPUUtilization`
    #[formwork(name = "ElastiCachePrimaryEngineCPUUtilization")]
    ElastiCachePrimaryEngineCpuUtilization,
    /// `ElastiCacheReplicaEngineCPUUtilization`
    #[formwork(name = "ElastiCacheReplicaEngineCPUUtilization")]
    ElastiCacheReplicaEngineCpuUtilization,
    /// `KafkaBrokerStorageUtilization`
    #[formwork(name = "KafkaBrokerStorageUtilization")]
    KafkaBrokerStorageUtilization,
    /// `LambdaProvisionedConcurrencyUtilization`
    #[formwork(name = "LambdaProvisionedConcurrencyUtilization")]
    LambdaProvisionedConcurrencyUtilization,
    /// `NeptuneReaderAverageCPUUtilization`
    #[formwork(name = "NeptuneReaderAverageCPUUtilization")]
    NeptuneReaderAverageCpuUtilization,
    /// `RDSReaderAverageCPUUtilization`
    #[formwork(name = "RDSReaderAverageCPUUtilization")]
    RdsReaderAverageCpuUtilization,
    /// `RDSReaderAverageDatabaseConnections`
    #[formwork(name = "RDSReaderAverageDatabaseConnections")]
    RdsReaderAverageDatabaseConnections,
    /// `SageMakerInferenceComponentConcurrentRequestsPerCopyHighResolution`
    #[formwork(name = "SageMakerInferenceComponentConcurrentRequestsPerCopyHighResolution")]
    SageMakerInferenceComponentConcurrentRequestsPerCopyHighResolution,
    /// `SageMakerInferenceComponentInvocationsPerCopy`
    #[formwork(name = "SageMakerInferenceComponentInvocationsPerCopy")]
    SageMakerInferenceComponentInvocationsPerCopy,
    /// `SageMakerVariantConcurrentRequestsPerModelHighResolution`
    #[formwork(name = "SageMakerVariantConcurrentRequestsPerModelHighResolution")]
    SageMakerVariantConcurrentRequestsPerModelHighResolution,
    /// `SageMakerVariantInvocationsPerInstance`
    #[formwork(name = "SageMakerVariantInvocationsPerInstance")]
    SageMakerVariantInvocationsPerInstance,
    /// `SageMakerVariantProvisionedConcurrencyUtilization`
    #[formwork(name = "SageMakerVariantProvisionedConcurrencyUtilization")]
    SageMakerVariantProvisionedConcurrencyUtilization,
    /// `WorkSpacesAverageUserSessionsCapacityUtilization`
    #[formwork(name = "WorkSpacesAverageUserSessionsCapacityUtilization")]
    WorkSpacesAverageUserSessionsCapacityUtilization,
}

/// An object within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PredictiveScalingCustomizedCapacityMetric {
    /// `MetricDataQueries`, required: a list without repeats; each `PredictiveScalingMetricDataQuery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingcustomizedcapacitymetric.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingcustomizedcapacitymetric-metricdataqueries)
    #[formwork(name = "MetricDataQueries", required, unique_items)]
    pub metric_data_queries: Prop<Vec<PredictiveScalingMetricDataQuery>>,
}

/// An object within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PredictiveScalingCustomizedLoadMetric {
    /// `MetricDataQueries`, required: a list without repeats; each `PredictiveScalingMetricDataQuery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingcustomizedloadmetric.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingcustomizedloadmetric-metricdataqueries)
    #[formwork(name = "MetricDataQueries", required, unique_items)]
    pub metric_data_queries: Prop<Vec<PredictiveScalingMetricDataQuery>>,
}

/// An object within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PredictiveScalingCustomizedScalingMetric {
    /// `MetricDataQueries`, required: a list without repeats; each `PredictiveScalingMetricDataQuery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingcustomizedscalingmetric.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingcustomizedscalingmetric-metricdataqueries)
    #[formwork(name = "MetricDataQueries", required, unique_items)]
    pub metric_data_queries: Prop<Vec<PredictiveScalingMetricDataQuery>>,
}

/// An object within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PredictiveScalingMetric {
    /// `Dimensions`: a list; each `PredictiveScalingMetricDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingmetric.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingmetric-dimensions)
    #[formwork(name = "Dimensions")]
    pub dimensions: Prop<Vec<PredictiveScalingMetricDimension>>,
    /// `MetricName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingmetric.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingmetric-metricname)
    #[formwork(name = "MetricName", min_length = 1, max_length = 255)]
    pub metric_name: Prop<String>,
    /// `Namespace`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingmetric.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingmetric-namespace)
    #[formwork(name = "Namespace", min_length = 1, max_length = 255)]
    pub namespace: Prop<String>,
}

/// An object within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PredictiveScalingMetricDataQuery {
    /// `Expression`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingmetricdataquery.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingmetricdataquery-expression)
    #[formwork(name = "Expression", min_length = 1, max_length = 2048)]
    pub expression: Prop<String>,
    /// `Id`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingmetricdataquery.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingmetricdataquery-id)
    #[formwork(name = "Id", min_length = 1, max_length = 255)]
    pub id: Prop<String>,
    /// `Label`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingmetricdataquery.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingmetricdataquery-label)
    #[formwork(name = "Label")]
    pub label: Prop<String>,
    /// `MetricStat`: `PredictiveScalingMetricStat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingmetricdataquery.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingmetricdataquery-metricstat)
    #[formwork(name = "MetricStat")]
    pub metric_stat: Prop<PredictiveScalingMetricStat>,
    /// `ReturnData`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingmetricdataquery.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingmetricdataquery-returndata)
    #[formwork(name = "ReturnData")]
    pub return_data: Prop<bool>,
}

/// An object within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PredictiveScalingMetricDimension {
    /// `Name`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingmetricdimension.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingmetricdimension-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `Value`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingmetricdimension.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingmetricdimension-value)
    #[formwork(name = "Value", min_length = 1, max_length = 1024)]
    pub value: Prop<String>,
}

/// An object within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PredictiveScalingMetricSpecification {
    /// `CustomizedCapacityMetricSpecification`: `PredictiveScalingCustomizedCapacityMetric`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingmetricspecification.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingmetricspecification-customizedcapacitymetricspecification)
    #[formwork(name = "CustomizedCapacityMetricSpecification")]
    pub customized_capacity_metric_specification: Prop<PredictiveScalingCustomizedCapacityMetric>,
    /// `CustomizedLoadMetricSpecification`: `PredictiveScalingCustomizedLoadMetric`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingmetricspecification.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingmetricspecification-customizedloadmetricspecification)
    #[formwork(name = "CustomizedLoadMetricSpecification")]
    pub customized_load_metric_specification: Prop<PredictiveScalingCustomizedLoadMetric>,
    /// `CustomizedScalingMetricSpecification`: `PredictiveScalingCustomizedScalingMetric`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingmetricspecification.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingmetricspecification-customizedscalingmetricspecification)
    #[formwork(name = "CustomizedScalingMetricSpecification")]
    pub customized_scaling_metric_specification: Prop<PredictiveScalingCustomizedScalingMetric>,
    /// `PredefinedLoadMetricSpecification`: `PredictiveScalingPredefinedLoadMetric`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingmetricspecification.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingmetricspecification-predefinedloadmetricspecification)
    #[formwork(name = "PredefinedLoadMetricSpecification")]
    pub predefined_load_metric_specification: Prop<PredictiveScalingPredefinedLoadMetric>,
    /// `PredefinedMetricPairSpecification`: `PredictiveScalingPredefinedMetricPair`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingmetricspecification.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingmetricspecification-predefinedmetricpairspecification)
    #[formwork(name = "PredefinedMetricPairSpecification")]
    pub predefined_metric_pair_specification: Prop<PredictiveScalingPredefinedMetricPair>,
    /// `PredefinedScalingMetricSpecification`: `PredictiveScalingPredefinedScalingMetric`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingmetricspecification.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingmetricspecification-predefinedscalingmetricspecification)
    #[formwork(name = "PredefinedScalingMetricSpecification")]
    pub predefined_scaling_metric_specification: Prop<PredictiveScalingPredefinedScalingMetric>,
    /// `TargetValue`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingmetricspecification.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingmetricspecification-targetvalue)
    #[formwork(name = "TargetValue", required)]
    pub target_value: Prop<f64>,
}

/// An object within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PredictiveScalingMetricStat {
    /// `Metric`: `PredictiveScalingMetric`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingmetricstat.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingmetricstat-metric)
    #[formwork(name = "Metric")]
    pub metric: Prop<PredictiveScalingMetric>,
    /// `Stat`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingmetricstat.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingmetricstat-stat)
    #[formwork(name = "Stat")]
    pub stat: Prop<String>,
    /// `Unit`: text, 1 to 1023 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingmetricstat.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingmetricstat-unit)
    #[formwork(name = "Unit", min_length = 1, max_length = 1023)]
    pub unit: Prop<String>,
}

/// An object within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PredictiveScalingPolicyConfiguration {
    /// `MaxCapacityBreachBehavior`: `MaxCapacityBreachBehavior`. Variants: `HonorMaxCapacity`, `IncreaseMaxCapacity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingpolicyconfiguration.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingpolicyconfiguration-maxcapacitybreachbehavior)
    #[formwork(name = "MaxCapacityBreachBehavior")]
    pub max_capacity_breach_behavior: Prop<MaxCapacityBreachBehavior>,
    /// `MaxCapacityBuffer`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingpolicyconfiguration.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingpolicyconfiguration-maxcapacitybuffer)
    #[formwork(name = "MaxCapacityBuffer", min = 0, max = 100)]
    pub max_capacity_buffer: Prop<i64>,
    /// `MetricSpecifications`, required: a list without repeats; each `PredictiveScalingMetricSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingpolicyconfiguration.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingpolicyconfiguration-metricspecifications)
    #[formwork(name = "MetricSpecifications", required, unique_items)]
    pub metric_specifications: Prop<Vec<PredictiveScalingMetricSpecification>>,
    /// `Mode`: `PredictiveScalingPolicyConfigurationMode`. Variants: `ForecastAndScale`, `ForecastOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingpolicyconfiguration.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingpolicyconfiguration-mode)
    #[formwork(name = "Mode")]
    pub mode: Prop<PredictiveScalingPolicyConfigurationMode>,
    /// `SchedulingBufferTime`: an integer, 0 to 3600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingpolicyconfiguration.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingpolicyconfiguration-schedulingbuffertime)
    #[formwork(name = "SchedulingBufferTime", min = 0, max = 3600)]
    pub scheduling_buffer_time: Prop<i64>,
}

/// The listed values of some text within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PredictiveScalingPolicyConfigurationMode {
    /// `ForecastAndScale`
    #[formwork(name = "ForecastAndScale")]
    ForecastAndScale,
    /// `ForecastOnly`
    #[formwork(name = "ForecastOnly")]
    ForecastOnly,
}

/// An object within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PredictiveScalingPredefinedLoadMetric {
    /// `PredefinedMetricType`, required: `PredictiveScalingPredefinedLoadMetricPredefinedMetricType`. Variants: `AlbRequestCount`, `AlbRequestCountPerTarget`, `EcsServiceAverageCpuUtilization`, `EcsServiceAverageMemoryUtilization`, `EcsServiceCpuUtilization`, `EcsServiceMemoryUtilization`, `EcsServiceTotalCpuUtilization`, `EcsServiceTotalMemoryUtilization`, `TotalAlbRequestCount`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingpredefinedloadmetric.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingpredefinedloadmetric-predefinedmetrictype)
    #[formwork(name = "PredefinedMetricType", required)]
    pub predefined_metric_type: Prop<PredictiveScalingPredefinedLoadMetricPredefinedMetricType>,
    /// `ResourceLabel`: text, 1 to 1023 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingpredefinedloadmetric.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingpredefinedloadmetric-resourcelabel)
    #[formwork(name = "ResourceLabel", min_length = 1, max_length = 1023)]
    pub resource_label: Prop<String>,
}

/// The listed values of some text within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PredictiveScalingPredefinedLoadMetricPredefinedMetricType {
    /// `ALBRequestCount`
    #[formwork(name = "ALBRequestCount")]
    AlbRequestCount,
    /// `ALBRequestCountPerTarget`
    #[formwork(name = "ALBRequestCountPerTarget")]
    AlbRequestCountPerTarget,
    /// `ECSServiceAverageCPUUtilization`
    #[formwork(name = "ECSServiceAverageCPUUtilization")]
    EcsServiceAverageCpuUtilization,
    /// `ECSServiceAverageMemoryUtilization`
    #[formwork(name = "ECSServiceAverageMemoryUtilization")]
    EcsServiceAverageMemoryUtilization,
    /// `ECSServiceCPUUtilization`
    #[formwork(name = "ECSServiceCPUUtilization")]
    EcsServiceCpuUtilization,
    /// `ECSServiceMemoryUtilization`
    #[formwork(name = "ECSServiceMemoryUtilization")]
    EcsServiceMemoryUtilization,
    /// `ECSServiceTotalCPUUtilization`
    #[formwork(name = "ECSServiceTotalCPUUtilization")]
    EcsServiceTotalCpuUtilization,
    /// `ECSServiceTotalMemoryUtilization`
    #[formwork(name = "ECSServiceTotalMemoryUtilization")]
    EcsServiceTotalMemoryUtilization,
    /// `TotalALBRequestCount`
    #[formwork(name = "TotalALBRequestCount")]
    TotalAlbRequestCount,
}

/// An object within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PredictiveScalingPredefinedMetricPair {
    /// `PredefinedMetricType`, required: `PredictiveScalingPredefinedMetricPairPredefinedMetricType`. Variants: `AlbRequestCount`, `AlbRequestCountPerTarget`, `EcsServiceAverageCpuUtilization`, `EcsServiceAverageMemoryUtilization`, `EcsServiceCpuUtilization`, `EcsServiceMemoryUtilization`, `EcsServiceTotalCpuUtilization`, `EcsServiceTotalMemoryUtilization`, `TotalAlbRequestCount`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingpredefinedmetricpair.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingpredefinedmetricpair-predefinedmetrictype)
    #[formwork(name = "PredefinedMetricType", required)]
    pub predefined_metric_type: Prop<PredictiveScalingPredefinedMetricPairPredefinedMetricType>,
    /// `ResourceLabel`: text, 1 to 1023 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingpredefinedmetricpair.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingpredefinedmetricpair-resourcelabel)
    #[formwork(name = "ResourceLabel", min_length = 1, max_length = 1023)]
    pub resource_label: Prop<String>,
}

/// The listed values of some text within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PredictiveScalingPredefinedMetricPairPredefinedMetricType {
    /// `ALBRequestCount`
    #[formwork(name = "ALBRequestCount")]
    AlbRequestCount,
    /// `ALBRequestCountPerTarget`
    #[formwork(name = "ALBRequestCountPerTarget")]
    AlbRequestCountPerTarget,
    /// `ECSServiceAverageCPUUtilization`
    #[formwork(name = "ECSServiceAverageCPUUtilization")]
    EcsServiceAverageCpuUtilization,
    /// `ECSServiceAverageMemoryUtilization`
    #[formwork(name = "ECSServiceAverageMemoryUtilization")]
    EcsServiceAverageMemoryUtilization,
    /// `ECSServiceCPUUtilization`
    #[formwork(name = "ECSServiceCPUUtilization")]
    EcsServiceCpuUtilization,
    /// `ECSServiceMemoryUtilization`
    #[formwork(name = "ECSServiceMemoryUtilization")]
    EcsServiceMemoryUtilization,
    /// `ECSServiceTotalCPUUtilization`
    #[formwork(name = "ECSServiceTotalCPUUtilization")]
    EcsServiceTotalCpuUtilization,
    /// `ECSServiceTotalMemoryUtilization`
    #[formwork(name = "ECSServiceTotalMemoryUtilization")]
    EcsServiceTotalMemoryUtilization,
    /// `TotalALBRequestCount`
    #[formwork(name = "TotalALBRequestCount")]
    TotalAlbRequestCount,
}

/// An object within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PredictiveScalingPredefinedScalingMetric {
    /// `PredefinedMetricType`, required: `PredictiveScalingPredefinedScalingMetricPredefinedMetricType`. Variants: `AlbRequestCount`, `AlbRequestCountPerTarget`, `EcsServiceAverageCpuUtilization`, `EcsServiceAverageMemoryUtilization`, `EcsServiceCpuUtilization`, `EcsServiceMemoryUtilization`, `EcsServiceTotalCpuUtilization`, `EcsServiceTotalMemoryUtilization`, `TotalAlbRequestCount`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingpredefinedscalingmetric.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingpredefinedscalingmetric-predefinedmetrictype)
    #[formwork(name = "PredefinedMetricType", required)]
    pub predefined_metric_type: Prop<PredictiveScalingPredefinedScalingMetricPredefinedMetricType>,
    /// `ResourceLabel`: text, 1 to 1023 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-predictivescalingpredefinedscalingmetric.html#cfn-applicationautoscaling-scalingpolicy-predictivescalingpredefinedscalingmetric-resourcelabel)
    #[formwork(name = "ResourceLabel", min_length = 1, max_length = 1023)]
    pub resource_label: Prop<String>,
}

/// The listed values of some text within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PredictiveScalingPredefinedScalingMetricPredefinedMetricType {
    /// `ALBRequestCount`
    #[formwork(name = "ALBRequestCount")]
    AlbRequestCount,
    /// `ALBRequestCountPerTarget`
    #[formwork(name = "ALBRequestCountPerTarget")]
    AlbRequestCountPerTarget,
    /// `ECSServiceAverageCPUUtilization`
    #[formwork(name = "ECSServiceAverageCPUUtilization")]
    EcsServiceAverageCpuUtilization,
    /// `ECSServiceAverageMemoryUtilization`
    #[formwork(name = "ECSServiceAverageMemoryUtilization")]
    EcsServiceAverageMemoryUtilization,
    /// `ECSServiceCPUUtilization`
    #[formwork(name = "ECSServiceCPUUtilization")]
    EcsServiceCpuUtilization,
    /// `ECSServiceMemoryUtilization`
    #[formwork(name = "ECSServiceMemoryUtilization")]
    EcsServiceMemoryUtilization,
    /// `ECSServiceTotalCPUUtilization`
    #[formwork(name = "ECSServiceTotalCPUUtilization")]
    EcsServiceTotalCpuUtilization,
    /// `ECSServiceTotalMemoryUtilization`
    #[formwork(name = "ECSServiceTotalMemoryUtilization")]
    EcsServiceTotalMemoryUtilization,
    /// `TotalALBRequestCount`
    #[formwork(name = "TotalALBRequestCount")]
    TotalAlbRequestCount,
}

/// The listed values of some text within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScalableDimension {
    /// `appstream:fleet:DesiredCapacity`
    #[formwork(name = "appstream:fleet:DesiredCapacity")]
    AppstreamFleetDesiredCapacity,
    /// `cassandra:table:ReadCapacityUnits`
    #[formwork(name = "cassandra:table:ReadCapacityUnits")]
    CassandraTableReadCapacityUnits,
    /// `cassandra:table:WriteCapacityUnits`
    #[formwork(name = "cassandra:table:WriteCapacityUnits")]
    CassandraTableWriteCapacityUnits,
    /// `comprehend:document-classifier-endpoint:DesiredInferenceUnits`
    #[formwork(name = "comprehend:document-classifier-endpoint:DesiredInferenceUnits")]
    ComprehendDocumentClassifierEndpointDesiredInferenceUnits,
    /// `comprehend:entity-recognizer-endpoint:DesiredInferenceUnits`
    #[formwork(name = "comprehend:entity-recognizer-endpoint:DesiredInferenceUnits")]
    ComprehendEntityRecognizerEndpointDesiredInferenceUnits,
    /// `custom-resource:ResourceType:Property`
    #[formwork(name = "custom-resource:ResourceType:Property")]
    CustomResourceResourceTypeProperty,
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
    /// `elasticache:cache-cluster:Nodes`
    #[formwork(name = "elasticache:cache-cluster:Nodes")]
    ElasticacheCacheClusterNodes,
    /// `elasticache:replication-group:NodeGroups`
    #[formwork(name = "elasticache:replication-group:NodeGroups")]
    ElasticacheReplicationGroupNodeGroups,
    /// `elasticache:replication-group:Replicas`
    #[formwork(name = "elasticache:replication-group:Replicas")]
    ElasticacheReplicationGroupReplicas,
    /// `elasticmapreduce:instancegroup:InstanceCount`
    #[formwork(name = "elasticmapreduce:instancegroup:InstanceCount")]
    ElasticmapreduceInstancegroupInstanceCount,
    /// `kafka:broker-storage:VolumeSize`
    #[formwork(name = "kafka:broker-storage:VolumeSize")]
    KafkaBrokerStorageVolumeSize,
    /// `lambda:function:ProvisionedConcurrency`
    #[formwork(name = "lambda:function:ProvisionedConcurrency")]
    LambdaFunctionProvisionedConcurrency,
    /// `neptune:cluster:ReadReplicaCount`
    #[formwork(name = "neptune:cluster:ReadReplicaCount")]
    NeptuneClusterReadReplicaCount,
    /// `rds:cluster:ReadReplicaCount`
    #[formwork(name = "rds:cluster:ReadReplicaCount")]
    RdsClusterReadReplicaCount,
    /// `sagemaker:inference-component:DesiredCopyCount`
    #[formwork(name = "sagemaker:inference-component:DesiredCopyCount")]
    SagemakerInferenceComponentDesiredCopyCount,
    /// `sagemaker:variant:DesiredInstanceCount`
    #[formwork(name = "sagemaker:variant:DesiredInstanceCount")]
    SagemakerVariantDesiredInstanceCount,
    /// `sagemaker:variant:DesiredProvisionedConcurrency`
    #[formwork(name = "sagemaker:variant:DesiredProvisionedConcurrency")]
    SagemakerVariantDesiredProvisionedConcurrency,
    /// `workspaces:workspacespool:DesiredUserSessions`
    #[formwork(name = "workspaces:workspacespool:DesiredUserSessions")]
    WorkspacesWorkspacespoolDesiredUserSessions,
}

/// The listed values of some text within `AWS::ApplicationAutoScaling::ScalingPolicy`.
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

/// An object within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct StepAdjustment {
    /// `MetricIntervalLowerBound`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-stepadjustment.html#cfn-applicationautoscaling-scalingpolicy-stepadjustment-metricintervallowerbound)
    #[formwork(name = "MetricIntervalLowerBound")]
    pub metric_interval_lower_bound: Prop<f64>,
    /// `MetricIntervalUpperBound`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-stepadjustment.html#cfn-applicationautoscaling-scalingpolicy-stepadjustment-metricintervalupperbound)
    #[formwork(name = "MetricIntervalUpperBound")]
    pub metric_interval_upper_bound: Prop<f64>,
    /// `ScalingAdjustment`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-stepadjustment.html#cfn-applicationautoscaling-scalingpolicy-stepadjustment-scalingadjustment)
    #[formwork(name = "ScalingAdjustment", required)]
    pub scaling_adjustment: Prop<i64>,
}

/// An object within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct StepScalingPolicyConfiguration {
    /// `AdjustmentType`: `AdjustmentType`. Variants: `ChangeInCapacity`, `ExactCapacity`, `PercentChangeInCapacity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-stepscalingpolicyconfiguration.html#cfn-applicationautoscaling-scalingpolicy-stepscalingpolicyconfiguration-adjustmenttype)
    #[formwork(name = "AdjustmentType")]
    pub adjustment_type: Prop<AdjustmentType>,
    /// `Cooldown`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-stepscalingpolicyconfiguration.html#cfn-applicationautoscaling-scalingpolicy-stepscalingpolicyconfiguration-cooldown)
    #[formwork(name = "Cooldown")]
    pub cooldown: Prop<i64>,
    /// `MetricAggregationType`: `MetricAggregationType`. Variants: `Average`, `Maximum`, `Minimum`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-stepscalingpolicyconfiguration.html#cfn-applicationautoscaling-scalingpolicy-stepscalingpolicyconfiguration-metricaggregationtype)
    #[formwork(name = "MetricAggregationType")]
    pub metric_aggregation_type: Prop<MetricAggregationType>,
    /// `MinAdjustmentMagnitude`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-stepscalingpolicyconfiguration.html#cfn-applicationautoscaling-scalingpolicy-stepscalingpolicyconfiguration-minadjustmentmagnitude)
    #[formwork(name = "MinAdjustmentMagnitude")]
    pub min_adjustment_magnitude: Prop<i64>,
    /// `StepAdjustments`: a list without repeats; each `StepAdjustment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-stepscalingpolicyconfiguration.html#cfn-applicationautoscaling-scalingpolicy-stepscalingpolicyconfiguration-stepadjustments)
    #[formwork(name = "StepAdjustments", unique_items)]
    pub step_adjustments: Prop<Vec<StepAdjustment>>,
}

/// An object within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetTrackingMetric {
    /// `Dimensions`: a list; each `TargetTrackingMetricDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-targettrackingmetric.html#cfn-applicationautoscaling-scalingpolicy-targettrackingmetric-dimensions)
    #[formwork(name = "Dimensions")]
    pub dimensions: Prop<Vec<TargetTrackingMetricDimension>>,
    /// `MetricName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-targettrackingmetric.html#cfn-applicationautoscaling-scalingpolicy-targettrackingmetric-metricname)
    #[formwork(name = "MetricName", min_length = 1, max_length = 255)]
    pub metric_name: Prop<String>,
    /// `Namespace`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-targettrackingmetric.html#cfn-applicationautoscaling-scalingpolicy-targettrackingmetric-namespace)
    #[formwork(name = "Namespace", min_length = 1, max_length = 255)]
    pub namespace: Prop<String>,
}

/// An object within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetTrackingMetricDataQuery {
    /// `Expression`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-targettrackingmetricdataquery.html#cfn-applicationautoscaling-scalingpolicy-targettrackingmetricdataquery-expression)
    #[formwork(name = "Expression", min_length = 1, max_length = 2048)]
    pub expression: Prop<String>,
    /// `Id`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-targettrackingmetricdataquery.html#cfn-applicationautoscaling-scalingpolicy-targettrackingmetricdataquery-id)
    #[formwork(name = "Id", min_length = 1, max_length = 255)]
    pub id: Prop<String>,
    /// `Label`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-targettrackingmetricdataquery.html#cfn-applicationautoscaling-scalingpolicy-targettrackingmetricdataquery-label)
    #[formwork(name = "Label")]
    pub label: Prop<String>,
    /// `MetricStat`: `TargetTrackingMetricStat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-targettrackingmetricdataquery.html#cfn-applicationautoscaling-scalingpolicy-targettrackingmetricdataquery-metricstat)
    #[formwork(name = "MetricStat")]
    pub metric_stat: Prop<TargetTrackingMetricStat>,
    /// `ReturnData`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-targettrackingmetricdataquery.html#cfn-applicationautoscaling-scalingpolicy-targettrackingmetricdataquery-returndata)
    #[formwork(name = "ReturnData")]
    pub return_data: Prop<bool>,
}

/// An object within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetTrackingMetricDimension {
    /// `Name`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-targettrackingmetricdimension.html#cfn-applicationautoscaling-scalingpolicy-targettrackingmetricdimension-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `Value`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-targettrackingmetricdimension.html#cfn-applicationautoscaling-scalingpolicy-targettrackingmetricdimension-value)
    #[formwork(name = "Value", min_length = 1, max_length = 1024)]
    pub value: Prop<String>,
}

/// An object within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetTrackingMetricStat {
    /// `Metric`: `TargetTrackingMetric`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-targettrackingmetricstat.html#cfn-applicationautoscaling-scalingpolicy-targettrackingmetricstat-metric)
    #[formwork(name = "Metric")]
    pub metric: Prop<TargetTrackingMetric>,
    /// `Stat`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-targettrackingmetricstat.html#cfn-applicationautoscaling-scalingpolicy-targettrackingmetricstat-stat)
    #[formwork(name = "Stat")]
    pub stat: Prop<String>,
    /// `Unit`: text, 1 to 1023 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-targettrackingmetricstat.html#cfn-applicationautoscaling-scalingpolicy-targettrackingmetricstat-unit)
    #[formwork(name = "Unit", min_length = 1, max_length = 1023)]
    pub unit: Prop<String>,
}

/// An object within `AWS::ApplicationAutoScaling::ScalingPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetTrackingScalingPolicyConfiguration {
    /// `CustomizedMetricSpecification`: `CustomizedMetricSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-targettrackingscalingpolicyconfiguration.html#cfn-applicationautoscaling-scalingpolicy-targettrackingscalingpolicyconfiguration-customizedmetricspecification)
    #[formwork(name = "CustomizedMetricSpecification")]
    pub customized_metric_specification: Prop<CustomizedMetricSpecification>,
    /// `DisableScaleIn`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-targettrackingscalingpolicyconfiguration.html#cfn-applicationautoscaling-scalingpolicy-targettrackingscalingpolicyconfiguration-disablescalein)
    #[formwork(name = "DisableScaleIn")]
    pub disable_scale_in: Prop<bool>,
    /// `PredefinedMetricSpecification`: `PredefinedMetricSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-targettrackingscalingpolicyconfiguration.html#cfn-applicationautoscaling-scalingpolicy-targettrackingscalingpolicyconfiguration-predefinedmetricspecification)
    #[formwork(name = "PredefinedMetricSpecification")]
    pub predefined_metric_specification: Prop<PredefinedMetricSpecification>,
    /// `ScaleInCooldown`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-targettrackingscalingpolicyconfiguration.html#cfn-applicationautoscaling-scalingpolicy-targettrackingscalingpolicyconfiguration-scaleincooldown)
    #[formwork(name = "ScaleInCooldown")]
    pub scale_in_cooldown: Prop<i64>,
    /// `ScaleOutCooldown`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-targettrackingscalingpolicyconfiguration.html#cfn-applicationautoscaling-scalingpolicy-targettrackingscalingpolicyconfiguration-scaleoutcooldown)
    #[formwork(name = "ScaleOutCooldown")]
    pub scale_out_cooldown: Prop<i64>,
    /// `TargetValue`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalingpolicy-targettrackingscalingpolicyconfiguration.html#cfn-applicationautoscaling-scalingpolicy-targettrackingscalingpolicyconfiguration-targetvalue)
    #[formwork(name = "TargetValue", required)]
    pub target_value: Prop<f64>,
}
