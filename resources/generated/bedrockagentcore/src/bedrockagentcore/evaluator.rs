// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BedrockAgentCore::Evaluator` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::capacity_provider::Tag;
pub use super::capacity_provider::TagBuilder;

/// `AWS::BedrockAgentCore::Evaluator`.
///
/// `Ref` gives its `EvaluatorArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-evaluator.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BedrockAgentCore::Evaluator", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    evaluator_arn: kinds::OtherArn = "EvaluatorArn",
    evaluator_id: kinds::OtherId = "EvaluatorId",
    evaluator_type: String = "EvaluatorType",
    provider: String = "Provider",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("EvaluatorArn"),
    create_only("EvaluatorConfig/Derived/BaseEvaluatorId", "EvaluatorName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1",
    ),
    read_permissions(
        "bedrock-agentcore:GetEvaluator", "bedrock-agentcore:ListTagsForResource", "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct Evaluator {
    /// `Description`: text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-evaluator.html#cfn-bedrockagentcore-evaluator-description)
    #[formwork(name = "Description", min_length = 1, max_length = 200)]
    pub description: Prop<String>,
    /// `EvaluatorConfig`, required: `EvaluatorConfig`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-evaluator.html#cfn-bedrockagentcore-evaluator-evaluatorconfig)
    #[formwork(name = "EvaluatorConfig", required)]
    pub evaluator_config: Prop<EvaluatorConfig>,
    /// `EvaluatorName`, required: text, matching `^[a-zA-Z][a-zA-Z0-9_]{0,47}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-evaluator.html#cfn-bedrockagentcore-evaluator-evaluatorname)
    #[formwork(name = "EvaluatorName", required, pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,47}$")]
    pub evaluator_name: Prop<String>,
    /// `KmsKeyArn`: `KeyArn`, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-evaluator.html#cfn-bedrockagentcore-evaluator-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", min_length = 1, max_length = 2048,
        pattern = r"^arn:(?:aws(|-cn|-us-gov)|aws[a-z\-]*):kms:[a-zA-Z0-9-]+:[0-9]{12}:key/[a-zA-Z0-9-]{36}$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `Level`, required: `EvaluatorLevel`. Variants: `ToolCall`, `Trace`, `Session`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-evaluator.html#cfn-bedrockagentcore-evaluator-level)
    #[formwork(name = "Level", required)]
    pub level: Prop<EvaluatorLevel>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-evaluator.html#cfn-bedrockagentcore-evaluator-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::BedrockAgentCore::Evaluator`.
#[derive(Property)]
#[non_exhaustive]
pub struct BedrockEvaluatorModelConfig {
    /// `AdditionalModelRequestFields`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-bedrockevaluatormodelconfig.html#cfn-bedrockagentcore-evaluator-bedrockevaluatormodelconfig-additionalmodelrequestfields)
    #[formwork(name = "AdditionalModelRequestFields")]
    pub additional_model_request_fields: Prop<Json>,
    /// `InferenceConfig`: `InferenceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-bedrockevaluatormodelconfig.html#cfn-bedrockagentcore-evaluator-bedrockevaluatormodelconfig-inferenceconfig)
    #[formwork(name = "InferenceConfig")]
    pub inference_config: Prop<InferenceConfiguration>,
    /// `ModelId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-bedrockevaluatormodelconfig.html#cfn-bedrockagentcore-evaluator-bedrockevaluatormodelconfig-modelid)
    #[formwork(name = "ModelId", required)]
    pub model_id: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::Evaluator`.
#[derive(Property)]
#[non_exhaustive]
pub struct CategoricalScaleDefinition {
    /// `Definition`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-categoricalscaledefinition.html#cfn-bedrockagentcore-evaluator-categoricalscaledefinition-definition)
    #[formwork(name = "Definition", required)]
    pub definition: Prop<String>,
    /// `Label`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-categoricalscaledefinition.html#cfn-bedrockagentcore-evaluator-categoricalscaledefinition-label)
    #[formwork(name = "Label", required, min_length = 1, max_length = 100)]
    pub label: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::Evaluator`.
#[derive(Property)]
#[non_exhaustive]
pub struct CodeBasedEvaluatorConfig {
    /// `LambdaConfig`, required: `LambdaEvaluatorConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-codebasedevaluatorconfig.html#cfn-bedrockagentcore-evaluator-codebasedevaluatorconfig-lambdaconfig)
    #[formwork(name = "LambdaConfig", required)]
    pub lambda_config: Prop<LambdaEvaluatorConfig>,
}

/// An object within `AWS::BedrockAgentCore::Evaluator`.
#[derive(Property)]
#[non_exhaustive]
pub struct DerivedEvaluatorConfig {
    /// `BaseEvaluatorId`, required: text, matching a pattern. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-derivedevaluatorconfig.html#cfn-bedrockagentcore-evaluator-derivedevaluatorconfig-baseevaluatorid)
    #[formwork(
        name = "BaseEvaluatorId", required,
        pattern = r"^(Builtin\.[a-zA-Z0-9._-]+|ThirdParty\.[a-zA-Z0-9._-]+|[a-zA-Z][a-zA-Z0-9-_]{0,99}-[a-zA-Z0-9]{10})$",
    )]
    pub base_evaluator_id: Prop<String>,
    /// `ModelConfig`, required: `EvaluatorModelConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-derivedevaluatorconfig.html#cfn-bedrockagentcore-evaluator-derivedevaluatorconfig-modelconfig)
    #[formwork(name = "ModelConfig", required)]
    pub model_config: Prop<EvaluatorModelConfig>,
}

