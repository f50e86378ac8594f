// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GameLift::ContainerFleet` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::alias::Tag;
pub use super::alias::TagBuilder;

/// `AWS::GameLift::ContainerFleet`.
///
/// `Ref` gives its `FleetId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containerfleet.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GameLift::ContainerFleet", reference = kinds::OtherId)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    deployment_details: Json = "DeploymentDetails",
    fleet_arn: kinds::OtherArn = "FleetArn",
    fleet_id: kinds::OtherId = "FleetId",
    game_server_container_group_definition_arn: String = "GameServerContainerGroupDefinitionArn",
    maximum_game_server_container_groups_per_instance: i64 = "MaximumGameServerContainerGroupsPerInstance",
    per_instance_container_group_definition_arn: String = "PerInstanceContainerGroupDefinitionArn",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "FleetArn",
))]
#[formwork(
    tags = "Tags", identifier("FleetId"),
    create_only("BillingType", "InstanceType", "PlayerGatewayMode"),
    write_only(
        "DeploymentConfiguration", "GameServerContainerGroupDefinitionName",
        "PerInstanceContainerGroupDefinitionName",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "gamelift:DescribeContainerFleet", "gamelift:DescribeFleetCapacity",
        "gamelift:DescribeFleetLocationAttributes", "gamelift:DescribeFleetLocationCapacity",
        "gamelift:DescribeScalingPolicies", "gamelift:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct ContainerFleet {
    /// `BillingType`: `BillingType`. Variants: `OnDemand`, `Spot`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containerfleet.html#cfn-gamelift-containerfleet-billingtype)
    #[formwork(name = "BillingType")]
    pub billing_type: Prop<BillingType>,
    /// `DeploymentConfiguration`: `DeploymentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containerfleet.html#cfn-gamelift-containerfleet-deploymentconfiguration)
    #[formwork(name = "DeploymentConfiguration")]
    pub deployment_configuration: Prop<DeploymentConfiguration>,
    /// `Description`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containerfleet.html#cfn-gamelift-containerfleet-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `FleetRoleArn`, required: `RoleArn`, 1 to 256 characters, matching `^arn:aws(-.*)?:[a-z-]+:(([a-z]+-)+[0-9])?:([0-9]{12})?:[^.]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containerfleet.html#cfn-gamelift-containerfleet-fleetrolearn)
    #[formwork(
        name = "FleetRoleArn", required, min_length = 1, max_length = 256,
        pattern = "^arn:aws(-.*)?:[a-z-]+:(([a-z]+-)+[0-9])?:([0-9]{12})?:[^.]+$",
    )]
    pub fleet_role_arn: Prop<accepts::RoleArn>,
    /// `GameServerContainerGroupDefinitionName`: text, 1 to 512 characters, matching `^[a-zA-Z0-9\-]+$|^arn:.*:containergroupdefinition\/[a-zA-Z0-9\-]+(:[0-9]+)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containerfleet.html#cfn-gamelift-containerfleet-gameservercontainergroupdefinitionname)
    #[formwork(
        name = "GameServerContainerGroupDefinitionName", min_length = 1, max_length = 512,
        pattern = r"^[a-zA-Z0-9\-]+$|^arn:.*:containergroupdefinition\/[a-zA-Z0-9\-]+(:[0-9]+)?$",
    )]
    pub game_server_container_group_definition_name: Prop<String>,
    /// `GameServerContainerGroupsPerInstance`: an integer, 1 to 5000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containerfleet.html#cfn-gamelift-containerfleet-gameservercontainergroupsperinstance)
    #[formwork(name = "GameServerContainerGroupsPerInstance", min = 1, max = 5000)]
    pub game_server_container_groups_per_instance: Prop<i64>,
    /// `GameSessionCreationLimitPolicy`: `GameSessionCreationLimitPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containerfleet.html#cfn-gamelift-containerfleet-gamesessioncreationlimitpolicy)
    #[formwork(name = "GameSessionCreationLimitPolicy")]
    pub game_session_creation_limit_policy: Prop<GameSessionCreationLimitPolicy>,
    /// `InstanceConnectionPortRange`: `ConnectionPortRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containerfleet.html#cfn-gamelift-containerfleet-instanceconnectionportrange)
    #[formwork(name = "InstanceConnectionPortRange")]
    pub instance_connection_port_range: Prop<ConnectionPortRange>,
    /// `InstanceInboundPermissions`: a list, at most 50 items; each `IpPermission`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containerfleet.html#cfn-gamelift-containerfleet-instanceinboundpermissions)
    #[formwork(name = "InstanceInboundPermissions", max_items = 50)]
    pub instance_inbound_permissions: Prop<Vec<IpPermission>>,
    /// `InstanceType`: text, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containerfleet.html#cfn-gamelift-containerfleet-instancetype)
    #[formwork(name = "InstanceType", min_length = 1, max_length = 1024)]
    pub instance_type: Prop<String>,
    /// `Locations`: a list, 1 to 100 items; each `LocationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containerfleet.html#cfn-gamelift-containerfleet-locations)
    #[formwork(name = "Locations", min_items = 1, max_items = 100)]
    pub locations: Prop<Vec<LocationConfiguration>>,
    /// `LogConfiguration`: `LogConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containerfleet.html#cfn-gamelift-containerfleet-logconfiguration)
    #[formwork(name = "LogConfiguration")]
    pub log_configuration: Prop<LogConfiguration>,
    /// `MetricGroups`: a list, at most 1 item; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containerfleet.html#cfn-gamelift-containerfleet-metricgroups)
    #[formwork(name = "MetricGroups", max_items = 1, items(min_length = 1, max_length = 255))]
    pub metric_groups: Prop<Vec<String>>,
    /// `NewGameSessionProtectionPolicy`: `NewGameSessionProtectionPolicy`. Variants: `FullProtection`, `NoProtection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containerfleet.html#cfn-gamelift-containerfleet-newgamesessionprotectionpolicy)
    #[formwork(name = "NewGameSessionProtectionPolicy")]
    pub new_game_session_protection_policy: Prop<NewGameSessionProtectionPolicy>,
    /// `PerInstanceContainerGroupDefinitionName`: text, 1 to 512 characters, matching `^[a-zA-Z0-9\-]+$|^arn:.*:containergroupdefinition\/[a-zA-Z0-9\-]+(:[0-9]+)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containerfleet.html#cfn-gamelift-containerfleet-perinstancecontainergroupdefinitionname)
    #[formwork(
        name = "PerInstanceContainerGroupDefinitionName", min_length = 1, max_length = 512,
        pattern = r"^[a-zA-Z0-9\-]+$|^arn:.*:containergroupdefinition\/[a-zA-Z0-9\-]+(:[0-9]+)?$",
    )]
    pub per_instance_container_group_definition_name: Prop<String>,
    /// `PlayerGatewayMode`: `PlayerGatewayMode`. Variants: `Disabled`, `Enabled`, `Required`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containerfleet.html#cfn-gamelift-containerfleet-playergatewaymode)
    #[formwork(name = "PlayerGatewayMode")]
    pub player_gateway_mode: Prop<PlayerGatewayMode>,
    /// `ScalingPolicies`: a list, at most 50 items; each `ScalingPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containerfleet.html#cfn-gamelift-containerfleet-scalingpolicies)
    #[formwork(name = "ScalingPolicies", max_items = 50)]
    pub scaling_policies: Prop<Vec<ScalingPolicy>>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containerfleet.html#cfn-gamelift-containerfleet-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::GameLift::ContainerFleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BillingType {
    /// `ON_DEMAND`
    #[formwork(name = "ON_DEMAND")]
    OnDemand,
    /// `SPOT`
    #[formwork(name = "SPOT")]
    Spot,
}

