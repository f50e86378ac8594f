// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudWatch::MetricDataQueryDefinition` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::access_grant::Tag;
pub use super::access_grant::TagBuilder;

/// `AWS::CloudWatch::MetricDataQueryDefinition`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-metricdataquerydefinition.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudWatch::MetricDataQueryDefinition", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    id: kinds::OtherId = "Id",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("cloudwatch:GetMetricDataQueryDefinition", "cloudwatch:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct MetricDataQueryDefinition {
    /// `Expression`, required: text, 1 to 65536 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-metricdataquerydefinition.html#cfn-cloudwatch-metricdataquerydefinition-expression)
    #[formwork(name = "Expression", required, min_length = 1, max_length = 65536)]
    pub expression: Prop<String>,
    /// `Path`, required: text, 1 to 1024 characters, matching `^[\p{L}\p{M}\p{N}\p{P}\p{S}\p{Zs}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-metricdataquerydefinition.html#cfn-cloudwatch-metricdataquerydefinition-path)
    #[formwork(
        name = "Path", required, min_length = 1, max_length = 1024,
        pattern = r"^[\p{L}\p{M}\p{N}\p{P}\p{S}\p{Zs}]+$",
    )]
    pub path: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-metricdataquerydefinition.html#cfn-cloudwatch-metricdataquerydefinition-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: `MetricDataQueryDefinitionType`. Variants: `Promql`, `Sql`, `MetricMath`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-metricdataquerydefinition.html#cfn-cloudwatch-metricdataquerydefinition-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<MetricDataQueryDefinitionType>,
}

/// The listed values of some text within `AWS::CloudWatch::MetricDataQueryDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MetricDataQueryDefinitionType {
    /// `PROMQL`
    #[formwork(name = "PROMQL")]
    Promql,
    /// `SQL`
    #[formwork(name = "SQL")]
    Sql,
    /// `METRIC_MATH`
    #[formwork(name = "METRIC_MATH")]
    MetricMath,
}
