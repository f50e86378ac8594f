// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::PaymentCryptography::Key` and its property types.

use crate::kinds;
use formwork::{Enum, Json, Prop, Property, Resource};

/// `AWS::PaymentCryptography::Key`.
///
/// `Ref` gives its `KeyIdentifier`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-paymentcryptography-key.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::PaymentCryptography::Key", reference = kinds::OtherId)]
#[formwork(attributes(
    key_identifier: kinds::OtherId = "KeyIdentifier",
    key_origin: String = "KeyOrigin",
    key_state: String = "KeyState",
    replication_status: Json = "ReplicationStatus",
))]
#[formwork(
    stateful, tags = "Tags", identifier("KeyIdentifier"), write_only("ReplicationRegions"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "payment-cryptography:GetKey", "payment-cryptography:ListTagsForResource",
        "payment-cryptography:GetResourcePolicy",
    ),
)]
#[non_exhaustive]
pub struct Key {
    /// `DeriveKeyUsage`: `DeriveKeyUsage`. Variants: `Tr31B0BaseDerivationKey`, `Tr31C0CardVerificationKey`, `Tr31D0SymmetricDataEncryptionKey`, `Tr31E0EmvMkeyAppCryptograms`, `Tr31E1EmvMkeyConfidentiality`, `Tr31E2EmvMkeyIntegrity`, `Tr31E4EmvMkeyDynamicNumbers`, `Tr31E5EmvMkeyCardPersonalization`, `Tr31E6EmvMkeyOther`, `Tr31K0KeyEncryptionKey`, `Tr31K1KeyBlockProtectionKey`, `Tr31M3Iso9797_3MacKey` and 7 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-paymentcryptography-key.html#cfn-paymentcryptography-key-derivekeyusage)
    #[formwork(name = "DeriveKeyUsage")]
    pub derive_key_usage: Prop<DeriveKeyUsage>,
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-paymentcryptography-key.html#cfn-paymentcryptography-key-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `Exportable`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-paymentcryptography-key.html#cfn-paymentcryptography-key-exportable)
    #[formwork(name = "Exportable", required)]
    pub exportable: Prop<bool>,
    /// `KeyAttributes`, required: `KeyAttributesProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-paymentcryptography-key.html#cfn-paymentcryptography-key-keyattributes)
    #[formwork(name = "KeyAttributes", required)]
    pub key_attributes: Prop<KeyAttributesProperty>,
    /// `KeyCheckValueAlgorithm`: `KeyCheckValueAlgorithm`. Variants: `Cmac`, `AnsiX9_24`, `Hmac`, `Sha1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-paymentcryptography-key.html#cfn-paymentcryptography-key-keycheckvaluealgorithm)
    #[formwork(name = "KeyCheckValueAlgorithm")]
    pub key_check_value_algorithm: Prop<KeyCheckValueAlgorithm>,
    /// `Policy`: text, 1 to 20480 characters, matching `^[\u0009\u000A\u000D\u0020-\u00FF]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-paymentcryptography-key.html#cfn-paymentcryptography-key-policy)
    #[formwork(
        name = "Policy", min_length = 1, max_length = 20480,
        pattern = r"^[\u0009\u000A\u000D\u0020-\u00FF]+$",
    )]
    pub policy: Prop<String>,
    /// `ReplicationRegions`: a list; each text, matching `^[a-z]{2}-[a-z]{1,16}-[0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-paymentcryptography-key.html#cfn-paymentcryptography-key-replicationregions)
    #[formwork(name = "ReplicationRegions", items(pattern = "^[a-z]{2}-[a-z]{1,16}-[0-9]+$"))]
    pub replication_regions: Prop<Vec<String>>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-paymentcryptography-key.html#cfn-paymentcryptography-key-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::PaymentCryptography::Key`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeriveKeyUsage {
    /// `TR31_B0_BASE_DERIVATION_KEY`
    #[formwork(name = "TR31_B0_BASE_DERIVATION_KEY")]
    Tr31B0BaseDerivationKey,
    /// `TR31_C0_CARD_VERIFICATION_KEY`
    #[formwork(name = "TR31_C0_CARD_VERIFICATION_KEY")]
    Tr31C0CardVerificationKey,
    /// `TR31_D0_SYMMETRIC_DATA_ENCRYPTION_KEY`
    #[formwork(name = "TR31_D0_SYMMETRIC_DATA_ENCRYPTION_KEY")]
    Tr31D0SymmetricDataEncryptionKey,
    /// `TR31_E0_EMV_MKEY_APP_CRYPTOGRAMS`
    #[formwork(name = "TR31_E0_EMV_MKEY_APP_CRYPTOGRAMS")]
    Tr31E0EmvMkeyAppCryptograms,
    /// `TR31_E1_EMV_MKEY_CONFIDENTIALITY`
    #[formwork(name = "TR31_E1_EMV_MKEY_CONFIDENTIALITY")]
    Tr31E1EmvMkeyConfidentiality,
    /// `TR31_E2_EMV_MKEY_INTEGRITY`
    #[formwork(name = "TR31_E2_EMV_MKEY_INTEGRITY")]
    Tr31E2EmvMkeyIntegrity,
    /// `TR31_E4_EMV_MKEY_DYNAMIC_NUMBERS`
    #[formwork(name = "TR31_E4_EMV_MKEY_DYNAMIC_NUMBERS")]
    Tr31E4EmvMkeyDynamicNumbers,
    /// `TR31_E5_EMV_MKEY_CARD_PERSONALIZATION`
    #[formwork(name = "TR31_E5_EMV_MKEY_CARD_PERSONALIZATION")]
    Tr31E5EmvMkeyCardPersonalization,
    /// `TR31_E6_EMV_MKEY_OTHER`
    #[formwork(name = "TR31_E6_EMV_MKEY_OTHER")]
    Tr31E6EmvMkeyOther,
    /// `TR31_K0_KEY_ENCRYPTION_KEY`
    #[formwork(name = "TR31_K0_KEY_ENCRYPTION_KEY")]
    Tr31K0KeyEncryptionKey,
    /// `TR31_K1_KEY_BLOCK_PROTECTION_KEY`
    #[formwork(name = "TR31_K1_KEY_BLOCK_PROTECTION_KEY")]
    Tr31K1KeyBlockProtectionKey,
    /// `TR31_M3_ISO_9797_3_MAC_KEY`
    #[formwork(name = "TR31_M3_ISO_9797_3_MAC_KEY")]
    Tr31M3Iso9797_3MacKey,
    /// `TR31_M1_ISO_9797_1_MAC_KEY`
    #[formwork(name = "TR31_M1_ISO_9797_1_MAC_KEY")]
    Tr31M1Iso9797_1MacKey,
    /// `TR31_M6_ISO_9797_5_CMAC_KEY`
    #[formwork(name = "TR31_M6_ISO_9797_5_CMAC_KEY")]
    Tr31M6Iso9797_5CmacKey,
    /// `TR31_M7_HMAC_KEY`
    #[formwork(name = "TR31_M7_HMAC_KEY")]
    Tr31M7HmacKey,
    /// `TR31_P0_PIN_ENCRYPTION_KEY`
    #[formwork(name = "TR31_P0_PIN_ENCRYPTION_KEY")]
    Tr31P0PinEncryptionKey,
    /// `TR31_P1_PIN_GENERATION_KEY`
    #[formwork(name = "TR31_P1_PIN_GENERATION_KEY")]
    Tr31P1PinGenerationKey,
    /// `TR31_V1_IBM3624_PIN_VERIFICATION_KEY`
    #[formwork(name = "TR31_V1_IBM3624_PIN_VERIFICATION_KEY")]
    Tr31V1Ibm3624PinVerificationKey,
    /// `TR31_V2_VISA_PIN_VERIFICATION_KEY`
    #[formwork(name = "TR31_V2_VISA_PIN_VERIFICATION_KEY")]
    Tr31V2VisaPinVerificationKey,
}

