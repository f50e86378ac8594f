// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::Trigger` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Json, Map, Prop, Property, Resource};

pub use super::job::NotificationProperty;

/// `AWS::Glue::Trigger`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-trigger.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::Trigger", reference = kinds::OtherId)]
#[formwork(attributes(
    name: kinds::OtherId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"),
    create_only("Name", "Type", "WorkflowName"), write_only("StartOnCreation"),
    read_permissions("glue:GetTrigger", "glue:GetTags"),
)]
#[non_exhaustive]
pub struct Trigger {
    /// `Actions`, required: a list; each `Action`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-trigger.html#cfn-glue-trigger-actions)
    #[formwork(name = "Actions", required)]
    pub actions: Prop<Vec<Action>>,
    /// `Description`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-trigger.html#cfn-glue-trigger-description)
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `EventBatchingCondition`: `EventBatchingCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-trigger.html#cfn-glue-trigger-eventbatchingcondition)
    #[formwork(name = "EventBatchingCondition")]
    pub event_batching_condition: Prop<EventBatchingCondition>,
    /// `Name`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-trigger.html#cfn-glue-trigger-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `Predicate`: `Predicate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-trigger.html#cfn-glue-trigger-predicate)
    #[formwork(name = "Predicate")]
    pub predicate: Prop<Predicate>,
    /// `Schedule`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-trigger.html#cfn-glue-trigger-schedule)
    #[formwork(name = "Schedule")]
    pub schedule: Prop<String>,
    /// `StartOnCreation`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-trigger.html#cfn-glue-trigger-startoncreation)
    #[formwork(name = "StartOnCreation")]
    pub start_on_creation: Prop<bool>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-trigger.html#cfn-glue-trigger-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `Type`, required: `TriggerType`. Variants: `Conditional`, `Event`, `OnDemand`, `Scheduled`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-trigger.html#cfn-glue-trigger-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<TriggerType>,
    /// `WorkflowName`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-trigger.html#cfn-glue-trigger-workflowname)
    #[formwork(name = "WorkflowName", min_length = 1, max_length = 255)]
    pub workflow_name: Prop<String>,
}

/// An object within `AWS::Glue::Trigger`.
#[derive(Property)]
#[non_exhaustive]
pub struct Action {
    /// `Arguments`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-trigger-action.html#cfn-glue-trigger-action-arguments)
    #[formwork(name = "Arguments")]
    pub arguments: Prop<Json>,
    /// `CrawlerName`: `GlueCrawlerName`, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-trigger-action.html#cfn-glue-trigger-action-crawlername)
    #[formwork(name = "CrawlerName", min_length = 1, max_length = 255)]
    pub crawler_name: Prop<accepts::GlueCrawlerName>,
    /// `JobName`: `GlueJobName`, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-trigger-action.html#cfn-glue-trigger-action-jobname)
    #[formwork(name = "JobName", min_length = 1, max_length = 255)]
    pub job_name: Prop<accepts::GlueJobName>,
    /// `NotificationProperty`: `NotificationProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-trigger-action.html#cfn-glue-trigger-action-notificationproperty)
    #[formwork(name = "NotificationProperty")]
    pub notification_property: Prop<NotificationProperty>,
    /// `SecurityConfiguration`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-trigger-action.html#cfn-glue-trigger-action-securityconfiguration)
    #[formwork(name = "SecurityConfiguration", min_length = 1, max_length = 255)]
    pub security_configuration: Prop<String>,
    /// `Timeout`: an integer, at least 1, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-trigger-action.html#cfn-glue-trigger-action-timeout)
    #[formwork(name = "Timeout", min = 1)]
    pub timeout: Prop<i64>,
}

