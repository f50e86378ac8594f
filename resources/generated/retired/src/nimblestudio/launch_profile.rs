// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NimbleStudio::LaunchProfile` and its property types.

use crate::{accepts, kinds};
use formwork::{Map, Prop, Property, Resource};

/// `AWS::NimbleStudio::LaunchProfile`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-launchprofile.html>
#[deprecated = "no region offers this type any more"]
#[derive(Resource)]
#[formwork(type_name = "AWS::NimbleStudio::LaunchProfile")]
#[formwork(attributes(
    launch_profile_id: kinds::OtherId = "LaunchProfileId",
))]
#[formwork(tags = "Tags", create_only("Ec2SubnetIds", "StudioId", "Tags"))]
#[non_exhaustive]
pub struct LaunchProfile {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-launchprofile.html#cfn-nimblestudio-launchprofile-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Ec2SubnetIds`, required: a list; each `SubnetId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-launchprofile.html#cfn-nimblestudio-launchprofile-ec2subnetids)
    #[formwork(name = "Ec2SubnetIds", required)]
    pub ec2_subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `LaunchProfileProtocolVersions`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-launchprofile.html#cfn-nimblestudio-launchprofile-launchprofileprotocolversions)
    #[formwork(name = "LaunchProfileProtocolVersions", required)]
    pub launch_profile_protocol_versions: Prop<Vec<String>>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-launchprofile.html#cfn-nimblestudio-launchprofile-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `StreamConfiguration`, required: `StreamConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-launchprofile.html#cfn-nimblestudio-launchprofile-streamconfiguration)
    #[formwork(name = "StreamConfiguration", required)]
    pub stream_configuration: Prop<StreamConfiguration>,
    /// `StudioComponentIds`, required: a list; each `NimbleStudioStudioComponentId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-launchprofile.html#cfn-nimblestudio-launchprofile-studiocomponentids)
    #[formwork(name = "StudioComponentIds", required)]
    pub studio_component_ids: Prop<Vec<accepts::NimbleStudioStudioComponentId>>,
    /// `StudioId`, required: `NimbleStudioStudioId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-launchprofile.html#cfn-nimblestudio-launchprofile-studioid)
    #[formwork(name = "StudioId", required)]
    pub studio_id: Prop<accepts::NimbleStudioStudioId>,
    /// `Tags`: a map; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-launchprofile.html#cfn-nimblestudio-launchprofile-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::NimbleStudio::LaunchProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct StreamConfiguration {
    /// `AutomaticTerminationMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-launchprofile-streamconfiguration.html#cfn-nimblestudio-launchprofile-streamconfiguration-automaticterminationmode)
    #[formwork(name = "AutomaticTerminationMode")]
    pub automatic_termination_mode: Prop<String>,
    /// `ClipboardMode`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-launchprofile-streamconfiguration.html#cfn-nimblestudio-launchprofile-streamconfiguration-clipboardmode)
    #[formwork(name = "ClipboardMode", required)]
    pub clipboard_mode: Prop<String>,
    /// `Ec2InstanceTypes`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-launchprofile-streamconfiguration.html#cfn-nimblestudio-launchprofile-streamconfiguration-ec2instancetypes)
    #[formwork(name = "Ec2InstanceTypes", required)]
    pub ec2_instance_types: Prop<Vec<String>>,
    /// `MaxSessionLengthInMinutes`: a number, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-launchprofile-streamconfiguration.html#cfn-nimblestudio-launchprofile-streamconfiguration-maxsessionlengthinminutes)
    #[formwork(name = "MaxSessionLengthInMinutes")]
    pub max_session_length_in_minutes: Prop<f64>,
    /// `MaxStoppedSessionLengthInMinutes`: a number, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-launchprofile-streamconfiguration.html#cfn-nimblestudio-launchprofile-streamconfiguration-maxstoppedsessionlengthinminutes)
    #[formwork(name = "MaxStoppedSessionLengthInMinutes")]
    pub max_stopped_session_length_in_minutes: Prop<f64>,
    /// `SessionBackup`: `StreamConfigurationSessionBackup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-launchprofile-streamconfiguration.html#cfn-nimblestudio-launchprofile-streamconfiguration-sessionbackup)
    #[formwork(name = "SessionBackup")]
    pub session_backup: Prop<StreamConfigurationSessionBackup>,
    /// `SessionPersistenceMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-launchprofile-streamconfiguration.html#cfn-nimblestudio-launchprofile-streamconfiguration-sessionpersistencemode)
    #[formwork(name = "SessionPersistenceMode")]
    pub session_persistence_mode: Prop<String>,
    /// `SessionStorage`: `StreamConfigurationSessionStorage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-launchprofile-streamconfiguration.html#cfn-nimblestudio-launchprofile-streamconfiguration-sessionstorage)
    #[formwork(name = "SessionStorage")]
    pub session_storage: Prop<StreamConfigurationSessionStorage>,
    /// `StreamingImageIds`, required: a list; each `NimbleStudioStreamingImageId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-launchprofile-streamconfiguration.html#cfn-nimblestudio-launchprofile-streamconfiguration-streamingimageids)
    #[formwork(name = "StreamingImageIds", required)]
    pub streaming_image_ids: Prop<Vec<accepts::NimbleStudioStreamingImageId>>,
    /// `VolumeConfiguration`: `VolumeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-launchprofile-streamconfiguration.html#cfn-nimblestudio-launchprofile-streamconfiguration-volumeconfiguration)
    #[formwork(name = "VolumeConfiguration")]
    pub volume_configuration: Prop<VolumeConfiguration>,
}

