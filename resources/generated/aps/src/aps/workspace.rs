// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::APS::Workspace` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::anomaly_detector::Tag;
pub use super::anomaly_detector::TagBuilder;

/// `AWS::APS::Workspace`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-workspace.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::APS::Workspace", reference = kinds::ApsWorkspaceArn)]
#[formwork(attributes(
    arn: kinds::ApsWorkspaceArn = "Arn",
    prometheus_endpoint: String = "PrometheusEndpoint",
    workspace_id: kinds::OtherId = "WorkspaceId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ApsWorkspaceArn = Ref,
    accepts::ApsWorkspaceArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), create_only("KmsKeyArn"),
    absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions(
        "aps:DescribeWorkspace", "aps:ListTagsForResource", "aps:DescribeAlertManagerDefinition",
        "aps:DescribeLoggingConfiguration", "aps:DescribeQueryLoggingConfiguration",
        "aps:DescribeWorkspaceConfiguration",
    ),
)]
#[non_exhaustive]
pub struct Workspace {
    /// `AlertManagerDefinition`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-workspace.html#cfn-aps-workspace-alertmanagerdefinition)
    #[formwork(name = "AlertManagerDefinition")]
    pub alert_manager_definition: Prop<String>,
    /// `Alias`: text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-workspace.html#cfn-aps-workspace-alias)
    #[formwork(name = "Alias", max_length = 100)]
    pub alias: Prop<String>,
    /// `KmsKeyArn`: `KeyArn`, 20 to 2048 characters, matching `^arn:aws[-a-z]*:kms:[-a-z0-9]+:[0-9]{12}:key/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-workspace.html#cfn-aps-workspace-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", min_length = 20, max_length = 2048,
        pattern = "^arn:aws[-a-z]*:kms:[-a-z0-9]+:[0-9]{12}:key/.+$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `LoggingConfiguration`: `LoggingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-workspace.html#cfn-aps-workspace-loggingconfiguration)
    #[formwork(name = "LoggingConfiguration")]
    pub logging_configuration: Prop<LoggingConfiguration>,
    /// `QueryLoggingConfiguration`: `QueryLoggingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-workspace.html#cfn-aps-workspace-queryloggingconfiguration)
    #[formwork(name = "QueryLoggingConfiguration")]
    pub query_logging_configuration: Prop<QueryLoggingConfiguration>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-workspace.html#cfn-aps-workspace-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `WorkspaceConfiguration`: `WorkspaceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-workspace.html#cfn-aps-workspace-workspaceconfiguration)
    #[formwork(name = "WorkspaceConfiguration")]
    pub workspace_configuration: Prop<WorkspaceConfiguration>,
}

/// An object within `AWS::APS::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchLogDestination {
    /// `LogGroupArn`, required: `LogGroupArn`, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-workspace-cloudwatchlogdestination.html#cfn-aps-workspace-cloudwatchlogdestination-loggrouparn)
    #[formwork(name = "LogGroupArn", required, max_length = 512)]
    pub log_group_arn: Prop<accepts::LogGroupArn>,
}

/// An object within `AWS::APS::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct Label {
    /// `Name`, required: text, at least 1 character, matching `^[a-zA-Z_][a-zA-Z0-9_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-workspace-label.html#cfn-aps-workspace-label-name)
    #[formwork(name = "Name", required, min_length = 1, pattern = "^[a-zA-Z_][a-zA-Z0-9_]*$")]
    pub name: Prop<String>,
    /// `Value`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-workspace-label.html#cfn-aps-workspace-label-value)
    #[formwork(name = "Value", required, min_length = 1)]
    pub value: Prop<String>,
}

