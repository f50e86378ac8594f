// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DMS::EventSubscription` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::endpoint::Tag;
pub use super::endpoint::TagBuilder;

/// `AWS::DMS::EventSubscription`.
///
/// `Ref` gives its `SubscriptionName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-eventsubscription.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DMS::EventSubscription", reference = kinds::OtherId)]
#[formwork(attributes(
    subscription_name: kinds::OtherId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("SubscriptionName"), physical_name("SubscriptionName"),
    create_only("SourceIds", "SubscriptionName"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1",
    ),
    read_permissions("dms:DescribeEventSubscriptions", "dms:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct EventSubscription {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-eventsubscription.html#cfn-dms-eventsubscription-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `EventCategories`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-eventsubscription.html#cfn-dms-eventsubscription-eventcategories)
    #[formwork(name = "EventCategories")]
    pub event_categories: Prop<Vec<String>>,
    /// `SnsTopicArn`, required: `TopicArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-eventsubscription.html#cfn-dms-eventsubscription-snstopicarn)
    #[formwork(name = "SnsTopicArn", required)]
    pub sns_topic_arn: Prop<accepts::TopicArn>,
    /// `SourceIds`: a list; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-eventsubscription.html#cfn-dms-eventsubscription-sourceids)
    #[formwork(name = "SourceIds")]
    pub source_ids: Prop<Vec<String>>,
    /// `SourceType`: text. Known values: `replication-instance`, `replication-task`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-eventsubscription.html#cfn-dms-eventsubscription-sourcetype)
    #[formwork(name = "SourceType")]
    pub source_type: Prop<String>,
    /// `SubscriptionName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-eventsubscription.html#cfn-dms-eventsubscription-subscriptionname)
    #[formwork(name = "SubscriptionName")]
    pub subscription_name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-eventsubscription.html#cfn-dms-eventsubscription-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
