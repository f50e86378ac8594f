// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::ModelExplainabilityJobDefinition` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Property, Resource};

pub use super::data_quality_job_definition::ClusterConfig;
pub use super::data_quality_job_definition::ClusterConfigBuilder;
pub use super::data_quality_job_definition::ConstraintsResource;
pub use super::data_quality_job_definition::Csv;
pub use super::data_quality_job_definition::DatasetFormat;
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
pub use super::data_quality_job_definition::StoppingCondition;
pub use super::data_quality_job_definition::StoppingConditionBuilder;
pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;
pub use super::cluster::VpcConfig;
pub use super::cluster::VpcConfigBuilder;

/// `AWS::SageMaker::ModelExplainabilityJobDefinition`.
///
/// `Ref` gives its `JobDefinitionArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelexplainabilityjobdefinition.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::ModelExplainabilityJobDefinition", reference = kinds::OtherArn)]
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
        "EndpointName", "JobDefinitionName", "JobResources", "ModelExplainabilityAppSpecification",
        "ModelExplainabilityBaselineConfig", "ModelExplainabilityJobInput",
        "ModelExplainabilityJobOutputConfig", "NetworkConfig", "RoleArn", "StoppingCondition", "Tags",
    ),
    write_only("EndpointName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("sagemaker:DescribeModelExplainabilityJobDefinition", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct ModelExplainabilityJobDefinition {
    /// `EndpointName`: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelexplainabilityjobdefinition.html#cfn-sagemaker-modelexplainabilityjobdefinition-endpointname)
    #[formwork(name = "EndpointName", max_length = 63, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*")]
    pub endpoint_name: Prop<String>,
    /// `JobDefinitionName`: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelexplainabilityjobdefinition.html#cfn-sagemaker-modelexplainabilityjobdefinition-jobdefinitionname)
    #[formwork(
        name = "JobDefinitionName", min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub job_definition_name: Prop<String>,
    /// `JobResources`, required: `MonitoringResources`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelexplainabilityjobdefinition.html#cfn-sagemaker-modelexplainabilityjobdefinition-jobresources)
    #[formwork(name = "JobResources", required)]
    pub job_resources: Prop<MonitoringResources>,
    /// `ModelExplainabilityAppSpecification`, required: `ModelExplainabilityAppSpecification`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelexplainabilityjobdefinition.html#cfn-sagemaker-modelexplainabilityjobdefinition-modelexplainabilityappspecification)
    #[formwork(name = "ModelExplainabilityAppSpecification", required)]
    pub model_explainability_app_specification: Prop<ModelExplainabilityAppSpecification>,
    /// `ModelExplainabilityBaselineConfig`: `ModelExplainabilityBaselineConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelexplainabilityjobdefinition.html#cfn-sagemaker-modelexplainabilityjobdefinition-modelexplainabilitybaselineconfig)
    #[formwork(name = "ModelExplainabilityBaselineConfig")]
    pub model_explainability_baseline_config: Prop<ModelExplainabilityBaselineConfig>,
    /// `ModelExplainabilityJobInput`, required: `ModelExplainabilityJobInput`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelexplainabilityjobdefinition.html#cfn-sagemaker-modelexplainabilityjobdefinition-modelexplainabilityjobinput)
    #[formwork(name = "ModelExplainabilityJobInput", required)]
    pub model_explainability_job_input: Prop<ModelExplainabilityJobInput>,
    /// `ModelExplainabilityJobOutputConfig`, required: `MonitoringOutputConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelexplainabilityjobdefinition.html#cfn-sagemaker-modelexplainabilityjobdefinition-modelexplainabilityjoboutputconfig)
    #[formwork(name = "ModelExplainabilityJobOutputConfig", required)]
    pub model_explainability_job_output_config: Prop<MonitoringOutputConfig>,
    /// `NetworkConfig`: `NetworkConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelexplainabilityjobdefinition.html#cfn-sagemaker-modelexplainabilityjobdefinition-networkconfig)
    #[formwork(name = "NetworkConfig")]
    pub network_config: Prop<NetworkConfig>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelexplainabilityjobdefinition.html#cfn-sagemaker-modelexplainabilityjobdefinition-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `StoppingCondition`: `StoppingCondition`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelexplainabilityjobdefinition.html#cfn-sagemaker-modelexplainabilityjobdefinition-stoppingcondition)
    #[formwork(name = "StoppingCondition")]
    pub stopping_condition: Prop<StoppingCondition>,
    /// `Tags`: a list, at most 50 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelexplainabilityjobdefinition.html#cfn-sagemaker-modelexplainabilityjobdefinition-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SageMaker::ModelExplainabilityJobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct BatchTransformInput {
    /// `DataCapturedDestinationS3Uri`, required: text, at most 512 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelexplainabilityjobdefinition-batchtransforminput.html#cfn-sagemaker-modelexplainabilityjobdefinition-batchtransforminput-datacaptureddestinations3uri)
    #[formwork(
        name = "DataCapturedDestinationS3Uri", required, max_length = 512,
        pattern = "^(https|s3)://([^/]+)/?(.*)$",
    )]
    pub data_captured_destination_s3_uri: Prop<String>,
    /// `DatasetFormat`, required: `DatasetFormat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelexplainabilityjobdefinition-batchtransforminput.html#cfn-sagemaker-modelexplainabilityjobdefinition-batchtransforminput-datasetformat)
    #[formwork(name = "DatasetFormat", required)]
    pub dataset_format: Prop<DatasetFormat>,
    /// `FeaturesAttribute`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelexplainabilityjobdefinition-batchtransforminput.html#cfn-sagemaker-modelexplainabilityjobdefinition-batchtransforminput-featuresattribute)
    #[formwork(name = "FeaturesAttribute", max_length = 256)]
    pub features_attribute: Prop<String>,
    /// `InferenceAttribute`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelexplainabilityjobdefinition-batchtransforminput.html#cfn-sagemaker-modelexplainabilityjobdefinition-batchtransforminput-inferenceattribute)
    #[formwork(name = "InferenceAttribute", max_length = 256)]
    pub inference_attribute: Prop<String>,
    /// `LocalPath`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelexplainabilityjobdefinition-batchtransforminput.html#cfn-sagemaker-modelexplainabilityjobdefinition-batchtransforminput-localpath)
    #[formwork(name = "LocalPath", required, max_length = 256)]
    pub local_path: Prop<String>,
    /// `ProbabilityAttribute`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelexplainabilityjobdefinition-batchtransforminput.html#cfn-sagemaker-modelexplainabilityjobdefinition-batchtransforminput-probabilityattribute)
    #[formwork(name = "ProbabilityAttribute", max_length = 256)]
    pub probability_attribute: Prop<String>,
    /// `S3DataDistributionType`: `S3DataDistributionType`. Variants: `FullyReplicated`, `ShardedByS3Key`. Default: `FullyReplicated`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelexplainabilityjobdefinition-batchtransforminput.html#cfn-sagemaker-modelexplainabilityjobdefinition-batchtransforminput-s3datadistributiontype)
    #[formwork(name = "S3DataDistributionType")]
    pub s3_data_distribution_type: Prop<S3DataDistributionType>,
    /// `S3InputMode`: `S3InputMode`. Variants: `Pipe`, `File`. Default: `File`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelexplainabilityjobdefinition-batchtransforminput.html#cfn-sagemaker-modelexplainabilityjobdefinition-batchtransforminput-s3inputmode)
    #[formwork(name = "S3InputMode")]
    pub s3_input_mode: Prop<S3InputMode>,
}

