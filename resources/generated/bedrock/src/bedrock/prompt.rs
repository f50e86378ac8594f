// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Bedrock::Prompt` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource, Token};

pub use super::flow::PromptInputVariable;

/// `AWS::Bedrock::Prompt`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-prompt.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Bedrock::Prompt", reference = kinds::BedrockPromptArn)]
#[formwork(attributes(
    arn: kinds::BedrockPromptArn = "Arn",
    created_at: String = "CreatedAt",
    id: kinds::OtherId = "Id",
    updated_at: String = "UpdatedAt",
    version: String = "Version",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::BedrockPromptArn = Ref,
    accepts::BedrockPromptArnOrBedrockPromptVersionArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    write_only("Variants/*/TemplateConfiguration/Text/TextS3Location"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "il-central-1",
        "me-central-1", "mx-central-1", "us-west-1",
    ),
    read_permissions("bedrock:GetPrompt", "bedrock:ListTagsForResource", "kms:Decrypt"),
)]
#[non_exhaustive]
pub struct Prompt {
    /// `CustomerEncryptionKeyArn`: `KeyArn`, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-prompt.html#cfn-bedrock-prompt-customerencryptionkeyarn)
    #[formwork(
        name = "CustomerEncryptionKeyArn", min_length = 1, max_length = 2048,
        pattern = r"^arn:(?:aws(|-cn|-us-gov)|aws[a-z\-]*):kms:[a-zA-Z0-9-]*:[0-9]{12}:key/[a-zA-Z0-9-]{36}$",
    )]
    pub customer_encryption_key_arn: Prop<accepts::KeyArn>,
    /// `DefaultVariant`: text, matching `^([0-9a-zA-Z][_-]?){1,100}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-prompt.html#cfn-bedrock-prompt-defaultvariant)
    #[formwork(name = "DefaultVariant", pattern = "^([0-9a-zA-Z][_-]?){1,100}$")]
    pub default_variant: Prop<String>,
    /// `Description`: text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-prompt.html#cfn-bedrock-prompt-description)
    #[formwork(name = "Description", min_length = 1, max_length = 200)]
    pub description: Prop<String>,
    /// `Name`, required: text, matching `^([0-9a-zA-Z][_-]?){1,100}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-prompt.html#cfn-bedrock-prompt-name)
    #[formwork(name = "Name", required, pattern = "^([0-9a-zA-Z][_-]?){1,100}$")]
    pub name: Prop<String>,
    /// `Tags`: a map, keys matching `^[a-zA-Z0-9\s._:/=+@-]*$`; each text, at most 256 characters, matching `^[a-zA-Z0-9\s._:/=+@-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-prompt.html#cfn-bedrock-prompt-tags)
    #[formwork(
        name = "Tags", key_pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$",
        items(max_length = 256, pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$"),
    )]
    pub tags: Prop<Map<String>>,
    /// `Variants`: a list, at most 3 items; each `PromptVariant`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-prompt.html#cfn-bedrock-prompt-variants)
    #[formwork(name = "Variants", max_items = 3)]
    pub variants: Prop<Vec<PromptVariant>>,
}

/// An object within `AWS::Bedrock::Prompt`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnyToolChoice {}

/// An object within `AWS::Bedrock::Prompt`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoToolChoice {}

/// An object within `AWS::Bedrock::Prompt`.
#[derive(Property)]
#[non_exhaustive]
pub struct CachePointBlock {
    /// `Type`, required: `CachePointType`. Variants: `Default`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-cachepointblock.html#cfn-bedrock-prompt-cachepointblock-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<CachePointType>,
}

/// The listed values of some text within `AWS::Bedrock::Prompt`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CachePointType {
    /// `default`
    #[formwork(name = "default")]
    Default,
}

