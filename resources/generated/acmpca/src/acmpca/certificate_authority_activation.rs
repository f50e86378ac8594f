// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ACMPCA::CertificateAuthorityActivation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::ACMPCA::CertificateAuthorityActivation`.
///
/// `Ref` gives its `CertificateAuthorityArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-certificateauthorityactivation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ACMPCA::CertificateAuthorityActivation")]
#[formwork(attributes(
    certificate_authority_arn: String = Ref,
    complete_certificate_chain: String = "CompleteCertificateChain",
))]
#[formwork(
    identifier("CertificateAuthorityArn"), physical_name("CertificateAuthorityArn"),
    create_only("CertificateAuthorityArn"), write_only("Certificate", "CertificateChain"),
    read_permissions(
        "acm-pca:GetCertificateAuthorityCertificate", "acm-pca:DescribeCertificateAuthority",
    ),
)]
#[non_exhaustive]
pub struct CertificateAuthorityActivation {
    /// `Certificate`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-certificateauthorityactivation.html#cfn-acmpca-certificateauthorityactivation-certificate)
    #[formwork(name = "Certificate", required)]
    pub certificate: Prop<String>,
    /// `CertificateAuthorityArn`, required: `AcmpcaCertificateAuthorityArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-certificateauthorityactivation.html#cfn-acmpca-certificateauthorityactivation-certificateauthorityarn)
    #[formwork(name = "CertificateAuthorityArn", required)]
    pub certificate_authority_arn: Prop<accepts::AcmpcaCertificateAuthorityArn>,
    /// `CertificateChain`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-certificateauthorityactivation.html#cfn-acmpca-certificateauthorityactivation-certificatechain)
    #[formwork(name = "CertificateChain")]
    pub certificate_chain: Prop<String>,
    /// `Status`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-certificateauthorityactivation.html#cfn-acmpca-certificateauthorityactivation-status)
    #[formwork(name = "Status")]
    pub status: Prop<String>,
}
