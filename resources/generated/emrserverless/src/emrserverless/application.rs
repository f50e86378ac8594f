// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EMRServerless::Application` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::EMRServerless::Application`.
///
/// `Ref` gives its `ApplicationId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrserverless-application.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EMRServerless::Application", reference = kinds::OtherId)]
#[formwork(attributes(
    application_id: kinds::OtherId = "ApplicationId",
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("ApplicationId"), create_only("Name", "Type"),
    maybe_create_only(
        "Architecture", "AutoStartConfiguration", "AutoStopConfiguration", "ImageConfiguration",
        "InitialCapacity", "InteractiveConfiguration", "MaximumCapacity", "MonitoringConfiguration",
        "NetworkConfiguration", "ReleaseLabel", "RuntimeConfiguration", "SchedulerConfiguration",
        "WorkerTypeSpecifications",
    ),
    read_permissions("emr-serverless:GetApplication"),
)]
#[non_exhaustive]
pub struct Application {
    /// `Architecture`: `Architecture`. Variants: `Arm64`, `X86_64`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrserverless-application.html#cfn-emrserverless-application-architecture)
    #[formwork(name = "Architecture")]
    pub architecture: Prop<Architecture>,
    /// `AutoStartConfiguration`: `AutoStartConfiguration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrserverless-application.html#cfn-emrserverless-application-autostartconfiguration)
    #[formwork(name = "AutoStartConfiguration")]
    pub auto_start_configuration: Prop<AutoStartConfiguration>,
    /// `AutoStopConfiguration`: `AutoStopConfiguration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrserverless-application.html#cfn-emrserverless-application-autostopconfiguration)
    #[formwork(name = "AutoStopConfiguration")]
    pub auto_stop_configuration: Prop<AutoStopConfiguration>,
    /// `IdentityCenterConfiguration`: `IdentityCenterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrserverless-application.html#cfn-emrserverless-application-identitycenterconfiguration)
    #[formwork(name = "IdentityCenterConfiguration")]
    pub identity_center_configuration: Prop<IdentityCenterConfiguration>,
    /// `ImageConfiguration`: `ImageConfigurationInput`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrserverless-application.html#cfn-emrserverless-application-imageconfiguration)
    #[formwork(name = "ImageConfiguration")]
    pub image_configuration: Prop<ImageConfigurationInput>,
    /// `InitialCapacity`: a list without repeats; each `InitialCapacityConfigKeyValuePair`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrserverless-application.html#cfn-emrserverless-application-initialcapacity)
    #[formwork(name = "InitialCapacity", unique_items)]
    pub initial_capacity: Prop<Vec<InitialCapacityConfigKeyValuePair>>,
    /// `InteractiveConfiguration`: `InteractiveConfiguration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrserverless-application.html#cfn-emrserverless-application-interactiveconfiguration)
    #[formwork(name = "InteractiveConfiguration")]
    pub interactive_configuration: Prop<InteractiveConfiguration>,
    /// `MaximumCapacity`: `MaximumAllowedResources`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrserverless-application.html#cfn-emrserverless-application-maximumcapacity)
    #[formwork(name = "MaximumCapacity")]
    pub maximum_capacity: Prop<MaximumAllowedResources>,
    /// `MonitoringConfiguration`: `MonitoringConfiguration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrserverless-application.html#cfn-emrserverless-application-monitoringconfiguration)
    #[formwork(name = "MonitoringConfiguration")]
    pub monitoring_configuration: Prop<MonitoringConfiguration>,
    /// `Name`: text, 1 to 64 characters, matching `^[A-Za-z0-9._\/#-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrserverless-application.html#cfn-emrserverless-application-name)
    #[formwork(name = "Name", min_length = 1, max_length = 64, pattern = r"^[A-Za-z0-9._\/#-]+$")]
    pub name: Prop<String>,
    /// `NetworkConfiguration`: `NetworkConfiguration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrserverless-application.html#cfn-emrserverless-application-networkconfiguration)
    #[formwork(name = "NetworkConfiguration")]
    pub network_configuration: Prop<NetworkConfiguration>,
    /// `ReleaseLabel`, required: text, 1 to 64 characters, matching `^[A-Za-z0-9._/-]+$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrserverless-application.html#cfn-emrserverless-application-releaselabel)
    #[formwork(
        name = "ReleaseLabel", required, min_length = 1, max_length = 64,
        pattern = "^[A-Za-z0-9._/-]+$",
    )]
    pub release_label: Prop<String>,
    /// `RuntimeConfiguration`: a list without repeats, at most 100 items; each `ConfigurationObject`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrserverless-application.html#cfn-emrserverless-application-runtimeconfiguration)
    #[formwork(name = "RuntimeConfiguration", max_items = 100, unique_items)]
    pub runtime_configuration: Prop<Vec<ConfigurationObject>>,
    /// `SchedulerConfiguration`: `SchedulerConfiguration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrserverless-application.html#cfn-emrserverless-application-schedulerconfiguration)
    #[formwork(name = "SchedulerConfiguration")]
    pub scheduler_configuration: Prop<SchedulerConfiguration>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrserverless-application.html#cfn-emrserverless-application-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: text, 1 to 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrserverless-application.html#cfn-emrserverless-application-type)
    #[formwork(name = "Type", required, min_length = 1, max_length = 64)]
    pub r#type: Prop<String>,
    /// `WorkerTypeSpecifications`: a map, keys matching `^[a-zA-Z]+[-_]*[a-zA-Z]+$`; each `WorkerTypeSpecificationInput`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrserverless-application.html#cfn-emrserverless-application-workertypespecifications)
    #[formwork(name = "WorkerTypeSpecifications", key_pattern = "^[a-zA-Z]+[-_]*[a-zA-Z]+$")]
    pub worker_type_specifications: Prop<Map<WorkerTypeSpecificationInput>>,
}

