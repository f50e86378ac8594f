// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CertificateManager::Certificate` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::acme_endpoint::Tag;
pub use super::acme_endpoint::TagBuilder;

/// `AWS::CertificateManager::Certificate`.
///
/// `Ref` gives its `CertificateArn`.
///
/// Left behind by its deletion: the records of a DNS validation, which then block the deletion of their
/// hosted zone.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-certificate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CertificateManager::Certificate", reference = kinds::CertificateArn)]
#[formwork(attributes(
    certificate_arn: kinds::CertificateArn = "CertificateArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::CertificateArn = Ref,
    accepts::CertificateArn = Ref,
    accepts::CertificateArnOrIamServerCertificateArn = Ref,
))]
#[formwork(
    tags = "Tags",
    leaves_behind = "the records of a DNS validation, which then block the deletion of their hosted zone",
    identifier("CertificateArn"),
    create_only(
        "CertificateAuthorityArn", "CertificateExport", "CertificateUsage", "DomainName",
        "DomainValidationOptions", "KeyAlgorithm", "RootHierarchyType", "SubjectAlternativeNames",
    ),
    write_only("DomainValidationOptions/*/HostedZoneId", "ValidationMethod"),
    read_permissions("acm:DescribeCertificate", "acm:ListTagsForCertificate"),
)]
#[non_exhaustive]
pub struct Certificate {
    /// `CertificateAuthorityArn`: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-certificate.html#cfn-certificatemanager-certificate-certificateauthorityarn)
    #[formwork(name = "CertificateAuthorityArn")]
    pub certificate_authority_arn: Prop<AnyArn>,
    /// `CertificateExport`: `CertificateExport`. Variants: `Enabled`, `Disabled`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-certificate.html#cfn-certificatemanager-certificate-certificateexport)
    #[formwork(name = "CertificateExport")]
    pub certificate_export: Prop<CertificateExport>,
    /// `CertificateTransparencyLoggingPreference`: `CertificateTransparencyLoggingPreference`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-certificate.html#cfn-certificatemanager-certificate-certificatetransparencyloggingpreference)
    #[formwork(name = "CertificateTransparencyLoggingPreference")]
    pub certificate_transparency_logging_preference: Prop<CertificateTransparencyLoggingPreference>,
    /// `CertificateUsage`: `CertificateUsage`. Variants: `ClientAndServerAuth`, `ClientAuthOnly`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-certificate.html#cfn-certificatemanager-certificate-certificateusage)
    #[formwork(name = "CertificateUsage")]
    pub certificate_usage: Prop<CertificateUsage>,
    /// `DomainName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-certificate.html#cfn-certificatemanager-certificate-domainname)
    #[formwork(name = "DomainName", required)]
    pub domain_name: Prop<String>,
    /// `DomainValidationOptions`: a list; each `DomainValidationOption`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-certificate.html#cfn-certificatemanager-certificate-domainvalidationoptions)
    #[formwork(name = "DomainValidationOptions")]
    pub domain_validation_options: Prop<Vec<DomainValidationOption>>,
    /// `Id`: JSON.
    #[formwork(name = "Id")]
    pub id: Prop<Json>,
    /// `KeyAlgorithm`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-certificate.html#cfn-certificatemanager-certificate-keyalgorithm)
    #[formwork(name = "KeyAlgorithm")]
    pub key_algorithm: Prop<String>,
    /// `RootHierarchyType`: `RootHierarchyType`. Variants: `N2AmazonManaged`, `N2Sfg2AmazonManaged`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-certificate.html#cfn-certificatemanager-certificate-roothierarchytype)
    #[formwork(name = "RootHierarchyType")]
    pub root_hierarchy_type: Prop<RootHierarchyType>,
    /// `SubjectAlternativeNames`: a list; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-certificate.html#cfn-certificatemanager-certificate-subjectalternativenames)
    #[formwork(name = "SubjectAlternativeNames")]
    pub subject_alternative_names: Prop<Vec<String>>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-certificate.html#cfn-certificatemanager-certificate-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `ValidationMethod`: text. Known values: `DNS`, `EMAIL`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-certificate.html#cfn-certificatemanager-certificate-validationmethod)
    #[formwork(name = "ValidationMethod")]
    pub validation_method: Prop<String>,
}

/// The listed values of some text within `AWS::CertificateManager::Certificate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CertificateExport {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::CertificateManager::Certificate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CertificateTransparencyLoggingPreference {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::CertificateManager::Certificate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CertificateUsage {
    /// `CLIENT_AND_SERVER_AUTH`
    #[formwork(name = "CLIENT_AND_SERVER_AUTH")]
    ClientAndServerAuth,
    /// `CLIENT_AUTH_ONLY`
    #[formwork(name = "CLIENT_AUTH_ONLY")]
    ClientAuthOnly,
}

/// An object within `AWS::CertificateManager::Certificate`.
#[derive(Property)]
#[non_exhaustive]
pub struct DomainValidationOption {
    /// `DomainName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-certificatemanager-certificate-domainvalidationoption.html#cfn-certificatemanager-certificate-domainvalidationoption-domainname)
    #[formwork(name = "DomainName")]
    pub domain_name: Prop<String>,
    /// `HostedZoneId`: `HostedZoneId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-certificatemanager-certificate-domainvalidationoption.html#cfn-certificatemanager-certificate-domainvalidationoption-hostedzoneid)
    #[formwork(name = "HostedZoneId")]
    pub hosted_zone_id: Prop<accepts::HostedZoneId>,
    /// `ValidationDomain`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-certificatemanager-certificate-domainvalidationoption.html#cfn-certificatemanager-certificate-domainvalidationoption-validationdomain)
    #[formwork(name = "ValidationDomain")]
    pub validation_domain: Prop<String>,
}

/// The listed values of some text within `AWS::CertificateManager::Certificate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RootHierarchyType {
    /// `N2_AMAZON_MANAGED`
    #[formwork(name = "N2_AMAZON_MANAGED")]
    N2AmazonManaged,
    /// `N2_SFG2_AMAZON_MANAGED`
    #[formwork(name = "N2_SFG2_AMAZON_MANAGED")]
    N2Sfg2AmazonManaged,
}
