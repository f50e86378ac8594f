// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BCM::Dashboard` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::BCM::Dashboard`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcm-dashboard.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BCM::Dashboard", reference = kinds::BcmDashboardArn)]
#[formwork(attributes(
    arn: kinds::BcmDashboardArn = "Arn",
    created_at: String = "CreatedAt",
    r#type: String = "Type",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::BcmDashboardArn = Ref,
    accepts::BcmDashboardArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("bcm-dashboards:GetDashboard", "bcm-dashboards:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Dashboard {
    /// `Description`: text, 1 to 200 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcm-dashboard.html#cfn-bcm-dashboard-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 200,
        pattern = r"^(?!.* {2})[ a-zA-Z0-9.,!?;:@#$%&\-_/\\]*$",
    )]
    pub description: Prop<String>,
    /// `Name`, required: text, 2 to 50 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcm-dashboard.html#cfn-bcm-dashboard-name)
    #[formwork(
        name = "Name", required, min_length = 2, max_length = 50,
        pattern = "^(?!.* {2})[a-zA-Z][a-zA-Z0-9 _-]{0,48}[a-zA-Z0-9_-]$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcm-dashboard.html#cfn-bcm-dashboard-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `Widgets`, required: a list, at most 20 items; each `Widget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcm-dashboard.html#cfn-bcm-dashboard-widgets)
    #[formwork(name = "Widgets", required, max_items = 20)]
    pub widgets: Prop<Vec<Widget>>,
}

/// An object within `AWS::BCM::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct CostAndUsageExpression {
    /// `And`: a list; each `CostAndUsageExpression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-costandusageexpression.html#cfn-bcm-dashboard-costandusageexpression-and)
    #[formwork(name = "And")]
    pub and: Prop<Vec<CostAndUsageExpression>>,
    /// `CostCategories`: `CostCategoryValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-costandusageexpression.html#cfn-bcm-dashboard-costandusageexpression-costcategories)
    #[formwork(name = "CostCategories")]
    pub cost_categories: Prop<CostCategoryValues>,
    /// `Dimensions`: `DimensionValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-costandusageexpression.html#cfn-bcm-dashboard-costandusageexpression-dimensions)
    #[formwork(name = "Dimensions")]
    pub dimensions: Prop<DimensionValues>,
    /// `Not`: `CostAndUsageExpression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-costandusageexpression.html#cfn-bcm-dashboard-costandusageexpression-not)
    #[formwork(name = "Not")]
    pub not: Prop<CostAndUsageExpression>,
    /// `Or`: a list; each `CostAndUsageExpression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-costandusageexpression.html#cfn-bcm-dashboard-costandusageexpression-or)
    #[formwork(name = "Or")]
    pub or: Prop<Vec<CostAndUsageExpression>>,
    /// `Tags`: `TagValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-costandusageexpression.html#cfn-bcm-dashboard-costandusageexpression-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<TagValues>,
}

/// An object within `AWS::BCM::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct CostAndUsageQuery {
    /// `Filter`: `CostAndUsageExpression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-costandusagequery.html#cfn-bcm-dashboard-costandusagequery-filter)
    #[formwork(name = "Filter")]
    pub filter: Prop<CostAndUsageExpression>,
    /// `Granularity`, required: `Granularity`. Variants: `Hourly`, `Daily`, `Monthly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-costandusagequery.html#cfn-bcm-dashboard-costandusagequery-granularity)
    #[formwork(name = "Granularity", required)]
    pub granularity: Prop<Granularity>,
    /// `GroupBy`: a list; each `GroupDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-costandusagequery.html#cfn-bcm-dashboard-costandusagequery-groupby)
    #[formwork(name = "GroupBy")]
    pub group_by: Prop<Vec<GroupDefinition>>,
    /// `Metrics`, required: a list; each `MetricName`. Variants: `AmortizedCost`, `BlendedCost`, `NetAmortizedCost`, `NetUnblendedCost`, `NormalizedUsageAmount`, `UnblendedCost`, `UsageQuantity`, `SpendCoveredBySavingsPlans`, `Hour`, `Unit`, `Cost`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-costandusagequery.html#cfn-bcm-dashboard-costandusagequery-metrics)
    #[formwork(name = "Metrics", required)]
    pub metrics: Prop<Vec<MetricName>>,
    /// `TimeRange`, required: `DateTimeRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-costandusagequery.html#cfn-bcm-dashboard-costandusagequery-timerange)
    #[formwork(name = "TimeRange", required)]
    pub time_range: Prop<DateTimeRange>,
}

