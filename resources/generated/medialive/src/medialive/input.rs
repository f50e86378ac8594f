// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaLive::Input` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource};

/// `AWS::MediaLive::Input`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-input.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaLive::Input", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::MediaLiveInputArn = "Arn",
    attached_channels: Vec<String> = "AttachedChannels",
    destination_urls: Vec<String> = "DestinationUrls",
    destinations: Json = "Destinations",
    id: kinds::OtherId = "Id",
    input_class: String = "InputClass",
    input_partner_ids: Vec<String> = "InputPartnerIds",
    input_source_type: String = "InputSourceType",
    security_groups: Vec<String> = "SecurityGroups",
    source_urls: Vec<String> = "SourceUrls",
    sources: Json = "Sources",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::MediaLiveInputArn = "Arn",
    accepts::MediaLiveInputArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    create_only("InputNetworkLocation", "RouterSettings", "Type", "Vpc"),
    write_only("Destinations/*/StaticIpAddress", "InputSecurityGroups", "Vpc"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("medialive:DescribeInput", "medialive:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Input {
    /// `Destinations`: a list; each `InputDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-input.html#cfn-medialive-input-destinations)
    #[formwork(name = "Destinations")]
    pub destinations: Prop<Vec<InputDestination>>,
    /// `InputDevices`: a list; each `InputDeviceSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-input.html#cfn-medialive-input-inputdevices)
    #[formwork(name = "InputDevices")]
    pub input_devices: Prop<Vec<InputDeviceSettings>>,
    /// `InputNetworkLocation`: `InputNetworkLocation`. Variants: `Aws`, `OnPremises`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-input.html#cfn-medialive-input-inputnetworklocation)
    #[formwork(name = "InputNetworkLocation")]
    pub input_network_location: Prop<InputNetworkLocation>,
    /// `InputSecurityGroups`: a list; each `SecurityGroupId` or `MediaLiveInputSecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-input.html#cfn-medialive-input-inputsecuritygroups)
    #[formwork(name = "InputSecurityGroups")]
    pub input_security_groups: Prop<Vec<accepts::SecurityGroupIdOrSimilar>>,
    /// `MediaConnectFlows`: a list; each `MediaConnectFlow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-input.html#cfn-medialive-input-mediaconnectflows)
    #[formwork(name = "MediaConnectFlows")]
    pub media_connect_flows: Prop<Vec<MediaConnectFlow>>,
    /// `MulticastSettings`: `MulticastSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-input.html#cfn-medialive-input-multicastsettings)
    #[formwork(name = "MulticastSettings")]
    pub multicast_settings: Prop<MulticastSettings>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-input.html#cfn-medialive-input-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `RoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-input.html#cfn-medialive-input-rolearn)
    #[formwork(name = "RoleArn")]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `RouterSettings`: `RouterSettings`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-input.html#cfn-medialive-input-routersettings)
    #[formwork(name = "RouterSettings")]
    pub router_settings: Prop<RouterSettings>,
    /// `SdiSources`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-input.html#cfn-medialive-input-sdisources)
    #[formwork(name = "SdiSources")]
    pub sdi_sources: Prop<Vec<String>>,
    /// `Smpte2110ReceiverGroupSettings`: `Smpte2110ReceiverGroupSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-input.html#cfn-medialive-input-smpte2110receivergroupsettings)
    #[formwork(name = "Smpte2110ReceiverGroupSettings")]
    pub smpte2110_receiver_group_settings: Prop<Smpte2110ReceiverGroupSettings>,
    /// `Sources`: a list; each `InputSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-input.html#cfn-medialive-input-sources)
    #[formwork(name = "Sources")]
    pub sources: Prop<Vec<InputSource>>,
    /// `SrtSettings`: `SrtSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-input.html#cfn-medialive-input-srtsettings)
    #[formwork(name = "SrtSettings")]
    pub srt_settings: Prop<SrtSettings>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-input.html#cfn-medialive-input-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `Type`: `InputType`. Variants: `UdpPush`, `RtpPush`, `RtmpPush`, `RtmpPull`, `UrlPull`, `Mp4File`, `Mediaconnect`, `InputDevice`, `AwsCdi`, `TsFile`, `SrtCaller`, `Multicast` and 4 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-input.html#cfn-medialive-input-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<InputType>,
    /// `Vpc`: `InputVpcRequest`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-input.html#cfn-medialive-input-vpc)
    #[formwork(name = "Vpc")]
    pub vpc: Prop<InputVpcRequest>,
}

/// The listed values of some text within `AWS::MediaLive::Input`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Algorithm {
    /// `AES128`
    #[formwork(name = "AES128")]
    Aes128,
    /// `AES192`
    #[formwork(name = "AES192")]
    Aes192,
    /// `AES256`
    #[formwork(name = "AES256")]
    Aes256,
}

