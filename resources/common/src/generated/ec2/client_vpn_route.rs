// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::ClientVpnRoute` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::EC2::ClientVpnRoute`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnroute.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::ClientVpnRoute", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
))]
#[formwork(
    identifier("Id"),
    create_only(
        "ClientVpnEndpointId", "Description", "DestinationCidrBlock", "TargetVpcSubnetId",
    ),
    absent_from("cn-north-1", "cn-northwest-1"), read_permissions("ec2:DescribeClientVpnRoutes"),
)]
#[non_exhaustive]
pub struct ClientVpnRoute {
    /// `ClientVpnEndpointId`, required: `Ec2ClientVpnEndpointId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnroute.html#cfn-ec2-clientvpnroute-clientvpnendpointid)
    #[formwork(name = "ClientVpnEndpointId", required)]
    pub client_vpn_endpoint_id: Prop<accepts::Ec2ClientVpnEndpointId>,
    /// `Description`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnroute.html#cfn-ec2-clientvpnroute-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `DestinationCidrBlock`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnroute.html#cfn-ec2-clientvpnroute-destinationcidrblock)
    #[formwork(name = "DestinationCidrBlock", required)]
    pub destination_cidr_block: Prop<String>,
    /// `TargetVpcSubnetId`: `SubnetId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnroute.html#cfn-ec2-clientvpnroute-targetvpcsubnetid)
    #[formwork(name = "TargetVpcSubnetId")]
    pub target_vpc_subnet_id: Prop<accepts::SubnetId>,
}
