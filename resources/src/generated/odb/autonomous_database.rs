// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ODB::AutonomousDatabase` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::ODB::AutonomousDatabase`.
///
/// `Ref` gives its `AutonomousDatabaseArn`. Deleting it loses data or an identity. A replacement deletes
/// the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ODB::AutonomousDatabase", reference = kinds::OdbAutonomousDatabaseArn)]
#[formwork(attributes(
    actual_used_data_storage_size_in_tbs: f64 = "ActualUsedDataStorageSizeInTBs",
    allocated_storage_size_in_tbs: f64 = "AllocatedStorageSizeInTBs",
    apex_details: Json = "ApexDetails",
    autonomous_database_arn: kinds::OdbAutonomousDatabaseArn = "AutonomousDatabaseArn",
    autonomous_database_id: kinds::OdbAutonomousDatabaseId = "AutonomousDatabaseId",
    availability_zone: kinds::AvailabilityZoneName = "AvailabilityZone",
    availability_zone_id: String = "AvailabilityZoneId",
    compute_model: String = "ComputeModel",
    connection_string_details: Json = "ConnectionStringDetails",
    connection_urls: Json = "ConnectionUrls",
    created_at: String = "CreatedAt",
    data_safe_status: String = "DataSafeStatus",
    database_management_status: String = "DatabaseManagementStatus",
    database_type: String = "DatabaseType",
    failed_data_recovery_in_seconds: i64 = "FailedDataRecoveryInSeconds",
    in_memory_area_in_gbs: i64 = "InMemoryAreaInGBs",
    is_refreshable_clone: bool = "IsRefreshableClone",
    is_remote_data_guard_enabled: bool = "IsRemoteDataGuardEnabled",
    local_disaster_recovery_type: String = "LocalDisasterRecoveryType",
    memory_per_oracle_compute_unit_in_gbs: i64 = "MemoryPerOracleComputeUnitInGBs",
    net_services_architecture: String = "NetServicesArchitecture",
    oci_resource_anchor_name: String = "OciResourceAnchorName",
    oci_url: String = "OciUrl",
    ocid: String = "Ocid",
    odb_network_arn: String = "OdbNetworkArn",
    operations_insights_status: String = "OperationsInsightsStatus",
    peer_db_ids: Vec<String> = "PeerDbIds",
    percent_progress: f64 = "PercentProgress",
    private_endpoint: String = "PrivateEndpoint",
    refreshable_mode: String = "RefreshableMode",
    refreshable_status: String = "RefreshableStatus",
    remote_disaster_recovery_configuration: Json = "RemoteDisasterRecoveryConfiguration",
    role: String = "Role",
    service_console_url: String = "ServiceConsoleUrl",
    standby_db: Json = "StandbyDb",
    status: String = "Status",
    status_reason: String = "StatusReason",
    total_backup_storage_size_in_gbs: f64 = "TotalBackupStorageSizeInGBs",
    used_data_storage_size_in_gbs: i64 = "UsedDataStorageSizeInGBs",
    used_data_storage_size_in_tbs: f64 = "UsedDataStorageSizeInTBs",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::OdbAutonomousDatabaseArn = Ref,
    kinds::OdbAutonomousDatabaseId = "AutonomousDatabaseId",
    accepts::OdbAutonomousDatabaseArn = Ref,
    accepts::OdbAutonomousDatabaseId = "AutonomousDatabaseId",
    accepts::OdbAutonomousDatabaseIdOrArn = "AutonomousDatabaseId",
))]
#[formwork(
    stateful, delete_then_create, tags = "Tags", identifier("AutonomousDatabaseArn"),
    create_only("CharacterSet", "NcharacterSet", "OdbNetworkId", "Source", "SourceConfiguration"),
    write_only(
        "AdminPasswordSourceConfiguration", "EncryptionKeyConfiguration", "EncryptionKeyProvider",
        "Source", "SourceConfiguration",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("odb:GetAutonomousDatabase", "odb:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AutonomousDatabase {
    /// `AdminPasswordSource`: `AdminPasswordSource`.
    #[formwork(name = "AdminPasswordSource")]
    pub admin_password_source: Prop<AdminPasswordSource>,
    /// `AdminPasswordSourceConfiguration`: `AdminPasswordSourceConfiguration`.
    #[formwork(name = "AdminPasswordSourceConfiguration")]
    pub admin_password_source_configuration: Prop<AdminPasswordSourceConfiguration>,
    /// `AllowlistedIps`: a list, 1 to 1024 items; each text.
    #[formwork(name = "AllowlistedIps", min_items = 1, max_items = 1024)]
    pub allowlisted_ips: Prop<Vec<String>>,
    /// `AutonomousMaintenanceScheduleType`: `AutonomousMaintenanceScheduleType`.
    #[formwork(name = "AutonomousMaintenanceScheduleType")]
    pub autonomous_maintenance_schedule_type: Prop<AutonomousMaintenanceScheduleType>,
    /// `BackupRetentionPeriodInDays`: an integer, 1 to 60.
    #[formwork(name = "BackupRetentionPeriodInDays", min = 1, max = 60)]
    pub backup_retention_period_in_days: Prop<i64>,
    /// `ByolComputeCountLimit`: a number, at least 2.
    #[formwork(name = "ByolComputeCountLimit", min = 2)]
    pub byol_compute_count_limit: Prop<f64>,
    /// `CharacterSet`: text, 1 to 255 characters. A change replaces the resource.
    #[formwork(name = "CharacterSet", min_length = 1, max_length = 255)]
    pub character_set: Prop<String>,
    /// `ComputeCount`: a number, 0.1 to 512.
    #[formwork(name = "ComputeCount", min = 0.1, max = 512)]
    pub compute_count: Prop<f64>,
    /// `CpuCoreCount`: an integer, 1 to 128.
    #[formwork(name = "CpuCoreCount", min = 1, max = 128)]
    pub cpu_core_count: Prop<i64>,
    /// `CustomerContactsToSendToOCI`: a list; each `CustomerContact`.
    #[formwork(name = "CustomerContactsToSendToOCI")]
    pub customer_contacts_to_send_to_oci: Prop<Vec<CustomerContact>>,
    /// `DataStorageSizeInGBs`: an integer, 20 to 393216.
    #[formwork(name = "DataStorageSizeInGBs", min = 20, max = 393216)]
    pub data_storage_size_in_gbs: Prop<i64>,
    /// `DataStorageSizeInTBs`: an integer, 1 to 384.
    #[formwork(name = "DataStorageSizeInTBs", min = 1, max = 384)]
    pub data_storage_size_in_tbs: Prop<i64>,
    /// `DatabaseEdition`: `DatabaseEdition`.
    #[formwork(name = "DatabaseEdition")]
    pub database_edition: Prop<DatabaseEdition>,
    /// `DbName`: text, 1 to 30 characters.
    #[formwork(name = "DbName", min_length = 1, max_length = 30)]
    pub db_name: Prop<String>,
    /// `DbToolsDetails`: a list; each `DatabaseTool`.
    #[formwork(name = "DbToolsDetails")]
    pub db_tools_details: Prop<Vec<DatabaseTool>>,
    /// `DbVersion`: text, 1 to 255 characters.
    #[formwork(name = "DbVersion", min_length = 1, max_length = 255)]
    pub db_version: Prop<String>,
    /// `DbWorkload`: `DbWorkload`.
    #[formwork(name = "DbWorkload")]
    pub db_workload: Prop<DbWorkload>,
    /// `DisplayName`: text, 1 to 255 characters, matching `^[a-zA-Z_](?!.*--)[a-zA-Z0-9_-]*$`.
    #[formwork(
        name = "DisplayName", min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z_](?!.*--)[a-zA-Z0-9_-]*$",
    )]
    pub display_name: Prop<String>,
    /// `EncryptionKeyConfiguration`: `EncryptionKeyConfiguration`.
    #[formwork(name = "EncryptionKeyConfiguration")]
    pub encryption_key_configuration: Prop<EncryptionKeyConfiguration>,
    /// `EncryptionKeyProvider`: `EncryptionKeyProvider`.
    #[formwork(name = "EncryptionKeyProvider")]
    pub encryption_key_provider: Prop<EncryptionKeyProvider>,
    /// `IsAutoScalingEnabled`: a boolean.
    #[formwork(name = "IsAutoScalingEnabled")]
    pub is_auto_scaling_enabled: Prop<bool>,
    /// `IsAutoScalingForStorageEnabled`: a boolean.
    #[formwork(name = "IsAutoScalingForStorageEnabled")]
    pub is_auto_scaling_for_storage_enabled: Prop<bool>,
    /// `IsBackupRetentionLocked`: a boolean.
    #[formwork(name = "IsBackupRetentionLocked")]
    pub is_backup_retention_locked: Prop<bool>,
    /// `IsLocalDataGuardEnabled`: a boolean.
    #[formwork(name = "IsLocalDataGuardEnabled")]
    pub is_local_data_guard_enabled: Prop<bool>,
    /// `IsMtlsConnectionRequired`: a boolean.
    #[formwork(name = "IsMtlsConnectionRequired")]
    pub is_mtls_connection_required: Prop<bool>,
    /// `LicenseModel`: `LicenseModel`.
    #[formwork(name = "LicenseModel")]
    pub license_model: Prop<LicenseModel>,
    /// `LocalAdgAutoFailoverMaxDataLossLimit`: an integer, 0 to 3600.
    #[formwork(name = "LocalAdgAutoFailoverMaxDataLossLimit", min = 0, max = 3600)]
    pub local_adg_auto_failover_max_data_loss_limit: Prop<i64>,
    /// `LongTermBackupSchedule`: `LongTermBackupSchedule`.
    #[formwork(name = "LongTermBackupSchedule")]
    pub long_term_backup_schedule: Prop<LongTermBackupSchedule>,
    /// `NcharacterSet`: text, 1 to 255 characters. A change replaces the resource.
    #[formwork(name = "NcharacterSet", min_length = 1, max_length = 255)]
    pub ncharacter_set: Prop<String>,
    /// `OdbNetworkId`: `OdbOdbNetworkId` or `OdbOdbNetworkArn`, 6 to 2048 characters, matching a pattern. A
    /// change replaces the resource.
    #[formwork(
        name = "OdbNetworkId", min_length = 6, max_length = 2048,
        pattern = r"^(arn:(?:aws|aws-cn|aws-us-gov|aws-iso-{0,1}[a-z]{0,1}|aws[a-z\-]*):[a-z0-9-]+:[a-z0-9-]*:[0-9]+:[a-z0-9-]+/[a-zA-Z0-9_~.-]{6,64}|[a-zA-Z0-9_~.-]{6,64})$",
    )]
    pub odb_network_id: Prop<accepts::OdbOdbNetworkIdOrArn>,
    /// `OpenMode`: `OpenMode`.
    #[formwork(name = "OpenMode")]
    pub open_mode: Prop<OpenMode>,
    /// `PermissionLevel`: `PermissionLevel`.
    #[formwork(name = "PermissionLevel")]
    pub permission_level: Prop<PermissionLevel>,
    /// `PrivateEndpointIp`: text.
    #[formwork(name = "PrivateEndpointIp")]
    pub private_endpoint_ip: Prop<String>,
    /// `PrivateEndpointLabel`: text.
    #[formwork(name = "PrivateEndpointLabel")]
    pub private_endpoint_label: Prop<String>,
    /// `ResourcePoolLeaderId`: text, 6 to 2048 characters, matching a pattern.
    #[formwork(
        name = "ResourcePoolLeaderId", min_length = 6, max_length = 2048,
        pattern = r"^(arn:(?:aws|aws-cn|aws-us-gov|aws-iso-{0,1}[a-z]{0,1}|aws[a-z\-]*):[a-z0-9-]+:[a-z0-9-]*:[0-9]+:[a-z0-9-]+/[a-zA-Z0-9_~.-]{6,64}|[a-zA-Z0-9_~.-]{6,64})$",
    )]
    pub resource_pool_leader_id: Prop<String>,
    /// `ResourcePoolSummary`: `ResourcePoolSummary`.
    #[formwork(name = "ResourcePoolSummary")]
    pub resource_pool_summary: Prop<ResourcePoolSummary>,
    /// `ScheduledOperations`: a list; each `ScheduledOperationDetails`.
    #[formwork(name = "ScheduledOperations")]
    pub scheduled_operations: Prop<Vec<ScheduledOperationDetails>>,
    /// `Source`: `Source`. A change replaces the resource.
    #[formwork(name = "Source")]
    pub source: Prop<Source>,
    /// `SourceConfiguration`: `SourceConfiguration`. A change replaces the resource.
    #[formwork(name = "SourceConfiguration")]
    pub source_configuration: Prop<SourceConfiguration>,
    /// `StandbyAllowlistedIps`: a list, 1 to 1024 items; each text.
    #[formwork(name = "StandbyAllowlistedIps", min_items = 1, max_items = 1024)]
    pub standby_allowlisted_ips: Prop<Vec<String>>,
    /// `StandbyAllowlistedIpsSource`: `StandbyAllowlistedIpsSource`.
    #[formwork(name = "StandbyAllowlistedIpsSource")]
    pub standby_allowlisted_ips_source: Prop<StandbyAllowlistedIpsSource>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`.
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::ODB::AutonomousDatabase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AdminPasswordSource {
    /// `CUSTOMER_MANAGED_AWS_SECRET`
    #[formwork(name = "CUSTOMER_MANAGED_AWS_SECRET")]
    CustomerManagedAwsSecret,
}

/// An object within `AWS::ODB::AutonomousDatabase`.
#[derive(Property)]
#[non_exhaustive]
pub struct AdminPasswordSourceConfiguration {
    /// `ExternalIdType`: `ExternalIdType`.
    #[formwork(name = "ExternalIdType")]
    pub external_id_type: Prop<ExternalIdType>,
    /// `IamRoleArn`: `RoleArn`, 20 to 2048 characters, matching a pattern.
    #[formwork(
        name = "IamRoleArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:(?:aws|aws-cn|aws-us-gov|aws-iso-{0,1}[a-z]{0,1}|aws[a-z\-]*):iam::[0-9]{12}:role/.+$",
    )]
    pub iam_role_arn: Prop<accepts::RoleArn>,
    /// `SecretArn`, required: `SecretArn`, 1 to 2048 characters.
    #[formwork(name = "SecretArn", required, min_length = 1, max_length = 2048)]
    pub secret_arn: Prop<accepts::SecretArn>,
}

/// The listed values of some text within `AWS::ODB::AutonomousDatabase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AutonomousMaintenanceScheduleType {
    /// `EARLY`
    #[formwork(name = "EARLY")]
    Early,
    /// `REGULAR`
    #[formwork(name = "REGULAR")]
    Regular,
}

