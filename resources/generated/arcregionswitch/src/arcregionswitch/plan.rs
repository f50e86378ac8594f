// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ARCRegionSwitch::Plan` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource, Token};

/// `AWS::ARCRegionSwitch::Plan`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-arcregionswitch-plan.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ARCRegionSwitch::Plan", reference = kinds::ArcRegionSwitchPlanArn)]
#[formwork(attributes(
    arn: kinds::ArcRegionSwitchPlanArn = "Arn",
    health_checks_for_plan: Json = "HealthChecksForPlan",
    owner: String = "Owner",
    plan_health_checks: Vec<String> = "PlanHealthChecks",
    route53_health_checks: Json = "Route53HealthChecks",
    version: String = "Version",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ArcRegionSwitchPlanArn = Ref,
    accepts::ArcRegionSwitchPlanArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only("Name", "PrimaryRegion", "RecoveryApproach", "Regions"),
    absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions(
        "arc-region-switch:GetPlan", "arc-region-switch:ListRoute53HealthChecks",
        "arc-region-switch:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Plan {
    /// `AssociatedAlarms`: a map, keys matching `.+`; each `AssociatedAlarm`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-arcregionswitch-plan.html#cfn-arcregionswitch-plan-associatedalarms)
    #[formwork(name = "AssociatedAlarms", key_pattern = ".+")]
    pub associated_alarms: Prop<Map<AssociatedAlarm>>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-arcregionswitch-plan.html#cfn-arcregionswitch-plan-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `ExecutionRole`, required: `RoleArn`, matching `^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-arcregionswitch-plan.html#cfn-arcregionswitch-plan-executionrole)
    #[formwork(name = "ExecutionRole", required, pattern = "^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$")]
    pub execution_role: Prop<accepts::RoleArn>,
    /// `Name`, required: text, 1 to 32 characters, matching `^[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,30}[a-zA-Z0-9])?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-arcregionswitch-plan.html#cfn-arcregionswitch-plan-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 32,
        pattern = "^[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,30}[a-zA-Z0-9])?$",
    )]
    pub name: Prop<String>,
    /// `PrimaryRegion`: text, matching `^[a-z]{2}-[a-z-]+-\d+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-arcregionswitch-plan.html#cfn-arcregionswitch-plan-primaryregion)
    #[formwork(name = "PrimaryRegion", pattern = r"^[a-z]{2}-[a-z-]+-\d+$")]
    pub primary_region: Prop<String>,
    /// `RecoveryApproach`, required: `RecoveryApproach`. Variants: `ActiveActive`, `ActivePassive`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-arcregionswitch-plan.html#cfn-arcregionswitch-plan-recoveryapproach)
    #[formwork(name = "RecoveryApproach", required)]
    pub recovery_approach: Prop<RecoveryApproach>,
    /// `RecoveryTimeObjectiveMinutes`: a number, 1 to 10080, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-arcregionswitch-plan.html#cfn-arcregionswitch-plan-recoverytimeobjectiveminutes)
    #[formwork(name = "RecoveryTimeObjectiveMinutes", min = 1, max = 10080)]
    pub recovery_time_objective_minutes: Prop<f64>,
    /// `Regions`, required: a list, exactly 2 items; each text, matching `^[a-z]{2}-[a-z-]+-\d+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-arcregionswitch-plan.html#cfn-arcregionswitch-plan-regions)
    #[formwork(
        name = "Regions", required, min_items = 2, max_items = 2,
        items(pattern = r"^[a-z]{2}-[a-z-]+-\d+$"),
    )]
    pub regions: Prop<Vec<String>>,
    /// `ReportConfiguration`: `ReportConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-arcregionswitch-plan.html#cfn-arcregionswitch-plan-reportconfiguration)
    #[formwork(name = "ReportConfiguration")]
    pub report_configuration: Prop<ReportConfiguration>,
    /// `ServiceQuotaChecksEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-arcregionswitch-plan.html#cfn-arcregionswitch-plan-servicequotachecksenabled)
    #[formwork(name = "ServiceQuotaChecksEnabled")]
    pub service_quota_checks_enabled: Prop<bool>,
    /// `Tags`: a map, at most 200 items, keys matching `.+`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-arcregionswitch-plan.html#cfn-arcregionswitch-plan-tags)
    #[formwork(name = "Tags", max_items = 200, key_pattern = ".+", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
    /// `Triggers`: a list; each `Trigger`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-arcregionswitch-plan.html#cfn-arcregionswitch-plan-triggers)
    #[formwork(name = "Triggers")]
    pub triggers: Prop<Vec<Trigger>>,
    /// `Workflows`, required: a list; each `Workflow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-arcregionswitch-plan.html#cfn-arcregionswitch-plan-workflows)
    #[formwork(name = "Workflows", required)]
    pub workflows: Prop<Vec<Workflow>>,
}

/// The listed values of some text within `AWS::ARCRegionSwitch::Plan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Action {
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
}

/// The listed values of some text within `AWS::ARCRegionSwitch::Plan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AlarmCondition {
    /// `red`
    #[formwork(name = "red")]
    Red,
    /// `green`
    #[formwork(name = "green")]
    Green,
}

