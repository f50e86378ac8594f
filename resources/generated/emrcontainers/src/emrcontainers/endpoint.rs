// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EMRContainers::Endpoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource};

/// `AWS::EMRContainers::Endpoint`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrcontainers-endpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EMRContainers::Endpoint", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    auth_proxy_url: String = "AuthProxyUrl",
    certificate_authority: Json = "CertificateAuthority",
    created_at: String = "CreatedAt",
    failure_reason: String = "FailureReason",
    id: kinds::OtherId = "Id",
    security_group: String = "SecurityGroup",
    server_url: String = "ServerUrl",
    state: String = "State",
    state_details: String = "StateDetails",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only(
        "ConfigurationOverrides", "ExecutionRoleArn", "Name", "ReleaseLabel",
        "SessionIdleTimeoutInMinutes", "Type", "VirtualClusterId",
    ),
    write_only("SessionIdleTimeoutInMinutes"),
    absent_from(
        "ap-east-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "emr-containers:DescribeManagedEndpoint", "emr-containers:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Endpoint {
    /// `ConfigurationOverrides`: `ConfigurationOverrides`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrcontainers-endpoint.html#cfn-emrcontainers-endpoint-configurationoverrides)
    #[formwork(name = "ConfigurationOverrides")]
    pub configuration_overrides: Prop<ConfigurationOverrides>,
    /// `ExecutionRoleArn`, required: `RoleArn`, 20 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrcontainers-endpoint.html#cfn-emrcontainers-endpoint-executionrolearn)
    #[formwork(
        name = "ExecutionRoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:(aws[a-zA-Z0-9-]*):iam::(\d{12})?:(role((\u002F)|(\u002F[\u0021-\u007F]+\u002F))[\w+=,.@-]+)$",
    )]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `Name`: text, 1 to 64 characters, matching `[0-9A-Za-z][A-Za-z0-9\-_]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrcontainers-endpoint.html#cfn-emrcontainers-endpoint-name)
    #[formwork(name = "Name", min_length = 1, max_length = 64, pattern = r"[0-9A-Za-z][A-Za-z0-9\-_]*")]
    pub name: Prop<String>,
    /// `ReleaseLabel`, required: text, 1 to 64 characters, matching `[A-Za-z0-9._/-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrcontainers-endpoint.html#cfn-emrcontainers-endpoint-releaselabel)
    #[formwork(
        name = "ReleaseLabel", required, min_length = 1, max_length = 64,
        pattern = "[A-Za-z0-9._/-]+",
    )]
    pub release_label: Prop<String>,
    /// `SessionIdleTimeoutInMinutes`: an integer, 1 to 1440, in minutes. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrcontainers-endpoint.html#cfn-emrcontainers-endpoint-sessionidletimeoutinminutes)
    #[formwork(name = "SessionIdleTimeoutInMinutes", min = 1, max = 1440)]
    pub session_idle_timeout_in_minutes: Prop<i64>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrcontainers-endpoint.html#cfn-emrcontainers-endpoint-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: text, 1 to 64 characters, matching `\S`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrcontainers-endpoint.html#cfn-emrcontainers-endpoint-type)
    #[formwork(name = "Type", required, min_length = 1, max_length = 64, pattern = r"\S")]
    pub r#type: Prop<String>,
    /// `VirtualClusterId`, required: `EmrContainersVirtualClusterId`, 1 to 64 characters, matching `^[0-9a-z]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrcontainers-endpoint.html#cfn-emrcontainers-endpoint-virtualclusterid)
    #[formwork(
        name = "VirtualClusterId", required, min_length = 1, max_length = 64,
        pattern = "^[0-9a-z]+$",
    )]
    pub virtual_cluster_id: Prop<accepts::EmrContainersVirtualClusterId>,
}

/// An object within `AWS::EMRContainers::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchMonitoringConfiguration {
    /// `LogGroupName`, required: `LogGroupName`, 1 to 512 characters, matching `^[\.\-_/#A-Za-z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-endpoint-cloudwatchmonitoringconfiguration.html#cfn-emrcontainers-endpoint-cloudwatchmonitoringconfiguration-loggroupname)
    #[formwork(
        name = "LogGroupName", required, min_length = 1, max_length = 512,
        pattern = r"^[\.\-_/#A-Za-z0-9]+$",
    )]
    pub log_group_name: Prop<accepts::LogGroupName>,
    /// `LogStreamNamePrefix`: text, 1 to 256 characters, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-endpoint-cloudwatchmonitoringconfiguration.html#cfn-emrcontainers-endpoint-cloudwatchmonitoringconfiguration-logstreamnameprefix)
    #[formwork(name = "LogStreamNamePrefix", min_length = 1, max_length = 256, pattern = r"\S")]
    pub log_stream_name_prefix: Prop<String>,
}

