// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaConnect::Gateway` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::MediaConnect::Gateway`.
///
/// `Ref` gives its `GatewayArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-gateway.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaConnect::Gateway", reference = kinds::OtherArn)]
#[formwork(attributes(
    gateway_arn: kinds::OtherArn = "GatewayArn",
    gateway_state: String = "GatewayState",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("GatewayArn"), create_only("EgressCidrBlocks", "Name", "Networks"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("mediaconnect:DescribeGateway"),
)]
#[non_exhaustive]
pub struct Gateway {
    /// `EgressCidrBlocks`, required: a list; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-gateway.html#cfn-mediaconnect-gateway-egresscidrblocks)
    #[formwork(name = "EgressCidrBlocks", required)]
    pub egress_cidr_blocks: Prop<Vec<String>>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-gateway.html#cfn-mediaconnect-gateway-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Networks`, required: a list, 1 to 4 items; each `GatewayNetwork`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-gateway.html#cfn-mediaconnect-gateway-networks)
    #[formwork(name = "Networks", required, min_items = 1, max_items = 4)]
    pub networks: Prop<Vec<GatewayNetwork>>,
}

/// An object within `AWS::MediaConnect::Gateway`.
#[derive(Property)]
#[non_exhaustive]
pub struct GatewayNetwork {
    /// `CidrBlock`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-gateway-gatewaynetwork.html#cfn-mediaconnect-gateway-gatewaynetwork-cidrblock)
    #[formwork(name = "CidrBlock", required)]
    pub cidr_block: Prop<String>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-gateway-gatewaynetwork.html#cfn-mediaconnect-gateway-gatewaynetwork-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
}
