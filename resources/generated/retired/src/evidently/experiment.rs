// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Evidently::Experiment` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Evidently::Experiment`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-experiment.html>
#[deprecated = "AWS has shut this service down (2025-10-17)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Evidently::Experiment", reference = kinds::OtherArn)]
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
    read_permissions("evidently:GetExperiment", "evidently:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Experiment {
    /// `Description`: text, at most 160 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-experiment.html#cfn-evidently-experiment-description)
    #[formwork(name = "Description", max_length = 160)]
    pub description: Prop<String>,
    /// `MetricGoals`, required: a list without repeats, 1 to 3 items; each `MetricGoalObject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-experiment.html#cfn-evidently-experiment-metricgoals)
    #[formwork(name = "MetricGoals", required, min_items = 1, max_items = 3, unique_items)]
    pub metric_goals: Prop<Vec<MetricGoalObject>>,
    /// `Name`, required: text, 1 to 127 characters, matching `[-a-zA-Z0-9._]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-experiment.html#cfn-evidently-experiment-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 127, pattern = "[-a-zA-Z0-9._]*")]
    pub name: Prop<String>,
    /// `OnlineAbConfig`, required: `OnlineAbConfigObject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-experiment.html#cfn-evidently-experiment-onlineabconfig)
    #[formwork(name = "OnlineAbConfig", required)]
    pub online_ab_config: Prop<OnlineAbConfigObject>,
    /// `Project`, required: text, at most 2048 characters, matching `([-a-zA-Z0-9._]*)|(arn:[^:]*:[^:]*:[^:]*:[^:]*:project/[-a-zA-Z0-9._]*)`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-experiment.html#cfn-evidently-experiment-project)
    #[formwork(
        name = "Project", required, max_length = 2048,
        pattern = "([-a-zA-Z0-9._]*)|(arn:[^:]*:[^:]*:[^:]*:[^:]*:project/[-a-zA-Z0-9._]*)",
    )]
    pub project: Prop<String>,
    /// `RandomizationSalt`: text, at most 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-experiment.html#cfn-evidently-experiment-randomizationsalt)
    #[formwork(name = "RandomizationSalt", max_length = 127)]
    pub randomization_salt: Prop<String>,
    /// `RemoveSegment`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-experiment.html#cfn-evidently-experiment-removesegment)
    #[formwork(name = "RemoveSegment")]
    pub remove_segment: Prop<bool>,
    /// `RunningStatus`: `RunningStatusObject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-experiment.html#cfn-evidently-experiment-runningstatus)
    #[formwork(name = "RunningStatus")]
    pub running_status: Prop<RunningStatusObject>,
    /// `SamplingRate`: an integer, 0 to 100000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-experiment.html#cfn-evidently-experiment-samplingrate)
    #[formwork(name = "SamplingRate", min = 0, max = 100000)]
    pub sampling_rate: Prop<i64>,
    /// `Segment`: text, at most 2048 characters, matching `([-a-zA-Z0-9._]*)|(arn:[^:]*:[^:]*:[^:]*:[^:]*:segment/[-a-zA-Z0-9._]*)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-experiment.html#cfn-evidently-experiment-segment)
    #[formwork(
        name = "Segment", max_length = 2048,
        pattern = "([-a-zA-Z0-9._]*)|(arn:[^:]*:[^:]*:[^:]*:[^:]*:segment/[-a-zA-Z0-9._]*)",
    )]
    pub segment: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-experiment.html#cfn-evidently-experiment-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Treatments`, required: a list without repeats, 2 to 5 items; each `TreatmentObject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-experiment.html#cfn-evidently-experiment-treatments)
    #[formwork(name = "Treatments", required, min_items = 2, max_items = 5, unique_items)]
    pub treatments: Prop<Vec<TreatmentObject>>,
}

/// The listed values of some text within `AWS::Evidently::Experiment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DesiredChange {
    /// `INCREASE`
    #[formwork(name = "INCREASE")]
    Increase,
    /// `DECREASE`
    #[formwork(name = "DECREASE")]
    Decrease,
}

/// An object within `AWS::Evidently::Experiment`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricGoalObject {
    /// `DesiredChange`, required: `DesiredChange`. Variants: `Increase`, `Decrease`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-experiment-metricgoalobject.html#cfn-evidently-experiment-metricgoalobject-desiredchange)
    #[formwork(name = "DesiredChange", required)]
    pub desired_change: Prop<DesiredChange>,
    /// `EntityIdKey`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-experiment-metricgoalobject.html#cfn-evidently-experiment-metricgoalobject-entityidkey)
    #[formwork(name = "EntityIdKey", required)]
    pub entity_id_key: Prop<String>,
    /// `EventPattern`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-experiment-metricgoalobject.html#cfn-evidently-experiment-metricgoalobject-eventpattern)
    #[formwork(name = "EventPattern")]
    pub event_pattern: Prop<String>,
    /// `MetricName`, required: text, 1 to 255 characters, matching `^[\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-experiment-metricgoalobject.html#cfn-evidently-experiment-metricgoalobject-metricname)
    #[formwork(name = "MetricName", required, min_length = 1, max_length = 255, pattern = r"^[\S]+$")]
    pub metric_name: Prop<String>,
    /// `UnitLabel`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-experiment-metricgoalobject.html#cfn-evidently-experiment-metricgoalobject-unitlabel)
    #[formwork(name = "UnitLabel", min_length = 1, max_length = 256)]
    pub unit_label: Prop<String>,
    /// `ValueKey`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-experiment-metricgoalobject.html#cfn-evidently-experiment-metricgoalobject-valuekey)
    #[formwork(name = "ValueKey", required)]
    pub value_key: Prop<String>,
}