/// The listed values of some text within `AWS::ARCRegionSwitch::Plan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AlarmType {
    /// `applicationHealth`
    #[formwork(name = "applicationHealth")]
    ApplicationHealth,
    /// `trigger`
    #[formwork(name = "trigger")]
    Trigger,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct ArcRoutingControlConfiguration {
    /// `CrossAccountRole`: `RoleArn`, matching `^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-arcroutingcontrolconfiguration.html#cfn-arcregionswitch-plan-arcroutingcontrolconfiguration-crossaccountrole)
    #[formwork(name = "CrossAccountRole", pattern = "^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$")]
    pub cross_account_role: Prop<accepts::RoleArn>,
    /// `ExternalId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-arcroutingcontrolconfiguration.html#cfn-arcregionswitch-plan-arcroutingcontrolconfiguration-externalid)
    #[formwork(name = "ExternalId")]
    pub external_id: Prop<String>,
    /// `RegionAndRoutingControls`, required: a map, keys matching `.+`; each a list; each `ArcRoutingControlState`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-arcroutingcontrolconfiguration.html#cfn-arcregionswitch-plan-arcroutingcontrolconfiguration-regionandroutingcontrols)
    #[formwork(name = "RegionAndRoutingControls", required, key_pattern = ".+")]
    pub region_and_routing_controls: Prop<Map<Vec<ArcRoutingControlState>>>,
    /// `TimeoutMinutes`: a number, at least 1, in minutes. Default: `60`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-arcroutingcontrolconfiguration.html#cfn-arcregionswitch-plan-arcroutingcontrolconfiguration-timeoutminutes)
    #[formwork(name = "TimeoutMinutes", min = 1)]
    pub timeout_minutes: Prop<f64>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct ArcRoutingControlState {
    /// `RoutingControlArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-arcroutingcontrolstate.html#cfn-arcregionswitch-plan-arcroutingcontrolstate-routingcontrolarn)
    #[formwork(name = "RoutingControlArn", required)]
    pub routing_control_arn: Prop<AnyArn>,
    /// `State`, required: `RoutingControlStateChange`. Variants: `On`, `Off`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-arcroutingcontrolstate.html#cfn-arcregionswitch-plan-arcroutingcontrolstate-state)
    #[formwork(name = "State", required)]
    pub state: Prop<RoutingControlStateChange>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct Asg {
    /// `Arn`: an ARN, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-asg.html#cfn-arcregionswitch-plan-asg-arn)
    #[formwork(
        name = "Arn",
        pattern = r"^arn:aws[a-zA-Z-]*:autoscaling:[a-z0-9-]+:\d{12}:autoScalingGroup:[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}:autoScalingGroupName/[\S\s]{1,255}$",
    )]
    pub arn: Prop<AnyArn>,
    /// `CrossAccountRole`: `RoleArn`, matching `^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-asg.html#cfn-arcregionswitch-plan-asg-crossaccountrole)
    #[formwork(name = "CrossAccountRole", pattern = "^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$")]
    pub cross_account_role: Prop<accepts::RoleArn>,
    /// `ExternalId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-asg.html#cfn-arcregionswitch-plan-asg-externalid)
    #[formwork(name = "ExternalId")]
    pub external_id: Prop<String>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct AssociatedAlarm {
    /// `AlarmType`, required: `AlarmType`. Variants: `ApplicationHealth`, `Trigger`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-associatedalarm.html#cfn-arcregionswitch-plan-associatedalarm-alarmtype)
    #[formwork(name = "AlarmType", required)]
    pub alarm_type: Prop<AlarmType>,
    /// `CrossAccountRole`: `RoleArn`, matching `^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-associatedalarm.html#cfn-arcregionswitch-plan-associatedalarm-crossaccountrole)
    #[formwork(name = "CrossAccountRole", pattern = "^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$")]
    pub cross_account_role: Prop<accepts::RoleArn>,
    /// `ExternalId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-associatedalarm.html#cfn-arcregionswitch-plan-associatedalarm-externalid)
    #[formwork(name = "ExternalId")]
    pub external_id: Prop<String>,
    /// `ResourceIdentifier`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-associatedalarm.html#cfn-arcregionswitch-plan-associatedalarm-resourceidentifier)
    #[formwork(name = "ResourceIdentifier", required)]
    pub resource_identifier: Prop<String>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuroraProvisionedScalingConfiguration {
    /// `CrossAccountRole`: `RoleArn`, matching `^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-auroraprovisionedscalingconfiguration.html#cfn-arcregionswitch-plan-auroraprovisionedscalingconfiguration-crossaccountrole)
    #[formwork(name = "CrossAccountRole", pattern = "^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$")]
    pub cross_account_role: Prop<accepts::RoleArn>,
    /// `ExternalId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-auroraprovisionedscalingconfiguration.html#cfn-arcregionswitch-plan-auroraprovisionedscalingconfiguration-externalid)
    #[formwork(name = "ExternalId")]
    pub external_id: Prop<String>,
    /// `GlobalClusterIdentifier`, required: text, 1 to 255 characters, matching `^[A-Za-z][0-9A-Za-z-:._]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-auroraprovisionedscalingconfiguration.html#cfn-arcregionswitch-plan-auroraprovisionedscalingconfiguration-globalclusteridentifier)
    #[formwork(
        name = "GlobalClusterIdentifier", required, min_length = 1, max_length = 255,
        pattern = "^[A-Za-z][0-9A-Za-z-:._]*$",
    )]
    pub global_cluster_identifier: Prop<String>,
    /// `InstanceArns`, required: a map, 1 to 2 items, keys matching `^[a-z]{2}-[a-z-]+-\d+$`; each text, matching `^arn:aws[a-zA-Z-]*:rds:[a-z0-9-]+:\d{12}:db:[A-Za-z][0-9A-Za-z-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-auroraprovisionedscalingconfiguration.html#cfn-arcregionswitch-plan-auroraprovisionedscalingconfiguration-instancearns)
    #[formwork(
        name = "InstanceArns", required, min_items = 1, max_items = 2,
        key_pattern = r"^[a-z]{2}-[a-z-]+-\d+$",
        items(pattern = r"^arn:aws[a-zA-Z-]*:rds:[a-z0-9-]+:\d{12}:db:[A-Za-z][0-9A-Za-z-]*$"),
    )]
    pub instance_arns: Prop<Map<String>>,
    /// `RegionDatabaseClusterArns`, required: a map, exactly 2 items, keys matching `^[a-z]{2}-[a-z-]+-\d+$`; each text, matching `^arn:aws[a-zA-Z-]*:rds:[a-z0-9-]+:\d{12}:cluster:[A-Za-z][0-9A-Za-z-:._]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-auroraprovisionedscalingconfiguration.html#cfn-arcregionswitch-plan-auroraprovisionedscalingconfiguration-regiondatabaseclusterarns)
    #[formwork(
        name = "RegionDatabaseClusterArns", required, min_items = 2, max_items = 2,
        key_pattern = r"^[a-z]{2}-[a-z-]+-\d+$",
        items(pattern = r"^arn:aws[a-zA-Z-]*:rds:[a-z0-9-]+:\d{12}:cluster:[A-Za-z][0-9A-Za-z-:._]*$"),
    )]
    pub region_database_cluster_arns: Prop<Map<String>>,
    /// `TimeoutMinutes`: a number, at least 1, in minutes. Default: `60`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-auroraprovisionedscalingconfiguration.html#cfn-arcregionswitch-plan-auroraprovisionedscalingconfiguration-timeoutminutes)
    #[formwork(name = "TimeoutMinutes", min = 1)]
    pub timeout_minutes: Prop<f64>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuroraServerlessScalingConfiguration {
    /// `CrossAccountRole`: `RoleArn`, matching `^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-auroraserverlessscalingconfiguration.html#cfn-arcregionswitch-plan-auroraserverlessscalingconfiguration-crossaccountrole)
    #[formwork(name = "CrossAccountRole", pattern = "^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$")]
    pub cross_account_role: Prop<accepts::RoleArn>,
    /// `ExternalId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-auroraserverlessscalingconfiguration.html#cfn-arcregionswitch-plan-auroraserverlessscalingconfiguration-externalid)
    #[formwork(name = "ExternalId")]
    pub external_id: Prop<String>,
    /// `GlobalClusterIdentifier`, required: text, 1 to 255 characters, matching `^[A-Za-z][0-9A-Za-z-:._]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-auroraserverlessscalingconfiguration.html#cfn-arcregionswitch-plan-auroraserverlessscalingconfiguration-globalclusteridentifier)
    #[formwork(
        name = "GlobalClusterIdentifier", required, min_length = 1, max_length = 255,
        pattern = "^[A-Za-z][0-9A-Za-z-:._]*$",
    )]
    pub global_cluster_identifier: Prop<String>,
    /// `RegionDatabaseClusterArns`, required: a map, exactly 2 items, keys matching `^[a-z]{2}-[a-z-]+-\d+$`; each text, matching `^arn:aws[a-zA-Z-]*:rds:[a-z0-9-]+:\d{12}:cluster:[A-Za-z][0-9A-Za-z-:._]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-auroraserverlessscalingconfiguration.html#cfn-arcregionswitch-plan-auroraserverlessscalingconfiguration-regiondatabaseclusterarns)
    #[formwork(
        name = "RegionDatabaseClusterArns", required, min_items = 2, max_items = 2,
        key_pattern = r"^[a-z]{2}-[a-z-]+-\d+$",
        items(pattern = r"^arn:aws[a-zA-Z-]*:rds:[a-z0-9-]+:\d{12}:cluster:[A-Za-z][0-9A-Za-z-:._]*$"),
    )]
    pub region_database_cluster_arns: Prop<Map<String>>,
    /// `TargetPercent`: a number. Default: `100`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-auroraserverlessscalingconfiguration.html#cfn-arcregionswitch-plan-auroraserverlessscalingconfiguration-targetpercent)
    #[formwork(name = "TargetPercent")]
    pub target_percent: Prop<f64>,
    /// `TimeoutMinutes`: a number, at least 1, in minutes. Default: `60`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-auroraserverlessscalingconfiguration.html#cfn-arcregionswitch-plan-auroraserverlessscalingconfiguration-timeoutminutes)
    #[formwork(name = "TimeoutMinutes", min = 1)]
    pub timeout_minutes: Prop<f64>,
}

/// The listed values of some text within `AWS::ARCRegionSwitch::Plan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Behavior {
    /// `skip`
    #[formwork(name = "skip")]
    Skip,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomActionLambdaConfiguration {
    /// `Lambdas`, required: a list, 1 to 2 items; each `Lambdas`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-customactionlambdaconfiguration.html#cfn-arcregionswitch-plan-customactionlambdaconfiguration-lambdas)
    #[formwork(name = "Lambdas", required, min_items = 1, max_items = 2)]
    pub lambdas: Prop<Vec<Lambdas>>,
    /// `RegionToRun`, required: `RegionToRunIn`. Variants: `ActivatingRegion`, `DeactivatingRegion`, `ActiveRegion`, `InactiveRegion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-customactionlambdaconfiguration.html#cfn-arcregionswitch-plan-customactionlambdaconfiguration-regiontorun)
    #[formwork(name = "RegionToRun", required)]
    pub region_to_run: Prop<RegionToRunIn>,
    /// `RetryIntervalMinutes`, required: a number, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-customactionlambdaconfiguration.html#cfn-arcregionswitch-plan-customactionlambdaconfiguration-retryintervalminutes)
    #[formwork(name = "RetryIntervalMinutes", required)]
    pub retry_interval_minutes: Prop<f64>,
    /// `TimeoutMinutes`: a number, at least 1, in minutes. Default: `60`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-customactionlambdaconfiguration.html#cfn-arcregionswitch-plan-customactionlambdaconfiguration-timeoutminutes)
    #[formwork(name = "TimeoutMinutes", min = 1)]
    pub timeout_minutes: Prop<f64>,
    /// `Ungraceful`: `LambdaUngraceful`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-customactionlambdaconfiguration.html#cfn-arcregionswitch-plan-customactionlambdaconfiguration-ungraceful)
    #[formwork(name = "Ungraceful")]
    pub ungraceful: Prop<LambdaUngraceful>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentDbConfiguration {
    /// `Behavior`, required: `DocumentDbDefaultBehavior`. Variants: `SwitchoverOnly`, `Failover`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-documentdbconfiguration.html#cfn-arcregionswitch-plan-documentdbconfiguration-behavior)
    #[formwork(name = "Behavior", required)]
    pub behavior: Prop<DocumentDbDefaultBehavior>,
    /// `CrossAccountRole`: `RoleArn`, matching `^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-documentdbconfiguration.html#cfn-arcregionswitch-plan-documentdbconfiguration-crossaccountrole)
    #[formwork(name = "CrossAccountRole", pattern = "^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$")]
    pub cross_account_role: Prop<accepts::RoleArn>,
    /// `DatabaseClusterArns`, required: a list; each `DbClusterArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-documentdbconfiguration.html#cfn-arcregionswitch-plan-documentdbconfiguration-databaseclusterarns)
    #[formwork(
        name = "DatabaseClusterArns", required,
        items(pattern = r"^arn:aws[a-zA-Z-]*:rds:[a-z0-9-]+:\d{12}:cluster:[a-zA-Z0-9][a-zA-Z0-9-_]{0,99}$"),
    )]
    pub database_cluster_arns: Prop<Vec<accepts::DbClusterArn>>,
    /// `ExternalId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-documentdbconfiguration.html#cfn-arcregionswitch-plan-documentdbconfiguration-externalid)
    #[formwork(name = "ExternalId")]
    pub external_id: Prop<String>,
    /// `GlobalClusterIdentifier`, required: text, matching `^[A-Za-z][0-9A-Za-z-:._]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-documentdbconfiguration.html#cfn-arcregionswitch-plan-documentdbconfiguration-globalclusteridentifier)
    #[formwork(name = "GlobalClusterIdentifier", required, pattern = "^[A-Za-z][0-9A-Za-z-:._]*$")]
    pub global_cluster_identifier: Prop<String>,
    /// `TimeoutMinutes`: a number, at least 1, in minutes. Default: `60`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-documentdbconfiguration.html#cfn-arcregionswitch-plan-documentdbconfiguration-timeoutminutes)
    #[formwork(name = "TimeoutMinutes", min = 1)]
    pub timeout_minutes: Prop<f64>,
    /// `Ungraceful`: `DocumentDbUngraceful`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-documentdbconfiguration.html#cfn-arcregionswitch-plan-documentdbconfiguration-ungraceful)
    #[formwork(name = "Ungraceful")]
    pub ungraceful: Prop<DocumentDbUngraceful>,
}

