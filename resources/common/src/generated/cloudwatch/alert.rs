// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudWatch::Alert` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::access_grant::Tag;
pub use super::access_grant::TagBuilder;

/// `AWS::CloudWatch::Alert`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-alert.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudWatch::Alert")]
#[formwork(attributes(
    account_id: kinds::AccountId = "AccountId",
    alert_id: kinds::OtherId = "AlertId",
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("SpaceId", "AlertId"), create_only("SpaceId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("cloudwatch:GetAlert", "cloudwatch:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Alert {
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-alert.html#cfn-cloudwatch-alert-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9_.@~()-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-alert.html#cfn-cloudwatch-alert-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9_.@~()-]+$",
    )]
    pub name: Prop<String>,
    /// `NotificationRules`: a list, at most 5 items; each `NotificationRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-alert.html#cfn-cloudwatch-alert-notificationrules)
    #[formwork(name = "NotificationRules", max_items = 5)]
    pub notification_rules: Prop<Vec<NotificationRule>>,
    /// `NotificationsEnabled`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-alert.html#cfn-cloudwatch-alert-notificationsenabled)
    #[formwork(name = "NotificationsEnabled")]
    pub notifications_enabled: Prop<bool>,
    /// `ProfileId`, required: `CloudWatchAccessProfileId`, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-alert.html#cfn-cloudwatch-alert-profileid)
    #[formwork(name = "ProfileId", required, min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9_-]+$")]
    pub profile_id: Prop<accepts::CloudWatchAccessProfileId>,
    /// `Rule`, required: `Rule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-alert.html#cfn-cloudwatch-alert-rule)
    #[formwork(name = "Rule", required)]
    pub rule: Prop<Rule>,
    /// `SpaceId`, required: `CloudWatchSpaceId`, matching `^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-alert.html#cfn-cloudwatch-alert-spaceid)
    #[formwork(
        name = "SpaceId", required,
        pattern = "^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub space_id: Prop<accepts::CloudWatchSpaceId>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-alert.html#cfn-cloudwatch-alert-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::CloudWatch::Alert`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Comparator {
    /// `GT`
    #[formwork(name = "GT")]
    Gt,
    /// `LT`
    #[formwork(name = "LT")]
    Lt,
    /// `GTE`
    #[formwork(name = "GTE")]
    Gte,
    /// `LTE`
    #[formwork(name = "LTE")]
    Lte,
}

/// An object within `AWS::CloudWatch::Alert`.
#[derive(Property)]
#[non_exhaustive]
pub struct Condition {
    /// `Comparator`: `Comparator`. Variants: `Gt`, `Lt`, `Gte`, `Lte`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-condition.html#cfn-cloudwatch-alert-condition-comparator)
    #[formwork(name = "Comparator")]
    pub comparator: Prop<Comparator>,
    /// `CriticalThreshold`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-condition.html#cfn-cloudwatch-alert-condition-criticalthreshold)
    #[formwork(name = "CriticalThreshold")]
    pub critical_threshold: Prop<f64>,
    /// `ThresholdField`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-condition.html#cfn-cloudwatch-alert-condition-thresholdfield)
    #[formwork(name = "ThresholdField", max_length = 256)]
    pub threshold_field: Prop<String>,
    /// `ThresholdMode`: `ThresholdMode`. Variants: `CountOfResults`, `FieldValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-condition.html#cfn-cloudwatch-alert-condition-thresholdmode)
    #[formwork(name = "ThresholdMode")]
    pub threshold_mode: Prop<ThresholdMode>,
    /// `WarningThreshold`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-condition.html#cfn-cloudwatch-alert-condition-warningthreshold)
    #[formwork(name = "WarningThreshold")]
    pub warning_threshold: Prop<f64>,
}