/// The listed values of some text within `AWS::MediaLive::Input`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionType {
    /// `AUTOMATIC`
    #[formwork(name = "AUTOMATIC")]
    Automatic,
    /// `SECRETS_MANAGER`
    #[formwork(name = "SECRETS_MANAGER")]
    SecretsManager,
}

/// An object within `AWS::MediaLive::Input`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputDestination {
    /// `Network`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-inputdestination.html#cfn-medialive-input-inputdestination-network)
    #[formwork(name = "Network")]
    pub network: Prop<String>,
    /// `NetworkRoutes`: a list; each `InputDestinationRoute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-inputdestination.html#cfn-medialive-input-inputdestination-networkroutes)
    #[formwork(name = "NetworkRoutes")]
    pub network_routes: Prop<Vec<InputDestinationRoute>>,
    /// `StaticIpAddress`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-inputdestination.html#cfn-medialive-input-inputdestination-staticipaddress)
    #[formwork(name = "StaticIpAddress")]
    pub static_ip_address: Prop<String>,
    /// `StreamName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-inputdestination.html#cfn-medialive-input-inputdestination-streamname)
    #[formwork(name = "StreamName")]
    pub stream_name: Prop<String>,
}

/// An object within `AWS::MediaLive::Input`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputDestinationRoute {
    /// `Cidr`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-inputdestinationroute.html#cfn-medialive-input-inputdestinationroute-cidr)
    #[formwork(name = "Cidr")]
    pub cidr: Prop<String>,
    /// `Gateway`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-inputdestinationroute.html#cfn-medialive-input-inputdestinationroute-gateway)
    #[formwork(name = "Gateway")]
    pub gateway: Prop<String>,
}

/// An object within `AWS::MediaLive::Input`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputDeviceSettings {
    /// `Id`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-inputdevicesettings.html#cfn-medialive-input-inputdevicesettings-id)
    #[formwork(name = "Id")]
    pub id: Prop<String>,
}

/// The listed values of some text within `AWS::MediaLive::Input`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InputNetworkLocation {
    /// `AWS`
    #[formwork(name = "AWS")]
    Aws,
    /// `ON_PREMISES`
    #[formwork(name = "ON_PREMISES")]
    OnPremises,
}

/// An object within `AWS::MediaLive::Input`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputSdpLocation {
    /// `MediaIndex`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-inputsdplocation.html#cfn-medialive-input-inputsdplocation-mediaindex)
    #[formwork(name = "MediaIndex")]
    pub media_index: Prop<i64>,
    /// `SdpUrl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-inputsdplocation.html#cfn-medialive-input-inputsdplocation-sdpurl)
    #[formwork(name = "SdpUrl")]
    pub sdp_url: Prop<String>,
}

/// An object within `AWS::MediaLive::Input`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputSource {
    /// `PasswordParam`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-inputsource.html#cfn-medialive-input-inputsource-passwordparam)
    #[formwork(name = "PasswordParam")]
    pub password_param: Prop<String>,
    /// `Url`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-inputsource.html#cfn-medialive-input-inputsource-url)
    #[formwork(name = "Url")]
    pub url: Prop<String>,
    /// `Username`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-inputsource.html#cfn-medialive-input-inputsource-username)
    #[formwork(name = "Username")]
    pub username: Prop<String>,
}

