// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CertificateManager::AcmeDomainValidation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::CertificateManager::AcmeDomainValidation`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-acmedomainvalidation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CertificateManager::AcmeDomainValidation", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only(
        "AcmeEndpointArn", "DomainName", "PrevalidationOptions/DnsPrevalidation/HostedZoneId",
    ),
    absent_from("me-central-1"),
    read_permissions("acm:DescribeAcmeDomainValidation", "acm:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AcmeDomainValidation {
    /// `AcmeEndpointArn`, required: `CertificateManagerAcmeEndpointArn`, 1 to 200 characters, matching `^arn:aws[a-z-]*:acm:[a-z0-9-]+:[0-9]{12}:acme-endpoint/[a-zA-Z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-acmedomainvalidation.html#cfn-certificatemanager-acmedomainvalidation-acmeendpointarn)
    #[formwork(
        name = "AcmeEndpointArn", required, min_length = 1, max_length = 200,
        pattern = "^arn:aws[a-z-]*:acm:[a-z0-9-]+:[0-9]{12}:acme-endpoint/[a-zA-Z0-9-]+$",
    )]
    pub acme_endpoint_arn: Prop<accepts::CertificateManagerAcmeEndpointArn>,
    /// `DomainName`, required: text, 1 to 253 characters, matching `^((?!-)[a-z0-9-]{0,62}[a-z0-9]\.)+(?!-)[a-z0-9-]{1,62}[a-z0-9]$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-acmedomainvalidation.html#cfn-certificatemanager-acmedomainvalidation-domainname)
    #[formwork(
        name = "DomainName", required, min_length = 1, max_length = 253,
        pattern = r"^((?!-)[a-z0-9-]{0,62}[a-z0-9]\.)+(?!-)[a-z0-9-]{1,62}[a-z0-9]$",
    )]
    pub domain_name: Prop<String>,
    /// `PrevalidationOptions`, required: `PrevalidationOptions`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-acmedomainvalidation.html#cfn-certificatemanager-acmedomainvalidation-prevalidationoptions)
    #[formwork(name = "PrevalidationOptions", required)]
    pub prevalidation_options: Prop<PrevalidationOptions>,
    /// `Tags`: a list, at most 50 items; each `AcmeDomainValidationTag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-acmedomainvalidation.html#cfn-certificatemanager-acmedomainvalidation-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<AcmeDomainValidationTag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct AcmeDomainValidationTag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-certificatemanager-acmedomainvalidation-tagsitems.html#cfn-certificatemanager-acmedomainvalidation-tagsitems-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-certificatemanager-acmedomainvalidation-tagsitems.html#cfn-certificatemanager-acmedomainvalidation-tagsitems-value)
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}

/// An object within `AWS::CertificateManager::AcmeDomainValidation`.
#[derive(Property)]
#[non_exhaustive]
pub struct DnsPrevalidationOptions {
    /// `DomainScope`: `DomainScope`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-certificatemanager-acmedomainvalidation-dnsprevalidationoptions.html#cfn-certificatemanager-acmedomainvalidation-dnsprevalidationoptions-domainscope)
    #[formwork(name = "DomainScope")]
    pub domain_scope: Prop<DomainScope>,
    /// `HostedZoneId`: `HostedZoneId`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-certificatemanager-acmedomainvalidation-dnsprevalidationoptions.html#cfn-certificatemanager-acmedomainvalidation-dnsprevalidationoptions-hostedzoneid)
    #[formwork(name = "HostedZoneId")]
    pub hosted_zone_id: Prop<accepts::HostedZoneId>,
}

/// An object within `AWS::CertificateManager::AcmeDomainValidation`.
#[derive(Property)]
#[non_exhaustive]
pub struct DomainScope {
    /// `ExactDomain`: text. Known values: `DISABLED`, `ENABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-certificatemanager-acmedomainvalidation-domainscope.html#cfn-certificatemanager-acmedomainvalidation-domainscope-exactdomain)
    #[formwork(name = "ExactDomain")]
    pub exact_domain: Prop<String>,
    /// `Subdomains`: text. Known values: `DISABLED`, `ENABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-certificatemanager-acmedomainvalidation-domainscope.html#cfn-certificatemanager-acmedomainvalidation-domainscope-subdomains)
    #[formwork(name = "Subdomains")]
    pub subdomains: Prop<String>,
    /// `Wildcards`: text. Known values: `DISABLED`, `ENABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-certificatemanager-acmedomainvalidation-domainscope.html#cfn-certificatemanager-acmedomainvalidation-domainscope-wildcards)
    #[formwork(name = "Wildcards")]
    pub wildcards: Prop<String>,
}

/// An object within `AWS::CertificateManager::AcmeDomainValidation`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrevalidationOptions {
    /// `DnsPrevalidation`, required: `DnsPrevalidationOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-certificatemanager-acmedomainvalidation-prevalidationoptions.html#cfn-certificatemanager-acmedomainvalidation-prevalidationoptions-dnsprevalidation)
    #[formwork(name = "DnsPrevalidation", required)]
    pub dns_prevalidation: Prop<DnsPrevalidationOptions>,
}
