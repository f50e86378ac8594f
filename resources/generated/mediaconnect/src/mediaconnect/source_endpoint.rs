// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaConnect::SourceEndpoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource, Token};

pub use super::destination_endpoint::EndpointEncryptionSecretConfiguration;
pub use super::destination_endpoint::EndpointEncryptionSecretConfigurationBuilder;
pub use super::destination_endpoint::ForwardErrorCorrectionState;
pub use super::destination_endpoint::Tag;
pub use super::destination_endpoint::TagBuilder;

/// `AWS::MediaConnect::SourceEndpoint`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-sourceendpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaConnect::SourceEndpoint", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    associated_resource_details: Json = "AssociatedResourceDetails",
    availability_zone: kinds::AvailabilityZoneName = "AvailabilityZone",
    availability_zone_id: String = "AvailabilityZoneId",
    connection_state: String = "ConnectionState",
    created_at: String = "CreatedAt",
    id: kinds::OtherId = "Id",
    lifecycle_management: String = "LifecycleManagement",
    name: kinds::OtherId = "Name",
    registration_state: String = "RegistrationState",
    source_type: String = "SourceType",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only(
        "Configuration/RouterOutput", "Configuration/Standard/SourceNetworkingConfiguration/Vpc",
        "RegionName",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("mediaconnect:GetSourceEndpoint"),
)]
#[non_exhaustive]
pub struct SourceEndpoint {
    /// `Configuration`, required: `SourceEndpointConfiguration`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-sourceendpoint.html#cfn-mediaconnect-sourceendpoint-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<SourceEndpointConfiguration>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-sourceendpoint.html#cfn-mediaconnect-sourceendpoint-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `RegionName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-sourceendpoint.html#cfn-mediaconnect-sourceendpoint-regionname)
    #[formwork(name = "RegionName")]
    pub region_name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-sourceendpoint.html#cfn-mediaconnect-sourceendpoint-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::MediaConnect::SourceEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct PublicSourceEndpointNetworkingConfiguration {
    /// `SourceAllowRules`, required: a list, at most 10 items; each `PublicSourceEndpointNetworkingConfigurationAllowRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-publicsourceendpointnetworkingconfiguration.html#cfn-mediaconnect-sourceendpoint-publicsourceendpointnetworkingconfiguration-sourceallowrules)
    #[formwork(name = "SourceAllowRules", required, max_items = 10)]
    pub source_allow_rules: Prop<Vec<PublicSourceEndpointNetworkingConfigurationAllowRule>>,
}

/// An object within `AWS::MediaConnect::SourceEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct PublicSourceEndpointNetworkingConfigurationAllowRule {
    /// `Cidr`, required: text, matching `^(?:[0-9]{1,3}\.){3}[0-9]{1,3}/([0-9]|[12][0-9]|3[0-2])$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-publicsourceendpointnetworkingconfigurationallowrule.html#cfn-mediaconnect-sourceendpoint-publicsourceendpointnetworkingconfigurationallowrule-cidr)
    #[formwork(
        name = "Cidr", required,
        pattern = r"^(?:[0-9]{1,3}\.){3}[0-9]{1,3}/([0-9]|[12][0-9]|3[0-2])$",
    )]
    pub cidr: Prop<String>,
}

/// An object within `AWS::MediaConnect::SourceEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct RistStandardSourceEndpointConfiguration {
    /// `DestinationIngestPort`, required: an integer, 3000 to 30000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-riststandardsourceendpointconfiguration.html#cfn-mediaconnect-sourceendpoint-riststandardsourceendpointconfiguration-destinationingestport)
    #[formwork(name = "DestinationIngestPort", required, min = 3000, max = 30000)]
    pub destination_ingest_port: Prop<i64>,
    /// `RecoveryLatencyMilliseconds`, required: an integer, 10 to 10000, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-riststandardsourceendpointconfiguration.html#cfn-mediaconnect-sourceendpoint-riststandardsourceendpointconfiguration-recoverylatencymilliseconds)
    #[formwork(name = "RecoveryLatencyMilliseconds", required, min = 10, max = 10000)]
    pub recovery_latency_milliseconds: Prop<i64>,
}

/// An object within `AWS::MediaConnect::SourceEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct RouterOutputSourceEndpointConfiguration {
    /// `RouterOutputArn`, required: `MediaConnectRouterOutputArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-routeroutputsourceendpointconfiguration.html#cfn-mediaconnect-sourceendpoint-routeroutputsourceendpointconfiguration-routeroutputarn)
    #[formwork(
        name = "RouterOutputArn", required,
        pattern = "^arn:(aws[a-zA-Z-]*):mediaconnect:[a-z0-9-]+:[0-9]{12}:routerOutput:[a-z0-9]{12}$",
    )]
    pub router_output_arn: Prop<accepts::MediaConnectRouterOutputArn>,
}