/// An object within `AWS::BCM::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct CostCategoryValues {
    /// `Key`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-costcategoryvalues.html#cfn-bcm-dashboard-costcategoryvalues-key)
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `MatchOptions`: a list; each `MatchOption`. Variants: `Equals`, `Absent`, `StartsWith`, `EndsWith`, `Contains`, `GreaterThanOrEqual`, `CaseSensitive`, `CaseInsensitive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-costcategoryvalues.html#cfn-bcm-dashboard-costcategoryvalues-matchoptions)
    #[formwork(name = "MatchOptions")]
    pub match_options: Prop<Vec<MatchOption>>,
    /// `Values`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-costcategoryvalues.html#cfn-bcm-dashboard-costcategoryvalues-values)
    #[formwork(name = "Values", required)]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::BCM::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct DateTimeRange {
    /// `EndTime`, required: `DateTimeValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-datetimerange.html#cfn-bcm-dashboard-datetimerange-endtime)
    #[formwork(name = "EndTime", required)]
    pub end_time: Prop<DateTimeValue>,
    /// `StartTime`, required: `DateTimeValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-datetimerange.html#cfn-bcm-dashboard-datetimerange-starttime)
    #[formwork(name = "StartTime", required)]
    pub start_time: Prop<DateTimeValue>,
}

/// The listed values of some text within `AWS::BCM::Dashboard` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DateTimeType {
    /// `ABSOLUTE`
    #[formwork(name = "ABSOLUTE")]
    Absolute,
    /// `RELATIVE`
    #[formwork(name = "RELATIVE")]
    Relative,
}

/// An object within `AWS::BCM::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct DateTimeValue {
    /// `Type`, required: `DateTimeType`. Variants: `Absolute`, `Relative`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-datetimevalue.html#cfn-bcm-dashboard-datetimevalue-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<DateTimeType>,
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-datetimevalue.html#cfn-bcm-dashboard-datetimevalue-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::BCM::Dashboard`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Dimension {
    /// `AZ`
    #[formwork(name = "AZ")]
    Az,
    /// `INSTANCE_TYPE`
    #[formwork(name = "INSTANCE_TYPE")]
    InstanceType,
    /// `LINKED_ACCOUNT`
    #[formwork(name = "LINKED_ACCOUNT")]
    LinkedAccount,
    /// `OPERATION`
    #[formwork(name = "OPERATION")]
    Operation,
    /// `PURCHASE_TYPE`
    #[formwork(name = "PURCHASE_TYPE")]
    PurchaseType,
    /// `REGION`
    #[formwork(name = "REGION")]
    Region,
    /// `SERVICE`
    #[formwork(name = "SERVICE")]
    Service,
    /// `USAGE_TYPE`
    #[formwork(name = "USAGE_TYPE")]
    UsageType,
    /// `USAGE_TYPE_GROUP`
    #[formwork(name = "USAGE_TYPE_GROUP")]
    UsageTypeGroup,
    /// `RECORD_TYPE`
    #[formwork(name = "RECORD_TYPE")]
    RecordType,
    /// `OPERATING_SYSTEM`
    #[formwork(name = "OPERATING_SYSTEM")]
    OperatingSystem,
    /// `TENANCY`
    #[formwork(name = "TENANCY")]
    Tenancy,
    /// `SCOPE`
    #[formwork(name = "SCOPE")]
    Scope,
    /// `PLATFORM`
    #[formwork(name = "PLATFORM")]
    Platform,
    /// `SUBSCRIPTION_ID`
    #[formwork(name = "SUBSCRIPTION_ID")]
    SubscriptionId,
    /// `LEGAL_ENTITY_NAME`
    #[formwork(name = "LEGAL_ENTITY_NAME")]
    LegalEntityName,
    /// `DEPLOYMENT_OPTION`
    #[formwork(name = "DEPLOYMENT_OPTION")]
    DeploymentOption,
    /// `DATABASE_ENGINE`
    #[formwork(name = "DATABASE_ENGINE")]
    DatabaseEngine,
    /// `CACHE_ENGINE`
    #[formwork(name = "CACHE_ENGINE")]
    CacheEngine,
    /// `INSTANCE_TYPE_FAMILY`
    #[formwork(name = "INSTANCE_TYPE_FAMILY")]
    InstanceTypeFamily,
    /// `BILLING_ENTITY`
    #[formwork(name = "BILLING_ENTITY")]
    BillingEntity,
    /// `RESERVATION_ID`
    #[formwork(name = "RESERVATION_ID")]
    ReservationId,
    /// `RESOURCE_ID`
    #[formwork(name = "RESOURCE_ID")]
    ResourceId,
    /// `SAVINGS_PLANS_TYPE`
    #[formwork(name = "SAVINGS_PLANS_TYPE")]
    SavingsPlansType,
    /// `TAG_KEY`
    #[formwork(name = "TAG_KEY")]
    TagKey,
    /// `COST_CATEGORY_NAME`
    #[formwork(name = "COST_CATEGORY_NAME")]
    CostCategoryName,
}