/// An object within `AWS::ODB::AutonomousDatabase`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsEncryptionKeyConfiguration {
    /// `ExternalIdType`: `ExternalIdType`.
    #[formwork(name = "ExternalIdType")]
    pub external_id_type: Prop<ExternalIdType>,
    /// `IamRoleArn`: `RoleArn`, 20 to 2048 characters, matching a pattern.
    #[formwork(
        name = "IamRoleArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:(?:aws|aws-cn|aws-us-gov|aws-iso-{0,1}[a-z]{0,1}|aws[a-z\-]*):iam::[0-9]{12}:role/.+$",
    )]
    pub iam_role_arn: Prop<accepts::RoleArn>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters, matching
    /// `^[a-zA-Z0-9_:./-]+$`.
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9_:./-]+$")]
    pub kms_key_id: Prop<accepts::KmsKey>,
}

/// An object within `AWS::ODB::AutonomousDatabase`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloneToRefreshableConfiguration {
    /// `AutoRefreshFrequencyInSeconds`: an integer, 3600 to 604800.
    #[formwork(name = "AutoRefreshFrequencyInSeconds", min = 3600, max = 604800)]
    pub auto_refresh_frequency_in_seconds: Prop<i64>,
    /// `AutoRefreshPointLagInSeconds`: an integer, 0 to 604800.
    #[formwork(name = "AutoRefreshPointLagInSeconds", min = 0, max = 604800)]
    pub auto_refresh_point_lag_in_seconds: Prop<i64>,
    /// `CloneType`: `CloneType`.
    #[formwork(name = "CloneType")]
    pub clone_type: Prop<CloneType>,
    /// `OpenMode`: `OpenMode`.
    #[formwork(name = "OpenMode")]
    pub open_mode: Prop<OpenMode>,
    /// `RefreshableMode`: `RefreshableMode`.
    #[formwork(name = "RefreshableMode")]
    pub refreshable_mode: Prop<RefreshableMode>,
    /// `SourceAutonomousDatabaseId`, required: `OdbAutonomousDatabaseId` or `OdbAutonomousDatabaseArn`, 6
    /// to 2048 characters, matching a pattern.
    #[formwork(
        name = "SourceAutonomousDatabaseId", required, min_length = 6, max_length = 2048,
        pattern = r"^(arn:(?:aws|aws-cn|aws-us-gov|aws-iso-{0,1}[a-z]{0,1}|aws[a-z\-]*):[a-z0-9-]+:[a-z0-9-]*:[0-9]+:[a-z0-9-]+/[a-zA-Z0-9_~.-]{6,64}|[a-zA-Z0-9_~.-]{6,64})$",
    )]
    pub source_autonomous_database_id: Prop<accepts::OdbAutonomousDatabaseIdOrArn>,
    /// `TimeOfAutoRefreshStart`: text.
    #[formwork(name = "TimeOfAutoRefreshStart")]
    pub time_of_auto_refresh_start: Prop<String>,
}

