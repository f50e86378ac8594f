// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::FMS::NotificationChannel` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::FMS::NotificationChannel`.
///
/// `Ref` gives its `SnsTopicArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-notificationchannel.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::FMS::NotificationChannel", reference = kinds::TopicArn)]
#[formwork(attributes(
    sns_topic_arn: kinds::TopicArn = Ref,
))]
#[formwork(
    identifier("SnsTopicArn"), physical_name("SnsTopicArn"), create_only("SnsTopicArn"),
    read_permissions("fms:GetNotificationChannel"),
)]
#[non_exhaustive]
pub struct NotificationChannel {
    /// `SnsRoleName`, required: text, 1 to 1024 characters, matching `^([^\s]+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-notificationchannel.html#cfn-fms-notificationchannel-snsrolename)
    #[formwork(name = "SnsRoleName", required, min_length = 1, max_length = 1024, pattern = r"^([^\s]+)$")]
    pub sns_role_name: Prop<String>,
    /// `SnsTopicArn`, required: `TopicArn`, 1 to 1024 characters, matching `^([^\s]+)$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-notificationchannel.html#cfn-fms-notificationchannel-snstopicarn)
    #[formwork(name = "SnsTopicArn", required, min_length = 1, max_length = 1024, pattern = r"^([^\s]+)$")]
    pub sns_topic_arn: Prop<accepts::TopicArn>,
}
