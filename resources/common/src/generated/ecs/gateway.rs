// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ECS::Gateway` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::daemon::Tag;
pub use super::daemon::TagBuilder;

/// `AWS::ECS::Gateway`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-gateway.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ECS::Gateway", reference = kinds::OtherArn)]
#[formwork(attributes(
    access_type: String = "AccessType",
    arn: kinds::OtherArn = "Arn",
    configuration_host_shared_alb_current_alb_count: i64 = "Configuration.HostSharedAlb.CurrentAlbCount",
    created_at: String = "CreatedAt",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only(
        "Configuration/HostSharedAlb/NetworkConfiguration/IpAddressType",
        "Configuration/HostSharedAlb/NetworkConfiguration/Subnets", "Configuration/HostSharedAlb/Port",
        "Configuration/HostSharedAlb/Protocol", "Configuration/HostSharedAlb/Scheme", "GatewayName",
    ),
    absent_from("me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("ecs:DescribeGateway", "ecs:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Gateway {
    /// `Configuration`, required: `GatewayConfiguration`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-gateway.html#cfn-ecs-gateway-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<GatewayConfiguration>,
    /// `DeletionProtection`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-gateway.html#cfn-ecs-gateway-deletionprotection)
    #[formwork(name = "DeletionProtection")]
    pub deletion_protection: Prop<bool>,
    /// `GatewayName`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-gateway.html#cfn-ecs-gateway-gatewayname)
    #[formwork(
        name = "GatewayName", required, min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z0-9-]+$",
    )]
    pub gateway_name: Prop<String>,
    /// `InfrastructureRoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-gateway.html#cfn-ecs-gateway-infrastructurerolearn)
    #[formwork(name = "InfrastructureRoleArn", required)]
    pub infrastructure_role_arn: Prop<accepts::RoleArn>,
    /// `PropagateTags`: `PropagateGatewayTags`. Variants: `None`, `Gateway`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-gateway.html#cfn-ecs-gateway-propagatetags)
    #[formwork(name = "PropagateTags")]
    pub propagate_tags: Prop<PropagateGatewayTags>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-gateway.html#cfn-ecs-gateway-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::ECS::Gateway`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GatewayAlbDesyncMitigationMode {
    /// `monitor`
    #[formwork(name = "monitor")]
    Monitor,
    /// `defensive`
    #[formwork(name = "defensive")]
    Defensive,
    /// `strictest`
    #[formwork(name = "strictest")]
    Strictest,
}

/// The listed values of some text within `AWS::ECS::Gateway`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GatewayAlbProtocol {
    /// `HTTP`
    #[formwork(name = "HTTP")]
    Http,
    /// `HTTPS`
    #[formwork(name = "HTTPS")]
    Https,
}

/// An object within `AWS::ECS::Gateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct GatewayAlbTestTrafficRules {
    /// `Header`: `GatewayTestTrafficHeader`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-gateway-gatewayalbtesttrafficrules.html#cfn-ecs-gateway-gatewayalbtesttrafficrules-header)
    #[formwork(name = "Header")]
    pub header: Prop<GatewayTestTrafficHeader>,
}

/// An object within `AWS::ECS::Gateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct GatewayConfiguration {
    /// `HostSharedAlb`, required: `HostSharedAlbConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-gateway-gatewayconfiguration.html#cfn-ecs-gateway-gatewayconfiguration-hostsharedalb)
    #[formwork(name = "HostSharedAlb", required)]
    pub host_shared_alb: Prop<HostSharedAlbConfiguration>,
}

/// An object within `AWS::ECS::Gateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct GatewayElbAccessLogConfiguration {
    /// `Destination`: `GatewayElbAccessLogDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-gateway-gatewayelbaccesslogconfiguration.html#cfn-ecs-gateway-gatewayelbaccesslogconfiguration-destination)
    #[formwork(name = "Destination")]
    pub destination: Prop<GatewayElbAccessLogDestination>,
}

/// An object within `AWS::ECS::Gateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct GatewayElbAccessLogDestination {
    /// `S3`, required: `GatewayElbAccessLogS3Destination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-gateway-gatewayelbaccesslogdestination.html#cfn-ecs-gateway-gatewayelbaccesslogdestination-s3)
    #[formwork(name = "S3", required)]
    pub s3: Prop<GatewayElbAccessLogS3Destination>,
}

/// An object within `AWS::ECS::Gateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct GatewayElbAccessLogS3Destination {
    /// `Bucket`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-gateway-gatewayelbaccesslogs3destination.html#cfn-ecs-gateway-gatewayelbaccesslogs3destination-bucket)
    #[formwork(name = "Bucket", required)]
    pub bucket: Prop<String>,
    /// `Prefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-gateway-gatewayelbaccesslogs3destination.html#cfn-ecs-gateway-gatewayelbaccesslogs3destination-prefix)
    #[formwork(name = "Prefix")]
    pub prefix: Prop<String>,
}

