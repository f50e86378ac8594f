// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTFleetWise::DecoderManifest` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Scalar, Token};

pub use super::campaign::Tag;
pub use super::campaign::TagBuilder;

/// `AWS::IoTFleetWise::DecoderManifest`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-decodermanifest.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTFleetWise::DecoderManifest", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::IotFleetWiseDecoderManifestArn = "Arn",
    creation_time: String = "CreationTime",
    last_modification_time: String = "LastModificationTime",
    name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::IotFleetWiseDecoderManifestArn = "Arn",
    accepts::IotFleetWiseDecoderManifestArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"),
    create_only("ModelManifestArn", "Name"), write_only("DefaultForUnmappedSignals"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions(
        "iotfleetwise:GetDecoderManifest", "iotfleetwise:ListDecoderManifestSignals",
        "iotfleetwise:ListDecoderManifestNetworkInterfaces", "iotfleetwise:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct DecoderManifest {
    /// `DefaultForUnmappedSignals`: `DefaultForUnmappedSignalsType`. Variants: `CustomDecoding`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-decodermanifest.html#cfn-iotfleetwise-decodermanifest-defaultforunmappedsignals)
    #[formwork(name = "DefaultForUnmappedSignals")]
    pub default_for_unmapped_signals: Prop<DefaultForUnmappedSignalsType>,
    /// `Description`: text, 1 to 2048 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-decodermanifest.html#cfn-iotfleetwise-decodermanifest-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 2048,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub description: Prop<String>,
    /// `ModelManifestArn`, required: `IotFleetWiseModelManifestArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-decodermanifest.html#cfn-iotfleetwise-decodermanifest-modelmanifestarn)
    #[formwork(name = "ModelManifestArn", required)]
    pub model_manifest_arn: Prop<accepts::IotFleetWiseModelManifestArn>,
    /// `Name`, required: text, 1 to 100 characters, matching `^[a-zA-Z\d\-_:]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-decodermanifest.html#cfn-iotfleetwise-decodermanifest-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 100, pattern = r"^[a-zA-Z\d\-_:]+$")]
    pub name: Prop<String>,
    /// `NetworkInterfaces`: a list, 1 to 5000 items; each `NetworkInterface`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-decodermanifest.html#cfn-iotfleetwise-decodermanifest-networkinterfaces)
    #[formwork(name = "NetworkInterfaces", min_items = 1, max_items = 5000)]
    pub network_interfaces: Prop<Vec<NetworkInterface>>,
    /// `SignalDecoders`: a list, 1 to 5000 items; each `SignalDecoder`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-decodermanifest.html#cfn-iotfleetwise-decodermanifest-signaldecoders)
    #[formwork(name = "SignalDecoders", min_items = 1, max_items = 5000)]
    pub signal_decoders: Prop<Vec<SignalDecoder>>,
    /// `Status`: `ManifestStatus`. Variants: `Active`, `Draft`. Default: `DRAFT`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-decodermanifest.html#cfn-iotfleetwise-decodermanifest-status)
    #[formwork(name = "Status")]
    pub status: Prop<ManifestStatus>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-decodermanifest.html#cfn-iotfleetwise-decodermanifest-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IoTFleetWise::DecoderManifest`.
#[derive(Property)]
#[non_exhaustive]
pub struct CanInterface {
    /// `Name`, required: text, 1 to 100 characters.
    #[formwork(name = "Name", required, min_length = 1, max_length = 100)]
    pub name: Prop<String>,
    /// `ProtocolName`: text, 1 to 50 characters.
    #[formwork(name = "ProtocolName", min_length = 1, max_length = 50)]
    pub protocol_name: Prop<String>,
    /// `ProtocolVersion`: text, 1 to 50 characters.
    #[formwork(name = "ProtocolVersion", min_length = 1, max_length = 50)]
    pub protocol_version: Prop<String>,
}

/// An object within `AWS::IoTFleetWise::DecoderManifest`.
#[derive(Property)]
#[non_exhaustive]
pub struct CanNetworkInterface {
    /// `CanInterface`, required: `CanInterface`.
    #[formwork(name = "CanInterface", required)]
    pub can_interface: Prop<CanInterface>,
    /// `InterfaceId`, required: text, 1 to 50 characters.
    #[formwork(name = "InterfaceId", required, min_length = 1, max_length = 50)]
    pub interface_id: Prop<String>,
    /// `Type`, required: `CanNetworkInterfaceType`. Variants: `CanInterface`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<CanNetworkInterfaceType>,
}

/// The listed values of some text within `AWS::IoTFleetWise::DecoderManifest`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CanNetworkInterfaceType {
    /// `CAN_INTERFACE`
    #[formwork(name = "CAN_INTERFACE")]
    CanInterface,
}

/// An object within `AWS::IoTFleetWise::DecoderManifest`.
#[derive(Property)]
#[non_exhaustive]
pub struct CanSignal {
    /// `Factor`, required: text, a number or a boolean.
    #[formwork(name = "Factor", required)]
    pub factor: Prop<Scalar>,
    /// `IsBigEndian`, required: text, a number or a boolean.
    #[formwork(name = "IsBigEndian", required)]
    pub is_big_endian: Prop<Scalar>,
    /// `IsSigned`, required: text, a number or a boolean.
    #[formwork(name = "IsSigned", required)]
    pub is_signed: Prop<Scalar>,
    /// `Length`, required: text, a number or a boolean.
    #[formwork(name = "Length", required)]
    pub length: Prop<Scalar>,
    /// `MessageId`, required: text, a number or a boolean.
    #[formwork(name = "MessageId", required)]
    pub message_id: Prop<Scalar>,
    /// `Name`: text, 1 to 100 characters.
    #[formwork(name = "Name", min_length = 1, max_length = 100)]
    pub name: Prop<String>,
    /// `Offset`, required: text, a number or a boolean.
    #[formwork(name = "Offset", required)]
    pub offset: Prop<Scalar>,
    /// `SignalValueType`: `SignalValueType`. Variants: `Integer`, `FloatingPoint`.
    #[formwork(name = "SignalValueType")]
    pub signal_value_type: Prop<SignalValueType>,
    /// `StartBit`, required: text, a number or a boolean.
    #[formwork(name = "StartBit", required)]
    pub start_bit: Prop<Scalar>,
}

/// An object within `AWS::IoTFleetWise::DecoderManifest`.
#[derive(Property)]
#[non_exhaustive]
pub struct CanSignalDecoder {
    /// `CanSignal`, required: `CanSignal`.
    #[formwork(name = "CanSignal", required)]
    pub can_signal: Prop<CanSignal>,
    /// `FullyQualifiedName`, required: text, 1 to 150 characters.
    #[formwork(name = "FullyQualifiedName", required, min_length = 1, max_length = 150)]
    pub fully_qualified_name: Prop<String>,
    /// `InterfaceId`, required: text, 1 to 50 characters.
    #[formwork(name = "InterfaceId", required, min_length = 1, max_length = 50)]
    pub interface_id: Prop<String>,
    /// `Type`, required: `CanSignalDecoderType`. Variants: `CanSignal`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<CanSignalDecoderType>,
}

/// The listed values of some text within `AWS::IoTFleetWise::DecoderManifest`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CanSignalDecoderType {
    /// `CAN_SIGNAL`
    #[formwork(name = "CAN_SIGNAL")]
    CanSignal,
}