/// The listed values of some text within `AWS::PaymentCryptography::Key`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KeyAlgorithm {
    /// `TDES_2KEY`
    #[formwork(name = "TDES_2KEY")]
    Tdes2Key,
    /// `TDES_3KEY`
    #[formwork(name = "TDES_3KEY")]
    Tdes3Key,
    /// `AES_128`
    #[formwork(name = "AES_128")]
    Aes128,
    /// `AES_192`
    #[formwork(name = "AES_192")]
    Aes192,
    /// `AES_256`
    #[formwork(name = "AES_256")]
    Aes256,
    /// `HMAC_SHA256`
    #[formwork(name = "HMAC_SHA256")]
    HmacSha256,
    /// `HMAC_SHA384`
    #[formwork(name = "HMAC_SHA384")]
    HmacSha384,
    /// `HMAC_SHA512`
    #[formwork(name = "HMAC_SHA512")]
    HmacSha512,
    /// `HMAC_SHA224`
    #[formwork(name = "HMAC_SHA224")]
    HmacSha224,
    /// `RSA_2048`
    #[formwork(name = "RSA_2048")]
    Rsa2048,
    /// `RSA_3072`
    #[formwork(name = "RSA_3072")]
    Rsa3072,
    /// `RSA_4096`
    #[formwork(name = "RSA_4096")]
    Rsa4096,
    /// `ECC_NIST_P256`
    #[formwork(name = "ECC_NIST_P256")]
    EccNistP256,
    /// `ECC_NIST_P384`
    #[formwork(name = "ECC_NIST_P384")]
    EccNistP384,
    /// `ECC_NIST_P521`
    #[formwork(name = "ECC_NIST_P521")]
    EccNistP521,
}

