// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::LocalGatewayRouteTable` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::carrier_gateway::Tag;

/// `AWS::EC2::LocalGatewayRouteTable`.
///
/// `Ref` gives its `LocalGatewayRouteTableId`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayroutetable.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::LocalGatewayRouteTable", reference = kinds::Ec2LocalGatewayRouteTableId)]
#[formwork(attributes(
    local_gateway_route_table_arn: kinds::OtherArn = "LocalGatewayRouteTableArn",
    local_gateway_route_table_id: kinds::Ec2LocalGatewayRouteTableId = "LocalGatewayRouteTableId",
    outpost_arn: String = "OutpostArn",
    owner_id: String = "OwnerId",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = "LocalGatewayRouteTableArn",
    kinds::Ec2LocalGatewayRouteTableId = Ref,
    accepts::Ec2LocalGatewayRouteTableId = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("LocalGatewayRouteTableId"),
    create_only("LocalGatewayId", "Mode"),
    absent_from(
        "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2",
    ),
    read_permissions("ec2:DescribeLocalGatewayRouteTables", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct LocalGatewayRouteTable {
    /// `LocalGatewayId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayroutetable.html#cfn-ec2-localgatewayroutetable-localgatewayid)
    #[formwork(name = "LocalGatewayId", required)]
    pub local_gateway_id: Prop<String>,
    /// `Mode`: `LocalGatewayRouteTableMode`. Variants: `Coip`, `DirectVpcRouting`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayroutetable.html#cfn-ec2-localgatewayroutetable-mode)
    #[formwork(name = "Mode")]
    pub mode: Prop<LocalGatewayRouteTableMode>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayroutetable.html#cfn-ec2-localgatewayroutetable-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::EC2::LocalGatewayRouteTable`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LocalGatewayRouteTableMode {
    /// `coip`
    #[formwork(name = "coip")]
    Coip,
    /// `direct-vpc-routing`
    #[formwork(name = "direct-vpc-routing")]
    DirectVpcRouting,
}
