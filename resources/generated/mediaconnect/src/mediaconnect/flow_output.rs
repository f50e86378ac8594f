// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaConnect::FlowOutput` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::flow::Algorithm;
pub use super::flow::AutomaticEncryptionKeyConfiguration;
pub use super::flow::EncodingName;
pub use super::flow::FlowTransitEncryption;
pub use super::flow::FlowTransitEncryptionBuilder;
pub use super::flow::FlowTransitEncryptionKeyConfiguration;
pub use super::flow::FlowTransitEncryptionKeyType;
pub use super::flow::Interface;
pub use super::flow::InterfaceBuilder;
pub use super::flow::RouterIntegrationState;
pub use super::flow::SecretsManagerEncryptionKeyConfiguration;
pub use super::flow::SecretsManagerEncryptionKeyConfigurationBuilder;
pub use super::destination_endpoint::Tag;
pub use super::destination_endpoint::TagBuilder;
pub use super::bridge::VpcInterfaceAttachment;

/// `AWS::MediaConnect::FlowOutput`.
///
/// `Ref` gives its `OutputArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowoutput.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaConnect::FlowOutput", reference = kinds::MediaConnectFlowOutputArn)]
#[formwork(attributes(
    output_arn: kinds::MediaConnectFlowOutputArn = "OutputArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::MediaConnectFlowOutputArn = Ref,
    accepts::MediaConnectFlowOutputArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("OutputArn"), create_only("FlowArn", "Name"),
    absent_from(
        "ap-east-2", "ap-southeast-3", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "mediaconnect:DescribeFlow", "mediaconnect:ListFlows", "mediaconnect:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct FlowOutput {
    /// `CidrAllowList`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowoutput.html#cfn-mediaconnect-flowoutput-cidrallowlist)
    #[formwork(name = "CidrAllowList")]
    pub cidr_allow_list: Prop<Vec<String>>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowoutput.html#cfn-mediaconnect-flowoutput-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Destination`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowoutput.html#cfn-mediaconnect-flowoutput-destination)
    #[formwork(name = "Destination")]
    pub destination: Prop<String>,
    /// `Encryption`: `Encryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowoutput.html#cfn-mediaconnect-flowoutput-encryption)
    #[formwork(name = "Encryption")]
    pub encryption: Prop<Encryption>,
    /// `FlowArn`, required: `MediaConnectFlowArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowoutput.html#cfn-mediaconnect-flowoutput-flowarn)
    #[formwork(
        name = "FlowArn", required,
        pattern = "^arn:(aws[a-zA-Z-]*):mediaconnect:[a-z0-9-]+:[0-9]{12}:flow:[a-zA-Z0-9-]+:[a-zA-Z0-9_-]+$",
    )]
    pub flow_arn: Prop<accepts::MediaConnectFlowArn>,
    /// `MaxLatency`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowoutput.html#cfn-mediaconnect-flowoutput-maxlatency)
    #[formwork(name = "MaxLatency")]
    pub max_latency: Prop<i64>,
    /// `MediaStreamOutputConfigurations`: a list; each `MediaStreamOutputConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowoutput.html#cfn-mediaconnect-flowoutput-mediastreamoutputconfigurations)
    #[formwork(name = "MediaStreamOutputConfigurations")]
    pub media_stream_output_configurations: Prop<Vec<MediaStreamOutputConfiguration>>,
    /// `MinLatency`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowoutput.html#cfn-mediaconnect-flowoutput-minlatency)
    #[formwork(name = "MinLatency")]
    pub min_latency: Prop<i64>,
    /// `Name`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowoutput.html#cfn-mediaconnect-flowoutput-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `NdiAudioReferenceLevel`: an integer, -40 to 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowoutput.html#cfn-mediaconnect-flowoutput-ndiaudioreferencelevel)
    #[formwork(name = "NdiAudioReferenceLevel", min = -40, max = 0)]
    pub ndi_audio_reference_level: Prop<i64>,
    /// `NdiOutputTimecodeSource`: `NdiOutputTimecodeSource`. Variants: `EmbeddedTimecode`, `UtcSystemTime`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowoutput.html#cfn-mediaconnect-flowoutput-ndioutputtimecodesource)
    #[formwork(name = "NdiOutputTimecodeSource")]
    pub ndi_output_timecode_source: Prop<NdiOutputTimecodeSource>,
    /// `NdiProgramName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowoutput.html#cfn-mediaconnect-flowoutput-ndiprogramname)
    #[formwork(name = "NdiProgramName")]
    pub ndi_program_name: Prop<String>,
    /// `NdiSpeedHqQuality`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowoutput.html#cfn-mediaconnect-flowoutput-ndispeedhqquality)
    #[formwork(name = "NdiSpeedHqQuality")]
    pub ndi_speed_hq_quality: Prop<i64>,
    /// `OutputStatus`: `OutputStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowoutput.html#cfn-mediaconnect-flowoutput-outputstatus)
    #[formwork(name = "OutputStatus")]
    pub output_status: Prop<OutputStatus>,
    /// `Port`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowoutput.html#cfn-mediaconnect-flowoutput-port)
    #[formwork(name = "Port")]
    pub port: Prop<i64>,
    /// `Protocol`: `Protocol`. Variants: `ZixiPush`, `RtpFec`, `Rtp`, `ZixiPull`, `Rist`, `SrtListener`, `SrtCaller`, `St2110Jpegxs`, `Cdi`, `NdiSpeedHq`, `RtmpPush`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowoutput.html#cfn-mediaconnect-flowoutput-protocol)
    #[formwork(name = "Protocol")]
    pub protocol: Prop<Protocol>,
    /// `RemoteId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowoutput.html#cfn-mediaconnect-flowoutput-remoteid)
    #[formwork(name = "RemoteId")]
    pub remote_id: Prop<String>,
    /// `RouterIntegrationState`: `RouterIntegrationState`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowoutput.html#cfn-mediaconnect-flowoutput-routerintegrationstate)
    #[formwork(name = "RouterIntegrationState")]
    pub router_integration_state: Prop<RouterIntegrationState>,
    /// `RouterIntegrationTransitEncryption`: `FlowTransitEncryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowoutput.html#cfn-mediaconnect-flowoutput-routerintegrationtransitencryption)
    #[formwork(name = "RouterIntegrationTransitEncryption")]
    pub router_integration_transit_encryption: Prop<FlowTransitEncryption>,
    /// `RtmpPushSettings`: `RtmpPushSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowoutput.html#cfn-mediaconnect-flowoutput-rtmppushsettings)
    #[formwork(name = "RtmpPushSettings")]
    pub rtmp_push_settings: Prop<RtmpPushSettings>,
    /// `SmoothingLatency`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowoutput.html#cfn-mediaconnect-flowoutput-smoothinglatency)
    #[formwork(name = "SmoothingLatency")]
    pub smoothing_latency: Prop<i64>,
    /// `StreamId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowoutput.html#cfn-mediaconnect-flowoutput-streamid)
    #[formwork(name = "StreamId")]
    pub stream_id: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowoutput.html#cfn-mediaconnect-flowoutput-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcInterfaceAttachment`: `VpcInterfaceAttachment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowoutput.html#cfn-mediaconnect-flowoutput-vpcinterfaceattachment)
    #[formwork(name = "VpcInterfaceAttachment")]
    pub vpc_interface_attachment: Prop<VpcInterfaceAttachment>,
}

