// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaLive::Multiplexprogram` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Property, Resource, Token};

/// `AWS::MediaLive::Multiplexprogram`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-multiplexprogram.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaLive::Multiplexprogram")]
#[formwork(attributes(
    channel_id: String = "ChannelId",
))]
#[formwork(
    identifier("ProgramName", "MultiplexId"), physical_name("ProgramName", "MultiplexId"),
    create_only("MultiplexId", "ProgramName"), write_only("PreferredChannelPipeline"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2",
        "il-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("medialive:DescribeMultiplexProgram"),
)]
#[non_exhaustive]
pub struct Multiplexprogram {
    /// `MultiplexId`: `MediaLiveMultiplexId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-multiplexprogram.html#cfn-medialive-multiplexprogram-multiplexid)
    #[formwork(name = "MultiplexId")]
    pub multiplex_id: Prop<accepts::MediaLiveMultiplexId>,
    /// `MultiplexProgramSettings`: `MultiplexProgramSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-multiplexprogram.html#cfn-medialive-multiplexprogram-multiplexprogramsettings)
    #[formwork(name = "MultiplexProgramSettings")]
    pub multiplex_program_settings: Prop<MultiplexProgramSettings>,
    /// `PacketIdentifiersMap`: `MultiplexProgramPacketIdentifiersMap`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-multiplexprogram.html#cfn-medialive-multiplexprogram-packetidentifiersmap)
    #[formwork(name = "PacketIdentifiersMap")]
    pub packet_identifiers_map: Prop<MultiplexProgramPacketIdentifiersMap>,
    /// `PipelineDetails`: a list; each `MultiplexProgramPipelineDetail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-multiplexprogram.html#cfn-medialive-multiplexprogram-pipelinedetails)
    #[formwork(name = "PipelineDetails")]
    pub pipeline_details: Prop<Vec<MultiplexProgramPipelineDetail>>,
    /// `PreferredChannelPipeline`: `PreferredChannelPipeline`. Variants: `CurrentlyActive`, `Pipeline0`, `Pipeline1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-multiplexprogram.html#cfn-medialive-multiplexprogram-preferredchannelpipeline)
    #[formwork(name = "PreferredChannelPipeline")]
    pub preferred_channel_pipeline: Prop<PreferredChannelPipeline>,
    /// `ProgramName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-multiplexprogram.html#cfn-medialive-multiplexprogram-programname)
    #[formwork(name = "ProgramName")]
    pub program_name: Prop<String>,
}

/// An object within `AWS::MediaLive::Multiplexprogram`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiplexProgramPacketIdentifiersMap {
    /// `AudioPids`: a list; each an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap.html#cfn-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap-audiopids)
    #[formwork(name = "AudioPids")]
    pub audio_pids: Prop<Vec<i64>>,
    /// `DvbSubPids`: a list; each an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap.html#cfn-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap-dvbsubpids)
    #[formwork(name = "DvbSubPids")]
    pub dvb_sub_pids: Prop<Vec<i64>>,
    /// `DvbTeletextPid`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap.html#cfn-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap-dvbteletextpid)
    #[formwork(name = "DvbTeletextPid")]
    pub dvb_teletext_pid: Prop<i64>,
    /// `EtvPlatformPid`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap.html#cfn-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap-etvplatformpid)
    #[formwork(name = "EtvPlatformPid")]
    pub etv_platform_pid: Prop<i64>,
    /// `EtvSignalPid`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap.html#cfn-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap-etvsignalpid)
    #[formwork(name = "EtvSignalPid")]
    pub etv_signal_pid: Prop<i64>,
    /// `KlvDataPids`: a list; each an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap.html#cfn-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap-klvdatapids)
    #[formwork(name = "KlvDataPids")]
    pub klv_data_pids: Prop<Vec<i64>>,
    /// `PcrPid`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap.html#cfn-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap-pcrpid)
    #[formwork(name = "PcrPid")]
    pub pcr_pid: Prop<i64>,
    /// `PmtPid`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap.html#cfn-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap-pmtpid)
    #[formwork(name = "PmtPid")]
    pub pmt_pid: Prop<i64>,
    /// `PrivateMetadataPid`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap.html#cfn-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap-privatemetadatapid)
    #[formwork(name = "PrivateMetadataPid")]
    pub private_metadata_pid: Prop<i64>,
    /// `Scte27Pids`: a list; each an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap.html#cfn-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap-scte27pids)
    #[formwork(name = "Scte27Pids")]
    pub scte27_pids: Prop<Vec<i64>>,
    /// `Scte35Pid`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap.html#cfn-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap-scte35pid)
    #[formwork(name = "Scte35Pid")]
    pub scte35_pid: Prop<i64>,
    /// `TimedMetadataPid`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap.html#cfn-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap-timedmetadatapid)
    #[formwork(name = "TimedMetadataPid")]
    pub timed_metadata_pid: Prop<i64>,
    /// `VideoPid`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap.html#cfn-medialive-multiplexprogram-multiplexprogrampacketidentifiersmap-videopid)
    #[formwork(name = "VideoPid")]
    pub video_pid: Prop<i64>,
}

