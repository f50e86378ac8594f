// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SES::ContactList` and its property types.

use crate::kinds;
use formwork::{Prop, Property, Resource};

pub use super::configuration_set::Tag;
pub use super::configuration_set::TagBuilder;

/// `AWS::SES::ContactList`.
///
/// `Ref` gives its `ContactListName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-contactlist.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SES::ContactList", reference = kinds::OtherId)]
#[formwork(attributes(
    contact_list_name: kinds::OtherId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ContactListName"), physical_name("ContactListName"),
    create_only("ContactListName"), absent_from("ap-east-1", "cn-north-1", "cn-northwest-1"),
    read_permissions("ses:GetContactList", "ses:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ContactList {
    /// `ContactListName`: text, matching `^[a-zA-Z0-9_-]{1,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-contactlist.html#cfn-ses-contactlist-contactlistname)
    #[formwork(name = "ContactListName", pattern = "^[a-zA-Z0-9_-]{1,64}$")]
    pub contact_list_name: Prop<String>,
    /// `Description`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-contactlist.html#cfn-ses-contactlist-description)
    #[formwork(name = "Description", max_length = 500)]
    pub description: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-contactlist.html#cfn-ses-contactlist-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `Topics`: a list, at most 20 items; each `Topic`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-contactlist.html#cfn-ses-contactlist-topics)
    #[formwork(name = "Topics", max_items = 20)]
    pub topics: Prop<Vec<Topic>>,
}

/// An object within `AWS::SES::ContactList`.
#[derive(Property)]
#[non_exhaustive]
pub struct Topic {
    /// `DefaultSubscriptionStatus`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-contactlist-topic.html#cfn-ses-contactlist-topic-defaultsubscriptionstatus)
    #[formwork(name = "DefaultSubscriptionStatus", required)]
    pub default_subscription_status: Prop<String>,
    /// `Description`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-contactlist-topic.html#cfn-ses-contactlist-topic-description)
    #[formwork(name = "Description", max_length = 500)]
    pub description: Prop<String>,
    /// `DisplayName`, required: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-contactlist-topic.html#cfn-ses-contactlist-topic-displayname)
    #[formwork(name = "DisplayName", required, max_length = 128)]
    pub display_name: Prop<String>,
    /// `TopicName`, required: text, matching `^[a-zA-Z0-9_-]{1,64}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-contactlist-topic.html#cfn-ses-contactlist-topic-topicname)
    #[formwork(name = "TopicName", required, pattern = "^[a-zA-Z0-9_-]{1,64}$")]
    pub topic_name: Prop<String>,
}
