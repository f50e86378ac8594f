// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::Pipeline` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource, Token};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::Pipeline`.
///
/// `Ref` gives its `PipelineName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-pipeline.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::Pipeline", reference = kinds::OtherId)]
#[formwork(attributes(
    pipeline_name: kinds::OtherId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("PipelineName"), physical_name("PipelineName"),
    create_only("PipelineName"),
    read_permissions("sagemaker:DescribePipeline", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct Pipeline {
    /// `ParallelismConfiguration`: `ParallelismConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-pipeline.html#cfn-sagemaker-pipeline-parallelismconfiguration)
    #[formwork(name = "ParallelismConfiguration")]
    pub parallelism_configuration: Prop<ParallelismConfiguration>,
    /// `PipelineDefinition`, required: `PipelineDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-pipeline.html#cfn-sagemaker-pipeline-pipelinedefinition)
    #[formwork(name = "PipelineDefinition", required)]
    pub pipeline_definition: Prop<PipelineDefinition>,
    /// `PipelineDescription`: text, at most 3072 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-pipeline.html#cfn-sagemaker-pipeline-pipelinedescription)
    #[formwork(name = "PipelineDescription", max_length = 3072)]
    pub pipeline_description: Prop<String>,
    /// `PipelineDisplayName`: text, 1 to 256 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-pipeline.html#cfn-sagemaker-pipeline-pipelinedisplayname)
    #[formwork(
        name = "PipelineDisplayName", min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*",
    )]
    pub pipeline_display_name: Prop<String>,
    /// `PipelineName`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-pipeline.html#cfn-sagemaker-pipeline-pipelinename)
    #[formwork(
        name = "PipelineName", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*",
    )]
    pub pipeline_name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-pipeline.html#cfn-sagemaker-pipeline-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-pipeline.html#cfn-sagemaker-pipeline-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SageMaker::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParallelismConfiguration {
    /// `MaxParallelExecutionSteps`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-pipeline-parallelismconfiguration.html#cfn-sagemaker-pipeline-parallelismconfiguration-maxparallelexecutionsteps)
    #[formwork(name = "MaxParallelExecutionSteps", required, min = 1)]
    pub max_parallel_execution_steps: Prop<i64>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum PipelineDefinition {
    /// `PipelineDefinitionBody`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-pipeline-pipelinedefinition.html#cfn-sagemaker-pipeline-pipelinedefinition-pipelinedefinitionbody)
    #[formwork(name = "PipelineDefinitionBody")]
    PipelineDefinitionBody(Token<String>),
    /// `PipelineDefinitionS3Location`: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-pipeline-pipelinedefinition.html#cfn-sagemaker-pipeline-pipelinedefinition-pipelinedefinitions3location)
    #[formwork(name = "PipelineDefinitionS3Location")]
    PipelineDefinitionS3Location(Token<S3Location>),
}

/// An object within `AWS::SageMaker::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Location {
    /// `Bucket`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-pipeline-s3location.html#cfn-sagemaker-pipeline-s3location-bucket)
    #[formwork(name = "Bucket", required)]
    pub bucket: Prop<String>,
    /// `ETag`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-pipeline-s3location.html#cfn-sagemaker-pipeline-s3location-etag)
    #[formwork(name = "ETag")]
    pub e_tag: Prop<String>,
    /// `Key`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-pipeline-s3location.html#cfn-sagemaker-pipeline-s3location-key)
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Version`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-pipeline-s3location.html#cfn-sagemaker-pipeline-s3location-version)
    #[formwork(name = "Version")]
    pub version: Prop<String>,
}
