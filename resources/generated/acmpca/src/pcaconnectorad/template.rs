// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::PCAConnectorAD::Template` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource, Token};

/// `AWS::PCAConnectorAD::Template`.
///
/// `Ref` gives its `TemplateArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorad-template.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::PCAConnectorAD::Template", reference = kinds::PcaConnectorAdTemplateArn)]
#[formwork(attributes(
    template_arn: kinds::PcaConnectorAdTemplateArn = "TemplateArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::PcaConnectorAdTemplateArn = Ref,
    accepts::PcaConnectorAdTemplateArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("TemplateArn"), create_only("ConnectorArn", "Name"),
    write_only("ReenrollAllCertificateHolders"), absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions("pca-connector-ad:GetTemplate", "pca-connector-ad:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Template {
    /// `ConnectorArn`, required: `PcaConnectorAdConnectorArn`, 5 to 200 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorad-template.html#cfn-pcaconnectorad-template-connectorarn)
    #[formwork(
        name = "ConnectorArn", required, min_length = 5, max_length = 200,
        pattern = r"^arn:[\w-]+:pca-connector-ad:[\w-]+:[0-9]+:connector\/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$",
    )]
    pub connector_arn: Prop<accepts::PcaConnectorAdConnectorArn>,
    /// `Definition`, required: `TemplateDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorad-template.html#cfn-pcaconnectorad-template-definition)
    #[formwork(name = "Definition", required)]
    pub definition: Prop<TemplateDefinition>,
    /// `Name`, required: text, 1 to 64 characters, matching `^(?!^\s+$)((?![\x5c'\x2b,;<=>#\x22])([\x20-\x7E]))+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorad-template.html#cfn-pcaconnectorad-template-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 64,
        pattern = r"^(?!^\s+$)((?![\x5c'\x2b,;<=>#\x22])([\x20-\x7E]))+$",
    )]
    pub name: Prop<String>,
    /// `ReenrollAllCertificateHolders`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorad-template.html#cfn-pcaconnectorad-template-reenrollallcertificateholders)
    #[formwork(name = "ReenrollAllCertificateHolders")]
    pub reenroll_all_certificate_holders: Prop<bool>,
    /// `Tags`: a map, keys matching `.+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorad-template.html#cfn-pcaconnectorad-template-tags)
    #[formwork(name = "Tags", key_pattern = ".+")]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApplicationPolicies {
    /// `Critical`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-applicationpolicies.html#cfn-pcaconnectorad-template-applicationpolicies-critical)
    #[formwork(name = "Critical")]
    pub critical: Prop<bool>,
    /// `Policies`, required: a list without repeats, 1 to 100 items; each `ApplicationPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-applicationpolicies.html#cfn-pcaconnectorad-template-applicationpolicies-policies)
    #[formwork(name = "Policies", required, min_items = 1, max_items = 100, unique_items)]
    pub policies: Prop<Vec<ApplicationPolicy>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ApplicationPolicy {
    /// `PolicyType`: `ApplicationPolicyType`. Variants: `AllApplicationPolicies`, `AnyPurpose`, `AttestationIdentityKeyCertificate`, `CertificateRequestAgent`, `ClientAuthentication`, `CodeSigning`, `CtlUsage`, `DigitalRights`, `DirectoryServiceEmailReplication`, `DisallowedList`, `DnsServerTrust`, `DocumentEncryption` and 55 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-applicationpolicy.html#cfn-pcaconnectorad-template-applicationpolicy-policytype)
    #[formwork(name = "PolicyType")]
    PolicyType(Token<ApplicationPolicyType>),
    /// `PolicyObjectIdentifier`: text, 1 to 64 characters, matching `^([0-2])\.([0-9]|([0-3][0-9]))(\.([0-9]+)){0,126}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-applicationpolicy.html#cfn-pcaconnectorad-template-applicationpolicy-policyobjectidentifier)
    #[formwork(
        name = "PolicyObjectIdentifier", min_length = 1, max_length = 64,
        pattern = r"^([0-2])\.([0-9]|([0-3][0-9]))(\.([0-9]+)){0,126}$",
    )]
    PolicyObjectIdentifier(Token<String>),
}