/// The listed values of some text within `AWS::GameLift::ContainerFleet` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ComparisonOperator {
    /// `GreaterThanOrEqualToThreshold`
    #[formwork(name = "GreaterThanOrEqualToThreshold")]
    GreaterThanOrEqualToThreshold,
    /// `GreaterThanThreshold`
    #[formwork(name = "GreaterThanThreshold")]
    GreaterThanThreshold,
    /// `LessThanThreshold`
    #[formwork(name = "LessThanThreshold")]
    LessThanThreshold,
    /// `LessThanOrEqualToThreshold`
    #[formwork(name = "LessThanOrEqualToThreshold")]
    LessThanOrEqualToThreshold,
}

/// An object within `AWS::GameLift::ContainerFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectionPortRange {
    /// `FromPort`, required: an integer, 1 to 60000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-connectionportrange.html#cfn-gamelift-containerfleet-connectionportrange-fromport)
    #[formwork(name = "FromPort", required, min = 1, max = 60000)]
    pub from_port: Prop<i64>,
    /// `ToPort`, required: an integer, 1 to 60000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-connectionportrange.html#cfn-gamelift-containerfleet-connectionportrange-toport)
    #[formwork(name = "ToPort", required, min = 1, max = 60000)]
    pub to_port: Prop<i64>,
}