/// An object within `AWS::IoTFleetWise::DecoderManifest`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomDecodingInterface {
    /// `Name`, required: text, 1 to 100 characters, matching `^[a-zA-Z\d\-_:]+$`.
    #[formwork(name = "Name", required, min_length = 1, max_length = 100, pattern = r"^[a-zA-Z\d\-_:]+$")]
    pub name: Prop<String>,
}

/// An object within `AWS::IoTFleetWise::DecoderManifest`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomDecodingNetworkInterface {
    /// `CustomDecodingInterface`, required: `CustomDecodingInterface`.
    #[formwork(name = "CustomDecodingInterface", required)]
    pub custom_decoding_interface: Prop<CustomDecodingInterface>,
    /// `InterfaceId`, required: text, 1 to 50 characters.
    #[formwork(name = "InterfaceId", required, min_length = 1, max_length = 50)]
    pub interface_id: Prop<String>,
    /// `Type`, required: `CustomDecodingNetworkInterfaceType`. Variants: `CustomDecodingInterface`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<CustomDecodingNetworkInterfaceType>,
}

/// The listed values of some text within `AWS::IoTFleetWise::DecoderManifest`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CustomDecodingNetworkInterfaceType {
    /// `CUSTOM_DECODING_INTERFACE`
    #[formwork(name = "CUSTOM_DECODING_INTERFACE")]
    CustomDecodingInterface,
}