/// The listed values of some text within `AWS::EMRServerless::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Architecture {
    /// `ARM64`
    #[formwork(name = "ARM64")]
    Arm64,
    /// `X86_64`
    #[formwork(name = "X86_64")]
    X86_64,
}

/// An object within `AWS::EMRServerless::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoStartConfiguration {
    /// `Enabled`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-autostartconfiguration.html#cfn-emrserverless-application-autostartconfiguration-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::EMRServerless::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoStopConfiguration {
    /// `Enabled`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-autostopconfiguration.html#cfn-emrserverless-application-autostopconfiguration-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `IdleTimeoutMinutes`: an integer, in minutes. Default: `15`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-autostopconfiguration.html#cfn-emrserverless-application-autostopconfiguration-idletimeoutminutes)
    #[formwork(name = "IdleTimeoutMinutes")]
    pub idle_timeout_minutes: Prop<i64>,
}

/// An object within `AWS::EMRServerless::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchLoggingConfiguration {
    /// `Enabled`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-cloudwatchloggingconfiguration.html#cfn-emrserverless-application-cloudwatchloggingconfiguration-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `EncryptionKeyArn`: `KeyArn`, 20 to 2048 characters, matching `^arn:(aws[a-zA-Z0-9-]*):kms:[a-zA-Z0-9\-]*:(\d{12})?:key\/[a-zA-Z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-cloudwatchloggingconfiguration.html#cfn-emrserverless-application-cloudwatchloggingconfiguration-encryptionkeyarn)
    #[formwork(
        name = "EncryptionKeyArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:(aws[a-zA-Z0-9-]*):kms:[a-zA-Z0-9\-]*:(\d{12})?:key\/[a-zA-Z0-9-]+$",
    )]
    pub encryption_key_arn: Prop<accepts::KeyArn>,
    /// `LogGroupName`: `LogGroupName`, 1 to 512 characters, matching `^[\.\-_/#A-Za-z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-cloudwatchloggingconfiguration.html#cfn-emrserverless-application-cloudwatchloggingconfiguration-loggroupname)
    #[formwork(name = "LogGroupName", min_length = 1, max_length = 512, pattern = r"^[\.\-_/#A-Za-z0-9]+$")]
    pub log_group_name: Prop<accepts::LogGroupName>,
    /// `LogStreamNamePrefix`: text, 1 to 512 characters, matching `^[^:*]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-cloudwatchloggingconfiguration.html#cfn-emrserverless-application-cloudwatchloggingconfiguration-logstreamnameprefix)
    #[formwork(name = "LogStreamNamePrefix", min_length = 1, max_length = 512, pattern = "^[^:*]*$")]
    pub log_stream_name_prefix: Prop<String>,
    /// `LogTypeMap`: a list without repeats; each `LogTypeMapKeyValuePair`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-cloudwatchloggingconfiguration.html#cfn-emrserverless-application-cloudwatchloggingconfiguration-logtypemap)
    #[formwork(name = "LogTypeMap", unique_items)]
    pub log_type_map: Prop<Vec<LogTypeMapKeyValuePair>>,
}

