// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DocDB::DBSubnetGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::db_cluster::Tag;
pub use super::db_cluster::TagBuilder;

/// `AWS::DocDB::DBSubnetGroup`.
///
/// `Ref` gives its `DBSubnetGroupName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbsubnetgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DocDB::DBSubnetGroup", reference = kinds::DbSubnetGroupName)]
#[formwork(attributes(
    db_subnet_group_name: kinds::DbSubnetGroupName = Ref,
))]
#[formwork(stands_for(
    kinds::DbSubnetGroupName = Ref,
    accepts::DbSubnetGroupName = Ref,
))]
#[formwork(
    tags = "Tags", identifier("DBSubnetGroupName"), physical_name("DBSubnetGroupName"),
    create_only("DBSubnetGroupName"), absent_from("us-west-1"),
    read_permissions("rds:DescribeDBSubnetGroups", "rds:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DbSubnetGroup {
    /// `DBSubnetGroupDescription`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbsubnetgroup.html#cfn-docdb-dbsubnetgroup-dbsubnetgroupdescription)
    #[formwork(name = "DBSubnetGroupDescription", required, min_length = 1, max_length = 100)]
    pub db_subnet_group_description: Prop<String>,
    /// `DBSubnetGroupName`: text, 1 to 255 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbsubnetgroup.html#cfn-docdb-dbsubnetgroup-dbsubnetgroupname)
    #[formwork(
        name = "DBSubnetGroupName", min_length = 1, max_length = 255,
        pattern = "[a-zA-Z][0-9a-zA-Z-:._ ]*",
    )]
    pub db_subnet_group_name: Prop<String>,
    /// `SubnetIds`, required: a list, 1 to 20 items; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbsubnetgroup.html#cfn-docdb-dbsubnetgroup-subnetids)
    #[formwork(name = "SubnetIds", required, min_items = 1, max_items = 20)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbsubnetgroup.html#cfn-docdb-dbsubnetgroup-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
