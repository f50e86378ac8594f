// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaTailor::PlaybackConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource};

pub use super::channel::Tag;
pub use super::channel::TagBuilder;

/// `AWS::MediaTailor::PlaybackConfiguration`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-playbackconfiguration.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::MediaTailor::PlaybackConfiguration",
    reference = kinds::MediaTailorPlaybackConfigurationName,
)]
#[formwork(attributes(
    dash_configuration_manifest_endpoint_prefix: String = "DashConfiguration.ManifestEndpointPrefix",
    hls_configuration_manifest_endpoint_prefix: String = "HlsConfiguration.ManifestEndpointPrefix",
    name: kinds::MediaTailorPlaybackConfigurationName = Ref,
    playback_configuration_arn: kinds::MediaTailorPlaybackConfigurationArn = "PlaybackConfigurationArn",
    playback_endpoint_prefix: String = "PlaybackEndpointPrefix",
    session_initialization_endpoint_prefix: String = "SessionInitializationEndpointPrefix",
))]
#[formwork(stands_for(
    AnyArn = "PlaybackConfigurationArn",
    kinds::MediaTailorPlaybackConfigurationArn = "PlaybackConfigurationArn",
    kinds::MediaTailorPlaybackConfigurationName = Ref,
    accepts::MediaTailorPlaybackConfigurationArn = "PlaybackConfigurationArn",
    accepts::MediaTailorPlaybackConfigurationName = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("mediatailor:GetPlaybackConfiguration"),
)]
#[non_exhaustive]
pub struct PlaybackConfiguration {
    /// `AdConditioningConfiguration`: `AdConditioningConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-playbackconfiguration.html#cfn-mediatailor-playbackconfiguration-adconditioningconfiguration)
    #[formwork(name = "AdConditioningConfiguration")]
    pub ad_conditioning_configuration: Prop<AdConditioningConfiguration>,
    /// `AdDecisionServerConfiguration`: `AdDecisionServerConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-playbackconfiguration.html#cfn-mediatailor-playbackconfiguration-addecisionserverconfiguration)
    #[formwork(name = "AdDecisionServerConfiguration")]
    pub ad_decision_server_configuration: Prop<AdDecisionServerConfiguration>,
    /// `AdDecisionServerUrl`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-playbackconfiguration.html#cfn-mediatailor-playbackconfiguration-addecisionserverurl)
    #[formwork(name = "AdDecisionServerUrl", required)]
    pub ad_decision_server_url: Prop<String>,
    /// `AdsPersonalizationConcurrency`: `AdsPersonalizationConcurrency`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-playbackconfiguration.html#cfn-mediatailor-playbackconfiguration-adspersonalizationconcurrency)
    #[formwork(name = "AdsPersonalizationConcurrency")]
    pub ads_personalization_concurrency: Prop<AdsPersonalizationConcurrency>,
    /// `AdsPersonalizationTimeouts`: `AdsPersonalizationTimeouts`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-playbackconfiguration.html#cfn-mediatailor-playbackconfiguration-adspersonalizationtimeouts)
    #[formwork(name = "AdsPersonalizationTimeouts")]
    pub ads_personalization_timeouts: Prop<AdsPersonalizationTimeouts>,
    /// `AvailSuppression`: `AvailSuppression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-playbackconfiguration.html#cfn-mediatailor-playbackconfiguration-availsuppression)
    #[formwork(name = "AvailSuppression")]
    pub avail_suppression: Prop<AvailSuppression>,
    /// `BeaconingConfiguration`: `BeaconingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-playbackconfiguration.html#cfn-mediatailor-playbackconfiguration-beaconingconfiguration)
    #[formwork(name = "BeaconingConfiguration")]
    pub beaconing_configuration: Prop<BeaconingConfiguration>,
    /// `Bumper`: `Bumper`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-playbackconfiguration.html#cfn-mediatailor-playbackconfiguration-bumper)
    #[formwork(name = "Bumper")]
    pub bumper: Prop<Bumper>,
    /// `CdnConfiguration`: `CdnConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-playbackconfiguration.html#cfn-mediatailor-playbackconfiguration-cdnconfiguration)
    #[formwork(name = "CdnConfiguration")]
    pub cdn_configuration: Prop<CdnConfiguration>,
    /// `ConfigurationAliases`: a map, keys matching `player_params\.\w+\Z`; each JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-playbackconfiguration.html#cfn-mediatailor-playbackconfiguration-configurationaliases)
    #[formwork(name = "ConfigurationAliases", key_pattern = r"player_params\.\w+\Z")]
    pub configuration_aliases: Prop<Map<Json>>,
    /// `DashConfiguration`: `DashConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-playbackconfiguration.html#cfn-mediatailor-playbackconfiguration-dashconfiguration)
    #[formwork(name = "DashConfiguration")]
    pub dash_configuration: Prop<DashConfiguration>,
    /// `FunctionMapping`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-playbackconfiguration.html#cfn-mediatailor-playbackconfiguration-functionmapping)
    #[formwork(name = "FunctionMapping")]
    pub function_mapping: Prop<Map<String>>,
    /// `InsertionMode`: `InsertionMode`. Variants: `StitchedOnly`, `PlayerSelect`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-playbackconfiguration.html#cfn-mediatailor-playbackconfiguration-insertionmode)
    #[formwork(name = "InsertionMode")]
    pub insertion_mode: Prop<InsertionMode>,
    /// `LivePreRollConfiguration`: `LivePreRollConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-playbackconfiguration.html#cfn-mediatailor-playbackconfiguration-liveprerollconfiguration)
    #[formwork(name = "LivePreRollConfiguration")]
    pub live_pre_roll_configuration: Prop<LivePreRollConfiguration>,
    /// `LogConfiguration`: `LogConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-playbackconfiguration.html#cfn-mediatailor-playbackconfiguration-logconfiguration)
    #[formwork(name = "LogConfiguration")]
    pub log_configuration: Prop<LogConfiguration>,
    /// `ManifestProcessingRules`: `ManifestProcessingRules`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-playbackconfiguration.html#cfn-mediatailor-playbackconfiguration-manifestprocessingrules)
    #[formwork(name = "ManifestProcessingRules")]
    pub manifest_processing_rules: Prop<ManifestProcessingRules>,
    /// `Name`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-playbackconfiguration.html#cfn-mediatailor-playbackconfiguration-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9_-]+$")]
    pub name: Prop<String>,
    /// `PersonalizationThresholdSeconds`: an integer, at least 1, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-playbackconfiguration.html#cfn-mediatailor-playbackconfiguration-personalizationthresholdseconds)
    #[formwork(name = "PersonalizationThresholdSeconds", min = 1)]
    pub personalization_threshold_seconds: Prop<i64>,
    /// `SlateAdUrl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-playbackconfiguration.html#cfn-mediatailor-playbackconfiguration-slateadurl)
    #[formwork(name = "SlateAdUrl")]
    pub slate_ad_url: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-playbackconfiguration.html#cfn-mediatailor-playbackconfiguration-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TranscodeProfileName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-playbackconfiguration.html#cfn-mediatailor-playbackconfiguration-transcodeprofilename)
    #[formwork(name = "TranscodeProfileName")]
    pub transcode_profile_name: Prop<String>,
    /// `VideoContentSourceUrl`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-playbackconfiguration.html#cfn-mediatailor-playbackconfiguration-videocontentsourceurl)
    #[formwork(name = "VideoContentSourceUrl", required)]
    pub video_content_source_url: Prop<String>,
}

