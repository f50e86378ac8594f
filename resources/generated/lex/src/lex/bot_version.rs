// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lex::BotVersion` and its property types.

use crate::accepts;
use formwork::{Prop, Property, Resource};

/// `AWS::Lex::BotVersion`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-botversion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lex::BotVersion")]
#[formwork(attributes(
    bot_version: String = "BotVersion",
))]
#[formwork(
    identifier("BotId", "BotVersion"),
    create_only("BotId", "BotVersionLocaleSpecification", "Description"),
    write_only("BotVersionLocaleSpecification"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-west-1",
    ),
    read_permissions("lex:DescribeBotVersion"),
)]
#[non_exhaustive]
pub struct BotVersion {
    /// `BotId`, required: `LexBotId` or `LexBotAliasId`, exactly 10 characters, matching `^[0-9a-zA-Z]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-botversion.html#cfn-lex-botversion-botid)
    #[formwork(name = "BotId", required, min_length = 10, max_length = 10, pattern = "^[0-9a-zA-Z]+$")]
    pub bot_id: Prop<accepts::LexBotIdOrLexBotAliasId>,
    /// `BotVersionLocaleSpecification`, required: a list, at least 1 item; each `BotVersionLocaleSpecification`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-botversion.html#cfn-lex-botversion-botversionlocalespecification)
    #[formwork(name = "BotVersionLocaleSpecification", required, min_items = 1)]
    pub bot_version_locale_specification: Prop<Vec<BotVersionLocaleSpecification>>,
    /// `Description`: text, at most 200 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lex-botversion.html#cfn-lex-botversion-description)
    #[formwork(name = "Description", max_length = 200)]
    pub description: Prop<String>,
}

/// An object within `AWS::Lex::BotVersion`.
#[derive(Property)]
#[non_exhaustive]
pub struct BotVersionLocaleDetails {
    /// `SourceBotVersion`, required: text, 1 to 5 characters, matching `^(DRAFT|[0-9]+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-botversion-botversionlocaledetails.html#cfn-lex-botversion-botversionlocaledetails-sourcebotversion)
    #[formwork(
        name = "SourceBotVersion", required, min_length = 1, max_length = 5,
        pattern = "^(DRAFT|[0-9]+)$",
    )]
    pub source_bot_version: Prop<String>,
}

/// An object within `AWS::Lex::BotVersion`.
#[derive(Property)]
#[non_exhaustive]
pub struct BotVersionLocaleSpecification {
    /// `BotVersionLocaleDetails`, required: `BotVersionLocaleDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-botversion-botversionlocalespecification.html#cfn-lex-botversion-botversionlocalespecification-botversionlocaledetails)
    #[formwork(name = "BotVersionLocaleDetails", required)]
    pub bot_version_locale_details: Prop<BotVersionLocaleDetails>,
    /// `LocaleId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lex-botversion-botversionlocalespecification.html#cfn-lex-botversion-botversionlocalespecification-localeid)
    #[formwork(name = "LocaleId", required)]
    pub locale_id: Prop<String>,
}
