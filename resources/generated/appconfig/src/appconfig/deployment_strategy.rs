// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppConfig::DeploymentStrategy` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Resource};

pub use super::deployment::Tag;

/// `AWS::AppConfig::DeploymentStrategy`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-deploymentstrategy.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::AppConfig::DeploymentStrategy",
    reference = kinds::AppConfigDeploymentStrategyId,
)]
#[formwork(attributes(
    id: kinds::AppConfigDeploymentStrategyId = "Id",
))]
#[formwork(stands_for(
    kinds::AppConfigDeploymentStrategyId = Ref,
    accepts::AppConfigDeploymentStrategyId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("Name", "ReplicateTo"),
    read_permissions("appconfig:GetDeploymentStrategy", "appconfig:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DeploymentStrategy {
    /// `DeploymentDurationInMinutes`, required: a number, 0 to 1440, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-deploymentstrategy.html#cfn-appconfig-deploymentstrategy-deploymentdurationinminutes)
    #[formwork(name = "DeploymentDurationInMinutes", required, min = 0, max = 1440)]
    pub deployment_duration_in_minutes: Prop<f64>,
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-deploymentstrategy.html#cfn-appconfig-deploymentstrategy-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `FinalBakeTimeInMinutes`: a number, 0 to 1440, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-deploymentstrategy.html#cfn-appconfig-deploymentstrategy-finalbaketimeinminutes)
    #[formwork(name = "FinalBakeTimeInMinutes", min = 0, max = 1440)]
    pub final_bake_time_in_minutes: Prop<f64>,
    /// `GrowthFactor`, required: a number, 1 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-deploymentstrategy.html#cfn-appconfig-deploymentstrategy-growthfactor)
    #[formwork(name = "GrowthFactor", required, min = 1, max = 100)]
    pub growth_factor: Prop<f64>,
    /// `GrowthType`: `GrowthType`. Variants: `Exponential`, `Linear`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-deploymentstrategy.html#cfn-appconfig-deploymentstrategy-growthtype)
    #[formwork(name = "GrowthType")]
    pub growth_type: Prop<GrowthType>,
    /// `Name`, required: text, 1 to 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-deploymentstrategy.html#cfn-appconfig-deploymentstrategy-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64)]
    pub name: Prop<String>,
    /// `ReplicateTo`, required: `ReplicateTo`. Variants: `None`, `SsmDocument`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-deploymentstrategy.html#cfn-appconfig-deploymentstrategy-replicateto)
    #[formwork(name = "ReplicateTo", required)]
    pub replicate_to: Prop<ReplicateTo>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-deploymentstrategy.html#cfn-appconfig-deploymentstrategy-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::AppConfig::DeploymentStrategy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GrowthType {
    /// `EXPONENTIAL`
    #[formwork(name = "EXPONENTIAL")]
    Exponential,
    /// `LINEAR`
    #[formwork(name = "LINEAR")]
    Linear,
}

/// The listed values of some text within `AWS::AppConfig::DeploymentStrategy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReplicateTo {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `SSM_DOCUMENT`
    #[formwork(name = "SSM_DOCUMENT")]
    SsmDocument,
}
