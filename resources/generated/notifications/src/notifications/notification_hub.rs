// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Notifications::NotificationHub` and its property types.

use formwork::{Json, Prop, Resource};

/// `AWS::Notifications::NotificationHub`.
///
/// `Ref` gives its `Region`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-notificationhub.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Notifications::NotificationHub")]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    notification_hub_status_summary: Json = "NotificationHubStatusSummary",
    region: String = Ref,
))]
#[formwork(
    identifier("Region"), physical_name("Region"), create_only("Region"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("notifications:ListNotificationHubs"),
)]
#[non_exhaustive]
pub struct NotificationHub {
    /// `Region`, required: text, 2 to 25 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-notificationhub.html#cfn-notifications-notificationhub-region)
    #[formwork(name = "Region", required, min_length = 2, max_length = 25)]
    pub region: Prop<String>,
}
