// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataSync::Task` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::agent::Tag;
pub use super::agent::TagBuilder;

/// `AWS::DataSync::Task`.
///
/// `Ref` gives its `TaskArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-task.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataSync::Task", reference = kinds::OtherArn)]
#[formwork(attributes(
    destination_network_interface_arns: Vec<String> = "DestinationNetworkInterfaceArns",
    source_network_interface_arns: Vec<String> = "SourceNetworkInterfaceArns",
    status: String = "Status",
    task_arn: kinds::OtherArn = "TaskArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("TaskArn"),
    create_only("DestinationLocationArn", "SourceLocationArn", "TaskMode"),
    read_permissions("datasync:DescribeTask", "datasync:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Task {
    /// `CloudWatchLogGroupArn`: `LogGroupArn`, at most 562 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-task.html#cfn-datasync-task-cloudwatchloggrouparn)
    #[formwork(
        name = "CloudWatchLogGroupArn", max_length = 562,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):logs:[a-z\-0-9]*:[0-9]{12}:log-group:([^:\*]*)(:\*)?$",
    )]
    pub cloud_watch_log_group_arn: Prop<accepts::LogGroupArn>,
    /// `DestinationLocationArn`, required: `DataSyncLocationEfsArn` or `DataSyncLocationS3Arn` or `DataSyncLocationAzureBlobArn` or `DataSyncLocationFsxLustreArn` or `DataSyncLocationFsxOntapArn` or `DataSyncLocationFsxOpenZfsArn` or `DataSyncLocationFsxWindowsArn` or `DataSyncLocationHdfsArn` or `DataSyncLocationNfsArn` or `DataSyncLocationObjectStorageArn` or `DataSyncLocationSmbArn`, at most 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-task.html#cfn-datasync-task-destinationlocationarn)
    #[formwork(
        name = "DestinationLocationArn", required, max_length = 128,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):datasync:[a-z\-0-9]+:[0-9]{12}:location/loc-[0-9a-z]{17}$",
    )]
    pub destination_location_arn: Prop<accepts::DataSyncLocationEfsArnOrSimilar>,
    /// `Excludes`: a list, at most 1 item; each `FilterRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-task.html#cfn-datasync-task-excludes)
    #[formwork(name = "Excludes", max_items = 1)]
    pub excludes: Prop<Vec<FilterRule>>,
    /// `Includes`: a list, at most 1 item; each `FilterRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-task.html#cfn-datasync-task-includes)
    #[formwork(name = "Includes", max_items = 1)]
    pub includes: Prop<Vec<FilterRule>>,
    /// `ManifestConfig`: `ManifestConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-task.html#cfn-datasync-task-manifestconfig)
    #[formwork(name = "ManifestConfig")]
    pub manifest_config: Prop<ManifestConfig>,
    /// `Name`: text, 1 to 256 characters, matching `^[a-zA-Z0-9\s+=._:@/-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-task.html#cfn-datasync-task-name)
    #[formwork(name = "Name", min_length = 1, max_length = 256, pattern = r"^[a-zA-Z0-9\s+=._:@/-]+$")]
    pub name: Prop<String>,
    /// `Options`: `Options`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-task.html#cfn-datasync-task-options)
    #[formwork(name = "Options")]
    pub options: Prop<Options>,
    /// `Schedule`: `TaskSchedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-task.html#cfn-datasync-task-schedule)
    #[formwork(name = "Schedule")]
    pub schedule: Prop<TaskSchedule>,
    /// `SourceLocationArn`, required: `DataSyncLocationEfsArn` or `DataSyncLocationS3Arn` or `DataSyncLocationAzureBlobArn` or `DataSyncLocationFsxLustreArn` or `DataSyncLocationFsxOntapArn` or `DataSyncLocationFsxOpenZfsArn` or `DataSyncLocationFsxWindowsArn` or `DataSyncLocationHdfsArn` or `DataSyncLocationNfsArn` or `DataSyncLocationObjectStorageArn` or `DataSyncLocationSmbArn`, at most 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-task.html#cfn-datasync-task-sourcelocationarn)
    #[formwork(
        name = "SourceLocationArn", required, max_length = 128,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):datasync:[a-z\-0-9]+:[0-9]{12}:location/loc-[0-9a-z]{17}$",
    )]
    pub source_location_arn: Prop<accepts::DataSyncLocationEfsArnOrSimilar>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-task.html#cfn-datasync-task-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TaskMode`: `TaskMode`. Variants: `Basic`, `Enhanced`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-task.html#cfn-datasync-task-taskmode)
    #[formwork(name = "TaskMode")]
    pub task_mode: Prop<TaskMode>,
    /// `TaskReportConfig`: `TaskReportConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-task.html#cfn-datasync-task-taskreportconfig)
    #[formwork(name = "TaskReportConfig")]
    pub task_report_config: Prop<TaskReportConfig>,
}

