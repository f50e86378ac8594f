// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaLive::Channel` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Map, Prop, Property, Resource};

/// `AWS::MediaLive::Channel`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-channel.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaLive::Channel")]
#[formwork(attributes(
    arn: kinds::MediaLiveChannelArn = "Arn",
    id: String = "Id",
    inputs: Vec<String> = "Inputs",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::MediaLiveChannelArn = "Arn",
    accepts::MediaLiveChannelArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("Vpc"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
)]
#[non_exhaustive]
pub struct Channel {
    /// `AnywhereSettings`: `AnywhereSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-channel.html#cfn-medialive-channel-anywheresettings)
    #[formwork(name = "AnywhereSettings")]
    pub anywhere_settings: Prop<AnywhereSettings>,
    /// `CdiInputSpecification`: `CdiInputSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-channel.html#cfn-medialive-channel-cdiinputspecification)
    #[formwork(name = "CdiInputSpecification")]
    pub cdi_input_specification: Prop<CdiInputSpecification>,
    /// `ChannelClass`: text. Known values: `SINGLE_PIPELINE`, `STANDARD`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-channel.html#cfn-medialive-channel-channelclass)
    #[formwork(name = "ChannelClass")]
    pub channel_class: Prop<String>,
    /// `ChannelEngineVersion`: `ChannelEngineVersionRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-channel.html#cfn-medialive-channel-channelengineversion)
    #[formwork(name = "ChannelEngineVersion")]
    pub channel_engine_version: Prop<ChannelEngineVersionRequest>,
    /// `ChannelSecurityGroups`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-channel.html#cfn-medialive-channel-channelsecuritygroups)
    #[formwork(name = "ChannelSecurityGroups")]
    pub channel_security_groups: Prop<Vec<String>>,
    /// `Destinations`: a list; each `OutputDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-channel.html#cfn-medialive-channel-destinations)
    #[formwork(name = "Destinations")]
    pub destinations: Prop<Vec<OutputDestination>>,
    /// `DryRun`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-channel.html#cfn-medialive-channel-dryrun)
    #[formwork(name = "DryRun")]
    pub dry_run: Prop<bool>,
    /// `EncoderSettings`: `EncoderSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-channel.html#cfn-medialive-channel-encodersettings)
    #[formwork(name = "EncoderSettings")]
    pub encoder_settings: Prop<EncoderSettings>,
    /// `InferenceSettings`: `InferenceSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-channel.html#cfn-medialive-channel-inferencesettings)
    #[formwork(name = "InferenceSettings")]
    pub inference_settings: Prop<InferenceSettings>,
    /// `InputAttachments`: a list; each `InputAttachment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-channel.html#cfn-medialive-channel-inputattachments)
    #[formwork(name = "InputAttachments")]
    pub input_attachments: Prop<Vec<InputAttachment>>,
    /// `InputSpecification`: `InputSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-channel.html#cfn-medialive-channel-inputspecification)
    #[formwork(name = "InputSpecification")]
    pub input_specification: Prop<InputSpecification>,
    /// `LinkedChannelSettings`: `LinkedChannelSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-channel.html#cfn-medialive-channel-linkedchannelsettings)
    #[formwork(name = "LinkedChannelSettings")]
    pub linked_channel_settings: Prop<LinkedChannelSettings>,
    /// `LogLevel`: text. Known values: `DEBUG`, `DISABLED`, `ERROR`, `INFO`, `WARNING`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-channel.html#cfn-medialive-channel-loglevel)
    #[formwork(name = "LogLevel")]
    pub log_level: Prop<String>,
    /// `Maintenance`: `MaintenanceCreateSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-channel.html#cfn-medialive-channel-maintenance)
    #[formwork(name = "Maintenance")]
    pub maintenance: Prop<MaintenanceCreateSettings>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-channel.html#cfn-medialive-channel-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `RoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-channel.html#cfn-medialive-channel-rolearn)
    #[formwork(name = "RoleArn")]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-channel.html#cfn-medialive-channel-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `Vpc`: `VpcOutputSettings`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-channel.html#cfn-medialive-channel-vpc)
    #[formwork(name = "Vpc")]
    pub vpc: Prop<VpcOutputSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AacSettings {
    /// `Bitrate`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-aacsettings.html#cfn-medialive-channel-aacsettings-bitrate)
    #[formwork(name = "Bitrate")]
    pub bitrate: Prop<f64>,
    /// `CodingMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-aacsettings.html#cfn-medialive-channel-aacsettings-codingmode)
    #[formwork(name = "CodingMode")]
    pub coding_mode: Prop<String>,
    /// `InputType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-aacsettings.html#cfn-medialive-channel-aacsettings-inputtype)
    #[formwork(name = "InputType")]
    pub input_type: Prop<String>,
    /// `Profile`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-aacsettings.html#cfn-medialive-channel-aacsettings-profile)
    #[formwork(name = "Profile")]
    pub profile: Prop<String>,
    /// `RateControlMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-aacsettings.html#cfn-medialive-channel-aacsettings-ratecontrolmode)
    #[formwork(name = "RateControlMode")]
    pub rate_control_mode: Prop<String>,
    /// `RawFormat`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-aacsettings.html#cfn-medialive-channel-aacsettings-rawformat)
    #[formwork(name = "RawFormat")]
    pub raw_format: Prop<String>,
    /// `SampleRate`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-aacsettings.html#cfn-medialive-channel-aacsettings-samplerate)
    #[formwork(name = "SampleRate")]
    pub sample_rate: Prop<f64>,
    /// `Spec`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-aacsettings.html#cfn-medialive-channel-aacsettings-spec)
    #[formwork(name = "Spec")]
    pub spec: Prop<String>,
    /// `VbrQuality`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-aacsettings.html#cfn-medialive-channel-aacsettings-vbrquality)
    #[formwork(name = "VbrQuality")]
    pub vbr_quality: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AbWatermarkingCustomProfile {
    /// `EmbeddingFrequency`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-abwatermarkingcustomprofile.html#cfn-medialive-channel-abwatermarkingcustomprofile-embeddingfrequency)
    #[formwork(name = "EmbeddingFrequency")]
    pub embedding_frequency: Prop<f64>,
    /// `SceneCut`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-abwatermarkingcustomprofile.html#cfn-medialive-channel-abwatermarkingcustomprofile-scenecut)
    #[formwork(name = "SceneCut")]
    pub scene_cut: Prop<f64>,
    /// `TargetPsnr`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-abwatermarkingcustomprofile.html#cfn-medialive-channel-abwatermarkingcustomprofile-targetpsnr)
    #[formwork(name = "TargetPsnr")]
    pub target_psnr: Prop<f64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct Ac3Settings {
    /// `AttenuationControl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-ac3settings.html#cfn-medialive-channel-ac3settings-attenuationcontrol)
    #[formwork(name = "AttenuationControl")]
    pub attenuation_control: Prop<String>,
    /// `Bitrate`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-ac3settings.html#cfn-medialive-channel-ac3settings-bitrate)
    #[formwork(name = "Bitrate")]
    pub bitrate: Prop<f64>,
    /// `BitstreamMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-ac3settings.html#cfn-medialive-channel-ac3settings-bitstreammode)
    #[formwork(name = "BitstreamMode")]
    pub bitstream_mode: Prop<String>,
    /// `CodingMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-ac3settings.html#cfn-medialive-channel-ac3settings-codingmode)
    #[formwork(name = "CodingMode")]
    pub coding_mode: Prop<String>,
    /// `Dialnorm`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-ac3settings.html#cfn-medialive-channel-ac3settings-dialnorm)
    #[formwork(name = "Dialnorm")]
    pub dialnorm: Prop<i64>,
    /// `DrcProfile`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-ac3settings.html#cfn-medialive-channel-ac3settings-drcprofile)
    #[formwork(name = "DrcProfile")]
    pub drc_profile: Prop<String>,
    /// `LfeFilter`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-ac3settings.html#cfn-medialive-channel-ac3settings-lfefilter)
    #[formwork(name = "LfeFilter")]
    pub lfe_filter: Prop<String>,
    /// `MetadataControl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-ac3settings.html#cfn-medialive-channel-ac3settings-metadatacontrol)
    #[formwork(name = "MetadataControl")]
    pub metadata_control: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AdditionalDestinations {
    /// `Destination`: `OutputLocationRef`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-additionaldestinations.html#cfn-medialive-channel-additionaldestinations-destination)
    #[formwork(name = "Destination")]
    pub destination: Prop<OutputLocationRef>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AncillarySourceSettings {
    /// `SourceAncillaryChannelNumber`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-ancillarysourcesettings.html#cfn-medialive-channel-ancillarysourcesettings-sourceancillarychannelnumber)
    #[formwork(name = "SourceAncillaryChannelNumber")]
    pub source_ancillary_channel_number: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnywhereSettings {
    /// `ChannelPlacementGroupId`: `MediaLiveChannelPlacementGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-anywheresettings.html#cfn-medialive-channel-anywheresettings-channelplacementgroupid)
    #[formwork(name = "ChannelPlacementGroupId")]
    pub channel_placement_group_id: Prop<accepts::MediaLiveChannelPlacementGroupId>,
    /// `ClusterId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-anywheresettings.html#cfn-medialive-channel-anywheresettings-clusterid)
    #[formwork(name = "ClusterId")]
    pub cluster_id: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct ArchiveCdnSettings {
    /// `ArchiveS3Settings`: `ArchiveFrameCaptureHlsS3Settings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-archivecdnsettings.html#cfn-medialive-channel-archivecdnsettings-archives3settings)
    #[formwork(name = "ArchiveS3Settings")]
    pub archive_s3_settings: Prop<ArchiveFrameCaptureHlsS3Settings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct ArchiveContainerSettings {
    /// `M2tsSettings`: `M2tsSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-archivecontainersettings.html#cfn-medialive-channel-archivecontainersettings-m2tssettings)
    #[formwork(name = "M2tsSettings")]
    pub m2ts_settings: Prop<M2tsSettings>,
    /// `RawSettings`: `EmptyConfigurationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-archivecontainersettings.html#cfn-medialive-channel-archivecontainersettings-rawsettings)
    #[formwork(name = "RawSettings")]
    pub raw_settings: Prop<EmptyConfigurationSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct ArchiveFrameCaptureHlsS3Settings {
    /// `CannedAcl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-archiveframecapturehlss3settings.html#cfn-medialive-channel-archiveframecapturehlss3settings-cannedacl)
    #[formwork(name = "CannedAcl")]
    pub canned_acl: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct ArchiveGroupSettings {
    /// `ArchiveCdnSettings`: `ArchiveCdnSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-archivegroupsettings.html#cfn-medialive-channel-archivegroupsettings-archivecdnsettings)
    #[formwork(name = "ArchiveCdnSettings")]
    pub archive_cdn_settings: Prop<ArchiveCdnSettings>,
    /// `Destination`: `OutputLocationRef`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-archivegroupsettings.html#cfn-medialive-channel-archivegroupsettings-destination)
    #[formwork(name = "Destination")]
    pub destination: Prop<OutputLocationRef>,
    /// `RolloverInterval`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-archivegroupsettings.html#cfn-medialive-channel-archivegroupsettings-rolloverinterval)
    #[formwork(name = "RolloverInterval")]
    pub rollover_interval: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct ArchiveOutputSettings {
    /// `ContainerSettings`: `ArchiveContainerSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-archiveoutputsettings.html#cfn-medialive-channel-archiveoutputsettings-containersettings)
    #[formwork(name = "ContainerSettings")]
    pub container_settings: Prop<ArchiveContainerSettings>,
    /// `Extension`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-archiveoutputsettings.html#cfn-medialive-channel-archiveoutputsettings-extension)
    #[formwork(name = "Extension")]
    pub extension: Prop<String>,
    /// `NameModifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-archiveoutputsettings.html#cfn-medialive-channel-archiveoutputsettings-namemodifier)
    #[formwork(name = "NameModifier")]
    pub name_modifier: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioChannelMapping {
    /// `InputChannelLevels`: a list; each `InputChannelLevel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiochannelmapping.html#cfn-medialive-channel-audiochannelmapping-inputchannellevels)
    #[formwork(name = "InputChannelLevels")]
    pub input_channel_levels: Prop<Vec<InputChannelLevel>>,
    /// `OutputChannel`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiochannelmapping.html#cfn-medialive-channel-audiochannelmapping-outputchannel)
    #[formwork(name = "OutputChannel")]
    pub output_channel: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioCodecSettings {
    /// `AacSettings`: `AacSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiocodecsettings.html#cfn-medialive-channel-audiocodecsettings-aacsettings)
    #[formwork(name = "AacSettings")]
    pub aac_settings: Prop<AacSettings>,
    /// `Ac3Settings`: `Ac3Settings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiocodecsettings.html#cfn-medialive-channel-audiocodecsettings-ac3settings)
    #[formwork(name = "Ac3Settings")]
    pub ac3_settings: Prop<Ac3Settings>,
    /// `Eac3AtmosSettings`: `Eac3AtmosSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiocodecsettings.html#cfn-medialive-channel-audiocodecsettings-eac3atmossettings)
    #[formwork(name = "Eac3AtmosSettings")]
    pub eac3_atmos_settings: Prop<Eac3AtmosSettings>,
    /// `Eac3Settings`: `Eac3Settings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiocodecsettings.html#cfn-medialive-channel-audiocodecsettings-eac3settings)
    #[formwork(name = "Eac3Settings")]
    pub eac3_settings: Prop<Eac3Settings>,
    /// `Mp2Settings`: `Mp2Settings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiocodecsettings.html#cfn-medialive-channel-audiocodecsettings-mp2settings)
    #[formwork(name = "Mp2Settings")]
    pub mp2_settings: Prop<Mp2Settings>,
    /// `PassThroughSettings`: `EmptyConfigurationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiocodecsettings.html#cfn-medialive-channel-audiocodecsettings-passthroughsettings)
    #[formwork(name = "PassThroughSettings")]
    pub pass_through_settings: Prop<EmptyConfigurationSettings>,
    /// `WavSettings`: `WavSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiocodecsettings.html#cfn-medialive-channel-audiocodecsettings-wavsettings)
    #[formwork(name = "WavSettings")]
    pub wav_settings: Prop<WavSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioDescription {
    /// `AudioDashRoles`: a list; each text. Known values: `ALTERNATE`, `COMMENTARY`, `DESCRIPTION`, `DUB`, `EMERGENCY`, `ENHANCED-AUDIO-INTELLIGIBILITY`, `KARAOKE`, `MAIN`, `SUPPLEMENTARY`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiodescription.html#cfn-medialive-channel-audiodescription-audiodashroles)
    #[formwork(name = "AudioDashRoles")]
    pub audio_dash_roles: Prop<Vec<String>>,
    /// `AudioNormalizationSettings`: `AudioNormalizationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiodescription.html#cfn-medialive-channel-audiodescription-audionormalizationsettings)
    #[formwork(name = "AudioNormalizationSettings")]
    pub audio_normalization_settings: Prop<AudioNormalizationSettings>,
    /// `AudioSelectorName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiodescription.html#cfn-medialive-channel-audiodescription-audioselectorname)
    #[formwork(name = "AudioSelectorName")]
    pub audio_selector_name: Prop<String>,
    /// `AudioType`: text. Known values: `CLEAN_EFFECTS`, `HEARING_IMPAIRED`, `UNDEFINED`, `VISUAL_IMPAIRED_COMMENTARY`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiodescription.html#cfn-medialive-channel-audiodescription-audiotype)
    #[formwork(name = "AudioType")]
    pub audio_type: Prop<String>,
    /// `AudioTypeControl`: text. Known values: `FOLLOW_INPUT`, `USE_CONFIGURED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiodescription.html#cfn-medialive-channel-audiodescription-audiotypecontrol)
    #[formwork(name = "AudioTypeControl")]
    pub audio_type_control: Prop<String>,
    /// `AudioWatermarkingSettings`: `AudioWatermarkSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiodescription.html#cfn-medialive-channel-audiodescription-audiowatermarkingsettings)
    #[formwork(name = "AudioWatermarkingSettings")]
    pub audio_watermarking_settings: Prop<AudioWatermarkSettings>,
    /// `CodecSettings`: `AudioCodecSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiodescription.html#cfn-medialive-channel-audiodescription-codecsettings)
    #[formwork(name = "CodecSettings")]
    pub codec_settings: Prop<AudioCodecSettings>,
    /// `DvbDashAccessibility`: text. Known values: `DVBDASH_1_VISUALLY_IMPAIRED`, `DVBDASH_2_HARD_OF_HEARING`, `DVBDASH_3_SUPPLEMENTAL_COMMENTARY`, `DVBDASH_4_DIRECTORS_COMMENTARY`, `DVBDASH_5_EDUCATIONAL_NOTES`, `DVBDASH_6_MAIN_PROGRAM`, `DVBDASH_7_CLEAN_FEED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiodescription.html#cfn-medialive-channel-audiodescription-dvbdashaccessibility)
    #[formwork(name = "DvbDashAccessibility")]
    pub dvb_dash_accessibility: Prop<String>,
    /// `LanguageCode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiodescription.html#cfn-medialive-channel-audiodescription-languagecode)
    #[formwork(name = "LanguageCode")]
    pub language_code: Prop<String>,
    /// `LanguageCodeControl`: text. Known values: `FOLLOW_INPUT`, `USE_CONFIGURED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiodescription.html#cfn-medialive-channel-audiodescription-languagecodecontrol)
    #[formwork(name = "LanguageCodeControl")]
    pub language_code_control: Prop<String>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiodescription.html#cfn-medialive-channel-audiodescription-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `RemixSettings`: `RemixSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiodescription.html#cfn-medialive-channel-audiodescription-remixsettings)
    #[formwork(name = "RemixSettings")]
    pub remix_settings: Prop<RemixSettings>,
    /// `StreamName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiodescription.html#cfn-medialive-channel-audiodescription-streamname)
    #[formwork(name = "StreamName")]
    pub stream_name: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioDolbyEDecode {
    /// `ProgramSelection`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiodolbyedecode.html#cfn-medialive-channel-audiodolbyedecode-programselection)
    #[formwork(name = "ProgramSelection")]
    pub program_selection: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioFeedInput {
    /// `AudioSelectorName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiofeedinput.html#cfn-medialive-channel-audiofeedinput-audioselectorname)
    #[formwork(name = "AudioSelectorName")]
    pub audio_selector_name: Prop<String>,
    /// `FeedInput`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiofeedinput.html#cfn-medialive-channel-audiofeedinput-feedinput)
    #[formwork(name = "FeedInput")]
    pub feed_input: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioHlsRenditionSelection {
    /// `GroupId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiohlsrenditionselection.html#cfn-medialive-channel-audiohlsrenditionselection-groupid)
    #[formwork(name = "GroupId")]
    pub group_id: Prop<String>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiohlsrenditionselection.html#cfn-medialive-channel-audiohlsrenditionselection-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioLanguageSelection {
    /// `LanguageCode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiolanguageselection.html#cfn-medialive-channel-audiolanguageselection-languagecode)
    #[formwork(name = "LanguageCode")]
    pub language_code: Prop<String>,
    /// `LanguageSelectionPolicy`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiolanguageselection.html#cfn-medialive-channel-audiolanguageselection-languageselectionpolicy)
    #[formwork(name = "LanguageSelectionPolicy")]
    pub language_selection_policy: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioNormalizationSettings {
    /// `Algorithm`: text. Known values: `ITU_1770_1`, `ITU_1770_2`, `ITU_1770_3`, `ITU_1770_4`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audionormalizationsettings.html#cfn-medialive-channel-audionormalizationsettings-algorithm)
    #[formwork(name = "Algorithm")]
    pub algorithm: Prop<String>,
    /// `AlgorithmControl`: text. Known values: `CORRECT_AUDIO`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audionormalizationsettings.html#cfn-medialive-channel-audionormalizationsettings-algorithmcontrol)
    #[formwork(name = "AlgorithmControl")]
    pub algorithm_control: Prop<String>,
    /// `PeakCalculation`: text. Known values: `NONE`, `TRUE_PEAK`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audionormalizationsettings.html#cfn-medialive-channel-audionormalizationsettings-peakcalculation)
    #[formwork(name = "PeakCalculation")]
    pub peak_calculation: Prop<String>,
    /// `PeakLimiterThreshold`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audionormalizationsettings.html#cfn-medialive-channel-audionormalizationsettings-peaklimiterthreshold)
    #[formwork(name = "PeakLimiterThreshold")]
    pub peak_limiter_threshold: Prop<f64>,
    /// `TargetLkfs`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audionormalizationsettings.html#cfn-medialive-channel-audionormalizationsettings-targetlkfs)
    #[formwork(name = "TargetLkfs")]
    pub target_lkfs: Prop<f64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioOnlyHlsSettings {
    /// `AudioGroupId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audioonlyhlssettings.html#cfn-medialive-channel-audioonlyhlssettings-audiogroupid)
    #[formwork(name = "AudioGroupId")]
    pub audio_group_id: Prop<String>,
    /// `AudioOnlyImage`: `InputLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audioonlyhlssettings.html#cfn-medialive-channel-audioonlyhlssettings-audioonlyimage)
    #[formwork(name = "AudioOnlyImage")]
    pub audio_only_image: Prop<InputLocation>,
    /// `AudioTrackType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audioonlyhlssettings.html#cfn-medialive-channel-audioonlyhlssettings-audiotracktype)
    #[formwork(name = "AudioTrackType")]
    pub audio_track_type: Prop<String>,
    /// `SegmentType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audioonlyhlssettings.html#cfn-medialive-channel-audioonlyhlssettings-segmenttype)
    #[formwork(name = "SegmentType")]
    pub segment_type: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioPid {
    /// `DolbyEDecode`: `AudioDolbyEDecode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiopid.html#cfn-medialive-channel-audiopid-dolbyedecode)
    #[formwork(name = "DolbyEDecode")]
    pub dolby_e_decode: Prop<AudioDolbyEDecode>,
    /// `Pid`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiopid.html#cfn-medialive-channel-audiopid-pid)
    #[formwork(name = "Pid")]
    pub pid: Prop<i64>,
    /// `PremixSettings`: `AudioPreMixerSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiopid.html#cfn-medialive-channel-audiopid-premixsettings)
    #[formwork(name = "PremixSettings")]
    pub premix_settings: Prop<AudioPreMixerSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioPidSelection {
    /// `Pid`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiopidselection.html#cfn-medialive-channel-audiopidselection-pid)
    #[formwork(name = "Pid")]
    pub pid: Prop<i64>,
    /// `Pids`: a list; each `AudioPid`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiopidselection.html#cfn-medialive-channel-audiopidselection-pids)
    #[formwork(name = "Pids")]
    pub pids: Prop<Vec<AudioPid>>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioPreMixerSettings {
    /// `AudioNormalizationSettings`: `AudioNormalizationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiopremixersettings.html#cfn-medialive-channel-audiopremixersettings-audionormalizationsettings)
    #[formwork(name = "AudioNormalizationSettings")]
    pub audio_normalization_settings: Prop<AudioNormalizationSettings>,
    /// `Channels`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiopremixersettings.html#cfn-medialive-channel-audiopremixersettings-channels)
    #[formwork(name = "Channels")]
    pub channels: Prop<i64>,
    /// `GainDb`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiopremixersettings.html#cfn-medialive-channel-audiopremixersettings-gaindb)
    #[formwork(name = "GainDb")]
    pub gain_db: Prop<f64>,
    /// `RemixSettings`: `RemixSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiopremixersettings.html#cfn-medialive-channel-audiopremixersettings-remixsettings)
    #[formwork(name = "RemixSettings")]
    pub remix_settings: Prop<RemixSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioSelector {
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audioselector.html#cfn-medialive-channel-audioselector-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `SelectorSettings`: `AudioSelectorSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audioselector.html#cfn-medialive-channel-audioselector-selectorsettings)
    #[formwork(name = "SelectorSettings")]
    pub selector_settings: Prop<AudioSelectorSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioSelectorSettings {
    /// `AudioHlsRenditionSelection`: `AudioHlsRenditionSelection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audioselectorsettings.html#cfn-medialive-channel-audioselectorsettings-audiohlsrenditionselection)
    #[formwork(name = "AudioHlsRenditionSelection")]
    pub audio_hls_rendition_selection: Prop<AudioHlsRenditionSelection>,
    /// `AudioLanguageSelection`: `AudioLanguageSelection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audioselectorsettings.html#cfn-medialive-channel-audioselectorsettings-audiolanguageselection)
    #[formwork(name = "AudioLanguageSelection")]
    pub audio_language_selection: Prop<AudioLanguageSelection>,
    /// `AudioPidSelection`: `AudioPidSelection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audioselectorsettings.html#cfn-medialive-channel-audioselectorsettings-audiopidselection)
    #[formwork(name = "AudioPidSelection")]
    pub audio_pid_selection: Prop<AudioPidSelection>,
    /// `AudioTrackSelection`: `AudioTrackSelection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audioselectorsettings.html#cfn-medialive-channel-audioselectorsettings-audiotrackselection)
    #[formwork(name = "AudioTrackSelection")]
    pub audio_track_selection: Prop<AudioTrackSelection>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioSilenceFailoverSettings {
    /// `AudioSelectorName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiosilencefailoversettings.html#cfn-medialive-channel-audiosilencefailoversettings-audioselectorname)
    #[formwork(name = "AudioSelectorName")]
    pub audio_selector_name: Prop<String>,
    /// `AudioSilenceThresholdMsec`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiosilencefailoversettings.html#cfn-medialive-channel-audiosilencefailoversettings-audiosilencethresholdmsec)
    #[formwork(name = "AudioSilenceThresholdMsec")]
    pub audio_silence_threshold_msec: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioTrack {
    /// `PremixSettings`: `AudioPreMixerSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiotrack.html#cfn-medialive-channel-audiotrack-premixsettings)
    #[formwork(name = "PremixSettings")]
    pub premix_settings: Prop<AudioPreMixerSettings>,
    /// `Track`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiotrack.html#cfn-medialive-channel-audiotrack-track)
    #[formwork(name = "Track")]
    pub track: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioTrackSelection {
    /// `DolbyEDecode`: `AudioDolbyEDecode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiotrackselection.html#cfn-medialive-channel-audiotrackselection-dolbyedecode)
    #[formwork(name = "DolbyEDecode")]
    pub dolby_e_decode: Prop<AudioDolbyEDecode>,
    /// `Tracks`: a list; each `AudioTrack`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiotrackselection.html#cfn-medialive-channel-audiotrackselection-tracks)
    #[formwork(name = "Tracks")]
    pub tracks: Prop<Vec<AudioTrack>>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioWatermarkSettings {
    /// `NielsenWatermarksSettings`: `NielsenWatermarksSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-audiowatermarksettings.html#cfn-medialive-channel-audiowatermarksettings-nielsenwatermarkssettings)
    #[formwork(name = "NielsenWatermarksSettings")]
    pub nielsen_watermarks_settings: Prop<NielsenWatermarksSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoFilterSettings {}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutomaticInputFailoverSettings {
    /// `ErrorClearTimeMsec`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-automaticinputfailoversettings.html#cfn-medialive-channel-automaticinputfailoversettings-errorcleartimemsec)
    #[formwork(name = "ErrorClearTimeMsec")]
    pub error_clear_time_msec: Prop<i64>,
    /// `FailoverConditions`: a list; each `FailoverCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-automaticinputfailoversettings.html#cfn-medialive-channel-automaticinputfailoversettings-failoverconditions)
    #[formwork(name = "FailoverConditions")]
    pub failover_conditions: Prop<Vec<FailoverCondition>>,
    /// `InputPreference`: text. Known values: `EQUAL_INPUT_PREFERENCE`, `PRIMARY_INPUT_PREFERRED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-automaticinputfailoversettings.html#cfn-medialive-channel-automaticinputfailoversettings-inputpreference)
    #[formwork(name = "InputPreference")]
    pub input_preference: Prop<String>,
    /// `SecondaryInputId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-automaticinputfailoversettings.html#cfn-medialive-channel-automaticinputfailoversettings-secondaryinputid)
    #[formwork(name = "SecondaryInputId")]
    pub secondary_input_id: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct Av1ColorSpaceSettings {
    /// `ColorSpacePassthroughSettings`: `EmptyConfigurationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1colorspacesettings.html#cfn-medialive-channel-av1colorspacesettings-colorspacepassthroughsettings)
    #[formwork(name = "ColorSpacePassthroughSettings")]
    pub color_space_passthrough_settings: Prop<EmptyConfigurationSettings>,
    /// `Hdr10Settings`: `Hdr10Settings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1colorspacesettings.html#cfn-medialive-channel-av1colorspacesettings-hdr10settings)
    #[formwork(name = "Hdr10Settings")]
    pub hdr10_settings: Prop<Hdr10Settings>,
    /// `Hlg2020Settings`: `EmptyConfigurationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1colorspacesettings.html#cfn-medialive-channel-av1colorspacesettings-hlg2020settings)
    #[formwork(name = "Hlg2020Settings")]
    pub hlg2020_settings: Prop<EmptyConfigurationSettings>,
    /// `Rec601Settings`: `EmptyConfigurationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1colorspacesettings.html#cfn-medialive-channel-av1colorspacesettings-rec601settings)
    #[formwork(name = "Rec601Settings")]
    pub rec601_settings: Prop<EmptyConfigurationSettings>,
    /// `Rec709Settings`: `EmptyConfigurationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1colorspacesettings.html#cfn-medialive-channel-av1colorspacesettings-rec709settings)
    #[formwork(name = "Rec709Settings")]
    pub rec709_settings: Prop<EmptyConfigurationSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct Av1FilterSettings {
    /// `AutoFilterSettings`: `AutoFilterSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1filtersettings.html#cfn-medialive-channel-av1filtersettings-autofiltersettings)
    #[formwork(name = "AutoFilterSettings")]
    pub auto_filter_settings: Prop<AutoFilterSettings>,
    /// `NoneFilterSettings`: `NoneFilterSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1filtersettings.html#cfn-medialive-channel-av1filtersettings-nonefiltersettings)
    #[formwork(name = "NoneFilterSettings")]
    pub none_filter_settings: Prop<NoneFilterSettings>,
    /// `PerceptualFilterSettings`: `PerceptualFilterSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1filtersettings.html#cfn-medialive-channel-av1filtersettings-perceptualfiltersettings)
    #[formwork(name = "PerceptualFilterSettings")]
    pub perceptual_filter_settings: Prop<PerceptualFilterSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct Av1Settings {
    /// `AfdSignaling`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1settings.html#cfn-medialive-channel-av1settings-afdsignaling)
    #[formwork(name = "AfdSignaling")]
    pub afd_signaling: Prop<String>,
    /// `BitDepth`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1settings.html#cfn-medialive-channel-av1settings-bitdepth)
    #[formwork(name = "BitDepth")]
    pub bit_depth: Prop<String>,
    /// `Bitrate`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1settings.html#cfn-medialive-channel-av1settings-bitrate)
    #[formwork(name = "Bitrate")]
    pub bitrate: Prop<i64>,
    /// `BufSize`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1settings.html#cfn-medialive-channel-av1settings-bufsize)
    #[formwork(name = "BufSize")]
    pub buf_size: Prop<i64>,
    /// `ColorSpaceSettings`: `Av1ColorSpaceSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1settings.html#cfn-medialive-channel-av1settings-colorspacesettings)
    #[formwork(name = "ColorSpaceSettings")]
    pub color_space_settings: Prop<Av1ColorSpaceSettings>,
    /// `FilterSettings`: `Av1FilterSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1settings.html#cfn-medialive-channel-av1settings-filtersettings)
    #[formwork(name = "FilterSettings")]
    pub filter_settings: Prop<Av1FilterSettings>,
    /// `FixedAfd`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1settings.html#cfn-medialive-channel-av1settings-fixedafd)
    #[formwork(name = "FixedAfd")]
    pub fixed_afd: Prop<String>,
    /// `FramerateDenominator`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1settings.html#cfn-medialive-channel-av1settings-frameratedenominator)
    #[formwork(name = "FramerateDenominator")]
    pub framerate_denominator: Prop<i64>,
    /// `FramerateNumerator`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1settings.html#cfn-medialive-channel-av1settings-frameratenumerator)
    #[formwork(name = "FramerateNumerator")]
    pub framerate_numerator: Prop<i64>,
    /// `GopSize`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1settings.html#cfn-medialive-channel-av1settings-gopsize)
    #[formwork(name = "GopSize")]
    pub gop_size: Prop<f64>,
    /// `GopSizeUnits`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1settings.html#cfn-medialive-channel-av1settings-gopsizeunits)
    #[formwork(name = "GopSizeUnits")]
    pub gop_size_units: Prop<String>,
    /// `Level`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1settings.html#cfn-medialive-channel-av1settings-level)
    #[formwork(name = "Level")]
    pub level: Prop<String>,
    /// `LookAheadRateControl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1settings.html#cfn-medialive-channel-av1settings-lookaheadratecontrol)
    #[formwork(name = "LookAheadRateControl")]
    pub look_ahead_rate_control: Prop<String>,
    /// `MaxBitrate`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1settings.html#cfn-medialive-channel-av1settings-maxbitrate)
    #[formwork(name = "MaxBitrate")]
    pub max_bitrate: Prop<i64>,
    /// `MinBitrate`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1settings.html#cfn-medialive-channel-av1settings-minbitrate)
    #[formwork(name = "MinBitrate")]
    pub min_bitrate: Prop<i64>,
    /// `MinIInterval`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1settings.html#cfn-medialive-channel-av1settings-miniinterval)
    #[formwork(name = "MinIInterval")]
    pub min_i_interval: Prop<i64>,
    /// `ParDenominator`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1settings.html#cfn-medialive-channel-av1settings-pardenominator)
    #[formwork(name = "ParDenominator")]
    pub par_denominator: Prop<i64>,
    /// `ParNumerator`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1settings.html#cfn-medialive-channel-av1settings-parnumerator)
    #[formwork(name = "ParNumerator")]
    pub par_numerator: Prop<i64>,
    /// `QvbrQualityLevel`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1settings.html#cfn-medialive-channel-av1settings-qvbrqualitylevel)
    #[formwork(name = "QvbrQualityLevel")]
    pub qvbr_quality_level: Prop<i64>,
    /// `RateControlMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1settings.html#cfn-medialive-channel-av1settings-ratecontrolmode)
    #[formwork(name = "RateControlMode")]
    pub rate_control_mode: Prop<String>,
    /// `SceneChangeDetect`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1settings.html#cfn-medialive-channel-av1settings-scenechangedetect)
    #[formwork(name = "SceneChangeDetect")]
    pub scene_change_detect: Prop<String>,
    /// `SpatialAq`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1settings.html#cfn-medialive-channel-av1settings-spatialaq)
    #[formwork(name = "SpatialAq")]
    pub spatial_aq: Prop<String>,
    /// `TemporalAq`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1settings.html#cfn-medialive-channel-av1settings-temporalaq)
    #[formwork(name = "TemporalAq")]
    pub temporal_aq: Prop<String>,
    /// `TimecodeBurninSettings`: `TimecodeBurninSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1settings.html#cfn-medialive-channel-av1settings-timecodeburninsettings)
    #[formwork(name = "TimecodeBurninSettings")]
    pub timecode_burnin_settings: Prop<TimecodeBurninSettings>,
    /// `TimecodeInsertion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-av1settings.html#cfn-medialive-channel-av1settings-timecodeinsertion)
    #[formwork(name = "TimecodeInsertion")]
    pub timecode_insertion: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AvailBlanking {
    /// `AvailBlankingImage`: `InputLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-availblanking.html#cfn-medialive-channel-availblanking-availblankingimage)
    #[formwork(name = "AvailBlankingImage")]
    pub avail_blanking_image: Prop<InputLocation>,
    /// `State`: text. Known values: `DISABLED`, `ENABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-availblanking.html#cfn-medialive-channel-availblanking-state)
    #[formwork(name = "State")]
    pub state: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AvailConfiguration {
    /// `AvailSettings`: `AvailSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-availconfiguration.html#cfn-medialive-channel-availconfiguration-availsettings)
    #[formwork(name = "AvailSettings")]
    pub avail_settings: Prop<AvailSettings>,
    /// `Scte35SegmentationScope`: text. Known values: `ALL_OUTPUT_GROUPS`, `SCTE35_ENABLED_OUTPUT_GROUPS`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-availconfiguration.html#cfn-medialive-channel-availconfiguration-scte35segmentationscope)
    #[formwork(name = "Scte35SegmentationScope")]
    pub scte35_segmentation_scope: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AvailSettings {
    /// `Esam`: `Esam`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-availsettings.html#cfn-medialive-channel-availsettings-esam)
    #[formwork(name = "Esam")]
    pub esam: Prop<Esam>,
    /// `Scte35SpliceInsert`: `Scte35SpliceInsertTimeSignalAposSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-availsettings.html#cfn-medialive-channel-availsettings-scte35spliceinsert)
    #[formwork(name = "Scte35SpliceInsert")]
    pub scte35_splice_insert: Prop<Scte35SpliceInsertTimeSignalAposSettings>,
    /// `Scte35TimeSignalApos`: `Scte35SpliceInsertTimeSignalAposSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-availsettings.html#cfn-medialive-channel-availsettings-scte35timesignalapos)
    #[formwork(name = "Scte35TimeSignalApos")]
    pub scte35_time_signal_apos: Prop<Scte35SpliceInsertTimeSignalAposSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct BandwidthReductionFilterSettings {
    /// `PostFilterSharpening`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-bandwidthreductionfiltersettings.html#cfn-medialive-channel-bandwidthreductionfiltersettings-postfiltersharpening)
    #[formwork(name = "PostFilterSharpening")]
    pub post_filter_sharpening: Prop<String>,
    /// `Strength`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-bandwidthreductionfiltersettings.html#cfn-medialive-channel-bandwidthreductionfiltersettings-strength)
    #[formwork(name = "Strength")]
    pub strength: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct BlackoutSlate {
    /// `BlackoutSlateImage`: `InputLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-blackoutslate.html#cfn-medialive-channel-blackoutslate-blackoutslateimage)
    #[formwork(name = "BlackoutSlateImage")]
    pub blackout_slate_image: Prop<InputLocation>,
    /// `NetworkEndBlackout`: text. Known values: `DISABLED`, `ENABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-blackoutslate.html#cfn-medialive-channel-blackoutslate-networkendblackout)
    #[formwork(name = "NetworkEndBlackout")]
    pub network_end_blackout: Prop<String>,
    /// `NetworkEndBlackoutImage`: `InputLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-blackoutslate.html#cfn-medialive-channel-blackoutslate-networkendblackoutimage)
    #[formwork(name = "NetworkEndBlackoutImage")]
    pub network_end_blackout_image: Prop<InputLocation>,
    /// `NetworkId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-blackoutslate.html#cfn-medialive-channel-blackoutslate-networkid)
    #[formwork(name = "NetworkId")]
    pub network_id: Prop<String>,
    /// `State`: text. Known values: `DISABLED`, `ENABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-blackoutslate.html#cfn-medialive-channel-blackoutslate-state)
    #[formwork(name = "State")]
    pub state: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct BurnInDvbSubDestinationSettings {
    /// `Alignment`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbsubdestinationsettings.html#cfn-medialive-channel-dvbsubdestinationsettings-alignment)
    #[formwork(name = "Alignment")]
    pub alignment: Prop<String>,
    /// `BackgroundColor`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbsubdestinationsettings.html#cfn-medialive-channel-dvbsubdestinationsettings-backgroundcolor)
    #[formwork(name = "BackgroundColor")]
    pub background_color: Prop<String>,
    /// `BackgroundOpacity`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbsubdestinationsettings.html#cfn-medialive-channel-dvbsubdestinationsettings-backgroundopacity)
    #[formwork(name = "BackgroundOpacity")]
    pub background_opacity: Prop<i64>,
    /// `Font`: `InputLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbsubdestinationsettings.html#cfn-medialive-channel-dvbsubdestinationsettings-font)
    #[formwork(name = "Font")]
    pub font: Prop<InputLocation>,
    /// `FontColor`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbsubdestinationsettings.html#cfn-medialive-channel-dvbsubdestinationsettings-fontcolor)
    #[formwork(name = "FontColor")]
    pub font_color: Prop<String>,
    /// `FontOpacity`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbsubdestinationsettings.html#cfn-medialive-channel-dvbsubdestinationsettings-fontopacity)
    #[formwork(name = "FontOpacity")]
    pub font_opacity: Prop<i64>,
    /// `FontResolution`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbsubdestinationsettings.html#cfn-medialive-channel-dvbsubdestinationsettings-fontresolution)
    #[formwork(name = "FontResolution")]
    pub font_resolution: Prop<i64>,
    /// `FontSize`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbsubdestinationsettings.html#cfn-medialive-channel-dvbsubdestinationsettings-fontsize)
    #[formwork(name = "FontSize")]
    pub font_size: Prop<String>,
    /// `OutlineColor`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbsubdestinationsettings.html#cfn-medialive-channel-dvbsubdestinationsettings-outlinecolor)
    #[formwork(name = "OutlineColor")]
    pub outline_color: Prop<String>,
    /// `OutlineSize`: an integer, in pixels. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbsubdestinationsettings.html#cfn-medialive-channel-dvbsubdestinationsettings-outlinesize)
    #[formwork(name = "OutlineSize")]
    pub outline_size: Prop<i64>,
    /// `ShadowColor`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbsubdestinationsettings.html#cfn-medialive-channel-dvbsubdestinationsettings-shadowcolor)
    #[formwork(name = "ShadowColor")]
    pub shadow_color: Prop<String>,
    /// `ShadowOpacity`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbsubdestinationsettings.html#cfn-medialive-channel-dvbsubdestinationsettings-shadowopacity)
    #[formwork(name = "ShadowOpacity")]
    pub shadow_opacity: Prop<i64>,
    /// `ShadowXOffset`: an integer, in pixels. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbsubdestinationsettings.html#cfn-medialive-channel-dvbsubdestinationsettings-shadowxoffset)
    #[formwork(name = "ShadowXOffset")]
    pub shadow_x_offset: Prop<i64>,
    /// `ShadowYOffset`: an integer, in pixels. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbsubdestinationsettings.html#cfn-medialive-channel-dvbsubdestinationsettings-shadowyoffset)
    #[formwork(name = "ShadowYOffset")]
    pub shadow_y_offset: Prop<i64>,
    /// `SubtitleRows`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbsubdestinationsettings.html#cfn-medialive-channel-dvbsubdestinationsettings-subtitlerows)
    #[formwork(name = "SubtitleRows")]
    pub subtitle_rows: Prop<String>,
    /// `TeletextGridControl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbsubdestinationsettings.html#cfn-medialive-channel-dvbsubdestinationsettings-teletextgridcontrol)
    #[formwork(name = "TeletextGridControl")]
    pub teletext_grid_control: Prop<String>,
    /// `XPosition`: an integer, in pixels. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbsubdestinationsettings.html#cfn-medialive-channel-dvbsubdestinationsettings-xposition)
    #[formwork(name = "XPosition")]
    pub x_position: Prop<i64>,
    /// `YPosition`: an integer, in pixels. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbsubdestinationsettings.html#cfn-medialive-channel-dvbsubdestinationsettings-yposition)
    #[formwork(name = "YPosition")]
    pub y_position: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct CaptionDescription {
    /// `Accessibility`: text. Known values: `DOES_NOT_IMPLEMENT_ACCESSIBILITY_FEATURES`, `IMPLEMENTS_ACCESSIBILITY_FEATURES`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captiondescription.html#cfn-medialive-channel-captiondescription-accessibility)
    #[formwork(name = "Accessibility")]
    pub accessibility: Prop<String>,
    /// `CaptionDashRoles`: a list; each text. Known values: `ALTERNATE`, `CAPTION`, `COMMENTARY`, `DESCRIPTION`, `DUB`, `EASYREADER`, `EMERGENCY`, `FORCED-SUBTITLE`, `KARAOKE`, `MAIN`, `METADATA`, `SUBTITLE` and 1 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captiondescription.html#cfn-medialive-channel-captiondescription-captiondashroles)
    #[formwork(name = "CaptionDashRoles")]
    pub caption_dash_roles: Prop<Vec<String>>,
    /// `CaptionSelectorName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captiondescription.html#cfn-medialive-channel-captiondescription-captionselectorname)
    #[formwork(name = "CaptionSelectorName")]
    pub caption_selector_name: Prop<String>,
    /// `DestinationSettings`: `CaptionDestinationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captiondescription.html#cfn-medialive-channel-captiondescription-destinationsettings)
    #[formwork(name = "DestinationSettings")]
    pub destination_settings: Prop<CaptionDestinationSettings>,
    /// `DvbDashAccessibility`: text. Known values: `DVBDASH_1_VISUALLY_IMPAIRED`, `DVBDASH_2_HARD_OF_HEARING`, `DVBDASH_3_SUPPLEMENTAL_COMMENTARY`, `DVBDASH_4_DIRECTORS_COMMENTARY`, `DVBDASH_5_EDUCATIONAL_NOTES`, `DVBDASH_6_MAIN_PROGRAM`, `DVBDASH_7_CLEAN_FEED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captiondescription.html#cfn-medialive-channel-captiondescription-dvbdashaccessibility)
    #[formwork(name = "DvbDashAccessibility")]
    pub dvb_dash_accessibility: Prop<String>,
    /// `LanguageCode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captiondescription.html#cfn-medialive-channel-captiondescription-languagecode)
    #[formwork(name = "LanguageCode")]
    pub language_code: Prop<String>,
    /// `LanguageDescription`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captiondescription.html#cfn-medialive-channel-captiondescription-languagedescription)
    #[formwork(name = "LanguageDescription")]
    pub language_description: Prop<String>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captiondescription.html#cfn-medialive-channel-captiondescription-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct CaptionDestinationSettings {
    /// `AribDestinationSettings`: `EmptyConfigurationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captiondestinationsettings.html#cfn-medialive-channel-captiondestinationsettings-aribdestinationsettings)
    #[formwork(name = "AribDestinationSettings")]
    pub arib_destination_settings: Prop<EmptyConfigurationSettings>,
    /// `BurnInDestinationSettings`: `BurnInDvbSubDestinationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captiondestinationsettings.html#cfn-medialive-channel-captiondestinationsettings-burnindestinationsettings)
    #[formwork(name = "BurnInDestinationSettings")]
    pub burn_in_destination_settings: Prop<BurnInDvbSubDestinationSettings>,
    /// `DvbSubDestinationSettings`: `BurnInDvbSubDestinationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captiondestinationsettings.html#cfn-medialive-channel-captiondestinationsettings-dvbsubdestinationsettings)
    #[formwork(name = "DvbSubDestinationSettings")]
    pub dvb_sub_destination_settings: Prop<BurnInDvbSubDestinationSettings>,
    /// `EbuTtDDestinationSettings`: `EbuTtDDestinationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captiondestinationsettings.html#cfn-medialive-channel-captiondestinationsettings-ebuttddestinationsettings)
    #[formwork(name = "EbuTtDDestinationSettings")]
    pub ebu_tt_d_destination_settings: Prop<EbuTtDDestinationSettings>,
    /// `EmbeddedDestinationSettings`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captiondestinationsettings.html#cfn-medialive-channel-captiondestinationsettings-embeddeddestinationsettings)
    #[formwork(name = "EmbeddedDestinationSettings")]
    pub embedded_destination_settings: Prop<Json>,
    /// `EmbeddedPlusScte20DestinationSettings`: `EmptyConfigurationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captiondestinationsettings.html#cfn-medialive-channel-captiondestinationsettings-embeddedplusscte20destinationsettings)
    #[formwork(name = "EmbeddedPlusScte20DestinationSettings")]
    pub embedded_plus_scte20_destination_settings: Prop<EmptyConfigurationSettings>,
    /// `RtmpCaptionInfoDestinationSettings`: `EmptyConfigurationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captiondestinationsettings.html#cfn-medialive-channel-captiondestinationsettings-rtmpcaptioninfodestinationsettings)
    #[formwork(name = "RtmpCaptionInfoDestinationSettings")]
    pub rtmp_caption_info_destination_settings: Prop<EmptyConfigurationSettings>,
    /// `Scte20PlusEmbeddedDestinationSettings`: `EmptyConfigurationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captiondestinationsettings.html#cfn-medialive-channel-captiondestinationsettings-scte20plusembeddeddestinationsettings)
    #[formwork(name = "Scte20PlusEmbeddedDestinationSettings")]
    pub scte20_plus_embedded_destination_settings: Prop<EmptyConfigurationSettings>,
    /// `Scte27DestinationSettings`: `EmptyConfigurationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captiondestinationsettings.html#cfn-medialive-channel-captiondestinationsettings-scte27destinationsettings)
    #[formwork(name = "Scte27DestinationSettings")]
    pub scte27_destination_settings: Prop<EmptyConfigurationSettings>,
    /// `SmpteTtDestinationSettings`: `EmptyConfigurationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captiondestinationsettings.html#cfn-medialive-channel-captiondestinationsettings-smptettdestinationsettings)
    #[formwork(name = "SmpteTtDestinationSettings")]
    pub smpte_tt_destination_settings: Prop<EmptyConfigurationSettings>,
    /// `TeletextDestinationSettings`: `EmptyConfigurationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captiondestinationsettings.html#cfn-medialive-channel-captiondestinationsettings-teletextdestinationsettings)
    #[formwork(name = "TeletextDestinationSettings")]
    pub teletext_destination_settings: Prop<EmptyConfigurationSettings>,
    /// `TtmlDestinationSettings`: `TtmlDestinationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captiondestinationsettings.html#cfn-medialive-channel-captiondestinationsettings-ttmldestinationsettings)
    #[formwork(name = "TtmlDestinationSettings")]
    pub ttml_destination_settings: Prop<TtmlDestinationSettings>,
    /// `WebvttDestinationSettings`: `WebvttDestinationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captiondestinationsettings.html#cfn-medialive-channel-captiondestinationsettings-webvttdestinationsettings)
    #[formwork(name = "WebvttDestinationSettings")]
    pub webvtt_destination_settings: Prop<WebvttDestinationSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct CaptionLanguageMapping {
    /// `CaptionChannel`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captionlanguagemapping.html#cfn-medialive-channel-captionlanguagemapping-captionchannel)
    #[formwork(name = "CaptionChannel")]
    pub caption_channel: Prop<i64>,
    /// `LanguageCode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captionlanguagemapping.html#cfn-medialive-channel-captionlanguagemapping-languagecode)
    #[formwork(name = "LanguageCode")]
    pub language_code: Prop<String>,
    /// `LanguageDescription`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captionlanguagemapping.html#cfn-medialive-channel-captionlanguagemapping-languagedescription)
    #[formwork(name = "LanguageDescription")]
    pub language_description: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct CaptionRectangle {
    /// `Height`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captionrectangle.html#cfn-medialive-channel-captionrectangle-height)
    #[formwork(name = "Height")]
    pub height: Prop<f64>,
    /// `LeftOffset`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captionrectangle.html#cfn-medialive-channel-captionrectangle-leftoffset)
    #[formwork(name = "LeftOffset")]
    pub left_offset: Prop<f64>,
    /// `TopOffset`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captionrectangle.html#cfn-medialive-channel-captionrectangle-topoffset)
    #[formwork(name = "TopOffset")]
    pub top_offset: Prop<f64>,
    /// `Width`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captionrectangle.html#cfn-medialive-channel-captionrectangle-width)
    #[formwork(name = "Width")]
    pub width: Prop<f64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct CaptionSelector {
    /// `LanguageCode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captionselector.html#cfn-medialive-channel-captionselector-languagecode)
    #[formwork(name = "LanguageCode")]
    pub language_code: Prop<String>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captionselector.html#cfn-medialive-channel-captionselector-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `SelectorSettings`: `CaptionSelectorSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captionselector.html#cfn-medialive-channel-captionselector-selectorsettings)
    #[formwork(name = "SelectorSettings")]
    pub selector_settings: Prop<CaptionSelectorSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct CaptionSelectorSettings {
    /// `AncillarySourceSettings`: `AncillarySourceSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captionselectorsettings.html#cfn-medialive-channel-captionselectorsettings-ancillarysourcesettings)
    #[formwork(name = "AncillarySourceSettings")]
    pub ancillary_source_settings: Prop<AncillarySourceSettings>,
    /// `AribSourceSettings`: `EmptyConfigurationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captionselectorsettings.html#cfn-medialive-channel-captionselectorsettings-aribsourcesettings)
    #[formwork(name = "AribSourceSettings")]
    pub arib_source_settings: Prop<EmptyConfigurationSettings>,
    /// `DvbSubSourceSettings`: `Scte27DvbSubSourceSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captionselectorsettings.html#cfn-medialive-channel-captionselectorsettings-dvbsubsourcesettings)
    #[formwork(name = "DvbSubSourceSettings")]
    pub dvb_sub_source_settings: Prop<Scte27DvbSubSourceSettings>,
    /// `EmbeddedSourceSettings`: `EmbeddedSourceSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captionselectorsettings.html#cfn-medialive-channel-captionselectorsettings-embeddedsourcesettings)
    #[formwork(name = "EmbeddedSourceSettings")]
    pub embedded_source_settings: Prop<EmbeddedSourceSettings>,
    /// `Scte20SourceSettings`: `Scte20SourceSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captionselectorsettings.html#cfn-medialive-channel-captionselectorsettings-scte20sourcesettings)
    #[formwork(name = "Scte20SourceSettings")]
    pub scte20_source_settings: Prop<Scte20SourceSettings>,
    /// `Scte27SourceSettings`: `Scte27DvbSubSourceSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captionselectorsettings.html#cfn-medialive-channel-captionselectorsettings-scte27sourcesettings)
    #[formwork(name = "Scte27SourceSettings")]
    pub scte27_source_settings: Prop<Scte27DvbSubSourceSettings>,
    /// `SmartSubtitleSourceSettings`: `SmartSubtitleSourceSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captionselectorsettings.html#cfn-medialive-channel-captionselectorsettings-smartsubtitlesourcesettings)
    #[formwork(name = "SmartSubtitleSourceSettings")]
    pub smart_subtitle_source_settings: Prop<SmartSubtitleSourceSettings>,
    /// `TeletextSourceSettings`: `TeletextSourceSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-captionselectorsettings.html#cfn-medialive-channel-captionselectorsettings-teletextsourcesettings)
    #[formwork(name = "TeletextSourceSettings")]
    pub teletext_source_settings: Prop<TeletextSourceSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct CdiInputSpecification {
    /// `Resolution`: text. Known values: `FHD`, `HD`, `SD`, `UHD`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cdiinputspecification.html#cfn-medialive-channel-cdiinputspecification-resolution)
    #[formwork(name = "Resolution")]
    pub resolution: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct ChannelEngineVersionRequest {
    /// `Version`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-channelengineversionrequest.html#cfn-medialive-channel-channelengineversionrequest-version)
    #[formwork(name = "Version")]
    pub version: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct CmafIngestCaptionLanguageMapping {
    /// `CaptionChannel`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestcaptionlanguagemapping.html#cfn-medialive-channel-cmafingestcaptionlanguagemapping-captionchannel)
    #[formwork(name = "CaptionChannel")]
    pub caption_channel: Prop<i64>,
    /// `LanguageCode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestcaptionlanguagemapping.html#cfn-medialive-channel-cmafingestcaptionlanguagemapping-languagecode)
    #[formwork(name = "LanguageCode")]
    pub language_code: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct CmafIngestGroupSettings {
    /// `AdditionalDestinations`: a list; each `AdditionalDestinations`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestgroupsettings.html#cfn-medialive-channel-cmafingestgroupsettings-additionaldestinations)
    #[formwork(name = "AdditionalDestinations")]
    pub additional_destinations: Prop<Vec<AdditionalDestinations>>,
    /// `CaptionLanguageMappings`: a list; each `CmafIngestCaptionLanguageMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestgroupsettings.html#cfn-medialive-channel-cmafingestgroupsettings-captionlanguagemappings)
    #[formwork(name = "CaptionLanguageMappings")]
    pub caption_language_mappings: Prop<Vec<CmafIngestCaptionLanguageMapping>>,
    /// `Destination`: `OutputLocationRef`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestgroupsettings.html#cfn-medialive-channel-cmafingestgroupsettings-destination)
    #[formwork(name = "Destination")]
    pub destination: Prop<OutputLocationRef>,
    /// `Id3Behavior`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestgroupsettings.html#cfn-medialive-channel-cmafingestgroupsettings-id3behavior)
    #[formwork(name = "Id3Behavior")]
    pub id3_behavior: Prop<String>,
    /// `Id3NameModifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestgroupsettings.html#cfn-medialive-channel-cmafingestgroupsettings-id3namemodifier)
    #[formwork(name = "Id3NameModifier")]
    pub id3_name_modifier: Prop<String>,
    /// `KlvBehavior`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestgroupsettings.html#cfn-medialive-channel-cmafingestgroupsettings-klvbehavior)
    #[formwork(name = "KlvBehavior")]
    pub klv_behavior: Prop<String>,
    /// `KlvNameModifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestgroupsettings.html#cfn-medialive-channel-cmafingestgroupsettings-klvnamemodifier)
    #[formwork(name = "KlvNameModifier")]
    pub klv_name_modifier: Prop<String>,
    /// `NielsenId3Behavior`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestgroupsettings.html#cfn-medialive-channel-cmafingestgroupsettings-nielsenid3behavior)
    #[formwork(name = "NielsenId3Behavior")]
    pub nielsen_id3_behavior: Prop<String>,
    /// `NielsenId3NameModifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestgroupsettings.html#cfn-medialive-channel-cmafingestgroupsettings-nielsenid3namemodifier)
    #[formwork(name = "NielsenId3NameModifier")]
    pub nielsen_id3_name_modifier: Prop<String>,
    /// `Scte35NameModifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestgroupsettings.html#cfn-medialive-channel-cmafingestgroupsettings-scte35namemodifier)
    #[formwork(name = "Scte35NameModifier")]
    pub scte35_name_modifier: Prop<String>,
    /// `Scte35Type`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestgroupsettings.html#cfn-medialive-channel-cmafingestgroupsettings-scte35type)
    #[formwork(name = "Scte35Type")]
    pub scte35_type: Prop<String>,
    /// `SegmentLength`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestgroupsettings.html#cfn-medialive-channel-cmafingestgroupsettings-segmentlength)
    #[formwork(name = "SegmentLength")]
    pub segment_length: Prop<i64>,
    /// `SegmentLengthUnits`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestgroupsettings.html#cfn-medialive-channel-cmafingestgroupsettings-segmentlengthunits)
    #[formwork(name = "SegmentLengthUnits")]
    pub segment_length_units: Prop<String>,
    /// `SendDelayMs`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestgroupsettings.html#cfn-medialive-channel-cmafingestgroupsettings-senddelayms)
    #[formwork(name = "SendDelayMs")]
    pub send_delay_ms: Prop<i64>,
    /// `TimedMetadataId3Frame`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestgroupsettings.html#cfn-medialive-channel-cmafingestgroupsettings-timedmetadataid3frame)
    #[formwork(name = "TimedMetadataId3Frame")]
    pub timed_metadata_id3_frame: Prop<String>,
    /// `TimedMetadataId3Period`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestgroupsettings.html#cfn-medialive-channel-cmafingestgroupsettings-timedmetadataid3period)
    #[formwork(name = "TimedMetadataId3Period")]
    pub timed_metadata_id3_period: Prop<i64>,
    /// `TimedMetadataPassthrough`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestgroupsettings.html#cfn-medialive-channel-cmafingestgroupsettings-timedmetadatapassthrough)
    #[formwork(name = "TimedMetadataPassthrough")]
    pub timed_metadata_passthrough: Prop<String>,
    /// `WatermarkingSettings`: `CmafIngestWatermarkingSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestgroupsettings.html#cfn-medialive-channel-cmafingestgroupsettings-watermarkingsettings)
    #[formwork(name = "WatermarkingSettings")]
    pub watermarking_settings: Prop<CmafIngestWatermarkingSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct CmafIngestMediaPackageV2AbWatermarkerIrdetoSettings {
    /// `AdditionalDestinationsAlternateDestinations`: a list; each `OutputLocationRef`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestmediapackagev2abwatermarkerirdetosettings.html#cfn-medialive-channel-cmafingestmediapackagev2abwatermarkerirdetosettings-additionaldestinationsalternatedestinations)
    #[formwork(name = "AdditionalDestinationsAlternateDestinations")]
    pub additional_destinations_alternate_destinations: Prop<Vec<OutputLocationRef>>,
    /// `AlternateDestination`: `OutputLocationRef`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestmediapackagev2abwatermarkerirdetosettings.html#cfn-medialive-channel-cmafingestmediapackagev2abwatermarkerirdetosettings-alternatedestination)
    #[formwork(name = "AlternateDestination")]
    pub alternate_destination: Prop<OutputLocationRef>,
    /// `CustomProfile`: `AbWatermarkingCustomProfile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestmediapackagev2abwatermarkerirdetosettings.html#cfn-medialive-channel-cmafingestmediapackagev2abwatermarkerirdetosettings-customprofile)
    #[formwork(name = "CustomProfile")]
    pub custom_profile: Prop<AbWatermarkingCustomProfile>,
    /// `License`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestmediapackagev2abwatermarkerirdetosettings.html#cfn-medialive-channel-cmafingestmediapackagev2abwatermarkerirdetosettings-license)
    #[formwork(name = "License")]
    pub license: Prop<String>,
    /// `OperatorId`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestmediapackagev2abwatermarkerirdetosettings.html#cfn-medialive-channel-cmafingestmediapackagev2abwatermarkerirdetosettings-operatorid)
    #[formwork(name = "OperatorId")]
    pub operator_id: Prop<i64>,
    /// `PolyPeriod`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestmediapackagev2abwatermarkerirdetosettings.html#cfn-medialive-channel-cmafingestmediapackagev2abwatermarkerirdetosettings-polyperiod)
    #[formwork(name = "PolyPeriod")]
    pub poly_period: Prop<i64>,
    /// `Profile`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestmediapackagev2abwatermarkerirdetosettings.html#cfn-medialive-channel-cmafingestmediapackagev2abwatermarkerirdetosettings-profile)
    #[formwork(name = "Profile")]
    pub profile: Prop<String>,
    /// `WatermarkIdLength`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestmediapackagev2abwatermarkerirdetosettings.html#cfn-medialive-channel-cmafingestmediapackagev2abwatermarkerirdetosettings-watermarkidlength)
    #[formwork(name = "WatermarkIdLength")]
    pub watermark_id_length: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct CmafIngestOutputSettings {
    /// `NameModifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestoutputsettings.html#cfn-medialive-channel-cmafingestoutputsettings-namemodifier)
    #[formwork(name = "NameModifier")]
    pub name_modifier: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct CmafIngestWatermarkingSettings {
    /// `CmafIngestAbWatermarkerIrdetoSettings`: `CmafIngestMediaPackageV2AbWatermarkerIrdetoSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-cmafingestwatermarkingsettings.html#cfn-medialive-channel-cmafingestwatermarkingsettings-cmafingestabwatermarkerirdetosettings)
    #[formwork(name = "CmafIngestAbWatermarkerIrdetoSettings")]
    pub cmaf_ingest_ab_watermarker_irdeto_settings: Prop<CmafIngestMediaPackageV2AbWatermarkerIrdetoSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct ColorCorrection {
    /// `InputColorSpace`: text. Known values: `HDR10`, `HLG_2020`, `REC_601`, `REC_709`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-colorcorrection.html#cfn-medialive-channel-colorcorrection-inputcolorspace)
    #[formwork(name = "InputColorSpace")]
    pub input_color_space: Prop<String>,
    /// `OutputColorSpace`: text. Known values: `HDR10`, `HLG_2020`, `REC_601`, `REC_709`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-colorcorrection.html#cfn-medialive-channel-colorcorrection-outputcolorspace)
    #[formwork(name = "OutputColorSpace")]
    pub output_color_space: Prop<String>,
    /// `Uri`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-colorcorrection.html#cfn-medialive-channel-colorcorrection-uri)
    #[formwork(name = "Uri")]
    pub uri: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct ColorCorrectionSettings {
    /// `GlobalColorCorrections`: a list; each `ColorCorrection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-colorcorrectionsettings.html#cfn-medialive-channel-colorcorrectionsettings-globalcolorcorrections)
    #[formwork(name = "GlobalColorCorrections")]
    pub global_color_corrections: Prop<Vec<ColorCorrection>>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct DisabledLockingSettings {
    /// `CustomEpoch`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-disabledlockingsettings.html#cfn-medialive-channel-disabledlockingsettings-customepoch)
    #[formwork(name = "CustomEpoch")]
    pub custom_epoch: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct DvbNitSettings {
    /// `NetworkId`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbnitsettings.html#cfn-medialive-channel-dvbnitsettings-networkid)
    #[formwork(name = "NetworkId")]
    pub network_id: Prop<i64>,
    /// `NetworkName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbnitsettings.html#cfn-medialive-channel-dvbnitsettings-networkname)
    #[formwork(name = "NetworkName")]
    pub network_name: Prop<String>,
    /// `RepInterval`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbnitsettings.html#cfn-medialive-channel-dvbnitsettings-repinterval)
    #[formwork(name = "RepInterval")]
    pub rep_interval: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct DvbSdtSettings {
    /// `OutputSdt`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbsdtsettings.html#cfn-medialive-channel-dvbsdtsettings-outputsdt)
    #[formwork(name = "OutputSdt")]
    pub output_sdt: Prop<String>,
    /// `RepInterval`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbsdtsettings.html#cfn-medialive-channel-dvbsdtsettings-repinterval)
    #[formwork(name = "RepInterval")]
    pub rep_interval: Prop<i64>,
    /// `ServiceName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbsdtsettings.html#cfn-medialive-channel-dvbsdtsettings-servicename)
    #[formwork(name = "ServiceName")]
    pub service_name: Prop<String>,
    /// `ServiceProviderName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbsdtsettings.html#cfn-medialive-channel-dvbsdtsettings-serviceprovidername)
    #[formwork(name = "ServiceProviderName")]
    pub service_provider_name: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct DvbTdtSettings {
    /// `RepInterval`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-dvbtdtsettings.html#cfn-medialive-channel-dvbtdtsettings-repinterval)
    #[formwork(name = "RepInterval")]
    pub rep_interval: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct Eac3AtmosSettings {
    /// `Bitrate`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3atmossettings.html#cfn-medialive-channel-eac3atmossettings-bitrate)
    #[formwork(name = "Bitrate")]
    pub bitrate: Prop<f64>,
    /// `CodingMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3atmossettings.html#cfn-medialive-channel-eac3atmossettings-codingmode)
    #[formwork(name = "CodingMode")]
    pub coding_mode: Prop<String>,
    /// `Dialnorm`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3atmossettings.html#cfn-medialive-channel-eac3atmossettings-dialnorm)
    #[formwork(name = "Dialnorm")]
    pub dialnorm: Prop<i64>,
    /// `DrcLine`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3atmossettings.html#cfn-medialive-channel-eac3atmossettings-drcline)
    #[formwork(name = "DrcLine")]
    pub drc_line: Prop<String>,
    /// `DrcRf`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3atmossettings.html#cfn-medialive-channel-eac3atmossettings-drcrf)
    #[formwork(name = "DrcRf")]
    pub drc_rf: Prop<String>,
    /// `HeightTrim`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3atmossettings.html#cfn-medialive-channel-eac3atmossettings-heighttrim)
    #[formwork(name = "HeightTrim")]
    pub height_trim: Prop<f64>,
    /// `SurroundTrim`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3atmossettings.html#cfn-medialive-channel-eac3atmossettings-surroundtrim)
    #[formwork(name = "SurroundTrim")]
    pub surround_trim: Prop<f64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct Eac3Settings {
    /// `AttenuationControl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3settings.html#cfn-medialive-channel-eac3settings-attenuationcontrol)
    #[formwork(name = "AttenuationControl")]
    pub attenuation_control: Prop<String>,
    /// `Bitrate`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3settings.html#cfn-medialive-channel-eac3settings-bitrate)
    #[formwork(name = "Bitrate")]
    pub bitrate: Prop<f64>,
    /// `BitstreamMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3settings.html#cfn-medialive-channel-eac3settings-bitstreammode)
    #[formwork(name = "BitstreamMode")]
    pub bitstream_mode: Prop<String>,
    /// `CodingMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3settings.html#cfn-medialive-channel-eac3settings-codingmode)
    #[formwork(name = "CodingMode")]
    pub coding_mode: Prop<String>,
    /// `DcFilter`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3settings.html#cfn-medialive-channel-eac3settings-dcfilter)
    #[formwork(name = "DcFilter")]
    pub dc_filter: Prop<String>,
    /// `Dialnorm`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3settings.html#cfn-medialive-channel-eac3settings-dialnorm)
    #[formwork(name = "Dialnorm")]
    pub dialnorm: Prop<i64>,
    /// `DrcLine`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3settings.html#cfn-medialive-channel-eac3settings-drcline)
    #[formwork(name = "DrcLine")]
    pub drc_line: Prop<String>,
    /// `DrcRf`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3settings.html#cfn-medialive-channel-eac3settings-drcrf)
    #[formwork(name = "DrcRf")]
    pub drc_rf: Prop<String>,
    /// `LfeControl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3settings.html#cfn-medialive-channel-eac3settings-lfecontrol)
    #[formwork(name = "LfeControl")]
    pub lfe_control: Prop<String>,
    /// `LfeFilter`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3settings.html#cfn-medialive-channel-eac3settings-lfefilter)
    #[formwork(name = "LfeFilter")]
    pub lfe_filter: Prop<String>,
    /// `LoRoCenterMixLevel`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3settings.html#cfn-medialive-channel-eac3settings-lorocentermixlevel)
    #[formwork(name = "LoRoCenterMixLevel")]
    pub lo_ro_center_mix_level: Prop<f64>,
    /// `LoRoSurroundMixLevel`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3settings.html#cfn-medialive-channel-eac3settings-lorosurroundmixlevel)
    #[formwork(name = "LoRoSurroundMixLevel")]
    pub lo_ro_surround_mix_level: Prop<f64>,
    /// `LtRtCenterMixLevel`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3settings.html#cfn-medialive-channel-eac3settings-ltrtcentermixlevel)
    #[formwork(name = "LtRtCenterMixLevel")]
    pub lt_rt_center_mix_level: Prop<f64>,
    /// `LtRtSurroundMixLevel`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3settings.html#cfn-medialive-channel-eac3settings-ltrtsurroundmixlevel)
    #[formwork(name = "LtRtSurroundMixLevel")]
    pub lt_rt_surround_mix_level: Prop<f64>,
    /// `MetadataControl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3settings.html#cfn-medialive-channel-eac3settings-metadatacontrol)
    #[formwork(name = "MetadataControl")]
    pub metadata_control: Prop<String>,
    /// `PassthroughControl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3settings.html#cfn-medialive-channel-eac3settings-passthroughcontrol)
    #[formwork(name = "PassthroughControl")]
    pub passthrough_control: Prop<String>,
    /// `PhaseControl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3settings.html#cfn-medialive-channel-eac3settings-phasecontrol)
    #[formwork(name = "PhaseControl")]
    pub phase_control: Prop<String>,
    /// `StereoDownmix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3settings.html#cfn-medialive-channel-eac3settings-stereodownmix)
    #[formwork(name = "StereoDownmix")]
    pub stereo_downmix: Prop<String>,
    /// `SurroundExMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3settings.html#cfn-medialive-channel-eac3settings-surroundexmode)
    #[formwork(name = "SurroundExMode")]
    pub surround_ex_mode: Prop<String>,
    /// `SurroundMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-eac3settings.html#cfn-medialive-channel-eac3settings-surroundmode)
    #[formwork(name = "SurroundMode")]
    pub surround_mode: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct EbuTtDDestinationSettings {
    /// `CopyrightHolder`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-ebuttddestinationsettings.html#cfn-medialive-channel-ebuttddestinationsettings-copyrightholder)
    #[formwork(name = "CopyrightHolder")]
    pub copyright_holder: Prop<String>,
    /// `DefaultFontSize`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-ebuttddestinationsettings.html#cfn-medialive-channel-ebuttddestinationsettings-defaultfontsize)
    #[formwork(name = "DefaultFontSize")]
    pub default_font_size: Prop<i64>,
    /// `DefaultLineHeight`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-ebuttddestinationsettings.html#cfn-medialive-channel-ebuttddestinationsettings-defaultlineheight)
    #[formwork(name = "DefaultLineHeight")]
    pub default_line_height: Prop<i64>,
    /// `FillLineGap`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-ebuttddestinationsettings.html#cfn-medialive-channel-ebuttddestinationsettings-filllinegap)
    #[formwork(name = "FillLineGap")]
    pub fill_line_gap: Prop<String>,
    /// `FontFamily`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-ebuttddestinationsettings.html#cfn-medialive-channel-ebuttddestinationsettings-fontfamily)
    #[formwork(name = "FontFamily")]
    pub font_family: Prop<String>,
    /// `StyleControl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-ebuttddestinationsettings.html#cfn-medialive-channel-ebuttddestinationsettings-stylecontrol)
    #[formwork(name = "StyleControl")]
    pub style_control: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct EmbeddedSourceSettings {
    /// `Convert608To708`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-embeddedsourcesettings.html#cfn-medialive-channel-embeddedsourcesettings-convert608to708)
    #[formwork(name = "Convert608To708")]
    pub convert608_to708: Prop<String>,
    /// `Scte20Detection`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-embeddedsourcesettings.html#cfn-medialive-channel-embeddedsourcesettings-scte20detection)
    #[formwork(name = "Scte20Detection")]
    pub scte20_detection: Prop<String>,
    /// `Source608ChannelNumber`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-embeddedsourcesettings.html#cfn-medialive-channel-embeddedsourcesettings-source608channelnumber)
    #[formwork(name = "Source608ChannelNumber")]
    pub source608_channel_number: Prop<i64>,
    /// `Source608TrackNumber`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-embeddedsourcesettings.html#cfn-medialive-channel-embeddedsourcesettings-source608tracknumber)
    #[formwork(name = "Source608TrackNumber")]
    pub source608_track_number: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct EmptyConfigurationSettings {}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncoderSettings {
    /// `AudioDescriptions`: a list; each `AudioDescription`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-encodersettings.html#cfn-medialive-channel-encodersettings-audiodescriptions)
    #[formwork(name = "AudioDescriptions")]
    pub audio_descriptions: Prop<Vec<AudioDescription>>,
    /// `AvailBlanking`: `AvailBlanking`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-encodersettings.html#cfn-medialive-channel-encodersettings-availblanking)
    #[formwork(name = "AvailBlanking")]
    pub avail_blanking: Prop<AvailBlanking>,
    /// `AvailConfiguration`: `AvailConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-encodersettings.html#cfn-medialive-channel-encodersettings-availconfiguration)
    #[formwork(name = "AvailConfiguration")]
    pub avail_configuration: Prop<AvailConfiguration>,
    /// `BlackoutSlate`: `BlackoutSlate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-encodersettings.html#cfn-medialive-channel-encodersettings-blackoutslate)
    #[formwork(name = "BlackoutSlate")]
    pub blackout_slate: Prop<BlackoutSlate>,
    /// `CaptionDescriptions`: a list; each `CaptionDescription`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-encodersettings.html#cfn-medialive-channel-encodersettings-captiondescriptions)
    #[formwork(name = "CaptionDescriptions")]
    pub caption_descriptions: Prop<Vec<CaptionDescription>>,
    /// `ColorCorrectionSettings`: `ColorCorrectionSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-encodersettings.html#cfn-medialive-channel-encodersettings-colorcorrectionsettings)
    #[formwork(name = "ColorCorrectionSettings")]
    pub color_correction_settings: Prop<ColorCorrectionSettings>,
    /// `FeatureActivations`: `FeatureActivations`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-encodersettings.html#cfn-medialive-channel-encodersettings-featureactivations)
    #[formwork(name = "FeatureActivations")]
    pub feature_activations: Prop<FeatureActivations>,
    /// `GlobalConfiguration`: `GlobalConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-encodersettings.html#cfn-medialive-channel-encodersettings-globalconfiguration)
    #[formwork(name = "GlobalConfiguration")]
    pub global_configuration: Prop<GlobalConfiguration>,
    /// `MotionGraphicsConfiguration`: `MotionGraphicsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-encodersettings.html#cfn-medialive-channel-encodersettings-motiongraphicsconfiguration)
    #[formwork(name = "MotionGraphicsConfiguration")]
    pub motion_graphics_configuration: Prop<MotionGraphicsConfiguration>,
    /// `NielsenConfiguration`: `NielsenConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-encodersettings.html#cfn-medialive-channel-encodersettings-nielsenconfiguration)
    #[formwork(name = "NielsenConfiguration")]
    pub nielsen_configuration: Prop<NielsenConfiguration>,
    /// `OutputGroups`: a list; each `OutputGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-encodersettings.html#cfn-medialive-channel-encodersettings-outputgroups)
    #[formwork(name = "OutputGroups")]
    pub output_groups: Prop<Vec<OutputGroup>>,
    /// `ThumbnailConfiguration`: `ThumbnailConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-encodersettings.html#cfn-medialive-channel-encodersettings-thumbnailconfiguration)
    #[formwork(name = "ThumbnailConfiguration")]
    pub thumbnail_configuration: Prop<ThumbnailConfiguration>,
    /// `TimecodeConfig`: `TimecodeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-encodersettings.html#cfn-medialive-channel-encodersettings-timecodeconfig)
    #[formwork(name = "TimecodeConfig")]
    pub timecode_config: Prop<TimecodeConfig>,
    /// `VideoDescriptions`: a list; each `VideoDescription`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-encodersettings.html#cfn-medialive-channel-encodersettings-videodescriptions)
    #[formwork(name = "VideoDescriptions")]
    pub video_descriptions: Prop<Vec<VideoDescription>>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct EpochLockingSettings {
    /// `CustomEpoch`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-epochlockingsettings.html#cfn-medialive-channel-epochlockingsettings-customepoch)
    #[formwork(name = "CustomEpoch")]
    pub custom_epoch: Prop<String>,
    /// `JamSyncTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-epochlockingsettings.html#cfn-medialive-channel-epochlockingsettings-jamsynctime)
    #[formwork(name = "JamSyncTime")]
    pub jam_sync_time: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct Esam {
    /// `AcquisitionPointId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-esam.html#cfn-medialive-channel-esam-acquisitionpointid)
    #[formwork(name = "AcquisitionPointId")]
    pub acquisition_point_id: Prop<String>,
    /// `AdAvailOffset`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-esam.html#cfn-medialive-channel-esam-adavailoffset)
    #[formwork(name = "AdAvailOffset")]
    pub ad_avail_offset: Prop<i64>,
    /// `PasswordParam`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-esam.html#cfn-medialive-channel-esam-passwordparam)
    #[formwork(name = "PasswordParam")]
    pub password_param: Prop<String>,
    /// `PoisEndpoint`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-esam.html#cfn-medialive-channel-esam-poisendpoint)
    #[formwork(name = "PoisEndpoint")]
    pub pois_endpoint: Prop<String>,
    /// `Username`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-esam.html#cfn-medialive-channel-esam-username)
    #[formwork(name = "Username")]
    pub username: Prop<String>,
    /// `ZoneIdentity`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-esam.html#cfn-medialive-channel-esam-zoneidentity)
    #[formwork(name = "ZoneIdentity")]
    pub zone_identity: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct FailoverCondition {
    /// `FailoverConditionSettings`: `FailoverConditionSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-failovercondition.html#cfn-medialive-channel-failovercondition-failoverconditionsettings)
    #[formwork(name = "FailoverConditionSettings")]
    pub failover_condition_settings: Prop<FailoverConditionSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct FailoverConditionSettings {
    /// `AudioSilenceSettings`: `AudioSilenceFailoverSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-failoverconditionsettings.html#cfn-medialive-channel-failoverconditionsettings-audiosilencesettings)
    #[formwork(name = "AudioSilenceSettings")]
    pub audio_silence_settings: Prop<AudioSilenceFailoverSettings>,
    /// `InputLossSettings`: `InputLossFailoverSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-failoverconditionsettings.html#cfn-medialive-channel-failoverconditionsettings-inputlosssettings)
    #[formwork(name = "InputLossSettings")]
    pub input_loss_settings: Prop<InputLossFailoverSettings>,
    /// `VideoBlackSettings`: `VideoBlackFailoverSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-failoverconditionsettings.html#cfn-medialive-channel-failoverconditionsettings-videoblacksettings)
    #[formwork(name = "VideoBlackSettings")]
    pub video_black_settings: Prop<VideoBlackFailoverSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct FeatureActivations {
    /// `InputPrepareScheduleActions`: text. Known values: `DISABLED`, `ENABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-featureactivations.html#cfn-medialive-channel-featureactivations-inputpreparescheduleactions)
    #[formwork(name = "InputPrepareScheduleActions")]
    pub input_prepare_schedule_actions: Prop<String>,
    /// `OutputStaticImageOverlayScheduleActions`: text. Known values: `DISABLED`, `ENABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-featureactivations.html#cfn-medialive-channel-featureactivations-outputstaticimageoverlayscheduleactions)
    #[formwork(name = "OutputStaticImageOverlayScheduleActions")]
    pub output_static_image_overlay_schedule_actions: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct FecOutputSettings {
    /// `ColumnDepth`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-fecoutputsettings.html#cfn-medialive-channel-fecoutputsettings-columndepth)
    #[formwork(name = "ColumnDepth")]
    pub column_depth: Prop<i64>,
    /// `IncludeFec`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-fecoutputsettings.html#cfn-medialive-channel-fecoutputsettings-includefec)
    #[formwork(name = "IncludeFec")]
    pub include_fec: Prop<String>,
    /// `RowLength`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-fecoutputsettings.html#cfn-medialive-channel-fecoutputsettings-rowlength)
    #[formwork(name = "RowLength")]
    pub row_length: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct Fmp4HlsSettings {
    /// `AudioRenditionSets`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-fmp4hlssettings.html#cfn-medialive-channel-fmp4hlssettings-audiorenditionsets)
    #[formwork(name = "AudioRenditionSets")]
    pub audio_rendition_sets: Prop<String>,
    /// `NielsenId3Behavior`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-fmp4hlssettings.html#cfn-medialive-channel-fmp4hlssettings-nielsenid3behavior)
    #[formwork(name = "NielsenId3Behavior")]
    pub nielsen_id3_behavior: Prop<String>,
    /// `TimedMetadataBehavior`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-fmp4hlssettings.html#cfn-medialive-channel-fmp4hlssettings-timedmetadatabehavior)
    #[formwork(name = "TimedMetadataBehavior")]
    pub timed_metadata_behavior: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct FollowerChannelSettings {
    /// `LinkedChannelType`: text. Known values: `FOLLOWING_CHANNEL`, `PRIMARY_CHANNEL`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-followerchannelsettings.html#cfn-medialive-channel-followerchannelsettings-linkedchanneltype)
    #[formwork(name = "LinkedChannelType")]
    pub linked_channel_type: Prop<String>,
    /// `PrimaryChannelArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-followerchannelsettings.html#cfn-medialive-channel-followerchannelsettings-primarychannelarn)
    #[formwork(name = "PrimaryChannelArn")]
    pub primary_channel_arn: Prop<AnyArn>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct FrameCaptureCdnSettings {
    /// `FrameCaptureS3Settings`: `ArchiveFrameCaptureHlsS3Settings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-framecapturecdnsettings.html#cfn-medialive-channel-framecapturecdnsettings-framecaptures3settings)
    #[formwork(name = "FrameCaptureS3Settings")]
    pub frame_capture_s3_settings: Prop<ArchiveFrameCaptureHlsS3Settings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct FrameCaptureGroupSettings {
    /// `Destination`: `OutputLocationRef`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-framecapturegroupsettings.html#cfn-medialive-channel-framecapturegroupsettings-destination)
    #[formwork(name = "Destination")]
    pub destination: Prop<OutputLocationRef>,
    /// `FrameCaptureCdnSettings`: `FrameCaptureCdnSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-framecapturegroupsettings.html#cfn-medialive-channel-framecapturegroupsettings-framecapturecdnsettings)
    #[formwork(name = "FrameCaptureCdnSettings")]
    pub frame_capture_cdn_settings: Prop<FrameCaptureCdnSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct FrameCaptureOutputSettings {
    /// `NameModifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-framecaptureoutputsettings.html#cfn-medialive-channel-framecaptureoutputsettings-namemodifier)
    #[formwork(name = "NameModifier")]
    pub name_modifier: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct FrameCaptureSettings {
    /// `CaptureInterval`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-framecapturesettings.html#cfn-medialive-channel-framecapturesettings-captureinterval)
    #[formwork(name = "CaptureInterval")]
    pub capture_interval: Prop<i64>,
    /// `CaptureIntervalUnits`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-framecapturesettings.html#cfn-medialive-channel-framecapturesettings-captureintervalunits)
    #[formwork(name = "CaptureIntervalUnits")]
    pub capture_interval_units: Prop<String>,
    /// `TimecodeBurninSettings`: `TimecodeBurninSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-framecapturesettings.html#cfn-medialive-channel-framecapturesettings-timecodeburninsettings)
    #[formwork(name = "TimecodeBurninSettings")]
    pub timecode_burnin_settings: Prop<TimecodeBurninSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct GlobalConfiguration {
    /// `InitialAudioGain`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-globalconfiguration.html#cfn-medialive-channel-globalconfiguration-initialaudiogain)
    #[formwork(name = "InitialAudioGain")]
    pub initial_audio_gain: Prop<i64>,
    /// `InputEndAction`: text. Known values: `NONE`, `SWITCH_AND_LOOP_INPUTS`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-globalconfiguration.html#cfn-medialive-channel-globalconfiguration-inputendaction)
    #[formwork(name = "InputEndAction")]
    pub input_end_action: Prop<String>,
    /// `InputLossBehavior`: `InputLossBehavior`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-globalconfiguration.html#cfn-medialive-channel-globalconfiguration-inputlossbehavior)
    #[formwork(name = "InputLossBehavior")]
    pub input_loss_behavior: Prop<InputLossBehavior>,
    /// `OutputLockingMode`: text. Known values: `DISABLED`, `EPOCH_LOCKING`, `PIPELINE_LOCKING`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-globalconfiguration.html#cfn-medialive-channel-globalconfiguration-outputlockingmode)
    #[formwork(name = "OutputLockingMode")]
    pub output_locking_mode: Prop<String>,
    /// `OutputLockingSettings`: `OutputLockingSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-globalconfiguration.html#cfn-medialive-channel-globalconfiguration-outputlockingsettings)
    #[formwork(name = "OutputLockingSettings")]
    pub output_locking_settings: Prop<OutputLockingSettings>,
    /// `OutputTimingSource`: text. Known values: `INPUT_CLOCK`, `SYSTEM_CLOCK`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-globalconfiguration.html#cfn-medialive-channel-globalconfiguration-outputtimingsource)
    #[formwork(name = "OutputTimingSource")]
    pub output_timing_source: Prop<String>,
    /// `SupportLowFramerateInputs`: text. Known values: `DISABLED`, `ENABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-globalconfiguration.html#cfn-medialive-channel-globalconfiguration-supportlowframerateinputs)
    #[formwork(name = "SupportLowFramerateInputs")]
    pub support_low_framerate_inputs: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct H264ColorSpaceSettings {
    /// `ColorSpacePassthroughSettings`: `EmptyConfigurationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264colorspacesettings.html#cfn-medialive-channel-h264colorspacesettings-colorspacepassthroughsettings)
    #[formwork(name = "ColorSpacePassthroughSettings")]
    pub color_space_passthrough_settings: Prop<EmptyConfigurationSettings>,
    /// `Rec601Settings`: `EmptyConfigurationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264colorspacesettings.html#cfn-medialive-channel-h264colorspacesettings-rec601settings)
    #[formwork(name = "Rec601Settings")]
    pub rec601_settings: Prop<EmptyConfigurationSettings>,
    /// `Rec709Settings`: `EmptyConfigurationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264colorspacesettings.html#cfn-medialive-channel-h264colorspacesettings-rec709settings)
    #[formwork(name = "Rec709Settings")]
    pub rec709_settings: Prop<EmptyConfigurationSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct H264H265FilterSettings {
    /// `AutoFilterSettings`: `AutoFilterSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265filtersettings.html#cfn-medialive-channel-h265filtersettings-autofiltersettings)
    #[formwork(name = "AutoFilterSettings")]
    pub auto_filter_settings: Prop<AutoFilterSettings>,
    /// `BandwidthReductionFilterSettings`: `BandwidthReductionFilterSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265filtersettings.html#cfn-medialive-channel-h265filtersettings-bandwidthreductionfiltersettings)
    #[formwork(name = "BandwidthReductionFilterSettings")]
    pub bandwidth_reduction_filter_settings: Prop<BandwidthReductionFilterSettings>,
    /// `NoneFilterSettings`: `NoneFilterSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265filtersettings.html#cfn-medialive-channel-h265filtersettings-nonefiltersettings)
    #[formwork(name = "NoneFilterSettings")]
    pub none_filter_settings: Prop<NoneFilterSettings>,
    /// `PerceptualFilterSettings`: `PerceptualFilterSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265filtersettings.html#cfn-medialive-channel-h265filtersettings-perceptualfiltersettings)
    #[formwork(name = "PerceptualFilterSettings")]
    pub perceptual_filter_settings: Prop<PerceptualFilterSettings>,
    /// `TemporalFilterSettings`: `TemporalFilterSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265filtersettings.html#cfn-medialive-channel-h265filtersettings-temporalfiltersettings)
    #[formwork(name = "TemporalFilterSettings")]
    pub temporal_filter_settings: Prop<TemporalFilterSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct H264Settings {
    /// `AdaptiveQuantization`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-adaptivequantization)
    #[formwork(name = "AdaptiveQuantization")]
    pub adaptive_quantization: Prop<String>,
    /// `AfdSignaling`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-afdsignaling)
    #[formwork(name = "AfdSignaling")]
    pub afd_signaling: Prop<String>,
    /// `AllowExplicitWeightedPrediction`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-allowexplicitweightedprediction)
    #[formwork(name = "AllowExplicitWeightedPrediction")]
    pub allow_explicit_weighted_prediction: Prop<String>,
    /// `Bitrate`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-bitrate)
    #[formwork(name = "Bitrate")]
    pub bitrate: Prop<i64>,
    /// `BufFillPct`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-buffillpct)
    #[formwork(name = "BufFillPct")]
    pub buf_fill_pct: Prop<i64>,
    /// `BufSize`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-bufsize)
    #[formwork(name = "BufSize")]
    pub buf_size: Prop<i64>,
    /// `ColorMetadata`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-colormetadata)
    #[formwork(name = "ColorMetadata")]
    pub color_metadata: Prop<String>,
    /// `ColorSpaceSettings`: `H264ColorSpaceSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-colorspacesettings)
    #[formwork(name = "ColorSpaceSettings")]
    pub color_space_settings: Prop<H264ColorSpaceSettings>,
    /// `EntropyEncoding`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-entropyencoding)
    #[formwork(name = "EntropyEncoding")]
    pub entropy_encoding: Prop<String>,
    /// `FilterSettings`: `H264H265FilterSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-filtersettings)
    #[formwork(name = "FilterSettings")]
    pub filter_settings: Prop<H264H265FilterSettings>,
    /// `FixedAfd`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-fixedafd)
    #[formwork(name = "FixedAfd")]
    pub fixed_afd: Prop<String>,
    /// `FlickerAq`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-flickeraq)
    #[formwork(name = "FlickerAq")]
    pub flicker_aq: Prop<String>,
    /// `ForceFieldPictures`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-forcefieldpictures)
    #[formwork(name = "ForceFieldPictures")]
    pub force_field_pictures: Prop<String>,
    /// `FramerateControl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-frameratecontrol)
    #[formwork(name = "FramerateControl")]
    pub framerate_control: Prop<String>,
    /// `FramerateDenominator`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-frameratedenominator)
    #[formwork(name = "FramerateDenominator")]
    pub framerate_denominator: Prop<i64>,
    /// `FramerateNumerator`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-frameratenumerator)
    #[formwork(name = "FramerateNumerator")]
    pub framerate_numerator: Prop<i64>,
    /// `GopBReference`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-gopbreference)
    #[formwork(name = "GopBReference")]
    pub gop_b_reference: Prop<String>,
    /// `GopClosedCadence`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-gopclosedcadence)
    #[formwork(name = "GopClosedCadence")]
    pub gop_closed_cadence: Prop<i64>,
    /// `GopNumBFrames`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-gopnumbframes)
    #[formwork(name = "GopNumBFrames")]
    pub gop_num_b_frames: Prop<i64>,
    /// `GopSize`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-gopsize)
    #[formwork(name = "GopSize")]
    pub gop_size: Prop<f64>,
    /// `GopSizeUnits`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-gopsizeunits)
    #[formwork(name = "GopSizeUnits")]
    pub gop_size_units: Prop<String>,
    /// `Level`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-level)
    #[formwork(name = "Level")]
    pub level: Prop<String>,
    /// `LookAheadRateControl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-lookaheadratecontrol)
    #[formwork(name = "LookAheadRateControl")]
    pub look_ahead_rate_control: Prop<String>,
    /// `MaxBitrate`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-maxbitrate)
    #[formwork(name = "MaxBitrate")]
    pub max_bitrate: Prop<i64>,
    /// `MinBitrate`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-minbitrate)
    #[formwork(name = "MinBitrate")]
    pub min_bitrate: Prop<i64>,
    /// `MinIInterval`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-miniinterval)
    #[formwork(name = "MinIInterval")]
    pub min_i_interval: Prop<i64>,
    /// `MinQp`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-minqp)
    #[formwork(name = "MinQp")]
    pub min_qp: Prop<i64>,
    /// `NumRefFrames`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-numrefframes)
    #[formwork(name = "NumRefFrames")]
    pub num_ref_frames: Prop<i64>,
    /// `ParControl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-parcontrol)
    #[formwork(name = "ParControl")]
    pub par_control: Prop<String>,
    /// `ParDenominator`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-pardenominator)
    #[formwork(name = "ParDenominator")]
    pub par_denominator: Prop<i64>,
    /// `ParNumerator`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-parnumerator)
    #[formwork(name = "ParNumerator")]
    pub par_numerator: Prop<i64>,
    /// `Profile`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-profile)
    #[formwork(name = "Profile")]
    pub profile: Prop<String>,
    /// `QualityLevel`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-qualitylevel)
    #[formwork(name = "QualityLevel")]
    pub quality_level: Prop<String>,
    /// `QvbrQualityLevel`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-qvbrqualitylevel)
    #[formwork(name = "QvbrQualityLevel")]
    pub qvbr_quality_level: Prop<i64>,
    /// `RateControlMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-ratecontrolmode)
    #[formwork(name = "RateControlMode")]
    pub rate_control_mode: Prop<String>,
    /// `ScanType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-scantype)
    #[formwork(name = "ScanType")]
    pub scan_type: Prop<String>,
    /// `SceneChangeDetect`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-scenechangedetect)
    #[formwork(name = "SceneChangeDetect")]
    pub scene_change_detect: Prop<String>,
    /// `Slices`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-slices)
    #[formwork(name = "Slices")]
    pub slices: Prop<i64>,
    /// `Softness`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-softness)
    #[formwork(name = "Softness")]
    pub softness: Prop<i64>,
    /// `SpatialAq`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-spatialaq)
    #[formwork(name = "SpatialAq")]
    pub spatial_aq: Prop<String>,
    /// `SubgopLength`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-subgoplength)
    #[formwork(name = "SubgopLength")]
    pub subgop_length: Prop<String>,
    /// `Syntax`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-syntax)
    #[formwork(name = "Syntax")]
    pub syntax: Prop<String>,
    /// `TemporalAq`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-temporalaq)
    #[formwork(name = "TemporalAq")]
    pub temporal_aq: Prop<String>,
    /// `TimecodeBurninSettings`: `TimecodeBurninSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-timecodeburninsettings)
    #[formwork(name = "TimecodeBurninSettings")]
    pub timecode_burnin_settings: Prop<TimecodeBurninSettings>,
    /// `TimecodeInsertion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h264settings.html#cfn-medialive-channel-h264settings-timecodeinsertion)
    #[formwork(name = "TimecodeInsertion")]
    pub timecode_insertion: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct H265ColorSpaceSettings {
    /// `ColorSpacePassthroughSettings`: `EmptyConfigurationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265colorspacesettings.html#cfn-medialive-channel-h265colorspacesettings-colorspacepassthroughsettings)
    #[formwork(name = "ColorSpacePassthroughSettings")]
    pub color_space_passthrough_settings: Prop<EmptyConfigurationSettings>,
    /// `DolbyVision81Settings`: `EmptyConfigurationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265colorspacesettings.html#cfn-medialive-channel-h265colorspacesettings-dolbyvision81settings)
    #[formwork(name = "DolbyVision81Settings")]
    pub dolby_vision81_settings: Prop<EmptyConfigurationSettings>,
    /// `Hdr10Settings`: `Hdr10Settings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265colorspacesettings.html#cfn-medialive-channel-h265colorspacesettings-hdr10settings)
    #[formwork(name = "Hdr10Settings")]
    pub hdr10_settings: Prop<Hdr10Settings>,
    /// `Hlg2020Settings`: `EmptyConfigurationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265colorspacesettings.html#cfn-medialive-channel-h265colorspacesettings-hlg2020settings)
    #[formwork(name = "Hlg2020Settings")]
    pub hlg2020_settings: Prop<EmptyConfigurationSettings>,
    /// `Rec601Settings`: `EmptyConfigurationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265colorspacesettings.html#cfn-medialive-channel-h265colorspacesettings-rec601settings)
    #[formwork(name = "Rec601Settings")]
    pub rec601_settings: Prop<EmptyConfigurationSettings>,
    /// `Rec709Settings`: `EmptyConfigurationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265colorspacesettings.html#cfn-medialive-channel-h265colorspacesettings-rec709settings)
    #[formwork(name = "Rec709Settings")]
    pub rec709_settings: Prop<EmptyConfigurationSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct H265Settings {
    /// `AdaptiveQuantization`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-adaptivequantization)
    #[formwork(name = "AdaptiveQuantization")]
    pub adaptive_quantization: Prop<String>,
    /// `AfdSignaling`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-afdsignaling)
    #[formwork(name = "AfdSignaling")]
    pub afd_signaling: Prop<String>,
    /// `AlternativeTransferFunction`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-alternativetransferfunction)
    #[formwork(name = "AlternativeTransferFunction")]
    pub alternative_transfer_function: Prop<String>,
    /// `Bitrate`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-bitrate)
    #[formwork(name = "Bitrate")]
    pub bitrate: Prop<i64>,
    /// `BufSize`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-bufsize)
    #[formwork(name = "BufSize")]
    pub buf_size: Prop<i64>,
    /// `ColorMetadata`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-colormetadata)
    #[formwork(name = "ColorMetadata")]
    pub color_metadata: Prop<String>,
    /// `ColorSpaceSettings`: `H265ColorSpaceSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-colorspacesettings)
    #[formwork(name = "ColorSpaceSettings")]
    pub color_space_settings: Prop<H265ColorSpaceSettings>,
    /// `Deblocking`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-deblocking)
    #[formwork(name = "Deblocking")]
    pub deblocking: Prop<String>,
    /// `FilterSettings`: `H264H265FilterSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-filtersettings)
    #[formwork(name = "FilterSettings")]
    pub filter_settings: Prop<H264H265FilterSettings>,
    /// `FixedAfd`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-fixedafd)
    #[formwork(name = "FixedAfd")]
    pub fixed_afd: Prop<String>,
    /// `FlickerAq`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-flickeraq)
    #[formwork(name = "FlickerAq")]
    pub flicker_aq: Prop<String>,
    /// `FramerateDenominator`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-frameratedenominator)
    #[formwork(name = "FramerateDenominator")]
    pub framerate_denominator: Prop<i64>,
    /// `FramerateNumerator`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-frameratenumerator)
    #[formwork(name = "FramerateNumerator")]
    pub framerate_numerator: Prop<i64>,
    /// `GopBReference`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-gopbreference)
    #[formwork(name = "GopBReference")]
    pub gop_b_reference: Prop<String>,
    /// `GopClosedCadence`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-gopclosedcadence)
    #[formwork(name = "GopClosedCadence")]
    pub gop_closed_cadence: Prop<i64>,
    /// `GopNumBFrames`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-gopnumbframes)
    #[formwork(name = "GopNumBFrames")]
    pub gop_num_b_frames: Prop<i64>,
    /// `GopSize`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-gopsize)
    #[formwork(name = "GopSize")]
    pub gop_size: Prop<f64>,
    /// `GopSizeUnits`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-gopsizeunits)
    #[formwork(name = "GopSizeUnits")]
    pub gop_size_units: Prop<String>,
    /// `Level`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-level)
    #[formwork(name = "Level")]
    pub level: Prop<String>,
    /// `LookAheadRateControl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-lookaheadratecontrol)
    #[formwork(name = "LookAheadRateControl")]
    pub look_ahead_rate_control: Prop<String>,
    /// `MaxBitrate`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-maxbitrate)
    #[formwork(name = "MaxBitrate")]
    pub max_bitrate: Prop<i64>,
    /// `MinBitrate`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-minbitrate)
    #[formwork(name = "MinBitrate")]
    pub min_bitrate: Prop<i64>,
    /// `MinIInterval`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-miniinterval)
    #[formwork(name = "MinIInterval")]
    pub min_i_interval: Prop<i64>,
    /// `MinQp`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-minqp)
    #[formwork(name = "MinQp")]
    pub min_qp: Prop<i64>,
    /// `MvOverPictureBoundaries`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-mvoverpictureboundaries)
    #[formwork(name = "MvOverPictureBoundaries")]
    pub mv_over_picture_boundaries: Prop<String>,
    /// `MvTemporalPredictor`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-mvtemporalpredictor)
    #[formwork(name = "MvTemporalPredictor")]
    pub mv_temporal_predictor: Prop<String>,
    /// `ParDenominator`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-pardenominator)
    #[formwork(name = "ParDenominator")]
    pub par_denominator: Prop<i64>,
    /// `ParNumerator`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-parnumerator)
    #[formwork(name = "ParNumerator")]
    pub par_numerator: Prop<i64>,
    /// `Profile`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-profile)
    #[formwork(name = "Profile")]
    pub profile: Prop<String>,
    /// `QvbrQualityLevel`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-qvbrqualitylevel)
    #[formwork(name = "QvbrQualityLevel")]
    pub qvbr_quality_level: Prop<i64>,
    /// `RateControlMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-ratecontrolmode)
    #[formwork(name = "RateControlMode")]
    pub rate_control_mode: Prop<String>,
    /// `ScanType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-scantype)
    #[formwork(name = "ScanType")]
    pub scan_type: Prop<String>,
    /// `SceneChangeDetect`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-scenechangedetect)
    #[formwork(name = "SceneChangeDetect")]
    pub scene_change_detect: Prop<String>,
    /// `Slices`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-slices)
    #[formwork(name = "Slices")]
    pub slices: Prop<i64>,
    /// `SubgopLength`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-subgoplength)
    #[formwork(name = "SubgopLength")]
    pub subgop_length: Prop<String>,
    /// `Tier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-tier)
    #[formwork(name = "Tier")]
    pub tier: Prop<String>,
    /// `TileHeight`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-tileheight)
    #[formwork(name = "TileHeight")]
    pub tile_height: Prop<i64>,
    /// `TilePadding`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-tilepadding)
    #[formwork(name = "TilePadding")]
    pub tile_padding: Prop<String>,
    /// `TileWidth`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-tilewidth)
    #[formwork(name = "TileWidth")]
    pub tile_width: Prop<i64>,
    /// `TimecodeBurninSettings`: `TimecodeBurninSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-timecodeburninsettings)
    #[formwork(name = "TimecodeBurninSettings")]
    pub timecode_burnin_settings: Prop<TimecodeBurninSettings>,
    /// `TimecodeInsertion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-timecodeinsertion)
    #[formwork(name = "TimecodeInsertion")]
    pub timecode_insertion: Prop<String>,
    /// `TreeblockSize`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-h265settings.html#cfn-medialive-channel-h265settings-treeblocksize)
    #[formwork(name = "TreeblockSize")]
    pub treeblock_size: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct Hdr10Settings {
    /// `MaxCll`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hdr10settings.html#cfn-medialive-channel-hdr10settings-maxcll)
    #[formwork(name = "MaxCll")]
    pub max_cll: Prop<i64>,
    /// `MaxFall`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hdr10settings.html#cfn-medialive-channel-hdr10settings-maxfall)
    #[formwork(name = "MaxFall")]
    pub max_fall: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct HlsAkamaiSettings {
    /// `ConnectionRetryInterval`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsakamaisettings.html#cfn-medialive-channel-hlsakamaisettings-connectionretryinterval)
    #[formwork(name = "ConnectionRetryInterval")]
    pub connection_retry_interval: Prop<i64>,
    /// `FilecacheDuration`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsakamaisettings.html#cfn-medialive-channel-hlsakamaisettings-filecacheduration)
    #[formwork(name = "FilecacheDuration")]
    pub filecache_duration: Prop<i64>,
    /// `HttpTransferMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsakamaisettings.html#cfn-medialive-channel-hlsakamaisettings-httptransfermode)
    #[formwork(name = "HttpTransferMode")]
    pub http_transfer_mode: Prop<String>,
    /// `NumRetries`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsakamaisettings.html#cfn-medialive-channel-hlsakamaisettings-numretries)
    #[formwork(name = "NumRetries")]
    pub num_retries: Prop<i64>,
    /// `RestartDelay`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsakamaisettings.html#cfn-medialive-channel-hlsakamaisettings-restartdelay)
    #[formwork(name = "RestartDelay")]
    pub restart_delay: Prop<i64>,
    /// `Salt`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsakamaisettings.html#cfn-medialive-channel-hlsakamaisettings-salt)
    #[formwork(name = "Salt")]
    pub salt: Prop<String>,
    /// `Token`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsakamaisettings.html#cfn-medialive-channel-hlsakamaisettings-token)
    #[formwork(name = "Token")]
    pub token: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct HlsBasicPutSettings {
    /// `ConnectionRetryInterval`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsbasicputsettings.html#cfn-medialive-channel-hlsbasicputsettings-connectionretryinterval)
    #[formwork(name = "ConnectionRetryInterval")]
    pub connection_retry_interval: Prop<i64>,
    /// `FilecacheDuration`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsbasicputsettings.html#cfn-medialive-channel-hlsbasicputsettings-filecacheduration)
    #[formwork(name = "FilecacheDuration")]
    pub filecache_duration: Prop<i64>,
    /// `NumRetries`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsbasicputsettings.html#cfn-medialive-channel-hlsbasicputsettings-numretries)
    #[formwork(name = "NumRetries")]
    pub num_retries: Prop<i64>,
    /// `RestartDelay`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsbasicputsettings.html#cfn-medialive-channel-hlsbasicputsettings-restartdelay)
    #[formwork(name = "RestartDelay")]
    pub restart_delay: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct HlsCdnSettings {
    /// `HlsAkamaiSettings`: `HlsAkamaiSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlscdnsettings.html#cfn-medialive-channel-hlscdnsettings-hlsakamaisettings)
    #[formwork(name = "HlsAkamaiSettings")]
    pub hls_akamai_settings: Prop<HlsAkamaiSettings>,
    /// `HlsBasicPutSettings`: `HlsBasicPutSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlscdnsettings.html#cfn-medialive-channel-hlscdnsettings-hlsbasicputsettings)
    #[formwork(name = "HlsBasicPutSettings")]
    pub hls_basic_put_settings: Prop<HlsBasicPutSettings>,
    /// `HlsMediaStoreSettings`: `HlsMediaStoreSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlscdnsettings.html#cfn-medialive-channel-hlscdnsettings-hlsmediastoresettings)
    #[formwork(name = "HlsMediaStoreSettings")]
    pub hls_media_store_settings: Prop<HlsMediaStoreSettings>,
    /// `HlsS3Settings`: `ArchiveFrameCaptureHlsS3Settings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlscdnsettings.html#cfn-medialive-channel-hlscdnsettings-hlss3settings)
    #[formwork(name = "HlsS3Settings")]
    pub hls_s3_settings: Prop<ArchiveFrameCaptureHlsS3Settings>,
    /// `HlsWebdavSettings`: `HlsWebdavSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlscdnsettings.html#cfn-medialive-channel-hlscdnsettings-hlswebdavsettings)
    #[formwork(name = "HlsWebdavSettings")]
    pub hls_webdav_settings: Prop<HlsWebdavSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct HlsGroupSettings {
    /// `AdMarkers`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-admarkers)
    #[formwork(name = "AdMarkers")]
    pub ad_markers: Prop<Vec<String>>,
    /// `BaseUrlContent`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-baseurlcontent)
    #[formwork(name = "BaseUrlContent")]
    pub base_url_content: Prop<String>,
    /// `BaseUrlContent1`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-baseurlcontent1)
    #[formwork(name = "BaseUrlContent1")]
    pub base_url_content1: Prop<String>,
    /// `BaseUrlManifest`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-baseurlmanifest)
    #[formwork(name = "BaseUrlManifest")]
    pub base_url_manifest: Prop<String>,
    /// `BaseUrlManifest1`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-baseurlmanifest1)
    #[formwork(name = "BaseUrlManifest1")]
    pub base_url_manifest1: Prop<String>,
    /// `CaptionLanguageMappings`: a list; each `CaptionLanguageMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-captionlanguagemappings)
    #[formwork(name = "CaptionLanguageMappings")]
    pub caption_language_mappings: Prop<Vec<CaptionLanguageMapping>>,
    /// `CaptionLanguageSetting`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-captionlanguagesetting)
    #[formwork(name = "CaptionLanguageSetting")]
    pub caption_language_setting: Prop<String>,
    /// `ClientCache`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-clientcache)
    #[formwork(name = "ClientCache")]
    pub client_cache: Prop<String>,
    /// `CodecSpecification`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-codecspecification)
    #[formwork(name = "CodecSpecification")]
    pub codec_specification: Prop<String>,
    /// `ConstantIv`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-constantiv)
    #[formwork(name = "ConstantIv")]
    pub constant_iv: Prop<String>,
    /// `Destination`: `OutputLocationRef`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-destination)
    #[formwork(name = "Destination")]
    pub destination: Prop<OutputLocationRef>,
    /// `DirectoryStructure`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-directorystructure)
    #[formwork(name = "DirectoryStructure")]
    pub directory_structure: Prop<String>,
    /// `DiscontinuityTags`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-discontinuitytags)
    #[formwork(name = "DiscontinuityTags")]
    pub discontinuity_tags: Prop<String>,
    /// `EncryptionType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-encryptiontype)
    #[formwork(name = "EncryptionType")]
    pub encryption_type: Prop<String>,
    /// `HlsCdnSettings`: `HlsCdnSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-hlscdnsettings)
    #[formwork(name = "HlsCdnSettings")]
    pub hls_cdn_settings: Prop<HlsCdnSettings>,
    /// `HlsId3SegmentTagging`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-hlsid3segmenttagging)
    #[formwork(name = "HlsId3SegmentTagging")]
    pub hls_id3_segment_tagging: Prop<String>,
    /// `IFrameOnlyPlaylists`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-iframeonlyplaylists)
    #[formwork(name = "IFrameOnlyPlaylists")]
    pub i_frame_only_playlists: Prop<String>,
    /// `IncompleteSegmentBehavior`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-incompletesegmentbehavior)
    #[formwork(name = "IncompleteSegmentBehavior")]
    pub incomplete_segment_behavior: Prop<String>,
    /// `IndexNSegments`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-indexnsegments)
    #[formwork(name = "IndexNSegments")]
    pub index_n_segments: Prop<i64>,
    /// `InputLossAction`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-inputlossaction)
    #[formwork(name = "InputLossAction")]
    pub input_loss_action: Prop<String>,
    /// `IvInManifest`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-ivinmanifest)
    #[formwork(name = "IvInManifest")]
    pub iv_in_manifest: Prop<String>,
    /// `IvSource`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-ivsource)
    #[formwork(name = "IvSource")]
    pub iv_source: Prop<String>,
    /// `KeepSegments`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-keepsegments)
    #[formwork(name = "KeepSegments")]
    pub keep_segments: Prop<i64>,
    /// `KeyFormat`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-keyformat)
    #[formwork(name = "KeyFormat")]
    pub key_format: Prop<String>,
    /// `KeyFormatVersions`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-keyformatversions)
    #[formwork(name = "KeyFormatVersions")]
    pub key_format_versions: Prop<String>,
    /// `KeyProviderSettings`: `KeyProviderSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-keyprovidersettings)
    #[formwork(name = "KeyProviderSettings")]
    pub key_provider_settings: Prop<KeyProviderSettings>,
    /// `ManifestCompression`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-manifestcompression)
    #[formwork(name = "ManifestCompression")]
    pub manifest_compression: Prop<String>,
    /// `ManifestDurationFormat`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-manifestdurationformat)
    #[formwork(name = "ManifestDurationFormat")]
    pub manifest_duration_format: Prop<String>,
    /// `MinSegmentLength`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-minsegmentlength)
    #[formwork(name = "MinSegmentLength")]
    pub min_segment_length: Prop<i64>,
    /// `Mode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-mode)
    #[formwork(name = "Mode")]
    pub mode: Prop<String>,
    /// `OutputSelection`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-outputselection)
    #[formwork(name = "OutputSelection")]
    pub output_selection: Prop<String>,
    /// `ProgramDateTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-programdatetime)
    #[formwork(name = "ProgramDateTime")]
    pub program_date_time: Prop<String>,
    /// `ProgramDateTimeClock`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-programdatetimeclock)
    #[formwork(name = "ProgramDateTimeClock")]
    pub program_date_time_clock: Prop<String>,
    /// `ProgramDateTimePeriod`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-programdatetimeperiod)
    #[formwork(name = "ProgramDateTimePeriod")]
    pub program_date_time_period: Prop<i64>,
    /// `RedundantManifest`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-redundantmanifest)
    #[formwork(name = "RedundantManifest")]
    pub redundant_manifest: Prop<String>,
    /// `SegmentLength`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-segmentlength)
    #[formwork(name = "SegmentLength")]
    pub segment_length: Prop<i64>,
    /// `SegmentationMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-segmentationmode)
    #[formwork(name = "SegmentationMode")]
    pub segmentation_mode: Prop<String>,
    /// `SegmentsPerSubdirectory`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-segmentspersubdirectory)
    #[formwork(name = "SegmentsPerSubdirectory")]
    pub segments_per_subdirectory: Prop<i64>,
    /// `StreamInfResolution`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-streaminfresolution)
    #[formwork(name = "StreamInfResolution")]
    pub stream_inf_resolution: Prop<String>,
    /// `TimedMetadataId3Frame`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-timedmetadataid3frame)
    #[formwork(name = "TimedMetadataId3Frame")]
    pub timed_metadata_id3_frame: Prop<String>,
    /// `TimedMetadataId3Period`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-timedmetadataid3period)
    #[formwork(name = "TimedMetadataId3Period")]
    pub timed_metadata_id3_period: Prop<i64>,
    /// `TimestampDeltaMilliseconds`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-timestampdeltamilliseconds)
    #[formwork(name = "TimestampDeltaMilliseconds")]
    pub timestamp_delta_milliseconds: Prop<i64>,
    /// `TsFileMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsgroupsettings.html#cfn-medialive-channel-hlsgroupsettings-tsfilemode)
    #[formwork(name = "TsFileMode")]
    pub ts_file_mode: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct HlsInputSettings {
    /// `Bandwidth`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsinputsettings.html#cfn-medialive-channel-hlsinputsettings-bandwidth)
    #[formwork(name = "Bandwidth")]
    pub bandwidth: Prop<i64>,
    /// `BufferSegments`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsinputsettings.html#cfn-medialive-channel-hlsinputsettings-buffersegments)
    #[formwork(name = "BufferSegments")]
    pub buffer_segments: Prop<i64>,
    /// `Retries`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsinputsettings.html#cfn-medialive-channel-hlsinputsettings-retries)
    #[formwork(name = "Retries")]
    pub retries: Prop<i64>,
    /// `RetryInterval`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsinputsettings.html#cfn-medialive-channel-hlsinputsettings-retryinterval)
    #[formwork(name = "RetryInterval")]
    pub retry_interval: Prop<i64>,
    /// `Scte35Source`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsinputsettings.html#cfn-medialive-channel-hlsinputsettings-scte35source)
    #[formwork(name = "Scte35Source")]
    pub scte35_source: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct HlsMediaStoreSettings {
    /// `ConnectionRetryInterval`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsmediastoresettings.html#cfn-medialive-channel-hlsmediastoresettings-connectionretryinterval)
    #[formwork(name = "ConnectionRetryInterval")]
    pub connection_retry_interval: Prop<i64>,
    /// `FilecacheDuration`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsmediastoresettings.html#cfn-medialive-channel-hlsmediastoresettings-filecacheduration)
    #[formwork(name = "FilecacheDuration")]
    pub filecache_duration: Prop<i64>,
    /// `MediaStoreStorageClass`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsmediastoresettings.html#cfn-medialive-channel-hlsmediastoresettings-mediastorestorageclass)
    #[formwork(name = "MediaStoreStorageClass")]
    pub media_store_storage_class: Prop<String>,
    /// `NumRetries`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsmediastoresettings.html#cfn-medialive-channel-hlsmediastoresettings-numretries)
    #[formwork(name = "NumRetries")]
    pub num_retries: Prop<i64>,
    /// `RestartDelay`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsmediastoresettings.html#cfn-medialive-channel-hlsmediastoresettings-restartdelay)
    #[formwork(name = "RestartDelay")]
    pub restart_delay: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct HlsOutputSettings {
    /// `H265PackagingType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsoutputsettings.html#cfn-medialive-channel-hlsoutputsettings-h265packagingtype)
    #[formwork(name = "H265PackagingType")]
    pub h265_packaging_type: Prop<String>,
    /// `HlsSettings`: `HlsSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsoutputsettings.html#cfn-medialive-channel-hlsoutputsettings-hlssettings)
    #[formwork(name = "HlsSettings")]
    pub hls_settings: Prop<HlsSettings>,
    /// `NameModifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsoutputsettings.html#cfn-medialive-channel-hlsoutputsettings-namemodifier)
    #[formwork(name = "NameModifier")]
    pub name_modifier: Prop<String>,
    /// `SegmentModifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlsoutputsettings.html#cfn-medialive-channel-hlsoutputsettings-segmentmodifier)
    #[formwork(name = "SegmentModifier")]
    pub segment_modifier: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct HlsSettings {
    /// `AudioOnlyHlsSettings`: `AudioOnlyHlsSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlssettings.html#cfn-medialive-channel-hlssettings-audioonlyhlssettings)
    #[formwork(name = "AudioOnlyHlsSettings")]
    pub audio_only_hls_settings: Prop<AudioOnlyHlsSettings>,
    /// `Fmp4HlsSettings`: `Fmp4HlsSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlssettings.html#cfn-medialive-channel-hlssettings-fmp4hlssettings)
    #[formwork(name = "Fmp4HlsSettings")]
    pub fmp4_hls_settings: Prop<Fmp4HlsSettings>,
    /// `FrameCaptureHlsSettings`: `EmptyConfigurationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlssettings.html#cfn-medialive-channel-hlssettings-framecapturehlssettings)
    #[formwork(name = "FrameCaptureHlsSettings")]
    pub frame_capture_hls_settings: Prop<EmptyConfigurationSettings>,
    /// `StandardHlsSettings`: `StandardHlsSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlssettings.html#cfn-medialive-channel-hlssettings-standardhlssettings)
    #[formwork(name = "StandardHlsSettings")]
    pub standard_hls_settings: Prop<StandardHlsSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct HlsWebdavSettings {
    /// `ConnectionRetryInterval`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlswebdavsettings.html#cfn-medialive-channel-hlswebdavsettings-connectionretryinterval)
    #[formwork(name = "ConnectionRetryInterval")]
    pub connection_retry_interval: Prop<i64>,
    /// `FilecacheDuration`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlswebdavsettings.html#cfn-medialive-channel-hlswebdavsettings-filecacheduration)
    #[formwork(name = "FilecacheDuration")]
    pub filecache_duration: Prop<i64>,
    /// `HttpTransferMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlswebdavsettings.html#cfn-medialive-channel-hlswebdavsettings-httptransfermode)
    #[formwork(name = "HttpTransferMode")]
    pub http_transfer_mode: Prop<String>,
    /// `NumRetries`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlswebdavsettings.html#cfn-medialive-channel-hlswebdavsettings-numretries)
    #[formwork(name = "NumRetries")]
    pub num_retries: Prop<i64>,
    /// `RestartDelay`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-hlswebdavsettings.html#cfn-medialive-channel-hlswebdavsettings-restartdelay)
    #[formwork(name = "RestartDelay")]
    pub restart_delay: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceSettings {
    /// `AudioFeedInputs`: a list; each `AudioFeedInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inferencesettings.html#cfn-medialive-channel-inferencesettings-audiofeedinputs)
    #[formwork(name = "AudioFeedInputs")]
    pub audio_feed_inputs: Prop<Vec<AudioFeedInput>>,
    /// `EnrichmentMethods`: a list; each text. Known values: `SCTE35_ELEMENTAL_INFERENCE_QUERY_PARAMS`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inferencesettings.html#cfn-medialive-channel-inferencesettings-enrichmentmethods)
    #[formwork(name = "EnrichmentMethods")]
    pub enrichment_methods: Prop<Vec<String>>,
    /// `FeedArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inferencesettings.html#cfn-medialive-channel-inferencesettings-feedarn)
    #[formwork(name = "FeedArn")]
    pub feed_arn: Prop<AnyArn>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputAttachment {
    /// `AutomaticInputFailoverSettings`: `AutomaticInputFailoverSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputattachment.html#cfn-medialive-channel-inputattachment-automaticinputfailoversettings)
    #[formwork(name = "AutomaticInputFailoverSettings")]
    pub automatic_input_failover_settings: Prop<AutomaticInputFailoverSettings>,
    /// `InputAttachmentName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputattachment.html#cfn-medialive-channel-inputattachment-inputattachmentname)
    #[formwork(name = "InputAttachmentName")]
    pub input_attachment_name: Prop<String>,
    /// `InputId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputattachment.html#cfn-medialive-channel-inputattachment-inputid)
    #[formwork(name = "InputId")]
    pub input_id: Prop<String>,
    /// `InputSettings`: `InputSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputattachment.html#cfn-medialive-channel-inputattachment-inputsettings)
    #[formwork(name = "InputSettings")]
    pub input_settings: Prop<InputSettings>,
    /// `LogicalInterfaceNames`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputattachment.html#cfn-medialive-channel-inputattachment-logicalinterfacenames)
    #[formwork(name = "LogicalInterfaceNames")]
    pub logical_interface_names: Prop<Vec<String>>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputChannelLevel {
    /// `Gain`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputchannellevel.html#cfn-medialive-channel-inputchannellevel-gain)
    #[formwork(name = "Gain")]
    pub gain: Prop<i64>,
    /// `InputChannel`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputchannellevel.html#cfn-medialive-channel-inputchannellevel-inputchannel)
    #[formwork(name = "InputChannel")]
    pub input_channel: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputLocation {
    /// `PasswordParam`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputlocation.html#cfn-medialive-channel-inputlocation-passwordparam)
    #[formwork(name = "PasswordParam")]
    pub password_param: Prop<String>,
    /// `Uri`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputlocation.html#cfn-medialive-channel-inputlocation-uri)
    #[formwork(name = "Uri")]
    pub uri: Prop<String>,
    /// `Username`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputlocation.html#cfn-medialive-channel-inputlocation-username)
    #[formwork(name = "Username")]
    pub username: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputLossBehavior {
    /// `BlackFrameMsec`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputlossbehavior.html#cfn-medialive-channel-inputlossbehavior-blackframemsec)
    #[formwork(name = "BlackFrameMsec")]
    pub black_frame_msec: Prop<i64>,
    /// `InputLossImageColor`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputlossbehavior.html#cfn-medialive-channel-inputlossbehavior-inputlossimagecolor)
    #[formwork(name = "InputLossImageColor")]
    pub input_loss_image_color: Prop<String>,
    /// `InputLossImageSlate`: `InputLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputlossbehavior.html#cfn-medialive-channel-inputlossbehavior-inputlossimageslate)
    #[formwork(name = "InputLossImageSlate")]
    pub input_loss_image_slate: Prop<InputLocation>,
    /// `InputLossImageType`: text. Known values: `COLOR`, `SLATE`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputlossbehavior.html#cfn-medialive-channel-inputlossbehavior-inputlossimagetype)
    #[formwork(name = "InputLossImageType")]
    pub input_loss_image_type: Prop<String>,
    /// `RepeatFrameMsec`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputlossbehavior.html#cfn-medialive-channel-inputlossbehavior-repeatframemsec)
    #[formwork(name = "RepeatFrameMsec")]
    pub repeat_frame_msec: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputLossFailoverSettings {
    /// `InputLossThresholdMsec`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputlossfailoversettings.html#cfn-medialive-channel-inputlossfailoversettings-inputlossthresholdmsec)
    #[formwork(name = "InputLossThresholdMsec")]
    pub input_loss_threshold_msec: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputSettings {
    /// `AudioSelectors`: a list; each `AudioSelector`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputsettings.html#cfn-medialive-channel-inputsettings-audioselectors)
    #[formwork(name = "AudioSelectors")]
    pub audio_selectors: Prop<Vec<AudioSelector>>,
    /// `CaptionSelectors`: a list; each `CaptionSelector`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputsettings.html#cfn-medialive-channel-inputsettings-captionselectors)
    #[formwork(name = "CaptionSelectors")]
    pub caption_selectors: Prop<Vec<CaptionSelector>>,
    /// `DeblockFilter`: text. Known values: `DISABLED`, `ENABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputsettings.html#cfn-medialive-channel-inputsettings-deblockfilter)
    #[formwork(name = "DeblockFilter")]
    pub deblock_filter: Prop<String>,
    /// `DenoiseFilter`: text. Known values: `DISABLED`, `ENABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputsettings.html#cfn-medialive-channel-inputsettings-denoisefilter)
    #[formwork(name = "DenoiseFilter")]
    pub denoise_filter: Prop<String>,
    /// `FilterStrength`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputsettings.html#cfn-medialive-channel-inputsettings-filterstrength)
    #[formwork(name = "FilterStrength")]
    pub filter_strength: Prop<i64>,
    /// `InputFilter`: text. Known values: `AUTO`, `DISABLED`, `FORCED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputsettings.html#cfn-medialive-channel-inputsettings-inputfilter)
    #[formwork(name = "InputFilter")]
    pub input_filter: Prop<String>,
    /// `NetworkInputSettings`: `NetworkInputSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputsettings.html#cfn-medialive-channel-inputsettings-networkinputsettings)
    #[formwork(name = "NetworkInputSettings")]
    pub network_input_settings: Prop<NetworkInputSettings>,
    /// `Scte35Pid`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputsettings.html#cfn-medialive-channel-inputsettings-scte35pid)
    #[formwork(name = "Scte35Pid")]
    pub scte35_pid: Prop<i64>,
    /// `Smpte2038DataPreference`: text. Known values: `IGNORE`, `PREFER`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputsettings.html#cfn-medialive-channel-inputsettings-smpte2038datapreference)
    #[formwork(name = "Smpte2038DataPreference")]
    pub smpte2038_data_preference: Prop<String>,
    /// `SourceEndBehavior`: text. Known values: `CONTINUE`, `LOOP`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputsettings.html#cfn-medialive-channel-inputsettings-sourceendbehavior)
    #[formwork(name = "SourceEndBehavior")]
    pub source_end_behavior: Prop<String>,
    /// `VideoSelector`: `VideoSelector`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputsettings.html#cfn-medialive-channel-inputsettings-videoselector)
    #[formwork(name = "VideoSelector")]
    pub video_selector: Prop<VideoSelector>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputSpecification {
    /// `Codec`: text. Known values: `AVC`, `HEVC`, `MPEG2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputspecification.html#cfn-medialive-channel-inputspecification-codec)
    #[formwork(name = "Codec")]
    pub codec: Prop<String>,
    /// `MaximumBitrate`: text. Known values: `MAX_10_MBPS`, `MAX_20_MBPS`, `MAX_50_MBPS`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputspecification.html#cfn-medialive-channel-inputspecification-maximumbitrate)
    #[formwork(name = "MaximumBitrate")]
    pub maximum_bitrate: Prop<String>,
    /// `Resolution`: text. Known values: `HD`, `SD`, `UHD`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-inputspecification.html#cfn-medialive-channel-inputspecification-resolution)
    #[formwork(name = "Resolution")]
    pub resolution: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct KeyProviderSettings {
    /// `StaticKeySettings`: `StaticKeySettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-keyprovidersettings.html#cfn-medialive-channel-keyprovidersettings-statickeysettings)
    #[formwork(name = "StaticKeySettings")]
    pub static_key_settings: Prop<StaticKeySettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct LinkedChannelSettings {
    /// `FollowerChannelSettings`: `FollowerChannelSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-linkedchannelsettings.html#cfn-medialive-channel-linkedchannelsettings-followerchannelsettings)
    #[formwork(name = "FollowerChannelSettings")]
    pub follower_channel_settings: Prop<FollowerChannelSettings>,
    /// `PrimaryChannelSettings`: `PrimaryChannelSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-linkedchannelsettings.html#cfn-medialive-channel-linkedchannelsettings-primarychannelsettings)
    #[formwork(name = "PrimaryChannelSettings")]
    pub primary_channel_settings: Prop<PrimaryChannelSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct M2tsSettings {
    /// `AbsentInputAudioBehavior`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-absentinputaudiobehavior)
    #[formwork(name = "AbsentInputAudioBehavior")]
    pub absent_input_audio_behavior: Prop<String>,
    /// `Arib`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-arib)
    #[formwork(name = "Arib")]
    pub arib: Prop<String>,
    /// `AribCaptionsPid`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-aribcaptionspid)
    #[formwork(name = "AribCaptionsPid")]
    pub arib_captions_pid: Prop<String>,
    /// `AribCaptionsPidControl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-aribcaptionspidcontrol)
    #[formwork(name = "AribCaptionsPidControl")]
    pub arib_captions_pid_control: Prop<String>,
    /// `AudioBufferModel`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-audiobuffermodel)
    #[formwork(name = "AudioBufferModel")]
    pub audio_buffer_model: Prop<String>,
    /// `AudioFramesPerPes`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-audioframesperpes)
    #[formwork(name = "AudioFramesPerPes")]
    pub audio_frames_per_pes: Prop<i64>,
    /// `AudioPids`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-audiopids)
    #[formwork(name = "AudioPids")]
    pub audio_pids: Prop<String>,
    /// `AudioStreamType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-audiostreamtype)
    #[formwork(name = "AudioStreamType")]
    pub audio_stream_type: Prop<String>,
    /// `Bitrate`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-bitrate)
    #[formwork(name = "Bitrate")]
    pub bitrate: Prop<i64>,
    /// `BufferModel`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-buffermodel)
    #[formwork(name = "BufferModel")]
    pub buffer_model: Prop<String>,
    /// `CcDescriptor`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-ccdescriptor)
    #[formwork(name = "CcDescriptor")]
    pub cc_descriptor: Prop<String>,
    /// `DvbNitSettings`: `DvbNitSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-dvbnitsettings)
    #[formwork(name = "DvbNitSettings")]
    pub dvb_nit_settings: Prop<DvbNitSettings>,
    /// `DvbSdtSettings`: `DvbSdtSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-dvbsdtsettings)
    #[formwork(name = "DvbSdtSettings")]
    pub dvb_sdt_settings: Prop<DvbSdtSettings>,
    /// `DvbSubPids`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-dvbsubpids)
    #[formwork(name = "DvbSubPids")]
    pub dvb_sub_pids: Prop<String>,
    /// `DvbTdtSettings`: `DvbTdtSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-dvbtdtsettings)
    #[formwork(name = "DvbTdtSettings")]
    pub dvb_tdt_settings: Prop<DvbTdtSettings>,
    /// `DvbTeletextPid`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-dvbteletextpid)
    #[formwork(name = "DvbTeletextPid")]
    pub dvb_teletext_pid: Prop<String>,
    /// `Ebif`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-ebif)
    #[formwork(name = "Ebif")]
    pub ebif: Prop<String>,
    /// `EbpAudioInterval`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-ebpaudiointerval)
    #[formwork(name = "EbpAudioInterval")]
    pub ebp_audio_interval: Prop<String>,
    /// `EbpLookaheadMs`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-ebplookaheadms)
    #[formwork(name = "EbpLookaheadMs")]
    pub ebp_lookahead_ms: Prop<i64>,
    /// `EbpPlacement`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-ebpplacement)
    #[formwork(name = "EbpPlacement")]
    pub ebp_placement: Prop<String>,
    /// `EcmPid`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-ecmpid)
    #[formwork(name = "EcmPid")]
    pub ecm_pid: Prop<String>,
    /// `EsRateInPes`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-esrateinpes)
    #[formwork(name = "EsRateInPes")]
    pub es_rate_in_pes: Prop<String>,
    /// `EtvPlatformPid`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-etvplatformpid)
    #[formwork(name = "EtvPlatformPid")]
    pub etv_platform_pid: Prop<String>,
    /// `EtvSignalPid`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-etvsignalpid)
    #[formwork(name = "EtvSignalPid")]
    pub etv_signal_pid: Prop<String>,
    /// `FragmentTime`: a number, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-fragmenttime)
    #[formwork(name = "FragmentTime")]
    pub fragment_time: Prop<f64>,
    /// `Klv`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-klv)
    #[formwork(name = "Klv")]
    pub klv: Prop<String>,
    /// `KlvDataPids`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-klvdatapids)
    #[formwork(name = "KlvDataPids")]
    pub klv_data_pids: Prop<String>,
    /// `NielsenId3Behavior`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-nielsenid3behavior)
    #[formwork(name = "NielsenId3Behavior")]
    pub nielsen_id3_behavior: Prop<String>,
    /// `NullPacketBitrate`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-nullpacketbitrate)
    #[formwork(name = "NullPacketBitrate")]
    pub null_packet_bitrate: Prop<f64>,
    /// `PatInterval`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-patinterval)
    #[formwork(name = "PatInterval")]
    pub pat_interval: Prop<i64>,
    /// `PcrControl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-pcrcontrol)
    #[formwork(name = "PcrControl")]
    pub pcr_control: Prop<String>,
    /// `PcrPeriod`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-pcrperiod)
    #[formwork(name = "PcrPeriod")]
    pub pcr_period: Prop<i64>,
    /// `PcrPid`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-pcrpid)
    #[formwork(name = "PcrPid")]
    pub pcr_pid: Prop<String>,
    /// `PmtInterval`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-pmtinterval)
    #[formwork(name = "PmtInterval")]
    pub pmt_interval: Prop<i64>,
    /// `PmtPid`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-pmtpid)
    #[formwork(name = "PmtPid")]
    pub pmt_pid: Prop<String>,
    /// `ProgramNum`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-programnum)
    #[formwork(name = "ProgramNum")]
    pub program_num: Prop<i64>,
    /// `RateMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-ratemode)
    #[formwork(name = "RateMode")]
    pub rate_mode: Prop<String>,
    /// `Scte27Pids`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-scte27pids)
    #[formwork(name = "Scte27Pids")]
    pub scte27_pids: Prop<String>,
    /// `Scte35Control`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-scte35control)
    #[formwork(name = "Scte35Control")]
    pub scte35_control: Prop<String>,
    /// `Scte35Pid`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-scte35pid)
    #[formwork(name = "Scte35Pid")]
    pub scte35_pid: Prop<String>,
    /// `Scte35PrerollPullupMilliseconds`: a number, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-scte35prerollpullupmilliseconds)
    #[formwork(name = "Scte35PrerollPullupMilliseconds")]
    pub scte35_preroll_pullup_milliseconds: Prop<f64>,
    /// `SegmentationMarkers`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-segmentationmarkers)
    #[formwork(name = "SegmentationMarkers")]
    pub segmentation_markers: Prop<String>,
    /// `SegmentationStyle`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-segmentationstyle)
    #[formwork(name = "SegmentationStyle")]
    pub segmentation_style: Prop<String>,
    /// `SegmentationTime`: a number, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-segmentationtime)
    #[formwork(name = "SegmentationTime")]
    pub segmentation_time: Prop<f64>,
    /// `TimedMetadataBehavior`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-timedmetadatabehavior)
    #[formwork(name = "TimedMetadataBehavior")]
    pub timed_metadata_behavior: Prop<String>,
    /// `TimedMetadataPid`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-timedmetadatapid)
    #[formwork(name = "TimedMetadataPid")]
    pub timed_metadata_pid: Prop<String>,
    /// `TransportStreamId`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-transportstreamid)
    #[formwork(name = "TransportStreamId")]
    pub transport_stream_id: Prop<i64>,
    /// `VideoPid`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m2tssettings.html#cfn-medialive-channel-m2tssettings-videopid)
    #[formwork(name = "VideoPid")]
    pub video_pid: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct M3u8Settings {
    /// `AudioFramesPerPes`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m3u8settings.html#cfn-medialive-channel-m3u8settings-audioframesperpes)
    #[formwork(name = "AudioFramesPerPes")]
    pub audio_frames_per_pes: Prop<i64>,
    /// `AudioPids`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m3u8settings.html#cfn-medialive-channel-m3u8settings-audiopids)
    #[formwork(name = "AudioPids")]
    pub audio_pids: Prop<String>,
    /// `EcmPid`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m3u8settings.html#cfn-medialive-channel-m3u8settings-ecmpid)
    #[formwork(name = "EcmPid")]
    pub ecm_pid: Prop<String>,
    /// `KlvBehavior`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m3u8settings.html#cfn-medialive-channel-m3u8settings-klvbehavior)
    #[formwork(name = "KlvBehavior")]
    pub klv_behavior: Prop<String>,
    /// `KlvDataPids`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m3u8settings.html#cfn-medialive-channel-m3u8settings-klvdatapids)
    #[formwork(name = "KlvDataPids")]
    pub klv_data_pids: Prop<String>,
    /// `NielsenId3Behavior`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m3u8settings.html#cfn-medialive-channel-m3u8settings-nielsenid3behavior)
    #[formwork(name = "NielsenId3Behavior")]
    pub nielsen_id3_behavior: Prop<String>,
    /// `PatInterval`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m3u8settings.html#cfn-medialive-channel-m3u8settings-patinterval)
    #[formwork(name = "PatInterval")]
    pub pat_interval: Prop<i64>,
    /// `PcrControl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m3u8settings.html#cfn-medialive-channel-m3u8settings-pcrcontrol)
    #[formwork(name = "PcrControl")]
    pub pcr_control: Prop<String>,
    /// `PcrPeriod`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m3u8settings.html#cfn-medialive-channel-m3u8settings-pcrperiod)
    #[formwork(name = "PcrPeriod")]
    pub pcr_period: Prop<i64>,
    /// `PcrPid`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m3u8settings.html#cfn-medialive-channel-m3u8settings-pcrpid)
    #[formwork(name = "PcrPid")]
    pub pcr_pid: Prop<String>,
    /// `PmtInterval`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m3u8settings.html#cfn-medialive-channel-m3u8settings-pmtinterval)
    #[formwork(name = "PmtInterval")]
    pub pmt_interval: Prop<i64>,
    /// `PmtPid`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m3u8settings.html#cfn-medialive-channel-m3u8settings-pmtpid)
    #[formwork(name = "PmtPid")]
    pub pmt_pid: Prop<String>,
    /// `ProgramNum`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m3u8settings.html#cfn-medialive-channel-m3u8settings-programnum)
    #[formwork(name = "ProgramNum")]
    pub program_num: Prop<i64>,
    /// `Scte35Behavior`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m3u8settings.html#cfn-medialive-channel-m3u8settings-scte35behavior)
    #[formwork(name = "Scte35Behavior")]
    pub scte35_behavior: Prop<String>,
    /// `Scte35Pid`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m3u8settings.html#cfn-medialive-channel-m3u8settings-scte35pid)
    #[formwork(name = "Scte35Pid")]
    pub scte35_pid: Prop<String>,
    /// `TimedMetadataBehavior`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m3u8settings.html#cfn-medialive-channel-m3u8settings-timedmetadatabehavior)
    #[formwork(name = "TimedMetadataBehavior")]
    pub timed_metadata_behavior: Prop<String>,
    /// `TimedMetadataPid`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m3u8settings.html#cfn-medialive-channel-m3u8settings-timedmetadatapid)
    #[formwork(name = "TimedMetadataPid")]
    pub timed_metadata_pid: Prop<String>,
    /// `TransportStreamId`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m3u8settings.html#cfn-medialive-channel-m3u8settings-transportstreamid)
    #[formwork(name = "TransportStreamId")]
    pub transport_stream_id: Prop<i64>,
    /// `VideoPid`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-m3u8settings.html#cfn-medialive-channel-m3u8settings-videopid)
    #[formwork(name = "VideoPid")]
    pub video_pid: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct MaintenanceCreateSettings {
    /// `MaintenanceDay`: text. Known values: `FRIDAY`, `MONDAY`, `SATURDAY`, `SUNDAY`, `THURSDAY`, `TUESDAY`, `WEDNESDAY`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-maintenancecreatesettings.html#cfn-medialive-channel-maintenancecreatesettings-maintenanceday)
    #[formwork(name = "MaintenanceDay")]
    pub maintenance_day: Prop<String>,
    /// `MaintenanceStartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-maintenancecreatesettings.html#cfn-medialive-channel-maintenancecreatesettings-maintenancestarttime)
    #[formwork(name = "MaintenanceStartTime")]
    pub maintenance_start_time: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct MediaConnectRouterGroupSettings {
    /// `AvailabilityZones`: a list; each `AvailabilityZoneName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediaconnectroutergroupsettings.html#cfn-medialive-channel-mediaconnectroutergroupsettings-availabilityzones)
    #[formwork(name = "AvailabilityZones")]
    pub availability_zones: Prop<Vec<accepts::AvailabilityZoneName>>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct MediaConnectRouterOutputConnectionMap {
    /// `Pipeline0`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediaconnectrouteroutputconnectionmap.html#cfn-medialive-channel-mediaconnectrouteroutputconnectionmap-pipeline0)
    #[formwork(name = "Pipeline0")]
    pub pipeline0: Prop<String>,
    /// `Pipeline1`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediaconnectrouteroutputconnectionmap.html#cfn-medialive-channel-mediaconnectrouteroutputconnectionmap-pipeline1)
    #[formwork(name = "Pipeline1")]
    pub pipeline1: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct MediaConnectRouterOutputDestinationSettings {
    /// `EncryptionType`: text. Known values: `AUTOMATIC`, `SECRETS_MANAGER`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediaconnectrouteroutputdestinationsettings.html#cfn-medialive-channel-mediaconnectrouteroutputdestinationsettings-encryptiontype)
    #[formwork(name = "EncryptionType")]
    pub encryption_type: Prop<String>,
    /// `SecretArn`: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediaconnectrouteroutputdestinationsettings.html#cfn-medialive-channel-mediaconnectrouteroutputdestinationsettings-secretarn)
    #[formwork(name = "SecretArn")]
    pub secret_arn: Prop<accepts::SecretArn>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct MediaConnectRouterOutputSettings {
    /// `ConnectedRouterInputs`: `MediaConnectRouterOutputConnectionMap`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediaconnectrouteroutputsettings.html#cfn-medialive-channel-mediaconnectrouteroutputsettings-connectedrouterinputs)
    #[formwork(name = "ConnectedRouterInputs")]
    pub connected_router_inputs: Prop<MediaConnectRouterOutputConnectionMap>,
    /// `ContainerSettings`: `UdpMediaConnectRouterContainerSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediaconnectrouteroutputsettings.html#cfn-medialive-channel-mediaconnectrouteroutputsettings-containersettings)
    #[formwork(name = "ContainerSettings")]
    pub container_settings: Prop<UdpMediaConnectRouterContainerSettings>,
    /// `Destination`: `OutputLocationRef`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediaconnectrouteroutputsettings.html#cfn-medialive-channel-mediaconnectrouteroutputsettings-destination)
    #[formwork(name = "Destination")]
    pub destination: Prop<OutputLocationRef>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct MediaPackageGroupSettings {
    /// `Destination`: `OutputLocationRef`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediapackagegroupsettings.html#cfn-medialive-channel-mediapackagegroupsettings-destination)
    #[formwork(name = "Destination")]
    pub destination: Prop<OutputLocationRef>,
    /// `MediapackageV2GroupSettings`: `MediaPackageV2GroupSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediapackagegroupsettings.html#cfn-medialive-channel-mediapackagegroupsettings-mediapackagev2groupsettings)
    #[formwork(name = "MediapackageV2GroupSettings")]
    pub mediapackage_v2_group_settings: Prop<MediaPackageV2GroupSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct MediaPackageOutputDestinationSettings {
    /// `ChannelEndpointId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediapackageoutputdestinationsettings.html#cfn-medialive-channel-mediapackageoutputdestinationsettings-channelendpointid)
    #[formwork(name = "ChannelEndpointId")]
    pub channel_endpoint_id: Prop<String>,
    /// `ChannelGroup`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediapackageoutputdestinationsettings.html#cfn-medialive-channel-mediapackageoutputdestinationsettings-channelgroup)
    #[formwork(name = "ChannelGroup")]
    pub channel_group: Prop<String>,
    /// `ChannelId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediapackageoutputdestinationsettings.html#cfn-medialive-channel-mediapackageoutputdestinationsettings-channelid)
    #[formwork(name = "ChannelId")]
    pub channel_id: Prop<String>,
    /// `ChannelName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediapackageoutputdestinationsettings.html#cfn-medialive-channel-mediapackageoutputdestinationsettings-channelname)
    #[formwork(name = "ChannelName")]
    pub channel_name: Prop<String>,
    /// `MediaPackageRegionName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediapackageoutputdestinationsettings.html#cfn-medialive-channel-mediapackageoutputdestinationsettings-mediapackageregionname)
    #[formwork(name = "MediaPackageRegionName")]
    pub media_package_region_name: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct MediaPackageV2GroupSettings {
    /// `AdditionalDestinations`: a list; each `AdditionalDestinations`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediapackagev2groupsettings.html#cfn-medialive-channel-mediapackagev2groupsettings-additionaldestinations)
    #[formwork(name = "AdditionalDestinations")]
    pub additional_destinations: Prop<Vec<AdditionalDestinations>>,
    /// `CaptionLanguageMappings`: a list; each `CaptionLanguageMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediapackagev2groupsettings.html#cfn-medialive-channel-mediapackagev2groupsettings-captionlanguagemappings)
    #[formwork(name = "CaptionLanguageMappings")]
    pub caption_language_mappings: Prop<Vec<CaptionLanguageMapping>>,
    /// `CaptionLanguageSetting`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediapackagev2groupsettings.html#cfn-medialive-channel-mediapackagev2groupsettings-captionlanguagesetting)
    #[formwork(name = "CaptionLanguageSetting")]
    pub caption_language_setting: Prop<String>,
    /// `Id3Behavior`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediapackagev2groupsettings.html#cfn-medialive-channel-mediapackagev2groupsettings-id3behavior)
    #[formwork(name = "Id3Behavior")]
    pub id3_behavior: Prop<String>,
    /// `KlvBehavior`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediapackagev2groupsettings.html#cfn-medialive-channel-mediapackagev2groupsettings-klvbehavior)
    #[formwork(name = "KlvBehavior")]
    pub klv_behavior: Prop<String>,
    /// `NielsenId3Behavior`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediapackagev2groupsettings.html#cfn-medialive-channel-mediapackagev2groupsettings-nielsenid3behavior)
    #[formwork(name = "NielsenId3Behavior")]
    pub nielsen_id3_behavior: Prop<String>,
    /// `Scte35Type`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediapackagev2groupsettings.html#cfn-medialive-channel-mediapackagev2groupsettings-scte35type)
    #[formwork(name = "Scte35Type")]
    pub scte35_type: Prop<String>,
    /// `SegmentLength`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediapackagev2groupsettings.html#cfn-medialive-channel-mediapackagev2groupsettings-segmentlength)
    #[formwork(name = "SegmentLength")]
    pub segment_length: Prop<i64>,
    /// `SegmentLengthUnits`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediapackagev2groupsettings.html#cfn-medialive-channel-mediapackagev2groupsettings-segmentlengthunits)
    #[formwork(name = "SegmentLengthUnits")]
    pub segment_length_units: Prop<String>,
    /// `TimedMetadataId3Frame`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediapackagev2groupsettings.html#cfn-medialive-channel-mediapackagev2groupsettings-timedmetadataid3frame)
    #[formwork(name = "TimedMetadataId3Frame")]
    pub timed_metadata_id3_frame: Prop<String>,
    /// `TimedMetadataId3Period`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediapackagev2groupsettings.html#cfn-medialive-channel-mediapackagev2groupsettings-timedmetadataid3period)
    #[formwork(name = "TimedMetadataId3Period")]
    pub timed_metadata_id3_period: Prop<i64>,
    /// `TimedMetadataPassthrough`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediapackagev2groupsettings.html#cfn-medialive-channel-mediapackagev2groupsettings-timedmetadatapassthrough)
    #[formwork(name = "TimedMetadataPassthrough")]
    pub timed_metadata_passthrough: Prop<String>,
    /// `WatermarkingSettings`: `MediaPackageV2WatermarkingSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediapackagev2groupsettings.html#cfn-medialive-channel-mediapackagev2groupsettings-watermarkingsettings)
    #[formwork(name = "WatermarkingSettings")]
    pub watermarking_settings: Prop<MediaPackageV2WatermarkingSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct MediaPackageV2WatermarkingSettings {
    /// `MediaPackageV2AbWatermarkerIrdetoSettings`: `CmafIngestMediaPackageV2AbWatermarkerIrdetoSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mediapackagev2watermarkingsettings.html#cfn-medialive-channel-mediapackagev2watermarkingsettings-mediapackagev2abwatermarkerirdetosettings)
    #[formwork(name = "MediaPackageV2AbWatermarkerIrdetoSettings")]
    pub media_package_v2_ab_watermarker_irdeto_settings: Prop<CmafIngestMediaPackageV2AbWatermarkerIrdetoSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct MotionGraphicsConfiguration {
    /// `MotionGraphicsInsertion`: text. Known values: `DISABLED`, `ENABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-motiongraphicsconfiguration.html#cfn-medialive-channel-motiongraphicsconfiguration-motiongraphicsinsertion)
    #[formwork(name = "MotionGraphicsInsertion")]
    pub motion_graphics_insertion: Prop<String>,
    /// `MotionGraphicsSettings`: `MotionGraphicsSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-motiongraphicsconfiguration.html#cfn-medialive-channel-motiongraphicsconfiguration-motiongraphicssettings)
    #[formwork(name = "MotionGraphicsSettings")]
    pub motion_graphics_settings: Prop<MotionGraphicsSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct MotionGraphicsSettings {
    /// `HtmlMotionGraphicsSettings`: `EmptyConfigurationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-motiongraphicssettings.html#cfn-medialive-channel-motiongraphicssettings-htmlmotiongraphicssettings)
    #[formwork(name = "HtmlMotionGraphicsSettings")]
    pub html_motion_graphics_settings: Prop<EmptyConfigurationSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct Mp2Settings {
    /// `Bitrate`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mp2settings.html#cfn-medialive-channel-mp2settings-bitrate)
    #[formwork(name = "Bitrate")]
    pub bitrate: Prop<f64>,
    /// `CodingMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mp2settings.html#cfn-medialive-channel-mp2settings-codingmode)
    #[formwork(name = "CodingMode")]
    pub coding_mode: Prop<String>,
    /// `SampleRate`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mp2settings.html#cfn-medialive-channel-mp2settings-samplerate)
    #[formwork(name = "SampleRate")]
    pub sample_rate: Prop<f64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct Mpeg2FilterSettings {
    /// `TemporalFilterSettings`: `TemporalFilterSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mpeg2filtersettings.html#cfn-medialive-channel-mpeg2filtersettings-temporalfiltersettings)
    #[formwork(name = "TemporalFilterSettings")]
    pub temporal_filter_settings: Prop<TemporalFilterSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct Mpeg2Settings {
    /// `AdaptiveQuantization`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mpeg2settings.html#cfn-medialive-channel-mpeg2settings-adaptivequantization)
    #[formwork(name = "AdaptiveQuantization")]
    pub adaptive_quantization: Prop<String>,
    /// `AfdSignaling`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mpeg2settings.html#cfn-medialive-channel-mpeg2settings-afdsignaling)
    #[formwork(name = "AfdSignaling")]
    pub afd_signaling: Prop<String>,
    /// `ColorMetadata`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mpeg2settings.html#cfn-medialive-channel-mpeg2settings-colormetadata)
    #[formwork(name = "ColorMetadata")]
    pub color_metadata: Prop<String>,
    /// `ColorSpace`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mpeg2settings.html#cfn-medialive-channel-mpeg2settings-colorspace)
    #[formwork(name = "ColorSpace")]
    pub color_space: Prop<String>,
    /// `DisplayAspectRatio`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mpeg2settings.html#cfn-medialive-channel-mpeg2settings-displayaspectratio)
    #[formwork(name = "DisplayAspectRatio")]
    pub display_aspect_ratio: Prop<String>,
    /// `FilterSettings`: `Mpeg2FilterSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mpeg2settings.html#cfn-medialive-channel-mpeg2settings-filtersettings)
    #[formwork(name = "FilterSettings")]
    pub filter_settings: Prop<Mpeg2FilterSettings>,
    /// `FixedAfd`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mpeg2settings.html#cfn-medialive-channel-mpeg2settings-fixedafd)
    #[formwork(name = "FixedAfd")]
    pub fixed_afd: Prop<String>,
    /// `FramerateDenominator`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mpeg2settings.html#cfn-medialive-channel-mpeg2settings-frameratedenominator)
    #[formwork(name = "FramerateDenominator")]
    pub framerate_denominator: Prop<i64>,
    /// `FramerateNumerator`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mpeg2settings.html#cfn-medialive-channel-mpeg2settings-frameratenumerator)
    #[formwork(name = "FramerateNumerator")]
    pub framerate_numerator: Prop<i64>,
    /// `GopClosedCadence`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mpeg2settings.html#cfn-medialive-channel-mpeg2settings-gopclosedcadence)
    #[formwork(name = "GopClosedCadence")]
    pub gop_closed_cadence: Prop<i64>,
    /// `GopNumBFrames`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mpeg2settings.html#cfn-medialive-channel-mpeg2settings-gopnumbframes)
    #[formwork(name = "GopNumBFrames")]
    pub gop_num_b_frames: Prop<i64>,
    /// `GopSize`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mpeg2settings.html#cfn-medialive-channel-mpeg2settings-gopsize)
    #[formwork(name = "GopSize")]
    pub gop_size: Prop<f64>,
    /// `GopSizeUnits`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mpeg2settings.html#cfn-medialive-channel-mpeg2settings-gopsizeunits)
    #[formwork(name = "GopSizeUnits")]
    pub gop_size_units: Prop<String>,
    /// `ScanType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mpeg2settings.html#cfn-medialive-channel-mpeg2settings-scantype)
    #[formwork(name = "ScanType")]
    pub scan_type: Prop<String>,
    /// `SubgopLength`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mpeg2settings.html#cfn-medialive-channel-mpeg2settings-subgoplength)
    #[formwork(name = "SubgopLength")]
    pub subgop_length: Prop<String>,
    /// `TimecodeBurninSettings`: `TimecodeBurninSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mpeg2settings.html#cfn-medialive-channel-mpeg2settings-timecodeburninsettings)
    #[formwork(name = "TimecodeBurninSettings")]
    pub timecode_burnin_settings: Prop<TimecodeBurninSettings>,
    /// `TimecodeInsertion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mpeg2settings.html#cfn-medialive-channel-mpeg2settings-timecodeinsertion)
    #[formwork(name = "TimecodeInsertion")]
    pub timecode_insertion: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct MsSmoothGroupSettings {
    /// `AcquisitionPointId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mssmoothgroupsettings.html#cfn-medialive-channel-mssmoothgroupsettings-acquisitionpointid)
    #[formwork(name = "AcquisitionPointId")]
    pub acquisition_point_id: Prop<String>,
    /// `AudioOnlyTimecodeControl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mssmoothgroupsettings.html#cfn-medialive-channel-mssmoothgroupsettings-audioonlytimecodecontrol)
    #[formwork(name = "AudioOnlyTimecodeControl")]
    pub audio_only_timecode_control: Prop<String>,
    /// `CertificateMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mssmoothgroupsettings.html#cfn-medialive-channel-mssmoothgroupsettings-certificatemode)
    #[formwork(name = "CertificateMode")]
    pub certificate_mode: Prop<String>,
    /// `ConnectionRetryInterval`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mssmoothgroupsettings.html#cfn-medialive-channel-mssmoothgroupsettings-connectionretryinterval)
    #[formwork(name = "ConnectionRetryInterval")]
    pub connection_retry_interval: Prop<i64>,
    /// `Destination`: `OutputLocationRef`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mssmoothgroupsettings.html#cfn-medialive-channel-mssmoothgroupsettings-destination)
    #[formwork(name = "Destination")]
    pub destination: Prop<OutputLocationRef>,
    /// `EventId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mssmoothgroupsettings.html#cfn-medialive-channel-mssmoothgroupsettings-eventid)
    #[formwork(name = "EventId")]
    pub event_id: Prop<String>,
    /// `EventIdMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mssmoothgroupsettings.html#cfn-medialive-channel-mssmoothgroupsettings-eventidmode)
    #[formwork(name = "EventIdMode")]
    pub event_id_mode: Prop<String>,
    /// `EventStopBehavior`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mssmoothgroupsettings.html#cfn-medialive-channel-mssmoothgroupsettings-eventstopbehavior)
    #[formwork(name = "EventStopBehavior")]
    pub event_stop_behavior: Prop<String>,
    /// `FilecacheDuration`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mssmoothgroupsettings.html#cfn-medialive-channel-mssmoothgroupsettings-filecacheduration)
    #[formwork(name = "FilecacheDuration")]
    pub filecache_duration: Prop<i64>,
    /// `FragmentLength`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mssmoothgroupsettings.html#cfn-medialive-channel-mssmoothgroupsettings-fragmentlength)
    #[formwork(name = "FragmentLength")]
    pub fragment_length: Prop<i64>,
    /// `InputLossAction`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mssmoothgroupsettings.html#cfn-medialive-channel-mssmoothgroupsettings-inputlossaction)
    #[formwork(name = "InputLossAction")]
    pub input_loss_action: Prop<String>,
    /// `NumRetries`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mssmoothgroupsettings.html#cfn-medialive-channel-mssmoothgroupsettings-numretries)
    #[formwork(name = "NumRetries")]
    pub num_retries: Prop<i64>,
    /// `RestartDelay`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mssmoothgroupsettings.html#cfn-medialive-channel-mssmoothgroupsettings-restartdelay)
    #[formwork(name = "RestartDelay")]
    pub restart_delay: Prop<i64>,
    /// `SegmentationMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mssmoothgroupsettings.html#cfn-medialive-channel-mssmoothgroupsettings-segmentationmode)
    #[formwork(name = "SegmentationMode")]
    pub segmentation_mode: Prop<String>,
    /// `SendDelayMs`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mssmoothgroupsettings.html#cfn-medialive-channel-mssmoothgroupsettings-senddelayms)
    #[formwork(name = "SendDelayMs")]
    pub send_delay_ms: Prop<i64>,
    /// `SparseTrackType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mssmoothgroupsettings.html#cfn-medialive-channel-mssmoothgroupsettings-sparsetracktype)
    #[formwork(name = "SparseTrackType")]
    pub sparse_track_type: Prop<String>,
    /// `StreamManifestBehavior`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mssmoothgroupsettings.html#cfn-medialive-channel-mssmoothgroupsettings-streammanifestbehavior)
    #[formwork(name = "StreamManifestBehavior")]
    pub stream_manifest_behavior: Prop<String>,
    /// `TimestampOffset`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mssmoothgroupsettings.html#cfn-medialive-channel-mssmoothgroupsettings-timestampoffset)
    #[formwork(name = "TimestampOffset")]
    pub timestamp_offset: Prop<String>,
    /// `TimestampOffsetMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mssmoothgroupsettings.html#cfn-medialive-channel-mssmoothgroupsettings-timestampoffsetmode)
    #[formwork(name = "TimestampOffsetMode")]
    pub timestamp_offset_mode: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct MsSmoothOutputSettings {
    /// `H265PackagingType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mssmoothoutputsettings.html#cfn-medialive-channel-mssmoothoutputsettings-h265packagingtype)
    #[formwork(name = "H265PackagingType")]
    pub h265_packaging_type: Prop<String>,
    /// `NameModifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-mssmoothoutputsettings.html#cfn-medialive-channel-mssmoothoutputsettings-namemodifier)
    #[formwork(name = "NameModifier")]
    pub name_modifier: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct MulticastInputSettings {
    /// `SourceIpAddress`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-multicastinputsettings.html#cfn-medialive-channel-multicastinputsettings-sourceipaddress)
    #[formwork(name = "SourceIpAddress")]
    pub source_ip_address: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiplexContainerSettings {
    /// `MultiplexM2tsSettings`: `MultiplexM2tsSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-multiplexcontainersettings.html#cfn-medialive-channel-multiplexcontainersettings-multiplexm2tssettings)
    #[formwork(name = "MultiplexM2tsSettings")]
    pub multiplex_m2ts_settings: Prop<MultiplexM2tsSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiplexM2tsSettings {
    /// `AbsentInputAudioBehavior`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-multiplexm2tssettings.html#cfn-medialive-channel-multiplexm2tssettings-absentinputaudiobehavior)
    #[formwork(name = "AbsentInputAudioBehavior")]
    pub absent_input_audio_behavior: Prop<String>,
    /// `Arib`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-multiplexm2tssettings.html#cfn-medialive-channel-multiplexm2tssettings-arib)
    #[formwork(name = "Arib")]
    pub arib: Prop<String>,
    /// `AudioBufferModel`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-multiplexm2tssettings.html#cfn-medialive-channel-multiplexm2tssettings-audiobuffermodel)
    #[formwork(name = "AudioBufferModel")]
    pub audio_buffer_model: Prop<String>,
    /// `AudioFramesPerPes`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-multiplexm2tssettings.html#cfn-medialive-channel-multiplexm2tssettings-audioframesperpes)
    #[formwork(name = "AudioFramesPerPes")]
    pub audio_frames_per_pes: Prop<i64>,
    /// `AudioStreamType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-multiplexm2tssettings.html#cfn-medialive-channel-multiplexm2tssettings-audiostreamtype)
    #[formwork(name = "AudioStreamType")]
    pub audio_stream_type: Prop<String>,
    /// `CcDescriptor`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-multiplexm2tssettings.html#cfn-medialive-channel-multiplexm2tssettings-ccdescriptor)
    #[formwork(name = "CcDescriptor")]
    pub cc_descriptor: Prop<String>,
    /// `Ebif`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-multiplexm2tssettings.html#cfn-medialive-channel-multiplexm2tssettings-ebif)
    #[formwork(name = "Ebif")]
    pub ebif: Prop<String>,
    /// `EsRateInPes`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-multiplexm2tssettings.html#cfn-medialive-channel-multiplexm2tssettings-esrateinpes)
    #[formwork(name = "EsRateInPes")]
    pub es_rate_in_pes: Prop<String>,
    /// `Klv`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-multiplexm2tssettings.html#cfn-medialive-channel-multiplexm2tssettings-klv)
    #[formwork(name = "Klv")]
    pub klv: Prop<String>,
    /// `NielsenId3Behavior`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-multiplexm2tssettings.html#cfn-medialive-channel-multiplexm2tssettings-nielsenid3behavior)
    #[formwork(name = "NielsenId3Behavior")]
    pub nielsen_id3_behavior: Prop<String>,
    /// `PcrControl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-multiplexm2tssettings.html#cfn-medialive-channel-multiplexm2tssettings-pcrcontrol)
    #[formwork(name = "PcrControl")]
    pub pcr_control: Prop<String>,
    /// `PcrPeriod`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-multiplexm2tssettings.html#cfn-medialive-channel-multiplexm2tssettings-pcrperiod)
    #[formwork(name = "PcrPeriod")]
    pub pcr_period: Prop<i64>,
    /// `Scte35Control`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-multiplexm2tssettings.html#cfn-medialive-channel-multiplexm2tssettings-scte35control)
    #[formwork(name = "Scte35Control")]
    pub scte35_control: Prop<String>,
    /// `Scte35PrerollPullupMilliseconds`: a number, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-multiplexm2tssettings.html#cfn-medialive-channel-multiplexm2tssettings-scte35prerollpullupmilliseconds)
    #[formwork(name = "Scte35PrerollPullupMilliseconds")]
    pub scte35_preroll_pullup_milliseconds: Prop<f64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiplexOutputSettings {
    /// `ContainerSettings`: `MultiplexContainerSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-multiplexoutputsettings.html#cfn-medialive-channel-multiplexoutputsettings-containersettings)
    #[formwork(name = "ContainerSettings")]
    pub container_settings: Prop<MultiplexContainerSettings>,
    /// `Destination`: `OutputLocationRef`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-multiplexoutputsettings.html#cfn-medialive-channel-multiplexoutputsettings-destination)
    #[formwork(name = "Destination")]
    pub destination: Prop<OutputLocationRef>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiplexProgramChannelDestinationSettings {
    /// `MultiplexId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-multiplexprogramchanneldestinationsettings.html#cfn-medialive-channel-multiplexprogramchanneldestinationsettings-multiplexid)
    #[formwork(name = "MultiplexId")]
    pub multiplex_id: Prop<String>,
    /// `ProgramName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-multiplexprogramchanneldestinationsettings.html#cfn-medialive-channel-multiplexprogramchanneldestinationsettings-programname)
    #[formwork(name = "ProgramName")]
    pub program_name: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkInputSettings {
    /// `HlsInputSettings`: `HlsInputSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-networkinputsettings.html#cfn-medialive-channel-networkinputsettings-hlsinputsettings)
    #[formwork(name = "HlsInputSettings")]
    pub hls_input_settings: Prop<HlsInputSettings>,
    /// `MulticastInputSettings`: `MulticastInputSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-networkinputsettings.html#cfn-medialive-channel-networkinputsettings-multicastinputsettings)
    #[formwork(name = "MulticastInputSettings")]
    pub multicast_input_settings: Prop<MulticastInputSettings>,
    /// `ServerValidation`: text. Known values: `CHECK_CRYPTOGRAPHY_AND_VALIDATE_NAME`, `CHECK_CRYPTOGRAPHY_ONLY`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-networkinputsettings.html#cfn-medialive-channel-networkinputsettings-servervalidation)
    #[formwork(name = "ServerValidation")]
    pub server_validation: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct NielsenCbet {
    /// `CbetCheckDigitString`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-nielsencbet.html#cfn-medialive-channel-nielsencbet-cbetcheckdigitstring)
    #[formwork(name = "CbetCheckDigitString")]
    pub cbet_check_digit_string: Prop<String>,
    /// `CbetStepaside`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-nielsencbet.html#cfn-medialive-channel-nielsencbet-cbetstepaside)
    #[formwork(name = "CbetStepaside")]
    pub cbet_stepaside: Prop<String>,
    /// `Csid`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-nielsencbet.html#cfn-medialive-channel-nielsencbet-csid)
    #[formwork(name = "Csid")]
    pub csid: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct NielsenConfiguration {
    /// `DistributorId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-nielsenconfiguration.html#cfn-medialive-channel-nielsenconfiguration-distributorid)
    #[formwork(name = "DistributorId")]
    pub distributor_id: Prop<String>,
    /// `NielsenPcmToId3Tagging`: text. Known values: `DISABLED`, `ENABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-nielsenconfiguration.html#cfn-medialive-channel-nielsenconfiguration-nielsenpcmtoid3tagging)
    #[formwork(name = "NielsenPcmToId3Tagging")]
    pub nielsen_pcm_to_id3_tagging: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct NielsenNaesIiNwOnlySettings {
    /// `CheckDigitString`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-nielsennaesiinwonlysettings.html#cfn-medialive-channel-nielsennaesiinwonlysettings-checkdigitstring)
    #[formwork(name = "CheckDigitString")]
    pub check_digit_string: Prop<String>,
    /// `Sid`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-nielsennaesiinwonlysettings.html#cfn-medialive-channel-nielsennaesiinwonlysettings-sid)
    #[formwork(name = "Sid")]
    pub sid: Prop<f64>,
    /// `Timezone`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-nielsennaesiinwonlysettings.html#cfn-medialive-channel-nielsennaesiinwonlysettings-timezone)
    #[formwork(name = "Timezone")]
    pub timezone: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct NielsenWatermarksSettings {
    /// `NielsenCbetSettings`: `NielsenCbet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-nielsenwatermarkssettings.html#cfn-medialive-channel-nielsenwatermarkssettings-nielsencbetsettings)
    #[formwork(name = "NielsenCbetSettings")]
    pub nielsen_cbet_settings: Prop<NielsenCbet>,
    /// `NielsenDistributionType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-nielsenwatermarkssettings.html#cfn-medialive-channel-nielsenwatermarkssettings-nielsendistributiontype)
    #[formwork(name = "NielsenDistributionType")]
    pub nielsen_distribution_type: Prop<String>,
    /// `NielsenNaesIiNwSettings`: `NielsenNaesIiNwOnlySettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-nielsenwatermarkssettings.html#cfn-medialive-channel-nielsenwatermarkssettings-nielsennaesiinwsettings)
    #[formwork(name = "NielsenNaesIiNwSettings")]
    pub nielsen_naes_ii_nw_settings: Prop<NielsenNaesIiNwOnlySettings>,
    /// `NielsenNwOnlySettings`: `NielsenNaesIiNwOnlySettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-nielsenwatermarkssettings.html#cfn-medialive-channel-nielsenwatermarkssettings-nielsennwonlysettings)
    #[formwork(name = "NielsenNwOnlySettings")]
    pub nielsen_nw_only_settings: Prop<NielsenNaesIiNwOnlySettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct NoneFilterSettings {}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct Output {
    /// `AudioDescriptionNames`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-output.html#cfn-medialive-channel-output-audiodescriptionnames)
    #[formwork(name = "AudioDescriptionNames")]
    pub audio_description_names: Prop<Vec<String>>,
    /// `CaptionDescriptionNames`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-output.html#cfn-medialive-channel-output-captiondescriptionnames)
    #[formwork(name = "CaptionDescriptionNames")]
    pub caption_description_names: Prop<Vec<String>>,
    /// `OutputName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-output.html#cfn-medialive-channel-output-outputname)
    #[formwork(name = "OutputName")]
    pub output_name: Prop<String>,
    /// `OutputSettings`: `OutputSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-output.html#cfn-medialive-channel-output-outputsettings)
    #[formwork(name = "OutputSettings")]
    pub output_settings: Prop<OutputSettings>,
    /// `VideoDescriptionName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-output.html#cfn-medialive-channel-output-videodescriptionname)
    #[formwork(name = "VideoDescriptionName")]
    pub video_description_name: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutputDestination {
    /// `Id`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputdestination.html#cfn-medialive-channel-outputdestination-id)
    #[formwork(name = "Id")]
    pub id: Prop<String>,
    /// `LogicalInterfaceNames`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputdestination.html#cfn-medialive-channel-outputdestination-logicalinterfacenames)
    #[formwork(name = "LogicalInterfaceNames")]
    pub logical_interface_names: Prop<Vec<String>>,
    /// `MediaConnectRouterSettings`: a list; each `MediaConnectRouterOutputDestinationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputdestination.html#cfn-medialive-channel-outputdestination-mediaconnectroutersettings)
    #[formwork(name = "MediaConnectRouterSettings")]
    pub media_connect_router_settings: Prop<Vec<MediaConnectRouterOutputDestinationSettings>>,
    /// `MediaPackageSettings`: a list; each `MediaPackageOutputDestinationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputdestination.html#cfn-medialive-channel-outputdestination-mediapackagesettings)
    #[formwork(name = "MediaPackageSettings")]
    pub media_package_settings: Prop<Vec<MediaPackageOutputDestinationSettings>>,
    /// `MultiplexSettings`: `MultiplexProgramChannelDestinationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputdestination.html#cfn-medialive-channel-outputdestination-multiplexsettings)
    #[formwork(name = "MultiplexSettings")]
    pub multiplex_settings: Prop<MultiplexProgramChannelDestinationSettings>,
    /// `Settings`: a list; each `OutputDestinationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputdestination.html#cfn-medialive-channel-outputdestination-settings)
    #[formwork(name = "Settings")]
    pub settings: Prop<Vec<OutputDestinationSettings>>,
    /// `SrtSettings`: a list; each `SrtOutputDestinationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputdestination.html#cfn-medialive-channel-outputdestination-srtsettings)
    #[formwork(name = "SrtSettings")]
    pub srt_settings: Prop<Vec<SrtOutputDestinationSettings>>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutputDestinationSettings {
    /// `PasswordParam`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputdestinationsettings.html#cfn-medialive-channel-outputdestinationsettings-passwordparam)
    #[formwork(name = "PasswordParam")]
    pub password_param: Prop<String>,
    /// `StreamName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputdestinationsettings.html#cfn-medialive-channel-outputdestinationsettings-streamname)
    #[formwork(name = "StreamName")]
    pub stream_name: Prop<String>,
    /// `Url`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputdestinationsettings.html#cfn-medialive-channel-outputdestinationsettings-url)
    #[formwork(name = "Url")]
    pub url: Prop<String>,
    /// `Username`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputdestinationsettings.html#cfn-medialive-channel-outputdestinationsettings-username)
    #[formwork(name = "Username")]
    pub username: Prop<String>,
    /// `VirtualSourceAddress`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputdestinationsettings.html#cfn-medialive-channel-outputdestinationsettings-virtualsourceaddress)
    #[formwork(name = "VirtualSourceAddress")]
    pub virtual_source_address: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutputGroup {
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputgroup.html#cfn-medialive-channel-outputgroup-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `OutputGroupSettings`: `OutputGroupSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputgroup.html#cfn-medialive-channel-outputgroup-outputgroupsettings)
    #[formwork(name = "OutputGroupSettings")]
    pub output_group_settings: Prop<OutputGroupSettings>,
    /// `Outputs`: a list; each `Output`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputgroup.html#cfn-medialive-channel-outputgroup-outputs)
    #[formwork(name = "Outputs")]
    pub outputs: Prop<Vec<Output>>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutputGroupSettings {
    /// `ArchiveGroupSettings`: `ArchiveGroupSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputgroupsettings.html#cfn-medialive-channel-outputgroupsettings-archivegroupsettings)
    #[formwork(name = "ArchiveGroupSettings")]
    pub archive_group_settings: Prop<ArchiveGroupSettings>,
    /// `CmafIngestGroupSettings`: `CmafIngestGroupSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputgroupsettings.html#cfn-medialive-channel-outputgroupsettings-cmafingestgroupsettings)
    #[formwork(name = "CmafIngestGroupSettings")]
    pub cmaf_ingest_group_settings: Prop<CmafIngestGroupSettings>,
    /// `FrameCaptureGroupSettings`: `FrameCaptureGroupSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputgroupsettings.html#cfn-medialive-channel-outputgroupsettings-framecapturegroupsettings)
    #[formwork(name = "FrameCaptureGroupSettings")]
    pub frame_capture_group_settings: Prop<FrameCaptureGroupSettings>,
    /// `HlsGroupSettings`: `HlsGroupSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputgroupsettings.html#cfn-medialive-channel-outputgroupsettings-hlsgroupsettings)
    #[formwork(name = "HlsGroupSettings")]
    pub hls_group_settings: Prop<HlsGroupSettings>,
    /// `MediaConnectRouterGroupSettings`: `MediaConnectRouterGroupSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputgroupsettings.html#cfn-medialive-channel-outputgroupsettings-mediaconnectroutergroupsettings)
    #[formwork(name = "MediaConnectRouterGroupSettings")]
    pub media_connect_router_group_settings: Prop<MediaConnectRouterGroupSettings>,
    /// `MediaPackageGroupSettings`: `MediaPackageGroupSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputgroupsettings.html#cfn-medialive-channel-outputgroupsettings-mediapackagegroupsettings)
    #[formwork(name = "MediaPackageGroupSettings")]
    pub media_package_group_settings: Prop<MediaPackageGroupSettings>,
    /// `MsSmoothGroupSettings`: `MsSmoothGroupSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputgroupsettings.html#cfn-medialive-channel-outputgroupsettings-mssmoothgroupsettings)
    #[formwork(name = "MsSmoothGroupSettings")]
    pub ms_smooth_group_settings: Prop<MsSmoothGroupSettings>,
    /// `MultiplexGroupSettings`: `EmptyConfigurationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputgroupsettings.html#cfn-medialive-channel-outputgroupsettings-multiplexgroupsettings)
    #[formwork(name = "MultiplexGroupSettings")]
    pub multiplex_group_settings: Prop<EmptyConfigurationSettings>,
    /// `RtmpGroupSettings`: `RtmpGroupSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputgroupsettings.html#cfn-medialive-channel-outputgroupsettings-rtmpgroupsettings)
    #[formwork(name = "RtmpGroupSettings")]
    pub rtmp_group_settings: Prop<RtmpGroupSettings>,
    /// `SrtGroupSettings`: `SrtGroupSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputgroupsettings.html#cfn-medialive-channel-outputgroupsettings-srtgroupsettings)
    #[formwork(name = "SrtGroupSettings")]
    pub srt_group_settings: Prop<SrtGroupSettings>,
    /// `UdpGroupSettings`: `UdpGroupSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputgroupsettings.html#cfn-medialive-channel-outputgroupsettings-udpgroupsettings)
    #[formwork(name = "UdpGroupSettings")]
    pub udp_group_settings: Prop<UdpGroupSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutputLocationRef {
    /// `DestinationRefId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputlocationref.html#cfn-medialive-channel-outputlocationref-destinationrefid)
    #[formwork(name = "DestinationRefId")]
    pub destination_ref_id: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutputLockingSettings {
    /// `DisabledLockingSettings`: `DisabledLockingSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputlockingsettings.html#cfn-medialive-channel-outputlockingsettings-disabledlockingsettings)
    #[formwork(name = "DisabledLockingSettings")]
    pub disabled_locking_settings: Prop<DisabledLockingSettings>,
    /// `EpochLockingSettings`: `EpochLockingSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputlockingsettings.html#cfn-medialive-channel-outputlockingsettings-epochlockingsettings)
    #[formwork(name = "EpochLockingSettings")]
    pub epoch_locking_settings: Prop<EpochLockingSettings>,
    /// `PipelineLockingSettings`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputlockingsettings.html#cfn-medialive-channel-outputlockingsettings-pipelinelockingsettings)
    #[formwork(name = "PipelineLockingSettings")]
    pub pipeline_locking_settings: Prop<Json>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutputSettings {
    /// `ArchiveOutputSettings`: `ArchiveOutputSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputsettings.html#cfn-medialive-channel-outputsettings-archiveoutputsettings)
    #[formwork(name = "ArchiveOutputSettings")]
    pub archive_output_settings: Prop<ArchiveOutputSettings>,
    /// `CmafIngestOutputSettings`: `CmafIngestOutputSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputsettings.html#cfn-medialive-channel-outputsettings-cmafingestoutputsettings)
    #[formwork(name = "CmafIngestOutputSettings")]
    pub cmaf_ingest_output_settings: Prop<CmafIngestOutputSettings>,
    /// `FrameCaptureOutputSettings`: `FrameCaptureOutputSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputsettings.html#cfn-medialive-channel-outputsettings-framecaptureoutputsettings)
    #[formwork(name = "FrameCaptureOutputSettings")]
    pub frame_capture_output_settings: Prop<FrameCaptureOutputSettings>,
    /// `HlsOutputSettings`: `HlsOutputSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputsettings.html#cfn-medialive-channel-outputsettings-hlsoutputsettings)
    #[formwork(name = "HlsOutputSettings")]
    pub hls_output_settings: Prop<HlsOutputSettings>,
    /// `MediaConnectRouterOutputSettings`: `MediaConnectRouterOutputSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputsettings.html#cfn-medialive-channel-outputsettings-mediaconnectrouteroutputsettings)
    #[formwork(name = "MediaConnectRouterOutputSettings")]
    pub media_connect_router_output_settings: Prop<MediaConnectRouterOutputSettings>,
    /// `MediaPackageOutputSettings`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputsettings.html#cfn-medialive-channel-outputsettings-mediapackageoutputsettings)
    #[formwork(name = "MediaPackageOutputSettings")]
    pub media_package_output_settings: Prop<Json>,
    /// `MsSmoothOutputSettings`: `MsSmoothOutputSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputsettings.html#cfn-medialive-channel-outputsettings-mssmoothoutputsettings)
    #[formwork(name = "MsSmoothOutputSettings")]
    pub ms_smooth_output_settings: Prop<MsSmoothOutputSettings>,
    /// `MultiplexOutputSettings`: `MultiplexOutputSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputsettings.html#cfn-medialive-channel-outputsettings-multiplexoutputsettings)
    #[formwork(name = "MultiplexOutputSettings")]
    pub multiplex_output_settings: Prop<MultiplexOutputSettings>,
    /// `RtmpOutputSettings`: `RtmpOutputSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputsettings.html#cfn-medialive-channel-outputsettings-rtmpoutputsettings)
    #[formwork(name = "RtmpOutputSettings")]
    pub rtmp_output_settings: Prop<RtmpOutputSettings>,
    /// `SrtOutputSettings`: `SrtOutputSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputsettings.html#cfn-medialive-channel-outputsettings-srtoutputsettings)
    #[formwork(name = "SrtOutputSettings")]
    pub srt_output_settings: Prop<SrtOutputSettings>,
    /// `UdpOutputSettings`: `UdpOutputSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-outputsettings.html#cfn-medialive-channel-outputsettings-udpoutputsettings)
    #[formwork(name = "UdpOutputSettings")]
    pub udp_output_settings: Prop<UdpOutputSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct PerceptualFilterSettings {
    /// `Strength`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-perceptualfiltersettings.html#cfn-medialive-channel-perceptualfiltersettings-strength)
    #[formwork(name = "Strength")]
    pub strength: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrimaryChannelSettings {
    /// `LinkedChannelType`: text. Known values: `FOLLOWING_CHANNEL`, `PRIMARY_CHANNEL`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-primarychannelsettings.html#cfn-medialive-channel-primarychannelsettings-linkedchanneltype)
    #[formwork(name = "LinkedChannelType")]
    pub linked_channel_type: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct RemixSettings {
    /// `ChannelMappings`: a list; each `AudioChannelMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-remixsettings.html#cfn-medialive-channel-remixsettings-channelmappings)
    #[formwork(name = "ChannelMappings")]
    pub channel_mappings: Prop<Vec<AudioChannelMapping>>,
    /// `ChannelsIn`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-remixsettings.html#cfn-medialive-channel-remixsettings-channelsin)
    #[formwork(name = "ChannelsIn")]
    pub channels_in: Prop<i64>,
    /// `ChannelsOut`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-remixsettings.html#cfn-medialive-channel-remixsettings-channelsout)
    #[formwork(name = "ChannelsOut")]
    pub channels_out: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct RtmpGroupSettings {
    /// `AdMarkers`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-rtmpgroupsettings.html#cfn-medialive-channel-rtmpgroupsettings-admarkers)
    #[formwork(name = "AdMarkers")]
    pub ad_markers: Prop<Vec<String>>,
    /// `AuthenticationScheme`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-rtmpgroupsettings.html#cfn-medialive-channel-rtmpgroupsettings-authenticationscheme)
    #[formwork(name = "AuthenticationScheme")]
    pub authentication_scheme: Prop<String>,
    /// `CacheFullBehavior`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-rtmpgroupsettings.html#cfn-medialive-channel-rtmpgroupsettings-cachefullbehavior)
    #[formwork(name = "CacheFullBehavior")]
    pub cache_full_behavior: Prop<String>,
    /// `CacheLength`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-rtmpgroupsettings.html#cfn-medialive-channel-rtmpgroupsettings-cachelength)
    #[formwork(name = "CacheLength")]
    pub cache_length: Prop<i64>,
    /// `CaptionData`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-rtmpgroupsettings.html#cfn-medialive-channel-rtmpgroupsettings-captiondata)
    #[formwork(name = "CaptionData")]
    pub caption_data: Prop<String>,
    /// `IncludeFillerNalUnits`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-rtmpgroupsettings.html#cfn-medialive-channel-rtmpgroupsettings-includefillernalunits)
    #[formwork(name = "IncludeFillerNalUnits")]
    pub include_filler_nal_units: Prop<String>,
    /// `InputLossAction`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-rtmpgroupsettings.html#cfn-medialive-channel-rtmpgroupsettings-inputlossaction)
    #[formwork(name = "InputLossAction")]
    pub input_loss_action: Prop<String>,
    /// `RestartDelay`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-rtmpgroupsettings.html#cfn-medialive-channel-rtmpgroupsettings-restartdelay)
    #[formwork(name = "RestartDelay")]
    pub restart_delay: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct RtmpOutputSettings {
    /// `CertificateMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-rtmpoutputsettings.html#cfn-medialive-channel-rtmpoutputsettings-certificatemode)
    #[formwork(name = "CertificateMode")]
    pub certificate_mode: Prop<String>,
    /// `ConnectionRetryInterval`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-rtmpoutputsettings.html#cfn-medialive-channel-rtmpoutputsettings-connectionretryinterval)
    #[formwork(name = "ConnectionRetryInterval")]
    pub connection_retry_interval: Prop<i64>,
    /// `Destination`: `OutputLocationRef`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-rtmpoutputsettings.html#cfn-medialive-channel-rtmpoutputsettings-destination)
    #[formwork(name = "Destination")]
    pub destination: Prop<OutputLocationRef>,
    /// `NumRetries`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-rtmpoutputsettings.html#cfn-medialive-channel-rtmpoutputsettings-numretries)
    #[formwork(name = "NumRetries")]
    pub num_retries: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct Scte20SourceSettings {
    /// `Convert608To708`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-scte20sourcesettings.html#cfn-medialive-channel-scte20sourcesettings-convert608to708)
    #[formwork(name = "Convert608To708")]
    pub convert608_to708: Prop<String>,
    /// `Source608ChannelNumber`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-scte20sourcesettings.html#cfn-medialive-channel-scte20sourcesettings-source608channelnumber)
    #[formwork(name = "Source608ChannelNumber")]
    pub source608_channel_number: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct Scte27DvbSubSourceSettings {
    /// `OcrLanguage`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-scte27dvbsubsourcesettings.html#cfn-medialive-channel-scte27dvbsubsourcesettings-ocrlanguage)
    #[formwork(name = "OcrLanguage")]
    pub ocr_language: Prop<String>,
    /// `Pid`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-scte27dvbsubsourcesettings.html#cfn-medialive-channel-scte27dvbsubsourcesettings-pid)
    #[formwork(name = "Pid")]
    pub pid: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct Scte35SpliceInsertTimeSignalAposSettings {
    /// `AdAvailOffset`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-scte35spliceinserttimesignalapossettings.html#cfn-medialive-channel-scte35spliceinserttimesignalapossettings-adavailoffset)
    #[formwork(name = "AdAvailOffset")]
    pub ad_avail_offset: Prop<i64>,
    /// `NoRegionalBlackoutFlag`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-scte35spliceinserttimesignalapossettings.html#cfn-medialive-channel-scte35spliceinserttimesignalapossettings-noregionalblackoutflag)
    #[formwork(name = "NoRegionalBlackoutFlag")]
    pub no_regional_blackout_flag: Prop<String>,
    /// `WebDeliveryAllowedFlag`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-scte35spliceinserttimesignalapossettings.html#cfn-medialive-channel-scte35spliceinserttimesignalapossettings-webdeliveryallowedflag)
    #[formwork(name = "WebDeliveryAllowedFlag")]
    pub web_delivery_allowed_flag: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct SmartSubtitleSourceSettings {
    /// `CaptionSynchronizationMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-smartsubtitlesourcesettings.html#cfn-medialive-channel-smartsubtitlesourcesettings-captionsynchronizationmode)
    #[formwork(name = "CaptionSynchronizationMode")]
    pub caption_synchronization_mode: Prop<String>,
    /// `InferenceFeedOutput`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-smartsubtitlesourcesettings.html#cfn-medialive-channel-smartsubtitlesourcesettings-inferencefeedoutput)
    #[formwork(name = "InferenceFeedOutput")]
    pub inference_feed_output: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct SrtGroupSettings {
    /// `InputLossAction`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-srtgroupsettings.html#cfn-medialive-channel-srtgroupsettings-inputlossaction)
    #[formwork(name = "InputLossAction")]
    pub input_loss_action: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct SrtOutputDestinationSettings {
    /// `ConnectionMode`: text. Known values: `CALLER`, `LISTENER`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-srtoutputdestinationsettings.html#cfn-medialive-channel-srtoutputdestinationsettings-connectionmode)
    #[formwork(name = "ConnectionMode")]
    pub connection_mode: Prop<String>,
    /// `EncryptionPassphraseSecretArn`: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-srtoutputdestinationsettings.html#cfn-medialive-channel-srtoutputdestinationsettings-encryptionpassphrasesecretarn)
    #[formwork(name = "EncryptionPassphraseSecretArn")]
    pub encryption_passphrase_secret_arn: Prop<accepts::SecretArn>,
    /// `ListenerPort`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-srtoutputdestinationsettings.html#cfn-medialive-channel-srtoutputdestinationsettings-listenerport)
    #[formwork(name = "ListenerPort")]
    pub listener_port: Prop<i64>,
    /// `StreamId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-srtoutputdestinationsettings.html#cfn-medialive-channel-srtoutputdestinationsettings-streamid)
    #[formwork(name = "StreamId")]
    pub stream_id: Prop<String>,
    /// `Url`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-srtoutputdestinationsettings.html#cfn-medialive-channel-srtoutputdestinationsettings-url)
    #[formwork(name = "Url")]
    pub url: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct SrtOutputSettings {
    /// `BufferMsec`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-srtoutputsettings.html#cfn-medialive-channel-srtoutputsettings-buffermsec)
    #[formwork(name = "BufferMsec")]
    pub buffer_msec: Prop<i64>,
    /// `ContainerSettings`: `UdpMediaConnectRouterContainerSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-srtoutputsettings.html#cfn-medialive-channel-srtoutputsettings-containersettings)
    #[formwork(name = "ContainerSettings")]
    pub container_settings: Prop<UdpMediaConnectRouterContainerSettings>,
    /// `Destination`: `OutputLocationRef`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-srtoutputsettings.html#cfn-medialive-channel-srtoutputsettings-destination)
    #[formwork(name = "Destination")]
    pub destination: Prop<OutputLocationRef>,
    /// `EncryptionType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-srtoutputsettings.html#cfn-medialive-channel-srtoutputsettings-encryptiontype)
    #[formwork(name = "EncryptionType")]
    pub encryption_type: Prop<String>,
    /// `Latency`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-srtoutputsettings.html#cfn-medialive-channel-srtoutputsettings-latency)
    #[formwork(name = "Latency")]
    pub latency: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct StandardHlsSettings {
    /// `AudioRenditionSets`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-standardhlssettings.html#cfn-medialive-channel-standardhlssettings-audiorenditionsets)
    #[formwork(name = "AudioRenditionSets")]
    pub audio_rendition_sets: Prop<String>,
    /// `M3u8Settings`: `M3u8Settings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-standardhlssettings.html#cfn-medialive-channel-standardhlssettings-m3u8settings)
    #[formwork(name = "M3u8Settings")]
    pub m3u8_settings: Prop<M3u8Settings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct StaticKeySettings {
    /// `KeyProviderServer`: `InputLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-statickeysettings.html#cfn-medialive-channel-statickeysettings-keyproviderserver)
    #[formwork(name = "KeyProviderServer")]
    pub key_provider_server: Prop<InputLocation>,
    /// `StaticKeyValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-statickeysettings.html#cfn-medialive-channel-statickeysettings-statickeyvalue)
    #[formwork(name = "StaticKeyValue")]
    pub static_key_value: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct TeletextSourceSettings {
    /// `OutputRectangle`: `CaptionRectangle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-teletextsourcesettings.html#cfn-medialive-channel-teletextsourcesettings-outputrectangle)
    #[formwork(name = "OutputRectangle")]
    pub output_rectangle: Prop<CaptionRectangle>,
    /// `PageNumber`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-teletextsourcesettings.html#cfn-medialive-channel-teletextsourcesettings-pagenumber)
    #[formwork(name = "PageNumber")]
    pub page_number: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct TemporalFilterSettings {
    /// `PostFilterSharpening`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-temporalfiltersettings.html#cfn-medialive-channel-temporalfiltersettings-postfiltersharpening)
    #[formwork(name = "PostFilterSharpening")]
    pub post_filter_sharpening: Prop<String>,
    /// `Strength`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-temporalfiltersettings.html#cfn-medialive-channel-temporalfiltersettings-strength)
    #[formwork(name = "Strength")]
    pub strength: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct TextCaptionPositionSettings {
    /// `YPositionPercentage`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-textcaptionpositionsettings.html#cfn-medialive-channel-textcaptionpositionsettings-ypositionpercentage)
    #[formwork(name = "YPositionPercentage")]
    pub y_position_percentage: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct ThumbnailConfiguration {
    /// `State`: text. Known values: `AUTO`, `DISABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-thumbnailconfiguration.html#cfn-medialive-channel-thumbnailconfiguration-state)
    #[formwork(name = "State")]
    pub state: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimecodeBurninSettings {
    /// `FontSize`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-timecodeburninsettings.html#cfn-medialive-channel-timecodeburninsettings-fontsize)
    #[formwork(name = "FontSize")]
    pub font_size: Prop<String>,
    /// `Position`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-timecodeburninsettings.html#cfn-medialive-channel-timecodeburninsettings-position)
    #[formwork(name = "Position")]
    pub position: Prop<String>,
    /// `Prefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-timecodeburninsettings.html#cfn-medialive-channel-timecodeburninsettings-prefix)
    #[formwork(name = "Prefix")]
    pub prefix: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimecodeConfig {
    /// `Source`: text. Known values: `EMBEDDED`, `SYSTEMCLOCK`, `ZEROBASED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-timecodeconfig.html#cfn-medialive-channel-timecodeconfig-source)
    #[formwork(name = "Source")]
    pub source: Prop<String>,
    /// `SyncThreshold`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-timecodeconfig.html#cfn-medialive-channel-timecodeconfig-syncthreshold)
    #[formwork(name = "SyncThreshold")]
    pub sync_threshold: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct TtmlDestinationSettings {
    /// `Position`: `TextCaptionPositionSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-ttmldestinationsettings.html#cfn-medialive-channel-ttmldestinationsettings-position)
    #[formwork(name = "Position")]
    pub position: Prop<TextCaptionPositionSettings>,
    /// `StyleControl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-ttmldestinationsettings.html#cfn-medialive-channel-ttmldestinationsettings-stylecontrol)
    #[formwork(name = "StyleControl")]
    pub style_control: Prop<String>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct UdpGroupSettings {
    /// `InputLossAction`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-udpgroupsettings.html#cfn-medialive-channel-udpgroupsettings-inputlossaction)
    #[formwork(name = "InputLossAction")]
    pub input_loss_action: Prop<String>,
    /// `TimedMetadataId3Frame`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-udpgroupsettings.html#cfn-medialive-channel-udpgroupsettings-timedmetadataid3frame)
    #[formwork(name = "TimedMetadataId3Frame")]
    pub timed_metadata_id3_frame: Prop<String>,
    /// `TimedMetadataId3Period`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-udpgroupsettings.html#cfn-medialive-channel-udpgroupsettings-timedmetadataid3period)
    #[formwork(name = "TimedMetadataId3Period")]
    pub timed_metadata_id3_period: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct UdpMediaConnectRouterContainerSettings {
    /// `M2tsSettings`: `M2tsSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-udpmediaconnectroutercontainersettings.html#cfn-medialive-channel-udpmediaconnectroutercontainersettings-m2tssettings)
    #[formwork(name = "M2tsSettings")]
    pub m2ts_settings: Prop<M2tsSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct UdpOutputSettings {
    /// `BufferMsec`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-udpoutputsettings.html#cfn-medialive-channel-udpoutputsettings-buffermsec)
    #[formwork(name = "BufferMsec")]
    pub buffer_msec: Prop<i64>,
    /// `ContainerSettings`: `UdpMediaConnectRouterContainerSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-udpoutputsettings.html#cfn-medialive-channel-udpoutputsettings-containersettings)
    #[formwork(name = "ContainerSettings")]
    pub container_settings: Prop<UdpMediaConnectRouterContainerSettings>,
    /// `Destination`: `OutputLocationRef`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-udpoutputsettings.html#cfn-medialive-channel-udpoutputsettings-destination)
    #[formwork(name = "Destination")]
    pub destination: Prop<OutputLocationRef>,
    /// `FecOutputSettings`: `FecOutputSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-udpoutputsettings.html#cfn-medialive-channel-udpoutputsettings-fecoutputsettings)
    #[formwork(name = "FecOutputSettings")]
    pub fec_output_settings: Prop<FecOutputSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct VideoBlackFailoverSettings {
    /// `BlackDetectThreshold`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videoblackfailoversettings.html#cfn-medialive-channel-videoblackfailoversettings-blackdetectthreshold)
    #[formwork(name = "BlackDetectThreshold")]
    pub black_detect_threshold: Prop<f64>,
    /// `VideoBlackThresholdMsec`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videoblackfailoversettings.html#cfn-medialive-channel-videoblackfailoversettings-videoblackthresholdmsec)
    #[formwork(name = "VideoBlackThresholdMsec")]
    pub video_black_threshold_msec: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct VideoCodecSettings {
    /// `Av1Settings`: `Av1Settings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videocodecsettings.html#cfn-medialive-channel-videocodecsettings-av1settings)
    #[formwork(name = "Av1Settings")]
    pub av1_settings: Prop<Av1Settings>,
    /// `FrameCaptureSettings`: `FrameCaptureSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videocodecsettings.html#cfn-medialive-channel-videocodecsettings-framecapturesettings)
    #[formwork(name = "FrameCaptureSettings")]
    pub frame_capture_settings: Prop<FrameCaptureSettings>,
    /// `H264Settings`: `H264Settings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videocodecsettings.html#cfn-medialive-channel-videocodecsettings-h264settings)
    #[formwork(name = "H264Settings")]
    pub h264_settings: Prop<H264Settings>,
    /// `H265Settings`: `H265Settings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videocodecsettings.html#cfn-medialive-channel-videocodecsettings-h265settings)
    #[formwork(name = "H265Settings")]
    pub h265_settings: Prop<H265Settings>,
    /// `Mpeg2Settings`: `Mpeg2Settings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videocodecsettings.html#cfn-medialive-channel-videocodecsettings-mpeg2settings)
    #[formwork(name = "Mpeg2Settings")]
    pub mpeg2_settings: Prop<Mpeg2Settings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct VideoDescription {
    /// `Border`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videodescription.html#cfn-medialive-channel-videodescription-border)
    #[formwork(name = "Border")]
    pub border: Prop<i64>,
    /// `CodecSettings`: `VideoCodecSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videodescription.html#cfn-medialive-channel-videodescription-codecsettings)
    #[formwork(name = "CodecSettings")]
    pub codec_settings: Prop<VideoCodecSettings>,
    /// `CropRectangle`: `VideoPositionRectangle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videodescription.html#cfn-medialive-channel-videodescription-croprectangle)
    #[formwork(name = "CropRectangle")]
    pub crop_rectangle: Prop<VideoPositionRectangle>,
    /// `Height`: an integer, in pixels. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videodescription.html#cfn-medialive-channel-videodescription-height)
    #[formwork(name = "Height")]
    pub height: Prop<i64>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videodescription.html#cfn-medialive-channel-videodescription-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `OutputPositionRectangle`: `VideoPositionRectangle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videodescription.html#cfn-medialive-channel-videodescription-outputpositionrectangle)
    #[formwork(name = "OutputPositionRectangle")]
    pub output_position_rectangle: Prop<VideoPositionRectangle>,
    /// `RespondToAfd`: text. Known values: `NONE`, `PASSTHROUGH`, `RESPOND`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videodescription.html#cfn-medialive-channel-videodescription-respondtoafd)
    #[formwork(name = "RespondToAfd")]
    pub respond_to_afd: Prop<String>,
    /// `ScalingBehavior`: text. Known values: `DEFAULT`, `SMART_CROP`, `STRETCH_TO_OUTPUT`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videodescription.html#cfn-medialive-channel-videodescription-scalingbehavior)
    #[formwork(name = "ScalingBehavior")]
    pub scaling_behavior: Prop<String>,
    /// `Sharpness`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videodescription.html#cfn-medialive-channel-videodescription-sharpness)
    #[formwork(name = "Sharpness")]
    pub sharpness: Prop<i64>,
    /// `Width`: an integer, in pixels. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videodescription.html#cfn-medialive-channel-videodescription-width)
    #[formwork(name = "Width")]
    pub width: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct VideoPositionRectangle {
    /// `Height`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videopositionrectangle.html#cfn-medialive-channel-videopositionrectangle-height)
    #[formwork(name = "Height")]
    pub height: Prop<i64>,
    /// `Width`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videopositionrectangle.html#cfn-medialive-channel-videopositionrectangle-width)
    #[formwork(name = "Width")]
    pub width: Prop<i64>,
    /// `X`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videopositionrectangle.html#cfn-medialive-channel-videopositionrectangle-x)
    #[formwork(name = "X")]
    pub x: Prop<i64>,
    /// `Y`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videopositionrectangle.html#cfn-medialive-channel-videopositionrectangle-y)
    #[formwork(name = "Y")]
    pub y: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct VideoSelector {
    /// `ColorSpace`: text. Known values: `FOLLOW`, `HDR10`, `HLG_2020`, `REC_601`, `REC_709`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videoselector.html#cfn-medialive-channel-videoselector-colorspace)
    #[formwork(name = "ColorSpace")]
    pub color_space: Prop<String>,
    /// `ColorSpaceSettings`: `VideoSelectorColorSpaceSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videoselector.html#cfn-medialive-channel-videoselector-colorspacesettings)
    #[formwork(name = "ColorSpaceSettings")]
    pub color_space_settings: Prop<VideoSelectorColorSpaceSettings>,
    /// `ColorSpaceUsage`: text. Known values: `FALLBACK`, `FORCE`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videoselector.html#cfn-medialive-channel-videoselector-colorspaceusage)
    #[formwork(name = "ColorSpaceUsage")]
    pub color_space_usage: Prop<String>,
    /// `SelectorSettings`: `VideoSelectorSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videoselector.html#cfn-medialive-channel-videoselector-selectorsettings)
    #[formwork(name = "SelectorSettings")]
    pub selector_settings: Prop<VideoSelectorSettings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct VideoSelectorColorSpaceSettings {
    /// `Hdr10Settings`: `Hdr10Settings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videoselectorcolorspacesettings.html#cfn-medialive-channel-videoselectorcolorspacesettings-hdr10settings)
    #[formwork(name = "Hdr10Settings")]
    pub hdr10_settings: Prop<Hdr10Settings>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct VideoSelectorPid {
    /// `Pid`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videoselectorpid.html#cfn-medialive-channel-videoselectorpid-pid)
    #[formwork(name = "Pid")]
    pub pid: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct VideoSelectorProgramId {
    /// `ProgramId`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videoselectorprogramid.html#cfn-medialive-channel-videoselectorprogramid-programid)
    #[formwork(name = "ProgramId")]
    pub program_id: Prop<i64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct VideoSelectorSettings {
    /// `VideoSelectorPid`: `VideoSelectorPid`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videoselectorsettings.html#cfn-medialive-channel-videoselectorsettings-videoselectorpid)
    #[formwork(name = "VideoSelectorPid")]
    pub video_selector_pid: Prop<VideoSelectorPid>,
    /// `VideoSelectorProgramId`: `VideoSelectorProgramId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-videoselectorsettings.html#cfn-medialive-channel-videoselectorsettings-videoselectorprogramid)
    #[formwork(name = "VideoSelectorProgramId")]
    pub video_selector_program_id: Prop<VideoSelectorProgramId>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcOutputSettings {
    /// `PublicAddressAllocationIds`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-vpcoutputsettings.html#cfn-medialive-channel-vpcoutputsettings-publicaddressallocationids)
    #[formwork(name = "PublicAddressAllocationIds")]
    pub public_address_allocation_ids: Prop<Vec<String>>,
    /// `SecurityGroupIds`: a list; each `SecurityGroupId` or `MediaLiveInputSecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-vpcoutputsettings.html#cfn-medialive-channel-vpcoutputsettings-securitygroupids)
    #[formwork(name = "SecurityGroupIds")]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupIdOrSimilar>>,
    /// `SubnetIds`: a list; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-vpcoutputsettings.html#cfn-medialive-channel-vpcoutputsettings-subnetids)
    #[formwork(name = "SubnetIds")]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct WavSettings {
    /// `BitDepth`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-wavsettings.html#cfn-medialive-channel-wavsettings-bitdepth)
    #[formwork(name = "BitDepth")]
    pub bit_depth: Prop<f64>,
    /// `CodingMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-wavsettings.html#cfn-medialive-channel-wavsettings-codingmode)
    #[formwork(name = "CodingMode")]
    pub coding_mode: Prop<String>,
    /// `SampleRate`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-wavsettings.html#cfn-medialive-channel-wavsettings-samplerate)
    #[formwork(name = "SampleRate")]
    pub sample_rate: Prop<f64>,
}

/// An object within `AWS::MediaLive::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct WebvttDestinationSettings {
    /// `Position`: `TextCaptionPositionSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-webvttdestinationsettings.html#cfn-medialive-channel-webvttdestinationsettings-position)
    #[formwork(name = "Position")]
    pub position: Prop<TextCaptionPositionSettings>,
    /// `StyleControl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-channel-webvttdestinationsettings.html#cfn-medialive-channel-webvttdestinationsettings-stylecontrol)
    #[formwork(name = "StyleControl")]
    pub style_control: Prop<String>,
}
