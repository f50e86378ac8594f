// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaPackage::PackagingConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::origin_endpoint::EncryptionContractConfiguration;
pub use super::origin_endpoint::EncryptionContractConfigurationBuilder;
pub use super::origin_endpoint::PeriodTrigger;
pub use super::origin_endpoint::PresetSpeke20Audio;
pub use super::origin_endpoint::PresetSpeke20Video;
pub use super::origin_endpoint::SegmentTemplateFormat;
pub use super::origin_endpoint::StreamOrder;
pub use super::origin_endpoint::StreamSelection;
pub use super::asset::Tag;
pub use super::asset::TagBuilder;

/// `AWS::MediaPackage::PackagingConfiguration`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-packagingconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaPackage::PackagingConfiguration", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"), physical_name("Id"),
    create_only(
        "CmafPackage", "DashPackage", "HlsPackage", "Id", "MssPackage", "PackagingGroupId", "Tags",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "il-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("mediapackage-vod:DescribePackagingConfiguration"),
)]
#[non_exhaustive]
pub struct PackagingConfiguration {
    /// `CmafPackage`: `CmafPackage`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-packagingconfiguration.html#cfn-mediapackage-packagingconfiguration-cmafpackage)
    #[formwork(name = "CmafPackage")]
    pub cmaf_package: Prop<CmafPackage>,
    /// `DashPackage`: `DashPackage`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-packagingconfiguration.html#cfn-mediapackage-packagingconfiguration-dashpackage)
    #[formwork(name = "DashPackage")]
    pub dash_package: Prop<DashPackage>,
    /// `HlsPackage`: `HlsPackage`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-packagingconfiguration.html#cfn-mediapackage-packagingconfiguration-hlspackage)
    #[formwork(name = "HlsPackage")]
    pub hls_package: Prop<HlsPackage>,
    /// `Id`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-packagingconfiguration.html#cfn-mediapackage-packagingconfiguration-id)
    #[formwork(name = "Id", required)]
    pub id: Prop<String>,
    /// `MssPackage`: `MssPackage`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-packagingconfiguration.html#cfn-mediapackage-packagingconfiguration-msspackage)
    #[formwork(name = "MssPackage")]
    pub mss_package: Prop<MssPackage>,
    /// `PackagingGroupId`, required: `MediaPackagePackagingGroupId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-packagingconfiguration.html#cfn-mediapackage-packagingconfiguration-packaginggroupid)
    #[formwork(name = "PackagingGroupId", required)]
    pub packaging_group_id: Prop<accepts::MediaPackagePackagingGroupId>,
    /// `Tags`: a list without repeats; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-packagingconfiguration.html#cfn-mediapackage-packagingconfiguration-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::MediaPackage::PackagingConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AdMarkers {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `SCTE35_ENHANCED`
    #[formwork(name = "SCTE35_ENHANCED")]
    Scte35Enhanced,
    /// `PASSTHROUGH`
    #[formwork(name = "PASSTHROUGH")]
    Passthrough,
}

/// An object within `AWS::MediaPackage::PackagingConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct CmafEncryption {
    /// `SpekeKeyProvider`, required: `SpekeKeyProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-cmafencryption.html#cfn-mediapackage-packagingconfiguration-cmafencryption-spekekeyprovider)
    #[formwork(name = "SpekeKeyProvider", required)]
    pub speke_key_provider: Prop<SpekeKeyProvider>,
}

/// An object within `AWS::MediaPackage::PackagingConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct CmafPackage {
    /// `Encryption`: `CmafEncryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-cmafpackage.html#cfn-mediapackage-packagingconfiguration-cmafpackage-encryption)
    #[formwork(name = "Encryption")]
    pub encryption: Prop<CmafEncryption>,
    /// `HlsManifests`, required: a list; each `HlsManifest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-cmafpackage.html#cfn-mediapackage-packagingconfiguration-cmafpackage-hlsmanifests)
    #[formwork(name = "HlsManifests", required)]
    pub hls_manifests: Prop<Vec<HlsManifest>>,
    /// `IncludeEncoderConfigurationInSegments`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-cmafpackage.html#cfn-mediapackage-packagingconfiguration-cmafpackage-includeencoderconfigurationinsegments)
    #[formwork(name = "IncludeEncoderConfigurationInSegments")]
    pub include_encoder_configuration_in_segments: Prop<bool>,
    /// `SegmentDurationSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-cmafpackage.html#cfn-mediapackage-packagingconfiguration-cmafpackage-segmentdurationseconds)
    #[formwork(name = "SegmentDurationSeconds")]
    pub segment_duration_seconds: Prop<i64>,
}

