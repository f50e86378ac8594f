// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CodeBuild::Fleet` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::CodeBuild::Fleet`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codebuild-fleet.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CodeBuild::Fleet", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("codebuild:BatchGetFleets"),
)]
#[non_exhaustive]
pub struct Fleet {
    /// `BaseCapacity`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codebuild-fleet.html#cfn-codebuild-fleet-basecapacity)
    #[formwork(name = "BaseCapacity", min = 0)]
    pub base_capacity: Prop<i64>,
    /// `ComputeConfiguration`: `ComputeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codebuild-fleet.html#cfn-codebuild-fleet-computeconfiguration)
    #[formwork(name = "ComputeConfiguration")]
    pub compute_configuration: Prop<ComputeConfiguration>,
    /// `ComputeType`: `ComputeType`. Variants: `BuildGeneral1Small`, `BuildGeneral1Medium`, `BuildGeneral1Large`, `BuildGeneral1Xlarge`, `BuildGeneral1_2Xlarge`, `AttributeBasedCompute`, `CustomInstanceType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codebuild-fleet.html#cfn-codebuild-fleet-computetype)
    #[formwork(name = "ComputeType")]
    pub compute_type: Prop<ComputeType>,
    /// `EnvironmentType`: `EnvironmentType`. Variants: `WindowsServer2019Container`, `WindowsServer2022Container`, `LinuxContainer`, `LinuxGpuContainer`, `ArmContainer`, `MacArm`, `LinuxEc2`, `ArmEc2`, `WindowsEc2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codebuild-fleet.html#cfn-codebuild-fleet-environmenttype)
    #[formwork(name = "EnvironmentType")]
    pub environment_type: Prop<EnvironmentType>,
    /// `FleetProxyConfiguration`: `ProxyConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codebuild-fleet.html#cfn-codebuild-fleet-fleetproxyconfiguration)
    #[formwork(name = "FleetProxyConfiguration")]
    pub fleet_proxy_configuration: Prop<ProxyConfiguration>,
    /// `FleetServiceRole`: text, at least 1 character, matching `^(?:arn:)[a-zA-Z+-=,._:/@]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codebuild-fleet.html#cfn-codebuild-fleet-fleetservicerole)
    #[formwork(name = "FleetServiceRole", min_length = 1, pattern = "^(?:arn:)[a-zA-Z+-=,._:/@]+$")]
    pub fleet_service_role: Prop<String>,
    /// `FleetVpcConfig`: `VpcConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codebuild-fleet.html#cfn-codebuild-fleet-fleetvpcconfig)
    #[formwork(name = "FleetVpcConfig")]
    pub fleet_vpc_config: Prop<VpcConfig>,
    /// `ImageId`: `ImageId`, at least 1 character, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codebuild-fleet.html#cfn-codebuild-fleet-imageid)
    #[formwork(
        name = "ImageId", min_length = 1,
        pattern = "^((aws/codebuild/([A-Za-z0-9._-]+|ami/[A-Za-z0-9._-]+):[A-Za-z0-9._-]+)|ami-[a-z0-9]{1,1020})$",
    )]
    pub image_id: Prop<accepts::ImageId>,
    /// `Name`: text, 2 to 128 characters, matching `^[A-Za-z0-9][A-Za-z0-9\-_]{1,127}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codebuild-fleet.html#cfn-codebuild-fleet-name)
    #[formwork(
        name = "Name", min_length = 2, max_length = 128,
        pattern = r"^[A-Za-z0-9][A-Za-z0-9\-_]{1,127}$",
    )]
    pub name: Prop<String>,
    /// `OverflowBehavior`: `OverflowBehavior`. Variants: `Queue`, `OnDemand`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codebuild-fleet.html#cfn-codebuild-fleet-overflowbehavior)
    #[formwork(name = "OverflowBehavior")]
    pub overflow_behavior: Prop<OverflowBehavior>,
    /// `ScalingConfiguration`: `ScalingConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codebuild-fleet.html#cfn-codebuild-fleet-scalingconfiguration)
    #[formwork(name = "ScalingConfiguration")]
    pub scaling_configuration: Prop<ScalingConfigurationInput>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codebuild-fleet.html#cfn-codebuild-fleet-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CodeBuild::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComputeConfiguration {
    /// `disk`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-fleet-computeconfiguration.html#cfn-codebuild-fleet-computeconfiguration-disk)
    #[formwork(name = "disk")]
    pub disk: Prop<i64>,
    /// `instanceType`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-fleet-computeconfiguration.html#cfn-codebuild-fleet-computeconfiguration-instancetype)
    #[formwork(name = "instanceType", min_length = 1)]
    pub instance_type: Prop<String>,
    /// `machineType`: `MachineType`. Variants: `General`, `Nvme`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-fleet-computeconfiguration.html#cfn-codebuild-fleet-computeconfiguration-machinetype)
    #[formwork(name = "machineType")]
    pub machine_type: Prop<MachineType>,
    /// `memory`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-fleet-computeconfiguration.html#cfn-codebuild-fleet-computeconfiguration-memory)
    #[formwork(name = "memory")]
    pub memory: Prop<i64>,
    /// `vCpu`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-fleet-computeconfiguration.html#cfn-codebuild-fleet-computeconfiguration-vcpu)
    #[formwork(name = "vCpu")]
    pub v_cpu: Prop<i64>,
}