/// The listed values of some text within `AWS::ARCRegionSwitch::Plan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DocumentDbDefaultBehavior {
    /// `switchoverOnly`
    #[formwork(name = "switchoverOnly")]
    SwitchoverOnly,
    /// `failover`
    #[formwork(name = "failover")]
    Failover,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentDbUngraceful {
    /// `Ungraceful`: `DocumentDbUngracefulBehavior`. Variants: `Failover`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-documentdbungraceful.html#cfn-arcregionswitch-plan-documentdbungraceful-ungraceful)
    #[formwork(name = "Ungraceful")]
    pub ungraceful: Prop<DocumentDbUngracefulBehavior>,
}

/// The listed values of some text within `AWS::ARCRegionSwitch::Plan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DocumentDbUngracefulBehavior {
    /// `failover`
    #[formwork(name = "failover")]
    Failover,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct Ec2AsgCapacityIncreaseConfiguration {
    /// `Asgs`, required: a list, exactly 2 items; each `Asg`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ec2asgcapacityincreaseconfiguration.html#cfn-arcregionswitch-plan-ec2asgcapacityincreaseconfiguration-asgs)
    #[formwork(name = "Asgs", required, min_items = 2, max_items = 2)]
    pub asgs: Prop<Vec<Asg>>,
    /// `CapacityMonitoringApproach`: `Ec2AsgCapacityMonitoringApproach`. Variants: `SampledMaxInLast24Hours`, `AutoscalingMaxInLast24Hours`. Default: `sampledMaxInLast24Hours`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ec2asgcapacityincreaseconfiguration.html#cfn-arcregionswitch-plan-ec2asgcapacityincreaseconfiguration-capacitymonitoringapproach)
    #[formwork(name = "CapacityMonitoringApproach")]
    pub capacity_monitoring_approach: Prop<Ec2AsgCapacityMonitoringApproach>,
    /// `TargetPercent`: a number. Default: `100`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ec2asgcapacityincreaseconfiguration.html#cfn-arcregionswitch-plan-ec2asgcapacityincreaseconfiguration-targetpercent)
    #[formwork(name = "TargetPercent")]
    pub target_percent: Prop<f64>,
    /// `TimeoutMinutes`: a number, at least 1, in minutes. Default: `60`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ec2asgcapacityincreaseconfiguration.html#cfn-arcregionswitch-plan-ec2asgcapacityincreaseconfiguration-timeoutminutes)
    #[formwork(name = "TimeoutMinutes", min = 1)]
    pub timeout_minutes: Prop<f64>,
    /// `Ungraceful`: `Ec2Ungraceful`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ec2asgcapacityincreaseconfiguration.html#cfn-arcregionswitch-plan-ec2asgcapacityincreaseconfiguration-ungraceful)
    #[formwork(name = "Ungraceful")]
    pub ungraceful: Prop<Ec2Ungraceful>,
    /// `WaitELBTargetGroupHealthy`: `WaitElbTargetGroupHealthy`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ec2asgcapacityincreaseconfiguration.html#cfn-arcregionswitch-plan-ec2asgcapacityincreaseconfiguration-waitelbtargetgrouphealthy)
    #[formwork(name = "WaitELBTargetGroupHealthy")]
    pub wait_elb_target_group_healthy: Prop<WaitElbTargetGroupHealthy>,
}