/// An object within `AWS::GameLift::ContainerFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeploymentConfiguration {
    /// `ImpairmentStrategy`: `ImpairmentStrategy`. Variants: `Maintain`, `Rollback`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-deploymentconfiguration.html#cfn-gamelift-containerfleet-deploymentconfiguration-impairmentstrategy)
    #[formwork(name = "ImpairmentStrategy")]
    pub impairment_strategy: Prop<ImpairmentStrategy>,
    /// `MinimumHealthyPercentage`: an integer, 30 to 75. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-deploymentconfiguration.html#cfn-gamelift-containerfleet-deploymentconfiguration-minimumhealthypercentage)
    #[formwork(name = "MinimumHealthyPercentage", min = 30, max = 75)]
    pub minimum_healthy_percentage: Prop<i64>,
    /// `ProtectionStrategy`: `ProtectionStrategy`. Variants: `WithProtection`, `IgnoreProtection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-deploymentconfiguration.html#cfn-gamelift-containerfleet-deploymentconfiguration-protectionstrategy)
    #[formwork(name = "ProtectionStrategy")]
    pub protection_strategy: Prop<ProtectionStrategy>,
}

/// An object within `AWS::GameLift::ContainerFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct GameSessionCreationLimitPolicy {
    /// `NewGameSessionsPerCreator`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-gamesessioncreationlimitpolicy.html#cfn-gamelift-containerfleet-gamesessioncreationlimitpolicy-newgamesessionspercreator)
    #[formwork(name = "NewGameSessionsPerCreator", min = 0)]
    pub new_game_sessions_per_creator: Prop<i64>,
    /// `PolicyPeriodInMinutes`: an integer, at least 0, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-gamesessioncreationlimitpolicy.html#cfn-gamelift-containerfleet-gamesessioncreationlimitpolicy-policyperiodinminutes)
    #[formwork(name = "PolicyPeriodInMinutes", min = 0)]
    pub policy_period_in_minutes: Prop<i64>,
}

/// The listed values of some text within `AWS::GameLift::ContainerFleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ImpairmentStrategy {
    /// `MAINTAIN`
    #[formwork(name = "MAINTAIN")]
    Maintain,
    /// `ROLLBACK`
    #[formwork(name = "ROLLBACK")]
    Rollback,
}

/// An object within `AWS::GameLift::ContainerFleet` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct IpPermission {
    /// `FromPort`, required: an integer, 1 to 60000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-ippermission.html#cfn-gamelift-containerfleet-ippermission-fromport)
    #[formwork(name = "FromPort", required, min = 1, max = 60000)]
    pub from_port: Prop<i64>,
    /// `IpRange`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-ippermission.html#cfn-gamelift-containerfleet-ippermission-iprange)
    #[formwork(
        name = "IpRange", required,
        pattern = r"(^(([0-9]|[1-9][0-9]|1[0-9]{2}|2[0-4][0-9]|25[0-5])\.){3}([0-9]|[1-9][0-9]|1[0-9]{2}|2[0-4][0-9]|25[0-5])(/([0-9]|[1-2][0-9]|3[0-2]))$)",
    )]
    pub ip_range: Prop<String>,
    /// `Protocol`, required: `Protocol`. Variants: `Tcp`, `Udp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-ippermission.html#cfn-gamelift-containerfleet-ippermission-protocol)
    #[formwork(name = "Protocol", required)]
    pub protocol: Prop<Protocol>,
    /// `ToPort`, required: an integer, 1 to 60000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-ippermission.html#cfn-gamelift-containerfleet-ippermission-toport)
    #[formwork(name = "ToPort", required, min = 1, max = 60000)]
    pub to_port: Prop<i64>,
}

