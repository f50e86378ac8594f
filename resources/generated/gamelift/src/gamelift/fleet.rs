// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GameLift::Fleet` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::container_fleet::ComparisonOperator;
pub use super::container_fleet::IpPermission;
pub use super::container_fleet::IpPermissionBuilder;
pub use super::container_fleet::LocationCapacity;
pub use super::container_fleet::LocationCapacityBuilder;
pub use super::container_fleet::ManagedCapacityConfiguration;
pub use super::container_fleet::ManagedCapacityConfigurationBuilder;
pub use super::container_fleet::MetricName;
pub use super::container_fleet::NewGameSessionProtectionPolicy;
pub use super::container_fleet::PlayerGatewayMode;
pub use super::container_fleet::PolicyType;
pub use super::container_fleet::Protocol;
pub use super::container_fleet::ScalingAdjustmentType;
pub use super::alias::Tag;
pub use super::alias::TagBuilder;
pub use super::container_fleet::TargetConfiguration;
pub use super::container_fleet::TargetConfigurationBuilder;
pub use super::container_fleet::ZeroCapacityStrategy;

/// `AWS::GameLift::Fleet`.
///
/// `Ref` gives its `FleetId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GameLift::Fleet", reference = kinds::OtherId)]
#[formwork(attributes(
    fleet_arn: kinds::OtherArn = "FleetArn",
    fleet_id: kinds::OtherId = "FleetId",
))]
#[formwork(stands_for(
    AnyArn = "FleetArn",
))]
#[formwork(
    tags = "Tags", identifier("FleetId"),
    create_only(
        "BuildId", "CertificateConfiguration", "ComputeType", "EC2InstanceType", "FleetType",
        "InstanceRoleARN", "InstanceRoleCredentialsProvider", "LogPaths", "PeerVpcAwsAccountId",
        "PeerVpcId", "PlayerGatewayConfiguration", "PlayerGatewayMode", "ScriptId",
        "ServerLaunchParameters", "ServerLaunchPath",
    ),
    write_only("ApplyCapacity"),
    read_permissions(
        "gamelift:DescribeFleetAttributes", "gamelift:DescribeFleetLocationAttributes",
        "gamelift:DescribeFleetLocationCapacity", "gamelift:DescribeFleetCapacity",
        "gamelift:DescribeFleetPortSettings", "gamelift:DescribeRuntimeConfiguration",
        "gamelift:DescribeScalingPolicies", "gamelift:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Fleet {
    /// `AnywhereConfiguration`: `AnywhereConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-anywhereconfiguration)
    #[formwork(name = "AnywhereConfiguration")]
    pub anywhere_configuration: Prop<AnywhereConfiguration>,
    /// `ApplyCapacity`: `ApplyCapacity`. Variants: `OnUpdate`, `OnCreateAndUpdate`, `OnCreateAndUpdateWithAutoscaling`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-applycapacity)
    #[formwork(name = "ApplyCapacity")]
    pub apply_capacity: Prop<ApplyCapacity>,
    /// `BuildId`: `GameLiftBuildId` or `GameLiftBuildArn`, 1 to 512 characters, matching `^build-\S+|^arn:.*:build/build-\S+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-buildid)
    #[formwork(
        name = "BuildId", min_length = 1, max_length = 512,
        pattern = r"^build-\S+|^arn:.*:build/build-\S+",
    )]
    pub build_id: Prop<accepts::GameLiftBuildIdOrArn>,
    /// `CertificateConfiguration`: `CertificateConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-certificateconfiguration)
    #[formwork(name = "CertificateConfiguration")]
    pub certificate_configuration: Prop<CertificateConfiguration>,
    /// `ComputeType`: `ComputeType`. Variants: `Ec2`, `Anywhere`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-computetype)
    #[formwork(name = "ComputeType")]
    pub compute_type: Prop<ComputeType>,
    /// `Description`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `DesiredEC2Instances`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-desiredec2instances)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "DesiredEC2Instances", min = 0)]
    pub desired_ec2_instances: Prop<i64>,
    /// `EC2InboundPermissions`: a list, at most 50 items; each `IpPermission`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-ec2inboundpermissions)
    #[formwork(name = "EC2InboundPermissions", max_items = 50)]
    pub ec2_inbound_permissions: Prop<Vec<IpPermission>>,
    /// `EC2InstanceType`: text, matching `^.*..*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-ec2instancetype)
    #[formwork(name = "EC2InstanceType", pattern = "^.*..*$")]
    pub ec2_instance_type: Prop<String>,
    /// `FleetType`: `FleetType`. Variants: `OnDemand`, `Spot`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-fleettype)
    #[formwork(name = "FleetType")]
    pub fleet_type: Prop<FleetType>,
    /// `InstanceRoleARN`: `RoleArn`, at least 1 character, matching `^arn:aws(-.*)?:[a-z-]+:(([a-z]+-)+[0-9])?:([0-9]{12})?:[^.]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-instancerolearn)
    #[formwork(
        name = "InstanceRoleARN", min_length = 1,
        pattern = "^arn:aws(-.*)?:[a-z-]+:(([a-z]+-)+[0-9])?:([0-9]{12})?:[^.]+$",
    )]
    pub instance_role_arn: Prop<accepts::RoleArn>,
    /// `InstanceRoleCredentialsProvider`: `InstanceRoleCredentialsProvider`. Variants: `SharedCredentialFile`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-instancerolecredentialsprovider)
    #[formwork(name = "InstanceRoleCredentialsProvider")]
    pub instance_role_credentials_provider: Prop<InstanceRoleCredentialsProvider>,
    /// `Locations`: a list, 1 to 100 items; each `LocationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-locations)
    #[formwork(name = "Locations", min_items = 1, max_items = 100)]
    pub locations: Prop<Vec<LocationConfiguration>>,
    /// `LogPaths`: a list; each text, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-logpaths)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "LogPaths", items(min_length = 1, max_length = 1024))]
    pub log_paths: Prop<Vec<String>>,
    /// `MaxSize`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-maxsize)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "MaxSize", min = 0)]
    pub max_size: Prop<i64>,
    /// `MetricGroups`: a list, at most 1 item; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-metricgroups)
    #[formwork(name = "MetricGroups", max_items = 1, items(min_length = 1, max_length = 255))]
    pub metric_groups: Prop<Vec<String>>,
    /// `MinSize`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-minsize)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "MinSize", min = 0)]
    pub min_size: Prop<i64>,
    /// `Name`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 1024)]
    pub name: Prop<String>,
    /// `NewGameSessionProtectionPolicy`: `NewGameSessionProtectionPolicy`. Variants: `FullProtection`, `NoProtection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-newgamesessionprotectionpolicy)
    #[formwork(name = "NewGameSessionProtectionPolicy")]
    pub new_game_session_protection_policy: Prop<NewGameSessionProtectionPolicy>,
    /// `PeerVpcAwsAccountId`: `AccountId`, 1 to 1024 characters, matching `^[0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-peervpcawsaccountid)
    #[formwork(name = "PeerVpcAwsAccountId", min_length = 1, max_length = 1024, pattern = "^[0-9]{12}$")]
    pub peer_vpc_aws_account_id: Prop<accepts::AccountId>,
    /// `PeerVpcId`: `VpcId`, 1 to 1024 characters, matching `^vpc-\S+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-peervpcid)
    #[formwork(name = "PeerVpcId", min_length = 1, max_length = 1024, pattern = r"^vpc-\S+")]
    pub peer_vpc_id: Prop<accepts::VpcId>,
    /// `PlayerGatewayConfiguration`: `PlayerGatewayConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-playergatewayconfiguration)
    #[formwork(name = "PlayerGatewayConfiguration")]
    pub player_gateway_configuration: Prop<PlayerGatewayConfiguration>,
    /// `PlayerGatewayMode`: `PlayerGatewayMode`. Variants: `Disabled`, `Enabled`, `Required`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-playergatewaymode)
    #[formwork(name = "PlayerGatewayMode")]
    pub player_gateway_mode: Prop<PlayerGatewayMode>,
    /// `ResourceCreationLimitPolicy`: `ResourceCreationLimitPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-resourcecreationlimitpolicy)
    #[formwork(name = "ResourceCreationLimitPolicy")]
    pub resource_creation_limit_policy: Prop<ResourceCreationLimitPolicy>,
    /// `RuntimeConfiguration`: `RuntimeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-runtimeconfiguration)
    #[formwork(name = "RuntimeConfiguration")]
    pub runtime_configuration: Prop<RuntimeConfiguration>,
    /// `ScalingPolicies`: a list, at most 50 items; each `ScalingPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-scalingpolicies)
    #[formwork(name = "ScalingPolicies", max_items = 50)]
    pub scaling_policies: Prop<Vec<ScalingPolicy>>,
    /// `ScriptId`: `GameLiftScriptId` or `GameLiftScriptArn`, 1 to 512 characters, matching `^script-\S+|^arn:.*:script/script-\S+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-scriptid)
    #[formwork(
        name = "ScriptId", min_length = 1, max_length = 512,
        pattern = r"^script-\S+|^arn:.*:script/script-\S+",
    )]
    pub script_id: Prop<accepts::GameLiftScriptIdOrArn>,
    /// `ServerLaunchParameters`: text, 1 to 1024 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-serverlaunchparameters)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(
        name = "ServerLaunchParameters", min_length = 1, max_length = 1024,
        pattern = "^[A-Za-z0-9_:.+\\/\\\\\\- =@;{},?'\\[\\]\"]+$",
    )]
    pub server_launch_parameters: Prop<String>,
    /// `ServerLaunchPath`: text, 1 to 1024 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-serverlaunchpath)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(
        name = "ServerLaunchPath", min_length = 1, max_length = 1024,
        pattern = r"^[A-Za-z0-9_:.+\/\\\- ]+$",
    )]
    pub server_launch_path: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-fleet.html#cfn-gamelift-fleet-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::GameLift::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnywhereConfiguration {
    /// `Cost`, required: text, 1 to 11 characters, matching `^\d{1,5}(?:\.\d{1,5})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-fleet-anywhereconfiguration.html#cfn-gamelift-fleet-anywhereconfiguration-cost)
    #[formwork(
        name = "Cost", required, min_length = 1, max_length = 11,
        pattern = r"^\d{1,5}(?:\.\d{1,5})?$",
    )]
    pub cost: Prop<String>,
}