/// The listed values of some text within `AWS::ARCRegionSwitch::Plan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Ec2AsgCapacityMonitoringApproach {
    /// `sampledMaxInLast24Hours`
    #[formwork(name = "sampledMaxInLast24Hours")]
    SampledMaxInLast24Hours,
    /// `autoscalingMaxInLast24Hours`
    #[formwork(name = "autoscalingMaxInLast24Hours")]
    AutoscalingMaxInLast24Hours,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct Ec2Ungraceful {
    /// `MinimumSuccessPercentage`, required: a number, 0 to 99. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ec2ungraceful.html#cfn-arcregionswitch-plan-ec2ungraceful-minimumsuccesspercentage)
    #[formwork(name = "MinimumSuccessPercentage", required, min = 0, max = 99)]
    pub minimum_success_percentage: Prop<f64>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct EcsCapacityIncreaseConfiguration {
    /// `CapacityMonitoringApproach`: `EcsCapacityMonitoringApproach`. Variants: `SampledMaxInLast24Hours`, `ContainerInsightsMaxInLast24Hours`. Default: `sampledMaxInLast24Hours`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ecscapacityincreaseconfiguration.html#cfn-arcregionswitch-plan-ecscapacityincreaseconfiguration-capacitymonitoringapproach)
    #[formwork(name = "CapacityMonitoringApproach")]
    pub capacity_monitoring_approach: Prop<EcsCapacityMonitoringApproach>,
    /// `Services`, required: a list, exactly 2 items; each `Service`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ecscapacityincreaseconfiguration.html#cfn-arcregionswitch-plan-ecscapacityincreaseconfiguration-services)
    #[formwork(name = "Services", required, min_items = 2, max_items = 2)]
    pub services: Prop<Vec<Service>>,
    /// `TargetPercent`: a number. Default: `100`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ecscapacityincreaseconfiguration.html#cfn-arcregionswitch-plan-ecscapacityincreaseconfiguration-targetpercent)
    #[formwork(name = "TargetPercent")]
    pub target_percent: Prop<f64>,
    /// `TimeoutMinutes`: a number, at least 1, in minutes. Default: `60`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ecscapacityincreaseconfiguration.html#cfn-arcregionswitch-plan-ecscapacityincreaseconfiguration-timeoutminutes)
    #[formwork(name = "TimeoutMinutes", min = 1)]
    pub timeout_minutes: Prop<f64>,
    /// `Ungraceful`: `EcsUngraceful`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ecscapacityincreaseconfiguration.html#cfn-arcregionswitch-plan-ecscapacityincreaseconfiguration-ungraceful)
    #[formwork(name = "Ungraceful")]
    pub ungraceful: Prop<EcsUngraceful>,
    /// `WaitELBTargetGroupHealthy`: `WaitElbTargetGroupHealthy`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ecscapacityincreaseconfiguration.html#cfn-arcregionswitch-plan-ecscapacityincreaseconfiguration-waitelbtargetgrouphealthy)
    #[formwork(name = "WaitELBTargetGroupHealthy")]
    pub wait_elb_target_group_healthy: Prop<WaitElbTargetGroupHealthy>,
}

/// The listed values of some text within `AWS::ARCRegionSwitch::Plan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EcsCapacityMonitoringApproach {
    /// `sampledMaxInLast24Hours`
    #[formwork(name = "sampledMaxInLast24Hours")]
    SampledMaxInLast24Hours,
    /// `containerInsightsMaxInLast24Hours`
    #[formwork(name = "containerInsightsMaxInLast24Hours")]
    ContainerInsightsMaxInLast24Hours,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct EcsUngraceful {
    /// `MinimumSuccessPercentage`, required: a number, 0 to 99. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ecsungraceful.html#cfn-arcregionswitch-plan-ecsungraceful-minimumsuccesspercentage)
    #[formwork(name = "MinimumSuccessPercentage", required, min = 0, max = 99)]
    pub minimum_success_percentage: Prop<f64>,
}

/// The listed values of some text within `AWS::ARCRegionSwitch::Plan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EksCapacityMonitoringApproach {
    /// `sampledMaxInLast24Hours`
    #[formwork(name = "sampledMaxInLast24Hours")]
    SampledMaxInLast24Hours,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksCluster {
    /// `ClusterArn`, required: `EksClusterArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ekscluster.html#cfn-arcregionswitch-plan-ekscluster-clusterarn)
    #[formwork(
        name = "ClusterArn", required,
        pattern = r"^arn:aws[a-zA-Z-]*:eks:[a-z0-9-]+:\d{12}:cluster/[a-zA-Z0-9][a-zA-Z0-9-_]{0,99}$",
    )]
    pub cluster_arn: Prop<accepts::EksClusterArn>,
    /// `CrossAccountRole`: `RoleArn`, matching `^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ekscluster.html#cfn-arcregionswitch-plan-ekscluster-crossaccountrole)
    #[formwork(name = "CrossAccountRole", pattern = "^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$")]
    pub cross_account_role: Prop<accepts::RoleArn>,
    /// `ExternalId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ekscluster.html#cfn-arcregionswitch-plan-ekscluster-externalid)
    #[formwork(name = "ExternalId")]
    pub external_id: Prop<String>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksResourceScalingConfiguration {
    /// `CapacityMonitoringApproach`: `EksCapacityMonitoringApproach`. Variants: `SampledMaxInLast24Hours`. Default: `sampledMaxInLast24Hours`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-eksresourcescalingconfiguration.html#cfn-arcregionswitch-plan-eksresourcescalingconfiguration-capacitymonitoringapproach)
    #[formwork(name = "CapacityMonitoringApproach")]
    pub capacity_monitoring_approach: Prop<EksCapacityMonitoringApproach>,
    /// `EksClusters`: a list, at least 2 items; each `EksCluster`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-eksresourcescalingconfiguration.html#cfn-arcregionswitch-plan-eksresourcescalingconfiguration-eksclusters)
    #[formwork(name = "EksClusters", min_items = 2)]
    pub eks_clusters: Prop<Vec<EksCluster>>,
    /// `KubernetesResourceType`, required: `KubernetesResourceType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-eksresourcescalingconfiguration.html#cfn-arcregionswitch-plan-eksresourcescalingconfiguration-kubernetesresourcetype)
    #[formwork(name = "KubernetesResourceType", required)]
    pub kubernetes_resource_type: Prop<KubernetesResourceType>,
    /// `ScalingResources`: a list, at least 1 item; each a map, keys matching `.+`; each a map, keys matching `^[a-z]{2}-[a-z-]+-\d+$`; each `KubernetesScalingResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-eksresourcescalingconfiguration.html#cfn-arcregionswitch-plan-eksresourcescalingconfiguration-scalingresources)
    #[formwork(
        name = "ScalingResources", min_items = 1,
        items(key_pattern = ".+", items(key_pattern = r"^[a-z]{2}-[a-z-]+-\d+$")),
    )]
    pub scaling_resources: Prop<Vec<Map<Map<KubernetesScalingResource>>>>,
    /// `TargetPercent`: a number, at least 1. Default: `100`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-eksresourcescalingconfiguration.html#cfn-arcregionswitch-plan-eksresourcescalingconfiguration-targetpercent)
    #[formwork(name = "TargetPercent", min = 1)]
    pub target_percent: Prop<f64>,
    /// `TimeoutMinutes`: a number, at least 1, in minutes. Default: `60`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-eksresourcescalingconfiguration.html#cfn-arcregionswitch-plan-eksresourcescalingconfiguration-timeoutminutes)
    #[formwork(name = "TimeoutMinutes", min = 1)]
    pub timeout_minutes: Prop<f64>,
    /// `Ungraceful`: `EksResourceScalingUngraceful`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-eksresourcescalingconfiguration.html#cfn-arcregionswitch-plan-eksresourcescalingconfiguration-ungraceful)
    #[formwork(name = "Ungraceful")]
    pub ungraceful: Prop<EksResourceScalingUngraceful>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksResourceScalingUngraceful {
    /// `MinimumSuccessPercentage`, required: a number, 0 to 99. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-eksresourcescalingungraceful.html#cfn-arcregionswitch-plan-eksresourcescalingungraceful-minimumsuccesspercentage)
    #[formwork(name = "MinimumSuccessPercentage", required, min = 0, max = 99)]
    pub minimum_success_percentage: Prop<f64>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventSourceMapping {
    /// `Arn`, required: `LambdaEventSourceMappingArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-eventsourcemapping.html#cfn-arcregionswitch-plan-eventsourcemapping-arn)
    #[formwork(
        name = "Arn", required,
        pattern = r"^arn:aws[a-zA-Z-]*:lambda:[a-z0-9-]+:\d{12}:event-source-mapping:[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$",
    )]
    pub arn: Prop<accepts::LambdaEventSourceMappingArn>,
    /// `CrossAccountRole`: `RoleArn`, matching `^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-eventsourcemapping.html#cfn-arcregionswitch-plan-eventsourcemapping-crossaccountrole)
    #[formwork(name = "CrossAccountRole", pattern = "^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$")]
    pub cross_account_role: Prop<accepts::RoleArn>,
    /// `ExternalId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-eventsourcemapping.html#cfn-arcregionswitch-plan-eventsourcemapping-externalid)
    #[formwork(name = "ExternalId")]
    pub external_id: Prop<String>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExecutionApprovalConfiguration {
    /// `ApprovalRole`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-executionapprovalconfiguration.html#cfn-arcregionswitch-plan-executionapprovalconfiguration-approvalrole)
    #[formwork(name = "ApprovalRole", required)]
    pub approval_role: Prop<String>,
    /// `TimeoutMinutes`: a number, at least 1, in minutes. Default: `60`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-executionapprovalconfiguration.html#cfn-arcregionswitch-plan-executionapprovalconfiguration-timeoutminutes)
    #[formwork(name = "TimeoutMinutes", min = 1)]
    pub timeout_minutes: Prop<f64>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ExecutionBlockConfiguration {
    /// `CustomActionLambdaConfig`: `CustomActionLambdaConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-executionblockconfiguration.html#cfn-arcregionswitch-plan-executionblockconfiguration-customactionlambdaconfig)
    #[formwork(name = "CustomActionLambdaConfig")]
    CustomActionLambdaConfig(Token<CustomActionLambdaConfiguration>),
    /// `Ec2AsgCapacityIncreaseConfig`: `Ec2AsgCapacityIncreaseConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-executionblockconfiguration.html#cfn-arcregionswitch-plan-executionblockconfiguration-ec2asgcapacityincreaseconfig)
    #[formwork(name = "Ec2AsgCapacityIncreaseConfig")]
    Ec2AsgCapacityIncreaseConfig(Token<Ec2AsgCapacityIncreaseConfiguration>),
    /// `ExecutionApprovalConfig`: `ExecutionApprovalConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-executionblockconfiguration.html#cfn-arcregionswitch-plan-executionblockconfiguration-executionapprovalconfig)
    #[formwork(name = "ExecutionApprovalConfig")]
    ExecutionApprovalConfig(Token<ExecutionApprovalConfiguration>),
    /// `ArcRoutingControlConfig`: `ArcRoutingControlConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-executionblockconfiguration.html#cfn-arcregionswitch-plan-executionblockconfiguration-arcroutingcontrolconfig)
    #[formwork(name = "ArcRoutingControlConfig")]
    ArcRoutingControlConfig(Token<ArcRoutingControlConfiguration>),
    /// `AuroraProvisionedScalingConfig`: `AuroraProvisionedScalingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-executionblockconfiguration.html#cfn-arcregionswitch-plan-executionblockconfiguration-auroraprovisionedscalingconfig)
    #[formwork(name = "AuroraProvisionedScalingConfig")]
    AuroraProvisionedScalingConfig(Token<AuroraProvisionedScalingConfiguration>),
    /// `AuroraServerlessScalingConfig`: `AuroraServerlessScalingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-executionblockconfiguration.html#cfn-arcregionswitch-plan-executionblockconfiguration-auroraserverlessscalingconfig)
    #[formwork(name = "AuroraServerlessScalingConfig")]
    AuroraServerlessScalingConfig(Token<AuroraServerlessScalingConfiguration>),
    /// `GlobalAuroraConfig`: `GlobalAuroraConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-executionblockconfiguration.html#cfn-arcregionswitch-plan-executionblockconfiguration-globalauroraconfig)
    #[formwork(name = "GlobalAuroraConfig")]
    GlobalAuroraConfig(Token<GlobalAuroraConfiguration>),
    /// `ParallelConfig`: `ParallelExecutionBlockConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-executionblockconfiguration.html#cfn-arcregionswitch-plan-executionblockconfiguration-parallelconfig)
    #[formwork(name = "ParallelConfig")]
    ParallelConfig(Token<ParallelExecutionBlockConfiguration>),
    /// `RegionSwitchPlanConfig`: `RegionSwitchPlanConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-executionblockconfiguration.html#cfn-arcregionswitch-plan-executionblockconfiguration-regionswitchplanconfig)
    #[formwork(name = "RegionSwitchPlanConfig")]
    RegionSwitchPlanConfig(Token<RegionSwitchPlanConfiguration>),
    /// `EcsCapacityIncreaseConfig`: `EcsCapacityIncreaseConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-executionblockconfiguration.html#cfn-arcregionswitch-plan-executionblockconfiguration-ecscapacityincreaseconfig)
    #[formwork(name = "EcsCapacityIncreaseConfig")]
    EcsCapacityIncreaseConfig(Token<EcsCapacityIncreaseConfiguration>),
    /// `EksResourceScalingConfig`: `EksResourceScalingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-executionblockconfiguration.html#cfn-arcregionswitch-plan-executionblockconfiguration-eksresourcescalingconfig)
    #[formwork(name = "EksResourceScalingConfig")]
    EksResourceScalingConfig(Token<EksResourceScalingConfiguration>),
    /// `Route53HealthCheckConfig`: `Route53HealthCheckConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-executionblockconfiguration.html#cfn-arcregionswitch-plan-executionblockconfiguration-route53healthcheckconfig)
    #[formwork(name = "Route53HealthCheckConfig")]
    Route53HealthCheckConfig(Token<Route53HealthCheckConfiguration>),
    /// `DocumentDbConfig`: `DocumentDbConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-executionblockconfiguration.html#cfn-arcregionswitch-plan-executionblockconfiguration-documentdbconfig)
    #[formwork(name = "DocumentDbConfig")]
    DocumentDbConfig(Token<DocumentDbConfiguration>),
    /// `RdsPromoteReadReplicaConfig`: `RdsPromoteReadReplicaConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-executionblockconfiguration.html#cfn-arcregionswitch-plan-executionblockconfiguration-rdspromotereadreplicaconfig)
    #[formwork(name = "RdsPromoteReadReplicaConfig")]
    RdsPromoteReadReplicaConfig(Token<RdsPromoteReadReplicaConfiguration>),
    /// `RdsCreateCrossRegionReadReplicaConfig`: `RdsCreateCrossRegionReplicaConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-executionblockconfiguration.html#cfn-arcregionswitch-plan-executionblockconfiguration-rdscreatecrossregionreadreplicaconfig)
    #[formwork(name = "RdsCreateCrossRegionReadReplicaConfig")]
    RdsCreateCrossRegionReadReplicaConfig(Token<RdsCreateCrossRegionReplicaConfiguration>),
    /// `LambdaEventSourceMappingConfig`: `LambdaEventSourceMappingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-executionblockconfiguration.html#cfn-arcregionswitch-plan-executionblockconfiguration-lambdaeventsourcemappingconfig)
    #[formwork(name = "LambdaEventSourceMappingConfig")]
    LambdaEventSourceMappingConfig(Token<LambdaEventSourceMappingConfiguration>),
    /// `NeptuneGlobalDatabaseConfig`: `NeptuneGlobalDatabaseConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-executionblockconfiguration.html#cfn-arcregionswitch-plan-executionblockconfiguration-neptuneglobaldatabaseconfig)
    #[formwork(name = "NeptuneGlobalDatabaseConfig")]
    NeptuneGlobalDatabaseConfig(Token<NeptuneGlobalDatabaseConfiguration>),
    /// `RdsSwitchoverReadReplicaConfig`: `RdsSwitchoverReadReplicaConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-executionblockconfiguration.html#cfn-arcregionswitch-plan-executionblockconfiguration-rdsswitchoverreadreplicaconfig)
    #[formwork(name = "RdsSwitchoverReadReplicaConfig")]
    RdsSwitchoverReadReplicaConfig(Token<RdsSwitchoverReadReplicaConfiguration>),
    /// `SsmSendCommandConfig`: `SsmSendCommandConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-executionblockconfiguration.html#cfn-arcregionswitch-plan-executionblockconfiguration-ssmsendcommandconfig)
    #[formwork(name = "SsmSendCommandConfig")]
    SsmSendCommandConfig(Token<SsmSendCommandConfiguration>),
}

/// The listed values of some text within `AWS::ARCRegionSwitch::Plan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ExecutionBlockType {
    /// `ARCRegionSwitchPlan`
    #[formwork(name = "ARCRegionSwitchPlan")]
    ArcRegionSwitchPlan,
    /// `ARCRoutingControl`
    #[formwork(name = "ARCRoutingControl")]
    ArcRoutingControl,
    /// `AuroraGlobalDatabase`
    #[formwork(name = "AuroraGlobalDatabase")]
    AuroraGlobalDatabase,
    /// `AuroraProvisionedScaling`
    #[formwork(name = "AuroraProvisionedScaling")]
    AuroraProvisionedScaling,
    /// `AuroraServerlessScaling`
    #[formwork(name = "AuroraServerlessScaling")]
    AuroraServerlessScaling,
    /// `CustomActionLambda`
    #[formwork(name = "CustomActionLambda")]
    CustomActionLambda,
    /// `DocumentDb`
    #[formwork(name = "DocumentDb")]
    DocumentDb,
    /// `EC2AutoScaling`
    #[formwork(name = "EC2AutoScaling")]
    Ec2AutoScaling,
    /// `ECSServiceScaling`
    #[formwork(name = "ECSServiceScaling")]
    EcsServiceScaling,
    /// `EKSResourceScaling`
    #[formwork(name = "EKSResourceScaling")]
    EksResourceScaling,
    /// `LambdaEventSourceMapping`
    #[formwork(name = "LambdaEventSourceMapping")]
    LambdaEventSourceMapping,
    /// `ManualApproval`
    #[formwork(name = "ManualApproval")]
    ManualApproval,
    /// `NeptuneGlobalDatabase`
    #[formwork(name = "NeptuneGlobalDatabase")]
    NeptuneGlobalDatabase,
    /// `Parallel`
    #[formwork(name = "Parallel")]
    Parallel,
    /// `RdsCreateCrossRegionReplica`
    #[formwork(name = "RdsCreateCrossRegionReplica")]
    RdsCreateCrossRegionReplica,
    /// `RdsPromoteReadReplica`
    #[formwork(name = "RdsPromoteReadReplica")]
    RdsPromoteReadReplica,
    /// `RdsSwitchoverReadReplica`
    #[formwork(name = "RdsSwitchoverReadReplica")]
    RdsSwitchoverReadReplica,
    /// `Route53HealthCheck`
    #[formwork(name = "Route53HealthCheck")]
    Route53HealthCheck,
    /// `SSMSendCommand`
    #[formwork(name = "SSMSendCommand")]
    SsmSendCommand,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct GlobalAuroraConfiguration {
    /// `Behavior`, required: `GlobalAuroraDefaultBehavior`. Variants: `SwitchoverOnly`, `Failover`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-globalauroraconfiguration.html#cfn-arcregionswitch-plan-globalauroraconfiguration-behavior)
    #[formwork(name = "Behavior", required)]
    pub behavior: Prop<GlobalAuroraDefaultBehavior>,
    /// `CrossAccountRole`: `RoleArn`, matching `^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-globalauroraconfiguration.html#cfn-arcregionswitch-plan-globalauroraconfiguration-crossaccountrole)
    #[formwork(name = "CrossAccountRole", pattern = "^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$")]
    pub cross_account_role: Prop<accepts::RoleArn>,
    /// `DatabaseClusterArns`, required: a list; each an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-globalauroraconfiguration.html#cfn-arcregionswitch-plan-globalauroraconfiguration-databaseclusterarns)
    #[formwork(name = "DatabaseClusterArns", required)]
    pub database_cluster_arns: Prop<Vec<AnyArn>>,
    /// `ExternalId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-globalauroraconfiguration.html#cfn-arcregionswitch-plan-globalauroraconfiguration-externalid)
    #[formwork(name = "ExternalId")]
    pub external_id: Prop<String>,
    /// `GlobalClusterIdentifier`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-globalauroraconfiguration.html#cfn-arcregionswitch-plan-globalauroraconfiguration-globalclusteridentifier)
    #[formwork(name = "GlobalClusterIdentifier", required)]
    pub global_cluster_identifier: Prop<String>,
    /// `TimeoutMinutes`: a number, at least 1, in minutes. Default: `60`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-globalauroraconfiguration.html#cfn-arcregionswitch-plan-globalauroraconfiguration-timeoutminutes)
    #[formwork(name = "TimeoutMinutes", min = 1)]
    pub timeout_minutes: Prop<f64>,
    /// `Ungraceful`: `GlobalAuroraUngraceful`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-globalauroraconfiguration.html#cfn-arcregionswitch-plan-globalauroraconfiguration-ungraceful)
    #[formwork(name = "Ungraceful")]
    pub ungraceful: Prop<GlobalAuroraUngraceful>,
}

/// The listed values of some text within `AWS::ARCRegionSwitch::Plan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GlobalAuroraDefaultBehavior {
    /// `switchoverOnly`
    #[formwork(name = "switchoverOnly")]
    SwitchoverOnly,
    /// `failover`
    #[formwork(name = "failover")]
    Failover,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct GlobalAuroraUngraceful {
    /// `Ungraceful`: `GlobalAuroraUngracefulBehavior`. Variants: `Failover`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-globalauroraungraceful.html#cfn-arcregionswitch-plan-globalauroraungraceful-ungraceful)
    #[formwork(name = "Ungraceful")]
    pub ungraceful: Prop<GlobalAuroraUngracefulBehavior>,
}

/// The listed values of some text within `AWS::ARCRegionSwitch::Plan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GlobalAuroraUngracefulBehavior {
    /// `failover`
    #[formwork(name = "failover")]
    Failover,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct KubernetesResourceType {
    /// `ApiVersion`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-kubernetesresourcetype.html#cfn-arcregionswitch-plan-kubernetesresourcetype-apiversion)
    #[formwork(name = "ApiVersion", required)]
    pub api_version: Prop<String>,
    /// `Kind`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-kubernetesresourcetype.html#cfn-arcregionswitch-plan-kubernetesresourcetype-kind)
    #[formwork(name = "Kind", required)]
    pub kind: Prop<String>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct KubernetesScalingResource {
    /// `HpaName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-kubernetesscalingresource.html#cfn-arcregionswitch-plan-kubernetesscalingresource-hpaname)
    #[formwork(name = "HpaName")]
    pub hpa_name: Prop<String>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-kubernetesscalingresource.html#cfn-arcregionswitch-plan-kubernetesscalingresource-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Namespace`, required: text, matching `^[a-z0-9][a-z0-9-]{0,61}[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-kubernetesscalingresource.html#cfn-arcregionswitch-plan-kubernetesscalingresource-namespace)
    #[formwork(name = "Namespace", required, pattern = "^[a-z0-9][a-z0-9-]{0,61}[a-z0-9]$")]
    pub namespace: Prop<String>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaEventSourceMappingConfiguration {
    /// `Action`, required: `Action`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-lambdaeventsourcemappingconfiguration.html#cfn-arcregionswitch-plan-lambdaeventsourcemappingconfiguration-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<Action>,
    /// `RegionEventSourceMappings`, required: a map, keys matching `.+`; each `EventSourceMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-lambdaeventsourcemappingconfiguration.html#cfn-arcregionswitch-plan-lambdaeventsourcemappingconfiguration-regioneventsourcemappings)
    #[formwork(name = "RegionEventSourceMappings", required, key_pattern = ".+")]
    pub region_event_source_mappings: Prop<Map<EventSourceMapping>>,
    /// `TimeoutMinutes`: a number, at least 1, in minutes. Default: `60`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-lambdaeventsourcemappingconfiguration.html#cfn-arcregionswitch-plan-lambdaeventsourcemappingconfiguration-timeoutminutes)
    #[formwork(name = "TimeoutMinutes", min = 1)]
    pub timeout_minutes: Prop<f64>,
    /// `Ungraceful`: `LambdaEventSourceMappingUngraceful`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-lambdaeventsourcemappingconfiguration.html#cfn-arcregionswitch-plan-lambdaeventsourcemappingconfiguration-ungraceful)
    #[formwork(name = "Ungraceful")]
    pub ungraceful: Prop<LambdaEventSourceMappingUngraceful>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaEventSourceMappingUngraceful {
    /// `Behavior`: `Behavior`. Variants: `Skip`. Default: `skip`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-lambdaeventsourcemappingungraceful.html#cfn-arcregionswitch-plan-lambdaeventsourcemappingungraceful-behavior)
    #[formwork(name = "Behavior")]
    pub behavior: Prop<Behavior>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaUngraceful {
    /// `Behavior`: `LambdaUngracefulBehavior`. Variants: `Skip`. Default: `skip`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-lambdaungraceful.html#cfn-arcregionswitch-plan-lambdaungraceful-behavior)
    #[formwork(name = "Behavior")]
    pub behavior: Prop<LambdaUngracefulBehavior>,
}

/// The listed values of some text within `AWS::ARCRegionSwitch::Plan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LambdaUngracefulBehavior {
    /// `skip`
    #[formwork(name = "skip")]
    Skip,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct Lambdas {
    /// `Arn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-lambdas.html#cfn-arcregionswitch-plan-lambdas-arn)
    #[formwork(name = "Arn")]
    pub arn: Prop<AnyArn>,
    /// `CrossAccountRole`: `RoleArn`, matching `^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-lambdas.html#cfn-arcregionswitch-plan-lambdas-crossaccountrole)
    #[formwork(name = "CrossAccountRole", pattern = "^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$")]
    pub cross_account_role: Prop<accepts::RoleArn>,
    /// `ExternalId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-lambdas.html#cfn-arcregionswitch-plan-lambdas-externalid)
    #[formwork(name = "ExternalId")]
    pub external_id: Prop<String>,
    /// `Payload`: text, 1 to 786432 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-lambdas.html#cfn-arcregionswitch-plan-lambdas-payload)
    #[formwork(name = "Payload", min_length = 1, max_length = 786432)]
    pub payload: Prop<String>,
}

/// The listed values of some text within `AWS::ARCRegionSwitch::Plan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NeptuneDefaultBehavior {
    /// `failover`
    #[formwork(name = "failover")]
    Failover,
    /// `switchoverOnly`
    #[formwork(name = "switchoverOnly")]
    SwitchoverOnly,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct NeptuneGlobalDatabaseConfiguration {
    /// `Behavior`, required: `NeptuneDefaultBehavior`. Variants: `Failover`, `SwitchoverOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-neptuneglobaldatabaseconfiguration.html#cfn-arcregionswitch-plan-neptuneglobaldatabaseconfiguration-behavior)
    #[formwork(name = "Behavior", required)]
    pub behavior: Prop<NeptuneDefaultBehavior>,
    /// `CrossAccountRole`: `RoleArn`, matching `^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-neptuneglobaldatabaseconfiguration.html#cfn-arcregionswitch-plan-neptuneglobaldatabaseconfiguration-crossaccountrole)
    #[formwork(name = "CrossAccountRole", pattern = "^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$")]
    pub cross_account_role: Prop<accepts::RoleArn>,
    /// `ExternalId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-neptuneglobaldatabaseconfiguration.html#cfn-arcregionswitch-plan-neptuneglobaldatabaseconfiguration-externalid)
    #[formwork(name = "ExternalId")]
    pub external_id: Prop<String>,
    /// `GlobalClusterIdentifier`, required: text, 1 to 63 characters, matching `^[A-Za-z][0-9A-Za-z-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-neptuneglobaldatabaseconfiguration.html#cfn-arcregionswitch-plan-neptuneglobaldatabaseconfiguration-globalclusteridentifier)
    #[formwork(
        name = "GlobalClusterIdentifier", required, min_length = 1, max_length = 63,
        pattern = "^[A-Za-z][0-9A-Za-z-]*$",
    )]
    pub global_cluster_identifier: Prop<String>,
    /// `RegionDatabaseClusterArns`, required: a map, exactly 2 items, keys matching `^[a-z]{2}-[a-z-]+-\d+$`; each text, matching `^arn:aws[a-zA-Z-]*:rds:[a-z0-9-]+:\d{12}:cluster:[A-Za-z][0-9A-Za-z-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-neptuneglobaldatabaseconfiguration.html#cfn-arcregionswitch-plan-neptuneglobaldatabaseconfiguration-regiondatabaseclusterarns)
    #[formwork(
        name = "RegionDatabaseClusterArns", required, min_items = 2, max_items = 2,
        key_pattern = r"^[a-z]{2}-[a-z-]+-\d+$",
        items(pattern = r"^arn:aws[a-zA-Z-]*:rds:[a-z0-9-]+:\d{12}:cluster:[A-Za-z][0-9A-Za-z-]*$"),
    )]
    pub region_database_cluster_arns: Prop<Map<String>>,
    /// `TimeoutMinutes`: a number, at least 1, in minutes. Default: `60`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-neptuneglobaldatabaseconfiguration.html#cfn-arcregionswitch-plan-neptuneglobaldatabaseconfiguration-timeoutminutes)
    #[formwork(name = "TimeoutMinutes", min = 1)]
    pub timeout_minutes: Prop<f64>,
    /// `Ungraceful`: `NeptuneUngraceful`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-neptuneglobaldatabaseconfiguration.html#cfn-arcregionswitch-plan-neptuneglobaldatabaseconfiguration-ungraceful)
    #[formwork(name = "Ungraceful")]
    pub ungraceful: Prop<NeptuneUngraceful>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct NeptuneUngraceful {
    /// `Ungraceful`: `NeptuneUngracefulBehavior`. Variants: `Failover`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-neptuneungraceful.html#cfn-arcregionswitch-plan-neptuneungraceful-ungraceful)
    #[formwork(name = "Ungraceful")]
    pub ungraceful: Prop<NeptuneUngracefulBehavior>,
}

/// The listed values of some text within `AWS::ARCRegionSwitch::Plan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NeptuneUngracefulBehavior {
    /// `failover`
    #[formwork(name = "failover")]
    Failover,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParallelExecutionBlockConfiguration {
    /// `Steps`, required: a list; each `Step`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-parallelexecutionblockconfiguration.html#cfn-arcregionswitch-plan-parallelexecutionblockconfiguration-steps)
    #[formwork(name = "Steps", required)]
    pub steps: Prop<Vec<Step>>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct RdsCreateCrossRegionReplicaConfiguration {
    /// `CrossAccountRole`: `RoleArn`, matching `^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-rdscreatecrossregionreplicaconfiguration.html#cfn-arcregionswitch-plan-rdscreatecrossregionreplicaconfiguration-crossaccountrole)
    #[formwork(name = "CrossAccountRole", pattern = "^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$")]
    pub cross_account_role: Prop<accepts::RoleArn>,
    /// `DbInstanceArnMap`, required: a map, keys matching `^[a-z]{2}-[a-z-]+-\d+$`; each text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-rdscreatecrossregionreplicaconfiguration.html#cfn-arcregionswitch-plan-rdscreatecrossregionreplicaconfiguration-dbinstancearnmap)
    #[formwork(
        name = "DbInstanceArnMap", required, key_pattern = r"^[a-z]{2}-[a-z-]+-\d+$",
        items(pattern = r"^arn:aws[a-zA-Z-]*:rds:[a-z0-9-]+:\d{12}:db:[a-zA-Z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*$"),
    )]
    pub db_instance_arn_map: Prop<Map<String>>,
    /// `ExternalId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-rdscreatecrossregionreplicaconfiguration.html#cfn-arcregionswitch-plan-rdscreatecrossregionreplicaconfiguration-externalid)
    #[formwork(name = "ExternalId")]
    pub external_id: Prop<String>,
    /// `TimeoutMinutes`: a number, at least 1, in minutes. Default: `60`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-rdscreatecrossregionreplicaconfiguration.html#cfn-arcregionswitch-plan-rdscreatecrossregionreplicaconfiguration-timeoutminutes)
    #[formwork(name = "TimeoutMinutes", min = 1)]
    pub timeout_minutes: Prop<f64>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct RdsPromoteReadReplicaConfiguration {
    /// `CrossAccountRole`: `RoleArn`, matching `^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-rdspromotereadreplicaconfiguration.html#cfn-arcregionswitch-plan-rdspromotereadreplicaconfiguration-crossaccountrole)
    #[formwork(name = "CrossAccountRole", pattern = "^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$")]
    pub cross_account_role: Prop<accepts::RoleArn>,
    /// `DbInstanceArnMap`, required: a map, keys matching `^[a-z]{2}-[a-z-]+-\d+$`; each text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-rdspromotereadreplicaconfiguration.html#cfn-arcregionswitch-plan-rdspromotereadreplicaconfiguration-dbinstancearnmap)
    #[formwork(
        name = "DbInstanceArnMap", required, key_pattern = r"^[a-z]{2}-[a-z-]+-\d+$",
        items(pattern = r"^arn:aws[a-zA-Z-]*:rds:[a-z0-9-]+:\d{12}:db:[a-zA-Z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*$"),
    )]
    pub db_instance_arn_map: Prop<Map<String>>,
    /// `ExternalId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-rdspromotereadreplicaconfiguration.html#cfn-arcregionswitch-plan-rdspromotereadreplicaconfiguration-externalid)
    #[formwork(name = "ExternalId")]
    pub external_id: Prop<String>,
    /// `TimeoutMinutes`: a number, at least 1, in minutes. Default: `60`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-rdspromotereadreplicaconfiguration.html#cfn-arcregionswitch-plan-rdspromotereadreplicaconfiguration-timeoutminutes)
    #[formwork(name = "TimeoutMinutes", min = 1)]
    pub timeout_minutes: Prop<f64>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct RdsSwitchoverReadReplicaConfiguration {
    /// `CrossAccountRole`: `RoleArn`, matching `^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-rdsswitchoverreadreplicaconfiguration.html#cfn-arcregionswitch-plan-rdsswitchoverreadreplicaconfiguration-crossaccountrole)
    #[formwork(name = "CrossAccountRole", pattern = "^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$")]
    pub cross_account_role: Prop<accepts::RoleArn>,
    /// `DbInstanceArnMap`, required: a map, keys matching `^[a-z]{2}-[a-z-]+-\d+$`; each text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-rdsswitchoverreadreplicaconfiguration.html#cfn-arcregionswitch-plan-rdsswitchoverreadreplicaconfiguration-dbinstancearnmap)
    #[formwork(
        name = "DbInstanceArnMap", required, key_pattern = r"^[a-z]{2}-[a-z-]+-\d+$",
        items(pattern = r"^arn:aws[a-zA-Z-]*:rds:[a-z0-9-]+:\d{12}:db:[a-zA-Z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*$"),
    )]
    pub db_instance_arn_map: Prop<Map<String>>,
    /// `ExternalId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-rdsswitchoverreadreplicaconfiguration.html#cfn-arcregionswitch-plan-rdsswitchoverreadreplicaconfiguration-externalid)
    #[formwork(name = "ExternalId")]
    pub external_id: Prop<String>,
    /// `TimeoutMinutes`: a number, at least 1, in minutes. Default: `60`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-rdsswitchoverreadreplicaconfiguration.html#cfn-arcregionswitch-plan-rdsswitchoverreadreplicaconfiguration-timeoutminutes)
    #[formwork(name = "TimeoutMinutes", min = 1)]
    pub timeout_minutes: Prop<f64>,
    /// `Ungraceful`: `RdsUngraceful`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-rdsswitchoverreadreplicaconfiguration.html#cfn-arcregionswitch-plan-rdsswitchoverreadreplicaconfiguration-ungraceful)
    #[formwork(name = "Ungraceful")]
    pub ungraceful: Prop<RdsUngraceful>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct RdsUngraceful {
    /// `Ungraceful`: `RdsUngracefulBehavior`. Variants: `PromoteReadReplica`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-rdsungraceful.html#cfn-arcregionswitch-plan-rdsungraceful-ungraceful)
    #[formwork(name = "Ungraceful")]
    pub ungraceful: Prop<RdsUngracefulBehavior>,
}

