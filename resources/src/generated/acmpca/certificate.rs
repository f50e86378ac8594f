// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ACMPCA::Certificate` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::ACMPCA::Certificate`.
///
/// It outlives its deletion: the certificate is not revoked and stays valid.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-certificate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ACMPCA::Certificate")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    certificate: String = "Certificate",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    survives_deletion = "the certificate is not revoked and stays valid",
    identifier("Arn", "CertificateAuthorityArn"),
    create_only(
        "ApiPassthrough", "CertificateAuthorityArn", "CertificateSigningRequest", "SigningAlgorithm",
        "TemplateArn", "Validity", "ValidityNotBefore",
    ),
    write_only(
        "ApiPassthrough", "CertificateSigningRequest", "SigningAlgorithm", "TemplateArn", "Validity",
        "ValidityNotBefore",
    ),
    ref_properties(),
    read_permissions("acm-pca:GetCertificate", "acm-pca:DescribeCertificateAuthority"),
)]
#[non_exhaustive]
pub struct Certificate {
    /// `ApiPassthrough`: `ApiPassthrough`. A change replaces the resource.
    #[formwork(name = "ApiPassthrough")]
    pub api_passthrough: Prop<ApiPassthrough>,
    /// `CertificateAuthorityArn`, required: `AcmpcaCertificateAuthorityArn`. A change replaces the
    /// resource.
    #[formwork(name = "CertificateAuthorityArn", required)]
    pub certificate_authority_arn: Prop<accepts::AcmpcaCertificateAuthorityArn>,
    /// `CertificateSigningRequest`, required: text, at least 1 character. A change replaces the resource.
    #[formwork(name = "CertificateSigningRequest", required, min_length = 1)]
    pub certificate_signing_request: Prop<String>,
    /// `SigningAlgorithm`, required: text. A change replaces the resource.
    #[formwork(name = "SigningAlgorithm", required)]
    pub signing_algorithm: Prop<String>,
    /// `TemplateArn`: an ARN. A change replaces the resource.
    #[formwork(name = "TemplateArn")]
    pub template_arn: Prop<AnyArn>,
    /// `Validity`, required: `Validity`. A change replaces the resource.
    #[formwork(name = "Validity", required)]
    pub validity: Prop<Validity>,
    /// `ValidityNotBefore`: `Validity`. A change replaces the resource.
    #[formwork(name = "ValidityNotBefore")]
    pub validity_not_before: Prop<Validity>,
}

/// An object within `AWS::ACMPCA::Certificate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApiPassthrough {
    /// `Extensions`: `Extensions`.
    #[formwork(name = "Extensions")]
    pub extensions: Prop<Extensions>,
    /// `Subject`: `Subject`.
    #[formwork(name = "Subject")]
    pub subject: Prop<Subject>,
}

/// An object within `AWS::ACMPCA::Certificate` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomAttribute {
    /// `ObjectIdentifier`, required: text.
    #[formwork(name = "ObjectIdentifier", required)]
    pub object_identifier: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::ACMPCA::Certificate`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomExtension {
    /// `Critical`: a boolean.
    #[formwork(name = "Critical")]
    pub critical: Prop<bool>,
    /// `ObjectIdentifier`, required: text.
    #[formwork(name = "ObjectIdentifier", required)]
    pub object_identifier: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::ACMPCA::Certificate`.
#[derive(Property)]
#[non_exhaustive]
pub struct EdiPartyName {
    /// `NameAssigner`, required: text.
    #[formwork(name = "NameAssigner", required)]
    pub name_assigner: Prop<String>,
    /// `PartyName`, required: text.
    #[formwork(name = "PartyName", required)]
    pub party_name: Prop<String>,
}

/// An object within `AWS::ACMPCA::Certificate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExtendedKeyUsage {
    /// `ExtendedKeyUsageObjectIdentifier`: text.
    #[formwork(name = "ExtendedKeyUsageObjectIdentifier")]
    pub extended_key_usage_object_identifier: Prop<String>,
    /// `ExtendedKeyUsageType`: text.
    #[formwork(name = "ExtendedKeyUsageType")]
    pub extended_key_usage_type: Prop<String>,
}

/// An object within `AWS::ACMPCA::Certificate`.
#[derive(Property)]
#[non_exhaustive]
pub struct Extensions {
    /// `CertificatePolicies`: a list; each `PolicyInformation`.
    #[formwork(name = "CertificatePolicies")]
    pub certificate_policies: Prop<Vec<PolicyInformation>>,
    /// `CustomExtensions`: a list; each `CustomExtension`.
    #[formwork(name = "CustomExtensions")]
    pub custom_extensions: Prop<Vec<CustomExtension>>,
    /// `ExtendedKeyUsage`: a list; each `ExtendedKeyUsage`.
    #[formwork(name = "ExtendedKeyUsage")]
    pub extended_key_usage: Prop<Vec<ExtendedKeyUsage>>,
    /// `KeyUsage`: `KeyUsage`.
    #[formwork(name = "KeyUsage")]
    pub key_usage: Prop<KeyUsage>,
    /// `SubjectAlternativeNames`: a list; each `GeneralName`.
    #[formwork(name = "SubjectAlternativeNames")]
    pub subject_alternative_names: Prop<Vec<GeneralName>>,
}

