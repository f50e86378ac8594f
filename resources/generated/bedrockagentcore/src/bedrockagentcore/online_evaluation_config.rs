// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BedrockAgentCore::OnlineEvaluationConfig` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::BedrockAgentCore::OnlineEvaluationConfig`.
///
/// `Ref` gives its `OnlineEvaluationConfigArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-onlineevaluationconfig.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BedrockAgentCore::OnlineEvaluationConfig", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    online_evaluation_config_arn: kinds::OtherArn = "OnlineEvaluationConfigArn",
    online_evaluation_config_id: kinds::OtherId = "OnlineEvaluationConfigId",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("OnlineEvaluationConfigArn"),
    create_only("OnlineEvaluationConfigName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1",
    ),
    read_permissions(
        "bedrock-agentcore:GetOnlineEvaluationConfig", "bedrock-agentcore:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct OnlineEvaluationConfig {
    /// `ClusteringConfig`: `ClusteringConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-onlineevaluationconfig.html#cfn-bedrockagentcore-onlineevaluationconfig-clusteringconfig)
    #[formwork(name = "ClusteringConfig")]
    pub clustering_config: Prop<ClusteringConfig>,
    /// `DataSourceConfig`, required: `DataSourceConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-onlineevaluationconfig.html#cfn-bedrockagentcore-onlineevaluationconfig-datasourceconfig)
    #[formwork(name = "DataSourceConfig", required)]
    pub data_source_config: Prop<DataSourceConfig>,
    /// `Description`: text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-onlineevaluationconfig.html#cfn-bedrockagentcore-onlineevaluationconfig-description)
    #[formwork(name = "Description", min_length = 1, max_length = 200)]
    pub description: Prop<String>,
    /// `EvaluationExecutionRoleArn`, required: `RoleArn`, 1 to 2048 characters, matching `^arn:aws(-[^:]+)?:iam::([0-9]{12})?:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-onlineevaluationconfig.html#cfn-bedrockagentcore-onlineevaluationconfig-evaluationexecutionrolearn)
    #[formwork(
        name = "EvaluationExecutionRoleArn", required, min_length = 1, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:iam::([0-9]{12})?:role/.+$",
    )]
    pub evaluation_execution_role_arn: Prop<accepts::RoleArn>,
    /// `Evaluators`: a list, at most 25 items; each `EvaluatorReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-onlineevaluationconfig.html#cfn-bedrockagentcore-onlineevaluationconfig-evaluators)
    #[formwork(name = "Evaluators", max_items = 25)]
    pub evaluators: Prop<Vec<EvaluatorReference>>,
    /// `ExecutionStatus`: `ExecutionStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-onlineevaluationconfig.html#cfn-bedrockagentcore-onlineevaluationconfig-executionstatus)
    #[formwork(name = "ExecutionStatus")]
    pub execution_status: Prop<ExecutionStatus>,
    /// `Insights`: a list, at most 10 items; each `Insight`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-onlineevaluationconfig.html#cfn-bedrockagentcore-onlineevaluationconfig-insights)
    #[formwork(name = "Insights", max_items = 10)]
    pub insights: Prop<Vec<Insight>>,
    /// `OnlineEvaluationConfigName`, required: text, matching `^[a-zA-Z][a-zA-Z0-9_]{0,47}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-onlineevaluationconfig.html#cfn-bedrockagentcore-onlineevaluationconfig-onlineevaluationconfigname)
    #[formwork(name = "OnlineEvaluationConfigName", required, pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,47}$")]
    pub online_evaluation_config_name: Prop<String>,
    /// `OutputConfig`: `OutputConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-onlineevaluationconfig.html#cfn-bedrockagentcore-onlineevaluationconfig-outputconfig)
    #[formwork(name = "OutputConfig")]
    pub output_config: Prop<OutputConfig>,
    /// `Rule`, required: `Rule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-onlineevaluationconfig.html#cfn-bedrockagentcore-onlineevaluationconfig-rule)
    #[formwork(name = "Rule", required)]
    pub rule: Prop<Rule>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-onlineevaluationconfig.html#cfn-bedrockagentcore-onlineevaluationconfig-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::BedrockAgentCore::OnlineEvaluationConfig`.