/// An object within `AWS::BCM::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct DimensionValues {
    /// `Key`, required: `Dimension`. Variants: `Az`, `InstanceType`, `LinkedAccount`, `Operation`, `PurchaseType`, `Region`, `Service`, `UsageType`, `UsageTypeGroup`, `RecordType`, `OperatingSystem`, `Tenancy` and 14 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-dimensionvalues.html#cfn-bcm-dashboard-dimensionvalues-key)
    #[formwork(name = "Key", required)]
    pub key: Prop<Dimension>,
    /// `MatchOptions`: a list; each `MatchOption`. Variants: `Equals`, `Absent`, `StartsWith`, `EndsWith`, `Contains`, `GreaterThanOrEqual`, `CaseSensitive`, `CaseInsensitive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-dimensionvalues.html#cfn-bcm-dashboard-dimensionvalues-matchoptions)
    #[formwork(name = "MatchOptions")]
    pub match_options: Prop<Vec<MatchOption>>,
    /// `Values`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-dimensionvalues.html#cfn-bcm-dashboard-dimensionvalues-values)
    #[formwork(name = "Values", required)]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::BCM::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct DisplayConfig {
    /// `Graph`: a map, keys matching `^.+$`; each `GraphDisplayConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-displayconfig.html#cfn-bcm-dashboard-displayconfig-graph)
    #[formwork(name = "Graph", key_pattern = "^.+$")]
    pub graph: Prop<Map<GraphDisplayConfig>>,
    /// `Table`: `TableDisplayConfigStruct`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-displayconfig.html#cfn-bcm-dashboard-displayconfig-table)
    #[formwork(name = "Table")]
    pub table: Prop<TableDisplayConfigStruct>,
}

/// An object within `AWS::BCM::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct Expression {
    /// `And`: a list; each `Expression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-expression.html#cfn-bcm-dashboard-expression-and)
    #[formwork(name = "And")]
    pub and: Prop<Vec<Expression>>,
    /// `CostCategories`: `CostCategoryValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-expression.html#cfn-bcm-dashboard-expression-costcategories)
    #[formwork(name = "CostCategories")]
    pub cost_categories: Prop<CostCategoryValues>,
    /// `Dimensions`: `DimensionValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-expression.html#cfn-bcm-dashboard-expression-dimensions)
    #[formwork(name = "Dimensions")]
    pub dimensions: Prop<DimensionValues>,
    /// `Not`: `Expression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-expression.html#cfn-bcm-dashboard-expression-not)
    #[formwork(name = "Not")]
    pub not: Prop<Expression>,
    /// `Tags`: `TagValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-expression.html#cfn-bcm-dashboard-expression-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<TagValues>,
}

/// The listed values of some text within `AWS::BCM::Dashboard`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Granularity {
    /// `HOURLY`
    #[formwork(name = "HOURLY")]
    Hourly,
    /// `DAILY`
    #[formwork(name = "DAILY")]
    Daily,
    /// `MONTHLY`
    #[formwork(name = "MONTHLY")]
    Monthly,
}

/// An object within `AWS::BCM::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct GraphDisplayConfig {
    /// `VisualType`, required: `VisualType`. Variants: `Line`, `Bar`, `Stack`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-graphdisplayconfig.html#cfn-bcm-dashboard-graphdisplayconfig-visualtype)
    #[formwork(name = "VisualType", required)]
    pub visual_type: Prop<VisualType>,
}

