// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ComputeOptimizer::AutomationRule` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::ComputeOptimizer::AutomationRule`.
///
/// `Ref` gives its `RuleArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-computeoptimizer-automationrule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ComputeOptimizer::AutomationRule", reference = kinds::OtherArn)]
#[formwork(attributes(
    account_id: kinds::AccountId = "AccountId",
    created_timestamp: String = "CreatedTimestamp",
    last_updated_timestamp: String = "LastUpdatedTimestamp",
    rule_arn: kinds::OtherArn = "RuleArn",
    rule_id: kinds::OtherId = "RuleId",
    rule_revision: String = "RuleRevision",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("RuleArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("aco-automation:GetAutomationRule"),
)]
#[non_exhaustive]
pub struct AutomationRule {
    /// `Criteria`: `Criteria`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-computeoptimizer-automationrule.html#cfn-computeoptimizer-automationrule-criteria)
    #[formwork(name = "Criteria")]
    pub criteria: Prop<Criteria>,
    /// `Description`: text, at most 1024 characters, matching `^[a-zA-Z0-9_\-\s@\.]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-computeoptimizer-automationrule.html#cfn-computeoptimizer-automationrule-description)
    #[formwork(name = "Description", max_length = 1024, pattern = r"^[a-zA-Z0-9_\-\s@\.]*$")]
    pub description: Prop<String>,
    /// `Name`, required: text, at most 128 characters, matching `^[a-zA-Z0-9_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-computeoptimizer-automationrule.html#cfn-computeoptimizer-automationrule-name)
    #[formwork(name = "Name", required, max_length = 128, pattern = "^[a-zA-Z0-9_-]*$")]
    pub name: Prop<String>,
    /// `OrganizationConfiguration`: `OrganizationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-computeoptimizer-automationrule.html#cfn-computeoptimizer-automationrule-organizationconfiguration)
    #[formwork(name = "OrganizationConfiguration")]
    pub organization_configuration: Prop<OrganizationConfiguration>,
    /// `Priority`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-computeoptimizer-automationrule.html#cfn-computeoptimizer-automationrule-priority)
    #[formwork(name = "Priority")]
    pub priority: Prop<String>,
    /// `RecommendedActionTypes`, required: a list, at least 1 item; each `RecommendedActionType`. Variants: `SnapshotAndDeleteUnattachedEbsVolume`, `UpgradeEbsVolumeType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-computeoptimizer-automationrule.html#cfn-computeoptimizer-automationrule-recommendedactiontypes)
    #[formwork(name = "RecommendedActionTypes", required, min_items = 1)]
    pub recommended_action_types: Prop<Vec<RecommendedActionType>>,
    /// `RuleType`, required: `RuleType`. Variants: `AccountRule`, `OrganizationRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-computeoptimizer-automationrule.html#cfn-computeoptimizer-automationrule-ruletype)
    #[formwork(name = "RuleType", required)]
    pub rule_type: Prop<RuleType>,
    /// `Schedule`, required: `Schedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-computeoptimizer-automationrule.html#cfn-computeoptimizer-automationrule-schedule)
    #[formwork(name = "Schedule", required)]
    pub schedule: Prop<Schedule>,
    /// `Status`, required: `AutomationRuleStatus`. Variants: `Active`, `Inactive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-computeoptimizer-automationrule.html#cfn-computeoptimizer-automationrule-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<AutomationRuleStatus>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-computeoptimizer-automationrule.html#cfn-computeoptimizer-automationrule-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::ComputeOptimizer::AutomationRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AutomationRuleStatus {
    /// `Active`
    #[formwork(name = "Active")]
    Active,
    /// `Inactive`
    #[formwork(name = "Inactive")]
    Inactive,
}

/// The listed values of some text within `AWS::ComputeOptimizer::AutomationRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Comparison {
    /// `StringEquals`
    #[formwork(name = "StringEquals")]
    StringEquals,
    /// `StringNotEquals`
    #[formwork(name = "StringNotEquals")]
    StringNotEquals,
    /// `StringEqualsIgnoreCase`
    #[formwork(name = "StringEqualsIgnoreCase")]
    StringEqualsIgnoreCase,
    /// `StringNotEqualsIgnoreCase`
    #[formwork(name = "StringNotEqualsIgnoreCase")]
    StringNotEqualsIgnoreCase,
    /// `StringLike`
    #[formwork(name = "StringLike")]
    StringLike,
    /// `StringNotLike`
    #[formwork(name = "StringNotLike")]
    StringNotLike,
    /// `NumericEquals`
    #[formwork(name = "NumericEquals")]
    NumericEquals,
    /// `NumericNotEquals`
    #[formwork(name = "NumericNotEquals")]
    NumericNotEquals,
    /// `NumericLessThan`
    #[formwork(name = "NumericLessThan")]
    NumericLessThan,
    /// `NumericLessThanEquals`
    #[formwork(name = "NumericLessThanEquals")]
    NumericLessThanEquals,
    /// `NumericGreaterThan`
    #[formwork(name = "NumericGreaterThan")]
    NumericGreaterThan,
    /// `NumericGreaterThanEquals`
    #[formwork(name = "NumericGreaterThanEquals")]
    NumericGreaterThanEquals,
}

