// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaTailor::PrefetchSchedule` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::channel::Tag;
pub use super::channel::TagBuilder;

/// `AWS::MediaTailor::PrefetchSchedule`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-prefetchschedule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaTailor::PrefetchSchedule", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("PlaybackConfigurationName", "Name"),
    create_only(
        "Consumption", "Name", "PlaybackConfigurationName", "RecurringPrefetchConfiguration", "Retrieval",
        "ScheduleType", "StreamId",
    ),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("mediatailor:GetPrefetchSchedule", "mediatailor:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct PrefetchSchedule {
    /// `Consumption`: `PrefetchConsumption`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-prefetchschedule.html#cfn-mediatailor-prefetchschedule-consumption)
    #[formwork(name = "Consumption")]
    pub consumption: Prop<PrefetchConsumption>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-prefetchschedule.html#cfn-mediatailor-prefetchschedule-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `PlaybackConfigurationName`, required: `MediaTailorPlaybackConfigurationName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-prefetchschedule.html#cfn-mediatailor-prefetchschedule-playbackconfigurationname)
    #[formwork(name = "PlaybackConfigurationName", required)]
    pub playback_configuration_name: Prop<accepts::MediaTailorPlaybackConfigurationName>,
    /// `RecurringPrefetchConfiguration`: `RecurringPrefetchConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-prefetchschedule.html#cfn-mediatailor-prefetchschedule-recurringprefetchconfiguration)
    #[formwork(name = "RecurringPrefetchConfiguration")]
    pub recurring_prefetch_configuration: Prop<RecurringPrefetchConfiguration>,
    /// `Retrieval`: `PrefetchRetrieval`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-prefetchschedule.html#cfn-mediatailor-prefetchschedule-retrieval)
    #[formwork(name = "Retrieval")]
    pub retrieval: Prop<PrefetchRetrieval>,
    /// `ScheduleType`: `ScheduleType`. Variants: `Single`, `Recurring`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-prefetchschedule.html#cfn-mediatailor-prefetchschedule-scheduletype)
    #[formwork(name = "ScheduleType")]
    pub schedule_type: Prop<ScheduleType>,
    /// `StreamId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-prefetchschedule.html#cfn-mediatailor-prefetchschedule-streamid)
    #[formwork(name = "StreamId")]
    pub stream_id: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-prefetchschedule.html#cfn-mediatailor-prefetchschedule-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::MediaTailor::PrefetchSchedule`.
#[derive(Property)]
#[non_exhaustive]
pub struct AvailMatchingCriteria {
    /// `DynamicVariable`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-prefetchschedule-availmatchingcriteria.html#cfn-mediatailor-prefetchschedule-availmatchingcriteria-dynamicvariable)
    #[formwork(name = "DynamicVariable", required)]
    pub dynamic_variable: Prop<String>,
    /// `Operator`, required: `Operator`. Variants: `Equals`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-prefetchschedule-availmatchingcriteria.html#cfn-mediatailor-prefetchschedule-availmatchingcriteria-operator)
    #[formwork(name = "Operator", required)]
    pub operator: Prop<Operator>,
}

/// The listed values of some text within `AWS::MediaTailor::PrefetchSchedule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Operator {
    /// `EQUALS`
    #[formwork(name = "EQUALS")]
    Equals,
}

/// An object within `AWS::MediaTailor::PrefetchSchedule`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrefetchConsumption {
    /// `AvailMatchingCriteria`: a list; each `AvailMatchingCriteria`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-prefetchschedule-prefetchconsumption.html#cfn-mediatailor-prefetchschedule-prefetchconsumption-availmatchingcriteria)
    #[formwork(name = "AvailMatchingCriteria")]
    pub avail_matching_criteria: Prop<Vec<AvailMatchingCriteria>>,
    /// `EndTime`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-prefetchschedule-prefetchconsumption.html#cfn-mediatailor-prefetchschedule-prefetchconsumption-endtime)
    #[formwork(name = "EndTime", required)]
    pub end_time: Prop<String>,
    /// `StartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-prefetchschedule-prefetchconsumption.html#cfn-mediatailor-prefetchschedule-prefetchconsumption-starttime)
    #[formwork(name = "StartTime")]
    pub start_time: Prop<String>,
}

