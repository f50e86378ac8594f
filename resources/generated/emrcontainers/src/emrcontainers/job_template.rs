// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EMRContainers::JobTemplate` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::endpoint::Tag;
pub use super::endpoint::TagBuilder;

/// `AWS::EMRContainers::JobTemplate`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrcontainers-jobtemplate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EMRContainers::JobTemplate", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("JobTemplateData", "Name", "Tags"),
    absent_from(
        "ap-east-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("emr-containers:DescribeJobTemplate", "emr-containers:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct JobTemplate {
    /// `JobTemplateData`, required: `JobTemplateData`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrcontainers-jobtemplate.html#cfn-emrcontainers-jobtemplate-jobtemplatedata)
    #[formwork(name = "JobTemplateData", required)]
    pub job_template_data: Prop<JobTemplateData>,
    /// `Name`, required: text, 1 to 64 characters, matching `^[\.\-_/#A-Za-z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrcontainers-jobtemplate.html#cfn-emrcontainers-jobtemplate-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 64,
        pattern = r"^[\.\-_/#A-Za-z0-9]+$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emrcontainers-jobtemplate.html#cfn-emrcontainers-jobtemplate-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::EMRContainers::JobTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct Configuration {
    /// `Classification`, required: text, 1 to 1024 characters, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-configuration.html#cfn-emrcontainers-jobtemplate-configuration-classification)
    #[formwork(name = "Classification", required, min_length = 1, max_length = 1024, pattern = r"\S")]
    pub classification: Prop<String>,
    /// `Configurations`: a list, at most 100 items; each `Configuration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-configuration.html#cfn-emrcontainers-jobtemplate-configuration-configurations)
    #[formwork(name = "Configurations", max_items = 100)]
    pub configurations: Prop<Vec<Configuration>>,
    /// `Properties`: a map, at most 100 items, keys matching `^.+$`; each text, 1 to 1024 characters, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-configuration.html#cfn-emrcontainers-jobtemplate-configuration-properties)
    #[formwork(
        name = "Properties", max_items = 100, key_pattern = "^.+$",
        items(min_length = 1, max_length = 1024, pattern = r"\S"),
    )]
    pub properties: Prop<Map<String>>,
}

/// An object within `AWS::EMRContainers::JobTemplate`.
///
/// Set exactly one of `SparkSqlJobDriver`, `SparkSubmitJobDriver`.
#[derive(Property)]
#[formwork(exactly_one_of("SparkSqlJobDriver", "SparkSubmitJobDriver"))]
#[non_exhaustive]
pub struct JobDriver {
    /// `SparkSqlJobDriver`: `SparkSqlJobDriver`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-jobdriver.html#cfn-emrcontainers-jobtemplate-jobdriver-sparksqljobdriver)
    #[formwork(name = "SparkSqlJobDriver")]
    pub spark_sql_job_driver: Prop<SparkSqlJobDriver>,
    /// `SparkSubmitJobDriver`: `SparkSubmitJobDriver`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-jobdriver.html#cfn-emrcontainers-jobtemplate-jobdriver-sparksubmitjobdriver)
    #[formwork(name = "SparkSubmitJobDriver")]
    pub spark_submit_job_driver: Prop<SparkSubmitJobDriver>,
}

