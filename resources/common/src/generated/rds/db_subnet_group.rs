// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RDS::DBSubnetGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::custom_db_engine_version::Tag;
pub use super::custom_db_engine_version::TagBuilder;

/// `AWS::RDS::DBSubnetGroup`.
///
/// `Ref` gives its `DBSubnetGroupName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbsubnetgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RDS::DBSubnetGroup", reference = kinds::DbSubnetGroupName)]
#[formwork(attributes(
    db_subnet_group_arn: kinds::DbSubnetGroupArn = "DBSubnetGroupArn",
    db_subnet_group_name: kinds::DbSubnetGroupName = Ref,
))]
#[formwork(stands_for(
    AnyArn = "DBSubnetGroupArn",
    kinds::DbSubnetGroupArn = "DBSubnetGroupArn",
    kinds::DbSubnetGroupName = Ref,
    accepts::DbSubnetGroupName = Ref,
))]
#[formwork(
    tags = "Tags", identifier("DBSubnetGroupName"), physical_name("DBSubnetGroupName"),
    create_only("DBSubnetGroupName"),
    read_permissions("rds:DescribeDBSubnetGroups", "rds:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DbSubnetGroup {
    /// `DBSubnetGroupDescription`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbsubnetgroup.html#cfn-rds-dbsubnetgroup-dbsubnetgroupdescription)
    #[formwork(name = "DBSubnetGroupDescription", required)]
    pub db_subnet_group_description: Prop<String>,
    /// `DBSubnetGroupName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbsubnetgroup.html#cfn-rds-dbsubnetgroup-dbsubnetgroupname)
    #[formwork(name = "DBSubnetGroupName")]
    pub db_subnet_group_name: Prop<String>,
    /// `SubnetIds`, required: a list; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbsubnetgroup.html#cfn-rds-dbsubnetgroup-subnetids)
    #[formwork(name = "SubnetIds", required)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbsubnetgroup.html#cfn-rds-dbsubnetgroup-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}
