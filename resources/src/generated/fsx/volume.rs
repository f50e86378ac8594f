// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::FSx::Volume` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::backup::Tag;
pub use super::backup::TagBuilder;

/// `AWS::FSx::Volume`.
///
/// `Ref` gives its `VolumeId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-volume.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::FSx::Volume", reference = kinds::FsxVolumeId)]
#[formwork(attributes(
    resource_arn: String = "ResourceARN",
    uuid: String = "UUID",
    volume_id: kinds::FsxVolumeId = "VolumeId",
))]
#[formwork(stands_for(
    kinds::FsxVolumeId = Ref,
    accepts::FsxVolumeId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("VolumeId"),
    create_only(
        "BackupId", "OntapConfiguration/AggregateConfiguration",
        "OntapConfiguration/AggregateConfiguration/Aggregates",
        "OntapConfiguration/AggregateConfiguration/ConstituentsPerAggregate",
        "OntapConfiguration/OntapVolumeType", "OntapConfiguration/SnaplockConfiguration/SnaplockType",
        "OntapConfiguration/StorageVirtualMachineId", "OntapConfiguration/VolumeStyle",
        "OpenZFSConfiguration/OriginSnapshot", "OpenZFSConfiguration/OriginSnapshot/CopyStrategy",
        "OpenZFSConfiguration/OriginSnapshot/SnapshotARN", "OpenZFSConfiguration/ParentVolumeId",
        "VolumeType",
    ),
    write_only(
        "BackupId", "OntapConfiguration/AggregateConfiguration/ConstituentsPerAggregate",
        "OpenZFSConfiguration/Options",
    ),
    read_permissions("fsx:DescribeVolumes", "fsx:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Volume {
    /// `BackupId`: `FsxBackupId`, 12 to 128 characters, matching `^(backup-[0-9a-f]{8,})$`. A change
    /// replaces the resource.
    #[formwork(name = "BackupId", min_length = 12, max_length = 128, pattern = "^(backup-[0-9a-f]{8,})$")]
    pub backup_id: Prop<accepts::FsxBackupId>,
    /// `Name`, required: text, 1 to 203 characters, matching `^[^\u0000\u0085\u2028\u2029\r\n]{1,203}$`.
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 203,
        pattern = r"^[^\u0000\u0085\u2028\u2029\r\n]{1,203}$",
    )]
    pub name: Prop<String>,
    /// `OntapConfiguration`: `OntapConfiguration`. Some changes replace the resource.
    #[formwork(name = "OntapConfiguration")]
    pub ontap_configuration: Prop<OntapConfiguration>,
    /// `OpenZFSConfiguration`: `OpenZfsConfiguration`. Some changes replace the resource.
    #[formwork(name = "OpenZFSConfiguration")]
    pub open_zfs_configuration: Prop<OpenZfsConfiguration>,
    /// `Tags`: a list, at most 50 items; each `Tag`.
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `VolumeType`: `VolumeType`. A change replaces the resource.
    #[formwork(name = "VolumeType")]
    pub volume_type: Prop<VolumeType>,
}

/// An object within `AWS::FSx::Volume`.
#[derive(Property)]
#[non_exhaustive]
pub struct AggregateConfiguration {
    /// `Aggregates`: a list, at most 6 items; each text, 5 to 6 characters, matching `^(aggr[0-9]{1,2})$`.
    /// A change may replace the resource.
    #[formwork(
        name = "Aggregates", max_items = 6,
        items(min_length = 5, max_length = 6, pattern = "^(aggr[0-9]{1,2})$"),
    )]
    pub aggregates: Prop<Vec<String>>,
    /// `ConstituentsPerAggregate`: an integer, 1 to 200. A change may replace the resource.
    #[formwork(name = "ConstituentsPerAggregate", min = 1, max = 200)]
    pub constituents_per_aggregate: Prop<i64>,
}

/// An object within `AWS::FSx::Volume`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutocommitPeriod {
    /// `Type`, required: `AutocommitPeriodType`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<AutocommitPeriodType>,
    /// `Value`: an integer, 1 to 65535.
    #[formwork(name = "Value", min = 1, max = 65535)]
    pub value: Prop<i64>,
}