/// An object within `AWS::MediaConnect::SourceEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct RtpStandardSourceEndpointConfiguration {
    /// `DestinationIngestPort`, required: an integer, 3000 to 30000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-rtpstandardsourceendpointconfiguration.html#cfn-mediaconnect-sourceendpoint-rtpstandardsourceendpointconfiguration-destinationingestport)
    #[formwork(name = "DestinationIngestPort", required, min = 3000, max = 30000)]
    pub destination_ingest_port: Prop<i64>,
    /// `ForwardErrorCorrectionState`, required: `ForwardErrorCorrectionState`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-rtpstandardsourceendpointconfiguration.html#cfn-mediaconnect-sourceendpoint-rtpstandardsourceendpointconfiguration-forwarderrorcorrectionstate)
    #[formwork(name = "ForwardErrorCorrectionState", required)]
    pub forward_error_correction_state: Prop<ForwardErrorCorrectionState>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum SourceEndpointConfiguration {
    /// `Standard`: `StandardSourceEndpointConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-sourceendpointconfiguration.html#cfn-mediaconnect-sourceendpoint-sourceendpointconfiguration-standard)
    #[formwork(name = "Standard")]
    Standard(Token<StandardSourceEndpointConfiguration>),
    /// `RouterOutput`: `RouterOutputSourceEndpointConfiguration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-sourceendpointconfiguration.html#cfn-mediaconnect-sourceendpoint-sourceendpointconfiguration-routeroutput)
    #[formwork(name = "RouterOutput")]
    RouterOutput(Token<RouterOutputSourceEndpointConfiguration>),
}

/// The listed values of some text within `AWS::MediaConnect::SourceEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SourceEndpointNetworkingType {
    /// `PUBLIC`
    #[formwork(name = "PUBLIC")]
    Public,
    /// `VPC`
    #[formwork(name = "VPC")]
    Vpc,
}

/// The listed values of some text within `AWS::MediaConnect::SourceEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SourceEndpointProtocol {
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

/// An object within `AWS::MediaConnect::SourceEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct SrtCallerStandardSourceEndpointConfiguration {
    /// `DestinationIngestPort`, required: an integer, 3000 to 30000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-srtcallerstandardsourceendpointconfiguration.html#cfn-mediaconnect-sourceendpoint-srtcallerstandardsourceendpointconfiguration-destinationingestport)
    #[formwork(name = "DestinationIngestPort", required, min = 3000, max = 30000)]
    pub destination_ingest_port: Prop<i64>,
    /// `EncryptionPassphrase`: `EndpointEncryptionSecretConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-srtcallerstandardsourceendpointconfiguration.html#cfn-mediaconnect-sourceendpoint-srtcallerstandardsourceendpointconfiguration-encryptionpassphrase)
    #[formwork(name = "EncryptionPassphrase")]
    pub encryption_passphrase: Prop<EndpointEncryptionSecretConfiguration>,
    /// `MinimumLatencyMilliseconds`, required: an integer, 10 to 10000, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-srtcallerstandardsourceendpointconfiguration.html#cfn-mediaconnect-sourceendpoint-srtcallerstandardsourceendpointconfiguration-minimumlatencymilliseconds)
    #[formwork(name = "MinimumLatencyMilliseconds", required, min = 10, max = 10000)]
    pub minimum_latency_milliseconds: Prop<i64>,
}

/// An object within `AWS::MediaConnect::SourceEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct SrtListenerStandardSourceEndpointConfiguration {
    /// `EncryptionPassphrase`: `EndpointEncryptionSecretConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-srtlistenerstandardsourceendpointconfiguration.html#cfn-mediaconnect-sourceendpoint-srtlistenerstandardsourceendpointconfiguration-encryptionpassphrase)
    #[formwork(name = "EncryptionPassphrase")]
    pub encryption_passphrase: Prop<EndpointEncryptionSecretConfiguration>,
    /// `MinimumLatencyMilliseconds`, required: an integer, 10 to 10000, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-srtlistenerstandardsourceendpointconfiguration.html#cfn-mediaconnect-sourceendpoint-srtlistenerstandardsourceendpointconfiguration-minimumlatencymilliseconds)
    #[formwork(name = "MinimumLatencyMilliseconds", required, min = 10, max = 10000)]
    pub minimum_latency_milliseconds: Prop<i64>,
    /// `SourceAddress`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-srtlistenerstandardsourceendpointconfiguration.html#cfn-mediaconnect-sourceendpoint-srtlistenerstandardsourceendpointconfiguration-sourceaddress)
    #[formwork(name = "SourceAddress", required)]
    pub source_address: Prop<String>,
    /// `SourceListenerPort`, required: an integer, 1024 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-srtlistenerstandardsourceendpointconfiguration.html#cfn-mediaconnect-sourceendpoint-srtlistenerstandardsourceendpointconfiguration-sourcelistenerport)
    #[formwork(name = "SourceListenerPort", required, min = 1024, max = 65535)]
    pub source_listener_port: Prop<i64>,
    /// `StreamId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-srtlistenerstandardsourceendpointconfiguration.html#cfn-mediaconnect-sourceendpoint-srtlistenerstandardsourceendpointconfiguration-streamid)
    #[formwork(name = "StreamId")]
    pub stream_id: Prop<String>,
}

