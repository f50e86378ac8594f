// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GroundStation::DataflowEndpointGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::GroundStation::DataflowEndpointGroup`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-groundstation-dataflowendpointgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GroundStation::DataflowEndpointGroup", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    create_only(
        "ContactPostPassDurationSeconds", "ContactPrePassDurationSeconds", "EndpointDetails",
    ),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "groundstation:GetDataflowEndpointGroup", "groundstation:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct DataflowEndpointGroup {
    /// `ContactPostPassDurationSeconds`: an integer, 30 to 480, in seconds. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-groundstation-dataflowendpointgroup.html#cfn-groundstation-dataflowendpointgroup-contactpostpassdurationseconds)
    #[formwork(name = "ContactPostPassDurationSeconds", min = 30, max = 480)]
    pub contact_post_pass_duration_seconds: Prop<i64>,
    /// `ContactPrePassDurationSeconds`: an integer, 30 to 480, in seconds. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-groundstation-dataflowendpointgroup.html#cfn-groundstation-dataflowendpointgroup-contactprepassdurationseconds)
    #[formwork(name = "ContactPrePassDurationSeconds", min = 30, max = 480)]
    pub contact_pre_pass_duration_seconds: Prop<i64>,
    /// `EndpointDetails`, required: a list, 1 to 500 items; each `EndpointDetails`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-groundstation-dataflowendpointgroup.html#cfn-groundstation-dataflowendpointgroup-endpointdetails)
    #[formwork(name = "EndpointDetails", required, min_items = 1, max_items = 500)]
    pub endpoint_details: Prop<Vec<EndpointDetails>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-groundstation-dataflowendpointgroup.html#cfn-groundstation-dataflowendpointgroup-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::GroundStation::DataflowEndpointGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AgentStatus {
    /// `SUCCESS`
    #[formwork(name = "SUCCESS")]
    Success,
    /// `FAILED`
    #[formwork(name = "FAILED")]
    Failed,
    /// `ACTIVE`
    #[formwork(name = "ACTIVE")]
    Active,
    /// `INACTIVE`
    #[formwork(name = "INACTIVE")]
    Inactive,
}

/// The listed values of some text within `AWS::GroundStation::DataflowEndpointGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuditResults {
    /// `HEALTHY`
    #[formwork(name = "HEALTHY")]
    Healthy,
    /// `UNHEALTHY`
    #[formwork(name = "UNHEALTHY")]
    Unhealthy,
}

/// An object within `AWS::GroundStation::DataflowEndpointGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsGroundStationAgentEndpoint {
    /// `AgentStatus`: `AgentStatus`. Variants: `Success`, `Failed`, `Active`, `Inactive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroup-awsgroundstationagentendpoint.html#cfn-groundstation-dataflowendpointgroup-awsgroundstationagentendpoint-agentstatus)
    #[formwork(name = "AgentStatus")]
    pub agent_status: Prop<AgentStatus>,
    /// `AuditResults`: `AuditResults`. Variants: `Healthy`, `Unhealthy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroup-awsgroundstationagentendpoint.html#cfn-groundstation-dataflowendpointgroup-awsgroundstationagentendpoint-auditresults)
    #[formwork(name = "AuditResults")]
    pub audit_results: Prop<AuditResults>,
    /// `EgressAddress`: `ConnectionDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroup-awsgroundstationagentendpoint.html#cfn-groundstation-dataflowendpointgroup-awsgroundstationagentendpoint-egressaddress)
    #[formwork(name = "EgressAddress")]
    pub egress_address: Prop<ConnectionDetails>,
    /// `IngressAddress`: `RangedConnectionDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroup-awsgroundstationagentendpoint.html#cfn-groundstation-dataflowendpointgroup-awsgroundstationagentendpoint-ingressaddress)
    #[formwork(name = "IngressAddress")]
    pub ingress_address: Prop<RangedConnectionDetails>,
    /// `Name`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroup-awsgroundstationagentendpoint.html#cfn-groundstation-dataflowendpointgroup-awsgroundstationagentendpoint-name)
    #[formwork(name = "Name", pattern = "^[ a-zA-Z0-9_:-]{1,256}$")]
    pub name: Prop<String>,
}

/// An object within `AWS::GroundStation::DataflowEndpointGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectionDetails {
    /// `Mtu`: an integer, in bytes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroup-connectiondetails.html#cfn-groundstation-dataflowendpointgroup-connectiondetails-mtu)
    #[formwork(name = "Mtu")]
    pub mtu: Prop<i64>,
    /// `SocketAddress`: `SocketAddress`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroup-connectiondetails.html#cfn-groundstation-dataflowendpointgroup-connectiondetails-socketaddress)
    #[formwork(name = "SocketAddress")]
    pub socket_address: Prop<SocketAddress>,
}

/// An object within `AWS::GroundStation::DataflowEndpointGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataflowEndpoint {
    /// `Address`: `SocketAddress`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroup-dataflowendpoint.html#cfn-groundstation-dataflowendpointgroup-dataflowendpoint-address)
    #[formwork(name = "Address")]
    pub address: Prop<SocketAddress>,
    /// `Mtu`: an integer, in bytes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroup-dataflowendpoint.html#cfn-groundstation-dataflowendpointgroup-dataflowendpoint-mtu)
    #[formwork(name = "Mtu")]
    pub mtu: Prop<i64>,
    /// `Name`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroup-dataflowendpoint.html#cfn-groundstation-dataflowendpointgroup-dataflowendpoint-name)
    #[formwork(name = "Name", pattern = "^[ a-zA-Z0-9_:-]{1,256}$")]
    pub name: Prop<String>,
}