/// An object within `AWS::MediaConnect::FlowOutput`.
#[derive(Property)]
#[non_exhaustive]
pub struct DestinationConfiguration {
    /// `DestinationIp`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowoutput-destinationconfiguration.html#cfn-mediaconnect-flowoutput-destinationconfiguration-destinationip)
    #[formwork(name = "DestinationIp", required)]
    pub destination_ip: Prop<String>,
    /// `DestinationPort`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowoutput-destinationconfiguration.html#cfn-mediaconnect-flowoutput-destinationconfiguration-destinationport)
    #[formwork(name = "DestinationPort", required)]
    pub destination_port: Prop<i64>,
    /// `Interface`, required: `Interface`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowoutput-destinationconfiguration.html#cfn-mediaconnect-flowoutput-destinationconfiguration-interface)
    #[formwork(name = "Interface", required)]
    pub interface: Prop<Interface>,
}

/// The listed values of some text within `AWS::MediaConnect::FlowOutput`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncoderProfile {
    /// `main`
    #[formwork(name = "main")]
    Main,
    /// `high`
    #[formwork(name = "high")]
    High,
}

/// An object within `AWS::MediaConnect::FlowOutput`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncodingParameters {
    /// `CompressionFactor`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowoutput-encodingparameters.html#cfn-mediaconnect-flowoutput-encodingparameters-compressionfactor)
    #[formwork(name = "CompressionFactor", required)]
    pub compression_factor: Prop<f64>,
    /// `EncoderProfile`: `EncoderProfile`. Variants: `Main`, `High`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowoutput-encodingparameters.html#cfn-mediaconnect-flowoutput-encodingparameters-encoderprofile)
    #[formwork(name = "EncoderProfile")]
    pub encoder_profile: Prop<EncoderProfile>,
}

