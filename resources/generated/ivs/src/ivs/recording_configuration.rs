// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IVS::RecordingConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::channel::Tag;
pub use super::channel::TagBuilder;

/// `AWS::IVS::RecordingConfiguration`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-recordingconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IVS::RecordingConfiguration", reference = kinds::IvsRecordingConfigurationArn)]
#[formwork(attributes(
    arn: kinds::IvsRecordingConfigurationArn = "Arn",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::IvsRecordingConfigurationArn = Ref,
    accepts::IvsRecordingConfigurationArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only(
        "DestinationConfiguration", "DestinationConfiguration/S3",
        "DestinationConfiguration/S3/BucketName", "Name", "RecordingReconnectWindowSeconds",
        "RenditionConfiguration", "RenditionConfiguration/RenditionSelection",
        "RenditionConfiguration/Renditions", "ThumbnailConfiguration",
        "ThumbnailConfiguration/RecordingMode", "ThumbnailConfiguration/Resolution",
        "ThumbnailConfiguration/Storage", "ThumbnailConfiguration/TargetIntervalSeconds",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-1",
        "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "ivs:GetRecordingConfiguration", "s3:GetBucketLocation", "ivs:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct RecordingConfiguration {
    /// `DestinationConfiguration`, required: `DestinationConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-recordingconfiguration.html#cfn-ivs-recordingconfiguration-destinationconfiguration)
    #[formwork(name = "DestinationConfiguration", required)]
    pub destination_configuration: Prop<DestinationConfiguration>,
    /// `Name`: text, at most 128 characters, matching `^[a-zA-Z0-9-_]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-recordingconfiguration.html#cfn-ivs-recordingconfiguration-name)
    #[formwork(name = "Name", max_length = 128, pattern = "^[a-zA-Z0-9-_]*$")]
    pub name: Prop<String>,
    /// `RecordingReconnectWindowSeconds`: an integer, 0 to 300, in seconds. Default: `0`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-recordingconfiguration.html#cfn-ivs-recordingconfiguration-recordingreconnectwindowseconds)
    #[formwork(name = "RecordingReconnectWindowSeconds", min = 0, max = 300)]
    pub recording_reconnect_window_seconds: Prop<i64>,
    /// `RenditionConfiguration`: `RenditionConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-recordingconfiguration.html#cfn-ivs-recordingconfiguration-renditionconfiguration)
    #[formwork(name = "RenditionConfiguration")]
    pub rendition_configuration: Prop<RenditionConfiguration>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-recordingconfiguration.html#cfn-ivs-recordingconfiguration-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `ThumbnailConfiguration`: `ThumbnailConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-recordingconfiguration.html#cfn-ivs-recordingconfiguration-thumbnailconfiguration)
    #[formwork(name = "ThumbnailConfiguration")]
    pub thumbnail_configuration: Prop<ThumbnailConfiguration>,
}

/// An object within `AWS::IVS::RecordingConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct DestinationConfiguration {
    /// `S3`: `S3DestinationConfiguration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-recordingconfiguration-destinationconfiguration.html#cfn-ivs-recordingconfiguration-destinationconfiguration-s3)
    #[formwork(name = "S3")]
    pub s3: Prop<S3DestinationConfiguration>,
}

/// The listed values of some text within `AWS::IVS::RecordingConfiguration` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum RecordingMode {
    /// `INTERVAL`
    #[formwork(name = "INTERVAL")]
    Interval,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::IVS::RecordingConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Rendition {
    /// `FULL_HD`
    #[formwork(name = "FULL_HD")]
    FullHd,
    /// `HD`
    #[formwork(name = "HD")]
    Hd,
    /// `SD`
    #[formwork(name = "SD")]
    Sd,
    /// `LOWEST_RESOLUTION`
    #[formwork(name = "LOWEST_RESOLUTION")]
    LowestResolution,
}

/// An object within `AWS::IVS::RecordingConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct RenditionConfiguration {
    /// `RenditionSelection`: `RenditionSelection`. Variants: `All`, `None`, `Custom`. Default: `ALL`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-recordingconfiguration-renditionconfiguration.html#cfn-ivs-recordingconfiguration-renditionconfiguration-renditionselection)
    #[formwork(name = "RenditionSelection")]
    pub rendition_selection: Prop<RenditionSelection>,
    /// `Renditions`: a list without repeats, at most 4 items; each `Rendition`. Variants: `FullHd`, `Hd`, `Sd`, `LowestResolution`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-recordingconfiguration-renditionconfiguration.html#cfn-ivs-recordingconfiguration-renditionconfiguration-renditions)
    #[formwork(name = "Renditions", max_items = 4, unique_items)]
    pub renditions: Prop<Vec<Rendition>>,
}

/// The listed values of some text within `AWS::IVS::RecordingConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RenditionSelection {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
}

/// The listed values of some text within `AWS::IVS::RecordingConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Resolution {
    /// `FULL_HD`
    #[formwork(name = "FULL_HD")]
    FullHd,
    /// `HD`
    #[formwork(name = "HD")]
    Hd,
    /// `SD`
    #[formwork(name = "SD")]
    Sd,
    /// `LOWEST_RESOLUTION`
    #[formwork(name = "LOWEST_RESOLUTION")]
    LowestResolution,
}

/// An object within `AWS::IVS::RecordingConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3DestinationConfiguration {
    /// `BucketName`, required: `BucketName`, 3 to 63 characters, matching `^[a-z0-9-.]+$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-recordingconfiguration-s3destinationconfiguration.html#cfn-ivs-recordingconfiguration-s3destinationconfiguration-bucketname)
    #[formwork(name = "BucketName", required, min_length = 3, max_length = 63, pattern = "^[a-z0-9-.]+$")]
    pub bucket_name: Prop<accepts::BucketName>,
}

/// The listed values of some text within `AWS::IVS::RecordingConfiguration` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Storage {
    /// `SEQUENTIAL`
    #[formwork(name = "SEQUENTIAL")]
    Sequential,
    /// `LATEST`
    #[formwork(name = "LATEST")]
    Latest,
}

/// An object within `AWS::IVS::RecordingConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ThumbnailConfiguration {
    /// `RecordingMode`: `RecordingMode`. Variants: `Interval`, `Disabled`. Default: `INTERVAL`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-recordingconfiguration-thumbnailconfiguration.html#cfn-ivs-recordingconfiguration-thumbnailconfiguration-recordingmode)
    #[formwork(name = "RecordingMode")]
    pub recording_mode: Prop<RecordingMode>,
    /// `Resolution`: `Resolution`. Variants: `FullHd`, `Hd`, `Sd`, `LowestResolution`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-recordingconfiguration-thumbnailconfiguration.html#cfn-ivs-recordingconfiguration-thumbnailconfiguration-resolution)
    #[formwork(name = "Resolution")]
    pub resolution: Prop<Resolution>,
    /// `Storage`: a list without repeats, at most 2 items; each `Storage`. Variants: `Sequential`, `Latest`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-recordingconfiguration-thumbnailconfiguration.html#cfn-ivs-recordingconfiguration-thumbnailconfiguration-storage)
    #[formwork(name = "Storage", max_items = 2, unique_items)]
    pub storage: Prop<Vec<Storage>>,
    /// `TargetIntervalSeconds`: an integer, 1 to 60, in seconds. Default: `60`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-recordingconfiguration-thumbnailconfiguration.html#cfn-ivs-recordingconfiguration-thumbnailconfiguration-targetintervalseconds)
    #[formwork(name = "TargetIntervalSeconds", min = 1, max = 60)]
    pub target_interval_seconds: Prop<i64>,
}
