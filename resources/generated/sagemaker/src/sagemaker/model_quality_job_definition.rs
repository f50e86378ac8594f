// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::ModelQualityJobDefinition` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::data_quality_job_definition::ClusterConfig;
pub use super::data_quality_job_definition::ClusterConfigBuilder;
pub use super::data_quality_job_definition::ConstraintsResource;
pub use super::data_quality_job_definition::Csv;
pub use super::data_quality_job_definition::DatasetFormat;
pub use super::data_quality_job_definition::Json;
pub use super::model_bias_job_definition::MonitoringGroundTruthS3Input;
pub use super::model_bias_job_definition::MonitoringGroundTruthS3InputBuilder;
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
pub use super::data_quality_job_definition::StoppingCondition;
pub use super::data_quality_job_definition::StoppingConditionBuilder;
pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;
pub use super::cluster::VpcConfig;
pub use super::cluster::VpcConfigBuilder;

/// `AWS::SageMaker::ModelQualityJobDefinition`.
///
/// `Ref` gives its `JobDefinitionArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelqualityjobdefinition.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::ModelQualityJobDefinition", reference = kinds::OtherArn)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    job_definition_arn: kinds::OtherArn = "JobDefinitionArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("JobDefinitionArn"), physical_name("JobDefinitionName"),
    create_only(
        "EndpointName", "JobDefinitionName", "JobResources", "ModelQualityAppSpecification",
        "ModelQualityBaselineConfig", "ModelQualityJobInput", "ModelQualityJobOutputConfig",
        "NetworkConfig", "RoleArn", "StoppingCondition", "Tags",
    ),
    write_only("EndpointName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("sagemaker:DescribeModelQualityJobDefinition", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct ModelQualityJobDefinition {
    /// `EndpointName`: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelqualityjobdefinition.html#cfn-sagemaker-modelqualityjobdefinition-endpointname)
    #[formwork(name = "EndpointName", max_length = 63, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*")]
    pub endpoint_name: Prop<String>,
    /// `JobDefinitionName`: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelqualityjobdefinition.html#cfn-sagemaker-modelqualityjobdefinition-jobdefinitionname)
    #[formwork(
        name = "JobDefinitionName", min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub job_definition_name: Prop<String>,
    /// `JobResources`, required: `MonitoringResources`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelqualityjobdefinition.html#cfn-sagemaker-modelqualityjobdefinition-jobresources)
    #[formwork(name = "JobResources", required)]
    pub job_resources: Prop<MonitoringResources>,
    /// `ModelQualityAppSpecification`, required: `ModelQualityAppSpecification`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelqualityjobdefinition.html#cfn-sagemaker-modelqualityjobdefinition-modelqualityappspecification)
    #[formwork(name = "ModelQualityAppSpecification", required)]
    pub model_quality_app_specification: Prop<ModelQualityAppSpecification>,
    /// `ModelQualityBaselineConfig`: `ModelQualityBaselineConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelqualityjobdefinition.html#cfn-sagemaker-modelqualityjobdefinition-modelqualitybaselineconfig)
    #[formwork(name = "ModelQualityBaselineConfig")]
    pub model_quality_baseline_config: Prop<ModelQualityBaselineConfig>,
    /// `ModelQualityJobInput`, required: `ModelQualityJobInput`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelqualityjobdefinition.html#cfn-sagemaker-modelqualityjobdefinition-modelqualityjobinput)
    #[formwork(name = "ModelQualityJobInput", required)]
    pub model_quality_job_input: Prop<ModelQualityJobInput>,
    /// `ModelQualityJobOutputConfig`, required: `MonitoringOutputConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelqualityjobdefinition.html#cfn-sagemaker-modelqualityjobdefinition-modelqualityjoboutputconfig)
    #[formwork(name = "ModelQualityJobOutputConfig", required)]
    pub model_quality_job_output_config: Prop<MonitoringOutputConfig>,
    /// `NetworkConfig`: `NetworkConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelqualityjobdefinition.html#cfn-sagemaker-modelqualityjobdefinition-networkconfig)
    #[formwork(name = "NetworkConfig")]
    pub network_config: Prop<NetworkConfig>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelqualityjobdefinition.html#cfn-sagemaker-modelqualityjobdefinition-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `StoppingCondition`: `StoppingCondition`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelqualityjobdefinition.html#cfn-sagemaker-modelqualityjobdefinition-stoppingcondition)
    #[formwork(name = "StoppingCondition")]
    pub stopping_condition: Prop<StoppingCondition>,
    /// `Tags`: a list, at most 50 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelqualityjobdefinition.html#cfn-sagemaker-modelqualityjobdefinition-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SageMaker::ModelQualityJobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct BatchTransformInput {
    /// `DataCapturedDestinationS3Uri`, required: text, at most 512 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-batchtransforminput.html#cfn-sagemaker-modelqualityjobdefinition-batchtransforminput-datacaptureddestinations3uri)
    #[formwork(
        name = "DataCapturedDestinationS3Uri", required, max_length = 512,
        pattern = "^(https|s3)://([^/]+)/?(.*)$",
    )]
    pub data_captured_destination_s3_uri: Prop<String>,
    /// `DatasetFormat`, required: `DatasetFormat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-batchtransforminput.html#cfn-sagemaker-modelqualityjobdefinition-batchtransforminput-datasetformat)
    #[formwork(name = "DatasetFormat", required)]
    pub dataset_format: Prop<DatasetFormat>,
    /// `EndTimeOffset`: text, 1 to 15 characters, matching `^.?P.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-batchtransforminput.html#cfn-sagemaker-modelqualityjobdefinition-batchtransforminput-endtimeoffset)
    #[formwork(name = "EndTimeOffset", min_length = 1, max_length = 15, pattern = "^.?P.*")]
    pub end_time_offset: Prop<String>,
    /// `InferenceAttribute`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-batchtransforminput.html#cfn-sagemaker-modelqualityjobdefinition-batchtransforminput-inferenceattribute)
    #[formwork(name = "InferenceAttribute", max_length = 256)]
    pub inference_attribute: Prop<String>,
    /// `LocalPath`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-batchtransforminput.html#cfn-sagemaker-modelqualityjobdefinition-batchtransforminput-localpath)
    #[formwork(name = "LocalPath", required, max_length = 256)]
    pub local_path: Prop<String>,
    /// `ProbabilityAttribute`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-batchtransforminput.html#cfn-sagemaker-modelqualityjobdefinition-batchtransforminput-probabilityattribute)
    #[formwork(name = "ProbabilityAttribute", max_length = 256)]
    pub probability_attribute: Prop<String>,
    /// `ProbabilityThresholdAttribute`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-batchtransforminput.html#cfn-sagemaker-modelqualityjobdefinition-batchtransforminput-probabilitythresholdattribute)
    #[formwork(name = "ProbabilityThresholdAttribute")]
    pub probability_threshold_attribute: Prop<f64>,
    /// `S3DataDistributionType`: `S3DataDistributionType`. Variants: `FullyReplicated`, `ShardedByS3Key`. Default: `FullyReplicated`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-batchtransforminput.html#cfn-sagemaker-modelqualityjobdefinition-batchtransforminput-s3datadistributiontype)
    #[formwork(name = "S3DataDistributionType")]
    pub s3_data_distribution_type: Prop<S3DataDistributionType>,
    /// `S3InputMode`: `S3InputMode`. Variants: `Pipe`, `File`. Default: `File`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-batchtransforminput.html#cfn-sagemaker-modelqualityjobdefinition-batchtransforminput-s3inputmode)
    #[formwork(name = "S3InputMode")]
    pub s3_input_mode: Prop<S3InputMode>,
    /// `StartTimeOffset`: text, 1 to 15 characters, matching `^.?P.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-batchtransforminput.html#cfn-sagemaker-modelqualityjobdefinition-batchtransforminput-starttimeoffset)
    #[formwork(name = "StartTimeOffset", min_length = 1, max_length = 15, pattern = "^.?P.*")]
    pub start_time_offset: Prop<String>,
}

