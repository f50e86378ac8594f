// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::PlacementGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Resource};

pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::PlacementGroup`.
///
/// `Ref` gives its `GroupName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-placementgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::PlacementGroup", reference = kinds::Ec2PlacementGroupName)]
#[formwork(attributes(
    group_id: kinds::Ec2PlacementGroupId = "GroupId",
    group_name: kinds::Ec2PlacementGroupName = "GroupName",
))]
#[formwork(stands_for(
    kinds::Ec2PlacementGroupId = "GroupId",
    kinds::Ec2PlacementGroupName = Ref,
    accepts::Ec2PlacementGroupIdOrSecurityGroupId = "GroupId",
    accepts::Ec2PlacementGroupName = Ref,
))]
#[formwork(
    tags = "Tags", identifier("GroupName"),
    create_only("ParentGroupId", "PartitionCount", "SpreadLevel", "Strategy", "Tags"),
    read_permissions("ec2:DescribePlacementGroups"),
)]
#[non_exhaustive]
pub struct PlacementGroup {
    /// `ParentGroupId`: `Ec2PlacementGroupId` or `SecurityGroupId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-placementgroup.html#cfn-ec2-placementgroup-parentgroupid)
    #[formwork(name = "ParentGroupId")]
    pub parent_group_id: Prop<accepts::Ec2PlacementGroupIdOrSecurityGroupId>,
    /// `PartitionCount`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-placementgroup.html#cfn-ec2-placementgroup-partitioncount)
    #[formwork(name = "PartitionCount")]
    pub partition_count: Prop<i64>,
    /// `SpreadLevel`: `SpreadLevel`. Variants: `Host`, `Rack`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-placementgroup.html#cfn-ec2-placementgroup-spreadlevel)
    #[formwork(name = "SpreadLevel")]
    pub spread_level: Prop<SpreadLevel>,
    /// `Strategy`: `Strategy`. Variants: `Cluster`, `Partition`, `PrecisionTime`, `Spread`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-placementgroup.html#cfn-ec2-placementgroup-strategy)
    #[formwork(name = "Strategy")]
    pub strategy: Prop<Strategy>,
    /// `Tags`: a list without repeats; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-placementgroup.html#cfn-ec2-placementgroup-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::EC2::PlacementGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SpreadLevel {
    /// `host`
    #[formwork(name = "host")]
    Host,
    /// `rack`
    #[formwork(name = "rack")]
    Rack,
}

/// The listed values of some text within `AWS::EC2::PlacementGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Strategy {
    /// `cluster`
    #[formwork(name = "cluster")]
    Cluster,
    /// `partition`
    #[formwork(name = "partition")]
    Partition,
    /// `precision-time`
    #[formwork(name = "precision-time")]
    PrecisionTime,
    /// `spread`
    #[formwork(name = "spread")]
    Spread,
}
