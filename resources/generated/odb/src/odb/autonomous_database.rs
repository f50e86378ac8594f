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
    /// `AdminPasswordSource`: `AdminPasswordSource`. Variants: `CustomerManagedAwsSecret`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-adminpasswordsource)
    #[formwork(name = "AdminPasswordSource")]
    pub admin_password_source: Prop<AdminPasswordSource>,
    /// `AdminPasswordSourceConfiguration`: `AdminPasswordSourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-adminpasswordsourceconfiguration)
    #[formwork(name = "AdminPasswordSourceConfiguration")]
    pub admin_password_source_configuration: Prop<AdminPasswordSourceConfiguration>,
    /// `AllowlistedIps`: a list, 1 to 1024 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-allowlistedips)
    #[formwork(name = "AllowlistedIps", min_items = 1, max_items = 1024)]
    pub allowlisted_ips: Prop<Vec<String>>,
    /// `AutonomousMaintenanceScheduleType`: `AutonomousMaintenanceScheduleType`. Variants: `Early`, `Regular`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-autonomousmaintenancescheduletype)
    #[formwork(name = "AutonomousMaintenanceScheduleType")]
    pub autonomous_maintenance_schedule_type: Prop<AutonomousMaintenanceScheduleType>,
    /// `BackupRetentionPeriodInDays`: an integer, 1 to 60, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-backupretentionperiodindays)
    #[formwork(name = "BackupRetentionPeriodInDays", min = 1, max = 60)]
    pub backup_retention_period_in_days: Prop<i64>,
    /// `ByolComputeCountLimit`: a number, at least 2. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-byolcomputecountlimit)
    #[formwork(name = "ByolComputeCountLimit", min = 2)]
    pub byol_compute_count_limit: Prop<f64>,
    /// `CharacterSet`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-characterset)
    #[formwork(name = "CharacterSet", min_length = 1, max_length = 255)]
    pub character_set: Prop<String>,
    /// `ComputeCount`: a number, 0.1 to 512. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-computecount)
    #[formwork(name = "ComputeCount", min = 0.1, max = 512)]
    pub compute_count: Prop<f64>,
    /// `CpuCoreCount`: an integer, 1 to 128. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-cpucorecount)
    #[formwork(name = "CpuCoreCount", min = 1, max = 128)]
    pub cpu_core_count: Prop<i64>,
    /// `CustomerContactsToSendToOCI`: a list; each `CustomerContact`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-customercontactstosendtooci)
    #[formwork(name = "CustomerContactsToSendToOCI")]
    pub customer_contacts_to_send_to_oci: Prop<Vec<CustomerContact>>,
    /// `DataStorageSizeInGBs`: an integer, 20 to 393216, in GB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-datastoragesizeingbs)
    #[formwork(name = "DataStorageSizeInGBs", min = 20, max = 393216)]
    pub data_storage_size_in_gbs: Prop<i64>,
    /// `DataStorageSizeInTBs`: an integer, 1 to 384. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-datastoragesizeintbs)
    #[formwork(name = "DataStorageSizeInTBs", min = 1, max = 384)]
    pub data_storage_size_in_tbs: Prop<i64>,
    /// `DatabaseEdition`: `DatabaseEdition`. Variants: `StandardEdition`, `EnterpriseEdition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-databaseedition)
    #[formwork(name = "DatabaseEdition")]
    pub database_edition: Prop<DatabaseEdition>,
    /// `DbName`: text, 1 to 30 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-dbname)
    #[formwork(name = "DbName", min_length = 1, max_length = 30)]
    pub db_name: Prop<String>,
    /// `DbToolsDetails`: a list; each `DatabaseTool`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-dbtoolsdetails)
    #[formwork(name = "DbToolsDetails")]
    pub db_tools_details: Prop<Vec<DatabaseTool>>,
    /// `DbVersion`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-dbversion)
    #[formwork(name = "DbVersion", min_length = 1, max_length = 255)]
    pub db_version: Prop<String>,
    /// `DbWorkload`: `DbWorkload`. Variants: `Oltp`, `Ajd`, `Apex`, `Lh`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-dbworkload)
    #[formwork(name = "DbWorkload")]
    pub db_workload: Prop<DbWorkload>,
    /// `DisplayName`: text, 1 to 255 characters, matching `^[a-zA-Z_](?!.*--)[a-zA-Z0-9_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-displayname)
    #[formwork(
        name = "DisplayName", min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z_](?!.*--)[a-zA-Z0-9_-]*$",
    )]
    pub display_name: Prop<String>,
    /// `EncryptionKeyConfiguration`: `EncryptionKeyConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-encryptionkeyconfiguration)
    #[formwork(name = "EncryptionKeyConfiguration")]
    pub encryption_key_configuration: Prop<EncryptionKeyConfiguration>,
    /// `EncryptionKeyProvider`: `EncryptionKeyProvider`. Variants: `OracleManaged`, `AwsKms`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-encryptionkeyprovider)
    #[formwork(name = "EncryptionKeyProvider")]
    pub encryption_key_provider: Prop<EncryptionKeyProvider>,
    /// `IsAutoScalingEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-isautoscalingenabled)
    #[formwork(name = "IsAutoScalingEnabled")]
    pub is_auto_scaling_enabled: Prop<bool>,
    /// `IsAutoScalingForStorageEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-isautoscalingforstorageenabled)
    #[formwork(name = "IsAutoScalingForStorageEnabled")]
    pub is_auto_scaling_for_storage_enabled: Prop<bool>,
    /// `IsBackupRetentionLocked`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-isbackupretentionlocked)
    #[formwork(name = "IsBackupRetentionLocked")]
    pub is_backup_retention_locked: Prop<bool>,
    /// `IsLocalDataGuardEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-islocaldataguardenabled)
    #[formwork(name = "IsLocalDataGuardEnabled")]
    pub is_local_data_guard_enabled: Prop<bool>,
    /// `IsMtlsConnectionRequired`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-ismtlsconnectionrequired)
    #[formwork(name = "IsMtlsConnectionRequired")]
    pub is_mtls_connection_required: Prop<bool>,
    /// `LicenseModel`: `LicenseModel`. Variants: `BringYourOwnLicense`, `LicenseIncluded`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-licensemodel)
    #[formwork(name = "LicenseModel")]
    pub license_model: Prop<LicenseModel>,
    /// `LocalAdgAutoFailoverMaxDataLossLimit`: an integer, 0 to 3600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-localadgautofailovermaxdatalosslimit)
    #[formwork(name = "LocalAdgAutoFailoverMaxDataLossLimit", min = 0, max = 3600)]
    pub local_adg_auto_failover_max_data_loss_limit: Prop<i64>,
    /// `LongTermBackupSchedule`: `LongTermBackupSchedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-longtermbackupschedule)
    #[formwork(name = "LongTermBackupSchedule")]
    pub long_term_backup_schedule: Prop<LongTermBackupSchedule>,
    /// `NcharacterSet`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-ncharacterset)
    #[formwork(name = "NcharacterSet", min_length = 1, max_length = 255)]
    pub ncharacter_set: Prop<String>,
    /// `OdbNetworkId`: `OdbOdbNetworkId` or `OdbOdbNetworkArn`, 6 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-odbnetworkid)
    #[formwork(
        name = "OdbNetworkId", min_length = 6, max_length = 2048,
        pattern = r"^(arn:(?:aws|aws-cn|aws-us-gov|aws-iso-{0,1}[a-z]{0,1}|aws[a-z\-]*):[a-z0-9-]+:[a-z0-9-]*:[0-9]+:[a-z0-9-]+/[a-zA-Z0-9_~.-]{6,64}|[a-zA-Z0-9_~.-]{6,64})$",
    )]
    pub odb_network_id: Prop<accepts::OdbOdbNetworkIdOrArn>,
    /// `OpenMode`: `OpenMode`. Variants: `ReadOnly`, `ReadWrite`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-openmode)
    #[formwork(name = "OpenMode")]
    pub open_mode: Prop<OpenMode>,
    /// `PermissionLevel`: `PermissionLevel`. Variants: `Restricted`, `Unrestricted`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-permissionlevel)
    #[formwork(name = "PermissionLevel")]
    pub permission_level: Prop<PermissionLevel>,
    /// `PrivateEndpointIp`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-privateendpointip)
    #[formwork(name = "PrivateEndpointIp")]
    pub private_endpoint_ip: Prop<String>,
    /// `PrivateEndpointLabel`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-privateendpointlabel)
    #[formwork(name = "PrivateEndpointLabel")]
    pub private_endpoint_label: Prop<String>,
    /// `ResourcePoolLeaderId`: text, 6 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-resourcepoolleaderid)
    #[formwork(
        name = "ResourcePoolLeaderId", min_length = 6, max_length = 2048,
        pattern = r"^(arn:(?:aws|aws-cn|aws-us-gov|aws-iso-{0,1}[a-z]{0,1}|aws[a-z\-]*):[a-z0-9-]+:[a-z0-9-]*:[0-9]+:[a-z0-9-]+/[a-zA-Z0-9_~.-]{6,64}|[a-zA-Z0-9_~.-]{6,64})$",
    )]
    pub resource_pool_leader_id: Prop<String>,
    /// `ResourcePoolSummary`: `ResourcePoolSummary`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-resourcepoolsummary)
    #[formwork(name = "ResourcePoolSummary")]
    pub resource_pool_summary: Prop<ResourcePoolSummary>,
    /// `ScheduledOperations`: a list; each `ScheduledOperationDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-scheduledoperations)
    #[formwork(name = "ScheduledOperations")]
    pub scheduled_operations: Prop<Vec<ScheduledOperationDetails>>,
    /// `Source`: `Source`. Variants: `None`, `Database`, `BackupFromId`, `BackupFromTimestamp`, `CrossRegionDataguard`, `CrossRegionDisasterRecovery`, `CloneToRefreshable`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-source)
    #[formwork(name = "Source")]
    pub source: Prop<Source>,
    /// `SourceConfiguration`: `SourceConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-sourceconfiguration)
    #[formwork(name = "SourceConfiguration")]
    pub source_configuration: Prop<SourceConfiguration>,
    /// `StandbyAllowlistedIps`: a list, 1 to 1024 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-standbyallowlistedips)
    #[formwork(name = "StandbyAllowlistedIps", min_items = 1, max_items = 1024)]
    pub standby_allowlisted_ips: Prop<Vec<String>>,
    /// `StandbyAllowlistedIpsSource`: `StandbyAllowlistedIpsSource`. Variants: `Primary`, `Separate`, `NotApplicable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-standbyallowlistedipssource)
    #[formwork(name = "StandbyAllowlistedIpsSource")]
    pub standby_allowlisted_ips_source: Prop<StandbyAllowlistedIpsSource>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-autonomousdatabase.html#cfn-odb-autonomousdatabase-tags)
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
    /// `ExternalIdType`: `ExternalIdType`. Variants: `DatabaseOcid`, `CompartmentOcid`, `TenantOcid`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-adminpasswordsourceconfiguration.html#cfn-odb-autonomousdatabase-adminpasswordsourceconfiguration-externalidtype)
    #[formwork(name = "ExternalIdType")]
    pub external_id_type: Prop<ExternalIdType>,
    /// `IamRoleArn`: `RoleArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-adminpasswordsourceconfiguration.html#cfn-odb-autonomousdatabase-adminpasswordsourceconfiguration-iamrolearn)
    #[formwork(
        name = "IamRoleArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:(?:aws|aws-cn|aws-us-gov|aws-iso-{0,1}[a-z]{0,1}|aws[a-z\-]*):iam::[0-9]{12}:role/.+$",
    )]
    pub iam_role_arn: Prop<accepts::RoleArn>,
    /// `SecretArn`, required: `SecretArn`, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-adminpasswordsourceconfiguration.html#cfn-odb-autonomousdatabase-adminpasswordsourceconfiguration-secretarn)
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
    /// `ExternalIdType`: `ExternalIdType`. Variants: `DatabaseOcid`, `CompartmentOcid`, `TenantOcid`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-awsencryptionkeyconfiguration.html#cfn-odb-autonomousdatabase-awsencryptionkeyconfiguration-externalidtype)
    #[formwork(name = "ExternalIdType")]
    pub external_id_type: Prop<ExternalIdType>,
    /// `IamRoleArn`: `RoleArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-awsencryptionkeyconfiguration.html#cfn-odb-autonomousdatabase-awsencryptionkeyconfiguration-iamrolearn)
    #[formwork(
        name = "IamRoleArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:(?:aws|aws-cn|aws-us-gov|aws-iso-{0,1}[a-z]{0,1}|aws[a-z\-]*):iam::[0-9]{12}:role/.+$",
    )]
    pub iam_role_arn: Prop<accepts::RoleArn>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters, matching `^[a-zA-Z0-9_:./-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-awsencryptionkeyconfiguration.html#cfn-odb-autonomousdatabase-awsencryptionkeyconfiguration-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9_:./-]+$")]
    pub kms_key_id: Prop<accepts::KmsKey>,
}

/// An object within `AWS::ODB::AutonomousDatabase`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloneToRefreshableConfiguration {
    /// `AutoRefreshFrequencyInSeconds`: an integer, 3600 to 604800, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-clonetorefreshableconfiguration.html#cfn-odb-autonomousdatabase-clonetorefreshableconfiguration-autorefreshfrequencyinseconds)
    #[formwork(name = "AutoRefreshFrequencyInSeconds", min = 3600, max = 604800)]
    pub auto_refresh_frequency_in_seconds: Prop<i64>,
    /// `AutoRefreshPointLagInSeconds`: an integer, 0 to 604800, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-clonetorefreshableconfiguration.html#cfn-odb-autonomousdatabase-clonetorefreshableconfiguration-autorefreshpointlaginseconds)
    #[formwork(name = "AutoRefreshPointLagInSeconds", min = 0, max = 604800)]
    pub auto_refresh_point_lag_in_seconds: Prop<i64>,
    /// `CloneType`: `CloneType`. Variants: `Full`, `Metadata`, `Partial`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-clonetorefreshableconfiguration.html#cfn-odb-autonomousdatabase-clonetorefreshableconfiguration-clonetype)
    #[formwork(name = "CloneType")]
    pub clone_type: Prop<CloneType>,
    /// `OpenMode`: `OpenMode`. Variants: `ReadOnly`, `ReadWrite`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-clonetorefreshableconfiguration.html#cfn-odb-autonomousdatabase-clonetorefreshableconfiguration-openmode)
    #[formwork(name = "OpenMode")]
    pub open_mode: Prop<OpenMode>,
    /// `RefreshableMode`: `RefreshableMode`. Variants: `Automatic`, `Manual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-clonetorefreshableconfiguration.html#cfn-odb-autonomousdatabase-clonetorefreshableconfiguration-refreshablemode)
    #[formwork(name = "RefreshableMode")]
    pub refreshable_mode: Prop<RefreshableMode>,
    /// `SourceAutonomousDatabaseId`, required: `OdbAutonomousDatabaseId` or `OdbAutonomousDatabaseArn`, 6 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-clonetorefreshableconfiguration.html#cfn-odb-autonomousdatabase-clonetorefreshableconfiguration-sourceautonomousdatabaseid)
    #[formwork(
        name = "SourceAutonomousDatabaseId", required, min_length = 6, max_length = 2048,
        pattern = r"^(arn:(?:aws|aws-cn|aws-us-gov|aws-iso-{0,1}[a-z]{0,1}|aws[a-z\-]*):[a-z0-9-]+:[a-z0-9-]*:[0-9]+:[a-z0-9-]+/[a-zA-Z0-9_~.-]{6,64}|[a-zA-Z0-9_~.-]{6,64})$",
    )]
    pub source_autonomous_database_id: Prop<accepts::OdbAutonomousDatabaseIdOrArn>,
    /// `TimeOfAutoRefreshStart`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-clonetorefreshableconfiguration.html#cfn-odb-autonomousdatabase-clonetorefreshableconfiguration-timeofautorefreshstart)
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
    /// `SourceAutonomousDatabaseArn`, required: `OdbAutonomousDatabaseArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-crossregiondataguardconfiguration.html#cfn-odb-autonomousdatabase-crossregiondataguardconfiguration-sourceautonomousdatabasearn)
    #[formwork(name = "SourceAutonomousDatabaseArn", required, min_length = 20, max_length = 2048)]
    pub source_autonomous_database_arn: Prop<accepts::OdbAutonomousDatabaseArn>,
}

