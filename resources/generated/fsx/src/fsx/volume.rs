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
    /// `BackupId`: `FsxBackupId`, 12 to 128 characters, matching `^(backup-[0-9a-f]{8,})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-volume.html#cfn-fsx-volume-backupid)
    #[formwork(name = "BackupId", min_length = 12, max_length = 128, pattern = "^(backup-[0-9a-f]{8,})$")]
    pub backup_id: Prop<accepts::FsxBackupId>,
    /// `Name`, required: text, 1 to 203 characters, matching `^[^\u0000\u0085\u2028\u2029\r\n]{1,203}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-volume.html#cfn-fsx-volume-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 203,
        pattern = r"^[^\u0000\u0085\u2028\u2029\r\n]{1,203}$",
    )]
    pub name: Prop<String>,
    /// `OntapConfiguration`: `OntapConfiguration`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-volume.html#cfn-fsx-volume-ontapconfiguration)
    #[formwork(name = "OntapConfiguration")]
    pub ontap_configuration: Prop<OntapConfiguration>,
    /// `OpenZFSConfiguration`: `OpenZfsConfiguration`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-volume.html#cfn-fsx-volume-openzfsconfiguration)
    #[formwork(name = "OpenZFSConfiguration")]
    pub open_zfs_configuration: Prop<OpenZfsConfiguration>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-volume.html#cfn-fsx-volume-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `VolumeType`: `VolumeType`. Variants: `Ontap`, `Openzfs`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-volume.html#cfn-fsx-volume-volumetype)
    #[formwork(name = "VolumeType")]
    pub volume_type: Prop<VolumeType>,
}

/// An object within `AWS::FSx::Volume`.
#[derive(Property)]
#[non_exhaustive]
pub struct AggregateConfiguration {
    /// `Aggregates`: a list, at most 6 items; each text, 5 to 6 characters, matching `^(aggr[0-9]{1,2})$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-aggregateconfiguration.html#cfn-fsx-volume-aggregateconfiguration-aggregates)
    #[formwork(
        name = "Aggregates", max_items = 6,
        items(min_length = 5, max_length = 6, pattern = "^(aggr[0-9]{1,2})$"),
    )]
    pub aggregates: Prop<Vec<String>>,
    /// `ConstituentsPerAggregate`: an integer, 1 to 200. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-aggregateconfiguration.html#cfn-fsx-volume-aggregateconfiguration-constituentsperaggregate)
    #[formwork(name = "ConstituentsPerAggregate", min = 1, max = 200)]
    pub constituents_per_aggregate: Prop<i64>,
}

/// An object within `AWS::FSx::Volume`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutocommitPeriod {
    /// `Type`, required: `AutocommitPeriodType`. Variants: `Days`, `Hours`, `Minutes`, `Months`, `None`, `Years`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-autocommitperiod.html#cfn-fsx-volume-autocommitperiod-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<AutocommitPeriodType>,
    /// `Value`: an integer, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-autocommitperiod.html#cfn-fsx-volume-autocommitperiod-value)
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
    /// `Clients`, required: text, 1 to 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-clientconfigurations.html#cfn-fsx-volume-clientconfigurations-clients)
    #[formwork(name = "Clients", required, min_length = 1, max_length = 128, pattern = "^[ -~]{1,128}$")]
    pub clients: Prop<String>,
    /// `Options`, required: a list, 1 to 20 items; each text, 1 to 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-clientconfigurations.html#cfn-fsx-volume-clientconfigurations-options)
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
    /// `ParentVolumeId`, required: text, exactly 23 characters, matching `^(fsvol-[0-9a-f]{17,})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-cloneconfiguration.html#cfn-fsx-volume-cloneconfiguration-parentvolumeid)
    #[formwork(
        name = "ParentVolumeId", required, min_length = 23, max_length = 23,
        pattern = "^(fsvol-[0-9a-f]{17,})$",
    )]
    pub parent_volume_id: Prop<String>,
    /// `SnapshotId`: text, 11 to 28 characters, matching `^((fs)?volsnap-[0-9a-f]{8,})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-cloneconfiguration.html#cfn-fsx-volume-cloneconfiguration-snapshotid)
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
    /// `ClientConfigurations`, required: a list, at most 25 items; each `ClientConfigurations`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-nfsexports.html#cfn-fsx-volume-nfsexports-clientconfigurations)
    #[formwork(name = "ClientConfigurations", required, max_items = 25)]
    pub client_configurations: Prop<Vec<ClientConfigurations>>,
}

