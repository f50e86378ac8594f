// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::FSx::FileSystem` and its property types.

use crate::accepts;
use formwork::{Prop, Property, Resource};

/// `AWS::FSx::FileSystem`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filesystem.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::FSx::FileSystem")]
#[formwork(attributes(
    dns_name: String = "DNSName",
    id: String = "Id",
    lustre_mount_name: String = "LustreMountName",
    resource_arn: String = "ResourceARN",
    root_volume_id: String = "RootVolumeId",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id"),
    create_only("BackupId", "FileSystemType", "KmsKeyId", "SecurityGroupIds", "SubnetIds"),
)]
#[non_exhaustive]
pub struct FileSystem {
    /// `BackupId`: `FsxBackupId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filesystem.html#cfn-fsx-filesystem-backupid)
    #[formwork(name = "BackupId")]
    pub backup_id: Prop<accepts::FsxBackupId>,
    /// `FileSystemType`, required: text. Known values: `LUSTRE`, `ONTAP`, `OPENZFS`, `WINDOWS`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filesystem.html#cfn-fsx-filesystem-filesystemtype)
    #[formwork(name = "FileSystemType", required)]
    pub file_system_type: Prop<String>,
    /// `FileSystemTypeVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filesystem.html#cfn-fsx-filesystem-filesystemtypeversion)
    #[formwork(name = "FileSystemTypeVersion")]
    pub file_system_type_version: Prop<String>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filesystem.html#cfn-fsx-filesystem-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `LustreConfiguration`: `LustreConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filesystem.html#cfn-fsx-filesystem-lustreconfiguration)
    #[formwork(name = "LustreConfiguration")]
    pub lustre_configuration: Prop<LustreConfiguration>,
    /// `NetworkType`: text. Known values: `DUAL`, `IPV4`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filesystem.html#cfn-fsx-filesystem-networktype)
    #[formwork(name = "NetworkType")]
    pub network_type: Prop<String>,
    /// `OntapConfiguration`: `OntapConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filesystem.html#cfn-fsx-filesystem-ontapconfiguration)
    #[formwork(name = "OntapConfiguration")]
    pub ontap_configuration: Prop<OntapConfiguration>,
    /// `OpenZFSConfiguration`: `OpenZfsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filesystem.html#cfn-fsx-filesystem-openzfsconfiguration)
    #[formwork(name = "OpenZFSConfiguration")]
    pub open_zfs_configuration: Prop<OpenZfsConfiguration>,
    /// `SecurityGroupIds`: a list; each `SecurityGroupId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filesystem.html#cfn-fsx-filesystem-securitygroupids)
    #[formwork(name = "SecurityGroupIds")]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `StorageCapacity`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filesystem.html#cfn-fsx-filesystem-storagecapacity)
    #[formwork(name = "StorageCapacity")]
    pub storage_capacity: Prop<i64>,
    /// `StorageType`: text. Known values: `HDD`, `INTELLIGENT_TIERING`, `SSD`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filesystem.html#cfn-fsx-filesystem-storagetype)
    #[formwork(name = "StorageType")]
    pub storage_type: Prop<String>,
    /// `SubnetIds`, required: a list; each `SubnetId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filesystem.html#cfn-fsx-filesystem-subnetids)
    #[formwork(name = "SubnetIds", required)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filesystem.html#cfn-fsx-filesystem-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `WindowsConfiguration`: `WindowsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filesystem.html#cfn-fsx-filesystem-windowsconfiguration)
    #[formwork(name = "WindowsConfiguration")]
    pub windows_configuration: Prop<WindowsConfiguration>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuditLogConfiguration {
    /// `AuditLogDestination`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-auditlogconfiguration.html#cfn-fsx-filesystem-auditlogconfiguration-auditlogdestination)
    #[formwork(name = "AuditLogDestination")]
    pub audit_log_destination: Prop<String>,
    /// `FileAccessAuditLogLevel`, required: text. Known values: `DISABLED`, `FAILURE_ONLY`, `SUCCESS_AND_FAILURE`, `SUCCESS_ONLY`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-auditlogconfiguration.html#cfn-fsx-filesystem-auditlogconfiguration-fileaccessauditloglevel)
    #[formwork(name = "FileAccessAuditLogLevel", required)]
    pub file_access_audit_log_level: Prop<String>,
    /// `FileShareAccessAuditLogLevel`, required: text. Known values: `DISABLED`, `FAILURE_ONLY`, `SUCCESS_AND_FAILURE`, `SUCCESS_ONLY`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-auditlogconfiguration.html#cfn-fsx-filesystem-auditlogconfiguration-fileshareaccessauditloglevel)
    #[formwork(name = "FileShareAccessAuditLogLevel", required)]
    pub file_share_access_audit_log_level: Prop<String>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClientConfigurations {
    /// `Clients`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-clientconfigurations.html#cfn-fsx-filesystem-clientconfigurations-clients)
    #[formwork(name = "Clients")]
    pub clients: Prop<String>,
    /// `Options`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-clientconfigurations.html#cfn-fsx-filesystem-clientconfigurations-options)
    #[formwork(name = "Options")]
    pub options: Prop<Vec<String>>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataReadCacheConfiguration {
    /// `SizeGiB`: an integer, in GiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-datareadcacheconfiguration.html#cfn-fsx-filesystem-datareadcacheconfiguration-sizegib)
    #[formwork(name = "SizeGiB")]
    pub size_gib: Prop<i64>,
    /// `SizingMode`: text. Known values: `NO_CACHE`, `PROPORTIONAL_TO_THROUGHPUT_CAPACITY`, `USER_PROVISIONED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-datareadcacheconfiguration.html#cfn-fsx-filesystem-datareadcacheconfiguration-sizingmode)
    #[formwork(name = "SizingMode")]
    pub sizing_mode: Prop<String>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct DiskIopsConfiguration {
    /// `Iops`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-diskiopsconfiguration.html#cfn-fsx-filesystem-diskiopsconfiguration-iops)
    #[formwork(name = "Iops")]
    pub iops: Prop<i64>,
    /// `Mode`: text. Known values: `AUTOMATIC`, `USER_PROVISIONED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-diskiopsconfiguration.html#cfn-fsx-filesystem-diskiopsconfiguration-mode)
    #[formwork(name = "Mode")]
    pub mode: Prop<String>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct FsrmConfiguration {
    /// `EventLogDestination`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-fsrmconfiguration.html#cfn-fsx-filesystem-fsrmconfiguration-eventlogdestination)
    #[formwork(name = "EventLogDestination")]
    pub event_log_destination: Prop<String>,
    /// `FsrmServiceEnabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-fsrmconfiguration.html#cfn-fsx-filesystem-fsrmconfiguration-fsrmserviceenabled)
    #[formwork(name = "FsrmServiceEnabled", required)]
    pub fsrm_service_enabled: Prop<bool>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogConfiguration {
    /// `Destination`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-logconfiguration.html#cfn-fsx-filesystem-logconfiguration-destination)
    #[formwork(name = "Destination")]
    pub destination: Prop<String>,
    /// `Level`, required: text. Known values: `DISABLED`, `ERROR_ONLY`, `WARN_ERROR`, `WARN_ONLY`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-logconfiguration.html#cfn-fsx-filesystem-logconfiguration-level)
    #[formwork(name = "Level", required)]
    pub level: Prop<String>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct LustreConfiguration {
    /// `AutoImportPolicy`: text. Known values: `NEW`, `NEW_CHANGED`, `NEW_CHANGED_DELETED`, `NONE`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-lustreconfiguration.html#cfn-fsx-filesystem-lustreconfiguration-autoimportpolicy)
    #[formwork(name = "AutoImportPolicy")]
    pub auto_import_policy: Prop<String>,
    /// `AutomaticBackupRetentionDays`: an integer, in days. Default: `0`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-lustreconfiguration.html#cfn-fsx-filesystem-lustreconfiguration-automaticbackupretentiondays)
    #[formwork(name = "AutomaticBackupRetentionDays")]
    pub automatic_backup_retention_days: Prop<i64>,
    /// `CopyTagsToBackups`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-lustreconfiguration.html#cfn-fsx-filesystem-lustreconfiguration-copytagstobackups)
    #[formwork(name = "CopyTagsToBackups")]
    pub copy_tags_to_backups: Prop<bool>,
    /// `DailyAutomaticBackupStartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-lustreconfiguration.html#cfn-fsx-filesystem-lustreconfiguration-dailyautomaticbackupstarttime)
    #[formwork(name = "DailyAutomaticBackupStartTime")]
    pub daily_automatic_backup_start_time: Prop<String>,
    /// `DataCompressionType`: text. Known values: `LZ4`, `NONE`, `ZSTD`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-lustreconfiguration.html#cfn-fsx-filesystem-lustreconfiguration-datacompressiontype)
    #[formwork(name = "DataCompressionType")]
    pub data_compression_type: Prop<String>,
    /// `DataReadCacheConfiguration`: `DataReadCacheConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-lustreconfiguration.html#cfn-fsx-filesystem-lustreconfiguration-datareadcacheconfiguration)
    #[formwork(name = "DataReadCacheConfiguration")]
    pub data_read_cache_configuration: Prop<DataReadCacheConfiguration>,
    /// `DeploymentType`: text. Known values: `MULTI_AZ_1`, `PERSISTENT_1`, `PERSISTENT_2`, `SCRATCH_1`, `SCRATCH_2`, `SINGLE_AZ_1`, `SINGLE_AZ_2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-lustreconfiguration.html#cfn-fsx-filesystem-lustreconfiguration-deploymenttype)
    #[formwork(name = "DeploymentType")]
    pub deployment_type: Prop<String>,
    /// `DriveCacheType`: text. Known values: `NONE`, `READ`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-lustreconfiguration.html#cfn-fsx-filesystem-lustreconfiguration-drivecachetype)
    #[formwork(name = "DriveCacheType")]
    pub drive_cache_type: Prop<String>,
    /// `EfaEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-lustreconfiguration.html#cfn-fsx-filesystem-lustreconfiguration-efaenabled)
    #[formwork(name = "EfaEnabled")]
    pub efa_enabled: Prop<bool>,
    /// `ExportPath`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-lustreconfiguration.html#cfn-fsx-filesystem-lustreconfiguration-exportpath)
    #[formwork(name = "ExportPath")]
    pub export_path: Prop<String>,
    /// `ImportPath`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-lustreconfiguration.html#cfn-fsx-filesystem-lustreconfiguration-importpath)
    #[formwork(name = "ImportPath")]
    pub import_path: Prop<String>,
    /// `ImportedFileChunkSize`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-lustreconfiguration.html#cfn-fsx-filesystem-lustreconfiguration-importedfilechunksize)
    #[formwork(name = "ImportedFileChunkSize")]
    pub imported_file_chunk_size: Prop<i64>,
    /// `LogConfiguration`: `LogConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-lustreconfiguration.html#cfn-fsx-filesystem-lustreconfiguration-logconfiguration)
    #[formwork(name = "LogConfiguration")]
    pub log_configuration: Prop<LogConfiguration>,
    /// `MetadataConfiguration`: `MetadataConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-lustreconfiguration.html#cfn-fsx-filesystem-lustreconfiguration-metadataconfiguration)
    #[formwork(name = "MetadataConfiguration")]
    pub metadata_configuration: Prop<MetadataConfiguration>,
    /// `PerUnitStorageThroughput`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-lustreconfiguration.html#cfn-fsx-filesystem-lustreconfiguration-perunitstoragethroughput)
    #[formwork(name = "PerUnitStorageThroughput")]
    pub per_unit_storage_throughput: Prop<i64>,
    /// `ThroughputCapacity`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-lustreconfiguration.html#cfn-fsx-filesystem-lustreconfiguration-throughputcapacity)
    #[formwork(name = "ThroughputCapacity")]
    pub throughput_capacity: Prop<i64>,
    /// `WeeklyMaintenanceStartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-lustreconfiguration.html#cfn-fsx-filesystem-lustreconfiguration-weeklymaintenancestarttime)
    #[formwork(name = "WeeklyMaintenanceStartTime")]
    pub weekly_maintenance_start_time: Prop<String>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetadataConfiguration {
    /// `Iops`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-metadataconfiguration.html#cfn-fsx-filesystem-metadataconfiguration-iops)
    #[formwork(name = "Iops")]
    pub iops: Prop<i64>,
    /// `Mode`: text. Known values: `AUTOMATIC`, `USER_PROVISIONED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-metadataconfiguration.html#cfn-fsx-filesystem-metadataconfiguration-mode)
    #[formwork(name = "Mode")]
    pub mode: Prop<String>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct NfsExports {
    /// `ClientConfigurations`: a list; each `ClientConfigurations`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-nfsexports.html#cfn-fsx-filesystem-nfsexports-clientconfigurations)
    #[formwork(name = "ClientConfigurations")]
    pub client_configurations: Prop<Vec<ClientConfigurations>>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct OntapConfiguration {
    /// `AutomaticBackupRetentionDays`: an integer, in days. Default: `30`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-ontapconfiguration.html#cfn-fsx-filesystem-ontapconfiguration-automaticbackupretentiondays)
    #[formwork(name = "AutomaticBackupRetentionDays")]
    pub automatic_backup_retention_days: Prop<i64>,
    /// `DailyAutomaticBackupStartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-ontapconfiguration.html#cfn-fsx-filesystem-ontapconfiguration-dailyautomaticbackupstarttime)
    #[formwork(name = "DailyAutomaticBackupStartTime")]
    pub daily_automatic_backup_start_time: Prop<String>,
    /// `DeploymentType`, required: text. Known values: `MULTI_AZ_1`, `MULTI_AZ_2`, `PERSISTENT_1`, `PERSISTENT_2`, `SCRATCH_1`, `SCRATCH_2`, `SINGLE_AZ_1`, `SINGLE_AZ_2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-ontapconfiguration.html#cfn-fsx-filesystem-ontapconfiguration-deploymenttype)
    #[formwork(name = "DeploymentType", required)]
    pub deployment_type: Prop<String>,
    /// `DiskIopsConfiguration`: `DiskIopsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-ontapconfiguration.html#cfn-fsx-filesystem-ontapconfiguration-diskiopsconfiguration)
    #[formwork(name = "DiskIopsConfiguration")]
    pub disk_iops_configuration: Prop<DiskIopsConfiguration>,
    /// `EndpointIpAddressRange`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-ontapconfiguration.html#cfn-fsx-filesystem-ontapconfiguration-endpointipaddressrange)
    #[formwork(name = "EndpointIpAddressRange")]
    pub endpoint_ip_address_range: Prop<String>,
    /// `EndpointIpv6AddressRange`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-ontapconfiguration.html#cfn-fsx-filesystem-ontapconfiguration-endpointipv6addressrange)
    #[formwork(name = "EndpointIpv6AddressRange")]
    pub endpoint_ipv6_address_range: Prop<String>,
    /// `FsxAdminPassword`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-ontapconfiguration.html#cfn-fsx-filesystem-ontapconfiguration-fsxadminpassword)
    #[formwork(name = "FsxAdminPassword")]
    pub fsx_admin_password: Prop<String>,
    /// `HAPairs`: an integer. Default: `1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-ontapconfiguration.html#cfn-fsx-filesystem-ontapconfiguration-hapairs)
    #[formwork(name = "HAPairs")]
    pub ha_pairs: Prop<i64>,
    /// `PreferredSubnetId`: `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-ontapconfiguration.html#cfn-fsx-filesystem-ontapconfiguration-preferredsubnetid)
    #[formwork(name = "PreferredSubnetId")]
    pub preferred_subnet_id: Prop<accepts::SubnetId>,
    /// `RouteTableIds`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-ontapconfiguration.html#cfn-fsx-filesystem-ontapconfiguration-routetableids)
    #[formwork(name = "RouteTableIds")]
    pub route_table_ids: Prop<Vec<String>>,
    /// `ThroughputCapacity`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-ontapconfiguration.html#cfn-fsx-filesystem-ontapconfiguration-throughputcapacity)
    #[formwork(name = "ThroughputCapacity")]
    pub throughput_capacity: Prop<i64>,
    /// `ThroughputCapacityPerHAPair`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-ontapconfiguration.html#cfn-fsx-filesystem-ontapconfiguration-throughputcapacityperhapair)
    #[formwork(name = "ThroughputCapacityPerHAPair")]
    pub throughput_capacity_per_ha_pair: Prop<i64>,
    /// `WeeklyMaintenanceStartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-ontapconfiguration.html#cfn-fsx-filesystem-ontapconfiguration-weeklymaintenancestarttime)
    #[formwork(name = "WeeklyMaintenanceStartTime")]
    pub weekly_maintenance_start_time: Prop<String>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct OpenZfsConfiguration {
    /// `AutomaticBackupRetentionDays`: an integer, in days. Default: `30`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-openzfsconfiguration.html#cfn-fsx-filesystem-openzfsconfiguration-automaticbackupretentiondays)
    #[formwork(name = "AutomaticBackupRetentionDays")]
    pub automatic_backup_retention_days: Prop<i64>,
    /// `CopyTagsToBackups`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-openzfsconfiguration.html#cfn-fsx-filesystem-openzfsconfiguration-copytagstobackups)
    #[formwork(name = "CopyTagsToBackups")]
    pub copy_tags_to_backups: Prop<bool>,
    /// `CopyTagsToVolumes`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-openzfsconfiguration.html#cfn-fsx-filesystem-openzfsconfiguration-copytagstovolumes)
    #[formwork(name = "CopyTagsToVolumes")]
    pub copy_tags_to_volumes: Prop<bool>,
    /// `DailyAutomaticBackupStartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-openzfsconfiguration.html#cfn-fsx-filesystem-openzfsconfiguration-dailyautomaticbackupstarttime)
    #[formwork(name = "DailyAutomaticBackupStartTime")]
    pub daily_automatic_backup_start_time: Prop<String>,
    /// `DeploymentType`, required: text. Known values: `MULTI_AZ_1`, `PERSISTENT_1`, `PERSISTENT_2`, `SCRATCH_1`, `SCRATCH_2`, `SINGLE_AZ_1`, `SINGLE_AZ_2`, `SINGLE_AZ_HA_1`, `SINGLE_AZ_HA_2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-openzfsconfiguration.html#cfn-fsx-filesystem-openzfsconfiguration-deploymenttype)
    #[formwork(name = "DeploymentType", required)]
    pub deployment_type: Prop<String>,
    /// `DiskIopsConfiguration`: `DiskIopsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-openzfsconfiguration.html#cfn-fsx-filesystem-openzfsconfiguration-diskiopsconfiguration)
    #[formwork(name = "DiskIopsConfiguration")]
    pub disk_iops_configuration: Prop<DiskIopsConfiguration>,
    /// `EndpointIpAddressRange`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-openzfsconfiguration.html#cfn-fsx-filesystem-openzfsconfiguration-endpointipaddressrange)
    #[formwork(name = "EndpointIpAddressRange")]
    pub endpoint_ip_address_range: Prop<String>,
    /// `EndpointIpv6AddressRange`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-openzfsconfiguration.html#cfn-fsx-filesystem-openzfsconfiguration-endpointipv6addressrange)
    #[formwork(name = "EndpointIpv6AddressRange")]
    pub endpoint_ipv6_address_range: Prop<String>,
    /// `Options`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-openzfsconfiguration.html#cfn-fsx-filesystem-openzfsconfiguration-options)
    #[formwork(name = "Options")]
    pub options: Prop<Vec<String>>,
    /// `PreferredSubnetId`: `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-openzfsconfiguration.html#cfn-fsx-filesystem-openzfsconfiguration-preferredsubnetid)
    #[formwork(name = "PreferredSubnetId")]
    pub preferred_subnet_id: Prop<accepts::SubnetId>,
    /// `ReadCacheConfiguration`: `ReadCacheConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-openzfsconfiguration.html#cfn-fsx-filesystem-openzfsconfiguration-readcacheconfiguration)
    #[formwork(name = "ReadCacheConfiguration")]
    pub read_cache_configuration: Prop<ReadCacheConfiguration>,
    /// `RootVolumeConfiguration`: `RootVolumeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-openzfsconfiguration.html#cfn-fsx-filesystem-openzfsconfiguration-rootvolumeconfiguration)
    #[formwork(name = "RootVolumeConfiguration")]
    pub root_volume_configuration: Prop<RootVolumeConfiguration>,
    /// `RouteTableIds`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-openzfsconfiguration.html#cfn-fsx-filesystem-openzfsconfiguration-routetableids)
    #[formwork(name = "RouteTableIds")]
    pub route_table_ids: Prop<Vec<String>>,
    /// `ThroughputCapacity`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-openzfsconfiguration.html#cfn-fsx-filesystem-openzfsconfiguration-throughputcapacity)
    #[formwork(name = "ThroughputCapacity")]
    pub throughput_capacity: Prop<i64>,
    /// `WeeklyMaintenanceStartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-openzfsconfiguration.html#cfn-fsx-filesystem-openzfsconfiguration-weeklymaintenancestarttime)
    #[formwork(name = "WeeklyMaintenanceStartTime")]
    pub weekly_maintenance_start_time: Prop<String>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReadCacheConfiguration {
    /// `SizeGiB`: an integer, in GiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-readcacheconfiguration.html#cfn-fsx-filesystem-readcacheconfiguration-sizegib)
    #[formwork(name = "SizeGiB")]
    pub size_gib: Prop<i64>,
    /// `SizingMode`: text. Known values: `NO_CACHE`, `PROPORTIONAL_TO_THROUGHPUT_CAPACITY`, `USER_PROVISIONED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-readcacheconfiguration.html#cfn-fsx-filesystem-readcacheconfiguration-sizingmode)
    #[formwork(name = "SizingMode")]
    pub sizing_mode: Prop<String>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct RootVolumeConfiguration {
    /// `CopyTagsToSnapshots`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-rootvolumeconfiguration.html#cfn-fsx-filesystem-rootvolumeconfiguration-copytagstosnapshots)
    #[formwork(name = "CopyTagsToSnapshots")]
    pub copy_tags_to_snapshots: Prop<bool>,
    /// `DataCompressionType`: text. Known values: `LZ4`, `NONE`, `ZSTD`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-rootvolumeconfiguration.html#cfn-fsx-filesystem-rootvolumeconfiguration-datacompressiontype)
    #[formwork(name = "DataCompressionType")]
    pub data_compression_type: Prop<String>,
    /// `NfsExports`: a list; each `NfsExports`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-rootvolumeconfiguration.html#cfn-fsx-filesystem-rootvolumeconfiguration-nfsexports)
    #[formwork(name = "NfsExports")]
    pub nfs_exports: Prop<Vec<NfsExports>>,
    /// `ReadOnly`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-rootvolumeconfiguration.html#cfn-fsx-filesystem-rootvolumeconfiguration-readonly)
    #[formwork(name = "ReadOnly")]
    pub read_only: Prop<bool>,
    /// `RecordSizeKiB`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-rootvolumeconfiguration.html#cfn-fsx-filesystem-rootvolumeconfiguration-recordsizekib)
    #[formwork(name = "RecordSizeKiB")]
    pub record_size_kib: Prop<i64>,
    /// `UserAndGroupQuotas`: a list; each `UserAndGroupQuotas`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-rootvolumeconfiguration.html#cfn-fsx-filesystem-rootvolumeconfiguration-userandgroupquotas)
    #[formwork(name = "UserAndGroupQuotas")]
    pub user_and_group_quotas: Prop<Vec<UserAndGroupQuotas>>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct SelfManagedActiveDirectoryConfiguration {
    /// `DnsIps`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-selfmanagedactivedirectoryconfiguration.html#cfn-fsx-filesystem-selfmanagedactivedirectoryconfiguration-dnsips)
    #[formwork(name = "DnsIps")]
    pub dns_ips: Prop<Vec<String>>,
    /// `DomainJoinServiceAccountSecret`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-selfmanagedactivedirectoryconfiguration.html#cfn-fsx-filesystem-selfmanagedactivedirectoryconfiguration-domainjoinserviceaccountsecret)
    #[formwork(name = "DomainJoinServiceAccountSecret")]
    pub domain_join_service_account_secret: Prop<String>,
    /// `DomainName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-selfmanagedactivedirectoryconfiguration.html#cfn-fsx-filesystem-selfmanagedactivedirectoryconfiguration-domainname)
    #[formwork(name = "DomainName")]
    pub domain_name: Prop<String>,
    /// `FileSystemAdministratorsGroup`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-selfmanagedactivedirectoryconfiguration.html#cfn-fsx-filesystem-selfmanagedactivedirectoryconfiguration-filesystemadministratorsgroup)
    #[formwork(name = "FileSystemAdministratorsGroup")]
    pub file_system_administrators_group: Prop<String>,
    /// `OrganizationalUnitDistinguishedName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-selfmanagedactivedirectoryconfiguration.html#cfn-fsx-filesystem-selfmanagedactivedirectoryconfiguration-organizationalunitdistinguishedname)
    #[formwork(name = "OrganizationalUnitDistinguishedName")]
    pub organizational_unit_distinguished_name: Prop<String>,
    /// `Password`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-selfmanagedactivedirectoryconfiguration.html#cfn-fsx-filesystem-selfmanagedactivedirectoryconfiguration-password)
    #[formwork(name = "Password")]
    pub password: Prop<String>,
    /// `UserName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-selfmanagedactivedirectoryconfiguration.html#cfn-fsx-filesystem-selfmanagedactivedirectoryconfiguration-username)
    #[formwork(name = "UserName")]
    pub user_name: Prop<String>,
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

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct UserAndGroupQuotas {
    /// `Id`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-userandgroupquotas.html#cfn-fsx-filesystem-userandgroupquotas-id)
    #[formwork(name = "Id")]
    pub id: Prop<i64>,
    /// `StorageCapacityQuotaGiB`: an integer, in GiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-userandgroupquotas.html#cfn-fsx-filesystem-userandgroupquotas-storagecapacityquotagib)
    #[formwork(name = "StorageCapacityQuotaGiB")]
    pub storage_capacity_quota_gib: Prop<i64>,
    /// `Type`: text. Known values: `GROUP`, `USER`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-userandgroupquotas.html#cfn-fsx-filesystem-userandgroupquotas-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<String>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct WindowsConfiguration {
    /// `ActiveDirectoryId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-windowsconfiguration.html#cfn-fsx-filesystem-windowsconfiguration-activedirectoryid)
    #[formwork(name = "ActiveDirectoryId")]
    pub active_directory_id: Prop<String>,
    /// `Aliases`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-windowsconfiguration.html#cfn-fsx-filesystem-windowsconfiguration-aliases)
    #[formwork(name = "Aliases")]
    pub aliases: Prop<Vec<String>>,
    /// `AuditLogConfiguration`: `AuditLogConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-windowsconfiguration.html#cfn-fsx-filesystem-windowsconfiguration-auditlogconfiguration)
    #[formwork(name = "AuditLogConfiguration")]
    pub audit_log_configuration: Prop<AuditLogConfiguration>,
    /// `AutomaticBackupRetentionDays`: an integer, in days. Default: `30`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-windowsconfiguration.html#cfn-fsx-filesystem-windowsconfiguration-automaticbackupretentiondays)
    #[formwork(name = "AutomaticBackupRetentionDays")]
    pub automatic_backup_retention_days: Prop<i64>,
    /// `CopyTagsToBackups`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-windowsconfiguration.html#cfn-fsx-filesystem-windowsconfiguration-copytagstobackups)
    #[formwork(name = "CopyTagsToBackups")]
    pub copy_tags_to_backups: Prop<bool>,
    /// `DailyAutomaticBackupStartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-windowsconfiguration.html#cfn-fsx-filesystem-windowsconfiguration-dailyautomaticbackupstarttime)
    #[formwork(name = "DailyAutomaticBackupStartTime")]
    pub daily_automatic_backup_start_time: Prop<String>,
    /// `DeploymentType`: text. Known values: `MULTI_AZ_1`, `PERSISTENT_1`, `PERSISTENT_2`, `SCRATCH_1`, `SCRATCH_2`, `SINGLE_AZ_1`, `SINGLE_AZ_2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-windowsconfiguration.html#cfn-fsx-filesystem-windowsconfiguration-deploymenttype)
    #[formwork(name = "DeploymentType")]
    pub deployment_type: Prop<String>,
    /// `DiskIopsConfiguration`: `DiskIopsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-windowsconfiguration.html#cfn-fsx-filesystem-windowsconfiguration-diskiopsconfiguration)
    #[formwork(name = "DiskIopsConfiguration")]
    pub disk_iops_configuration: Prop<DiskIopsConfiguration>,
    /// `FsrmConfiguration`: `FsrmConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-windowsconfiguration.html#cfn-fsx-filesystem-windowsconfiguration-fsrmconfiguration)
    #[formwork(name = "FsrmConfiguration")]
    pub fsrm_configuration: Prop<FsrmConfiguration>,
    /// `PreferredSubnetId`: `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-windowsconfiguration.html#cfn-fsx-filesystem-windowsconfiguration-preferredsubnetid)
    #[formwork(name = "PreferredSubnetId")]
    pub preferred_subnet_id: Prop<accepts::SubnetId>,
    /// `SelfManagedActiveDirectoryConfiguration`: `SelfManagedActiveDirectoryConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-windowsconfiguration.html#cfn-fsx-filesystem-windowsconfiguration-selfmanagedactivedirectoryconfiguration)
    #[formwork(name = "SelfManagedActiveDirectoryConfiguration")]
    pub self_managed_active_directory_configuration: Prop<SelfManagedActiveDirectoryConfiguration>,
    /// `ThroughputCapacity`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-windowsconfiguration.html#cfn-fsx-filesystem-windowsconfiguration-throughputcapacity)
    #[formwork(name = "ThroughputCapacity", required)]
    pub throughput_capacity: Prop<i64>,
    /// `WeeklyMaintenanceStartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filesystem-windowsconfiguration.html#cfn-fsx-filesystem-windowsconfiguration-weeklymaintenancestarttime)
    #[formwork(name = "WeeklyMaintenanceStartTime")]
    pub weekly_maintenance_start_time: Prop<String>,
}
