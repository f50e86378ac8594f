// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AmplifyGen3::App` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::AmplifyGen3::App`.
///
/// `Ref` gives its `AppArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-app.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AmplifyGen3::App", reference = kinds::OtherArn)]
#[formwork(attributes(
    app_arn: kinds::OtherArn = "AppArn",
    created_at: String = "CreatedAt",
    preview_environment_backend_database_log_config_cloud_watch_logs_config_log_group_arn: kinds::LogGroupArn = "PreviewEnvironment.Backend.DatabaseLogConfig.CloudWatchLogsConfig.LogGroupArn",
    preview_environment_created_at: String = "PreviewEnvironment.CreatedAt",
    preview_environment_environment_arn: String = "PreviewEnvironment.EnvironmentArn",
    preview_environment_environment_name: String = "PreviewEnvironment.EnvironmentName",
    preview_environment_web_access_log_config_cloud_watch_logs_config_log_group_arn: kinds::LogGroupArn = "PreviewEnvironment.Web.AccessLogConfig.CloudWatchLogsConfig.LogGroupArn",
    production_environment_backend_database_log_config_cloud_watch_logs_config_log_group_arn: kinds::LogGroupArn = "ProductionEnvironment.Backend.DatabaseLogConfig.CloudWatchLogsConfig.LogGroupArn",
    production_environment_created_at: String = "ProductionEnvironment.CreatedAt",
    production_environment_environment_arn: String = "ProductionEnvironment.EnvironmentArn",
    production_environment_environment_name: String = "ProductionEnvironment.EnvironmentName",
    production_environment_web_access_log_config_cloud_watch_logs_config_log_group_arn: kinds::LogGroupArn = "ProductionEnvironment.Web.AccessLogConfig.CloudWatchLogsConfig.LogGroupArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("AppArn"), physical_name("AppName"),
    create_only(
        "AppName", "SourceConfig/GitHubSource/ProductionBranch",
        "SourceConfig/GitLabSource/ProductionBranch",
    ),
    write_only(
        "PreviewEnvironment/EnvironmentVariables/*/Value",
        "ProductionEnvironment/EnvironmentVariables/*/Value", "SourceConfig/GitHubSource/ProductionBranch",
        "SourceConfig/GitLabSource/ProductionBranch",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "amplifygen3:GetApp", "amplifygen3:GetEnvironment", "amplifygen3:ListEnvironmentVariables",
        "amplifygen3:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct App {
    /// `AppName`, required: text, 1 to 40 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-app.html#cfn-amplifygen3-app-appname)
    #[formwork(name = "AppName", required, min_length = 1, max_length = 40)]
    pub app_name: Prop<String>,
    /// `Backend`: `AppBackend`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-app.html#cfn-amplifygen3-app-backend)
    #[formwork(name = "Backend")]
    pub backend: Prop<AppBackend>,
    /// `PreviewEnvironment`, required: `PrescribedEnvironment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-app.html#cfn-amplifygen3-app-previewenvironment)
    #[formwork(name = "PreviewEnvironment", required)]
    pub preview_environment: Prop<PrescribedEnvironment>,
    /// `ProductionEnvironment`, required: `PrescribedEnvironment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-app.html#cfn-amplifygen3-app-productionenvironment)
    #[formwork(name = "ProductionEnvironment", required)]
    pub production_environment: Prop<PrescribedEnvironment>,
    /// `SourceConfig`: `AppSourceConfig`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-app.html#cfn-amplifygen3-app-sourceconfig)
    #[formwork(name = "SourceConfig")]
    pub source_config: Prop<AppSourceConfig>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-app.html#cfn-amplifygen3-app-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Web`: `AppWeb`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-app.html#cfn-amplifygen3-app-web)
    #[formwork(name = "Web")]
    pub web: Prop<AppWeb>,
}

