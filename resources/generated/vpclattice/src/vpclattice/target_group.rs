// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::VpcLattice::TargetGroup` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::access_log_subscription::Tag;
pub use super::access_log_subscription::TagBuilder;

/// `AWS::VpcLattice::TargetGroup`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-targetgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::VpcLattice::TargetGroup", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    id: kinds::OtherId = "Id",
    last_updated_at: String = "LastUpdatedAt",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("Name"),
    create_only(
        "Config/IpAddressType", "Config/LambdaEventStructureVersion", "Config/Port", "Config/Protocol",
        "Config/ProtocolVersion", "Config/VpcIdentifier", "Name", "Type",
    ),
    absent_from(
        "ap-east-2", "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions(
        "vpc-lattice:GetTargetGroup", "vpc-lattice:ListTargets", "vpc-lattice:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct TargetGroup {
    /// `Config`: `TargetGroupConfig`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-targetgroup.html#cfn-vpclattice-targetgroup-config)
    #[formwork(name = "Config")]
    pub config: Prop<TargetGroupConfig>,
    /// `Name`: text, 3 to 128 characters, matching `^(?!tg-)(?![-])(?!.*[-]$)(?!.*[-]{2})[a-z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-targetgroup.html#cfn-vpclattice-targetgroup-name)
    #[formwork(
        name = "Name", min_length = 3, max_length = 128,
        pattern = "^(?!tg-)(?![-])(?!.*[-]$)(?!.*[-]{2})[a-z0-9-]+$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-targetgroup.html#cfn-vpclattice-targetgroup-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Targets`: a list, at most 100 items; each `Target`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-targetgroup.html#cfn-vpclattice-targetgroup-targets)
    #[formwork(name = "Targets", max_items = 100)]
    pub targets: Prop<Vec<Target>>,
    /// `Type`, required: `TargetGroupType`. Variants: `Ip`, `Lambda`, `Instance`, `Alb`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-targetgroup.html#cfn-vpclattice-targetgroup-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<TargetGroupType>,
}

/// An object within `AWS::VpcLattice::TargetGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct HealthCheckConfig {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-targetgroup-healthcheckconfig.html#cfn-vpclattice-targetgroup-healthcheckconfig-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `HealthCheckIntervalSeconds`: an integer, 5 to 300, in seconds. Default: `30`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-targetgroup-healthcheckconfig.html#cfn-vpclattice-targetgroup-healthcheckconfig-healthcheckintervalseconds)
    #[formwork(name = "HealthCheckIntervalSeconds", min = 5, max = 300)]
    pub health_check_interval_seconds: Prop<i64>,
    /// `HealthCheckTimeoutSeconds`: an integer, 1 to 120, in seconds. Default: `5`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-targetgroup-healthcheckconfig.html#cfn-vpclattice-targetgroup-healthcheckconfig-healthchecktimeoutseconds)
    #[formwork(name = "HealthCheckTimeoutSeconds", min = 1, max = 120)]
    pub health_check_timeout_seconds: Prop<i64>,
    /// `HealthyThresholdCount`: an integer, 2 to 10. Default: `5`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-targetgroup-healthcheckconfig.html#cfn-vpclattice-targetgroup-healthcheckconfig-healthythresholdcount)
    #[formwork(name = "HealthyThresholdCount", min = 2, max = 10)]
    pub healthy_threshold_count: Prop<i64>,
    /// `Matcher`: `Matcher`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-targetgroup-healthcheckconfig.html#cfn-vpclattice-targetgroup-healthcheckconfig-matcher)
    #[formwork(name = "Matcher")]
    pub matcher: Prop<Matcher>,
    /// `Path`: text, at most 2048 characters, matching `(^/[a-zA-Z0-9@:%_+.~#?&/=-]*$|(^$))`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-targetgroup-healthcheckconfig.html#cfn-vpclattice-targetgroup-healthcheckconfig-path)
    #[formwork(name = "Path", max_length = 2048, pattern = "(^/[a-zA-Z0-9@:%_+.~#?&/=-]*$|(^$))")]
    pub path: Prop<String>,
    /// `Port`: an integer, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-targetgroup-healthcheckconfig.html#cfn-vpclattice-targetgroup-healthcheckconfig-port)
    #[formwork(name = "Port", min = 1, max = 65535)]
    pub port: Prop<i64>,
    /// `Protocol`: `HealthCheckConfigProtocol`. Variants: `Http`, `Https`. Default: `HTTP`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-targetgroup-healthcheckconfig.html#cfn-vpclattice-targetgroup-healthcheckconfig-protocol)
    #[formwork(name = "Protocol")]
    pub protocol: Prop<HealthCheckConfigProtocol>,
    /// `ProtocolVersion`: `HealthCheckConfigProtocolVersion`. Variants: `Http1`, `Http2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-targetgroup-healthcheckconfig.html#cfn-vpclattice-targetgroup-healthcheckconfig-protocolversion)
    #[formwork(name = "ProtocolVersion")]
    pub protocol_version: Prop<HealthCheckConfigProtocolVersion>,
    /// `UnhealthyThresholdCount`: an integer, 2 to 10. Default: `2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-targetgroup-healthcheckconfig.html#cfn-vpclattice-targetgroup-healthcheckconfig-unhealthythresholdcount)
    #[formwork(name = "UnhealthyThresholdCount", min = 2, max = 10)]
    pub unhealthy_threshold_count: Prop<i64>,
}

