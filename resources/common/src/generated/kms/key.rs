// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::KMS::Key` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::KMS::Key`.
///
/// `Ref` gives its `KeyId`. Deleting it loses data or an identity.
///
/// Left behind by its deletion: the key, pending deletion for 7 to 30 days.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kms-key.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::KMS::Key", reference = kinds::KeyId)]
#[formwork(attributes(
    arn: kinds::KeyArn = "Arn",
    key_id: kinds::KeyId = "KeyId",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::KeyArn = "Arn",
    kinds::KeyId = Ref,
    accepts::KeyArn = "Arn",
    accepts::KeyArnOrIdOrKeyAliasName = "Arn",
    accepts::KeyId = Ref,
    accepts::KeyIdOrArn = Ref,
    accepts::KeyIdOrArnOrSimilar = Ref,
    accepts::KmsKey = Ref,
))]
#[formwork(
    stateful, tags = "Tags", leaves_behind = "the key, pending deletion for 7 to 30 days",
    identifier("KeyId"),
    write_only("BypassPolicyLockoutSafetyCheck", "PendingWindowInDays", "RotationPeriodInDays"),
    read_permissions(
        "kms:DescribeKey", "kms:GetKeyPolicy", "kms:GetKeyRotationStatus", "kms:ListResourceTags",
    ),
)]
#[non_exhaustive]
pub struct Key {
    /// `BypassPolicyLockoutSafetyCheck`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kms-key.html#cfn-kms-key-bypasspolicylockoutsafetycheck)
    #[formwork(name = "BypassPolicyLockoutSafetyCheck")]
    pub bypass_policy_lockout_safety_check: Prop<bool>,
    /// `Description`: text, at most 8192 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kms-key.html#cfn-kms-key-description)
    #[formwork(name = "Description", max_length = 8192)]
    pub description: Prop<String>,
    /// `EnableKeyRotation`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kms-key.html#cfn-kms-key-enablekeyrotation)
    #[formwork(name = "EnableKeyRotation")]
    pub enable_key_rotation: Prop<bool>,
    /// `Enabled`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kms-key.html#cfn-kms-key-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `KeyPolicy`: JSON. Default: "{ "Version": "2012-10-17", "Id": "key-default", "Statement": \[ { "Sid": "Enable IAM User Permissions", "Effect": "Allow", "Principal": { "AWS": "arn:\<partition\>:iam::\<account-id\>:root" }, "Action": "kms:\*", "Resource": "\*" } \] }". [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kms-key.html#cfn-kms-key-keypolicy)
    #[formwork(name = "KeyPolicy")]
    pub key_policy: Prop<Json>,
    /// `KeySpec`: `KeySpec`. Variants: `SymmetricDefault`, `Rsa2048`, `Rsa3072`, `Rsa4096`, `EccNistP256`, `EccNistP384`, `EccNistP521`, `EccSecgP256K1`, `Hmac224`, `Hmac256`, `Hmac384`, `Hmac512` and 8 more. Default: `SYMMETRIC_DEFAULT`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kms-key.html#cfn-kms-key-keyspec)
    #[formwork(name = "KeySpec")]
    pub key_spec: Prop<KeySpec>,
    /// `KeyUsage`: `KeyUsage`. Variants: `EncryptDecrypt`, `SignVerify`, `GenerateVerifyMac`, `KeyAgreement`, `EncapsulateDecapsulate`. Default: `ENCRYPT_DECRYPT`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kms-key.html#cfn-kms-key-keyusage)
    #[formwork(name = "KeyUsage")]
    pub key_usage: Prop<KeyUsage>,
    /// `MultiRegion`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kms-key.html#cfn-kms-key-multiregion)
    #[formwork(name = "MultiRegion")]
    pub multi_region: Prop<bool>,
    /// `Origin`: `Origin`. Variants: `AwsKms`, `External`. Default: `AWS_KMS`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kms-key.html#cfn-kms-key-origin)
    #[formwork(name = "Origin")]
    pub origin: Prop<Origin>,
    /// `PendingWindowInDays`: an integer, 7 to 30, in days. Default: `30`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kms-key.html#cfn-kms-key-pendingwindowindays)
    #[formwork(name = "PendingWindowInDays", min = 7, max = 30)]
    pub pending_window_in_days: Prop<i64>,
    /// `RotationPeriodInDays`: an integer, 90 to 2560, in days. Default: `365`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kms-key.html#cfn-kms-key-rotationperiodindays)
    #[formwork(name = "RotationPeriodInDays", min = 90, max = 2560)]
    pub rotation_period_in_days: Prop<i64>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kms-key.html#cfn-kms-key-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::KMS::Key`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KeySpec {
    /// `SYMMETRIC_DEFAULT`
    #[formwork(name = "SYMMETRIC_DEFAULT")]
    SymmetricDefault,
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
    /// `ECC_SECG_P256K1`
    #[formwork(name = "ECC_SECG_P256K1")]
    EccSecgP256K1,
    /// `HMAC_224`
    #[formwork(name = "HMAC_224")]
    Hmac224,
    /// `HMAC_256`
    #[formwork(name = "HMAC_256")]
    Hmac256,
    /// `HMAC_384`
    #[formwork(name = "HMAC_384")]
    Hmac384,
    /// `HMAC_512`
    #[formwork(name = "HMAC_512")]
    Hmac512,
    /// `SM2`
    #[formwork(name = "SM2")]
    Sm2,
    /// `ML_DSA_44`
    #[formwork(name = "ML_DSA_44")]
    MlDsa44,
    /// `ML_DSA_65`
    #[formwork(name = "ML_DSA_65")]
    MlDsa65,
    /// `ML_DSA_87`
    #[formwork(name = "ML_DSA_87")]
    MlDsa87,
    /// `ECC_NIST_EDWARDS25519`
    #[formwork(name = "ECC_NIST_EDWARDS25519")]
    EccNistEdwards25519,
    /// `ML_KEM_512`
    #[formwork(name = "ML_KEM_512")]
    MlKem512,
    /// `ML_KEM_768`
    #[formwork(name = "ML_KEM_768")]
    MlKem768,
    /// `ML_KEM_1024`
    #[formwork(name = "ML_KEM_1024")]
    MlKem1024,
}

/// The listed values of some text within `AWS::KMS::Key`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KeyUsage {
    /// `ENCRYPT_DECRYPT`
    #[formwork(name = "ENCRYPT_DECRYPT")]
    EncryptDecrypt,
    /// `SIGN_VERIFY`
    #[formwork(name = "SIGN_VERIFY")]
    SignVerify,
    /// `GENERATE_VERIFY_MAC`
    #[formwork(name = "GENERATE_VERIFY_MAC")]
    GenerateVerifyMac,
    /// `KEY_AGREEMENT`
    #[formwork(name = "KEY_AGREEMENT")]
    KeyAgreement,
    /// `ENCAPSULATE_DECAPSULATE`
    #[formwork(name = "ENCAPSULATE_DECAPSULATE")]
    EncapsulateDecapsulate,
}

/// The listed values of some text within `AWS::KMS::Key`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Origin {
    /// `AWS_KMS`
    #[formwork(name = "AWS_KMS")]
    AwsKms,
    /// `EXTERNAL`
    #[formwork(name = "EXTERNAL")]
    External,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