/// An object within `AWS::FSx::Volume`.
#[derive(Property)]
#[non_exhaustive]
pub struct OntapConfiguration {
    /// `AggregateConfiguration`: `AggregateConfiguration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-ontapconfiguration.html#cfn-fsx-volume-ontapconfiguration-aggregateconfiguration)
    #[formwork(name = "AggregateConfiguration")]
    pub aggregate_configuration: Prop<AggregateConfiguration>,
    /// `CloneConfiguration`: `CloneConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-ontapconfiguration.html#cfn-fsx-volume-ontapconfiguration-cloneconfiguration)
    #[formwork(name = "CloneConfiguration")]
    pub clone_configuration: Prop<CloneConfiguration>,
    /// `CopyTagsToBackups`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-ontapconfiguration.html#cfn-fsx-volume-ontapconfiguration-copytagstobackups)
    #[formwork(name = "CopyTagsToBackups")]
    pub copy_tags_to_backups: Prop<String>,
    /// `JunctionPath`: text, 1 to 255 characters, matching `^[^\u0000\u0085\u2028\u2029\r\n]{1,255}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-ontapconfiguration.html#cfn-fsx-volume-ontapconfiguration-junctionpath)
    #[formwork(
        name = "JunctionPath", min_length = 1, max_length = 255,
        pattern = r"^[^\u0000\u0085\u2028\u2029\r\n]{1,255}$",
    )]
    pub junction_path: Prop<String>,
    /// `OntapVolumeType`: `OntapVolumeType`. Variants: `Dp`, `Rw`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-ontapconfiguration.html#cfn-fsx-volume-ontapconfiguration-ontapvolumetype)
    #[formwork(name = "OntapVolumeType")]
    pub ontap_volume_type: Prop<OntapVolumeType>,
    /// `SecurityStyle`: `SecurityStyle`. Variants: `Mixed`, `Ntfs`, `Unix`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-ontapconfiguration.html#cfn-fsx-volume-ontapconfiguration-securitystyle)
    #[formwork(name = "SecurityStyle")]
    pub security_style: Prop<SecurityStyle>,
    /// `SizeInBytes`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-ontapconfiguration.html#cfn-fsx-volume-ontapconfiguration-sizeinbytes)
    #[formwork(name = "SizeInBytes")]
    pub size_in_bytes: Prop<String>,
    /// `SizeInMegabytes`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-ontapconfiguration.html#cfn-fsx-volume-ontapconfiguration-sizeinmegabytes)
    #[formwork(name = "SizeInMegabytes")]
    pub size_in_megabytes: Prop<String>,
    /// `SnaplockConfiguration`: `SnaplockConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-ontapconfiguration.html#cfn-fsx-volume-ontapconfiguration-snaplockconfiguration)
    #[formwork(name = "SnaplockConfiguration")]
    pub snaplock_configuration: Prop<SnaplockConfiguration>,
    /// `SnapshotPolicy`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-ontapconfiguration.html#cfn-fsx-volume-ontapconfiguration-snapshotpolicy)
    #[formwork(name = "SnapshotPolicy", min_length = 1, max_length = 255)]
    pub snapshot_policy: Prop<String>,
    /// `StorageEfficiencyEnabled`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-ontapconfiguration.html#cfn-fsx-volume-ontapconfiguration-storageefficiencyenabled)
    #[formwork(name = "StorageEfficiencyEnabled")]
    pub storage_efficiency_enabled: Prop<String>,
    /// `StorageVirtualMachineId`, required: `FsxStorageVirtualMachineId`, exactly 21 characters, matching `^(svm-[0-9a-f]{17,})$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-ontapconfiguration.html#cfn-fsx-volume-ontapconfiguration-storagevirtualmachineid)
    #[formwork(
        name = "StorageVirtualMachineId", required, min_length = 21, max_length = 21,
        pattern = "^(svm-[0-9a-f]{17,})$",
    )]
    pub storage_virtual_machine_id: Prop<accepts::FsxStorageVirtualMachineId>,
    /// `TieringPolicy`: `TieringPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-ontapconfiguration.html#cfn-fsx-volume-ontapconfiguration-tieringpolicy)
    #[formwork(name = "TieringPolicy")]
    pub tiering_policy: Prop<TieringPolicy>,
    /// `VolumeStyle`: `VolumeStyle`. Variants: `Flexgroup`, `Flexvol`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-ontapconfiguration.html#cfn-fsx-volume-ontapconfiguration-volumestyle)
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
    /// `CopyTagsToSnapshots`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-openzfsconfiguration.html#cfn-fsx-volume-openzfsconfiguration-copytagstosnapshots)
    #[formwork(name = "CopyTagsToSnapshots")]
    pub copy_tags_to_snapshots: Prop<bool>,
    /// `DataCompressionType`: `DataCompressionType`. Variants: `Lz4`, `None`, `Zstd`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-openzfsconfiguration.html#cfn-fsx-volume-openzfsconfiguration-datacompressiontype)
    #[formwork(name = "DataCompressionType")]
    pub data_compression_type: Prop<DataCompressionType>,
    /// `NfsExports`: a list, at most 1 item; each `NfsExports`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-openzfsconfiguration.html#cfn-fsx-volume-openzfsconfiguration-nfsexports)
    #[formwork(name = "NfsExports", max_items = 1)]
    pub nfs_exports: Prop<Vec<NfsExports>>,
    /// `Options`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-openzfsconfiguration.html#cfn-fsx-volume-openzfsconfiguration-options)
    #[formwork(name = "Options")]
    pub options: Prop<Vec<String>>,
    /// `OriginSnapshot`: `OriginSnapshot`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-openzfsconfiguration.html#cfn-fsx-volume-openzfsconfiguration-originsnapshot)
    #[formwork(name = "OriginSnapshot")]
    pub origin_snapshot: Prop<OriginSnapshot>,
    /// `ParentVolumeId`, required: text, exactly 23 characters, matching `^(fsvol-[0-9a-f]{17,})$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-openzfsconfiguration.html#cfn-fsx-volume-openzfsconfiguration-parentvolumeid)
    #[formwork(
        name = "ParentVolumeId", required, min_length = 23, max_length = 23,
        pattern = "^(fsvol-[0-9a-f]{17,})$",
    )]
    pub parent_volume_id: Prop<String>,
    /// `ReadOnly`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-openzfsconfiguration.html#cfn-fsx-volume-openzfsconfiguration-readonly)
    #[formwork(name = "ReadOnly")]
    pub read_only: Prop<bool>,
    /// `RecordSizeKiB`: an integer, 4 to 4096. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-openzfsconfiguration.html#cfn-fsx-volume-openzfsconfiguration-recordsizekib)
    #[formwork(name = "RecordSizeKiB", min = 4, max = 4096)]
    pub record_size_kib: Prop<i64>,
    /// `StorageCapacityQuotaGiB`: an integer, -1 to 2147483647, in GiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-openzfsconfiguration.html#cfn-fsx-volume-openzfsconfiguration-storagecapacityquotagib)
    #[formwork(name = "StorageCapacityQuotaGiB", min = -1, max = 2147483647)]
    pub storage_capacity_quota_gib: Prop<i64>,
    /// `StorageCapacityReservationGiB`: an integer, -1 to 2147483647, in GiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-openzfsconfiguration.html#cfn-fsx-volume-openzfsconfiguration-storagecapacityreservationgib)
    #[formwork(name = "StorageCapacityReservationGiB", min = -1, max = 2147483647)]
    pub storage_capacity_reservation_gib: Prop<i64>,
    /// `UserAndGroupQuotas`: a list, at most 500 items; each `UserAndGroupQuotas`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-openzfsconfiguration.html#cfn-fsx-volume-openzfsconfiguration-userandgroupquotas)
    #[formwork(name = "UserAndGroupQuotas", max_items = 500)]
    pub user_and_group_quotas: Prop<Vec<UserAndGroupQuotas>>,
}

