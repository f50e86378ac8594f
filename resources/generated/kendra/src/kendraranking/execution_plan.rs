// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::KendraRanking::ExecutionPlan` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::KendraRanking::ExecutionPlan`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendraranking-executionplan.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::KendraRanking::ExecutionPlan", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "kendra-ranking:DescribeRescoreExecutionPlan", "kendra-ranking:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct ExecutionPlan {
    /// `CapacityUnits`: `CapacityUnitsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendraranking-executionplan.html#cfn-kendraranking-executionplan-capacityunits)
    #[formwork(name = "CapacityUnits")]
    pub capacity_units: Prop<CapacityUnitsConfiguration>,
    /// `Description`: text, at most 1000 characters, matching `^\P{C}*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendraranking-executionplan.html#cfn-kendraranking-executionplan-description)
    #[formwork(name = "Description", max_length = 1000, pattern = r"^\P{C}*$")]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 1000 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendraranking-executionplan.html#cfn-kendraranking-executionplan-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 1000,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9_-]*$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendraranking-executionplan.html#cfn-kendraranking-executionplan-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::KendraRanking::ExecutionPlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapacityUnitsConfiguration {
    /// `RescoreCapacityUnits`, required: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendraranking-executionplan-capacityunitsconfiguration.html#cfn-kendraranking-executionplan-capacityunitsconfiguration-rescorecapacityunits)
    #[formwork(name = "RescoreCapacityUnits", required, min = 0)]
    pub rescore_capacity_units: Prop<i64>,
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
