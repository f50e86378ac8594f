// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::VPNConnection` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Json, Prop, Property, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::VPNConnection`.
///
/// `TransitGatewayId` rules out `VpnGatewayId`. `VpnGatewayId` rules out `TransitGatewayId`.
///
/// `Ref` gives its `VpnConnectionId`. Deleting it loses data or an identity. A replacement deletes the old
/// resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconnection.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::VPNConnection", reference = kinds::Ec2VpnConnectionId)]
#[formwork(attributes(
    vpn_connection_id: kinds::Ec2VpnConnectionId = "VpnConnectionId",
))]
#[formwork(stands_for(
    kinds::Ec2VpnConnectionId = Ref,
    accepts::Ec2VpnConnectionId = Ref,
))]
#[formwork(
    stateful, delete_then_create, tags = "Tags", identifier("VpnConnectionId"),
    create_only(
        "EnableAcceleration", "LocalIpv4NetworkCidr", "LocalIpv6NetworkCidr", "OutsideIpAddressType",
        "PreSharedKeyStorage", "RemoteIpv4NetworkCidr", "RemoteIpv6NetworkCidr", "StaticRoutesOnly",
        "TransportTransitGatewayAttachmentId", "TunnelInsideIpVersion", "Type", "VpnConcentratorId",
    ),
    write_only("PreSharedKeyStorage", "VpnTunnelOptionsSpecifications/*/PreSharedKey"),
    read_permissions("ec2:DescribeVpnConnections"),
)]
#[formwork(excludes("TransitGatewayId", "VpnGatewayId"), excludes("VpnGatewayId", "TransitGatewayId"))]
#[non_exhaustive]
pub struct VpnConnection {
    /// `CustomerGatewayId`, required: `Ec2CustomerGatewayId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconnection.html#cfn-ec2-vpnconnection-customergatewayid)
    #[formwork(name = "CustomerGatewayId", required)]
    pub customer_gateway_id: Prop<accepts::Ec2CustomerGatewayId>,
    /// `EnableAcceleration`: a boolean. Default: `false`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconnection.html#cfn-ec2-vpnconnection-enableacceleration)
    #[formwork(name = "EnableAcceleration")]
    pub enable_acceleration: Prop<bool>,
    /// `LocalIpv4NetworkCidr`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconnection.html#cfn-ec2-vpnconnection-localipv4networkcidr)
    #[formwork(name = "LocalIpv4NetworkCidr")]
    pub local_ipv4_network_cidr: Prop<String>,
    /// `LocalIpv6NetworkCidr`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconnection.html#cfn-ec2-vpnconnection-localipv6networkcidr)
    #[formwork(name = "LocalIpv6NetworkCidr")]
    pub local_ipv6_network_cidr: Prop<String>,
    /// `OutsideIpAddressType`: text. Default: `PublicIpv4`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconnection.html#cfn-ec2-vpnconnection-outsideipaddresstype)
    #[formwork(name = "OutsideIpAddressType")]
    pub outside_ip_address_type: Prop<String>,
    /// `PreSharedKeyStorage`: `PreSharedKeyStorage`. Variants: `Standard`, `SecretsManager`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconnection.html#cfn-ec2-vpnconnection-presharedkeystorage)
    #[formwork(name = "PreSharedKeyStorage")]
    pub pre_shared_key_storage: Prop<PreSharedKeyStorage>,
    /// `RemoteIpv4NetworkCidr`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconnection.html#cfn-ec2-vpnconnection-remoteipv4networkcidr)
    #[formwork(name = "RemoteIpv4NetworkCidr")]
    pub remote_ipv4_network_cidr: Prop<String>,
    /// `RemoteIpv6NetworkCidr`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconnection.html#cfn-ec2-vpnconnection-remoteipv6networkcidr)
    #[formwork(name = "RemoteIpv6NetworkCidr")]
    pub remote_ipv6_network_cidr: Prop<String>,
    /// `StaticRoutesOnly`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconnection.html#cfn-ec2-vpnconnection-staticroutesonly)
    #[formwork(name = "StaticRoutesOnly")]
    pub static_routes_only: Prop<bool>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconnection.html#cfn-ec2-vpnconnection-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TransitGatewayId`: `TransitGatewayId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconnection.html#cfn-ec2-vpnconnection-transitgatewayid)
    #[formwork(name = "TransitGatewayId")]
    pub transit_gateway_id: Prop<accepts::TransitGatewayId>,
    /// `TransportTransitGatewayAttachmentId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconnection.html#cfn-ec2-vpnconnection-transporttransitgatewayattachmentid)
    #[formwork(name = "TransportTransitGatewayAttachmentId")]
    pub transport_transit_gateway_attachment_id: Prop<String>,
    /// `TunnelBandwidth`: `TunnelBandwidth`. Variants: `Standard`, `Large`. Default: `standard`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconnection.html#cfn-ec2-vpnconnection-tunnelbandwidth)
    #[formwork(name = "TunnelBandwidth")]
    pub tunnel_bandwidth: Prop<TunnelBandwidth>,
    /// `TunnelInsideIpVersion`: text. Default: `ipv4`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconnection.html#cfn-ec2-vpnconnection-tunnelinsideipversion)
    #[formwork(name = "TunnelInsideIpVersion")]
    pub tunnel_inside_ip_version: Prop<String>,
    /// `Type`, required: text. Known values: `ipsec.1`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconnection.html#cfn-ec2-vpnconnection-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
    /// `VpnConcentratorId`: `Ec2VpnConcentratorId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconnection.html#cfn-ec2-vpnconnection-vpnconcentratorid)
    #[formwork(name = "VpnConcentratorId")]
    pub vpn_concentrator_id: Prop<accepts::Ec2VpnConcentratorId>,
    /// `VpnGatewayId`: `Ec2VpnGatewayId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconnection.html#cfn-ec2-vpnconnection-vpngatewayid)
    #[formwork(name = "VpnGatewayId")]
    pub vpn_gateway_id: Prop<accepts::Ec2VpnGatewayId>,
    /// `VpnTunnelOptionsSpecifications`: a list; each `VpnTunnelOptionsSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconnection.html#cfn-ec2-vpnconnection-vpntunneloptionsspecifications)
    #[formwork(name = "VpnTunnelOptionsSpecifications")]
    pub vpn_tunnel_options_specifications: Prop<Vec<VpnTunnelOptionsSpecification>>,
}

