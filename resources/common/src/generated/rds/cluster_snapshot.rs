// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RDS::ClusterSnapshot` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::RDS::ClusterSnapshot`.
///
/// `Ref` gives its `DBClusterSnapshotArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-clustersnapshot.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RDS::ClusterSnapshot", reference = kinds::RdsClusterSnapshotArn)]
#[formwork(attributes(
    allocated_storage: i64 = "AllocatedStorage",
    availability_zones: Vec<kinds::AvailabilityZoneName> = "AvailabilityZones",
    cluster_create_time: String = "ClusterCreateTime",
    db_cluster_resource_id: String = "DbClusterResourceId",
    db_cluster_snapshot_arn: kinds::RdsClusterSnapshotArn = "DBClusterSnapshotArn",
    engine: String = "Engine",
    engine_mode: String = "EngineMode",
    engine_version: String = "EngineVersion",
    iam_database_authentication_enabled: bool = "IAMDatabaseAuthenticationEnabled",
    kms_key_id: String = "KmsKeyId",
    license_model: String = "LicenseModel",
    master_username: String = "MasterUsername",
    port: i64 = "Port",
    snapshot_create_time: String = "SnapshotCreateTime",
    snapshot_type: String = "SnapshotType",
    status: String = "Status",
    storage_encrypted: bool = "StorageEncrypted",
    vpc_id: kinds::VpcId = "VpcId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::RdsClusterSnapshotArn = Ref,
    accepts::RdsClusterSnapshotArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("DBClusterSnapshotArn"),
    physical_name("DBClusterSnapshotIdentifier"),
    create_only("DBClusterIdentifier", "DBClusterSnapshotIdentifier"), absent_from("me-central-1"),
    read_permissions("rds:DescribeDBClusterSnapshots", "rds:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ClusterSnapshot {
    /// `DBClusterIdentifier`, required: `DocDbDbClusterId` or `DbClusterId` or `DbClusterArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-clustersnapshot.html#cfn-rds-clustersnapshot-dbclusteridentifier)
    #[formwork(name = "DBClusterIdentifier", required)]
    pub db_cluster_identifier: Prop<accepts::DocDbDbClusterIdOrDbClusterIdOrArn>,
    /// `DBClusterSnapshotIdentifier`, required: text, 1 to 63 characters, matching `^[a-zA-Z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-clustersnapshot.html#cfn-rds-clustersnapshot-dbclustersnapshotidentifier)
    #[formwork(
        name = "DBClusterSnapshotIdentifier", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*$",
    )]
    pub db_cluster_snapshot_identifier: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-clustersnapshot.html#cfn-rds-clustersnapshot-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