/// The listed values of some text within `AWS::ODB::AutonomousDatabase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CloneType {
    /// `FULL`
    #[formwork(name = "FULL")]
    Full,
    /// `METADATA`
    #[formwork(name = "METADATA")]
    Metadata,
    /// `PARTIAL`
    #[formwork(name = "PARTIAL")]
    Partial,
}

/// An object within `AWS::ODB::AutonomousDatabase`.
#[derive(Property)]
#[non_exhaustive]
pub struct CrossRegionDataGuardConfiguration {
    /// `SourceAutonomousDatabaseArn`, required: `OdbAutonomousDatabaseArn`, 20 to 2048 characters.
    #[formwork(name = "SourceAutonomousDatabaseArn", required, min_length = 20, max_length = 2048)]
    pub source_autonomous_database_arn: Prop<accepts::OdbAutonomousDatabaseArn>,
}

/// An object within `AWS::ODB::AutonomousDatabase`.
#[derive(Property)]
#[non_exhaustive]
pub struct CrossRegionDisasterRecoveryConfiguration {
    /// `IsReplicateAutomaticBackups`: a boolean.
    #[formwork(name = "IsReplicateAutomaticBackups")]
    pub is_replicate_automatic_backups: Prop<bool>,
    /// `RemoteDisasterRecoveryType`, required: `RemoteDisasterRecoveryType`.
    #[formwork(name = "RemoteDisasterRecoveryType", required)]
    pub remote_disaster_recovery_type: Prop<RemoteDisasterRecoveryType>,
    /// `SourceAutonomousDatabaseArn`, required: `OdbAutonomousDatabaseArn`, 20 to 2048 characters.
    #[formwork(name = "SourceAutonomousDatabaseArn", required, min_length = 20, max_length = 2048)]
    pub source_autonomous_database_arn: Prop<accepts::OdbAutonomousDatabaseArn>,
}

