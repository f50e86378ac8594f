// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RTBFabric::ResponderGateway` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::inbound_external_link::Tag;
pub use super::inbound_external_link::TagBuilder;

/// `AWS::RTBFabric::ResponderGateway`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-respondergateway.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RTBFabric::ResponderGateway", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    certificate_association_status: String = "CertificateAssociationStatus",
    created_timestamp: String = "CreatedTimestamp",
    external_inbound_endpoint: String = "ExternalInboundEndpoint",
    gateway_id: kinds::RtbFabricResponderGatewayId = "GatewayId",
    responder_gateway_status: String = "ResponderGatewayStatus",
    updated_timestamp: String = "UpdatedTimestamp",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::RtbFabricResponderGatewayId = "GatewayId",
    accepts::RtbFabricRequesterGatewayIdOrSimilar = "GatewayId",
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    maybe_create_only(
        "AcmCertificateArn", "Description", "DomainName", "GatewayType", "ManagedEndpointConfiguration",
        "Port", "Protocol", "SecurityGroupIds", "SubnetIds", "TrustStoreConfiguration", "VpcId",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions(
        "rtbfabric:GetResponderGateway", "rtbfabric:GetCertificateAssociation",
        "rtbfabric:ListCertificateAssociations", "rtbfabric:ListTagsForResource",
        "acm:DescribeCertificate",
    ),
)]
#[non_exhaustive]
pub struct ResponderGateway {
    /// `AcmCertificateArn`: `CertificateArn`, matching a pattern. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-respondergateway.html#cfn-rtbfabric-respondergateway-acmcertificatearn)
    #[formwork(
        name = "AcmCertificateArn",
        pattern = r"arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):acm:([a-z0-9-]+):[0-9]{12}:certificate/.{1,2048}",
    )]
    pub acm_certificate_arn: Prop<accepts::CertificateArn>,
    /// `Description`: text, matching a pattern. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-respondergateway.html#cfn-rtbfabric-respondergateway-description)
    #[formwork(name = "Description", pattern = "^[A-Za-z0-9 ]+$")]
    pub description: Prop<String>,
    /// `DomainName`: text, 1 to 255 characters, matching a pattern. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-respondergateway.html#cfn-rtbfabric-respondergateway-domainname)
    #[formwork(
        name = "DomainName", min_length = 1, max_length = 255,
        pattern = r"^(?:[A-Za-z0-9](?:[A-Za-z0-9-]{0,61}[A-Za-z0-9])?)(?:\.(?:[A-Za-z0-9](?:[A-Za-z0-9-]{0,61}[A-Za-z0-9])?))+$",
    )]
    pub domain_name: Prop<String>,
    /// `GatewayType`: `GatewayType`. Variants: `External`, `Internal`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-respondergateway.html#cfn-rtbfabric-respondergateway-gatewaytype)
    #[formwork(name = "GatewayType")]
    pub gateway_type: Prop<GatewayType>,
    /// `ListenerConfig`: `ListenerConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-respondergateway.html#cfn-rtbfabric-respondergateway-listenerconfig)
    #[formwork(name = "ListenerConfig")]
    pub listener_config: Prop<ListenerConfig>,
    /// `ManagedEndpointConfiguration`: `ManagedEndpointConfiguration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-respondergateway.html#cfn-rtbfabric-respondergateway-managedendpointconfiguration)
    #[formwork(name = "ManagedEndpointConfiguration")]
    pub managed_endpoint_configuration: Prop<ManagedEndpointConfiguration>,
    /// `Port`, required: an integer, 1 to 65535. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-respondergateway.html#cfn-rtbfabric-respondergateway-port)
    #[formwork(name = "Port", required, min = 1, max = 65535)]
    pub port: Prop<i64>,
    /// `Protocol`, required: `Protocol`. Variants: `Http`, `Https`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-respondergateway.html#cfn-rtbfabric-respondergateway-protocol)
    #[formwork(name = "Protocol", required)]
    pub protocol: Prop<Protocol>,
    /// `SecurityGroupIds`, required: a list without repeats, at least 1 item; each `SecurityGroupId`, 11 to 43 characters, matching `^sg-[0-9a-f]{8,40}$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-respondergateway.html#cfn-rtbfabric-respondergateway-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", required, min_items = 1, unique_items,
        items(min_length = 11, max_length = 43, pattern = "^sg-[0-9a-f]{8,40}$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list without repeats, at least 1 item; each `SubnetId`, 15 to 24 characters, matching `^subnet-\w{8,17}$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-respondergateway.html#cfn-rtbfabric-respondergateway-subnetids)
    #[formwork(
        name = "SubnetIds", required, min_items = 1, unique_items,
        items(min_length = 15, max_length = 24, pattern = r"^subnet-\w{8,17}$"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-respondergateway.html#cfn-rtbfabric-respondergateway-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TrustStoreConfiguration`: `TrustStoreConfiguration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-respondergateway.html#cfn-rtbfabric-respondergateway-truststoreconfiguration)
    #[formwork(name = "TrustStoreConfiguration")]
    pub trust_store_configuration: Prop<TrustStoreConfiguration>,
    /// `VpcId`, required: `VpcId`, 5 to 50 characters, matching `^vpc-[a-f0-9]{8,17}$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-respondergateway.html#cfn-rtbfabric-respondergateway-vpcid)
    #[formwork(name = "VpcId", required, min_length = 5, max_length = 50, pattern = "^vpc-[a-f0-9]{8,17}$")]
    pub vpc_id: Prop<accepts::VpcId>,
}

/// An object within `AWS::RTBFabric::ResponderGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoScalingGroupsConfiguration {
    /// `AutoScalingGroupNameList`, required: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-respondergateway-autoscalinggroupsconfiguration.html#cfn-rtbfabric-respondergateway-autoscalinggroupsconfiguration-autoscalinggroupnamelist)
    #[formwork(name = "AutoScalingGroupNameList", required, unique_items)]
    pub auto_scaling_group_name_list: Prop<Vec<String>>,
    /// `HealthCheckConfig`: `HealthCheckConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-respondergateway-autoscalinggroupsconfiguration.html#cfn-rtbfabric-respondergateway-autoscalinggroupsconfiguration-healthcheckconfig)
    #[formwork(name = "HealthCheckConfig")]
    pub health_check_config: Prop<HealthCheckConfig>,
    /// `RoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-respondergateway-autoscalinggroupsconfiguration.html#cfn-rtbfabric-respondergateway-autoscalinggroupsconfiguration-rolearn)
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::RTBFabric::ResponderGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksEndpointsConfiguration {
    /// `ClusterApiServerCaCertificateChain`, required: text, 1 to 2097152 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-respondergateway-eksendpointsconfiguration.html#cfn-rtbfabric-respondergateway-eksendpointsconfiguration-clusterapiservercacertificatechain)
    #[formwork(name = "ClusterApiServerCaCertificateChain", required, min_length = 1, max_length = 2097152)]
    pub cluster_api_server_ca_certificate_chain: Prop<String>,
    /// `ClusterApiServerEndpointUri`, required: text, at most 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-respondergateway-eksendpointsconfiguration.html#cfn-rtbfabric-respondergateway-eksendpointsconfiguration-clusterapiserverendpointuri)
    #[formwork(
        name = "ClusterApiServerEndpointUri", required, max_length = 255,
        pattern = r"^(https|http)://(?:[A-Za-z0-9](?:[A-Za-z0-9-]{0,61}[A-Za-z0-9])?)(?:\.(?:[A-Za-z0-9](?:[A-Za-z0-9-]{0,61}[A-Za-z0-9])?))+$",
    )]
    pub cluster_api_server_endpoint_uri: Prop<String>,
    /// `ClusterName`, required: text, matching `^[A-Za-z0-9][A-Za-z0-9-]{0,61}[A-Za-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-respondergateway-eksendpointsconfiguration.html#cfn-rtbfabric-respondergateway-eksendpointsconfiguration-clustername)
    #[formwork(name = "ClusterName", required, pattern = "^[A-Za-z0-9][A-Za-z0-9-]{0,61}[A-Za-z0-9]$")]
    pub cluster_name: Prop<String>,
    /// `EndpointsResourceName`, required: text, matching `^[A-Za-z0-9][A-Za-z0-9-]{0,61}[A-Za-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-respondergateway-eksendpointsconfiguration.html#cfn-rtbfabric-respondergateway-eksendpointsconfiguration-endpointsresourcename)
    #[formwork(
        name = "EndpointsResourceName", required,
        pattern = "^[A-Za-z0-9][A-Za-z0-9-]{0,61}[A-Za-z0-9]$",
    )]
    pub endpoints_resource_name: Prop<String>,
    /// `EndpointsResourceNamespace`, required: text, matching `^[A-Za-z0-9][A-Za-z0-9-]{0,61}[A-Za-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-respondergateway-eksendpointsconfiguration.html#cfn-rtbfabric-respondergateway-eksendpointsconfiguration-endpointsresourcenamespace)
    #[formwork(
        name = "EndpointsResourceNamespace", required,
        pattern = "^[A-Za-z0-9][A-Za-z0-9-]{0,61}[A-Za-z0-9]$",
    )]
    pub endpoints_resource_namespace: Prop<String>,
    /// `RoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-respondergateway-eksendpointsconfiguration.html#cfn-rtbfabric-respondergateway-eksendpointsconfiguration-rolearn)
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// The listed values of some text within `AWS::RTBFabric::ResponderGateway`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GatewayType {
    /// `EXTERNAL`
    #[formwork(name = "EXTERNAL")]
    External,
    /// `INTERNAL`
    #[formwork(name = "INTERNAL")]
    Internal,
}