/// An object within `AWS::ComputeOptimizer::AutomationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct Criteria {
    /// `EbsVolumeSizeInGib`: a list; each `IntegerCriteriaCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-computeoptimizer-automationrule-criteria.html#cfn-computeoptimizer-automationrule-criteria-ebsvolumesizeingib)
    #[formwork(name = "EbsVolumeSizeInGib")]
    pub ebs_volume_size_in_gib: Prop<Vec<IntegerCriteriaCondition>>,
    /// `EbsVolumeType`: a list; each `StringCriteriaCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-computeoptimizer-automationrule-criteria.html#cfn-computeoptimizer-automationrule-criteria-ebsvolumetype)
    #[formwork(name = "EbsVolumeType")]
    pub ebs_volume_type: Prop<Vec<StringCriteriaCondition>>,
    /// `EstimatedMonthlySavings`: a list; each `DoubleCriteriaCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-computeoptimizer-automationrule-criteria.html#cfn-computeoptimizer-automationrule-criteria-estimatedmonthlysavings)
    #[formwork(name = "EstimatedMonthlySavings")]
    pub estimated_monthly_savings: Prop<Vec<DoubleCriteriaCondition>>,
    /// `LookBackPeriodInDays`: a list; each `IntegerCriteriaCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-computeoptimizer-automationrule-criteria.html#cfn-computeoptimizer-automationrule-criteria-lookbackperiodindays)
    #[formwork(name = "LookBackPeriodInDays")]
    pub look_back_period_in_days: Prop<Vec<IntegerCriteriaCondition>>,
    /// `Region`: a list; each `StringCriteriaCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-computeoptimizer-automationrule-criteria.html#cfn-computeoptimizer-automationrule-criteria-region)
    #[formwork(name = "Region")]
    pub region: Prop<Vec<StringCriteriaCondition>>,
    /// `ResourceArn`: a list; each `StringCriteriaCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-computeoptimizer-automationrule-criteria.html#cfn-computeoptimizer-automationrule-criteria-resourcearn)
    #[formwork(name = "ResourceArn")]
    pub resource_arn: Prop<Vec<StringCriteriaCondition>>,
    /// `ResourceTag`: a list; each `ResourceTagsCriteriaCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-computeoptimizer-automationrule-criteria.html#cfn-computeoptimizer-automationrule-criteria-resourcetag)
    #[formwork(name = "ResourceTag")]
    pub resource_tag: Prop<Vec<ResourceTagsCriteriaCondition>>,
    /// `RestartNeeded`: a list; each `StringCriteriaCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-computeoptimizer-automationrule-criteria.html#cfn-computeoptimizer-automationrule-criteria-restartneeded)
    #[formwork(name = "RestartNeeded")]
    pub restart_needed: Prop<Vec<StringCriteriaCondition>>,
}

/// An object within `AWS::ComputeOptimizer::AutomationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct DoubleCriteriaCondition {
    /// `Comparison`: `Comparison`. Variants: `StringEquals`, `StringNotEquals`, `StringEqualsIgnoreCase`, `StringNotEqualsIgnoreCase`, `StringLike`, `StringNotLike`, `NumericEquals`, `NumericNotEquals`, `NumericLessThan`, `NumericLessThanEquals`, `NumericGreaterThan`, `NumericGreaterThanEquals`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-computeoptimizer-automationrule-doublecriteriacondition.html#cfn-computeoptimizer-automationrule-doublecriteriacondition-comparison)
    #[formwork(name = "Comparison")]
    pub comparison: Prop<Comparison>,
    /// `Values`: a list; each a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-computeoptimizer-automationrule-doublecriteriacondition.html#cfn-computeoptimizer-automationrule-doublecriteriacondition-values)
    #[formwork(name = "Values")]
    pub values: Prop<Vec<f64>>,
}

