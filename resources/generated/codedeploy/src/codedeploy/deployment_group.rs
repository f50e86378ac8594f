// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CodeDeploy::DeploymentGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::application::Tag;
pub use super::application::TagBuilder;

/// `AWS::CodeDeploy::DeploymentGroup`.
///
/// `Ref` gives its `DeploymentGroupName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CodeDeploy::DeploymentGroup", reference = kinds::OtherId)]
#[formwork(attributes(
    deployment_group_name: kinds::OtherId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ApplicationName", "DeploymentGroupName"),
    physical_name("ApplicationName", "DeploymentGroupName"),
    create_only("ApplicationName", "DeploymentGroupName"), ref_properties("DeploymentGroupName"),
    read_permissions(
        "codedeploy:GetDeploymentGroup", "codedeploy:ListTagsForResource", "codedeploy:ListDeployments",
        "codedeploy:GetDeployment",
    ),
)]
#[non_exhaustive]
pub struct DeploymentGroup {
    /// `AlarmConfiguration`: `AlarmConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentgroup.html#cfn-codedeploy-deploymentgroup-alarmconfiguration)
    #[formwork(name = "AlarmConfiguration")]
    pub alarm_configuration: Prop<AlarmConfiguration>,
    /// `ApplicationName`, required: `CodeDeployApplicationName`, 1 to 100 characters, matching `^[A-Za-z0-9+=,.@_-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentgroup.html#cfn-codedeploy-deploymentgroup-applicationname)
    #[formwork(
        name = "ApplicationName", required, min_length = 1, max_length = 100,
        pattern = "^[A-Za-z0-9+=,.@_-]*$",
    )]
    pub application_name: Prop<accepts::CodeDeployApplicationName>,
    /// `AutoRollbackConfiguration`: `AutoRollbackConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentgroup.html#cfn-codedeploy-deploymentgroup-autorollbackconfiguration)
    #[formwork(name = "AutoRollbackConfiguration")]
    pub auto_rollback_configuration: Prop<AutoRollbackConfiguration>,
    /// `AutoScalingGroups`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentgroup.html#cfn-codedeploy-deploymentgroup-autoscalinggroups)
    #[formwork(name = "AutoScalingGroups", unique_items)]
    pub auto_scaling_groups: Prop<Vec<String>>,
    /// `BlueGreenDeploymentConfiguration`: `BlueGreenDeploymentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentgroup.html#cfn-codedeploy-deploymentgroup-bluegreendeploymentconfiguration)
    #[formwork(name = "BlueGreenDeploymentConfiguration")]
    pub blue_green_deployment_configuration: Prop<BlueGreenDeploymentConfiguration>,
    /// `Deployment`: `Deployment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentgroup.html#cfn-codedeploy-deploymentgroup-deployment)
    #[formwork(name = "Deployment")]
    pub deployment: Prop<Deployment>,
    /// `DeploymentConfigName`: `CodeDeployDeploymentConfigName`, 1 to 100 characters, matching `^[A-Za-z0-9+=,.@_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentgroup.html#cfn-codedeploy-deploymentgroup-deploymentconfigname)
    #[formwork(
        name = "DeploymentConfigName", min_length = 1, max_length = 100,
        pattern = "^[A-Za-z0-9+=,.@_-]*$",
    )]
    pub deployment_config_name: Prop<accepts::CodeDeployDeploymentConfigName>,
    /// `DeploymentGroupName`: text, 1 to 100 characters, matching `^[A-Za-z0-9+=,.@_-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentgroup.html#cfn-codedeploy-deploymentgroup-deploymentgroupname)
    #[formwork(
        name = "DeploymentGroupName", min_length = 1, max_length = 100,
        pattern = "^[A-Za-z0-9+=,.@_-]*$",
    )]
    pub deployment_group_name: Prop<String>,
    /// `DeploymentStyle`: `DeploymentStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentgroup.html#cfn-codedeploy-deploymentgroup-deploymentstyle)
    #[formwork(name = "DeploymentStyle")]
    pub deployment_style: Prop<DeploymentStyle>,
    /// `ECSServices`: a list without repeats; each `EcsService`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentgroup.html#cfn-codedeploy-deploymentgroup-ecsservices)
    #[formwork(name = "ECSServices", unique_items)]
    pub ecs_services: Prop<Vec<EcsService>>,
    /// `Ec2DeploymentOptions`: `Ec2DeploymentOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentgroup.html#cfn-codedeploy-deploymentgroup-ec2deploymentoptions)
    #[formwork(name = "Ec2DeploymentOptions")]
    pub ec2_deployment_options: Prop<Ec2DeploymentOptions>,
    /// `Ec2TagFilters`: a list without repeats; each `Ec2TagFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentgroup.html#cfn-codedeploy-deploymentgroup-ec2tagfilters)
    #[formwork(name = "Ec2TagFilters", unique_items)]
    pub ec2_tag_filters: Prop<Vec<Ec2TagFilter>>,
    /// `Ec2TagSet`: `Ec2TagSet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentgroup.html#cfn-codedeploy-deploymentgroup-ec2tagset)
    #[formwork(name = "Ec2TagSet")]
    pub ec2_tag_set: Prop<Ec2TagSet>,
    /// `LoadBalancerInfo`: `LoadBalancerInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentgroup.html#cfn-codedeploy-deploymentgroup-loadbalancerinfo)
    #[formwork(name = "LoadBalancerInfo")]
    pub load_balancer_info: Prop<LoadBalancerInfo>,
    /// `OnPremisesInstanceTagFilters`: a list without repeats; each `TagFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentgroup.html#cfn-codedeploy-deploymentgroup-onpremisesinstancetagfilters)
    #[formwork(name = "OnPremisesInstanceTagFilters", unique_items)]
    pub on_premises_instance_tag_filters: Prop<Vec<TagFilter>>,
    /// `OnPremisesTagSet`: `OnPremisesTagSet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentgroup.html#cfn-codedeploy-deploymentgroup-onpremisestagset)
    #[formwork(name = "OnPremisesTagSet")]
    pub on_premises_tag_set: Prop<OnPremisesTagSet>,
    /// `OutdatedInstancesStrategy`: `OutdatedInstancesStrategy`. Variants: `Ignore`, `Update`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentgroup.html#cfn-codedeploy-deploymentgroup-outdatedinstancesstrategy)
    #[formwork(name = "OutdatedInstancesStrategy")]
    pub outdated_instances_strategy: Prop<OutdatedInstancesStrategy>,
    /// `ServiceRoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentgroup.html#cfn-codedeploy-deploymentgroup-servicerolearn)
    #[formwork(name = "ServiceRoleArn", required)]
    pub service_role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentgroup.html#cfn-codedeploy-deploymentgroup-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TerminationHookEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentgroup.html#cfn-codedeploy-deploymentgroup-terminationhookenabled)
    #[formwork(name = "TerminationHookEnabled")]
    pub termination_hook_enabled: Prop<bool>,
    /// `TriggerConfigurations`: a list without repeats; each `TriggerConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codedeploy-deploymentgroup.html#cfn-codedeploy-deploymentgroup-triggerconfigurations)
    #[formwork(name = "TriggerConfigurations", unique_items)]
    pub trigger_configurations: Prop<Vec<TriggerConfig>>,
}

