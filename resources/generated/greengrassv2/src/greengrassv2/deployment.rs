// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GreengrassV2::Deployment` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource, Token};

/// `AWS::GreengrassV2::Deployment`.
///
/// `Ref` gives its `DeploymentId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrassv2-deployment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GreengrassV2::Deployment", reference = kinds::OtherId)]
#[formwork(attributes(
    deployment_id: kinds::OtherId = "DeploymentId",
))]
#[formwork(
    tags = "Tags", identifier("DeploymentId"),
    create_only(
        "Components", "DeploymentName", "DeploymentPolicies", "IotJobConfiguration", "ParentTargetArn",
        "TargetArn",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-west-1",
    ),
    read_permissions(
        "greengrass:GetDeployment", "iot:DescribeJob", "iot:DescribeThing", "iot:DescribeThingGroup",
        "iot:GetThingShadow",
    ),
)]
#[non_exhaustive]
pub struct Deployment {
    /// `Components`: a map, keys matching `.+`; each `ComponentDeploymentSpecification`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrassv2-deployment.html#cfn-greengrassv2-deployment-components)
    #[formwork(name = "Components", key_pattern = ".+")]
    pub components: Prop<Map<ComponentDeploymentSpecification>>,
    /// `DeploymentName`: text, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrassv2-deployment.html#cfn-greengrassv2-deployment-deploymentname)
    #[formwork(name = "DeploymentName", min_length = 1, max_length = 256)]
    pub deployment_name: Prop<String>,
    /// `DeploymentPolicies`: `DeploymentPolicies`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrassv2-deployment.html#cfn-greengrassv2-deployment-deploymentpolicies)
    #[formwork(name = "DeploymentPolicies")]
    pub deployment_policies: Prop<DeploymentPolicies>,
    /// `IotJobConfiguration`: `DeploymentIotJobConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrassv2-deployment.html#cfn-greengrassv2-deployment-iotjobconfiguration)
    #[formwork(name = "IotJobConfiguration")]
    pub iot_job_configuration: Prop<DeploymentIotJobConfiguration>,
    /// `ParentTargetArn`: `IotThingGroupArn`, matching `arn:[^:]*:iot:[^:]*:[0-9]+:thinggroup/.+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrassv2-deployment.html#cfn-greengrassv2-deployment-parenttargetarn)
    #[formwork(name = "ParentTargetArn", pattern = "arn:[^:]*:iot:[^:]*:[0-9]+:thinggroup/.+")]
    pub parent_target_arn: Prop<accepts::IotThingGroupArn>,
    /// `Tags`: a map, at most 200 items; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrassv2-deployment.html#cfn-greengrassv2-deployment-tags)
    #[formwork(name = "Tags", max_items = 200, items(max_length = 256))]
    pub tags: Prop<Map<String>>,
    /// `TargetArn`, required: an ARN, matching `arn:[^:]*:iot:[^:]*:[0-9]+:(thing|thinggroup)/.+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrassv2-deployment.html#cfn-greengrassv2-deployment-targetarn)
    #[formwork(name = "TargetArn", required, pattern = "arn:[^:]*:iot:[^:]*:[0-9]+:(thing|thinggroup)/.+")]
    pub target_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::GreengrassV2::Deployment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Action {
    /// `NOTIFY_COMPONENTS`
    #[formwork(name = "NOTIFY_COMPONENTS")]
    NotifyComponents,
    /// `SKIP_NOTIFY_COMPONENTS`
    #[formwork(name = "SKIP_NOTIFY_COMPONENTS")]
    SkipNotifyComponents,
}

/// An object within `AWS::GreengrassV2::Deployment`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComponentConfigurationUpdate {
    /// `Merge`: text, 1 to 10485760 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-componentconfigurationupdate.html#cfn-greengrassv2-deployment-componentconfigurationupdate-merge)
    #[formwork(name = "Merge", min_length = 1, max_length = 10485760)]
    pub merge: Prop<String>,
    /// `Reset`: a list; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-componentconfigurationupdate.html#cfn-greengrassv2-deployment-componentconfigurationupdate-reset)
    #[formwork(name = "Reset", items(max_length = 256))]
    pub reset: Prop<Vec<String>>,
}