/// An object within `AWS::MediaConnect::FlowOutput`.
#[derive(Property)]
#[non_exhaustive]
pub struct Encryption {
    /// `Algorithm`: `Algorithm`. Variants: `Aes128`, `Aes192`, `Aes256`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowoutput-encryption.html#cfn-mediaconnect-flowoutput-encryption-algorithm)
    #[formwork(name = "Algorithm")]
    pub algorithm: Prop<Algorithm>,
    /// `KeyType`: `KeyType`. Variants: `StaticKey`, `SrtPassword`. Default: `static-key`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowoutput-encryption.html#cfn-mediaconnect-flowoutput-encryption-keytype)
    #[formwork(name = "KeyType")]
    pub key_type: Prop<KeyType>,
    /// `RoleArn`, required: `RoleArn`, matching `^arn:(aws[a-zA-Z-]*):iam::[0-9]{12}:role/[a-zA-Z0-9_+=,.@-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowoutput-encryption.html#cfn-mediaconnect-flowoutput-encryption-rolearn)
    #[formwork(
        name = "RoleArn", required,
        pattern = "^arn:(aws[a-zA-Z-]*):iam::[0-9]{12}:role/[a-zA-Z0-9_+=,.@-]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SecretArn`, required: `SecretArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowoutput-encryption.html#cfn-mediaconnect-flowoutput-encryption-secretarn)
    #[formwork(
        name = "SecretArn", required,
        pattern = "^arn:(aws[a-zA-Z-]*):secretsmanager:[a-z0-9-]+:[0-9]{12}:secret:[a-zA-Z0-9/_+=.@-]+$",
    )]
    pub secret_arn: Prop<accepts::SecretArn>,
}

/// The listed values of some text within `AWS::MediaConnect::FlowOutput`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KeyType {
    /// `static-key`
    #[formwork(name = "static-key")]
    StaticKey,
    /// `srt-password`
    #[formwork(name = "srt-password")]
    SrtPassword,
}

/// An object within `AWS::MediaConnect::FlowOutput`.
#[derive(Property)]
#[non_exhaustive]
pub struct MediaStreamOutputConfiguration {
    /// `DestinationConfigurations`: a list; each `DestinationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowoutput-mediastreamoutputconfiguration.html#cfn-mediaconnect-flowoutput-mediastreamoutputconfiguration-destinationconfigurations)
    #[formwork(name = "DestinationConfigurations")]
    pub destination_configurations: Prop<Vec<DestinationConfiguration>>,
    /// `EncodingName`, required: `EncodingName`. Variants: `Jxsv`, `Raw`, `Smpte291`, `Pcm`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowoutput-mediastreamoutputconfiguration.html#cfn-mediaconnect-flowoutput-mediastreamoutputconfiguration-encodingname)
    #[formwork(name = "EncodingName", required)]
    pub encoding_name: Prop<EncodingName>,
    /// `EncodingParameters`: `EncodingParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowoutput-mediastreamoutputconfiguration.html#cfn-mediaconnect-flowoutput-mediastreamoutputconfiguration-encodingparameters)
    #[formwork(name = "EncodingParameters")]
    pub encoding_parameters: Prop<EncodingParameters>,
    /// `MediaStreamName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowoutput-mediastreamoutputconfiguration.html#cfn-mediaconnect-flowoutput-mediastreamoutputconfiguration-mediastreamname)
    #[formwork(name = "MediaStreamName", required)]
    pub media_stream_name: Prop<String>,
}

