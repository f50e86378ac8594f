// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::InferenceExperiment` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::InferenceExperiment`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferenceexperiment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::InferenceExperiment", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
    endpoint_metadata_endpoint_config_name: String = "EndpointMetadata.EndpointConfigName",
    endpoint_metadata_endpoint_name: String = "EndpointMetadata.EndpointName",
    endpoint_metadata_endpoint_status: String = "EndpointMetadata.EndpointStatus",
    last_modified_time: String = "LastModifiedTime",
    name: kinds::OtherId = Ref,
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"),
    create_only("EndpointName", "KmsKey", "Name", "RoleArn", "Type"),
    write_only("DesiredState", "Schedule", "StatusReason"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("sagemaker:DescribeInferenceExperiment", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct InferenceExperiment {
    /// `DataStorageConfig`: `DataStorageConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferenceexperiment.html#cfn-sagemaker-inferenceexperiment-datastorageconfig)
    #[formwork(name = "DataStorageConfig")]
    pub data_storage_config: Prop<DataStorageConfig>,
    /// `Description`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferenceexperiment.html#cfn-sagemaker-inferenceexperiment-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `DesiredState`: `DesiredState`. Variants: `Running`, `Completed`, `Cancelled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferenceexperiment.html#cfn-sagemaker-inferenceexperiment-desiredstate)
    #[formwork(name = "DesiredState")]
    pub desired_state: Prop<DesiredState>,
    /// `EndpointName`, required: `SageMakerEndpointName`, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferenceexperiment.html#cfn-sagemaker-inferenceexperiment-endpointname)
    #[formwork(name = "EndpointName", required, max_length = 63, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*")]
    pub endpoint_name: Prop<accepts::SageMakerEndpointName>,
    /// `KmsKey`: text, at most 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferenceexperiment.html#cfn-sagemaker-inferenceexperiment-kmskey)
    #[formwork(name = "KmsKey", max_length = 2048)]
    pub kms_key: Prop<String>,
    /// `ModelVariants`, required: a list, 1 to 2 items; each `ModelVariantConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferenceexperiment.html#cfn-sagemaker-inferenceexperiment-modelvariants)
    #[formwork(name = "ModelVariants", required, min_items = 1, max_items = 2)]
    pub model_variants: Prop<Vec<ModelVariantConfig>>,
    /// `Name`, required: text, 1 to 120 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,119}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferenceexperiment.html#cfn-sagemaker-inferenceexperiment-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 120,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,119}$",
    )]
    pub name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferenceexperiment.html#cfn-sagemaker-inferenceexperiment-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Schedule`: `InferenceExperimentSchedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferenceexperiment.html#cfn-sagemaker-inferenceexperiment-schedule)
    #[formwork(name = "Schedule")]
    pub schedule: Prop<InferenceExperimentSchedule>,
    /// `ShadowModeConfig`: `ShadowModeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferenceexperiment.html#cfn-sagemaker-inferenceexperiment-shadowmodeconfig)
    #[formwork(name = "ShadowModeConfig")]
    pub shadow_mode_config: Prop<ShadowModeConfig>,
    /// `StatusReason`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferenceexperiment.html#cfn-sagemaker-inferenceexperiment-statusreason)
    #[formwork(name = "StatusReason", min_length = 1, max_length = 1024)]
    pub status_reason: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferenceexperiment.html#cfn-sagemaker-inferenceexperiment-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: `InferenceExperimentType`. Variants: `ShadowMode`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferenceexperiment.html#cfn-sagemaker-inferenceexperiment-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<InferenceExperimentType>,
}