/// An object within `AWS::PaymentCryptography::Key`.
#[derive(Property)]
#[non_exhaustive]
pub struct KeyAttributesProperty {
    /// `KeyAlgorithm`, required: `KeyAlgorithm`. Variants: `Tdes2Key`, `Tdes3Key`, `Aes128`, `Aes192`, `Aes256`, `HmacSha256`, `HmacSha384`, `HmacSha512`, `HmacSha224`, `Rsa2048`, `Rsa3072`, `Rsa4096` and 3 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-paymentcryptography-key-keyattributes.html#cfn-paymentcryptography-key-keyattributes-keyalgorithm)
    #[formwork(name = "KeyAlgorithm", required)]
    pub key_algorithm: Prop<KeyAlgorithm>,
    /// `KeyClass`, required: `KeyClass`. Variants: `SymmetricKey`, `AsymmetricKeyPair`, `PrivateKey`, `PublicKey`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-paymentcryptography-key-keyattributes.html#cfn-paymentcryptography-key-keyattributes-keyclass)
    #[formwork(name = "KeyClass", required)]
    pub key_class: Prop<KeyClass>,
    /// `KeyModesOfUse`, required: `KeyModesOfUse`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-paymentcryptography-key-keyattributes.html#cfn-paymentcryptography-key-keyattributes-keymodesofuse)
    #[formwork(name = "KeyModesOfUse", required)]
    pub key_modes_of_use: Prop<KeyModesOfUse>,
    /// `KeyUsage`, required: `KeyUsage`. Variants: `Tr31B0BaseDerivationKey`, `Tr31C0CardVerificationKey`, `Tr31D0SymmetricDataEncryptionKey`, `Tr31D1AsymmetricKeyForDataEncryption`, `Tr31E0EmvMkeyAppCryptograms`, `Tr31E1EmvMkeyConfidentiality`, `Tr31E2EmvMkeyIntegrity`, `Tr31E4EmvMkeyDynamicNumbers`, `Tr31E5EmvMkeyCardPersonalization`, `Tr31E6EmvMkeyOther`, `Tr31K0KeyEncryptionKey`, `Tr31K1KeyBlockProtectionKey` and 12 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-paymentcryptography-key-keyattributes.html#cfn-paymentcryptography-key-keyattributes-keyusage)
    #[formwork(name = "KeyUsage", required)]
    pub key_usage: Prop<KeyUsage>,
}

/// The listed values of some text within `AWS::PaymentCryptography::Key`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KeyCheckValueAlgorithm {
    /// `CMAC`
    #[formwork(name = "CMAC")]
    Cmac,
    /// `ANSI_X9_24`
    #[formwork(name = "ANSI_X9_24")]
    AnsiX9_24,
    /// `HMAC`
    #[formwork(name = "HMAC")]
    Hmac,
    /// `SHA_1`
    #[formwork(name = "SHA_1")]
    Sha1,
}