/// The listed values of some text within `AWS::DataSync::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Action {
    /// `TRANSFER`
    #[formwork(name = "TRANSFER")]
    Transfer,
}

/// The listed values of some text within `AWS::DataSync::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Atime {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `BEST_EFFORT`
    #[formwork(name = "BEST_EFFORT")]
    BestEffort,
}

/// An object within `AWS::DataSync::Task`.
#[derive(Property)]
#[non_exhaustive]
pub struct Deleted {
    /// `ReportLevel`: `ReportLevel`. Variants: `ErrorsOnly`, `SuccessesAndErrors`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-deleted.html#cfn-datasync-task-deleted-reportlevel)
    #[formwork(name = "ReportLevel")]
    pub report_level: Prop<ReportLevel>,
}

/// An object within `AWS::DataSync::Task`.
#[derive(Property)]
#[non_exhaustive]
pub struct Destination {
    /// `S3`: `TaskReportConfigDestinationS3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-destination.html#cfn-datasync-task-destination-s3)
    #[formwork(name = "S3")]
    pub s3: Prop<TaskReportConfigDestinationS3>,
}

/// An object within `AWS::DataSync::Task`.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterRule {
    /// `FilterType`: `FilterType`. Variants: `SimplePattern`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-filterrule.html#cfn-datasync-task-filterrule-filtertype)
    #[formwork(name = "FilterType")]
    pub filter_type: Prop<FilterType>,
    /// `Value`: text, at most 409600 characters, matching `^[^\x00]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-filterrule.html#cfn-datasync-task-filterrule-value)
    #[formwork(name = "Value", max_length = 409600, pattern = r"^[^\x00]+$")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::DataSync::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FilterType {
    /// `SIMPLE_PATTERN`
    #[formwork(name = "SIMPLE_PATTERN")]
    SimplePattern,
}

/// The listed values of some text within `AWS::DataSync::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Format {
    /// `CSV`
    #[formwork(name = "CSV")]
    Csv,
}

/// The listed values of some text within `AWS::DataSync::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Gid {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `INT_VALUE`
    #[formwork(name = "INT_VALUE")]
    IntValue,
    /// `NAME`
    #[formwork(name = "NAME")]
    Name,
    /// `BOTH`
    #[formwork(name = "BOTH")]
    Both,
}

/// The listed values of some text within `AWS::DataSync::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LogLevel {
    /// `OFF`
    #[formwork(name = "OFF")]
    Off,
    /// `BASIC`
    #[formwork(name = "BASIC")]
    Basic,
    /// `TRANSFER`
    #[formwork(name = "TRANSFER")]
    Transfer,
}

/// An object within `AWS::DataSync::Task`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManifestConfig {
    /// `Action`: `Action`. Variants: `Transfer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-manifestconfig.html#cfn-datasync-task-manifestconfig-action)
    #[formwork(name = "Action")]
    pub action: Prop<Action>,
    /// `Format`: `Format`. Variants: `Csv`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-manifestconfig.html#cfn-datasync-task-manifestconfig-format)
    #[formwork(name = "Format")]
    pub format: Prop<Format>,
    /// `Source`, required: `Source`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-manifestconfig.html#cfn-datasync-task-manifestconfig-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<Source>,
}