/// The listed values of some text within `AWS::EC2::VPNConnection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BgpLogOutputFormat {
    /// `json`
    #[formwork(name = "json")]
    Json,
    /// `text`
    #[formwork(name = "text")]
    Text,
}

/// An object within `AWS::EC2::VPNConnection`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudwatchLogOptionsSpecification {
    /// `BgpLogEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-cloudwatchlogoptionsspecification.html#cfn-ec2-vpnconnection-cloudwatchlogoptionsspecification-bgplogenabled)
    #[formwork(name = "BgpLogEnabled")]
    pub bgp_log_enabled: Prop<bool>,
    /// `BgpLogGroupArn`: `LogGroupArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-cloudwatchlogoptionsspecification.html#cfn-ec2-vpnconnection-cloudwatchlogoptionsspecification-bgploggrouparn)
    #[formwork(name = "BgpLogGroupArn")]
    pub bgp_log_group_arn: Prop<accepts::LogGroupArn>,
    /// `BgpLogOutputFormat`: `BgpLogOutputFormat`. Variants: `Json`, `Text`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-cloudwatchlogoptionsspecification.html#cfn-ec2-vpnconnection-cloudwatchlogoptionsspecification-bgplogoutputformat)
    #[formwork(name = "BgpLogOutputFormat")]
    pub bgp_log_output_format: Prop<BgpLogOutputFormat>,
    /// `LogEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-cloudwatchlogoptionsspecification.html#cfn-ec2-vpnconnection-cloudwatchlogoptionsspecification-logenabled)
    #[formwork(name = "LogEnabled")]
    pub log_enabled: Prop<bool>,
    /// `LogGroupArn`: `LogGroupArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-cloudwatchlogoptionsspecification.html#cfn-ec2-vpnconnection-cloudwatchlogoptionsspecification-loggrouparn)
    #[formwork(name = "LogGroupArn")]
    pub log_group_arn: Prop<accepts::LogGroupArn>,
    /// `LogOutputFormat`: `LogOutputFormat`. Variants: `Json`, `Text`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-cloudwatchlogoptionsspecification.html#cfn-ec2-vpnconnection-cloudwatchlogoptionsspecification-logoutputformat)
    #[formwork(name = "LogOutputFormat")]
    pub log_output_format: Prop<LogOutputFormat>,
}

