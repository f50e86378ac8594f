// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::Algorithm` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::Algorithm`.
///
/// `Ref` gives its `AlgorithmArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-algorithm.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::Algorithm", reference = kinds::OtherArn)]
#[formwork(attributes(
    algorithm_arn: kinds::OtherArn = "AlgorithmArn",
    creation_time: String = "CreationTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("AlgorithmArn"), physical_name("AlgorithmName"),
    create_only(
        "AlgorithmDescription", "AlgorithmName", "CertifyForMarketplace", "InferenceSpecification",
        "TrainingSpecification",
    ),
    absent_from("ap-east-2", "ca-west-1", "me-central-1", "mx-central-1"),
    read_permissions("sagemaker:DescribeAlgorithm", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct Algorithm {
    /// `AlgorithmDescription`: text, at most 1024 characters, matching `^[\p{L}\p{M}\p{Z}\p{S}\p{N}\p{P}]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-algorithm.html#cfn-sagemaker-algorithm-algorithmdescription)
    #[formwork(
        name = "AlgorithmDescription", max_length = 1024,
        pattern = r"^[\p{L}\p{M}\p{Z}\p{S}\p{N}\p{P}]*$",
    )]
    pub algorithm_description: Prop<String>,
    /// `AlgorithmName`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-algorithm.html#cfn-sagemaker-algorithm-algorithmname)
    #[formwork(
        name = "AlgorithmName", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$",
    )]
    pub algorithm_name: Prop<String>,
    /// `CertifyForMarketplace`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-algorithm.html#cfn-sagemaker-algorithm-certifyformarketplace)
    #[formwork(name = "CertifyForMarketplace")]
    pub certify_for_marketplace: Prop<bool>,
    /// `InferenceSpecification`: `InferenceSpecification`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-algorithm.html#cfn-sagemaker-algorithm-inferencespecification)
    #[formwork(name = "InferenceSpecification")]
    pub inference_specification: Prop<InferenceSpecification>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-algorithm.html#cfn-sagemaker-algorithm-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `TrainingSpecification`, required: `TrainingSpecification`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-algorithm.html#cfn-sagemaker-algorithm-trainingspecification)
    #[formwork(name = "TrainingSpecification", required)]
    pub training_specification: Prop<TrainingSpecification>,
}

/// An object within `AWS::SageMaker::Algorithm`.
#[derive(Property)]
#[non_exhaustive]
pub struct CategoricalParameterRangeSpecification {
    /// `Values`, required: a list, 1 to 30 items; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-categoricalparameterrangespecification.html#cfn-sagemaker-algorithm-categoricalparameterrangespecification-values)
    #[formwork(name = "Values", required, min_items = 1, max_items = 30, items(max_length = 256))]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::SageMaker::Algorithm`.
#[derive(Property)]
#[non_exhaustive]
pub struct ChannelSpecification {
    /// `Description`: text, at most 1024 characters, matching `^[\p{L}\p{M}\p{Z}\p{S}\p{N}\p{P}]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-channelspecification.html#cfn-sagemaker-algorithm-channelspecification-description)
    #[formwork(name = "Description", max_length = 1024, pattern = r"^[\p{L}\p{M}\p{Z}\p{S}\p{N}\p{P}]*$")]
    pub description: Prop<String>,
    /// `IsRequired`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-channelspecification.html#cfn-sagemaker-algorithm-channelspecification-isrequired)
    #[formwork(name = "IsRequired")]
    pub is_required: Prop<bool>,
    /// `Name`, required: text, 1 to 64 characters, matching `^[A-Za-z0-9\.\-_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-channelspecification.html#cfn-sagemaker-algorithm-channelspecification-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = r"^[A-Za-z0-9\.\-_]+$")]
    pub name: Prop<String>,
    /// `SupportedCompressionTypes`: a list; each `SupportedCompressionType`. Variants: `None`, `Gzip`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-channelspecification.html#cfn-sagemaker-algorithm-channelspecification-supportedcompressiontypes)
    #[formwork(name = "SupportedCompressionTypes")]
    pub supported_compression_types: Prop<Vec<SupportedCompressionType>>,
    /// `SupportedContentTypes`, required: a list; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-channelspecification.html#cfn-sagemaker-algorithm-channelspecification-supportedcontenttypes)
    #[formwork(name = "SupportedContentTypes", required, items(max_length = 256))]
    pub supported_content_types: Prop<Vec<String>>,
    /// `SupportedInputModes`, required: a list, at least 1 item; each `SupportedInputMode`. Variants: `Pipe`, `File`, `FastFile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-channelspecification.html#cfn-sagemaker-algorithm-channelspecification-supportedinputmodes)
    #[formwork(name = "SupportedInputModes", required, min_items = 1)]
    pub supported_input_modes: Prop<Vec<SupportedInputMode>>,
}

/// An object within `AWS::SageMaker::Algorithm`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContinuousParameterRangeSpecification {
    /// `MaxValue`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-continuousparameterrangespecification.html#cfn-sagemaker-algorithm-continuousparameterrangespecification-maxvalue)
    #[formwork(name = "MaxValue", required, max_length = 256)]
    pub max_value: Prop<String>,
    /// `MinValue`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-continuousparameterrangespecification.html#cfn-sagemaker-algorithm-continuousparameterrangespecification-minvalue)
    #[formwork(name = "MinValue", required, max_length = 256)]
    pub min_value: Prop<String>,
}

/// An object within `AWS::SageMaker::Algorithm`.
#[derive(Property)]
#[non_exhaustive]
pub struct HyperParameterSpecification {
    /// `DefaultValue`: text, at most 2500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-hyperparameterspecification.html#cfn-sagemaker-algorithm-hyperparameterspecification-defaultvalue)
    #[formwork(name = "DefaultValue", max_length = 2500)]
    pub default_value: Prop<String>,
    /// `Description`: text, at most 1024 characters, matching `^[\p{L}\p{M}\p{Z}\p{S}\p{N}\p{P}]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-hyperparameterspecification.html#cfn-sagemaker-algorithm-hyperparameterspecification-description)
    #[formwork(name = "Description", max_length = 1024, pattern = r"^[\p{L}\p{M}\p{Z}\p{S}\p{N}\p{P}]*$")]
    pub description: Prop<String>,
    /// `IsRequired`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-hyperparameterspecification.html#cfn-sagemaker-algorithm-hyperparameterspecification-isrequired)
    #[formwork(name = "IsRequired")]
    pub is_required: Prop<bool>,
    /// `IsTunable`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-hyperparameterspecification.html#cfn-sagemaker-algorithm-hyperparameterspecification-istunable)
    #[formwork(name = "IsTunable")]
    pub is_tunable: Prop<bool>,
    /// `Name`, required: text, at most 256 characters, matching `^[\p{L}\p{M}\p{Z}\p{S}\p{N}\p{P}]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-hyperparameterspecification.html#cfn-sagemaker-algorithm-hyperparameterspecification-name)
    #[formwork(name = "Name", required, max_length = 256, pattern = r"^[\p{L}\p{M}\p{Z}\p{S}\p{N}\p{P}]*$")]
    pub name: Prop<String>,
    /// `Range`: `ParameterRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-hyperparameterspecification.html#cfn-sagemaker-algorithm-hyperparameterspecification-range)
    #[formwork(name = "Range")]
    pub range: Prop<ParameterRange>,
    /// `Type`, required: `HyperParameterSpecificationType`. Variants: `Integer`, `Continuous`, `Categorical`, `FreeText`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-hyperparameterspecification.html#cfn-sagemaker-algorithm-hyperparameterspecification-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<HyperParameterSpecificationType>,
}

/// The listed values of some text within `AWS::SageMaker::Algorithm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HyperParameterSpecificationType {
    /// `Integer`
    #[formwork(name = "Integer")]
    Integer,
    /// `Continuous`
    #[formwork(name = "Continuous")]
    Continuous,
    /// `Categorical`
    #[formwork(name = "Categorical")]
    Categorical,
    /// `FreeText`
    #[formwork(name = "FreeText")]
    FreeText,
}

/// An object within `AWS::SageMaker::Algorithm`.
#[derive(Property)]
#[non_exhaustive]
pub struct HyperParameterTuningJobObjective {
    /// `MetricName`, required: text, 1 to 255 characters, matching `^.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-hyperparametertuningjobobjective.html#cfn-sagemaker-algorithm-hyperparametertuningjobobjective-metricname)
    #[formwork(name = "MetricName", required, min_length = 1, max_length = 255, pattern = "^.+$")]
    pub metric_name: Prop<String>,
    /// `Type`, required: `HyperParameterTuningJobObjectiveType`. Variants: `Maximize`, `Minimize`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-hyperparametertuningjobobjective.html#cfn-sagemaker-algorithm-hyperparametertuningjobobjective-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<HyperParameterTuningJobObjectiveType>,
}

/// The listed values of some text within `AWS::SageMaker::Algorithm` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum HyperParameterTuningJobObjectiveType {
    /// `Maximize`
    #[formwork(name = "Maximize")]
    Maximize,
    /// `Minimize`
    #[formwork(name = "Minimize")]
    Minimize,
}

/// An object within `AWS::SageMaker::Algorithm`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceSpecification {
    /// `Containers`, required: a list, 1 to 15 items; each `ModelPackageContainerDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-inferencespecification.html#cfn-sagemaker-algorithm-inferencespecification-containers)
    #[formwork(name = "Containers", required, min_items = 1, max_items = 15)]
    pub containers: Prop<Vec<ModelPackageContainerDefinition>>,
    /// `SupportedContentTypes`: a list; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-inferencespecification.html#cfn-sagemaker-algorithm-inferencespecification-supportedcontenttypes)
    #[formwork(name = "SupportedContentTypes", items(max_length = 256))]
    pub supported_content_types: Prop<Vec<String>>,
    /// `SupportedRealtimeInferenceInstanceTypes`: a list; each `SupportedRealtimeInferenceInstanceType`. Variants: `MlC4_2xlarge`, `MlC4_4xlarge`, `MlC4_8xlarge`, `MlC4Large`, `MlC4Xlarge`, `MlC5_18xlarge`, `MlC5_2xlarge`, `MlC5_4xlarge`, `MlC5_9xlarge`, `MlC5Large`, `MlC5Xlarge`, `MlC5d18xlarge` and 265 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-inferencespecification.html#cfn-sagemaker-algorithm-inferencespecification-supportedrealtimeinferenceinstancetypes)
    #[formwork(name = "SupportedRealtimeInferenceInstanceTypes")]
    pub supported_realtime_inference_instance_types: Prop<Vec<SupportedRealtimeInferenceInstanceType>>,
    /// `SupportedResponseMIMETypes`: a list; each text, at most 1024 characters, matching `^[-\w]+\/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-inferencespecification.html#cfn-sagemaker-algorithm-inferencespecification-supportedresponsemimetypes)
    #[formwork(name = "SupportedResponseMIMETypes", items(max_length = 1024, pattern = r"^[-\w]+\/.+$"))]
    pub supported_response_mime_types: Prop<Vec<String>>,
    /// `SupportedTransformInstanceTypes`: a list, at least 1 item; each `SupportedTransformInstanceType`. Variants: `MlC4_2xlarge`, `MlC4_4xlarge`, `MlC4_8xlarge`, `MlC4Xlarge`, `MlC5_18xlarge`, `MlC5_2xlarge`, `MlC5_4xlarge`, `MlC5_9xlarge`, `MlC5Xlarge`, `MlC6i12xlarge`, `MlC6i16xlarge`, `MlC6i24xlarge` and 104 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-inferencespecification.html#cfn-sagemaker-algorithm-inferencespecification-supportedtransforminstancetypes)
    #[formwork(name = "SupportedTransformInstanceTypes", min_items = 1)]
    pub supported_transform_instance_types: Prop<Vec<SupportedTransformInstanceType>>,
}

/// An object within `AWS::SageMaker::Algorithm`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntegerParameterRangeSpecification {
    /// `MaxValue`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-integerparameterrangespecification.html#cfn-sagemaker-algorithm-integerparameterrangespecification-maxvalue)
    #[formwork(name = "MaxValue", required, max_length = 256)]
    pub max_value: Prop<String>,
    /// `MinValue`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-integerparameterrangespecification.html#cfn-sagemaker-algorithm-integerparameterrangespecification-minvalue)
    #[formwork(name = "MinValue", required, max_length = 256)]
    pub min_value: Prop<String>,
}

/// An object within `AWS::SageMaker::Algorithm`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricDefinition {
    /// `Name`, required: text, 1 to 255 characters, matching `^.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-metricdefinition.html#cfn-sagemaker-algorithm-metricdefinition-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255, pattern = "^.+$")]
    pub name: Prop<String>,
    /// `Regex`, required: text, 1 to 500 characters, matching `^.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-metricdefinition.html#cfn-sagemaker-algorithm-metricdefinition-regex)
    #[formwork(name = "Regex", required, min_length = 1, max_length = 500, pattern = "^.+$")]
    pub regex: Prop<String>,
}