/// An object within `AWS::CloudWatch::Alert`.
#[derive(Property)]
#[non_exhaustive]
pub struct Evaluation {
    /// `IntervalSeconds`, required: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-evaluation.html#cfn-cloudwatch-alert-evaluation-intervalseconds)
    #[formwork(name = "IntervalSeconds", required)]
    pub interval_seconds: Prop<i64>,
    /// `PendingDurationSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-evaluation.html#cfn-cloudwatch-alert-evaluation-pendingdurationseconds)
    #[formwork(name = "PendingDurationSeconds")]
    pub pending_duration_seconds: Prop<i64>,
    /// `RecoveryDurationSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-evaluation.html#cfn-cloudwatch-alert-evaluation-recoverydurationseconds)
    #[formwork(name = "RecoveryDurationSeconds")]
    pub recovery_duration_seconds: Prop<i64>,
}

/// The listed values of some text within `AWS::CloudWatch::Alert`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Language {
    /// `SQL`
    #[formwork(name = "SQL")]
    Sql,
    /// `PROMQL`
    #[formwork(name = "PROMQL")]
    Promql,
}

/// An object within `AWS::CloudWatch::Alert`.
#[derive(Property)]
#[non_exhaustive]
pub struct NoData {
    /// `TreatAs`, required: `TreatAs`. Variants: `Ok`, `Warning`, `Critical`, `Nodata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-nodata.html#cfn-cloudwatch-alert-nodata-treatas)
    #[formwork(name = "TreatAs", required)]
    pub treat_as: Prop<TreatAs>,
}

/// An object within `AWS::CloudWatch::Alert`.
#[derive(Property)]
#[non_exhaustive]
pub struct NotificationRule {
    /// `Target`, required: `Target`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-notificationrule.html#cfn-cloudwatch-alert-notificationrule-target)
    #[formwork(name = "Target", required)]
    pub target: Prop<Target>,
    /// `Trigger`, required: `Trigger`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-notificationrule.html#cfn-cloudwatch-alert-notificationrule-trigger)
    #[formwork(name = "Trigger", required)]
    pub trigger: Prop<Trigger>,
}

/// An object within `AWS::CloudWatch::Alert`.
#[derive(Property)]
#[non_exhaustive]
pub struct Query {
    /// `Expression`, required: text, 1 to 10000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-query.html#cfn-cloudwatch-alert-query-expression)
    #[formwork(name = "Expression", required, min_length = 1, max_length = 10000)]
    pub expression: Prop<String>,
    /// `Language`, required: `Language`. Variants: `Sql`, `Promql`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-query.html#cfn-cloudwatch-alert-query-language)
    #[formwork(name = "Language", required)]
    pub language: Prop<Language>,
}

/// An object within `AWS::CloudWatch::Alert`.
///
/// Set exactly one of `SloRule`, `TelemetryRule`.
#[derive(Property)]
#[formwork(exactly_one_of("SloRule", "TelemetryRule"))]
#[non_exhaustive]
pub struct Rule {
    /// `SloRule`: `SloRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-rule.html#cfn-cloudwatch-alert-rule-slorule)
    #[formwork(name = "SloRule")]
    pub slo_rule: Prop<SloRule>,
    /// `TelemetryRule`: `TelemetryRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-rule.html#cfn-cloudwatch-alert-rule-telemetryrule)
    #[formwork(name = "TelemetryRule")]
    pub telemetry_rule: Prop<TelemetryRule>,
}

/// An object within `AWS::CloudWatch::Alert`.
///
/// Set exactly one of `BurnRate`, `ErrorBudget`.
#[derive(Property)]
#[formwork(exactly_one_of("BurnRate", "ErrorBudget"))]
#[non_exhaustive]
pub struct SloAlertCondition {
    /// `BurnRate`: `SloBurnRateCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-sloalertcondition.html#cfn-cloudwatch-alert-sloalertcondition-burnrate)
    #[formwork(name = "BurnRate")]
    pub burn_rate: Prop<SloBurnRateCondition>,
    /// `ErrorBudget`: `SloErrorBudgetCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-sloalertcondition.html#cfn-cloudwatch-alert-sloalertcondition-errorbudget)
    #[formwork(name = "ErrorBudget")]
    pub error_budget: Prop<SloErrorBudgetCondition>,
}

