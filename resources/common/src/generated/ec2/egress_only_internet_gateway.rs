// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::EgressOnlyInternetGateway` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::EgressOnlyInternetGateway`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-egressonlyinternetgateway.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::EC2::EgressOnlyInternetGateway",
    reference = kinds::Ec2EgressOnlyInternetGatewayId,
)]
#[formwork(attributes(
    id: kinds::Ec2EgressOnlyInternetGatewayId = "Id",
))]
#[formwork(stands_for(
    kinds::Ec2EgressOnlyInternetGatewayId = Ref,
    accepts::Ec2EgressOnlyInternetGatewayId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("VpcId"),
    read_permissions("ec2:DescribeEgressOnlyInternetGateways", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct EgressOnlyInternetGateway {
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-egressonlyinternetgateway.html#cfn-ec2-egressonlyinternetgateway-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcId`, required: `VpcId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-egressonlyinternetgateway.html#cfn-ec2-egressonlyinternetgateway-vpcid)
    #[formwork(name = "VpcId", required)]
    pub vpc_id: Prop<accepts::VpcId>,
}
