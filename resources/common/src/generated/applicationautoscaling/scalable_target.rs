// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApplicationAutoScaling::ScalableTarget` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::ApplicationAutoScaling::ScalableTarget`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationautoscaling-scalabletarget.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::ApplicationAutoScaling::ScalableTarget",
    reference = kinds::ApplicationAutoScalingScalableTargetId,
)]
#[formwork(attributes(
    id: kinds::ApplicationAutoScalingScalableTargetId = "Id",
))]
#[formwork(stands_for(
    kinds::ApplicationAutoScalingScalableTargetId = Ref,
    accepts::ApplicationAutoScalingScalableTargetId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ResourceId", "ScalableDimension", "ServiceNamespace"),
    physical_name("ResourceId", "ScalableDimension", "ServiceNamespace"),
    create_only("ResourceId", "ScalableDimension", "ServiceNamespace"), write_only("RoleARN"),
    ref_properties("Id"),
    read_permissions(
        "application-autoscaling:DescribeScalableTargets",
        "application-autoscaling:DescribeScheduledActions", "application-autoscaling:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct ScalableTarget {
    /// `MaxCapacity`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationautoscaling-scalabletarget.html#cfn-applicationautoscaling-scalabletarget-maxcapacity)
    #[formwork(name = "MaxCapacity", required)]
    pub max_capacity: Prop<i64>,
    /// `MinCapacity`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationautoscaling-scalabletarget.html#cfn-applicationautoscaling-scalabletarget-mincapacity)
    #[formwork(name = "MinCapacity", required)]
    pub min_capacity: Prop<i64>,
    /// `ResourceId`, required: text, 1 to 1600 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationautoscaling-scalabletarget.html#cfn-applicationautoscaling-scalabletarget-resourceid)
    #[formwork(name = "ResourceId", required, min_length = 1, max_length = 1600)]
    pub resource_id: Prop<String>,
    /// `RoleARN`: `RoleArn`, 1 to 1600 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationautoscaling-scalabletarget.html#cfn-applicationautoscaling-scalabletarget-rolearn)
    #[formwork(name = "RoleARN", min_length = 1, max_length = 1600)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `ScalableDimension`, required: `ScalableDimension`. Variants: `AppstreamFleetDesiredCapacity`, `CassandraTableReadCapacityUnits`, `CassandraTableWriteCapacityUnits`, `ComprehendDocumentClassifierEndpointDesiredInferenceUnits`, `ComprehendEntityRecognizerEndpointDesiredInferenceUnits`, `CustomResourceResourceTypeProperty`, `DynamodbIndexReadCapacityUnits`, `DynamodbIndexWriteCapacityUnits`, `DynamodbTableReadCapacityUnits`, `DynamodbTableWriteCapacityUnits`, `Ec2CapacityReservationAvailableInstances`, `Ec2SpotFleetRequestTargetCapacity` and 13 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationautoscaling-scalabletarget.html#cfn-applicationautoscaling-scalabletarget-scalabledimension)
    #[formwork(name = "ScalableDimension", required)]
    pub scalable_dimension: Prop<ScalableDimension>,
    /// `ScheduledActions`: a list without repeats; each `ScheduledAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationautoscaling-scalabletarget.html#cfn-applicationautoscaling-scalabletarget-scheduledactions)
    #[formwork(name = "ScheduledActions", unique_items)]
    pub scheduled_actions: Prop<Vec<ScheduledAction>>,
    /// `ServiceNamespace`, required: `ServiceNamespace`. Variants: `Appstream`, `Cassandra`, `Comprehend`, `CustomResource`, `Dynamodb`, `Ec2`, `Ecs`, `Elasticache`, `Elasticmapreduce`, `Kafka`, `Lambda`, `Neptune` and 3 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationautoscaling-scalabletarget.html#cfn-applicationautoscaling-scalabletarget-servicenamespace)
    #[formwork(name = "ServiceNamespace", required)]
    pub service_namespace: Prop<ServiceNamespace>,
    /// `SuspendedState`: `SuspendedState`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationautoscaling-scalabletarget.html#cfn-applicationautoscaling-scalabletarget-suspendedstate)
    #[formwork(name = "SuspendedState")]
    pub suspended_state: Prop<SuspendedState>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationautoscaling-scalabletarget.html#cfn-applicationautoscaling-scalabletarget-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::ApplicationAutoScaling::ScalableTarget`.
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
    /// `ec2:capacity-reservation:AvailableInstances`
    #[formwork(name = "ec2:capacity-reservation:AvailableInstances")]
    Ec2CapacityReservationAvailableInstances,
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

/// An object within `AWS::ApplicationAutoScaling::ScalableTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScalableTargetAction {
    /// `MaxCapacity`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalabletarget-scalabletargetaction.html#cfn-applicationautoscaling-scalabletarget-scalabletargetaction-maxcapacity)
    #[formwork(name = "MaxCapacity")]
    pub max_capacity: Prop<i64>,
    /// `MinCapacity`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalabletarget-scalabletargetaction.html#cfn-applicationautoscaling-scalabletarget-scalabletargetaction-mincapacity)
    #[formwork(name = "MinCapacity")]
    pub min_capacity: Prop<i64>,
}

