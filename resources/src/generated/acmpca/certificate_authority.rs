// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ACMPCA::CertificateAuthority` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::certificate::CustomAttribute;
pub use super::certificate::CustomAttributeBuilder;
pub use super::certificate::KeyUsage;
pub use super::certificate::OtherName;
pub use super::certificate::OtherNameBuilder;
pub use super::certificate::Subject;

/// `AWS::ACMPCA::CertificateAuthority`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-certificateauthority.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::ACMPCA::CertificateAuthority",
    reference = kinds::AcmpcaCertificateAuthorityArn,
)]
#[formwork(attributes(
    arn: kinds::AcmpcaCertificateAuthorityArn = "Arn",
    certificate_signing_request: String = "CertificateSigningRequest",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::AcmpcaCertificateAuthorityArn = Ref,
    accepts::AcmpcaCertificateAuthorityArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    create_only(
        "CsrExtensions", "KeyAlgorithm", "KeyStorageSecurityStandard", "ServiceAffiliation",
        "SigningAlgorithm", "Subject", "Type", "UsageMode",
    ),
    write_only(
        "CsrExtensions", "KeyStorageSecurityStandard", "RevocationConfiguration", "ServiceAffiliation",
        "Subject",
    ),
    read_permissions(
        "acm-pca:DescribeCertificateAuthority", "acm-pca:GetCertificateAuthorityCsr", "acm-pca:ListTags",
    ),
)]
#[non_exhaustive]
pub struct CertificateAuthority {
    /// `CsrExtensions`: `CsrExtensions`. A change replaces the resource.
    #[formwork(name = "CsrExtensions")]
    pub csr_extensions: Prop<CsrExtensions>,
    /// `KeyAlgorithm`, required: text. A change replaces the resource.
    #[formwork(name = "KeyAlgorithm", required)]
    pub key_algorithm: Prop<String>,
    /// `KeyStorageSecurityStandard`: `KeyStorageSecurityStandard`. A change replaces the resource.
    #[formwork(name = "KeyStorageSecurityStandard")]
    pub key_storage_security_standard: Prop<KeyStorageSecurityStandard>,
    /// `RevocationConfiguration`: `RevocationConfiguration`.
    #[formwork(name = "RevocationConfiguration")]
    pub revocation_configuration: Prop<RevocationConfiguration>,
    /// `ServiceAffiliation`: `ServiceAffiliation`. A change replaces the resource.
    #[formwork(name = "ServiceAffiliation")]
    pub service_affiliation: Prop<ServiceAffiliation>,
    /// `SigningAlgorithm`, required: text. A change replaces the resource.
    #[formwork(name = "SigningAlgorithm", required)]
    pub signing_algorithm: Prop<String>,
    /// `Subject`, required: `Subject`. A change replaces the resource.
    #[formwork(name = "Subject", required)]
    pub subject: Prop<Subject>,
    /// `Tags`: a list, at most 50 items; each `Tag`.
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: text. A change replaces the resource.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
    /// `UsageMode`: `UsageMode`. A change replaces the resource.
    #[formwork(name = "UsageMode")]
    pub usage_mode: Prop<UsageMode>,
}

/// An object within `AWS::ACMPCA::CertificateAuthority`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessDescription {
    /// `AccessLocation`, required: `GeneralName`.
    #[formwork(name = "AccessLocation", required)]
    pub access_location: Prop<GeneralName>,
    /// `AccessMethod`, required: `AccessMethod`.
    #[formwork(name = "AccessMethod", required)]
    pub access_method: Prop<AccessMethod>,
}

/// An object within `AWS::ACMPCA::CertificateAuthority`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessMethod {
    /// `AccessMethodType`: text.
    #[formwork(name = "AccessMethodType")]
    pub access_method_type: Prop<String>,
    /// `CustomObjectIdentifier`: text.
    #[formwork(name = "CustomObjectIdentifier")]
    pub custom_object_identifier: Prop<String>,
}