/// The listed values of some text within `AWS::EC2::VPNConnection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DpdTimeoutAction {
    /// `clear`
    #[formwork(name = "clear")]
    Clear,
    /// `none`
    #[formwork(name = "none")]
    None,
    /// `restart`
    #[formwork(name = "restart")]
    Restart,
}

/// An object within `AWS::EC2::VPNConnection`.
#[derive(Property)]
#[non_exhaustive]
pub struct IkeVersionsRequestListValue {
    /// `Value`: `IkeVersionsRequestListValueValue`. Variants: `Ikev1`, `Ikev2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-ikeversionsrequestlistvalue.html#cfn-ec2-vpnconnection-ikeversionsrequestlistvalue-value)
    #[formwork(name = "Value")]
    pub value: Prop<IkeVersionsRequestListValueValue>,
}

/// The listed values of some text within `AWS::EC2::VPNConnection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IkeVersionsRequestListValueValue {
    /// `ikev1`
    #[formwork(name = "ikev1")]
    Ikev1,
    /// `ikev2`
    #[formwork(name = "ikev2")]
    Ikev2,
}

/// The listed values of some text within `AWS::EC2::VPNConnection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LogOutputFormat {
    /// `json`
    #[formwork(name = "json")]
    Json,
    /// `text`
    #[formwork(name = "text")]
    Text,
}

/// An object within `AWS::EC2::VPNConnection`.
#[derive(Property)]
#[non_exhaustive]
pub struct Phase1DhGroupNumbersRequestListValue {
    /// `Value`: an integer, one of 2, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 35. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-phase1dhgroupnumbersrequestlistvalue.html#cfn-ec2-vpnconnection-phase1dhgroupnumbersrequestlistvalue-value)
    #[formwork(name = "Value", one_of(2, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 35))]
    pub value: Prop<i64>,
}

/// An object within `AWS::EC2::VPNConnection`.
#[derive(Property)]
#[non_exhaustive]
pub struct Phase1EncryptionAlgorithmsRequestListValue {
    /// `Value`: `Phase1EncryptionAlgorithmsRequestListValueValue`. Variants: `Aes128`, `Aes256`, `Aes128Gcm16`, `Aes256Gcm16`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-phase1encryptionalgorithmsrequestlistvalue.html#cfn-ec2-vpnconnection-phase1encryptionalgorithmsrequestlistvalue-value)
    #[formwork(name = "Value")]
    pub value: Prop<Phase1EncryptionAlgorithmsRequestListValueValue>,
}

/// The listed values of some text within `AWS::EC2::VPNConnection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Phase1EncryptionAlgorithmsRequestListValueValue {
    /// `AES128`
    #[formwork(name = "AES128")]
    Aes128,
    /// `AES256`
    #[formwork(name = "AES256")]
    Aes256,
    /// `AES128-GCM-16`
    #[formwork(name = "AES128-GCM-16")]
    Aes128Gcm16,
    /// `AES256-GCM-16`
    #[formwork(name = "AES256-GCM-16")]
    Aes256Gcm16,
}

/// An object within `AWS::EC2::VPNConnection`.
#[derive(Property)]
#[non_exhaustive]
pub struct Phase1IntegrityAlgorithmsRequestListValue {
    /// `Value`: `Phase1IntegrityAlgorithmsRequestListValueValue`. Variants: `Sha1`, `Sha2_256`, `Sha2_384`, `Sha2_512`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-phase1integrityalgorithmsrequestlistvalue.html#cfn-ec2-vpnconnection-phase1integrityalgorithmsrequestlistvalue-value)
    #[formwork(name = "Value")]
    pub value: Prop<Phase1IntegrityAlgorithmsRequestListValueValue>,
}

/// The listed values of some text within `AWS::EC2::VPNConnection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Phase1IntegrityAlgorithmsRequestListValueValue {
    /// `SHA1`
    #[formwork(name = "SHA1")]
    Sha1,
    /// `SHA2-256`
    #[formwork(name = "SHA2-256")]
    Sha2_256,
    /// `SHA2-384`
    #[formwork(name = "SHA2-384")]
    Sha2_384,
    /// `SHA2-512`
    #[formwork(name = "SHA2-512")]
    Sha2_512,
}

