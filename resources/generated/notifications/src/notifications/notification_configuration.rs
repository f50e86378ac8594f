// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Notifications::NotificationConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Notifications::NotificationConfiguration`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-notificationconfiguration.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::Notifications::NotificationConfiguration",
    reference = kinds::NotificationsNotificationConfigurationArn,
)]
#[formwork(attributes(
    arn: kinds::NotificationsNotificationConfigurationArn = "Arn",
    creation_time: String = "CreationTime",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::NotificationsNotificationConfigurationArn = Ref,
    accepts::NotificationsNotificationConfigurationArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions(
        "notifications:GetNotificationConfiguration", "notifications:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct NotificationConfiguration {
    /// `AggregationDuration`: `AggregationDuration`. Variants: `Long`, `Short`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-notificationconfiguration.html#cfn-notifications-notificationconfiguration-aggregationduration)
    #[formwork(name = "AggregationDuration")]
    pub aggregation_duration: Prop<AggregationDuration>,
    /// `Description`, required: text, at most 256 characters, matching `^[^\u0001-\u001F\u007F-\u009F]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-notificationconfiguration.html#cfn-notifications-notificationconfiguration-description)
    #[formwork(
        name = "Description", required, max_length = 256,
        pattern = r"^[^\u0001-\u001F\u007F-\u009F]*$",
    )]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 64 characters, matching `^[A-Za-z0-9_\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-notificationconfiguration.html#cfn-notifications-notificationconfiguration-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = r"^[A-Za-z0-9_\-]+$")]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-notificationconfiguration.html#cfn-notifications-notificationconfiguration-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Notifications::NotificationConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AggregationDuration {
    /// `LONG`
    #[formwork(name = "LONG")]
    Long,
    /// `SHORT`
    #[formwork(name = "SHORT")]
    Short,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