/// The listed values of some text within `AWS::FSx::Volume`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AutocommitPeriodType {
    /// `DAYS`
    #[formwork(name = "DAYS")]
    Days,
    /// `HOURS`
    #[formwork(name = "HOURS")]
    Hours,
    /// `MINUTES`
    #[formwork(name = "MINUTES")]
    Minutes,
    /// `MONTHS`
    #[formwork(name = "MONTHS")]
    Months,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `YEARS`
    #[formwork(name = "YEARS")]
    Years,
}

/// An object within `AWS::FSx::Volume`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClientConfigurations {
    /// `Clients`, required: text, 1 to 128 characters, matching a pattern.
    #[formwork(name = "Clients", required, min_length = 1, max_length = 128, pattern = "^[ -~]{1,128}$")]
    pub clients: Prop<String>,
    /// `Options`, required: a list, 1 to 20 items; each text, 1 to 128 characters, matching a pattern.
    #[formwork(
        name = "Options", required, min_items = 1, max_items = 20,
        items(min_length = 1, max_length = 128, pattern = "^[ -~]{1,128}$"),
    )]
    pub options: Prop<Vec<String>>,
}

/// An object within `AWS::FSx::Volume`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloneConfiguration {
    /// `ParentVolumeId`, required: text, exactly 23 characters, matching `^(fsvol-[0-9a-f]{17,})$`.
    #[formwork(
        name = "ParentVolumeId", required, min_length = 23, max_length = 23,
        pattern = "^(fsvol-[0-9a-f]{17,})$",
    )]
    pub parent_volume_id: Prop<String>,
    /// `SnapshotId`: text, 11 to 28 characters, matching `^((fs)?volsnap-[0-9a-f]{8,})$`.
    #[formwork(
        name = "SnapshotId", min_length = 11, max_length = 28,
        pattern = "^((fs)?volsnap-[0-9a-f]{8,})$",
    )]
    pub snapshot_id: Prop<String>,
}

/// The listed values of some text within `AWS::FSx::Volume`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CopyStrategy {
    /// `CLONE`
    #[formwork(name = "CLONE")]
    Clone,
    /// `FULL_COPY`
    #[formwork(name = "FULL_COPY")]
    FullCopy,
    /// `INCREMENTAL_COPY`
    #[formwork(name = "INCREMENTAL_COPY")]
    IncrementalCopy,
}

/// The listed values of some text within `AWS::FSx::Volume`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataCompressionType {
    /// `LZ4`
    #[formwork(name = "LZ4")]
    Lz4,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `ZSTD`
    #[formwork(name = "ZSTD")]
    Zstd,
}

/// An object within `AWS::FSx::Volume`.
#[derive(Property)]
#[non_exhaustive]
pub struct NfsExports {
    /// `ClientConfigurations`, required: a list, at most 25 items; each `ClientConfigurations`.
    #[formwork(name = "ClientConfigurations", required, max_items = 25)]
    pub client_configurations: Prop<Vec<ClientConfigurations>>,
}