/// An object within `AWS::MediaConnect::SourceEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct StandardSourceEndpointConfiguration {
    /// `Name`, required: text, 1 to 164 characters, matching `^[a-zA-Z0-9]([a-zA-Z0-9\-_]*[a-zA-Z0-9])?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-standardsourceendpointconfiguration.html#cfn-mediaconnect-sourceendpoint-standardsourceendpointconfiguration-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 164,
        pattern = r"^[a-zA-Z0-9]([a-zA-Z0-9\-_]*[a-zA-Z0-9])?$",
    )]
    pub name: Prop<String>,
    /// `Protocol`: `SourceEndpointProtocol`. Variants: `Rtp`, `Rist`, `SrtCaller`, `SrtListener`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-standardsourceendpointconfiguration.html#cfn-mediaconnect-sourceendpoint-standardsourceendpointconfiguration-protocol)
    #[formwork(name = "Protocol")]
    pub protocol: Prop<SourceEndpointProtocol>,
    /// `ProtocolConfiguration`, required: `StandardSourceEndpointProtocolConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-standardsourceendpointconfiguration.html#cfn-mediaconnect-sourceendpoint-standardsourceendpointconfiguration-protocolconfiguration)
    #[formwork(name = "ProtocolConfiguration", required)]
    pub protocol_configuration: Prop<StandardSourceEndpointProtocolConfiguration>,
    /// `SourceNetworkingConfiguration`, required: `StandardSourceEndpointNetworkingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-standardsourceendpointconfiguration.html#cfn-mediaconnect-sourceendpoint-standardsourceendpointconfiguration-sourcenetworkingconfiguration)
    #[formwork(name = "SourceNetworkingConfiguration", required)]
    pub source_networking_configuration: Prop<StandardSourceEndpointNetworkingConfiguration>,
    /// `SourceNetworkingType`: `SourceEndpointNetworkingType`. Variants: `Public`, `Vpc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-standardsourceendpointconfiguration.html#cfn-mediaconnect-sourceendpoint-standardsourceendpointconfiguration-sourcenetworkingtype)
    #[formwork(name = "SourceNetworkingType")]
    pub source_networking_type: Prop<SourceEndpointNetworkingType>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum StandardSourceEndpointNetworkingConfiguration {
    /// `Public`: `PublicSourceEndpointNetworkingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-standardsourceendpointnetworkingconfiguration.html#cfn-mediaconnect-sourceendpoint-standardsourceendpointnetworkingconfiguration-public)
    #[formwork(name = "Public")]
    Public(Token<PublicSourceEndpointNetworkingConfiguration>),
    /// `Vpc`: `VpcSourceEndpointNetworkingConfiguration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-standardsourceendpointnetworkingconfiguration.html#cfn-mediaconnect-sourceendpoint-standardsourceendpointnetworkingconfiguration-vpc)
    #[formwork(name = "Vpc")]
    Vpc(Token<VpcSourceEndpointNetworkingConfiguration>),
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum StandardSourceEndpointProtocolConfiguration {
    /// `Rist`: `RistStandardSourceEndpointConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-standardsourceendpointprotocolconfiguration.html#cfn-mediaconnect-sourceendpoint-standardsourceendpointprotocolconfiguration-rist)
    #[formwork(name = "Rist")]
    Rist(Token<RistStandardSourceEndpointConfiguration>),
    /// `SrtListener`: `SrtListenerStandardSourceEndpointConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-standardsourceendpointprotocolconfiguration.html#cfn-mediaconnect-sourceendpoint-standardsourceendpointprotocolconfiguration-srtlistener)
    #[formwork(name = "SrtListener")]
    SrtListener(Token<SrtListenerStandardSourceEndpointConfiguration>),
    /// `SrtCaller`: `SrtCallerStandardSourceEndpointConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-standardsourceendpointprotocolconfiguration.html#cfn-mediaconnect-sourceendpoint-standardsourceendpointprotocolconfiguration-srtcaller)
    #[formwork(name = "SrtCaller")]
    SrtCaller(Token<SrtCallerStandardSourceEndpointConfiguration>),
    /// `Rtp`: `RtpStandardSourceEndpointConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-standardsourceendpointprotocolconfiguration.html#cfn-mediaconnect-sourceendpoint-standardsourceendpointprotocolconfiguration-rtp)
    #[formwork(name = "Rtp")]
    Rtp(Token<RtpStandardSourceEndpointConfiguration>),
}

/// An object within `AWS::MediaConnect::SourceEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcSourceEndpointNetworkingConfiguration {
    /// `SecurityGroupIds`, required: a list, 1 to 5 items; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-vpcsourceendpointnetworkingconfiguration.html#cfn-mediaconnect-sourceendpoint-vpcsourceendpointnetworkingconfiguration-securitygroupids)
    #[formwork(name = "SecurityGroupIds", required, min_items = 1, max_items = 5)]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetId`, required: `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-sourceendpoint-vpcsourceendpointnetworkingconfiguration.html#cfn-mediaconnect-sourceendpoint-vpcsourceendpointnetworkingconfiguration-subnetid)
    #[formwork(name = "SubnetId", required)]
    pub subnet_id: Prop<accepts::SubnetId>,
}