/// An object within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct AdConditioningConfiguration {
    /// `StreamingMediaFileConditioning`, required: `StreamingMediaFileConditioning`. Variants: `Transcode`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-adconditioningconfiguration.html#cfn-mediatailor-playbackconfiguration-adconditioningconfiguration-streamingmediafileconditioning)
    #[formwork(name = "StreamingMediaFileConditioning", required)]
    pub streaming_media_file_conditioning: Prop<StreamingMediaFileConditioning>,
}

/// An object within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct AdDecisionServerConfiguration {
    /// `HttpRequest`: `HttpRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-addecisionserverconfiguration.html#cfn-mediatailor-playbackconfiguration-addecisionserverconfiguration-httprequest)
    #[formwork(name = "HttpRequest")]
    pub http_request: Prop<HttpRequest>,
    /// `VastResponse`: `VastResponse`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-addecisionserverconfiguration.html#cfn-mediatailor-playbackconfiguration-addecisionserverconfiguration-vastresponse)
    #[formwork(name = "VastResponse")]
    pub vast_response: Prop<VastResponse>,
}

/// An object within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct AdMarkerPassthrough {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-admarkerpassthrough.html#cfn-mediatailor-playbackconfiguration-admarkerpassthrough-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}

/// The listed values of some text within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AdSequencingMode {
    /// `FOLLOW_AD_SEQUENCE`
    #[formwork(name = "FOLLOW_AD_SEQUENCE")]
    FollowAdSequence,
    /// `IGNORE_AD_SEQUENCE`
    #[formwork(name = "IGNORE_AD_SEQUENCE")]
    IgnoreAdSequence,
    /// `FOLLOW_AD_SEQUENCE_ONLY_LIVE`
    #[formwork(name = "FOLLOW_AD_SEQUENCE_ONLY_LIVE")]
    FollowAdSequenceOnlyLive,
    /// `FOLLOW_AD_SEQUENCE_ONLY_VOD`
    #[formwork(name = "FOLLOW_AD_SEQUENCE_ONLY_VOD")]
    FollowAdSequenceOnlyVod,
}