/// An object within `AWS::MediaLive::Multiplexprogram`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiplexProgramPipelineDetail {
    /// `ActiveChannelPipeline`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexprogrampipelinedetail.html#cfn-medialive-multiplexprogram-multiplexprogrampipelinedetail-activechannelpipeline)
    #[formwork(name = "ActiveChannelPipeline")]
    pub active_channel_pipeline: Prop<String>,
    /// `PipelineId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexprogrampipelinedetail.html#cfn-medialive-multiplexprogram-multiplexprogrampipelinedetail-pipelineid)
    #[formwork(name = "PipelineId")]
    pub pipeline_id: Prop<String>,
}

/// An object within `AWS::MediaLive::Multiplexprogram`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiplexProgramServiceDescriptor {
    /// `ProviderName`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexprogramservicedescriptor.html#cfn-medialive-multiplexprogram-multiplexprogramservicedescriptor-providername)
    #[formwork(name = "ProviderName", required, min_length = 1, max_length = 256)]
    pub provider_name: Prop<String>,
    /// `ServiceName`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexprogramservicedescriptor.html#cfn-medialive-multiplexprogram-multiplexprogramservicedescriptor-servicename)
    #[formwork(name = "ServiceName", required, min_length = 1, max_length = 256)]
    pub service_name: Prop<String>,
}

/// An object within `AWS::MediaLive::Multiplexprogram`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiplexProgramSettings {
    /// `PreferredChannelPipeline`: `PreferredChannelPipeline`. Variants: `CurrentlyActive`, `Pipeline0`, `Pipeline1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexprogramsettings.html#cfn-medialive-multiplexprogram-multiplexprogramsettings-preferredchannelpipeline)
    #[formwork(name = "PreferredChannelPipeline")]
    pub preferred_channel_pipeline: Prop<PreferredChannelPipeline>,
    /// `ProgramNumber`, required: an integer, 0 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexprogramsettings.html#cfn-medialive-multiplexprogram-multiplexprogramsettings-programnumber)
    #[formwork(name = "ProgramNumber", required, min = 0, max = 65535)]
    pub program_number: Prop<i64>,
    /// `ServiceDescriptor`: `MultiplexProgramServiceDescriptor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexprogramsettings.html#cfn-medialive-multiplexprogram-multiplexprogramsettings-servicedescriptor)
    #[formwork(name = "ServiceDescriptor")]
    pub service_descriptor: Prop<MultiplexProgramServiceDescriptor>,
    /// `VideoSettings`: `MultiplexVideoSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexprogramsettings.html#cfn-medialive-multiplexprogram-multiplexprogramsettings-videosettings)
    #[formwork(name = "VideoSettings")]
    pub video_settings: Prop<MultiplexVideoSettings>,
}

/// An object within `AWS::MediaLive::Multiplexprogram`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiplexStatmuxVideoSettings {
    /// `MaximumBitrate`: an integer, 100000 to 100000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexstatmuxvideosettings.html#cfn-medialive-multiplexprogram-multiplexstatmuxvideosettings-maximumbitrate)
    #[formwork(name = "MaximumBitrate", min = 100000, max = 100000000)]
    pub maximum_bitrate: Prop<i64>,
    /// `MinimumBitrate`: an integer, 100000 to 100000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexstatmuxvideosettings.html#cfn-medialive-multiplexprogram-multiplexstatmuxvideosettings-minimumbitrate)
    #[formwork(name = "MinimumBitrate", min = 100000, max = 100000000)]
    pub minimum_bitrate: Prop<i64>,
    /// `Priority`: an integer, -5 to 5. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexstatmuxvideosettings.html#cfn-medialive-multiplexprogram-multiplexstatmuxvideosettings-priority)
    #[formwork(name = "Priority", min = -5, max = 5)]
    pub priority: Prop<i64>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum MultiplexVideoSettings {
    /// `ConstantBitrate`: an integer, 100000 to 100000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexvideosettings.html#cfn-medialive-multiplexprogram-multiplexvideosettings-constantbitrate)
    #[formwork(name = "ConstantBitrate", min = 100000, max = 100000000)]
    ConstantBitrate(Token<i64>),
    /// `StatmuxSettings`: `MultiplexStatmuxVideoSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplexprogram-multiplexvideosettings.html#cfn-medialive-multiplexprogram-multiplexvideosettings-statmuxsettings)
    #[formwork(name = "StatmuxSettings")]
    StatmuxSettings(Token<MultiplexStatmuxVideoSettings>),
}

/// The listed values of some text within `AWS::MediaLive::Multiplexprogram`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PreferredChannelPipeline {
    /// `CURRENTLY_ACTIVE`
    #[formwork(name = "CURRENTLY_ACTIVE")]
    CurrentlyActive,
    /// `PIPELINE_0`
    #[formwork(name = "PIPELINE_0")]
    Pipeline0,
    /// `PIPELINE_1`
    #[formwork(name = "PIPELINE_1")]
    Pipeline1,
}