/// An object within `AWS::SageMaker::ModelQualityJobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EndpointInput {
    /// `EndTimeOffset`: text, 1 to 15 characters, matching `^.?P.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-endpointinput.html#cfn-sagemaker-modelqualityjobdefinition-endpointinput-endtimeoffset)
    #[formwork(name = "EndTimeOffset", min_length = 1, max_length = 15, pattern = "^.?P.*")]
    pub end_time_offset: Prop<String>,
    /// `EndpointName`, required: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-endpointinput.html#cfn-sagemaker-modelqualityjobdefinition-endpointinput-endpointname)
    #[formwork(name = "EndpointName", required, max_length = 63, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*")]
    pub endpoint_name: Prop<String>,
    /// `InferenceAttribute`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-endpointinput.html#cfn-sagemaker-modelqualityjobdefinition-endpointinput-inferenceattribute)
    #[formwork(name = "InferenceAttribute", max_length = 256)]
    pub inference_attribute: Prop<String>,
    /// `LocalPath`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-endpointinput.html#cfn-sagemaker-modelqualityjobdefinition-endpointinput-localpath)
    #[formwork(name = "LocalPath", required, max_length = 256)]
    pub local_path: Prop<String>,
    /// `ProbabilityAttribute`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-endpointinput.html#cfn-sagemaker-modelqualityjobdefinition-endpointinput-probabilityattribute)
    #[formwork(name = "ProbabilityAttribute", max_length = 256)]
    pub probability_attribute: Prop<String>,
    /// `ProbabilityThresholdAttribute`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-endpointinput.html#cfn-sagemaker-modelqualityjobdefinition-endpointinput-probabilitythresholdattribute)
    #[formwork(name = "ProbabilityThresholdAttribute")]
    pub probability_threshold_attribute: Prop<f64>,
    /// `S3DataDistributionType`: `S3DataDistributionType`. Variants: `FullyReplicated`, `ShardedByS3Key`. Default: `FullyReplicated`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-endpointinput.html#cfn-sagemaker-modelqualityjobdefinition-endpointinput-s3datadistributiontype)
    #[formwork(name = "S3DataDistributionType")]
    pub s3_data_distribution_type: Prop<S3DataDistributionType>,
    /// `S3InputMode`: `S3InputMode`. Variants: `Pipe`, `File`. Default: `File`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-endpointinput.html#cfn-sagemaker-modelqualityjobdefinition-endpointinput-s3inputmode)
    #[formwork(name = "S3InputMode")]
    pub s3_input_mode: Prop<S3InputMode>,
    /// `StartTimeOffset`: text, 1 to 15 characters, matching `^.?P.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-endpointinput.html#cfn-sagemaker-modelqualityjobdefinition-endpointinput-starttimeoffset)
    #[formwork(name = "StartTimeOffset", min_length = 1, max_length = 15, pattern = "^.?P.*")]
    pub start_time_offset: Prop<String>,
}

