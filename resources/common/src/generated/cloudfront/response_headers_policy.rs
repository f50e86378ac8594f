// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFront::ResponseHeadersPolicy` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::CloudFront::ResponseHeadersPolicy`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-responseheaderspolicy.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::CloudFront::ResponseHeadersPolicy",
    reference = kinds::CloudFrontResponseHeadersPolicyId,
)]
#[formwork(attributes(
    id: kinds::CloudFrontResponseHeadersPolicyId = "Id",
    last_modified_time: String = "LastModifiedTime",
))]
#[formwork(stands_for(
    kinds::CloudFrontResponseHeadersPolicyId = Ref,
    accepts::CloudFrontResponseHeadersPolicyId = Ref,
))]
#[formwork(
    identifier("Id"), absent_from("us-gov-east-1", "us-gov-west-1"),
    read_permissions("cloudfront:GetResponseHeadersPolicy"),
)]
#[non_exhaustive]
pub struct ResponseHeadersPolicy {
    /// `ResponseHeadersPolicyConfig`, required: `ResponseHeadersPolicyConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-responseheaderspolicy.html#cfn-cloudfront-responseheaderspolicy-responseheaderspolicyconfig)
    #[formwork(name = "ResponseHeadersPolicyConfig", required)]
    pub response_headers_policy_config: Prop<ResponseHeadersPolicyConfig>,
}

/// An object within `AWS::CloudFront::ResponseHeadersPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessControlAllowHeaders {
    /// `Items`, required: a list, at least 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-accesscontrolallowheaders.html#cfn-cloudfront-responseheaderspolicy-accesscontrolallowheaders-items)
    #[formwork(name = "Items", required, min_items = 1)]
    pub items: Prop<Vec<String>>,
}

/// An object within `AWS::CloudFront::ResponseHeadersPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessControlAllowMethods {
    /// `Items`, required: a list, at least 1 item; each `AccessControlAllowMethodsItem`. Variants: `All`, `Delete`, `Get`, `Head`, `Options`, `Patch`, `Post`, `Put`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-accesscontrolallowmethods.html#cfn-cloudfront-responseheaderspolicy-accesscontrolallowmethods-items)
    #[formwork(name = "Items", required, min_items = 1)]
    pub items: Prop<Vec<AccessControlAllowMethodsItem>>,
}

/// The listed values of some text within `AWS::CloudFront::ResponseHeadersPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AccessControlAllowMethodsItem {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `DELETE`
    #[formwork(name = "DELETE")]
    Delete,
    /// `GET`
    #[formwork(name = "GET")]
    Get,
    /// `HEAD`
    #[formwork(name = "HEAD")]
    Head,
    /// `OPTIONS`
    #[formwork(name = "OPTIONS")]
    Options,
    /// `PATCH`
    #[formwork(name = "PATCH")]
    Patch,
    /// `POST`
    #[formwork(name = "POST")]
    Post,
    /// `PUT`
    #[formwork(name = "PUT")]
    Put,
}

/// An object within `AWS::CloudFront::ResponseHeadersPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessControlAllowOrigins {
    /// `Items`, required: a list, at least 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-accesscontrolalloworigins.html#cfn-cloudfront-responseheaderspolicy-accesscontrolalloworigins-items)
    #[formwork(name = "Items", required, min_items = 1)]
    pub items: Prop<Vec<String>>,
}

/// An object within `AWS::CloudFront::ResponseHeadersPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessControlExposeHeaders {
    /// `Items`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-accesscontrolexposeheaders.html#cfn-cloudfront-responseheaderspolicy-accesscontrolexposeheaders-items)
    #[formwork(name = "Items", required)]
    pub items: Prop<Vec<String>>,
}

/// An object within `AWS::CloudFront::ResponseHeadersPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContentSecurityPolicy {
    /// `ContentSecurityPolicy`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-contentsecuritypolicy.html#cfn-cloudfront-responseheaderspolicy-contentsecuritypolicy-contentsecuritypolicy)
    #[formwork(name = "ContentSecurityPolicy", required)]
    pub content_security_policy: Prop<String>,
    /// `Override`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-contentsecuritypolicy.html#cfn-cloudfront-responseheaderspolicy-contentsecuritypolicy-override)
    #[formwork(name = "Override", required)]
    pub r#override: Prop<bool>,
}