///
/// Set exactly one of `LogGroupNamePrefixes`, `LogGroupNames`.
#[derive(Property)]
#[formwork(exactly_one_of("LogGroupNamePrefixes", "LogGroupNames"))]
#[non_exhaustive]
pub struct CloudWatchLogsInputConfig {
    /// `LogGroupNamePrefixes`: a list, 1 to 5 items; each text, 1 to 512 characters, matching `^[.\-_/#A-Za-z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-onlineevaluationconfig-cloudwatchlogsinputconfig.html#cfn-bedrockagentcore-onlineevaluationconfig-cloudwatchlogsinputconfig-loggroupnameprefixes)
    #[formwork(
        name = "LogGroupNamePrefixes", min_items = 1, max_items = 5,
        items(min_length = 1, max_length = 512, pattern = r"^[.\-_/#A-Za-z0-9]+$"),
    )]
    pub log_group_name_prefixes: Prop<Vec<String>>,
    /// `LogGroupNames`: a list, 1 to 10 items; each text, 1 to 512 characters, matching `^[.\-_/#A-Za-z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-onlineevaluationconfig-cloudwatchlogsinputconfig.html#cfn-bedrockagentcore-onlineevaluationconfig-cloudwatchlogsinputconfig-loggroupnames)
    #[formwork(
        name = "LogGroupNames", min_items = 1, max_items = 10,
        items(min_length = 1, max_length = 512, pattern = r"^[.\-_/#A-Za-z0-9]+$"),
    )]
    pub log_group_names: Prop<Vec<String>>,
    /// `ServiceNames`, required: a list, exactly 1 item; each text, 1 to 256 characters, matching `^[a-zA-Z0-9._-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-onlineevaluationconfig-cloudwatchlogsinputconfig.html#cfn-bedrockagentcore-onlineevaluationconfig-cloudwatchlogsinputconfig-servicenames)
    #[formwork(
        name = "ServiceNames", required, min_items = 1, max_items = 1,
        items(min_length = 1, max_length = 256, pattern = "^[a-zA-Z0-9._-]+$"),
    )]
    pub service_names: Prop<Vec<String>>,
}

/// An object within `AWS::BedrockAgentCore::OnlineEvaluationConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchOutputConfig {
    /// `LogGroupName`: `LogGroupName`, 1 to 512 characters, matching `^[.\-_/#A-Za-z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-onlineevaluationconfig-cloudwatchoutputconfig.html#cfn-bedrockagentcore-onlineevaluationconfig-cloudwatchoutputconfig-loggroupname)
    #[formwork(name = "LogGroupName", min_length = 1, max_length = 512, pattern = r"^[.\-_/#A-Za-z0-9]+$")]
    pub log_group_name: Prop<accepts::LogGroupName>,
    /// `MetricsNamespace`: text, 1 to 255 characters, matching `^[a-zA-Z0-9._#/:-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-onlineevaluationconfig-cloudwatchoutputconfig.html#cfn-bedrockagentcore-onlineevaluationconfig-cloudwatchoutputconfig-metricsnamespace)
    #[formwork(
        name = "MetricsNamespace", min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z0-9._#/:-]+$",
    )]
    pub metrics_namespace: Prop<String>,
    /// `ResultDestination`: `ResultDestination`. Variants: `DedicatedLogGroup`, `SourceLogGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-onlineevaluationconfig-cloudwatchoutputconfig.html#cfn-bedrockagentcore-onlineevaluationconfig-cloudwatchoutputconfig-resultdestination)
    #[formwork(name = "ResultDestination")]
    pub result_destination: Prop<ResultDestination>,
}

