// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Notifications::EventRule` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Resource};

/// `AWS::Notifications::EventRule`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-eventrule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Notifications::EventRule", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
    managed_rules: Vec<String> = "ManagedRules",
    status_summary_by_region: Json = "StatusSummaryByRegion",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), create_only("EventType", "NotificationConfigurationArn", "Source"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("notifications:GetEventRule"),
)]
#[non_exhaustive]
pub struct EventRule {
    /// `EventPattern`: text, at most 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-eventrule.html#cfn-notifications-eventrule-eventpattern)
    #[formwork(name = "EventPattern", max_length = 4096)]
    pub event_pattern: Prop<String>,
    /// `EventType`, required: text, 1 to 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-eventrule.html#cfn-notifications-eventrule-eventtype)
    #[formwork(
        name = "EventType", required, min_length = 1, max_length = 128,
        pattern = r"^([a-zA-Z0-9 \-\(\)])+$",
    )]
    pub event_type: Prop<String>,
    /// `NotificationConfigurationArn`, required: `NotificationsNotificationConfigurationArn`, matching `^arn:[a-z-]{3,10}:notifications::[0-9]{12}:configuration/[a-z0-9]{27}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-eventrule.html#cfn-notifications-eventrule-notificationconfigurationarn)
    #[formwork(
        name = "NotificationConfigurationArn", required,
        pattern = "^arn:[a-z-]{3,10}:notifications::[0-9]{12}:configuration/[a-z0-9]{27}$",
    )]
    pub notification_configuration_arn: Prop<accepts::NotificationsNotificationConfigurationArn>,
    /// `Regions`, required: a list, at least 1 item; each text, 2 to 25 characters, matching `^([a-z]{1,4})-([a-z]{1,15}-)+([0-9])$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-eventrule.html#cfn-notifications-eventrule-regions)
    #[formwork(
        name = "Regions", required, min_items = 1,
        items(min_length = 2, max_length = 25, pattern = "^([a-z]{1,4})-([a-z]{1,15}-)+([0-9])$"),
    )]
    pub regions: Prop<Vec<String>>,
    /// `Source`, required: text, 1 to 36 characters, matching `^aws.([a-z0-9\-])+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-eventrule.html#cfn-notifications-eventrule-source)
    #[formwork(
        name = "Source", required, min_length = 1, max_length = 36,
        pattern = r"^aws.([a-z0-9\-])+$",
    )]
    pub source: Prop<String>,
}
