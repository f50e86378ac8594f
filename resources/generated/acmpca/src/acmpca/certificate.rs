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
    /// `ApiPassthrough`: `ApiPassthrough`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-certificate.html#cfn-acmpca-certificate-apipassthrough)
    #[formwork(name = "ApiPassthrough")]
    pub api_passthrough: Prop<ApiPassthrough>,
    /// `CertificateAuthorityArn`, required: `AcmpcaCertificateAuthorityArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-certificate.html#cfn-acmpca-certificate-certificateauthorityarn)
    #[formwork(name = "CertificateAuthorityArn", required)]
    pub certificate_authority_arn: Prop<accepts::AcmpcaCertificateAuthorityArn>,
    /// `CertificateSigningRequest`, required: text, at least 1 character. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-certificate.html#cfn-acmpca-certificate-certificatesigningrequest)
    #[formwork(name = "CertificateSigningRequest", required, min_length = 1)]
    pub certificate_signing_request: Prop<String>,
    /// `SigningAlgorithm`, required: text. Known values: `SHA256WITHECDSA`, `SHA256WITHRSA`, `SHA384WITHECDSA`, `SHA384WITHRSA`, `SHA512WITHECDSA`, `SHA512WITHRSA`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-certificate.html#cfn-acmpca-certificate-signingalgorithm)
    #[formwork(name = "SigningAlgorithm", required)]
    pub signing_algorithm: Prop<String>,
    /// `TemplateArn`: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-certificate.html#cfn-acmpca-certificate-templatearn)
    #[formwork(name = "TemplateArn")]
    pub template_arn: Prop<AnyArn>,
    /// `Validity`, required: `Validity`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-certificate.html#cfn-acmpca-certificate-validity)
    #[formwork(name = "Validity", required)]
    pub validity: Prop<Validity>,
    /// `ValidityNotBefore`: `Validity`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-acmpca-certificate.html#cfn-acmpca-certificate-validitynotbefore)
    #[formwork(name = "ValidityNotBefore")]
    pub validity_not_before: Prop<Validity>,
}

/// An object within `AWS::ACMPCA::Certificate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApiPassthrough {
    /// `Extensions`: `Extensions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-apipassthrough.html#cfn-acmpca-certificate-apipassthrough-extensions)
    #[formwork(name = "Extensions")]
    pub extensions: Prop<Extensions>,
    /// `Subject`: `Subject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-apipassthrough.html#cfn-acmpca-certificate-apipassthrough-subject)
    #[formwork(name = "Subject")]
    pub subject: Prop<Subject>,
}

/// An object within `AWS::ACMPCA::Certificate` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomAttribute {
    /// `ObjectIdentifier`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-customattribute.html#cfn-acmpca-certificate-customattribute-objectidentifier)
    #[formwork(name = "ObjectIdentifier", required)]
    pub object_identifier: Prop<String>,
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-customattribute.html#cfn-acmpca-certificate-customattribute-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::ACMPCA::Certificate`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomExtension {
    /// `Critical`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-customextension.html#cfn-acmpca-certificate-customextension-critical)
    #[formwork(name = "Critical")]
    pub critical: Prop<bool>,
    /// `ObjectIdentifier`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-customextension.html#cfn-acmpca-certificate-customextension-objectidentifier)
    #[formwork(name = "ObjectIdentifier", required)]
    pub object_identifier: Prop<String>,
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-customextension.html#cfn-acmpca-certificate-customextension-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::ACMPCA::Certificate`.
#[derive(Property)]
#[non_exhaustive]
pub struct EdiPartyName {
    /// `NameAssigner`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-edipartyname.html#cfn-acmpca-certificate-edipartyname-nameassigner)
    #[formwork(name = "NameAssigner", required)]
    pub name_assigner: Prop<String>,
    /// `PartyName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-edipartyname.html#cfn-acmpca-certificate-edipartyname-partyname)
    #[formwork(name = "PartyName", required)]
    pub party_name: Prop<String>,
}

/// An object within `AWS::ACMPCA::Certificate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExtendedKeyUsage {
    /// `ExtendedKeyUsageObjectIdentifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-extendedkeyusage.html#cfn-acmpca-certificate-extendedkeyusage-extendedkeyusageobjectidentifier)
    #[formwork(name = "ExtendedKeyUsageObjectIdentifier")]
    pub extended_key_usage_object_identifier: Prop<String>,
    /// `ExtendedKeyUsageType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-extendedkeyusage.html#cfn-acmpca-certificate-extendedkeyusage-extendedkeyusagetype)
    #[formwork(name = "ExtendedKeyUsageType")]
    pub extended_key_usage_type: Prop<String>,
}