/// The listed values of some text within `AWS::ARCRegionSwitch::Plan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RdsUngracefulBehavior {
    /// `promoteReadReplica`
    #[formwork(name = "promoteReadReplica")]
    PromoteReadReplica,
}

/// The listed values of some text within `AWS::ARCRegionSwitch::Plan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RecoveryApproach {
    /// `activeActive`
    #[formwork(name = "activeActive")]
    ActiveActive,
    /// `activePassive`
    #[formwork(name = "activePassive")]
    ActivePassive,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct RegionSwitchPlanConfiguration {
    /// `Arn`, required: `ArcRegionSwitchPlanArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-regionswitchplanconfiguration.html#cfn-arcregionswitch-plan-regionswitchplanconfiguration-arn)
    #[formwork(
        name = "Arn", required,
        pattern = "^arn:aws[a-zA-Z-]*:arc-region-switch::[0-9]{12}:plan/([a-zA-Z0-9](?:[a-zA-Z0-9-]{0,30}[a-zA-Z0-9])?):([a-z0-9]{6})$",
    )]
    pub arn: Prop<accepts::ArcRegionSwitchPlanArn>,
    /// `CrossAccountRole`: `RoleArn`, matching `^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-regionswitchplanconfiguration.html#cfn-arcregionswitch-plan-regionswitchplanconfiguration-crossaccountrole)
    #[formwork(name = "CrossAccountRole", pattern = "^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$")]
    pub cross_account_role: Prop<accepts::RoleArn>,
    /// `ExternalId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-regionswitchplanconfiguration.html#cfn-arcregionswitch-plan-regionswitchplanconfiguration-externalid)
    #[formwork(name = "ExternalId")]
    pub external_id: Prop<String>,
}

