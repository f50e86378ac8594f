// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lex::BotAlias` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::bot::AudioLogDestination;
pub use super::bot::AudioLogDestinationBuilder;
pub use super::bot::AudioLogSetting;
pub use super::bot::AudioLogSettingBuilder;
pub use super::bot::BotAliasLocaleSettings;
pub use super::bot::BotAliasLocaleSettingsBuilder;
pub use super::bot::BotAliasLocaleSettingsItem;
pub use super::bot::BotAliasLocaleSettingsItemBuilder;
pub use super::bot::CloudWatchLogGroupLogDestination;
pub use super::bot::CloudWatchLogGroupLogDestinationBuilder;
pub use super::bot::CodeHookSpecification;
pub use super::bot::CodeHookSpecificationBuilder;
pub use super::bot::ConversationLogSettings;
pub use super::bot::LambdaCodeHook;
pub use super::bot::LambdaCodeHookBuilder;
pub use super::bot::S3BucketLogDestination;
pub use super::bot::S3BucketLogDestinationBuilder;
pub use super::bot::SentimentAnalysisSettings;
pub use super::bot::SentimentAnalysisSettingsBuilder;
pub use super::bot::Tag;
pub use super::bot::TagBuilder;
pub use super::bot::TextLogDestination;
pub use super::bot::TextLogDestinationBuilder;
pub use super::bot::TextLogSetting;
pub use super::bot::TextLogSettingBuilder;

/// `AWS::Lex::BotAlias`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-botalias.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lex::BotAlias")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    bot_alias_id: kinds::LexBotAliasId = "BotAliasId",
    bot_alias_status: String = "BotAliasStatus",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::LexBotAliasId = "BotAliasId",
    accepts::LexBotIdOrLexBotAliasId = "BotAliasId",
))]
#[formwork(
    tags = "BotAliasTags", identifier("BotAliasId", "BotId"), create_only("BotId"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-west-1",
    ),
    read_permissions("lex:DescribeBotAlias", "lex:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct BotAlias {
    /// `BotAliasLocaleSettings`: a list without repeats, at most 50 items; each `BotAliasLocaleSettingsItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-botalias.html#cfn-lex-botalias-botaliaslocalesettings)
    #[formwork(name = "BotAliasLocaleSettings", max_items = 50, unique_items)]
    pub bot_alias_locale_settings: Prop<Vec<BotAliasLocaleSettingsItem>>,
    /// `BotAliasName`, required: text, 1 to 100 characters, matching `^([0-9a-zA-Z][_-]?)+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-botalias.html#cfn-lex-botalias-botaliasname)
    #[formwork(
        name = "BotAliasName", required, min_length = 1, max_length = 100,
        pattern = "^([0-9a-zA-Z][_-]?)+$",
    )]
    pub bot_alias_name: Prop<String>,
    /// `BotAliasTags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-botalias.html#cfn-lex-botalias-botaliastags)
    #[formwork(name = "BotAliasTags", max_items = 200, unique_items)]
    pub bot_alias_tags: Prop<Vec<Tag>>,
    /// `BotId`, required: `LexBotId` or `LexBotAliasId`, exactly 10 characters, matching `^[0-9a-zA-Z]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-botalias.html#cfn-lex-botalias-botid)
    #[formwork(name = "BotId", required, min_length = 10, max_length = 10, pattern = "^[0-9a-zA-Z]+$")]
    pub bot_id: Prop<accepts::LexBotIdOrLexBotAliasId>,
    /// `BotVersion`: text, 1 to 5 characters, matching `^(DRAFT|[0-9]+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-botalias.html#cfn-lex-botalias-botversion)
    #[formwork(name = "BotVersion", min_length = 1, max_length = 5, pattern = "^(DRAFT|[0-9]+)$")]
    pub bot_version: Prop<String>,
    /// `ConversationLogSettings`: `ConversationLogSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-botalias.html#cfn-lex-botalias-conversationlogsettings)
    #[formwork(name = "ConversationLogSettings")]
    pub conversation_log_settings: Prop<ConversationLogSettings>,
    /// `Description`: text, at most 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-botalias.html#cfn-lex-botalias-description)
    #[formwork(name = "Description", max_length = 200)]
    pub description: Prop<String>,
    /// `SentimentAnalysisSettings`: `SentimentAnalysisSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-botalias.html#cfn-lex-botalias-sentimentanalysissettings)
    #[formwork(name = "SentimentAnalysisSettings")]
    pub sentiment_analysis_settings: Prop<SentimentAnalysisSettings>,
}
