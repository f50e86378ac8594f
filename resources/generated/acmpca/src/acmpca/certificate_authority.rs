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
    /// `CsrExtensions`: `CsrExtensions`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-certificateauthority.html#cfn-acmpca-certificateauthority-csrextensions)
    #[formwork(name = "CsrExtensions")]
    pub csr_extensions: Prop<CsrExtensions>,
    /// `KeyAlgorithm`, required: text. Known values: `EC_prime256v1`, `EC_secp384r1`, `RSA_2048`, `RSA_4096`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-certificateauthority.html#cfn-acmpca-certificateauthority-keyalgorithm)
    #[formwork(name = "KeyAlgorithm", required)]
    pub key_algorithm: Prop<String>,
    /// `KeyStorageSecurityStandard`: `KeyStorageSecurityStandard`. Variants: `CcpcLevel1OrHigher`, `Fips140_2Level2OrHigher`, `Fips140_2Level3OrHigher`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-certificateauthority.html#cfn-acmpca-certificateauthority-keystoragesecuritystandard)
    #[formwork(name = "KeyStorageSecurityStandard")]
    pub key_storage_security_standard: Prop<KeyStorageSecurityStandard>,
    /// `RevocationConfiguration`: `RevocationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-certificateauthority.html#cfn-acmpca-certificateauthority-revocationconfiguration)
    #[formwork(name = "RevocationConfiguration")]
    pub revocation_configuration: Prop<RevocationConfiguration>,
    /// `ServiceAffiliation`: `ServiceAffiliation`. A change replaces the resource.
    #[formwork(name = "ServiceAffiliation")]
    pub service_affiliation: Prop<ServiceAffiliation>,
    /// `SigningAlgorithm`, required: text. Known values: `SHA256WITHECDSA`, `SHA256WITHRSA`, `SHA384WITHECDSA`, `SHA384WITHRSA`, `SHA512WITHECDSA`, `SHA512WITHRSA`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-certificateauthority.html#cfn-acmpca-certificateauthority-signingalgorithm)
    #[formwork(name = "SigningAlgorithm", required)]
    pub signing_algorithm: Prop<String>,
    /// `Subject`, required: `Subject`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-certificateauthority.html#cfn-acmpca-certificateauthority-subject)
    #[formwork(name = "Subject", required)]
    pub subject: Prop<Subject>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-certificateauthority.html#cfn-acmpca-certificateauthority-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: text. Known values: `ROOT`, `SUBORDINATE`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-certificateauthority.html#cfn-acmpca-certificateauthority-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
    /// `UsageMode`: `UsageMode`. Variants: `GeneralPurpose`, `ServiceAffiliated`, `ShortLivedCertificate`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-certificateauthority.html#cfn-acmpca-certificateauthority-usagemode)
    #[formwork(name = "UsageMode")]
    pub usage_mode: Prop<UsageMode>,
}

/// An object within `AWS::ACMPCA::CertificateAuthority`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessDescription {
    /// `AccessLocation`, required: `GeneralName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-accessdescription.html#cfn-acmpca-certificateauthority-accessdescription-accesslocation)
    #[formwork(name = "AccessLocation", required)]
    pub access_location: Prop<GeneralName>,
    /// `AccessMethod`, required: `AccessMethod`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-accessdescription.html#cfn-acmpca-certificateauthority-accessdescription-accessmethod)
    #[formwork(name = "AccessMethod", required)]
    pub access_method: Prop<AccessMethod>,
}

/// An object within `AWS::ACMPCA::CertificateAuthority`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessMethod {
    /// `AccessMethodType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-accessmethod.html#cfn-acmpca-certificateauthority-accessmethod-accessmethodtype)
    #[formwork(name = "AccessMethodType")]
    pub access_method_type: Prop<String>,
    /// `CustomObjectIdentifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-accessmethod.html#cfn-acmpca-certificateauthority-accessmethod-customobjectidentifier)
    #[formwork(name = "CustomObjectIdentifier")]
    pub custom_object_identifier: Prop<String>,
}

