// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DevOpsGuru::NotificationChannel` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::DevOpsGuru::NotificationChannel`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsguru-notificationchannel.html>
#[deprecated = "AWS has announced the end of this service (2027-09-29)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::DevOpsGuru::NotificationChannel", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
))]
#[formwork(
    identifier("Id"), create_only("Config"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("devops-guru:ListNotificationChannels"),
)]
#[non_exhaustive]
pub struct NotificationChannel {
    /// `Config`, required: `NotificationChannelConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsguru-notificationchannel.html#cfn-devopsguru-notificationchannel-config)
    #[formwork(name = "Config", required)]
    pub config: Prop<NotificationChannelConfig>,
}

/// The listed values of some text within `AWS::DevOpsGuru::NotificationChannel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InsightSeverity {
    /// `LOW`
    #[formwork(name = "LOW")]
    Low,
    /// `MEDIUM`
    #[formwork(name = "MEDIUM")]
    Medium,
    /// `HIGH`
    #[formwork(name = "HIGH")]
    High,
}

/// An object within `AWS::DevOpsGuru::NotificationChannel`.
#[derive(Property)]
#[non_exhaustive]
pub struct NotificationChannelConfig {
    /// `Filters`: `NotificationFilterConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsguru-notificationchannel-notificationchannelconfig.html#cfn-devopsguru-notificationchannel-notificationchannelconfig-filters)
    #[formwork(name = "Filters")]
    pub filters: Prop<NotificationFilterConfig>,
    /// `Sns`: `SnsChannelConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsguru-notificationchannel-notificationchannelconfig.html#cfn-devopsguru-notificationchannel-notificationchannelconfig-sns)
    #[formwork(name = "Sns")]
    pub sns: Prop<SnsChannelConfig>,
}

/// An object within `AWS::DevOpsGuru::NotificationChannel`.
#[derive(Property)]
#[non_exhaustive]
pub struct NotificationFilterConfig {
    /// `MessageTypes`: a list, 1 to 5 items; each `NotificationMessageType`. Variants: `NewInsight`, `ClosedInsight`, `NewAssociation`, `SeverityUpgraded`, `NewRecommendation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsguru-notificationchannel-notificationfilterconfig.html#cfn-devopsguru-notificationchannel-notificationfilterconfig-messagetypes)
    #[formwork(name = "MessageTypes", min_items = 1, max_items = 5)]
    pub message_types: Prop<Vec<NotificationMessageType>>,
    /// `Severities`: a list, 1 to 3 items; each `InsightSeverity`. Variants: `Low`, `Medium`, `High`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsguru-notificationchannel-notificationfilterconfig.html#cfn-devopsguru-notificationchannel-notificationfilterconfig-severities)
    #[formwork(name = "Severities", min_items = 1, max_items = 3)]
    pub severities: Prop<Vec<InsightSeverity>>,
}

/// The listed values of some text within `AWS::DevOpsGuru::NotificationChannel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NotificationMessageType {
    /// `NEW_INSIGHT`
    #[formwork(name = "NEW_INSIGHT")]
    NewInsight,
    /// `CLOSED_INSIGHT`
    #[formwork(name = "CLOSED_INSIGHT")]
    ClosedInsight,
    /// `NEW_ASSOCIATION`
    #[formwork(name = "NEW_ASSOCIATION")]
    NewAssociation,
    /// `SEVERITY_UPGRADED`
    #[formwork(name = "SEVERITY_UPGRADED")]
    SeverityUpgraded,
    /// `NEW_RECOMMENDATION`
    #[formwork(name = "NEW_RECOMMENDATION")]
    NewRecommendation,
}

/// An object within `AWS::DevOpsGuru::NotificationChannel`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnsChannelConfig {
    /// `TopicArn`: `TopicArn`, 36 to 1024 characters, matching `^arn:aws[a-z0-9-]*:sns:[a-z0-9-]+:\d{12}:[^:]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsguru-notificationchannel-snschannelconfig.html#cfn-devopsguru-notificationchannel-snschannelconfig-topicarn)
    #[formwork(
        name = "TopicArn", min_length = 36, max_length = 1024,
        pattern = r"^arn:aws[a-z0-9-]*:sns:[a-z0-9-]+:\d{12}:[^:]+$",
    )]
    pub topic_arn: Prop<accepts::TopicArn>,
}
