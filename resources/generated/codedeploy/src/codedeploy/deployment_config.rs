// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CodeDeploy::DeploymentConfig` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

pub use super::application::ComputePlatform;

/// `AWS::CodeDeploy::DeploymentConfig`.
///
/// `Ref` gives its `DeploymentConfigName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentconfig.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::CodeDeploy::DeploymentConfig",
    reference = kinds::CodeDeployDeploymentConfigName,
)]
#[formwork(attributes(
    deployment_config_name: kinds::CodeDeployDeploymentConfigName = Ref,
))]
#[formwork(stands_for(
    kinds::CodeDeployDeploymentConfigName = Ref,
    accepts::CodeDeployDeploymentConfigName = Ref,
))]
#[formwork(
    identifier("DeploymentConfigName"), physical_name("DeploymentConfigName"),
    create_only(
        "ComputePlatform", "DeploymentConfigName", "MinimumHealthyHosts", "TrafficRoutingConfig",
        "ZonalConfig",
    ),
    read_permissions("codedeploy:GetDeploymentConfig"),
)]
#[non_exhaustive]
pub struct DeploymentConfig {
    /// `ComputePlatform`: `ComputePlatform`. Variants: `Ecs`, `Lambda`, `Server`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentconfig.html#cfn-codedeploy-deploymentconfig-computeplatform)
    #[formwork(name = "ComputePlatform")]
    pub compute_platform: Prop<ComputePlatform>,
    /// `DeploymentConfigName`: text, 1 to 100 characters, matching `^[A-Za-z0-9+=,.@_-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentconfig.html#cfn-codedeploy-deploymentconfig-deploymentconfigname)
    #[formwork(
        name = "DeploymentConfigName", min_length = 1, max_length = 100,
        pattern = "^[A-Za-z0-9+=,.@_-]*$",
    )]
    pub deployment_config_name: Prop<String>,
    /// `MinimumHealthyHosts`: `MinimumHealthyHosts`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentconfig.html#cfn-codedeploy-deploymentconfig-minimumhealthyhosts)
    #[formwork(name = "MinimumHealthyHosts")]
    pub minimum_healthy_hosts: Prop<MinimumHealthyHosts>,
    /// `TrafficRoutingConfig`: `TrafficRoutingConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentconfig.html#cfn-codedeploy-deploymentconfig-trafficroutingconfig)
    #[formwork(name = "TrafficRoutingConfig")]
    pub traffic_routing_config: Prop<TrafficRoutingConfig>,
    /// `ZonalConfig`: `ZonalConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentconfig.html#cfn-codedeploy-deploymentconfig-zonalconfig)
    #[formwork(name = "ZonalConfig")]
    pub zonal_config: Prop<ZonalConfig>,
}

/// An object within `AWS::CodeDeploy::DeploymentConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct MinimumHealthyHosts {
    /// `Type`, required: `MinimumHealthyHostsType`. Variants: `FleetPercent`, `HostCount`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentconfig-minimumhealthyhosts.html#cfn-codedeploy-deploymentconfig-minimumhealthyhosts-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<MinimumHealthyHostsType>,
    /// `Value`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentconfig-minimumhealthyhosts.html#cfn-codedeploy-deploymentconfig-minimumhealthyhosts-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<i64>,
}

/// An object within `AWS::CodeDeploy::DeploymentConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct MinimumHealthyHostsPerZone {
    /// `Type`, required: `MinimumHealthyHostsPerZoneType`. Variants: `FleetPercent`, `HostCount`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentconfig-minimumhealthyhostsperzone.html#cfn-codedeploy-deploymentconfig-minimumhealthyhostsperzone-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<MinimumHealthyHostsPerZoneType>,
    /// `Value`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentconfig-minimumhealthyhostsperzone.html#cfn-codedeploy-deploymentconfig-minimumhealthyhostsperzone-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<i64>,
}

/// The listed values of some text within `AWS::CodeDeploy::DeploymentConfig`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MinimumHealthyHostsPerZoneType {
    /// `FLEET_PERCENT`
    #[formwork(name = "FLEET_PERCENT")]
    FleetPercent,
    /// `HOST_COUNT`
    #[formwork(name = "HOST_COUNT")]
    HostCount,
}

