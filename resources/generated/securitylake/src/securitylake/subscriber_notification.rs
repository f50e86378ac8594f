// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityLake::SubscriberNotification` and its property types.

use crate::accepts;
use formwork::{Enum, Json, Prop, Property, Resource};

/// `AWS::SecurityLake::SubscriberNotification`.
///
/// `Ref` gives its `SubscriberArn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securitylake-subscribernotification.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityLake::SubscriberNotification")]
#[formwork(attributes(
    subscriber_arn: String = Ref,
    subscriber_endpoint: String = "SubscriberEndpoint",
))]
#[formwork(
    delete_then_create, identifier("SubscriberArn"), physical_name("SubscriberArn"),
    create_only("SubscriberArn"),
    write_only(
        "NotificationConfiguration/HttpsNotificationConfiguration/AuthorizationApiKeyName",
        "NotificationConfiguration/HttpsNotificationConfiguration/AuthorizationApiKeyValue",
        "NotificationConfiguration/HttpsNotificationConfiguration/Endpoint",
        "NotificationConfiguration/HttpsNotificationConfiguration/HttpMethod",
        "NotificationConfiguration/HttpsNotificationConfiguration/TargetRoleArn",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
    ),
    read_permissions("securitylake:GetSubscriber"),
)]
#[non_exhaustive]
pub struct SubscriberNotification {
    /// `NotificationConfiguration`, required: `NotificationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securitylake-subscribernotification.html#cfn-securitylake-subscribernotification-notificationconfiguration)
    #[formwork(name = "NotificationConfiguration", required)]
    pub notification_configuration: Prop<NotificationConfiguration>,
    /// `SubscriberArn`, required: `SecurityLakeSubscriberArn`, matching `^arn:.*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securitylake-subscribernotification.html#cfn-securitylake-subscribernotification-subscriberarn)
    #[formwork(name = "SubscriberArn", required, pattern = "^arn:.*$")]
    pub subscriber_arn: Prop<accepts::SecurityLakeSubscriberArn>,
}

/// The listed values of some text within `AWS::SecurityLake::SubscriberNotification`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HttpMethod {
    /// `POST`
    #[formwork(name = "POST")]
    Post,
    /// `PUT`
    #[formwork(name = "PUT")]
    Put,
}

/// An object within `AWS::SecurityLake::SubscriberNotification`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpsNotificationConfiguration {
    /// `AuthorizationApiKeyName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securitylake-subscribernotification-httpsnotificationconfiguration.html#cfn-securitylake-subscribernotification-httpsnotificationconfiguration-authorizationapikeyname)
    #[formwork(name = "AuthorizationApiKeyName")]
    pub authorization_api_key_name: Prop<String>,
    /// `AuthorizationApiKeyValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securitylake-subscribernotification-httpsnotificationconfiguration.html#cfn-securitylake-subscribernotification-httpsnotificationconfiguration-authorizationapikeyvalue)
    #[formwork(name = "AuthorizationApiKeyValue")]
    pub authorization_api_key_value: Prop<String>,
    /// `Endpoint`, required: text, matching `^https?://.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securitylake-subscribernotification-httpsnotificationconfiguration.html#cfn-securitylake-subscribernotification-httpsnotificationconfiguration-endpoint)
    #[formwork(name = "Endpoint", required, pattern = "^https?://.+$")]
    pub endpoint: Prop<String>,
    /// `HttpMethod`: `HttpMethod`. Variants: `Post`, `Put`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securitylake-subscribernotification-httpsnotificationconfiguration.html#cfn-securitylake-subscribernotification-httpsnotificationconfiguration-httpmethod)
    #[formwork(name = "HttpMethod")]
    pub http_method: Prop<HttpMethod>,
    /// `TargetRoleArn`, required: `RoleArn`, matching `^arn:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securitylake-subscribernotification-httpsnotificationconfiguration.html#cfn-securitylake-subscribernotification-httpsnotificationconfiguration-targetrolearn)
    #[formwork(name = "TargetRoleArn", required, pattern = "^arn:.*$")]
    pub target_role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::SecurityLake::SubscriberNotification`.
///
/// Set exactly one of `HttpsNotificationConfiguration`, `SqsNotificationConfiguration`.
#[derive(Property)]
#[formwork(exactly_one_of("HttpsNotificationConfiguration", "SqsNotificationConfiguration"))]
#[non_exhaustive]
pub struct NotificationConfiguration {
    /// `HttpsNotificationConfiguration`: `HttpsNotificationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securitylake-subscribernotification-notificationconfiguration.html#cfn-securitylake-subscribernotification-notificationconfiguration-httpsnotificationconfiguration)
    #[formwork(name = "HttpsNotificationConfiguration")]
    pub https_notification_configuration: Prop<HttpsNotificationConfiguration>,
    /// `SqsNotificationConfiguration`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securitylake-subscribernotification-notificationconfiguration.html#cfn-securitylake-subscribernotification-notificationconfiguration-sqsnotificationconfiguration)
    #[formwork(name = "SqsNotificationConfiguration")]
    pub sqs_notification_configuration: Prop<Json>,
}
