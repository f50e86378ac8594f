// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFront::OriginRequestPolicy` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

/// `AWS::CloudFront::OriginRequestPolicy`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-originrequestpolicy.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::CloudFront::OriginRequestPolicy",
    reference = kinds::CloudFrontOriginRequestPolicyId,
)]
#[formwork(attributes(
    id: kinds::CloudFrontOriginRequestPolicyId = "Id",
    last_modified_time: String = "LastModifiedTime",
))]
#[formwork(stands_for(
    kinds::CloudFrontOriginRequestPolicyId = Ref,
    accepts::CloudFrontOriginRequestPolicyId = Ref,
))]
#[formwork(
    identifier("Id"), absent_from("us-gov-east-1", "us-gov-west-1"),
    read_permissions("cloudfront:GetOriginRequestPolicy"),
)]
#[non_exhaustive]
pub struct OriginRequestPolicy {
    /// `OriginRequestPolicyConfig`, required: `OriginRequestPolicyConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-originrequestpolicy.html#cfn-cloudfront-originrequestpolicy-originrequestpolicyconfig)
    #[formwork(name = "OriginRequestPolicyConfig", required)]
    pub origin_request_policy_config: Prop<OriginRequestPolicyConfig>,
}

/// An object within `AWS::CloudFront::OriginRequestPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct CookiesConfig {
    /// `CookieBehavior`, required: text, matching `^(none|whitelist|all|allExcept)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-originrequestpolicy-cookiesconfig.html#cfn-cloudfront-originrequestpolicy-cookiesconfig-cookiebehavior)
    #[formwork(name = "CookieBehavior", required, pattern = "^(none|whitelist|all|allExcept)$")]
    pub cookie_behavior: Prop<String>,
    /// `Cookies`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-originrequestpolicy-cookiesconfig.html#cfn-cloudfront-originrequestpolicy-cookiesconfig-cookies)
    #[formwork(name = "Cookies")]
    pub cookies: Prop<Vec<String>>,
}

/// An object within `AWS::CloudFront::OriginRequestPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct HeadersConfig {
    /// `HeaderBehavior`, required: text, matching `^(none|whitelist|allViewer|allViewerAndWhitelistCloudFront|allExcept)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-originrequestpolicy-headersconfig.html#cfn-cloudfront-originrequestpolicy-headersconfig-headerbehavior)
    #[formwork(
        name = "HeaderBehavior", required,
        pattern = "^(none|whitelist|allViewer|allViewerAndWhitelistCloudFront|allExcept)$",
    )]
    pub header_behavior: Prop<String>,
    /// `Headers`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-originrequestpolicy-headersconfig.html#cfn-cloudfront-originrequestpolicy-headersconfig-headers)
    #[formwork(name = "Headers")]
    pub headers: Prop<Vec<String>>,
}

/// An object within `AWS::CloudFront::OriginRequestPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct OriginRequestPolicyConfig {
    /// `Comment`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-originrequestpolicy-originrequestpolicyconfig.html#cfn-cloudfront-originrequestpolicy-originrequestpolicyconfig-comment)
    #[formwork(name = "Comment")]
    pub comment: Prop<String>,
    /// `CookiesConfig`, required: `CookiesConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-originrequestpolicy-originrequestpolicyconfig.html#cfn-cloudfront-originrequestpolicy-originrequestpolicyconfig-cookiesconfig)
    #[formwork(name = "CookiesConfig", required)]
    pub cookies_config: Prop<CookiesConfig>,
    /// `HeadersConfig`, required: `HeadersConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-originrequestpolicy-originrequestpolicyconfig.html#cfn-cloudfront-originrequestpolicy-originrequestpolicyconfig-headersconfig)
    #[formwork(name = "HeadersConfig", required)]
    pub headers_config: Prop<HeadersConfig>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-originrequestpolicy-originrequestpolicyconfig.html#cfn-cloudfront-originrequestpolicy-originrequestpolicyconfig-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `QueryStringsConfig`, required: `QueryStringsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-originrequestpolicy-originrequestpolicyconfig.html#cfn-cloudfront-originrequestpolicy-originrequestpolicyconfig-querystringsconfig)
    #[formwork(name = "QueryStringsConfig", required)]
    pub query_strings_config: Prop<QueryStringsConfig>,
}

/// An object within `AWS::CloudFront::OriginRequestPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct QueryStringsConfig {
    /// `QueryStringBehavior`, required: text, matching `^(none|whitelist|all|allExcept)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-originrequestpolicy-querystringsconfig.html#cfn-cloudfront-originrequestpolicy-querystringsconfig-querystringbehavior)
    #[formwork(name = "QueryStringBehavior", required, pattern = "^(none|whitelist|all|allExcept)$")]
    pub query_string_behavior: Prop<String>,
    /// `QueryStrings`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-originrequestpolicy-querystringsconfig.html#cfn-cloudfront-originrequestpolicy-querystringsconfig-querystrings)
    #[formwork(name = "QueryStrings")]
    pub query_strings: Prop<Vec<String>>,
}
