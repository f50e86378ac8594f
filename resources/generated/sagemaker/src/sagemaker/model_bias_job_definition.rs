// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::ModelBiasJobDefinition` and its property types.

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

/// `AWS::SageMaker::ModelBiasJobDefinition`.
///
/// `Ref` gives its `JobDefinitionArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelbiasjobdefinition.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::ModelBiasJobDefinition", reference = kinds::OtherArn)]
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
        "EndpointName", "JobDefinitionName", "JobResources", "ModelBiasAppSpecification",
        "ModelBiasBaselineConfig", "ModelBiasJobInput", "ModelBiasJobOutputConfig", "NetworkConfig",
        "RoleArn", "StoppingCondition", "Tags",
    ),
    write_only("EndpointName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("sagemaker:DescribeModelBiasJobDefinition", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct ModelBiasJobDefinition {
    /// `EndpointName`: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelbiasjobdefinition.html#cfn-sagemaker-modelbiasjobdefinition-endpointname)
    #[formwork(name = "EndpointName", max_length = 63, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*")]
    pub endpoint_name: Prop<String>,
    /// `JobDefinitionName`: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelbiasjobdefinition.html#cfn-sagemaker-modelbiasjobdefinition-jobdefinitionname)
    #[formwork(
        name = "JobDefinitionName", min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub job_definition_name: Prop<String>,
    /// `JobResources`, required: `MonitoringResources`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelbiasjobdefinition.html#cfn-sagemaker-modelbiasjobdefinition-jobresources)
    #[formwork(name = "JobResources", required)]
    pub job_resources: Prop<MonitoringResources>,
    /// `ModelBiasAppSpecification`, required: `ModelBiasAppSpecification`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelbiasjobdefinition.html#cfn-sagemaker-modelbiasjobdefinition-modelbiasappspecification)
    #[formwork(name = "ModelBiasAppSpecification", required)]
    pub model_bias_app_specification: Prop<ModelBiasAppSpecification>,
    /// `ModelBiasBaselineConfig`: `ModelBiasBaselineConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelbiasjobdefinition.html#cfn-sagemaker-modelbiasjobdefinition-modelbiasbaselineconfig)
    #[formwork(name = "ModelBiasBaselineConfig")]
    pub model_bias_baseline_config: Prop<ModelBiasBaselineConfig>,
    /// `ModelBiasJobInput`, required: `ModelBiasJobInput`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelbiasjobdefinition.html#cfn-sagemaker-modelbiasjobdefinition-modelbiasjobinput)
    #[formwork(name = "ModelBiasJobInput", required)]
    pub model_bias_job_input: Prop<ModelBiasJobInput>,
    /// `ModelBiasJobOutputConfig`, required: `MonitoringOutputConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelbiasjobdefinition.html#cfn-sagemaker-modelbiasjobdefinition-modelbiasjoboutputconfig)
    #[formwork(name = "ModelBiasJobOutputConfig", required)]
    pub model_bias_job_output_config: Prop<MonitoringOutputConfig>,
    /// `NetworkConfig`: `NetworkConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelbiasjobdefinition.html#cfn-sagemaker-modelbiasjobdefinition-networkconfig)
    #[formwork(name = "NetworkConfig")]
    pub network_config: Prop<NetworkConfig>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelbiasjobdefinition.html#cfn-sagemaker-modelbiasjobdefinition-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `StoppingCondition`: `StoppingCondition`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelbiasjobdefinition.html#cfn-sagemaker-modelbiasjobdefinition-stoppingcondition)
    #[formwork(name = "StoppingCondition")]
    pub stopping_condition: Prop<StoppingCondition>,
    /// `Tags`: a list, at most 50 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelbiasjobdefinition.html#cfn-sagemaker-modelbiasjobdefinition-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SageMaker::ModelBiasJobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct BatchTransformInput {
    /// `DataCapturedDestinationS3Uri`, required: text, at most 512 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-batchtransforminput.html#cfn-sagemaker-modelbiasjobdefinition-batchtransforminput-datacaptureddestinations3uri)
    #[formwork(
        name = "DataCapturedDestinationS3Uri", required, max_length = 512,
        pattern = "^(https|s3)://([^/]+)/?(.*)$",
    )]
    pub data_captured_destination_s3_uri: Prop<String>,
    /// `DatasetFormat`, required: `DatasetFormat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-batchtransforminput.html#cfn-sagemaker-modelbiasjobdefinition-batchtransforminput-datasetformat)
    #[formwork(name = "DatasetFormat", required)]
    pub dataset_format: Prop<DatasetFormat>,
    /// `EndTimeOffset`: text, 1 to 15 characters, matching `^.?P.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-batchtransforminput.html#cfn-sagemaker-modelbiasjobdefinition-batchtransforminput-endtimeoffset)
    #[formwork(name = "EndTimeOffset", min_length = 1, max_length = 15, pattern = "^.?P.*")]
    pub end_time_offset: Prop<String>,
    /// `FeaturesAttribute`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-batchtransforminput.html#cfn-sagemaker-modelbiasjobdefinition-batchtransforminput-featuresattribute)
    #[formwork(name = "FeaturesAttribute", max_length = 256)]
    pub features_attribute: Prop<String>,
    /// `InferenceAttribute`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-batchtransforminput.html#cfn-sagemaker-modelbiasjobdefinition-batchtransforminput-inferenceattribute)
    #[formwork(name = "InferenceAttribute", max_length = 256)]
    pub inference_attribute: Prop<String>,
    /// `LocalPath`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-batchtransforminput.html#cfn-sagemaker-modelbiasjobdefinition-batchtransforminput-localpath)
    #[formwork(name = "LocalPath", required, max_length = 256)]
    pub local_path: Prop<String>,
    /// `ProbabilityAttribute`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-batchtransforminput.html#cfn-sagemaker-modelbiasjobdefinition-batchtransforminput-probabilityattribute)
    #[formwork(name = "ProbabilityAttribute", max_length = 256)]
    pub probability_attribute: Prop<String>,
    /// `ProbabilityThresholdAttribute`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-batchtransforminput.html#cfn-sagemaker-modelbiasjobdefinition-batchtransforminput-probabilitythresholdattribute)
    #[formwork(name = "ProbabilityThresholdAttribute")]
    pub probability_threshold_attribute: Prop<f64>,
    /// `S3DataDistributionType`: `S3DataDistributionType`. Variants: `FullyReplicated`, `ShardedByS3Key`. Default: `FullyReplicated`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-batchtransforminput.html#cfn-sagemaker-modelbiasjobdefinition-batchtransforminput-s3datadistributiontype)
    #[formwork(name = "S3DataDistributionType")]
    pub s3_data_distribution_type: Prop<S3DataDistributionType>,
    /// `S3InputMode`: `S3InputMode`. Variants: `Pipe`, `File`. Default: `File`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-batchtransforminput.html#cfn-sagemaker-modelbiasjobdefinition-batchtransforminput-s3inputmode)
    #[formwork(name = "S3InputMode")]
    pub s3_input_mode: Prop<S3InputMode>,
    /// `StartTimeOffset`: text, 1 to 15 characters, matching `^.?P.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-batchtransforminput.html#cfn-sagemaker-modelbiasjobdefinition-batchtransforminput-starttimeoffset)
    #[formwork(name = "StartTimeOffset", min_length = 1, max_length = 15, pattern = "^.?P.*")]
    pub start_time_offset: Prop<String>,
}