/// An object within `AWS::AmplifyGen3::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessLogCloudWatchLogsConfig {
    /// `LogGroupArn`: `LogGroupArn`, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-accesslogcloudwatchlogsconfig.html#cfn-amplifygen3-app-accesslogcloudwatchlogsconfig-loggrouparn)
    #[formwork(
        name = "LogGroupArn", min_length = 1, max_length = 2048,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):logs:[a-z0-9-]+:[0-9]{12}:log-group:.+$",
    )]
    pub log_group_arn: Prop<accepts::LogGroupArn>,
    /// `SamplingRate`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-accesslogcloudwatchlogsconfig.html#cfn-amplifygen3-app-accesslogcloudwatchlogsconfig-samplingrate)
    #[formwork(name = "SamplingRate", min = 0, max = 100)]
    pub sampling_rate: Prop<i64>,
    /// `Status`, required: `AccessLogCloudWatchLogsConfigStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-accesslogcloudwatchlogsconfig.html#cfn-amplifygen3-app-accesslogcloudwatchlogsconfig-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<AccessLogCloudWatchLogsConfigStatus>,
}

/// The listed values of some text within `AWS::AmplifyGen3::App` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum AccessLogCloudWatchLogsConfigStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::AmplifyGen3::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessLogConfig {
    /// `CloudWatchLogsConfig`: `AccessLogCloudWatchLogsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-accesslogconfig.html#cfn-amplifygen3-app-accesslogconfig-cloudwatchlogsconfig)
    #[formwork(name = "CloudWatchLogsConfig")]
    pub cloud_watch_logs_config: Prop<AccessLogCloudWatchLogsConfig>,
    /// `S3Config`: `AccessLogS3Config`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-accesslogconfig.html#cfn-amplifygen3-app-accesslogconfig-s3config)
    #[formwork(name = "S3Config")]
    pub s3_config: Prop<AccessLogS3Config>,
}

/// An object within `AWS::AmplifyGen3::App` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessLogS3Config {
    /// `BucketArn`: `BucketArn`, 1 to 2048 characters, matching `^arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):s3:::[a-z0-9][a-z0-9.-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-accesslogs3config.html#cfn-amplifygen3-app-accesslogs3config-bucketarn)
    #[formwork(
        name = "BucketArn", min_length = 1, max_length = 2048,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):s3:::[a-z0-9][a-z0-9.-]*$",
    )]
    pub bucket_arn: Prop<accepts::BucketArn>,
    /// `SamplingRate`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-accesslogs3config.html#cfn-amplifygen3-app-accesslogs3config-samplingrate)
    #[formwork(name = "SamplingRate", min = 0, max = 100)]
    pub sampling_rate: Prop<i64>,
    /// `Status`, required: `AccessLogS3ConfigStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-accesslogs3config.html#cfn-amplifygen3-app-accesslogs3config-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<AccessLogS3ConfigStatus>,
}

/// The listed values of some text within `AWS::AmplifyGen3::App` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum AccessLogS3ConfigStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::AmplifyGen3::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct AppBackend {
    /// `MigrationsDirectory`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-appbackend.html#cfn-amplifygen3-app-appbackend-migrationsdirectory)
    #[formwork(name = "MigrationsDirectory", min_length = 1, max_length = 256)]
    pub migrations_directory: Prop<String>,
}

/// An object within `AWS::AmplifyGen3::App`.
///
/// Set exactly one of `GitHubSource`, `GitLabSource`.
#[derive(Property)]
#[formwork(exactly_one_of("GitHubSource", "GitLabSource"))]
#[non_exhaustive]
pub struct AppSourceConfig {
    /// `GitHubSource`: `GitHubSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-appsourceconfig.html#cfn-amplifygen3-app-appsourceconfig-githubsource)
    #[formwork(name = "GitHubSource")]
    pub git_hub_source: Prop<GitHubSource>,
    /// `GitLabSource`: `GitLabSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-appsourceconfig.html#cfn-amplifygen3-app-appsourceconfig-gitlabsource)
    #[formwork(name = "GitLabSource")]
    pub git_lab_source: Prop<GitLabSource>,
}

/// An object within `AWS::AmplifyGen3::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct AppWeb {
    /// `BuildConfig`: `BuildConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-appweb.html#cfn-amplifygen3-app-appweb-buildconfig)
    #[formwork(name = "BuildConfig")]
    pub build_config: Prop<BuildConfig>,
}