/// An object within `AWS::BCM::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct GroupDefinition {
    /// `Key`, required: text, 1 to 1024 characters, matching `^[\S\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-groupdefinition.html#cfn-bcm-dashboard-groupdefinition-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 1024, pattern = r"^[\S\s]*$")]
    pub key: Prop<String>,
    /// `Type`: `GroupDefinitionType`. Variants: `Dimension`, `Tag`, `CostCategory`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-groupdefinition.html#cfn-bcm-dashboard-groupdefinition-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<GroupDefinitionType>,
}

/// The listed values of some text within `AWS::BCM::Dashboard`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GroupDefinitionType {
    /// `DIMENSION`
    #[formwork(name = "DIMENSION")]
    Dimension,
    /// `TAG`
    #[formwork(name = "TAG")]
    Tag,
    /// `COST_CATEGORY`
    #[formwork(name = "COST_CATEGORY")]
    CostCategory,
}

/// The listed values of some text within `AWS::BCM::Dashboard`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MatchOption {
    /// `EQUALS`
    #[formwork(name = "EQUALS")]
    Equals,
    /// `ABSENT`
    #[formwork(name = "ABSENT")]
    Absent,
    /// `STARTS_WITH`
    #[formwork(name = "STARTS_WITH")]
    StartsWith,
    /// `ENDS_WITH`
    #[formwork(name = "ENDS_WITH")]
    EndsWith,
    /// `CONTAINS`
    #[formwork(name = "CONTAINS")]
    Contains,
    /// `GREATER_THAN_OR_EQUAL`
    #[formwork(name = "GREATER_THAN_OR_EQUAL")]
    GreaterThanOrEqual,
    /// `CASE_SENSITIVE`
    #[formwork(name = "CASE_SENSITIVE")]
    CaseSensitive,
    /// `CASE_INSENSITIVE`
    #[formwork(name = "CASE_INSENSITIVE")]
    CaseInsensitive,
}

/// The listed values of some text within `AWS::BCM::Dashboard`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MetricName {
    /// `AmortizedCost`
    #[formwork(name = "AmortizedCost")]
    AmortizedCost,
    /// `BlendedCost`
    #[formwork(name = "BlendedCost")]
    BlendedCost,
    /// `NetAmortizedCost`
    #[formwork(name = "NetAmortizedCost")]
    NetAmortizedCost,
    /// `NetUnblendedCost`
    #[formwork(name = "NetUnblendedCost")]
    NetUnblendedCost,
    /// `NormalizedUsageAmount`
    #[formwork(name = "NormalizedUsageAmount")]
    NormalizedUsageAmount,
    /// `UnblendedCost`
    #[formwork(name = "UnblendedCost")]
    UnblendedCost,
    /// `UsageQuantity`
    #[formwork(name = "UsageQuantity")]
    UsageQuantity,
    /// `SpendCoveredBySavingsPlans`
    #[formwork(name = "SpendCoveredBySavingsPlans")]
    SpendCoveredBySavingsPlans,
    /// `Hour`
    #[formwork(name = "Hour")]
    Hour,
    /// `Unit`
    #[formwork(name = "Unit")]
    Unit,
    /// `Cost`
    #[formwork(name = "Cost")]
    Cost,
}

/// An object within `AWS::BCM::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct QueryParameters {
    /// `CostAndUsage`: `CostAndUsageQuery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-queryparameters.html#cfn-bcm-dashboard-queryparameters-costandusage)
    #[formwork(name = "CostAndUsage")]
    pub cost_and_usage: Prop<CostAndUsageQuery>,
    /// `ReservationCoverage`: `ReservationCoverageQuery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-queryparameters.html#cfn-bcm-dashboard-queryparameters-reservationcoverage)
    #[formwork(name = "ReservationCoverage")]
    pub reservation_coverage: Prop<ReservationCoverageQuery>,
    /// `ReservationUtilization`: `ReservationUtilizationQuery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-queryparameters.html#cfn-bcm-dashboard-queryparameters-reservationutilization)
    #[formwork(name = "ReservationUtilization")]
    pub reservation_utilization: Prop<ReservationUtilizationQuery>,
    /// `SavingsPlansCoverage`: `SavingsPlansCoverageQuery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-queryparameters.html#cfn-bcm-dashboard-queryparameters-savingsplanscoverage)
    #[formwork(name = "SavingsPlansCoverage")]
    pub savings_plans_coverage: Prop<SavingsPlansCoverageQuery>,
    /// `SavingsPlansUtilization`: `SavingsPlansUtilizationQuery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-queryparameters.html#cfn-bcm-dashboard-queryparameters-savingsplansutilization)
    #[formwork(name = "SavingsPlansUtilization")]
    pub savings_plans_utilization: Prop<SavingsPlansUtilizationQuery>,
}

