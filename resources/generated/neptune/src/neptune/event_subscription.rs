// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Neptune::EventSubscription` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::db_cluster_parameter_group::Tag;
pub use super::db_cluster_parameter_group::TagBuilder;

/// `AWS::Neptune::EventSubscription`.
///
/// `Ref` gives its `SubscriptionName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-eventsubscription.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Neptune::EventSubscription", reference = kinds::OtherId)]
#[formwork(attributes(
    subscription_name: kinds::OtherId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("SubscriptionName"), physical_name("SubscriptionName"),
    create_only("SnsTopicArn", "SubscriptionName"),
    absent_from("ap-east-2", "ap-southeast-6", "ap-southeast-7", "eu-south-1", "mx-central-1"),
    read_permissions("rds:DescribeEventSubscriptions", "rds:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct EventSubscription {
    /// `Enabled`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-eventsubscription.html#cfn-neptune-eventsubscription-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `EventCategories`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-eventsubscription.html#cfn-neptune-eventsubscription-eventcategories)
    #[formwork(name = "EventCategories", unique_items)]
    pub event_categories: Prop<Vec<String>>,
    /// `SnsTopicArn`, required: `TopicArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-eventsubscription.html#cfn-neptune-eventsubscription-snstopicarn)
    #[formwork(name = "SnsTopicArn", required)]
    pub sns_topic_arn: Prop<accepts::TopicArn>,
    /// `SourceIds`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-eventsubscription.html#cfn-neptune-eventsubscription-sourceids)
    #[formwork(name = "SourceIds", unique_items)]
    pub source_ids: Prop<Vec<String>>,
    /// `SourceType`: text. Known values: `db-cluster`, `db-cluster-snapshot`, `db-instance`, `db-parameter-group`, `db-security-group`, `db-snapshot`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-eventsubscription.html#cfn-neptune-eventsubscription-sourcetype)
    #[formwork(name = "SourceType")]
    pub source_type: Prop<String>,
    /// `SubscriptionName`: text, at most 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-eventsubscription.html#cfn-neptune-eventsubscription-subscriptionname)
    #[formwork(name = "SubscriptionName", max_length = 255)]
    pub subscription_name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-eventsubscription.html#cfn-neptune-eventsubscription-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
