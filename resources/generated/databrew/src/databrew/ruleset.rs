// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataBrew::Ruleset` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::job::ColumnSelector;
pub use super::dataset::Tag;
pub use super::dataset::TagBuilder;

/// `AWS::DataBrew::Ruleset`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-ruleset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataBrew::Ruleset", reference = kinds::OtherId)]
#[formwork(attributes(
    name: kinds::OtherId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name", "TargetArn"),
    absent_from(
        "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-2", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1",
    ),
    read_permissions("databrew:DescribeRuleset", "iam:ListRoles"),
)]
#[non_exhaustive]
pub struct Ruleset {
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-ruleset.html#cfn-databrew-ruleset-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-ruleset.html#cfn-databrew-ruleset-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `Rules`, required: a list, at least 1 item; each `Rule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-ruleset.html#cfn-databrew-ruleset-rules)
    #[formwork(name = "Rules", required, min_items = 1)]
    pub rules: Prop<Vec<Rule>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-ruleset.html#cfn-databrew-ruleset-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetArn`, required: an ARN, 20 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-ruleset.html#cfn-databrew-ruleset-targetarn)
    #[formwork(name = "TargetArn", required, min_length = 20, max_length = 2048)]
    pub target_arn: Prop<AnyArn>,
}

/// An object within `AWS::DataBrew::Ruleset`.
#[derive(Property)]
#[non_exhaustive]
pub struct Rule {
    /// `CheckExpression`, required: text, 4 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-ruleset-rule.html#cfn-databrew-ruleset-rule-checkexpression)
    #[formwork(
        name = "CheckExpression", required, min_length = 4, max_length = 1024,
        pattern = "^[><0-9A-Za-z_.,:)(!= ]+$",
    )]
    pub check_expression: Prop<String>,
    /// `ColumnSelectors`: a list, at least 1 item; each `ColumnSelector`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-ruleset-rule.html#cfn-databrew-ruleset-rule-columnselectors)
    #[formwork(name = "ColumnSelectors", min_items = 1)]
    pub column_selectors: Prop<Vec<ColumnSelector>>,
    /// `Disabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-ruleset-rule.html#cfn-databrew-ruleset-rule-disabled)
    #[formwork(name = "Disabled")]
    pub disabled: Prop<bool>,
    /// `Name`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-ruleset-rule.html#cfn-databrew-ruleset-rule-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `SubstitutionMap`: a list; each `SubstitutionValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-ruleset-rule.html#cfn-databrew-ruleset-rule-substitutionmap)
    #[formwork(name = "SubstitutionMap")]
    pub substitution_map: Prop<Vec<SubstitutionValue>>,
    /// `Threshold`: `Threshold`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-ruleset-rule.html#cfn-databrew-ruleset-rule-threshold)
    #[formwork(name = "Threshold")]
    pub threshold: Prop<Threshold>,
}

/// An object within `AWS::DataBrew::Ruleset`.
#[derive(Property)]
#[non_exhaustive]
pub struct SubstitutionValue {
    /// `Value`, required: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-ruleset-substitutionvalue.html#cfn-databrew-ruleset-substitutionvalue-value)
    #[formwork(name = "Value", required, max_length = 1024)]
    pub value: Prop<String>,
    /// `ValueReference`, required: text, 2 to 128 characters, matching `^:[A-Za-z0-9_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-ruleset-substitutionvalue.html#cfn-databrew-ruleset-substitutionvalue-valuereference)
    #[formwork(
        name = "ValueReference", required, min_length = 2, max_length = 128,
        pattern = "^:[A-Za-z0-9_]+$",
    )]
    pub value_reference: Prop<String>,
}

/// An object within `AWS::DataBrew::Ruleset`.
#[derive(Property)]
#[non_exhaustive]
pub struct Threshold {
    /// `Type`: `ThresholdType`. Variants: `GreaterThanOrEqual`, `LessThanOrEqual`, `GreaterThan`, `LessThan`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-ruleset-threshold.html#cfn-databrew-ruleset-threshold-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<ThresholdType>,
    /// `Unit`: `ThresholdUnit`. Variants: `Count`, `Percentage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-ruleset-threshold.html#cfn-databrew-ruleset-threshold-unit)
    #[formwork(name = "Unit")]
    pub unit: Prop<ThresholdUnit>,
    /// `Value`, required: a number, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-ruleset-threshold.html#cfn-databrew-ruleset-threshold-value)
    #[formwork(name = "Value", required, min = 0)]
    pub value: Prop<f64>,
}

/// The listed values of some text within `AWS::DataBrew::Ruleset`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ThresholdType {
    /// `GREATER_THAN_OR_EQUAL`
    #[formwork(name = "GREATER_THAN_OR_EQUAL")]
    GreaterThanOrEqual,
    /// `LESS_THAN_OR_EQUAL`
    #[formwork(name = "LESS_THAN_OR_EQUAL")]
    LessThanOrEqual,
    /// `GREATER_THAN`
    #[formwork(name = "GREATER_THAN")]
    GreaterThan,
    /// `LESS_THAN`
    #[formwork(name = "LESS_THAN")]
    LessThan,
}

/// The listed values of some text within `AWS::DataBrew::Ruleset`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ThresholdUnit {
    /// `COUNT`
    #[formwork(name = "COUNT")]
    Count,
    /// `PERCENTAGE`
    #[formwork(name = "PERCENTAGE")]
    Percentage,
}