/// An object within `AWS::DataSync::Task`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManifestConfigSourceS3 {
    /// `BucketAccessRoleArn`: `RoleArn`, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-manifestconfigsources3.html#cfn-datasync-task-manifestconfigsources3-bucketaccessrolearn)
    #[formwork(
        name = "BucketAccessRoleArn", max_length = 2048,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):iam::[0-9]{12}:role/.*$",
    )]
    pub bucket_access_role_arn: Prop<accepts::RoleArn>,
    /// `ManifestObjectPath`: text, at most 1024 characters, matching `^[\p{L}\p{M}\p{Z}\p{S}\p{N}\p{P}\p{C}]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-manifestconfigsources3.html#cfn-datasync-task-manifestconfigsources3-manifestobjectpath)
    #[formwork(
        name = "ManifestObjectPath", max_length = 1024,
        pattern = r"^[\p{L}\p{M}\p{Z}\p{S}\p{N}\p{P}\p{C}]*$",
    )]
    pub manifest_object_path: Prop<String>,
    /// `ManifestObjectVersionId`: text, 1 to 100 characters, matching `^.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-manifestconfigsources3.html#cfn-datasync-task-manifestconfigsources3-manifestobjectversionid)
    #[formwork(name = "ManifestObjectVersionId", min_length = 1, max_length = 100, pattern = "^.+$")]
    pub manifest_object_version_id: Prop<String>,
    /// `S3BucketArn`: `BucketArn`, at most 156 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-manifestconfigsources3.html#cfn-datasync-task-manifestconfigsources3-s3bucketarn)
    #[formwork(
        name = "S3BucketArn", max_length = 156,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):(s3|s3-outposts):[a-z\-0-9]*:[0-9]*:.*$",
    )]
    pub s3_bucket_arn: Prop<accepts::BucketArn>,
}

/// The listed values of some text within `AWS::DataSync::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Mtime {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `PRESERVE`
    #[formwork(name = "PRESERVE")]
    Preserve,
}

/// The listed values of some text within `AWS::DataSync::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ObjectMetadata {
    /// `PRESERVE`
    #[formwork(name = "PRESERVE")]
    Preserve,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// The listed values of some text within `AWS::DataSync::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ObjectTags {
    /// `PRESERVE`
    #[formwork(name = "PRESERVE")]
    Preserve,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// The listed values of some text within `AWS::DataSync::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ObjectVersionIds {
    /// `INCLUDE`
    #[formwork(name = "INCLUDE")]
    Include,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object within `AWS::DataSync::Task`.