/// An object within `AWS::BedrockAgentCore::OnlineEvaluationConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusteringConfig {
    /// `Frequencies`, required: a list, at most 3 items; each `ClusteringFrequency`. Variants: `Daily`, `Weekly`, `Monthly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-onlineevaluationconfig-clusteringconfig.html#cfn-bedrockagentcore-onlineevaluationconfig-clusteringconfig-frequencies)
    #[formwork(name = "Frequencies", required, max_items = 3)]
    pub frequencies: Prop<Vec<ClusteringFrequency>>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::OnlineEvaluationConfig`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ClusteringFrequency {
    /// `DAILY`
    #[formwork(name = "DAILY")]
    Daily,
    /// `WEEKLY`
    #[formwork(name = "WEEKLY")]
    Weekly,
    /// `MONTHLY`
    #[formwork(name = "MONTHLY")]
    Monthly,
}

/// An object within `AWS::BedrockAgentCore::OnlineEvaluationConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSourceConfig {
    /// `CloudWatchLogs`, required: `CloudWatchLogsInputConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-onlineevaluationconfig-datasourceconfig.html#cfn-bedrockagentcore-onlineevaluationconfig-datasourceconfig-cloudwatchlogs)
    #[formwork(name = "CloudWatchLogs", required)]
    pub cloud_watch_logs: Prop<CloudWatchLogsInputConfig>,
}

/// An object within `AWS::BedrockAgentCore::OnlineEvaluationConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluatorReference {
    /// `EvaluatorId`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-onlineevaluationconfig-evaluatorreference.html#cfn-bedrockagentcore-onlineevaluationconfig-evaluatorreference-evaluatorid)
    #[formwork(
        name = "EvaluatorId", required,
        pattern = r"^(Builtin\.[a-zA-Z0-9._-]+|ThirdParty\.[a-zA-Z0-9_-]+\.[a-zA-Z0-9_-]+|[a-zA-Z][a-zA-Z0-9-_]{0,99}-[a-zA-Z0-9]{10})$",
    )]
    pub evaluator_id: Prop<String>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::OnlineEvaluationConfig`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ExecutionStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::BedrockAgentCore::OnlineEvaluationConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct Filter {
    /// `Key`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9._-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-onlineevaluationconfig-filter.html#cfn-bedrockagentcore-onlineevaluationconfig-filter-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 256, pattern = "^[a-zA-Z0-9._-]+$")]
    pub key: Prop<String>,
    /// `Operator`, required: `Operator`. Variants: `Equals`, `NotEquals`, `GreaterThan`, `LessThan`, `GreaterThanOrEqual`, `LessThanOrEqual`, `Contains`, `NotContains`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-onlineevaluationconfig-filter.html#cfn-bedrockagentcore-onlineevaluationconfig-filter-operator)
    #[formwork(name = "Operator", required)]
    pub operator: Prop<Operator>,
    /// `Value`, required: `FilterValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-onlineevaluationconfig-filter.html#cfn-bedrockagentcore-onlineevaluationconfig-filter-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<FilterValue>,
}

