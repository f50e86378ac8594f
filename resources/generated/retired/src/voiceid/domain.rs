// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::VoiceID::Domain` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

/// `AWS::VoiceID::Domain`.
///
/// `Ref` gives its `DomainId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-voiceid-domain.html>
#[deprecated = "AWS has shut this service down (2026-05-20)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::VoiceID::Domain", reference = kinds::OtherId)]
#[formwork(attributes(
    domain_id: kinds::OtherId = "DomainId",
))]
#[formwork(
    stateful, tags = "Tags", identifier("DomainId"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("voiceid:DescribeDomain", "voiceid:ListTagsForResource", "kms:Decrypt"),
)]
#[non_exhaustive]
pub struct Domain {
    /// `Description`: text, 1 to 1024 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-%@]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-voiceid-domain.html#cfn-voiceid-domain-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 1024,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-%@]*)$",
    )]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-voiceid-domain.html#cfn-voiceid-domain-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9_-]*$",
    )]
    pub name: Prop<String>,
    /// `ServerSideEncryptionConfiguration`, required: `ServerSideEncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-voiceid-domain.html#cfn-voiceid-domain-serversideencryptionconfiguration)
    #[formwork(name = "ServerSideEncryptionConfiguration", required)]
    pub server_side_encryption_configuration: Prop<ServerSideEncryptionConfiguration>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-voiceid-domain.html#cfn-voiceid-domain-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::VoiceID::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServerSideEncryptionConfiguration {
    /// `KmsKeyId`, required: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-voiceid-domain-serversideencryptionconfiguration.html#cfn-voiceid-domain-serversideencryptionconfiguration-kmskeyid)
    #[formwork(name = "KmsKeyId", required, min_length = 1, max_length = 2048)]
    pub kms_key_id: Prop<accepts::KmsKey>,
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
    /// `Value`, required: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}
