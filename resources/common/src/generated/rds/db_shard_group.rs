// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RDS::DBShardGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::custom_db_engine_version::Tag;
pub use super::custom_db_engine_version::TagBuilder;

/// `AWS::RDS::DBShardGroup`.
///
/// `Ref` gives its `DBShardGroupIdentifier`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbshardgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RDS::DBShardGroup", reference = kinds::OtherId)]
#[formwork(attributes(
    db_shard_group_identifier: kinds::OtherId = Ref,
    db_shard_group_resource_id: String = "DBShardGroupResourceId",
    endpoint: String = "Endpoint",
))]
#[formwork(
    stateful, tags = "Tags", identifier("DBShardGroupIdentifier"),
    physical_name("DBShardGroupIdentifier"),
    create_only("DBClusterIdentifier", "DBShardGroupIdentifier", "PubliclyAccessible"),
    write_only("MinACU"), read_permissions("rds:DescribeDBShardGroups", "rds:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DbShardGroup {
    /// `ComputeRedundancy`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbshardgroup.html#cfn-rds-dbshardgroup-computeredundancy)
    #[formwork(name = "ComputeRedundancy", min = 0)]
    pub compute_redundancy: Prop<i64>,
    /// `DBClusterIdentifier`, required: `DocDbDbClusterId` or `DbClusterId` or `DbClusterArn`, 1 to 63 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbshardgroup.html#cfn-rds-dbshardgroup-dbclusteridentifier)
    #[formwork(name = "DBClusterIdentifier", required, min_length = 1, max_length = 63)]
    pub db_cluster_identifier: Prop<accepts::DocDbDbClusterIdOrDbClusterIdOrArn>,
    /// `DBShardGroupIdentifier`: text, 1 to 63 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbshardgroup.html#cfn-rds-dbshardgroup-dbshardgroupidentifier)
    #[formwork(name = "DBShardGroupIdentifier", min_length = 1, max_length = 63)]
    pub db_shard_group_identifier: Prop<String>,
    /// `MaxACU`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbshardgroup.html#cfn-rds-dbshardgroup-maxacu)
    #[formwork(name = "MaxACU", required)]
    pub max_acu: Prop<f64>,
    /// `MinACU`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbshardgroup.html#cfn-rds-dbshardgroup-minacu)
    #[formwork(name = "MinACU")]
    pub min_acu: Prop<f64>,
    /// `PubliclyAccessible`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbshardgroup.html#cfn-rds-dbshardgroup-publiclyaccessible)
    #[formwork(name = "PubliclyAccessible")]
    pub publicly_accessible: Prop<bool>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbshardgroup.html#cfn-rds-dbshardgroup-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
