// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::LocalGatewayRouteTableVPCAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::carrier_gateway::Tag;

/// `AWS::EC2::LocalGatewayRouteTableVPCAssociation`.
///
/// `Ref` gives its `LocalGatewayRouteTableVpcAssociationId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayroutetablevpcassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::LocalGatewayRouteTableVPCAssociation", reference = kinds::OtherId)]
#[formwork(attributes(
    local_gateway_id: String = "LocalGatewayId",
    local_gateway_route_table_vpc_association_id: kinds::OtherId = "LocalGatewayRouteTableVpcAssociationId",
    state: String = "State",
))]
#[formwork(
    tags = "Tags", identifier("LocalGatewayRouteTableVpcAssociationId"),
    create_only("LocalGatewayRouteTableId", "VpcId"),
    absent_from(
        "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2",
    ),
    read_permissions("ec2:DescribeLocalGatewayRouteTableVpcAssociations", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct LocalGatewayRouteTableVpcAssociation {
    /// `LocalGatewayRouteTableId`, required: `Ec2LocalGatewayRouteTableId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayroutetablevpcassociation.html#cfn-ec2-localgatewayroutetablevpcassociation-localgatewayroutetableid)
    #[formwork(name = "LocalGatewayRouteTableId", required)]
    pub local_gateway_route_table_id: Prop<accepts::Ec2LocalGatewayRouteTableId>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayroutetablevpcassociation.html#cfn-ec2-localgatewayroutetablevpcassociation-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcId`, required: `VpcId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayroutetablevpcassociation.html#cfn-ec2-localgatewayroutetablevpcassociation-vpcid)
    #[formwork(name = "VpcId", required)]
    pub vpc_id: Prop<accepts::VpcId>,
}