/// An object within `AWS::AmplifyGen3::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct BuildConfig {
    /// `BuildCommand`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-buildconfig.html#cfn-amplifygen3-app-buildconfig-buildcommand)
    #[formwork(name = "BuildCommand", required, min_length = 1, max_length = 1024)]
    pub build_command: Prop<String>,
    /// `InstallCommand`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-buildconfig.html#cfn-amplifygen3-app-buildconfig-installcommand)
    #[formwork(name = "InstallCommand", required, min_length = 1, max_length = 1024)]
    pub install_command: Prop<String>,
    /// `OutputDirectory`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-buildconfig.html#cfn-amplifygen3-app-buildconfig-outputdirectory)
    #[formwork(name = "OutputDirectory", required, min_length = 1, max_length = 256)]
    pub output_directory: Prop<String>,
    /// `RootDirectory`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-buildconfig.html#cfn-amplifygen3-app-buildconfig-rootdirectory)
    #[formwork(name = "RootDirectory", min_length = 1, max_length = 256)]
    pub root_directory: Prop<String>,
}

/// An object within `AWS::AmplifyGen3::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatabaseCloudWatchLogsConfig {
    /// `LogGroupArn`: `LogGroupArn`, 1 to 1011 characters, matching `^arn:aws[a-z\-]*:logs:[a-z0-9-]+:[0-9]{12}:log-group:.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-databasecloudwatchlogsconfig.html#cfn-amplifygen3-app-databasecloudwatchlogsconfig-loggrouparn)
    #[formwork(
        name = "LogGroupArn", min_length = 1, max_length = 1011,
        pattern = r"^arn:aws[a-z\-]*:logs:[a-z0-9-]+:[0-9]{12}:log-group:.+$",
    )]
    pub log_group_arn: Prop<accepts::LogGroupArn>,
    /// `SamplingRate`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-databasecloudwatchlogsconfig.html#cfn-amplifygen3-app-databasecloudwatchlogsconfig-samplingrate)
    #[formwork(name = "SamplingRate", min = 0, max = 100)]
    pub sampling_rate: Prop<i64>,
    /// `Status`, required: `DatabaseCloudWatchLogsConfigStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-databasecloudwatchlogsconfig.html#cfn-amplifygen3-app-databasecloudwatchlogsconfig-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<DatabaseCloudWatchLogsConfigStatus>,
}

/// The listed values of some text within `AWS::AmplifyGen3::App` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DatabaseCloudWatchLogsConfigStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::AmplifyGen3::App` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DatabaseConfig {
    /// `BackupRetentionDays`: an integer, 1 to 35, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-databaseconfig.html#cfn-amplifygen3-app-databaseconfig-backupretentiondays)
    #[formwork(name = "BackupRetentionDays", min = 1, max = 35)]
    pub backup_retention_days: Prop<i64>,
    /// `MaxBackendCapacityUnits`: an integer, 1 to 256. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-databaseconfig.html#cfn-amplifygen3-app-databaseconfig-maxbackendcapacityunits)
    #[formwork(name = "MaxBackendCapacityUnits", min = 1, max = 256)]
    pub max_backend_capacity_units: Prop<i64>,
}

/// An object within `AWS::AmplifyGen3::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatabaseLogConfig {
    /// `CloudWatchLogsConfig`: `DatabaseCloudWatchLogsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-databaselogconfig.html#cfn-amplifygen3-app-databaselogconfig-cloudwatchlogsconfig)
    #[formwork(name = "CloudWatchLogsConfig")]
    pub cloud_watch_logs_config: Prop<DatabaseCloudWatchLogsConfig>,
    /// `S3Config`: `DatabaseS3Config`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-databaselogconfig.html#cfn-amplifygen3-app-databaselogconfig-s3config)
    #[formwork(name = "S3Config")]
    pub s3_config: Prop<DatabaseS3Config>,
}

