// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GameLift::GameServerGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::GameLift::GameServerGroup`.
///
/// `Ref` gives its `GameServerGroupArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-gameservergroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GameLift::GameServerGroup", reference = kinds::OtherArn)]
#[formwork(attributes(
    auto_scaling_group_arn: String = "AutoScalingGroupArn",
    game_server_group_arn: kinds::OtherArn = "GameServerGroupArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("GameServerGroupArn"),
    write_only(
        "AutoScalingPolicy", "DeleteOption", "LaunchTemplate", "MaxSize", "MinSize", "VpcSubnets",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("gamelift:DescribeGameServerGroup", "gamelift:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct GameServerGroup {
    /// `AutoScalingPolicy`: `AutoScalingPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-gameservergroup.html#cfn-gamelift-gameservergroup-autoscalingpolicy)
    #[formwork(name = "AutoScalingPolicy")]
    pub auto_scaling_policy: Prop<AutoScalingPolicy>,
    /// `BalancingStrategy`: `BalancingStrategy`. Variants: `SpotOnly`, `SpotPreferred`, `OnDemandOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-gameservergroup.html#cfn-gamelift-gameservergroup-balancingstrategy)
    #[formwork(name = "BalancingStrategy")]
    pub balancing_strategy: Prop<BalancingStrategy>,
    /// `DeleteOption`: `DeleteOption`. Variants: `SafeDelete`, `ForceDelete`, `Retain`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-gameservergroup.html#cfn-gamelift-gameservergroup-deleteoption)
    #[formwork(name = "DeleteOption")]
    pub delete_option: Prop<DeleteOption>,
    /// `GameServerGroupName`, required: text, 1 to 128 characters, matching `[a-zA-Z0-9-\.]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-gameservergroup.html#cfn-gamelift-gameservergroup-gameservergroupname)
    #[formwork(
        name = "GameServerGroupName", required, min_length = 1, max_length = 128,
        pattern = r"[a-zA-Z0-9-\.]+",
    )]
    pub game_server_group_name: Prop<String>,
    /// `GameServerProtectionPolicy`: `GameServerProtectionPolicy`. Variants: `NoProtection`, `FullProtection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-gameservergroup.html#cfn-gamelift-gameservergroup-gameserverprotectionpolicy)
    #[formwork(name = "GameServerProtectionPolicy")]
    pub game_server_protection_policy: Prop<GameServerProtectionPolicy>,
    /// `InstanceDefinitions`, required: a list, 2 to 20 items; each `InstanceDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-gameservergroup.html#cfn-gamelift-gameservergroup-instancedefinitions)
    #[formwork(name = "InstanceDefinitions", required, min_items = 2, max_items = 20)]
    pub instance_definitions: Prop<Vec<InstanceDefinition>>,
    /// `LaunchTemplate`: `LaunchTemplate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-gameservergroup.html#cfn-gamelift-gameservergroup-launchtemplate)
    #[formwork(name = "LaunchTemplate")]
    pub launch_template: Prop<LaunchTemplate>,
    /// `MaxSize`: a number, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-gameservergroup.html#cfn-gamelift-gameservergroup-maxsize)
    #[formwork(name = "MaxSize", min = 1)]
    pub max_size: Prop<f64>,
    /// `MinSize`: a number, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-gameservergroup.html#cfn-gamelift-gameservergroup-minsize)
    #[formwork(name = "MinSize", min = 0)]
    pub min_size: Prop<f64>,
    /// `RoleArn`, required: `RoleArn`, 1 to 256 characters, matching `^arn:.*:role\/[\w+=,.@-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-gameservergroup.html#cfn-gamelift-gameservergroup-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 1, max_length = 256,
        pattern = r"^arn:.*:role\/[\w+=,.@-]+",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-gameservergroup.html#cfn-gamelift-gameservergroup-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcSubnets`: a list, 1 to 20 items; each text, 15 to 24 characters, matching `^subnet-[0-9a-z]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-gameservergroup.html#cfn-gamelift-gameservergroup-vpcsubnets)
    #[formwork(
        name = "VpcSubnets", min_items = 1, max_items = 20,
        items(min_length = 15, max_length = 24, pattern = "^subnet-[0-9a-z]+$"),
    )]
    pub vpc_subnets: Prop<Vec<String>>,
}