/// The listed values of some text within `AWS::PCAConnectorAD::Template`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApplicationPolicyType {
    /// `ALL_APPLICATION_POLICIES`
    #[formwork(name = "ALL_APPLICATION_POLICIES")]
    AllApplicationPolicies,
    /// `ANY_PURPOSE`
    #[formwork(name = "ANY_PURPOSE")]
    AnyPurpose,
    /// `ATTESTATION_IDENTITY_KEY_CERTIFICATE`
    #[formwork(name = "ATTESTATION_IDENTITY_KEY_CERTIFICATE")]
    AttestationIdentityKeyCertificate,
    /// `CERTIFICATE_REQUEST_AGENT`
    #[formwork(name = "CERTIFICATE_REQUEST_AGENT")]
    CertificateRequestAgent,
    /// `CLIENT_AUTHENTICATION`
    #[formwork(name = "CLIENT_AUTHENTICATION")]
    ClientAuthentication,
    /// `CODE_SIGNING`
    #[formwork(name = "CODE_SIGNING")]
    CodeSigning,
    /// `CTL_USAGE`
    #[formwork(name = "CTL_USAGE")]
    CtlUsage,
    /// `DIGITAL_RIGHTS`
    #[formwork(name = "DIGITAL_RIGHTS")]
    DigitalRights,
    /// `DIRECTORY_SERVICE_EMAIL_REPLICATION`
    #[formwork(name = "DIRECTORY_SERVICE_EMAIL_REPLICATION")]
    DirectoryServiceEmailReplication,
    /// `DISALLOWED_LIST`
    #[formwork(name = "DISALLOWED_LIST")]
    DisallowedList,
    /// `DNS_SERVER_TRUST`
    #[formwork(name = "DNS_SERVER_TRUST")]
    DnsServerTrust,
    /// `DOCUMENT_ENCRYPTION`
    #[formwork(name = "DOCUMENT_ENCRYPTION")]
    DocumentEncryption,
    /// `DOCUMENT_SIGNING`
    #[formwork(name = "DOCUMENT_SIGNING")]
    DocumentSigning,
    /// `DYNAMIC_CODE_GENERATOR`
    #[formwork(name = "DYNAMIC_CODE_GENERATOR")]
    DynamicCodeGenerator,
    /// `EARLY_LAUNCH_ANTIMALWARE_DRIVER`
    #[formwork(name = "EARLY_LAUNCH_ANTIMALWARE_DRIVER")]
    EarlyLaunchAntimalwareDriver,
    /// `EMBEDDED_WINDOWS_SYSTEM_COMPONENT_VERIFICATION`
    #[formwork(name = "EMBEDDED_WINDOWS_SYSTEM_COMPONENT_VERIFICATION")]
    EmbeddedWindowsSystemComponentVerification,
    /// `ENCLAVE`
    #[formwork(name = "ENCLAVE")]
    Enclave,
    /// `ENCRYPTING_FILE_SYSTEM`
    #[formwork(name = "ENCRYPTING_FILE_SYSTEM")]
    EncryptingFileSystem,
    /// `ENDORSEMENT_KEY_CERTIFICATE`
    #[formwork(name = "ENDORSEMENT_KEY_CERTIFICATE")]
    EndorsementKeyCertificate,
    /// `FILE_RECOVERY`
    #[formwork(name = "FILE_RECOVERY")]
    FileRecovery,
    /// `HAL_EXTENSION`
    #[formwork(name = "HAL_EXTENSION")]
    HalExtension,
    /// `IP_SECURITY_END_SYSTEM`
    #[formwork(name = "IP_SECURITY_END_SYSTEM")]
    IpSecurityEndSystem,
    /// `IP_SECURITY_IKE_INTERMEDIATE`
    #[formwork(name = "IP_SECURITY_IKE_INTERMEDIATE")]
    IpSecurityIkeIntermediate,
    /// `IP_SECURITY_TUNNEL_TERMINATION`
    #[formwork(name = "IP_SECURITY_TUNNEL_TERMINATION")]
    IpSecurityTunnelTermination,
    /// `IP_SECURITY_USER`
    #[formwork(name = "IP_SECURITY_USER")]
    IpSecurityUser,
    /// `ISOLATED_USER_MODE`
    #[formwork(name = "ISOLATED_USER_MODE")]
    IsolatedUserMode,
    /// `KDC_AUTHENTICATION`
    #[formwork(name = "KDC_AUTHENTICATION")]
    KdcAuthentication,
    /// `KERNEL_MODE_CODE_SIGNING`
    #[formwork(name = "KERNEL_MODE_CODE_SIGNING")]
    KernelModeCodeSigning,
    /// `KEY_PACK_LICENSES`
    #[formwork(name = "KEY_PACK_LICENSES")]
    KeyPackLicenses,
    /// `KEY_RECOVERY`
    #[formwork(name = "KEY_RECOVERY")]
    KeyRecovery,
    /// `KEY_RECOVERY_AGENT`
    #[formwork(name = "KEY_RECOVERY_AGENT")]
    KeyRecoveryAgent,
    /// `LICENSE_SERVER_VERIFICATION`
    #[formwork(name = "LICENSE_SERVER_VERIFICATION")]
    LicenseServerVerification,
    /// `LIFETIME_SIGNING`
    #[formwork(name = "LIFETIME_SIGNING")]
    LifetimeSigning,
    /// `MICROSOFT_PUBLISHER`
    #[formwork(name = "MICROSOFT_PUBLISHER")]
    MicrosoftPublisher,
    /// `MICROSOFT_TIME_STAMPING`
    #[formwork(name = "MICROSOFT_TIME_STAMPING")]
    MicrosoftTimeStamping,
    /// `MICROSOFT_TRUST_LIST_SIGNING`
    #[formwork(name = "MICROSOFT_TRUST_LIST_SIGNING")]
    MicrosoftTrustListSigning,
    /// `OCSP_SIGNING`
    #[formwork(name = "OCSP_SIGNING")]
    OcspSigning,
    /// `OEM_WINDOWS_SYSTEM_COMPONENT_VERIFICATION`
    #[formwork(name = "OEM_WINDOWS_SYSTEM_COMPONENT_VERIFICATION")]
    OemWindowsSystemComponentVerification,
    /// `PLATFORM_CERTIFICATE`
    #[formwork(name = "PLATFORM_CERTIFICATE")]
    PlatformCertificate,
    /// `PREVIEW_BUILD_SIGNING`
    #[formwork(name = "PREVIEW_BUILD_SIGNING")]
    PreviewBuildSigning,
    /// `PRIVATE_KEY_ARCHIVAL`
    #[formwork(name = "PRIVATE_KEY_ARCHIVAL")]
    PrivateKeyArchival,
    /// `PROTECTED_PROCESS_LIGHT_VERIFICATION`
    #[formwork(name = "PROTECTED_PROCESS_LIGHT_VERIFICATION")]
    ProtectedProcessLightVerification,
    /// `PROTECTED_PROCESS_VERIFICATION`
    #[formwork(name = "PROTECTED_PROCESS_VERIFICATION")]
    ProtectedProcessVerification,
    /// `QUALIFIED_SUBORDINATION`
    #[formwork(name = "QUALIFIED_SUBORDINATION")]
    QualifiedSubordination,
    /// `REVOKED_LIST_SIGNER`
    #[formwork(name = "REVOKED_LIST_SIGNER")]
    RevokedListSigner,
    /// `ROOT_PROGRAM_AUTO_UPDATE_CA_REVOCATION`
    #[formwork(name = "ROOT_PROGRAM_AUTO_UPDATE_CA_REVOCATION")]
    RootProgramAutoUpdateCaRevocation,
    /// `ROOT_PROGRAM_AUTO_UPDATE_END_REVOCATION`
    #[formwork(name = "ROOT_PROGRAM_AUTO_UPDATE_END_REVOCATION")]
    RootProgramAutoUpdateEndRevocation,
    /// `ROOT_PROGRAM_NO_OSCP_FAILOVER_TO_CRL`
    #[formwork(name = "ROOT_PROGRAM_NO_OSCP_FAILOVER_TO_CRL")]
    RootProgramNoOscpFailoverToCrl,
    /// `ROOT_LIST_SIGNER`
    #[formwork(name = "ROOT_LIST_SIGNER")]
    RootListSigner,
    /// `SECURE_EMAIL`
    #[formwork(name = "SECURE_EMAIL")]
    SecureEmail,
    /// `SERVER_AUTHENTICATION`
    #[formwork(name = "SERVER_AUTHENTICATION")]
    ServerAuthentication,
    /// `SMART_CARD_LOGIN`
    #[formwork(name = "SMART_CARD_LOGIN")]
    SmartCardLogin,
    /// `SPC_ENCRYPTED_DIGEST_RETRY_COUNT`
    #[formwork(name = "SPC_ENCRYPTED_DIGEST_RETRY_COUNT")]
    SpcEncryptedDigestRetryCount,
    /// `SPC_RELAXED_PE_MARKER_CHECK`
    #[formwork(name = "SPC_RELAXED_PE_MARKER_CHECK")]
    SpcRelaxedPeMarkerCheck,
    /// `TIME_STAMPING`
    #[formwork(name = "TIME_STAMPING")]
    TimeStamping,
    /// `WINDOWS_HARDWARE_DRIVER_ATTESTED_VERIFICATION`
    #[formwork(name = "WINDOWS_HARDWARE_DRIVER_ATTESTED_VERIFICATION")]
    WindowsHardwareDriverAttestedVerification,
    /// `WINDOWS_HARDWARE_DRIVER_EXTENDED_VERIFICATION`
    #[formwork(name = "WINDOWS_HARDWARE_DRIVER_EXTENDED_VERIFICATION")]
    WindowsHardwareDriverExtendedVerification,
    /// `WINDOWS_HARDWARE_DRIVER_VERIFICATION`
    #[formwork(name = "WINDOWS_HARDWARE_DRIVER_VERIFICATION")]
    WindowsHardwareDriverVerification,
    /// `WINDOWS_HELLO_RECOVERY_KEY_ENCRYPTION`
    #[formwork(name = "WINDOWS_HELLO_RECOVERY_KEY_ENCRYPTION")]
    WindowsHelloRecoveryKeyEncryption,
    /// `WINDOWS_KITS_COMPONENT`
    #[formwork(name = "WINDOWS_KITS_COMPONENT")]
    WindowsKitsComponent,
    /// `WINDOWS_RT_VERIFICATION`
    #[formwork(name = "WINDOWS_RT_VERIFICATION")]
    WindowsRtVerification,
    /// `WINDOWS_SOFTWARE_EXTENSION_VERIFICATION`
    #[formwork(name = "WINDOWS_SOFTWARE_EXTENSION_VERIFICATION")]
    WindowsSoftwareExtensionVerification,
    /// `WINDOWS_STORE`
    #[formwork(name = "WINDOWS_STORE")]
    WindowsStore,
    /// `WINDOWS_SYSTEM_COMPONENT_VERIFICATION`
    #[formwork(name = "WINDOWS_SYSTEM_COMPONENT_VERIFICATION")]
    WindowsSystemComponentVerification,
    /// `WINDOWS_TCB_COMPONENT`
    #[formwork(name = "WINDOWS_TCB_COMPONENT")]
    WindowsTcbComponent,
    /// `WINDOWS_THIRD_PARTY_APPLICATION_COMPONENT`
    #[formwork(name = "WINDOWS_THIRD_PARTY_APPLICATION_COMPONENT")]
    WindowsThirdPartyApplicationComponent,
    /// `WINDOWS_UPDATE`
    #[formwork(name = "WINDOWS_UPDATE")]
    WindowsUpdate,
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct CertificateValidity {
    /// `RenewalPeriod`, required: `ValidityPeriod`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-certificatevalidity.html#cfn-pcaconnectorad-template-certificatevalidity-renewalperiod)
    #[formwork(name = "RenewalPeriod", required)]
    pub renewal_period: Prop<ValidityPeriod>,
    /// `ValidityPeriod`, required: `ValidityPeriod`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-certificatevalidity.html#cfn-pcaconnectorad-template-certificatevalidity-validityperiod)
    #[formwork(name = "ValidityPeriod", required)]
    pub validity_period: Prop<ValidityPeriod>,
}

