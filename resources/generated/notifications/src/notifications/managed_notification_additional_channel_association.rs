// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Notifications::ManagedNotificationAdditionalChannelAssociation` and its property types.

use formwork::{AnyArn, Prop, Resource};

/// `AWS::Notifications::ManagedNotificationAdditionalChannelAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-managednotificationadditionalchannelassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Notifications::ManagedNotificationAdditionalChannelAssociation")]
#[formwork(
    identifier("ChannelArn", "ManagedNotificationConfigurationArn"),
    physical_name("ChannelArn", "ManagedNotificationConfigurationArn"),
    create_only("ChannelArn", "ManagedNotificationConfigurationArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("notifications:ListManagedNotificationChannelAssociations"),
)]
#[non_exhaustive]
pub struct ManagedNotificationAdditionalChannelAssociation {
    /// `ChannelArn`, required: an ARN, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-managednotificationadditionalchannelassociation.html#cfn-notifications-managednotificationadditionalchannelassociation-channelarn)
    #[formwork(
        name = "ChannelArn", required,
        pattern = "^arn:[a-z-]{3,10}:(chatbot|consoleapp|notifications-contacts):[a-zA-Z0-9-]*:[0-9]{12}:[a-zA-Z0-9-_.@]+/[a-zA-Z0-9/_.@:-]+$",
    )]
    pub channel_arn: Prop<AnyArn>,
    /// `IsSensitiveEventsSubscribed`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-managednotificationadditionalchannelassociation.html#cfn-notifications-managednotificationadditionalchannelassociation-issensitiveeventssubscribed)
    #[formwork(name = "IsSensitiveEventsSubscribed")]
    pub is_sensitive_events_subscribed: Prop<bool>,
    /// `ManagedNotificationConfigurationArn`, required: an ARN, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-managednotificationadditionalchannelassociation.html#cfn-notifications-managednotificationadditionalchannelassociation-managednotificationconfigurationarn)
    #[formwork(
        name = "ManagedNotificationConfigurationArn", required,
        pattern = r"^arn:[a-z-]{3,10}:notifications::([0-9]{12}|):managed-notification-configuration/category/[a-zA-Z0-9\-]{3,64}/sub-category/[a-zA-Z0-9\-]{3,64}$",
    )]
    pub managed_notification_configuration_arn: Prop<AnyArn>,
}
