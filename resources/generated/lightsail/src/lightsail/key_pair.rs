// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lightsail::KeyPair` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

/// `AWS::Lightsail::KeyPair`.
///
/// `Ref` gives its `KeyPairName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-keypair.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lightsail::KeyPair", reference = kinds::LightsailKeyPairName)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    fingerprint: String = "Fingerprint",
    key_pair_arn: kinds::OtherArn = "KeyPairArn",
    key_pair_name: kinds::LightsailKeyPairName = Ref,
    location: Json = "Location",
    resource_type: String = "ResourceType",
    support_code: String = "SupportCode",
))]
#[formwork(stands_for(
    AnyArn = "KeyPairArn",
    kinds::LightsailKeyPairName = Ref,
    accepts::KeyPairNameOrLightsailKeyPairName = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("KeyPairName"), physical_name("KeyPairName"),
    create_only("KeyPairName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("lightsail:GetKeyPair"),
)]
#[non_exhaustive]
pub struct KeyPair {
    /// `KeyPairName`, required: text, matching `^\w[\w\-]*\w$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-keypair.html#cfn-lightsail-keypair-keypairname)
    #[formwork(name = "KeyPairName", required, pattern = r"^\w[\w\-]*\w$")]
    pub key_pair_name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-keypair.html#cfn-lightsail-keypair-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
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
