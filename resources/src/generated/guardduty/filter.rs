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
    /// `Action`: `Action`.
    #[formwork(name = "Action")]
    pub action: Prop<Action>,
    /// `Description`: text, at most 512 characters.
    #[formwork(name = "Description", max_length = 512)]
    pub description: Prop<String>,
    /// `DetectorId`, required: `GuardDutyDetectorId`, 1 to 300 characters. A change replaces the resource.
    #[formwork(name = "DetectorId", required, min_length = 1, max_length = 300)]
    pub detector_id: Prop<accepts::GuardDutyDetectorId>,
    /// `FindingCriteria`, required: `FindingCriteria`.
    #[formwork(name = "FindingCriteria", required)]
    pub finding_criteria: Prop<FindingCriteria>,
    /// `Name`, required: text, 1 to 64 characters. A change replaces the resource.
    #[formwork(name = "Name", required, min_length = 1, max_length = 64)]
    pub name: Prop<String>,
    /// `Rank`: an integer, 1 to 100.
    #[formwork(name = "Rank", min = 1, max = 100)]
    pub rank: Prop<i64>,
    /// `Tags`: a list; each `TagItem`.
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
    /// `Eq`: a list; each text.
    #[formwork(name = "Eq")]
    pub eq: Prop<Vec<String>>,
    /// `Equals`: a list; each text.
    #[formwork(name = "Equals")]
    pub equals: Prop<Vec<String>>,
    /// `GreaterThan`: an integer.
    #[formwork(name = "GreaterThan")]
    pub greater_than: Prop<i64>,
    /// `GreaterThanOrEqual`: an integer.
    #[formwork(name = "GreaterThanOrEqual")]
    pub greater_than_or_equal: Prop<i64>,
    /// `Gt`: an integer.
    #[formwork(name = "Gt")]
    pub gt: Prop<i64>,
    /// `Gte`: an integer.
    #[formwork(name = "Gte")]
    pub gte: Prop<i64>,
    /// `LessThan`: an integer.
    #[formwork(name = "LessThan")]
    pub less_than: Prop<i64>,
    /// `LessThanOrEqual`: an integer.
    #[formwork(name = "LessThanOrEqual")]
    pub less_than_or_equal: Prop<i64>,
    /// `Lt`: an integer.
    #[formwork(name = "Lt")]
    pub lt: Prop<i64>,
    /// `Lte`: an integer.
    #[formwork(name = "Lte")]
    pub lte: Prop<i64>,
    /// `Matches`: a list; each text.
    #[formwork(name = "Matches")]
    pub matches: Prop<Vec<String>>,
    /// `Neq`: a list; each text.
    #[formwork(name = "Neq")]
    pub neq: Prop<Vec<String>>,
    /// `NotEquals`: a list; each text.
    #[formwork(name = "NotEquals")]
    pub not_equals: Prop<Vec<String>>,
    /// `NotMatches`: a list; each text.
    #[formwork(name = "NotMatches")]
    pub not_matches: Prop<Vec<String>>,
}

/// An object within `AWS::GuardDuty::Filter`.
#[derive(Property)]
#[non_exhaustive]
pub struct FindingCriteria {
    /// `Criterion`: a map, keys matching `^.+$`; each `Condition`.
    #[formwork(name = "Criterion", key_pattern = "^.+$")]
    pub criterion: Prop<Map<Condition>>,
}