/// An object within `AWS::CloudFront::ResponseHeadersPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContentTypeOptions {
    /// `Override`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-contenttypeoptions.html#cfn-cloudfront-responseheaderspolicy-contenttypeoptions-override)
    #[formwork(name = "Override", required)]
    pub r#override: Prop<bool>,
}

/// An object within `AWS::CloudFront::ResponseHeadersPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct CorsConfig {
    /// `AccessControlAllowCredentials`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-corsconfig.html#cfn-cloudfront-responseheaderspolicy-corsconfig-accesscontrolallowcredentials)
    #[formwork(name = "AccessControlAllowCredentials", required)]
    pub access_control_allow_credentials: Prop<bool>,
    /// `AccessControlAllowHeaders`, required: `AccessControlAllowHeaders`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-corsconfig.html#cfn-cloudfront-responseheaderspolicy-corsconfig-accesscontrolallowheaders)
    #[formwork(name = "AccessControlAllowHeaders", required)]
    pub access_control_allow_headers: Prop<AccessControlAllowHeaders>,
    /// `AccessControlAllowMethods`, required: `AccessControlAllowMethods`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-corsconfig.html#cfn-cloudfront-responseheaderspolicy-corsconfig-accesscontrolallowmethods)
    #[formwork(name = "AccessControlAllowMethods", required)]
    pub access_control_allow_methods: Prop<AccessControlAllowMethods>,
    /// `AccessControlAllowOrigins`, required: `AccessControlAllowOrigins`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-corsconfig.html#cfn-cloudfront-responseheaderspolicy-corsconfig-accesscontrolalloworigins)
    #[formwork(name = "AccessControlAllowOrigins", required)]
    pub access_control_allow_origins: Prop<AccessControlAllowOrigins>,
    /// `AccessControlExposeHeaders`: `AccessControlExposeHeaders`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-corsconfig.html#cfn-cloudfront-responseheaderspolicy-corsconfig-accesscontrolexposeheaders)
    #[formwork(name = "AccessControlExposeHeaders")]
    pub access_control_expose_headers: Prop<AccessControlExposeHeaders>,
    /// `AccessControlMaxAgeSec`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-corsconfig.html#cfn-cloudfront-responseheaderspolicy-corsconfig-accesscontrolmaxagesec)
    #[formwork(name = "AccessControlMaxAgeSec")]
    pub access_control_max_age_sec: Prop<i64>,
    /// `OriginOverride`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-corsconfig.html#cfn-cloudfront-responseheaderspolicy-corsconfig-originoverride)
    #[formwork(name = "OriginOverride", required)]
    pub origin_override: Prop<bool>,
}

/// An object within `AWS::CloudFront::ResponseHeadersPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomHeader {
    /// `Header`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-customheader.html#cfn-cloudfront-responseheaderspolicy-customheader-header)
    #[formwork(name = "Header", required)]
    pub header: Prop<String>,
    /// `Override`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-customheader.html#cfn-cloudfront-responseheaderspolicy-customheader-override)
    #[formwork(name = "Override", required)]
    pub r#override: Prop<bool>,
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-customheader.html#cfn-cloudfront-responseheaderspolicy-customheader-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::CloudFront::ResponseHeadersPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomHeadersConfig {
    /// `Items`, required: a list; each `CustomHeader`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-customheadersconfig.html#cfn-cloudfront-responseheaderspolicy-customheadersconfig-items)
    #[formwork(name = "Items", required)]
    pub items: Prop<Vec<CustomHeader>>,
}

/// An object within `AWS::CloudFront::ResponseHeadersPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct FrameOptions {
    /// `FrameOption`, required: text, matching `^(DENY|SAMEORIGIN)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-frameoptions.html#cfn-cloudfront-responseheaderspolicy-frameoptions-frameoption)
    #[formwork(name = "FrameOption", required, pattern = "^(DENY|SAMEORIGIN)$")]
    pub frame_option: Prop<String>,
    /// `Override`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-frameoptions.html#cfn-cloudfront-responseheaderspolicy-frameoptions-override)
    #[formwork(name = "Override", required)]
    pub r#override: Prop<bool>,
}

