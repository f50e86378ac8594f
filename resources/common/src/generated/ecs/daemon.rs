// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ECS::Daemon` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::ECS::Daemon`.
///
/// `Ref` gives its `DaemonArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-daemon.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ECS::Daemon", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    daemon_arn: kinds::OtherArn = "DaemonArn",
    daemon_status: String = "DaemonStatus",
    deployment_arn: String = "DeploymentArn",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("DaemonArn"), create_only("ClusterArn", "DaemonName"),
    write_only(
        "CapacityProviderArns", "Critical", "DaemonName", "DaemonTaskDefinitionArn",
        "DeploymentConfiguration", "EnableECSManagedTags", "EnableExecuteCommand", "PropagateTags",
    ),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("ecs:DescribeDaemon", "ecs:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Daemon {
    /// `CapacityProviderArns`: a list, at least 1 item; each an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-daemon.html#cfn-ecs-daemon-capacityproviderarns)
    #[formwork(name = "CapacityProviderArns", min_items = 1)]
    pub capacity_provider_arns: Prop<Vec<AnyArn>>,
    /// `ClusterArn`: `EcsClusterArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-daemon.html#cfn-ecs-daemon-clusterarn)
    #[formwork(name = "ClusterArn")]
    pub cluster_arn: Prop<accepts::EcsClusterArn>,
    /// `Critical`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-daemon.html#cfn-ecs-daemon-critical)
    #[formwork(name = "Critical")]
    pub critical: Prop<bool>,
    /// `DaemonName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-daemon.html#cfn-ecs-daemon-daemonname)
    #[formwork(name = "DaemonName")]
    pub daemon_name: Prop<String>,
    /// `DaemonTaskDefinitionArn`: `EcsDaemonTaskDefinitionArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-daemon.html#cfn-ecs-daemon-daemontaskdefinitionarn)
    #[formwork(name = "DaemonTaskDefinitionArn")]
    pub daemon_task_definition_arn: Prop<accepts::EcsDaemonTaskDefinitionArn>,
    /// `DeploymentConfiguration`: `DaemonDeploymentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-daemon.html#cfn-ecs-daemon-deploymentconfiguration)
    #[formwork(name = "DeploymentConfiguration")]
    pub deployment_configuration: Prop<DaemonDeploymentConfiguration>,
    /// `EnableECSManagedTags`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-daemon.html#cfn-ecs-daemon-enableecsmanagedtags)
    #[formwork(name = "EnableECSManagedTags")]
    pub enable_ecs_managed_tags: Prop<bool>,
    /// `EnableExecuteCommand`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-daemon.html#cfn-ecs-daemon-enableexecutecommand)
    #[formwork(name = "EnableExecuteCommand")]
    pub enable_execute_command: Prop<bool>,
    /// `PropagateTags`: `PropagateTags`. Variants: `Daemon`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-daemon.html#cfn-ecs-daemon-propagatetags)
    #[formwork(name = "PropagateTags")]
    pub propagate_tags: Prop<PropagateTags>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-daemon.html#cfn-ecs-daemon-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::ECS::Daemon`.
#[derive(Property)]
#[non_exhaustive]
pub struct DaemonAlarmConfiguration {
    /// `AlarmNames`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-daemon-daemonalarmconfiguration.html#cfn-ecs-daemon-daemonalarmconfiguration-alarmnames)
    #[formwork(name = "AlarmNames")]
    pub alarm_names: Prop<Vec<String>>,
    /// `Enable`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-daemon-daemonalarmconfiguration.html#cfn-ecs-daemon-daemonalarmconfiguration-enable)
    #[formwork(name = "Enable")]
    pub enable: Prop<bool>,
}

/// An object within `AWS::ECS::Daemon`.
#[derive(Property)]
#[non_exhaustive]
pub struct DaemonDeploymentConfiguration {
    /// `Alarms`: `DaemonAlarmConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-daemon-daemondeploymentconfiguration.html#cfn-ecs-daemon-daemondeploymentconfiguration-alarms)
    #[formwork(name = "Alarms")]
    pub alarms: Prop<DaemonAlarmConfiguration>,
    /// `BakeTimeInMinutes`: an integer, 0 to 1440, in minutes. Default: `0`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-daemon-daemondeploymentconfiguration.html#cfn-ecs-daemon-daemondeploymentconfiguration-baketimeinminutes)
    #[formwork(name = "BakeTimeInMinutes", min = 0, max = 1440)]
    pub bake_time_in_minutes: Prop<i64>,
    /// `DrainPercent`: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-daemon-daemondeploymentconfiguration.html#cfn-ecs-daemon-daemondeploymentconfiguration-drainpercent)
    #[formwork(name = "DrainPercent", min = 0, max = 100)]
    pub drain_percent: Prop<f64>,
}

/// The listed values of some text within `AWS::ECS::Daemon`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PropagateTags {
    /// `DAEMON`
    #[formwork(name = "DAEMON")]
    Daemon,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(name = "Value", max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}