/// An object within `AWS::ODB::AutonomousDatabase`.
#[derive(Property)]
#[non_exhaustive]
pub struct CrossRegionDisasterRecoveryConfiguration {
    /// `IsReplicateAutomaticBackups`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-crossregiondisasterrecoveryconfiguration.html#cfn-odb-autonomousdatabase-crossregiondisasterrecoveryconfiguration-isreplicateautomaticbackups)
    #[formwork(name = "IsReplicateAutomaticBackups")]
    pub is_replicate_automatic_backups: Prop<bool>,
    /// `RemoteDisasterRecoveryType`, required: `RemoteDisasterRecoveryType`. Variants: `Adg`, `BackupBased`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-crossregiondisasterrecoveryconfiguration.html#cfn-odb-autonomousdatabase-crossregiondisasterrecoveryconfiguration-remotedisasterrecoverytype)
    #[formwork(name = "RemoteDisasterRecoveryType", required)]
    pub remote_disaster_recovery_type: Prop<RemoteDisasterRecoveryType>,
    /// `SourceAutonomousDatabaseArn`, required: `OdbAutonomousDatabaseArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-crossregiondisasterrecoveryconfiguration.html#cfn-odb-autonomousdatabase-crossregiondisasterrecoveryconfiguration-sourceautonomousdatabasearn)
    #[formwork(name = "SourceAutonomousDatabaseArn", required, min_length = 20, max_length = 2048)]
    pub source_autonomous_database_arn: Prop<accepts::OdbAutonomousDatabaseArn>,
}