/// The listed values of some text within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Action {
    /// `COPY_AUTO_SCALING_GROUP`
    #[formwork(name = "COPY_AUTO_SCALING_GROUP")]
    CopyAutoScalingGroup,
    /// `DISCOVER_EXISTING`
    #[formwork(name = "DISCOVER_EXISTING")]
    DiscoverExisting,
}

/// The listed values of some text within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ActionOnTimeout {
    /// `CONTINUE_DEPLOYMENT`
    #[formwork(name = "CONTINUE_DEPLOYMENT")]
    ContinueDeployment,
    /// `STOP_DEPLOYMENT`
    #[formwork(name = "STOP_DEPLOYMENT")]
    StopDeployment,
}

/// An object within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct Alarm {
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-alarm.html#cfn-codedeploy-deploymentgroup-alarm-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
}

/// An object within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct AlarmConfiguration {
    /// `Alarms`: a list without repeats; each `Alarm`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-alarmconfiguration.html#cfn-codedeploy-deploymentgroup-alarmconfiguration-alarms)
    #[formwork(name = "Alarms", unique_items)]
    pub alarms: Prop<Vec<Alarm>>,
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-alarmconfiguration.html#cfn-codedeploy-deploymentgroup-alarmconfiguration-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `IgnorePollAlarmFailure`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-alarmconfiguration.html#cfn-codedeploy-deploymentgroup-alarmconfiguration-ignorepollalarmfailure)
    #[formwork(name = "IgnorePollAlarmFailure")]
    pub ignore_poll_alarm_failure: Prop<bool>,
}

