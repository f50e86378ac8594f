// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lightsail::Distribution` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::bucket::Tag;
pub use super::bucket::TagBuilder;

/// `AWS::Lightsail::Distribution`.
///
/// `Ref` gives its `DistributionName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-distribution.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lightsail::Distribution", reference = kinds::OtherId)]
#[formwork(attributes(
    able_to_update_bundle: bool = "AbleToUpdateBundle",
    distribution_arn: kinds::OtherArn = "DistributionArn",
    distribution_name: kinds::OtherId = Ref,
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "DistributionArn",
))]
#[formwork(
    tags = "Tags", identifier("DistributionName"), physical_name("DistributionName"),
    create_only("DistributionName", "IpAddressType"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("lightsail:GetDistributions"),
)]
#[non_exhaustive]
pub struct Distribution {
    /// `BundleId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-distribution.html#cfn-lightsail-distribution-bundleid)
    #[formwork(name = "BundleId", required)]
    pub bundle_id: Prop<String>,
    /// `CacheBehaviorSettings`: `CacheSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-distribution.html#cfn-lightsail-distribution-cachebehaviorsettings)
    #[formwork(name = "CacheBehaviorSettings")]
    pub cache_behavior_settings: Prop<CacheSettings>,
    /// `CacheBehaviors`: a list without repeats; each `CacheBehaviorPerPath`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-distribution.html#cfn-lightsail-distribution-cachebehaviors)
    #[formwork(name = "CacheBehaviors", unique_items)]
    pub cache_behaviors: Prop<Vec<CacheBehaviorPerPath>>,
    /// `CertificateName`: text, matching `^\w[\w\-]*\w$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-distribution.html#cfn-lightsail-distribution-certificatename)
    #[formwork(name = "CertificateName", pattern = r"^\w[\w\-]*\w$")]
    pub certificate_name: Prop<String>,
    /// `DefaultCacheBehavior`, required: `CacheBehavior`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-distribution.html#cfn-lightsail-distribution-defaultcachebehavior)
    #[formwork(name = "DefaultCacheBehavior", required)]
    pub default_cache_behavior: Prop<CacheBehavior>,
    /// `DistributionName`, required: text, matching `\w[\w\-]*\w`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-distribution.html#cfn-lightsail-distribution-distributionname)
    #[formwork(name = "DistributionName", required, pattern = r"\w[\w\-]*\w")]
    pub distribution_name: Prop<String>,
    /// `IpAddressType`: `IpAddressType`. Variants: `Dualstack`, `Ipv4`, `Ipv6`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-distribution.html#cfn-lightsail-distribution-ipaddresstype)
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<IpAddressType>,
    /// `IsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-distribution.html#cfn-lightsail-distribution-isenabled)
    #[formwork(name = "IsEnabled")]
    pub is_enabled: Prop<bool>,
    /// `Origin`, required: `InputOrigin`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-distribution.html#cfn-lightsail-distribution-origin)
    #[formwork(name = "Origin", required)]
    pub origin: Prop<InputOrigin>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-distribution.html#cfn-lightsail-distribution-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Lightsail::Distribution`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Behavior {
    /// `cache`
    #[formwork(name = "cache")]
    Cache,
    /// `dont-cache`
    #[formwork(name = "dont-cache")]
    DontCache,
}

/// An object within `AWS::Lightsail::Distribution`.
#[derive(Property)]
#[non_exhaustive]
pub struct CacheBehavior {
    /// `Behavior`: `Behavior`. Variants: `Cache`, `DontCache`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-distribution-cachebehavior.html#cfn-lightsail-distribution-cachebehavior-behavior)
    #[formwork(name = "Behavior")]
    pub behavior: Prop<Behavior>,
}

/// An object within `AWS::Lightsail::Distribution`.
#[derive(Property)]
#[non_exhaustive]
pub struct CacheBehaviorPerPath {
    /// `Behavior`: `Behavior`. Variants: `Cache`, `DontCache`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-distribution-cachebehaviorperpath.html#cfn-lightsail-distribution-cachebehaviorperpath-behavior)
    #[formwork(name = "Behavior")]
    pub behavior: Prop<Behavior>,
    /// `Path`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-distribution-cachebehaviorperpath.html#cfn-lightsail-distribution-cachebehaviorperpath-path)
    #[formwork(name = "Path")]
    pub path: Prop<String>,
}