/// An object within `AWS::ODB::AutonomousDatabase`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomerContact {
    /// `Email`: text, 1 to 320 characters.
    #[formwork(name = "Email", min_length = 1, max_length = 320)]
    pub email: Prop<String>,
}

/// An object within `AWS::ODB::AutonomousDatabase`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatabaseCloneConfiguration {
    /// `CloneType`, required: `CloneType`.
    #[formwork(name = "CloneType", required)]
    pub clone_type: Prop<CloneType>,
    /// `SourceAutonomousDatabaseId`, required: `OdbAutonomousDatabaseId` or `OdbAutonomousDatabaseArn`, 6
    /// to 2048 characters, matching a pattern.
    #[formwork(
        name = "SourceAutonomousDatabaseId", required, min_length = 6, max_length = 2048,
        pattern = r"^(arn:(?:aws|aws-cn|aws-us-gov|aws-iso-{0,1}[a-z]{0,1}|aws[a-z\-]*):[a-z0-9-]+:[a-z0-9-]*:[0-9]+:[a-z0-9-]+/[a-zA-Z0-9_~.-]{6,64}|[a-zA-Z0-9_~.-]{6,64})$",
    )]
    pub source_autonomous_database_id: Prop<accepts::OdbAutonomousDatabaseIdOrArn>,
}