/// An object within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoRollbackConfiguration {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-autorollbackconfiguration.html#cfn-codedeploy-deploymentgroup-autorollbackconfiguration-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `Events`: a list without repeats; each `Event`. Variants: `DeploymentFailure`, `DeploymentStopOnAlarm`, `DeploymentStopOnRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-autorollbackconfiguration.html#cfn-codedeploy-deploymentgroup-autorollbackconfiguration-events)
    #[formwork(name = "Events", unique_items)]
    pub events: Prop<Vec<Event>>,
}

/// The listed values of some text within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AutoScalingGroupProcessesToSuspend {
    /// `AZRebalance`
    #[formwork(name = "AZRebalance")]
    AzRebalance,
    /// `InstanceRefresh`
    #[formwork(name = "InstanceRefresh")]
    InstanceRefresh,
    /// `ScheduledActions`
    #[formwork(name = "ScheduledActions")]
    ScheduledActions,
    /// `Terminate`
    #[formwork(name = "Terminate")]
    Terminate,
}

/// An object within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct BlueGreenDeploymentConfiguration {
    /// `DeploymentReadyOption`: `DeploymentReadyOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-bluegreendeploymentconfiguration.html#cfn-codedeploy-deploymentgroup-bluegreendeploymentconfiguration-deploymentreadyoption)
    #[formwork(name = "DeploymentReadyOption")]
    pub deployment_ready_option: Prop<DeploymentReadyOption>,
    /// `GreenFleetProvisioningOption`: `GreenFleetProvisioningOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-bluegreendeploymentconfiguration.html#cfn-codedeploy-deploymentgroup-bluegreendeploymentconfiguration-greenfleetprovisioningoption)
    #[formwork(name = "GreenFleetProvisioningOption")]
    pub green_fleet_provisioning_option: Prop<GreenFleetProvisioningOption>,
    /// `TerminateBlueInstancesOnDeploymentSuccess`: `BlueInstanceTerminationOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-bluegreendeploymentconfiguration.html#cfn-codedeploy-deploymentgroup-bluegreendeploymentconfiguration-terminateblueinstancesondeploymentsuccess)
    #[formwork(name = "TerminateBlueInstancesOnDeploymentSuccess")]
    pub terminate_blue_instances_on_deployment_success: Prop<BlueInstanceTerminationOption>,
}

/// An object within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct BlueInstanceTerminationOption {
    /// `Action`: `BlueInstanceTerminationOptionAction`. Variants: `KeepAlive`, `Terminate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-blueinstanceterminationoption.html#cfn-codedeploy-deploymentgroup-blueinstanceterminationoption-action)
    #[formwork(name = "Action")]
    pub action: Prop<BlueInstanceTerminationOptionAction>,
    /// `TerminationWaitTimeInMinutes`: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-blueinstanceterminationoption.html#cfn-codedeploy-deploymentgroup-blueinstanceterminationoption-terminationwaittimeinminutes)
    #[formwork(name = "TerminationWaitTimeInMinutes")]
    pub termination_wait_time_in_minutes: Prop<i64>,
}

