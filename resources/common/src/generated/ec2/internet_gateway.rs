// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::InternetGateway` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::InternetGateway`.
///
/// `Ref` gives its `InternetGatewayId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-internetgateway.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::InternetGateway", reference = kinds::InternetGatewayId)]
#[formwork(attributes(
    internet_gateway_id: kinds::InternetGatewayId = "InternetGatewayId",
))]
#[formwork(stands_for(
    kinds::InternetGatewayId = Ref,
    accepts::InternetGatewayId = Ref,
    accepts::InternetGatewayIdOrEc2VpnGatewayId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("InternetGatewayId"),
    read_permissions("ec2:DescribeInternetGateways"),
)]
#[non_exhaustive]
pub struct InternetGateway {
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-internetgateway.html#cfn-ec2-internetgateway-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
