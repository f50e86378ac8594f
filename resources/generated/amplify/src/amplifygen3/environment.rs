// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AmplifyGen3::Environment` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

pub use super::app::AccessLogCloudWatchLogsConfigStatus;
pub use super::app::AccessLogS3Config;
pub use super::app::AccessLogS3ConfigBuilder;
pub use super::app::AccessLogS3ConfigStatus;
pub use super::app::DatabaseCloudWatchLogsConfigStatus;
pub use super::app::DatabaseConfig;
pub use super::app::DatabaseS3Config;
pub use super::app::DatabaseS3ConfigBuilder;
pub use super::app::DatabaseS3ConfigStatus;
pub use super::app::DeploymentTriggerEvent;
pub use super::app::EnvironmentAliasConfig;
pub use super::app::EnvironmentRolePermissionMode;
pub use super::app::EnvironmentSourceConfig;
pub use super::app::EnvironmentSourceConfigBuilder;
pub use super::app::EnvironmentVariable;
pub use super::app::EnvironmentVariableBuilder;
pub use super::app::EnvironmentVariableType;
pub use super::app::GitSource;
pub use super::app::GitSourceBuilder;
pub use super::app::GradualRolloutConfig;
pub use super::app::GradualRolloutConfigBuilder;
pub use super::app::NetworkConfig;
pub use super::app::Preset;
pub use super::app::PresetConfig;
pub use super::app::PresetConfigBuilder;
pub use super::app::RoutingMode;
pub use super::app::Scope;
pub use super::app::SkewProtectionConfig;
pub use super::app::SkewProtectionConfigStatus;
pub use super::app::Tag;
pub use super::app::TagBuilder;
pub use super::app::WafCloudWatchLogsConfigScope;
pub use super::app::WafCloudWatchLogsConfigStatus;
pub use super::app::WafS3Config;
pub use super::app::WafS3ConfigBuilder;
pub use super::app::WafS3ConfigScope;
pub use super::app::WafS3ConfigStatus;

/// `AWS::AmplifyGen3::Environment`.
///
/// `Ref` gives its `EnvironmentArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-environment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AmplifyGen3::Environment", reference = kinds::AmplifyGen3EnvironmentArn)]
#[formwork(attributes(
    backend_database_log_config_cloud_watch_logs_config_log_group_arn: kinds::LogGroupArn = "Backend.DatabaseLogConfig.CloudWatchLogsConfig.LogGroupArn",
    created_at: String = "CreatedAt",
    environment_arn: kinds::AmplifyGen3EnvironmentArn = "EnvironmentArn",
    r#type: String = "Type",
    web_access_log_config_cloud_watch_logs_config_log_group_arn: kinds::LogGroupArn = "Web.AccessLogConfig.CloudWatchLogsConfig.LogGroupArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::AmplifyGen3EnvironmentArn = Ref,
    accepts::AmplifyGen3EnvironmentArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("EnvironmentArn"),
    physical_name("AppName", "EnvironmentName"), create_only("AppName", "EnvironmentName"),
    write_only("EnvironmentVariables/*/Value"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "amplifygen3:GetEnvironment", "amplifygen3:ListEnvironmentVariables",
        "amplifygen3:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Environment {
    /// `AppName`, required: text, 1 to 40 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-environment.html#cfn-amplifygen3-environment-appname)
    #[formwork(name = "AppName", required, min_length = 1, max_length = 40)]
    pub app_name: Prop<String>,
    /// `Backend`: `EnvironmentBackend`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-environment.html#cfn-amplifygen3-environment-backend)
    #[formwork(name = "Backend")]
    pub backend: Prop<EnvironmentBackend>,
    /// `EnvironmentName`, required: text, 1 to 40 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-environment.html#cfn-amplifygen3-environment-environmentname)
    #[formwork(name = "EnvironmentName", required, min_length = 1, max_length = 40)]
    pub environment_name: Prop<String>,
    /// `EnvironmentRoleArn`, required: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-environment.html#cfn-amplifygen3-environment-environmentrolearn)
    #[formwork(name = "EnvironmentRoleArn", required, min_length = 20, max_length = 2048)]
    pub environment_role_arn: Prop<accepts::RoleArn>,
    /// `EnvironmentRolePermissionMode`: `EnvironmentRolePermissionMode`. Variants: `Scoped`, `Full`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-environment.html#cfn-amplifygen3-environment-environmentrolepermissionmode)
    #[formwork(name = "EnvironmentRolePermissionMode")]
    pub environment_role_permission_mode: Prop<EnvironmentRolePermissionMode>,
    /// `EnvironmentVariables`: a list, at least 1 item; each `EnvironmentVariable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-environment.html#cfn-amplifygen3-environment-environmentvariables)
    #[formwork(name = "EnvironmentVariables", min_items = 1)]
    pub environment_variables: Prop<Vec<EnvironmentVariable>>,
    /// `GradualRolloutConfig`: `GradualRolloutConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-environment.html#cfn-amplifygen3-environment-gradualrolloutconfig)
    #[formwork(name = "GradualRolloutConfig")]
    pub gradual_rollout_config: Prop<GradualRolloutConfig>,
    /// `NetworkConfig`: `NetworkConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-environment.html#cfn-amplifygen3-environment-networkconfig)
    #[formwork(name = "NetworkConfig")]
    pub network_config: Prop<NetworkConfig>,
    /// `SourceConfig`: `EnvironmentSourceConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-environment.html#cfn-amplifygen3-environment-sourceconfig)
    #[formwork(name = "SourceConfig")]
    pub source_config: Prop<EnvironmentSourceConfig>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-environment.html#cfn-amplifygen3-environment-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `WafLogConfigs`: a list, exactly 1 item; each `WafLogConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-environment.html#cfn-amplifygen3-environment-waflogconfigs)
    #[formwork(name = "WafLogConfigs", min_items = 1, max_items = 1)]
    pub waf_log_configs: Prop<Vec<WafLogConfig>>,
    /// `Web`: `EnvironmentWeb`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-environment.html#cfn-amplifygen3-environment-web)
    #[formwork(name = "Web")]
    pub web: Prop<EnvironmentWeb>,
}