/// An object within `AWS::GreengrassV2::Deployment`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComponentDeploymentSpecification {
    /// `ComponentVersion`: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-componentdeploymentspecification.html#cfn-greengrassv2-deployment-componentdeploymentspecification-componentversion)
    #[formwork(name = "ComponentVersion", min_length = 1, max_length = 64)]
    pub component_version: Prop<String>,
    /// `ConfigurationUpdate`: `ComponentConfigurationUpdate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-componentdeploymentspecification.html#cfn-greengrassv2-deployment-componentdeploymentspecification-configurationupdate)
    #[formwork(name = "ConfigurationUpdate")]
    pub configuration_update: Prop<ComponentConfigurationUpdate>,
    /// `RunWith`: `ComponentRunWith`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-componentdeploymentspecification.html#cfn-greengrassv2-deployment-componentdeploymentspecification-runwith)
    #[formwork(name = "RunWith")]
    pub run_with: Prop<ComponentRunWith>,
}

/// An object within `AWS::GreengrassV2::Deployment`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComponentRunWith {
    /// `PosixUser`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-componentrunwith.html#cfn-greengrassv2-deployment-componentrunwith-posixuser)
    #[formwork(name = "PosixUser", min_length = 1)]
    pub posix_user: Prop<String>,
    /// `SystemResourceLimits`: `SystemResourceLimits`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-componentrunwith.html#cfn-greengrassv2-deployment-componentrunwith-systemresourcelimits)
    #[formwork(name = "SystemResourceLimits")]
    pub system_resource_limits: Prop<SystemResourceLimits>,
    /// `WindowsUser`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-componentrunwith.html#cfn-greengrassv2-deployment-componentrunwith-windowsuser)
    #[formwork(name = "WindowsUser", min_length = 1)]
    pub windows_user: Prop<String>,
}

/// An object within `AWS::GreengrassV2::Deployment`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeploymentComponentUpdatePolicy {
    /// `Action`: `Action`. Variants: `NotifyComponents`, `SkipNotifyComponents`. Default: `NOTIFY_COMPONENTS`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-deploymentcomponentupdatepolicy.html#cfn-greengrassv2-deployment-deploymentcomponentupdatepolicy-action)
    #[formwork(name = "Action")]
    pub action: Prop<Action>,
    /// `TimeoutInSeconds`: an integer, 1 to 2147483647, in seconds. Default: `60`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-deploymentcomponentupdatepolicy.html#cfn-greengrassv2-deployment-deploymentcomponentupdatepolicy-timeoutinseconds)
    #[formwork(name = "TimeoutInSeconds", min = 1, max = 2147483647)]
    pub timeout_in_seconds: Prop<i64>,
}

/// An object within `AWS::GreengrassV2::Deployment`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeploymentConfigurationValidationPolicy {
    /// `TimeoutInSeconds`: an integer, 1 to 2147483647, in seconds. Default: `30`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-deploymentconfigurationvalidationpolicy.html#cfn-greengrassv2-deployment-deploymentconfigurationvalidationpolicy-timeoutinseconds)
    #[formwork(name = "TimeoutInSeconds", min = 1, max = 2147483647)]
    pub timeout_in_seconds: Prop<i64>,
}

/// An object within `AWS::GreengrassV2::Deployment`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeploymentIotJobConfiguration {
    /// `AbortConfig`: `IotJobAbortConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-deploymentiotjobconfiguration.html#cfn-greengrassv2-deployment-deploymentiotjobconfiguration-abortconfig)
    #[formwork(name = "AbortConfig")]
    pub abort_config: Prop<IotJobAbortConfig>,
    /// `JobExecutionsRolloutConfig`: `IotJobExecutionsRolloutConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-deploymentiotjobconfiguration.html#cfn-greengrassv2-deployment-deploymentiotjobconfiguration-jobexecutionsrolloutconfig)
    #[formwork(name = "JobExecutionsRolloutConfig")]
    pub job_executions_rollout_config: Prop<IotJobExecutionsRolloutConfig>,
    /// `TimeoutConfig`: `IotJobTimeoutConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-deploymentiotjobconfiguration.html#cfn-greengrassv2-deployment-deploymentiotjobconfiguration-timeoutconfig)
    #[formwork(name = "TimeoutConfig")]
    pub timeout_config: Prop<IotJobTimeoutConfig>,
}

