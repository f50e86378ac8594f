// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Notifications::ManagedNotificationAccountContactAssociation` and its property types.

use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::Notifications::ManagedNotificationAccountContactAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-managednotificationaccountcontactassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Notifications::ManagedNotificationAccountContactAssociation")]
#[formwork(
    identifier("ManagedNotificationConfigurationArn", "ContactIdentifier"),
    physical_name("ManagedNotificationConfigurationArn", "ContactIdentifier"),
    create_only("ContactIdentifier", "ManagedNotificationConfigurationArn"),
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
pub struct ManagedNotificationAccountContactAssociation {
    /// `ContactIdentifier`, required: `ContactIdentifier`. Variants: `AccountPrimary`, `AccountAlternateSecurity`, `AccountAlternateOperations`, `AccountAlternateBilling`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-managednotificationaccountcontactassociation.html#cfn-notifications-managednotificationaccountcontactassociation-contactidentifier)
    #[formwork(name = "ContactIdentifier", required)]
    pub contact_identifier: Prop<ContactIdentifier>,
    /// `IsSensitiveEventsSubscribed`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-managednotificationaccountcontactassociation.html#cfn-notifications-managednotificationaccountcontactassociation-issensitiveeventssubscribed)
    #[formwork(name = "IsSensitiveEventsSubscribed")]
    pub is_sensitive_events_subscribed: Prop<bool>,
    /// `ManagedNotificationConfigurationArn`, required: an ARN, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notifications-managednotificationaccountcontactassociation.html#cfn-notifications-managednotificationaccountcontactassociation-managednotificationconfigurationarn)
    #[formwork(
        name = "ManagedNotificationConfigurationArn", required,
        pattern = r"^arn:[a-z-]{3,10}:notifications::([0-9]{12}|):managed-notification-configuration/category/[a-zA-Z0-9\-]{3,64}/sub-category/[a-zA-Z0-9\-]{3,64}$",
    )]
    pub managed_notification_configuration_arn: Prop<AnyArn>,
}

/// The listed values of some text within
/// `AWS::Notifications::ManagedNotificationAccountContactAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContactIdentifier {
    /// `ACCOUNT_PRIMARY`
    #[formwork(name = "ACCOUNT_PRIMARY")]
    AccountPrimary,
    /// `ACCOUNT_ALTERNATE_SECURITY`
    #[formwork(name = "ACCOUNT_ALTERNATE_SECURITY")]
    AccountAlternateSecurity,
    /// `ACCOUNT_ALTERNATE_OPERATIONS`
    #[formwork(name = "ACCOUNT_ALTERNATE_OPERATIONS")]
    AccountAlternateOperations,
    /// `ACCOUNT_ALTERNATE_BILLING`
    #[formwork(name = "ACCOUNT_ALTERNATE_BILLING")]
    AccountAlternateBilling,
}