/// The listed values of some text within `AWS::ODB::AutonomousDatabase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DatabaseEdition {
    /// `STANDARD_EDITION`
    #[formwork(name = "STANDARD_EDITION")]
    StandardEdition,
    /// `ENTERPRISE_EDITION`
    #[formwork(name = "ENTERPRISE_EDITION")]
    EnterpriseEdition,
}

/// An object within `AWS::ODB::AutonomousDatabase`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatabaseTool {
    /// `ComputeCount`: a number.
    #[formwork(name = "ComputeCount")]
    pub compute_count: Prop<f64>,
    /// `IsEnabled`: a boolean.
    #[formwork(name = "IsEnabled")]
    pub is_enabled: Prop<bool>,
    /// `MaxIdleTimeInMinutes`: an integer.
    #[formwork(name = "MaxIdleTimeInMinutes")]
    pub max_idle_time_in_minutes: Prop<i64>,
    /// `Name`: text.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
}

/// The listed values of some text within `AWS::ODB::AutonomousDatabase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DayOfWeek {
    /// `MONDAY`
    #[formwork(name = "MONDAY")]
    Monday,
    /// `TUESDAY`
    #[formwork(name = "TUESDAY")]
    Tuesday,
    /// `WEDNESDAY`
    #[formwork(name = "WEDNESDAY")]
    Wednesday,
    /// `THURSDAY`
    #[formwork(name = "THURSDAY")]
    Thursday,
    /// `FRIDAY`
    #[formwork(name = "FRIDAY")]
    Friday,
    /// `SATURDAY`
    #[formwork(name = "SATURDAY")]
    Saturday,
    /// `SUNDAY`
    #[formwork(name = "SUNDAY")]
    Sunday,
}