/// An object within `AWS::SageMaker::Algorithm`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelInput {
    /// `DataInputConfig`, required: text, 1 to 16384 characters, matching `^[\S\s]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-modelinput.html#cfn-sagemaker-algorithm-modelinput-datainputconfig)
    #[formwork(
        name = "DataInputConfig", required, min_length = 1, max_length = 16384,
        pattern = r"^[\S\s]+$",
    )]
    pub data_input_config: Prop<String>,
}

/// An object within `AWS::SageMaker::Algorithm`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelPackageContainerDefinition {
    /// `ContainerHostname`: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-modelpackagecontainerdefinition.html#cfn-sagemaker-algorithm-modelpackagecontainerdefinition-containerhostname)
    #[formwork(name = "ContainerHostname", max_length = 63, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$")]
    pub container_hostname: Prop<String>,
    /// `Environment`: a map, keys matching `^[\S]+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-modelpackagecontainerdefinition.html#cfn-sagemaker-algorithm-modelpackagecontainerdefinition-environment)
    #[formwork(name = "Environment", key_pattern = r"^[\S]+$")]
    pub environment: Prop<Map<String>>,
    /// `Framework`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-modelpackagecontainerdefinition.html#cfn-sagemaker-algorithm-modelpackagecontainerdefinition-framework)
    #[formwork(name = "Framework")]
    pub framework: Prop<String>,
    /// `FrameworkVersion`: text, 3 to 10 characters, matching `^[0-9]\.[A-Za-z0-9.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-modelpackagecontainerdefinition.html#cfn-sagemaker-algorithm-modelpackagecontainerdefinition-frameworkversion)
    #[formwork(
        name = "FrameworkVersion", min_length = 3, max_length = 10,
        pattern = r"^[0-9]\.[A-Za-z0-9.-]+$",
    )]
    pub framework_version: Prop<String>,
    /// `Image`, required: text, at most 255 characters, matching `^[\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-modelpackagecontainerdefinition.html#cfn-sagemaker-algorithm-modelpackagecontainerdefinition-image)
    #[formwork(name = "Image", required, max_length = 255, pattern = r"^[\S]+$")]
    pub image: Prop<String>,
    /// `ImageDigest`: text, at most 72 characters, matching `^[Ss][Hh][Aa]256:[0-9a-fA-F]{64}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-modelpackagecontainerdefinition.html#cfn-sagemaker-algorithm-modelpackagecontainerdefinition-imagedigest)
    #[formwork(name = "ImageDigest", max_length = 72, pattern = "^[Ss][Hh][Aa]256:[0-9a-fA-F]{64}$")]
    pub image_digest: Prop<String>,
    /// `IsCheckpoint`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-modelpackagecontainerdefinition.html#cfn-sagemaker-algorithm-modelpackagecontainerdefinition-ischeckpoint)
    #[formwork(name = "IsCheckpoint")]
    pub is_checkpoint: Prop<bool>,
    /// `ModelInput`: `ModelInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-modelpackagecontainerdefinition.html#cfn-sagemaker-algorithm-modelpackagecontainerdefinition-modelinput)
    #[formwork(name = "ModelInput")]
    pub model_input: Prop<ModelInput>,
    /// `NearestModelName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-modelpackagecontainerdefinition.html#cfn-sagemaker-algorithm-modelpackagecontainerdefinition-nearestmodelname)
    #[formwork(name = "NearestModelName")]
    pub nearest_model_name: Prop<String>,
}

/// An object within `AWS::SageMaker::Algorithm`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterRange {
    /// `CategoricalParameterRangeSpecification`: `CategoricalParameterRangeSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-parameterrange.html#cfn-sagemaker-algorithm-parameterrange-categoricalparameterrangespecification)
    #[formwork(name = "CategoricalParameterRangeSpecification")]
    pub categorical_parameter_range_specification: Prop<CategoricalParameterRangeSpecification>,
    /// `ContinuousParameterRangeSpecification`: `ContinuousParameterRangeSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-parameterrange.html#cfn-sagemaker-algorithm-parameterrange-continuousparameterrangespecification)
    #[formwork(name = "ContinuousParameterRangeSpecification")]
    pub continuous_parameter_range_specification: Prop<ContinuousParameterRangeSpecification>,
    /// `IntegerParameterRangeSpecification`: `IntegerParameterRangeSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-parameterrange.html#cfn-sagemaker-algorithm-parameterrange-integerparameterrangespecification)
    #[formwork(name = "IntegerParameterRangeSpecification")]
    pub integer_parameter_range_specification: Prop<IntegerParameterRangeSpecification>,
}

/// The listed values of some text within `AWS::SageMaker::Algorithm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SupportedCompressionType {
    /// `None`
    #[formwork(name = "None")]
    None,
    /// `Gzip`
    #[formwork(name = "Gzip")]
    Gzip,
}

/// The listed values of some text within `AWS::SageMaker::Algorithm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SupportedInputMode {
    /// `Pipe`
    #[formwork(name = "Pipe")]
    Pipe,
    /// `File`
    #[formwork(name = "File")]
    File,
    /// `FastFile`
    #[formwork(name = "FastFile")]
    FastFile,
}