/// The listed values of some text within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AdditionalEventType {
    /// `MUTE`
    #[formwork(name = "MUTE")]
    Mute,
    /// `UNMUTE`
    #[formwork(name = "UNMUTE")]
    Unmute,
    /// `PAUSE`
    #[formwork(name = "PAUSE")]
    Pause,
    /// `SKIP`
    #[formwork(name = "SKIP")]
    Skip,
}

/// An object within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct AdsInteractionLog {
    /// `ExcludeEventTypes`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-adsinteractionlog.html#cfn-mediatailor-playbackconfiguration-adsinteractionlog-excludeeventtypes)
    #[formwork(name = "ExcludeEventTypes")]
    pub exclude_event_types: Prop<Vec<String>>,
    /// `PublishOptInEventTypes`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-adsinteractionlog.html#cfn-mediatailor-playbackconfiguration-adsinteractionlog-publishoptineventtypes)
    #[formwork(name = "PublishOptInEventTypes")]
    pub publish_opt_in_event_types: Prop<Vec<String>>,
}

/// An object within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct AdsPersonalizationConcurrency {
    /// `EnableVodVastParallelization`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-adspersonalizationconcurrency.html#cfn-mediatailor-playbackconfiguration-adspersonalizationconcurrency-enablevodvastparallelization)
    #[formwork(name = "EnableVodVastParallelization")]
    pub enable_vod_vast_parallelization: Prop<bool>,
    /// `MaxConcurrentAdsRequests`: an integer. Default: `1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-adspersonalizationconcurrency.html#cfn-mediatailor-playbackconfiguration-adspersonalizationconcurrency-maxconcurrentadsrequests)
    #[formwork(name = "MaxConcurrentAdsRequests")]
    pub max_concurrent_ads_requests: Prop<i64>,
}

/// An object within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct AdsPersonalizationTimeouts {
    /// `AdsRequestTimeoutMilliseconds`: an integer, in milliseconds. Default: `3000`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-adspersonalizationtimeouts.html#cfn-mediatailor-playbackconfiguration-adspersonalizationtimeouts-adsrequesttimeoutmilliseconds)
    #[formwork(name = "AdsRequestTimeoutMilliseconds")]
    pub ads_request_timeout_milliseconds: Prop<i64>,
    /// `LiveMaximumAdsPersonalizationTimeMilliseconds`: an integer, in milliseconds. Default: `10000`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-adspersonalizationtimeouts.html#cfn-mediatailor-playbackconfiguration-adspersonalizationtimeouts-livemaximumadspersonalizationtimemilliseconds)
    #[formwork(name = "LiveMaximumAdsPersonalizationTimeMilliseconds")]
    pub live_maximum_ads_personalization_time_milliseconds: Prop<i64>,
    /// `PrefetchAdsRequestTimeoutMilliseconds`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-adspersonalizationtimeouts.html#cfn-mediatailor-playbackconfiguration-adspersonalizationtimeouts-prefetchadsrequesttimeoutmilliseconds)
    #[formwork(name = "PrefetchAdsRequestTimeoutMilliseconds")]
    pub prefetch_ads_request_timeout_milliseconds: Prop<i64>,
    /// `PrefetchMaximumAdsPersonalizationTimeMilliseconds`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-adspersonalizationtimeouts.html#cfn-mediatailor-playbackconfiguration-adspersonalizationtimeouts-prefetchmaximumadspersonalizationtimemilliseconds)
    #[formwork(name = "PrefetchMaximumAdsPersonalizationTimeMilliseconds")]
    pub prefetch_maximum_ads_personalization_time_milliseconds: Prop<i64>,
    /// `VodMaximumAdsPersonalizationTimeMilliseconds`: an integer, in milliseconds. Default: `10000`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-adspersonalizationtimeouts.html#cfn-mediatailor-playbackconfiguration-adspersonalizationtimeouts-vodmaximumadspersonalizationtimemilliseconds)
    #[formwork(name = "VodMaximumAdsPersonalizationTimeMilliseconds")]
    pub vod_maximum_ads_personalization_time_milliseconds: Prop<i64>,
}

