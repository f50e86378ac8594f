// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MemoryDB::SubnetGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::cluster::Tag;
pub use super::cluster::TagBuilder;

/// `AWS::MemoryDB::SubnetGroup`.
///
/// `Ref` gives its `SubnetGroupName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-subnetgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MemoryDB::SubnetGroup", reference = kinds::MemoryDbSubnetGroupName)]
#[formwork(attributes(
    arn: kinds::OtherArn = "ARN",
    subnet_group_name: kinds::MemoryDbSubnetGroupName = Ref,
    supported_network_types: Vec<String> = "SupportedNetworkTypes",
))]
#[formwork(stands_for(
    AnyArn = "ARN",
    kinds::MemoryDbSubnetGroupName = Ref,
    accepts::MemoryDbSubnetGroupName = Ref,
))]
#[formwork(
    tags = "Tags", identifier("SubnetGroupName"), physical_name("SubnetGroupName"),
    create_only("SubnetGroupName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "il-central-1",
        "me-central-1", "mx-central-1",
    ),
    read_permissions("memorydb:DescribeSubnetGroups", "memorydb:ListTags"),
)]
#[non_exhaustive]
pub struct SubnetGroup {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-subnetgroup.html#cfn-memorydb-subnetgroup-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `SubnetGroupName`, required: text, matching `[a-z][a-z0-9\-]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-subnetgroup.html#cfn-memorydb-subnetgroup-subnetgroupname)
    #[formwork(name = "SubnetGroupName", required, pattern = r"[a-z][a-z0-9\-]*")]
    pub subnet_group_name: Prop<String>,
    /// `SubnetIds`, required: a list without repeats; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-subnetgroup.html#cfn-memorydb-subnetgroup-subnetids)
    #[formwork(name = "SubnetIds", required, unique_items)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-subnetgroup.html#cfn-memorydb-subnetgroup-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