/// An object within `AWS::EMRContainers::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfigurationOverrides {
    /// `ApplicationConfiguration`: a list, at most 100 items; each `EmreksConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-endpoint-configurationoverrides.html#cfn-emrcontainers-endpoint-configurationoverrides-applicationconfiguration)
    #[formwork(name = "ApplicationConfiguration", max_items = 100)]
    pub application_configuration: Prop<Vec<EmreksConfiguration>>,
    /// `MonitoringConfiguration`: `MonitoringConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-endpoint-configurationoverrides.html#cfn-emrcontainers-endpoint-configurationoverrides-monitoringconfiguration)
    #[formwork(name = "MonitoringConfiguration")]
    pub monitoring_configuration: Prop<MonitoringConfiguration>,
}

/// An object within `AWS::EMRContainers::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContainerLogRotationConfiguration {
    /// `MaxFilesToKeep`, required: an integer, 1 to 50. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-endpoint-containerlogrotationconfiguration.html#cfn-emrcontainers-endpoint-containerlogrotationconfiguration-maxfilestokeep)
    #[formwork(name = "MaxFilesToKeep", required, min = 1, max = 50)]
    pub max_files_to_keep: Prop<i64>,
    /// `RotationSize`, required: text, 3 to 12 characters, matching `^\d+(\.\d+)?[KMG][Bb]?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-endpoint-containerlogrotationconfiguration.html#cfn-emrcontainers-endpoint-containerlogrotationconfiguration-rotationsize)
    #[formwork(
        name = "RotationSize", required, min_length = 3, max_length = 12,
        pattern = r"^\d+(\.\d+)?[KMG][Bb]?$",
    )]
    pub rotation_size: Prop<String>,
}

/// An object within `AWS::EMRContainers::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct EmreksConfiguration {
    /// `Classification`, required: text, 1 to 1024 characters, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-endpoint-emreksconfiguration.html#cfn-emrcontainers-endpoint-emreksconfiguration-classification)
    #[formwork(name = "Classification", required, min_length = 1, max_length = 1024, pattern = r"\S")]
    pub classification: Prop<String>,
    /// `Configurations`: a list, at most 100 items; each `EmreksConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-endpoint-emreksconfiguration.html#cfn-emrcontainers-endpoint-emreksconfiguration-configurations)
    #[formwork(name = "Configurations", max_items = 100)]
    pub configurations: Prop<Vec<EmreksConfiguration>>,
    /// `Properties`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-endpoint-emreksconfiguration.html#cfn-emrcontainers-endpoint-emreksconfiguration-properties)
    #[formwork(name = "Properties")]
    pub properties: Prop<Map<String>>,
}

/// An object within `AWS::EMRContainers::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct MonitoringConfiguration {
    /// `CloudWatchMonitoringConfiguration`: `CloudWatchMonitoringConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-endpoint-monitoringconfiguration.html#cfn-emrcontainers-endpoint-monitoringconfiguration-cloudwatchmonitoringconfiguration)
    #[formwork(name = "CloudWatchMonitoringConfiguration")]
    pub cloud_watch_monitoring_configuration: Prop<CloudWatchMonitoringConfiguration>,
    /// `ContainerLogRotationConfiguration`: `ContainerLogRotationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-endpoint-monitoringconfiguration.html#cfn-emrcontainers-endpoint-monitoringconfiguration-containerlogrotationconfiguration)
    #[formwork(name = "ContainerLogRotationConfiguration")]
    pub container_log_rotation_configuration: Prop<ContainerLogRotationConfiguration>,
    /// `PersistentAppUI`: `PersistentAppUi`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-endpoint-monitoringconfiguration.html#cfn-emrcontainers-endpoint-monitoringconfiguration-persistentappui)
    #[formwork(name = "PersistentAppUI")]
    pub persistent_app_ui: Prop<PersistentAppUi>,
    /// `S3MonitoringConfiguration`: `S3MonitoringConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-endpoint-monitoringconfiguration.html#cfn-emrcontainers-endpoint-monitoringconfiguration-s3monitoringconfiguration)
    #[formwork(name = "S3MonitoringConfiguration")]
    pub s3_monitoring_configuration: Prop<S3MonitoringConfiguration>,
}

/// The listed values of some text within `AWS::EMRContainers::Endpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PersistentAppUi {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::EMRContainers::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3MonitoringConfiguration {
    /// `LogUri`, required: text, 1 to 10280 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\r\n\t]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-endpoint-s3monitoringconfiguration.html#cfn-emrcontainers-endpoint-s3monitoringconfiguration-loguri)
    #[formwork(
        name = "LogUri", required, min_length = 1, max_length = 10280,
        pattern = r"^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\r\n\t]*$",
    )]
    pub log_uri: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