/// An object within `AWS::GameLift::ContainerFleet` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LocationCapacity {
    /// `DesiredEC2Instances`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-locationcapacity.html#cfn-gamelift-containerfleet-locationcapacity-desiredec2instances)
    #[formwork(name = "DesiredEC2Instances", min = 0)]
    pub desired_ec2_instances: Prop<i64>,
    /// `ManagedCapacityConfiguration`: `ManagedCapacityConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-locationcapacity.html#cfn-gamelift-containerfleet-locationcapacity-managedcapacityconfiguration)
    #[formwork(name = "ManagedCapacityConfiguration")]
    pub managed_capacity_configuration: Prop<ManagedCapacityConfiguration>,
    /// `MaxSize`, required: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-locationcapacity.html#cfn-gamelift-containerfleet-locationcapacity-maxsize)
    #[formwork(name = "MaxSize", required, min = 0)]
    pub max_size: Prop<i64>,
    /// `MinSize`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-locationcapacity.html#cfn-gamelift-containerfleet-locationcapacity-minsize)
    #[formwork(name = "MinSize", min = 0)]
    pub min_size: Prop<i64>,
}

/// An object within `AWS::GameLift::ContainerFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct LocationConfiguration {
    /// `Location`, required: text, 1 to 64 characters, matching `^[A-Za-z0-9\-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-locationconfiguration.html#cfn-gamelift-containerfleet-locationconfiguration-location)
    #[formwork(name = "Location", required, min_length = 1, max_length = 64, pattern = r"^[A-Za-z0-9\-]+")]
    pub location: Prop<String>,
    /// `LocationCapacity`: `LocationCapacity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-locationconfiguration.html#cfn-gamelift-containerfleet-locationconfiguration-locationcapacity)
    #[formwork(name = "LocationCapacity")]
    pub location_capacity: Prop<LocationCapacity>,
    /// `StoppedActions`: a list, at most 1 item; each `StoppedAction`. Variants: `AutoScaling`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-locationconfiguration.html#cfn-gamelift-containerfleet-locationconfiguration-stoppedactions)
    #[formwork(name = "StoppedActions", max_items = 1)]
    pub stopped_actions: Prop<Vec<StoppedAction>>,
}

/// An object within `AWS::GameLift::ContainerFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogConfiguration {
    /// `LogDestination`: `LogDestination`. Variants: `None`, `Cloudwatch`, `S3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-logconfiguration.html#cfn-gamelift-containerfleet-logconfiguration-logdestination)
    #[formwork(name = "LogDestination")]
    pub log_destination: Prop<LogDestination>,
    /// `LogGroupArn`: `LogGroupArn`, 1 to 512 characters, matching `[a-zA-Z0-9:/\-\*]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-logconfiguration.html#cfn-gamelift-containerfleet-logconfiguration-loggrouparn)
    #[formwork(name = "LogGroupArn", min_length = 1, max_length = 512, pattern = r"[a-zA-Z0-9:/\-\*]+")]
    pub log_group_arn: Prop<accepts::LogGroupArn>,
    /// `S3BucketName`: `BucketName`, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-logconfiguration.html#cfn-gamelift-containerfleet-logconfiguration-s3bucketname)
    #[formwork(name = "S3BucketName", min_length = 1, max_length = 1024)]
    pub s3_bucket_name: Prop<accepts::BucketName>,
}

/// The listed values of some text within `AWS::GameLift::ContainerFleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LogDestination {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `CLOUDWATCH`
    #[formwork(name = "CLOUDWATCH")]
    Cloudwatch,
    /// `S3`
    #[formwork(name = "S3")]
    S3,
}

