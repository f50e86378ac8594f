// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Evidently::Launch` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::experiment::Tag;
pub use super::experiment::TagBuilder;

/// `AWS::Evidently::Launch`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-launch.html>
#[deprecated = "AWS has shut this service down (2025-10-17)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Evidently::Launch", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), create_only("Name", "Project"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("evidently:GetLaunch", "evidently:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Launch {
    /// `Description`: text, at most 160 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-launch.html#cfn-evidently-launch-description)
    #[formwork(name = "Description", max_length = 160)]
    pub description: Prop<String>,
    /// `ExecutionStatus`: `ExecutionStatusObject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-launch.html#cfn-evidently-launch-executionstatus)
    #[formwork(name = "ExecutionStatus")]
    pub execution_status: Prop<ExecutionStatusObject>,
    /// `Groups`, required: a list without repeats, 1 to 5 items; each `LaunchGroupObject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-launch.html#cfn-evidently-launch-groups)
    #[formwork(name = "Groups", required, min_items = 1, max_items = 5, unique_items)]
    pub groups: Prop<Vec<LaunchGroupObject>>,
    /// `MetricMonitors`: a list without repeats, at most 3 items; each `MetricDefinitionObject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-launch.html#cfn-evidently-launch-metricmonitors)
    #[formwork(name = "MetricMonitors", max_items = 3, unique_items)]
    pub metric_monitors: Prop<Vec<MetricDefinitionObject>>,
    /// `Name`, required: text, 1 to 127 characters, matching `[-a-zA-Z0-9._]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-launch.html#cfn-evidently-launch-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 127, pattern = "[-a-zA-Z0-9._]*")]
    pub name: Prop<String>,
    /// `Project`, required: `EvidentlyProjectArn`, at most 2048 characters, matching `([-a-zA-Z0-9._]*)|(arn:[^:]*:[^:]*:[^:]*:[^:]*:project/[-a-zA-Z0-9._]*)`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-launch.html#cfn-evidently-launch-project)
    #[formwork(
        name = "Project", required, max_length = 2048,
        pattern = "([-a-zA-Z0-9._]*)|(arn:[^:]*:[^:]*:[^:]*:[^:]*:project/[-a-zA-Z0-9._]*)",
    )]
    pub project: Prop<accepts::EvidentlyProjectArn>,
    /// `RandomizationSalt`: text, at most 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-launch.html#cfn-evidently-launch-randomizationsalt)
    #[formwork(name = "RandomizationSalt", max_length = 127)]
    pub randomization_salt: Prop<String>,
    /// `ScheduledSplitsConfig`, required: a list without repeats, 1 to 6 items; each `StepConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-launch.html#cfn-evidently-launch-scheduledsplitsconfig)
    #[formwork(name = "ScheduledSplitsConfig", required, min_items = 1, max_items = 6, unique_items)]
    pub scheduled_splits_config: Prop<Vec<StepConfig>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-launch.html#cfn-evidently-launch-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Evidently::Launch`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExecutionStatusObject {
    /// `DesiredState`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-launch-executionstatusobject.html#cfn-evidently-launch-executionstatusobject-desiredstate)
    #[formwork(name = "DesiredState")]
    pub desired_state: Prop<String>,
    /// `Reason`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-launch-executionstatusobject.html#cfn-evidently-launch-executionstatusobject-reason)
    #[formwork(name = "Reason")]
    pub reason: Prop<String>,
    /// `Status`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-launch-executionstatusobject.html#cfn-evidently-launch-executionstatusobject-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<String>,
}

/// An object within `AWS::Evidently::Launch`.
#[derive(Property)]
#[non_exhaustive]
pub struct GroupToWeight {
    /// `GroupName`, required: text, 1 to 127 characters, matching `[-a-zA-Z0-9._]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-launch-grouptoweight.html#cfn-evidently-launch-grouptoweight-groupname)
    #[formwork(name = "GroupName", required, min_length = 1, max_length = 127, pattern = "[-a-zA-Z0-9._]*")]
    pub group_name: Prop<String>,
    /// `SplitWeight`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-launch-grouptoweight.html#cfn-evidently-launch-grouptoweight-splitweight)
    #[formwork(name = "SplitWeight", required)]
    pub split_weight: Prop<i64>,
}