/// An object within `AWS::ACMPCA::CertificateAuthority`.
#[derive(Property)]
#[non_exhaustive]
pub struct CrlConfiguration {
    /// `CrlDistributionPointExtensionConfiguration`: `CrlDistributionPointExtensionConfiguration`.
    #[formwork(name = "CrlDistributionPointExtensionConfiguration")]
    pub crl_distribution_point_extension_configuration: Prop<CrlDistributionPointExtensionConfiguration>,
    /// `CrlType`: `CrlType`.
    #[formwork(name = "CrlType")]
    pub crl_type: Prop<CrlType>,
    /// `CustomCname`: text, at most 253 characters, matching `^[-a-zA-Z0-9;/?:@&=+$,%_.!~*()']*$`.
    #[formwork(name = "CustomCname", max_length = 253, pattern = "^[-a-zA-Z0-9;/?:@&=+$,%_.!~*()']*$")]
    pub custom_cname: Prop<String>,
    /// `CustomPath`: text, at most 253 characters, matching
    /// `^(/|[-a-zA-Z0-9;?:@&=+$,%_.!~*()']+(/[-a-zA-Z0-9;?:@&=+$,%_.!~*()']+)*)$`.
    #[formwork(
        name = "CustomPath", max_length = 253,
        pattern = "^(/|[-a-zA-Z0-9;?:@&=+$,%_.!~*()']+(/[-a-zA-Z0-9;?:@&=+$,%_.!~*()']+)*)$",
    )]
    pub custom_path: Prop<String>,
    /// `Enabled`, required: a boolean.
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `ExpirationInDays`: an integer, 1 to 5000.
    #[formwork(name = "ExpirationInDays", min = 1, max = 5000)]
    pub expiration_in_days: Prop<i64>,
    /// `S3BucketName`: `BucketName`, 3 to 255 characters, matching `^[-a-zA-Z0-9._/]+$`.
    #[formwork(name = "S3BucketName", min_length = 3, max_length = 255, pattern = "^[-a-zA-Z0-9._/]+$")]
    pub s3_bucket_name: Prop<accepts::BucketName>,
    /// `S3ObjectAcl`: `S3ObjectAcl`.
    #[formwork(name = "S3ObjectAcl")]
    pub s3_object_acl: Prop<S3ObjectAcl>,
}

/// An object within `AWS::ACMPCA::CertificateAuthority`.
#[derive(Property)]
#[non_exhaustive]
pub struct CrlDistributionPointExtensionConfiguration {
    /// `OmitExtension`, required: a boolean.
    #[formwork(name = "OmitExtension", required)]
    pub omit_extension: Prop<bool>,
}

/// The listed values of some text within `AWS::ACMPCA::CertificateAuthority`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CrlType {
    /// `COMPLETE`
    #[formwork(name = "COMPLETE")]
    Complete,
    /// `PARTITIONED`
    #[formwork(name = "PARTITIONED")]
    Partitioned,
}

/// An object within `AWS::ACMPCA::CertificateAuthority`.
#[derive(Property)]
#[non_exhaustive]
pub struct CsrExtensions {
    /// `KeyUsage`: `KeyUsage`.
    #[formwork(name = "KeyUsage")]
    pub key_usage: Prop<KeyUsage>,
    /// `SubjectInformationAccess`: a list; each `AccessDescription`.
    #[formwork(name = "SubjectInformationAccess")]
    pub subject_information_access: Prop<Vec<AccessDescription>>,
}

/// An object within `AWS::ACMPCA::CertificateAuthority`.
#[derive(Property)]
#[non_exhaustive]
pub struct EdiPartyName {
    /// `NameAssigner`: text.
    #[formwork(name = "NameAssigner")]
    pub name_assigner: Prop<String>,
    /// `PartyName`, required: text.
    #[formwork(name = "PartyName", required)]
    pub party_name: Prop<String>,
}

