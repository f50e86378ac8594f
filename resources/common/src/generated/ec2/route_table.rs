// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::RouteTable` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::RouteTable`.
///
/// `Ref` gives its `RouteTableId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-routetable.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::RouteTable", reference = kinds::RouteTableId)]
#[formwork(attributes(
    route_table_id: kinds::RouteTableId = "RouteTableId",
))]
#[formwork(stands_for(
    kinds::RouteTableId = Ref,
    accepts::RouteTableId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("RouteTableId"), create_only("VpcId"),
    read_permissions("ec2:DescribeRouteTables"),
)]
#[non_exhaustive]
pub struct RouteTable {
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-routetable.html#cfn-ec2-routetable-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcId`, required: `VpcId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-routetable.html#cfn-ec2-routetable-vpcid)
    #[formwork(name = "VpcId", required)]
    pub vpc_id: Prop<accepts::VpcId>,
}
