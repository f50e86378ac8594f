// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::MonitoringSchedule` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::data_quality_job_definition::BatchTransformInput;
pub use super::data_quality_job_definition::BatchTransformInputBuilder;
pub use super::data_quality_job_definition::ClusterConfig;
pub use super::data_quality_job_definition::ClusterConfigBuilder;
pub use super::data_quality_job_definition::ConstraintsResource;
pub use super::data_quality_job_definition::Csv;
pub use super::data_quality_job_definition::DatasetFormat;
pub use super::data_quality_job_definition::EndpointInput;
pub use super::data_quality_job_definition::EndpointInputBuilder;
pub use super::data_quality_job_definition::Json;
pub use super::data_quality_job_definition::MonitoringOutput;
pub use super::data_quality_job_definition::MonitoringOutputBuilder;
pub use super::data_quality_job_definition::MonitoringOutputConfig;
pub use super::data_quality_job_definition::MonitoringOutputConfigBuilder;
pub use super::data_quality_job_definition::MonitoringResources;
pub use super::data_quality_job_definition::MonitoringResourcesBuilder;
pub use super::data_quality_job_definition::NetworkConfig;
pub use super::data_quality_job_definition::S3DataDistributionType;
pub use super::data_quality_job_definition::S3InputMode;
pub use super::data_quality_job_definition::S3Output;
pub use super::data_quality_job_definition::S3OutputBuilder;
pub use super::data_quality_job_definition::S3UploadMode;
pub use super::data_quality_job_definition::StatisticsResource;
pub use super::data_quality_job_definition::StoppingCondition;
pub use super::data_quality_job_definition::StoppingConditionBuilder;
pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;
pub use super::cluster::VpcConfig;
pub use super::cluster::VpcConfigBuilder;