/// The listed values of some text within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BlueInstanceTerminationOptionAction {
    /// `KEEP_ALIVE`
    #[formwork(name = "KEEP_ALIVE")]
    KeepAlive,
    /// `TERMINATE`
    #[formwork(name = "TERMINATE")]
    Terminate,
}

/// An object within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct Deployment {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-deployment.html#cfn-codedeploy-deploymentgroup-deployment-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `IgnoreApplicationStopFailures`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-deployment.html#cfn-codedeploy-deploymentgroup-deployment-ignoreapplicationstopfailures)
    #[formwork(name = "IgnoreApplicationStopFailures")]
    pub ignore_application_stop_failures: Prop<bool>,
    /// `Revision`, required: `RevisionLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-deployment.html#cfn-codedeploy-deploymentgroup-deployment-revision)
    #[formwork(name = "Revision", required)]
    pub revision: Prop<RevisionLocation>,
}

/// The listed values of some text within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeploymentOption {
    /// `WITHOUT_TRAFFIC_CONTROL`
    #[formwork(name = "WITHOUT_TRAFFIC_CONTROL")]
    WithoutTrafficControl,
    /// `WITH_TRAFFIC_CONTROL`
    #[formwork(name = "WITH_TRAFFIC_CONTROL")]
    WithTrafficControl,
}

/// An object within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeploymentReadyOption {
    /// `ActionOnTimeout`: `ActionOnTimeout`. Variants: `ContinueDeployment`, `StopDeployment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-deploymentreadyoption.html#cfn-codedeploy-deploymentgroup-deploymentreadyoption-actionontimeout)
    #[formwork(name = "ActionOnTimeout")]
    pub action_on_timeout: Prop<ActionOnTimeout>,
    /// `WaitTimeInMinutes`: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-deploymentreadyoption.html#cfn-codedeploy-deploymentgroup-deploymentreadyoption-waittimeinminutes)
    #[formwork(name = "WaitTimeInMinutes")]
    pub wait_time_in_minutes: Prop<i64>,
}

/// An object within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeploymentStyle {
    /// `DeploymentOption`: `DeploymentOption`. Variants: `WithoutTrafficControl`, `WithTrafficControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-deploymentstyle.html#cfn-codedeploy-deploymentgroup-deploymentstyle-deploymentoption)
    #[formwork(name = "DeploymentOption")]
    pub deployment_option: Prop<DeploymentOption>,
    /// `DeploymentType`: `DeploymentType`. Variants: `BlueGreen`, `InPlace`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-deploymentstyle.html#cfn-codedeploy-deploymentgroup-deploymentstyle-deploymenttype)
    #[formwork(name = "DeploymentType")]
    pub deployment_type: Prop<DeploymentType>,
}

/// The listed values of some text within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeploymentType {
    /// `BLUE_GREEN`
    #[formwork(name = "BLUE_GREEN")]
    BlueGreen,
    /// `IN_PLACE`
    #[formwork(name = "IN_PLACE")]
    InPlace,
}

