// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lightsail::Certificate` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::bucket::Tag;
pub use super::bucket::TagBuilder;

/// `AWS::Lightsail::Certificate`.
///
/// `Ref` gives its `CertificateName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-certificate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lightsail::Certificate", reference = kinds::OtherId)]
#[formwork(attributes(
    certificate_arn: kinds::OtherArn = "CertificateArn",
    certificate_name: kinds::OtherId = Ref,
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "CertificateArn",
))]
#[formwork(
    tags = "Tags", identifier("CertificateName"), physical_name("CertificateName"),
    create_only("CertificateName", "DomainName", "SubjectAlternativeNames"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("lightsail:GetCertificates"),
)]
#[non_exhaustive]
pub struct Certificate {
    /// `CertificateName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-certificate.html#cfn-lightsail-certificate-certificatename)
    #[formwork(name = "CertificateName", required)]
    pub certificate_name: Prop<String>,
    /// `DomainName`, required: `LightsailDomainName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-certificate.html#cfn-lightsail-certificate-domainname)
    #[formwork(name = "DomainName", required)]
    pub domain_name: Prop<accepts::LightsailDomainName>,
    /// `SubjectAlternativeNames`: a list without repeats; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-certificate.html#cfn-lightsail-certificate-subjectalternativenames)
    #[formwork(name = "SubjectAlternativeNames", unique_items)]
    pub subject_alternative_names: Prop<Vec<String>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-certificate.html#cfn-lightsail-certificate-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