/// An object within `AWS::AmplifyGen3::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessLogCloudWatchLogsConfig {
    /// `SamplingRate`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-environment-accesslogcloudwatchlogsconfig.html#cfn-amplifygen3-environment-accesslogcloudwatchlogsconfig-samplingrate)
    #[formwork(name = "SamplingRate", min = 0, max = 100)]
    pub sampling_rate: Prop<i64>,
    /// `Status`, required: `AccessLogCloudWatchLogsConfigStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-environment-accesslogcloudwatchlogsconfig.html#cfn-amplifygen3-environment-accesslogcloudwatchlogsconfig-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<AccessLogCloudWatchLogsConfigStatus>,
}

/// An object within `AWS::AmplifyGen3::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessLogConfig {
    /// `CloudWatchLogsConfig`: `AccessLogCloudWatchLogsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-environment-accesslogconfig.html#cfn-amplifygen3-environment-accesslogconfig-cloudwatchlogsconfig)
    #[formwork(name = "CloudWatchLogsConfig")]
    pub cloud_watch_logs_config: Prop<AccessLogCloudWatchLogsConfig>,
    /// `S3Config`: `AccessLogS3Config`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-environment-accesslogconfig.html#cfn-amplifygen3-environment-accesslogconfig-s3config)
    #[formwork(name = "S3Config")]
    pub s3_config: Prop<AccessLogS3Config>,
}

/// An object within `AWS::AmplifyGen3::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatabaseCloudWatchLogsConfig {
    /// `SamplingRate`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-environment-databasecloudwatchlogsconfig.html#cfn-amplifygen3-environment-databasecloudwatchlogsconfig-samplingrate)
    #[formwork(name = "SamplingRate", min = 0, max = 100)]
    pub sampling_rate: Prop<i64>,
    /// `Status`, required: `DatabaseCloudWatchLogsConfigStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-environment-databasecloudwatchlogsconfig.html#cfn-amplifygen3-environment-databasecloudwatchlogsconfig-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<DatabaseCloudWatchLogsConfigStatus>,
}