/// The listed values of some text within `AWS::ODB::AutonomousDatabase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DbWorkload {
    /// `OLTP`
    #[formwork(name = "OLTP")]
    Oltp,
    /// `AJD`
    #[formwork(name = "AJD")]
    Ajd,
    /// `APEX`
    #[formwork(name = "APEX")]
    Apex,
    /// `LH`
    #[formwork(name = "LH")]
    Lh,
}

/// An object within `AWS::ODB::AutonomousDatabase`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionKeyConfiguration {
    /// `AwsEncryptionKey`: `AwsEncryptionKeyConfiguration`.
    #[formwork(name = "AwsEncryptionKey")]
    pub aws_encryption_key: Prop<AwsEncryptionKeyConfiguration>,
}

/// The listed values of some text within `AWS::ODB::AutonomousDatabase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionKeyProvider {
    /// `ORACLE_MANAGED`
    #[formwork(name = "ORACLE_MANAGED")]
    OracleManaged,
    /// `AWS_KMS`
    #[formwork(name = "AWS_KMS")]
    AwsKms,
}

/// The listed values of some text within `AWS::ODB::AutonomousDatabase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ExternalIdType {
    /// `database_ocid`
    #[formwork(name = "database_ocid")]
    DatabaseOcid,
    /// `compartment_ocid`
    #[formwork(name = "compartment_ocid")]
    CompartmentOcid,
    /// `tenant_ocid`
    #[formwork(name = "tenant_ocid")]
    TenantOcid,
}

/// The listed values of some text within `AWS::ODB::AutonomousDatabase` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum LicenseModel {
    /// `BRING_YOUR_OWN_LICENSE`
    #[formwork(name = "BRING_YOUR_OWN_LICENSE")]
    BringYourOwnLicense,
    /// `LICENSE_INCLUDED`
    #[formwork(name = "LICENSE_INCLUDED")]
    LicenseIncluded,
}

/// An object within `AWS::ODB::AutonomousDatabase`.
#[derive(Property)]
#[non_exhaustive]
pub struct LongTermBackupSchedule {
    /// `IsDisabled`: a boolean.
    #[formwork(name = "IsDisabled")]
    pub is_disabled: Prop<bool>,
    /// `RepeatCadence`: `RepeatCadence`.
    #[formwork(name = "RepeatCadence")]
    pub repeat_cadence: Prop<RepeatCadence>,
    /// `RetentionPeriodInDays`: an integer, 90 to 3650.
    #[formwork(name = "RetentionPeriodInDays", min = 90, max = 3650)]
    pub retention_period_in_days: Prop<i64>,
    /// `TimeOfBackup`: text.
    #[formwork(name = "TimeOfBackup")]
    pub time_of_backup: Prop<String>,
}