/// An object within `AWS::EC2::VPNConnection`.
#[derive(Property)]
#[non_exhaustive]
pub struct Phase2DhGroupNumbersRequestListValue {
    /// `Value`: an integer, one of 2, 5, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 35, 36, 37. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-phase2dhgroupnumbersrequestlistvalue.html#cfn-ec2-vpnconnection-phase2dhgroupnumbersrequestlistvalue-value)
    #[formwork(name = "Value", one_of(2, 5, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 35, 36, 37))]
    pub value: Prop<i64>,
}

/// An object within `AWS::EC2::VPNConnection`.
#[derive(Property)]
#[non_exhaustive]
pub struct Phase2EncryptionAlgorithmsRequestListValue {
    /// `Value`: `Phase2EncryptionAlgorithmsRequestListValueValue`. Variants: `Aes128`, `Aes256`, `Aes128Gcm16`, `Aes256Gcm16`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-phase2encryptionalgorithmsrequestlistvalue.html#cfn-ec2-vpnconnection-phase2encryptionalgorithmsrequestlistvalue-value)
    #[formwork(name = "Value")]
    pub value: Prop<Phase2EncryptionAlgorithmsRequestListValueValue>,
}

/// The listed values of some text within `AWS::EC2::VPNConnection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Phase2EncryptionAlgorithmsRequestListValueValue {
    /// `AES128`
    #[formwork(name = "AES128")]
    Aes128,
    /// `AES256`
    #[formwork(name = "AES256")]
    Aes256,
    /// `AES128-GCM-16`
    #[formwork(name = "AES128-GCM-16")]
    Aes128Gcm16,
    /// `AES256-GCM-16`
    #[formwork(name = "AES256-GCM-16")]
    Aes256Gcm16,
}

/// An object within `AWS::EC2::VPNConnection`.
#[derive(Property)]
#[non_exhaustive]
pub struct Phase2IntegrityAlgorithmsRequestListValue {
    /// `Value`: `Phase2IntegrityAlgorithmsRequestListValueValue`. Variants: `Sha1`, `Sha2_256`, `Sha2_384`, `Sha2_512`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-phase2integrityalgorithmsrequestlistvalue.html#cfn-ec2-vpnconnection-phase2integrityalgorithmsrequestlistvalue-value)
    #[formwork(name = "Value")]
    pub value: Prop<Phase2IntegrityAlgorithmsRequestListValueValue>,
}

/// The listed values of some text within `AWS::EC2::VPNConnection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Phase2IntegrityAlgorithmsRequestListValueValue {
    /// `SHA1`
    #[formwork(name = "SHA1")]
    Sha1,
    /// `SHA2-256`
    #[formwork(name = "SHA2-256")]
    Sha2_256,
    /// `SHA2-384`
    #[formwork(name = "SHA2-384")]
    Sha2_384,
    /// `SHA2-512`
    #[formwork(name = "SHA2-512")]
    Sha2_512,
}

/// The listed values of some text within `AWS::EC2::VPNConnection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PreSharedKeyStorage {
    /// `Standard`
    #[formwork(name = "Standard")]
    Standard,
    /// `SecretsManager`
    #[formwork(name = "SecretsManager")]
    SecretsManager,
}

/// The listed values of some text within `AWS::EC2::VPNConnection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StartupAction {
    /// `add`
    #[formwork(name = "add")]
    Add,
    /// `start`
    #[formwork(name = "start")]
    Start,
}

/// The listed values of some text within `AWS::EC2::VPNConnection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TunnelBandwidth {
    /// `standard`
    #[formwork(name = "standard")]
    Standard,
    /// `large`
    #[formwork(name = "large")]
    Large,
}

/// An object within `AWS::EC2::VPNConnection`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpnTunnelLogOptionsSpecification {
    /// `CloudwatchLogOptions`: `CloudwatchLogOptionsSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-vpntunnellogoptionsspecification.html#cfn-ec2-vpnconnection-vpntunnellogoptionsspecification-cloudwatchlogoptions)
    #[formwork(name = "CloudwatchLogOptions")]
    pub cloudwatch_log_options: Prop<CloudwatchLogOptionsSpecification>,
}