/// An object within `AWS::MediaPackage::PackagingConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct DashEncryption {
    /// `SpekeKeyProvider`, required: `SpekeKeyProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-dashencryption.html#cfn-mediapackage-packagingconfiguration-dashencryption-spekekeyprovider)
    #[formwork(name = "SpekeKeyProvider", required)]
    pub speke_key_provider: Prop<SpekeKeyProvider>,
}

/// An object within `AWS::MediaPackage::PackagingConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct DashManifest {
    /// `ManifestLayout`: `ManifestLayout`. Variants: `Full`, `Compact`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-dashmanifest.html#cfn-mediapackage-packagingconfiguration-dashmanifest-manifestlayout)
    #[formwork(name = "ManifestLayout")]
    pub manifest_layout: Prop<ManifestLayout>,
    /// `ManifestName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-dashmanifest.html#cfn-mediapackage-packagingconfiguration-dashmanifest-manifestname)
    #[formwork(name = "ManifestName")]
    pub manifest_name: Prop<String>,
    /// `MinBufferTimeSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-dashmanifest.html#cfn-mediapackage-packagingconfiguration-dashmanifest-minbuffertimeseconds)
    #[formwork(name = "MinBufferTimeSeconds")]
    pub min_buffer_time_seconds: Prop<i64>,
    /// `Profile`: `Profile`. Variants: `None`, `Hbbtv1_5`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-dashmanifest.html#cfn-mediapackage-packagingconfiguration-dashmanifest-profile)
    #[formwork(name = "Profile")]
    pub profile: Prop<Profile>,
    /// `ScteMarkersSource`: `ScteMarkersSource`. Variants: `Segments`, `Manifest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-dashmanifest.html#cfn-mediapackage-packagingconfiguration-dashmanifest-sctemarkerssource)
    #[formwork(name = "ScteMarkersSource")]
    pub scte_markers_source: Prop<ScteMarkersSource>,
    /// `StreamSelection`: `StreamSelection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-dashmanifest.html#cfn-mediapackage-packagingconfiguration-dashmanifest-streamselection)
    #[formwork(name = "StreamSelection")]
    pub stream_selection: Prop<StreamSelection>,
}

/// An object within `AWS::MediaPackage::PackagingConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct DashPackage {
    /// `DashManifests`, required: a list; each `DashManifest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-dashpackage.html#cfn-mediapackage-packagingconfiguration-dashpackage-dashmanifests)
    #[formwork(name = "DashManifests", required)]
    pub dash_manifests: Prop<Vec<DashManifest>>,
    /// `Encryption`: `DashEncryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-dashpackage.html#cfn-mediapackage-packagingconfiguration-dashpackage-encryption)
    #[formwork(name = "Encryption")]
    pub encryption: Prop<DashEncryption>,
    /// `IncludeEncoderConfigurationInSegments`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-dashpackage.html#cfn-mediapackage-packagingconfiguration-dashpackage-includeencoderconfigurationinsegments)
    #[formwork(name = "IncludeEncoderConfigurationInSegments")]
    pub include_encoder_configuration_in_segments: Prop<bool>,
    /// `IncludeIframeOnlyStream`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-dashpackage.html#cfn-mediapackage-packagingconfiguration-dashpackage-includeiframeonlystream)
    #[formwork(name = "IncludeIframeOnlyStream")]
    pub include_iframe_only_stream: Prop<bool>,
    /// `PeriodTriggers`: a list; each `PeriodTrigger`. Variants: `Ads`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-dashpackage.html#cfn-mediapackage-packagingconfiguration-dashpackage-periodtriggers)
    #[formwork(name = "PeriodTriggers")]
    pub period_triggers: Prop<Vec<PeriodTrigger>>,
    /// `SegmentDurationSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-dashpackage.html#cfn-mediapackage-packagingconfiguration-dashpackage-segmentdurationseconds)
    #[formwork(name = "SegmentDurationSeconds")]
    pub segment_duration_seconds: Prop<i64>,
    /// `SegmentTemplateFormat`: `SegmentTemplateFormat`. Variants: `NumberWithTimeline`, `TimeWithTimeline`, `NumberWithDuration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-dashpackage.html#cfn-mediapackage-packagingconfiguration-dashpackage-segmenttemplateformat)
    #[formwork(name = "SegmentTemplateFormat")]
    pub segment_template_format: Prop<SegmentTemplateFormat>,
}