/// An object within `AWS::ACMPCA::CertificateAuthority`.
#[derive(Property)]
#[non_exhaustive]
pub struct CrlConfiguration {
    /// `CrlDistributionPointExtensionConfiguration`: `CrlDistributionPointExtensionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-crlconfiguration.html#cfn-acmpca-certificateauthority-crlconfiguration-crldistributionpointextensionconfiguration)
    #[formwork(name = "CrlDistributionPointExtensionConfiguration")]
    pub crl_distribution_point_extension_configuration: Prop<CrlDistributionPointExtensionConfiguration>,
    /// `CrlType`: `CrlType`. Variants: `Complete`, `Partitioned`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-crlconfiguration.html#cfn-acmpca-certificateauthority-crlconfiguration-crltype)
    #[formwork(name = "CrlType")]
    pub crl_type: Prop<CrlType>,
    /// `CustomCname`: text, at most 253 characters, matching `^[-a-zA-Z0-9;/?:@&=+$,%_.!~*()']*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-crlconfiguration.html#cfn-acmpca-certificateauthority-crlconfiguration-customcname)
    #[formwork(name = "CustomCname", max_length = 253, pattern = "^[-a-zA-Z0-9;/?:@&=+$,%_.!~*()']*$")]
    pub custom_cname: Prop<String>,
    /// `CustomPath`: text, at most 253 characters, matching `^(/|[-a-zA-Z0-9;?:@&=+$,%_.!~*()']+(/[-a-zA-Z0-9;?:@&=+$,%_.!~*()']+)*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-crlconfiguration.html#cfn-acmpca-certificateauthority-crlconfiguration-custompath)
    #[formwork(
        name = "CustomPath", max_length = 253,
        pattern = "^(/|[-a-zA-Z0-9;?:@&=+$,%_.!~*()']+(/[-a-zA-Z0-9;?:@&=+$,%_.!~*()']+)*)$",
    )]
    pub custom_path: Prop<String>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-crlconfiguration.html#cfn-acmpca-certificateauthority-crlconfiguration-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `ExpirationInDays`: an integer, 1 to 5000, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-crlconfiguration.html#cfn-acmpca-certificateauthority-crlconfiguration-expirationindays)
    #[formwork(name = "ExpirationInDays", min = 1, max = 5000)]
    pub expiration_in_days: Prop<i64>,
    /// `S3BucketName`: `BucketName`, 3 to 255 characters, matching `^[-a-zA-Z0-9._/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-crlconfiguration.html#cfn-acmpca-certificateauthority-crlconfiguration-s3bucketname)
    #[formwork(name = "S3BucketName", min_length = 3, max_length = 255, pattern = "^[-a-zA-Z0-9._/]+$")]
    pub s3_bucket_name: Prop<accepts::BucketName>,
    /// `S3ObjectAcl`: `S3ObjectAcl`. Variants: `BucketOwnerFullControl`, `PublicRead`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-crlconfiguration.html#cfn-acmpca-certificateauthority-crlconfiguration-s3objectacl)
    #[formwork(name = "S3ObjectAcl")]
    pub s3_object_acl: Prop<S3ObjectAcl>,
}

/// An object within `AWS::ACMPCA::CertificateAuthority`.
#[derive(Property)]
#[non_exhaustive]
pub struct CrlDistributionPointExtensionConfiguration {
    /// `OmitExtension`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-crldistributionpointextensionconfiguration.html#cfn-acmpca-certificateauthority-crldistributionpointextensionconfiguration-omitextension)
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
    /// `KeyUsage`: `KeyUsage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-csrextensions.html#cfn-acmpca-certificateauthority-csrextensions-keyusage)
    #[formwork(name = "KeyUsage")]
    pub key_usage: Prop<KeyUsage>,
    /// `SubjectInformationAccess`: a list; each `AccessDescription`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-csrextensions.html#cfn-acmpca-certificateauthority-csrextensions-subjectinformationaccess)
    #[formwork(name = "SubjectInformationAccess")]
    pub subject_information_access: Prop<Vec<AccessDescription>>,
}