/// The listed values of some text within `AWS::GameLift::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApplyCapacity {
    /// `ON_UPDATE`
    #[formwork(name = "ON_UPDATE")]
    OnUpdate,
    /// `ON_CREATE_AND_UPDATE`
    #[formwork(name = "ON_CREATE_AND_UPDATE")]
    OnCreateAndUpdate,
    /// `ON_CREATE_AND_UPDATE_WITH_AUTOSCALING`
    #[formwork(name = "ON_CREATE_AND_UPDATE_WITH_AUTOSCALING")]
    OnCreateAndUpdateWithAutoscaling,
}

/// An object within `AWS::GameLift::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct CertificateConfiguration {
    /// `CertificateType`, required: `CertificateType`. Variants: `Disabled`, `Generated`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-fleet-certificateconfiguration.html#cfn-gamelift-fleet-certificateconfiguration-certificatetype)
    #[formwork(name = "CertificateType", required)]
    pub certificate_type: Prop<CertificateType>,
}

/// The listed values of some text within `AWS::GameLift::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CertificateType {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `GENERATED`
    #[formwork(name = "GENERATED")]
    Generated,
}

/// The listed values of some text within `AWS::GameLift::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ComputeType {
    /// `EC2`
    #[formwork(name = "EC2")]
    Ec2,
    /// `ANYWHERE`
    #[formwork(name = "ANYWHERE")]
    Anywhere,
}