/// An object within `AWS::AmplifyGen3::App` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DatabaseS3Config {
    /// `BucketArn`: `BucketArn`, 1 to 2048 characters, matching `^arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):s3:::[a-z0-9][a-z0-9.-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-databases3config.html#cfn-amplifygen3-app-databases3config-bucketarn)
    #[formwork(
        name = "BucketArn", min_length = 1, max_length = 2048,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):s3:::[a-z0-9][a-z0-9.-]*$",
    )]
    pub bucket_arn: Prop<accepts::BucketArn>,
    /// `SamplingRate`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-databases3config.html#cfn-amplifygen3-app-databases3config-samplingrate)
    #[formwork(name = "SamplingRate", min = 0, max = 100)]
    pub sampling_rate: Prop<i64>,
    /// `Status`, required: `DatabaseS3ConfigStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-databases3config.html#cfn-amplifygen3-app-databases3config-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<DatabaseS3ConfigStatus>,
}

/// The listed values of some text within `AWS::AmplifyGen3::App` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DatabaseS3ConfigStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::AmplifyGen3::App` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeploymentTriggerEvent {
    /// `PUSH`
    #[formwork(name = "PUSH")]
    Push,
    /// `PULL_REQUEST`
    #[formwork(name = "PULL_REQUEST")]
    PullRequest,
    /// `FORK_PULL_REQUEST`
    #[formwork(name = "FORK_PULL_REQUEST")]
    ForkPullRequest,
}

/// An object within `AWS::AmplifyGen3::App` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct EnvironmentAliasConfig {
    /// `RoutingMode`: `RoutingMode`. Variants: `AutoRouteToLatest`, `Manual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-environmentaliasconfig.html#cfn-amplifygen3-app-environmentaliasconfig-routingmode)
    #[formwork(name = "RoutingMode")]
    pub routing_mode: Prop<RoutingMode>,
}

/// An object within `AWS::AmplifyGen3::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct EnvironmentBackend {
    /// `Auth`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-environmentbackend.html#cfn-amplifygen3-app-environmentbackend-auth)
    #[formwork(name = "Auth")]
    pub auth: Prop<Json>,
    /// `Database`: `DatabaseConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-environmentbackend.html#cfn-amplifygen3-app-environmentbackend-database)
    #[formwork(name = "Database")]
    pub database: Prop<DatabaseConfig>,
    /// `DatabaseLogConfig`: `DatabaseLogConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-environmentbackend.html#cfn-amplifygen3-app-environmentbackend-databaselogconfig)
    #[formwork(name = "DatabaseLogConfig")]
    pub database_log_config: Prop<DatabaseLogConfig>,
}

/// The listed values of some text within `AWS::AmplifyGen3::App` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum EnvironmentRolePermissionMode {
    /// `SCOPED`
    #[formwork(name = "SCOPED")]
    Scoped,
    /// `FULL`
    #[formwork(name = "FULL")]
    Full,
}

/// An object within `AWS::AmplifyGen3::App` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct EnvironmentSourceConfig {
    /// `GitSource`, required: `GitSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-environmentsourceconfig.html#cfn-amplifygen3-app-environmentsourceconfig-gitsource)
    #[formwork(name = "GitSource", required)]
    pub git_source: Prop<GitSource>,
}

/// An object within `AWS::AmplifyGen3::App` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct EnvironmentVariable {
    /// `Comment`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-environmentvariable.html#cfn-amplifygen3-app-environmentvariable-comment)
    #[formwork(name = "Comment", max_length = 1024)]
    pub comment: Prop<String>,
    /// `Key`, required: text, 1 to 128 characters, matching `^[a-zA-Z]([a-zA-Z0-9_])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-environmentvariable.html#cfn-amplifygen3-app-environmentvariable-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z]([a-zA-Z0-9_])*$",
    )]
    pub key: Prop<String>,
    /// `Scope`: `Scope`. Variants: `All`, `Backend`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-environmentvariable.html#cfn-amplifygen3-app-environmentvariable-scope)
    #[formwork(name = "Scope")]
    pub scope: Prop<Scope>,
    /// `Type`, required: `EnvironmentVariableType`. Variants: `Plaintext`, `Sensitive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-environmentvariable.html#cfn-amplifygen3-app-environmentvariable-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<EnvironmentVariableType>,
    /// `Value`: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-environmentvariable.html#cfn-amplifygen3-app-environmentvariable-value)
    #[formwork(name = "Value", min_length = 1, max_length = 4096)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::AmplifyGen3::App` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum EnvironmentVariableType {
    /// `PLAINTEXT`
    #[formwork(name = "PLAINTEXT")]
    Plaintext,
    /// `SENSITIVE`
    #[formwork(name = "SENSITIVE")]
    Sensitive,
}

