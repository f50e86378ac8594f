// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::FSx::SnapshotPolicy` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::backup::Tag;
pub use super::backup::TagBuilder;

/// `AWS::FSx::SnapshotPolicy`.
///
/// Set exactly one of `FileSystemId`, `StorageVirtualMachineId`.
///
/// `Ref` gives its `ResourceARN`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapshotpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::FSx::SnapshotPolicy", reference = kinds::OtherArn)]
#[formwork(attributes(
    lifecycle: String = "Lifecycle",
    resource_arn: kinds::OtherArn = "ResourceARN",
    scope: String = "Scope",
    snapshot_policy_id: kinds::OtherId = "SnapshotPolicyId",
    uuid: String = "UUID",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ResourceARN"),
    create_only("FileSystemId", "Name", "Schedules", "StorageVirtualMachineId"),
    absent_from("me-central-1"),
    read_permissions("fsx:DescribeSnapshotPolicies", "fsx:ListTagsForResource"),
)]
#[formwork(exactly_one_of("FileSystemId", "StorageVirtualMachineId"))]
#[non_exhaustive]
pub struct SnapshotPolicy {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapshotpolicy.html#cfn-fsx-snapshotpolicy-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `FileSystemId`: text, 11 to 21 characters, matching `^(fs-[0-9a-f]{8,})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapshotpolicy.html#cfn-fsx-snapshotpolicy-filesystemid)
    #[formwork(name = "FileSystemId", min_length = 11, max_length = 21, pattern = "^(fs-[0-9a-f]{8,})$")]
    pub file_system_id: Prop<String>,
    /// `Name`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapshotpolicy.html#cfn-fsx-snapshotpolicy-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `Schedules`, required: a list, 1 to 5 items; each `SnapshotPolicySchedule`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapshotpolicy.html#cfn-fsx-snapshotpolicy-schedules)
    #[formwork(name = "Schedules", required, min_items = 1, max_items = 5)]
    pub schedules: Prop<Vec<SnapshotPolicySchedule>>,
    /// `StorageVirtualMachineId`: `FsxStorageVirtualMachineId`, exactly 21 characters, matching `^(svm-[0-9a-f]{17,})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapshotpolicy.html#cfn-fsx-snapshotpolicy-storagevirtualmachineid)
    #[formwork(
        name = "StorageVirtualMachineId", min_length = 21, max_length = 21,
        pattern = "^(svm-[0-9a-f]{17,})$",
    )]
    pub storage_virtual_machine_id: Prop<accepts::FsxStorageVirtualMachineId>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapshotpolicy.html#cfn-fsx-snapshotpolicy-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::FSx::SnapshotPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnapshotPolicyRetentionPeriod {
    /// `Type`, required: `SnapshotPolicyRetentionPeriodType`. Variants: `Seconds`, `Minutes`, `Hours`, `Days`, `Months`, `Years`, `Infinite`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-snapshotpolicy-snapshotpolicyretentionperiod.html#cfn-fsx-snapshotpolicy-snapshotpolicyretentionperiod-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<SnapshotPolicyRetentionPeriodType>,
    /// `Value`: an integer, 0 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-snapshotpolicy-snapshotpolicyretentionperiod.html#cfn-fsx-snapshotpolicy-snapshotpolicyretentionperiod-value)
    #[formwork(name = "Value", min = 0, max = 65535)]
    pub value: Prop<i64>,
}

/// The listed values of some text within `AWS::FSx::SnapshotPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SnapshotPolicyRetentionPeriodType {
    /// `SECONDS`
    #[formwork(name = "SECONDS")]
    Seconds,
    /// `MINUTES`
    #[formwork(name = "MINUTES")]
    Minutes,
    /// `HOURS`
    #[formwork(name = "HOURS")]
    Hours,
    /// `DAYS`
    #[formwork(name = "DAYS")]
    Days,
    /// `MONTHS`
    #[formwork(name = "MONTHS")]
    Months,
    /// `YEARS`
    #[formwork(name = "YEARS")]
    Years,
    /// `INFINITE`
    #[formwork(name = "INFINITE")]
    Infinite,
}

/// An object within `AWS::FSx::SnapshotPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnapshotPolicySchedule {
    /// `Count`, required: an integer, 0 to 1023. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-snapshotpolicy-snapshotpolicyschedule.html#cfn-fsx-snapshotpolicy-snapshotpolicyschedule-count)
    #[formwork(name = "Count", required, min = 0, max = 1023)]
    pub count: Prop<i64>,
    /// `Name`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-snapshotpolicy-snapshotpolicyschedule.html#cfn-fsx-snapshotpolicy-snapshotpolicyschedule-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `Prefix`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-snapshotpolicy-snapshotpolicyschedule.html#cfn-fsx-snapshotpolicy-snapshotpolicyschedule-prefix)
    #[formwork(name = "Prefix", min_length = 1, max_length = 255)]
    pub prefix: Prop<String>,
    /// `RetentionPeriod`: `SnapshotPolicyRetentionPeriod`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-snapshotpolicy-snapshotpolicyschedule.html#cfn-fsx-snapshotpolicy-snapshotpolicyschedule-retentionperiod)
    #[formwork(name = "RetentionPeriod")]
    pub retention_period: Prop<SnapshotPolicyRetentionPeriod>,
    /// `SnapmirrorLabel`: text, at most 31 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-snapshotpolicy-snapshotpolicyschedule.html#cfn-fsx-snapshotpolicy-snapshotpolicyschedule-snapmirrorlabel)
    #[formwork(name = "SnapmirrorLabel", max_length = 31)]
    pub snapmirror_label: Prop<String>,
}
