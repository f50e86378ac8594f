// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaConnect::DestinationEndpoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource, Token};

/// `AWS::MediaConnect::DestinationEndpoint`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-destinationendpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaConnect::DestinationEndpoint", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    associated_resource_details: Json = "AssociatedResourceDetails",
    availability_zone: kinds::AvailabilityZoneName = "AvailabilityZone",
    availability_zone_id: String = "AvailabilityZoneId",
    connection_state: String = "ConnectionState",
    created_at: String = "CreatedAt",
    destination_type: String = "DestinationType",
    id: kinds::OtherId = "Id",
    lifecycle_management: String = "LifecycleManagement",
    name: kinds::OtherId = "Name",
    registration_state: String = "RegistrationState",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only(
        "Configuration/RouterInput", "Configuration/Standard/DestinationNetworkingConfiguration/Vpc",
        "RegionName",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("mediaconnect:GetDestinationEndpoint"),
)]
#[non_exhaustive]
pub struct DestinationEndpoint {
    /// `Configuration`, required: `DestinationEndpointConfiguration`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-destinationendpoint.html#cfn-mediaconnect-destinationendpoint-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<DestinationEndpointConfiguration>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-destinationendpoint.html#cfn-mediaconnect-destinationendpoint-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `RegionName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-destinationendpoint.html#cfn-mediaconnect-destinationendpoint-regionname)
    #[formwork(name = "RegionName")]
    pub region_name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-destinationendpoint.html#cfn-mediaconnect-destinationendpoint-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum DestinationEndpointConfiguration {
    /// `Standard`: `StandardDestinationEndpointConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-destinationendpointconfiguration.html#cfn-mediaconnect-destinationendpoint-destinationendpointconfiguration-standard)
    #[formwork(name = "Standard")]
    Standard(Token<StandardDestinationEndpointConfiguration>),
    /// `RouterInput`: `RouterInputDestinationEndpointConfiguration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-destinationendpointconfiguration.html#cfn-mediaconnect-destinationendpoint-destinationendpointconfiguration-routerinput)
    #[formwork(name = "RouterInput")]
    RouterInput(Token<RouterInputDestinationEndpointConfiguration>),
}

/// The listed values of some text within `AWS::MediaConnect::DestinationEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DestinationEndpointNetworkingType {
    /// `PUBLIC`
    #[formwork(name = "PUBLIC")]
    Public,
    /// `VPC`
    #[formwork(name = "VPC")]
    Vpc,
}

/// The listed values of some text within `AWS::MediaConnect::DestinationEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DestinationEndpointProtocol {
    /// `RTP`
    #[formwork(name = "RTP")]
    Rtp,
    /// `RIST`
    #[formwork(name = "RIST")]
    Rist,
    /// `SRT_CALLER`
    #[formwork(name = "SRT_CALLER")]
    SrtCaller,
    /// `SRT_LISTENER`
    #[formwork(name = "SRT_LISTENER")]
    SrtListener,
}

/// An object within `AWS::MediaConnect::DestinationEndpoint` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct EndpointEncryptionSecretConfiguration {
    /// `SecretArn`, required: `SecretArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-endpointencryptionsecretconfiguration.html#cfn-mediaconnect-destinationendpoint-endpointencryptionsecretconfiguration-secretarn)
    #[formwork(
        name = "SecretArn", required,
        pattern = "^arn:(aws[a-zA-Z-]*):secretsmanager:[a-z0-9-]+:[0-9]{12}:secret:[a-zA-Z0-9/_+=.@-]+$",
    )]
    pub secret_arn: Prop<accepts::SecretArn>,
}

/// The listed values of some text within `AWS::MediaConnect::DestinationEndpoint` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ForwardErrorCorrectionState {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::MediaConnect::DestinationEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct PublicDestinationEndpointNetworkingConfiguration {
    /// `DestinationAllowRules`, required: a list, at most 10 items; each `PublicDestinationEndpointNetworkingConfigurationAllowRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-publicdestinationendpointnetworkingconfiguration.html#cfn-mediaconnect-destinationendpoint-publicdestinationendpointnetworkingconfiguration-destinationallowrules)
    #[formwork(name = "DestinationAllowRules", required, max_items = 10)]
    pub destination_allow_rules: Prop<Vec<PublicDestinationEndpointNetworkingConfigurationAllowRule>>,
}