/// An object within `AWS::EMRServerless::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfigurationObject {
    /// `Classification`, required: text, 1 to 1024 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-configurationobject.html#cfn-emrserverless-application-configurationobject-classification)
    #[formwork(name = "Classification", required, min_length = 1, max_length = 1024, pattern = r".*\S.*")]
    pub classification: Prop<String>,
    /// `Configurations`: a list without repeats, at most 100 items; each `ConfigurationObject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-configurationobject.html#cfn-emrserverless-application-configurationobject-configurations)
    #[formwork(name = "Configurations", max_items = 100, unique_items)]
    pub configurations: Prop<Vec<ConfigurationObject>>,
    /// `Properties`: a map, keys matching `^[a-zA-Z]+[-a-zA-Z0-9_.]*$`; each text, 1 to 1024 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-configurationobject.html#cfn-emrserverless-application-configurationobject-properties)
    #[formwork(
        name = "Properties", key_pattern = "^[a-zA-Z]+[-a-zA-Z0-9_.]*$",
        items(min_length = 1, max_length = 1024, pattern = r".*\S.*"),
    )]
    pub properties: Prop<Map<String>>,
}

/// An object within `AWS::EMRServerless::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdentityCenterConfiguration {
    /// `IdentityCenterInstanceArn`: `SsoInstanceArn`, 1 to 1024 characters, matching `^arn:(aws[a-zA-Z0-9-]*):sso:::instance/(sso)?ins-[a-zA-Z0-9-.]{16}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-identitycenterconfiguration.html#cfn-emrserverless-application-identitycenterconfiguration-identitycenterinstancearn)
    #[formwork(
        name = "IdentityCenterInstanceArn", min_length = 1, max_length = 1024,
        pattern = "^arn:(aws[a-zA-Z0-9-]*):sso:::instance/(sso)?ins-[a-zA-Z0-9-.]{16}$",
    )]
    pub identity_center_instance_arn: Prop<accepts::SsoInstanceArn>,
    /// `UserBackgroundSessionsEnabled`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-identitycenterconfiguration.html#cfn-emrserverless-application-identitycenterconfiguration-userbackgroundsessionsenabled)
    #[formwork(name = "UserBackgroundSessionsEnabled")]
    pub user_background_sessions_enabled: Prop<bool>,
}

/// An object within `AWS::EMRServerless::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageConfigurationInput {
    /// `ImageUri`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-imageconfigurationinput.html#cfn-emrserverless-application-imageconfigurationinput-imageuri)
    #[formwork(
        name = "ImageUri", min_length = 1, max_length = 1024,
        pattern = r"^([a-z0-9]+[a-z0-9-.]*)\/((?:[a-z0-9]+(?:[._-][a-z0-9]+)*\/)*[a-z0-9]+(?:[._-][a-z0-9]+)*)(?:\:([a-zA-Z0-9_][a-zA-Z0-9-._]{0,299})|@(sha256:[0-9a-f]{64}))$",
    )]
    pub image_uri: Prop<String>,
}

/// An object within `AWS::EMRServerless::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct InitialCapacityConfig {
    /// `WorkerConfiguration`, required: `WorkerConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-initialcapacityconfig.html#cfn-emrserverless-application-initialcapacityconfig-workerconfiguration)
    #[formwork(name = "WorkerConfiguration", required)]
    pub worker_configuration: Prop<WorkerConfiguration>,
    /// `WorkerCount`, required: an integer, 1 to 1000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-initialcapacityconfig.html#cfn-emrserverless-application-initialcapacityconfig-workercount)
    #[formwork(name = "WorkerCount", required, min = 1, max = 1000000)]
    pub worker_count: Prop<i64>,
}