/// An object within `AWS::ApplicationAutoScaling::ScalableTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScheduledAction {
    /// `EndTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalabletarget-scheduledaction.html#cfn-applicationautoscaling-scalabletarget-scheduledaction-endtime)
    #[formwork(name = "EndTime")]
    pub end_time: Prop<String>,
    /// `ScalableTargetAction`: `ScalableTargetAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalabletarget-scheduledaction.html#cfn-applicationautoscaling-scalabletarget-scheduledaction-scalabletargetaction)
    #[formwork(name = "ScalableTargetAction")]
    pub scalable_target_action: Prop<ScalableTargetAction>,
    /// `Schedule`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalabletarget-scheduledaction.html#cfn-applicationautoscaling-scalabletarget-scheduledaction-schedule)
    #[formwork(name = "Schedule", required)]
    pub schedule: Prop<String>,
    /// `ScheduledActionName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalabletarget-scheduledaction.html#cfn-applicationautoscaling-scalabletarget-scheduledaction-scheduledactionname)
    #[formwork(name = "ScheduledActionName", required)]
    pub scheduled_action_name: Prop<String>,
    /// `StartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalabletarget-scheduledaction.html#cfn-applicationautoscaling-scalabletarget-scheduledaction-starttime)
    #[formwork(name = "StartTime")]
    pub start_time: Prop<String>,
    /// `Timezone`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalabletarget-scheduledaction.html#cfn-applicationautoscaling-scalabletarget-scheduledaction-timezone)
    #[formwork(name = "Timezone")]
    pub timezone: Prop<String>,
}

/// The listed values of some text within `AWS::ApplicationAutoScaling::ScalableTarget` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ServiceNamespace {
    /// `appstream`
    #[formwork(name = "appstream")]
    Appstream,
    /// `cassandra`
    #[formwork(name = "cassandra")]
    Cassandra,
    /// `comprehend`
    #[formwork(name = "comprehend")]
    Comprehend,
    /// `custom-resource`
    #[formwork(name = "custom-resource")]
    CustomResource,
    /// `dynamodb`
    #[formwork(name = "dynamodb")]
    Dynamodb,
    /// `ec2`
    #[formwork(name = "ec2")]
    Ec2,
    /// `ecs`
    #[formwork(name = "ecs")]
    Ecs,
    /// `elasticache`
    #[formwork(name = "elasticache")]
    Elasticache,
    /// `elasticmapreduce`
    #[formwork(name = "elasticmapreduce")]
    Elasticmapreduce,
    /// `kafka`
    #[formwork(name = "kafka")]
    Kafka,
    /// `lambda`
    #[formwork(name = "lambda")]
    Lambda,
    /// `neptune`
    #[formwork(name = "neptune")]
    Neptune,
    /// `rds`
    #[formwork(name = "rds")]
    Rds,
    /// `sagemaker`
    #[formwork(name = "sagemaker")]
    Sagemaker,
    /// `workspaces`
    #[formwork(name = "workspaces")]
    Workspaces,
}

/// An object within `AWS::ApplicationAutoScaling::ScalableTarget`.
#[derive(Property)]
#[non_exhaustive]
pub struct SuspendedState {
    /// `DynamicScalingInSuspended`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalabletarget-suspendedstate.html#cfn-applicationautoscaling-scalabletarget-suspendedstate-dynamicscalinginsuspended)
    #[formwork(name = "DynamicScalingInSuspended")]
    pub dynamic_scaling_in_suspended: Prop<bool>,
    /// `DynamicScalingOutSuspended`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalabletarget-suspendedstate.html#cfn-applicationautoscaling-scalabletarget-suspendedstate-dynamicscalingoutsuspended)
    #[formwork(name = "DynamicScalingOutSuspended")]
    pub dynamic_scaling_out_suspended: Prop<bool>,
    /// `ScheduledScalingSuspended`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationautoscaling-scalabletarget-suspendedstate.html#cfn-applicationautoscaling-scalabletarget-suspendedstate-scheduledscalingsuspended)
    #[formwork(name = "ScheduledScalingSuspended")]
    pub scheduled_scaling_suspended: Prop<bool>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