/// An object within `AWS::BedrockAgentCore::Evaluator`.
///
/// Set exactly one of `Categorical`, `Numerical`.
#[derive(Property)]
#[formwork(exactly_one_of("Categorical", "Numerical"))]
#[non_exhaustive]
pub struct DimensionRatingScale {
    /// `Categorical`: a list; each `CategoricalScaleDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-dimensionratingscale.html#cfn-bedrockagentcore-evaluator-dimensionratingscale-categorical)
    #[formwork(name = "Categorical")]
    pub categorical: Prop<Vec<CategoricalScaleDefinition>>,
    /// `Numerical`: a list; each `NumericalScaleDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-dimensionratingscale.html#cfn-bedrockagentcore-evaluator-dimensionratingscale-numerical)
    #[formwork(name = "Numerical")]
    pub numerical: Prop<Vec<NumericalScaleDefinition>>,
}

/// An object within `AWS::BedrockAgentCore::Evaluator`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationDimension {
    /// `DimensionInstruction`, required: text, 1 to 4000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-evaluationdimension.html#cfn-bedrockagentcore-evaluator-evaluationdimension-dimensioninstruction)
    #[formwork(name = "DimensionInstruction", required, min_length = 1, max_length = 4000)]
    pub dimension_instruction: Prop<String>,
    /// `DimensionName`, required: text, matching `^[a-zA-Z][a-zA-Z0-9_]{0,47}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-evaluationdimension.html#cfn-bedrockagentcore-evaluator-evaluationdimension-dimensionname)
    #[formwork(name = "DimensionName", required, pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,47}$")]
    pub dimension_name: Prop<String>,
    /// `DimensionRatingScale`, required: `DimensionRatingScale`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-evaluationdimension.html#cfn-bedrockagentcore-evaluator-evaluationdimension-dimensionratingscale)
    #[formwork(name = "DimensionRatingScale", required)]
    pub dimension_rating_scale: Prop<DimensionRatingScale>,
}