/// An object within `AWS::BCM::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReservationCoverageQuery {
    /// `Filter`: `Expression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-reservationcoveragequery.html#cfn-bcm-dashboard-reservationcoveragequery-filter)
    #[formwork(name = "Filter")]
    pub filter: Prop<Expression>,
    /// `Granularity`: `Granularity`. Variants: `Hourly`, `Daily`, `Monthly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-reservationcoveragequery.html#cfn-bcm-dashboard-reservationcoveragequery-granularity)
    #[formwork(name = "Granularity")]
    pub granularity: Prop<Granularity>,
    /// `GroupBy`: a list; each `GroupDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-reservationcoveragequery.html#cfn-bcm-dashboard-reservationcoveragequery-groupby)
    #[formwork(name = "GroupBy")]
    pub group_by: Prop<Vec<GroupDefinition>>,
    /// `Metrics`: a list; each `MetricName`. Variants: `AmortizedCost`, `BlendedCost`, `NetAmortizedCost`, `NetUnblendedCost`, `NormalizedUsageAmount`, `UnblendedCost`, `UsageQuantity`, `SpendCoveredBySavingsPlans`, `Hour`, `Unit`, `Cost`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-reservationcoveragequery.html#cfn-bcm-dashboard-reservationcoveragequery-metrics)
    #[formwork(name = "Metrics")]
    pub metrics: Prop<Vec<MetricName>>,
    /// `TimeRange`, required: `DateTimeRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-reservationcoveragequery.html#cfn-bcm-dashboard-reservationcoveragequery-timerange)
    #[formwork(name = "TimeRange", required)]
    pub time_range: Prop<DateTimeRange>,
}

/// An object within `AWS::BCM::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReservationUtilizationQuery {
    /// `Filter`: `Expression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-reservationutilizationquery.html#cfn-bcm-dashboard-reservationutilizationquery-filter)
    #[formwork(name = "Filter")]
    pub filter: Prop<Expression>,
    /// `Granularity`: `Granularity`. Variants: `Hourly`, `Daily`, `Monthly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-reservationutilizationquery.html#cfn-bcm-dashboard-reservationutilizationquery-granularity)
    #[formwork(name = "Granularity")]
    pub granularity: Prop<Granularity>,
    /// `GroupBy`: a list; each `GroupDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-reservationutilizationquery.html#cfn-bcm-dashboard-reservationutilizationquery-groupby)
    #[formwork(name = "GroupBy")]
    pub group_by: Prop<Vec<GroupDefinition>>,
    /// `TimeRange`, required: `DateTimeRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-reservationutilizationquery.html#cfn-bcm-dashboard-reservationutilizationquery-timerange)
    #[formwork(name = "TimeRange", required)]
    pub time_range: Prop<DateTimeRange>,
}

/// An object within `AWS::BCM::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct SavingsPlansCoverageQuery {
    /// `Filter`: `Expression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-savingsplanscoveragequery.html#cfn-bcm-dashboard-savingsplanscoveragequery-filter)
    #[formwork(name = "Filter")]
    pub filter: Prop<Expression>,
    /// `Granularity`: `Granularity`. Variants: `Hourly`, `Daily`, `Monthly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-savingsplanscoveragequery.html#cfn-bcm-dashboard-savingsplanscoveragequery-granularity)
    #[formwork(name = "Granularity")]
    pub granularity: Prop<Granularity>,
    /// `GroupBy`: a list; each `GroupDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-savingsplanscoveragequery.html#cfn-bcm-dashboard-savingsplanscoveragequery-groupby)
    #[formwork(name = "GroupBy")]
    pub group_by: Prop<Vec<GroupDefinition>>,
    /// `Metrics`: a list; each `MetricName`. Variants: `AmortizedCost`, `BlendedCost`, `NetAmortizedCost`, `NetUnblendedCost`, `NormalizedUsageAmount`, `UnblendedCost`, `UsageQuantity`, `SpendCoveredBySavingsPlans`, `Hour`, `Unit`, `Cost`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-savingsplanscoveragequery.html#cfn-bcm-dashboard-savingsplanscoveragequery-metrics)
    #[formwork(name = "Metrics")]
    pub metrics: Prop<Vec<MetricName>>,
    /// `TimeRange`, required: `DateTimeRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-savingsplanscoveragequery.html#cfn-bcm-dashboard-savingsplanscoveragequery-timerange)
    #[formwork(name = "TimeRange", required)]
    pub time_range: Prop<DateTimeRange>,
}