/// The listed values of some text within `AWS::GameLift::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FleetType {
    /// `ON_DEMAND`
    #[formwork(name = "ON_DEMAND")]
    OnDemand,
    /// `SPOT`
    #[formwork(name = "SPOT")]
    Spot,
}

/// The listed values of some text within `AWS::GameLift::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GameServerIpProtocolSupported {
    /// `IPv4`
    #[formwork(name = "IPv4")]
    Ipv4,
    /// `DUAL_STACK`
    #[formwork(name = "DUAL_STACK")]
    DualStack,
}

/// The listed values of some text within `AWS::GameLift::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InstanceRoleCredentialsProvider {
    /// `SHARED_CREDENTIAL_FILE`
    #[formwork(name = "SHARED_CREDENTIAL_FILE")]
    SharedCredentialFile,
}

/// An object within `AWS::GameLift::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct LocationConfiguration {
    /// `Location`, required: text, 1 to 64 characters, matching `^[A-Za-z0-9\-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-fleet-locationconfiguration.html#cfn-gamelift-fleet-locationconfiguration-location)
    #[formwork(name = "Location", required, min_length = 1, max_length = 64, pattern = r"^[A-Za-z0-9\-]+")]
    pub location: Prop<String>,
    /// `LocationCapacity`: `LocationCapacity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-fleet-locationconfiguration.html#cfn-gamelift-fleet-locationconfiguration-locationcapacity)
    #[formwork(name = "LocationCapacity")]
    pub location_capacity: Prop<LocationCapacity>,
}