#[derive(Property)]
#[non_exhaustive]
pub struct Options {
    /// `Atime`: `Atime`. Variants: `None`, `BestEffort`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-options.html#cfn-datasync-task-options-atime)
    #[formwork(name = "Atime")]
    pub atime: Prop<Atime>,
    /// `BytesPerSecond`: an integer, at least -1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-options.html#cfn-datasync-task-options-bytespersecond)
    #[formwork(name = "BytesPerSecond", min = -1)]
    pub bytes_per_second: Prop<i64>,
    /// `Gid`: `Gid`. Variants: `None`, `IntValue`, `Name`, `Both`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-options.html#cfn-datasync-task-options-gid)
    #[formwork(name = "Gid")]
    pub gid: Prop<Gid>,
    /// `LogLevel`: `LogLevel`. Variants: `Off`, `Basic`, `Transfer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-options.html#cfn-datasync-task-options-loglevel)
    #[formwork(name = "LogLevel")]
    pub log_level: Prop<LogLevel>,
    /// `Mtime`: `Mtime`. Variants: `None`, `Preserve`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-options.html#cfn-datasync-task-options-mtime)
    #[formwork(name = "Mtime")]
    pub mtime: Prop<Mtime>,
    /// `ObjectMetadata`: `ObjectMetadata`. Variants: `Preserve`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-options.html#cfn-datasync-task-options-objectmetadata)
    #[formwork(name = "ObjectMetadata")]
    pub object_metadata: Prop<ObjectMetadata>,
    /// `ObjectTags`: `ObjectTags`. Variants: `Preserve`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-options.html#cfn-datasync-task-options-objecttags)
    #[formwork(name = "ObjectTags")]
    pub object_tags: Prop<ObjectTags>,
    /// `OverwriteMode`: `OverwriteMode`. Variants: `Always`, `Never`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-options.html#cfn-datasync-task-options-overwritemode)
    #[formwork(name = "OverwriteMode")]
    pub overwrite_mode: Prop<OverwriteMode>,
    /// `PosixPermissions`: `PosixPermissions`. Variants: `None`, `Preserve`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-options.html#cfn-datasync-task-options-posixpermissions)
    #[formwork(name = "PosixPermissions")]
    pub posix_permissions: Prop<PosixPermissions>,
    /// `PreserveDeletedFiles`: `PreserveDeletedFiles`. Variants: `Preserve`, `Remove`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-options.html#cfn-datasync-task-options-preservedeletedfiles)
    #[formwork(name = "PreserveDeletedFiles")]
    pub preserve_deleted_files: Prop<PreserveDeletedFiles>,
    /// `PreserveDevices`: `PreserveDevices`. Variants: `None`, `Preserve`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-options.html#cfn-datasync-task-options-preservedevices)
    #[formwork(name = "PreserveDevices")]
    pub preserve_devices: Prop<PreserveDevices>,
    /// `SecurityDescriptorCopyFlags`: `SecurityDescriptorCopyFlags`. Variants: `None`, `OwnerDacl`, `OwnerDaclSacl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-options.html#cfn-datasync-task-options-securitydescriptorcopyflags)
    #[formwork(name = "SecurityDescriptorCopyFlags")]
    pub security_descriptor_copy_flags: Prop<SecurityDescriptorCopyFlags>,
    /// `TaskQueueing`: `TaskQueueing`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-options.html#cfn-datasync-task-options-taskqueueing)
    #[formwork(name = "TaskQueueing")]
    pub task_queueing: Prop<TaskQueueing>,
    /// `TransferMode`: `TransferMode`. Variants: `Changed`, `All`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-options.html#cfn-datasync-task-options-transfermode)
    #[formwork(name = "TransferMode")]
    pub transfer_mode: Prop<TransferMode>,
    /// `Uid`: `Uid`. Variants: `None`, `IntValue`, `Name`, `Both`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-options.html#cfn-datasync-task-options-uid)
    #[formwork(name = "Uid")]
    pub uid: Prop<Uid>,
    /// `VerifyMode`: `VerifyMode`. Variants: `PointInTimeConsistent`, `OnlyFilesTransferred`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-options.html#cfn-datasync-task-options-verifymode)
    #[formwork(name = "VerifyMode")]
    pub verify_mode: Prop<VerifyMode>,
}

/// The listed values of some text within `AWS::DataSync::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OutputType {
    /// `SUMMARY_ONLY`
    #[formwork(name = "SUMMARY_ONLY")]
    SummaryOnly,
    /// `STANDARD`
    #[formwork(name = "STANDARD")]
    Standard,
}

/// An object within `AWS::DataSync::Task`.
#[derive(Property)]
#[non_exhaustive]
pub struct Overrides {
    /// `Deleted`: `Deleted`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-overrides.html#cfn-datasync-task-overrides-deleted)
    #[formwork(name = "Deleted")]
    pub deleted: Prop<Deleted>,
    /// `Skipped`: `Skipped`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-overrides.html#cfn-datasync-task-overrides-skipped)
    #[formwork(name = "Skipped")]
    pub skipped: Prop<Skipped>,
    /// `Transferred`: `Transferred`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-overrides.html#cfn-datasync-task-overrides-transferred)
    #[formwork(name = "Transferred")]
    pub transferred: Prop<Transferred>,
    /// `Verified`: `Verified`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-overrides.html#cfn-datasync-task-overrides-verified)
    #[formwork(name = "Verified")]
    pub verified: Prop<Verified>,
}

