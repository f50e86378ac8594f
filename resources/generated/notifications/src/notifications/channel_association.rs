// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Notifications::ChannelAssociation` and its property types.

use crate::accepts;
use formwork::{AnyArn, Prop, Resource};

/// `AWS::Notifications::ChannelAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-channelassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Notifications::ChannelAssociation")]
#[formwork(
    identifier("Arn", "NotificationConfigurationArn"),
    physical_name("Arn", "NotificationConfigurationArn"),
    create_only("Arn", "NotificationConfigurationArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("notifications:ListChannels"),
)]
#[non_exhaustive]
pub struct ChannelAssociation {
    /// `Arn`, required: an ARN, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-channelassociation.html#cfn-notifications-channelassociation-arn)
    #[formwork(
        name = "Arn", required,
        pattern = "^arn:[a-z-]{3,10}:(chatbot|consoleapp|notifications-contacts):[a-zA-Z0-9-]*:[0-9]{12}:[a-zA-Z0-9-_.@]+/[a-zA-Z0-9/_.@:-]+$",
    )]
    pub arn: Prop<AnyArn>,
    /// `NotificationConfigurationArn`, required: `NotificationsNotificationConfigurationArn`, matching `^arn:[a-z-]{3,10}:notifications::[0-9]{12}:configuration/[a-z0-9]{27}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-channelassociation.html#cfn-notifications-channelassociation-notificationconfigurationarn)
    #[formwork(
        name = "NotificationConfigurationArn", required,
        pattern = "^arn:[a-z-]{3,10}:notifications::[0-9]{12}:configuration/[a-z0-9]{27}$",
    )]
    pub notification_configuration_arn: Prop<accepts::NotificationsNotificationConfigurationArn>,
}