/// An object within `AWS::IoTFleetWise::DecoderManifest`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomDecodingSignal {
    /// `Id`, required: text, 1 to 150 characters, matching `^(?!.*\.\.)[a-zA-Z0-9_\-#:.]+$`.
    #[formwork(
        name = "Id", required, min_length = 1, max_length = 150,
        pattern = r"^(?!.*\.\.)[a-zA-Z0-9_\-#:.]+$",
    )]
    pub id: Prop<String>,
}

/// An object within `AWS::IoTFleetWise::DecoderManifest`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomDecodingSignalDecoder {
    /// `CustomDecodingSignal`, required: `CustomDecodingSignal`.
    #[formwork(name = "CustomDecodingSignal", required)]
    pub custom_decoding_signal: Prop<CustomDecodingSignal>,
    /// `FullyQualifiedName`, required: text, 1 to 150 characters.
    #[formwork(name = "FullyQualifiedName", required, min_length = 1, max_length = 150)]
    pub fully_qualified_name: Prop<String>,
    /// `InterfaceId`, required: text, 1 to 50 characters.
    #[formwork(name = "InterfaceId", required, min_length = 1, max_length = 50)]
    pub interface_id: Prop<String>,
    /// `Type`, required: `CustomDecodingSignalDecoderType`. Variants: `CustomDecodingSignal`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<CustomDecodingSignalDecoderType>,
}

/// The listed values of some text within `AWS::IoTFleetWise::DecoderManifest`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CustomDecodingSignalDecoderType {
    /// `CUSTOM_DECODING_SIGNAL`
    #[formwork(name = "CUSTOM_DECODING_SIGNAL")]
    CustomDecodingSignal,
}

/// The listed values of some text within `AWS::IoTFleetWise::DecoderManifest`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DefaultForUnmappedSignalsType {
    /// `CUSTOM_DECODING`
    #[formwork(name = "CUSTOM_DECODING")]
    CustomDecoding,
}

/// The listed values of some text within `AWS::IoTFleetWise::DecoderManifest` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ManifestStatus {
    /// `ACTIVE`
    #[formwork(name = "ACTIVE")]
    Active,
    /// `DRAFT`
    #[formwork(name = "DRAFT")]
    Draft,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum NetworkInterface {
    /// `CanNetworkInterface`: `CanNetworkInterface`.
    CanNetworkInterface(Token<CanNetworkInterface>),
    /// `ObdNetworkInterface`: `ObdNetworkInterface`.
    ObdNetworkInterface(Token<ObdNetworkInterface>),
    /// `CustomDecodingNetworkInterface`: `CustomDecodingNetworkInterface`.
    CustomDecodingNetworkInterface(Token<CustomDecodingNetworkInterface>),
}

/// An object within `AWS::IoTFleetWise::DecoderManifest`.
#[derive(Property)]
#[non_exhaustive]
pub struct ObdInterface {
    /// `DtcRequestIntervalSeconds`: text, a number or a boolean.
    #[formwork(name = "DtcRequestIntervalSeconds")]
    pub dtc_request_interval_seconds: Prop<Scalar>,
    /// `HasTransmissionEcu`: text, a number or a boolean.
    #[formwork(name = "HasTransmissionEcu")]
    pub has_transmission_ecu: Prop<Scalar>,
    /// `Name`, required: text, 1 to 100 characters.
    #[formwork(name = "Name", required, min_length = 1, max_length = 100)]
    pub name: Prop<String>,
    /// `ObdStandard`: text, 1 to 50 characters.
    #[formwork(name = "ObdStandard", min_length = 1, max_length = 50)]
    pub obd_standard: Prop<String>,
    /// `PidRequestIntervalSeconds`: text, a number or a boolean.
    #[formwork(name = "PidRequestIntervalSeconds")]
    pub pid_request_interval_seconds: Prop<Scalar>,
    /// `RequestMessageId`, required: text, a number or a boolean.
    #[formwork(name = "RequestMessageId", required)]
    pub request_message_id: Prop<Scalar>,
    /// `UseExtendedIds`: text, a number or a boolean.
    #[formwork(name = "UseExtendedIds")]
    pub use_extended_ids: Prop<Scalar>,
}