/// The listed values of some text within `AWS::MediaLive::Input`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InputType {
    /// `UDP_PUSH`
    #[formwork(name = "UDP_PUSH")]
    UdpPush,
    /// `RTP_PUSH`
    #[formwork(name = "RTP_PUSH")]
    RtpPush,
    /// `RTMP_PUSH`
    #[formwork(name = "RTMP_PUSH")]
    RtmpPush,
    /// `RTMP_PULL`
    #[formwork(name = "RTMP_PULL")]
    RtmpPull,
    /// `URL_PULL`
    #[formwork(name = "URL_PULL")]
    UrlPull,
    /// `MP4_FILE`
    #[formwork(name = "MP4_FILE")]
    Mp4File,
    /// `MEDIACONNECT`
    #[formwork(name = "MEDIACONNECT")]
    Mediaconnect,
    /// `INPUT_DEVICE`
    #[formwork(name = "INPUT_DEVICE")]
    InputDevice,
    /// `AWS_CDI`
    #[formwork(name = "AWS_CDI")]
    AwsCdi,
    /// `TS_FILE`
    #[formwork(name = "TS_FILE")]
    TsFile,
    /// `SRT_CALLER`
    #[formwork(name = "SRT_CALLER")]
    SrtCaller,
    /// `MULTICAST`
    #[formwork(name = "MULTICAST")]
    Multicast,
    /// `SMPTE_2110_RECEIVER_GROUP`
    #[formwork(name = "SMPTE_2110_RECEIVER_GROUP")]
    Smpte2110ReceiverGroup,
    /// `SDI`
    #[formwork(name = "SDI")]
    Sdi,
    /// `MEDIACONNECT_ROUTER`
    #[formwork(name = "MEDIACONNECT_ROUTER")]
    MediaconnectRouter,
    /// `SRT_LISTENER`
    #[formwork(name = "SRT_LISTENER")]
    SrtListener,
}

/// An object within `AWS::MediaLive::Input`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputVpcRequest {
    /// `SecurityGroupIds`: a list; each `SecurityGroupId` or `MediaLiveInputSecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-inputvpcrequest.html#cfn-medialive-input-inputvpcrequest-securitygroupids)
    #[formwork(name = "SecurityGroupIds")]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupIdOrSimilar>>,
    /// `SubnetIds`: a list; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-inputvpcrequest.html#cfn-medialive-input-inputvpcrequest-subnetids)
    #[formwork(name = "SubnetIds")]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}

/// An object within `AWS::MediaLive::Input`.
#[derive(Property)]
#[non_exhaustive]
pub struct MediaConnectFlow {
    /// `FlowArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-mediaconnectflow.html#cfn-medialive-input-mediaconnectflow-flowarn)
    #[formwork(name = "FlowArn")]
    pub flow_arn: Prop<AnyArn>,
}

/// An object within `AWS::MediaLive::Input`.
#[derive(Property)]
#[non_exhaustive]
pub struct MulticastSettings {
    /// `Sources`: a list; each `MulticastSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-multicastsettings.html#cfn-medialive-input-multicastsettings-sources)
    #[formwork(name = "Sources")]
    pub sources: Prop<Vec<MulticastSource>>,
}

/// An object within `AWS::MediaLive::Input`.
#[derive(Property)]
#[non_exhaustive]
pub struct MulticastSource {
    /// `SecondarySourceIp`: text.
    #[formwork(name = "SecondarySourceIp")]
    pub secondary_source_ip: Prop<String>,
    /// `SecondaryUrl`: text.
    #[formwork(name = "SecondaryUrl")]
    pub secondary_url: Prop<String>,
    /// `SourceIp`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-multicastsource.html#cfn-medialive-input-multicastsource-sourceip)
    #[formwork(name = "SourceIp")]
    pub source_ip: Prop<String>,
    /// `Url`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-multicastsource.html#cfn-medialive-input-multicastsource-url)
    #[formwork(name = "Url", required)]
    pub url: Prop<String>,
}