/// An object within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct Ec2DeploymentOptions {
    /// `AutoScalingGroupProcessesToSuspend`: a list without repeats, 1 to 4 items; each `AutoScalingGroupProcessesToSuspend`. Variants: `AzRebalance`, `InstanceRefresh`, `ScheduledActions`, `Terminate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-ec2deploymentoptions.html#cfn-codedeploy-deploymentgroup-ec2deploymentoptions-autoscalinggroupprocessestosuspend)
    #[formwork(name = "AutoScalingGroupProcessesToSuspend", min_items = 1, max_items = 4, unique_items)]
    pub auto_scaling_group_processes_to_suspend: Prop<Vec<AutoScalingGroupProcessesToSuspend>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Ec2TagFilter {
    /// `Key`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-ec2tagfilter.html#cfn-codedeploy-deploymentgroup-ec2tagfilter-key)
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `Type`: `Ec2TagFilterType`. Variants: `KeyAndValue`, `KeyOnly`, `ValueOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-ec2tagfilter.html#cfn-codedeploy-deploymentgroup-ec2tagfilter-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<Ec2TagFilterType>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-ec2tagfilter.html#cfn-codedeploy-deploymentgroup-ec2tagfilter-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Ec2TagFilterType {
    /// `KEY_AND_VALUE`
    #[formwork(name = "KEY_AND_VALUE")]
    KeyAndValue,
    /// `KEY_ONLY`
    #[formwork(name = "KEY_ONLY")]
    KeyOnly,
    /// `VALUE_ONLY`
    #[formwork(name = "VALUE_ONLY")]
    ValueOnly,
}

/// An object within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct Ec2TagSet {
    /// `Ec2TagSetList`: a list without repeats; each `Ec2TagSetListObject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-ec2tagset.html#cfn-codedeploy-deploymentgroup-ec2tagset-ec2tagsetlist)
    #[formwork(name = "Ec2TagSetList", unique_items)]
    pub ec2_tag_set_list: Prop<Vec<Ec2TagSetListObject>>,
}

/// An object within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct Ec2TagSetListObject {
    /// `Ec2TagGroup`: a list without repeats; each `Ec2TagFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-ec2tagsetlistobject.html#cfn-codedeploy-deploymentgroup-ec2tagsetlistobject-ec2taggroup)
    #[formwork(name = "Ec2TagGroup", unique_items)]
    pub ec2_tag_group: Prop<Vec<Ec2TagFilter>>,
}

/// An object within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct EcsService {
    /// `ClusterName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-ecsservice.html#cfn-codedeploy-deploymentgroup-ecsservice-clustername)
    #[formwork(name = "ClusterName", required)]
    pub cluster_name: Prop<String>,
    /// `ServiceName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-ecsservice.html#cfn-codedeploy-deploymentgroup-ecsservice-servicename)
    #[formwork(name = "ServiceName", required)]
    pub service_name: Prop<String>,
}

/// An object within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct ElbInfo {
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-elbinfo.html#cfn-codedeploy-deploymentgroup-elbinfo-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
}

/// The listed values of some text within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Event {
    /// `DEPLOYMENT_FAILURE`
    #[formwork(name = "DEPLOYMENT_FAILURE")]
    DeploymentFailure,
    /// `DEPLOYMENT_STOP_ON_ALARM`
    #[formwork(name = "DEPLOYMENT_STOP_ON_ALARM")]
    DeploymentStopOnAlarm,
    /// `DEPLOYMENT_STOP_ON_REQUEST`
    #[formwork(name = "DEPLOYMENT_STOP_ON_REQUEST")]
    DeploymentStopOnRequest,
}

/// An object within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct GitHubLocation {
    /// `CommitId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-githublocation.html#cfn-codedeploy-deploymentgroup-githublocation-commitid)
    #[formwork(name = "CommitId", required)]
    pub commit_id: Prop<String>,
    /// `Repository`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-githublocation.html#cfn-codedeploy-deploymentgroup-githublocation-repository)
    #[formwork(name = "Repository", required)]
    pub repository: Prop<String>,
}

/// An object within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct GreenFleetProvisioningOption {
    /// `Action`: `Action`. Variants: `CopyAutoScalingGroup`, `DiscoverExisting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-greenfleetprovisioningoption.html#cfn-codedeploy-deploymentgroup-greenfleetprovisioningoption-action)
    #[formwork(name = "Action")]
    pub action: Prop<Action>,
}