/// The listed values of some text within `AWS::CodeDeploy::DeploymentConfig`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MinimumHealthyHostsType {
    /// `FLEET_PERCENT`
    #[formwork(name = "FLEET_PERCENT")]
    FleetPercent,
    /// `HOST_COUNT`
    #[formwork(name = "HOST_COUNT")]
    HostCount,
}

/// An object within `AWS::CodeDeploy::DeploymentConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeBasedCanary {
    /// `CanaryInterval`, required: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentconfig-timebasedcanary.html#cfn-codedeploy-deploymentconfig-timebasedcanary-canaryinterval)
    #[formwork(name = "CanaryInterval", required)]
    pub canary_interval: Prop<i64>,
    /// `CanaryPercentage`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentconfig-timebasedcanary.html#cfn-codedeploy-deploymentconfig-timebasedcanary-canarypercentage)
    #[formwork(name = "CanaryPercentage", required)]
    pub canary_percentage: Prop<i64>,
}

/// An object within `AWS::CodeDeploy::DeploymentConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeBasedLinear {
    /// `LinearInterval`, required: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentconfig-timebasedlinear.html#cfn-codedeploy-deploymentconfig-timebasedlinear-linearinterval)
    #[formwork(name = "LinearInterval", required)]
    pub linear_interval: Prop<i64>,
    /// `LinearPercentage`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentconfig-timebasedlinear.html#cfn-codedeploy-deploymentconfig-timebasedlinear-linearpercentage)
    #[formwork(name = "LinearPercentage", required)]
    pub linear_percentage: Prop<i64>,
}

/// An object within `AWS::CodeDeploy::DeploymentConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrafficRoutingConfig {
    /// `TimeBasedCanary`: `TimeBasedCanary`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentconfig-trafficroutingconfig.html#cfn-codedeploy-deploymentconfig-trafficroutingconfig-timebasedcanary)
    #[formwork(name = "TimeBasedCanary")]
    pub time_based_canary: Prop<TimeBasedCanary>,
    /// `TimeBasedLinear`: `TimeBasedLinear`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentconfig-trafficroutingconfig.html#cfn-codedeploy-deploymentconfig-trafficroutingconfig-timebasedlinear)
    #[formwork(name = "TimeBasedLinear")]
    pub time_based_linear: Prop<TimeBasedLinear>,
    /// `Type`, required: `TrafficRoutingConfigType`. Variants: `AllAtOnce`, `TimeBasedCanary`, `TimeBasedLinear`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentconfig-trafficroutingconfig.html#cfn-codedeploy-deploymentconfig-trafficroutingconfig-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<TrafficRoutingConfigType>,
}

/// The listed values of some text within `AWS::CodeDeploy::DeploymentConfig`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TrafficRoutingConfigType {
    /// `AllAtOnce`
    #[formwork(name = "AllAtOnce")]
    AllAtOnce,
    /// `TimeBasedCanary`
    #[formwork(name = "TimeBasedCanary")]
    TimeBasedCanary,
    /// `TimeBasedLinear`
    #[formwork(name = "TimeBasedLinear")]
    TimeBasedLinear,
}

/// An object within `AWS::CodeDeploy::DeploymentConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct ZonalConfig {
    /// `FirstZoneMonitorDurationInSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentconfig-zonalconfig.html#cfn-codedeploy-deploymentconfig-zonalconfig-firstzonemonitordurationinseconds)
    #[formwork(name = "FirstZoneMonitorDurationInSeconds")]
    pub first_zone_monitor_duration_in_seconds: Prop<i64>,
    /// `MinimumHealthyHostsPerZone`: `MinimumHealthyHostsPerZone`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentconfig-zonalconfig.html#cfn-codedeploy-deploymentconfig-zonalconfig-minimumhealthyhostsperzone)
    #[formwork(name = "MinimumHealthyHostsPerZone")]
    pub minimum_healthy_hosts_per_zone: Prop<MinimumHealthyHostsPerZone>,
    /// `MonitorDurationInSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentconfig-zonalconfig.html#cfn-codedeploy-deploymentconfig-zonalconfig-monitordurationinseconds)
    #[formwork(name = "MonitorDurationInSeconds")]
    pub monitor_duration_in_seconds: Prop<i64>,
}
