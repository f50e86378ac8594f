// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::CarrierGateway` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

/// `AWS::EC2::CarrierGateway`.
///
/// `Ref` gives its `CarrierGatewayId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-carriergateway.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::CarrierGateway", reference = kinds::Ec2CarrierGatewayId)]
#[formwork(attributes(
    carrier_gateway_id: kinds::Ec2CarrierGatewayId = "CarrierGatewayId",
    owner_id: String = "OwnerId",
    state: String = "State",
))]
#[formwork(stands_for(
    kinds::Ec2CarrierGatewayId = Ref,
    accepts::Ec2CarrierGatewayId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("CarrierGatewayId"), create_only("VpcId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("ec2:DescribeCarrierGateways", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct CarrierGateway {
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-carriergateway.html#cfn-ec2-carriergateway-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcId`, required: `VpcId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-carriergateway.html#cfn-ec2-carriergateway-vpcid)
    #[formwork(name = "VpcId", required)]
    pub vpc_id: Prop<accepts::VpcId>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`: text, 1 to 127 characters, matching `^(?!aws:.*)`.
    #[formwork(name = "Key", min_length = 1, max_length = 127, pattern = "^(?!aws:.*)")]
    pub key: Prop<String>,
    /// `Value`: text, 1 to 255 characters, matching `^(?!aws:.*)`.
    #[formwork(name = "Value", min_length = 1, max_length = 255, pattern = "^(?!aws:.*)")]
    pub value: Prop<String>,
}
