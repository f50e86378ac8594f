// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppSync::Resolver` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::function_configuration::AppSyncRuntime;
pub use super::function_configuration::AppSyncRuntimeBuilder;
pub use super::function_configuration::AppSyncRuntimeName;
pub use super::function_configuration::ConflictDetection;
pub use super::function_configuration::ConflictHandler;
pub use super::function_configuration::LambdaConflictHandlerConfig;
pub use super::function_configuration::SyncConfig;
pub use super::function_configuration::SyncConfigBuilder;

/// `AWS::AppSync::Resolver`.
///
/// `Ref` gives its `ResolverArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-resolver.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppSync::Resolver", reference = kinds::OtherArn)]
#[formwork(attributes(
    field_name: String = "FieldName",
    resolver_arn: kinds::OtherArn = "ResolverArn",
    type_name: String = "TypeName",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("ResolverArn"), create_only("ApiId", "FieldName", "TypeName"),
    write_only(
        "CodeS3Location", "RequestMappingTemplateS3Location", "ResponseMappingTemplateS3Location",
    ),
    absent_from("ap-east-2", "ap-southeast-6", "mx-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("appsync:GetResolver"),
)]
#[non_exhaustive]
pub struct Resolver {
    /// `ApiId`, required: `AppSyncApiId` or `AppSyncGraphqlApiId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-resolver.html#cfn-appsync-resolver-apiid)
    #[formwork(name = "ApiId", required)]
    pub api_id: Prop<accepts::AppSyncApiIdOrAppSyncGraphqlApiId>,
    /// `CachingConfig`: `CachingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-resolver.html#cfn-appsync-resolver-cachingconfig)
    #[formwork(name = "CachingConfig")]
    pub caching_config: Prop<CachingConfig>,
    /// `Code`: text, 1 to 32768 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-resolver.html#cfn-appsync-resolver-code)
    #[formwork(name = "Code", min_length = 1, max_length = 32768)]
    pub code: Prop<String>,
    /// `CodeS3Location`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-resolver.html#cfn-appsync-resolver-codes3location)
    #[formwork(name = "CodeS3Location")]
    pub code_s3_location: Prop<String>,
    /// `DataSourceName`: `AppSyncDataSourceName`, 1 to 65536 characters, matching `^[_A-Za-z][_0-9A-Za-z]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-resolver.html#cfn-appsync-resolver-datasourcename)
    #[formwork(
        name = "DataSourceName", min_length = 1, max_length = 65536,
        pattern = "^[_A-Za-z][_0-9A-Za-z]*$",
    )]
    pub data_source_name: Prop<accepts::AppSyncDataSourceName>,
    /// `FieldName`, required: text, 1 to 65536 characters, matching `^[_A-Za-z][_0-9A-Za-z]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-resolver.html#cfn-appsync-resolver-fieldname)
    #[formwork(
        name = "FieldName", required, min_length = 1, max_length = 65536,
        pattern = "^[_A-Za-z][_0-9A-Za-z]*$",
    )]
    pub field_name: Prop<String>,
    /// `Kind`: `ResolverKind`. Variants: `Pipeline`, `Unit`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-resolver.html#cfn-appsync-resolver-kind)
    #[formwork(name = "Kind")]
    pub kind: Prop<ResolverKind>,
    /// `MaxBatchSize`: an integer, 0 to 2000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-resolver.html#cfn-appsync-resolver-maxbatchsize)
    #[formwork(name = "MaxBatchSize", min = 0, max = 2000)]
    pub max_batch_size: Prop<i64>,
    /// `MetricsConfig`: `MetricsConfig`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-resolver.html#cfn-appsync-resolver-metricsconfig)
    #[formwork(name = "MetricsConfig")]
    pub metrics_config: Prop<MetricsConfig>,
    /// `PipelineConfig`: `PipelineConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-resolver.html#cfn-appsync-resolver-pipelineconfig)
    #[formwork(name = "PipelineConfig")]
    pub pipeline_config: Prop<PipelineConfig>,
    /// `RequestMappingTemplate`: text, 1 to 65536 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-resolver.html#cfn-appsync-resolver-requestmappingtemplate)
    #[formwork(name = "RequestMappingTemplate", min_length = 1, max_length = 65536)]
    pub request_mapping_template: Prop<String>,
    /// `RequestMappingTemplateS3Location`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-resolver.html#cfn-appsync-resolver-requestmappingtemplates3location)
    #[formwork(name = "RequestMappingTemplateS3Location")]
    pub request_mapping_template_s3_location: Prop<String>,
    /// `ResponseMappingTemplate`: text, 1 to 65536 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-resolver.html#cfn-appsync-resolver-responsemappingtemplate)
    #[formwork(name = "ResponseMappingTemplate", min_length = 1, max_length = 65536)]
    pub response_mapping_template: Prop<String>,
    /// `ResponseMappingTemplateS3Location`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-resolver.html#cfn-appsync-resolver-responsemappingtemplates3location)
    #[formwork(name = "ResponseMappingTemplateS3Location")]
    pub response_mapping_template_s3_location: Prop<String>,
    /// `Runtime`: `AppSyncRuntime`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-resolver.html#cfn-appsync-resolver-runtime)
    #[formwork(name = "Runtime")]
    pub runtime: Prop<AppSyncRuntime>,
    /// `SyncConfig`: `SyncConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-resolver.html#cfn-appsync-resolver-syncconfig)
    #[formwork(name = "SyncConfig")]
    pub sync_config: Prop<SyncConfig>,
    /// `TypeName`, required: `AppSyncTypeName`, 1 to 65536 characters, matching `^[_A-Za-z][_0-9A-Za-z]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-resolver.html#cfn-appsync-resolver-typename)
    #[formwork(
        name = "TypeName", required, min_length = 1, max_length = 65536,
        pattern = "^[_A-Za-z][_0-9A-Za-z]*$",
    )]
    pub type_name: Prop<accepts::AppSyncTypeName>,
}

/// An object within `AWS::AppSync::Resolver`.
#[derive(Property)]
#[non_exhaustive]
pub struct CachingConfig {
    /// `CachingKeys`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-resolver-cachingconfig.html#cfn-appsync-resolver-cachingconfig-cachingkeys)
    #[formwork(name = "CachingKeys")]
    pub caching_keys: Prop<Vec<String>>,
    /// `Ttl`, required: a number, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-resolver-cachingconfig.html#cfn-appsync-resolver-cachingconfig-ttl)
    #[formwork(name = "Ttl", required)]
    pub ttl: Prop<f64>,
}

/// The listed values of some text within `AWS::AppSync::Resolver`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MetricsConfig {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::AppSync::Resolver`.
#[derive(Property)]
#[non_exhaustive]
pub struct PipelineConfig {
    /// `Functions`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appsync-resolver-pipelineconfig.html#cfn-appsync-resolver-pipelineconfig-functions)
    #[formwork(name = "Functions")]
    pub functions: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::AppSync::Resolver`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResolverKind {
    /// `PIPELINE`
    #[formwork(name = "PIPELINE")]
    Pipeline,
    /// `UNIT`
    #[formwork(name = "UNIT")]
    Unit,
}
