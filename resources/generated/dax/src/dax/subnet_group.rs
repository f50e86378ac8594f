// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DAX::SubnetGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::DAX::SubnetGroup`.
///
/// `Ref` gives its `SubnetGroupName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dax-subnetgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DAX::SubnetGroup", reference = kinds::DaxSubnetGroupName)]
#[formwork(attributes(
    subnet_group_name: kinds::DaxSubnetGroupName = Ref,
))]
#[formwork(stands_for(
    kinds::DaxSubnetGroupName = Ref,
    accepts::DaxSubnetGroupName = Ref,
))]
#[formwork(
    identifier("SubnetGroupName"), physical_name("SubnetGroupName"), create_only("SubnetGroupName"),
    absent_from("me-central-1"), read_permissions("dax:DescribeSubnetGroups"),
)]
#[non_exhaustive]
pub struct SubnetGroup {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dax-subnetgroup.html#cfn-dax-subnetgroup-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `SubnetGroupName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dax-subnetgroup.html#cfn-dax-subnetgroup-subnetgroupname)
    #[formwork(name = "SubnetGroupName")]
    pub subnet_group_name: Prop<String>,
    /// `SubnetIds`, required: a list; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dax-subnetgroup.html#cfn-dax-subnetgroup-subnetids)
    #[formwork(name = "SubnetIds", required)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}
