// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFront::AnycastIpList` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::CloudFront::AnycastIpList`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-anycastiplist.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFront::AnycastIpList", reference = kinds::CloudFrontAnycastIpListId)]
#[formwork(attributes(
    anycast_ip_list: Json = "AnycastIpList",
    e_tag: String = "ETag",
    id: kinds::CloudFrontAnycastIpListId = "Id",
    ipam_cidr_config_results: Json = "IpamCidrConfigResults",
))]
#[formwork(stands_for(
    kinds::CloudFrontAnycastIpListId = Ref,
    accepts::CloudFrontAnycastIpListId = Ref,
))]
#[formwork(
    stateful, tags = "Tags/Items", identifier("Id"), create_only("IpCount", "Name", "Tags"),
    write_only("IpamCidrConfigs"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("cloudfront:GetAnycastIpList", "cloudfront:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AnycastIpList {
    /// `IpAddressType`: `IpAddressType`. Variants: `Ipv4`, `Dualstack`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-anycastiplist.html#cfn-cloudfront-anycastiplist-ipaddresstype)
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<IpAddressType>,
    /// `IpCount`, required: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-anycastiplist.html#cfn-cloudfront-anycastiplist-ipcount)
    #[formwork(name = "IpCount", required)]
    pub ip_count: Prop<i64>,
    /// `IpamCidrConfigs`: a list; each `IpamCidrConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-anycastiplist.html#cfn-cloudfront-anycastiplist-ipamcidrconfigs)
    #[formwork(name = "IpamCidrConfigs")]
    pub ipam_cidr_configs: Prop<Vec<IpamCidrConfig>>,
    /// `Name`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9-_]{1,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-anycastiplist.html#cfn-cloudfront-anycastiplist-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9-_]{1,64}$")]
    pub name: Prop<String>,
    /// `Tags`: `Tags`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-anycastiplist.html#cfn-cloudfront-anycastiplist-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Tags>,
}

/// The listed values of some text within `AWS::CloudFront::AnycastIpList` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum IpAddressType {
    /// `ipv4`
    #[formwork(name = "ipv4")]
    Ipv4,
    /// `dualstack`
    #[formwork(name = "dualstack")]
    Dualstack,
}

/// An object within `AWS::CloudFront::AnycastIpList`.
#[derive(Property)]
#[non_exhaustive]
pub struct IpamCidrConfig {
    /// `Cidr`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-anycastiplist-ipamcidrconfig.html#cfn-cloudfront-anycastiplist-ipamcidrconfig-cidr)
    #[formwork(name = "Cidr", required)]
    pub cidr: Prop<String>,
    /// `IpamPoolArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-anycastiplist-ipamcidrconfig.html#cfn-cloudfront-anycastiplist-ipamcidrconfig-ipampoolarn)
    #[formwork(name = "IpamPoolArn", required)]
    pub ipam_pool_arn: Prop<AnyArn>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(name = "Value", max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}

/// An object within `AWS::CloudFront::AnycastIpList`.
#[derive(Property)]
#[non_exhaustive]
pub struct Tags {
    /// `Items`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-anycastiplist-tags.html#cfn-cloudfront-anycastiplist-tags-items)
    #[formwork(name = "Items")]
    pub items: Prop<Vec<Tag>>,
}