/// An object within `AWS::FSx::Volume`.
#[derive(Property)]
#[non_exhaustive]
pub struct OntapConfiguration {
    /// `AggregateConfiguration`: `AggregateConfiguration`. A change may replace the resource.
    #[formwork(name = "AggregateConfiguration")]
    pub aggregate_configuration: Prop<AggregateConfiguration>,
    /// `CloneConfiguration`: `CloneConfiguration`.
    #[formwork(name = "CloneConfiguration")]
    pub clone_configuration: Prop<CloneConfiguration>,
    /// `CopyTagsToBackups`: text.
    #[formwork(name = "CopyTagsToBackups")]
    pub copy_tags_to_backups: Prop<String>,
    /// `JunctionPath`: text, 1 to 255 characters, matching `^[^\u0000\u0085\u2028\u2029\r\n]{1,255}$`.
    #[formwork(
        name = "JunctionPath", min_length = 1, max_length = 255,
        pattern = r"^[^\u0000\u0085\u2028\u2029\r\n]{1,255}$",
    )]
    pub junction_path: Prop<String>,
    /// `OntapVolumeType`: `OntapVolumeType`. A change may replace the resource.
    #[formwork(name = "OntapVolumeType")]
    pub ontap_volume_type: Prop<OntapVolumeType>,
    /// `SecurityStyle`: `SecurityStyle`.
    #[formwork(name = "SecurityStyle")]
    pub security_style: Prop<SecurityStyle>,
    /// `SizeInBytes`: text.
    #[formwork(name = "SizeInBytes")]
    pub size_in_bytes: Prop<String>,
    /// `SizeInMegabytes`: text.
    #[formwork(name = "SizeInMegabytes")]
    pub size_in_megabytes: Prop<String>,
    /// `SnaplockConfiguration`: `SnaplockConfiguration`.
    #[formwork(name = "SnaplockConfiguration")]
    pub snaplock_configuration: Prop<SnaplockConfiguration>,
    /// `SnapshotPolicy`: text, 1 to 255 characters.
    #[formwork(name = "SnapshotPolicy", min_length = 1, max_length = 255)]
    pub snapshot_policy: Prop<String>,
    /// `StorageEfficiencyEnabled`: text.
    #[formwork(name = "StorageEfficiencyEnabled")]
    pub storage_efficiency_enabled: Prop<String>,
    /// `StorageVirtualMachineId`, required: `FsxStorageVirtualMachineId`, exactly 21 characters, matching
    /// `^(svm-[0-9a-f]{17,})$`. A change may replace the resource.
    #[formwork(
        name = "StorageVirtualMachineId", required, min_length = 21, max_length = 21,
        pattern = "^(svm-[0-9a-f]{17,})$",
    )]
    pub storage_virtual_machine_id: Prop<accepts::FsxStorageVirtualMachineId>,
    /// `TieringPolicy`: `TieringPolicy`.
    #[formwork(name = "TieringPolicy")]
    pub tiering_policy: Prop<TieringPolicy>,
    /// `VolumeStyle`: `VolumeStyle`. A change may replace the resource.
    #[formwork(name = "VolumeStyle")]
    pub volume_style: Prop<VolumeStyle>,
}

/// The listed values of some text within `AWS::FSx::Volume`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OntapVolumeType {
    /// `DP`
    #[formwork(name = "DP")]
    Dp,
    /// `RW`
    #[formwork(name = "RW")]
    Rw,
}

/// An object within `AWS::FSx::Volume`.
#[derive(Property)]
#[non_exhaustive]
pub struct OpenZfsConfiguration {
    /// `CopyTagsToSnapshots`: a boolean.
    #[formwork(name = "CopyTagsToSnapshots")]
    pub copy_tags_to_snapshots: Prop<bool>,
    /// `DataCompressionType`: `DataCompressionType`.
    #[formwork(name = "DataCompressionType")]
    pub data_compression_type: Prop<DataCompressionType>,
    /// `NfsExports`: a list, at most 1 item; each `NfsExports`.
    #[formwork(name = "NfsExports", max_items = 1)]
    pub nfs_exports: Prop<Vec<NfsExports>>,
    /// `Options`: a list; each text.
    #[formwork(name = "Options")]
    pub options: Prop<Vec<String>>,
    /// `OriginSnapshot`: `OriginSnapshot`. A change may replace the resource.
    #[formwork(name = "OriginSnapshot")]
    pub origin_snapshot: Prop<OriginSnapshot>,
    /// `ParentVolumeId`, required: text, exactly 23 characters, matching `^(fsvol-[0-9a-f]{17,})$`. A
    /// change may replace the resource.
    #[formwork(
        name = "ParentVolumeId", required, min_length = 23, max_length = 23,
        pattern = "^(fsvol-[0-9a-f]{17,})$",
    )]
    pub parent_volume_id: Prop<String>,
    /// `ReadOnly`: a boolean.
    #[formwork(name = "ReadOnly")]
    pub read_only: Prop<bool>,
    /// `RecordSizeKiB`: an integer, 4 to 4096.
    #[formwork(name = "RecordSizeKiB", min = 4, max = 4096)]
    pub record_size_kib: Prop<i64>,
    /// `StorageCapacityQuotaGiB`: an integer, -1 to 2147483647.
    #[formwork(name = "StorageCapacityQuotaGiB", min = -1, max = 2147483647)]
    pub storage_capacity_quota_gib: Prop<i64>,
    /// `StorageCapacityReservationGiB`: an integer, -1 to 2147483647.
    #[formwork(name = "StorageCapacityReservationGiB", min = -1, max = 2147483647)]
    pub storage_capacity_reservation_gib: Prop<i64>,
    /// `UserAndGroupQuotas`: a list, at most 500 items; each `UserAndGroupQuotas`.
    #[formwork(name = "UserAndGroupQuotas", max_items = 500)]
    pub user_and_group_quotas: Prop<Vec<UserAndGroupQuotas>>,
}