/// An object within `AWS::FSx::Volume`.
#[derive(Property)]
#[non_exhaustive]
pub struct OriginSnapshot {
    /// `CopyStrategy`, required: `CopyStrategy`. Variants: `Clone`, `FullCopy`, `IncrementalCopy`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-originsnapshot.html#cfn-fsx-volume-originsnapshot-copystrategy)
    #[formwork(name = "CopyStrategy", required)]
    pub copy_strategy: Prop<CopyStrategy>,
    /// `SnapshotARN`, required: an ARN, 8 to 512 characters, matching a pattern. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-originsnapshot.html#cfn-fsx-volume-originsnapshot-snapshotarn)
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
    /// `Type`, required: `RetentionPeriodType`. Variants: `Days`, `Hours`, `Infinite`, `Minutes`, `Months`, `Seconds`, `Unspecified`, `Years`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-retentionperiod.html#cfn-fsx-volume-retentionperiod-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<RetentionPeriodType>,
    /// `Value`: an integer, 0 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-retentionperiod.html#cfn-fsx-volume-retentionperiod-value)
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
    /// `AuditLogVolume`: text. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-snaplockconfiguration.html#cfn-fsx-volume-snaplockconfiguration-auditlogvolume)
    #[formwork(name = "AuditLogVolume")]
    pub audit_log_volume: Prop<String>,
    /// `AutocommitPeriod`: `AutocommitPeriod`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-snaplockconfiguration.html#cfn-fsx-volume-snaplockconfiguration-autocommitperiod)
    #[formwork(name = "AutocommitPeriod")]
    pub autocommit_period: Prop<AutocommitPeriod>,
    /// `PrivilegedDelete`: `PrivilegedDelete`. Variants: `Disabled`, `Enabled`, `PermanentlyDisabled`. Default: `DISABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-snaplockconfiguration.html#cfn-fsx-volume-snaplockconfiguration-privilegeddelete)
    #[formwork(name = "PrivilegedDelete")]
    pub privileged_delete: Prop<PrivilegedDelete>,
    /// `RetentionPeriod`: `SnaplockRetentionPeriod`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-snaplockconfiguration.html#cfn-fsx-volume-snaplockconfiguration-retentionperiod)
    #[formwork(name = "RetentionPeriod")]
    pub retention_period: Prop<SnaplockRetentionPeriod>,
    /// `SnaplockType`, required: `SnaplockType`. Variants: `Compliance`, `Enterprise`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-snaplockconfiguration.html#cfn-fsx-volume-snaplockconfiguration-snaplocktype)
    #[formwork(name = "SnaplockType", required)]
    pub snaplock_type: Prop<SnaplockType>,
    /// `VolumeAppendModeEnabled`: text. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-snaplockconfiguration.html#cfn-fsx-volume-snaplockconfiguration-volumeappendmodeenabled)
    #[formwork(name = "VolumeAppendModeEnabled")]
    pub volume_append_mode_enabled: Prop<String>,
}

