// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::CustomerGateway` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::CustomerGateway`.
///
/// `Ref` gives its `CustomerGatewayId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-customergateway.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::CustomerGateway", reference = kinds::Ec2CustomerGatewayId)]
#[formwork(attributes(
    customer_gateway_id: kinds::Ec2CustomerGatewayId = "CustomerGatewayId",
))]
#[formwork(stands_for(
    kinds::Ec2CustomerGatewayId = Ref,
    accepts::Ec2CustomerGatewayId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("CustomerGatewayId"),
    create_only("BgpAsn", "BgpAsnExtended", "CertificateArn", "DeviceName", "IpAddress", "Type"),
    read_permissions("ec2:DescribeCustomerGateways"),
)]
#[non_exhaustive]
pub struct CustomerGateway {
    /// `BgpAsn`: an integer. Default: `65000`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-customergateway.html#cfn-ec2-customergateway-bgpasn)
    #[formwork(name = "BgpAsn")]
    pub bgp_asn: Prop<i64>,
    /// `BgpAsnExtended`: a number, 2147483648 to 4294967294. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-customergateway.html#cfn-ec2-customergateway-bgpasnextended)
    #[formwork(name = "BgpAsnExtended", min = 2147483648, max = 4294967294)]
    pub bgp_asn_extended: Prop<f64>,
    /// `CertificateArn`: `CertificateArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-customergateway.html#cfn-ec2-customergateway-certificatearn)
    #[formwork(
        name = "CertificateArn",
        pattern = r"^arn:(aws[a-zA-Z-]*)?:acm:[a-z]{2}((-gov)|(-iso([a-z]{1})?))?-[a-z]+-\d{1}:\d{12}:certificate\/[a-zA-Z0-9-_]+$",
    )]
    pub certificate_arn: Prop<accepts::CertificateArn>,
    /// `DeviceName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-customergateway.html#cfn-ec2-customergateway-devicename)
    #[formwork(name = "DeviceName")]
    pub device_name: Prop<String>,
    /// `IpAddress`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-customergateway.html#cfn-ec2-customergateway-ipaddress)
    #[formwork(name = "IpAddress", required)]
    pub ip_address: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-customergateway.html#cfn-ec2-customergateway-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: text. Known values: `ipsec.1`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-customergateway.html#cfn-ec2-customergateway-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
}
