// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaTailor::Channel` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::MediaTailor::Channel`.
///
/// `Ref` gives its `ChannelName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-channel.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaTailor::Channel", reference = kinds::MediaTailorChannelName)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    channel_name: kinds::MediaTailorChannelName = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::MediaTailorChannelName = Ref,
    accepts::MediaTailorChannelName = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ChannelName"), physical_name("ChannelName"),
    create_only("ChannelName", "Tier"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("mediatailor:DescribeChannel"),
)]
#[non_exhaustive]
pub struct Channel {
    /// `Audiences`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-channel.html#cfn-mediatailor-channel-audiences)
    #[formwork(name = "Audiences")]
    pub audiences: Prop<Vec<String>>,
    /// `ChannelName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-channel.html#cfn-mediatailor-channel-channelname)
    #[formwork(name = "ChannelName", required)]
    pub channel_name: Prop<String>,
    /// `FillerSlate`: `SlateSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-channel.html#cfn-mediatailor-channel-fillerslate)
    #[formwork(name = "FillerSlate")]
    pub filler_slate: Prop<SlateSource>,
    /// `LogConfiguration`: `LogConfigurationForChannel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-channel.html#cfn-mediatailor-channel-logconfiguration)
    #[formwork(name = "LogConfiguration")]
    pub log_configuration: Prop<LogConfigurationForChannel>,
    /// `Outputs`, required: a list; each `RequestOutputItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-channel.html#cfn-mediatailor-channel-outputs)
    #[formwork(name = "Outputs", required)]
    pub outputs: Prop<Vec<RequestOutputItem>>,
    /// `PlaybackMode`, required: `PlaybackMode`. Variants: `Loop`, `Linear`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-channel.html#cfn-mediatailor-channel-playbackmode)
    #[formwork(name = "PlaybackMode", required)]
    pub playback_mode: Prop<PlaybackMode>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-channel.html#cfn-mediatailor-channel-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Tier`: `Tier`. Variants: `Basic`, `Standard`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-channel.html#cfn-mediatailor-channel-tier)
    #[formwork(name = "Tier")]
    pub tier: Prop<Tier>,
    /// `TimeShiftConfiguration`: `TimeShiftConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-channel.html#cfn-mediatailor-channel-timeshiftconfiguration)
    #[formwork(name = "TimeShiftConfiguration")]
    pub time_shift_configuration: Prop<TimeShiftConfiguration>,
}

/// The listed values of some text within `AWS::MediaTailor::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AdMarkupType {
    /// `DATERANGE`
    #[formwork(name = "DATERANGE")]
    Daterange,
    /// `SCTE35_ENHANCED`
    #[formwork(name = "SCTE35_ENHANCED")]
    Scte35Enhanced,
}

/// An object within `AWS::MediaTailor::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct DashPlaylistSettings {
    /// `ManifestWindowSeconds`: a number, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-channel-dashplaylistsettings.html#cfn-mediatailor-channel-dashplaylistsettings-manifestwindowseconds)
    #[formwork(name = "ManifestWindowSeconds")]
    pub manifest_window_seconds: Prop<f64>,
    /// `MinBufferTimeSeconds`: a number, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-channel-dashplaylistsettings.html#cfn-mediatailor-channel-dashplaylistsettings-minbuffertimeseconds)
    #[formwork(name = "MinBufferTimeSeconds")]
    pub min_buffer_time_seconds: Prop<f64>,
    /// `MinUpdatePeriodSeconds`: a number, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-channel-dashplaylistsettings.html#cfn-mediatailor-channel-dashplaylistsettings-minupdateperiodseconds)
    #[formwork(name = "MinUpdatePeriodSeconds")]
    pub min_update_period_seconds: Prop<f64>,
    /// `SuggestedPresentationDelaySeconds`: a number, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-channel-dashplaylistsettings.html#cfn-mediatailor-channel-dashplaylistsettings-suggestedpresentationdelayseconds)
    #[formwork(name = "SuggestedPresentationDelaySeconds")]
    pub suggested_presentation_delay_seconds: Prop<f64>,
}

