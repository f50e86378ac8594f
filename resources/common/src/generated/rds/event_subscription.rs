// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RDS::EventSubscription` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::custom_db_engine_version::Tag;
pub use super::custom_db_engine_version::TagBuilder;

/// `AWS::RDS::EventSubscription`.
///
/// `Ref` gives its `SubscriptionName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-eventsubscription.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RDS::EventSubscription", reference = kinds::OtherId)]
#[formwork(attributes(
    subscription_name: kinds::OtherId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("SubscriptionName"), physical_name("SubscriptionName"),
    create_only("SnsTopicArn", "SubscriptionName"),
    read_permissions("rds:DescribeEventSubscriptions", "rds:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct EventSubscription {
    /// `Enabled`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-eventsubscription.html#cfn-rds-eventsubscription-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `EventCategories`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-eventsubscription.html#cfn-rds-eventsubscription-eventcategories)
    #[formwork(name = "EventCategories", unique_items)]
    pub event_categories: Prop<Vec<String>>,
    /// `SnsTopicArn`, required: `TopicArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-eventsubscription.html#cfn-rds-eventsubscription-snstopicarn)
    #[formwork(name = "SnsTopicArn", required)]
    pub sns_topic_arn: Prop<accepts::TopicArn>,
    /// `SourceIds`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-eventsubscription.html#cfn-rds-eventsubscription-sourceids)
    #[formwork(name = "SourceIds", unique_items)]
    pub source_ids: Prop<Vec<String>>,
    /// `SourceType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-eventsubscription.html#cfn-rds-eventsubscription-sourcetype)
    #[formwork(name = "SourceType")]
    pub source_type: Prop<String>,
    /// `SubscriptionName`: text, at most 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-eventsubscription.html#cfn-rds-eventsubscription-subscriptionname)
    #[formwork(name = "SubscriptionName", max_length = 255)]
    pub subscription_name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-eventsubscription.html#cfn-rds-eventsubscription-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}