/// The listed values of some text within `AWS::PaymentCryptography::Key`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KeyClass {
    /// `SYMMETRIC_KEY`
    #[formwork(name = "SYMMETRIC_KEY")]
    SymmetricKey,
    /// `ASYMMETRIC_KEY_PAIR`
    #[formwork(name = "ASYMMETRIC_KEY_PAIR")]
    AsymmetricKeyPair,
    /// `PRIVATE_KEY`
    #[formwork(name = "PRIVATE_KEY")]
    PrivateKey,
    /// `PUBLIC_KEY`
    #[formwork(name = "PUBLIC_KEY")]
    PublicKey,
}

/// An object within `AWS::PaymentCryptography::Key`.
#[derive(Property)]
#[non_exhaustive]
pub struct KeyModesOfUse {
    /// `Decrypt`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-paymentcryptography-key-keymodesofuse.html#cfn-paymentcryptography-key-keymodesofuse-decrypt)
    #[formwork(name = "Decrypt")]
    pub decrypt: Prop<bool>,
    /// `DeriveKey`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-paymentcryptography-key-keymodesofuse.html#cfn-paymentcryptography-key-keymodesofuse-derivekey)
    #[formwork(name = "DeriveKey")]
    pub derive_key: Prop<bool>,
    /// `Encrypt`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-paymentcryptography-key-keymodesofuse.html#cfn-paymentcryptography-key-keymodesofuse-encrypt)
    #[formwork(name = "Encrypt")]
    pub encrypt: Prop<bool>,
    /// `Generate`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-paymentcryptography-key-keymodesofuse.html#cfn-paymentcryptography-key-keymodesofuse-generate)
    #[formwork(name = "Generate")]
    pub generate: Prop<bool>,
    /// `NoRestrictions`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-paymentcryptography-key-keymodesofuse.html#cfn-paymentcryptography-key-keymodesofuse-norestrictions)
    #[formwork(name = "NoRestrictions")]
    pub no_restrictions: Prop<bool>,
    /// `Sign`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-paymentcryptography-key-keymodesofuse.html#cfn-paymentcryptography-key-keymodesofuse-sign)
    #[formwork(name = "Sign")]
    pub sign: Prop<bool>,
    /// `Unwrap`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-paymentcryptography-key-keymodesofuse.html#cfn-paymentcryptography-key-keymodesofuse-unwrap)
    #[formwork(name = "Unwrap")]
    pub unwrap: Prop<bool>,
    /// `Verify`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-paymentcryptography-key-keymodesofuse.html#cfn-paymentcryptography-key-keymodesofuse-verify)
    #[formwork(name = "Verify")]
    pub verify: Prop<bool>,
    /// `Wrap`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-paymentcryptography-key-keymodesofuse.html#cfn-paymentcryptography-key-keymodesofuse-wrap)
    #[formwork(name = "Wrap")]
    pub wrap: Prop<bool>,
}

