// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::KeyPair` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Resource};

pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::KeyPair`.
///
/// `Ref` gives its `KeyName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-keypair.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::KeyPair", reference = kinds::KeyPairName)]
#[formwork(attributes(
    key_fingerprint: String = "KeyFingerprint",
    key_name: kinds::KeyPairName = Ref,
    key_pair_id: kinds::KeyPairId = "KeyPairId",
))]
#[formwork(stands_for(
    kinds::KeyPairId = "KeyPairId",
    kinds::KeyPairName = Ref,
    accepts::KeyPairName = Ref,
    accepts::KeyPairNameOrLightsailKeyPairName = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("KeyName"), physical_name("KeyName"),
    create_only("KeyFormat", "KeyName", "KeyType", "PublicKeyMaterial", "Tags"),
    write_only("KeyFormat"), read_permissions("ec2:DescribeKeyPairs"),
)]
#[non_exhaustive]
pub struct KeyPair {
    /// `KeyFormat`: `KeyFormat`. Variants: `Pem`, `Ppk`. Default: `pem`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-keypair.html#cfn-ec2-keypair-keyformat)
    #[formwork(name = "KeyFormat")]
    pub key_format: Prop<KeyFormat>,
    /// `KeyName`, required: `KeyPairName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-keypair.html#cfn-ec2-keypair-keyname)
    #[formwork(name = "KeyName", required)]
    pub key_name: Prop<accepts::KeyPairName>,
    /// `KeyType`: `KeyType`. Variants: `Rsa`, `Ed25519`. Default: `rsa`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-keypair.html#cfn-ec2-keypair-keytype)
    #[formwork(name = "KeyType")]
    pub key_type: Prop<KeyType>,
    /// `PublicKeyMaterial`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-keypair.html#cfn-ec2-keypair-publickeymaterial)
    #[formwork(name = "PublicKeyMaterial")]
    pub public_key_material: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-keypair.html#cfn-ec2-keypair-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::EC2::KeyPair`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KeyFormat {
    /// `pem`
    #[formwork(name = "pem")]
    Pem,
    /// `ppk`
    #[formwork(name = "ppk")]
    Ppk,
}

/// The listed values of some text within `AWS::EC2::KeyPair`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KeyType {
    /// `rsa`
    #[formwork(name = "rsa")]
    Rsa,
    /// `ed25519`
    #[formwork(name = "ed25519")]
    Ed25519,
}
