// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GuardDuty::Filter` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Map, Prop, Property, Resource};

pub use super::custom_detection_rule_association::TagItem;
pub use super::custom_detection_rule_association::TagItemBuilder;

/// `AWS::GuardDuty::Filter`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-filter.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GuardDuty::Filter")]
#[formwork(attributes(
    name: kinds::OtherId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("DetectorId", "Name"), physical_name("DetectorId", "Name"),
    create_only("DetectorId", "Name"), ref_properties("Name"),
    read_permissions("guardduty:GetFilter", "guardduty:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Filter {
    /// `Action`: `Action`. Variants: `Archive`, `Noop`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-filter.html#cfn-guardduty-filter-action)
    #[formwork(name = "Action")]
    pub action: Prop<Action>,
    /// `Description`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-filter.html#cfn-guardduty-filter-description)
    #[formwork(name = "Description", max_length = 512)]
    pub description: Prop<String>,
    /// `DetectorId`, required: `GuardDutyDetectorId`, 1 to 300 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-filter.html#cfn-guardduty-filter-detectorid)
    #[formwork(name = "DetectorId", required, min_length = 1, max_length = 300)]
    pub detector_id: Prop<accepts::GuardDutyDetectorId>,
    /// `FindingCriteria`, required: `FindingCriteria`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-filter.html#cfn-guardduty-filter-findingcriteria)
    #[formwork(name = "FindingCriteria", required)]
    pub finding_criteria: Prop<FindingCriteria>,
    /// `Name`, required: text, 1 to 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-filter.html#cfn-guardduty-filter-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64)]
    pub name: Prop<String>,
    /// `Rank`: an integer, 1 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-filter.html#cfn-guardduty-filter-rank)
    #[formwork(name = "Rank", min = 1, max = 100)]
    pub rank: Prop<i64>,
    /// `Tags`: a list; each `TagItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-filter.html#cfn-guardduty-filter-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<TagItem>>,
}

/// The listed values of some text within `AWS::GuardDuty::Filter`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Action {
    /// `ARCHIVE`
    #[formwork(name = "ARCHIVE")]
    Archive,
    /// `NOOP`
    #[formwork(name = "NOOP")]
    Noop,
}

/// An object within `AWS::GuardDuty::Filter`.
#[derive(Property)]
#[non_exhaustive]
pub struct Condition {
    /// `Eq`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-filter-condition.html#cfn-guardduty-filter-condition-eq)
    #[formwork(name = "Eq")]
    pub eq: Prop<Vec<String>>,
    /// `Equals`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-filter-condition.html#cfn-guardduty-filter-condition-equals)
    #[formwork(name = "Equals")]
    pub equals: Prop<Vec<String>>,
    /// `GreaterThan`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-filter-condition.html#cfn-guardduty-filter-condition-greaterthan)
    #[formwork(name = "GreaterThan")]
    pub greater_than: Prop<i64>,
    /// `GreaterThanOrEqual`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-filter-condition.html#cfn-guardduty-filter-condition-greaterthanorequal)
    #[formwork(name = "GreaterThanOrEqual")]
    pub greater_than_or_equal: Prop<i64>,
    /// `Gt`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-filter-condition.html#cfn-guardduty-filter-condition-gt)
    #[formwork(name = "Gt")]
    pub gt: Prop<i64>,
    /// `Gte`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-filter-condition.html#cfn-guardduty-filter-condition-gte)
    #[formwork(name = "Gte")]
    pub gte: Prop<i64>,
    /// `LessThan`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-filter-condition.html#cfn-guardduty-filter-condition-lessthan)
    #[formwork(name = "LessThan")]
    pub less_than: Prop<i64>,
    /// `LessThanOrEqual`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-filter-condition.html#cfn-guardduty-filter-condition-lessthanorequal)
    #[formwork(name = "LessThanOrEqual")]
    pub less_than_or_equal: Prop<i64>,
    /// `Lt`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-filter-condition.html#cfn-guardduty-filter-condition-lt)
    #[formwork(name = "Lt")]
    pub lt: Prop<i64>,
    /// `Lte`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-filter-condition.html#cfn-guardduty-filter-condition-lte)
    #[formwork(name = "Lte")]
    pub lte: Prop<i64>,
    /// `Matches`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-filter-condition.html#cfn-guardduty-filter-condition-matches)
    #[formwork(name = "Matches")]
    pub matches: Prop<Vec<String>>,
    /// `Neq`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-filter-condition.html#cfn-guardduty-filter-condition-neq)
    #[formwork(name = "Neq")]
    pub neq: Prop<Vec<String>>,
    /// `NotEquals`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-filter-condition.html#cfn-guardduty-filter-condition-notequals)
    #[formwork(name = "NotEquals")]
    pub not_equals: Prop<Vec<String>>,
    /// `NotMatches`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-filter-condition.html#cfn-guardduty-filter-condition-notmatches)
    #[formwork(name = "NotMatches")]
    pub not_matches: Prop<Vec<String>>,
}

/// An object within `AWS::GuardDuty::Filter`.
#[derive(Property)]
#[non_exhaustive]
pub struct FindingCriteria {
    /// `Criterion`: a map, keys matching `^.+$`; each `Condition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-filter-findingcriteria.html#cfn-guardduty-filter-findingcriteria-criterion)
    #[formwork(name = "Criterion", key_pattern = "^.+$")]
    pub criterion: Prop<Map<Condition>>,
}
