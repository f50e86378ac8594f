// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MWAA::Environment` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource};

/// `AWS::MWAA::Environment`.
///
/// `Ref` gives its `Name`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MWAA::Environment", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    celery_executor_queue: String = "CeleryExecutorQueue",
    database_vpc_endpoint_service: String = "DatabaseVpcEndpointService",
    logging_configuration_dag_processing_logs_cloud_watch_log_group_arn: kinds::LogGroupArn = "LoggingConfiguration.DagProcessingLogs.CloudWatchLogGroupArn",
    logging_configuration_scheduler_logs_cloud_watch_log_group_arn: kinds::LogGroupArn = "LoggingConfiguration.SchedulerLogs.CloudWatchLogGroupArn",
    logging_configuration_task_logs_cloud_watch_log_group_arn: kinds::LogGroupArn = "LoggingConfiguration.TaskLogs.CloudWatchLogGroupArn",
    logging_configuration_webserver_logs_cloud_watch_log_group_arn: kinds::LogGroupArn = "LoggingConfiguration.WebserverLogs.CloudWatchLogGroupArn",
    logging_configuration_worker_logs_cloud_watch_log_group_arn: kinds::LogGroupArn = "LoggingConfiguration.WorkerLogs.CloudWatchLogGroupArn",
    name: kinds::OtherId = Ref,
    webserver_url: String = "WebserverUrl",
    webserver_vpc_endpoint_service: String = "WebserverVpcEndpointService",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Name"), physical_name("Name"),
    create_only("EndpointManagement", "KmsKey", "Name", "NetworkConfiguration/SubnetIds"),
    write_only("WorkerReplacementStrategy"), absent_from("ap-east-2", "ap-southeast-6"),
    read_permissions("airflow:GetEnvironment"),
)]
#[non_exhaustive]
pub struct Environment {
    /// `AirflowConfigurationOptions`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-airflowconfigurationoptions)
    #[formwork(name = "AirflowConfigurationOptions")]
    pub airflow_configuration_options: Prop<Json>,
    /// `AirflowVersion`: text, 1 to 32 characters, matching `^[0-9a-z.]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-airflowversion)
    #[formwork(name = "AirflowVersion", min_length = 1, max_length = 32, pattern = "^[0-9a-z.]+$")]
    pub airflow_version: Prop<String>,
    /// `DagS3Path`, required: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-dags3path)
    #[formwork(name = "DagS3Path", required, max_length = 1024)]
    pub dag_s3_path: Prop<String>,
    /// `EndpointManagement`: `EndpointManagement`. Variants: `Customer`, `Service`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-endpointmanagement)
    #[formwork(name = "EndpointManagement")]
    pub endpoint_management: Prop<EndpointManagement>,
    /// `EnvironmentClass`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-environmentclass)
    #[formwork(name = "EnvironmentClass", min_length = 1, max_length = 1024)]
    pub environment_class: Prop<String>,
    /// `ExecutionRoleArn`, required: `RoleArn`, 1 to 1224 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-executionrolearn)
    #[formwork(
        name = "ExecutionRoleArn", required, min_length = 1, max_length = 1224,
        pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws-iso|aws-iso-b)(-[a-z]+)?:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `IdentityCenterConfiguration`: `IdentityCenterConfiguration`.
    #[formwork(name = "IdentityCenterConfiguration")]
    pub identity_center_configuration: Prop<IdentityCenterConfiguration>,
    /// `KmsKey`: `KeyId` or `KeyArn`, 1 to 1224 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-kmskey)
    #[formwork(
        name = "KmsKey", min_length = 1, max_length = 1224,
        pattern = r"^(((arn:(aws|aws-us-gov|aws-cn|aws-iso|aws-iso-b)(-[a-z]+)?:kms:[a-z]{2}(-[a-z]+)+-\d:\d+:)?key\/)?[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}|(arn:(aws|aws-us-gov|aws-cn|aws-iso|aws-iso-b|aws[a-z\-]*):kms:[a-z]{2}(-[a-z]+)+-\d:\d+:)?alias/.+)$",
    )]
    pub kms_key: Prop<accepts::KeyIdOrArn>,
    /// `LoggingConfiguration`: `LoggingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-loggingconfiguration)
    #[formwork(name = "LoggingConfiguration")]
    pub logging_configuration: Prop<LoggingConfiguration>,
    /// `MaxWebservers`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-maxwebservers)
    #[formwork(name = "MaxWebservers", min = 1)]
    pub max_webservers: Prop<i64>,
    /// `MaxWorkers`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-maxworkers)
    #[formwork(name = "MaxWorkers", min = 1)]
    pub max_workers: Prop<i64>,
    /// `MinWebservers`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-minwebservers)
    #[formwork(name = "MinWebservers", min = 1)]
    pub min_webservers: Prop<i64>,
    /// `MinWorkers`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-minworkers)
    #[formwork(name = "MinWorkers", min = 1)]
    pub min_workers: Prop<i64>,
    /// `Name`, required: text, 1 to 80 characters, matching `^[a-zA-Z][0-9a-zA-Z\-_]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 80,
        pattern = r"^[a-zA-Z][0-9a-zA-Z\-_]*$",
    )]
    pub name: Prop<String>,
    /// `NetworkConfiguration`, required: `NetworkConfiguration`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-networkconfiguration)
    #[formwork(name = "NetworkConfiguration", required)]
    pub network_configuration: Prop<NetworkConfiguration>,
    /// `PluginsS3ObjectVersion`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-pluginss3objectversion)
    #[formwork(name = "PluginsS3ObjectVersion", max_length = 1024)]
    pub plugins_s3_object_version: Prop<String>,
    /// `PluginsS3Path`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-pluginss3path)
    #[formwork(name = "PluginsS3Path", max_length = 1024)]
    pub plugins_s3_path: Prop<String>,
    /// `RequirementsS3ObjectVersion`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-requirementss3objectversion)
    #[formwork(name = "RequirementsS3ObjectVersion", max_length = 1024)]
    pub requirements_s3_object_version: Prop<String>,
    /// `RequirementsS3Path`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-requirementss3path)
    #[formwork(name = "RequirementsS3Path", max_length = 1024)]
    pub requirements_s3_path: Prop<String>,
    /// `Schedulers`: an integer, 1 to 5. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-schedulers)
    #[formwork(name = "Schedulers", min = 1, max = 5)]
    pub schedulers: Prop<i64>,
    /// `SourceBucketArn`, required: `BucketArn`, 1 to 1224 characters, matching `^arn:(aws|aws-us-gov|aws-cn|aws-iso|aws-iso-b)(-[a-z]+)?:s3:::[a-z0-9.\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-sourcebucketarn)
    #[formwork(
        name = "SourceBucketArn", required, min_length = 1, max_length = 1224,
        pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws-iso|aws-iso-b)(-[a-z]+)?:s3:::[a-z0-9.\-]+$",
    )]
    pub source_bucket_arn: Prop<accepts::BucketArn>,
    /// `StartupScriptS3ObjectVersion`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-startupscripts3objectversion)
    #[formwork(name = "StartupScriptS3ObjectVersion", max_length = 1024)]
    pub startup_script_s3_object_version: Prop<String>,
    /// `StartupScriptS3Path`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-startupscripts3path)
    #[formwork(name = "StartupScriptS3Path", max_length = 1024)]
    pub startup_script_s3_path: Prop<String>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `Teams`: a map, 1 to 20 items, keys matching `^[a-zA-Z0-9][a-zA-Z0-9_-]{2,49}$`; each `TeamConfig`.
    #[formwork(
        name = "Teams", min_items = 1, max_items = 20,
        key_pattern = "^[a-zA-Z0-9][a-zA-Z0-9_-]{2,49}$",
    )]
    pub teams: Prop<Map<TeamConfig>>,
    /// `WebserverAccessMode`: `WebserverAccessMode`. Variants: `PrivateOnly`, `PublicOnly`, `PublicAndPrivate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-webserveraccessmode)
    #[formwork(name = "WebserverAccessMode")]
    pub webserver_access_mode: Prop<WebserverAccessMode>,
    /// `WeeklyMaintenanceWindowStart`: text, 1 to 9 characters, matching `(MON|TUE|WED|THU|FRI|SAT|SUN):([01]\d|2[0-3]):(00|30)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-weeklymaintenancewindowstart)
    #[formwork(
        name = "WeeklyMaintenanceWindowStart", min_length = 1, max_length = 9,
        pattern = r"(MON|TUE|WED|THU|FRI|SAT|SUN):([01]\d|2[0-3]):(00|30)",
    )]
    pub weekly_maintenance_window_start: Prop<String>,
    /// `WorkerReplacementStrategy`: `WorkerReplacementStrategy`. Variants: `Forced`, `Graceful`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mwaa-environment.html#cfn-mwaa-environment-workerreplacementstrategy)
    #[formwork(name = "WorkerReplacementStrategy")]
    pub worker_replacement_strategy: Prop<WorkerReplacementStrategy>,
}