/// An object within `AWS::CloudWatch::Alert`.
///
/// Set at least one of `CriticalThreshold`, `WarningThreshold`.
#[derive(Property)]
#[formwork(at_least_one_of("CriticalThreshold", "WarningThreshold"))]
#[non_exhaustive]
pub struct SloBurnRateCondition {
    /// `CriticalThreshold`: a number, above 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-sloburnratecondition.html#cfn-cloudwatch-alert-sloburnratecondition-criticalthreshold)
    #[formwork(name = "CriticalThreshold", exclusive_min = 0)]
    pub critical_threshold: Prop<f64>,
    /// `ShortWindowMinutes`: an integer, 5 to 10080, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-sloburnratecondition.html#cfn-cloudwatch-alert-sloburnratecondition-shortwindowminutes)
    #[formwork(name = "ShortWindowMinutes", min = 5, max = 10080)]
    pub short_window_minutes: Prop<i64>,
    /// `WarningThreshold`: a number, above 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-sloburnratecondition.html#cfn-cloudwatch-alert-sloburnratecondition-warningthreshold)
    #[formwork(name = "WarningThreshold", exclusive_min = 0)]
    pub warning_threshold: Prop<f64>,
    /// `WindowMinutes`, required: an integer, 5 to 10080, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-sloburnratecondition.html#cfn-cloudwatch-alert-sloburnratecondition-windowminutes)
    #[formwork(name = "WindowMinutes", required, min = 5, max = 10080)]
    pub window_minutes: Prop<i64>,
}

/// An object within `AWS::CloudWatch::Alert`.
///
/// Set at least one of `CriticalThreshold`, `WarningThreshold`.
#[derive(Property)]
#[formwork(at_least_one_of("CriticalThreshold", "WarningThreshold"))]
#[non_exhaustive]
pub struct SloErrorBudgetCondition {
    /// `CriticalThreshold`: a number, at most 1, above 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-sloerrorbudgetcondition.html#cfn-cloudwatch-alert-sloerrorbudgetcondition-criticalthreshold)
    #[formwork(name = "CriticalThreshold", max = 1, exclusive_min = 0)]
    pub critical_threshold: Prop<f64>,
    /// `WarningThreshold`: a number, at most 1, above 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-sloerrorbudgetcondition.html#cfn-cloudwatch-alert-sloerrorbudgetcondition-warningthreshold)
    #[formwork(name = "WarningThreshold", max = 1, exclusive_min = 0)]
    pub warning_threshold: Prop<f64>,
}

/// An object within `AWS::CloudWatch::Alert`.
#[derive(Property)]
#[non_exhaustive]
pub struct SloEvaluation {
    /// `IntervalSeconds`, required: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-sloevaluation.html#cfn-cloudwatch-alert-sloevaluation-intervalseconds)
    #[formwork(name = "IntervalSeconds", required)]
    pub interval_seconds: Prop<i64>,
    /// `PendingDurationSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-sloevaluation.html#cfn-cloudwatch-alert-sloevaluation-pendingdurationseconds)
    #[formwork(name = "PendingDurationSeconds")]
    pub pending_duration_seconds: Prop<i64>,
    /// `RecoveryDurationSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-sloevaluation.html#cfn-cloudwatch-alert-sloevaluation-recoverydurationseconds)
    #[formwork(name = "RecoveryDurationSeconds")]
    pub recovery_duration_seconds: Prop<i64>,
}

/// An object within `AWS::CloudWatch::Alert`.
#[derive(Property)]
#[non_exhaustive]
pub struct SloRule {
    /// `Condition`, required: `SloAlertCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-slorule.html#cfn-cloudwatch-alert-slorule-condition)
    #[formwork(name = "Condition", required)]
    pub condition: Prop<SloAlertCondition>,
    /// `Evaluation`, required: `SloEvaluation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-slorule.html#cfn-cloudwatch-alert-slorule-evaluation)
    #[formwork(name = "Evaluation", required)]
    pub evaluation: Prop<SloEvaluation>,
    /// `NoData`: `NoData`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-slorule.html#cfn-cloudwatch-alert-slorule-nodata)
    #[formwork(name = "NoData")]
    pub no_data: Prop<NoData>,
    /// `SloId`, required: text, exactly 32 characters, matching `^[0-9a-f]{32}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-slorule.html#cfn-cloudwatch-alert-slorule-sloid)
    #[formwork(name = "SloId", required, min_length = 32, max_length = 32, pattern = "^[0-9a-f]{32}$")]
    pub slo_id: Prop<String>,
}