/// An object within `AWS::ACMPCA::Certificate`.
#[derive(Property)]
#[non_exhaustive]
pub struct Extensions {
    /// `CertificatePolicies`: a list; each `PolicyInformation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-extensions.html#cfn-acmpca-certificate-extensions-certificatepolicies)
    #[formwork(name = "CertificatePolicies")]
    pub certificate_policies: Prop<Vec<PolicyInformation>>,
    /// `CustomExtensions`: a list; each `CustomExtension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-extensions.html#cfn-acmpca-certificate-extensions-customextensions)
    #[formwork(name = "CustomExtensions")]
    pub custom_extensions: Prop<Vec<CustomExtension>>,
    /// `ExtendedKeyUsage`: a list; each `ExtendedKeyUsage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-extensions.html#cfn-acmpca-certificate-extensions-extendedkeyusage)
    #[formwork(name = "ExtendedKeyUsage")]
    pub extended_key_usage: Prop<Vec<ExtendedKeyUsage>>,
    /// `KeyUsage`: `KeyUsage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-extensions.html#cfn-acmpca-certificate-extensions-keyusage)
    #[formwork(name = "KeyUsage")]
    pub key_usage: Prop<KeyUsage>,
    /// `SubjectAlternativeNames`: a list; each `GeneralName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-extensions.html#cfn-acmpca-certificate-extensions-subjectalternativenames)
    #[formwork(name = "SubjectAlternativeNames")]
    pub subject_alternative_names: Prop<Vec<GeneralName>>,
}

/// An object within `AWS::ACMPCA::Certificate`.
#[derive(Property)]
#[non_exhaustive]
pub struct GeneralName {
    /// `DirectoryName`: `Subject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-generalname.html#cfn-acmpca-certificate-generalname-directoryname)
    #[formwork(name = "DirectoryName")]
    pub directory_name: Prop<Subject>,
    /// `DnsName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-generalname.html#cfn-acmpca-certificate-generalname-dnsname)
    #[formwork(name = "DnsName")]
    pub dns_name: Prop<String>,
    /// `EdiPartyName`: `EdiPartyName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-generalname.html#cfn-acmpca-certificate-generalname-edipartyname)
    #[formwork(name = "EdiPartyName")]
    pub edi_party_name: Prop<EdiPartyName>,
    /// `IpAddress`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-generalname.html#cfn-acmpca-certificate-generalname-ipaddress)
    #[formwork(name = "IpAddress")]
    pub ip_address: Prop<String>,
    /// `OtherName`: `OtherName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-generalname.html#cfn-acmpca-certificate-generalname-othername)
    #[formwork(name = "OtherName")]
    pub other_name: Prop<OtherName>,
    /// `RegisteredId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-generalname.html#cfn-acmpca-certificate-generalname-registeredid)
    #[formwork(name = "RegisteredId")]
    pub registered_id: Prop<String>,
    /// `Rfc822Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-generalname.html#cfn-acmpca-certificate-generalname-rfc822name)
    #[formwork(name = "Rfc822Name")]
    pub rfc822_name: Prop<String>,
    /// `UniformResourceIdentifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-generalname.html#cfn-acmpca-certificate-generalname-uniformresourceidentifier)
    #[formwork(name = "UniformResourceIdentifier")]
    pub uniform_resource_identifier: Prop<String>,
}

/// An object within `AWS::ACMPCA::Certificate` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KeyUsage {
    /// `CRLSign`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-keyusage.html#cfn-acmpca-certificate-keyusage-crlsign)
    #[formwork(name = "CRLSign")]
    pub crl_sign: Prop<bool>,
    /// `DataEncipherment`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-keyusage.html#cfn-acmpca-certificate-keyusage-dataencipherment)
    #[formwork(name = "DataEncipherment")]
    pub data_encipherment: Prop<bool>,
    /// `DecipherOnly`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-keyusage.html#cfn-acmpca-certificate-keyusage-decipheronly)
    #[formwork(name = "DecipherOnly")]
    pub decipher_only: Prop<bool>,
    /// `DigitalSignature`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-keyusage.html#cfn-acmpca-certificate-keyusage-digitalsignature)
    #[formwork(name = "DigitalSignature")]
    pub digital_signature: Prop<bool>,
    /// `EncipherOnly`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-keyusage.html#cfn-acmpca-certificate-keyusage-encipheronly)
    #[formwork(name = "EncipherOnly")]
    pub encipher_only: Prop<bool>,
    /// `KeyAgreement`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-keyusage.html#cfn-acmpca-certificate-keyusage-keyagreement)
    #[formwork(name = "KeyAgreement")]
    pub key_agreement: Prop<bool>,
    /// `KeyCertSign`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-keyusage.html#cfn-acmpca-certificate-keyusage-keycertsign)
    #[formwork(name = "KeyCertSign")]
    pub key_cert_sign: Prop<bool>,
    /// `KeyEncipherment`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-keyusage.html#cfn-acmpca-certificate-keyusage-keyencipherment)
    #[formwork(name = "KeyEncipherment")]
    pub key_encipherment: Prop<bool>,
    /// `NonRepudiation`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-keyusage.html#cfn-acmpca-certificate-keyusage-nonrepudiation)
    #[formwork(name = "NonRepudiation")]
    pub non_repudiation: Prop<bool>,
}

