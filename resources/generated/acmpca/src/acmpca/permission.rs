// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ACMPCA::Permission` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Resource};

/// `AWS::ACMPCA::Permission`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-permission.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ACMPCA::Permission")]
#[formwork(
    identifier("CertificateAuthorityArn", "Principal"),
    physical_name("CertificateAuthorityArn", "Principal"),
    create_only("Actions", "CertificateAuthorityArn", "Principal", "SourceAccount"),
    read_permissions("acm-pca:ListPermissions"),
)]
#[non_exhaustive]
pub struct Permission {
    /// `Actions`, required: a list, 1 to 4 items; each `Action`. Variants: `CreateCertificateAuthorityAssociation`, `DeleteCertificateAuthorityAssociation`, `DescribeCertificateAuthority`, `GetCertificate`, `GetCertificateAuthorityCertificate`, `IssueCertificate`, `ListPermissions`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-permission.html#cfn-acmpca-permission-actions)
    #[formwork(name = "Actions", required, min_items = 1, max_items = 4)]
    pub actions: Prop<Vec<Action>>,
    /// `CertificateAuthorityArn`, required: `AcmpcaCertificateAuthorityArn`, 5 to 200 characters, matching `^arn:[\w+=/,.@-]+:acm-pca:[\w+=/,.@-]*:[0-9]*:[\w+=,.@-]+(/[\w+=,.@-]+)*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-permission.html#cfn-acmpca-permission-certificateauthorityarn)
    #[formwork(
        name = "CertificateAuthorityArn", required, min_length = 5, max_length = 200,
        pattern = r"^arn:[\w+=/,.@-]+:acm-pca:[\w+=/,.@-]*:[0-9]*:[\w+=,.@-]+(/[\w+=,.@-]+)*$",
    )]
    pub certificate_authority_arn: Prop<accepts::AcmpcaCertificateAuthorityArn>,
    /// `Principal`, required: text, at most 128 characters, matching `^[^*]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-permission.html#cfn-acmpca-permission-principal)
    #[formwork(name = "Principal", required, max_length = 128, pattern = "^[^*]+$")]
    pub principal: Prop<String>,
    /// `SourceAccount`: text, exactly 12 characters, matching `^[0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-permission.html#cfn-acmpca-permission-sourceaccount)
    #[formwork(name = "SourceAccount", min_length = 12, max_length = 12, pattern = "^[0-9]+$")]
    pub source_account: Prop<String>,
}

/// The listed values of some text within `AWS::ACMPCA::Permission`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Action {
    /// `CreateCertificateAuthorityAssociation`
    #[formwork(name = "CreateCertificateAuthorityAssociation")]
    CreateCertificateAuthorityAssociation,
    /// `DeleteCertificateAuthorityAssociation`
    #[formwork(name = "DeleteCertificateAuthorityAssociation")]
    DeleteCertificateAuthorityAssociation,
    /// `DescribeCertificateAuthority`
    #[formwork(name = "DescribeCertificateAuthority")]
    DescribeCertificateAuthority,
    /// `GetCertificate`
    #[formwork(name = "GetCertificate")]
    GetCertificate,
    /// `GetCertificateAuthorityCertificate`
    #[formwork(name = "GetCertificateAuthorityCertificate")]
    GetCertificateAuthorityCertificate,
    /// `IssueCertificate`
    #[formwork(name = "IssueCertificate")]
    IssueCertificate,
    /// `ListPermissions`
    #[formwork(name = "ListPermissions")]
    ListPermissions,
}
