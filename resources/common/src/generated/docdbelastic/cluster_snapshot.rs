// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DocDBElastic::ClusterSnapshot` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::cluster::Tag;
pub use super::cluster::TagBuilder;

/// `AWS::DocDBElastic::ClusterSnapshot`.
///
/// `Ref` gives its `SnapshotArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdbelastic-clustersnapshot.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DocDBElastic::ClusterSnapshot", reference = kinds::OtherArn)]
#[formwork(attributes(
    admin_user_name: String = "AdminUserName",
    cluster_creation_time: String = "ClusterCreationTime",
    kms_key_id: String = "KmsKeyId",
    snapshot_arn: kinds::OtherArn = "SnapshotArn",
    snapshot_creation_time: String = "SnapshotCreationTime",
    snapshot_type: String = "SnapshotType",
    status: String = "Status",
    subnet_ids: Vec<kinds::SubnetId> = "SubnetIds",
    vpc_security_group_ids: Vec<kinds::SecurityGroupId> = "VpcSecurityGroupIds",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("SnapshotArn"), create_only("ClusterArn", "SnapshotName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("docdb-elastic:GetClusterSnapshot", "docdb-elastic:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ClusterSnapshot {
    /// `ClusterArn`, required: `DocDbElasticClusterArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdbelastic-clustersnapshot.html#cfn-docdbelastic-clustersnapshot-clusterarn)
    #[formwork(name = "ClusterArn", required)]
    pub cluster_arn: Prop<accepts::DocDbElasticClusterArn>,
    /// `SnapshotName`, required: text, 1 to 63 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdbelastic-clustersnapshot.html#cfn-docdbelastic-clustersnapshot-snapshotname)
    #[formwork(name = "SnapshotName", required, min_length = 1, max_length = 63)]
    pub snapshot_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdbelastic-clustersnapshot.html#cfn-docdbelastic-clustersnapshot-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
