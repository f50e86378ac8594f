// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::Route` and its property types.

use crate::accepts;
use formwork::{AnyArn, Prop, Resource};

/// `AWS::EC2::Route`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-route.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::Route")]
#[formwork(attributes(
    cidr_block: String = "CidrBlock",
))]
#[formwork(
    identifier("RouteTableId", "CidrBlock"),
    create_only(
        "DestinationCidrBlock", "DestinationIpv6CidrBlock", "DestinationPrefixListId", "RouteTableId",
    ),
    ref_properties(), read_permissions("ec2:DescribeRouteTables"),
)]
#[non_exhaustive]
pub struct Route {
    /// `CarrierGatewayId`: `Ec2CarrierGatewayId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-route.html#cfn-ec2-route-carriergatewayid)
    #[formwork(name = "CarrierGatewayId")]
    pub carrier_gateway_id: Prop<accepts::Ec2CarrierGatewayId>,
    /// `CoreNetworkArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-route.html#cfn-ec2-route-corenetworkarn)
    #[formwork(name = "CoreNetworkArn")]
    pub core_network_arn: Prop<AnyArn>,
    /// `DestinationCidrBlock`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-route.html#cfn-ec2-route-destinationcidrblock)
    #[formwork(name = "DestinationCidrBlock")]
    pub destination_cidr_block: Prop<String>,
    /// `DestinationIpv6CidrBlock`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-route.html#cfn-ec2-route-destinationipv6cidrblock)
    #[formwork(name = "DestinationIpv6CidrBlock")]
    pub destination_ipv6_cidr_block: Prop<String>,
    /// `DestinationPrefixListId`: `PrefixListId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-route.html#cfn-ec2-route-destinationprefixlistid)
    #[formwork(name = "DestinationPrefixListId")]
    pub destination_prefix_list_id: Prop<accepts::PrefixListId>,
    /// `EgressOnlyInternetGatewayId`: `Ec2EgressOnlyInternetGatewayId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-route.html#cfn-ec2-route-egressonlyinternetgatewayid)
    #[formwork(name = "EgressOnlyInternetGatewayId")]
    pub egress_only_internet_gateway_id: Prop<accepts::Ec2EgressOnlyInternetGatewayId>,
    /// `GatewayId`: `InternetGatewayId` or `Ec2VpnGatewayId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-route.html#cfn-ec2-route-gatewayid)
    #[formwork(name = "GatewayId")]
    pub gateway_id: Prop<accepts::InternetGatewayIdOrEc2VpnGatewayId>,
    /// `InstanceId`: `InstanceId` or `Ec2SqlHaStandbyDetectedInstanceId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-route.html#cfn-ec2-route-instanceid)
    #[formwork(name = "InstanceId")]
    pub instance_id: Prop<accepts::InstanceIdOrEc2SqlHaStandbyDetectedInstanceId>,
    /// `LocalGatewayId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-route.html#cfn-ec2-route-localgatewayid)
    #[formwork(name = "LocalGatewayId")]
    pub local_gateway_id: Prop<String>,
    /// `NatGatewayId`: `NatGatewayId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-route.html#cfn-ec2-route-natgatewayid)
    #[formwork(name = "NatGatewayId")]
    pub nat_gateway_id: Prop<accepts::NatGatewayId>,
    /// `NetworkInterfaceId`: `NetworkInterfaceId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-route.html#cfn-ec2-route-networkinterfaceid)
    #[formwork(name = "NetworkInterfaceId")]
    pub network_interface_id: Prop<accepts::NetworkInterfaceId>,
    /// `OdbNetworkArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-route.html#cfn-ec2-route-odbnetworkarn)
    #[formwork(name = "OdbNetworkArn")]
    pub odb_network_arn: Prop<AnyArn>,
    /// `RouteTableId`, required: `RouteTableId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-route.html#cfn-ec2-route-routetableid)
    #[formwork(name = "RouteTableId", required)]
    pub route_table_id: Prop<accepts::RouteTableId>,
    /// `TransitGatewayId`: `TransitGatewayId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-route.html#cfn-ec2-route-transitgatewayid)
    #[formwork(name = "TransitGatewayId")]
    pub transit_gateway_id: Prop<accepts::TransitGatewayId>,
    /// `VpcEndpointId`: `VpcEndpointId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-route.html#cfn-ec2-route-vpcendpointid)
    #[formwork(name = "VpcEndpointId")]
    pub vpc_endpoint_id: Prop<accepts::VpcEndpointId>,
    /// `VpcPeeringConnectionId`: `Ec2VpcPeeringConnectionId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-route.html#cfn-ec2-route-vpcpeeringconnectionid)
    #[formwork(name = "VpcPeeringConnectionId")]
    pub vpc_peering_connection_id: Prop<accepts::Ec2VpcPeeringConnectionId>,
}
