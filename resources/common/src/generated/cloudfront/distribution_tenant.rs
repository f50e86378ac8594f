// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFront::DistributionTenant` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::connection_group::Tag;
pub use super::connection_group::TagBuilder;

/// `AWS::CloudFront::DistributionTenant`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-distributiontenant.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFront::DistributionTenant", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_time: String = "CreatedTime",
    domain_results: Json = "DomainResults",
    e_tag: String = "ETag",
    id: kinds::OtherId = "Id",
    last_modified_time: String = "LastModifiedTime",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("Name"),
    write_only("ManagedCertificateRequest", "OnDomainTakeover"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("cloudfront:GetDistributionTenant", "cloudfront:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DistributionTenant {
    /// `ConnectionGroupId`: `CloudFrontConnectionGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-distributiontenant.html#cfn-cloudfront-distributiontenant-connectiongroupid)
    #[formwork(name = "ConnectionGroupId")]
    pub connection_group_id: Prop<accepts::CloudFrontConnectionGroupId>,
    /// `Customizations`: `Customizations`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-distributiontenant.html#cfn-cloudfront-distributiontenant-customizations)
    #[formwork(name = "Customizations")]
    pub customizations: Prop<Customizations>,
    /// `DistributionId`, required: `CloudFrontDistributionId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-distributiontenant.html#cfn-cloudfront-distributiontenant-distributionid)
    #[formwork(name = "DistributionId", required)]
    pub distribution_id: Prop<accepts::CloudFrontDistributionId>,
    /// `DomainMappings`: a list, at least 1 item; each `DomainMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-distributiontenant.html#cfn-cloudfront-distributiontenant-domainmappings)
    #[formwork(name = "DomainMappings", min_items = 1)]
    pub domain_mappings: Prop<Vec<DomainMapping>>,
    /// `Domains`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-distributiontenant.html#cfn-cloudfront-distributiontenant-domains)
    #[formwork(name = "Domains", required)]
    pub domains: Prop<Vec<String>>,
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-distributiontenant.html#cfn-cloudfront-distributiontenant-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `ManagedCertificateRequest`: `ManagedCertificateRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-distributiontenant.html#cfn-cloudfront-distributiontenant-managedcertificaterequest)
    #[formwork(name = "ManagedCertificateRequest")]
    pub managed_certificate_request: Prop<ManagedCertificateRequest>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-distributiontenant.html#cfn-cloudfront-distributiontenant-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `OnDomainTakeover`: `OnDomainTakeover`. Variants: `Allow`, `Reject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-distributiontenant.html#cfn-cloudfront-distributiontenant-ondomaintakeover)
    #[formwork(name = "OnDomainTakeover")]
    pub on_domain_takeover: Prop<OnDomainTakeover>,
    /// `Parameters`: a list; each `Parameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-distributiontenant.html#cfn-cloudfront-distributiontenant-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Vec<Parameter>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-distributiontenant.html#cfn-cloudfront-distributiontenant-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::CloudFront::DistributionTenant`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Action {
    /// `override`
    #[formwork(name = "override")]
    Override,
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
}

/// An object within `AWS::CloudFront::DistributionTenant`.
#[derive(Property)]
#[non_exhaustive]
pub struct Certificate {
    /// `Arn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-distributiontenant-certificate.html#cfn-cloudfront-distributiontenant-certificate-arn)
    #[formwork(name = "Arn")]
    pub arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::CloudFront::DistributionTenant`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CertificateTransparencyLoggingPreference {
    /// `enabled`
    #[formwork(name = "enabled")]
    Enabled,
    /// `disabled`
    #[formwork(name = "disabled")]
    Disabled,
}

/// An object within `AWS::CloudFront::DistributionTenant`.
#[derive(Property)]
#[non_exhaustive]
pub struct Customizations {
    /// `Certificate`: `Certificate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-distributiontenant-customizations.html#cfn-cloudfront-distributiontenant-customizations-certificate)
    #[formwork(name = "Certificate")]
    pub certificate: Prop<Certificate>,
    /// `GeoRestrictions`: `GeoRestrictionCustomization`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-distributiontenant-customizations.html#cfn-cloudfront-distributiontenant-customizations-georestrictions)
    #[formwork(name = "GeoRestrictions")]
    pub geo_restrictions: Prop<GeoRestrictionCustomization>,
    /// `WebAcl`: `WebAclCustomization`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-distributiontenant-customizations.html#cfn-cloudfront-distributiontenant-customizations-webacl)
    #[formwork(name = "WebAcl")]
    pub web_acl: Prop<WebAclCustomization>,
}

/// An object within `AWS::CloudFront::DistributionTenant`.
#[derive(Property)]
#[non_exhaustive]
pub struct DomainMapping {
    /// `Domain`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-distributiontenant-domainmapping.html#cfn-cloudfront-distributiontenant-domainmapping-domain)
    #[formwork(name = "Domain", required)]
    pub domain: Prop<String>,
    /// `ServeOn`, required: `ServeOn`. Variants: `AnycastIpListOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-distributiontenant-domainmapping.html#cfn-cloudfront-distributiontenant-domainmapping-serveon)
    #[formwork(name = "ServeOn", required)]
    pub serve_on: Prop<ServeOn>,
}

/// An object within `AWS::CloudFront::DistributionTenant`.
#[derive(Property)]
#[non_exhaustive]
pub struct GeoRestrictionCustomization {
    /// `Locations`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-distributiontenant-georestrictioncustomization.html#cfn-cloudfront-distributiontenant-georestrictioncustomization-locations)
    #[formwork(name = "Locations")]
    pub locations: Prop<Vec<String>>,
    /// `RestrictionType`: `RestrictionType`. Variants: `Blacklist`, `Whitelist`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-distributiontenant-georestrictioncustomization.html#cfn-cloudfront-distributiontenant-georestrictioncustomization-restrictiontype)
    #[formwork(name = "RestrictionType")]
    pub restriction_type: Prop<RestrictionType>,
}

/// An object within `AWS::CloudFront::DistributionTenant`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedCertificateRequest {
    /// `CertificateTransparencyLoggingPreference`: `CertificateTransparencyLoggingPreference`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-distributiontenant-managedcertificaterequest.html#cfn-cloudfront-distributiontenant-managedcertificaterequest-certificatetransparencyloggingpreference)
    #[formwork(name = "CertificateTransparencyLoggingPreference")]
    pub certificate_transparency_logging_preference: Prop<CertificateTransparencyLoggingPreference>,
    /// `PrimaryDomainName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-distributiontenant-managedcertificaterequest.html#cfn-cloudfront-distributiontenant-managedcertificaterequest-primarydomainname)
    #[formwork(name = "PrimaryDomainName")]
    pub primary_domain_name: Prop<String>,
    /// `ValidationTokenHost`: `ValidationTokenHost`. Variants: `Cloudfront`, `SelfHosted`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-distributiontenant-managedcertificaterequest.html#cfn-cloudfront-distributiontenant-managedcertificaterequest-validationtokenhost)
    #[formwork(name = "ValidationTokenHost")]
    pub validation_token_host: Prop<ValidationTokenHost>,
}

