// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DocDB::DBCluster` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::DocDB::DBCluster`.
///
/// `Ref` gives its `DBClusterIdentifier`. Deleting it loses data or an identity. It takes the `Snapshot`
/// policy.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DocDB::DBCluster", reference = kinds::DocDbDbClusterId)]
#[formwork(attributes(
    cluster_resource_id: String = "ClusterResourceId",
    db_cluster_identifier: kinds::DocDbDbClusterId = Ref,
    endpoint: String = "Endpoint",
    port: i64 = "Port",
    port_as_string: String = "PortAsString",
    read_endpoint: String = "ReadEndpoint",
    serverless_v2_platform_version: String = "ServerlessV2PlatformVersion",
))]
#[formwork(stands_for(
    kinds::DocDbDbClusterId = Ref,
    accepts::DbClusterArnOrIdOrDocDbDbClusterId = Ref,
    accepts::DocDbDbClusterIdOrDbClusterIdOrArn = Ref,
))]
#[formwork(
    stateful, snapshot, tags = "Tags", identifier("DBClusterIdentifier"),
    physical_name("DBClusterIdentifier"),
    create_only(
        "AvailabilityZones", "DBClusterIdentifier", "DBSubnetGroupName", "KmsKeyId", "MasterUsername",
        "SnapshotIdentifier", "SourceDBClusterIdentifier", "StorageEncrypted",
    ),
    write_only(
        "ManageMasterUserPassword", "MasterUserPassword", "RestoreToTime", "RestoreType",
        "RotateMasterUserPassword", "SnapshotIdentifier", "SourceDBClusterIdentifier",
        "UseLatestRestorableTime",
    ),
    absent_from("us-west-1"), read_permissions("rds:DescribeDBClusters", "rds:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DbCluster {
    /// `AvailabilityZones`: a list; each `AvailabilityZoneName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-availabilityzones)
    #[formwork(name = "AvailabilityZones")]
    pub availability_zones: Prop<Vec<accepts::AvailabilityZoneName>>,
    /// `BackupRetentionPeriod`: an integer, 1 to 35, in days. Default: `1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-backupretentionperiod)
    #[formwork(name = "BackupRetentionPeriod", min = 1, max = 35)]
    pub backup_retention_period: Prop<i64>,
    /// `CopyTagsToSnapshot`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-copytagstosnapshot)
    #[formwork(name = "CopyTagsToSnapshot")]
    pub copy_tags_to_snapshot: Prop<bool>,
    /// `DBClusterIdentifier`: text, 1 to 63 characters, matching `[a-zA-Z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-dbclusteridentifier)
    #[formwork(
        name = "DBClusterIdentifier", min_length = 1, max_length = 63,
        pattern = "[a-zA-Z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*",
    )]
    pub db_cluster_identifier: Prop<String>,
    /// `DBClusterParameterGroupName`: `DocDbDbClusterParameterGroupName` or `RdsDbClusterParameterGroupName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-dbclusterparametergroupname)
    #[formwork(name = "DBClusterParameterGroupName")]
    pub db_cluster_parameter_group_name: Prop<accepts::DocDbDbClusterParameterGroupNameOrSimilar>,
    /// `DBSubnetGroupName`: `DbSubnetGroupName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-dbsubnetgroupname)
    #[formwork(name = "DBSubnetGroupName")]
    pub db_subnet_group_name: Prop<accepts::DbSubnetGroupName>,
    /// `DeletionProtection`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-deletionprotection)
    #[formwork(name = "DeletionProtection")]
    pub deletion_protection: Prop<bool>,
    /// `EnableCloudwatchLogsExports`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-enablecloudwatchlogsexports)
    #[formwork(name = "EnableCloudwatchLogsExports")]
    pub enable_cloudwatch_logs_exports: Prop<Vec<String>>,
    /// `EngineVersion`: `EngineVersion`. Variants: `V3_6_0`, `V4_0_0`, `V5_0_0`, `V5_0_1`, `V5_0_2`, `V8_0_0`, `V8_0_1`, `V8_0_2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-engineversion)
    #[formwork(name = "EngineVersion")]
    pub engine_version: Prop<EngineVersion>,
    /// `GlobalClusterIdentifier`: `DocDbGlobalClusterId` or `DocDbGlobalClusterArn` or `RdsGlobalClusterId`, 1 to 255 characters, matching `^[A-Za-z][0-9A-Za-z-:._]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-globalclusteridentifier)
    #[formwork(
        name = "GlobalClusterIdentifier", min_length = 1, max_length = 255,
        pattern = "^[A-Za-z][0-9A-Za-z-:._]*$",
    )]
    pub global_cluster_identifier: Prop<accepts::DocDbGlobalClusterIdOrArnOrRdsGlobalClusterId>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `ManageMasterUserPassword`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-managemasteruserpassword)
    #[formwork(name = "ManageMasterUserPassword")]
    pub manage_master_user_password: Prop<bool>,
    /// `MasterUserPassword`: text, 8 to 99 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-masteruserpassword)
    #[formwork(name = "MasterUserPassword", min_length = 8, max_length = 99)]
    pub master_user_password: Prop<String>,
    /// `MasterUserSecretKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-masterusersecretkmskeyid)
    #[formwork(name = "MasterUserSecretKmsKeyId")]
    pub master_user_secret_kms_key_id: Prop<accepts::KmsKey>,
    /// `MasterUsername`: text, 1 to 63 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-masterusername)
    #[formwork(name = "MasterUsername", min_length = 1, max_length = 63)]
    pub master_username: Prop<String>,
    /// `NetworkType`: text. Known values: `DUAL`, `IPV4`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-networktype)
    #[formwork(name = "NetworkType")]
    pub network_type: Prop<String>,
    /// `Port`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-port)
    #[formwork(name = "Port")]
    pub port: Prop<i64>,
    /// `PreferredBackupWindow`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-preferredbackupwindow)
    #[formwork(name = "PreferredBackupWindow")]
    pub preferred_backup_window: Prop<String>,
    /// `PreferredMaintenanceWindow`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-preferredmaintenancewindow)
    #[formwork(name = "PreferredMaintenanceWindow")]
    pub preferred_maintenance_window: Prop<String>,
    /// `RestoreToTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-restoretotime)
    #[formwork(name = "RestoreToTime")]
    pub restore_to_time: Prop<String>,
    /// `RestoreType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-restoretype)
    #[formwork(name = "RestoreType")]
    pub restore_type: Prop<String>,
    /// `RotateMasterUserPassword`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-rotatemasteruserpassword)
    #[formwork(name = "RotateMasterUserPassword")]
    pub rotate_master_user_password: Prop<bool>,
    /// `ServerlessV2ScalingConfiguration`: `ServerlessV2ScalingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-serverlessv2scalingconfiguration)
    #[formwork(name = "ServerlessV2ScalingConfiguration")]
    pub serverless_v2_scaling_configuration: Prop<ServerlessV2ScalingConfiguration>,
    /// `SnapshotIdentifier`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-snapshotidentifier)
    #[formwork(name = "SnapshotIdentifier")]
    pub snapshot_identifier: Prop<String>,
    /// `SourceDBClusterIdentifier`: `DocDbDbClusterId` or `DbClusterId` or `DbClusterArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-sourcedbclusteridentifier)
    #[formwork(name = "SourceDBClusterIdentifier")]
    pub source_db_cluster_identifier: Prop<accepts::DocDbDbClusterIdOrDbClusterIdOrArn>,
    /// `StorageEncrypted`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-storageencrypted)
    #[formwork(name = "StorageEncrypted")]
    pub storage_encrypted: Prop<bool>,
    /// `StorageType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-storagetype)
    #[formwork(name = "StorageType")]
    pub storage_type: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `UseLatestRestorableTime`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-uselatestrestorabletime)
    #[formwork(name = "UseLatestRestorableTime")]
    pub use_latest_restorable_time: Prop<bool>,
    /// `VpcSecurityGroupIds`: a list; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbcluster.html#cfn-docdb-dbcluster-vpcsecuritygroupids)
    #[formwork(name = "VpcSecurityGroupIds")]
    pub vpc_security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
}