/// An object within `AWS::NimbleStudio::LaunchProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct StreamConfigurationSessionBackup {
    /// `MaxBackupsToRetain`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-launchprofile-streamconfigurationsessionbackup.html#cfn-nimblestudio-launchprofile-streamconfigurationsessionbackup-maxbackupstoretain)
    #[formwork(name = "MaxBackupsToRetain")]
    pub max_backups_to_retain: Prop<f64>,
    /// `Mode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-launchprofile-streamconfigurationsessionbackup.html#cfn-nimblestudio-launchprofile-streamconfigurationsessionbackup-mode)
    #[formwork(name = "Mode")]
    pub mode: Prop<String>,
}

/// An object within `AWS::NimbleStudio::LaunchProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct StreamConfigurationSessionStorage {
    /// `Mode`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-launchprofile-streamconfigurationsessionstorage.html#cfn-nimblestudio-launchprofile-streamconfigurationsessionstorage-mode)
    #[formwork(name = "Mode", required)]
    pub mode: Prop<Vec<String>>,
    /// `Root`: `StreamingSessionStorageRoot`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-launchprofile-streamconfigurationsessionstorage.html#cfn-nimblestudio-launchprofile-streamconfigurationsessionstorage-root)
    #[formwork(name = "Root")]
    pub root: Prop<StreamingSessionStorageRoot>,
}

/// An object within `AWS::NimbleStudio::LaunchProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct StreamingSessionStorageRoot {
    /// `Linux`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-launchprofile-streamingsessionstorageroot.html#cfn-nimblestudio-launchprofile-streamingsessionstorageroot-linux)
    #[formwork(name = "Linux")]
    pub linux: Prop<String>,
    /// `Windows`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-launchprofile-streamingsessionstorageroot.html#cfn-nimblestudio-launchprofile-streamingsessionstorageroot-windows)
    #[formwork(name = "Windows")]
    pub windows: Prop<String>,
}

/// An object within `AWS::NimbleStudio::LaunchProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct VolumeConfiguration {
    /// `Iops`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-launchprofile-volumeconfiguration.html#cfn-nimblestudio-launchprofile-volumeconfiguration-iops)
    #[formwork(name = "Iops")]
    pub iops: Prop<f64>,
    /// `Size`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-launchprofile-volumeconfiguration.html#cfn-nimblestudio-launchprofile-volumeconfiguration-size)
    #[formwork(name = "Size")]
    pub size: Prop<f64>,
    /// `Throughput`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-launchprofile-volumeconfiguration.html#cfn-nimblestudio-launchprofile-volumeconfiguration-throughput)
    #[formwork(name = "Throughput")]
    pub throughput: Prop<f64>,
}
