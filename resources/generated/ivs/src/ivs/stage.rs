// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IVS::Stage` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::recording_configuration::RecordingMode;
pub use super::recording_configuration::Storage;
pub use super::channel::Tag;
pub use super::channel::TagBuilder;

/// `AWS::IVS::Stage`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-stage.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IVS::Stage", reference = kinds::IvsStageArn)]
#[formwork(attributes(
    active_session_id: String = "ActiveSessionId",
    arn: kinds::IvsStageArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::IvsStageArn = Ref,
    accepts::IvsStageArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-1",
        "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("ivs:GetStage", "ivs:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Stage {
    /// `AutoParticipantRecordingConfiguration`: `AutoParticipantRecordingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-stage.html#cfn-ivs-stage-autoparticipantrecordingconfiguration)
    #[formwork(name = "AutoParticipantRecordingConfiguration")]
    pub auto_participant_recording_configuration: Prop<AutoParticipantRecordingConfiguration>,
    /// `Name`: text, at most 128 characters, matching `^[a-zA-Z0-9-_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-stage.html#cfn-ivs-stage-name)
    #[formwork(name = "Name", max_length = 128, pattern = "^[a-zA-Z0-9-_]*$")]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-stage.html#cfn-ivs-stage-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IVS::Stage`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoParticipantRecordingConfiguration {
    /// `HlsConfiguration`: `HlsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-stage-autoparticipantrecordingconfiguration.html#cfn-ivs-stage-autoparticipantrecordingconfiguration-hlsconfiguration)
    #[formwork(name = "HlsConfiguration")]
    pub hls_configuration: Prop<HlsConfiguration>,
    /// `MediaTypes`: a list without repeats, at most 1 item; each `MediaType`. Variants: `AudioVideo`, `AudioOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-stage-autoparticipantrecordingconfiguration.html#cfn-ivs-stage-autoparticipantrecordingconfiguration-mediatypes)
    #[formwork(name = "MediaTypes", max_items = 1, unique_items)]
    pub media_types: Prop<Vec<MediaType>>,
    /// `RecordingReconnectWindowSeconds`: an integer, 0 to 300, in seconds. Default: `0`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-stage-autoparticipantrecordingconfiguration.html#cfn-ivs-stage-autoparticipantrecordingconfiguration-recordingreconnectwindowseconds)
    #[formwork(name = "RecordingReconnectWindowSeconds", min = 0, max = 300)]
    pub recording_reconnect_window_seconds: Prop<i64>,
    /// `StorageConfigurationArn`, required: `IvsStorageConfigurationArn`, at most 128 characters, matching `^$|^arn:aws[a-z\-]*:ivs:[a-z0-9-]+:[0-9]+:storage-configuration/[a-zA-Z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-stage-autoparticipantrecordingconfiguration.html#cfn-ivs-stage-autoparticipantrecordingconfiguration-storageconfigurationarn)
    #[formwork(
        name = "StorageConfigurationArn", required, max_length = 128,
        pattern = r"^$|^arn:aws[a-z\-]*:ivs:[a-z0-9-]+:[0-9]+:storage-configuration/[a-zA-Z0-9-]+$",
    )]
    pub storage_configuration_arn: Prop<accepts::IvsStorageConfigurationArn>,
    /// `ThumbnailConfiguration`: `ThumbnailConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-stage-autoparticipantrecordingconfiguration.html#cfn-ivs-stage-autoparticipantrecordingconfiguration-thumbnailconfiguration)
    #[formwork(name = "ThumbnailConfiguration")]
    pub thumbnail_configuration: Prop<ThumbnailConfiguration>,
}

/// An object within `AWS::IVS::Stage`.
#[derive(Property)]
#[non_exhaustive]
pub struct HlsConfiguration {
    /// `ParticipantRecordingHlsConfiguration`: `ParticipantRecordingHlsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-stage-hlsconfiguration.html#cfn-ivs-stage-hlsconfiguration-participantrecordinghlsconfiguration)
    #[formwork(name = "ParticipantRecordingHlsConfiguration")]
    pub participant_recording_hls_configuration: Prop<ParticipantRecordingHlsConfiguration>,
}

/// The listed values of some text within `AWS::IVS::Stage`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MediaType {
    /// `AUDIO_VIDEO`
    #[formwork(name = "AUDIO_VIDEO")]
    AudioVideo,
    /// `AUDIO_ONLY`
    #[formwork(name = "AUDIO_ONLY")]
    AudioOnly,
}

/// An object within `AWS::IVS::Stage`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParticipantRecordingHlsConfiguration {
    /// `TargetSegmentDurationSeconds`: an integer, 2 to 10, in seconds. Default: `6`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-stage-participantrecordinghlsconfiguration.html#cfn-ivs-stage-participantrecordinghlsconfiguration-targetsegmentdurationseconds)
    #[formwork(name = "TargetSegmentDurationSeconds", min = 2, max = 10)]
    pub target_segment_duration_seconds: Prop<i64>,
}

/// An object within `AWS::IVS::Stage`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParticipantThumbnailConfiguration {
    /// `RecordingMode`: `RecordingMode`. Variants: `Interval`, `Disabled`. Default: `DISABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-stage-participantthumbnailconfiguration.html#cfn-ivs-stage-participantthumbnailconfiguration-recordingmode)
    #[formwork(name = "RecordingMode")]
    pub recording_mode: Prop<RecordingMode>,
    /// `Storage`: a list without repeats, at most 2 items; each `Storage`. Variants: `Sequential`, `Latest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-stage-participantthumbnailconfiguration.html#cfn-ivs-stage-participantthumbnailconfiguration-storage)
    #[formwork(name = "Storage", max_items = 2, unique_items)]
    pub storage: Prop<Vec<Storage>>,
    /// `TargetIntervalSeconds`: an integer, 1 to 86400, in seconds. Default: `60`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-stage-participantthumbnailconfiguration.html#cfn-ivs-stage-participantthumbnailconfiguration-targetintervalseconds)
    #[formwork(name = "TargetIntervalSeconds", min = 1, max = 86400)]
    pub target_interval_seconds: Prop<i64>,
}

/// An object within `AWS::IVS::Stage`.
#[derive(Property)]
#[non_exhaustive]
pub struct ThumbnailConfiguration {
    /// `ParticipantThumbnailConfiguration`: `ParticipantThumbnailConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-stage-thumbnailconfiguration.html#cfn-ivs-stage-thumbnailconfiguration-participantthumbnailconfiguration)
    #[formwork(name = "ParticipantThumbnailConfiguration")]
    pub participant_thumbnail_configuration: Prop<ParticipantThumbnailConfiguration>,
}