/// The listed values of some text within `AWS::VpcLattice::TargetGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HealthCheckConfigProtocol {
    /// `HTTP`
    #[formwork(name = "HTTP")]
    Http,
    /// `HTTPS`
    #[formwork(name = "HTTPS")]
    Https,
}

/// The listed values of some text within `AWS::VpcLattice::TargetGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HealthCheckConfigProtocolVersion {
    /// `HTTP1`
    #[formwork(name = "HTTP1")]
    Http1,
    /// `HTTP2`
    #[formwork(name = "HTTP2")]
    Http2,
}

/// The listed values of some text within `AWS::VpcLattice::TargetGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IpAddressType {
    /// `IPV4`
    #[formwork(name = "IPV4")]
    Ipv4,
    /// `IPV6`
    #[formwork(name = "IPV6")]
    Ipv6,
}

/// The listed values of some text within `AWS::VpcLattice::TargetGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LambdaEventStructureVersion {
    /// `V1`
    #[formwork(name = "V1")]
    V1,
    /// `V2`
    #[formwork(name = "V2")]
    V2,
}

/// An object within `AWS::VpcLattice::TargetGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct Matcher {
    /// `HttpCode`, required: text, 3 to 2000 characters, matching `^[0-9-,]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-targetgroup-matcher.html#cfn-vpclattice-targetgroup-matcher-httpcode)
    #[formwork(name = "HttpCode", required, min_length = 3, max_length = 2000, pattern = "^[0-9-,]+$")]
    pub http_code: Prop<String>,
}

/// The listed values of some text within `AWS::VpcLattice::TargetGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Protocol {
    /// `HTTP`
    #[formwork(name = "HTTP")]
    Http,
    /// `HTTPS`
    #[formwork(name = "HTTPS")]
    Https,
    /// `TCP`
    #[formwork(name = "TCP")]
    Tcp,
}

/// The listed values of some text within `AWS::VpcLattice::TargetGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProtocolVersion {
    /// `HTTP1`
    #[formwork(name = "HTTP1")]
    Http1,
    /// `HTTP2`
    #[formwork(name = "HTTP2")]
    Http2,
    /// `GRPC`
    #[formwork(name = "GRPC")]
    Grpc,
}

/// An object within `AWS::VpcLattice::TargetGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct Target {
    /// `Id`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-targetgroup-target.html#cfn-vpclattice-targetgroup-target-id)
    #[formwork(name = "Id", required)]
    pub id: Prop<String>,
    /// `Port`: an integer, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-targetgroup-target.html#cfn-vpclattice-targetgroup-target-port)
    #[formwork(name = "Port", min = 1, max = 65535)]
    pub port: Prop<i64>,
}

/// An object within `AWS::VpcLattice::TargetGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetGroupConfig {
    /// `HealthCheck`: `HealthCheckConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-targetgroup-targetgroupconfig.html#cfn-vpclattice-targetgroup-targetgroupconfig-healthcheck)
    #[formwork(name = "HealthCheck")]
    pub health_check: Prop<HealthCheckConfig>,
    /// `IpAddressType`: `IpAddressType`. Variants: `Ipv4`, `Ipv6`. Default: `IPV4`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-targetgroup-targetgroupconfig.html#cfn-vpclattice-targetgroup-targetgroupconfig-ipaddresstype)
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<IpAddressType>,
    /// `LambdaEventStructureVersion`: `LambdaEventStructureVersion`. Variants: `V1`, `V2`. Default: `V1`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-targetgroup-targetgroupconfig.html#cfn-vpclattice-targetgroup-targetgroupconfig-lambdaeventstructureversion)
    #[formwork(name = "LambdaEventStructureVersion")]
    pub lambda_event_structure_version: Prop<LambdaEventStructureVersion>,
    /// `Port`: an integer, 1 to 65535. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-targetgroup-targetgroupconfig.html#cfn-vpclattice-targetgroup-targetgroupconfig-port)
    #[formwork(name = "Port", min = 1, max = 65535)]
    pub port: Prop<i64>,
    /// `Protocol`: `Protocol`. Variants: `Http`, `Https`, `Tcp`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-targetgroup-targetgroupconfig.html#cfn-vpclattice-targetgroup-targetgroupconfig-protocol)
    #[formwork(name = "Protocol")]
    pub protocol: Prop<Protocol>,
    /// `ProtocolVersion`: `ProtocolVersion`. Variants: `Http1`, `Http2`, `Grpc`. Default: `HTTP1`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-targetgroup-targetgroupconfig.html#cfn-vpclattice-targetgroup-targetgroupconfig-protocolversion)
    #[formwork(name = "ProtocolVersion")]
    pub protocol_version: Prop<ProtocolVersion>,
    /// `VpcIdentifier`: text, 5 to 2048 characters, matching `^vpc-(([0-9a-z]{8})|([0-9a-z]{17}))$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-targetgroup-targetgroupconfig.html#cfn-vpclattice-targetgroup-targetgroupconfig-vpcidentifier)
    #[formwork(
        name = "VpcIdentifier", min_length = 5, max_length = 2048,
        pattern = "^vpc-(([0-9a-z]{8})|([0-9a-z]{17}))$",
    )]
    pub vpc_identifier: Prop<String>,
}

/// The listed values of some text within `AWS::VpcLattice::TargetGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TargetGroupType {
    /// `IP`
    #[formwork(name = "IP")]
    Ip,
    /// `LAMBDA`
    #[formwork(name = "LAMBDA")]
    Lambda,
    /// `INSTANCE`
    #[formwork(name = "INSTANCE")]
    Instance,
    /// `ALB`
    #[formwork(name = "ALB")]
    Alb,
}