/// The listed values of some text within `AWS::SageMaker::Algorithm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SupportedRealtimeInferenceInstanceType {
    /// `ml.c4.2xlarge`
    #[formwork(name = "ml.c4.2xlarge")]
    MlC4_2xlarge,
    /// `ml.c4.4xlarge`
    #[formwork(name = "ml.c4.4xlarge")]
    MlC4_4xlarge,
    /// `ml.c4.8xlarge`
    #[formwork(name = "ml.c4.8xlarge")]
    MlC4_8xlarge,
    /// `ml.c4.large`
    #[formwork(name = "ml.c4.large")]
    MlC4Large,
    /// `ml.c4.xlarge`
    #[formwork(name = "ml.c4.xlarge")]
    MlC4Xlarge,
    /// `ml.c5.18xlarge`
    #[formwork(name = "ml.c5.18xlarge")]
    MlC5_18xlarge,
    /// `ml.c5.2xlarge`
    #[formwork(name = "ml.c5.2xlarge")]
    MlC5_2xlarge,
    /// `ml.c5.4xlarge`
    #[formwork(name = "ml.c5.4xlarge")]
    MlC5_4xlarge,
    /// `ml.c5.9xlarge`
    #[formwork(name = "ml.c5.9xlarge")]
    MlC5_9xlarge,
    /// `ml.c5.large`
    #[formwork(name = "ml.c5.large")]
    MlC5Large,
    /// `ml.c5.xlarge`
    #[formwork(name = "ml.c5.xlarge")]
    MlC5Xlarge,
    /// `ml.c5d.18xlarge`
    #[formwork(name = "ml.c5d.18xlarge")]
    MlC5d18xlarge,
    /// `ml.c5d.2xlarge`
    #[formwork(name = "ml.c5d.2xlarge")]
    MlC5d2xlarge,
    /// `ml.c5d.4xlarge`
    #[formwork(name = "ml.c5d.4xlarge")]
    MlC5d4xlarge,
    /// `ml.c5d.9xlarge`
    #[formwork(name = "ml.c5d.9xlarge")]
    MlC5d9xlarge,
    /// `ml.c5d.large`
    #[formwork(name = "ml.c5d.large")]
    MlC5dLarge,
    /// `ml.c5d.xlarge`
    #[formwork(name = "ml.c5d.xlarge")]
    MlC5dXlarge,
    /// `ml.c6g.12xlarge`
    #[formwork(name = "ml.c6g.12xlarge")]
    MlC6g12xlarge,
    /// `ml.c6g.16xlarge`
    #[formwork(name = "ml.c6g.16xlarge")]
    MlC6g16xlarge,
    /// `ml.c6g.2xlarge`
    #[formwork(name = "ml.c6g.2xlarge")]
    MlC6g2xlarge,
    /// `ml.c6g.4xlarge`
    #[formwork(name = "ml.c6g.4xlarge")]
    MlC6g4xlarge,
    /// `ml.c6g.8xlarge`
    #[formwork(name = "ml.c6g.8xlarge")]
    MlC6g8xlarge,
    /// `ml.c6g.large`
    #[formwork(name = "ml.c6g.large")]
    MlC6gLarge,
    /// `ml.c6g.xlarge`
    #[formwork(name = "ml.c6g.xlarge")]
    MlC6gXlarge,
    /// `ml.c6gd.12xlarge`
    #[formwork(name = "ml.c6gd.12xlarge")]
    MlC6gd12xlarge,
    /// `ml.c6gd.16xlarge`
    #[formwork(name = "ml.c6gd.16xlarge")]
    MlC6gd16xlarge,
    /// `ml.c6gd.2xlarge`
    #[formwork(name = "ml.c6gd.2xlarge")]
    MlC6gd2xlarge,
    /// `ml.c6gd.4xlarge`
    #[formwork(name = "ml.c6gd.4xlarge")]
    MlC6gd4xlarge,
    /// `ml.c6gd.8xlarge`
    #[formwork(name = "ml.c6gd.8xlarge")]
    MlC6gd8xlarge,
    /// `ml.c6gd.large`
    #[formwork(name = "ml.c6gd.large")]
    MlC6gdLarge,
    /// `ml.c6gd.xlarge`
    #[formwork(name = "ml.c6gd.xlarge")]
    MlC6gdXlarge,
    /// `ml.c6gn.12xlarge`
    #[formwork(name = "ml.c6gn.12xlarge")]
    MlC6gn12xlarge,
    /// `ml.c6gn.16xlarge`
    #[formwork(name = "ml.c6gn.16xlarge")]
    MlC6gn16xlarge,
    /// `ml.c6gn.2xlarge`
    #[formwork(name = "ml.c6gn.2xlarge")]
    MlC6gn2xlarge,
    /// `ml.c6gn.4xlarge`
    #[formwork(name = "ml.c6gn.4xlarge")]
    MlC6gn4xlarge,
    /// `ml.c6gn.8xlarge`
    #[formwork(name = "ml.c6gn.8xlarge")]
    MlC6gn8xlarge,
    /// `ml.c6gn.large`
    #[formwork(name = "ml.c6gn.large")]
    MlC6gnLarge,
    /// `ml.c6gn.xlarge`
    #[formwork(name = "ml.c6gn.xlarge")]
    MlC6gnXlarge,
    /// `ml.c6i.12xlarge`
    #[formwork(name = "ml.c6i.12xlarge")]
    MlC6i12xlarge,
    /// `ml.c6i.16xlarge`
    #[formwork(name = "ml.c6i.16xlarge")]
    MlC6i16xlarge,
    /// `ml.c6i.24xlarge`
    #[formwork(name = "ml.c6i.24xlarge")]
    MlC6i24xlarge,
    /// `ml.c6i.2xlarge`
    #[formwork(name = "ml.c6i.2xlarge")]
    MlC6i2xlarge,
    /// `ml.c6i.32xlarge`
    #[formwork(name = "ml.c6i.32xlarge")]
    MlC6i32xlarge,
    /// `ml.c6i.4xlarge`
    #[formwork(name = "ml.c6i.4xlarge")]
    MlC6i4xlarge,
    /// `ml.c6i.8xlarge`
    #[formwork(name = "ml.c6i.8xlarge")]
    MlC6i8xlarge,
    /// `ml.c6i.large`
    #[formwork(name = "ml.c6i.large")]
    MlC6iLarge,
    /// `ml.c6i.xlarge`
    #[formwork(name = "ml.c6i.xlarge")]
    MlC6iXlarge,
    /// `ml.c6in.12xlarge`
    #[formwork(name = "ml.c6in.12xlarge")]
    MlC6in12xlarge,
    /// `ml.c6in.16xlarge`
    #[formwork(name = "ml.c6in.16xlarge")]
    MlC6in16xlarge,
    /// `ml.c6in.24xlarge`
    #[formwork(name = "ml.c6in.24xlarge")]
    MlC6in24xlarge,
    /// `ml.c6in.2xlarge`
    #[formwork(name = "ml.c6in.2xlarge")]
    MlC6in2xlarge,
    /// `ml.c6in.32xlarge`
    #[formwork(name = "ml.c6in.32xlarge")]
    MlC6in32xlarge,
    /// `ml.c6in.4xlarge`
    #[formwork(name = "ml.c6in.4xlarge")]
    MlC6in4xlarge,
    /// `ml.c6in.8xlarge`
    #[formwork(name = "ml.c6in.8xlarge")]
    MlC6in8xlarge,
    /// `ml.c6in.large`
    #[formwork(name = "ml.c6in.large")]
    MlC6inLarge,
    /// `ml.c6in.xlarge`
    #[formwork(name = "ml.c6in.xlarge")]
    MlC6inXlarge,
    /// `ml.c7g.12xlarge`
    #[formwork(name = "ml.c7g.12xlarge")]
    MlC7g12xlarge,
    /// `ml.c7g.16xlarge`
    #[formwork(name = "ml.c7g.16xlarge")]
    MlC7g16xlarge,
    /// `ml.c7g.2xlarge`
    #[formwork(name = "ml.c7g.2xlarge")]
    MlC7g2xlarge,
    /// `ml.c7g.4xlarge`
    #[formwork(name = "ml.c7g.4xlarge")]
    MlC7g4xlarge,
    /// `ml.c7g.8xlarge`
    #[formwork(name = "ml.c7g.8xlarge")]
    MlC7g8xlarge,
    /// `ml.c7g.large`
    #[formwork(name = "ml.c7g.large")]
    MlC7gLarge,
    /// `ml.c7g.xlarge`
    #[formwork(name = "ml.c7g.xlarge")]
    MlC7gXlarge,
    /// `ml.c7i.12xlarge`
    #[formwork(name = "ml.c7i.12xlarge")]
    MlC7i12xlarge,
    /// `ml.c7i.16xlarge`
    #[formwork(name = "ml.c7i.16xlarge")]
    MlC7i16xlarge,
    /// `ml.c7i.24xlarge`
    #[formwork(name = "ml.c7i.24xlarge")]
    MlC7i24xlarge,
    /// `ml.c7i.2xlarge`
    #[formwork(name = "ml.c7i.2xlarge")]
    MlC7i2xlarge,
    /// `ml.c7i.48xlarge`
    #[formwork(name = "ml.c7i.48xlarge")]
    MlC7i48xlarge,
    /// `ml.c7i.4xlarge`
    #[formwork(name = "ml.c7i.4xlarge")]
    MlC7i4xlarge,
    /// `ml.c7i.8xlarge`
    #[formwork(name = "ml.c7i.8xlarge")]
    MlC7i8xlarge,
    /// `ml.c7i.large`
    #[formwork(name = "ml.c7i.large")]
    MlC7iLarge,
    /// `ml.c7i.xlarge`
    #[formwork(name = "ml.c7i.xlarge")]
    MlC7iXlarge,
    /// `ml.c8g.12xlarge`
    #[formwork(name = "ml.c8g.12xlarge")]
    MlC8g12xlarge,
    /// `ml.c8g.16xlarge`
    #[formwork(name = "ml.c8g.16xlarge")]
    MlC8g16xlarge,
    /// `ml.c8g.24xlarge`
    #[formwork(name = "ml.c8g.24xlarge")]
    MlC8g24xlarge,
    /// `ml.c8g.2xlarge`
    #[formwork(name = "ml.c8g.2xlarge")]
    MlC8g2xlarge,
    /// `ml.c8g.48xlarge`
    #[formwork(name = "ml.c8g.48xlarge")]
    MlC8g48xlarge,
    /// `ml.c8g.4xlarge`
    #[formwork(name = "ml.c8g.4xlarge")]
    MlC8g4xlarge,
    /// `ml.c8g.8xlarge`
    #[formwork(name = "ml.c8g.8xlarge")]
    MlC8g8xlarge,
    /// `ml.c8g.large`
    #[formwork(name = "ml.c8g.large")]
    MlC8gLarge,
    /// `ml.c8g.medium`
    #[formwork(name = "ml.c8g.medium")]
    MlC8gMedium,
    /// `ml.c8g.xlarge`
    #[formwork(name = "ml.c8g.xlarge")]
    MlC8gXlarge,
    /// `ml.dl1.24xlarge`
    #[formwork(name = "ml.dl1.24xlarge")]
    MlDl1_24xlarge,
    /// `ml.g4dn.12xlarge`
    #[formwork(name = "ml.g4dn.12xlarge")]
    MlG4dn12xlarge,
    /// `ml.g4dn.16xlarge`
    #[formwork(name = "ml.g4dn.16xlarge")]
    MlG4dn16xlarge,
    /// `ml.g4dn.2xlarge`
    #[formwork(name = "ml.g4dn.2xlarge")]
    MlG4dn2xlarge,
    /// `ml.g4dn.4xlarge`
    #[formwork(name = "ml.g4dn.4xlarge")]
    MlG4dn4xlarge,
    /// `ml.g4dn.8xlarge`
    #[formwork(name = "ml.g4dn.8xlarge")]
    MlG4dn8xlarge,
    /// `ml.g4dn.xlarge`
    #[formwork(name = "ml.g4dn.xlarge")]
    MlG4dnXlarge,
    /// `ml.g5.12xlarge`
    #[formwork(name = "ml.g5.12xlarge")]
    MlG5_12xlarge,
    /// `ml.g5.16xlarge`
    #[formwork(name = "ml.g5.16xlarge")]
    MlG5_16xlarge,
    /// `ml.g5.24xlarge`
    #[formwork(name = "ml.g5.24xlarge")]
    MlG5_24xlarge,
    /// `ml.g5.2xlarge`
    #[formwork(name = "ml.g5.2xlarge")]
    MlG5_2xlarge,
    /// `ml.g5.48xlarge`
    #[formwork(name = "ml.g5.48xlarge")]
    MlG5_48xlarge,
    /// `ml.g5.4xlarge`
    #[formwork(name = "ml.g5.4xlarge")]
    MlG5_4xlarge,
    /// `ml.g5.8xlarge`
    #[formwork(name = "ml.g5.8xlarge")]
    MlG5_8xlarge,
    /// `ml.g5.xlarge`
    #[formwork(name = "ml.g5.xlarge")]
    MlG5Xlarge,
    /// `ml.g6.12xlarge`
    #[formwork(name = "ml.g6.12xlarge")]
    MlG6_12xlarge,
    /// `ml.g6.16xlarge`
    #[formwork(name = "ml.g6.16xlarge")]
    MlG6_16xlarge,
    /// `ml.g6.24xlarge`
    #[formwork(name = "ml.g6.24xlarge")]
    MlG6_24xlarge,
    /// `ml.g6.2xlarge`
    #[formwork(name = "ml.g6.2xlarge")]
    MlG6_2xlarge,
    /// `ml.g6.48xlarge`
    #[formwork(name = "ml.g6.48xlarge")]
    MlG6_48xlarge,
    /// `ml.g6.4xlarge`
    #[formwork(name = "ml.g6.4xlarge")]
    MlG6_4xlarge,
    /// `ml.g6.8xlarge`
    #[formwork(name = "ml.g6.8xlarge")]
    MlG6_8xlarge,
    /// `ml.g6.xlarge`
    #[formwork(name = "ml.g6.xlarge")]
    MlG6Xlarge,
    /// `ml.g6e.12xlarge`
    #[formwork(name = "ml.g6e.12xlarge")]
    MlG6e12xlarge,
    /// `ml.g6e.16xlarge`
    #[formwork(name = "ml.g6e.16xlarge")]
    MlG6e16xlarge,
    /// `ml.g6e.24xlarge`
    #[formwork(name = "ml.g6e.24xlarge")]
    MlG6e24xlarge,
    /// `ml.g6e.2xlarge`
    #[formwork(name = "ml.g6e.2xlarge")]
    MlG6e2xlarge,
    /// `ml.g6e.48xlarge`
    #[formwork(name = "ml.g6e.48xlarge")]
    MlG6e48xlarge,
    /// `ml.g6e.4xlarge`
    #[formwork(name = "ml.g6e.4xlarge")]
    MlG6e4xlarge,
    /// `ml.g6e.8xlarge`
    #[formwork(name = "ml.g6e.8xlarge")]
    MlG6e8xlarge,
    /// `ml.g6e.xlarge`
    #[formwork(name = "ml.g6e.xlarge")]
    MlG6eXlarge,
    /// `ml.g7.12xlarge`
    #[formwork(name = "ml.g7.12xlarge")]
    MlG7_12xlarge,
    /// `ml.g7.24xlarge`
    #[formwork(name = "ml.g7.24xlarge")]
    MlG7_24xlarge,
    /// `ml.g7.2xlarge`
    #[formwork(name = "ml.g7.2xlarge")]
    MlG7_2xlarge,
    /// `ml.g7.48xlarge`
    #[formwork(name = "ml.g7.48xlarge")]
    MlG7_48xlarge,
    /// `ml.g7.4xlarge`
    #[formwork(name = "ml.g7.4xlarge")]
    MlG7_4xlarge,
    /// `ml.g7.8xlarge`
    #[formwork(name = "ml.g7.8xlarge")]
    MlG7_8xlarge,
    /// `ml.g7e.12xlarge`
    #[formwork(name = "ml.g7e.12xlarge")]
    MlG7e12xlarge,
    /// `ml.g7e.24xlarge`
    #[formwork(name = "ml.g7e.24xlarge")]
    MlG7e24xlarge,
    /// `ml.g7e.2xlarge`
    #[formwork(name = "ml.g7e.2xlarge")]
    MlG7e2xlarge,
    /// `ml.g7e.48xlarge`
    #[formwork(name = "ml.g7e.48xlarge")]
    MlG7e48xlarge,
    /// `ml.g7e.4xlarge`
    #[formwork(name = "ml.g7e.4xlarge")]
    MlG7e4xlarge,
    /// `ml.g7e.8xlarge`
    #[formwork(name = "ml.g7e.8xlarge")]
    MlG7e8xlarge,
    /// `ml.inf1.24xlarge`
    #[formwork(name = "ml.inf1.24xlarge")]
    MlInf1_24xlarge,
    /// `ml.inf1.2xlarge`
    #[formwork(name = "ml.inf1.2xlarge")]
    MlInf1_2xlarge,
    /// `ml.inf1.6xlarge`
    #[formwork(name = "ml.inf1.6xlarge")]
    MlInf1_6xlarge,
    /// `ml.inf1.xlarge`
    #[formwork(name = "ml.inf1.xlarge")]
    MlInf1Xlarge,
    /// `ml.inf2.24xlarge`
    #[formwork(name = "ml.inf2.24xlarge")]
    MlInf2_24xlarge,
    /// `ml.inf2.48xlarge`
    #[formwork(name = "ml.inf2.48xlarge")]
    MlInf2_48xlarge,
    /// `ml.inf2.8xlarge`
    #[formwork(name = "ml.inf2.8xlarge")]
    MlInf2_8xlarge,
    /// `ml.inf2.xlarge`
    #[formwork(name = "ml.inf2.xlarge")]
    MlInf2Xlarge,
    /// `ml.m4.10xlarge`
    #[formwork(name = "ml.m4.10xlarge")]
    MlM4_10xlarge,
    /// `ml.m4.16xlarge`
    #[formwork(name = "ml.m4.16xlarge")]
    MlM4_16xlarge,
    /// `ml.m4.2xlarge`
    #[formwork(name = "ml.m4.2xlarge")]
    MlM4_2xlarge,
    /// `ml.m4.4xlarge`
    #[formwork(name = "ml.m4.4xlarge")]
    MlM4_4xlarge,
    /// `ml.m4.xlarge`
    #[formwork(name = "ml.m4.xlarge")]
    MlM4Xlarge,
    /// `ml.m5.12xlarge`
    #[formwork(name = "ml.m5.12xlarge")]
    MlM5_12xlarge,
    /// `ml.m5.24xlarge`
    #[formwork(name = "ml.m5.24xlarge")]
    MlM5_24xlarge,
    /// `ml.m5.2xlarge`
    #[formwork(name = "ml.m5.2xlarge")]
    MlM5_2xlarge,
    /// `ml.m5.4xlarge`
    #[formwork(name = "ml.m5.4xlarge")]
    MlM5_4xlarge,
    /// `ml.m5.large`
    #[formwork(name = "ml.m5.large")]
    MlM5Large,
    /// `ml.m5.xlarge`
    #[formwork(name = "ml.m5.xlarge")]
    MlM5Xlarge,
    /// `ml.m5d.12xlarge`
    #[formwork(name = "ml.m5d.12xlarge")]
    MlM5d12xlarge,
    /// `ml.m5d.24xlarge`
    #[formwork(name = "ml.m5d.24xlarge")]
    MlM5d24xlarge,
    /// `ml.m5d.2xlarge`
    #[formwork(name = "ml.m5d.2xlarge")]
    MlM5d2xlarge,
    /// `ml.m5d.4xlarge`
    #[formwork(name = "ml.m5d.4xlarge")]
    MlM5d4xlarge,
    /// `ml.m5d.large`
    #[formwork(name = "ml.m5d.large")]
    MlM5dLarge,
    /// `ml.m5d.xlarge`
    #[formwork(name = "ml.m5d.xlarge")]
    MlM5dXlarge,
    /// `ml.m6g.12xlarge`
    #[formwork(name = "ml.m6g.12xlarge")]
    MlM6g12xlarge,
    /// `ml.m6g.16xlarge`
    #[formwork(name = "ml.m6g.16xlarge")]
    MlM6g16xlarge,
    /// `ml.m6g.2xlarge`
    #[formwork(name = "ml.m6g.2xlarge")]
    MlM6g2xlarge,
    /// `ml.m6g.4xlarge`
    #[formwork(name = "ml.m6g.4xlarge")]
    MlM6g4xlarge,
    /// `ml.m6g.8xlarge`
    #[formwork(name = "ml.m6g.8xlarge")]
    MlM6g8xlarge,
    /// `ml.m6g.large`
    #[formwork(name = "ml.m6g.large")]
    MlM6gLarge,
    /// `ml.m6g.xlarge`
    #[formwork(name = "ml.m6g.xlarge")]
    MlM6gXlarge,
    /// `ml.m6gd.12xlarge`
    #[formwork(name = "ml.m6gd.12xlarge")]
    MlM6gd12xlarge,
    /// `ml.m6gd.16xlarge`
    #[formwork(name = "ml.m6gd.16xlarge")]
    MlM6gd16xlarge,
    /// `ml.m6gd.2xlarge`
    #[formwork(name = "ml.m6gd.2xlarge")]
    MlM6gd2xlarge,
    /// `ml.m6gd.4xlarge`
    #[formwork(name = "ml.m6gd.4xlarge")]
    MlM6gd4xlarge,
    /// `ml.m6gd.8xlarge`
    #[formwork(name = "ml.m6gd.8xlarge")]
    MlM6gd8xlarge,
    /// `ml.m6gd.large`
    #[formwork(name = "ml.m6gd.large")]
    MlM6gdLarge,
    /// `ml.m6gd.xlarge`
    #[formwork(name = "ml.m6gd.xlarge")]
    MlM6gdXlarge,
    /// `ml.m6i.12xlarge`
    #[formwork(name = "ml.m6i.12xlarge")]
    MlM6i12xlarge,
    /// `ml.m6i.16xlarge`
    #[formwork(name = "ml.m6i.16xlarge")]
    MlM6i16xlarge,
    /// `ml.m6i.24xlarge`
    #[formwork(name = "ml.m6i.24xlarge")]
    MlM6i24xlarge,
    /// `ml.m6i.2xlarge`
    #[formwork(name = "ml.m6i.2xlarge")]
    MlM6i2xlarge,
    /// `ml.m6i.32xlarge`
    #[formwork(name = "ml.m6i.32xlarge")]
    MlM6i32xlarge,
    /// `ml.m6i.4xlarge`
    #[formwork(name = "ml.m6i.4xlarge")]
    MlM6i4xlarge,
    /// `ml.m6i.8xlarge`
    #[formwork(name = "ml.m6i.8xlarge")]
    MlM6i8xlarge,
    /// `ml.m6i.large`
    #[formwork(name = "ml.m6i.large")]
    MlM6iLarge,
    /// `ml.m6i.xlarge`
    #[formwork(name = "ml.m6i.xlarge")]
    MlM6iXlarge,
    /// `ml.m7i.12xlarge`
    #[formwork(name = "ml.m7i.12xlarge")]
    MlM7i12xlarge,
    /// `ml.m7i.16xlarge`
    #[formwork(name = "ml.m7i.16xlarge")]
    MlM7i16xlarge,
    /// `ml.m7i.24xlarge`
    #[formwork(name = "ml.m7i.24xlarge")]
    MlM7i24xlarge,
    /// `ml.m7i.2xlarge`
    #[formwork(name = "ml.m7i.2xlarge")]
    MlM7i2xlarge,
    /// `ml.m7i.48xlarge`
    #[formwork(name = "ml.m7i.48xlarge")]
    MlM7i48xlarge,
    /// `ml.m7i.4xlarge`
    #[formwork(name = "ml.m7i.4xlarge")]
    MlM7i4xlarge,
    /// `ml.m7i.8xlarge`
    #[formwork(name = "ml.m7i.8xlarge")]
    MlM7i8xlarge,
    /// `ml.m7i.large`
    #[formwork(name = "ml.m7i.large")]
    MlM7iLarge,
    /// `ml.m7i.xlarge`
    #[formwork(name = "ml.m7i.xlarge")]
    MlM7iXlarge,
    /// `ml.m8g.12xlarge`
    #[formwork(name = "ml.m8g.12xlarge")]
    MlM8g12xlarge,
    /// `ml.m8g.16xlarge`
    #[formwork(name = "ml.m8g.16xlarge")]
    MlM8g16xlarge,
    /// `ml.m8g.24xlarge`
    #[formwork(name = "ml.m8g.24xlarge")]
    MlM8g24xlarge,
    /// `ml.m8g.2xlarge`
    #[formwork(name = "ml.m8g.2xlarge")]
    MlM8g2xlarge,
    /// `ml.m8g.48xlarge`
    #[formwork(name = "ml.m8g.48xlarge")]
    MlM8g48xlarge,
    /// `ml.m8g.4xlarge`
    #[formwork(name = "ml.m8g.4xlarge")]
    MlM8g4xlarge,
    /// `ml.m8g.8xlarge`
    #[formwork(name = "ml.m8g.8xlarge")]
    MlM8g8xlarge,
    /// `ml.m8g.large`
    #[formwork(name = "ml.m8g.large")]
    MlM8gLarge,
    /// `ml.m8g.medium`
    #[formwork(name = "ml.m8g.medium")]
    MlM8gMedium,
    /// `ml.m8g.xlarge`
    #[formwork(name = "ml.m8g.xlarge")]
    MlM8gXlarge,
    /// `ml.p2.16xlarge`
    #[formwork(name = "ml.p2.16xlarge")]
    MlP2_16xlarge,
    /// `ml.p2.8xlarge`
    #[formwork(name = "ml.p2.8xlarge")]
    MlP2_8xlarge,
    /// `ml.p2.xlarge`
    #[formwork(name = "ml.p2.xlarge")]
    MlP2Xlarge,
    /// `ml.p3.16xlarge`
    #[formwork(name = "ml.p3.16xlarge")]
    MlP3_16xlarge,
    /// `ml.p3.2xlarge`
    #[formwork(name = "ml.p3.2xlarge")]
    MlP3_2xlarge,
    /// `ml.p3.8xlarge`
    #[formwork(name = "ml.p3.8xlarge")]
    MlP3_8xlarge,
    /// `ml.p4d.24xlarge`
    #[formwork(name = "ml.p4d.24xlarge")]
    MlP4d24xlarge,
    /// `ml.p4de.24xlarge`
    #[formwork(name = "ml.p4de.24xlarge")]
    MlP4de24xlarge,
    /// `ml.p5.48xlarge`
    #[formwork(name = "ml.p5.48xlarge")]
    MlP5_48xlarge,
    /// `ml.p5.4xlarge`
    #[formwork(name = "ml.p5.4xlarge")]
    MlP5_4xlarge,
    /// `ml.p5e.48xlarge`
    #[formwork(name = "ml.p5e.48xlarge")]
    MlP5e48xlarge,
    /// `ml.p5en.48xlarge`
    #[formwork(name = "ml.p5en.48xlarge")]
    MlP5en48xlarge,
    /// `ml.p6-b200.48xlarge`
    #[formwork(name = "ml.p6-b200.48xlarge")]
    MlP6B200_48xlarge,
    /// `ml.p6-b300.48xlarge`
    #[formwork(name = "ml.p6-b300.48xlarge")]
    MlP6B300_48xlarge,
    /// `ml.p6e-gb200.36xlarge`
    #[formwork(name = "ml.p6e-gb200.36xlarge")]
    MlP6eGb200_36xlarge,
    /// `ml.r5.12xlarge`
    #[formwork(name = "ml.r5.12xlarge")]
    MlR5_12xlarge,
    /// `ml.r5.24xlarge`
    #[formwork(name = "ml.r5.24xlarge")]
    MlR5_24xlarge,
    /// `ml.r5.2xlarge`
    #[formwork(name = "ml.r5.2xlarge")]
    MlR5_2xlarge,
    /// `ml.r5.4xlarge`
    #[formwork(name = "ml.r5.4xlarge")]
    MlR5_4xlarge,
    /// `ml.r5.large`
    #[formwork(name = "ml.r5.large")]
    MlR5Large,
    /// `ml.r5.xlarge`
    #[formwork(name = "ml.r5.xlarge")]
    MlR5Xlarge,
    /// `ml.r5d.12xlarge`
    #[formwork(name = "ml.r5d.12xlarge")]
    MlR5d12xlarge,
    /// `ml.r5d.24xlarge`
    #[formwork(name = "ml.r5d.24xlarge")]
    MlR5d24xlarge,
    /// `ml.r5d.2xlarge`
    #[formwork(name = "ml.r5d.2xlarge")]
    MlR5d2xlarge,
    /// `ml.r5d.4xlarge`
    #[formwork(name = "ml.r5d.4xlarge")]
    MlR5d4xlarge,
    /// `ml.r5d.large`
    #[formwork(name = "ml.r5d.large")]
    MlR5dLarge,
    /// `ml.r5d.xlarge`
    #[formwork(name = "ml.r5d.xlarge")]
    MlR5dXlarge,
    /// `ml.r6g.12xlarge`
    #[formwork(name = "ml.r6g.12xlarge")]
    MlR6g12xlarge,
    /// `ml.r6g.16xlarge`
    #[formwork(name = "ml.r6g.16xlarge")]
    MlR6g16xlarge,
    /// `ml.r6g.2xlarge`
    #[formwork(name = "ml.r6g.2xlarge")]
    MlR6g2xlarge,
    /// `ml.r6g.4xlarge`
    #[formwork(name = "ml.r6g.4xlarge")]
    MlR6g4xlarge,
    /// `ml.r6g.8xlarge`
    #[formwork(name = "ml.r6g.8xlarge")]
    MlR6g8xlarge,
    /// `ml.r6g.large`
    #[formwork(name = "ml.r6g.large")]
    MlR6gLarge,
    /// `ml.r6g.xlarge`
    #[formwork(name = "ml.r6g.xlarge")]
    MlR6gXlarge,
    /// `ml.r6gd.12xlarge`
    #[formwork(name = "ml.r6gd.12xlarge")]
    MlR6gd12xlarge,
    /// `ml.r6gd.16xlarge`
    #[formwork(name = "ml.r6gd.16xlarge")]
    MlR6gd16xlarge,
    /// `ml.r6gd.2xlarge`
    #[formwork(name = "ml.r6gd.2xlarge")]
    MlR6gd2xlarge,
    /// `ml.r6gd.4xlarge`
    #[formwork(name = "ml.r6gd.4xlarge")]
    MlR6gd4xlarge,
    /// `ml.r6gd.8xlarge`
    #[formwork(name = "ml.r6gd.8xlarge")]
    MlR6gd8xlarge,
    /// `ml.r6gd.large`
    #[formwork(name = "ml.r6gd.large")]
    MlR6gdLarge,
    /// `ml.r6gd.xlarge`
    #[formwork(name = "ml.r6gd.xlarge")]
    MlR6gdXlarge,
    /// `ml.r6i.12xlarge`
    #[formwork(name = "ml.r6i.12xlarge")]
    MlR6i12xlarge,
    /// `ml.r6i.16xlarge`
    #[formwork(name = "ml.r6i.16xlarge")]
    MlR6i16xlarge,
    /// `ml.r6i.24xlarge`
    #[formwork(name = "ml.r6i.24xlarge")]
    MlR6i24xlarge,
    /// `ml.r6i.2xlarge`
    #[formwork(name = "ml.r6i.2xlarge")]
    MlR6i2xlarge,
    /// `ml.r6i.32xlarge`
    #[formwork(name = "ml.r6i.32xlarge")]
    MlR6i32xlarge,
    /// `ml.r6i.4xlarge`
    #[formwork(name = "ml.r6i.4xlarge")]
    MlR6i4xlarge,
    /// `ml.r6i.8xlarge`
    #[formwork(name = "ml.r6i.8xlarge")]
    MlR6i8xlarge,
    /// `ml.r6i.large`
    #[formwork(name = "ml.r6i.large")]
    MlR6iLarge,
    /// `ml.r6i.xlarge`
    #[formwork(name = "ml.r6i.xlarge")]
    MlR6iXlarge,
    /// `ml.r7gd.12xlarge`
    #[formwork(name = "ml.r7gd.12xlarge")]
    MlR7gd12xlarge,
    /// `ml.r7gd.16xlarge`
    #[formwork(name = "ml.r7gd.16xlarge")]
    MlR7gd16xlarge,
    /// `ml.r7gd.2xlarge`
    #[formwork(name = "ml.r7gd.2xlarge")]
    MlR7gd2xlarge,
    /// `ml.r7gd.4xlarge`
    #[formwork(name = "ml.r7gd.4xlarge")]
    MlR7gd4xlarge,
    /// `ml.r7gd.8xlarge`
    #[formwork(name = "ml.r7gd.8xlarge")]
    MlR7gd8xlarge,
    /// `ml.r7gd.large`
    #[formwork(name = "ml.r7gd.large")]
    MlR7gdLarge,
    /// `ml.r7gd.medium`
    #[formwork(name = "ml.r7gd.medium")]
    MlR7gdMedium,
    /// `ml.r7gd.xlarge`
    #[formwork(name = "ml.r7gd.xlarge")]
    MlR7gdXlarge,
    /// `ml.r7i.12xlarge`
    #[formwork(name = "ml.r7i.12xlarge")]
    MlR7i12xlarge,
    /// `ml.r7i.16xlarge`
    #[formwork(name = "ml.r7i.16xlarge")]
    MlR7i16xlarge,
    /// `ml.r7i.24xlarge`
    #[formwork(name = "ml.r7i.24xlarge")]
    MlR7i24xlarge,
    /// `ml.r7i.2xlarge`
    #[formwork(name = "ml.r7i.2xlarge")]
    MlR7i2xlarge,
    /// `ml.r7i.48xlarge`
    #[formwork(name = "ml.r7i.48xlarge")]
    MlR7i48xlarge,
    /// `ml.r7i.4xlarge`
    #[formwork(name = "ml.r7i.4xlarge")]
    MlR7i4xlarge,
    /// `ml.r7i.8xlarge`
    #[formwork(name = "ml.r7i.8xlarge")]
    MlR7i8xlarge,
    /// `ml.r7i.large`
    #[formwork(name = "ml.r7i.large")]
    MlR7iLarge,
    /// `ml.r7i.xlarge`
    #[formwork(name = "ml.r7i.xlarge")]
    MlR7iXlarge,
    /// `ml.r8g.12xlarge`
    #[formwork(name = "ml.r8g.12xlarge")]
    MlR8g12xlarge,
    /// `ml.r8g.16xlarge`
    #[formwork(name = "ml.r8g.16xlarge")]
    MlR8g16xlarge,
    /// `ml.r8g.24xlarge`
    #[formwork(name = "ml.r8g.24xlarge")]
    MlR8g24xlarge,
    /// `ml.r8g.2xlarge`
    #[formwork(name = "ml.r8g.2xlarge")]
    MlR8g2xlarge,
    /// `ml.r8g.48xlarge`
    #[formwork(name = "ml.r8g.48xlarge")]
    MlR8g48xlarge,
    /// `ml.r8g.4xlarge`
    #[formwork(name = "ml.r8g.4xlarge")]
    MlR8g4xlarge,
    /// `ml.r8g.8xlarge`
    #[formwork(name = "ml.r8g.8xlarge")]
    MlR8g8xlarge,
    /// `ml.r8g.large`
    #[formwork(name = "ml.r8g.large")]
    MlR8gLarge,
    /// `ml.r8g.medium`
    #[formwork(name = "ml.r8g.medium")]
    MlR8gMedium,
    /// `ml.r8g.xlarge`
    #[formwork(name = "ml.r8g.xlarge")]
    MlR8gXlarge,
    /// `ml.t2.2xlarge`
    #[formwork(name = "ml.t2.2xlarge")]
    MlT2_2xlarge,
    /// `ml.t2.large`
    #[formwork(name = "ml.t2.large")]
    MlT2Large,
    /// `ml.t2.medium`
    #[formwork(name = "ml.t2.medium")]
    MlT2Medium,
    /// `ml.t2.xlarge`
    #[formwork(name = "ml.t2.xlarge")]
    MlT2Xlarge,
    /// `ml.trn1.2xlarge`
    #[formwork(name = "ml.trn1.2xlarge")]
    MlTrn1_2xlarge,
    /// `ml.trn1.32xlarge`
    #[formwork(name = "ml.trn1.32xlarge")]
    MlTrn1_32xlarge,
    /// `ml.trn1n.32xlarge`
    #[formwork(name = "ml.trn1n.32xlarge")]
    MlTrn1n32xlarge,
    /// `ml.trn2.48xlarge`
    #[formwork(name = "ml.trn2.48xlarge")]
    MlTrn2_48xlarge,
}