/// An object within `AWS::MediaTailor::PrefetchSchedule`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrefetchRetrieval {
    /// `DynamicVariables`: a map, keys matching `.+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-prefetchschedule-prefetchretrieval.html#cfn-mediatailor-prefetchschedule-prefetchretrieval-dynamicvariables)
    #[formwork(name = "DynamicVariables", key_pattern = ".+")]
    pub dynamic_variables: Prop<Map<String>>,
    /// `EndTime`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-prefetchschedule-prefetchretrieval.html#cfn-mediatailor-prefetchschedule-prefetchretrieval-endtime)
    #[formwork(name = "EndTime", required)]
    pub end_time: Prop<String>,
    /// `StartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-prefetchschedule-prefetchretrieval.html#cfn-mediatailor-prefetchschedule-prefetchretrieval-starttime)
    #[formwork(name = "StartTime")]
    pub start_time: Prop<String>,
    /// `TrafficShapingRetrievalWindow`: `TrafficShapingRetrievalWindow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-prefetchschedule-prefetchretrieval.html#cfn-mediatailor-prefetchschedule-prefetchretrieval-trafficshapingretrievalwindow)
    #[formwork(name = "TrafficShapingRetrievalWindow")]
    pub traffic_shaping_retrieval_window: Prop<TrafficShapingRetrievalWindow>,
    /// `TrafficShapingTpsConfiguration`: `TrafficShapingTpsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-prefetchschedule-prefetchretrieval.html#cfn-mediatailor-prefetchschedule-prefetchretrieval-trafficshapingtpsconfiguration)
    #[formwork(name = "TrafficShapingTpsConfiguration")]
    pub traffic_shaping_tps_configuration: Prop<TrafficShapingTpsConfiguration>,
    /// `TrafficShapingType`: `TrafficShapingType`. Variants: `RetrievalWindow`, `Tps`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-prefetchschedule-prefetchretrieval.html#cfn-mediatailor-prefetchschedule-prefetchretrieval-trafficshapingtype)
    #[formwork(name = "TrafficShapingType")]
    pub traffic_shaping_type: Prop<TrafficShapingType>,
}

/// An object within `AWS::MediaTailor::PrefetchSchedule`.
#[derive(Property)]
#[non_exhaustive]
pub struct RecurringConsumption {
    /// `AvailMatchingCriteria`: a list; each `AvailMatchingCriteria`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-prefetchschedule-recurringconsumption.html#cfn-mediatailor-prefetchschedule-recurringconsumption-availmatchingcriteria)
    #[formwork(name = "AvailMatchingCriteria")]
    pub avail_matching_criteria: Prop<Vec<AvailMatchingCriteria>>,
    /// `RetrievedAdExpirationSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-prefetchschedule-recurringconsumption.html#cfn-mediatailor-prefetchschedule-recurringconsumption-retrievedadexpirationseconds)
    #[formwork(name = "RetrievedAdExpirationSeconds")]
    pub retrieved_ad_expiration_seconds: Prop<i64>,
}

/// An object within `AWS::MediaTailor::PrefetchSchedule`.
#[derive(Property)]
#[non_exhaustive]
pub struct RecurringPrefetchConfiguration {
    /// `EndTime`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-prefetchschedule-recurringprefetchconfiguration.html#cfn-mediatailor-prefetchschedule-recurringprefetchconfiguration-endtime)
    #[formwork(name = "EndTime", required)]
    pub end_time: Prop<String>,
    /// `RecurringConsumption`, required: `RecurringConsumption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-prefetchschedule-recurringprefetchconfiguration.html#cfn-mediatailor-prefetchschedule-recurringprefetchconfiguration-recurringconsumption)
    #[formwork(name = "RecurringConsumption", required)]
    pub recurring_consumption: Prop<RecurringConsumption>,
    /// `RecurringRetrieval`, required: `RecurringRetrieval`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-prefetchschedule-recurringprefetchconfiguration.html#cfn-mediatailor-prefetchschedule-recurringprefetchconfiguration-recurringretrieval)
    #[formwork(name = "RecurringRetrieval", required)]
    pub recurring_retrieval: Prop<RecurringRetrieval>,
    /// `StartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-prefetchschedule-recurringprefetchconfiguration.html#cfn-mediatailor-prefetchschedule-recurringprefetchconfiguration-starttime)
    #[formwork(name = "StartTime")]
    pub start_time: Prop<String>,
}