/// An object within `AWS::ODB::AutonomousDatabase`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomerContact {
    /// `Email`: text, 1 to 320 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-customercontact.html#cfn-odb-autonomousdatabase-customercontact-email)
    #[formwork(name = "Email", min_length = 1, max_length = 320)]
    pub email: Prop<String>,
}

/// An object within `AWS::ODB::AutonomousDatabase`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatabaseCloneConfiguration {
    /// `CloneType`, required: `CloneType`. Variants: `Full`, `Metadata`, `Partial`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-databasecloneconfiguration.html#cfn-odb-autonomousdatabase-databasecloneconfiguration-clonetype)
    #[formwork(name = "CloneType", required)]
    pub clone_type: Prop<CloneType>,
    /// `SourceAutonomousDatabaseId`, required: `OdbAutonomousDatabaseId` or `OdbAutonomousDatabaseArn`, 6 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-databasecloneconfiguration.html#cfn-odb-autonomousdatabase-databasecloneconfiguration-sourceautonomousdatabaseid)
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
    /// `ComputeCount`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-databasetool.html#cfn-odb-autonomousdatabase-databasetool-computecount)
    #[formwork(name = "ComputeCount")]
    pub compute_count: Prop<f64>,
    /// `IsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-databasetool.html#cfn-odb-autonomousdatabase-databasetool-isenabled)
    #[formwork(name = "IsEnabled")]
    pub is_enabled: Prop<bool>,
    /// `MaxIdleTimeInMinutes`: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-databasetool.html#cfn-odb-autonomousdatabase-databasetool-maxidletimeinminutes)
    #[formwork(name = "MaxIdleTimeInMinutes")]
    pub max_idle_time_in_minutes: Prop<i64>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-databasetool.html#cfn-odb-autonomousdatabase-databasetool-name)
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
    /// `AwsEncryptionKey`: `AwsEncryptionKeyConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-encryptionkeyconfiguration.html#cfn-odb-autonomousdatabase-encryptionkeyconfiguration-awsencryptionkey)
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
    /// `IsDisabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-longtermbackupschedule.html#cfn-odb-autonomousdatabase-longtermbackupschedule-isdisabled)
    #[formwork(name = "IsDisabled")]
    pub is_disabled: Prop<bool>,
    /// `RepeatCadence`: `RepeatCadence`. Variants: `OneTime`, `Weekly`, `Monthly`, `Yearly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-longtermbackupschedule.html#cfn-odb-autonomousdatabase-longtermbackupschedule-repeatcadence)
    #[formwork(name = "RepeatCadence")]
    pub repeat_cadence: Prop<RepeatCadence>,
    /// `RetentionPeriodInDays`: an integer, 90 to 3650, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-longtermbackupschedule.html#cfn-odb-autonomousdatabase-longtermbackupschedule-retentionperiodindays)
    #[formwork(name = "RetentionPeriodInDays", min = 90, max = 3650)]
    pub retention_period_in_days: Prop<i64>,
    /// `TimeOfBackup`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-longtermbackupschedule.html#cfn-odb-autonomousdatabase-longtermbackupschedule-timeofbackup)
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
    /// `CloneTableSpaceList`: a list; each an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-pointintimerestoreconfiguration.html#cfn-odb-autonomousdatabase-pointintimerestoreconfiguration-clonetablespacelist)
    #[formwork(name = "CloneTableSpaceList")]
    pub clone_table_space_list: Prop<Vec<i64>>,
    /// `CloneType`, required: `CloneType`. Variants: `Full`, `Metadata`, `Partial`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-pointintimerestoreconfiguration.html#cfn-odb-autonomousdatabase-pointintimerestoreconfiguration-clonetype)
    #[formwork(name = "CloneType", required)]
    pub clone_type: Prop<CloneType>,
    /// `SourceAutonomousDatabaseId`, required: `OdbAutonomousDatabaseId` or `OdbAutonomousDatabaseArn`, 6 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-pointintimerestoreconfiguration.html#cfn-odb-autonomousdatabase-pointintimerestoreconfiguration-sourceautonomousdatabaseid)
    #[formwork(
        name = "SourceAutonomousDatabaseId", required, min_length = 6, max_length = 2048,
        pattern = r"^(arn:(?:aws|aws-cn|aws-us-gov|aws-iso-{0,1}[a-z]{0,1}|aws[a-z\-]*):[a-z0-9-]+:[a-z0-9-]*:[0-9]+:[a-z0-9-]+/[a-zA-Z0-9_~.-]{6,64}|[a-zA-Z0-9_~.-]{6,64})$",
    )]
    pub source_autonomous_database_id: Prop<accepts::OdbAutonomousDatabaseIdOrArn>,
    /// `Timestamp`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-pointintimerestoreconfiguration.html#cfn-odb-autonomousdatabase-pointintimerestoreconfiguration-timestamp)
    #[formwork(name = "Timestamp")]
    pub timestamp: Prop<String>,
    /// `UseLatestAvailableBackupTimestamp`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-pointintimerestoreconfiguration.html#cfn-odb-autonomousdatabase-pointintimerestoreconfiguration-uselatestavailablebackuptimestamp)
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
    /// `IsDisabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-resourcepoolsummary.html#cfn-odb-autonomousdatabase-resourcepoolsummary-isdisabled)
    #[formwork(name = "IsDisabled")]
    pub is_disabled: Prop<bool>,
    /// `PoolSize`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-resourcepoolsummary.html#cfn-odb-autonomousdatabase-resourcepoolsummary-poolsize)
    #[formwork(name = "PoolSize")]
    pub pool_size: Prop<i64>,
}