/// An object within `AWS::CloudFront::ResponseHeadersPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReferrerPolicy {
    /// `Override`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-referrerpolicy.html#cfn-cloudfront-responseheaderspolicy-referrerpolicy-override)
    #[formwork(name = "Override", required)]
    pub r#override: Prop<bool>,
    /// `ReferrerPolicy`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-referrerpolicy.html#cfn-cloudfront-responseheaderspolicy-referrerpolicy-referrerpolicy)
    #[formwork(
        name = "ReferrerPolicy", required,
        pattern = "^(no-referrer|no-referrer-when-downgrade|origin|origin-when-cross-origin|same-origin|strict-origin|strict-origin-when-cross-origin|unsafe-url)$",
    )]
    pub referrer_policy: Prop<String>,
}

/// An object within `AWS::CloudFront::ResponseHeadersPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct RemoveHeader {
    /// `Header`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-removeheader.html#cfn-cloudfront-responseheaderspolicy-removeheader-header)
    #[formwork(name = "Header", required)]
    pub header: Prop<String>,
}

/// An object within `AWS::CloudFront::ResponseHeadersPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct RemoveHeadersConfig {
    /// `Items`, required: a list without repeats; each `RemoveHeader`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-removeheadersconfig.html#cfn-cloudfront-responseheaderspolicy-removeheadersconfig-items)
    #[formwork(name = "Items", required, unique_items)]
    pub items: Prop<Vec<RemoveHeader>>,
}

/// An object within `AWS::CloudFront::ResponseHeadersPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResponseHeadersPolicyConfig {
    /// `Comment`: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-responseheaderspolicyconfig.html#cfn-cloudfront-responseheaderspolicy-responseheaderspolicyconfig-comment)
    #[formwork(name = "Comment", max_length = 128)]
    pub comment: Prop<String>,
    /// `CorsConfig`: `CorsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-responseheaderspolicyconfig.html#cfn-cloudfront-responseheaderspolicy-responseheaderspolicyconfig-corsconfig)
    #[formwork(name = "CorsConfig")]
    pub cors_config: Prop<CorsConfig>,
    /// `CustomHeadersConfig`: `CustomHeadersConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-responseheaderspolicyconfig.html#cfn-cloudfront-responseheaderspolicy-responseheaderspolicyconfig-customheadersconfig)
    #[formwork(name = "CustomHeadersConfig")]
    pub custom_headers_config: Prop<CustomHeadersConfig>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-responseheaderspolicyconfig.html#cfn-cloudfront-responseheaderspolicy-responseheaderspolicyconfig-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `RemoveHeadersConfig`: `RemoveHeadersConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-responseheaderspolicyconfig.html#cfn-cloudfront-responseheaderspolicy-responseheaderspolicyconfig-removeheadersconfig)
    #[formwork(name = "RemoveHeadersConfig")]
    pub remove_headers_config: Prop<RemoveHeadersConfig>,
    /// `SecurityHeadersConfig`: `SecurityHeadersConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-responseheaderspolicyconfig.html#cfn-cloudfront-responseheaderspolicy-responseheaderspolicyconfig-securityheadersconfig)
    #[formwork(name = "SecurityHeadersConfig")]
    pub security_headers_config: Prop<SecurityHeadersConfig>,
    /// `ServerTimingHeadersConfig`: `ServerTimingHeadersConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-responseheaderspolicyconfig.html#cfn-cloudfront-responseheaderspolicy-responseheaderspolicyconfig-servertimingheadersconfig)
    #[formwork(name = "ServerTimingHeadersConfig")]
    pub server_timing_headers_config: Prop<ServerTimingHeadersConfig>,
}