/// The listed values of some text within `AWS::DataSync::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OverwriteMode {
    /// `ALWAYS`
    #[formwork(name = "ALWAYS")]
    Always,
    /// `NEVER`
    #[formwork(name = "NEVER")]
    Never,
}

/// The listed values of some text within `AWS::DataSync::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PosixPermissions {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `PRESERVE`
    #[formwork(name = "PRESERVE")]
    Preserve,
}

/// The listed values of some text within `AWS::DataSync::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PreserveDeletedFiles {
    /// `PRESERVE`
    #[formwork(name = "PRESERVE")]
    Preserve,
    /// `REMOVE`
    #[formwork(name = "REMOVE")]
    Remove,
}

/// The listed values of some text within `AWS::DataSync::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PreserveDevices {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `PRESERVE`
    #[formwork(name = "PRESERVE")]
    Preserve,
}

/// The listed values of some text within `AWS::DataSync::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReportLevel {
    /// `ERRORS_ONLY`
    #[formwork(name = "ERRORS_ONLY")]
    ErrorsOnly,
    /// `SUCCESSES_AND_ERRORS`
    #[formwork(name = "SUCCESSES_AND_ERRORS")]
    SuccessesAndErrors,
}

/// The listed values of some text within `AWS::DataSync::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SecurityDescriptorCopyFlags {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `OWNER_DACL`
    #[formwork(name = "OWNER_DACL")]
    OwnerDacl,
    /// `OWNER_DACL_SACL`
    #[formwork(name = "OWNER_DACL_SACL")]
    OwnerDaclSacl,
}

/// An object within `AWS::DataSync::Task`.
#[derive(Property)]
#[non_exhaustive]
pub struct Skipped {
    /// `ReportLevel`: `ReportLevel`. Variants: `ErrorsOnly`, `SuccessesAndErrors`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-skipped.html#cfn-datasync-task-skipped-reportlevel)
    #[formwork(name = "ReportLevel")]
    pub report_level: Prop<ReportLevel>,
}

/// An object within `AWS::DataSync::Task`.
#[derive(Property)]
#[non_exhaustive]
pub struct Source {
    /// `S3`: `ManifestConfigSourceS3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-source.html#cfn-datasync-task-source-s3)
    #[formwork(name = "S3")]
    pub s3: Prop<ManifestConfigSourceS3>,
}

/// The listed values of some text within `AWS::DataSync::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TaskMode {
    /// `BASIC`
    #[formwork(name = "BASIC")]
    Basic,
    /// `ENHANCED`
    #[formwork(name = "ENHANCED")]
    Enhanced,
}

/// The listed values of some text within `AWS::DataSync::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TaskQueueing {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::DataSync::Task`.
#[derive(Property)]
#[non_exhaustive]
pub struct TaskReportConfig {
    /// `Destination`, required: `Destination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-taskreportconfig.html#cfn-datasync-task-taskreportconfig-destination)
    #[formwork(name = "Destination", required)]
    pub destination: Prop<Destination>,
    /// `ObjectVersionIds`: `ObjectVersionIds`. Variants: `Include`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-taskreportconfig.html#cfn-datasync-task-taskreportconfig-objectversionids)
    #[formwork(name = "ObjectVersionIds")]
    pub object_version_ids: Prop<ObjectVersionIds>,
    /// `OutputType`, required: `OutputType`. Variants: `SummaryOnly`, `Standard`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-taskreportconfig.html#cfn-datasync-task-taskreportconfig-outputtype)
    #[formwork(name = "OutputType", required)]
    pub output_type: Prop<OutputType>,
    /// `Overrides`: `Overrides`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-taskreportconfig.html#cfn-datasync-task-taskreportconfig-overrides)
    #[formwork(name = "Overrides")]
    pub overrides: Prop<Overrides>,
    /// `ReportLevel`: `ReportLevel`. Variants: `ErrorsOnly`, `SuccessesAndErrors`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-taskreportconfig.html#cfn-datasync-task-taskreportconfig-reportlevel)
    #[formwork(name = "ReportLevel")]
    pub report_level: Prop<ReportLevel>,
}