/// An object within `AWS::GameLift::ContainerFleet` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedCapacityConfiguration {
    /// `ScaleInAfterInactivityMinutes`: an integer, 5 to 1440, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-managedcapacityconfiguration.html#cfn-gamelift-containerfleet-managedcapacityconfiguration-scaleinafterinactivityminutes)
    #[formwork(name = "ScaleInAfterInactivityMinutes", min = 5, max = 1440)]
    pub scale_in_after_inactivity_minutes: Prop<i64>,
    /// `ZeroCapacityStrategy`, required: `ZeroCapacityStrategy`. Variants: `ScaleToAndFromZero`, `Manual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-managedcapacityconfiguration.html#cfn-gamelift-containerfleet-managedcapacityconfiguration-zerocapacitystrategy)
    #[formwork(name = "ZeroCapacityStrategy", required)]
    pub zero_capacity_strategy: Prop<ZeroCapacityStrategy>,
}

/// The listed values of some text within `AWS::GameLift::ContainerFleet` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum MetricName {
    /// `ActivatingGameSessions`
    #[formwork(name = "ActivatingGameSessions")]
    ActivatingGameSessions,
    /// `ActiveGameSessions`
    #[formwork(name = "ActiveGameSessions")]
    ActiveGameSessions,
    /// `ActiveInstances`
    #[formwork(name = "ActiveInstances")]
    ActiveInstances,
    /// `AvailableGameSessions`
    #[formwork(name = "AvailableGameSessions")]
    AvailableGameSessions,
    /// `AvailablePlayerSessions`
    #[formwork(name = "AvailablePlayerSessions")]
    AvailablePlayerSessions,
    /// `CurrentPlayerSessions`
    #[formwork(name = "CurrentPlayerSessions")]
    CurrentPlayerSessions,
    /// `IdleInstances`
    #[formwork(name = "IdleInstances")]
    IdleInstances,
    /// `PercentAvailableGameSessions`
    #[formwork(name = "PercentAvailableGameSessions")]
    PercentAvailableGameSessions,
    /// `PercentIdleInstances`
    #[formwork(name = "PercentIdleInstances")]
    PercentIdleInstances,
    /// `QueueDepth`
    #[formwork(name = "QueueDepth")]
    QueueDepth,
    /// `WaitTime`
    #[formwork(name = "WaitTime")]
    WaitTime,
    /// `ConcurrentActivatableGameSessions`
    #[formwork(name = "ConcurrentActivatableGameSessions")]
    ConcurrentActivatableGameSessions,
}

/// The listed values of some text within `AWS::GameLift::ContainerFleet` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum NewGameSessionProtectionPolicy {
    /// `FullProtection`
    #[formwork(name = "FullProtection")]
    FullProtection,
    /// `NoProtection`
    #[formwork(name = "NoProtection")]
    NoProtection,
}

/// The listed values of some text within `AWS::GameLift::ContainerFleet` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum PlayerGatewayMode {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `REQUIRED`
    #[formwork(name = "REQUIRED")]
    Required,
}

/// The listed values of some text within `AWS::GameLift::ContainerFleet` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum PolicyType {
    /// `RuleBased`
    #[formwork(name = "RuleBased")]
    RuleBased,
    /// `TargetBased`
    #[formwork(name = "TargetBased")]
    TargetBased,
    /// `ManagedScaling`
    #[formwork(name = "ManagedScaling")]
    ManagedScaling,
}

/// The listed values of some text within `AWS::GameLift::ContainerFleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProtectionStrategy {
    /// `WITH_PROTECTION`
    #[formwork(name = "WITH_PROTECTION")]
    WithProtection,
    /// `IGNORE_PROTECTION`
    #[formwork(name = "IGNORE_PROTECTION")]
    IgnoreProtection,
}

/// The listed values of some text within `AWS::GameLift::ContainerFleet` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Protocol {
    /// `TCP`
    #[formwork(name = "TCP")]
    Tcp,
    /// `UDP`
    #[formwork(name = "UDP")]
    Udp,
}