/// An object within `AWS::CloudFront::ResponseHeadersPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct SecurityHeadersConfig {
    /// `ContentSecurityPolicy`: `ContentSecurityPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-securityheadersconfig.html#cfn-cloudfront-responseheaderspolicy-securityheadersconfig-contentsecuritypolicy)
    #[formwork(name = "ContentSecurityPolicy")]
    pub content_security_policy: Prop<ContentSecurityPolicy>,
    /// `ContentTypeOptions`: `ContentTypeOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-securityheadersconfig.html#cfn-cloudfront-responseheaderspolicy-securityheadersconfig-contenttypeoptions)
    #[formwork(name = "ContentTypeOptions")]
    pub content_type_options: Prop<ContentTypeOptions>,
    /// `FrameOptions`: `FrameOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-securityheadersconfig.html#cfn-cloudfront-responseheaderspolicy-securityheadersconfig-frameoptions)
    #[formwork(name = "FrameOptions")]
    pub frame_options: Prop<FrameOptions>,
    /// `ReferrerPolicy`: `ReferrerPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-securityheadersconfig.html#cfn-cloudfront-responseheaderspolicy-securityheadersconfig-referrerpolicy)
    #[formwork(name = "ReferrerPolicy")]
    pub referrer_policy: Prop<ReferrerPolicy>,
    /// `StrictTransportSecurity`: `StrictTransportSecurity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-securityheadersconfig.html#cfn-cloudfront-responseheaderspolicy-securityheadersconfig-stricttransportsecurity)
    #[formwork(name = "StrictTransportSecurity")]
    pub strict_transport_security: Prop<StrictTransportSecurity>,
    /// `XSSProtection`: `XssProtection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-securityheadersconfig.html#cfn-cloudfront-responseheaderspolicy-securityheadersconfig-xssprotection)
    #[formwork(name = "XSSProtection")]
    pub xss_protection: Prop<XssProtection>,
}

/// An object within `AWS::CloudFront::ResponseHeadersPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServerTimingHeadersConfig {
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-servertimingheadersconfig.html#cfn-cloudfront-responseheaderspolicy-servertimingheadersconfig-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `SamplingRate`: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-servertimingheadersconfig.html#cfn-cloudfront-responseheaderspolicy-servertimingheadersconfig-samplingrate)
    #[formwork(name = "SamplingRate", min = 0, max = 100)]
    pub sampling_rate: Prop<f64>,
}

/// An object within `AWS::CloudFront::ResponseHeadersPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct StrictTransportSecurity {
    /// `AccessControlMaxAgeSec`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-stricttransportsecurity.html#cfn-cloudfront-responseheaderspolicy-stricttransportsecurity-accesscontrolmaxagesec)
    #[formwork(name = "AccessControlMaxAgeSec", required)]
    pub access_control_max_age_sec: Prop<i64>,
    /// `IncludeSubdomains`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-stricttransportsecurity.html#cfn-cloudfront-responseheaderspolicy-stricttransportsecurity-includesubdomains)
    #[formwork(name = "IncludeSubdomains")]
    pub include_subdomains: Prop<bool>,
    /// `Override`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-stricttransportsecurity.html#cfn-cloudfront-responseheaderspolicy-stricttransportsecurity-override)
    #[formwork(name = "Override", required)]
    pub r#override: Prop<bool>,
    /// `Preload`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-stricttransportsecurity.html#cfn-cloudfront-responseheaderspolicy-stricttransportsecurity-preload)
    #[formwork(name = "Preload")]
    pub preload: Prop<bool>,
}

/// An object within `AWS::CloudFront::ResponseHeadersPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct XssProtection {
    /// `ModeBlock`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-xssprotection.html#cfn-cloudfront-responseheaderspolicy-xssprotection-modeblock)
    #[formwork(name = "ModeBlock")]
    pub mode_block: Prop<bool>,
    /// `Override`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-xssprotection.html#cfn-cloudfront-responseheaderspolicy-xssprotection-override)
    #[formwork(name = "Override", required)]
    pub r#override: Prop<bool>,
    /// `Protection`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-xssprotection.html#cfn-cloudfront-responseheaderspolicy-xssprotection-protection)
    #[formwork(name = "Protection", required)]
    pub protection: Prop<bool>,
    /// `ReportUri`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-responseheaderspolicy-xssprotection.html#cfn-cloudfront-responseheaderspolicy-xssprotection-reporturi)
    #[formwork(name = "ReportUri")]
    pub report_uri: Prop<String>,
}