/// An object within `AWS::EMRServerless::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct InitialCapacityConfigKeyValuePair {
    /// `Key`, required: text, 1 to 50 characters, matching `^[a-zA-Z]+[-_]*[a-zA-Z]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-initialcapacityconfigkeyvaluepair.html#cfn-emrserverless-application-initialcapacityconfigkeyvaluepair-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 50,
        pattern = "^[a-zA-Z]+[-_]*[a-zA-Z]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: `InitialCapacityConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-initialcapacityconfigkeyvaluepair.html#cfn-emrserverless-application-initialcapacityconfigkeyvaluepair-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<InitialCapacityConfig>,
}

/// An object within `AWS::EMRServerless::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct InteractiveConfiguration {
    /// `LivyEndpointEnabled`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-interactiveconfiguration.html#cfn-emrserverless-application-interactiveconfiguration-livyendpointenabled)
    #[formwork(name = "LivyEndpointEnabled")]
    pub livy_endpoint_enabled: Prop<bool>,
    /// `SessionEnabled`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-interactiveconfiguration.html#cfn-emrserverless-application-interactiveconfiguration-sessionenabled)
    #[formwork(name = "SessionEnabled")]
    pub session_enabled: Prop<bool>,
    /// `StudioEnabled`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-interactiveconfiguration.html#cfn-emrserverless-application-interactiveconfiguration-studioenabled)
    #[formwork(name = "StudioEnabled")]
    pub studio_enabled: Prop<bool>,
}

/// An object within `AWS::EMRServerless::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogTypeMapKeyValuePair {
    /// `Key`, required: text, 1 to 50 characters, matching `^[a-zA-Z]+[-_]*[a-zA-Z]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-logtypemapkeyvaluepair.html#cfn-emrserverless-application-logtypemapkeyvaluepair-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 50,
        pattern = "^[a-zA-Z]+[-_]*[a-zA-Z]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: a list without repeats, 1 to 5 items; each text, 1 to 50 characters, matching `^[a-zA-Z]+[-_]*[a-zA-Z]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-logtypemapkeyvaluepair.html#cfn-emrserverless-application-logtypemapkeyvaluepair-value)
    #[formwork(
        name = "Value", required, min_items = 1, max_items = 5, unique_items,
        items(min_length = 1, max_length = 50, pattern = "^[a-zA-Z]+[-_]*[a-zA-Z]+$"),
    )]
    pub value: Prop<Vec<String>>,
}

/// An object within `AWS::EMRServerless::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedPersistenceMonitoringConfiguration {
    /// `Enabled`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-managedpersistencemonitoringconfiguration.html#cfn-emrserverless-application-managedpersistencemonitoringconfiguration-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `EncryptionKeyArn`: `KeyArn`, 20 to 2048 characters, matching `^arn:(aws[a-zA-Z0-9-]*):kms:[a-zA-Z0-9\-]*:(\d{12})?:key\/[a-zA-Z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-managedpersistencemonitoringconfiguration.html#cfn-emrserverless-application-managedpersistencemonitoringconfiguration-encryptionkeyarn)
    #[formwork(
        name = "EncryptionKeyArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:(aws[a-zA-Z0-9-]*):kms:[a-zA-Z0-9\-]*:(\d{12})?:key\/[a-zA-Z0-9-]+$",
    )]
    pub encryption_key_arn: Prop<accepts::KeyArn>,
}

/// An object within `AWS::EMRServerless::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct MaximumAllowedResources {
    /// `Cpu`, required: text, 1 to 15 characters, matching `^[1-9][0-9]*(\s)?(vCPU|vcpu|VCPU)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-maximumallowedresources.html#cfn-emrserverless-application-maximumallowedresources-cpu)
    #[formwork(
        name = "Cpu", required, min_length = 1, max_length = 15,
        pattern = r"^[1-9][0-9]*(\s)?(vCPU|vcpu|VCPU)?$",
    )]
    pub cpu: Prop<String>,
    /// `Disk`: text, 1 to 15 characters, matching `^[1-9][0-9]*(\s)?(GB|gb|gB|Gb)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-maximumallowedresources.html#cfn-emrserverless-application-maximumallowedresources-disk)
    #[formwork(
        name = "Disk", min_length = 1, max_length = 15,
        pattern = r"^[1-9][0-9]*(\s)?(GB|gb|gB|Gb)$",
    )]
    pub disk: Prop<String>,
    /// `Memory`, required: text, 1 to 15 characters, matching `^[1-9][0-9]*(\s)?(GB|gb|gB|Gb)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-maximumallowedresources.html#cfn-emrserverless-application-maximumallowedresources-memory)
    #[formwork(
        name = "Memory", required, min_length = 1, max_length = 15,
        pattern = r"^[1-9][0-9]*(\s)?(GB|gb|gB|Gb)?$",
    )]
    pub memory: Prop<String>,
}