/// An object within `AWS::SageMaker::ModelBiasJobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EndpointInput {
    /// `EndTimeOffset`: text, 1 to 15 characters, matching `^.?P.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-endpointinput.html#cfn-sagemaker-modelbiasjobdefinition-endpointinput-endtimeoffset)
    #[formwork(name = "EndTimeOffset", min_length = 1, max_length = 15, pattern = "^.?P.*")]
    pub end_time_offset: Prop<String>,
    /// `EndpointName`, required: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-endpointinput.html#cfn-sagemaker-modelbiasjobdefinition-endpointinput-endpointname)
    #[formwork(name = "EndpointName", required, max_length = 63, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*")]
    pub endpoint_name: Prop<String>,
    /// `FeaturesAttribute`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-endpointinput.html#cfn-sagemaker-modelbiasjobdefinition-endpointinput-featuresattribute)
    #[formwork(name = "FeaturesAttribute", max_length = 256)]
    pub features_attribute: Prop<String>,
    /// `InferenceAttribute`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-endpointinput.html#cfn-sagemaker-modelbiasjobdefinition-endpointinput-inferenceattribute)
    #[formwork(name = "InferenceAttribute", max_length = 256)]
    pub inference_attribute: Prop<String>,
    /// `LocalPath`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-endpointinput.html#cfn-sagemaker-modelbiasjobdefinition-endpointinput-localpath)
    #[formwork(name = "LocalPath", required, max_length = 256)]
    pub local_path: Prop<String>,
    /// `ProbabilityAttribute`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-endpointinput.html#cfn-sagemaker-modelbiasjobdefinition-endpointinput-probabilityattribute)
    #[formwork(name = "ProbabilityAttribute", max_length = 256)]
    pub probability_attribute: Prop<String>,
    /// `ProbabilityThresholdAttribute`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-endpointinput.html#cfn-sagemaker-modelbiasjobdefinition-endpointinput-probabilitythresholdattribute)
    #[formwork(name = "ProbabilityThresholdAttribute")]
    pub probability_threshold_attribute: Prop<f64>,
    /// `S3DataDistributionType`: `S3DataDistributionType`. Variants: `FullyReplicated`, `ShardedByS3Key`. Default: `FullyReplicated`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-endpointinput.html#cfn-sagemaker-modelbiasjobdefinition-endpointinput-s3datadistributiontype)
    #[formwork(name = "S3DataDistributionType")]
    pub s3_data_distribution_type: Prop<S3DataDistributionType>,
    /// `S3InputMode`: `S3InputMode`. Variants: `Pipe`, `File`. Default: `File`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-endpointinput.html#cfn-sagemaker-modelbiasjobdefinition-endpointinput-s3inputmode)
    #[formwork(name = "S3InputMode")]
    pub s3_input_mode: Prop<S3InputMode>,
    /// `StartTimeOffset`: text, 1 to 15 characters, matching `^.?P.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-endpointinput.html#cfn-sagemaker-modelbiasjobdefinition-endpointinput-starttimeoffset)
    #[formwork(name = "StartTimeOffset", min_length = 1, max_length = 15, pattern = "^.?P.*")]
    pub start_time_offset: Prop<String>,
}