/// An object within `AWS::Bedrock::Prompt`.
#[derive(Property)]
#[non_exhaustive]
pub struct ChatPromptTemplateConfiguration {
    /// `InputVariables`: a list, at most 20 items; each `PromptInputVariable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-chatprompttemplateconfiguration.html#cfn-bedrock-prompt-chatprompttemplateconfiguration-inputvariables)
    #[formwork(name = "InputVariables", max_items = 20)]
    pub input_variables: Prop<Vec<PromptInputVariable>>,
    /// `Messages`, required: a list; each `Message`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-chatprompttemplateconfiguration.html#cfn-bedrock-prompt-chatprompttemplateconfiguration-messages)
    #[formwork(name = "Messages", required)]
    pub messages: Prop<Vec<Message>>,
    /// `System`: a list; each `SystemContentBlock`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-chatprompttemplateconfiguration.html#cfn-bedrock-prompt-chatprompttemplateconfiguration-system)
    #[formwork(name = "System")]
    pub system: Prop<Vec<SystemContentBlock>>,
    /// `ToolConfiguration`: `ToolConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-chatprompttemplateconfiguration.html#cfn-bedrock-prompt-chatprompttemplateconfiguration-toolconfiguration)
    #[formwork(name = "ToolConfiguration")]
    pub tool_configuration: Prop<ToolConfiguration>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ContentBlock {
    /// `Text`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-contentblock.html#cfn-bedrock-prompt-contentblock-text)
    #[formwork(name = "Text", min_length = 1)]
    Text(Token<String>),
    /// `CachePoint`: `CachePointBlock`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-contentblock.html#cfn-bedrock-prompt-contentblock-cachepoint)
    #[formwork(name = "CachePoint")]
    CachePoint(Token<CachePointBlock>),
}

/// The listed values of some text within `AWS::Bedrock::Prompt`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConversationRole {
    /// `user`
    #[formwork(name = "user")]
    User,
    /// `assistant`
    #[formwork(name = "assistant")]
    Assistant,
}

/// An object within `AWS::Bedrock::Prompt`.
#[derive(Property)]
#[non_exhaustive]
pub struct Message {
    /// `Content`, required: a list, at least 1 item; each `ContentBlock`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-message.html#cfn-bedrock-prompt-message-content)
    #[formwork(name = "Content", required, min_items = 1)]
    pub content: Prop<Vec<ContentBlock>>,
    /// `Role`, required: `ConversationRole`. Variants: `User`, `Assistant`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-message.html#cfn-bedrock-prompt-message-role)
    #[formwork(name = "Role", required)]
    pub role: Prop<ConversationRole>,
}

/// An object within `AWS::Bedrock::Prompt`.
#[derive(Property)]
#[non_exhaustive]
pub struct PromptAgentResource {
    /// `AgentIdentifier`, required: `BedrockAgentArn` or `BedrockAgentAliasArn`, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-promptagentresource.html#cfn-bedrock-prompt-promptagentresource-agentidentifier)
    #[formwork(
        name = "AgentIdentifier", required, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:bedrock:[a-z0-9-]{1,20}:[0-9]{12}:agent-alias/[0-9a-zA-Z]{10}/[0-9a-zA-Z]{10}$",
    )]
    pub agent_identifier: Prop<accepts::BedrockAgentArnOrBedrockAgentAliasArn>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum PromptGenAiResource {
    /// `Agent`: `PromptAgentResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-promptgenairesource.html#cfn-bedrock-prompt-promptgenairesource-agent)
    #[formwork(name = "Agent")]
    Agent(Token<PromptAgentResource>),
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum PromptInferenceConfiguration {
    /// `Text`: `PromptModelInferenceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-promptinferenceconfiguration.html#cfn-bedrock-prompt-promptinferenceconfiguration-text)
    #[formwork(name = "Text")]
    Text(Token<PromptModelInferenceConfiguration>),
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct PromptMetadataEntry {
    /// `Key`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9\s._:/=+@-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-promptmetadataentry.html#cfn-bedrock-prompt-promptmetadataentry-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 1024 characters, matching `^[a-zA-Z0-9\s._:/=+@-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-promptmetadataentry.html#cfn-bedrock-prompt-promptmetadataentry-value)
    #[formwork(
        name = "Value", required, min_length = 1, max_length = 1024,
        pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$",
    )]
    pub value: Prop<String>,
}

/// An object within `AWS::Bedrock::Prompt`.
#[derive(Property)]
#[non_exhaustive]
pub struct PromptModelInferenceConfiguration {
    /// `MaxTokens`: a number, 0 to 512000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-promptmodelinferenceconfiguration.html#cfn-bedrock-prompt-promptmodelinferenceconfiguration-maxtokens)
    #[formwork(name = "MaxTokens", min = 0, max = 512000)]
    pub max_tokens: Prop<f64>,
    /// `StopSequences`: a list, at most 4 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-promptmodelinferenceconfiguration.html#cfn-bedrock-prompt-promptmodelinferenceconfiguration-stopsequences)
    #[formwork(name = "StopSequences", max_items = 4)]
    pub stop_sequences: Prop<Vec<String>>,
    /// `Temperature`: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-promptmodelinferenceconfiguration.html#cfn-bedrock-prompt-promptmodelinferenceconfiguration-temperature)
    #[formwork(name = "Temperature", min = 0, max = 1)]
    pub temperature: Prop<f64>,
    /// `TopP`: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-promptmodelinferenceconfiguration.html#cfn-bedrock-prompt-promptmodelinferenceconfiguration-topp)
    #[formwork(name = "TopP", min = 0, max = 1)]
    pub top_p: Prop<f64>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum PromptTemplateConfiguration {
    /// `Text`: `TextPromptTemplateConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-prompttemplateconfiguration.html#cfn-bedrock-prompt-prompttemplateconfiguration-text)
    #[formwork(name = "Text")]
    Text(Token<TextPromptTemplateConfiguration>),
    /// `Chat`: `ChatPromptTemplateConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-prompttemplateconfiguration.html#cfn-bedrock-prompt-prompttemplateconfiguration-chat)
    #[formwork(name = "Chat")]
    Chat(Token<ChatPromptTemplateConfiguration>),
}

/// The listed values of some text within `AWS::Bedrock::Prompt`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PromptTemplateType {
    /// `TEXT`
    #[formwork(name = "TEXT")]
    Text,
    /// `CHAT`
    #[formwork(name = "CHAT")]
    Chat,
}