/// `AWS::SageMaker::MonitoringSchedule`.
///
/// `Ref` gives its `MonitoringScheduleArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-monitoringschedule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::MonitoringSchedule", reference = kinds::OtherArn)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    last_modified_time: String = "LastModifiedTime",
    monitoring_schedule_arn: kinds::OtherArn = "MonitoringScheduleArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("MonitoringScheduleArn"), physical_name("MonitoringScheduleName"),
    create_only("MonitoringScheduleName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-1", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("sagemaker:DescribeMonitoringSchedule"),
)]
#[non_exhaustive]
pub struct MonitoringSchedule {
    /// `EndpointName`: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-monitoringschedule.html#cfn-sagemaker-monitoringschedule-endpointname)
    #[formwork(name = "EndpointName", max_length = 63, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*")]
    pub endpoint_name: Prop<String>,
    /// `FailureReason`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-monitoringschedule.html#cfn-sagemaker-monitoringschedule-failurereason)
    #[formwork(name = "FailureReason", min_length = 1, max_length = 1024)]
    pub failure_reason: Prop<String>,
    /// `LastMonitoringExecutionSummary`: `MonitoringExecutionSummary`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-monitoringschedule.html#cfn-sagemaker-monitoringschedule-lastmonitoringexecutionsummary)
    #[formwork(name = "LastMonitoringExecutionSummary")]
    pub last_monitoring_execution_summary: Prop<MonitoringExecutionSummary>,
    /// `MonitoringScheduleConfig`, required: `MonitoringScheduleConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-monitoringschedule.html#cfn-sagemaker-monitoringschedule-monitoringscheduleconfig)
    #[formwork(name = "MonitoringScheduleConfig", required)]
    pub monitoring_schedule_config: Prop<MonitoringScheduleConfig>,
    /// `MonitoringScheduleName`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-monitoringschedule.html#cfn-sagemaker-monitoringschedule-monitoringschedulename)
    #[formwork(
        name = "MonitoringScheduleName", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub monitoring_schedule_name: Prop<String>,
    /// `MonitoringScheduleStatus`: `MonitoringScheduleStatus`. Variants: `Pending`, `Failed`, `Scheduled`, `Stopped`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-monitoringschedule.html#cfn-sagemaker-monitoringschedule-monitoringschedulestatus)
    #[formwork(name = "MonitoringScheduleStatus")]
    pub monitoring_schedule_status: Prop<MonitoringScheduleStatus>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-monitoringschedule.html#cfn-sagemaker-monitoringschedule-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SageMaker::MonitoringSchedule`.
#[derive(Property)]
#[non_exhaustive]
pub struct BaselineConfig {
    /// `ConstraintsResource`: `ConstraintsResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-baselineconfig.html#cfn-sagemaker-monitoringschedule-baselineconfig-constraintsresource)
    #[formwork(name = "ConstraintsResource")]
    pub constraints_resource: Prop<ConstraintsResource>,
    /// `StatisticsResource`: `StatisticsResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-baselineconfig.html#cfn-sagemaker-monitoringschedule-baselineconfig-statisticsresource)
    #[formwork(name = "StatisticsResource")]
    pub statistics_resource: Prop<StatisticsResource>,
}

/// An object within `AWS::SageMaker::MonitoringSchedule`.
#[derive(Property)]
#[non_exhaustive]
pub struct MonitoringAppSpecification {
    /// `ContainerArguments`: a list, 1 to 50 items; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringappspecification.html#cfn-sagemaker-monitoringschedule-monitoringappspecification-containerarguments)
    #[formwork(
        name = "ContainerArguments", min_items = 1, max_items = 50,
        items(min_length = 1, max_length = 256),
    )]
    pub container_arguments: Prop<Vec<String>>,
    /// `ContainerEntrypoint`: a list, 1 to 100 items; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringappspecification.html#cfn-sagemaker-monitoringschedule-monitoringappspecification-containerentrypoint)
    #[formwork(
        name = "ContainerEntrypoint", min_items = 1, max_items = 100,
        items(min_length = 1, max_length = 256),
    )]
    pub container_entrypoint: Prop<Vec<String>>,
    /// `ImageUri`, required: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringappspecification.html#cfn-sagemaker-monitoringschedule-monitoringappspecification-imageuri)
    #[formwork(name = "ImageUri", required, max_length = 255)]
    pub image_uri: Prop<String>,
    /// `PostAnalyticsProcessorSourceUri`: text, at most 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringappspecification.html#cfn-sagemaker-monitoringschedule-monitoringappspecification-postanalyticsprocessorsourceuri)
    #[formwork(
        name = "PostAnalyticsProcessorSourceUri", max_length = 1024,
        pattern = "^(https|s3)://([^/]+)/?(.*)$",
    )]
    pub post_analytics_processor_source_uri: Prop<String>,
    /// `RecordPreprocessorSourceUri`: text, at most 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringappspecification.html#cfn-sagemaker-monitoringschedule-monitoringappspecification-recordpreprocessorsourceuri)
    #[formwork(
        name = "RecordPreprocessorSourceUri", max_length = 1024,
        pattern = "^(https|s3)://([^/]+)/?(.*)$",
    )]
    pub record_preprocessor_source_uri: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::MonitoringSchedule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MonitoringExecutionStatus {
    /// `Pending`
    #[formwork(name = "Pending")]
    Pending,
    /// `Completed`
    #[formwork(name = "Completed")]
    Completed,
    /// `CompletedWithViolations`
    #[formwork(name = "CompletedWithViolations")]
    CompletedWithViolations,
    /// `InProgress`
    #[formwork(name = "InProgress")]
    InProgress,
    /// `Failed`
    #[formwork(name = "Failed")]
    Failed,
    /// `Stopping`
    #[formwork(name = "Stopping")]
    Stopping,
    /// `Stopped`
    #[formwork(name = "Stopped")]
    Stopped,
}

