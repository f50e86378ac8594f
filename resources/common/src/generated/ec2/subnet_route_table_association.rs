// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::SubnetRouteTableAssociation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::EC2::SubnetRouteTableAssociation`.
///
/// `Ref` gives its `Id`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnetroutetableassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::SubnetRouteTableAssociation")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    delete_then_create, identifier("Id"), create_only("RouteTableId", "SubnetId"),
    read_permissions("ec2:DescribeRouteTables"),
)]
#[non_exhaustive]
pub struct SubnetRouteTableAssociation {
    /// `RouteTableId`, required: `RouteTableId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnetroutetableassociation.html#cfn-ec2-subnetroutetableassociation-routetableid)
    #[formwork(name = "RouteTableId", required)]
    pub route_table_id: Prop<accepts::RouteTableId>,
    /// `SubnetId`, required: `SubnetId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnetroutetableassociation.html#cfn-ec2-subnetroutetableassociation-subnetid)
    #[formwork(name = "SubnetId", required)]
    pub subnet_id: Prop<accepts::SubnetId>,
}
