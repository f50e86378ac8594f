// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaTailor::Program` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::channel::SlateSource;

/// `AWS::MediaTailor::Program`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-program.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaTailor::Program", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    clip_range: Json = "ClipRange",
    creation_time: String = "CreationTime",
    duration_millis: i64 = "DurationMillis",
    scheduled_start_time: String = "ScheduledStartTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), physical_name("ChannelName", "ProgramName"),
    create_only(
        "ChannelName", "LiveSourceName", "ProgramName", "SourceLocationName", "VodSourceName",
    ),
    write_only("ScheduleConfiguration"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("mediatailor:DescribeProgram"),
)]
#[non_exhaustive]
pub struct Program {
    /// `AdBreaks`: a list; each `AdBreak`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-program.html#cfn-mediatailor-program-adbreaks)
    #[formwork(name = "AdBreaks")]
    pub ad_breaks: Prop<Vec<AdBreak>>,
    /// `AudienceMedia`: a list; each `AudienceMedia`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-program.html#cfn-mediatailor-program-audiencemedia)
    #[formwork(name = "AudienceMedia")]
    pub audience_media: Prop<Vec<AudienceMedia>>,
    /// `ChannelName`, required: `MediaTailorChannelName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-program.html#cfn-mediatailor-program-channelname)
    #[formwork(name = "ChannelName", required)]
    pub channel_name: Prop<accepts::MediaTailorChannelName>,
    /// `LiveSourceName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-program.html#cfn-mediatailor-program-livesourcename)
    #[formwork(name = "LiveSourceName")]
    pub live_source_name: Prop<String>,
    /// `ProgramName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-program.html#cfn-mediatailor-program-programname)
    #[formwork(name = "ProgramName", required)]
    pub program_name: Prop<String>,
    /// `ScheduleConfiguration`: `ScheduleConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-program.html#cfn-mediatailor-program-scheduleconfiguration)
    #[formwork(name = "ScheduleConfiguration")]
    pub schedule_configuration: Prop<ScheduleConfiguration>,
    /// `SourceLocationName`, required: `MediaTailorSourceLocationName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-program.html#cfn-mediatailor-program-sourcelocationname)
    #[formwork(name = "SourceLocationName", required)]
    pub source_location_name: Prop<accepts::MediaTailorSourceLocationName>,
    /// `VodSourceName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-program.html#cfn-mediatailor-program-vodsourcename)
    #[formwork(name = "VodSourceName")]
    pub vod_source_name: Prop<String>,
}

/// An object within `AWS::MediaTailor::Program`.
#[derive(Property)]
#[non_exhaustive]
pub struct AdBreak {
    /// `AdBreakMetadata`: a list; each `KeyValuePair`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-adbreak.html#cfn-mediatailor-program-adbreak-adbreakmetadata)
    #[formwork(name = "AdBreakMetadata")]
    pub ad_break_metadata: Prop<Vec<KeyValuePair>>,
    /// `MessageType`: `MessageType`. Variants: `SpliceInsert`, `TimeSignal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-adbreak.html#cfn-mediatailor-program-adbreak-messagetype)
    #[formwork(name = "MessageType")]
    pub message_type: Prop<MessageType>,
    /// `OffsetMillis`, required: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-adbreak.html#cfn-mediatailor-program-adbreak-offsetmillis)
    #[formwork(name = "OffsetMillis", required)]
    pub offset_millis: Prop<i64>,
    /// `Slate`: `SlateSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-adbreak.html#cfn-mediatailor-program-adbreak-slate)
    #[formwork(name = "Slate")]
    pub slate: Prop<SlateSource>,
    /// `SpliceInsertMessage`: `SpliceInsertMessage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-adbreak.html#cfn-mediatailor-program-adbreak-spliceinsertmessage)
    #[formwork(name = "SpliceInsertMessage")]
    pub splice_insert_message: Prop<SpliceInsertMessage>,
    /// `TimeSignalMessage`: `TimeSignalMessage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-adbreak.html#cfn-mediatailor-program-adbreak-timesignalmessage)
    #[formwork(name = "TimeSignalMessage")]
    pub time_signal_message: Prop<TimeSignalMessage>,
}