/// The listed values of some text within `AWS::ARCRegionSwitch::Plan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RegionToRunIn {
    /// `activatingRegion`
    #[formwork(name = "activatingRegion")]
    ActivatingRegion,
    /// `deactivatingRegion`
    #[formwork(name = "deactivatingRegion")]
    DeactivatingRegion,
    /// `activeRegion`
    #[formwork(name = "activeRegion")]
    ActiveRegion,
    /// `inactiveRegion`
    #[formwork(name = "inactiveRegion")]
    InactiveRegion,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReportConfiguration {
    /// `ReportOutput`: a list, exactly 1 item; each `ReportOutputConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-reportconfiguration.html#cfn-arcregionswitch-plan-reportconfiguration-reportoutput)
    #[formwork(name = "ReportOutput", min_items = 1, max_items = 1)]
    pub report_output: Prop<Vec<ReportOutputConfiguration>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ReportOutputConfiguration {
    /// `S3Configuration`: `S3ReportOutputConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-reportoutputconfiguration.html#cfn-arcregionswitch-plan-reportoutputconfiguration-s3configuration)
    #[formwork(name = "S3Configuration")]
    S3Configuration(Token<S3ReportOutputConfiguration>),
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct Route53HealthCheckConfiguration {
    /// `CrossAccountRole`: `RoleArn`, matching `^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-route53healthcheckconfiguration.html#cfn-arcregionswitch-plan-route53healthcheckconfiguration-crossaccountrole)
    #[formwork(name = "CrossAccountRole", pattern = "^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$")]
    pub cross_account_role: Prop<accepts::RoleArn>,
    /// `ExternalId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-route53healthcheckconfiguration.html#cfn-arcregionswitch-plan-route53healthcheckconfiguration-externalid)
    #[formwork(name = "ExternalId")]
    pub external_id: Prop<String>,
    /// `HostedZoneId`, required: `HostedZoneId`, 1 to 32 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-route53healthcheckconfiguration.html#cfn-arcregionswitch-plan-route53healthcheckconfiguration-hostedzoneid)
    #[formwork(name = "HostedZoneId", required, min_length = 1, max_length = 32)]
    pub hosted_zone_id: Prop<accepts::HostedZoneId>,
    /// `RecordName`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-route53healthcheckconfiguration.html#cfn-arcregionswitch-plan-route53healthcheckconfiguration-recordname)
    #[formwork(name = "RecordName", required, min_length = 1, max_length = 1024)]
    pub record_name: Prop<String>,
    /// `RecordSets`: a list; each `Route53ResourceRecordSet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-route53healthcheckconfiguration.html#cfn-arcregionswitch-plan-route53healthcheckconfiguration-recordsets)
    #[formwork(name = "RecordSets")]
    pub record_sets: Prop<Vec<Route53ResourceRecordSet>>,
    /// `TimeoutMinutes`: a number, at least 1, in minutes. Default: `60`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-route53healthcheckconfiguration.html#cfn-arcregionswitch-plan-route53healthcheckconfiguration-timeoutminutes)
    #[formwork(name = "TimeoutMinutes", min = 1)]
    pub timeout_minutes: Prop<f64>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct Route53ResourceRecordSet {
    /// `RecordSetIdentifier`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-route53resourcerecordset.html#cfn-arcregionswitch-plan-route53resourcerecordset-recordsetidentifier)
    #[formwork(name = "RecordSetIdentifier", min_length = 1, max_length = 1024)]
    pub record_set_identifier: Prop<String>,
    /// `Region`: text, matching `^[a-z]{2}-[a-z-]+-\d+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-route53resourcerecordset.html#cfn-arcregionswitch-plan-route53resourcerecordset-region)
    #[formwork(name = "Region", pattern = r"^[a-z]{2}-[a-z-]+-\d+$")]
    pub region: Prop<String>,
}

/// The listed values of some text within `AWS::ARCRegionSwitch::Plan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RoutingControlStateChange {
    /// `On`
    #[formwork(name = "On")]
    On,
    /// `Off`
    #[formwork(name = "Off")]
    Off,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3ReportOutputConfiguration {
    /// `BucketOwner`: text, matching `^\d{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-s3reportoutputconfiguration.html#cfn-arcregionswitch-plan-s3reportoutputconfiguration-bucketowner)
    #[formwork(name = "BucketOwner", pattern = r"^\d{12}$")]
    pub bucket_owner: Prop<String>,
    /// `BucketPath`: text, 3 to 512 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-s3reportoutputconfiguration.html#cfn-arcregionswitch-plan-s3reportoutputconfiguration-bucketpath)
    #[formwork(
        name = "BucketPath", min_length = 3, max_length = 512,
        pattern = "^(?:s3://)?[a-z0-9][a-z0-9-]{1,61}[a-z0-9](?:/[^/ ][^/]*)*/?$",
    )]
    pub bucket_path: Prop<String>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct Service {
    /// `ClusterArn`: `EcsClusterArn`, matching `^arn:aws[a-zA-Z-]*:ecs:[a-z0-9-]+:\d{12}:cluster/[a-zA-Z0-9_-]{1,255}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-service.html#cfn-arcregionswitch-plan-service-clusterarn)
    #[formwork(
        name = "ClusterArn",
        pattern = r"^arn:aws[a-zA-Z-]*:ecs:[a-z0-9-]+:\d{12}:cluster/[a-zA-Z0-9_-]{1,255}$",
    )]
    pub cluster_arn: Prop<accepts::EcsClusterArn>,
    /// `CrossAccountRole`: `RoleArn`, matching `^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-service.html#cfn-arcregionswitch-plan-service-crossaccountrole)
    #[formwork(name = "CrossAccountRole", pattern = "^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$")]
    pub cross_account_role: Prop<accepts::RoleArn>,
    /// `ExternalId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-service.html#cfn-arcregionswitch-plan-service-externalid)
    #[formwork(name = "ExternalId")]
    pub external_id: Prop<String>,
    /// `ServiceArn`: an ARN, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-service.html#cfn-arcregionswitch-plan-service-servicearn)
    #[formwork(
        name = "ServiceArn",
        pattern = r"^arn:aws[a-zA-Z-]*:ecs:[a-z0-9-]+:\d{12}:service/[a-zA-Z0-9_-]+/[a-zA-Z0-9_-]{1,255}$",
    )]
    pub service_arn: Prop<AnyArn>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct SsmDocumentConfig {
    /// `CrossAccountRole`: `RoleArn`, matching `^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ssmdocumentconfig.html#cfn-arcregionswitch-plan-ssmdocumentconfig-crossaccountrole)
    #[formwork(name = "CrossAccountRole", pattern = "^arn:aws[a-zA-Z0-9-]*:iam::[0-9]{12}:role/.+$")]
    pub cross_account_role: Prop<accepts::RoleArn>,
    /// `DocumentArn`, required: an ARN, 20 to 256 characters, matching `^arn:[a-z0-9\-]+:ssm:[a-z0-9\-]+:([0-9]{12})?:document/[a-zA-Z0-9_.\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ssmdocumentconfig.html#cfn-arcregionswitch-plan-ssmdocumentconfig-documentarn)
    #[formwork(
        name = "DocumentArn", required, min_length = 20, max_length = 256,
        pattern = r"^arn:[a-z0-9\-]+:ssm:[a-z0-9\-]+:([0-9]{12})?:document/[a-zA-Z0-9_.\-]+$",
    )]
    pub document_arn: Prop<AnyArn>,
    /// `DocumentVersion`: text, 1 to 8 characters, matching `^([$]LATEST|[$]DEFAULT|[1-9][0-9]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ssmdocumentconfig.html#cfn-arcregionswitch-plan-ssmdocumentconfig-documentversion)
    #[formwork(
        name = "DocumentVersion", min_length = 1, max_length = 8,
        pattern = "^([$]LATEST|[$]DEFAULT|[1-9][0-9]*)$",
    )]
    pub document_version: Prop<String>,
    /// `ExternalId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ssmdocumentconfig.html#cfn-arcregionswitch-plan-ssmdocumentconfig-externalid)
    #[formwork(name = "ExternalId")]
    pub external_id: Prop<String>,
    /// `Parameters`: a map, at most 30 items, keys matching `.+`; each a list, at most 50 items; each text, 1 to 65535 characters, matching `^.{1,65535}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ssmdocumentconfig.html#cfn-arcregionswitch-plan-ssmdocumentconfig-parameters)
    #[formwork(
        name = "Parameters", max_items = 30, key_pattern = ".+",
        items(max_items = 50, items(min_length = 1, max_length = 65535, pattern = "^.{1,65535}$")),
    )]
    pub parameters: Prop<Map<Vec<String>>>,
    /// `Targets`, required: a list, 1 to 5 items; each `SsmTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ssmdocumentconfig.html#cfn-arcregionswitch-plan-ssmdocumentconfig-targets)
    #[formwork(name = "Targets", required, min_items = 1, max_items = 5)]
    pub targets: Prop<Vec<SsmTarget>>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct SsmSendCommandConfiguration {
    /// `RegionDocuments`, required: a map, 1 to 2 items, keys matching `^[a-z]{2}-[a-z-]+-\d+$`; each `SsmDocumentConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ssmsendcommandconfiguration.html#cfn-arcregionswitch-plan-ssmsendcommandconfiguration-regiondocuments)
    #[formwork(
        name = "RegionDocuments", required, min_items = 1, max_items = 2,
        key_pattern = r"^[a-z]{2}-[a-z-]+-\d+$",
    )]
    pub region_documents: Prop<Map<SsmDocumentConfig>>,
    /// `RetryIntervalMinutes`, required: a number, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ssmsendcommandconfiguration.html#cfn-arcregionswitch-plan-ssmsendcommandconfiguration-retryintervalminutes)
    #[formwork(name = "RetryIntervalMinutes", required)]
    pub retry_interval_minutes: Prop<f64>,
    /// `TimeoutMinutes`: a number, at least 1, in minutes. Default: `60`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ssmsendcommandconfiguration.html#cfn-arcregionswitch-plan-ssmsendcommandconfiguration-timeoutminutes)
    #[formwork(name = "TimeoutMinutes", min = 1)]
    pub timeout_minutes: Prop<f64>,
    /// `Ungraceful`: `SsmSendCommandUngraceful`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ssmsendcommandconfiguration.html#cfn-arcregionswitch-plan-ssmsendcommandconfiguration-ungraceful)
    #[formwork(name = "Ungraceful")]
    pub ungraceful: Prop<SsmSendCommandUngraceful>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct SsmSendCommandUngraceful {
    /// `Behavior`: `SsmSendCommandUngracefulBehavior`. Variants: `Skip`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ssmsendcommandungraceful.html#cfn-arcregionswitch-plan-ssmsendcommandungraceful-behavior)
    #[formwork(name = "Behavior")]
    pub behavior: Prop<SsmSendCommandUngracefulBehavior>,
}