/// An object within `AWS::Bedrock::Prompt`.
#[derive(Property)]
#[non_exhaustive]
pub struct PromptVariant {
    /// `AdditionalModelRequestFields`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-promptvariant.html#cfn-bedrock-prompt-promptvariant-additionalmodelrequestfields)
    #[formwork(name = "AdditionalModelRequestFields")]
    pub additional_model_request_fields: Prop<Json>,
    /// `GenAiResource`: `PromptGenAiResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-promptvariant.html#cfn-bedrock-prompt-promptvariant-genairesource)
    #[formwork(name = "GenAiResource")]
    pub gen_ai_resource: Prop<PromptGenAiResource>,
    /// `InferenceConfiguration`: `PromptInferenceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-promptvariant.html#cfn-bedrock-prompt-promptvariant-inferenceconfiguration)
    #[formwork(name = "InferenceConfiguration")]
    pub inference_configuration: Prop<PromptInferenceConfiguration>,
    /// `Metadata`: a list, at most 50 items; each `PromptMetadataEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-promptvariant.html#cfn-bedrock-prompt-promptvariant-metadata)
    #[formwork(name = "Metadata", max_items = 50)]
    pub metadata: Prop<Vec<PromptMetadataEntry>>,
    /// `ModelId`: text, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-promptvariant.html#cfn-bedrock-prompt-promptvariant-modelid)
    #[formwork(
        name = "ModelId", min_length = 1, max_length = 2048,
        pattern = "^(arn:aws(-[^:]{1,12})?:(bedrock|sagemaker):[a-z0-9-]{1,20}:([0-9]{12})?:([a-z-]+/)?)?([a-zA-Z0-9.-]{1,63}){0,2}(([:][a-z0-9-]{1,63}){0,2})?(/[a-z0-9]{1,12})?$",
    )]
    pub model_id: Prop<String>,
    /// `Name`, required: text, matching `^([0-9a-zA-Z][_-]?){1,100}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-promptvariant.html#cfn-bedrock-prompt-promptvariant-name)
    #[formwork(name = "Name", required, pattern = "^([0-9a-zA-Z][_-]?){1,100}$")]
    pub name: Prop<String>,
    /// `TemplateConfiguration`, required: `PromptTemplateConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-promptvariant.html#cfn-bedrock-prompt-promptvariant-templateconfiguration)
    #[formwork(name = "TemplateConfiguration", required)]
    pub template_configuration: Prop<PromptTemplateConfiguration>,
    /// `TemplateType`, required: `PromptTemplateType`. Variants: `Text`, `Chat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-promptvariant.html#cfn-bedrock-prompt-promptvariant-templatetype)
    #[formwork(name = "TemplateType", required)]
    pub template_type: Prop<PromptTemplateType>,
}

/// An object within `AWS::Bedrock::Prompt`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpecificToolChoice {
    /// `Name`, required: text, 1 to 64 characters, matching `^[a-zA-Z][a-zA-Z0-9_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-specifictoolchoice.html#cfn-bedrock-prompt-specifictoolchoice-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z][a-zA-Z0-9_]*$",
    )]
    pub name: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum SystemContentBlock {
    /// `Text`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-systemcontentblock.html#cfn-bedrock-prompt-systemcontentblock-text)
    #[formwork(name = "Text", min_length = 1)]
    Text(Token<String>),
    /// `CachePoint`: `CachePointBlock`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-systemcontentblock.html#cfn-bedrock-prompt-systemcontentblock-cachepoint)
    #[formwork(name = "CachePoint")]
    CachePoint(Token<CachePointBlock>),
}