/// The listed values of some text within `AWS::PaymentCryptography::Key`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KeyUsage {
    /// `TR31_B0_BASE_DERIVATION_KEY`
    #[formwork(name = "TR31_B0_BASE_DERIVATION_KEY")]
    Tr31B0BaseDerivationKey,
    /// `TR31_C0_CARD_VERIFICATION_KEY`
    #[formwork(name = "TR31_C0_CARD_VERIFICATION_KEY")]
    Tr31C0CardVerificationKey,
    /// `TR31_D0_SYMMETRIC_DATA_ENCRYPTION_KEY`
    #[formwork(name = "TR31_D0_SYMMETRIC_DATA_ENCRYPTION_KEY")]
    Tr31D0SymmetricDataEncryptionKey,
    /// `TR31_D1_ASYMMETRIC_KEY_FOR_DATA_ENCRYPTION`
    #[formwork(name = "TR31_D1_ASYMMETRIC_KEY_FOR_DATA_ENCRYPTION")]
    Tr31D1AsymmetricKeyForDataEncryption,
    /// `TR31_E0_EMV_MKEY_APP_CRYPTOGRAMS`
    #[formwork(name = "TR31_E0_EMV_MKEY_APP_CRYPTOGRAMS")]
    Tr31E0EmvMkeyAppCryptograms,
    /// `TR31_E1_EMV_MKEY_CONFIDENTIALITY`
    #[formwork(name = "TR31_E1_EMV_MKEY_CONFIDENTIALITY")]
    Tr31E1EmvMkeyConfidentiality,
    /// `TR31_E2_EMV_MKEY_INTEGRITY`
    #[formwork(name = "TR31_E2_EMV_MKEY_INTEGRITY")]
    Tr31E2EmvMkeyIntegrity,
    /// `TR31_E4_EMV_MKEY_DYNAMIC_NUMBERS`
    #[formwork(name = "TR31_E4_EMV_MKEY_DYNAMIC_NUMBERS")]
    Tr31E4EmvMkeyDynamicNumbers,
    /// `TR31_E5_EMV_MKEY_CARD_PERSONALIZATION`
    #[formwork(name = "TR31_E5_EMV_MKEY_CARD_PERSONALIZATION")]
    Tr31E5EmvMkeyCardPersonalization,
    /// `TR31_E6_EMV_MKEY_OTHER`
    #[formwork(name = "TR31_E6_EMV_MKEY_OTHER")]
    Tr31E6EmvMkeyOther,
    /// `TR31_K0_KEY_ENCRYPTION_KEY`
    #[formwork(name = "TR31_K0_KEY_ENCRYPTION_KEY")]
    Tr31K0KeyEncryptionKey,
    /// `TR31_K1_KEY_BLOCK_PROTECTION_KEY`
    #[formwork(name = "TR31_K1_KEY_BLOCK_PROTECTION_KEY")]
    Tr31K1KeyBlockProtectionKey,
    /// `TR31_K3_ASYMMETRIC_KEY_FOR_KEY_AGREEMENT`
    #[formwork(name = "TR31_K3_ASYMMETRIC_KEY_FOR_KEY_AGREEMENT")]
    Tr31K3AsymmetricKeyForKeyAgreement,
    /// `TR31_M0_ISO_16609_MAC_KEY`
    #[formwork(name = "TR31_M0_ISO_16609_MAC_KEY")]
    Tr31M0Iso16609MacKey,
    /// `TR31_M3_ISO_9797_3_MAC_KEY`
    #[formwork(name = "TR31_M3_ISO_9797_3_MAC_KEY")]
    Tr31M3Iso9797_3MacKey,
    /// `TR31_M1_ISO_9797_1_MAC_KEY`
    #[formwork(name = "TR31_M1_ISO_9797_1_MAC_KEY")]
    Tr31M1Iso9797_1MacKey,
    /// `TR31_M6_ISO_9797_5_CMAC_KEY`
    #[formwork(name = "TR31_M6_ISO_9797_5_CMAC_KEY")]
    Tr31M6Iso9797_5CmacKey,
    /// `TR31_M7_HMAC_KEY`
    #[formwork(name = "TR31_M7_HMAC_KEY")]
    Tr31M7HmacKey,
    /// `TR31_P0_PIN_ENCRYPTION_KEY`
    #[formwork(name = "TR31_P0_PIN_ENCRYPTION_KEY")]
    Tr31P0PinEncryptionKey,
    /// `TR31_P1_PIN_GENERATION_KEY`
    #[formwork(name = "TR31_P1_PIN_GENERATION_KEY")]
    Tr31P1PinGenerationKey,
    /// `TR31_S0_ASYMMETRIC_KEY_FOR_DIGITAL_SIGNATURE`
    #[formwork(name = "TR31_S0_ASYMMETRIC_KEY_FOR_DIGITAL_SIGNATURE")]
    Tr31S0AsymmetricKeyForDigitalSignature,
    /// `TR31_V1_IBM3624_PIN_VERIFICATION_KEY`
    #[formwork(name = "TR31_V1_IBM3624_PIN_VERIFICATION_KEY")]
    Tr31V1Ibm3624PinVerificationKey,
    /// `TR31_V2_VISA_PIN_VERIFICATION_KEY`
    #[formwork(name = "TR31_V2_VISA_PIN_VERIFICATION_KEY")]
    Tr31V2VisaPinVerificationKey,
    /// `TR31_K2_TR34_ASYMMETRIC_KEY`
    #[formwork(name = "TR31_K2_TR34_ASYMMETRIC_KEY")]
    Tr31K2Tr34AsymmetricKey,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}
