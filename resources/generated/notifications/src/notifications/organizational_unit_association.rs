// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Notifications::OrganizationalUnitAssociation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::Notifications::OrganizationalUnitAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-organizationalunitassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Notifications::OrganizationalUnitAssociation")]
#[formwork(
    identifier("NotificationConfigurationArn", "OrganizationalUnitId"),
    physical_name("NotificationConfigurationArn", "OrganizationalUnitId"),
    create_only("NotificationConfigurationArn", "OrganizationalUnitId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("notifications:ListOrganizationalUnits"),
)]
#[non_exhaustive]
pub struct OrganizationalUnitAssociation {
    /// `NotificationConfigurationArn`, required: `NotificationsNotificationConfigurationArn`, matching `^arn:[a-z-]{3,10}:notifications::[0-9]{12}:configuration/[a-z0-9]{27}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-organizationalunitassociation.html#cfn-notifications-organizationalunitassociation-notificationconfigurationarn)
    #[formwork(
        name = "NotificationConfigurationArn", required,
        pattern = "^arn:[a-z-]{3,10}:notifications::[0-9]{12}:configuration/[a-z0-9]{27}$",
    )]
    pub notification_configuration_arn: Prop<accepts::NotificationsNotificationConfigurationArn>,
    /// `OrganizationalUnitId`, required: text, matching `^(r-[0-9a-z]{4,32})|(ou-[0-9a-z]{4,32}-[a-z0-9]{8,32})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-organizationalunitassociation.html#cfn-notifications-organizationalunitassociation-organizationalunitid)
    #[formwork(
        name = "OrganizationalUnitId", required,
        pattern = "^(r-[0-9a-z]{4,32})|(ou-[0-9a-z]{4,32}-[a-z0-9]{8,32})$",
    )]
    pub organizational_unit_id: Prop<String>,
}
