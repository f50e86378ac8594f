// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GroundStation::DataflowEndpointGroupV2` and its property types.

use crate::kinds;
use formwork::{AnyArn, Json, Prop, Property, Resource};

pub use super::dataflow_endpoint_group::Tag;
pub use super::dataflow_endpoint_group::TagBuilder;

/// `AWS::GroundStation::DataflowEndpointGroupV2`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-groundstation-dataflowendpointgroupv2.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GroundStation::DataflowEndpointGroupV2", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    endpoint_details: Json = "EndpointDetails",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    create_only("ContactPostPassDurationSeconds", "ContactPrePassDurationSeconds", "Endpoints"),
    write_only("Endpoints"),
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
pub struct DataflowEndpointGroupV2 {
    /// `ContactPostPassDurationSeconds`: an integer, 30 to 480, in seconds. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-groundstation-dataflowendpointgroupv2.html#cfn-groundstation-dataflowendpointgroupv2-contactpostpassdurationseconds)
    #[formwork(name = "ContactPostPassDurationSeconds", min = 30, max = 480)]
    pub contact_post_pass_duration_seconds: Prop<i64>,
    /// `ContactPrePassDurationSeconds`: an integer, 30 to 480, in seconds. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-groundstation-dataflowendpointgroupv2.html#cfn-groundstation-dataflowendpointgroupv2-contactprepassdurationseconds)
    #[formwork(name = "ContactPrePassDurationSeconds", min = 30, max = 480)]
    pub contact_pre_pass_duration_seconds: Prop<i64>,
    /// `Endpoints`: a list, 1 to 12 items; each `CreateEndpointDetails`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-groundstation-dataflowendpointgroupv2.html#cfn-groundstation-dataflowendpointgroupv2-endpoints)
    #[formwork(name = "Endpoints", min_items = 1, max_items = 12)]
    pub endpoints: Prop<Vec<CreateEndpointDetails>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-groundstation-dataflowendpointgroupv2.html#cfn-groundstation-dataflowendpointgroupv2-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::GroundStation::DataflowEndpointGroupV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectionDetails {
    /// `Mtu`: an integer, 1400 to 1500, in bytes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroupv2-connectiondetails.html#cfn-groundstation-dataflowendpointgroupv2-connectiondetails-mtu)
    #[formwork(name = "Mtu", min = 1400, max = 1500)]
    pub mtu: Prop<i64>,
    /// `SocketAddress`, required: `SocketAddress`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroupv2-connectiondetails.html#cfn-groundstation-dataflowendpointgroupv2-connectiondetails-socketaddress)
    #[formwork(name = "SocketAddress", required)]
    pub socket_address: Prop<SocketAddress>,
}

/// An object within `AWS::GroundStation::DataflowEndpointGroupV2`.
///
/// Set exactly one of `DownlinkAwsGroundStationAgentEndpoint`, `UplinkAwsGroundStationAgentEndpoint`.
#[derive(Property)]
#[formwork(exactly_one_of(
        "DownlinkAwsGroundStationAgentEndpoint", "UplinkAwsGroundStationAgentEndpoint",
    ))]
#[non_exhaustive]
pub struct CreateEndpointDetails {
    /// `DownlinkAwsGroundStationAgentEndpoint`: `DownlinkAwsGroundStationAgentEndpoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroupv2-createendpointdetails.html#cfn-groundstation-dataflowendpointgroupv2-createendpointdetails-downlinkawsgroundstationagentendpoint)
    #[formwork(name = "DownlinkAwsGroundStationAgentEndpoint")]
    pub downlink_aws_ground_station_agent_endpoint: Prop<DownlinkAwsGroundStationAgentEndpoint>,
    /// `UplinkAwsGroundStationAgentEndpoint`: `UplinkAwsGroundStationAgentEndpoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroupv2-createendpointdetails.html#cfn-groundstation-dataflowendpointgroupv2-createendpointdetails-uplinkawsgroundstationagentendpoint)
    #[formwork(name = "UplinkAwsGroundStationAgentEndpoint")]
    pub uplink_aws_ground_station_agent_endpoint: Prop<UplinkAwsGroundStationAgentEndpoint>,
}

/// An object within `AWS::GroundStation::DataflowEndpointGroupV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct DownlinkAwsGroundStationAgentEndpoint {
    /// `DataflowDetails`, required: `DownlinkDataflowDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroupv2-downlinkawsgroundstationagentendpoint.html#cfn-groundstation-dataflowendpointgroupv2-downlinkawsgroundstationagentendpoint-dataflowdetails)
    #[formwork(name = "DataflowDetails", required)]
    pub dataflow_details: Prop<DownlinkDataflowDetails>,
    /// `Name`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroupv2-downlinkawsgroundstationagentendpoint.html#cfn-groundstation-dataflowendpointgroupv2-downlinkawsgroundstationagentendpoint-name)
    #[formwork(name = "Name", required, pattern = "^[ a-zA-Z0-9_:-]{1,256}$")]
    pub name: Prop<String>,
}

/// An object within `AWS::GroundStation::DataflowEndpointGroupV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct DownlinkConnectionDetails {
    /// `AgentIpAndPortAddress`, required: `RangedConnectionDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroupv2-downlinkconnectiondetails.html#cfn-groundstation-dataflowendpointgroupv2-downlinkconnectiondetails-agentipandportaddress)
    #[formwork(name = "AgentIpAndPortAddress", required)]
    pub agent_ip_and_port_address: Prop<RangedConnectionDetails>,
    /// `EgressAddressAndPort`, required: `ConnectionDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroupv2-downlinkconnectiondetails.html#cfn-groundstation-dataflowendpointgroupv2-downlinkconnectiondetails-egressaddressandport)
    #[formwork(name = "EgressAddressAndPort", required)]
    pub egress_address_and_port: Prop<ConnectionDetails>,
}