/// An object within `AWS::MediaTailor::Program`.
#[derive(Property)]
#[non_exhaustive]
pub struct AlternateMedia {
    /// `AdBreaks`: a list; each `AdBreak`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-alternatemedia.html#cfn-mediatailor-program-alternatemedia-adbreaks)
    #[formwork(name = "AdBreaks")]
    pub ad_breaks: Prop<Vec<AdBreak>>,
    /// `ClipRange`: `ClipRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-alternatemedia.html#cfn-mediatailor-program-alternatemedia-cliprange)
    #[formwork(name = "ClipRange")]
    pub clip_range: Prop<ClipRange>,
    /// `DurationMillis`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-alternatemedia.html#cfn-mediatailor-program-alternatemedia-durationmillis)
    #[formwork(name = "DurationMillis")]
    pub duration_millis: Prop<i64>,
    /// `LiveSourceName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-alternatemedia.html#cfn-mediatailor-program-alternatemedia-livesourcename)
    #[formwork(name = "LiveSourceName")]
    pub live_source_name: Prop<String>,
    /// `ScheduledStartTimeMillis`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-alternatemedia.html#cfn-mediatailor-program-alternatemedia-scheduledstarttimemillis)
    #[formwork(name = "ScheduledStartTimeMillis")]
    pub scheduled_start_time_millis: Prop<i64>,
    /// `SourceLocationName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-alternatemedia.html#cfn-mediatailor-program-alternatemedia-sourcelocationname)
    #[formwork(name = "SourceLocationName")]
    pub source_location_name: Prop<String>,
    /// `VodSourceName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-alternatemedia.html#cfn-mediatailor-program-alternatemedia-vodsourcename)
    #[formwork(name = "VodSourceName")]
    pub vod_source_name: Prop<String>,
}

/// An object within `AWS::MediaTailor::Program`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudienceMedia {
    /// `AlternateMedia`: a list; each `AlternateMedia`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-audiencemedia.html#cfn-mediatailor-program-audiencemedia-alternatemedia)
    #[formwork(name = "AlternateMedia")]
    pub alternate_media: Prop<Vec<AlternateMedia>>,
    /// `Audience`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-audiencemedia.html#cfn-mediatailor-program-audiencemedia-audience)
    #[formwork(name = "Audience")]
    pub audience: Prop<String>,
}

/// An object within `AWS::MediaTailor::Program`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClipRange {
    /// `EndOffsetMillis`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-cliprange.html#cfn-mediatailor-program-cliprange-endoffsetmillis)
    #[formwork(name = "EndOffsetMillis")]
    pub end_offset_millis: Prop<i64>,
    /// `StartOffsetMillis`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-cliprange.html#cfn-mediatailor-program-cliprange-startoffsetmillis)
    #[formwork(name = "StartOffsetMillis")]
    pub start_offset_millis: Prop<i64>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct KeyValuePair {
    /// `Key`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-keyvaluepair.html#cfn-mediatailor-program-keyvaluepair-key)
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-keyvaluepair.html#cfn-mediatailor-program-keyvaluepair-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::MediaTailor::Program`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MessageType {
    /// `SPLICE_INSERT`
    #[formwork(name = "SPLICE_INSERT")]
    SpliceInsert,
    /// `TIME_SIGNAL`
    #[formwork(name = "TIME_SIGNAL")]
    TimeSignal,
}

/// The listed values of some text within `AWS::MediaTailor::Program`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RelativePosition {
    /// `BEFORE_PROGRAM`
    #[formwork(name = "BEFORE_PROGRAM")]
    BeforeProgram,
    /// `AFTER_PROGRAM`
    #[formwork(name = "AFTER_PROGRAM")]
    AfterProgram,
}

/// An object within `AWS::MediaTailor::Program`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScheduleConfiguration {
    /// `ClipRange`: `ClipRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-scheduleconfiguration.html#cfn-mediatailor-program-scheduleconfiguration-cliprange)
    #[formwork(name = "ClipRange")]
    pub clip_range: Prop<ClipRange>,
    /// `Transition`, required: `Transition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-scheduleconfiguration.html#cfn-mediatailor-program-scheduleconfiguration-transition)
    #[formwork(name = "Transition", required)]
    pub transition: Prop<Transition>,
}