/// An object within `AWS::SageMaker::ModelBiasJobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelBiasAppSpecification {
    /// `ConfigUri`, required: text, at most 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-modelbiasappspecification.html#cfn-sagemaker-modelbiasjobdefinition-modelbiasappspecification-configuri)
    #[formwork(name = "ConfigUri", required, max_length = 1024, pattern = "^(https|s3)://([^/]+)/?(.*)$")]
    pub config_uri: Prop<String>,
    /// `Environment`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-modelbiasappspecification.html#cfn-sagemaker-modelbiasjobdefinition-modelbiasappspecification-environment)
    #[formwork(name = "Environment")]
    pub environment: Prop<Map<String>>,
    /// `ImageUri`, required: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-modelbiasappspecification.html#cfn-sagemaker-modelbiasjobdefinition-modelbiasappspecification-imageuri)
    #[formwork(name = "ImageUri", required, max_length = 255)]
    pub image_uri: Prop<String>,
}

/// An object within `AWS::SageMaker::ModelBiasJobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelBiasBaselineConfig {
    /// `BaseliningJobName`: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-modelbiasbaselineconfig.html#cfn-sagemaker-modelbiasjobdefinition-modelbiasbaselineconfig-baseliningjobname)
    #[formwork(
        name = "BaseliningJobName", min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub baselining_job_name: Prop<String>,
    /// `ConstraintsResource`: `ConstraintsResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-modelbiasbaselineconfig.html#cfn-sagemaker-modelbiasjobdefinition-modelbiasbaselineconfig-constraintsresource)
    #[formwork(name = "ConstraintsResource")]
    pub constraints_resource: Prop<ConstraintsResource>,
}

/// An object within `AWS::SageMaker::ModelBiasJobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelBiasJobInput {
    /// `BatchTransformInput`: `BatchTransformInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-modelbiasjobinput.html#cfn-sagemaker-modelbiasjobdefinition-modelbiasjobinput-batchtransforminput)
    #[formwork(name = "BatchTransformInput")]
    pub batch_transform_input: Prop<BatchTransformInput>,
    /// `EndpointInput`: `EndpointInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-modelbiasjobinput.html#cfn-sagemaker-modelbiasjobdefinition-modelbiasjobinput-endpointinput)
    #[formwork(name = "EndpointInput")]
    pub endpoint_input: Prop<EndpointInput>,
    /// `GroundTruthS3Input`, required: `MonitoringGroundTruthS3Input`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-modelbiasjobinput.html#cfn-sagemaker-modelbiasjobdefinition-modelbiasjobinput-groundtruths3input)
    #[formwork(name = "GroundTruthS3Input", required)]
    pub ground_truth_s3_input: Prop<MonitoringGroundTruthS3Input>,
}

/// An object within `AWS::SageMaker::ModelBiasJobDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MonitoringGroundTruthS3Input {
    /// `S3Uri`, required: text, at most 512 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelbiasjobdefinition-monitoringgroundtruths3input.html#cfn-sagemaker-modelbiasjobdefinition-monitoringgroundtruths3input-s3uri)
    #[formwork(name = "S3Uri", required, max_length = 512, pattern = "^(https|s3)://([^/]+)/?(.*)$")]
    pub s3_uri: Prop<String>,
}
