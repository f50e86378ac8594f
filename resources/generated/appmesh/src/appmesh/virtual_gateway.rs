// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppMesh::VirtualGateway` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::gateway_route::Tag;
pub use super::gateway_route::TagBuilder;

/// `AWS::AppMesh::VirtualGateway`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-virtualgateway.html>
#[deprecated = "AWS has announced the end of this service (2026-09-30)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::AppMesh::VirtualGateway", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: String = "Id",
    mesh_name: String = "MeshName",
    mesh_owner: String = "MeshOwner",
    resource_owner: String = "ResourceOwner",
    uid: String = "Uid",
    virtual_gateway_name: kinds::AppMeshVirtualGatewayName = "VirtualGatewayName",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::AppMeshVirtualGatewayName = "VirtualGatewayName",
    accepts::AppMeshVirtualGatewayName = "VirtualGatewayName",
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("MeshName", "MeshOwner", "VirtualGatewayName"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "me-central-1", "mx-central-1",
    ),
    ref_properties("Arn"),
)]
#[non_exhaustive]
pub struct VirtualGateway {
    /// `MeshName`, required: `AppMeshMeshName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-virtualgateway.html#cfn-appmesh-virtualgateway-meshname)
    #[formwork(name = "MeshName", required)]
    pub mesh_name: Prop<accepts::AppMeshMeshName>,
    /// `MeshOwner`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-virtualgateway.html#cfn-appmesh-virtualgateway-meshowner)
    #[formwork(name = "MeshOwner")]
    pub mesh_owner: Prop<String>,
    /// `Spec`, required: `VirtualGatewaySpec`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-virtualgateway.html#cfn-appmesh-virtualgateway-spec)
    #[formwork(name = "Spec", required)]
    pub spec: Prop<VirtualGatewaySpec>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-virtualgateway.html#cfn-appmesh-virtualgateway-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VirtualGatewayName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-virtualgateway.html#cfn-appmesh-virtualgateway-virtualgatewayname)
    #[formwork(name = "VirtualGatewayName")]
    pub virtual_gateway_name: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct JsonFormatRef {
    /// `Key`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-jsonformatref.html#cfn-appmesh-virtualgateway-jsonformatref-key)
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-jsonformatref.html#cfn-appmesh-virtualgateway-jsonformatref-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::AppMesh::VirtualGateway` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LoggingFormat {
    /// `Json`: a list; each `JsonFormatRef`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-loggingformat.html#cfn-appmesh-virtualgateway-loggingformat-json)
    #[formwork(name = "Json")]
    pub json: Prop<Vec<JsonFormatRef>>,
    /// `Text`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-loggingformat.html#cfn-appmesh-virtualgateway-loggingformat-text)
    #[formwork(name = "Text")]
    pub text: Prop<String>,
}

/// An object within `AWS::AppMesh::VirtualGateway` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SubjectAlternativeNameMatchers {
    /// `Exact`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-subjectalternativenamematchers.html#cfn-appmesh-virtualgateway-subjectalternativenamematchers-exact)
    #[formwork(name = "Exact")]
    pub exact: Prop<Vec<String>>,
}