/// An object within `AWS::GroundStation::DataflowEndpointGroup`.
///
/// Set at least one of `AwsGroundStationAgentEndpoint`, `Endpoint`.
#[derive(Property)]
#[formwork(at_least_one_of("AwsGroundStationAgentEndpoint", "Endpoint"))]
#[non_exhaustive]
pub struct EndpointDetails {
    /// `AwsGroundStationAgentEndpoint`: `AwsGroundStationAgentEndpoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroup-endpointdetails.html#cfn-groundstation-dataflowendpointgroup-endpointdetails-awsgroundstationagentendpoint)
    #[formwork(name = "AwsGroundStationAgentEndpoint")]
    pub aws_ground_station_agent_endpoint: Prop<AwsGroundStationAgentEndpoint>,
    /// `Endpoint`: `DataflowEndpoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroup-endpointdetails.html#cfn-groundstation-dataflowendpointgroup-endpointdetails-endpoint)
    #[formwork(name = "Endpoint")]
    pub endpoint: Prop<DataflowEndpoint>,
    /// `SecurityDetails`: `SecurityDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroup-endpointdetails.html#cfn-groundstation-dataflowendpointgroup-endpointdetails-securitydetails)
    #[formwork(name = "SecurityDetails")]
    pub security_details: Prop<SecurityDetails>,
}

/// An object within `AWS::GroundStation::DataflowEndpointGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntegerRange {
    /// `Maximum`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroup-integerrange.html#cfn-groundstation-dataflowendpointgroup-integerrange-maximum)
    #[formwork(name = "Maximum")]
    pub maximum: Prop<i64>,
    /// `Minimum`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroup-integerrange.html#cfn-groundstation-dataflowendpointgroup-integerrange-minimum)
    #[formwork(name = "Minimum")]
    pub minimum: Prop<i64>,
}

/// An object within `AWS::GroundStation::DataflowEndpointGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct RangedConnectionDetails {
    /// `Mtu`: an integer, in bytes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroup-rangedconnectiondetails.html#cfn-groundstation-dataflowendpointgroup-rangedconnectiondetails-mtu)
    #[formwork(name = "Mtu")]
    pub mtu: Prop<i64>,
    /// `SocketAddress`: `RangedSocketAddress`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroup-rangedconnectiondetails.html#cfn-groundstation-dataflowendpointgroup-rangedconnectiondetails-socketaddress)
    #[formwork(name = "SocketAddress")]
    pub socket_address: Prop<RangedSocketAddress>,
}

/// An object within `AWS::GroundStation::DataflowEndpointGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct RangedSocketAddress {
    /// `Name`: text, 7 to 16 characters, matching `^\d{1,3}\.\d{1,3}\.\d{1,3}\.\d{1,3}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroup-rangedsocketaddress.html#cfn-groundstation-dataflowendpointgroup-rangedsocketaddress-name)
    #[formwork(
        name = "Name", min_length = 7, max_length = 16,
        pattern = r"^\d{1,3}\.\d{1,3}\.\d{1,3}\.\d{1,3}$",
    )]
    pub name: Prop<String>,
    /// `PortRange`: `IntegerRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroup-rangedsocketaddress.html#cfn-groundstation-dataflowendpointgroup-rangedsocketaddress-portrange)
    #[formwork(name = "PortRange")]
    pub port_range: Prop<IntegerRange>,
}

/// An object within `AWS::GroundStation::DataflowEndpointGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct SecurityDetails {
    /// `RoleArn`: `RoleArn`, 30 to 165 characters, matching `^(arn:(aws[a-zA-Z-]*)?:[a-z0-9-.]+:.*)|()$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroup-securitydetails.html#cfn-groundstation-dataflowendpointgroup-securitydetails-rolearn)
    #[formwork(
        name = "RoleArn", min_length = 30, max_length = 165,
        pattern = "^(arn:(aws[a-zA-Z-]*)?:[a-z0-9-.]+:.*)|()$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SecurityGroupIds`: a list; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroup-securitydetails.html#cfn-groundstation-dataflowendpointgroup-securitydetails-securitygroupids)
    #[formwork(name = "SecurityGroupIds")]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`: a list; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroup-securitydetails.html#cfn-groundstation-dataflowendpointgroup-securitydetails-subnetids)
    #[formwork(name = "SubnetIds")]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}

/// An object within `AWS::GroundStation::DataflowEndpointGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct SocketAddress {
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroup-socketaddress.html#cfn-groundstation-dataflowendpointgroup-socketaddress-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Port`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroup-socketaddress.html#cfn-groundstation-dataflowendpointgroup-socketaddress-port)
    #[formwork(name = "Port")]
    pub port: Prop<i64>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, matching a pattern.
    #[formwork(name = "Key", required, pattern = r"^[ a-zA-Z0-9\+\-=._:/@]{1,128}$")]
    pub key: Prop<String>,
    /// `Value`, required: text, matching a pattern.
    #[formwork(name = "Value", required, pattern = r"^[ a-zA-Z0-9\+\-=._:/@]{1,256}$")]
    pub value: Prop<String>,
}