/// An object within `AWS::EC2::VPNConnection`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpnTunnelOptionsSpecification {
    /// `DPDTimeoutAction`: `DpdTimeoutAction`. Variants: `Clear`, `None`, `Restart`. Default: `clear`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-vpntunneloptionsspecification.html#cfn-ec2-vpnconnection-vpntunneloptionsspecification-dpdtimeoutaction)
    #[formwork(name = "DPDTimeoutAction")]
    pub dpd_timeout_action: Prop<DpdTimeoutAction>,
    /// `DPDTimeoutSeconds`: an integer, at least 30, in seconds. Default: `30`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-vpntunneloptionsspecification.html#cfn-ec2-vpnconnection-vpntunneloptionsspecification-dpdtimeoutseconds)
    #[formwork(name = "DPDTimeoutSeconds", min = 30)]
    pub dpd_timeout_seconds: Prop<i64>,
    /// `EnableTunnelLifecycleControl`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-vpntunneloptionsspecification.html#cfn-ec2-vpnconnection-vpntunneloptionsspecification-enabletunnellifecyclecontrol)
    #[formwork(name = "EnableTunnelLifecycleControl")]
    pub enable_tunnel_lifecycle_control: Prop<bool>,
    /// `IKEVersions`: a list; each `IkeVersionsRequestListValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-vpntunneloptionsspecification.html#cfn-ec2-vpnconnection-vpntunneloptionsspecification-ikeversions)
    #[formwork(name = "IKEVersions")]
    pub ike_versions: Prop<Vec<IkeVersionsRequestListValue>>,
    /// `LogOptions`: `VpnTunnelLogOptionsSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-vpntunneloptionsspecification.html#cfn-ec2-vpnconnection-vpntunneloptionsspecification-logoptions)
    #[formwork(name = "LogOptions")]
    pub log_options: Prop<VpnTunnelLogOptionsSpecification>,
    /// `Phase1AdditionalKeyExchanges`: a list; each JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-vpntunneloptionsspecification.html#cfn-ec2-vpnconnection-vpntunneloptionsspecification-phase1additionalkeyexchanges)
    #[formwork(name = "Phase1AdditionalKeyExchanges")]
    pub phase1_additional_key_exchanges: Prop<Vec<Json>>,
    /// `Phase1DHGroupNumbers`: a list; each `Phase1DhGroupNumbersRequestListValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-vpntunneloptionsspecification.html#cfn-ec2-vpnconnection-vpntunneloptionsspecification-phase1dhgroupnumbers)
    #[formwork(name = "Phase1DHGroupNumbers")]
    pub phase1_dh_group_numbers: Prop<Vec<Phase1DhGroupNumbersRequestListValue>>,
    /// `Phase1EncryptionAlgorithms`: a list; each `Phase1EncryptionAlgorithmsRequestListValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-vpntunneloptionsspecification.html#cfn-ec2-vpnconnection-vpntunneloptionsspecification-phase1encryptionalgorithms)
    #[formwork(name = "Phase1EncryptionAlgorithms")]
    pub phase1_encryption_algorithms: Prop<Vec<Phase1EncryptionAlgorithmsRequestListValue>>,
    /// `Phase1IntegrityAlgorithms`: a list; each `Phase1IntegrityAlgorithmsRequestListValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-vpntunneloptionsspecification.html#cfn-ec2-vpnconnection-vpntunneloptionsspecification-phase1integrityalgorithms)
    #[formwork(name = "Phase1IntegrityAlgorithms")]
    pub phase1_integrity_algorithms: Prop<Vec<Phase1IntegrityAlgorithmsRequestListValue>>,
    /// `Phase1LifetimeSeconds`: an integer, 900 to 28800, in seconds. Default: `28800`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-vpntunneloptionsspecification.html#cfn-ec2-vpnconnection-vpntunneloptionsspecification-phase1lifetimeseconds)
    #[formwork(name = "Phase1LifetimeSeconds", min = 900, max = 28800)]
    pub phase1_lifetime_seconds: Prop<i64>,
    /// `Phase2AdditionalKeyExchanges`: a list; each JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-vpntunneloptionsspecification.html#cfn-ec2-vpnconnection-vpntunneloptionsspecification-phase2additionalkeyexchanges)
    #[formwork(name = "Phase2AdditionalKeyExchanges")]
    pub phase2_additional_key_exchanges: Prop<Vec<Json>>,
    /// `Phase2DHGroupNumbers`: a list; each `Phase2DhGroupNumbersRequestListValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-vpntunneloptionsspecification.html#cfn-ec2-vpnconnection-vpntunneloptionsspecification-phase2dhgroupnumbers)
    #[formwork(name = "Phase2DHGroupNumbers")]
    pub phase2_dh_group_numbers: Prop<Vec<Phase2DhGroupNumbersRequestListValue>>,
    /// `Phase2EncryptionAlgorithms`: a list; each `Phase2EncryptionAlgorithmsRequestListValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-vpntunneloptionsspecification.html#cfn-ec2-vpnconnection-vpntunneloptionsspecification-phase2encryptionalgorithms)
    #[formwork(name = "Phase2EncryptionAlgorithms")]
    pub phase2_encryption_algorithms: Prop<Vec<Phase2EncryptionAlgorithmsRequestListValue>>,
    /// `Phase2IntegrityAlgorithms`: a list; each `Phase2IntegrityAlgorithmsRequestListValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-vpntunneloptionsspecification.html#cfn-ec2-vpnconnection-vpntunneloptionsspecification-phase2integrityalgorithms)
    #[formwork(name = "Phase2IntegrityAlgorithms")]
    pub phase2_integrity_algorithms: Prop<Vec<Phase2IntegrityAlgorithmsRequestListValue>>,
    /// `Phase2LifetimeSeconds`: an integer, 900 to 3600, in seconds. Default: `3600`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-vpntunneloptionsspecification.html#cfn-ec2-vpnconnection-vpntunneloptionsspecification-phase2lifetimeseconds)
    #[formwork(name = "Phase2LifetimeSeconds", min = 900, max = 3600)]
    pub phase2_lifetime_seconds: Prop<i64>,
    /// `PreSharedKey`: text, matching `^([A-Za-z1-9._][A-Za-z0-9._]{7,63})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-vpntunneloptionsspecification.html#cfn-ec2-vpnconnection-vpntunneloptionsspecification-presharedkey)
    #[formwork(name = "PreSharedKey", pattern = "^([A-Za-z1-9._][A-Za-z0-9._]{7,63})?$")]
    pub pre_shared_key: Prop<String>,
    /// `RekeyFuzzPercentage`: an integer, 0 to 100. Default: `100`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-vpntunneloptionsspecification.html#cfn-ec2-vpnconnection-vpntunneloptionsspecification-rekeyfuzzpercentage)
    #[formwork(name = "RekeyFuzzPercentage", min = 0, max = 100)]
    pub rekey_fuzz_percentage: Prop<i64>,
    /// `RekeyMarginTimeSeconds`: an integer, at least 60, in seconds. Default: `270`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-vpntunneloptionsspecification.html#cfn-ec2-vpnconnection-vpntunneloptionsspecification-rekeymargintimeseconds)
    #[formwork(name = "RekeyMarginTimeSeconds", min = 60)]
    pub rekey_margin_time_seconds: Prop<i64>,
    /// `ReplayWindowSize`: an integer, 64 to 2048. Default: `1024`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-vpntunneloptionsspecification.html#cfn-ec2-vpnconnection-vpntunneloptionsspecification-replaywindowsize)
    #[formwork(name = "ReplayWindowSize", min = 64, max = 2048)]
    pub replay_window_size: Prop<i64>,
    /// `StartupAction`: `StartupAction`. Variants: `Add`, `Start`. Default: `add`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-vpntunneloptionsspecification.html#cfn-ec2-vpnconnection-vpntunneloptionsspecification-startupaction)
    #[formwork(name = "StartupAction")]
    pub startup_action: Prop<StartupAction>,
    /// `TunnelInsideCidr`: text, matching `^(169\.254\.[0-9]{1,3}\.[0-9]{1,3}/30)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-vpntunneloptionsspecification.html#cfn-ec2-vpnconnection-vpntunneloptionsspecification-tunnelinsidecidr)
    #[formwork(name = "TunnelInsideCidr", pattern = r"^(169\.254\.[0-9]{1,3}\.[0-9]{1,3}/30)?$")]
    pub tunnel_inside_cidr: Prop<String>,
    /// `TunnelInsideIpv6Cidr`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpnconnection-vpntunneloptionsspecification.html#cfn-ec2-vpnconnection-vpntunneloptionsspecification-tunnelinsideipv6cidr)
    #[formwork(name = "TunnelInsideIpv6Cidr")]
    pub tunnel_inside_ipv6_cidr: Prop<String>,
}