/// An object within `AWS::AmplifyGen3::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct EnvironmentWeb {
    /// `AccessLogConfig`: `AccessLogConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-environmentweb.html#cfn-amplifygen3-app-environmentweb-accesslogconfig)
    #[formwork(name = "AccessLogConfig")]
    pub access_log_config: Prop<AccessLogConfig>,
    /// `EnvironmentAliasConfig`: `EnvironmentAliasConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-environmentweb.html#cfn-amplifygen3-app-environmentweb-environmentaliasconfig)
    #[formwork(name = "EnvironmentAliasConfig")]
    pub environment_alias_config: Prop<EnvironmentAliasConfig>,
    /// `SkewProtectionConfig`: `SkewProtectionConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-environmentweb.html#cfn-amplifygen3-app-environmentweb-skewprotectionconfig)
    #[formwork(name = "SkewProtectionConfig")]
    pub skew_protection_config: Prop<SkewProtectionConfig>,
}

/// An object within `AWS::AmplifyGen3::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct GitHubSource {
    /// `ProductionBranch`, required: text, 1 to 256 characters. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-githubsource.html#cfn-amplifygen3-app-githubsource-productionbranch)
    #[formwork(name = "ProductionBranch", required, min_length = 1, max_length = 256)]
    pub production_branch: Prop<String>,
    /// `RepositoryUrl`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-githubsource.html#cfn-amplifygen3-app-githubsource-repositoryurl)
    #[formwork(name = "RepositoryUrl", required, min_length = 1, max_length = 2048)]
    pub repository_url: Prop<String>,
}

/// An object within `AWS::AmplifyGen3::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct GitLabSource {
    /// `Owner`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9._-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-gitlabsource.html#cfn-amplifygen3-app-gitlabsource-owner)
    #[formwork(name = "Owner", required, min_length = 1, max_length = 256, pattern = "^[a-zA-Z0-9._-]+$")]
    pub owner: Prop<String>,
    /// `ProductionBranch`, required: text, 1 to 256 characters. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-gitlabsource.html#cfn-amplifygen3-app-gitlabsource-productionbranch)
    #[formwork(name = "ProductionBranch", required, min_length = 1, max_length = 256)]
    pub production_branch: Prop<String>,
    /// `RepositoryUrl`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-gitlabsource.html#cfn-amplifygen3-app-gitlabsource-repositoryurl)
    #[formwork(name = "RepositoryUrl", required, min_length = 1, max_length = 2048)]
    pub repository_url: Prop<String>,
}

/// An object within `AWS::AmplifyGen3::App` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GitSource {
    /// `BranchMatchPatterns`, required: a list, 1 to 50 items; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-gitsource.html#cfn-amplifygen3-app-gitsource-branchmatchpatterns)
    #[formwork(
        name = "BranchMatchPatterns", required, min_items = 1, max_items = 50,
        items(min_length = 1, max_length = 256),
    )]
    pub branch_match_patterns: Prop<Vec<String>>,
    /// `DeploymentTriggerEvents`: a list without repeats; each `DeploymentTriggerEvent`. Variants: `Push`, `PullRequest`, `ForkPullRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-gitsource.html#cfn-amplifygen3-app-gitsource-deploymenttriggerevents)
    #[formwork(name = "DeploymentTriggerEvents", unique_items)]
    pub deployment_trigger_events: Prop<Vec<DeploymentTriggerEvent>>,
}

/// An object within `AWS::AmplifyGen3::App` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GradualRolloutConfig {
    /// `PresetConfig`, required: `PresetConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-gradualrolloutconfig.html#cfn-amplifygen3-app-gradualrolloutconfig-presetconfig)
    #[formwork(name = "PresetConfig", required)]
    pub preset_config: Prop<PresetConfig>,
}