/// The listed values of some text within `AWS::MWAA::Environment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EndpointManagement {
    /// `CUSTOMER`
    #[formwork(name = "CUSTOMER")]
    Customer,
    /// `SERVICE`
    #[formwork(name = "SERVICE")]
    Service,
}

/// An object within `AWS::MWAA::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdentityCenterConfiguration {
    /// `IdentityStoreId`, required: text, 1 to 36 characters, matching a pattern.
    #[formwork(
        name = "IdentityStoreId", required, min_length = 1, max_length = 36,
        pattern = "^(d-[0-9a-f]{10}|[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12})$",
    )]
    pub identity_store_id: Prop<String>,
    /// `StartUrl`, required: text, 1 to 512 characters, matching `^https://.+$`.
    #[formwork(name = "StartUrl", required, min_length = 1, max_length = 512, pattern = "^https://.+$")]
    pub start_url: Prop<String>,
}

/// An object within `AWS::MWAA::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoggingConfiguration {
    /// `DagProcessingLogs`: `ModuleLoggingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mwaa-environment-loggingconfiguration.html#cfn-mwaa-environment-loggingconfiguration-dagprocessinglogs)
    #[formwork(name = "DagProcessingLogs")]
    pub dag_processing_logs: Prop<ModuleLoggingConfiguration>,
    /// `SchedulerLogs`: `ModuleLoggingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mwaa-environment-loggingconfiguration.html#cfn-mwaa-environment-loggingconfiguration-schedulerlogs)
    #[formwork(name = "SchedulerLogs")]
    pub scheduler_logs: Prop<ModuleLoggingConfiguration>,
    /// `TaskLogs`: `ModuleLoggingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mwaa-environment-loggingconfiguration.html#cfn-mwaa-environment-loggingconfiguration-tasklogs)
    #[formwork(name = "TaskLogs")]
    pub task_logs: Prop<ModuleLoggingConfiguration>,
    /// `WebserverLogs`: `ModuleLoggingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mwaa-environment-loggingconfiguration.html#cfn-mwaa-environment-loggingconfiguration-webserverlogs)
    #[formwork(name = "WebserverLogs")]
    pub webserver_logs: Prop<ModuleLoggingConfiguration>,
    /// `WorkerLogs`: `ModuleLoggingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mwaa-environment-loggingconfiguration.html#cfn-mwaa-environment-loggingconfiguration-workerlogs)
    #[formwork(name = "WorkerLogs")]
    pub worker_logs: Prop<ModuleLoggingConfiguration>,
}