/// An object within `AWS::GreengrassV2::Deployment`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeploymentPolicies {
    /// `ComponentUpdatePolicy`: `DeploymentComponentUpdatePolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-deploymentpolicies.html#cfn-greengrassv2-deployment-deploymentpolicies-componentupdatepolicy)
    #[formwork(name = "ComponentUpdatePolicy")]
    pub component_update_policy: Prop<DeploymentComponentUpdatePolicy>,
    /// `ConfigurationValidationPolicy`: `DeploymentConfigurationValidationPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-deploymentpolicies.html#cfn-greengrassv2-deployment-deploymentpolicies-configurationvalidationpolicy)
    #[formwork(name = "ConfigurationValidationPolicy")]
    pub configuration_validation_policy: Prop<DeploymentConfigurationValidationPolicy>,
    /// `FailureHandlingPolicy`: `FailureHandlingPolicy`. Variants: `Rollback`, `DoNothing`. Default: `ROLLBACK`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-deploymentpolicies.html#cfn-greengrassv2-deployment-deploymentpolicies-failurehandlingpolicy)
    #[formwork(name = "FailureHandlingPolicy")]
    pub failure_handling_policy: Prop<FailureHandlingPolicy>,
}

/// The listed values of some text within `AWS::GreengrassV2::Deployment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FailureHandlingPolicy {
    /// `ROLLBACK`
    #[formwork(name = "ROLLBACK")]
    Rollback,
    /// `DO_NOTHING`
    #[formwork(name = "DO_NOTHING")]
    DoNothing,
}

/// The listed values of some text within `AWS::GreengrassV2::Deployment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FailureType {
    /// `FAILED`
    #[formwork(name = "FAILED")]
    Failed,
    /// `REJECTED`
    #[formwork(name = "REJECTED")]
    Rejected,
    /// `TIMED_OUT`
    #[formwork(name = "TIMED_OUT")]
    TimedOut,
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
}

/// An object within `AWS::GreengrassV2::Deployment`.
#[derive(Property)]
#[non_exhaustive]
pub struct IotJobAbortConfig {
    /// `CriteriaList`, required: a list, at least 1 item; each `IotJobAbortCriteria`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-iotjobabortconfig.html#cfn-greengrassv2-deployment-iotjobabortconfig-criterialist)
    #[formwork(name = "CriteriaList", required, min_items = 1)]
    pub criteria_list: Prop<Vec<IotJobAbortCriteria>>,
}

/// An object within `AWS::GreengrassV2::Deployment`.
#[derive(Property)]
#[non_exhaustive]
pub struct IotJobAbortCriteria {
    /// `Action`, required: `IotJobAbortCriteriaAction`. Variants: `Cancel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-iotjobabortcriteria.html#cfn-greengrassv2-deployment-iotjobabortcriteria-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<IotJobAbortCriteriaAction>,
    /// `FailureType`, required: `FailureType`. Variants: `Failed`, `Rejected`, `TimedOut`, `All`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-iotjobabortcriteria.html#cfn-greengrassv2-deployment-iotjobabortcriteria-failuretype)
    #[formwork(name = "FailureType", required)]
    pub failure_type: Prop<FailureType>,
    /// `MinNumberOfExecutedThings`, required: an integer, 1 to 2147483647. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-iotjobabortcriteria.html#cfn-greengrassv2-deployment-iotjobabortcriteria-minnumberofexecutedthings)
    #[formwork(name = "MinNumberOfExecutedThings", required, min = 1, max = 2147483647)]
    pub min_number_of_executed_things: Prop<i64>,
    /// `ThresholdPercentage`, required: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-iotjobabortcriteria.html#cfn-greengrassv2-deployment-iotjobabortcriteria-thresholdpercentage)
    #[formwork(name = "ThresholdPercentage", required, min = 0, max = 100)]
    pub threshold_percentage: Prop<f64>,
}

/// The listed values of some text within `AWS::GreengrassV2::Deployment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IotJobAbortCriteriaAction {
    /// `CANCEL`
    #[formwork(name = "CANCEL")]
    Cancel,
}