/// The listed values of some text within `AWS::MediaPackage::PackagingConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionMethod {
    /// `AES_128`
    #[formwork(name = "AES_128")]
    Aes128,
    /// `SAMPLE_AES`
    #[formwork(name = "SAMPLE_AES")]
    SampleAes,
}

/// An object within `AWS::MediaPackage::PackagingConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct HlsEncryption {
    /// `ConstantInitializationVector`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-hlsencryption.html#cfn-mediapackage-packagingconfiguration-hlsencryption-constantinitializationvector)
    #[formwork(name = "ConstantInitializationVector")]
    pub constant_initialization_vector: Prop<String>,
    /// `EncryptionMethod`: `EncryptionMethod`. Variants: `Aes128`, `SampleAes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-hlsencryption.html#cfn-mediapackage-packagingconfiguration-hlsencryption-encryptionmethod)
    #[formwork(name = "EncryptionMethod")]
    pub encryption_method: Prop<EncryptionMethod>,
    /// `SpekeKeyProvider`, required: `SpekeKeyProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-hlsencryption.html#cfn-mediapackage-packagingconfiguration-hlsencryption-spekekeyprovider)
    #[formwork(name = "SpekeKeyProvider", required)]
    pub speke_key_provider: Prop<SpekeKeyProvider>,
}

/// An object within `AWS::MediaPackage::PackagingConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct HlsManifest {
    /// `AdMarkers`: `AdMarkers`. Variants: `None`, `Scte35Enhanced`, `Passthrough`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-hlsmanifest.html#cfn-mediapackage-packagingconfiguration-hlsmanifest-admarkers)
    #[formwork(name = "AdMarkers")]
    pub ad_markers: Prop<AdMarkers>,
    /// `IncludeIframeOnlyStream`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-hlsmanifest.html#cfn-mediapackage-packagingconfiguration-hlsmanifest-includeiframeonlystream)
    #[formwork(name = "IncludeIframeOnlyStream")]
    pub include_iframe_only_stream: Prop<bool>,
    /// `ManifestName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-hlsmanifest.html#cfn-mediapackage-packagingconfiguration-hlsmanifest-manifestname)
    #[formwork(name = "ManifestName")]
    pub manifest_name: Prop<String>,
    /// `ProgramDateTimeIntervalSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-hlsmanifest.html#cfn-mediapackage-packagingconfiguration-hlsmanifest-programdatetimeintervalseconds)
    #[formwork(name = "ProgramDateTimeIntervalSeconds")]
    pub program_date_time_interval_seconds: Prop<i64>,
    /// `RepeatExtXKey`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-hlsmanifest.html#cfn-mediapackage-packagingconfiguration-hlsmanifest-repeatextxkey)
    #[formwork(name = "RepeatExtXKey")]
    pub repeat_ext_x_key: Prop<bool>,
    /// `StreamSelection`: `StreamSelection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-hlsmanifest.html#cfn-mediapackage-packagingconfiguration-hlsmanifest-streamselection)
    #[formwork(name = "StreamSelection")]
    pub stream_selection: Prop<StreamSelection>,
}

/// An object within `AWS::MediaPackage::PackagingConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct HlsPackage {
    /// `Encryption`: `HlsEncryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-hlspackage.html#cfn-mediapackage-packagingconfiguration-hlspackage-encryption)
    #[formwork(name = "Encryption")]
    pub encryption: Prop<HlsEncryption>,
    /// `HlsManifests`, required: a list; each `HlsManifest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-hlspackage.html#cfn-mediapackage-packagingconfiguration-hlspackage-hlsmanifests)
    #[formwork(name = "HlsManifests", required)]
    pub hls_manifests: Prop<Vec<HlsManifest>>,
    /// `IncludeDvbSubtitles`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-hlspackage.html#cfn-mediapackage-packagingconfiguration-hlspackage-includedvbsubtitles)
    #[formwork(name = "IncludeDvbSubtitles")]
    pub include_dvb_subtitles: Prop<bool>,
    /// `SegmentDurationSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-hlspackage.html#cfn-mediapackage-packagingconfiguration-hlspackage-segmentdurationseconds)
    #[formwork(name = "SegmentDurationSeconds")]
    pub segment_duration_seconds: Prop<i64>,
    /// `UseAudioRenditionGroup`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-hlspackage.html#cfn-mediapackage-packagingconfiguration-hlspackage-useaudiorenditiongroup)
    #[formwork(name = "UseAudioRenditionGroup")]
    pub use_audio_rendition_group: Prop<bool>,
}

