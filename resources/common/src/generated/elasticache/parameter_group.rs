// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ElastiCache::ParameterGroup` and its property types.

use formwork::{Map, Prop, Resource};

pub use super::cache_cluster::Tag;
pub use super::cache_cluster::TagBuilder;

/// `AWS::ElastiCache::ParameterGroup`.
///
/// `Ref` gives its `CacheParameterGroupName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-parametergroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ElastiCache::ParameterGroup")]
#[formwork(attributes(
    cache_parameter_group_name: String = "CacheParameterGroupName",
))]
#[formwork(
    tags = "Tags", identifier("CacheParameterGroupName"), create_only("CacheParameterGroupFamily"),
    read_permissions(
        "elasticache:DescribeCacheParameterGroups", "elasticache:DescribeCacheParameters",
        "elasticache:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct ParameterGroup {
    /// `CacheParameterGroupFamily`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-parametergroup.html#cfn-elasticache-parametergroup-cacheparametergroupfamily)
    #[formwork(name = "CacheParameterGroupFamily", required)]
    pub cache_parameter_group_family: Prop<String>,
    /// `Description`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-parametergroup.html#cfn-elasticache-parametergroup-description)
    #[formwork(name = "Description", required)]
    pub description: Prop<String>,
    /// `Properties`: a map, keys matching `[a-zA-Z0-9]+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-parametergroup.html#cfn-elasticache-parametergroup-properties)
    #[formwork(name = "Properties", key_pattern = "[a-zA-Z0-9]+")]
    pub properties: Prop<Map<String>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-parametergroup.html#cfn-elasticache-parametergroup-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
