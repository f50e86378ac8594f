// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::HyperParameterTuningJob` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource};

pub use super::algorithm::HyperParameterTuningJobObjectiveType;
pub use super::endpoint_config::VpcConfig;
pub use super::endpoint_config::VpcConfigBuilder;

/// `AWS::SageMaker::HyperParameterTuningJob`.
///
/// `Ref` gives its `HyperParameterTuningJobArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-hyperparametertuningjob.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::SageMaker::HyperParameterTuningJob",
    reference = kinds::SageMakerHyperParameterTuningJobArn,
)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    failure_reason: String = "FailureReason",
    hyper_parameter_tuning_end_time: String = "HyperParameterTuningEndTime",
    hyper_parameter_tuning_job_arn: kinds::SageMakerHyperParameterTuningJobArn = "HyperParameterTuningJobArn",
    hyper_parameter_tuning_job_status: String = "HyperParameterTuningJobStatus",
    last_modified_time: String = "LastModifiedTime",
    objective_status_counters: Json = "ObjectiveStatusCounters",
    training_job_status_counters: Json = "TrainingJobStatusCounters",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::SageMakerHyperParameterTuningJobArn = Ref,
    accepts::SageMakerHyperParameterTuningJobArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("HyperParameterTuningJobArn"),
    create_only(
        "HyperParameterTuningJobName", "TrainingJobDefinition", "TrainingJobDefinitions",
        "WarmStartConfig",
    ),
    write_only(
        "Autotune/Mode", "BestTrainingJob", "ConsumedResources", "CreationTimeAfter", "CreationTimeBefore",
        "HyperParameterTuningJobConfig", "HyperParameterTuningJobSummaries", "LastModifiedTimeAfter",
        "LastModifiedTimeBefore", "MaxResults", "NameContains", "NextToken", "OverallBestTrainingJob",
        "ResourceLimits", "SortBy", "SortOrder", "StatusEquals", "Strategy", "Tags/*/Key", "Tags/*/Value",
        "TrainingJobDefinition", "TrainingJobDefinitions", "TuningJobCompletionDetails", "WarmStartConfig",
    ),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions(
        "sageMaker:DescribeHyperParameterTuningJob", "sageMaker:StopHyperParameterTuningJob",
        "sagemaker:ListTags", "sagemaker:AddTags",
    ),
)]
#[non_exhaustive]
pub struct HyperParameterTuningJob {
    /// `Autotune`: `Autotune`.
    #[formwork(name = "Autotune")]
    pub autotune: Prop<Autotune>,
    /// `BestTrainingJob`: `BestTrainingJob`.
    #[formwork(name = "BestTrainingJob")]
    pub best_training_job: Prop<BestTrainingJob>,
    /// `ConsumedResources`: `HyperParameterTuningJobConsumedResources`.
    #[formwork(name = "ConsumedResources")]
    pub consumed_resources: Prop<HyperParameterTuningJobConsumedResources>,
    /// `CreationTimeAfter`: text.
    #[formwork(name = "CreationTimeAfter")]
    pub creation_time_after: Prop<String>,
    /// `CreationTimeBefore`: text.
    #[formwork(name = "CreationTimeBefore")]
    pub creation_time_before: Prop<String>,
    /// `HyperParameterTuningJobConfig`, required: `HyperParameterTuningJobConfig`.
    #[formwork(name = "HyperParameterTuningJobConfig", required)]
    pub hyper_parameter_tuning_job_config: Prop<HyperParameterTuningJobConfig>,
    /// `HyperParameterTuningJobName`, required: text, 1 to 32 characters, matching `[a-zA-Z0-9](-*[a-zA-Z0-9]){0,31}`. A change replaces the resource.
    #[formwork(
        name = "HyperParameterTuningJobName", required, min_length = 1, max_length = 32,
        pattern = "[a-zA-Z0-9](-*[a-zA-Z0-9]){0,31}",
    )]
    pub hyper_parameter_tuning_job_name: Prop<String>,
    /// `HyperParameterTuningJobSummaries`: a list; each `HyperParameterTuningJobSummary`.
    #[formwork(name = "HyperParameterTuningJobSummaries")]
    pub hyper_parameter_tuning_job_summaries: Prop<Vec<HyperParameterTuningJobSummary>>,
    /// `LastModifiedTimeAfter`: text.
    #[formwork(name = "LastModifiedTimeAfter")]
    pub last_modified_time_after: Prop<String>,
    /// `LastModifiedTimeBefore`: text.
    #[formwork(name = "LastModifiedTimeBefore")]
    pub last_modified_time_before: Prop<String>,
    /// `MaxResults`: an integer, 1 to 100. Default: `10`.
    #[formwork(name = "MaxResults", min = 1, max = 100)]
    pub max_results: Prop<i64>,
    /// `NameContains`: text, at most 63 characters, matching `^[a-zA-Z0-9\-]+$`.
    #[formwork(name = "NameContains", max_length = 63, pattern = r"^[a-zA-Z0-9\-]+$")]
    pub name_contains: Prop<String>,
    /// `NextToken`: text, at most 8192 characters.
    #[formwork(name = "NextToken", max_length = 8192)]
    pub next_token: Prop<String>,
    /// `OverallBestTrainingJob`: `OverallBestTrainingJob`.
    #[formwork(name = "OverallBestTrainingJob")]
    pub overall_best_training_job: Prop<OverallBestTrainingJob>,
    /// `ResourceLimits`: `ResourceLimits`.
    #[formwork(name = "ResourceLimits")]
    pub resource_limits: Prop<ResourceLimits>,
    /// `SortBy`: `SortBy`. Variants: `Name`, `Status`, `CreationTime`. Default: `Name`.
    #[formwork(name = "SortBy")]
    pub sort_by: Prop<SortBy>,
    /// `SortOrder`: `SortOrder`. Variants: `Ascending`, `Descending`. Default: `Ascending`.
    #[formwork(name = "SortOrder")]
    pub sort_order: Prop<SortOrder>,
    /// `StatusEquals`: `StatusEquals`. Variants: `Completed`, `InProgress`, `Failed`, `Stopped`, `Stopping`, `Deleting`, `DeleteFailed`.
    #[formwork(name = "StatusEquals")]
    pub status_equals: Prop<StatusEquals>,
    /// `Strategy`: `Strategy`. Variants: `Bayesian`, `Random`, `Hyperband`, `Grid`.
    #[formwork(name = "Strategy")]
    pub strategy: Prop<Strategy>,
    /// `Tags`: a list, at most 50 items; each `Tag`.
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `TrainingJobDefinition`: `TrainingJobDefinition`. A change replaces the resource.
    #[formwork(name = "TrainingJobDefinition")]
    pub training_job_definition: Prop<TrainingJobDefinition>,
    /// `TrainingJobDefinitions`: a list, 1 to 10 items; each `TrainingJobDefinition`. A change replaces the resource.
    #[formwork(name = "TrainingJobDefinitions", min_items = 1, max_items = 10)]
    pub training_job_definitions: Prop<Vec<TrainingJobDefinition>>,
    /// `TuningJobCompletionDetails`: `TuningJobCompletionDetails`.
    #[formwork(name = "TuningJobCompletionDetails")]
    pub tuning_job_completion_details: Prop<TuningJobCompletionDetails>,
    /// `WarmStartConfig`: `HyperParameterTuningJobWarmStartConfig`. A change replaces the resource.
    #[formwork(name = "WarmStartConfig")]
    pub warm_start_config: Prop<HyperParameterTuningJobWarmStartConfig>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct AlgorithmSpecification {
    /// `AlgorithmName`: text, 1 to 170 characters, matching a pattern.
    #[formwork(
        name = "AlgorithmName", min_length = 1, max_length = 170,
        pattern = r"^(arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:algorithm\/[a-zA-Z0-9][a-zA-Z0-9-]*[a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9-]*[a-zA-Z0-9])$",
    )]
    pub algorithm_name: Prop<String>,
    /// `MetricDefinitions`: a list, at most 40 items; each `MetricDefinition`.
    #[formwork(name = "MetricDefinitions", max_items = 40)]
    pub metric_definitions: Prop<Vec<MetricDefinition>>,
    /// `TrainingImage`: text, 1 to 255 characters.
    #[formwork(name = "TrainingImage", min_length = 1, max_length = 255)]
    pub training_image: Prop<String>,
    /// `TrainingInputMode`, required: `TrainingInputMode`. Variants: `Pipe`, `File`, `FastFile`.
    #[formwork(name = "TrainingInputMode", required)]
    pub training_input_mode: Prop<TrainingInputMode>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoParameter {
    /// `Name`, required: text, at most 256 characters.
    #[formwork(name = "Name", required, max_length = 256)]
    pub name: Prop<String>,
    /// `ValueHint`, required: text, at most 256 characters.
    #[formwork(name = "ValueHint", required, max_length = 256)]
    pub value_hint: Prop<String>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct Autotune {
    /// `Mode`: text. Known values: `Enabled`.
    #[formwork(name = "Mode")]
    pub mode: Prop<String>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct BestObjectiveNotImproving {
    /// `MaxNumberOfTrainingJobsNotImproving`: an integer, at least 3.
    #[formwork(name = "MaxNumberOfTrainingJobsNotImproving", min = 3)]
    pub max_number_of_training_jobs_not_improving: Prop<i64>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct BestTrainingJob {
    /// `CreationTime`, required: text.
    #[formwork(name = "CreationTime", required)]
    pub creation_time: Prop<String>,
    /// `FailureReason`: text, at most 1024 characters.
    #[formwork(name = "FailureReason", max_length = 1024)]
    pub failure_reason: Prop<String>,
    /// `FinalHyperParameterTuningJobObjectiveMetric`: `FinalHyperParameterTuningJobObjectiveMetric`.
    #[formwork(name = "FinalHyperParameterTuningJobObjectiveMetric")]
    pub final_hyper_parameter_tuning_job_objective_metric: Prop<FinalHyperParameterTuningJobObjectiveMetric>,
    /// `ObjectiveStatus`: `ObjectiveStatus`. Variants: `Succeeded`, `Pending`, `Failed`.
    #[formwork(name = "ObjectiveStatus")]
    pub objective_status: Prop<ObjectiveStatus>,
    /// `TrainingEndTime`: text.
    #[formwork(name = "TrainingEndTime")]
    pub training_end_time: Prop<String>,
    /// `TrainingJobArn`, required: an ARN, at most 256 characters, matching a pattern.
    #[formwork(
        name = "TrainingJobArn", required, max_length = 256,
        pattern = r"^arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:training-job/[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$",
    )]
    pub training_job_arn: Prop<AnyArn>,
    /// `TrainingJobDefinitionName`: text, 1 to 64 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,63}$`.
    #[formwork(
        name = "TrainingJobDefinitionName", min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,63}$",
    )]
    pub training_job_definition_name: Prop<String>,
    /// `TrainingJobName`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$`.
    #[formwork(
        name = "TrainingJobName", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$",
    )]
    pub training_job_name: Prop<String>,
    /// `TrainingJobStatus`, required: `TrainingJobStatus`. Variants: `InProgress`, `Completed`, `Failed`, `Stopping`, `Stopped`.
    #[formwork(name = "TrainingJobStatus", required)]
    pub training_job_status: Prop<TrainingJobStatus>,
    /// `TrainingStartTime`: text.
    #[formwork(name = "TrainingStartTime")]
    pub training_start_time: Prop<String>,
    /// `TunedHyperParameters`, required: a map, at most 100 items; each text, at most 2500 characters.
    #[formwork(name = "TunedHyperParameters", required, max_items = 100, items(max_length = 2500))]
    pub tuned_hyper_parameters: Prop<Map<String>>,
    /// `TuningJobName`: text, 1 to 32 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,31}$`.
    #[formwork(
        name = "TuningJobName", min_length = 1, max_length = 32,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,31}$",
    )]
    pub tuning_job_name: Prop<String>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct CategoricalParameterRange {
    /// `Name`, required: text, at most 256 characters.
    #[formwork(name = "Name", required, max_length = 256)]
    pub name: Prop<String>,
    /// `Values`, required: a list, 1 to 30 items; each text, at most 256 characters.
    #[formwork(name = "Values", required, min_items = 1, max_items = 30, items(max_length = 256))]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct CheckpointConfig {
    /// `LocalPath`: text, 1 to 1024 characters, matching `^[a-zA-Z0-9/\-_\.]+$`.
    #[formwork(name = "LocalPath", min_length = 1, max_length = 1024, pattern = r"^[a-zA-Z0-9/\-_\.]+$")]
    pub local_path: Prop<String>,
    /// `S3Uri`: text, 1 to 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`.
    #[formwork(name = "S3Uri", min_length = 1, max_length = 1024, pattern = "^(https|s3)://([^/]+)/?(.*)$")]
    pub s3_uri: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CompleteOnConvergence {
    /// `Disabled`
    #[formwork(name = "Disabled")]
    Disabled,
    /// `Enabled`
    #[formwork(name = "Enabled")]
    Enabled,
}

/// The listed values of some text within `AWS::SageMaker::HyperParameterTuningJob` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum CompressionType {
    /// `None`
    #[formwork(name = "None")]
    None,
    /// `Gzip`
    #[formwork(name = "Gzip")]
    Gzip,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContinuousParameterRange {
    /// `MaxValue`, required: text, at most 256 characters.
    #[formwork(name = "MaxValue", required, max_length = 256)]
    pub max_value: Prop<String>,
    /// `MinValue`, required: text, at most 256 characters.
    #[formwork(name = "MinValue", required, max_length = 256)]
    pub min_value: Prop<String>,
    /// `Name`, required: text, at most 256 characters.
    #[formwork(name = "Name", required, max_length = 256)]
    pub name: Prop<String>,
    /// `ScalingType`: `ScalingType`. Variants: `Auto`, `Linear`, `Logarithmic`, `ReverseLogarithmic`.
    #[formwork(name = "ScalingType")]
    pub scaling_type: Prop<ScalingType>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConvergenceDetected {
    /// `CompleteOnConvergence`: `CompleteOnConvergence`. Variants: `Disabled`, `Enabled`.
    #[formwork(name = "CompleteOnConvergence")]
    pub complete_on_convergence: Prop<CompleteOnConvergence>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSource {
    /// `S3DataSource`, required: `S3DataSource`.
    #[formwork(name = "S3DataSource", required)]
    pub s3_data_source: Prop<S3DataSource>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct FinalHyperParameterTuningJobObjectiveMetric {
    /// `MetricName`, required: text, 1 to 255 characters, matching `.+`.
    #[formwork(name = "MetricName", required, min_length = 1, max_length = 255, pattern = ".+")]
    pub metric_name: Prop<String>,
    /// `Type`: `FinalHyperParameterTuningJobObjectiveMetricType`. Variants: `Maximize`, `Minimize`.
    #[formwork(name = "Type")]
    pub r#type: Prop<FinalHyperParameterTuningJobObjectiveMetricType>,
    /// `Value`, required: a number.
    #[formwork(name = "Value", required)]
    pub value: Prop<f64>,
}

/// The listed values of some text within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FinalHyperParameterTuningJobObjectiveMetricType {
    /// `Maximize`
    #[formwork(name = "Maximize")]
    Maximize,
    /// `Minimize`
    #[formwork(name = "Minimize")]
    Minimize,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct HyperParameterTuningJobConfig {
    /// `HyperParameterTuningJobObjective`: `HyperParameterTuningJobObjective`.
    #[formwork(name = "HyperParameterTuningJobObjective")]
    pub hyper_parameter_tuning_job_objective: Prop<HyperParameterTuningJobObjective>,
    /// `ParameterRanges`: `ParameterRanges`.
    #[formwork(name = "ParameterRanges")]
    pub parameter_ranges: Prop<ParameterRanges>,
    /// `RandomSeed`: an integer, at least 0.
    #[formwork(name = "RandomSeed", min = 0)]
    pub random_seed: Prop<i64>,
    /// `ResourceLimits`, required: `ResourceLimits`.
    #[formwork(name = "ResourceLimits", required)]
    pub resource_limits: Prop<ResourceLimits>,
    /// `Strategy`, required: `Strategy`. Variants: `Bayesian`, `Random`, `Hyperband`, `Grid`.
    #[formwork(name = "Strategy", required)]
    pub strategy: Prop<Strategy>,
    /// `StrategyConfig`: `StrategyConfig`.
    #[formwork(name = "StrategyConfig")]
    pub strategy_config: Prop<StrategyConfig>,
    /// `TrainingJobEarlyStoppingType`: `TrainingJobEarlyStoppingType`. Variants: `Off`, `Auto`.
    #[formwork(name = "TrainingJobEarlyStoppingType")]
    pub training_job_early_stopping_type: Prop<TrainingJobEarlyStoppingType>,
    /// `TuningJobCompletionCriteria`: `TuningJobCompletionCriteria`.
    #[formwork(name = "TuningJobCompletionCriteria")]
    pub tuning_job_completion_criteria: Prop<TuningJobCompletionCriteria>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct HyperParameterTuningJobConsumedResources {
    /// `RuntimeInSeconds`: a number, in seconds.
    #[formwork(name = "RuntimeInSeconds")]
    pub runtime_in_seconds: Prop<f64>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct HyperParameterTuningJobObjective {
    /// `MetricName`, required: text, 1 to 255 characters, matching `.+`.
    #[formwork(name = "MetricName", required, min_length = 1, max_length = 255, pattern = ".+")]
    pub metric_name: Prop<String>,
    /// `Type`, required: `HyperParameterTuningJobObjectiveType`. Variants: `Maximize`, `Minimize`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<HyperParameterTuningJobObjectiveType>,
}

/// The listed values of some text within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HyperParameterTuningJobStatus {
    /// `Completed`
    #[formwork(name = "Completed")]
    Completed,
    /// `InProgress`
    #[formwork(name = "InProgress")]
    InProgress,
    /// `Failed`
    #[formwork(name = "Failed")]
    Failed,
    /// `Stopped`
    #[formwork(name = "Stopped")]
    Stopped,
    /// `Stopping`
    #[formwork(name = "Stopping")]
    Stopping,
    /// `Deleting`
    #[formwork(name = "Deleting")]
    Deleting,
    /// `DeleteFailed`
    #[formwork(name = "DeleteFailed")]
    DeleteFailed,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct HyperParameterTuningJobSummary {
    /// `CreationTime`, required: text.
    #[formwork(name = "CreationTime", required)]
    pub creation_time: Prop<String>,
    /// `HyperParameterTuningEndTime`: text.
    #[formwork(name = "HyperParameterTuningEndTime")]
    pub hyper_parameter_tuning_end_time: Prop<String>,
    /// `HyperParameterTuningJobArn`, required: `SageMakerHyperParameterTuningJobArn`, at most 256 characters, matching a pattern.
    #[formwork(
        name = "HyperParameterTuningJobArn", required, max_length = 256,
        pattern = r"^arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:hyper-parameter-tuning-job/.*$",
    )]
    pub hyper_parameter_tuning_job_arn: Prop<accepts::SageMakerHyperParameterTuningJobArn>,
    /// `HyperParameterTuningJobName`, required: text, 1 to 32 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,31}$`.
    #[formwork(
        name = "HyperParameterTuningJobName", required, min_length = 1, max_length = 32,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,31}$",
    )]
    pub hyper_parameter_tuning_job_name: Prop<String>,
    /// `HyperParameterTuningJobStatus`, required: `HyperParameterTuningJobStatus`. Variants: `Completed`, `InProgress`, `Failed`, `Stopped`, `Stopping`, `Deleting`, `DeleteFailed`.
    #[formwork(name = "HyperParameterTuningJobStatus", required)]
    pub hyper_parameter_tuning_job_status: Prop<HyperParameterTuningJobStatus>,
    /// `LastModifiedTime`: text.
    #[formwork(name = "LastModifiedTime")]
    pub last_modified_time: Prop<String>,
    /// `ObjectiveStatusCounters`, required: `ObjectiveStatusCounters`.
    #[formwork(name = "ObjectiveStatusCounters", required)]
    pub objective_status_counters: Prop<ObjectiveStatusCounters>,
    /// `ResourceLimits`: `ResourceLimits`.
    #[formwork(name = "ResourceLimits")]
    pub resource_limits: Prop<ResourceLimits>,
    /// `Strategy`, required: `Strategy`. Variants: `Bayesian`, `Random`, `Hyperband`, `Grid`.
    #[formwork(name = "Strategy", required)]
    pub strategy: Prop<Strategy>,
    /// `TrainingJobStatusCounters`, required: `TrainingJobStatusCounters`.
    #[formwork(name = "TrainingJobStatusCounters", required)]
    pub training_job_status_counters: Prop<TrainingJobStatusCounters>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct HyperParameterTuningJobWarmStartConfig {
    /// `ParentHyperParameterTuningJobs`, required: a list, 1 to 5 items; each `ParentHyperParameterTuningJob`.
    #[formwork(name = "ParentHyperParameterTuningJobs", required, min_items = 1, max_items = 5)]
    pub parent_hyper_parameter_tuning_jobs: Prop<Vec<ParentHyperParameterTuningJob>>,
    /// `WarmStartType`, required: `WarmStartType`. Variants: `IdenticalDataAndAlgorithm`, `TransferLearning`.
    #[formwork(name = "WarmStartType", required)]
    pub warm_start_type: Prop<WarmStartType>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct HyperbandStrategyConfig {
    /// `MaxResource`: an integer, at least 1.
    #[formwork(name = "MaxResource", min = 1)]
    pub max_resource: Prop<i64>,
    /// `MinResource`: an integer, at least 1.
    #[formwork(name = "MinResource", min = 1)]
    pub min_resource: Prop<i64>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputDataConfig {
    /// `ChannelName`, required: text.
    #[formwork(name = "ChannelName", required)]
    pub channel_name: Prop<String>,
    /// `DataSource`, required: `DataSource`.
    #[formwork(name = "DataSource", required)]
    pub data_source: Prop<DataSource>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceGroup {
    /// `InstanceCount`, required: an integer, at least 0.
    #[formwork(name = "InstanceCount", required, min = 0)]
    pub instance_count: Prop<i64>,
    /// `InstanceGroupName`, required: text, 1 to 64 characters, matching `.+`.
    #[formwork(name = "InstanceGroupName", required, min_length = 1, max_length = 64, pattern = ".+")]
    pub instance_group_name: Prop<String>,
    /// `InstanceType`, required: `InstanceType`. Variants: `MlM4Xlarge`, `MlM4_2xlarge`, `MlM4_4xlarge`, `MlM4_10xlarge`, `MlM4_16xlarge`, `MlG4dnXlarge`, `MlG4dn2xlarge`, `MlG4dn4xlarge`, `MlG4dn8xlarge`, `MlG4dn12xlarge`, `MlG4dn16xlarge`, `MlM5Large` and 126 more.
    #[formwork(name = "InstanceType", required)]
    pub instance_type: Prop<InstanceType>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstancePlacementConfig {
    /// `EnableMultipleJobs`: a boolean.
    #[formwork(name = "EnableMultipleJobs")]
    pub enable_multiple_jobs: Prop<bool>,
    /// `PlacementSpecifications`: a list, at most 10 items; each `PlacementSpecification`.
    #[formwork(name = "PlacementSpecifications", max_items = 10)]
    pub placement_specifications: Prop<Vec<PlacementSpecification>>,
}

/// The listed values of some text within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InstanceType {
    /// `ml.m4.xlarge`
    #[formwork(name = "ml.m4.xlarge")]
    MlM4Xlarge,
    /// `ml.m4.2xlarge`
    #[formwork(name = "ml.m4.2xlarge")]
    MlM4_2xlarge,
    /// `ml.m4.4xlarge`
    #[formwork(name = "ml.m4.4xlarge")]
    MlM4_4xlarge,
    /// `ml.m4.10xlarge`
    #[formwork(name = "ml.m4.10xlarge")]
    MlM4_10xlarge,
    /// `ml.m4.16xlarge`
    #[formwork(name = "ml.m4.16xlarge")]
    MlM4_16xlarge,
    /// `ml.g4dn.xlarge`
    #[formwork(name = "ml.g4dn.xlarge")]
    MlG4dnXlarge,
    /// `ml.g4dn.2xlarge`
    #[formwork(name = "ml.g4dn.2xlarge")]
    MlG4dn2xlarge,
    /// `ml.g4dn.4xlarge`
    #[formwork(name = "ml.g4dn.4xlarge")]
    MlG4dn4xlarge,
    /// `ml.g4dn.8xlarge`
    #[formwork(name = "ml.g4dn.8xlarge")]
    MlG4dn8xlarge,
    /// `ml.g4dn.12xlarge`
    #[formwork(name = "ml.g4dn.12xlarge")]
    MlG4dn12xlarge,
    /// `ml.g4dn.16xlarge`
    #[formwork(name = "ml.g4dn.16xlarge")]
    MlG4dn16xlarge,
    /// `ml.m5.large`
    #[formwork(name = "ml.m5.large")]
    MlM5Large,
    /// `ml.m5.xlarge`
    #[formwork(name = "ml.m5.xlarge")]
    MlM5Xlarge,
    /// `ml.m5.2xlarge`
    #[formwork(name = "ml.m5.2xlarge")]
    MlM5_2xlarge,
    /// `ml.m5.4xlarge`
    #[formwork(name = "ml.m5.4xlarge")]
    MlM5_4xlarge,
    /// `ml.m5.12xlarge`
    #[formwork(name = "ml.m5.12xlarge")]
    MlM5_12xlarge,
    /// `ml.m5.24xlarge`
    #[formwork(name = "ml.m5.24xlarge")]
    MlM5_24xlarge,
    /// `ml.c4.xlarge`
    #[formwork(name = "ml.c4.xlarge")]
    MlC4Xlarge,
    /// `ml.c4.2xlarge`
    #[formwork(name = "ml.c4.2xlarge")]
    MlC4_2xlarge,
    /// `ml.c4.4xlarge`
    #[formwork(name = "ml.c4.4xlarge")]
    MlC4_4xlarge,
    /// `ml.c4.8xlarge`
    #[formwork(name = "ml.c4.8xlarge")]
    MlC4_8xlarge,
    /// `ml.p2.xlarge`
    #[formwork(name = "ml.p2.xlarge")]
    MlP2Xlarge,
    /// `ml.p2.8xlarge`
    #[formwork(name = "ml.p2.8xlarge")]
    MlP2_8xlarge,
    /// `ml.p2.16xlarge`
    #[formwork(name = "ml.p2.16xlarge")]
    MlP2_16xlarge,
    /// `ml.p3.2xlarge`
    #[formwork(name = "ml.p3.2xlarge")]
    MlP3_2xlarge,
    /// `ml.p3.8xlarge`
    #[formwork(name = "ml.p3.8xlarge")]
    MlP3_8xlarge,
    /// `ml.p3.16xlarge`
    #[formwork(name = "ml.p3.16xlarge")]
    MlP3_16xlarge,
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
    /// `ml.p5e.48xlarge`
    #[formwork(name = "ml.p5e.48xlarge")]
    MlP5e48xlarge,
    /// `ml.p5en.48xlarge`
    #[formwork(name = "ml.p5en.48xlarge")]
    MlP5en48xlarge,
    /// `ml.c5.xlarge`
    #[formwork(name = "ml.c5.xlarge")]
    MlC5Xlarge,
    /// `ml.c5.2xlarge`
    #[formwork(name = "ml.c5.2xlarge")]
    MlC5_2xlarge,
    /// `ml.c5.4xlarge`
    #[formwork(name = "ml.c5.4xlarge")]
    MlC5_4xlarge,
    /// `ml.c5.9xlarge`
    #[formwork(name = "ml.c5.9xlarge")]
    MlC5_9xlarge,
    /// `ml.c5.18xlarge`
    #[formwork(name = "ml.c5.18xlarge")]
    MlC5_18xlarge,
    /// `ml.c5n.xlarge`
    #[formwork(name = "ml.c5n.xlarge")]
    MlC5nXlarge,
    /// `ml.c5n.2xlarge`
    #[formwork(name = "ml.c5n.2xlarge")]
    MlC5n2xlarge,
    /// `ml.c5n.4xlarge`
    #[formwork(name = "ml.c5n.4xlarge")]
    MlC5n4xlarge,
    /// `ml.c5n.9xlarge`
    #[formwork(name = "ml.c5n.9xlarge")]
    MlC5n9xlarge,
    /// `ml.c5n.18xlarge`
    #[formwork(name = "ml.c5n.18xlarge")]
    MlC5n18xlarge,
    /// `ml.g5.xlarge`
    #[formwork(name = "ml.g5.xlarge")]
    MlG5Xlarge,
    /// `ml.g5.2xlarge`
    #[formwork(name = "ml.g5.2xlarge")]
    MlG5_2xlarge,
    /// `ml.g5.4xlarge`
    #[formwork(name = "ml.g5.4xlarge")]
    MlG5_4xlarge,
    /// `ml.g5.8xlarge`
    #[formwork(name = "ml.g5.8xlarge")]
    MlG5_8xlarge,
    /// `ml.g5.16xlarge`
    #[formwork(name = "ml.g5.16xlarge")]
    MlG5_16xlarge,
    /// `ml.g5.12xlarge`
    #[formwork(name = "ml.g5.12xlarge")]
    MlG5_12xlarge,
    /// `ml.g5.24xlarge`
    #[formwork(name = "ml.g5.24xlarge")]
    MlG5_24xlarge,
    /// `ml.g5.48xlarge`
    #[formwork(name = "ml.g5.48xlarge")]
    MlG5_48xlarge,
    /// `ml.g6.xlarge`
    #[formwork(name = "ml.g6.xlarge")]
    MlG6Xlarge,
    /// `ml.g6.2xlarge`
    #[formwork(name = "ml.g6.2xlarge")]
    MlG6_2xlarge,
    /// `ml.g6.4xlarge`
    #[formwork(name = "ml.g6.4xlarge")]
    MlG6_4xlarge,
    /// `ml.g6.8xlarge`
    #[formwork(name = "ml.g6.8xlarge")]
    MlG6_8xlarge,
    /// `ml.g6.16xlarge`
    #[formwork(name = "ml.g6.16xlarge")]
    MlG6_16xlarge,
    /// `ml.g6.12xlarge`
    #[formwork(name = "ml.g6.12xlarge")]
    MlG6_12xlarge,
    /// `ml.g6.24xlarge`
    #[formwork(name = "ml.g6.24xlarge")]
    MlG6_24xlarge,
    /// `ml.g6.48xlarge`
    #[formwork(name = "ml.g6.48xlarge")]
    MlG6_48xlarge,
    /// `ml.g6e.xlarge`
    #[formwork(name = "ml.g6e.xlarge")]
    MlG6eXlarge,
    /// `ml.g6e.2xlarge`
    #[formwork(name = "ml.g6e.2xlarge")]
    MlG6e2xlarge,
    /// `ml.g6e.4xlarge`
    #[formwork(name = "ml.g6e.4xlarge")]
    MlG6e4xlarge,
    /// `ml.g6e.8xlarge`
    #[formwork(name = "ml.g6e.8xlarge")]
    MlG6e8xlarge,
    /// `ml.g6e.16xlarge`
    #[formwork(name = "ml.g6e.16xlarge")]
    MlG6e16xlarge,
    /// `ml.g6e.12xlarge`
    #[formwork(name = "ml.g6e.12xlarge")]
    MlG6e12xlarge,
    /// `ml.g6e.24xlarge`
    #[formwork(name = "ml.g6e.24xlarge")]
    MlG6e24xlarge,
    /// `ml.g6e.48xlarge`
    #[formwork(name = "ml.g6e.48xlarge")]
    MlG6e48xlarge,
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
    /// `ml.m6i.large`
    #[formwork(name = "ml.m6i.large")]
    MlM6iLarge,
    /// `ml.m6i.xlarge`
    #[formwork(name = "ml.m6i.xlarge")]
    MlM6iXlarge,
    /// `ml.m6i.2xlarge`
    #[formwork(name = "ml.m6i.2xlarge")]
    MlM6i2xlarge,
    /// `ml.m6i.4xlarge`
    #[formwork(name = "ml.m6i.4xlarge")]
    MlM6i4xlarge,
    /// `ml.m6i.8xlarge`
    #[formwork(name = "ml.m6i.8xlarge")]
    MlM6i8xlarge,
    /// `ml.m6i.12xlarge`
    #[formwork(name = "ml.m6i.12xlarge")]
    MlM6i12xlarge,
    /// `ml.m6i.16xlarge`
    #[formwork(name = "ml.m6i.16xlarge")]
    MlM6i16xlarge,
    /// `ml.m6i.24xlarge`
    #[formwork(name = "ml.m6i.24xlarge")]
    MlM6i24xlarge,
    /// `ml.m6i.32xlarge`
    #[formwork(name = "ml.m6i.32xlarge")]
    MlM6i32xlarge,
    /// `ml.c6i.xlarge`
    #[formwork(name = "ml.c6i.xlarge")]
    MlC6iXlarge,
    /// `ml.c6i.2xlarge`
    #[formwork(name = "ml.c6i.2xlarge")]
    MlC6i2xlarge,
    /// `ml.c6i.8xlarge`
    #[formwork(name = "ml.c6i.8xlarge")]
    MlC6i8xlarge,
    /// `ml.c6i.4xlarge`
    #[formwork(name = "ml.c6i.4xlarge")]
    MlC6i4xlarge,
    /// `ml.c6i.12xlarge`
    #[formwork(name = "ml.c6i.12xlarge")]
    MlC6i12xlarge,
    /// `ml.c6i.16xlarge`
    #[formwork(name = "ml.c6i.16xlarge")]
    MlC6i16xlarge,
    /// `ml.c6i.24xlarge`
    #[formwork(name = "ml.c6i.24xlarge")]
    MlC6i24xlarge,
    /// `ml.c6i.32xlarge`
    #[formwork(name = "ml.c6i.32xlarge")]
    MlC6i32xlarge,
    /// `ml.r5d.large`
    #[formwork(name = "ml.r5d.large")]
    MlR5dLarge,
    /// `ml.r5d.xlarge`
    #[formwork(name = "ml.r5d.xlarge")]
    MlR5dXlarge,
    /// `ml.r5d.2xlarge`
    #[formwork(name = "ml.r5d.2xlarge")]
    MlR5d2xlarge,
    /// `ml.r5d.4xlarge`
    #[formwork(name = "ml.r5d.4xlarge")]
    MlR5d4xlarge,
    /// `ml.r5d.8xlarge`
    #[formwork(name = "ml.r5d.8xlarge")]
    MlR5d8xlarge,
    /// `ml.r5d.12xlarge`
    #[formwork(name = "ml.r5d.12xlarge")]
    MlR5d12xlarge,
    /// `ml.r5d.16xlarge`
    #[formwork(name = "ml.r5d.16xlarge")]
    MlR5d16xlarge,
    /// `ml.r5d.24xlarge`
    #[formwork(name = "ml.r5d.24xlarge")]
    MlR5d24xlarge,
    /// `ml.t3.medium`
    #[formwork(name = "ml.t3.medium")]
    MlT3Medium,
    /// `ml.t3.large`
    #[formwork(name = "ml.t3.large")]
    MlT3Large,
    /// `ml.t3.xlarge`
    #[formwork(name = "ml.t3.xlarge")]
    MlT3Xlarge,
    /// `ml.t3.2xlarge`
    #[formwork(name = "ml.t3.2xlarge")]
    MlT3_2xlarge,
    /// `ml.r5.large`
    #[formwork(name = "ml.r5.large")]
    MlR5Large,
    /// `ml.r5.xlarge`
    #[formwork(name = "ml.r5.xlarge")]
    MlR5Xlarge,
    /// `ml.r5.2xlarge`
    #[formwork(name = "ml.r5.2xlarge")]
    MlR5_2xlarge,
    /// `ml.r5.4xlarge`
    #[formwork(name = "ml.r5.4xlarge")]
    MlR5_4xlarge,
    /// `ml.r5.8xlarge`
    #[formwork(name = "ml.r5.8xlarge")]
    MlR5_8xlarge,
    /// `ml.r5.12xlarge`
    #[formwork(name = "ml.r5.12xlarge")]
    MlR5_12xlarge,
    /// `ml.r5.16xlarge`
    #[formwork(name = "ml.r5.16xlarge")]
    MlR5_16xlarge,
    /// `ml.r5.24xlarge`
    #[formwork(name = "ml.r5.24xlarge")]
    MlR5_24xlarge,
    /// `ml.p6-b200.48xlarge`
    #[formwork(name = "ml.p6-b200.48xlarge")]
    MlP6B200_48xlarge,
    /// `ml.m7i.large`
    #[formwork(name = "ml.m7i.large")]
    MlM7iLarge,
    /// `ml.m7i.xlarge`
    #[formwork(name = "ml.m7i.xlarge")]
    MlM7iXlarge,
    /// `ml.m7i.2xlarge`
    #[formwork(name = "ml.m7i.2xlarge")]
    MlM7i2xlarge,
    /// `ml.m7i.4xlarge`
    #[formwork(name = "ml.m7i.4xlarge")]
    MlM7i4xlarge,
    /// `ml.m7i.8xlarge`
    #[formwork(name = "ml.m7i.8xlarge")]
    MlM7i8xlarge,
    /// `ml.m7i.12xlarge`
    #[formwork(name = "ml.m7i.12xlarge")]
    MlM7i12xlarge,
    /// `ml.m7i.16xlarge`
    #[formwork(name = "ml.m7i.16xlarge")]
    MlM7i16xlarge,
    /// `ml.m7i.24xlarge`
    #[formwork(name = "ml.m7i.24xlarge")]
    MlM7i24xlarge,
    /// `ml.m7i.48xlarge`
    #[formwork(name = "ml.m7i.48xlarge")]
    MlM7i48xlarge,
    /// `ml.c7i.large`
    #[formwork(name = "ml.c7i.large")]
    MlC7iLarge,
    /// `ml.c7i.xlarge`
    #[formwork(name = "ml.c7i.xlarge")]
    MlC7iXlarge,
    /// `ml.c7i.2xlarge`
    #[formwork(name = "ml.c7i.2xlarge")]
    MlC7i2xlarge,
    /// `ml.c7i.4xlarge`
    #[formwork(name = "ml.c7i.4xlarge")]
    MlC7i4xlarge,
    /// `ml.c7i.8xlarge`
    #[formwork(name = "ml.c7i.8xlarge")]
    MlC7i8xlarge,
    /// `ml.c7i.12xlarge`
    #[formwork(name = "ml.c7i.12xlarge")]
    MlC7i12xlarge,
    /// `ml.c7i.16xlarge`
    #[formwork(name = "ml.c7i.16xlarge")]
    MlC7i16xlarge,
    /// `ml.c7i.24xlarge`
    #[formwork(name = "ml.c7i.24xlarge")]
    MlC7i24xlarge,
    /// `ml.c7i.48xlarge`
    #[formwork(name = "ml.c7i.48xlarge")]
    MlC7i48xlarge,
    /// `ml.r7i.large`
    #[formwork(name = "ml.r7i.large")]
    MlR7iLarge,
    /// `ml.r7i.xlarge`
    #[formwork(name = "ml.r7i.xlarge")]
    MlR7iXlarge,
    /// `ml.r7i.2xlarge`
    #[formwork(name = "ml.r7i.2xlarge")]
    MlR7i2xlarge,
    /// `ml.r7i.4xlarge`
    #[formwork(name = "ml.r7i.4xlarge")]
    MlR7i4xlarge,
    /// `ml.r7i.8xlarge`
    #[formwork(name = "ml.r7i.8xlarge")]
    MlR7i8xlarge,
    /// `ml.r7i.12xlarge`
    #[formwork(name = "ml.r7i.12xlarge")]
    MlR7i12xlarge,
    /// `ml.r7i.16xlarge`
    #[formwork(name = "ml.r7i.16xlarge")]
    MlR7i16xlarge,
    /// `ml.r7i.24xlarge`
    #[formwork(name = "ml.r7i.24xlarge")]
    MlR7i24xlarge,
    /// `ml.r7i.48xlarge`
    #[formwork(name = "ml.r7i.48xlarge")]
    MlR7i48xlarge,
    /// `ml.p6e-gb200.36xlarge`
    #[formwork(name = "ml.p6e-gb200.36xlarge")]
    MlP6eGb200_36xlarge,
    /// `ml.p5.4xlarge`
    #[formwork(name = "ml.p5.4xlarge")]
    MlP5_4xlarge,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntegerParameterRange {
    /// `MaxValue`, required: text, at most 256 characters.
    #[formwork(name = "MaxValue", required, max_length = 256)]
    pub max_value: Prop<String>,
    /// `MinValue`, required: text, at most 256 characters.
    #[formwork(name = "MinValue", required, max_length = 256)]
    pub min_value: Prop<String>,
    /// `Name`, required: text, at most 256 characters.
    #[formwork(name = "Name", required, max_length = 256)]
    pub name: Prop<String>,
    /// `ScalingType`: `ScalingType`. Variants: `Auto`, `Linear`, `Logarithmic`, `ReverseLogarithmic`.
    #[formwork(name = "ScalingType")]
    pub scaling_type: Prop<ScalingType>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricDefinition {
    /// `Name`, required: text, 1 to 255 characters, matching `.+`.
    #[formwork(name = "Name", required, min_length = 1, max_length = 255, pattern = ".+")]
    pub name: Prop<String>,
    /// `Regex`, required: text, 1 to 500 characters, matching `.+`.
    #[formwork(name = "Regex", required, min_length = 1, max_length = 500, pattern = ".+")]
    pub regex: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ObjectiveStatus {
    /// `Succeeded`
    #[formwork(name = "Succeeded")]
    Succeeded,
    /// `Pending`
    #[formwork(name = "Pending")]
    Pending,
    /// `Failed`
    #[formwork(name = "Failed")]
    Failed,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct ObjectiveStatusCounters {
    /// `Failed`: an integer, at least 0.
    #[formwork(name = "Failed", min = 0)]
    pub failed: Prop<i64>,
    /// `Pending`: an integer, at least 0.
    #[formwork(name = "Pending", min = 0)]
    pub pending: Prop<i64>,
    /// `Succeeded`: an integer, at least 0.
    #[formwork(name = "Succeeded", min = 0)]
    pub succeeded: Prop<i64>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutputDataConfig {
    /// `CompressionType`: `CompressionType`. Variants: `None`, `Gzip`.
    #[formwork(name = "CompressionType")]
    pub compression_type: Prop<CompressionType>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters.
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 2048)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `S3OutputPath`, required: text, 1 to 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`.
    #[formwork(
        name = "S3OutputPath", required, min_length = 1, max_length = 1024,
        pattern = "^(https|s3)://([^/]+)/?(.*)$",
    )]
    pub s3_output_path: Prop<String>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct OverallBestTrainingJob {
    /// `CreationTime`, required: text.
    #[formwork(name = "CreationTime", required)]
    pub creation_time: Prop<String>,
    /// `FailureReason`: text, at most 1024 characters.
    #[formwork(name = "FailureReason", max_length = 1024)]
    pub failure_reason: Prop<String>,
    /// `FinalHyperParameterTuningJobObjectiveMetric`: `FinalHyperParameterTuningJobObjectiveMetric`.
    #[formwork(name = "FinalHyperParameterTuningJobObjectiveMetric")]
    pub final_hyper_parameter_tuning_job_objective_metric: Prop<FinalHyperParameterTuningJobObjectiveMetric>,
    /// `ObjectiveStatus`: `ObjectiveStatus`. Variants: `Succeeded`, `Pending`, `Failed`.
    #[formwork(name = "ObjectiveStatus")]
    pub objective_status: Prop<ObjectiveStatus>,
    /// `TrainingEndTime`: text.
    #[formwork(name = "TrainingEndTime")]
    pub training_end_time: Prop<String>,
    /// `TrainingJobArn`, required: an ARN, at most 256 characters, matching a pattern.
    #[formwork(
        name = "TrainingJobArn", required, max_length = 256,
        pattern = r"^arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:training-job/[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$",
    )]
    pub training_job_arn: Prop<AnyArn>,
    /// `TrainingJobDefinitionName`: text, 1 to 64 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,63}$`.
    #[formwork(
        name = "TrainingJobDefinitionName", min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,63}$",
    )]
    pub training_job_definition_name: Prop<String>,
    /// `TrainingJobName`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$`.
    #[formwork(
        name = "TrainingJobName", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$",
    )]
    pub training_job_name: Prop<String>,
    /// `TrainingJobStatus`, required: `TrainingJobStatus`. Variants: `InProgress`, `Completed`, `Failed`, `Stopping`, `Stopped`.
    #[formwork(name = "TrainingJobStatus", required)]
    pub training_job_status: Prop<TrainingJobStatus>,
    /// `TrainingStartTime`: text.
    #[formwork(name = "TrainingStartTime")]
    pub training_start_time: Prop<String>,
    /// `TunedHyperParameters`, required: a map, at most 100 items; each text, at most 2500 characters.
    #[formwork(name = "TunedHyperParameters", required, max_items = 100, items(max_length = 2500))]
    pub tuned_hyper_parameters: Prop<Map<String>>,
    /// `TuningJobName`: text, 1 to 32 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,31}$`.
    #[formwork(
        name = "TuningJobName", min_length = 1, max_length = 32,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,31}$",
    )]
    pub tuning_job_name: Prop<String>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterRanges {
    /// `AutoParameters`: a list; each `AutoParameter`.
    #[formwork(name = "AutoParameters")]
    pub auto_parameters: Prop<Vec<AutoParameter>>,
    /// `CategoricalParameterRanges`: a list; each `CategoricalParameterRange`.
    #[formwork(name = "CategoricalParameterRanges")]
    pub categorical_parameter_ranges: Prop<Vec<CategoricalParameterRange>>,
    /// `ContinuousParameterRanges`: a list; each `ContinuousParameterRange`.
    #[formwork(name = "ContinuousParameterRanges")]
    pub continuous_parameter_ranges: Prop<Vec<ContinuousParameterRange>>,
    /// `IntegerParameterRanges`: a list; each `IntegerParameterRange`.
    #[formwork(name = "IntegerParameterRanges")]
    pub integer_parameter_ranges: Prop<Vec<IntegerParameterRange>>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParentHyperParameterTuningJob {
    /// `HyperParameterTuningJobName`: text, 1 to 32 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,31}$`.
    #[formwork(
        name = "HyperParameterTuningJobName", min_length = 1, max_length = 32,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,31}$",
    )]
    pub hyper_parameter_tuning_job_name: Prop<String>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct PlacementSpecification {
    /// `InstanceCount`, required: an integer, at least 0.
    #[formwork(name = "InstanceCount", required, min = 0)]
    pub instance_count: Prop<i64>,
    /// `UltraServerId`: text, at most 256 characters.
    #[formwork(name = "UltraServerId", max_length = 256)]
    pub ultra_server_id: Prop<String>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceConfig {
    /// `InstanceCount`: an integer, at least 0.
    #[formwork(name = "InstanceCount", min = 0)]
    pub instance_count: Prop<i64>,
    /// `InstanceGroups`: a list, at most 5 items; each `InstanceGroup`.
    #[formwork(name = "InstanceGroups", max_items = 5)]
    pub instance_groups: Prop<Vec<InstanceGroup>>,
    /// `InstancePlacementConfig`: `InstancePlacementConfig`.
    #[formwork(name = "InstancePlacementConfig")]
    pub instance_placement_config: Prop<InstancePlacementConfig>,
    /// `InstanceType`: `InstanceType`. Variants: `MlM4Xlarge`, `MlM4_2xlarge`, `MlM4_4xlarge`, `MlM4_10xlarge`, `MlM4_16xlarge`, `MlG4dnXlarge`, `MlG4dn2xlarge`, `MlG4dn4xlarge`, `MlG4dn8xlarge`, `MlG4dn12xlarge`, `MlG4dn16xlarge`, `MlM5Large` and 126 more.
    #[formwork(name = "InstanceType")]
    pub instance_type: Prop<InstanceType>,
    /// `KeepAlivePeriodInSeconds`: an integer, 0 to 3600, in seconds.
    #[formwork(name = "KeepAlivePeriodInSeconds", min = 0, max = 3600)]
    pub keep_alive_period_in_seconds: Prop<i64>,
    /// `TrainingPlanArn`: an ARN, 50 to 2048 characters, matching `^arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:training-plan/.*$`.
    #[formwork(
        name = "TrainingPlanArn", min_length = 50, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:training-plan/.*$",
    )]
    pub training_plan_arn: Prop<AnyArn>,
    /// `VolumeKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters, matching `^[a-zA-Z0-9:/_-]*$`.
    #[formwork(name = "VolumeKmsKeyId", max_length = 2048, pattern = "^[a-zA-Z0-9:/_-]*$")]
    pub volume_kms_key_id: Prop<accepts::KmsKey>,
    /// `VolumeSizeInGB`, required: an integer, at least 1, in GB.
    #[formwork(name = "VolumeSizeInGB", required, min = 1)]
    pub volume_size_in_gb: Prop<i64>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceLimits {
    /// `MaxNumberOfTrainingJobs`: an integer, at least 1.
    #[formwork(name = "MaxNumberOfTrainingJobs", min = 1)]
    pub max_number_of_training_jobs: Prop<i64>,
    /// `MaxParallelTrainingJobs`, required: an integer, at least 1.
    #[formwork(name = "MaxParallelTrainingJobs", required, min = 1)]
    pub max_parallel_training_jobs: Prop<i64>,
    /// `MaxRuntimeInSeconds`: an integer, 1 to 15768000, in seconds.
    #[formwork(name = "MaxRuntimeInSeconds", min = 1, max = 15768000)]
    pub max_runtime_in_seconds: Prop<i64>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct RetryStrategy {
    /// `MaximumRetryAttempts`, required: an integer, 1 to 30.
    #[formwork(name = "MaximumRetryAttempts", required, min = 1, max = 30)]
    pub maximum_retry_attempts: Prop<i64>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3DataSource {
    /// `S3DataDistributionType`: text.
    #[formwork(name = "S3DataDistributionType")]
    pub s3_data_distribution_type: Prop<String>,
    /// `S3DataType`, required: text.
    #[formwork(name = "S3DataType", required)]
    pub s3_data_type: Prop<String>,
    /// `S3Uri`, required: text.
    #[formwork(name = "S3Uri", required)]
    pub s3_uri: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScalingType {
    /// `Auto`
    #[formwork(name = "Auto")]
    Auto,
    /// `Linear`
    #[formwork(name = "Linear")]
    Linear,
    /// `Logarithmic`
    #[formwork(name = "Logarithmic")]
    Logarithmic,
    /// `ReverseLogarithmic`
    #[formwork(name = "ReverseLogarithmic")]
    ReverseLogarithmic,
}

/// The listed values of some text within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SortBy {
    /// `Name`
    #[formwork(name = "Name")]
    Name,
    /// `Status`
    #[formwork(name = "Status")]
    Status,
    /// `CreationTime`
    #[formwork(name = "CreationTime")]
    CreationTime,
}

/// The listed values of some text within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SortOrder {
    /// `Ascending`
    #[formwork(name = "Ascending")]
    Ascending,
    /// `Descending`
    #[formwork(name = "Descending")]
    Descending,
}

/// The listed values of some text within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StatusEquals {
    /// `Completed`
    #[formwork(name = "Completed")]
    Completed,
    /// `InProgress`
    #[formwork(name = "InProgress")]
    InProgress,
    /// `Failed`
    #[formwork(name = "Failed")]
    Failed,
    /// `Stopped`
    #[formwork(name = "Stopped")]
    Stopped,
    /// `Stopping`
    #[formwork(name = "Stopping")]
    Stopping,
    /// `Deleting`
    #[formwork(name = "Deleting")]
    Deleting,
    /// `DeleteFailed`
    #[formwork(name = "DeleteFailed")]
    DeleteFailed,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct StoppingCondition {
    /// `MaxPendingTimeInSeconds`: an integer, 7200 to 2419200, in seconds.
    #[formwork(name = "MaxPendingTimeInSeconds", min = 7200, max = 2419200)]
    pub max_pending_time_in_seconds: Prop<i64>,
    /// `MaxRuntimeInSeconds`: an integer, at least 1, in seconds.
    #[formwork(name = "MaxRuntimeInSeconds", min = 1)]
    pub max_runtime_in_seconds: Prop<i64>,
    /// `MaxWaitTimeInSeconds`: an integer, at least 1, in seconds.
    #[formwork(name = "MaxWaitTimeInSeconds", min = 1)]
    pub max_wait_time_in_seconds: Prop<i64>,
}

/// The listed values of some text within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Strategy {
    /// `Bayesian`
    #[formwork(name = "Bayesian")]
    Bayesian,
    /// `Random`
    #[formwork(name = "Random")]
    Random,
    /// `Hyperband`
    #[formwork(name = "Hyperband")]
    Hyperband,
    /// `Grid`
    #[formwork(name = "Grid")]
    Grid,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct StrategyConfig {
    /// `HyperbandStrategyConfig`: `HyperbandStrategyConfig`.
    #[formwork(name = "HyperbandStrategyConfig")]
    pub hyperband_strategy_config: Prop<HyperbandStrategyConfig>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^[\w\s_.:/=+\-@]*$`.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = r"^[\w\s_.:/=+\-@]*$")]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^[\w\s_.:/=+\-@]*$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^[\w\s_.:/=+\-@]*$")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TrainingInputMode {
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

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrainingJobDefinition {
    /// `AlgorithmSpecification`, required: `AlgorithmSpecification`.
    #[formwork(name = "AlgorithmSpecification", required)]
    pub algorithm_specification: Prop<AlgorithmSpecification>,
    /// `CheckpointConfig`: `CheckpointConfig`.
    #[formwork(name = "CheckpointConfig")]
    pub checkpoint_config: Prop<CheckpointConfig>,
    /// `DefinitionName`: text, 1 to 64 characters, matching `[a-zA-Z0-9](-*[a-zA-Z0-9]){0,63}`.
    #[formwork(
        name = "DefinitionName", min_length = 1, max_length = 64,
        pattern = "[a-zA-Z0-9](-*[a-zA-Z0-9]){0,63}",
    )]
    pub definition_name: Prop<String>,
    /// `EnableInterContainerTrafficEncryption`: a boolean.
    #[formwork(name = "EnableInterContainerTrafficEncryption")]
    pub enable_inter_container_traffic_encryption: Prop<bool>,
    /// `EnableManagedSpotTraining`: a boolean.
    #[formwork(name = "EnableManagedSpotTraining")]
    pub enable_managed_spot_training: Prop<bool>,
    /// `EnableNetworkIsolation`: a boolean.
    #[formwork(name = "EnableNetworkIsolation")]
    pub enable_network_isolation: Prop<bool>,
    /// `Environment`: a map, at most 48 items, keys matching `^[a-zA-Z_][a-zA-Z0-9_]*$`; each text, at most 512 characters, matching `[\S\s]*`.
    #[formwork(
        name = "Environment", max_items = 48, key_pattern = "^[a-zA-Z_][a-zA-Z0-9_]*$",
        items(max_length = 512, pattern = r"[\S\s]*"),
    )]
    pub environment: Prop<Map<String>>,
    /// `HyperParameterRanges`: `ParameterRanges`.
    #[formwork(name = "HyperParameterRanges")]
    pub hyper_parameter_ranges: Prop<ParameterRanges>,
    /// `InputDataConfig`: a list; each `InputDataConfig`.
    #[formwork(name = "InputDataConfig")]
    pub input_data_config: Prop<Vec<InputDataConfig>>,
    /// `OutputDataConfig`, required: `OutputDataConfig`.
    #[formwork(name = "OutputDataConfig", required)]
    pub output_data_config: Prop<OutputDataConfig>,
    /// `ResourceConfig`: `ResourceConfig`.
    #[formwork(name = "ResourceConfig")]
    pub resource_config: Prop<ResourceConfig>,
    /// `RetryStrategy`: `RetryStrategy`.
    #[formwork(name = "RetryStrategy")]
    pub retry_strategy: Prop<RetryStrategy>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`.
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `StaticHyperParameters`: a map, at most 100 items; each text, at most 2500 characters.
    #[formwork(name = "StaticHyperParameters", max_items = 100, items(max_length = 2500))]
    pub static_hyper_parameters: Prop<Map<String>>,
    /// `StoppingCondition`, required: `StoppingCondition`.
    #[formwork(name = "StoppingCondition", required)]
    pub stopping_condition: Prop<StoppingCondition>,
    /// `TuningObjective`: `TuningObjective`.
    #[formwork(name = "TuningObjective")]
    pub tuning_objective: Prop<TuningObjective>,
    /// `VpcConfig`: `VpcConfig`.
    #[formwork(name = "VpcConfig")]
    pub vpc_config: Prop<VpcConfig>,
}

/// The listed values of some text within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TrainingJobEarlyStoppingType {
    /// `Off`
    #[formwork(name = "Off")]
    Off,
    /// `Auto`
    #[formwork(name = "Auto")]
    Auto,
}

/// The listed values of some text within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TrainingJobStatus {
    /// `InProgress`
    #[formwork(name = "InProgress")]
    InProgress,
    /// `Completed`
    #[formwork(name = "Completed")]
    Completed,
    /// `Failed`
    #[formwork(name = "Failed")]
    Failed,
    /// `Stopping`
    #[formwork(name = "Stopping")]
    Stopping,
    /// `Stopped`
    #[formwork(name = "Stopped")]
    Stopped,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrainingJobStatusCounters {
    /// `Completed`: an integer, at least 0.
    #[formwork(name = "Completed", min = 0)]
    pub completed: Prop<i64>,
    /// `InProgress`: an integer, at least 0.
    #[formwork(name = "InProgress", min = 0)]
    pub in_progress: Prop<i64>,
    /// `NonRetryableError`: an integer, at least 0.
    #[formwork(name = "NonRetryableError", min = 0)]
    pub non_retryable_error: Prop<i64>,
    /// `RetryableError`: an integer, at least 0.
    #[formwork(name = "RetryableError", min = 0)]
    pub retryable_error: Prop<i64>,
    /// `Stopped`: an integer, at least 0.
    #[formwork(name = "Stopped", min = 0)]
    pub stopped: Prop<i64>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct TuningJobCompletionCriteria {
    /// `BestObjectiveNotImproving`: `BestObjectiveNotImproving`.
    #[formwork(name = "BestObjectiveNotImproving")]
    pub best_objective_not_improving: Prop<BestObjectiveNotImproving>,
    /// `ConvergenceDetected`: `ConvergenceDetected`.
    #[formwork(name = "ConvergenceDetected")]
    pub convergence_detected: Prop<ConvergenceDetected>,
    /// `TargetObjectiveMetricValue`: a number.
    #[formwork(name = "TargetObjectiveMetricValue")]
    pub target_objective_metric_value: Prop<f64>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct TuningJobCompletionDetails {
    /// `ConvergenceDetectedTime`: text.
    #[formwork(name = "ConvergenceDetectedTime")]
    pub convergence_detected_time: Prop<String>,
    /// `NumberOfTrainingJobsObjectiveNotImproving`: an integer.
    #[formwork(name = "NumberOfTrainingJobsObjectiveNotImproving")]
    pub number_of_training_jobs_objective_not_improving: Prop<i64>,
}

/// An object within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct TuningObjective {
    /// `MetricName`, required: text, 1 to 255 characters, matching `.+`.
    #[formwork(name = "MetricName", required, min_length = 1, max_length = 255, pattern = ".+")]
    pub metric_name: Prop<String>,
    /// `Type`, required: `TuningObjectiveType`. Variants: `Maximize`, `Minimize`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<TuningObjectiveType>,
}

/// The listed values of some text within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TuningObjectiveType {
    /// `Maximize`
    #[formwork(name = "Maximize")]
    Maximize,
    /// `Minimize`
    #[formwork(name = "Minimize")]
    Minimize,
}

/// The listed values of some text within `AWS::SageMaker::HyperParameterTuningJob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum WarmStartType {
    /// `IdenticalDataAndAlgorithm`
    #[formwork(name = "IdenticalDataAndAlgorithm")]
    IdenticalDataAndAlgorithm,
    /// `TransferLearning`
    #[formwork(name = "TransferLearning")]
    TransferLearning,
}
