// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ECS::TaskSet` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

pub use super::service::AssignPublicIp;
pub use super::cluster::CapacityProviderStrategyItem;
pub use super::service::ServiceRegistry;
pub use super::cluster::Tag;

/// `AWS::ECS::TaskSet`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-taskset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ECS::TaskSet")]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
))]
#[formwork(
    tags = "Tags", identifier("Cluster", "Service", "Id"),
    create_only(
        "CapacityProviderStrategy", "Cluster", "ExternalId", "LaunchType", "LoadBalancers",
        "NetworkConfiguration", "PlatformVersion", "Service", "ServiceRegistries", "TaskDefinition",
    ),
    ref_properties(), read_permissions("ecs:DescribeTaskSets"),
)]
#[non_exhaustive]
pub struct TaskSet {
    /// `CapacityProviderStrategy`: a list; each `CapacityProviderStrategyItem`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-taskset.html#cfn-ecs-taskset-capacityproviderstrategy)
    #[formwork(name = "CapacityProviderStrategy")]
    pub capacity_provider_strategy: Prop<Vec<CapacityProviderStrategyItem>>,
    /// `Cluster`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-taskset.html#cfn-ecs-taskset-cluster)
    #[formwork(name = "Cluster", required)]
    pub cluster: Prop<String>,
    /// `ExternalId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-taskset.html#cfn-ecs-taskset-externalid)
    #[formwork(name = "ExternalId")]
    pub external_id: Prop<String>,
    /// `LaunchType`: `LaunchType`. Variants: `Ec2`, `Fargate`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-taskset.html#cfn-ecs-taskset-launchtype)
    #[formwork(name = "LaunchType")]
    pub launch_type: Prop<LaunchType>,
    /// `LoadBalancers`: a list; each `LoadBalancer`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-taskset.html#cfn-ecs-taskset-loadbalancers)
    #[formwork(name = "LoadBalancers")]
    pub load_balancers: Prop<Vec<LoadBalancer>>,
    /// `NetworkConfiguration`: `NetworkConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-taskset.html#cfn-ecs-taskset-networkconfiguration)
    #[formwork(name = "NetworkConfiguration")]
    pub network_configuration: Prop<NetworkConfiguration>,
    /// `PlatformVersion`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-taskset.html#cfn-ecs-taskset-platformversion)
    #[formwork(name = "PlatformVersion")]
    pub platform_version: Prop<String>,
    /// `Scale`: `Scale`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-taskset.html#cfn-ecs-taskset-scale)
    #[formwork(name = "Scale")]
    pub scale: Prop<Scale>,
    /// `Service`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-taskset.html#cfn-ecs-taskset-service)
    #[formwork(name = "Service", required)]
    pub service: Prop<String>,
    /// `ServiceRegistries`: a list; each `ServiceRegistry`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-taskset.html#cfn-ecs-taskset-serviceregistries)
    #[formwork(name = "ServiceRegistries")]
    pub service_registries: Prop<Vec<ServiceRegistry>>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-taskset.html#cfn-ecs-taskset-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `TaskDefinition`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-taskset.html#cfn-ecs-taskset-taskdefinition)
    #[formwork(name = "TaskDefinition", required)]
    pub task_definition: Prop<String>,
}

/// An object within `AWS::ECS::TaskSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsVpcConfiguration {
    /// `AssignPublicIp`: `AssignPublicIp`. Variants: `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-taskset-awsvpcconfiguration.html#cfn-ecs-taskset-awsvpcconfiguration-assignpublicip)
    #[formwork(name = "AssignPublicIp")]
    pub assign_public_ip: Prop<AssignPublicIp>,
    /// `SecurityGroups`: a list, at most 5 items; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-taskset-awsvpcconfiguration.html#cfn-ecs-taskset-awsvpcconfiguration-securitygroups)
    #[formwork(name = "SecurityGroups", max_items = 5)]
    pub security_groups: Prop<Vec<accepts::SecurityGroupId>>,
    /// `Subnets`, required: a list, at most 16 items; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-taskset-awsvpcconfiguration.html#cfn-ecs-taskset-awsvpcconfiguration-subnets)
    #[formwork(name = "Subnets", required, max_items = 16)]
    pub subnets: Prop<Vec<accepts::SubnetId>>,
}

/// The listed values of some text within `AWS::ECS::TaskSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LaunchType {
    /// `EC2`
    #[formwork(name = "EC2")]
    Ec2,
    /// `FARGATE`
    #[formwork(name = "FARGATE")]
    Fargate,
}

/// An object within `AWS::ECS::TaskSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoadBalancer {
    /// `ContainerName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-taskset-loadbalancer.html#cfn-ecs-taskset-loadbalancer-containername)
    #[formwork(name = "ContainerName")]
    pub container_name: Prop<String>,
    /// `ContainerPort`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-taskset-loadbalancer.html#cfn-ecs-taskset-loadbalancer-containerport)
    #[formwork(name = "ContainerPort")]
    pub container_port: Prop<i64>,
    /// `TargetGroupArn`: `TargetGroupArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-taskset-loadbalancer.html#cfn-ecs-taskset-loadbalancer-targetgrouparn)
    #[formwork(name = "TargetGroupArn")]
    pub target_group_arn: Prop<accepts::TargetGroupArn>,
}

/// An object within `AWS::ECS::TaskSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkConfiguration {
    /// `AwsVpcConfiguration`: `AwsVpcConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-taskset-networkconfiguration.html#cfn-ecs-taskset-networkconfiguration-awsvpcconfiguration)
    #[formwork(name = "AwsVpcConfiguration")]
    pub aws_vpc_configuration: Prop<AwsVpcConfiguration>,
}

/// An object within `AWS::ECS::TaskSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct Scale {
    /// `Unit`: `Unit`. Variants: `Percent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-taskset-scale.html#cfn-ecs-taskset-scale-unit)
    #[formwork(name = "Unit")]
    pub unit: Prop<Unit>,
    /// `Value`: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-taskset-scale.html#cfn-ecs-taskset-scale-value)
    #[formwork(name = "Value", min = 0, max = 100)]
    pub value: Prop<f64>,
}

/// The listed values of some text within `AWS::ECS::TaskSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Unit {
    /// `PERCENT`
    #[formwork(name = "PERCENT")]
    Percent,
}