/// An object within `AWS::MediaConnect::DestinationEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct PublicDestinationEndpointNetworkingConfigurationAllowRule {
    /// `Cidr`, required: text, matching `^(?:[0-9]{1,3}\.){3}[0-9]{1,3}/([0-9]|[12][0-9]|3[0-2])$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-publicdestinationendpointnetworkingconfigurationallowrule.html#cfn-mediaconnect-destinationendpoint-publicdestinationendpointnetworkingconfigurationallowrule-cidr)
    #[formwork(
        name = "Cidr", required,
        pattern = r"^(?:[0-9]{1,3}\.){3}[0-9]{1,3}/([0-9]|[12][0-9]|3[0-2])$",
    )]
    pub cidr: Prop<String>,
}

/// An object within `AWS::MediaConnect::DestinationEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct RistStandardDestinationEndpointConfiguration {
    /// `DestinationAddress`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-riststandarddestinationendpointconfiguration.html#cfn-mediaconnect-destinationendpoint-riststandarddestinationendpointconfiguration-destinationaddress)
    #[formwork(name = "DestinationAddress", required)]
    pub destination_address: Prop<String>,
    /// `DestinationIngestPort`, required: an integer, 1024 to 65531. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-riststandarddestinationendpointconfiguration.html#cfn-mediaconnect-destinationendpoint-riststandarddestinationendpointconfiguration-destinationingestport)
    #[formwork(name = "DestinationIngestPort", required, min = 1024, max = 65531)]
    pub destination_ingest_port: Prop<i64>,
}

/// An object within `AWS::MediaConnect::DestinationEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct RouterInputDestinationEndpointConfiguration {
    /// `RouterInputArn`, required: `MediaConnectRouterInputArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-routerinputdestinationendpointconfiguration.html#cfn-mediaconnect-destinationendpoint-routerinputdestinationendpointconfiguration-routerinputarn)
    #[formwork(
        name = "RouterInputArn", required,
        pattern = "^arn:(aws[a-zA-Z-]*):mediaconnect:[a-z0-9-]+:[0-9]{12}:routerInput:[a-z0-9]{12}$",
    )]
    pub router_input_arn: Prop<accepts::MediaConnectRouterInputArn>,
}

/// An object within `AWS::MediaConnect::DestinationEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct RtpStandardDestinationEndpointConfiguration {
    /// `DestinationAddress`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-rtpstandarddestinationendpointconfiguration.html#cfn-mediaconnect-destinationendpoint-rtpstandarddestinationendpointconfiguration-destinationaddress)
    #[formwork(name = "DestinationAddress", required)]
    pub destination_address: Prop<String>,
    /// `DestinationIngestPort`, required: an integer, 1024 to 65531. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-rtpstandarddestinationendpointconfiguration.html#cfn-mediaconnect-destinationendpoint-rtpstandarddestinationendpointconfiguration-destinationingestport)
    #[formwork(name = "DestinationIngestPort", required, min = 1024, max = 65531)]
    pub destination_ingest_port: Prop<i64>,
    /// `ForwardErrorCorrectionState`, required: `ForwardErrorCorrectionState`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-rtpstandarddestinationendpointconfiguration.html#cfn-mediaconnect-destinationendpoint-rtpstandarddestinationendpointconfiguration-forwarderrorcorrectionstate)
    #[formwork(name = "ForwardErrorCorrectionState", required)]
    pub forward_error_correction_state: Prop<ForwardErrorCorrectionState>,
}

