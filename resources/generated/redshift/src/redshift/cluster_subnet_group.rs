// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Redshift::ClusterSubnetGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::cluster::Tag;
pub use super::cluster::TagBuilder;

/// `AWS::Redshift::ClusterSubnetGroup`.
///
/// `Ref` gives its `ClusterSubnetGroupName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-clustersubnetgroup.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::Redshift::ClusterSubnetGroup",
    reference = kinds::RedshiftClusterSubnetGroupName,
)]
#[formwork(attributes(
    cluster_subnet_group_name: kinds::RedshiftClusterSubnetGroupName = "ClusterSubnetGroupName",
))]
#[formwork(stands_for(
    kinds::RedshiftClusterSubnetGroupName = Ref,
    accepts::RedshiftClusterSubnetGroupName = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ClusterSubnetGroupName"),
    read_permissions(
        "redshift:DescribeClusterSubnetGroups", "redshift:DescribeTags", "ec2:AllocateAddress",
        "ec2:AssociateAddress", "ec2:AttachNetworkInterface", "ec2:DescribeAccountAttributes",
        "ec2:DescribeAddresses", "ec2:DescribeAvailabilityZones", "ec2:DescribeInternetGateways",
        "ec2:DescribeSecurityGroups", "ec2:DescribeSubnets", "ec2:DescribeVpcs",
    ),
)]
#[non_exhaustive]
pub struct ClusterSubnetGroup {
    /// `Description`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-clustersubnetgroup.html#cfn-redshift-clustersubnetgroup-description)
    #[formwork(name = "Description", required)]
    pub description: Prop<String>,
    /// `SubnetIds`, required: a list, at most 20 items; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-clustersubnetgroup.html#cfn-redshift-clustersubnetgroup-subnetids)
    #[formwork(name = "SubnetIds", required, max_items = 20)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-clustersubnetgroup.html#cfn-redshift-clustersubnetgroup-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}
