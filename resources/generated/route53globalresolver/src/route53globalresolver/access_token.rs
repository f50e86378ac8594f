// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53GlobalResolver::AccessToken` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::access_source::Tag;
pub use super::access_source::TagBuilder;

/// `AWS::Route53GlobalResolver::AccessToken`.
///
/// `Ref` gives its `AccessTokenId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-accesstoken.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53GlobalResolver::AccessToken", reference = kinds::OtherId)]
#[formwork(attributes(
    access_token_id: kinds::OtherId = "AccessTokenId",
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    global_resolver_id: String = "GlobalResolverId",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
    value: String = "Value",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("AccessTokenId"),
    create_only("ClientToken", "DnsViewId", "ExpiresAt"), write_only("ClientToken"),
    absent_from(
        "ap-southeast-6", "cn-north-1", "cn-northwest-1", "il-central-1", "me-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions(
        "route53globalresolver:GetAccessToken", "route53globalresolver:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct AccessToken {
    /// `ClientToken`: text, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-accesstoken.html#cfn-route53globalresolver-accesstoken-clienttoken)
    #[formwork(name = "ClientToken", min_length = 1, max_length = 256)]
    pub client_token: Prop<String>,
    /// `DnsViewId`, required: `Route53GlobalResolverDnsViewId`, 1 to 64 characters, matching `^[-.a-zA-Z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-accesstoken.html#cfn-route53globalresolver-accesstoken-dnsviewid)
    #[formwork(name = "DnsViewId", required, min_length = 1, max_length = 64, pattern = "^[-.a-zA-Z0-9]+$")]
    pub dns_view_id: Prop<accepts::Route53GlobalResolverDnsViewId>,
    /// `ExpiresAt`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-accesstoken.html#cfn-route53globalresolver-accesstoken-expiresat)
    #[formwork(name = "ExpiresAt")]
    pub expires_at: Prop<String>,
    /// `Name`: text, 1 to 64 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-accesstoken.html#cfn-route53globalresolver-accesstoken-name)
    #[formwork(name = "Name", min_length = 1, max_length = 64, pattern = "(?!^[0-9]+$)([a-zA-Z0-9-_' ']+)")]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53globalresolver-accesstoken.html#cfn-route53globalresolver-accesstoken-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}
