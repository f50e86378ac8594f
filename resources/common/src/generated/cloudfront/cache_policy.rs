// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFront::CachePolicy` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

/// `AWS::CloudFront::CachePolicy`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-cachepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFront::CachePolicy", reference = kinds::CloudFrontCachePolicyId)]
#[formwork(attributes(
    id: kinds::CloudFrontCachePolicyId = "Id",
    last_modified_time: String = "LastModifiedTime",
))]
#[formwork(stands_for(
    kinds::CloudFrontCachePolicyId = Ref,
    accepts::CloudFrontCachePolicyId = Ref,
))]
#[formwork(
    identifier("Id"), absent_from("us-gov-east-1", "us-gov-west-1"),
    read_permissions("cloudfront:GetCachePolicy"),
)]
#[non_exhaustive]
pub struct CachePolicy {
    /// `CachePolicyConfig`, required: `CachePolicyConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-cachepolicy.html#cfn-cloudfront-cachepolicy-cachepolicyconfig)
    #[formwork(name = "CachePolicyConfig", required)]
    pub cache_policy_config: Prop<CachePolicyConfig>,
}

/// An object within `AWS::CloudFront::CachePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct CachePolicyConfig {
    /// `Comment`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-cachepolicy-cachepolicyconfig.html#cfn-cloudfront-cachepolicy-cachepolicyconfig-comment)
    #[formwork(name = "Comment")]
    pub comment: Prop<String>,
    /// `DefaultTTL`, required: a number, at least 0, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-cachepolicy-cachepolicyconfig.html#cfn-cloudfront-cachepolicy-cachepolicyconfig-defaultttl)
    #[formwork(name = "DefaultTTL", required, min = 0)]
    pub default_ttl: Prop<f64>,
    /// `MaxTTL`, required: a number, at least 0, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-cachepolicy-cachepolicyconfig.html#cfn-cloudfront-cachepolicy-cachepolicyconfig-maxttl)
    #[formwork(name = "MaxTTL", required, min = 0)]
    pub max_ttl: Prop<f64>,
    /// `MinTTL`, required: a number, at least 0, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-cachepolicy-cachepolicyconfig.html#cfn-cloudfront-cachepolicy-cachepolicyconfig-minttl)
    #[formwork(name = "MinTTL", required, min = 0)]
    pub min_ttl: Prop<f64>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-cachepolicy-cachepolicyconfig.html#cfn-cloudfront-cachepolicy-cachepolicyconfig-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `ParametersInCacheKeyAndForwardedToOrigin`, required: `ParametersInCacheKeyAndForwardedToOrigin`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-cachepolicy-cachepolicyconfig.html#cfn-cloudfront-cachepolicy-cachepolicyconfig-parametersincachekeyandforwardedtoorigin)
    #[formwork(name = "ParametersInCacheKeyAndForwardedToOrigin", required)]
    pub parameters_in_cache_key_and_forwarded_to_origin: Prop<ParametersInCacheKeyAndForwardedToOrigin>,
}

/// An object within `AWS::CloudFront::CachePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct CookiesConfig {
    /// `CookieBehavior`, required: text, matching `^(none|whitelist|allExcept|all)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-cachepolicy-cookiesconfig.html#cfn-cloudfront-cachepolicy-cookiesconfig-cookiebehavior)
    #[formwork(name = "CookieBehavior", required, pattern = "^(none|whitelist|allExcept|all)$")]
    pub cookie_behavior: Prop<String>,
    /// `Cookies`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-cachepolicy-cookiesconfig.html#cfn-cloudfront-cachepolicy-cookiesconfig-cookies)
    #[formwork(name = "Cookies")]
    pub cookies: Prop<Vec<String>>,
}

/// An object within `AWS::CloudFront::CachePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct HeadersConfig {
    /// `HeaderBehavior`, required: text, matching `^(none|whitelist)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-cachepolicy-headersconfig.html#cfn-cloudfront-cachepolicy-headersconfig-headerbehavior)
    #[formwork(name = "HeaderBehavior", required, pattern = "^(none|whitelist)$")]
    pub header_behavior: Prop<String>,
    /// `Headers`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-cachepolicy-headersconfig.html#cfn-cloudfront-cachepolicy-headersconfig-headers)
    #[formwork(name = "Headers")]
    pub headers: Prop<Vec<String>>,
}

/// An object within `AWS::CloudFront::CachePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParametersInCacheKeyAndForwardedToOrigin {
    /// `CookiesConfig`, required: `CookiesConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-cachepolicy-parametersincachekeyandforwardedtoorigin.html#cfn-cloudfront-cachepolicy-parametersincachekeyandforwardedtoorigin-cookiesconfig)
    #[formwork(name = "CookiesConfig", required)]
    pub cookies_config: Prop<CookiesConfig>,
    /// `EnableAcceptEncodingBrotli`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-cachepolicy-parametersincachekeyandforwardedtoorigin.html#cfn-cloudfront-cachepolicy-parametersincachekeyandforwardedtoorigin-enableacceptencodingbrotli)
    #[formwork(name = "EnableAcceptEncodingBrotli")]
    pub enable_accept_encoding_brotli: Prop<bool>,
    /// `EnableAcceptEncodingGzip`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-cachepolicy-parametersincachekeyandforwardedtoorigin.html#cfn-cloudfront-cachepolicy-parametersincachekeyandforwardedtoorigin-enableacceptencodinggzip)
    #[formwork(name = "EnableAcceptEncodingGzip", required)]
    pub enable_accept_encoding_gzip: Prop<bool>,
    /// `HeadersConfig`, required: `HeadersConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-cachepolicy-parametersincachekeyandforwardedtoorigin.html#cfn-cloudfront-cachepolicy-parametersincachekeyandforwardedtoorigin-headersconfig)
    #[formwork(name = "HeadersConfig", required)]
    pub headers_config: Prop<HeadersConfig>,
    /// `QueryStringsConfig`, required: `QueryStringsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-cachepolicy-parametersincachekeyandforwardedtoorigin.html#cfn-cloudfront-cachepolicy-parametersincachekeyandforwardedtoorigin-querystringsconfig)
    #[formwork(name = "QueryStringsConfig", required)]
    pub query_strings_config: Prop<QueryStringsConfig>,
}

/// An object within `AWS::CloudFront::CachePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct QueryStringsConfig {
    /// `QueryStringBehavior`, required: text, matching `^(none|whitelist|allExcept|all)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-cachepolicy-querystringsconfig.html#cfn-cloudfront-cachepolicy-querystringsconfig-querystringbehavior)
    #[formwork(name = "QueryStringBehavior", required, pattern = "^(none|whitelist|allExcept|all)$")]
    pub query_string_behavior: Prop<String>,
    /// `QueryStrings`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-cachepolicy-querystringsconfig.html#cfn-cloudfront-cachepolicy-querystringsconfig-querystrings)
    #[formwork(name = "QueryStrings")]
    pub query_strings: Prop<Vec<String>>,
}
