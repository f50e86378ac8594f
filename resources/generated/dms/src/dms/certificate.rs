// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DMS::Certificate` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::DMS::Certificate`.
///
/// `Ref` gives its `CertificateArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-certificate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DMS::Certificate", reference = kinds::DmsCertificateArn)]
#[formwork(attributes(
    certificate_arn: kinds::DmsCertificateArn = "CertificateArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DmsCertificateArn = Ref,
    accepts::DmsCertificateArn = Ref,
))]
#[formwork(
    identifier("CertificateArn"),
    create_only("CertificateIdentifier", "CertificatePem", "CertificateWallet"),
    write_only("CertificatePem", "CertificateWallet"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1",
    ),
    read_permissions("dms:DescribeCertificates"),
)]
#[non_exhaustive]
pub struct Certificate {
    /// `CertificateIdentifier`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-certificate.html#cfn-dms-certificate-certificateidentifier)
    #[formwork(name = "CertificateIdentifier")]
    pub certificate_identifier: Prop<String>,
    /// `CertificatePem`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-certificate.html#cfn-dms-certificate-certificatepem)
    #[formwork(name = "CertificatePem")]
    pub certificate_pem: Prop<String>,
    /// `CertificateWallet`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-certificate.html#cfn-dms-certificate-certificatewallet)
    #[formwork(name = "CertificateWallet")]
    pub certificate_wallet: Prop<String>,
}