/// The listed values of some text within `AWS::CodeBuild::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ComputeType {
    /// `BUILD_GENERAL1_SMALL`
    #[formwork(name = "BUILD_GENERAL1_SMALL")]
    BuildGeneral1Small,
    /// `BUILD_GENERAL1_MEDIUM`
    #[formwork(name = "BUILD_GENERAL1_MEDIUM")]
    BuildGeneral1Medium,
    /// `BUILD_GENERAL1_LARGE`
    #[formwork(name = "BUILD_GENERAL1_LARGE")]
    BuildGeneral1Large,
    /// `BUILD_GENERAL1_XLARGE`
    #[formwork(name = "BUILD_GENERAL1_XLARGE")]
    BuildGeneral1Xlarge,
    /// `BUILD_GENERAL1_2XLARGE`
    #[formwork(name = "BUILD_GENERAL1_2XLARGE")]
    BuildGeneral1_2Xlarge,
    /// `ATTRIBUTE_BASED_COMPUTE`
    #[formwork(name = "ATTRIBUTE_BASED_COMPUTE")]
    AttributeBasedCompute,
    /// `CUSTOM_INSTANCE_TYPE`
    #[formwork(name = "CUSTOM_INSTANCE_TYPE")]
    CustomInstanceType,
}

/// The listed values of some text within `AWS::CodeBuild::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DefaultBehavior {
    /// `ALLOW_ALL`
    #[formwork(name = "ALLOW_ALL")]
    AllowAll,
    /// `DENY_ALL`
    #[formwork(name = "DENY_ALL")]
    DenyAll,
}

/// The listed values of some text within `AWS::CodeBuild::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Effect {
    /// `ALLOW`
    #[formwork(name = "ALLOW")]
    Allow,
    /// `DENY`
    #[formwork(name = "DENY")]
    Deny,
}

/// The listed values of some text within `AWS::CodeBuild::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EnvironmentType {
    /// `WINDOWS_SERVER_2019_CONTAINER`
    #[formwork(name = "WINDOWS_SERVER_2019_CONTAINER")]
    WindowsServer2019Container,
    /// `WINDOWS_SERVER_2022_CONTAINER`
    #[formwork(name = "WINDOWS_SERVER_2022_CONTAINER")]
    WindowsServer2022Container,
    /// `LINUX_CONTAINER`
    #[formwork(name = "LINUX_CONTAINER")]
    LinuxContainer,
    /// `LINUX_GPU_CONTAINER`
    #[formwork(name = "LINUX_GPU_CONTAINER")]
    LinuxGpuContainer,
    /// `ARM_CONTAINER`
    #[formwork(name = "ARM_CONTAINER")]
    ArmContainer,
    /// `MAC_ARM`
    #[formwork(name = "MAC_ARM")]
    MacArm,
    /// `LINUX_EC2`
    #[formwork(name = "LINUX_EC2")]
    LinuxEc2,
    /// `ARM_EC2`
    #[formwork(name = "ARM_EC2")]
    ArmEc2,
    /// `WINDOWS_EC2`
    #[formwork(name = "WINDOWS_EC2")]
    WindowsEc2,
}

/// An object within `AWS::CodeBuild::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct FleetProxyRule {
    /// `Effect`: `Effect`. Variants: `Allow`, `Deny`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-fleet-fleetproxyrule.html#cfn-codebuild-fleet-fleetproxyrule-effect)
    #[formwork(name = "Effect")]
    pub effect: Prop<Effect>,
    /// `Entities`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-fleet-fleetproxyrule.html#cfn-codebuild-fleet-fleetproxyrule-entities)
    #[formwork(name = "Entities")]
    pub entities: Prop<Vec<String>>,
    /// `Type`: `FleetProxyRuleType`. Variants: `Domain`, `Ip`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-fleet-fleetproxyrule.html#cfn-codebuild-fleet-fleetproxyrule-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<FleetProxyRuleType>,
}