/// An object within `AWS::AppMesh::VirtualGateway` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SubjectAlternativeNames {
    /// `Match`, required: `SubjectAlternativeNameMatchers`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-subjectalternativenames.html#cfn-appmesh-virtualgateway-subjectalternativenames-match)
    #[formwork(name = "Match", required)]
    pub r#match: Prop<SubjectAlternativeNameMatchers>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayAccessLog {
    /// `File`: `VirtualGatewayFileAccessLog`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayaccesslog.html#cfn-appmesh-virtualgateway-virtualgatewayaccesslog-file)
    #[formwork(name = "File")]
    pub file: Prop<VirtualGatewayFileAccessLog>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayBackendDefaults {
    /// `ClientPolicy`: `VirtualGatewayClientPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaybackenddefaults.html#cfn-appmesh-virtualgateway-virtualgatewaybackenddefaults-clientpolicy)
    #[formwork(name = "ClientPolicy")]
    pub client_policy: Prop<VirtualGatewayClientPolicy>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayClientPolicy {
    /// `TLS`: `VirtualGatewayClientPolicyTls`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayclientpolicy.html#cfn-appmesh-virtualgateway-virtualgatewayclientpolicy-tls)
    #[formwork(name = "TLS")]
    pub tls: Prop<VirtualGatewayClientPolicyTls>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayClientPolicyTls {
    /// `Certificate`: `VirtualGatewayClientTlsCertificate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayclientpolicytls.html#cfn-appmesh-virtualgateway-virtualgatewayclientpolicytls-certificate)
    #[formwork(name = "Certificate")]
    pub certificate: Prop<VirtualGatewayClientTlsCertificate>,
    /// `Enforce`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayclientpolicytls.html#cfn-appmesh-virtualgateway-virtualgatewayclientpolicytls-enforce)
    #[formwork(name = "Enforce")]
    pub enforce: Prop<bool>,
    /// `Ports`: a list; each an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayclientpolicytls.html#cfn-appmesh-virtualgateway-virtualgatewayclientpolicytls-ports)
    #[formwork(name = "Ports")]
    pub ports: Prop<Vec<i64>>,
    /// `Validation`, required: `VirtualGatewayTlsValidationContext`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayclientpolicytls.html#cfn-appmesh-virtualgateway-virtualgatewayclientpolicytls-validation)
    #[formwork(name = "Validation", required)]
    pub validation: Prop<VirtualGatewayTlsValidationContext>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayClientTlsCertificate {
    /// `File`: `VirtualGatewayListenerTlsFileCertificate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayclienttlscertificate.html#cfn-appmesh-virtualgateway-virtualgatewayclienttlscertificate-file)
    #[formwork(name = "File")]
    pub file: Prop<VirtualGatewayListenerTlsFileCertificate>,
    /// `SDS`: `VirtualGatewayListenerTlsSdsCertificate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayclienttlscertificate.html#cfn-appmesh-virtualgateway-virtualgatewayclienttlscertificate-sds)
    #[formwork(name = "SDS")]
    pub sds: Prop<VirtualGatewayListenerTlsSdsCertificate>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayConnectionPool {
    /// `GRPC`: `VirtualGatewayGrpcConnectionPool`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayconnectionpool.html#cfn-appmesh-virtualgateway-virtualgatewayconnectionpool-grpc)
    #[formwork(name = "GRPC")]
    pub grpc: Prop<VirtualGatewayGrpcConnectionPool>,
    /// `HTTP`: `VirtualGatewayHttpConnectionPool`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayconnectionpool.html#cfn-appmesh-virtualgateway-virtualgatewayconnectionpool-http)
    #[formwork(name = "HTTP")]
    pub http: Prop<VirtualGatewayHttpConnectionPool>,
    /// `HTTP2`: `VirtualGatewayHttp2ConnectionPool`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayconnectionpool.html#cfn-appmesh-virtualgateway-virtualgatewayconnectionpool-http2)
    #[formwork(name = "HTTP2")]
    pub http2: Prop<VirtualGatewayHttp2ConnectionPool>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayFileAccessLog {
    /// `Format`: `LoggingFormat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayfileaccesslog.html#cfn-appmesh-virtualgateway-virtualgatewayfileaccesslog-format)
    #[formwork(name = "Format")]
    pub format: Prop<LoggingFormat>,
    /// `Path`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayfileaccesslog.html#cfn-appmesh-virtualgateway-virtualgatewayfileaccesslog-path)
    #[formwork(name = "Path", required)]
    pub path: Prop<String>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayGrpcConnectionPool {
    /// `MaxRequests`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaygrpcconnectionpool.html#cfn-appmesh-virtualgateway-virtualgatewaygrpcconnectionpool-maxrequests)
    #[formwork(name = "MaxRequests", required)]
    pub max_requests: Prop<i64>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayHealthCheckPolicy {
    /// `HealthyThreshold`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayhealthcheckpolicy.html#cfn-appmesh-virtualgateway-virtualgatewayhealthcheckpolicy-healthythreshold)
    #[formwork(name = "HealthyThreshold", required)]
    pub healthy_threshold: Prop<i64>,
    /// `IntervalMillis`, required: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayhealthcheckpolicy.html#cfn-appmesh-virtualgateway-virtualgatewayhealthcheckpolicy-intervalmillis)
    #[formwork(name = "IntervalMillis", required)]
    pub interval_millis: Prop<i64>,
    /// `Path`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayhealthcheckpolicy.html#cfn-appmesh-virtualgateway-virtualgatewayhealthcheckpolicy-path)
    #[formwork(name = "Path")]
    pub path: Prop<String>,
    /// `Port`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayhealthcheckpolicy.html#cfn-appmesh-virtualgateway-virtualgatewayhealthcheckpolicy-port)
    #[formwork(name = "Port")]
    pub port: Prop<i64>,
    /// `Protocol`, required: text. Known values: `grpc`, `http`, `http2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayhealthcheckpolicy.html#cfn-appmesh-virtualgateway-virtualgatewayhealthcheckpolicy-protocol)
    #[formwork(name = "Protocol", required)]
    pub protocol: Prop<String>,
    /// `TimeoutMillis`, required: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayhealthcheckpolicy.html#cfn-appmesh-virtualgateway-virtualgatewayhealthcheckpolicy-timeoutmillis)
    #[formwork(name = "TimeoutMillis", required)]
    pub timeout_millis: Prop<i64>,
    /// `UnhealthyThreshold`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayhealthcheckpolicy.html#cfn-appmesh-virtualgateway-virtualgatewayhealthcheckpolicy-unhealthythreshold)
    #[formwork(name = "UnhealthyThreshold", required)]
    pub unhealthy_threshold: Prop<i64>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayHttp2ConnectionPool {
    /// `MaxRequests`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayhttp2connectionpool.html#cfn-appmesh-virtualgateway-virtualgatewayhttp2connectionpool-maxrequests)
    #[formwork(name = "MaxRequests", required)]
    pub max_requests: Prop<i64>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayHttpConnectionPool {
    /// `MaxConnections`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayhttpconnectionpool.html#cfn-appmesh-virtualgateway-virtualgatewayhttpconnectionpool-maxconnections)
    #[formwork(name = "MaxConnections", required)]
    pub max_connections: Prop<i64>,
    /// `MaxPendingRequests`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayhttpconnectionpool.html#cfn-appmesh-virtualgateway-virtualgatewayhttpconnectionpool-maxpendingrequests)
    #[formwork(name = "MaxPendingRequests")]
    pub max_pending_requests: Prop<i64>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayListener {
    /// `ConnectionPool`: `VirtualGatewayConnectionPool`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaylistener.html#cfn-appmesh-virtualgateway-virtualgatewaylistener-connectionpool)
    #[formwork(name = "ConnectionPool")]
    pub connection_pool: Prop<VirtualGatewayConnectionPool>,
    /// `HealthCheck`: `VirtualGatewayHealthCheckPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaylistener.html#cfn-appmesh-virtualgateway-virtualgatewaylistener-healthcheck)
    #[formwork(name = "HealthCheck")]
    pub health_check: Prop<VirtualGatewayHealthCheckPolicy>,
    /// `PortMapping`, required: `VirtualGatewayPortMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaylistener.html#cfn-appmesh-virtualgateway-virtualgatewaylistener-portmapping)
    #[formwork(name = "PortMapping", required)]
    pub port_mapping: Prop<VirtualGatewayPortMapping>,
    /// `TLS`: `VirtualGatewayListenerTls`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaylistener.html#cfn-appmesh-virtualgateway-virtualgatewaylistener-tls)
    #[formwork(name = "TLS")]
    pub tls: Prop<VirtualGatewayListenerTls>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayListenerTls {
    /// `Certificate`, required: `VirtualGatewayListenerTlsCertificate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaylistenertls.html#cfn-appmesh-virtualgateway-virtualgatewaylistenertls-certificate)
    #[formwork(name = "Certificate", required)]
    pub certificate: Prop<VirtualGatewayListenerTlsCertificate>,
    /// `Mode`, required: text. Known values: `DISABLED`, `PERMISSIVE`, `STRICT`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaylistenertls.html#cfn-appmesh-virtualgateway-virtualgatewaylistenertls-mode)
    #[formwork(name = "Mode", required)]
    pub mode: Prop<String>,
    /// `Validation`: `VirtualGatewayListenerTlsValidationContext`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaylistenertls.html#cfn-appmesh-virtualgateway-virtualgatewaylistenertls-validation)
    #[formwork(name = "Validation")]
    pub validation: Prop<VirtualGatewayListenerTlsValidationContext>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayListenerTlsAcmCertificate {
    /// `CertificateArn`, required: `CertificateArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaylistenertlsacmcertificate.html#cfn-appmesh-virtualgateway-virtualgatewaylistenertlsacmcertificate-certificatearn)
    #[formwork(name = "CertificateArn", required)]
    pub certificate_arn: Prop<accepts::CertificateArn>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayListenerTlsCertificate {
    /// `ACM`: `VirtualGatewayListenerTlsAcmCertificate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaylistenertlscertificate.html#cfn-appmesh-virtualgateway-virtualgatewaylistenertlscertificate-acm)
    #[formwork(name = "ACM")]
    pub acm: Prop<VirtualGatewayListenerTlsAcmCertificate>,
    /// `File`: `VirtualGatewayListenerTlsFileCertificate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaylistenertlscertificate.html#cfn-appmesh-virtualgateway-virtualgatewaylistenertlscertificate-file)
    #[formwork(name = "File")]
    pub file: Prop<VirtualGatewayListenerTlsFileCertificate>,
    /// `SDS`: `VirtualGatewayListenerTlsSdsCertificate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaylistenertlscertificate.html#cfn-appmesh-virtualgateway-virtualgatewaylistenertlscertificate-sds)
    #[formwork(name = "SDS")]
    pub sds: Prop<VirtualGatewayListenerTlsSdsCertificate>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayListenerTlsFileCertificate {
    /// `CertificateChain`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaylistenertlsfilecertificate.html#cfn-appmesh-virtualgateway-virtualgatewaylistenertlsfilecertificate-certificatechain)
    #[formwork(name = "CertificateChain", required)]
    pub certificate_chain: Prop<String>,
    /// `PrivateKey`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaylistenertlsfilecertificate.html#cfn-appmesh-virtualgateway-virtualgatewaylistenertlsfilecertificate-privatekey)
    #[formwork(name = "PrivateKey", required)]
    pub private_key: Prop<String>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayListenerTlsSdsCertificate {
    /// `SecretName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaylistenertlssdscertificate.html#cfn-appmesh-virtualgateway-virtualgatewaylistenertlssdscertificate-secretname)
    #[formwork(name = "SecretName", required)]
    pub secret_name: Prop<String>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayListenerTlsValidationContext {
    /// `SubjectAlternativeNames`: `SubjectAlternativeNames`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaylistenertlsvalidationcontext.html#cfn-appmesh-virtualgateway-virtualgatewaylistenertlsvalidationcontext-subjectalternativenames)
    #[formwork(name = "SubjectAlternativeNames")]
    pub subject_alternative_names: Prop<SubjectAlternativeNames>,
    /// `Trust`, required: `VirtualGatewayListenerTlsValidationContextTrust`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaylistenertlsvalidationcontext.html#cfn-appmesh-virtualgateway-virtualgatewaylistenertlsvalidationcontext-trust)
    #[formwork(name = "Trust", required)]
    pub trust: Prop<VirtualGatewayListenerTlsValidationContextTrust>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayListenerTlsValidationContextTrust {
    /// `File`: `VirtualGatewayTlsValidationContextFileTrust`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaylistenertlsvalidationcontexttrust.html#cfn-appmesh-virtualgateway-virtualgatewaylistenertlsvalidationcontexttrust-file)
    #[formwork(name = "File")]
    pub file: Prop<VirtualGatewayTlsValidationContextFileTrust>,
    /// `SDS`: `VirtualGatewayTlsValidationContextSdsTrust`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaylistenertlsvalidationcontexttrust.html#cfn-appmesh-virtualgateway-virtualgatewaylistenertlsvalidationcontexttrust-sds)
    #[formwork(name = "SDS")]
    pub sds: Prop<VirtualGatewayTlsValidationContextSdsTrust>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayLogging {
    /// `AccessLog`: `VirtualGatewayAccessLog`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaylogging.html#cfn-appmesh-virtualgateway-virtualgatewaylogging-accesslog)
    #[formwork(name = "AccessLog")]
    pub access_log: Prop<VirtualGatewayAccessLog>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayPortMapping {
    /// `Port`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayportmapping.html#cfn-appmesh-virtualgateway-virtualgatewayportmapping-port)
    #[formwork(name = "Port", required)]
    pub port: Prop<i64>,
    /// `Protocol`, required: text. Known values: `grpc`, `http`, `http2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayportmapping.html#cfn-appmesh-virtualgateway-virtualgatewayportmapping-protocol)
    #[formwork(name = "Protocol", required)]
    pub protocol: Prop<String>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewaySpec {
    /// `BackendDefaults`: `VirtualGatewayBackendDefaults`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayspec.html#cfn-appmesh-virtualgateway-virtualgatewayspec-backenddefaults)
    #[formwork(name = "BackendDefaults")]
    pub backend_defaults: Prop<VirtualGatewayBackendDefaults>,
    /// `Listeners`, required: a list; each `VirtualGatewayListener`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayspec.html#cfn-appmesh-virtualgateway-virtualgatewayspec-listeners)
    #[formwork(name = "Listeners", required)]
    pub listeners: Prop<Vec<VirtualGatewayListener>>,
    /// `Logging`: `VirtualGatewayLogging`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewayspec.html#cfn-appmesh-virtualgateway-virtualgatewayspec-logging)
    #[formwork(name = "Logging")]
    pub logging: Prop<VirtualGatewayLogging>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayTlsValidationContext {
    /// `SubjectAlternativeNames`: `SubjectAlternativeNames`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaytlsvalidationcontext.html#cfn-appmesh-virtualgateway-virtualgatewaytlsvalidationcontext-subjectalternativenames)
    #[formwork(name = "SubjectAlternativeNames")]
    pub subject_alternative_names: Prop<SubjectAlternativeNames>,
    /// `Trust`, required: `VirtualGatewayTlsValidationContextTrust`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaytlsvalidationcontext.html#cfn-appmesh-virtualgateway-virtualgatewaytlsvalidationcontext-trust)
    #[formwork(name = "Trust", required)]
    pub trust: Prop<VirtualGatewayTlsValidationContextTrust>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayTlsValidationContextAcmTrust {
    /// `CertificateAuthorityArns`, required: a list; each an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaytlsvalidationcontextacmtrust.html#cfn-appmesh-virtualgateway-virtualgatewaytlsvalidationcontextacmtrust-certificateauthorityarns)
    #[formwork(name = "CertificateAuthorityArns", required)]
    pub certificate_authority_arns: Prop<Vec<AnyArn>>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayTlsValidationContextFileTrust {
    /// `CertificateChain`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaytlsvalidationcontextfiletrust.html#cfn-appmesh-virtualgateway-virtualgatewaytlsvalidationcontextfiletrust-certificatechain)
    #[formwork(name = "CertificateChain", required)]
    pub certificate_chain: Prop<String>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayTlsValidationContextSdsTrust {
    /// `SecretName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaytlsvalidationcontextsdstrust.html#cfn-appmesh-virtualgateway-virtualgatewaytlsvalidationcontextsdstrust-secretname)
    #[formwork(name = "SecretName", required)]
    pub secret_name: Prop<String>,
}

/// An object within `AWS::AppMesh::VirtualGateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualGatewayTlsValidationContextTrust {
    /// `ACM`: `VirtualGatewayTlsValidationContextAcmTrust`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaytlsvalidationcontexttrust.html#cfn-appmesh-virtualgateway-virtualgatewaytlsvalidationcontexttrust-acm)
    #[formwork(name = "ACM")]
    pub acm: Prop<VirtualGatewayTlsValidationContextAcmTrust>,
    /// `File`: `VirtualGatewayTlsValidationContextFileTrust`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaytlsvalidationcontexttrust.html#cfn-appmesh-virtualgateway-virtualgatewaytlsvalidationcontexttrust-file)
    #[formwork(name = "File")]
    pub file: Prop<VirtualGatewayTlsValidationContextFileTrust>,
    /// `SDS`: `VirtualGatewayTlsValidationContextSdsTrust`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualgateway-virtualgatewaytlsvalidationcontexttrust.html#cfn-appmesh-virtualgateway-virtualgatewaytlsvalidationcontexttrust-sds)
    #[formwork(name = "SDS")]
    pub sds: Prop<VirtualGatewayTlsValidationContextSdsTrust>,
}