/// An object within `AWS::MediaConnect::DestinationEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct SrtCallerStandardDestinationEndpointConfiguration {
    /// `EncryptionPassphrase`: `EndpointEncryptionSecretConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-srtcallerstandarddestinationendpointconfiguration.html#cfn-mediaconnect-destinationendpoint-srtcallerstandarddestinationendpointconfiguration-encryptionpassphrase)
    #[formwork(name = "EncryptionPassphrase")]
    pub encryption_passphrase: Prop<EndpointEncryptionSecretConfiguration>,
    /// `MinimumLatencyMilliseconds`, required: an integer, 10 to 10000, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-srtcallerstandarddestinationendpointconfiguration.html#cfn-mediaconnect-destinationendpoint-srtcallerstandarddestinationendpointconfiguration-minimumlatencymilliseconds)
    #[formwork(name = "MinimumLatencyMilliseconds", required, min = 10, max = 10000)]
    pub minimum_latency_milliseconds: Prop<i64>,
    /// `SourceListenerPort`, required: an integer, 3000 to 30000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-srtcallerstandarddestinationendpointconfiguration.html#cfn-mediaconnect-destinationendpoint-srtcallerstandarddestinationendpointconfiguration-sourcelistenerport)
    #[formwork(name = "SourceListenerPort", required, min = 3000, max = 30000)]
    pub source_listener_port: Prop<i64>,
}

/// An object within `AWS::MediaConnect::DestinationEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct SrtListenerStandardDestinationEndpointConfiguration {
    /// `DestinationAddress`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-srtlistenerstandarddestinationendpointconfiguration.html#cfn-mediaconnect-destinationendpoint-srtlistenerstandarddestinationendpointconfiguration-destinationaddress)
    #[formwork(name = "DestinationAddress", required)]
    pub destination_address: Prop<String>,
    /// `DestinationIngestPort`, required: an integer, 0 to 65531. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-srtlistenerstandarddestinationendpointconfiguration.html#cfn-mediaconnect-destinationendpoint-srtlistenerstandarddestinationendpointconfiguration-destinationingestport)
    #[formwork(name = "DestinationIngestPort", required, min = 0, max = 65531)]
    pub destination_ingest_port: Prop<i64>,
    /// `EncryptionPassphrase`: `EndpointEncryptionSecretConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-srtlistenerstandarddestinationendpointconfiguration.html#cfn-mediaconnect-destinationendpoint-srtlistenerstandarddestinationendpointconfiguration-encryptionpassphrase)
    #[formwork(name = "EncryptionPassphrase")]
    pub encryption_passphrase: Prop<EndpointEncryptionSecretConfiguration>,
    /// `MinimumLatencyMilliseconds`, required: an integer, 10 to 10000, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-srtlistenerstandarddestinationendpointconfiguration.html#cfn-mediaconnect-destinationendpoint-srtlistenerstandarddestinationendpointconfiguration-minimumlatencymilliseconds)
    #[formwork(name = "MinimumLatencyMilliseconds", required, min = 10, max = 10000)]
    pub minimum_latency_milliseconds: Prop<i64>,
    /// `StreamId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-srtlistenerstandarddestinationendpointconfiguration.html#cfn-mediaconnect-destinationendpoint-srtlistenerstandarddestinationendpointconfiguration-streamid)
    #[formwork(name = "StreamId")]
    pub stream_id: Prop<String>,
}