/// An object within `AWS::ACMPCA::CertificateAuthority`.
#[derive(Property)]
#[non_exhaustive]
pub struct EdiPartyName {
    /// `NameAssigner`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-edipartyname.html#cfn-acmpca-certificateauthority-edipartyname-nameassigner)
    #[formwork(name = "NameAssigner")]
    pub name_assigner: Prop<String>,
    /// `PartyName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-edipartyname.html#cfn-acmpca-certificateauthority-edipartyname-partyname)
    #[formwork(name = "PartyName", required)]
    pub party_name: Prop<String>,
}

/// An object within `AWS::ACMPCA::CertificateAuthority`.
#[derive(Property)]
#[non_exhaustive]
pub struct GeneralName {
    /// `DirectoryName`: `Subject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-generalname.html#cfn-acmpca-certificateauthority-generalname-directoryname)
    #[formwork(name = "DirectoryName")]
    pub directory_name: Prop<Subject>,
    /// `DnsName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-generalname.html#cfn-acmpca-certificateauthority-generalname-dnsname)
    #[formwork(name = "DnsName")]
    pub dns_name: Prop<String>,
    /// `EdiPartyName`: `EdiPartyName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-generalname.html#cfn-acmpca-certificateauthority-generalname-edipartyname)
    #[formwork(name = "EdiPartyName")]
    pub edi_party_name: Prop<EdiPartyName>,
    /// `IpAddress`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-generalname.html#cfn-acmpca-certificateauthority-generalname-ipaddress)
    #[formwork(name = "IpAddress")]
    pub ip_address: Prop<String>,
    /// `OtherName`: `OtherName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-generalname.html#cfn-acmpca-certificateauthority-generalname-othername)
    #[formwork(name = "OtherName")]
    pub other_name: Prop<OtherName>,
    /// `RegisteredId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-generalname.html#cfn-acmpca-certificateauthority-generalname-registeredid)
    #[formwork(name = "RegisteredId")]
    pub registered_id: Prop<String>,
    /// `Rfc822Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-generalname.html#cfn-acmpca-certificateauthority-generalname-rfc822name)
    #[formwork(name = "Rfc822Name")]
    pub rfc822_name: Prop<String>,
    /// `UniformResourceIdentifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-generalname.html#cfn-acmpca-certificateauthority-generalname-uniformresourceidentifier)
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
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-ocspconfiguration.html#cfn-acmpca-certificateauthority-ocspconfiguration-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `OcspCustomCname`: text, at most 253 characters, matching `^[-a-zA-Z0-9;/?:@&=+$,%_.!~*()']*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-ocspconfiguration.html#cfn-acmpca-certificateauthority-ocspconfiguration-ocspcustomcname)
    #[formwork(name = "OcspCustomCname", max_length = 253, pattern = "^[-a-zA-Z0-9;/?:@&=+$,%_.!~*()']*$")]
    pub ocsp_custom_cname: Prop<String>,
}

/// An object within `AWS::ACMPCA::CertificateAuthority`.
#[derive(Property)]
#[non_exhaustive]
pub struct RevocationConfiguration {
    /// `CrlConfiguration`: `CrlConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-revocationconfiguration.html#cfn-acmpca-certificateauthority-revocationconfiguration-crlconfiguration)
    #[formwork(name = "CrlConfiguration")]
    pub crl_configuration: Prop<CrlConfiguration>,
    /// `OcspConfiguration`: `OcspConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificateauthority-revocationconfiguration.html#cfn-acmpca-certificateauthority-revocationconfiguration-ocspconfiguration)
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
