// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::ClientVpnEndpoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::capacity_reservation::ResourceType;
pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::ClientVpnEndpoint`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnendpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::ClientVpnEndpoint", reference = kinds::Ec2ClientVpnEndpointId)]
#[formwork(attributes(
    id: kinds::Ec2ClientVpnEndpointId = "Id",
))]
#[formwork(stands_for(
    kinds::Ec2ClientVpnEndpointId = Ref,
    accepts::Ec2ClientVpnEndpointId = Ref,
))]
#[formwork(
    stateful, tags = "TagSpecifications/*/Tags", identifier("Id"),
    create_only(
        "AuthenticationOptions", "ClientCidrBlock", "EndpointIpAddressType", "TagSpecifications",
        "TrafficIpAddressType", "TransitGatewayConfiguration", "TransportProtocol",
    ),
    write_only("DevicePostureOptions/Enabled"), absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions(
        "ec2:DescribeClientVpnEndpoints", "ec2:GetClientVpnEndpointAuthorizationPolicy",
    ),
)]
#[non_exhaustive]
pub struct ClientVpnEndpoint {
    /// `AuthenticationOptions`, required: a list; each `ClientAuthenticationRequest`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnendpoint.html#cfn-ec2-clientvpnendpoint-authenticationoptions)
    #[formwork(name = "AuthenticationOptions", required)]
    pub authentication_options: Prop<Vec<ClientAuthenticationRequest>>,
    /// `AuthorizationPolicy`: `AuthorizationPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnendpoint.html#cfn-ec2-clientvpnendpoint-authorizationpolicy)
    #[formwork(name = "AuthorizationPolicy")]
    pub authorization_policy: Prop<AuthorizationPolicy>,
    /// `ClientCidrBlock`: text, matching `^([0-9]{1,3}(\.[0-9]{1,3}){3}/(1[2-9]|2[0-2])|.*:.*)?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnendpoint.html#cfn-ec2-clientvpnendpoint-clientcidrblock)
    #[formwork(
        name = "ClientCidrBlock",
        pattern = r"^([0-9]{1,3}(\.[0-9]{1,3}){3}/(1[2-9]|2[0-2])|.*:.*)?$",
    )]
    pub client_cidr_block: Prop<String>,
    /// `ClientConnectOptions`: `ClientConnectOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnendpoint.html#cfn-ec2-clientvpnendpoint-clientconnectoptions)
    #[formwork(name = "ClientConnectOptions")]
    pub client_connect_options: Prop<ClientConnectOptions>,
    /// `ClientLoginBannerOptions`: `ClientLoginBannerOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnendpoint.html#cfn-ec2-clientvpnendpoint-clientloginbanneroptions)
    #[formwork(name = "ClientLoginBannerOptions")]
    pub client_login_banner_options: Prop<ClientLoginBannerOptions>,
    /// `ClientRouteEnforcementOptions`: `ClientRouteEnforcementOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnendpoint.html#cfn-ec2-clientvpnendpoint-clientrouteenforcementoptions)
    #[formwork(name = "ClientRouteEnforcementOptions")]
    pub client_route_enforcement_options: Prop<ClientRouteEnforcementOptions>,
    /// `ConnectionLogOptions`, required: `ConnectionLogOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnendpoint.html#cfn-ec2-clientvpnendpoint-connectionlogoptions)
    #[formwork(name = "ConnectionLogOptions", required)]
    pub connection_log_options: Prop<ConnectionLogOptions>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnendpoint.html#cfn-ec2-clientvpnendpoint-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `DevicePostureOptions`: `DevicePostureOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnendpoint.html#cfn-ec2-clientvpnendpoint-devicepostureoptions)
    #[formwork(name = "DevicePostureOptions")]
    pub device_posture_options: Prop<DevicePostureOptions>,
    /// `DisconnectOnSessionTimeout`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnendpoint.html#cfn-ec2-clientvpnendpoint-disconnectonsessiontimeout)
    #[formwork(name = "DisconnectOnSessionTimeout")]
    pub disconnect_on_session_timeout: Prop<bool>,
    /// `DnsServers`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnendpoint.html#cfn-ec2-clientvpnendpoint-dnsservers)
    #[formwork(name = "DnsServers")]
    pub dns_servers: Prop<Vec<String>>,
    /// `EndpointIpAddressType`: `EndpointIpAddressType`. Variants: `DualStack`, `Ipv4`, `Ipv6`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnendpoint.html#cfn-ec2-clientvpnendpoint-endpointipaddresstype)
    #[formwork(name = "EndpointIpAddressType")]
    pub endpoint_ip_address_type: Prop<EndpointIpAddressType>,
    /// `SecurityGroupIds`: a list; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnendpoint.html#cfn-ec2-clientvpnendpoint-securitygroupids)
    #[formwork(name = "SecurityGroupIds")]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SelfServicePortal`: `SelfServicePortal`. Variants: `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnendpoint.html#cfn-ec2-clientvpnendpoint-selfserviceportal)
    #[formwork(name = "SelfServicePortal")]
    pub self_service_portal: Prop<SelfServicePortal>,
    /// `ServerCertificateArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnendpoint.html#cfn-ec2-clientvpnendpoint-servercertificatearn)
    #[formwork(name = "ServerCertificateArn", required)]
    pub server_certificate_arn: Prop<AnyArn>,
    /// `SessionTimeoutHours`: an integer, one of 8, 10, 12, 24, in hours. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnendpoint.html#cfn-ec2-clientvpnendpoint-sessiontimeouthours)
    #[formwork(name = "SessionTimeoutHours", one_of(8, 10, 12, 24))]
    pub session_timeout_hours: Prop<i64>,
    /// `SplitTunnel`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnendpoint.html#cfn-ec2-clientvpnendpoint-splittunnel)
    #[formwork(name = "SplitTunnel")]
    pub split_tunnel: Prop<bool>,
    /// `TagSpecifications`: a list; each `TagSpecification`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnendpoint.html#cfn-ec2-clientvpnendpoint-tagspecifications)
    #[formwork(name = "TagSpecifications")]
    pub tag_specifications: Prop<Vec<TagSpecification>>,
    /// `TrafficIpAddressType`: `TrafficIpAddressType`. Variants: `DualStack`, `Ipv4`, `Ipv6`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnendpoint.html#cfn-ec2-clientvpnendpoint-trafficipaddresstype)
    #[formwork(name = "TrafficIpAddressType")]
    pub traffic_ip_address_type: Prop<TrafficIpAddressType>,
    /// `TransitGatewayConfiguration`: `TransitGatewayConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnendpoint.html#cfn-ec2-clientvpnendpoint-transitgatewayconfiguration)
    #[formwork(name = "TransitGatewayConfiguration")]
    pub transit_gateway_configuration: Prop<TransitGatewayConfiguration>,
    /// `TransportProtocol`: `TransportProtocol`. Variants: `Tcp`, `Udp`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnendpoint.html#cfn-ec2-clientvpnendpoint-transportprotocol)
    #[formwork(name = "TransportProtocol")]
    pub transport_protocol: Prop<TransportProtocol>,
    /// `VpcId`: `VpcId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnendpoint.html#cfn-ec2-clientvpnendpoint-vpcid)
    #[formwork(name = "VpcId")]
    pub vpc_id: Prop<accepts::VpcId>,
    /// `VpnPort`: an integer, one of 443, 1194. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnendpoint.html#cfn-ec2-clientvpnendpoint-vpnport)
    #[formwork(name = "VpnPort", one_of(443, 1194))]
    pub vpn_port: Prop<i64>,
}