/// The listed values of some text within `AWS::CloudWatch::Alert`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StateValue {
    /// `OK`
    #[formwork(name = "OK")]
    Ok,
    /// `WARNING`
    #[formwork(name = "WARNING")]
    Warning,
    /// `CRITICAL`
    #[formwork(name = "CRITICAL")]
    Critical,
    /// `NODATA`
    #[formwork(name = "NODATA")]
    Nodata,
}

/// An object within `AWS::CloudWatch::Alert`.
#[derive(Property)]
#[non_exhaustive]
pub struct Target {
    /// `Arn`, required: an ARN, 1 to 1024 characters, matching `^arn:.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-target.html#cfn-cloudwatch-alert-target-arn)
    #[formwork(name = "Arn", required, min_length = 1, max_length = 1024, pattern = "^arn:.+$")]
    pub arn: Prop<AnyArn>,
    /// `Metadata`: a map, at most 20 items, keys matching `.+`; each text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-target.html#cfn-cloudwatch-alert-target-metadata)
    #[formwork(name = "Metadata", max_items = 20, key_pattern = ".+", items(max_length = 1024))]
    pub metadata: Prop<Map<String>>,
    /// `Type`, required: `TargetType`. Variants: `Sns`, `Slack`, `Pagerduty`, `Investigation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-target.html#cfn-cloudwatch-alert-target-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<TargetType>,
}

/// The listed values of some text within `AWS::CloudWatch::Alert`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TargetType {
    /// `sns`
    #[formwork(name = "sns")]
    Sns,
    /// `slack`
    #[formwork(name = "slack")]
    Slack,
    /// `pagerduty`
    #[formwork(name = "pagerduty")]
    Pagerduty,
    /// `investigation`
    #[formwork(name = "investigation")]
    Investigation,
}

/// An object within `AWS::CloudWatch::Alert`.
#[derive(Property)]
#[non_exhaustive]
pub struct TelemetryRule {
    /// `Condition`, required: `Condition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-telemetryrule.html#cfn-cloudwatch-alert-telemetryrule-condition)
    #[formwork(name = "Condition", required)]
    pub condition: Prop<Condition>,
    /// `Evaluation`, required: `Evaluation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-telemetryrule.html#cfn-cloudwatch-alert-telemetryrule-evaluation)
    #[formwork(name = "Evaluation", required)]
    pub evaluation: Prop<Evaluation>,
    /// `NoData`: `NoData`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-telemetryrule.html#cfn-cloudwatch-alert-telemetryrule-nodata)
    #[formwork(name = "NoData")]
    pub no_data: Prop<NoData>,
    /// `Query`, required: `Query`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-telemetryrule.html#cfn-cloudwatch-alert-telemetryrule-query)
    #[formwork(name = "Query", required)]
    pub query: Prop<Query>,
}

/// The listed values of some text within `AWS::CloudWatch::Alert`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ThresholdMode {
    /// `COUNT_OF_RESULTS`
    #[formwork(name = "COUNT_OF_RESULTS")]
    CountOfResults,
    /// `FIELD_VALUE`
    #[formwork(name = "FIELD_VALUE")]
    FieldValue,
}

/// The listed values of some text within `AWS::CloudWatch::Alert`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TreatAs {
    /// `OK`
    #[formwork(name = "OK")]
    Ok,
    /// `WARNING`
    #[formwork(name = "WARNING")]
    Warning,
    /// `CRITICAL`
    #[formwork(name = "CRITICAL")]
    Critical,
    /// `NODATA`
    #[formwork(name = "NODATA")]
    Nodata,
}

/// An object within `AWS::CloudWatch::Alert`.
#[derive(Property)]
#[non_exhaustive]
pub struct Trigger {
    /// `StateValues`: a list, at most 4 items; each `StateValue`. Variants: `Ok`, `Warning`, `Critical`, `Nodata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-alert-trigger.html#cfn-cloudwatch-alert-trigger-statevalues)
    #[formwork(name = "StateValues", max_items = 4)]
    pub state_values: Prop<Vec<StateValue>>,
}