/// An object within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoadBalancerInfo {
    /// `ElbInfoList`: a list without repeats; each `ElbInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-loadbalancerinfo.html#cfn-codedeploy-deploymentgroup-loadbalancerinfo-elbinfolist)
    #[formwork(name = "ElbInfoList", unique_items)]
    pub elb_info_list: Prop<Vec<ElbInfo>>,
    /// `TargetGroupInfoList`: a list without repeats; each `TargetGroupInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-loadbalancerinfo.html#cfn-codedeploy-deploymentgroup-loadbalancerinfo-targetgroupinfolist)
    #[formwork(name = "TargetGroupInfoList", unique_items)]
    pub target_group_info_list: Prop<Vec<TargetGroupInfo>>,
    /// `TargetGroupPairInfoList`: a list without repeats; each `TargetGroupPairInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-loadbalancerinfo.html#cfn-codedeploy-deploymentgroup-loadbalancerinfo-targetgrouppairinfolist)
    #[formwork(name = "TargetGroupPairInfoList", unique_items)]
    pub target_group_pair_info_list: Prop<Vec<TargetGroupPairInfo>>,
}

/// An object within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct OnPremisesTagSet {
    /// `OnPremisesTagSetList`: a list without repeats; each `OnPremisesTagSetListObject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-onpremisestagset.html#cfn-codedeploy-deploymentgroup-onpremisestagset-onpremisestagsetlist)
    #[formwork(name = "OnPremisesTagSetList", unique_items)]
    pub on_premises_tag_set_list: Prop<Vec<OnPremisesTagSetListObject>>,
}

/// An object within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct OnPremisesTagSetListObject {
    /// `OnPremisesTagGroup`: a list without repeats; each `TagFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-onpremisestagsetlistobject.html#cfn-codedeploy-deploymentgroup-onpremisestagsetlistobject-onpremisestaggroup)
    #[formwork(name = "OnPremisesTagGroup", unique_items)]
    pub on_premises_tag_group: Prop<Vec<TagFilter>>,
}

/// The listed values of some text within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OutdatedInstancesStrategy {
    /// `IGNORE`
    #[formwork(name = "IGNORE")]
    Ignore,
    /// `UPDATE`
    #[formwork(name = "UPDATE")]
    Update,
}

/// An object within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct RevisionLocation {
    /// `GitHubLocation`: `GitHubLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-revisionlocation.html#cfn-codedeploy-deploymentgroup-revisionlocation-githublocation)
    #[formwork(name = "GitHubLocation")]
    pub git_hub_location: Prop<GitHubLocation>,
    /// `RevisionType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-revisionlocation.html#cfn-codedeploy-deploymentgroup-revisionlocation-revisiontype)
    #[formwork(name = "RevisionType")]
    pub revision_type: Prop<String>,
    /// `S3Location`: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-revisionlocation.html#cfn-codedeploy-deploymentgroup-revisionlocation-s3location)
    #[formwork(name = "S3Location")]
    pub s3_location: Prop<S3Location>,
}

/// An object within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Location {
    /// `Bucket`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-s3location.html#cfn-codedeploy-deploymentgroup-s3location-bucket)
    #[formwork(name = "Bucket", required)]
    pub bucket: Prop<String>,
    /// `BundleType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-s3location.html#cfn-codedeploy-deploymentgroup-s3location-bundletype)
    #[formwork(name = "BundleType")]
    pub bundle_type: Prop<String>,
    /// `ETag`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-s3location.html#cfn-codedeploy-deploymentgroup-s3location-etag)
    #[formwork(name = "ETag")]
    pub e_tag: Prop<String>,
    /// `Key`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-s3location.html#cfn-codedeploy-deploymentgroup-s3location-key)
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Version`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-s3location.html#cfn-codedeploy-deploymentgroup-s3location-version)
    #[formwork(name = "Version")]
    pub version: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct TagFilter {
    /// `Key`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-tagfilter.html#cfn-codedeploy-deploymentgroup-tagfilter-key)
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `Type`: `TagFilterType`. Variants: `KeyAndValue`, `KeyOnly`, `ValueOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-tagfilter.html#cfn-codedeploy-deploymentgroup-tagfilter-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<TagFilterType>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-tagfilter.html#cfn-codedeploy-deploymentgroup-tagfilter-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TagFilterType {
    /// `KEY_AND_VALUE`
    #[formwork(name = "KEY_AND_VALUE")]
    KeyAndValue,
    /// `KEY_ONLY`
    #[formwork(name = "KEY_ONLY")]
    KeyOnly,
    /// `VALUE_ONLY`
    #[formwork(name = "VALUE_ONLY")]
    ValueOnly,
}

