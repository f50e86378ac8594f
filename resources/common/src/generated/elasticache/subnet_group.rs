// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ElastiCache::SubnetGroup` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

pub use super::cache_cluster::Tag;
pub use super::cache_cluster::TagBuilder;

/// `AWS::ElastiCache::SubnetGroup`.
///
/// `Ref` gives its `CacheSubnetGroupName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-subnetgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ElastiCache::SubnetGroup")]
#[formwork(attributes(
    cache_subnet_group_name: String = Ref,
))]
#[formwork(
    tags = "Tags", identifier("CacheSubnetGroupName"), physical_name("CacheSubnetGroupName"),
    create_only("CacheSubnetGroupName"),
    read_permissions("elasticache:DescribeCacheSubnetGroups", "elasticache:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct SubnetGroup {
    /// `CacheSubnetGroupName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-subnetgroup.html#cfn-elasticache-subnetgroup-cachesubnetgroupname)
    #[formwork(name = "CacheSubnetGroupName")]
    pub cache_subnet_group_name: Prop<String>,
    /// `Description`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-subnetgroup.html#cfn-elasticache-subnetgroup-description)
    #[formwork(name = "Description", required)]
    pub description: Prop<String>,
    /// `SubnetIds`, required: a list; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-subnetgroup.html#cfn-elasticache-subnetgroup-subnetids)
    #[formwork(name = "SubnetIds", required)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-subnetgroup.html#cfn-elasticache-subnetgroup-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
