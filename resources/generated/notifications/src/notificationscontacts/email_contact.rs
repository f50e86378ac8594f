// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NotificationsContacts::EmailContact` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::NotificationsContacts::EmailContact`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notificationscontacts-emailcontact.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NotificationsContacts::EmailContact", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    email_contact_address: String = "EmailContact.Address",
    email_contact_arn: String = "EmailContact.Arn",
    email_contact_creation_time: String = "EmailContact.CreationTime",
    email_contact_name: String = "EmailContact.Name",
    email_contact_status: String = "EmailContact.Status",
    email_contact_update_time: String = "EmailContact.UpdateTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("EmailAddress", "Name", "Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions(
        "notifications-contacts:GetEmailContact", "notifications-contacts:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct EmailContact {
    /// `EmailAddress`, required: text, 6 to 254 characters, matching `^(.+)@(.+)$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notificationscontacts-emailcontact.html#cfn-notificationscontacts-emailcontact-emailaddress)
    #[formwork(name = "EmailAddress", required, min_length = 6, max_length = 254, pattern = "^(.+)@(.+)$")]
    pub email_address: Prop<String>,
    /// `Name`, required: text, 1 to 64 characters, matching `[\w-.~]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notificationscontacts-emailcontact.html#cfn-notificationscontacts-emailcontact-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = r"[\w-.~]+")]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-notificationscontacts-emailcontact.html#cfn-notificationscontacts-emailcontact-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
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