/// An object within `AWS::MediaLive::Input`.
#[derive(Property)]
#[non_exhaustive]
pub struct RouterDestinationSettings {
    /// `AvailabilityZoneName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-routerdestinationsettings.html#cfn-medialive-input-routerdestinationsettings-availabilityzonename)
    #[formwork(name = "AvailabilityZoneName", required)]
    pub availability_zone_name: Prop<String>,
}

/// An object within `AWS::MediaLive::Input`.
#[derive(Property)]
#[non_exhaustive]
pub struct RouterSettings {
    /// `Destinations`: a list; each `RouterDestinationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-routersettings.html#cfn-medialive-input-routersettings-destinations)
    #[formwork(name = "Destinations")]
    pub destinations: Prop<Vec<RouterDestinationSettings>>,
    /// `EncryptionType`: `EncryptionType`. Variants: `Automatic`, `SecretsManager`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-routersettings.html#cfn-medialive-input-routersettings-encryptiontype)
    #[formwork(name = "EncryptionType")]
    pub encryption_type: Prop<EncryptionType>,
    /// `SecretArn`: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-routersettings.html#cfn-medialive-input-routersettings-secretarn)
    #[formwork(name = "SecretArn")]
    pub secret_arn: Prop<accepts::SecretArn>,
}

/// An object within `AWS::MediaLive::Input`.
#[derive(Property)]
#[non_exhaustive]
pub struct Smpte2110ReceiverGroup {
    /// `SdpSettings`: `Smpte2110ReceiverGroupSdpSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-smpte2110receivergroup.html#cfn-medialive-input-smpte2110receivergroup-sdpsettings)
    #[formwork(name = "SdpSettings")]
    pub sdp_settings: Prop<Smpte2110ReceiverGroupSdpSettings>,
}

/// An object within `AWS::MediaLive::Input`.
#[derive(Property)]
#[non_exhaustive]
pub struct Smpte2110ReceiverGroupSdpSettings {
    /// `AncillarySdps`: a list; each `InputSdpLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-smpte2110receivergroupsdpsettings.html#cfn-medialive-input-smpte2110receivergroupsdpsettings-ancillarysdps)
    #[formwork(name = "AncillarySdps")]
    pub ancillary_sdps: Prop<Vec<InputSdpLocation>>,
    /// `AudioSdps`: a list; each `InputSdpLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-smpte2110receivergroupsdpsettings.html#cfn-medialive-input-smpte2110receivergroupsdpsettings-audiosdps)
    #[formwork(name = "AudioSdps")]
    pub audio_sdps: Prop<Vec<InputSdpLocation>>,
    /// `VideoSdp`: `InputSdpLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-smpte2110receivergroupsdpsettings.html#cfn-medialive-input-smpte2110receivergroupsdpsettings-videosdp)
    #[formwork(name = "VideoSdp")]
    pub video_sdp: Prop<InputSdpLocation>,
}

/// An object within `AWS::MediaLive::Input`.
#[derive(Property)]
#[non_exhaustive]
pub struct Smpte2110ReceiverGroupSettings {
    /// `Smpte2110ReceiverGroups`: a list; each `Smpte2110ReceiverGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-smpte2110receivergroupsettings.html#cfn-medialive-input-smpte2110receivergroupsettings-smpte2110receivergroups)
    #[formwork(name = "Smpte2110ReceiverGroups")]
    pub smpte2110_receiver_groups: Prop<Vec<Smpte2110ReceiverGroup>>,
}