/// An object within `AWS::SageMaker::ModelQualityJobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelQualityAppSpecification {
    /// `ContainerArguments`: a list, 1 to 50 items; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-modelqualityappspecification.html#cfn-sagemaker-modelqualityjobdefinition-modelqualityappspecification-containerarguments)
    #[formwork(
        name = "ContainerArguments", min_items = 1, max_items = 50,
        items(min_length = 1, max_length = 256),
    )]
    pub container_arguments: Prop<Vec<String>>,
    /// `ContainerEntrypoint`: a list, 1 to 100 items; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-modelqualityappspecification.html#cfn-sagemaker-modelqualityjobdefinition-modelqualityappspecification-containerentrypoint)
    #[formwork(
        name = "ContainerEntrypoint", min_items = 1, max_items = 100,
        items(min_length = 1, max_length = 256),
    )]
    pub container_entrypoint: Prop<Vec<String>>,
    /// `Environment`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-modelqualityappspecification.html#cfn-sagemaker-modelqualityjobdefinition-modelqualityappspecification-environment)
    #[formwork(name = "Environment")]
    pub environment: Prop<Map<String>>,
    /// `ImageUri`, required: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-modelqualityappspecification.html#cfn-sagemaker-modelqualityjobdefinition-modelqualityappspecification-imageuri)
    #[formwork(name = "ImageUri", required, max_length = 255)]
    pub image_uri: Prop<String>,
    /// `PostAnalyticsProcessorSourceUri`: text, at most 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-modelqualityappspecification.html#cfn-sagemaker-modelqualityjobdefinition-modelqualityappspecification-postanalyticsprocessorsourceuri)
    #[formwork(
        name = "PostAnalyticsProcessorSourceUri", max_length = 1024,
        pattern = "^(https|s3)://([^/]+)/?(.*)$",
    )]
    pub post_analytics_processor_source_uri: Prop<String>,
    /// `ProblemType`, required: `ProblemType`. Variants: `BinaryClassification`, `MulticlassClassification`, `Regression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-modelqualityappspecification.html#cfn-sagemaker-modelqualityjobdefinition-modelqualityappspecification-problemtype)
    #[formwork(name = "ProblemType", required)]
    pub problem_type: Prop<ProblemType>,
    /// `RecordPreprocessorSourceUri`: text, at most 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-modelqualityappspecification.html#cfn-sagemaker-modelqualityjobdefinition-modelqualityappspecification-recordpreprocessorsourceuri)
    #[formwork(
        name = "RecordPreprocessorSourceUri", max_length = 1024,
        pattern = "^(https|s3)://([^/]+)/?(.*)$",
    )]
    pub record_preprocessor_source_uri: Prop<String>,
}

