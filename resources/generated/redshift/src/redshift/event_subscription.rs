// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Redshift::EventSubscription` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Resource};

pub use super::cluster_parameter_group::Tag;
pub use super::cluster_parameter_group::TagBuilder;

/// `AWS::Redshift::EventSubscription`.
///
/// `Ref` gives its `SubscriptionName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-eventsubscription.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Redshift::EventSubscription", reference = kinds::OtherId)]
#[formwork(attributes(
    cust_subscription_id: String = "CustSubscriptionId",
    customer_aws_id: String = "CustomerAwsId",
    event_categories_list: Vec<String> = "EventCategoriesList",
    source_ids_list: Vec<String> = "SourceIdsList",
    status: String = "Status",
    subscription_creation_time: String = "SubscriptionCreationTime",
    subscription_name: kinds::OtherId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("SubscriptionName"), physical_name("SubscriptionName"),
    create_only("SubscriptionName"),
    read_permissions("redshift:DescribeEventSubscriptions", "redshift:DescribeTags"),
)]
#[non_exhaustive]
pub struct EventSubscription {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-eventsubscription.html#cfn-redshift-eventsubscription-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `EventCategories`: a list without repeats; each `EventCategory`. Variants: `Configuration`, `Management`, `Monitoring`, `Security`, `Pending`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-eventsubscription.html#cfn-redshift-eventsubscription-eventcategories)
    #[formwork(name = "EventCategories", unique_items)]
    pub event_categories: Prop<Vec<EventCategory>>,
    /// `Severity`: `Severity`. Variants: `Error`, `Info`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-eventsubscription.html#cfn-redshift-eventsubscription-severity)
    #[formwork(name = "Severity")]
    pub severity: Prop<Severity>,
    /// `SnsTopicArn`: `TopicArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-eventsubscription.html#cfn-redshift-eventsubscription-snstopicarn)
    #[formwork(name = "SnsTopicArn")]
    pub sns_topic_arn: Prop<accepts::TopicArn>,
    /// `SourceIds`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-eventsubscription.html#cfn-redshift-eventsubscription-sourceids)
    #[formwork(name = "SourceIds")]
    pub source_ids: Prop<Vec<String>>,
    /// `SourceType`: `SourceType`. Variants: `Cluster`, `ClusterParameterGroup`, `ClusterSecurityGroup`, `ClusterSnapshot`, `ScheduledAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-eventsubscription.html#cfn-redshift-eventsubscription-sourcetype)
    #[formwork(name = "SourceType")]
    pub source_type: Prop<SourceType>,
    /// `SubscriptionName`, required: text, matching `^(?=^[a-zA-Z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*$).{1,255}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-eventsubscription.html#cfn-redshift-eventsubscription-subscriptionname)
    #[formwork(
        name = "SubscriptionName", required,
        pattern = "^(?=^[a-zA-Z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*$).{1,255}$",
    )]
    pub subscription_name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-eventsubscription.html#cfn-redshift-eventsubscription-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Redshift::EventSubscription`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EventCategory {
    /// `configuration`
    #[formwork(name = "configuration")]
    Configuration,
    /// `management`
    #[formwork(name = "management")]
    Management,
    /// `monitoring`
    #[formwork(name = "monitoring")]
    Monitoring,
    /// `security`
    #[formwork(name = "security")]
    Security,
    /// `pending`
    #[formwork(name = "pending")]
    Pending,
}

/// The listed values of some text within `AWS::Redshift::EventSubscription`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Severity {
    /// `ERROR`
    #[formwork(name = "ERROR")]
    Error,
    /// `INFO`
    #[formwork(name = "INFO")]
    Info,
}

/// The listed values of some text within `AWS::Redshift::EventSubscription`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SourceType {
    /// `cluster`
    #[formwork(name = "cluster")]
    Cluster,
    /// `cluster-parameter-group`
    #[formwork(name = "cluster-parameter-group")]
    ClusterParameterGroup,
    /// `cluster-security-group`
    #[formwork(name = "cluster-security-group")]
    ClusterSecurityGroup,
    /// `cluster-snapshot`
    #[formwork(name = "cluster-snapshot")]
    ClusterSnapshot,
    /// `scheduled-action`
    #[formwork(name = "scheduled-action")]
    ScheduledAction,
}