/// An object within `AWS::GreengrassV2::Deployment`.
#[derive(Property)]
#[non_exhaustive]
pub struct IotJobExecutionsRolloutConfig {
    /// `ExponentialRate`: `IotJobExponentialRolloutRate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-iotjobexecutionsrolloutconfig.html#cfn-greengrassv2-deployment-iotjobexecutionsrolloutconfig-exponentialrate)
    #[formwork(name = "ExponentialRate")]
    pub exponential_rate: Prop<IotJobExponentialRolloutRate>,
    /// `MaximumPerMinute`: an integer, 1 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-iotjobexecutionsrolloutconfig.html#cfn-greengrassv2-deployment-iotjobexecutionsrolloutconfig-maximumperminute)
    #[formwork(name = "MaximumPerMinute", min = 1, max = 1000)]
    pub maximum_per_minute: Prop<i64>,
}

/// An object within `AWS::GreengrassV2::Deployment`.
#[derive(Property)]
#[non_exhaustive]
pub struct IotJobExponentialRolloutRate {
    /// `BaseRatePerMinute`, required: an integer, 1 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-iotjobexponentialrolloutrate.html#cfn-greengrassv2-deployment-iotjobexponentialrolloutrate-baserateperminute)
    #[formwork(name = "BaseRatePerMinute", required, min = 1, max = 1000)]
    pub base_rate_per_minute: Prop<i64>,
    /// `IncrementFactor`, required: a number, 1 to 5. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-iotjobexponentialrolloutrate.html#cfn-greengrassv2-deployment-iotjobexponentialrolloutrate-incrementfactor)
    #[formwork(name = "IncrementFactor", required, min = 1, max = 5)]
    pub increment_factor: Prop<f64>,
    /// `RateIncreaseCriteria`, required: `IotJobRateIncreaseCriteria`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-iotjobexponentialrolloutrate.html#cfn-greengrassv2-deployment-iotjobexponentialrolloutrate-rateincreasecriteria)
    #[formwork(name = "RateIncreaseCriteria", required)]
    pub rate_increase_criteria: Prop<IotJobRateIncreaseCriteria>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum IotJobRateIncreaseCriteria {
    /// `NumberOfNotifiedThings`: an integer, 1 to 2147483647. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-iotjobrateincreasecriteria.html#cfn-greengrassv2-deployment-iotjobrateincreasecriteria-numberofnotifiedthings)
    #[formwork(name = "NumberOfNotifiedThings", min = 1, max = 2147483647)]
    NumberOfNotifiedThings(Token<i64>),
    /// `NumberOfSucceededThings`: an integer, 1 to 2147483647. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-iotjobrateincreasecriteria.html#cfn-greengrassv2-deployment-iotjobrateincreasecriteria-numberofsucceededthings)
    #[formwork(name = "NumberOfSucceededThings", min = 1, max = 2147483647)]
    NumberOfSucceededThings(Token<i64>),
}

/// An object within `AWS::GreengrassV2::Deployment`.
#[derive(Property)]
#[non_exhaustive]
pub struct IotJobTimeoutConfig {
    /// `InProgressTimeoutInMinutes`: an integer, 0 to 2147483647, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-iotjobtimeoutconfig.html#cfn-greengrassv2-deployment-iotjobtimeoutconfig-inprogresstimeoutinminutes)
    #[formwork(name = "InProgressTimeoutInMinutes", min = 0, max = 2147483647)]
    pub in_progress_timeout_in_minutes: Prop<i64>,
}

/// An object within `AWS::GreengrassV2::Deployment`.
#[derive(Property)]
#[non_exhaustive]
pub struct SystemResourceLimits {
    /// `Cpus`: a number, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-systemresourcelimits.html#cfn-greengrassv2-deployment-systemresourcelimits-cpus)
    #[formwork(name = "Cpus", min = 0)]
    pub cpus: Prop<f64>,
    /// `Memory`: an integer, 0 to 9223372036854771712, in KB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-deployment-systemresourcelimits.html#cfn-greengrassv2-deployment-systemresourcelimits-memory)
    #[formwork(name = "Memory", min = 0, max = 9223372036854771712)]
    pub memory: Prop<i64>,
}