/// An object within `AWS::RTBFabric::ResponderGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct HealthCheckConfig {
    /// `HealthyThresholdCount`: an integer, 2 to 10. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-respondergateway-healthcheckconfig.html#cfn-rtbfabric-respondergateway-healthcheckconfig-healthythresholdcount)
    #[formwork(name = "HealthyThresholdCount", min = 2, max = 10)]
    pub healthy_threshold_count: Prop<i64>,
    /// `IntervalSeconds`: an integer, 5 to 60, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-respondergateway-healthcheckconfig.html#cfn-rtbfabric-respondergateway-healthcheckconfig-intervalseconds)
    #[formwork(name = "IntervalSeconds", min = 5, max = 60)]
    pub interval_seconds: Prop<i64>,
    /// `Path`, required: text, 1 to 128 characters, matching `^/.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-respondergateway-healthcheckconfig.html#cfn-rtbfabric-respondergateway-healthcheckconfig-path)
    #[formwork(name = "Path", required, min_length = 1, max_length = 128, pattern = "^/.*$")]
    pub path: Prop<String>,
    /// `Port`, required: an integer, 80 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-respondergateway-healthcheckconfig.html#cfn-rtbfabric-respondergateway-healthcheckconfig-port)
    #[formwork(name = "Port", required, min = 80, max = 65535)]
    pub port: Prop<i64>,
    /// `Protocol`: `Protocol`. Variants: `Http`, `Https`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-respondergateway-healthcheckconfig.html#cfn-rtbfabric-respondergateway-healthcheckconfig-protocol)
    #[formwork(name = "Protocol")]
    pub protocol: Prop<Protocol>,
    /// `StatusCodeMatcher`: text, 3 to 2000 characters, matching `^[0-9,\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-respondergateway-healthcheckconfig.html#cfn-rtbfabric-respondergateway-healthcheckconfig-statuscodematcher)
    #[formwork(name = "StatusCodeMatcher", min_length = 3, max_length = 2000, pattern = r"^[0-9,\-]+$")]
    pub status_code_matcher: Prop<String>,
    /// `TimeoutMs`: an integer, 100 to 5000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-respondergateway-healthcheckconfig.html#cfn-rtbfabric-respondergateway-healthcheckconfig-timeoutms)
    #[formwork(name = "TimeoutMs", min = 100, max = 5000)]
    pub timeout_ms: Prop<i64>,
    /// `UnhealthyThresholdCount`: an integer, 2 to 10. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-respondergateway-healthcheckconfig.html#cfn-rtbfabric-respondergateway-healthcheckconfig-unhealthythresholdcount)
    #[formwork(name = "UnhealthyThresholdCount", min = 2, max = 10)]
    pub unhealthy_threshold_count: Prop<i64>,
}

