// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Neptune::DBSubnetGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::db_cluster_parameter_group::Tag;
pub use super::db_cluster_parameter_group::TagBuilder;

/// `AWS::Neptune::DBSubnetGroup`.
///
/// `Ref` gives its `DBSubnetGroupName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbsubnetgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Neptune::DBSubnetGroup", reference = kinds::DbSubnetGroupName)]
#[formwork(attributes(
    db_subnet_group_name: kinds::DbSubnetGroupName = Ref,
))]
#[formwork(stands_for(
    kinds::DbSubnetGroupName = Ref,
    accepts::DbSubnetGroupName = Ref,
))]
#[formwork(
    tags = "Tags", identifier("DBSubnetGroupName"), physical_name("DBSubnetGroupName"),
    create_only("DBSubnetGroupName"),
    absent_from("ap-east-2", "ap-southeast-6", "ap-southeast-7", "eu-south-1", "mx-central-1"),
    read_permissions("rds:DescribeDBSubnetGroups", "rds:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DbSubnetGroup {
    /// `DBSubnetGroupDescription`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbsubnetgroup.html#cfn-neptune-dbsubnetgroup-dbsubnetgroupdescription)
    #[formwork(name = "DBSubnetGroupDescription", required)]
    pub db_subnet_group_description: Prop<String>,
    /// `DBSubnetGroupName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbsubnetgroup.html#cfn-neptune-dbsubnetgroup-dbsubnetgroupname)
    #[formwork(name = "DBSubnetGroupName")]
    pub db_subnet_group_name: Prop<String>,
    /// `SubnetIds`, required: a list; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbsubnetgroup.html#cfn-neptune-dbsubnetgroup-subnetids)
    #[formwork(name = "SubnetIds", required)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbsubnetgroup.html#cfn-neptune-dbsubnetgroup-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