/// An object within `AWS::EMRServerless::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct MonitoringConfiguration {
    /// `CloudWatchLoggingConfiguration`: `CloudWatchLoggingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-monitoringconfiguration.html#cfn-emrserverless-application-monitoringconfiguration-cloudwatchloggingconfiguration)
    #[formwork(name = "CloudWatchLoggingConfiguration")]
    pub cloud_watch_logging_configuration: Prop<CloudWatchLoggingConfiguration>,
    /// `ManagedPersistenceMonitoringConfiguration`: `ManagedPersistenceMonitoringConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-monitoringconfiguration.html#cfn-emrserverless-application-monitoringconfiguration-managedpersistencemonitoringconfiguration)
    #[formwork(name = "ManagedPersistenceMonitoringConfiguration")]
    pub managed_persistence_monitoring_configuration: Prop<ManagedPersistenceMonitoringConfiguration>,
    /// `PrometheusMonitoringConfiguration`: `PrometheusMonitoringConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-monitoringconfiguration.html#cfn-emrserverless-application-monitoringconfiguration-prometheusmonitoringconfiguration)
    #[formwork(name = "PrometheusMonitoringConfiguration")]
    pub prometheus_monitoring_configuration: Prop<PrometheusMonitoringConfiguration>,
    /// `S3MonitoringConfiguration`: `S3MonitoringConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-monitoringconfiguration.html#cfn-emrserverless-application-monitoringconfiguration-s3monitoringconfiguration)
    #[formwork(name = "S3MonitoringConfiguration")]
    pub s3_monitoring_configuration: Prop<S3MonitoringConfiguration>,
}

/// An object within `AWS::EMRServerless::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkConfiguration {
    /// `SecurityGroupIds`: a list without repeats, 1 to 5 items; each `SecurityGroupId`, 1 to 32 characters, matching `^[-0-9a-zA-Z]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-networkconfiguration.html#cfn-emrserverless-application-networkconfiguration-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", min_items = 1, max_items = 5, unique_items,
        items(min_length = 1, max_length = 32, pattern = "^[-0-9a-zA-Z]+"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`: a list without repeats, 1 to 16 items; each `SubnetId`, 1 to 32 characters, matching `^[-0-9a-zA-Z]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-networkconfiguration.html#cfn-emrserverless-application-networkconfiguration-subnetids)
    #[formwork(
        name = "SubnetIds", min_items = 1, max_items = 16, unique_items,
        items(min_length = 1, max_length = 32, pattern = "^[-0-9a-zA-Z]+"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}

/// An object within `AWS::EMRServerless::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrometheusMonitoringConfiguration {
    /// `RemoteWriteUrl`: text, 1 to 10280 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-prometheusmonitoringconfiguration.html#cfn-emrserverless-application-prometheusmonitoringconfiguration-remotewriteurl)
    #[formwork(
        name = "RemoteWriteUrl", min_length = 1, max_length = 10280,
        pattern = "^https://aps-workspaces.([a-z]{2}-[a-z-]{1,20}-[1-9]).amazonaws(.[0-9A-Za-z]{2,4})+/workspaces/[-_.0-9A-Za-z]{1,100}/api/v1/remote_write$",
    )]
    pub remote_write_url: Prop<String>,
}

