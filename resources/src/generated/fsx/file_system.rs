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
    /// `BackupId`: `FsxBackupId`. A change replaces the resource.
    #[formwork(name = "BackupId")]
    pub backup_id: Prop<accepts::FsxBackupId>,
    /// `FileSystemType`, required: text. A change replaces the resource.
    #[formwork(name = "FileSystemType", required)]
    pub file_system_type: Prop<String>,
    /// `FileSystemTypeVersion`: text.
    #[formwork(name = "FileSystemTypeVersion")]
    pub file_system_type_version: Prop<String>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. A change replaces the resource.
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `LustreConfiguration`: `LustreConfiguration`.
    #[formwork(name = "LustreConfiguration")]
    pub lustre_configuration: Prop<LustreConfiguration>,
    /// `NetworkType`: text.
    #[formwork(name = "NetworkType")]
    pub network_type: Prop<String>,
    /// `OntapConfiguration`: `OntapConfiguration`.
    #[formwork(name = "OntapConfiguration")]
    pub ontap_configuration: Prop<OntapConfiguration>,
    /// `OpenZFSConfiguration`: `OpenZfsConfiguration`.
    #[formwork(name = "OpenZFSConfiguration")]
    pub open_zfs_configuration: Prop<OpenZfsConfiguration>,
    /// `SecurityGroupIds`: a list; each `SecurityGroupId`. A change replaces the resource.
    #[formwork(name = "SecurityGroupIds")]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `StorageCapacity`: an integer.
    #[formwork(name = "StorageCapacity")]
    pub storage_capacity: Prop<i64>,
    /// `StorageType`: text.
    #[formwork(name = "StorageType")]
    pub storage_type: Prop<String>,
    /// `SubnetIds`, required: a list; each `SubnetId`. A change replaces the resource.
    #[formwork(name = "SubnetIds", required)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list; each `Tag`.
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `WindowsConfiguration`: `WindowsConfiguration`.
    #[formwork(name = "WindowsConfiguration")]
    pub windows_configuration: Prop<WindowsConfiguration>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuditLogConfiguration {
    /// `AuditLogDestination`: text.
    #[formwork(name = "AuditLogDestination")]
    pub audit_log_destination: Prop<String>,
    /// `FileAccessAuditLogLevel`, required: text.
    #[formwork(name = "FileAccessAuditLogLevel", required)]
    pub file_access_audit_log_level: Prop<String>,
    /// `FileShareAccessAuditLogLevel`, required: text.
    #[formwork(name = "FileShareAccessAuditLogLevel", required)]
    pub file_share_access_audit_log_level: Prop<String>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClientConfigurations {
    /// `Clients`: text.
    #[formwork(name = "Clients")]
    pub clients: Prop<String>,
    /// `Options`: a list; each text.
    #[formwork(name = "Options")]
    pub options: Prop<Vec<String>>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataReadCacheConfiguration {
    /// `SizeGiB`: an integer.
    #[formwork(name = "SizeGiB")]
    pub size_gib: Prop<i64>,
    /// `SizingMode`: text.
    #[formwork(name = "SizingMode")]
    pub sizing_mode: Prop<String>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct DiskIopsConfiguration {
    /// `Iops`: an integer.
    #[formwork(name = "Iops")]
    pub iops: Prop<i64>,
    /// `Mode`: text.
    #[formwork(name = "Mode")]
    pub mode: Prop<String>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct FsrmConfiguration {
    /// `EventLogDestination`: text.
    #[formwork(name = "EventLogDestination")]
    pub event_log_destination: Prop<String>,
    /// `FsrmServiceEnabled`, required: a boolean.
    #[formwork(name = "FsrmServiceEnabled", required)]
    pub fsrm_service_enabled: Prop<bool>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogConfiguration {
    /// `Destination`: text.
    #[formwork(name = "Destination")]
    pub destination: Prop<String>,
    /// `Level`, required: text.
    #[formwork(name = "Level", required)]
    pub level: Prop<String>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct LustreConfiguration {
    /// `AutoImportPolicy`: text.
    #[formwork(name = "AutoImportPolicy")]
    pub auto_import_policy: Prop<String>,
    /// `AutomaticBackupRetentionDays`: an integer.
    #[formwork(name = "AutomaticBackupRetentionDays")]
    pub automatic_backup_retention_days: Prop<i64>,
    /// `CopyTagsToBackups`: a boolean.
    #[formwork(name = "CopyTagsToBackups")]
    pub copy_tags_to_backups: Prop<bool>,
    /// `DailyAutomaticBackupStartTime`: text.
    #[formwork(name = "DailyAutomaticBackupStartTime")]
    pub daily_automatic_backup_start_time: Prop<String>,
    /// `DataCompressionType`: text.
    #[formwork(name = "DataCompressionType")]
    pub data_compression_type: Prop<String>,
    /// `DataReadCacheConfiguration`: `DataReadCacheConfiguration`.
    #[formwork(name = "DataReadCacheConfiguration")]
    pub data_read_cache_configuration: Prop<DataReadCacheConfiguration>,
    /// `DeploymentType`: text.
    #[formwork(name = "DeploymentType")]
    pub deployment_type: Prop<String>,
    /// `DriveCacheType`: text.
    #[formwork(name = "DriveCacheType")]
    pub drive_cache_type: Prop<String>,
    /// `EfaEnabled`: a boolean.
    #[formwork(name = "EfaEnabled")]
    pub efa_enabled: Prop<bool>,
    /// `ExportPath`: text.
    #[formwork(name = "ExportPath")]
    pub export_path: Prop<String>,
    /// `ImportPath`: text.
    #[formwork(name = "ImportPath")]
    pub import_path: Prop<String>,
    /// `ImportedFileChunkSize`: an integer.
    #[formwork(name = "ImportedFileChunkSize")]
    pub imported_file_chunk_size: Prop<i64>,
    /// `LogConfiguration`: `LogConfiguration`.
    #[formwork(name = "LogConfiguration")]
    pub log_configuration: Prop<LogConfiguration>,
    /// `MetadataConfiguration`: `MetadataConfiguration`.
    #[formwork(name = "MetadataConfiguration")]
    pub metadata_configuration: Prop<MetadataConfiguration>,
    /// `PerUnitStorageThroughput`: an integer.
    #[formwork(name = "PerUnitStorageThroughput")]
    pub per_unit_storage_throughput: Prop<i64>,
    /// `ThroughputCapacity`: an integer.
    #[formwork(name = "ThroughputCapacity")]
    pub throughput_capacity: Prop<i64>,
    /// `WeeklyMaintenanceStartTime`: text.
    #[formwork(name = "WeeklyMaintenanceStartTime")]
    pub weekly_maintenance_start_time: Prop<String>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetadataConfiguration {
    /// `Iops`: an integer.
    #[formwork(name = "Iops")]
    pub iops: Prop<i64>,
    /// `Mode`: text.
    #[formwork(name = "Mode")]
    pub mode: Prop<String>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct NfsExports {
    /// `ClientConfigurations`: a list; each `ClientConfigurations`.
    #[formwork(name = "ClientConfigurations")]
    pub client_configurations: Prop<Vec<ClientConfigurations>>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct OntapConfiguration {
    /// `AutomaticBackupRetentionDays`: an integer.
    #[formwork(name = "AutomaticBackupRetentionDays")]
    pub automatic_backup_retention_days: Prop<i64>,
    /// `DailyAutomaticBackupStartTime`: text.
    #[formwork(name = "DailyAutomaticBackupStartTime")]
    pub daily_automatic_backup_start_time: Prop<String>,
    /// `DeploymentType`, required: text.
    #[formwork(name = "DeploymentType", required)]
    pub deployment_type: Prop<String>,
    /// `DiskIopsConfiguration`: `DiskIopsConfiguration`.
    #[formwork(name = "DiskIopsConfiguration")]
    pub disk_iops_configuration: Prop<DiskIopsConfiguration>,
    /// `EndpointIpAddressRange`: text.
    #[formwork(name = "EndpointIpAddressRange")]
    pub endpoint_ip_address_range: Prop<String>,
    /// `EndpointIpv6AddressRange`: text.
    #[formwork(name = "EndpointIpv6AddressRange")]
    pub endpoint_ipv6_address_range: Prop<String>,
    /// `FsxAdminPassword`: text.
    #[formwork(name = "FsxAdminPassword")]
    pub fsx_admin_password: Prop<String>,
    /// `HAPairs`: an integer.
    #[formwork(name = "HAPairs")]
    pub ha_pairs: Prop<i64>,
    /// `PreferredSubnetId`: `SubnetId`.
    #[formwork(name = "PreferredSubnetId")]
    pub preferred_subnet_id: Prop<accepts::SubnetId>,
    /// `RouteTableIds`: a list; each text.
    #[formwork(name = "RouteTableIds")]
    pub route_table_ids: Prop<Vec<String>>,
    /// `ThroughputCapacity`: an integer.
    #[formwork(name = "ThroughputCapacity")]
    pub throughput_capacity: Prop<i64>,
    /// `ThroughputCapacityPerHAPair`: an integer.
    #[formwork(name = "ThroughputCapacityPerHAPair")]
    pub throughput_capacity_per_ha_pair: Prop<i64>,
    /// `WeeklyMaintenanceStartTime`: text.
    #[formwork(name = "WeeklyMaintenanceStartTime")]
    pub weekly_maintenance_start_time: Prop<String>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct OpenZfsConfiguration {
    /// `AutomaticBackupRetentionDays`: an integer.
    #[formwork(name = "AutomaticBackupRetentionDays")]
    pub automatic_backup_retention_days: Prop<i64>,
    /// `CopyTagsToBackups`: a boolean.
    #[formwork(name = "CopyTagsToBackups")]
    pub copy_tags_to_backups: Prop<bool>,
    /// `CopyTagsToVolumes`: a boolean.
    #[formwork(name = "CopyTagsToVolumes")]
    pub copy_tags_to_volumes: Prop<bool>,
    /// `DailyAutomaticBackupStartTime`: text.
    #[formwork(name = "DailyAutomaticBackupStartTime")]
    pub daily_automatic_backup_start_time: Prop<String>,
    /// `DeploymentType`, required: text.
    #[formwork(name = "DeploymentType", required)]
    pub deployment_type: Prop<String>,
    /// `DiskIopsConfiguration`: `DiskIopsConfiguration`.
    #[formwork(name = "DiskIopsConfiguration")]
    pub disk_iops_configuration: Prop<DiskIopsConfiguration>,
    /// `EndpointIpAddressRange`: text.
    #[formwork(name = "EndpointIpAddressRange")]
    pub endpoint_ip_address_range: Prop<String>,
    /// `EndpointIpv6AddressRange`: text.
    #[formwork(name = "EndpointIpv6AddressRange")]
    pub endpoint_ipv6_address_range: Prop<String>,
    /// `Options`: a list; each text.
    #[formwork(name = "Options")]
    pub options: Prop<Vec<String>>,
    /// `PreferredSubnetId`: `SubnetId`.
    #[formwork(name = "PreferredSubnetId")]
    pub preferred_subnet_id: Prop<accepts::SubnetId>,
    /// `ReadCacheConfiguration`: `ReadCacheConfiguration`.
    #[formwork(name = "ReadCacheConfiguration")]
    pub read_cache_configuration: Prop<ReadCacheConfiguration>,
    /// `RootVolumeConfiguration`: `RootVolumeConfiguration`.
    #[formwork(name = "RootVolumeConfiguration")]
    pub root_volume_configuration: Prop<RootVolumeConfiguration>,
    /// `RouteTableIds`: a list; each text.
    #[formwork(name = "RouteTableIds")]
    pub route_table_ids: Prop<Vec<String>>,
    /// `ThroughputCapacity`: an integer.
    #[formwork(name = "ThroughputCapacity")]
    pub throughput_capacity: Prop<i64>,
    /// `WeeklyMaintenanceStartTime`: text.
    #[formwork(name = "WeeklyMaintenanceStartTime")]
    pub weekly_maintenance_start_time: Prop<String>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReadCacheConfiguration {
    /// `SizeGiB`: an integer.
    #[formwork(name = "SizeGiB")]
    pub size_gib: Prop<i64>,
    /// `SizingMode`: text.
    #[formwork(name = "SizingMode")]
    pub sizing_mode: Prop<String>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct RootVolumeConfiguration {
    /// `CopyTagsToSnapshots`: a boolean.
    #[formwork(name = "CopyTagsToSnapshots")]
    pub copy_tags_to_snapshots: Prop<bool>,
    /// `DataCompressionType`: text.
    #[formwork(name = "DataCompressionType")]
    pub data_compression_type: Prop<String>,
    /// `NfsExports`: a list; each `NfsExports`.
    #[formwork(name = "NfsExports")]
    pub nfs_exports: Prop<Vec<NfsExports>>,
    /// `ReadOnly`: a boolean.
    #[formwork(name = "ReadOnly")]
    pub read_only: Prop<bool>,
    /// `RecordSizeKiB`: an integer.
    #[formwork(name = "RecordSizeKiB")]
    pub record_size_kib: Prop<i64>,
    /// `UserAndGroupQuotas`: a list; each `UserAndGroupQuotas`.
    #[formwork(name = "UserAndGroupQuotas")]
    pub user_and_group_quotas: Prop<Vec<UserAndGroupQuotas>>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct SelfManagedActiveDirectoryConfiguration {
    /// `DnsIps`: a list; each text.
    #[formwork(name = "DnsIps")]
    pub dns_ips: Prop<Vec<String>>,
    /// `DomainJoinServiceAccountSecret`: text.
    #[formwork(name = "DomainJoinServiceAccountSecret")]
    pub domain_join_service_account_secret: Prop<String>,
    /// `DomainName`: text.
    #[formwork(name = "DomainName")]
    pub domain_name: Prop<String>,
    /// `FileSystemAdministratorsGroup`: text.
    #[formwork(name = "FileSystemAdministratorsGroup")]
    pub file_system_administrators_group: Prop<String>,
    /// `OrganizationalUnitDistinguishedName`: text.
    #[formwork(name = "OrganizationalUnitDistinguishedName")]
    pub organizational_unit_distinguished_name: Prop<String>,
    /// `Password`: text.
    #[formwork(name = "Password")]
    pub password: Prop<String>,
    /// `UserName`: text.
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
    /// `Id`: an integer.
    #[formwork(name = "Id")]
    pub id: Prop<i64>,
    /// `StorageCapacityQuotaGiB`: an integer.
    #[formwork(name = "StorageCapacityQuotaGiB")]
    pub storage_capacity_quota_gib: Prop<i64>,
    /// `Type`: text.
    #[formwork(name = "Type")]
    pub r#type: Prop<String>,
}

/// An object within `AWS::FSx::FileSystem`.
#[derive(Property)]
#[non_exhaustive]
pub struct WindowsConfiguration {
    /// `ActiveDirectoryId`: text.
    #[formwork(name = "ActiveDirectoryId")]
    pub active_directory_id: Prop<String>,
    /// `Aliases`: a list; each text.
    #[formwork(name = "Aliases")]
    pub aliases: Prop<Vec<String>>,
    /// `AuditLogConfiguration`: `AuditLogConfiguration`.
    #[formwork(name = "AuditLogConfiguration")]
    pub audit_log_configuration: Prop<AuditLogConfiguration>,
    /// `AutomaticBackupRetentionDays`: an integer.
    #[formwork(name = "AutomaticBackupRetentionDays")]
    pub automatic_backup_retention_days: Prop<i64>,
    /// `CopyTagsToBackups`: a boolean.
    #[formwork(name = "CopyTagsToBackups")]
    pub copy_tags_to_backups: Prop<bool>,
    /// `DailyAutomaticBackupStartTime`: text.
    #[formwork(name = "DailyAutomaticBackupStartTime")]
    pub daily_automatic_backup_start_time: Prop<String>,
    /// `DeploymentType`: text.
    #[formwork(name = "DeploymentType")]
    pub deployment_type: Prop<String>,
    /// `DiskIopsConfiguration`: `DiskIopsConfiguration`.
    #[formwork(name = "DiskIopsConfiguration")]
    pub disk_iops_configuration: Prop<DiskIopsConfiguration>,
    /// `FsrmConfiguration`: `FsrmConfiguration`.
    #[formwork(name = "FsrmConfiguration")]
    pub fsrm_configuration: Prop<FsrmConfiguration>,
    /// `PreferredSubnetId`: `SubnetId`.
    #[formwork(name = "PreferredSubnetId")]
    pub preferred_subnet_id: Prop<accepts::SubnetId>,
    /// `SelfManagedActiveDirectoryConfiguration`: `SelfManagedActiveDirectoryConfiguration`.
    #[formwork(name = "SelfManagedActiveDirectoryConfiguration")]
    pub self_managed_active_directory_configuration: Prop<SelfManagedActiveDirectoryConfiguration>,
    /// `ThroughputCapacity`, required: an integer.
    #[formwork(name = "ThroughputCapacity", required)]
    pub throughput_capacity: Prop<i64>,
    /// `WeeklyMaintenanceStartTime`: text.
    #[formwork(name = "WeeklyMaintenanceStartTime")]
    pub weekly_maintenance_start_time: Prop<String>,
}
