// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SupportApp::SlackChannelConfiguration` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Resource};

/// `AWS::SupportApp::SlackChannelConfiguration`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-supportapp-slackchannelconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SupportApp::SlackChannelConfiguration")]
#[formwork(
    identifier("TeamId", "ChannelId"), physical_name("TeamId", "ChannelId"),
    create_only("ChannelId", "TeamId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("supportapp:ListSlackChannelConfigurations"),
)]
#[non_exhaustive]
pub struct SlackChannelConfiguration {
    /// `ChannelId`, required: text, 1 to 256 characters, matching `^\S+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-supportapp-slackchannelconfiguration.html#cfn-supportapp-slackchannelconfiguration-channelid)
    #[formwork(name = "ChannelId", required, min_length = 1, max_length = 256, pattern = r"^\S+$")]
    pub channel_id: Prop<String>,
    /// `ChannelName`: text, 1 to 256 characters, matching `^.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-supportapp-slackchannelconfiguration.html#cfn-supportapp-slackchannelconfiguration-channelname)
    #[formwork(name = "ChannelName", min_length = 1, max_length = 256, pattern = "^.+$")]
    pub channel_name: Prop<String>,
    /// `ChannelRoleArn`, required: `RoleArn`, 31 to 2048 characters, matching `^arn:aws[-a-z0-9]*:iam::[0-9]{12}:role\/(.+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-supportapp-slackchannelconfiguration.html#cfn-supportapp-slackchannelconfiguration-channelrolearn)
    #[formwork(
        name = "ChannelRoleArn", required, min_length = 31, max_length = 2048,
        pattern = r"^arn:aws[-a-z0-9]*:iam::[0-9]{12}:role\/(.+)$",
    )]
    pub channel_role_arn: Prop<accepts::RoleArn>,
    /// `NotifyOnAddCorrespondenceToCase`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-supportapp-slackchannelconfiguration.html#cfn-supportapp-slackchannelconfiguration-notifyonaddcorrespondencetocase)
    #[formwork(name = "NotifyOnAddCorrespondenceToCase")]
    pub notify_on_add_correspondence_to_case: Prop<bool>,
    /// `NotifyOnCaseSeverity`, required: `NotifyOnCaseSeverity`. Variants: `None`, `All`, `High`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-supportapp-slackchannelconfiguration.html#cfn-supportapp-slackchannelconfiguration-notifyoncaseseverity)
    #[formwork(name = "NotifyOnCaseSeverity", required)]
    pub notify_on_case_severity: Prop<NotifyOnCaseSeverity>,
    /// `NotifyOnCreateOrReopenCase`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-supportapp-slackchannelconfiguration.html#cfn-supportapp-slackchannelconfiguration-notifyoncreateorreopencase)
    #[formwork(name = "NotifyOnCreateOrReopenCase")]
    pub notify_on_create_or_reopen_case: Prop<bool>,
    /// `NotifyOnResolveCase`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-supportapp-slackchannelconfiguration.html#cfn-supportapp-slackchannelconfiguration-notifyonresolvecase)
    #[formwork(name = "NotifyOnResolveCase")]
    pub notify_on_resolve_case: Prop<bool>,
    /// `TeamId`, required: text, 1 to 256 characters, matching `^\S+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-supportapp-slackchannelconfiguration.html#cfn-supportapp-slackchannelconfiguration-teamid)
    #[formwork(name = "TeamId", required, min_length = 1, max_length = 256, pattern = r"^\S+$")]
    pub team_id: Prop<String>,
}

/// The listed values of some text within `AWS::SupportApp::SlackChannelConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NotifyOnCaseSeverity {
    /// `none`
    #[formwork(name = "none")]
    None,
    /// `all`
    #[formwork(name = "all")]
    All,
    /// `high`
    #[formwork(name = "high")]
    High,
}
