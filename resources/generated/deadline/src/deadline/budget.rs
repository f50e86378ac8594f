// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Deadline::Budget` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Deadline::Budget`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-budget.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Deadline::Budget", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    budget_id: kinds::OtherId = "BudgetId",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("FarmId", "UsageTrackingResource"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("deadline:GetBudget", "deadline:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Budget {
    /// `Actions`, required: a list, at most 10 items; each `BudgetActionToAdd`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-budget.html#cfn-deadline-budget-actions)
    #[formwork(name = "Actions", required, max_items = 10)]
    pub actions: Prop<Vec<BudgetActionToAdd>>,
    /// `ApproximateDollarLimit`, required: a number, at least 0.01. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-budget.html#cfn-deadline-budget-approximatedollarlimit)
    #[formwork(name = "ApproximateDollarLimit", required, min = 0.01)]
    pub approximate_dollar_limit: Prop<f64>,
    /// `Description`: text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-budget.html#cfn-deadline-budget-description)
    #[formwork(name = "Description", max_length = 100)]
    pub description: Prop<String>,
    /// `DisplayName`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-budget.html#cfn-deadline-budget-displayname)
    #[formwork(name = "DisplayName", required, min_length = 1, max_length = 100)]
    pub display_name: Prop<String>,
    /// `FarmId`, required: `DeadlineFarmId`, matching `^farm-[0-9a-f]{32}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-budget.html#cfn-deadline-budget-farmid)
    #[formwork(name = "FarmId", required, pattern = "^farm-[0-9a-f]{32}$")]
    pub farm_id: Prop<accepts::DeadlineFarmId>,
    /// `Schedule`, required: `BudgetSchedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-budget.html#cfn-deadline-budget-schedule)
    #[formwork(name = "Schedule", required)]
    pub schedule: Prop<BudgetSchedule>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-budget.html#cfn-deadline-budget-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `UsageTrackingResource`, required: `UsageTrackingResource`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-budget.html#cfn-deadline-budget-usagetrackingresource)
    #[formwork(name = "UsageTrackingResource", required)]
    pub usage_tracking_resource: Prop<UsageTrackingResource>,
}

/// An object within `AWS::Deadline::Budget`.
#[derive(Property)]
#[non_exhaustive]
pub struct BudgetActionToAdd {
    /// `Description`: text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-budget-budgetactiontoadd.html#cfn-deadline-budget-budgetactiontoadd-description)
    #[formwork(name = "Description", max_length = 100)]
    pub description: Prop<String>,
    /// `ThresholdPercentage`, required: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-budget-budgetactiontoadd.html#cfn-deadline-budget-budgetactiontoadd-thresholdpercentage)
    #[formwork(name = "ThresholdPercentage", required, min = 0, max = 100)]
    pub threshold_percentage: Prop<f64>,
    /// `Type`, required: `BudgetActionToAddType`. Variants: `StopSchedulingAndCompleteTasks`, `StopSchedulingAndCancelTasks`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-budget-budgetactiontoadd.html#cfn-deadline-budget-budgetactiontoadd-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<BudgetActionToAddType>,
}

/// The listed values of some text within `AWS::Deadline::Budget`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BudgetActionToAddType {
    /// `STOP_SCHEDULING_AND_COMPLETE_TASKS`
    #[formwork(name = "STOP_SCHEDULING_AND_COMPLETE_TASKS")]
    StopSchedulingAndCompleteTasks,
    /// `STOP_SCHEDULING_AND_CANCEL_TASKS`
    #[formwork(name = "STOP_SCHEDULING_AND_CANCEL_TASKS")]
    StopSchedulingAndCancelTasks,
}

/// An object within `AWS::Deadline::Budget`.
#[derive(Property)]
#[non_exhaustive]
pub struct BudgetSchedule {
    /// `Fixed`, required: `FixedBudgetSchedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-budget-budgetschedule.html#cfn-deadline-budget-budgetschedule-fixed)
    #[formwork(name = "Fixed", required)]
    pub fixed: Prop<FixedBudgetSchedule>,
}

/// An object within `AWS::Deadline::Budget`.
#[derive(Property)]
#[non_exhaustive]
pub struct FixedBudgetSchedule {
    /// `EndTime`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-budget-fixedbudgetschedule.html#cfn-deadline-budget-fixedbudgetschedule-endtime)
    #[formwork(name = "EndTime", required)]
    pub end_time: Prop<String>,
    /// `StartTime`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-budget-fixedbudgetschedule.html#cfn-deadline-budget-fixedbudgetschedule-starttime)
    #[formwork(name = "StartTime", required)]
    pub start_time: Prop<String>,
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

/// An object within `AWS::Deadline::Budget`.
#[derive(Property)]
#[non_exhaustive]
pub struct UsageTrackingResource {
    /// `QueueId`, required: text, matching `^queue-[0-9a-f]{32}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-budget-usagetrackingresource.html#cfn-deadline-budget-usagetrackingresource-queueid)
    #[formwork(name = "QueueId", required, pattern = "^queue-[0-9a-f]{32}$")]
    pub queue_id: Prop<String>,
}