/// The listed values of some text within `AWS::MWAA::Environment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LoggingLevel {
    /// `CRITICAL`
    #[formwork(name = "CRITICAL")]
    Critical,
    /// `ERROR`
    #[formwork(name = "ERROR")]
    Error,
    /// `WARNING`
    #[formwork(name = "WARNING")]
    Warning,
    /// `INFO`
    #[formwork(name = "INFO")]
    Info,
    /// `DEBUG`
    #[formwork(name = "DEBUG")]
    Debug,
}

/// An object within `AWS::MWAA::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModuleLoggingConfiguration {
    /// `CloudWatchLogGroupArn`: `LogGroupArn`, at most 1224 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mwaa-environment-moduleloggingconfiguration.html#cfn-mwaa-environment-moduleloggingconfiguration-cloudwatchloggrouparn)
    #[formwork(
        name = "CloudWatchLogGroupArn", max_length = 1224,
        pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws-iso|aws-iso-b)(-[a-z]+)?:logs:[a-z0-9\-]+:\d{12}:log-group:\w+",
    )]
    pub cloud_watch_log_group_arn: Prop<accepts::LogGroupArn>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mwaa-environment-moduleloggingconfiguration.html#cfn-mwaa-environment-moduleloggingconfiguration-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `LogLevel`, required: `LoggingLevel`. Variants: `Critical`, `Error`, `Warning`, `Info`, `Debug`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mwaa-environment-moduleloggingconfiguration.html#cfn-mwaa-environment-moduleloggingconfiguration-loglevel)
    #[formwork(name = "LogLevel", required)]
    pub log_level: Prop<LoggingLevel>,
}

