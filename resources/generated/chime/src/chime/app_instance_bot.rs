// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Chime::AppInstanceBot` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::app_instance::Tag;
pub use super::app_instance::TagBuilder;

/// `AWS::Chime::AppInstanceBot`.
///
/// `Ref` gives its `AppInstanceBotArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-appinstancebot.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Chime::AppInstanceBot", reference = kinds::OtherArn)]
#[formwork(attributes(
    app_instance_bot_arn: kinds::OtherArn = "AppInstanceBotArn",
    created_timestamp: String = "CreatedTimestamp",
    last_updated_timestamp: String = "LastUpdatedTimestamp",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("AppInstanceBotArn"), create_only("AppInstanceArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("chime:DescribeAppInstanceBot", "chime:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AppInstanceBot {
    /// `AppInstanceArn`, required: `ChimeAppInstanceArn`, 5 to 1600 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-appinstancebot.html#cfn-chime-appinstancebot-appinstancearn)
    #[formwork(
        name = "AppInstanceArn", required, min_length = 5, max_length = 1600,
        pattern = r"^arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$",
    )]
    pub app_instance_arn: Prop<accepts::ChimeAppInstanceArn>,
    /// `Configuration`, required: `Configuration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-appinstancebot.html#cfn-chime-appinstancebot-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<Configuration>,
    /// `Metadata`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-appinstancebot.html#cfn-chime-appinstancebot-metadata)
    #[formwork(name = "Metadata", max_length = 1024)]
    pub metadata: Prop<String>,
    /// `Name`: text, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-appinstancebot.html#cfn-chime-appinstancebot-name)
    #[formwork(
        name = "Name", max_length = 256,
        pattern = r"^[\u0009\u000A\u000D\u0020-\u007E\u0085\u00A0-\uD7FF\uE000-\uFFFD\u10000-\u10FFFF]*$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-appinstancebot.html#cfn-chime-appinstancebot-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Chime::AppInstanceBot`.
#[derive(Property)]
#[non_exhaustive]
pub struct Configuration {
    /// `Lex`, required: `LexConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-appinstancebot-configuration.html#cfn-chime-appinstancebot-configuration-lex)
    #[formwork(name = "Lex", required)]
    pub lex: Prop<LexConfiguration>,
}

/// An object within `AWS::Chime::AppInstanceBot`.
#[derive(Property)]
#[non_exhaustive]
pub struct InvokedBy {
    /// `StandardMessages`, required: `StandardMessages`. Variants: `Auto`, `All`, `Mentions`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-appinstancebot-invokedby.html#cfn-chime-appinstancebot-invokedby-standardmessages)
    #[formwork(name = "StandardMessages", required)]
    pub standard_messages: Prop<StandardMessages>,
    /// `TargetedMessages`, required: `TargetedMessages`. Variants: `All`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-appinstancebot-invokedby.html#cfn-chime-appinstancebot-invokedby-targetedmessages)
    #[formwork(name = "TargetedMessages", required)]
    pub targeted_messages: Prop<TargetedMessages>,
}

/// An object within `AWS::Chime::AppInstanceBot`.
#[derive(Property)]
#[non_exhaustive]
pub struct LexConfiguration {
    /// `InvokedBy`: `InvokedBy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-appinstancebot-lexconfiguration.html#cfn-chime-appinstancebot-lexconfiguration-invokedby)
    #[formwork(name = "InvokedBy")]
    pub invoked_by: Prop<InvokedBy>,
    /// `LexBotAliasArn`, required: an ARN, 15 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-appinstancebot-lexconfiguration.html#cfn-chime-appinstancebot-lexconfiguration-lexbotaliasarn)
    #[formwork(
        name = "LexBotAliasArn", required, min_length = 15, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:lex:[a-z]{2}-[a-z]+-\d{1}:\d{12}:bot-alias/[A-Z0-9]{10}/[A-Z0-9]{10}$",
    )]
    pub lex_bot_alias_arn: Prop<AnyArn>,
    /// `LocaleId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-appinstancebot-lexconfiguration.html#cfn-chime-appinstancebot-lexconfiguration-localeid)
    #[formwork(name = "LocaleId", required)]
    pub locale_id: Prop<String>,
    /// `RespondsTo`: `RespondsTo`. Variants: `StandardMessages`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-appinstancebot-lexconfiguration.html#cfn-chime-appinstancebot-lexconfiguration-respondsto)
    #[formwork(name = "RespondsTo")]
    pub responds_to: Prop<RespondsTo>,
    /// `WelcomeIntent`: text, 1 to 100 characters, matching `^([A-Za-z]_?)+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-appinstancebot-lexconfiguration.html#cfn-chime-appinstancebot-lexconfiguration-welcomeintent)
    #[formwork(name = "WelcomeIntent", min_length = 1, max_length = 100, pattern = "^([A-Za-z]_?)+$")]
    pub welcome_intent: Prop<String>,
}

/// The listed values of some text within `AWS::Chime::AppInstanceBot`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RespondsTo {
    /// `STANDARD_MESSAGES`
    #[formwork(name = "STANDARD_MESSAGES")]
    StandardMessages,
}

/// The listed values of some text within `AWS::Chime::AppInstanceBot`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StandardMessages {
    /// `AUTO`
    #[formwork(name = "AUTO")]
    Auto,
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `MENTIONS`
    #[formwork(name = "MENTIONS")]
    Mentions,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// The listed values of some text within `AWS::Chime::AppInstanceBot`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TargetedMessages {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}