/// The listed values of some text within `AWS::ODB::AutonomousDatabase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OpenMode {
    /// `READ_ONLY`
    #[formwork(name = "READ_ONLY")]
    ReadOnly,
    /// `READ_WRITE`
    #[formwork(name = "READ_WRITE")]
    ReadWrite,
}

/// The listed values of some text within `AWS::ODB::AutonomousDatabase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PermissionLevel {
    /// `RESTRICTED`
    #[formwork(name = "RESTRICTED")]
    Restricted,
    /// `UNRESTRICTED`
    #[formwork(name = "UNRESTRICTED")]
    Unrestricted,
}

/// An object within `AWS::ODB::AutonomousDatabase`.
#[derive(Property)]
#[non_exhaustive]
pub struct PointInTimeRestoreConfiguration {
    /// `CloneTableSpaceList`: a list; each an integer.
    #[formwork(name = "CloneTableSpaceList")]
    pub clone_table_space_list: Prop<Vec<i64>>,
    /// `CloneType`, required: `CloneType`.
    #[formwork(name = "CloneType", required)]
    pub clone_type: Prop<CloneType>,
    /// `SourceAutonomousDatabaseId`, required: `OdbAutonomousDatabaseId` or `OdbAutonomousDatabaseArn`, 6
    /// to 2048 characters, matching a pattern.
    #[formwork(
        name = "SourceAutonomousDatabaseId", required, min_length = 6, max_length = 2048,
        pattern = r"^(arn:(?:aws|aws-cn|aws-us-gov|aws-iso-{0,1}[a-z]{0,1}|aws[a-z\-]*):[a-z0-9-]+:[a-z0-9-]*:[0-9]+:[a-z0-9-]+/[a-zA-Z0-9_~.-]{6,64}|[a-zA-Z0-9_~.-]{6,64})$",
    )]
    pub source_autonomous_database_id: Prop<accepts::OdbAutonomousDatabaseIdOrArn>,
    /// `Timestamp`: text.
    #[formwork(name = "Timestamp")]
    pub timestamp: Prop<String>,
    /// `UseLatestAvailableBackupTimestamp`: a boolean.
    #[formwork(name = "UseLatestAvailableBackupTimestamp")]
    pub use_latest_available_backup_timestamp: Prop<bool>,
}

/// The listed values of some text within `AWS::ODB::AutonomousDatabase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RefreshableMode {
    /// `AUTOMATIC`
    #[formwork(name = "AUTOMATIC")]
    Automatic,
    /// `MANUAL`
    #[formwork(name = "MANUAL")]
    Manual,
}

/// The listed values of some text within `AWS::ODB::AutonomousDatabase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RemoteDisasterRecoveryType {
    /// `ADG`
    #[formwork(name = "ADG")]
    Adg,
    /// `BACKUP_BASED`
    #[formwork(name = "BACKUP_BASED")]
    BackupBased,
}

/// The listed values of some text within `AWS::ODB::AutonomousDatabase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RepeatCadence {
    /// `ONE_TIME`
    #[formwork(name = "ONE_TIME")]
    OneTime,
    /// `WEEKLY`
    #[formwork(name = "WEEKLY")]
    Weekly,
    /// `MONTHLY`
    #[formwork(name = "MONTHLY")]
    Monthly,
    /// `YEARLY`
    #[formwork(name = "YEARLY")]
    Yearly,
}

/// An object within `AWS::ODB::AutonomousDatabase`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourcePoolSummary {
    /// `IsDisabled`: a boolean.
    #[formwork(name = "IsDisabled")]
    pub is_disabled: Prop<bool>,
    /// `PoolSize`: an integer.
    #[formwork(name = "PoolSize")]
    pub pool_size: Prop<i64>,
}

