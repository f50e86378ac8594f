// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ResourceExplorer2::Index` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Resource};

/// `AWS::ResourceExplorer2::Index`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resourceexplorer2-index.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ResourceExplorer2::Index", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    index_state: String = "IndexState",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(tags = "Tags", identifier("Arn"), read_permissions("resource-explorer-2:GetIndex"))]
#[non_exhaustive]
pub struct Index {
    /// `Tags`: a map, keys matching `.+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resourceexplorer2-index.html#cfn-resourceexplorer2-index-tags)
    #[formwork(name = "Tags", key_pattern = ".+")]
    pub tags: Prop<Map<String>>,
    /// `Type`, required: `IndexType`. Variants: `Local`, `Aggregator`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resourceexplorer2-index.html#cfn-resourceexplorer2-index-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<IndexType>,
}

/// The listed values of some text within `AWS::ResourceExplorer2::Index`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IndexType {
    /// `LOCAL`
    #[formwork(name = "LOCAL")]
    Local,
    /// `AGGREGATOR`
    #[formwork(name = "AGGREGATOR")]
    Aggregator,
}