/// The listed values of some text within `AWS::MediaConnect::FlowOutput`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NdiOutputTimecodeSource {
    /// `EMBEDDED_TIMECODE`
    #[formwork(name = "EMBEDDED_TIMECODE")]
    EmbeddedTimecode,
    /// `UTC_SYSTEM_TIME`
    #[formwork(name = "UTC_SYSTEM_TIME")]
    UtcSystemTime,
}

/// The listed values of some text within `AWS::MediaConnect::FlowOutput`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OutputStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::MediaConnect::FlowOutput`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Protocol {
    /// `zixi-push`
    #[formwork(name = "zixi-push")]
    ZixiPush,
    /// `rtp-fec`
    #[formwork(name = "rtp-fec")]
    RtpFec,
    /// `rtp`
    #[formwork(name = "rtp")]
    Rtp,
    /// `zixi-pull`
    #[formwork(name = "zixi-pull")]
    ZixiPull,
    /// `rist`
    #[formwork(name = "rist")]
    Rist,
    /// `srt-listener`
    #[formwork(name = "srt-listener")]
    SrtListener,
    /// `srt-caller`
    #[formwork(name = "srt-caller")]
    SrtCaller,
    /// `st2110-jpegxs`
    #[formwork(name = "st2110-jpegxs")]
    St2110Jpegxs,
    /// `cdi`
    #[formwork(name = "cdi")]
    Cdi,
    /// `ndi-speed-hq`
    #[formwork(name = "ndi-speed-hq")]
    NdiSpeedHq,
    /// `rtmp-push`
    #[formwork(name = "rtmp-push")]
    RtmpPush,
}

/// An object within `AWS::MediaConnect::FlowOutput` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PublicTlsEncryptionConfiguration {}

/// An object within `AWS::MediaConnect::FlowOutput`.
#[derive(Property)]
#[non_exhaustive]
pub struct RtmpPushSettings {
    /// `ApplicationName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowoutput-rtmppushsettings.html#cfn-mediaconnect-flowoutput-rtmppushsettings-applicationname)
    #[formwork(name = "ApplicationName", required)]
    pub application_name: Prop<String>,
    /// `StreamName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowoutput-rtmppushsettings.html#cfn-mediaconnect-flowoutput-rtmppushsettings-streamname)
    #[formwork(name = "StreamName", required)]
    pub stream_name: Prop<String>,
    /// `TlsEncryption`: `TlsEncryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowoutput-rtmppushsettings.html#cfn-mediaconnect-flowoutput-rtmppushsettings-tlsencryption)
    #[formwork(name = "TlsEncryption")]
    pub tls_encryption: Prop<TlsEncryption>,
}

/// An object within `AWS::MediaConnect::FlowOutput` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TlsEncryption {
    /// `EncryptionConfiguration`, required: `TlsEncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowoutput-tlsencryption.html#cfn-mediaconnect-flowoutput-tlsencryption-encryptionconfiguration)
    #[formwork(name = "EncryptionConfiguration", required)]
    pub encryption_configuration: Prop<TlsEncryptionConfiguration>,
    /// `EncryptionType`: `TlsEncryptionType`. Variants: `Public`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowoutput-tlsencryption.html#cfn-mediaconnect-flowoutput-tlsencryption-encryptiontype)
    #[formwork(name = "EncryptionType")]
    pub encryption_type: Prop<TlsEncryptionType>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum TlsEncryptionConfiguration {
    /// `Public`: `PublicTlsEncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-flowoutput-tlsencryptionconfiguration.html#cfn-mediaconnect-flowoutput-tlsencryptionconfiguration-public)
    #[formwork(name = "Public")]
    Public(Token<PublicTlsEncryptionConfiguration>),
}

/// The listed values of some text within `AWS::MediaConnect::FlowOutput` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum TlsEncryptionType {
    /// `PUBLIC`
    #[formwork(name = "PUBLIC")]
    Public,
}