/// An object within `AWS::MediaLive::Input`.
#[derive(Property)]
#[non_exhaustive]
pub struct SrtCallerDecryption {
    /// `Algorithm`: `Algorithm`. Variants: `Aes128`, `Aes192`, `Aes256`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-srtcallerdecryption.html#cfn-medialive-input-srtcallerdecryption-algorithm)
    #[formwork(name = "Algorithm")]
    pub algorithm: Prop<Algorithm>,
    /// `PassphraseSecretArn`: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-srtcallerdecryption.html#cfn-medialive-input-srtcallerdecryption-passphrasesecretarn)
    #[formwork(name = "PassphraseSecretArn")]
    pub passphrase_secret_arn: Prop<accepts::SecretArn>,
}

/// An object within `AWS::MediaLive::Input`.
#[derive(Property)]
#[non_exhaustive]
pub struct SrtCallerSource {
    /// `Decryption`: `SrtCallerDecryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-srtcallersource.html#cfn-medialive-input-srtcallersource-decryption)
    #[formwork(name = "Decryption")]
    pub decryption: Prop<SrtCallerDecryption>,
    /// `MinimumLatency`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-srtcallersource.html#cfn-medialive-input-srtcallersource-minimumlatency)
    #[formwork(name = "MinimumLatency")]
    pub minimum_latency: Prop<i64>,
    /// `SrtListenerAddress`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-srtcallersource.html#cfn-medialive-input-srtcallersource-srtlisteneraddress)
    #[formwork(name = "SrtListenerAddress")]
    pub srt_listener_address: Prop<String>,
    /// `SrtListenerPort`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-srtcallersource.html#cfn-medialive-input-srtcallersource-srtlistenerport)
    #[formwork(name = "SrtListenerPort")]
    pub srt_listener_port: Prop<String>,
    /// `StreamId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-srtcallersource.html#cfn-medialive-input-srtcallersource-streamid)
    #[formwork(name = "StreamId")]
    pub stream_id: Prop<String>,
}

/// An object within `AWS::MediaLive::Input`.
#[derive(Property)]
#[non_exhaustive]
pub struct SrtListenerDecryption {
    /// `Algorithm`: `Algorithm`. Variants: `Aes128`, `Aes192`, `Aes256`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-srtlistenerdecryption.html#cfn-medialive-input-srtlistenerdecryption-algorithm)
    #[formwork(name = "Algorithm")]
    pub algorithm: Prop<Algorithm>,
    /// `PassphraseSecretArn`: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-srtlistenerdecryption.html#cfn-medialive-input-srtlistenerdecryption-passphrasesecretarn)
    #[formwork(name = "PassphraseSecretArn")]
    pub passphrase_secret_arn: Prop<accepts::SecretArn>,
}

/// An object within `AWS::MediaLive::Input`.
#[derive(Property)]
#[non_exhaustive]
pub struct SrtListenerSettings {
    /// `Decryption`: `SrtListenerDecryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-srtlistenersettings.html#cfn-medialive-input-srtlistenersettings-decryption)
    #[formwork(name = "Decryption")]
    pub decryption: Prop<SrtListenerDecryption>,
    /// `MinimumLatency`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-srtlistenersettings.html#cfn-medialive-input-srtlistenersettings-minimumlatency)
    #[formwork(name = "MinimumLatency")]
    pub minimum_latency: Prop<i64>,
    /// `StreamId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-srtlistenersettings.html#cfn-medialive-input-srtlistenersettings-streamid)
    #[formwork(name = "StreamId")]
    pub stream_id: Prop<String>,
}

/// An object within `AWS::MediaLive::Input`.
#[derive(Property)]
#[non_exhaustive]
pub struct SrtSettings {
    /// `SrtCallerSources`: a list; each `SrtCallerSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-srtsettings.html#cfn-medialive-input-srtsettings-srtcallersources)
    #[formwork(name = "SrtCallerSources")]
    pub srt_caller_sources: Prop<Vec<SrtCallerSource>>,
    /// `SrtListenerSettings`: `SrtListenerSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-input-srtsettings.html#cfn-medialive-input-srtsettings-srtlistenersettings)
    #[formwork(name = "SrtListenerSettings")]
    pub srt_listener_settings: Prop<SrtListenerSettings>,
}