/// An object within `AWS::AmplifyGen3::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatabaseLogConfig {
    /// `CloudWatchLogsConfig`: `DatabaseCloudWatchLogsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-environment-databaselogconfig.html#cfn-amplifygen3-environment-databaselogconfig-cloudwatchlogsconfig)
    #[formwork(name = "CloudWatchLogsConfig")]
    pub cloud_watch_logs_config: Prop<DatabaseCloudWatchLogsConfig>,
    /// `S3Config`: `DatabaseS3Config`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-environment-databaselogconfig.html#cfn-amplifygen3-environment-databaselogconfig-s3config)
    #[formwork(name = "S3Config")]
    pub s3_config: Prop<DatabaseS3Config>,
}

/// An object within `AWS::AmplifyGen3::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct EnvironmentBackend {
    /// `Auth`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-environment-environmentbackend.html#cfn-amplifygen3-environment-environmentbackend-auth)
    #[formwork(name = "Auth")]
    pub auth: Prop<Json>,
    /// `Database`: `DatabaseConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-environment-environmentbackend.html#cfn-amplifygen3-environment-environmentbackend-database)
    #[formwork(name = "Database")]
    pub database: Prop<DatabaseConfig>,
    /// `DatabaseLogConfig`: `DatabaseLogConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-environment-environmentbackend.html#cfn-amplifygen3-environment-environmentbackend-databaselogconfig)
    #[formwork(name = "DatabaseLogConfig")]
    pub database_log_config: Prop<DatabaseLogConfig>,
}

/// An object within `AWS::AmplifyGen3::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct EnvironmentWeb {
    /// `AccessLogConfig`: `AccessLogConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-environment-environmentweb.html#cfn-amplifygen3-environment-environmentweb-accesslogconfig)
    #[formwork(name = "AccessLogConfig")]
    pub access_log_config: Prop<AccessLogConfig>,
    /// `EnvironmentAliasConfig`: `EnvironmentAliasConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-environment-environmentweb.html#cfn-amplifygen3-environment-environmentweb-environmentaliasconfig)
    #[formwork(name = "EnvironmentAliasConfig")]
    pub environment_alias_config: Prop<EnvironmentAliasConfig>,
    /// `SkewProtectionConfig`: `SkewProtectionConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-environment-environmentweb.html#cfn-amplifygen3-environment-environmentweb-skewprotectionconfig)
    #[formwork(name = "SkewProtectionConfig")]
    pub skew_protection_config: Prop<SkewProtectionConfig>,
}

/// An object within `AWS::AmplifyGen3::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct WafCloudWatchLogsConfig {
    /// `SamplingRate`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-environment-wafcloudwatchlogsconfig.html#cfn-amplifygen3-environment-wafcloudwatchlogsconfig-samplingrate)
    #[formwork(name = "SamplingRate", min = 0, max = 100)]
    pub sampling_rate: Prop<i64>,
    /// `Scope`: `WafCloudWatchLogsConfigScope`. Variants: `AllRequests`, `BlockedOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-environment-wafcloudwatchlogsconfig.html#cfn-amplifygen3-environment-wafcloudwatchlogsconfig-scope)
    #[formwork(name = "Scope")]
    pub scope: Prop<WafCloudWatchLogsConfigScope>,
    /// `Status`, required: `WafCloudWatchLogsConfigStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-environment-wafcloudwatchlogsconfig.html#cfn-amplifygen3-environment-wafcloudwatchlogsconfig-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<WafCloudWatchLogsConfigStatus>,
}

/// An object within `AWS::AmplifyGen3::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct WafLogConfig {
    /// `CloudWatchLogsConfig`: `WafCloudWatchLogsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-environment-waflogconfig.html#cfn-amplifygen3-environment-waflogconfig-cloudwatchlogsconfig)
    #[formwork(name = "CloudWatchLogsConfig")]
    pub cloud_watch_logs_config: Prop<WafCloudWatchLogsConfig>,
    /// `S3Config`: `WafS3Config`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-environment-waflogconfig.html#cfn-amplifygen3-environment-waflogconfig-s3config)
    #[formwork(name = "S3Config")]
    pub s3_config: Prop<WafS3Config>,
}