/// The listed values of some text within `AWS::ARCRegionSwitch::Plan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SsmSendCommandUngracefulBehavior {
    /// `skip`
    #[formwork(name = "skip")]
    Skip,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct SsmTarget {
    /// `Key`, required: text, 1 to 163 characters, matching `^[\p{L}\p{Z}\p{N}_.:/=\-@]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ssmtarget.html#cfn-arcregionswitch-plan-ssmtarget-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 163,
        pattern = r"^[\p{L}\p{Z}\p{N}_.:/=\-@]*$",
    )]
    pub key: Prop<String>,
    /// `Values`, required: a list, 1 to 50 items; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-ssmtarget.html#cfn-arcregionswitch-plan-ssmtarget-values)
    #[formwork(
        name = "Values", required, min_items = 1, max_items = 50,
        items(min_length = 1, max_length = 256),
    )]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct Step {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-step.html#cfn-arcregionswitch-plan-step-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `ExecutionBlockConfiguration`, required: `ExecutionBlockConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-step.html#cfn-arcregionswitch-plan-step-executionblockconfiguration)
    #[formwork(name = "ExecutionBlockConfiguration", required)]
    pub execution_block_configuration: Prop<ExecutionBlockConfiguration>,
    /// `ExecutionBlockType`, required: `ExecutionBlockType`. Variants: `ArcRegionSwitchPlan`, `ArcRoutingControl`, `AuroraGlobalDatabase`, `AuroraProvisionedScaling`, `AuroraServerlessScaling`, `CustomActionLambda`, `DocumentDb`, `Ec2AutoScaling`, `EcsServiceScaling`, `EksResourceScaling`, `LambdaEventSourceMapping`, `ManualApproval` and 7 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-step.html#cfn-arcregionswitch-plan-step-executionblocktype)
    #[formwork(name = "ExecutionBlockType", required)]
    pub execution_block_type: Prop<ExecutionBlockType>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-step.html#cfn-arcregionswitch-plan-step-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct Trigger {
    /// `Action`, required: `WorkflowTargetAction`. Variants: `Activate`, `Deactivate`, `PostRecovery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-trigger.html#cfn-arcregionswitch-plan-trigger-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<WorkflowTargetAction>,
    /// `Conditions`, required: a list, 1 to 10 items; each `TriggerCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-trigger.html#cfn-arcregionswitch-plan-trigger-conditions)
    #[formwork(name = "Conditions", required, min_items = 1, max_items = 10)]
    pub conditions: Prop<Vec<TriggerCondition>>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-trigger.html#cfn-arcregionswitch-plan-trigger-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `MinDelayMinutesBetweenExecutions`, required: a number, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-trigger.html#cfn-arcregionswitch-plan-trigger-mindelayminutesbetweenexecutions)
    #[formwork(name = "MinDelayMinutesBetweenExecutions", required)]
    pub min_delay_minutes_between_executions: Prop<f64>,
    /// `TargetRegion`, required: text, matching `^[a-z]{2}-[a-z-]+-\d+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-trigger.html#cfn-arcregionswitch-plan-trigger-targetregion)
    #[formwork(name = "TargetRegion", required, pattern = r"^[a-z]{2}-[a-z-]+-\d+$")]
    pub target_region: Prop<String>,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct TriggerCondition {
    /// `AssociatedAlarmName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-triggercondition.html#cfn-arcregionswitch-plan-triggercondition-associatedalarmname)
    #[formwork(name = "AssociatedAlarmName", required)]
    pub associated_alarm_name: Prop<String>,
    /// `Condition`, required: `AlarmCondition`. Variants: `Red`, `Green`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-triggercondition.html#cfn-arcregionswitch-plan-triggercondition-condition)
    #[formwork(name = "Condition", required)]
    pub condition: Prop<AlarmCondition>,
}

/// The listed values of some text within `AWS::ARCRegionSwitch::Plan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum WaitElbTargetGroupHealthy {
    /// `enabled`
    #[formwork(name = "enabled")]
    Enabled,
    /// `disabled`
    #[formwork(name = "disabled")]
    Disabled,
}