/// An object within `AWS::EMRContainers::JobTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct JobTemplateData {
    /// `ConfigurationOverrides`: `ParametricConfigurationOverrides`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-jobtemplatedata.html#cfn-emrcontainers-jobtemplate-jobtemplatedata-configurationoverrides)
    #[formwork(name = "ConfigurationOverrides")]
    pub configuration_overrides: Prop<ParametricConfigurationOverrides>,
    /// `ExecutionRoleArn`, required: `RoleArn`, 4 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-jobtemplatedata.html#cfn-emrcontainers-jobtemplate-jobtemplatedata-executionrolearn)
    #[formwork(
        name = "ExecutionRoleArn", required, min_length = 4, max_length = 2048,
        pattern = r"^(^arn:(aws[a-zA-Z0-9-]*):iam::(\d{12})?:(role((\u002F)|(\u002F[\u0021-\u007F]+\u002F))[\w+=,.@-]+)$)|([\.\-_\#A-Za-z0-9\$\{\}]+)$",
    )]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `JobDriver`, required: `JobDriver`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-jobtemplatedata.html#cfn-emrcontainers-jobtemplate-jobtemplatedata-jobdriver)
    #[formwork(name = "JobDriver", required)]
    pub job_driver: Prop<JobDriver>,
    /// `JobTags`: a map, at most 50 items, keys matching `^.+$`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-jobtemplatedata.html#cfn-emrcontainers-jobtemplate-jobtemplatedata-jobtags)
    #[formwork(name = "JobTags", max_items = 50, key_pattern = "^.+$", items(max_length = 256))]
    pub job_tags: Prop<Map<String>>,
    /// `ParameterConfiguration`: a map, at most 100 items, keys matching `^[\.\-_#A-Za-z0-9]+$`; each `TemplateParameterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-jobtemplatedata.html#cfn-emrcontainers-jobtemplate-jobtemplatedata-parameterconfiguration)
    #[formwork(name = "ParameterConfiguration", max_items = 100, key_pattern = r"^[\.\-_#A-Za-z0-9]+$")]
    pub parameter_configuration: Prop<Map<TemplateParameterConfiguration>>,
    /// `ReleaseLabel`, required: text, 1 to 64 characters, matching `^([\.\-_/A-Za-z0-9]+|\$\{[a-zA-Z]\w*\})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-jobtemplatedata.html#cfn-emrcontainers-jobtemplate-jobtemplatedata-releaselabel)
    #[formwork(
        name = "ReleaseLabel", required, min_length = 1, max_length = 64,
        pattern = r"^([\.\-_/A-Za-z0-9]+|\$\{[a-zA-Z]\w*\})$",
    )]
    pub release_label: Prop<String>,
}

/// An object within `AWS::EMRContainers::JobTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParametricCloudWatchMonitoringConfiguration {
    /// `LogGroupName`: `LogGroupName`, 1 to 512 characters, matching `^[\.\-_/#A-Za-z0-9\$\{\}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-parametriccloudwatchmonitoringconfiguration.html#cfn-emrcontainers-jobtemplate-parametriccloudwatchmonitoringconfiguration-loggroupname)
    #[formwork(
        name = "LogGroupName", min_length = 1, max_length = 512,
        pattern = r"^[\.\-_/#A-Za-z0-9\$\{\}]+$",
    )]
    pub log_group_name: Prop<accepts::LogGroupName>,
    /// `LogStreamNamePrefix`: text, 1 to 256 characters, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-parametriccloudwatchmonitoringconfiguration.html#cfn-emrcontainers-jobtemplate-parametriccloudwatchmonitoringconfiguration-logstreamnameprefix)
    #[formwork(name = "LogStreamNamePrefix", min_length = 1, max_length = 256, pattern = r"\S")]
    pub log_stream_name_prefix: Prop<String>,
}

/// An object within `AWS::EMRContainers::JobTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParametricConfigurationOverrides {
    /// `ApplicationConfiguration`: a list, at most 100 items; each `Configuration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-parametricconfigurationoverrides.html#cfn-emrcontainers-jobtemplate-parametricconfigurationoverrides-applicationconfiguration)
    #[formwork(name = "ApplicationConfiguration", max_items = 100)]
    pub application_configuration: Prop<Vec<Configuration>>,
    /// `MonitoringConfiguration`: `ParametricMonitoringConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-parametricconfigurationoverrides.html#cfn-emrcontainers-jobtemplate-parametricconfigurationoverrides-monitoringconfiguration)
    #[formwork(name = "MonitoringConfiguration")]
    pub monitoring_configuration: Prop<ParametricMonitoringConfiguration>,
}

