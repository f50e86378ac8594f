// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DirectConnect::DirectConnectGateway` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::connection::Tag;
pub use super::connection::TagBuilder;

/// `AWS::DirectConnect::DirectConnectGateway`.
///
/// `Ref` gives its `DirectConnectGatewayArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-directconnectgateway.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::DirectConnect::DirectConnectGateway",
    reference = kinds::DirectConnectDirectConnectGatewayArn,
)]
#[formwork(attributes(
    direct_connect_gateway_arn: kinds::DirectConnectDirectConnectGatewayArn = "DirectConnectGatewayArn",
    direct_connect_gateway_id: kinds::DirectConnectDirectConnectGatewayId = "DirectConnectGatewayId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DirectConnectDirectConnectGatewayArn = Ref,
    kinds::DirectConnectDirectConnectGatewayId = "DirectConnectGatewayId",
    accepts::DirectConnectDirectConnectGatewayArn = Ref,
    accepts::DirectConnectDirectConnectGatewayIdOrArn = "DirectConnectGatewayId",
))]
#[formwork(
    stateful, tags = "Tags", identifier("DirectConnectGatewayArn"), create_only("AmazonSideAsn"),
    read_permissions("directconnect:DescribeDirectConnectGateways"),
)]
#[non_exhaustive]
pub struct DirectConnectGateway {
    /// `AmazonSideAsn`: text, matching `^[1-9][0-9]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-directconnectgateway.html#cfn-directconnect-directconnectgateway-amazonsideasn)
    #[formwork(name = "AmazonSideAsn", pattern = "^[1-9][0-9]*$")]
    pub amazon_side_asn: Prop<String>,
    /// `DirectConnectGatewayName`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-directconnectgateway.html#cfn-directconnect-directconnectgateway-directconnectgatewayname)
    #[formwork(name = "DirectConnectGatewayName", required, pattern = r"^[\w \-_,\/]{1,100}$")]
    pub direct_connect_gateway_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-directconnectgateway.html#cfn-directconnect-directconnectgateway-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