/// The listed values of some text within `AWS::MediaPackage::PackagingConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ManifestLayout {
    /// `FULL`
    #[formwork(name = "FULL")]
    Full,
    /// `COMPACT`
    #[formwork(name = "COMPACT")]
    Compact,
}

/// An object within `AWS::MediaPackage::PackagingConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct MssEncryption {
    /// `SpekeKeyProvider`, required: `SpekeKeyProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-mssencryption.html#cfn-mediapackage-packagingconfiguration-mssencryption-spekekeyprovider)
    #[formwork(name = "SpekeKeyProvider", required)]
    pub speke_key_provider: Prop<SpekeKeyProvider>,
}

/// An object within `AWS::MediaPackage::PackagingConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct MssManifest {
    /// `ManifestName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-mssmanifest.html#cfn-mediapackage-packagingconfiguration-mssmanifest-manifestname)
    #[formwork(name = "ManifestName")]
    pub manifest_name: Prop<String>,
    /// `StreamSelection`: `StreamSelection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-mssmanifest.html#cfn-mediapackage-packagingconfiguration-mssmanifest-streamselection)
    #[formwork(name = "StreamSelection")]
    pub stream_selection: Prop<StreamSelection>,
}

/// An object within `AWS::MediaPackage::PackagingConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct MssPackage {
    /// `Encryption`: `MssEncryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-msspackage.html#cfn-mediapackage-packagingconfiguration-msspackage-encryption)
    #[formwork(name = "Encryption")]
    pub encryption: Prop<MssEncryption>,
    /// `MssManifests`, required: a list; each `MssManifest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-msspackage.html#cfn-mediapackage-packagingconfiguration-msspackage-mssmanifests)
    #[formwork(name = "MssManifests", required)]
    pub mss_manifests: Prop<Vec<MssManifest>>,
    /// `SegmentDurationSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-msspackage.html#cfn-mediapackage-packagingconfiguration-msspackage-segmentdurationseconds)
    #[formwork(name = "SegmentDurationSeconds")]
    pub segment_duration_seconds: Prop<i64>,
}

/// The listed values of some text within `AWS::MediaPackage::PackagingConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Profile {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `HBBTV_1_5`
    #[formwork(name = "HBBTV_1_5")]
    Hbbtv1_5,
}

/// The listed values of some text within `AWS::MediaPackage::PackagingConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScteMarkersSource {
    /// `SEGMENTS`
    #[formwork(name = "SEGMENTS")]
    Segments,
    /// `MANIFEST`
    #[formwork(name = "MANIFEST")]
    Manifest,
}

/// An object within `AWS::MediaPackage::PackagingConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpekeKeyProvider {
    /// `EncryptionContractConfiguration`: `EncryptionContractConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-spekekeyprovider.html#cfn-mediapackage-packagingconfiguration-spekekeyprovider-encryptioncontractconfiguration)
    #[formwork(name = "EncryptionContractConfiguration")]
    pub encryption_contract_configuration: Prop<EncryptionContractConfiguration>,
    /// `RoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-spekekeyprovider.html#cfn-mediapackage-packagingconfiguration-spekekeyprovider-rolearn)
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SystemIds`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-spekekeyprovider.html#cfn-mediapackage-packagingconfiguration-spekekeyprovider-systemids)
    #[formwork(name = "SystemIds", required)]
    pub system_ids: Prop<Vec<String>>,
    /// `Url`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packagingconfiguration-spekekeyprovider.html#cfn-mediapackage-packagingconfiguration-spekekeyprovider-url)
    #[formwork(name = "Url", required)]
    pub url: Prop<String>,
}