/// An object within `AWS::SageMaker::InferenceExperiment`.
#[derive(Property)]
#[non_exhaustive]
pub struct CaptureContentTypeHeader {
    /// `CsvContentTypes`: a list, 1 to 10 items; each text, 1 to 256 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*/[a-zA-Z0-9](-*[a-zA-Z0-9.])*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferenceexperiment-capturecontenttypeheader.html#cfn-sagemaker-inferenceexperiment-capturecontenttypeheader-csvcontenttypes)
    #[formwork(
        name = "CsvContentTypes", min_items = 1, max_items = 10,
        items(min_length = 1, max_length = 256, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*/[a-zA-Z0-9](-*[a-zA-Z0-9.])*"),
    )]
    pub csv_content_types: Prop<Vec<String>>,
    /// `JsonContentTypes`: a list, 1 to 10 items; each text, 1 to 256 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*/[a-zA-Z0-9](-*[a-zA-Z0-9.])*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferenceexperiment-capturecontenttypeheader.html#cfn-sagemaker-inferenceexperiment-capturecontenttypeheader-jsoncontenttypes)
    #[formwork(
        name = "JsonContentTypes", min_items = 1, max_items = 10,
        items(min_length = 1, max_length = 256, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*/[a-zA-Z0-9](-*[a-zA-Z0-9.])*"),
    )]
    pub json_content_types: Prop<Vec<String>>,
}

/// An object within `AWS::SageMaker::InferenceExperiment`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataStorageConfig {
    /// `ContentType`: `CaptureContentTypeHeader`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferenceexperiment-datastorageconfig.html#cfn-sagemaker-inferenceexperiment-datastorageconfig-contenttype)
    #[formwork(name = "ContentType")]
    pub content_type: Prop<CaptureContentTypeHeader>,
    /// `Destination`, required: text, at most 512 characters, matching `^(https|s3)://([^/])/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferenceexperiment-datastorageconfig.html#cfn-sagemaker-inferenceexperiment-datastorageconfig-destination)
    #[formwork(name = "Destination", required, max_length = 512, pattern = "^(https|s3)://([^/])/?(.*)$")]
    pub destination: Prop<String>,
    /// `KmsKey`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferenceexperiment-datastorageconfig.html#cfn-sagemaker-inferenceexperiment-datastorageconfig-kmskey)
    #[formwork(name = "KmsKey", max_length = 2048)]
    pub kms_key: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::InferenceExperiment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DesiredState {
    /// `Running`
    #[formwork(name = "Running")]
    Running,
    /// `Completed`
    #[formwork(name = "Completed")]
    Completed,
    /// `Cancelled`
    #[formwork(name = "Cancelled")]
    Cancelled,
}

/// An object within `AWS::SageMaker::InferenceExperiment`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceExperimentSchedule {
    /// `EndTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferenceexperiment-inferenceexperimentschedule.html#cfn-sagemaker-inferenceexperiment-inferenceexperimentschedule-endtime)
    #[formwork(name = "EndTime")]
    pub end_time: Prop<String>,
    /// `StartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferenceexperiment-inferenceexperimentschedule.html#cfn-sagemaker-inferenceexperiment-inferenceexperimentschedule-starttime)
    #[formwork(name = "StartTime")]
    pub start_time: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::InferenceExperiment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InferenceExperimentType {
    /// `ShadowMode`
    #[formwork(name = "ShadowMode")]
    ShadowMode,
}

/// The listed values of some text within `AWS::SageMaker::InferenceExperiment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InfrastructureType {
    /// `RealTimeInference`
    #[formwork(name = "RealTimeInference")]
    RealTimeInference,
}

/// An object within `AWS::SageMaker::InferenceExperiment`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelInfrastructureConfig {
    /// `InfrastructureType`, required: `InfrastructureType`. Variants: `RealTimeInference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferenceexperiment-modelinfrastructureconfig.html#cfn-sagemaker-inferenceexperiment-modelinfrastructureconfig-infrastructuretype)
    #[formwork(name = "InfrastructureType", required)]
    pub infrastructure_type: Prop<InfrastructureType>,
    /// `RealTimeInferenceConfig`, required: `RealTimeInferenceConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferenceexperiment-modelinfrastructureconfig.html#cfn-sagemaker-inferenceexperiment-modelinfrastructureconfig-realtimeinferenceconfig)
    #[formwork(name = "RealTimeInferenceConfig", required)]
    pub real_time_inference_config: Prop<RealTimeInferenceConfig>,
}