/// An object within `AWS::AmplifyGen3::App` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkConfig {
    /// `BuildNetworkConnectorArn`: `AmplifyGen3NetworkConnectorArn`, 1 to 512 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-networkconfig.html#cfn-amplifygen3-app-networkconfig-buildnetworkconnectorarn)
    #[formwork(
        name = "BuildNetworkConnectorArn", min_length = 1, max_length = 512,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):amplifygen3:[a-z0-9-]+:[0-9]{12}:network-connector/[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$",
    )]
    pub build_network_connector_arn: Prop<accepts::AmplifyGen3NetworkConnectorArn>,
    /// `ComputeNetworkConnectorArn`: `AmplifyGen3NetworkConnectorArn`, 1 to 512 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-networkconfig.html#cfn-amplifygen3-app-networkconfig-computenetworkconnectorarn)
    #[formwork(
        name = "ComputeNetworkConnectorArn", min_length = 1, max_length = 512,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):amplifygen3:[a-z0-9-]+:[0-9]{12}:network-connector/[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$",
    )]
    pub compute_network_connector_arn: Prop<accepts::AmplifyGen3NetworkConnectorArn>,
}

/// An object within `AWS::AmplifyGen3::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrescribedEnvironment {
    /// `Backend`: `EnvironmentBackend`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-prescribedenvironment.html#cfn-amplifygen3-app-prescribedenvironment-backend)
    #[formwork(name = "Backend")]
    pub backend: Prop<EnvironmentBackend>,
    /// `CreatedAt`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-prescribedenvironment.html#cfn-amplifygen3-app-prescribedenvironment-createdat)
    #[formwork(name = "CreatedAt")]
    pub created_at: Prop<String>,
    /// `EnvironmentArn`: an ARN, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-prescribedenvironment.html#cfn-amplifygen3-app-prescribedenvironment-environmentarn)
    #[formwork(name = "EnvironmentArn", min_length = 1, max_length = 512)]
    pub environment_arn: Prop<AnyArn>,
    /// `EnvironmentName`: text, 1 to 40 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-prescribedenvironment.html#cfn-amplifygen3-app-prescribedenvironment-environmentname)
    #[formwork(name = "EnvironmentName", min_length = 1, max_length = 40)]
    pub environment_name: Prop<String>,
    /// `EnvironmentRoleArn`, required: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-prescribedenvironment.html#cfn-amplifygen3-app-prescribedenvironment-environmentrolearn)
    #[formwork(name = "EnvironmentRoleArn", required, min_length = 20, max_length = 2048)]
    pub environment_role_arn: Prop<accepts::RoleArn>,
    /// `EnvironmentRolePermissionMode`: `EnvironmentRolePermissionMode`. Variants: `Scoped`, `Full`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-prescribedenvironment.html#cfn-amplifygen3-app-prescribedenvironment-environmentrolepermissionmode)
    #[formwork(name = "EnvironmentRolePermissionMode")]
    pub environment_role_permission_mode: Prop<EnvironmentRolePermissionMode>,
    /// `EnvironmentVariables`: a list; each `EnvironmentVariable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-prescribedenvironment.html#cfn-amplifygen3-app-prescribedenvironment-environmentvariables)
    #[formwork(name = "EnvironmentVariables")]
    pub environment_variables: Prop<Vec<EnvironmentVariable>>,
    /// `GradualRolloutConfig`: `GradualRolloutConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-prescribedenvironment.html#cfn-amplifygen3-app-prescribedenvironment-gradualrolloutconfig)
    #[formwork(name = "GradualRolloutConfig")]
    pub gradual_rollout_config: Prop<GradualRolloutConfig>,
    /// `NetworkConfig`: `NetworkConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-prescribedenvironment.html#cfn-amplifygen3-app-prescribedenvironment-networkconfig)
    #[formwork(name = "NetworkConfig")]
    pub network_config: Prop<NetworkConfig>,
    /// `SourceConfig`: `EnvironmentSourceConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-prescribedenvironment.html#cfn-amplifygen3-app-prescribedenvironment-sourceconfig)
    #[formwork(name = "SourceConfig")]
    pub source_config: Prop<EnvironmentSourceConfig>,
    /// `WafLogConfigs`: a list, exactly 1 item; each `WafLogConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-prescribedenvironment.html#cfn-amplifygen3-app-prescribedenvironment-waflogconfigs)
    #[formwork(name = "WafLogConfigs", min_items = 1, max_items = 1)]
    pub waf_log_configs: Prop<Vec<WafLogConfig>>,
    /// `Web`: `EnvironmentWeb`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-prescribedenvironment.html#cfn-amplifygen3-app-prescribedenvironment-web)
    #[formwork(name = "Web")]
    pub web: Prop<EnvironmentWeb>,
}