/// An object within `AWS::FSx::Volume`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnaplockRetentionPeriod {
    /// `DefaultRetention`, required: `RetentionPeriod`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-snaplockretentionperiod.html#cfn-fsx-volume-snaplockretentionperiod-defaultretention)
    #[formwork(name = "DefaultRetention", required)]
    pub default_retention: Prop<RetentionPeriod>,
    /// `MaximumRetention`, required: `RetentionPeriod`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-snaplockretentionperiod.html#cfn-fsx-volume-snaplockretentionperiod-maximumretention)
    #[formwork(name = "MaximumRetention", required)]
    pub maximum_retention: Prop<RetentionPeriod>,
    /// `MinimumRetention`, required: `RetentionPeriod`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-snaplockretentionperiod.html#cfn-fsx-volume-snaplockretentionperiod-minimumretention)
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
    /// `CoolingPeriod`: an integer, 2 to 183, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-tieringpolicy.html#cfn-fsx-volume-tieringpolicy-coolingperiod)
    #[formwork(name = "CoolingPeriod", min = 2, max = 183)]
    pub cooling_period: Prop<i64>,
    /// `Name`: `TieringPolicyName`. Variants: `All`, `Auto`, `None`, `SnapshotOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-tieringpolicy.html#cfn-fsx-volume-tieringpolicy-name)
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
    /// `Id`, required: an integer, 0 to 2147483647. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-userandgroupquotas.html#cfn-fsx-volume-userandgroupquotas-id)
    #[formwork(name = "Id", required, min = 0, max = 2147483647)]
    pub id: Prop<i64>,
    /// `StorageCapacityQuotaGiB`, required: an integer, 0 to 2147483647, in GiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-userandgroupquotas.html#cfn-fsx-volume-userandgroupquotas-storagecapacityquotagib)
    #[formwork(name = "StorageCapacityQuotaGiB", required, min = 0, max = 2147483647)]
    pub storage_capacity_quota_gib: Prop<i64>,
    /// `Type`, required: `UserAndGroupQuotasType`. Variants: `Group`, `User`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-volume-userandgroupquotas.html#cfn-fsx-volume-userandgroupquotas-type)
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