/// The listed values of some text within `AWS::SageMaker::Algorithm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SupportedTrainingInstanceType {
    /// `ml.c4.2xlarge`
    #[formwork(name = "ml.c4.2xlarge")]
    MlC4_2xlarge,
    /// `ml.c4.4xlarge`
    #[formwork(name = "ml.c4.4xlarge")]
    MlC4_4xlarge,
    /// `ml.c4.8xlarge`
    #[formwork(name = "ml.c4.8xlarge")]
    MlC4_8xlarge,
    /// `ml.c4.xlarge`
    #[formwork(name = "ml.c4.xlarge")]
    MlC4Xlarge,
    /// `ml.c5.18xlarge`
    #[formwork(name = "ml.c5.18xlarge")]
    MlC5_18xlarge,
    /// `ml.c5.2xlarge`
    #[formwork(name = "ml.c5.2xlarge")]
    MlC5_2xlarge,
    /// `ml.c5.4xlarge`
    #[formwork(name = "ml.c5.4xlarge")]
    MlC5_4xlarge,
    /// `ml.c5.9xlarge`
    #[formwork(name = "ml.c5.9xlarge")]
    MlC5_9xlarge,
    /// `ml.c5.xlarge`
    #[formwork(name = "ml.c5.xlarge")]
    MlC5Xlarge,
    /// `ml.c5n.18xlarge`
    #[formwork(name = "ml.c5n.18xlarge")]
    MlC5n18xlarge,
    /// `ml.c5n.2xlarge`
    #[formwork(name = "ml.c5n.2xlarge")]
    MlC5n2xlarge,
    /// `ml.c5n.4xlarge`
    #[formwork(name = "ml.c5n.4xlarge")]
    MlC5n4xlarge,
    /// `ml.c5n.9xlarge`
    #[formwork(name = "ml.c5n.9xlarge")]
    MlC5n9xlarge,
    /// `ml.c5n.xlarge`
    #[formwork(name = "ml.c5n.xlarge")]
    MlC5nXlarge,
    /// `ml.c6i.12xlarge`
    #[formwork(name = "ml.c6i.12xlarge")]
    MlC6i12xlarge,
    /// `ml.c6i.16xlarge`
    #[formwork(name = "ml.c6i.16xlarge")]
    MlC6i16xlarge,
    /// `ml.c6i.24xlarge`
    #[formwork(name = "ml.c6i.24xlarge")]
    MlC6i24xlarge,
    /// `ml.c6i.2xlarge`
    #[formwork(name = "ml.c6i.2xlarge")]
    MlC6i2xlarge,
    /// `ml.c6i.32xlarge`
    #[formwork(name = "ml.c6i.32xlarge")]
    MlC6i32xlarge,
    /// `ml.c6i.4xlarge`
    #[formwork(name = "ml.c6i.4xlarge")]
    MlC6i4xlarge,
    /// `ml.c6i.8xlarge`
    #[formwork(name = "ml.c6i.8xlarge")]
    MlC6i8xlarge,
    /// `ml.c6i.xlarge`
    #[formwork(name = "ml.c6i.xlarge")]
    MlC6iXlarge,
    /// `ml.c7i-flex.12xlarge`
    #[formwork(name = "ml.c7i-flex.12xlarge")]
    MlC7iFlex12xlarge,
    /// `ml.c7i-flex.16xlarge`
    #[formwork(name = "ml.c7i-flex.16xlarge")]
    MlC7iFlex16xlarge,
    /// `ml.c7i-flex.2xlarge`
    #[formwork(name = "ml.c7i-flex.2xlarge")]
    MlC7iFlex2xlarge,
    /// `ml.c7i-flex.4xlarge`
    #[formwork(name = "ml.c7i-flex.4xlarge")]
    MlC7iFlex4xlarge,
    /// `ml.c7i-flex.8xlarge`
    #[formwork(name = "ml.c7i-flex.8xlarge")]
    MlC7iFlex8xlarge,
    /// `ml.c7i-flex.xlarge`
    #[formwork(name = "ml.c7i-flex.xlarge")]
    MlC7iFlexXlarge,
    /// `ml.c7i.12xlarge`
    #[formwork(name = "ml.c7i.12xlarge")]
    MlC7i12xlarge,
    /// `ml.c7i.16xlarge`
    #[formwork(name = "ml.c7i.16xlarge")]
    MlC7i16xlarge,
    /// `ml.c7i.24xlarge`
    #[formwork(name = "ml.c7i.24xlarge")]
    MlC7i24xlarge,
    /// `ml.c7i.2xlarge`
    #[formwork(name = "ml.c7i.2xlarge")]
    MlC7i2xlarge,
    /// `ml.c7i.48xlarge`
    #[formwork(name = "ml.c7i.48xlarge")]
    MlC7i48xlarge,
    /// `ml.c7i.4xlarge`
    #[formwork(name = "ml.c7i.4xlarge")]
    MlC7i4xlarge,
    /// `ml.c7i.8xlarge`
    #[formwork(name = "ml.c7i.8xlarge")]
    MlC7i8xlarge,
    /// `ml.c7i.large`
    #[formwork(name = "ml.c7i.large")]
    MlC7iLarge,
    /// `ml.c7i.xlarge`
    #[formwork(name = "ml.c7i.xlarge")]
    MlC7iXlarge,
    /// `ml.c8i-flex.12xlarge`
    #[formwork(name = "ml.c8i-flex.12xlarge")]
    MlC8iFlex12xlarge,
    /// `ml.c8i-flex.16xlarge`
    #[formwork(name = "ml.c8i-flex.16xlarge")]
    MlC8iFlex16xlarge,
    /// `ml.c8i-flex.2xlarge`
    #[formwork(name = "ml.c8i-flex.2xlarge")]
    MlC8iFlex2xlarge,
    /// `ml.c8i-flex.4xlarge`
    #[formwork(name = "ml.c8i-flex.4xlarge")]
    MlC8iFlex4xlarge,
    /// `ml.c8i-flex.8xlarge`
    #[formwork(name = "ml.c8i-flex.8xlarge")]
    MlC8iFlex8xlarge,
    /// `ml.c8i-flex.xlarge`
    #[formwork(name = "ml.c8i-flex.xlarge")]
    MlC8iFlexXlarge,
    /// `ml.c8i.12xlarge`
    #[formwork(name = "ml.c8i.12xlarge")]
    MlC8i12xlarge,
    /// `ml.c8i.16xlarge`
    #[formwork(name = "ml.c8i.16xlarge")]
    MlC8i16xlarge,
    /// `ml.c8i.24xlarge`
    #[formwork(name = "ml.c8i.24xlarge")]
    MlC8i24xlarge,
    /// `ml.c8i.2xlarge`
    #[formwork(name = "ml.c8i.2xlarge")]
    MlC8i2xlarge,
    /// `ml.c8i.32xlarge`
    #[formwork(name = "ml.c8i.32xlarge")]
    MlC8i32xlarge,
    /// `ml.c8i.48xlarge`
    #[formwork(name = "ml.c8i.48xlarge")]
    MlC8i48xlarge,
    /// `ml.c8i.4xlarge`
    #[formwork(name = "ml.c8i.4xlarge")]
    MlC8i4xlarge,
    /// `ml.c8i.8xlarge`
    #[formwork(name = "ml.c8i.8xlarge")]
    MlC8i8xlarge,
    /// `ml.c8i.96xlarge`
    #[formwork(name = "ml.c8i.96xlarge")]
    MlC8i96xlarge,
    /// `ml.c8i.xlarge`
    #[formwork(name = "ml.c8i.xlarge")]
    MlC8iXlarge,
    /// `ml.g4dn.12xlarge`
    #[formwork(name = "ml.g4dn.12xlarge")]
    MlG4dn12xlarge,
    /// `ml.g4dn.16xlarge`
    #[formwork(name = "ml.g4dn.16xlarge")]
    MlG4dn16xlarge,
    /// `ml.g4dn.2xlarge`
    #[formwork(name = "ml.g4dn.2xlarge")]
    MlG4dn2xlarge,
    /// `ml.g4dn.4xlarge`
    #[formwork(name = "ml.g4dn.4xlarge")]
    MlG4dn4xlarge,
    /// `ml.g4dn.8xlarge`
    #[formwork(name = "ml.g4dn.8xlarge")]
    MlG4dn8xlarge,
    /// `ml.g4dn.xlarge`
    #[formwork(name = "ml.g4dn.xlarge")]
    MlG4dnXlarge,
    /// `ml.g5.12xlarge`
    #[formwork(name = "ml.g5.12xlarge")]
    MlG5_12xlarge,
    /// `ml.g5.16xlarge`
    #[formwork(name = "ml.g5.16xlarge")]
    MlG5_16xlarge,
    /// `ml.g5.24xlarge`
    #[formwork(name = "ml.g5.24xlarge")]
    MlG5_24xlarge,
    /// `ml.g5.2xlarge`
    #[formwork(name = "ml.g5.2xlarge")]
    MlG5_2xlarge,
    /// `ml.g5.48xlarge`
    #[formwork(name = "ml.g5.48xlarge")]
    MlG5_48xlarge,
    /// `ml.g5.4xlarge`
    #[formwork(name = "ml.g5.4xlarge")]
    MlG5_4xlarge,
    /// `ml.g5.8xlarge`
    #[formwork(name = "ml.g5.8xlarge")]
    MlG5_8xlarge,
    /// `ml.g5.xlarge`
    #[formwork(name = "ml.g5.xlarge")]
    MlG5Xlarge,
    /// `ml.g6.12xlarge`
    #[formwork(name = "ml.g6.12xlarge")]
    MlG6_12xlarge,
    /// `ml.g6.16xlarge`
    #[formwork(name = "ml.g6.16xlarge")]
    MlG6_16xlarge,
    /// `ml.g6.24xlarge`
    #[formwork(name = "ml.g6.24xlarge")]
    MlG6_24xlarge,
    /// `ml.g6.2xlarge`
    #[formwork(name = "ml.g6.2xlarge")]
    MlG6_2xlarge,
    /// `ml.g6.48xlarge`
    #[formwork(name = "ml.g6.48xlarge")]
    MlG6_48xlarge,
    /// `ml.g6.4xlarge`
    #[formwork(name = "ml.g6.4xlarge")]
    MlG6_4xlarge,
    /// `ml.g6.8xlarge`
    #[formwork(name = "ml.g6.8xlarge")]
    MlG6_8xlarge,
    /// `ml.g6.xlarge`
    #[formwork(name = "ml.g6.xlarge")]
    MlG6Xlarge,
    /// `ml.g6e.12xlarge`
    #[formwork(name = "ml.g6e.12xlarge")]
    MlG6e12xlarge,
    /// `ml.g6e.16xlarge`
    #[formwork(name = "ml.g6e.16xlarge")]
    MlG6e16xlarge,
    /// `ml.g6e.24xlarge`
    #[formwork(name = "ml.g6e.24xlarge")]
    MlG6e24xlarge,
    /// `ml.g6e.2xlarge`
    #[formwork(name = "ml.g6e.2xlarge")]
    MlG6e2xlarge,
    /// `ml.g6e.48xlarge`
    #[formwork(name = "ml.g6e.48xlarge")]
    MlG6e48xlarge,
    /// `ml.g6e.4xlarge`
    #[formwork(name = "ml.g6e.4xlarge")]
    MlG6e4xlarge,
    /// `ml.g6e.8xlarge`
    #[formwork(name = "ml.g6e.8xlarge")]
    MlG6e8xlarge,
    /// `ml.g6e.xlarge`
    #[formwork(name = "ml.g6e.xlarge")]
    MlG6eXlarge,
    /// `ml.g7.12xlarge`
    #[formwork(name = "ml.g7.12xlarge")]
    MlG7_12xlarge,
    /// `ml.g7.24xlarge`
    #[formwork(name = "ml.g7.24xlarge")]
    MlG7_24xlarge,
    /// `ml.g7.2xlarge`
    #[formwork(name = "ml.g7.2xlarge")]
    MlG7_2xlarge,
    /// `ml.g7.48xlarge`
    #[formwork(name = "ml.g7.48xlarge")]
    MlG7_48xlarge,
    /// `ml.g7.4xlarge`
    #[formwork(name = "ml.g7.4xlarge")]
    MlG7_4xlarge,
    /// `ml.g7.8xlarge`
    #[formwork(name = "ml.g7.8xlarge")]
    MlG7_8xlarge,
    /// `ml.g7e.12xlarge`
    #[formwork(name = "ml.g7e.12xlarge")]
    MlG7e12xlarge,
    /// `ml.g7e.24xlarge`
    #[formwork(name = "ml.g7e.24xlarge")]
    MlG7e24xlarge,
    /// `ml.g7e.2xlarge`
    #[formwork(name = "ml.g7e.2xlarge")]
    MlG7e2xlarge,
    /// `ml.g7e.48xlarge`
    #[formwork(name = "ml.g7e.48xlarge")]
    MlG7e48xlarge,
    /// `ml.g7e.4xlarge`
    #[formwork(name = "ml.g7e.4xlarge")]
    MlG7e4xlarge,
    /// `ml.g7e.8xlarge`
    #[formwork(name = "ml.g7e.8xlarge")]
    MlG7e8xlarge,
    /// `ml.m4.10xlarge`
    #[formwork(name = "ml.m4.10xlarge")]
    MlM4_10xlarge,
    /// `ml.m4.16xlarge`
    #[formwork(name = "ml.m4.16xlarge")]
    MlM4_16xlarge,
    /// `ml.m4.2xlarge`
    #[formwork(name = "ml.m4.2xlarge")]
    MlM4_2xlarge,
    /// `ml.m4.4xlarge`
    #[formwork(name = "ml.m4.4xlarge")]
    MlM4_4xlarge,
    /// `ml.m4.xlarge`
    #[formwork(name = "ml.m4.xlarge")]
    MlM4Xlarge,
    /// `ml.m5.12xlarge`
    #[formwork(name = "ml.m5.12xlarge")]
    MlM5_12xlarge,
    /// `ml.m5.24xlarge`
    #[formwork(name = "ml.m5.24xlarge")]
    MlM5_24xlarge,
    /// `ml.m5.2xlarge`
    #[formwork(name = "ml.m5.2xlarge")]
    MlM5_2xlarge,
    /// `ml.m5.4xlarge`
    #[formwork(name = "ml.m5.4xlarge")]
    MlM5_4xlarge,
    /// `ml.m5.large`
    #[formwork(name = "ml.m5.large")]
    MlM5Large,
    /// `ml.m5.xlarge`
    #[formwork(name = "ml.m5.xlarge")]
    MlM5Xlarge,
    /// `ml.m6i.12xlarge`
    #[formwork(name = "ml.m6i.12xlarge")]
    MlM6i12xlarge,
    /// `ml.m6i.16xlarge`
    #[formwork(name = "ml.m6i.16xlarge")]
    MlM6i16xlarge,
    /// `ml.m6i.24xlarge`
    #[formwork(name = "ml.m6i.24xlarge")]
    MlM6i24xlarge,
    /// `ml.m6i.2xlarge`
    #[formwork(name = "ml.m6i.2xlarge")]
    MlM6i2xlarge,
    /// `ml.m6i.32xlarge`
    #[formwork(name = "ml.m6i.32xlarge")]
    MlM6i32xlarge,
    /// `ml.m6i.4xlarge`
    #[formwork(name = "ml.m6i.4xlarge")]
    MlM6i4xlarge,
    /// `ml.m6i.8xlarge`
    #[formwork(name = "ml.m6i.8xlarge")]
    MlM6i8xlarge,
    /// `ml.m6i.large`
    #[formwork(name = "ml.m6i.large")]
    MlM6iLarge,
    /// `ml.m6i.xlarge`
    #[formwork(name = "ml.m6i.xlarge")]
    MlM6iXlarge,
    /// `ml.m7i-flex.12xlarge`
    #[formwork(name = "ml.m7i-flex.12xlarge")]
    MlM7iFlex12xlarge,
    /// `ml.m7i-flex.16xlarge`
    #[formwork(name = "ml.m7i-flex.16xlarge")]
    MlM7iFlex16xlarge,
    /// `ml.m7i-flex.2xlarge`
    #[formwork(name = "ml.m7i-flex.2xlarge")]
    MlM7iFlex2xlarge,
    /// `ml.m7i-flex.4xlarge`
    #[formwork(name = "ml.m7i-flex.4xlarge")]
    MlM7iFlex4xlarge,
    /// `ml.m7i-flex.8xlarge`
    #[formwork(name = "ml.m7i-flex.8xlarge")]
    MlM7iFlex8xlarge,
    /// `ml.m7i-flex.large`
    #[formwork(name = "ml.m7i-flex.large")]
    MlM7iFlexLarge,
    /// `ml.m7i-flex.xlarge`
    #[formwork(name = "ml.m7i-flex.xlarge")]
    MlM7iFlexXlarge,
    /// `ml.m7i.12xlarge`
    #[formwork(name = "ml.m7i.12xlarge")]
    MlM7i12xlarge,
    /// `ml.m7i.16xlarge`
    #[formwork(name = "ml.m7i.16xlarge")]
    MlM7i16xlarge,
    /// `ml.m7i.24xlarge`
    #[formwork(name = "ml.m7i.24xlarge")]
    MlM7i24xlarge,
    /// `ml.m7i.2xlarge`
    #[formwork(name = "ml.m7i.2xlarge")]
    MlM7i2xlarge,
    /// `ml.m7i.48xlarge`
    #[formwork(name = "ml.m7i.48xlarge")]
    MlM7i48xlarge,
    /// `ml.m7i.4xlarge`
    #[formwork(name = "ml.m7i.4xlarge")]
    MlM7i4xlarge,
    /// `ml.m7i.8xlarge`
    #[formwork(name = "ml.m7i.8xlarge")]
    MlM7i8xlarge,
    /// `ml.m7i.large`
    #[formwork(name = "ml.m7i.large")]
    MlM7iLarge,
    /// `ml.m7i.xlarge`
    #[formwork(name = "ml.m7i.xlarge")]
    MlM7iXlarge,
    /// `ml.m8i-flex.12xlarge`
    #[formwork(name = "ml.m8i-flex.12xlarge")]
    MlM8iFlex12xlarge,
    /// `ml.m8i-flex.16xlarge`
    #[formwork(name = "ml.m8i-flex.16xlarge")]
    MlM8iFlex16xlarge,
    /// `ml.m8i-flex.2xlarge`
    #[formwork(name = "ml.m8i-flex.2xlarge")]
    MlM8iFlex2xlarge,
    /// `ml.m8i-flex.4xlarge`
    #[formwork(name = "ml.m8i-flex.4xlarge")]
    MlM8iFlex4xlarge,
    /// `ml.m8i-flex.8xlarge`
    #[formwork(name = "ml.m8i-flex.8xlarge")]
    MlM8iFlex8xlarge,
    /// `ml.m8i-flex.large`
    #[formwork(name = "ml.m8i-flex.large")]
    MlM8iFlexLarge,
    /// `ml.m8i-flex.xlarge`
    #[formwork(name = "ml.m8i-flex.xlarge")]
    MlM8iFlexXlarge,
    /// `ml.m8i.12xlarge`
    #[formwork(name = "ml.m8i.12xlarge")]
    MlM8i12xlarge,
    /// `ml.m8i.16xlarge`
    #[formwork(name = "ml.m8i.16xlarge")]
    MlM8i16xlarge,
    /// `ml.m8i.24xlarge`
    #[formwork(name = "ml.m8i.24xlarge")]
    MlM8i24xlarge,
    /// `ml.m8i.2xlarge`
    #[formwork(name = "ml.m8i.2xlarge")]
    MlM8i2xlarge,
    /// `ml.m8i.32xlarge`
    #[formwork(name = "ml.m8i.32xlarge")]
    MlM8i32xlarge,
    /// `ml.m8i.48xlarge`
    #[formwork(name = "ml.m8i.48xlarge")]
    MlM8i48xlarge,
    /// `ml.m8i.4xlarge`
    #[formwork(name = "ml.m8i.4xlarge")]
    MlM8i4xlarge,
    /// `ml.m8i.8xlarge`
    #[formwork(name = "ml.m8i.8xlarge")]
    MlM8i8xlarge,
    /// `ml.m8i.96xlarge`
    #[formwork(name = "ml.m8i.96xlarge")]
    MlM8i96xlarge,
    /// `ml.m8i.large`
    #[formwork(name = "ml.m8i.large")]
    MlM8iLarge,
    /// `ml.m8i.xlarge`
    #[formwork(name = "ml.m8i.xlarge")]
    MlM8iXlarge,
    /// `ml.p2.16xlarge`
    #[formwork(name = "ml.p2.16xlarge")]
    MlP2_16xlarge,
    /// `ml.p2.8xlarge`
    #[formwork(name = "ml.p2.8xlarge")]
    MlP2_8xlarge,
    /// `ml.p2.xlarge`
    #[formwork(name = "ml.p2.xlarge")]
    MlP2Xlarge,
    /// `ml.p3.16xlarge`
    #[formwork(name = "ml.p3.16xlarge")]
    MlP3_16xlarge,
    /// `ml.p3.2xlarge`
    #[formwork(name = "ml.p3.2xlarge")]
    MlP3_2xlarge,
    /// `ml.p3.8xlarge`
    #[formwork(name = "ml.p3.8xlarge")]
    MlP3_8xlarge,
    /// `ml.p3dn.24xlarge`
    #[formwork(name = "ml.p3dn.24xlarge")]
    MlP3dn24xlarge,
    /// `ml.p4d.24xlarge`
    #[formwork(name = "ml.p4d.24xlarge")]
    MlP4d24xlarge,
    /// `ml.p4de.24xlarge`
    #[formwork(name = "ml.p4de.24xlarge")]
    MlP4de24xlarge,
    /// `ml.p5.48xlarge`
    #[formwork(name = "ml.p5.48xlarge")]
    MlP5_48xlarge,
    /// `ml.p5.4xlarge`
    #[formwork(name = "ml.p5.4xlarge")]
    MlP5_4xlarge,
    /// `ml.p5e.48xlarge`
    #[formwork(name = "ml.p5e.48xlarge")]
    MlP5e48xlarge,
    /// `ml.p5en.48xlarge`
    #[formwork(name = "ml.p5en.48xlarge")]
    MlP5en48xlarge,
    /// `ml.p6-b200.48xlarge`
    #[formwork(name = "ml.p6-b200.48xlarge")]
    MlP6B200_48xlarge,
    /// `ml.p6-b300.48xlarge`
    #[formwork(name = "ml.p6-b300.48xlarge")]
    MlP6B300_48xlarge,
    /// `ml.p6e-gb200.36xlarge`
    #[formwork(name = "ml.p6e-gb200.36xlarge")]
    MlP6eGb200_36xlarge,
    /// `ml.r5.12xlarge`
    #[formwork(name = "ml.r5.12xlarge")]
    MlR5_12xlarge,
    /// `ml.r5.16xlarge`
    #[formwork(name = "ml.r5.16xlarge")]
    MlR5_16xlarge,
    /// `ml.r5.24xlarge`
    #[formwork(name = "ml.r5.24xlarge")]
    MlR5_24xlarge,
    /// `ml.r5.2xlarge`
    #[formwork(name = "ml.r5.2xlarge")]
    MlR5_2xlarge,
    /// `ml.r5.4xlarge`
    #[formwork(name = "ml.r5.4xlarge")]
    MlR5_4xlarge,
    /// `ml.r5.8xlarge`
    #[formwork(name = "ml.r5.8xlarge")]
    MlR5_8xlarge,
    /// `ml.r5.large`
    #[formwork(name = "ml.r5.large")]
    MlR5Large,
    /// `ml.r5.xlarge`
    #[formwork(name = "ml.r5.xlarge")]
    MlR5Xlarge,
    /// `ml.r5d.12xlarge`
    #[formwork(name = "ml.r5d.12xlarge")]
    MlR5d12xlarge,
    /// `ml.r5d.16xlarge`
    #[formwork(name = "ml.r5d.16xlarge")]
    MlR5d16xlarge,
    /// `ml.r5d.24xlarge`
    #[formwork(name = "ml.r5d.24xlarge")]
    MlR5d24xlarge,
    /// `ml.r5d.2xlarge`
    #[formwork(name = "ml.r5d.2xlarge")]
    MlR5d2xlarge,
    /// `ml.r5d.4xlarge`
    #[formwork(name = "ml.r5d.4xlarge")]
    MlR5d4xlarge,
    /// `ml.r5d.8xlarge`
    #[formwork(name = "ml.r5d.8xlarge")]
    MlR5d8xlarge,
    /// `ml.r5d.large`
    #[formwork(name = "ml.r5d.large")]
    MlR5dLarge,
    /// `ml.r5d.xlarge`
    #[formwork(name = "ml.r5d.xlarge")]
    MlR5dXlarge,
    /// `ml.r6i.12xlarge`
    #[formwork(name = "ml.r6i.12xlarge")]
    MlR6i12xlarge,
    /// `ml.r6i.16xlarge`
    #[formwork(name = "ml.r6i.16xlarge")]
    MlR6i16xlarge,
    /// `ml.r6i.24xlarge`
    #[formwork(name = "ml.r6i.24xlarge")]
    MlR6i24xlarge,
    /// `ml.r6i.2xlarge`
    #[formwork(name = "ml.r6i.2xlarge")]
    MlR6i2xlarge,
    /// `ml.r6i.32xlarge`
    #[formwork(name = "ml.r6i.32xlarge")]
    MlR6i32xlarge,
    /// `ml.r6i.4xlarge`
    #[formwork(name = "ml.r6i.4xlarge")]
    MlR6i4xlarge,
    /// `ml.r6i.8xlarge`
    #[formwork(name = "ml.r6i.8xlarge")]
    MlR6i8xlarge,
    /// `ml.r6i.large`
    #[formwork(name = "ml.r6i.large")]
    MlR6iLarge,
    /// `ml.r6i.xlarge`
    #[formwork(name = "ml.r6i.xlarge")]
    MlR6iXlarge,
    /// `ml.r7i.12xlarge`
    #[formwork(name = "ml.r7i.12xlarge")]
    MlR7i12xlarge,
    /// `ml.r7i.16xlarge`
    #[formwork(name = "ml.r7i.16xlarge")]
    MlR7i16xlarge,
    /// `ml.r7i.24xlarge`
    #[formwork(name = "ml.r7i.24xlarge")]
    MlR7i24xlarge,
    /// `ml.r7i.2xlarge`
    #[formwork(name = "ml.r7i.2xlarge")]
    MlR7i2xlarge,
    /// `ml.r7i.48xlarge`
    #[formwork(name = "ml.r7i.48xlarge")]
    MlR7i48xlarge,
    /// `ml.r7i.4xlarge`
    #[formwork(name = "ml.r7i.4xlarge")]
    MlR7i4xlarge,
    /// `ml.r7i.8xlarge`
    #[formwork(name = "ml.r7i.8xlarge")]
    MlR7i8xlarge,
    /// `ml.r7i.large`
    #[formwork(name = "ml.r7i.large")]
    MlR7iLarge,
    /// `ml.r7i.xlarge`
    #[formwork(name = "ml.r7i.xlarge")]
    MlR7iXlarge,
    /// `ml.r8i-flex.12xlarge`
    #[formwork(name = "ml.r8i-flex.12xlarge")]
    MlR8iFlex12xlarge,
    /// `ml.r8i-flex.16xlarge`
    #[formwork(name = "ml.r8i-flex.16xlarge")]
    MlR8iFlex16xlarge,
    /// `ml.r8i-flex.2xlarge`
    #[formwork(name = "ml.r8i-flex.2xlarge")]
    MlR8iFlex2xlarge,
    /// `ml.r8i-flex.4xlarge`
    #[formwork(name = "ml.r8i-flex.4xlarge")]
    MlR8iFlex4xlarge,
    /// `ml.r8i-flex.8xlarge`
    #[formwork(name = "ml.r8i-flex.8xlarge")]
    MlR8iFlex8xlarge,
    /// `ml.r8i-flex.large`
    #[formwork(name = "ml.r8i-flex.large")]
    MlR8iFlexLarge,
    /// `ml.r8i-flex.xlarge`
    #[formwork(name = "ml.r8i-flex.xlarge")]
    MlR8iFlexXlarge,
    /// `ml.r8i.12xlarge`
    #[formwork(name = "ml.r8i.12xlarge")]
    MlR8i12xlarge,
    /// `ml.r8i.16xlarge`
    #[formwork(name = "ml.r8i.16xlarge")]
    MlR8i16xlarge,
    /// `ml.r8i.24xlarge`
    #[formwork(name = "ml.r8i.24xlarge")]
    MlR8i24xlarge,
    /// `ml.r8i.2xlarge`
    #[formwork(name = "ml.r8i.2xlarge")]
    MlR8i2xlarge,
    /// `ml.r8i.32xlarge`
    #[formwork(name = "ml.r8i.32xlarge")]
    MlR8i32xlarge,
    /// `ml.r8i.48xlarge`
    #[formwork(name = "ml.r8i.48xlarge")]
    MlR8i48xlarge,
    /// `ml.r8i.4xlarge`
    #[formwork(name = "ml.r8i.4xlarge")]
    MlR8i4xlarge,
    /// `ml.r8i.8xlarge`
    #[formwork(name = "ml.r8i.8xlarge")]
    MlR8i8xlarge,
    /// `ml.r8i.96xlarge`
    #[formwork(name = "ml.r8i.96xlarge")]
    MlR8i96xlarge,
    /// `ml.r8i.large`
    #[formwork(name = "ml.r8i.large")]
    MlR8iLarge,
    /// `ml.r8i.xlarge`
    #[formwork(name = "ml.r8i.xlarge")]
    MlR8iXlarge,
    /// `ml.t3.2xlarge`
    #[formwork(name = "ml.t3.2xlarge")]
    MlT3_2xlarge,
    /// `ml.t3.large`
    #[formwork(name = "ml.t3.large")]
    MlT3Large,
    /// `ml.t3.medium`
    #[formwork(name = "ml.t3.medium")]
    MlT3Medium,
    /// `ml.t3.xlarge`
    #[formwork(name = "ml.t3.xlarge")]
    MlT3Xlarge,
    /// `ml.trn1.2xlarge`
    #[formwork(name = "ml.trn1.2xlarge")]
    MlTrn1_2xlarge,
    /// `ml.trn1.32xlarge`
    #[formwork(name = "ml.trn1.32xlarge")]
    MlTrn1_32xlarge,
    /// `ml.trn1n.32xlarge`
    #[formwork(name = "ml.trn1n.32xlarge")]
    MlTrn1n32xlarge,
    /// `ml.trn2.48xlarge`
    #[formwork(name = "ml.trn2.48xlarge")]
    MlTrn2_48xlarge,
}