/// An object within `AWS::ARCRegionSwitch::Plan`.
#[derive(Property)]
#[non_exhaustive]
pub struct Workflow {
    /// `Steps`: a list; each `Step`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-workflow.html#cfn-arcregionswitch-plan-workflow-steps)
    #[formwork(name = "Steps")]
    pub steps: Prop<Vec<Step>>,
    /// `WorkflowDescription`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-workflow.html#cfn-arcregionswitch-plan-workflow-workflowdescription)
    #[formwork(name = "WorkflowDescription")]
    pub workflow_description: Prop<String>,
    /// `WorkflowTargetAction`, required: `WorkflowTargetAction`. Variants: `Activate`, `Deactivate`, `PostRecovery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-workflow.html#cfn-arcregionswitch-plan-workflow-workflowtargetaction)
    #[formwork(name = "WorkflowTargetAction", required)]
    pub workflow_target_action: Prop<WorkflowTargetAction>,
    /// `WorkflowTargetRegion`: text, matching `^[a-z]{2}-[a-z-]+-\d+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-arcregionswitch-plan-workflow.html#cfn-arcregionswitch-plan-workflow-workflowtargetregion)
    #[formwork(name = "WorkflowTargetRegion", pattern = r"^[a-z]{2}-[a-z-]+-\d+$")]
    pub workflow_target_region: Prop<String>,
}

/// The listed values of some text within `AWS::ARCRegionSwitch::Plan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum WorkflowTargetAction {
    /// `activate`
    #[formwork(name = "activate")]
    Activate,
    /// `deactivate`
    #[formwork(name = "deactivate")]
    Deactivate,
    /// `postRecovery`
    #[formwork(name = "postRecovery")]
    PostRecovery,
}