/// The listed values of some text within `AWS::PCAConnectorAD::Template`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ClientCompatibilityV2 {
    /// `WINDOWS_SERVER_2003`
    #[formwork(name = "WINDOWS_SERVER_2003")]
    WindowsServer2003,
    /// `WINDOWS_SERVER_2008`
    #[formwork(name = "WINDOWS_SERVER_2008")]
    WindowsServer2008,
    /// `WINDOWS_SERVER_2008_R2`
    #[formwork(name = "WINDOWS_SERVER_2008_R2")]
    WindowsServer2008R2,
    /// `WINDOWS_SERVER_2012`
    #[formwork(name = "WINDOWS_SERVER_2012")]
    WindowsServer2012,
    /// `WINDOWS_SERVER_2012_R2`
    #[formwork(name = "WINDOWS_SERVER_2012_R2")]
    WindowsServer2012R2,
    /// `WINDOWS_SERVER_2016`
    #[formwork(name = "WINDOWS_SERVER_2016")]
    WindowsServer2016,
}

/// The listed values of some text within `AWS::PCAConnectorAD::Template`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ClientCompatibilityV3 {
    /// `WINDOWS_SERVER_2008`
    #[formwork(name = "WINDOWS_SERVER_2008")]
    WindowsServer2008,
    /// `WINDOWS_SERVER_2008_R2`
    #[formwork(name = "WINDOWS_SERVER_2008_R2")]
    WindowsServer2008R2,
    /// `WINDOWS_SERVER_2012`
    #[formwork(name = "WINDOWS_SERVER_2012")]
    WindowsServer2012,
    /// `WINDOWS_SERVER_2012_R2`
    #[formwork(name = "WINDOWS_SERVER_2012_R2")]
    WindowsServer2012R2,
    /// `WINDOWS_SERVER_2016`
    #[formwork(name = "WINDOWS_SERVER_2016")]
    WindowsServer2016,
}

