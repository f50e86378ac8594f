// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Personalize::Solution` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::dataset::Tag;
pub use super::dataset::TagBuilder;

/// `AWS::Personalize::Solution`.
///
/// `Ref` gives its `SolutionArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-solution.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Personalize::Solution", reference = kinds::OtherArn)]
#[formwork(attributes(
    solution_arn: kinds::OtherArn = "SolutionArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("SolutionArn"),
    create_only(
        "DatasetGroupArn", "EventType", "Name", "PerformAutoML", "PerformHPO", "RecipeArn",
        "SolutionConfig", "Tags",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("personalize:DescribeSolution", "personalize:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Solution {
    /// `DatasetGroupArn`, required: `PersonalizeDatasetGroupArn`, at most 256 characters, matching `arn:([a-z\d-]+):personalize:.*:.*:.+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-solution.html#cfn-personalize-solution-datasetgrouparn)
    #[formwork(
        name = "DatasetGroupArn", required, max_length = 256,
        pattern = r"arn:([a-z\d-]+):personalize:.*:.*:.+",
    )]
    pub dataset_group_arn: Prop<accepts::PersonalizeDatasetGroupArn>,
    /// `EventType`: text, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-solution.html#cfn-personalize-solution-eventtype)
    #[formwork(name = "EventType", max_length = 256)]
    pub event_type: Prop<String>,
    /// `Name`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9\-_]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-solution.html#cfn-personalize-solution-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 63,
        pattern = r"^[a-zA-Z0-9][a-zA-Z0-9\-_]*",
    )]
    pub name: Prop<String>,
    /// `PerformAutoML`: a boolean. Default: `false`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-solution.html#cfn-personalize-solution-performautoml)
    #[formwork(name = "PerformAutoML")]
    pub perform_auto_ml: Prop<bool>,
    /// `PerformHPO`: a boolean. Default: `false`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-solution.html#cfn-personalize-solution-performhpo)
    #[formwork(name = "PerformHPO")]
    pub perform_hpo: Prop<bool>,
    /// `RecipeArn`: an ARN, at most 256 characters, matching `arn:([a-z\d-]+):personalize:.*:.*:.+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-solution.html#cfn-personalize-solution-recipearn)
    #[formwork(name = "RecipeArn", max_length = 256, pattern = r"arn:([a-z\d-]+):personalize:.*:.*:.+")]
    pub recipe_arn: Prop<AnyArn>,
    /// `SolutionConfig`: `SolutionConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-solution.html#cfn-personalize-solution-solutionconfig)
    #[formwork(name = "SolutionConfig")]
    pub solution_config: Prop<SolutionConfig>,
    /// `Tags`: a list, at most 50 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-solution.html#cfn-personalize-solution-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Personalize::Solution`.
#[derive(Property)]
#[non_exhaustive]
pub struct AlgorithmHyperParameterRanges {
    /// `CategoricalHyperParameterRanges`: a list, at most 100 items; each `CategoricalHyperParameterRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-algorithmhyperparameterranges.html#cfn-personalize-solution-algorithmhyperparameterranges-categoricalhyperparameterranges)
    #[formwork(name = "CategoricalHyperParameterRanges", max_items = 100)]
    pub categorical_hyper_parameter_ranges: Prop<Vec<CategoricalHyperParameterRange>>,
    /// `ContinuousHyperParameterRanges`: a list, at most 100 items; each `ContinuousHyperParameterRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-algorithmhyperparameterranges.html#cfn-personalize-solution-algorithmhyperparameterranges-continuoushyperparameterranges)
    #[formwork(name = "ContinuousHyperParameterRanges", max_items = 100)]
    pub continuous_hyper_parameter_ranges: Prop<Vec<ContinuousHyperParameterRange>>,
    /// `IntegerHyperParameterRanges`: a list, at most 100 items; each `IntegerHyperParameterRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-algorithmhyperparameterranges.html#cfn-personalize-solution-algorithmhyperparameterranges-integerhyperparameterranges)
    #[formwork(name = "IntegerHyperParameterRanges", max_items = 100)]
    pub integer_hyper_parameter_ranges: Prop<Vec<IntegerHyperParameterRange>>,
}