/// An object within `AWS::EMRContainers::JobTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParametricMonitoringConfiguration {
    /// `CloudWatchMonitoringConfiguration`: `ParametricCloudWatchMonitoringConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-parametricmonitoringconfiguration.html#cfn-emrcontainers-jobtemplate-parametricmonitoringconfiguration-cloudwatchmonitoringconfiguration)
    #[formwork(name = "CloudWatchMonitoringConfiguration")]
    pub cloud_watch_monitoring_configuration: Prop<ParametricCloudWatchMonitoringConfiguration>,
    /// `PersistentAppUI`: text, 1 to 512 characters, matching `^[\.\-_/#A-Za-z0-9\$\{\}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-parametricmonitoringconfiguration.html#cfn-emrcontainers-jobtemplate-parametricmonitoringconfiguration-persistentappui)
    #[formwork(
        name = "PersistentAppUI", min_length = 1, max_length = 512,
        pattern = r"^[\.\-_/#A-Za-z0-9\$\{\}]+$",
    )]
    pub persistent_app_ui: Prop<String>,
    /// `S3MonitoringConfiguration`: `ParametricS3MonitoringConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-parametricmonitoringconfiguration.html#cfn-emrcontainers-jobtemplate-parametricmonitoringconfiguration-s3monitoringconfiguration)
    #[formwork(name = "S3MonitoringConfiguration")]
    pub s3_monitoring_configuration: Prop<ParametricS3MonitoringConfiguration>,
}

/// An object within `AWS::EMRContainers::JobTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParametricS3MonitoringConfiguration {
    /// `LogUri`: text, 1 to 10280 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\r\n\t]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-parametrics3monitoringconfiguration.html#cfn-emrcontainers-jobtemplate-parametrics3monitoringconfiguration-loguri)
    #[formwork(
        name = "LogUri", min_length = 1, max_length = 10280,
        pattern = r"^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\r\n\t]*$",
    )]
    pub log_uri: Prop<String>,
}

/// An object within `AWS::EMRContainers::JobTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct SparkSqlJobDriver {
    /// `EntryPoint`: text, 1 to 256 characters, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-sparksqljobdriver.html#cfn-emrcontainers-jobtemplate-sparksqljobdriver-entrypoint)
    #[formwork(name = "EntryPoint", min_length = 1, max_length = 256, pattern = r"\S")]
    pub entry_point: Prop<String>,
    /// `SparkSqlParameters`: text, 1 to 102400 characters, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-sparksqljobdriver.html#cfn-emrcontainers-jobtemplate-sparksqljobdriver-sparksqlparameters)
    #[formwork(name = "SparkSqlParameters", min_length = 1, max_length = 102400, pattern = r"\S")]
    pub spark_sql_parameters: Prop<String>,
}

/// An object within `AWS::EMRContainers::JobTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct SparkSubmitJobDriver {
    /// `EntryPoint`, required: text, 1 to 256 characters, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-sparksubmitjobdriver.html#cfn-emrcontainers-jobtemplate-sparksubmitjobdriver-entrypoint)
    #[formwork(name = "EntryPoint", required, min_length = 1, max_length = 256, pattern = r"\S")]
    pub entry_point: Prop<String>,
    /// `EntryPointArguments`: a list; each text, 1 to 10280 characters, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-sparksubmitjobdriver.html#cfn-emrcontainers-jobtemplate-sparksubmitjobdriver-entrypointarguments)
    #[formwork(name = "EntryPointArguments", items(min_length = 1, max_length = 10280, pattern = r"\S"))]
    pub entry_point_arguments: Prop<Vec<String>>,
    /// `SparkSubmitParameters`: text, 1 to 102400 characters, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-sparksubmitjobdriver.html#cfn-emrcontainers-jobtemplate-sparksubmitjobdriver-sparksubmitparameters)
    #[formwork(name = "SparkSubmitParameters", min_length = 1, max_length = 102400, pattern = r"\S")]
    pub spark_submit_parameters: Prop<String>,
}

/// An object within `AWS::EMRContainers::JobTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct TemplateParameterConfiguration {
    /// `DefaultValue`: text, 1 to 1024 characters, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-templateparameterconfiguration.html#cfn-emrcontainers-jobtemplate-templateparameterconfiguration-defaultvalue)
    #[formwork(name = "DefaultValue", min_length = 1, max_length = 1024, pattern = r"\S")]
    pub default_value: Prop<String>,
    /// `Type`: `TemplateParameterConfigurationType`. Variants: `Number`, `String`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-emrcontainers-jobtemplate-templateparameterconfiguration.html#cfn-emrcontainers-jobtemplate-templateparameterconfiguration-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<TemplateParameterConfigurationType>,
}

/// The listed values of some text within `AWS::EMRContainers::JobTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TemplateParameterConfigurationType {
    /// `NUMBER`
    #[formwork(name = "NUMBER")]
    Number,
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
}