/// An object within `AWS::ComputeOptimizer::AutomationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntegerCriteriaCondition {
    /// `Comparison`: `Comparison`. Variants: `StringEquals`, `StringNotEquals`, `StringEqualsIgnoreCase`, `StringNotEqualsIgnoreCase`, `StringLike`, `StringNotLike`, `NumericEquals`, `NumericNotEquals`, `NumericLessThan`, `NumericLessThanEquals`, `NumericGreaterThan`, `NumericGreaterThanEquals`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-computeoptimizer-automationrule-integercriteriacondition.html#cfn-computeoptimizer-automationrule-integercriteriacondition-comparison)
    #[formwork(name = "Comparison")]
    pub comparison: Prop<Comparison>,
    /// `Values`: a list; each an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-computeoptimizer-automationrule-integercriteriacondition.html#cfn-computeoptimizer-automationrule-integercriteriacondition-values)
    #[formwork(name = "Values")]
    pub values: Prop<Vec<i64>>,
}

/// An object within `AWS::ComputeOptimizer::AutomationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct OrganizationConfiguration {
    /// `AccountIds`: a list, 1 to 50 items; each `AccountId`, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-computeoptimizer-automationrule-organizationconfiguration.html#cfn-computeoptimizer-automationrule-organizationconfiguration-accountids)
    #[formwork(name = "AccountIds", min_items = 1, max_items = 50, items(pattern = "^[0-9]{12}$"))]
    pub account_ids: Prop<Vec<accepts::AccountId>>,
    /// `ExcludedAccountIds`: a list, 1 to 50 items; each `AccountId`, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-computeoptimizer-automationrule-organizationconfiguration.html#cfn-computeoptimizer-automationrule-organizationconfiguration-excludedaccountids)
    #[formwork(name = "ExcludedAccountIds", min_items = 1, max_items = 50, items(pattern = "^[0-9]{12}$"))]
    pub excluded_account_ids: Prop<Vec<accepts::AccountId>>,
    /// `ExcludedOrganizationalUnitIds`: a list, 1 to 150 items; each text, matching `^(r-[0-9a-z]{4,32}|ou-[0-9a-z]{4,32}-[a-z0-9]{8,32})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-computeoptimizer-automationrule-organizationconfiguration.html#cfn-computeoptimizer-automationrule-organizationconfiguration-excludedorganizationalunitids)
    #[formwork(
        name = "ExcludedOrganizationalUnitIds", min_items = 1, max_items = 150,
        items(pattern = "^(r-[0-9a-z]{4,32}|ou-[0-9a-z]{4,32}-[a-z0-9]{8,32})$"),
    )]
    pub excluded_organizational_unit_ids: Prop<Vec<String>>,
    /// `OrganizationalUnitIds`: a list, 1 to 150 items; each text, matching `^(r-[0-9a-z]{4,32}|ou-[0-9a-z]{4,32}-[a-z0-9]{8,32})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-computeoptimizer-automationrule-organizationconfiguration.html#cfn-computeoptimizer-automationrule-organizationconfiguration-organizationalunitids)
    #[formwork(
        name = "OrganizationalUnitIds", min_items = 1, max_items = 150,
        items(pattern = "^(r-[0-9a-z]{4,32}|ou-[0-9a-z]{4,32}-[a-z0-9]{8,32})$"),
    )]
    pub organizational_unit_ids: Prop<Vec<String>>,
    /// `RuleApplyOrder`: `RuleApplyOrder`. Variants: `BeforeAccountRules`, `AfterAccountRules`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-computeoptimizer-automationrule-organizationconfiguration.html#cfn-computeoptimizer-automationrule-organizationconfiguration-ruleapplyorder)
    #[formwork(name = "RuleApplyOrder")]
    pub rule_apply_order: Prop<RuleApplyOrder>,
}

/// The listed values of some text within `AWS::ComputeOptimizer::AutomationRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RecommendedActionType {
    /// `SnapshotAndDeleteUnattachedEbsVolume`
    #[formwork(name = "SnapshotAndDeleteUnattachedEbsVolume")]
    SnapshotAndDeleteUnattachedEbsVolume,
    /// `UpgradeEbsVolumeType`
    #[formwork(name = "UpgradeEbsVolumeType")]
    UpgradeEbsVolumeType,
}