/// The listed values of some text within `AWS::DocDB::DBCluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EngineVersion {
    /// `3.6.0`
    #[formwork(name = "3.6.0")]
    V3_6_0,
    /// `4.0.0`
    #[formwork(name = "4.0.0")]
    V4_0_0,
    /// `5.0.0`
    #[formwork(name = "5.0.0")]
    V5_0_0,
    /// `5.0.1`
    #[formwork(name = "5.0.1")]
    V5_0_1,
    /// `5.0.2`
    #[formwork(name = "5.0.2")]
    V5_0_2,
    /// `8.0.0`
    #[formwork(name = "8.0.0")]
    V8_0_0,
    /// `8.0.1`
    #[formwork(name = "8.0.1")]
    V8_0_1,
    /// `8.0.2`
    #[formwork(name = "8.0.2")]
    V8_0_2,
}

/// An object within `AWS::DocDB::DBCluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServerlessV2ScalingConfiguration {
    /// `MaxCapacity`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-docdb-dbcluster-serverlessv2scalingconfiguration.html#cfn-docdb-dbcluster-serverlessv2scalingconfiguration-maxcapacity)
    #[formwork(name = "MaxCapacity", required)]
    pub max_capacity: Prop<f64>,
    /// `MinCapacity`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-docdb-dbcluster-serverlessv2scalingconfiguration.html#cfn-docdb-dbcluster-serverlessv2scalingconfiguration-mincapacity)
    #[formwork(name = "MinCapacity", required)]
    pub min_capacity: Prop<f64>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