/// An object within `AWS::GameLift::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct PlayerGatewayConfiguration {
    /// `GameServerIpProtocolSupported`: `GameServerIpProtocolSupported`. Variants: `Ipv4`, `DualStack`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-fleet-playergatewayconfiguration.html#cfn-gamelift-fleet-playergatewayconfiguration-gameserveripprotocolsupported)
    #[formwork(name = "GameServerIpProtocolSupported")]
    pub game_server_ip_protocol_supported: Prop<GameServerIpProtocolSupported>,
}

/// An object within `AWS::GameLift::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceCreationLimitPolicy {
    /// `NewGameSessionsPerCreator`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-fleet-resourcecreationlimitpolicy.html#cfn-gamelift-fleet-resourcecreationlimitpolicy-newgamesessionspercreator)
    #[formwork(name = "NewGameSessionsPerCreator", min = 0)]
    pub new_game_sessions_per_creator: Prop<i64>,
    /// `PolicyPeriodInMinutes`: an integer, at least 0, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-fleet-resourcecreationlimitpolicy.html#cfn-gamelift-fleet-resourcecreationlimitpolicy-policyperiodinminutes)
    #[formwork(name = "PolicyPeriodInMinutes", min = 0)]
    pub policy_period_in_minutes: Prop<i64>,
}

/// An object within `AWS::GameLift::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuntimeConfiguration {
    /// `GameSessionActivationTimeoutSeconds`: an integer, 1 to 600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-fleet-runtimeconfiguration.html#cfn-gamelift-fleet-runtimeconfiguration-gamesessionactivationtimeoutseconds)
    #[formwork(name = "GameSessionActivationTimeoutSeconds", min = 1, max = 600)]
    pub game_session_activation_timeout_seconds: Prop<i64>,
    /// `MaxConcurrentGameSessionActivations`: an integer, 1 to 2147483647. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-fleet-runtimeconfiguration.html#cfn-gamelift-fleet-runtimeconfiguration-maxconcurrentgamesessionactivations)
    #[formwork(name = "MaxConcurrentGameSessionActivations", min = 1, max = 2147483647)]
    pub max_concurrent_game_session_activations: Prop<i64>,
    /// `ServerProcesses`: a list, 1 to 50 items; each `ServerProcess`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-fleet-runtimeconfiguration.html#cfn-gamelift-fleet-runtimeconfiguration-serverprocesses)
    #[formwork(name = "ServerProcesses", min_items = 1, max_items = 50)]
    pub server_processes: Prop<Vec<ServerProcess>>,
}