/// An object within `AWS::RTBFabric::ResponderGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct ListenerConfig {
    /// `Protocols`, required: a list, 1 to 2 items; each `Protocol`. Variants: `Http`, `Https`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-respondergateway-listenerconfig.html#cfn-rtbfabric-respondergateway-listenerconfig-protocols)
    #[formwork(name = "Protocols", required, min_items = 1, max_items = 2)]
    pub protocols: Prop<Vec<Protocol>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ManagedEndpointConfiguration {
    /// `AutoScalingGroupsConfiguration`: `AutoScalingGroupsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-respondergateway-managedendpointconfiguration.html#cfn-rtbfabric-respondergateway-managedendpointconfiguration-autoscalinggroupsconfiguration)
    #[formwork(name = "AutoScalingGroupsConfiguration")]
    AutoScalingGroupsConfiguration(Token<AutoScalingGroupsConfiguration>),
    /// `EksEndpointsConfiguration`: `EksEndpointsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-respondergateway-managedendpointconfiguration.html#cfn-rtbfabric-respondergateway-managedendpointconfiguration-eksendpointsconfiguration)
    #[formwork(name = "EksEndpointsConfiguration")]
    EksEndpointsConfiguration(Token<EksEndpointsConfiguration>),
}

/// The listed values of some text within `AWS::RTBFabric::ResponderGateway`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Protocol {
    /// `HTTP`
    #[formwork(name = "HTTP")]
    Http,
    /// `HTTPS`
    #[formwork(name = "HTTPS")]
    Https,
}

/// An object within `AWS::RTBFabric::ResponderGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrustStoreConfiguration {
    /// `CertificateAuthorityCertificates`, required: a list without repeats, at most 1 item; each text, 1 to 2097152 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rtbfabric-respondergateway-truststoreconfiguration.html#cfn-rtbfabric-respondergateway-truststoreconfiguration-certificateauthoritycertificates)
    #[formwork(
        name = "CertificateAuthorityCertificates", required, max_items = 1, unique_items,
        items(min_length = 1, max_length = 2097152),
    )]
    pub certificate_authority_certificates: Prop<Vec<String>>,
}