/// An object within `AWS::ComputeOptimizer::AutomationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceTagsCriteriaCondition {
    /// `Comparison`: `Comparison`. Variants: `StringEquals`, `StringNotEquals`, `StringEqualsIgnoreCase`, `StringNotEqualsIgnoreCase`, `StringLike`, `StringNotLike`, `NumericEquals`, `NumericNotEquals`, `NumericLessThan`, `NumericLessThanEquals`, `NumericGreaterThan`, `NumericGreaterThanEquals`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-computeoptimizer-automationrule-resourcetagscriteriacondition.html#cfn-computeoptimizer-automationrule-resourcetagscriteriacondition-comparison)
    #[formwork(name = "Comparison")]
    pub comparison: Prop<Comparison>,
    /// `Key`: text, 1 to 512 characters, matching `^[\w\s\.\-\:\/\=\+\@\*\?]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-computeoptimizer-automationrule-resourcetagscriteriacondition.html#cfn-computeoptimizer-automationrule-resourcetagscriteriacondition-key)
    #[formwork(name = "Key", min_length = 1, max_length = 512, pattern = r"^[\w\s\.\-\:\/\=\+\@\*\?]+$")]
    pub key: Prop<String>,
    /// `Values`: a list; each text, 1 to 512 characters, matching `^[\w\s\.\-\:\/\=\+\@\*\?]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-computeoptimizer-automationrule-resourcetagscriteriacondition.html#cfn-computeoptimizer-automationrule-resourcetagscriteriacondition-values)
    #[formwork(
        name = "Values",
        items(min_length = 1, max_length = 512, pattern = r"^[\w\s\.\-\:\/\=\+\@\*\?]+$"),
    )]
    pub values: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::ComputeOptimizer::AutomationRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleApplyOrder {
    /// `BeforeAccountRules`
    #[formwork(name = "BeforeAccountRules")]
    BeforeAccountRules,
    /// `AfterAccountRules`
    #[formwork(name = "AfterAccountRules")]
    AfterAccountRules,
}

/// The listed values of some text within `AWS::ComputeOptimizer::AutomationRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleType {
    /// `AccountRule`
    #[formwork(name = "AccountRule")]
    AccountRule,
    /// `OrganizationRule`
    #[formwork(name = "OrganizationRule")]
    OrganizationRule,
}

/// An object within `AWS::ComputeOptimizer::AutomationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct Schedule {
    /// `ExecutionWindowInMinutes`: an integer, 60 to 1440, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-computeoptimizer-automationrule-schedule.html#cfn-computeoptimizer-automationrule-schedule-executionwindowinminutes)
    #[formwork(name = "ExecutionWindowInMinutes", min = 60, max = 1440)]
    pub execution_window_in_minutes: Prop<i64>,
    /// `ScheduleExpression`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-computeoptimizer-automationrule-schedule.html#cfn-computeoptimizer-automationrule-schedule-scheduleexpression)
    #[formwork(name = "ScheduleExpression")]
    pub schedule_expression: Prop<String>,
    /// `ScheduleExpressionTimezone`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-computeoptimizer-automationrule-schedule.html#cfn-computeoptimizer-automationrule-schedule-scheduleexpressiontimezone)
    #[formwork(name = "ScheduleExpressionTimezone")]
    pub schedule_expression_timezone: Prop<String>,
}

/// An object within `AWS::ComputeOptimizer::AutomationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct StringCriteriaCondition {
    /// `Comparison`: `Comparison`. Variants: `StringEquals`, `StringNotEquals`, `StringEqualsIgnoreCase`, `StringNotEqualsIgnoreCase`, `StringLike`, `StringNotLike`, `NumericEquals`, `NumericNotEquals`, `NumericLessThan`, `NumericLessThanEquals`, `NumericGreaterThan`, `NumericGreaterThanEquals`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-computeoptimizer-automationrule-stringcriteriacondition.html#cfn-computeoptimizer-automationrule-stringcriteriacondition-comparison)
    #[formwork(name = "Comparison")]
    pub comparison: Prop<Comparison>,
    /// `Values`: a list; each text, 1 to 512 characters, matching `^[\w\s\.\-\:\/\=\+\@\*\?]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-computeoptimizer-automationrule-stringcriteriacondition.html#cfn-computeoptimizer-automationrule-stringcriteriacondition-values)
    #[formwork(
        name = "Values",
        items(min_length = 1, max_length = 512, pattern = r"^[\w\s\.\-\:\/\=\+\@\*\?]+$"),
    )]
    pub values: Prop<Vec<String>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^[\w\s\.\-\:\/\=\+\@]+$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^[\w\s\.\-\:\/\=\+\@]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^[\w\s\.\-\:\/\=\+\@]*$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^[\w\s\.\-\:\/\=\+\@]*$")]
    pub value: Prop<String>,
}
