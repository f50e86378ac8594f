// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IVS::Channel` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::IVS::Channel`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-channel.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IVS::Channel", reference = kinds::IvsChannelArn)]
#[formwork(attributes(
    arn: kinds::IvsChannelArn = "Arn",
    ingest_endpoint: String = "IngestEndpoint",
    playback_url: String = "PlaybackUrl",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::IvsChannelArn = Ref,
    accepts::IvsChannelArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-1",
        "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("ivs:GetChannel", "ivs:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Channel {
    /// `Authorized`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-channel.html#cfn-ivs-channel-authorized)
    #[formwork(name = "Authorized")]
    pub authorized: Prop<bool>,
    /// `ContainerFormat`: `ContainerFormat`. Variants: `Ts`, `FragmentedMp4`. Default: `TS`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-channel.html#cfn-ivs-channel-containerformat)
    #[formwork(name = "ContainerFormat")]
    pub container_format: Prop<ContainerFormat>,
    /// `InsecureIngest`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-channel.html#cfn-ivs-channel-insecureingest)
    #[formwork(name = "InsecureIngest")]
    pub insecure_ingest: Prop<bool>,
    /// `LatencyMode`: `LatencyMode`. Variants: `Normal`, `Low`. Default: `LOW`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-channel.html#cfn-ivs-channel-latencymode)
    #[formwork(name = "LatencyMode")]
    pub latency_mode: Prop<LatencyMode>,
    /// `MultitrackInputConfiguration`: `MultitrackInputConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-channel.html#cfn-ivs-channel-multitrackinputconfiguration)
    #[formwork(name = "MultitrackInputConfiguration")]
    pub multitrack_input_configuration: Prop<MultitrackInputConfiguration>,
    /// `Name`: text, at most 128 characters, matching `^[a-zA-Z0-9-_]*$`. Default: `-`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-channel.html#cfn-ivs-channel-name)
    #[formwork(name = "Name", max_length = 128, pattern = "^[a-zA-Z0-9-_]*$")]
    pub name: Prop<String>,
    /// `Preset`: `Preset`. Variants: `Empty`, `HigherBandwidthDelivery`, `ConstrainedBandwidthDelivery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-channel.html#cfn-ivs-channel-preset)
    #[formwork(name = "Preset")]
    pub preset: Prop<Preset>,
    /// `RecordingConfigurationArn`: `IvsRecordingConfigurationArn`, at most 128 characters, matching a pattern. Default: the empty string. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-channel.html#cfn-ivs-channel-recordingconfigurationarn)
    #[formwork(
        name = "RecordingConfigurationArn", max_length = 128,
        pattern = r"^$|arn:aws[a-z\-]*:ivs:[a-z0-9-]+:[0-9]+:recording-configuration/[a-zA-Z0-9-]+$",
    )]
    pub recording_configuration_arn: Prop<accepts::IvsRecordingConfigurationArn>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-channel.html#cfn-ivs-channel-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`: `ChannelType`. Variants: `Standard`, `Basic`, `AdvancedSd`, `AdvancedHd`. Default: `STANDARD`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-channel.html#cfn-ivs-channel-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<ChannelType>,
}

/// The listed values of some text within `AWS::IVS::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ChannelType {
    /// `STANDARD`
    #[formwork(name = "STANDARD")]
    Standard,
    /// `BASIC`
    #[formwork(name = "BASIC")]
    Basic,
    /// `ADVANCED_SD`
    #[formwork(name = "ADVANCED_SD")]
    AdvancedSd,
    /// `ADVANCED_HD`
    #[formwork(name = "ADVANCED_HD")]
    AdvancedHd,
}

/// The listed values of some text within `AWS::IVS::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContainerFormat {
    /// `TS`
    #[formwork(name = "TS")]
    Ts,
    /// `FRAGMENTED_MP4`
    #[formwork(name = "FRAGMENTED_MP4")]
    FragmentedMp4,
}

/// The listed values of some text within `AWS::IVS::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LatencyMode {
    /// `NORMAL`
    #[formwork(name = "NORMAL")]
    Normal,
    /// `LOW`
    #[formwork(name = "LOW")]
    Low,
}

/// The listed values of some text within `AWS::IVS::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MaximumResolution {
    /// `SD`
    #[formwork(name = "SD")]
    Sd,
    /// `HD`
    #[formwork(name = "HD")]
    Hd,
    /// `FULL_HD`
    #[formwork(name = "FULL_HD")]
    FullHd,
}

/// An object within `AWS::IVS::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultitrackInputConfiguration {
    /// `Enabled`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-channel-multitrackinputconfiguration.html#cfn-ivs-channel-multitrackinputconfiguration-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `MaximumResolution`: `MaximumResolution`. Variants: `Sd`, `Hd`, `FullHd`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-channel-multitrackinputconfiguration.html#cfn-ivs-channel-multitrackinputconfiguration-maximumresolution)
    #[formwork(name = "MaximumResolution")]
    pub maximum_resolution: Prop<MaximumResolution>,
    /// `Policy`: `Policy`. Variants: `Allow`, `Require`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-channel-multitrackinputconfiguration.html#cfn-ivs-channel-multitrackinputconfiguration-policy)
    #[formwork(name = "Policy")]
    pub policy: Prop<Policy>,
}

/// The listed values of some text within `AWS::IVS::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Policy {
    /// `ALLOW`
    #[formwork(name = "ALLOW")]
    Allow,
    /// `REQUIRE`
    #[formwork(name = "REQUIRE")]
    Require,
}

/// The listed values of some text within `AWS::IVS::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Preset {
    /// the empty string
    #[formwork(name = "")]
    Empty,
    /// `HIGHER_BANDWIDTH_DELIVERY`
    #[formwork(name = "HIGHER_BANDWIDTH_DELIVERY")]
    HigherBandwidthDelivery,
    /// `CONSTRAINED_BANDWIDTH_DELIVERY`
    #[formwork(name = "CONSTRAINED_BANDWIDTH_DELIVERY")]
    ConstrainedBandwidthDelivery,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