/// An object within `AWS::BedrockAgentCore::OnlineEvaluationConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterValue {
    /// `BooleanValue`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-onlineevaluationconfig-filtervalue.html#cfn-bedrockagentcore-onlineevaluationconfig-filtervalue-booleanvalue)
    #[formwork(name = "BooleanValue")]
    pub boolean_value: Prop<bool>,
    /// `DoubleValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-onlineevaluationconfig-filtervalue.html#cfn-bedrockagentcore-onlineevaluationconfig-filtervalue-doublevalue)
    #[formwork(name = "DoubleValue")]
    pub double_value: Prop<f64>,
    /// `StringValue`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-onlineevaluationconfig-filtervalue.html#cfn-bedrockagentcore-onlineevaluationconfig-filtervalue-stringvalue)
    #[formwork(name = "StringValue", min_length = 1, max_length = 1024)]
    pub string_value: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::OnlineEvaluationConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct Insight {
    /// `InsightId`, required: text, 1 to 256 characters, matching `^[a-zA-Z][a-zA-Z0-9._]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-onlineevaluationconfig-insight.html#cfn-bedrockagentcore-onlineevaluationconfig-insight-insightid)
    #[formwork(
        name = "InsightId", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z][a-zA-Z0-9._]+$",
    )]
    pub insight_id: Prop<String>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::OnlineEvaluationConfig`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Operator {
    /// `Equals`
    #[formwork(name = "Equals")]
    Equals,
    /// `NotEquals`
    #[formwork(name = "NotEquals")]
    NotEquals,
    /// `GreaterThan`
    #[formwork(name = "GreaterThan")]
    GreaterThan,
    /// `LessThan`
    #[formwork(name = "LessThan")]
    LessThan,
    /// `GreaterThanOrEqual`
    #[formwork(name = "GreaterThanOrEqual")]
    GreaterThanOrEqual,
    /// `LessThanOrEqual`
    #[formwork(name = "LessThanOrEqual")]
    LessThanOrEqual,
    /// `Contains`
    #[formwork(name = "Contains")]
    Contains,
    /// `NotContains`
    #[formwork(name = "NotContains")]
    NotContains,
}

/// An object within `AWS::BedrockAgentCore::OnlineEvaluationConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutputConfig {
    /// `CloudWatchConfig`: `CloudWatchOutputConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-onlineevaluationconfig-outputconfig.html#cfn-bedrockagentcore-onlineevaluationconfig-outputconfig-cloudwatchconfig)
    #[formwork(name = "CloudWatchConfig")]
    pub cloud_watch_config: Prop<CloudWatchOutputConfig>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::OnlineEvaluationConfig`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResultDestination {
    /// `DEDICATED_LOG_GROUP`
    #[formwork(name = "DEDICATED_LOG_GROUP")]
    DedicatedLogGroup,
    /// `SOURCE_LOG_GROUP`
    #[formwork(name = "SOURCE_LOG_GROUP")]
    SourceLogGroup,
}

/// An object within `AWS::BedrockAgentCore::OnlineEvaluationConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct Rule {
    /// `Filters`: a list, at most 5 items; each `Filter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-onlineevaluationconfig-rule.html#cfn-bedrockagentcore-onlineevaluationconfig-rule-filters)
    #[formwork(name = "Filters", max_items = 5)]
    pub filters: Prop<Vec<Filter>>,
    /// `SamplingConfig`, required: `SamplingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-onlineevaluationconfig-rule.html#cfn-bedrockagentcore-onlineevaluationconfig-rule-samplingconfig)
    #[formwork(name = "SamplingConfig", required)]
    pub sampling_config: Prop<SamplingConfig>,
    /// `SessionConfig`: `SessionConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-onlineevaluationconfig-rule.html#cfn-bedrockagentcore-onlineevaluationconfig-rule-sessionconfig)
    #[formwork(name = "SessionConfig")]
    pub session_config: Prop<SessionConfig>,
}

/// An object within `AWS::BedrockAgentCore::OnlineEvaluationConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct SamplingConfig {
    /// `SamplingPercentage`, required: a number, 0.01 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-onlineevaluationconfig-samplingconfig.html#cfn-bedrockagentcore-onlineevaluationconfig-samplingconfig-samplingpercentage)
    #[formwork(name = "SamplingPercentage", required, min = 0.01, max = 100)]
    pub sampling_percentage: Prop<f64>,
}

/// An object within `AWS::BedrockAgentCore::OnlineEvaluationConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct SessionConfig {
    /// `SessionTimeoutMinutes`, required: an integer, 1 to 1440, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-onlineevaluationconfig-sessionconfig.html#cfn-bedrockagentcore-onlineevaluationconfig-sessionconfig-sessiontimeoutminutes)
    #[formwork(name = "SessionTimeoutMinutes", required, min = 1, max = 1440)]
    pub session_timeout_minutes: Prop<i64>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:)[a-zA-Z+-=._:/]+$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
