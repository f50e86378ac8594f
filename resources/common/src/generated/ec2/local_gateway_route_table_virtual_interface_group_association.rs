// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::LocalGatewayRouteTableVirtualInterfaceGroupAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::carrier_gateway::Tag;

/// `AWS::EC2::LocalGatewayRouteTableVirtualInterfaceGroupAssociation`.
///
/// `Ref` gives its `LocalGatewayRouteTableVirtualInterfaceGroupAssociationId`. A replacement deletes the
/// old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayroutetablevirtualinterfacegroupassociation.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::EC2::LocalGatewayRouteTableVirtualInterfaceGroupAssociation",
    reference = kinds::OtherId,
)]
#[formwork(attributes(
    local_gateway_id: String = "LocalGatewayId",
    local_gateway_route_table_arn: String = "LocalGatewayRouteTableArn",
    local_gateway_route_table_virtual_interface_group_association_id: kinds::OtherId = "LocalGatewayRouteTableVirtualInterfaceGroupAssociationId",
    owner_id: String = "OwnerId",
    state: String = "State",
))]
#[formwork(
    delete_then_create, tags = "Tags",
    identifier("LocalGatewayRouteTableVirtualInterfaceGroupAssociationId"),
    create_only("LocalGatewayRouteTableId", "LocalGatewayVirtualInterfaceGroupId"),
    absent_from(
        "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2",
    ),
    read_permissions(
        "ec2:DescribeLocalGatewayRouteTableVirtualInterfaceGroupAssociations", "ec2:DescribeTags",
    ),
)]
#[non_exhaustive]
pub struct LocalGatewayRouteTableVirtualInterfaceGroupAssociation {
    /// `LocalGatewayRouteTableId`, required: `Ec2LocalGatewayRouteTableId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayroutetablevirtualinterfacegroupassociation.html#cfn-ec2-localgatewayroutetablevirtualinterfacegroupassociation-localgatewayroutetableid)
    #[formwork(name = "LocalGatewayRouteTableId", required)]
    pub local_gateway_route_table_id: Prop<accepts::Ec2LocalGatewayRouteTableId>,
    /// `LocalGatewayVirtualInterfaceGroupId`, required: `Ec2LocalGatewayVirtualInterfaceGroupId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayroutetablevirtualinterfacegroupassociation.html#cfn-ec2-localgatewayroutetablevirtualinterfacegroupassociation-localgatewayvirtualinterfacegroupid)
    #[formwork(name = "LocalGatewayVirtualInterfaceGroupId", required)]
    pub local_gateway_virtual_interface_group_id: Prop<accepts::Ec2LocalGatewayVirtualInterfaceGroupId>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayroutetablevirtualinterfacegroupassociation.html#cfn-ec2-localgatewayroutetablevirtualinterfacegroupassociation-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