/// An object within `AWS::MediaTailor::PrefetchSchedule`.
#[derive(Property)]
#[non_exhaustive]
pub struct RecurringRetrieval {
    /// `DelayAfterAvailEndSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-prefetchschedule-recurringretrieval.html#cfn-mediatailor-prefetchschedule-recurringretrieval-delayafteravailendseconds)
    #[formwork(name = "DelayAfterAvailEndSeconds")]
    pub delay_after_avail_end_seconds: Prop<i64>,
    /// `DynamicVariables`: a map, keys matching `.+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-prefetchschedule-recurringretrieval.html#cfn-mediatailor-prefetchschedule-recurringretrieval-dynamicvariables)
    #[formwork(name = "DynamicVariables", key_pattern = ".+")]
    pub dynamic_variables: Prop<Map<String>>,
    /// `TrafficShapingRetrievalWindow`: `TrafficShapingRetrievalWindow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-prefetchschedule-recurringretrieval.html#cfn-mediatailor-prefetchschedule-recurringretrieval-trafficshapingretrievalwindow)
    #[formwork(name = "TrafficShapingRetrievalWindow")]
    pub traffic_shaping_retrieval_window: Prop<TrafficShapingRetrievalWindow>,
    /// `TrafficShapingTpsConfiguration`: `TrafficShapingTpsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-prefetchschedule-recurringretrieval.html#cfn-mediatailor-prefetchschedule-recurringretrieval-trafficshapingtpsconfiguration)
    #[formwork(name = "TrafficShapingTpsConfiguration")]
    pub traffic_shaping_tps_configuration: Prop<TrafficShapingTpsConfiguration>,
    /// `TrafficShapingType`: `TrafficShapingType`. Variants: `RetrievalWindow`, `Tps`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-prefetchschedule-recurringretrieval.html#cfn-mediatailor-prefetchschedule-recurringretrieval-trafficshapingtype)
    #[formwork(name = "TrafficShapingType")]
    pub traffic_shaping_type: Prop<TrafficShapingType>,
}

/// The listed values of some text within `AWS::MediaTailor::PrefetchSchedule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScheduleType {
    /// `SINGLE`
    #[formwork(name = "SINGLE")]
    Single,
    /// `RECURRING`
    #[formwork(name = "RECURRING")]
    Recurring,
}

/// An object within `AWS::MediaTailor::PrefetchSchedule`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrafficShapingRetrievalWindow {
    /// `RetrievalWindowDurationSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-prefetchschedule-trafficshapingretrievalwindow.html#cfn-mediatailor-prefetchschedule-trafficshapingretrievalwindow-retrievalwindowdurationseconds)
    #[formwork(name = "RetrievalWindowDurationSeconds")]
    pub retrieval_window_duration_seconds: Prop<i64>,
}

/// An object within `AWS::MediaTailor::PrefetchSchedule`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrafficShapingTpsConfiguration {
    /// `PeakConcurrentUsers`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-prefetchschedule-trafficshapingtpsconfiguration.html#cfn-mediatailor-prefetchschedule-trafficshapingtpsconfiguration-peakconcurrentusers)
    #[formwork(name = "PeakConcurrentUsers")]
    pub peak_concurrent_users: Prop<i64>,
    /// `PeakTps`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-prefetchschedule-trafficshapingtpsconfiguration.html#cfn-mediatailor-prefetchschedule-trafficshapingtpsconfiguration-peaktps)
    #[formwork(name = "PeakTps")]
    pub peak_tps: Prop<i64>,
}

/// The listed values of some text within `AWS::MediaTailor::PrefetchSchedule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TrafficShapingType {
    /// `RETRIEVAL_WINDOW`
    #[formwork(name = "RETRIEVAL_WINDOW")]
    RetrievalWindow,
    /// `TPS`
    #[formwork(name = "TPS")]
    Tps,
}