/// An object within `AWS::Personalize::Solution`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoMlConfig {
    /// `MetricName`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-automlconfig.html#cfn-personalize-solution-automlconfig-metricname)
    #[formwork(name = "MetricName", max_length = 256)]
    pub metric_name: Prop<String>,
    /// `RecipeList`: a list, at most 100 items; each an ARN, at most 256 characters, matching `arn:([a-z\d-]+):personalize:.*:.*:.+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-automlconfig.html#cfn-personalize-solution-automlconfig-recipelist)
    #[formwork(
        name = "RecipeList", max_items = 100,
        items(max_length = 256, pattern = r"arn:([a-z\d-]+):personalize:.*:.*:.+"),
    )]
    pub recipe_list: Prop<Vec<AnyArn>>,
}

/// An object within `AWS::Personalize::Solution`.
#[derive(Property)]
#[non_exhaustive]
pub struct CategoricalHyperParameterRange {
    /// `Name`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-categoricalhyperparameterrange.html#cfn-personalize-solution-categoricalhyperparameterrange-name)
    #[formwork(name = "Name", max_length = 256)]
    pub name: Prop<String>,
    /// `Values`: a list, at most 100 items; each text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-categoricalhyperparameterrange.html#cfn-personalize-solution-categoricalhyperparameterrange-values)
    #[formwork(name = "Values", max_items = 100, items(max_length = 1000))]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::Personalize::Solution`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContinuousHyperParameterRange {
    /// `MaxValue`: a number, at least -1000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-continuoushyperparameterrange.html#cfn-personalize-solution-continuoushyperparameterrange-maxvalue)
    #[formwork(name = "MaxValue", min = -1000000)]
    pub max_value: Prop<f64>,
    /// `MinValue`: a number, at least -1000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-continuoushyperparameterrange.html#cfn-personalize-solution-continuoushyperparameterrange-minvalue)
    #[formwork(name = "MinValue", min = -1000000)]
    pub min_value: Prop<f64>,
    /// `Name`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-continuoushyperparameterrange.html#cfn-personalize-solution-continuoushyperparameterrange-name)
    #[formwork(name = "Name", max_length = 256)]
    pub name: Prop<String>,
}

/// An object within `AWS::Personalize::Solution`.
#[derive(Property)]
#[non_exhaustive]
pub struct HpoConfig {
    /// `AlgorithmHyperParameterRanges`: `AlgorithmHyperParameterRanges`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-hpoconfig.html#cfn-personalize-solution-hpoconfig-algorithmhyperparameterranges)
    #[formwork(name = "AlgorithmHyperParameterRanges")]
    pub algorithm_hyper_parameter_ranges: Prop<AlgorithmHyperParameterRanges>,
    /// `HpoObjective`: `HpoObjective`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-hpoconfig.html#cfn-personalize-solution-hpoconfig-hpoobjective)
    #[formwork(name = "HpoObjective")]
    pub hpo_objective: Prop<HpoObjective>,
    /// `HpoResourceConfig`: `HpoResourceConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-hpoconfig.html#cfn-personalize-solution-hpoconfig-hporesourceconfig)
    #[formwork(name = "HpoResourceConfig")]
    pub hpo_resource_config: Prop<HpoResourceConfig>,
}

