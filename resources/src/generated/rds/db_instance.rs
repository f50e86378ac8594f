// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RDS::DBInstance` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::db_cluster::DatabaseInsightsMode;
pub use super::db_cluster::MasterUserAuthenticationType;
pub use super::db_cluster::MasterUserSecret;
pub use super::custom_db_engine_version::Tag;
pub use super::custom_db_engine_version::TagBuilder;

/// `AWS::RDS::DBInstance`.
///
/// `SourceDBInstanceIdentifier` rules out `CharacterSetName`, `MasterUserPassword`.
///
/// `Ref` gives its `DBInstanceIdentifier`. Deleting it loses data or an identity. It takes the `Snapshot`
/// policy. Its deletion policy is `Snapshot` unless one is set.
///
/// Left behind by its deletion: a final snapshot, unless the deletion policy is Delete.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbinstance.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RDS::DBInstance", reference = kinds::DbInstanceId)]
#[formwork(attributes(
    automatic_restart_time: String = "AutomaticRestartTime",
    certificate_details_ca_identifier: String = "CertificateDetails.CAIdentifier",
    certificate_details_valid_till: String = "CertificateDetails.ValidTill",
    db_instance_arn: kinds::DbInstanceArn = "DBInstanceArn",
    db_instance_identifier: kinds::DbInstanceId = Ref,
    db_instance_status: String = "DBInstanceStatus",
    db_system_id: String = "DBSystemId",
    dbi_resource_id: String = "DbiResourceId",
    endpoint_address: String = "Endpoint.Address",
    endpoint_hosted_zone_id: kinds::HostedZoneId = "Endpoint.HostedZoneId",
    endpoint_port: String = "Endpoint.Port",
    instance_create_time: String = "InstanceCreateTime",
    is_storage_config_upgrade_available: bool = "IsStorageConfigUpgradeAvailable",
    latest_restorable_time: String = "LatestRestorableTime",
    listener_endpoint_address: String = "ListenerEndpoint.Address",
    listener_endpoint_hosted_zone_id: kinds::HostedZoneId = "ListenerEndpoint.HostedZoneId",
    listener_endpoint_port: String = "ListenerEndpoint.Port",
    master_user_secret_secret_arn: kinds::SecretArn = "MasterUserSecret.SecretArn",
    percent_progress: String = "PercentProgress",
    read_replica_db_cluster_identifiers: Vec<String> = "ReadReplicaDBClusterIdentifiers",
    read_replica_db_instance_identifiers: Vec<String> = "ReadReplicaDBInstanceIdentifiers",
    resume_full_automation_mode_time: String = "ResumeFullAutomationModeTime",
    secondary_availability_zone: kinds::AvailabilityZoneName = "SecondaryAvailabilityZone",
    status_infos: Json = "StatusInfos",
    storage_operation_percent_progress: i64 = "StorageOperationPercentProgress",
    storage_operation_status: String = "StorageOperationStatus",
))]
#[formwork(stands_for(
    AnyArn = "DBInstanceArn",
    kinds::DbInstanceArn = "DBInstanceArn",
    kinds::DbInstanceId = Ref,
    accepts::DbInstanceIdOrArnOrSimilar = Ref,
))]
#[formwork(
    stateful, snapshot, tags = "Tags", default_deletion_policy = "Snapshot",
    leaves_behind = "a final snapshot, unless the deletion policy is Delete",
    identifier("DBInstanceIdentifier"), physical_name("DBInstanceIdentifier"),
    create_only(
        "BackupTarget", "CharacterSetName", "CustomIAMInstanceProfile", "DBClusterIdentifier",
        "DBInstanceIdentifier", "DBName", "DBSubnetGroupName", "DBSystemId", "KmsKeyId", "MasterUsername",
        "NcharCharacterSetName", "SourceRegion", "StorageEncrypted", "Timezone",
    ),
    maybe_create_only(
        "AutoMinorVersionUpgrade", "AvailabilityZone", "BackupRetentionPeriod",
        "DBClusterSnapshotIdentifier", "DBParameterGroupName", "DBSnapshotIdentifier", "Engine", "MultiAZ",
        "PerformanceInsightsKMSKeyId", "PreferredMaintenanceWindow", "RestoreTime",
        "SourceDBClusterIdentifier", "SourceDBInstanceAutomatedBackupsArn", "SourceDBInstanceIdentifier",
        "SourceDbiResourceId", "UseLatestRestorableTime",
    ),
    write_only(
        "AllowMajorVersionUpgrade", "ApplyImmediately", "AutomaticBackupReplicationKmsKeyId",
        "CertificateRotationRestart", "DBSnapshotIdentifier", "DeleteAutomatedBackups",
        "MasterUserAuthenticationType", "MasterUserPassword", "RestoreTime",
        "SourceDBInstanceAutomatedBackupsArn", "SourceDBInstanceIdentifier", "SourceDbiResourceId",
        "SourceRegion", "TdeCredentialPassword", "UseDefaultProcessorFeatures", "UseLatestRestorableTime",
    ),
    read_permissions(
        "ec2:DescribeAccountAttributes", "ec2:DescribeAvailabilityZones", "ec2:DescribeInternetGateways",
        "ec2:DescribeSecurityGroups", "ec2:DescribeSubnets", "ec2:DescribeVpcAttribute",
        "ec2:DescribeVpcs", "rds:DescribeDBInstances",
    ),
)]
#[formwork(excludes("SourceDBInstanceIdentifier", "CharacterSetName", "MasterUserPassword"))]
#[non_exhaustive]
pub struct DbInstance {
    /// `AdditionalStorageVolumes`: a list; each `AdditionalStorageVolume`.
    #[formwork(name = "AdditionalStorageVolumes")]
    pub additional_storage_volumes: Prop<Vec<AdditionalStorageVolume>>,
    /// `AllocatedStorage`: text, matching `^[0-9]*$`.
    #[formwork(name = "AllocatedStorage", pattern = "^[0-9]*$")]
    pub allocated_storage: Prop<String>,
    /// `AllowMajorVersionUpgrade`: a boolean.
    #[formwork(name = "AllowMajorVersionUpgrade")]
    pub allow_major_version_upgrade: Prop<bool>,
    /// `ApplyImmediately`: a boolean.
    #[formwork(name = "ApplyImmediately")]
    pub apply_immediately: Prop<bool>,
    /// `AssociatedRoles`: a list; each `DbInstanceRole`.
    #[formwork(name = "AssociatedRoles")]
    pub associated_roles: Prop<Vec<DbInstanceRole>>,
    /// `AutoMinorVersionUpgrade`: a boolean. A change may replace the resource.
    #[formwork(name = "AutoMinorVersionUpgrade")]
    pub auto_minor_version_upgrade: Prop<bool>,
    /// `AutomaticBackupReplicationKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`.
    #[formwork(name = "AutomaticBackupReplicationKmsKeyId")]
    pub automatic_backup_replication_kms_key_id: Prop<accepts::KmsKey>,
    /// `AutomaticBackupReplicationRegion`: text.
    #[formwork(name = "AutomaticBackupReplicationRegion")]
    pub automatic_backup_replication_region: Prop<String>,
    /// `AutomaticBackupReplicationRetentionPeriod`: an integer, at least 1.
    #[formwork(name = "AutomaticBackupReplicationRetentionPeriod", min = 1)]
    pub automatic_backup_replication_retention_period: Prop<i64>,
    /// `AvailabilityZone`: `AvailabilityZoneName`. A change may replace the resource.
    #[formwork(name = "AvailabilityZone")]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `BackupRetentionPeriod`: an integer, at least 0. A change may replace the resource.
    #[formwork(name = "BackupRetentionPeriod", min = 0)]
    pub backup_retention_period: Prop<i64>,
    /// `BackupTarget`: text. A change replaces the resource.
    #[formwork(name = "BackupTarget")]
    pub backup_target: Prop<String>,
    /// `CACertificateIdentifier`: text.
    #[formwork(name = "CACertificateIdentifier")]
    pub ca_certificate_identifier: Prop<String>,
    /// `CertificateRotationRestart`: a boolean.
    #[formwork(name = "CertificateRotationRestart")]
    pub certificate_rotation_restart: Prop<bool>,
    /// `CharacterSetName`: text. A change replaces the resource.
    #[formwork(name = "CharacterSetName")]
    pub character_set_name: Prop<String>,
    /// `CopyTagsToSnapshot`: a boolean.
    #[formwork(name = "CopyTagsToSnapshot")]
    pub copy_tags_to_snapshot: Prop<bool>,
    /// `CustomIAMInstanceProfile`: text. A change replaces the resource.
    #[formwork(name = "CustomIAMInstanceProfile")]
    pub custom_iam_instance_profile: Prop<String>,
    /// `DBClusterIdentifier`: `DocDbDbClusterId` or `DbClusterId` or `DbClusterArn`. A change replaces the
    /// resource.
    #[formwork(name = "DBClusterIdentifier")]
    pub db_cluster_identifier: Prop<accepts::DocDbDbClusterIdOrDbClusterIdOrArn>,
    /// `DBClusterSnapshotIdentifier`: `RdsClusterSnapshotArn`. A change may replace the resource.
    #[formwork(name = "DBClusterSnapshotIdentifier")]
    pub db_cluster_snapshot_identifier: Prop<accepts::RdsClusterSnapshotArn>,
    /// `DBInstanceClass`: text.
    #[formwork(name = "DBInstanceClass")]
    pub db_instance_class: Prop<String>,
    /// `DBInstanceIdentifier`: text, 1 to 63 characters, matching
    /// `^$|^[a-zA-Z]{1}(?:-?[a-zA-Z0-9]){0,62}$`. A change replaces the resource.
    #[formwork(
        name = "DBInstanceIdentifier", min_length = 1, max_length = 63,
        pattern = "^$|^[a-zA-Z]{1}(?:-?[a-zA-Z0-9]){0,62}$",
    )]
    pub db_instance_identifier: Prop<String>,
    /// `DBName`: text. A change replaces the resource.
    #[formwork(name = "DBName")]
    pub db_name: Prop<String>,
    /// `DBParameterGroupName`: `NeptuneDbParameterGroupName` or `RdsDbParameterGroupName`. A change may
    /// replace the resource.
    #[formwork(name = "DBParameterGroupName")]
    pub db_parameter_group_name: Prop<accepts::NeptuneDbParameterGroupNameOrSimilar>,
    /// `DBSecurityGroups`: a list without repeats; each text.
    #[formwork(name = "DBSecurityGroups", unique_items)]
    pub db_security_groups: Prop<Vec<String>>,
    /// `DBSnapshotIdentifier`: `RdsDbSnapshotArn`. A change may replace the resource.
    #[formwork(name = "DBSnapshotIdentifier")]
    pub db_snapshot_identifier: Prop<accepts::RdsDbSnapshotArn>,
    /// `DBSubnetGroupName`: `DbSubnetGroupName`. A change replaces the resource.
    #[formwork(name = "DBSubnetGroupName")]
    pub db_subnet_group_name: Prop<accepts::DbSubnetGroupName>,
    /// `DBSystemId`: text. A change replaces the resource.
    #[formwork(name = "DBSystemId")]
    pub db_system_id: Prop<String>,
    /// `DatabaseInsightsMode`: `DatabaseInsightsMode`.
    #[formwork(name = "DatabaseInsightsMode")]
    pub database_insights_mode: Prop<DatabaseInsightsMode>,
    /// `DedicatedLogVolume`: a boolean.
    #[formwork(name = "DedicatedLogVolume")]
    pub dedicated_log_volume: Prop<bool>,
    /// `DeleteAutomatedBackups`: a boolean.
    #[formwork(name = "DeleteAutomatedBackups")]
    pub delete_automated_backups: Prop<bool>,
    /// `DeletionProtection`: a boolean.
    #[formwork(name = "DeletionProtection")]
    pub deletion_protection: Prop<bool>,
    /// `Domain`: text.
    #[formwork(name = "Domain")]
    pub domain: Prop<String>,
    /// `DomainAuthSecretArn`: `SecretArn`.
    #[formwork(name = "DomainAuthSecretArn")]
    pub domain_auth_secret_arn: Prop<accepts::SecretArn>,
    /// `DomainDnsIps`: a list; each text.
    #[formwork(name = "DomainDnsIps")]
    pub domain_dns_ips: Prop<Vec<String>>,
    /// `DomainFqdn`: text.
    #[formwork(name = "DomainFqdn")]
    pub domain_fqdn: Prop<String>,
    /// `DomainIAMRoleName`: `RoleName`.
    #[formwork(name = "DomainIAMRoleName")]
    pub domain_iam_role_name: Prop<accepts::RoleName>,
    /// `DomainOu`: text.
    #[formwork(name = "DomainOu")]
    pub domain_ou: Prop<String>,
    /// `EnableCloudwatchLogsExports`: a list; each text.
    #[formwork(name = "EnableCloudwatchLogsExports")]
    pub enable_cloudwatch_logs_exports: Prop<Vec<String>>,
    /// `EnableIAMDatabaseAuthentication`: a boolean.
    #[formwork(name = "EnableIAMDatabaseAuthentication")]
    pub enable_iam_database_authentication: Prop<bool>,
    /// `EnablePerformanceInsights`: a boolean.
    #[formwork(name = "EnablePerformanceInsights")]
    pub enable_performance_insights: Prop<bool>,
    /// `Engine`: text. A change may replace the resource.
    #[formwork(name = "Engine")]
    pub engine: Prop<String>,
    /// `EngineLifecycleSupport`: text.
    #[formwork(name = "EngineLifecycleSupport")]
    pub engine_lifecycle_support: Prop<String>,
    /// `EngineVersion`: text.
    #[formwork(name = "EngineVersion")]
    pub engine_version: Prop<String>,
    /// `Iops`: an integer.
    #[formwork(name = "Iops")]
    pub iops: Prop<i64>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. A change replaces the resource.
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `LicenseModel`: text.
    #[formwork(name = "LicenseModel")]
    pub license_model: Prop<String>,
    /// `ManageMasterUserPassword`: a boolean.
    #[formwork(name = "ManageMasterUserPassword")]
    pub manage_master_user_password: Prop<bool>,
    /// `MasterUserAuthenticationType`: `MasterUserAuthenticationType`.
    #[formwork(name = "MasterUserAuthenticationType")]
    pub master_user_authentication_type: Prop<MasterUserAuthenticationType>,
    /// `MasterUserPassword`: text.
    #[formwork(name = "MasterUserPassword")]
    pub master_user_password: Prop<String>,
    /// `MasterUserSecret`: `MasterUserSecret`.
    #[formwork(name = "MasterUserSecret")]
    pub master_user_secret: Prop<MasterUserSecret>,
    /// `MasterUsername`: text, 1 to 128 characters, matching `^[a-zA-Z][a-zA-Z0-9_]{0,127}$`. A change
    /// replaces the resource.
    #[formwork(
        name = "MasterUsername", min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,127}$",
    )]
    pub master_username: Prop<String>,
    /// `MaxAllocatedStorage`: an integer.
    #[formwork(name = "MaxAllocatedStorage")]
    pub max_allocated_storage: Prop<i64>,
    /// `MonitoringInterval`: an integer.
    #[formwork(name = "MonitoringInterval")]
    pub monitoring_interval: Prop<i64>,
    /// `MonitoringRoleArn`: `RoleArn`.
    #[formwork(name = "MonitoringRoleArn")]
    pub monitoring_role_arn: Prop<accepts::RoleArn>,
    /// `MultiAZ`: a boolean. A change may replace the resource.
    #[formwork(name = "MultiAZ")]
    pub multi_az: Prop<bool>,
    /// `NcharCharacterSetName`: text. A change replaces the resource.
    #[formwork(name = "NcharCharacterSetName")]
    pub nchar_character_set_name: Prop<String>,
    /// `NetworkType`: text.
    #[formwork(name = "NetworkType")]
    pub network_type: Prop<String>,
    /// `OptionGroupName`: `RdsOptionGroupName`.
    #[formwork(name = "OptionGroupName")]
    pub option_group_name: Prop<accepts::RdsOptionGroupName>,
    /// `PerformanceInsightsKMSKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. A change may replace the
    /// resource.
    #[formwork(name = "PerformanceInsightsKMSKeyId")]
    pub performance_insights_kms_key_id: Prop<accepts::KmsKey>,
    /// `PerformanceInsightsRetentionPeriod`: an integer, one of 7, 31, 62, 93, 124, 155, 186, 217, 248,
    /// 279, 310, 341, 372, 403, 434, 465, 496, 527, 558, 589, 620, 651, 682, 713, 731.
    #[formwork(
        name = "PerformanceInsightsRetentionPeriod",
        one_of(7, 31, 62, 93, 124, 155, 186, 217, 248, 279, 310, 341, 372, 403, 434, 465, 496, 527, 558, 589, 620, 651, 682, 713, 731),
    )]
    pub performance_insights_retention_period: Prop<i64>,
    /// `Port`: text, matching `^\d*$`.
    #[formwork(name = "Port", pattern = r"^\d*$")]
    pub port: Prop<String>,
    /// `PreferredBackupWindow`: text.
    #[formwork(name = "PreferredBackupWindow")]
    pub preferred_backup_window: Prop<String>,
    /// `PreferredMaintenanceWindow`: text. A change may replace the resource.
    #[formwork(name = "PreferredMaintenanceWindow")]
    pub preferred_maintenance_window: Prop<String>,
    /// `ProcessorFeatures`: a list; each `ProcessorFeature`.
    #[formwork(name = "ProcessorFeatures")]
    pub processor_features: Prop<Vec<ProcessorFeature>>,
    /// `PromotionTier`: an integer, 0 to 15.
    #[formwork(name = "PromotionTier", min = 0, max = 15)]
    pub promotion_tier: Prop<i64>,
    /// `PubliclyAccessible`: a boolean.
    #[formwork(name = "PubliclyAccessible")]
    pub publicly_accessible: Prop<bool>,
    /// `ReplicaMode`: text.
    #[formwork(name = "ReplicaMode")]
    pub replica_mode: Prop<String>,
    /// `RestoreTime`: text. A change may replace the resource.
    #[formwork(name = "RestoreTime")]
    pub restore_time: Prop<String>,
    /// `SourceDBClusterIdentifier`: `DocDbDbClusterId` or `DbClusterId` or `DbClusterArn`. A change may
    /// replace the resource.
    #[formwork(name = "SourceDBClusterIdentifier")]
    pub source_db_cluster_identifier: Prop<accepts::DocDbDbClusterIdOrDbClusterIdOrArn>,
    /// `SourceDBInstanceAutomatedBackupsArn`: an ARN. A change may replace the resource.
    #[formwork(name = "SourceDBInstanceAutomatedBackupsArn")]
    pub source_db_instance_automated_backups_arn: Prop<AnyArn>,
    /// `SourceDBInstanceIdentifier`: `DbInstanceId` or `DbInstanceArn` or `DocDbDbInstanceId` or
    /// `NeptuneDbInstanceId`. A change may replace the resource.
    #[formwork(name = "SourceDBInstanceIdentifier")]
    pub source_db_instance_identifier: Prop<accepts::DbInstanceIdOrArnOrSimilar>,
    /// `SourceDbiResourceId`: text. A change may replace the resource.
    #[formwork(name = "SourceDbiResourceId")]
    pub source_dbi_resource_id: Prop<String>,
    /// `SourceRegion`: text. A change replaces the resource.
    #[formwork(name = "SourceRegion")]
    pub source_region: Prop<String>,
    /// `StorageEncrypted`: a boolean. A change replaces the resource.
    #[formwork(name = "StorageEncrypted")]
    pub storage_encrypted: Prop<bool>,
    /// `StorageThroughput`: an integer.
    #[formwork(name = "StorageThroughput")]
    pub storage_throughput: Prop<i64>,
    /// `StorageType`: text.
    #[formwork(name = "StorageType")]
    pub storage_type: Prop<String>,
    /// `Tags`: a list; each `Tag`.
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TdeCredentialArn`: an ARN.
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "TdeCredentialArn")]
    pub tde_credential_arn: Prop<AnyArn>,
    /// `TdeCredentialPassword`: text.
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "TdeCredentialPassword")]
    pub tde_credential_password: Prop<String>,
    /// `Timezone`: text. A change replaces the resource.
    #[formwork(name = "Timezone")]
    pub timezone: Prop<String>,
    /// `UseDefaultProcessorFeatures`: a boolean.
    #[formwork(name = "UseDefaultProcessorFeatures")]
    pub use_default_processor_features: Prop<bool>,
    /// `UseLatestRestorableTime`: a boolean. A change may replace the resource.
    #[formwork(name = "UseLatestRestorableTime")]
    pub use_latest_restorable_time: Prop<bool>,
    /// `VPCSecurityGroups`: a list without repeats; each `SecurityGroupId`.
    #[formwork(name = "VPCSecurityGroups", unique_items)]
    pub vpc_security_groups: Prop<Vec<accepts::SecurityGroupId>>,
}

/// An object within `AWS::RDS::DBInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct AdditionalStorageVolume {
    /// `AllocatedStorage`: text, matching `^[0-9]*$`.
    #[formwork(name = "AllocatedStorage", pattern = "^[0-9]*$")]
    pub allocated_storage: Prop<String>,
    /// `Iops`: an integer.
    #[formwork(name = "Iops")]
    pub iops: Prop<i64>,
    /// `MaxAllocatedStorage`: an integer.
    #[formwork(name = "MaxAllocatedStorage")]
    pub max_allocated_storage: Prop<i64>,
    /// `StorageThroughput`: an integer.
    #[formwork(name = "StorageThroughput")]
    pub storage_throughput: Prop<i64>,
    /// `StorageType`: text.
    #[formwork(name = "StorageType")]
    pub storage_type: Prop<String>,
    /// `VolumeName`: text.
    #[formwork(name = "VolumeName")]
    pub volume_name: Prop<String>,
}

/// An object within `AWS::RDS::DBInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct DbInstanceRole {
    /// `FeatureName`, required: text.
    #[formwork(name = "FeatureName", required)]
    pub feature_name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`.
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::RDS::DBInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProcessorFeature {
    /// `Name`: `ProcessorFeatureName`.
    #[formwork(name = "Name")]
    pub name: Prop<ProcessorFeatureName>,
    /// `Value`: text.
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::RDS::DBInstance`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProcessorFeatureName {
    /// `coreCount`
    #[formwork(name = "coreCount")]
    CoreCount,
    /// `threadsPerCore`
    #[formwork(name = "threadsPerCore")]
    ThreadsPerCore,
}
