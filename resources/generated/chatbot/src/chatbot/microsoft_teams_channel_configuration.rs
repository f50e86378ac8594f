// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Chatbot::MicrosoftTeamsChannelConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::custom_action::Tag;
pub use super::custom_action::TagBuilder;

/// `AWS::Chatbot::MicrosoftTeamsChannelConfiguration`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-microsoftteamschannelconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Chatbot::MicrosoftTeamsChannelConfiguration", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("ConfigurationName", "TeamId", "TeamsTenantId"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions(
        "chatbot:GetMicrosoftTeamsChannelConfiguration", "chatbot:ListAssociations",
        "chatbot:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct MicrosoftTeamsChannelConfiguration {
    /// `ConfigurationName`, required: text, 1 to 128 characters, matching `^[A-Za-z0-9-_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-microsoftteamschannelconfiguration.html#cfn-chatbot-microsoftteamschannelconfiguration-configurationname)
    #[formwork(
        name = "ConfigurationName", required, min_length = 1, max_length = 128,
        pattern = "^[A-Za-z0-9-_]+$",
    )]
    pub configuration_name: Prop<String>,
    /// `CustomizationResourceArns`: a list; each `ChatbotCustomActionArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-microsoftteamschannelconfiguration.html#cfn-chatbot-microsoftteamschannelconfiguration-customizationresourcearns)
    #[formwork(
        name = "CustomizationResourceArns",
        items(pattern = r"^arn:aws[a-z\-]*:chatbot:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9_/.-]{0,63}:custom-action/[a-zA-Z0-9_-]{1,64}$"),
    )]
    pub customization_resource_arns: Prop<Vec<accepts::ChatbotCustomActionArn>>,
    /// `GuardrailPolicies`: a list; each an ARN, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-microsoftteamschannelconfiguration.html#cfn-chatbot-microsoftteamschannelconfiguration-guardrailpolicies)
    #[formwork(
        name = "GuardrailPolicies",
        items(pattern = r"^(^$|arn:aws[a-z\-]*:iam:[A-Za-z0-9_\/.-]{0,63}:[A-Za-z0-9_\/.-]{0,63}:[A-Za-z0-9][A-Za-z0-9:_\/+=,@.-]{0,1023})$"),
    )]
    pub guardrail_policies: Prop<Vec<AnyArn>>,
    /// `IamRoleArn`, required: `RoleArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-microsoftteamschannelconfiguration.html#cfn-chatbot-microsoftteamschannelconfiguration-iamrolearn)
    #[formwork(
        name = "IamRoleArn", required,
        pattern = "^arn:(aws[a-zA-Z-]*)?:[A-Za-z0-9][A-Za-z0-9_/.-]{0,62}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9][A-Za-z0-9:_/+=,@.-]{0,1023}$",
    )]
    pub iam_role_arn: Prop<accepts::RoleArn>,
    /// `LoggingLevel`: text, 4 to 5 characters, matching `^(ERROR|INFO|NONE)$`. Default: `NONE`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-microsoftteamschannelconfiguration.html#cfn-chatbot-microsoftteamschannelconfiguration-logginglevel)
    #[formwork(name = "LoggingLevel", min_length = 4, max_length = 5, pattern = "^(ERROR|INFO|NONE)$")]
    pub logging_level: Prop<String>,
    /// `SnsTopicArns`: a list; each `TopicArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-microsoftteamschannelconfiguration.html#cfn-chatbot-microsoftteamschannelconfiguration-snstopicarns)
    #[formwork(
        name = "SnsTopicArns",
        items(pattern = "^arn:(aws[a-zA-Z-]*)?:[A-Za-z0-9][A-Za-z0-9_/.-]{0,62}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9][A-Za-z0-9:_/+=,@.-]{0,1023}$"),
    )]
    pub sns_topic_arns: Prop<Vec<accepts::TopicArn>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-microsoftteamschannelconfiguration.html#cfn-chatbot-microsoftteamschannelconfiguration-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TeamId`, required: text, exactly 36 characters, matching `^[0-9A-Fa-f]{8}(?:-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-microsoftteamschannelconfiguration.html#cfn-chatbot-microsoftteamschannelconfiguration-teamid)
    #[formwork(
        name = "TeamId", required, min_length = 36, max_length = 36,
        pattern = "^[0-9A-Fa-f]{8}(?:-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}$",
    )]
    pub team_id: Prop<String>,
    /// `TeamsChannelId`, required: text, 1 to 256 characters, matching `^([a-zA-Z0-9-_=+/.,])*%3[aA]([a-zA-Z0-9-_=+/.,])*%40([a-zA-Z0-9-_=+/.,])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-microsoftteamschannelconfiguration.html#cfn-chatbot-microsoftteamschannelconfiguration-teamschannelid)
    #[formwork(
        name = "TeamsChannelId", required, min_length = 1, max_length = 256,
        pattern = "^([a-zA-Z0-9-_=+/.,])*%3[aA]([a-zA-Z0-9-_=+/.,])*%40([a-zA-Z0-9-_=+/.,])*$",
    )]
    pub teams_channel_id: Prop<String>,
    /// `TeamsChannelName`: text, 1 to 256 characters, matching `^(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-microsoftteamschannelconfiguration.html#cfn-chatbot-microsoftteamschannelconfiguration-teamschannelname)
    #[formwork(name = "TeamsChannelName", min_length = 1, max_length = 256, pattern = "^(.*)$")]
    pub teams_channel_name: Prop<String>,
    /// `TeamsTenantId`, required: text, exactly 36 characters, matching `^[0-9A-Fa-f]{8}(?:-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-microsoftteamschannelconfiguration.html#cfn-chatbot-microsoftteamschannelconfiguration-teamstenantid)
    #[formwork(
        name = "TeamsTenantId", required, min_length = 36, max_length = 36,
        pattern = "^[0-9A-Fa-f]{8}(?:-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}$",
    )]
    pub teams_tenant_id: Prop<String>,
    /// `UserRoleRequired`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chatbot-microsoftteamschannelconfiguration.html#cfn-chatbot-microsoftteamschannelconfiguration-userrolerequired)
    #[formwork(name = "UserRoleRequired")]
    pub user_role_required: Prop<bool>,
}