/// An object within `AWS::SageMaker::MonitoringSchedule`.
#[derive(Property)]
#[non_exhaustive]
pub struct MonitoringExecutionSummary {
    /// `CreationTime`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringexecutionsummary.html#cfn-sagemaker-monitoringschedule-monitoringexecutionsummary-creationtime)
    #[formwork(name = "CreationTime", required)]
    pub creation_time: Prop<String>,
    /// `EndpointName`: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringexecutionsummary.html#cfn-sagemaker-monitoringschedule-monitoringexecutionsummary-endpointname)
    #[formwork(name = "EndpointName", max_length = 63, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*")]
    pub endpoint_name: Prop<String>,
    /// `FailureReason`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringexecutionsummary.html#cfn-sagemaker-monitoringschedule-monitoringexecutionsummary-failurereason)
    #[formwork(name = "FailureReason", max_length = 1024)]
    pub failure_reason: Prop<String>,
    /// `LastModifiedTime`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringexecutionsummary.html#cfn-sagemaker-monitoringschedule-monitoringexecutionsummary-lastmodifiedtime)
    #[formwork(name = "LastModifiedTime", required)]
    pub last_modified_time: Prop<String>,
    /// `MonitoringExecutionStatus`, required: `MonitoringExecutionStatus`. Variants: `Pending`, `Completed`, `CompletedWithViolations`, `InProgress`, `Failed`, `Stopping`, `Stopped`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringexecutionsummary.html#cfn-sagemaker-monitoringschedule-monitoringexecutionsummary-monitoringexecutionstatus)
    #[formwork(name = "MonitoringExecutionStatus", required)]
    pub monitoring_execution_status: Prop<MonitoringExecutionStatus>,
    /// `MonitoringScheduleName`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringexecutionsummary.html#cfn-sagemaker-monitoringschedule-monitoringexecutionsummary-monitoringschedulename)
    #[formwork(
        name = "MonitoringScheduleName", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub monitoring_schedule_name: Prop<String>,
    /// `ProcessingJobArn`: `SageMakerProcessingJobArn`, at most 256 characters, matching `aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:processing-job/.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringexecutionsummary.html#cfn-sagemaker-monitoringschedule-monitoringexecutionsummary-processingjobarn)
    #[formwork(
        name = "ProcessingJobArn", max_length = 256,
        pattern = r"aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:processing-job/.*",
    )]
    pub processing_job_arn: Prop<accepts::SageMakerProcessingJobArn>,
    /// `ScheduledTime`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringexecutionsummary.html#cfn-sagemaker-monitoringschedule-monitoringexecutionsummary-scheduledtime)
    #[formwork(name = "ScheduledTime", required)]
    pub scheduled_time: Prop<String>,
}

/// An object within `AWS::SageMaker::MonitoringSchedule`.
#[derive(Property)]
#[non_exhaustive]
pub struct MonitoringInput {
    /// `BatchTransformInput`: `BatchTransformInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringinput.html#cfn-sagemaker-monitoringschedule-monitoringinput-batchtransforminput)
    #[formwork(name = "BatchTransformInput")]
    pub batch_transform_input: Prop<BatchTransformInput>,
    /// `EndpointInput`: `EndpointInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringinput.html#cfn-sagemaker-monitoringschedule-monitoringinput-endpointinput)
    #[formwork(name = "EndpointInput")]
    pub endpoint_input: Prop<EndpointInput>,
}

/// An object within `AWS::SageMaker::MonitoringSchedule`.
#[derive(Property)]
#[non_exhaustive]
pub struct MonitoringJobDefinition {
    /// `BaselineConfig`: `BaselineConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringjobdefinition.html#cfn-sagemaker-monitoringschedule-monitoringjobdefinition-baselineconfig)
    #[formwork(name = "BaselineConfig")]
    pub baseline_config: Prop<BaselineConfig>,
    /// `Environment`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringjobdefinition.html#cfn-sagemaker-monitoringschedule-monitoringjobdefinition-environment)
    #[formwork(name = "Environment")]
    pub environment: Prop<Map<String>>,
    /// `MonitoringAppSpecification`, required: `MonitoringAppSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringjobdefinition.html#cfn-sagemaker-monitoringschedule-monitoringjobdefinition-monitoringappspecification)
    #[formwork(name = "MonitoringAppSpecification", required)]
    pub monitoring_app_specification: Prop<MonitoringAppSpecification>,
    /// `MonitoringInputs`, required: a list, exactly 1 item; each `MonitoringInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringjobdefinition.html#cfn-sagemaker-monitoringschedule-monitoringjobdefinition-monitoringinputs)
    #[formwork(name = "MonitoringInputs", required, min_items = 1, max_items = 1)]
    pub monitoring_inputs: Prop<Vec<MonitoringInput>>,
    /// `MonitoringOutputConfig`, required: `MonitoringOutputConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringjobdefinition.html#cfn-sagemaker-monitoringschedule-monitoringjobdefinition-monitoringoutputconfig)
    #[formwork(name = "MonitoringOutputConfig", required)]
    pub monitoring_output_config: Prop<MonitoringOutputConfig>,
    /// `MonitoringResources`, required: `MonitoringResources`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringjobdefinition.html#cfn-sagemaker-monitoringschedule-monitoringjobdefinition-monitoringresources)
    #[formwork(name = "MonitoringResources", required)]
    pub monitoring_resources: Prop<MonitoringResources>,
    /// `NetworkConfig`: `NetworkConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringjobdefinition.html#cfn-sagemaker-monitoringschedule-monitoringjobdefinition-networkconfig)
    #[formwork(name = "NetworkConfig")]
    pub network_config: Prop<NetworkConfig>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringjobdefinition.html#cfn-sagemaker-monitoringschedule-monitoringjobdefinition-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `StoppingCondition`: `StoppingCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringjobdefinition.html#cfn-sagemaker-monitoringschedule-monitoringjobdefinition-stoppingcondition)
    #[formwork(name = "StoppingCondition")]
    pub stopping_condition: Prop<StoppingCondition>,
}