/// An object within `AWS::EC2::ClientVpnEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthorizationPolicy {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-authorizationpolicy.html#cfn-ec2-clientvpnendpoint-authorizationpolicy-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `PolicyDocument`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-authorizationpolicy.html#cfn-ec2-clientvpnendpoint-authorizationpolicy-policydocument)
    #[formwork(name = "PolicyDocument", required)]
    pub policy_document: Prop<String>,
    /// `ShadowMode`: text, matching `^(enabled|disabled)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-authorizationpolicy.html#cfn-ec2-clientvpnendpoint-authorizationpolicy-shadowmode)
    #[formwork(name = "ShadowMode", pattern = "^(enabled|disabled)$")]
    pub shadow_mode: Prop<String>,
}

/// An object within `AWS::EC2::ClientVpnEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct CertificateAuthenticationRequest {
    /// `ClientRootCertificateChainArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-certificateauthenticationrequest.html#cfn-ec2-clientvpnendpoint-certificateauthenticationrequest-clientrootcertificatechainarn)
    #[formwork(name = "ClientRootCertificateChainArn", required)]
    pub client_root_certificate_chain_arn: Prop<AnyArn>,
}

/// An object within `AWS::EC2::ClientVpnEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClientAuthenticationRequest {
    /// `ActiveDirectory`: `DirectoryServiceAuthenticationRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-clientauthenticationrequest.html#cfn-ec2-clientvpnendpoint-clientauthenticationrequest-activedirectory)
    #[formwork(name = "ActiveDirectory")]
    pub active_directory: Prop<DirectoryServiceAuthenticationRequest>,
    /// `FederatedAuthentication`: `FederatedAuthenticationRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-clientauthenticationrequest.html#cfn-ec2-clientvpnendpoint-clientauthenticationrequest-federatedauthentication)
    #[formwork(name = "FederatedAuthentication")]
    pub federated_authentication: Prop<FederatedAuthenticationRequest>,
    /// `MutualAuthentication`: `CertificateAuthenticationRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-clientauthenticationrequest.html#cfn-ec2-clientvpnendpoint-clientauthenticationrequest-mutualauthentication)
    #[formwork(name = "MutualAuthentication")]
    pub mutual_authentication: Prop<CertificateAuthenticationRequest>,
    /// `Type`, required: `ClientAuthenticationRequestType`. Variants: `CertificateAuthentication`, `DirectoryServiceAuthentication`, `FederatedAuthentication`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-clientauthenticationrequest.html#cfn-ec2-clientvpnendpoint-clientauthenticationrequest-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ClientAuthenticationRequestType>,
}

