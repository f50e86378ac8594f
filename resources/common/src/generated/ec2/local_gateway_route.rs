// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::LocalGatewayRoute` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::EC2::LocalGatewayRoute`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayroute.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::LocalGatewayRoute")]
#[formwork(attributes(
    r#type: String = "Type",
    state: String = "State",
))]
#[formwork(
    identifier("DestinationCidrBlock", "LocalGatewayRouteTableId"),
    physical_name("DestinationCidrBlock", "LocalGatewayRouteTableId"),
    create_only("DestinationCidrBlock", "LocalGatewayRouteTableId"),
    absent_from(
        "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2",
    ),
    read_permissions("ec2:SearchLocalGatewayRoutes"),
)]
#[non_exhaustive]
pub struct LocalGatewayRoute {
    /// `DestinationCidrBlock`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayroute.html#cfn-ec2-localgatewayroute-destinationcidrblock)
    #[formwork(name = "DestinationCidrBlock", required)]
    pub destination_cidr_block: Prop<String>,
    /// `LocalGatewayRouteTableId`: `Ec2LocalGatewayRouteTableId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayroute.html#cfn-ec2-localgatewayroute-localgatewayroutetableid)
    #[formwork(name = "LocalGatewayRouteTableId")]
    pub local_gateway_route_table_id: Prop<accepts::Ec2LocalGatewayRouteTableId>,
    /// `LocalGatewayVirtualInterfaceGroupId`: `Ec2LocalGatewayVirtualInterfaceGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayroute.html#cfn-ec2-localgatewayroute-localgatewayvirtualinterfacegroupid)
    #[formwork(name = "LocalGatewayVirtualInterfaceGroupId")]
    pub local_gateway_virtual_interface_group_id: Prop<accepts::Ec2LocalGatewayVirtualInterfaceGroupId>,
    /// `NetworkInterfaceId`: `NetworkInterfaceId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayroute.html#cfn-ec2-localgatewayroute-networkinterfaceid)
    #[formwork(name = "NetworkInterfaceId")]
    pub network_interface_id: Prop<accepts::NetworkInterfaceId>,
}
