// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ECS::PrimaryTaskSet` and its property types.

use formwork::{Prop, Resource};

/// `AWS::ECS::PrimaryTaskSet`.
///
/// It outlives its deletion: the task set stays the service's primary one.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-primarytaskset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ECS::PrimaryTaskSet")]
#[formwork(
    survives_deletion = "the task set stays the service's primary one",
    identifier("Cluster", "Service"), physical_name("Cluster", "Service"),
    create_only("Cluster", "Service"), ref_properties(), read_permissions(),
)]
#[non_exhaustive]
pub struct PrimaryTaskSet {
    /// `Cluster`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-primarytaskset.html#cfn-ecs-primarytaskset-cluster)
    #[formwork(name = "Cluster", required)]
    pub cluster: Prop<String>,
    /// `Service`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-primarytaskset.html#cfn-ecs-primarytaskset-service)
    #[formwork(name = "Service", required)]
    pub service: Prop<String>,
    /// `TaskSetId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-primarytaskset.html#cfn-ecs-primarytaskset-tasksetid)
    #[formwork(name = "TaskSetId", required)]
    pub task_set_id: Prop<String>,
}
