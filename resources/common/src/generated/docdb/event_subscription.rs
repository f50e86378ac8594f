// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DocDB::EventSubscription` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Resource};

/// `AWS::DocDB::EventSubscription`.
///
/// `Ref` gives its `SubscriptionName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-eventsubscription.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DocDB::EventSubscription", reference = kinds::OtherId)]
#[formwork(attributes(
    subscription_name: kinds::OtherId = Ref,
))]
#[formwork(
    identifier("SubscriptionName"), physical_name("SubscriptionName"),
    create_only("SnsTopicArn", "SubscriptionName"), absent_from("us-west-1"),
    read_permissions("rds:DescribeEventSubscriptions"),
)]
#[non_exhaustive]
pub struct EventSubscription {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-eventsubscription.html#cfn-docdb-eventsubscription-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `EventCategories`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-eventsubscription.html#cfn-docdb-eventsubscription-eventcategories)
    #[formwork(name = "EventCategories")]
    pub event_categories: Prop<Vec<String>>,
    /// `SnsTopicArn`, required: `TopicArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-eventsubscription.html#cfn-docdb-eventsubscription-snstopicarn)
    #[formwork(name = "SnsTopicArn", required)]
    pub sns_topic_arn: Prop<accepts::TopicArn>,
    /// `SourceIds`: a list; each text, matching `^[a-zA-Z][a-zA-Z0-9-]*[a-zA-Z0-9]$|^[a-zA-Z]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-eventsubscription.html#cfn-docdb-eventsubscription-sourceids)
    #[formwork(name = "SourceIds", items(pattern = "^[a-zA-Z][a-zA-Z0-9-]*[a-zA-Z0-9]$|^[a-zA-Z]$"))]
    pub source_ids: Prop<Vec<String>>,
    /// `SourceType`: `SourceType`. Variants: `DbInstance`, `DbCluster`, `DbParameterGroup`, `DbSecurityGroup`, `DbClusterSnapshot`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-eventsubscription.html#cfn-docdb-eventsubscription-sourcetype)
    #[formwork(name = "SourceType")]
    pub source_type: Prop<SourceType>,
    /// `SubscriptionName`: text, at most 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-eventsubscription.html#cfn-docdb-eventsubscription-subscriptionname)
    #[formwork(name = "SubscriptionName", max_length = 255)]
    pub subscription_name: Prop<String>,
}

/// The listed values of some text within `AWS::DocDB::EventSubscription`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SourceType {
    /// `db-instance`
    #[formwork(name = "db-instance")]
    DbInstance,
    /// `db-cluster`
    #[formwork(name = "db-cluster")]
    DbCluster,
    /// `db-parameter-group`
    #[formwork(name = "db-parameter-group")]
    DbParameterGroup,
    /// `db-security-group`
    #[formwork(name = "db-security-group")]
    DbSecurityGroup,
    /// `db-cluster-snapshot`
    #[formwork(name = "db-cluster-snapshot")]
    DbClusterSnapshot,
}