/// The listed values of some text within `AWS::AmplifyGen3::App` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Preset {
    /// `ALL_AT_ONCE`
    #[formwork(name = "ALL_AT_ONCE")]
    AllAtOnce,
    /// `CANARY_10_PERCENT_5_MINUTES`
    #[formwork(name = "CANARY_10_PERCENT_5_MINUTES")]
    Canary10Percent5Minutes,
    /// `CANARY_10_PERCENT_15_MINUTES`
    #[formwork(name = "CANARY_10_PERCENT_15_MINUTES")]
    Canary10Percent15Minutes,
    /// `CANARY_10_PERCENT_30_MINUTES`
    #[formwork(name = "CANARY_10_PERCENT_30_MINUTES")]
    Canary10Percent30Minutes,
    /// `LINEAR_10_PERCENT_EVERY_1_MINUTE`
    #[formwork(name = "LINEAR_10_PERCENT_EVERY_1_MINUTE")]
    Linear10PercentEvery1Minute,
    /// `LINEAR_10_PERCENT_EVERY_3_MINUTES`
    #[formwork(name = "LINEAR_10_PERCENT_EVERY_3_MINUTES")]
    Linear10PercentEvery3Minutes,
    /// `LINEAR_10_PERCENT_EVERY_10_MINUTES`
    #[formwork(name = "LINEAR_10_PERCENT_EVERY_10_MINUTES")]
    Linear10PercentEvery10Minutes,
}

/// An object within `AWS::AmplifyGen3::App` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PresetConfig {
    /// `Preset`, required: `Preset`. Variants: `AllAtOnce`, `Canary10Percent5Minutes`, `Canary10Percent15Minutes`, `Canary10Percent30Minutes`, `Linear10PercentEvery1Minute`, `Linear10PercentEvery3Minutes`, `Linear10PercentEvery10Minutes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-presetconfig.html#cfn-amplifygen3-app-presetconfig-preset)
    #[formwork(name = "Preset", required)]
    pub preset: Prop<Preset>,
}

/// The listed values of some text within `AWS::AmplifyGen3::App` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum RoutingMode {
    /// `AUTO_ROUTE_TO_LATEST`
    #[formwork(name = "AUTO_ROUTE_TO_LATEST")]
    AutoRouteToLatest,
    /// `MANUAL`
    #[formwork(name = "MANUAL")]
    Manual,
}

/// The listed values of some text within `AWS::AmplifyGen3::App` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Scope {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `BACKEND`
    #[formwork(name = "BACKEND")]
    Backend,
}

/// An object within `AWS::AmplifyGen3::App` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SkewProtectionConfig {
    /// `CookieMaxAgeSeconds`: an integer, 0 to 604800, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-skewprotectionconfig.html#cfn-amplifygen3-app-skewprotectionconfig-cookiemaxageseconds)
    #[formwork(name = "CookieMaxAgeSeconds", min = 0, max = 604800)]
    pub cookie_max_age_seconds: Prop<i64>,
    /// `Status`: `SkewProtectionConfigStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-skewprotectionconfig.html#cfn-amplifygen3-app-skewprotectionconfig-status)
    #[formwork(name = "Status")]
    pub status: Prop<SkewProtectionConfigStatus>,
}

/// The listed values of some text within `AWS::AmplifyGen3::App` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SkewProtectionConfigStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching a pattern.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^[a-zA-Z0-9 _\.:\/=+\-@]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching a pattern.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^[a-zA-Z0-9 _\.:\/=+\-@]*$")]
    pub value: Prop<String>,
}

