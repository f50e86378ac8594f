// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Budgets::Budget` and its property types.

use formwork::{AnyArn, Json, Prop, Property, Resource};

/// `AWS::Budgets::Budget`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-budgets-budget.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Budgets::Budget")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    tags = "ResourceTags", identifier("Id"),
    create_only("Budget/BudgetName", "NotificationsWithSubscribers"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "budgets:ViewBudget", "billing:GetBillingViewData", "budgets:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Budget {
    /// `Budget`, required: `BudgetData`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-budgets-budget.html#cfn-budgets-budget-budget)
    #[formwork(name = "Budget", required)]
    pub budget: Prop<BudgetData>,
    /// `NotificationsWithSubscribers`: a list; each `NotificationWithSubscribers`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-budgets-budget.html#cfn-budgets-budget-notificationswithsubscribers)
    #[formwork(name = "NotificationsWithSubscribers")]
    pub notifications_with_subscribers: Prop<Vec<NotificationWithSubscribers>>,
    /// `ResourceTags`: a list; each `ResourceTag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-budgets-budget.html#cfn-budgets-budget-resourcetags)
    #[formwork(name = "ResourceTags")]
    pub resource_tags: Prop<Vec<ResourceTag>>,
}

/// An object within `AWS::Budgets::Budget`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoAdjustData {
    /// `AutoAdjustType`, required: text. Known values: `FORECAST`, `HISTORICAL`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-autoadjustdata.html#cfn-budgets-budget-autoadjustdata-autoadjusttype)
    #[formwork(name = "AutoAdjustType", required)]
    pub auto_adjust_type: Prop<String>,
    /// `HistoricalOptions`: `HistoricalOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-autoadjustdata.html#cfn-budgets-budget-autoadjustdata-historicaloptions)
    #[formwork(name = "HistoricalOptions")]
    pub historical_options: Prop<HistoricalOptions>,
}

/// An object within `AWS::Budgets::Budget`.
#[derive(Property)]
#[non_exhaustive]
pub struct BudgetData {
    /// `AutoAdjustData`: `AutoAdjustData`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-budgetdata.html#cfn-budgets-budget-budgetdata-autoadjustdata)
    #[formwork(name = "AutoAdjustData")]
    pub auto_adjust_data: Prop<AutoAdjustData>,
    /// `BillingViewArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-budgetdata.html#cfn-budgets-budget-budgetdata-billingviewarn)
    #[formwork(name = "BillingViewArn")]
    pub billing_view_arn: Prop<AnyArn>,
    /// `BudgetLimit`: `Spend`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-budgetdata.html#cfn-budgets-budget-budgetdata-budgetlimit)
    #[formwork(name = "BudgetLimit")]
    pub budget_limit: Prop<Spend>,
    /// `BudgetName`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-budgetdata.html#cfn-budgets-budget-budgetdata-budgetname)
    #[formwork(name = "BudgetName")]
    pub budget_name: Prop<String>,
    /// `BudgetType`, required: text. Known values: `COST`, `RI_COVERAGE`, `RI_UTILIZATION`, `SAVINGS_PLANS_COVERAGE`, `SAVINGS_PLANS_UTILIZATION`, `USAGE`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-budgetdata.html#cfn-budgets-budget-budgetdata-budgettype)
    #[formwork(name = "BudgetType", required)]
    pub budget_type: Prop<String>,
    /// `CostFilters`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-budgetdata.html#cfn-budgets-budget-budgetdata-costfilters)
    #[formwork(name = "CostFilters")]
    pub cost_filters: Prop<Json>,
    /// `CostTypes`: `CostTypes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-budgetdata.html#cfn-budgets-budget-budgetdata-costtypes)
    #[formwork(name = "CostTypes")]
    pub cost_types: Prop<CostTypes>,
    /// `FilterExpression`: `Expression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-budgetdata.html#cfn-budgets-budget-budgetdata-filterexpression)
    #[formwork(name = "FilterExpression")]
    pub filter_expression: Prop<Expression>,
    /// `Metrics`: a list; each text. Known values: `AmortizedCost`, `BlendedCost`, `Hours`, `NetAmortizedCost`, `NetUnblendedCost`, `NormalizedUsageAmount`, `UnblendedCost`, `UsageQuantity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-budgetdata.html#cfn-budgets-budget-budgetdata-metrics)
    #[formwork(name = "Metrics")]
    pub metrics: Prop<Vec<String>>,
    /// `PlannedBudgetLimits`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-budgetdata.html#cfn-budgets-budget-budgetdata-plannedbudgetlimits)
    #[formwork(name = "PlannedBudgetLimits")]
    pub planned_budget_limits: Prop<Json>,
    /// `TimePeriod`: `TimePeriod`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-budgetdata.html#cfn-budgets-budget-budgetdata-timeperiod)
    #[formwork(name = "TimePeriod")]
    pub time_period: Prop<TimePeriod>,
    /// `TimeUnit`, required: text. Known values: `ANNUALLY`, `CUSTOM`, `DAILY`, `MONTHLY`, `QUARTERLY`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-budgetdata.html#cfn-budgets-budget-budgetdata-timeunit)
    #[formwork(name = "TimeUnit", required)]
    pub time_unit: Prop<String>,
}