/// An object within `AWS::Lightsail::Distribution`.
#[derive(Property)]
#[non_exhaustive]
pub struct CacheSettings {
    /// `AllowedHTTPMethods`: text, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-distribution-cachesettings.html#cfn-lightsail-distribution-cachesettings-allowedhttpmethods)
    #[formwork(name = "AllowedHTTPMethods", pattern = r"\S")]
    pub allowed_http_methods: Prop<String>,
    /// `CachedHTTPMethods`: text, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-distribution-cachesettings.html#cfn-lightsail-distribution-cachesettings-cachedhttpmethods)
    #[formwork(name = "CachedHTTPMethods", pattern = r"\S")]
    pub cached_http_methods: Prop<String>,
    /// `DefaultTTL`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-distribution-cachesettings.html#cfn-lightsail-distribution-cachesettings-defaultttl)
    #[formwork(name = "DefaultTTL")]
    pub default_ttl: Prop<i64>,
    /// `ForwardedCookies`: `CookieObject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-distribution-cachesettings.html#cfn-lightsail-distribution-cachesettings-forwardedcookies)
    #[formwork(name = "ForwardedCookies")]
    pub forwarded_cookies: Prop<CookieObject>,
    /// `ForwardedHeaders`: `HeaderObject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-distribution-cachesettings.html#cfn-lightsail-distribution-cachesettings-forwardedheaders)
    #[formwork(name = "ForwardedHeaders")]
    pub forwarded_headers: Prop<HeaderObject>,
    /// `ForwardedQueryStrings`: `QueryStringObject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-distribution-cachesettings.html#cfn-lightsail-distribution-cachesettings-forwardedquerystrings)
    #[formwork(name = "ForwardedQueryStrings")]
    pub forwarded_query_strings: Prop<QueryStringObject>,
    /// `MaximumTTL`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-distribution-cachesettings.html#cfn-lightsail-distribution-cachesettings-maximumttl)
    #[formwork(name = "MaximumTTL")]
    pub maximum_ttl: Prop<i64>,
    /// `MinimumTTL`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-distribution-cachesettings.html#cfn-lightsail-distribution-cachesettings-minimumttl)
    #[formwork(name = "MinimumTTL")]
    pub minimum_ttl: Prop<i64>,
}

/// An object within `AWS::Lightsail::Distribution`.
#[derive(Property)]
#[non_exhaustive]
pub struct CookieObject {
    /// `CookiesAllowList`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-distribution-cookieobject.html#cfn-lightsail-distribution-cookieobject-cookiesallowlist)
    #[formwork(name = "CookiesAllowList", unique_items)]
    pub cookies_allow_list: Prop<Vec<String>>,
    /// `Option`: `OptionValue`. Variants: `All`, `AllowList`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-distribution-cookieobject.html#cfn-lightsail-distribution-cookieobject-option)
    #[formwork(name = "Option")]
    pub option: Prop<OptionValue>,
}

/// An object within `AWS::Lightsail::Distribution`.
#[derive(Property)]
#[non_exhaustive]
pub struct HeaderObject {
    /// `HeadersAllowList`: a list without repeats; each text. Known values: `Accept`, `Accept-Charset`, `Accept-Datetime`, `Accept-Encoding`, `Accept-Language`, `Authorization`, `CloudFront-Forwarded-Proto`, `CloudFront-Is-Desktop-Viewer`, `CloudFront-Is-Mobile-Viewer`, `CloudFront-Is-SmartTV-Viewer`, `CloudFront-Is-Tablet-Viewer`, `CloudFront-Viewer-Country` and 3 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-distribution-headerobject.html#cfn-lightsail-distribution-headerobject-headersallowlist)
    #[formwork(name = "HeadersAllowList", unique_items)]
    pub headers_allow_list: Prop<Vec<String>>,
    /// `Option`: `OptionValue`. Variants: `All`, `AllowList`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-distribution-headerobject.html#cfn-lightsail-distribution-headerobject-option)
    #[formwork(name = "Option")]
    pub option: Prop<OptionValue>,
}

