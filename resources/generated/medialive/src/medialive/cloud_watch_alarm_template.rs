// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaLive::CloudWatchAlarmTemplate` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Resource};

/// `AWS::MediaLive::CloudWatchAlarmTemplate`.
///
/// `Ref` gives its `Identifier`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-cloudwatchalarmtemplate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaLive::CloudWatchAlarmTemplate", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    group_id: String = "GroupId",
    id: kinds::OtherId = "Id",
    identifier: kinds::OtherId = "Identifier",
    modified_at: String = "ModifiedAt",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Identifier"), create_only("Tags"), write_only("GroupIdentifier"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "il-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("medialive:GetCloudWatchAlarmTemplate"),
)]
#[non_exhaustive]
pub struct CloudWatchAlarmTemplate {
    /// `ComparisonOperator`, required: `CloudWatchAlarmTemplateComparisonOperator`. Variants: `GreaterThanOrEqualToThreshold`, `GreaterThanThreshold`, `LessThanThreshold`, `LessThanOrEqualToThreshold`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-cloudwatchalarmtemplate.html#cfn-medialive-cloudwatchalarmtemplate-comparisonoperator)
    #[formwork(name = "ComparisonOperator", required)]
    pub comparison_operator: Prop<CloudWatchAlarmTemplateComparisonOperator>,
    /// `DatapointsToAlarm`: a number, at least 1. Default: `0`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-cloudwatchalarmtemplate.html#cfn-medialive-cloudwatchalarmtemplate-datapointstoalarm)
    #[formwork(name = "DatapointsToAlarm", min = 1)]
    pub datapoints_to_alarm: Prop<f64>,
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-cloudwatchalarmtemplate.html#cfn-medialive-cloudwatchalarmtemplate-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `EvaluationPeriods`, required: a number, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-cloudwatchalarmtemplate.html#cfn-medialive-cloudwatchalarmtemplate-evaluationperiods)
    #[formwork(name = "EvaluationPeriods", required, min = 1)]
    pub evaluation_periods: Prop<f64>,
    /// `GroupIdentifier`: text, matching `^[^\s]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-cloudwatchalarmtemplate.html#cfn-medialive-cloudwatchalarmtemplate-groupidentifier)
    #[formwork(name = "GroupIdentifier", pattern = r"^[^\s]+$")]
    pub group_identifier: Prop<String>,
    /// `MetricName`, required: text, at most 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-cloudwatchalarmtemplate.html#cfn-medialive-cloudwatchalarmtemplate-metricname)
    #[formwork(name = "MetricName", required, max_length = 64)]
    pub metric_name: Prop<String>,
    /// `Name`, required: text, 1 to 255 characters, matching `^[^\s]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-cloudwatchalarmtemplate.html#cfn-medialive-cloudwatchalarmtemplate-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255, pattern = r"^[^\s]+$")]
    pub name: Prop<String>,
    /// `Period`, required: a number, 10 to 86400, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-cloudwatchalarmtemplate.html#cfn-medialive-cloudwatchalarmtemplate-period)
    #[formwork(name = "Period", required, min = 10, max = 86400)]
    pub period: Prop<f64>,
    /// `Statistic`, required: `CloudWatchAlarmTemplateStatistic`. Variants: `SampleCount`, `Average`, `Sum`, `Minimum`, `Maximum`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-cloudwatchalarmtemplate.html#cfn-medialive-cloudwatchalarmtemplate-statistic)
    #[formwork(name = "Statistic", required)]
    pub statistic: Prop<CloudWatchAlarmTemplateStatistic>,
    /// `Tags`: a map, keys matching `.+`; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-cloudwatchalarmtemplate.html#cfn-medialive-cloudwatchalarmtemplate-tags)
    #[formwork(name = "Tags", key_pattern = ".+")]
    pub tags: Prop<Map<String>>,
    /// `TargetResourceType`, required: `CloudWatchAlarmTemplateTargetResourceType`. Variants: `CloudfrontDistribution`, `ElementalInferenceFeed`, `MedialiveMultiplex`, `MedialiveChannel`, `MedialiveInputDevice`, `MediapackageChannel`, `MediapackageOriginEndpoint`, `MediaconnectFlow`, `MediatailorPlaybackConfiguration`, `S3Bucket`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-cloudwatchalarmtemplate.html#cfn-medialive-cloudwatchalarmtemplate-targetresourcetype)
    #[formwork(name = "TargetResourceType", required)]
    pub target_resource_type: Prop<CloudWatchAlarmTemplateTargetResourceType>,
    /// `Threshold`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-cloudwatchalarmtemplate.html#cfn-medialive-cloudwatchalarmtemplate-threshold)
    #[formwork(name = "Threshold", required)]
    pub threshold: Prop<f64>,
    /// `TreatMissingData`, required: `CloudWatchAlarmTemplateTreatMissingData`. Variants: `NotBreaching`, `Breaching`, `Ignore`, `Missing`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-cloudwatchalarmtemplate.html#cfn-medialive-cloudwatchalarmtemplate-treatmissingdata)
    #[formwork(name = "TreatMissingData", required)]
    pub treat_missing_data: Prop<CloudWatchAlarmTemplateTreatMissingData>,
}