/// An object within `AWS::ACMPCA::Certificate`.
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

/// An object within `AWS::ACMPCA::Certificate` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KeyUsage {
    /// `CRLSign`: a boolean.
    #[formwork(name = "CRLSign")]
    pub crl_sign: Prop<bool>,
    /// `DataEncipherment`: a boolean.
    #[formwork(name = "DataEncipherment")]
    pub data_encipherment: Prop<bool>,
    /// `DecipherOnly`: a boolean.
    #[formwork(name = "DecipherOnly")]
    pub decipher_only: Prop<bool>,
    /// `DigitalSignature`: a boolean.
    #[formwork(name = "DigitalSignature")]
    pub digital_signature: Prop<bool>,
    /// `EncipherOnly`: a boolean.
    #[formwork(name = "EncipherOnly")]
    pub encipher_only: Prop<bool>,
    /// `KeyAgreement`: a boolean.
    #[formwork(name = "KeyAgreement")]
    pub key_agreement: Prop<bool>,
    /// `KeyCertSign`: a boolean.
    #[formwork(name = "KeyCertSign")]
    pub key_cert_sign: Prop<bool>,
    /// `KeyEncipherment`: a boolean.
    #[formwork(name = "KeyEncipherment")]
    pub key_encipherment: Prop<bool>,
    /// `NonRepudiation`: a boolean.
    #[formwork(name = "NonRepudiation")]
    pub non_repudiation: Prop<bool>,
}

/// An object within `AWS::ACMPCA::Certificate` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct OtherName {
    /// `TypeId`, required: text.
    #[formwork(name = "TypeId", required)]
    pub type_id: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::ACMPCA::Certificate`.
#[derive(Property)]
#[non_exhaustive]
pub struct PolicyInformation {
    /// `CertPolicyId`, required: text.
    #[formwork(name = "CertPolicyId", required)]
    pub cert_policy_id: Prop<String>,
    /// `PolicyQualifiers`: a list; each `PolicyQualifierInfo`.
    #[formwork(name = "PolicyQualifiers")]
    pub policy_qualifiers: Prop<Vec<PolicyQualifierInfo>>,
}

/// An object within `AWS::ACMPCA::Certificate`.
#[derive(Property)]
#[non_exhaustive]
pub struct PolicyQualifierInfo {
    /// `PolicyQualifierId`, required: text.
    #[formwork(name = "PolicyQualifierId", required)]
    pub policy_qualifier_id: Prop<String>,
    /// `Qualifier`, required: `Qualifier`.
    #[formwork(name = "Qualifier", required)]
    pub qualifier: Prop<Qualifier>,
}

/// An object within `AWS::ACMPCA::Certificate`.
#[derive(Property)]
#[non_exhaustive]
pub struct Qualifier {
    /// `CpsUri`, required: text.
    #[formwork(name = "CpsUri", required)]
    pub cps_uri: Prop<String>,
}

/// An object within `AWS::ACMPCA::Certificate` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Subject {
    /// `CommonName`: text.
    #[formwork(name = "CommonName")]
    pub common_name: Prop<String>,
    /// `Country`: text.
    #[formwork(name = "Country")]
    pub country: Prop<String>,
    /// `CustomAttributes`: a list; each `CustomAttribute`.
    #[formwork(name = "CustomAttributes")]
    pub custom_attributes: Prop<Vec<CustomAttribute>>,
    /// `DistinguishedNameQualifier`: text.
    #[formwork(name = "DistinguishedNameQualifier")]
    pub distinguished_name_qualifier: Prop<String>,
    /// `GenerationQualifier`: text.
    #[formwork(name = "GenerationQualifier")]
    pub generation_qualifier: Prop<String>,
    /// `GivenName`: text.
    #[formwork(name = "GivenName")]
    pub given_name: Prop<String>,
    /// `Initials`: text.
    #[formwork(name = "Initials")]
    pub initials: Prop<String>,
    /// `Locality`: text.
    #[formwork(name = "Locality")]
    pub locality: Prop<String>,
    /// `Organization`: text.
    #[formwork(name = "Organization")]
    pub organization: Prop<String>,
    /// `OrganizationalUnit`: text.
    #[formwork(name = "OrganizationalUnit")]
    pub organizational_unit: Prop<String>,
    /// `Pseudonym`: text.
    #[formwork(name = "Pseudonym")]
    pub pseudonym: Prop<String>,
    /// `SerialNumber`: text.
    #[formwork(name = "SerialNumber")]
    pub serial_number: Prop<String>,
    /// `State`: text.
    #[formwork(name = "State")]
    pub state: Prop<String>,
    /// `Surname`: text.
    #[formwork(name = "Surname")]
    pub surname: Prop<String>,
    /// `Title`: text.
    #[formwork(name = "Title")]
    pub title: Prop<String>,
}

/// An object within `AWS::ACMPCA::Certificate`.
#[derive(Property)]
#[non_exhaustive]
pub struct Validity {
    /// `Type`, required: text.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
    /// `Value`, required: a number.
    #[formwork(name = "Value", required)]
    pub value: Prop<f64>,
}