/// The listed values of some text within `AWS::GameLift::ContainerFleet` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScalingAdjustmentType {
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

/// An object within `AWS::GameLift::ContainerFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScalingPolicy {
    /// `ComparisonOperator`: `ComparisonOperator`. Variants: `GreaterThanOrEqualToThreshold`, `GreaterThanThreshold`, `LessThanThreshold`, `LessThanOrEqualToThreshold`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-scalingpolicy.html#cfn-gamelift-containerfleet-scalingpolicy-comparisonoperator)
    #[formwork(name = "ComparisonOperator")]
    pub comparison_operator: Prop<ComparisonOperator>,
    /// `EvaluationPeriods`: an integer, at least 1, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-scalingpolicy.html#cfn-gamelift-containerfleet-scalingpolicy-evaluationperiods)
    #[formwork(name = "EvaluationPeriods", min = 1)]
    pub evaluation_periods: Prop<i64>,
    /// `MetricName`: `MetricName`. Variants: `ActivatingGameSessions`, `ActiveGameSessions`, `ActiveInstances`, `AvailableGameSessions`, `AvailablePlayerSessions`, `CurrentPlayerSessions`, `IdleInstances`, `PercentAvailableGameSessions`, `PercentIdleInstances`, `QueueDepth`, `WaitTime`, `ConcurrentActivatableGameSessions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-scalingpolicy.html#cfn-gamelift-containerfleet-scalingpolicy-metricname)
    #[formwork(name = "MetricName")]
    pub metric_name: Prop<MetricName>,
    /// `Name`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-scalingpolicy.html#cfn-gamelift-containerfleet-scalingpolicy-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 1024)]
    pub name: Prop<String>,
    /// `PolicyType`: `PolicyType`. Variants: `RuleBased`, `TargetBased`, `ManagedScaling`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-scalingpolicy.html#cfn-gamelift-containerfleet-scalingpolicy-policytype)
    #[formwork(name = "PolicyType")]
    pub policy_type: Prop<PolicyType>,
    /// `ScalingAdjustment`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-scalingpolicy.html#cfn-gamelift-containerfleet-scalingpolicy-scalingadjustment)
    #[formwork(name = "ScalingAdjustment")]
    pub scaling_adjustment: Prop<i64>,
    /// `ScalingAdjustmentType`: `ScalingAdjustmentType`. Variants: `ChangeInCapacity`, `ExactCapacity`, `PercentChangeInCapacity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-scalingpolicy.html#cfn-gamelift-containerfleet-scalingpolicy-scalingadjustmenttype)
    #[formwork(name = "ScalingAdjustmentType")]
    pub scaling_adjustment_type: Prop<ScalingAdjustmentType>,
    /// `TargetConfiguration`: `TargetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-scalingpolicy.html#cfn-gamelift-containerfleet-scalingpolicy-targetconfiguration)
    #[formwork(name = "TargetConfiguration")]
    pub target_configuration: Prop<TargetConfiguration>,
    /// `Threshold`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-scalingpolicy.html#cfn-gamelift-containerfleet-scalingpolicy-threshold)
    #[formwork(name = "Threshold")]
    pub threshold: Prop<f64>,
}

/// The listed values of some text within `AWS::GameLift::ContainerFleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StoppedAction {
    /// `AUTO_SCALING`
    #[formwork(name = "AUTO_SCALING")]
    AutoScaling,
}

/// An object within `AWS::GameLift::ContainerFleet` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetConfiguration {
    /// `TargetValue`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containerfleet-targetconfiguration.html#cfn-gamelift-containerfleet-targetconfiguration-targetvalue)
    #[formwork(name = "TargetValue", required)]
    pub target_value: Prop<f64>,
}

/// The listed values of some text within `AWS::GameLift::ContainerFleet` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ZeroCapacityStrategy {
    /// `SCALE_TO_AND_FROM_ZERO`
    #[formwork(name = "SCALE_TO_AND_FROM_ZERO")]
    ScaleToAndFromZero,
    /// `MANUAL`
    #[formwork(name = "MANUAL")]
    Manual,
}