/// An object within `AWS::Glue::Trigger`.
#[derive(Property)]
#[non_exhaustive]
pub struct Condition {
    /// `CrawlState`: `CrawlState`. Variants: `Cancelled`, `Cancelling`, `Error`, `Failed`, `Running`, `Succeeded`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-trigger-condition.html#cfn-glue-trigger-condition-crawlstate)
    #[formwork(name = "CrawlState")]
    pub crawl_state: Prop<CrawlState>,
    /// `CrawlerName`: `GlueCrawlerName`, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-trigger-condition.html#cfn-glue-trigger-condition-crawlername)
    #[formwork(name = "CrawlerName", min_length = 1, max_length = 255)]
    pub crawler_name: Prop<accepts::GlueCrawlerName>,
    /// `JobName`: `GlueJobName`, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-trigger-condition.html#cfn-glue-trigger-condition-jobname)
    #[formwork(name = "JobName", min_length = 1, max_length = 255)]
    pub job_name: Prop<accepts::GlueJobName>,
    /// `LogicalOperator`: `LogicalOperator`. Variants: `Equals`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-trigger-condition.html#cfn-glue-trigger-condition-logicaloperator)
    #[formwork(name = "LogicalOperator")]
    pub logical_operator: Prop<LogicalOperator>,
    /// `State`: `ConditionState`. Variants: `Succeeded`, `Stopped`, `Timeout`, `Failed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-trigger-condition.html#cfn-glue-trigger-condition-state)
    #[formwork(name = "State")]
    pub state: Prop<ConditionState>,
}

/// The listed values of some text within `AWS::Glue::Trigger`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConditionState {
    /// `SUCCEEDED`
    #[formwork(name = "SUCCEEDED")]
    Succeeded,
    /// `STOPPED`
    #[formwork(name = "STOPPED")]
    Stopped,
    /// `TIMEOUT`
    #[formwork(name = "TIMEOUT")]
    Timeout,
    /// `FAILED`
    #[formwork(name = "FAILED")]
    Failed,
}

/// The listed values of some text within `AWS::Glue::Trigger`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CrawlState {
    /// `CANCELLED`
    #[formwork(name = "CANCELLED")]
    Cancelled,
    /// `CANCELLING`
    #[formwork(name = "CANCELLING")]
    Cancelling,
    /// `ERROR`
    #[formwork(name = "ERROR")]
    Error,
    /// `FAILED`
    #[formwork(name = "FAILED")]
    Failed,
    /// `RUNNING`
    #[formwork(name = "RUNNING")]
    Running,
    /// `SUCCEEDED`
    #[formwork(name = "SUCCEEDED")]
    Succeeded,
}

/// An object within `AWS::Glue::Trigger`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventBatchingCondition {
    /// `BatchSize`, required: an integer, 1 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-trigger-eventbatchingcondition.html#cfn-glue-trigger-eventbatchingcondition-batchsize)
    #[formwork(name = "BatchSize", required, min = 1, max = 100)]
    pub batch_size: Prop<i64>,
    /// `BatchWindow`: an integer, 1 to 900, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-trigger-eventbatchingcondition.html#cfn-glue-trigger-eventbatchingcondition-batchwindow)
    #[formwork(name = "BatchWindow", min = 1, max = 900)]
    pub batch_window: Prop<i64>,
}

/// The listed values of some text within `AWS::Glue::Trigger`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Logical {
    /// `AND`
    #[formwork(name = "AND")]
    And,
    /// `ANY`
    #[formwork(name = "ANY")]
    Any,
}

/// The listed values of some text within `AWS::Glue::Trigger`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LogicalOperator {
    /// `EQUALS`
    #[formwork(name = "EQUALS")]
    Equals,
}

/// An object within `AWS::Glue::Trigger`.
#[derive(Property)]
#[non_exhaustive]
pub struct Predicate {
    /// `Conditions`: a list, at most 500 items; each `Condition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-trigger-predicate.html#cfn-glue-trigger-predicate-conditions)
    #[formwork(name = "Conditions", max_items = 500)]
    pub conditions: Prop<Vec<Condition>>,
    /// `Logical`: `Logical`. Variants: `And`, `Any`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-trigger-predicate.html#cfn-glue-trigger-predicate-logical)
    #[formwork(name = "Logical")]
    pub logical: Prop<Logical>,
}

/// The listed values of some text within `AWS::Glue::Trigger`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TriggerType {
    /// `CONDITIONAL`
    #[formwork(name = "CONDITIONAL")]
    Conditional,
    /// `EVENT`
    #[formwork(name = "EVENT")]
    Event,
    /// `ON_DEMAND`
    #[formwork(name = "ON_DEMAND")]
    OnDemand,
    /// `SCHEDULED`
    #[formwork(name = "SCHEDULED")]
    Scheduled,
}
