// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ElasticLoadBalancingV2::TargetGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::listener_rule::IpAddressType;
pub use super::listener::Protocol;
pub use super::listener::Tag;
pub use super::listener::TagBuilder;

/// `AWS::ElasticLoadBalancingV2::TargetGroup`.
///
/// `Ref` gives its `TargetGroupArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingv2-targetgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ElasticLoadBalancingV2::TargetGroup", reference = kinds::TargetGroupArn)]
#[formwork(attributes(
    load_balancer_arns: Vec<String> = "LoadBalancerArns",
    quic_cid_encryption_secret_arn: kinds::SecretArn = "QuicCidEncryption.SecretArn",
    quic_cid_encryption_secret_status: String = "QuicCidEncryption.SecretStatus",
    target_group_arn: kinds::TargetGroupArn = "TargetGroupArn",
    target_group_full_name: String = "TargetGroupFullName",
    target_group_name: kinds::TargetGroupName = "TargetGroupName",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::TargetGroupArn = Ref,
    kinds::TargetGroupName = "TargetGroupName",
    accepts::TargetGroupArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("TargetGroupArn"), physical_name("Name"),
    create_only(
        "IpAddressType", "Name", "Port", "Protocol", "ProtocolVersion", "QuicCidEncryptionEnabled",
        "TargetType", "VpcId",
    ),
    write_only("QuicCidEncryptionEnabled"),
    read_permissions(
        "elasticloadbalancing:DescribeTargetGroups", "elasticloadbalancing:DescribeTargetGroupAttributes",
        "elasticloadbalancing:DescribeTargetHealth", "elasticloadbalancing:DescribeTags",
    ),
)]
#[non_exhaustive]
pub struct TargetGroup {
    /// `HealthCheckEnabled`: a boolean.
    #[formwork(name = "HealthCheckEnabled")]
    pub health_check_enabled: Prop<bool>,
    /// `HealthCheckIntervalSeconds`: an integer, 5 to 300.
    #[formwork(name = "HealthCheckIntervalSeconds", min = 5, max = 300)]
    pub health_check_interval_seconds: Prop<i64>,
    /// `HealthCheckPath`: text, 1 to 1024 characters, matching `^/[\x21-\x7e]*$`.
    #[formwork(name = "HealthCheckPath", min_length = 1, max_length = 1024, pattern = r"^/[\x21-\x7e]*$")]
    pub health_check_path: Prop<String>,
    /// `HealthCheckPort`: text, matching a pattern.
    #[formwork(
        name = "HealthCheckPort",
        pattern = r"^(traffic-port|\+?0*([1-9][0-9]{0,3}|[1-5][0-9]{4}|6[0-4][0-9]{3}|65[0-4][0-9]{2}|655[0-2][0-9]|6553[0-5]))$",
    )]
    pub health_check_port: Prop<String>,
    /// `HealthCheckProtocol`: `HealthCheckProtocol`.
    #[formwork(name = "HealthCheckProtocol")]
    pub health_check_protocol: Prop<HealthCheckProtocol>,
    /// `HealthCheckTimeoutSeconds`: an integer, 2 to 120.
    #[formwork(name = "HealthCheckTimeoutSeconds", min = 2, max = 120)]
    pub health_check_timeout_seconds: Prop<i64>,
    /// `HealthyThresholdCount`: an integer, 2 to 10.
    #[formwork(name = "HealthyThresholdCount", min = 2, max = 10)]
    pub healthy_threshold_count: Prop<i64>,
    /// `IpAddressType`: `IpAddressType`. A change replaces the resource.
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<IpAddressType>,
    /// `Matcher`: `Matcher`.
    #[formwork(name = "Matcher")]
    pub matcher: Prop<Matcher>,
    /// `Name`: text, at most 32 characters, matching `^([A-Za-z0-9]([A-Za-z0-9-]*[A-Za-z0-9])?)?$`. A
    /// change replaces the resource.
    #[formwork(name = "Name", max_length = 32, pattern = "^([A-Za-z0-9]([A-Za-z0-9-]*[A-Za-z0-9])?)?$")]
    pub name: Prop<String>,
    /// `Port`: an integer, 1 to 65535. A change replaces the resource.
    #[formwork(name = "Port", min = 1, max = 65535)]
    pub port: Prop<i64>,
    /// `Protocol`: `Protocol`. A change replaces the resource.
    #[formwork(name = "Protocol")]
    pub protocol: Prop<Protocol>,
    /// `ProtocolVersion`: `ProtocolVersion`. A change replaces the resource.
    #[formwork(name = "ProtocolVersion")]
    pub protocol_version: Prop<ProtocolVersion>,
    /// `QuicCidEncryptionEnabled`: a boolean. A change replaces the resource.
    #[formwork(name = "QuicCidEncryptionEnabled")]
    pub quic_cid_encryption_enabled: Prop<bool>,
    /// `Tags`: a list; each `Tag`.
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetControlPort`: an integer, 1 to 65535.
    #[formwork(name = "TargetControlPort", min = 1, max = 65535)]
    pub target_control_port: Prop<i64>,
    /// `TargetGroupAttributes`: a list without repeats; each `TargetGroupAttribute`.
    #[formwork(name = "TargetGroupAttributes", unique_items, unique_keys("Key"))]
    pub target_group_attributes: Prop<Vec<TargetGroupAttribute>>,
    /// `TargetType`: `TargetType`. A change replaces the resource.
    #[formwork(name = "TargetType")]
    pub target_type: Prop<TargetType>,
    /// `Targets`: a list without repeats; each `TargetDescription`.
    #[formwork(name = "Targets", unique_items)]
    pub targets: Prop<Vec<TargetDescription>>,
    /// `UnhealthyThresholdCount`: an integer, 2 to 10.
    #[formwork(name = "UnhealthyThresholdCount", min = 2, max = 10)]
    pub unhealthy_threshold_count: Prop<i64>,
    /// `VpcId`: `VpcId`. A change replaces the resource.
    #[formwork(name = "VpcId")]
    pub vpc_id: Prop<accepts::VpcId>,
}

/// The listed values of some text within `AWS::ElasticLoadBalancingV2::TargetGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HealthCheckProtocol {
    /// `GENEVE`
    #[formwork(name = "GENEVE")]
    Geneve,
    /// `HTTP`
    #[formwork(name = "HTTP")]
    Http,
    /// `HTTPS`
    #[formwork(name = "HTTPS")]
    Https,
    /// `QUIC`
    #[formwork(name = "QUIC")]
    Quic,
    /// `TCP`
    #[formwork(name = "TCP")]
    Tcp,
    /// `TCP_QUIC`
    #[formwork(name = "TCP_QUIC")]
    TcpQuic,
    /// `TCP_UDP`
    #[formwork(name = "TCP_UDP")]
    TcpUdp,
    /// `TLS`
    #[formwork(name = "TLS")]
    Tls,
    /// `UDP`
    #[formwork(name = "UDP")]
    Udp,
}

