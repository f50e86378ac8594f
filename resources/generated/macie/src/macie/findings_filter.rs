// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Macie::FindingsFilter` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::allow_list::Tag;
pub use super::allow_list::TagBuilder;

/// `AWS::Macie::FindingsFilter`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-macie-findingsfilter.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Macie::FindingsFilter", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"), physical_name("Name"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-1", "eu-south-2", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("macie2:GetFindingsFilter"),
)]
#[non_exhaustive]
pub struct FindingsFilter {
    /// `Action`: `FindingFilterAction`. Variants: `Archive`, `Noop`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-macie-findingsfilter.html#cfn-macie-findingsfilter-action)
    #[formwork(name = "Action")]
    pub action: Prop<FindingFilterAction>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-macie-findingsfilter.html#cfn-macie-findingsfilter-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `FindingCriteria`, required: `FindingCriteria`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-macie-findingsfilter.html#cfn-macie-findingsfilter-findingcriteria)
    #[formwork(name = "FindingCriteria", required)]
    pub finding_criteria: Prop<FindingCriteria>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-macie-findingsfilter.html#cfn-macie-findingsfilter-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Position`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-macie-findingsfilter.html#cfn-macie-findingsfilter-position)
    #[formwork(name = "Position")]
    pub position: Prop<i64>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-macie-findingsfilter.html#cfn-macie-findingsfilter-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Macie::FindingsFilter`.
#[derive(Property)]
#[non_exhaustive]
pub struct CriterionAdditionalProperties {
    /// `eq`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-macie-findingsfilter-criterionadditionalproperties.html#cfn-macie-findingsfilter-criterionadditionalproperties-eq)
    #[formwork(name = "eq")]
    pub eq: Prop<Vec<String>>,
    /// `gt`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-macie-findingsfilter-criterionadditionalproperties.html#cfn-macie-findingsfilter-criterionadditionalproperties-gt)
    #[formwork(name = "gt")]
    pub gt: Prop<i64>,
    /// `gte`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-macie-findingsfilter-criterionadditionalproperties.html#cfn-macie-findingsfilter-criterionadditionalproperties-gte)
    #[formwork(name = "gte")]
    pub gte: Prop<i64>,
    /// `lt`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-macie-findingsfilter-criterionadditionalproperties.html#cfn-macie-findingsfilter-criterionadditionalproperties-lt)
    #[formwork(name = "lt")]
    pub lt: Prop<i64>,
    /// `lte`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-macie-findingsfilter-criterionadditionalproperties.html#cfn-macie-findingsfilter-criterionadditionalproperties-lte)
    #[formwork(name = "lte")]
    pub lte: Prop<i64>,
    /// `neq`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-macie-findingsfilter-criterionadditionalproperties.html#cfn-macie-findingsfilter-criterionadditionalproperties-neq)
    #[formwork(name = "neq")]
    pub neq: Prop<Vec<String>>,
}

/// An object within `AWS::Macie::FindingsFilter`.
#[derive(Property)]
#[non_exhaustive]
pub struct FindingCriteria {
    /// `Criterion`: a map, keys matching `\w`; each `CriterionAdditionalProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-macie-findingsfilter-findingcriteria.html#cfn-macie-findingsfilter-findingcriteria-criterion)
    #[formwork(name = "Criterion", key_pattern = r"\w")]
    pub criterion: Prop<Map<CriterionAdditionalProperties>>,
}

/// The listed values of some text within `AWS::Macie::FindingsFilter`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FindingFilterAction {
    /// `ARCHIVE`
    #[formwork(name = "ARCHIVE")]
    Archive,
    /// `NOOP`
    #[formwork(name = "NOOP")]
    Noop,
}
