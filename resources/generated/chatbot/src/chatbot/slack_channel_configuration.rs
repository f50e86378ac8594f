// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Chatbot::SlackChannelConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::custom_action::Tag;
pub use super::custom_action::TagBuilder;

/// `AWS::Chatbot::SlackChannelConfiguration`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-slackchannelconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Chatbot::SlackChannelConfiguration", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("ConfigurationName"),
    create_only("ConfigurationName", "SlackWorkspaceId"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("chatbot:DescribeSlackChannelConfigurations", "chatbot:ListAssociations"),
)]
#[non_exhaustive]
pub struct SlackChannelConfiguration {
    /// `ConfigurationName`, required: text, 1 to 128 characters, matching `^[A-Za-z0-9-_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-slackchannelconfiguration.html#cfn-chatbot-slackchannelconfiguration-configurationname)
    #[formwork(
        name = "ConfigurationName", required, min_length = 1, max_length = 128,
        pattern = "^[A-Za-z0-9-_]+$",
    )]
    pub configuration_name: Prop<String>,
    /// `CustomizationResourceArns`: a list; each `ChatbotCustomActionArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-slackchannelconfiguration.html#cfn-chatbot-slackchannelconfiguration-customizationresourcearns)
    #[formwork(
        name = "CustomizationResourceArns",
        items(pattern = r"^arn:aws[a-z\-]*:chatbot:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9_/.-]{0,63}:custom-action/[a-zA-Z0-9_-]{1,64}$"),
    )]
    pub customization_resource_arns: Prop<Vec<accepts::ChatbotCustomActionArn>>,
    /// `GuardrailPolicies`: a list; each an ARN, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-slackchannelconfiguration.html#cfn-chatbot-slackchannelconfiguration-guardrailpolicies)
    #[formwork(
        name = "GuardrailPolicies",
        items(pattern = r"^(^$|arn:aws[a-z\-]*:iam:[A-Za-z0-9_\/.-]{0,63}:[A-Za-z0-9_\/.-]{0,63}:[A-Za-z0-9][A-Za-z0-9:_\/+=,@.-]{0,1023})$"),
    )]
    pub guardrail_policies: Prop<Vec<AnyArn>>,
    /// `IamRoleArn`, required: `RoleArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-slackchannelconfiguration.html#cfn-chatbot-slackchannelconfiguration-iamrolearn)
    #[formwork(
        name = "IamRoleArn", required,
        pattern = "^arn:(aws[a-zA-Z-]*)?:[A-Za-z0-9][A-Za-z0-9_/.-]{0,62}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9][A-Za-z0-9:_/+=,@.-]{0,1023}$",
    )]
    pub iam_role_arn: Prop<accepts::RoleArn>,
    /// `LoggingLevel`: text, 4 to 5 characters, matching `^(ERROR|INFO|NONE)$`. Default: `NONE`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-slackchannelconfiguration.html#cfn-chatbot-slackchannelconfiguration-logginglevel)
    #[formwork(name = "LoggingLevel", min_length = 4, max_length = 5, pattern = "^(ERROR|INFO|NONE)$")]
    pub logging_level: Prop<String>,
    /// `SlackChannelId`, required: text, 1 to 256 characters, matching `^[A-Za-z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-slackchannelconfiguration.html#cfn-chatbot-slackchannelconfiguration-slackchannelid)
    #[formwork(
        name = "SlackChannelId", required, min_length = 1, max_length = 256,
        pattern = "^[A-Za-z0-9]+$",
    )]
    pub slack_channel_id: Prop<String>,
    /// `SlackWorkspaceId`, required: text, 1 to 256 characters, matching `^[0-9A-Z]{1,255}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-slackchannelconfiguration.html#cfn-chatbot-slackchannelconfiguration-slackworkspaceid)
    #[formwork(
        name = "SlackWorkspaceId", required, min_length = 1, max_length = 256,
        pattern = "^[0-9A-Z]{1,255}$",
    )]
    pub slack_workspace_id: Prop<String>,
    /// `SnsTopicArns`: a list; each `TopicArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-slackchannelconfiguration.html#cfn-chatbot-slackchannelconfiguration-snstopicarns)
    #[formwork(
        name = "SnsTopicArns",
        items(pattern = "^arn:(aws[a-zA-Z-]*)?:[A-Za-z0-9][A-Za-z0-9_/.-]{0,62}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9][A-Za-z0-9:_/+=,@.-]{0,1023}$"),
    )]
    pub sns_topic_arns: Prop<Vec<accepts::TopicArn>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-slackchannelconfiguration.html#cfn-chatbot-slackchannelconfiguration-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `UserRoleRequired`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-slackchannelconfiguration.html#cfn-chatbot-slackchannelconfiguration-userrolerequired)
    #[formwork(name = "UserRoleRequired")]
    pub user_role_required: Prop<bool>,
}
