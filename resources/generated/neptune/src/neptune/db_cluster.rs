// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Neptune::DBCluster` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::Neptune::DBCluster`.
///
/// `Ref` gives its `DBClusterIdentifier`. Deleting it loses data or an identity. It takes the `Snapshot`
/// policy.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Neptune::DBCluster", reference = kinds::NeptuneDbClusterId)]
#[formwork(attributes(
    cluster_resource_id: String = "ClusterResourceId",
    db_cluster_identifier: kinds::NeptuneDbClusterId = Ref,
    endpoint: String = "Endpoint",
    port: String = "Port",
    read_endpoint: String = "ReadEndpoint",
))]
#[formwork(stands_for(
    kinds::NeptuneDbClusterId = Ref,
    accepts::NeptuneDbClusterId = Ref,
))]
#[formwork(
    stateful, snapshot, tags = "Tags", identifier("DBClusterIdentifier"),
    physical_name("DBClusterIdentifier"),
    create_only(
        "AvailabilityZones", "DBClusterIdentifier", "DBSubnetGroupName", "GlobalClusterIdentifier",
        "KmsKeyId", "RestoreToTime", "RestoreType", "SnapshotIdentifier", "SourceDBClusterIdentifier",
        "StorageEncrypted", "UseLatestRestorableTime",
    ),
    write_only(
        "DBInstanceParameterGroupName", "RestoreToTime", "RestoreType", "SnapshotIdentifier",
        "SourceDBClusterIdentifier", "UseLatestRestorableTime",
    ),
    absent_from("ap-east-2", "ap-southeast-6", "ap-southeast-7", "eu-south-1", "mx-central-1"),
    read_permissions(
        "rds:DescribeDBClusters", "rds:ListTagsForResource", "kms:CreateGrant", "kms:DescribeKey",
    ),
)]
#[non_exhaustive]
pub struct DbCluster {
    /// `AssociatedRoles`: a list without repeats; each `DbClusterRole`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-associatedroles)
    #[formwork(name = "AssociatedRoles", unique_items)]
    pub associated_roles: Prop<Vec<DbClusterRole>>,
    /// `AvailabilityZones`: a list without repeats; each `AvailabilityZoneName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-availabilityzones)
    #[formwork(name = "AvailabilityZones", unique_items)]
    pub availability_zones: Prop<Vec<accepts::AvailabilityZoneName>>,
    /// `BackupRetentionPeriod`: an integer, at least 1, in days. Default: `1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-backupretentionperiod)
    #[formwork(name = "BackupRetentionPeriod", min = 1)]
    pub backup_retention_period: Prop<i64>,
    /// `CopyTagsToSnapshot`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-copytagstosnapshot)
    #[formwork(name = "CopyTagsToSnapshot")]
    pub copy_tags_to_snapshot: Prop<bool>,
    /// `DBClusterIdentifier`: text, 1 to 63 characters, matching `^[a-zA-Z]{1}(?:-?[a-zA-Z0-9]){0,62}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-dbclusteridentifier)
    #[formwork(
        name = "DBClusterIdentifier", min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z]{1}(?:-?[a-zA-Z0-9]){0,62}$",
    )]
    pub db_cluster_identifier: Prop<String>,
    /// `DBClusterParameterGroupName`: `NeptuneDbClusterParameterGroupName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-dbclusterparametergroupname)
    #[formwork(name = "DBClusterParameterGroupName")]
    pub db_cluster_parameter_group_name: Prop<accepts::NeptuneDbClusterParameterGroupName>,
    /// `DBInstanceParameterGroupName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-dbinstanceparametergroupname)
    #[formwork(name = "DBInstanceParameterGroupName")]
    pub db_instance_parameter_group_name: Prop<String>,
    /// `DBPort`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-dbport)
    #[formwork(name = "DBPort")]
    pub db_port: Prop<i64>,
    /// `DBSubnetGroupName`: `DbSubnetGroupName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-dbsubnetgroupname)
    #[formwork(name = "DBSubnetGroupName")]
    pub db_subnet_group_name: Prop<accepts::DbSubnetGroupName>,
    /// `DeletionProtection`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-deletionprotection)
    #[formwork(name = "DeletionProtection")]
    pub deletion_protection: Prop<bool>,
    /// `EnableCloudwatchLogsExports`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-enablecloudwatchlogsexports)
    #[formwork(name = "EnableCloudwatchLogsExports", unique_items)]
    pub enable_cloudwatch_logs_exports: Prop<Vec<String>>,
    /// `EngineVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-engineversion)
    #[formwork(name = "EngineVersion")]
    pub engine_version: Prop<String>,
    /// `GlobalClusterIdentifier`: `NeptuneGlobalClusterId`, 1 to 255 characters, matching `^[A-Za-z][0-9A-Za-z-:._]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-globalclusteridentifier)
    #[formwork(
        name = "GlobalClusterIdentifier", min_length = 1, max_length = 255,
        pattern = "^[A-Za-z][0-9A-Za-z-:._]*$",
    )]
    pub global_cluster_identifier: Prop<accepts::NeptuneGlobalClusterId>,
    /// `IamAuthEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-iamauthenabled)
    #[formwork(name = "IamAuthEnabled")]
    pub iam_auth_enabled: Prop<bool>,
    /// `KmsKeyId`: `KeyArn` or `KeyId` or `KeyAliasName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KeyArnOrIdOrKeyAliasName>,
    /// `NetworkType`: `NetworkType`. Variants: `Ipv4`, `Dual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-networktype)
    #[formwork(name = "NetworkType")]
    pub network_type: Prop<NetworkType>,
    /// `PreferredBackupWindow`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-preferredbackupwindow)
    #[formwork(name = "PreferredBackupWindow")]
    pub preferred_backup_window: Prop<String>,
    /// `PreferredMaintenanceWindow`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-preferredmaintenancewindow)
    #[formwork(name = "PreferredMaintenanceWindow")]
    pub preferred_maintenance_window: Prop<String>,
    /// `RestoreToTime`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-restoretotime)
    #[formwork(name = "RestoreToTime")]
    pub restore_to_time: Prop<String>,
    /// `RestoreType`: text. Default: `full-copy`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-restoretype)
    #[formwork(name = "RestoreType")]
    pub restore_type: Prop<String>,
    /// `ServerlessScalingConfiguration`: `ServerlessScalingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-serverlessscalingconfiguration)
    #[formwork(name = "ServerlessScalingConfiguration")]
    pub serverless_scaling_configuration: Prop<ServerlessScalingConfiguration>,
    /// `SnapshotIdentifier`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-snapshotidentifier)
    #[formwork(name = "SnapshotIdentifier")]
    pub snapshot_identifier: Prop<String>,
    /// `SourceDBClusterIdentifier`: `NeptuneDbClusterId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-sourcedbclusteridentifier)
    #[formwork(name = "SourceDBClusterIdentifier")]
    pub source_db_cluster_identifier: Prop<accepts::NeptuneDbClusterId>,
    /// `StorageEncrypted`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-storageencrypted)
    #[formwork(name = "StorageEncrypted")]
    pub storage_encrypted: Prop<bool>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `UseLatestRestorableTime`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-uselatestrestorabletime)
    #[formwork(name = "UseLatestRestorableTime")]
    pub use_latest_restorable_time: Prop<bool>,
    /// `VpcSecurityGroupIds`: a list without repeats; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbcluster.html#cfn-neptune-dbcluster-vpcsecuritygroupids)
    #[formwork(name = "VpcSecurityGroupIds", unique_items)]
    pub vpc_security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
}

