// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::APS::AnomalyDetector` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::APS::AnomalyDetector`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-anomalydetector.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::APS::AnomalyDetector", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("Alias", "Workspace"),
    absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions("aps:DescribeAnomalyDetector", "aps:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AnomalyDetector {
    /// `Alias`, required: text, 1 to 128 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-anomalydetector.html#cfn-aps-anomalydetector-alias)
    #[formwork(name = "Alias", required, min_length = 1, max_length = 128)]
    pub alias: Prop<String>,
    /// `Configuration`, required: `AnomalyDetectorConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-anomalydetector.html#cfn-aps-anomalydetector-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<AnomalyDetectorConfiguration>,
    /// `EvaluationIntervalInSeconds`: an integer, in seconds. Default: `60`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-anomalydetector.html#cfn-aps-anomalydetector-evaluationintervalinseconds)
    #[formwork(name = "EvaluationIntervalInSeconds")]
    pub evaluation_interval_in_seconds: Prop<i64>,
    /// `Labels`: a list without repeats; each `Label`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-anomalydetector.html#cfn-aps-anomalydetector-labels)
    #[formwork(name = "Labels", unique_items)]
    pub labels: Prop<Vec<Label>>,
    /// `MissingDataAction`: `MissingDataAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-anomalydetector.html#cfn-aps-anomalydetector-missingdataaction)
    #[formwork(name = "MissingDataAction")]
    pub missing_data_action: Prop<MissingDataAction>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-anomalydetector.html#cfn-aps-anomalydetector-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Workspace`, required: `ApsWorkspaceArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-anomalydetector.html#cfn-aps-anomalydetector-workspace)
    #[formwork(
        name = "Workspace", required,
        pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):aps:[a-z0-9-]+:[0-9]+:workspace/[a-zA-Z0-9-]+$",
    )]
    pub workspace: Prop<accepts::ApsWorkspaceArn>,
}

/// An object within `AWS::APS::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnomalyDetectorConfiguration {
    /// `RandomCutForest`, required: `RandomCutForestConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-anomalydetector-anomalydetectorconfiguration.html#cfn-aps-anomalydetector-anomalydetectorconfiguration-randomcutforest)
    #[formwork(name = "RandomCutForest", required)]
    pub random_cut_forest: Prop<RandomCutForestConfiguration>,
}

/// An object within `AWS::APS::AnomalyDetector`.
///
/// Set exactly one of `Amount`, `Ratio`.
#[derive(Property)]
#[formwork(exactly_one_of("Amount", "Ratio"))]
#[non_exhaustive]
pub struct IgnoreNearExpected {
    /// `Amount`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-anomalydetector-ignorenearexpected.html#cfn-aps-anomalydetector-ignorenearexpected-amount)
    #[formwork(name = "Amount")]
    pub amount: Prop<f64>,
    /// `Ratio`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-anomalydetector-ignorenearexpected.html#cfn-aps-anomalydetector-ignorenearexpected-ratio)
    #[formwork(name = "Ratio")]
    pub ratio: Prop<f64>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Label {
    /// `Key`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-anomalydetector-label.html#cfn-aps-anomalydetector-label-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-anomalydetector-label.html#cfn-aps-anomalydetector-label-value)
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::APS::AnomalyDetector`.
///
/// Set exactly one of `MarkAsAnomaly`, `Skip`.
#[derive(Property)]
#[formwork(exactly_one_of("MarkAsAnomaly", "Skip"))]
#[non_exhaustive]
pub struct MissingDataAction {
    /// `MarkAsAnomaly`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-anomalydetector-missingdataaction.html#cfn-aps-anomalydetector-missingdataaction-markasanomaly)
    #[formwork(name = "MarkAsAnomaly")]
    pub mark_as_anomaly: Prop<bool>,
    /// `Skip`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-anomalydetector-missingdataaction.html#cfn-aps-anomalydetector-missingdataaction-skip)
    #[formwork(name = "Skip")]
    pub skip: Prop<bool>,
}

/// An object within `AWS::APS::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct RandomCutForestConfiguration {
    /// `IgnoreNearExpectedFromAbove`: `IgnoreNearExpected`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-anomalydetector-randomcutforestconfiguration.html#cfn-aps-anomalydetector-randomcutforestconfiguration-ignorenearexpectedfromabove)
    #[formwork(name = "IgnoreNearExpectedFromAbove")]
    pub ignore_near_expected_from_above: Prop<IgnoreNearExpected>,
    /// `IgnoreNearExpectedFromBelow`: `IgnoreNearExpected`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-anomalydetector-randomcutforestconfiguration.html#cfn-aps-anomalydetector-randomcutforestconfiguration-ignorenearexpectedfrombelow)
    #[formwork(name = "IgnoreNearExpectedFromBelow")]
    pub ignore_near_expected_from_below: Prop<IgnoreNearExpected>,
    /// `Query`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-anomalydetector-randomcutforestconfiguration.html#cfn-aps-anomalydetector-randomcutforestconfiguration-query)
    #[formwork(name = "Query", required, min_length = 1)]
    pub query: Prop<String>,
    /// `SampleSize`: an integer, 256 to 1024. Default: `256`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-anomalydetector-randomcutforestconfiguration.html#cfn-aps-anomalydetector-randomcutforestconfiguration-samplesize)
    #[formwork(name = "SampleSize", min = 256, max = 1024)]
    pub sample_size: Prop<i64>,
    /// `ShingleSize`: an integer, 2 to 1024. Default: `8`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-anomalydetector-randomcutforestconfiguration.html#cfn-aps-anomalydetector-randomcutforestconfiguration-shinglesize)
    #[formwork(name = "ShingleSize", min = 2, max = 1024)]
    pub shingle_size: Prop<i64>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