/// An object within `AWS::GameLift::GameServerGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoScalingPolicy {
    /// `EstimatedInstanceWarmup`: a number, at least 1, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-gameservergroup-autoscalingpolicy.html#cfn-gamelift-gameservergroup-autoscalingpolicy-estimatedinstancewarmup)
    #[formwork(name = "EstimatedInstanceWarmup", min = 1)]
    pub estimated_instance_warmup: Prop<f64>,
    /// `TargetTrackingConfiguration`, required: `TargetTrackingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-gameservergroup-autoscalingpolicy.html#cfn-gamelift-gameservergroup-autoscalingpolicy-targettrackingconfiguration)
    #[formwork(name = "TargetTrackingConfiguration", required)]
    pub target_tracking_configuration: Prop<TargetTrackingConfiguration>,
}

/// The listed values of some text within `AWS::GameLift::GameServerGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BalancingStrategy {
    /// `SPOT_ONLY`
    #[formwork(name = "SPOT_ONLY")]
    SpotOnly,
    /// `SPOT_PREFERRED`
    #[formwork(name = "SPOT_PREFERRED")]
    SpotPreferred,
    /// `ON_DEMAND_ONLY`
    #[formwork(name = "ON_DEMAND_ONLY")]
    OnDemandOnly,
}

/// The listed values of some text within `AWS::GameLift::GameServerGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeleteOption {
    /// `SAFE_DELETE`
    #[formwork(name = "SAFE_DELETE")]
    SafeDelete,
    /// `FORCE_DELETE`
    #[formwork(name = "FORCE_DELETE")]
    ForceDelete,
    /// `RETAIN`
    #[formwork(name = "RETAIN")]
    Retain,
}

/// The listed values of some text within `AWS::GameLift::GameServerGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GameServerProtectionPolicy {
    /// `NO_PROTECTION`
    #[formwork(name = "NO_PROTECTION")]
    NoProtection,
    /// `FULL_PROTECTION`
    #[formwork(name = "FULL_PROTECTION")]
    FullProtection,
}

/// An object within `AWS::GameLift::GameServerGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceDefinition {
    /// `InstanceType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-gameservergroup-instancedefinition.html#cfn-gamelift-gameservergroup-instancedefinition-instancetype)
    #[formwork(name = "InstanceType", required)]
    pub instance_type: Prop<String>,
    /// `WeightedCapacity`: text, matching `^[\u0031-\u0039][\u0030-\u0039]{0,2}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-gameservergroup-instancedefinition.html#cfn-gamelift-gameservergroup-instancedefinition-weightedcapacity)
    #[formwork(name = "WeightedCapacity", pattern = r"^[\u0031-\u0039][\u0030-\u0039]{0,2}$")]
    pub weighted_capacity: Prop<String>,
}

/// An object within `AWS::GameLift::GameServerGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct LaunchTemplate {
    /// `LaunchTemplateId`: `LaunchTemplateId`, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-gameservergroup-launchtemplate.html#cfn-gamelift-gameservergroup-launchtemplate-launchtemplateid)
    #[formwork(name = "LaunchTemplateId", min_length = 1, max_length = 255)]
    pub launch_template_id: Prop<accepts::LaunchTemplateId>,
    /// `LaunchTemplateName`: text, 3 to 128 characters, matching `^[a-zA-Z0-9\(\)\.\-/_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-gameservergroup-launchtemplate.html#cfn-gamelift-gameservergroup-launchtemplate-launchtemplatename)
    #[formwork(
        name = "LaunchTemplateName", min_length = 3, max_length = 128,
        pattern = r"^[a-zA-Z0-9\(\)\.\-/_]+$",
    )]
    pub launch_template_name: Prop<String>,
    /// `Version`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-gameservergroup-launchtemplate.html#cfn-gamelift-gameservergroup-launchtemplate-version)
    #[formwork(name = "Version", min_length = 1, max_length = 128)]
    pub version: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`: text, 1 to 128 characters.
    #[formwork(name = "Key", min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters.
    #[formwork(name = "Value", max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::GameLift::GameServerGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetTrackingConfiguration {
    /// `TargetValue`, required: a number, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-gameservergroup-targettrackingconfiguration.html#cfn-gamelift-gameservergroup-targettrackingconfiguration-targetvalue)
    #[formwork(name = "TargetValue", required, min = 0)]
    pub target_value: Prop<f64>,
}
