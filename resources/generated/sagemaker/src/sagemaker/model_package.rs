// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::ModelPackage` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::hyper_parameter_tuning_job::CompressionType;
pub use super::action::MetadataProperties;
pub use super::model::ModelAccessConfig;
pub use super::model::ModelAccessConfigBuilder;
pub use super::model_card::ModelApprovalStatus;
pub use super::model_card::ModelCardStatus;
pub use super::model::S3DataType;
pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::ModelPackage`.
///
/// `Ref` gives its `ModelPackageArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::ModelPackage", reference = kinds::SageMakerModelPackageArn)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    last_modified_time: String = "LastModifiedTime",
    model_package_arn: kinds::SageMakerModelPackageArn = "ModelPackageArn",
    model_package_status: String = "ModelPackageStatus",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::SageMakerModelPackageArn = Ref,
    accepts::SageMakerModelPackageArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ModelPackageArn"),
    create_only(
        "ClientToken", "Domain", "DriftCheckBaselines", "InferenceSpecification", "MetadataProperties",
        "ModelMetrics", "ModelPackageDescription", "ModelPackageGroupName", "SamplePayloadUrl",
        "SecurityConfig", "SourceAlgorithmSpecification", "Task", "ValidationSpecification",
    ),
    maybe_create_only("ModelCard", "SourceUri"),
    write_only("AdditionalInferenceSpecificationsToAdd", "ClientToken"),
    absent_from("ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-6", "us-gov-east-1"),
    read_permissions(
        "sagemaker:DescribeModelPackage", "sagemaker:ListTags", "kms:DescribeKey", "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct ModelPackage {
    /// `AdditionalInferenceSpecifications`: a list, 1 to 15 items; each `AdditionalInferenceSpecificationDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-additionalinferencespecifications)
    #[formwork(name = "AdditionalInferenceSpecifications", min_items = 1, max_items = 15)]
    pub additional_inference_specifications: Prop<Vec<AdditionalInferenceSpecificationDefinition>>,
    /// `AdditionalInferenceSpecificationsToAdd`: a list, 1 to 15 items; each `AdditionalInferenceSpecificationDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-additionalinferencespecificationstoadd)
    #[formwork(name = "AdditionalInferenceSpecificationsToAdd", min_items = 1, max_items = 15)]
    pub additional_inference_specifications_to_add: Prop<Vec<AdditionalInferenceSpecificationDefinition>>,
    /// `ApprovalDescription`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-approvaldescription)
    #[formwork(name = "ApprovalDescription", max_length = 1024)]
    pub approval_description: Prop<String>,
    /// `CertifyForMarketplace`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-certifyformarketplace)
    #[formwork(name = "CertifyForMarketplace")]
    pub certify_for_marketplace: Prop<bool>,
    /// `ClientToken`: text, 1 to 36 characters, matching `^[a-zA-Z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-clienttoken)
    #[formwork(name = "ClientToken", min_length = 1, max_length = 36, pattern = "^[a-zA-Z0-9-]+$")]
    pub client_token: Prop<String>,
    /// `CustomerMetadataProperties`: a map, 1 to 50 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-customermetadataproperties)
    #[formwork(name = "CustomerMetadataProperties", min_items = 1, max_items = 50)]
    pub customer_metadata_properties: Prop<Map<String>>,
    /// `Domain`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-domain)
    #[formwork(name = "Domain")]
    pub domain: Prop<String>,
    /// `DriftCheckBaselines`: `DriftCheckBaselines`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-driftcheckbaselines)
    #[formwork(name = "DriftCheckBaselines")]
    pub drift_check_baselines: Prop<DriftCheckBaselines>,
    /// `InferenceSpecification`: `InferenceSpecification`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-inferencespecification)
    #[formwork(name = "InferenceSpecification")]
    pub inference_specification: Prop<InferenceSpecification>,
    /// `MetadataProperties`: `MetadataProperties`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-metadataproperties)
    #[formwork(name = "MetadataProperties")]
    pub metadata_properties: Prop<MetadataProperties>,
    /// `ModelApprovalStatus`: `ModelApprovalStatus`. Variants: `Approved`, `Rejected`, `PendingManualApproval`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-modelapprovalstatus)
    #[formwork(name = "ModelApprovalStatus")]
    pub model_approval_status: Prop<ModelApprovalStatus>,
    /// `ModelCard`: `ModelCard`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-modelcard)
    #[formwork(name = "ModelCard")]
    pub model_card: Prop<ModelCard>,
    /// `ModelMetrics`: `ModelMetrics`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-modelmetrics)
    #[formwork(name = "ModelMetrics")]
    pub model_metrics: Prop<ModelMetrics>,
    /// `ModelPackageDescription`: text, at most 1024 characters, matching `[\p{L}\p{M}\p{Z}\p{S}\p{N}\p{P}]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-modelpackagedescription)
    #[formwork(
        name = "ModelPackageDescription", max_length = 1024,
        pattern = r"[\p{L}\p{M}\p{Z}\p{S}\p{N}\p{P}]*",
    )]
    pub model_package_description: Prop<String>,
    /// `ModelPackageGroupName`: `SageMakerModelPackageGroupArn`, 1 to 170 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-modelpackagegroupname)
    #[formwork(
        name = "ModelPackageGroupName", min_length = 1, max_length = 170,
        pattern = r"(arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:[a-z\-]*\/)?([a-zA-Z0-9]([a-zA-Z0-9-]){0,62})(?<!-)$",
    )]
    pub model_package_group_name: Prop<accepts::SageMakerModelPackageGroupArn>,
    /// `ModelPackageName`: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-modelpackagename)
    #[formwork(
        name = "ModelPackageName", min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$",
    )]
    pub model_package_name: Prop<String>,
    /// `ModelPackageStatusDetails`: `ModelPackageStatusDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-modelpackagestatusdetails)
    #[formwork(name = "ModelPackageStatusDetails")]
    pub model_package_status_details: Prop<ModelPackageStatusDetails>,
    /// `ModelPackageVersion`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-modelpackageversion)
    #[formwork(name = "ModelPackageVersion", min = 1)]
    pub model_package_version: Prop<i64>,
    /// `SamplePayloadUrl`: text, at most 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-samplepayloadurl)
    #[formwork(name = "SamplePayloadUrl", max_length = 1024, pattern = "^(https|s3)://([^/]+)/?(.*)$")]
    pub sample_payload_url: Prop<String>,
    /// `SecurityConfig`: `SecurityConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-securityconfig)
    #[formwork(name = "SecurityConfig")]
    pub security_config: Prop<SecurityConfig>,
    /// `SkipModelValidation`: `SkipModelValidation`. Variants: `None`, `All`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-skipmodelvalidation)
    #[formwork(name = "SkipModelValidation")]
    pub skip_model_validation: Prop<SkipModelValidation>,
    /// `SourceAlgorithmSpecification`: `SourceAlgorithmSpecification`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-sourcealgorithmspecification)
    #[formwork(name = "SourceAlgorithmSpecification")]
    pub source_algorithm_specification: Prop<SourceAlgorithmSpecification>,
    /// `SourceUri`: text, at most 1024 characters, matching `[\p{L}\p{M}\p{Z}\p{N}\p{P}]{0,1024}`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-sourceuri)
    #[formwork(name = "SourceUri", max_length = 1024, pattern = r"[\p{L}\p{M}\p{Z}\p{N}\p{P}]{0,1024}")]
    pub source_uri: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `Task`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-task)
    #[formwork(name = "Task")]
    pub task: Prop<String>,
    /// `ValidationSpecification`: `ValidationSpecification`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelpackage.html#cfn-sagemaker-modelpackage-validationspecification)
    #[formwork(name = "ValidationSpecification")]
    pub validation_specification: Prop<ValidationSpecification>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct AdditionalInferenceSpecificationDefinition {
    /// `Containers`, required: a list, 1 to 15 items; each `ModelPackageContainerDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-additionalinferencespecificationdefinition.html#cfn-sagemaker-modelpackage-additionalinferencespecificationdefinition-containers)
    #[formwork(name = "Containers", required, min_items = 1, max_items = 15)]
    pub containers: Prop<Vec<ModelPackageContainerDefinition>>,
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-additionalinferencespecificationdefinition.html#cfn-sagemaker-modelpackage-additionalinferencespecificationdefinition-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-additionalinferencespecificationdefinition.html#cfn-sagemaker-modelpackage-additionalinferencespecificationdefinition-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$",
    )]
    pub name: Prop<String>,
    /// `SupportedContentTypes`: a list; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-additionalinferencespecificationdefinition.html#cfn-sagemaker-modelpackage-additionalinferencespecificationdefinition-supportedcontenttypes)
    #[formwork(name = "SupportedContentTypes", items(max_length = 256))]
    pub supported_content_types: Prop<Vec<String>>,
    /// `SupportedRealtimeInferenceInstanceTypes`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-additionalinferencespecificationdefinition.html#cfn-sagemaker-modelpackage-additionalinferencespecificationdefinition-supportedrealtimeinferenceinstancetypes)
    #[formwork(name = "SupportedRealtimeInferenceInstanceTypes")]
    pub supported_realtime_inference_instance_types: Prop<Vec<String>>,
    /// `SupportedResponseMIMETypes`: a list; each text, at most 1024 characters, matching `^[-\w]+\/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-additionalinferencespecificationdefinition.html#cfn-sagemaker-modelpackage-additionalinferencespecificationdefinition-supportedresponsemimetypes)
    #[formwork(name = "SupportedResponseMIMETypes", items(max_length = 1024, pattern = r"^[-\w]+\/.+$"))]
    pub supported_response_mime_types: Prop<Vec<String>>,
    /// `SupportedTransformInstanceTypes`: a list, at least 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-additionalinferencespecificationdefinition.html#cfn-sagemaker-modelpackage-additionalinferencespecificationdefinition-supportedtransforminstancetypes)
    #[formwork(name = "SupportedTransformInstanceTypes", min_items = 1)]
    pub supported_transform_instance_types: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::SageMaker::ModelPackage`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AssembleWith {
    /// `None`
    #[formwork(name = "None")]
    None,
    /// `Line`
    #[formwork(name = "Line")]
    Line,
}

/// The listed values of some text within `AWS::SageMaker::ModelPackage`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BatchStrategy {
    /// `MultiRecord`
    #[formwork(name = "MultiRecord")]
    MultiRecord,
    /// `SingleRecord`
    #[formwork(name = "SingleRecord")]
    SingleRecord,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct Bias {
    /// `PostTrainingReport`: `MetricsSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-bias.html#cfn-sagemaker-modelpackage-bias-posttrainingreport)
    #[formwork(name = "PostTrainingReport")]
    pub post_training_report: Prop<MetricsSource>,
    /// `PreTrainingReport`: `MetricsSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-bias.html#cfn-sagemaker-modelpackage-bias-pretrainingreport)
    #[formwork(name = "PreTrainingReport")]
    pub pre_training_report: Prop<MetricsSource>,
    /// `Report`: `MetricsSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-bias.html#cfn-sagemaker-modelpackage-bias-report)
    #[formwork(name = "Report")]
    pub report: Prop<MetricsSource>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSource {
    /// `S3DataSource`, required: `S3DataSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-datasource.html#cfn-sagemaker-modelpackage-datasource-s3datasource)
    #[formwork(name = "S3DataSource", required)]
    pub s3_data_source: Prop<S3DataSource>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct DriftCheckBaselines {
    /// `Bias`: `DriftCheckBias`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-driftcheckbaselines.html#cfn-sagemaker-modelpackage-driftcheckbaselines-bias)
    #[formwork(name = "Bias")]
    pub bias: Prop<DriftCheckBias>,
    /// `Explainability`: `DriftCheckExplainability`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-driftcheckbaselines.html#cfn-sagemaker-modelpackage-driftcheckbaselines-explainability)
    #[formwork(name = "Explainability")]
    pub explainability: Prop<DriftCheckExplainability>,
    /// `ModelDataQuality`: `DriftCheckModelDataQuality`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-driftcheckbaselines.html#cfn-sagemaker-modelpackage-driftcheckbaselines-modeldataquality)
    #[formwork(name = "ModelDataQuality")]
    pub model_data_quality: Prop<DriftCheckModelDataQuality>,
    /// `ModelQuality`: `DriftCheckModelQuality`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-driftcheckbaselines.html#cfn-sagemaker-modelpackage-driftcheckbaselines-modelquality)
    #[formwork(name = "ModelQuality")]
    pub model_quality: Prop<DriftCheckModelQuality>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct DriftCheckBias {
    /// `ConfigFile`: `FileSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-driftcheckbias.html#cfn-sagemaker-modelpackage-driftcheckbias-configfile)
    #[formwork(name = "ConfigFile")]
    pub config_file: Prop<FileSource>,
    /// `PostTrainingConstraints`: `MetricsSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-driftcheckbias.html#cfn-sagemaker-modelpackage-driftcheckbias-posttrainingconstraints)
    #[formwork(name = "PostTrainingConstraints")]
    pub post_training_constraints: Prop<MetricsSource>,
    /// `PreTrainingConstraints`: `MetricsSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-driftcheckbias.html#cfn-sagemaker-modelpackage-driftcheckbias-pretrainingconstraints)
    #[formwork(name = "PreTrainingConstraints")]
    pub pre_training_constraints: Prop<MetricsSource>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct DriftCheckExplainability {
    /// `ConfigFile`: `FileSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-driftcheckexplainability.html#cfn-sagemaker-modelpackage-driftcheckexplainability-configfile)
    #[formwork(name = "ConfigFile")]
    pub config_file: Prop<FileSource>,
    /// `Constraints`: `MetricsSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-driftcheckexplainability.html#cfn-sagemaker-modelpackage-driftcheckexplainability-constraints)
    #[formwork(name = "Constraints")]
    pub constraints: Prop<MetricsSource>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct DriftCheckModelDataQuality {
    /// `Constraints`: `MetricsSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-driftcheckmodeldataquality.html#cfn-sagemaker-modelpackage-driftcheckmodeldataquality-constraints)
    #[formwork(name = "Constraints")]
    pub constraints: Prop<MetricsSource>,
    /// `Statistics`: `MetricsSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-driftcheckmodeldataquality.html#cfn-sagemaker-modelpackage-driftcheckmodeldataquality-statistics)
    #[formwork(name = "Statistics")]
    pub statistics: Prop<MetricsSource>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct DriftCheckModelQuality {
    /// `Constraints`: `MetricsSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-driftcheckmodelquality.html#cfn-sagemaker-modelpackage-driftcheckmodelquality-constraints)
    #[formwork(name = "Constraints")]
    pub constraints: Prop<MetricsSource>,
    /// `Statistics`: `MetricsSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-driftcheckmodelquality.html#cfn-sagemaker-modelpackage-driftcheckmodelquality-statistics)
    #[formwork(name = "Statistics")]
    pub statistics: Prop<MetricsSource>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct Explainability {
    /// `Report`: `MetricsSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-explainability.html#cfn-sagemaker-modelpackage-explainability-report)
    #[formwork(name = "Report")]
    pub report: Prop<MetricsSource>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct FileSource {
    /// `ContentDigest`: text, at most 72 characters, matching `^[Ss][Hh][Aa]256:[0-9a-fA-F]{64}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-filesource.html#cfn-sagemaker-modelpackage-filesource-contentdigest)
    #[formwork(name = "ContentDigest", max_length = 72, pattern = "^[Ss][Hh][Aa]256:[0-9a-fA-F]{64}$")]
    pub content_digest: Prop<String>,
    /// `ContentType`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-filesource.html#cfn-sagemaker-modelpackage-filesource-contenttype)
    #[formwork(name = "ContentType", max_length = 256)]
    pub content_type: Prop<String>,
    /// `S3Uri`, required: text, at most 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-filesource.html#cfn-sagemaker-modelpackage-filesource-s3uri)
    #[formwork(name = "S3Uri", required, max_length = 1024, pattern = "^(https|s3)://([^/]+)/?(.*)$")]
    pub s3_uri: Prop<String>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceSpecification {
    /// `Containers`, required: a list without repeats, 1 to 15 items; each `ModelPackageContainerDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-inferencespecification.html#cfn-sagemaker-modelpackage-inferencespecification-containers)
    #[formwork(name = "Containers", required, min_items = 1, max_items = 15, unique_items)]
    pub containers: Prop<Vec<ModelPackageContainerDefinition>>,
    /// `SupportedContentTypes`, required: a list; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-inferencespecification.html#cfn-sagemaker-modelpackage-inferencespecification-supportedcontenttypes)
    #[formwork(name = "SupportedContentTypes", required, items(max_length = 256))]
    pub supported_content_types: Prop<Vec<String>>,
    /// `SupportedRealtimeInferenceInstanceTypes`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-inferencespecification.html#cfn-sagemaker-modelpackage-inferencespecification-supportedrealtimeinferenceinstancetypes)
    #[formwork(name = "SupportedRealtimeInferenceInstanceTypes")]
    pub supported_realtime_inference_instance_types: Prop<Vec<String>>,
    /// `SupportedResponseMIMETypes`, required: a list; each text, at most 1024 characters, matching `^[-\w]+\/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-inferencespecification.html#cfn-sagemaker-modelpackage-inferencespecification-supportedresponsemimetypes)
    #[formwork(
        name = "SupportedResponseMIMETypes", required,
        items(max_length = 1024, pattern = r"^[-\w]+\/.+$"),
    )]
    pub supported_response_mime_types: Prop<Vec<String>>,
    /// `SupportedTransformInstanceTypes`: a list, at least 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-inferencespecification.html#cfn-sagemaker-modelpackage-inferencespecification-supportedtransforminstancetypes)
    #[formwork(name = "SupportedTransformInstanceTypes", min_items = 1)]
    pub supported_transform_instance_types: Prop<Vec<String>>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricsSource {
    /// `ContentDigest`: text, at most 72 characters, matching `^[Ss][Hh][Aa]256:[0-9a-fA-F]{64}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-metricssource.html#cfn-sagemaker-modelpackage-metricssource-contentdigest)
    #[formwork(name = "ContentDigest", max_length = 72, pattern = "^[Ss][Hh][Aa]256:[0-9a-fA-F]{64}$")]
    pub content_digest: Prop<String>,
    /// `ContentType`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-metricssource.html#cfn-sagemaker-modelpackage-metricssource-contenttype)
    #[formwork(name = "ContentType", required, max_length = 256)]
    pub content_type: Prop<String>,
    /// `S3Uri`, required: text, at most 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-metricssource.html#cfn-sagemaker-modelpackage-metricssource-s3uri)
    #[formwork(name = "S3Uri", required, max_length = 1024, pattern = "^(https|s3)://([^/]+)/?(.*)$")]
    pub s3_uri: Prop<String>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelCard {
    /// `ModelCardContent`, required: text, at most 100000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modelcard.html#cfn-sagemaker-modelpackage-modelcard-modelcardcontent)
    #[formwork(name = "ModelCardContent", required, max_length = 100000)]
    pub model_card_content: Prop<String>,
    /// `ModelCardStatus`, required: `ModelCardStatus`. Variants: `Draft`, `PendingReview`, `Approved`, `Archived`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modelcard.html#cfn-sagemaker-modelpackage-modelcard-modelcardstatus)
    #[formwork(name = "ModelCardStatus", required)]
    pub model_card_status: Prop<ModelCardStatus>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelDataQuality {
    /// `Constraints`: `MetricsSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modeldataquality.html#cfn-sagemaker-modelpackage-modeldataquality-constraints)
    #[formwork(name = "Constraints")]
    pub constraints: Prop<MetricsSource>,
    /// `Statistics`: `MetricsSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modeldataquality.html#cfn-sagemaker-modelpackage-modeldataquality-statistics)
    #[formwork(name = "Statistics")]
    pub statistics: Prop<MetricsSource>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelDataSource {
    /// `S3DataSource`: `S3ModelDataSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modeldatasource.html#cfn-sagemaker-modelpackage-modeldatasource-s3datasource)
    #[formwork(name = "S3DataSource")]
    pub s3_data_source: Prop<S3ModelDataSource>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelInput {
    /// `DataInputConfig`, required: text, 1 to 1024 characters, matching `[\S\s]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modelinput.html#cfn-sagemaker-modelpackage-modelinput-datainputconfig)
    #[formwork(name = "DataInputConfig", required, min_length = 1, max_length = 1024, pattern = r"[\S\s]+")]
    pub data_input_config: Prop<String>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelMetrics {
    /// `Bias`: `Bias`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modelmetrics.html#cfn-sagemaker-modelpackage-modelmetrics-bias)
    #[formwork(name = "Bias")]
    pub bias: Prop<Bias>,
    /// `Explainability`: `Explainability`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modelmetrics.html#cfn-sagemaker-modelpackage-modelmetrics-explainability)
    #[formwork(name = "Explainability")]
    pub explainability: Prop<Explainability>,
    /// `ModelDataQuality`: `ModelDataQuality`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modelmetrics.html#cfn-sagemaker-modelpackage-modelmetrics-modeldataquality)
    #[formwork(name = "ModelDataQuality")]
    pub model_data_quality: Prop<ModelDataQuality>,
    /// `ModelQuality`: `ModelQuality`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modelmetrics.html#cfn-sagemaker-modelpackage-modelmetrics-modelquality)
    #[formwork(name = "ModelQuality")]
    pub model_quality: Prop<ModelQuality>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelPackageContainerDefinition {
    /// `ContainerHostname`: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modelpackagecontainerdefinition.html#cfn-sagemaker-modelpackage-modelpackagecontainerdefinition-containerhostname)
    #[formwork(name = "ContainerHostname", max_length = 63, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}")]
    pub container_hostname: Prop<String>,
    /// `Environment`: a map, at most 16 items; each text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modelpackagecontainerdefinition.html#cfn-sagemaker-modelpackage-modelpackagecontainerdefinition-environment)
    #[formwork(name = "Environment", max_items = 16, items(max_length = 1024))]
    pub environment: Prop<Map<String>>,
    /// `Framework`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modelpackagecontainerdefinition.html#cfn-sagemaker-modelpackage-modelpackagecontainerdefinition-framework)
    #[formwork(name = "Framework")]
    pub framework: Prop<String>,
    /// `FrameworkVersion`: text, 3 to 10 characters, matching `[0-9]\.[A-Za-z0-9.]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modelpackagecontainerdefinition.html#cfn-sagemaker-modelpackage-modelpackagecontainerdefinition-frameworkversion)
    #[formwork(
        name = "FrameworkVersion", min_length = 3, max_length = 10,
        pattern = r"[0-9]\.[A-Za-z0-9.]+",
    )]
    pub framework_version: Prop<String>,
    /// `Image`, required: text, 1 to 255 characters, matching `[\S]{1,255}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modelpackagecontainerdefinition.html#cfn-sagemaker-modelpackage-modelpackagecontainerdefinition-image)
    #[formwork(name = "Image", required, min_length = 1, max_length = 255, pattern = r"[\S]{1,255}")]
    pub image: Prop<String>,
    /// `ImageDigest`: text, at most 72 characters, matching `^[Ss][Hh][Aa]256:[0-9a-fA-F]{64}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modelpackagecontainerdefinition.html#cfn-sagemaker-modelpackage-modelpackagecontainerdefinition-imagedigest)
    #[formwork(name = "ImageDigest", max_length = 72, pattern = "^[Ss][Hh][Aa]256:[0-9a-fA-F]{64}$")]
    pub image_digest: Prop<String>,
    /// `ModelDataSource`: `ModelDataSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modelpackagecontainerdefinition.html#cfn-sagemaker-modelpackage-modelpackagecontainerdefinition-modeldatasource)
    #[formwork(name = "ModelDataSource")]
    pub model_data_source: Prop<ModelDataSource>,
    /// `ModelDataUrl`: text, at most 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modelpackagecontainerdefinition.html#cfn-sagemaker-modelpackage-modelpackagecontainerdefinition-modeldataurl)
    #[formwork(name = "ModelDataUrl", max_length = 1024, pattern = "^(https|s3)://([^/]+)/?(.*)$")]
    pub model_data_url: Prop<String>,
    /// `ModelInput`: `ModelInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modelpackagecontainerdefinition.html#cfn-sagemaker-modelpackage-modelpackagecontainerdefinition-modelinput)
    #[formwork(name = "ModelInput")]
    pub model_input: Prop<ModelInput>,
    /// `NearestModelName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modelpackagecontainerdefinition.html#cfn-sagemaker-modelpackage-modelpackagecontainerdefinition-nearestmodelname)
    #[formwork(name = "NearestModelName")]
    pub nearest_model_name: Prop<String>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelPackageStatusDetails {
    /// `ValidationStatuses`: a list; each `ModelPackageStatusItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modelpackagestatusdetails.html#cfn-sagemaker-modelpackage-modelpackagestatusdetails-validationstatuses)
    #[formwork(name = "ValidationStatuses")]
    pub validation_statuses: Prop<Vec<ModelPackageStatusItem>>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelPackageStatusItem {
    /// `FailureReason`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modelpackagestatusitem.html#cfn-sagemaker-modelpackage-modelpackagestatusitem-failurereason)
    #[formwork(name = "FailureReason")]
    pub failure_reason: Prop<String>,
    /// `Name`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modelpackagestatusitem.html#cfn-sagemaker-modelpackage-modelpackagestatusitem-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$",
    )]
    pub name: Prop<String>,
    /// `Status`, required: `ModelPackageStatusItemStatus`. Variants: `NotStarted`, `Failed`, `InProgress`, `Completed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modelpackagestatusitem.html#cfn-sagemaker-modelpackage-modelpackagestatusitem-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<ModelPackageStatusItemStatus>,
}

/// The listed values of some text within `AWS::SageMaker::ModelPackage`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ModelPackageStatusItemStatus {
    /// `NotStarted`
    #[formwork(name = "NotStarted")]
    NotStarted,
    /// `Failed`
    #[formwork(name = "Failed")]
    Failed,
    /// `InProgress`
    #[formwork(name = "InProgress")]
    InProgress,
    /// `Completed`
    #[formwork(name = "Completed")]
    Completed,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelQuality {
    /// `Constraints`: `MetricsSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modelquality.html#cfn-sagemaker-modelpackage-modelquality-constraints)
    #[formwork(name = "Constraints")]
    pub constraints: Prop<MetricsSource>,
    /// `Statistics`: `MetricsSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-modelquality.html#cfn-sagemaker-modelpackage-modelquality-statistics)
    #[formwork(name = "Statistics")]
    pub statistics: Prop<MetricsSource>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3DataSource {
    /// `S3DataType`, required: `S3DataSourceS3DataType`. Variants: `ManifestFile`, `S3Prefix`, `AugmentedManifestFile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-s3datasource.html#cfn-sagemaker-modelpackage-s3datasource-s3datatype)
    #[formwork(name = "S3DataType", required)]
    pub s3_data_type: Prop<S3DataSourceS3DataType>,
    /// `S3Uri`, required: text, at most 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-s3datasource.html#cfn-sagemaker-modelpackage-s3datasource-s3uri)
    #[formwork(name = "S3Uri", required, max_length = 1024, pattern = "^(https|s3)://([^/]+)/?(.*)$")]
    pub s3_uri: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::ModelPackage`.
#[derive(Enum)]
#[non_exhaustive]
pub enum S3DataSourceS3DataType {
    /// `ManifestFile`
    #[formwork(name = "ManifestFile")]
    ManifestFile,
    /// `S3Prefix`
    #[formwork(name = "S3Prefix")]
    S3Prefix,
    /// `AugmentedManifestFile`
    #[formwork(name = "AugmentedManifestFile")]
    AugmentedManifestFile,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3ModelDataSource {
    /// `CompressionType`, required: `CompressionType`. Variants: `None`, `Gzip`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-s3modeldatasource.html#cfn-sagemaker-modelpackage-s3modeldatasource-compressiontype)
    #[formwork(name = "CompressionType", required)]
    pub compression_type: Prop<CompressionType>,
    /// `ModelAccessConfig`: `ModelAccessConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-s3modeldatasource.html#cfn-sagemaker-modelpackage-s3modeldatasource-modelaccessconfig)
    #[formwork(name = "ModelAccessConfig")]
    pub model_access_config: Prop<ModelAccessConfig>,
    /// `S3DataType`, required: `S3DataType`. Variants: `S3Prefix`, `S3Object`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-s3modeldatasource.html#cfn-sagemaker-modelpackage-s3modeldatasource-s3datatype)
    #[formwork(name = "S3DataType", required)]
    pub s3_data_type: Prop<S3DataType>,
    /// `S3Uri`, required: text, at most 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-s3modeldatasource.html#cfn-sagemaker-modelpackage-s3modeldatasource-s3uri)
    #[formwork(name = "S3Uri", required, max_length = 1024, pattern = "^(https|s3)://([^/]+)/?(.*)$")]
    pub s3_uri: Prop<String>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct SecurityConfig {
    /// `KmsKeyId`, required: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters, matching `^[a-zA-Z0-9:/_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-securityconfig.html#cfn-sagemaker-modelpackage-securityconfig-kmskeyid)
    #[formwork(name = "KmsKeyId", required, max_length = 2048, pattern = "^[a-zA-Z0-9:/_-]*$")]
    pub kms_key_id: Prop<accepts::KmsKey>,
}

/// The listed values of some text within `AWS::SageMaker::ModelPackage`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SkipModelValidation {
    /// `None`
    #[formwork(name = "None")]
    None,
    /// `All`
    #[formwork(name = "All")]
    All,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceAlgorithm {
    /// `AlgorithmName`, required: text, 1 to 170 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-sourcealgorithm.html#cfn-sagemaker-modelpackage-sourcealgorithm-algorithmname)
    #[formwork(
        name = "AlgorithmName", required, min_length = 1, max_length = 170,
        pattern = r"(arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:[a-z\-]*\/)?([a-zA-Z0-9]([a-zA-Z0-9-]){0,62})(?<!-)$",
    )]
    pub algorithm_name: Prop<String>,
    /// `ModelDataUrl`: text, at most 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-sourcealgorithm.html#cfn-sagemaker-modelpackage-sourcealgorithm-modeldataurl)
    #[formwork(name = "ModelDataUrl", max_length = 1024, pattern = "^(https|s3)://([^/]+)/?(.*)$")]
    pub model_data_url: Prop<String>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceAlgorithmSpecification {
    /// `SourceAlgorithms`, required: a list, exactly 1 item; each `SourceAlgorithm`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-sourcealgorithmspecification.html#cfn-sagemaker-modelpackage-sourcealgorithmspecification-sourcealgorithms)
    #[formwork(name = "SourceAlgorithms", required, min_items = 1, max_items = 1)]
    pub source_algorithms: Prop<Vec<SourceAlgorithm>>,
}

/// The listed values of some text within `AWS::SageMaker::ModelPackage`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SplitType {
    /// `None`
    #[formwork(name = "None")]
    None,
    /// `TFRecord`
    #[formwork(name = "TFRecord")]
    TfRecord,
    /// `Line`
    #[formwork(name = "Line")]
    Line,
    /// `RecordIO`
    #[formwork(name = "RecordIO")]
    RecordIo,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct TransformInput {
    /// `CompressionType`: `CompressionType`. Variants: `None`, `Gzip`. Default: `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-transforminput.html#cfn-sagemaker-modelpackage-transforminput-compressiontype)
    #[formwork(name = "CompressionType")]
    pub compression_type: Prop<CompressionType>,
    /// `ContentType`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-transforminput.html#cfn-sagemaker-modelpackage-transforminput-contenttype)
    #[formwork(name = "ContentType", max_length = 256)]
    pub content_type: Prop<String>,
    /// `DataSource`, required: `DataSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-transforminput.html#cfn-sagemaker-modelpackage-transforminput-datasource)
    #[formwork(name = "DataSource", required)]
    pub data_source: Prop<DataSource>,
    /// `SplitType`: `SplitType`. Variants: `None`, `TfRecord`, `Line`, `RecordIo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-transforminput.html#cfn-sagemaker-modelpackage-transforminput-splittype)
    #[formwork(name = "SplitType")]
    pub split_type: Prop<SplitType>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct TransformJobDefinition {
    /// `BatchStrategy`: `BatchStrategy`. Variants: `MultiRecord`, `SingleRecord`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-transformjobdefinition.html#cfn-sagemaker-modelpackage-transformjobdefinition-batchstrategy)
    #[formwork(name = "BatchStrategy")]
    pub batch_strategy: Prop<BatchStrategy>,
    /// `Environment`: a map, at most 16 items; each text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-transformjobdefinition.html#cfn-sagemaker-modelpackage-transformjobdefinition-environment)
    #[formwork(name = "Environment", max_items = 16, items(max_length = 1024))]
    pub environment: Prop<Map<String>>,
    /// `MaxConcurrentTransforms`: an integer, at least 0. Default: `1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-transformjobdefinition.html#cfn-sagemaker-modelpackage-transformjobdefinition-maxconcurrenttransforms)
    #[formwork(name = "MaxConcurrentTransforms", min = 0)]
    pub max_concurrent_transforms: Prop<i64>,
    /// `MaxPayloadInMB`: an integer, at least 0, in MB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-transformjobdefinition.html#cfn-sagemaker-modelpackage-transformjobdefinition-maxpayloadinmb)
    #[formwork(name = "MaxPayloadInMB", min = 0)]
    pub max_payload_in_mb: Prop<i64>,
    /// `TransformInput`, required: `TransformInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-transformjobdefinition.html#cfn-sagemaker-modelpackage-transformjobdefinition-transforminput)
    #[formwork(name = "TransformInput", required)]
    pub transform_input: Prop<TransformInput>,
    /// `TransformOutput`, required: `TransformOutput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-transformjobdefinition.html#cfn-sagemaker-modelpackage-transformjobdefinition-transformoutput)
    #[formwork(name = "TransformOutput", required)]
    pub transform_output: Prop<TransformOutput>,
    /// `TransformResources`, required: `TransformResources`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-transformjobdefinition.html#cfn-sagemaker-modelpackage-transformjobdefinition-transformresources)
    #[formwork(name = "TransformResources", required)]
    pub transform_resources: Prop<TransformResources>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct TransformOutput {
    /// `Accept`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-transformoutput.html#cfn-sagemaker-modelpackage-transformoutput-accept)
    #[formwork(name = "Accept", max_length = 256)]
    pub accept: Prop<String>,
    /// `AssembleWith`: `AssembleWith`. Variants: `None`, `Line`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-transformoutput.html#cfn-sagemaker-modelpackage-transformoutput-assemblewith)
    #[formwork(name = "AssembleWith")]
    pub assemble_with: Prop<AssembleWith>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-transformoutput.html#cfn-sagemaker-modelpackage-transformoutput-kmskeyid)
    #[formwork(name = "KmsKeyId", max_length = 2048)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `S3OutputPath`, required: text, at most 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-transformoutput.html#cfn-sagemaker-modelpackage-transformoutput-s3outputpath)
    #[formwork(
        name = "S3OutputPath", required, max_length = 1024,
        pattern = "^(https|s3)://([^/]+)/?(.*)$",
    )]
    pub s3_output_path: Prop<String>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct TransformResources {
    /// `InstanceCount`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-transformresources.html#cfn-sagemaker-modelpackage-transformresources-instancecount)
    #[formwork(name = "InstanceCount", required, min = 1)]
    pub instance_count: Prop<i64>,
    /// `InstanceType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-transformresources.html#cfn-sagemaker-modelpackage-transformresources-instancetype)
    #[formwork(name = "InstanceType", required)]
    pub instance_type: Prop<String>,
    /// `VolumeKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-transformresources.html#cfn-sagemaker-modelpackage-transformresources-volumekmskeyid)
    #[formwork(name = "VolumeKmsKeyId", max_length = 2048)]
    pub volume_kms_key_id: Prop<accepts::KmsKey>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct ValidationProfile {
    /// `ProfileName`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-validationprofile.html#cfn-sagemaker-modelpackage-validationprofile-profilename)
    #[formwork(
        name = "ProfileName", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$",
    )]
    pub profile_name: Prop<String>,
    /// `TransformJobDefinition`, required: `TransformJobDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-validationprofile.html#cfn-sagemaker-modelpackage-validationprofile-transformjobdefinition)
    #[formwork(name = "TransformJobDefinition", required)]
    pub transform_job_definition: Prop<TransformJobDefinition>,
}

/// An object within `AWS::SageMaker::ModelPackage`.
#[derive(Property)]
#[non_exhaustive]
pub struct ValidationSpecification {
    /// `ValidationProfiles`, required: a list, exactly 1 item; each `ValidationProfile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-validationspecification.html#cfn-sagemaker-modelpackage-validationspecification-validationprofiles)
    #[formwork(name = "ValidationProfiles", required, min_items = 1, max_items = 1)]
    pub validation_profiles: Prop<Vec<ValidationProfile>>,
    /// `ValidationRole`, required: an ARN, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelpackage-validationspecification.html#cfn-sagemaker-modelpackage-validationspecification-validationrole)
    #[formwork(
        name = "ValidationRole", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub validation_role: Prop<AnyArn>,
}