/// The listed values of some text within `AWS::CodeBuild::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FleetProxyRuleType {
    /// `DOMAIN`
    #[formwork(name = "DOMAIN")]
    Domain,
    /// `IP`
    #[formwork(name = "IP")]
    Ip,
}

/// The listed values of some text within `AWS::CodeBuild::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MachineType {
    /// `GENERAL`
    #[formwork(name = "GENERAL")]
    General,
    /// `NVME`
    #[formwork(name = "NVME")]
    Nvme,
}

/// The listed values of some text within `AWS::CodeBuild::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MetricType {
    /// `FLEET_UTILIZATION_RATE`
    #[formwork(name = "FLEET_UTILIZATION_RATE")]
    FleetUtilizationRate,
}

/// The listed values of some text within `AWS::CodeBuild::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OverflowBehavior {
    /// `QUEUE`
    #[formwork(name = "QUEUE")]
    Queue,
    /// `ON_DEMAND`
    #[formwork(name = "ON_DEMAND")]
    OnDemand,
}

/// An object within `AWS::CodeBuild::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProxyConfiguration {
    /// `DefaultBehavior`: `DefaultBehavior`. Variants: `AllowAll`, `DenyAll`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-fleet-proxyconfiguration.html#cfn-codebuild-fleet-proxyconfiguration-defaultbehavior)
    #[formwork(name = "DefaultBehavior")]
    pub default_behavior: Prop<DefaultBehavior>,
    /// `OrderedProxyRules`: a list; each `FleetProxyRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-fleet-proxyconfiguration.html#cfn-codebuild-fleet-proxyconfiguration-orderedproxyrules)
    #[formwork(name = "OrderedProxyRules")]
    pub ordered_proxy_rules: Prop<Vec<FleetProxyRule>>,
}

/// An object within `AWS::CodeBuild::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScalingConfigurationInput {
    /// `MaxCapacity`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-fleet-scalingconfigurationinput.html#cfn-codebuild-fleet-scalingconfigurationinput-maxcapacity)
    #[formwork(name = "MaxCapacity", min = 1)]
    pub max_capacity: Prop<i64>,
    /// `ScalingType`: `ScalingType`. Variants: `TargetTrackingScaling`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-fleet-scalingconfigurationinput.html#cfn-codebuild-fleet-scalingconfigurationinput-scalingtype)
    #[formwork(name = "ScalingType")]
    pub scaling_type: Prop<ScalingType>,
    /// `TargetTrackingScalingConfigs`: a list; each `TargetTrackingScalingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-fleet-scalingconfigurationinput.html#cfn-codebuild-fleet-scalingconfigurationinput-targettrackingscalingconfigs)
    #[formwork(name = "TargetTrackingScalingConfigs")]
    pub target_tracking_scaling_configs: Prop<Vec<TargetTrackingScalingConfiguration>>,
}

/// The listed values of some text within `AWS::CodeBuild::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScalingType {
    /// `TARGET_TRACKING_SCALING`
    #[formwork(name = "TARGET_TRACKING_SCALING")]
    TargetTrackingScaling,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:)[a-zA-Z+-=._:/]+$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `[a-zA-Z+-=._:/]+$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = "[a-zA-Z+-=._:/]+$")]
    pub value: Prop<String>,
}

/// An object within `AWS::CodeBuild::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetTrackingScalingConfiguration {
    /// `MetricType`: `MetricType`. Variants: `FleetUtilizationRate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-fleet-targettrackingscalingconfiguration.html#cfn-codebuild-fleet-targettrackingscalingconfiguration-metrictype)
    #[formwork(name = "MetricType")]
    pub metric_type: Prop<MetricType>,
    /// `TargetValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-fleet-targettrackingscalingconfiguration.html#cfn-codebuild-fleet-targettrackingscalingconfiguration-targetvalue)
    #[formwork(name = "TargetValue")]
    pub target_value: Prop<f64>,
}

/// An object within `AWS::CodeBuild::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfig {
    /// `SecurityGroupIds`: a list; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-fleet-vpcconfig.html#cfn-codebuild-fleet-vpcconfig-securitygroupids)
    #[formwork(name = "SecurityGroupIds")]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `Subnets`: a list; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-fleet-vpcconfig.html#cfn-codebuild-fleet-vpcconfig-subnets)
    #[formwork(name = "Subnets")]
    pub subnets: Prop<Vec<accepts::SubnetId>>,
    /// `VpcId`: `VpcId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-fleet-vpcconfig.html#cfn-codebuild-fleet-vpcconfig-vpcid)
    #[formwork(name = "VpcId")]
    pub vpc_id: Prop<accepts::VpcId>,
}