/// An object within `AWS::ElasticLoadBalancingV2::TargetGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct Matcher {
    /// `GrpcCode`: text, matching `^\s*([0-9]{1,2}(-[0-9]{1,2})?)(\s*,\s*([0-9]{1,2}(-[0-9]{1,2})?))*\s*$`.
    #[formwork(
        name = "GrpcCode",
        pattern = r"^\s*([0-9]{1,2}(-[0-9]{1,2})?)(\s*,\s*([0-9]{1,2}(-[0-9]{1,2})?))*\s*$",
    )]
    pub grpc_code: Prop<String>,
    /// `HttpCode`: text.
    #[formwork(name = "HttpCode")]
    pub http_code: Prop<String>,
}

/// The listed values of some text within `AWS::ElasticLoadBalancingV2::TargetGroup`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum ProtocolVersion {
    /// `GRPC`
    #[formwork(name = "GRPC")]
    Grpc,
    /// `HTTP1`
    #[formwork(name = "HTTP1")]
    Http1,
    /// `HTTP2`
    #[formwork(name = "HTTP2")]
    Http2,
}

/// An object within `AWS::ElasticLoadBalancingV2::TargetGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetDescription {
    /// `AvailabilityZone`: `AvailabilityZoneName`.
    #[formwork(name = "AvailabilityZone")]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `Id`, required: text.
    #[formwork(name = "Id", required)]
    pub id: Prop<String>,
    /// `Port`: an integer, 1 to 65535.
    #[formwork(name = "Port", min = 1, max = 65535)]
    pub port: Prop<i64>,
    /// `QuicServerId`: text, 1 to 256 characters.
    #[formwork(name = "QuicServerId", min_length = 1, max_length = 256)]
    pub quic_server_id: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct TargetGroupAttribute {
    /// `Key`: text.
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `Value`: text.
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::ElasticLoadBalancingV2::TargetGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TargetType {
    /// `alb`
    #[formwork(name = "alb")]
    Alb,
    /// `instance`
    #[formwork(name = "instance")]
    Instance,
    /// `ip`
    #[formwork(name = "ip")]
    Ip,
    /// `lambda`
    #[formwork(name = "lambda")]
    Lambda,
}