/// The listed values of some text within `AWS::MediaLive::CloudWatchAlarmTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CloudWatchAlarmTemplateComparisonOperator {
    /// `GreaterThanOrEqualToThreshold`
    #[formwork(name = "GreaterThanOrEqualToThreshold")]
    GreaterThanOrEqualToThreshold,
    /// `GreaterThanThreshold`
    #[formwork(name = "GreaterThanThreshold")]
    GreaterThanThreshold,
    /// `LessThanThreshold`
    #[formwork(name = "LessThanThreshold")]
    LessThanThreshold,
    /// `LessThanOrEqualToThreshold`
    #[formwork(name = "LessThanOrEqualToThreshold")]
    LessThanOrEqualToThreshold,
}

/// The listed values of some text within `AWS::MediaLive::CloudWatchAlarmTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CloudWatchAlarmTemplateStatistic {
    /// `SampleCount`
    #[formwork(name = "SampleCount")]
    SampleCount,
    /// `Average`
    #[formwork(name = "Average")]
    Average,
    /// `Sum`
    #[formwork(name = "Sum")]
    Sum,
    /// `Minimum`
    #[formwork(name = "Minimum")]
    Minimum,
    /// `Maximum`
    #[formwork(name = "Maximum")]
    Maximum,
}

/// The listed values of some text within `AWS::MediaLive::CloudWatchAlarmTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CloudWatchAlarmTemplateTargetResourceType {
    /// `CLOUDFRONT_DISTRIBUTION`
    #[formwork(name = "CLOUDFRONT_DISTRIBUTION")]
    CloudfrontDistribution,
    /// `ELEMENTAL_INFERENCE_FEED`
    #[formwork(name = "ELEMENTAL_INFERENCE_FEED")]
    ElementalInferenceFeed,
    /// `MEDIALIVE_MULTIPLEX`
    #[formwork(name = "MEDIALIVE_MULTIPLEX")]
    MedialiveMultiplex,
    /// `MEDIALIVE_CHANNEL`
    #[formwork(name = "MEDIALIVE_CHANNEL")]
    MedialiveChannel,
    /// `MEDIALIVE_INPUT_DEVICE`
    #[formwork(name = "MEDIALIVE_INPUT_DEVICE")]
    MedialiveInputDevice,
    /// `MEDIAPACKAGE_CHANNEL`
    #[formwork(name = "MEDIAPACKAGE_CHANNEL")]
    MediapackageChannel,
    /// `MEDIAPACKAGE_ORIGIN_ENDPOINT`
    #[formwork(name = "MEDIAPACKAGE_ORIGIN_ENDPOINT")]
    MediapackageOriginEndpoint,
    /// `MEDIACONNECT_FLOW`
    #[formwork(name = "MEDIACONNECT_FLOW")]
    MediaconnectFlow,
    /// `MEDIATAILOR_PLAYBACK_CONFIGURATION`
    #[formwork(name = "MEDIATAILOR_PLAYBACK_CONFIGURATION")]
    MediatailorPlaybackConfiguration,
    /// `S3_BUCKET`
    #[formwork(name = "S3_BUCKET")]
    S3Bucket,
}

/// The listed values of some text within `AWS::MediaLive::CloudWatchAlarmTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CloudWatchAlarmTemplateTreatMissingData {
    /// `notBreaching`
    #[formwork(name = "notBreaching")]
    NotBreaching,
    /// `breaching`
    #[formwork(name = "breaching")]
    Breaching,
    /// `ignore`
    #[formwork(name = "ignore")]
    Ignore,
    /// `missing`
    #[formwork(name = "missing")]
    Missing,
}