/// An object within `AWS::FSx::Volume`.
#[derive(Property)]
#[non_exhaustive]
pub struct OriginSnapshot {
    /// `CopyStrategy`, required: `CopyStrategy`. A change may replace the resource.
    #[formwork(name = "CopyStrategy", required)]
    pub copy_strategy: Prop<CopyStrategy>,
    /// `SnapshotARN`, required: an ARN, 8 to 512 characters, matching a pattern. A change may replace the
    /// resource.
    #[formwork(
        name = "SnapshotARN", required, min_length = 8, max_length = 512,
        pattern = r"^arn:(?=[^:]+:fsx:[^:]+:\d{12}:)((|(?=[a-z0-9-.]{1,63})(?!\d{1,3}(\.\d{1,3}){3})(?![^:]*-{2})(?![^:]*-\.)(?![^:]*\.-)[a-z0-9].*(?<!-)):){4}(?!/).{0,1024}$",
    )]
    pub snapshot_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::FSx::Volume`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PrivilegedDelete {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `PERMANENTLY_DISABLED`
    #[formwork(name = "PERMANENTLY_DISABLED")]
    PermanentlyDisabled,
}

/// An object within `AWS::FSx::Volume`.
#[derive(Property)]
#[non_exhaustive]
pub struct RetentionPeriod {
    /// `Type`, required: `RetentionPeriodType`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<RetentionPeriodType>,
    /// `Value`: an integer, 0 to 65535.
    #[formwork(name = "Value", min = 0, max = 65535)]
    pub value: Prop<i64>,
}

/// The listed values of some text within `AWS::FSx::Volume`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RetentionPeriodType {
    /// `DAYS`
    #[formwork(name = "DAYS")]
    Days,
    /// `HOURS`
    #[formwork(name = "HOURS")]
    Hours,
    /// `INFINITE`
    #[formwork(name = "INFINITE")]
    Infinite,
    /// `MINUTES`
    #[formwork(name = "MINUTES")]
    Minutes,
    /// `MONTHS`
    #[formwork(name = "MONTHS")]
    Months,
    /// `SECONDS`
    #[formwork(name = "SECONDS")]
    Seconds,
    /// `UNSPECIFIED`
    #[formwork(name = "UNSPECIFIED")]
    Unspecified,
    /// `YEARS`
    #[formwork(name = "YEARS")]
    Years,
}

/// The listed values of some text within `AWS::FSx::Volume`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SecurityStyle {
    /// `MIXED`
    #[formwork(name = "MIXED")]
    Mixed,
    /// `NTFS`
    #[formwork(name = "NTFS")]
    Ntfs,
    /// `UNIX`
    #[formwork(name = "UNIX")]
    Unix,
}

/// An object within `AWS::FSx::Volume`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnaplockConfiguration {
    /// `AuditLogVolume`: text.
    #[formwork(name = "AuditLogVolume")]
    pub audit_log_volume: Prop<String>,
    /// `AutocommitPeriod`: `AutocommitPeriod`.
    #[formwork(name = "AutocommitPeriod")]
    pub autocommit_period: Prop<AutocommitPeriod>,
    /// `PrivilegedDelete`: `PrivilegedDelete`.
    #[formwork(name = "PrivilegedDelete")]
    pub privileged_delete: Prop<PrivilegedDelete>,
    /// `RetentionPeriod`: `SnaplockRetentionPeriod`.
    #[formwork(name = "RetentionPeriod")]
    pub retention_period: Prop<SnaplockRetentionPeriod>,
    /// `SnaplockType`, required: `SnaplockType`. A change may replace the resource.
    #[formwork(name = "SnaplockType", required)]
    pub snaplock_type: Prop<SnaplockType>,
    /// `VolumeAppendModeEnabled`: text.
    #[formwork(name = "VolumeAppendModeEnabled")]
    pub volume_append_mode_enabled: Prop<String>,
}

/// An object within `AWS::FSx::Volume`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnaplockRetentionPeriod {
    /// `DefaultRetention`, required: `RetentionPeriod`.
    #[formwork(name = "DefaultRetention", required)]
    pub default_retention: Prop<RetentionPeriod>,
    /// `MaximumRetention`, required: `RetentionPeriod`.
    #[formwork(name = "MaximumRetention", required)]
    pub maximum_retention: Prop<RetentionPeriod>,
    /// `MinimumRetention`, required: `RetentionPeriod`.
    #[formwork(name = "MinimumRetention", required)]
    pub minimum_retention: Prop<RetentionPeriod>,
}

/// The listed values of some text within `AWS::FSx::Volume`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SnaplockType {
    /// `COMPLIANCE`
    #[formwork(name = "COMPLIANCE")]
    Compliance,
    /// `ENTERPRISE`
    #[formwork(name = "ENTERPRISE")]
    Enterprise,
}

/// An object within `AWS::FSx::Volume`.
#[derive(Property)]
#[non_exhaustive]
pub struct TieringPolicy {
    /// `CoolingPeriod`: an integer, 2 to 183.
    #[formwork(name = "CoolingPeriod", min = 2, max = 183)]
    pub cooling_period: Prop<i64>,
    /// `Name`: `TieringPolicyName`.
    #[formwork(name = "Name")]
    pub name: Prop<TieringPolicyName>,
}

/// The listed values of some text within `AWS::FSx::Volume`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TieringPolicyName {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `AUTO`
    #[formwork(name = "AUTO")]
    Auto,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `SNAPSHOT_ONLY`
    #[formwork(name = "SNAPSHOT_ONLY")]
    SnapshotOnly,
}

/// An object within `AWS::FSx::Volume`.
#[derive(Property)]
#[non_exhaustive]
pub struct UserAndGroupQuotas {
    /// `Id`, required: an integer, 0 to 2147483647.
    #[formwork(name = "Id", required, min = 0, max = 2147483647)]
    pub id: Prop<i64>,
    /// `StorageCapacityQuotaGiB`, required: an integer, 0 to 2147483647.
    #[formwork(name = "StorageCapacityQuotaGiB", required, min = 0, max = 2147483647)]
    pub storage_capacity_quota_gib: Prop<i64>,
    /// `Type`, required: `UserAndGroupQuotasType`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<UserAndGroupQuotasType>,
}

/// The listed values of some text within `AWS::FSx::Volume`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UserAndGroupQuotasType {
    /// `GROUP`
    #[formwork(name = "GROUP")]
    Group,
    /// `USER`
    #[formwork(name = "USER")]
    User,
}

/// The listed values of some text within `AWS::FSx::Volume`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VolumeStyle {
    /// `FLEXGROUP`
    #[formwork(name = "FLEXGROUP")]
    Flexgroup,
    /// `FLEXVOL`
    #[formwork(name = "FLEXVOL")]
    Flexvol,
}

/// The listed values of some text within `AWS::FSx::Volume`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VolumeType {
    /// `ONTAP`
    #[formwork(name = "ONTAP")]
    Ontap,
    /// `OPENZFS`
    #[formwork(name = "OPENZFS")]
    Openzfs,
}