/// An object within `AWS::SageMaker::MonitoringSchedule`.
#[derive(Property)]
#[non_exhaustive]
pub struct MonitoringScheduleConfig {
    /// `MonitoringJobDefinition`: `MonitoringJobDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringscheduleconfig.html#cfn-sagemaker-monitoringschedule-monitoringscheduleconfig-monitoringjobdefinition)
    #[formwork(name = "MonitoringJobDefinition")]
    pub monitoring_job_definition: Prop<MonitoringJobDefinition>,
    /// `MonitoringJobDefinitionName`: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringscheduleconfig.html#cfn-sagemaker-monitoringschedule-monitoringscheduleconfig-monitoringjobdefinitionname)
    #[formwork(
        name = "MonitoringJobDefinitionName", min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub monitoring_job_definition_name: Prop<String>,
    /// `MonitoringType`: `MonitoringType`. Variants: `DataQuality`, `ModelQuality`, `ModelBias`, `ModelExplainability`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringscheduleconfig.html#cfn-sagemaker-monitoringschedule-monitoringscheduleconfig-monitoringtype)
    #[formwork(name = "MonitoringType")]
    pub monitoring_type: Prop<MonitoringType>,
    /// `ScheduleConfig`: `ScheduleConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-monitoringscheduleconfig.html#cfn-sagemaker-monitoringschedule-monitoringscheduleconfig-scheduleconfig)
    #[formwork(name = "ScheduleConfig")]
    pub schedule_config: Prop<ScheduleConfig>,
}

/// The listed values of some text within `AWS::SageMaker::MonitoringSchedule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MonitoringScheduleStatus {
    /// `Pending`
    #[formwork(name = "Pending")]
    Pending,
    /// `Failed`
    #[formwork(name = "Failed")]
    Failed,
    /// `Scheduled`
    #[formwork(name = "Scheduled")]
    Scheduled,
    /// `Stopped`
    #[formwork(name = "Stopped")]
    Stopped,
}

/// The listed values of some text within `AWS::SageMaker::MonitoringSchedule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MonitoringType {
    /// `DataQuality`
    #[formwork(name = "DataQuality")]
    DataQuality,
    /// `ModelQuality`
    #[formwork(name = "ModelQuality")]
    ModelQuality,
    /// `ModelBias`
    #[formwork(name = "ModelBias")]
    ModelBias,
    /// `ModelExplainability`
    #[formwork(name = "ModelExplainability")]
    ModelExplainability,
}

/// An object within `AWS::SageMaker::MonitoringSchedule`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScheduleConfig {
    /// `DataAnalysisEndTime`: text, 1 to 15 characters, matching `^.?P.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-scheduleconfig.html#cfn-sagemaker-monitoringschedule-scheduleconfig-dataanalysisendtime)
    #[formwork(name = "DataAnalysisEndTime", min_length = 1, max_length = 15, pattern = "^.?P.*")]
    pub data_analysis_end_time: Prop<String>,
    /// `DataAnalysisStartTime`: text, 1 to 15 characters, matching `^.?P.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-scheduleconfig.html#cfn-sagemaker-monitoringschedule-scheduleconfig-dataanalysisstarttime)
    #[formwork(name = "DataAnalysisStartTime", min_length = 1, max_length = 15, pattern = "^.?P.*")]
    pub data_analysis_start_time: Prop<String>,
    /// `ScheduleExpression`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-monitoringschedule-scheduleconfig.html#cfn-sagemaker-monitoringschedule-scheduleconfig-scheduleexpression)
    #[formwork(name = "ScheduleExpression", required, min_length = 1, max_length = 256)]
    pub schedule_expression: Prop<String>,
}
