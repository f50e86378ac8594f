// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ElastiCache::SecurityGroup` and its property types.

use formwork::{Prop, Resource};

pub use super::cache_cluster::Tag;
pub use super::cache_cluster::TagBuilder;

/// `AWS::ElastiCache::SecurityGroup`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-securitygroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ElastiCache::SecurityGroup")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(tags = "Tags", identifier("Id"))]
#[non_exhaustive]
pub struct SecurityGroup {
    /// `Description`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-securitygroup.html#cfn-elasticache-securitygroup-description)
    #[formwork(name = "Description", required)]
    pub description: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-securitygroup.html#cfn-elasticache-securitygroup-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