/// An object within `AWS::EMRServerless::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3MonitoringConfiguration {
    /// `EncryptionKeyArn`: `KeyArn`, 20 to 2048 characters, matching `^arn:(aws[a-zA-Z0-9-]*):kms:[a-zA-Z0-9\-]*:(\d{12})?:key\/[a-zA-Z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-s3monitoringconfiguration.html#cfn-emrserverless-application-s3monitoringconfiguration-encryptionkeyarn)
    #[formwork(
        name = "EncryptionKeyArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:(aws[a-zA-Z0-9-]*):kms:[a-zA-Z0-9\-]*:(\d{12})?:key\/[a-zA-Z0-9-]+$",
    )]
    pub encryption_key_arn: Prop<accepts::KeyArn>,
    /// `LogUri`: text, 1 to 10280 characters, matching `[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\r\n\t]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-s3monitoringconfiguration.html#cfn-emrserverless-application-s3monitoringconfiguration-loguri)
    #[formwork(
        name = "LogUri", min_length = 1, max_length = 10280,
        pattern = r"[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\r\n\t]*",
    )]
    pub log_uri: Prop<String>,
}

/// An object within `AWS::EMRServerless::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct SchedulerConfiguration {
    /// `MaxConcurrentRuns`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-schedulerconfiguration.html#cfn-emrserverless-application-schedulerconfiguration-maxconcurrentruns)
    #[formwork(name = "MaxConcurrentRuns")]
    pub max_concurrent_runs: Prop<i64>,
    /// `QueueTimeoutMinutes`: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-schedulerconfiguration.html#cfn-emrserverless-application-schedulerconfiguration-queuetimeoutminutes)
    #[formwork(name = "QueueTimeoutMinutes")]
    pub queue_timeout_minutes: Prop<i64>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching a pattern.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = "^[A-Za-z0-9 /_.:=+@-]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching a pattern.
    #[formwork(name = "Value", required, max_length = 256, pattern = "^[A-Za-z0-9 /_.:=+@-]*$")]
    pub value: Prop<String>,
}

/// An object within `AWS::EMRServerless::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkerConfiguration {
    /// `Cpu`, required: text, 1 to 15 characters, matching `^[1-9][0-9]*(\s)?(vCPU|vcpu|VCPU)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-workerconfiguration.html#cfn-emrserverless-application-workerconfiguration-cpu)
    #[formwork(
        name = "Cpu", required, min_length = 1, max_length = 15,
        pattern = r"^[1-9][0-9]*(\s)?(vCPU|vcpu|VCPU)?$",
    )]
    pub cpu: Prop<String>,
    /// `Disk`: text, 1 to 15 characters, matching `^[1-9][0-9]*(\s)?(GB|gb|gB|Gb)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-workerconfiguration.html#cfn-emrserverless-application-workerconfiguration-disk)
    #[formwork(
        name = "Disk", min_length = 1, max_length = 15,
        pattern = r"^[1-9][0-9]*(\s)?(GB|gb|gB|Gb)$",
    )]
    pub disk: Prop<String>,
    /// `DiskType`: text, matching `^(SHUFFLE_OPTIMIZED|[Ss]huffle_[Oo]ptimized|STANDARD|[Ss]tandard)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-workerconfiguration.html#cfn-emrserverless-application-workerconfiguration-disktype)
    #[formwork(
        name = "DiskType",
        pattern = "^(SHUFFLE_OPTIMIZED|[Ss]huffle_[Oo]ptimized|STANDARD|[Ss]tandard)$",
    )]
    pub disk_type: Prop<String>,
    /// `Memory`, required: text, 1 to 15 characters, matching `^[1-9][0-9]*(\s)?(GB|gb|gB|Gb)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-workerconfiguration.html#cfn-emrserverless-application-workerconfiguration-memory)
    #[formwork(
        name = "Memory", required, min_length = 1, max_length = 15,
        pattern = r"^[1-9][0-9]*(\s)?(GB|gb|gB|Gb)?$",
    )]
    pub memory: Prop<String>,
}

/// An object within `AWS::EMRServerless::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkerTypeSpecificationInput {
    /// `ImageConfiguration`: `ImageConfigurationInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrserverless-application-workertypespecificationinput.html#cfn-emrserverless-application-workertypespecificationinput-imageconfiguration)
    #[formwork(name = "ImageConfiguration")]
    pub image_configuration: Prop<ImageConfigurationInput>,
}