/// An object within `AWS::MediaConnect::DestinationEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct StandardDestinationEndpointConfiguration {
    /// `DestinationNetworkingConfiguration`, required: `StandardDestinationEndpointNetworkingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-standarddestinationendpointconfiguration.html#cfn-mediaconnect-destinationendpoint-standarddestinationendpointconfiguration-destinationnetworkingconfiguration)
    #[formwork(name = "DestinationNetworkingConfiguration", required)]
    pub destination_networking_configuration: Prop<StandardDestinationEndpointNetworkingConfiguration>,
    /// `DestinationNetworkingType`: `DestinationEndpointNetworkingType`. Variants: `Public`, `Vpc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-standarddestinationendpointconfiguration.html#cfn-mediaconnect-destinationendpoint-standarddestinationendpointconfiguration-destinationnetworkingtype)
    #[formwork(name = "DestinationNetworkingType")]
    pub destination_networking_type: Prop<DestinationEndpointNetworkingType>,
    /// `Name`, required: text, 1 to 164 characters, matching `^[a-zA-Z0-9]([a-zA-Z0-9\-_]*[a-zA-Z0-9])?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-standarddestinationendpointconfiguration.html#cfn-mediaconnect-destinationendpoint-standarddestinationendpointconfiguration-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 164,
        pattern = r"^[a-zA-Z0-9]([a-zA-Z0-9\-_]*[a-zA-Z0-9])?$",
    )]
    pub name: Prop<String>,
    /// `Protocol`: `DestinationEndpointProtocol`. Variants: `Rtp`, `Rist`, `SrtCaller`, `SrtListener`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-standarddestinationendpointconfiguration.html#cfn-mediaconnect-destinationendpoint-standarddestinationendpointconfiguration-protocol)
    #[formwork(name = "Protocol")]
    pub protocol: Prop<DestinationEndpointProtocol>,
    /// `ProtocolConfiguration`, required: `StandardDestinationEndpointProtocolConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-standarddestinationendpointconfiguration.html#cfn-mediaconnect-destinationendpoint-standarddestinationendpointconfiguration-protocolconfiguration)
    #[formwork(name = "ProtocolConfiguration", required)]
    pub protocol_configuration: Prop<StandardDestinationEndpointProtocolConfiguration>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum StandardDestinationEndpointNetworkingConfiguration {
    /// `Public`: `PublicDestinationEndpointNetworkingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-standarddestinationendpointnetworkingconfiguration.html#cfn-mediaconnect-destinationendpoint-standarddestinationendpointnetworkingconfiguration-public)
    #[formwork(name = "Public")]
    Public(Token<PublicDestinationEndpointNetworkingConfiguration>),
    /// `Vpc`: `VpcDestinationEndpointNetworkingConfiguration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-standarddestinationendpointnetworkingconfiguration.html#cfn-mediaconnect-destinationendpoint-standarddestinationendpointnetworkingconfiguration-vpc)
    #[formwork(name = "Vpc")]
    Vpc(Token<VpcDestinationEndpointNetworkingConfiguration>),
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum StandardDestinationEndpointProtocolConfiguration {
    /// `Rist`: `RistStandardDestinationEndpointConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-standarddestinationendpointprotocolconfiguration.html#cfn-mediaconnect-destinationendpoint-standarddestinationendpointprotocolconfiguration-rist)
    #[formwork(name = "Rist")]
    Rist(Token<RistStandardDestinationEndpointConfiguration>),
    /// `SrtListener`: `SrtListenerStandardDestinationEndpointConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-standarddestinationendpointprotocolconfiguration.html#cfn-mediaconnect-destinationendpoint-standarddestinationendpointprotocolconfiguration-srtlistener)
    #[formwork(name = "SrtListener")]
    SrtListener(Token<SrtListenerStandardDestinationEndpointConfiguration>),
    /// `SrtCaller`: `SrtCallerStandardDestinationEndpointConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-standarddestinationendpointprotocolconfiguration.html#cfn-mediaconnect-destinationendpoint-standarddestinationendpointprotocolconfiguration-srtcaller)
    #[formwork(name = "SrtCaller")]
    SrtCaller(Token<SrtCallerStandardDestinationEndpointConfiguration>),
    /// `Rtp`: `RtpStandardDestinationEndpointConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-standarddestinationendpointprotocolconfiguration.html#cfn-mediaconnect-destinationendpoint-standarddestinationendpointprotocolconfiguration-rtp)
    #[formwork(name = "Rtp")]
    Rtp(Token<RtpStandardDestinationEndpointConfiguration>),
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::MediaConnect::DestinationEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcDestinationEndpointNetworkingConfiguration {
    /// `SecurityGroupIds`, required: a list, 1 to 5 items; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-vpcdestinationendpointnetworkingconfiguration.html#cfn-mediaconnect-destinationendpoint-vpcdestinationendpointnetworkingconfiguration-securitygroupids)
    #[formwork(name = "SecurityGroupIds", required, min_items = 1, max_items = 5)]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetId`, required: `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-destinationendpoint-vpcdestinationendpointnetworkingconfiguration.html#cfn-mediaconnect-destinationendpoint-vpcdestinationendpointnetworkingconfiguration-subnetid)
    #[formwork(name = "SubnetId", required)]
    pub subnet_id: Prop<accepts::SubnetId>,
}