/// An object within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct AvailSuppression {
    /// `FillPolicy`: `FillPolicy`. Variants: `PartialAvail`, `FullAvailOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-availsuppression.html#cfn-mediatailor-playbackconfiguration-availsuppression-fillpolicy)
    #[formwork(name = "FillPolicy")]
    pub fill_policy: Prop<FillPolicy>,
    /// `Mode`: `AvailSuppressionMode`. Variants: `Off`, `BehindLiveEdge`, `AfterLiveEdge`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-availsuppression.html#cfn-mediatailor-playbackconfiguration-availsuppression-mode)
    #[formwork(name = "Mode")]
    pub mode: Prop<AvailSuppressionMode>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-availsuppression.html#cfn-mediatailor-playbackconfiguration-availsuppression-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AvailSuppressionMode {
    /// `OFF`
    #[formwork(name = "OFF")]
    Off,
    /// `BEHIND_LIVE_EDGE`
    #[formwork(name = "BEHIND_LIVE_EDGE")]
    BehindLiveEdge,
    /// `AFTER_LIVE_EDGE`
    #[formwork(name = "AFTER_LIVE_EDGE")]
    AfterLiveEdge,
}

/// An object within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct BeaconingConfiguration {
    /// `ClientSide`: `ClientSideBeaconingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-beaconingconfiguration.html#cfn-mediatailor-playbackconfiguration-beaconingconfiguration-clientside)
    #[formwork(name = "ClientSide")]
    pub client_side: Prop<ClientSideBeaconingConfiguration>,
}

/// An object within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct Bumper {
    /// `EndUrl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-bumper.html#cfn-mediatailor-playbackconfiguration-bumper-endurl)
    #[formwork(name = "EndUrl")]
    pub end_url: Prop<String>,
    /// `StartUrl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-bumper.html#cfn-mediatailor-playbackconfiguration-bumper-starturl)
    #[formwork(name = "StartUrl")]
    pub start_url: Prop<String>,
}

/// An object within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct CdnConfiguration {
    /// `AdSegmentUrlPrefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-cdnconfiguration.html#cfn-mediatailor-playbackconfiguration-cdnconfiguration-adsegmenturlprefix)
    #[formwork(name = "AdSegmentUrlPrefix")]
    pub ad_segment_url_prefix: Prop<String>,
    /// `ContentSegmentUrlPrefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-cdnconfiguration.html#cfn-mediatailor-playbackconfiguration-cdnconfiguration-contentsegmenturlprefix)
    #[formwork(name = "ContentSegmentUrlPrefix")]
    pub content_segment_url_prefix: Prop<String>,
}

/// An object within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClientSideBeaconingConfiguration {
    /// `AdditionalEventTypes`: a list without repeats; each `AdditionalEventType`. Variants: `Mute`, `Unmute`, `Pause`, `Skip`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-clientsidebeaconingconfiguration.html#cfn-mediatailor-playbackconfiguration-clientsidebeaconingconfiguration-additionaleventtypes)
    #[formwork(name = "AdditionalEventTypes", unique_items)]
    pub additional_event_types: Prop<Vec<AdditionalEventType>>,
    /// `ReportingMode`, required: `ReportingMode`. Variants: `Disabled`, `Insights`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-clientsidebeaconingconfiguration.html#cfn-mediatailor-playbackconfiguration-clientsidebeaconingconfiguration-reportingmode)
    #[formwork(name = "ReportingMode", required)]
    pub reporting_mode: Prop<ReportingMode>,
}

