// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppMesh::VirtualNode` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::route::Duration;
pub use super::route::DurationBuilder;
pub use super::route::GrpcTimeout;
pub use super::route::HttpTimeout;
pub use super::virtual_gateway::JsonFormatRef;
pub use super::virtual_gateway::JsonFormatRefBuilder;
pub use super::virtual_gateway::LoggingFormat;
pub use super::virtual_gateway::SubjectAlternativeNameMatchers;
pub use super::virtual_gateway::SubjectAlternativeNames;
pub use super::virtual_gateway::SubjectAlternativeNamesBuilder;
pub use super::gateway_route::Tag;
pub use super::gateway_route::TagBuilder;
pub use super::route::TcpTimeout;

/// `AWS::AppMesh::VirtualNode`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-virtualnode.html>
#[deprecated = "AWS has announced the end of this service (2026-09-30)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::AppMesh::VirtualNode", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: String = "Id",
    mesh_name: String = "MeshName",
    mesh_owner: String = "MeshOwner",
    resource_owner: String = "ResourceOwner",
    uid: String = "Uid",
    virtual_node_name: kinds::OtherId = "VirtualNodeName",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("MeshName", "MeshOwner", "VirtualNodeName"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "me-central-1", "mx-central-1",
    ),
    ref_properties("Arn"),
)]
#[non_exhaustive]
pub struct VirtualNode {
    /// `MeshName`, required: `AppMeshMeshName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-virtualnode.html#cfn-appmesh-virtualnode-meshname)
    #[formwork(name = "MeshName", required)]
    pub mesh_name: Prop<accepts::AppMeshMeshName>,
    /// `MeshOwner`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-virtualnode.html#cfn-appmesh-virtualnode-meshowner)
    #[formwork(name = "MeshOwner")]
    pub mesh_owner: Prop<String>,
    /// `Spec`, required: `VirtualNodeSpec`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-virtualnode.html#cfn-appmesh-virtualnode-spec)
    #[formwork(name = "Spec", required)]
    pub spec: Prop<VirtualNodeSpec>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-virtualnode.html#cfn-appmesh-virtualnode-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VirtualNodeName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-virtualnode.html#cfn-appmesh-virtualnode-virtualnodename)
    #[formwork(name = "VirtualNodeName")]
    pub virtual_node_name: Prop<String>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessLog {
    /// `File`: `FileAccessLog`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-accesslog.html#cfn-appmesh-virtualnode-accesslog-file)
    #[formwork(name = "File")]
    pub file: Prop<FileAccessLog>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct AwsCloudMapInstanceAttribute {
    /// `Key`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-awscloudmapinstanceattribute.html#cfn-appmesh-virtualnode-awscloudmapinstanceattribute-key)
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-awscloudmapinstanceattribute.html#cfn-appmesh-virtualnode-awscloudmapinstanceattribute-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsCloudMapServiceDiscovery {
    /// `Attributes`: a list; each `AwsCloudMapInstanceAttribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-awscloudmapservicediscovery.html#cfn-appmesh-virtualnode-awscloudmapservicediscovery-attributes)
    #[formwork(name = "Attributes")]
    pub attributes: Prop<Vec<AwsCloudMapInstanceAttribute>>,
    /// `IpPreference`: text. Known values: `IPv4_ONLY`, `IPv4_PREFERRED`, `IPv6_ONLY`, `IPv6_PREFERRED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-awscloudmapservicediscovery.html#cfn-appmesh-virtualnode-awscloudmapservicediscovery-ippreference)
    #[formwork(name = "IpPreference")]
    pub ip_preference: Prop<String>,
    /// `NamespaceName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-awscloudmapservicediscovery.html#cfn-appmesh-virtualnode-awscloudmapservicediscovery-namespacename)
    #[formwork(name = "NamespaceName", required)]
    pub namespace_name: Prop<String>,
    /// `ServiceName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-awscloudmapservicediscovery.html#cfn-appmesh-virtualnode-awscloudmapservicediscovery-servicename)
    #[formwork(name = "ServiceName", required)]
    pub service_name: Prop<String>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct Backend {
    /// `VirtualService`: `VirtualServiceBackend`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-backend.html#cfn-appmesh-virtualnode-backend-virtualservice)
    #[formwork(name = "VirtualService")]
    pub virtual_service: Prop<VirtualServiceBackend>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct BackendDefaults {
    /// `ClientPolicy`: `ClientPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-backenddefaults.html#cfn-appmesh-virtualnode-backenddefaults-clientpolicy)
    #[formwork(name = "ClientPolicy")]
    pub client_policy: Prop<ClientPolicy>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClientPolicy {
    /// `TLS`: `ClientPolicyTls`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-clientpolicy.html#cfn-appmesh-virtualnode-clientpolicy-tls)
    #[formwork(name = "TLS")]
    pub tls: Prop<ClientPolicyTls>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClientPolicyTls {
    /// `Certificate`: `ClientTlsCertificate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-clientpolicytls.html#cfn-appmesh-virtualnode-clientpolicytls-certificate)
    #[formwork(name = "Certificate")]
    pub certificate: Prop<ClientTlsCertificate>,
    /// `Enforce`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-clientpolicytls.html#cfn-appmesh-virtualnode-clientpolicytls-enforce)
    #[formwork(name = "Enforce")]
    pub enforce: Prop<bool>,
    /// `Ports`: a list; each an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-clientpolicytls.html#cfn-appmesh-virtualnode-clientpolicytls-ports)
    #[formwork(name = "Ports")]
    pub ports: Prop<Vec<i64>>,
    /// `Validation`, required: `TlsValidationContext`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-clientpolicytls.html#cfn-appmesh-virtualnode-clientpolicytls-validation)
    #[formwork(name = "Validation", required)]
    pub validation: Prop<TlsValidationContext>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClientTlsCertificate {
    /// `File`: `ListenerTlsFileCertificate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-clienttlscertificate.html#cfn-appmesh-virtualnode-clienttlscertificate-file)
    #[formwork(name = "File")]
    pub file: Prop<ListenerTlsFileCertificate>,
    /// `SDS`: `ListenerTlsSdsCertificate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-clienttlscertificate.html#cfn-appmesh-virtualnode-clienttlscertificate-sds)
    #[formwork(name = "SDS")]
    pub sds: Prop<ListenerTlsSdsCertificate>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct DnsServiceDiscovery {
    /// `Hostname`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-dnsservicediscovery.html#cfn-appmesh-virtualnode-dnsservicediscovery-hostname)
    #[formwork(name = "Hostname", required)]
    pub hostname: Prop<String>,
    /// `IpPreference`: text. Known values: `IPv4_ONLY`, `IPv4_PREFERRED`, `IPv6_ONLY`, `IPv6_PREFERRED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-dnsservicediscovery.html#cfn-appmesh-virtualnode-dnsservicediscovery-ippreference)
    #[formwork(name = "IpPreference")]
    pub ip_preference: Prop<String>,
    /// `ResponseType`: text. Known values: `ENDPOINTS`, `LOADBALANCER`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-dnsservicediscovery.html#cfn-appmesh-virtualnode-dnsservicediscovery-responsetype)
    #[formwork(name = "ResponseType")]
    pub response_type: Prop<String>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct FileAccessLog {
    /// `Format`: `LoggingFormat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-fileaccesslog.html#cfn-appmesh-virtualnode-fileaccesslog-format)
    #[formwork(name = "Format")]
    pub format: Prop<LoggingFormat>,
    /// `Path`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-fileaccesslog.html#cfn-appmesh-virtualnode-fileaccesslog-path)
    #[formwork(name = "Path", required)]
    pub path: Prop<String>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct HealthCheck {
    /// `HealthyThreshold`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-healthcheck.html#cfn-appmesh-virtualnode-healthcheck-healthythreshold)
    #[formwork(name = "HealthyThreshold", required)]
    pub healthy_threshold: Prop<i64>,
    /// `IntervalMillis`, required: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-healthcheck.html#cfn-appmesh-virtualnode-healthcheck-intervalmillis)
    #[formwork(name = "IntervalMillis", required)]
    pub interval_millis: Prop<i64>,
    /// `Path`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-healthcheck.html#cfn-appmesh-virtualnode-healthcheck-path)
    #[formwork(name = "Path")]
    pub path: Prop<String>,
    /// `Port`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-healthcheck.html#cfn-appmesh-virtualnode-healthcheck-port)
    #[formwork(name = "Port")]
    pub port: Prop<i64>,
    /// `Protocol`, required: text. Known values: `grpc`, `http`, `http2`, `tcp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-healthcheck.html#cfn-appmesh-virtualnode-healthcheck-protocol)
    #[formwork(name = "Protocol", required)]
    pub protocol: Prop<String>,
    /// `TimeoutMillis`, required: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-healthcheck.html#cfn-appmesh-virtualnode-healthcheck-timeoutmillis)
    #[formwork(name = "TimeoutMillis", required)]
    pub timeout_millis: Prop<i64>,
    /// `UnhealthyThreshold`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-healthcheck.html#cfn-appmesh-virtualnode-healthcheck-unhealthythreshold)
    #[formwork(name = "UnhealthyThreshold", required)]
    pub unhealthy_threshold: Prop<i64>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct Listener {
    /// `ConnectionPool`: `VirtualNodeConnectionPool`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-listener.html#cfn-appmesh-virtualnode-listener-connectionpool)
    #[formwork(name = "ConnectionPool")]
    pub connection_pool: Prop<VirtualNodeConnectionPool>,
    /// `HealthCheck`: `HealthCheck`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-listener.html#cfn-appmesh-virtualnode-listener-healthcheck)
    #[formwork(name = "HealthCheck")]
    pub health_check: Prop<HealthCheck>,
    /// `OutlierDetection`: `OutlierDetection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-listener.html#cfn-appmesh-virtualnode-listener-outlierdetection)
    #[formwork(name = "OutlierDetection")]
    pub outlier_detection: Prop<OutlierDetection>,
    /// `PortMapping`, required: `PortMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-listener.html#cfn-appmesh-virtualnode-listener-portmapping)
    #[formwork(name = "PortMapping", required)]
    pub port_mapping: Prop<PortMapping>,
    /// `TLS`: `ListenerTls`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-listener.html#cfn-appmesh-virtualnode-listener-tls)
    #[formwork(name = "TLS")]
    pub tls: Prop<ListenerTls>,
    /// `Timeout`: `ListenerTimeout`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-listener.html#cfn-appmesh-virtualnode-listener-timeout)
    #[formwork(name = "Timeout")]
    pub timeout: Prop<ListenerTimeout>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct ListenerTimeout {
    /// `GRPC`: `GrpcTimeout`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-listenertimeout.html#cfn-appmesh-virtualnode-listenertimeout-grpc)
    #[formwork(name = "GRPC")]
    pub grpc: Prop<GrpcTimeout>,
    /// `HTTP`: `HttpTimeout`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-listenertimeout.html#cfn-appmesh-virtualnode-listenertimeout-http)
    #[formwork(name = "HTTP")]
    pub http: Prop<HttpTimeout>,
    /// `HTTP2`: `HttpTimeout`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-listenertimeout.html#cfn-appmesh-virtualnode-listenertimeout-http2)
    #[formwork(name = "HTTP2")]
    pub http2: Prop<HttpTimeout>,
    /// `TCP`: `TcpTimeout`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-listenertimeout.html#cfn-appmesh-virtualnode-listenertimeout-tcp)
    #[formwork(name = "TCP")]
    pub tcp: Prop<TcpTimeout>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct ListenerTls {
    /// `Certificate`, required: `ListenerTlsCertificate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-listenertls.html#cfn-appmesh-virtualnode-listenertls-certificate)
    #[formwork(name = "Certificate", required)]
    pub certificate: Prop<ListenerTlsCertificate>,
    /// `Mode`, required: text. Known values: `DISABLED`, `PERMISSIVE`, `STRICT`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-listenertls.html#cfn-appmesh-virtualnode-listenertls-mode)
    #[formwork(name = "Mode", required)]
    pub mode: Prop<String>,
    /// `Validation`: `ListenerTlsValidationContext`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-listenertls.html#cfn-appmesh-virtualnode-listenertls-validation)
    #[formwork(name = "Validation")]
    pub validation: Prop<ListenerTlsValidationContext>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct ListenerTlsAcmCertificate {
    /// `CertificateArn`, required: `CertificateArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-listenertlsacmcertificate.html#cfn-appmesh-virtualnode-listenertlsacmcertificate-certificatearn)
    #[formwork(name = "CertificateArn", required)]
    pub certificate_arn: Prop<accepts::CertificateArn>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct ListenerTlsCertificate {
    /// `ACM`: `ListenerTlsAcmCertificate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-listenertlscertificate.html#cfn-appmesh-virtualnode-listenertlscertificate-acm)
    #[formwork(name = "ACM")]
    pub acm: Prop<ListenerTlsAcmCertificate>,
    /// `File`: `ListenerTlsFileCertificate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-listenertlscertificate.html#cfn-appmesh-virtualnode-listenertlscertificate-file)
    #[formwork(name = "File")]
    pub file: Prop<ListenerTlsFileCertificate>,
    /// `SDS`: `ListenerTlsSdsCertificate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-listenertlscertificate.html#cfn-appmesh-virtualnode-listenertlscertificate-sds)
    #[formwork(name = "SDS")]
    pub sds: Prop<ListenerTlsSdsCertificate>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct ListenerTlsFileCertificate {
    /// `CertificateChain`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-listenertlsfilecertificate.html#cfn-appmesh-virtualnode-listenertlsfilecertificate-certificatechain)
    #[formwork(name = "CertificateChain", required)]
    pub certificate_chain: Prop<String>,
    /// `PrivateKey`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-listenertlsfilecertificate.html#cfn-appmesh-virtualnode-listenertlsfilecertificate-privatekey)
    #[formwork(name = "PrivateKey", required)]
    pub private_key: Prop<String>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct ListenerTlsSdsCertificate {
    /// `SecretName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-listenertlssdscertificate.html#cfn-appmesh-virtualnode-listenertlssdscertificate-secretname)
    #[formwork(name = "SecretName", required)]
    pub secret_name: Prop<String>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct ListenerTlsValidationContext {
    /// `SubjectAlternativeNames`: `SubjectAlternativeNames`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-listenertlsvalidationcontext.html#cfn-appmesh-virtualnode-listenertlsvalidationcontext-subjectalternativenames)
    #[formwork(name = "SubjectAlternativeNames")]
    pub subject_alternative_names: Prop<SubjectAlternativeNames>,
    /// `Trust`, required: `ListenerTlsValidationContextTrust`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-listenertlsvalidationcontext.html#cfn-appmesh-virtualnode-listenertlsvalidationcontext-trust)
    #[formwork(name = "Trust", required)]
    pub trust: Prop<ListenerTlsValidationContextTrust>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct ListenerTlsValidationContextTrust {
    /// `File`: `TlsValidationContextFileTrust`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-listenertlsvalidationcontexttrust.html#cfn-appmesh-virtualnode-listenertlsvalidationcontexttrust-file)
    #[formwork(name = "File")]
    pub file: Prop<TlsValidationContextFileTrust>,
    /// `SDS`: `TlsValidationContextSdsTrust`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-listenertlsvalidationcontexttrust.html#cfn-appmesh-virtualnode-listenertlsvalidationcontexttrust-sds)
    #[formwork(name = "SDS")]
    pub sds: Prop<TlsValidationContextSdsTrust>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct Logging {
    /// `AccessLog`: `AccessLog`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-logging.html#cfn-appmesh-virtualnode-logging-accesslog)
    #[formwork(name = "AccessLog")]
    pub access_log: Prop<AccessLog>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutlierDetection {
    /// `BaseEjectionDuration`, required: `Duration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-outlierdetection.html#cfn-appmesh-virtualnode-outlierdetection-baseejectionduration)
    #[formwork(name = "BaseEjectionDuration", required)]
    pub base_ejection_duration: Prop<Duration>,
    /// `Interval`, required: `Duration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-outlierdetection.html#cfn-appmesh-virtualnode-outlierdetection-interval)
    #[formwork(name = "Interval", required)]
    pub interval: Prop<Duration>,
    /// `MaxEjectionPercent`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-outlierdetection.html#cfn-appmesh-virtualnode-outlierdetection-maxejectionpercent)
    #[formwork(name = "MaxEjectionPercent", required)]
    pub max_ejection_percent: Prop<i64>,
    /// `MaxServerErrors`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-outlierdetection.html#cfn-appmesh-virtualnode-outlierdetection-maxservererrors)
    #[formwork(name = "MaxServerErrors", required)]
    pub max_server_errors: Prop<i64>,
}

/// An object within `AWS::AppMesh::VirtualNode` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PortMapping {
    /// `Port`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-portmapping.html#cfn-appmesh-virtualnode-portmapping-port)
    #[formwork(name = "Port", required)]
    pub port: Prop<i64>,
    /// `Protocol`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-portmapping.html#cfn-appmesh-virtualnode-portmapping-protocol)
    #[formwork(name = "Protocol", required)]
    pub protocol: Prop<String>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceDiscovery {
    /// `AWSCloudMap`: `AwsCloudMapServiceDiscovery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-servicediscovery.html#cfn-appmesh-virtualnode-servicediscovery-awscloudmap)
    #[formwork(name = "AWSCloudMap")]
    pub aws_cloud_map: Prop<AwsCloudMapServiceDiscovery>,
    /// `DNS`: `DnsServiceDiscovery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-servicediscovery.html#cfn-appmesh-virtualnode-servicediscovery-dns)
    #[formwork(name = "DNS")]
    pub dns: Prop<DnsServiceDiscovery>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct TlsValidationContext {
    /// `SubjectAlternativeNames`: `SubjectAlternativeNames`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-tlsvalidationcontext.html#cfn-appmesh-virtualnode-tlsvalidationcontext-subjectalternativenames)
    #[formwork(name = "SubjectAlternativeNames")]
    pub subject_alternative_names: Prop<SubjectAlternativeNames>,
    /// `Trust`, required: `TlsValidationContextTrust`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-tlsvalidationcontext.html#cfn-appmesh-virtualnode-tlsvalidationcontext-trust)
    #[formwork(name = "Trust", required)]
    pub trust: Prop<TlsValidationContextTrust>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct TlsValidationContextAcmTrust {
    /// `CertificateAuthorityArns`, required: a list; each an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-tlsvalidationcontextacmtrust.html#cfn-appmesh-virtualnode-tlsvalidationcontextacmtrust-certificateauthorityarns)
    #[formwork(name = "CertificateAuthorityArns", required)]
    pub certificate_authority_arns: Prop<Vec<AnyArn>>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct TlsValidationContextFileTrust {
    /// `CertificateChain`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-tlsvalidationcontextfiletrust.html#cfn-appmesh-virtualnode-tlsvalidationcontextfiletrust-certificatechain)
    #[formwork(name = "CertificateChain", required)]
    pub certificate_chain: Prop<String>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct TlsValidationContextSdsTrust {
    /// `SecretName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-tlsvalidationcontextsdstrust.html#cfn-appmesh-virtualnode-tlsvalidationcontextsdstrust-secretname)
    #[formwork(name = "SecretName", required)]
    pub secret_name: Prop<String>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct TlsValidationContextTrust {
    /// `ACM`: `TlsValidationContextAcmTrust`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-tlsvalidationcontexttrust.html#cfn-appmesh-virtualnode-tlsvalidationcontexttrust-acm)
    #[formwork(name = "ACM")]
    pub acm: Prop<TlsValidationContextAcmTrust>,
    /// `File`: `TlsValidationContextFileTrust`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-tlsvalidationcontexttrust.html#cfn-appmesh-virtualnode-tlsvalidationcontexttrust-file)
    #[formwork(name = "File")]
    pub file: Prop<TlsValidationContextFileTrust>,
    /// `SDS`: `TlsValidationContextSdsTrust`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-tlsvalidationcontexttrust.html#cfn-appmesh-virtualnode-tlsvalidationcontexttrust-sds)
    #[formwork(name = "SDS")]
    pub sds: Prop<TlsValidationContextSdsTrust>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualNodeConnectionPool {
    /// `GRPC`: `VirtualNodeGrpcConnectionPool`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-virtualnodeconnectionpool.html#cfn-appmesh-virtualnode-virtualnodeconnectionpool-grpc)
    #[formwork(name = "GRPC")]
    pub grpc: Prop<VirtualNodeGrpcConnectionPool>,
    /// `HTTP`: `VirtualNodeHttpConnectionPool`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-virtualnodeconnectionpool.html#cfn-appmesh-virtualnode-virtualnodeconnectionpool-http)
    #[formwork(name = "HTTP")]
    pub http: Prop<VirtualNodeHttpConnectionPool>,
    /// `HTTP2`: `VirtualNodeHttp2ConnectionPool`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-virtualnodeconnectionpool.html#cfn-appmesh-virtualnode-virtualnodeconnectionpool-http2)
    #[formwork(name = "HTTP2")]
    pub http2: Prop<VirtualNodeHttp2ConnectionPool>,
    /// `TCP`: `VirtualNodeTcpConnectionPool`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-virtualnodeconnectionpool.html#cfn-appmesh-virtualnode-virtualnodeconnectionpool-tcp)
    #[formwork(name = "TCP")]
    pub tcp: Prop<VirtualNodeTcpConnectionPool>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualNodeGrpcConnectionPool {
    /// `MaxRequests`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-virtualnodegrpcconnectionpool.html#cfn-appmesh-virtualnode-virtualnodegrpcconnectionpool-maxrequests)
    #[formwork(name = "MaxRequests", required)]
    pub max_requests: Prop<i64>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualNodeHttp2ConnectionPool {
    /// `MaxRequests`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-virtualnodehttp2connectionpool.html#cfn-appmesh-virtualnode-virtualnodehttp2connectionpool-maxrequests)
    #[formwork(name = "MaxRequests", required)]
    pub max_requests: Prop<i64>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualNodeHttpConnectionPool {
    /// `MaxConnections`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-virtualnodehttpconnectionpool.html#cfn-appmesh-virtualnode-virtualnodehttpconnectionpool-maxconnections)
    #[formwork(name = "MaxConnections", required)]
    pub max_connections: Prop<i64>,
    /// `MaxPendingRequests`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-virtualnodehttpconnectionpool.html#cfn-appmesh-virtualnode-virtualnodehttpconnectionpool-maxpendingrequests)
    #[formwork(name = "MaxPendingRequests")]
    pub max_pending_requests: Prop<i64>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualNodeSpec {
    /// `BackendDefaults`: `BackendDefaults`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-virtualnodespec.html#cfn-appmesh-virtualnode-virtualnodespec-backenddefaults)
    #[formwork(name = "BackendDefaults")]
    pub backend_defaults: Prop<BackendDefaults>,
    /// `Backends`: a list; each `Backend`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-virtualnodespec.html#cfn-appmesh-virtualnode-virtualnodespec-backends)
    #[formwork(name = "Backends")]
    pub backends: Prop<Vec<Backend>>,
    /// `Listeners`: a list; each `Listener`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-virtualnodespec.html#cfn-appmesh-virtualnode-virtualnodespec-listeners)
    #[formwork(name = "Listeners")]
    pub listeners: Prop<Vec<Listener>>,
    /// `Logging`: `Logging`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-virtualnodespec.html#cfn-appmesh-virtualnode-virtualnodespec-logging)
    #[formwork(name = "Logging")]
    pub logging: Prop<Logging>,
    /// `ServiceDiscovery`: `ServiceDiscovery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-virtualnodespec.html#cfn-appmesh-virtualnode-virtualnodespec-servicediscovery)
    #[formwork(name = "ServiceDiscovery")]
    pub service_discovery: Prop<ServiceDiscovery>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualNodeTcpConnectionPool {
    /// `MaxConnections`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-virtualnodetcpconnectionpool.html#cfn-appmesh-virtualnode-virtualnodetcpconnectionpool-maxconnections)
    #[formwork(name = "MaxConnections", required)]
    pub max_connections: Prop<i64>,
}

/// An object within `AWS::AppMesh::VirtualNode`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualServiceBackend {
    /// `ClientPolicy`: `ClientPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-virtualservicebackend.html#cfn-appmesh-virtualnode-virtualservicebackend-clientpolicy)
    #[formwork(name = "ClientPolicy")]
    pub client_policy: Prop<ClientPolicy>,
    /// `VirtualServiceName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualnode-virtualservicebackend.html#cfn-appmesh-virtualnode-virtualservicebackend-virtualservicename)
    #[formwork(name = "VirtualServiceName", required)]
    pub virtual_service_name: Prop<String>,
}
