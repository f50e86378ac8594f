// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RDS::DBSnapshot` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::cluster_snapshot::Tag;
pub use super::cluster_snapshot::TagBuilder;

/// `AWS::RDS::DBSnapshot`.
///
/// `Ref` gives its `DBSnapshotArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbsnapshot.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RDS::DBSnapshot", reference = kinds::RdsDbSnapshotArn)]
#[formwork(attributes(
    allocated_storage: i64 = "AllocatedStorage",
    availability_zone: kinds::AvailabilityZoneName = "AvailabilityZone",
    db_snapshot_arn: kinds::RdsDbSnapshotArn = "DBSnapshotArn",
    dbi_resource_id: String = "DbiResourceId",
    encrypted: bool = "Encrypted",
    engine: String = "Engine",
    engine_version: String = "EngineVersion",
    iam_database_authentication_enabled: bool = "IAMDatabaseAuthenticationEnabled",
    instance_create_time: String = "InstanceCreateTime",
    iops: i64 = "Iops",
    kms_key_id: String = "KmsKeyId",
    license_model: String = "LicenseModel",
    master_username: String = "MasterUsername",
    option_group_name: String = "OptionGroupName",
    original_snapshot_create_time: String = "OriginalSnapshotCreateTime",
    port: i64 = "Port",
    snapshot_create_time: String = "SnapshotCreateTime",
    snapshot_type: String = "SnapshotType",
    status: String = "Status",
    storage_throughput: i64 = "StorageThroughput",
    storage_type: String = "StorageType",
    vpc_id: kinds::VpcId = "VpcId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::RdsDbSnapshotArn = Ref,
    accepts::RdsDbSnapshotArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("DBSnapshotArn"), physical_name("DBSnapshotIdentifier"),
    create_only("DBInstanceIdentifier", "DBSnapshotIdentifier"), absent_from("me-central-1"),
    read_permissions("rds:DescribeDBSnapshots", "rds:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DbSnapshot {
    /// `DBInstanceIdentifier`, required: `DbInstanceId` or `DbInstanceArn` or `DocDbDbInstanceId` or `NeptuneDbInstanceId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbsnapshot.html#cfn-rds-dbsnapshot-dbinstanceidentifier)
    #[formwork(name = "DBInstanceIdentifier", required)]
    pub db_instance_identifier: Prop<accepts::DbInstanceIdOrArnOrSimilar>,
    /// `DBSnapshotIdentifier`, required: text, 1 to 255 characters, matching `^[a-zA-Z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbsnapshot.html#cfn-rds-dbsnapshot-dbsnapshotidentifier)
    #[formwork(
        name = "DBSnapshotIdentifier", required, min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*$",
    )]
    pub db_snapshot_identifier: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbsnapshot.html#cfn-rds-dbsnapshot-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