/// An object within `AWS::ACMPCA::Certificate` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct OtherName {
    /// `TypeId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-othername.html#cfn-acmpca-certificate-othername-typeid)
    #[formwork(name = "TypeId", required)]
    pub type_id: Prop<String>,
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-othername.html#cfn-acmpca-certificate-othername-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::ACMPCA::Certificate`.
#[derive(Property)]
#[non_exhaustive]
pub struct PolicyInformation {
    /// `CertPolicyId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-policyinformation.html#cfn-acmpca-certificate-policyinformation-certpolicyid)
    #[formwork(name = "CertPolicyId", required)]
    pub cert_policy_id: Prop<String>,
    /// `PolicyQualifiers`: a list; each `PolicyQualifierInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-policyinformation.html#cfn-acmpca-certificate-policyinformation-policyqualifiers)
    #[formwork(name = "PolicyQualifiers")]
    pub policy_qualifiers: Prop<Vec<PolicyQualifierInfo>>,
}

/// An object within `AWS::ACMPCA::Certificate`.
#[derive(Property)]
#[non_exhaustive]
pub struct PolicyQualifierInfo {
    /// `PolicyQualifierId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-policyqualifierinfo.html#cfn-acmpca-certificate-policyqualifierinfo-policyqualifierid)
    #[formwork(name = "PolicyQualifierId", required)]
    pub policy_qualifier_id: Prop<String>,
    /// `Qualifier`, required: `Qualifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-policyqualifierinfo.html#cfn-acmpca-certificate-policyqualifierinfo-qualifier)
    #[formwork(name = "Qualifier", required)]
    pub qualifier: Prop<Qualifier>,
}

/// An object within `AWS::ACMPCA::Certificate`.
#[derive(Property)]
#[non_exhaustive]
pub struct Qualifier {
    /// `CpsUri`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-qualifier.html#cfn-acmpca-certificate-qualifier-cpsuri)
    #[formwork(name = "CpsUri", required)]
    pub cps_uri: Prop<String>,
}

/// An object within `AWS::ACMPCA::Certificate` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Subject {
    /// `CommonName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-subject.html#cfn-acmpca-certificate-subject-commonname)
    #[formwork(name = "CommonName")]
    pub common_name: Prop<String>,
    /// `Country`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-subject.html#cfn-acmpca-certificate-subject-country)
    #[formwork(name = "Country")]
    pub country: Prop<String>,
    /// `CustomAttributes`: a list; each `CustomAttribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-subject.html#cfn-acmpca-certificate-subject-customattributes)
    #[formwork(name = "CustomAttributes")]
    pub custom_attributes: Prop<Vec<CustomAttribute>>,
    /// `DistinguishedNameQualifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-subject.html#cfn-acmpca-certificate-subject-distinguishednamequalifier)
    #[formwork(name = "DistinguishedNameQualifier")]
    pub distinguished_name_qualifier: Prop<String>,
    /// `GenerationQualifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-subject.html#cfn-acmpca-certificate-subject-generationqualifier)
    #[formwork(name = "GenerationQualifier")]
    pub generation_qualifier: Prop<String>,
    /// `GivenName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-subject.html#cfn-acmpca-certificate-subject-givenname)
    #[formwork(name = "GivenName")]
    pub given_name: Prop<String>,
    /// `Initials`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-subject.html#cfn-acmpca-certificate-subject-initials)
    #[formwork(name = "Initials")]
    pub initials: Prop<String>,
    /// `Locality`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-subject.html#cfn-acmpca-certificate-subject-locality)
    #[formwork(name = "Locality")]
    pub locality: Prop<String>,
    /// `Organization`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-subject.html#cfn-acmpca-certificate-subject-organization)
    #[formwork(name = "Organization")]
    pub organization: Prop<String>,
    /// `OrganizationalUnit`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-subject.html#cfn-acmpca-certificate-subject-organizationalunit)
    #[formwork(name = "OrganizationalUnit")]
    pub organizational_unit: Prop<String>,
    /// `Pseudonym`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-subject.html#cfn-acmpca-certificate-subject-pseudonym)
    #[formwork(name = "Pseudonym")]
    pub pseudonym: Prop<String>,
    /// `SerialNumber`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-subject.html#cfn-acmpca-certificate-subject-serialnumber)
    #[formwork(name = "SerialNumber")]
    pub serial_number: Prop<String>,
    /// `State`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-subject.html#cfn-acmpca-certificate-subject-state)
    #[formwork(name = "State")]
    pub state: Prop<String>,
    /// `Surname`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-subject.html#cfn-acmpca-certificate-subject-surname)
    #[formwork(name = "Surname")]
    pub surname: Prop<String>,
    /// `Title`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-subject.html#cfn-acmpca-certificate-subject-title)
    #[formwork(name = "Title")]
    pub title: Prop<String>,
}

/// An object within `AWS::ACMPCA::Certificate`.
#[derive(Property)]
#[non_exhaustive]
pub struct Validity {
    /// `Type`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-validity.html#cfn-acmpca-certificate-validity-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
    /// `Value`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-acmpca-certificate-validity.html#cfn-acmpca-certificate-validity-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<f64>,
}