/// An object within `AWS::Evidently::Experiment`.
#[derive(Property)]
#[non_exhaustive]
pub struct OnlineAbConfigObject {
    /// `ControlTreatmentName`: text, 1 to 127 characters, matching `[-a-zA-Z0-9._]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-experiment-onlineabconfigobject.html#cfn-evidently-experiment-onlineabconfigobject-controltreatmentname)
    #[formwork(
        name = "ControlTreatmentName", min_length = 1, max_length = 127,
        pattern = "[-a-zA-Z0-9._]*",
    )]
    pub control_treatment_name: Prop<String>,
    /// `TreatmentWeights`: a list without repeats; each `TreatmentToWeight`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-experiment-onlineabconfigobject.html#cfn-evidently-experiment-onlineabconfigobject-treatmentweights)
    #[formwork(name = "TreatmentWeights", unique_items)]
    pub treatment_weights: Prop<Vec<TreatmentToWeight>>,
}

/// An object within `AWS::Evidently::Experiment`.
#[derive(Property)]
#[non_exhaustive]
pub struct RunningStatusObject {
    /// `AnalysisCompleteTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-experiment-runningstatusobject.html#cfn-evidently-experiment-runningstatusobject-analysiscompletetime)
    #[formwork(name = "AnalysisCompleteTime")]
    pub analysis_complete_time: Prop<String>,
    /// `DesiredState`: text, matching `^(CANCELLED|COMPLETED)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-experiment-runningstatusobject.html#cfn-evidently-experiment-runningstatusobject-desiredstate)
    #[formwork(name = "DesiredState", pattern = "^(CANCELLED|COMPLETED)")]
    pub desired_state: Prop<String>,
    /// `Reason`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-experiment-runningstatusobject.html#cfn-evidently-experiment-runningstatusobject-reason)
    #[formwork(name = "Reason")]
    pub reason: Prop<String>,
    /// `Status`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-experiment-runningstatusobject.html#cfn-evidently-experiment-runningstatusobject-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<String>,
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

/// An object within `AWS::Evidently::Experiment`.
#[derive(Property)]
#[non_exhaustive]
pub struct TreatmentObject {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-experiment-treatmentobject.html#cfn-evidently-experiment-treatmentobject-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Feature`, required: text, matching `([-a-zA-Z0-9._]*)|(arn:[^:]*:[^:]*:[^:]*:[^:]*:.*)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-experiment-treatmentobject.html#cfn-evidently-experiment-treatmentobject-feature)
    #[formwork(name = "Feature", required, pattern = "([-a-zA-Z0-9._]*)|(arn:[^:]*:[^:]*:[^:]*:[^:]*:.*)")]
    pub feature: Prop<String>,
    /// `TreatmentName`, required: text, 1 to 127 characters, matching `[-a-zA-Z0-9._]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-experiment-treatmentobject.html#cfn-evidently-experiment-treatmentobject-treatmentname)
    #[formwork(
        name = "TreatmentName", required, min_length = 1, max_length = 127,
        pattern = "[-a-zA-Z0-9._]*",
    )]
    pub treatment_name: Prop<String>,
    /// `Variation`, required: text, 1 to 255 characters, matching `[-a-zA-Z0-9._]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-experiment-treatmentobject.html#cfn-evidently-experiment-treatmentobject-variation)
    #[formwork(name = "Variation", required, min_length = 1, max_length = 255, pattern = "[-a-zA-Z0-9._]*")]
    pub variation: Prop<String>,
}

/// An object within `AWS::Evidently::Experiment`.
#[derive(Property)]
#[non_exhaustive]
pub struct TreatmentToWeight {
    /// `SplitWeight`, required: an integer, 0 to 100000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-experiment-treatmenttoweight.html#cfn-evidently-experiment-treatmenttoweight-splitweight)
    #[formwork(name = "SplitWeight", required, min = 0, max = 100000)]
    pub split_weight: Prop<i64>,
    /// `Treatment`, required: text, 1 to 127 characters, matching `[-a-zA-Z0-9._]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-experiment-treatmenttoweight.html#cfn-evidently-experiment-treatmenttoweight-treatment)
    #[formwork(name = "Treatment", required, min_length = 1, max_length = 127, pattern = "[-a-zA-Z0-9._]*")]
    pub treatment: Prop<String>,
}