/// An object within `AWS::DataSync::Task`.
#[derive(Property)]
#[non_exhaustive]
pub struct TaskReportConfigDestinationS3 {
    /// `BucketAccessRoleArn`: `RoleArn`, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-taskreportconfigdestinations3.html#cfn-datasync-task-taskreportconfigdestinations3-bucketaccessrolearn)
    #[formwork(
        name = "BucketAccessRoleArn", max_length = 2048,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):iam::[0-9]{12}:role/.*$",
    )]
    pub bucket_access_role_arn: Prop<accepts::RoleArn>,
    /// `S3BucketArn`: `BucketArn`, at most 156 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-taskreportconfigdestinations3.html#cfn-datasync-task-taskreportconfigdestinations3-s3bucketarn)
    #[formwork(
        name = "S3BucketArn", max_length = 156,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):(s3|s3-outposts):[a-z\-0-9]*:[0-9]*:.*$",
    )]
    pub s3_bucket_arn: Prop<accepts::BucketArn>,
    /// `Subdirectory`: text, at most 4096 characters, matching `^[a-zA-Z0-9_\-\+\./\(\)\p{Zs}]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-taskreportconfigdestinations3.html#cfn-datasync-task-taskreportconfigdestinations3-subdirectory)
    #[formwork(name = "Subdirectory", max_length = 4096, pattern = r"^[a-zA-Z0-9_\-\+\./\(\)\p{Zs}]*$")]
    pub subdirectory: Prop<String>,
}

/// An object within `AWS::DataSync::Task`.
#[derive(Property)]
#[non_exhaustive]
pub struct TaskSchedule {
    /// `ScheduleExpression`: text, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-taskschedule.html#cfn-datasync-task-taskschedule-scheduleexpression)
    #[formwork(
        name = "ScheduleExpression", max_length = 256,
        pattern = r"^[a-zA-Z0-9\ \_\*\?\,\|\^\-\/\#\s\(\)\+]*$",
    )]
    pub schedule_expression: Prop<String>,
    /// `Status`: `TaskScheduleStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-taskschedule.html#cfn-datasync-task-taskschedule-status)
    #[formwork(name = "Status")]
    pub status: Prop<TaskScheduleStatus>,
}

/// The listed values of some text within `AWS::DataSync::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TaskScheduleStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::DataSync::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TransferMode {
    /// `CHANGED`
    #[formwork(name = "CHANGED")]
    Changed,
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
}

/// An object within `AWS::DataSync::Task`.
#[derive(Property)]
#[non_exhaustive]
pub struct Transferred {
    /// `ReportLevel`: `ReportLevel`. Variants: `ErrorsOnly`, `SuccessesAndErrors`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-transferred.html#cfn-datasync-task-transferred-reportlevel)
    #[formwork(name = "ReportLevel")]
    pub report_level: Prop<ReportLevel>,
}

/// The listed values of some text within `AWS::DataSync::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Uid {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `INT_VALUE`
    #[formwork(name = "INT_VALUE")]
    IntValue,
    /// `NAME`
    #[formwork(name = "NAME")]
    Name,
    /// `BOTH`
    #[formwork(name = "BOTH")]
    Both,
}

/// An object within `AWS::DataSync::Task`.
#[derive(Property)]
#[non_exhaustive]
pub struct Verified {
    /// `ReportLevel`: `ReportLevel`. Variants: `ErrorsOnly`, `SuccessesAndErrors`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-task-verified.html#cfn-datasync-task-verified-reportlevel)
    #[formwork(name = "ReportLevel")]
    pub report_level: Prop<ReportLevel>,
}

/// The listed values of some text within `AWS::DataSync::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VerifyMode {
    /// `POINT_IN_TIME_CONSISTENT`
    #[formwork(name = "POINT_IN_TIME_CONSISTENT")]
    PointInTimeConsistent,
    /// `ONLY_FILES_TRANSFERRED`
    #[formwork(name = "ONLY_FILES_TRANSFERRED")]
    OnlyFilesTransferred,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}