/// An object within `AWS::MWAA::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkConfiguration {
    /// `SecurityGroupIds`: a list, 1 to 5 items; each `SecurityGroupId`, 1 to 1024 characters, matching `^sg-[a-zA-Z0-9\-._]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mwaa-environment-networkconfiguration.html#cfn-mwaa-environment-networkconfiguration-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", min_items = 1, max_items = 5,
        items(min_length = 1, max_length = 1024, pattern = r"^sg-[a-zA-Z0-9\-._]+$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`: a list, exactly 2 items; each `SubnetId`, 1 to 1024 characters, matching `^subnet-[a-zA-Z0-9\-._]+$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mwaa-environment-networkconfiguration.html#cfn-mwaa-environment-networkconfiguration-subnetids)
    #[formwork(
        name = "SubnetIds", min_items = 2, max_items = 2,
        items(min_length = 1, max_length = 1024, pattern = r"^subnet-[a-zA-Z0-9\-._]+$"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}

/// An object within `AWS::MWAA::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct TeamConfig {
    /// `DagS3Path`, required: text, at most 1024 characters.
    #[formwork(name = "DagS3Path", required, max_length = 1024)]
    pub dag_s3_path: Prop<String>,
    /// `SourceBucketArn`, required: `BucketArn`, 1 to 1224 characters, matching `^arn:(aws|aws-us-gov|aws-cn|aws-iso|aws-iso-b)(-[a-z]+)?:s3:::[a-z0-9.\-]+$`.
    #[formwork(
        name = "SourceBucketArn", required, min_length = 1, max_length = 1224,
        pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws-iso|aws-iso-b)(-[a-z]+)?:s3:::[a-z0-9.\-]+$",
    )]
    pub source_bucket_arn: Prop<accepts::BucketArn>,
}

/// The listed values of some text within `AWS::MWAA::Environment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum WebserverAccessMode {
    /// `PRIVATE_ONLY`
    #[formwork(name = "PRIVATE_ONLY")]
    PrivateOnly,
    /// `PUBLIC_ONLY`
    #[formwork(name = "PUBLIC_ONLY")]
    PublicOnly,
    /// `PUBLIC_AND_PRIVATE`
    #[formwork(name = "PUBLIC_AND_PRIVATE")]
    PublicAndPrivate,
}

/// The listed values of some text within `AWS::MWAA::Environment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum WorkerReplacementStrategy {
    /// `FORCED`
    #[formwork(name = "FORCED")]
    Forced,
    /// `GRACEFUL`
    #[formwork(name = "GRACEFUL")]
    Graceful,
}
