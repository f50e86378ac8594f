// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::IpPoolRouteTableAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::EC2::IpPoolRouteTableAssociation`.
///
/// `Ref` gives its `AssociationId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ippoolroutetableassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::IpPoolRouteTableAssociation", reference = kinds::OtherId)]
#[formwork(attributes(
    association_id: kinds::OtherId = "AssociationId",
))]
#[formwork(
    identifier("AssociationId"), create_only("PublicIpv4Pool", "RouteTableId"),
    read_permissions("ec2:DescribeRouteTables"),
)]
#[non_exhaustive]
pub struct IpPoolRouteTableAssociation {
    /// `PublicIpv4Pool`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ippoolroutetableassociation.html#cfn-ec2-ippoolroutetableassociation-publicipv4pool)
    #[formwork(name = "PublicIpv4Pool", required)]
    pub public_ipv4_pool: Prop<String>,
    /// `RouteTableId`, required: `RouteTableId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ippoolroutetableassociation.html#cfn-ec2-ippoolroutetableassociation-routetableid)
    #[formwork(name = "RouteTableId", required)]
    pub route_table_id: Prop<accepts::RouteTableId>,
}