/// An object within `AWS::ACMPCA::CertificateAuthority`.
#[derive(Property)]
#[non_exhaustive]
pub struct GeneralName {
    /// `DirectoryName`: `Subject`.
    #[formwork(name = "DirectoryName")]
    pub directory_name: Prop<Subject>,
    /// `DnsName`: text.
    #[formwork(name = "DnsName")]
    pub dns_name: Prop<String>,
    /// `EdiPartyName`: `EdiPartyName`.
    #[formwork(name = "EdiPartyName")]
    pub edi_party_name: Prop<EdiPartyName>,
    /// `IpAddress`: text.
    #[formwork(name = "IpAddress")]
    pub ip_address: Prop<String>,
    /// `OtherName`: `OtherName`.
    #[formwork(name = "OtherName")]
    pub other_name: Prop<OtherName>,
    /// `RegisteredId`: text.
    #[formwork(name = "RegisteredId")]
    pub registered_id: Prop<String>,
    /// `Rfc822Name`: text.
    #[formwork(name = "Rfc822Name")]
    pub rfc822_name: Prop<String>,
    /// `UniformResourceIdentifier`: text.
    #[formwork(name = "UniformResourceIdentifier")]
    pub uniform_resource_identifier: Prop<String>,
}

/// The listed values of some text within `AWS::ACMPCA::CertificateAuthority`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KeyStorageSecurityStandard {
    /// `CCPC_LEVEL_1_OR_HIGHER`
    #[formwork(name = "CCPC_LEVEL_1_OR_HIGHER")]
    CcpcLevel1OrHigher,
    /// `FIPS_140_2_LEVEL_2_OR_HIGHER`
    #[formwork(name = "FIPS_140_2_LEVEL_2_OR_HIGHER")]
    Fips140_2Level2OrHigher,
    /// `FIPS_140_2_LEVEL_3_OR_HIGHER`
    #[formwork(name = "FIPS_140_2_LEVEL_3_OR_HIGHER")]
    Fips140_2Level3OrHigher,
}

/// An object within `AWS::ACMPCA::CertificateAuthority`.
#[derive(Property)]
#[non_exhaustive]
pub struct OcspConfiguration {
    /// `Enabled`, required: a boolean.
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `OcspCustomCname`: text, at most 253 characters, matching `^[-a-zA-Z0-9;/?:@&=+$,%_.!~*()']*$`.
    #[formwork(name = "OcspCustomCname", max_length = 253, pattern = "^[-a-zA-Z0-9;/?:@&=+$,%_.!~*()']*$")]
    pub ocsp_custom_cname: Prop<String>,
}

/// An object within `AWS::ACMPCA::CertificateAuthority`.
#[derive(Property)]
#[non_exhaustive]
pub struct RevocationConfiguration {
    /// `CrlConfiguration`: `CrlConfiguration`.
    #[formwork(name = "CrlConfiguration")]
    pub crl_configuration: Prop<CrlConfiguration>,
    /// `OcspConfiguration`: `OcspConfiguration`.
    #[formwork(name = "OcspConfiguration")]
    pub ocsp_configuration: Prop<OcspConfiguration>,
}

/// The listed values of some text within `AWS::ACMPCA::CertificateAuthority`.
#[derive(Enum)]
#[non_exhaustive]
pub enum S3ObjectAcl {
    /// `BUCKET_OWNER_FULL_CONTROL`
    #[formwork(name = "BUCKET_OWNER_FULL_CONTROL")]
    BucketOwnerFullControl,
    /// `PUBLIC_READ`
    #[formwork(name = "PUBLIC_READ")]
    PublicRead,
}

/// An object within `AWS::ACMPCA::CertificateAuthority`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceAffiliation {
    /// `ServiceAffiliationCode`, required: text, 1 to 128 characters, matching `^[A-Z][A-Z0-9_]*$`.
    #[formwork(
        name = "ServiceAffiliationCode", required, min_length = 1, max_length = 128,
        pattern = "^[A-Z][A-Z0-9_]*$",
    )]
    pub service_affiliation_code: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(name = "Value", max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::ACMPCA::CertificateAuthority`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UsageMode {
    /// `GENERAL_PURPOSE`
    #[formwork(name = "GENERAL_PURPOSE")]
    GeneralPurpose,
    /// `SERVICE_AFFILIATED`
    #[formwork(name = "SERVICE_AFFILIATED")]
    ServiceAffiliated,
    /// `SHORT_LIVED_CERTIFICATE`
    #[formwork(name = "SHORT_LIVED_CERTIFICATE")]
    ShortLivedCertificate,
}
