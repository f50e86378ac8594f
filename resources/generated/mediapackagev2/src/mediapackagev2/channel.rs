// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaPackageV2::Channel` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::MediaPackageV2::Channel`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-channel.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaPackageV2::Channel", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    attached_multiview_channels: Vec<String> = "AttachedMultiviewChannels",
    created_at: String = "CreatedAt",
    ingest_endpoint_urls: Vec<String> = "IngestEndpointUrls",
    ingest_endpoints: Json = "IngestEndpoints",
    modified_at: String = "ModifiedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), physical_name("ChannelGroupName", "ChannelName"),
    create_only("ChannelGroupName", "ChannelName", "InputType", "OutputLockingMode"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2",
        "il-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("mediapackagev2:GetChannel"),
)]
#[non_exhaustive]
pub struct Channel {
    /// `ChannelGroupName`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-channel.html#cfn-mediapackagev2-channel-channelgroupname)
    #[formwork(
        name = "ChannelGroupName", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub channel_group_name: Prop<String>,
    /// `ChannelName`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-channel.html#cfn-mediapackagev2-channel-channelname)
    #[formwork(
        name = "ChannelName", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub channel_name: Prop<String>,
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-channel.html#cfn-mediapackagev2-channel-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `InputSwitchConfiguration`: `InputSwitchConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-channel.html#cfn-mediapackagev2-channel-inputswitchconfiguration)
    #[formwork(name = "InputSwitchConfiguration")]
    pub input_switch_configuration: Prop<InputSwitchConfiguration>,
    /// `InputType`: `InputType`. Variants: `Hls`, `Cmaf`, `Multiview`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-channel.html#cfn-mediapackagev2-channel-inputtype)
    #[formwork(name = "InputType")]
    pub input_type: Prop<InputType>,
    /// `MultiviewConfiguration`: `MultiviewConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-channel.html#cfn-mediapackagev2-channel-multiviewconfiguration)
    #[formwork(name = "MultiviewConfiguration")]
    pub multiview_configuration: Prop<MultiviewConfiguration>,
    /// `OutputHeaderConfiguration`: `OutputHeaderConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-channel.html#cfn-mediapackagev2-channel-outputheaderconfiguration)
    #[formwork(name = "OutputHeaderConfiguration")]
    pub output_header_configuration: Prop<OutputHeaderConfiguration>,
    /// `OutputLockingMode`: `OutputLockingMode`. Variants: `EpochLocked`, `NonEpochLocked`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-channel.html#cfn-mediapackagev2-channel-outputlockingmode)
    #[formwork(name = "OutputLockingMode")]
    pub output_locking_mode: Prop<OutputLockingMode>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackagev2-channel.html#cfn-mediapackagev2-channel-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::MediaPackageV2::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputSwitchConfiguration {
    /// `MQCSInputSwitching`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-channel-inputswitchconfiguration.html#cfn-mediapackagev2-channel-inputswitchconfiguration-mqcsinputswitching)
    #[formwork(name = "MQCSInputSwitching")]
    pub mqcs_input_switching: Prop<bool>,
    /// `PreferredInput`: an integer, 1 to 2. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-channel-inputswitchconfiguration.html#cfn-mediapackagev2-channel-inputswitchconfiguration-preferredinput)
    #[formwork(name = "PreferredInput", min = 1, max = 2)]
    pub preferred_input: Prop<i64>,
}

/// The listed values of some text within `AWS::MediaPackageV2::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InputType {
    /// `HLS`
    #[formwork(name = "HLS")]
    Hls,
    /// `CMAF`
    #[formwork(name = "CMAF")]
    Cmaf,
    /// `MULTIVIEW`
    #[formwork(name = "MULTIVIEW")]
    Multiview,
}

/// An object within `AWS::MediaPackageV2::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiviewConfiguration {
    /// `AvailableLayouts`, required: a list, 1 to 6 items; each `MultiviewLayoutType`. Variants: `Layout2Eh`, `Layout2Pl`, `Layout3El`, `Layout3Pl`, `Layout4E`, `Layout4Pl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-channel-multiviewconfiguration.html#cfn-mediapackagev2-channel-multiviewconfiguration-availablelayouts)
    #[formwork(name = "AvailableLayouts", required, min_items = 1, max_items = 6)]
    pub available_layouts: Prop<Vec<MultiviewLayoutType>>,
    /// `AvailableSources`, required: a list, 1 to 50 items; each text, 1 to 256 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-channel-multiviewconfiguration.html#cfn-mediapackagev2-channel-multiviewconfiguration-availablesources)
    #[formwork(
        name = "AvailableSources", required, min_items = 1, max_items = 50,
        items(min_length = 1, max_length = 256, pattern = "^[a-zA-Z0-9_-]+$"),
    )]
    pub available_sources: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::MediaPackageV2::Channel` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum MultiviewLayoutType {
    /// `LAYOUT_2EH`
    #[formwork(name = "LAYOUT_2EH")]
    Layout2Eh,
    /// `LAYOUT_2PL`
    #[formwork(name = "LAYOUT_2PL")]
    Layout2Pl,
    /// `LAYOUT_3EL`
    #[formwork(name = "LAYOUT_3EL")]
    Layout3El,
    /// `LAYOUT_3PL`
    #[formwork(name = "LAYOUT_3PL")]
    Layout3Pl,
    /// `LAYOUT_4E`
    #[formwork(name = "LAYOUT_4E")]
    Layout4E,
    /// `LAYOUT_4PL`
    #[formwork(name = "LAYOUT_4PL")]
    Layout4Pl,
}

/// An object within `AWS::MediaPackageV2::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutputHeaderConfiguration {
    /// `PublishMQCS`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackagev2-channel-outputheaderconfiguration.html#cfn-mediapackagev2-channel-outputheaderconfiguration-publishmqcs)
    #[formwork(name = "PublishMQCS")]
    pub publish_mqcs: Prop<bool>,
}

/// The listed values of some text within `AWS::MediaPackageV2::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OutputLockingMode {
    /// `EPOCH_LOCKED`
    #[formwork(name = "EPOCH_LOCKED")]
    EpochLocked,
    /// `NON_EPOCH_LOCKED`
    #[formwork(name = "NON_EPOCH_LOCKED")]
    NonEpochLocked,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`: text.
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `Value`: text.
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}