/// An object within `AWS::BedrockAgentCore::Evaluator`.
///
/// Set exactly one of `CodeBased`, `Derived`, `LlmAsAJudge`.
#[derive(Property)]
#[formwork(exactly_one_of("CodeBased", "Derived", "LlmAsAJudge"))]
#[non_exhaustive]
pub struct EvaluatorConfig {
    /// `CodeBased`: `CodeBasedEvaluatorConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-evaluatorconfig.html#cfn-bedrockagentcore-evaluator-evaluatorconfig-codebased)
    #[formwork(name = "CodeBased")]
    pub code_based: Prop<CodeBasedEvaluatorConfig>,
    /// `Derived`: `DerivedEvaluatorConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-evaluatorconfig.html#cfn-bedrockagentcore-evaluator-evaluatorconfig-derived)
    #[formwork(name = "Derived")]
    pub derived: Prop<DerivedEvaluatorConfig>,
    /// `LlmAsAJudge`: `LlmAsAJudgeEvaluatorConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-evaluatorconfig.html#cfn-bedrockagentcore-evaluator-evaluatorconfig-llmasajudge)
    #[formwork(name = "LlmAsAJudge")]
    pub llm_as_a_judge: Prop<LlmAsAJudgeEvaluatorConfig>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::Evaluator`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EvaluatorLevel {
    /// `TOOL_CALL`
    #[formwork(name = "TOOL_CALL")]
    ToolCall,
    /// `TRACE`
    #[formwork(name = "TRACE")]
    Trace,
    /// `SESSION`
    #[formwork(name = "SESSION")]
    Session,
}

/// An object within `AWS::BedrockAgentCore::Evaluator`.
///
/// Set exactly one of `BedrockEvaluatorModelConfig`, `ResponsesEvaluatorModelConfig`.
#[derive(Property)]
#[formwork(exactly_one_of("BedrockEvaluatorModelConfig", "ResponsesEvaluatorModelConfig"))]
#[non_exhaustive]
pub struct EvaluatorModelConfig {
    /// `BedrockEvaluatorModelConfig`: `BedrockEvaluatorModelConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-evaluatormodelconfig.html#cfn-bedrockagentcore-evaluator-evaluatormodelconfig-bedrockevaluatormodelconfig)
    #[formwork(name = "BedrockEvaluatorModelConfig")]
    pub bedrock_evaluator_model_config: Prop<BedrockEvaluatorModelConfig>,
    /// `ResponsesEvaluatorModelConfig`: `OpenResponsesEvaluatorModelConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-evaluatormodelconfig.html#cfn-bedrockagentcore-evaluator-evaluatormodelconfig-responsesevaluatormodelconfig)
    #[formwork(name = "ResponsesEvaluatorModelConfig")]
    pub responses_evaluator_model_config: Prop<OpenResponsesEvaluatorModelConfig>,
}

/// An object within `AWS::BedrockAgentCore::Evaluator`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceConfiguration {
    /// `MaxTokens`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-inferenceconfiguration.html#cfn-bedrockagentcore-evaluator-inferenceconfiguration-maxtokens)
    #[formwork(name = "MaxTokens", min = 1)]
    pub max_tokens: Prop<i64>,
    /// `StopSequences`: a list, at most 2500 items; each text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-inferenceconfiguration.html#cfn-bedrockagentcore-evaluator-inferenceconfiguration-stopsequences)
    #[formwork(name = "StopSequences", max_items = 2500, items(min_length = 1))]
    pub stop_sequences: Prop<Vec<String>>,
    /// `Temperature`: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-inferenceconfiguration.html#cfn-bedrockagentcore-evaluator-inferenceconfiguration-temperature)
    #[formwork(name = "Temperature", min = 0, max = 1)]
    pub temperature: Prop<f64>,
    /// `TopP`: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-inferenceconfiguration.html#cfn-bedrockagentcore-evaluator-inferenceconfiguration-topp)
    #[formwork(name = "TopP", min = 0, max = 1)]
    pub top_p: Prop<f64>,
}

/// An object within `AWS::BedrockAgentCore::Evaluator`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaEvaluatorConfig {
    /// `LambdaArn`, required: `FunctionArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-lambdaevaluatorconfig.html#cfn-bedrockagentcore-evaluator-lambdaevaluatorconfig-lambdaarn)
    #[formwork(
        name = "LambdaArn", required,
        pattern = r"^arn:(aws[a-zA-Z-]*)?:lambda:([a-z]{2}(-gov)?-[a-z]+-\d{1}):(\d{12}):function:([a-zA-Z0-9-_.]+)(:(\$LATEST|[a-zA-Z0-9-_]+))?$",
    )]
    pub lambda_arn: Prop<accepts::FunctionArn>,
    /// `LambdaTimeoutInSeconds`: an integer, 1 to 300, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-lambdaevaluatorconfig.html#cfn-bedrockagentcore-evaluator-lambdaevaluatorconfig-lambdatimeoutinseconds)
    #[formwork(name = "LambdaTimeoutInSeconds", min = 1, max = 300)]
    pub lambda_timeout_in_seconds: Prop<i64>,
}

/// An object within `AWS::BedrockAgentCore::Evaluator`.
#[derive(Property)]
#[non_exhaustive]
pub struct LlmAsAJudgeEvaluatorConfig {
    /// `Instructions`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-llmasajudgeevaluatorconfig.html#cfn-bedrockagentcore-evaluator-llmasajudgeevaluatorconfig-instructions)
    #[formwork(name = "Instructions", required)]
    pub instructions: Prop<String>,
    /// `ModelConfig`, required: `EvaluatorModelConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-llmasajudgeevaluatorconfig.html#cfn-bedrockagentcore-evaluator-llmasajudgeevaluatorconfig-modelconfig)
    #[formwork(name = "ModelConfig", required)]
    pub model_config: Prop<EvaluatorModelConfig>,
    /// `RatingScale`, required: `RatingScale`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-llmasajudgeevaluatorconfig.html#cfn-bedrockagentcore-evaluator-llmasajudgeevaluatorconfig-ratingscale)
    #[formwork(name = "RatingScale", required)]
    pub rating_scale: Prop<RatingScale>,
}