/// An object within `AWS::GameLift::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScalingPolicy {
    /// `ComparisonOperator`: `ComparisonOperator`. Variants: `GreaterThanOrEqualToThreshold`, `GreaterThanThreshold`, `LessThanThreshold`, `LessThanOrEqualToThreshold`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-fleet-scalingpolicy.html#cfn-gamelift-fleet-scalingpolicy-comparisonoperator)
    #[formwork(name = "ComparisonOperator")]
    pub comparison_operator: Prop<ComparisonOperator>,
    /// `EvaluationPeriods`: an integer, at least 1, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-fleet-scalingpolicy.html#cfn-gamelift-fleet-scalingpolicy-evaluationperiods)
    #[formwork(name = "EvaluationPeriods", min = 1)]
    pub evaluation_periods: Prop<i64>,
    /// `Location`: text, 1 to 64 characters, matching `^[A-Za-z0-9\-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-fleet-scalingpolicy.html#cfn-gamelift-fleet-scalingpolicy-location)
    #[formwork(name = "Location", min_length = 1, max_length = 64, pattern = r"^[A-Za-z0-9\-]+")]
    pub location: Prop<String>,
    /// `MetricName`: `MetricName`. Variants: `ActivatingGameSessions`, `ActiveGameSessions`, `ActiveInstances`, `AvailableGameSessions`, `AvailablePlayerSessions`, `CurrentPlayerSessions`, `IdleInstances`, `PercentAvailableGameSessions`, `PercentIdleInstances`, `QueueDepth`, `WaitTime`, `ConcurrentActivatableGameSessions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-fleet-scalingpolicy.html#cfn-gamelift-fleet-scalingpolicy-metricname)
    #[formwork(name = "MetricName")]
    pub metric_name: Prop<MetricName>,
    /// `Name`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-fleet-scalingpolicy.html#cfn-gamelift-fleet-scalingpolicy-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 1024)]
    pub name: Prop<String>,
    /// `PolicyType`: `PolicyType`. Variants: `RuleBased`, `TargetBased`, `ManagedScaling`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-fleet-scalingpolicy.html#cfn-gamelift-fleet-scalingpolicy-policytype)
    #[formwork(name = "PolicyType")]
    pub policy_type: Prop<PolicyType>,
    /// `ScalingAdjustment`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-fleet-scalingpolicy.html#cfn-gamelift-fleet-scalingpolicy-scalingadjustment)
    #[formwork(name = "ScalingAdjustment")]
    pub scaling_adjustment: Prop<i64>,
    /// `ScalingAdjustmentType`: `ScalingAdjustmentType`. Variants: `ChangeInCapacity`, `ExactCapacity`, `PercentChangeInCapacity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-fleet-scalingpolicy.html#cfn-gamelift-fleet-scalingpolicy-scalingadjustmenttype)
    #[formwork(name = "ScalingAdjustmentType")]
    pub scaling_adjustment_type: Prop<ScalingAdjustmentType>,
    /// `Status`: `ScalingPolicyStatus`. Variants: `Active`, `UpdateRequested`, `Updating`, `DeleteRequested`, `Deleting`, `Deleted`, `Error`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-fleet-scalingpolicy.html#cfn-gamelift-fleet-scalingpolicy-status)
    #[formwork(name = "Status")]
    pub status: Prop<ScalingPolicyStatus>,
    /// `TargetConfiguration`: `TargetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-fleet-scalingpolicy.html#cfn-gamelift-fleet-scalingpolicy-targetconfiguration)
    #[formwork(name = "TargetConfiguration")]
    pub target_configuration: Prop<TargetConfiguration>,
    /// `Threshold`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-fleet-scalingpolicy.html#cfn-gamelift-fleet-scalingpolicy-threshold)
    #[formwork(name = "Threshold")]
    pub threshold: Prop<f64>,
    /// `UpdateStatus`: `UpdateStatus`. Variants: `PendingUpdate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-fleet-scalingpolicy.html#cfn-gamelift-fleet-scalingpolicy-updatestatus)
    #[formwork(name = "UpdateStatus")]
    pub update_status: Prop<UpdateStatus>,
}

/// The listed values of some text within `AWS::GameLift::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScalingPolicyStatus {
    /// `ACTIVE`
    #[formwork(name = "ACTIVE")]
    Active,
    /// `UPDATE_REQUESTED`
    #[formwork(name = "UPDATE_REQUESTED")]
    UpdateRequested,
    /// `UPDATING`
    #[formwork(name = "UPDATING")]
    Updating,
    /// `DELETE_REQUESTED`
    #[formwork(name = "DELETE_REQUESTED")]
    DeleteRequested,
    /// `DELETING`
    #[formwork(name = "DELETING")]
    Deleting,
    /// `DELETED`
    #[formwork(name = "DELETED")]
    Deleted,
    /// `ERROR`
    #[formwork(name = "ERROR")]
    Error,
}

/// An object within `AWS::GameLift::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServerProcess {
    /// `ConcurrentExecutions`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-fleet-serverprocess.html#cfn-gamelift-fleet-serverprocess-concurrentexecutions)
    #[formwork(name = "ConcurrentExecutions", required, min = 1)]
    pub concurrent_executions: Prop<i64>,
    /// `LaunchPath`, required: text, 1 to 1024 characters, matching `^([Cc]:\\game\S+|/local/game/\S+)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-fleet-serverprocess.html#cfn-gamelift-fleet-serverprocess-launchpath)
    #[formwork(
        name = "LaunchPath", required, min_length = 1, max_length = 1024,
        pattern = r"^([Cc]:\\game\S+|/local/game/\S+)",
    )]
    pub launch_path: Prop<String>,
    /// `Parameters`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-fleet-serverprocess.html#cfn-gamelift-fleet-serverprocess-parameters)
    #[formwork(
        name = "Parameters", min_length = 1, max_length = 1024,
        pattern = "^[A-Za-z0-9_:.+\\/\\\\\\- =@;{},?'\\[\\]\"]+$",
    )]
    pub parameters: Prop<String>,
}

/// The listed values of some text within `AWS::GameLift::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UpdateStatus {
    /// `PENDING_UPDATE`
    #[formwork(name = "PENDING_UPDATE")]
    PendingUpdate,
}