/// An object within `AWS::ODB::AutonomousDatabase`.
#[derive(Property)]
#[non_exhaustive]
pub struct RestoreFromBackupConfiguration {
    /// `AutonomousDatabaseBackupId`, required: `OdbAutonomousDatabaseBackupId` or
    /// `OdbAutonomousDatabaseBackupArn`, 6 to 2048 characters, matching a pattern.
    #[formwork(
        name = "AutonomousDatabaseBackupId", required, min_length = 6, max_length = 2048,
        pattern = r"^(arn:(?:aws|aws-cn|aws-us-gov|aws-iso-{0,1}[a-z]{0,1}|aws[a-z\-]*):[a-z0-9-]+:[a-z0-9-]*:[0-9]+:[a-z0-9-]+/[a-zA-Z0-9_~.-]{6,64}|[a-zA-Z0-9_~.-]{6,64})$",
    )]
    pub autonomous_database_backup_id: Prop<accepts::OdbAutonomousDatabaseBackupIdOrArn>,
    /// `CloneTableSpaceList`: a list; each an integer.
    #[formwork(name = "CloneTableSpaceList")]
    pub clone_table_space_list: Prop<Vec<i64>>,
    /// `CloneType`, required: `CloneType`.
    #[formwork(name = "CloneType", required)]
    pub clone_type: Prop<CloneType>,
}

/// An object within `AWS::ODB::AutonomousDatabase`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScheduledOperationDetails {
    /// `DayOfWeek`, required: `DayOfWeek`.
    #[formwork(name = "DayOfWeek", required)]
    pub day_of_week: Prop<DayOfWeek>,
    /// `ScheduledStartTime`: text.
    #[formwork(name = "ScheduledStartTime")]
    pub scheduled_start_time: Prop<String>,
    /// `ScheduledStopTime`: text.
    #[formwork(name = "ScheduledStopTime")]
    pub scheduled_stop_time: Prop<String>,
}

/// The listed values of some text within `AWS::ODB::AutonomousDatabase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Source {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `DATABASE`
    #[formwork(name = "DATABASE")]
    Database,
    /// `BACKUP_FROM_ID`
    #[formwork(name = "BACKUP_FROM_ID")]
    BackupFromId,
    /// `BACKUP_FROM_TIMESTAMP`
    #[formwork(name = "BACKUP_FROM_TIMESTAMP")]
    BackupFromTimestamp,
    /// `CROSS_REGION_DATAGUARD`
    #[formwork(name = "CROSS_REGION_DATAGUARD")]
    CrossRegionDataguard,
    /// `CROSS_REGION_DISASTER_RECOVERY`
    #[formwork(name = "CROSS_REGION_DISASTER_RECOVERY")]
    CrossRegionDisasterRecovery,
    /// `CLONE_TO_REFRESHABLE`
    #[formwork(name = "CLONE_TO_REFRESHABLE")]
    CloneToRefreshable,
}

/// An object within `AWS::ODB::AutonomousDatabase`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceConfiguration {
    /// `CloneToRefreshable`: `CloneToRefreshableConfiguration`.
    #[formwork(name = "CloneToRefreshable")]
    pub clone_to_refreshable: Prop<CloneToRefreshableConfiguration>,
    /// `CrossRegionDataGuard`: `CrossRegionDataGuardConfiguration`.
    #[formwork(name = "CrossRegionDataGuard")]
    pub cross_region_data_guard: Prop<CrossRegionDataGuardConfiguration>,
    /// `CrossRegionDisasterRecovery`: `CrossRegionDisasterRecoveryConfiguration`.
    #[formwork(name = "CrossRegionDisasterRecovery")]
    pub cross_region_disaster_recovery: Prop<CrossRegionDisasterRecoveryConfiguration>,
    /// `DatabaseClone`: `DatabaseCloneConfiguration`.
    #[formwork(name = "DatabaseClone")]
    pub database_clone: Prop<DatabaseCloneConfiguration>,
    /// `PointInTimeRestore`: `PointInTimeRestoreConfiguration`.
    #[formwork(name = "PointInTimeRestore")]
    pub point_in_time_restore: Prop<PointInTimeRestoreConfiguration>,
    /// `RestoreFromBackup`: `RestoreFromBackupConfiguration`.
    #[formwork(name = "RestoreFromBackup")]
    pub restore_from_backup: Prop<RestoreFromBackupConfiguration>,
}

/// The listed values of some text within `AWS::ODB::AutonomousDatabase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StandbyAllowlistedIpsSource {
    /// `PRIMARY`
    #[formwork(name = "PRIMARY")]
    Primary,
    /// `SEPARATE`
    #[formwork(name = "SEPARATE")]
    Separate,
    /// `NOT_APPLICABLE`
    #[formwork(name = "NOT_APPLICABLE")]
    NotApplicable,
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