/// The listed values of some text within `AWS::SageMaker::Algorithm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SupportedTransformInstanceType {
    /// `ml.c4.2xlarge`
    #[formwork(name = "ml.c4.2xlarge")]
    MlC4_2xlarge,
    /// `ml.c4.4xlarge`
    #[formwork(name = "ml.c4.4xlarge")]
    MlC4_4xlarge,
    /// `ml.c4.8xlarge`
    #[formwork(name = "ml.c4.8xlarge")]
    MlC4_8xlarge,
    /// `ml.c4.xlarge`
    #[formwork(name = "ml.c4.xlarge")]
    MlC4Xlarge,
    /// `ml.c5.18xlarge`
    #[formwork(name = "ml.c5.18xlarge")]
    MlC5_18xlarge,
    /// `ml.c5.2xlarge`
    #[formwork(name = "ml.c5.2xlarge")]
    MlC5_2xlarge,
    /// `ml.c5.4xlarge`
    #[formwork(name = "ml.c5.4xlarge")]
    MlC5_4xlarge,
    /// `ml.c5.9xlarge`
    #[formwork(name = "ml.c5.9xlarge")]
    MlC5_9xlarge,
    /// `ml.c5.xlarge`
    #[formwork(name = "ml.c5.xlarge")]
    MlC5Xlarge,
    /// `ml.c6i.12xlarge`
    #[formwork(name = "ml.c6i.12xlarge")]
    MlC6i12xlarge,
    /// `ml.c6i.16xlarge`
    #[formwork(name = "ml.c6i.16xlarge")]
    MlC6i16xlarge,
    /// `ml.c6i.24xlarge`
    #[formwork(name = "ml.c6i.24xlarge")]
    MlC6i24xlarge,
    /// `ml.c6i.2xlarge`
    #[formwork(name = "ml.c6i.2xlarge")]
    MlC6i2xlarge,
    /// `ml.c6i.32xlarge`
    #[formwork(name = "ml.c6i.32xlarge")]
    MlC6i32xlarge,
    /// `ml.c6i.4xlarge`
    #[formwork(name = "ml.c6i.4xlarge")]
    MlC6i4xlarge,
    /// `ml.c6i.8xlarge`
    #[formwork(name = "ml.c6i.8xlarge")]
    MlC6i8xlarge,
    /// `ml.c6i.large`
    #[formwork(name = "ml.c6i.large")]
    MlC6iLarge,
    /// `ml.c6i.xlarge`
    #[formwork(name = "ml.c6i.xlarge")]
    MlC6iXlarge,
    /// `ml.c7i.12xlarge`
    #[formwork(name = "ml.c7i.12xlarge")]
    MlC7i12xlarge,
    /// `ml.c7i.16xlarge`
    #[formwork(name = "ml.c7i.16xlarge")]
    MlC7i16xlarge,
    /// `ml.c7i.24xlarge`
    #[formwork(name = "ml.c7i.24xlarge")]
    MlC7i24xlarge,
    /// `ml.c7i.2xlarge`
    #[formwork(name = "ml.c7i.2xlarge")]
    MlC7i2xlarge,
    /// `ml.c7i.48xlarge`
    #[formwork(name = "ml.c7i.48xlarge")]
    MlC7i48xlarge,
    /// `ml.c7i.4xlarge`
    #[formwork(name = "ml.c7i.4xlarge")]
    MlC7i4xlarge,
    /// `ml.c7i.8xlarge`
    #[formwork(name = "ml.c7i.8xlarge")]
    MlC7i8xlarge,
    /// `ml.c7i.large`
    #[formwork(name = "ml.c7i.large")]
    MlC7iLarge,
    /// `ml.c7i.xlarge`
    #[formwork(name = "ml.c7i.xlarge")]
    MlC7iXlarge,
    /// `ml.g4dn.12xlarge`
    #[formwork(name = "ml.g4dn.12xlarge")]
    MlG4dn12xlarge,
    /// `ml.g4dn.16xlarge`
    #[formwork(name = "ml.g4dn.16xlarge")]
    MlG4dn16xlarge,
    /// `ml.g4dn.2xlarge`
    #[formwork(name = "ml.g4dn.2xlarge")]
    MlG4dn2xlarge,
    /// `ml.g4dn.4xlarge`
    #[formwork(name = "ml.g4dn.4xlarge")]
    MlG4dn4xlarge,
    /// `ml.g4dn.8xlarge`
    #[formwork(name = "ml.g4dn.8xlarge")]
    MlG4dn8xlarge,
    /// `ml.g4dn.xlarge`
    #[formwork(name = "ml.g4dn.xlarge")]
    MlG4dnXlarge,
    /// `ml.g5.12xlarge`
    #[formwork(name = "ml.g5.12xlarge")]
    MlG5_12xlarge,
    /// `ml.g5.16xlarge`
    #[formwork(name = "ml.g5.16xlarge")]
    MlG5_16xlarge,
    /// `ml.g5.24xlarge`
    #[formwork(name = "ml.g5.24xlarge")]
    MlG5_24xlarge,
    /// `ml.g5.2xlarge`
    #[formwork(name = "ml.g5.2xlarge")]
    MlG5_2xlarge,
    /// `ml.g5.48xlarge`
    #[formwork(name = "ml.g5.48xlarge")]
    MlG5_48xlarge,
    /// `ml.g5.4xlarge`
    #[formwork(name = "ml.g5.4xlarge")]
    MlG5_4xlarge,
    /// `ml.g5.8xlarge`
    #[formwork(name = "ml.g5.8xlarge")]
    MlG5_8xlarge,
    /// `ml.g5.xlarge`
    #[formwork(name = "ml.g5.xlarge")]
    MlG5Xlarge,
    /// `ml.g6.12xlarge`
    #[formwork(name = "ml.g6.12xlarge")]
    MlG6_12xlarge,
    /// `ml.g6.16xlarge`
    #[formwork(name = "ml.g6.16xlarge")]
    MlG6_16xlarge,
    /// `ml.g6.24xlarge`
    #[formwork(name = "ml.g6.24xlarge")]
    MlG6_24xlarge,
    /// `ml.g6.2xlarge`
    #[formwork(name = "ml.g6.2xlarge")]
    MlG6_2xlarge,
    /// `ml.g6.48xlarge`
    #[formwork(name = "ml.g6.48xlarge")]
    MlG6_48xlarge,
    /// `ml.g6.4xlarge`
    #[formwork(name = "ml.g6.4xlarge")]
    MlG6_4xlarge,
    /// `ml.g6.8xlarge`
    #[formwork(name = "ml.g6.8xlarge")]
    MlG6_8xlarge,
    /// `ml.g6.xlarge`
    #[formwork(name = "ml.g6.xlarge")]
    MlG6Xlarge,
    /// `ml.g6e.12xlarge`
    #[formwork(name = "ml.g6e.12xlarge")]
    MlG6e12xlarge,
    /// `ml.g6e.16xlarge`
    #[formwork(name = "ml.g6e.16xlarge")]
    MlG6e16xlarge,
    /// `ml.g6e.24xlarge`
    #[formwork(name = "ml.g6e.24xlarge")]
    MlG6e24xlarge,
    /// `ml.g6e.2xlarge`
    #[formwork(name = "ml.g6e.2xlarge")]
    MlG6e2xlarge,
    /// `ml.g6e.48xlarge`
    #[formwork(name = "ml.g6e.48xlarge")]
    MlG6e48xlarge,
    /// `ml.g6e.4xlarge`
    #[formwork(name = "ml.g6e.4xlarge")]
    MlG6e4xlarge,
    /// `ml.g6e.8xlarge`
    #[formwork(name = "ml.g6e.8xlarge")]
    MlG6e8xlarge,
    /// `ml.g6e.xlarge`
    #[formwork(name = "ml.g6e.xlarge")]
    MlG6eXlarge,
    /// `ml.inf2.24xlarge`
    #[formwork(name = "ml.inf2.24xlarge")]
    MlInf2_24xlarge,
    /// `ml.inf2.48xlarge`
    #[formwork(name = "ml.inf2.48xlarge")]
    MlInf2_48xlarge,
    /// `ml.inf2.8xlarge`
    #[formwork(name = "ml.inf2.8xlarge")]
    MlInf2_8xlarge,
    /// `ml.inf2.xlarge`
    #[formwork(name = "ml.inf2.xlarge")]
    MlInf2Xlarge,
    /// `ml.m4.10xlarge`
    #[formwork(name = "ml.m4.10xlarge")]
    MlM4_10xlarge,
    /// `ml.m4.16xlarge`
    #[formwork(name = "ml.m4.16xlarge")]
    MlM4_16xlarge,
    /// `ml.m4.2xlarge`
    #[formwork(name = "ml.m4.2xlarge")]
    MlM4_2xlarge,
    /// `ml.m4.4xlarge`
    #[formwork(name = "ml.m4.4xlarge")]
    MlM4_4xlarge,
    /// `ml.m4.xlarge`
    #[formwork(name = "ml.m4.xlarge")]
    MlM4Xlarge,
    /// `ml.m5.12xlarge`
    #[formwork(name = "ml.m5.12xlarge")]
    MlM5_12xlarge,
    /// `ml.m5.24xlarge`
    #[formwork(name = "ml.m5.24xlarge")]
    MlM5_24xlarge,
    /// `ml.m5.2xlarge`
    #[formwork(name = "ml.m5.2xlarge")]
    MlM5_2xlarge,
    /// `ml.m5.4xlarge`
    #[formwork(name = "ml.m5.4xlarge")]
    MlM5_4xlarge,
    /// `ml.m5.large`
    #[formwork(name = "ml.m5.large")]
    MlM5Large,
    /// `ml.m5.xlarge`
    #[formwork(name = "ml.m5.xlarge")]
    MlM5Xlarge,
    /// `ml.m6i.12xlarge`
    #[formwork(name = "ml.m6i.12xlarge")]
    MlM6i12xlarge,
    /// `ml.m6i.16xlarge`
    #[formwork(name = "ml.m6i.16xlarge")]
    MlM6i16xlarge,
    /// `ml.m6i.24xlarge`
    #[formwork(name = "ml.m6i.24xlarge")]
    MlM6i24xlarge,
    /// `ml.m6i.2xlarge`
    #[formwork(name = "ml.m6i.2xlarge")]
    MlM6i2xlarge,
    /// `ml.m6i.32xlarge`
    #[formwork(name = "ml.m6i.32xlarge")]
    MlM6i32xlarge,
    /// `ml.m6i.4xlarge`
    #[formwork(name = "ml.m6i.4xlarge")]
    MlM6i4xlarge,
    /// `ml.m6i.8xlarge`
    #[formwork(name = "ml.m6i.8xlarge")]
    MlM6i8xlarge,
    /// `ml.m6i.large`
    #[formwork(name = "ml.m6i.large")]
    MlM6iLarge,
    /// `ml.m6i.xlarge`
    #[formwork(name = "ml.m6i.xlarge")]
    MlM6iXlarge,
    /// `ml.m7i.12xlarge`
    #[formwork(name = "ml.m7i.12xlarge")]
    MlM7i12xlarge,
    /// `ml.m7i.16xlarge`
    #[formwork(name = "ml.m7i.16xlarge")]
    MlM7i16xlarge,
    /// `ml.m7i.24xlarge`
    #[formwork(name = "ml.m7i.24xlarge")]
    MlM7i24xlarge,
    /// `ml.m7i.2xlarge`
    #[formwork(name = "ml.m7i.2xlarge")]
    MlM7i2xlarge,
    /// `ml.m7i.48xlarge`
    #[formwork(name = "ml.m7i.48xlarge")]
    MlM7i48xlarge,
    /// `ml.m7i.4xlarge`
    #[formwork(name = "ml.m7i.4xlarge")]
    MlM7i4xlarge,
    /// `ml.m7i.8xlarge`
    #[formwork(name = "ml.m7i.8xlarge")]
    MlM7i8xlarge,
    /// `ml.m7i.large`
    #[formwork(name = "ml.m7i.large")]
    MlM7iLarge,
    /// `ml.m7i.xlarge`
    #[formwork(name = "ml.m7i.xlarge")]
    MlM7iXlarge,
    /// `ml.p2.16xlarge`
    #[formwork(name = "ml.p2.16xlarge")]
    MlP2_16xlarge,
    /// `ml.p2.8xlarge`
    #[formwork(name = "ml.p2.8xlarge")]
    MlP2_8xlarge,
    /// `ml.p2.xlarge`
    #[formwork(name = "ml.p2.xlarge")]
    MlP2Xlarge,
    /// `ml.p3.16xlarge`
    #[formwork(name = "ml.p3.16xlarge")]
    MlP3_16xlarge,
    /// `ml.p3.2xlarge`
    #[formwork(name = "ml.p3.2xlarge")]
    MlP3_2xlarge,
    /// `ml.p3.8xlarge`
    #[formwork(name = "ml.p3.8xlarge")]
    MlP3_8xlarge,
    /// `ml.r6i.12xlarge`
    #[formwork(name = "ml.r6i.12xlarge")]
    MlR6i12xlarge,
    /// `ml.r6i.16xlarge`
    #[formwork(name = "ml.r6i.16xlarge")]
    MlR6i16xlarge,
    /// `ml.r6i.24xlarge`
    #[formwork(name = "ml.r6i.24xlarge")]
    MlR6i24xlarge,
    /// `ml.r6i.2xlarge`
    #[formwork(name = "ml.r6i.2xlarge")]
    MlR6i2xlarge,
    /// `ml.r6i.32xlarge`
    #[formwork(name = "ml.r6i.32xlarge")]
    MlR6i32xlarge,
    /// `ml.r6i.4xlarge`
    #[formwork(name = "ml.r6i.4xlarge")]
    MlR6i4xlarge,
    /// `ml.r6i.8xlarge`
    #[formwork(name = "ml.r6i.8xlarge")]
    MlR6i8xlarge,
    /// `ml.r6i.large`
    #[formwork(name = "ml.r6i.large")]
    MlR6iLarge,
    /// `ml.r6i.xlarge`
    #[formwork(name = "ml.r6i.xlarge")]
    MlR6iXlarge,
    /// `ml.r7i.12xlarge`
    #[formwork(name = "ml.r7i.12xlarge")]
    MlR7i12xlarge,
    /// `ml.r7i.16xlarge`
    #[formwork(name = "ml.r7i.16xlarge")]
    MlR7i16xlarge,
    /// `ml.r7i.24xlarge`
    #[formwork(name = "ml.r7i.24xlarge")]
    MlR7i24xlarge,
    /// `ml.r7i.2xlarge`
    #[formwork(name = "ml.r7i.2xlarge")]
    MlR7i2xlarge,
    /// `ml.r7i.48xlarge`
    #[formwork(name = "ml.r7i.48xlarge")]
    MlR7i48xlarge,
    /// `ml.r7i.4xlarge`
    #[formwork(name = "ml.r7i.4xlarge")]
    MlR7i4xlarge,
    /// `ml.r7i.8xlarge`
    #[formwork(name = "ml.r7i.8xlarge")]
    MlR7i8xlarge,
    /// `ml.r7i.large`
    #[formwork(name = "ml.r7i.large")]
    MlR7iLarge,
    /// `ml.r7i.xlarge`
    #[formwork(name = "ml.r7i.xlarge")]
    MlR7iXlarge,
    /// `ml.trn1.2xlarge`
    #[formwork(name = "ml.trn1.2xlarge")]
    MlTrn1_2xlarge,
    /// `ml.trn1.32xlarge`
    #[formwork(name = "ml.trn1.32xlarge")]
    MlTrn1_32xlarge,
}