/// The listed values of some text within `AWS::EC2::ClientVpnEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ClientAuthenticationRequestType {
    /// `certificate-authentication`
    #[formwork(name = "certificate-authentication")]
    CertificateAuthentication,
    /// `directory-service-authentication`
    #[formwork(name = "directory-service-authentication")]
    DirectoryServiceAuthentication,
    /// `federated-authentication`
    #[formwork(name = "federated-authentication")]
    FederatedAuthentication,
}

/// An object within `AWS::EC2::ClientVpnEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClientConnectOptions {
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-clientconnectoptions.html#cfn-ec2-clientvpnendpoint-clientconnectoptions-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `LambdaFunctionArn`: `FunctionArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-clientconnectoptions.html#cfn-ec2-clientvpnendpoint-clientconnectoptions-lambdafunctionarn)
    #[formwork(name = "LambdaFunctionArn")]
    pub lambda_function_arn: Prop<accepts::FunctionArn>,
}

/// An object within `AWS::EC2::ClientVpnEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClientLoginBannerOptions {
    /// `BannerText`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-clientloginbanneroptions.html#cfn-ec2-clientvpnendpoint-clientloginbanneroptions-bannertext)
    #[formwork(name = "BannerText")]
    pub banner_text: Prop<String>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-clientloginbanneroptions.html#cfn-ec2-clientvpnendpoint-clientloginbanneroptions-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::EC2::ClientVpnEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClientRouteEnforcementOptions {
    /// `Enforced`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-clientrouteenforcementoptions.html#cfn-ec2-clientvpnendpoint-clientrouteenforcementoptions-enforced)
    #[formwork(name = "Enforced")]
    pub enforced: Prop<bool>,
}

/// An object within `AWS::EC2::ClientVpnEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectionLogOptions {
    /// `CloudwatchLogGroup`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-connectionlogoptions.html#cfn-ec2-clientvpnendpoint-connectionlogoptions-cloudwatchloggroup)
    #[formwork(name = "CloudwatchLogGroup")]
    pub cloudwatch_log_group: Prop<String>,
    /// `CloudwatchLogStream`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-connectionlogoptions.html#cfn-ec2-clientvpnendpoint-connectionlogoptions-cloudwatchlogstream)
    #[formwork(name = "CloudwatchLogStream")]
    pub cloudwatch_log_stream: Prop<String>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-connectionlogoptions.html#cfn-ec2-clientvpnendpoint-connectionlogoptions-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `IncludeAuthorizationPolicyContext`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-connectionlogoptions.html#cfn-ec2-clientvpnendpoint-connectionlogoptions-includeauthorizationpolicycontext)
    #[formwork(name = "IncludeAuthorizationPolicyContext")]
    pub include_authorization_policy_context: Prop<bool>,
}

/// An object within `AWS::EC2::ClientVpnEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct DevicePostureOptions {
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-devicepostureoptions.html#cfn-ec2-clientvpnendpoint-devicepostureoptions-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `TrustProviders`, required: a list; each `DevicePostureTrustProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-devicepostureoptions.html#cfn-ec2-clientvpnendpoint-devicepostureoptions-trustproviders)
    #[formwork(name = "TrustProviders", required)]
    pub trust_providers: Prop<Vec<DevicePostureTrustProvider>>,
}

/// An object within `AWS::EC2::ClientVpnEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct DevicePostureTrustProvider {
    /// `PublicSigningKeyUrl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-deviceposturetrustprovider.html#cfn-ec2-clientvpnendpoint-deviceposturetrustprovider-publicsigningkeyurl)
    #[formwork(name = "PublicSigningKeyUrl")]
    pub public_signing_key_url: Prop<String>,
    /// `TenantId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-deviceposturetrustprovider.html#cfn-ec2-clientvpnendpoint-deviceposturetrustprovider-tenantid)
    #[formwork(name = "TenantId", required)]
    pub tenant_id: Prop<String>,
    /// `TrustProviderType`, required: text, matching `^(crowdstrike|jamf|jumpcloud)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-deviceposturetrustprovider.html#cfn-ec2-clientvpnendpoint-deviceposturetrustprovider-trustprovidertype)
    #[formwork(name = "TrustProviderType", required, pattern = "^(crowdstrike|jamf|jumpcloud)$")]
    pub trust_provider_type: Prop<String>,
}

