// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ECS::ClusterCapacityProviderAssociations` and its property types.

use crate::accepts;
use formwork::{Prop, Property, Resource};

/// `AWS::ECS::ClusterCapacityProviderAssociations`.
///
/// `Ref` gives its `Cluster`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-clustercapacityproviderassociations.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ECS::ClusterCapacityProviderAssociations")]
#[formwork(attributes(
    cluster: String = Ref,
))]
#[formwork(
    identifier("Cluster"), physical_name("Cluster"), create_only("Cluster"),
    read_permissions("ecs:DescribeClusters"),
)]
#[non_exhaustive]
pub struct ClusterCapacityProviderAssociations {
    /// `CapacityProviders`: a list without repeats; each `EcsCapacityProviderName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-clustercapacityproviderassociations.html#cfn-ecs-clustercapacityproviderassociations-capacityproviders)
    #[formwork(name = "CapacityProviders", unique_items)]
    pub capacity_providers: Prop<Vec<accepts::EcsCapacityProviderName>>,
    /// `Cluster`, required: `EcsClusterName` or `EcsClusterArn`, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-clustercapacityproviderassociations.html#cfn-ecs-clustercapacityproviderassociations-cluster)
    #[formwork(name = "Cluster", required, min_length = 1, max_length = 2048)]
    pub cluster: Prop<accepts::EcsClusterNameOrArn>,
    /// `DefaultCapacityProviderStrategy`, required: a list; each `CapacityProviderStrategy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-clustercapacityproviderassociations.html#cfn-ecs-clustercapacityproviderassociations-defaultcapacityproviderstrategy)
    #[formwork(name = "DefaultCapacityProviderStrategy", required)]
    pub default_capacity_provider_strategy: Prop<Vec<CapacityProviderStrategy>>,
}

/// An object within `AWS::ECS::ClusterCapacityProviderAssociations`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapacityProviderStrategy {
    /// `Base`: an integer, 0 to 100000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-clustercapacityproviderassociations-capacityproviderstrategy.html#cfn-ecs-clustercapacityproviderassociations-capacityproviderstrategy-base)
    #[formwork(name = "Base", min = 0, max = 100000)]
    pub base: Prop<i64>,
    /// `CapacityProvider`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-clustercapacityproviderassociations-capacityproviderstrategy.html#cfn-ecs-clustercapacityproviderassociations-capacityproviderstrategy-capacityprovider)
    #[formwork(name = "CapacityProvider", required)]
    pub capacity_provider: Prop<String>,
    /// `Weight`: an integer, 0 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-clustercapacityproviderassociations-capacityproviderstrategy.html#cfn-ecs-clustercapacityproviderassociations-capacityproviderstrategy-weight)
    #[formwork(name = "Weight", min = 0, max = 1000)]
    pub weight: Prop<i64>,
}
