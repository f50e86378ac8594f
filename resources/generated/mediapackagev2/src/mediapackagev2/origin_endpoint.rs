// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaPackageV2::OriginEndpoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::channel::MultiviewLayoutType;
pub use super::channel::Tag;

/// `AWS::MediaPackageV2::OriginEndpoint`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-originendpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaPackageV2::OriginEndpoint", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    dash_manifest_urls: Vec<String> = "DashManifestUrls",
    hls_manifest_urls: Vec<String> = "HlsManifestUrls",
    low_latency_hls_manifest_urls: Vec<String> = "LowLatencyHlsManifestUrls",
    modified_at: String = "ModifiedAt",
    mss_manifest_urls: Vec<String> = "MssManifestUrls",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    physical_name("ChannelGroupName", "ChannelName", "OriginEndpointName"),
    create_only("ChannelGroupName", "ChannelName", "OriginEndpointName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2",
        "il-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("mediapackagev2:GetOriginEndpoint"),
)]
#[non_exhaustive]
pub struct OriginEndpoint {
    /// `ChannelGroupName`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-originendpoint.html#cfn-mediapackagev2-originendpoint-channelgroupname)
    #[formwork(
        name = "ChannelGroupName", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub channel_group_name: Prop<String>,
    /// `ChannelName`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-originendpoint.html#cfn-mediapackagev2-originendpoint-channelname)
    #[formwork(
        name = "ChannelName", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub channel_name: Prop<String>,
    /// `ContainerType`, required: `ContainerType`. Variants: `Ts`, `Cmaf`, `Ism`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-originendpoint.html#cfn-mediapackagev2-originendpoint-containertype)
    #[formwork(name = "ContainerType", required)]
    pub container_type: Prop<ContainerType>,
    /// `DashManifests`: a list; each `DashManifestConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-originendpoint.html#cfn-mediapackagev2-originendpoint-dashmanifests)
    #[formwork(name = "DashManifests")]
    pub dash_manifests: Prop<Vec<DashManifestConfiguration>>,
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-originendpoint.html#cfn-mediapackagev2-originendpoint-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `ForceEndpointErrorConfiguration`: `ForceEndpointErrorConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-originendpoint.html#cfn-mediapackagev2-originendpoint-forceendpointerrorconfiguration)
    #[formwork(name = "ForceEndpointErrorConfiguration")]
    pub force_endpoint_error_configuration: Prop<ForceEndpointErrorConfiguration>,
    /// `HlsManifests`: a list; each `HlsManifestConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-originendpoint.html#cfn-mediapackagev2-originendpoint-hlsmanifests)
    #[formwork(name = "HlsManifests")]
    pub hls_manifests: Prop<Vec<HlsManifestConfiguration>>,
    /// `LowLatencyHlsManifests`: a list; each `LowLatencyHlsManifestConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-originendpoint.html#cfn-mediapackagev2-originendpoint-lowlatencyhlsmanifests)
    #[formwork(name = "LowLatencyHlsManifests")]
    pub low_latency_hls_manifests: Prop<Vec<LowLatencyHlsManifestConfiguration>>,
    /// `MssManifests`: a list; each `MssManifestConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-originendpoint.html#cfn-mediapackagev2-originendpoint-mssmanifests)
    #[formwork(name = "MssManifests")]
    pub mss_manifests: Prop<Vec<MssManifestConfiguration>>,
    /// `OriginEndpointName`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-originendpoint.html#cfn-mediapackagev2-originendpoint-originendpointname)
    #[formwork(
        name = "OriginEndpointName", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub origin_endpoint_name: Prop<String>,
    /// `Segment`: `Segment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-originendpoint.html#cfn-mediapackagev2-originendpoint-segment)
    #[formwork(name = "Segment")]
    pub segment: Prop<Segment>,
    /// `StartoverWindowSeconds`: an integer, 0 to 1209600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-originendpoint.html#cfn-mediapackagev2-originendpoint-startoverwindowseconds)
    #[formwork(name = "StartoverWindowSeconds", min = 0, max = 1209600)]
    pub startover_window_seconds: Prop<i64>,
    /// `StreamNameOutputMode`: `StreamNameOutputMode`. Variants: `Index`, `PassthroughName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-originendpoint.html#cfn-mediapackagev2-originendpoint-streamnameoutputmode)
    #[formwork(name = "StreamNameOutputMode")]
    pub stream_name_output_mode: Prop<StreamNameOutputMode>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-originendpoint.html#cfn-mediapackagev2-originendpoint-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `UriSeparator`: `UriSeparator`. Variants: `Underscore`, `Hyphen`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-originendpoint.html#cfn-mediapackagev2-originendpoint-uriseparator)
    #[formwork(name = "UriSeparator")]
    pub uri_separator: Prop<UriSeparator>,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AdMarkerDash {
    /// `BINARY`
    #[formwork(name = "BINARY")]
    Binary,
    /// `XML`
    #[formwork(name = "XML")]
    Xml,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AdMarkerHls {
    /// `DATERANGE`
    #[formwork(name = "DATERANGE")]
    Daterange,
    /// `SCTE35_ENHANCED`
    #[formwork(name = "SCTE35_ENHANCED")]
    Scte35Enhanced,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CmafEncryptionMethod {
    /// `CENC`
    #[formwork(name = "CENC")]
    Cenc,
    /// `CBCS`
    #[formwork(name = "CBCS")]
    Cbcs,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContainerType {
    /// `TS`
    #[formwork(name = "TS")]
    Ts,
    /// `CMAF`
    #[formwork(name = "CMAF")]
    Cmaf,
    /// `ISM`
    #[formwork(name = "ISM")]
    Ism,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContentKeyPeriodConfiguration {
    /// `ContentKeyPeriodTiming`: `ContentKeyPeriodTiming`. Variants: `IndexOnly`, `StartEndOnly`, `IndexWithStartEnd`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-contentkeyperiodconfiguration.html#cfn-mediapackagev2-originendpoint-contentkeyperiodconfiguration-contentkeyperiodtiming)
    #[formwork(name = "ContentKeyPeriodTiming")]
    pub content_key_period_timing: Prop<ContentKeyPeriodTiming>,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContentKeyPeriodTiming {
    /// `INDEX_ONLY`
    #[formwork(name = "INDEX_ONLY")]
    IndexOnly,
    /// `START_END_ONLY`
    #[formwork(name = "START_END_ONLY")]
    StartEndOnly,
    /// `INDEX_WITH_START_END`
    #[formwork(name = "INDEX_WITH_START_END")]
    IndexWithStartEnd,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CustomAdType {
    /// `PROGRAM`
    #[formwork(name = "PROGRAM")]
    Program,
    /// `CHAPTER`
    #[formwork(name = "CHAPTER")]
    Chapter,
    /// `UNSCHEDULED_EVENT`
    #[formwork(name = "UNSCHEDULED_EVENT")]
    UnscheduledEvent,
    /// `ALTERNATE_CONTENT_OPPORTUNITY`
    #[formwork(name = "ALTERNATE_CONTENT_OPPORTUNITY")]
    AlternateContentOpportunity,
    /// `NETWORK`
    #[formwork(name = "NETWORK")]
    Network,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DashAudioTimelinePattern {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `PATTERNED`
    #[formwork(name = "PATTERNED")]
    Patterned,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum DashAvailabilityStartTimeConfiguration {
    /// `FixedAvailabilityStartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashavailabilitystarttimeconfiguration.html#cfn-mediapackagev2-originendpoint-dashavailabilitystarttimeconfiguration-fixedavailabilitystarttime)
    #[formwork(name = "FixedAvailabilityStartTime")]
    FixedAvailabilityStartTime(Token<String>),
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DashBandwidthReportingMode {
    /// `AVERAGE`
    #[formwork(name = "AVERAGE")]
    Average,
    /// `MAX`
    #[formwork(name = "MAX")]
    Max,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct DashBaseUrl {
    /// `DvbPriority`: an integer, 1 to 15000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashbaseurl.html#cfn-mediapackagev2-originendpoint-dashbaseurl-dvbpriority)
    #[formwork(name = "DvbPriority", min = 1, max = 15000)]
    pub dvb_priority: Prop<i64>,
    /// `DvbWeight`: an integer, 1 to 15000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashbaseurl.html#cfn-mediapackagev2-originendpoint-dashbaseurl-dvbweight)
    #[formwork(name = "DvbWeight", min = 1, max = 15000)]
    pub dvb_weight: Prop<i64>,
    /// `ServiceLocation`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashbaseurl.html#cfn-mediapackagev2-originendpoint-dashbaseurl-servicelocation)
    #[formwork(name = "ServiceLocation", min_length = 1, max_length = 2048)]
    pub service_location: Prop<String>,
    /// `Url`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashbaseurl.html#cfn-mediapackagev2-originendpoint-dashbaseurl-url)
    #[formwork(name = "Url", required, min_length = 1, max_length = 2048)]
    pub url: Prop<String>,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DashCompactness {
    /// `STANDARD`
    #[formwork(name = "STANDARD")]
    Standard,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DashDrmSignaling {
    /// `INDIVIDUAL`
    #[formwork(name = "INDIVIDUAL")]
    Individual,
    /// `REFERENCED`
    #[formwork(name = "REFERENCED")]
    Referenced,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct DashDvbFontDownload {
    /// `FontFamily`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashdvbfontdownload.html#cfn-mediapackagev2-originendpoint-dashdvbfontdownload-fontfamily)
    #[formwork(name = "FontFamily", min_length = 1, max_length = 256)]
    pub font_family: Prop<String>,
    /// `MimeType`: text, 1 to 256 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9_/-]*[a-zA-Z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashdvbfontdownload.html#cfn-mediapackagev2-originendpoint-dashdvbfontdownload-mimetype)
    #[formwork(
        name = "MimeType", min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9_/-]*[a-zA-Z0-9]$",
    )]
    pub mime_type: Prop<String>,
    /// `Url`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashdvbfontdownload.html#cfn-mediapackagev2-originendpoint-dashdvbfontdownload-url)
    #[formwork(name = "Url", min_length = 1, max_length = 2048)]
    pub url: Prop<String>,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct DashDvbMetricsReporting {
    /// `Probability`: an integer, 1 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashdvbmetricsreporting.html#cfn-mediapackagev2-originendpoint-dashdvbmetricsreporting-probability)
    #[formwork(name = "Probability", min = 1, max = 1000)]
    pub probability: Prop<i64>,
    /// `ReportingUrl`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashdvbmetricsreporting.html#cfn-mediapackagev2-originendpoint-dashdvbmetricsreporting-reportingurl)
    #[formwork(name = "ReportingUrl", required, min_length = 1, max_length = 2048)]
    pub reporting_url: Prop<String>,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct DashDvbSettings {
    /// `ErrorMetrics`: a list, at most 20 items; each `DashDvbMetricsReporting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashdvbsettings.html#cfn-mediapackagev2-originendpoint-dashdvbsettings-errormetrics)
    #[formwork(name = "ErrorMetrics", max_items = 20)]
    pub error_metrics: Prop<Vec<DashDvbMetricsReporting>>,
    /// `FontDownload`: `DashDvbFontDownload`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashdvbsettings.html#cfn-mediapackagev2-originendpoint-dashdvbsettings-fontdownload)
    #[formwork(name = "FontDownload")]
    pub font_download: Prop<DashDvbFontDownload>,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct DashManifestConfiguration {
    /// `AudioTimelinePattern`: `DashAudioTimelinePattern`. Variants: `None`, `Patterned`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-dashmanifestconfiguration-audiotimelinepattern)
    #[formwork(name = "AudioTimelinePattern")]
    pub audio_timeline_pattern: Prop<DashAudioTimelinePattern>,
    /// `AvailabilityStartTimeConfiguration`: `DashAvailabilityStartTimeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-dashmanifestconfiguration-availabilitystarttimeconfiguration)
    #[formwork(name = "AvailabilityStartTimeConfiguration")]
    pub availability_start_time_configuration: Prop<DashAvailabilityStartTimeConfiguration>,
    /// `BandwidthReportingMode`: `DashBandwidthReportingMode`. Variants: `Average`, `Max`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-dashmanifestconfiguration-bandwidthreportingmode)
    #[formwork(name = "BandwidthReportingMode")]
    pub bandwidth_reporting_mode: Prop<DashBandwidthReportingMode>,
    /// `BaseUrls`: a list, at most 20 items; each `DashBaseUrl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-dashmanifestconfiguration-baseurls)
    #[formwork(name = "BaseUrls", max_items = 20)]
    pub base_urls: Prop<Vec<DashBaseUrl>>,
    /// `Compactness`: `DashCompactness`. Variants: `Standard`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-dashmanifestconfiguration-compactness)
    #[formwork(name = "Compactness")]
    pub compactness: Prop<DashCompactness>,
    /// `DrmSignaling`: `DashDrmSignaling`. Variants: `Individual`, `Referenced`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-dashmanifestconfiguration-drmsignaling)
    #[formwork(name = "DrmSignaling")]
    pub drm_signaling: Prop<DashDrmSignaling>,
    /// `DvbSettings`: `DashDvbSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-dashmanifestconfiguration-dvbsettings)
    #[formwork(name = "DvbSettings")]
    pub dvb_settings: Prop<DashDvbSettings>,
    /// `FilterConfiguration`: `FilterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-dashmanifestconfiguration-filterconfiguration)
    #[formwork(name = "FilterConfiguration")]
    pub filter_configuration: Prop<FilterConfiguration>,
    /// `ManifestName`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-dashmanifestconfiguration-manifestname)
    #[formwork(
        name = "ManifestName", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub manifest_name: Prop<String>,
    /// `ManifestWindowSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-dashmanifestconfiguration-manifestwindowseconds)
    #[formwork(name = "ManifestWindowSeconds")]
    pub manifest_window_seconds: Prop<i64>,
    /// `MinBufferTimeSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-dashmanifestconfiguration-minbuffertimeseconds)
    #[formwork(name = "MinBufferTimeSeconds")]
    pub min_buffer_time_seconds: Prop<i64>,
    /// `MinUpdatePeriodSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-dashmanifestconfiguration-minupdateperiodseconds)
    #[formwork(name = "MinUpdatePeriodSeconds")]
    pub min_update_period_seconds: Prop<i64>,
    /// `PeriodTriggers`: a list, at most 100 items; each `DashPeriodTrigger`. Variants: `Avails`, `DrmKeyRotation`, `SourceChanges`, `SourceDisruptions`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-dashmanifestconfiguration-periodtriggers)
    #[formwork(name = "PeriodTriggers", max_items = 100)]
    pub period_triggers: Prop<Vec<DashPeriodTrigger>>,
    /// `Profiles`: a list, at most 5 items; each `DashProfile`. Variants: `DvbDash`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-dashmanifestconfiguration-profiles)
    #[formwork(name = "Profiles", max_items = 5)]
    pub profiles: Prop<Vec<DashProfile>>,
    /// `ProgramInformation`: `DashProgramInformation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-dashmanifestconfiguration-programinformation)
    #[formwork(name = "ProgramInformation")]
    pub program_information: Prop<DashProgramInformation>,
    /// `ScteDash`: `ScteDash`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-dashmanifestconfiguration-sctedash)
    #[formwork(name = "ScteDash")]
    pub scte_dash: Prop<ScteDash>,
    /// `SegmentTemplateFormat`: `DashSegmentTemplateFormat`. Variants: `NumberWithTimeline`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-dashmanifestconfiguration-segmenttemplateformat)
    #[formwork(name = "SegmentTemplateFormat")]
    pub segment_template_format: Prop<DashSegmentTemplateFormat>,
    /// `SubtitleConfiguration`: `DashSubtitleConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-dashmanifestconfiguration-subtitleconfiguration)
    #[formwork(name = "SubtitleConfiguration")]
    pub subtitle_configuration: Prop<DashSubtitleConfiguration>,
    /// `SuggestedPresentationDelaySeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-dashmanifestconfiguration-suggestedpresentationdelayseconds)
    #[formwork(name = "SuggestedPresentationDelaySeconds")]
    pub suggested_presentation_delay_seconds: Prop<i64>,
    /// `UriPathType`: `UriPathType`. Variants: `Leaf`, `Root`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-dashmanifestconfiguration-uripathtype)
    #[formwork(name = "UriPathType")]
    pub uri_path_type: Prop<UriPathType>,
    /// `UtcTiming`: `DashUtcTiming`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-dashmanifestconfiguration-utctiming)
    #[formwork(name = "UtcTiming")]
    pub utc_timing: Prop<DashUtcTiming>,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DashPeriodTrigger {
    /// `AVAILS`
    #[formwork(name = "AVAILS")]
    Avails,
    /// `DRM_KEY_ROTATION`
    #[formwork(name = "DRM_KEY_ROTATION")]
    DrmKeyRotation,
    /// `SOURCE_CHANGES`
    #[formwork(name = "SOURCE_CHANGES")]
    SourceChanges,
    /// `SOURCE_DISRUPTIONS`
    #[formwork(name = "SOURCE_DISRUPTIONS")]
    SourceDisruptions,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DashProfile {
    /// `DVB_DASH`
    #[formwork(name = "DVB_DASH")]
    DvbDash,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct DashProgramInformation {
    /// `Copyright`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashprograminformation.html#cfn-mediapackagev2-originendpoint-dashprograminformation-copyright)
    #[formwork(name = "Copyright", min_length = 1, max_length = 2048)]
    pub copyright: Prop<String>,
    /// `LanguageCode`: text, 2 to 5 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9_-]*[a-zA-Z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashprograminformation.html#cfn-mediapackagev2-originendpoint-dashprograminformation-languagecode)
    #[formwork(
        name = "LanguageCode", min_length = 2, max_length = 5,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9_-]*[a-zA-Z0-9]$",
    )]
    pub language_code: Prop<String>,
    /// `MoreInformationUrl`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashprograminformation.html#cfn-mediapackagev2-originendpoint-dashprograminformation-moreinformationurl)
    #[formwork(name = "MoreInformationUrl", min_length = 1, max_length = 2048)]
    pub more_information_url: Prop<String>,
    /// `Source`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashprograminformation.html#cfn-mediapackagev2-originendpoint-dashprograminformation-source)
    #[formwork(name = "Source", min_length = 1, max_length = 2048)]
    pub source: Prop<String>,
    /// `Title`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashprograminformation.html#cfn-mediapackagev2-originendpoint-dashprograminformation-title)
    #[formwork(name = "Title", min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DashSegmentTemplateFormat {
    /// `NUMBER_WITH_TIMELINE`
    #[formwork(name = "NUMBER_WITH_TIMELINE")]
    NumberWithTimeline,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct DashSubtitleConfiguration {
    /// `TtmlConfiguration`: `DashTtmlConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashsubtitleconfiguration.html#cfn-mediapackagev2-originendpoint-dashsubtitleconfiguration-ttmlconfiguration)
    #[formwork(name = "TtmlConfiguration")]
    pub ttml_configuration: Prop<DashTtmlConfiguration>,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct DashTtmlConfiguration {
    /// `TtmlProfile`, required: `DashTtmlProfile`. Variants: `Imsc1`, `EbuTtD101`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashttmlconfiguration.html#cfn-mediapackagev2-originendpoint-dashttmlconfiguration-ttmlprofile)
    #[formwork(name = "TtmlProfile", required)]
    pub ttml_profile: Prop<DashTtmlProfile>,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DashTtmlProfile {
    /// `IMSC_1`
    #[formwork(name = "IMSC_1")]
    Imsc1,
    /// `EBU_TT_D_101`
    #[formwork(name = "EBU_TT_D_101")]
    EbuTtD101,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct DashUtcTiming {
    /// `TimingMode`: `DashUtcTimingMode`. Variants: `HttpHead`, `HttpIso`, `HttpXsdate`, `UtcDirect`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashutctiming.html#cfn-mediapackagev2-originendpoint-dashutctiming-timingmode)
    #[formwork(name = "TimingMode")]
    pub timing_mode: Prop<DashUtcTimingMode>,
    /// `TimingSource`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-dashutctiming.html#cfn-mediapackagev2-originendpoint-dashutctiming-timingsource)
    #[formwork(name = "TimingSource", min_length = 1, max_length = 1024)]
    pub timing_source: Prop<String>,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DashUtcTimingMode {
    /// `HTTP_HEAD`
    #[formwork(name = "HTTP_HEAD")]
    HttpHead,
    /// `HTTP_ISO`
    #[formwork(name = "HTTP_ISO")]
    HttpIso,
    /// `HTTP_XSDATE`
    #[formwork(name = "HTTP_XSDATE")]
    HttpXsdate,
    /// `UTC_DIRECT`
    #[formwork(name = "UTC_DIRECT")]
    UtcDirect,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DrmSystem {
    /// `CLEAR_KEY_AES_128`
    #[formwork(name = "CLEAR_KEY_AES_128")]
    ClearKeyAes128,
    /// `FAIRPLAY`
    #[formwork(name = "FAIRPLAY")]
    Fairplay,
    /// `PLAYREADY`
    #[formwork(name = "PLAYREADY")]
    Playready,
    /// `WIDEVINE`
    #[formwork(name = "WIDEVINE")]
    Widevine,
    /// `IRDETO`
    #[formwork(name = "IRDETO")]
    Irdeto,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct Encryption {
    /// `CmafExcludeSegmentDrmMetadata`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-encryption.html#cfn-mediapackagev2-originendpoint-encryption-cmafexcludesegmentdrmmetadata)
    #[formwork(name = "CmafExcludeSegmentDrmMetadata")]
    pub cmaf_exclude_segment_drm_metadata: Prop<bool>,
    /// `ConstantInitializationVector`: text, exactly 32 characters, matching `^[0-9a-fA-F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-encryption.html#cfn-mediapackagev2-originendpoint-encryption-constantinitializationvector)
    #[formwork(
        name = "ConstantInitializationVector", min_length = 32, max_length = 32,
        pattern = "^[0-9a-fA-F]+$",
    )]
    pub constant_initialization_vector: Prop<String>,
    /// `EncryptionMethod`, required: `EncryptionMethod`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-encryption.html#cfn-mediapackagev2-originendpoint-encryption-encryptionmethod)
    #[formwork(name = "EncryptionMethod", required)]
    pub encryption_method: Prop<EncryptionMethod>,
    /// `KeyRotationIntervalSeconds`: an integer, 300 to 31536000, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-encryption.html#cfn-mediapackagev2-originendpoint-encryption-keyrotationintervalseconds)
    #[formwork(name = "KeyRotationIntervalSeconds", min = 300, max = 31536000)]
    pub key_rotation_interval_seconds: Prop<i64>,
    /// `SpekeKeyProvider`, required: `SpekeKeyProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-encryption.html#cfn-mediapackagev2-originendpoint-encryption-spekekeyprovider)
    #[formwork(name = "SpekeKeyProvider", required)]
    pub speke_key_provider: Prop<SpekeKeyProvider>,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionContractConfiguration {
    /// `PresetSpeke20Audio`, required: `PresetSpeke20Audio`. Variants: `PresetAudio1`, `PresetAudio2`, `PresetAudio3`, `Shared`, `Unencrypted`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-encryptioncontractconfiguration.html#cfn-mediapackagev2-originendpoint-encryptioncontractconfiguration-presetspeke20audio)
    #[formwork(name = "PresetSpeke20Audio", required)]
    pub preset_speke20_audio: Prop<PresetSpeke20Audio>,
    /// `PresetSpeke20Video`, required: `PresetSpeke20Video`. Variants: `PresetVideo1`, `PresetVideo2`, `PresetVideo3`, `PresetVideo4`, `PresetVideo5`, `PresetVideo6`, `PresetVideo7`, `PresetVideo8`, `Shared`, `Unencrypted`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-encryptioncontractconfiguration.html#cfn-mediapackagev2-originendpoint-encryptioncontractconfiguration-presetspeke20video)
    #[formwork(name = "PresetSpeke20Video", required)]
    pub preset_speke20_video: Prop<PresetSpeke20Video>,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionMethod {
    /// `CmafEncryptionMethod`: `CmafEncryptionMethod`. Variants: `Cenc`, `Cbcs`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-encryptionmethod.html#cfn-mediapackagev2-originendpoint-encryptionmethod-cmafencryptionmethod)
    #[formwork(name = "CmafEncryptionMethod")]
    pub cmaf_encryption_method: Prop<CmafEncryptionMethod>,
    /// `IsmEncryptionMethod`: `IsmEncryptionMethod`. Variants: `Cenc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-encryptionmethod.html#cfn-mediapackagev2-originendpoint-encryptionmethod-ismencryptionmethod)
    #[formwork(name = "IsmEncryptionMethod")]
    pub ism_encryption_method: Prop<IsmEncryptionMethod>,
    /// `TsEncryptionMethod`: `TsEncryptionMethod`. Variants: `Aes128`, `SampleAes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-encryptionmethod.html#cfn-mediapackagev2-originendpoint-encryptionmethod-tsencryptionmethod)
    #[formwork(name = "TsEncryptionMethod")]
    pub ts_encryption_method: Prop<TsEncryptionMethod>,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EndpointErrorCondition {
    /// `STALE_MANIFEST`
    #[formwork(name = "STALE_MANIFEST")]
    StaleManifest,
    /// `INCOMPLETE_MANIFEST`
    #[formwork(name = "INCOMPLETE_MANIFEST")]
    IncompleteManifest,
    /// `MISSING_DRM_KEY`
    #[formwork(name = "MISSING_DRM_KEY")]
    MissingDrmKey,
    /// `SLATE_INPUT`
    #[formwork(name = "SLATE_INPUT")]
    SlateInput,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterConfiguration {
    /// `ClipStartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-filterconfiguration.html#cfn-mediapackagev2-originendpoint-filterconfiguration-clipstarttime)
    #[formwork(name = "ClipStartTime")]
    pub clip_start_time: Prop<String>,
    /// `DrmSettings`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-filterconfiguration.html#cfn-mediapackagev2-originendpoint-filterconfiguration-drmsettings)
    #[formwork(name = "DrmSettings", min_length = 1, max_length = 1024)]
    pub drm_settings: Prop<String>,
    /// `End`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-filterconfiguration.html#cfn-mediapackagev2-originendpoint-filterconfiguration-end)
    #[formwork(name = "End")]
    pub end: Prop<String>,
    /// `ManifestFilter`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-filterconfiguration.html#cfn-mediapackagev2-originendpoint-filterconfiguration-manifestfilter)
    #[formwork(name = "ManifestFilter", min_length = 1, max_length = 1024)]
    pub manifest_filter: Prop<String>,
    /// `Multiview`: `MultiviewFilterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-filterconfiguration.html#cfn-mediapackagev2-originendpoint-filterconfiguration-multiview)
    #[formwork(name = "Multiview")]
    pub multiview: Prop<MultiviewFilterConfiguration>,
    /// `Start`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-filterconfiguration.html#cfn-mediapackagev2-originendpoint-filterconfiguration-start)
    #[formwork(name = "Start")]
    pub start: Prop<String>,
    /// `TimeDelaySeconds`: an integer, 0 to 1209600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-filterconfiguration.html#cfn-mediapackagev2-originendpoint-filterconfiguration-timedelayseconds)
    #[formwork(name = "TimeDelaySeconds", min = 0, max = 1209600)]
    pub time_delay_seconds: Prop<i64>,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct ForceEndpointErrorConfiguration {
    /// `EndpointErrorConditions`: a list; each `EndpointErrorCondition`. Variants: `StaleManifest`, `IncompleteManifest`, `MissingDrmKey`, `SlateInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-forceendpointerrorconfiguration.html#cfn-mediapackagev2-originendpoint-forceendpointerrorconfiguration-endpointerrorconditions)
    #[formwork(name = "EndpointErrorConditions")]
    pub endpoint_error_conditions: Prop<Vec<EndpointErrorCondition>>,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct HlsManifestConfiguration {
    /// `ChildManifestName`: text, 1 to 256 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-hlsmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-hlsmanifestconfiguration-childmanifestname)
    #[formwork(name = "ChildManifestName", min_length = 1, max_length = 256, pattern = "^[a-zA-Z0-9_-]+$")]
    pub child_manifest_name: Prop<String>,
    /// `FilterConfiguration`: `FilterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-hlsmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-hlsmanifestconfiguration-filterconfiguration)
    #[formwork(name = "FilterConfiguration")]
    pub filter_configuration: Prop<FilterConfiguration>,
    /// `ManifestName`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-hlsmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-hlsmanifestconfiguration-manifestname)
    #[formwork(
        name = "ManifestName", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub manifest_name: Prop<String>,
    /// `ManifestWindowSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-hlsmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-hlsmanifestconfiguration-manifestwindowseconds)
    #[formwork(name = "ManifestWindowSeconds")]
    pub manifest_window_seconds: Prop<i64>,
    /// `ProgramDateTimeIntervalSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-hlsmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-hlsmanifestconfiguration-programdatetimeintervalseconds)
    #[formwork(name = "ProgramDateTimeIntervalSeconds")]
    pub program_date_time_interval_seconds: Prop<i64>,
    /// `ScteHls`: `ScteHls`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-hlsmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-hlsmanifestconfiguration-sctehls)
    #[formwork(name = "ScteHls")]
    pub scte_hls: Prop<ScteHls>,
    /// `StartTag`: `StartTag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-hlsmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-hlsmanifestconfiguration-starttag)
    #[formwork(name = "StartTag")]
    pub start_tag: Prop<StartTag>,
    /// `UriPathType`: `UriPathType`. Variants: `Leaf`, `Root`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-hlsmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-hlsmanifestconfiguration-uripathtype)
    #[formwork(name = "UriPathType")]
    pub uri_path_type: Prop<UriPathType>,
    /// `UrlEncodeChildManifest`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-hlsmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-hlsmanifestconfiguration-urlencodechildmanifest)
    #[formwork(name = "UrlEncodeChildManifest")]
    pub url_encode_child_manifest: Prop<bool>,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IsmEncryptionMethod {
    /// `CENC`
    #[formwork(name = "CENC")]
    Cenc,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct LowLatencyHlsFilterConfiguration {
    /// `ClipStartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-lowlatencyhlsfilterconfiguration.html#cfn-mediapackagev2-originendpoint-lowlatencyhlsfilterconfiguration-clipstarttime)
    #[formwork(name = "ClipStartTime")]
    pub clip_start_time: Prop<String>,
    /// `DrmSettings`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-lowlatencyhlsfilterconfiguration.html#cfn-mediapackagev2-originendpoint-lowlatencyhlsfilterconfiguration-drmsettings)
    #[formwork(name = "DrmSettings", min_length = 1, max_length = 1024)]
    pub drm_settings: Prop<String>,
    /// `End`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-lowlatencyhlsfilterconfiguration.html#cfn-mediapackagev2-originendpoint-lowlatencyhlsfilterconfiguration-end)
    #[formwork(name = "End")]
    pub end: Prop<String>,
    /// `ManifestFilter`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-lowlatencyhlsfilterconfiguration.html#cfn-mediapackagev2-originendpoint-lowlatencyhlsfilterconfiguration-manifestfilter)
    #[formwork(name = "ManifestFilter", min_length = 1, max_length = 1024)]
    pub manifest_filter: Prop<String>,
    /// `Start`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-lowlatencyhlsfilterconfiguration.html#cfn-mediapackagev2-originendpoint-lowlatencyhlsfilterconfiguration-start)
    #[formwork(name = "Start")]
    pub start: Prop<String>,
    /// `TimeDelaySeconds`: an integer, 0 to 1209600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-lowlatencyhlsfilterconfiguration.html#cfn-mediapackagev2-originendpoint-lowlatencyhlsfilterconfiguration-timedelayseconds)
    #[formwork(name = "TimeDelaySeconds", min = 0, max = 1209600)]
    pub time_delay_seconds: Prop<i64>,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct LowLatencyHlsManifestConfiguration {
    /// `ChildManifestName`: text, 1 to 256 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-lowlatencyhlsmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-lowlatencyhlsmanifestconfiguration-childmanifestname)
    #[formwork(name = "ChildManifestName", min_length = 1, max_length = 256, pattern = "^[a-zA-Z0-9_-]+$")]
    pub child_manifest_name: Prop<String>,
    /// `FilterConfiguration`: `LowLatencyHlsFilterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-lowlatencyhlsmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-lowlatencyhlsmanifestconfiguration-filterconfiguration)
    #[formwork(name = "FilterConfiguration")]
    pub filter_configuration: Prop<LowLatencyHlsFilterConfiguration>,
    /// `ManifestName`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-lowlatencyhlsmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-lowlatencyhlsmanifestconfiguration-manifestname)
    #[formwork(
        name = "ManifestName", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub manifest_name: Prop<String>,
    /// `ManifestWindowSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-lowlatencyhlsmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-lowlatencyhlsmanifestconfiguration-manifestwindowseconds)
    #[formwork(name = "ManifestWindowSeconds")]
    pub manifest_window_seconds: Prop<i64>,
    /// `ProgramDateTimeIntervalSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-lowlatencyhlsmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-lowlatencyhlsmanifestconfiguration-programdatetimeintervalseconds)
    #[formwork(name = "ProgramDateTimeIntervalSeconds")]
    pub program_date_time_interval_seconds: Prop<i64>,
    /// `ScteHls`: `ScteHls`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-lowlatencyhlsmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-lowlatencyhlsmanifestconfiguration-sctehls)
    #[formwork(name = "ScteHls")]
    pub scte_hls: Prop<ScteHls>,
    /// `StartTag`: `StartTag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-lowlatencyhlsmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-lowlatencyhlsmanifestconfiguration-starttag)
    #[formwork(name = "StartTag")]
    pub start_tag: Prop<StartTag>,
    /// `UriPathType`: `UriPathType`. Variants: `Leaf`, `Root`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-lowlatencyhlsmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-lowlatencyhlsmanifestconfiguration-uripathtype)
    #[formwork(name = "UriPathType")]
    pub uri_path_type: Prop<UriPathType>,
    /// `UrlEncodeChildManifest`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-lowlatencyhlsmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-lowlatencyhlsmanifestconfiguration-urlencodechildmanifest)
    #[formwork(name = "UrlEncodeChildManifest")]
    pub url_encode_child_manifest: Prop<bool>,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct MssFilterConfiguration {
    /// `ClipStartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-mssfilterconfiguration.html#cfn-mediapackagev2-originendpoint-mssfilterconfiguration-clipstarttime)
    #[formwork(name = "ClipStartTime")]
    pub clip_start_time: Prop<String>,
    /// `DrmSettings`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-mssfilterconfiguration.html#cfn-mediapackagev2-originendpoint-mssfilterconfiguration-drmsettings)
    #[formwork(name = "DrmSettings", min_length = 1, max_length = 1024)]
    pub drm_settings: Prop<String>,
    /// `End`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-mssfilterconfiguration.html#cfn-mediapackagev2-originendpoint-mssfilterconfiguration-end)
    #[formwork(name = "End")]
    pub end: Prop<String>,
    /// `ManifestFilter`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-mssfilterconfiguration.html#cfn-mediapackagev2-originendpoint-mssfilterconfiguration-manifestfilter)
    #[formwork(name = "ManifestFilter", min_length = 1, max_length = 1024)]
    pub manifest_filter: Prop<String>,
    /// `Start`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-mssfilterconfiguration.html#cfn-mediapackagev2-originendpoint-mssfilterconfiguration-start)
    #[formwork(name = "Start")]
    pub start: Prop<String>,
    /// `TimeDelaySeconds`: an integer, 0 to 1209600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-mssfilterconfiguration.html#cfn-mediapackagev2-originendpoint-mssfilterconfiguration-timedelayseconds)
    #[formwork(name = "TimeDelaySeconds", min = 0, max = 1209600)]
    pub time_delay_seconds: Prop<i64>,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct MssManifestConfiguration {
    /// `FilterConfiguration`: `MssFilterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-mssmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-mssmanifestconfiguration-filterconfiguration)
    #[formwork(name = "FilterConfiguration")]
    pub filter_configuration: Prop<MssFilterConfiguration>,
    /// `ManifestLayout`: `MssManifestLayout`. Variants: `Full`, `Compact`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-mssmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-mssmanifestconfiguration-manifestlayout)
    #[formwork(name = "ManifestLayout")]
    pub manifest_layout: Prop<MssManifestLayout>,
    /// `ManifestName`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-mssmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-mssmanifestconfiguration-manifestname)
    #[formwork(
        name = "ManifestName", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9-]+$",
    )]
    pub manifest_name: Prop<String>,
    /// `ManifestWindowSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-mssmanifestconfiguration.html#cfn-mediapackagev2-originendpoint-mssmanifestconfiguration-manifestwindowseconds)
    #[formwork(name = "ManifestWindowSeconds")]
    pub manifest_window_seconds: Prop<i64>,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MssManifestLayout {
    /// `FULL`
    #[formwork(name = "FULL")]
    Full,
    /// `COMPACT`
    #[formwork(name = "COMPACT")]
    Compact,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiviewFilterConfiguration {
    /// `Layout`, required: `MultiviewLayoutType`. Variants: `Layout2Eh`, `Layout2Pl`, `Layout3El`, `Layout3Pl`, `Layout4E`, `Layout4Pl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-multiviewfilterconfiguration.html#cfn-mediapackagev2-originendpoint-multiviewfilterconfiguration-layout)
    #[formwork(name = "Layout", required)]
    pub layout: Prop<MultiviewLayoutType>,
    /// `Sources`, required: a list, 1 to 50 items; each text, 1 to 256 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-multiviewfilterconfiguration.html#cfn-mediapackagev2-originendpoint-multiviewfilterconfiguration-sources)
    #[formwork(
        name = "Sources", required, min_items = 1, max_items = 50,
        items(min_length = 1, max_length = 256, pattern = "^[a-zA-Z0-9_-]+$"),
    )]
    pub sources: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OutputTimestampMode {
    /// `PASSTHROUGH`
    #[formwork(name = "PASSTHROUGH")]
    Passthrough,
    /// `REBASED_TO_CHANNEL_START`
    #[formwork(name = "REBASED_TO_CHANNEL_START")]
    RebasedToChannelStart,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PresetSpeke20Audio {
    /// `PRESET_AUDIO_1`
    #[formwork(name = "PRESET_AUDIO_1")]
    PresetAudio1,
    /// `PRESET_AUDIO_2`
    #[formwork(name = "PRESET_AUDIO_2")]
    PresetAudio2,
    /// `PRESET_AUDIO_3`
    #[formwork(name = "PRESET_AUDIO_3")]
    PresetAudio3,
    /// `SHARED`
    #[formwork(name = "SHARED")]
    Shared,
    /// `UNENCRYPTED`
    #[formwork(name = "UNENCRYPTED")]
    Unencrypted,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PresetSpeke20Video {
    /// `PRESET_VIDEO_1`
    #[formwork(name = "PRESET_VIDEO_1")]
    PresetVideo1,
    /// `PRESET_VIDEO_2`
    #[formwork(name = "PRESET_VIDEO_2")]
    PresetVideo2,
    /// `PRESET_VIDEO_3`
    #[formwork(name = "PRESET_VIDEO_3")]
    PresetVideo3,
    /// `PRESET_VIDEO_4`
    #[formwork(name = "PRESET_VIDEO_4")]
    PresetVideo4,
    /// `PRESET_VIDEO_5`
    #[formwork(name = "PRESET_VIDEO_5")]
    PresetVideo5,
    /// `PRESET_VIDEO_6`
    #[formwork(name = "PRESET_VIDEO_6")]
    PresetVideo6,
    /// `PRESET_VIDEO_7`
    #[formwork(name = "PRESET_VIDEO_7")]
    PresetVideo7,
    /// `PRESET_VIDEO_8`
    #[formwork(name = "PRESET_VIDEO_8")]
    PresetVideo8,
    /// `SHARED`
    #[formwork(name = "SHARED")]
    Shared,
    /// `UNENCRYPTED`
    #[formwork(name = "UNENCRYPTED")]
    Unencrypted,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct Scte {
    /// `CustomAdTypes`: a list, at most 25 items; each `CustomAdType`. Variants: `Program`, `Chapter`, `UnscheduledEvent`, `AlternateContentOpportunity`, `Network`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-scte.html#cfn-mediapackagev2-originendpoint-scte-customadtypes)
    #[formwork(name = "CustomAdTypes", max_items = 25)]
    pub custom_ad_types: Prop<Vec<CustomAdType>>,
    /// `ScteFilter`: a list, at most 100 items; each `ScteFilter`. Variants: `SpliceInsert`, `Break`, `ProviderAdvertisement`, `DistributorAdvertisement`, `ProviderPlacementOpportunity`, `DistributorPlacementOpportunity`, `ProviderOverlayPlacementOpportunity`, `DistributorOverlayPlacementOpportunity`, `Program`, `Chapter`, `UnscheduledEvent`, `AlternateContentOpportunity` and 7 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-scte.html#cfn-mediapackagev2-originendpoint-scte-sctefilter)
    #[formwork(name = "ScteFilter", max_items = 100)]
    pub scte_filter: Prop<Vec<ScteFilter>>,
    /// `ScteInSegments`: `ScteInSegments`. Variants: `None`, `All`, `MatchesFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-scte.html#cfn-mediapackagev2-originendpoint-scte-scteinsegments)
    #[formwork(name = "ScteInSegments")]
    pub scte_in_segments: Prop<ScteInSegments>,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScteDash {
    /// `AdMarkerDash`: `AdMarkerDash`. Variants: `Binary`, `Xml`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-sctedash.html#cfn-mediapackagev2-originendpoint-sctedash-admarkerdash)
    #[formwork(name = "AdMarkerDash")]
    pub ad_marker_dash: Prop<AdMarkerDash>,
    /// `ScteInManifests`: `ScteInManifests`. Variants: `All`, `MatchesFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-sctedash.html#cfn-mediapackagev2-originendpoint-sctedash-scteinmanifests)
    #[formwork(name = "ScteInManifests")]
    pub scte_in_manifests: Prop<ScteInManifests>,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScteFilter {
    /// `SPLICE_INSERT`
    #[formwork(name = "SPLICE_INSERT")]
    SpliceInsert,
    /// `BREAK`
    #[formwork(name = "BREAK")]
    Break,
    /// `PROVIDER_ADVERTISEMENT`
    #[formwork(name = "PROVIDER_ADVERTISEMENT")]
    ProviderAdvertisement,
    /// `DISTRIBUTOR_ADVERTISEMENT`
    #[formwork(name = "DISTRIBUTOR_ADVERTISEMENT")]
    DistributorAdvertisement,
    /// `PROVIDER_PLACEMENT_OPPORTUNITY`
    #[formwork(name = "PROVIDER_PLACEMENT_OPPORTUNITY")]
    ProviderPlacementOpportunity,
    /// `DISTRIBUTOR_PLACEMENT_OPPORTUNITY`
    #[formwork(name = "DISTRIBUTOR_PLACEMENT_OPPORTUNITY")]
    DistributorPlacementOpportunity,
    /// `PROVIDER_OVERLAY_PLACEMENT_OPPORTUNITY`
    #[formwork(name = "PROVIDER_OVERLAY_PLACEMENT_OPPORTUNITY")]
    ProviderOverlayPlacementOpportunity,
    /// `DISTRIBUTOR_OVERLAY_PLACEMENT_OPPORTUNITY`
    #[formwork(name = "DISTRIBUTOR_OVERLAY_PLACEMENT_OPPORTUNITY")]
    DistributorOverlayPlacementOpportunity,
    /// `PROGRAM`
    #[formwork(name = "PROGRAM")]
    Program,
    /// `CHAPTER`
    #[formwork(name = "CHAPTER")]
    Chapter,
    /// `UNSCHEDULED_EVENT`
    #[formwork(name = "UNSCHEDULED_EVENT")]
    UnscheduledEvent,
    /// `ALTERNATE_CONTENT_OPPORTUNITY`
    #[formwork(name = "ALTERNATE_CONTENT_OPPORTUNITY")]
    AlternateContentOpportunity,
    /// `NETWORK`
    #[formwork(name = "NETWORK")]
    Network,
    /// `PROVIDER_PROMO`
    #[formwork(name = "PROVIDER_PROMO")]
    ProviderPromo,
    /// `DISTRIBUTOR_PROMO`
    #[formwork(name = "DISTRIBUTOR_PROMO")]
    DistributorPromo,
    /// `PROVIDER_AD_BLOCK`
    #[formwork(name = "PROVIDER_AD_BLOCK")]
    ProviderAdBlock,
    /// `DISTRIBUTOR_AD_BLOCK`
    #[formwork(name = "DISTRIBUTOR_AD_BLOCK")]
    DistributorAdBlock,
    /// `CONTENT_IDENTIFICATION`
    #[formwork(name = "CONTENT_IDENTIFICATION")]
    ContentIdentification,
    /// `CALL_AD_SERVER`
    #[formwork(name = "CALL_AD_SERVER")]
    CallAdServer,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScteHls {
    /// `AdMarkerHls`: `AdMarkerHls`. Variants: `Daterange`, `Scte35Enhanced`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-sctehls.html#cfn-mediapackagev2-originendpoint-sctehls-admarkerhls)
    #[formwork(name = "AdMarkerHls")]
    pub ad_marker_hls: Prop<AdMarkerHls>,
    /// `ScteInManifests`: `ScteInManifests`. Variants: `All`, `MatchesFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-sctehls.html#cfn-mediapackagev2-originendpoint-sctehls-scteinmanifests)
    #[formwork(name = "ScteInManifests")]
    pub scte_in_manifests: Prop<ScteInManifests>,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScteInManifests {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `MATCHES_FILTER`
    #[formwork(name = "MATCHES_FILTER")]
    MatchesFilter,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScteInSegments {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `MATCHES_FILTER`
    #[formwork(name = "MATCHES_FILTER")]
    MatchesFilter,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct Segment {
    /// `Encryption`: `Encryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-segment.html#cfn-mediapackagev2-originendpoint-segment-encryption)
    #[formwork(name = "Encryption")]
    pub encryption: Prop<Encryption>,
    /// `IncludeIframeOnlyStreams`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-segment.html#cfn-mediapackagev2-originendpoint-segment-includeiframeonlystreams)
    #[formwork(name = "IncludeIframeOnlyStreams")]
    pub include_iframe_only_streams: Prop<bool>,
    /// `OutputTimestampMode`: `OutputTimestampMode`. Variants: `Passthrough`, `RebasedToChannelStart`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-segment.html#cfn-mediapackagev2-originendpoint-segment-outputtimestampmode)
    #[formwork(name = "OutputTimestampMode")]
    pub output_timestamp_mode: Prop<OutputTimestampMode>,
    /// `Scte`: `Scte`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-segment.html#cfn-mediapackagev2-originendpoint-segment-scte)
    #[formwork(name = "Scte")]
    pub scte: Prop<Scte>,
    /// `SegmentDurationSeconds`: an integer, 1 to 30, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-segment.html#cfn-mediapackagev2-originendpoint-segment-segmentdurationseconds)
    #[formwork(name = "SegmentDurationSeconds", min = 1, max = 30)]
    pub segment_duration_seconds: Prop<i64>,
    /// `SegmentName`: text, 1 to 256 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-segment.html#cfn-mediapackagev2-originendpoint-segment-segmentname)
    #[formwork(name = "SegmentName", min_length = 1, max_length = 256, pattern = "^[a-zA-Z0-9_-]+$")]
    pub segment_name: Prop<String>,
    /// `TsIncludeDvbSubtitles`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-segment.html#cfn-mediapackagev2-originendpoint-segment-tsincludedvbsubtitles)
    #[formwork(name = "TsIncludeDvbSubtitles")]
    pub ts_include_dvb_subtitles: Prop<bool>,
    /// `TsUseAudioRenditionGroup`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-segment.html#cfn-mediapackagev2-originendpoint-segment-tsuseaudiorenditiongroup)
    #[formwork(name = "TsUseAudioRenditionGroup")]
    pub ts_use_audio_rendition_group: Prop<bool>,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpekeKeyProvider {
    /// `CertificateArn`: `CertificateArn`, 20 to 2048 characters, matching `^arn:([^:\n]+):acm:([^:\n]+):([0-9]+):certificate/[a-zA-Z0-9-_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-spekekeyprovider.html#cfn-mediapackagev2-originendpoint-spekekeyprovider-certificatearn)
    #[formwork(
        name = "CertificateArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:([^:\n]+):acm:([^:\n]+):([0-9]+):certificate/[a-zA-Z0-9-_]+$",
    )]
    pub certificate_arn: Prop<accepts::CertificateArn>,
    /// `ContentKeyPeriodConfiguration`: `ContentKeyPeriodConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-spekekeyprovider.html#cfn-mediapackagev2-originendpoint-spekekeyprovider-contentkeyperiodconfiguration)
    #[formwork(name = "ContentKeyPeriodConfiguration")]
    pub content_key_period_configuration: Prop<ContentKeyPeriodConfiguration>,
    /// `DrmSystems`, required: a list, 1 to 4 items; each `DrmSystem`. Variants: `ClearKeyAes128`, `Fairplay`, `Playready`, `Widevine`, `Irdeto`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-spekekeyprovider.html#cfn-mediapackagev2-originendpoint-spekekeyprovider-drmsystems)
    #[formwork(name = "DrmSystems", required, min_items = 1, max_items = 4)]
    pub drm_systems: Prop<Vec<DrmSystem>>,
    /// `EncryptionContractConfiguration`, required: `EncryptionContractConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-spekekeyprovider.html#cfn-mediapackagev2-originendpoint-spekekeyprovider-encryptioncontractconfiguration)
    #[formwork(name = "EncryptionContractConfiguration", required)]
    pub encryption_contract_configuration: Prop<EncryptionContractConfiguration>,
    /// `ResourceId`, required: text, 1 to 256 characters, matching `^[0-9a-zA-Z_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-spekekeyprovider.html#cfn-mediapackagev2-originendpoint-spekekeyprovider-resourceid)
    #[formwork(
        name = "ResourceId", required, min_length = 1, max_length = 256,
        pattern = "^[0-9a-zA-Z_-]+$",
    )]
    pub resource_id: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-spekekeyprovider.html#cfn-mediapackagev2-originendpoint-spekekeyprovider-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 1, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SpekeVersion`: `SpekeVersion`. Variants: `V2_0`, `V2_1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-spekekeyprovider.html#cfn-mediapackagev2-originendpoint-spekekeyprovider-spekeversion)
    #[formwork(name = "SpekeVersion")]
    pub speke_version: Prop<SpekeVersion>,
    /// `Url`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-spekekeyprovider.html#cfn-mediapackagev2-originendpoint-spekekeyprovider-url)
    #[formwork(name = "Url", required, min_length = 1, max_length = 1024)]
    pub url: Prop<String>,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SpekeVersion {
    /// `V2_0`
    #[formwork(name = "V2_0")]
    V2_0,
    /// `V2_1`
    #[formwork(name = "V2_1")]
    V2_1,
}

/// An object within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct StartTag {
    /// `Precise`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-starttag.html#cfn-mediapackagev2-originendpoint-starttag-precise)
    #[formwork(name = "Precise")]
    pub precise: Prop<bool>,
    /// `TimeOffset`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-originendpoint-starttag.html#cfn-mediapackagev2-originendpoint-starttag-timeoffset)
    #[formwork(name = "TimeOffset", required)]
    pub time_offset: Prop<f64>,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StreamNameOutputMode {
    /// `INDEX`
    #[formwork(name = "INDEX")]
    Index,
    /// `PASSTHROUGH_NAME`
    #[formwork(name = "PASSTHROUGH_NAME")]
    PassthroughName,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TsEncryptionMethod {
    /// `AES_128`
    #[formwork(name = "AES_128")]
    Aes128,
    /// `SAMPLE_AES`
    #[formwork(name = "SAMPLE_AES")]
    SampleAes,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UriPathType {
    /// `LEAF`
    #[formwork(name = "LEAF")]
    Leaf,
    /// `ROOT`
    #[formwork(name = "ROOT")]
    Root,
}

/// The listed values of some text within `AWS::MediaPackageV2::OriginEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UriSeparator {
    /// `UNDERSCORE`
    #[formwork(name = "UNDERSCORE")]
    Underscore,
    /// `HYPHEN`
    #[formwork(name = "HYPHEN")]
    Hyphen,
}