/// The listed values of some text within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CompressRequest {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `GZIP`
    #[formwork(name = "GZIP")]
    Gzip,
}

/// An object within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct DashConfiguration {
    /// `MpdLocation`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-dashconfiguration.html#cfn-mediatailor-playbackconfiguration-dashconfiguration-mpdlocation)
    #[formwork(name = "MpdLocation")]
    pub mpd_location: Prop<String>,
    /// `OriginManifestType`: `OriginManifestType`. Variants: `SinglePeriod`, `MultiPeriod`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-dashconfiguration.html#cfn-mediatailor-playbackconfiguration-dashconfiguration-originmanifesttype)
    #[formwork(name = "OriginManifestType")]
    pub origin_manifest_type: Prop<OriginManifestType>,
}

/// The listed values of some text within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FillPolicy {
    /// `PARTIAL_AVAIL`
    #[formwork(name = "PARTIAL_AVAIL")]
    PartialAvail,
    /// `FULL_AVAIL_ONLY`
    #[formwork(name = "FULL_AVAIL_ONLY")]
    FullAvailOnly,
}

/// The listed values of some text within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HttpMethod {
    /// `GET`
    #[formwork(name = "GET")]
    Get,
    /// `POST`
    #[formwork(name = "POST")]
    Post,
}

/// An object within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpRequest {
    /// `Body`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-httprequest.html#cfn-mediatailor-playbackconfiguration-httprequest-body)
    #[formwork(name = "Body")]
    pub body: Prop<String>,
    /// `CompressRequest`: `CompressRequest`. Variants: `None`, `Gzip`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-httprequest.html#cfn-mediatailor-playbackconfiguration-httprequest-compressrequest)
    #[formwork(name = "CompressRequest")]
    pub compress_request: Prop<CompressRequest>,
    /// `Headers`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-httprequest.html#cfn-mediatailor-playbackconfiguration-httprequest-headers)
    #[formwork(name = "Headers")]
    pub headers: Prop<Map<String>>,
    /// `HttpMethod`: `HttpMethod`. Variants: `Get`, `Post`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-httprequest.html#cfn-mediatailor-playbackconfiguration-httprequest-httpmethod)
    #[formwork(name = "HttpMethod")]
    pub http_method: Prop<HttpMethod>,
}

/// The listed values of some text within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InsertionMode {
    /// `STITCHED_ONLY`
    #[formwork(name = "STITCHED_ONLY")]
    StitchedOnly,
    /// `PLAYER_SELECT`
    #[formwork(name = "PLAYER_SELECT")]
    PlayerSelect,
}

/// An object within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct LivePreRollConfiguration {
    /// `AdDecisionServerConfiguration`: `PreRollAdDecisionServerConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-liveprerollconfiguration.html#cfn-mediatailor-playbackconfiguration-liveprerollconfiguration-addecisionserverconfiguration)
    #[formwork(name = "AdDecisionServerConfiguration")]
    pub ad_decision_server_configuration: Prop<PreRollAdDecisionServerConfiguration>,
    /// `AdDecisionServerUrl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-liveprerollconfiguration.html#cfn-mediatailor-playbackconfiguration-liveprerollconfiguration-addecisionserverurl)
    #[formwork(name = "AdDecisionServerUrl")]
    pub ad_decision_server_url: Prop<String>,
    /// `MaxDurationSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-liveprerollconfiguration.html#cfn-mediatailor-playbackconfiguration-liveprerollconfiguration-maxdurationseconds)
    #[formwork(name = "MaxDurationSeconds")]
    pub max_duration_seconds: Prop<i64>,
}

