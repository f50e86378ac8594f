// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EMR::Cluster` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource};

/// `AWS::EMR::Cluster`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EMR::Cluster", reference = kinds::EmrClusterId)]
#[formwork(attributes(
    id: kinds::EmrClusterId = "Id",
    master_public_dns: String = "MasterPublicDNS",
))]
#[formwork(stands_for(
    kinds::EmrClusterId = Ref,
    accepts::EmrClusterId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id"),
    create_only(
        "AdditionalInfo", "Applications", "AutoScalingRole", "BootstrapActions", "Configurations",
        "CustomAmiId", "EbsRootVolumeIops", "EbsRootVolumeSize", "EbsRootVolumeThroughput", "JobFlowRole",
        "KerberosAttributes", "LogEncryptionKmsKeyId", "LogUri", "MonitoringConfiguration", "Name",
        "OSReleaseLabel", "PlacementGroupConfigs", "ReleaseLabel", "ScaleDownBehavior",
        "SecurityConfiguration", "ServiceRole", "SessionEnabled", "Steps",
    ),
    maybe_create_only("Instances"),
    write_only(
        "AdditionalInfo", "BootstrapActions", "KerberosAttributes/ADDomainJoinPassword",
        "KerberosAttributes/ADDomainJoinUser", "KerberosAttributes/CrossRealmTrustPrincipalPassword",
        "KerberosAttributes/KdcAdminPassword", "LogEncryptionKmsKeyId", "Steps",
    ),
    read_permissions(
        "elasticmapreduce:ListInstanceFleets", "elasticmapreduce:DescribeCluster",
        "elasticmapreduce:ListInstanceGroups", "elasticmapreduce:GetAutoTerminationPolicy",
        "elasticmapreduce:ListSteps", "elasticmapreduce:ListBootstrapActions",
        "elasticmapreduce:GetManagedScalingPolicy", "iam:PassRole",
    ),
)]
#[non_exhaustive]
pub struct Cluster {
    /// `AdditionalInfo`: JSON. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-additionalinfo)
    #[formwork(name = "AdditionalInfo")]
    pub additional_info: Prop<Json>,
    /// `Applications`: a list; each `Application`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-applications)
    #[formwork(name = "Applications")]
    pub applications: Prop<Vec<Application>>,
    /// `AutoScalingRole`: text, at most 10280 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-autoscalingrole)
    #[formwork(name = "AutoScalingRole", max_length = 10280)]
    pub auto_scaling_role: Prop<String>,
    /// `AutoTerminationPolicy`: `AutoTerminationPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-autoterminationpolicy)
    #[formwork(name = "AutoTerminationPolicy")]
    pub auto_termination_policy: Prop<AutoTerminationPolicy>,
    /// `BootstrapActions`: a list; each `BootstrapActionConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-bootstrapactions)
    #[formwork(name = "BootstrapActions")]
    pub bootstrap_actions: Prop<Vec<BootstrapActionConfig>>,
    /// `Configurations`: a list; each `EmrConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-configurations)
    #[formwork(name = "Configurations")]
    pub configurations: Prop<Vec<EmrConfiguration>>,
    /// `CustomAmiId`: `ImageId`, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-customamiid)
    #[formwork(name = "CustomAmiId", max_length = 256)]
    pub custom_ami_id: Prop<accepts::ImageId>,
    /// `EbsRootVolumeIops`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-ebsrootvolumeiops)
    #[formwork(name = "EbsRootVolumeIops")]
    pub ebs_root_volume_iops: Prop<i64>,
    /// `EbsRootVolumeSize`: an integer, in GiB. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-ebsrootvolumesize)
    #[formwork(name = "EbsRootVolumeSize")]
    pub ebs_root_volume_size: Prop<i64>,
    /// `EbsRootVolumeThroughput`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-ebsrootvolumethroughput)
    #[formwork(name = "EbsRootVolumeThroughput")]
    pub ebs_root_volume_throughput: Prop<i64>,
    /// `Instances`, required: `JobFlowInstancesConfig`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-instances)
    #[formwork(name = "Instances", required)]
    pub instances: Prop<JobFlowInstancesConfig>,
    /// `JobFlowRole`, required: text, at most 10280 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-jobflowrole)
    #[formwork(name = "JobFlowRole", required, max_length = 10280)]
    pub job_flow_role: Prop<String>,
    /// `KerberosAttributes`: `KerberosAttributes`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-kerberosattributes)
    #[formwork(name = "KerberosAttributes")]
    pub kerberos_attributes: Prop<KerberosAttributes>,
    /// `LogEncryptionKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 10280 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-logencryptionkmskeyid)
    #[formwork(name = "LogEncryptionKmsKeyId", max_length = 10280)]
    pub log_encryption_kms_key_id: Prop<accepts::KmsKey>,
    /// `LogUri`: text, at most 10280 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-loguri)
    #[formwork(name = "LogUri", max_length = 10280)]
    pub log_uri: Prop<String>,
    /// `ManagedScalingPolicy`: `ManagedScalingPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-managedscalingpolicy)
    #[formwork(name = "ManagedScalingPolicy")]
    pub managed_scaling_policy: Prop<ManagedScalingPolicy>,
    /// `MonitoringConfiguration`: `MonitoringConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-monitoringconfiguration)
    #[formwork(name = "MonitoringConfiguration")]
    pub monitoring_configuration: Prop<MonitoringConfiguration>,
    /// `Name`, required: text, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-name)
    #[formwork(name = "Name", required, max_length = 256)]
    pub name: Prop<String>,
    /// `OSReleaseLabel`: text, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-osreleaselabel)
    #[formwork(name = "OSReleaseLabel", max_length = 256)]
    pub os_release_label: Prop<String>,
    /// `PlacementGroupConfigs`: a list; each `PlacementGroupConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-placementgroupconfigs)
    #[formwork(name = "PlacementGroupConfigs")]
    pub placement_group_configs: Prop<Vec<PlacementGroupConfig>>,
    /// `ReleaseLabel`: text, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-releaselabel)
    #[formwork(name = "ReleaseLabel", max_length = 256)]
    pub release_label: Prop<String>,
    /// `ScaleDownBehavior`: `ScaleDownBehavior`. Variants: `TerminateAtInstanceHour`, `TerminateAtTaskCompletion`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-scaledownbehavior)
    #[formwork(name = "ScaleDownBehavior")]
    pub scale_down_behavior: Prop<ScaleDownBehavior>,
    /// `SecurityConfiguration`: text, at most 10280 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-securityconfiguration)
    #[formwork(name = "SecurityConfiguration", max_length = 10280)]
    pub security_configuration: Prop<String>,
    /// `ServiceRole`, required: text, at most 10280 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-servicerole)
    #[formwork(name = "ServiceRole", required, max_length = 10280)]
    pub service_role: Prop<String>,
    /// `SessionEnabled`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-sessionenabled)
    #[formwork(name = "SessionEnabled")]
    pub session_enabled: Prop<bool>,
    /// `StepConcurrencyLevel`: an integer. Default: `1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-stepconcurrencylevel)
    #[formwork(name = "StepConcurrencyLevel")]
    pub step_concurrency_level: Prop<i64>,
    /// `Steps`: a list; each `StepConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-steps)
    #[formwork(name = "Steps")]
    pub steps: Prop<Vec<StepConfig>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VisibleToAllUsers`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-cluster.html#cfn-emr-cluster-visibletoallusers)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "VisibleToAllUsers")]
    pub visible_to_all_users: Prop<bool>,
}

/// The listed values of some text within `AWS::EMR::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ActionOnFailure {
    /// `CANCEL_AND_WAIT`
    #[formwork(name = "CANCEL_AND_WAIT")]
    CancelAndWait,
    /// `CONTINUE`
    #[formwork(name = "CONTINUE")]
    Continue,
    /// `TERMINATE_CLUSTER`
    #[formwork(name = "TERMINATE_CLUSTER")]
    TerminateCluster,
    /// `TERMINATE_JOB_FLOW`
    #[formwork(name = "TERMINATE_JOB_FLOW")]
    TerminateJobFlow,
}

/// The listed values of some text within `AWS::EMR::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AdjustmentType {
    /// `CHANGE_IN_CAPACITY`
    #[formwork(name = "CHANGE_IN_CAPACITY")]
    ChangeInCapacity,
    /// `EXACT_CAPACITY`
    #[formwork(name = "EXACT_CAPACITY")]
    ExactCapacity,
    /// `PERCENT_CHANGE_IN_CAPACITY`
    #[formwork(name = "PERCENT_CHANGE_IN_CAPACITY")]
    PercentChangeInCapacity,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct Application {
    /// `AdditionalInfo`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-application.html#cfn-emr-cluster-application-additionalinfo)
    #[formwork(name = "AdditionalInfo")]
    pub additional_info: Prop<Map<String>>,
    /// `Args`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-application.html#cfn-emr-cluster-application-args)
    #[formwork(name = "Args")]
    pub args: Prop<Vec<String>>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-application.html#cfn-emr-cluster-application-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Version`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-application.html#cfn-emr-cluster-application-version)
    #[formwork(name = "Version")]
    pub version: Prop<String>,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoScalingPolicy {
    /// `Constraints`, required: `ScalingConstraints`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-autoscalingpolicy.html#cfn-emr-cluster-autoscalingpolicy-constraints)
    #[formwork(name = "Constraints", required)]
    pub constraints: Prop<ScalingConstraints>,
    /// `Rules`, required: a list; each `ScalingRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-autoscalingpolicy.html#cfn-emr-cluster-autoscalingpolicy-rules)
    #[formwork(name = "Rules", required)]
    pub rules: Prop<Vec<ScalingRule>>,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoTerminationPolicy {
    /// `IdleTimeout`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-autoterminationpolicy.html#cfn-emr-cluster-autoterminationpolicy-idletimeout)
    #[formwork(name = "IdleTimeout")]
    pub idle_timeout: Prop<i64>,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct BootstrapActionConfig {
    /// `Name`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-bootstrapactionconfig.html#cfn-emr-cluster-bootstrapactionconfig-name)
    #[formwork(name = "Name", required, max_length = 256)]
    pub name: Prop<String>,
    /// `ScriptBootstrapAction`, required: `ScriptBootstrapActionConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-bootstrapactionconfig.html#cfn-emr-cluster-bootstrapactionconfig-scriptbootstrapaction)
    #[formwork(name = "ScriptBootstrapAction", required)]
    pub script_bootstrap_action: Prop<ScriptBootstrapActionConfig>,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchAlarmDefinition {
    /// `ComparisonOperator`, required: `ComparisonOperator`. Variants: `GreaterThanOrEqual`, `GreaterThan`, `LessThan`, `LessThanOrEqual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-cloudwatchalarmdefinition.html#cfn-emr-cluster-cloudwatchalarmdefinition-comparisonoperator)
    #[formwork(name = "ComparisonOperator", required)]
    pub comparison_operator: Prop<ComparisonOperator>,
    /// `Dimensions`: a list; each `MetricDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-cloudwatchalarmdefinition.html#cfn-emr-cluster-cloudwatchalarmdefinition-dimensions)
    #[formwork(name = "Dimensions")]
    pub dimensions: Prop<Vec<MetricDimension>>,
    /// `EvaluationPeriods`: an integer. Default: `1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-cloudwatchalarmdefinition.html#cfn-emr-cluster-cloudwatchalarmdefinition-evaluationperiods)
    #[formwork(name = "EvaluationPeriods")]
    pub evaluation_periods: Prop<i64>,
    /// `MetricName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-cloudwatchalarmdefinition.html#cfn-emr-cluster-cloudwatchalarmdefinition-metricname)
    #[formwork(name = "MetricName", required)]
    pub metric_name: Prop<String>,
    /// `Namespace`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-cloudwatchalarmdefinition.html#cfn-emr-cluster-cloudwatchalarmdefinition-namespace)
    #[formwork(name = "Namespace")]
    pub namespace: Prop<String>,
    /// `Period`, required: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-cloudwatchalarmdefinition.html#cfn-emr-cluster-cloudwatchalarmdefinition-period)
    #[formwork(name = "Period", required)]
    pub period: Prop<i64>,
    /// `Statistic`: `Statistic`. Variants: `SampleCount`, `Average`, `Sum`, `Minimum`, `Maximum`. Default: `AVERAGE`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-cloudwatchalarmdefinition.html#cfn-emr-cluster-cloudwatchalarmdefinition-statistic)
    #[formwork(name = "Statistic")]
    pub statistic: Prop<Statistic>,
    /// `Threshold`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-cloudwatchalarmdefinition.html#cfn-emr-cluster-cloudwatchalarmdefinition-threshold)
    #[formwork(name = "Threshold", required)]
    pub threshold: Prop<f64>,
    /// `Unit`: `Unit`. Variants: `None`, `Seconds`, `MicroSeconds`, `MilliSeconds`, `Bytes`, `KiloBytes`, `MegaBytes`, `GigaBytes`, `TeraBytes`, `Bits`, `KiloBits`, `MegaBits` and 15 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-cloudwatchalarmdefinition.html#cfn-emr-cluster-cloudwatchalarmdefinition-unit)
    #[formwork(name = "Unit")]
    pub unit: Prop<Unit>,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchLogConfiguration {
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-cloudwatchlogconfiguration.html#cfn-emr-cluster-cloudwatchlogconfiguration-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `EncryptionKeyArn`: `KeyArn`, at most 10280 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-cloudwatchlogconfiguration.html#cfn-emr-cluster-cloudwatchlogconfiguration-encryptionkeyarn)
    #[formwork(name = "EncryptionKeyArn", max_length = 10280)]
    pub encryption_key_arn: Prop<accepts::KeyArn>,
    /// `LogGroupName`: `LogGroupName`, at most 10280 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-cloudwatchlogconfiguration.html#cfn-emr-cluster-cloudwatchlogconfiguration-loggroupname)
    #[formwork(name = "LogGroupName", max_length = 10280)]
    pub log_group_name: Prop<accepts::LogGroupName>,
    /// `LogStreamNamePrefix`: text, at most 10280 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-cloudwatchlogconfiguration.html#cfn-emr-cluster-cloudwatchlogconfiguration-logstreamnameprefix)
    #[formwork(name = "LogStreamNamePrefix", max_length = 10280)]
    pub log_stream_name_prefix: Prop<String>,
    /// `LogTypes`: a map; each a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-cloudwatchlogconfiguration.html#cfn-emr-cluster-cloudwatchlogconfiguration-logtypes)
    #[formwork(name = "LogTypes")]
    pub log_types: Prop<Map<Vec<String>>>,
}

/// The listed values of some text within `AWS::EMR::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ComparisonOperator {
    /// `GREATER_THAN_OR_EQUAL`
    #[formwork(name = "GREATER_THAN_OR_EQUAL")]
    GreaterThanOrEqual,
    /// `GREATER_THAN`
    #[formwork(name = "GREATER_THAN")]
    GreaterThan,
    /// `LESS_THAN`
    #[formwork(name = "LESS_THAN")]
    LessThan,
    /// `LESS_THAN_OR_EQUAL`
    #[formwork(name = "LESS_THAN_OR_EQUAL")]
    LessThanOrEqual,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComputeLimits {
    /// `MaximumCapacityUnits`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-computelimits.html#cfn-emr-cluster-computelimits-maximumcapacityunits)
    #[formwork(name = "MaximumCapacityUnits", required)]
    pub maximum_capacity_units: Prop<i64>,
    /// `MaximumCoreCapacityUnits`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-computelimits.html#cfn-emr-cluster-computelimits-maximumcorecapacityunits)
    #[formwork(name = "MaximumCoreCapacityUnits")]
    pub maximum_core_capacity_units: Prop<i64>,
    /// `MaximumOnDemandCapacityUnits`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-computelimits.html#cfn-emr-cluster-computelimits-maximumondemandcapacityunits)
    #[formwork(name = "MaximumOnDemandCapacityUnits")]
    pub maximum_on_demand_capacity_units: Prop<i64>,
    /// `MinimumCapacityUnits`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-computelimits.html#cfn-emr-cluster-computelimits-minimumcapacityunits)
    #[formwork(name = "MinimumCapacityUnits", required)]
    pub minimum_capacity_units: Prop<i64>,
    /// `UnitType`, required: `UnitType`. Variants: `InstanceFleetUnits`, `Instances`, `Vcpu`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-computelimits.html#cfn-emr-cluster-computelimits-unittype)
    #[formwork(name = "UnitType", required)]
    pub unit_type: Prop<UnitType>,
}

/// An object within `AWS::EMR::Cluster` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct EbsBlockDeviceConfig {
    /// `VolumeSpecification`, required: `VolumeSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-ebsblockdeviceconfig.html#cfn-emr-cluster-ebsblockdeviceconfig-volumespecification)
    #[formwork(name = "VolumeSpecification", required)]
    pub volume_specification: Prop<VolumeSpecification>,
    /// `VolumesPerInstance`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-ebsblockdeviceconfig.html#cfn-emr-cluster-ebsblockdeviceconfig-volumesperinstance)
    #[formwork(name = "VolumesPerInstance")]
    pub volumes_per_instance: Prop<i64>,
}

/// An object within `AWS::EMR::Cluster` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct EbsConfiguration {
    /// `EbsBlockDeviceConfigs`: a list; each `EbsBlockDeviceConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-ebsconfiguration.html#cfn-emr-cluster-ebsconfiguration-ebsblockdeviceconfigs)
    #[formwork(name = "EbsBlockDeviceConfigs")]
    pub ebs_block_device_configs: Prop<Vec<EbsBlockDeviceConfig>>,
    /// `EbsOptimized`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-ebsconfiguration.html#cfn-emr-cluster-ebsconfiguration-ebsoptimized)
    #[formwork(name = "EbsOptimized")]
    pub ebs_optimized: Prop<bool>,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct EmrConfiguration {
    /// `Classification`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-emrconfiguration.html#cfn-emr-cluster-emrconfiguration-classification)
    #[formwork(name = "Classification")]
    pub classification: Prop<String>,
    /// `ConfigurationProperties`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-emrconfiguration.html#cfn-emr-cluster-emrconfiguration-configurationproperties)
    #[formwork(name = "ConfigurationProperties")]
    pub configuration_properties: Prop<Map<String>>,
    /// `Configurations`: a list; each `EmrConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-emrconfiguration.html#cfn-emr-cluster-emrconfiguration-configurations)
    #[formwork(name = "Configurations")]
    pub configurations: Prop<Vec<EmrConfiguration>>,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct HadoopJarStepConfig {
    /// `Args`: a list; each text, at most 10280 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-hadoopjarstepconfig.html#cfn-emr-cluster-hadoopjarstepconfig-args)
    #[formwork(name = "Args", items(max_length = 10280))]
    pub args: Prop<Vec<String>>,
    /// `Jar`, required: text, at most 10280 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-hadoopjarstepconfig.html#cfn-emr-cluster-hadoopjarstepconfig-jar)
    #[formwork(name = "Jar", required, max_length = 10280)]
    pub jar: Prop<String>,
    /// `MainClass`: text, at most 10280 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-hadoopjarstepconfig.html#cfn-emr-cluster-hadoopjarstepconfig-mainclass)
    #[formwork(name = "MainClass", max_length = 10280)]
    pub main_class: Prop<String>,
    /// `StepProperties`: a list without repeats; each `KeyValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-hadoopjarstepconfig.html#cfn-emr-cluster-hadoopjarstepconfig-stepproperties)
    #[formwork(name = "StepProperties", unique_items)]
    pub step_properties: Prop<Vec<KeyValue>>,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceFleetConfig {
    /// `InstanceTypeConfigs`: a list; each `InstanceTypeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancefleetconfig.html#cfn-emr-cluster-instancefleetconfig-instancetypeconfigs)
    #[formwork(name = "InstanceTypeConfigs")]
    pub instance_type_configs: Prop<Vec<InstanceTypeConfig>>,
    /// `LaunchSpecifications`: `InstanceFleetProvisioningSpecifications`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancefleetconfig.html#cfn-emr-cluster-instancefleetconfig-launchspecifications)
    #[formwork(name = "LaunchSpecifications")]
    pub launch_specifications: Prop<InstanceFleetProvisioningSpecifications>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancefleetconfig.html#cfn-emr-cluster-instancefleetconfig-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `ResizeSpecifications`: `InstanceFleetResizingSpecifications`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancefleetconfig.html#cfn-emr-cluster-instancefleetconfig-resizespecifications)
    #[formwork(name = "ResizeSpecifications")]
    pub resize_specifications: Prop<InstanceFleetResizingSpecifications>,
    /// `TargetOnDemandCapacity`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancefleetconfig.html#cfn-emr-cluster-instancefleetconfig-targetondemandcapacity)
    #[formwork(name = "TargetOnDemandCapacity")]
    pub target_on_demand_capacity: Prop<i64>,
    /// `TargetSpotCapacity`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancefleetconfig.html#cfn-emr-cluster-instancefleetconfig-targetspotcapacity)
    #[formwork(name = "TargetSpotCapacity")]
    pub target_spot_capacity: Prop<i64>,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceFleetProvisioningSpecifications {
    /// `OnDemandSpecification`: `OnDemandProvisioningSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancefleetprovisioningspecifications.html#cfn-emr-cluster-instancefleetprovisioningspecifications-ondemandspecification)
    #[formwork(name = "OnDemandSpecification")]
    pub on_demand_specification: Prop<OnDemandProvisioningSpecification>,
    /// `SpotSpecification`: `SpotProvisioningSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancefleetprovisioningspecifications.html#cfn-emr-cluster-instancefleetprovisioningspecifications-spotspecification)
    #[formwork(name = "SpotSpecification")]
    pub spot_specification: Prop<SpotProvisioningSpecification>,
}

/// An object within `AWS::EMR::Cluster` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceFleetResizingSpecifications {
    /// `OnDemandResizeSpecification`: `OnDemandResizingSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancefleetresizingspecifications.html#cfn-emr-cluster-instancefleetresizingspecifications-ondemandresizespecification)
    #[formwork(name = "OnDemandResizeSpecification")]
    pub on_demand_resize_specification: Prop<OnDemandResizingSpecification>,
    /// `SpotResizeSpecification`: `SpotResizingSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancefleetresizingspecifications.html#cfn-emr-cluster-instancefleetresizingspecifications-spotresizespecification)
    #[formwork(name = "SpotResizeSpecification")]
    pub spot_resize_specification: Prop<SpotResizingSpecification>,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceGroupConfig {
    /// `AutoScalingPolicy`: `AutoScalingPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancegroupconfig.html#cfn-emr-cluster-instancegroupconfig-autoscalingpolicy)
    #[formwork(name = "AutoScalingPolicy")]
    pub auto_scaling_policy: Prop<AutoScalingPolicy>,
    /// `BidPrice`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancegroupconfig.html#cfn-emr-cluster-instancegroupconfig-bidprice)
    #[formwork(name = "BidPrice")]
    pub bid_price: Prop<String>,
    /// `Configurations`: a list; each `EmrConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancegroupconfig.html#cfn-emr-cluster-instancegroupconfig-configurations)
    #[formwork(name = "Configurations")]
    pub configurations: Prop<Vec<EmrConfiguration>>,
    /// `CustomAmiId`: `ImageId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancegroupconfig.html#cfn-emr-cluster-instancegroupconfig-customamiid)
    #[formwork(name = "CustomAmiId")]
    pub custom_ami_id: Prop<accepts::ImageId>,
    /// `EbsConfiguration`: `EbsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancegroupconfig.html#cfn-emr-cluster-instancegroupconfig-ebsconfiguration)
    #[formwork(name = "EbsConfiguration")]
    pub ebs_configuration: Prop<EbsConfiguration>,
    /// `InstanceCount`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancegroupconfig.html#cfn-emr-cluster-instancegroupconfig-instancecount)
    #[formwork(name = "InstanceCount", required)]
    pub instance_count: Prop<i64>,
    /// `InstanceType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancegroupconfig.html#cfn-emr-cluster-instancegroupconfig-instancetype)
    #[formwork(name = "InstanceType", required)]
    pub instance_type: Prop<String>,
    /// `Market`: `Market`. Variants: `OnDemand`, `Spot`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancegroupconfig.html#cfn-emr-cluster-instancegroupconfig-market)
    #[formwork(name = "Market")]
    pub market: Prop<Market>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancegroupconfig.html#cfn-emr-cluster-instancegroupconfig-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
}

/// The listed values of some text within `AWS::EMR::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InstanceRole {
    /// `MASTER`
    #[formwork(name = "MASTER")]
    Master,
    /// `CORE`
    #[formwork(name = "CORE")]
    Core,
    /// `TASK`
    #[formwork(name = "TASK")]
    Task,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceTypeConfig {
    /// `BidPrice`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancetypeconfig.html#cfn-emr-cluster-instancetypeconfig-bidprice)
    #[formwork(name = "BidPrice")]
    pub bid_price: Prop<String>,
    /// `BidPriceAsPercentageOfOnDemandPrice`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancetypeconfig.html#cfn-emr-cluster-instancetypeconfig-bidpriceaspercentageofondemandprice)
    #[formwork(name = "BidPriceAsPercentageOfOnDemandPrice")]
    pub bid_price_as_percentage_of_on_demand_price: Prop<f64>,
    /// `Configurations`: a list; each `EmrConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancetypeconfig.html#cfn-emr-cluster-instancetypeconfig-configurations)
    #[formwork(name = "Configurations")]
    pub configurations: Prop<Vec<EmrConfiguration>>,
    /// `CustomAmiId`: `ImageId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancetypeconfig.html#cfn-emr-cluster-instancetypeconfig-customamiid)
    #[formwork(name = "CustomAmiId")]
    pub custom_ami_id: Prop<accepts::ImageId>,
    /// `EbsConfiguration`: `EbsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancetypeconfig.html#cfn-emr-cluster-instancetypeconfig-ebsconfiguration)
    #[formwork(name = "EbsConfiguration")]
    pub ebs_configuration: Prop<EbsConfiguration>,
    /// `InstanceType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancetypeconfig.html#cfn-emr-cluster-instancetypeconfig-instancetype)
    #[formwork(name = "InstanceType", required)]
    pub instance_type: Prop<String>,
    /// `Priority`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancetypeconfig.html#cfn-emr-cluster-instancetypeconfig-priority)
    #[formwork(name = "Priority")]
    pub priority: Prop<f64>,
    /// `WeightedCapacity`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-instancetypeconfig.html#cfn-emr-cluster-instancetypeconfig-weightedcapacity)
    #[formwork(name = "WeightedCapacity")]
    pub weighted_capacity: Prop<i64>,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct JobFlowInstancesConfig {
    /// `AdditionalMasterSecurityGroups`: a list; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-jobflowinstancesconfig.html#cfn-emr-cluster-jobflowinstancesconfig-additionalmastersecuritygroups)
    #[formwork(name = "AdditionalMasterSecurityGroups", items(max_length = 256))]
    pub additional_master_security_groups: Prop<Vec<String>>,
    /// `AdditionalSlaveSecurityGroups`: a list; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-jobflowinstancesconfig.html#cfn-emr-cluster-jobflowinstancesconfig-additionalslavesecuritygroups)
    #[formwork(name = "AdditionalSlaveSecurityGroups", items(max_length = 256))]
    pub additional_slave_security_groups: Prop<Vec<String>>,
    /// `CoreInstanceFleet`: `InstanceFleetConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-jobflowinstancesconfig.html#cfn-emr-cluster-jobflowinstancesconfig-coreinstancefleet)
    #[formwork(name = "CoreInstanceFleet")]
    pub core_instance_fleet: Prop<InstanceFleetConfig>,
    /// `CoreInstanceGroup`: `InstanceGroupConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-jobflowinstancesconfig.html#cfn-emr-cluster-jobflowinstancesconfig-coreinstancegroup)
    #[formwork(name = "CoreInstanceGroup")]
    pub core_instance_group: Prop<InstanceGroupConfig>,
    /// `Ec2KeyName`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-jobflowinstancesconfig.html#cfn-emr-cluster-jobflowinstancesconfig-ec2keyname)
    #[formwork(name = "Ec2KeyName", max_length = 256)]
    pub ec2_key_name: Prop<String>,
    /// `Ec2SubnetId`: `SubnetId`, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-jobflowinstancesconfig.html#cfn-emr-cluster-jobflowinstancesconfig-ec2subnetid)
    #[formwork(name = "Ec2SubnetId", max_length = 256)]
    pub ec2_subnet_id: Prop<accepts::SubnetId>,
    /// `Ec2SubnetIds`: a list; each `SubnetId`, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-jobflowinstancesconfig.html#cfn-emr-cluster-jobflowinstancesconfig-ec2subnetids)
    #[formwork(name = "Ec2SubnetIds", items(max_length = 256))]
    pub ec2_subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `EmrManagedMasterSecurityGroup`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-jobflowinstancesconfig.html#cfn-emr-cluster-jobflowinstancesconfig-emrmanagedmastersecuritygroup)
    #[formwork(name = "EmrManagedMasterSecurityGroup", max_length = 256)]
    pub emr_managed_master_security_group: Prop<String>,
    /// `EmrManagedSlaveSecurityGroup`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-jobflowinstancesconfig.html#cfn-emr-cluster-jobflowinstancesconfig-emrmanagedslavesecuritygroup)
    #[formwork(name = "EmrManagedSlaveSecurityGroup", max_length = 256)]
    pub emr_managed_slave_security_group: Prop<String>,
    /// `HadoopVersion`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-jobflowinstancesconfig.html#cfn-emr-cluster-jobflowinstancesconfig-hadoopversion)
    #[formwork(name = "HadoopVersion", max_length = 256)]
    pub hadoop_version: Prop<String>,
    /// `KeepJobFlowAliveWhenNoSteps`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-jobflowinstancesconfig.html#cfn-emr-cluster-jobflowinstancesconfig-keepjobflowalivewhennosteps)
    #[formwork(name = "KeepJobFlowAliveWhenNoSteps")]
    pub keep_job_flow_alive_when_no_steps: Prop<bool>,
    /// `MasterInstanceFleet`: `InstanceFleetConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-jobflowinstancesconfig.html#cfn-emr-cluster-jobflowinstancesconfig-masterinstancefleet)
    #[formwork(name = "MasterInstanceFleet")]
    pub master_instance_fleet: Prop<InstanceFleetConfig>,
    /// `MasterInstanceGroup`: `InstanceGroupConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-jobflowinstancesconfig.html#cfn-emr-cluster-jobflowinstancesconfig-masterinstancegroup)
    #[formwork(name = "MasterInstanceGroup")]
    pub master_instance_group: Prop<InstanceGroupConfig>,
    /// `Placement`: `PlacementType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-jobflowinstancesconfig.html#cfn-emr-cluster-jobflowinstancesconfig-placement)
    #[formwork(name = "Placement")]
    pub placement: Prop<PlacementType>,
    /// `ServiceAccessSecurityGroup`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-jobflowinstancesconfig.html#cfn-emr-cluster-jobflowinstancesconfig-serviceaccesssecuritygroup)
    #[formwork(name = "ServiceAccessSecurityGroup", max_length = 256)]
    pub service_access_security_group: Prop<String>,
    /// `TaskInstanceFleets`: a list; each `InstanceFleetConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-jobflowinstancesconfig.html#cfn-emr-cluster-jobflowinstancesconfig-taskinstancefleets)
    #[formwork(name = "TaskInstanceFleets")]
    pub task_instance_fleets: Prop<Vec<InstanceFleetConfig>>,
    /// `TaskInstanceGroups`: a list; each `InstanceGroupConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-jobflowinstancesconfig.html#cfn-emr-cluster-jobflowinstancesconfig-taskinstancegroups)
    #[formwork(name = "TaskInstanceGroups")]
    pub task_instance_groups: Prop<Vec<InstanceGroupConfig>>,
    /// `TerminationProtected`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-jobflowinstancesconfig.html#cfn-emr-cluster-jobflowinstancesconfig-terminationprotected)
    #[formwork(name = "TerminationProtected")]
    pub termination_protected: Prop<bool>,
    /// `UnhealthyNodeReplacement`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-jobflowinstancesconfig.html#cfn-emr-cluster-jobflowinstancesconfig-unhealthynodereplacement)
    #[formwork(name = "UnhealthyNodeReplacement")]
    pub unhealthy_node_replacement: Prop<bool>,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct KerberosAttributes {
    /// `ADDomainJoinPassword`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-kerberosattributes.html#cfn-emr-cluster-kerberosattributes-addomainjoinpassword)
    #[formwork(name = "ADDomainJoinPassword", max_length = 256)]
    pub ad_domain_join_password: Prop<String>,
    /// `ADDomainJoinUser`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-kerberosattributes.html#cfn-emr-cluster-kerberosattributes-addomainjoinuser)
    #[formwork(name = "ADDomainJoinUser", max_length = 256)]
    pub ad_domain_join_user: Prop<String>,
    /// `CrossRealmTrustPrincipalPassword`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-kerberosattributes.html#cfn-emr-cluster-kerberosattributes-crossrealmtrustprincipalpassword)
    #[formwork(name = "CrossRealmTrustPrincipalPassword", max_length = 256)]
    pub cross_realm_trust_principal_password: Prop<String>,
    /// `KdcAdminPassword`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-kerberosattributes.html#cfn-emr-cluster-kerberosattributes-kdcadminpassword)
    #[formwork(name = "KdcAdminPassword", required, max_length = 256)]
    pub kdc_admin_password: Prop<String>,
    /// `Realm`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-kerberosattributes.html#cfn-emr-cluster-kerberosattributes-realm)
    #[formwork(name = "Realm", required, max_length = 256)]
    pub realm: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct KeyValue {
    /// `Key`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-keyvalue.html#cfn-emr-cluster-keyvalue-key)
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-keyvalue.html#cfn-emr-cluster-keyvalue-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedScalingPolicy {
    /// `ComputeLimits`: `ComputeLimits`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-managedscalingpolicy.html#cfn-emr-cluster-managedscalingpolicy-computelimits)
    #[formwork(name = "ComputeLimits")]
    pub compute_limits: Prop<ComputeLimits>,
    /// `ScalingStrategy`: `ScalingStrategy`. Variants: `Advanced`, `Default`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-managedscalingpolicy.html#cfn-emr-cluster-managedscalingpolicy-scalingstrategy)
    #[formwork(name = "ScalingStrategy")]
    pub scaling_strategy: Prop<ScalingStrategy>,
    /// `UtilizationPerformanceIndex`: an integer, 1 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-managedscalingpolicy.html#cfn-emr-cluster-managedscalingpolicy-utilizationperformanceindex)
    #[formwork(name = "UtilizationPerformanceIndex", min = 1, max = 100)]
    pub utilization_performance_index: Prop<i64>,
}

/// The listed values of some text within `AWS::EMR::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Market {
    /// `ON_DEMAND`
    #[formwork(name = "ON_DEMAND")]
    OnDemand,
    /// `SPOT`
    #[formwork(name = "SPOT")]
    Spot,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct MetricDimension {
    /// `Key`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-metricdimension.html#cfn-emr-cluster-metricdimension-key)
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-metricdimension.html#cfn-emr-cluster-metricdimension-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct MonitoringConfiguration {
    /// `CloudWatchLogConfiguration`: `CloudWatchLogConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-monitoringconfiguration.html#cfn-emr-cluster-monitoringconfiguration-cloudwatchlogconfiguration)
    #[formwork(name = "CloudWatchLogConfiguration")]
    pub cloud_watch_log_configuration: Prop<CloudWatchLogConfiguration>,
}

/// An object within `AWS::EMR::Cluster` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct OnDemandCapacityReservationOptions {
    /// `CapacityReservationPreference`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-ondemandcapacityreservationoptions.html#cfn-emr-cluster-ondemandcapacityreservationoptions-capacityreservationpreference)
    #[formwork(name = "CapacityReservationPreference")]
    pub capacity_reservation_preference: Prop<String>,
    /// `CapacityReservationResourceGroupArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-ondemandcapacityreservationoptions.html#cfn-emr-cluster-ondemandcapacityreservationoptions-capacityreservationresourcegrouparn)
    #[formwork(name = "CapacityReservationResourceGroupArn")]
    pub capacity_reservation_resource_group_arn: Prop<AnyArn>,
    /// `UsageStrategy`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-ondemandcapacityreservationoptions.html#cfn-emr-cluster-ondemandcapacityreservationoptions-usagestrategy)
    #[formwork(name = "UsageStrategy")]
    pub usage_strategy: Prop<String>,
}

/// An object within `AWS::EMR::Cluster` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct OnDemandProvisioningSpecification {
    /// `AllocationStrategy`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-ondemandprovisioningspecification.html#cfn-emr-cluster-ondemandprovisioningspecification-allocationstrategy)
    #[formwork(name = "AllocationStrategy", required)]
    pub allocation_strategy: Prop<String>,
    /// `CapacityReservationOptions`: `OnDemandCapacityReservationOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-ondemandprovisioningspecification.html#cfn-emr-cluster-ondemandprovisioningspecification-capacityreservationoptions)
    #[formwork(name = "CapacityReservationOptions")]
    pub capacity_reservation_options: Prop<OnDemandCapacityReservationOptions>,
}

/// An object within `AWS::EMR::Cluster` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct OnDemandResizingSpecification {
    /// `AllocationStrategy`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-ondemandresizingspecification.html#cfn-emr-cluster-ondemandresizingspecification-allocationstrategy)
    #[formwork(name = "AllocationStrategy")]
    pub allocation_strategy: Prop<String>,
    /// `CapacityReservationOptions`: `OnDemandCapacityReservationOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-ondemandresizingspecification.html#cfn-emr-cluster-ondemandresizingspecification-capacityreservationoptions)
    #[formwork(name = "CapacityReservationOptions")]
    pub capacity_reservation_options: Prop<OnDemandCapacityReservationOptions>,
    /// `TimeoutDurationMinutes`: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-ondemandresizingspecification.html#cfn-emr-cluster-ondemandresizingspecification-timeoutdurationminutes)
    #[formwork(name = "TimeoutDurationMinutes")]
    pub timeout_duration_minutes: Prop<i64>,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct PlacementGroupConfig {
    /// `InstanceRole`, required: `InstanceRole`. Variants: `Master`, `Core`, `Task`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-placementgroupconfig.html#cfn-emr-cluster-placementgroupconfig-instancerole)
    #[formwork(name = "InstanceRole", required)]
    pub instance_role: Prop<InstanceRole>,
    /// `PlacementStrategy`: `PlacementStrategy`. Variants: `Spread`, `Partition`, `Cluster`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-placementgroupconfig.html#cfn-emr-cluster-placementgroupconfig-placementstrategy)
    #[formwork(name = "PlacementStrategy")]
    pub placement_strategy: Prop<PlacementStrategy>,
}

/// The listed values of some text within `AWS::EMR::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PlacementStrategy {
    /// `SPREAD`
    #[formwork(name = "SPREAD")]
    Spread,
    /// `PARTITION`
    #[formwork(name = "PARTITION")]
    Partition,
    /// `CLUSTER`
    #[formwork(name = "CLUSTER")]
    Cluster,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct PlacementType {
    /// `AvailabilityZone`, required: `AvailabilityZoneName`, at most 10280 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-placementtype.html#cfn-emr-cluster-placementtype-availabilityzone)
    #[formwork(name = "AvailabilityZone", required, max_length = 10280)]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
}

/// The listed values of some text within `AWS::EMR::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScaleDownBehavior {
    /// `TERMINATE_AT_INSTANCE_HOUR`
    #[formwork(name = "TERMINATE_AT_INSTANCE_HOUR")]
    TerminateAtInstanceHour,
    /// `TERMINATE_AT_TASK_COMPLETION`
    #[formwork(name = "TERMINATE_AT_TASK_COMPLETION")]
    TerminateAtTaskCompletion,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScalingAction {
    /// `Market`: `Market`. Variants: `OnDemand`, `Spot`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-scalingaction.html#cfn-emr-cluster-scalingaction-market)
    #[formwork(name = "Market")]
    pub market: Prop<Market>,
    /// `SimpleScalingPolicyConfiguration`, required: `SimpleScalingPolicyConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-scalingaction.html#cfn-emr-cluster-scalingaction-simplescalingpolicyconfiguration)
    #[formwork(name = "SimpleScalingPolicyConfiguration", required)]
    pub simple_scaling_policy_configuration: Prop<SimpleScalingPolicyConfiguration>,
}

/// An object within `AWS::EMR::Cluster` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ScalingConstraints {
    /// `MaxCapacity`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-scalingconstraints.html#cfn-emr-cluster-scalingconstraints-maxcapacity)
    #[formwork(name = "MaxCapacity", required)]
    pub max_capacity: Prop<i64>,
    /// `MinCapacity`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-scalingconstraints.html#cfn-emr-cluster-scalingconstraints-mincapacity)
    #[formwork(name = "MinCapacity", required)]
    pub min_capacity: Prop<i64>,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScalingRule {
    /// `Action`, required: `ScalingAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-scalingrule.html#cfn-emr-cluster-scalingrule-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<ScalingAction>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-scalingrule.html#cfn-emr-cluster-scalingrule-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-scalingrule.html#cfn-emr-cluster-scalingrule-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Trigger`, required: `ScalingTrigger`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-scalingrule.html#cfn-emr-cluster-scalingrule-trigger)
    #[formwork(name = "Trigger", required)]
    pub trigger: Prop<ScalingTrigger>,
}

/// The listed values of some text within `AWS::EMR::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScalingStrategy {
    /// `ADVANCED`
    #[formwork(name = "ADVANCED")]
    Advanced,
    /// `DEFAULT`
    #[formwork(name = "DEFAULT")]
    Default,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScalingTrigger {
    /// `CloudWatchAlarmDefinition`, required: `CloudWatchAlarmDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-scalingtrigger.html#cfn-emr-cluster-scalingtrigger-cloudwatchalarmdefinition)
    #[formwork(name = "CloudWatchAlarmDefinition", required)]
    pub cloud_watch_alarm_definition: Prop<CloudWatchAlarmDefinition>,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScriptBootstrapActionConfig {
    /// `Args`: a list; each text, at most 10280 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-scriptbootstrapactionconfig.html#cfn-emr-cluster-scriptbootstrapactionconfig-args)
    #[formwork(name = "Args", items(max_length = 10280))]
    pub args: Prop<Vec<String>>,
    /// `Path`, required: text, at most 10280 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-scriptbootstrapactionconfig.html#cfn-emr-cluster-scriptbootstrapactionconfig-path)
    #[formwork(name = "Path", required, max_length = 10280)]
    pub path: Prop<String>,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct SimpleScalingPolicyConfiguration {
    /// `AdjustmentType`: `AdjustmentType`. Variants: `ChangeInCapacity`, `ExactCapacity`, `PercentChangeInCapacity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-simplescalingpolicyconfiguration.html#cfn-emr-cluster-simplescalingpolicyconfiguration-adjustmenttype)
    #[formwork(name = "AdjustmentType")]
    pub adjustment_type: Prop<AdjustmentType>,
    /// `CoolDown`: an integer, in seconds. Default: `0`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-simplescalingpolicyconfiguration.html#cfn-emr-cluster-simplescalingpolicyconfiguration-cooldown)
    #[formwork(name = "CoolDown")]
    pub cool_down: Prop<i64>,
    /// `ScalingAdjustment`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-simplescalingpolicyconfiguration.html#cfn-emr-cluster-simplescalingpolicyconfiguration-scalingadjustment)
    #[formwork(name = "ScalingAdjustment", required)]
    pub scaling_adjustment: Prop<i64>,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpotProvisioningSpecification {
    /// `AllocationStrategy`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-spotprovisioningspecification.html#cfn-emr-cluster-spotprovisioningspecification-allocationstrategy)
    #[formwork(name = "AllocationStrategy")]
    pub allocation_strategy: Prop<String>,
    /// `BlockDurationMinutes`: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-spotprovisioningspecification.html#cfn-emr-cluster-spotprovisioningspecification-blockdurationminutes)
    #[formwork(name = "BlockDurationMinutes")]
    pub block_duration_minutes: Prop<i64>,
    /// `TimeoutAction`, required: `TimeoutAction`. Variants: `SwitchToOnDemand`, `TerminateCluster`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-spotprovisioningspecification.html#cfn-emr-cluster-spotprovisioningspecification-timeoutaction)
    #[formwork(name = "TimeoutAction", required)]
    pub timeout_action: Prop<TimeoutAction>,
    /// `TimeoutDurationMinutes`, required: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-spotprovisioningspecification.html#cfn-emr-cluster-spotprovisioningspecification-timeoutdurationminutes)
    #[formwork(name = "TimeoutDurationMinutes", required)]
    pub timeout_duration_minutes: Prop<i64>,
}

/// An object within `AWS::EMR::Cluster` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SpotResizingSpecification {
    /// `AllocationStrategy`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-spotresizingspecification.html#cfn-emr-cluster-spotresizingspecification-allocationstrategy)
    #[formwork(name = "AllocationStrategy")]
    pub allocation_strategy: Prop<String>,
    /// `TimeoutDurationMinutes`: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-spotresizingspecification.html#cfn-emr-cluster-spotresizingspecification-timeoutdurationminutes)
    #[formwork(name = "TimeoutDurationMinutes")]
    pub timeout_duration_minutes: Prop<i64>,
}

/// The listed values of some text within `AWS::EMR::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Statistic {
    /// `SAMPLE_COUNT`
    #[formwork(name = "SAMPLE_COUNT")]
    SampleCount,
    /// `AVERAGE`
    #[formwork(name = "AVERAGE")]
    Average,
    /// `SUM`
    #[formwork(name = "SUM")]
    Sum,
    /// `MINIMUM`
    #[formwork(name = "MINIMUM")]
    Minimum,
    /// `MAXIMUM`
    #[formwork(name = "MAXIMUM")]
    Maximum,
}

/// An object within `AWS::EMR::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct StepConfig {
    /// `ActionOnFailure`: `ActionOnFailure`. Variants: `CancelAndWait`, `Continue`, `TerminateCluster`, `TerminateJobFlow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-stepconfig.html#cfn-emr-cluster-stepconfig-actiononfailure)
    #[formwork(name = "ActionOnFailure")]
    pub action_on_failure: Prop<ActionOnFailure>,
    /// `HadoopJarStep`, required: `HadoopJarStepConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-stepconfig.html#cfn-emr-cluster-stepconfig-hadoopjarstep)
    #[formwork(name = "HadoopJarStep", required)]
    pub hadoop_jar_step: Prop<HadoopJarStepConfig>,
    /// `Name`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-stepconfig.html#cfn-emr-cluster-stepconfig-name)
    #[formwork(name = "Name", required, max_length = 256)]
    pub name: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::EMR::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TimeoutAction {
    /// `SWITCH_TO_ON_DEMAND`
    #[formwork(name = "SWITCH_TO_ON_DEMAND")]
    SwitchToOnDemand,
    /// `TERMINATE_CLUSTER`
    #[formwork(name = "TERMINATE_CLUSTER")]
    TerminateCluster,
}

/// The listed values of some text within `AWS::EMR::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Unit {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `SECONDS`
    #[formwork(name = "SECONDS")]
    Seconds,
    /// `MICRO_SECONDS`
    #[formwork(name = "MICRO_SECONDS")]
    MicroSeconds,
    /// `MILLI_SECONDS`
    #[formwork(name = "MILLI_SECONDS")]
    MilliSeconds,
    /// `BYTES`
    #[formwork(name = "BYTES")]
    Bytes,
    /// `KILO_BYTES`
    #[formwork(name = "KILO_BYTES")]
    KiloBytes,
    /// `MEGA_BYTES`
    #[formwork(name = "MEGA_BYTES")]
    MegaBytes,
    /// `GIGA_BYTES`
    #[formwork(name = "GIGA_BYTES")]
    GigaBytes,
    /// `TERA_BYTES`
    #[formwork(name = "TERA_BYTES")]
    TeraBytes,
    /// `BITS`
    #[formwork(name = "BITS")]
    Bits,
    /// `KILO_BITS`
    #[formwork(name = "KILO_BITS")]
    KiloBits,
    /// `MEGA_BITS`
    #[formwork(name = "MEGA_BITS")]
    MegaBits,
    /// `GIGA_BITS`
    #[formwork(name = "GIGA_BITS")]
    GigaBits,
    /// `TERA_BITS`
    #[formwork(name = "TERA_BITS")]
    TeraBits,
    /// `PERCENT`
    #[formwork(name = "PERCENT")]
    Percent,
    /// `COUNT`
    #[formwork(name = "COUNT")]
    Count,
    /// `BYTES_PER_SECOND`
    #[formwork(name = "BYTES_PER_SECOND")]
    BytesPerSecond,
    /// `KILO_BYTES_PER_SECOND`
    #[formwork(name = "KILO_BYTES_PER_SECOND")]
    KiloBytesPerSecond,
    /// `MEGA_BYTES_PER_SECOND`
    #[formwork(name = "MEGA_BYTES_PER_SECOND")]
    MegaBytesPerSecond,
    /// `GIGA_BYTES_PER_SECOND`
    #[formwork(name = "GIGA_BYTES_PER_SECOND")]
    GigaBytesPerSecond,
    /// `TERA_BYTES_PER_SECOND`
    #[formwork(name = "TERA_BYTES_PER_SECOND")]
    TeraBytesPerSecond,
    /// `BITS_PER_SECOND`
    #[formwork(name = "BITS_PER_SECOND")]
    BitsPerSecond,
    /// `KILO_BITS_PER_SECOND`
    #[formwork(name = "KILO_BITS_PER_SECOND")]
    KiloBitsPerSecond,
    /// `MEGA_BITS_PER_SECOND`
    #[formwork(name = "MEGA_BITS_PER_SECOND")]
    MegaBitsPerSecond,
    /// `GIGA_BITS_PER_SECOND`
    #[formwork(name = "GIGA_BITS_PER_SECOND")]
    GigaBitsPerSecond,
    /// `TERA_BITS_PER_SECOND`
    #[formwork(name = "TERA_BITS_PER_SECOND")]
    TeraBitsPerSecond,
    /// `COUNT_PER_SECOND`
    #[formwork(name = "COUNT_PER_SECOND")]
    CountPerSecond,
}

/// The listed values of some text within `AWS::EMR::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UnitType {
    /// `InstanceFleetUnits`
    #[formwork(name = "InstanceFleetUnits")]
    InstanceFleetUnits,
    /// `Instances`
    #[formwork(name = "Instances")]
    Instances,
    /// `VCPU`
    #[formwork(name = "VCPU")]
    Vcpu,
}

/// An object within `AWS::EMR::Cluster` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VolumeSpecification {
    /// `Iops`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-volumespecification.html#cfn-emr-cluster-volumespecification-iops)
    #[formwork(name = "Iops")]
    pub iops: Prop<i64>,
    /// `SizeInGB`, required: an integer, in GB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-volumespecification.html#cfn-emr-cluster-volumespecification-sizeingb)
    #[formwork(name = "SizeInGB", required)]
    pub size_in_gb: Prop<i64>,
    /// `Throughput`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-volumespecification.html#cfn-emr-cluster-volumespecification-throughput)
    #[formwork(name = "Throughput")]
    pub throughput: Prop<i64>,
    /// `VolumeType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emr-cluster-volumespecification.html#cfn-emr-cluster-volumespecification-volumetype)
    #[formwork(name = "VolumeType", required)]
    pub volume_type: Prop<String>,
}
