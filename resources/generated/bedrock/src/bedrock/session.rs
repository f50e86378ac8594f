// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Bedrock::Session` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Resource};

pub use super::application_inference_profile::Tag;
pub use super::application_inference_profile::TagBuilder;

/// `AWS::Bedrock::Session`.
///
/// `Ref` gives its `SessionArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-session.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Bedrock::Session", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    last_updated_at: String = "LastUpdatedAt",
    session_arn: kinds::OtherArn = "SessionArn",
    session_id: kinds::OtherId = "SessionId",
    session_status: String = "SessionStatus",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("SessionArn"), create_only("EncryptionKeyArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-north-1", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "bedrock:GetSession", "bedrock:ListTagsForResource", "kms:Decrypt", "kms:DescribeKey",
    ),
)]
#[non_exhaustive]
pub struct Session {
    /// `EncryptionKeyArn`: `KeyArn`, 1 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-session.html#cfn-bedrock-session-encryptionkeyarn)
    #[formwork(
        name = "EncryptionKeyArn", min_length = 1, max_length = 2048,
        pattern = r"^arn:(?:aws(|-cn|-us-gov)|aws[a-z\-]*):kms:[a-zA-Z0-9-]*:[0-9]{12}:key/[a-zA-Z0-9-]{36}$",
    )]
    pub encryption_key_arn: Prop<accepts::KeyArn>,
    /// `SessionMetadata`: a map, at most 50 items, keys matching `^[\s\S]{1,100}$`; each text, at most 5000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-session.html#cfn-bedrock-session-sessionmetadata)
    #[formwork(
        name = "SessionMetadata", max_items = 50, key_pattern = r"^[\s\S]{1,100}$",
        items(max_length = 5000),
    )]
    pub session_metadata: Prop<Map<String>>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-session.html#cfn-bedrock-session-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}