/// An object within `AWS::Neptune::DBCluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct DbClusterRole {
    /// `FeatureName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-neptune-dbcluster-dbclusterrole.html#cfn-neptune-dbcluster-dbclusterrole-featurename)
    #[formwork(name = "FeatureName")]
    pub feature_name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-neptune-dbcluster-dbclusterrole.html#cfn-neptune-dbcluster-dbclusterrole-rolearn)
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// The listed values of some text within `AWS::Neptune::DBCluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NetworkType {
    /// `IPV4`
    #[formwork(name = "IPV4")]
    Ipv4,
    /// `DUAL`
    #[formwork(name = "DUAL")]
    Dual,
}

/// An object within `AWS::Neptune::DBCluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServerlessScalingConfiguration {
    /// `MaxCapacity`, required: a number, 2.5 to 128. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-neptune-dbcluster-serverlessscalingconfiguration.html#cfn-neptune-dbcluster-serverlessscalingconfiguration-maxcapacity)
    #[formwork(name = "MaxCapacity", required, min = 2.5, max = 128)]
    pub max_capacity: Prop<f64>,
    /// `MinCapacity`, required: a number, 1 to 128. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-neptune-dbcluster-serverlessscalingconfiguration.html#cfn-neptune-dbcluster-serverlessscalingconfiguration-mincapacity)
    #[formwork(name = "MinCapacity", required, min = 1, max = 128)]
    pub min_capacity: Prop<f64>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters.
    #[formwork(name = "Value", max_length = 256)]
    pub value: Prop<String>,
}