/// The listed values of some text within `AWS::PCAConnectorAD::Template`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ClientCompatibilityV4 {
    /// `WINDOWS_SERVER_2012`
    #[formwork(name = "WINDOWS_SERVER_2012")]
    WindowsServer2012,
    /// `WINDOWS_SERVER_2012_R2`
    #[formwork(name = "WINDOWS_SERVER_2012_R2")]
    WindowsServer2012R2,
    /// `WINDOWS_SERVER_2016`
    #[formwork(name = "WINDOWS_SERVER_2016")]
    WindowsServer2016,
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct EnrollmentFlagsV2 {
    /// `EnableKeyReuseOnNtTokenKeysetStorageFull`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-enrollmentflagsv2.html#cfn-pcaconnectorad-template-enrollmentflagsv2-enablekeyreuseonnttokenkeysetstoragefull)
    #[formwork(name = "EnableKeyReuseOnNtTokenKeysetStorageFull")]
    pub enable_key_reuse_on_nt_token_keyset_storage_full: Prop<bool>,
    /// `IncludeSymmetricAlgorithms`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-enrollmentflagsv2.html#cfn-pcaconnectorad-template-enrollmentflagsv2-includesymmetricalgorithms)
    #[formwork(name = "IncludeSymmetricAlgorithms")]
    pub include_symmetric_algorithms: Prop<bool>,
    /// `NoSecurityExtension`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-enrollmentflagsv2.html#cfn-pcaconnectorad-template-enrollmentflagsv2-nosecurityextension)
    #[formwork(name = "NoSecurityExtension")]
    pub no_security_extension: Prop<bool>,
    /// `RemoveInvalidCertificateFromPersonalStore`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-enrollmentflagsv2.html#cfn-pcaconnectorad-template-enrollmentflagsv2-removeinvalidcertificatefrompersonalstore)
    #[formwork(name = "RemoveInvalidCertificateFromPersonalStore")]
    pub remove_invalid_certificate_from_personal_store: Prop<bool>,
    /// `UserInteractionRequired`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-enrollmentflagsv2.html#cfn-pcaconnectorad-template-enrollmentflagsv2-userinteractionrequired)
    #[formwork(name = "UserInteractionRequired")]
    pub user_interaction_required: Prop<bool>,
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct EnrollmentFlagsV3 {
    /// `EnableKeyReuseOnNtTokenKeysetStorageFull`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-enrollmentflagsv3.html#cfn-pcaconnectorad-template-enrollmentflagsv3-enablekeyreuseonnttokenkeysetstoragefull)
    #[formwork(name = "EnableKeyReuseOnNtTokenKeysetStorageFull")]
    pub enable_key_reuse_on_nt_token_keyset_storage_full: Prop<bool>,
    /// `IncludeSymmetricAlgorithms`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-enrollmentflagsv3.html#cfn-pcaconnectorad-template-enrollmentflagsv3-includesymmetricalgorithms)
    #[formwork(name = "IncludeSymmetricAlgorithms")]
    pub include_symmetric_algorithms: Prop<bool>,
    /// `NoSecurityExtension`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-enrollmentflagsv3.html#cfn-pcaconnectorad-template-enrollmentflagsv3-nosecurityextension)
    #[formwork(name = "NoSecurityExtension")]
    pub no_security_extension: Prop<bool>,
    /// `RemoveInvalidCertificateFromPersonalStore`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-enrollmentflagsv3.html#cfn-pcaconnectorad-template-enrollmentflagsv3-removeinvalidcertificatefrompersonalstore)
    #[formwork(name = "RemoveInvalidCertificateFromPersonalStore")]
    pub remove_invalid_certificate_from_personal_store: Prop<bool>,
    /// `UserInteractionRequired`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-enrollmentflagsv3.html#cfn-pcaconnectorad-template-enrollmentflagsv3-userinteractionrequired)
    #[formwork(name = "UserInteractionRequired")]
    pub user_interaction_required: Prop<bool>,
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct EnrollmentFlagsV4 {
    /// `EnableKeyReuseOnNtTokenKeysetStorageFull`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-enrollmentflagsv4.html#cfn-pcaconnectorad-template-enrollmentflagsv4-enablekeyreuseonnttokenkeysetstoragefull)
    #[formwork(name = "EnableKeyReuseOnNtTokenKeysetStorageFull")]
    pub enable_key_reuse_on_nt_token_keyset_storage_full: Prop<bool>,
    /// `IncludeSymmetricAlgorithms`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-enrollmentflagsv4.html#cfn-pcaconnectorad-template-enrollmentflagsv4-includesymmetricalgorithms)
    #[formwork(name = "IncludeSymmetricAlgorithms")]
    pub include_symmetric_algorithms: Prop<bool>,
    /// `NoSecurityExtension`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-enrollmentflagsv4.html#cfn-pcaconnectorad-template-enrollmentflagsv4-nosecurityextension)
    #[formwork(name = "NoSecurityExtension")]
    pub no_security_extension: Prop<bool>,
    /// `RemoveInvalidCertificateFromPersonalStore`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-enrollmentflagsv4.html#cfn-pcaconnectorad-template-enrollmentflagsv4-removeinvalidcertificatefrompersonalstore)
    #[formwork(name = "RemoveInvalidCertificateFromPersonalStore")]
    pub remove_invalid_certificate_from_personal_store: Prop<bool>,
    /// `UserInteractionRequired`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-enrollmentflagsv4.html#cfn-pcaconnectorad-template-enrollmentflagsv4-userinteractionrequired)
    #[formwork(name = "UserInteractionRequired")]
    pub user_interaction_required: Prop<bool>,
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExtensionsV2 {
    /// `ApplicationPolicies`: `ApplicationPolicies`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-extensionsv2.html#cfn-pcaconnectorad-template-extensionsv2-applicationpolicies)
    #[formwork(name = "ApplicationPolicies")]
    pub application_policies: Prop<ApplicationPolicies>,
    /// `KeyUsage`, required: `KeyUsage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-extensionsv2.html#cfn-pcaconnectorad-template-extensionsv2-keyusage)
    #[formwork(name = "KeyUsage", required)]
    pub key_usage: Prop<KeyUsage>,
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExtensionsV3 {
    /// `ApplicationPolicies`: `ApplicationPolicies`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-extensionsv3.html#cfn-pcaconnectorad-template-extensionsv3-applicationpolicies)
    #[formwork(name = "ApplicationPolicies")]
    pub application_policies: Prop<ApplicationPolicies>,
    /// `KeyUsage`, required: `KeyUsage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-extensionsv3.html#cfn-pcaconnectorad-template-extensionsv3-keyusage)
    #[formwork(name = "KeyUsage", required)]
    pub key_usage: Prop<KeyUsage>,
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExtensionsV4 {
    /// `ApplicationPolicies`: `ApplicationPolicies`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-extensionsv4.html#cfn-pcaconnectorad-template-extensionsv4-applicationpolicies)
    #[formwork(name = "ApplicationPolicies")]
    pub application_policies: Prop<ApplicationPolicies>,
    /// `KeyUsage`, required: `KeyUsage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-extensionsv4.html#cfn-pcaconnectorad-template-extensionsv4-keyusage)
    #[formwork(name = "KeyUsage", required)]
    pub key_usage: Prop<KeyUsage>,
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct GeneralFlagsV2 {
    /// `AutoEnrollment`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-generalflagsv2.html#cfn-pcaconnectorad-template-generalflagsv2-autoenrollment)
    #[formwork(name = "AutoEnrollment")]
    pub auto_enrollment: Prop<bool>,
    /// `MachineType`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-generalflagsv2.html#cfn-pcaconnectorad-template-generalflagsv2-machinetype)
    #[formwork(name = "MachineType")]
    pub machine_type: Prop<bool>,
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct GeneralFlagsV3 {
    /// `AutoEnrollment`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-generalflagsv3.html#cfn-pcaconnectorad-template-generalflagsv3-autoenrollment)
    #[formwork(name = "AutoEnrollment")]
    pub auto_enrollment: Prop<bool>,
    /// `MachineType`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-generalflagsv3.html#cfn-pcaconnectorad-template-generalflagsv3-machinetype)
    #[formwork(name = "MachineType")]
    pub machine_type: Prop<bool>,
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct GeneralFlagsV4 {
    /// `AutoEnrollment`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-generalflagsv4.html#cfn-pcaconnectorad-template-generalflagsv4-autoenrollment)
    #[formwork(name = "AutoEnrollment")]
    pub auto_enrollment: Prop<bool>,
    /// `MachineType`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-generalflagsv4.html#cfn-pcaconnectorad-template-generalflagsv4-machinetype)
    #[formwork(name = "MachineType")]
    pub machine_type: Prop<bool>,
}

/// The listed values of some text within `AWS::PCAConnectorAD::Template`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HashAlgorithm {
    /// `SHA256`
    #[formwork(name = "SHA256")]
    Sha256,
    /// `SHA384`
    #[formwork(name = "SHA384")]
    Sha384,
    /// `SHA512`
    #[formwork(name = "SHA512")]
    Sha512,
}

/// The listed values of some text within `AWS::PCAConnectorAD::Template`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KeySpec {
    /// `KEY_EXCHANGE`
    #[formwork(name = "KEY_EXCHANGE")]
    KeyExchange,
    /// `SIGNATURE`
    #[formwork(name = "SIGNATURE")]
    Signature,
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct KeyUsage {
    /// `Critical`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-keyusage.html#cfn-pcaconnectorad-template-keyusage-critical)
    #[formwork(name = "Critical")]
    pub critical: Prop<bool>,
    /// `UsageFlags`, required: `KeyUsageFlags`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-keyusage.html#cfn-pcaconnectorad-template-keyusage-usageflags)
    #[formwork(name = "UsageFlags", required)]
    pub usage_flags: Prop<KeyUsageFlags>,
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct KeyUsageFlags {
    /// `DataEncipherment`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-keyusageflags.html#cfn-pcaconnectorad-template-keyusageflags-dataencipherment)
    #[formwork(name = "DataEncipherment")]
    pub data_encipherment: Prop<bool>,
    /// `DigitalSignature`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-keyusageflags.html#cfn-pcaconnectorad-template-keyusageflags-digitalsignature)
    #[formwork(name = "DigitalSignature")]
    pub digital_signature: Prop<bool>,
    /// `KeyAgreement`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-keyusageflags.html#cfn-pcaconnectorad-template-keyusageflags-keyagreement)
    #[formwork(name = "KeyAgreement")]
    pub key_agreement: Prop<bool>,
    /// `KeyEncipherment`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-keyusageflags.html#cfn-pcaconnectorad-template-keyusageflags-keyencipherment)
    #[formwork(name = "KeyEncipherment")]
    pub key_encipherment: Prop<bool>,
    /// `NonRepudiation`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-keyusageflags.html#cfn-pcaconnectorad-template-keyusageflags-nonrepudiation)
    #[formwork(name = "NonRepudiation")]
    pub non_repudiation: Prop<bool>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum KeyUsageProperty {
    /// `PropertyType`: `KeyUsagePropertyType`. Variants: `All`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-keyusageproperty.html#cfn-pcaconnectorad-template-keyusageproperty-propertytype)
    #[formwork(name = "PropertyType")]
    PropertyType(Token<KeyUsagePropertyType>),
    /// `PropertyFlags`: `KeyUsagePropertyFlags`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-keyusageproperty.html#cfn-pcaconnectorad-template-keyusageproperty-propertyflags)
    #[formwork(name = "PropertyFlags")]
    PropertyFlags(Token<KeyUsagePropertyFlags>),
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct KeyUsagePropertyFlags {
    /// `Decrypt`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-keyusagepropertyflags.html#cfn-pcaconnectorad-template-keyusagepropertyflags-decrypt)
    #[formwork(name = "Decrypt")]
    pub decrypt: Prop<bool>,
    /// `KeyAgreement`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-keyusagepropertyflags.html#cfn-pcaconnectorad-template-keyusagepropertyflags-keyagreement)
    #[formwork(name = "KeyAgreement")]
    pub key_agreement: Prop<bool>,
    /// `Sign`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-keyusagepropertyflags.html#cfn-pcaconnectorad-template-keyusagepropertyflags-sign)
    #[formwork(name = "Sign")]
    pub sign: Prop<bool>,
}

/// The listed values of some text within `AWS::PCAConnectorAD::Template`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KeyUsagePropertyType {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
}

/// The listed values of some text within `AWS::PCAConnectorAD::Template`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PrivateKeyAlgorithm {
    /// `RSA`
    #[formwork(name = "RSA")]
    Rsa,
    /// `ECDH_P256`
    #[formwork(name = "ECDH_P256")]
    EcdhP256,
    /// `ECDH_P384`
    #[formwork(name = "ECDH_P384")]
    EcdhP384,
    /// `ECDH_P521`
    #[formwork(name = "ECDH_P521")]
    EcdhP521,
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrivateKeyAttributesV2 {
    /// `CryptoProviders`: a list without repeats, 1 to 100 items; each text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyattributesv2.html#cfn-pcaconnectorad-template-privatekeyattributesv2-cryptoproviders)
    #[formwork(
        name = "CryptoProviders", min_items = 1, max_items = 100, unique_items,
        items(min_length = 1, max_length = 100),
    )]
    pub crypto_providers: Prop<Vec<String>>,
    /// `KeySpec`, required: `KeySpec`. Variants: `KeyExchange`, `Signature`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyattributesv2.html#cfn-pcaconnectorad-template-privatekeyattributesv2-keyspec)
    #[formwork(name = "KeySpec", required)]
    pub key_spec: Prop<KeySpec>,
    /// `MinimalKeyLength`, required: a number, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyattributesv2.html#cfn-pcaconnectorad-template-privatekeyattributesv2-minimalkeylength)
    #[formwork(name = "MinimalKeyLength", required, min = 1)]
    pub minimal_key_length: Prop<f64>,
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrivateKeyAttributesV3 {
    /// `Algorithm`, required: `PrivateKeyAlgorithm`. Variants: `Rsa`, `EcdhP256`, `EcdhP384`, `EcdhP521`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyattributesv3.html#cfn-pcaconnectorad-template-privatekeyattributesv3-algorithm)
    #[formwork(name = "Algorithm", required)]
    pub algorithm: Prop<PrivateKeyAlgorithm>,
    /// `CryptoProviders`: a list without repeats, 1 to 100 items; each text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyattributesv3.html#cfn-pcaconnectorad-template-privatekeyattributesv3-cryptoproviders)
    #[formwork(
        name = "CryptoProviders", min_items = 1, max_items = 100, unique_items,
        items(min_length = 1, max_length = 100),
    )]
    pub crypto_providers: Prop<Vec<String>>,
    /// `KeySpec`, required: `KeySpec`. Variants: `KeyExchange`, `Signature`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyattributesv3.html#cfn-pcaconnectorad-template-privatekeyattributesv3-keyspec)
    #[formwork(name = "KeySpec", required)]
    pub key_spec: Prop<KeySpec>,
    /// `KeyUsageProperty`, required: `KeyUsageProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyattributesv3.html#cfn-pcaconnectorad-template-privatekeyattributesv3-keyusageproperty)
    #[formwork(name = "KeyUsageProperty", required)]
    pub key_usage_property: Prop<KeyUsageProperty>,
    /// `MinimalKeyLength`, required: a number, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyattributesv3.html#cfn-pcaconnectorad-template-privatekeyattributesv3-minimalkeylength)
    #[formwork(name = "MinimalKeyLength", required, min = 1)]
    pub minimal_key_length: Prop<f64>,
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrivateKeyAttributesV4 {
    /// `Algorithm`: `PrivateKeyAlgorithm`. Variants: `Rsa`, `EcdhP256`, `EcdhP384`, `EcdhP521`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyattributesv4.html#cfn-pcaconnectorad-template-privatekeyattributesv4-algorithm)
    #[formwork(name = "Algorithm")]
    pub algorithm: Prop<PrivateKeyAlgorithm>,
    /// `CryptoProviders`: a list without repeats, 1 to 100 items; each text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyattributesv4.html#cfn-pcaconnectorad-template-privatekeyattributesv4-cryptoproviders)
    #[formwork(
        name = "CryptoProviders", min_items = 1, max_items = 100, unique_items,
        items(min_length = 1, max_length = 100),
    )]
    pub crypto_providers: Prop<Vec<String>>,
    /// `KeySpec`, required: `KeySpec`. Variants: `KeyExchange`, `Signature`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyattributesv4.html#cfn-pcaconnectorad-template-privatekeyattributesv4-keyspec)
    #[formwork(name = "KeySpec", required)]
    pub key_spec: Prop<KeySpec>,
    /// `KeyUsageProperty`: `KeyUsageProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyattributesv4.html#cfn-pcaconnectorad-template-privatekeyattributesv4-keyusageproperty)
    #[formwork(name = "KeyUsageProperty")]
    pub key_usage_property: Prop<KeyUsageProperty>,
    /// `MinimalKeyLength`, required: a number, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyattributesv4.html#cfn-pcaconnectorad-template-privatekeyattributesv4-minimalkeylength)
    #[formwork(name = "MinimalKeyLength", required, min = 1)]
    pub minimal_key_length: Prop<f64>,
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrivateKeyFlagsV2 {
    /// `ClientVersion`, required: `ClientCompatibilityV2`. Variants: `WindowsServer2003`, `WindowsServer2008`, `WindowsServer2008R2`, `WindowsServer2012`, `WindowsServer2012R2`, `WindowsServer2016`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyflagsv2.html#cfn-pcaconnectorad-template-privatekeyflagsv2-clientversion)
    #[formwork(name = "ClientVersion", required)]
    pub client_version: Prop<ClientCompatibilityV2>,
    /// `ExportableKey`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyflagsv2.html#cfn-pcaconnectorad-template-privatekeyflagsv2-exportablekey)
    #[formwork(name = "ExportableKey")]
    pub exportable_key: Prop<bool>,
    /// `StrongKeyProtectionRequired`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyflagsv2.html#cfn-pcaconnectorad-template-privatekeyflagsv2-strongkeyprotectionrequired)
    #[formwork(name = "StrongKeyProtectionRequired")]
    pub strong_key_protection_required: Prop<bool>,
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrivateKeyFlagsV3 {
    /// `ClientVersion`, required: `ClientCompatibilityV3`. Variants: `WindowsServer2008`, `WindowsServer2008R2`, `WindowsServer2012`, `WindowsServer2012R2`, `WindowsServer2016`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyflagsv3.html#cfn-pcaconnectorad-template-privatekeyflagsv3-clientversion)
    #[formwork(name = "ClientVersion", required)]
    pub client_version: Prop<ClientCompatibilityV3>,
    /// `ExportableKey`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyflagsv3.html#cfn-pcaconnectorad-template-privatekeyflagsv3-exportablekey)
    #[formwork(name = "ExportableKey")]
    pub exportable_key: Prop<bool>,
    /// `RequireAlternateSignatureAlgorithm`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyflagsv3.html#cfn-pcaconnectorad-template-privatekeyflagsv3-requirealternatesignaturealgorithm)
    #[formwork(name = "RequireAlternateSignatureAlgorithm")]
    pub require_alternate_signature_algorithm: Prop<bool>,
    /// `StrongKeyProtectionRequired`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyflagsv3.html#cfn-pcaconnectorad-template-privatekeyflagsv3-strongkeyprotectionrequired)
    #[formwork(name = "StrongKeyProtectionRequired")]
    pub strong_key_protection_required: Prop<bool>,
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrivateKeyFlagsV4 {
    /// `ClientVersion`, required: `ClientCompatibilityV4`. Variants: `WindowsServer2012`, `WindowsServer2012R2`, `WindowsServer2016`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyflagsv4.html#cfn-pcaconnectorad-template-privatekeyflagsv4-clientversion)
    #[formwork(name = "ClientVersion", required)]
    pub client_version: Prop<ClientCompatibilityV4>,
    /// `ExportableKey`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyflagsv4.html#cfn-pcaconnectorad-template-privatekeyflagsv4-exportablekey)
    #[formwork(name = "ExportableKey")]
    pub exportable_key: Prop<bool>,
    /// `RequireAlternateSignatureAlgorithm`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyflagsv4.html#cfn-pcaconnectorad-template-privatekeyflagsv4-requirealternatesignaturealgorithm)
    #[formwork(name = "RequireAlternateSignatureAlgorithm")]
    pub require_alternate_signature_algorithm: Prop<bool>,
    /// `RequireSameKeyRenewal`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyflagsv4.html#cfn-pcaconnectorad-template-privatekeyflagsv4-requiresamekeyrenewal)
    #[formwork(name = "RequireSameKeyRenewal")]
    pub require_same_key_renewal: Prop<bool>,
    /// `StrongKeyProtectionRequired`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyflagsv4.html#cfn-pcaconnectorad-template-privatekeyflagsv4-strongkeyprotectionrequired)
    #[formwork(name = "StrongKeyProtectionRequired")]
    pub strong_key_protection_required: Prop<bool>,
    /// `UseLegacyProvider`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-privatekeyflagsv4.html#cfn-pcaconnectorad-template-privatekeyflagsv4-uselegacyprovider)
    #[formwork(name = "UseLegacyProvider")]
    pub use_legacy_provider: Prop<bool>,
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct SubjectNameFlagsV2 {
    /// `RequireCommonName`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv2.html#cfn-pcaconnectorad-template-subjectnameflagsv2-requirecommonname)
    #[formwork(name = "RequireCommonName")]
    pub require_common_name: Prop<bool>,
    /// `RequireDirectoryPath`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv2.html#cfn-pcaconnectorad-template-subjectnameflagsv2-requiredirectorypath)
    #[formwork(name = "RequireDirectoryPath")]
    pub require_directory_path: Prop<bool>,
    /// `RequireDnsAsCn`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv2.html#cfn-pcaconnectorad-template-subjectnameflagsv2-requirednsascn)
    #[formwork(name = "RequireDnsAsCn")]
    pub require_dns_as_cn: Prop<bool>,
    /// `RequireEmail`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv2.html#cfn-pcaconnectorad-template-subjectnameflagsv2-requireemail)
    #[formwork(name = "RequireEmail")]
    pub require_email: Prop<bool>,
    /// `SanRequireDirectoryGuid`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv2.html#cfn-pcaconnectorad-template-subjectnameflagsv2-sanrequiredirectoryguid)
    #[formwork(name = "SanRequireDirectoryGuid")]
    pub san_require_directory_guid: Prop<bool>,
    /// `SanRequireDns`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv2.html#cfn-pcaconnectorad-template-subjectnameflagsv2-sanrequiredns)
    #[formwork(name = "SanRequireDns")]
    pub san_require_dns: Prop<bool>,
    /// `SanRequireDomainDns`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv2.html#cfn-pcaconnectorad-template-subjectnameflagsv2-sanrequiredomaindns)
    #[formwork(name = "SanRequireDomainDns")]
    pub san_require_domain_dns: Prop<bool>,
    /// `SanRequireEmail`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv2.html#cfn-pcaconnectorad-template-subjectnameflagsv2-sanrequireemail)
    #[formwork(name = "SanRequireEmail")]
    pub san_require_email: Prop<bool>,
    /// `SanRequireSpn`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv2.html#cfn-pcaconnectorad-template-subjectnameflagsv2-sanrequirespn)
    #[formwork(name = "SanRequireSpn")]
    pub san_require_spn: Prop<bool>,
    /// `SanRequireUpn`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv2.html#cfn-pcaconnectorad-template-subjectnameflagsv2-sanrequireupn)
    #[formwork(name = "SanRequireUpn")]
    pub san_require_upn: Prop<bool>,
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct SubjectNameFlagsV3 {
    /// `RequireCommonName`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv3.html#cfn-pcaconnectorad-template-subjectnameflagsv3-requirecommonname)
    #[formwork(name = "RequireCommonName")]
    pub require_common_name: Prop<bool>,
    /// `RequireDirectoryPath`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv3.html#cfn-pcaconnectorad-template-subjectnameflagsv3-requiredirectorypath)
    #[formwork(name = "RequireDirectoryPath")]
    pub require_directory_path: Prop<bool>,
    /// `RequireDnsAsCn`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv3.html#cfn-pcaconnectorad-template-subjectnameflagsv3-requirednsascn)
    #[formwork(name = "RequireDnsAsCn")]
    pub require_dns_as_cn: Prop<bool>,
    /// `RequireEmail`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv3.html#cfn-pcaconnectorad-template-subjectnameflagsv3-requireemail)
    #[formwork(name = "RequireEmail")]
    pub require_email: Prop<bool>,
    /// `SanRequireDirectoryGuid`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv3.html#cfn-pcaconnectorad-template-subjectnameflagsv3-sanrequiredirectoryguid)
    #[formwork(name = "SanRequireDirectoryGuid")]
    pub san_require_directory_guid: Prop<bool>,
    /// `SanRequireDns`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv3.html#cfn-pcaconnectorad-template-subjectnameflagsv3-sanrequiredns)
    #[formwork(name = "SanRequireDns")]
    pub san_require_dns: Prop<bool>,
    /// `SanRequireDomainDns`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv3.html#cfn-pcaconnectorad-template-subjectnameflagsv3-sanrequiredomaindns)
    #[formwork(name = "SanRequireDomainDns")]
    pub san_require_domain_dns: Prop<bool>,
    /// `SanRequireEmail`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv3.html#cfn-pcaconnectorad-template-subjectnameflagsv3-sanrequireemail)
    #[formwork(name = "SanRequireEmail")]
    pub san_require_email: Prop<bool>,
    /// `SanRequireSpn`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv3.html#cfn-pcaconnectorad-template-subjectnameflagsv3-sanrequirespn)
    #[formwork(name = "SanRequireSpn")]
    pub san_require_spn: Prop<bool>,
    /// `SanRequireUpn`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv3.html#cfn-pcaconnectorad-template-subjectnameflagsv3-sanrequireupn)
    #[formwork(name = "SanRequireUpn")]
    pub san_require_upn: Prop<bool>,
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct SubjectNameFlagsV4 {
    /// `RequireCommonName`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv4.html#cfn-pcaconnectorad-template-subjectnameflagsv4-requirecommonname)
    #[formwork(name = "RequireCommonName")]
    pub require_common_name: Prop<bool>,
    /// `RequireDirectoryPath`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv4.html#cfn-pcaconnectorad-template-subjectnameflagsv4-requiredirectorypath)
    #[formwork(name = "RequireDirectoryPath")]
    pub require_directory_path: Prop<bool>,
    /// `RequireDnsAsCn`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv4.html#cfn-pcaconnectorad-template-subjectnameflagsv4-requirednsascn)
    #[formwork(name = "RequireDnsAsCn")]
    pub require_dns_as_cn: Prop<bool>,
    /// `RequireEmail`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv4.html#cfn-pcaconnectorad-template-subjectnameflagsv4-requireemail)
    #[formwork(name = "RequireEmail")]
    pub require_email: Prop<bool>,
    /// `SanRequireDirectoryGuid`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv4.html#cfn-pcaconnectorad-template-subjectnameflagsv4-sanrequiredirectoryguid)
    #[formwork(name = "SanRequireDirectoryGuid")]
    pub san_require_directory_guid: Prop<bool>,
    /// `SanRequireDns`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv4.html#cfn-pcaconnectorad-template-subjectnameflagsv4-sanrequiredns)
    #[formwork(name = "SanRequireDns")]
    pub san_require_dns: Prop<bool>,
    /// `SanRequireDomainDns`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv4.html#cfn-pcaconnectorad-template-subjectnameflagsv4-sanrequiredomaindns)
    #[formwork(name = "SanRequireDomainDns")]
    pub san_require_domain_dns: Prop<bool>,
    /// `SanRequireEmail`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv4.html#cfn-pcaconnectorad-template-subjectnameflagsv4-sanrequireemail)
    #[formwork(name = "SanRequireEmail")]
    pub san_require_email: Prop<bool>,
    /// `SanRequireSpn`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv4.html#cfn-pcaconnectorad-template-subjectnameflagsv4-sanrequirespn)
    #[formwork(name = "SanRequireSpn")]
    pub san_require_spn: Prop<bool>,
    /// `SanRequireUpn`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-subjectnameflagsv4.html#cfn-pcaconnectorad-template-subjectnameflagsv4-sanrequireupn)
    #[formwork(name = "SanRequireUpn")]
    pub san_require_upn: Prop<bool>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum TemplateDefinition {
    /// `TemplateV2`: `TemplateV2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatedefinition.html#cfn-pcaconnectorad-template-templatedefinition-templatev2)
    #[formwork(name = "TemplateV2")]
    TemplateV2(Token<TemplateV2>),
    /// `TemplateV3`: `TemplateV3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatedefinition.html#cfn-pcaconnectorad-template-templatedefinition-templatev3)
    #[formwork(name = "TemplateV3")]
    TemplateV3(Token<TemplateV3>),
    /// `TemplateV4`: `TemplateV4`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatedefinition.html#cfn-pcaconnectorad-template-templatedefinition-templatev4)
    #[formwork(name = "TemplateV4")]
    TemplateV4(Token<TemplateV4>),
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct TemplateV2 {
    /// `CertificateValidity`, required: `CertificateValidity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev2.html#cfn-pcaconnectorad-template-templatev2-certificatevalidity)
    #[formwork(name = "CertificateValidity", required)]
    pub certificate_validity: Prop<CertificateValidity>,
    /// `EnrollmentFlags`, required: `EnrollmentFlagsV2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev2.html#cfn-pcaconnectorad-template-templatev2-enrollmentflags)
    #[formwork(name = "EnrollmentFlags", required)]
    pub enrollment_flags: Prop<EnrollmentFlagsV2>,
    /// `Extensions`, required: `ExtensionsV2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev2.html#cfn-pcaconnectorad-template-templatev2-extensions)
    #[formwork(name = "Extensions", required)]
    pub extensions: Prop<ExtensionsV2>,
    /// `GeneralFlags`, required: `GeneralFlagsV2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev2.html#cfn-pcaconnectorad-template-templatev2-generalflags)
    #[formwork(name = "GeneralFlags", required)]
    pub general_flags: Prop<GeneralFlagsV2>,
    /// `PrivateKeyAttributes`, required: `PrivateKeyAttributesV2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev2.html#cfn-pcaconnectorad-template-templatev2-privatekeyattributes)
    #[formwork(name = "PrivateKeyAttributes", required)]
    pub private_key_attributes: Prop<PrivateKeyAttributesV2>,
    /// `PrivateKeyFlags`, required: `PrivateKeyFlagsV2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev2.html#cfn-pcaconnectorad-template-templatev2-privatekeyflags)
    #[formwork(name = "PrivateKeyFlags", required)]
    pub private_key_flags: Prop<PrivateKeyFlagsV2>,
    /// `SubjectNameFlags`, required: `SubjectNameFlagsV2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev2.html#cfn-pcaconnectorad-template-templatev2-subjectnameflags)
    #[formwork(name = "SubjectNameFlags", required)]
    pub subject_name_flags: Prop<SubjectNameFlagsV2>,
    /// `SupersededTemplates`: a list without repeats, 1 to 100 items; each text, 1 to 64 characters, matching `^(?!^\s+$)((?![\x5c'\x2b,;<=>#\x22])([\x20-\x7E]))+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev2.html#cfn-pcaconnectorad-template-templatev2-supersededtemplates)
    #[formwork(
        name = "SupersededTemplates", min_items = 1, max_items = 100, unique_items,
        items(min_length = 1, max_length = 64, pattern = r"^(?!^\s+$)((?![\x5c'\x2b,;<=>#\x22])([\x20-\x7E]))+$"),
    )]
    pub superseded_templates: Prop<Vec<String>>,
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct TemplateV3 {
    /// `CertificateValidity`, required: `CertificateValidity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev3.html#cfn-pcaconnectorad-template-templatev3-certificatevalidity)
    #[formwork(name = "CertificateValidity", required)]
    pub certificate_validity: Prop<CertificateValidity>,
    /// `EnrollmentFlags`, required: `EnrollmentFlagsV3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev3.html#cfn-pcaconnectorad-template-templatev3-enrollmentflags)
    #[formwork(name = "EnrollmentFlags", required)]
    pub enrollment_flags: Prop<EnrollmentFlagsV3>,
    /// `Extensions`, required: `ExtensionsV3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev3.html#cfn-pcaconnectorad-template-templatev3-extensions)
    #[formwork(name = "Extensions", required)]
    pub extensions: Prop<ExtensionsV3>,
    /// `GeneralFlags`, required: `GeneralFlagsV3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev3.html#cfn-pcaconnectorad-template-templatev3-generalflags)
    #[formwork(name = "GeneralFlags", required)]
    pub general_flags: Prop<GeneralFlagsV3>,
    /// `HashAlgorithm`, required: `HashAlgorithm`. Variants: `Sha256`, `Sha384`, `Sha512`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev3.html#cfn-pcaconnectorad-template-templatev3-hashalgorithm)
    #[formwork(name = "HashAlgorithm", required)]
    pub hash_algorithm: Prop<HashAlgorithm>,
    /// `PrivateKeyAttributes`, required: `PrivateKeyAttributesV3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev3.html#cfn-pcaconnectorad-template-templatev3-privatekeyattributes)
    #[formwork(name = "PrivateKeyAttributes", required)]
    pub private_key_attributes: Prop<PrivateKeyAttributesV3>,
    /// `PrivateKeyFlags`, required: `PrivateKeyFlagsV3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev3.html#cfn-pcaconnectorad-template-templatev3-privatekeyflags)
    #[formwork(name = "PrivateKeyFlags", required)]
    pub private_key_flags: Prop<PrivateKeyFlagsV3>,
    /// `SubjectNameFlags`, required: `SubjectNameFlagsV3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev3.html#cfn-pcaconnectorad-template-templatev3-subjectnameflags)
    #[formwork(name = "SubjectNameFlags", required)]
    pub subject_name_flags: Prop<SubjectNameFlagsV3>,
    /// `SupersededTemplates`: a list without repeats, 1 to 100 items; each text, 1 to 64 characters, matching `^(?!^\s+$)((?![\x5c'\x2b,;<=>#\x22])([\x20-\x7E]))+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev3.html#cfn-pcaconnectorad-template-templatev3-supersededtemplates)
    #[formwork(
        name = "SupersededTemplates", min_items = 1, max_items = 100, unique_items,
        items(min_length = 1, max_length = 64, pattern = r"^(?!^\s+$)((?![\x5c'\x2b,;<=>#\x22])([\x20-\x7E]))+$"),
    )]
    pub superseded_templates: Prop<Vec<String>>,
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct TemplateV4 {
    /// `CertificateValidity`, required: `CertificateValidity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev4.html#cfn-pcaconnectorad-template-templatev4-certificatevalidity)
    #[formwork(name = "CertificateValidity", required)]
    pub certificate_validity: Prop<CertificateValidity>,
    /// `EnrollmentFlags`, required: `EnrollmentFlagsV4`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev4.html#cfn-pcaconnectorad-template-templatev4-enrollmentflags)
    #[formwork(name = "EnrollmentFlags", required)]
    pub enrollment_flags: Prop<EnrollmentFlagsV4>,
    /// `Extensions`, required: `ExtensionsV4`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev4.html#cfn-pcaconnectorad-template-templatev4-extensions)
    #[formwork(name = "Extensions", required)]
    pub extensions: Prop<ExtensionsV4>,
    /// `GeneralFlags`, required: `GeneralFlagsV4`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev4.html#cfn-pcaconnectorad-template-templatev4-generalflags)
    #[formwork(name = "GeneralFlags", required)]
    pub general_flags: Prop<GeneralFlagsV4>,
    /// `HashAlgorithm`: `HashAlgorithm`. Variants: `Sha256`, `Sha384`, `Sha512`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev4.html#cfn-pcaconnectorad-template-templatev4-hashalgorithm)
    #[formwork(name = "HashAlgorithm")]
    pub hash_algorithm: Prop<HashAlgorithm>,
    /// `PrivateKeyAttributes`, required: `PrivateKeyAttributesV4`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev4.html#cfn-pcaconnectorad-template-templatev4-privatekeyattributes)
    #[formwork(name = "PrivateKeyAttributes", required)]
    pub private_key_attributes: Prop<PrivateKeyAttributesV4>,
    /// `PrivateKeyFlags`, required: `PrivateKeyFlagsV4`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev4.html#cfn-pcaconnectorad-template-templatev4-privatekeyflags)
    #[formwork(name = "PrivateKeyFlags", required)]
    pub private_key_flags: Prop<PrivateKeyFlagsV4>,
    /// `SubjectNameFlags`, required: `SubjectNameFlagsV4`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev4.html#cfn-pcaconnectorad-template-templatev4-subjectnameflags)
    #[formwork(name = "SubjectNameFlags", required)]
    pub subject_name_flags: Prop<SubjectNameFlagsV4>,
    /// `SupersededTemplates`: a list without repeats, 1 to 100 items; each text, 1 to 64 characters, matching `^(?!^\s+$)((?![\x5c'\x2b,;<=>#\x22])([\x20-\x7E]))+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-templatev4.html#cfn-pcaconnectorad-template-templatev4-supersededtemplates)
    #[formwork(
        name = "SupersededTemplates", min_items = 1, max_items = 100, unique_items,
        items(min_length = 1, max_length = 64, pattern = r"^(?!^\s+$)((?![\x5c'\x2b,;<=>#\x22])([\x20-\x7E]))+$"),
    )]
    pub superseded_templates: Prop<Vec<String>>,
}

/// An object within `AWS::PCAConnectorAD::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct ValidityPeriod {
    /// `Period`, required: a number, 1 to 8766000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-validityperiod.html#cfn-pcaconnectorad-template-validityperiod-period)
    #[formwork(name = "Period", required, min = 1, max = 8766000)]
    pub period: Prop<f64>,
    /// `PeriodType`, required: `ValidityPeriodType`. Variants: `Hours`, `Days`, `Weeks`, `Months`, `Years`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-template-validityperiod.html#cfn-pcaconnectorad-template-validityperiod-periodtype)
    #[formwork(name = "PeriodType", required)]
    pub period_type: Prop<ValidityPeriodType>,
}

/// The listed values of some text within `AWS::PCAConnectorAD::Template`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ValidityPeriodType {
    /// `HOURS`
    #[formwork(name = "HOURS")]
    Hours,
    /// `DAYS`
    #[formwork(name = "DAYS")]
    Days,
    /// `WEEKS`
    #[formwork(name = "WEEKS")]
    Weeks,
    /// `MONTHS`
    #[formwork(name = "MONTHS")]
    Months,
    /// `YEARS`
    #[formwork(name = "YEARS")]
    Years,
}