/// An object within `AWS::Evidently::Launch`.
#[derive(Property)]
#[non_exhaustive]
pub struct LaunchGroupObject {
    /// `Description`: text, at most 160 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-launch-launchgroupobject.html#cfn-evidently-launch-launchgroupobject-description)
    #[formwork(name = "Description", max_length = 160)]
    pub description: Prop<String>,
    /// `Feature`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-launch-launchgroupobject.html#cfn-evidently-launch-launchgroupobject-feature)
    #[formwork(name = "Feature", required)]
    pub feature: Prop<String>,
    /// `GroupName`, required: text, 1 to 127 characters, matching `[-a-zA-Z0-9._]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-launch-launchgroupobject.html#cfn-evidently-launch-launchgroupobject-groupname)
    #[formwork(name = "GroupName", required, min_length = 1, max_length = 127, pattern = "[-a-zA-Z0-9._]*")]
    pub group_name: Prop<String>,
    /// `Variation`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-launch-launchgroupobject.html#cfn-evidently-launch-launchgroupobject-variation)
    #[formwork(name = "Variation", required)]
    pub variation: Prop<String>,
}

/// An object within `AWS::Evidently::Launch`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricDefinitionObject {
    /// `EntityIdKey`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-launch-metricdefinitionobject.html#cfn-evidently-launch-metricdefinitionobject-entityidkey)
    #[formwork(name = "EntityIdKey", required)]
    pub entity_id_key: Prop<String>,
    /// `EventPattern`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-launch-metricdefinitionobject.html#cfn-evidently-launch-metricdefinitionobject-eventpattern)
    #[formwork(name = "EventPattern")]
    pub event_pattern: Prop<String>,
    /// `MetricName`, required: text, 1 to 255 characters, matching `^[\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-launch-metricdefinitionobject.html#cfn-evidently-launch-metricdefinitionobject-metricname)
    #[formwork(name = "MetricName", required, min_length = 1, max_length = 255, pattern = r"^[\S]+$")]
    pub metric_name: Prop<String>,
    /// `UnitLabel`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-launch-metricdefinitionobject.html#cfn-evidently-launch-metricdefinitionobject-unitlabel)
    #[formwork(name = "UnitLabel", min_length = 1, max_length = 256)]
    pub unit_label: Prop<String>,
    /// `ValueKey`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-launch-metricdefinitionobject.html#cfn-evidently-launch-metricdefinitionobject-valuekey)
    #[formwork(name = "ValueKey", required)]
    pub value_key: Prop<String>,
}

/// An object within `AWS::Evidently::Launch`.
#[derive(Property)]
#[non_exhaustive]
pub struct SegmentOverride {
    /// `EvaluationOrder`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-launch-segmentoverride.html#cfn-evidently-launch-segmentoverride-evaluationorder)
    #[formwork(name = "EvaluationOrder", required)]
    pub evaluation_order: Prop<i64>,
    /// `Segment`, required: text, 1 to 2048 characters, matching `([-a-zA-Z0-9._]*)|(arn:[^:]*:[^:]*:[^:]*:[^:]*:segment/[-a-zA-Z0-9._]*)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-launch-segmentoverride.html#cfn-evidently-launch-segmentoverride-segment)
    #[formwork(
        name = "Segment", required, min_length = 1, max_length = 2048,
        pattern = "([-a-zA-Z0-9._]*)|(arn:[^:]*:[^:]*:[^:]*:[^:]*:segment/[-a-zA-Z0-9._]*)",
    )]
    pub segment: Prop<String>,
    /// `Weights`, required: a list without repeats; each `GroupToWeight`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-launch-segmentoverride.html#cfn-evidently-launch-segmentoverride-weights)
    #[formwork(name = "Weights", required, unique_items)]
    pub weights: Prop<Vec<GroupToWeight>>,
}

/// An object within `AWS::Evidently::Launch`.
#[derive(Property)]
#[non_exhaustive]
pub struct StepConfig {
    /// `GroupWeights`, required: a list without repeats; each `GroupToWeight`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-launch-stepconfig.html#cfn-evidently-launch-stepconfig-groupweights)
    #[formwork(name = "GroupWeights", required, unique_items)]
    pub group_weights: Prop<Vec<GroupToWeight>>,
    /// `SegmentOverrides`: a list without repeats; each `SegmentOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-launch-stepconfig.html#cfn-evidently-launch-stepconfig-segmentoverrides)
    #[formwork(name = "SegmentOverrides", unique_items)]
    pub segment_overrides: Prop<Vec<SegmentOverride>>,
    /// `StartTime`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-launch-stepconfig.html#cfn-evidently-launch-stepconfig-starttime)
    #[formwork(name = "StartTime", required)]
    pub start_time: Prop<String>,
}