/// An object within `AWS::SageMaker::Algorithm`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrainingSpecification {
    /// `MetricDefinitions`: a list, at most 40 items; each `MetricDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-trainingspecification.html#cfn-sagemaker-algorithm-trainingspecification-metricdefinitions)
    #[formwork(name = "MetricDefinitions", max_items = 40)]
    pub metric_definitions: Prop<Vec<MetricDefinition>>,
    /// `SupportedHyperParameters`: a list, at most 100 items; each `HyperParameterSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-trainingspecification.html#cfn-sagemaker-algorithm-trainingspecification-supportedhyperparameters)
    #[formwork(name = "SupportedHyperParameters", max_items = 100)]
    pub supported_hyper_parameters: Prop<Vec<HyperParameterSpecification>>,
    /// `SupportedTrainingInstanceTypes`, required: a list; each `SupportedTrainingInstanceType`. Variants: `MlC4_2xlarge`, `MlC4_4xlarge`, `MlC4_8xlarge`, `MlC4Xlarge`, `MlC5_18xlarge`, `MlC5_2xlarge`, `MlC5_4xlarge`, `MlC5_9xlarge`, `MlC5Xlarge`, `MlC5n18xlarge`, `MlC5n2xlarge`, `MlC5n4xlarge` and 213 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-trainingspecification.html#cfn-sagemaker-algorithm-trainingspecification-supportedtraininginstancetypes)
    #[formwork(name = "SupportedTrainingInstanceTypes", required)]
    pub supported_training_instance_types: Prop<Vec<SupportedTrainingInstanceType>>,
    /// `SupportedTuningJobObjectiveMetrics`: a list; each `HyperParameterTuningJobObjective`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-trainingspecification.html#cfn-sagemaker-algorithm-trainingspecification-supportedtuningjobobjectivemetrics)
    #[formwork(name = "SupportedTuningJobObjectiveMetrics")]
    pub supported_tuning_job_objective_metrics: Prop<Vec<HyperParameterTuningJobObjective>>,
    /// `SupportsDistributedTraining`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-trainingspecification.html#cfn-sagemaker-algorithm-trainingspecification-supportsdistributedtraining)
    #[formwork(name = "SupportsDistributedTraining")]
    pub supports_distributed_training: Prop<bool>,
    /// `TrainingChannels`, required: a list, 1 to 8 items; each `ChannelSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-trainingspecification.html#cfn-sagemaker-algorithm-trainingspecification-trainingchannels)
    #[formwork(name = "TrainingChannels", required, min_items = 1, max_items = 8)]
    pub training_channels: Prop<Vec<ChannelSpecification>>,
    /// `TrainingImage`, required: text, at most 255 characters, matching `^[\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-trainingspecification.html#cfn-sagemaker-algorithm-trainingspecification-trainingimage)
    #[formwork(name = "TrainingImage", required, max_length = 255, pattern = r"^[\S]+$")]
    pub training_image: Prop<String>,
    /// `TrainingImageDigest`: text, at most 72 characters, matching `^[Ss][Hh][Aa]256:[0-9a-fA-F]{64}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-algorithm-trainingspecification.html#cfn-sagemaker-algorithm-trainingspecification-trainingimagedigest)
    #[formwork(
        name = "TrainingImageDigest", max_length = 72,
        pattern = "^[Ss][Hh][Aa]256:[0-9a-fA-F]{64}$",
    )]
    pub training_image_digest: Prop<String>,
}