/// An object within `AWS::BCM::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct SavingsPlansUtilizationQuery {
    /// `Filter`: `Expression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-savingsplansutilizationquery.html#cfn-bcm-dashboard-savingsplansutilizationquery-filter)
    #[formwork(name = "Filter")]
    pub filter: Prop<Expression>,
    /// `Granularity`: `Granularity`. Variants: `Hourly`, `Daily`, `Monthly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-savingsplansutilizationquery.html#cfn-bcm-dashboard-savingsplansutilizationquery-granularity)
    #[formwork(name = "Granularity")]
    pub granularity: Prop<Granularity>,
    /// `TimeRange`, required: `DateTimeRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-savingsplansutilizationquery.html#cfn-bcm-dashboard-savingsplansutilizationquery-timerange)
    #[formwork(name = "TimeRange", required)]
    pub time_range: Prop<DateTimeRange>,
}

/// An object within `AWS::BCM::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct TableDisplayConfigStruct {}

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

/// An object within `AWS::BCM::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct TagValues {
    /// `Key`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-tagvalues.html#cfn-bcm-dashboard-tagvalues-key)
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `MatchOptions`: a list; each `MatchOption`. Variants: `Equals`, `Absent`, `StartsWith`, `EndsWith`, `Contains`, `GreaterThanOrEqual`, `CaseSensitive`, `CaseInsensitive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-tagvalues.html#cfn-bcm-dashboard-tagvalues-matchoptions)
    #[formwork(name = "MatchOptions")]
    pub match_options: Prop<Vec<MatchOption>>,
    /// `Values`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-tagvalues.html#cfn-bcm-dashboard-tagvalues-values)
    #[formwork(name = "Values", required)]
    pub values: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::BCM::Dashboard`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VisualType {
    /// `LINE`
    #[formwork(name = "LINE")]
    Line,
    /// `BAR`
    #[formwork(name = "BAR")]
    Bar,
    /// `STACK`
    #[formwork(name = "STACK")]
    Stack,
}

/// An object within `AWS::BCM::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct Widget {
    /// `Configs`, required: a list, 1 to 2 items; each `WidgetConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-widget.html#cfn-bcm-dashboard-widget-configs)
    #[formwork(name = "Configs", required, min_items = 1, max_items = 2)]
    pub configs: Prop<Vec<WidgetConfig>>,
    /// `Description`: text, 1 to 200 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-widget.html#cfn-bcm-dashboard-widget-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 200,
        pattern = r"^(?!.* {2})[ a-zA-Z0-9.,!?;:@#$%&\-_/\\]*$",
    )]
    pub description: Prop<String>,
    /// `Height`: an integer, 4 to 10. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-widget.html#cfn-bcm-dashboard-widget-height)
    #[formwork(name = "Height", min = 4, max = 10)]
    pub height: Prop<i64>,
    /// `HorizontalOffset`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-widget.html#cfn-bcm-dashboard-widget-horizontaloffset)
    #[formwork(name = "HorizontalOffset")]
    pub horizontal_offset: Prop<i64>,
    /// `Title`, required: text, 2 to 50 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-widget.html#cfn-bcm-dashboard-widget-title)
    #[formwork(
        name = "Title", required, min_length = 2, max_length = 50,
        pattern = "^(?!.* {2})[a-zA-Z0-9_-][ a-zA-Z0-9_-]*[a-zA-Z0-9_-]$",
    )]
    pub title: Prop<String>,
    /// `Width`: an integer, 2 to 6. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-widget.html#cfn-bcm-dashboard-widget-width)
    #[formwork(name = "Width", min = 2, max = 6)]
    pub width: Prop<i64>,
}

/// An object within `AWS::BCM::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct WidgetConfig {
    /// `DisplayConfig`, required: `DisplayConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-widgetconfig.html#cfn-bcm-dashboard-widgetconfig-displayconfig)
    #[formwork(name = "DisplayConfig", required)]
    pub display_config: Prop<DisplayConfig>,
    /// `QueryParameters`, required: `QueryParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcm-dashboard-widgetconfig.html#cfn-bcm-dashboard-widgetconfig-queryparameters)
    #[formwork(name = "QueryParameters", required)]
    pub query_parameters: Prop<QueryParameters>,
}
