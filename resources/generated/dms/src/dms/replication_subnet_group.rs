// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DMS::ReplicationSubnetGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::endpoint::Tag;
pub use super::endpoint::TagBuilder;

/// `AWS::DMS::ReplicationSubnetGroup`.
///
/// `Ref` gives its `ReplicationSubnetGroupIdentifier`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationsubnetgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DMS::ReplicationSubnetGroup", reference = kinds::DmsReplicationSubnetGroupId)]
#[formwork(attributes(
    replication_subnet_group_identifier: kinds::DmsReplicationSubnetGroupId = Ref,
))]
#[formwork(stands_for(
    kinds::DmsReplicationSubnetGroupId = Ref,
    accepts::DmsReplicationSubnetGroupId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ReplicationSubnetGroupIdentifier"),
    physical_name("ReplicationSubnetGroupIdentifier"),
    create_only("ReplicationSubnetGroupIdentifier"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1",
    ),
    read_permissions("dms:DescribeReplicationSubnetGroups", "dms:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ReplicationSubnetGroup {
    /// `ReplicationSubnetGroupDescription`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationsubnetgroup.html#cfn-dms-replicationsubnetgroup-replicationsubnetgroupdescription)
    #[formwork(name = "ReplicationSubnetGroupDescription", required)]
    pub replication_subnet_group_description: Prop<String>,
    /// `ReplicationSubnetGroupIdentifier`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationsubnetgroup.html#cfn-dms-replicationsubnetgroup-replicationsubnetgroupidentifier)
    #[formwork(name = "ReplicationSubnetGroupIdentifier")]
    pub replication_subnet_group_identifier: Prop<String>,
    /// `SubnetIds`, required: a list; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationsubnetgroup.html#cfn-dms-replicationsubnetgroup-subnetids)
    #[formwork(name = "SubnetIds", required)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationsubnetgroup.html#cfn-dms-replicationsubnetgroup-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