/// The listed values of some text within `AWS::CloudFront::DistributionTenant`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OnDomainTakeover {
    /// `allow`
    #[formwork(name = "allow")]
    Allow,
    /// `reject`
    #[formwork(name = "reject")]
    Reject,
}

/// An object within `AWS::CloudFront::DistributionTenant`.
#[derive(Property)]
#[non_exhaustive]
pub struct Parameter {
    /// `Name`: text, 1 to 128 characters, matching `^[a-zA-Z0-9-_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-distributiontenant-parameter.html#cfn-cloudfront-distributiontenant-parameter-name)
    #[formwork(name = "Name", min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9-_]+$")]
    pub name: Prop<String>,
    /// `Value`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-distributiontenant-parameter.html#cfn-cloudfront-distributiontenant-parameter-value)
    #[formwork(name = "Value", min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::CloudFront::DistributionTenant`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RestrictionType {
    /// `blacklist`
    #[formwork(name = "blacklist")]
    Blacklist,
    /// `whitelist`
    #[formwork(name = "whitelist")]
    Whitelist,
    /// `none`
    #[formwork(name = "none")]
    None,
}

/// The listed values of some text within `AWS::CloudFront::DistributionTenant`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ServeOn {
    /// `anycast-ip-list-only`
    #[formwork(name = "anycast-ip-list-only")]
    AnycastIpListOnly,
}

/// The listed values of some text within `AWS::CloudFront::DistributionTenant`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ValidationTokenHost {
    /// `cloudfront`
    #[formwork(name = "cloudfront")]
    Cloudfront,
    /// `self-hosted`
    #[formwork(name = "self-hosted")]
    SelfHosted,
}

/// An object within `AWS::CloudFront::DistributionTenant`.
#[derive(Property)]
#[non_exhaustive]
pub struct WebAclCustomization {
    /// `Action`: `Action`. Variants: `Override`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-distributiontenant-webaclcustomization.html#cfn-cloudfront-distributiontenant-webaclcustomization-action)
    #[formwork(name = "Action")]
    pub action: Prop<Action>,
    /// `Arn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-distributiontenant-webaclcustomization.html#cfn-cloudfront-distributiontenant-webaclcustomization-arn)
    #[formwork(name = "Arn")]
    pub arn: Prop<AnyArn>,
}