/// An object within `AWS::SageMaker::ModelExplainabilityJobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EndpointInput {
    /// `EndpointName`, required: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelexplainabilityjobdefinition-endpointinput.html#cfn-sagemaker-modelexplainabilityjobdefinition-endpointinput-endpointname)
    #[formwork(name = "EndpointName", required, max_length = 63, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*")]
    pub endpoint_name: Prop<String>,
    /// `FeaturesAttribute`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelexplainabilityjobdefinition-endpointinput.html#cfn-sagemaker-modelexplainabilityjobdefinition-endpointinput-featuresattribute)
    #[formwork(name = "FeaturesAttribute", max_length = 256)]
    pub features_attribute: Prop<String>,
    /// `InferenceAttribute`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelexplainabilityjobdefinition-endpointinput.html#cfn-sagemaker-modelexplainabilityjobdefinition-endpointinput-inferenceattribute)
    #[formwork(name = "InferenceAttribute", max_length = 256)]
    pub inference_attribute: Prop<String>,
    /// `LocalPath`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelexplainabilityjobdefinition-endpointinput.html#cfn-sagemaker-modelexplainabilityjobdefinition-endpointinput-localpath)
    #[formwork(name = "LocalPath", required, max_length = 256)]
    pub local_path: Prop<String>,
    /// `ProbabilityAttribute`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelexplainabilityjobdefinition-endpointinput.html#cfn-sagemaker-modelexplainabilityjobdefinition-endpointinput-probabilityattribute)
    #[formwork(name = "ProbabilityAttribute", max_length = 256)]
    pub probability_attribute: Prop<String>,
    /// `S3DataDistributionType`: `S3DataDistributionType`. Variants: `FullyReplicated`, `ShardedByS3Key`. Default: `FullyReplicated`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelexplainabilityjobdefinition-endpointinput.html#cfn-sagemaker-modelexplainabilityjobdefinition-endpointinput-s3datadistributiontype)
    #[formwork(name = "S3DataDistributionType")]
    pub s3_data_distribution_type: Prop<S3DataDistributionType>,
    /// `S3InputMode`: `S3InputMode`. Variants: `Pipe`, `File`. Default: `File`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelexplainabilityjobdefinition-endpointinput.html#cfn-sagemaker-modelexplainabilityjobdefinition-endpointinput-s3inputmode)
    #[formwork(name = "S3InputMode")]
    pub s3_input_mode: Prop<S3InputMode>,
}