/// An object within `AWS::Personalize::Solution`.
#[derive(Property)]
#[non_exhaustive]
pub struct HpoObjective {
    /// `MetricName`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-hpoobjective.html#cfn-personalize-solution-hpoobjective-metricname)
    #[formwork(name = "MetricName", max_length = 256)]
    pub metric_name: Prop<String>,
    /// `MetricRegex`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-hpoobjective.html#cfn-personalize-solution-hpoobjective-metricregex)
    #[formwork(name = "MetricRegex", max_length = 256)]
    pub metric_regex: Prop<String>,
    /// `Type`: `HpoObjectiveType`. Variants: `Maximize`, `Minimize`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-hpoobjective.html#cfn-personalize-solution-hpoobjective-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<HpoObjectiveType>,
}

/// The listed values of some text within `AWS::Personalize::Solution`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HpoObjectiveType {
    /// `Maximize`
    #[formwork(name = "Maximize")]
    Maximize,
    /// `Minimize`
    #[formwork(name = "Minimize")]
    Minimize,
}

/// An object within `AWS::Personalize::Solution`.
#[derive(Property)]
#[non_exhaustive]
pub struct HpoResourceConfig {
    /// `MaxNumberOfTrainingJobs`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-hporesourceconfig.html#cfn-personalize-solution-hporesourceconfig-maxnumberoftrainingjobs)
    #[formwork(name = "MaxNumberOfTrainingJobs", max_length = 256)]
    pub max_number_of_training_jobs: Prop<String>,
    /// `MaxParallelTrainingJobs`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-hporesourceconfig.html#cfn-personalize-solution-hporesourceconfig-maxparalleltrainingjobs)
    #[formwork(name = "MaxParallelTrainingJobs", max_length = 256)]
    pub max_parallel_training_jobs: Prop<String>,
}

/// An object within `AWS::Personalize::Solution`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntegerHyperParameterRange {
    /// `MaxValue`: an integer, at most 1000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-integerhyperparameterrange.html#cfn-personalize-solution-integerhyperparameterrange-maxvalue)
    #[formwork(name = "MaxValue", max = 1000000)]
    pub max_value: Prop<i64>,
    /// `MinValue`: an integer, at least -1000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-integerhyperparameterrange.html#cfn-personalize-solution-integerhyperparameterrange-minvalue)
    #[formwork(name = "MinValue", min = -1000000)]
    pub min_value: Prop<i64>,
    /// `Name`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-integerhyperparameterrange.html#cfn-personalize-solution-integerhyperparameterrange-name)
    #[formwork(name = "Name", max_length = 256)]
    pub name: Prop<String>,
}

/// An object within `AWS::Personalize::Solution`.
#[derive(Property)]
#[non_exhaustive]
pub struct SolutionConfig {
    /// `AlgorithmHyperParameters`: a map, at most 100 items, keys matching `.{1,}`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-solutionconfig.html#cfn-personalize-solution-solutionconfig-algorithmhyperparameters)
    #[formwork(name = "AlgorithmHyperParameters", max_items = 100, key_pattern = ".{1,}")]
    pub algorithm_hyper_parameters: Prop<Map<String>>,
    /// `AutoMLConfig`: `AutoMlConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-solutionconfig.html#cfn-personalize-solution-solutionconfig-automlconfig)
    #[formwork(name = "AutoMLConfig")]
    pub auto_ml_config: Prop<AutoMlConfig>,
    /// `EventValueThreshold`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-solutionconfig.html#cfn-personalize-solution-solutionconfig-eventvaluethreshold)
    #[formwork(name = "EventValueThreshold", max_length = 256)]
    pub event_value_threshold: Prop<String>,
    /// `FeatureTransformationParameters`: a map, at most 100 items, keys matching `.{1,}`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-solutionconfig.html#cfn-personalize-solution-solutionconfig-featuretransformationparameters)
    #[formwork(name = "FeatureTransformationParameters", max_items = 100, key_pattern = ".{1,}")]
    pub feature_transformation_parameters: Prop<Map<String>>,
    /// `HpoConfig`: `HpoConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-solution-solutionconfig.html#cfn-personalize-solution-solutionconfig-hpoconfig)
    #[formwork(name = "HpoConfig")]
    pub hpo_config: Prop<HpoConfig>,
}