/// An object within `AWS::SageMaker::InferenceExperiment`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelVariantConfig {
    /// `InfrastructureConfig`, required: `ModelInfrastructureConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferenceexperiment-modelvariantconfig.html#cfn-sagemaker-inferenceexperiment-modelvariantconfig-infrastructureconfig)
    #[formwork(name = "InfrastructureConfig", required)]
    pub infrastructure_config: Prop<ModelInfrastructureConfig>,
    /// `ModelName`, required: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferenceexperiment-modelvariantconfig.html#cfn-sagemaker-inferenceexperiment-modelvariantconfig-modelname)
    #[formwork(name = "ModelName", required, max_length = 63, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*")]
    pub model_name: Prop<String>,
    /// `VariantName`, required: text, at most 63 characters, matching `^[a-zA-Z0-9]([\-a-zA-Z0-9]*[a-zA-Z0-9])?`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferenceexperiment-modelvariantconfig.html#cfn-sagemaker-inferenceexperiment-modelvariantconfig-variantname)
    #[formwork(
        name = "VariantName", required, max_length = 63,
        pattern = r"^[a-zA-Z0-9]([\-a-zA-Z0-9]*[a-zA-Z0-9])?",
    )]
    pub variant_name: Prop<String>,
}

/// An object within `AWS::SageMaker::InferenceExperiment`.
#[derive(Property)]
#[non_exhaustive]
pub struct RealTimeInferenceConfig {
    /// `InstanceCount`, required: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferenceexperiment-realtimeinferenceconfig.html#cfn-sagemaker-inferenceexperiment-realtimeinferenceconfig-instancecount)
    #[formwork(name = "InstanceCount", required, min = 0)]
    pub instance_count: Prop<i64>,
    /// `InstanceType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferenceexperiment-realtimeinferenceconfig.html#cfn-sagemaker-inferenceexperiment-realtimeinferenceconfig-instancetype)
    #[formwork(name = "InstanceType", required)]
    pub instance_type: Prop<String>,
}

/// An object within `AWS::SageMaker::InferenceExperiment`.
#[derive(Property)]
#[non_exhaustive]
pub struct ShadowModeConfig {
    /// `ShadowModelVariants`, required: a list, exactly 1 item; each `ShadowModelVariantConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferenceexperiment-shadowmodeconfig.html#cfn-sagemaker-inferenceexperiment-shadowmodeconfig-shadowmodelvariants)
    #[formwork(name = "ShadowModelVariants", required, min_items = 1, max_items = 1)]
    pub shadow_model_variants: Prop<Vec<ShadowModelVariantConfig>>,
    /// `SourceModelVariantName`, required: text, at most 63 characters, matching `^[a-zA-Z0-9]([\-a-zA-Z0-9]*[a-zA-Z0-9])?`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferenceexperiment-shadowmodeconfig.html#cfn-sagemaker-inferenceexperiment-shadowmodeconfig-sourcemodelvariantname)
    #[formwork(
        name = "SourceModelVariantName", required, max_length = 63,
        pattern = r"^[a-zA-Z0-9]([\-a-zA-Z0-9]*[a-zA-Z0-9])?",
    )]
    pub source_model_variant_name: Prop<String>,
}

/// An object within `AWS::SageMaker::InferenceExperiment`.
#[derive(Property)]
#[non_exhaustive]
pub struct ShadowModelVariantConfig {
    /// `SamplingPercentage`, required: an integer, at most 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferenceexperiment-shadowmodelvariantconfig.html#cfn-sagemaker-inferenceexperiment-shadowmodelvariantconfig-samplingpercentage)
    #[formwork(name = "SamplingPercentage", required, max = 100)]
    pub sampling_percentage: Prop<i64>,
    /// `ShadowModelVariantName`, required: text, at most 63 characters, matching `^[a-zA-Z0-9]([\-a-zA-Z0-9]*[a-zA-Z0-9])?`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferenceexperiment-shadowmodelvariantconfig.html#cfn-sagemaker-inferenceexperiment-shadowmodelvariantconfig-shadowmodelvariantname)
    #[formwork(
        name = "ShadowModelVariantName", required, max_length = 63,
        pattern = r"^[a-zA-Z0-9]([\-a-zA-Z0-9]*[a-zA-Z0-9])?",
    )]
    pub shadow_model_variant_name: Prop<String>,
}