/// An object within `AWS::IoTFleetWise::DecoderManifest`.
#[derive(Property)]
#[non_exhaustive]
pub struct ObdNetworkInterface {
    /// `InterfaceId`, required: text, 1 to 50 characters.
    #[formwork(name = "InterfaceId", required, min_length = 1, max_length = 50)]
    pub interface_id: Prop<String>,
    /// `ObdInterface`, required: `ObdInterface`.
    #[formwork(name = "ObdInterface", required)]
    pub obd_interface: Prop<ObdInterface>,
    /// `Type`, required: `ObdNetworkInterfaceType`. Variants: `ObdInterface`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ObdNetworkInterfaceType>,
}

/// The listed values of some text within `AWS::IoTFleetWise::DecoderManifest`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ObdNetworkInterfaceType {
    /// `OBD_INTERFACE`
    #[formwork(name = "OBD_INTERFACE")]
    ObdInterface,
}

/// An object within `AWS::IoTFleetWise::DecoderManifest`.
#[derive(Property)]
#[non_exhaustive]
pub struct ObdSignal {
    /// `BitMaskLength`: text, a number or a boolean.
    #[formwork(name = "BitMaskLength")]
    pub bit_mask_length: Prop<Scalar>,
    /// `BitRightShift`: text, a number or a boolean.
    #[formwork(name = "BitRightShift")]
    pub bit_right_shift: Prop<Scalar>,
    /// `ByteLength`, required: text, a number or a boolean.
    #[formwork(name = "ByteLength", required)]
    pub byte_length: Prop<Scalar>,
    /// `IsSigned`: text, a number or a boolean.
    #[formwork(name = "IsSigned")]
    pub is_signed: Prop<Scalar>,
    /// `Offset`, required: text, a number or a boolean.
    #[formwork(name = "Offset", required)]
    pub offset: Prop<Scalar>,
    /// `Pid`, required: text, a number or a boolean.
    #[formwork(name = "Pid", required)]
    pub pid: Prop<Scalar>,
    /// `PidResponseLength`, required: text, a number or a boolean.
    #[formwork(name = "PidResponseLength", required)]
    pub pid_response_length: Prop<Scalar>,
    /// `Scaling`, required: text, a number or a boolean.
    #[formwork(name = "Scaling", required)]
    pub scaling: Prop<Scalar>,
    /// `ServiceMode`, required: text, a number or a boolean.
    #[formwork(name = "ServiceMode", required)]
    pub service_mode: Prop<Scalar>,
    /// `SignalValueType`: `SignalValueType`. Variants: `Integer`, `FloatingPoint`.
    #[formwork(name = "SignalValueType")]
    pub signal_value_type: Prop<SignalValueType>,
    /// `StartByte`, required: text, a number or a boolean.
    #[formwork(name = "StartByte", required)]
    pub start_byte: Prop<Scalar>,
}

/// An object within `AWS::IoTFleetWise::DecoderManifest`.
#[derive(Property)]
#[non_exhaustive]
pub struct ObdSignalDecoder {
    /// `FullyQualifiedName`, required: text, 1 to 150 characters.
    #[formwork(name = "FullyQualifiedName", required, min_length = 1, max_length = 150)]
    pub fully_qualified_name: Prop<String>,
    /// `InterfaceId`, required: text, 1 to 50 characters.
    #[formwork(name = "InterfaceId", required, min_length = 1, max_length = 50)]
    pub interface_id: Prop<String>,
    /// `ObdSignal`, required: `ObdSignal`.
    #[formwork(name = "ObdSignal", required)]
    pub obd_signal: Prop<ObdSignal>,
    /// `Type`, required: `ObdSignalDecoderType`. Variants: `ObdSignal`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ObdSignalDecoderType>,
}

/// The listed values of some text within `AWS::IoTFleetWise::DecoderManifest`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ObdSignalDecoderType {
    /// `OBD_SIGNAL`
    #[formwork(name = "OBD_SIGNAL")]
    ObdSignal,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum SignalDecoder {
    /// `CanSignalDecoder`: `CanSignalDecoder`.
    CanSignalDecoder(Token<CanSignalDecoder>),
    /// `ObdSignalDecoder`: `ObdSignalDecoder`.
    ObdSignalDecoder(Token<ObdSignalDecoder>),
    /// `CustomDecodingSignalDecoder`: `CustomDecodingSignalDecoder`.
    CustomDecodingSignalDecoder(Token<CustomDecodingSignalDecoder>),
}

/// The listed values of some text within `AWS::IoTFleetWise::DecoderManifest`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SignalValueType {
    /// `INTEGER`
    #[formwork(name = "INTEGER")]
    Integer,
    /// `FLOATING_POINT`
    #[formwork(name = "FLOATING_POINT")]
    FloatingPoint,
}
