// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::Certificate` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::ca_certificate::CertificateMode;

/// `AWS::IoT::Certificate`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-certificate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::Certificate", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, identifier("Id"),
    create_only(
        "CACertificatePem", "CertificateMode", "CertificatePem", "CertificateSigningRequest",
    ),
    write_only("CACertificatePem", "CertificateSigningRequest"),
    read_permissions("iot:DescribeCertificate", "kms:Decrypt"),
)]
#[non_exhaustive]
pub struct Certificate {
    /// `CACertificatePem`: text, 1 to 65536 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-certificate.html#cfn-iot-certificate-cacertificatepem)
    #[formwork(name = "CACertificatePem", min_length = 1, max_length = 65536)]
    pub ca_certificate_pem: Prop<String>,
    /// `CertificateMode`: `CertificateMode`. Variants: `Default`, `SniOnly`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-certificate.html#cfn-iot-certificate-certificatemode)
    #[formwork(name = "CertificateMode")]
    pub certificate_mode: Prop<CertificateMode>,
    /// `CertificatePem`: text, 1 to 65536 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-certificate.html#cfn-iot-certificate-certificatepem)
    #[formwork(name = "CertificatePem", min_length = 1, max_length = 65536)]
    pub certificate_pem: Prop<String>,
    /// `CertificateSigningRequest`: text, 1 to 4096 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-certificate.html#cfn-iot-certificate-certificatesigningrequest)
    #[formwork(name = "CertificateSigningRequest", min_length = 1, max_length = 4096)]
    pub certificate_signing_request: Prop<String>,
    /// `Status`, required: `CertificateStatus`. Variants: `Active`, `Inactive`, `Revoked`, `PendingTransfer`, `PendingActivation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-certificate.html#cfn-iot-certificate-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<CertificateStatus>,
}

/// The listed values of some text within `AWS::IoT::Certificate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CertificateStatus {
    /// `ACTIVE`
    #[formwork(name = "ACTIVE")]
    Active,
    /// `INACTIVE`
    #[formwork(name = "INACTIVE")]
    Inactive,
    /// `REVOKED`
    #[formwork(name = "REVOKED")]
    Revoked,
    /// `PENDING_TRANSFER`
    #[formwork(name = "PENDING_TRANSFER")]
    PendingTransfer,
    /// `PENDING_ACTIVATION`
    #[formwork(name = "PENDING_ACTIVATION")]
    PendingActivation,
}