/// An object within `AWS::SageMaker::ModelQualityJobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelQualityBaselineConfig {
    /// `BaseliningJobName`: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-modelqualitybaselineconfig.html#cfn-sagemaker-modelqualityjobdefinition-modelqualitybaselineconfig-baseliningjobname)
    #[formwork(
        name = "BaseliningJobName", min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub baselining_job_name: Prop<String>,
    /// `ConstraintsResource`: `ConstraintsResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-modelqualitybaselineconfig.html#cfn-sagemaker-modelqualityjobdefinition-modelqualitybaselineconfig-constraintsresource)
    #[formwork(name = "ConstraintsResource")]
    pub constraints_resource: Prop<ConstraintsResource>,
}

/// An object within `AWS::SageMaker::ModelQualityJobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelQualityJobInput {
    /// `BatchTransformInput`: `BatchTransformInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-modelqualityjobinput.html#cfn-sagemaker-modelqualityjobdefinition-modelqualityjobinput-batchtransforminput)
    #[formwork(name = "BatchTransformInput")]
    pub batch_transform_input: Prop<BatchTransformInput>,
    /// `EndpointInput`: `EndpointInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-modelqualityjobinput.html#cfn-sagemaker-modelqualityjobdefinition-modelqualityjobinput-endpointinput)
    #[formwork(name = "EndpointInput")]
    pub endpoint_input: Prop<EndpointInput>,
    /// `GroundTruthS3Input`, required: `MonitoringGroundTruthS3Input`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelqualityjobdefinition-modelqualityjobinput.html#cfn-sagemaker-modelqualityjobdefinition-modelqualityjobinput-groundtruths3input)
    #[formwork(name = "GroundTruthS3Input", required)]
    pub ground_truth_s3_input: Prop<MonitoringGroundTruthS3Input>,
}

/// The listed values of some text within `AWS::SageMaker::ModelQualityJobDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProblemType {
    /// `BinaryClassification`
    #[formwork(name = "BinaryClassification")]
    BinaryClassification,
    /// `MulticlassClassification`
    #[formwork(name = "MulticlassClassification")]
    MulticlassClassification,
    /// `Regression`
    #[formwork(name = "Regression")]
    Regression,
}