/// An object within `AWS::Lightsail::Distribution`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputOrigin {
    /// `Name`: text, matching `^\w[\w\-]*\w$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-distribution-inputorigin.html#cfn-lightsail-distribution-inputorigin-name)
    #[formwork(name = "Name", pattern = r"^\w[\w\-]*\w$")]
    pub name: Prop<String>,
    /// `ProtocolPolicy`: `ProtocolPolicy`. Variants: `HttpOnly`, `HttpsOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-distribution-inputorigin.html#cfn-lightsail-distribution-inputorigin-protocolpolicy)
    #[formwork(name = "ProtocolPolicy")]
    pub protocol_policy: Prop<ProtocolPolicy>,
    /// `RegionName`: `RegionName`. Variants: `ApEast1`, `ApNortheast1`, `ApNortheast2`, `ApSouth1`, `ApSoutheast1`, `ApSoutheast2`, `ApSoutheast3`, `ApSoutheast5`, `CaCentral1`, `EuCentral1`, `EuNorth1`, `EuSouth2` and 8 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-distribution-inputorigin.html#cfn-lightsail-distribution-inputorigin-regionname)
    #[formwork(name = "RegionName")]
    pub region_name: Prop<RegionName>,
}

/// The listed values of some text within `AWS::Lightsail::Distribution` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum IpAddressType {
    /// `dualstack`
    #[formwork(name = "dualstack")]
    Dualstack,
    /// `ipv4`
    #[formwork(name = "ipv4")]
    Ipv4,
    /// `ipv6`
    #[formwork(name = "ipv6")]
    Ipv6,
}

/// The listed values of some text within `AWS::Lightsail::Distribution`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OptionValue {
    /// `all`
    #[formwork(name = "all")]
    All,
    /// `allow-list`
    #[formwork(name = "allow-list")]
    AllowList,
    /// `none`
    #[formwork(name = "none")]
    None,
}

/// The listed values of some text within `AWS::Lightsail::Distribution`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProtocolPolicy {
    /// `http-only`
    #[formwork(name = "http-only")]
    HttpOnly,
    /// `https-only`
    #[formwork(name = "https-only")]
    HttpsOnly,
}

/// An object within `AWS::Lightsail::Distribution`.
#[derive(Property)]
#[non_exhaustive]
pub struct QueryStringObject {
    /// `Option`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-distribution-querystringobject.html#cfn-lightsail-distribution-querystringobject-option)
    #[formwork(name = "Option")]
    pub option: Prop<bool>,
    /// `QueryStringsAllowList`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-distribution-querystringobject.html#cfn-lightsail-distribution-querystringobject-querystringsallowlist)
    #[formwork(name = "QueryStringsAllowList", unique_items)]
    pub query_strings_allow_list: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::Lightsail::Distribution`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RegionName {
    /// `ap-east-1`
    #[formwork(name = "ap-east-1")]
    ApEast1,
    /// `ap-northeast-1`
    #[formwork(name = "ap-northeast-1")]
    ApNortheast1,
    /// `ap-northeast-2`
    #[formwork(name = "ap-northeast-2")]
    ApNortheast2,
    /// `ap-south-1`
    #[formwork(name = "ap-south-1")]
    ApSouth1,
    /// `ap-southeast-1`
    #[formwork(name = "ap-southeast-1")]
    ApSoutheast1,
    /// `ap-southeast-2`
    #[formwork(name = "ap-southeast-2")]
    ApSoutheast2,
    /// `ap-southeast-3`
    #[formwork(name = "ap-southeast-3")]
    ApSoutheast3,
    /// `ap-southeast-5`
    #[formwork(name = "ap-southeast-5")]
    ApSoutheast5,
    /// `ca-central-1`
    #[formwork(name = "ca-central-1")]
    CaCentral1,
    /// `eu-central-1`
    #[formwork(name = "eu-central-1")]
    EuCentral1,
    /// `eu-north-1`
    #[formwork(name = "eu-north-1")]
    EuNorth1,
    /// `eu-south-2`
    #[formwork(name = "eu-south-2")]
    EuSouth2,
    /// `eu-west-1`
    #[formwork(name = "eu-west-1")]
    EuWest1,
    /// `eu-west-2`
    #[formwork(name = "eu-west-2")]
    EuWest2,
    /// `eu-west-3`
    #[formwork(name = "eu-west-3")]
    EuWest3,
    /// `sa-east-1`
    #[formwork(name = "sa-east-1")]
    SaEast1,
    /// `us-east-1`
    #[formwork(name = "us-east-1")]
    UsEast1,
    /// `us-east-2`
    #[formwork(name = "us-east-2")]
    UsEast2,
    /// `us-west-1`
    #[formwork(name = "us-west-1")]
    UsWest1,
    /// `us-west-2`
    #[formwork(name = "us-west-2")]
    UsWest2,
}
