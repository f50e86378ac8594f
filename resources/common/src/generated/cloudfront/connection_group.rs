// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFront::ConnectionGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::CloudFront::ConnectionGroup`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-connectiongroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFront::ConnectionGroup", reference = kinds::CloudFrontConnectionGroupId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_time: String = "CreatedTime",
    e_tag: String = "ETag",
    id: kinds::CloudFrontConnectionGroupId = "Id",
    is_default: bool = "IsDefault",
    last_modified_time: String = "LastModifiedTime",
    routing_endpoint: String = "RoutingEndpoint",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::CloudFrontConnectionGroupId = Ref,
    accepts::CloudFrontConnectionGroupId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("Name"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("cloudfront:GetConnectionGroup", "cloudfront:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ConnectionGroup {
    /// `AnycastIpListId`: `CloudFrontAnycastIpListId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-connectiongroup.html#cfn-cloudfront-connectiongroup-anycastiplistid)
    #[formwork(name = "AnycastIpListId")]
    pub anycast_ip_list_id: Prop<accepts::CloudFrontAnycastIpListId>,
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-connectiongroup.html#cfn-cloudfront-connectiongroup-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `Ipv6Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-connectiongroup.html#cfn-cloudfront-connectiongroup-ipv6enabled)
    #[formwork(name = "Ipv6Enabled")]
    pub ipv6_enabled: Prop<bool>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-connectiongroup.html#cfn-cloudfront-connectiongroup-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-connectiongroup.html#cfn-cloudfront-connectiongroup-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `ViewerFallback`: `ViewerFallback`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-connectiongroup.html#cfn-cloudfront-connectiongroup-viewerfallback)
    #[formwork(name = "ViewerFallback")]
    pub viewer_fallback: Prop<ViewerFallback>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::CloudFront::ConnectionGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct ViewerFallback {
    /// `DistributionId`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-connectiongroup-viewerfallback.html#cfn-cloudfront-connectiongroup-viewerfallback-distributionid)
    #[formwork(name = "DistributionId", required, min_length = 1)]
    pub distribution_id: Prop<String>,
}
