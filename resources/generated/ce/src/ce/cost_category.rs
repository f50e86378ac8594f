// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CE::CostCategory` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::anomaly_monitor::ResourceTag;
pub use super::anomaly_monitor::ResourceTagBuilder;

/// `AWS::CE::CostCategory`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ce-costcategory.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CE::CostCategory", reference = kinds::CeCostCategoryArn)]
#[formwork(attributes(
    arn: kinds::CeCostCategoryArn = "Arn",
    effective_start: String = "EffectiveStart",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::CeCostCategoryArn = Ref,
    accepts::CeCostCategoryArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-1", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("ce:DescribeCostCategoryDefinition", "ce:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct CostCategory {
    /// `DefaultValue`: text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ce-costcategory.html#cfn-ce-costcategory-defaultvalue)
    #[formwork(name = "DefaultValue", min_length = 1, max_length = 50)]
    pub default_value: Prop<String>,
    /// `Name`, required: text, 1 to 50 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ce-costcategory.html#cfn-ce-costcategory-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 50)]
    pub name: Prop<String>,
    /// `RuleVersion`, required: `RuleVersion`. Variants: `CostCategoryExpressionV1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ce-costcategory.html#cfn-ce-costcategory-ruleversion)
    #[formwork(name = "RuleVersion", required)]
    pub rule_version: Prop<RuleVersion>,
    /// `Rules`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ce-costcategory.html#cfn-ce-costcategory-rules)
    #[formwork(name = "Rules", required)]
    pub rules: Prop<String>,
    /// `SplitChargeRules`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ce-costcategory.html#cfn-ce-costcategory-splitchargerules)
    #[formwork(name = "SplitChargeRules")]
    pub split_charge_rules: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `ResourceTag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ce-costcategory.html#cfn-ce-costcategory-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<ResourceTag>>,
}

/// The listed values of some text within `AWS::CE::CostCategory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleVersion {
    /// `CostCategoryExpression.v1`
    #[formwork(name = "CostCategoryExpression.v1")]
    CostCategoryExpressionV1,
}
