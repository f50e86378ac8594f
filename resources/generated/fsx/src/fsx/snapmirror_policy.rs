// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::FSx::SnapmirrorPolicy` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::backup::Tag;
pub use super::backup::TagBuilder;

/// `AWS::FSx::SnapmirrorPolicy`.
///
/// Set exactly one of `FileSystemId`, `StorageVirtualMachineId`.
///
/// `Ref` gives its `ResourceARN`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapmirrorpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::FSx::SnapmirrorPolicy", reference = kinds::OtherArn)]
#[formwork(attributes(
    lifecycle: String = "Lifecycle",
    resource_arn: kinds::OtherArn = "ResourceARN",
    scope: String = "Scope",
    snapmirror_policy_id: kinds::OtherId = "SnapmirrorPolicyId",
    uuid: String = "UUID",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ResourceARN"),
    create_only("FileSystemId", "Name", "SnapshotCopyMode", "StorageVirtualMachineId"),
    absent_from("me-central-1"),
    read_permissions("fsx:DescribeSnapmirrorPolicies", "fsx:ListTagsForResource"),
)]
#[formwork(exactly_one_of("FileSystemId", "StorageVirtualMachineId"))]
#[non_exhaustive]
pub struct SnapmirrorPolicy {
    /// `FileSystemId`: text, 11 to 21 characters, matching `^(fs-[0-9a-f]{8,})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapmirrorpolicy.html#cfn-fsx-snapmirrorpolicy-filesystemid)
    #[formwork(name = "FileSystemId", min_length = 11, max_length = 21, pattern = "^(fs-[0-9a-f]{8,})$")]
    pub file_system_id: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapmirrorpolicy.html#cfn-fsx-snapmirrorpolicy-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256)]
    pub name: Prop<String>,
    /// `NetworkCompressionEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapmirrorpolicy.html#cfn-fsx-snapmirrorpolicy-networkcompressionenabled)
    #[formwork(name = "NetworkCompressionEnabled")]
    pub network_compression_enabled: Prop<bool>,
    /// `RetentionRules`: a list, at most 10 items; each `RetentionRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapmirrorpolicy.html#cfn-fsx-snapmirrorpolicy-retentionrules)
    #[formwork(name = "RetentionRules", max_items = 10)]
    pub retention_rules: Prop<Vec<RetentionRule>>,
    /// `SnapshotCopyMode`: `SnapshotCopyMode`. Variants: `CopyAllSourceSnapshots`, `CopyLatestSourceSnapshot`, `NoCreateSnapshotOnSource`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapmirrorpolicy.html#cfn-fsx-snapmirrorpolicy-snapshotcopymode)
    #[formwork(name = "SnapshotCopyMode")]
    pub snapshot_copy_mode: Prop<SnapshotCopyMode>,
    /// `StorageVirtualMachineId`: `FsxStorageVirtualMachineId`, exactly 21 characters, matching `^(svm-[0-9a-f]{17,})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapmirrorpolicy.html#cfn-fsx-snapmirrorpolicy-storagevirtualmachineid)
    #[formwork(
        name = "StorageVirtualMachineId", min_length = 21, max_length = 21,
        pattern = "^(svm-[0-9a-f]{17,})$",
    )]
    pub storage_virtual_machine_id: Prop<accepts::FsxStorageVirtualMachineId>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapmirrorpolicy.html#cfn-fsx-snapmirrorpolicy-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `ThrottleInKbps`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapmirrorpolicy.html#cfn-fsx-snapmirrorpolicy-throttleinkbps)
    #[formwork(name = "ThrottleInKbps", min = 0)]
    pub throttle_in_kbps: Prop<i64>,
    /// `TransferSchedule`: text, at most 256 characters, matching `^[a-zA-Z0-9_:.-]{0,256}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapmirrorpolicy.html#cfn-fsx-snapmirrorpolicy-transferschedule)
    #[formwork(name = "TransferSchedule", max_length = 256, pattern = "^[a-zA-Z0-9_:.-]{0,256}$")]
    pub transfer_schedule: Prop<String>,
}

/// An object within `AWS::FSx::SnapmirrorPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct RetentionRule {
    /// `Count`, required: an integer, 1 to 1019. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-snapmirrorpolicy-retentionrule.html#cfn-fsx-snapmirrorpolicy-retentionrule-count)
    #[formwork(name = "Count", required, min = 1, max = 1019)]
    pub count: Prop<i64>,
    /// `CreationSchedule`: text, 1 to 256 characters, matching `^[a-zA-Z0-9_:.-]{1,256}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-snapmirrorpolicy-retentionrule.html#cfn-fsx-snapmirrorpolicy-retentionrule-creationschedule)
    #[formwork(
        name = "CreationSchedule", min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9_:.-]{1,256}$",
    )]
    pub creation_schedule: Prop<String>,
    /// `Label`, required: text, at most 31 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-snapmirrorpolicy-retentionrule.html#cfn-fsx-snapmirrorpolicy-retentionrule-label)
    #[formwork(name = "Label", required, max_length = 31)]
    pub label: Prop<String>,
}

/// The listed values of some text within `AWS::FSx::SnapmirrorPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SnapshotCopyMode {
    /// `COPY_ALL_SOURCE_SNAPSHOTS`
    #[formwork(name = "COPY_ALL_SOURCE_SNAPSHOTS")]
    CopyAllSourceSnapshots,
    /// `COPY_LATEST_SOURCE_SNAPSHOT`
    #[formwork(name = "COPY_LATEST_SOURCE_SNAPSHOT")]
    CopyLatestSourceSnapshot,
    /// `NO_CREATE_SNAPSHOT_ON_SOURCE`
    #[formwork(name = "NO_CREATE_SNAPSHOT_ON_SOURCE")]
    NoCreateSnapshotOnSource,
}