/// An object within `AWS::Budgets::Budget`.
#[derive(Property)]
#[non_exhaustive]
pub struct CostCategoryValues {
    /// `Key`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-costcategoryvalues.html#cfn-budgets-budget-costcategoryvalues-key)
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `MatchOptions`: a list; each text. Known values: `ABSENT`, `CASE_INSENSITIVE`, `CASE_SENSITIVE`, `CONTAINS`, `ENDS_WITH`, `EQUALS`, `GREATER_THAN_OR_EQUAL`, `STARTS_WITH`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-costcategoryvalues.html#cfn-budgets-budget-costcategoryvalues-matchoptions)
    #[formwork(name = "MatchOptions")]
    pub match_options: Prop<Vec<String>>,
    /// `Values`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-costcategoryvalues.html#cfn-budgets-budget-costcategoryvalues-values)
    #[formwork(name = "Values")]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::Budgets::Budget`.
#[derive(Property)]
#[non_exhaustive]
pub struct CostTypes {
    /// `IncludeCredit`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-costtypes.html#cfn-budgets-budget-costtypes-includecredit)
    #[formwork(name = "IncludeCredit")]
    pub include_credit: Prop<bool>,
    /// `IncludeDiscount`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-costtypes.html#cfn-budgets-budget-costtypes-includediscount)
    #[formwork(name = "IncludeDiscount")]
    pub include_discount: Prop<bool>,
    /// `IncludeOtherSubscription`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-costtypes.html#cfn-budgets-budget-costtypes-includeothersubscription)
    #[formwork(name = "IncludeOtherSubscription")]
    pub include_other_subscription: Prop<bool>,
    /// `IncludeRecurring`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-costtypes.html#cfn-budgets-budget-costtypes-includerecurring)
    #[formwork(name = "IncludeRecurring")]
    pub include_recurring: Prop<bool>,
    /// `IncludeRefund`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-costtypes.html#cfn-budgets-budget-costtypes-includerefund)
    #[formwork(name = "IncludeRefund")]
    pub include_refund: Prop<bool>,
    /// `IncludeSubscription`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-costtypes.html#cfn-budgets-budget-costtypes-includesubscription)
    #[formwork(name = "IncludeSubscription")]
    pub include_subscription: Prop<bool>,
    /// `IncludeSupport`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-costtypes.html#cfn-budgets-budget-costtypes-includesupport)
    #[formwork(name = "IncludeSupport")]
    pub include_support: Prop<bool>,
    /// `IncludeTax`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-costtypes.html#cfn-budgets-budget-costtypes-includetax)
    #[formwork(name = "IncludeTax")]
    pub include_tax: Prop<bool>,
    /// `IncludeUpfront`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-costtypes.html#cfn-budgets-budget-costtypes-includeupfront)
    #[formwork(name = "IncludeUpfront")]
    pub include_upfront: Prop<bool>,
    /// `UseAmortized`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-costtypes.html#cfn-budgets-budget-costtypes-useamortized)
    #[formwork(name = "UseAmortized")]
    pub use_amortized: Prop<bool>,
    /// `UseBlended`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-costtypes.html#cfn-budgets-budget-costtypes-useblended)
    #[formwork(name = "UseBlended")]
    pub use_blended: Prop<bool>,
}

/// An object within `AWS::Budgets::Budget`.
#[derive(Property)]
#[non_exhaustive]
pub struct Expression {
    /// `And`: a list; each `Expression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-expression.html#cfn-budgets-budget-expression-and)
    #[formwork(name = "And")]
    pub and: Prop<Vec<Expression>>,
    /// `CostCategories`: `CostCategoryValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-expression.html#cfn-budgets-budget-expression-costcategories)
    #[formwork(name = "CostCategories")]
    pub cost_categories: Prop<CostCategoryValues>,
    /// `Dimensions`: `ExpressionDimensionValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-expression.html#cfn-budgets-budget-expression-dimensions)
    #[formwork(name = "Dimensions")]
    pub dimensions: Prop<ExpressionDimensionValues>,
    /// `Not`: `Expression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-expression.html#cfn-budgets-budget-expression-not)
    #[formwork(name = "Not")]
    pub not: Prop<Expression>,
    /// `Or`: a list; each `Expression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-expression.html#cfn-budgets-budget-expression-or)
    #[formwork(name = "Or")]
    pub or: Prop<Vec<Expression>>,
    /// `Tags`: `TagValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-expression.html#cfn-budgets-budget-expression-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<TagValues>,
}

/// An object within `AWS::Budgets::Budget`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExpressionDimensionValues {
    /// `Key`: text. Known values: `AZ`, `BILLING_ENTITY`, `CACHE_ENGINE`, `COST_CATEGORY_NAME`, `DATABASE_ENGINE`, `DEPLOYMENT_OPTION`, `INSTANCE_TYPE`, `INSTANCE_TYPE_FAMILY`, `INVOICING_ENTITY`, `LEGAL_ENTITY_NAME`, `LINKED_ACCOUNT`, `LINKED_ACCOUNT_NAME` and 21 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-expressiondimensionvalues.html#cfn-budgets-budget-expressiondimensionvalues-key)
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `MatchOptions`: a list; each text. Known values: `ABSENT`, `CASE_INSENSITIVE`, `CASE_SENSITIVE`, `CONTAINS`, `ENDS_WITH`, `EQUALS`, `GREATER_THAN_OR_EQUAL`, `STARTS_WITH`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-expressiondimensionvalues.html#cfn-budgets-budget-expressiondimensionvalues-matchoptions)
    #[formwork(name = "MatchOptions")]
    pub match_options: Prop<Vec<String>>,
    /// `Values`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-expressiondimensionvalues.html#cfn-budgets-budget-expressiondimensionvalues-values)
    #[formwork(name = "Values")]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::Budgets::Budget`.
#[derive(Property)]
#[non_exhaustive]
pub struct HistoricalOptions {
    /// `BudgetAdjustmentPeriod`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-historicaloptions.html#cfn-budgets-budget-historicaloptions-budgetadjustmentperiod)
    #[formwork(name = "BudgetAdjustmentPeriod", required)]
    pub budget_adjustment_period: Prop<i64>,
}

/// An object within `AWS::Budgets::Budget`.
#[derive(Property)]
#[non_exhaustive]
pub struct Notification {
    /// `ComparisonOperator`, required: text. Known values: `EQUAL_TO`, `GREATER_THAN`, `LESS_THAN`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-notification.html#cfn-budgets-budget-notification-comparisonoperator)
    #[formwork(name = "ComparisonOperator", required)]
    pub comparison_operator: Prop<String>,
    /// `NotificationType`, required: text. Known values: `ACTUAL`, `FORECASTED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-notification.html#cfn-budgets-budget-notification-notificationtype)
    #[formwork(name = "NotificationType", required)]
    pub notification_type: Prop<String>,
    /// `Threshold`, required: a number, 0.1 to 1000000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-notification.html#cfn-budgets-budget-notification-threshold)
    #[formwork(name = "Threshold", required, min = 0.1, max = 1000000000)]
    pub threshold: Prop<f64>,
    /// `ThresholdType`: text. Known values: `ABSOLUTE_VALUE`, `PERCENTAGE`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-notification.html#cfn-budgets-budget-notification-thresholdtype)
    #[formwork(name = "ThresholdType")]
    pub threshold_type: Prop<String>,
}

/// An object within `AWS::Budgets::Budget`.
#[derive(Property)]
#[non_exhaustive]
pub struct NotificationWithSubscribers {
    /// `Notification`, required: `Notification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-notificationwithsubscribers.html#cfn-budgets-budget-notificationwithsubscribers-notification)
    #[formwork(name = "Notification", required)]
    pub notification: Prop<Notification>,
    /// `Subscribers`, required: a list; each `Subscriber`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-notificationwithsubscribers.html#cfn-budgets-budget-notificationwithsubscribers-subscribers)
    #[formwork(name = "Subscribers", required)]
    pub subscribers: Prop<Vec<Subscriber>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct ResourceTag {
    /// `Key`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-resourcetag.html#cfn-budgets-budget-resourcetag-key)
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-resourcetag.html#cfn-budgets-budget-resourcetag-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// An object within `AWS::Budgets::Budget`.
#[derive(Property)]
#[non_exhaustive]
pub struct Spend {
    /// `Amount`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-spend.html#cfn-budgets-budget-spend-amount)
    #[formwork(name = "Amount", required)]
    pub amount: Prop<f64>,
    /// `Unit`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-spend.html#cfn-budgets-budget-spend-unit)
    #[formwork(name = "Unit", required)]
    pub unit: Prop<String>,
}

/// An object within `AWS::Budgets::Budget`.
#[derive(Property)]
#[non_exhaustive]
pub struct Subscriber {
    /// `Address`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-subscriber.html#cfn-budgets-budget-subscriber-address)
    #[formwork(name = "Address", required)]
    pub address: Prop<String>,
    /// `SubscriptionType`, required: text. Known values: `EMAIL`, `SNS`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-subscriber.html#cfn-budgets-budget-subscriber-subscriptiontype)
    #[formwork(name = "SubscriptionType", required)]
    pub subscription_type: Prop<String>,
}

/// An object within `AWS::Budgets::Budget`.
#[derive(Property)]
#[non_exhaustive]
pub struct TagValues {
    /// `Key`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-tagvalues.html#cfn-budgets-budget-tagvalues-key)
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `MatchOptions`: a list; each text. Known values: `ABSENT`, `CASE_INSENSITIVE`, `CASE_SENSITIVE`, `CONTAINS`, `ENDS_WITH`, `EQUALS`, `GREATER_THAN_OR_EQUAL`, `STARTS_WITH`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-tagvalues.html#cfn-budgets-budget-tagvalues-matchoptions)
    #[formwork(name = "MatchOptions")]
    pub match_options: Prop<Vec<String>>,
    /// `Values`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-tagvalues.html#cfn-budgets-budget-tagvalues-values)
    #[formwork(name = "Values")]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::Budgets::Budget`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimePeriod {
    /// `End`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-timeperiod.html#cfn-budgets-budget-timeperiod-end)
    #[formwork(name = "End")]
    pub end: Prop<String>,
    /// `Start`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-budgets-budget-timeperiod.html#cfn-budgets-budget-timeperiod-start)
    #[formwork(name = "Start")]
    pub start: Prop<String>,
}
