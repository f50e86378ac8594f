// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFront::VpcOrigin` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::anycast_ip_list::IpAddressType;
pub use super::connection_group::Tag;
pub use super::connection_group::TagBuilder;

/// `AWS::CloudFront::VpcOrigin`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-vpcorigin.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFront::VpcOrigin", reference = kinds::CloudFrontVpcOriginId)]
#[formwork(attributes(
    account_id: kinds::AccountId = "AccountId",
    arn: kinds::OtherArn = "Arn",
    created_time: String = "CreatedTime",
    id: kinds::CloudFrontVpcOriginId = "Id",
    last_modified_time: String = "LastModifiedTime",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::CloudFrontVpcOriginId = Ref,
    accepts::CloudFrontVpcOriginId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("cloudfront:GetVpcOrigin", "cloudfront:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct VpcOrigin {
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-vpcorigin.html#cfn-cloudfront-vpcorigin-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcOriginEndpointConfig`, required: `VpcOriginEndpointConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-vpcorigin.html#cfn-cloudfront-vpcorigin-vpcoriginendpointconfig)
    #[formwork(name = "VpcOriginEndpointConfig", required)]
    pub vpc_origin_endpoint_config: Prop<VpcOriginEndpointConfig>,
}

/// The listed values of some text within `AWS::CloudFront::VpcOrigin`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OriginProtocolPolicy {
    /// `http-only`
    #[formwork(name = "http-only")]
    HttpOnly,
    /// `https-only`
    #[formwork(name = "https-only")]
    HttpsOnly,
    /// `match-viewer`
    #[formwork(name = "match-viewer")]
    MatchViewer,
}

/// An object within `AWS::CloudFront::VpcOrigin`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcOriginEndpointConfig {
    /// `Arn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-vpcorigin-vpcoriginendpointconfig.html#cfn-cloudfront-vpcorigin-vpcoriginendpointconfig-arn)
    #[formwork(name = "Arn", required)]
    pub arn: Prop<AnyArn>,
    /// `HTTPPort`: an integer. Default: `80`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-vpcorigin-vpcoriginendpointconfig.html#cfn-cloudfront-vpcorigin-vpcoriginendpointconfig-httpport)
    #[formwork(name = "HTTPPort")]
    pub http_port: Prop<i64>,
    /// `HTTPSPort`: an integer. Default: `443`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-vpcorigin-vpcoriginendpointconfig.html#cfn-cloudfront-vpcorigin-vpcoriginendpointconfig-httpsport)
    #[formwork(name = "HTTPSPort")]
    pub https_port: Prop<i64>,
    /// `IpAddressType`: `IpAddressType`. Variants: `Ipv4`, `Dualstack`. Default: `ipv4`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-vpcorigin-vpcoriginendpointconfig.html#cfn-cloudfront-vpcorigin-vpcoriginendpointconfig-ipaddresstype)
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<IpAddressType>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-vpcorigin-vpcoriginendpointconfig.html#cfn-cloudfront-vpcorigin-vpcoriginendpointconfig-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `OriginProtocolPolicy`: `OriginProtocolPolicy`. Variants: `HttpOnly`, `HttpsOnly`, `MatchViewer`. Default: `match-viewer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-vpcorigin-vpcoriginendpointconfig.html#cfn-cloudfront-vpcorigin-vpcoriginendpointconfig-originprotocolpolicy)
    #[formwork(name = "OriginProtocolPolicy")]
    pub origin_protocol_policy: Prop<OriginProtocolPolicy>,
    /// `OriginSSLProtocols`: a list; each text. Known values: `SSLv3`, `TLSv1`, `TLSv1.1`, `TLSv1.2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-vpcorigin-vpcoriginendpointconfig.html#cfn-cloudfront-vpcorigin-vpcoriginendpointconfig-originsslprotocols)
    #[formwork(name = "OriginSSLProtocols")]
    pub origin_ssl_protocols: Prop<Vec<String>>,
}