/// An object within `AWS::Bedrock::Prompt`.
#[derive(Property)]
#[non_exhaustive]
pub struct TextPromptTemplateConfiguration {
    /// `CachePoint`: `CachePointBlock`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-textprompttemplateconfiguration.html#cfn-bedrock-prompt-textprompttemplateconfiguration-cachepoint)
    #[formwork(name = "CachePoint")]
    pub cache_point: Prop<CachePointBlock>,
    /// `InputVariables`: a list, at most 20 items; each `PromptInputVariable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-textprompttemplateconfiguration.html#cfn-bedrock-prompt-textprompttemplateconfiguration-inputvariables)
    #[formwork(name = "InputVariables", max_items = 20)]
    pub input_variables: Prop<Vec<PromptInputVariable>>,
    /// `Text`: text, 1 to 200000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-textprompttemplateconfiguration.html#cfn-bedrock-prompt-textprompttemplateconfiguration-text)
    #[formwork(name = "Text", min_length = 1, max_length = 200000)]
    pub text: Prop<String>,
    /// `TextS3Location`: `TextS3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-textprompttemplateconfiguration.html#cfn-bedrock-prompt-textprompttemplateconfiguration-texts3location)
    #[formwork(name = "TextS3Location")]
    pub text_s3_location: Prop<TextS3Location>,
}

/// An object within `AWS::Bedrock::Prompt`.
#[derive(Property)]
#[non_exhaustive]
pub struct TextS3Location {
    /// `Bucket`, required: text, 3 to 63 characters, matching `^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-texts3location.html#cfn-bedrock-prompt-texts3location-bucket)
    #[formwork(
        name = "Bucket", required, min_length = 3, max_length = 63,
        pattern = r"^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$",
    )]
    pub bucket: Prop<String>,
    /// `Key`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-texts3location.html#cfn-bedrock-prompt-texts3location-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 1024)]
    pub key: Prop<String>,
    /// `Version`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-texts3location.html#cfn-bedrock-prompt-texts3location-version)
    #[formwork(name = "Version", min_length = 1, max_length = 1024)]
    pub version: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum Tool {
    /// `ToolSpec`: `ToolSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-tool.html#cfn-bedrock-prompt-tool-toolspec)
    #[formwork(name = "ToolSpec")]
    ToolSpec(Token<ToolSpecification>),
    /// `CachePoint`: `CachePointBlock`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-tool.html#cfn-bedrock-prompt-tool-cachepoint)
    #[formwork(name = "CachePoint")]
    CachePoint(Token<CachePointBlock>),
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ToolChoice {
    /// `Auto`: `AutoToolChoice`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-toolchoice.html#cfn-bedrock-prompt-toolchoice-auto)
    #[formwork(name = "Auto")]
    Auto(Token<AutoToolChoice>),
    /// `Any`: `AnyToolChoice`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-toolchoice.html#cfn-bedrock-prompt-toolchoice-any)
    #[formwork(name = "Any")]
    Any(Token<AnyToolChoice>),
    /// `Tool`: `SpecificToolChoice`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-toolchoice.html#cfn-bedrock-prompt-toolchoice-tool)
    #[formwork(name = "Tool")]
    Tool(Token<SpecificToolChoice>),
}

/// An object within `AWS::Bedrock::Prompt`.
#[derive(Property)]
#[non_exhaustive]
pub struct ToolConfiguration {
    /// `ToolChoice`: `ToolChoice`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-toolconfiguration.html#cfn-bedrock-prompt-toolconfiguration-toolchoice)
    #[formwork(name = "ToolChoice")]
    pub tool_choice: Prop<ToolChoice>,
    /// `Tools`, required: a list, at least 1 item; each `Tool`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-toolconfiguration.html#cfn-bedrock-prompt-toolconfiguration-tools)
    #[formwork(name = "Tools", required, min_items = 1)]
    pub tools: Prop<Vec<Tool>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ToolInputSchema {
    /// `Json`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-toolinputschema.html#cfn-bedrock-prompt-toolinputschema-json)
    #[formwork(name = "Json")]
    Json(Token<Json>),
}

/// An object within `AWS::Bedrock::Prompt`.
#[derive(Property)]
#[non_exhaustive]
pub struct ToolSpecification {
    /// `Description`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-toolspecification.html#cfn-bedrock-prompt-toolspecification-description)
    #[formwork(name = "Description", min_length = 1)]
    pub description: Prop<String>,
    /// `InputSchema`, required: `ToolInputSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-toolspecification.html#cfn-bedrock-prompt-toolspecification-inputschema)
    #[formwork(name = "InputSchema", required)]
    pub input_schema: Prop<ToolInputSchema>,
    /// `Name`, required: text, 1 to 64 characters, matching `^[a-zA-Z][a-zA-Z0-9_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-prompt-toolspecification.html#cfn-bedrock-prompt-toolspecification-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z][a-zA-Z0-9_]*$",
    )]
    pub name: Prop<String>,
}