/// An object within `AWS::APS::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct LimitsPerLabelSet {
    /// `LabelSet`, required: a list without repeats; each `Label`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-workspace-limitsperlabelset.html#cfn-aps-workspace-limitsperlabelset-labelset)
    #[formwork(name = "LabelSet", required, unique_items)]
    pub label_set: Prop<Vec<Label>>,
    /// `Limits`, required: `LimitsPerLabelSetEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-workspace-limitsperlabelset.html#cfn-aps-workspace-limitsperlabelset-limits)
    #[formwork(name = "Limits", required)]
    pub limits: Prop<LimitsPerLabelSetEntry>,
}

/// An object within `AWS::APS::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct LimitsPerLabelSetEntry {
    /// `MaxSeries`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-workspace-limitsperlabelsetentry.html#cfn-aps-workspace-limitsperlabelsetentry-maxseries)
    #[formwork(name = "MaxSeries", min = 0)]
    pub max_series: Prop<i64>,
}

/// An object within `AWS::APS::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoggingConfiguration {
    /// `LogGroupArn`: `LogGroupArn`, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-workspace-loggingconfiguration.html#cfn-aps-workspace-loggingconfiguration-loggrouparn)
    #[formwork(name = "LogGroupArn", max_length = 512)]
    pub log_group_arn: Prop<accepts::LogGroupArn>,
}

/// An object within `AWS::APS::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoggingDestination {
    /// `CloudWatchLogs`, required: `CloudWatchLogDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-workspace-loggingdestination.html#cfn-aps-workspace-loggingdestination-cloudwatchlogs)
    #[formwork(name = "CloudWatchLogs", required)]
    pub cloud_watch_logs: Prop<CloudWatchLogDestination>,
    /// `Filters`, required: `LoggingFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-workspace-loggingdestination.html#cfn-aps-workspace-loggingdestination-filters)
    #[formwork(name = "Filters", required)]
    pub filters: Prop<LoggingFilter>,
}

/// An object within `AWS::APS::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoggingFilter {
    /// `QspThreshold`, required: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-workspace-loggingfilter.html#cfn-aps-workspace-loggingfilter-qspthreshold)
    #[formwork(name = "QspThreshold", required, min = 0)]
    pub qsp_threshold: Prop<i64>,
}

/// An object within `AWS::APS::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct QueryLoggingConfiguration {
    /// `Destinations`, required: a list, exactly 1 item; each `LoggingDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-workspace-queryloggingconfiguration.html#cfn-aps-workspace-queryloggingconfiguration-destinations)
    #[formwork(name = "Destinations", required, min_items = 1, max_items = 1)]
    pub destinations: Prop<Vec<LoggingDestination>>,
}

/// An object within `AWS::APS::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkspaceConfiguration {
    /// `LimitsPerLabelSets`: a list without repeats; each `LimitsPerLabelSet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-workspace-workspaceconfiguration.html#cfn-aps-workspace-workspaceconfiguration-limitsperlabelsets)
    #[formwork(name = "LimitsPerLabelSets", unique_items)]
    pub limits_per_label_sets: Prop<Vec<LimitsPerLabelSet>>,
    /// `OutOfOrderTimeWindowInSeconds`: an integer, at least 0, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-workspace-workspaceconfiguration.html#cfn-aps-workspace-workspaceconfiguration-outofordertimewindowinseconds)
    #[formwork(name = "OutOfOrderTimeWindowInSeconds", min = 0)]
    pub out_of_order_time_window_in_seconds: Prop<i64>,
    /// `RetentionPeriodInDays`: an integer, at least 1, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-workspace-workspaceconfiguration.html#cfn-aps-workspace-workspaceconfiguration-retentionperiodindays)
    #[formwork(name = "RetentionPeriodInDays", min = 1)]
    pub retention_period_in_days: Prop<i64>,
    /// `RuleQueryOffsetInSeconds`: an integer, at least 0, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-workspace-workspaceconfiguration.html#cfn-aps-workspace-workspaceconfiguration-rulequeryoffsetinseconds)
    #[formwork(name = "RuleQueryOffsetInSeconds", min = 0)]
    pub rule_query_offset_in_seconds: Prop<i64>,
}