/// An object within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogConfiguration {
    /// `AdsInteractionLog`: `AdsInteractionLog`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-logconfiguration.html#cfn-mediatailor-playbackconfiguration-logconfiguration-adsinteractionlog)
    #[formwork(name = "AdsInteractionLog")]
    pub ads_interaction_log: Prop<AdsInteractionLog>,
    /// `EnabledLoggingStrategies`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-logconfiguration.html#cfn-mediatailor-playbackconfiguration-logconfiguration-enabledloggingstrategies)
    #[formwork(name = "EnabledLoggingStrategies")]
    pub enabled_logging_strategies: Prop<Vec<String>>,
    /// `ManifestServiceInteractionLog`: `ManifestServiceInteractionLog`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-logconfiguration.html#cfn-mediatailor-playbackconfiguration-logconfiguration-manifestserviceinteractionlog)
    #[formwork(name = "ManifestServiceInteractionLog")]
    pub manifest_service_interaction_log: Prop<ManifestServiceInteractionLog>,
    /// `PercentEnabled`, required: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-logconfiguration.html#cfn-mediatailor-playbackconfiguration-logconfiguration-percentenabled)
    #[formwork(name = "PercentEnabled", required, min = 0, max = 100)]
    pub percent_enabled: Prop<i64>,
}

/// An object within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManifestProcessingRules {
    /// `AdMarkerPassthrough`: `AdMarkerPassthrough`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-manifestprocessingrules.html#cfn-mediatailor-playbackconfiguration-manifestprocessingrules-admarkerpassthrough)
    #[formwork(name = "AdMarkerPassthrough")]
    pub ad_marker_passthrough: Prop<AdMarkerPassthrough>,
}

/// An object within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManifestServiceInteractionLog {
    /// `ExcludeEventTypes`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-manifestserviceinteractionlog.html#cfn-mediatailor-playbackconfiguration-manifestserviceinteractionlog-excludeeventtypes)
    #[formwork(name = "ExcludeEventTypes")]
    pub exclude_event_types: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OriginManifestType {
    /// `SINGLE_PERIOD`
    #[formwork(name = "SINGLE_PERIOD")]
    SinglePeriod,
    /// `MULTI_PERIOD`
    #[formwork(name = "MULTI_PERIOD")]
    MultiPeriod,
}

/// An object within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct PreRollAdDecisionServerConfiguration {
    /// `VastResponse`: `PreRollVastResponse`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-prerolladdecisionserverconfiguration.html#cfn-mediatailor-playbackconfiguration-prerolladdecisionserverconfiguration-vastresponse)
    #[formwork(name = "VastResponse")]
    pub vast_response: Prop<PreRollVastResponse>,
}

/// An object within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct PreRollVastResponse {
    /// `AdSequencingMode`: `PreRollVastResponseAdSequencingMode`. Variants: `FollowAdSequence`, `IgnoreAdSequence`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-prerollvastresponse.html#cfn-mediatailor-playbackconfiguration-prerollvastresponse-adsequencingmode)
    #[formwork(name = "AdSequencingMode")]
    pub ad_sequencing_mode: Prop<PreRollVastResponseAdSequencingMode>,
}

/// The listed values of some text within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PreRollVastResponseAdSequencingMode {
    /// `FOLLOW_AD_SEQUENCE`
    #[formwork(name = "FOLLOW_AD_SEQUENCE")]
    FollowAdSequence,
    /// `IGNORE_AD_SEQUENCE`
    #[formwork(name = "IGNORE_AD_SEQUENCE")]
    IgnoreAdSequence,
}

/// The listed values of some text within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReportingMode {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `INSIGHTS`
    #[formwork(name = "INSIGHTS")]
    Insights,
}

/// The listed values of some text within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StreamingMediaFileConditioning {
    /// `TRANSCODE`
    #[formwork(name = "TRANSCODE")]
    Transcode,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object within `AWS::MediaTailor::PlaybackConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct VastResponse {
    /// `AdSequencingMode`: `AdSequencingMode`. Variants: `FollowAdSequence`, `IgnoreAdSequence`, `FollowAdSequenceOnlyLive`, `FollowAdSequenceOnlyVod`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-playbackconfiguration-vastresponse.html#cfn-mediatailor-playbackconfiguration-vastresponse-adsequencingmode)
    #[formwork(name = "AdSequencingMode")]
    pub ad_sequencing_mode: Prop<AdSequencingMode>,
}