/// An object within `AWS::ODB::AutonomousDatabase`.
#[derive(Property)]
#[non_exhaustive]
pub struct RestoreFromBackupConfiguration {
    /// `AutonomousDatabaseBackupId`, required: `OdbAutonomousDatabaseBackupId` or `OdbAutonomousDatabaseBackupArn`, 6 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-restorefrombackupconfiguration.html#cfn-odb-autonomousdatabase-restorefrombackupconfiguration-autonomousdatabasebackupid)
    #[formwork(
        name = "AutonomousDatabaseBackupId", required, min_length = 6, max_length = 2048,
        pattern = r"^(arn:(?:aws|aws-cn|aws-us-gov|aws-iso-{0,1}[a-z]{0,1}|aws[a-z\-]*):[a-z0-9-]+:[a-z0-9-]*:[0-9]+:[a-z0-9-]+/[a-zA-Z0-9_~.-]{6,64}|[a-zA-Z0-9_~.-]{6,64})$",
    )]
    pub autonomous_database_backup_id: Prop<accepts::OdbAutonomousDatabaseBackupIdOrArn>,
    /// `CloneTableSpaceList`: a list; each an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-restorefrombackupconfiguration.html#cfn-odb-autonomousdatabase-restorefrombackupconfiguration-clonetablespacelist)
    #[formwork(name = "CloneTableSpaceList")]
    pub clone_table_space_list: Prop<Vec<i64>>,
    /// `CloneType`, required: `CloneType`. Variants: `Full`, `Metadata`, `Partial`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-restorefrombackupconfiguration.html#cfn-odb-autonomousdatabase-restorefrombackupconfiguration-clonetype)
    #[formwork(name = "CloneType", required)]
    pub clone_type: Prop<CloneType>,
}