/// An object within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetGroupInfo {
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-targetgroupinfo.html#cfn-codedeploy-deploymentgroup-targetgroupinfo-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
}

/// An object within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetGroupPairInfo {
    /// `ProdTrafficRoute`: `TrafficRoute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-targetgrouppairinfo.html#cfn-codedeploy-deploymentgroup-targetgrouppairinfo-prodtrafficroute)
    #[formwork(name = "ProdTrafficRoute")]
    pub prod_traffic_route: Prop<TrafficRoute>,
    /// `TargetGroups`: a list without repeats; each `TargetGroupInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-targetgrouppairinfo.html#cfn-codedeploy-deploymentgroup-targetgrouppairinfo-targetgroups)
    #[formwork(name = "TargetGroups", unique_items)]
    pub target_groups: Prop<Vec<TargetGroupInfo>>,
    /// `TestTrafficRoute`: `TrafficRoute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-targetgrouppairinfo.html#cfn-codedeploy-deploymentgroup-targetgrouppairinfo-testtrafficroute)
    #[formwork(name = "TestTrafficRoute")]
    pub test_traffic_route: Prop<TrafficRoute>,
}

/// An object within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrafficRoute {
    /// `ListenerArns`: a list without repeats; each an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-trafficroute.html#cfn-codedeploy-deploymentgroup-trafficroute-listenerarns)
    #[formwork(name = "ListenerArns", unique_items)]
    pub listener_arns: Prop<Vec<AnyArn>>,
}

/// An object within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct TriggerConfig {
    /// `TriggerEvents`: a list without repeats; each `TriggerEvent`. Variants: `DeploymentFailure`, `DeploymentReady`, `DeploymentRollback`, `DeploymentStart`, `DeploymentStop`, `DeploymentSuccess`, `InstanceFailure`, `InstanceReady`, `InstanceStart`, `InstanceSuccess`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-triggerconfig.html#cfn-codedeploy-deploymentgroup-triggerconfig-triggerevents)
    #[formwork(name = "TriggerEvents", unique_items)]
    pub trigger_events: Prop<Vec<TriggerEvent>>,
    /// `TriggerName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-triggerconfig.html#cfn-codedeploy-deploymentgroup-triggerconfig-triggername)
    #[formwork(name = "TriggerName")]
    pub trigger_name: Prop<String>,
    /// `TriggerTargetArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codedeploy-deploymentgroup-triggerconfig.html#cfn-codedeploy-deploymentgroup-triggerconfig-triggertargetarn)
    #[formwork(name = "TriggerTargetArn")]
    pub trigger_target_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::CodeDeploy::DeploymentGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TriggerEvent {
    /// `DeploymentFailure`
    #[formwork(name = "DeploymentFailure")]
    DeploymentFailure,
    /// `DeploymentReady`
    #[formwork(name = "DeploymentReady")]
    DeploymentReady,
    /// `DeploymentRollback`
    #[formwork(name = "DeploymentRollback")]
    DeploymentRollback,
    /// `DeploymentStart`
    #[formwork(name = "DeploymentStart")]
    DeploymentStart,
    /// `DeploymentStop`
    #[formwork(name = "DeploymentStop")]
    DeploymentStop,
    /// `DeploymentSuccess`
    #[formwork(name = "DeploymentSuccess")]
    DeploymentSuccess,
    /// `InstanceFailure`
    #[formwork(name = "InstanceFailure")]
    InstanceFailure,
    /// `InstanceReady`
    #[formwork(name = "InstanceReady")]
    InstanceReady,
    /// `InstanceStart`
    #[formwork(name = "InstanceStart")]
    InstanceStart,
    /// `InstanceSuccess`
    #[formwork(name = "InstanceSuccess")]
    InstanceSuccess,
}
