// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::ModelCard` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource, Scalar, Token};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::ModelCard`.
///
/// `Ref` gives its `ModelCardName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelcard.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::ModelCard", reference = kinds::OtherId)]
#[formwork(attributes(
    created_by_domain_id: String = "CreatedBy.DomainId",
    created_by_user_profile_arn: String = "CreatedBy.UserProfileArn",
    created_by_user_profile_name: String = "CreatedBy.UserProfileName",
    creation_time: String = "CreationTime",
    last_modified_by_domain_id: String = "LastModifiedBy.DomainId",
    last_modified_by_user_profile_arn: String = "LastModifiedBy.UserProfileArn",
    last_modified_by_user_profile_name: String = "LastModifiedBy.UserProfileName",
    last_modified_time: String = "LastModifiedTime",
    model_card_arn: kinds::OtherArn = "ModelCardArn",
    model_card_name: kinds::OtherId = Ref,
    model_card_processing_status: String = "ModelCardProcessingStatus",
    model_card_version: i64 = "ModelCardVersion",
))]
#[formwork(stands_for(
    AnyArn = "ModelCardArn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("ModelCardName"), physical_name("ModelCardName"),
    create_only("ModelCardName", "SecurityConfig"), absent_from("ap-southeast-6"),
    read_permissions(
        "sagemaker:DescribeModelCard", "sagemaker:DescribeModelPackageGroup",
        "sagemaker:DescribeModelPackage", "kms:Decrypt", "sagemaker:ListTags",
    ),
)]
#[non_exhaustive]
pub struct ModelCard {
    /// `Content`, required: `Content`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelcard.html#cfn-sagemaker-modelcard-content)
    #[formwork(name = "Content", required)]
    pub content: Prop<Content>,
    /// `CreatedBy`: `UserContext`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelcard.html#cfn-sagemaker-modelcard-createdby)
    #[formwork(name = "CreatedBy")]
    pub created_by: Prop<UserContext>,
    /// `LastModifiedBy`: `UserContext`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelcard.html#cfn-sagemaker-modelcard-lastmodifiedby)
    #[formwork(name = "LastModifiedBy")]
    pub last_modified_by: Prop<UserContext>,
    /// `ModelCardName`, required: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelcard.html#cfn-sagemaker-modelcard-modelcardname)
    #[formwork(
        name = "ModelCardName", required, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$",
    )]
    pub model_card_name: Prop<String>,
    /// `ModelCardStatus`, required: `ModelCardStatus`. Variants: `Draft`, `PendingReview`, `Approved`, `Archived`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelcard.html#cfn-sagemaker-modelcard-modelcardstatus)
    #[formwork(name = "ModelCardStatus", required)]
    pub model_card_status: Prop<ModelCardStatus>,
    /// `SecurityConfig`: `SecurityConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelcard.html#cfn-sagemaker-modelcard-securityconfig)
    #[formwork(name = "SecurityConfig")]
    pub security_config: Prop<SecurityConfig>,
    /// `Tags`: a list, 1 to 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-modelcard.html#cfn-sagemaker-modelcard-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct AdditionalInformation {
    /// `CaveatsAndRecommendations`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-additionalinformation.html#cfn-sagemaker-modelcard-additionalinformation-caveatsandrecommendations)
    #[formwork(name = "CaveatsAndRecommendations", max_length = 2048)]
    pub caveats_and_recommendations: Prop<String>,
    /// `CustomDetails`: a map, keys matching `[a-zA-Z_][a-zA-Z0-9_]*`; each text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-additionalinformation.html#cfn-sagemaker-modelcard-additionalinformation-customdetails)
    #[formwork(name = "CustomDetails", key_pattern = "[a-zA-Z_][a-zA-Z0-9_]*", items(max_length = 1024))]
    pub custom_details: Prop<Map<String>>,
    /// `EthicalConsiderations`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-additionalinformation.html#cfn-sagemaker-modelcard-additionalinformation-ethicalconsiderations)
    #[formwork(name = "EthicalConsiderations", max_length = 2048)]
    pub ethical_considerations: Prop<String>,
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct BarChartMetric {
    /// `Name`, required: text, matching `.{1,255}`.
    #[formwork(name = "Name", required, pattern = ".{1,255}")]
    pub name: Prop<String>,
    /// `Notes`: text, at most 1024 characters.
    #[formwork(name = "Notes", max_length = 1024)]
    pub notes: Prop<String>,
    /// `Type`, required: `BarChartMetricType`. Variants: `BarChart`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<BarChartMetricType>,
    /// `Value`, required: a list, at least 1 item; each text, a number or a boolean.
    #[formwork(name = "Value", required, min_items = 1)]
    pub value: Prop<Vec<Scalar>>,
    /// `XAxisName`: a list; each text, at most 63 characters.
    #[formwork(name = "XAxisName", items(max_length = 63))]
    pub x_axis_name: Prop<Vec<String>>,
    /// `YAxisName`: text, at most 63 characters.
    #[formwork(name = "YAxisName", max_length = 63)]
    pub y_axis_name: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::ModelCard`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BarChartMetricType {
    /// `bar_chart`
    #[formwork(name = "bar_chart")]
    BarChart,
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct BusinessDetails {
    /// `BusinessProblem`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-businessdetails.html#cfn-sagemaker-modelcard-businessdetails-businessproblem)
    #[formwork(name = "BusinessProblem", max_length = 2048)]
    pub business_problem: Prop<String>,
    /// `BusinessStakeholders`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-businessdetails.html#cfn-sagemaker-modelcard-businessdetails-businessstakeholders)
    #[formwork(name = "BusinessStakeholders", max_length = 2048)]
    pub business_stakeholders: Prop<String>,
    /// `LineOfBusiness`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-businessdetails.html#cfn-sagemaker-modelcard-businessdetails-lineofbusiness)
    #[formwork(name = "LineOfBusiness", max_length = 2048)]
    pub line_of_business: Prop<String>,
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct Container {
    /// `Image`, required: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-container.html#cfn-sagemaker-modelcard-container-image)
    #[formwork(name = "Image", required, max_length = 255)]
    pub image: Prop<String>,
    /// `ModelDataUrl`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-container.html#cfn-sagemaker-modelcard-container-modeldataurl)
    #[formwork(name = "ModelDataUrl", max_length = 1024)]
    pub model_data_url: Prop<String>,
    /// `NearestModelName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-container.html#cfn-sagemaker-modelcard-container-nearestmodelname)
    #[formwork(name = "NearestModelName")]
    pub nearest_model_name: Prop<String>,
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct Content {
    /// `AdditionalInformation`: `AdditionalInformation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-content.html#cfn-sagemaker-modelcard-content-additionalinformation)
    #[formwork(name = "AdditionalInformation")]
    pub additional_information: Prop<AdditionalInformation>,
    /// `BusinessDetails`: `BusinessDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-content.html#cfn-sagemaker-modelcard-content-businessdetails)
    #[formwork(name = "BusinessDetails")]
    pub business_details: Prop<BusinessDetails>,
    /// `EvaluationDetails`: a list; each `EvaluationDetail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-content.html#cfn-sagemaker-modelcard-content-evaluationdetails)
    #[formwork(name = "EvaluationDetails")]
    pub evaluation_details: Prop<Vec<EvaluationDetail>>,
    /// `IntendedUses`: `IntendedUses`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-content.html#cfn-sagemaker-modelcard-content-intendeduses)
    #[formwork(name = "IntendedUses")]
    pub intended_uses: Prop<IntendedUses>,
    /// `ModelOverview`: `ModelOverview`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-content.html#cfn-sagemaker-modelcard-content-modeloverview)
    #[formwork(name = "ModelOverview")]
    pub model_overview: Prop<ModelOverview>,
    /// `ModelPackageDetails`: `ModelPackageDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-content.html#cfn-sagemaker-modelcard-content-modelpackagedetails)
    #[formwork(name = "ModelPackageDetails")]
    pub model_package_details: Prop<ModelPackageDetails>,
    /// `TrainingDetails`: `TrainingDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-content.html#cfn-sagemaker-modelcard-content-trainingdetails)
    #[formwork(name = "TrainingDetails")]
    pub training_details: Prop<TrainingDetails>,
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationDetail {
    /// `Datasets`: a list, at most 10 items; each text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-evaluationdetail.html#cfn-sagemaker-modelcard-evaluationdetail-datasets)
    #[formwork(name = "Datasets", max_items = 10, items(max_length = 1024))]
    pub datasets: Prop<Vec<String>>,
    /// `EvaluationJobArn`: an ARN, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-evaluationdetail.html#cfn-sagemaker-modelcard-evaluationdetail-evaluationjobarn)
    #[formwork(name = "EvaluationJobArn", max_length = 256)]
    pub evaluation_job_arn: Prop<AnyArn>,
    /// `EvaluationObservation`: text, at most 2096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-evaluationdetail.html#cfn-sagemaker-modelcard-evaluationdetail-evaluationobservation)
    #[formwork(name = "EvaluationObservation", max_length = 2096)]
    pub evaluation_observation: Prop<String>,
    /// `Metadata`: a map, keys matching `[a-zA-Z_][a-zA-Z0-9_]*`; each text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-evaluationdetail.html#cfn-sagemaker-modelcard-evaluationdetail-metadata)
    #[formwork(name = "Metadata", key_pattern = "[a-zA-Z_][a-zA-Z0-9_]*", items(max_length = 1024))]
    pub metadata: Prop<Map<String>>,
    /// `MetricGroups`: a list; each `MetricGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-evaluationdetail.html#cfn-sagemaker-modelcard-evaluationdetail-metricgroups)
    #[formwork(name = "MetricGroups")]
    pub metric_groups: Prop<Vec<MetricGroup>>,
    /// `Name`, required: text, matching `.{1,63}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-evaluationdetail.html#cfn-sagemaker-modelcard-evaluationdetail-name)
    #[formwork(name = "Name", required, pattern = ".{1,63}")]
    pub name: Prop<String>,
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct Function {
    /// `Condition`: text, at most 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-function.html#cfn-sagemaker-modelcard-function-condition)
    #[formwork(name = "Condition", max_length = 63)]
    pub condition: Prop<String>,
    /// `Facet`: text, at most 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-function.html#cfn-sagemaker-modelcard-function-facet)
    #[formwork(name = "Facet", max_length = 63)]
    pub facet: Prop<String>,
    /// `Function`: `FunctionFunction`. Variants: `Maximize`, `Minimize`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-function.html#cfn-sagemaker-modelcard-function-function)
    #[formwork(name = "Function")]
    pub function: Prop<FunctionFunction>,
}

/// The listed values of some text within `AWS::SageMaker::ModelCard`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FunctionFunction {
    /// `Maximize`
    #[formwork(name = "Maximize")]
    Maximize,
    /// `Minimize`
    #[formwork(name = "Minimize")]
    Minimize,
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceEnvironment {
    /// `ContainerImage`: a list, at most 15 items; each text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-inferenceenvironment.html#cfn-sagemaker-modelcard-inferenceenvironment-containerimage)
    #[formwork(name = "ContainerImage", max_items = 15, items(max_length = 1024))]
    pub container_image: Prop<Vec<String>>,
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceSpecification {
    /// `Containers`, required: a list, 1 to 15 items; each `Container`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-inferencespecification.html#cfn-sagemaker-modelcard-inferencespecification-containers)
    #[formwork(name = "Containers", required, min_items = 1, max_items = 15)]
    pub containers: Prop<Vec<Container>>,
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntendedUses {
    /// `ExplanationsForRiskRating`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-intendeduses.html#cfn-sagemaker-modelcard-intendeduses-explanationsforriskrating)
    #[formwork(name = "ExplanationsForRiskRating", max_length = 2048)]
    pub explanations_for_risk_rating: Prop<String>,
    /// `FactorsAffectingModelEfficiency`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-intendeduses.html#cfn-sagemaker-modelcard-intendeduses-factorsaffectingmodelefficiency)
    #[formwork(name = "FactorsAffectingModelEfficiency", max_length = 2048)]
    pub factors_affecting_model_efficiency: Prop<String>,
    /// `IntendedUses`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-intendeduses.html#cfn-sagemaker-modelcard-intendeduses-intendeduses)
    #[formwork(name = "IntendedUses", max_length = 2048)]
    pub intended_uses: Prop<String>,
    /// `PurposeOfModel`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-intendeduses.html#cfn-sagemaker-modelcard-intendeduses-purposeofmodel)
    #[formwork(name = "PurposeOfModel", max_length = 2048)]
    pub purpose_of_model: Prop<String>,
    /// `RiskRating`: `RiskRating`. Variants: `High`, `Medium`, `Low`, `Unknown`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-intendeduses.html#cfn-sagemaker-modelcard-intendeduses-riskrating)
    #[formwork(name = "RiskRating")]
    pub risk_rating: Prop<RiskRating>,
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct LinearGraphMetric {
    /// `Name`, required: text, matching `.{1,255}`.
    #[formwork(name = "Name", required, pattern = ".{1,255}")]
    pub name: Prop<String>,
    /// `Notes`: text, at most 1024 characters.
    #[formwork(name = "Notes", max_length = 1024)]
    pub notes: Prop<String>,
    /// `Type`, required: `LinearGraphMetricType`. Variants: `LinearGraph`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<LinearGraphMetricType>,
    /// `Value`, required: a list, at least 1 item; each a list, exactly 2 items; each text, a number or a boolean.
    #[formwork(name = "Value", required, min_items = 1, items(min_items = 2, max_items = 2))]
    pub value: Prop<Vec<Vec<Scalar>>>,
    /// `XAxisName`: text, at most 63 characters.
    #[formwork(name = "XAxisName", max_length = 63)]
    pub x_axis_name: Prop<String>,
    /// `YAxisName`: text, at most 63 characters.
    #[formwork(name = "YAxisName", max_length = 63)]
    pub y_axis_name: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::ModelCard`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LinearGraphMetricType {
    /// `linear_graph`
    #[formwork(name = "linear_graph")]
    LinearGraph,
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct MatrixMetric {
    /// `Name`, required: text, matching `.{1,255}`.
    #[formwork(name = "Name", required, pattern = ".{1,255}")]
    pub name: Prop<String>,
    /// `Notes`: text, at most 1024 characters.
    #[formwork(name = "Notes", max_length = 1024)]
    pub notes: Prop<String>,
    /// `Type`, required: `MatrixMetricType`. Variants: `Matrix`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<MatrixMetricType>,
    /// `Value`, required: a list, 1 to 20 items; each a list, 1 to 20 items; each text, a number or a boolean.
    #[formwork(
        name = "Value", required, min_items = 1, max_items = 20,
        items(min_items = 1, max_items = 20),
    )]
    pub value: Prop<Vec<Vec<Scalar>>>,
    /// `XAxisName`: a list; each text, at most 63 characters.
    #[formwork(name = "XAxisName", items(max_length = 63))]
    pub x_axis_name: Prop<Vec<String>>,
    /// `YAxisName`: a list; each text, at most 63 characters.
    #[formwork(name = "YAxisName", items(max_length = 63))]
    pub y_axis_name: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::SageMaker::ModelCard`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MatrixMetricType {
    /// `matrix`
    #[formwork(name = "matrix")]
    Matrix,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum MetricData {
    /// `SimpleMetric`: `SimpleMetric`.
    SimpleMetric(Token<SimpleMetric>),
    /// `LinearGraphMetric`: `LinearGraphMetric`.
    LinearGraphMetric(Token<LinearGraphMetric>),
    /// `BarChartMetric`: `BarChartMetric`.
    BarChartMetric(Token<BarChartMetric>),
    /// `MatrixMetric`: `MatrixMetric`.
    MatrixMetric(Token<MatrixMetric>),
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricGroup {
    /// `MetricData`, required: a list; each `MetricData`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-metricgroup.html#cfn-sagemaker-modelcard-metricgroup-metricdata)
    #[formwork(name = "MetricData", required)]
    pub metric_data: Prop<Vec<MetricData>>,
    /// `Name`, required: text, matching `.{1,63}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-metricgroup.html#cfn-sagemaker-modelcard-metricgroup-name)
    #[formwork(name = "Name", required, pattern = ".{1,63}")]
    pub name: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::ModelCard` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ModelApprovalStatus {
    /// `Approved`
    #[formwork(name = "Approved")]
    Approved,
    /// `Rejected`
    #[formwork(name = "Rejected")]
    Rejected,
    /// `PendingManualApproval`
    #[formwork(name = "PendingManualApproval")]
    PendingManualApproval,
}

/// The listed values of some text within `AWS::SageMaker::ModelCard` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ModelCardStatus {
    /// `Draft`
    #[formwork(name = "Draft")]
    Draft,
    /// `PendingReview`
    #[formwork(name = "PendingReview")]
    PendingReview,
    /// `Approved`
    #[formwork(name = "Approved")]
    Approved,
    /// `Archived`
    #[formwork(name = "Archived")]
    Archived,
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelOverview {
    /// `AlgorithmType`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-modeloverview.html#cfn-sagemaker-modelcard-modeloverview-algorithmtype)
    #[formwork(name = "AlgorithmType", max_length = 1024)]
    pub algorithm_type: Prop<String>,
    /// `InferenceEnvironment`: `InferenceEnvironment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-modeloverview.html#cfn-sagemaker-modelcard-modeloverview-inferenceenvironment)
    #[formwork(name = "InferenceEnvironment")]
    pub inference_environment: Prop<InferenceEnvironment>,
    /// `ModelArtifact`: a list, at most 15 items; each text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-modeloverview.html#cfn-sagemaker-modelcard-modeloverview-modelartifact)
    #[formwork(name = "ModelArtifact", max_items = 15, items(max_length = 1024))]
    pub model_artifact: Prop<Vec<String>>,
    /// `ModelCreator`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-modeloverview.html#cfn-sagemaker-modelcard-modeloverview-modelcreator)
    #[formwork(name = "ModelCreator", max_length = 1024)]
    pub model_creator: Prop<String>,
    /// `ModelDescription`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-modeloverview.html#cfn-sagemaker-modelcard-modeloverview-modeldescription)
    #[formwork(name = "ModelDescription", max_length = 1024)]
    pub model_description: Prop<String>,
    /// `ModelId`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-modeloverview.html#cfn-sagemaker-modelcard-modeloverview-modelid)
    #[formwork(name = "ModelId", max_length = 1024)]
    pub model_id: Prop<String>,
    /// `ModelName`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-modeloverview.html#cfn-sagemaker-modelcard-modeloverview-modelname)
    #[formwork(name = "ModelName", max_length = 1024)]
    pub model_name: Prop<String>,
    /// `ModelOwner`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-modeloverview.html#cfn-sagemaker-modelcard-modeloverview-modelowner)
    #[formwork(name = "ModelOwner", max_length = 1024)]
    pub model_owner: Prop<String>,
    /// `ModelVersion`: a number, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-modeloverview.html#cfn-sagemaker-modelcard-modeloverview-modelversion)
    #[formwork(name = "ModelVersion", min = 1)]
    pub model_version: Prop<f64>,
    /// `ProblemType`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-modeloverview.html#cfn-sagemaker-modelcard-modeloverview-problemtype)
    #[formwork(name = "ProblemType", max_length = 1024)]
    pub problem_type: Prop<String>,
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelPackageCreator {
    /// `UserProfileName`: text, at most 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-modelpackagecreator.html#cfn-sagemaker-modelcard-modelpackagecreator-userprofilename)
    #[formwork(name = "UserProfileName", max_length = 63)]
    pub user_profile_name: Prop<String>,
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelPackageDetails {
    /// `ApprovalDescription`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-modelpackagedetails.html#cfn-sagemaker-modelcard-modelpackagedetails-approvaldescription)
    #[formwork(name = "ApprovalDescription", max_length = 1024)]
    pub approval_description: Prop<String>,
    /// `CreatedBy`: `ModelPackageCreator`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-modelpackagedetails.html#cfn-sagemaker-modelcard-modelpackagedetails-createdby)
    #[formwork(name = "CreatedBy")]
    pub created_by: Prop<ModelPackageCreator>,
    /// `Domain`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-modelpackagedetails.html#cfn-sagemaker-modelcard-modelpackagedetails-domain)
    #[formwork(name = "Domain")]
    pub domain: Prop<String>,
    /// `InferenceSpecification`: `InferenceSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-modelpackagedetails.html#cfn-sagemaker-modelcard-modelpackagedetails-inferencespecification)
    #[formwork(name = "InferenceSpecification")]
    pub inference_specification: Prop<InferenceSpecification>,
    /// `ModelApprovalStatus`: `ModelApprovalStatus`. Variants: `Approved`, `Rejected`, `PendingManualApproval`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-modelpackagedetails.html#cfn-sagemaker-modelcard-modelpackagedetails-modelapprovalstatus)
    #[formwork(name = "ModelApprovalStatus")]
    pub model_approval_status: Prop<ModelApprovalStatus>,
    /// `ModelPackageArn`: `SageMakerModelPackageArn`, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-modelpackagedetails.html#cfn-sagemaker-modelcard-modelpackagedetails-modelpackagearn)
    #[formwork(name = "ModelPackageArn", min_length = 1, max_length = 2048)]
    pub model_package_arn: Prop<accepts::SageMakerModelPackageArn>,
    /// `ModelPackageDescription`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-modelpackagedetails.html#cfn-sagemaker-modelcard-modelpackagedetails-modelpackagedescription)
    #[formwork(name = "ModelPackageDescription", max_length = 1024)]
    pub model_package_description: Prop<String>,
    /// `ModelPackageGroupName`: text, 1 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-modelpackagedetails.html#cfn-sagemaker-modelcard-modelpackagedetails-modelpackagegroupname)
    #[formwork(name = "ModelPackageGroupName", min_length = 1, max_length = 63)]
    pub model_package_group_name: Prop<String>,
    /// `ModelPackageName`: text, 1 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-modelpackagedetails.html#cfn-sagemaker-modelcard-modelpackagedetails-modelpackagename)
    #[formwork(name = "ModelPackageName", min_length = 1, max_length = 63)]
    pub model_package_name: Prop<String>,
    /// `ModelPackageStatus`: `ModelPackageStatus`. Variants: `Pending`, `InProgress`, `Completed`, `Failed`, `Deleting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-modelpackagedetails.html#cfn-sagemaker-modelcard-modelpackagedetails-modelpackagestatus)
    #[formwork(name = "ModelPackageStatus")]
    pub model_package_status: Prop<ModelPackageStatus>,
    /// `ModelPackageVersion`: a number, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-modelpackagedetails.html#cfn-sagemaker-modelcard-modelpackagedetails-modelpackageversion)
    #[formwork(name = "ModelPackageVersion", min = 1)]
    pub model_package_version: Prop<f64>,
    /// `SourceAlgorithms`: a list, exactly 1 item; each `SourceAlgorithm`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-modelpackagedetails.html#cfn-sagemaker-modelcard-modelpackagedetails-sourcealgorithms)
    #[formwork(name = "SourceAlgorithms", min_items = 1, max_items = 1)]
    pub source_algorithms: Prop<Vec<SourceAlgorithm>>,
    /// `Task`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-modelpackagedetails.html#cfn-sagemaker-modelcard-modelpackagedetails-task)
    #[formwork(name = "Task")]
    pub task: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::ModelCard`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ModelPackageStatus {
    /// `Pending`
    #[formwork(name = "Pending")]
    Pending,
    /// `InProgress`
    #[formwork(name = "InProgress")]
    InProgress,
    /// `Completed`
    #[formwork(name = "Completed")]
    Completed,
    /// `Failed`
    #[formwork(name = "Failed")]
    Failed,
    /// `Deleting`
    #[formwork(name = "Deleting")]
    Deleting,
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct ObjectiveFunction {
    /// `Function`: `Function`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-objectivefunction.html#cfn-sagemaker-modelcard-objectivefunction-function)
    #[formwork(name = "Function")]
    pub function: Prop<Function>,
    /// `Notes`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-objectivefunction.html#cfn-sagemaker-modelcard-objectivefunction-notes)
    #[formwork(name = "Notes", max_length = 1024)]
    pub notes: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::ModelCard`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RiskRating {
    /// `High`
    #[formwork(name = "High")]
    High,
    /// `Medium`
    #[formwork(name = "Medium")]
    Medium,
    /// `Low`
    #[formwork(name = "Low")]
    Low,
    /// `Unknown`
    #[formwork(name = "Unknown")]
    Unknown,
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct SecurityConfig {
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-securityconfig.html#cfn-sagemaker-modelcard-securityconfig-kmskeyid)
    #[formwork(name = "KmsKeyId", max_length = 2048)]
    pub kms_key_id: Prop<accepts::KmsKey>,
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct SimpleMetric {
    /// `Name`, required: text, matching `.{1,255}`.
    #[formwork(name = "Name", required, pattern = ".{1,255}")]
    pub name: Prop<String>,
    /// `Notes`: text, at most 1024 characters.
    #[formwork(name = "Notes", max_length = 1024)]
    pub notes: Prop<String>,
    /// `Type`, required: `SimpleMetricType`. Variants: `Number`, `String`, `Boolean`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<SimpleMetricType>,
    /// `Value`, required: text, a number or a boolean.
    #[formwork(name = "Value", required)]
    pub value: Prop<Scalar>,
    /// `XAxisName`: text, at most 63 characters.
    #[formwork(name = "XAxisName", max_length = 63)]
    pub x_axis_name: Prop<String>,
    /// `YAxisName`: text, at most 63 characters.
    #[formwork(name = "YAxisName", max_length = 63)]
    pub y_axis_name: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::ModelCard`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SimpleMetricType {
    /// `number`
    #[formwork(name = "number")]
    Number,
    /// `string`
    #[formwork(name = "string")]
    String,
    /// `boolean`
    #[formwork(name = "boolean")]
    Boolean,
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceAlgorithm {
    /// `AlgorithmName`, required: text, at most 170 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-sourcealgorithm.html#cfn-sagemaker-modelcard-sourcealgorithm-algorithmname)
    #[formwork(name = "AlgorithmName", required, max_length = 170)]
    pub algorithm_name: Prop<String>,
    /// `ModelDataUrl`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-sourcealgorithm.html#cfn-sagemaker-modelcard-sourcealgorithm-modeldataurl)
    #[formwork(name = "ModelDataUrl", max_length = 1024)]
    pub model_data_url: Prop<String>,
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrainingDetails {
    /// `ObjectiveFunction`: `ObjectiveFunction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-trainingdetails.html#cfn-sagemaker-modelcard-trainingdetails-objectivefunction)
    #[formwork(name = "ObjectiveFunction")]
    pub objective_function: Prop<ObjectiveFunction>,
    /// `TrainingJobDetails`: `TrainingJobDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-trainingdetails.html#cfn-sagemaker-modelcard-trainingdetails-trainingjobdetails)
    #[formwork(name = "TrainingJobDetails")]
    pub training_job_details: Prop<TrainingJobDetails>,
    /// `TrainingObservations`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-trainingdetails.html#cfn-sagemaker-modelcard-trainingdetails-trainingobservations)
    #[formwork(name = "TrainingObservations", max_length = 1024)]
    pub training_observations: Prop<String>,
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrainingEnvironment {
    /// `ContainerImage`: a list, at most 15 items; each text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-trainingenvironment.html#cfn-sagemaker-modelcard-trainingenvironment-containerimage)
    #[formwork(name = "ContainerImage", max_items = 15, items(max_length = 1024))]
    pub container_image: Prop<Vec<String>>,
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrainingHyperParameter {
    /// `Name`, required: text, matching `.{1,255}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-traininghyperparameter.html#cfn-sagemaker-modelcard-traininghyperparameter-name)
    #[formwork(name = "Name", required, pattern = ".{1,255}")]
    pub name: Prop<String>,
    /// `Value`, required: text, matching `.{1,255}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-traininghyperparameter.html#cfn-sagemaker-modelcard-traininghyperparameter-value)
    #[formwork(name = "Value", required, pattern = ".{1,255}")]
    pub value: Prop<String>,
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrainingJobDetails {
    /// `HyperParameters`: a list; each `TrainingHyperParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-trainingjobdetails.html#cfn-sagemaker-modelcard-trainingjobdetails-hyperparameters)
    #[formwork(name = "HyperParameters")]
    pub hyper_parameters: Prop<Vec<TrainingHyperParameter>>,
    /// `TrainingArn`: an ARN, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-trainingjobdetails.html#cfn-sagemaker-modelcard-trainingjobdetails-trainingarn)
    #[formwork(name = "TrainingArn", max_length = 1024)]
    pub training_arn: Prop<AnyArn>,
    /// `TrainingDatasets`: a list, at most 15 items; each text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-trainingjobdetails.html#cfn-sagemaker-modelcard-trainingjobdetails-trainingdatasets)
    #[formwork(name = "TrainingDatasets", max_items = 15, items(max_length = 1024))]
    pub training_datasets: Prop<Vec<String>>,
    /// `TrainingEnvironment`: `TrainingEnvironment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-trainingjobdetails.html#cfn-sagemaker-modelcard-trainingjobdetails-trainingenvironment)
    #[formwork(name = "TrainingEnvironment")]
    pub training_environment: Prop<TrainingEnvironment>,
    /// `TrainingMetrics`: a list; each `TrainingMetric`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-trainingjobdetails.html#cfn-sagemaker-modelcard-trainingjobdetails-trainingmetrics)
    #[formwork(name = "TrainingMetrics")]
    pub training_metrics: Prop<Vec<TrainingMetric>>,
    /// `UserProvidedHyperParameters`: a list; each `TrainingHyperParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-trainingjobdetails.html#cfn-sagemaker-modelcard-trainingjobdetails-userprovidedhyperparameters)
    #[formwork(name = "UserProvidedHyperParameters")]
    pub user_provided_hyper_parameters: Prop<Vec<TrainingHyperParameter>>,
    /// `UserProvidedTrainingMetrics`: a list; each `TrainingMetric`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-trainingjobdetails.html#cfn-sagemaker-modelcard-trainingjobdetails-userprovidedtrainingmetrics)
    #[formwork(name = "UserProvidedTrainingMetrics")]
    pub user_provided_training_metrics: Prop<Vec<TrainingMetric>>,
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrainingMetric {
    /// `Name`, required: text, matching `.{1,255}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-trainingmetric.html#cfn-sagemaker-modelcard-trainingmetric-name)
    #[formwork(name = "Name", required, pattern = ".{1,255}")]
    pub name: Prop<String>,
    /// `Notes`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-trainingmetric.html#cfn-sagemaker-modelcard-trainingmetric-notes)
    #[formwork(name = "Notes", max_length = 1024)]
    pub notes: Prop<String>,
    /// `Value`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-trainingmetric.html#cfn-sagemaker-modelcard-trainingmetric-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<f64>,
}

/// An object within `AWS::SageMaker::ModelCard`.
#[derive(Property)]
#[non_exhaustive]
pub struct UserContext {
    /// `DomainId`: text. Default: `UnsetValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-usercontext.html#cfn-sagemaker-modelcard-usercontext-domainid)
    #[formwork(name = "DomainId")]
    pub domain_id: Prop<String>,
    /// `UserProfileArn`: `SageMakerUserProfileArn`. Default: `UnsetValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-usercontext.html#cfn-sagemaker-modelcard-usercontext-userprofilearn)
    #[formwork(name = "UserProfileArn")]
    pub user_profile_arn: Prop<accepts::SageMakerUserProfileArn>,
    /// `UserProfileName`: text. Default: `UnsetValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-modelcard-usercontext.html#cfn-sagemaker-modelcard-usercontext-userprofilename)
    #[formwork(name = "UserProfileName")]
    pub user_profile_name: Prop<String>,
}