/// An object within `AWS::ODB::AutonomousDatabase`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScheduledOperationDetails {
    /// `DayOfWeek`, required: `DayOfWeek`. Variants: `Monday`, `Tuesday`, `Wednesday`, `Thursday`, `Friday`, `Saturday`, `Sunday`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-scheduledoperationdetails.html#cfn-odb-autonomousdatabase-scheduledoperationdetails-dayofweek)
    #[formwork(name = "DayOfWeek", required)]
    pub day_of_week: Prop<DayOfWeek>,
    /// `ScheduledStartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-scheduledoperationdetails.html#cfn-odb-autonomousdatabase-scheduledoperationdetails-scheduledstarttime)
    #[formwork(name = "ScheduledStartTime")]
    pub scheduled_start_time: Prop<String>,
    /// `ScheduledStopTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-scheduledoperationdetails.html#cfn-odb-autonomousdatabase-scheduledoperationdetails-scheduledstoptime)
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
    /// `CloneToRefreshable`: `CloneToRefreshableConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-sourceconfiguration.html#cfn-odb-autonomousdatabase-sourceconfiguration-clonetorefreshable)
    #[formwork(name = "CloneToRefreshable")]
    pub clone_to_refreshable: Prop<CloneToRefreshableConfiguration>,
    /// `CrossRegionDataGuard`: `CrossRegionDataGuardConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-sourceconfiguration.html#cfn-odb-autonomousdatabase-sourceconfiguration-crossregiondataguard)
    #[formwork(name = "CrossRegionDataGuard")]
    pub cross_region_data_guard: Prop<CrossRegionDataGuardConfiguration>,
    /// `CrossRegionDisasterRecovery`: `CrossRegionDisasterRecoveryConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-sourceconfiguration.html#cfn-odb-autonomousdatabase-sourceconfiguration-crossregiondisasterrecovery)
    #[formwork(name = "CrossRegionDisasterRecovery")]
    pub cross_region_disaster_recovery: Prop<CrossRegionDisasterRecoveryConfiguration>,
    /// `DatabaseClone`: `DatabaseCloneConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-sourceconfiguration.html#cfn-odb-autonomousdatabase-sourceconfiguration-databaseclone)
    #[formwork(name = "DatabaseClone")]
    pub database_clone: Prop<DatabaseCloneConfiguration>,
    /// `PointInTimeRestore`: `PointInTimeRestoreConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-sourceconfiguration.html#cfn-odb-autonomousdatabase-sourceconfiguration-pointintimerestore)
    #[formwork(name = "PointInTimeRestore")]
    pub point_in_time_restore: Prop<PointInTimeRestoreConfiguration>,
    /// `RestoreFromBackup`: `RestoreFromBackupConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-autonomousdatabase-sourceconfiguration.html#cfn-odb-autonomousdatabase-sourceconfiguration-restorefrombackup)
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