/// An object within `AWS::EC2::ClientVpnEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct DirectoryServiceAuthenticationRequest {
    /// `DirectoryId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-directoryserviceauthenticationrequest.html#cfn-ec2-clientvpnendpoint-directoryserviceauthenticationrequest-directoryid)
    #[formwork(name = "DirectoryId", required)]
    pub directory_id: Prop<String>,
}

/// The listed values of some text within `AWS::EC2::ClientVpnEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EndpointIpAddressType {
    /// `dual-stack`
    #[formwork(name = "dual-stack")]
    DualStack,
    /// `ipv4`
    #[formwork(name = "ipv4")]
    Ipv4,
    /// `ipv6`
    #[formwork(name = "ipv6")]
    Ipv6,
}

/// An object within `AWS::EC2::ClientVpnEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct FederatedAuthenticationRequest {
    /// `SAMLProviderArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-federatedauthenticationrequest.html#cfn-ec2-clientvpnendpoint-federatedauthenticationrequest-samlproviderarn)
    #[formwork(name = "SAMLProviderArn", required)]
    pub saml_provider_arn: Prop<AnyArn>,
    /// `SelfServiceSAMLProviderArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-federatedauthenticationrequest.html#cfn-ec2-clientvpnendpoint-federatedauthenticationrequest-selfservicesamlproviderarn)
    #[formwork(name = "SelfServiceSAMLProviderArn")]
    pub self_service_saml_provider_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::EC2::ClientVpnEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SelfServicePortal {
    /// `disabled`
    #[formwork(name = "disabled")]
    Disabled,
    /// `enabled`
    #[formwork(name = "enabled")]
    Enabled,
}

/// An object within `AWS::EC2::ClientVpnEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct TagSpecification {
    /// `ResourceType`, required: `ResourceType`. Variants: `ApplicationStatusCheck`, `CapacityBlock`, `CapacityManagerDataExport`, `CapacityReservation`, `CapacityReservationCancellationQuote`, `CapacityReservationFleet`, `CapacityReservationModificationQuote`, `CarrierGateway`, `ClientVpnEndpoint`, `CoipPool`, `CustomerGateway`, `DeclarativePoliciesReport` and 108 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-tagspecification.html#cfn-ec2-clientvpnendpoint-tagspecification-resourcetype)
    #[formwork(name = "ResourceType", required)]
    pub resource_type: Prop<ResourceType>,
    /// `Tags`, required: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-tagspecification.html#cfn-ec2-clientvpnendpoint-tagspecification-tags)
    #[formwork(name = "Tags", required)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::EC2::ClientVpnEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TrafficIpAddressType {
    /// `dual-stack`
    #[formwork(name = "dual-stack")]
    DualStack,
    /// `ipv4`
    #[formwork(name = "ipv4")]
    Ipv4,
    /// `ipv6`
    #[formwork(name = "ipv6")]
    Ipv6,
}

/// An object within `AWS::EC2::ClientVpnEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct TransitGatewayConfiguration {
    /// `AvailabilityZoneIds`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-transitgatewayconfiguration.html#cfn-ec2-clientvpnendpoint-transitgatewayconfiguration-availabilityzoneids)
    #[formwork(name = "AvailabilityZoneIds")]
    pub availability_zone_ids: Prop<Vec<String>>,
    /// `AvailabilityZones`: a list; each `AvailabilityZoneName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-transitgatewayconfiguration.html#cfn-ec2-clientvpnendpoint-transitgatewayconfiguration-availabilityzones)
    #[formwork(name = "AvailabilityZones")]
    pub availability_zones: Prop<Vec<accepts::AvailabilityZoneName>>,
    /// `TransitGatewayId`, required: `TransitGatewayId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-clientvpnendpoint-transitgatewayconfiguration.html#cfn-ec2-clientvpnendpoint-transitgatewayconfiguration-transitgatewayid)
    #[formwork(name = "TransitGatewayId", required)]
    pub transit_gateway_id: Prop<accepts::TransitGatewayId>,
}

/// The listed values of some text within `AWS::EC2::ClientVpnEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TransportProtocol {
    /// `tcp`
    #[formwork(name = "tcp")]
    Tcp,
    /// `udp`
    #[formwork(name = "udp")]
    Udp,
}