/// An object within `AWS::MediaTailor::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct HlsPlaylistSettings {
    /// `AdMarkupType`: a list; each `AdMarkupType`. Variants: `Daterange`, `Scte35Enhanced`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-channel-hlsplaylistsettings.html#cfn-mediatailor-channel-hlsplaylistsettings-admarkuptype)
    #[formwork(name = "AdMarkupType")]
    pub ad_markup_type: Prop<Vec<AdMarkupType>>,
    /// `ManifestWindowSeconds`: a number, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-channel-hlsplaylistsettings.html#cfn-mediatailor-channel-hlsplaylistsettings-manifestwindowseconds)
    #[formwork(name = "ManifestWindowSeconds")]
    pub manifest_window_seconds: Prop<f64>,
}

/// An object within `AWS::MediaTailor::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogConfigurationForChannel {
    /// `LogTypes`: a list; each `LogType`. Variants: `AsRun`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-channel-logconfigurationforchannel.html#cfn-mediatailor-channel-logconfigurationforchannel-logtypes)
    #[formwork(name = "LogTypes")]
    pub log_types: Prop<Vec<LogType>>,
}

/// The listed values of some text within `AWS::MediaTailor::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LogType {
    /// `AS_RUN`
    #[formwork(name = "AS_RUN")]
    AsRun,
}

/// The listed values of some text within `AWS::MediaTailor::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PlaybackMode {
    /// `LOOP`
    #[formwork(name = "LOOP")]
    Loop,
    /// `LINEAR`
    #[formwork(name = "LINEAR")]
    Linear,
}

/// An object within `AWS::MediaTailor::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct RequestOutputItem {
    /// `DashPlaylistSettings`: `DashPlaylistSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-channel-requestoutputitem.html#cfn-mediatailor-channel-requestoutputitem-dashplaylistsettings)
    #[formwork(name = "DashPlaylistSettings")]
    pub dash_playlist_settings: Prop<DashPlaylistSettings>,
    /// `HlsPlaylistSettings`: `HlsPlaylistSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-channel-requestoutputitem.html#cfn-mediatailor-channel-requestoutputitem-hlsplaylistsettings)
    #[formwork(name = "HlsPlaylistSettings")]
    pub hls_playlist_settings: Prop<HlsPlaylistSettings>,
    /// `ManifestName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-channel-requestoutputitem.html#cfn-mediatailor-channel-requestoutputitem-manifestname)
    #[formwork(name = "ManifestName", required)]
    pub manifest_name: Prop<String>,
    /// `SourceGroup`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-channel-requestoutputitem.html#cfn-mediatailor-channel-requestoutputitem-sourcegroup)
    #[formwork(name = "SourceGroup", required)]
    pub source_group: Prop<String>,
}

/// An object within `AWS::MediaTailor::Channel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SlateSource {
    /// `SourceLocationName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-channel-slatesource.html#cfn-mediatailor-channel-slatesource-sourcelocationname)
    #[formwork(name = "SourceLocationName")]
    pub source_location_name: Prop<String>,
    /// `VodSourceName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-channel-slatesource.html#cfn-mediatailor-channel-slatesource-vodsourcename)
    #[formwork(name = "VodSourceName")]
    pub vod_source_name: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::MediaTailor::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Tier {
    /// `BASIC`
    #[formwork(name = "BASIC")]
    Basic,
    /// `STANDARD`
    #[formwork(name = "STANDARD")]
    Standard,
}

/// An object within `AWS::MediaTailor::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeShiftConfiguration {
    /// `MaxTimeDelaySeconds`, required: a number, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-channel-timeshiftconfiguration.html#cfn-mediatailor-channel-timeshiftconfiguration-maxtimedelayseconds)
    #[formwork(name = "MaxTimeDelaySeconds", required)]
    pub max_time_delay_seconds: Prop<f64>,
}
