// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Wisdom::Assistant` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Wisdom::Assistant`.
///
/// `Ref` gives its `AssistantId`. Deleting it loses data or an identity. A replacement deletes the old
/// resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-assistant.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Wisdom::Assistant", reference = kinds::WisdomAssistantId)]
#[formwork(attributes(
    assistant_arn: kinds::WisdomAssistantArn = "AssistantArn",
    assistant_id: kinds::WisdomAssistantId = "AssistantId",
))]
#[formwork(stands_for(
    AnyArn = "AssistantArn",
    kinds::WisdomAssistantArn = "AssistantArn",
    kinds::WisdomAssistantId = Ref,
    accepts::WisdomAssistantId = Ref,
    accepts::WisdomAssistantIdOrArn = Ref,
))]
#[formwork(
    stateful, delete_then_create, tags = "Tags", identifier("AssistantId"),
    create_only("Description", "Name", "ServerSideEncryptionConfiguration", "Tags", "Type"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("wisdom:GetAssistant"),
)]
#[non_exhaustive]
pub struct Assistant {
    /// `Description`: text, 1 to 255 characters, matching `^[a-zA-Z0-9\s_.,-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-assistant.html#cfn-wisdom-assistant-description)
    #[formwork(name = "Description", min_length = 1, max_length = 255, pattern = r"^[a-zA-Z0-9\s_.,-]+")]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9\s_.,-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-assistant.html#cfn-wisdom-assistant-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255, pattern = r"^[a-zA-Z0-9\s_.,-]+")]
    pub name: Prop<String>,
    /// `ServerSideEncryptionConfiguration`: `ServerSideEncryptionConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-assistant.html#cfn-wisdom-assistant-serversideencryptionconfiguration)
    #[formwork(name = "ServerSideEncryptionConfiguration")]
    pub server_side_encryption_configuration: Prop<ServerSideEncryptionConfiguration>,
    /// `Tags`: a list without repeats; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-assistant.html#cfn-wisdom-assistant-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: `AssistantType`. Variants: `Agent`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-assistant.html#cfn-wisdom-assistant-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<AssistantType>,
}

/// The listed values of some text within `AWS::Wisdom::Assistant`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AssistantType {
    /// `AGENT`
    #[formwork(name = "AGENT")]
    Agent,
}

/// An object within `AWS::Wisdom::Assistant` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ServerSideEncryptionConfiguration {
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-assistant-serversideencryptionconfiguration.html#cfn-wisdom-assistant-serversideencryptionconfiguration-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 4096)]
    pub kms_key_id: Prop<accepts::KmsKey>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:)[a-zA-Z+-=._:/]+$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}