/// An object within `AWS::GroundStation::DataflowEndpointGroupV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct DownlinkDataflowDetails {
    /// `AgentConnectionDetails`, required: `DownlinkConnectionDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroupv2-downlinkdataflowdetails.html#cfn-groundstation-dataflowendpointgroupv2-downlinkdataflowdetails-agentconnectiondetails)
    #[formwork(name = "AgentConnectionDetails", required)]
    pub agent_connection_details: Prop<DownlinkConnectionDetails>,
}

/// An object within `AWS::GroundStation::DataflowEndpointGroupV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntegerRange {
    /// `Maximum`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroupv2-integerrange.html#cfn-groundstation-dataflowendpointgroupv2-integerrange-maximum)
    #[formwork(name = "Maximum", required)]
    pub maximum: Prop<i64>,
    /// `Minimum`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroupv2-integerrange.html#cfn-groundstation-dataflowendpointgroupv2-integerrange-minimum)
    #[formwork(name = "Minimum", required)]
    pub minimum: Prop<i64>,
}

/// An object within `AWS::GroundStation::DataflowEndpointGroupV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct RangedConnectionDetails {
    /// `Mtu`: an integer, 1400 to 1500, in bytes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroupv2-rangedconnectiondetails.html#cfn-groundstation-dataflowendpointgroupv2-rangedconnectiondetails-mtu)
    #[formwork(name = "Mtu", min = 1400, max = 1500)]
    pub mtu: Prop<i64>,
    /// `SocketAddress`, required: `RangedSocketAddress`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroupv2-rangedconnectiondetails.html#cfn-groundstation-dataflowendpointgroupv2-rangedconnectiondetails-socketaddress)
    #[formwork(name = "SocketAddress", required)]
    pub socket_address: Prop<RangedSocketAddress>,
}

/// An object within `AWS::GroundStation::DataflowEndpointGroupV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct RangedSocketAddress {
    /// `Name`, required: text, matching `^\d{1,3}\.\d{1,3}\.\d{1,3}\.\d{1,3}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroupv2-rangedsocketaddress.html#cfn-groundstation-dataflowendpointgroupv2-rangedsocketaddress-name)
    #[formwork(name = "Name", required, pattern = r"^\d{1,3}\.\d{1,3}\.\d{1,3}\.\d{1,3}$")]
    pub name: Prop<String>,
    /// `PortRange`, required: `IntegerRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroupv2-rangedsocketaddress.html#cfn-groundstation-dataflowendpointgroupv2-rangedsocketaddress-portrange)
    #[formwork(name = "PortRange", required)]
    pub port_range: Prop<IntegerRange>,
}

/// An object within `AWS::GroundStation::DataflowEndpointGroupV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct SocketAddress {
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroupv2-socketaddress.html#cfn-groundstation-dataflowendpointgroupv2-socketaddress-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Port`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroupv2-socketaddress.html#cfn-groundstation-dataflowendpointgroupv2-socketaddress-port)
    #[formwork(name = "Port", required)]
    pub port: Prop<i64>,
}

/// An object within `AWS::GroundStation::DataflowEndpointGroupV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct UplinkAwsGroundStationAgentEndpoint {
    /// `DataflowDetails`, required: `UplinkDataflowDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroupv2-uplinkawsgroundstationagentendpoint.html#cfn-groundstation-dataflowendpointgroupv2-uplinkawsgroundstationagentendpoint-dataflowdetails)
    #[formwork(name = "DataflowDetails", required)]
    pub dataflow_details: Prop<UplinkDataflowDetails>,
    /// `Name`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroupv2-uplinkawsgroundstationagentendpoint.html#cfn-groundstation-dataflowendpointgroupv2-uplinkawsgroundstationagentendpoint-name)
    #[formwork(name = "Name", required, pattern = "^[ a-zA-Z0-9_:-]{1,256}$")]
    pub name: Prop<String>,
}

/// An object within `AWS::GroundStation::DataflowEndpointGroupV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct UplinkConnectionDetails {
    /// `AgentIpAndPortAddress`, required: `RangedConnectionDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroupv2-uplinkconnectiondetails.html#cfn-groundstation-dataflowendpointgroupv2-uplinkconnectiondetails-agentipandportaddress)
    #[formwork(name = "AgentIpAndPortAddress", required)]
    pub agent_ip_and_port_address: Prop<RangedConnectionDetails>,
    /// `IngressAddressAndPort`, required: `ConnectionDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroupv2-uplinkconnectiondetails.html#cfn-groundstation-dataflowendpointgroupv2-uplinkconnectiondetails-ingressaddressandport)
    #[formwork(name = "IngressAddressAndPort", required)]
    pub ingress_address_and_port: Prop<ConnectionDetails>,
}

/// An object within `AWS::GroundStation::DataflowEndpointGroupV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct UplinkDataflowDetails {
    /// `AgentConnectionDetails`, required: `UplinkConnectionDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-groundstation-dataflowendpointgroupv2-uplinkdataflowdetails.html#cfn-groundstation-dataflowendpointgroupv2-uplinkdataflowdetails-agentconnectiondetails)
    #[formwork(name = "AgentConnectionDetails", required)]
    pub agent_connection_details: Prop<UplinkConnectionDetails>,
}
