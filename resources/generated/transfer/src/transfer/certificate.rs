// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Transfer::Certificate` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::agreement::Tag;
pub use super::agreement::TagBuilder;

/// `AWS::Transfer::Certificate`.
///
/// `Ref` gives its `CertificateId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-certificate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Transfer::Certificate", reference = kinds::TransferCertificateId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    certificate_id: kinds::TransferCertificateId = "CertificateId",
    not_after_date: String = "NotAfterDate",
    not_before_date: String = "NotBeforeDate",
    r#type: String = "Type",
    serial: String = "Serial",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::TransferCertificateId = Ref,
    accepts::TransferCertificateId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("CertificateId"),
    create_only("Certificate", "CertificateChain", "PrivateKey"), write_only("PrivateKey"),
    read_permissions("transfer:DescribeCertificate"),
)]
#[non_exhaustive]
pub struct Certificate {
    /// `ActiveDate`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-certificate.html#cfn-transfer-certificate-activedate)
    #[formwork(name = "ActiveDate")]
    pub active_date: Prop<String>,
    /// `Certificate`, required: text, 1 to 16384 characters, matching `^[\t\n\r\u0020-\u00FF]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-certificate.html#cfn-transfer-certificate-certificate)
    #[formwork(
        name = "Certificate", required, min_length = 1, max_length = 16384,
        pattern = r"^[\t\n\r\u0020-\u00FF]+$",
    )]
    pub certificate: Prop<String>,
    /// `CertificateChain`: text, 1 to 2097152 characters, matching `^[\t\n\r\u0020-\u00FF]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-certificate.html#cfn-transfer-certificate-certificatechain)
    #[formwork(
        name = "CertificateChain", min_length = 1, max_length = 2097152,
        pattern = r"^[\t\n\r\u0020-\u00FF]+$",
    )]
    pub certificate_chain: Prop<String>,
    /// `Description`: text, 1 to 200 characters, matching `^[\u0021-\u007E]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-certificate.html#cfn-transfer-certificate-description)
    #[formwork(name = "Description", min_length = 1, max_length = 200, pattern = r"^[\u0021-\u007E]+$")]
    pub description: Prop<String>,
    /// `InactiveDate`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-certificate.html#cfn-transfer-certificate-inactivedate)
    #[formwork(name = "InactiveDate")]
    pub inactive_date: Prop<String>,
    /// `PrivateKey`: text, 1 to 16384 characters, matching `^[\t\n\r\u0020-\u00FF]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-certificate.html#cfn-transfer-certificate-privatekey)
    #[formwork(
        name = "PrivateKey", min_length = 1, max_length = 16384,
        pattern = r"^[\t\n\r\u0020-\u00FF]+$",
    )]
    pub private_key: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-certificate.html#cfn-transfer-certificate-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Usage`, required: `Usage`. Variants: `Signing`, `Encryption`, `Tls`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-certificate.html#cfn-transfer-certificate-usage)
    #[formwork(name = "Usage", required)]
    pub usage: Prop<Usage>,
}

/// The listed values of some text within `AWS::Transfer::Certificate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Usage {
    /// `SIGNING`
    #[formwork(name = "SIGNING")]
    Signing,
    /// `ENCRYPTION`
    #[formwork(name = "ENCRYPTION")]
    Encryption,
    /// `TLS`
    #[formwork(name = "TLS")]
    Tls,
}