/// An object within `AWS::AmplifyGen3::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct WafCloudWatchLogsConfig {
    /// `LogGroupArn`: `LogGroupArn`, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-wafcloudwatchlogsconfig.html#cfn-amplifygen3-app-wafcloudwatchlogsconfig-loggrouparn)
    #[formwork(
        name = "LogGroupArn", min_length = 1, max_length = 2048,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):logs:[a-z0-9-]+:[0-9]{12}:log-group:.+$",
    )]
    pub log_group_arn: Prop<accepts::LogGroupArn>,
    /// `SamplingRate`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-wafcloudwatchlogsconfig.html#cfn-amplifygen3-app-wafcloudwatchlogsconfig-samplingrate)
    #[formwork(name = "SamplingRate", min = 0, max = 100)]
    pub sampling_rate: Prop<i64>,
    /// `Scope`: `WafCloudWatchLogsConfigScope`. Variants: `AllRequests`, `BlockedOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-wafcloudwatchlogsconfig.html#cfn-amplifygen3-app-wafcloudwatchlogsconfig-scope)
    #[formwork(name = "Scope")]
    pub scope: Prop<WafCloudWatchLogsConfigScope>,
    /// `Status`, required: `WafCloudWatchLogsConfigStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-wafcloudwatchlogsconfig.html#cfn-amplifygen3-app-wafcloudwatchlogsconfig-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<WafCloudWatchLogsConfigStatus>,
}

/// The listed values of some text within `AWS::AmplifyGen3::App` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum WafCloudWatchLogsConfigScope {
    /// `ALL_REQUESTS`
    #[formwork(name = "ALL_REQUESTS")]
    AllRequests,
    /// `BLOCKED_ONLY`
    #[formwork(name = "BLOCKED_ONLY")]
    BlockedOnly,
}

/// The listed values of some text within `AWS::AmplifyGen3::App` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum WafCloudWatchLogsConfigStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::AmplifyGen3::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct WafLogConfig {
    /// `CloudWatchLogsConfig`: `WafCloudWatchLogsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-waflogconfig.html#cfn-amplifygen3-app-waflogconfig-cloudwatchlogsconfig)
    #[formwork(name = "CloudWatchLogsConfig")]
    pub cloud_watch_logs_config: Prop<WafCloudWatchLogsConfig>,
    /// `S3Config`: `WafS3Config`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-waflogconfig.html#cfn-amplifygen3-app-waflogconfig-s3config)
    #[formwork(name = "S3Config")]
    pub s3_config: Prop<WafS3Config>,
}

/// An object within `AWS::AmplifyGen3::App` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WafS3Config {
    /// `BucketArn`: `BucketArn`, 1 to 2048 characters, matching `^arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):s3:::[a-z0-9][a-z0-9.-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-wafs3config.html#cfn-amplifygen3-app-wafs3config-bucketarn)
    #[formwork(
        name = "BucketArn", min_length = 1, max_length = 2048,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):s3:::[a-z0-9][a-z0-9.-]*$",
    )]
    pub bucket_arn: Prop<accepts::BucketArn>,
    /// `SamplingRate`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-wafs3config.html#cfn-amplifygen3-app-wafs3config-samplingrate)
    #[formwork(name = "SamplingRate", min = 0, max = 100)]
    pub sampling_rate: Prop<i64>,
    /// `Scope`: `WafS3ConfigScope`. Variants: `AllRequests`, `BlockedOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-wafs3config.html#cfn-amplifygen3-app-wafs3config-scope)
    #[formwork(name = "Scope")]
    pub scope: Prop<WafS3ConfigScope>,
    /// `Status`, required: `WafS3ConfigStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-app-wafs3config.html#cfn-amplifygen3-app-wafs3config-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<WafS3ConfigStatus>,
}

/// The listed values of some text within `AWS::AmplifyGen3::App` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum WafS3ConfigScope {
    /// `ALL_REQUESTS`
    #[formwork(name = "ALL_REQUESTS")]
    AllRequests,
    /// `BLOCKED_ONLY`
    #[formwork(name = "BLOCKED_ONLY")]
    BlockedOnly,
}

/// The listed values of some text within `AWS::AmplifyGen3::App` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum WafS3ConfigStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}