/// The listed values of some text within `AWS::ECS::Gateway`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GatewayElbIpAddressType {
    /// `ipv4`
    #[formwork(name = "ipv4")]
    Ipv4,
    /// `dualstack`
    #[formwork(name = "dualstack")]
    Dualstack,
    /// `dualstack-without-public-ipv4`
    #[formwork(name = "dualstack-without-public-ipv4")]
    DualstackWithoutPublicIpv4,
}

/// An object within `AWS::ECS::Gateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct GatewayElbNetworkConfiguration {
    /// `InboundSecurityGroup`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-gateway-gatewayelbnetworkconfiguration.html#cfn-ecs-gateway-gatewayelbnetworkconfiguration-inboundsecuritygroup)
    #[formwork(name = "InboundSecurityGroup")]
    pub inbound_security_group: Prop<String>,
    /// `IpAddressType`: `GatewayElbIpAddressType`. Variants: `Ipv4`, `Dualstack`, `DualstackWithoutPublicIpv4`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-gateway-gatewayelbnetworkconfiguration.html#cfn-ecs-gateway-gatewayelbnetworkconfiguration-ipaddresstype)
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<GatewayElbIpAddressType>,
    /// `Subnets`: a list, at least 2 items; each `SubnetId`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-gateway-gatewayelbnetworkconfiguration.html#cfn-ecs-gateway-gatewayelbnetworkconfiguration-subnets)
    #[formwork(name = "Subnets", min_items = 2)]
    pub subnets: Prop<Vec<accepts::SubnetId>>,
}

/// The listed values of some text within `AWS::ECS::Gateway`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GatewayElbScheme {
    /// `internet-facing`
    #[formwork(name = "internet-facing")]
    InternetFacing,
    /// `internal`
    #[formwork(name = "internal")]
    Internal,
}

/// An object within `AWS::ECS::Gateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct GatewayTestTrafficHeader {
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-gateway-gatewaytesttrafficheader.html#cfn-ecs-gateway-gatewaytesttrafficheader-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Values`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-gateway-gatewaytesttrafficheader.html#cfn-ecs-gateway-gatewaytesttrafficheader-values)
    #[formwork(name = "Values", required)]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::ECS::Gateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct HostSharedAlbConfiguration {
    /// `AccessLogs`: `GatewayElbAccessLogConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-gateway-hostsharedalbconfiguration.html#cfn-ecs-gateway-hostsharedalbconfiguration-accesslogs)
    #[formwork(name = "AccessLogs")]
    pub access_logs: Prop<GatewayElbAccessLogConfiguration>,
    /// `HttpDesync`: `GatewayAlbDesyncMitigationMode`. Variants: `Monitor`, `Defensive`, `Strictest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-gateway-hostsharedalbconfiguration.html#cfn-ecs-gateway-hostsharedalbconfiguration-httpdesync)
    #[formwork(name = "HttpDesync")]
    pub http_desync: Prop<GatewayAlbDesyncMitigationMode>,
    /// `MaxAlbCount`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-gateway-hostsharedalbconfiguration.html#cfn-ecs-gateway-hostsharedalbconfiguration-maxalbcount)
    #[formwork(name = "MaxAlbCount")]
    pub max_alb_count: Prop<i64>,
    /// `NetworkConfiguration`: `GatewayElbNetworkConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-gateway-hostsharedalbconfiguration.html#cfn-ecs-gateway-hostsharedalbconfiguration-networkconfiguration)
    #[formwork(name = "NetworkConfiguration")]
    pub network_configuration: Prop<GatewayElbNetworkConfiguration>,
    /// `Port`: an integer, 1 to 65535. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-gateway-hostsharedalbconfiguration.html#cfn-ecs-gateway-hostsharedalbconfiguration-port)
    #[formwork(name = "Port", min = 1, max = 65535)]
    pub port: Prop<i64>,
    /// `Protocol`: `GatewayAlbProtocol`. Variants: `Http`, `Https`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-gateway-hostsharedalbconfiguration.html#cfn-ecs-gateway-hostsharedalbconfiguration-protocol)
    #[formwork(name = "Protocol")]
    pub protocol: Prop<GatewayAlbProtocol>,
    /// `Scheme`: `GatewayElbScheme`. Variants: `InternetFacing`, `Internal`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-gateway-hostsharedalbconfiguration.html#cfn-ecs-gateway-hostsharedalbconfiguration-scheme)
    #[formwork(name = "Scheme")]
    pub scheme: Prop<GatewayElbScheme>,
    /// `TestTrafficRules`: `GatewayAlbTestTrafficRules`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-gateway-hostsharedalbconfiguration.html#cfn-ecs-gateway-hostsharedalbconfiguration-testtrafficrules)
    #[formwork(name = "TestTrafficRules")]
    pub test_traffic_rules: Prop<GatewayAlbTestTrafficRules>,
    /// `WebACLArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-gateway-hostsharedalbconfiguration.html#cfn-ecs-gateway-hostsharedalbconfiguration-webaclarn)
    #[formwork(name = "WebACLArn")]
    pub web_acl_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::ECS::Gateway`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PropagateGatewayTags {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `GATEWAY`
    #[formwork(name = "GATEWAY")]
    Gateway,
}