/// An object within `AWS::MediaTailor::Program`.
#[derive(Property)]
#[non_exhaustive]
pub struct SegmentationDescriptor {
    /// `SegmentNum`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-segmentationdescriptor.html#cfn-mediatailor-program-segmentationdescriptor-segmentnum)
    #[formwork(name = "SegmentNum")]
    pub segment_num: Prop<i64>,
    /// `SegmentationEventId`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-segmentationdescriptor.html#cfn-mediatailor-program-segmentationdescriptor-segmentationeventid)
    #[formwork(name = "SegmentationEventId")]
    pub segmentation_event_id: Prop<i64>,
    /// `SegmentationTypeId`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-segmentationdescriptor.html#cfn-mediatailor-program-segmentationdescriptor-segmentationtypeid)
    #[formwork(name = "SegmentationTypeId")]
    pub segmentation_type_id: Prop<i64>,
    /// `SegmentationUpid`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-segmentationdescriptor.html#cfn-mediatailor-program-segmentationdescriptor-segmentationupid)
    #[formwork(name = "SegmentationUpid")]
    pub segmentation_upid: Prop<String>,
    /// `SegmentationUpidType`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-segmentationdescriptor.html#cfn-mediatailor-program-segmentationdescriptor-segmentationupidtype)
    #[formwork(name = "SegmentationUpidType")]
    pub segmentation_upid_type: Prop<i64>,
    /// `SegmentsExpected`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-segmentationdescriptor.html#cfn-mediatailor-program-segmentationdescriptor-segmentsexpected)
    #[formwork(name = "SegmentsExpected")]
    pub segments_expected: Prop<i64>,
    /// `SubSegmentNum`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-segmentationdescriptor.html#cfn-mediatailor-program-segmentationdescriptor-subsegmentnum)
    #[formwork(name = "SubSegmentNum")]
    pub sub_segment_num: Prop<i64>,
    /// `SubSegmentsExpected`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-segmentationdescriptor.html#cfn-mediatailor-program-segmentationdescriptor-subsegmentsexpected)
    #[formwork(name = "SubSegmentsExpected")]
    pub sub_segments_expected: Prop<i64>,
}

/// An object within `AWS::MediaTailor::Program`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpliceInsertMessage {
    /// `AvailNum`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-spliceinsertmessage.html#cfn-mediatailor-program-spliceinsertmessage-availnum)
    #[formwork(name = "AvailNum")]
    pub avail_num: Prop<i64>,
    /// `AvailsExpected`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-spliceinsertmessage.html#cfn-mediatailor-program-spliceinsertmessage-availsexpected)
    #[formwork(name = "AvailsExpected")]
    pub avails_expected: Prop<i64>,
    /// `SpliceEventId`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-spliceinsertmessage.html#cfn-mediatailor-program-spliceinsertmessage-spliceeventid)
    #[formwork(name = "SpliceEventId")]
    pub splice_event_id: Prop<i64>,
    /// `UniqueProgramId`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-spliceinsertmessage.html#cfn-mediatailor-program-spliceinsertmessage-uniqueprogramid)
    #[formwork(name = "UniqueProgramId")]
    pub unique_program_id: Prop<i64>,
}

/// An object within `AWS::MediaTailor::Program`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeSignalMessage {
    /// `SegmentationDescriptors`: a list; each `SegmentationDescriptor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-timesignalmessage.html#cfn-mediatailor-program-timesignalmessage-segmentationdescriptors)
    #[formwork(name = "SegmentationDescriptors")]
    pub segmentation_descriptors: Prop<Vec<SegmentationDescriptor>>,
}

/// An object within `AWS::MediaTailor::Program`.
#[derive(Property)]
#[non_exhaustive]
pub struct Transition {
    /// `DurationMillis`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-transition.html#cfn-mediatailor-program-transition-durationmillis)
    #[formwork(name = "DurationMillis")]
    pub duration_millis: Prop<i64>,
    /// `RelativePosition`, required: `RelativePosition`. Variants: `BeforeProgram`, `AfterProgram`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-transition.html#cfn-mediatailor-program-transition-relativeposition)
    #[formwork(name = "RelativePosition", required)]
    pub relative_position: Prop<RelativePosition>,
    /// `RelativeProgram`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-transition.html#cfn-mediatailor-program-transition-relativeprogram)
    #[formwork(name = "RelativeProgram")]
    pub relative_program: Prop<String>,
    /// `ScheduledStartTimeMillis`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-transition.html#cfn-mediatailor-program-transition-scheduledstarttimemillis)
    #[formwork(name = "ScheduledStartTimeMillis")]
    pub scheduled_start_time_millis: Prop<i64>,
    /// `Type`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-program-transition.html#cfn-mediatailor-program-transition-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
}