/// An object within `AWS::BedrockAgentCore::Evaluator`.
#[derive(Property)]
#[non_exhaustive]
pub struct NumericalScaleDefinition {
    /// `Definition`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-numericalscaledefinition.html#cfn-bedrockagentcore-evaluator-numericalscaledefinition-definition)
    #[formwork(name = "Definition", required)]
    pub definition: Prop<String>,
    /// `Label`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-numericalscaledefinition.html#cfn-bedrockagentcore-evaluator-numericalscaledefinition-label)
    #[formwork(name = "Label", required, min_length = 1, max_length = 100)]
    pub label: Prop<String>,
    /// `Value`, required: a number, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-numericalscaledefinition.html#cfn-bedrockagentcore-evaluator-numericalscaledefinition-value)
    #[formwork(name = "Value", required, min = 0)]
    pub value: Prop<f64>,
}

/// An object within `AWS::BedrockAgentCore::Evaluator`.
#[derive(Property)]
#[non_exhaustive]
pub struct OpenResponsesEvaluatorModelConfig {
    /// `MaxOutputTokens`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-openresponsesevaluatormodelconfig.html#cfn-bedrockagentcore-evaluator-openresponsesevaluatormodelconfig-maxoutputtokens)
    #[formwork(name = "MaxOutputTokens", min = 1)]
    pub max_output_tokens: Prop<i64>,
    /// `ModelId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-openresponsesevaluatormodelconfig.html#cfn-bedrockagentcore-evaluator-openresponsesevaluatormodelconfig-modelid)
    #[formwork(name = "ModelId", required)]
    pub model_id: Prop<String>,
    /// `Reasoning`: `ReasoningConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-openresponsesevaluatormodelconfig.html#cfn-bedrockagentcore-evaluator-openresponsesevaluatormodelconfig-reasoning)
    #[formwork(name = "Reasoning")]
    pub reasoning: Prop<ReasoningConfiguration>,
    /// `Temperature`: a number, 0 to 2. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-openresponsesevaluatormodelconfig.html#cfn-bedrockagentcore-evaluator-openresponsesevaluatormodelconfig-temperature)
    #[formwork(name = "Temperature", min = 0, max = 2)]
    pub temperature: Prop<f64>,
    /// `TopP`: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-openresponsesevaluatormodelconfig.html#cfn-bedrockagentcore-evaluator-openresponsesevaluatormodelconfig-topp)
    #[formwork(name = "TopP", min = 0, max = 1)]
    pub top_p: Prop<f64>,
}

/// An object within `AWS::BedrockAgentCore::Evaluator`.
///
/// Set exactly one of `Categorical`, `MultiDimensional`, `Numerical`.
#[derive(Property)]
#[formwork(exactly_one_of("Categorical", "MultiDimensional", "Numerical"))]
#[non_exhaustive]
pub struct RatingScale {
    /// `Categorical`: a list; each `CategoricalScaleDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-ratingscale.html#cfn-bedrockagentcore-evaluator-ratingscale-categorical)
    #[formwork(name = "Categorical")]
    pub categorical: Prop<Vec<CategoricalScaleDefinition>>,
    /// `MultiDimensional`: a list, 1 to 50 items; each `EvaluationDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-ratingscale.html#cfn-bedrockagentcore-evaluator-ratingscale-multidimensional)
    #[formwork(name = "MultiDimensional", min_items = 1, max_items = 50)]
    pub multi_dimensional: Prop<Vec<EvaluationDimension>>,
    /// `Numerical`: a list; each `NumericalScaleDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-ratingscale.html#cfn-bedrockagentcore-evaluator-ratingscale-numerical)
    #[formwork(name = "Numerical")]
    pub numerical: Prop<Vec<NumericalScaleDefinition>>,
}

/// An object within `AWS::BedrockAgentCore::Evaluator`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReasoningConfiguration {
    /// `Effort`: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-evaluator-reasoningconfiguration.html#cfn-bedrockagentcore-evaluator-reasoningconfiguration-effort)
    #[formwork(name = "Effort", min_length = 1, max_length = 64)]
    pub effort: Prop<String>,
}
