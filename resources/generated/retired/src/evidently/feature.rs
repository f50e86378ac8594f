// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Evidently::Feature` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::experiment::Tag;
pub use super::experiment::TagBuilder;

/// `AWS::Evidently::Feature`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-feature.html>
#[deprecated = "AWS has shut this service down (2025-10-17)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Evidently::Feature", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("Name", "Project"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("evidently:GetFeature", "evidently:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Feature {
    /// `DefaultVariation`: text, 1 to 127 characters, matching `[-a-zA-Z0-9._]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-feature.html#cfn-evidently-feature-defaultvariation)
    #[formwork(name = "DefaultVariation", min_length = 1, max_length = 127, pattern = "[-a-zA-Z0-9._]*")]
    pub default_variation: Prop<String>,
    /// `Description`: text, at most 160 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-feature.html#cfn-evidently-feature-description)
    #[formwork(name = "Description", max_length = 160)]
    pub description: Prop<String>,
    /// `EntityOverrides`: a list without repeats, at most 2500 items; each `EntityOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-feature.html#cfn-evidently-feature-entityoverrides)
    #[formwork(name = "EntityOverrides", max_items = 2500, unique_items)]
    pub entity_overrides: Prop<Vec<EntityOverride>>,
    /// `EvaluationStrategy`: `EvaluationStrategy`. Variants: `AllRules`, `DefaultVariation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-feature.html#cfn-evidently-feature-evaluationstrategy)
    #[formwork(name = "EvaluationStrategy")]
    pub evaluation_strategy: Prop<EvaluationStrategy>,
    /// `Name`, required: text, 1 to 127 characters, matching `[-a-zA-Z0-9._]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-feature.html#cfn-evidently-feature-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 127, pattern = "[-a-zA-Z0-9._]*")]
    pub name: Prop<String>,
    /// `Project`, required: `EvidentlyProjectArn`, at most 2048 characters, matching `([-a-zA-Z0-9._]*)|(arn:[^:]*:[^:]*:[^:]*:[^:]*:project/[-a-zA-Z0-9._]*)`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-feature.html#cfn-evidently-feature-project)
    #[formwork(
        name = "Project", required, max_length = 2048,
        pattern = "([-a-zA-Z0-9._]*)|(arn:[^:]*:[^:]*:[^:]*:[^:]*:project/[-a-zA-Z0-9._]*)",
    )]
    pub project: Prop<accepts::EvidentlyProjectArn>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-feature.html#cfn-evidently-feature-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Variations`, required: a list without repeats, 1 to 5 items; each `VariationObject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-feature.html#cfn-evidently-feature-variations)
    #[formwork(name = "Variations", required, min_items = 1, max_items = 5, unique_items)]
    pub variations: Prop<Vec<VariationObject>>,
}

/// An object within `AWS::Evidently::Feature`.
#[derive(Property)]
#[non_exhaustive]
pub struct EntityOverride {
    /// `EntityId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-feature-entityoverride.html#cfn-evidently-feature-entityoverride-entityid)
    #[formwork(name = "EntityId")]
    pub entity_id: Prop<String>,
    /// `Variation`: text, 1 to 127 characters, matching `[-a-zA-Z0-9._]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-feature-entityoverride.html#cfn-evidently-feature-entityoverride-variation)
    #[formwork(name = "Variation", min_length = 1, max_length = 127, pattern = "[-a-zA-Z0-9._]*")]
    pub variation: Prop<String>,
}

/// The listed values of some text within `AWS::Evidently::Feature`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EvaluationStrategy {
    /// `ALL_RULES`
    #[formwork(name = "ALL_RULES")]
    AllRules,
    /// `DEFAULT_VARIATION`
    #[formwork(name = "DEFAULT_VARIATION")]
    DefaultVariation,
}

/// An object within `AWS::Evidently::Feature`.
#[derive(Property)]
#[non_exhaustive]
pub struct VariationObject {
    /// `BooleanValue`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-feature-variationobject.html#cfn-evidently-feature-variationobject-booleanvalue)
    #[formwork(name = "BooleanValue")]
    pub boolean_value: Prop<bool>,
    /// `DoubleValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-feature-variationobject.html#cfn-evidently-feature-variationobject-doublevalue)
    #[formwork(name = "DoubleValue")]
    pub double_value: Prop<f64>,
    /// `LongValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-feature-variationobject.html#cfn-evidently-feature-variationobject-longvalue)
    #[formwork(name = "LongValue")]
    pub long_value: Prop<f64>,
    /// `StringValue`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-feature-variationobject.html#cfn-evidently-feature-variationobject-stringvalue)
    #[formwork(name = "StringValue", max_length = 512)]
    pub string_value: Prop<String>,
    /// `VariationName`, required: text, 1 to 127 characters, matching `[-a-zA-Z0-9._]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evidently-feature-variationobject.html#cfn-evidently-feature-variationobject-variationname)
    #[formwork(
        name = "VariationName", required, min_length = 1, max_length = 127,
        pattern = "[-a-zA-Z0-9._]*",
    )]
    pub variation_name: Prop<String>,
}