/// An object within `AWS::SageMaker::ModelExplainabilityJobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelExplainabilityAppSpecification {
    /// `ConfigUri`, required: text, at most 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelexplainabilityjobdefinition-modelexplainabilityappspecification.html#cfn-sagemaker-modelexplainabilityjobdefinition-modelexplainabilityappspecification-configuri)
    #[formwork(name = "ConfigUri", required, max_length = 1024, pattern = "^(https|s3)://([^/]+)/?(.*)$")]
    pub config_uri: Prop<String>,
    /// `Environment`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelexplainabilityjobdefinition-modelexplainabilityappspecification.html#cfn-sagemaker-modelexplainabilityjobdefinition-modelexplainabilityappspecification-environment)
    #[formwork(name = "Environment")]
    pub environment: Prop<Map<String>>,
    /// `ImageUri`, required: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelexplainabilityjobdefinition-modelexplainabilityappspecification.html#cfn-sagemaker-modelexplainabilityjobdefinition-modelexplainabilityappspecification-imageuri)
    #[formwork(name = "ImageUri", required, max_length = 255)]
    pub image_uri: Prop<String>,
}

/// An object within `AWS::SageMaker::ModelExplainabilityJobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelExplainabilityBaselineConfig {
    /// `BaseliningJobName`: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelexplainabilityjobdefinition-modelexplainabilitybaselineconfig.html#cfn-sagemaker-modelexplainabilityjobdefinition-modelexplainabilitybaselineconfig-baseliningjobname)
    #[formwork(
        name = "BaseliningJobName", min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub baselining_job_name: Prop<String>,
    /// `ConstraintsResource`: `ConstraintsResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelexplainabilityjobdefinition-modelexplainabilitybaselineconfig.html#cfn-sagemaker-modelexplainabilityjobdefinition-modelexplainabilitybaselineconfig-constraintsresource)
    #[formwork(name = "ConstraintsResource")]
    pub constraints_resource: Prop<ConstraintsResource>,
}

/// An object within `AWS::SageMaker::ModelExplainabilityJobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelExplainabilityJobInput {
    /// `BatchTransformInput`: `BatchTransformInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelexplainabilityjobdefinition-modelexplainabilityjobinput.html#cfn-sagemaker-modelexplainabilityjobdefinition-modelexplainabilityjobinput-batchtransforminput)
    #[formwork(name = "BatchTransformInput")]
    pub batch_transform_input: Prop<BatchTransformInput>,
    /// `EndpointInput`: `EndpointInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelexplainabilityjobdefinition-modelexplainabilityjobinput.html#cfn-sagemaker-modelexplainabilityjobdefinition-modelexplainabilityjobinput-endpointinput)
    #[formwork(name = "EndpointInput")]
    pub endpoint_input: Prop<EndpointInput>,
}
